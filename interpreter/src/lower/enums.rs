//! The values and names of enums.

use super::Program;
use crate::ir::Constant;
use crate::model::{FieldId, Ty};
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

    /// A member without a value counts on from the last one that has one.
    pub(super) fn implicit_enum_value(&self, id: FieldId) -> Option<Constant> {
        let field = self.field(id);
        let members = self.declared_fields(field.env.owner);
        let earlier = &members[..members.iter().position(|&member| member == id)?];
        let (start, steps) = match earlier
            .iter()
            .rposition(|&member| self.field(member).decl.initializer.is_some())
        {
            Some(at) => (self.constant(earlier[at])?.clone(), earlier.len() - at),
            None => (Constant::Bits(0), earlier.len()),
        };
        let (Constant::Bits(start), prim) = (start, self.prim(field.ty)?) else {
            return None;
        };
        Some(Constant::Bits(prim.of_int(prim.int(start) + steps as i128)))
    }

    /// A number or an enum as `ToString` gives it.
    pub fn show_bits(&self, ty: Ty, bits: u64) -> String {
        if let Some(name) = self.member_name(ty, bits) {
            return name.to_owned();
        }
        let mut parts: Vec<_> = self
            .enum_members(ty)
            .filter(|(_, flag)| flag.is_power_of_two() && bits & flag != 0)
            .collect();
        parts.sort_by_key(|(_, flag)| *flag);
        if self.is_flags(ty)
            && bits != 0
            && parts.iter().fold(0, |all, (_, flag)| all | flag) == bits
        {
            return parts
                .iter()
                .map(|(name, _)| *name)
                .collect::<Vec<_>>()
                .join(", ");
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
