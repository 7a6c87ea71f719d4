//! Plants one-line faults in serializers, and counts those that `check` lets pass.
//!
//! A seeded sample on the fixtures runs with the other tests. For a folder of mods:
//!
//! ```sh
//! SAVEGATE_MODS=/path/to/mods cargo test --release -p savegate-csharp --test mutants -- --ignored --nocapture
//! ```
//!
//! `SAVEGATE_MUTANTS=N` tries a seeded sample of N in each mod.

mod plant;
mod statement;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{env, fs};

use savegate_csharp::{Finding, Project, Rule, Severity, Verdict, check};
use walkdir::WalkDir;

use plant::{Bed, HELPERS, Mutant};
use statement::words;

/// By their paths.
type Files = BTreeMap<String, String>;
type Findings = BTreeSet<(Rule, Option<String>)>;

/// A statement in shared code is judged by this many of the types that run it.
const MOST_TYPES: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    /// The change does not apply to the type of its value.
    Void,
    Survived,
    /// There is no finding, but the type is no longer called `ok`.
    NotChecked,
    Found,
}

struct Planted {
    path: String,
    types: Vec<String>,
    mutant: Mutant,
}

struct Mod {
    project: Project,
    files: Files,
    beds: BTreeMap<String, Bed>,
    /// For each type, the few files that it is checked with, and what is found in them as they are.
    excerpts: BTreeMap<String, Option<(Files, Findings)>>,
}

fn compile(files: &Files) -> Project {
    let files = files
        .iter()
        .map(|(path, text)| (path.as_str(), text.as_str()));
    Project::from_sources(files.chain([HELPERS])).unwrap()
}

fn keys(findings: &[Finding]) -> Findings {
    findings
        .iter()
        .map(|found| (found.rule, found.field.clone()))
        .collect()
}

impl Mod {
    fn open(folder: &Path) -> Self {
        let entries = WalkDir::new(folder)
            .into_iter()
            .map(|entry| entry.unwrap().into_path());
        let files = entries
            .filter(|path| path.extension() == Some("cs".as_ref()))
            .map(|path| {
                let name = path
                    .strip_prefix(folder)
                    .unwrap()
                    .to_string_lossy()
                    .replace('\\', "/");
                (
                    name,
                    String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned(),
                )
            });
        Self {
            project: Project::open(folder).unwrap(),
            files: files.collect(),
            beds: BTreeMap::new(),
            excerpts: BTreeMap::new(),
        }
    }

    /// Every fault in the statements that are run for the types that are `ok`.
    fn plant(&mut self) -> Vec<Planted> {
        let mut statements: BTreeMap<(String, usize, usize, bool), Vec<String>> = BTreeMap::new();
        let report = check(&self.project, &[]).unwrap();
        let count = |severity| {
            report
                .findings
                .iter()
                .filter(|found| found.severity == severity)
                .count()
        };
        let types = &report.types;
        println!(
            "{} types, {} not checked, {} errors, {} warnings",
            types.len(),
            report.count(Verdict::NotChecked),
            count(Severity::Error),
            count(Severity::Warning)
        );
        for ty in types.iter().filter(|ty| ty.verdict == Verdict::Ok) {
            let halves = self.project.code_run_for(&ty.name).into_iter().flatten();
            for (places, is_saving) in halves.zip([true, false]) {
                for place in places {
                    let path = place.path().to_owned();
                    let bed = self
                        .beds
                        .entry(path.clone())
                        .or_insert_with(|| Bed::new(place.source()));
                    if let Some(Range { start, end }) = bed.statement_at(place.range().start) {
                        let types = statements.entry((path, start, end, is_saving)).or_default();
                        types.extend(
                            (types.len() < MOST_TYPES && !types.contains(&ty.name))
                                .then(|| ty.name.clone()),
                        );
                    }
                }
            }
        }
        let (mut planted, mut last) = (Vec::new(), None::<(String, Range<usize>)>);
        for ((path, start, end, is_saving), types) in statements {
            let previous = last
                .replace((path.clone(), start..end))
                .filter(|(file, range)| *file == path && range.end < start);
            let mutants = self.beds[&path].mutants(
                &(start..end),
                previous.as_ref().map(|(_, range)| range),
                is_saving,
            );
            planted.extend(mutants.into_iter().map(|mutant| Planted {
                path: path.clone(),
                types: types.clone(),
                mutant,
            }));
        }
        planted
    }

    /// As few files as give the type the accounts that it has among all of them.
    fn excerpt(&self, name: &str) -> Option<(Files, Findings)> {
        let outcome = |project: &Project| {
            let (findings, accounts) = project.check_alone(name)?;
            Some((keys(&findings), format!("{:?}", accounts?)))
        };
        let (_, expected) = outcome(&self.project)?;
        let places = self.project.code_run_for(name)?.into_iter().flatten();
        let mut chosen: Files = places
            .map(|place| (place.path().to_owned(), place.source().to_owned()))
            .collect();
        loop {
            let found = outcome(&compile(&chosen));
            if let Some((findings, _)) = found.clone().filter(|(_, accounts)| *accounts == expected)
            {
                return Some((chosen, findings));
            }
            let named: BTreeSet<String> = chosen
                .values()
                .flat_map(|text| words(text))
                .map(str::to_owned)
                .collect();
            let is_needed = |text: &str| {
                let mut pairs = words(text).zip(words(text).skip(1));
                text.contains("global using")
                    || pairs.any(|(keyword, name)| {
                        ["class", "struct", "enum", "interface", "record"].contains(&keyword)
                            && name.starts_with(char::is_uppercase)
                            && named.contains(name)
                    })
            };
            let more: Files = (self.files.iter())
                .filter(|(path, text)| !chosen.contains_key(*path) && is_needed(text))
                .map(|(path, text)| (path.clone(), text.clone()))
                .collect();
            if more.is_empty() {
                return Some((chosen, found?.0));
            }
            chosen.extend(more);
        }
    }

    fn judge(
        &mut self,
        Planted {
            path,
            types,
            mutant,
        }: &Planted,
    ) -> Outcome {
        let mut outcome = Outcome::Void;
        for name in types {
            if !self.excerpts.contains_key(name) {
                self.excerpts.insert(name.clone(), self.excerpt(name));
            }
            let Some((files, known)) = &self.excerpts[name] else {
                println!("  left out: {name} is not checked without its project file");
                continue;
            };
            let mut files = files.clone();
            files.insert(path.clone(), mutant.apply(&self.beds[path].source));
            let project = compile(&files);
            let mut run = project
                .code_run_for(name)
                .map(|halves| halves.into_iter().flatten());
            let is_idle = run
                .as_mut()
                .is_some_and(|run| !run.any(|place| place.path() == HELPERS.0));
            if mutant.replacement.contains("Mutant.") && is_idle {
                continue;
            }
            match project.check_alone(name).unwrap() {
                (findings, _) if !keys(&findings).is_subset(known) => return Outcome::Found,
                (_, None) => outcome = Outcome::NotChecked,
                _ => outcome = outcome.max(Outcome::Survived),
            }
        }
        outcome
    }
}

/// Tries up to `most` faults in each folder, prints what came of them, and gives the share that survived.
fn measure(folders: &[PathBuf], most: usize) -> f64 {
    let mut totals = [0_u32; 3];
    for folder in folders {
        let mut subject = Mod::open(folder);
        let mut planted = subject.plant();
        fastrand::Rng::with_seed(1).shuffle(&mut planted);
        let (mut counts, mut rest) = ([0_u32; 3], planted.iter());
        while let Some(next) = rest
            .next()
            .filter(|_| (counts.iter().sum::<u32>() as usize) < most)
        {
            let outcome = subject.judge(next);
            if let Some(count) = (outcome as usize).checked_sub(1) {
                counts[count] += 1;
                totals[count] += 1;
            }
            if matches!(outcome, Outcome::Survived | Outcome::NotChecked) {
                let (source, mutant) = (&subject.beds[&next.path].source, &next.mutant);
                let line = source[..mutant.range.start].matches('\n').count() + 1;
                let code = source.lines().nth(line - 1).unwrap_or_default().trim();
                println!(
                    "  {outcome:?}: {} at {}:{line} in {}: {code}",
                    mutant.kind, next.path, next.types[0]
                );
            }
        }
        let [survived, not_checked, found] = counts;
        println!(
            "{}: {} candidates; {found} found, {not_checked} not checked, {survived} survived",
            folder.display(),
            planted.len()
        );
    }
    let [survived, not_checked, found] = totals;
    println!("in all: {found} found, {not_checked} not checked, {survived} survived");
    f64::from(survived) / f64::from(survived + not_checked + found)
}

fn folders_in(parent: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(parent)
        .min_depth(1)
        .max_depth(1)
        .sort_by_file_name();
    entries
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_dir())
        .collect()
}

#[test]
fn few_faults_in_the_fixtures_go_unreported() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let cases = ["cases", "values", "open"].map(|group| folders_in(&fixtures.join(group)));
    let folders: Vec<_> = cases
        .iter()
        .flatten()
        .map(|case| case.join("good"))
        .filter(|good| good.is_dir())
        .collect();
    let most = env::var("SAVEGATE_MUTANTS").map_or(2, |most| most.parse().unwrap());
    assert!(measure(&folders, most) <= 0.02);
}

#[test]
#[ignore = "needs SAVEGATE_MODS, a folder with one folder for each mod"]
fn few_faults_in_mods_go_unreported() {
    let mods = PathBuf::from(env::var_os("SAVEGATE_MODS").expect("SAVEGATE_MODS"));
    let most = env::var("SAVEGATE_MUTANTS").map_or(usize::MAX, |most| most.parse().unwrap());
    assert!(measure(&folders_in(&mods), most) <= 0.02);
}
