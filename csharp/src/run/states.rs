//! The states that the game produces, beyond one city that is saved and loaded into a new instance.

use std::sync::Arc;

use savegate_interpreter::{Data, Occasion};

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
