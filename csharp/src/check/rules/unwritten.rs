//! Members that the reader takes from the record, though the writer never puts them there.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::release::{Provenance, Scalar};
use crate::report::Rule;
use crate::run::{Aspect, Load, Member, Trial, is_named_version, is_never_set, member_name};

impl Checker<'_> {
    pub(super) fn check_unwritten(&mut self, trials: &[Trial], saved: &FxHashSet<&str>) {
        let clean = || {
            trials
                .iter()
                .filter_map(|trial| Some((trial, trial.clean_load()?)))
        };
        // For each path its first end, unless a later one holds another value.
        let mut constants: FxHashMap<&str, Option<&Member>> = FxHashMap::default();
        let mut ends = Vec::new();
        for (trial, load) in clean() {
            for end in load
                .members
                .iter()
                .filter(|end| !saved.contains(&*end.place.path))
            {
                let first = constants.entry(&end.place.path).or_insert_with(|| {
                    ends.push((trial, load, end));
                    Some(end)
                });
                first.take_if(|first| Scalar::of(&first.value.data) != Scalar::of(&end.value.data));
            }
        }
        let drafts: Vec<_> = (ends.into_iter())
            .filter_map(|(trial, load, end)| {
                // Where some runs were given up, those that are left may be too few to tell.
                let is_constant = self.unchecked.is_none()
                    && constants[&*end.place.path].is_some()
                    && end
                        .place
                        .own_field()
                        .is_some_and(|field| !is_never_set(self.program, field));
                self.written_twice(trial, load, end)
                    .or_else(|| is_constant.then(|| self.never_written(trial, load, end))?)
            })
            .collect();
        self.add_new_causes(drafts);
    }

    /// A member that is written a second time, in the place of another.
    fn written_twice(&self, trial: &Trial, load: &Load, end: &Member) -> Option<Draft> {
        let (save, read) = (&trial.save, load.trace.sources(end.value.origin).last()?);
        let second = trial.write_for(read)?;
        let (write, item) = (&save.writes[second], &save.items[second]);
        let path = item
            .source
            .member()
            .filter(|_| end.aspect == Aspect::Value && item.value != Scalar::Bits(0))?;
        let source = (save.members_in(write.origin))
            .find(|source| source.aspect == Aspect::Value && source.place.path == *path)?;
        let is_source = |other: &Member| other.place.path == source.place.path;
        let arrives_by = |index: usize| {
            trial
                .read_for(index)
                .is_some_and(|read| load.ends(&load.reads[read]).any(is_source))
        };
        let mut copies = (0..save.writes.len()).filter(|&index| {
            let other = &save.items[index];
            let mut members = save.members_in(save.writes[index].origin);
            (other.wire, &other.value) == (item.wire, &item.value)
                && members.any(|member| std::ptr::eq(member, source))
        });
        let is_alike =
            end.ty == source.ty || (end.copy_of().is_some() && write.origin.copy_of().is_some());
        if !is_alike || load.ends(&load.reads[read]).any(is_source) || !copies.any(arrives_by) {
            return None;
        }
        let [name, other] =
            [source, end].map(|member| format!("`{}`", member.place.path.replace(':', ".")));
        let draft = Draft::new(
            Rule::OrderMismatch,
            format!("{name} is written in the place of {other}"),
            self.label(write.site.span, format!("writes {name} again")),
        )
        .also([self.label(load.reads[read].site.span, format!("read as {other}"))])
        .involving([write.site, load.reads[read].site])
        .about(Some(&source.place.path))
        .example(format!(
            "{other} loads as {}, the value of {name}",
            end.show(self.program)
        ));
        Some(draft.fix(format!("Write {other} there.")))
    }

    /// A member that is read, and loads the same whatever the instance held.
    fn never_written(&self, trial: &Trial, load: &Load, end: &Member) -> Option<Draft> {
        let read = load.trace.sources(end.value.origin).last()?;
        let write = trial.write_for(read)?;
        let (item, written) = (&trial.save.items[write], &trial.save.writes[write]);
        let is_version = item.source == Provenance::Constant
            && ((write == 0 && item.wire.is_integer() && item.value != Scalar::Bits(0))
                || is_named_version(&end.place.path)
                || load
                    .steering()
                    .filter(|test| test.guards_transfer())
                    .any(|test| load.trace.sources(test.origin).any(|source| source == read)));
        let is_from_text = matches!(item.value, Scalar::Text(_))
            && item.source != Provenance::Constant
            && !end.place.path.contains('[');
        let is_read_into = item.source == Provenance::Constant || is_from_text;
        if is_version || !is_read_into || written.unknown.is_some() || end.value.is_unknown() {
            return None;
        }
        let name = named(Some(&end.place.path), None);
        let draft = Draft::new(
            Rule::FieldNotSaved,
            format!("{name} is loaded from the record, but the writer never puts it there"),
            self.label(written.site.span, "written without it"),
        )
        .also([self.label(load.reads[read].site.span, "read here")])
        .involving([written.site, load.reads[read].site])
        .about(Some(&end.place.path))
        .example(format!(
            "it loads as {}, whatever it held",
            end.show(self.program)
        ))
        .fix(format!("Write `{}` there.", member_name(&end.place.path)));
        Some(draft.error_if(false))
    }
}
