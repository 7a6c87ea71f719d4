//! Asking further questions about a failure.

use savegate_core::{Codec, Context, Registry, Version};

use super::sample::Sample;
use crate::case::Verdict;
use crate::error::Error;
use crate::fault::Fault;
use crate::implementation::Implementation;

/// One type of the implementation under investigation.
pub(super) struct Probe<'a> {
    pub(super) registry: &'a Registry,
    pub(super) codec: &'a dyn Codec,
    /// The oldest version that may be asked about.
    pub(super) since: Version,
    pub(super) implementation: &'a mut dyn Implementation,
}

impl Probe<'_> {
    pub(super) fn fault(
        &mut self,
        sample: &Sample,
        context: &Context,
    ) -> Result<Option<Fault>, Error> {
        // A type from source may refuse to write what a search has made of its values.
        let Ok(case) = sample.case(self.codec, context) else {
            return Ok(None);
        };
        Ok(match case.put_to(self.implementation)? {
            Verdict::Failed(fault) => Some(*fault),
            Verdict::Passed { .. } | Verdict::Skipped(_) => None,
        })
    }
}
