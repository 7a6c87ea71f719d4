//! What became of one type's blocks.

use super::{Reason, Unchecked};
use crate::column::{RecordSize, RecordSizes};
use crate::findings::Severity;
use crate::{Error, ErrorKind, StoredType};

#[derive(Debug, Default)]
pub(super) struct Tally {
    /// This and the next are `None` until the type has such a block.
    pub(super) checked: Option<u64>,
    unchecked: Option<(u64, Reason)>,
    pub(super) sizes: RecordSizes,
    /// The first buffer in which the codec could not tell, and why not.
    obstacle: Option<(usize, String)>,
    /// The first buffer that does not fit the layout, in a build that may have changed that.
    misfit: Option<(usize, Error)>,
    /// Whether its reader has run without end, which would cost as much again for each archetype.
    pub(super) is_given_up: bool,
}

impl Tally {
    pub(super) fn bytes(&self) -> u64 {
        self.checked.unwrap_or(0) + self.unchecked.map_or(0, |(bytes, _)| bytes)
    }

    pub(super) fn add_checked(&mut self, bytes: u64) {
        *self.checked.get_or_insert(0) += bytes;
    }

    pub(super) fn add_unchecked(&mut self, bytes: u64, reason: Reason) {
        let (total, gravest) = self.unchecked.unwrap_or((0, reason));
        self.unchecked = Some((total + bytes, gravest.max(reason)));
    }

    pub(super) fn add_undecodable(&mut self, bytes: u64, buffer: usize, error: &Error) {
        self.add_unchecked(bytes, Reason::Undecodable);
        self.is_given_up |= error.is_over_limit();
        let obstacle = error.codec_error().map(|cause| (buffer, cause.to_string()));
        self.obstacle = self.obstacle.take().into_iter().chain(obstacle).min();
    }

    pub(super) fn add_misfit(&mut self, bytes: u64, buffer: usize, error: Error) {
        self.add_unchecked(bytes, Reason::NewerLayout);
        let size = error.record_size();
        (self.sizes).add(buffer, size.map_or(RecordSize::Unknown, RecordSize::Even));
        let misfits = self.misfit.take().into_iter().chain([(buffer, error)]);
        self.misfit = misfits.min_by_key(|(buffer, _)| *buffer);
    }

    /// The one finding that only all of the type's blocks together give, with its buffer.
    pub(super) fn conclude(&mut self, stored: &StoredType) -> Option<(Severity, usize, Error)> {
        // How much was checked before a type was given up on depends on the threads.
        if let Some(bytes) = self.checked.take_if(|_| self.is_given_up) {
            self.add_unchecked(bytes, Reason::Undecodable);
        }
        Some(match (self.misfit.take(), self.sizes.conflict()) {
            (None, None) => return None,
            (Some((buffer, misfit)), Some((_, conflict))) => {
                let (bytes, _) = self.unchecked.take()?;
                self.add_checked(bytes);
                let lead = format!("{conflict}, which no change of layout explains");
                let fault = misfit.explained(ErrorKind::Mismatch, &lead);
                (Severity::Fault, buffer, fault)
            }
            (Some((buffer, misfit)), None) => {
                let size = (self.sizes.common()).map(|size| format!(", to {size} bytes a record"));
                let size = size.unwrap_or_default();
                let lead = format!("not checked: the layout may have changed{size}");
                let warning = misfit.explained(ErrorKind::NewerBuild, &lead);
                (Severity::Warning, buffer, warning)
            }
            (None, Some((archetype, conflict))) => {
                let cause = format!("{conflict}, so either they vary in size or some are damaged");
                let warning = Error::new(ErrorKind::RecordSize, cause).in_type(stored.name());
                let warning = warning.in_archetype(Some(archetype));
                (Severity::Warning, archetype, warning)
            }
        })
    }

    pub(super) fn into_unchecked(self, stored: &StoredType) -> Option<Unchecked> {
        let (bytes, reason) = self.unchecked?;
        Some(Unchecked {
            name: stored.name().clone(),
            bytes,
            reason,
            detail: self.obstacle.map(|(_, detail)| detail),
            record_size: self.sizes.common(),
        })
    }
}
