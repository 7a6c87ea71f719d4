//! What the names in a project mean.
//!
//! Declarations are indexed at once. Everything else, from a type's bases to its fields, is
//! worked out when it is first asked for, so the cost follows the serializers and not the project.

mod comparer;
mod definition;
mod field;
mod function;
pub(crate) mod lazy;
mod lookup;
mod ty;
mod wire;

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub use definition::{Collection, DefId, Definition, Form};
pub(crate) use field::Field;
pub use field::FieldId;
pub use function::FunctionId;
pub(crate) use function::{Function, Method};
pub(crate) use lazy::{id, nested};
pub use lookup::Env;
pub(crate) use lookup::Resolved;
pub use ty::{Ty, TypeId};
pub use wire::Wire;

use crate::source::{InputFile, LIBRARY_FILES, Source, Span, word_key};
use crate::syntax::Unit;
use lazy::Interner;

/// The declarations of a project, with the library's.
pub struct Model {
    units: Vec<Arc<Unit>>,
    /// The project's files that have each word, by its [`word_key`].
    files_by_word: FxHashMap<u64, Vec<u32>>,
    index: definition::Index,
    types: Interner<ty::TypeKey, ty::Type>,
    functions: Interner<function::FunctionKey, Function>,
    fields: boxcar::Vec<Field>,
}

impl Model {
    pub(crate) fn new(files: Vec<InputFile>) -> Self {
        let numbered: Vec<_> = (LIBRARY_FILES..).zip(files).collect();
        let parse = |(number, file)| Arc::new(Unit::parse(number, file));
        let own: Vec<_> = numbered.into_par_iter().map(parse).collect();
        let mut files_by_word = FxHashMap::<_, Vec<_>>::default();
        for (file, unit) in (LIBRARY_FILES..).zip(&own) {
            for &word in &unit.words {
                files_by_word.entry(word).or_default().push(file);
            }
        }
        let is_named = |name: &str| files_by_word.contains_key(&word_key(name.as_bytes()));
        let mut units = crate::library::units(is_named);
        units.extend(own);
        Self {
            index: definition::Index::new(&units),
            units,
            files_by_word,
            types: Interner::default(),
            functions: Interner::default(),
            fields: boxcar::Vec::new(),
        }
    }

    /// The project's own files.
    pub fn own_units(&self) -> &[Arc<Unit>] {
        &self.units[LIBRARY_FILES as usize..]
    }

    pub(crate) fn files_with(&self, word: &str) -> &[u32] {
        let files = self.files_by_word.get(&word_key(word.as_bytes()));
        files.map_or(&[], Vec::as_slice)
    }

    pub fn unit(&self, span: Span) -> &Unit {
        &self.units[span.file as usize]
    }

    pub fn source(&self, span: Span) -> &Source {
        &self.unit(span).source
    }

    pub fn quote(&self, span: Span) -> String {
        self.source(span).quote(span)
    }
}
