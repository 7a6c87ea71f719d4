//! The ZIP file around an entity stream.

use serde_json::json;

use super::wire::Put;
use crate::saves::blueprint::{Blueprint, Package};

/// An entry's name and contents.
type Asset = (String, Vec<u8>);

pub(in crate::saves) fn package(save: &Blueprint, stream: Vec<u8>) -> Vec<u8> {
    let (kind, name_key) = match save.package {
        Package::Bare => return stream,
        Package::Map => ("Map", "displayName"),
        Package::Save | Package::Crowded => ("SaveGame", "cityName"),
    };
    let stem = save.city.replace('.', "%2E");
    let json = format!("\u{feff}{:#}\r\n", json!({ name_key: save.city }));
    let metadata = (format!("{stem}.{kind}Metadata"), json.into_bytes());
    let data = (format!("{stem}.{kind}Data"), stream);
    if save.package == Package::Crowded {
        let preview = ("SaveGameData Preview.Texture".to_owned(), vec![0x55; 3000]);
        let prefab = ("Climate.Prefab".to_owned(), b"{}".to_vec());
        zip(&[preview, prefab, data, metadata])
    } else {
        zip(&[metadata, data])
    }
}

/// Each asset and then its id, stored as the game stores them.
pub(in crate::saves) fn zip(assets: &[Asset]) -> Vec<u8> {
    let mut entries = Vec::new();
    for (number, (name, contents)) in (1..).zip(assets) {
        let id = format!("{:024x}{number:08x}", crc32fast::hash(contents));
        entries.push((name.clone(), contents.clone()));
        entries.push((format!("{name}.cid"), id.into_bytes()));
    }

    let mut file = Vec::new();
    let mut directory = Vec::new();
    for (name, contents) in &entries {
        directory.put(b"PK\x01\x02");
        directory.put_u16(51); // made by version 5.1
        directory.put(&entry_header(name, contents));
        directory.put(&[0; 10]); // no comment, disk 0, no attributes
        directory.put_i32(file.len()); // where the entry starts
        directory.put(name.as_bytes());

        file.put(b"PK\x03\x04");
        file.put(&entry_header(name, contents));
        file.put(name.as_bytes());
        file.put(contents);
    }

    let directory_start = file.len();
    file.put(&directory);
    file.put(b"PK\x05\x06");
    file.put(&[0; 4]); // this disk, and the directory's
    file.put_u16(entries.len()); // on this disk
    file.put_u16(entries.len()); // in all
    file.put_i32(directory.len());
    file.put_i32(directory_start);
    file.put_u16(0); // no comment
    file
}

/// What the header before an entry and its record in the directory have in common.
fn entry_header(name: &str, contents: &[u8]) -> Vec<u8> {
    let mut header = Vec::new();
    header.put_u16(10); // needs version 1.0
    header.put_u16(1 << 11); // the name is UTF-8
    header.put_u16(0); // not compressed
    header.put_u16(0); // midnight
    header.put_u16(0x21); // 1 January 1980
    header.put(&crc32fast::hash(contents).to_le_bytes());
    header.put_i32(contents.len()); // as stored
    header.put_i32(contents.len()); // as extracted
    header.put_u16(name.len());
    header.put_u16(0); // no extra field
    header
}
