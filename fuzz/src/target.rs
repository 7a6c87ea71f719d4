//! Running a property on some bytes.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use arbitrary::Unstructured;
use savegate_core::properties::Violation;

/// Draws a case from the bytes and checks it.
pub type Property = fn(&mut Unstructured<'_>) -> Result<(), Stop>;

/// Why a property did not run to its end.
#[derive(Debug)]
pub enum Stop {
    /// The bytes do not make a case.
    NoCase,
    /// The property does not hold.
    Violated(Violation),
}

impl From<arbitrary::Error> for Stop {
    fn from(_: arbitrary::Error) -> Self {
        Self::NoCase
    }
}

impl From<Violation> for Stop {
    fn from(violation: Violation) -> Self {
        Self::Violated(violation)
    }
}

impl From<savegate_core::Error> for Stop {
    fn from(error: savegate_core::Error) -> Self {
        Self::Violated(error.into())
    }
}

/// Runs `property` on `bytes`, and says whether they made a case.
pub fn check(property: Property, bytes: &[u8]) -> Result<bool, Violation> {
    match property(&mut Unstructured::new(bytes)) {
        Ok(()) => Ok(true),
        Err(Stop::NoCase) => Ok(false),
        Err(Stop::Violated(violation)) => Err(violation),
    }
}

/// Runs `property` on each file named on the command line.
pub fn replay(property: Property) -> ExitCode {
    let paths: Vec<_> = env::args_os().skip(1).collect();
    if paths.is_empty() {
        eprintln!("Name the inputs to replay, or fuzz with `cargo fuzz run -s none TARGET`.");
        return ExitCode::from(2);
    }
    let mut status = ExitCode::SUCCESS;
    for path in paths {
        let bytes = fs::read(&path).map_err(|error| Violation::new(error.to_string()));
        if let Err(violation) = bytes.and_then(|bytes| check(property, &bytes)) {
            eprintln!("{}: {violation}", path.display());
            status = ExitCode::FAILURE;
        }
    }
    status
}

/// Has Cargo build this target again with `feature`, and runs that in its place.
///
/// Cargo builds all of a package's dependencies for any of its targets, and `cargo fuzz` knows only
/// one package. The instrumenting flags come down from it in the environment.
pub fn relaunch(target: &str, feature: &str) -> ExitCode {
    // This program is `TRIPLE/PROFILE/TARGET`.
    let program = env::current_exe().unwrap_or_default();
    let folder = |up| program.ancestors().nth(up).and_then(Path::file_name);
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "run",
        "--bin",
        target,
        "--features",
        feature,
        "--manifest-path",
    ]);
    cargo
        .args([env!("CARGO_MANIFEST_PATH"), "--target"])
        .args(folder(2));
    if folder(1) == Some("release".as_ref()) {
        cargo.args([
            "--release",
            "--config",
            r#"profile.release.debug="line-tables-only""#,
        ]);
    }
    match cargo.arg("--").args(env::args_os().skip(1)).status() {
        Ok(status) => (status.code().and_then(|code| u8::try_from(code).ok()))
            .map_or(ExitCode::FAILURE, ExitCode::from),
        Err(error) => {
            eprintln!("cannot run Cargo: {error}; add `--features {feature}` to `cargo fuzz`");
            ExitCode::from(2)
        }
    }
}

/// The body of a fuzz target. Built by plain `cargo`, it is a program that [replays](replay)
/// inputs, for a debugger.
#[macro_export]
macro_rules! target {
    ($property:ident, needs $feature:literal) => {
        #[cfg(any(not(fuzzing), feature = $feature))]
        $crate::target!($property);

        // libFuzzer is linked only because the instrumented code calls into it.
        #[cfg(all(fuzzing, not(feature = $feature)))]
        fn main() -> std::process::ExitCode {
            use libfuzzer_sys as _;
            $crate::relaunch(stringify!($property), $feature)
        }
    };
    ($property:ident) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| -> libfuzzer_sys::Corpus {
            match $crate::check($crate::properties::$property::run, bytes) {
                Ok(true) => libfuzzer_sys::Corpus::Keep,
                Ok(false) => libfuzzer_sys::Corpus::Reject,
                Err(violation) => panic!("{violation}"),
            }
        });

        #[cfg(not(fuzzing))]
        fn main() -> std::process::ExitCode {
            $crate::replay($crate::properties::$property::run)
        }
    };
}
