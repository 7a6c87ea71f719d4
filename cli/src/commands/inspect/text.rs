//! The report for people: at most 30 lines of 80 columns, the size of a new console on Windows.
//!
//! It names no folder, and adds only ASCII, so it can be pasted anywhere.

use std::cmp::Reverse;
use std::path::Path;

use savegate_report::text::{count, number, share, size};
use savegate_save::{Contents, Inventory, Mod, PrefabId, Prefabs, Save, Usage};

use crate::style::{STRONG, styled};
use crate::summary::{fitted, labelled, listed};
use crate::table::Table;

/// Something that owns bytes.
struct Owner<'a> {
    name: &'a str,
    count: Option<u64>,
    bytes: u64,
    disk_bytes: u64,
}

pub(super) fn report(
    path: &Path,
    save: &Save,
    inventory: &Inventory<'_>,
    prefabs: Option<&Prefabs>,
    all: bool,
) -> String {
    let assemblies: Vec<Owner<'_>> = (inventory.assemblies().into_iter())
        .map(|assembly| Owner {
            name: assembly.name.unwrap_or("(none)"),
            count: Some((assembly.types + assembly.systems) as u64),
            bytes: assembly.bytes,
            disk_bytes: assembly.disk_bytes,
        })
        .collect();
    let total = assemblies.iter().map(|owner| owner.bytes).sum();
    let sections = [
        (["Assembly", "Types"], assemblies, 6),
        (["Type", "Entities"], owners(&inventory.types), 5),
        (["System", ""], owners(&inventory.systems), 3),
    ];

    // One table, so that the sections line up.
    let mut table = Table::new([""; 0]).right_aligned(1..5);
    for ([subject, counted], owners, rows) in sections {
        let headings = [subject, counted, "Size", "Share", "On disk"];
        table.push(headings.map(|heading| styled(STRONG, heading)));
        let shown = if all || owners.len() <= rows {
            owners.len()
        } else {
            rows - 1
        };
        let (shown, rest) = owners.split_at(shown);
        for owner in shown {
            table.push(row(owner, [total, save.size()], all));
        }
        if !rest.is_empty() {
            let others = Owner {
                name: &format!("and {} more", number(rest.len() as u64)),
                count: None,
                bytes: rest.iter().map(|owner| owner.bytes).sum(),
                disk_bytes: rest.iter().map(|owner| owner.disk_bytes).sum(),
            };
            table.push(row(&others, [total, save.size()], all));
        }
        table.push([]);
    }
    format!(
        "{}{}\n",
        summary(path, save, prefabs, total, all),
        table.to_string().trim_end()
    )
}

fn summary(path: &Path, save: &Save, prefabs: Option<&Prefabs>, total: u64, all: bool) -> String {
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
    let population = population.map(|it| format!(", population {}", number(it)));
    let header = save.header();
    let tags = count(header.context().tags().len(), "format tag", "format tags");
    let entities = count(save.entity_count(), "entity", "entities");
    let archetypes = count(save.archetypes().len(), "archetype", "archetypes");
    let content = metadata.map_or(&[][..], |it| &it.content_prerequisites);
    let entries = save.entries();
    let entries = entries.iter().map(|entry| {
        // The stem is the city's name in nearly all.
        let name = entry.name.split_once('.').filter(|_| !all);
        let name = name.map_or(&*entry.name, |(_, extension)| extension);
        (entry, format!("{name} {}", size(entry.disk_bytes)))
    });
    let entries = entries.filter(|(entry, _)| all || !entry.name.to_lowercase().ends_with(".cid"));
    let ids = |ids: &[PrefabId]| listed(None, ids.iter().map(ToString::to_string), all);
    let sizes = [save.size(), total].map(size);
    let lines = [
        (label, fitted(&name, all) + &population.unwrap_or_default()),
        ("Build", format!("{}, {tags}", header.stamp())),
        ("Needs", listed(None, content.iter().cloned(), all)),
        ("Mods", mods(&save.mods(), all)),
        (
            "Assets",
            prefabs.map(|it| assets(it, all)).unwrap_or_default(),
        ),
        (
            "Missing",
            prefabs.map(|it| ids(&it.missing)).unwrap_or_default(),
        ),
        ("Entities", format!("{entities} in {archetypes}")),
        (
            "Size",
            format!("{} on disk, {} before compression", sizes[0], sizes[1]),
        ),
        ("Package", listed(None, entries.map(|(_, text)| text), all)),
    ];
    let lines = lines.into_iter().filter(|(_, text)| !text.is_empty());
    lines.map(|(label, text)| labelled(label, &text)).collect()
}

fn mods(mods: &[Mod], all: bool) -> String {
    if mods.is_empty() {
        return "none listed".to_owned();
    }
    let described = mods.iter().map(|it| match &it.versions[..] {
        [] => it.name.clone(),
        [.., newest] if !all => format!("{} {newest}", it.name),
        versions => format!("{} {}", it.name, versions.join(", ")),
    });
    let lead = format!("{} ever used:", number(mods.len() as u64));
    listed(Some(lead), described, all)
}

fn assets(prefabs: &Prefabs, all: bool) -> String {
    let [live, missing] = [&prefabs.live, &prefabs.missing].map(|it| number(it.len() as u64));
    let lead = format!("{live} in use, and {missing} already missing when it was saved");
    let mut ids: Vec<String> = prefabs.live.iter().map(ToString::to_string).collect();
    ids.sort();
    if all {
        listed(Some(lead), ids, all)
    } else {
        lead
    }
}

/// Largest first.
fn owners<'a>(usages: &[Usage<'a>]) -> Vec<Owner<'a>> {
    let mut owners: Vec<Owner<'_>> = (usages.iter())
        .map(|usage| Owner {
            name: usage.stored.name().full(),
            count: usage.stored.kind().map(|_| usage.entities),
            bytes: usage.bytes,
            disk_bytes: usage.disk_bytes,
        })
        .collect();
    owners.sort_by_key(|owner| (Reverse(owner.bytes), owner.name));
    owners
}

fn row(owner: &Owner<'_>, [total, file]: [u64; 2], all: bool) -> [String; 5] {
    [
        fitted(owner.name, all),
        owner.count.map(number).unwrap_or_default(),
        size(owner.bytes),
        share(owner.bytes, total),
        share(owner.disk_bytes, file),
    ]
}
