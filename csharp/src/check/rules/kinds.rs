//! What the game compares with an older save before it calls any method.

use savegate_interpreter::NoStream;

use crate::check::checker::Checker;
use crate::check::draft::Draft;
use crate::check::matching::OldType;
use crate::release::{Content, SavedType};
use crate::report::Rule;
use crate::subject::{Role, Storage};

impl Checker<'_> {
    pub(super) fn check_kinds(&mut self, old_types: &[OldType<'_>]) {
        if self.unchecked.is_some() || self.has_error() {
            return;
        }
        for &OldType { release, saved, .. } in old_types {
            let text = format!("as {} declares it", release.name());
            let old = (saved.location.as_ref()).map(|location| location.labelled(text));
            let draft = self.change_of_kind(saved);
            (self.drafts).extend(draft.map(|draft| draft.also(old).in_release(release.name())));
        }
    }

    fn change_of_kind(&self, saved: &SavedType) -> Option<Draft> {
        let subject = self.subject;
        let draft =
            |rule, message: String| Draft::new(rule, message, self.at_name("declared here"));
        let changed = |message| draft(Rule::KindChanged, message);
        let (was, is) = (saved.role.name(), subject.role.name());
        let stride = subject
            .stride(self.program, &mut NoStream)
            .unwrap_or(saved.stride);
        Some(match subject.storage {
            _ if saved.role == Role::Nested => return None,
            Storage::Nothing => draft(
                Rule::TypeNotFound,
                format!("the {was} is no longer serializable"),
            ),
            _ if matches!(saved.content, Content::Tag) && subject.role.is_on_entities() => {
                return None;
            }
            Storage::Tag => changed(format!("the {was} is now a tag, which holds no data")),
            _ if saved.role != subject.role => {
                // Later builds of the game let a component through into a buffer.
                let is_let_through = (saved.role, subject.role) == (Role::Component, Role::Buffer);
                changed(format!("the {was} is now a {is}")).error_if(!is_let_through)
            }
            _ if saved.stride != 0 && stride != 0 && saved.stride != stride => changed(format!(
                "the stride was {}, and is now {stride}",
                saved.stride
            )),
            _ if saved.is_enableable && !subject.is_enableable => changed(format!(
                "the {was} is no longer enableable, so disabled ones load as zero"
            ))
            .error_if(false),
            Storage::Data => return None,
        })
    }
}
