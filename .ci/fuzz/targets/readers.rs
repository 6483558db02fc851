//! Any bytes are refused in a few harmless lines, or read as a record that both forms carry whole.
#![no_main]

use cardsleuth::Record;

fn is_harmless(text: &str) -> bool {
    !text.contains(|c: char| c.is_control() && c != '\n' && c != '\t')
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Record::parse(bytes) {
        Ok(record) => {
            let (json, text) = (record.to_json(), record.to_text());
            assert!(is_harmless(&json) && is_harmless(&text));
            let [from_json, from_text] =
                [&json, &text].map(|form| Record::parse(form).unwrap_or_else(|error| panic!("{error}\nin\n{form}")));
            assert_eq!(from_json.to_json(), json);
            // A comment beside a setup line that is not written, because it says the default, moves to the top.
            if !json.contains("\"beside\"") {
                assert_eq!(from_text.to_json(), json);
            }
        }
        Err(error) => {
            let shown = error.to_string();
            assert!(is_harmless(&shown) && shown.lines().all(|line| line.len() < 5_000), "{shown}");
        }
    }
});
