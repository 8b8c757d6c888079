//! `wasm-bindgen --target web`, at the version in Cargo.lock.

use std::{error::Error, process::ExitCode};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, directory] = arguments.as_slice() else {
        eprintln!("usage: sjakk-bindgen INPUT.wasm DIRECTORY");
        return ExitCode::FAILURE;
    };
    match bind(input, directory) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{input}: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn bind(input: &str, directory: &str) -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(input).out_name("module").typescript(false).omit_default_module_path(true);
    Ok(bindgen.web(true)?.generate(directory)?)
}
