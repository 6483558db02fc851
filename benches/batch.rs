//! The binary on many records: what a second thread gains, and how much memory a stream takes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::clue_games::{classic, play};
use crate::scale::large_deck;
use crate::suite::Suite;

const GAMES: u64 = 10_000;

pub fn run(suite: &mut Suite) {
    let games = String::from_iter((0..GAMES).map(|seed| format!("{}\n", classic(seed).record)));
    let [whole, half] = [GAMES, GAMES / 2].map(|count| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, String::from_iter(games.split_inclusive('\n').take(count as usize))).unwrap();
        file
    });
    // Two processes that share nothing show how much the machine's second core is worth at all.
    let ways = [
        ("one thread", "1", vec![&whole]),
        ("two threads", "2", vec![&whole]),
        ("two processes", "1", vec![&half, &half]),
    ];
    let [one, two, apart] = ways.map(|(name, jobs, files)| {
        let solve = |files: &Vec<&tempfile::NamedTempFile>| {
            let running =
                Vec::from_iter(files.iter().map(|file| solver(jobs).arg(file.path()).stdout(Stdio::null()).spawn()));
            assert!(running.into_iter().all(|child| child.unwrap().wait().unwrap().success()));
        };
        suite.time(&format!("batch, {name}"), &[files], solve).mean
    });
    let gain = |seconds: f64| format!("{:.2} times one thread", one / seconds);
    suite.row(
        "`solve --json` of 10,000 classic games on two threads",
        two,
        gain(two),
        "at least 1.7".into(),
        one / two >= 1.7,
    );
    suite.row("The same in two processes, half each", apart, gain(apart), String::new(), true);

    let large = String::from_iter([40, 400].map(|turns| format!("{}\n", play(&large_deck(turns), 0).record)));
    if !two.is_nan()
        && let [Some(few), Some(many), Some(large)] = [(&games, 1), (&games, 10), (&large, 5)].map(peak_megabytes)
    {
        let ratio = format!("{:.2} times that of 10,000", many / few);
        let is_level = many / few < 1.2 && many < 100.0;
        suite.figure(
            "Memory, streaming 100,000 games",
            format!("{many:.1} MB"),
            ratio,
            "the same, under 100 MB".into(),
            is_level,
        );
        suite.figure(
            "Memory, 210-card games",
            format!("{large:.1} MB"),
            String::new(),
            "under 500 MB".into(),
            large < 500.0,
        );
    }
}

fn solver(jobs: &str) -> Command {
    let mut sleuth = Command::new(env!("CARGO_BIN_EXE_sleuth"));
    sleuth.args(["solve", "--json", "--jobs", jobs]);
    sleuth
}

/// Streams `lines` through so many times, and asks Linux for the peak while the process still waits for more.
fn peak_megabytes((lines, times): (&String, usize)) -> Option<f64> {
    let mut child = solver("2").arg("-").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let records = lines.lines().count() * times;
    std::thread::scope(|scope| {
        scope.spawn(|| (0..times).for_each(|_| input.write_all(lines.as_bytes()).unwrap()));
        assert_eq!(output.lines().take(records).count(), records);
    });
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
    drop(input);
    child.wait().unwrap();
    let kilobytes: f64 = status.ok()?.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1000.0)
}
