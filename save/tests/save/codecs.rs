//! Codecs for the test saves' other types, as a mod's would be added.

use savegate_core::wire::{Float3, Reader, Writer};
use savegate_core::{
    Codec, Component, Context, Entity, Era, Error, Layout, Loss, Member, Record, RecordCodec,
    Registry, Schema, Shape, TypeName, Value, component, gates,
};

component! { pub(crate) struct Pair as "Pair", filtered 2 { pub a as "m_A": u8, pub b as "m_B": u8 } }
component! { pub(crate) struct PrefabData as "Game.Prefabs.PrefabData, Game" { pub index as "m_Index": i32 } }
component! { pub(crate) struct UpdateFrame as "Game.Simulation.UpdateFrame, Game" { pub index as "m_Index": u32 } }
component! { pub(crate) struct Bay as "Acme.Parking.Bay", filtered 12 { pub corner as "m_Corner": Float3 } }
component! { pub(crate) struct Meter as "Acme.Parking.Meter" { pub fee as "m_Fee": f32, pub owner as "m_Owner": Entity } }
component! { pub(crate) struct Ticket as "Acme.Parking.Ticket" { pub car as "m_Car": Entity, pub days as "m_Days": u8 } }
component! { pub(crate) struct Stop as "Zed.Signs.Stop" { pub lane as "m_Lane": Entity } }
component! { pub(crate) struct Unfilled as "Zed.Signs.Unfilled", filtered 4 { pub value as "m_Value": i32 } }
component! { pub(crate) struct AlwaysOff as "Zed.Signs.AlwaysOff", filtered 4 { pub value as "m_Value": i32 } }

component! {
    pub(crate) struct Dot as "Zed.Signs.Dot", filtered 8 {
        pub x as "m_X": u16,
        pub y as "m_Y": u16,
        pub size as "m_Size": f32,
    }
}

component! {
    pub(crate) struct AreaNode as "Game.Areas.Node, Game", filtered 16 {
        pub position as "m_Position": Float3,
        pub elevation as "m_Elevation": f32,
    }
}

component! {
    pub(crate) struct ZoneCell as "Game.Zones.Cell, Game" {
        pub state as "m_State": u16,
        pub zone as "m_Zone": u16,
        pub height as "m_Height": i16 [since gates::zoneHeightLimit] else i16::MAX,
    }
}

/// Every type of the test saves.
pub(crate) fn registry() -> Registry {
    let mut registry = Registry::built_in();
    for declaration in [
        Pair::declaration(),
        PrefabData::declaration(),
        UpdateFrame::declaration(),
        Bay::declaration(),
        Meter::declaration(),
        Ticket::declaration(),
        Stop::declaration(),
        Unfilled::declaration(),
        AlwaysOff::declaration(),
        Dot::declaration(),
        AreaNode::declaration(),
    ] {
        registry.insert(declaration);
    }
    registry.insert(StrideOfRecord(ZoneCell::declaration()));
    registry.insert(Shaped::new(
        "Zed.Signs.SignSystem+Note",
        [("m_Text", Shape::String)],
    ));
    registry
}

/// A type whose stride changes with its layout.
struct StrideOfRecord<C>(C);

impl<C: Codec> Codec for StrideOfRecord<C> {
    fn type_name(&self) -> &TypeName {
        self.0.type_name()
    }

    fn schema(&self) -> &Schema {
        self.0.schema()
    }

    fn at(&self, context: &Context) -> Box<dyn RecordCodec + '_> {
        self.0.at(context)
    }

    fn layout(&self, context: &Context) -> Option<Layout> {
        self.0.layout(context)
    }

    fn history(&self) -> Vec<Era> {
        self.0.history()
    }

    fn filter_stride(&self, context: &Context) -> Option<usize> {
        self.layout(context).map(|layout| layout.size())
    }
}

/// A type with no layout, so that its records must be decoded one by one.
pub(crate) struct Shaped(TypeName, Schema);

impl Shaped {
    pub(crate) fn new<const N: usize>(name: &str, fields: [(&str, Shape); N]) -> Self {
        let members = fields.map(|(name, shape)| Member::new(name, shape));
        Self(TypeName::new(name), members.into_iter().collect())
    }
}

impl Codec for Shaped {
    fn type_name(&self) -> &TypeName {
        &self.0
    }

    fn schema(&self) -> &Schema {
        &self.1
    }

    fn at(&self, _: &Context) -> Box<dyn RecordCodec + '_> {
        Box::new(self)
    }
}

impl RecordCodec for &Shaped {
    fn read(&mut self, reader: &mut Reader<'_>) -> Result<Record, Error> {
        Record::try_from_fn(&self.1, |_, member| member.shape().read(reader))
    }

    fn write(&mut self, record: &Record, _: Loss, writer: &mut Writer) -> Result<(), Error> {
        Shape::Record(self.1.clone()).write(&Value::Record(record.clone()), writer)
    }
}
