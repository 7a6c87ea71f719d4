//! What the author has chosen to leave out, on the command line or in `.savegate/exclude`.

use std::cell::RefCell;
use std::fs;
use std::path::Path;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use rustc_hash::FxHashMap;

use super::{Text, path};
use crate::error::{Error, ErrorKind};

pub(super) struct Excludes {
    given: Gitignore,
    stored: Option<Stored>,
}

/// The lists on the disk. They apply to older releases too, whose files lie elsewhere.
struct Stored {
    /// The checked folder.
    root: String,
    /// The top of its repository, or else of its drive.
    top: String,
    /// By the folder that holds the `.savegate`.
    lists: RefCell<FxHashMap<String, Option<Gitignore>>>,
}

impl Excludes {
    pub(super) fn none() -> Self {
        Self {
            given: Gitignore::empty(),
            stored: None,
        }
    }

    /// `root` is the real path of the checked folder.
    pub(super) fn new(patterns: &[String], root: &str) -> Result<Self, Error> {
        let invalid =
            |error| Error::new(ErrorKind::InvalidName, format!("cannot exclude: {error}"));
        let is_top = |folder: &&str| Path::new(&format!("{folder}/.git")).exists();
        let top = path::ancestors(root).find(is_top);
        let top = top.or(path::ancestors(root).last()).unwrap_or(root);
        Ok(Self {
            given: rules(patterns.iter().map(String::as_str)).map_err(invalid)?,
            stored: Some(Stored {
                root: root.to_owned(),
                top: top.to_owned(),
                lists: RefCell::default(),
            }),
        })
    }

    /// `way` leads from the checked folder to a file or a folder.
    pub(super) fn cover(&self, way: &str, is_folder: bool) -> bool {
        matches(&self.given, way, is_folder)
            || (self.stored.as_ref()).is_some_and(|stored| stored.cover(way, is_folder))
    }
}

impl Stored {
    fn cover(&self, way: &str, is_folder: bool) -> bool {
        let (whole, mut lists) = (path::join(&self.root, way), self.lists.borrow_mut());
        let above = path::ancestors(&whole).skip(1);
        let mut folders = above.take_while(|folder| path::is_within(folder, &self.top));
        folders.any(|folder| {
            let list = lists.entry(folder.to_owned());
            let list = list.or_insert_with(|| read(folder)).as_ref();
            list.is_some_and(|list| matches(list, &whole[folder.len() + 1..], is_folder))
        })
    }
}

/// A list that cannot be used leaves nothing out, so it can hide no fault.
fn read(folder: &str) -> Option<Gitignore> {
    let bytes = fs::read(format!("{folder}/.savegate/exclude")).ok()?;
    rules(Text::new(&bytes).content.lines()).ok()
}

/// Lines as in a `.gitignore`, but in any letter case and with either separator.
fn rules<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Gitignore, ignore::Error> {
    let mut rules = GitignoreBuilder::new(".");
    rules.case_insensitive(true)?;
    for line in lines {
        let line = line.replace('\\', "/");
        let anchored = line.strip_prefix('.').filter(|rest| rest.starts_with('/'));
        rules.add_line(None, anchored.unwrap_or(&line))?;
    }
    rules.build()
}

fn matches(rules: &Gitignore, path: &str, is_folder: bool) -> bool {
    rules
        .matched_path_or_any_parents(path, is_folder)
        .is_ignore()
}
