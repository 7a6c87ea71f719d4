//! Files that end too soon.

use savegate_core::Registry;
use savegate_save::{Builder, Compression, ErrorKind, Header, Kind, NewColumn, Save};

use crate::support::{current, only, package_of, rows, sample};

#[test]
fn a_cut_at_any_byte_is_one_fault_and_loses_only_what_follows_it() {
    let (package, registry) = (sample("current.cok"), Registry::built_in());
    let whole = rows(
        &Save::from_bytes(package.clone()).unwrap(),
        &registry,
        "PrefabRef",
    );
    let mut most = 0;
    for length in (4..package.len()).step_by(37).chain([package.len() - 22]) {
        let fault = match Save::from_bytes(&package[..length]) {
            Ok(save) => {
                let salvaged = save.rows(&registry, "PrefabRef").unwrap().flatten();
                let salvaged: Vec<String> = salvaged.map(|row| row.to_string()).collect();
                assert!(
                    whole.starts_with(&salvaged) && salvaged.len() >= most,
                    "{length}"
                );
                most = salvaged.len();
                assert!(save.check_integrity().is_err());
                only(&save.verify(&registry).faults).clone()
            }
            Err(fault) => fault,
        };
        assert_eq!(fault.kind(), ErrorKind::Truncated, "{fault}");
        assert!(
            fault
                .to_string()
                .contains(&format!("cut short at byte {length}")),
            "{fault}"
        );
    }
    assert_eq!(most, whole.len());
}

#[test]
fn the_columns_before_a_cut_inside_their_buffer_are_read() {
    let noise: Vec<u8> = std::iter::repeat_with(|| fastrand::u8(..))
        .take(400_000)
        .collect();
    for compression in [Compression::Raw, Compression::Zstd] {
        let mut builder = Builder::new(Header::untagged(current().stamp(), compression));
        let columns = [
            NewColumn::opaque("Game.Vehicles.Hearse", Kind::COMPONENT, &[0; 32]),
            NewColumn::opaque("Noise", Kind::COMPONENT, &noise),
        ];
        builder.add_archetype(2, &columns).unwrap();
        let save = Save::from_bytes(&package_of(&builder)[..300_000]).unwrap();
        let registry = Registry::built_in();
        assert_eq!(rows(&save, &registry, "Hearse").len(), 2);
        let lost = save.raw_blocks(&registry, "Noise").unwrap().next().unwrap();
        assert_eq!(lost.unwrap_err().kind(), ErrorKind::Truncated);
        assert_eq!(only(&save.verify(&registry).faults).archetype(), Some(0));
    }
}
