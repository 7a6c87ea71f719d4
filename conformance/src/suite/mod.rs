//! A set of vector files and saves, and the cases that they make.

mod coverage;
mod draft;
pub(crate) mod file;

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use savegate_core::{Codec, Registry, catalogue};

pub use coverage::Gap;
use file::VectorFile;

use crate::case::NamedCase;
use crate::error::Error;
use crate::files::{self, NewFile};
use crate::saves::{self, DescribedSave};
use crate::{builds, names};

static EMBEDDED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/vectors");

/// The file in which a folder lists the types that it must pin.
const CLAIMS: &str = "types.txt";

/// Vectors, read for the types of a registry, and saves with their expected content.
#[derive(Debug, Clone)]
pub struct Suite {
    pub(crate) registry: Registry,
    vectors: Vec<VectorFile>,
    pub(crate) saves: Vec<DescribedSave>,
    /// Whether generated cases include saves.
    pub(crate) generates_saves: bool,
    /// The full names of the types that it must pin, beside those that it has vectors for.
    claimed: Vec<String>,
    /// The vector files and the list of claims, as they were read.
    files: Vec<NewFile>,
}

impl Suite {
    /// The vectors and the corpus of saves that come with this crate. The vectors must pin each of
    /// the game's types that the registry has. A type of your own has none here: see
    /// [`open`](Self::open).
    pub fn embedded(registry: &Registry) -> Result<Self, Error> {
        let texts = EMBEDDED.files().map(|file| {
            let text = String::from_utf8_lossy(file.contents()).into_owned();
            (file.path().to_owned(), text)
        });
        let mut suite = Self::new(registry, texts.collect(), true)?;
        let confirmed = registry
            .iter()
            .filter(|codec| builds::is_confirmed_type(*codec));
        let names = confirmed.map(|codec| codec.type_name().full());
        let of_game = names.filter(|name| catalogue::entry(name).is_some());
        suite.claimed.extend(of_game.map(str::to_owned));
        suite.saves = saves::CORPUS.clone()?;
        Ok(suite)
    }

    /// No vectors and no saves, for a run of only generated records, as of a mod's types.
    pub fn empty(registry: &Registry) -> Result<Self, Error> {
        Ok(Self {
            generates_saves: false,
            ..Self::new(registry, Vec::new(), false)?
        })
    }

    /// A draft of the vectors that would pin each of the registry's types, to
    /// [`export`](Self::export). They hold the codecs' own answers and are marked as generated, so
    /// check each against the type's C# before you take the mark off.
    pub fn draft(registry: &Registry) -> Result<Self, Error> {
        let mut texts = Vec::new();
        for codec in registry.iter() {
            let name = format!("{}.json", names::stem(registry, codec));
            texts.push((name.into(), draft::file(codec)?));
        }
        Self::new(registry, texts, false)
    }

    /// The vectors in the `.json` files of a folder, or in one such file. They must pin the types
    /// that they have any vector for, and those that the folder's `types.txt` lists. Saves are
    /// in its subfolder `saves`.
    pub fn open(registry: &Registry, path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let paths = if path.is_file() {
            vec![path.to_owned()]
        } else {
            files::list(path)?
        };
        let texts = paths
            .into_iter()
            .filter(|path| files::is_json(path) || path.ends_with(CLAIMS))
            .map(|path| files::read_text(&path).map(|text| (path, text)));
        let suite = Self {
            saves: DescribedSave::open_all(path)?,
            ..Self::new(registry, texts.collect::<Result<_, _>>()?, false)?
        };
        if suite.cases().next().is_none() {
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
        let (mut vectors, mut claimed, mut files) = (Vec::new(), Vec::new(), Vec::new());
        for (path, text) in texts {
            if path.ends_with(CLAIMS) {
                claimed.extend(text.lines().map(|line| line.trim().to_owned()));
                files.push((CLAIMS.to_owned(), text.into()));
                continue;
            }
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let read = file::read(registry, &stem, &text, is_embedded);
            vectors.push(read.map_err(|error| error.within(path.display()))?);
            files.push((format!("{stem}.json"), text.into()));
        }
        Ok(Self {
            registry: registry.clone(),
            vectors,
            saves: Vec::new(),
            generates_saves: true,
            claimed,
            files,
        })
    }

    /// Writes the files into `folder`, and returns their paths. It replaces no other contents.
    pub fn export(&self, folder: impl AsRef<Path>) -> Result<Vec<PathBuf>, Error> {
        let mut files = self.files.clone();
        for save in &self.saves {
            files.extend(save.files()?);
        }
        files::write_new(folder.as_ref(), &files)
    }

    /// Those of the vectors, and then those of the saves.
    pub(crate) fn cases(&self) -> impl Iterator<Item = &NamedCase> {
        let vectors = self.vectors.iter().flat_map(|file| &file.cases);
        vectors.chain(self.saves.iter().flat_map(|save| &save.cases))
    }

    pub(crate) fn gaps(&self, codecs: &[&dyn Codec]) -> Vec<Gap> {
        coverage::gaps(codecs, &self.claimed, &self.vectors)
    }
}
