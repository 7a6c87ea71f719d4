//! Files that are on no disk: those of a git revision, and those in memory.

use std::collections::{BTreeMap, BTreeSet};

use super::git::Store;
use super::{Entry, Files, Obstacle, path};
use crate::error::Error;

/// What is at a path.
pub(super) enum Content {
    Bytes(Vec<u8>),
    /// The index of a store, and an object in it.
    Blob(usize, String),
    Link(String),
    MissingSubmodule,
}

#[derive(Default)]
pub(in crate::project) struct Tree {
    contents: BTreeMap<String, Content>,
    folders: BTreeMap<String, BTreeSet<String>>,
    pub(super) stores: Vec<Store>,
}

impl Tree {
    /// The folder that holds everything.
    pub(in crate::project) const TOP: &str = "/top";

    pub(in crate::project) fn add_file(&mut self, path: &str, bytes: Vec<u8>) {
        self.add(path, Content::Bytes(bytes));
    }

    pub(super) fn add(&mut self, path: &str, content: Content) {
        self.contents.insert(path.to_owned(), content);
        for (folder, name) in path::ancestors(path).filter_map(|path| path.rsplit_once('/')) {
            let names = self.folders.entry(folder.to_owned()).or_default();
            if !names.insert(name.to_owned()) {
                break;
            }
        }
    }

    pub(in crate::project) fn paths(&self) -> impl Iterator<Item = &str> {
        self.contents.keys().map(String::as_str)
    }

    /// A path with every link followed, if something is there.
    pub(in crate::project) fn real(&self, path: &str) -> Option<String> {
        const MOST_LINKS: usize = 40;
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            let link = path::ancestors(&path).find_map(|at| match self.contents.get(at)? {
                Content::Link(target) => Some((at, target)),
                _ => None,
            });
            let Some((at, target)) = link else {
                let exists = self.contents.contains_key(&path) || self.folders.contains_key(&path);
                return (exists && path::is_within(&path, Self::TOP)).then_some(path);
            };
            path = path::join(path::parent(at), target) + &path[at.len()..];
        }
        None
    }

    fn is_folder(&self, real: &str) -> bool {
        matches!(
            self.contents.get(real),
            None | Some(Content::MissingSubmodule)
        )
    }
}

impl Files for Tree {
    fn list(&self, folder: &str) -> Result<Vec<Entry>, Obstacle> {
        if let Some(Content::MissingSubmodule) = self.contents.get(folder) {
            return Err(Obstacle::Submodule);
        }
        let entry = |name: &String| {
            let path = format!("{folder}/{name}");
            let target = matches!(self.contents.get(&path), Some(Content::Link(_))).then(|| {
                let cause = "its link leads to nothing in the repository";
                (self.real(&path)).ok_or_else(|| Obstacle::Other(cause.to_owned()))
            });
            let real = target.iter().flatten().next().unwrap_or(&path);
            Entry {
                name: name.clone(),
                is_folder: self.is_folder(real),
                target,
            }
        };
        let names = self.folders.get(folder).into_iter().flatten();
        Ok(names.map(entry).collect())
    }

    fn read(&self, files: &[&str]) -> Vec<Result<Vec<u8>, Obstacle>> {
        let mut wanted = vec![Vec::new(); self.stores.len()];
        for file in files {
            if let Some(Content::Blob(store, id)) = self.contents.get(*file) {
                wanted[*store].push(&**id);
            }
        }
        let mut blobs: Vec<_> = (self.stores.iter().zip(wanted))
            .map(|(store, ids)| store.blobs(&ids).into_iter())
            .collect();
        let read = |file: &&str| match self.contents.get(*file)? {
            Content::Bytes(bytes) => Some(Ok(bytes.clone())),
            Content::Blob(store, _) => blobs[*store].next(),
            _ => None,
        };
        let no_file = || Err(Obstacle::Other("it is no file".to_owned()));
        let contents = files.iter().map(read);
        contents
            .map(|content| content.unwrap_or_else(no_file))
            .collect()
    }

    fn tracked(&self, _: &str) -> Result<Option<Vec<String>>, Error> {
        Ok(None)
    }
}
