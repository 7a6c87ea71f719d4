//! Which saves the arguments mean.

use std::cmp::Reverse;
use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use glob::MatchOptions;
use indicatif::HumanDuration;
use savegate_save::{EXTENSIONS, has_extension};
use walkdir::WalkDir;

use crate::exit::Failure;
use crate::shell;
use crate::style::printable;

/// Where the game keeps its saves, below the user's own folder.
const GAME_FOLDER: [&str; 5] = [
    "AppData",
    "LocalLow",
    "Colossal Order",
    "Cities Skylines II",
    "Saves",
];
const MOST_OFFERED: usize = 15;

/// The files among `paths`, and the saves at any depth in the folders among them.
pub(crate) fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        for path in expand(path)? {
            if path.is_dir() {
                files.extend(search(&path)?);
            } else {
                files.push(path);
            }
        }
    }
    Ok(files)
}

/// What `*` and `?` stand for, which no shell of Windows works out.
fn expand(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    let has_wildcards = |it: &&str| it.trim_start_matches(r"\\?\").contains(['*', '?']);
    let Some(text) = path
        .to_str()
        .filter(has_wildcards)
        .filter(|_| !path.exists())
    else {
        return Ok(vec![path.to_owned()]);
    };
    let options = MatchOptions {
        case_sensitive: false,
        ..MatchOptions::new()
    };
    // On Windows a bracket is only part of a name.
    let matches = glob::glob_with(&text.replace('[', "[[]"), options)
        .map_err(|error| Failure::cannot("search", path, error.msg))?;
    match matches.collect::<Result<Vec<_>, _>>() {
        Ok(paths) if paths.is_empty() => Err(Failure::cannot("read", path, "no file matches it")),
        paths => paths.map_err(|error| Failure::cannot("search", path, error)),
    }
}

fn search(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let mut saves = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry
            .map_err(|error| Failure::cannot("search", folder, error))?
            .into_path();
        if has_extension(&path, &EXTENSIONS) && !path.is_dir() {
            saves.push(path);
        }
    }
    if saves.is_empty() {
        return Err(Failure::cannot("verify", folder, "it holds no .cok files"));
    }
    Ok(saves)
}

/// Lists the saves in the game's own folder, newest first, and on a terminal asks for one.
pub(crate) fn offer() -> Result<PathBuf, Failure> {
    let mut folder = env::home_dir().unwrap_or_default();
    folder.extend(GAME_FOLDER);
    let mut saves = search(&folder).map_err(|_| {
        Failure::Unable(format!(
            "name a SAVE; there is none in {}",
            folder.display()
        ))
    })?;
    let modified = |path: &Path| path.metadata().and_then(|found| found.modified()).ok();
    saves.sort_by_cached_key(|path| Reverse(modified(path)));

    anstream::eprintln!("The game's saves, newest first:");
    for (number, path) in (1..).zip(saves.iter().take(MOST_OFFERED)) {
        let age = modified(path).and_then(|time| time.elapsed().ok());
        let age = HumanDuration(age.unwrap_or_default()).to_string();
        let path = printable(&shell::quoted(&path.to_string_lossy()));
        anstream::eprintln!("{number:3}  {age:>10} ago  {path}");
    }
    if let rest @ 1.. = saves.len().saturating_sub(MOST_OFFERED) {
        anstream::eprintln!("     and {rest} older");
    }
    let chosen = (io::stdin().is_terminal() && io::stderr().is_terminal()).then(ask);
    (chosen
        .flatten()
        .and_then(|index| saves.into_iter().nth(index)))
    .ok_or_else(|| Failure::Unable("name a SAVE, such as one of these".to_owned()))
}

fn ask() -> Option<usize> {
    anstream::eprint!("Which one? [1] ");
    match io::stdin().lines().next()?.ok()?.trim() {
        "" => Some(0),
        number => number.parse::<usize>().ok()?.checked_sub(1),
    }
}
