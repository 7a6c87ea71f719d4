//! A member that an older release saved, and that the branch for that release never assigns.

use rustc_hash::FxHashSet;

use crate::check::align::Pair;
use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::release::Held;
use crate::report::Rule;
use crate::run::{Aspect, Load, Member, Trial, is_named_version, member_name};

impl Checker<'_> {
    /// Only the members that today's records give back are expected of the older ones.
    pub(super) fn dropped_member(
        &self,
        trials: &[Trial],
        records: &[(Pair<'_>, &[Held])],
    ) -> Option<Draft> {
        let loads = || records.iter().map(|(pair, _)| pair.load);
        let filled: FxHashSet<_> = loads()
            .flat_map(Load::filled)
            .map(|end| member_name(&end.place.path))
            .collect();
        let is_assigned = |member: &Member, load: &Load| {
            let mut fields = member.place.fields.into_iter().flatten().rev();
            let is_stored = |field| load.trace.stores_to(field).next().is_some();
            let is_reset = |field| {
                load.trace
                    .stores_to(field)
                    .any(|store| !store.origin.is_some())
            };
            load.trace.is_partial
                || fields.next().is_some_and(is_stored)
                || fields.next().is_some_and(is_reset)
        };
        let mut expected = trials.first()?.clean_load()?.filled().filter(|member| {
            let path = &member.place.path;
            member.aspect == Aspect::Value
                && !filled.contains(member_name(path))
                && !is_named_version(path)
                && !loads().any(|load| is_assigned(member, load))
        });
        expected.find_map(|member| {
            let (path, &(pair, _)) = (&*member.place.path, records.first()?);
            let write = (0..pair.items.len()).find(|&write| pair.origin(write) == Some(path))?;
            let read = pair
                .load
                .reads
                .iter()
                .rfind(|read| read.offset <= pair.offsets[write])
                .filter(|read| !read.has_escaped)?;
            let loaded = pair
                .load
                .members
                .iter()
                .find(|it| &*it.place.path == path)
                .map_or("nothing".to_owned(), |it| it.show(self.program));
            let message = format!("{} is read, but never assigned", named(Some(path), None));
            let draft = Draft::new(
                Rule::ValueLost,
                message,
                self.label(read.site.span, "read here, and then dropped"),
            )
            .also(
                pair.items[write]
                    .location
                    .as_ref()
                    .map(|it| it.labelled("written here")),
            )
            .example(format!(
                "saved {}, loads as {loaded}",
                pair.items[write].show()
            ))
            .fix("Assign the member what was read, or a constant if it is to start afresh.");
            // To leave a collection empty takes no assignment.
            Some(
                draft
                    .involving([read.site])
                    .about(Some(path))
                    .error_if(!path.contains('[')),
            )
        })
    }
}
