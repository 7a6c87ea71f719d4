mod serializer;

use std::fmt;

use arbitrary::{Arbitrary, Unstructured};
use savegate_core::properties::Violation;
use savegate_core::{Codec, Context, Loss};
use savegate_csharp::{Project, Release, Report, Severity, Verdict, check};

use crate::{Bytes, Property};
use serializer::{Fault, Serializer};

const PROGRAMS: [&str; 6] = [
    include_str!("../../../seeds/csharp_source/AlmanacSystem.cs"),
    include_str!("../../../seeds/csharp_source/Cell.cs"),
    include_str!("../../../seeds/csharp_source/Panel.cs"),
    include_str!("../../../seeds/csharp_source/Permit.cs"),
    include_str!("../../../seeds/csharp_source/Rink.cs"),
    include_str!("../../../seeds/csharp_source/TimetableSystem.cs"),
];

/// A sound serializer is `ok`, and the same one with a planted fault never is.
///
/// Whatever the C#, checking it ends without a panic, in a report that agrees with itself and is
/// the same every time. The codecs made from it take any bytes.
pub struct CsharpSource(Source);

enum Source {
    /// Any text, and a program that is taken for the release before it.
    Text(Vec<u8>, &'static str),
    /// A serializer, and a fault to plant in the field of this index.
    Generated(Serializer, (Fault, usize)),
}

/// An input that starts in ASCII is the source itself, for the fuzzer to mutate by the byte. Any
/// other lists edits to a program, or describes a serializer.
impl Arbitrary<'_> for CsharpSource {
    fn arbitrary(entropy: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        let input = entropy.peek_bytes(entropy.len()).unwrap_or_default();
        Ok(Self(match entropy.arbitrary::<u8>()? {
            ..0x80 => Source::Text(input.to_vec(), entropy.choose(&PROGRAMS)?),
            0x80..0xa0 => {
                let program = *entropy.choose(&PROGRAMS)?;
                Source::Text(edited(program, entropy)?.into_bytes(), program)
            }
            0xa0.. => {
                let serializer: Serializer = entropy.arbitrary()?;
                let fault = serializer.fault(entropy)?;
                Source::Generated(serializer, fault)
            }
        }))
    }
}

impl Property for CsharpSource {
    fn check(&self) -> Result<(), Violation> {
        match &self.0 {
            Source::Text(source, older) => survives(source, older),
            Source::Generated(serializer, fault) => is_judged_rightly(serializer, *fault),
        }
    }
}

impl fmt::Debug for CsharpSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Source::Text(source, _) => match str::from_utf8(source) {
                Ok(text) => f.write_str(text),
                Err(_) => Bytes(source.clone()).fmt(f),
            },
            Source::Generated(serializer, fault @ (kind, field)) => {
                let source = serializer.source(serializer.newest_version(), Some(*fault));
                write!(f, "// {kind:?}, in m_Value{field}\n{source}")
            }
        }
    }
}

fn is_judged_rightly(serializer: &Serializer, fault: (Fault, usize)) -> Result<(), Violation> {
    let newest = serializer.newest_version();
    let mut older = Vec::new();
    for version in 1..newest {
        let project = open(serializer.source(version, None).as_bytes())?;
        older.push(Release::from_source(&version.to_string(), &project));
    }
    for fault in [None, Some(fault)] {
        let source = serializer.source(newest, fault);
        let report = checked(&open(source.as_bytes())?, &older)?;
        if (report.count(Verdict::Ok) == 1) != fault.is_none() {
            let what =
                format!("this is misjudged, with the fault {fault:?}:\n{source}\n{report:?}");
            return Err(Violation::new(what));
        }
    }
    Ok(())
}

/// The source's own bytes are taken for its records.
fn survives(source: &[u8], original: &str) -> Result<(), Violation> {
    let project = open(source)?;
    Violation::unless_equal(
        "the reports of two runs",
        &format!("{:?}", checked(&project, &[])?),
        &format!("{:?}", checked(&open(source)?, &[])?),
    )?;
    let older = Release::from_source("old", &open(original.as_bytes())?);
    checked(&project, &[older])?;

    for codec in project.codecs() {
        // Either outcome is right: it only must not panic or hang.
        let context = Context::current();
        let records = codec.decode(source, &context).unwrap_or_default();
        let _ = codec.encode(&records[..records.len().min(4)], &context, Loss::Allow);
        let _ = (codec.history(), codec.layout(&context));
    }
    Ok(())
}

fn open(source: &[u8]) -> Result<Project, Violation> {
    Project::from_sources([("Fuzzed.cs", source)]).map_err(|it| Violation::new(it.to_string()))
}

fn checked(project: &Project, older: &[Release]) -> Result<Report, Violation> {
    let report = check(project, older).map_err(|it| Violation::new(it.to_string()))?;
    verdicts_follow_from_findings(&report)?;
    Ok(report)
}

fn edited(program: &str, entropy: &mut Unstructured<'_>) -> arbitrary::Result<String> {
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
