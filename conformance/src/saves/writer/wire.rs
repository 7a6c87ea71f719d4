//! The format's primitives. Every number is little-endian.

/// Bytes being written.
pub(in crate::saves) trait Put {
    fn put(&mut self, bytes: &[u8]);

    fn put_u16(&mut self, number: usize) {
        self.put(
            &u16::try_from(number)
                .expect("the saves are small")
                .to_le_bytes(),
        );
    }

    fn put_i32(&mut self, number: usize) {
        self.put(
            &i32::try_from(number)
                .expect("the saves are small")
                .to_le_bytes(),
        );
    }

    /// A length, and that many bytes.
    fn put_block(&mut self, payload: &[u8]) {
        self.put_i32(payload.len());
        self.put(payload);
    }

    /// A count of UTF-16 code units, and then each unit alone in the UTF-8 bit pattern.
    fn put_string(&mut self, text: &str) {
        self.put_i32(text.encode_utf16().count());
        for unit in text.encode_utf16() {
            let low = (unit & 0x3f) as u8;
            let middle = (unit >> 6 & 0x3f) as u8;
            let high = (unit >> 12) as u8;
            match unit {
                0..0x80 => self.put(&[middle << 6 | low]),
                0x80..0x800 => self.put(&[0xc0 | middle, 0x80 | low]),
                0x800.. => self.put(&[0xe0 | high, 0x80 | middle, 0x80 | low]),
            }
        }
    }
}

impl Put for Vec<u8> {
    fn put(&mut self, bytes: &[u8]) {
        self.extend_from_slice(bytes);
    }
}

/// The byte filter: the first byte of every row, then the second of every row, and so on, each as
/// its difference from the byte before.
pub(in crate::saves) fn filter(bytes: &[u8], stride: usize) -> Vec<u8> {
    let mut filtered = Vec::new();
    let mut previous = 0;
    for plane in 0..stride {
        for row in bytes.chunks(stride) {
            filtered.push(row[plane].wrapping_sub(previous));
            previous = row[plane];
        }
    }
    filtered
}

/// The bytes are the worked examples of the format's description.
#[test]
fn it_writes_the_worked_examples() {
    let rows = hex::decode("05000000060000002c010000").unwrap();
    assert_eq!(hex::encode(filter(&rows, 4)), "050126d40001ff0000000000");

    let mut string = Vec::new();
    string.put_string("zé🏙");
    assert_eq!(hex::encode(string), "040000007ac3a9eda0bcedbf99");
}
