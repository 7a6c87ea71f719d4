//! Which layouts get a compiled loop, and the file that holds them.

use std::collections::BTreeSet;

use crate::catalogue::entries;
use crate::codec::Codec;
use crate::engine::placement::Form;
use crate::engine::source::fingerprint;
use crate::version::{Build, Context};

/// Rules that can combine two NaNs. The compiler chooses whose payload results, and might choose
/// otherwise in a second copy of the rule.
const LEFT_GENERAL: [&str; 4] = ["load_flow", "load_next_flow", "load_mean", "rotation::"];

const HEADER: &str = "\
#![allow(clippy::pedantic, clippy::identity_op, clippy::redundant_slicing, unused_assignments)]

use super::conversions::{coded, old};
use super::repairs::*;
use crate::description::apply;
use crate::engine::loops::*;
";

/// Loops by their text, each with the types that use it.
#[derive(Default)]
struct Table(Vec<(String, BTreeSet<&'static str>)>);

impl Table {
    fn add(&mut self, type_name: &'static str, text: Option<String>) {
        let is_compiled = |text: &String| LEFT_GENERAL.iter().all(|rule| !text.contains(rule));
        let Some(text) = text.filter(is_compiled) else {
            return;
        };
        match self.0.iter_mut().find(|(known, _)| *known == text) {
            Some((_, users)) => drop(users.insert(type_name)),
            None => self.0.push((text, [type_name].into())),
        }
    }

    fn source(self) -> String {
        let rows = self.0.into_iter().map(|(text, users)| {
            let users = Vec::from_iter(users).join(", ");
            format!("// {users}\n({:#018x}, {text}),\n", fingerprint(&text))
        });
        rows.collect::<Vec<_>>().join("\n")
    }
}

/// Every layout that a build has written is decoded into a batch by a loop. Those of the newest
/// known build and later ones also have loops for structs, and for encoding.
pub(super) fn file() -> String {
    let (mut decoding, mut encoding) = (Table::default(), Table::default());
    let later = Build::ALL.iter().map(|build| build.version());
    let later = later
        .filter(|version| version.is_later_build())
        .map(Context::at);
    let recent: Vec<_> = later.chain([Context::current()]).collect();
    for entry in entries() {
        let (name, declaration) = (entry.name().full(), entry.declaration());
        if declaration.is_variable() {
            continue;
        }
        for era in declaration.history().iter().filter(|era| era.is_written()) {
            decoding.add(
                name,
                declaration.decoding_loop(&era.context(), Form::Packed),
            );
        }
        for context in &recent {
            for form in [Form::Packed, Form::Struct] {
                decoding.add(name, declaration.decoding_loop(context, form));
                encoding.add(name, declaration.encoding_loop(context, form));
            }
        }
    }
    let (decoding, encoding) = (decoding.source(), encoding.source());
    format!(
        "{HEADER}\npub(super) static LOOPS: Loops = Loops {{ decoding: &[\n\n{decoding}\n], encoding: &[\n\n{encoding}\n] }};\n"
    )
}
