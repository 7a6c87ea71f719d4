//! One layout's data, and each contender's way through it.

use std::hint::black_box;

use fearless_simd::dispatch;
use savegate_core::__private::level;
use savegate_core::components::{
    Extractor, Hearse, TransportDepot, UnderConstruction, WeatherPhenomenon,
};
use savegate_core::{Codec, Component, Context, Loss};

use crate::Yardstick;
use crate::peers::{Binrw, Cursor, Peer, Zerocopy};

/// One count that stays in cache and one that does not. Neither is a power of two, at which
/// memcpy's source and destination contend for cache sets.
pub const RECORD_COUNTS: [usize; 2] = [16_000, 1_000_000];

/// Who does the work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contender {
    /// savegate.
    Ours,
    /// A copy of the larger of the input and the output.
    Memcpy,
    /// Reading the input and writing the output, with no work between.
    Floor,
    /// A `binrw` struct with conditional fields.
    Binrw,
    /// A `zerocopy` struct for each layout.
    Zerocopy,
    /// A cursor, with the gates tested for every record.
    Cursor,
}

impl Contender {
    /// Every contender.
    pub const ALL: [Self; 6] = [
        Self::Ours,
        Self::Memcpy,
        Self::Floor,
        Self::Binrw,
        Self::Zerocopy,
        Self::Cursor,
    ];
}

/// Which way the work goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Direction {
    /// Bytes to structs.
    Decode,
    /// Structs to bytes.
    Encode,
}

impl Direction {
    /// Both directions.
    pub const ALL: [Self; 2] = [Self::Decode, Self::Encode];

    /// `decode` or `encode`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Decode => "decode",
            Self::Encode => "encode",
        }
    }
}

/// Records of one layout, with buffers that are reused from run to run.
pub trait Workload {
    /// Does the work once.
    fn run(&mut self, direction: Direction, contender: Contender);

    /// The size of the records on the wire.
    fn wire_size(&self) -> usize;
}

/// Makes a workload of so many records, and panics unless all contenders agree on its outputs.
type Prepare = Box<dyn Fn(usize) -> Box<dyn Workload>>;

/// Each layout of the gated components, under a name such as `Hearse/12`.
pub fn layouts() -> Vec<(String, Prepare)> {
    [
        layouts_of::<Extractor>(),
        layouts_of::<TransportDepot>(),
        layouts_of::<UnderConstruction>(),
        layouts_of::<WeatherPhenomenon>(),
        layouts_of::<Hearse>(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// What the regression gate counts, under names such as `decode/Hearse/12`.
pub fn gated() -> Vec<(String, Direction, Prepare)> {
    let of = |direction: Direction| {
        (layouts().into_iter()).map(move |(layout, prepare)| {
            (format!("{}/{layout}", direction.name()), direction, prepare)
        })
    };
    Direction::ALL.into_iter().flat_map(of).collect()
}

trait Measured: Component + Peer<Binrw> + Peer<Zerocopy> + Peer<Cursor> {}
impl<T: Component + Peer<Binrw> + Peer<Zerocopy> + Peer<Cursor>> Measured for T {}

fn layouts_of<T: Measured>() -> Vec<(String, Prepare)> {
    let declaration = T::declaration();
    let layouts = declaration.history().into_iter().map(|era| {
        let name = format!(
            "{}/{}",
            declaration.type_name().short(),
            era.layout().size()
        );
        let prepare: Prepare =
            Box::new(move |count| Box::new(Buffers::<T>::checked(era.context(), count)));
        (name, prepare)
    });
    layouts.collect()
}

struct Buffers<T> {
    context: Context,
    wire: Vec<u8>,
    records: Vec<T>,
    decoded: Vec<T>,
    encoded: Vec<u8>,
    yardstick: Yardstick,
}

impl<T: Measured> Buffers<T> {
    fn checked(context: Context, count: usize) -> Self {
        let mut wire = vec![0; count * T::encoded_size(&context)];
        fastrand::Rng::with_seed(1).fill(&mut wire);
        let records = <T as Component>::decode(&wire, &context).expect("whole records");
        let expected = <T as Component>::encode(&records, &context).expect("nothing to lose");
        let (decoded, encoded) = (records.clone(), expected.clone());
        let yardstick = Yardstick::new(wire.len(), size_of_val(&records[..]));

        let mut buffers = Self {
            context,
            wire,
            records,
            decoded,
            encoded,
            yardstick,
        };
        for peer in [Contender::Binrw, Contender::Zerocopy, Contender::Cursor] {
            buffers.run(Direction::Decode, peer);
            assert!(
                buffers.decoded == buffers.records,
                "{peer:?} decodes differently"
            );
            buffers.encoded.fill(0xaa);
            buffers.run(Direction::Encode, peer);
            assert!(buffers.encoded == expected, "{peer:?} encodes differently");
        }
        buffers
    }

    fn run_peer<P>(&mut self, direction: Direction)
    where
        T: Peer<P>,
    {
        let version = self.context.version();
        dispatch!(level(), simd => match direction {
            Direction::Decode => <T as Peer<P>>::decode(simd, &self.wire, version, &mut self.decoded),
            Direction::Encode => <T as Peer<P>>::encode(simd, &self.records, version, &mut self.encoded),
        })
        .expect("whole records");
    }
}

impl<T: Measured> Workload for Buffers<T> {
    fn run(&mut self, direction: Direction, contender: Contender) {
        let this = black_box(self);
        this.decoded.clear();
        match (contender, direction) {
            (Contender::Ours, Direction::Decode) => {
                T::decode_into(&this.wire, &this.context, &mut this.decoded)
                    .expect("whole records");
            }
            (Contender::Ours, Direction::Encode) => {
                this.encoded.clear();
                T::encode_into(
                    &this.records,
                    &this.context,
                    Loss::Refuse,
                    &mut this.encoded,
                )
                .expect("nothing to lose");
            }
            (Contender::Memcpy, _) => this.yardstick.memcpy(),
            (Contender::Floor, _) => this.yardstick.floor(direction),
            (Contender::Binrw, _) => this.run_peer::<Binrw>(direction),
            (Contender::Zerocopy, _) => this.run_peer::<Zerocopy>(direction),
            (Contender::Cursor, _) => this.run_peer::<Cursor>(direction),
        }
        black_box(this);
    }

    fn wire_size(&self) -> usize {
        self.wire.len()
    }
}

#[test]
fn the_peers_agree_with_the_codec_on_all_17_layouts() {
    let sizes: Vec<usize> = layouts()
        .iter()
        .map(|(_, prepare)| prepare(1000).wire_size() / 1000)
        .collect();
    assert_eq!(
        sizes,
        [4, 8, 20, 24, 28, 1, 5, 6, 10, 4, 5, 6, 48, 56, 52, 12, 16]
    );
}

#[test]
fn the_peers_refuse_to_lose_a_value_as_the_codec_does() {
    fn refuses<P>() -> bool
    where
        UnderConstruction: Peer<P>,
    {
        let (sites, version) = ([UnderConstruction::default()], savegate_core::Version::ZERO);
        dispatch!(level(), simd => <UnderConstruction as Peer<P>>::encode(simd, &sites, version, &mut Vec::new()))
            .is_none()
    }
    assert!(refuses::<Binrw>() && refuses::<Zerocopy>() && refuses::<Cursor>());
}
