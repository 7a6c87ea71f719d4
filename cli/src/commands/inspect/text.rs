//! The report for people: at most 30 lines of 80 columns, the size of a new console on Windows.
//!
//! It names no folder, and its bars are ASCII, so it can be pasted anywhere.

use std::cmp::Reverse;
use std::path::Path;

use indicatif::HumanCount;
use savegate_save::{Contents, Inventory, Save, Usage};
use unicode_width::UnicodeWidthStr;

use super::quantity::{count, share, size};
use crate::style::{GOOD, STRONG, printable, styled};
use crate::table::Table;

const NAME_WIDTH: usize = 36;
const LINE_WIDTH: usize = 68;
const BAR_WIDTH: u64 = 10;

/// Something that owns bytes.
struct Owner<'a> {
    name: &'a str,
    count: Option<u64>,
    bytes: u64,
}

pub(super) fn report(path: &Path, save: &Save, inventory: &Inventory<'_>, all: bool) -> String {
    let assemblies: Vec<Owner<'_>> = (inventory.assemblies().into_iter())
        .map(|assembly| Owner {
            name: assembly.name.unwrap_or("(none)"),
            count: Some((assembly.types + assembly.systems) as u64),
            bytes: assembly.bytes,
        })
        .collect();
    let total = assemblies.iter().map(|owner| owner.bytes).sum();
    let sections = [
        (["Assembly", "Types"], assemblies, 7),
        (["Type", "Entities"], owners(&inventory.types), 6),
        (["System", ""], owners(&inventory.systems), 4),
    ];

    // One table, so that the sections line up.
    let mut table = Table::new([""; 0]).right_aligned([1, 2, 3]);
    for ([subject, counted], owners, rows) in sections {
        let headings = [subject, counted, "Size", "Share"];
        table.push(headings.map(|heading| styled(STRONG, heading)));
        let shown = if all || owners.len() <= rows {
            owners.len()
        } else {
            rows - 1
        };
        let (shown, rest) = owners.split_at(shown);
        for owner in shown {
            table.push(row(owner, total, all));
        }
        if !rest.is_empty() {
            let others = Owner {
                name: &format!("and {} more", HumanCount(rest.len() as u64)),
                count: None,
                bytes: rest.iter().map(|owner| owner.bytes).sum(),
            };
            table.push(row(&others, total, all));
        }
        table.push([]);
    }
    format!(
        "{}{}\n",
        summary(path, save, total, all),
        table.to_string().trim_end()
    )
}

fn summary(path: &Path, save: &Save, total: u64, all: bool) -> String {
    let metadata = save.metadata();
    let (label, name) = match metadata {
        Some(it) if it.contents == Contents::Map => ("Map", it.name.as_str().into()),
        Some(it) => ("City", it.name.as_str().into()),
        None => (
            "Stream",
            path.file_name().unwrap_or_default().to_string_lossy(),
        ),
    };
    let population = metadata.and_then(|it| it.population);
    let population = population.map(|it| format!(", population {}", HumanCount(it)));
    let header = save.header();
    let tags = count(header.context().tags().len(), "format tag", "format tags");
    let entities = count(save.entity_count(), "entity", "entities");
    let archetypes = count(save.archetypes().len(), "archetype", "archetypes");
    let lines = [
        (label, fitted(&name, all) + &population.unwrap_or_default()),
        ("Build", format!("{}, {tags}", header.stamp())),
        ("Mods", mods(metadata.map_or(&[], |it| &it.mods), all)),
        ("Entities", format!("{entities} in {archetypes}")),
        (
            "Size",
            format!(
                "{} on disk, {} before compression",
                size(save.size()),
                size(total)
            ),
        ),
    ];
    let line = |(label, text)| format!("{}  {text}\n", styled(STRONG, format!("{label:8}")));
    lines.map(line).concat()
}

/// As many as fit the line, without the details that follow an assembly's name.
fn mods(mods: &[String], all: bool) -> String {
    if mods.is_empty() {
        return "none listed".to_owned();
    }
    if all {
        let names: Vec<String> = mods.iter().map(|name| printable(name)).collect();
        return names.join("\n          ");
    }
    let mut line = String::new();
    for (index, name) in mods.iter().enumerate() {
        let name = fitted(name.split(", Version=").next().unwrap_or(name), all);
        let rest = format!(" and {} more", mods.len() - index);
        if line.width() + ", ".len() + name.width() + rest.len() > LINE_WIDTH {
            return line + &rest;
        }
        line += if index > 0 { ", " } else { "" };
        line += &name;
    }
    line
}

/// Largest first.
fn owners<'a>(usages: &[Usage<'a>]) -> Vec<Owner<'a>> {
    let mut owners: Vec<Owner<'_>> = (usages.iter())
        .map(|usage| Owner {
            name: usage.stored.name().full(),
            count: usage.stored.kind().map(|_| usage.entities),
            bytes: usage.bytes,
        })
        .collect();
    owners.sort_by_key(|owner| (Reverse(owner.bytes), owner.name));
    owners
}

fn row(owner: &Owner<'_>, total: u64, all: bool) -> [String; 5] {
    let marks = (owner.bytes * BAR_WIDTH + total / 2) / total.max(1);
    let bar: String = (0..marks).map(|_| '#').collect();
    [
        fitted(owner.name, all),
        (owner.count.map(|count| HumanCount(count).to_string())).unwrap_or_default(),
        size(owner.bytes),
        share(owner.bytes, total),
        if marks > 0 { styled(GOOD, bar) } else { bar },
    ]
}

/// A name from the file. A long one keeps its end, which tells most.
fn fitted(name: &str, all: bool) -> String {
    let name = printable(name);
    if all || name.width() <= NAME_WIDTH {
        return name;
    }
    let ends = name.char_indices().rev().map(|(start, _)| &name[start..]);
    let fitting = ends.take_while(|end| end.width() <= NAME_WIDTH - 2);
    format!("..{}", fitting.take(NAME_WIDTH).last().unwrap_or_default())
}
