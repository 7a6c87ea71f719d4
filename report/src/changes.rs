//! What has changed since an earlier save.

use std::cmp::Reverse;

use savegate_save::{Change, Diff, Turnover};

use crate::Subject;
use crate::needs::named;
use crate::text::{MOST_LISTED, at_most, difference, size};

/// Nearly every type changes in amount from one save to the next, so only the largest are shown.
const MOST_AMOUNTS: usize = 10;

#[derive(Debug)]
pub(crate) struct Changes {
    /// A label, and what each save has under it.
    pub(crate) facts: Vec<(&'static str, [String; 2])>,
    /// A heading for each list that is not empty.
    pub(crate) lists: Vec<(&'static str, Vec<String>)>,
    /// What could not be compared.
    pub(crate) gaps: Vec<String>,
}

impl Changes {
    pub(crate) fn of(subjects: [&Subject; 2]) -> Self {
        let [before, after] = subjects.map(Subject::facts);
        let facts = before
            .into_iter()
            .zip(after)
            .map(|((label, before), (_, after))| {
                (
                    label,
                    [before, after].map(|it| it.unwrap_or_else(|| "not known".to_owned())),
                )
            });
        let (lists, gaps) = match subjects.map(Subject::save) {
            [Ok(before), Ok(after)] => {
                let diff = before.diff(after);
                (lists(&diff), gaps(&diff))
            }
            [Err(error), _] => (
                Vec::new(),
                vec![format!("The earlier save does not open: {error}")],
            ),
            [_, Err(_)] => (Vec::new(), vec!["The later save does not open.".to_owned()]),
        };
        Self {
            facts: facts.collect(),
            lists,
            gaps,
        }
    }
}

fn lists(diff: &Diff) -> Vec<(&'static str, Vec<String>)> {
    let mods = diff.mods.iter().flatten().map(|(name, sides)| {
        match sides.each_ref().map(|side| Some(side.as_ref()?.join(", "))) {
            [Some(before), Some(after)] => format!("{name}: {before} became {after}"),
            [None, after] => format!("{name} came {}", after.unwrap_or_default()),
            [_, None] => format!("{name} went"),
        }
    });
    let Turnover { came, went } = diff.content.clone();
    let mut lists = vec![
        ("Mods", mods.collect()),
        ("Content that it now needs", came),
        ("Content that it no longer needs", went),
    ];
    if let Ok(Some(assets)) = &diff.assets {
        lists.extend([
            ("Assets that went missing", named(&assets.missing.came)),
            (
                "Assets that are no longer missing",
                named(&assets.missing.went),
            ),
            ("Assets that came into use", named(&assets.live.came)),
            ("Assets that went out of use", named(&assets.live.went)),
        ]);
    }
    let (mut amounts, others): (Vec<_>, Vec<_>) =
        (diff.types.iter().chain(&diff.systems)).partition(|change| change.is_of_amount());
    amounts.sort_by_key(|change| {
        let [before, after] = bytes(change);
        Reverse(before.abs_diff(after))
    });
    lists.extend([
        (
            "Data that came, went or is stored in another way",
            at_most(MOST_LISTED, others.into_iter().map(describe)),
        ),
        (
            "Data that grew or shrank the most",
            at_most(MOST_AMOUNTS, amounts.into_iter().map(describe)),
        ),
    ]);
    lists.retain(|(_, items)| !items.is_empty());
    lists
}

fn bytes(change: &Change) -> [u64; 2] {
    [change.before, change.after].map(|side| side.unwrap_or_default().bytes)
}

fn describe(change: &Change) -> String {
    let owner = change.name.assembly().filter(|owner| *owner != "Game");
    let owner = owner.map(|it| format!(" of {it}")).unwrap_or_default();
    let described = format!("{}{owner} {}", change.name.full(), change.verb());
    match (change.remark()).unwrap_or_else(|| difference(bytes(change), size)) {
        detail if detail.is_empty() => described,
        detail => format!("{described} ({detail})"),
    }
}

fn gaps(diff: &Diff) -> Vec<String> {
    let damage = ["earlier", "later"]
        .into_iter()
        .zip(&diff.faults)
        .map(|(side, faults)| {
            let fault = faults.first()?;
            Some(format!(
                "The {side} save is damaged, so these changes may be wrong: {fault}"
            ))
        });
    let mods = (diff.mods.is_none())
        .then(|| "Mods are not compared, since a save's description is lost.".to_owned());
    let assets = match &diff.assets {
        Ok(Some(_)) => None,
        Ok(None) => Some("Assets are not compared, since a save has no table of them.".to_owned()),
        Err(error) => Some(format!("Assets are not compared: {error}")),
    };
    damage.chain([mods, assets]).flatten().collect()
}
