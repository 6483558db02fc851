//! Holds each part of a finished reply to the verifier. It reads the reply as a user would, by names and numbers.

use itertools::Itertools;

use crate::api::commands::Proposition;
use crate::api::replies::Roster;
use crate::api::{Explanation, Options, Reply, Solution, Statement, Summary, Verdict, Witness};
use crate::deadline::GaveUp;
use crate::game::Game;
use crate::reason::{Answer, Cell, Claim, Grid, Inspect, Inspection, Premises, Theory, Unverified, Verifier};
use crate::record::{Log, Testimony};

type Audited<T = ()> = Result<T, Unverified>;

pub(super) struct Audit<'a, G: Game> {
    log: &'a Log<G>,
    options: &'a Options,
    testimony: Testimony<'a, G>,
    theory: G::Theory,
    roster: Roster,
    at: usize,
}

impl<'a, G: Game> Audit<'a, G> {
    pub fn new(log: &'a Log<G>, read: usize, at: usize, options: &'a Options) -> Self {
        let testimony = log.testimony_as_of(read);
        Self { log, options, theory: G::compile(&testimony), testimony, roster: Roster::of::<G>(&log.setup), at }
    }

    pub fn solution(&self, solution: &Solution) -> Audited {
        let premises = self.footing(solution.consistent, self.options.tolerate)?;
        let (Some(premises), Some(given)) = (&premises, &solution.grid) else {
            let agreed = premises.is_none() && solution.grid.is_none();
            return Unverified::unless(agreed, "only one finds that the trusted statements clash");
        };
        Unverified::unless(premises.tolerance == solution.tolerance, "they differ on how much must be false")?;
        let grid = match &self.options.view {
            Some(viewer) => self.grid_of(viewer, premises)?,
            None => self.verifier(|verifier| verifier.grid(premises, self.at))?,
        };
        let mut differences = grid.changes_since(given);
        differences.try_for_each(|(holder, item, answer)| {
            self.same_answer(Cell { holder, item, at: self.at }, Some(given.get(holder, item)), Some(answer))
        })
    }

    pub fn reply(&self, holder: &str, item: &str, reply: &Reply) -> Audited {
        let premises = self.footing(reply.consistent, self.options.tolerate)?;
        self.answer(self.cell(holder, item)?, premises.as_ref(), reply.answer)
    }

    pub fn proposition(&self, asked: &Proposition<G>, reply: &Reply) -> Audited {
        let found =
            self.footing(reply.consistent, self.options.tolerate)?.map(|Premises { tolerance, doubt, .. }| {
                asked.answer(&self.testimony, self.at, |supposed| {
                    let (theory, inspect) =
                        (&G::compile(supposed), &|world: &_, at| G::Theory::inspect(supposed, world, at));
                    let verifier = Verifier { theory, inspect, deadline: &self.options.deadline };
                    verifier.is_possible(&Premises::tolerating(theory, tolerance, doubt), &[])
                })
            });
        Unverified::unless(found.transpose()? == reply.answer, "they give different answers")
    }

    pub fn explanation(&self, holder: &str, item: &str, reply: &Explanation) -> Audited {
        let (cell, premises) = (self.cell(holder, item)?, self.footing(reply.consistent, 0)?);
        self.answer(cell, premises.as_ref(), reply.answer)?;
        match (premises, reply.answer) {
            (Some(premises), Some(Answer::Unknown)) => (reply.witnesses.iter().zip([true, false]))
                .try_for_each(|(witness, has)| self.witness(witness, &premises, cell.is(has))),
            (_, Some(answer)) => {
                let lists = reply.by_repair.iter().map(|argued| &argued.statements);
                let denied = [cell.is(answer == Answer::No)];
                [&reply.statements].into_iter().chain(lists).dedup().try_for_each(|list| self.core(list, &denied))
            }
            (_, None) => Ok(()),
        }
    }

    pub fn verdict(&self, verdict: &Verdict) -> Audited {
        let premises = self.footing(verdict.consistent, 0)?;
        if verdict.consistent {
            return Ok(());
        }
        self.first_conflict(verdict.first_conflict)?;
        let is_in_time = verdict.conflict.iter().all(|cited| Some(cited.event) <= verdict.first_conflict);
        Unverified::unless(is_in_time, "the clash cites a later event")?;
        self.core(&verdict.conflict, &[])?;

        // A search that was cut short claims no exact number.
        if verdict.repairs.is_empty() && !verdict.repairs_complete {
            return if verdict.blames_the_setup() { Ok(()) } else { Err(GaveUp::OutOfTime.into()) };
        }
        let fewest_wrong = premises.as_ref().map(|premises| premises.tolerance);
        Unverified::unless(verdict.fewest_wrong == fewest_wrong, "they differ on how much must be false")?;
        let Some(premises) = premises else { return Ok(()) };
        let repairs: Vec<Vec<usize>> = verdict.repairs.iter().map(|repair| self.indices(repair)).try_collect()?;
        for repair in &repairs {
            let dropped = repair.iter().map(|&index| self.theory.statements()[index]).collect_vec();
            let is_least = premises.cost(&dropped) == premises.tolerance && !dropped.iter().any(|one| one.trusted);
            let rest = premises.believed.ones().filter(|index| !repair.contains(index));
            Unverified::unless(is_least && self.fit(rest, &[])?, "a repair is no smallest way to mend the record")?;
        }
        let has_another = |verifier: &Verifier<'_, _>| verifier.has_another_repair(&premises, &repairs);
        Unverified::unless(!(verdict.repairs_complete && self.verifier(has_another)?), "a repair is missing")
    }

    pub fn summary(&self, summary: &Summary) -> Audited {
        self.footing(summary.consistent, 0)?;
        if !summary.consistent {
            self.first_conflict(summary.first_conflict)?;
        }
        let mut solved_at = None;
        for read in (0..=self.testimony.events_read).rev() {
            let (solution, is_settled) = Self::new(self.log, read, read, self.options).solution_so_far()?;
            let is_the_same = solution == summary.solution;
            Unverified::unless(is_the_same || solved_at.is_some(), "they give different solutions")?;
            if !(is_the_same && is_settled) {
                break;
            }
            solved_at = Some(read);
        }
        Unverified::unless(solved_at == summary.solved_at, "they differ on when it was solved")
    }

    fn verifier<R>(&self, ask: impl FnOnce(&Verifier<'_, G::Theory>) -> R) -> R {
        let inspect = &|world: &_, at| G::Theory::inspect(&self.testimony, world, at);
        ask(&Verifier { theory: &self.theory, inspect, deadline: &self.options.deadline })
    }

    /// Whether some world fits just these statements and the claims.
    fn fit(&self, statements: impl IntoIterator<Item = usize>, claims: &[Claim]) -> Audited<bool> {
        self.verifier(|verifier| verifier.is_possible(&Premises::just(&self.theory, statements), claims))
    }

    /// The premises on which a question is answered, once `consistent` is confirmed. `None` if there is no world.
    fn footing(&self, consistent: bool, tolerate: usize) -> Audited<Option<Premises>> {
        let fewest_wrong = self.verifier(|verifier| verifier.fewest_wrong(self.options.doubt))?;
        Unverified::unless(consistent == (fewest_wrong == Some(0)), "only one finds the record consistent")?;
        Ok(fewest_wrong.map(|fewest| Premises::tolerating(&self.theory, fewest.max(tolerate), self.options.doubt)))
    }

    fn answer(&self, cell: Cell, premises: Option<&Premises>, given: Option<Answer>) -> Audited {
        let found = premises.map(|premises| self.verifier(|verifier| verifier.answers(premises, &[cell])));
        self.same_answer(cell, given, found.transpose()?.map(|answers| answers[0]))
    }

    fn same_answer(&self, cell: Cell, given: Option<Answer>, found: Option<Answer>) -> Audited {
        let [first, second] = [given, found].map(|answer| match answer {
            Some(Answer::Yes) => "YES",
            Some(Answer::No) => "NO",
            Some(Answer::Unknown) => "UNKNOWN",
            None => "nothing",
        });
        let (holder, item) = (self.roster.holder(cell.holder), self.roster.item(cell.item));
        Unverified::unless(given == found, &format!("for {holder} and {item} one says {first}, and the other {second}"))
    }

    /// A view's statements are not events of the record, so its worlds are held to them as compiled.
    fn grid_of(&self, viewer: &str, premises: &Premises) -> Audited<Grid> {
        let (viewer, mut failure) = (self.roster.find_holder(viewer).map_err(|_| unknown_name())?, None);
        let view = G::view(&self.testimony, viewer, &mut |at| {
            self.verifier(|verifier| verifier.grid(premises, at)).map_err(|cause| {
                failure = Some(cause);
                GaveUp::OutOfTime
            })
        });
        let theory = &view.map_err(|_| failure.unwrap_or_else(unknown_name))?;
        let inspect = &|world: &_, at| {
            let statements = theory.statements().iter().enumerate();
            let false_statements = statements.filter(|&(index, _)| !theory.is_true(index, world)).map(|(_, &s)| s);
            let inspection = G::Theory::inspect(&self.testimony, world, at)?;
            Ok(Inspection { false_statements: false_statements.collect(), ..inspection })
        };
        let premises = Premises::tolerating(theory, premises.tolerance, premises.doubt);
        Verifier { theory, inspect, deadline: &self.options.deadline }.grid(&premises, self.at)
    }

    /// That the statements leave no world in which `denied` holds, and that none of them is spare.
    fn core(&self, cited: &[Statement], denied: &[Claim]) -> Audited {
        let core = self.indices(cited)?;
        Unverified::unless(!self.fit(core.iter().copied(), denied)?, "the statements cited are not enough")?;
        core.iter().try_for_each(|&spare| {
            let others = core.iter().copied().filter(|&index| index != spare);
            Unverified::unless(self.fit(others, denied)?, "a statement cited is not needed")
        })
    }

    fn witness(&self, witness: &Witness, premises: &Premises, claim: Claim) -> Audited {
        let held = witness.holdings.iter().flat_map(|(holder, items)| items.iter().map(|item| self.cell(holder, item)));
        let claims: Vec<Claim> = held.map_ok(|cell| cell.is(true)).chain([Ok(claim)]).try_collect()?;
        let is_possible = self.verifier(|verifier| verifier.is_possible(premises, &claims))?;
        Unverified::unless(is_possible, "an example in the reply is impossible")
    }

    fn first_conflict(&self, given: Option<usize>) -> Audited {
        let fit_before = |end| self.fit(self.theory.statements().iter().positions(|one| one.event < end), &[]);
        let is_first = match given {
            Some(event) => !fit_before(event + 1)? && (event == 0 || fit_before(event)?),
            None => false,
        };
        Unverified::unless(is_first, "they differ on where the record first clashes")
    }

    /// What the quarry certainly has, and whether nothing else is unknown of it.
    fn solution_so_far(&self) -> Audited<(Vec<String>, bool)> {
        let (quarry, Options { tolerate, doubt, .. }) = (G::quarry(&self.log.setup), self.options);
        let Some(fewest) = self.verifier(|verifier| verifier.fewest_wrong(*doubt))? else { return Ok((vec![], false)) };
        let premises = Premises::tolerating(&self.theory, fewest.max(*tolerate), *doubt);
        let cells = self.theory.shape().cells().filter(|&(holder, _)| quarry.is_none_or(|quarry| holder == quarry));
        let cells = cells.map(|(holder, item)| Cell { holder, item, at: self.at }).collect_vec();
        let answers = self.verifier(|verifier| verifier.answers(&premises, &cells))?;
        let certain = answers.iter().positions(|&answer| quarry.is_some() && answer == Answer::Yes);
        let names = certain.map(|index| self.roster.item(cells[index].item).to_owned()).collect();
        Ok((names, !answers.contains(&Answer::Unknown)))
    }

    fn cell(&self, holder: &str, item: &str) -> Audited<Cell> {
        let (holder, item) = self.roster.find(holder, item).map_err(|_| unknown_name())?;
        Ok(Cell { holder, item, at: self.at })
    }

    fn indices(&self, cited: &[Statement]) -> Audited<Vec<usize>> {
        let index = |cited: &Statement| {
            self.theory.statements().iter().position(|statement| {
                let speaker = statement.speaker.map(|speaker| self.roster.holder(speaker));
                statement.event == cited.event && speaker == cited.player.as_deref()
            })
        };
        cited.iter().map(|cited| index(cited).ok_or_else(unknown_name)).collect()
    }
}

fn unknown_name() -> Unverified {
    Unverified::Disagreement("the reply names something that is not in the record".to_owned())
}
