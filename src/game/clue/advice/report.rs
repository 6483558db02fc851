//! The reply to `advise`, as JSON fields and as text.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::history::History;
use super::position::{Gamble, Position, solution};
use super::race::Race;
use super::request::Request;
use super::weighted_worlds::WeightedWorlds;
use super::{Strategy, ask, reasons, rightmost, show};
use crate::deadline::GaveUp;
use crate::flags::Flags;
use crate::game::clue::odds::Scope;
use crate::game::clue::setup::Setup;
use crate::game::clue::{Clue, words};
use crate::game::set::ones;
use crate::game::{Advice, Case};
use crate::reason::Answer;
use crate::record::{Holder, Item, RequestError};
use crate::text::{Line, Style, Text, list};

/// How many suggestions are given besides the best.
const ALTERNATIVES: usize = 2;

pub(crate) fn advise(case: &Case<'_, Clue>, flags: &Flags) -> Result<Advice, RequestError> {
    let (scope, setup) = (&Scope::of(case), &*case.theory.setup);
    let Some(me) = setup.me else {
        let mend = format!("add \"me: {}\" to the setup, with your own name", setup.name(Holder::new(0)));
        return Err(RequestError::Invalid(format!("advice needs to know whose notepad this is: {mend}")));
    };
    let request = Request::read(setup, me, flags)?;
    let mut report = Report { setup, fields: Map::new(), text: Text::new() };
    let history = History::new(case.testimony, case.at);
    let caveat = reasons::caveat(scope, &history, me).filter(|_| !matches!(request, Request::Show { .. }));
    caveat.iter().for_each(|caveat| report.text.say(Style::Warning, caveat));
    match (request, solution(scope)) {
        (Request::Show { asker, cards }, _) => {
            let choice = Position::with(scope, case.testimony, me, |position| show::choose(position, asker, &cards))?;
            let in_doubt: Vec<Item> =
                cards.into_iter().filter(|&card| case.grid.get(me, card) == Answer::Unknown).collect();
            if choice.is_none() && !in_doubt.is_empty() {
                let (cards, name) = (words::cards(setup, &in_doubt, "or"), setup.name(me));
                let mend = format!("note your hand first, as in \"{name} holds …\"");
                return Err(RequestError::Invalid(format!("the record does not say whether you have {cards}: {mend}")));
            }
            report.show(asker, choice.as_ref());
        }
        (_, Some(cards)) => {
            report.action("accuse", &cards, reasons::certainty(case.tolerance, case.theory.doubt.noun()));
            report.set("certain", true);
        }
        (request, None) => Position::with(scope, case.testimony, me, |position| report.turn(position, &request))?,
    }
    caveat.into_iter().for_each(|caveat| report.set("caveat", caveat));
    Ok(Advice { fields: report.fields, text: report.text })
}

struct Report<'a> {
    setup: &'a Setup,
    fields: Map<String, Value>,
    text: Text,
}

impl Report<'_> {
    fn turn(&mut self, position: &Position<'_>, request: &Request) -> Result<(), GaveUp> {
        let sample = position.sample()?;
        let race = position.race(&sample)?;
        let gamble = Gamble::new(&sample, &race);
        let verdict = reasons::gamble(position, &gamble, &race);
        let turn_is_ending = match request {
            Request::Suggest { strategy, rooms } => {
                *strategy == Strategy::Best && rooms.is_empty() && position.history.just_asked == Some(position.me)
            }
            _ => true,
        };
        match request {
            _ if turn_is_ending && gamble.pays() => {
                self.action("accuse", &gamble.cards, verdict);
                self.set("certain", false);
                self.set("chance", rounded(gamble.chance));
            }
            Request::Suggest { strategy: Strategy::Rightmost, rooms } => {
                let cards = rightmost::suggestion(position.scope, position.me, rooms);
                self.action("suggest", &cards, reasons::rightmost(position, &cards));
            }
            Request::Suggest { rooms, .. } => {
                if turn_is_ending {
                    self.text.say(Style::Plain, format!("Do not accuse yet. {verdict} For your next turn:"));
                    self.text.blank();
                }
                self.suggestions(position, &sample, rooms)?;
            }
            _ => self.action("pass", &[], verdict),
        }
        self.rivals(&race, !turn_is_ending);
        self.sightings(position);
        self.text.blank();
        self.text.say(Style::Dim, "These chances are estimates. Unlike the odds, they weigh the others' questions.");
        Ok(())
    }

    fn suggestions(&mut self, position: &Position<'_>, sample: &WeightedWorlds, rooms: &[Item]) -> Result<(), GaveUp> {
        let ranked = ask::rank(position, sample, rooms)?;
        let reason = |rated: &ask::Rated| match rated.merit {
            0.0 => reasons::nothing_to_learn(position, sample, rooms),
            _ => reasons::suggestion(position, sample, &rated.cards),
        };
        self.action("suggest", &ranked[0].cards, reason(&ranked[0]));
        let mut alternatives = Vec::new();
        // Another probe beside the same test is no real alternative.
        let envelope = self.setup.envelope();
        let is_open = |card: &&Item| position.scope.grid.get(envelope, **card) == Answer::Unknown;
        let distinct = ranked.iter().unique_by(|rated| rated.cards.iter().filter(is_open).collect_vec());
        for rated in distinct.skip(1).take(ALTERNATIVES).filter(|rated| rated.merit > 0.0) {
            let reason = reason(rated);
            self.text.blank();
            self.text.say(Style::Bold, format!("Or {}", words::bare(self.setup, &rated.cards)));
            self.text.hanging("  ", Style::Plain, &reason);
            alternatives.push(json!({ "cards": self.names(&rated.cards), "reason": reason }));
        }
        self.set("alternatives", alternatives);
        Ok(())
    }

    fn action(&mut self, action: &str, cards: &[Item], reason: String) {
        let spoken = words::bare(self.setup, cards);
        match action {
            "accuse" => self.text.say(Style::Banner, format!("Accuse {spoken}")),
            "suggest" => self.text.say(Style::Good, format!("Suggest {spoken}")),
            _ => self.text.say(Style::Good, "Pass: do not accuse yet"),
        }
        self.text.hanging("  ", Style::Plain, &reason);
        self.set("action", action);
        self.set("cards", self.names(cards));
        self.set("reason", reason);
    }

    fn show(&mut self, asker: Holder, choice: Option<&show::Choice>) {
        let (setup, card) = (self.setup, choice.map(|choice| choice.card));
        let reason = reasons::show(setup, asker, choice);
        let headline = |card| format!("Show {} {}", setup.name(asker), words::card(setup, card));
        self.text.say(Style::Good, card.map_or_else(|| "Pass".to_owned(), headline));
        self.text.hanging("  ", Style::Plain, &reason);
        self.set("card", card.map(|card| setup.deck.name(card)));
        self.set("reason", reason);
    }

    fn rivals(&mut self, race: &Race, reply_to_come: bool) {
        let setup = self.setup;
        if race.is_close() {
            let warning = reasons::warning(setup, race);
            let then = if reply_to_come { " Note the reply, then ask for advice again before you pass." } else { "" };
            self.text.blank();
            self.text.say(Style::Warning, format!("Warning: {warning}{then}"));
            self.set("warning", warning);
        }
        if !race.rivals.is_empty() {
            self.text.blank();
            self.text.heading(Line::styled(Style::Bold, "How close the others are"));
        }
        let mut rivals = Vec::new();
        for rival in &race.rivals {
            let name = setup.name(rival.player);
            let left = match rival.solutions {
                1.0 => "probably knows the solution".to_owned(),
                ..1e6 => format!("about {} solutions left", rival.solutions),
                _ => "millions of solutions left".to_owned(),
            };
            self.text.hanging(
                "  ",
                Style::Plain,
                format!("{name}: {left}, {} to solve it next turn", reasons::estimate(rival.threat)),
            );
            rivals
                .push(json!({ "player": name, "solutions": rival.solutions as u64, "threat": rounded(rival.threat) }));
        }
        self.set("danger", rounded(race.danger));
        self.set("rivals", rivals);
    }

    fn sightings(&mut self, position: &Position<'_>) {
        let setup = self.setup;
        let sightings = position.history.sightings(position.scope, position.me);
        if sightings.iter().any(|&(_, seen_by)| seen_by != 0) {
            self.text.blank();
            self.text.heading(Line::styled(Style::Bold, "Who has seen your cards"));
        }
        let mut seen = Map::new();
        for (card, seen_by) in sightings {
            let players: Vec<&str> = ones(seen_by).map(|player| setup.holders.name(player)).collect();
            if !players.is_empty() {
                self.text.hanging("  ", Style::Plain, format!("{}: {}", setup.deck.name(card), list(&players, "and")));
            }
            seen.insert(setup.deck.name(card).to_owned(), players.into());
        }
        self.set("seen_by", seen);
    }

    fn names(&self, cards: &[Item]) -> Value {
        cards.iter().map(|&card| self.setup.deck.name(card)).collect()
    }

    fn set(&mut self, field: &str, value: impl Into<Value>) {
        self.fields.insert(field.to_owned(), value.into());
    }
}

/// An estimate is good to a hundredth at best.
fn rounded(chance: f64) -> f64 {
    (chance * 100.0).round() / 100.0
}
