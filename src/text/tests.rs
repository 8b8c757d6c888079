use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    fs,
    path::Path,
};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};

use super::*;

/// What a message is filled in with.
#[derive(Debug, Default, PartialEq)]
struct Needs {
    variables: BTreeSet<&'static str>,
    messages: BTreeSet<&'static str>,
    variant_keys: BTreeSet<&'static str>,
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
            match inline {
                InlineExpression::VariableReference { id } => self.variables.extend([id.name]),
                InlineExpression::MessageReference { id, .. } => self.messages.extend([id.name]),
                _ => {}
            }
            if let Expression::Select { variants, .. } = expression {
                for variant in variants {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                    self.variant_keys.insert(key);
                    self.add_pattern(&variant.value);
                }
            }
        }
    }
}

fn source(language: Language) -> &'static str {
    let files = fs::read_dir(format!("{}/i18n/{}", env!("CARGO_MANIFEST_DIR"), language.tag())).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect::<String>().leak()
}

fn messages(language: Language) -> BTreeMap<&'static str, Needs> {
    let resource = parser::parse(source(language)).unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut needs = Needs::default();
        needs.add_pattern(&message.value.unwrap());
        assert!(messages.insert(message.id.name, needs).is_none(), "{language:?} has {} twice", message.id.name);
    }
    messages
}

/// The crate's code, but for its tests.
fn source_code(folder: &Path) -> String {
    let mut code = String::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.file_stem().is_some_and(|name| name == "tests" || name == "testing") {
            continue;
        } else if path.is_dir() {
            code += &source_code(&path);
        } else if path.extension().is_some_and(|it| it == "rs" || it == "css") {
            code += fs::read_to_string(path).unwrap().split("mod tests {").next().unwrap();
        }
    }
    code
}

fn code() -> String {
    source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

fn looks_like_an_id(text: &str) -> bool {
    text.contains('-') && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-')
}

#[test]
fn every_message_reads_as_in_fluent_itself() {
    for language in Language::ALL {
        let mut fluent = FluentBundle::new(vec![language.tag().parse().unwrap()]);
        fluent.set_use_isolating(false);
        fluent.add_resource(FluentResource::try_new(source(language).to_owned()).unwrap()).unwrap();
        let (catalog, messages) = (Catalog::new(language), messages(language));
        let names: BTreeSet<_> = messages.values().flat_map(|needs| needs.variables.iter().copied()).collect();
        let mut rng = fastrand::Rng::with_seed(1);
        for (id, needs) in &messages {
            let pattern = fluent.get_message(id).unwrap().value().unwrap();
            let mut values = vec!["0", "1", "2", "21", "rook", "{ $name }", "\u{2}name\u{1}"];
            values.extend(needs.variant_keys.iter().filter(|&&key| key != "one"));
            for _ in 0..values.len() * 4 {
                // Now and then a value is not passed.
                let passed: Vec<_> =
                    names.iter().filter_map(|&name| Some((name, *values.get(rng.usize(..=values.len()))?))).collect();
                let theirs: FluentArgs =
                    passed.iter().map(|&(name, value)| (name, FluentValue::try_number(value))).collect();
                let ours: Vec<_> = passed.iter().map(|(name, value)| (*name, value as &dyn Display)).collect();
                let expected = fluent.format_pattern(pattern, Some(&theirs), &mut Vec::new());
                assert_eq!(catalog.format(id, &ours), expected, "{language:?}: {id}");
                assert_eq!(catalog.fill(Message::named(id), &ours), expected);
            }
        }
    }
}

#[test]
fn no_message_is_unused() {
    let code = code();
    for language in Language::ALL {
        let messages = messages(language);
        let is_used = |id| code.contains(&format!("\"{id}\"")) || messages.values().any(|m| m.messages.contains(id));
        let unused: Vec<_> = messages.keys().copied().filter(|&id| !is_used(id)).collect();
        assert!(unused.is_empty(), "{language:?}: {unused:?}");
    }
}

/// An id may be picked from a table far from its `t!`, so any literal that begins as a message's id
/// does must be a message, unless it is a class, an attribute or an attribute's value.
#[test]
fn no_message_is_missing() {
    let (code, messages) = (code(), messages(Language::Bokmal));
    let styles = source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("public/styles"));
    let prefixes: BTreeSet<_> = messages.keys().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    let pieces: Vec<_> = code.split('"').collect();
    let mut missing = BTreeSet::new();
    for around in pieces.windows(3) {
        let (before, literal) = (around[0].trim_end(), around[1]);
        let is_translated = before.strip_suffix("t!(").is_some_and(|start| !start.ends_with(char::is_alphabetic));
        let is_attribute = before.ends_with(':')
            || before.ends_with("attribute(")
            || around[2].starts_with(':')
            || styles.contains(&format!(".{literal}"));
        let is_id =
            looks_like_an_id(literal) && literal.split('-').next().is_some_and(|first| prefixes.contains(first));
        if (is_translated || is_id && !is_attribute) && literal != "id" && !messages.contains_key(literal) {
            missing.insert(literal);
        }
    }
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn a_translation_needs_no_value_that_the_code_does_not_pass() {
    let code = code();
    for language in Language::ALL {
        for (id, needs) in messages(language) {
            for call in code.split(&format!("t!(\"{id}\"")).skip(1) {
                let mut depth = 1;
                let arguments = call.split(|ch| {
                    depth += i32::from(ch == '(') - i32::from(ch == ')');
                    depth == 0
                });
                let arguments = arguments.take(1).collect::<String>();
                for variable in &needs.variables {
                    assert!(arguments.contains(&format!("{variable} =")), "{language:?}: {id} needs ${variable}");
                }
            }
        }
    }
}

#[test]
fn all_norwegian_gives_bokmal() {
    for (preferred, language) in [
        (&["nb-NO"][..], Language::Bokmal),
        (&["NN"], Language::Bokmal),
        (&["sv", "no", "en"], Language::Bokmal),
        (&["en-GB", "nb"], Language::English),
        (&["de"], Language::English),
    ] {
        assert_eq!(Language::detect(preferred.iter().copied()), language, "{preferred:?}");
    }
}
