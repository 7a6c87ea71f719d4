//! The entity stream: a run of buffers with no magic number, index or checksum.
//!
//! | Buffers | Hold |
//! | --- | --- |
//! | 1 | the header, never compressed |
//! | 3 | the tables of component types, systems and archetypes |
//! | one for each archetype | a block for each of its types but plain tags |
//! | one for each system, or one for all | a block for each system |

mod buffer;
mod frame;
mod header;
mod part;
mod tables;

pub(crate) use buffer::{Buffer, Unpacker};
pub(crate) use frame::{Frame, Packer};
pub use header::{Compression, Header};
pub(crate) use part::{Block, Part};
pub use tables::{Archetype, StoredType};
pub(crate) use tables::{Tables, write_tables};

use crate::limits::Limit;
use crate::section::Section;
use crate::{Error, limits};

/// A stream's header and tables, and where its other buffers lie.
#[derive(Debug)]
pub(crate) struct Stream {
    pub(crate) header: Header,
    pub(crate) tables: Tables,
    /// Why the last buffers cannot be found, if they cannot. Those before them can still be read.
    pub(crate) framing_fault: Option<Error>,
    /// The most of one block that may be in memory.
    pub(crate) held: Limit,
    section: Section,
    tables_end: u64,
    frames: Vec<Frame>,
}

impl Stream {
    /// Opens a stream that is, or came out of, a file of `file_size` bytes.
    pub(crate) fn open(section: Section, file_size: u64) -> Result<Self, Error> {
        let (header, mut end) = Header::read(&section)?;
        let mut unpacker = Unpacker::default();
        let tables = Tables::read(header.has_one_system_buffer(), || {
            let frame = Frame::read(&section, end, header.compression())?;
            limits::TABLE.check(frame.plain_size as u64)?;
            end = frame.range.end;
            let mut buffer = Buffer::new(&section, &frame, &mut unpacker);
            let mut bytes = Vec::new();
            buffer.read(frame.plain_size, &mut bytes)?;
            buffer.finish().map(|()| bytes)
        })?;
        let mut stream = Self {
            header,
            tables,
            framing_fault: None,
            held: limits::held(file_size),
            section,
            tables_end: end,
            frames: Vec::new(),
        };
        stream.framing_fault = stream.find_frames().err();
        Ok(stream)
    }

    fn find_frames(&mut self) -> Result<(), Error> {
        let mut total = 0;
        for index in 0..self.tables.groups.len() {
            let is_optional = self.part(index).is_optional();
            if is_optional && self.tail().len() == 0 {
                break;
            }
            let locate = |error| self.part(index).locate_buffer(error);
            let (at, compression) = (self.frames_end(), self.header.compression());
            let (frame, cut) = Frame::read_start(&self.section, at, compression).map_err(locate)?;
            let cut = cut.map(locate);
            total += frame.plain_size as u64;
            limits::STREAM.check(total).map_err(locate)?;
            self.frames.push(frame);
            cut.map_or(Ok(()), Err)?;
        }
        Ok(())
    }

    /// Whether some buffer from `offset` on is empty, and yet should hold a block.
    pub(crate) fn lacks_blocks_from(&self, offset: u64) -> bool {
        self.parts().any(|part| {
            let is_empty = |frame: &Frame| frame.plain_size == 0 && frame.range.start >= offset;
            let has_block = |index: usize| self.tables.all[index].column_kind().has_block();
            part.frame().is_some_and(is_empty) && part.types().any(has_block)
        })
    }

    fn frames_end(&self) -> u64 {
        (self.frames.last()).map_or(self.tables_end, |frame| frame.range.end)
    }

    /// The archetypes' buffers and then the systems', whether they were found or not.
    pub(crate) fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        (0..self.tables.groups.len())
            .map(|index| self.part(index))
            .filter(|part| part.frame().is_some() || !part.is_optional())
    }

    pub(crate) fn part(&self, index: usize) -> Part<'_> {
        Part::new(self, index)
    }

    /// All of the stream's bytes.
    pub(crate) fn section(&self) -> Section {
        self.section.clone()
    }

    /// The bytes of the header and the tables.
    pub(crate) fn head(&self) -> Section {
        self.section.slice(0..self.tables_end)
    }

    /// The bytes after the last buffer that was found.
    pub(crate) fn tail(&self) -> Section {
        self.section.slice(self.frames_end()..u64::MAX)
    }
}
