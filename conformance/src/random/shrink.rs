//! The least sample that still fails.

use super::sample::{Sample, like};
use crate::error::Error;

/// Drops records, then makes each value zero or else one, for as long as `fails` holds.
///
/// So a value that is left as something else is one that the fault needs.
pub(super) fn shrink(
    sample: &mut Sample,
    mut fails: impl FnMut(&Sample) -> Result<bool, Error>,
) -> Result<(), Error> {
    let mut try_change =
        |sample: &mut Sample, change: &dyn Fn(&mut Sample)| -> Result<bool, Error> {
            let mut candidate = sample.clone();
            change(&mut candidate);
            let is_kept = candidate == *sample || fails(&candidate)?;
            if is_kept {
                *sample = candidate;
            }
            Ok(is_kept)
        };

    for index in (0..sample.records.len()).rev() {
        try_change(sample, &|sample| drop(sample.records.remove(index)))?;
    }
    try_change(sample, &|sample| sample.trailing = sample.trailing.min(1))?;
    try_change(sample, &|sample| sample.retired = 0)?;
    for index in 0..sample.scalars().len() {
        for number in [0, 1] {
            let set = |sample: &mut Sample| {
                let scalar = sample.scalars().swap_remove(index);
                *scalar = like(scalar, number);
            };
            if try_change(sample, &set)? {
                break;
            }
        }
    }
    Ok(())
}
