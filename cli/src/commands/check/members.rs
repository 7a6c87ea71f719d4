//! What became of each member, as a table for each type.

use std::fmt::{self, Display};
use std::path::Path;

use savegate_csharp::{Account, AccountKind, Report};

use super::shown_path;
use crate::style::{BAD, DOUBTFUL, GOOD, STRONG, printable, styled};
use crate::table::Table;

pub(super) fn render(report: &Report, folder: &Path) -> impl Display {
    fmt::from_fn(move |f| {
        for ty in report.types.iter().filter(|ty| !ty.members.is_empty()) {
            let name = styled(STRONG, printable(&ty.name));
            writeln!(f, "{name}\n{}", accounts(&ty.members))?;
        }
        if report.unsaved_components.is_empty() {
            return Ok(());
        }
        let mut table = Table::new(["component that is not saved", "declared at"]);
        for component in &report.unsaved_components {
            let path = shown_path(&component.location, folder);
            let place = format!("{path}:{}", component.location.line());
            table.push([printable(&component.name), printable(&place)]);
        }
        writeln!(f, "{table}")
    })
}

fn accounts(members: &[Account]) -> Table {
    let mut table = Table::new(["account", "member", "detail"]).indented(2);
    for account in members {
        let style = match account.kind {
            AccountKind::Restored | AccountKind::Repaired | AccountKind::Derived => GOOD,
            AccountKind::Changed => BAD,
            _ => DOUBTFUL,
        };
        table.push([
            styled(style, account.kind.name()),
            printable(&account.member),
            printable(account.detail.as_deref().unwrap_or_default()),
        ]);
    }
    table
}
