//! Generated saves, and the least one that shows each failure.

use fastrand::Rng;
use savegate_core::{Build, Context, Version};

use super::blueprint::{
    BUFFER, Blueprint, COMPONENT, ENABLEABLE, FILTERED, Header, Package, SHARED, TAG, Type,
};
use super::corpus::{FOREIGN, GAME_TYPES, MOD_TYPES, SYSTEMS};
use super::file::SaveFile;
use super::reader::Reader;
use super::{Layer, SaveResult, Saves, Selection};
use crate::random::NAME_INFIX;
use crate::{Error, Status};

/// A save is several requests, and each is far more work than a record.
const CASES_FOR_EACH: usize = 50;

pub(super) fn run(
    reader: &mut Reader<'_>,
    selection: &Selection<'_>,
    saves: &mut Saves,
) -> Result<(), Error> {
    let mut random = Rng::with_seed(selection.random.seed);
    let mut found = Vec::new();
    for _ in 0..selection.random.count.div_ceil(CASES_FOR_EACH) {
        let mut blueprint = draw(&mut random, selection.random.since);
        let Some(mut result) = try_save(reader, &blueprint, selection)? else {
            continue;
        };
        match result.status {
            Status::Passed => {
                saves.generated_passed += 1;
                continue;
            }
            Status::NotRun => {
                result.name = format!("save{NAME_INFIX}not-run");
                saves.cases.push(result);
                break;
            }
            _ => saves.generated_failed += 1,
        }
        // A save that needs a layer which is known to be at fault has nothing more to tell.
        let mut needed = blueprint.layers().into_iter().chain([Layer::Columns]);
        if needed.any(|it| found.contains(&it))
            || result.layer.is_some_and(|it| found.contains(&it))
        {
            continue;
        }
        shrink(reader, selection, &mut blueprint, &mut result)?;
        let layer = match (result.layer, blueprint.layers().first()) {
            (Some(Layer::Records), _) => Layer::Records,
            (_, Some(needed)) => *needed,
            (shown, None) => shown.unwrap_or(Layer::Columns),
        };
        if !found.contains(&layer) {
            found.push(layer);
            saves.add_finding(layer, &blueprint, result)?;
        }
    }
    Ok(())
}

impl Saves {
    fn add_finding(
        &mut self,
        layer: Layer,
        blueprint: &Blueprint,
        mut result: SaveResult,
    ) -> Result<(), Error> {
        let kinds = blueprint
            .types
            .iter()
            .map(|it| format!(", {} of kind {}", it.name, it.kind));
        let (version, entities) = (blueprint.context.version(), blueprint.entity_count());
        result.about = format!(
            "The least generated save that shows it: {version}, entity count {entities}{}.",
            kinds.collect::<String>()
        );
        let mut file = SaveFile::sound("", layer, &result.about, blueprint)?;
        let name = format!("random-{layer}-{:06x}", crc32fast::hash(&file.bytes) >> 8);
        file.expected.file.insert_str(0, &name);
        file.name = name;
        result.name = format!("save{NAME_INFIX}{layer}");
        result.layer = Some(layer);
        result.request.path = file.expected.file.clone().into();
        self.cases.push(result);
        self.examples.push(file);
        Ok(())
    }
}

/// The first failure, or else a pass, unless all was skipped.
fn try_save(
    reader: &mut Reader<'_>,
    blueprint: &Blueprint,
    selection: &Selection<'_>,
) -> Result<Option<SaveResult>, Error> {
    let file = SaveFile::sound("random", Layer::Container, "", blueprint)?;
    let mut pass = None;
    for subject in file.subjects().filter(|it| selection.has_subject(*it)) {
        let result = reader.ask(&file, subject)?;
        match result.status {
            Status::Passed => pass = Some(result),
            Status::Skipped => {}
            _ => return Ok(Some(result)),
        }
    }
    Ok(pass)
}

fn draw(random: &mut Rng, since: Version) -> Blueprint {
    let builds = Build::ALL.iter().map(|build| build.version());
    let builds: Vec<Version> = builds
        .filter(|it| (since..=Version::CURRENT).contains(it))
        .collect();
    let context = Context::at(random.choice(builds).unwrap_or(Version::CURRENT));

    let mut pool = [&GAME_TYPES[..], &GAME_TYPES, &MOD_TYPES, &[FOREIGN]].concat();
    random.shuffle(&mut pool);
    let mut types: Vec<Type> = Vec::new();
    for mut drawn in pool.into_iter().take(random.usize(1..7)) {
        if drawn.kind != SHARED && random.u8(..4) == 0 {
            drawn.kind |= ENABLEABLE;
        }
        if types.iter().all(|it| it.name != drawn.name) {
            types.push(drawn);
        }
    }
    let mut blueprint = Blueprint::new(&vec![(0, &types[..]); random.usize(1..5)]);
    for archetype in &mut blueprint.archetypes {
        archetype.entities = random.usize(1..34);
        archetype.seed = (random.u8(..8) > 0).then(|| random.u64(..));
        random.shuffle(&mut archetype.types);
        archetype.types.retain(|_| random.u8(..4) > 0);
    }
    let packages = [Package::Save, Package::Save, Package::Map, Package::Crowded];
    Blueprint {
        package: packages[random.usize(..packages.len())],
        header: if context.tags().len() == 0 {
            Header::Untagged
        } else {
            Header::Tagged
        },
        context,
        systems: SYSTEMS.into_iter().filter(|_| random.bool()).collect(),
        ..blueprint
    }
}

/// Takes each step that keeps the failure, so that what is left is what the failure needs.
fn shrink(
    reader: &mut Reader<'_>,
    selection: &Selection<'_>,
    blueprint: &mut Blueprint,
    result: &mut SaveResult,
) -> Result<(), Error> {
    let mut next = 0;
    let mut is_smaller = false;
    loop {
        let Some(candidate) = simpler(blueprint).into_iter().nth(next) else {
            if !std::mem::take(&mut is_smaller) {
                return Ok(());
            }
            next = 0;
            continue;
        };
        match try_save(reader, &candidate, selection)? {
            Some(failure) if failure.status == Status::Failed => {
                (*blueprint, *result, is_smaller) = (candidate, failure, true);
            }
            _ => next += 1,
        }
    }
}

/// Each save that is one step simpler.
fn simpler(blueprint: &Blueprint) -> Vec<Blueprint> {
    let mut all = Vec::new();
    let mut add = |change: &dyn Fn(&mut Blueprint)| {
        let mut candidate = blueprint.clone();
        change(&mut candidate);
        all.extend((candidate != *blueprint).then_some(candidate));
    };
    for index in 0..blueprint.types.len() {
        add(&|it| remove_type(it, index));
    }
    for index in 0..blueprint.archetypes.len() {
        add(&|it| drop(it.archetypes.remove(index)));
    }
    add(&|it| it.package = Package::Save);
    add(&|it| (it.header, it.context) = (Header::Tagged, Context::current()));
    add(&|it| it.systems.clear());
    for (index, Type { kind, .. }) in blueprint.types.iter().enumerate() {
        let is_tag = kind & TAG != 0;
        let unlisted = if is_tag {
            *kind
        } else {
            kind & !(BUFFER | SHARED) | COMPONENT
        };
        for kind in [kind & !FILTERED, kind & !ENABLEABLE, unlisted] {
            add(&|it| it.types[index].kind = kind);
        }
    }
    for (index, archetype) in blueprint.archetypes.iter().enumerate() {
        for entities in [1, archetype.entities / 2, archetype.entities - 1] {
            add(&|it| it.archetypes[index].entities = entities.max(1));
        }
    }
    all
}

fn remove_type(blueprint: &mut Blueprint, index: usize) {
    blueprint.types.remove(index);
    for archetype in &mut blueprint.archetypes {
        archetype.types.retain(|it| *it != index);
        (archetype.types.iter_mut()).for_each(|it| *it -= usize::from(*it > index));
    }
}
