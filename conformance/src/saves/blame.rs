//! Running a suite's saves, and finding the layer at fault in each failure.

use savegate_core::{Loss, catalogue};

use super::description::DescribedSave;
use crate::case::{Case, Expected, NamedCase, Verdict};
use crate::error::Error;
use crate::implementation::Operation;
use crate::layer::Layer;
use crate::result::CaseResult;
use crate::session::Session;

/// Runs the `selected` cases of `saves`, from the outermost layer to the innermost.
pub(crate) fn run(
    saves: &[DescribedSave],
    selected: &[&NamedCase],
    session: &mut Session<'_>,
) -> Result<Vec<CaseResult>, Error> {
    let mut asked = Vec::new();
    for save in saves {
        let own = selected.iter().filter(|named| save.has_case(&named.name));
        asked.extend(own.map(|named| (save, named)));
    }
    asked.sort_by_key(|(save, named)| (named.case.request.is_invalid, save.description.layer));

    let mut outcomes = Vec::new();
    for (save, named) in asked {
        let result = ask(named, session)?;
        outcomes.push(Outcome { save, result });
    }
    let layers: Vec<_> = (outcomes.iter())
        .map(|outcome| outcome.blame(&outcomes))
        .collect();
    let mut results = Vec::new();
    for (Outcome { mut result, .. }, layer) in outcomes.into_iter().zip(layers) {
        if let Some(fault) = &mut result.fault {
            fault.layer = layer;
        }
        results.push(result);
    }
    Ok(results)
}

/// Runs one case. Its fault has a layer only if the answer itself shows which.
pub(super) fn ask(named: &NamedCase, session: &mut Session<'_>) -> Result<CaseResult, Error> {
    let mut result = session.run(named)?;
    if let Some(fault) = result.fault.as_mut().filter(|fault| !fault.is_not_run())
        && misreads_records(&named.case, session)?
    {
        fault.layer = Some(Layer::Records);
    }
    Ok(result)
}

/// Whether it gets the records of the case's rows wrong with no save around them.
fn misreads_records(case: &Case, session: &mut Session<'_>) -> Result<bool, Error> {
    let (request, Expected::Rows(rows)) = (&case.request, &case.expected) else {
        return Ok(false);
    };
    let Some(codec) = catalogue::entry(&request.type_name).map(catalogue::Entry::codec) else {
        return Ok(false);
    };
    let records: Vec<_> = rows.iter().flat_map(|row| row.records.clone()).collect();
    let bytes = codec.encode(&records, &request.context, Loss::Allow)?;
    if bytes.is_empty() {
        return Ok(false);
    }
    let (operation, expected) = (Operation::Decode(bytes), Expected::records(records, None));
    let verdict = session.put(&Case::new(codec, &request.context, operation, expected))?;
    Ok(matches!(verdict, Verdict::Failed(fault) if !fault.is_not_run()))
}

struct Outcome<'a> {
    save: &'a DescribedSave,
    result: CaseResult,
}

impl Outcome<'_> {
    /// The layer at fault, if it failed. A save that builds on a simpler one which failed too
    /// shows nothing of its own layer, so it has that one's.
    fn blame(&self, all: &[Self]) -> Option<Layer> {
        let own = self.own_layer()?;
        if own == Layer::Records {
            return Some(own);
        }
        let mut simpler = self.save.description.builds_on.iter();
        Some(
            simpler
                .find_map(|name| self.fault_in(name, all))
                .unwrap_or(own),
        )
    }

    /// The layer that the answer shows, or else the one that the save is there to test.
    fn own_layer(&self) -> Option<Layer> {
        let fault = self
            .result
            .fault
            .as_ref()
            .filter(|fault| !fault.is_not_run())?;
        let (request, tested) = (&self.result.request, self.save.description.layer);
        let is_of_tables = matches!(request.operation, Operation::Tables(_));
        Some(match (fault.layer, tested) {
            // A wrong name in a table is what a fault in strings looks like.
            (Some(Layer::Tables), Layer::Strings) => tested,
            (Some(shown), _) => shown,
            // The tables need nothing of a column but its size.
            (None, Layer::Mask | Layer::Lengths | Layer::Runs | Layer::Filter) if is_of_tables => {
                Layer::Columns
            }
            // Only a system's own rows need what is in its block.
            (None, Layer::Tables) if request.is_of_saved_system() => Layer::Systems,
            (None, Layer::Systems) if !request.is_of_saved_system() => Layer::Tables,
            (None, _) => tested,
        })
    }

    /// The layer in which the save `name` failed: when asked as this one was, or, if it did not
    /// answer that, when asked anything.
    fn fault_in(&self, name: &str, all: &[Self]) -> Option<Layer> {
        let mut answered: Vec<&Self> = (all.iter())
            .filter(|other| other.save.name == name && other.result.status.is_tested())
            .collect();
        let question = |outcome: &Self| {
            let request = &outcome.result.request;
            (request.operation.name(), request.is_of_saved_system())
        };
        let is_alike = |other: &&Self| question(other) == question(self);
        if answered.iter().any(is_alike) {
            answered.retain(is_alike);
        }
        // Wrong records of one type say nothing of another save.
        let mut layers = answered.into_iter().filter_map(Self::own_layer);
        layers.find(|layer| *layer != Layer::Records)
    }
}
