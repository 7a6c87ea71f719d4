//! One version of a mod's source: which files it has, and how each is compiled.

mod folder;
mod git;
mod msbuild;
mod response;
mod text;
mod tree;

use std::fmt;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;

use savegate_interpreter::{Assembly, InputFile, Program};

pub(crate) use text::decode;

use crate::error::{Error, ErrorKind};
use crate::report::Location;
use folder::read_folder;
use git::{list_tags, read_revision};
use tree::{RawFile, Tree};

/// The C# of a mod, with its declarations read. A clone shares them.
#[derive(Clone)]
pub struct Project {
    pub(crate) program: Arc<Program>,
    /// Where it was opened, unless it comes from git or from memory.
    pub(crate) folder: Option<PathBuf>,
    /// The submodules whose content is not at hand.
    pub(crate) missing: Vec<String>,
}

impl Project {
    /// Reads the C# below a folder, apart from `bin`, `obj`, and hidden and ignored files.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let folder = folder.as_ref();
        let project = Self::new(read_folder(folder)?).map_err(|error| error.in_file(folder))?;
        Ok(Self {
            folder: Some(folder.to_owned()),
            ..project
        })
    }

    /// Reads exactly what a C# compiler's response file lists. Its paths start from `folder`.
    pub fn from_response_file(folder: &Path, file: &Path) -> Result<Self, Error> {
        let read = |path: &Path| match std::fs::read(path) {
            Ok(bytes) => Ok(decode(&bytes)),
            Err(error) => Err(Error::io(&error, path)),
        };
        let response = response::Response::parse(&read(file)?)
            .map_err(|cause| Error::new(ErrorKind::Damaged, cause).in_file(file))?;
        let assembly = Arc::new(Assembly {
            name: response.assembly,
            folder: String::new(),
            symbols: response.symbols,
        });
        let root = std::path::absolute(folder).map_err(|error| Error::io(&error, folder))?;
        let mut files = Vec::new();
        for source in response.sources {
            let path = root.join(source.replace('\\', "/"));
            let shown = path.strip_prefix(&root).unwrap_or(&path).to_string_lossy();
            files.push(InputFile {
                path: shown.replace(MAIN_SEPARATOR, "/"),
                text: read(&path)?.into(),
                assembly: Arc::clone(&assembly),
            });
        }
        if files.is_empty() {
            return Err(Error::new(ErrorKind::NoSource, "lists no C# files").in_file(file));
        }
        Ok(Self {
            program: Arc::new(Program::new(files)),
            folder: Some(folder.to_owned()),
            missing: Vec::new(),
        })
    }

    /// Reads several folders as one project, so that each can use what the others declare. A file's
    /// path then starts with its folder's.
    pub fn open_all(folders: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let (mut files, mut missing) = (Vec::new(), Vec::new());
        for folder in folders.iter().map(AsRef::as_ref) {
            let tree = read_folder(folder)?;
            let mut prefix = folder
                .strip_prefix(".")
                .unwrap_or(folder)
                .to_string_lossy()
                .replace(MAIN_SEPARATOR, "/");
            if !prefix.is_empty() && !prefix.ends_with('/') {
                prefix.push('/');
            }
            for mut file in compiled(tree.files).map_err(|error| error.in_file(folder))? {
                file.path.insert_str(0, &prefix);
                files.push(file);
            }
            missing.extend(tree.missing.iter().map(|path| format!("{prefix}{path}")));
        }
        Ok(Self {
            program: Arc::new(Program::new(files)),
            folder: None,
            missing,
        })
    }

    /// Reads what a folder held at a git revision. The work tree is not touched.
    pub fn at_revision(folder: impl AsRef<Path>, revision: &str) -> Result<Self, Error> {
        Self::new(read_revision(folder.as_ref(), revision)?)
            .map_err(|error| Error::new(error.kind(), format!("{error} at {revision}")))
    }

    /// The git tags of a folder's repository that match a pattern such as `v*`. There must be some.
    pub fn git_tags(folder: impl AsRef<Path>, pattern: &str) -> Result<Vec<String>, Error> {
        list_tags(folder.as_ref(), pattern)
    }

    /// Takes files from memory: for each its path, with `/` between the parts, and its bytes.
    pub fn from_sources(
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<Vec<u8>>)>,
    ) -> Result<Self, Error> {
        let files = files.into_iter().map(|(path, bytes)| RawFile {
            path: path.into(),
            bytes: bytes.into(),
        });
        Self::new(Tree {
            files: files.collect(),
            missing: Vec::new(),
        })
    }

    /// What of the source is missing or cannot be read.
    pub(crate) fn notes(&self) -> Vec<String> {
        let missing = self.missing.iter().map(|path| {
            format!("the submodule {path} is not at hand, so what it declares is unknown")
        });
        let errors = self
            .program
            .own_units()
            .iter()
            .filter_map(|unit| unit.syntax_error);
        let errors = errors.map(|span| {
            format!(
                "{}: syntax error, so some of what this file declares may be unknown",
                Location::of(&self.program, span)
            )
        });
        missing.chain(errors).collect()
    }

    fn new(tree: Tree) -> Result<Self, Error> {
        Ok(Self {
            program: Arc::new(Program::new(compiled(tree.files)?)),
            folder: None,
            missing: tree.missing,
        })
    }
}

/// There must be some.
fn compiled(files: Vec<RawFile>) -> Result<Vec<InputFile>, Error> {
    Some(msbuild::compiled(files))
        .filter(|files| !files.is_empty())
        .ok_or_else(|| Error::new(ErrorKind::NoSource, "found no C# files"))
}

impl fmt::Debug for Project {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Project")
            .field("folder", &self.folder)
            .field("files", &self.program.own_units().len())
            .finish_non_exhaustive()
    }
}
