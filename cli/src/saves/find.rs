//! Which saves the arguments mean.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use glob::{MatchOptions, Pattern};
use savegate_save::{EXTENSIONS, has_extension};
use walkdir::{DirEntry, WalkDir};

use crate::diagnostics;
use crate::exit::Failure;

const MATCHING: MatchOptions = MatchOptions {
    case_sensitive: false,
    require_literal_separator: true,
    require_literal_leading_dot: false,
};

/// The files among `paths`, whatever their extensions, and the saves at any depth in the folders.
pub(crate) fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let (mut files, mut empty_folders) = (Vec::new(), Vec::new());
    for path in paths {
        let (before, mut walker) = (files.len(), Walker::default());
        for found in expand(path)? {
            if found.is_dir() {
                files.extend(walker.saves_in(&found));
            } else {
                files.push(found);
            }
        }
        empty_folders.extend((files.len() == before).then_some(path));
    }
    for folder in empty_folders {
        if files.is_empty() {
            return Err(Failure::cannot("verify", folder, "it holds no .cok files"));
        }
        diagnostics::warn(&format!("{} holds no .cok files", folder.display()));
    }
    Ok(files)
}

pub(crate) fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|found| found.modified()).ok()
}

/// What `*`, `**` and `?` stand for, which no shell of Windows works out.
fn expand(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    let text = path.to_string_lossy();
    if path.exists() || !text.trim_start_matches(r"\\?\").contains(['*', '?']) {
        return Ok(vec![path.to_owned()]);
    }
    // On Windows a bracket is only part of a name.
    let pattern = |path: &Path| path.to_string_lossy().replace('[', "[[]");
    let unable = |error: glob::PatternError| Failure::cannot("search", path, error.msg);

    // `glob` would follow links round in circles, so any depth is left to a `Walker`.
    let start: PathBuf = path.iter().take_while(|part| *part != "**").collect();
    let rest = path.strip_prefix(&start).unwrap_or(path);
    let mut matches = if start.as_os_str().is_empty() {
        vec![PathBuf::from(".")]
    } else {
        let matches = glob::glob_with(&pattern(&start), MATCHING).map_err(unable)?;
        (matches.collect::<Result<_, _>>())
            .map_err(|error| Failure::cannot("search", path, error))?
    };
    if !rest.as_os_str().is_empty() && rest != "**" {
        let (rest, mut walker) = (
            Pattern::new(&pattern(rest)).map_err(unable)?,
            Walker::default(),
        );
        for folder in std::mem::take(&mut matches) {
            let is_match = |found: &PathBuf| {
                (found.strip_prefix(&folder)).is_ok_and(|end| rest.matches_path_with(end, MATCHING))
            };
            matches.extend(walker.all_in(&folder).filter(is_match));
        }
    }
    if matches.is_empty() {
        return Err(Failure::cannot("read", path, "no file matches it"));
    }
    Ok(matches)
}

/// Searches folders through any links, and enters each folder only once.
#[derive(Debug, Default)]
pub(super) struct Walker {
    entered: HashSet<PathBuf>,
}

impl Walker {
    pub(super) fn saves_in(&mut self, folder: &Path) -> impl Iterator<Item = PathBuf> {
        (self.all_in(folder)).filter(|path| has_extension(path, &EXTENSIONS) && !path.is_dir())
    }

    /// What cannot be listed gets a warning, and is among the results in case it is a save.
    fn all_in(&mut self, folder: &Path) -> impl Iterator<Item = PathBuf> {
        let is_new = |entry: &DirEntry| {
            !entry.file_type().is_dir()
                || fs::canonicalize(entry.path()).map_or(true, |real| self.entered.insert(real))
        };
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
        (walk.into_iter().filter_entry(is_new)).filter_map(|entry| match entry {
            Ok(entry) => Some(entry.into_path()),
            Err(error) if error.loop_ancestor().is_some() => None,
            Err(error) => {
                diagnostics::warn(&format!("not searched: {error}"));
                error.path().map(Path::to_owned)
            }
        })
    }
}
