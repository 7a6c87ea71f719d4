//! What is certain about where a record's fields lie.

use savegate_core::{Codec, Context, Layout, Period, Shape, Slot};

/// The type's layouts in one context, oldest first: several if it has versions of its own.
pub(super) fn periods_at(codec: &dyn Codec, context: &Context) -> Vec<Period> {
    let mut periods = codec.history();
    periods.retain(|period| period.includes(context));
    if periods.is_empty() {
        let always = |layout| Period::new(None, None, Vec::new(), layout);
        periods.extend(codec.layout(context).map(always));
    }
    periods
}

/// The size of every record, unless it varies.
pub(super) fn size(layout: &Layout) -> Option<usize> {
    layout.varies_from().is_none().then(|| layout.size())
}

/// The size of the newest records in one context, unless it varies.
pub(super) fn size_at(codec: &dyn Codec, context: &Context) -> Option<usize> {
    size(periods_at(codec, context).last()?.layout())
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
