//! savegate's own codec and save reader, as the code under test.

use savegate_conformance::{Answer, Error, Implementation, Request, SaveAnswer, SaveRequest};
use savegate_core::Registry;
use savegate_save::{Kind, Save, Usage};
use serde_json::{Value, json};

pub(super) struct BuiltIn<'a>(pub(super) &'a Registry);

impl Implementation for BuiltIn<'_> {
    fn answer(&mut self, request: &Request) -> Result<Answer, Error> {
        self.0.answer(request)
    }

    fn reads_saves(&self) -> bool {
        true
    }

    fn read_save(&mut self, request: &SaveRequest) -> Result<SaveAnswer, Error> {
        let json = Save::open(&request.path).and_then(|save| {
            save.check_integrity()?;
            match &request.type_name {
                Some(name) => rows(&save, self.0, name),
                None => tables(&save),
            }
        });
        Ok(json.map_or_else(
            |error| SaveAnswer::Refusal(error.to_string()),
            SaveAnswer::Json,
        ))
    }
}

fn rows(save: &Save, registry: &Registry, name: &str) -> Result<String, savegate_save::Error> {
    let rows = save
        .rows(registry, name)?
        .map(|row| row.map(|it| it.to_string()));
    Ok(format!(
        "[{}]",
        rows.collect::<Result<Vec<_>, _>>()?.join(",")
    ))
}

fn tables(save: &Save) -> Result<String, savegate_save::Error> {
    let (inventory, context) = (save.inventory(), save.header().context());
    if let Some(fault) = inventory.faults.first() {
        return Err(fault.clone());
    }
    let entry = |usage: &Usage<'_>| {
        let name = usage.stored.name();
        let mut entry =
            json!({ "name": name.full(), "assembly": name.assembly(), "bytes": usage.bytes });
        if let Some(kind) = usage.stored.kind().map(Kind::bits) {
            entry["kind"] = kind.into();
            entry["entities"] = usage.entities.into();
        }
        entry
    };
    let archetypes = (save.archetypes().iter()).map(
        |it| json!({ "entities": it.entities().len(), "types": it.types().collect::<Value>() }),
    );
    let tables = json!({
        "name": save.metadata().map(|it| &it.name),
        "version": context.version().packed().to_string(),
        "tags": context.tags().collect::<Value>(),
        "entities": save.entity_count(),
        "types": inventory.types.iter().map(entry).collect::<Value>(),
        "systems": inventory.systems.iter().map(entry).collect::<Value>(),
        "archetypes": archetypes.collect::<Value>(),
    });
    Ok(tables.to_string())
}
