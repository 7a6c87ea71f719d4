//! Commands as people type them, and for people to paste.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::{env, iter};

use crate::exit::Failure;

/// The program's arguments, as they were meant.
pub(crate) fn arguments() -> Result<Vec<OsString>, Failure> {
    let arguments = env::args_os().collect();
    if cfg!(windows) {
        close_folder_quote(arguments)
    } else {
        Ok(arguments)
    }
}

/// Whether a person is there to answer a question.
pub(crate) fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// On Windows, the backslash that ends `"My Mod\"` escapes the quote, so the argument runs on into
/// those after it. If it has taken in all of them, none had a space, and they can be told apart.
fn close_folder_quote(mut arguments: Vec<OsString>) -> Result<Vec<OsString>, Failure> {
    let run_on = arguments.iter().enumerate().find_map(|(index, it)| {
        let (folder, rest) = it.to_str()?.split_once('"')?;
        let is_closing = !folder.ends_with(' ') && (rest.is_empty() || rest.starts_with(' '));
        (is_closing && Path::new(folder).is_dir()).then_some((index, folder, rest))
    });
    let Some((index, folder, rest)) = run_on else {
        return Ok(arguments);
    };
    if index + 1 < arguments.len() {
        return Err(Failure::Unable(format!(
            "leave out the backslash after {folder}: Windows takes it to escape the closing quote"
        )));
    }
    let meant = iter::once(folder).chain(rest.split_whitespace());
    let meant: Vec<OsString> = meant.map(OsString::from).collect();
    arguments.splice(index.., meant);
    Ok(arguments)
}

/// Whether [`quoted`] is right for `word`. On Windows we cannot know whether the shell is cmd,
/// Windows PowerShell or PowerShell 7, and no spelling of these characters suits all three.
pub(crate) fn can_quote(word: &str) -> bool {
    !(cfg!(windows) && word.contains(['"', '$', '`', '%']))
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
        // A single backslash would escape the closing quote.
        let last = if word.ends_with('\\') { "\\" } else { "" };
        format!("\"{word}{last}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

#[test]
fn only_a_folder_loses_a_stray_quote() {
    let meant = |typed: &[&str]| close_folder_quote(typed.iter().map(OsString::from).collect());
    assert_eq!(meant(&[r#"src""#]).unwrap(), ["src"]);
    assert_eq!(meant(&[r#"src" --all"#]).unwrap(), ["src", "--all"]);
    assert!(meant(&[r#"src" --source My"#, "Mod"]).is_err());
    for testee in [r#"python "testee.py""#, r#"src " x""#] {
        assert_eq!(meant(&[testee]).unwrap(), [testee]);
    }
}
