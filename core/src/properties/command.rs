//! Lines for a shell that repeat a step of a case. The command line knows only the game's types.

use crate::{Context, Record, catalogue};

pub(super) fn decode(type_name: &str, bytes: &[u8], context: &Context) -> Option<String> {
    let (arguments, hex) = (arguments(type_name, context)?, hex::encode(bytes));
    let reading = if context.is_as_stored() {
        " --as-stored"
    } else {
        ""
    };
    Some(format!("savegate decode {arguments}{reading} --hex={hex}"))
}

pub(super) fn encode_and_decode(
    type_name: &str,
    records: &[Record],
    context: &Context,
) -> Option<String> {
    let arguments = arguments(type_name, context)?;
    let json = format!("{records:?}").replace('\'', r"\u0027");
    Some(format!(
        "echo '{json}' | savegate encode {arguments} --lossy --to-hex \
         | savegate decode {arguments} --as-stored --hex -"
    ))
}

fn arguments(type_name: &str, context: &Context) -> Option<String> {
    catalogue::entry(type_name)?;
    let type_and_version = format!("{type_name} --at={}", context.version().packed());
    if context.tags().eq(Context::at(context.version()).tags()) {
        return Some(type_and_version);
    }
    let tags: Vec<&str> = context.tags().collect();
    Some(format!("{type_and_version} --tags={}", tags.join(",")))
}
