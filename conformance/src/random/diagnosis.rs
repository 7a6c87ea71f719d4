//! What one failure comes down to.

use savegate_core::{Context, Layout, Shape, Value};

use super::probe::Probe;
use super::sample::{Sample, like};
use super::versions::{self, VersionRange};
use super::{class, shrink, size};
use crate::case::Case;
use crate::error::Error;
use crate::fault::{Fault, Symptom};
use crate::implementation::FailureKind;
use crate::labels::{add_new, field_of};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    /// Records have the wrong size.
    Size,
    /// Ordinary values of some fields go wrong.
    Fields,
    /// This class of value goes wrong, in whichever field.
    Class(&'static str),
    /// No field is to blame.
    General(Symptom),
}

pub(super) struct Diagnosis {
    pub(super) cause: Cause,
    pub(super) summary: String,
    pub(super) fields: Vec<String>,
    pub(super) versions: Vec<VersionRange>,
    /// Whether even a record of zeros fails, so that any case of this operation at those versions will.
    pub(super) is_total: bool,
    pub(super) case: Case,
    pub(super) fault: Fault,
}

/// Investigates `fault`: the wrong value of the field `target`, or else its symptom.
pub(super) fn diagnose(
    probe: &mut Probe<'_>,
    sample: Sample,
    context: &Context,
    fault: &Fault,
    target: Option<&String>,
) -> Result<Diagnosis, Error> {
    // Each further question could cost the whole time limit.
    if fault.symptom == Symptom::NoAnswer(FailureKind::Timeout) {
        let case = sample.case(probe.codec, context)?;
        return Ok(Diagnosis::general(
            case,
            fault.clone(),
            vec![VersionRange::only(context.version())],
        ));
    }
    let zero = Sample::zero(probe.codec, sample.is_encode);
    match probe.fault(&zero, context)? {
        Some(fault) if fault.fields.is_empty() => of_any_record(probe, &zero, context, fault),
        on_zeros => {
            let always_wrong = on_zeros.map(|fault| fault.fields).unwrap_or_default();
            of_values(probe, sample, context, fault, target, &always_wrong)
        }
    }
}

/// Even a record of zeros fails, and not for a wrong value.
fn of_any_record(
    probe: &mut Probe<'_>,
    zero: &Sample,
    context: &Context,
    fault: Fault,
) -> Result<Diagnosis, Error> {
    let codec = probe.codec;
    let mut versions = versions::find(codec, context, probe.since, |at| {
        Ok(probe
            .fault(zero, at)?
            .is_some_and(|fault| fault.fields.is_empty()))
    })?;
    versions.retain(|range| range.contains(context.version()));

    let mut diagnosis = Diagnosis::general(zero.case(codec, context)?, fault, versions);
    diagnosis.is_total = true;
    if let Some(size) = size::measure(probe, context)? {
        diagnosis.cause = Cause::Size;
        diagnosis.summary = format!(
            "a record takes {} bytes instead of {}",
            size.actual, size.expected
        );
        diagnosis.fields = size.suspects;
    }
    Ok(diagnosis)
}

fn of_values(
    probe: &mut Probe<'_>,
    mut sample: Sample,
    context: &Context,
    first: &Fault,
    target: Option<&String>,
    always_wrong: &[String],
) -> Result<Diagnosis, Error> {
    let (codec, since) = (probe.codec, probe.since);
    let mut same_fault = |sample: &Sample, context: &Context| {
        Ok::<_, Error>(probe.fault(sample, context)?.filter(|fault| match target {
            Some(field) => fault.fields.contains(field),
            None => fault.symptom == first.symptom,
        }))
    };
    let mut fault = first.clone();
    shrink::shrink(&mut sample, |candidate| {
        Ok(same_fault(candidate, context)?
            .map(|smaller| fault = smaller)
            .is_some())
    })?;
    let versions = versions::find(codec, context, since, |at| {
        Ok(same_fault(&sample, at)?.is_some())
    })?;

    let needed = nonzero_values(&sample);
    let mut fields: Vec<String> = target.into_iter().cloned().collect();
    add_new(
        &mut fields,
        fault
            .fields
            .iter()
            .filter(|field| !always_wrong.contains(field)),
    );
    add_new(&mut fields, needed.iter().map(|(field, ..)| field));
    let mut diagnosis = Diagnosis::general(sample.case(codec, context)?, fault, versions);
    let Some(field) = fields.first() else {
        return Ok(diagnosis);
    };

    let expected = diagnosis
        .case
        .records()
        .into_iter()
        .flatten()
        .find_map(|record| record.get(field));
    let class = match (&needed[..], expected) {
        ([(_, shape, value)], _) => class::of(shape, value),
        ([], Some(value @ Value::Entity(_))) => class::of(&Shape::Entity, value),
        _ => None,
    };
    let is_absent = |layout: Layout| layout.absent().any(|(name, _)| name == field);
    diagnosis.cause = class.map_or(Cause::Fields, Cause::Class);
    if let Some(class) = class {
        diagnosis.summary = format!("{class} is mishandled");
    } else if codec.layout(context).is_some_and(is_absent) {
        diagnosis.summary = format!("{field} is not stored, and gets the wrong default");
    } else if diagnosis.fault.symptom == Symptom::Values {
        diagnosis.summary = format!("{field} is wrong");
        let displaced = displaced_with(probe, context, sample.is_encode, &fields)?;
        add_new(&mut fields, &displaced);
    }
    diagnosis.fields = fields;
    Ok(diagnosis)
}

/// The unbroken runs of wrong fields around `fields`. One field out of place shifts them all.
fn displaced_with(
    probe: &mut Probe<'_>,
    context: &Context,
    is_encode: bool,
    fields: &[String],
) -> Result<Vec<String>, Error> {
    let marked = Sample::marked(probe.codec, context, is_encode)?;
    let (Some(fault), Some(layout)) = (probe.fault(&marked, context)?, probe.codec.layout(context))
    else {
        return Ok(Vec::new());
    };
    let names: Vec<String> = layout
        .slots()
        .iter()
        .map(|slot| field_of(slot.name()).to_owned())
        .collect();
    let runs = names.split(|name| !fault.fields.contains(name));
    Ok(runs
        .filter(|run| run.iter().any(|name| fields.contains(name)))
        .flatten()
        .cloned()
        .collect())
}

impl Diagnosis {
    fn general(case: Case, fault: Fault, versions: Vec<VersionRange>) -> Self {
        Self {
            cause: Cause::General(fault.symptom),
            summary: fault.reason.clone(),
            fields: Vec::new(),
            versions,
            is_total: false,
            case,
            fault,
        }
    }
}

/// Each scalar that is not zero, with its field's name and shape.
fn nonzero_values(sample: &Sample) -> Vec<(String, Shape, Value)> {
    let mut found = Vec::new();
    for record in &sample.records {
        for (member, value) in record.schema().members().iter().zip(record.values()) {
            value.for_each_scalar(&mut |scalar| {
                if *scalar != like(scalar, 0) {
                    found.push((
                        member.name().to_owned(),
                        member.shape().clone(),
                        scalar.clone(),
                    ));
                }
            });
        }
    }
    found
}
