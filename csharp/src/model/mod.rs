//! Stage 3: what the names in a project mean.
//!
//! Declarations are indexed at once. Everything else, from a type's bases to a method's code, is
//! worked out when it is first asked for, so the cost follows the serializers and not the project.

mod assignments;
mod definition;
mod enums;
mod field;
mod function;
mod gates;
mod lazy;
mod lookup;
mod ty;

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

pub(crate) use definition::{Collection, DefId, Definition, Form};
pub(crate) use field::{Field, FieldId};
pub(crate) use function::{Function, FunctionId, Method};
pub(crate) use lazy::{id, nested};
pub(crate) use lookup::{Env, Resolved};
pub(crate) use ty::{Ty, TypeId};

use crate::report::Location;
use crate::source::{Assembly, RawFile, Source, Span, decode};
use crate::syntax::Unit;
use lazy::Interner;

/// One version of a mod, with the library.
pub(crate) struct Program {
    units: Vec<Arc<Unit>>,
    index: definition::Index,
    types: Interner<ty::TypeKey, ty::Type>,
    functions: Interner<function::FunctionKey, Function>,
    fields: boxcar::Vec<Field>,
    /// The format tags that the source names. A tag's value is its place here.
    tags: Interner<String, String>,
    assigned: OnceLock<assignments::Places>,
}

impl Program {
    pub(crate) fn new(files: Vec<(RawFile, Arc<Assembly>)>) -> Self {
        let mut units = crate::library::units().to_vec();
        let numbered: Vec<_> = (lazy::id(units.len())..).zip(files).collect();
        units.par_extend(numbered.into_par_iter().map(|(number, (file, assembly))| {
            Arc::new(Unit::parse(
                number,
                file.path,
                &decode(&file.bytes),
                assembly,
            ))
        }));
        Self {
            index: definition::Index::new(&units),
            units,
            types: Interner::default(),
            functions: Interner::default(),
            fields: boxcar::Vec::new(),
            tags: Interner::default(),
            assigned: OnceLock::new(),
        }
    }

    /// The project's own files.
    pub(crate) fn own_units(&self) -> &[Arc<Unit>] {
        &self.units[crate::library::units().len()..]
    }

    pub(crate) fn unit(&self, span: Span) -> &Unit {
        &self.units[span.file as usize]
    }

    pub(crate) fn source(&self, span: Span) -> &Source {
        &self.unit(span).source
    }

    pub(crate) fn quote(&self, span: Span) -> String {
        self.source(span).quote(span)
    }

    pub(crate) fn locate(&self, span: Span) -> Location {
        let source = self.source(span);
        Location::new(&source.path, &source.text, span.range())
    }
}
