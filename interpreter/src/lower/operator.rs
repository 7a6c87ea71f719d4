//! Operators, with C#'s numeric promotion.

use super::Lowerer;
use super::call::{Argument, Receiver};
use super::expression::logical;
use crate::ir::{Constant, Effect, Expr, Op};
use crate::model::{Form, Ty};
use crate::number::{BinaryOp, Prim};
use crate::source::Span;
use crate::syntax::ast::{Logic, Name, UnaryOp};

/// The types that arithmetic is done in. The first that both operands convert to is used.
const PROMOTED: [Prim; 7] = [
    Prim::Bool,
    Prim::I32,
    Prim::U32,
    Prim::I64,
    Prim::U64,
    Prim::F32,
    Prim::F64,
];

impl Lowerer<'_> {
    pub(super) fn binary(&mut self, op: BinaryOp, operands: [Expr; 2], span: Span) -> Expr {
        let program = self.program;
        let types = operands
            .each_ref()
            .map(|operand| program.without_nullable(operand.ty));
        if op == BinaryOp::Add && types.contains(&program.string()) {
            return self.concat(operands.into(), span);
        }
        if op.is_comparison()
            && operands
                .iter()
                .all(|operand| self.is_game_version(operand.ty))
        {
            let packed = operands.map(|version| self.packed(version));
            return self.binary(op, packed, span);
        }
        if let Some((prim, ty)) = self.arithmetic_types(op, &operands) {
            let is_lifted = operands
                .iter()
                .any(|operand| program.form(operand.ty) == Form::Nullable);
            let [left, right] = operands;
            let right = self.cast(
                right,
                Ty::Prim(if op.is_shift() { Prim::I32 } else { prim }),
            );
            let operands = [self.cast(left, Ty::Prim(prim)), right];
            let ty = match op.is_comparison() {
                true => Ty::BOOL,
                false if is_lifted => program.nullable(ty),
                false => ty,
            };
            return self.primitive(op, prim, operands, span).typed(ty);
        }
        let is_null_test = types.contains(&Ty::Null)
            && operands
                .iter()
                .any(|operand| program.form(operand.ty) == Form::Nullable);
        if !is_null_test
            && !types.contains(&Ty::Unknown)
            && let Some(call) = self.user_operator(op.symbol(), &operands, span)
        {
            return call;
        }
        if let Some(numbers) = self.as_numbers(&operands) {
            return self.binary(op, numbers, span);
        }
        if !op.is_equality() {
            let ty = if op.is_comparison() && !types.contains(&Ty::Unknown) {
                Ty::BOOL
            } else {
                Ty::Unknown
            };
            return Expr::foreign(Effect::None, operands.into(), span).typed(ty);
        }
        let equal = if operands
            .iter()
            .all(|it| program.is_named(it.ty, "ValueTuple"))
        {
            self.equal_tuples(operands, span)
        } else {
            self.equal(operands, types, span)
        };
        if op == BinaryOp::Equal {
            equal
        } else {
            self.unary(UnaryOp::Not, equal, span)
        }
    }

    /// Each pair of elements is compared with its own `==`.
    fn equal_tuples(&mut self, operands: [Expr; 2], span: Span) -> Expr {
        let [(keep_left, left), (keep_right, right)] = operands.map(|it| self.spill(it));
        let [of_left, of_right] = [&left, &right].map(|it| self.program.instance_fields(it.ty));
        let mut all = Expr::boolean(true, span);
        for (&a, &b) in of_left.iter().zip(of_right) {
            let elements = [(&left, a), (&right, b)]
                .map(|(whole, id)| self.field(&Receiver::Instance(whole.clone()), id, span));
            all = logical(
                Logic::And,
                all,
                self.binary(BinaryOp::Equal, elements, span),
                span,
            );
        }
        Expr::block(vec![keep_left, keep_right, all], span)
    }

    fn equal(&mut self, [left, right]: [Expr; 2], types: [Ty; 2], span: Span) -> Expr {
        let operands = match types {
            [Ty::Null, _] | [_, Ty::Null] => [left, right],
            [ty, _] if self.converts(&right, ty) => [left, self.convert(right, ty)],
            [_, ty] if self.converts(&left, ty) => [self.convert(left, ty), right],
            _ => [left, right],
        };
        Expr::new(Op::Equal(Box::new(operands)), Ty::BOOL, span)
    }

    /// The operands as numbers, if the project's own operators convert those that are not.
    fn as_numbers(&mut self, operands: &[Expr; 2]) -> Option<[Expr; 2]> {
        let program = self.program;
        let number = |operand: &Expr| match operand.ty {
            Ty::Prim(_) => Some(operand.ty),
            ty if program.is_struct(ty) => PROMOTED
                .into_iter()
                .map(Ty::Prim)
                .find(|&prim| self.converts(operand, prim)),
            _ => None,
        };
        let types = [number(&operands[0])?, number(&operands[1])?];
        let is_new = operands
            .iter()
            .zip(types)
            .any(|(operand, ty)| operand.ty != ty);
        is_new.then(|| [0, 1].map(|side| self.convert(operands[side].clone(), types[side])))
    }

    /// The type that the operation is done in, and the type of its result.
    fn arithmetic_types(&self, op: BinaryOp, operands: &[Expr; 2]) -> Option<(Prim, Ty)> {
        let program = self.program;
        let [left, right] = operands
            .each_ref()
            .map(|operand| program.without_nullable(operand.ty));
        program.prim(left).and(program.prim(right))?;
        if let Some(ty) = [left, right].into_iter().find(|&ty| program.is_enum(ty)) {
            let prim = program.prim(ty)?;
            let is_distance = op == BinaryOp::Subtract && left == right;
            return Some((prim, if is_distance { Ty::Prim(prim) } else { ty }));
        }
        self.promoted(&operands[..if op.is_shift() { 1 } else { 2 }])
            .map(|prim| (prim, Ty::Prim(prim)))
    }

    fn promoted(&self, operands: &[Expr]) -> Option<Prim> {
        let fits = |operand: &Expr, prim| {
            self.is_standard(
                self.program.without_nullable(operand.ty),
                operand.as_bits(),
                Ty::Prim(prim),
            )
        };
        PROMOTED
            .into_iter()
            .find(|&prim| operands.iter().all(|operand| fits(operand, prim)))
    }

    fn primitive(&self, op: BinaryOp, prim: Prim, operands: [Expr; 2], span: Span) -> Expr {
        let constants = operands[0].as_bits().zip(operands[1].as_bits());
        if let Some(bits) =
            constants.and_then(|(a, b)| op.apply(prim, [a, b], self.is_checked).ok())
        {
            return Expr::bits(bits, Ty::Prim(prim), span);
        }
        let op = Op::Binary {
            op,
            prim,
            checked: self.is_checked,
            operands: Box::new(operands),
        };
        Expr::new(op, Ty::Prim(prim), span)
    }

    /// Each of these is a binary operation with a constant.
    pub(super) fn unary(&mut self, op: UnaryOp, value: Expr, span: Span) -> Expr {
        let (program, ty) = (self.program, self.program.without_nullable(value.ty));
        let operand = std::slice::from_ref(&value);
        let Some(own) = program.prim(ty) else {
            let symbol = ["+", "-", "!", "~"][op as usize];
            return self
                .user_operator(symbol, operand, span)
                .unwrap_or_else(|| Expr::foreign(Effect::None, vec![value], span));
        };
        let prim = match (op, self.promoted(operand).unwrap_or(own), value.as_bits()) {
            (UnaryOp::Minus, Prim::U32, Some(0x8000_0000)) => Prim::I32,
            (UnaryOp::Minus, Prim::U32 | Prim::U64, _) => Prim::I64,
            _ if program.is_enum(ty) => own,
            (_, prim, _) => prim,
        };
        let result = if program.is_enum(ty) {
            ty
        } else {
            Ty::Prim(prim)
        };
        let (op, done_in, constant) = match (op, prim) {
            (UnaryOp::Plus, _) => return self.cast(value, result),
            (UnaryOp::Not, _) => (BinaryOp::Xor, prim, 1),
            (UnaryOp::Complement, _) => (BinaryOp::Xor, prim, prim.of_int(-1)),
            (UnaryOp::Minus, Prim::F32 | Prim::F64) => {
                (BinaryOp::Xor, Prim::U64, prim.of_float(-0.0))
            }
            (UnaryOp::Minus, _) => (BinaryOp::Multiply, prim, prim.of_int(-1)),
        };
        let operands = [
            self.cast(value, Ty::Prim(prim)),
            Expr::bits(constant, Ty::Prim(done_in), span),
        ];
        self.primitive(op, done_in, operands, span).typed(result)
    }

    fn user_operator(&mut self, symbol: &str, operands: &[Expr], span: Span) -> Option<Expr> {
        let program = self.program;
        let name = Name::plain(&format!("op_{symbol}"));
        let mut owners: Vec<_> = operands
            .iter()
            .flat_map(|operand| program.ancestors(program.without_nullable(operand.ty)))
            .collect();
        owners.dedup();
        let methods: Vec<_> = owners
            .into_iter()
            .flat_map(|&owner| program.methods(owner, &name.text))
            .collect();
        if methods.is_empty() {
            return None;
        }
        let arguments: Vec<_> = operands.iter().cloned().map(Argument::of).collect();
        let chosen = self.choose(methods, &name, &arguments)?;
        Some(self.emit_call(&Receiver::Static(Ty::Unknown), &chosen, &arguments, span))
    }

    pub(super) fn concat(&mut self, pieces: Vec<Expr>, span: Span) -> Expr {
        /// Constants that double one another must not fill the memory.
        const LONGEST: usize = 1 << 16;
        let constant = |piece: &Expr| match &piece.op {
            Op::Constant(Constant::Text(text)) => Some(text.units().to_vec()),
            _ => None,
        };

        match pieces
            .iter()
            .map(constant)
            .collect::<Option<Vec<_>>>()
            .map(|texts| texts.concat())
        {
            Some(units) if units.len() <= LONGEST => self.text(units, span),
            _ => {
                let pieces = pieces.into_iter().map(|piece| self.shown(piece)).collect();
                Expr::new(Op::Concat(pieces), self.program.string(), span)
            }
        }
    }

    /// A piece of a string. That of a float or an object takes a culture, or a `ToString`.
    fn shown(&mut self, piece: Expr) -> Expr {
        let (program, span) = (self.program, piece.span);
        let ty = program.without_nullable(piece.ty);
        let is_plain = program.prim(ty).is_some_and(|prim| !prim.is_float());
        if is_plain || program.form(ty) == Form::Text || matches!(ty, Ty::Unknown | Ty::Null) {
            return piece;
        }
        let native = Receiver::Static(program.library_type("Native", &[]));
        let counts = self.counts;
        let text = self.call_implied(native, "Format", &[Argument::of(piece)], Effect::None, span);
        self.counts = counts;
        text
    }
}
