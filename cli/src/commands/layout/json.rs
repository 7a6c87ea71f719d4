//! Layouts as JSON.

use savegate_core::{Codec, Context, Layout, Registry, Threshold, TypeName};
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

#[derive(Serialize)]
struct Type<'a, T> {
    name: &'a str,
    assembly: Option<&'a str>,
    former_names: Vec<&'a str>,
    #[serde(flatten)]
    details: T,
}

impl<'a, T> Type<'a, T> {
    fn new(codec: &'a dyn Codec, details: T) -> Self {
        let name = codec.type_name();
        let former_names = name.former().iter().map(TypeName::full).collect();
        Self {
            name: name.full(),
            assembly: name.assembly(),
            former_names,
            details,
        }
    }
}

/// A layout, after the keys that say when it applies.
#[derive(Serialize)]
struct Described {
    #[serde(flatten)]
    when: Value,
    size: Option<usize>,
    fields: Vec<Field>,
    absent: Vec<Absent>,
}

#[derive(Serialize)]
struct Field {
    name: String,
    wire: String,
    offset: usize,
    size: usize,
    retired: bool,
}

#[derive(Serialize)]
struct Absent {
    name: String,
    default: Option<Box<RawValue>>,
}

impl Described {
    fn new(when: Value, layout: Option<&Layout>) -> Self {
        let fields = layout
            .into_iter()
            .flat_map(Layout::slots)
            .map(|slot| Field {
                name: slot.name().to_owned(),
                wire: slot.shape().to_string(),
                offset: slot.range().start,
                size: slot.range().len(),
                retired: slot.is_retired(),
            });
        let absent = layout
            .into_iter()
            .flat_map(Layout::absent)
            .map(|(name, value)| Absent {
                name: name.to_owned(),
                default: RawValue::from_string(value.to_string()).ok(),
            });
        Self {
            when,
            size: layout.map(Layout::size),
            fields: fields.collect(),
            absent: absent.collect(),
        }
    }
}

pub(super) fn types(registry: &Registry, context: &Context) -> impl Serialize {
    let details = |codec: &dyn Codec| json!({ "layouts": codec.history().len(), "size": codec.layout(context).map(|layout| layout.size()) });
    registry
        .iter()
        .map(|codec| Type::new(codec, details(codec)))
        .collect::<Vec<_>>()
}

pub(super) fn history(codec: &dyn Codec) -> impl Serialize {
    #[derive(Serialize)]
    struct History {
        layouts: Vec<Described>,
    }
    let threshold = |at: Threshold| json!({ "gate": at.gate().name(), "version": at.version().packed().to_string() });
    let layouts = codec.history().into_iter().map(|period| {
        let when = json!({
            "when": period.to_string(),
            "since": period.since().map(threshold),
            "before": period.before().map(threshold),
        });
        Described::new(when, Some(period.layout()))
    });
    Type::new(
        codec,
        History {
            layouts: layouts.collect(),
        },
    )
}

pub(super) fn offsets(codec: &dyn Codec, context: &Context) -> impl Serialize {
    let tags: Vec<&str> = context.tags().collect();
    let when = json!({ "version": context.version().packed().to_string(), "tags": tags });
    Type::new(codec, Described::new(when, codec.layout(context).as_ref()))
}
