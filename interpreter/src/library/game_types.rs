//! C# for the game's components and nested types, written from the catalogue's lines.
//!
//! `Game.cs` has the rest: other members of these types, the rules that their lines name, and the
//! few types that it writes by hand. A line that C# cannot say here becomes an unknown value, so
//! a mod's type that runs into it is not checked.

use savegate_core::catalogue::outline::{self, Condition, Field, Line, Outline, Statement};

/// The types whose fields in the catalogue are not those that the interpreter needs.
const BY_HAND: [(&str, &str); 5] = [
    ("Net", "Curve"),
    ("Net", "Node"),
    ("Pathfind", "PathNode"),
    ("Prefabs", "PrefabID"),
    ("Prefabs", "PrefabRef"),
];

/// The types that are parts of others.
pub(super) fn nested() -> String {
    let parts = outline::all().filter(|outline| matches!(outline.keyword(), "nested" | "struct"));
    parts.filter_map(source).collect()
}

/// The types that entities have, as far as they are wanted or are parts of those that are.
pub(super) fn components(is_wanted: impl Fn(&str) -> bool) -> String {
    let is_component =
        |outline: &Outline| matches!(outline.keyword(), "component" | "buffer" | "shared" | "tag");
    let all = outline::all().filter(is_component);
    let mut wanted: Vec<_> = all.filter(|outline| is_wanted(outline.name().1)).collect();
    let mut next = 0;
    while let Some(&outline) = wanted.get(next) {
        let held = outline
            .lines()
            .into_iter()
            .filter_map(|line| match line.statement {
                Statement::Field(field) => outline.resolve(field.type_name?).filter(is_component),
                _ => None,
            });
        for part in held {
            if wanted.iter().all(|known| known.name() != part.name()) {
                wanted.push(part);
            }
        }
        next += 1;
    }
    wanted.into_iter().filter_map(source).collect()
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
        // The game has components of this name.
        "Color" => "UnityEngine.Color",
        // C# has no such array, so its type is not known.
        array if array.contains('[') => "FixedArray",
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

/// `None` for what is not a struct of the game's, or has no lines.
fn source(outline: Outline) -> Option<String> {
    let (namespace, (_, name)) = (namespace_of(outline), outline.name());
    let (attribute, base) = match outline.keyword() {
        _ if BY_HAND.contains(&outline.name()) || name.contains('+') => return None,
        "tag" => ("[Imported]", ": IEmptySerializable"),
        "component" | "buffer" | "shared" => ("[Imported]", ": ISerializable"),
        "nested" => ("", ": ISerializable"),
        "struct" => ("", ""),
        _ => return None,
    };
    let mut parts = Parts::default();
    let lines = outline.lines();
    for line in &lines {
        parts.add(outline, &lines, line);
    }
    let [fields, reads, writes] =
        [parts.fields, parts.reads, parts.writes].map(|code| code.join("\n").replace('$', ""));
    let methods = match outline.keyword() {
        "tag" | "struct" => String::new(),
        _ if lines.is_empty() => return None,
        _ => format!(
            "void Serialize<W>(W writer) {{ {writes} }} void Deserialize<R>(R reader) {{ {reads} }}"
        ),
    };
    Some(format!(
        "namespace {namespace} {{ {attribute} partial struct {name} {base} {{ {fields} {methods} }} }}\n"
    ))
}

/// The C# of one type, a statement at a time.
#[derive(Default)]
struct Parts {
    fields: Vec<String>,
    reads: Vec<String>,
    writes: Vec<String>,
}

impl Parts {
    fn add(&mut self, owner: Outline, all: &[Line], line: &Line) {
        let mut absent = String::new();
        let (read, write) = match &line.statement {
            Statement::Filter(_) => return,
            Statement::Field(field) => {
                let types = types(owner, all, field);
                if field.type_name.is_some() {
                    let is_local = field.path.starts_with('$');
                    let place = if is_local {
                        &mut self.reads
                    } else {
                        &mut self.fields
                    };
                    place.push(format!("{} {};", types[0], field.path));
                }
                if let Some(default) = field.default {
                    absent = format!("else {} = {};", field.path, constant(default, &types[0]));
                }
                transfer(field, &types)
            }
            Statement::Retired(type_name) => {
                let [_, stored] = named(owner, type_name);
                (
                    format!("reader.Read(out {stored} _);"),
                    format!("writer.Write(default({stored}));"),
                )
            }
            Statement::Apply { rule, operands, .. } => (
                format!("Rules.{rule}(ref {});", operands.join(", ref ")),
                String::new(),
            ),
            _ => (
                "Unlisted(reader);".to_owned(),
                "Unlisted(writer);".to_owned(),
            ),
        };
        let test = |is_writer| {
            let tests = (line.conditions.iter()).map(|&condition| test(condition, is_writer));
            let guard = line.guard.map(|_| "Native.Unknown<bool>()".to_owned());
            let tests: Vec<_> = tests.chain(guard).collect();
            match &tests[..] {
                [] => String::new(),
                _ => format!("if ({})", tests.join(" && ")),
            }
        };
        self.reads
            .push(format!("{} {{ {read} }} {absent}", test(false)));
        self.writes.push(format!("{} {{ {write} }}", test(true)));
    }
}

/// A condition as C#. A writer has only the newest layout.
fn test(condition: Condition, is_writer: bool) -> String {
    let stream = if is_writer { "writer" } else { "reader" };
    let has = |tag: &str| format!("{stream}.context.format.Has(FormatTags.{tag})");
    let (symbol, gate) = match condition {
        Condition::Since(gate) => (">=", gate),
        Condition::After(gate) => (">", gate),
        Condition::Before(gate) => ("<", gate),
        Condition::Through(gate) => ("<=", gate),
        Condition::With(tag) => return has(tag.name()),
        Condition::Without(tag) => return format!("!{}", has(tag.name())),
        Condition::AsLoaded => return (!is_writer).to_string(),
        Condition::AsStored => return is_writer.to_string(),
    };
    if is_writer {
        symbol.starts_with('>').to_string()
    } else {
        format!(
            "reader.context.version {symbol} Game.Version.{}",
            gate.name()
        )
    }
}

/// A type that a line names, and the type that it is stored as.
fn named(owner: Outline, type_name: &str) -> [String; 2] {
    // An enum may be stored at a narrower width, as in `RouteType(i8)`.
    let narrowed = type_name
        .strip_suffix(')')
        .and_then(|it| it.split_once('('));
    let (type_name, narrow) =
        narrowed.map_or((type_name, None), |(name, width)| (name, Some(width)));
    let found = owner
        .resolve(type_name)
        .filter(|_| keyword_of(type_name) == type_name);
    let Some(named) = found else {
        return [keyword_of(type_name); 2].map(str::to_owned);
    };
    let own = format!(
        "{}.{}",
        namespace_of(named),
        named.name().1.replace('+', ".")
    );
    let width = (narrow.or(named.width())).filter(|_| matches!(named.keyword(), "enum" | "flags"));
    [
        own.clone(),
        width.map_or(own, |it| keyword_of(it).to_owned()),
    ]
}

/// The same for the field of a line. For a part of a field, they are left to the compiler.
fn types(owner: Outline, all: &[Line], field: &Field) -> [String; 2] {
    let declared = all.iter().find_map(|line| match line.statement {
        Statement::Field(other) if other.path == field.path => other.type_name,
        _ => None,
    });
    declared.map_or_else(Default::default, |type_name| named(owner, type_name))
}

/// What the reader does for a field's line, and what the writer does.
fn transfer(field: &Field, [own, stored]: &[String; 2]) -> (String, String) {
    let (path, wire) = (field.path, field.wire.map_or(&**stored, keyword_of));
    let (loaded, saved) = match (field.value, field.rule) {
        (Some(value), _) => return (format!("{path} = {};", constant(value, own)), String::new()),
        (_, Some(rule)) => (
            format!("Rules.{rule}(stored)"),
            format!("Rules.{rule}({path})"),
        ),
        _ if wire == own => {
            return (
                format!("reader.Read(out {path});"),
                format!("writer.Write({path});"),
            );
        }
        _ if own.is_empty() => ("stored".to_owned(), format!("({wire}){path}")),
        _ => (format!("({own})stored"), format!("({wire}){path}")),
    };
    (
        format!("reader.Read(out {wire} stored); {path} = {loaded};"),
        format!("writer.Write(({wire}){saved});"),
    )
}

/// A value that a line gives as JSON, as `default`, or as another field.
fn constant(value: &str, ty: &str) -> String {
    match value.as_bytes() {
        [b'[', .., b']'] => format!("new {ty}({})", &value[1..value.len() - 1]),
        [b'"', ..] => {
            let members = value.trim_matches('"').split('|');
            let members: Vec<_> = members.map(|member| format!("{ty}.{member}")).collect();
            members.join(" | ")
        }
        _ => value.to_owned(),
    }
}
