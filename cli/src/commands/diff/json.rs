//! The report for programs.

use savegate_save::{Amount, Change, Diff, Kind, PrefabId, Save, Turnover};
use serde_json::{Value, json};

use crate::saves::assets;

pub(super) fn report(saves: [&Save; 2], diff: &Diff) -> Value {
    let Diff { tags, content, .. } = diff;
    let side = |index: usize| {
        let (save, faults) = (saves[index], &diff.faults[index]);
        json!({
            "name": save.metadata().map(|it| &it.name),
            "build": save.header().stamp().to_string(),
            "version": save.header().context().version().packed().to_string(),
            "entities": save.entity_count(),
            "file_bytes": save.size(),
            "bytes": diff.bytes[index],
            "faults": faults.iter().map(ToString::to_string).collect::<Value>(),
        })
    };
    let mods = diff.mods.iter().flatten().map(|(name, [before, after])| {
        let change = match (before, after) {
            (None, _) => "came",
            (_, None) => "went",
            _ => "changed",
        };
        json!({ "name": name, "change": change, "before": before, "after": after })
    });
    let ids =
        |it: &Turnover<PrefabId>| json!({ "came": assets(&it.came), "went": assets(&it.went) });
    let tables = diff.assets.as_ref().ok().and_then(Option::as_ref);
    json!({
        "before": side(0),
        "after": side(1),
        "tags": { "came": tags.came, "went": tags.went },
        "content_prerequisites": { "came": content.came, "went": content.went },
        "mods": mods.collect::<Value>(),
        "assets": tables.map(|it| ids(&it.live)),
        "missing_assets": tables.map(|it| ids(&it.missing)),
        "types": diff.types.iter().map(change).collect::<Value>(),
        "systems": diff.systems.iter().map(change).collect::<Value>(),
    })
}

fn change(change: &Change) -> Value {
    let amount = |amount: Amount| {
        json!({
            "entities": amount.entities,
            "bytes": amount.bytes,
            "kind": amount.kind.map(Kind::bits),
            "record_size": amount.record_size,
        })
    };
    json!({
        "name": change.name.full(),
        "assembly": change.name.assembly(),
        "change": change.verb(),
        "before": change.before.map(amount),
        "after": change.after.map(amount),
    })
}
