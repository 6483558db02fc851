//! What a person is shown: the table, the rules, what happened, and the ending.

use itertools::Itertools;

use super::referee::{AskingReferee, as_seen_by};
use crate::game::cards::advice::asking::{Menu, names_of};
use crate::game::cards::deck::{About, CardSet, Question, ReplyKind, To};
use crate::game::cards::event::{Event, Reply, Told};
use crate::game::cards::play::screen::listing;
use crate::game::cards::words;
use crate::play::{self, Referee, Seat};
use crate::record::{Holder, Item};
use crate::text::{self, Line, Style, Text, count};

impl AskingReferee {
    /// Lists of cards, each after its name, in two columns.
    fn rows(&self, rows: Vec<(&str, Style, Vec<Item>)>) -> Text {
        let (width, mut text) = (rows.iter().map(|row| text::width(row.0)).max().unwrap_or(0), Text::new());
        for (name, style, cards) in rows {
            let lead = format!("  {name}{}  ", " ".repeat(width - text::width(name)));
            text.append(listing(&lead, style, self.dealt.names(&cards).into_iter()));
        }
        text
    }

    fn spoken(&self, set: &CardSet) -> String {
        names_of(&self.dealt.setup.deck, set).join(if set.tags.is_empty() { ", " } else { " " })
    }

    pub(super) fn table_text(&self, seat: Seat) -> Text {
        let (setup, mut text) = (&self.dealt.setup, Text::new());
        let width = setup.players().map(|player| text::width(setup.name(player))).max().unwrap_or(0);
        text.line(Line::styled(Style::Bold, "Players"));
        for player in setup.players() {
            let mut line = Line::from(format!("  {}", setup.name(player)));
            line.pad_to(width + 4);
            line.push(Style::Plain, count(self.dealt.hand(player).len(), &setup.deck.noun));
            line.push(Style::Bad, if self.out.contains(&player) { ", out" } else { "" });
            text.line(line.with(Style::Bold, if player.index() == seat { "  <- you" } else { "" }));
        }
        // A tag that is part of its cards' names needs no list.
        let is_in_name = |tag: &str, card: Item| setup.deck.name(card).to_lowercase().contains(&tag.to_lowercase());
        let tags = setup.deck.tags.iter().filter(|tag| !tag.cards.iter().all(|&card| is_in_name(&tag.name, card)));
        text.line(Line::styled(Style::Bold, "Cards"));
        text.append(self.rows(tags.map(|tag| (&*tag.name, Style::Plain, tag.cards.clone())).collect()));
        text.append(self.hand_text(seat));
        text
    }

    pub(super) fn hand_text(&self, seat: Seat) -> Text {
        let (face_up, mut text) = (&self.dealt.setup.face_up, Text::new());
        if !face_up.is_empty() {
            text.line(Line::styled(Style::Bold, "Face up"));
            text.append(listing("  ", Style::Plain, self.dealt.names(face_up).into_iter()));
        }
        text.line(Line::styled(Style::Bold, "Your hand"));
        text.append(listing("  ", Style::Good, self.dealt.names(&self.dealt.hand(Holder::new(seat))).into_iter()));
        text
    }

    /// A line for each kind of question: "one player which they hold of: blue opal or red pair".
    fn kinds(&self, menu: Menu) -> impl Iterator<Item = String> {
        menu.kinds.into_iter().map(|kind| {
            let who = if kind.to == To::One { "one player" } else { "everyone" };
            let what = match kind.reply {
                ReplyKind::Count => "how many they hold",
                ReplyKind::Any => "whether they hold any",
                ReplyKind::Cards => "to show you what they hold",
            };
            format!("{who} {what} of {}", Menu { kinds: vec![kind] }.subjects(&self.dealt.setup.deck))
        })
    }

    pub(super) fn rules_text(&self) -> Text {
        let (deck, mut text) = (&self.dealt.setup.deck, Text::new());
        let hidden = self.dealt.hidden();
        text.say(
            Style::Plain,
            format!("The envelope holds {hidden}. Be the first to say which. On your turn, do one of these:"),
        );
        self.kinds(Menu::of(deck, &[])).for_each(|kind| text.hanging("  - ", Style::Plain, format!("Ask {kind}.")));
        text.hanging("  - ", Style::Plain, "Accuse. Right, you win. Wrong, you take no more turns, but still answer.");
        text.say(Style::Plain, "Everybody hears every reply. Where cards are shown, the others hear only how many.");
        if let Some(offered) = deck.offered {
            text.say(
                Style::Plain,
                format!("Each turn you choose among {} drawn at random.", count(offered, "question")),
            );
        }
        text
    }

    pub(super) fn status_line(&self, seat: Seat) -> Line {
        let me = Holder::new(seat);
        let (out, hand) = (if self.out.contains(&me) { " | out" } else { "" }, self.dealt.names(&self.dealt.hand(me)));
        let status = format!("Turn {}{out} | {}", self.turn(), hand.join(", "));
        Line::styled(Style::Dim, text::clip(&status, text::PAGE_WIDTH))
    }

    /// A question that could be typed now.
    pub(super) fn example(&self) -> String {
        let setup = &self.dealt.setup;
        let Question { to, about, .. } = self.menu().kinds.swap_remove(0);
        let set = match about {
            About::Sets(mut sets) => sets.swap_remove(0),
            About::AnyCards(size) => CardSet::listed(setup.deck.items().take(size).collect()),
        };
        let player = setup.after(self.player).take(usize::from(to == To::One)).map(|player| setup.name(player));
        ["ask"].into_iter().chain(player).chain([&*self.spoken(&set)]).join(" ")
    }

    pub(super) fn question(&self) -> play::Question {
        let asked = format!("Your turn. Ask {}.", self.kinds(self.menu()).join("; or "));
        let how_to_type =
            format!("Type a question, such as `{}`, or `accuse` and {}.", self.example(), self.dealt.hidden());
        play::Question { asked, how_to_type }
    }

    /// What `seat` saw of the move that led from `before` to this.
    pub(super) fn tell(&self, before: &Self, seat: Seat) -> Text {
        let (setup, reader, mut story) = (&*self.dealt.seen_from[seat], Holder::new(seat), Text::new());
        let Some(event) = self.history.get(before.history.len()) else { return story };
        let does = |who, for_you, for_others| text::capital(&words::does(setup, who, for_you, for_others));
        let player = before.player;
        story.blank();
        story.heading(Line::styled(Style::Bold, format!("Turn {}: {}", before.turn(), words::holder(setup, player))));
        let mut say = |style, sentence: String| story.hanging("  ", style, sentence);
        match event {
            Event::Ask(ask) => {
                let asked = if let [only] = &ask.replies[..] {
                    words::holder(setup, only.player)
                } else {
                    "everyone".to_owned()
                };
                say(Style::Plain, format!("{} {asked} about {}.", does(player, "ask", "asks"), self.spoken(&ask.set)));
                let was_shown = matches!(ask.replies[0].told, Told::Cards(_));
                for Reply { player: by, told } in as_seen_by(reader, ask.clone()).replies {
                    let (has, shows) = (does(by, "have", "has"), does(by, "show", "shows"));
                    let reply = match told {
                        Told::Count(0) | Told::Any(false) => format!("{has} none."),
                        Told::Cards(cards) if cards.is_empty() => format!("{has} none."),
                        Told::Count(number) if was_shown => format!("{shows} {}.", count(number, &setup.deck.noun)),
                        Told::Count(number) => format!("{has} {number}."),
                        Told::Any(true) => format!("{has} at least one."),
                        Told::Cards(cards) => format!("{shows} {}.", words::cards(setup, &cards, "and")),
                    };
                    say(if reader == player { Style::Good } else { Style::Plain }, reply);
                }
            }
            Event::Accuse { cards, correct, .. } => {
                let accuses = format!("{} {}", does(player, "accuse", "accuses"), words::bare(setup, cards));
                if *correct {
                    say(Style::Good, format!("{accuses}: right!"));
                } else {
                    let penalty =
                        does(player, "take no more turns, but still answer", "takes no more turns, but still answers");
                    say(Style::Bad, format!("{accuses}: wrong. {penalty}."));
                }
            }
            _ => {}
        }
        story
    }

    pub(super) fn reveal(&self) -> Text {
        let (setup, mut text) = (&self.dealt.setup, Text::new());
        let won = self.winner.map(|winner| format!("{} wins at turn {}.", setup.name(winner), self.turn()));
        text.say(Style::Banner, won.as_deref().unwrap_or("Everyone accused wrongly, so nobody wins."));
        let hands = setup.players().map(|player| (setup.name(player), Style::Plain, self.dealt.hand(player)));
        let envelope = ("Envelope", Style::Bold, self.dealt.hand(setup.envelope()));
        text.append(self.rows([envelope].into_iter().chain(hands).collect()));
        text
    }
}
