//! Runs wasm-bindgen as a library. It shares the workspace's lock file, so its version always
//! agrees with the solver's, and nothing has to be downloaded or installed.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm_file, output_folder, name] = arguments.as_slice() else {
        return Err("usage: xtask <wasm file> <output folder> <name>".into());
    };
    Bindgen::new()
        .input_path(wasm_file)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(output_folder)?;
    Ok(())
}
