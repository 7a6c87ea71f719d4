//! Trials that differ from another in one respect.

use std::sync::Arc;

use savegate_interpreter::{Data, Value};

use super::sample::Style;
use super::{Runner, Trial};

impl Runner<'_> {
    /// The same trial, but with this many items behind each of these lengths.
    pub(crate) fn trial_with_lengths(
        &self,
        like: &Trial,
        lengths: &[&Arc<str>],
        count: u64,
    ) -> Trial {
        let mut sample = like.sample.clone();
        sample.style = Style::Distinct;
        for length in lengths {
            sample = sample.forcing(length, Data::Bits(count), false);
        }
        self.trial(sample, &[])
    }

    /// The same trial, but for one string.
    pub(crate) fn trial_with_text(&self, like: &Trial, path: &Arc<str>, text: &str) -> Trial {
        self.trial(like.sample.forcing(path, Value::text(text).data, true), &[])
    }
}
