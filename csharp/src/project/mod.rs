//! One version of a mod's source: which files it has, and how each is compiled.
//!
//! `files` finds them on a disk or in git, `msbuild` reads one project, and `solution` decides what
//! is compiled. Whatever stands in the way at any stage becomes an [`Unread`].

mod doubts;
mod excludes;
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

use savegate_interpreter::Program;

pub use options::OpenOptions;
pub(crate) use path::is_within;
pub(crate) use text::{Text, encoding_advice};

use crate::error::Error;
use crate::report::{Location, Unread};
use excludes::Excludes;
use files::{Disk, Finder, Found, Node, Tree};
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
        is_above(self.way)
    }
}

/// Whether a way from a folder leads only upwards.
pub(crate) fn is_above(way: &str) -> bool {
    way.split('/').all(|part| part == "..")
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
            let excludes = OpenOptions::default().excludes(folder)?;
            solution.add_disk_folder(folder, &prefix, &excludes)?;
        }
        Ok(Self::new(solution, None))
    }

    /// Reads a folder with its test projects, and with nothing excluded.
    pub(crate) fn open_unfiltered(folder: &Path) -> Result<Self, Error> {
        let mut solution = Solution {
            keeps_tests: true,
            ..Solution::default()
        };
        solution.add_disk_folder(folder, "", &Excludes::none())?;
        Ok(Self::new(solution, Some(folder)))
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
            if !imports.iter().any(|kind| path::has_extension(&path, kind)) {
                found.files.push(Node::file(&path));
            }
        }
        let (excludes, mut solution) = (Excludes::none(), Solution::default());
        solution.add_folder(&Finder::new(&tree, Tree::TOP, "", &excludes), found);
        solution.require_files(0, "")?;
        Ok(Self::new(solution, None))
    }

    /// What could not be read, and so may hide a type.
    pub fn unread(&self) -> &[Unread] {
        &self.facts.unread
    }

    /// Whether some of its files lie in a folder below its own.
    pub fn has_files_in(&self, subfolder: &Path) -> bool {
        let way = || {
            let root = Disk::real(self.folder.as_ref()?).ok()?;
            Some(path::relative(&root, &Disk::real(subfolder).ok()?))
        };
        let mut units = self.program.own_units().iter();
        way().is_some_and(|way| {
            !is_within(&way, "..") && units.any(|unit| is_within(&unit.source.path, &way))
        })
    }

    /// What is wrong with the methods that runs have called, in files that have no other fault.
    pub(crate) fn unread_bodies(&self) -> impl Iterator<Item = Unread> {
        let program = &*self.program;
        let units = program.own_units().iter().enumerate();
        units
            .filter(|(_, unit)| !self.facts.faulty_files.contains(&unit.source.path))
            .filter_map(|(index, unit)| {
                self.facts.stray_byte(program, index).or_else(|| {
                    let location = Location::of(program, unit.body_error()?);
                    let message = "syntax error, so what this method does is unknown";
                    Some(Unread::at(&location, message.to_owned()))
                })
            })
            .map(with_encoding_advice)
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

    fn new(solution: Solution, folder: Option<&Path>) -> Self {
        let (mut files, mut facts) = (solution.files, solution.facts);
        files.sort_by(|a, b| a.path.cmp(&b.path));
        let program = Program::new(files);
        for (index, unit) in program.own_units().iter().enumerate() {
            let syntax_error = unit.syntax_error.map(|span| {
                let cause = unit.syntax_cause;
                let message = format!("{cause}, so some of what this file declares may be unknown");
                Unread::at(&Location::of(&program, span), message)
            });
            if let Some(unread) = syntax_error.or_else(|| facts.stray_byte(&program, index)) {
                facts.faulty_files.insert(unit.source.path.clone());
                facts.unread.push(unread);
            }
        }
        facts.unread = facts.unread.into_iter().map(with_encoding_advice).collect();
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
    /// A byte that matters and is no text, in the file of this index.
    fn stray_byte(&self, program: &Program, index: usize) -> Option<Unread> {
        let source = &program.own_units()[index].source;
        self.lossy_files.get(&source.path)?;
        let offset = text::first_stray_byte(program, index)?;
        let character = offset..offset + text::STRAY_BYTE.len_utf8();
        let location = Location::new(&source.path, &source.text, character);
        Some(Unread::at(&location, "a character cannot be read".into()))
    }
}

fn with_encoding_advice(mut unread: Unread) -> Unread {
    if let Some(location) = &unread.location {
        unread.message += encoding_advice(location.source());
    }
    unread
}

impl fmt::Debug for Project {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Project")
            .field("folder", &self.folder)
            .field("files", &self.program.own_units().len())
            .finish_non_exhaustive()
    }
}
