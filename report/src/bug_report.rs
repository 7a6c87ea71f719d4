//! A short text to paste in public.
//!
//! It is made only of what cannot name a folder or a user. So it has no finding's message, which
//! may quote a path, and neither the file's name nor the city's.

use savegate_core::TypeName;
use savegate_save::{Error, Report, by_cause};

use crate::Subject;
use crate::needs::Needs;
use crate::text::{at_most, owners_of, size};

const MOST_FINDINGS: usize = 5;
const MOST_MODS: usize = 40;

pub(crate) fn lines(
    subject: &Subject,
    faults: &[Error],
    report: Option<&Report>,
    needs: &Needs,
) -> Vec<String> {
    let mut lines = vec![format!("savegate {}", env!("CARGO_PKG_VERSION"))];
    if let Ok(save) = subject.save() {
        lines.push(format!("game: {}", save.header().stamp()));
        let (size, entities) = (size(save.size()), save.entity_count());
        lines.push(format!("save: {size}, {entities} entities"));
    }
    if faults.is_empty() {
        lines.push("faults: none found".to_owned());
    }
    let warnings = report.map_or(&[][..], |report| &report.warnings);
    for (label, findings) in [("fault", faults), ("warning", warnings)] {
        let described = by_cause(findings)
            .into_iter()
            .map(|group| describe(group[0]));
        let described = at_most(MOST_FINDINGS, described).into_iter();
        lines.extend(described.map(|finding| format!("{label}: {finding}")));
    }
    lines.push(format!(
        "not checked: {}",
        report.map_or("all".into(), unchecked)
    ));
    let mods = (needs.mods.iter()).map(|it| match it.versions.last() {
        Some(newest) => format!("{} {newest}", it.name),
        None => it.name.clone(),
    });
    if !needs.mods.is_empty() {
        lines.push(format!(
            "mods ever used: {}",
            at_most(MOST_MODS, mods).join(", ")
        ));
    }
    if needs.assets.is_ok() {
        lines.push(format!("missing assets: {}", needs.missing_count));
    }
    // In a fence, no forum takes a name for a link or a mention.
    let fenced = lines.into_iter().map(|line| line.replace('`', "'"));
    ["```".to_owned()]
        .into_iter()
        .chain(fenced)
        .chain(["```".to_owned()])
        .collect()
}

fn describe(finding: &Error) -> String {
    let name = finding.type_name();
    let sizes = finding.expected_size().zip(finding.actual_size());
    let parts = [
        Some(finding.kind().name().to_owned()),
        name.map(|name| name.full().to_owned()),
        name.and_then(TypeName::assembly)
            .map(|it| format!("assembly {it}")),
        finding.archetype().map(|it| format!("archetype {it}")),
        finding.entity().map(|it| format!("entity {}", it.number())),
        finding.field().map(|it| format!("field {it}")),
        sizes.map(|(expected, actual)| format!("expected {expected} bytes, found {actual}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn unchecked(report: &Report) -> String {
    let owners = owners_of(report.unchecked.iter().map(|it| &it.name));
    let known = owners.map(|owners| format!("{} of {owners}", size(report.unchecked_bytes())));
    let unread = (report.unread_buffers > 0).then(|| "what the damage hides".to_owned());
    (known.into_iter().chain(unread))
        .reduce(|known, unread| format!("{known}; {unread}"))
        .unwrap_or_else(|| "nothing".to_owned())
}
