//! The report for people.

use std::collections::HashMap;
use std::fmt::Display;

use indicatif::HumanCount;
use savegate_save::{Change, Save};

use super::{Comparison, Turnover};
use crate::quantity::size;
use crate::style::{STRONG, styled};
use crate::summary::{fitted, labelled, listed};
use crate::table::Table;

/// How many of those that came or went are shown, and as many of the others.
const MOST_SHOWN: usize = 8;

pub(super) fn report(comparison: &Comparison<'_>, all: bool) -> String {
    let Comparison { saves, sizes, .. } = comparison;
    let both = |show: fn(&Save) -> String| from_to(saves.map(show));
    let [live, missing] = comparison.assets.as_ref().map_or_else(
        || {
            [
                "not compared, since a save has no table of them".to_owned(),
                String::new(),
            ]
        },
        |sets| sets.each_ref().map(|set| turnover(set, all)),
    );
    let lines = [
        ("Build", both(|save| save.header().stamp().to_string())),
        ("Tags", turnover(&comparison.tags, all)),
        ("Needs", turnover(&comparison.content, all)),
        ("Mods", mods(comparison, all)),
        ("Assets", live),
        ("Missing", missing),
        (
            "Entities",
            both(|save| HumanCount(save.entity_count().into()).to_string()),
        ),
        ("On disk", both(|save| size(save.size()))),
        ("Unpacked", from_to(sizes.bytes.map(size))),
    ];
    let lines = lines.into_iter().filter(|(_, text)| !text.is_empty());
    let summary: String = lines.map(|(label, text)| labelled(label, &text)).collect();
    if sizes.types.is_empty() && sizes.systems.is_empty() {
        return summary + "\nNo type or system differs in size. Their values are not compared.\n";
    }
    let mut table = Table::new([""; 0]).right_aligned([2, 3, 4]);
    add_section(&mut table, ["Type", "Entities"], &sizes.types, all);
    add_section(&mut table, ["System", ""], &sizes.systems, all);
    format!("{summary}{}\n", table.to_string().trim_end())
}

fn from_to([before, after]: [String; 2]) -> String {
    if before == after {
        before
    } else {
        format!("{before} -> {after}")
    }
}

fn turnover(set: &Turnover<impl Display>, all: bool) -> String {
    let lists = [("came", &set.came), ("went", &set.went)];
    let lists = lists.map(|(verb, items)| (verb, items.iter().map(ToString::to_string).collect()));
    by_verb(lists, all)
}

fn mods(comparison: &Comparison<'_>, all: bool) -> String {
    if comparison.lacks_metadata {
        return "not compared, since a save has no metadata that can be read".to_owned();
    }
    let mut lists = ["came", "went", "changed"].map(|verb| (verb, Vec::new()));
    for (name, sides) in &comparison.mods {
        let newest = |versions: &[String]| versions.last().cloned().unwrap_or_default();
        let (list, versions) = match sides {
            [Some(before), Some(after)] if before.last() == after.last() => {
                (2, from_to([before, after].map(|it| it.join(" and "))))
            }
            [Some(before), Some(after)] => (2, from_to([newest(before), newest(after)])),
            [Some(before), None] => (1, newest(before)),
            [None, after] => (0, newest(after.as_deref().unwrap_or_default())),
        };
        lists[list]
            .1
            .push(format!("{name} {versions}").trim_end().to_owned());
    }
    by_verb(lists, all)
}

fn by_verb<const N: usize>(lists: [(&str, Vec<String>); N], all: bool) -> String {
    let lists = lists.into_iter().filter(|(_, items)| !items.is_empty());
    let lines =
        lists.map(|(verb, items)| listed(Some(format!("{} {verb}:", items.len())), items, all));
    lines.collect::<Vec<_>>().join("\n")
}

fn add_section(table: &mut Table, [subject, counted]: [&str; 2], changes: &[Change], all: bool) {
    if changes.is_empty() {
        return;
    }
    table.push([subject, "", counted, "Size", "Now"].map(|heading| styled(STRONG, heading)));
    let mut spellings: HashMap<&str, usize> = HashMap::new();
    for change in changes {
        *spellings.entry(change.name.full()).or_default() += 1;
    }
    let name = |change: &Change| match change.name.assembly() {
        Some(assembly) if spellings[change.name.full()] > 1 => {
            format!("{}, {assembly}", change.name.full())
        }
        _ => change.name.full().to_owned(),
    };
    // However small, what came, went or is stored otherwise is the likelier reason why a city no
    // longer loads.
    let (resized, others): (Vec<_>, Vec<_>) = (changes.iter()).partition(|change| {
        change.before.is_some() && change.after.is_some() && remark(change).is_none()
    });
    let most = if all { usize::MAX } else { MOST_SHOWN };
    for group in [others, resized] {
        for change in group.iter().take(most) {
            let [before, after] = [change.before, change.after].map(Option::unwrap_or_default);
            table.push([
                fitted(&name(change), all),
                change.verb().to_owned(),
                signed([before.entities, after.entities], |it| {
                    HumanCount(it).to_string()
                }),
                signed([before.bytes, after.bytes], size),
                size(after.bytes),
                remark(change).unwrap_or_default(),
            ]);
        }
        if let rest @ 1.. = group.len().saturating_sub(most) {
            table.push([format!("and {rest} more (--all lists them)")]);
        }
    }
    table.push([]);
}

fn remark(change: &Change) -> Option<String> {
    let kinds = (change.kinds()).map(|[before, after]| format!("kind `{before}` became `{after}`"));
    kinds.or_else(|| {
        let [before, after] = change.record_sizes()?;
        Some(format!("records of {before} bytes became {after}"))
    })
}

fn signed([before, after]: [u64; 2], show: fn(u64) -> String) -> String {
    match before.abs_diff(after) {
        0 => String::new(),
        change => format!("{}{}", if after > before { '+' } else { '-' }, show(change)),
    }
}
