//! The interpreter against real runtimes: Mono, which the game runs on, and .NET.

mod cases;
mod instance;
mod probes;
mod runtime;
mod stream;

use runtime::Runtime;

#[test]
#[ignore = "needs the .NET SDK"]
fn the_interpreter_agrees_with_dotnet() {
    probes::compare(&Runtime::dotnet());
}

#[test]
#[ignore = "needs Mono and the .NET SDK"]
fn the_interpreter_agrees_with_mono() {
    let mono = Runtime::mono();
    cases::compare(&mono);
    probes::compare(&mono);
}
