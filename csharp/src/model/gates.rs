//! The gates and format tags that a project declares, as the game's own source does.

use savegate_core::{Gate, Version};

use super::{Field, FieldId, Program, Ty};
use crate::machine::{Data, Idle, Machine, Memory};
use crate::number::Prim;
use crate::syntax::ast::ExprKind;

impl Program {
    /// Each field of the project's own `Game.Version` whose value is known.
    pub(crate) fn declared_gates(&self) -> Vec<(String, Version)> {
        let gate = |id| {
            let field = self.field(id);
            let version = field.implied_gate().or_else(|| self.initial_version(id))?;
            Some((field.name().to_owned(), version))
        };
        self.own_fields_of(Self::is_gate_table)
            .filter_map(gate)
            .collect()
    }

    /// The members of the project's own `Game.FormatTags`.
    pub(crate) fn declared_tags(&self) -> impl Iterator<Item = &str> {
        self.own_fields_of(Self::is_tag_table)
            .map(|id| self.field(id).name())
    }

    fn own_fields_of(&self, is_table: fn(&Self, Ty) -> bool) -> impl Iterator<Item = FieldId> {
        let in_game = self
            .own_definitions()
            .filter(|&id| self.definition(id).parts[0].scope.namespace == "Game");
        let tables = in_game
            .map(|id| self.example_of(id))
            .filter(move |&id| is_table(self, Ty::Named(id)));
        tables.flat_map(|id| self.declared_fields(id)).copied()
    }

    fn initial_version(&self, id: FieldId) -> Option<Version> {
        let code = self
            .initializer(id)
            .filter(|_| self.is_named(self.field(id).ty, "Version"))?;
        let value = Machine::new(self, &mut Memory::default(), &mut Idle)
            .evaluate(code)
            .ok()?;
        let Data::Struct(fields) = value.data else {
            return None;
        };
        Some(Version::from_packed(
            fields.first()?.data.bits()?.cast_signed(),
        ))
    }
}

impl Field {
    /// The value that a gate's packed number gives, or else its name or its label.
    ///
    /// This goes by the syntax, since a decompiler that lacks `Colossal.Version` prints plain
    /// `Version`, which inside the table means the table.
    pub(crate) fn implied_gate(&self) -> Option<Version> {
        let arguments = match self.decl.initializer.as_ref().map(|value| &value.kind) {
            Some(ExprKind::New { arguments, .. }) => &arguments[..],
            Some(_) => return None,
            None => &[],
        };
        let arguments = arguments.iter().map(|argument| &argument.value);
        let packed = arguments.clone().find_map(|argument| match argument.kind {
            ExprKind::Literal(Prim::I64, bits) => Some(Version::from_packed(bits.cast_signed())),
            _ => None,
        });
        let attributes = self
            .decl
            .attributes
            .iter()
            .flat_map(|attribute| &attribute.arguments);
        let labelled = arguments
            .chain(attributes)
            .find_map(|label| match &label.kind {
                ExprKind::Text(units) => String::from_utf16_lossy(units).parse().ok(),
                _ => None,
            });
        packed
            .or(Gate::named(self.name()).map(Gate::version))
            .or(labelled)
    }
}
