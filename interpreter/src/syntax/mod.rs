//! From text to a syntax tree. Nothing outside this module sees tree-sitter.

pub(crate) mod ast;
mod declaration;
mod expression;
mod literal;
mod member;
mod pattern;
mod statement;
mod tree;
mod types;

use std::sync::Arc;

use crate::source::{InputFile, Scan, Source, Span};
use ast::{Body, Stmt, StmtKind, TypeDecl, Using};
use tree::Excerpt;

/// A file and its declarations.
#[derive(Debug)]
pub struct Unit {
    pub source: Source,
    pub types: Vec<Arc<TypeDecl>>,
    pub global_usings: Vec<Using>,
    /// See [`Scan::assigned`].
    pub(crate) assigned: Vec<(u64, usize)>,
    /// The first one outside the bodies of methods.
    pub syntax_error: Option<Span>,
}

impl Unit {
    /// Parses the declarations of file number `file`, and leaves the bodies of methods for later.
    pub(crate) fn parse(file: u32, input: InputFile) -> Self {
        let scan = Scan::new(&input.text, &input.assembly.symbols);
        let excerpt = Excerpt::without(file, &scan.code, &scan.bodies);
        let mut outline = declaration::Outline::default();
        let syntax_error = match excerpt.parse() {
            Some(tree) => {
                outline.read(excerpt.root(&tree));
                excerpt.root(&tree).first_error()
            }
            None => Some(Span::new(file, 0..0)),
        };
        if let Some(error) = syntax_error {
            for name in scan.serializable {
                outline.recover(&scan.code[name.clone()], Span::new(file, name), error);
            }
        }
        Self {
            source: Source {
                path: input.path,
                text: input.text,
                code: scan.code,
                assembly: input.assembly,
            },
            types: outline.types,
            global_usings: outline.global_usings,
            assigned: scan.assigned,
            syntax_error,
        }
    }

    /// The statements of a method in this file.
    pub(crate) fn statements<'a>(&self, body: &'a Body) -> &'a Stmt {
        body.parsed.get_or_init(|| {
            let excerpt = Excerpt::of(body.span, &self.source.code);
            let tree = excerpt.parse();
            let root = tree.as_ref().map(|tree| excerpt.root(tree));
            let error = root.and_then(tree::Node::first_error);
            match root.and_then(|root| root.first()?.first()) {
                Some(block) if error.is_none() => block.statement(),
                _ => StmtKind::SyntaxError.at(error.unwrap_or(body.span)),
            }
        })
    }
}
