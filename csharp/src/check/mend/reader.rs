//! A `Deserialize` that starts with a version, and the edits that are planned for it.

use std::collections::{BTreeMap, BTreeSet};

use savegate_interpreter::{Program, Span};

use super::{code, edit};
use crate::report::Label;
use crate::run::{Runner, Trial};

pub(super) struct Reader<'p> {
    program: &'p Program,
    /// The method's body.
    body: Span,
    /// The calls that write and read the version.
    version_write: Span,
    pub version_read: Call<'p>,
    /// The version that is written today, and the one that will be.
    written_version: i128,
    pub version: i128,
    statements: BTreeMap<Span, Statement>,
}

/// A statement such as `reader.Read(out int count);`.
#[derive(Clone, Copy)]
pub(super) struct Call<'p> {
    /// With the semicolon.
    pub span: Span,
    pub reader: &'p str,
    /// What it reads into.
    pub target: &'p str,
    pub is_out: bool,
    /// The type of the variable, if it declares one.
    pub declares: Option<&'p str>,
    /// Whether it stands in a block, and is not the whole body of an `if` or a loop.
    pub is_in_block: bool,
}

/// What takes a statement's place.
#[derive(Default)]
struct Statement {
    before: Vec<String>,
    itself: Option<String>,
    after: Vec<String>,
    needs_braces: bool,
}

impl<'p> Reader<'p> {
    /// `version` is as [`Layout::version`](crate::release::Layout::version) gives it.
    pub(super) fn new(
        runner: &Runner<'p>,
        trial: &Trial,
        version: Option<(usize, i128)>,
    ) -> Option<Self> {
        let program = runner.program;
        let method = &program.function(runner.methods.deserialize).decl;
        let (place, version) = version?;
        let read = trial.clean_load()?.reads.get(trial.read_for(place)?)?;
        Some(Self {
            program,
            body: method.body.as_ref()?.span,
            version_write: trial.save.writes.get(place)?.site.span,
            version_read: Call::at(program, read.site.span)?,
            written_version: version,
            version,
            statements: BTreeMap::new(),
        })
    }

    /// The variable that holds the version.
    pub(super) fn version_name(&self) -> &'p str {
        match self.version_read.target {
            "_" => "version",
            name => name,
        }
    }

    /// The call at a site, if it lies in the method itself, where the version is at hand.
    pub(super) fn call(&self, site: Span) -> Option<Call<'p>> {
        let is_inside =
            site.file == self.body.file && self.body.range().contains(&site.range().start);
        is_inside.then(|| Call::at(self.program, site))?
    }

    pub(super) fn replace(&mut self, call: Call<'_>, code: String) {
        self.statement(call).itself = Some(code);
    }

    pub(super) fn insert_before(&mut self, call: Call<'_>, code: String) {
        self.statement(call).before.push(code);
    }

    pub(super) fn insert_after(&mut self, call: Call<'_>, code: String) {
        self.statement(call).after.push(code);
    }

    /// Puts a statement before the method's closing brace.
    pub(super) fn append(&mut self, code: String) {
        let brace = Span {
            start: self.body.end - 1,
            ..self.body
        };
        self.statements.entry(brace).or_default().before.push(code);
    }

    fn statement(&mut self, call: Call<'_>) -> &mut Statement {
        let statement = self.statements.entry(call.span).or_default();
        statement.needs_braces = !call.is_in_block;
        statement
    }

    pub(super) fn into_edits(mut self) -> Vec<Label> {
        if self.statements.is_empty() {
            return Vec::new();
        }
        let (program, read) = (self.program, self.version_read);
        if let ("_", Some(ty)) = (read.target, read.declares) {
            self.replace(read, format!("{}.Read(out {ty} version);", read.reader));
        }
        let bump = (self.version != self.written_version).then(|| self.version_literal());
        let bump = (bump.flatten()).map(|span| edit(program, span, self.version.to_string()));
        let statements = self.statements.into_iter().map(|(span, statement)| {
            let itself = (statement.itself).unwrap_or_else(|| code(program, span).to_owned());
            let text = [statement.before, vec![itself], statement.after]
                .concat()
                .join(" ");
            let text = if statement.needs_braces {
                format!("{{ {text} }}")
            } else {
                text
            };
            edit(program, span, text)
        });
        bump.into_iter().chain(statements).collect()
    }

    /// The number in the call that writes the version, or else the nearest one that is given to the
    /// name in that call.
    fn version_literal(&self) -> Option<Span> {
        let program = self.program;
        let (name, span) = last_word(program, self.version_write)?;
        let number = self.written_version.to_string();
        if name == number {
            return Some(span);
        }
        let literal = |file: u32, code: &str, at: usize| {
            let value = code[at + name.len()..]
                .trim_start()
                .strip_prefix('=')?
                .trim_start();
            value.strip_prefix(&number)?.strip_prefix([';', ','])?;
            span_at(file, code.len() - value.len(), &number)
        };
        let files: BTreeSet<_> = (program.own_definitions())
            .flat_map(|id| &program.definition(id).parts)
            .map(|part| part.span.file)
            .collect();
        let literals = files.into_iter().flat_map(|file| {
            let code = &program.source(Span { file, ..span }).code;
            (code.match_indices(name)).filter_map(move |(at, _)| literal(file, code, at))
        });
        // Many types call their constant by one name.
        literals.min_by_key(|other| {
            (
                other.file != span.file,
                other.start > span.start,
                other.start.abs_diff(span.start),
            )
        })
    }
}

impl<'p> Call<'p> {
    fn at(program: &'p Program, site: Span) -> Option<Self> {
        let source = &program.source(site).code;
        let (reader, argument) = code(program, site)
            .strip_suffix(')')?
            .split_once(".Read(")?;
        let out = argument.trim().strip_prefix("out ");
        let argument = out.unwrap_or(argument).trim();
        let declaration = argument
            .rsplit_once(' ')
            .filter(|_| !argument.ends_with(']'));
        source[site.range().end..].starts_with(';').then(|| Self {
            span: Span {
                end: site.end + 1,
                ..site
            },
            reader,
            target: declaration.map_or(argument, |(_, name)| name),
            is_out: out.is_some(),
            declares: declaration.map(|(ty, _)| ty.trim()),
            is_in_block: (source[..site.range().start].trim_end()).ends_with([';', '{', '}', ':']),
        })
    }
}

fn last_word(program: &Program, span: Span) -> Option<(&str, Span)> {
    let word = program.source(span).words(span).last()?;
    let start = span.range().start + code(program, span).rfind(word)?;
    Some((word, span_at(span.file, start, word)?))
}

fn span_at(file: u32, start: usize, word: &str) -> Option<Span> {
    Some(Span {
        file,
        start: start.try_into().ok()?,
        end: (start + word.len()).try_into().ok()?,
    })
}
