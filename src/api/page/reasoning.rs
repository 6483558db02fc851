//! The questions that the page's panels put to a record.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::api::{
    Advice, AdviceRequest, Edit, Error, ErrorKind, Explanation, Hint, Input, Options, Record, Solution, Verdict,
};
use crate::flags::Flags;
use crate::game::OddsKind;
use crate::text::Text;

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Reading {
    record: String,
    as_of: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Alerted {
    alert: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Checked {
    /// The page reads the other fields alone.
    #[serde(flatten)]
    #[cfg_attr(test, schemars(skip))]
    verdict: Verdict,
    clash: Vec<Cited>,
    why_not: Text,
    /// The corrections to the events and to the setup together, likeliest first.
    fixes: Vec<Fix>,
    /// Each repair, as whole entries to take back.
    retractions: Vec<Vec<Fix>>,
    has_every_retraction: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Cited {
    event: usize,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Fix {
    text: String,
    edit: Edit,
}

impl Reading {
    pub fn open(self, options: Options) -> Result<(Record, Options), Error> {
        Ok((Record::parse(&self.record)?, Options { as_of: self.as_of, data_only: true, ..options }))
    }

    pub fn alert(self, options: Options) -> Result<Alerted, Error> {
        let (record, options) = self.open(options)?;
        Ok(Alerted { alert: if record.hides_spoilers() { None } else { record.alert(&options)? } })
    }

    pub fn check(self, options: Options) -> Result<Checked, Error> {
        let (record, options) = self.open(options)?;
        let (verdict, log) = (record.check_for_keeper(&options)?, record.log());
        let fixes = (verdict.fixes().into_iter().zip(1..))
            .filter_map(|((text, _), number)| Some(Fix { text: text.to_owned(), edit: verdict.fix(number)? }))
            .collect();
        let take_back = |event| Fix {
            text: format!("Event {event}: {}", log.in_words(event).unwrap_or_default()),
            edit: Edit::Retract { event, player: None },
        };
        // Under a wrong setup, honest entries look false.
        let retractions = (verdict.repairs.iter().filter(|_| !verdict.blames_the_setup()))
            .map(|repair| repair.iter().map(|statement| statement.event).dedup().map(take_back).collect())
            .collect();
        let clash = verdict.conflict.iter().map(|said| Cited { event: said.event, text: said.text.clone() }).collect();
        let mut why_not = Text::new();
        why_not.steps(verdict.steps.iter().map(|step| &step.text));
        Ok(Checked { clash, why_not, fixes, retractions, has_every_retraction: verdict.repairs_complete, verdict })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Solve {
    record: String,
    as_of: Option<usize>,
    view: Option<String>,
    #[serde(default)]
    odds: bool,
    /// The even odds stand in for a kind that the record lacks.
    odds_kind: Option<OddsKind>,
    /// Asks for `changed`.
    since: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Solved {
    #[serde(flatten)]
    solution: Solution,
    /// The holder and item of each cell whose answer was another when only `since` events had been read.
    changed: Vec<(String, String)>,
    has_behaviour_odds: bool,
}

impl Solve {
    pub fn answer(self, options: Options) -> Result<Solved, Error> {
        let (record, options) = (Record::parse(&self.record)?, Options { view: self.view, data_only: true, ..options });
        if record.hides_spoilers() {
            let solution = record.solve(&Options { as_of: self.as_of, ..options })?.unspoiled(&record.log().marks());
            return Ok(Solved { has_behaviour_odds: false, solution, changed: Vec::new() });
        }
        let asked = Options { as_of: self.as_of, odds: self.odds, ..options.clone() };
        let solution = match self.odds_kind.map(|odds_kind| record.solve(&Options { odds_kind, ..asked.clone() })) {
            Some(Err(error)) if error.kind() == ErrorKind::Usage => {
                Solution { has_behaviour_odds: false, ..record.solve(&asked)? }
            }
            Some(solved) => solved?,
            None => record.solve(&asked)?,
        };
        let before = self.since.map(|since| record.solve(&options.as_of(since))).transpose()?;
        let changed = (solution.cells().zip(before.iter().flat_map(Solution::cells)))
            .filter(|(now, before)| now != before)
            .map(|((holder, item, _), _)| (holder.to_owned(), item.to_owned()))
            .collect();
        Ok(Solved { has_behaviour_odds: solution.has_behaviour_odds, solution, changed })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Why {
    record: String,
    as_of: Option<usize>,
    holder: String,
    item: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Explained {
    /// The page shows the text alone.
    #[serde(flatten)]
    #[cfg_attr(test, schemars(skip))]
    explanation: Explanation,
    text: Text,
}

impl Why {
    pub fn answer(self, options: Options) -> Result<Explained, Error> {
        let options = Options { as_of: self.as_of, ..options };
        let explanation = to_tell_of(&self.record)?.why(&self.holder, &self.item, &options)?;
        Ok(Explained { text: explanation.text.clone(), explanation })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct That {
    record: String,
    as_of: Option<usize>,
    statement: Input,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Weighed {
    text: Text,
}

impl That {
    pub fn answer(self, options: Options) -> Result<Weighed, Error> {
        let options = Options { as_of: self.as_of, odds: true, ..options };
        Ok(Weighed { text: to_tell_of(&self.record)?.query_that(self.statement, &options)?.text })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Advise {
    record: String,
    as_of: Option<usize>,
    #[serde(default)]
    request: AdviceRequest,
    /// In place of `request`: the same in strings, as a table's scene gives it.
    flags: Option<Flags>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Advised {
    #[serde(flatten)]
    advice: Advice,
    text: Text,
}

impl Advise {
    pub fn answer(self, options: Options) -> Result<Advised, Error> {
        let (record, options) = (to_tell_of(&self.record)?, Options { as_of: self.as_of, ..options });
        let advice = match self.flags {
            Some(flags) => record.advise_with(&flags, &options)?,
            None => record.advise_on(self.request, &options)?,
        };
        Ok(Advised { text: advice.text.clone(), advice })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Coach {
    record: String,
    hint: Hint,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Coached {
    text: Text,
    /// Whether there is anything to hint at.
    more: bool,
}

impl Coach {
    pub fn answer(self, options: Options) -> Result<Coached, Error> {
        let coaching = Record::parse(&self.record)?.coach(self.hint, &options)?;
        Ok(Coached { text: coaching.text, more: coaching.more })
    }
}

fn to_tell_of(record: &str) -> Result<Record, Error> {
    let record = Record::parse(record)?;
    record.refuse_to_spoil().map(|()| record)
}
