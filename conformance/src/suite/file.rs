//! The vector file: one type's vectors as JSON. `docs/vectors.md` describes it for its users.

use std::collections::HashSet;

use savegate_core::{Codec, Context, Record, Registry, TypeName, Version, json};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Entry;
use crate::Error;
use crate::case::{Case, LabelledBytes, Place};
use crate::encoding;

/// The newest format. It adds `as_stored`, `decode_only`, `encode_only` and `upgraded_lossily` to the first.
const FORMAT: u32 = 2;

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
    as_stored: Option<Vec<Box<RawValue>>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    decode_only: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    encode_only: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reencoded: Option<Fields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    upgraded: Option<Fields>,
    /// For those who use the vectors without the runner, which asks for no encode that loses.
    #[serde(skip_serializing_if = "Option::is_none")]
    upgraded_lossily: Option<Fields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Place>,
}

/// The file's entries. If `is_optional`, there are none for a type that the registry lacks.
pub(super) fn read(
    registry: &Registry,
    stem: &str,
    text: &str,
    is_optional: bool,
) -> Result<Vec<Entry>, Error> {
    let file = serde_json::from_str::<File>(text);
    // A later format may not parse at all, and that is then the better thing to say.
    let format = (file.as_ref().map(|file| file.format))
        .or_else(|_| serde_json::from_str(text).map(|Header { format }| format));
    if let Some(format) = format.ok().filter(|format| !(1..=FORMAT).contains(format)) {
        return Err(Error::new(format!(
            "its format is {format}, and this release reads 1 to {FORMAT}"
        )));
    }
    let file = file.map_err(|error| Error::new(format!("not a vector file: {error}")))?;
    if is_optional && (registry.find_stored(&TypeName::new(&file.type_name))).is_none() {
        return Ok(Vec::new());
    }
    let codec = registry.find(&file.type_name)?;
    let upgrade_to = (file.upgrade_to.as_ref())
        .map(|target| parse_context(&target.version, &target.tags))
        .transpose()?;

    let (mut entries, mut names) = (Vec::new(), HashSet::new());
    for vector in &file.vectors {
        let cases = if names.insert(&vector.name) {
            vector.cases(codec, upgrade_to.as_ref())
        } else {
            Err(Error::new("another vector has this name"))
        };
        for (operation, case) in
            cases.map_err(|error| error.within(format!("vector {}", vector.name)))?
        {
            // Where nothing is stored, all that can be pinned is that any bytes are refused.
            let is_telling = match &case.records {
                Ok(records) => !records.is_empty(),
                Err(_) => (codec.layout(&case.request.context)).is_some_and(|it| it.size() == 0),
            };
            entries.push(Entry {
                name: format!("{stem}/{}/{operation}", vector.name),
                about: vector.about.clone(),
                is_recommended: vector.recommended,
                pins_layout: operation == "decode" && is_telling && !file.generated,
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
        upgrade_to: Option<&Context>,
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
        let parse = |records: &Vec<Box<RawValue>>| {
            (records.iter())
                .map(|record| json::parse_record(codec.schema_at(&context), record.get()))
                .collect::<Result<Vec<_>, _>>()
        };
        let (records, as_stored) = (parse(records)?, self.as_stored.as_ref().map(parse));

        let mut cases = Vec::new();
        if !self.encode_only {
            let decode = Case::decode(codec, &context, bytes, Ok(records.clone()));
            cases.push(("decode", decode.or_as_stored(as_stored.transpose()?)));
        }
        if !self.decode_only {
            let bytes = parse_fields(self.reencoded.as_ref().unwrap_or(&self.bytes))?;
            let encode = Case::encode(codec, &context, records.clone(), bytes);
            cases.push(("encode", encode));
        }
        if let Some(upgraded) = &self.upgraded {
            let context =
                upgrade_to.ok_or_else(|| Error::new("`upgraded` needs the file's `upgrade_to`"))?;
            let upgrade = Case::encode(codec, context, records, parse_fields(upgraded)?);
            cases.push(("upgrade", upgrade));
        }
        Ok(cases)
    }

    fn generated(codec: &dyn Codec, name: &str, about: &str, case: &Case) -> Result<Self, Error> {
        let context = &case.request.context;
        let records = case.records.as_ref().ok();
        let reencoded = records.map(|records| encoding::required(codec, records, context));
        let decode_only = matches!(reencoded, Some(None));
        // What is encoded need not decode to the same, since the game may repair it.
        let encode_only = records.is_some_and(|records| {
            codec.decode(&case.bytes.joined(), context).ok().as_ref() != Some(records)
        });
        let layout = codec.layout(&context.clone().as_stored());
        let reencoded = (reencoded.flatten()).map(|it| LabelledBytes::cut(&it, layout.as_ref()));
        let print = |records: &Vec<Record>| {
            let texts = records
                .iter()
                .map(|it| RawValue::from_string(it.to_string()));
            texts.collect::<Result<Vec<_>, _>>().map_err(Error::new)
        };
        Ok(Self {
            name: name.to_owned(),
            about: about.to_owned(),
            source: "Generated: the answer of savegate's own codec.".to_owned(),
            at: context.version().to_string(),
            version: context.version().packed().to_string(),
            tags: context.tags().map(str::to_owned).collect(),
            recommended: case.holds_signalling_nan(),
            bytes: print_fields(&case.bytes),
            records: records.map(print).transpose()?,
            as_stored: case.as_stored.as_ref().map(print).transpose()?,
            decode_only,
            encode_only,
            reencoded: reencoded
                .filter(|bytes| bytes.joined() != case.bytes.joined())
                .as_ref()
                .map(print_fields),
            upgraded: None,
            upgraded_lossily: None,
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
    let vector = Vector::generated(codec, name, about, case)?;
    let needs_newest = vector.as_stored.is_some() || vector.decode_only || vector.encode_only;
    let file = File {
        format: if needs_newest { FORMAT } else { 1 },
        type_name: codec.type_name().full().to_owned(),
        about: "Saved by `savegate conform --random`.".to_owned(),
        generated: true,
        upgrade_to: None,
        vectors: vec![vector],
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
