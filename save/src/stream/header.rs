//! The first buffer. Its three forms are told apart by the bytes left, not by the version.
//!
//! | Form | Payload |
//! | --- | --- |
//! | version only | a stamp; buffers are raw, and all systems share one |
//! | untagged | a stamp, then a u8 buffer format |
//! | tagged | the same, then a u16 count and that many format tags as strings |

use savegate_core::wire::{Reader, Writer};
use savegate_core::{Build, Context, Stamp, Tag, Version};

use crate::section::Section;
use crate::{Error, ErrorKind, limits};

/// How the buffers after the header are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Compression {
    /// As they are.
    Raw,
    /// Each as a zstd frame, as every known build does.
    Zstd,
}

/// Which build wrote a stream, and how.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Header {
    stamp: Stamp,
    form: Form,
    pub(crate) context: Context,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Form {
    VersionOnly,
    Untagged(Compression),
    Tagged(Compression),
}

impl Header {
    /// The header that `build` writes.
    pub fn of(build: Build) -> Self {
        match build.tags() {
            [] => Self::untagged(build.stamp(), Compression::Zstd),
            tags => {
                let names = tags.iter().map(|tag| tag.name());
                Self::tagged(build.stamp(), Compression::Zstd, names)
            }
        }
    }

    /// The form from before the game's release: raw buffers, with all systems in one.
    pub(crate) fn version_only(stamp: Stamp) -> Self {
        Self::new(stamp, Form::VersionOnly, Vec::new())
    }

    /// The form of 1.2.3f1 and earlier.
    pub fn untagged(stamp: Stamp, compression: Compression) -> Self {
        Self::new(stamp, Form::Untagged(compression), Vec::new())
    }

    /// The form of 1.3.3f1 and later.
    pub fn tagged(
        stamp: Stamp,
        compression: Compression,
        tags: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let tags = tags.into_iter().map(Into::into).collect();
        Self::new(stamp, Form::Tagged(compression), tags)
    }

    fn new(stamp: Stamp, form: Form, tags: Vec<String>) -> Self {
        let context = Context::new(stamp.version(), tags);
        Self {
            stamp,
            form,
            context,
        }
    }

    /// The build's stamp.
    pub fn stamp(&self) -> Stamp {
        self.stamp
    }

    /// The version and the format tags, which select every layout.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// How the buffers are stored.
    pub fn compression(&self) -> Compression {
        match self.form {
            Form::VersionOnly => Compression::Raw,
            Form::Untagged(compression) | Form::Tagged(compression) => compression,
        }
    }

    pub(crate) fn has_one_system_buffer(&self) -> bool {
        self.form == Form::VersionOnly
    }

    /// Each sign that the build may have layouts that are not known.
    pub(crate) fn later_build_warnings(&self, more_tags: &[Tag]) -> Vec<Error> {
        let version = self.stamp.version();
        let later = version.is_later_build().then(|| {
            format!(
                "{version} is newer than {}, the newest build whose layouts are known",
                Version::CURRENT
            )
        });
        let is_unknown = |name: &&str| {
            Tag::named(name).is_none() && more_tags.iter().all(|tag| tag.name() != *name)
        };
        let unknown: Vec<&str> = self.context.tags().filter(is_unknown).collect();
        let unknown = (!unknown.is_empty()).then(|| {
            format!(
                "unknown format tags: {}; a build that lacks one of them will not load the save",
                unknown.join(", ")
            )
        });
        (later.into_iter().chain(unknown))
            .map(|cause| Error::new(ErrorKind::NewerBuild, cause))
            .collect()
    }

    /// The header's size, if the bytes at the start of a stream can be one.
    pub(crate) fn size_at(start: &[u8]) -> Option<u64> {
        let size = u32::from_le_bytes(*start.first_chunk()?).into();
        (size >= 4 && limits::HEADER.check(size).is_ok()).then_some(size)
    }

    /// The header at the start of `stream`, and the offset at which it ends.
    pub(crate) fn read(stream: &Section) -> Result<(Self, u64), Error> {
        let size = Self::size_at(&stream.bytes(0..4)?)
            .ok_or_else(|| Error::malformed("the stream does not start with a header"))?;
        let payload = stream.bytes(4..4 + size)?;
        let header = if (payload.len() as u64) < size {
            Err(Error::new(ErrorKind::Truncated, "the file is cut short"))
        } else {
            Self::parse(Reader::at_offset(&payload, 4))
        };
        Ok((header.map_err(|error| error.in_region("header"))?, 4 + size))
    }

    /// Bytes after the tags are left alone: a later build may add some.
    fn parse(mut reader: Reader<'_>) -> Result<Self, Error> {
        let stamp = Stamp::read(&mut reader)?;
        if reader.is_empty() {
            return Ok(Self::version_only(stamp));
        }
        let unsupported = |cause: &str| Err(Error::new(ErrorKind::Unsupported, cause));
        let compression = match reader.read::<u8>()? {
            0 => Compression::Raw,
            2 => Compression::Zstd,
            1 => return unsupported("LZ4 buffers are not supported; no known build writes them"),
            format => return unsupported(&format!("the buffer format {format} is unknown")),
        };
        if reader.is_empty() {
            return Ok(Self::untagged(stamp, compression));
        }
        let tags = (0..reader.read::<u16>()?)
            .map(|_| Ok(reader.read_string()?.to_string()))
            .collect::<Result<Vec<_>, Error>>()?;
        Ok(Self::tagged(stamp, compression, tags))
    }

    /// The header as a stream starts with it.
    pub(crate) fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let mut payload = Writer::new();
        self.stamp.write(&mut payload);
        if self.form != Form::VersionOnly {
            payload.write::<u8>(match self.compression() {
                Compression::Raw => 0,
                Compression::Zstd => 2,
            });
        }
        if let Form::Tagged(_) = self.form {
            let count = u16::try_from(self.context.tags().len())
                .map_err(|_| Error::invalid_value("a header holds at most 65535 tags"))?;
            payload.write(count);
            for tag in self.context.tags() {
                payload.write_string(&tag.into())?;
            }
        }
        limits::HEADER.check(payload.as_bytes().len() as u64)?;
        let mut framed = Writer::new();
        framed.write_block(payload.as_bytes())?;
        Ok(framed.into_bytes())
    }
}
