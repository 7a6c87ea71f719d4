//! A model with its code, each piece of which is lowered once, when it is first asked for.

use std::ops::Deref;
use std::sync::OnceLock;

use super::search::Places;
use super::transient::Makers;
use super::{Lowerer, function};
use crate::ir::{Code, Constant, Op};
use crate::model::lazy::{self, Cells, Interner};
use crate::model::{Env, FieldId, FunctionId, Model};
use crate::source::InputFile;
use crate::syntax::ast::{self, Modifier};

/// A project that is ready to run. Questions about its declarations go on to its model.
pub struct Program {
    model: Model,
    functions: Cells<Code>,
    initializers: Cells<Option<Code>>,
    constants: Cells<Option<Constant>>,
    pub(super) ordered_statics: Cells<Vec<FieldId>>,
    /// The format tags that the source names. A tag's value is its place here.
    pub(super) tags: Interner<String, String>,
    pub(super) assigned: OnceLock<Places>,
    /// By `Transient`.
    pub(super) makers: [OnceLock<Makers>; 3],
    /// For a member of an enum, whether the source stores it.
    pub(super) stored: Cells<bool>,
}

impl Program {
    /// Reads the declarations of these files. A syntax error stays in its file's unit.
    pub fn new(files: Vec<InputFile>) -> Self {
        Self {
            model: Model::new(files),
            functions: Cells::new(),
            initializers: Cells::new(),
            constants: Cells::new(),
            ordered_statics: Cells::new(),
            tags: Interner::default(),
            assigned: OnceLock::new(),
            makers: Default::default(),
            stored: Cells::new(),
        }
    }

    #[inline]
    pub fn code(&self, id: FunctionId) -> &Code {
        let lower = || function::function(self, self.function(id));
        self.functions.get(id.0).get_or_init(lower)
    }

    /// The code that gives a field its first value.
    pub fn initializer(&self, id: FieldId) -> Option<&Code> {
        let lower = || function::initializer(self, self.field(id));
        lazy::once(self.initializers.get(id.0), lower).as_ref()
    }

    /// The value of a `const` or of an enum's member, if it can be worked out.
    pub(crate) fn constant(&self, id: FieldId) -> Option<&Constant> {
        let field = self.field(id);
        let fold = || match &field.decl.initializer {
            _ if !field.has(Modifier::Const) => None,
            Some(_) => folded(function::initializer(self, field)?.body.op),
            None => self.implicit_enum_value(id),
        };
        lazy::once(self.constants.get(id.0), fold).as_ref()
    }

    /// The value of an attribute's argument, if it can be worked out.
    pub fn attribute_argument(&self, env: &Env, written: &ast::Expr) -> Option<Constant> {
        folded(Lowerer::new(self, env).value(written).op)
    }
}

impl Deref for Program {
    type Target = Model;

    #[inline]
    fn deref(&self) -> &Model {
        &self.model
    }
}

fn folded(op: Op) -> Option<Constant> {
    match op {
        Op::Constant(constant) => Some(constant),
        _ => None,
    }
}
