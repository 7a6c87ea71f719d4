//! Which of a save's types a name means.

use std::collections::HashSet;

use savegate_core::{Codec, Registry, TypeName};

use crate::{Error, ErrorKind, Kind, Save, StoredType};

impl Save {
    /// Whether each type and system is wanted.
    pub(crate) fn select(&self, is_wanted: impl Fn(&StoredType) -> bool) -> Vec<bool> {
        self.stream.tables.all.iter().map(is_wanted).collect()
    }

    /// What a person means by `name`, with its codec unless it is a tag.
    pub(crate) fn select_named<'a>(
        &self,
        registry: &'a Registry,
        name: &str,
    ) -> Result<(Option<&'a dyn Codec>, Vec<bool>), Error> {
        let (codec, wanted) = self.select_any(registry, name)?;
        let all = self.stream.tables.all.iter().zip(&wanted);
        let mut listed = all.filter_map(|(stored, is_wanted)| is_wanted.then_some(stored));
        match listed.find(|stored| !stored.kind().is_some_and(Kind::is_tag)) {
            Some(stored) if codec.is_none() => Err(unknown_layout(stored, registry)),
            _ => Ok((codec, wanted)),
        }
    }

    /// What a person means by `name` among all that the save lists, known or not.
    pub(crate) fn select_listed(
        &self,
        registry: &Registry,
        name: &str,
    ) -> Result<Vec<bool>, Error> {
        match self.select_any(registry, name) {
            Ok((_, wanted)) if wanted.contains(&true) => Ok(wanted),
            Err(error) if error.kind() == ErrorKind::AmbiguousType => Err(error),
            _ => {
                let cause = format!("the save lists no type or system named {name:?}");
                Err(Error::new(ErrorKind::UnknownType, cause))
            }
        }
    }

    /// The type that `registry` takes `name` for, unless the save makes more use of another that
    /// has the name: a mod may have its own `Hearse`.
    fn select_any<'a>(
        &self,
        registry: &'a Registry,
        name: &str,
    ) -> Result<(Option<&'a dyn Codec>, Vec<bool>), Error> {
        let (tables, typed) = (&self.stream.tables, TypeName::new(name));
        let namesakes = self.namesakes(&typed);
        let known = match registry.find(name) {
            Ok(known) => known,
            Err(error) if namesakes.is_empty() => return Err(error.into()),
            // The registry has no such type, or several. The save may still have just one.
            Err(_) => {
                let wanted = self.select_one(name, &namesakes)?;
                return Ok((namesakes[0].codec_in(registry), wanted));
            }
        };
        let is_known = |stored: &StoredType| match stored.codec_in(registry) {
            Some(codec) => codec.type_name() == known.type_name(),
            None => stored.is(known.type_name()),
        };
        let is_meant = |stored: &StoredType| is_known(stored) && stored.is_in_assembly_of(&typed);
        let others: Vec<&StoredType> = (namesakes.into_iter())
            .filter(|stored| !is_known(stored) && stored.codec_in(registry).is_none())
            .collect();

        // Being used counts for more than being listed.
        let counts = tables.entity_counts();
        let presence = |is_one: &dyn Fn(&StoredType) -> bool| {
            let listed = (tables.all.iter().zip(&counts)).filter(|(stored, _)| is_one(stored));
            listed.map(|(_, entities)| *entities > 0).max()
        };
        let other_names: HashSet<&TypeName> = others.iter().map(|other| other.name()).collect();
        if presence(&is_meant) < presence(&|stored| other_names.contains(stored.name())) {
            return Ok((None, self.select_one(name, &others)?));
        }
        let name = known.type_name();
        let has_records = (registry
            .find_stored(name)
            .or(registry.find_stored_system(name)))
        .is_some();
        Ok((has_records.then_some(known), self.select(is_meant)))
    }

    /// The types that have this as their full name, or else as their short one.
    fn namesakes(&self, typed: &TypeName) -> Vec<&StoredType> {
        let matching = |spelling: fn(&TypeName) -> &str| -> Vec<&StoredType> {
            (self.stream.tables.all.iter())
                .filter(|stored| spelling(stored.name()).eq_ignore_ascii_case(typed.full()))
                .filter(|stored| stored.is_in_assembly_of(typed))
                .collect()
        };
        (Some(matching(TypeName::full)).filter(|found| !found.is_empty()))
            .unwrap_or_else(|| matching(TypeName::short))
    }

    /// Selects `found`, which must all be one type.
    fn select_one(&self, name: &str, found: &[&StoredType]) -> Result<Vec<bool>, Error> {
        let Some(other) = found.iter().find(|other| other.name() != found[0].name()) else {
            return Ok(self.select(|stored| stored.name() == found[0].name()));
        };
        let [first, second] = [found[0], other].map(|stored| match stored.name().assembly() {
            Some(assembly) => format!("\"{}, {assembly}\"", stored.name().full()),
            None => format!("\"{}\"", stored.name().full()),
        });
        let cause = format!("{name:?} could be {first} or {second}; give the full name");
        Err(Error::new(ErrorKind::AmbiguousType, cause))
    }
}

fn unknown_layout(stored: &StoredType, registry: &Registry) -> Error {
    stored.misplaced_in(registry).unwrap_or_else(|| {
        let full = stored.name().full();
        let cause = format!("the save has {full}, but its layout is not known");
        Error::new(ErrorKind::UnknownLayout, cause)
    })
}
