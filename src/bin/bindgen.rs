//! `wasm-bindgen --target web`, at the version in Cargo.lock, with less to download.

use std::{collections::HashMap, error::Error, fs, path::Path, process::ExitCode};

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
    snip(&mut module, never_called);
    let mut bindgen = Bindgen::new();
    bindgen.input_module("module", module).typescript(false).omit_default_module_path(true);
    let mut output = bindgen.web(true)?.generate_output()?;
    let script = output.js().to_owned();
    let script = shorten_names(output.wasm_mut(), &script);
    output.emit(directory)?;
    Ok(fs::write(Path::new(directory).join("module.js"), script)?)
}

fn snip(module: &mut Module, never_called: &[String]) {
    for function in module.funcs.iter_mut() {
        let (Some(name), FunctionKind::Local(code)) = (&function.name, &mut function.kind) else { continue };
        if never_called.iter().any(|words| words.split('+').all(|word| name.contains(word))) {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// The names that the module and its script know each other by hold hashes, which do not compress.
fn shorten_names(module: &mut Module, script: &str) -> String {
    let imports = module.imports.iter_mut().map(|import| &mut import.name).filter(|name| name.starts_with("__wb"));
    let exports = module.exports.iter_mut().map(|export| &mut export.name);
    let mut names: Vec<_> = imports.chain(exports.filter(|name| name.starts_with("wasm_bindgen"))).collect();
    names.sort();
    let mut short_names = HashMap::new();
    for (number, name) in names.into_iter().enumerate() {
        *name = short_names.entry(name.clone()).or_insert(format!("${number}")).clone();
    }
    let is_in_name = |sign: char| sign.is_alphanumeric() || sign == '_';
    let words = script.split_inclusive(|sign| !is_in_name(sign)).flat_map(|piece| {
        let (word, after) = piece.split_at(piece.trim_end_matches(|sign| !is_in_name(sign)).len());
        [short_names.get(word).map_or(word, String::as_str), after]
    });
    words.collect()
}
