//! Commands as people type them, and for people to paste.

use std::env;
use std::ffi::OsString;
use std::path::Path;

/// The program's arguments, as they were meant.
pub(crate) fn arguments() -> impl Iterator<Item = OsString> {
    env::args_os().map(|it| {
        if cfg!(windows) {
            folder_meant(&it).unwrap_or(it)
        } else {
            it
        }
    })
}

/// On Windows, the backslash that ends `"My Mod\"` escapes the quote, which then ends the argument.
fn folder_meant(argument: &OsString) -> Option<OsString> {
    let folder = argument.to_str()?.strip_suffix('"')?;
    Path::new(folder).is_dir().then(|| folder.into())
}

/// `word` as one argument in this system's shell.
pub(crate) fn quoted(word: &str) -> String {
    let is_plain = |character: char| {
        character.is_ascii_alphanumeric()
            || "-_./:".contains(character)
            || cfg!(windows) && character == '\\'
    };
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if cfg!(windows) {
        // A doubled quote stands for one in both cmd and PowerShell.
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

#[test]
fn only_a_folder_loses_a_stray_quote() {
    assert_eq!(folder_meant(&r#"src""#.into()), Some("src".into()));
    assert_eq!(folder_meant(&r#"python "testee.py""#.into()), None);
}
