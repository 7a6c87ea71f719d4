//! Numbers, characters and strings.

use super::ast::{Argument, Expr, ExprKind, Name, Passing};
use super::tree::Node;
use crate::number::Prim;

impl Node<'_> {
    pub(super) fn literal(self) -> Option<ExprKind> {
        let text = self.text();
        Some(match self.kind() {
            "null_literal" => ExprKind::Null,
            "boolean_literal" => ExprKind::Literal(Prim::Bool, (text == "true").into()),
            "integer_literal" => integer(&text.to_ascii_lowercase().replace('_', ""))?,
            "real_literal" => real(&text.to_ascii_lowercase().replace('_', ""))?,
            "character_literal" => ExprKind::Literal(Prim::Char, (*self.units().first()?).into()),
            "string_literal" if text.ends_with('"') => ExprKind::Text(self.units().into()),
            "verbatim_string_literal" => text_of(
                &text
                    .strip_prefix("@\"")?
                    .strip_suffix('"')?
                    .replace("\"\"", "\""),
            ),
            "raw_string_literal" if !text.contains('\n') => text_of(text.trim_matches('"')),
            "interpolated_string_expression" => {
                ExprKind::Interpolation(self.children().filter_map(Self::piece).collect())
            }
            _ => return None,
        })
    }

    fn units(self) -> Vec<u16> {
        let units_of = |part: Self| match part.kind() {
            "escape_sequence" => unescape(part.text()),
            _ => part.text().encode_utf16().collect(),
        };
        self.children().flat_map(units_of).collect()
    }

    fn piece(self) -> Option<Expr> {
        let kind = match self.kind() {
            "string_content" => text_of(&self.text().replace("{{", "{").replace("}}", "}")),
            "escape_sequence" => ExprKind::Text(unescape(self.text()).into()),
            "interpolation" => {
                let mut parts = self
                    .children()
                    .filter(|part| part.kind() != "interpolation_brace");
                match (parts.next(), parts.next()) {
                    (Some(value), None) => return Some(value.expression()),
                    (Some(value), Some(clause))
                        if let Some(format) = clause.text().strip_prefix(':') =>
                    {
                        let method = Name::plain("ToString");
                        let callee = ExprKind::Member(Box::new(value.expression()), method);
                        let format = Argument {
                            name: None,
                            passing: Passing::Value,
                            value: text_of(format).at(clause.span()),
                        };
                        ExprKind::Call(Box::new(callee.at(self.span())), vec![format])
                    }
                    // Alignment is not modelled.
                    _ => ExprKind::Unsupported,
                }
            }
            _ => return None,
        };
        Some(Expr {
            kind,
            span: self.span(),
        })
    }
}

fn text_of(text: &str) -> ExprKind {
    ExprKind::Text(text.encode_utf16().collect())
}

/// An integer has the first type that its suffix allows and that holds it.
fn integer(text: &str) -> Option<ExprKind> {
    let digits = text.trim_end_matches(['u', 'l']);
    let value = match digits.split_at_checked(2) {
        Some(("0x", digits)) => u64::from_str_radix(digits, 16),
        Some(("0b", digits)) => u64::from_str_radix(digits, 2),
        _ => digits.parse(),
    }
    .ok()?;
    let allowed: &[Prim] = match &text[digits.len()..] {
        "" => &[Prim::I32, Prim::U32, Prim::I64, Prim::U64],
        "u" => &[Prim::U32, Prim::U64],
        "l" => &[Prim::I64, Prim::U64],
        _ => &[Prim::U64],
    };
    let prim = allowed.iter().find(|prim| prim.holds(value.into()))?;
    Some(ExprKind::Literal(*prim, value))
}

fn real(text: &str) -> Option<ExprKind> {
    Some(match text.strip_suffix('f') {
        Some(digits) => ExprKind::Literal(Prim::F32, digits.parse::<f32>().ok()?.to_bits().into()),
        None => ExprKind::Literal(
            Prim::F64,
            text.trim_end_matches('d').parse::<f64>().ok()?.to_bits(),
        ),
    })
}

fn unescape(sequence: &str) -> Vec<u16> {
    let mut characters = sequence.chars().skip(1);
    let code = match characters.next().unwrap_or('\\') {
        'u' | 'U' | 'x' => u32::from_str_radix(&characters.collect::<String>(), 16).unwrap_or(0),
        '0' => 0,
        'a' => 7,
        'b' => 8,
        't' => 9,
        'n' => 10,
        'v' => 11,
        'f' => 12,
        'r' => 13,
        'e' => 27,
        other => other.into(),
    };
    match (u16::try_from(code), char::from_u32(code)) {
        (Ok(unit), _) => vec![unit],
        (_, character) => character
            .unwrap_or_default()
            .encode_utf16(&mut [0; 2])
            .to_vec(),
    }
}
