//! A system lives on from one city to the next, and is not always given a record to load.

use savegate_interpreter::{Data, Occasion, Span};

use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::report::Rule;
use crate::run::{Instance, Load, Runner, Save, Trial, field_name, is_named_version};
use crate::subject::{Hook, Role, Storage};

impl Checker<'_> {
    pub(super) fn check_previous_city(&mut self, runner: &Runner<'_>, trials: &[Trial]) {
        const TRIED: usize = 2;
        let others = trials
            .iter()
            .skip(1)
            .filter(|trial| trial.sample.is_ordinary && trial.clean_load().is_some());
        for Trial { bytes, .. } in others.take(TRIED) {
            let load = |into| runner.load_into(into, bytes, bytes.len(), None);
            self.drafts
                .extend(self.leftover(runner, trials, "a city", load));
        }
        self.drafts.extend(self.fault_in_defaults(runner, trials));
    }

    /// What a load leaves of the city before it. That shows in what is saved next.
    pub(super) fn leftover(
        &self,
        runner: &Runner<'_>,
        trials: &[Trial],
        loaded: &str,
        load: impl Fn(Instance) -> Load,
    ) -> Option<Draft> {
        let previous = self
            .previous_city(trials)
            .filter(|_| !self.has(Rule::PreviousCity))?;
        let next_save = |start: Option<Instance>| {
            let Load { instance, .. } =
                Some(load(start?)).filter(|load| load.stop.is_none() && !load.trace.is_partial)?;
            Some(runner.save_instance(runner.after(instance, Hook::AfterLoad, Occasion::City)?))
        };
        let alone = next_save(runner.before_first_city(Occasion::City))?;
        let after = next_save(runner.before_next_city(previous, Occasion::City))?;
        let method = self.program.span_of(runner.methods.deserialize);
        self.difference(&alone, &after, &format!("loading {loaded}"), method)
    }

    fn previous_city<'a>(&self, trials: &'a [Trial]) -> Option<&'a Load> {
        let is_system = (self.subject.role, self.subject.storage) == (Role::System, Storage::Data);
        trials
            .first()
            .filter(|_| is_system && !self.has_error())?
            .clean_load()
    }

    /// A new city gets `SetDefaults` in the place of a load, and may be saved at once.
    fn fault_in_defaults(&self, runner: &Runner<'_>, trials: &[Trial]) -> Option<Draft> {
        let previous = self.previous_city(trials)?;
        let method = self
            .program
            .span_of(self.subject.method(self.program, "SetDefaults")?);
        let new_city = |start: Option<Instance>| {
            let reset = runner.after(start?, Hook::Defaults, Occasion::NewGame)?;
            runner.after(reset, Hook::AfterLoad, Occasion::NewGame)
        };
        let first = new_city(runner.before_first_city(Occasion::NewGame))?;
        let alone = runner.save_instance(first.clone());
        if alone.stop.is_some() {
            return self.null_default(&first, &alone, &trials[0]);
        }
        let after = runner.save_instance(new_city(
            runner.before_next_city(previous, Occasion::NewGame),
        )?);
        // A setting may be meant to carry over.
        Some(
            self.difference(&alone, &after, "`SetDefaults`", method)?
                .error_if(false),
        )
    }

    /// Any other null may stand for a part of the game that is not there.
    fn null_default(&self, (memory, this): &Instance, save: &Save, usual: &Trial) -> Option<Draft> {
        let program = self.program;
        let stop = save
            .stop
            .as_ref()
            .filter(|stop| stop.certain_exception() == Some("NullReferenceException"))?;
        let Data::Object(this) = this.data else {
            return None;
        };
        let mut fields = program
            .instance_fields(self.subject.ty())
            .iter()
            .map(|&id| program.field(id))
            .zip(&memory.object(this).slots);
        let (field, _) = fields.find(|(field, value)| {
            let is_null = matches!(value.data, Data::Null)
                || (matches!(value.data, Data::Lazy) && field.ty == program.string());
            let is_written_there = usual
                .write_of(field.name())
                .is_some_and(|write| usual.save.writes[write].site.span == stop.span);
            is_null
                && (is_written_there
                    || program
                        .source(stop.span)
                        .words(stop.span)
                        .any(|word| word == field.name()))
        })?;
        let draft = self
            .thrown(stop, "saving a new city")
            .also([self.label(field.decl.span, "null after `SetDefaults`")]);
        Some(
            draft
                .about(Some(field.name()))
                .example(format!("`{}` is null", field.name()))
                .fix("Give the member a value in `SetDefaults`."),
        )
    }

    fn difference(&self, alone: &Save, after: &Save, doing: &str, method: Span) -> Option<Draft> {
        let is_whole = alone.stop.is_none() && after.stop.is_none();
        let mut pairs = alone
            .items
            .iter()
            .zip(&after.items)
            .zip(alone.writes.iter().zip(&after.writes))
            .filter(|(_, (a, b))| is_whole && a.unknown.is_none() && b.unknown.is_none());
        pairs.find_map(|((expected, found), (_, write))| {
            let path = found.source.member().filter(|path| {
                expected.value != found.value
                    && expected.source.member() == Some(path)
                    && !is_named_version(path)
            })?;
            let name = named(Some(path), None);
            let message = format!(
                "{doing} leaves something of the previous city in {}",
                named(Some(field_name(path)), None)
            );
            let example = format!(
                "{name} is {} in the first city of a session, and {} after another",
                expected.show(),
                found.show()
            );
            let draft = Draft::new(
                Rule::PreviousCity,
                message,
                self.label(method, "does not reset it"),
            )
            .also([self.label(write.site.span, "saved here")]);
            Some(draft.about(Some(path)).example(example))
        })
    }
}
