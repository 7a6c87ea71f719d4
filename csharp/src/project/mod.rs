//! One version of a mod's source: which files it has, and how each is compiled.
//!
//! `files` finds them on a disk or in git, `msbuild` reads one project, and `solution` decides what
//! is compiled. Whatever stands in the way at any stage becomes an [`Unread`].

mod files;
mod member;
mod msbuild;
mod options;
mod path;
mod response;
mod solution;
mod text;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::gitignore::Gitignore;
use savegate_interpreter::Program;

pub use options::OpenOptions;
pub(crate) use path::is_within;
pub(crate) use text::decode;

use crate::error::Error;
use crate::report::{Location, Unread};
use files::{Finder, Found, Node, Tree};
use solution::{Facts, Solution};

/// The C# of a mod, with its declarations read. A clone shares them.
#[derive(Clone)]
pub struct Project {
    pub(crate) program: Arc<Program>,
    /// Where it was opened, unless it comes from git or from memory.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) facts: Arc<Facts>,
}

/// A folder with a `.savegate` that may concern a project.
pub(crate) struct Home<'a> {
    /// The way to it from the project's folder, which is empty for that folder itself.
    pub way: &'a str,
    pub path: &'a Path,
}

impl Home<'_> {
    pub(crate) fn is_above(&self) -> bool {
        is_within(self.way, "..")
    }
}

impl Project {
    /// Reads what the projects in a folder compile, and any C# that lies outside them.
    ///
    /// Test projects and build output are left out.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, Error> {
        OpenOptions::default().open(folder)
    }

    /// Reads several folders as one project, so that each can use what the others declare. A file's
    /// path then starts with its folder's.
    pub fn open_all(folders: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let mut solution = Solution::default();
        for folder in folders.iter().map(AsRef::as_ref) {
            let mut prefix = path::text(folder.strip_prefix(".").unwrap_or(folder));
            if !prefix.is_empty() {
                prefix.push('/');
            }
            OpenOptions::default().add_folder(&mut solution, folder, &prefix)?;
        }
        Ok(Self::new(solution, None))
    }

    /// Reads what a folder held at a git revision. The work tree is not touched.
    ///
    /// `REVISION:FOLDER` names another folder, from the root of the repository.
    pub fn at_revision(folder: impl AsRef<Path>, revision: &str) -> Result<Self, Error> {
        OpenOptions::default().at_revision(folder, revision)
    }

    /// The git tags of a folder's repository that match a pattern such as `v*`. There must be some.
    pub fn git_tags(folder: impl AsRef<Path>, pattern: &str) -> Result<Vec<String>, Error> {
        files::list_tags(folder.as_ref(), pattern)
    }

    /// Whether a folder lies in a shallow clone, which may lack some tags.
    pub fn is_in_shallow_clone(folder: impl AsRef<Path>) -> bool {
        files::is_shallow(folder.as_ref())
    }

    /// Takes files from memory: for each its path, with `/` between the parts, and its bytes.
    pub fn from_sources(
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<Vec<u8>>)>,
    ) -> Result<Self, Error> {
        let (mut tree, mut found) = (Tree::default(), Found::default());
        for (path, bytes) in files {
            let path = path::join(Tree::TOP, &format!("./{}", path.into()));
            tree.add_file(&path, bytes.into());
            let imports = ["props", "targets", "projitems"];
            if !imports.iter().any(|it| path::has_extension(&path, it)) {
                found.files.push(Node::file(&path));
            }
        }
        let (excluded, mut solution) = (Gitignore::empty(), Solution::default());
        solution.add_folder(&Finder::new(&tree, Tree::TOP, "", &excluded), found, false);
        solution.require_files(0, "")?;
        Ok(Self::new(solution, None))
    }

    /// What could not be read, and so may hide a type.
    pub fn unread(&self) -> &[Unread] {
        &self.facts.unread
    }

    /// The syntax errors in the methods that runs have called, in files that have no other.
    pub(crate) fn unread_bodies(&self) -> impl Iterator<Item = Unread> {
        let units = self.program.own_units().iter();
        units
            .filter(|unit| unit.syntax_error.is_none())
            .filter_map(|unit| {
                let location = Location::of(&self.program, unit.body_error()?);
                let advice = self.facts.encoding_advice(&unit.source.path);
                let message = format!("syntax error, so what this method does is unknown{advice}");
                Some(Unread::at(&location, message))
            })
    }

    pub(crate) fn homes(&self) -> impl Iterator<Item = Home<'_>> {
        self.folder.iter().flat_map(|folder| {
            self.facts.homes.iter().map(move |(way, path)| Home {
                way,
                path: if way.is_empty() {
                    folder
                } else {
                    Path::new(path)
                },
            })
        })
    }

    fn new(
        Solution {
            mut files,
            mut facts,
        }: Solution,
        folder: Option<&Path>,
    ) -> Self {
        files.sort_by(|a, b| a.path.cmp(&b.path));
        let program = Program::new(files);
        for unit in program.own_units() {
            if let Some(span) = unit.syntax_error {
                let message = format!(
                    "{}, so some of what this file declares may be unknown{}",
                    unit.syntax_cause,
                    facts.encoding_advice(&unit.source.path)
                );
                (facts.unread).push(Unread::at(&Location::of(&program, span), message));
            }
        }
        facts.unread.sort_by_cached_key(ToString::to_string);
        facts.unread.dedup_by_key(|unread| unread.to_string());
        facts.notes.dedup();
        Self {
            program: Arc::new(program),
            folder: folder.map(Path::to_owned),
            facts: Arc::new(facts),
        }
    }
}

impl Facts {
    /// What to add to the report of a syntax error in a file.
    fn encoding_advice(&self, path: &str) -> &'static str {
        if self.legacy_files.contains(path) {
            "; the file's encoding is not UTF-8, and it was read as Windows-1252: save it as UTF-8"
        } else {
            ""
        }
    }
}

impl fmt::Debug for Project {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Project")
            .field("folder", &self.folder)
            .field("files", &self.program.own_units().len())
            .finish_non_exhaustive()
    }
}
