//! The ways to open a project, and what to leave out of it.

use std::fs;
use std::path::{self, Path};

use super::excludes::Excludes;
use super::files::{Disk, Finder, Tree, is_revision, read_revision};
use super::path::{has_extension, is_within, join, relative, text};
use super::response::Response;
use super::solution::Solution;
use super::{Project, Text};
use crate::error::{Error, ErrorKind};

/// Opens a [`Project`] with some files left out. What `.savegate/exclude` lists always is.
#[derive(Debug, Clone, Default)]
pub struct OpenOptions {
    excluded: Vec<String>,
    /// For `#if`, besides those that the projects define.
    symbols: Vec<String>,
}

impl OpenOptions {
    /// Leaves out what a pattern matches. It is a line of a `.gitignore` in the opened folder, in
    /// any letter case and with either separator.
    #[must_use]
    pub fn exclude(mut self, pattern: &str) -> Self {
        self.excluded.push(pattern.to_owned());
        self
    }

    /// Also defines the symbols that `project` has from its build alone, so that an older release
    /// is read as that build would read it.
    #[must_use]
    pub fn with_symbols_of(mut self, project: &Project) -> Self {
        self.symbols.clone_from(&project.facts.build_symbols);
        self
    }

    /// As [`Project::open`].
    pub fn open(&self, folder: impl AsRef<Path>) -> Result<Project, Error> {
        self.open_folder(folder.as_ref(), folder.as_ref())
    }

    /// Reads an older release of the project in `folder`: another folder, or a git revision.
    /// A name that is both is refused.
    pub fn open_release(&self, folder: &Path, name: &str) -> Result<Project, Error> {
        if !Path::new(name).is_dir() {
            return self.at_revision(folder, name);
        }
        if is_revision(folder, name) {
            let cause = format!(
                "{name:?} is both a folder and a git revision: \
                 write ./{name} for the folder, or {name}~0 for the revision"
            );
            return Err(Error::new(ErrorKind::InvalidName, cause));
        }
        self.open_folder(Path::new(name), folder)
    }

    /// As [`Project::at_revision`].
    pub fn at_revision(&self, folder: impl AsRef<Path>, revision: &str) -> Result<Project, Error> {
        let (tree, wanted) = read_revision(folder.as_ref(), revision)?;
        let (excludes, mut solution) = (self.excludes(folder.as_ref())?, self.solution());
        if let Some(root) = tree.real(&wanted) {
            let finder = Finder::new(&tree, &root, "", &excludes);
            solution.add_folder(&finder, finder.survey());
        }
        match solution.require_files(0, &format!(" at {revision}")) {
            Ok(()) => Ok(Project::new(solution, None)),
            Err(error)
                if error.kind() == ErrorKind::NoSource
                    && (tree.paths())
                        .any(|path| has_extension(path, "cs") && !is_within(path, &wanted)) =>
            {
                let cause = format!(
                    "{error} in the folder {}: if it had another name then, give that as REVISION:FOLDER",
                    relative(Tree::TOP, &wanted)
                );
                Err(Error::new(ErrorKind::NoFolder, cause))
            }
            Err(error) => Err(error),
        }
    }

    /// Reads exactly what a C# compiler's response file lists. Its paths start from `folder`.
    ///
    /// A `/reference:` to a `.csproj` adds that project, as [`open`](Self::open) would read it.
    pub fn open_response(&self, folder: &Path, file: &Path) -> Result<Project, Error> {
        let root = real_folder(folder)?;
        let bytes = fs::read(file).map_err(|error| Error::io(&error, file))?;
        let mut response = Response::parse(&Text::new(&bytes).content)
            .map_err(|cause| Error::new(ErrorKind::Damaged, cause).in_file(file))?;
        // A build spells the folder as it was told, which may be through a link.
        let spelt = path::absolute(folder).map_or(root.clone(), |whole| join("", &text(&whole)));
        for path in response.sources.iter_mut().chain(&mut response.projects) {
            *path = join(&spelt, path);
            if is_within(path, &spelt) {
                path.replace_range(..spelt.len(), &root);
            } else if let Ok(real) = Disk::real(Path::new(path)) {
                *path = real;
            }
        }
        let (excludes, mut solution) = (self.excludes(folder)?, self.solution());
        solution.add_response(&Finder::new(&Disk, &root, "", &excludes), response);
        (solution.require_files(0, "")).map_err(|error| error.in_file(file))?;
        Ok(Project::new(solution, Some(folder)))
    }

    /// `checked` is the folder whose stored excludes apply.
    fn open_folder(&self, folder: &Path, checked: &Path) -> Result<Project, Error> {
        let mut solution = self.solution();
        solution.add_disk_folder(folder, "", &self.excludes(checked)?)?;
        Ok(Project::new(solution, Some(folder)))
    }

    pub(super) fn excludes(&self, checked: &Path) -> Result<Excludes, Error> {
        Excludes::new(&self.excluded, &real_folder(checked)?)
    }

    fn solution(&self) -> Solution {
        Solution {
            added_symbols: self.symbols.clone(),
            ..Solution::default()
        }
    }
}

impl Solution {
    /// `prefix` is put before each path that is shown.
    pub(super) fn add_disk_folder(
        &mut self,
        folder: &Path,
        prefix: &str,
        excludes: &Excludes,
    ) -> Result<(), Error> {
        let (root, known) = (real_folder(folder)?, self.files.len());
        let finder = Finder::new(&Disk, &root, prefix, excludes);
        self.add_folder(&finder, finder.survey());
        (self.require_files(known, "")).map_err(|error| error.in_file(folder))
    }

    /// There must be more than were known before.
    pub(super) fn require_files(&self, known: usize, place: &str) -> Result<(), Error> {
        let cause = format!("found no C# files{place}");
        match self.facts.unread.first() {
            _ if self.files.len() > known => Ok(()),
            Some(unread) => Err(Error::new(ErrorKind::Unread, format!("{cause}; {unread}"))),
            None => Err(Error::new(ErrorKind::NoSource, cause)),
        }
    }
}

fn real_folder(folder: &Path) -> Result<String, Error> {
    if folder.is_file() {
        let cause = "it is a file; give its folder";
        return Err(Error::new(ErrorKind::Io, cause).in_file(folder));
    }
    (fs::read_dir(folder).and_then(|_| Disk::real(folder)))
        .map_err(|error| Error::io(&error, folder))
}
