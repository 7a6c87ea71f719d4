//! Where the source keeps an entity's `Index` as a plain number.

use rustc_hash::FxHashMap;

use super::call::Argument;
use super::{Lowerer, Program};
use crate::ir::{Expr, Op, StoredIndex};
use crate::model::{FieldId, Form};
use crate::source::{LIBRARY_FILES, Span, word_key};

/// For each word, the places near it where the text says `.Index`.
pub(super) type IndexPlaces = FxHashMap<u64, Vec<Span>>;

impl Lowerer<'_> {
    pub(super) fn is_entity_index(&self, value: &Expr) -> bool {
        match &value.op {
            Op::Field(whole, 0, _) => self.program.form(whole.ty) == Form::Entity,
            Op::Convert { value, .. } | Op::Declare(_, value) | Op::Deref(value) => {
                self.is_entity_index(value)
            }
            Op::Local(slot) => self.index_slots.contains(slot),
            _ => false,
        }
    }

    pub(super) fn note_stored_index(&mut self, place: &Expr, value: &Expr, is_first: bool) {
        if let Some(field) = place.field().filter(|_| self.is_entity_index(value)) {
            self.stored_indices.push(StoredIndex {
                field,
                is_first,
                span: value.span,
            });
        }
    }

    pub(super) fn note_stored_items(
        &mut self,
        collection: &Expr,
        method: &str,
        arguments: &[Argument<'_>],
    ) {
        if matches!(method, "Add" | "TryAdd" | "Enqueue" | "Push" | "set_Item") {
            for (place, value) in arguments
                .iter()
                .filter_map(|it| it.value.ready())
                .enumerate()
            {
                self.note_stored_index(collection, value, place == 0);
            }
        }
    }
}

impl Program {
    /// Where the source puts an entity's `Index` in the field, or in the collection that it holds.
    pub fn stored_indices(&self, id: FieldId) -> impl Iterator<Item = StoredIndex> {
        let (field, near) = (
            self.field(id),
            self.index_places.get_or_init(|| self.find_index_places()),
        );
        let places = near
            .get(&word_key(field.name().as_bytes()))
            .into_iter()
            .flatten();
        self.code_at(field, places)
            .into_iter()
            .flat_map(|code| &code.stored_indices)
            .copied()
            .filter(move |stored| stored.field == id)
    }

    /// Lowering every method to find these would take too long.
    fn find_index_places(&self) -> IndexPlaces {
        /// How far on a local that holds the index is looked for.
        const REACH: usize = 300;
        let mut places = IndexPlaces::default();
        for (file, unit) in (LIBRARY_FILES..).zip(self.own_units()) {
            let code = &unit.source.code;
            for (at, _) in code.match_indices(".Index") {
                let start = code[..at]
                    .rfind([';', '{', '}'])
                    .unwrap_or(0)
                    .max(at.saturating_sub(REACH));
                let [start, end] = [start, at + REACH].map(|end| code.floor_char_boundary(end));
                let is_in_local = ["int ", "var "]
                    .iter()
                    .any(|word| code[start..at].contains(word));
                let end = code[at..end]
                    .find(';')
                    .filter(|_| !is_in_local)
                    .map_or(end, |length| at + length);
                for word in unit.source.words(Span::new(file, start..end)) {
                    places
                        .entry(word_key(word.as_bytes()))
                        .or_default()
                        .push(Span::new(file, at..at));
                }
            }
        }
        places
    }
}
