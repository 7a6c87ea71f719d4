//! A release as a pin's text: JSON, laid out to be read and compared by people.

use serde_json::json;

use super::file;
use crate::release::{Content, Held, Item, Record, Release, SavedType, encode};

/// A longer record has only its bytes, since nobody would read its values.
const MOST_VALUES: usize = 64;

pub(super) fn pin(release: &Release) -> String {
    let mut types: Vec<&SavedType> = release.types.iter().collect();
    types.sort_by_key(|saved| (&saved.name, &saved.assembly));
    let types = block(['[', ']'], types.into_iter().map(saved_type));
    let unread = (release.unread.iter()).map(|unread| json!(unread.to_string()).to_string());
    let entries = [
        Some(format!(r#""format": {}"#, file::FORMAT)),
        Some(r#""generated": "by `savegate pin`; commit it, and do not edit it""#.to_owned()),
        (release.game).map(|game| format!(r#""game": "{game}""#)),
        Some(format!(r#""types": {types}"#)),
        (!release.unread.is_empty()).then(|| format!(r#""unread": {}"#, block(['[', ']'], unread))),
    ];
    let mut entries: Vec<_> = entries.into_iter().flatten().collect();
    let content = serde_json::from_str(&block(['{', '}'], entries.clone())).unwrap_or_default();
    entries.insert(2, format!(r#""checksum": "{}""#, file::checksum(content)));
    block(['{', '}'], entries) + "\n"
}

fn saved_type(saved: &SavedType) -> String {
    let entry = |key: &str, value: serde_json::Value| format!(r#""{key}": {value}"#);
    let entries = [
        Some(entry("name", json!(saved.name))),
        saved
            .assembly
            .as_ref()
            .map(|assembly| entry("assembly", json!(assembly))),
        Some(entry("kind", json!(file::kind(saved.role)))),
        saved
            .is_enableable
            .then(|| entry("enableable", json!(true))),
        (saved.stride > 0).then(|| entry("stride", json!(saved.stride))),
        (!saved.indexes.is_empty()).then(|| entry("indexes", json!(saved.indexes))),
        Some(match &saved.content {
            Content::Tag => entry("tag", json!(true)),
            Content::Unknown(reason) => entry("not_pinned", json!(reason.text)),
            Content::Records(records) => {
                let alike = records.chunk_by(|a, b| writes(&a.items) == writes(&b.items));
                format!(r#""vectors": {}"#, block(['[', ']'], alike.map(vector)))
            }
        }),
    ];
    block(['{', '}'], entries.into_iter().flatten())
}

/// Records that are made of the same writes.
fn vector(records: &[Record]) -> String {
    let entries = [
        format!(
            r#""writes": {}"#,
            block(['[', ']'], fold(&writes(&records[0].items)))
        ),
        format!(
            r#""records": {}"#,
            block(['[', ']'], records.iter().map(record))
        ),
    ];
    block(['{', '}'], entries)
}

fn writes(items: &[Item]) -> Vec<String> {
    items
        .iter()
        .map(|item| json!(file::write(item.wire, &item.source)).to_string())
        .collect()
}

/// Gives the turns of a loop once, with their number.
fn fold(mut writes: &[String]) -> Vec<String> {
    const LONGEST_TURN: usize = 64;
    let mut folded = Vec::new();
    while let Some(first) = writes.first() {
        let turns = |length: usize| {
            (
                writes
                    .chunks_exact(length)
                    .take_while(|turn| *turn == &writes[..length])
                    .count(),
                length,
            )
        };
        let repeated = (1..=LONGEST_TURN.min(writes.len() / 2))
            .map(turns)
            .filter(|(times, _)| *times > 1);
        let best = repeated.rev().max_by_key(|(times, length)| times * length);
        let (times, length) = best.unwrap_or((1, 1));
        folded.push(match times {
            1 => first.clone(),
            _ => format!(
                r#"{{"times": {times}, "each": [{}]}}"#,
                writes[..length].join(", ")
            ),
        });
        writes = &writes[times * length..];
    }
    folded
}

/// The entry for some members, with its comma, or nothing if there are none.
fn members(key: &str, members: &[Held]) -> String {
    let entry = |held: &Held| format!("{}: {}", json!(*held.path), json!(held.value));
    match members.iter().map(entry).collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => none,
        entries => format!(r#""{key}": {{{entries}}}, "#),
    }
}

fn record(record: &Record) -> String {
    let items = &record.items;
    let holds = members("holds", &record.holds) + &members("implied", &record.implied);
    let (bytes, offsets) = encode(items);
    if items.len() > MOST_VALUES {
        return format!(r#"{{{holds}"hex": "{}"}}"#, hex::encode(bytes));
    }
    let ends = offsets.iter().copied().skip(1).chain([bytes.len()]);
    let groups: Vec<String> = offsets
        .iter()
        .zip(ends)
        .map(|(start, end)| hex::encode(&bytes[*start..end]))
        .collect();
    let values: Vec<String> = items
        .iter()
        .map(|item| item.show().replace('"', "'"))
        .collect();
    format!(
        r#"{{"values": {}, {holds}"hex": "{}"}}"#,
        json!(values.join(", ")),
        groups.join(" ")
    )
}

/// An array or an object, with each item on lines of its own.
fn block([open, close]: [char; 2], items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    if items.is_empty() {
        return format!("{open}{close}");
    }
    format!(
        "{open}\n  {}\n{close}",
        items.join(",\n").replace('\n', "\n  ")
    )
}
