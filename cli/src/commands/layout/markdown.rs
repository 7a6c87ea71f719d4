//! Layouts as a reference to browse.

use std::fmt::{self, Display};

use savegate_core::catalogue::Kind;
use savegate_core::{Codec, Version};

use super::{facts, text};
use crate::style::printable;

const PREFACE: &str = "\
Each table lists a type's values in the order in which they are stored, with a column of byte offsets for each of its
layouts. An offset with a plus sign counts from the start of a list's item, or of the struct above it. `since` and
`through` include their gate, and `with` and `without` name format tags. A retired value is read and dropped. A value
that is stored in another form than its field's is shown as it is stored. [format.md](format.md#systems) explains
`count` and `filter`. No layout has been checked against a save that the game wrote.";

pub(super) fn reference(all: &[&dyn Codec]) -> impl Display {
    fmt::from_fn(move |f| {
        let build = Version::CURRENT.label().unwrap_or_default();
        writeln!(f, "# Component and system layouts of Cities: Skylines II\n")?;
        writeln!(
            f,
            "Written by `savegate layout --format markdown`, for builds up to {build}.\n"
        )?;
        writeln!(f, "{PREFACE}\n")?;
        let mut all = all.to_vec();
        all.sort_by_key(|codec| namespace(*codec));
        let namespaces = || all.chunk_by(|a, b| namespace(*a) == namespace(*b));
        for codecs in namespaces() {
            let name = namespace(codecs[0]);
            writeln!(f, "- {}", link(name, name))?;
        }
        for codecs in namespaces() {
            writeln!(f, "\n## {}", escaped(namespace(codecs[0])))?;
            let (tags, types): (Vec<&dyn Codec>, Vec<_>) = (codecs.iter())
                .partition(|it| facts::entry(**it).is_some_and(|entry| entry.kind() == Kind::Tag));
            let names = types.iter().map(|codec| codec.type_name());
            let links: Vec<String> = names.map(|it| link(it.short(), it.full())).collect();
            let tags: Vec<&str> = tags.iter().map(|it| it.type_name().short()).collect();
            if !links.is_empty() {
                writeln!(f, "\n{}", links.join(", "))?;
            }
            if !tags.is_empty() {
                writeln!(f, "\nTags, which store no data: {}.", tags.join(", "))?;
            }
            types
                .iter()
                .try_for_each(|it| write!(f, "\n{}", one(*it)))?;
        }
        Ok(())
    })
}

pub(super) fn one(codec: &dyn Codec) -> impl Display {
    fmt::from_fn(move |f| {
        writeln!(f, "### {}", escaped(codec.type_name().full()))?;
        let remarks = text::remarks(codec);
        if !remarks.is_empty() {
            writeln!(f, "\n{}", escaped(&remarks.join(" ")))?;
        }
        for table in text::tables(codec).into_iter().flatten() {
            write!(f, "\n{}", table.markdown(escaped))?;
        }
        for shape in facts::enums(codec.schema()) {
            let (name, members) = (escaped(shape.name()), escaped(&facts::members(shape)));
            writeln!(f, "\n**{name}**: {members}")?;
        }
        Ok(())
    })
}

fn namespace(codec: &dyn Codec) -> &str {
    let name = codec.type_name().full();
    (name.rsplit_once('.')).map_or("(no namespace)", |(namespace, _)| namespace)
}

/// A link to a heading, whose anchor is made as on GitHub.
fn link(label: &str, heading: &str) -> String {
    let mut anchor = heading.to_lowercase().replace(' ', "-");
    anchor.retain(|it| it.is_alphanumeric() || matches!(it, '-' | '_'));
    format!("[{}](#{anchor})", escaped(label))
}

/// An underscore inside a word, as in every field's name, is no markup.
fn escaped(text: &str) -> String {
    let (mut result, mut previous) = (String::new(), ' ');
    for character in printable(text).chars() {
        if "\\`*|<[".contains(character) || character == '_' && !previous.is_alphanumeric() {
            result.push('\\');
        }
        result.push(character);
        previous = character;
    }
    result
}
