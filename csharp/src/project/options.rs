//! Choosing what of a folder is read.

use std::fs;
use std::path::{self, Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::files::{Disk, Finder, Tree, read_revision};
use super::path::{has_extension, is_within, join, relative, text};
use super::response::Response;
use super::solution::Solution;
use super::{Project, decode};
use crate::error::{Error, ErrorKind};

/// Opens a [`Project`] with some files left out.
#[derive(Debug, Clone, Default)]
pub struct OpenOptions {
    excluded: Vec<String>,
    keeps_tests: bool,
}

impl OpenOptions {
    pub(crate) fn with_tests() -> Self {
        Self {
            keeps_tests: true,
            ..Self::default()
        }
    }

    /// Leaves out what a pattern matches. It is a line of a `.gitignore` in the opened folder, in
    /// any letter case and with either separator.
    #[must_use]
    pub fn exclude(mut self, pattern: &str) -> Self {
        let pattern = pattern.replace('\\', "/");
        let anchored = pattern.strip_prefix("./").map(|rest| format!("/{rest}"));
        self.excluded.push(anchored.unwrap_or(pattern));
        self
    }

    /// As [`Project::open`].
    pub fn open(&self, folder: impl AsRef<Path>) -> Result<Project, Error> {
        let folder = folder.as_ref();
        let mut solution = Solution::default();
        self.add_folder(&mut solution, folder, "")?;
        Ok(Project::new(solution, Some(folder)))
    }

    /// As [`Project::at_revision`].
    pub fn at_revision(&self, folder: impl AsRef<Path>, revision: &str) -> Result<Project, Error> {
        let (tree, wanted) = read_revision(folder.as_ref(), revision)?;
        let Some(root) = tree.real(&wanted) else {
            let folder = relative(Tree::TOP, &wanted);
            let (kind, advice) = if tree.paths().any(|path| has_extension(path, "cs")) {
                let advice = ": if it had another name then, give that as REVISION:FOLDER";
                (ErrorKind::NoFolder, advice)
            } else {
                (ErrorKind::NoSource, "")
            };
            let cause = format!("found no C# files at {revision}, which has no folder {folder}");
            return Err(Error::new(kind, cause + advice));
        };
        let (excluded, mut solution) = (self.excluded()?, Solution::default());
        let finder = Finder::new(&tree, &root, "", &excluded);
        solution.add_folder(&finder, finder.survey(), self.keeps_tests);
        solution.require_files(0, &format!(" at {revision}"))?;
        Ok(Project::new(solution, None))
    }

    pub(super) fn add_folder(
        &self,
        solution: &mut Solution,
        folder: &Path,
        prefix: &str,
    ) -> Result<(), Error> {
        let (root, excluded, known) = (root(folder)?, self.excluded()?, solution.files.len());
        let finder = Finder::new(&Disk, &root, prefix, &excluded);
        solution.add_folder(&finder, finder.survey(), self.keeps_tests);
        (solution.require_files(known, "")).map_err(|error| error.in_file(folder))
    }

    fn excluded(&self) -> Result<Gitignore, Error> {
        let invalid =
            |error| Error::new(ErrorKind::InvalidName, format!("cannot exclude: {error}"));
        let mut rules = GitignoreBuilder::new(".");
        rules.case_insensitive(true).map_err(invalid)?;
        for pattern in &self.excluded {
            rules.add_line(None, pattern).map_err(invalid)?;
        }
        rules.build().map_err(invalid)
    }
}

impl Project {
    /// Reads exactly what a C# compiler's response file lists. Its paths start from `folder`.
    ///
    /// A `/reference:` to a `.csproj` adds that project, as [`open`](Self::open) would read it.
    pub fn from_response_file(
        folder: impl AsRef<Path>,
        file: impl AsRef<Path>,
    ) -> Result<Self, Error> {
        let (folder, file) = (folder.as_ref(), file.as_ref());
        let root = root(folder)?;
        let bytes = fs::read(file).map_err(|error| Error::io(&error, file))?;
        let mut response = Response::parse(&decode(&bytes))
            .map_err(|cause| Error::new(ErrorKind::Damaged, cause).in_file(file))?;
        // A build spells the folder as it was told, which may be through a link.
        let spelt = path::absolute(folder).map_or(root.clone(), |it| join("", &text(&it)));
        for path in response.sources.iter_mut().chain(&mut response.projects) {
            *path = join(&spelt, path);
            if is_within(path, &spelt) {
                path.replace_range(..spelt.len(), &root);
            } else if let Ok(real) = Disk::real(&PathBuf::from(&path)) {
                *path = real;
            }
        }
        let (excluded, mut solution) = (Gitignore::empty(), Solution::default());
        solution.add_response(&Finder::new(&Disk, &root, "", &excluded), response);
        (solution.require_files(0, "")).map_err(|error| error.in_file(file))?;
        Ok(Self::new(solution, Some(folder)))
    }
}

impl Solution {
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

fn root(folder: &Path) -> Result<String, Error> {
    if folder.is_file() {
        let cause = "it is a file; give its folder";
        return Err(Error::new(ErrorKind::Io, cause).in_file(folder));
    }
    (fs::read_dir(folder).and_then(|_| Disk::real(folder)))
        .map_err(|error| Error::io(&error, folder))
}
