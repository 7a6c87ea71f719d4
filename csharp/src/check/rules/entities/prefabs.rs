//! References to prefabs, which a load does not bring back by itself.

use savegate_interpreter::{FieldId, Program, Transient, Ty};

use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::check::usage;
use crate::report::Rule;
use crate::run::{Member, Save, Write};
use crate::subject::{may_run_after_load, may_use_phase};

/// Whether a system of the mod's may pass the field through the game's `PrefabReferences`.
fn is_remapped(program: &Program, id: FieldId) -> bool {
    let field = program.field(id);
    let files: Vec<_> = program
        .places_of("PrefabReferences")
        .map(|it| it.file)
        .collect();
    let mut uses = (program.places_of(field.name()))
        .chain(program.places_of(program.def(field.env.owner).name()));
    uses.any(|place| files.contains(&place.file)) && may_use_phase(program, "PrefabReferences")
}

/// Whether a component lies on prefabs themselves, which the game builds anew and does not save.
fn is_on_prefabs(program: &Program, ty: Ty) -> bool {
    usage::calls_with(program, ty).any(|(body, _)| {
        (body.function).is_some_and(|id| program.function(id).decl.name == "GetPrefabComponents")
    })
}

impl Checker<'_> {
    /// A member that is saved as an entity, and is given a prefab's.
    pub(super) fn prefab_reference(
        &self,
        save: &Save,
        member: &Member,
        write: &Write,
    ) -> Option<Draft> {
        let (program, path) = (self.program, &*member.place.path);
        let field = member.place.own_field()?;
        let declared = program.field(field);
        let is_key = path.ends_with("[]") || path.ends_with("[].Key");
        let kept = program.kept_in(field, Transient::Prefab);
        let kept: Vec<_> = kept.filter(|kept| kept.is_first == is_key).collect();
        let label = match kept.first() {
            Some(kept) => self.label(kept.span, "a prefab's entity"),
            None if program.is_named(declared.ty, "PrefabRef") => {
                self.label(declared.decl.span, "a `PrefabRef`")
            }
            None if member.place.is_world && path.starts_with("PrefabRef:") => {
                self.label(write.site.span, "a prefab's entity")
            }
            None => return None,
        };
        if is_remapped(program, field) || is_on_prefabs(program, self.subject.ty()) {
            return None;
        }
        // The mod may look the prefab up again, and never use what it loaded.
        let has_id = save
            .saved_members()
            .any(|other| other.place.path.ends_with(":m_Type"));
        let is_renewed = has_id
            || kept
                .iter()
                .any(|kept| may_run_after_load(program, kept.body));
        let message = format!(
            "{} holds the entity of a prefab, and nothing passes it through `PrefabReferences`",
            named(Some(path), None)
        );
        let draft = Draft::new(Rule::PrefabReference, message, label)
            .also((!member.place.is_world).then(|| self.label(write.site.span, "saved here")))
            .example(
                "it loads as Entity.Null, or as an entity that the load then destroys".to_owned(),
            );
        Some(draft.error_if(!is_renewed))
    }

    /// A number that is given a prefab's place among those that are installed.
    pub(super) fn prefab_index(&self, member: &Member, write: &Write) -> Option<Draft> {
        let (program, path) = (self.program, &*member.place.path);
        let field = member
            .place
            .own_field()
            .filter(|_| write.origin.copy_of().is_some())?;
        let declared = program.field(field);
        let holds = |name| {
            program.is_named(declared.ty, name)
                || program.is_named(Ty::Named(declared.env.owner), name)
        };
        let (what, span) = if holds("ZoneType") {
            (
                "a `ZoneType`, which is the index of a zone's prefab",
                write.site.span,
            )
        } else if holds("PrefabData") {
            ("`PrefabData.m_Index`", write.site.span)
        } else {
            let is_key = path.ends_with("[]") || path.ends_with("[].Key");
            let mut kept = program.kept_in(field, Transient::PrefabIndex);
            (
                "`PrefabData.m_Index`",
                kept.find(|kept| kept.is_first == is_key)?.span,
            )
        };
        let message = format!("{} is saved, and holds {what}", named(Some(path), None));
        let draft = Draft::new(
            Rule::PrefabReference,
            message,
            self.label(span, "a prefab's index"),
        )
        .also((span != write.site.span).then(|| self.label(write.site.span, "saved here")))
        .example(format!(
            "{} is saved, which is another prefab once the player adds or removes an asset",
            member.show(program)
        ));
        Some(draft.error_if(false))
    }
}
