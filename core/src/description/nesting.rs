//! Making the steps of a nested type part of the type that holds it.

use std::ops::Range;

use super::{Action, Condition, Description};

impl Description {
    /// Adds the steps of a nested type, for the field of this name and offset, or else as retired.
    pub(crate) fn inline(
        &mut self,
        inner: &Description,
        field: Option<(&str, usize)>,
        conditions: &[Condition],
    ) {
        let scratch = field.map_or(0, |_| {
            self.allocate(&inner.blank[inner.fields_size..]).start
        });
        let (prefix, offset) = field.unwrap_or_default();
        let moved =
            |at: usize| (at.checked_sub(inner.fields_size)).map_or(offset + at, |it| scratch + it);
        let move_place = |place: &mut Range<usize>| {
            *place = moved(place.start)..moved(place.start) + place.len();
        };
        for mut step in inner.steps.iter().cloned() {
            match &mut step.action {
                Action::Read { target, .. } if field.is_none() => *target = None,
                _ if field.is_none() => continue,
                Action::Read { target, guard, .. } => {
                    if let Some((name, place)) = target {
                        *name = format!("{prefix}.{name}");
                        move_place(place);
                    }
                    if let Some(guard) = guard {
                        guard.offset = moved(guard.offset);
                    }
                }
                Action::Copy { from, to } => {
                    *from = moved(*from);
                    move_place(to);
                }
                Action::Apply { operands, .. } => operands.iter_mut().for_each(move_place),
                Action::Require(..) => {}
                // A nested type has no filter of its own, and one with any of the rest is not inlined.
                _ => continue,
            }
            step.presence = step.presence.and(conditions);
            self.steps.push(step);
        }
    }

    /// Makes room for a stored value at the end of the image.
    pub(crate) fn allocate(&mut self, blank: &[u8]) -> Range<usize> {
        let start = self.blank.len();
        self.blank.extend(blank);
        start..start + blank.len()
    }
}
