//! Between any two contexts, exactly what both store survives, and loss is reported.

use arbitrary::Unstructured;
use savegate_core::Record;

use crate::draw::Migration;
use crate::{Stop, oracle};

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let Migration {
        subject,
        from,
        to,
        records,
    } = entropy.arbitrary()?;
    let loaded = oracle::save_and_load(subject, &records, &from)?;
    let loaded: Vec<Record> = loaded
        .into_iter()
        .map(Record::without_stored_bytes)
        .collect();
    oracle::save_and_load(subject, &loaded, &to)?;
    Ok(())
}
