//! What all the properties have in common.

use std::process::ExitCode;
use std::{env, fmt, fs};

use arbitrary::{Arbitrary, Unstructured};
use savegate_core::properties::Violation;

/// A case of something that must always hold.
pub trait Property: for<'a> Arbitrary<'a> + fmt::Debug {
    /// Says what is wrong, if anything is.
    fn check(&self) -> Result<(), Violation>;

    /// The case that libFuzzer makes of an input.
    fn from_input(input: &[u8]) -> Result<Self, Violation> {
        Self::arbitrary_take_rest(Unstructured::new(input))
            .map_err(|error| Violation::new(format!("the input is no case: {error}")))
    }

    /// Shows and checks the case in each file that is named on the command line.
    fn replay_files() -> ExitCode {
        let paths: Vec<_> = env::args_os().skip(1).collect();
        if paths.is_empty() {
            eprintln!("Name the inputs to replay, or fuzz with `cargo fuzz run -s none TARGET`.");
            return ExitCode::from(2);
        }
        let mut status = ExitCode::SUCCESS;
        for path in paths {
            let input = fs::read(&path).map_err(|error| Violation::new(error.to_string()));
            let outcome = input.and_then(|input| {
                let case = Self::from_input(&input)?;
                println!("{}: {case:#?}", path.display());
                case.check()
            });
            if let Err(violation) = outcome {
                eprintln!("{}: {violation}", path.display());
                status = ExitCode::FAILURE;
            }
        }
        status
    }
}

/// All that is left of an input, unchanged, so that the fuzzer's mutations act on it directly.
#[derive(Clone, Default)]
pub struct Bytes(pub Vec<u8>);

impl Arbitrary<'_> for Bytes {
    fn arbitrary(entropy: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        Ok(Self(entropy.bytes(entropy.len())?.to_vec()))
    }
}

impl fmt::Debug for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "b\"{}\"", self.0.escape_ascii())
    }
}
