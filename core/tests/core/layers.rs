//! A module uses only the modules before it, and names them by their own paths.

use std::fs;
use std::path::{Path, PathBuf};

/// The order that `ARCHITECTURE.md` gives.
const LAYERS: [&str; 15] = [
    "suggest",
    "error",
    "wire",
    "version",
    "value",
    "json",
    "codec",
    "bulk",
    "filter",
    "description",
    "engine",
    "declare",
    "catalogue",
    "components",
    "registry",
];

/// These stand above all the rest, and use the public interface as another crate would.
const CLIENTS: [&str; 3] = ["lib", "generate", "properties"];

/// What `declare` exports. A public macro has no path but the crate's root.
const MACROS: [&str; 3] = ["component", "enumeration", "flags"];

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The first word of each path that starts at the crate's root.
fn roots(source: &str) -> Vec<String> {
    let code: Vec<&str> = source
        .lines()
        .filter(|line| !line.trim().starts_with("//"))
        .collect();
    // What a macro names after `$crate` is used where it is expanded.
    let code = code.join(" ").replace("$crate::", "");
    let first_word = |path: &str| {
        let mut words = path
            .trim()
            .split(|c: char| !c.is_alphanumeric() && c != '_');
        words.next().unwrap().to_owned()
    };
    let paths = code
        .split("crate::")
        .skip(1)
        .flat_map(|rest| match rest.strip_prefix('{') {
            Some(group) => group.split_once('}').unwrap().0.split(',').collect(),
            None => vec![rest],
        });
    paths
        .map(first_word)
        .filter(|word| !word.is_empty())
        .collect()
}

#[test]
fn paths_are_found_in_code_and_not_in_comments() {
    let source = "use crate::{json, wire::Reader};\n// crate::bulk\nlet _ = crate::Error::new();";
    assert_eq!(roots(source), ["json", "wire", "Error"]);
}

#[test]
fn a_module_uses_only_those_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in files(&root) {
        let top = path.strip_prefix(&root).unwrap().iter().next().unwrap();
        let module = top.to_str().unwrap().trim_end_matches(".rs");
        if CLIENTS.contains(&module) {
            continue;
        }
        let place = LAYERS.iter().position(|layer| *layer == module);
        let allowed = &LAYERS[..=place.expect("every module should be a layer")];
        for used in roots(&fs::read_to_string(&path).unwrap()) {
            let layer = if MACROS.contains(&&*used) {
                "declare"
            } else {
                &used
            };
            assert!(
                allowed.contains(&layer),
                "{} uses crate::{used}",
                path.display()
            );
        }
    }
}
