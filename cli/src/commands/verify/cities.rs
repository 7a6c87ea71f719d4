//! The newest sound save of each city.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Verdict;
use crate::saves::modified;

/// Each city by its name, with the time and the path of that save if it has one.
#[derive(Debug, Default)]
pub(super) struct Cities(BTreeMap<String, Option<(Option<SystemTime>, PathBuf)>>);

impl Cities {
    pub(super) fn add(&mut self, verdict: &Verdict) {
        let verified = verdict.outcome.as_ref().ok();
        let Some(city) = verified.and_then(|verified| verified.city.clone()) else {
            return;
        };
        let newest = self.0.entry(city).or_default();
        if verdict.faults().is_empty() {
            let candidate = (modified(&verdict.path), verdict.path.clone());
            *newest = newest.take().max(Some(candidate));
        }
    }

    pub(super) fn newest_sound(&self) -> impl Iterator<Item = (&str, Option<&Path>)> {
        (self.0.iter()).map(|(city, newest)| (&**city, newest.as_ref().map(|(_, path)| &**path)))
    }
}
