//! Whatever the C#, checking it ends without a panic, in a report that agrees with itself and is
//! the same every time. The codecs made from it take any bytes.

use arbitrary::Unstructured;
use savegate_core::properties::Violation;
use savegate_core::{Codec, Context, Loss};
use savegate_csharp::{Project, Release, Report, Severity, Verdict, check};

use crate::Stop;

const PROGRAMS: [&str; 6] = [
    include_str!("../../seeds/csharp_source/AlmanacSystem.cs"),
    include_str!("../../seeds/csharp_source/Cell.cs"),
    include_str!("../../seeds/csharp_source/Panel.cs"),
    include_str!("../../seeds/csharp_source/Permit.cs"),
    include_str!("../../seeds/csharp_source/Rink.cs"),
    include_str!("../../seeds/csharp_source/TimetableSystem.cs"),
];

/// Checks one case. An input that starts in ASCII is the source itself, for the fuzzer to mutate
/// by the byte. Any other lists edits to a program, which more often leave it well formed.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let input = entropy.peek_bytes(entropy.len()).unwrap_or_default();
    let source = match input.first() {
        Some(first) if first.is_ascii() => input.to_vec(),
        _ => edited_program(entropy)?.into_bytes(),
    };
    let open = || Project::from_sources([("Fuzzed.cs", &*source)]).map_err(|_| Stop::NoCase);
    let project = open()?;
    let check =
        |project: &Project, older: &[Release]| check(project, older).map_err(|_| Stop::NoCase);
    let report = check(&project, &[])?;
    verdicts_follow_from_findings(&report)?;
    Violation::unless_equal(
        "the reports of two runs",
        &format!("{report:?}"),
        &format!("{:?}", check(&open()?, &[])?),
    )?;

    let original = Project::from_sources([("Fuzzed.cs", *entropy.choose(&PROGRAMS)?)]);
    let older = [Release::from_source(
        "old",
        &original.map_err(|_| Stop::NoCase)?,
    )];
    verdicts_follow_from_findings(&check(&project, &older)?)?;

    for codec in project.codecs() {
        // Either outcome is right: it only must not panic or hang.
        let context = Context::current();
        let records = codec.decode(input, &context).unwrap_or_default();
        let _ = codec.encode(&records[..records.len().min(4)], &context, Loss::Allow);
        let _ = (codec.history(), codec.layout(&context));
    }

    Ok(())
}

fn edited_program(entropy: &mut Unstructured<'_>) -> arbitrary::Result<String> {
    let program = *entropy.choose(&PROGRAMS)?;
    let split: fn(&str) -> Vec<&str> = if entropy.arbitrary()? {
        |text| text.split_inclusive('\n').collect()
    } else {
        |text| text.split_inclusive([' ', '(', ')', '.', ';']).collect()
    };
    let mut pieces = split(program);
    for _ in 0..entropy.int_in_range(1..=4)? {
        let at = entropy.choose_index(pieces.len())?;
        let donor = *entropy.choose(&split(program))?;
        match entropy.int_in_range(0..=2)? {
            0 => pieces[at] = "",
            1 => pieces[at] = donor,
            _ => pieces.insert(at, donor),
        }
    }
    Ok(pieces.concat())
}

fn verdicts_follow_from_findings(report: &Report) -> Result<(), Violation> {
    let is_faulty = |name: &str| {
        let mut types = report.types.iter();
        types.any(|ty| ty.name == name && ty.verdict == Verdict::Faulty)
    };
    for ty in &report.types {
        let mut findings = report.findings.iter();
        let has_error =
            findings.any(|found| found.type_name == ty.name && found.severity == Severity::Error);
        Violation::unless_equal(
            &format!(
                "whether {} is faulty, and whether it is not checked",
                ty.name
            ),
            &(has_error, ty.reason.is_some()),
            &(is_faulty(&ty.name), ty.verdict == Verdict::NotChecked),
        )?;
    }
    Ok(())
}
