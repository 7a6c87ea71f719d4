//! Files, wherever they are kept, and how they are found.
//!
//! Paths are absolute. As on Windows, where mods are built, letter case does not matter in them.

mod disk;
mod git;
mod skipped;
mod tree;
mod walk;

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

pub(super) use disk::Disk;
pub(super) use git::{is_revision, is_shallow, list_tags, read_revision};
pub(super) use tree::Tree;
pub(super) use walk::{Found, Walk};

use super::excludes::Excludes;
use super::path;
use super::text::Text;
use crate::error::Error;
use crate::report::Unread;

/// A disk, a git revision or memory. The paths that it is asked for go through no link.
pub(super) trait Files {
    fn list(&self, folder: &str) -> Result<Vec<Entry>, Obstacle>;

    /// The content of each file, in order.
    fn read(&self, files: &[&str]) -> Vec<Result<Vec<u8>, Obstacle>>;

    /// The files below a folder that git tracks, or `None` if it tracks them all.
    fn tracked(&self, folder: &str) -> Result<Option<Vec<String>>, Error>;
}

/// What a folder holds under one name.
pub(super) struct Entry {
    pub name: String,
    pub is_folder: bool,
    /// Where it leads, if it is a link.
    pub target: Option<Result<String, Obstacle>>,
}

/// Why a file or a folder cannot be read.
#[derive(Debug, Clone)]
pub(super) enum Obstacle {
    Submodule,
    /// It may have to do with saving, but it lies in this folder, which is passed over for this reason.
    Skipped(String, &'static str),
    Other(String),
}

/// A file or a folder that is there.
#[derive(Debug, Clone)]
pub(super) struct Node {
    pub path: String,
    /// Its path with every link followed.
    pub real: String,
    pub is_folder: bool,
}

/// A folder's entries, sorted by their names in lower case.
type Listing = Result<Rc<[(String, Entry)]>, Obstacle>;

/// Finds files from the folder that is checked.
pub(super) struct Finder<'a> {
    files: &'a dyn Files,
    pub root: &'a str,
    /// What is put before each path that is shown.
    prefix: &'a str,
    excludes: &'a Excludes,
    listings: RefCell<FxHashMap<String, Listing>>,
}

impl<'a> Finder<'a> {
    pub(super) fn new(
        files: &'a dyn Files,
        root: &'a str,
        prefix: &'a str,
        excludes: &'a Excludes,
    ) -> Self {
        Self {
            files,
            root,
            prefix,
            excludes,
            listings: RefCell::default(),
        }
    }

    /// A path as a report gives it.
    pub(super) fn shown(&self, path: &str) -> String {
        format!("{}{}", self.prefix, path::relative(self.root, path))
    }

    pub(super) fn is_excluded(&self, path: &str, is_folder: bool) -> bool {
        path::common(self.root, path).is_some()
            && (self.excludes).cover(&path::relative(self.root, path), is_folder)
    }

    pub(super) fn unread(&self, path: &str, obstacle: &Obstacle) -> Unread {
        let path = Some(self.shown(path)).filter(|path| !path.is_empty());
        let path = path.as_deref().unwrap_or(".");
        Unread::new(match obstacle {
            Obstacle::Submodule => format!(
                "the submodule {path} is not at hand, so what it declares is unknown: \
                 run `git submodule update --init --recursive`"
            ),
            Obstacle::Skipped(folder, reason) => format!(
                "{} is not read, since {reason}, but it has C# that may save something: \
                 add it to a project, or exclude it",
                self.shown(folder)
            ),
            Obstacle::Other(cause) => format!("{path} cannot be read: {cause}"),
        })
    }

    /// What is at a path. The error has the part of the path that cannot be read.
    pub(super) fn locate(&self, path: &str) -> Result<Option<Node>, (String, Obstacle)> {
        let drive = || path.split('/').next().unwrap_or_default();
        let start = path::common(self.root, path).unwrap_or_else(drive);
        let mut node = Node::folder(start);
        for name in path[start.len()..].split('/').skip(1) {
            if !node.is_folder {
                return Ok(None);
            }
            let entries = self
                .list(&node.real)
                .map_err(|why| (node.path.clone(), why))?;
            let key = name.to_lowercase();
            let namesakes = entries[entries.partition_point(|(other, _)| *other < key)..]
                .iter()
                .take_while(|(other, _)| *other == key);
            let Some((_, entry)) = namesakes.min_by_key(|(_, entry)| entry.name != name) else {
                return Ok(None);
            };
            node = node.child(entry)?;
        }
        Ok(Some(node))
    }

    /// The names in a folder, or none if it cannot be read.
    pub(super) fn names(&self, folder: &str) -> Vec<String> {
        let entries =
            (self.locate(folder).ok().flatten()).and_then(|node| self.list(&node.real).ok());
        let entries = entries.iter().flat_map(|entries| entries.iter());
        entries.map(|(_, entry)| entry.name.clone()).collect()
    }

    /// A folder and those above it, up to the root of its repository if it is in one.
    pub(super) fn up_to_repository<'p>(&self, folder: &'p str) -> Vec<&'p str> {
        let mut folders: Vec<_> = path::ancestors(folder).collect();
        let is_top = |folder: &&str| matches!(self.locate(&format!("{folder}/.git")), Ok(Some(_)));
        if let Some(top) = folders.iter().position(is_top) {
            folders.truncate(top + 1);
        }
        folders
    }

    /// The nearest file of this name in a folder or above it.
    pub(super) fn above(&self, folder: &str, name: &str) -> Option<String> {
        path::ancestors(folder).find_map(|folder| match self.locate(&path::join(folder, name)) {
            Ok(node) => node.map(|node| node.path),
            Err((path, _)) => path.starts_with(&format!("{folder}/")).then_some(path),
        })
    }

    pub(super) fn read_all(&self, files: &[&Node]) -> Vec<Result<Text, Obstacle>> {
        let paths: Vec<_> = files.iter().map(|file| &*file.real).collect();
        let contents = self.files.read(&paths).into_iter();
        contents.map(|bytes| Ok(Text::new(&bytes?))).collect()
    }

    pub(super) fn read(&self, file: &Node) -> Result<Text, Obstacle> {
        self.read_all(&[file]).remove(0)
    }

    fn list(&self, real: &str) -> Listing {
        let list = || {
            let entries = self.files.list(real)?.into_iter();
            let mut entries: Vec<_> = entries
                .map(|entry| (entry.name.to_lowercase(), entry))
                .collect();
            entries.sort_by(|a, b| (&a.0, &a.1.name).cmp(&(&b.0, &b.1.name)));
            Ok(entries.into())
        };
        let mut listings = self.listings.borrow_mut();
        listings.entry(real.to_owned()).or_insert_with(list).clone()
    }
}

impl Node {
    /// A folder whose path goes through no link.
    pub(super) fn folder(path: &str) -> Self {
        Self {
            path: path.to_owned(),
            real: path.to_owned(),
            is_folder: true,
        }
    }

    /// A file whose path goes through no link.
    pub(super) fn file(path: &str) -> Self {
        Self {
            is_folder: false,
            ..Self::folder(path)
        }
    }

    fn child(&self, entry: &Entry) -> Result<Self, (String, Obstacle)> {
        let path = format!("{}/{}", self.path, entry.name);
        let real = match entry.target.clone() {
            Some(target) => target.map_err(|why| (path.clone(), why))?,
            None => format!("{}/{}", self.real, entry.name),
        };
        Ok(Self {
            path,
            real,
            is_folder: entry.is_folder,
        })
    }
}
