//! The request function, for a web worker to call.

use wasm_bindgen::prelude::wasm_bindgen;

/// There is no deadline, because the page stops a worker that takes too long.
#[wasm_bindgen]
pub fn respond(request: &str) -> String {
    cardsleuth::internal::respond_until(request, || false)
}
