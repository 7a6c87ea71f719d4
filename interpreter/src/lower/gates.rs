//! `Game.Version` and `Game.FormatTags`, whose members a mod uses without their source.

use savegate_core::{Build, Gate, Version};

use super::name::Meaning;
use super::{Lowerer, Program};
use crate::ir::{Expr, Op};
use crate::model::{Field, FieldId, Ty};
use crate::number::Prim;
use crate::source::Span;
use crate::syntax::ast::ExprKind;

/// Lies beyond any value that a `FormatTags` in the source declares.
const FIRST_TAG: u64 = 1 << 20;

impl Program {
    /// Whether it is the enum whose members are the game's format tags.
    pub fn is_tag_table(&self, ty: Ty) -> bool {
        self.def_of(ty)
            .is_some_and(|definition| definition.full_name == "Game.FormatTags")
    }

    /// The value of a format tag that the source uses without declaring it.
    fn tag_value(&self, name: &str) -> u64 {
        FIRST_TAG + u64::from(self.tags.intern(name.to_owned(), String::clone))
    }

    pub(super) fn undeclared_tag(&self, table: Ty, bits: u64) -> Option<&str> {
        let place = usize::try_from(bits.checked_sub(FIRST_TAG)?).ok()?;
        let name = self.tags.find(place).filter(|_| self.is_tag_table(table))?;
        Some(name)
    }
}

impl Lowerer<'_> {
    /// A gate or a format tag that the source does not declare.
    pub(super) fn gate_or_tag(&mut self, table: Ty, name: &str, span: Span) -> Option<Meaning> {
        if self.program.is_tag_table(table) {
            return Some(Meaning::Value(Expr::bits(
                self.program.tag_value(name),
                table,
                span,
            )));
        }
        // A gate that is not known comes from a build after every known one.
        let later = Build::ALL.last()?.version().next();
        let known = Gate::named(name)
            .map(Gate::version)
            .or((name == "current").then_some(Version::CURRENT));
        self.program
            .is_gate_table(table)
            .then(|| Meaning::Value(self.version(known.unwrap_or(later), span)))
    }

    /// A gate in the source whose value only its attribute or its name gives.
    pub(super) fn declared_gate(&mut self, id: FieldId, span: Span) -> Option<Expr> {
        let field = self.program.field(id);
        if !self.program.is_gate_table(Ty::Named(field.env.owner)) {
            return None;
        }
        Some(self.version(field.implied_gate()?, span))
    }

    fn version(&self, version: Version, span: Span) -> Expr {
        Expr::new(
            Op::Gate(version.packed()),
            self.program.library_type_in("Colossal", "Version"),
            span,
        )
    }
}

impl Field {
    /// The value that a gate's packed number gives, or else its name or its label.
    ///
    /// This goes by the syntax, since a decompiler that lacks `Colossal.Version` prints plain
    /// `Version`, which inside the table means the table.
    pub fn implied_gate(&self) -> Option<Version> {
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
