//! A stream's plain bytes, where a mutation reaches more than zstd's own checks.

use arbitrary::Arbitrary;
use savegate_core::Error;
use savegate_core::wire::Reader;
use savegate_save::Compression;

/// Counts and lengths that readers get wrong.
const ODD_NUMBERS: [i32; 8] = [0, 1, -1, -2, 255, 65_536, i32::MAX, i32::MIN];

pub(super) struct Buffers {
    compression: Compression,
    /// The header's payload comes first.
    plain: Vec<Vec<u8>>,
}

#[derive(Debug, Clone, Copy, Arbitrary)]
pub(super) struct Mutation {
    /// Counted from the last, to favour the columns over the tables.
    buffer: u8,
    offset: u16,
    operation: u8,
    value: u8,
}

impl Buffers {
    pub(super) fn unpack(stream: &[u8], compression: Compression) -> Result<Self, Error> {
        let mut reader = Reader::new(stream);
        let mut plain = vec![reader.read_block()?.rest().to_vec()];
        while !reader.is_empty() {
            plain.push(if compression == Compression::Raw {
                reader.read_block()?.rest().to_vec()
            } else {
                let size = reader.read::<u32>()? as usize;
                zstd::bulk::decompress(reader.read_block()?.rest(), size)?
            });
        }
        Ok(Self { compression, plain })
    }

    pub(super) fn mutate(&mut self, mutation: Mutation) {
        let index = self.plain.len() - 1 - usize::from(mutation.buffer) % self.plain.len();
        let bytes = &mut self.plain[index];
        let offset = usize::from(mutation.offset) % (bytes.len() + 1);
        let end = |length: usize| bytes.len().min(offset + length);
        let (range, new) = match mutation.operation % 5 {
            0 => (offset..end(1), vec![mutation.value]),
            1 => {
                let number = ODD_NUMBERS[usize::from(mutation.value) % ODD_NUMBERS.len()];
                (offset..end(4), number.to_le_bytes().into())
            }
            2 => (offset..end(mutation.value.into()), Vec::new()),
            3 => (offset..offset, vec![mutation.value]),
            _ => return resize_first_block(bytes, mutation.value.into()),
        };
        bytes.splice(range, new);
    }

    pub(super) fn pack(&self) -> Vec<u8> {
        let mut stream = Vec::new();
        for (index, plain) in self.plain.iter().enumerate() {
            stream.extend(length_of(plain));
            if index == 0 || self.compression == Compression::Raw {
                stream.extend(plain);
            } else {
                let packed = zstd::bulk::compress(plain, 1).expect("any bytes compress");
                stream.extend(length_of(&packed).into_iter().chain(packed));
            }
        }
        stream
    }
}

/// Gives a column the wrong size inside framing that is still right.
fn resize_first_block(buffer: &mut Vec<u8>, size: usize) {
    let mut reader = Reader::new(buffer);
    if let Ok(block) = reader.read_block() {
        let mut payload = block.rest().to_vec();
        payload.resize(size, 0);
        *buffer = [&length_of(&payload)[..], &payload, reader.rest()].concat();
    }
}

fn length_of(bytes: &[u8]) -> [u8; 4] {
    let size = i32::try_from(bytes.len()).expect("the buffers are small");
    size.to_le_bytes()
}
