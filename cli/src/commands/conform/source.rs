//! `--source`: a mod's types, whose right answers come from running their own C#.

use savegate_core::{Codec, Context, Loss, Record, Registry};
use savegate_csharp::SourceCodec;

use crate::exit::Failure;
use crate::output;

/// How many cases are generated, unless `--random` says.
pub(super) const CASES: usize = 1000;

/// Those of `codecs` that have right answers to give, with a warning for each of the others.
pub(super) fn testable(codecs: Vec<SourceCodec>) -> Result<Registry, Failure> {
    let mut registry = Registry::default();
    for codec in codecs {
        match obstacle(&codec) {
            Some(cause) => output::warn(&format!(
                "{} is not tested: {cause}",
                codec.type_name().full()
            )),
            None => registry.insert(codec),
        }
    }
    if registry.iter().len() == 0 {
        return Err(Failure::Unable(
            "the source has no type that can be tested".to_owned(),
        ));
    }
    Ok(registry)
}

fn obstacle(codec: &dyn Codec) -> Option<String> {
    if let left_out @ [_, ..] = &codec.source()?.left_out()[..] {
        return Some(format!("its records cannot show {}", left_out.join(", ")));
    }
    let (blank, context) = (
        Record::from_fn(codec.schema(), |_, it| it.shape().blank()),
        Context::current(),
    );
    let round_trip = || codec.decode(&codec.encode(&[blank], &context, Loss::Allow)?, &context);
    (codec.source()?.obstacle().or_else(|| round_trip().err())).map(|error| error.to_string())
}
