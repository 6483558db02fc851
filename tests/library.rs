//! The library as another crate sees it: typed advice, and errors that suit any front end.

use std::fs;
use std::path::{Path, PathBuf};

use cardsleuth::{AdviceRequest, ErrorKind, Options, Record, cards, cryptid, whitehall};
use serde_json::{Value, json};

fn sample(name: &str) -> Record {
    Record::parse(fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("games").join(name)).unwrap()).unwrap()
}

fn as_json(record: &Record, request: impl Into<AdviceRequest>) -> Value {
    serde_json::to_value(record.advise_on(request, &Options::new()).unwrap()).unwrap()
}

fn never_rises(scores: impl Iterator<Item = f64>) -> bool {
    scores.is_sorted_by(|one, next| one >= next)
}

#[test]
fn clue_advice_leads_its_options() {
    let record = sample("mid-game.txt");
    for request in [
        cards::AdviceRequest::turn_in(["Hall", "Study"]),
        cards::AdviceRequest::show("Dan", ["Scarlet", "Knife", "Kitchen"]),
        cards::AdviceRequest::AccuseOrPass,
    ] {
        let reply = record.advise_on(request, &Options::new()).unwrap();
        let advice = reply.cards().unwrap();
        assert!(advice.options.len() > 1 && advice.options[0].action == advice.action, "{advice:?}");
        assert!(never_rises(advice.options.iter().map(|option| option.score)), "{advice:?}");
        assert!(reply.cryptid().is_none() && !reply.reason().is_empty());
    }
}

#[test]
fn a_question_that_settles_an_even_chance_scores_about_one_bit() {
    let setup = "category who: A, B, C\ncategory where: X, Y\nplayers: Ann 2, Bob 1\nme: Ann\nAnn holds A, X";
    let reply = Record::parse(setup).unwrap().advise_on(AdviceRequest::Usual, &Options::new()).unwrap();
    let options = &reply.cards().unwrap().options;
    assert!((0.95..=1.0).contains(&options[0].score), "{options:?}");
    assert_eq!(options.last().unwrap().score, 0.0, "naming only my own cards tells nothing");
}

#[test]
fn a_search_that_must_win_scores_one() {
    let reply = sample("cryptid.txt").advise_on(cryptid::AdviceRequest::default(), &Options::new()).unwrap();
    let advice = reply.cryptid().unwrap();
    assert!(matches!(&advice.action, cryptid::Action::Search { space, .. } if space == "H2"));
    assert_eq!((&advice.options[0].action, advice.options[0].score), (&advice.action, 1.0));
}

#[test]
fn each_whitehall_piece_takes_its_best_step() {
    let start = "game: whitehall\ninvestigators c85 c86 c112\ndiscovery 148";
    let record = Record::parse(format!("{start}\njack street")).unwrap();
    let reply = record.advise_on(whitehall::AdviceRequest::Investigators, &Options::new()).unwrap();
    let advice = reply.whitehall().unwrap();
    let whitehall::Action::Move { to: posts, .. } = &advice.action else { panic!("{advice:?}") };
    for (who, post) in posts.iter().enumerate() {
        let own = Vec::from_iter(advice.options.iter().filter_map(|option| match &option.action {
            whitehall::Step::Move { investigator, to, .. } if *investigator == who => Some((to, option.score)),
            _ => None,
        }));
        assert!(own.len() > 1 && own[0].0 == post && never_rises(own.iter().map(|step| step.1)), "{own:?}");
    }

    let jack = as_json(&Record::parse(start).unwrap(), whitehall::AdviceRequest::jack([148, 5, 12, 120], [148]));
    assert_eq!((&jack["by"], &jack["path"]), (&jack["options"][0]["by"], &jack["options"][0]["path"]));
}

#[test]
fn flags_are_a_typed_request_in_strings() {
    let record = sample("mid-game.txt");
    let by_flags = record.advise(&[("accuse", "")], &Options::new()).unwrap();
    let typed = as_json(&record, cards::AdviceRequest::AccuseOrPass);
    assert_eq!(serde_json::to_value(by_flags).unwrap(), typed);
    assert_eq!((&typed["action"], &typed["cards"]), (&json!("pass"), &json!([])));
}

#[test]
fn the_likeliest_solutions_agree_with_the_odds() {
    let setup = "category who: A, B, C\ncategory where: X, Y\nplayers: Ann 2, Bob 1\nme: Ann\nAnn holds A, X";
    let record = Record::parse(setup).unwrap();
    let likeliest = record.solve(&Options::new().with_odds()).unwrap().likeliest();
    let found = Vec::from_iter(likeliest.iter().map(|one| (one.items.join(" "), one.odds)));
    assert_eq!(found, [("B Y".to_owned(), 0.5), ("C Y".to_owned(), 0.5)]);
    assert!(record.solve(&Options::new()).unwrap().likeliest().is_empty());
    assert!(record.why("Ann", "A", &Options::new()).unwrap().witnesses().is_none());
}

#[test]
fn an_error_says_which_option_it_is_about() {
    let (clue, hunt, now) = (sample("short.txt"), sample("whitehall.txt"), Options::new());
    for (error, options) in [
        (clue.solve(&Options::new().as_of(99)).err(), &["as-of"][..]),
        (clue.solve(&Options::new().at(99)).err(), &["at"]),
        (clue.solve(&Options::new().with_odds().give_up_when(|| true)).err(), &["timeout"]),
        (clue.advise_on(cards::AdviceRequest::turn_in(["Rope"]), &now).err(), &["room"]),
        (clue.advise(&[("accuse", ""), ("strategy", "best")], &now).err(), &["accuse", "strategy"]),
        (hunt.solve(&Options::new().view("Jack")).err(), &["view"]),
        (hunt.advise_on(whitehall::AdviceRequest::jack([0, 5, 12, 999], []), &now).err(), &["targets"]),
    ] {
        let error = error.unwrap();
        assert_eq!(error.options(), options, "{error}");
        assert!(!error.to_string().contains("--"), "{error}");
    }
    let error = hunt.advise_on(cards::AdviceRequest::default(), &now).unwrap_err();
    assert!(error.kind() == ErrorKind::Usage && error.message().contains("whitehall"), "{error}");
}

/// The lines of code that spell a flag or a command of the terminal. Comments may, and so may a flag's own help,
/// a sentence that only a terminal shows, and a whole literal, which is a spelling to accept.
fn terminal_talk(source: &str) -> Vec<&str> {
    let is_flag = |line: &str, at: usize| {
        let name = line[at + 2..].split(|c: char| !c.is_ascii_lowercase() && c != '-').next().unwrap();
        let is_whole = line[..at].ends_with('"') && line[at + 2 + name.len()..].starts_with('"');
        name.starts_with(char::is_alphabetic) && !is_whole
    };
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines().map(str::trim);
    code.filter(|line| !line.starts_with("//") && !line.contains("help: ") && !line.contains("in_terminal("))
        .filter(|line| {
            line.match_indices("--").any(|(at, _)| is_flag(line, at))
                || line.replace("cardsleuth", "").contains("sleuth ")
        })
        .collect()
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        _ if ["cli", "serve", "tests", "tests.rs", "page/types"].iter().any(|name| path.ends_with(name)) => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|ending| ending == "rs").then_some(path)),
    }
}

#[test]
fn the_library_spells_no_flag_or_command() {
    let sample =
        "fail(\"give --room\");\nsay(\"run `sleuth play`\");\n// --room\nis(\"--at\");\nfail(\"--at is late\")";
    assert_eq!(terminal_talk(sample).len(), 3);

    let paths = sources(Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(paths.len() > 50);
    let mut found = Vec::new();
    for path in paths {
        let source = fs::read_to_string(&path).unwrap();
        found.extend(terminal_talk(&source).into_iter().map(|line| format!("{}: {line}", path.display())));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}
