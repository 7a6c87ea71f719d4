//! Code that another way of building a project would compile, and that was therefore not read.

use std::collections::BTreeSet;
use std::iter;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use savegate_interpreter::{Assembly, InputFile, Program};

use super::files::{Finder, Found};
use super::msbuild::Csproj;
use super::text::may_save;
use crate::report::Unread;

/// A symbol that only a build knows matters if some file tests it.
pub(super) fn unknown_symbols(project: &Csproj, files: &[InputFile]) -> Option<Unread> {
    let (location, symbols) = (project.symbol_doubt.as_ref()?, project.symbols());
    let names = tested_symbols(files.iter(), |symbol| symbols.is_in_doubt(symbol))?;
    let message = format!("only a build knows whether this defines {names}, which `#if` tests");
    Some(Unread::at(location, message))
}

/// Each other configuration that may ship, if it compiles code that saves in another way.
pub(super) fn other_configurations(
    finder: &Finder<'_>,
    project: &Csproj,
    files: &[InputFile],
) -> Vec<Unread> {
    let describe = |other: &Csproj| {
        let difference = other_symbols(project, other, files)
            .map(|names| format!("differs in {names}, which `#if` tests"))
            .or_else(|| {
                Some(format!(
                    "also compiles {}",
                    other_file(finder, project, other)?
                ))
            })?;
        Some(Unread::new(format!(
            "{} is read as its configuration {}, but {} {difference}: \
             check the one that you ship in its build, or with --response-file",
            finder.shown(&project.path),
            project.configuration(),
            other.configuration(),
        )))
    };
    let others = project.other_configurations.iter();
    others.filter_map(describe).collect()
}

/// The symbols that make a line about saving part of only one of the two configurations.
fn other_symbols(project: &Csproj, other: &Csproj, files: &[InputFile]) -> Option<String> {
    let [ours, theirs] = [project, other].map(|project| project.symbols().defined);
    let has = |symbols: &[String], symbol: &str| symbols.iter().any(|name| name == symbol);
    let differs = |symbol: &str| has(&ours, symbol) != has(&theirs, symbol);
    let suspects: Vec<_> = (files.iter())
        .filter(|file| may_save(&file.text) && tested_symbols(iter::once(*file), differs).is_some())
        .collect();
    if suspects.is_empty() {
        return None;
    }
    let [one, another] = [&ours, &theirs].map(|symbols| compile(&suspects, symbols));
    let changed = (one.own_units().iter().zip(another.own_units())).map(|(one, another)| {
        let mut lines = one
            .source
            .text
            .split_inclusive('\n')
            .scan(0, |start, line| {
                let range = *start..*start + line.len();
                *start = range.end;
                Some((line, range))
            });
        lines.any(|(line, range)| {
            may_save(line) && one.source.code.get(range.clone()) != another.source.code.get(range)
        })
    });
    let files = suspects.into_iter().zip(changed);
    tested_symbols(
        files.filter_map(|(file, is_changed)| is_changed.then_some(file)),
        differs,
    )
}

fn compile(files: &[&InputFile], symbols: &[String]) -> Program {
    let assembly = Arc::new(Assembly {
        symbols: symbols.to_vec(),
        ..Assembly::default()
    });
    let with_symbols = |file: &&InputFile| InputFile {
        path: file.path.clone(),
        text: Arc::clone(&file.text),
        assembly: Arc::clone(&assembly),
    };
    Program::new(files.iter().map(with_symbols).collect())
}

fn other_file(finder: &Finder<'_>, project: &Csproj, other: &Csproj) -> Option<String> {
    let [ours, theirs] =
        [project, other].map(|project| project.compiled(finder, Found::default(), &mut Vec::new()));
    let ours: FxHashSet<_> = ours.iter().map(|file| &file.real).collect();
    let mut added = theirs.iter().filter(|file| !ours.contains(&file.real));
    let saving = added.find(|file| finder.read(file).is_ok_and(|text| may_save(&text.content)))?;
    Some(finder.shown(&saving.path))
}

/// Those of the symbols in the files' conditions that are wanted, with commas between them.
fn tested_symbols<'a>(
    files: impl Iterator<Item = &'a InputFile>,
    is_wanted: impl Fn(&str) -> bool,
) -> Option<String> {
    let conditions = files.flat_map(|file| file.text.lines()).filter_map(|line| {
        let directive = line.trim_start().strip_prefix('#')?.trim_start();
        let condition = (directive.strip_prefix("if")).or(directive.strip_prefix("elif"))?;
        condition.split("//").next()
    });
    let is_gap = |character: char| !character.is_alphanumeric() && character != '_';
    let symbols: BTreeSet<_> = (conditions.flat_map(|condition| condition.split(is_gap)))
        .filter(|word| !matches!(*word, "" | "true" | "false") && is_wanted(word))
        .collect();
    (!symbols.is_empty()).then(|| Vec::from_iter(symbols).join(", "))
}
