//! Typed structs, as savegate and each peer decode and encode them.

use std::fmt::Debug;

use fearless_simd::dispatch;
use savegate_core::__private::level;
use savegate_core::{Component, Context, Loss};

use crate::peers::{Binrw, ByHand, Cursor, Peer, Zerocopy};
use crate::{Contender, Direction, Outcome};

pub(crate) trait WithPeers: Component + Peer<Binrw> + Peer<Zerocopy> + Peer<Cursor> {}
impl<T: Component + Peer<Binrw> + Peer<Zerocopy> + Peer<Cursor>> WithPeers for T {}

/// The buffers of some type of struct.
pub(crate) trait Structs: Debug {
    fn run(&mut self, direction: Direction, contender: Contender, wire: &[u8]) -> Outcome;

    /// The bytes that the structs take in memory.
    fn size(&self) -> usize;
}

pub(crate) type MakeStructs = fn(&[u8], &Context) -> Outcome<Box<dyn Structs>>;

/// The peers that implement a type, each with its way to do the work.
type Peers<T> = Vec<(Contender, fn(&mut Buffers<T>, Direction, &[u8]) -> Outcome)>;

fn general_peers<T: WithPeers>() -> Peers<T> {
    vec![
        (Contender::Binrw, Buffers::run_peer::<Binrw>),
        (Contender::Zerocopy, Buffers::run_peer::<Zerocopy>),
        (Contender::Cursor, Buffers::run_peer::<Cursor>),
    ]
}

pub(crate) fn with_peers<T: WithPeers>(
    wire: &[u8],
    context: &Context,
) -> Outcome<Box<dyn Structs>> {
    make::<T>(general_peers(), wire, context)
}

pub(crate) fn with_loop<T: Component + Peer<ByHand>>(
    wire: &[u8],
    context: &Context,
) -> Outcome<Box<dyn Structs>> {
    make::<T>(
        vec![(Contender::Loop, Buffers::run_peer::<ByHand>)],
        wire,
        context,
    )
}

/// Decodes `wire`, and fails unless every peer agrees with savegate both ways.
fn make<T: Component>(
    peers: Peers<T>,
    wire: &[u8],
    context: &Context,
) -> Outcome<Box<dyn Structs>> {
    let records = <T as Component>::decode(wire, context)?;
    let expected = <T as Component>::encode(&records, context)?;
    let mut buffers = Buffers {
        context: context.clone(),
        decoded: records.clone(),
        encoded: expected.clone(),
        records,
        peers: peers.clone(),
    };
    for (peer, _) in peers {
        buffers.encoded.fill(0xaa);
        buffers.run(Direction::Encode, peer, wire)?;
        buffers.run(Direction::Decode, peer, wire)?;
        if buffers.decoded != buffers.records || buffers.encoded != expected {
            return Err(format!("{peer} and savegate disagree").into());
        }
    }
    Ok(Box::new(buffers))
}

#[derive(Debug)]
struct Buffers<T> {
    context: Context,
    records: Vec<T>,
    decoded: Vec<T>,
    encoded: Vec<u8>,
    peers: Peers<T>,
}

impl<T: Component> Buffers<T> {
    fn run_ours(&mut self, direction: Direction, wire: &[u8]) -> Outcome {
        match direction {
            Direction::Decode => T::decode_into(wire, &self.context, &mut self.decoded)?,
            Direction::Encode => {
                self.encoded.clear();
                T::encode_into(
                    &self.records,
                    &self.context,
                    Loss::Refuse,
                    &mut self.encoded,
                )?;
            }
        }
        Ok(())
    }

    fn run_peer<P>(&mut self, direction: Direction, wire: &[u8]) -> Outcome
    where
        T: Peer<P>,
    {
        let version = self.context.version();
        let done = dispatch!(level(), simd => match direction {
            Direction::Decode => <T as Peer<P>>::decode(simd, wire, version, &mut self.decoded),
            Direction::Encode => <T as Peer<P>>::encode(simd, &self.records, version, &mut self.encoded),
        });
        Ok(done.ok_or("a peer refused the records")?)
    }
}

impl<T: Component> Structs for Buffers<T> {
    fn run(&mut self, direction: Direction, contender: Contender, wire: &[u8]) -> Outcome {
        self.decoded.clear();
        match self.peers.iter().find(|(peer, _)| *peer == contender) {
            Some((_, run)) => run(self, direction, wire),
            None => self.run_ours(direction, wire),
        }
    }

    fn size(&self) -> usize {
        size_of_val(&self.records[..])
    }
}

#[test]
fn the_peers_refuse_to_lose_a_value_as_the_codec_does() {
    let mut buffers = Buffers {
        context: Context::at(savegate_core::Version::ZERO),
        records: vec![savegate_core::components::UnderConstruction::default()],
        decoded: Vec::new(),
        encoded: Vec::new(),
        peers: general_peers(),
    };
    for contender in [
        Contender::Ours,
        Contender::Binrw,
        Contender::Zerocopy,
        Contender::Cursor,
    ] {
        assert!(
            buffers.run(Direction::Encode, contender, &[]).is_err(),
            "{contender}"
        );
    }
}
