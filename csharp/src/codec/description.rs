//! What is worked out once about a type: the fields of its records, and its variants over time.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};
use savegate_interpreter::{FieldId, Prim, Program, Stop, Wire};

use super::filled_fields;
use super::selection::{Selection, named_by};
use super::view::Fields;
use crate::era::Timeline;
use crate::run::{Load, Runner};

pub(super) struct Description {
    pub fields: Fields,
    /// The fields that reads reach, and that a record cannot show.
    pub left_out: BTreeSet<String>,
    pub timeline: Timeline,
    /// Why no load runs to its end, if none does.
    pub obstacle: Option<Stop>,
}

impl Description {
    pub(super) fn new(runner: &Runner<'_>) -> Self {
        let (program, mut obstacle) = (runner.program, None);
        let timeline = Timeline::explore(runner, |load| {
            // A guard against other versions says less than what stops the one that it lets by.
            let stops = obstacle
                .take()
                .into_iter()
                .chain(load.stop.as_deref().cloned());
            obstacle = stops.min_by_key(Stop::is_exception);
        });
        let mut usage = Usage::default();
        for variant in timeline.variants() {
            usage.add(program, &runner.load_script(&variant.script));
        }
        let ty = runner.subject.ty();
        let written = named_by(program, ty, runner.methods.serialize);
        let fields = usage.selection(runner, &written).of_subject(program, ty);
        // No load of made-up values ends in a type that holds itself, so no read reaches its items.
        let holds_records = |id: &&FieldId| {
            let item = program.item_type(program.field(**id).ty);
            !program.field(**id).is_static()
                && item.is_some_and(|item| program.descends_from(item, "ISerializable"))
        };
        let stored = usage
            .reached
            .iter()
            .chain(written.iter().filter(holds_records));
        let missing = stored.filter(|field| !fields.shows(**field));
        Self {
            left_out: missing
                .map(|field| program.field(*field).name().to_owned())
                .collect(),
            obstacle: obstacle.filter(|_| timeline.variants().next().is_none()),
            fields,
            timeline,
        }
    }
}

/// What loads did with a type's fields.
#[derive(Default)]
struct Usage {
    /// The outermost fields that got something of a read.
    filled: FxHashSet<FieldId>,
    /// The innermost ones.
    reached: FxHashSet<FieldId>,
    /// Those that the last load left to code that is not at hand.
    unknown: FxHashSet<FieldId>,
    /// See [`Selection::narrowed`].
    narrowed: FxHashMap<FieldId, Prim>,
}

impl Usage {
    fn add(&mut self, program: &Program, load: &Load) {
        self.filled.extend(filled_fields(load));
        let unknown = load
            .members
            .iter()
            .filter(|member| member.value.is_unknown());
        self.unknown = unknown
            .filter_map(|member| member.place.own_field())
            .collect();
        for (read, member) in load
            .reads
            .iter()
            .flat_map(|read| load.ends(read).map(move |member| (read, member)))
        {
            let Some(field) = member.place.own_field() else {
                continue;
            };
            self.reached.insert(field);
            if let Some(declared) = program
                .prim(member.ty)
                .filter(|_| program.is_enum(member.ty))
            {
                let copied = read
                    .wire
                    .filter(|_| member.copy_of().is_some())
                    .map(Wire::prim);
                let stored = copied
                    .filter(|it| it.is_signed() && it.size() < declared.size())
                    .unwrap_or(declared);
                let widest = self.narrowed.entry(field).or_insert(stored);
                *widest = std::cmp::max_by_key(stored, *widest, |prim| prim.size());
            }
        }
    }

    /// A record has the fields that the writer names or that a read reaches, unless they are unknown.
    fn selection(&self, runner: &Runner<'_>, written: &FxHashSet<FieldId>) -> Selection {
        let (program, ty) = (runner.program, runner.subject.ty());
        let mut fields = named_by(program, ty, runner.methods.deserialize);
        fields.extend(written.iter().chain(&self.filled).chain(&self.reached));
        let own = program.instance_fields(ty);
        fields.retain(|id| {
            let field = program.field(*id);
            let is_service =
                field.is_static() || program.descends_from(field.ty, "ComponentSystemBase");
            let is_data = !is_service && (written.contains(id) || !own.contains(id));
            (is_data || self.filled.contains(id)) && !self.unknown.contains(id)
        });
        Selection {
            fields,
            narrowed: self.narrowed.clone(),
        }
    }
}
