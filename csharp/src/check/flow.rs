//! Following one member through a save and a load.

use savegate_interpreter::{Origin, Program, Site, Test};

use super::diagnose::named;
use super::usage;
use crate::run::{Load, Member, Trial, field_name, member_name};

/// The data flow of one member: into a write, out of a read, and into the loaded instance.
#[derive(Clone, Copy)]
pub(super) struct Flow<'a> {
    pub trial: &'a Trial,
    pub load: &'a Load,
    pub member: &'a Member,
    pub write: usize,
    /// `None` if the reader skipped it.
    pub read: Option<usize>,
}

impl<'a> Flow<'a> {
    pub(super) fn path(self) -> &'a str {
        &self.member.place.path
    }

    /// The member, as a message names it.
    pub(super) fn name(self) -> String {
        named(Some(self.path()), None)
    }

    pub(super) fn write_site(self) -> Site {
        self.trial.save.writes[self.write].site
    }

    pub(super) fn read_site(self) -> Option<Site> {
        Some(self.load.reads[self.read?].site)
    }

    pub(super) fn sites(self) -> impl Iterator<Item = Site> {
        [self.write_site()].into_iter().chain(self.read_site())
    }

    /// Such as `saved 3, loads as 0`.
    pub(super) fn example(self, program: &Program, loaded: Option<&Member>) -> String {
        let loaded = loaded.map_or("nothing".to_owned(), |loaded| loaded.show(program));
        format!("saved {}, loads as {loaded}", self.member.show(program))
    }

    pub(super) fn is_copy(self) -> bool {
        self.trial.save.writes[self.write]
            .origin
            .copy_of()
            .is_some()
    }

    pub(super) fn ends(self) -> impl Iterator<Item = &'a Member> {
        self.read
            .into_iter()
            .flat_map(move |read| self.load.ends(&self.load.reads[read]))
    }

    /// The same member after the load, if the read reached it.
    pub(super) fn arrival(self) -> Option<&'a Member> {
        let name = member_name(&self.member.place.path);
        let is_lane = name.len() < self.member.place.path.len();
        // A vector can be converted to another kind, whose lanes have other names.
        let exact = self.ends().find(|end| {
            end.place.path == self.member.place.path || self.is_same_component_field(end)
        });
        exact.or_else(|| {
            self.ends().find(|end| {
                is_lane && end.copy_of().is_none() && member_name(&end.place.path) == name
            })
        })
    }

    /// What is taken from an entity is loaded into a copy of its component, wherever that is kept.
    fn is_same_component_field(self, end: &Member) -> bool {
        let place = &self.member.place;
        place.is_world && place.fields.is_some() && end.place.own_field() == place.own_field()
    }

    /// Whether it is an item, and the reader passed over some code after it had read it.
    pub(super) fn is_filtered(self) -> bool {
        let passes_over = |test: &Test| {
            let [taken, other] =
                [test.outcome, !test.outcome].map(|arm| test.summaries[usize::from(arm)]);
            self.read.is_some_and(|read| test.transfers > read)
                && (taken.leaves || (other.calls && !taken.calls))
        };
        self.path().contains('[') && self.load.trace.tests.iter().any(passes_over)
    }

    /// Whether it is an item that is saved in one list with those of another collection.
    pub(super) fn is_merged(self) -> bool {
        let site = self.read_site().map(|site| site.key);
        let mut alike = self
            .load
            .reads
            .iter()
            .enumerate()
            .filter(|(_, read)| Some(read.site.key) == site);
        self.path().contains('[')
            && alike.any(|(read, _)| {
                let source = self
                    .trial
                    .write_for(read)
                    .and_then(|write| self.trial.save.items[write].source.member());
                source.is_some_and(|path| field_name(path) != field_name(self.path()))
            })
    }

    /// Whether it is loaded into another member, from which a later call gives it back.
    pub(super) fn is_held(self, program: &Program) -> bool {
        let outermost = |member: &Member| member.place.fields.map(|[outermost, _]| outermost);
        let holders = self
            .ends()
            .filter(|end| !self.is_written(end))
            .filter_map(outermost);
        let member = outermost(self.member);
        holders
            .filter(|&holder| Some(holder) != member)
            .any(|holder| {
                member.is_some_and(|member| usage::is_applied_later(program, holder, member))
            })
    }

    /// The same member after the load, whatever it holds.
    pub(super) fn loaded(self) -> Option<&'a Member> {
        let place = &self.member.place;
        self.load
            .members
            .iter()
            .find(|loaded| loaded.place.ordinal == place.ordinal && loaded.place.path == place.path)
    }

    /// Whether a member of the loaded instance is one that the writer wrote.
    pub(super) fn is_written(self, loaded: &Member) -> bool {
        self.trial
            .save
            .items
            .iter()
            .any(|item| item.source.member() == Some(&loaded.place.path))
    }

    /// Whether its read is kept under a name but never used, and it is given something else.
    pub(super) fn is_overridden(self, program: &Program) -> bool {
        let (Some(index), Some(field)) = (self.read, self.member.place.own_field()) else {
            return false;
        };
        let (trace, read) = (&self.load.trace, &self.load.reads[index]);
        let is_discard = program.source(read.site.span).words(read.site.span).last() == Some("_");
        let mut stores = trace
            .stores_to(field)
            .filter(|store| store.transfers > index)
            .peekable();
        !is_discard
            && !read.is_used()
            && stores.peek().is_some()
            && stores.all(|store| !trace.has_source(store.origin))
    }

    pub(super) fn is_unchanged(self) -> bool {
        self.loaded()
            .is_some_and(|loaded| loaded.value.data.equals(&self.member.value.data) == Ok(true))
    }

    /// Whether the value may have got back by a way that cannot be followed, or was set anew.
    pub(super) fn is_excused(self) -> bool {
        let (trace, path) = (&self.load.trace, &self.member.place.path);
        let is_unknown =
            |loaded: &Member| loaded.value.is_unknown() && path.starts_with(&*loaded.place.path);
        if trace.is_partial || self.load.members.iter().any(is_unknown) {
            return true;
        }
        let (Some(index), Some([outermost, field])) = (self.read, self.member.place.fields) else {
            return false;
        };
        let read = &self.load.reads[index];
        let stores = |field| trace.stores_to(field).filter(|it| it.transfers > index);
        let last = stores(field).next_back();
        let has_it = |origin| trace.depends_on(origin, Origin::of_source(index));
        let was_given = stores(field).any(|store| has_it(store.origin));
        let is_replaced = last.is_some_and(|last| {
            !has_it(last.origin) && (was_given || last.origin.copy_of().is_none())
        });
        let is_reset = stores(outermost).any(|store| store.origin == Origin::NONE);

        let is_astray = self.is_copy() && self.ends().any(|end| self.is_written(end));
        // What the writer worked out, such as a flag, can do its work without being kept.
        read.has_escaped
            || (is_replaced && (was_given || !is_astray))
            || is_reset
            || (!self.is_copy() && read.is_used())
    }
}
