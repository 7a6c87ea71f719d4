//! savegate's own codec and save reader, as the code under test.

use savegate_conformance::{Answer, Error, Implementation, Operation, Request};
use savegate_core::{ErrorKind, Registry};
use savegate_save::{Kind, Save, Usage};
use serde_json::{Value, json};

pub(super) struct BuiltIn<'a>(pub(super) &'a Registry);

impl Implementation for BuiltIn<'_> {
    fn answer(&mut self, request: &Request) -> Result<Answer, Error> {
        let Some(file) = request.operation.save() else {
            return self.0.answer(request);
        };
        let json = Save::from_bytes(&*file.bytes).and_then(|save| {
            save.check_integrity()?;
            match request.operation {
                Operation::Tables(_) => Ok(tables(&save)?.to_string()),
                _ => rows(&save, self.0, &request.type_name),
            }
        });
        let refusal = |error: savegate_save::Error| {
            Answer::Refusal(savegate_core::Error::new(
                ErrorKind::Malformed,
                error.to_string(),
            ))
        };
        Ok(json.map_or_else(refusal, Answer::Json))
    }

    fn reads_saves(&self) -> bool {
        true
    }
}

fn rows(save: &Save, registry: &Registry, name: &str) -> Result<String, savegate_save::Error> {
    let rows = (save.rows(registry, name)?).map(|row| Ok(row?.to_string()));
    let rows = rows.collect::<Result<Vec<_>, savegate_save::Error>>()?;
    Ok(format!("[{}]", rows.join(",")))
}

fn tables(save: &Save) -> Result<Value, savegate_save::Error> {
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
        |archetype| json!({ "entities": archetype.entities().len(), "types": archetype.types().collect::<Value>() }),
    );
    let tables = json!({
        "name": save.metadata().map(|metadata| &metadata.name),
        "version": context.version().packed().to_string(),
        "tags": context.tags().collect::<Value>(),
        "entities": save.entity_count(),
        "types": inventory.types.iter().map(entry).collect::<Value>(),
        "systems": inventory.systems.iter().map(entry).collect::<Value>(),
        "archetypes": archetypes.collect::<Value>(),
    });
    Ok(tables)
}
