//! The rules, and the order in which a type meets them.

mod declaration;
mod kinds;
mod older_layouts;
mod packing;
mod releases;
mod round_trip;
mod sizes;
mod unsaved;
mod values;

use super::checker::Checker;
use super::matching::OldType;
use crate::run::Runner;
use crate::subject::Storage;

impl<'p> Checker<'p> {
    pub(super) fn apply_rules(&mut self, old_types: &[OldType<'_>]) {
        let Some(runner) = self.runner() else {
            return self.check_kinds(old_types);
        };
        let trials = runner.explore();
        self.check_interfaces(&runner, &trials);
        self.check_kinds(old_types);
        if self.subject.storage != Storage::Tag && self.check_round_trips(&runner, &trials) {
            self.check_values(&runner, &trials);
            self.check_packing(&trials);
            self.check_overflows(&trials);
            self.check_sizes(&runner, &trials);
            self.check_releases(&runner, old_types);
            let older_loads = self.check_older_layouts(&runner, &trials);
            self.check_unsaved(&runner, &trials, &older_loads);
        }
    }

    pub(super) fn runner(&mut self) -> Option<Runner<'p>> {
        self.check_declaration()
            .map(|methods| Runner::new(self.program, self.subject, methods))
    }
}
