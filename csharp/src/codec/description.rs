//! What is worked out once about a type: the fields of its records, and its layouts.

use rustc_hash::{FxHashMap, FxHashSet};
use savegate_core::Period;

use super::filled_fields;
use super::history::Timeline;
use super::selection::{Selection, named_by};
use super::view::Fields;
use crate::machine::Stop;
use crate::model::{FieldId, Program};
use crate::number::Prim;
use crate::run::{Load, Runner};
use crate::subject::Methods;

pub(super) struct Description {
    pub fields: Fields,
    pub history: Vec<Period>,
    /// Why no load runs to its end, if none does.
    pub obstacle: Option<Stop>,
}

impl Description {
    pub(super) fn new(runner: &Runner<'_>, methods: Methods) -> Self {
        let timeline = Timeline::explore(runner);
        let fields =
            select(runner, methods, &timeline).of_subject(runner.program, runner.subject.ty());
        let history = timeline.periods(runner, &fields);
        let others = timeline
            .explorations()
            .rev()
            .flat_map(|exploration| exploration.others.iter().rev());
        let mut stops: Vec<&Stop> = others.filter_map(|load| load.stop.as_deref()).collect();
        // A guard against other versions says less than what stopped the version that it lets by.
        stops.sort_by_key(|stop| stop.is_exception());
        let obstacle = stops
            .first()
            .filter(|_| history.is_empty())
            .map(|stop| (*stop).clone());
        Self {
            fields,
            history,
            obstacle,
        }
    }
}

/// A record has the fields that the writer names or that a read reaches, but for those that the
/// reader hands to code that is not at hand.
fn select(runner: &Runner<'_>, methods: Methods, timeline: &Timeline) -> Selection {
    let (program, ty) = (runner.program, runner.subject.ty());
    let variants = timeline
        .explorations()
        .flat_map(|exploration| &exploration.variants);
    let loads: Vec<&Load> = variants.map(|variant| &variant.load).collect();
    let filled: FxHashSet<FieldId> = loads.iter().copied().flat_map(filled_fields).collect();

    let written = named_by(program, ty, methods.serialize);
    let mut fields = named_by(program, ty, methods.deserialize);
    fields.extend(written.iter().chain(&filled));
    let own = program.instance_fields(ty);
    fields.retain(|id| {
        let field = program.field(*id);
        let is_service =
            field.is_static() || program.descends_from(field.ty, "ComponentSystemBase");
        filled.contains(id) || !(is_service || own.contains(id) && !written.contains(id))
    });
    let newest = loads.last().into_iter().flat_map(|load| &load.members);
    for member in newest.filter(|member| member.value.is_unknown()) {
        fields.retain(|id| Some(*id) != member.place.own_field());
    }
    Selection {
        fields,
        narrowed: narrowed_enums(program, &loads),
    }
}

/// Shown at its own width, such an enum's negative members would not be the number on the wire.
fn narrowed_enums(program: &Program, loads: &[&Load]) -> FxHashMap<FieldId, Prim> {
    let mut widest = FxHashMap::default();
    for (load, read) in loads
        .iter()
        .flat_map(|load| load.reads.iter().map(move |read| (load, read)))
    {
        for member in load.ends(read).filter(|member| program.is_enum(member.ty)) {
            let (Some(field), Some(declared)) = (member.place.own_field(), program.prim(member.ty))
            else {
                continue;
            };
            let copied = read
                .wire
                .filter(|_| member.value.origin.copy_of().is_some())
                .map(crate::machine::Wire::prim);
            let stored = copied
                .filter(|stored| stored.is_signed() && stored.size() < declared.size())
                .unwrap_or(declared);
            let widest: &mut Prim = widest.entry(field).or_insert(stored);
            if stored.size() > widest.size() {
                *widest = stored;
            }
        }
    }
    widest
}
