//! The values and names of enums.

use std::cmp::Reverse;

use super::Program;
use crate::ir::{Constant, Expr, Op};
use crate::model::{FieldId, Form, Ty};
use crate::number::Prim;

impl Program {
    /// The name and the bits of each member that the source declares.
    pub fn enum_members(&self, ty: Ty) -> impl Iterator<Item = (&str, u64)> {
        let fields = self
            .holder(ty)
            .filter(|_| self.is_enum(ty))
            .map(|id| self.declared_fields(id));
        fields
            .into_iter()
            .flatten()
            .filter_map(|&field| match self.constant(field)? {
                Constant::Bits(bits) => Some((self.field(field).name(), *bits)),
                _ => None,
            })
    }

    /// Those, or for one of the game's enums the members that the catalogue has.
    pub fn known_members(&self, ty: Ty) -> impl Iterator<Item = (&str, u64)> {
        let of_game = match self.form(ty) {
            Form::GameEnum(known) => known.members,
            _ => &[],
        };
        self.enum_members(ty).chain(of_game.iter().copied())
    }

    /// Whether the source may put a member of an enum in a field, as opposed to testing for it.
    pub fn is_stored(&self, ty: Ty, name: &str) -> bool {
        let Some(id) = self
            .holder(ty)
            .and_then(|owner| self.field_named(owner, name))
        else {
            return true;
        };
        let is_member = |expr: &Expr| {
            expr.ty == ty && matches!(&expr.op, Op::Constant(own) if Some(own) == self.constant(id))
        };
        let stores = |expr: &Expr| match (&expr.op, expr.call()) {
            (Op::Binary { .. } | Op::Equal(_) | Op::Convert { .. }, _) => false,
            // A function that answers yes or no is asked about it.
            (_, Some(_)) if expr.ty == Ty::BOOL => false,
            _ => expr.parts().into_iter().any(is_member),
        };
        *self.stored.get(id.0).get_or_init(|| {
            let mut bodies = self
                .bodies_naming(name)
                .filter(|it| !self.is_enum(Ty::Named(self.example_of(it.owner))));
            bodies.any(|body| is_member(&body.code.body) || body.code.body.walk().any(stores))
        })
    }

    /// A member without a value counts on from the last one that has one.
    pub(super) fn implicit_enum_value(&self, id: FieldId) -> Option<Constant> {
        let field = self.field(id);
        let (first, steps) = field.counts_from;
        let start = first.map_or(Some(&Constant::Bits(0)), |first| self.constant(first))?;
        let (&Constant::Bits(start), prim) = (start, self.prim(field.ty)?) else {
            return None;
        };
        Some(Constant::Bits(prim.of_int(prim.int(start) + steps as i128)))
    }

    /// A number or an enum as `ToString` gives it.
    pub fn show_bits(&self, ty: Ty, bits: u64) -> String {
        if let Some(name) = self.member_name(ty, bits) {
            return name.to_owned();
        }
        if self.is_flags(ty) && bits != 0 {
            let mut members: Vec<_> = self.enum_members(ty).collect();
            members.sort_by_key(|(_, value)| Reverse(*value));
            let (mut rest, mut names) = (bits, Vec::new());
            for (name, value) in members {
                if value != 0 && rest & value == value {
                    rest -= value;
                    names.insert(0, name);
                }
            }
            if rest == 0 {
                return names.join(", ");
            }
        }
        self.prim(ty).unwrap_or(Prim::I64).show(bits)
    }

    pub(crate) fn member_name(&self, ty: Ty, bits: u64) -> Option<&str> {
        let declared = self
            .enum_members(ty)
            .find(|(_, value)| *value == bits)
            .map(|(name, _)| name);
        declared.or_else(|| self.undeclared_tag(ty, bits))
    }
}
