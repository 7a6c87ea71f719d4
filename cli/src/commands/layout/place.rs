//! What is certain about where a record's fields lie.

use savegate_core::{Codec, Context, Era, Layout, Shape, Slot};

/// The type's layouts in one context, oldest first: several if it has versions of its own.
pub(super) fn eras_at(codec: &dyn Codec, context: &Context) -> Vec<Era> {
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
    let varies = matches!(slot.shape(), Shape::String | Shape::Char | Shape::List(_));
    (!varies).then(|| slot.range().len())
}
