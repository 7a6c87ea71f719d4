//! A member that an older release saved, and that the branch for that release never assigns.

use rustc_hash::FxHashSet;
use savegate_interpreter::{FieldId, Wire};

use super::releases::Loaded;
use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::release::Item;
use crate::report::Rule;
use crate::run::{Aspect, Load, Member, Trial, is_named_version, member_name};

impl Checker<'_> {
    /// Only the members that today's records give back are expected of the older ones.
    pub(super) fn dropped_members(&self, trials: &[Trial], loads: &[Loaded<'_>]) -> Vec<Draft> {
        let (Some(today), Some(old)) = (trials.first().and_then(Trial::clean_load), loads.first())
        else {
            return Vec::new();
        };
        // Each member is judged once, whatever its items and lanes.
        let mut settled: FxHashSet<_> = (loads.iter().flat_map(|loaded| loaded.load.filled()))
            .map(|end| member_name(&end.place.path))
            .collect();
        (today.filled())
            .filter(|member| {
                member.aspect == Aspect::Value && !is_named_version(&member.place.path)
            })
            .filter(|member| settled.insert(member_name(&member.place.path)))
            .filter_map(|member| self.dropped(member, today, old, loads))
            .collect()
    }

    fn dropped(
        &self,
        member: &Member,
        today: &Load,
        old: &Loaded<'_>,
        loads: &[Loaded<'_>],
    ) -> Option<Draft> {
        let (pair, path) = (old.pair(), &*member.place.path);
        let implied = old.record.described().find(|held| *held.path == *path);
        let is_payload = |item: &Item| item.wire == Wire::Text && item.source.member().is_none();
        let write = (0..pair.items.len())
            .find(|&write| pair.origin(write) == Some(path))
            .or_else(|| implied.and(pair.items.iter().rposition(is_payload)))?;
        let (reads, item) = (&pair.load.reads, &pair.items[write]);
        let index = (reads.iter()).rposition(|read| read.offset <= pair.offsets[write])?;
        let read = &reads[index];
        let [outer, inner] = member.place.fields?;
        let is_meant = |loaded: &Loaded<'_>| {
            let is_assigned = |field| is_assigned_on_purpose(field, &loaded.load, index, today);
            loaded.load.trace.is_partial || is_assigned(inner) || is_assigned(outer)
        };
        if read.has_escaped || loads.iter().any(is_meant) {
            return None;
        }
        let saved = implied.map_or_else(|| item.show(), |held| held.value.clone());
        let loaded = (pair.load.members.iter())
            .find(|loaded| *loaded.place.path == *path)
            .map_or("nothing".to_owned(), |loaded| loaded.show(self.program));
        let message = format!("{} is read, but never assigned", named(Some(path), None));
        let label = self.label(read.site.span, "read here, and then dropped");
        let draft = Draft::new(Rule::ValueLost, message, label)
            .also((item.location.as_ref()).map(|location| location.labelled("written here")))
            .example(format!("saved {saved}, loads as {loaded}"))
            .fix("Assign the member what was read, or a constant if it is to start afresh.");
        // To leave a collection empty takes no assignment, nor does skipping a block after a reset.
        let is_reset = [outer, inner].map(|field| resets(pair.load, field).next().is_some());
        let may_be_meant = path.contains('[')
            || (read.wire.is_none() && is_reset.contains(&true))
            || (is_payload(item) && read.is_used());
        Some((draft.involving([read.site]).about(Some(path))).error_if(!may_be_meant))
    }
}

/// Whether an older load gives a field a constant, beyond the reset that every load starts with.
fn is_assigned_on_purpose(field: FieldId, load: &Load, read: usize, today: &Load) -> bool {
    let is_late = |transfers: usize| transfers > read;
    resets(load, field).count() > resets(today, field).count()
        || (resets(load, field).any(is_late) && !resets(today, field).any(is_late))
}

/// For each constant that a field is given, how many values had been read by then.
fn resets(load: &Load, field: FieldId) -> impl Iterator<Item = usize> {
    (load.trace.stores_to(field))
        .filter(|store| !load.trace.has_source(store.origin))
        .map(|store| store.transfers)
}
