//! Writes the Rust that comes from the catalogue. The files are checked in, and a test keeps them fresh.

mod loops;
mod structs;

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

const RENEW: &str = "RENEW=1 cargo test -p savegate-core --lib --no-default-features generated";

/// The text of each file, by its path below `core/src`.
fn files() -> BTreeMap<String, String> {
    let structs = structs::files().into_iter();
    let mut files: BTreeMap<_, _> = structs
        .map(|(module, text)| (format!("components/generated/{module}.rs"), text))
        .collect();
    files.insert("catalogue/generated/loops.rs".to_owned(), loops::file());
    for text in files.values_mut() {
        *text = format!("// @generated from core/catalogue by `{RENEW}`\n\n{text}");
    }
    files
}

#[test]
fn the_generated_files_are_fresh() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (name, text) in files() {
        let path = root.join(&name);
        if fs::read_to_string(&path).ok().as_ref() != Some(&text) {
            let is_renewing = env::var_os("RENEW").is_some();
            assert!(is_renewing, "core/src/{name} is stale. Run `{RENEW}`");
            fs::write(path, text).unwrap();
        }
    }
}
