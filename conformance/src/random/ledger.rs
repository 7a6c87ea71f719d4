//! Books each failure to a finding, and investigates only what none explains.

use std::collections::HashMap;

use savegate_core::Tag;

use super::diagnosis::{Cause, diagnose};
use super::finding::Finding;
use super::probe::Probe;
use super::sample::Sample;
use super::versions::VersionRange;
use crate::error::Error;
use crate::fault::{Fault, Symptom};
use crate::implementation::Request;

/// A type, an operation, and which of the tags that the type depends on are set.
type Subject = (String, &'static str, Vec<(Tag, bool)>);

/// The indexes here are those of findings.
#[derive(Default)]
pub(super) struct Ledger {
    findings: Vec<Finding>,
    /// Where every case fails.
    total: HashMap<Subject, Vec<(VersionRange, usize)>>,
    /// Failures that name no field, by record size and symptom.
    unattributed: HashMap<(Subject, Option<usize>, Symptom), usize>,
}

impl Ledger {
    pub(super) fn enter(
        &mut self,
        probe: &mut Probe<'_>,
        sample: Sample,
        request: &Request,
        fault: &Fault,
    ) -> Result<(), Error> {
        let index = self.finding_for(probe, sample, request, fault)?;
        self.findings[index].cases += 1;
        Ok(())
    }

    pub(super) fn into_findings(self) -> Vec<Finding> {
        self.findings
    }

    fn finding_for(
        &mut self,
        probe: &mut Probe<'_>,
        sample: Sample,
        request: &Request,
        fault: &Fault,
    ) -> Result<usize, Error> {
        let history = probe.codec.history();
        let era = history.iter().find(|era| era.includes(&request.context));
        let tags = era.map(|era| era.tags().to_vec()).unwrap_or_default();
        let subject = (request.type_name.clone(), request.operation.name(), tags);
        let size = probe
            .codec
            .layout(&request.context)
            .map(|layout| layout.size());
        let signature = (subject.clone(), size, fault.symptom);

        let explained = explained_fields(&self.findings, &request.type_name);
        let by_version = (self.total.get(&subject).into_iter().flatten())
            .find(|(range, _)| range.contains(request.context.version()))
            .map(|(_, index)| index);
        let target = fault
            .fields
            .iter()
            .find(|field| !explained.contains_key(field.as_str()));
        let by_signature = match fault.fields.first() {
            None => self.unattributed.get(&signature),
            Some(field) => explained.get(field.as_str()).filter(|_| target.is_none()),
        };
        if let Some(index) = by_version.or(by_signature) {
            return Ok(*index);
        }

        let diagnosis = diagnose(probe, sample, &request.context, fault, target)?;
        let same = self
            .findings
            .iter()
            .position(|finding| finding.shares_cause(&diagnosis));
        let index = same.unwrap_or(self.findings.len());
        if diagnosis.is_total {
            let versions = diagnosis.versions.iter().map(|range| (*range, index));
            self.total.entry(subject).or_default().extend(versions);
        } else if fault.fields.is_empty() {
            self.unattributed.insert(signature, index);
        }
        match self.findings.get_mut(index) {
            Some(finding) => finding.absorb(probe, &diagnosis)?,
            None => self.findings.push(Finding::new(probe, &diagnosis)?),
        }
        Ok(index)
    }
}

/// The fields of a type whose wrong values some finding accounts for.
fn explained_fields<'a>(findings: &'a [Finding], type_name: &str) -> HashMap<&'a str, usize> {
    let mut explained = HashMap::new();
    for (index, finding) in findings
        .iter()
        .enumerate()
        .filter(|(_, finding)| finding.cause != Cause::Size)
    {
        for site in finding
            .sites
            .iter()
            .filter(|site| site.type_name == type_name)
        {
            explained.extend(site.fields.iter().map(|field| (field.as_str(), index)));
        }
    }
    explained
}
