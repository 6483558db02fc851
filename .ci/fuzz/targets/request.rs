//! Any request gets a JSON object in reply.
//!
//! What follows a line `---` is a typed record, and stands for `"@"` in the request, so that it mutates unescaped.
#![no_main]

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::Value;

/// Looks at the deadline that a request is allowed, which keeps a run repeatable.
const PATIENCE: usize = 300;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (request, record) = input.split_once("\n---\n").unwrap_or((input, ""));
    let request = request.replace("\"@\"", &Value::from(record).to_string());
    let looks = AtomicUsize::new(0);
    let reply = cardsleuth::internal::respond_until(&request, move || looks.fetch_add(1, Ordering::Relaxed) > PATIENCE);
    assert!(reply.starts_with('{') && reply.ends_with('}'), "{reply}");
});
