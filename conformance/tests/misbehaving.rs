//! Testees that misbehave. This program is the testee too, so the tests need only Rust.

use std::fs::File;
use std::io::{self, Write};
use std::process::{self, Command, ExitCode};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, thread};

use libtest_mimic::{Arguments, Trial};
use savegate_conformance::{Error, Report, Run, Status, Suite, Testee};
use savegate_core::Registry;

const AS_TESTEE: &str = "--as-testee";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [flag, manner, rest @ ..] = &arguments[..]
        && flag == AS_TESTEE
    {
        misbehave(manner, rest);
        return ExitCode::SUCCESS;
    }

    let once = [
        ("crash", "crashed or exited", "3"),
        ("hang", "timed out", "no reply within"),
        ("flood", "flooded its output", "a line is longer than"),
        ("noise", "not a reply", "it printed `Loading...`"),
        ("empty_reply", "not a reply", "exactly one of"),
        ("wrong_id", "out of turn", "the reply has id 999999"),
    ];
    let mut trials = Vec::from(once.map(|(manner, reason, detail)| {
        trial(
            &format!("one_{manner}_is_reported_and_the_other_cases_run"),
            move || {
                is_reported(manner, reason, detail);
            },
        )
    }));
    trials.extend([
        trial("a_testee_that_never_answers_is_given_up_on", never_answers),
        trial(
            "a_flood_of_standard_error_blocks_nothing",
            floods_standard_error,
        ),
        trial("a_command_that_cannot_start_is_an_error", cannot_start),
        trial("an_interrupt_ends_the_run", is_interrupted),
        trial("no_descendant_is_left_behind", leaves_a_descendant),
    ]);
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn sleep() {
    thread::sleep(Duration::from_mins(2));
}

/// Skips every request, apart from what `manner` does to those for a curve's encoding.
fn misbehave(manner: &str, rest: &[String]) {
    match manner {
        "silent" => return sleep(),
        "lock" => {
            let file = File::open(&rest[0]).unwrap();
            file.lock().unwrap();
            println!("locked");
            return sleep();
        }
        "parent" => {
            let mut child = Command::new(env::current_exe().unwrap());
            child.args([AS_TESTEE, "lock", &rest[0]]).status().unwrap();
            return;
        }
        _ => {}
    }
    for line in io::stdin().lines() {
        let request: serde_json::Value = serde_json::from_str(&line.unwrap()).unwrap();
        let id = &request["id"];
        if request["type"] == "Game.Net.Curve" && request["op"] == "encode" {
            eprintln!("{}last words", "earlier words\n".repeat(20_000));
            match manner {
                "crash" => process::exit(3),
                "hang" => sleep(),
                "flood" => while io::stdout().write_all(&[b'x'; 4096]).is_ok() {},
                "noise" => println!("Loading..."),
                "empty_reply" => println!(r#"{{"id":{id}}}"#),
                "wrong_id" => println!(r#"{{"id":999999,"skip":"early"}}"#),
                _ => {}
            }
        }
        println!(r#"{{"id":{id},"skip":"not offered"}}"#);
    }
}

fn testee(arguments: &str) -> Testee {
    let this = env::current_exe().unwrap();
    Testee::new(format!(r#""{}" {AS_TESTEE} {arguments}"#, this.display()))
}

fn run(mut testee: Testee, filters: &[&str]) -> Result<Report, Error> {
    let suite = Suite::embedded(&Registry::built_in())?;
    Run::new(&suite)
        .filter(filters.iter().copied())
        .against(&mut testee)
}

fn is_reported(manner: &str, reason: &str, detail: &str) {
    let report = run(testee(manner), &["curve/version-zero/encode", "hearse/"]).unwrap();
    let faults: Vec<_> = report
        .cases
        .iter()
        .filter_map(|case| case.fault.as_ref())
        .collect();
    let [fault] = faults[..] else {
        panic!("{faults:#?}");
    };
    assert!(
        fault.reason.contains(reason) && fault.detail.contains(detail),
        "{fault:#?}"
    );
    assert!(fault.standard_error.ends_with("earlier words\nlast words"));
    assert!(fault.standard_error.lines().count() <= 15);
    assert!(report.cases.len() > 50);
    assert_eq!(report.count(Status::Skipped), report.cases.len() - 1);
}

fn never_answers() {
    let report = run(testee("silent").timeout(Duration::from_millis(50)), &[]).unwrap();
    assert_eq!(report.count(Status::Failed), 2);
    assert_eq!(report.count(Status::NotRun), report.cases.len() - 2);

    let report = run(Testee::new("exit 3"), &[]).unwrap();
    assert_eq!(report.count(Status::Failed), 16);
    assert!(!report.is_success());
}

fn floods_standard_error() {
    let report = run(testee("chatty"), &["curve/"]).unwrap();
    assert_eq!(report.count(Status::Skipped), report.cases.len());
}

fn cannot_start() {
    let error = run(Testee::new("exit 127"), &[]).unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("cannot start the testee `exit 127`")
    );
}

fn is_interrupted() {
    let testee = testee("silent").interrupted_by(Arc::new(AtomicBool::new(true)));
    assert_eq!(run(testee, &[]).unwrap_err().to_string(), "interrupted");
}

/// The testee's child holds a lock for as long as it lives.
fn leaves_a_descendant() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let parent = testee(&format!(r#"parent "{}""#, file.path().display()));
    let report = run(parent, &["node/version-zero/decode"]).unwrap();
    assert!(
        report.cases[0]
            .fault
            .as_ref()
            .unwrap()
            .detail
            .contains("`locked`")
    );

    let is_free = (0..600).any(|_| {
        thread::sleep(Duration::from_millis(50));
        file.as_file().try_lock().is_ok()
    });
    assert!(is_free, "the descendant is still running");
}
