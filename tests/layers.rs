//! The direction of the imports, as docs/architecture.md gives it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{Item, UseTree};

type Name = Vec<String>;

/// Each may use those after it, and the core.
const SHELLS: [&str; 4] = ["ui", "services", "browser", "workers"];
const NATIVE: [&str; 2] = ["server", "lab"];

struct Module {
    text: String,
    /// From the crate's root, or from another crate's name.
    imports: Vec<Name>,
}

fn flatten(tree: &UseTree, mut path: Name, imports: &mut Vec<Name>) {
    match tree {
        UseTree::Path(step) => {
            path.push(step.ident.to_string());
            flatten(&step.tree, path, imports);
        }
        UseTree::Group(group) => group.items.iter().for_each(|item| flatten(item, path.clone(), imports)),
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            imports.push([path, vec![ident.to_string()]].concat());
        }
        UseTree::Glob(_) => imports.push(path),
    }
}

fn read(path: &Path, name: Name, modules: &mut BTreeMap<Name, Module>) {
    let file = [path.with_extension("rs"), path.join("mod.rs"), path.join("lib.rs")].into_iter().find(|it| it.exists());
    let text = fs::read_to_string(file.unwrap()).unwrap();
    let (mut imports, mut children) = (Vec::new(), Vec::new());
    for item in syn::parse_file(&text).unwrap().items {
        match item {
            Item::Use(item) => flatten(&item.tree, Vec::new(), &mut imports),
            Item::Mod(child) if child.content.is_none() && !child.ident.to_string().starts_with("test") => {
                children.push(child.ident.to_string())
            }
            _ => {}
        }
    }
    let absolute = |import: Name| match import[0].as_str() {
        "crate" => import[1..].to_vec(),
        "self" => [&name, &import[1..]].concat(),
        "super" => [&name[..name.len() - 1], &import[1..]].concat(),
        _ if children.contains(&import[0]) => [&name[..], &import].concat(),
        _ => import,
    };
    modules.insert(name.clone(), Module { text, imports: imports.into_iter().map(absolute).collect() });
    for child in children {
        read(&path.join(&child), [name.clone(), vec![child]].concat(), modules);
    }
}

fn modules() -> BTreeMap<Name, Module> {
    let mut modules = BTreeMap::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new(), &mut modules);
    modules
}

/// Which of `parent`'s children import which others, directly or through what `parent` passes on.
fn imports_among_children(modules: &BTreeMap<Name, Module>, parent: &[String]) -> BTreeSet<(String, String)> {
    let child = |name: &Name| name.strip_prefix(parent)?.first().cloned();
    let source = |import: &Name| {
        let name = child(import)?;
        let passed_on = modules[parent].imports.iter().find(|passed| passed.last() == Some(&name));
        if modules.contains_key(&import[..=parent.len()]) { Some(name) } else { child(passed_on?) }
    };
    let pairs = modules.iter().flat_map(|(name, module)| module.imports.iter().map(move |import| (name, import)));
    pairs.filter_map(|(name, import)| child(name).zip(source(import))).filter(|(from, to)| from != to).collect()
}

#[test]
fn no_folders_and_no_files_import_in_a_circle() {
    let (modules, mut circles) = (modules(), BTreeMap::new());
    for parent in modules.keys() {
        let mut imports = imports_among_children(&modules, parent);
        while let Some(outside) = imports.iter().find(|(from, to)| {
            imports.iter().all(|other| other.0 != *to) || imports.iter().all(|other| other.1 != *from)
        }) {
            imports.remove(&outside.clone());
        }
        circles.extend((!imports.is_empty()).then(|| (parent.join("/"), imports)));
    }
    assert!(circles.is_empty(), "{circles:?}");
}

#[test]
fn each_layer_knows_only_those_below_it() {
    for (name, module) in modules().iter().filter(|(name, _)| !name.is_empty()) {
        let forbidden = match SHELLS.iter().position(|shell| *shell == name[0]) {
            Some(layer @ 0..2) => [&SHELLS[..layer], &NATIVE].concat(),
            Some(layer) => [&SHELLS[..layer], &NATIVE, &["dioxus"]].concat(),
            None if NATIVE.contains(&name[0].as_str()) => SHELLS.to_vec(),
            None => [&SHELLS[..], &NATIVE, &["dioxus", "web_sys", "js_sys", "tokio"]].concat(),
        };
        let wrong: Vec<_> = module.imports.iter().filter(|import| forbidden.contains(&import[0].as_str())).collect();
        assert!(wrong.is_empty(), "{name:?} imports {wrong:?}");
        assert!(name[0] == "ui" || !module.text.contains("rsx!"), "{name:?} draws");
    }
}
