//! The vector file: one type's vectors as JSON. `docs/vectors.md` describes it for its users.

use std::collections::HashSet;

use savegate_core::{Codec, Context, Record, Registry, Version, json};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::case::{Case, Expected, NamedCase, Place, is_signalling_nan};
use crate::encoding;
use crate::error::Error;
use crate::implementation::{Operation, find_codec};
use crate::labels::LabelledBytes;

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

/// The cases of one file.
#[derive(Debug, Clone, Default)]
pub(super) struct VectorFile {
    pub(super) cases: Vec<NamedCase>,
    /// Whether its right answers are a codec's own, which prove nothing of that codec.
    pub(super) is_generated: bool,
}

/// If `is_optional`, a file for a type that the registry lacks has no cases.
pub(super) fn read(
    registry: &Registry,
    stem: &str,
    text: &str,
    is_optional: bool,
) -> Result<VectorFile, Error> {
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
    if is_optional && find_codec(registry, &file.type_name).is_none() {
        return Ok(VectorFile::default());
    }
    let codec = registry.find(&file.type_name)?;
    let upgrade_to = (file.upgrade_to.as_ref())
        .map(|target| parse_context(&target.version, &target.tags))
        .transpose()?;

    let (mut named_cases, mut names) = (Vec::new(), HashSet::new());
    for vector in &file.vectors {
        let cases = if names.insert(&vector.name) {
            vector.cases(codec, upgrade_to.as_ref())
        } else {
            Err(Error::new("another vector has this name"))
        };
        for (operation, case) in
            cases.map_err(|error| error.within(format!("vector {}", vector.name)))?
        {
            named_cases.push(NamedCase {
                name: format!("{stem}/{}/{operation}", vector.name),
                about: vector.about.clone(),
                is_recommended: vector.recommended,
                case,
            });
        }
    }
    Ok(VectorFile {
        cases: named_cases,
        is_generated: file.generated,
    })
}

impl Vector {
    fn cases(
        &self,
        codec: &dyn Codec,
        upgrade_to: Option<&Context>,
    ) -> Result<Vec<(&'static str, Case)>, Error> {
        let context = parse_context(&self.version, &self.tags)?;
        let bytes = parse_fields(&self.bytes)?.joined();
        let decode = |expected| Case::new(codec, &context, Operation::Decode(bytes), expected);
        let records = match (&self.records, &self.error) {
            (Some(records), None) => records,
            (None, Some(place)) => {
                return Ok(vec![("decode", decode(Expected::Refusal(place.clone())))]);
            }
            _ => return Err(Error::new("it needs either `records` or `error`")),
        };
        let parse = |records: &Vec<Box<RawValue>>| {
            (records.iter())
                .map(|record| json::parse_record(codec.schema_at(&context), record.get()))
                .collect::<Result<Vec<_>, _>>()
        };
        let (records, as_stored) = (parse(records)?, self.as_stored.as_ref().map(parse));

        let encode = |context: &Context, bytes: &Fields| {
            let (operation, bytes) = (Operation::Encode(records.clone()), parse_fields(bytes)?);
            Ok::<_, Error>(Case::new(codec, context, operation, Expected::Bytes(bytes)))
        };

        let mut cases = Vec::new();
        if !self.encode_only {
            let expected = Expected::records(records.clone(), as_stored.transpose()?);
            cases.push(("decode", decode(expected)));
        }
        if !self.decode_only {
            let bytes = self.reencoded.as_ref().unwrap_or(&self.bytes);
            cases.push(("encode", encode(&context, bytes)?));
        }
        if let Some(upgraded) = &self.upgraded {
            let context =
                upgrade_to.ok_or_else(|| Error::new("`upgraded` needs the file's `upgrade_to`"))?;
            cases.push(("upgrade", encode(context, upgraded)?));
        }
        Ok(cases)
    }

    fn generated(codec: &dyn Codec, name: &str, about: &str, case: &Case) -> Result<Self, Error> {
        let (context, records) = (&case.request.context, case.records());
        let bytes = match (&case.request.operation, &case.expected) {
            (Operation::Decode(bytes), _) => bytes.clone(),
            (_, Expected::Bytes(bytes)) => bytes.joined(),
            _ => return Err(Error::new("only a decode or an encode can be a vector")),
        };
        let reencoded = records.map(|records| encoding::required(codec, records, context));
        let decode_only = matches!(reencoded, Some(None));
        // What is encoded need not decode to the same, since the game may repair it.
        let encode_only =
            records.is_some() && codec.decode(&bytes, context).ok().as_deref() != records;
        let layout = codec.layout(&codec.as_stored_if_able(context));
        let labelled = |bytes: &[u8]| print_fields(&LabelledBytes::cut(bytes, layout.as_ref()));
        let print = |records: &[Record]| {
            let texts = records.iter().map(to_raw_value);
            texts.collect::<Result<Vec<_>, _>>().map_err(Error::new)
        };
        Ok(Self {
            name: name.to_owned(),
            about: about.to_owned(),
            source: "Generated: the answer of savegate's own codec.".to_owned(),
            at: context.version().to_string(),
            version: context.version().packed().to_string(),
            tags: context.tags().map(str::to_owned).collect(),
            recommended: case.holds(is_signalling_nan),
            bytes: labelled(&bytes),
            records: records.map(print).transpose()?,
            as_stored: case.as_stored().map(print).transpose()?,
            decode_only,
            encode_only,
            reencoded: (reencoded.flatten())
                .filter(|reencoded| *reencoded != bytes)
                .map(|reencoded| labelled(&reencoded)),
            upgraded: None,
            upgraded_lossily: None,
            error: match &case.expected {
                Expected::Refusal(place) => Some(place.clone()),
                _ => None,
            },
        })
    }
}

/// A file of generated vectors, each from a name, what it is about, and a case.
pub(crate) fn write_generated<'a>(
    codec: &dyn Codec,
    cases: impl IntoIterator<Item = (&'a str, &'a str, &'a Case)>,
) -> Result<String, Error> {
    let vectors = (cases.into_iter())
        .map(|(name, about, case)| Vector::generated(codec, name, about, case))
        .collect::<Result<Vec<_>, _>>()?;
    let needs_newest = (vectors.iter())
        .any(|vector| vector.as_stored.is_some() || vector.decode_only || vector.encode_only);
    let file = File {
        format: if needs_newest { FORMAT } else { 1 },
        type_name: codec.type_name().full().to_owned(),
        about: "Written by savegate.".to_owned(),
        generated: true,
        upgrade_to: None,
        vectors,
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
