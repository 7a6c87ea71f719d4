//! What the saves showed, for people.

use std::fmt;

use savegate_conformance::{SaveResult, Saves, Status};

use super::fault::write_standard_error;
use super::text::{grouped, tally, write_alike, write_rerun};
use crate::style::{BAD, DOUBTFUL, counted, printable, styled};

/// The lines under a failure's heading, indented.
pub(super) fn details(case: &SaveResult) -> impl fmt::Display {
    fmt::from_fn(|f| {
        writeln!(
            f,
            "  {}",
            printable(case.reason.as_deref().unwrap_or_default())
        )?;
        writeln!(f, "  about the save: {}", printable(&case.about))?;
        writeln!(f, "  request: {}", printable(&case.request.to_string()))?;
        write_standard_error(&case.standard_error, f)
    })
}

pub(super) fn heading(case: &SaveResult) -> String {
    (case.layer).map_or("not run".to_owned(), |it| {
        format!("the layer at fault is `{it}`")
    })
}

/// The first failure in each layer, of the corpus and of the generated saves.
pub(super) fn write_failures(
    saves: &Saves,
    rerun: &str,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let is_generated = |case: &SaveResult| case.name.starts_with("save/random/");
    let failures = saves.cases.iter().filter(|case| case.status.is_failure());
    for group in grouped(failures, |case| (case.layer, is_generated(case))) {
        let (case, alike) = (group[0], &group[1..]);
        let label = styled(
            BAD,
            if is_generated(case) {
                "FOUND"
            } else {
                "FAILED"
            },
        );
        writeln!(f, "{label} {}: {}", printable(&case.name), heading(case))?;
        write!(f, "{}", details(case))?;
        if is_generated(case) {
            writeln!(f, "  --save DIR writes the file")?;
        } else {
            write_rerun(rerun, &case.name, f)?;
            writeln!(f, "  `savegate conform --export DIR` writes the file")?;
        }
        write_alike(alike.iter().map(|case| &*case.name), f)?;
        writeln!(f)?;
    }
    Ok(())
}

pub(super) fn write_summary(saves: Option<&Saves>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let Some(saves) = saves else {
        return writeln!(
            f,
            r#"Saves: not tested; a testee offers them with "saves":true in a reply"#
        );
    };
    let label = styled(DOUBTFUL, "skipped");
    let skips = saves.cases.iter().filter(|it| it.status == Status::Skipped);
    for reasons in grouped(skips.filter_map(|it| it.reason.as_ref()), |it| *it)
        .iter()
        .take(10)
    {
        let cases = counted(reasons.len(), "save case");
        writeln!(f, "{label}: {cases}: {}", printable(reasons[0]))?;
    }
    if !saves.left_out.is_empty() {
        let keys: Vec<&str> = saves.left_out.iter().map(String::as_str).collect();
        writeln!(
            f,
            "{label}: in the tables of saves: {}",
            printable(&keys.join(", "))
        )?;
    }
    if !saves.cases.is_empty() {
        let counts = Status::ALL.iter().map(|it| (saves.count(*it), it.name()));
        writeln!(f, "Saves: {}", tally(counts))?;
    }
    if saves.generated_passed + saves.generated_failed > 0 {
        let counts = [
            (saves.generated_passed, "passed"),
            (saves.generated_failed, "failed"),
        ];
        writeln!(f, "Generated saves: {}", tally(counts))?;
    }
    Ok(())
}
