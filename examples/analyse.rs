//! Analyses a folder of recorded games: a line on each, and then how they went as a whole.
//!
//! `cargo run --example analyse [FOLDER]` reads the folder `games` unless given another.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs};

use cardsleuth::{Answer, LikelySolution, Options, Record};

const PATIENCE: Duration = Duration::from_secs(60);

enum Outcome {
    Clashes {
        at: usize,
        fewest_wrong: Option<usize>,
    },
    Solved {
        at: usize,
        solution: Vec<String>,
    },
    /// A game that hides no cards has no solution, and so no favourite.
    Open {
        favourite: Option<LikelySolution>,
    },
}

fn analyse(record: &Record) -> Result<Outcome, cardsleuth::Error> {
    let end = Instant::now() + PATIENCE;
    let options = Options::new().give_up_when(move || Instant::now() > end);
    let verdict = record.check(&options)?;
    if let Some(at) = verdict.first_conflict.filter(|_| !verdict.consistent) {
        return Ok(Outcome::Clashes { at, fewest_wrong: verdict.fewest_wrong });
    }
    let now = record.solve(&options.clone().with_odds())?;
    if now.solved {
        let moments = record.replay(&options)?.moments;
        let at = moments.iter().rev().take_while(|moment| moment.solved).last().map_or(now.at, |moment| moment.event);
        return Ok(Outcome::Solved { at, solution: now.solution });
    }
    // Whatever is open has a world each way to show for it.
    if let Some((holder, item, _)) = now.cells().find(|cell| cell.2 == Answer::Unknown) {
        let explanation = record.why(holder, item, &options)?;
        let [with, without] = explanation.witnesses().expect("an open cell has witnesses");
        assert!(with.has(holder, item) && !without.has(holder, item));
    }
    Ok(Outcome::Open { favourite: now.likeliest().into_iter().next() })
}

fn read_and_analyse(path: &Path) -> Result<Outcome, Box<dyn Error>> {
    Ok(analyse(&Record::parse(fs::read(path)?)?)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let given = env::args_os().nth(1).map(PathBuf::from);
    let folder = given.clone().unwrap_or_else(|| Path::new(env!("CARGO_MANIFEST_DIR")).join("games"));
    let entries = fs::read_dir(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths = entries.map(|entry| entry.map(|entry| entry.path())).collect::<Result<Vec<_>, _>>()?;
    paths.retain(|path| path.is_file());
    paths.sort();

    let (mut solved, mut open, mut clashing, mut failed) = (0, 0, 0, 0);
    for path in &paths {
        let (count, line) = match read_and_analyse(path) {
            Ok(Outcome::Solved { at, solution }) => {
                (&mut solved, format!("solved at event {at}: {}", solution.join(", ")))
            }
            Ok(Outcome::Open { favourite: Some(best) }) => {
                (&mut open, format!("open, likeliest {} ({:.0}%)", best.items.join(", "), 100.0 * best.odds))
            }
            Ok(Outcome::Open { favourite: None }) => (&mut open, "open".to_owned()),
            Ok(Outcome::Clashes { at, fewest_wrong: Some(wrong) }) => {
                (&mut clashing, format!("clashes at event {at}, with at least {wrong} false"))
            }
            Ok(Outcome::Clashes { at, .. }) => (&mut clashing, format!("trusted statements clash by event {at}")),
            Err(error) => (&mut failed, error.to_string()),
        };
        *count += 1;
        println!("{:20} {line}", path.file_name().unwrap_or_default().to_string_lossy());
    }
    println!("\n{solved} solved, {open} open, {clashing} clashing, {failed} not analysed");
    assert!(given.is_some() || solved > 0 && open > 0 && clashing > 0 && failed == 0, "the samples have each kind");
    Ok(())
}
