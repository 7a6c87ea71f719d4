//! One cause of failures, and everywhere that it showed.

use heck::ToKebabCase;

use super::diagnosis::{Cause, Diagnosis};
use super::probe::Probe;
use super::versions::VersionRange;
use crate::error::Error;
use crate::fault::Fault;
use crate::files::NewFile;
use crate::implementation::Request;
use crate::labels::add_new;
use crate::names::{self, RANDOM};
use crate::result::{CaseResult, Origin};
use crate::suite::file;

/// One cause of failures among the generated records.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Finding {
    /// The cause, in words.
    pub summary: String,
    /// Where it showed. Each site is also one of the report's cases, with the least example.
    pub sites: Vec<Site>,
    /// How many cases it explains.
    pub cases: usize,
    pub(super) cause: Cause,
}

/// Where a [`Finding`] showed in one type.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Site {
    /// The name of its case, such as `hearse/random/wrong-size`.
    pub name: String,
    /// The type's full name.
    pub type_name: String,
    /// The fields involved, if any are to blame.
    pub fields: Vec<String>,
    /// The versions affected, oldest first.
    pub versions: Vec<VersionRange>,
    /// The least case that shows it, and that case as a vector file.
    example: (Request, Fault, NewFile),
}

impl Finding {
    pub(super) fn new(probe: &Probe<'_>, diagnosis: &Diagnosis) -> Result<Self, Error> {
        Ok(Self {
            summary: diagnosis.summary.clone(),
            sites: vec![Site::new(probe, diagnosis)?],
            cases: 0,
            cause: diagnosis.cause,
        })
    }

    /// One for each site. Only the first keeps its vector, since one shows the cause.
    pub(super) fn results(&self, index: usize) -> impl Iterator<Item = CaseResult> {
        self.sites.iter().enumerate().map(move |(position, site)| {
            let (request, fault, vector) = site.example.clone();
            let origin = Origin::GeneratedRecords { finding: index };
            let files = Vec::from_iter((position == 0).then_some(vector));
            CaseResult::found(
                site.name.clone(),
                site.place(),
                origin,
                request,
                fault,
                files,
            )
        })
    }

    /// Whether `diagnosis` is this cause again.
    pub(super) fn shares_cause(&self, diagnosis: &Diagnosis) -> bool {
        let site = &self.sites[0];
        let is_same_type = site.type_name == diagnosis.case.request.type_name;
        let shares_field = site
            .fields
            .iter()
            .any(|field| diagnosis.fields.contains(field));
        let shares_versions = (site.versions.iter()).any(|ours| {
            diagnosis
                .versions
                .iter()
                .any(|theirs| ours.overlaps(*theirs))
        });
        self.cause == diagnosis.cause
            && match self.cause {
                Cause::Size => is_same_type && (shares_field || shares_versions),
                Cause::Fields => is_same_type && shares_field,
                Cause::Class(_) | Cause::General(_) => true,
            }
    }

    pub(super) fn absorb(&mut self, probe: &Probe<'_>, diagnosis: &Diagnosis) -> Result<(), Error> {
        let new = Site::new(probe, diagnosis)?;
        let Some(site) = self
            .sites
            .iter_mut()
            .find(|site| site.type_name == new.type_name)
        else {
            self.sites.push(new);
            return Ok(());
        };
        // A wrong size has one culprit, which is among the first suspects.
        if self.cause != Cause::Size {
            add_new(&mut site.fields, &new.fields);
        }
        site.versions.extend(new.versions);
        site.versions.sort_by_key(|range| range.first);
        site.versions.dedup_by(|later, earlier| {
            let is_joined = later.first <= earlier.last.next();
            if is_joined {
                earlier.last = earlier.last.max(later.last);
            }
            is_joined
        });
        Ok(())
    }
}

impl Site {
    fn new(probe: &Probe<'_>, diagnosis: &Diagnosis) -> Result<Self, Error> {
        // Named by the cause and not by the example, so that the name holds for any seed.
        let cause = match diagnosis.cause {
            Cause::Size => "wrong size",
            Cause::Fields => "wrong value",
            Cause::Class(class) => class,
            Cause::General(symptom) => symptom.reason(),
        };
        let stem = names::stem(probe.registry, probe.codec);
        let name = format!("{stem}{RANDOM}{}", cause.to_kebab_case());

        let vector = ("example", &*diagnosis.summary, &diagnosis.case);
        let text = file::write_generated(probe.codec, [vector])?;
        // Different examples get different files, so that saving again replaces nothing.
        let hash = crc32fast::hash(text.as_bytes()) >> 8;
        let file_name = format!("{}-{hash:06x}.json", name.replace('/', "-"));
        let request = diagnosis.case.request.clone();
        Ok(Self {
            name,
            type_name: request.type_name.clone(),
            fields: diagnosis.fields.clone(),
            versions: diagnosis.versions.clone(),
            example: (request, diagnosis.fault.clone(), (file_name, text.into())),
        })
    }

    /// Its type, fields and versions, in words.
    fn place(&self) -> String {
        let names = [std::slice::from_ref(&self.type_name), &self.fields].concat();
        let versions: Vec<String> = self.versions.iter().map(ToString::to_string).collect();
        format!("in {}: {}", names.join(", "), versions.join("; "))
    }
}
