//! `--names`: what a row's entity, and each entity that it refers to, is called.

use savegate_core::{Entity, Member, Record, Schema, Shape, Value, json};
use savegate_save::{Cell, Names, PrefabId, Row};

/// It is `null` in JSON, and an empty cell in CSV.
const NO_NAME: Value = Value::Entity(Entity::NULL);

/// Gives rows their names.
pub(super) struct Namer<'a> {
    pub(super) names: Names<'a>,
    /// The records' fields, with `X_name` after each field `X` that refers to entities.
    pub(super) schema: Schema,
    /// The fields that each row gains: `prefab` and `name`.
    pub(super) own: Schema,
}

impl<'a> Namer<'a> {
    pub(super) fn new(names: Names<'a>, schema: &Schema) -> Self {
        let schema = with_names(schema);
        let own = ["prefab", "name"].map(|key| Member::new(unused(key, &schema), Shape::String));
        let own = own.into_iter().collect();
        Self { names, schema, own }
    }

    /// Names the references in `row`, and returns the fields that it gains.
    pub(super) fn name(&mut self, row: &mut Row) -> Record {
        let records = match &mut row.cell {
            Cell::Record(record) => std::slice::from_mut(record),
            Cell::Items(items) => items,
            _ => &mut [],
        };
        for record in records {
            *record = self.named(record, &self.schema);
        }
        let prefab = self.names.prefab_of(row.entity).map_or(NO_NAME, id_value);
        let values = [prefab, self.custom_name(row.entity)];
        Record::from_fn(&self.own, |index, _| values[index].clone())
    }

    fn named(&self, record: &Record, schema: &Schema) -> Record {
        let no_name = NO_NAME;
        let mut last = &no_name;
        Record::from_fn(schema, |_, member| {
            match (record.get(member.name()), member.shape()) {
                (Some(Value::Record(inner)), Shape::Record(schema)) => {
                    Value::Record(self.named(inner, schema))
                }
                (Some(value), _) => {
                    last = value;
                    value.clone()
                }
                (None, _) => self.names_in(last),
            }
        })
    }

    /// A prefab goes by its id, and any other entity by the name that the player gave it.
    fn names_in(&self, value: &Value) -> Value {
        match value {
            Value::Entity(it) => {
                (self.names.id(*it)).map_or_else(|| self.custom_name(*it), id_value)
            }
            Value::List(items) => Value::List(items.iter().map(|it| self.names_in(it)).collect()),
            _ => NO_NAME,
        }
    }

    fn custom_name(&self, entity: Entity) -> Value {
        (self.names.custom(entity).cloned()).map_or(NO_NAME, Value::String)
    }
}

fn id_value(id: &PrefabId) -> Value {
    Value::String(id.to_string().as_str().into())
}

fn with_names(schema: &Schema) -> Schema {
    let members = schema.members().iter().flat_map(|member| {
        let key = unused(&format!("{}_name", member.name()), schema);
        let own = match member.shape() {
            Shape::Record(inner) => Member::new(member.name(), Shape::Record(with_names(inner))),
            _ => member.clone(),
        };
        [
            Some(own),
            names_for(member.shape()).map(|it| Member::new(key, it)),
        ]
    });
    members.flatten().collect()
}

/// The same shape with text for each entity, if it is made of entities.
fn names_for(shape: &Shape) -> Option<Shape> {
    match shape {
        Shape::Entity => Some(Shape::String),
        Shape::Array(item, count) => Some(Shape::Array(names_for(item)?.into(), *count)),
        Shape::List(item) => Some(Shape::List(names_for(item)?.into())),
        _ => None,
    }
}

fn unused(key: &str, schema: &Schema) -> String {
    json::unused_key(key, |key| schema.position(key).is_some())
}
