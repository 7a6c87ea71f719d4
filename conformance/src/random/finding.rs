//! One cause of failures, and everywhere that it showed.

use std::hash::{DefaultHasher, Hash, Hasher};

use heck::ToKebabCase;

use super::diagnosis::{Cause, Diagnosis};
use super::{Probe, VersionRange};
use crate::fault::add_new;
use crate::suite::file;
use crate::{Error, Fault, names};

/// What sets a site's name apart from that of a vector's case.
pub(crate) const NAME_INFIX: &str = "/random/";

/// One cause of failures among the generated cases.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Finding {
    /// The cause, in words.
    pub summary: String,
    /// Where it showed. The first is the example's.
    pub sites: Vec<Site>,
    /// How many cases it explains.
    pub cases: usize,
    /// The least case that shows it.
    pub example: Fault,
    /// Whether the known failures list all of its sites.
    pub is_known: bool,
    pub(super) cause: Cause,
    /// The example as a vector file: its name and its text.
    pub(super) vector: (String, String),
}

/// Where a [`Finding`] showed in one type.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Site {
    /// Its name for the known failures, such as `hearse/random/wrong-size`.
    pub name: String,
    /// The type's full name.
    pub type_name: String,
    /// The fields involved, if any are to blame.
    pub fields: Vec<String>,
    /// The versions affected, oldest first.
    pub spans: Vec<VersionRange>,
}

impl Finding {
    pub(super) fn new(probe: &Probe<'_>, diagnosis: Diagnosis) -> Result<Self, Error> {
        let site = Site::new(probe, &diagnosis);
        let text =
            file::write_generated(probe.codec, "example", &diagnosis.summary, &diagnosis.case)?;
        // Different examples get different files, so that saving again replaces nothing.
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let file_name = format!(
            "{}-{:06x}.json",
            site.name.replace('/', "-"),
            hasher.finish() >> 40
        );
        Ok(Self {
            summary: diagnosis.summary,
            sites: vec![site],
            cases: 0,
            example: diagnosis.fault,
            is_known: false,
            cause: diagnosis.cause,
            vector: (file_name, text),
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
        let shares_versions = (site.spans.iter())
            .any(|ours| diagnosis.spans.iter().any(|theirs| ours.overlaps(*theirs)));
        self.cause == diagnosis.cause
            && match self.cause {
                Cause::Size => is_same_type && (shares_field || shares_versions),
                Cause::Fields => is_same_type && shares_field,
                Cause::Class(_) | Cause::General(_) => true,
            }
    }

    pub(super) fn absorb(&mut self, probe: &Probe<'_>, diagnosis: &Diagnosis) {
        let new = Site::new(probe, diagnosis);
        let Some(site) = self
            .sites
            .iter_mut()
            .find(|site| site.type_name == new.type_name)
        else {
            return self.sites.push(new);
        };
        // A wrong size has one culprit, which is among the first suspects.
        if self.cause != Cause::Size {
            add_new(&mut site.fields, &new.fields);
        }
        site.spans.extend(new.spans);
        site.spans.sort_by_key(|range| range.first);
        site.spans.dedup_by(|later, earlier| {
            let is_joined = later.first <= earlier.last.next();
            if is_joined {
                earlier.last = earlier.last.max(later.last);
            }
            is_joined
        });
    }
}

impl Site {
    fn new(probe: &Probe<'_>, diagnosis: &Diagnosis) -> Self {
        // Named by the cause and not by the example, so that the name holds for any seed.
        let cause = match diagnosis.cause {
            Cause::Size => "wrong size",
            Cause::Fields => "wrong value",
            Cause::Class(class) => class,
            Cause::General(symptom) => symptom.reason(),
        };
        let stem = names::stem(probe.registry, probe.codec);
        Self {
            name: format!("{stem}{NAME_INFIX}{}", cause.to_kebab_case()),
            type_name: probe.codec.type_name().full().to_owned(),
            fields: diagnosis.fields.clone(),
            spans: diagnosis.spans.clone(),
        }
    }
}
