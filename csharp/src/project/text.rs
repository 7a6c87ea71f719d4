//! Bytes to text.

use std::sync::Arc;

use encoding_rs::UTF_8;
use savegate_interpreter::{Program, Span, TypeDecl};

/// A file's text, with every line ending in `\n`.
pub(crate) struct Text {
    pub content: Arc<str>,
    /// Whether some bytes were no text. [`STRAY_BYTE`] stands in their place.
    pub is_lossy: bool,
}

pub(super) const STRAY_BYTE: char = char::REPLACEMENT_CHARACTER;

impl Text {
    /// Reads UTF-8, or the encoding that a byte order mark names.
    pub(crate) fn new(bytes: &[u8]) -> Self {
        let (text, _, is_lossy) = UTF_8.decode(bytes);
        Self {
            content: text.replace("\r\n", "\n").replace('\r', "\n").into(),
            is_lossy,
        }
    }
}

/// Whether C# that is not compiled has a word that saving needs.
pub(super) fn may_save(text: &str) -> bool {
    [
        "Serializable",
        "Serialize<",
        "Deserialize<",
        "IWriter",
        "IReader",
        ".Write(",
        ".Read(",
    ]
    .iter()
    .any(|word| text.contains(word))
}

/// What to add to a complaint about a text, if its encoding may be the cause.
pub(crate) fn encoding_advice(text: &str) -> &'static str {
    if text.contains([STRAY_BYTE, '\0']) {
        "; the file is neither UTF-8 nor UTF-16 with a byte order mark: save it as UTF-8"
    } else {
        ""
    }
}

/// The first stray byte that matters in one of the project's files. Comments do not, nor does a
/// method until a run has called it.
pub(super) fn first_stray_byte(program: &Program, unit: usize) -> Option<usize> {
    let unit = &program.own_units()[unit];
    let mut unused = Vec::new();
    list_unused_bodies(&unit.types, &mut unused);
    unused.sort();
    let is_unused = |offset: &usize| {
        let earlier = &unused[..unused.partition_point(|body| body.range().start <= *offset)];
        (earlier.last()).is_some_and(|body| body.range().contains(offset))
    };
    let strays = unit.source.code.match_indices(STRAY_BYTE);
    strays
        .map(|(offset, _)| offset)
        .find(|offset| !is_unused(offset))
}

fn list_unused_bodies(types: &[Arc<TypeDecl>], spans: &mut Vec<Span>) {
    for declaration in types {
        let bodies = (declaration.methods.iter()).filter_map(|method| method.body.as_ref());
        let unused = bodies.filter(|body| body.parsed.get().is_none());
        spans.extend(unused.map(|body| body.span));
        list_unused_bodies(&declaration.nested, spans);
    }
}
