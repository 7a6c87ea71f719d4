//! The C# in a folder.

use std::fs;
use std::path::Path;

use ignore::WalkBuilder;

use super::tree::{RawFile, Tree, is_wanted};
use crate::error::{Error, ErrorKind};

/// Reads every C# and project file that is neither hidden, ignored nor build output.
pub(super) fn read_folder(root: &Path) -> Result<Tree, Error> {
    fs::read_dir(root).map_err(|error| Error::io(&error, root))?;
    let mut tree = Tree {
        files: Vec::new(),
        missing: empty_submodules(root),
    };
    let walk = WalkBuilder::new(root)
        .require_git(false)
        // What is checked must not depend on who checks it, or on where the folder lies.
        .git_global(false)
        .parents(false)
        .filter_entry(|entry| entry.file_name() != "node_modules")
        .build();
    for entry in walk {
        let entry =
            entry.map_err(|error| Error::new(ErrorKind::Io, error.to_string()).in_file(root))?;
        let relative = entry.path().strip_prefix(root).unwrap_or(entry.path());
        let parts: Vec<_> = relative.iter().map(|part| part.to_string_lossy()).collect();
        let path = parts.join("/");
        if is_wanted(&path) && entry.path().is_file() {
            let bytes = fs::read(entry.path()).map_err(|error| Error::io(&error, entry.path()))?;
            tree.files.push(RawFile { path, bytes });
        }
    }
    Ok(tree)
}

fn empty_submodules(root: &Path) -> Vec<String> {
    let is_empty = |path: &&str| {
        fs::read_dir(root.join(path)).is_ok_and(|mut entries| entries.next().is_none())
    };
    fs::read_to_string(root.join(".gitmodules"))
        .unwrap_or_default()
        .lines()
        .filter_map(|line| line.split_once('='))
        .filter(|(key, _)| key.trim() == "path")
        .map(|(_, path)| path.trim())
        .filter(is_empty)
        .map(str::to_owned)
        .collect()
}
