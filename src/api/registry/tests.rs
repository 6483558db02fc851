//! The least that a game must supply, shown by one that has notes only: a pea is under one of three cups.

use std::sync::LazyLock;

use super::Registered;
use crate::deadline::{Deadline, GaveUp};
use crate::game::{Case, EventSlip, Game, Odds, Precision, Reviewer, Slips};
use crate::reason::{
    BrokenRule, Cell, Claim, Conclusion, Encoding, Grid, Inspect, Inspection, Shape, Shortcuts, Statement, Step,
    Theory, Wording,
};
use crate::record::{
    Holder, InputError, Item, Key, Kind, Names, Notation, Object, Quoting, Settings, Testimony, Words, not_an_event,
};
use crate::sat::{Cnf, Lit, Model};
use crate::text::{Style, Text};
use crate::{AdviceRequest, Answer, ErrorKind, Options, Record, cards};

pub(super) static SHELLS: Registered = Registered::notes::<Shells>();

const PEA: Holder = Holder(0);
static HOLDERS: LazyLock<Names> = LazyLock::new(|| Names::new("holder", vec!["pea".to_owned()]));
static CUPS: LazyLock<Names> = LazyLock::new(|| Names::new("cup", ["red", "green", "blue"].map(String::from).into()));

#[derive(Clone, Debug)]
struct Shells;

#[derive(serde::Serialize, schemars::JsonSchema)]
struct NoSetup {}

/// An event is a cup that was seen to be empty. A real game would have a variant of `Event` for its own.
impl Notation for Shells {
    const NAME: &'static str = "shells";
    const KEYS: &'static [Key] = &[];
    const KINDS: &'static [Kind] = &[Kind { name: "lacks", keys: &["player", "card"] }];
    const KEYWORDS: &'static [&'static str] = &["empty"];
    const EXAMPLES: &'static [(&'static str, &'static str)] = &[("empty red", "the red cup is empty")];

    type Setup = ();
    type Event = usize;
    type SetupJson = NoSetup;
    type Named = cards::Event;

    fn holders((): &()) -> &Names {
        &HOLDERS
    }
    fn items((): &()) -> &Names {
        &CUPS
    }
    fn me((): &()) -> Option<Holder> {
        None
    }
    fn trusted_by_default((): &(), _: &usize) -> bool {
        false
    }
    fn speakers((): &(), _: &usize) -> Vec<Holder> {
        Vec::new()
    }
    fn read_setup(_: &Settings<'_>) -> Result<(), InputError> {
        Ok(())
    }
    fn read_json((): &(), _: &str, event: &Object<'_>) -> Result<usize, InputError> {
        event.require("card")?.name_in(&CUPS)
    }
    fn read_line((): &(), line: Words<'_>) -> Result<Vec<usize>, InputError> {
        Ok(vec![line.strip_prefix("empty").ok_or_else(|| not_an_event::<Self>(line))?.name_in(&CUPS)?])
    }
    fn setup_json((): &()) -> NoSetup {
        NoSetup {}
    }
    fn named((): &(), &cup: &usize) -> cards::Event {
        cards::Event::Lacks { player: "pea".to_owned(), card: CUPS.name(cup).to_owned() }
    }
    fn resolve((): &(), event: &cards::Event) -> Result<usize, InputError> {
        let cards::Event::Lacks { card, .. } = event else { return Err(InputError::new("a cup can only be empty")) };
        CUPS.find(card)
    }
    fn setup_lines((): &(), _: Quoting) -> Vec<String> {
        Vec::new()
    }
    fn event_line((): &(), &cup: &usize, _: Quoting) -> String {
        format!("empty {}", CUPS.name(cup))
    }
}

/// A world is the cup that hides the pea.
struct Cups {
    shape: Shape,
    statements: Vec<Statement>,
    empty: Vec<usize>,
}

impl Theory for Cups {
    type World = usize;

    fn shape(&self) -> &Shape {
        &self.shape
    }
    fn statements(&self) -> &[Statement] {
        &self.statements
    }
    fn segment(&self, _: usize) -> usize {
        0
    }
    fn encode(&self, _: &Deadline) -> Result<Encoding, GaveUp> {
        let mut cnf = Cnf::with_variables(3);
        cnf.exactly_one(&[0, 1, 2].map(Lit::positive));
        let selectors = Vec::from_iter(self.empty.iter().map(|_| cnf.fresh()));
        selectors.iter().zip(&self.empty).for_each(|(&selector, &cup)| cnf.add([!selector, !Lit::positive(cup)]));
        Ok(Encoding { cnf, selectors })
    }
    fn literal(&self, cell: Cell) -> Lit {
        Lit::positive(cell.item.index())
    }
    fn world_of(&self, model: &Model) -> usize {
        (0..3).find(|&cup| model.holds(Lit::positive(cup))).unwrap()
    }
    fn holdings(&self, &cup: &usize, _: usize, mut visit: impl FnMut(Holder, Item)) {
        visit(PEA, Item::new(cup));
    }
    fn is_true(&self, statement: usize, &cup: &usize) -> bool {
        self.empty[statement] != cup
    }
    fn obeys_rules(&self, &cup: &usize) -> bool {
        cup < 3
    }
}

impl Shortcuts for Cups {}

impl Inspect<Shells> for Cups {
    fn inspect(testimony: &Testimony<'_, Shells>, &cup: &usize, _: usize) -> Result<Inspection, BrokenRule> {
        let wrong = testimony.heard.iter().filter(|it| *it.event == cup);
        let wrong = wrong.map(|it| Statement { event: it.number, speaker: None, trusted: it.trusted });
        Ok(Inspection { false_statements: wrong.collect(), held: vec![(PEA, Item::new(cup))] })
    }
}

impl Wording for Cups {
    fn tell(&self, statement: usize) -> String {
        format!("the {} cup was empty", CUPS.name(self.empty[statement]))
    }
    fn assert(&self, Claim { cell, has }: Claim) -> String {
        format!("the pea is {}under the {} cup", if has { "" } else { "not " }, CUPS.name(cell.item.index()))
    }
    fn instead(&self, statement: usize, _: &Grid) -> String {
        format!("the pea is under the {} cup", CUPS.name(self.empty[statement]))
    }
    fn explain(&self, core: &[usize], goal: Option<Claim>, _: &Deadline) -> Result<Vec<Step>, GaveUp> {
        let text = goal.map_or("No cup is left.".to_owned(), |goal| format!("So {}.", self.assert(goal)));
        let concludes = Vec::from_iter(goal.map(Conclusion::Cell));
        Ok(vec![Step { text, statements: core.to_vec(), uses: Vec::new(), concludes }])
    }
}

impl Slips<Cups> for Shells {
    fn event_slips<'a>(_: &'a Testimony<'a, Self>, _: usize, _: &'a usize) -> Vec<EventSlip<'a, usize>> {
        Vec::new()
    }
    fn log_worlds(_: &Cups, _: &Deadline) -> f64 {
        0.0
    }
}

impl Reviewer for Shells {}

impl Game for Shells {
    type Scene = ();
    type Theory = Cups;

    const WORLD: &'static str = "guess";

    fn quarry((): &()) -> Option<Holder> {
        Some(PEA)
    }
    fn compile(testimony: &Testimony<'_, Self>) -> Cups {
        let heard = testimony.heard.iter();
        let statements = heard.clone().map(|it| Statement { event: it.number, speaker: None, trusted: it.trusted });
        let shape = Shape::new(Vec::from_iter(std::iter::once(0..3)));
        Cups { shape, statements: statements.collect(), empty: heard.map(|it| *it.event).collect() }
    }
    fn odds(case: &Case<'_, Self>) -> Result<Odds, GaveUp> {
        let open = [0, 1, 2].map(|cup| case.grid.get(PEA, Item::new(cup)) != Answer::No);
        let worlds = open.iter().filter(|&&is_open| is_open).count();
        let shares = open.map(|is_open| f64::from(is_open) / worlds as f64).into();
        Ok(Odds { shares, precision: Precision::Exact { worlds: worlds.into() }, likeliest: Vec::new() })
    }
    fn sheet(case: &Case<'_, Self>, _: Option<&Odds>) -> Text {
        let mut text = Text::new();
        case.grid.items(PEA, Answer::Yes).for_each(|cup| text.say(Style::Good, CUPS.name(cup.index())));
        text
    }
    fn scene(_: &Testimony<'_, Self>, _: usize) {}
}

#[test]
fn a_game_with_notes_only_is_solved_explained_and_checked() {
    let (mut record, now) = (Record::parse("game: shells\nempty red").unwrap(), Options::new());
    assert_eq!(record.solve(&Options::new().with_odds()).unwrap().odds("pea", "blue"), Some(0.5));
    assert!(record.why("pea", "blue", &now).unwrap().witnesses().unwrap()[1].has("pea", "green"));

    record.add("empty green").unwrap();
    assert_eq!(Record::parse(record.to_json()).unwrap().solve(&now).unwrap().solution, ["blue"]);
    let why = record.why("pea", "blue", &now).unwrap();
    assert_eq!((why.statements.len(), &*why.steps[0].text), (2, "So the pea is under the blue cup."));

    record.add("empty blue").unwrap();
    let verdict = record.check(&now).unwrap();
    assert_eq!((verdict.first_conflict, verdict.fewest_wrong, verdict.repairs.len()), (Some(3), Some(1), 3));
}

#[test]
fn a_game_with_notes_only_refuses_advice_and_play() {
    let advice = Record::parse("game: shells").unwrap().advise_on(AdviceRequest::Usual, &Options::new());
    for error in [advice.err(), super::find_playable("shells").err()].map(Option::unwrap) {
        assert!(error.kind() == ErrorKind::Usage && error.message().contains("shells has no"), "{error}");
    }
}
