//! The vector file: one type's vectors as JSON. `docs/vectors.md` describes it for its users.

use std::collections::HashSet;

use savegate_core::{Codec, Context, Loss, Registry, Version, json};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Entry;
use crate::Error;
use crate::case::{Case, LabelledBytes, Place};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct Header {
    format: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: u32,
    #[serde(rename = "type")]
    type_name: String,
    #[serde(default)]
    about: String,
    #[serde(default)]
    generated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    upgrade_to: Option<Target>,
    vectors: Vec<Vector>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Target {
    version: String,
    tags: Vec<String>,
}

/// Pairs of a label and some hex.
type Fields = Vec<(String, String)>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Vector {
    name: String,
    #[serde(default)]
    about: String,
    source: String,
    /// For people alone: a spelling such as `current` may change its meaning.
    #[serde(default)]
    at: String,
    version: String,
    tags: Vec<String>,
    #[serde(default)]
    recommended: bool,
    bytes: Fields,
    #[serde(skip_serializing_if = "Option::is_none")]
    records: Option<Vec<Box<RawValue>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reencoded: Option<Fields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    upgraded: Option<Fields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Place>,
}

pub(super) fn read(registry: &Registry, stem: &str, text: &str) -> Result<Vec<Entry>, Error> {
    let malformed = |error| Error::new(format!("not a vector file: {error}"));
    let Header { format } = serde_json::from_str(text).map_err(malformed)?;
    if format != FORMAT {
        return Err(Error::new(format!(
            "its format is {format}, and this release reads {FORMAT}"
        )));
    }
    let file: File = serde_json::from_str(text).map_err(malformed)?;
    let codec = registry.find(&file.type_name)?;

    let (mut entries, mut names) = (Vec::new(), HashSet::new());
    for vector in &file.vectors {
        let cases = if names.insert(&vector.name) {
            vector.cases(codec, file.upgrade_to.as_ref())
        } else {
            Err(Error::new("another vector has this name"))
        };
        for (operation, case) in
            cases.map_err(|error| error.within(format!("vector {}", vector.name)))?
        {
            let has_records = case
                .records
                .as_ref()
                .is_ok_and(|records| !records.is_empty());
            entries.push(Entry {
                name: format!("{stem}/{}/{operation}", vector.name),
                about: vector.about.clone(),
                is_recommended: vector.recommended,
                pins_layout: operation == "decode" && has_records && !file.generated,
                is_generated: file.generated,
                case,
            });
        }
    }
    Ok(entries)
}

impl Vector {
    fn cases(
        &self,
        codec: &dyn Codec,
        upgrade_to: Option<&Target>,
    ) -> Result<Vec<(&'static str, Case)>, Error> {
        let context = parse_context(&self.version, &self.tags)?;
        let bytes = parse_fields(&self.bytes)?;
        let records = match (&self.records, &self.error) {
            (Some(records), None) => records,
            (None, Some(place)) => {
                return Ok(vec![(
                    "decode",
                    Case::decode(codec, &context, bytes, Err(place.clone())),
                )]);
            }
            _ => return Err(Error::new("it needs either `records` or `error`")),
        };
        let records = (records.iter())
            .map(|record| json::parse_record(codec.schema(), record.get()))
            .collect::<Result<Vec<_>, _>>()?;

        let reencoded = parse_fields(self.reencoded.as_ref().unwrap_or(&self.bytes))?;
        let mut cases = vec![
            (
                "decode",
                Case::decode(codec, &context, bytes, Ok(records.clone())),
            ),
            (
                "encode",
                Case::encode(codec, &context, records.clone(), reencoded),
            ),
        ];
        if let Some(upgraded) = &self.upgraded {
            let target =
                upgrade_to.ok_or_else(|| Error::new("`upgraded` needs the file's `upgrade_to`"))?;
            let context = parse_context(&target.version, &target.tags)?;
            cases.push((
                "upgrade",
                Case::encode(codec, &context, records, parse_fields(upgraded)?),
            ));
        }
        Ok(cases)
    }

    fn generated(codec: &dyn Codec, name: &str, about: &str, case: &Case) -> Result<Self, Error> {
        let context = &case.request.context;
        let reencoded = (case.records.as_ref().ok())
            .map(|records| codec.encode(records, context, Loss::Refuse))
            .transpose()?
            .map(|bytes| LabelledBytes::cut(&bytes, codec.layout(context).as_ref()));
        let records = case.records.as_ref().ok().map(|records| {
            records
                .iter()
                .map(|record| RawValue::from_string(record.to_string()))
                .collect()
        });
        Ok(Self {
            name: name.to_owned(),
            about: about.to_owned(),
            source: "Generated: the answer of savegate's own codec.".to_owned(),
            at: context.version().to_string(),
            version: context.version().packed().to_string(),
            tags: context.tags().map(str::to_owned).collect(),
            recommended: case.holds_signalling_nan(),
            bytes: print_fields(&case.bytes),
            records: records
                .transpose()
                .map_err(|error: serde_json::Error| Error::new(error))?,
            reencoded: reencoded
                .filter(|bytes| *bytes != case.bytes)
                .as_ref()
                .map(print_fields),
            upgraded: None,
            error: case.records.clone().err(),
        })
    }
}

/// A file of one generated vector.
pub(crate) fn write_generated(
    codec: &dyn Codec,
    name: &str,
    about: &str,
    case: &Case,
) -> Result<String, Error> {
    let file = File {
        format: FORMAT,
        type_name: codec.type_name().full().to_owned(),
        about: "Saved by `savegate conform --random`.".to_owned(),
        generated: true,
        upgrade_to: None,
        vectors: vec![Vector::generated(codec, name, about, case)?],
    };
    Ok(serde_json::to_string_pretty(&file).map_err(Error::new)? + "\n")
}

fn parse_context(version: &str, tags: &[String]) -> Result<Context, Error> {
    let packed = (version.parse()).map_err(|_| {
        Error::new(format!(
            "`version` must be a packed value in decimal, not {version:?}"
        ))
    })?;
    Ok(Context::new(
        Version::from_packed(packed),
        tags.iter().cloned(),
    ))
}

fn parse_fields(fields: &Fields) -> Result<LabelledBytes, Error> {
    let parse = |(label, text): &(String, String)| {
        let bytes = hex::decode(text.replace(' ', ""))
            .map_err(|error| Error::new(format!("the bytes of {label} are not hex: {error}")))?;
        Ok((label.clone(), bytes))
    };
    fields
        .iter()
        .map(parse)
        .collect::<Result<_, _>>()
        .map(LabelledBytes)
}

fn print_fields(bytes: &LabelledBytes) -> Fields {
    bytes
        .0
        .iter()
        .map(|(label, bytes)| (label.clone(), hex::encode(bytes)))
        .collect()
}
