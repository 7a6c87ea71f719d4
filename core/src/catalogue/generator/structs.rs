//! The modules of `components`: a struct for each type, and a Rust type for each enum.

use std::collections::{BTreeMap, BTreeSet};

use crate::catalogue::item::{self, Item};
use crate::catalogue::line::{Field, Line, Statement};
use crate::catalogue::lower::describe;
use crate::catalogue::shapes::{Type, primitive};
use crate::description::{Condition, Description};
use crate::engine::placement::{alignment, place_aligned};
use crate::value::{Shape, value_of};
use crate::version::{Build, Gate};

const STRUCTS: [&str; 5] = ["component", "buffer", "shared", "nested", "struct"];

/// The names of fields that Rust keeps for itself.
const KEYWORDS: [&str; 4] = ["loop", "override", "static", "type"];

const LINTS: &str = "#![allow(clippy::pedantic, unused_imports)]";

/// A struct or an enum.
struct Definition {
    module: String,
    name: String,
    keeps_short_name: bool,
    is_struct: bool,
    text: String,
}

/// The text of each module by its name, and of `mod`.
pub(super) fn files() -> BTreeMap<String, String> {
    let definitions = definitions();
    let has_short_name = |this: &Definition| {
        let namesakes = definitions.iter().filter(|other| other.name == this.name);
        this.keeps_short_name || namesakes.count() == 1
    };
    let (mut files, mut root) = (BTreeMap::new(), vec![LINTS.to_owned()]);
    for group in definitions.chunk_by(|a, b| a.module == b.module) {
        let module = &group[0].module;
        let mut parts = vec!["use crate::wire;\nuse super::*;\n"];
        parts.extend(group.iter().map(|definition| &*definition.text));
        files.insert(module.clone(), parts.join("\n"));

        let short = group.iter().filter(|definition| has_short_name(definition));
        let names: Vec<_> = short.map(|definition| &*definition.name).collect();
        let subject = match &**module {
            "plain" => "Structs that have no reader of their own".to_owned(),
            _ => format!("The types of the game's namespace for {module}"),
        };
        root.push(format!(
            "\n/// {subject}.\npub mod {module};\npub use {module}::{{{}}};",
            names.join(", ")
        ));
    }
    root.push(
        "\n/// Calls the macro given with the path of every struct, for tests that try them all.\n\
         #[doc(hidden)]\n#[macro_export]\n\
         macro_rules! for_each_component { ($callback:ident) => { $callback! {"
            .to_owned(),
    );
    for Definition { module, name, .. } in definitions.iter().filter(|each| each.is_struct) {
        root.push(format!("    $crate::components::{module}::{name},"));
    }
    root.push("} } }\n".to_owned());
    files.insert("mod".to_owned(), root.join("\n"));
    files
}

/// In the order of their modules and names.
fn definitions() -> Vec<Definition> {
    let (mut all, mut narrowed) = (Vec::new(), BTreeSet::new());
    for item in item::all() {
        if matches!(item.keyword, "enum" | "flags") {
            all.push(enumeration(item, None));
        } else if STRUCTS.contains(&item.keyword) {
            let description = describe(item).unwrap();
            if description.is_variable {
                continue;
            }
            all.push(structure(item, &description));
            for (_, field) in lines(item) {
                if let Some((name, Some(width))) = field.type_name.map(split_width) {
                    let inner = item.resolve(name).unwrap();
                    if narrowed.insert((inner.namespace, inner.name, width)) {
                        all.push(enumeration(inner, Some(width)));
                    }
                }
            }
        }
    }
    all.sort_by(|a, b| (&a.module, &a.name).cmp(&(&b.module, &b.name)));
    all
}

fn enumeration(item: Item, width: Option<&str>) -> Definition {
    let written = width.map_or(item.name.to_owned(), |width| {
        format!("{}({width})", item.name)
    });
    let Ok(Type::Primitive(Shape::Enum(shape))) = Type::named(&written, item) else {
        unreachable!("{written} is an enum");
    };
    let integer = width.or(item.attribute("")).unwrap();
    let Some(Shape::Int(range)) = primitive(integer) else {
        unreachable!("{integer} is an integer");
    };
    let members = shape.members();
    let members = members.map(|(name, value)| format!("        {name} = {},", range.wrap(value)));
    let members = members.collect::<Vec<_>>().join("\n");
    let (name, full_name) = (rust_name(item, width), full_name(item));
    let remark = width.map_or(String::new(), |width| {
        format!(", where it is stored as `{width}`")
    });
    let declare = if shape.is_flags() {
        "flags"
    } else {
        "enumeration"
    };
    let text = format!(
        "crate::{declare}! {{\n    /// `{full_name}`{remark}.\n    pub struct {name}: {integer} {{\n{members}\n    }}\n}}\n"
    );
    Definition {
        module: module_of(item),
        name,
        keeps_short_name: false,
        is_struct: false,
        text,
    }
}

fn structure(item: Item, description: &Description) -> Definition {
    let (name, full_name, schema) = (
        rust_name(item, None),
        full_name(item),
        description.longest_schema(),
    );
    let kind = match item.keyword {
        "buffer" => "An element of the buffer",
        "shared" => "The shared component",
        "component" => "The component",
        _ => "The nested type",
    };
    let mut text = vec![format!("/// {kind} `{full_name}`.")];
    for (index, note) in item.comments().enumerate() {
        text.extend((index == 0).then(|| "///".to_owned()));
        text.push(format!("/// {note}"));
    }
    text.extend((item.keyword != "struct").then(|| "#[non_exhaustive]".to_owned()));
    text.push(format!("pub struct {name} {{"));

    let gap = |from: usize, to: usize| {
        (from < to).then(|| format!("    gap gap_{from}: [u8; {}],", to - from))
    };
    let mut end = 0;
    for (index, member) in schema.members().iter().enumerate() {
        let shape = member.shape();
        text.extend(gap(end, end.next_multiple_of(alignment(shape))));
        end = place_aligned(shape, end, &mut Vec::new());

        let default = value_of(shape, &description.blank[description.places[index].clone()]);
        let docs = field_docs(item, member.name(), &default.to_string());
        text.push(format!("    /// `{}`. {docs}", member.name()));
        let declared = lines(item)
            .find_map(|(_, field)| field.type_name.filter(|_| field.path == member.name()));
        let (field, rust_type) = (
            snake_case(member.name()),
            rust_type(declared.unwrap(), item),
        );
        // No known build stores a later build's field, so any other default could not be encoded.
        text.push(
            if index < description.schema.members().len() || default == shape.blank() {
                format!("    pub {field}: {rust_type},")
            } else {
                format!("    pub {field}: {rust_type} = {default},")
            },
        );
    }
    let size = place_aligned(&Shape::Record(schema.clone()), 0, &mut Vec::new());
    text.extend(gap(end, size.max(1)));
    text.push("}".to_owned());
    Definition {
        module: module_of(item),
        keeps_short_name: item.attribute("keeps short name").is_some(),
        is_struct: true,
        text: format!(
            "fields! {{\n    {}\n}}\ncatalogued!({name} as {full_name:?});\n",
            text.join("\n    ")
        ),
        name,
    }
}

/// In which versions a field is stored, and what it is in the others.
fn field_docs(item: Item, name: &str, default: &str) -> String {
    let (mut sentences, mut is_always_set) = (Vec::new(), false);
    for (line, field) in lines(item) {
        let Some(part) = field.path.strip_prefix(name) else {
            continue;
        };
        let is_declaration = field
            .value
            .is_some_and(|value| value == "default" || value.starts_with('['));
        if is_declaration || part.starts_with(|next: char| next != '.' && next != '[') {
            continue;
        }
        let subject = if part.is_empty() {
            "It".to_owned()
        } else {
            format!("`{}`", field.path)
        };
        let action = match (field.value, field.wire) {
            (Some(source), _) => format!("loads as `{source}`"),
            (None, Some(wire)) => format!("is stored as `{wire}`"),
            (None, None) => "is stored".to_owned(),
        };
        is_always_set |= part.is_empty() && line.conditions.is_empty() && line.guard.is_none();
        sentences.push(format!("{subject} {action} {}.", in_words(&line)));
    }
    for line in item.lines().map(|text| Line::parse(text).unwrap()) {
        if let Statement::Apply {
            is_repair,
            rule,
            operands,
        } = &line.statement
            && operands.contains(&name)
        {
            let verb = if *is_repair { "repaired" } else { "converted" };
            sentences.push(format!("It is {verb} by `{rule}` {}.", in_words(&line)));
        }
    }
    if !is_always_set {
        sentences.push(format!(
            "Where nothing gives it a value, it is `{default}`."
        ));
    }
    sentences.join(" ")
}

fn in_words(line: &Line) -> String {
    let gate = |word: &str, gate: Gate| {
        let first = Build::ALL
            .iter()
            .find(|build| build.version() >= gate.version());
        let label = first.and_then(|build| build.version().label());
        let build = label.map_or(String::new(), |label| format!(" (by {label})"));
        format!("{word} `{}`{build}", gate.name())
    };
    let conditions = line.conditions.iter().map(|condition| match *condition {
        Condition::Since(since) => gate("since", since),
        Condition::Before(before) => gate("before", before),
        Condition::After(after) => gate("after", after),
        Condition::Through(through) => gate("up to", through),
        Condition::With(tag) => format!("with the tag `{}`", tag.name()),
        Condition::Without(tag) => format!("without the tag `{}`", tag.name()),
        Condition::AsLoaded => "for the game's reader".to_owned(),
        Condition::AsStored => "for the game's writer".to_owned(),
    });
    let guard = line
        .guard
        .map(|test| format!("if `{}`", test.replace('$', "")));
    match conditions.chain(guard).collect::<Vec<_>>() {
        words if words.is_empty() => "in every version".to_owned(),
        words => words.join(" and "),
    }
}

/// The lines of a type that name a field.
fn lines(item: Item) -> impl Iterator<Item = (Line, Field)> {
    item.lines().filter_map(|text| {
        let line = Line::parse(text).unwrap();
        match line.statement {
            Statement::Field(field) => Some((line, field)),
            _ => None,
        }
    })
}

fn rust_type(written: &str, owner: Item) -> String {
    fn of_shape(shape: &Shape) -> String {
        match shape {
            Shape::Bool => "wire::Bool".to_owned(),
            Shape::Entity | Shape::Hash => format!("wire::{shape}"),
            Shape::Array(item, count) => format!("[{}; {count}]", of_shape(item)),
            number => number.to_string(),
        }
    }
    primitive(written).as_ref().map_or_else(
        || {
            let (name, width) = split_width(written);
            let item = owner.resolve(name).unwrap();
            format!("{}::{}", module_of(item), rust_name(item, width))
        },
        of_shape,
    )
}

/// Splits `RouteType(i8)`.
fn split_width(written: &str) -> (&str, Option<&str>) {
    let split = written
        .strip_suffix(')')
        .and_then(|rest| rest.split_once('('));
    split.map_or((written, None), |(name, width)| (name, Some(width)))
}

fn rust_name(item: Item, width: Option<&str>) -> String {
    item.name.replace('+', "") + &width.unwrap_or_default().to_uppercase()
}

fn full_name(item: Item) -> String {
    match item.namespace {
        "" => item.name.to_owned(),
        namespace => format!("Game.{namespace}.{}", item.name),
    }
}

fn module_of(item: Item) -> String {
    match item.namespace {
        "" => "plain".to_owned(),
        namespace => namespace.to_lowercase(),
    }
}

/// `m_XPRewardRecord` becomes `xp_reward_record`.
fn snake_case(name: &str) -> String {
    let letters: Vec<char> = name.trim_start_matches("m_").chars().collect();
    let mut snake = String::new();
    for (index, letter) in letters.iter().enumerate() {
        let starts_word = index > 0
            && letter.is_uppercase()
            && (!letters[index - 1].is_uppercase()
                || letters
                    .get(index + 1)
                    .is_some_and(|next| next.is_lowercase()));
        snake.extend(starts_word.then_some('_'));
        snake.push(letter.to_ascii_lowercase());
    }
    if KEYWORDS.contains(&&*snake) {
        format!("r#{snake}")
    } else {
        snake
    }
}
