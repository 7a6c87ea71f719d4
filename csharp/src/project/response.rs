//! The C# compiler's response file, in which a build says exactly what it compiles.

use super::path;
use super::text::encoding_advice;

/// What a response file says. Paths are as it spells them.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Response {
    pub sources: Vec<String>,
    pub symbols: Vec<String>,
    pub assembly: Option<String>,
    /// The references that name a project in place of an assembly.
    pub projects: Vec<String>,
}

impl Response {
    /// Refuses what would bring in files that the text does not list.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let mut response = Self::default();
        for argument in text.lines().flat_map(arguments) {
            let (name, value) = match switch(&argument) {
                // Only a project is read of what it refers to.
                Some(("r" | "reference", file)) if !path::has_extension(file, "csproj") => continue,
                _ if let advice = encoding_advice(&argument)
                    && !advice.is_empty() =>
                {
                    return Err(format!("{argument:?} cannot be read{advice}"));
                }
                _ if argument.starts_with('@') => ("recurse".to_owned(), ""),
                Some((name, value)) => (name.to_ascii_lowercase(), value),
                None => {
                    response.sources.push(argument);
                    continue;
                }
            };
            match &*name {
                "d" | "define" => {
                    let symbols = value.split([';', ',']).map(str::trim);
                    response.symbols.extend(symbols.map(str::to_owned));
                }
                "out" => {
                    let name = path::stem(value);
                    response.assembly = (!name.is_empty()).then(|| name.to_owned());
                }
                "r" | "reference" if path::has_extension(value, "csproj") => {
                    response.projects.push(value.to_owned());
                }
                "recurse" => return Err(format!("`{argument}` is not followed: list each file")),
                _ => {}
            }
        }
        Ok(response)
    }
}

/// A switch's name and value. A path from the root of a Unix system is none.
fn switch(argument: &str) -> Option<(&str, &str)> {
    let rest = argument.strip_prefix(['/', '-'])?;
    let (name, value) = rest.split_once(':').unwrap_or((rest, ""));
    (!name.contains(['/', '.'])).then_some((name, value))
}

/// The arguments of a line, up to a comment and without their quotes.
fn arguments(line: &str) -> Vec<String> {
    let mut is_quoted = false;
    let is_gap = |character: char| {
        is_quoted ^= character == '"';
        character.is_whitespace() && !is_quoted
    };
    line.split(is_gap)
        .take_while(|word| !word.starts_with('#'))
        .map(|word| word.replace('"', ""))
        .filter(|word| !word.is_empty())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::Response;

    #[test]
    fn reads_the_compilers_syntax() {
        let text = r#"# "a comment
            /noconfig -D:A;B /define:"C,D" /unsafe- /out:"obj\My Mod.Core.dll"
            /reference:"C:\Program Files\Game.dll" /r:"..\My Lib\Lib.csproj"
            Plain.cs "C# code\With space.cs" /home/me/Rooted.cs # Not.cs"#;
        let owned = |words: &[&str]| words.iter().map(ToString::to_string).collect();
        let expected = Response {
            sources: owned(&["Plain.cs", r"C# code\With space.cs", "/home/me/Rooted.cs"]),
            symbols: owned(&["A", "B", "C", "D"]),
            assembly: Some("My Mod.Core".to_owned()),
            projects: owned(&[r"..\My Lib\Lib.csproj"]),
        };
        assert_eq!(Response::parse(text), Ok(expected));
    }

    #[test]
    fn refuses_what_names_files_indirectly() {
        for text in ["@more.rsp", "/recurse:*.cs"] {
            assert!(Response::parse(text).unwrap_err().contains(text));
        }
    }
}
