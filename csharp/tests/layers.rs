//! The order of the modules in `ARCHITECTURE.md` is the order in which they may use one another.

use std::fs;
use std::path::Path;

const PAGE: &str = include_str!("../../ARCHITECTURE.md");

/// The first cell of each row of the page's table for a crate.
fn layers(folder: &str) -> Vec<&'static str> {
    let (_, table) = PAGE.split_once(&format!("| `{folder}/src` |")).unwrap();
    let rows = table.lines().skip(2).take_while(|row| !row.is_empty());
    rows.map(|row| row.split('`').nth(1).unwrap()).collect()
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

#[test]
fn a_module_uses_only_those_before_it() {
    for folder in ["interpreter", "csharp"] {
        let layers = layers(folder);
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../{folder}/src"));
        let entries = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
        for path in entries
            .map(walkdir::DirEntry::into_path)
            .filter(|path| path.extension() == Some("rs".as_ref()) && !path.ends_with("lib.rs"))
        {
            let top = path.strip_prefix(&root).unwrap().iter().next().unwrap();
            let module = top.to_str().unwrap().trim_end_matches(".rs");
            let place = layers.iter().position(|layer| *layer == module);
            let allowed = &layers[..=place.expect("the page should list every module")];
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().filter(|line| !line.trim().starts_with("//"));
            for rest in code.flat_map(|line| line.split("crate::").skip(1)) {
                let used = rest.split(|c| !is_word(c)).next().unwrap();
                assert!(
                    allowed.contains(&used) || used == "with_stack",
                    "{} uses crate::{rest}",
                    path.display()
                );
            }
        }
    }
}
