//! What is certain about where a record's fields lie.

use savegate_core::{Codec, Context, Era, Layout, Shape, Slot};

use super::facts;

/// The type's layouts in one context, oldest first: several if it has versions of its own.
pub(super) fn eras_at(codec: &dyn Codec, context: &Context) -> Vec<Era> {
    if facts::entry(codec).is_some_and(|entry| !entry.has_known_layout()) {
        return Vec::new();
    }
    let mut eras = codec.history();
    eras.retain(|era| era.includes(context));
    if eras.is_empty() {
        let always = |layout| Era::new(None, None, Vec::new(), layout);
        eras.extend(codec.layout(context).map(always));
    }
    eras
}

/// The size of every record, unless it varies.
pub(super) fn size(layout: &Layout) -> Option<usize> {
    layout.varies_from().is_none().then(|| layout.size())
}

/// The size of the newest records in one context, unless it varies.
pub(super) fn size_at(codec: &dyn Codec, context: &Context) -> Option<usize> {
    size(eras_at(codec, context).last()?.layout())
}

/// The slot's offset, unless that depends on the values before it.
pub(super) fn offset(slot: &Slot, layout: &Layout) -> Option<usize> {
    let start = slot.range().start;
    (start <= layout.varies_from().unwrap_or(start)).then_some(start)
}

/// The slot's size, unless that depends on its value.
pub(super) fn length(slot: &Slot) -> Option<usize> {
    (!slot.varies_in_size()).then(|| slot.range().len())
}

/// A slot of a layout, or of an item or a struct inside it.
pub(super) struct Row<'a> {
    /// Such as `m_Map[].m_Pollution`.
    pub(super) path: String,
    pub(super) slot: &'a Slot,
    /// From the start of the innermost item or struct, unless it varies.
    pub(super) offset: Option<usize>,
    pub(super) is_inner: bool,
}

/// The layout's slots, each followed by those inside it.
pub(super) fn rows(layout: &Layout) -> Vec<Row<'_>> {
    let mut all = Vec::new();
    for slot in layout.slots() {
        let name = slot.name();
        all.push(Row {
            path: name.to_owned(),
            slot,
            offset: offset(slot, layout),
            is_inner: false,
        });
        let brackets = if matches!(slot.shape(), Shape::List(_)) {
            "[]"
        } else {
            ""
        };
        all.extend(slot.inner().into_iter().flat_map(rows).map(|row| Row {
            path: format!("{name}{brackets}.{}", row.path),
            is_inner: true,
            ..row
        }));
    }
    all
}
