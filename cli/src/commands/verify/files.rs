//! Which files the arguments mean.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::exit::Failure;

/// What is taken from a folder. A file that is named is taken whatever its extension.
const EXTENSIONS: [&str; 6] = ["cok", "SaveGameData", "MapData", "cop", "cds", "cdm"];

/// The files among `paths`, and the saves at any depth in the folders among them.
pub(super) fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            files.extend(search(path)?);
        } else {
            files.push(path.clone());
        }
    }
    Ok(files)
}

fn search(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let mut saves = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry
            .map_err(|error| Failure::cannot("search", folder, error))?
            .into_path();
        let extension = path.extension().unwrap_or_default();
        if EXTENSIONS
            .iter()
            .any(|it| extension.eq_ignore_ascii_case(it))
            && !path.is_dir()
        {
            saves.push(path);
        }
    }
    if saves.is_empty() {
        return Err(Failure::cannot("verify", folder, "it holds no .cok files"));
    }
    Ok(saves)
}
