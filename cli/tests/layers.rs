//! The order of the modules in `ARCHITECTURE.md` is the order in which they may use one another.

use std::fs;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

const PAGE: &str = include_str!("../../ARCHITECTURE.md");

/// These stand above all the rest, and use the public interface as another crate would.
const CLIENTS: [&str; 3] = ["lib", "generate", "properties"];

/// What has no path but the crate's root, and the layer that it belongs to.
const AT_ROOT: [(&str, &str); 4] = [
    ("component", "declare"),
    ("enumeration", "declare"),
    ("flags", "declare"),
    ("with_stack", "number"),
];

/// The first cell of each row of the page's table for a crate.
fn layers(folder: &str) -> Vec<&'static str> {
    let (_, table) = PAGE.split_once(&format!("| `{folder}/src` |")).unwrap();
    let rows = table.lines().skip(2).take_while(|row| !row.is_empty());
    rows.map(|row| row.split('`').nth(1).unwrap()).collect()
}

/// The first word of each path that starts at the crate's root.
fn roots(source: &str) -> Vec<String> {
    let code = source.lines().filter(|line| !line.trim().starts_with("//"));
    // What a macro names after `$crate` is used where it is expanded.
    let code = code.collect::<Vec<_>>().join(" ").replace("$crate::", "");
    let first_word = |path: &str| {
        let mut words = (path.trim()).split(|c: char| !c.is_alphanumeric() && c != '_');
        words.next().unwrap().to_owned()
    };
    let paths = (code.split("crate::").skip(1)).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split_once('}').unwrap().0.split(',').collect(),
        None => vec![rest],
    });
    (paths.map(first_word).filter(|word| !word.is_empty())).collect()
}

#[test]
fn paths_are_found_in_code_and_not_in_comments() {
    let source = "use crate::{json, wire::Reader};\n// crate::bulk\nlet _ = crate::Error::new();";
    assert_eq!(roots(source), ["json", "wire", "Error"]);
}

#[test]
fn a_module_uses_only_those_before_it() {
    for folder in ["core", "interpreter", "csharp"] {
        let layers = layers(folder);
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../{folder}/src"));
        let paths = (WalkDir::new(&root).into_iter().map(Result::unwrap)).map(DirEntry::into_path);
        for path in paths.filter(|path| path.extension() == Some("rs".as_ref())) {
            let top = path.strip_prefix(&root).unwrap().iter().next().unwrap();
            let module = top.to_str().unwrap().trim_end_matches(".rs");
            if CLIENTS.contains(&module) {
                continue;
            }
            let place = layers.iter().position(|layer| *layer == module);
            let allowed = &layers[..=place.expect("the page should list every module")];
            for used in roots(&fs::read_to_string(&path).unwrap()) {
                let at_root = AT_ROOT.iter().find(|(name, _)| *name == used);
                let layer = at_root.map_or(&*used, |(_, layer)| layer);
                assert!(
                    allowed.contains(&layer),
                    "{} uses crate::{used}",
                    path.display()
                );
            }
        }
    }
}
