//! `wasm-bindgen --target web`, at the version in Cargo.lock.

use std::process::ExitCode;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, directory] = arguments.as_slice() else {
        eprintln!("usage: sjakk-bindgen INPUT.wasm DIRECTORY");
        return ExitCode::FAILURE;
    };
    let written = Bindgen::new()
        .input_path(input)
        .out_name("module")
        .typescript(false)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .web(true)
        .and_then(|bindgen| bindgen.generate(directory));
    match written {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{input}: {error:#}");
            ExitCode::FAILURE
        }
    }
}
