//! A system lives on from one city to the next, and is not always given a record to load.

mod around_load;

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
        if let Some(previous) = self.previous_city(trials) {
            let fault = (self.fault_in_first_load(runner, &trials[0]))
                .or_else(|| self.wiped_after_load(runner, previous))
                .or_else(|| self.fault_in_defaults(runner, trials, Occasion::NewGame))
                .or_else(|| self.fault_in_defaults(runner, trials, Occasion::City));
            self.drafts.extend(fault);
        }
        let temporary = trials
            .first()
            .and_then(|first| self.temporary_memory(runner, first));
        self.drafts.extend(temporary);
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

    /// A new city gets `SetDefaults` in the place of a load, and so does a city that was saved
    /// without the mod. Either may be saved at once.
    fn fault_in_defaults(
        &self,
        runner: &Runner<'_>,
        trials: &[Trial],
        occasion: Occasion,
    ) -> Option<Draft> {
        let previous = self.previous_city(trials)?;
        let method = self
            .program
            .span_of(self.subject.method(self.program, "SetDefaults")?);
        let with_defaults = |start: Option<Instance>| {
            let reset = runner.after(start?, Hook::Defaults, occasion)?;
            runner.after(reset, Hook::AfterLoad, occasion)
        };
        let (city, doing) = match occasion {
            Occasion::NewGame => ("a new city", "`SetDefaults`"),
            _ => (
                "a city that was saved without the mod",
                "for a city that was saved without the mod, `SetDefaults`",
            ),
        };
        let first = with_defaults(runner.before_first_city(occasion))?;
        let alone = runner.save_instance(first.clone());
        if alone.stop.is_some() {
            return self.null_default(&first, &alone, &trials[0], city);
        }
        let after =
            runner.save_instance(with_defaults(runner.before_next_city(previous, occasion))?);
        // A setting may be meant to carry over.
        Some(
            self.difference(&alone, &after, doing, method)?
                .error_if(false),
        )
    }

    /// Any other null may stand for a part of the game that is not there.
    fn null_default(
        &self,
        (memory, this): &Instance,
        save: &Save,
        usual: &Trial,
        city: &str,
    ) -> Option<Draft> {
        let program = self.program;
        let stop = save
            .stop
            .as_ref()
            .filter(|stop| stop.certain_exception() == Some("NullReferenceException"))?;
        let Data::Object(this) = this.data else {
            return None;
        };
        let fields = program.instance_fields(self.subject.ty()).iter().copied();
        let unset = fields.filter_map(|id| {
            let field = program.field(id);
            let is_lazy = matches!(memory.object(this).slots[field.slot].data, Data::Lazy);
            (is_lazy && field.ty == program.string()).then(|| (field.name(), id))
        });
        let nulls = save.members.iter().filter_map(|member| {
            let field = member.place.own_field()?;
            matches!(member.value.data, Data::Null).then_some((&*member.place.path, field))
        });
        let (path, field) = nulls.chain(unset).find(|&(path, _)| {
            let mut words = program.source(stop.span).words(stop.span);
            (usual.write_of(path))
                .is_some_and(|write| usual.save.writes[write].site.span == stop.span)
                || words.any(|word| word == path)
        })?;
        let draft = self
            .thrown(stop, &format!("saving {city}"))
            .also([self.label(program.field(field).decl.span, "null after `SetDefaults`")]);
        Some(
            draft
                .about(Some(path))
                .example(format!("{} is null", named(Some(path), None)))
                .fix("Give the member a value where it is declared, and again in `SetDefaults`."),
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
