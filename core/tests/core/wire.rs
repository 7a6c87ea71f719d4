use savegate_core::wire::{Bool, Hash128, Reader, Utf16String, Writer};
use savegate_core::{Entity, Error, ErrorKind};

fn written(write: impl FnOnce(&mut Writer)) -> Vec<u8> {
    let mut writer = Writer::new();
    write(&mut writer);
    writer.into_bytes()
}

fn place(error: &Error) -> (ErrorKind, Option<u64>) {
    (error.kind(), error.offset())
}

#[test]
fn numbers_are_little_endian_with_no_padding() {
    let bytes = written(|writer| {
        writer.write(-2i8);
        writer.write(0x0102u16);
        writer.write(1.0f32);
        writer.write(-2i64);
    });
    assert_eq!(
        bytes,
        b"\xfe\x02\x01\0\0\x80\x3f\xfe\xff\xff\xff\xff\xff\xff\xff"
    );

    let mut reader = Reader::new(&bytes);
    assert_eq!(reader.read::<i8>().unwrap(), -2);
    assert_eq!(reader.read::<u16>().unwrap(), 0x0102);
    assert_eq!((reader.offset(), reader.is_empty()), (3, false));
    assert_eq!(reader.read::<f32>().unwrap().to_bits(), 0x3f80_0000);
    assert_eq!(reader.read::<i64>().unwrap(), -2);
    assert!(reader.is_empty());
}

#[test]
fn a_short_read_says_where_and_consumes_nothing() {
    let mut reader = Reader::at_offset(&[1, 2, 3], 100);
    let error = reader.read::<u32>().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Truncated);
    assert_eq!(
        error.to_string(),
        "byte 100: the input ends after 3 of the 4 bytes needed here"
    );
    assert_eq!(reader.rest(), [1, 2, 3]);
}

#[test]
fn a_writer_can_be_used_again() {
    let mut writer = Writer::new();
    writer.write_bytes(b"old");
    writer.clear();
    writer.write_bytes(b"new");
    assert_eq!(writer.as_bytes(), b"new");
}

#[test]
fn the_null_entity_is_minus_one_and_zero_is_real() {
    assert_eq!(written(|writer| writer.write(Entity::default())), [0xff; 4]);
    assert!(Entity::new(-1).is_null());
    assert!(!Entity::new(0).is_null());
    assert_eq!(Entity::new(-2).number(), -2);
    assert_eq!(
        format!("{:?}", [Entity::NULL, Entity::new(7)]),
        "[Entity::NULL, Entity(7)]"
    );
}

#[test]
fn any_byte_but_zero_is_true_and_is_kept() {
    let [no, yes] = Reader::new(&[0, 0x80]).read::<[Bool; 2]>().unwrap();
    assert_eq!([bool::from(no), bool::from(yes)], [false, true]);
    assert_eq!(
        written(|writer| writer.write([yes, true.into(), false.into()])),
        [0x80, 1, 0]
    );
}

#[test]
fn bool_lanes_are_the_low_bits_of_one_byte() {
    for (lanes, byte) in [
        ([true, false, false, false], 1),
        ([false, true, false, false], 2),
        ([false, false, true, false], 4),
        ([true, false, true, true], 13),
    ] {
        assert_eq!(written(|writer| writer.write_bool_lanes(lanes)), [byte]);
        assert_eq!(
            Reader::new(&[byte | 0xf0]).read_bool_lanes().unwrap(),
            lanes
        );
    }
}

#[test]
fn a_hash_shows_its_words_in_order() {
    let bytes: Vec<u8> = (0..16).collect();
    let hash: Hash128 = Reader::new(&bytes).read().unwrap();
    assert_eq!(hash.to_string(), "03020100070605040b0a09080f0e0d0c");
}

#[test]
fn every_char_has_its_utf8_bytes_and_reads_back() {
    for unit in 0..=u16::MAX {
        let bytes = written(|writer| writer.write_char(unit));
        if let Some(character) = char::from_u32(unit.into()) {
            assert_eq!(bytes, character.to_string().as_bytes());
        }
        let mut reader = Reader::new(&bytes);
        assert_eq!(reader.read_char().unwrap(), unit);
        assert!(reader.is_empty());
    }
}

#[test]
fn chars_are_read_as_laxly_as_the_game_reads_them() {
    for (bytes, unit) in [
        (&b"\xc3\x05"[..], 0xc5),
        (b"\xc3\xc5", 0xc5),
        ("😀".as_bytes(), 0xf600),
        (b"\x80", 0),
        (b"\xf8", 0),
    ] {
        let mut reader = Reader::new(bytes);
        assert_eq!(reader.read_char().unwrap(), unit, "{bytes:x?}");
        assert!(reader.is_empty(), "{bytes:x?}");
    }
}

#[test]
fn a_string_counts_code_units_and_a_surrogate_pair_takes_six_bytes() {
    let bytes = b"\x04\0\0\0a\xc3\xa9\xed\xa0\xbd\xed\xb8\x80";
    assert_eq!(
        written(|writer| writer.write_string(&"aé😀".into()).unwrap()),
        bytes
    );
    assert_eq!(
        Reader::new(bytes).read_string().unwrap().to_string(),
        "aé😀"
    );

    let error = Reader::new(&bytes[..12]).read_string().unwrap_err();
    assert_eq!(place(&error), (ErrorKind::Truncated, Some(11)));
}

#[test]
fn a_lone_surrogate_is_kept() {
    let text = Utf16String::from(vec![0x61, 0xd83d]);
    let bytes = written(|writer| writer.write_string(&text).unwrap());
    assert_eq!(
        Reader::new(&bytes).read_string().unwrap().units(),
        [0x61, 0xd83d]
    );
    assert_eq!(format!("{text} {text:?}"), "a\u{fffd} \"a\\ud83d\"");
}

#[test]
fn a_list_counts_items_and_a_block_counts_bytes() {
    let bytes = written(|writer| {
        writer.write_list(&[7u16, 8]).unwrap();
        writer.write_block(b"abc").unwrap();
    });
    assert_eq!(bytes, b"\x02\0\0\0\x07\0\x08\0\x03\0\0\0abc");

    let mut reader = Reader::new(&bytes);
    assert_eq!(reader.read_list::<u16>().unwrap(), [7, 8]);
    let block = reader.read_block().unwrap();
    assert_eq!((block.rest(), block.offset()), (&b"abc"[..], 12));
    assert!(reader.is_empty());
}

#[test]
fn a_length_is_held_against_the_bytes_that_remain() {
    let count = |bytes: &[u8]| {
        Reader::new(bytes)
            .read_count(2)
            .map_err(|error| place(&error))
    };
    assert_eq!(count(b"\x02\0\0\0abcd"), Ok(2));
    assert_eq!(count(b"\x02\0\0\0abcde"), Ok(2));
    assert_eq!(
        count(b"\x02\0\0\0abc"),
        Err((ErrorKind::Truncated, Some(4)))
    );
    assert_eq!(
        count(b"\xff\xff\xff\x7f"),
        Err((ErrorKind::Truncated, Some(4)))
    );
    assert_eq!(
        count(b"\xff\xff\xff\xff"),
        Err((ErrorKind::Malformed, Some(0)))
    );
}

#[test]
fn a_count_beyond_an_i32_is_refused() {
    let error = Writer::new().write_count(1 << 31).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the length 2147483648 does not fit an i32"
    );
}
