//! Makes Cargo notice a new or changed vector file, which `include_dir!` alone does not.

fn main() {
    println!("cargo::rerun-if-changed=vectors");
}
