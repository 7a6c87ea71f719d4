//! What a changelog should say of saves: which layouts changed, and whether a player can go back.

use crate::check::check;
use crate::error::Error;
use crate::project::Project;
use crate::release::{Release, SavedType};
use crate::report::{Rule, Severity, Verdict};
use crate::subject::Role;

/// How a type differs from what an older release saves under its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// The older release does not have it, and drops its data.
    Added,
    /// It is no longer saved under this name.
    Removed,
    /// It is saved in another layout, or under another version.
    Layout,
    /// One of the two writers could not be run.
    Unknown,
}

/// Whether a player who goes back to the older release can load a save of the newer.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rollback {
    /// Every type that both have is loaded.
    Loads,
    /// These types are not.
    Fails(Vec<String>),
    /// None was seen to fail, but the older readers of these types could not be run.
    Unknown(Vec<String>),
}

/// The differences between what a project saves and what an older release does.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Summary {
    /// The types that differ, by name.
    pub changes: Vec<(String, Change)>,
    /// What becomes of the project's saves in the older release.
    pub rollback: Rollback,
}

impl Release {
    /// Compares this release with an older one, whose readers are run if its source is given.
    ///
    /// The only error is that of [`check`].
    pub fn summary_since(&self, older: &Self, source: Option<&Project>) -> Result<Summary, Error> {
        let ours = self.types.iter().filter_map(|saved| {
            let change = match older.namesake(saved).map(|old| saved.has_layout_of(old)) {
                // A nested type's name is not in a save.
                None if saved.role == Role::Nested => return None,
                None => Change::Added,
                Some(None) => Change::Unknown,
                Some(Some(false)) => Change::Layout,
                Some(Some(true)) => return None,
            };
            Some((saved, change))
        });
        let gone = older
            .types
            .iter()
            .filter(|old| old.role != Role::Nested && self.namesake(old).is_none());
        let mut changes: Vec<_> = (ours.chain(gone.map(|old| (old, Change::Removed))))
            .map(|(saved, change)| (saved.name.replace('+', "."), change))
            .collect();
        changes.sort_by(|(a, _), (b, _)| a.cmp(b));

        let doubtful = changes
            .iter()
            .filter(|(_, change)| matches!(change, Change::Layout | Change::Unknown));
        let mut doubtful: Vec<_> = doubtful.map(|(name, _)| name.clone()).collect();
        let mut failing = Vec::new();
        if let Some(source) = source {
            // What the older release accepted says nothing about this one.
            let source = Project {
                folder: None,
                ..source.clone()
            };
            let report = check(&source, std::slice::from_ref(self))?;
            let breaks = report.findings.into_iter().filter(|found| {
                found.release.is_some()
                    && found.severity == Severity::Error
                    && found.rule != Rule::TypeNotFound
            });
            failing.extend(breaks.map(|found| found.type_name));
            failing.dedup();
            doubtful.retain(|name| {
                !report
                    .types
                    .iter()
                    .any(|ty| ty.name == *name && ty.verdict == Verdict::Ok)
            });
        }
        let rollback = match (failing.is_empty(), doubtful.is_empty()) {
            (false, _) => Rollback::Fails(failing),
            (true, false) => Rollback::Unknown(doubtful),
            (true, true) => Rollback::Loads,
        };
        Ok(Summary { changes, rollback })
    }

    fn namesake(&self, other: &SavedType) -> Option<&SavedType> {
        self.types.iter().find(|saved| {
            let assemblies = saved.assembly.as_ref().zip(other.assembly.as_ref());
            saved.name == other.name
                && assemblies.is_none_or(|(ours, theirs)| ours.eq_ignore_ascii_case(theirs))
        })
    }
}
