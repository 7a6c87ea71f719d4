//! Layouts as JSON.

use savegate_core::{Codec, Context, Layout, Period, Registry, SourceLine, Threshold, TypeName};
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::place;

#[derive(Serialize)]
struct Type<'a, T> {
    name: &'a str,
    assembly: Option<&'a str>,
    former_names: Vec<&'a str>,
    file: Option<String>,
    line: Option<usize>,
    #[serde(flatten)]
    details: T,
}

impl<'a, T> Type<'a, T> {
    fn new(codec: &'a dyn Codec, details: T) -> Self {
        let name = codec.type_name();
        let former_names = name.former().iter().map(TypeName::full).collect();
        let source = codec.source_line();
        Self {
            name: name.full(),
            assembly: name.assembly(),
            former_names,
            file: source.as_ref().map(|it| it.file().to_owned()),
            line: source.as_ref().map(SourceLine::line),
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
}

#[derive(Serialize)]
struct Absent {
    name: String,
    default: Option<Box<RawValue>>,
}

impl Described {
    fn new(when: Value, period: Option<&Period>) -> Self {
        let layout = period.map(Period::layout);
        let fields = layout.into_iter().flat_map(|layout| {
            layout.slots().iter().map(|slot| Field {
                name: slot.name().to_owned(),
                wire: slot.shape().to_string(),
                offset: place::offset(slot, layout),
                size: place::length(slot),
                retired: slot.is_retired(),
            })
        });
        let absent = layout
            .into_iter()
            .flat_map(Layout::absent)
            .map(|(name, value)| Absent {
                name: name.to_owned(),
                default: RawValue::from_string(value.to_string()).ok(),
            });
        let own_version = period.and_then(Period::own_version);
        Self {
            when,
            own_version: own_version.map(|(field, range)| OwnVersion {
                field: field.to_owned(),
                least: Some(*range.start()).filter(|least| *least > i128::MIN),
                most: Some(*range.end()).filter(|most| *most < i128::MAX),
            }),
            size: layout.and_then(place::size),
            fields: fields.collect(),
            absent: absent.collect(),
        }
    }

    fn of_period(period: &Period) -> Self {
        let threshold = |at: Threshold| {
            let version = at.version().packed().to_string();
            json!({ "gate": at.gate().name(), "version": version })
        };
        let when = json!({
            "when": period.to_string(),
            "since": period.since().map(threshold),
            "before": period.before().map(threshold),
        });
        Self::new(when, Some(period))
    }
}

pub(super) fn types(registry: &Registry, context: &Context) -> impl Serialize {
    let details = |codec: &dyn Codec| {
        json!({
            "layouts": codec.history().len(),
            "size": place::size_at(codec, context),
            "not_followed": codec.obstacle().map(|obstacle| obstacle.to_string()),
        })
    };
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
    let layouts = codec.history().iter().map(Described::of_period).collect();
    Type::new(codec, History { layouts })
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
    let mut periods = place::periods_at(codec, context);
    let newest = Described::new(when, periods.pop().as_ref());
    let earlier = periods.iter().map(Described::of_period).collect();
    Type::new(codec, Offsets { newest, earlier })
}
