use ferry::Ferry;
use savegate_conformance::{Error, Run, Suite};
use savegate_core::{Component, Registry};

#[test]
fn the_ferry_passes_its_vectors() -> Result<(), Error> {
    let mut registry = Registry::default();
    registry.insert(Ferry::declaration());
    let suite = Suite::open(&registry, "vectors")?;
    Run::new(&suite).against(&mut &registry)?.assert_success();
    Ok(())
}
