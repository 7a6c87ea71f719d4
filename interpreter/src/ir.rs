//! The small typed form that C# is lowered to.
//!
//! Names, overloads, generics and conversions are gone by now: a variable is a slot, and a call
//! names one function. Statements are expressions without a value.

use std::sync::Arc;

use savegate_core::wire::Utf16String;

use crate::library::Intrinsic;
use crate::model::{DefId, FieldId, FunctionId, Ty, Wire};
use crate::number::{BinaryOp, Prim};
use crate::source::Span;

/// The body of a function or of an initializer. Its first slots are `this` and the parameters.
#[derive(Debug)]
pub struct Code {
    pub body: Expr,
    pub slots: usize,
    pub assignments: Vec<Assignment>,
    /// The fields that it names.
    pub fields: Vec<FieldId>,
    /// The functions that it names.
    pub calls: Vec<FunctionId>,
    pub invocations: Vec<Invocation>,
    /// Each cast of an enum to a number, which may have left no other mark.
    pub(crate) enum_casts: Vec<(Span, Ty)>,
}

/// A call as it is written, whether or not its method is known.
#[derive(Debug)]
pub struct Invocation {
    pub name: String,
    /// Its type arguments, then those of its receiver, then the types of its arguments.
    pub types: Vec<Ty>,
    /// How many type arguments are written.
    pub type_arguments: usize,
    pub last_argument: Option<Span>,
    pub span: Span,
}

/// One place where a field or a property is given a value.
#[derive(Debug)]
pub struct Assignment {
    pub owner: DefId,
    pub name: String,
    /// The value, if it depends on no variable.
    pub value: Option<Code>,
    /// Whether the function has a reader.
    pub is_on_load: bool,
    /// Whether the function is one that prepares a new instance.
    pub is_on_set_up: bool,
    /// Whether it lies in a constructor of the member's type, or in an object initializer.
    pub is_on_construction: bool,
}

#[derive(Debug, Clone)]
pub struct Expr {
    pub op: Op,
    pub ty: Ty,
    pub span: Span,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Constant {
    Null,
    /// An integer extended by its sign, or the bits of a float.
    Bits(u64),
    Text(Arc<Utf16String>),
    Type(Ty),
}

#[derive(Debug, Clone)]
pub enum Op {
    Constant(Constant),
    /// The zero of the expression's type.
    Default,
    /// An instance of the expression's class, on which no constructor has run.
    Allocate,

    /// A `Colossal.Version` that is known, packed.
    Gate(i64),
    /// The packed version of the game that wrote the stream.
    GameVersion,
    /// Whether that game has this format tag.
    HasTag(String),
    /// One value off the wire, into a place. The operands are the reader and the place.
    Read(Wire, Box<[Expr; 2]>),

    // Places.
    Local(usize),
    Static(FieldId),
    /// A field of a struct.
    Field(Box<Expr>, usize, FieldId),
    /// A field of an object.
    Member(Box<Expr>, usize, FieldId),
    /// What a reference refers to.
    Deref(Box<Expr>),

    AddressOf(Box<Expr>),
    Assign(Box<[Expr; 2]>),
    /// Gives a slot of the present frame its first value.
    Declare(usize, Box<Expr>),

    Binary {
        op: BinaryOp,
        prim: Prim,
        checked: bool,
        operands: Box<[Expr; 2]>,
    },
    /// Structs and strings by their content, objects by their identity.
    Equal(Box<[Expr; 2]>),
    Convert {
        from: Prim,
        to: Prim,
        checked: bool,
        value: Box<Expr>,
    },
    /// A number or a struct as an object.
    Boxed(Box<Expr>),
    /// An object as the expression's type, or else an exception if `is_strict` and null if not.
    Downcast {
        value: Box<Expr>,
        is_strict: bool,
    },
    Concat(Vec<Expr>),

    Call {
        function: FunctionId,
        is_virtual: bool,
        arguments: Vec<Expr>,
    },
    Intrinsic {
        intrinsic: Intrinsic,
        function: FunctionId,
        arguments: Vec<Expr>,
    },
    /// Code that is neither in the source nor in the library. Its value is unknown.
    Foreign(Effect, Vec<Expr>),
    Lambda(Arc<Lambda>),
    /// The body of a local function, which its `return` leaves.
    Inline(Box<Expr>),

    /// Its value is that of the last expression.
    Block(Vec<Expr>),
    If(Box<Branch>),
    Switch(Box<Switch>),
    Loop(Box<Loop>),
    Try(Box<Try>),
    Label(usize),
    Goto(usize),
    Break,
    Continue,
    Return(Box<Expr>),
    /// The exception's class and its bases. With none, the exception that was caught last.
    Throw(Arc<[String]>),
    /// Code that cannot be followed, and cannot be passed over either.
    Unsupported(&'static str),
}

/// What foreign code may do with its operands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// Nothing, as an operator or a logger.
    None,
    /// Keep them.
    Keeps,
    /// Keep them, and change those that are collections.
    Changes,
}

/// A lambda. Its first slots are `this`, a reference to each captured variable, and its parameters.
#[derive(Debug)]
pub struct Lambda {
    /// What it takes from the function that it is written in: `this`, then those references.
    pub captures: Vec<Expr>,
    pub body: Expr,
    pub slots: usize,
    pub uses_stream: bool,
}

#[derive(Debug, Clone)]
pub struct Branch {
    pub condition: Expr,
    /// For false, then for true.
    pub arms: [Expr; 2],
    pub summaries: [Summary; 2],
}

/// What a stretch of code holds, whether or not it is run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Summary {
    /// It reads, writes, or hands on the reader or the writer.
    pub transfers: bool,
    /// It returns, breaks or continues.
    pub leaves: bool,
    pub calls: bool,
}

#[derive(Debug, Clone)]
pub struct Switch {
    pub cases: Vec<Case>,
    /// Where in the body to start if no case matches.
    pub default: usize,
    pub body: Vec<Expr>,
}

#[derive(Debug, Clone)]
pub struct Case {
    pub test: Expr,
    pub start: usize,
    pub summary: Summary,
}

#[derive(Debug, Clone)]
pub struct Loop {
    pub condition: Expr,
    pub body: Expr,
    pub step: Expr,
    pub tests_first: bool,
}

#[derive(Debug, Clone)]
pub struct Try {
    pub body: Expr,
    pub catches: Vec<Catch>,
    pub finally: Expr,
}

#[derive(Debug, Clone)]
pub struct Catch {
    pub exception: Option<String>,
    pub filter: Expr,
    pub body: Expr,
}

impl Expr {
    pub(crate) fn new(op: Op, ty: Ty, span: Span) -> Self {
        Self { op, ty, span }
    }

    pub(crate) fn bits(bits: u64, ty: Ty, span: Span) -> Self {
        Self::new(Op::Constant(Constant::Bits(bits)), ty, span)
    }

    pub(crate) fn boolean(value: bool, span: Span) -> Self {
        Self::bits(value.into(), Ty::BOOL, span)
    }

    pub(crate) fn null(span: Span) -> Self {
        Self::new(Op::Constant(Constant::Null), Ty::Null, span)
    }

    pub(crate) fn nothing(span: Span) -> Self {
        Self::null(span).typed(Ty::Void)
    }

    pub(crate) fn unknown(ty: Ty, span: Span) -> Self {
        Self::foreign(Effect::None, Vec::new(), span).typed(ty)
    }

    pub(crate) fn foreign(effect: Effect, operands: Vec<Self>, span: Span) -> Self {
        Self::new(Op::Foreign(effect, operands), Ty::Unknown, span)
    }

    pub(crate) fn block(steps: Vec<Self>, span: Span) -> Self {
        let ty = steps.last().map_or(Ty::Void, |last| last.ty);
        Self::new(Op::Block(steps), ty, span)
    }

    /// A choice between two values, neither of which is a statement.
    pub(crate) fn choice(condition: Self, yes: Self, no: Self) -> Self {
        let (ty, span) = (yes.ty, condition.span);
        let branch = Branch {
            condition,
            arms: [no, yes],
            summaries: Default::default(),
        };
        Self::new(Op::If(Box::new(branch)), ty, span)
    }

    #[must_use]
    pub(crate) fn typed(self, ty: Ty) -> Self {
        Self { ty, ..self }
    }

    #[must_use]
    pub(crate) fn wrap(self, op: fn(Box<Self>) -> Op) -> Self {
        let (ty, span) = (self.ty, self.span);
        Self::new(op(Box::new(self)), ty, span)
    }

    /// What it refers to if it is a reference, and otherwise itself.
    #[must_use]
    pub(crate) fn referent_if(self, is_reference: bool) -> Self {
        if is_reference {
            self.wrap(Op::Deref)
        } else {
            self
        }
    }

    #[must_use]
    pub(crate) fn assign(self, value: Self) -> Self {
        let (ty, span) = (self.ty, self.span);
        Self::new(Op::Assign(Box::new([self, value])), ty, span)
    }

    pub fn as_bits(&self) -> Option<u64> {
        match self.op {
            Op::Constant(Constant::Bits(bits)) => Some(bits),
            _ => None,
        }
    }

    pub(crate) fn is_place(&self) -> bool {
        match &self.op {
            Op::Field(base, ..) => base.is_place(),
            op => matches!(
                op,
                Op::Local(_) | Op::Static(_) | Op::Member(..) | Op::Deref(_)
            ),
        }
    }

    /// Whether it is a field of `this`.
    pub(crate) fn is_own_field(&self) -> bool {
        match &self.op {
            Op::Member(holder, ..) => matches!(holder.op, Op::Local(0)),
            Op::Field(whole, ..) => {
                matches!(&whole.op, Op::Deref(this) if matches!(this.op, Op::Local(0)))
            }
            _ => false,
        }
    }

    /// The function that it calls and the arguments, which start with `this` if it has one.
    pub fn call(&self) -> Option<(FunctionId, &[Self])> {
        match &self.op {
            Op::Call {
                function,
                arguments,
                ..
            }
            | Op::Intrinsic {
                function,
                arguments,
                ..
            } => Some((*function, arguments)),
            _ => None,
        }
    }

    /// What it assigns to such a place. If it hands on a reference to the place, that is itself.
    pub(crate) fn value_given_to(&self, is_place: impl Fn(&Self) -> bool) -> Option<&Self> {
        let refers = |part: &Self| matches!(&part.op, Op::AddressOf(place) if is_place(place));
        match &self.op {
            Op::Assign(parts) if is_place(&parts[0]) => Some(&parts[1]),
            Op::Read(_, parts) => is_place(&parts[1]).then_some(self),
            _ => self.parts().into_iter().any(refers).then_some(self),
        }
    }

    /// The expressions directly in it, without the body of a lambda.
    pub fn parts(&self) -> Vec<&Self> {
        match &self.op {
            Op::Field(part, ..)
            | Op::Member(part, ..)
            | Op::Deref(part)
            | Op::AddressOf(part)
            | Op::Declare(_, part)
            | Op::Convert { value: part, .. }
            | Op::Boxed(part)
            | Op::Downcast { value: part, .. }
            | Op::Inline(part)
            | Op::Return(part) => vec![part],
            Op::Read(_, pair) | Op::Assign(pair) | Op::Equal(pair) => pair.iter().collect(),
            Op::Binary { operands, .. } => operands.iter().collect(),
            Op::Concat(parts)
            | Op::Foreign(_, parts)
            | Op::Block(parts)
            | Op::Call {
                arguments: parts, ..
            }
            | Op::Intrinsic {
                arguments: parts, ..
            } => parts.iter().collect(),
            Op::Lambda(lambda) => lambda.captures.iter().collect(),
            Op::If(branch) => [&branch.condition]
                .into_iter()
                .chain(&branch.arms)
                .collect(),
            Op::Switch(switch) => {
                let tests = switch.cases.iter().map(|case| &case.test);
                tests.chain(&switch.body).collect()
            }
            Op::Loop(repetition) => vec![&repetition.condition, &repetition.body, &repetition.step],
            Op::Try(attempt) => {
                let catches = attempt.catches.iter().flat_map(|it| [&it.filter, &it.body]);
                catches.chain([&attempt.body, &attempt.finally]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// It and every expression in it, the outer ones first.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        self.descendants(true)
    }

    /// The same without the bodies of lambdas, whose slots are others.
    pub(crate) fn walk_frame(&self) -> impl Iterator<Item = &Self> {
        self.descendants(false)
    }

    fn descendants(&self, enters_lambdas: bool) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            pending.extend(next.parts().into_iter().rev());
            if let (Op::Lambda(lambda), true) = (&next.op, enters_lambdas) {
                pending.push(&lambda.body);
            }
            Some(next)
        })
    }

    /// The field that a place ends in.
    pub fn field(&self) -> Option<FieldId> {
        match self.op {
            Op::Static(field) | Op::Field(_, _, field) | Op::Member(_, _, field) => Some(field),
            _ => None,
        }
    }
}
