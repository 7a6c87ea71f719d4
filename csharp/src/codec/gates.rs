//! The gates and format tags that a project declares, as the game's own source does.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use savegate_core::{Gate, Tag, Version};
use savegate_interpreter::{Data, FieldId, Machine, Memory, NoStream, Program, Ty};

use crate::project::Project;

impl Project {
    /// The gates that the source declares in `Game.Version`, as the game's own does.
    pub fn gates(&self) -> Vec<Gate> {
        declared(&self.program)
    }

    /// The format tags that the source declares in `Game.FormatTags`.
    pub fn tags(&self) -> Vec<Tag> {
        let program = &*self.program;
        fields_in_game(program, |ty| program.is_tag_table(ty))
            .map(|id| Tag::new(intern(program.field(id).name())))
            .collect()
    }
}

/// Each field of the project's own `Game.Version` whose value is known.
pub(super) fn declared(program: &Program) -> Vec<Gate> {
    let gate = |id| {
        let field = program.field(id);
        let version = field
            .implied_gate()
            .or_else(|| initial_version(program, id))?;
        Some(Gate::new(intern(field.name()), version))
    };
    fields_in_game(program, |ty| program.is_gate_table(ty))
        .filter_map(gate)
        .collect()
}

fn fields_in_game(
    program: &Program,
    is_table: impl Fn(Ty) -> bool,
) -> impl Iterator<Item = FieldId> {
    let tables = program
        .own_definitions()
        .filter(|&id| program.definition(id).parts[0].scope.namespace == "Game")
        .map(|id| program.example_of(id))
        .filter(move |&id| is_table(Ty::Named(id)));
    tables.flat_map(|id| program.declared_fields(id)).copied()
}

fn initial_version(program: &Program, id: FieldId) -> Option<Version> {
    let is_version = program.is_named(program.field(id).ty, "Version");
    let code = program.initializer(id).filter(|_| is_version)?;
    let value = Machine::new(program, &mut Memory::default(), &mut NoStream).evaluate(code);
    let Data::Struct(fields) = value.ok()?.data else {
        return None;
    };
    let packed = fields.first()?.data.bits()?;
    Some(Version::from_packed(packed.cast_signed()))
}

/// A copy that lasts as long as the names of the built-in ones do. Each name is kept only once.
pub(super) fn intern(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = names
        .get(name)
        .copied()
        .unwrap_or_else(|| name.to_owned().leak());
    names.insert(kept);
    kept
}
