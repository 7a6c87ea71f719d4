//! The systems of the saves. The game's have their bytes and their values spelt out side by side,
//! so neither comes from the codec.

use serde_json::{Value, json};

use super::writer::{Put, filter};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum System {
    /// A reader passes over its block, of this size.
    Mod {
        name: &'static str,
        size: usize,
    },
    /// The same in every version. The others are as the newest known build stores them.
    Simulation,
    Prefabs,
    /// The custom names of the entities 0, 1 and 2.
    Names([&'static str; 3]),
    Configuration,
    Snow,
}

pub(super) const SYSTEMS: [System; 3] = [
    System::Simulation,
    System::Mod {
        name: "Acme.IdleSystem",
        size: 0,
    },
    System::Mod {
        name: "Acme.FeeSystem",
        size: 43,
    },
];

impl System {
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Mod { name, .. } => name,
            Self::Simulation => "Game.Simulation.SimulationSystem",
            Self::Prefabs => "Game.Prefabs.PrefabSystem",
            Self::Names(_) => "Game.UI.NameSystem",
            Self::Configuration => "Game.City.CityConfigurationSystem",
            Self::Snow => "Game.Simulation.SnowSystem",
        }
    }

    /// The payload of its block.
    pub(super) fn payload(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write(&mut bytes);
        bytes
    }

    /// What a reader must find in it, if it is the game's.
    pub(super) fn row(&self) -> Option<Value> {
        let mut row = self.write(&mut Vec::new())?;
        row["entity"] = Value::Null;
        Some(row)
    }

    /// Writes the payload, and returns the values that it holds.
    fn write(&self, bytes: &mut Vec<u8>) -> Option<Value> {
        Some(match *self {
            Self::Mod { size, .. } => {
                let mut random = fastrand::Rng::with_seed(size as u64);
                bytes.extend((0..size).map(|_| random.u8(..4)));
                return None;
            }
            Self::Simulation => {
                bytes.put_i32(1_234_567);
                json!({ "frameIndex": 1_234_567 })
            }
            Self::Prefabs => prefabs(bytes),
            Self::Names(names) => custom_names(&names, bytes),
            Self::Configuration => configuration(bytes),
            Self::Snow => snow(bytes),
        })
    }
}

fn prefabs(bytes: &mut Vec<u8>) -> Value {
    let live = [("RoadPrefab", "Small Road"), ("CarPrefab", "Hearse01")];
    let obsolete = [("BuildingPrefab", "Acme Garage")];
    bytes.put_i32(live.len());
    bytes.put_i32(obsolete.len());
    let mut id = |(kind, name): (&str, &str)| {
        bytes.put_string(kind);
        bytes.put_string(name);
        json!({ "m_Type": kind, "m_Name": name })
    };
    json!({ "live": live.map(&mut id), "obsolete": obsolete.map(&mut id) })
}

fn custom_names(names: &[&str], bytes: &mut Vec<u8>) -> Value {
    let mut pairs = Vec::new();
    bytes.put_i32(names.len());
    for (entity, name) in names.iter().enumerate() {
        bytes.put_i32(entity);
        bytes.put_string(name);
        pairs.push(json!({ "Key": entity, "Value": name }));
    }
    json!({ "m_Names": pairs })
}

fn configuration(bytes: &mut Vec<u8>) -> Value {
    bytes.put_string("Town");
    bytes.put_i32(1); // the theme
    bytes.put_i32(1); // how much content it requires,
    bytes.put_i32(2); // and which
    bytes.put(&[1, 0]); // left-hand traffic, disasters
    for camera in [120.5_f32, 64.0, -300.25, 90.0, 30.0, 500.0] {
        bytes.put(&camera.to_le_bytes());
    }
    bytes.put(&(-1_i32).to_le_bytes()); // the camera follows nothing
    bytes.put(&[0, 1, 0]); // unlimited money, unlock all, unlock map tiles
    bytes.put_i32(2);
    bytes.put_string("Acme");
    bytes.put_string("Żółć");
    json!({
        "m_LoadedCityName": "Town",
        "loadedDefaultTheme": 1,
        "m_RequiredContent": [2],
        "m_LoadedLeftHandTraffic": true,
        "m_LoadedNaturalDisasters": false,
        "m_CameraPivot": [120.5, 64.0, -300.25],
        "m_CameraAngle": [90.0, 30.0],
        "m_CameraZoom": 500.0,
        "m_CameraFollow": null,
        "m_LoadedUnlimitedMoney": false,
        "m_LoadedUnlockAll": true,
        "m_LoadedUnlockMapTiles": false,
        "usedMods": ["Acme", "Żółć"],
    })
}

fn snow(bytes: &mut Vec<u8>) -> Value {
    let (width, height) = (3, 2);
    let (mut plain, mut cells) = (Vec::new(), Vec::new());
    for index in 0..width * height {
        let (x, y) = (1000 * index + 7, 60_000 - 300 * index);
        plain.put_u16(x);
        plain.put_u16(y);
        cells.push(json!({ "x": x, "y": y }));
    }
    bytes.put_i32(width);
    bytes.put_i32(height);
    bytes.put(&filter(&plain, 4));
    json!({ "width": width, "height": height, "cells": cells, "oldCells": [] })
}
