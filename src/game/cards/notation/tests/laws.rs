//! What holds of every record, on seeded random ones.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rand::prelude::*;
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use super::read;
use crate::game::cards::Clue;
use crate::record::{self, AnyLog, NewNames, decode, loose};
use crate::text::printable;

const AWKWARD: &[&str] = &[
    "a", "card", "asks", "shows", "show", "passed", "nobody", "none", "has", "have", "one", "of", "to", "me", "I",
    "swap", "gives", "retract", "trusted", "nothing", "category", "players", "title", "asker", "shown by", "Mr",
    "Mrs.", "Green", "Gr", "Zoë", "7", "1.5", "(2)", "cards", "the", "and", "no", "-2", "#", ",", ";", ":", "?", "\"",
    "“", "\\", "{", "'", "-", ".", "\n", "\t", "\u{1b}", "\u{a0}", "\u{202e}", "\u{85}", "名", "", " ",
];

/// `PROPTEST_CASES` asks for a longer run.
fn config(usual_cases: u32) -> ProptestConfig {
    let cases =
        if std::env::var_os("PROPTEST_CASES").is_some() { ProptestConfig::default().cases } else { usual_cases };
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

fn awkward() -> impl Strategy<Value = String> {
    (prop::collection::vec(select(AWKWARD), 1..4), select(&[" ", " ", ""][..])).prop_map(|(parts, gap)| parts.join(gap))
}

/// Distinct names, some of which begin others.
fn names(count: usize) -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec(awkward(), count).prop_map(|names| {
        let mut taken = NewNames::default();
        let mut distinct = |mut name: String| {
            while taken.add(&name).is_err() {
                name += " x";
            }
            name
        };
        names.into_iter().map(&mut distinct).collect()
    })
}

/// A valid record with every kind of event, in the form in which it is written.
fn record_of(cards: &[String], holders: &[String], remarks: &[String], seed: u64) -> Value {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut events = Vec::new();
    for _ in 0..3 {
        let seats = holders[..3].sample(&mut rng, 3).collect_vec();
        let some = cards.sample(&mut rng, 3).collect_vec();
        let asked = [cards[..4].choose(&mut rng), cards[4..].choose(&mut rng)];
        let (a, b, c, pile) = (seats[0], seats[1], seats[2], &holders[3]);
        events.extend([
            json!({"type": "hand", "player": a, "cards": some[..rng.random_range(0..=3)], "trusted": false}),
            json!({"type": "has", "player": pile, "card": some[0], "note": remarks.choose(&mut rng)}),
            json!({"type": "lacks", "player": "envelope", "card": some[1], "comments": remarks}),
            json!({"type": "has_one_of", "player": b, "cards": some[..rng.random_range(1..=3)], "trusted": true}),
            json!({"type": "suggest", "player": a, "cards": asked, "shown": []}),
            json!({"type": "suggest", "player": a, "cards": asked, "passed": [], "shown": [{"player": b}]}),
            json!({"type": "suggest", "player": a, "cards": asked, "shown": [{"player": b}, {"player": c, "card": asked[1]}]}),
            json!({"type": "suggest", "player": a, "cards": asked, "passed": [b], "shown": [{"player": c, "card": asked[0]}]}),
            json!({"type": "accuse", "player": c, "cards": asked, "correct": rng.random_bool(0.5)}),
            json!({"type": "move", "from": a, "to": b, "card": some[2]}),
            json!({"type": "move", "from": b, "to": a}),
            json!({"type": "swap", "moves": [{"from": pile, "to": c, "card": some[0]}, {"from": c, "to": pile}]}),
        ]);
        events.push(json!({"type": "retract", "event": events.len(), "player": c}));
    }
    json!({
        "version": 1, "game": "clue", "title": remarks[0], "meta": {&remarks[1]: remarks},
        "comments": {"opening": remarks, "beside": {"players": remarks[2]}, "closing": remarks},
        "categories": {&holders[4]: cards[..4], &holders[5]: cards[4..]},
        "players": [{"name": holders[0], "cards": 1}, holders[1], holders[2]], "piles": [{"name": holders[3], "cards": 1}],
        "face_up": [cards[0]], "me": holders[1], "answers": "all", "events": events,
    })
}

fn any_record() -> impl Strategy<Value = Value> {
    (names(8), names(6), prop::collection::vec(awkward(), 3), any::<u64>())
        .prop_map(|(cards, holders, remarks, seed)| record_of(&cards, &holders, &remarks, seed))
}

/// A record that carries its rules, with every kind of count and question. Tags may be named like cards or players.
fn counting_record(cards: &[String], holders: &[String], tags: &[String], seed: u64) -> Value {
    let mut rng = Pcg64::seed_from_u64(seed);
    let (category, tagged) = (&tags[0], [&cards[..4], &cards[2..6]]);
    let mut events = Vec::new();
    for (key, names, members) in [
        ("tags", vec![&tags[1]], tagged[0]),
        ("tags", vec![&tags[2], &tags[1]], &cards[2..4]),
        ("tags", vec![&tags[2], category], tagged[1]),
        ("cards", cards[1..4].iter().collect(), &cards[1..4]),
        ("cards", vec![&cards[5]], &cards[5..6]),
    ] {
        let [a, b, c] = holders.sample_array(&mut rng).unwrap();
        let (all, some) = (members.len(), rng.random_range(0..members.len()));
        events.extend([
            json!({"type": "count", "player": a, key: names, "least": some, "most": some}),
            json!({"type": "count", "player": b, key: names, "least": some}),
            json!({"type": "count", "player": "envelope", key: names, "least": all, "most": all}),
            json!({"type": "ask", "player": a, key: names, "replies": [{"player": b, "count": some}]}),
            json!({"type": "ask", "player": a, key: names, "replies": [{"player": b, "any": some > 0}]}),
            json!({"type": "ask", "player": a, key: names, "replies": [{"player": c, "cards": members[..some]}]}),
            json!({"type": "ask", "player": a, key: names, "replies": [{"player": b, "any": true}, {"player": c, "count": all}]}),
            json!({"type": "ask", "player": a, key: names, "replies": [{"player": b, "cards": members}, {"player": c, "cards": []}]}),
        ]);
        if all > 2 {
            events.push(json!({"type": "count", "player": c, key: names, "most": 1}));
            events.push(json!({"type": "count", "player": c, key: names, "least": 1, "most": 2}));
        }
    }
    json!({
        "version": 1, "game": "cards", "categories": {category: cards[..7]}, "hidden": {category: 2},
        "tags": {&tags[1]: tagged[0], &tags[2]: tagged[1]}, "aliases": {&cards[0]: [cards[7]]},
        "questions": [
            {"to": "all", "reply": "any", "about": [[tags[1]], [tags[1], tags[2]]]},
            {"to": "one", "reply": "cards", "cards": 2},
        ],
        "offered": 2, "noun": format!("{} x", holders[0]), "things": [category], "players": holders, "events": events,
    })
}

/// Reading ends in a record that can be written and read again, or in errors that can be shown.
fn reads_or_refuses(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    _ = record::game_name(&text);
    match record::read::<Clue>(&text) {
        Ok(reading) => assert_eq!(read(&reading.log.typed()).entries, reading.log.entries),
        Err(errors) => {
            assert!(!errors.is_empty());
            errors.iter().for_each(|error| assert!(error.show(&text, "input", 1).to_string().len() < 4_000));
        }
    }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn nothing_is_lost_between_json_and_text(record in any_record()) {
        let typed = read(&record.to_string()).to_text();
        prop_assert!(typed.replace('\t', " ").lines().all(|line| printable(line) == line));
        for pretty in [false, true] {
            prop_assert_eq!(&serde_json::from_str::<Value>(&read(&typed).to_json(pretty)).unwrap(), &record, "{}", typed);
        }
    }

    #[test]
    fn no_bytes_make_a_reader_panic(bytes in any::<Vec<u8>>(), words in prop::collection::vec(awkward(), 0..12)) {
        reads_or_refuses(&bytes);
        for start in ["", "{", "players: a, Gr\n", "players,a,Gr\nasker,suspect,weapon,room,shown by,card,passed\n"] {
            reads_or_refuses(&[start.as_bytes(), &bytes].concat());
            for gap in [" ", ",", "\n"] {
                reads_or_refuses(format!("{start}{}", words.join(gap)).as_bytes());
            }
        }
    }

    #[test]
    fn no_damage_makes_a_reader_panic(record in any_record(), cuts in any::<[(Index, u8); 2]>(), filler in awkward()) {
        for text in [record.to_string(), read(&record.to_string()).to_text()] {
            let mut bytes = text.into_bytes();
            for (at, length) in cuts {
                let start = at.index(bytes.len());
                bytes.splice(start..bytes.len().min(start + usize::from(length % 8)), filler.bytes());
                reads_or_refuses(&bytes);
            }
        }
    }

    /// Against trying every way to cut the words.
    #[test]
    fn a_list_without_commas_is_read_only_if_it_splits_one_way(
        cards in prop::collection::btree_set("[xyz]( [xyz]){0,2}", 2..7),
        words in prop::collection::vec("[xyz]", 1..6),
    ) {
        let cards = cards.into_iter().collect_vec();
        let name = |run: &[String], by_any_word: bool| {
            let mut begun = cards.iter().filter(|card| loose(card).starts_with(&run.concat())).collect_vec();
            if begun.is_empty() && by_any_word {
                begun.extend(cards.iter().filter(|card| card.split(' ').powerset().any(|some| some == run)));
            }
            begun.iter().find(|card| ***card == run.join(" ")).or(begun.iter().exactly_one().ok()).map(|card| card.as_str())
        };
        let split = |cuts: Vec<usize>, by_any_word| {
            let runs = [0].into_iter().chain(cuts).chain([words.len()]).tuple_windows();
            runs.map(|(start, end)| name(&words[start..end], by_any_word)).collect::<Option<Vec<_>>>().filter(|list| list.iter().all_unique())
        };
        let splits = |by_any_word| (1..words.len()).powerset().filter_map(|cuts| split(cuts, by_any_word)).unique().collect_vec();
        let splits = Some(splits(false)).filter(|by_starts| !by_starts.is_empty()).unwrap_or_else(|| splits(true));
        let text = format!("category c: {}\nplayers: Ann, Bob\nAnn holds {}", cards.join(", "), words.join(" "));
        let line = record::read::<Clue>(&text).ok().and_then(|reading| reading.log.line(1));
        let list = line.map(|line| line.replace('"', "").replace("Ann holds ", ""));
        match &splits[..] {
            [] | [_] => prop_assert_eq!(list, splits.first().map(|only| only.join(", "))),
            // A whole name beats a prefix, so some of these may be settled, but never between two of whole names.
            several => {
                let whole = several.iter().filter(|list| list.join(" ") == words.join(" ")).count();
                prop_assert!(list.is_none_or(|list| whole < 2 && several.iter().any(|split| split.join(", ") == list)));
            }
        }
    }

    /// Against dealing the extra cards every way, and playing the moves out for every length of the record.
    #[test]
    fn moves_are_refused_only_if_no_deal_allows_them(
        extras in 0..3_usize,
        steps in prop::collection::vec((0..3_usize, 1..3_usize, prop::option::weighted(0.2, any::<Index>())), 1..8),
    ) {
        let cards = (0..=extras).map(|card| format!("c{card}")).join(", ");
        let mut text = format!("category a: {cards}\ncategory b: x, y\nplayers: P0, P1, P2\npiles: P3 1\n");
        let mut standing: Vec<(usize, usize, usize)> = Vec::new();
        let mut first_impossible = None;
        for (number, (from, step, retraction)) in (1..).zip(steps) {
            if let Some(index) = retraction.filter(|_| !standing.is_empty()) {
                text += &format!("retract {}\n", standing.remove(index.index(standing.len())).0);
            } else {
                let (from, to) = ((from + number) % 4, (from + number + step) % 4);
                text += &format!("P{from} gives P{to} a card\n");
                standing.push((number, from, to));
            }
            let allows = |lucky: Vec<usize>| {
                let mut hands = [0, 1, 2, 3].map(|holder| i32::from(holder == 3 || lucky.contains(&holder)));
                standing.iter().all(|&(_, from, to)| {
                    (hands[from], hands[to]) = (hands[from] - 1, hands[to] + 1);
                    hands[from] >= 0
                })
            };
            first_impossible = first_impossible.or((!(0..3).combinations(extras).any(allows)).then_some(number));
        }
        let blamed = record::read::<Clue>(&text).err().map(|errors| errors[0].place(&text).0 - 4);
        prop_assert_eq!(blamed, first_impossible, "{}", text);
    }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn no_count_or_rule_is_lost_between_json_and_text(cards in names(8), holders in names(3), tags in names(3), seed: u64) {
        let record = counting_record(&cards, &holders, &tags, seed);
        let typed = read(&record.to_string()).to_text();
        prop_assert_eq!(&serde_json::from_str::<Value>(&read(&typed).to_json(false)).unwrap(), &record, "{}", typed);
        let mut damaged = typed.into_bytes();
        let at = seed as usize % damaged.len();
        damaged.splice(at..damaged.len().min(at + 4), tags[0].bytes());
        reads_or_refuses(&damaged);
    }
}
