//! A report for scripts. Paths start from the checked folder.

use savegate_csharp::comparison::Comparison;
use savegate_csharp::{Finding, Label, Location, Release, Report, TypeReport};
use serde::Serialize;

#[derive(Serialize)]
struct Described<'a> {
    types: Vec<Type<'a>>,
    findings: Vec<Fault<'a>>,
    accepted: Vec<Accepted<'a>>,
    releases: Vec<Loaded<'a>>,
    comparisons: &'a [Comparison],
    unread: Vec<Unread<'a>>,
    notes: Vec<String>,
    unsaved_components: Vec<Component<'a>>,
}

#[derive(Serialize)]
struct Loaded<'a> {
    name: &'a str,
    folder: &'a str,
}

#[derive(Serialize)]
struct Unread<'a> {
    #[serde(flatten)]
    place: Option<Place<'a>>,
    message: &'a str,
    release: Option<&'a str>,
}

#[derive(Serialize)]
struct Type<'a> {
    name: &'a str,
    #[serde(flatten)]
    place: Place<'a>,
    verdict: &'static str,
    reason: Option<String>,
    accepted: Option<&'a str>,
    members: Vec<Member<'a>>,
}

#[derive(Serialize)]
struct Member<'a> {
    name: &'a str,
    account: &'static str,
    detail: Option<&'a str>,
}

#[derive(Serialize)]
struct Component<'a> {
    name: &'a str,
    #[serde(flatten)]
    place: Place<'a>,
}

#[derive(Serialize)]
struct Fault<'a> {
    rule: &'static str,
    severity: &'static str,
    #[serde(rename = "type")]
    type_name: &'a str,
    field: Option<&'a str>,
    #[serde(flatten)]
    place: Place<'a>,
    message: &'a str,
    release: Option<&'a str>,
    releases: Vec<&'a str>,
    example: Option<&'a str>,
    consequence: &'a str,
    fix: &'a str,
    mend: Vec<Edit<'a>>,
    accept: String,
    related: Vec<Remark<'a>>,
}

#[derive(Serialize)]
struct Edit<'a> {
    #[serde(flatten)]
    place: Place<'a>,
    old: &'a str,
    new: &'a str,
}

#[derive(Serialize)]
struct Accepted<'a> {
    #[serde(flatten)]
    finding: Fault<'a>,
    reason: &'a str,
}

#[derive(Serialize)]
struct Remark<'a> {
    #[serde(flatten)]
    place: Place<'a>,
    message: &'a str,
}

#[derive(Serialize)]
struct Place<'a> {
    file: &'a str,
    line: usize,
    column: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    file_release: Option<&'a str>,
}

pub(super) fn describe<'a>(report: &'a Report, releases: &'a [Release]) -> impl Serialize {
    let loaded = releases.iter().map(|release| Loaded {
        name: release.name(),
        folder: Some(release.folder())
            .filter(|folder| !folder.is_empty())
            .unwrap_or("."),
    });
    let unread = report.unread.iter().map(|unread| Unread {
        place: unread.location.as_ref().map(place),
        message: &unread.message,
        release: unread.release.as_deref(),
    });
    let accepted = report.accepted.iter().map(|accepted| Accepted {
        finding: fault(&accepted.finding),
        reason: &accepted.reason,
    });
    let unread_notes = report.unread.iter().map(ToString::to_string);
    let components = report.unsaved_components.iter().map(|component| Component {
        name: &component.name,
        place: place(&component.location),
    });
    Described {
        types: report.types.iter().map(verdict).collect(),
        findings: report.findings.iter().map(fault).collect(),
        accepted: accepted.collect(),
        releases: loaded.collect(),
        comparisons: &report.comparisons,
        unread: unread.collect(),
        notes: unread_notes.chain(report.notes.iter().cloned()).collect(),
        unsaved_components: components.collect(),
    }
}

fn verdict(ty: &TypeReport) -> Type<'_> {
    let reason = |reason: &Label| format!("{}: {}", reason.location, reason.text);
    let members = ty.members.iter().map(|account| Member {
        name: &account.member,
        account: account.kind.name(),
        detail: account.detail.as_deref(),
    });
    Type {
        name: &ty.name,
        place: place(&ty.location),
        verdict: ty.verdict.name(),
        reason: ty.reason.as_ref().map(reason),
        accepted: ty.accepted.as_deref(),
        members: members.collect(),
    }
}

fn fault(finding: &Finding) -> Fault<'_> {
    let related = finding.related.iter().map(|label| Remark {
        place: place(&label.location),
        message: &label.text,
    });
    let mend = finding.mend.iter().map(|edit| Edit {
        place: place(&edit.location),
        old: &edit.location.source()[edit.location.range()],
        new: &edit.text,
    });
    Fault {
        rule: finding.rule.name(),
        severity: finding.severity.name(),
        type_name: &finding.type_name,
        field: finding.field.as_deref(),
        place: place(&finding.primary.location),
        message: &finding.message,
        release: finding.release.as_deref(),
        releases: finding.releases().collect(),
        example: finding.example.as_deref(),
        consequence: &finding.consequence,
        fix: &finding.fix,
        mend: mend.collect(),
        accept: finding.acceptance(),
        related: related.collect(),
    }
}

fn place(location: &Location) -> Place<'_> {
    Place {
        file: location.path(),
        line: location.line(),
        column: location.column(),
        file_release: location.release(),
    }
}
