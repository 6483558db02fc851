//! `bind ENGINE.wasm FOLDER` does the work of the wasm-bindgen program, in the version that the lock file gives the
//! engine, so that nothing has to be installed.
//!
//! It is an example because `cargo install --git` refuses a repository in which two packages have binaries.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, engine, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        return Err("usage: bind ENGINE.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(engine).web(true)?.remove_name_section(true).remove_producers_section(true).generate(folder)?;
    Ok(())
}
