//! The part of C#'s syntax that serializers are written in. The rest is `Unsupported`.

use std::sync::{Arc, OnceLock};

use crate::number::{BinaryOp, Prim};
use crate::source::Span;

/// A type as it is written.
#[derive(Debug, Clone, PartialEq)]
pub enum TypeRef {
    /// A dotted name. It is `rooted` after `global::`, and for a keyword such as `int`.
    Path {
        parts: Vec<Name>,
        rooted: bool,
    },
    Array(Box<TypeRef>),
    Nullable(Box<TypeRef>),
    Tuple(Vec<(Option<String>, TypeRef)>),
    Void,
    Var,
    Unsupported,
}

/// An identifier with its type arguments.
#[derive(Debug, Clone, PartialEq)]
pub struct Name {
    pub text: String,
    pub arguments: Vec<TypeRef>,
}

impl Name {
    pub(crate) fn plain(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            arguments: Vec::new(),
        }
    }
}

/// A namespace declaration or a whole file, with its `using` directives.
#[derive(Debug, Default)]
pub struct Scope {
    pub namespace: String,
    pub usings: Vec<Using>,
    pub parent: Option<Arc<Scope>>,
}

#[derive(Debug, Clone)]
pub struct Using {
    pub alias: Option<String>,
    pub is_static: bool,
    pub target: TypeRef,
    /// The full name of the namespace that it has been found to name.
    pub namespace: OnceLock<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TypeKind {
    Class,
    Struct,
    Interface,
    Enum,
}

/// One part of a type.
#[derive(Debug)]
pub struct TypeDecl {
    pub name: String,
    pub span: Span,
    pub kind: TypeKind,
    pub scope: Arc<Scope>,
    pub modifiers: Modifiers,
    pub type_parameters: Vec<TypeParameter>,
    pub bases: Vec<TypeRef>,
    pub attributes: Vec<Attribute>,
    /// Fields, constants, enum members and the storage of automatic properties.
    pub fields: Vec<Arc<FieldDecl>>,
    /// Methods, and under the names that .NET gives them accessors, operators and constructors.
    pub methods: Vec<Arc<MethodDecl>>,
    pub nested: Vec<Arc<TypeDecl>>,
    /// Whether it stands in for a serializable type that a syntax error hid.
    pub is_recovered: bool,
    pub syntax_error: Option<Span>,
}

/// The name of every constructor.
pub const CONSTRUCTOR: &str = ".ctor";

#[derive(Debug, Clone, Copy)]
pub enum Modifier {
    Abstract,
    Const,
    /// Implements an interface's member under the interface's name.
    Explicit,
    Extern,
    /// A `fixed` buffer.
    Fixed,
    Override,
    Partial,
    /// The storage of an automatic property, whose value is a copy.
    Property,
    Public,
    Readonly,
    /// An accessor that is less visible than its property.
    Restricted,
    Static,
    Virtual,
    /// Not private.
    Visible,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Modifiers(u16);

impl Modifiers {
    pub fn has(self, modifier: Modifier) -> bool {
        self.0 & (1 << modifier as u16) != 0
    }

    #[must_use]
    pub(crate) fn with(self, modifier: Modifier) -> Self {
        Self(self.0 | (1 << modifier as u16))
    }

    pub fn is_static(self) -> bool {
        self.has(Modifier::Static) || self.has(Modifier::Const)
    }
}

#[derive(Debug)]
pub struct Attribute {
    /// The last part of the name, without `Attribute`.
    pub name: String,
    pub arguments: Vec<Expr>,
    pub span: Span,
}

#[derive(Debug, Clone)]
pub struct TypeParameter {
    pub name: String,
    pub constraints: Vec<Constraint>,
}

#[derive(Debug, Clone)]
pub enum Constraint {
    Struct,
    Class,
    Type(TypeRef),
}

#[derive(Debug)]
pub struct FieldDecl {
    pub name: String,
    pub span: Span,
    pub ty: TypeRef,
    pub modifiers: Modifiers,
    pub attributes: Vec<Attribute>,
    pub initializer: Option<Expr>,
}

#[derive(Debug)]
pub struct MethodDecl {
    pub name: String,
    pub span: Span,
    pub modifiers: Modifiers,
    /// Of an accessor, those of its property.
    pub attributes: Vec<Attribute>,
    pub type_parameters: Vec<TypeParameter>,
    pub parameters: Vec<Parameter>,
    pub returns: TypeRef,
    pub returns_ref: bool,
    /// A constructor's `: this(..)` or `: base(..)`.
    pub chain: Option<Chain>,
    pub body: Option<Body>,
}

impl MethodDecl {
    pub(crate) fn is_extension(&self) -> bool {
        self.parameters
            .first()
            .is_some_and(|first| first.is_receiver)
    }
}

#[derive(Debug)]
pub struct Chain {
    pub to_base: bool,
    pub arguments: Vec<Argument>,
}

/// A method's code. A block is parsed when it is first needed.
#[derive(Debug)]
pub struct Body {
    pub span: Span,
    pub parsed: OnceLock<Stmt>,
}

#[derive(Debug, Clone)]
pub struct Parameter {
    pub name: String,
    pub ty: TypeRef,
    pub passing: Passing,
    /// Marked `this`.
    pub is_receiver: bool,
    pub default: Option<Expr>,
}

/// How an argument is passed. `in` makes no difference here, so it counts as by value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Passing {
    Value,
    Ref,
    Out,
    Params,
}

impl Passing {
    pub(crate) fn is_by_ref(self) -> bool {
        matches!(self, Self::Ref | Self::Out)
    }
}

#[derive(Debug, Clone)]
pub struct Argument {
    pub name: Option<String>,
    pub passing: Passing,
    pub value: Expr,
}

#[derive(Debug, Clone)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Debug, Clone)]
pub enum ExprKind {
    /// A number, a char or a boolean, as the bits of its type.
    Literal(Prim, u64),
    Text(Arc<[u16]>),
    /// The pieces of an interpolated string.
    Interpolation(Vec<Expr>),
    Null,
    This,
    Base,
    Name(Name),
    /// A type where an expression may stand, as in `int.MaxValue`.
    Type(TypeRef),
    Member(Box<Expr>, Name),
    Index(Box<Expr>, Vec<Argument>),
    /// `^1`, inside an index.
    FromEnd(Box<Expr>),
    Call(Box<Expr>, Vec<Argument>),
    /// `a?.b`: the second part starts from a `Receiver`.
    IfNotNull(Box<Expr>, Box<Expr>),
    Receiver,
    Unary(UnaryOp, Box<Expr>),
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    Logical(Logic, Box<Expr>, Box<Expr>),
    Assign(Box<Expr>, Box<Expr>),
    /// `+=` and its relatives. The second part starts from a `Receiver`: the old value.
    Update(Box<Expr>, Box<Expr>),
    /// `++` or `--`.
    Step {
        target: Box<Expr>,
        op: BinaryOp,
        is_postfix: bool,
    },
    Conditional(Box<[Expr; 3]>),
    Switch(Box<Expr>, Vec<(Case, Expr)>),
    Is(Box<Expr>, Box<Pattern>),
    As(Box<Expr>, TypeRef),
    Cast(TypeRef, Box<Expr>),
    Checked(bool, Box<Expr>),
    Default(Option<TypeRef>),
    SizeOf(TypeRef),
    TypeOf(TypeRef),
    New {
        ty: Option<TypeRef>,
        arguments: Vec<Argument>,
        initializer: Vec<Expr>,
    },
    /// `a with { .. }`.
    With(Box<Expr>, Vec<Expr>),
    NewArray {
        element: Option<TypeRef>,
        length: Option<Box<Expr>>,
        items: Vec<Expr>,
    },
    /// `[a, b]` or `{ a, b }`.
    Items(Vec<Expr>),
    /// `..a`, among items.
    Spread(Box<Expr>),
    Tuple(Vec<Argument>),
    /// `out int x`, or one variable of a deconstruction.
    Declare(TypeRef, String),
    Lambda(Vec<String>, Arc<Stmt>),
    Ref(Box<Expr>),
    Throw(Option<Box<Expr>>),
    Unsupported,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum UnaryOp {
    Plus,
    Minus,
    Not,
    Complement,
}

/// The operators that may leave their right side unevaluated.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Logic {
    And,
    Or,
    Coalesce,
}

#[derive(Debug, Clone)]
pub enum Pattern {
    Any,
    /// A comparison with a constant. A bare name may turn out to be a type.
    Compare(BinaryOp, Expr),
    Type {
        ty: TypeRef,
        name: Option<String>,
        properties: Vec<(String, Pattern)>,
    },
    Not(Box<Pattern>),
    Logical(Logic, Box<[Pattern; 2]>),
    Unsupported,
}

#[derive(Debug, Clone)]
pub struct Case {
    pub pattern: Pattern,
    pub guard: Option<Expr>,
}

#[derive(Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum StmtKind {
    Block(Vec<Stmt>),
    Expr(Expr),
    Locals {
        ty: TypeRef,
        is_const: bool,
        variables: Vec<(String, Option<Expr>)>,
    },
    Function(Arc<MethodDecl>),
    If(Expr, Box<Stmt>, Option<Box<Stmt>>),
    Loop {
        condition: Option<Expr>,
        step: Vec<Expr>,
        body: Box<Stmt>,
        tests_first: bool,
    },
    /// The variable is a `Declare` or a `Tuple` of them.
    ForEach {
        variable: Expr,
        items: Expr,
        body: Box<Stmt>,
    },
    Switch(Expr, Vec<Section>),
    Try {
        body: Box<Stmt>,
        catches: Vec<Catch>,
        finally: Option<Box<Stmt>>,
    },
    Checked(bool, Box<Stmt>),
    Return(Option<Expr>),
    Break,
    Continue,
    Labelled(String, Box<Stmt>),
    Goto(String),
    /// `goto case`, or without a value `goto default`.
    GotoCase(Option<Expr>),
    SyntaxError,
    TooDeep,
    Unsupported,
}

/// One label of a `switch` with the statements after it, of which there may be none.
#[derive(Debug)]
pub struct Section {
    /// `None` for `default`.
    pub case: Option<Case>,
    pub body: Vec<Stmt>,
}

#[derive(Debug)]
pub struct Catch {
    pub exception: Option<String>,
    pub variable: Option<String>,
    pub filter: Option<Expr>,
    pub body: Stmt,
}

impl ExprKind {
    pub(crate) fn at(self, span: Span) -> Expr {
        Expr { kind: self, span }
    }
}

impl StmtKind {
    pub(crate) fn at(self, span: Span) -> Stmt {
        Stmt { kind: self, span }
    }
}
