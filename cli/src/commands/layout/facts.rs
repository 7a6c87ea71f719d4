//! What is shown of a type, whatever the format.

use savegate_core::catalogue::{self, Entry, Kind};
use savegate_core::{Codec, Context, EnumShape, Era, Schema, Shape, Version};

/// What the catalogue says of the type, unless its codec comes from source.
pub(super) fn entry(codec: &dyn Codec) -> Option<&'static Entry> {
    catalogue::entry(codec.type_name().full()).filter(|_| codec.source().is_none())
}

/// Its kind and its builds, such as `enableable component, since 1.3.3f1`.
pub(super) fn summary(entry: &Entry) -> String {
    let enableable = if entry.is_enableable() {
        "enableable "
    } else {
        ""
    };
    let builds = [
        ("since", entry.first_build()),
        ("until", entry.last_build()),
        ("gone by", entry.gone_by()),
    ];
    let builds = builds.map(|(word, build)| Some(format!(", {word} {}", build?.label()?)));
    let builds: String = builds.into_iter().flatten().collect();
    format!("{enableable}{}{builds}", entry.kind())
}

/// The layouts to show, oldest first. For one of the game's types these are the ones that its
/// builds have written, and eras that differ only in how values load count as one.
pub(super) fn timeline(codec: &dyn Codec) -> Vec<Era> {
    let mut eras = codec.history();
    match entry(codec) {
        None => return eras,
        Some(entry) if entry.kind() == Kind::Tag || !entry.has_known_layout() => return Vec::new(),
        Some(_) => eras.retain(Era::is_written),
    }
    eras.sort_by_key(|era| era.tags().iter().filter(|(_, is_set)| *is_set).count());
    eras.dedup_by(|later, earlier| {
        let is_same =
            later.tags() == earlier.tags() && later.layout().slots() == earlier.layout().slots();
        if is_same {
            let (tags, layout) = (later.tags().to_vec(), later.layout().clone());
            *earlier = Era::new(earlier.since(), later.before(), tags, layout);
        }
        is_same
    });
    eras
}

/// Whether the layout is known from the game's logic, and not inferred for a later build.
pub(super) fn is_confirmed(codec: &dyn Codec, era: &Era) -> bool {
    let current = Context::current();
    entry(codec).is_none_or(|entry| {
        entry.first_build() <= Some(Version::CURRENT)
            && era.context().tags().all(|tag| current.has_tag(tag))
    })
}

/// When a layout applies, in words. The tags that it lacks go unsaid if its versions precede them.
pub(super) fn when(codec: &dyn Codec, era: &Era) -> String {
    let mut tags = era.tags().to_vec();
    let last = era.before().map(|end| Context::at(end.version()));
    let shown = if entry(codec).is_some() && last.is_some_and(|it| it.tags().len() == 0) {
        tags.retain(|(_, is_set)| *is_set);
        &Era::new(era.since(), era.before(), tags, era.layout().clone())
    } else {
        era
    };
    let doubt = if is_confirmed(codec, era) {
        ""
    } else {
        " (less certain)"
    };
    format!("{shown}{doubt}")
}

/// The enums of the fields, nested ones included, that have members. Each is listed once.
pub(super) fn enums(schema: &Schema) -> Vec<&EnumShape> {
    let mut found: Vec<&EnumShape> = Vec::new();
    for member in schema.members() {
        let shape = match member.shape() {
            Shape::List(item) => item,
            shape => shape,
        };
        let inside = match shape {
            Shape::Enum(shape) if shape.members().len() > 0 => vec![&**shape],
            Shape::Record(schema) => enums(schema),
            _ => Vec::new(),
        };
        for shape in inside {
            if !found.contains(&shape) {
                found.push(shape);
            }
        }
    }
    found
}

pub(super) fn members(shape: &EnumShape) -> String {
    let members = shape.members().map(|(name, it)| format!("{name} {it}"));
    members.collect::<Vec<_>>().join(", ")
}
