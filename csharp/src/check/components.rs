//! The components that take no part in saving.

use rustc_hash::FxHashSet;
use savegate_interpreter::{Program, Ty};

use crate::report::{Location, UnsavedComponent};
use crate::subject::Subject;

pub(super) fn unsaved(program: &Program, subjects: &[Subject]) -> Vec<UnsavedComponent> {
    let listed: FxHashSet<_> = subjects
        .iter()
        .map(|subject| program.def_id(subject.id))
        .collect();
    let is_component = |ty: Ty| {
        let marks = [
            "IComponentData",
            "IBufferElementData",
            "ISharedComponentData",
        ];
        program.is_struct(ty) && marks.iter().any(|mark| program.descends_from(ty, mark))
    };
    program
        .own_definitions()
        .filter(|id| !listed.contains(id) && is_component(Ty::Named(program.example_of(*id))))
        .map(|id| program.definition(id))
        .map(|definition| UnsavedComponent {
            name: definition.full_name.clone(),
            location: Location::of(program, definition.span()),
        })
        .collect()
}
