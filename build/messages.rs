//! Compiles `i18n/*/*.ftl`, so that the app needs no Fluent parser. `text::pattern` describes the result.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
    unicode::unescape_unicode_to_string,
};

use crate::Result;

#[path = "../src/text/markers.rs"]
mod markers;

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// The language that the others are held against.
const FIRST: &str = "i18n/nb";
/// Deeper than this, messages refer to each other in a ring.
const MAX_DEPTH: usize = 8;

pub fn write(out: &Path) -> Result<()> {
    let first = read(Path::new(FIRST))?;
    let ids: Vec<_> = parse(&first)?.into_keys().collect();
    fs::write(out.join("message-ids.txt"), ids.join(" "))?;
    fs::write(out.join("message-ids.rs"), format!("&{ids:?}"))?;
    for entry in fs::read_dir("i18n")? {
        let folder = entry?.path();
        let Some(tag) = folder.file_name().filter(|_| folder.is_dir()) else { continue };
        let compiled =
            compile(&parse(&read(&folder)?)?, &ids).map_err(|error| format!("{}: {error}", folder.display()))?;
        fs::write(out.join(tag).with_extension("messages"), compiled)?;
    }
    Ok(())
}

/// A language's files, each with its text.
fn read(folder: &Path) -> Result<BTreeMap<PathBuf, String>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|end| end == "ftl") {
            files.insert(path.clone(), fs::read_to_string(path)?);
        }
    }
    Ok(files)
}

fn parse(files: &BTreeMap<PathBuf, String>) -> Result<Messages<'_>> {
    let mut messages = Messages::new();
    for (path, source) in files {
        let path = path.display();
        let resource = parser::parse(source.as_str()).map_err(|(_, errors)| {
            let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
            format!("{path}, line {line}: {}", errors[0])
        })?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            if messages.insert(id, message.value.ok_or(format!("{path}: {id} has no text"))?).is_some() {
                return Err(format!("{path}: {id} is there twice").into());
            }
        }
    }
    Ok(messages)
}

fn compile(messages: &Messages, ids: &[&str]) -> Result<String> {
    if let Some(extra) = messages.keys().find(|id| !ids.contains(id)) {
        return Err(format!("{extra} is not in {FIRST}").into());
    }
    let mut compiled = String::new();
    for id in ids {
        let pattern = messages.get(id).ok_or(format!("{id} is missing"))?;
        add(&mut compiled, pattern, messages, 0).map_err(|error| format!("{id}: {error}"))?;
        compiled.push(markers::END_OF_MESSAGE);
    }
    Ok(compiled)
}

fn add(out: &mut String, pattern: &Pattern<&str>, messages: &Messages, depth: usize) -> Result<()> {
    use {Expression::*, InlineExpression::*, markers::*};

    if depth > MAX_DEPTH {
        return Err("it refers to itself".into());
    }
    for element in &pattern.elements {
        let expression = match element {
            PatternElement::Placeable { expression } => expression,
            PatternElement::TextElement { value } => {
                *out += value;
                continue;
            }
        };
        match expression {
            Inline(StringLiteral { value }) => *out += &unescape_unicode_to_string(value),
            Inline(VariableReference { id }) => *out += &format!("{VARIABLE}{}{END}", id.name),
            Inline(MessageReference { id, attribute: None }) => {
                add(out, messages.get(id.name).ok_or(format!("{} is missing", id.name))?, messages, depth + 1)?;
            }
            Select { selector: VariableReference { id }, variants } => {
                *out += &format!("{SELECT}{}{END}", id.name);
                for variant in variants {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                    // A default that comes last needs no name: whatever gets that far takes it.
                    let key = if variant.default && variants.last() == Some(variant) { "" } else { key };
                    *out += &format!("{}{key}{END}", if variant.default { DEFAULT } else { VARIANT });
                    add(out, &variant.value, messages, depth + 1)?;
                    out.push(END);
                }
                out.push(END);
            }
            _ => return Err("only variables, messages, strings and selects on a variable are supported".into()),
        }
    }
    Ok(())
}
