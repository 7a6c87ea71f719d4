//! The states that the game produces, beyond one city that is saved and loaded into a new instance.

use std::sync::Arc;

use savegate_interpreter::{Data, FieldId, Memory, Occasion, Trace};

use super::facts::is_unset_in_menu;
use super::member::{Member, MemberWalk};
use super::sample::{Sample, Style};
use super::{Instance, Load, Runner, Trial};
use crate::subject::Hook;

impl Runner<'_> {
    /// Every entity is destroyed before the save, and so comes back as null.
    pub(crate) fn trial_of_dead_entities(&self) -> Trial {
        self.trial(Sample::new(0, Style::Dead, 2), &[])
    }

    /// The collection whose length has this path holds more items than a byte can count.
    pub(crate) fn trial_of_many(&self, like: &Trial, length: &Arc<str>) -> Trial {
        // A set loses those that are equal.
        let mut sample = like.sample.forcing(length, Data::Bits(400), true);
        sample.style = Style::Distinct;
        self.trial(sample, &[])
    }

    pub(crate) fn trial_on(&self, like: &Trial, occasion: Occasion) -> Trial {
        self.trial(
            Sample {
                occasion,
                ..like.sample.clone()
            },
            &[],
        )
    }

    /// The same trial, but for one member.
    pub(crate) fn trial_with(&self, like: &Trial, path: &Arc<str>, bits: u64) -> Trial {
        self.trial(like.sample.forcing(path, Data::Bits(bits), true), &[])
    }

    /// Loads as much as a save wrote before it was cut short.
    pub(crate) fn trial_of_beginning(&self, like: &Trial) -> Trial {
        let mut save = self.save(&like.sample);
        save.stop = None;
        self.reload(like.sample.clone(), save, &[])
    }

    /// A system that is about to load the first city of a session, and has had no `SetDefaults`.
    /// With it come the members that are null for that reason. `None` if there is no such member.
    pub(crate) fn before_first_load(&self) -> Option<(Instance, Vec<FieldId>)> {
        let (program, Data::Object(fresh)) = (self.program, &self.fresh.1.data) else {
            return None;
        };
        let mut memory = Memory::with_slots(self.budget.slots);
        memory.stand_ins = self.fresh.0.stand_ins;
        let (object, is_complete) = self.subject.create(program, &mut memory);
        let missing = program.instance_fields(self.subject.ty()).iter().copied();
        let missing = missing.filter(|&id| {
            let slot = program.field(id).slot;
            matches!(memory.object(object).slots[slot].data, Data::Null)
                && !matches!(self.fresh.0.object(*fresh).slots[slot].data, Data::Lazy)
                && is_unset_in_menu(program, id)
        });
        let missing: Vec<_> = missing.collect();
        if missing.is_empty() || !is_complete {
            return None;
        }
        self.subject
            .leave_to_game(program, &mut memory, object, &missing);
        let created = (memory, Data::Object(object).into());
        let in_menu = self.after(created, Hook::StartUp, Occasion::MainMenu)?;
        Some((
            self.after(in_menu, Hook::BeforeLoad, Occasion::City)?,
            missing,
        ))
    }

    /// What a system holds once its hooks have run after a load, with the load's trace continued.
    pub(crate) fn traced_after_load(&self, load: &Load) -> Option<(Vec<Member>, Trace)> {
        let (mut memory, this) = load.instance.clone();
        memory.trace = load.trace.clone();
        let (mut memory, this) = self.after((memory, this), Hook::AfterLoad, Occasion::City)?;
        let trace = std::mem::take(&mut memory.trace);
        Some((MemberWalk::members(self, &mut memory, &this, false), trace))
    }

    /// A system that has held no city, about to load one.
    pub(crate) fn before_first_city(&self, occasion: Occasion) -> Option<Instance> {
        self.after(self.fresh.clone(), Hook::BeforeLoad, occasion)
    }

    /// A system that holds a city which was loaded, about to load another.
    pub(crate) fn before_next_city(&self, previous: &Load, occasion: Occasion) -> Option<Instance> {
        let playing = self.after(previous.instance.clone(), Hook::AfterLoad, Occasion::City)?;
        self.after(playing, Hook::BeforeLoad, occasion)
    }

    /// `None` if the system's methods for that hook cannot be followed to their end.
    pub(crate) fn after(
        &self,
        (mut memory, this): Instance,
        hook: Hook,
        occasion: Occasion,
    ) -> Option<Instance> {
        memory.occasion = occasion;
        let is_complete = self
            .subject
            .run_hook(self.program, &mut memory, &this, hook);
        memory.occasion = Occasion::City;
        is_complete.then_some((memory, this))
    }
}
