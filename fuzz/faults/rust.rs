//! Faults in Rust, as a mutation schema: each expression that can be wrong becomes
//! `if planted::is(N) { WRONG } else { RIGHT }`.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Item, Lit, Signature, Stmt, UnOp};

use crate::Result;
use crate::fault::{Fault, Kind, Switch};

/// Operators and methods that are taken for each other, either way.
const CONFUSED: [[&str; 2]; 10] = [
    ["<", "<="],
    [">", ">="],
    ["==", "!="],
    ["&&", "||"],
    ["+", "-"],
    ["*", "/"],
    ["&", "|"],
    ["<<", ">>"],
    ["min", "max"],
    ["all", "any"],
];

/// Adds the faults of one file to `faults`, and returns its text with a switch for each.
pub(crate) fn plant(name: &str, text: &str, kind: Kind, faults: &mut Vec<Fault>) -> Result<String> {
    let mut finder = Finder {
        text,
        function: String::new(),
        constants: HashMap::new(),
        sites: Vec::new(),
    };
    let file = syn::parse_file(text)?;
    Constants(&mut finder).visit_file(&file);
    finder.visit_file(&file);

    // What is put in at each offset. At one offset, what ends goes first and the widest starts first.
    let mut insertions = Vec::new();
    let mut counts: HashMap<String, usize> = HashMap::new();
    for site in finder.sites {
        let (number, Range { start, end }) = (faults.len(), site.range);
        let opening = format!(
            "(if crate::planted::is({number}) {{ {} }} else {{ ",
            site.wrong
        );
        let closing = if site.wrong.is_empty() { "; })" } else { " })" };
        insertions.push(((start, true, Reverse(end), number), opening));
        insertions.push((
            (end, false, Reverse(start), usize::MAX - number),
            closing.into(),
        ));

        let mut name = format!(
            "{name}, {}: `{}` to `{}`",
            site.function,
            one_line(&text[start..end]),
            one_line(&site.wrong)
        );
        let count = counts.entry(name.clone()).or_default();
        *count += 1;
        if *count > 1 {
            name = format!("{name} ({count})");
        }
        let switch = Switch::Branch(number);
        faults.push(Fault { kind, name, switch });
    }
    insertions.sort();
    let mut switched = text.to_owned();
    for ((offset, ..), insertion) in insertions.iter().rev() {
        switched.insert_str(*offset, insertion);
    }
    Ok(switched)
}

struct Site {
    function: String,
    range: Range<usize>,
    /// The text of the faulty expression, or nothing if a statement is left out.
    wrong: String,
}

struct Finder<'a> {
    text: &'a str,
    function: String,
    /// Each constant's faulty values. A switch is not constant, so they are put where it is used.
    constants: HashMap<String, Vec<String>>,
    sites: Vec<Site>,
}

impl Finder<'_> {
    fn add(&mut self, expression: &Expr, wrong: String) {
        self.sites.push(Site {
            function: self.function.clone(),
            range: expression.span().byte_range(),
            wrong,
        });
    }

    /// The text of `whole`, with that of one of its parts replaced.
    fn replaced(&self, whole: &Expr, part: Range<usize>, replacement: &str) -> String {
        let whole = whole.span().byte_range();
        let (before, after) = (whole.start..part.start, part.end..whole.end);
        [&self.text[before], replacement, &self.text[after]].concat()
    }

    fn confused(&self, whole: &Expr, word: Range<usize>) -> Option<String> {
        let sound = &self.text[word.clone()];
        let pair = CONFUSED.iter().find(|pair| pair.contains(&sound))?;
        Some(self.replaced(whole, word, pair[usize::from(pair[0] == sound)]))
    }

    fn wrong_forms(&self, expression: &Expr) -> Vec<String> {
        let wrong = match expression {
            Expr::Binary(binary) if !binds(expression) => {
                self.confused(expression, binary.op.span().byte_range())
            }
            // A temporary that is borrowed would not outlive the switch's braces.
            Expr::MethodCall(call) if !matches!(call.args.first(), Some(Expr::Reference(_))) => {
                self.confused(expression, call.method.span().byte_range())
            }
            Expr::Unary(unary) if matches!(unary.op, UnOp::Not(_)) => {
                Some(self.text[unary.expr.span().byte_range()].to_owned())
            }
            Expr::Lit(literal) => off_by_one(&literal.lit),
            Expr::Path(path) => {
                let constant = self.constants.get(&self.text[path.span().byte_range()]);
                return constant.cloned().unwrap_or_default();
            }
            _ => None,
        };
        Vec::from_iter(wrong)
    }

    fn function(&mut self, signature: &Signature, body: &Block) {
        if signature.constness.is_none() {
            self.function = signature.ident.to_string();
            self.visit_block(body);
        }
    }
}

impl<'ast> Visit<'ast> for Finder<'_> {
    fn visit_expr(&mut self, expression: &'ast Expr) {
        for wrong in self.wrong_forms(expression) {
            self.add(expression, wrong);
        }
        match expression {
            Expr::Repeat(repeat) => self.visit_expr(&repeat.expr),
            _ => visit::visit_expr(self, expression),
        }
    }

    fn visit_stmt(&mut self, statement: &'ast Stmt) {
        match statement {
            // How much room is reserved changes no result.
            Stmt::Expr(Expr::MethodCall(call), _) if call.method == "reserve" => return,
            Stmt::Expr(expression, Some(_)) if can_be_left_out(expression) => {
                self.add(expression, String::new());
            }
            _ => {}
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_item(&mut self, item: &'ast Item) {
        match item {
            Item::Fn(function) => self.function(&function.sig, &function.block),
            Item::Impl(_) | Item::Trait(_) => visit::visit_item(self, item),
            _ => {}
        }
    }

    fn visit_impl_item_fn(&mut self, function: &'ast syn::ImplItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_trait_item_fn(&mut self, function: &'ast syn::TraitItemFn) {
        if let Some(body) = &function.default {
            self.function(&function.sig, body);
        }
    }

    // These hold expressions too, which must stay constant.
    fn visit_attribute(&mut self, _: &'ast syn::Attribute) {}
    fn visit_pat(&mut self, _: &'ast syn::Pat) {}
    fn visit_type(&mut self, _: &'ast syn::Type) {}
}

/// Works out [`Finder::constants`].
struct Constants<'a, 'b>(&'a mut Finder<'b>);

impl<'ast> Visit<'ast> for Constants<'_, '_> {
    fn visit_item_const(&mut self, constant: &'ast syn::ItemConst) {
        let finder = &mut *self.0;
        finder.visit_expr(&constant.expr);
        let sites = std::mem::take(&mut finder.sites).into_iter();
        let values = sites.map(|site| finder.replaced(&constant.expr, site.range, &site.wrong));
        let values = values.collect();
        finder.constants.insert(constant.ident.to_string(), values);
    }
}

/// Whether it is a chain of conditions with a `let` in it, which cannot be put in parentheses.
fn binds(expression: &Expr) -> bool {
    match expression {
        Expr::Binary(binary) => binds(&binary.left) || binds(&binary.right),
        _ => matches!(expression, Expr::Let(_)),
    }
}

/// Whether the code still compiles without this statement.
fn can_be_left_out(statement: &Expr) -> bool {
    matches!(
        statement,
        Expr::Assign(_) | Expr::Binary(_) | Expr::Call(_) | Expr::MethodCall(_) | Expr::Try(_)
    )
}

fn off_by_one(literal: &Lit) -> Option<String> {
    match literal {
        Lit::Bool(bool) => Some((!bool.value).to_string()),
        // Downwards, since the next integer may not fit its type or its array.
        Lit::Int(integer) => {
            let value: u64 = integer.base10_parse().ok()?;
            Some(value.checked_sub(1).unwrap_or(1).to_string())
        }
        Lit::Float(float) => {
            let value: f32 = float.base10_parse().ok()?;
            (value + 1.0 > value).then(|| format!("{:?}", value + 1.0))
        }
        _ => None,
    }
}

fn one_line(code: &str) -> String {
    code.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn each_fault_gets_its_own_switch_around_the_sound_code() {
    let mut faults = Vec::new();
    let text = "const N: u8 = 4; fn f(x: &mut u8) { *x = N & 1; }";
    let switched = plant("f.rs", text, Kind::Repair, &mut faults).unwrap();
    let names: Vec<&str> = faults.iter().map(|fault| fault.name.as_str()).collect();
    assert_eq!(
        names,
        [
            "f.rs, f: `*x = N & 1` to ``",
            "f.rs, f: `N & 1` to `N | 1`",
            "f.rs, f: `N` to `3`",
            "f.rs, f: `1` to `0`",
        ]
    );
    assert_eq!(
        switched.replace("crate::planted::", ""),
        "const N: u8 = 4; fn f(x: &mut u8) { (if is(0) {  } else { *x = (if is(1) { N | 1 } else \
         { (if is(2) { 3 } else { N }) & (if is(3) { 0 } else { 1 }) }); }); }"
    );
}
