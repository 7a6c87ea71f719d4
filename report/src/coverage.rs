//! What was and was not checked.

use savegate_save::{ErrorKind, Report, Save, Unchecked};

use crate::text::{count, size};

#[derive(Debug)]
pub(crate) struct Coverage {
    pub(crate) checked: Vec<String>,
    pub(crate) unchecked: Vec<String>,
    pub(crate) unchecked_types: Vec<Unchecked>,
}

impl Coverage {
    pub(crate) fn of(save: &Save, report: &Report) -> Self {
        let amount = |types: usize, bytes| {
            format!(
                "{}, in {} of data",
                size(bytes),
                count(types, "kind", "kinds")
            )
        };
        let is_package = save.metadata().is_some();
        let is_cut = (report.faults.iter()).any(|it| it.kind() == ErrorKind::Truncated);
        let checked = [
            is_package.then(|| "How the file is packed.".to_owned()),
            (is_package && !is_cut).then(|| "Its checksums.".to_owned()),
            (report.checked_bytes > 0).then(|| {
                let amount = amount(report.checked_types, report.checked_bytes);
                format!("{amount}, against what the game will try to read.")
            }),
        ];
        let unchecked = [
            (!report.unchecked.is_empty()).then(|| {
                let amount = amount(report.unchecked.len(), report.unchecked_bytes());
                format!("{amount}, which the table below lists.")
            }),
            (report.unread_buffers > 0).then(|| {
                let parts = count(report.unread_buffers, "part", "parts");
                format!("{parts} of the file that could not be read. No size on this page counts what was lost.")
            }),
            (!is_package).then(|| {
                "Whether the file has changed since it was written. Only a .cok file has checksums."
                    .to_owned()
            }),
            Some("Whether your mods and assets are installed, and work together.".to_owned()),
        ];
        Self {
            checked: checked.into_iter().flatten().collect(),
            unchecked: unchecked.into_iter().flatten().collect(),
            unchecked_types: report.unchecked.clone(),
        }
    }
}
