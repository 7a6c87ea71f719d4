//! Saving and loading one type, with a record of where each value came from and went.

mod constraints;
mod explore;
mod facts;
mod generate;
mod hints;
mod lengths;
mod load;
mod member;
mod naming;
mod sample;
mod save;
mod setters;
mod states;
mod variations;

use savegate_interpreter::{Memory, Program, StandIns, Ty, Value};

pub(crate) use explore::Trial;
pub(crate) use facts::is_never_set;
pub(crate) use load::{Load, Read, Script};
pub(crate) use member::{Aspect, Member, field_name, member_name};
pub(crate) use naming::{is_named_message, is_named_version, is_sentinel};
pub(crate) use save::{Save, Write};

use crate::subject::{Methods, Subject};
use constraints::Constraints;

/// A `this`, with the memory that it lies in.
pub(crate) type Instance = (Memory, Value);

/// What every run of one type shares.
pub(crate) struct Runner<'p> {
    pub program: &'p Program,
    pub subject: &'p Subject,
    pub methods: Methods,
    pub budget: Budget,
    /// What a load starts from a copy of, unless it is given another.
    fresh: Instance,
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
        let methods = methods.in_game(program, subject);
        let start = |stand_ins| {
            let mut runner = Self::with_stand_ins(program, subject, methods, budget, stand_ins);
            runner.find_constraints();
            runner
        };
        let runner = start(StandIns::SmallMaps);
        // Code that counts the cells by itself works only on a map of the real size.
        let has_map = (program.ancestors(subject.ty()).iter())
            .any(|&base| program.is_named(Ty::Named(base), "CellMapSystem"));
        if has_map && !runner.first_trial().is_sound() {
            start(StandIns::Formats)
        } else {
            runner
        }
    }

    /// A runner for loads alone, which need no values for members.
    pub(crate) fn unconstrained(
        program: &'p Program,
        subject: &'p Subject,
        methods: Methods,
        budget: Budget,
    ) -> Self {
        Self::with_stand_ins(program, subject, methods, budget, StandIns::None)
    }

    fn with_stand_ins(
        program: &'p Program,
        subject: &'p Subject,
        methods: Methods,
        budget: Budget,
        stand_ins: StandIns,
    ) -> Self {
        let mut memory = Memory::with_slots(budget.slots);
        memory.stand_ins = stand_ins;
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
