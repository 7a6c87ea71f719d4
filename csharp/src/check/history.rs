//! The older releases as a whole: which subject loads each of their types, and how that went.

use std::iter;
use std::rc::Rc;

use savegate_interpreter::Program;

use super::checker::Checker;
use super::draft::Draft;
use super::matching::{Names, OldType};
use super::{mend, scope};
use crate::release::{Content, Release, leaf_name};
use crate::report::comparison::{Change, Comparison, Fate, MemberHistory, Outcome, TypeHistory};
use crate::report::{Finding, Label, Rule};
use crate::subject::{Role, Storage, Subject};

pub(super) struct History<'a> {
    program: &'a Program,
    releases: &'a [Release],
    /// For each subject, what it is given to load.
    pub old_types: Vec<Vec<OldType<'a>>>,
    /// For each release, the subjects that it could have had, but did not.
    new_subjects: Vec<Vec<usize>>,
    /// What no subject loads, by name.
    lost: Vec<OldType<'a>>,
}

/// What came of loading one older type's records.
#[derive(Clone)]
pub(super) struct Replay {
    pub change: Change,
    /// Whether every record could be followed to its end.
    pub is_complete: bool,
    pub members: Vec<MemberHistory>,
    /// The members that the type no longer saves, each with the read that takes its old value.
    pub retired: Vec<(String, Label)>,
}

impl<'a> History<'a> {
    pub(super) fn new(
        program: &'a Program,
        subjects: &[Subject],
        names: &Names<'_>,
        releases: &'a [Release],
    ) -> Self {
        let mut history = Self {
            program,
            releases,
            old_types: vec![Vec::new(); subjects.len()],
            new_subjects: Vec::new(),
            lost: Vec::new(),
        };
        let scopes = (releases.chunk_by(|a, b| a.folder == b.folder)).flat_map(|pinned_together| {
            let scope = scope::subjects_of(&pinned_together[0].folder, program, subjects);
            iter::repeat_n(Rc::new(scope), pinned_together.len())
        });
        for (place, (release, scope)) in releases.iter().zip(scopes).enumerate() {
            for saved in &release.types {
                let old = OldType {
                    release,
                    place,
                    saved,
                };
                match names.find(saved, &scope) {
                    Some(index) => history.old_types[index].push(old),
                    // A nested type's name is not in a save.
                    None if saved.role == Role::Nested => {}
                    None => history.lost.push(old),
                }
            }
            let is_new = |index: &usize| {
                let (subject, last) = (&subjects[*index], history.old_types[*index].last());
                subject.role != Role::Nested
                    && subject.storage != Storage::Nothing
                    && last.is_none_or(|old| old.place != place)
            };
            let new_subjects = scope.iter().copied().filter(is_new).collect();
            history.new_subjects.push(new_subjects);
        }
        history.lost.sort_by_key(|old| &old.saved.name);
        history
    }

    /// Gives each lost type's draft to the subject that took its short name. The findings of the
    /// others are returned.
    pub(super) fn report_lost(&self, checkers: &mut [Checker<'_>]) -> Vec<Finding> {
        let mut findings = Vec::new();
        for &old in &self.lost {
            let saved = old.saved;
            let short_name = saved.name.rsplit(['.', '+']).next();
            let namesake = self.only_successor(old, checkers, |checker| {
                Some(checker.subject.definition(self.program).name()) == short_name
            });
            let members = saved.members();
            let lookalike = || {
                self.only_successor(old, checkers, |checker| {
                    let is_kept = |name: &&str| checker.saved_members.iter().any(|own| own == name);
                    members.iter().all(is_kept)
                })
            };
            let subject = |index: usize| checkers[index].subject;
            let Some(mut draft) = old.not_found(self.program, namesake.map(subject)) else {
                continue;
            };
            let successor = namesake.or_else(lookalike).map(subject);
            (draft.mend).extend(successor.and_then(|new| mend::alias(self.program, saved, new)));
            match namesake {
                Some(index) => checkers[index].drafts.push(draft),
                None => findings.push(draft.finish(&saved.full_name(), saved.role)),
            }
        }
        findings
    }

    /// The one new subject that is of a lost type's kind, and that `resembles` it.
    fn only_successor(
        &self,
        old: OldType<'_>,
        checkers: &[Checker<'_>],
        resembles: impl Fn(&Checker<'_>) -> bool,
    ) -> Option<usize> {
        let was_tag = matches!(old.saved.content, Content::Tag);
        let mut candidates = (self.new_subjects[old.place].iter().copied()).filter(|&index| {
            let subject = checkers[index].subject;
            subject.role == old.saved.role
                && (was_tag || subject.storage != Storage::Tag)
                && resembles(&checkers[index])
        });
        candidates.next().filter(|_| candidates.next().is_none())
    }

    /// Looks for each retired member among those that other types have gained since its release.
    pub(super) fn follow_moves(&self, checkers: &mut [Checker<'_>]) {
        let mut gains = vec![Vec::new(); self.releases.len()];
        for (place, subjects) in self.new_subjects.iter().enumerate() {
            for &index in subjects {
                let members = checkers[index].saved_members.iter();
                gains[place].extend(members.map(|name| (index, name.clone())));
            }
        }
        for (index, checker) in checkers.iter().enumerate() {
            for (old, replay) in self.old_types[index].iter().zip(&checker.replays) {
                let added = (replay.members.iter())
                    .filter(|member| matches!(member.fate, Fate::Added { .. }));
                gains[old.place].extend(added.map(|member| (index, member.name.clone())));
            }
        }
        let subjects: Vec<_> = checkers.iter().map(|checker| checker.subject).collect();
        let is_nested = |index: usize| subjects[index].role == Role::Nested;
        for (index, checker) in checkers.iter_mut().enumerate() {
            for (old, replay) in self.old_types[index].iter().zip(&mut checker.replays) {
                let new_home = |member: &str| {
                    let (taker, path) = gains[old.place].iter().find(|(taker, path)| {
                        *taker != index
                            && !is_nested(*taker)
                            && leaf_name(path) == leaf_name(member)
                    })?;
                    let taker = subjects[*taker].definition(self.program);
                    Some(format!("{}.{path}", taker.full_name)).filter(|_| !is_nested(index))
                };
                checker
                    .drafts
                    .extend(replay.follow_moves(old.release.name(), new_home));
            }
        }
    }

    /// One for each release.
    pub(super) fn comparisons(&self, checkers: &[Checker<'_>]) -> Vec<Comparison> {
        let bare = |name, change, outcome| TypeHistory {
            name,
            renamed_from: None,
            change,
            outcome,
            members: Vec::new(),
        };
        let mut types = vec![Vec::new(); self.releases.len()];
        for (checker, old_types) in checkers.iter().zip(&self.old_types) {
            for (index, old) in old_types.iter().enumerate() {
                types[old.place].extend(checker.history_of(*old, checker.replays.get(index)));
            }
        }
        for (place, subjects) in self.new_subjects.iter().enumerate() {
            for &index in subjects {
                let definition = checkers[index].subject.definition(self.program);
                types[place].push(bare(definition.full_name.clone(), Change::Added, None));
            }
        }
        for old in &self.lost {
            let name = old.saved.full_name();
            types[old.place].push(bare(name, Change::Removed, Some(Outcome::Fails)));
        }
        let comparison = |(release, mut types): (&Release, Vec<TypeHistory>)| {
            types.sort_by(|a, b| a.name.cmp(&b.name));
            Comparison {
                release: release.name.clone(),
                types,
            }
        };
        self.releases.iter().zip(types).map(comparison).collect()
    }
}

impl Replay {
    /// A value that stays in its old member can be copied to its new home. A dropped one cannot.
    fn follow_moves(
        &mut self,
        release: &str,
        new_home: impl Fn(&str) -> Option<String>,
    ) -> Vec<Draft> {
        let mut drafts = Vec::new();
        for MemberHistory { name, fate } in &mut self.members {
            let retired = self.retired.iter().find(|(retired, _)| retired == name);
            let Some(((_, read), home)) = retired.and_then(|found| Some((found, new_home(name)?)))
            else {
                continue;
            };
            if *fate == Fate::Dropped {
                let message = format!(
                    "what {release} saved as `{name}` is dropped, and does not reach `{home}`"
                );
                let draft = Draft::new(Rule::ValueLost, message, read.clone())
                    .fix("Keep the member and read into it, then copy it across once the city has loaded.");
                drafts.push(draft.about(Some(name)).error_if(false).in_release(release));
            } else {
                *fate = Fate::Moved { to: home };
            }
        }
        drafts
    }
}

impl Checker<'_> {
    fn history_of(&self, old: OldType<'_>, replay: Option<&Replay>) -> Option<TypeHistory> {
        let drafts = || {
            (self.drafts.iter())
                .filter(|draft| draft.release.as_deref() == Some(old.release.name()))
        };
        let is_faulty_today =
            (self.drafts.iter()).any(|draft| draft.release.is_none() && draft.is_error());
        let are_tags = [
            matches!(old.saved.content, Content::Tag),
            self.subject.storage == Storage::Tag,
        ];
        let change = match (are_tags, replay) {
            ([true, true], _) => Change::Same,
            ([false, false], Some(replay)) => replay.change,
            ([false, false], None) => Change::Unknown,
            _ => Change::Layout,
        };
        // A tag has no records, so nothing is run.
        let is_complete = are_tags[0] || replay.is_some_and(|replay| replay.is_complete);
        let outcome = if drafts().any(Draft::is_error) {
            Outcome::Fails
        } else if drafts().next().is_some() {
            Outcome::Doubtful
        } else if self.subject.role == Role::Nested {
            return None;
        } else if is_complete && !is_faulty_today && self.unchecked.is_none() {
            Outcome::Loads
        } else {
            Outcome::Unknown
        };
        let is_renamed = old.saved.name != self.subject.stored_name(self.program);
        Some(TypeHistory {
            name: self.subject.definition(self.program).full_name.clone(),
            renamed_from: is_renamed.then(|| old.saved.full_name()),
            change,
            outcome: Some(outcome),
            members: replay.map_or(Vec::new(), |replay| replay.members.clone()),
        })
    }
}
