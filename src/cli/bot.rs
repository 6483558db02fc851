//! `--bot NAME=COMMAND`: another program as a strategy. It reads a line of JSON for each decision, and writes one.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::screen;
use crate::api::{Decision, Error, MatchOptions, Strategy, StrategyError};
use crate::deadline::GaveUp;
use crate::flags::Flags;
use crate::text::{self, Style};

const LONGEST_ANSWER: u64 = 64 << 10;
/// How often a wait for a bot looks at the clock.
const GLANCE: Duration = Duration::from_millis(10);
/// How long a bot has to end by itself, once its input has.
const GRACE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(super) struct BotFlags {
    /// Let the program COMMAND play wherever NAME is given as a strategy. No shell runs it. May be given again
    ///
    /// For each decision it reads a line of JSON, {"game", "seat", "ask", "record", "view", "moves"}, and writes
    /// one, {"move": 3}, with an index into "moves".
    #[arg(long, value_name = "NAME=COMMAND", value_parser = Program::parse)]
    bot: Vec<Program>,
}

impl BotFlags {
    /// No program is started until its first move. All have ended once the options, and their copies, are dropped.
    pub fn options(self, flags: Flags, seed: u64) -> MatchOptions {
        let mut options = MatchOptions::new().seed(seed);
        options.flags = flags;
        self.bot.into_iter().fold(options, |options, Program { name, words }| {
            let pool = Arc::new(Pool { words, idle: Mutex::default() });
            options.strategy(&name, move || Bot { pool: Arc::clone(&pool), process: None })
        })
    }
}

/// In `play` a mistyped strategy is taken for a person, so a bot left out is worth a word.
pub(super) fn warn_of_unseated(options: &MatchOptions, seated: &[&str]) {
    for bot in options.bot_names().iter().filter(|bot| !seated.iter().any(|name| name.eq_ignore_ascii_case(bot))) {
        screen::warn(Style::Warning, format!("The bot \"{bot}\" has no seat: a new game's --players gives it one."));
    }
}

#[derive(Clone)]
struct Program {
    name: String,
    words: Vec<String>,
}

impl Program {
    fn parse(typed: &str) -> Result<Self, &'static str> {
        let (name, command) = typed.split_once('=').ok_or("give a name and a command, as in mine='python3 bot.py'")?;
        let words = shlex::split(command).ok_or("the command has a quote that is not closed")?;
        if words.is_empty() {
            return Err("a command must follow the =");
        }
        Ok(Self { name: name.trim().to_owned(), words })
    }
}

/// A program's processes that are between games.
struct Pool {
    words: Vec<String>,
    idle: Mutex<Vec<Process>>,
}

/// One seat in one game. It has a process to itself, so that none is told the secrets of two seats.
struct Bot {
    pool: Arc<Pool>,
    process: Option<Process>,
}

impl Strategy for Bot {
    fn choose(&mut self, decision: &Decision) -> Result<usize, StrategyError> {
        let running =
            self.process.take().or_else(|| self.pool.idle.lock().unwrap_or_else(PoisonError::into_inner).pop());
        let words = &self.pool.words;
        let cannot = |error| format!("cannot run {}: {error}", words[0]);
        let mut process = running.map_or_else(|| Process::start(words).map_err(cannot), Ok)?;
        let index = process.ask(decision).inspect_err(|_| _ = process.child.kill())?;
        self.process = Some(process);
        Ok(index)
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.pool.idle.lock().unwrap_or_else(PoisonError::into_inner).extend(self.process.take());
    }
}

/// Each pipe has a thread, so that a bot which stops reading or writing holds nothing up past the time limit.
struct Process {
    child: Child,
    /// `None` closes its input.
    questions: Option<Sender<String>>,
    answers: Receiver<Vec<u8>>,
    remarks: JoinHandle<()>,
}

impl Process {
    fn start(words: &[String]) -> io::Result<Self> {
        let ((bots_input, mut input), (output, bots_output)) = (io::pipe()?, io::pipe()?);
        let (mut errors, bots_errors) = io::pipe()?;
        let ((questions, to_ask), (answered, answers)) = (mpsc::channel::<String>(), mpsc::sync_channel(1));
        let spawn = thread::Builder::new;
        spawn().spawn(move || to_ask.iter().try_for_each(|line| input.write_all(line.as_bytes())))?;
        spawn().spawn(move || {
            let mut output = BufReader::new(output);
            let next_line = || {
                let mut line = Vec::new();
                output
                    .by_ref()
                    .take(LONGEST_ANSWER)
                    .read_until(b'\n', &mut line)
                    .is_ok_and(|read| read > 0)
                    .then_some(line)
            };
            std::iter::from_fn(next_line).try_for_each(|line| answered.send(line))
        })?;
        // Copied and not shared, or a process that the bot leaves behind would keep our own standard error open.
        let remarks = spawn().spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = errors.read(&mut chunk) {
                _ = io::stderr().write_all(&chunk[..length]);
            }
        })?;
        let mut command = Command::new(&words[0]);
        let child = command.args(&words[1..]).stdin(bots_input).stdout(bots_output).stderr(bots_errors).spawn()?;
        Ok(Self { child, questions: Some(questions), answers, remarks })
    }

    fn ask(&mut self, decision: &Decision) -> Result<usize, StrategyError> {
        if let Ok(line) = self.answers.try_recv() {
            return Err(
                format!("it wrote {} unasked, and must write one line for each that it reads", shown(&line)).into()
            );
        }
        self.questions.iter().for_each(|questions| _ = questions.send(decision.to_json() + "\n"));
        // What it wrote just before it ended may still be on its way.
        let mut ended_at: Option<Instant> = None;
        loop {
            match self.answers.recv_timeout(GLANCE) {
                Ok(line) => return Ok(read_answer(&line)?),
                Err(RecvTimeoutError::Timeout) if ended_at.is_none_or(|then| then.elapsed() < GRACE) => {}
                Err(_) => return Err(self.ending().into()),
            }
            if ended_at.is_none() && self.has_ended() {
                ended_at = Some(Instant::now());
            } else if ended_at.is_none() && decision.time_is_up() {
                return Err(Error::from(GaveUp::OutOfTime).into());
            }
        }
    }

    fn has_ended(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    fn ending(&mut self) -> String {
        wait_until(GRACE, || self.has_ended());
        match self.child.try_wait() {
            Ok(Some(status)) => format!("it ended without answering ({status})"),
            _ => "it closed its output without answering".to_owned(),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.questions = None;
        wait_until(GRACE, || self.has_ended());
        _ = self.child.kill();
        _ = self.child.wait();
        wait_until(10 * GLANCE, || self.remarks.is_finished());
    }
}

fn wait_until(limit: Duration, mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < limit {
        thread::sleep(GLANCE / 5);
    }
}

fn read_answer(line: &[u8]) -> Result<usize, String> {
    let answer = serde_json::from_slice::<Value>(line).ok().filter(|_| line.len() < LONGEST_ANSWER as usize);
    answer.and_then(|answer| answer["move"].as_u64()?.try_into().ok()).ok_or_else(|| {
        format!(
            "it wrote {}, and an answer is a line such as {{\"move\": 0}}, with an index into \"moves\"",
            shown(line)
        )
    })
}

fn shown(line: &[u8]) -> String {
    format!("`{}`", text::clip(String::from_utf8_lossy(line).trim(), 60))
}
