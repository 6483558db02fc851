//! Works out the reply to `advise`, as data and as text.

use itertools::Itertools;

use super::gamble::Gamble;
use super::history::History;
use super::position::{Position, solution};
use super::race::Race;
use super::reasons::rounded;
use super::reply::{Action, Advice, Alternative, BestGuess, Opposition, Rival, Room, Sighting};
use super::request::{self, AdviceRequest, Method, Resolved};
use super::weighted_worlds::WeightedWorlds;
use super::{reasons, rightmost, show, suggest, walk};
use crate::deadline::GaveUp;
use crate::game::cards::odds::Scope;
use crate::game::cards::setup::Setup;
use crate::game::cards::{Clue, words};
use crate::game::set::ones;
use crate::game::{Advised, Case, Precision, Scored};
use crate::reason::Answer;
use crate::record::{Holder, Item, RequestError};
use crate::text::{Line, Style, Text, list};

/// How many suggestions are given in words besides the best.
const ALTERNATIVES: usize = 2;

pub(super) fn advise(
    case: &Case<'_, Clue>,
    me: Holder,
    request: &AdviceRequest,
) -> Result<Advised<Advice>, RequestError> {
    let (scope, setup) = (&Scope::of(case), &*case.theory.setup);
    let request = request::resolve(setup, me, request)?;
    let history = &History::new(case.testimony, case.at);
    let caveat = reasons::caveat(scope, history, me).filter(|_| !matches!(request, Resolved::Show { .. }));
    let mut report = Report { setup, text: Text::new() };
    caveat.iter().for_each(|caveat| report.text.say(Style::Warning, caveat));
    let (advice, reason) = match (request, solution(scope)) {
        (Resolved::Show { asker, cards }, _) => {
            let choice = Position::with(scope, history, me, |position| show::choose(position, asker, &cards))?;
            let in_doubt: Vec<Item> =
                cards.into_iter().filter(|&card| case.grid.get(me, card) == Answer::Unknown).collect();
            if choice.is_none() && !in_doubt.is_empty() {
                let (cards, name) = (words::cards(setup, &in_doubt, "or"), setup.name(me));
                let mend = format!("note your hand first, as in \"{name} holds …\"");
                return Err(RequestError::Invalid(format!("the record does not say whether you have {cards}: {mend}")));
            }
            report.show(asker, choice.as_ref())
        }
        (_, Some(cards)) => {
            let accusation = Action::Accuse { cards: report.names(&cards), certain: true, chance: None };
            let reason = reasons::certainty(case.tolerance, case.theory.doubt.noun());
            let (advice, reason) = report.recommend(vec![Scored::new(accusation, 1.0)], reason);
            (Advice { best_guess: Some(BestGuess::new(report.names(&cards), None)), ..advice }, reason)
        }
        (request, None) => Position::with(scope, history, me, |position| report.turn(position, &request))?,
    };
    Ok(Advised { advice: Advice { caveat, ..advice }, reason, text: report.text })
}

/// Advice and its reason.
type Reasoned = (Advice, String);

/// Writes the text as the advice is put together.
struct Report<'a> {
    setup: &'a Setup,
    text: Text,
}

impl Report<'_> {
    fn turn(&mut self, position: &Position<'_>, request: &Resolved) -> Result<Reasoned, GaveUp> {
        let sample = position.sample()?;
        let race = Race::new(position, &sample)?;
        let (reach, rolls): (&[Item], &[Vec<Item>]) = match request {
            Resolved::Turn { rooms, .. } => (rooms, &[]),
            Resolved::AccuseOrPass { rolls } => (&[], rolls),
            Resolved::Show { .. } => (&[], &[]),
        };
        let by_room = suggest::by_room(position, &sample, reach.iter().chain(rolls.iter().flatten()).next().copied())?;
        let gamble = Gamble::new(&sample, &race, &by_room, rolls);
        let verdict = reasons::gamble(position, &gamble, &race);
        let turn_is_ending = match request {
            Resolved::Turn { strategy, rooms, .. } => {
                *strategy == Method::Best && rooms.is_empty() && position.history.just_asked == Some(position.me)
            }
            _ => true,
        };
        let (cards, chance) = (self.names(&gamble.cards), Some(rounded(gamble.chance)));
        let accuse = Scored::new(Action::Accuse { cards, certain: false, chance }, gamble.chance);
        let pass = Scored::new(Action::Pass, gamble.waiting);
        let (advice, reason) = match request {
            _ if turn_is_ending && gamble.pays() => self.recommend(vec![accuse, pass], verdict),
            Resolved::Turn { strategy: Method::Rightmost, rooms, .. } => {
                let rated = suggest::rate(position, &sample, rightmost::suggestion(position.scope, position.me, rooms));
                self.recommend(vec![self.suggestion(&rated)], reasons::rightmost(position, &rated.cards))
            }
            &Resolved::Turn { has_corridors, .. } => {
                if turn_is_ending {
                    self.text.say(Style::Plain, format!("Do not accuse yet. {verdict} For your next turn:"));
                    self.text.blank();
                }
                let (advice, reason) = self.suggestions(position, &sample, reach)?;
                let rooms = walk::rooms(self.setup, &sample, &by_room, reach, has_corridors);
                let walk = walk::verdict(&rooms).filter(|_| has_corridors);
                self.rooms(&rooms, walk.as_deref());
                (Advice { rooms: (!rooms.is_empty()).then_some(rooms), walk, ..advice }, reason)
            }
            _ => self.recommend(vec![pass, accuse], verdict),
        };
        let opposition = Opposition {
            warning: self.warning(&race, !turn_is_ending),
            danger: rounded(race.danger),
            rivals: self.rivals(&race),
            seen_by: self.sightings(position),
        };
        self.text.blank();
        self.text.say(Style::Dim, "These chances are the behaviour odds: they weigh the others' questions.");
        if (Precision::Estimated { samples: sample.samples }).has_too_few_samples() {
            self.text.say(Style::Warning, "They rest on too few samples to be trusted.");
        }
        let best_guess = Some(BestGuess::new(self.names(&gamble.cards), Some(gamble.chance)));
        Ok((Advice { best_guess, opposition: Some(opposition), ..advice }, reason))
    }

    fn rooms(&mut self, rooms: &[Room], verdict: Option<&str>) {
        if !rooms.is_empty() {
            self.text.blank();
            self.text.append(walk::table(rooms));
        }
        let style = if rooms.iter().any(|room| room.worth_the_walk) { Style::Good } else { Style::Plain };
        verdict.into_iter().for_each(|verdict| self.text.hanging("  ", style, verdict));
    }

    fn suggestions(
        &mut self,
        position: &Position<'_>,
        sample: &WeightedWorlds,
        rooms: &[Item],
    ) -> Result<Reasoned, GaveUp> {
        let ranked = suggest::rank(position, sample, rooms)?;
        let reason = |rated: &suggest::Rated| match rated.merit {
            0.0 => reasons::nothing_to_learn(position, sample, rooms),
            _ => reasons::suggestion(position, sample, &rated.cards),
        };
        let options = ranked.iter().map(|rated| self.suggestion(rated)).collect();
        let (advice, best_reason) = self.recommend(options, reason(&ranked[0]));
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
            alternatives.push(Alternative { cards: self.names(&rated.cards), reason });
        }
        Ok((Advice { alternatives: Some(alternatives), ..advice }, best_reason))
    }

    fn suggestion(&self, rated: &suggest::Rated) -> Scored<Action> {
        Scored::new(Action::Suggest { cards: self.names(&rated.cards) }, rated.merit / std::f64::consts::LN_2)
    }

    fn show(&mut self, asker: Holder, choice: Option<&show::Choice>) -> Reasoned {
        let setup = self.setup;
        let headline = |it: &show::Choice| format!("Show {} {}", setup.name(asker), words::card(setup, it.card()));
        self.text.say(Style::Good, choice.map_or_else(|| "Pass".to_owned(), headline));
        let option = |card: Option<Item>, score: f64| {
            Scored::new(Action::Show { card: card.map(|card| setup.deck.name(card).to_owned()) }, score)
        };
        let options = match choice {
            Some(choice) => choice.ranked.iter().map(|&(card, score)| option(Some(card), score)).collect(),
            None => vec![option(None, 1.0)],
        };
        self.recommend(options, reasons::show(setup, asker, choice))
    }

    /// Recommends the first of `options`.
    fn recommend(&mut self, options: Vec<Scored<Action>>, reason: String) -> Reasoned {
        match &options[0].action {
            Action::Accuse { cards, .. } => self.text.say(Style::Banner, format!("Accuse {}", cards.join(", "))),
            Action::Suggest { cards } => self.text.say(Style::Good, format!("Suggest {}", cards.join(", "))),
            Action::Pass => self.text.say(Style::Good, "Pass: do not accuse yet"),
            // Its headline names the asker too.
            Action::Show { .. } | Action::Ask { .. } => {}
        }
        self.text.hanging("  ", Style::Plain, &reason);
        (Advice::new(options), reason)
    }

    fn warning(&mut self, race: &Race, reply_to_come: bool) -> Option<String> {
        let warning = race.is_close().then(|| reasons::warning(self.setup, race))?;
        let then = if reply_to_come { " Note the reply, then ask for advice again before you pass." } else { "" };
        self.text.blank();
        self.text.say(Style::Warning, format!("Warning: {warning}{then}"));
        Some(warning)
    }

    fn rivals(&mut self, race: &Race) -> Vec<Rival> {
        if !race.rivals.is_empty() {
            self.text.blank();
            self.text.heading(Line::styled(Style::Bold, "How close the others are"));
        }
        let mut rivals = Vec::new();
        for rival in &race.rivals {
            let (player, threat) = (self.setup.name(rival.player).to_owned(), reasons::estimate(rival.threat));
            let left = match rival.solutions {
                1.0 => "probably knows the solution".to_owned(),
                ..1e6 => format!("about {} solutions left", rival.solutions),
                _ => "millions of solutions left".to_owned(),
            };
            self.text.hanging("  ", Style::Plain, format!("{player}: {left}, {threat} to solve it next turn"));
            rivals.push(Rival { player, solutions: rival.solutions as u64, threat: rounded(rival.threat) });
        }
        rivals
    }

    fn sightings(&mut self, position: &Position<'_>) -> Vec<Sighting> {
        let setup = self.setup;
        let named = |(card, seen_by)| Sighting {
            card: setup.deck.name(card).to_owned(),
            players: ones(seen_by).map(|player| setup.holders.name(player).to_owned()).collect(),
        };
        let sightings = position.history.sightings(position.scope, position.me).into_iter().map(named).collect_vec();
        for (index, Sighting { card, players }) in sightings.iter().filter(|it| !it.players.is_empty()).enumerate() {
            if index == 0 {
                self.text.blank();
                self.text.heading(Line::styled(Style::Bold, "Who has seen your cards"));
            }
            self.text.hanging("  ", Style::Plain, format!("{card}: {}", list(players, "and")));
        }
        sightings
    }

    fn names(&self, cards: &[Item]) -> Vec<String> {
        cards.iter().map(|&card| self.setup.deck.name(card).to_owned()).collect()
    }
}
