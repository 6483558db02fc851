//! Every question: its names, its help and its answer.

use super::advice_flags::advice_flags;
use super::asked::{Asked, Response};
use super::line_error::{LineError, Outcome};
use crate::api::{AdviceRequest, Hint, Options, Record};
use crate::flags::Takes;
use crate::game::OddsKind;
use crate::help::{first_word, is_one_of};
use crate::record::{Doubt, Tokens, Words};
use crate::text::{Style, Text};

struct Question {
    /// The first is the one that help and completion give.
    names: &'static [&'static str],
    /// What it takes besides options. If this is empty, it takes nothing.
    takes: &'static str,
    help: &'static str,
    answer: fn(Asked<'_>) -> Outcome<Response>,
}

const fn row(
    names: &'static [&'static str],
    takes: &'static str,
    help: &'static str,
    answer: fn(Asked<'_>) -> Outcome<Response>,
) -> Question {
    Question { names, takes, help, answer }
}

const GRID: Question = row(&["grid", "solve", "map", "notepad", "notes"], "", "who has what", |asked| asked.solve());
const QUERY: Question = row(&["query"], "[HOLDER] ITEM", "YES, NO or UNKNOWN", |asked| asked.query());
const ADVISE: Question = row(&["advise", "advice"], " ", "the best next move", |asked| asked.advise());

const COULD_BE: Question = row(&["could it be"], "ITEM", "whether it may be the solution", |asked| asked.could_be());
const VIEW: Question = row(&["view"], "PLAYER", "what that player is sure to know", |asked| asked.view());

const HINT: Question = row(&["hint"], "[1|2|3]", "where to look, the step, or the answer", |asked| asked.hint());
const MARKS: Question = row(&["marks"], "", "your own marks", |asked| asked.marks());
const CHECK_MARKS: Question =
    row(&["check marks"], "", "which are wrong or unproven, and whether more follows", |asked| {
        asked.coach(Hint::Nothing)
    });

/// How a question may start when it is said, without apostrophes, and the line that it stands for.
const SAID: &[(&str, &str)] = &[
    (
        "what do we know|what do i know|show me the grid|show the grid|show me the map|show the map|where can it be|where could it be",
        "grid",
    ),
    ("where can he be|where could he be|where is he|wheres he|where is it|how many moves", "grid"),
    ("where can i put a cube|where should i put a cube|where do i put my cube|where to put my cube", "advise cube"),
    ("whats in the envelope|what is in the envelope|who did it|whodunnit|so whodunnit", "culprits"),
    ("which rooms|which weapons|which suspects|whats left|what is left", "culprits"),
    ("how sure|how likely|what are the odds|what are the chances|chances", "odds"),
    ("should i accuse|can i accuse|am i ready to accuse", "advise accuse"),
    ("what should|where should|who should|what now|what next", "advise"),
    ("is anyone close|is anyone else close|who is close|whos close|what have i shown", "advise"),
    ("check my marks", "check marks"),
];

/// The same for questions whose subject follows. The longer of two starts comes first.
const SAID_OF: &[(&str, &Question)] = &[
    ("what have i shown to|what have i shown|what did i show to|what did i show", &VIEW),
    ("is he at|is he on|is he still at|is he still on|could he be at|could he be on|is jack at|is jack on", &COULD_BE),
    ("could it be on|could it be|can it be on|can it be|is it on|is it", &COULD_BE),
];

/// These tell nothing that follows from a sound record, unless asked for a hint.
const UNSPOILED: [&str; 6] = ["events", "setup", "check", "marks", "check marks", "hint"];

const QUESTIONS: &[Question] = &[
    GRID,
    row(&["odds"], "[STATEMENT]", "the same with percentages, or one statement's chance", |asked| {
        let asked = Asked { options: asked.options.with_odds(), ..asked };
        match OddsKind::named(&asked.words.text()) {
            Some(kind) => Asked { options: asked.options.with_odds_of(kind), ..asked }.solve(),
            None if asked.words.is_empty() => asked.solve(),
            None => asked.that(),
        }
    }),
    row(&["culprits", "suspects", "solution"], "", "what the solution may still be", |asked| asked.culprits()),
    row(&["players"], "", "what each is known to hold", |asked| asked.players()),
    row(&["cards", "items"], "", "the names, and who has each", |asked| asked.cards()),
    row(&["events", "log", "list", "history"], "[N]", "the numbered events, or the last N", |asked| asked.events()),
    row(&["setup"], "", "the setup lines", |asked| asked.setup()),
    QUERY,
    row(&["who", "where", "whos", "who's", "where's"], "has ITEM", "who has it, or who may", |asked| asked.who()),
    row(&["that"], "STATEMENT", "the same, of anything that can be noted", |asked| asked.that()),
    row(&["why"], "[HOLDER] ITEM", "the reasoning", |asked| asked.why()),
    row(&["check"], "", "what clashes, and how to mend it", |asked| asked.check()),
    row(&["replay"], "", "what became known at each event", |asked| asked.replay()),
    row(&["review"], "", "when you could have known, and how good your questions were", |asked| asked.review()),
    VIEW,
    ADVISE,
    MARKS,
    #[cfg(feature = "verify")]
    row(&["verify"], "[QUESTION]", "the answer, confirmed by a second method", verify),
];

#[cfg(feature = "verify")]
fn verify(asked: Asked<'_>) -> Outcome<Response> {
    let (name, words) = asked.words.split_at(asked.words.len().min(1));
    let name = if name.is_empty() { "grid".into() } else { name.text() };
    let question = named(&name).map(|posed| posed.question).filter(|question| match question.names[0] {
        "grid" | "check" => words.is_empty(),
        name => ["odds", "view", "query", "that", "why"].contains(&name),
    });
    let unfit = || LineError::new("type `verify` alone, or before `check`, `query …`, `why …` or `view …`");
    (question.ok_or_else(unfit)?.answer)(Asked { words, options: asked.options.verify(), ..asked })
}

/// A line that is a question.
pub(crate) struct Posed<'l> {
    question: &'static Question,
    /// The words to put it with.
    rest: &'l str,
    /// It was said in other words, which may have meant something else.
    is_reworded: bool,
}

impl Question {
    fn put<'l>(&'static self, rest: &'l str) -> Posed<'l> {
        Posed { question: self, rest, is_reworded: false }
    }
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> + Clone {
    QUESTIONS.iter().map(|question| question.names[0])
}

/// The question that a line starts with the name of. `at 5` and `as of 5` ask for the grid.
pub(super) fn named(line: &str) -> Option<Posed<'_>> {
    let (first, rest) = first_word(line);
    let question = QUESTIONS.iter().find(|question| is_one_of(first.trim_end_matches('?'), question.names));
    (question.map(|question| question.put(rest)))
        .or_else(|| is_one_of(first, &["at", "as", "as-of"]).then_some(GRID.put(line)))
}

/// The question that a line is, as it is said or as it is named.
pub(crate) fn find<'l>(record: &Record, line: &'l str) -> Option<Posed<'l>> {
    let plain = line.trim().trim_end_matches('?').replace(['\'', '’'], "").to_lowercase() + " ";
    let plain =
        ["so ", "ok ", "okay ", "and ", "well "].iter().fold(&*plain, |it, lead| it.strip_prefix(lead).unwrap_or(it));
    let after = |phrases: &str| phrases.split('|').find_map(|it| plain.strip_prefix(it)?.strip_prefix(' '));
    let opens = |phrases: &str| after(phrases).is_some();
    let reworded = |posed| Posed { is_reworded: true, ..posed };
    let said_of = SAID_OF.iter().find_map(|(phrases, question)| {
        let subject = last_words(line.trim().trim_end_matches('?'), after(phrases)?.split_whitespace().count())?;
        let fits = question.takes != VIEW.takes || record.log().holders().find(subject).is_ok();
        fits.then(|| question.put(subject))
    });
    if let Some(posed) = said_of {
        return Some(reworded(posed));
    } else if let Some(&(_, line)) = SAID.iter().find(|(phrases, _)| opens(phrases)) {
        return as_typed(record, line).map(reworded);
    } else if opens("whats|what is|what could|what can") && plain.contains(" clue ")
        || opens("what does|what do") && plain.ends_with(" have ")
    {
        return named("players").map(reworded);
    } else if opens("can|could") && plain.contains(" have ") {
        return Some(QUERY.put(first_word(line).1));
    }
    as_typed(record, line)
}

/// `None` for no words.
fn last_words(line: &str, wanted: usize) -> Option<&str> {
    let spare = line.split_whitespace().count().checked_sub(wanted).filter(|_| wanted > 0)?;
    Some((0..spare).fold(line, |rest, _| first_word(rest).1))
}

/// The question that a line names, also as `show grid` or as an option of the game's advice.
fn as_typed<'l>(record: &Record, line: &'l str) -> Option<Posed<'l>> {
    let (first, rest) = first_word(line);
    let is = |word: &str| word.eq_ignore_ascii_case(first);
    // A flag that takes a whole phrase is a question in its own right.
    let is_advice = advice_flags(record).iter().any(|flag| matches!(flag.takes, Takes::Several(_)) && is(flag.name));
    // In some games a hint is an event.
    let is_hint = is_one_of(first.trim_end_matches('?'), &["hint", "tip"])
        && !record.log().keywords().iter().any(|word| is(word));
    let is_unspoiled = record.hides_spoilers();
    if is("check") && rest.eq_ignore_ascii_case("marks") {
        return Some(CHECK_MARKS.put(""));
    } else if is_unspoiled && is_one_of(first.trim_end_matches('?'), &["hint", "tip"]) && !rest.contains(' ') {
        return Some(HINT.put(rest));
    } else if is_unspoiled && is_one_of(line.trim(), GRID.names) {
        return Some(MARKS.put(rest));
    }
    named(line)
        .or_else(|| named(rest).filter(|_| is("show") && record.log().holders().find(first_word(rest).0).is_err()))
        .or_else(|| is_one_of(first, &["does", "do", "has"]).then_some(QUERY.put(rest)))
        .or_else(|| is_hint.then_some(ADVISE.put(rest)))
        .or_else(|| is_advice.then_some(ADVISE.put(line)))
}

/// How each question is typed, and what it tells.
pub(crate) fn help(record: &Record) -> Vec<(String, &'static str)> {
    let usage =
        |question: &Question| (format!("{} {}", question.names[0], question.takes).trim().to_owned(), question.help);
    let with_options = [
        ("odds behaviour", "percentages that weigh what the players chose to do"),
        ("at N", "the grid after event N, with hindsight"),
        ("as of N", "the grid as it was known then"),
        ("check doubt statements", "look for a player's lie, not for a mistyped event"),
    ];
    let advice = advice_flags(record).iter().map(|flag| match flag.takes {
        Takes::Nothing => (format!("advise {}", flag.name), flag.help),
        Takes::One(value) => (format!("advise {} {value}", flag.name), flag.help),
        Takes::Several(value) => (format!("{} {value}", flag.name), flag.help),
    });
    if record.hides_spoilers() {
        let harmless = QUESTIONS.iter().filter(|question| UNSPOILED.contains(&question.names[0]));
        return harmless.chain([&CHECK_MARKS, &HINT]).map(usage).collect();
    }
    let applies = |question: &&Question| match question.names[0] {
        "view" => record.log().holders().len() > 1,
        name => name != "marks",
    };
    QUESTIONS
        .iter()
        .filter(applies)
        .map(usage)
        .chain(advice)
        .chain(with_options.map(|(usage, help)| (usage.to_owned(), help)))
        .collect()
}

impl Posed<'_> {
    pub fn name(&self) -> &'static str {
        self.question.names[0]
    }

    pub fn answer(&self, record: &Record, options: Options) -> Outcome<Response> {
        self.answer_with(record, options, AdviceRequest::Usual)
    }

    /// `usual_advice` is given where no other is asked for.
    pub(super) fn answer_with(
        &self,
        record: &Record,
        options: Options,
        usual_advice: AdviceRequest,
    ) -> Outcome<Response> {
        if !UNSPOILED.contains(&self.name()) {
            record.refuse_to_spoil()?;
        }
        let answer = || {
            let tokens = Tokens::new(self.rest.trim_end_matches('?'), 0)?;
            let (words, options) = take_options(tokens.words(), options);
            if self.question.takes.is_empty() && !words.is_empty() {
                return Err(words.error("this takes only \"at N\", \"as of N\" or \"tolerate N\"").into());
            }
            (self.question.answer)(Asked { record, line: self.rest, words, options, usual_advice })
        };
        answer().map(|response| self.echoed(response)).map_err(|failure| match failure {
            LineError::Typed(error, text) if text.is_empty() => LineError::Typed(error, self.rest.to_owned()),
            other => other,
        })
    }

    fn echoed(&self, response: Response) -> Response {
        let mut text = Text::new();
        if self.is_reworded {
            text.say(Style::Dim, format!("Taken as \"{}\".", format!("{} {}", self.name(), self.rest).trim()));
        }
        text.append(response.text);
        Response { text, ..response }
    }
}

/// Takes any `at N`, `as of N`, `tolerate N` and `doubt events` or `doubt statements` off the end.
fn take_options(mut words: Words<'_>, mut options: Options) -> (Words<'_>, Options) {
    loop {
        let (before, last) = words.split_at(words.len().saturating_sub(1));
        let ends_with = |phrases: &[&str]| phrases.iter().find_map(|phrase| before.strip_suffix(phrase));
        let doubt =
            [("statements", Doubt::Statements), ("events", Doubt::Events)].into_iter().find(|(name, _)| last.is(name));
        if let Some(((_, doubt), rest)) = doubt.zip(ends_with(&["doubt", "--doubt"])) {
            (words, options) = (rest, options.doubt(doubt));
            continue;
        }
        let Ok(number) = last.number() else { return (words, options) };
        (words, options) = if let Some(rest) = ends_with(&["at", "--at"]) {
            (rest, options.at(number))
        } else if let Some(rest) = ends_with(&["as of", "as-of", "--as-of"]) {
            (rest, options.as_of(number))
        } else if let Some(rest) = ends_with(&["tolerate", "--tolerate"]) {
            (rest, options.tolerate(number))
        } else {
            return (words, options);
        };
    }
}
