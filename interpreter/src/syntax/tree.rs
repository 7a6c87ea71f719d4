//! Tree-sitter's tree, with spans that refer to the whole file.

use std::cell::RefCell;
use std::ops::{ControlFlow, Range};

use tree_sitter::{ParseOptions, Parser, Tree};

use super::keyword::is_keyword;
use crate::source::Span;

/// Code that nests deeper than this is not followed, which bounds the recursion of every stage.
const DEEPEST: u16 = 160 * LEVEL;

/// What a level adds to a node's depth. An `else if` adds 1, since chains of them grow long.
const LEVEL: u16 = 8;

/// Parts of a file, joined for the parser.
pub(super) struct Excerpt {
    file: u32,
    text: String,
    /// Where each part starts in `text`, and in the file.
    starts: Vec<(usize, usize)>,
}

impl Excerpt {
    pub(super) fn of(span: Span, code: &str) -> Self {
        Self {
            file: span.file,
            text: code.get(span.range()).unwrap_or_default().to_owned(),
            starts: vec![(0, span.start as usize)],
        }
    }

    pub(super) fn without(file: u32, code: &str, gaps: &[Range<usize>]) -> Self {
        let (mut text, mut starts, mut from) = (String::new(), Vec::new(), 0);
        for gap in gaps.iter().chain([&(code.len()..code.len())]) {
            starts.push((text.len(), from));
            text.push_str(&code[from..gap.start]);
            from = gap.end;
        }
        Self { file, text, starts }
    }

    /// Gives up on text so garbled that recovering from its errors would take very long.
    pub(super) fn parse(&self) -> Option<Tree> {
        thread_local! {
            static PARSER: RefCell<Parser> = RefCell::new(Parser::new());
        }
        PARSER.with_borrow_mut(|parser| self.parse_with(parser))
    }

    fn parse_with(&self, parser: &mut Parser) -> Option<Tree> {
        // This also forgets a parse that was given up.
        parser
            .set_language(&tree_sitter_c_sharp::LANGUAGE.into())
            .ok()?;
        // The parser reports every hundred steps, and valid code takes about one step a byte.
        let mut reports = 0..200 + self.text.len() / 4;
        let mut progress = |_: &_| {
            reports
                .next()
                .map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
        };
        parser.parse_with_options(
            &mut |offset, _| self.text.as_bytes().get(offset..).unwrap_or_default(),
            None,
            Some(ParseOptions::new().progress_callback(&mut progress)),
        )
    }

    pub(super) fn root<'a>(&'a self, tree: &'a Tree) -> Node<'a> {
        Node {
            inner: tree.root_node(),
            excerpt: self,
            depth: 0,
        }
    }

    fn offset_in_file(&self, offset: usize) -> usize {
        let part = self.starts.partition_point(|(start, _)| *start <= offset);
        let (start, start_in_file) = self.starts[part - 1];
        start_in_file + offset - start
    }
}

/// A node. The sibling modules give it a method for each kind of syntax that it can be read as.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    inner: tree_sitter::Node<'a>,
    excerpt: &'a Excerpt,
    depth: u16,
}

impl<'a> Node<'a> {
    fn child(self, inner: tree_sitter::Node<'a>) -> Self {
        Self {
            inner,
            depth: self.depth.saturating_add(LEVEL),
            ..self
        }
    }

    /// What follows the `else` of an `if`.
    pub(super) fn alternative(self) -> Option<Self> {
        let mut alternative = self.field("alternative")?;
        if alternative.inner.kind() == "if_statement" {
            alternative.depth = self.depth + 1;
        }
        Some(alternative)
    }

    pub(super) fn is_too_deep(self) -> bool {
        self.depth > DEEPEST
    }

    /// The grammar's name for the node. One that lies too deep has none.
    pub(super) fn kind(self) -> &'a str {
        if self.is_too_deep() {
            ""
        } else {
            self.inner.kind()
        }
    }

    pub(super) fn text(self) -> &'a str {
        self.excerpt
            .text
            .get(self.inner.byte_range())
            .unwrap_or_default()
    }

    /// The text of an identifier, without the `@` that lets it be a keyword.
    pub(super) fn identifier(self) -> String {
        self.text().trim_start_matches('@').to_owned()
    }

    pub(super) fn span(self) -> Span {
        let [start, end] = [self.inner.start_byte(), self.inner.end_byte()]
            .map(|offset| self.excerpt.offset_in_file(offset));
        Span::new(self.excerpt.file, start..end)
    }

    pub(super) fn field(self, name: &str) -> Option<Self> {
        self.inner
            .child_by_field_name(name)
            .map(|inner| self.child(inner))
    }

    pub(super) fn fields(self, name: &str) -> Vec<Self> {
        let mut cursor = self.inner.walk();
        let children = self.inner.children_by_field_name(name, &mut cursor);
        children
            .filter(tree_sitter::Node::is_named)
            .map(|inner| self.child(inner))
            .collect()
    }

    /// The children, with keywords and punctuation.
    pub(super) fn tokens(self) -> impl DoubleEndedIterator<Item = Self> {
        let mut cursor = self.inner.walk();
        let children: Vec<_> = self.inner.children(&mut cursor).collect();
        children.into_iter().map(move |inner| self.child(inner))
    }

    /// The children, without punctuation and keywords other than `this` and `base`.
    pub(super) fn children(self) -> impl DoubleEndedIterator<Item = Self> {
        self.tokens()
            .filter(|child| child.inner.is_named() || matches!(child.kind(), "this" | "base"))
    }

    pub(super) fn first(self) -> Option<Self> {
        self.children().next()
    }

    pub(super) fn last(self) -> Option<Self> {
        self.children().next_back()
    }

    pub(super) fn all(self, kind: &'static str) -> impl Iterator<Item = Self> {
        self.tokens().filter(move |child| child.kind() == kind)
    }

    pub(super) fn find(self, kind: &'static str) -> Option<Self> {
        self.all(kind).next()
    }

    /// Whether a keyword stands among the children, as a modifier or bare.
    pub(super) fn says(self, keyword: &str) -> bool {
        self.tokens().any(|child| child.text() == keyword)
    }

    /// The child after an `=`.
    pub(super) fn initializer(self) -> Option<Self> {
        self.tokens().skip_while(|child| child.kind() != "=").nth(1)
    }

    pub(super) fn is_operand_of_binary(self) -> bool {
        self.inner
            .parent()
            .is_some_and(|parent| parent.kind() == "binary_expression")
    }

    /// The first error, or else the first keyword that the grammar lets stand where C# does not.
    pub(super) fn first_misfit(self) -> Option<Span> {
        if self.inner.has_error() {
            return self.first_error();
        }
        let identifier = self.inner.language().id_for_node_kind("identifier", true);
        let mut cursor = self.inner.walk();
        loop {
            let node = self.child(cursor.node());
            if (node.inner.kind_id() == identifier && is_keyword(node.text()))
                || node.is_stray_const()
            {
                return Some(node.span());
            }
            if !cursor.goto_first_child() {
                while !cursor.goto_next_sibling() {
                    cursor.goto_parent().then_some(())?;
                }
            }
        }
    }

    fn is_stray_const(self) -> bool {
        let is_constant = |parent: tree_sitter::Node<'_>| {
            matches!(
                parent.kind(),
                "field_declaration" | "local_declaration_statement"
            ) && self.child(parent).text().contains('=')
        };
        self.inner.is_named()
            && self.text() == "const"
            && !self.inner.parent().is_some_and(is_constant)
    }

    pub(super) fn first_error(self) -> Option<Span> {
        let has_error = |node: &Self| node.inner.has_error();
        let mut node = Some(self).filter(has_error)?;
        while let Some(child) = node.tokens().find(has_error) {
            node = child;
        }
        Some(node.span())
    }
}
