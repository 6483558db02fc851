//! A reply that is spoiled in any part that the manual calls verified is caught.

use super::audit::Audit;
use crate::api::{Options, Verdict, commands};
use crate::game::cards::Clue;
use crate::reason::{Answer, Unverified};
use crate::record::{self, Log};

fn log(text: &str) -> Log<Clue> {
    record::read::<Clue>(text).unwrap().log
}

fn caught(outcome: Result<(), Unverified>, told: &str) {
    assert!(matches!(&outcome, Err(Unverified::Disagreement(how)) if how.contains(told)), "{told}: {outcome:?}");
}

#[test]
fn a_spoiled_verdict_is_caught() {
    let (log, options) = (log("players: Ann, Bob, Cat\nAnn has Plum\nBob has Rope\nCat has Rope\n"), Options::new());
    let (audit, right) = (Audit::new(&log, 3, 3, &options), commands::check(&log, &options).unwrap());
    assert_eq!(audit.verdict(&right), Ok(()));

    let innocent = commands::why(&log, "Ann", "Plum", &options).unwrap().statements.remove(0);
    let spoil = |told: &str, spoil: &dyn Fn(&mut Verdict)| {
        let mut verdict = right.clone();
        spoil(&mut verdict);
        caught(audit.verdict(&verdict), told);
    };
    spoil("consistent", &|verdict| verdict.consistent = true);
    spoil("first clashes", &|verdict| verdict.first_conflict = Some(2));
    spoil("first clashes", &|verdict| verdict.first_conflict = Some(4));
    spoil("not enough", &|verdict| verdict.conflict.truncate(1));
    spoil("not needed", &|verdict| verdict.conflict.push(innocent.clone()));
    spoil("how much", &|verdict| verdict.fewest_wrong = Some(2));
    spoil("missing", &|verdict| verdict.repairs.truncate(1));
    spoil("no smallest", &|verdict| verdict.repairs.push(vec![innocent.clone()]));
    spoil("no smallest", &|verdict| verdict.repairs[0].push(innocent.clone()));
}

#[test]
fn a_spoiled_explanation_or_summary_is_caught() {
    let (log, options) = (log(include_str!("../../../games/short.txt")), Options::new());
    let audit = Audit::new(&log, 10, 10, &options);
    let mut forced = commands::why(&log, "envelope", "Mustard", &options).unwrap();
    assert_eq!(audit.explanation("envelope", "Mustard", &forced), Ok(()));
    forced.statements.pop();
    caught(audit.explanation("envelope", "Mustard", &forced), "not enough");
    forced.answer = Some(Answer::No);
    caught(audit.explanation("envelope", "Mustard", &forced), "one says NO, and the other YES");

    let mut open = commands::why(&log, "Bob", "Knife", &options).unwrap();
    assert_eq!(audit.explanation("Bob", "Knife", &open), Ok(()));
    open.witnesses.reverse();
    caught(audit.explanation("Bob", "Knife", &open), "impossible");

    let mut summary = commands::summary(&log, &options).unwrap();
    assert_eq!((audit.summary(&summary), summary.solved_at), (Ok(()), Some(5)));
    summary.solved_at = Some(6);
    caught(audit.summary(&summary), "when it was solved");
    summary.solution.pop();
    caught(audit.summary(&summary), "different solutions");
}
