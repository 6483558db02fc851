//! What a person at a terminal is shown: the table, the hand, the question, and the ending.

use itertools::Itertools;

use super::deal::SideCard;
use super::referee::{ClueReferee, Phase};
use super::task::Task;
use crate::game::cards::event::Event;
use crate::order::Ordered;
use crate::play::{Question, Seat};
use crate::record::{Holder, Item};
use crate::text::{self, Line, Style, Text};

impl ClueReferee {
    /// "Ann (Plum)", or "Plum" for a player called after the suspect.
    fn billing(&self, player: Holder) -> String {
        let name = self.dealt.setup.name(player);
        let suspect = self.dealt.card_name(self.dealt.suspects[player.index()]);
        if name.eq_ignore_ascii_case(suspect) { name.to_owned() } else { format!("{name} ({suspect})") }
    }

    fn billing_width(&self) -> usize {
        self.dealt.setup.players().map(|player| text::width(&self.billing(player))).max().unwrap_or(0)
    }

    /// The players to whom its holder has shown a card.
    pub(super) fn seen_by(&self, card: Item) -> Vec<Holder> {
        let asker = |event: &Event| match event {
            Event::Suggest(asked) if asked.shown.iter().any(|shown| shown.card == Some(card)) => Some(asked.asker),
            _ => None,
        };
        self.history.iter().filter_map(|deed| asker(&deed.event)).ordered().dedup().collect()
    }

    pub(super) fn table_text(&self, seat: Seat) -> Text {
        let setup = &self.dealt.setup;
        let mut text = Text::new();
        text.line(Line::styled(Style::Bold, "Players"));
        for player in setup.players() {
            let mut line = Line::from(format!("  {}", self.billing(player)));
            line.pad_to(self.billing_width() + 4);
            line.push(Style::Plain, text::count(self.dealt.hand(player).len(), "card"));
            if let Some(&room) = self.rooms.get(player.index()) {
                line.push(Style::Plain, format!(", in {}", self.dealt.room_name(room)));
            }
            if self.out.contains(&player) {
                line.push(Style::Bad, ", out");
            }
            text.line(if player.index() == seat { line.with(Style::Bold, "  <- you") } else { line });
        }
        if !self.dealt.side_cards.is_empty() {
            let side = |&side: &SideCard| {
                let card = if self.has_seen(Holder::new(seat), side) { self.dealt.card_name(side.card) } else { "?" };
                format!("{}: {card}", self.dealt.room_name(side.room))
            };
            text.line(Line::styled(Style::Bold, "Face down, for whoever goes there to see"));
            text.append(listing("  ", Style::Plain, self.dealt.side_cards.iter().map(side)));
        }
        text.line(Line::styled(Style::Bold, "Cards"));
        let width = setup.deck.categories.iter().map(|category| text::width(&category.name)).max().unwrap_or(0);
        for category in &setup.deck.categories {
            let padding = " ".repeat(width - text::width(&category.name));
            let cards = category.items().map(|card| self.dealt.room_name(card));
            text.append(listing(&format!("  {}{padding}  ", category.name), Style::Plain, cards));
        }
        text.append(self.hand_text(seat));
        text
    }

    pub(super) fn rules_text(&self) -> Text {
        let setup = &self.dealt.setup;
        let kinds = text::list(setup.deck.categories.iter().map(|category| format!("one {}", category.name)), "and");
        let answers = match setup.everyone_answers {
            true => "Everyone who holds one of those cards shows you one, in secret.",
            false => "The others answer in seating order, until one shows you one of those cards, in secret.",
        };
        let accusing = "Right, you win. Wrong, you take no more turns, but still answer.";
        let steps = match self.dealt.board {
            Some(_) => vec![
                "Roll two dice. An even sum takes you to an even room and an odd sum to an odd one, \
                 but not to the room that you are in or to the number before or after it."
                    .to_owned(),
                format!("Make a suggestion that names that room. {answers}"),
                format!("Accuse, or pass. {accusing}"),
            ],
            None => {
                vec![format!("Make a suggestion. {answers}"), format!("Before or after it you may accuse. {accusing}")]
            }
        };
        let mut text = Text::new();
        text.say(Style::Plain, format!("The envelope holds {kinds}. Be the first to name them. On your turn:"));
        steps.iter().zip(1..).for_each(|(step, number)| text.hanging(&format!("  {number}. "), Style::Plain, step));
        self.side_rule().into_iter().for_each(|rule| text.say(Style::Plain, rule));
        text
    }

    pub(super) fn hand_text(&self, seat: Seat) -> Text {
        let mut text = Text::new();
        text.line(Line::styled(Style::Bold, "Your hand"));
        let card = |card: Item| match &self.seen_by(card)[..] {
            [] => self.dealt.card_name(card).to_owned(),
            seen => {
                let seen = text::list(seen.iter().map(|&player| self.dealt.setup.name(player)), "and");
                format!("{} (seen by {seen})", self.dealt.card_name(card))
            }
        };
        text.append(listing("  ", Style::Good, self.dealt.hand(Holder::new(seat)).into_iter().map(card)));
        text
    }

    pub(super) fn status_line(&self, seat: Seat) -> Line {
        let me = Holder::new(seat);
        let place = match self.rooms.get(seat) {
            _ if self.out.contains(&me) => " | out".to_owned(),
            Some(&room) => format!(" | {}", self.dealt.room_name(room)),
            None => String::new(),
        };
        let hand = self.dealt.card_names(&self.dealt.hand(me)).join(", ");
        let hand = if hand.is_empty() { "no cards" } else { &hand };
        Line::styled(Style::Dim, text::clip(&format!("Turn {}{place} | {hand}", self.turn), text::PAGE_WIDTH))
    }

    pub(super) fn question(&self, seat: Seat) -> Question {
        let categories = &self.dealt.setup.deck.categories;
        let form = categories.iter().map(|category| category.name.to_uppercase()).join(" ");
        let ask = |asked, how_to_type| Question { asked, how_to_type };
        match self.task(seat) {
            Task::Suggest { may_accuse: true, .. } => {
                ask("Your turn.".to_owned(), format!("Type `suggest {form}`, or `accuse {form}`."))
            }
            Task::Suggest { rooms, .. } if matches!(self.phase, Phase::Suggest { moved: true, .. }) => {
                let others = categories.iter().filter(|category| !category.cards.contains(&rooms[0].index()));
                let form = others.map(|category| category.name.to_uppercase()).join(" ");
                let room = self.dealt.room_name(rooms[0]);
                ask(format!("What do you suggest in {room}?"), format!("Type `suggest {form}`."))
            }
            Task::Suggest { rooms, .. } => {
                let listed =
                    |rooms: &[Item], last| text::list(rooms.iter().map(|&room| self.dealt.room_name(room)), last);
                let news = match &self.rooms_with_news(Holder::new(seat), &rooms)[..] {
                    [] => String::new(),
                    news => format!(" You have yet to see what lies in {}.", listed(news, "and")),
                };
                ask(format!("You can reach {}.{news}", listed(&rooms, "or")), format!("Type `suggest {form}`."))
            }
            Task::Show { asker, cards, choices } => {
                let (asker, cards) = (self.dealt.setup.name(asker), self.dealt.card_names(&cards).join(", "));
                let how =
                    text::list(choices.iter().map(|&card| format!("`show {}`", self.dealt.card_name(card))), "or");
                ask(format!("{asker} asks you about {cards}."), format!("Type {how}."))
            }
            Task::Conclude { .. } => ask("Will you accuse?".to_owned(), format!("Type `pass`, or `accuse {form}`.")),
            Task::Wait => ask(String::new(), String::new()),
        }
    }

    pub(super) fn reveal(&self) -> Text {
        let setup = &self.dealt.setup;
        let mut text = Text::new();
        text.say(
            Style::Banner,
            match self.phase {
                Phase::Over { winner: Some(winner) } => format!("{} wins at turn {}.", self.billing(winner), self.turn),
                _ => "Everyone accused wrongly, so nobody wins.".to_owned(),
            },
        );
        let width = self.billing_width().max("Envelope".len());
        for holder in std::iter::once(setup.envelope()).chain(setup.players()).chain(setup.hidden_piles()) {
            let (name, style) = match setup.is_player(holder) {
                true => (self.billing(holder), Style::Plain),
                false if holder == setup.envelope() => ("Envelope".to_owned(), Style::Bold),
                false => ("Table".to_owned(), Style::Plain),
            };
            let lead = format!("  {name}{}  ", " ".repeat(width - text::width(&name)));
            let cards = self.dealt.hand(holder).into_iter().map(|card| self.dealt.card_name(card).to_owned());
            text.append(listing(&lead, style, cards));
        }
        text
    }
}

/// Names after a lead, wrapped between names and never inside one.
pub(super) fn listing(lead: &str, style: Style, names: impl Iterator<Item = String>) -> Text {
    let mut parts = names.map(|name| Line::styled(style, name)).collect_vec();
    if parts.is_empty() {
        parts.push(Line::styled(Style::Dim, "no cards"));
    }
    let mut text = Text::new();
    text.listing(lead.into(), parts);
    text
}
