//! The kernel at every level of vectors that this processor has. The fuzz target `kernel` goes on
//! to arbitrary shuffles.

use savegate_core::__private::{Shuffle, Source, levels};

/// The size of an input record, and the runs of it that make an output record. A run that starts
/// past the record's end stands for constants.
const SHAPES: [(usize, &[(usize, usize)]); 12] = [
    (0, &[(99, 5)]),
    (12, &[(0, 12)]),
    (12, &[(0, 8)]),
    (8, &[(4, 4), (0, 4)]),
    (1, &[(99, 4), (0, 1), (99, 7)]),
    (5, &[(0, 5), (99, 3)]),
    (8, &[(0, 6)]),
    (12, &[(8, 1)]),
    (20, &[(0, 4), (99, 4), (4, 16), (99, 4)]),
    (28, &[(0, 4), (8, 16)]),
    (56, &[(0, 44), (48, 8)]),
    (90, &[(70, 20), (0, 3), (99, 70), (3, 66)]),
];

fn sources(size: usize, runs: &[(usize, usize)]) -> Vec<Source> {
    let offsets = runs.iter().flat_map(|&(at, length)| at..at + length);
    let source = |at| {
        if at < size {
            Source::Input(at)
        } else {
            Source::Constant(at.try_into().unwrap())
        }
    };
    offsets.map(source).collect()
}

#[test]
fn every_byte_comes_from_its_source_at_any_count_and_alignment() {
    for (size, runs) in SHAPES {
        let sources = sources(size, runs);
        let shuffle = Shuffle::new(size, sources.clone());
        for count in [0, 1, 3, 32, 65, 128, 300] {
            let input: Vec<u8> = (1..=251).cycle().take(count * size).collect();
            let mut expected = vec![0xee; count % 13];
            for record in 0..count {
                expected.extend(sources.iter().map(|source| match *source {
                    Source::Input(at) => input[record * size + at],
                    Source::Constant(byte) => byte,
                }));
            }
            for (name, level) in levels() {
                let mut output = vec![0xee; expected.len()];
                output.truncate(count % 13);
                assert!(shuffle.append(level, &input, count, &mut output));
                assert_eq!(output, expected, "{name}: {count} of {runs:?}");
            }
        }
    }
}

/// Small enough for Miri, which sees any byte of the new items that was not written.
#[test]
fn fresh_memory_is_written_whole() {
    for (size, kept) in [(12, 12), (28, 28), (24, 24), (60, 20), (60, 32), (32, 32)] {
        let sources = sources(size, &[(0, kept), (99, 32 - kept)]);
        let shuffle = Shuffle::new(size, sources.clone());
        let record: Vec<u8> = (100..).take(size).collect();
        let expected: [u8; 32] = std::array::from_fn(|at| match sources[at] {
            Source::Input(at) => record[at],
            Source::Constant(byte) => byte,
        });
        for (name, level) in levels() {
            for count in [2, 21] {
                let mut output: Vec<[u8; 32]> = Vec::new();
                shuffle.append(level, &record.repeat(count), count, &mut output);
                assert_eq!(output, vec![expected; count], "{name}: {kept} of {size}");
            }
        }
    }
}

#[test]
fn one_wrong_required_byte_is_seen_in_any_record() {
    for (size, runs) in SHAPES.into_iter().skip(2) {
        let required = [(0, 7), (size - 1, 7)];
        let shuffle = Shuffle::new(size, sources(size, runs)).requiring(required.to_vec());
        for count in [2, 300] {
            let mut input = vec![1; count * size];
            for record in input.chunks_mut(size) {
                (record[0], record[size - 1]) = (7, 7);
            }
            for (name, level) in levels() {
                let holds = |input: &[u8]| shuffle.append(level, input, count, &mut vec![0u8; 4]);
                assert!(holds(&input), "{name}: {runs:?}");
                for at in [0, size - 1, count / 2 * size, count * size - 1] {
                    input[at] = 6;
                    assert!(!holds(&input), "{name}: byte {at} of {runs:?}");
                    input[at] = 7;
                }
            }
        }
    }
}

/// Whole vectors cover some of these counts with nothing left over.
#[test]
fn a_requirement_binds_a_shuffle_that_has_already_run_at_any_count() {
    for (name, level) in levels() {
        let swap = Shuffle::new(8, sources(8, &[(4, 4), (0, 4)]));
        assert!(swap.append(level, &[0; 800], 100, &mut Vec::<u8>::new()));
        let swap = swap.requiring(vec![(3, 0)]);
        for count in 64..96 {
            let mut input = vec![0; 8 * count];
            input[8 * (count - 1) + 3] = 1;
            let holds = swap.append(level, &input, count, &mut Vec::<u8>::new());
            assert!(!holds, "{name}: {count}");
        }
    }
}
