//! From text to a syntax tree. Nothing outside this module sees tree-sitter.

pub(crate) mod ast;
mod declaration;
mod expression;
mod keyword;
mod literal;
mod member;
mod pattern;
mod statement;
mod tree;
mod types;

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;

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
    /// See [`Scan::words`].
    pub(crate) words: FxHashSet<u64>,
    /// The first one that may hide a declaration, and what is wrong there.
    pub syntax_error: Option<Span>,
    pub syntax_cause: &'static str,
    /// Those in the bodies that have been parsed so far.
    body_errors: boxcar::Vec<Span>,
}

impl Unit {
    /// Parses the declarations of file number `file`, and leaves the bodies of methods for later.
    pub(crate) fn parse(file: u32, input: InputFile) -> Self {
        let scan = Scan::new(&input.text, &input.assembly.symbols);
        let excerpt = Excerpt::without(file, &scan.code, &scan.bodies);
        let mut outline = declaration::Outline::default();
        let parser_error = match excerpt.parse() {
            Some(tree) => {
                outline.read(excerpt.root(&tree));
                excerpt.root(&tree).first_misfit()
            }
            None => Some(Span::new(file, 0..0)),
        };
        let (syntax_error, syntax_cause) = (scan.error)
            .map(|(at, cause)| (Span::new(file, at..at + 1), cause))
            .or(outline
                .overlong
                .zip(Some("this namespace's name is longer than 1,023 bytes")))
            .or(parser_error.zip(Some("syntax error")))
            .unzip();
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
                line_ends: OnceLock::new(),
            },
            types: outline.types,
            global_usings: outline.global_usings,
            assigned: scan.assigned,
            words: scan.words,
            syntax_error,
            syntax_cause: syntax_cause.unwrap_or_default(),
            body_errors: boxcar::Vec::new(),
        }
    }

    /// The first syntax error in a body that has been asked for.
    pub fn body_error(&self) -> Option<Span> {
        self.body_errors.iter().map(|(_, span)| *span).min()
    }

    /// The statements of a method in this file.
    pub(crate) fn statements<'a>(&self, body: &'a Body) -> &'a Stmt {
        body.parsed.get_or_init(|| {
            let excerpt = Excerpt::of(body.span, &self.source.code);
            let tree = excerpt.parse();
            let root = tree.as_ref().map(|tree| excerpt.root(tree));
            let error = root.and_then(tree::Node::first_misfit);
            match root.and_then(|root| root.first()?.first()) {
                Some(block) if error.is_none() => block.statement(),
                _ => {
                    let span = error.unwrap_or(body.span);
                    self.body_errors.push(span);
                    StmtKind::SyntaxError.at(span)
                }
            }
        })
    }
}
