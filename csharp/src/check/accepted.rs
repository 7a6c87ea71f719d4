//! `.savegate/accepted.toml`: the breaks that an author means.

use std::path::Path;
use std::{fs, io};

use serde::Deserialize;

use crate::error::{Error, ErrorKind};
use crate::project::decode;
use crate::report::{Accepted, Finding, Report, Rule};

const FORMAT: u32 = 1;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Acceptances {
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
    pub(super) fn read(folder: Option<&Path>) -> Result<Self, Error> {
        let Some(path) = folder.map(|folder| folder.join(".savegate").join("accepted.toml")) else {
            return Ok(Self::default());
        };
        match fs::read(&path) {
            Ok(bytes) => Self::parse(&decode(&bytes)).map_err(|error| error.in_file(&path)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(Error::io(&error, &path)),
        }
    }

    fn parse(text: &str) -> Result<Self, Error> {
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
        let acceptances: Self = toml::from_str(text).map_err(damaged)?;
        for Entry {
            type_name,
            rule,
            reason,
            ..
        } in &acceptances.entries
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
        Ok(acceptances)
    }

    /// Puts each finding among those that stand, or those that are accepted.
    pub(super) fn sort(&self, findings: Vec<Finding>, report: &mut Report) {
        for finding in findings {
            match self.entries.iter().find(|entry| entry.covers(&finding)) {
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
        for entry in &self.entries {
            if !report.accepted.iter().any(|it| entry.covers(&it.finding)) {
                let Entry {
                    type_name, rule, ..
                } = entry;
                report.notes.push(format!(
                    "accepted.toml: the entry for {rule} in {type_name} matches no finding"
                ));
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
