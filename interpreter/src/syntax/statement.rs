//! Statements.

use std::sync::Arc;

use super::ast::{Catch, ExprKind, Section, Stmt, StmtKind, TypeRef};
use super::tree::Node;

impl Node<'_> {
    pub(super) fn statement(self) -> Stmt {
        let kind = crate::with_stack(|| self.statement_kind());
        kind.unwrap_or(StmtKind::Unsupported).at(self.span())
    }

    fn inner_statement(self, field: &str) -> Option<Box<Stmt>> {
        self.field(field).map(|node| Box::new(node.statement()))
    }

    fn statement_kind(self) -> Option<StmtKind> {
        Some(match self.kind() {
            _ if self.is_too_deep() => StmtKind::TooDeep,
            "block" | "empty_statement" | "unsafe_statement" | "finally_clause" => {
                StmtKind::Block(self.children().map(Self::statement).collect())
            }
            "expression_statement" => StmtKind::Expr(self.first()?.expression()),
            "throw_statement" => StmtKind::Expr(self.expression()),
            "local_declaration_statement" => self
                .find("variable_declaration")?
                .locals(self.says("const")),
            "local_function_statement" => {
                StmtKind::Function(Arc::new(self.method(self.declared_name())))
            }
            "if_statement" => StmtKind::If(
                self.field("condition")?.expression(),
                self.inner_statement("consequence")?,
                self.alternative().map(|node| Box::new(node.statement())),
            ),
            "while_statement" | "do_statement" => self.repetition()?,
            "for_statement" => {
                let mut statements: Vec<_> = self
                    .fields("initializer")
                    .into_iter()
                    .map(Self::header)
                    .collect();
                statements.push(self.repetition()?.at(self.span()));
                StmtKind::Block(statements)
            }
            "foreach_statement" => StmtKind::ForEach {
                variable: match self.field("left")? {
                    name if name.kind() == "identifier" => name.designation(&self.type_in("type")),
                    deconstruction => deconstruction.expression(),
                },
                items: self.field("right")?.expression(),
                body: self.inner_statement("body")?,
            },
            "switch_statement" => StmtKind::Switch(
                self.field("value")?.expression(),
                self.field("body")?.children().map(Self::section).collect(),
            ),
            "try_statement" => StmtKind::Try {
                body: self.inner_statement("body")?,
                catches: self
                    .all("catch_clause")
                    .map(Self::catch)
                    .collect::<Option<_>>()?,
                finally: self
                    .find("finally_clause")
                    .map(|node| Box::new(node.statement())),
            },
            // Disposing and locking change nothing that is saved.
            "using_statement" | "lock_statement" => {
                StmtKind::Block(vec![self.first()?.header(), self.last()?.statement()])
            }
            "labeled_statement" => StmtKind::Labelled(
                self.first()?.identifier(),
                Box::new(self.last()?.statement()),
            ),
            "goto_statement" if self.says("case") || self.says("default") => {
                StmtKind::GotoCase(self.first().map(Self::expression))
            }
            "goto_statement" => StmtKind::Goto(self.first()?.identifier()),
            "checked_statement" => {
                StmtKind::Checked(self.says("checked"), Box::new(self.first()?.statement()))
            }
            "return_statement" => StmtKind::Return(self.first().map(Self::expression)),
            "break_statement" => StmtKind::Break,
            "continue_statement" => StmtKind::Continue,
            _ => return None,
        })
    }

    /// The declaration or expression that opens a `for` or a `using`.
    fn header(self) -> Stmt {
        let kind = match self.kind() {
            "variable_declaration" => self.locals(false),
            _ => StmtKind::Expr(self.expression()),
        };
        kind.at(self.span())
    }

    fn locals(self, is_const: bool) -> StmtKind {
        let deconstruction = self.find("variable_declarator").and_then(|variable| {
            let target = variable.find("tuple_pattern")?.designation(&TypeRef::Var);
            Some(ExprKind::Assign(
                Box::new(target),
                Box::new(variable.initializer()?.expression()),
            ))
        });
        if let Some(assignment) = deconstruction {
            return StmtKind::Expr(self.spanning(assignment));
        }
        let variable = |node: Self| {
            (
                node.declared_name(),
                node.initializer().map(Self::expression),
            )
        };
        StmtKind::Locals {
            ty: self.type_in("type"),
            is_const,
            variables: self.all("variable_declarator").map(variable).collect(),
        }
    }

    fn repetition(self) -> Option<StmtKind> {
        Some(StmtKind::Loop {
            condition: self.field("condition").map(Self::expression),
            step: self
                .fields("update")
                .into_iter()
                .map(Self::expression)
                .collect(),
            body: self.inner_statement("body")?,
            tests_first: self.kind() != "do_statement",
        })
    }

    fn section(self) -> Section {
        let after_label = self
            .tokens()
            .skip_while(|token| token.kind() != ":")
            .skip(1);
        Section {
            case: self.says("case").then(|| self.case()),
            body: after_label.map(Self::statement).collect(),
        }
    }

    fn catch(self) -> Option<Catch> {
        let declared = |field| Some(self.find("catch_declaration")?.field(field)?.identifier());
        Some(Catch {
            exception: declared("type").and_then(|name| Some(name.rsplit('.').next()?.to_owned())),
            variable: declared("name"),
            filter: self
                .find("catch_filter_clause")
                .and_then(Self::first)
                .map(Self::expression),
            body: self.field("body")?.statement(),
        })
    }
}
