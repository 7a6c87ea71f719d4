//! Which of a save's types a name means.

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
        let found = match registry.find(name) {
            Ok(found) => found.type_name(),
            Err(unknown) => {
                let namesakes = self.namesakes(name);
                let has_codec = |it: &&StoredType| registry.find_stored(it.name()).is_some();
                if namesakes.iter().all(has_codec) {
                    return Err(unknown.into());
                }
                return Ok((None, self.select_tags(name, &namesakes)?));
            }
        };
        let codec = registry.find_stored(found);
        let is_found = |stored: &&StoredType| match codec {
            Some(_) => {
                (registry.find_stored(stored.name())).is_some_and(|it| it.type_name() == found)
            }
            None => stored.is(found),
        };
        let all = self.stream.tables.all.iter();
        let listed: Vec<&StoredType> = all.clone().filter(is_found).collect();
        if listed.is_empty() {
            let mut elsewhere = all.filter(|it| it.name().full() == found.full());
            if let Some(misplaced) = elsewhere.find_map(|it| it.misplaced_in(registry)) {
                return Err(misplaced);
            }
            // A mod's tag may have the short name of a type that this save lacks.
            let tags = self.select_tags(name, &self.namesakes(name));
            if let Some(wanted) = tags.ok().filter(|wanted| wanted.contains(&true)) {
                return Ok((None, wanted));
            }
        }
        match codec {
            Some(_) => Ok((codec, self.select(|stored| listed.contains(&stored)))),
            None => Ok((None, self.select_tags(name, &listed)?)),
        }
    }

    /// What a person means by `name` among all that the save lists, known or not.
    pub(crate) fn select_listed(
        &self,
        registry: &Registry,
        name: &str,
    ) -> Result<Vec<bool>, Error> {
        let by_codec = self.select_named(registry, name);
        if let Some((_, wanted)) = by_codec.ok().filter(|(_, wanted)| wanted.contains(&true)) {
            return Ok(wanted);
        }
        let found = self.namesakes(name);
        if found.is_empty() {
            let cause = format!("the save lists no type or system named {name:?}");
            return Err(Error::new(ErrorKind::UnknownType, cause));
        }
        check_unambiguous(name, &found)?;
        Ok(self.select(|stored| found.contains(&stored)))
    }

    /// The types that have `name` as their full name, or else as their short one.
    fn namesakes(&self, name: &str) -> Vec<&StoredType> {
        let wanted = TypeName::new(name);
        let matching = |spelling: fn(&TypeName) -> &str| -> Vec<&StoredType> {
            let all = self.stream.tables.all.iter();
            all.filter(|it| spelling(it.name()).eq_ignore_ascii_case(wanted.full()))
                .collect()
        };
        (Some(matching(TypeName::full)).filter(|found| !found.is_empty()))
            .unwrap_or_else(|| matching(TypeName::short))
    }

    /// A tag needs no codec, so `found` must all be one tag.
    fn select_tags(&self, name: &str, found: &[&StoredType]) -> Result<Vec<bool>, Error> {
        check_unambiguous(name, found)?;
        if let Some(other) = found.iter().find(|it| !it.kind().is_some_and(Kind::is_tag)) {
            let full = other.name().full();
            let cause = format!("the save has {full}, but its layout is not known");
            return Err(Error::new(ErrorKind::UnknownType, cause));
        }
        Ok(self.select(|stored| found.contains(&stored)))
    }
}

fn check_unambiguous(name: &str, found: &[&StoredType]) -> Result<(), Error> {
    let names: Vec<&str> = found.iter().map(|stored| stored.name().full()).collect();
    if names.iter().all(|it| *it == names[0]) {
        return Ok(());
    }
    let names = names.join(" or ");
    let cause = format!("{name:?} could be {names}; give the full name");
    Err(Error::new(ErrorKind::UnknownType, cause))
}
