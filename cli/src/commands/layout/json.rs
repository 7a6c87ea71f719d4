//! Layouts as JSON.

use savegate_core::catalogue::{Entry, outline};
use savegate_core::{
    Codec, Context, Era, FromSource, Layout, Slot, SourceLine, Threshold, TypeName,
};
use serde::Serialize;
use serde_json::{Value, json};

use super::{facts, place};

#[derive(Serialize)]
struct Type<'a, T> {
    name: &'a str,
    assembly: Option<&'a str>,
    former_names: Vec<&'a str>,
    file: Option<String>,
    line: Option<usize>,
    kind: Option<String>,
    enableable: Option<bool>,
    first_build: Option<String>,
    last_build: Option<String>,
    gone_by: Option<String>,
    #[serde(flatten)]
    details: T,
}

impl<'a, T> Type<'a, T> {
    fn new(codec: &'a dyn Codec, details: T) -> Self {
        let name = codec.type_name();
        let former_names = name.former().iter().map(TypeName::full).collect();
        let (source, entry) = (codec.source().map(FromSource::line), facts::entry(codec));
        Self {
            name: name.full(),
            assembly: name.assembly(),
            former_names,
            file: source.as_ref().map(|it| it.file().to_owned()),
            line: source.as_ref().map(SourceLine::line),
            kind: entry.map(|it| it.kind().to_string()),
            enableable: entry.map(Entry::is_enableable),
            first_build: entry.and_then(|it| it.first_build()?.label()),
            last_build: entry.and_then(|it| it.last_build()?.label()),
            gone_by: entry.and_then(|entry| entry.gone_by()?.label()),
            details,
        }
    }
}

/// A layout, after the keys that say when it applies. An offset or a size that varies is null.
#[derive(Serialize)]
struct Described {
    #[serde(flatten)]
    when: Value,
    own_version: Option<OwnVersion>,
    size: Option<usize>,
    fields: Vec<Field>,
    absent: Vec<Absent>,
    derived: Vec<String>,
}

#[derive(Serialize)]
struct OwnVersion {
    field: String,
    least: Option<i128>,
    most: Option<i128>,
}

#[derive(Serialize)]
struct Field {
    name: String,
    wire: String,
    offset: Option<usize>,
    size: Option<usize>,
    retired: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    stored_if: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conversion: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    filter: Option<usize>,
    /// Those of each item of a list of structs, or of a struct that holds a string or a list.
    #[serde(skip_serializing_if = "Option::is_none")]
    fields: Option<Vec<Field>>,
}

fn fields(layout: &Layout) -> Vec<Field> {
    let field = |slot: &Slot| Field {
        name: slot.name().to_owned(),
        wire: slot.shape().to_string(),
        offset: place::offset(slot, layout),
        size: place::length(slot),
        retired: slot.is_retired(),
        conversion: slot.conversion().map(str::to_owned),
        stored_if: slot.condition().map(str::to_owned),
        count: slot.count().map(str::to_owned),
        filter: slot.filter_stride(),
        fields: slot.inner().map(fields),
    };
    layout.slots().iter().map(field).collect()
}

#[derive(Serialize)]
struct Absent {
    name: String,
    default: savegate_core::Value,
}

impl Described {
    fn new(when: Value, era: Option<&Era>) -> Self {
        let layout = era.map(Era::layout);
        let absent = layout
            .into_iter()
            .flat_map(Layout::absent)
            .map(|(name, value)| Absent {
                name: name.to_owned(),
                default: value.clone(),
            });
        let own_version = era.and_then(Era::own_version);
        Self {
            when,
            own_version: own_version.map(|(field, range)| OwnVersion {
                field: field.to_owned(),
                least: Some(*range.start()).filter(|least| *least > i128::MIN),
                most: Some(*range.end()).filter(|most| *most < i128::MAX),
            }),
            size: layout.and_then(place::size),
            fields: layout.map(fields).unwrap_or_default(),
            absent: absent.collect(),
            derived: layout
                .into_iter()
                .flat_map(Layout::derived)
                .map(str::to_owned)
                .collect(),
        }
    }

    fn of_era(codec: &dyn Codec, era: &Era) -> Self {
        let threshold = |at: Threshold| {
            let version = at.version().packed().to_string();
            json!({ "gate": at.gate().name(), "version": version })
        };
        let when = json!({
            "when": era.to_string(),
            "since": era.since().map(threshold),
            "before": era.before().map(threshold),
            "tags": era.tags().iter().map(|(tag, is_set)| (tag.name(), *is_set)).collect::<Value>(),
            "confirmed": facts::is_confirmed(codec, era),
        });
        Self::new(when, Some(era))
    }
}

/// An array with one type on each line, since indenting it would make it several times as large.
pub(super) fn types(all: &[&dyn Codec], context: &Context) -> String {
    let line = |&codec: &&dyn Codec| {
        let obstacle = codec.source().and_then(FromSource::obstacle);
        let details = json!({
            "layouts": facts::timeline(codec).len(),
            "size": place::size_at(codec, context),
            "not_followed": obstacle.map(|obstacle| obstacle.to_string()),
            "definition": facts::entry(codec).map(outline::definition),
        });
        json!(Type::new(codec, details)).to_string()
    };
    format!(
        "[\n{}\n]\n",
        all.iter().map(line).collect::<Vec<_>>().join(",\n")
    )
}

pub(super) fn history(codec: &dyn Codec) -> impl Serialize {
    #[derive(Serialize)]
    struct History {
        note: Option<String>,
        layouts: Vec<Described>,
        enums: Vec<Value>,
    }
    let layouts = facts::timeline(codec).into_iter();
    let enums = facts::enums(codec.schema()).into_iter().map(|shape| {
        let members = shape.members().map(|(name, value)| json!({ "name": name, "value": value }));
        json!({ "name": shape.name(), "flags": shape.is_flags(), "members": members.collect::<Value>() })
    });
    let history = History {
        note: facts::entry(codec)
            .map(Entry::note)
            .filter(|it| !it.is_empty()),
        layouts: layouts.map(|it| Described::of_era(codec, &it)).collect(),
        enums: enums.collect(),
    };
    Type::new(codec, history)
}

/// The newest layout in this context, and those of the type's own earlier versions.
pub(super) fn offsets(codec: &dyn Codec, context: &Context) -> impl Serialize {
    #[derive(Serialize)]
    struct Offsets {
        #[serde(flatten)]
        newest: Described,
        earlier: Vec<Described>,
    }
    let tags: Vec<&str> = context.tags().collect();
    let when = json!({ "version": context.version().packed().to_string(), "tags": tags });
    let mut eras = place::eras_at(codec, context);
    let newest = Described::new(when, eras.pop().as_ref());
    let earlier = eras.iter().map(|it| Described::of_era(codec, it)).collect();
    Type::new(codec, Offsets { newest, earlier })
}
