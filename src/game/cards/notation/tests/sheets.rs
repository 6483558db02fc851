//! Spreadsheets.

use super::{assert_refused, lines, read};
use crate::game::cards::Clue;
use crate::record;

const TOP: &str = "players,Ann,Bob,Cat\nme,Ann\n";

#[test]
fn a_sheet_as_it_is_really_saved_means_the_typed_record() {
    let sheet = "sep=;\r\nOur evening;;\r\n;;\r\n;Players:;\"Ann 6, Mary Jo\";Cat\r\nME;ann\r\nhand;Rope, Hall;plum;;\r\n\
                 #;Room;Shown By;Asker;Weapon;Suspect;Card;Passed;Accusation;Notes\r\n\
                 1; hall ;cat;ann;dagger;Mrs White;knife;;;\"slow;\r\nsure\"\r\n\
                 ;;;;;;;;;\r\n2;Hall;;Cat;Rope;Plum\r\n3;Hall;?;Cat;Rope;Plum;;Mary Jo\r\n4;Hall;;Cat;Rope;Plum;;;Wrong\r\n5;;;;\r\n";
    let reading = record::read::<Clue>(sheet).unwrap();
    assert_eq!(reading.log.title.as_deref(), Some("Our evening"));
    assert_eq!(reading.log.setup, read("players: Ann 6, Mary Jo, Cat\nme: Ann").setup);
    let events = [
        "Ann holds Rope, Hall, Plum",
        "Ann asks White, Knife, Hall: Cat shows Knife  # \"slow;\\r\\nsure\"",
        "Cat asks Plum, Rope, Hall: nobody",
        "Cat asks Plum, Rope, Hall: Mary Jo passes",
        "Cat accuses Plum, Rope, Hall: wrong",
    ];
    assert_eq!(lines(&reading.log), events);
    assert!(reading.notes.contains(&"skipped the column \"#\"".to_owned()), "{:?}", reading.notes);
    assert!(reading.notes.iter().any(|note| note.starts_with("line 11: \"shown by\" is empty")), "{:?}", reading.notes);
}

#[test]
fn a_sheet_may_have_its_own_deck_and_several_who_show() {
    let sheet = "category who\tBaker\tVicar\ncategory\tcard\tAce\tKing\nanswers\tall\nplayers\tAnn\tBob\tCat\n\
                 asker\twho\tcard\tshown by\tcard\nAnn\tBaker\tAce\tBob, Cat\t?, ace\n";
    assert_eq!(lines(&read(sheet)), ["Ann asks Baker, Ace: Bob shows, Cat shows Ace"]);
}

#[test]
fn what_would_change_the_answers_is_never_skipped() {
    let header = "asker,suspect,weapon,room,shown by";
    for (rest, refusal) in [
        (format!("hnad,Rope\n{header}"), "3:1 there is no setting called \"hnad\": did you mean hand?"),
        (format!("Rope,hand\n{header}"), "3:6 put \"hand\" first in its row"),
        (format!("face up: Rope,Hall\n{header}"), "3:1 in CSV, put \"face up\" in one cell"),
        (format!("{header},pased"), "3:36 there is no column called \"pased\": did you mean passed?"),
        ("asker,suspect,room,shown by".to_owned(), "3:1 the header has no column for \"weapon\""),
        (format!("{header},room"), "3:36 the column \"room\" is given twice"),
        (format!("{header},card\nAnn,Plum,Rope,Hall,,Rope"), "4:21 give one card for each player"),
        (format!("{header},accusation\nAnn,Plum,Rope,Hall,Bob,wrong"), "4:20 an accusation has no replies"),
        (format!("{header},notes\nAnn,Plum,Rope,Hall,Bob,\"oops\nBob,Plum,Rope,Hall,Cat\n"), "4:1 a quote in this row"),
        (format!("{header}\nAnn,Plum,Rope,Hal l x,Bob"), "4:15 there is no card called"),
    ] {
        assert_refused(&format!("{TOP}{rest}"), refusal);
    }
}
