//! The files on this computer.

use std::path::Path;
use std::{fs, io};

use rayon::prelude::*;

use super::{Entry, Files, Obstacle, git, path};
use crate::error::Error;
use crate::project::Text;

pub(in crate::project) struct Disk;

impl Disk {
    /// An absolute path with every link followed.
    pub(in crate::project) fn real(path: &Path) -> io::Result<String> {
        Ok(path::text(&dunce::canonicalize(path)?))
    }
}

impl Files for Disk {
    fn list(&self, folder: &str) -> Result<Vec<Entry>, Obstacle> {
        let entries = fs::read_dir(format!("{folder}/")).map_err(|error| obstacle(&error))?;
        let entries = entries.map(|found| entry(&found?));
        let entries: Vec<_> =
            (entries.collect::<io::Result<_>>()).map_err(|error| obstacle(&error))?;
        if entries.iter().all(|entry| entry.name == ".git") && is_submodule(folder) {
            return Err(Obstacle::Submodule);
        }
        Ok(entries)
    }

    fn read(&self, files: &[&str]) -> Vec<Result<Vec<u8>, Obstacle>> {
        let read = |file: &&str| {
            // Reading a pipe or a device might never end.
            if fs::metadata(file).is_ok_and(|found| !found.is_file()) {
                return Err(Obstacle::Other("it is no regular file".to_owned()));
            }
            fs::read(file).map_err(|error| obstacle(&error))
        };
        files.par_iter().map(read).collect()
    }

    fn tracked(&self, folder: &str) -> Result<Option<Vec<String>>, Error> {
        if !path::ancestors(folder).any(|above| Path::new(&format!("{above}/.git")).exists()) {
            return Ok(Some(Vec::new()));
        }
        git::tracked(folder).map(Some)
    }
}

fn entry(found: &fs::DirEntry) -> io::Result<Entry> {
    let kind = found.file_type()?;
    let target = kind.is_symlink().then(|| {
        Disk::real(&found.path())
            .map_err(|error| Obstacle::Other(format!("its link leads nowhere: {error}")))
    });
    Ok(Entry {
        name: found.file_name().to_string_lossy().into_owned(),
        is_folder: kind.is_dir() || (kind.is_symlink() && found.path().is_dir()),
        target,
    })
}

/// Git lists submodules at the top of the work tree, however far above that is.
fn is_submodule(folder: &str) -> bool {
    path::ancestors(folder).skip(1).any(|top| {
        Text::new(&fs::read(format!("{top}/.gitmodules")).unwrap_or_default())
            .content
            .lines()
            .filter_map(|line| line.split_once('='))
            .filter(|(key, _)| key.trim().eq_ignore_ascii_case("path"))
            .any(|(_, listed)| path::join(top, listed.trim().trim_matches('"')) == folder)
    })
}

fn obstacle(error: &io::Error) -> Obstacle {
    Obstacle::Other(error.to_string())
}
