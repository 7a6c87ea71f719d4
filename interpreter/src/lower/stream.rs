//! Fast paths for what a reader does many times a record: test a gate or a tag, and read a value.
//!
//! Each gives what the library's C# would, without its calls.

use super::Lowerer;
use crate::ir::{Expr, Op};
use crate::model::{Form, Function, Ty, Wire};
use crate::number::Prim;

const PACKED: Ty = Ty::Prim(Prim::I64);

impl Lowerer<'_> {
    /// A call of one of the library's `extern` methods, or else its arguments again.
    pub(super) fn fast_path(
        &self,
        function: &Function,
        arguments: Vec<Expr>,
    ) -> Result<Op, Vec<Expr>> {
        let program = self.program;
        match (
            function.decl.name.as_str(),
            <[Expr; 2]>::try_from(arguments)?,
        ) {
            (
                "Read",
                [
                    reader,
                    Expr {
                        op: Op::AddressOf(place),
                        ..
                    },
                ],
            ) if let Some(wire) = Wire::of(program, function.parameters[0]) => {
                Ok(Op::Read(wire, Box::new([reader, *place])))
            }
            ("Has", [format, tag])
                if self.is_context(&format)
                    && let Some(name) = tag
                        .as_bits()
                        .and_then(|bits| program.member_name(tag.ty, bits)) =>
            {
                Ok(Op::HasTag(name.to_owned()))
            }
            (_, arguments) => Err(arguments.into()),
        }
    }

    pub(super) fn is_game_version(&self, ty: Ty) -> bool {
        self.program.def_of(ty).is_some_and(|definition| {
            definition.is_library() && definition.full_name == "Colossal.Version"
        })
    }

    /// The number by which a `Colossal.Version` is ordered.
    pub(super) fn packed(&self, version: Expr) -> Expr {
        let span = version.span;
        let op = match &version.op {
            Op::Gate(packed) => return Expr::bits(packed.cast_unsigned(), PACKED, span),
            Op::Intrinsic { arguments, .. }
                if let [context] = &arguments[..]
                    && self.is_context(context) =>
            {
                Op::GameVersion
            }
            _ => {
                let field = self.program.instance_fields(version.ty)[0];
                Op::Field(Box::new(version), 0, field)
            }
        };
        Expr::new(op, PACKED, span)
    }

    /// Whether an expression gives the context or its format, and does nothing else.
    fn is_context(&self, value: &Expr) -> bool {
        let is_stream =
            |value: &Expr| self.program.is_stream(value.ty) && matches!(value.op, Op::Local(_));
        self.program.form(value.ty) == Form::Context
            && match &value.op {
                Op::Local(_) => true,
                Op::Intrinsic { arguments, .. } => arguments
                    .iter()
                    .all(|inner| is_stream(inner) || self.is_context(inner)),
                _ => false,
            }
    }
}
