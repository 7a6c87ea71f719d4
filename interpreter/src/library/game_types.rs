//! C# for the game's types that mods embed, written from the catalogue's lines.
//!
//! `Game.cs` has the rest: other members of these types, a function for each rule that their lines
//! name, and the few types whose lines do not say enough.

use savegate_core::catalogue::outline::{self, Outline, Step};

/// The components that mods embed, as they do nested types.
const EMBEDDED: [(&str, &str); 5] = [
    ("Common", "Owner"),
    ("Economy", "Resources"),
    ("Net", "Edge"),
    ("Net", "Lane"),
    ("Objects", "Transform"),
];

pub(super) fn expand() -> String {
    let is_wanted = |outline: &Outline| {
        matches!(outline.keyword(), "nested" | "struct") || EMBEDDED.contains(&outline.name())
    };
    outline::all()
        .filter(is_wanted)
        .filter_map(source)
        .collect()
}

/// C#'s name for one of the catalogue's primitives.
pub(super) fn keyword_of(primitive: &str) -> &str {
    match primitive {
        "i8" => "sbyte",
        "u8" => "byte",
        "i16" => "short",
        "u16" => "ushort",
        "i32" => "int",
        "u32" => "uint",
        "i64" => "long",
        "u64" => "ulong",
        "f32" => "float",
        "f64" => "double",
        same => same,
    }
}

fn namespace_of(outline: Outline) -> String {
    match outline.name() {
        ("", "AchievementId") => "Colossal.PSI.Common".to_owned(),
        ("", "Random") => "Unity.Mathematics".to_owned(),
        ("", "ReservationData") => "Game.Net".to_owned(),
        ("", _) => "Colossal.Mathematics".to_owned(),
        (namespace, _) => format!("Game.{namespace}"),
    }
}

/// The type of a field, and the type that it is stored as.
fn types(owner: Outline, type_name: &str) -> [String; 2] {
    let Some(named) = owner.resolve(type_name) else {
        return [keyword_of(type_name); 2].map(str::to_owned);
    };
    let own = format!(
        "{}.{}",
        namespace_of(named),
        named.name().1.replace('+', ".")
    );
    let width = named
        .width()
        .filter(|_| matches!(named.keyword(), "enum" | "flags"));
    [
        own.clone(),
        width.map_or(own, |it| keyword_of(it).to_owned()),
    ]
}

fn source(outline: Outline) -> Option<String> {
    let steps = outline.steps().filter(|steps| !steps.is_empty())?;
    let (mut fields, mut reads, mut writes) = (Vec::new(), Vec::new(), Vec::new());
    for step in &steps {
        let path = step.paths[0];
        let declared = steps.iter().find(|it| it.paths[0] == path)?;
        let types = types(outline, declared.type_name?);
        if step.type_name.is_some() {
            let place = if path.starts_with('$') {
                &mut reads
            } else {
                &mut fields
            };
            place.push(format!("{} {path};", types[0]));
        }
        let (read, write) = statements(step, &types);
        // A writer has only the newest layout.
        let (test, is_newest) = match step.condition.map(|it| it.split_once(' ')) {
            None => (String::new(), true),
            Some(Some(("since", gate))) => (
                format!("if (reader.context.version >= Version.{gate})"),
                true,
            ),
            Some(Some(("before", gate))) => (
                format!("if (reader.context.version < Version.{gate})"),
                false,
            ),
            Some(_) => return None,
        };
        reads.push(format!("{test} {{ {read} }}"));
        writes.extend(write.filter(|_| is_newest));
    }
    let [fields, reads, writes] = [fields, reads, writes].map(|it| it.join("\n").replace('$', ""));
    let body = if outline.keyword() == "struct" {
        format!("{{ {fields} }}")
    } else {
        format!(
            ": ISerializable {{
                {fields}
                void Serialize<W>(W writer) where W : IWriter {{ {writes} }}
                void Deserialize<R>(R reader) where R : IReader {{ {reads} }}
            }}"
        )
    };
    let (namespace, (_, name)) = (namespace_of(outline), outline.name());
    Some(format!(
        "namespace {namespace} {{ partial struct {name} {body} }}\n"
    ))
}

/// What the reader does for a step, and what the writer does.
fn statements(step: &Step, [own, stored]: &[String; 2]) -> (String, Option<String>) {
    let (path, wire) = (step.paths[0], step.wire.map_or(&**stored, keyword_of));
    let (loaded, saved) = match (step.rule, step.wire) {
        (Some(rule), None) => {
            return (
                format!("Rules.{rule}(ref {});", step.paths.join(", ref ")),
                None,
            );
        }
        (Some(rule), _) => (
            format!("Rules.{rule}(stored)"),
            format!("Rules.{rule}({path})"),
        ),
        _ if wire == own => {
            return (
                format!("reader.Read(out {path});"),
                Some(format!("writer.Write({path});")),
            );
        }
        _ => (format!("({own})stored"), format!("({wire}){path}")),
    };
    (
        format!("reader.Read(out {wire} stored); {path} = {loaded};"),
        Some(format!("writer.Write({saved});")),
    )
}
