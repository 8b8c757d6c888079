//! `wasm-bindgen --target web`, at the version in Cargo.lock, after what `wasm-snip` would do.

use std::{error::Error, process::ExitCode};

use walrus::{FunctionKind, Module};
use wasm_bindgen_cli_support::Bindgen;

const USAGE: &str = "usage: sjakk-bindgen INPUT.wasm DIRECTORY [WORD+WORD]...
A function whose name has all the words of one such group is replaced by a trap.";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, directory, never_called @ ..] = arguments.as_slice() else {
        eprintln!("{USAGE}");
        return ExitCode::FAILURE;
    };
    match bind(input, directory, never_called) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{input}: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn bind(input: &str, directory: &str, never_called: &[String]) -> Result<(), Box<dyn Error>> {
    let mut module = Module::from_file(input)?;
    for function in module.funcs.iter_mut() {
        let (Some(name), FunctionKind::Local(code)) = (&function.name, &mut function.kind) else { continue };
        if never_called.iter().any(|words| words.split('+').all(|word| name.contains(word))) {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    let mut bindgen = Bindgen::new();
    bindgen.input_module("module", module).typescript(false).omit_default_module_path(true);
    Ok(bindgen.web(true)?.generate(directory)?)
}
