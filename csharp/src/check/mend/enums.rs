//! Mends for an enum whose members have other numbers than they had.

use std::collections::BTreeMap;

use savegate_interpreter::{Program, Span, Ty};

use super::reader::Reader;
use super::{Older, edit};
use crate::release::Scalar;
use crate::report::Label;
use crate::run::{Trial, is_sentinel};

/// The number of each of an enum's members.
type Numbers<'a> = BTreeMap<&'a str, u64>;

/// Where the version tells the release apart, `reader` gets a line that maps the old numbers.
/// Otherwise the edits give the enum's members their old numbers back.
pub(super) fn mend(
    program: &Program,
    trial: &Trial,
    older: &[Older<'_>],
    mut reader: Option<&mut Reader<'_>>,
) -> Vec<Label> {
    let member_at =
        |path: &str| (trial.save.members.iter()).find(|member| *member.place.path == *path);
    let (mut edits, mut restored, mut mapped) = (Vec::new(), Vec::new(), Vec::new());
    let mut restore = |ty: Ty, numbers: &Numbers<'_>| {
        if !restored.contains(&ty) && changes(program, ty, numbers).next().is_some() {
            restored.push(ty);
            edits.extend(restore_numbers(program, ty, numbers));
        }
    };
    let mut misread: Vec<_> = older.iter().filter(|old| old.is_misread).collect();
    // The test for the newest version covers those before it.
    misread.sort_by_key(|old| std::cmp::Reverse(old.version));
    for old in misread {
        for (&path, values) in &old.layout.enums {
            let Some(ty) = member_at(path).map(|member| member.ty) else {
                continue;
            };
            let number = |(name, value): (_, &&Scalar)| Some((name, value.data().bits()?));
            let numbers: Numbers<'_> = (values.iter().map(|(name, value)| (*name, value)))
                .filter_map(number)
                .collect();
            let is_plain = !program.is_flags(ty) && !path.contains('[');
            match (reader.as_deref_mut(), old.version) {
                _ if mapped.contains(&path) || changes(program, ty, &numbers).next().is_none() => {}
                (Some(reader), Some(version)) if is_plain && version < reader.version => {
                    mapped.push(path);
                    let test = format!("{} <= {version}", reader.version_name());
                    reader.append(format!(
                        "if ({test}) {}",
                        mapping(program, ty, path, &numbers)
                    ));
                }
                _ => restore(ty, &numbers),
            }
        }
        for (array, positions) in &old.saved.indexes {
            let fields =
                member_at(&format!("{array}:Count")).and_then(|length| length.place.own_field());
            if let Some(ty) = fields.and_then(|field| program.index_enum(field)) {
                let numbers = positions
                    .iter()
                    .map(|(name, position)| (&**name, *position as u64));
                restore(ty, &numbers.collect());
            }
        }
    }
    edits
}

/// Each member that has another number now, with its old one.
fn changes<'a>(
    program: &'a Program,
    ty: Ty,
    old: &'a Numbers<'_>,
) -> impl Iterator<Item = (&'a str, u64)> {
    program.enum_members(ty).filter_map(move |(name, number)| {
        let old = *old.get(name).filter(|_| !is_sentinel(program, ty, name))?;
        (old != number).then_some((name, old))
    })
}

fn mapping(program: &Program, ty: Ty, member: &str, old: &Numbers<'_>) -> String {
    let name = program.type_name(ty);
    let arms: Vec<_> = changes(program, ty, old)
        .map(|(member, number)| format!("{} => {name}.{member}", number.cast_signed()))
        .collect();
    format!(
        "{member} = (long){member} switch {{ {}, _ => {member} }};",
        arms.join(", ")
    )
}

/// A new member keeps its number if that is free, and otherwise gets the next one that is.
fn restore_numbers(program: &Program, ty: Ty, old: &Numbers<'_>) -> Vec<Label> {
    let is_flags = program.is_flags(ty);
    let members: Vec<_> = program.enum_members(ty).collect();
    let old_number = |name: &str| {
        old.get(name)
            .filter(|_| !is_sentinel(program, ty, name))
            .copied()
    };
    let mut taken: Vec<_> = members
        .iter()
        .filter_map(|(name, _)| old_number(name))
        .collect();
    let parts = program
        .def_of(ty)
        .into_iter()
        .flat_map(|definition| &definition.parts);
    let declarations = parts.flat_map(|part| &part.fields);
    let (mut edits, mut counted) = (Vec::new(), 0);
    for ((name, number), declaration) in members.into_iter().zip(declarations) {
        // A union of flags is written in terms of the others.
        if is_flags && !number.is_power_of_two() {
            continue;
        }
        let highest = taken.iter().copied().max().unwrap_or(0);
        let wanted = old_number(name).unwrap_or(match taken.contains(&number) {
            true if is_flags => highest.wrapping_shl(1),
            true => highest.wrapping_add(1),
            false => number,
        });
        taken.push(wanted);
        let value = declaration.initializer.as_ref().map(|value| value.span);
        if wanted != value.map_or(counted, |_| number) {
            let span = Span {
                end: value.unwrap_or(declaration.span).end,
                ..declaration.span
            };
            edits.push(edit(
                program,
                span,
                format!("{name} = {}", wanted.cast_signed()),
            ));
        }
        counted = wanted.wrapping_add(1);
    }
    edits
}
