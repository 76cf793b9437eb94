//! Runs wasm-bindgen as a library. It shares the workspace's lock file, so its version always
//! agrees with the solver's, and nothing has to be downloaded or installed. Before that, it takes
//! out what only describes a failure, to shorten the download.

mod locations;
mod traps;

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm_file, output_folder] = arguments.as_slice() else {
        return Err("usage: xtask <wasm file> <output folder>".into());
    };
    let mut module = walrus::Module::from_file(wasm_file)?;
    traps::replace_reporters(&mut module);
    locations::blank_locations(&mut module);
    Bindgen::new()
        .input_module("solver", module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(output_folder)?;
    Ok(())
}
