//! A save beside the JSON that says what a reader must find in it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use savegate_core::{Context, Version};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use super::Layer;
use super::blueprint::{BUFFER, Blueprint, Package, Type, assembly_of};
use crate::case::is_confirmed;
use crate::{Error, files};

const FORMAT: u32 = 1;
/// Where a suite keeps its saves, beside its vectors.
const FOLDER: &str = "saves";

#[derive(Debug, Clone)]
pub(crate) struct SaveFile {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
    pub(super) expected: Expected,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Expected {
    format: u32,
    /// The save's file name.
    pub(super) file: String,
    pub(super) about: String,
    pub(super) layer: Layer,
    version: String,
    tags: Vec<String>,
    /// This and each of `rows` is the right answer, or an object with only `error`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) tables: Option<Value>,
    /// As text, which keeps each float as it was written.
    #[serde(default)]
    pub(super) rows: BTreeMap<String, Box<RawValue>>,
}

impl SaveFile {
    pub(super) fn sound(
        name: &str,
        layer: Layer,
        about: &str,
        blueprint: &Blueprint,
    ) -> Result<Self, Error> {
        let buffers = blueprint.buffers()?;
        let bytes = blueprint.package(buffers.frames()?.concat());
        let mut file = Self::new(name, layer, about, blueprint, bytes);
        file.expected.tables = Some(tables(blueprint, &buffers.type_sizes));
        for of in blueprint
            .types
            .iter()
            .filter(|_| is_confirmed(&blueprint.context))
        {
            if let Some(entry) = of.entry() {
                let rows = RawValue::from_string(rows(blueprint, *of)?).map_err(Error::new)?;
                (file.expected.rows).insert(entry.name().full().to_owned(), rows);
            }
        }
        Ok(file)
    }

    /// A save whose rows must be refused, and perhaps its tables too.
    pub(super) fn refused(
        name: &str,
        layer: Layer,
        about: &str,
        blueprint: &Blueprint,
        bytes: Vec<u8>,
        spoils_tables: bool,
    ) -> Result<Self, Error> {
        let (mut file, refusal) = (
            Self::new(name, layer, about, blueprint, bytes),
            json!({ "error": about }),
        );
        for of in &blueprint.types {
            let refusal = to_raw_value(&refusal).map_err(Error::new)?;
            file.expected.rows.insert(of.name.to_owned(), refusal);
        }
        file.expected.tables = spoils_tables.then_some(refusal);
        Ok(file)
    }

    fn new(name: &str, layer: Layer, about: &str, blueprint: &Blueprint, bytes: Vec<u8>) -> Self {
        let extension = if blueprint.package == Package::Bare {
            "SaveGameData"
        } else {
            "cok"
        };
        let expected = Expected {
            format: FORMAT,
            file: format!("{name}.{extension}"),
            about: about.to_owned(),
            layer,
            version: blueprint.context.version().packed().to_string(),
            tags: blueprint.context.tags().map(str::to_owned).collect(),
            tables: None,
            rows: BTreeMap::new(),
        };
        Self {
            name: name.to_owned(),
            bytes,
            expected,
        }
    }

    /// The saves of the suite in `folder`, if it has any.
    pub(crate) fn open_all(folder: &Path) -> Result<Vec<Self>, Error> {
        let folder = folder.join(FOLDER);
        if !folder.is_dir() {
            return Ok(Vec::new());
        }
        let paths = files::list(&folder)?
            .into_iter()
            .filter(|it| files::is_json(it));
        paths.map(|path| Self::open(&path)).collect()
    }

    fn open(path: &Path) -> Result<Self, Error> {
        let (text, cannot) = (files::read_text(path)?, |cause| {
            Error::cannot("read", path, cause)
        });
        let json: Value = serde_json::from_str(&text).map_err(|it| cannot(it.to_string()))?;
        if json["format"] != FORMAT {
            let format = &json["format"];
            return Err(cannot(format!(
                "its format is {format}, and this release reads {FORMAT}"
            )));
        }
        let expected: Expected =
            serde_json::from_str(&text).map_err(|it| cannot(it.to_string()))?;
        if Path::new(&expected.file).file_name() != Some(expected.file.as_ref()) {
            return Err(cannot(
                "`file` must name a file in the same folder".to_owned(),
            ));
        }
        if expected.version.parse::<i64>().is_err() {
            return Err(cannot("`version` must be a packed version".to_owned()));
        }
        let save = path.with_file_name(&expected.file);
        Ok(Self {
            name: path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            bytes: fs::read(&save).map_err(|error| Error::cannot("read", &save, error))?,
            expected,
        })
    }

    /// Its two files, each with its path in a suite.
    pub(crate) fn files(&self) -> Result<[(String, Vec<u8>); 2], Error> {
        let json = serde_json::to_string_pretty(&self.expected).map_err(Error::new)? + "\n";
        Ok([
            (
                format!("{FOLDER}/{}", self.expected.file),
                self.bytes.clone(),
            ),
            (format!("{FOLDER}/{}.json", self.name), json.into_bytes()),
        ])
    }

    pub(super) fn context(&self) -> Context {
        let version = Version::from_packed(self.expected.version.parse().unwrap_or_default());
        Context::new(version, self.expected.tags.clone())
    }

    pub(super) fn is_damaged(&self) -> bool {
        self.expected
            .rows
            .values()
            .any(|it| it.get().starts_with('{'))
    }

    /// What is asked of it: `None` for its tables, or a type for its rows.
    pub(super) fn subjects(&self) -> impl Iterator<Item = Option<&str>> {
        let tables = self.expected.tables.iter().map(|_| None);
        tables.chain(self.expected.rows.keys().map(|name| Some(name.as_str())))
    }

    pub(super) fn case_name(&self, subject: Option<&str>) -> String {
        format!("save/{}/{}", self.name, subject.unwrap_or("tables"))
    }

    pub(crate) fn case_names(&self) -> impl Iterator<Item = String> {
        self.subjects().map(|subject| self.case_name(subject))
    }
}

fn tables(blueprint: &Blueprint, type_sizes: &[usize]) -> Value {
    let Blueprint {
        types,
        systems,
        archetypes,
        context,
        ..
    } = blueprint;
    let types = types
        .iter()
        .zip(type_sizes)
        .enumerate()
        .map(|(index, (of, bytes))| {
            let holders = archetypes.iter().filter(|it| it.types.contains(&index));
            json!({
                "name": of.name,
                "assembly": assembly_of(of.name),
                "kind": of.kind,
                "entities": holders.map(|it| it.entities).sum::<usize>(),
                "bytes": bytes,
            })
        });
    let systems = (systems.iter()).map(
        |(name, bytes)| json!({ "name": name, "assembly": assembly_of(name), "bytes": bytes }),
    );
    let archetypes =
        (archetypes.iter()).map(|it| json!({ "entities": it.entities, "types": it.types }));
    json!({
        "name": (blueprint.package != Package::Bare).then_some(blueprint.city),
        "version": context.version().packed().to_string(),
        "tags": context.tags().collect::<Value>(),
        "entities": blueprint.entity_count(),
        "types": types.collect::<Value>(),
        "systems": systems.collect::<Value>(),
        "archetypes": archetypes.collect::<Value>(),
    })
}

fn rows(blueprint: &Blueprint, of: Type) -> Result<String, Error> {
    let (mut rows, mut first) = (Vec::new(), 0);
    for archetype in &blueprint.archetypes {
        if archetype.types.iter().any(|it| blueprint.types[*it] == of) {
            for (entity, cell) in (first..).zip(blueprint.cells(archetype, of)?) {
                let Some(items) = cell else { continue };
                let records = items.into_iter().filter_map(|item| item.record);
                let records: Vec<String> = records.map(|it| it.to_string()).collect();
                let rest = match &records[..] {
                    _ if of.kind & BUFFER != 0 => format!(r#","items":[{}]}}"#, records.join(",")),
                    [record] => record.replacen('{', ",", 1),
                    _ => "}".to_owned(),
                };
                rows.push(format!("\n      {{\"entity\":{entity}{rest}"));
            }
        }
        first += archetype.entities;
    }
    Ok(format!("[{}\n    ]", rows.join(",")))
}
