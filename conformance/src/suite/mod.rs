//! A set of vector files, and the cases that they make.

mod coverage;
pub(crate) mod file;

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use savegate_core::{Gate, Registry};

pub use coverage::Gap;

use crate::case::Case;
use crate::saves::{self, SaveFile};
use crate::{Error, files};

static EMBEDDED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/vectors");

/// The file in which a folder lists the types that it must pin.
const CLAIMS: &str = "types.txt";

/// Vectors, read for the types of a registry, and saves with their expected content.
#[derive(Debug, Clone)]
pub struct Suite {
    pub(crate) registry: Registry,
    pub(crate) entries: Vec<Entry>,
    pub(crate) saves: Vec<SaveFile>,
    /// Whether generated cases include saves.
    pub(crate) generates_saves: bool,
    /// The full names of the types that it must pin, beside those that it has vectors for.
    claimed: Vec<String>,
    /// Each file's name and text.
    files: Vec<(String, String)>,
}

/// One of the cases that a vector makes.
#[derive(Debug, Clone)]
pub(crate) struct Entry {
    /// `FILE/VECTOR/decode`, `encode` or `upgrade`.
    pub(crate) name: String,
    pub(crate) about: String,
    pub(crate) is_recommended: bool,
    /// Whether the expectation is independent of the codec, and a decode that succeeds.
    pub(crate) pins_layout: bool,
    pub(crate) is_generated: bool,
    pub(crate) case: Case,
}

impl Entry {
    pub(crate) fn type_name(&self) -> &str {
        &self.case.request.type_name
    }
}

impl Suite {
    /// The vectors that come with this crate, for those types that the registry has. They must pin
    /// every one of its types. The corpus of saves comes with them.
    pub fn embedded(registry: &Registry) -> Result<Self, Error> {
        let files = EMBEDDED.files().map(|file| {
            let text = String::from_utf8_lossy(file.contents()).into_owned();
            (file.path().to_owned(), text)
        });
        let names = registry.iter().map(|it| it.type_name().full().to_owned());
        Ok(Self {
            claimed: names.collect(),
            saves: saves::CORPUS.clone()?,
            ..Self::new(registry, files.collect(), true)?
        })
    }

    /// No vectors and no saves, for a run of only generated records, as of a mod's types.
    pub fn empty(registry: &Registry) -> Result<Self, Error> {
        Ok(Self {
            generates_saves: false,
            ..Self::new(registry, Vec::new(), false)?
        })
    }

    /// The vectors in the `.json` files of a folder, or in one such file. They must pin the types
    /// that they have any vector for, and those that the folder's `types.txt` lists. Saves are
    /// in its subfolder `saves`.
    pub fn open(registry: &Registry, path: &Path) -> Result<Self, Error> {
        let paths = if path.is_file() {
            vec![path.to_owned()]
        } else {
            files::list(path)?
        };
        let files = paths
            .into_iter()
            .filter(|path| files::is_json(path) || path.ends_with(CLAIMS))
            .map(|path| files::read_text(&path).map(|text| (path, text)));
        let suite = Self {
            saves: SaveFile::open_all(path)?,
            ..Self::new(registry, files.collect::<Result<_, _>>()?, false)?
        };
        if suite.entries.is_empty() && suite.saves.is_empty() {
            return Err(Error::new("it holds no vectors").within(path.display()));
        }
        Ok(suite)
    }

    fn new(
        registry: &Registry,
        mut texts: Vec<(PathBuf, String)>,
        is_embedded: bool,
    ) -> Result<Self, Error> {
        texts.sort();
        let (mut entries, mut claimed, mut files) = (Vec::new(), Vec::new(), Vec::new());
        for (path, text) in texts {
            if path.ends_with(CLAIMS) {
                claimed.extend(text.lines().map(|line| line.trim().to_owned()));
                files.push((CLAIMS.to_owned(), text));
                continue;
            }
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let read = file::read(registry, &stem, &text, is_embedded);
            entries.extend(read.map_err(|error| error.within(path.display()))?);
            files.push((format!("{stem}.json"), text));
        }
        Ok(Self {
            registry: registry.clone(),
            entries,
            saves: Vec::new(),
            generates_saves: true,
            claimed,
            files,
        })
    }

    /// Writes the files into `folder`, and returns their paths. It replaces no other contents.
    pub fn export(&self, folder: &Path) -> Result<Vec<PathBuf>, Error> {
        let mut files = saves::files_of(&self.saves)?;
        files.splice(
            ..0,
            (self.files.iter().cloned()).map(|(name, text)| (name, text.into())),
        );
        files::write_new(folder, &files)
    }

    /// The gates of all the registry's types, oldest first.
    pub fn gates(&self) -> Vec<Gate> {
        let mut gates: Vec<Gate> = (self.registry.iter())
            .flat_map(savegate_core::Codec::history)
            .filter_map(|era| era.since())
            .map(|threshold| Gate::new(threshold.gate().name(), threshold.version()))
            .collect();
        gates.sort_by_key(|gate| gate.version());
        gates.dedup_by_key(|gate| gate.version());
        gates
    }
}
