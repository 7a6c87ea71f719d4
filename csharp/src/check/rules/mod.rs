//! The rules, and the order in which a type meets them.

mod accounts;
mod declaration;
mod dropped;
mod entities;
mod exceptions;
mod extremes;
mod kinds;
mod meaning;
mod older_layouts;
mod previous_city;
mod releases;
mod round_trip;
mod settling;
mod sizes;
mod states;
mod unsaved;
mod unwritten;

use super::checker::Checker;
use super::matching::OldType;
use crate::run::Runner;
use crate::subject::Storage;

impl<'p> Checker<'p> {
    pub(super) fn apply_rules(&mut self, old_types: &[OldType<'_>]) {
        let Some(runner) = self.runner() else {
            self.check_fields_of_tag();
            return self.check_kinds(old_types);
        };
        let trials = runner.explore();
        self.check_interfaces(&runner, &trials);
        self.check_kinds(old_types);
        if self.subject.storage == Storage::Tag {
            return self.check_fields_of_tag();
        }
        if self.is_load_only(&trials) {
            return self.check_releases(&runner, &[], old_types);
        }
        if self.check_round_trips(&runner, &trials) {
            self.check_entity_numbers(&trials);
            self.check_refused_members(&runner, &trials);
            let not_followed = self.check_accounts(&runner, &trials);
            self.check_sizes(&runner, &trials);
            self.check_states(&runner, &trials);
            self.check_previous_city(&runner, &trials);
            self.check_releases(&runner, &trials, old_types);
            let older_loads = self.check_older_layouts(&runner, &trials);
            self.check_unsaved(&runner, &trials, &older_loads);
            self.unchecked = self.unchecked.take().or(not_followed);
        }
    }

    pub(super) fn runner(&mut self) -> Option<Runner<'p>> {
        self.check_declaration()
            .map(|methods| Runner::new(self.program, self.subject, methods))
    }
}
