//! The conversions and repairs of strings.

use crate::description::TextRule;
use crate::error::{Error, ErrorKind};
use crate::wire::Utf16String;

pub(super) const ALL: &[(&str, TextRule)] = &[
    (
        "type_and_name",
        TextRule {
            operand_count: 3,
            load: split_id,
            store: Some(join_id),
        },
    ),
    (
        "rename_static_object",
        TextRule {
            operand_count: 1,
            load: rename_static_object,
            store: None,
        },
    ),
];

const COLON: u16 = b':' as u16;

/// Takes an id, and gives its type and its name. The name ends at any second colon.
fn split_id(texts: &mut [Utf16String]) -> Result<(), Error> {
    let mut pieces = texts[0].units().split(|unit| *unit == COLON);
    let Some((class, name)) = pieces.next().zip(pieces.next()) else {
        return Err(Error::new(ErrorKind::Malformed, "the id has no colon").in_field("m_Type"));
    };
    (texts[1], texts[2]) = (class.to_vec().into(), name.to_vec().into());
    Ok(())
}

fn join_id(texts: &mut [Utf16String]) {
    texts[0] = [texts[1].units(), texts[2].units()].join(&COLON).into();
}

#[expect(clippy::unnecessary_wraps, reason = "other rules can fail")]
fn rename_static_object(texts: &mut [Utf16String]) -> Result<(), Error> {
    if texts[0] == "ObjectGeometryPrefab".into() {
        texts[0] = "StaticObjectPrefab".into();
    }
    Ok(())
}
