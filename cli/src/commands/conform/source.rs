//! `--source`: a mod's types, whose right answers come from running their own C#.

use savegate_core::{Codec, Context, Loss, Record, Registry};
use savegate_csharp::SourceCodec;

use crate::diagnostics;
use crate::exit::Failure;

/// How many cases are generated, unless `--random` says.
pub(super) const CASES: usize = 1000;

/// Those of `codecs` that have right answers to give, and the names of the others, each of which
/// gets a warning.
pub(super) fn testable(codecs: Vec<SourceCodec>) -> Result<(Registry, Vec<String>), Failure> {
    let (mut registry, mut untestable) = (Registry::default(), Vec::new());
    for codec in codecs {
        if let Some(cause) = obstacle(&codec) {
            let name = codec.type_name().full();
            diagnostics::warn(&format!("{name} is not tested: {cause}"));
            untestable.push(name.to_owned());
        } else {
            registry.insert(codec);
        }
    }
    if registry.iter().len() == 0 {
        return Err(Failure::Unable(
            "the source has no type that can be tested".to_owned(),
        ));
    }
    Ok((registry, untestable))
}

fn obstacle(codec: &dyn Codec) -> Option<String> {
    if let left_out @ [_, ..] = &codec.source()?.left_out()[..] {
        return Some(format!("its records cannot show {}", left_out.join(", ")));
    }
    let (blank, context) = (
        Record::from_fn(codec.schema(), |_, member| member.shape().blank()),
        Context::current(),
    );
    let round_trip = || codec.decode(&codec.encode(&[blank], &context, Loss::Allow)?, &context);
    (codec.source()?.obstacle().or_else(|| round_trip().err())).map(|error| error.to_string())
}
