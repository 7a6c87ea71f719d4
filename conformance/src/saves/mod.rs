//! Whole saves: a corpus and generated ones, for a reader of the container around the records.

mod blueprint;
mod compare;
mod corpus;
mod damage;
mod file;
mod layer;
mod random;
mod reader;
mod writer;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

pub(crate) use file::SaveFile;
pub use layer::Layer;
use reader::Reader;

use crate::random::Settings;
use crate::{Error, Implementation, Status, TesteeFailure, files};

pub(crate) static CORPUS: LazyLock<Result<Vec<SaveFile>, Error>> = LazyLock::new(|| {
    let sound =
        corpus::sound().map(|(name, layer, about, it)| SaveFile::sound(name, layer, about, &it));
    sound.chain(damage::files()?.into_iter().map(Ok)).collect()
});

/// One question about a save. `Display` gives it as the testee protocol does.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct SaveRequest {
    /// The file, which lasts until it is answered for.
    pub path: PathBuf,
    /// The current full name of the type whose rows are wanted, or `None` for the tables.
    pub type_name: Option<String>,
    /// Whether a right answer is a refusal.
    pub(crate) is_invalid: bool,
}

impl SaveRequest {
    /// `tables` or `rows`.
    pub fn operation(&self) -> &'static str {
        self.type_name.as_ref().map_or("tables", |_| "rows")
    }
}

/// What came of a [`SaveRequest`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum SaveAnswer {
    /// The object of the tables, or the array of the rows.
    Json(String),
    /// The save is damaged, in this way.
    Refusal(String),
    /// This is not offered, for this reason.
    Skip(String),
    /// There was no answer.
    Mishap(TesteeFailure),
}

/// What came of the saves.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Saves {
    /// One for each question about the corpus, then one for each layer that generated saves fail in.
    pub cases: Vec<SaveResult>,
    /// How many generated saves were read rightly, as far as they were not skipped.
    pub generated_passed: usize,
    /// How many were not.
    pub generated_failed: usize,
    /// The keys of the tables that answers left out, and that so were not tested.
    pub left_out: BTreeSet<String>,
    examples: Vec<SaveFile>,
}

/// What came of one question about a save.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct SaveResult {
    /// `save/SAVE/tables`, `save/SAVE/TYPE` or `save/random/LAYER`.
    pub name: String,
    /// What is particular about the save.
    pub about: String,
    /// The outcome.
    pub status: Status,
    /// The layer at fault, if it failed.
    pub layer: Option<Layer>,
    /// What went wrong, or the reason for a skip.
    pub reason: Option<String>,
    /// What was asked, with the file's name for its path.
    pub request: SaveRequest,
    /// The last lines that a testee wrote to standard error before it failed to answer.
    pub standard_error: String,
    /// How long the answer took.
    pub duration: Duration,
}

impl Saves {
    /// How many cases have this status.
    pub fn count(&self, status: Status) -> usize {
        self.cases.iter().filter(|it| it.status == status).count()
    }

    /// Writes the least save of each generated failure below `folder`, with its expected content,
    /// and returns the paths. It replaces no other contents.
    pub fn save(&self, folder: &Path) -> Result<Vec<PathBuf>, Error> {
        files::write_new(folder, &files_of(&self.examples)?)
    }
}

pub(crate) fn files_of(saves: &[SaveFile]) -> Result<Vec<(String, Vec<u8>)>, Error> {
    let pairs: Vec<_> = saves
        .iter()
        .map(SaveFile::files)
        .collect::<Result<_, _>>()?;
    Ok(pairs.into_iter().flatten().collect())
}

/// Which questions a run asks.
pub(crate) struct Selection<'a> {
    pub(crate) has_name: &'a dyn Fn(&str) -> bool,
    /// The full names of the only types to ask for, if there is such a list.
    pub(crate) types: Option<Vec<&'a str>>,
    pub(crate) random: Settings,
}

impl Selection<'_> {
    fn has_subject(&self, subject: Option<&str>) -> bool {
        (self.types.as_ref()).is_none_or(|types| subject.is_some_and(|it| types.contains(&it)))
    }

    /// The questions, each after those that it builds on.
    pub(crate) fn of<'f>(&self, files: &'f [SaveFile]) -> Vec<(&'f SaveFile, Option<&'f str>)> {
        let files = files
            .iter()
            .filter(|it| it.context().version() >= self.random.since);
        let mut all: Vec<_> = (files.flat_map(|file| file.subjects().map(move |it| (file, it))))
            .filter(|(file, it)| self.has_subject(*it) && (self.has_name)(&file.case_name(*it)))
            .collect();
        all.sort_by_key(|(file, _)| (file.is_damaged(), file.expected.layer));
        all
    }
}

pub(crate) fn run(
    files: &[SaveFile],
    selection: &Selection<'_>,
    implementation: &mut dyn Implementation,
) -> Result<Saves, Error> {
    let (mut reader, mut saves) = (Reader::new(implementation)?, Saves::default());
    let mut faulty = BTreeSet::new();
    for (file, subject) in selection.of(files) {
        let mut result = reader.ask(file, subject)?;
        if result.status == Status::Failed {
            let layer = blame(file, subject, result.layer, &faulty);
            result.layer = Some(layer);
            faulty.insert(layer);
        }
        saves.cases.push(result);
    }
    random::run(&mut reader, selection, &mut saves)?;
    saves.left_out = reader.left_out;
    Ok(saves)
}

/// The layer that the save is there to test, unless the answer has `shown` another, or the save
/// also needs one that a simpler save has found at fault.
fn blame(
    file: &SaveFile,
    subject: Option<&str>,
    shown: Option<Layer>,
    faulty: &BTreeSet<Layer>,
) -> Layer {
    let own = file.expected.layer;
    if file.is_damaged() {
        return own;
    }
    let types = file
        .expected
        .tables
        .iter()
        .filter_map(|it| it["types"].as_array());
    let stored = types
        .flatten()
        .find(|it| subject.is_some() && it["name"].as_str() == subject);
    let kind = stored.and_then(|it| u8::try_from(it["kind"].as_u64()?).ok());
    let columns = (own > Layer::Columns).then_some(Layer::Columns);
    let mut needed =
        ([Layer::Container].into_iter().chain(columns)).chain(Layer::of_kind(kind.unwrap_or(0)));
    match shown {
        // A wrong name in a table is what a fault in strings looks like.
        Some(Layer::Tables) if own == Layer::Strings => own,
        Some(shown) => shown,
        None => needed.find(|it| faulty.contains(it)).unwrap_or(own),
    }
}
