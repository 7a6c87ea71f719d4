//! The report for people.

use std::collections::HashMap;
use std::fmt::Display;

use savegate_report::text::{difference, number, size};
use savegate_save::{Change, Diff, Save, Turnover};

use crate::style::{STRONG, styled};
use crate::summary::{fitted, labelled, listed};
use crate::table::Table;

/// How many of those that came or went are shown, and as many of the others.
const MOST_SHOWN: usize = 8;

pub(super) fn report(saves: [&Save; 2], diff: &Diff, all: bool) -> String {
    let both = |show: fn(&Save) -> String| from_to(saves.map(show));
    let [live, missing] = match &diff.assets {
        Ok(Some(assets)) => [&assets.live, &assets.missing].map(|set| turnover(set, all)),
        _ => ["not compared, since a save has no table of them", ""].map(str::to_owned),
    };
    let lines = [
        ("Build", both(|save| save.header().stamp().to_string())),
        ("Tags", turnover(&diff.tags, all)),
        ("Needs", turnover(&diff.content, all)),
        ("Mods", mods(diff, all)),
        ("Assets", live),
        ("Missing", missing),
        ("Entities", both(|save| number(save.entity_count().into()))),
        ("On disk", both(|save| size(save.size()))),
        ("Unpacked", from_to(diff.bytes.map(size))),
    ];
    let lines = lines.into_iter().filter(|(_, text)| !text.is_empty());
    let summary: String = lines.map(|(label, text)| labelled(label, &text)).collect();
    if diff.types.is_empty() && diff.systems.is_empty() {
        return summary + "\nNo type or system differs in size. Their values are not compared.\n";
    }
    let mut table = Table::new([""; 0]).right_aligned([2, 3, 4]);
    add_section(&mut table, ["Type", "Entities"], &diff.types, all);
    add_section(&mut table, ["System", ""], &diff.systems, all);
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

fn mods(diff: &Diff, all: bool) -> String {
    let Some(mods) = &diff.mods else {
        return "not compared, since a save has no metadata that can be read".to_owned();
    };
    let mut lists = ["came", "went", "changed"].map(|verb| (verb, Vec::new()));
    for (name, sides) in mods {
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
    let (resized, others): (Vec<_>, Vec<_>) = changes.iter().partition(|it| it.is_of_amount());
    let most = if all { usize::MAX } else { MOST_SHOWN };
    for group in [others, resized] {
        for change in group.iter().take(most) {
            let [before, after] = [change.before, change.after].map(Option::unwrap_or_default);
            table.push([
                fitted(&name(change), all),
                change.verb().to_owned(),
                difference([before.entities, after.entities], number),
                difference([before.bytes, after.bytes], size),
                size(after.bytes),
                change.remark().unwrap_or_default(),
            ]);
        }
        if let rest @ 1.. = group.len().saturating_sub(most) {
            table.push([format!("and {rest} more (--all lists them)")]);
        }
    }
    table.push([]);
}
