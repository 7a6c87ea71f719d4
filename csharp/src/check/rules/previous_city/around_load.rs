//! What happens just before a load and just after it.

use savegate_interpreter::{Data, Occasion, Value};

use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::report::Rule;
use crate::run::{Load, Member, Runner, Trial, field_name, is_named_version};
use crate::subject::Hook;

impl Checker<'_> {
    /// The first city of a session is loaded into a system that has had no `SetDefaults`.
    pub(super) fn fault_in_first_load(&self, runner: &Runner<'_>, usual: &Trial) -> Option<Draft> {
        let (start, missing) = runner.before_first_load()?;
        let load = runner.load_into(start, &usual.bytes, usual.bytes.len(), None);
        let is_new = usual.load.as_ref()?.trace.abandoned.is_none();
        let stop = (load.stop.as_deref()).or(load.trace.abandoned.as_ref().filter(|_| is_new))?;
        let program = self.program;
        let fields = || missing.iter().map(|&id| program.field(id));
        let is_there = |name| {
            program
                .source(stop.span)
                .words(stop.span)
                .any(|word| word == name)
        };
        let field = (fields()
            .find(|field| is_there(field.name()))
            .or(fields().next()))
        .filter(|_| stop.is_caught_by(Some("NullReferenceException")))?;
        let draft = Draft::new(
            Rule::Throws,
            "loading the first city after the game starts throws NullReferenceException",
            self.label(stop.span, "throws here"),
        );
        Some(
            draft
                .also([self.label(field.decl.span, "only `SetDefaults` creates it")])
                .about(Some(field.name()))
                .example(format!("`{}` is null, since `SetDefaults` has not run", field.name()))
                .fix("Create it where it is declared or in `OnCreate`, and only reset it in `SetDefaults`."),
        )
    }

    /// A hook that runs after the load discards what was loaded, without having used it.
    pub(super) fn wiped_after_load(&self, runner: &Runner<'_>, load: &Load) -> Option<Draft> {
        let hook = self.subject.hooks(self.program, Hook::AfterLoad).next()?;
        let (members, trace) = runner.traced_after_load(load)?;
        let uses = [
            &trace.tested[load.trace.tested.len()..],
            &trace.bounds[load.trace.bounds.len()..],
            &trace.escaped[load.trace.escaped.len()..],
        ];
        if uses
            .concat()
            .into_iter()
            .any(|origin| trace.has_source(origin))
        {
            return None;
        }
        let is_loaded = |member: &&Member| {
            trace.has_source(member.value.origin) && !is_named_version(&member.place.path)
        };
        let mut kept = vec![false; load.reads.len()];
        for read in members
            .iter()
            .filter(is_loaded)
            .flat_map(|it| trace.sources(it.value.origin))
        {
            kept[read] = true;
        }
        let is_lost = |member: &Member| !trace.sources(member.value.origin).any(|read| kept[read]);
        let loaded = || load.members.iter().filter(is_loaded);
        let lost = loaded().find(|member| {
            let field = field_name(&member.place.path);
            (loaded().filter(|other| field_name(&other.place.path) == field)).all(is_lost)
        })?;
        let (path, name) = (&*lost.place.path, &self.program.function(hook).decl.name);
        let message = format!(
            "`{name}` runs after the load, and resets {}",
            named(Some(field_name(path)), None)
        );
        let label = self.label(self.program.span_of(hook), "discards what was loaded");
        let draft = Draft::new(Rule::ValueLost, message, label)
            .about(Some(path))
            .example(format!(
                "{} loads as {}, and is then gone",
                named(Some(path), None),
                lost.show(self.program)
            ))
            .fix("Reset it in `OnGamePreload`, which runs before the load.");
        // To reset one member among others may be meant.
        Some(draft.error_if(!kept.contains(&true)))
    }

    /// A saved member is left with memory that is gone by the next frame.
    pub(super) fn temporary_memory(&self, runner: &Runner<'_>, trial: &Trial) -> Option<Draft> {
        let (program, load) = (self.program, trial.clean_load()?);
        let playing = runner.after(load.instance.clone(), Hook::AfterLoad, Occasion::City);
        let (memory, this) = playing.as_ref().unwrap_or(&load.instance);
        let slots: &[Value] = match &this.data {
            Data::Object(id) => &memory.object(*id).slots,
            Data::Ref(address) if let Data::Struct(fields) = &memory.get(*address)?.data => fields,
            _ => return None,
        };
        let mut fields = program.instance_fields(self.subject.ty()).iter().zip(slots);
        let (field, allocation) = fields.find_map(|(&id, value)| {
            let mut saved = trial
                .save
                .saved_members()
                .filter_map(|member| member.place.fields);
            let allocation = memory.temporary_in(value)?;
            (saved.any(|[outermost, _]| outermost == id)).then(|| (program.field(id), allocation))
        })?;
        let message = format!("`{}` keeps memory from `Allocator.Temp`", field.name());
        let draft = Draft::new(
            Rule::TempAllocator,
            message,
            self.label(allocation, "lasts for one frame"),
        )
        .about(Some(field.name()))
        .example("by the next save, that memory has been used for something else".to_owned());
        Some(draft.error_if(playing.is_some()))
    }
}
