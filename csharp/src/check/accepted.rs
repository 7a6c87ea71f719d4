//! `.savegate/accepted.toml`: the breaks that an author means.

use std::{fs, io};

use serde::Deserialize;
use serde_json::json;

use super::scope;
use crate::error::{Error, ErrorKind};
use crate::project::{Project, Text, encoding_advice};
use crate::report::{Accepted, Finding, Report, Rule, TypeReport, Verdict};
use crate::subject::Subject;

const FORMAT: u32 = 1;

/// The lists in, above and below the checked folder.
pub(super) struct Acceptances(Vec<List>);

struct List {
    /// The way to its file from the checked folder, if it lies elsewhere.
    prefix: String,
    /// If so, it may speak of other projects too.
    is_above: bool,
    /// The indices of the subjects that it speaks of, in order.
    subjects: Vec<usize>,
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: u32,
    #[serde(default, rename = "accept")]
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    #[serde(rename = "type")]
    type_name: String,
    rule: String,
    field: Option<String>,
    release: Option<Releases>,
    reason: String,
    /// Whether `type_name` may lack its namespace, since no type has just that name.
    #[serde(skip)]
    is_short: bool,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "a release's name in quotes, or a list of such names"
)]
enum Releases {
    One(String),
    Several(Vec<String>),
}

impl Finding {
    /// The lines for `.savegate/accepted.toml` that accept this finding, and nothing else.
    pub fn acceptance(&self) -> String {
        // JSON's strings and lists are TOML's too.
        let release = match self.releases().collect::<Vec<_>>()[..] {
            [] => None,
            [only] => Some(json!(only)),
            ref several => Some(json!(several)),
        };
        let lines = [
            Some("[[accept]]".to_owned()),
            Some(format!("type = {}", json!(self.type_name))),
            Some(format!("rule = {}", json!(self.rule.name()))),
            (self.field.as_ref()).map(|field| format!("field = {}", json!(field))),
            release.map(|release| format!("release = {release}")),
            Some(r#"reason = "Say here why this is meant.""#.to_owned()),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}

impl Acceptances {
    pub(super) fn read(project: &Project, subjects: &[Subject]) -> Result<Self, Error> {
        let mut lists = Vec::new();
        for home in project.homes() {
            let path = home.path.join(".savegate").join("accepted.toml");
            let mut entries = match fs::read(&path) {
                Ok(bytes) => {
                    Self::parse(&Text::new(&bytes).content).map_err(|error| error.in_file(&path))?
                }
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                Err(error) => return Err(Error::io(&error, &path)),
            };
            let scope = scope::subjects_of(home.way, &project.program, subjects);
            let names = (scope.iter())
                .map(|&index| &*subjects[index].definition(&project.program).full_name);
            for entry in &mut entries {
                (entry.resolve(names.clone())).map_err(|error| error.in_file(&path))?;
            }
            lists.push(List {
                prefix: match home.way {
                    "" => String::new(),
                    way => format!("{way}/.savegate/"),
                },
                is_above: home.is_above(),
                subjects: scope,
                entries,
            });
        }
        Ok(Self(lists))
    }

    fn parse(text: &str) -> Result<Vec<Entry>, Error> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let damaged = |error: toml::de::Error| {
            let line = text[..text.floor_char_boundary(error.span().map_or(0, |span| span.start))]
                .matches('\n')
                .count()
                + 1;
            Error::new(
                ErrorKind::Damaged,
                format!("line {line}: {}{}", error.message(), encoding_advice(text)),
            )
        };
        let Header { format } = toml::from_str(text).map_err(damaged)?;
        if format > FORMAT {
            return Err(Error::new(
                ErrorKind::NewerFormat,
                format!("has format {format}, and this savegate reads up to {FORMAT}"),
            ));
        }
        let File { entries, .. } = toml::from_str(text).map_err(damaged)?;
        for Entry {
            type_name,
            rule,
            reason,
            ..
        } in &entries
        {
            let cause = if Rule::named(rule).is_none() && rule != Verdict::NotChecked.name() {
                format!("the entry for {type_name} names {rule:?}, which is not a rule")
            } else if reason.trim().is_empty() {
                format!("the entry for {type_name} gives no reason")
            } else {
                continue;
            };
            return Err(Error::new(ErrorKind::Damaged, cause));
        }
        Ok(entries)
    }

    /// The entries that may speak of a subject, or of a type that is gone.
    fn entries(&self, subject: Option<usize>) -> impl Iterator<Item = &Entry> {
        let applies = move |list: &&List| {
            subject.is_none_or(|index| list.subjects.binary_search(&index).is_ok())
        };
        self.0.iter().filter(applies).flat_map(|list| &list.entries)
    }

    /// Puts each finding among those that stand, or those that are accepted.
    pub(super) fn sort(&self, subject: Option<usize>, findings: Vec<Finding>, report: &mut Report) {
        for finding in findings {
            match self.entries(subject).find(|entry| entry.covers(&finding)) {
                Some(entry) => report.accepted.push(Accepted {
                    finding,
                    reason: entry.reason.clone(),
                }),
                None => report.add(finding),
            }
        }
    }

    /// The author's reason for accepting that a subject is not checked.
    pub(super) fn excuse(&self, subject: usize, name: &str) -> Option<String> {
        let entry = self
            .entries(Some(subject))
            .find(|entry| entry.excuses(name))?;
        Some(entry.reason.clone())
    }

    /// Notes each entry that covers nothing, since it could hide a later finding.
    pub(super) fn note_unused(&self, report: &mut Report) {
        for list in &self.0 {
            for entry in &list.entries {
                let is_ours = !list.is_above || report.types.iter().any(|ty| entry.names(&ty.name));
                let is_excused = |ty: &TypeReport| ty.accepted.is_some() && entry.excuses(&ty.name);
                let is_used = report.types.iter().any(is_excused)
                    || (report.accepted.iter()).any(|accepted| entry.covers(&accepted.finding));
                if is_ours && !is_used {
                    report.notes.push(format!(
                        "{}accepted.toml: the entry for {} in {} matches no finding",
                        list.prefix, entry.rule, entry.type_name
                    ));
                }
            }
        }
    }
}

impl Entry {
    /// Decides whether the entry gives a short name. That must then fit only one of `names`.
    fn resolve<'a>(&mut self, names: impl Iterator<Item = &'a str> + Clone) -> Result<(), Error> {
        self.is_short = names.clone().all(|name| name != self.type_name);
        let mut matches = names.filter(|name| self.names(name));
        let first = matches.next().unwrap_or_default();
        matches
            .find(|name| *name != first)
            .map_or(Ok(()), |second| {
                let cause = format!(
                    "{} may be {first} or {second}: give the full name",
                    self.type_name
                );
                Err(Error::new(ErrorKind::Damaged, cause))
            })
    }

    fn names(&self, full_name: &str) -> bool {
        (full_name.strip_suffix(&self.type_name))
            .is_some_and(|rest| rest.is_empty() || (self.is_short && rest.ends_with('.')))
    }

    fn covers(&self, finding: &Finding) -> bool {
        let has_release = match (&self.release, &finding.release) {
            (None, _) => true,
            (Some(_), None) => false,
            (Some(Releases::One(name)), Some(release)) => name == release,
            (Some(Releases::Several(names)), Some(release)) => names.contains(release),
        };
        self.names(&finding.type_name)
            && self.rule == finding.rule.name()
            && (self.field.is_none() || self.field == finding.field)
            && has_release
    }

    fn excuses(&self, type_name: &str) -> bool {
        self.names(type_name)
            && self.rule == Verdict::NotChecked.name()
            && self.field.is_none()
            && self.release.is_none()
    }
}
