//! Entities that are saved as numbers, which the game does not remap.

mod prefabs;

use rustc_hash::FxHashSet;
use savegate_interpreter::{Form, Transient, Ty, Wire};

use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::release::{Item, Scalar};
use crate::report::Rule;
use crate::run::{Aspect, Member, Save, Trial, Write};

const RENUMBERED: &str = "and loads unchanged, though the game gives every entity a new one";

impl Checker<'_> {
    pub(super) fn check_entity_numbers(&mut self, trials: &[Trial]) {
        let (mut seen, mut drafts) = (FxHashSet::default(), Vec::<Draft>::new());
        for Trial { save, .. } in trials {
            for (item, write) in save
                .items
                .iter()
                .zip(&save.writes)
                .filter(|(item, _)| item.wire.is_integer() || item.wire == Wire::Entity)
            {
                for member in save.members_in(write.origin).filter(|member| {
                    member.aspect == Aspect::Value
                        && seen.insert((write.site.key, &member.place.path))
                }) {
                    let draft = match self.program.form(member.ty) {
                        Form::Entity if item.wire == Wire::Entity => {
                            self.prefab_reference(save, member, write)
                        }
                        Form::Entity => self.index_of_entity(member, item, write),
                        _ if item.wire == Wire::Entity => None,
                        _ if member.ty == Ty::BOOL || self.program.is_enum(member.ty) => None,
                        _ => (self.stored_index(member, item, write))
                            .or_else(|| self.prefab_index(member, write)),
                    };
                    let draft = draft.map(|draft| {
                        draft
                            .about(Some(&member.place.path))
                            .involving([write.site])
                    });
                    drafts.extend(
                        draft.filter(|draft| drafts.iter().all(|known| known.field != draft.field)),
                    );
                }
            }
        }
        self.drafts.extend(drafts);
        let in_document = trials
            .iter()
            .find_map(|trial| self.in_document(&trial.save));
        self.drafts.extend(in_document);
    }

    /// JSON and XML hold an entity as its two numbers.
    fn in_document(&self, save: &Save) -> Option<Draft> {
        let mut entities = save.trace.documents.entities.iter();
        let (member, call) = entities.find_map(|&(origin, call)| {
            let member = save.copied(origin)?;
            (member.entity_index()? != 0).then_some((member, call))
        })?;
        let path = Some(&*member.place.path);
        let message = format!("{} is saved as numbers in a text", named(path, None));
        let label = self.label(call, "writes its `Index` and its `Version`");
        let draft = Draft::new(Rule::EntityAsNumber, message, label)
            .example(format!(
                "the index {} is saved, {RENUMBERED}",
                member.entity_index()?
            ))
            .fix("Leave the `Entity` out of the text, and save it with `Write(Entity)`.");
        Some(draft.about(path))
    }

    /// The writer itself takes the number from an entity, alone or packed with its version.
    fn index_of_entity(&self, member: &Member, item: &Item, write: &Write) -> Option<Draft> {
        let index = member.entity_index()?;
        let is_packed = matches!(item.value, Scalar::Bits(bits) if index != 0 && [bits & 0xffff_ffff, bits >> 32].contains(&index));
        (write.origin.copy_of().is_some() || is_packed).then(|| {
            let message = format!(
                "{} is saved as a number",
                named(Some(&member.place.path), None)
            );
            Draft::new(
                Rule::EntityAsNumber,
                message,
                self.label(write.site.span, "written as a number"),
            )
            .example(format!(
                "{} is saved as {}, {RENUMBERED}",
                member.show(self.program),
                item.show()
            ))
        })
    }

    /// Other code has put an index in the member. It may be a mere hint, which is checked later.
    fn stored_index(&self, member: &Member, item: &Item, write: &Write) -> Option<Draft> {
        let place = &member.place;
        let field = place
            .own_field()
            .filter(|_| write.origin.copy_of().is_some() && !place.path.contains(':'))?;
        let is_first = place.path.ends_with("[]") || place.path.ends_with("[].Key");
        let stored = self
            .program
            .kept_in(field, Transient::EntityIndex)
            .find(|stored| stored.is_first == is_first)?;
        let message = format!(
            "{} holds an entity's `Index`, and is saved as a number",
            named(Some(&place.path), None)
        );
        let draft = Draft::new(
            Rule::EntityAsNumber,
            message,
            self.label(stored.span, "stored here"),
        )
        .also([self.label(write.site.span, "written as a number")])
        .example(format!("the index {} is saved, {RENUMBERED}", item.show()))
        .fix("Keep the `Entity` itself, and save that.");
        Some(draft.error_if(false))
    }
}
