//! Saving and loading one type, with a record of where each value came from and went.

mod constraints;
mod explore;
mod facts;
mod generate;
mod load;
mod member;
mod naming;
mod sample;
mod save;

use savegate_interpreter::{Memory, Program, Value};

pub(crate) use explore::Trial;
pub(crate) use load::{Load, Read, Script};
pub(crate) use member::{Aspect, Member, field_name, member_name};
pub(crate) use naming::is_named_version;
pub(crate) use save::Save;

use crate::subject::{Methods, Subject};
use constraints::Constraints;

/// What every run of one type shares.
pub(crate) struct Runner<'p> {
    pub program: &'p Program,
    pub subject: &'p Subject,
    pub methods: Methods,
    pub budget: Budget,
    /// The instance that each load starts from a copy of.
    fresh: (Memory, Value),
    pub constraints: Constraints,
}

/// What one run may take.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Budget {
    pub slots: usize,
    pub scripted_reads: usize,
    /// How many items of each collection count as members.
    pub walked_items: usize,
}

impl<'p> Runner<'p> {
    /// Makes the first runs, which show what values the type's members can be given.
    pub(crate) fn new(program: &'p Program, subject: &'p Subject, methods: Methods) -> Self {
        let budget = Budget {
            slots: Memory::SLOTS,
            scripted_reads: 1 << 19,
            walked_items: usize::MAX,
        };
        let mut runner = Self::unconstrained(program, subject, methods, budget);
        runner.find_constraints();
        runner
    }

    /// A runner for loads alone, which need no values for members.
    pub(crate) fn unconstrained(
        program: &'p Program,
        subject: &'p Subject,
        methods: Methods,
        budget: Budget,
    ) -> Self {
        let mut memory = Memory::with_slots(budget.slots);
        let this = subject.fresh(program, &mut memory);
        Self {
            program,
            subject,
            methods,
            budget,
            fresh: (memory, this),
            constraints: Constraints::default(),
        }
    }
}
