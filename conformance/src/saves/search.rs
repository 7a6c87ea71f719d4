//! Generated saves, and the layer of each fault that they find.
//!
//! A save that fails is shrunk until all that is left is what the failure needs. That feature is
//! then taken out of the whole save, which is tried again, so that one fault hides no other.

use super::blueprint::Blueprint;
use super::description::Description;
use super::draw::Dealer;
use super::shrink::{self, Feature};
use super::{blame, writer};
use crate::error::Error;
use crate::implementation::Operation;
use crate::layer::Layer;
use crate::names::{RANDOM, SAVE};
use crate::random::Settings;
use crate::result::{CaseResult, Origin, Status, Tally};
use crate::session::Session;

/// A save is several requests, and each is far more work than a record.
const CASES_FOR_EACH_SAVE: usize = 50;

/// What came of each save, and a result for each layer at fault. With `only_types`, it asks only
/// for the rows of those.
pub(crate) fn run(
    settings: Settings,
    only_types: Option<&[&str]>,
    session: &mut Session<'_>,
) -> Result<(Tally, Vec<CaseResult>), Error> {
    let mut search = Search {
        session,
        only_types,
        culprits: Vec::new(),
        findings: Vec::new(),
    };
    let (mut dealer, mut tally) = (Dealer::new(settings.seed, settings.since), Tally::default());
    for _ in 0..settings.count.div_ceil(CASES_FOR_EACH_SAVE) {
        let save = dealer.deal();
        let result = search.try_save(&save, true)?;
        let status = result.map_or(Status::Skipped, |result| result.status);
        tally.add(status);
        if status == Status::Failed {
            search.investigate(save)?;
        }
    }
    search.findings.sort_by_key(|(layer, _)| *layer);
    let findings = search.findings.into_iter().map(|(_, result)| result);
    Ok((tally, findings.collect()))
}

struct Search<'a, 's> {
    session: &'a mut Session<'s>,
    only_types: Option<&'a [&'a str]>,
    /// What each failure so far has needed.
    culprits: Vec<Culprit>,
    findings: Vec<(Layer, CaseResult)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Culprit {
    Feature(Feature),
    /// The tables go wrong whatever the save, so they are not asked for again.
    AnyTables,
}

/// A save, and the case in which it fails.
struct Failure {
    save: Blueprint,
    result: CaseResult,
}

impl Search<'_, '_> {
    /// The first failure, or else a pass, unless all was skipped.
    fn try_save(
        &mut self,
        save: &Blueprint,
        asks_tables: bool,
    ) -> Result<Option<CaseResult>, Error> {
        let described = Description::new("random", Layer::Container, "", save);
        let mut pass = None;
        for named in &described.of_sound("random", save)?.cases {
            let request = &named.case.request;
            if !asks_tables && matches!(request.operation, Operation::Tables(_))
                || (self.only_types).is_some_and(|names| !names.contains(&&*request.type_name))
            {
                continue;
            }
            let result = blame::ask(named, self.session)?;
            match result.status {
                Status::Passed => pass = Some(result),
                Status::Skipped => {}
                _ => return Ok(Some(result)),
            }
        }
        Ok(pass)
    }

    fn failure_of(&mut self, save: Blueprint) -> Result<Option<Failure>, Error> {
        let result = self.try_save(&save, !self.culprits.contains(&Culprit::AnyTables))?;
        let failed = result.filter(|result| result.status == Status::Failed);
        Ok(failed.map(|result| Failure { save, result }))
    }

    /// Finds each fault that `save` shows and no earlier one did.
    fn investigate(&mut self, mut save: Blueprint) -> Result<(), Error> {
        loop {
            for culprit in &self.culprits {
                if let Culprit::Feature(feature) = culprit {
                    save.remove(*feature);
                }
            }
            let Some(failure) = self.failure_of(save.clone())? else {
                return Ok(());
            };
            let least = self.shrink(failure, shrink::smaller)?;
            let culprit = least.culprit();
            let plainest = self.shrink(least, shrink::plainer)?;
            self.culprits.push(culprit);

            let layer = plainest.layer();
            if self.findings.iter().all(|(found, _)| *found != layer) {
                self.findings.push((layer, plainest.into_finding(layer)?));
            }
        }
    }

    /// Takes steps for as long as any keeps a failure.
    fn shrink(
        &mut self,
        mut failure: Failure,
        steps: fn(&Blueprint) -> Vec<Blueprint>,
    ) -> Result<Failure, Error> {
        'shrinking: loop {
            for candidate in steps(&failure.save) {
                if let Some(simpler) = self.failure_of(candidate)? {
                    failure = simpler;
                    continue 'shrinking;
                }
            }
            return Ok(failure);
        }
    }
}

impl Failure {
    /// The layer that the answer itself shows.
    fn shown_layer(&self) -> Option<Layer> {
        self.result.fault.as_ref()?.layer
    }

    /// The most particular feature of a save from which nothing more can be taken.
    fn culprit(&self) -> Culprit {
        let mut features = self.save.features();
        match self.shown_layer() {
            // Records may be wrong only at some builds, at which other types can still be read.
            Some(Layer::Records) => {
                features.retain(|feature| matches!(feature, Feature::Type(_) | Feature::System(_)));
            }
            // A wrong value in a table leaves the type's rows to be asked for.
            Some(_) if self.layer() != Layer::Strings => {
                features.retain(|feature| !matches!(feature, Feature::Type(_)));
            }
            _ => {}
        }
        features
            .first()
            .copied()
            .map_or(Culprit::AnyTables, Culprit::Feature)
    }

    /// The layer at fault, given that the failure needs all that is left of the save.
    fn layer(&self) -> Layer {
        let of_types = self
            .save
            .types
            .iter()
            .filter_map(|stored| stored.layers().first().copied());
        // The tables, and the rows of another type, need nothing of a column but its size.
        let is_of_one_column = self.save.types.len() == 1
            && matches!(self.result.request.operation, Operation::Rows(_));
        match (
            self.shown_layer(),
            self.save.features().first(),
            of_types.min(),
        ) {
            (Some(Layer::Records), ..) => Layer::Records,
            (_, Some(Feature::Package(_)), _) => Layer::Package,
            (_, Some(Feature::OlderBuild(_)), _) => Layer::Header,
            (_, _, Some(Layer::Strings)) => Layer::Strings,
            (Some(shown), ..) => shown,
            _ if self.result.request.is_of_saved_system() => Layer::Systems,
            (_, Some(Feature::System(_)), _) => Layer::Tables,
            (_, _, Some(needed)) if is_of_one_column => needed,
            (_, None, _) if self.save.archetypes.is_empty() => Layer::Container,
            _ => Layer::Columns,
        }
    }

    fn into_finding(self, layer: Layer) -> Result<CaseResult, Error> {
        let Self { save, mut result } = self;
        let (version, entities) = (save.context.version(), save.entity_count());
        let mut parts = vec![version.to_string(), format!("entity count {entities}")];
        for stored in &save.types {
            parts.push(format!("{} of kind {}", stored.name, stored.kind));
        }
        result.about = format!(
            "The least generated save that shows it: {}.",
            parts.join(", ")
        );
        result.name = format!("{SAVE}{RANDOM}{layer}");
        result.origin = Origin::GeneratedSave;
        if let Some(fault) = &mut result.fault {
            fault.layer = Some(layer);
        }

        // Different examples get different files, so that saving again replaces nothing.
        let hash = crc32fast::hash(&writer::file(&save)?) >> 8;
        let name = format!("random-{layer}-{hash:06x}");
        let example =
            Description::new(&name, layer, &result.about, &save).of_sound(&name, &save)?;
        let mut requests = example.cases.iter().map(|named| &named.case.request);
        if let Some(request) =
            requests.find(|request| request.type_name == result.request.type_name)
        {
            result.request = request.clone();
        }
        result.files = example.files()?.into();
        Ok(result)
    }
}
