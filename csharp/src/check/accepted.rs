//! `.savegate/accepted.toml`: the breaks that an author means.

use std::{fs, io};

use serde::Deserialize;

use super::scope;
use crate::error::{Error, ErrorKind};
use crate::project::{Project, Text};
use crate::report::{Accepted, Finding, Report, Rule};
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
    release: Option<String>,
    reason: String,
}

impl Acceptances {
    pub(super) fn read(project: &Project, subjects: &[Subject]) -> Result<Self, Error> {
        let mut lists = Vec::new();
        for home in project.homes() {
            let path = home.path.join(".savegate").join("accepted.toml");
            let entries = match fs::read(&path) {
                Ok(bytes) => {
                    Self::parse(&Text::new(&bytes).content).map_err(|error| error.in_file(&path))?
                }
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                Err(error) => return Err(Error::io(&error, &path)),
            };
            lists.push(List {
                prefix: match home.way {
                    "" => String::new(),
                    way => format!("{way}/.savegate/"),
                },
                is_above: home.is_above(),
                subjects: scope::subjects_of(home.way, &project.program, subjects),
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
                format!("line {line}: {}", error.message()),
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
            let cause = match Rule::named(rule) {
                None => format!("the entry for {type_name} names {rule:?}, which is not a rule"),
                Some(_) if reason.trim().is_empty() => {
                    format!("the entry for {type_name} gives no reason")
                }
                Some(_) => continue,
            };
            return Err(Error::new(ErrorKind::Damaged, cause));
        }
        Ok(entries)
    }

    /// Puts each finding among those that stand, or those that are accepted.
    pub(super) fn sort(&self, subject: Option<usize>, findings: Vec<Finding>, report: &mut Report) {
        let applies =
            |list: &&List| subject.is_none_or(|it| list.subjects.binary_search(&it).is_ok());
        let entries = self.0.iter().filter(applies).flat_map(|list| &list.entries);
        for finding in findings {
            match entries.clone().find(|entry| entry.covers(&finding)) {
                Some(entry) => report.accepted.push(Accepted {
                    finding,
                    reason: entry.reason.clone(),
                }),
                None => report.add(finding),
            }
        }
    }

    /// Notes each entry that covers no finding, since it could hide a later one.
    pub(super) fn note_unused(&self, report: &mut Report) {
        for list in &self.0 {
            for entry in &list.entries {
                let Entry {
                    type_name, rule, ..
                } = entry;
                let is_ours = !list.is_above || report.types.iter().any(|ty| ty.name == *type_name);
                if is_ours && !report.accepted.iter().any(|it| entry.covers(&it.finding)) {
                    report.notes.push(format!(
                        "{}accepted.toml: the entry for {rule} in {type_name} matches no finding",
                        list.prefix
                    ));
                }
            }
        }
    }
}

impl Entry {
    fn covers(&self, finding: &Finding) -> bool {
        self.type_name == finding.type_name
            && self.rule == finding.rule.name()
            && (self.field.is_none() || self.field == finding.field)
            && (self.release.is_none() || self.release == finding.release)
    }
}
