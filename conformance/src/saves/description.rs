//! A save beside the JSON that says what a reader must find in it, and the cases that they make.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use savegate_core::{Context, Schema, Version, catalogue};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::blueprint::{Blueprint, Package};
use super::{answers, writer};
use crate::builds::is_confirmed;
use crate::case::{Case, Expected, NamedCase, Place};
use crate::compare::parse_rows;
use crate::error::Error;
use crate::files::{self, NewFile};
use crate::implementation::{Operation, Request, SaveFile};
use crate::layer::Layer;
use crate::names::SAVE;

const FORMAT: u32 = 1;
/// Where a suite keeps its saves, beside its vectors.
const FOLDER: &str = "saves";

#[derive(Debug, Clone)]
pub(crate) struct DescribedSave {
    pub(super) name: String,
    pub(super) description: Description,
    file: SaveFile,
    /// For its tables, and then for the rows of each type.
    pub(crate) cases: Vec<NamedCase>,
}

/// `docs/save-readers.md` describes it for its users.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Description {
    format: u32,
    /// The save's file name.
    file: String,
    about: String,
    pub(super) layer: Layer,
    /// The simpler saves that a reader must manage first, the simplest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) builds_on: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) recommended: bool,
    version: String,
    tags: Vec<String>,
    /// This and each of `rows` is the right answer, or an object with only `error`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) tables: Option<Value>,
    /// As text, which keeps each float as it was written.
    #[serde(default)]
    pub(super) rows: BTreeMap<String, Box<RawValue>>,
}

impl Description {
    /// One that asks nothing yet.
    pub(super) fn new(name: &str, layer: Layer, about: &str, save: &Blueprint) -> Self {
        let extension = match save.package {
            Package::Bare => "SaveGameData",
            Package::Save | Package::Map | Package::Crowded => "cok",
        };
        Self {
            format: FORMAT,
            file: format!("{name}.{extension}"),
            about: about.to_owned(),
            layer,
            builds_on: Vec::new(),
            recommended: false,
            version: save.context.version().packed().to_string(),
            tags: save.context.tags().map(str::to_owned).collect(),
            tables: None,
            rows: BTreeMap::new(),
        }
    }

    /// Writes the save, and asks for its tables and the rows of the game's types and systems.
    pub(super) fn of_sound(mut self, name: &str, save: &Blueprint) -> Result<DescribedSave, Error> {
        self.tables = Some(answers::tables(save)?);
        for &stored in &save.types {
            if let Some(entry) = stored.entry().filter(|_| is_confirmed(&save.context)) {
                let rows = one_a_line(&answers::rows(save, stored)?).map_err(Error::new)?;
                self.rows.insert(entry.name().full().to_owned(), rows);
            }
        }
        for system in &save.systems {
            if let Some(row) = system.row().filter(|_| is_confirmed(&save.context)) {
                let rows = to_raw_value(&row).and_then(|row| one_a_line(&[row]));
                (self.rows).insert(system.name().to_owned(), rows.map_err(Error::new)?);
            }
        }
        DescribedSave::new(name, self, writer::file(save)?)
    }

    /// Each case with the last part of its name.
    fn cases(&self, file: &SaveFile) -> Result<Vec<(&str, Case)>, Error> {
        let packed =
            (self.version.parse()).map_err(|_| Error::new("`version` must be a packed version"))?;
        let context = Context::new(Version::from_packed(packed), self.tags.clone());
        let is_refusal = |answer: &Value| answer.get("error").is_some();
        let refusal = Expected::Refusal(Place::default());

        let mut cases = Vec::new();
        if let Some(tables) = &self.tables {
            let request = Request {
                type_name: String::new(),
                schema: Schema::from_iter([]),
                context: context.clone(),
                operation: Operation::Tables(file.clone()),
                is_invalid: is_refusal(tables),
            };
            let expected = if request.is_invalid {
                refusal.clone()
            } else {
                Expected::Tables(tables.clone())
            };
            cases.push(("tables", Case { request, expected }));
        }
        for (name, rows) in &self.rows {
            let wrong = |cause: &str| Error::new(cause).within(format!("the rows of {name}"));
            let entry = catalogue::entry(name).ok_or_else(|| wrong("the game has no such type"))?;
            let (codec, rows) = (entry.codec(), rows.get());
            let expected = match parse_rows(codec.schema_at(&context), rows) {
                Ok(rows) => Expected::Rows(rows),
                Err(_) if serde_json::from_str(rows).is_ok_and(|json| is_refusal(&json)) => {
                    refusal.clone()
                }
                Err(cause) => return Err(wrong(&cause)),
            };
            let operation = Operation::Rows(file.clone());
            cases.push((name, Case::new(codec, &context, operation, expected)));
        }
        Ok(cases)
    }
}

/// An array of rows, indented as it lies in the file.
fn one_a_line(rows: &[Box<RawValue>]) -> serde_json::Result<Box<RawValue>> {
    RawValue::from_string(serde_json::to_string_pretty(rows)?.replace('\n', "\n    "))
}

impl DescribedSave {
    pub(super) fn new(name: &str, description: Description, bytes: Vec<u8>) -> Result<Self, Error> {
        let file = SaveFile {
            name: description.file.clone(),
            bytes: bytes.into(),
        };
        let named = |(subject, case)| NamedCase {
            name: format!("{SAVE}/{name}/{subject}"),
            about: description.about.clone(),
            is_recommended: description.recommended,
            case,
        };
        Ok(Self {
            name: name.to_owned(),
            cases: description.cases(&file)?.into_iter().map(named).collect(),
            description,
            file,
        })
    }

    /// Whether the case of this name is one of its own.
    pub(super) fn has_case(&self, name: &str) -> bool {
        self.cases.iter().any(|named| named.name == name)
    }

    /// The saves of the suite in `folder`, if it has any.
    pub(crate) fn open_all(folder: &Path) -> Result<Vec<Self>, Error> {
        let folder = folder.join(FOLDER);
        if !folder.is_dir() {
            return Ok(Vec::new());
        }
        let mut paths = files::list(&folder)?;
        paths.retain(|path| files::is_json(path));
        paths.iter().map(|path| Self::open(path)).collect()
    }

    fn open(path: &Path) -> Result<Self, Error> {
        let text = files::read_text(path)?;
        let cannot = |cause: &dyn std::fmt::Display| Error::cannot("read", path, cause);
        let json: Value = serde_json::from_str(&text).map_err(|error| cannot(&error))?;
        if json["format"] != FORMAT {
            let format = &json["format"];
            let cause = format!("its format is {format}, and this release reads {FORMAT}");
            return Err(cannot(&cause));
        }
        let description: Description =
            serde_json::from_str(&text).map_err(|error| cannot(&error))?;
        if Path::new(&description.file).file_name() != Some(description.file.as_ref()) {
            return Err(cannot(&"`file` must name a file in the same folder"));
        }
        let save = path.with_file_name(&description.file);
        let bytes = fs::read(&save).map_err(|error| Error::cannot("read", &save, error))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::new(&name, description, bytes).map_err(|error| cannot(&error))
    }

    /// Its two files, each with its path in a suite.
    pub(crate) fn files(&self) -> Result<[NewFile; 2], Error> {
        let json = serde_json::to_string_pretty(&self.description).map_err(Error::new)? + "\n";
        Ok([
            (
                format!("{FOLDER}/{}", self.file.name),
                self.file.bytes.to_vec(),
            ),
            (format!("{FOLDER}/{}.json", self.name), json.into_bytes()),
        ])
    }
}
