//! The report for programs.

use savegate_save::{Amount, Change, Kind, PrefabId};
use serde_json::{Value, json};

use super::{Comparison, Turnover};
use crate::saves::assets;

pub(super) fn report(comparison: &Comparison<'_>) -> Value {
    let Comparison {
        saves,
        tags,
        content,
        mods,
        sizes,
        ..
    } = comparison;
    let side = |index: usize| {
        let (save, faults) = (saves[index], comparison.faults(index));
        json!({
            "name": save.metadata().map(|it| &it.name),
            "build": save.header().stamp().to_string(),
            "version": save.header().context().version().packed().to_string(),
            "entities": save.entity_count(),
            "file_bytes": save.size(),
            "bytes": sizes.bytes[index],
            "faults": faults.iter().map(ToString::to_string).collect::<Value>(),
        })
    };
    let mods = mods.iter().map(|(name, [before, after])| {
        let change = match (before, after) {
            (None, _) => "came",
            (_, None) => "went",
            _ => "changed",
        };
        json!({ "name": name, "change": change, "before": before, "after": after })
    });
    let ids = |it: &Turnover<&PrefabId>| json!({ "came": assets(it.came.clone()), "went": assets(it.went.clone()) });
    json!({
        "before": side(0),
        "after": side(1),
        "tags": { "came": tags.came, "went": tags.went },
        "content_prerequisites": { "came": content.came, "went": content.went },
        "mods": mods.collect::<Value>(),
        "assets": comparison.assets.as_ref().map(|[live, _]| ids(live)),
        "missing_assets": comparison.assets.as_ref().map(|[_, missing]| ids(missing)),
        "types": sizes.types.iter().map(change).collect::<Value>(),
        "systems": sizes.systems.iter().map(change).collect::<Value>(),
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
