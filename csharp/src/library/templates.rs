//! The library's families of types, whose members differ only in a width or a count.

use crate::number::Prim;

const LANES: [&str; 4] = ["x", "y", "z", "w"];
const LANE_TYPES: [&str; 4] = ["bool", "int", "uint", "float"];
const FIXED_STRINGS: [usize; 5] = [32, 64, 128, 512, 4096];

/// The types that `IWriter` and `IReader` store as they are, lane by lane.
const STORED: &str = "bool char sbyte byte short ushort int uint long ulong float double string \
    int2 int3 int4 uint4 float2 float3 float4 quaternion Color Color32 Hash128 Bezier4x3 Entity";
const STORED_IN_ARRAYS: &str = "byte ushort int int2 float2 float4 Entity";

pub(super) fn expand() -> String {
    let vectors = LANE_TYPES
        .into_iter()
        .flat_map(|lane| (2..=4).map(move |count| vector(lane, count)));
    let parts = Prim::all()
        .map(primitive)
        .chain(vectors)
        .chain(FIXED_STRINGS.map(fixed_string))
        .chain((0..=4).map(delegates))
        .chain((2..=7).map(tuple))
        .chain([streams()]);
    parts.collect()
}

/// `pattern` once for each item, with `#` standing for the item.
fn each<T: ToString>(items: impl IntoIterator<Item = T>, pattern: &str, separator: &str) -> String {
    let copies: Vec<_> = items
        .into_iter()
        .map(|item| pattern.replace('#', &item.to_string()))
        .collect();
    copies.join(separator)
}

fn primitive(prim: Prim) -> String {
    let (name, keyword) = (prim.system_name(), prim.keyword());
    let limits = match prim.integer().map(|integer| integer.range().into_inner()) {
        Some((min, max)) => {
            format!("const {keyword} MinValue = ({keyword})({min}), MaxValue = ({keyword}){max};")
        }
        None => String::new(),
    };
    format!(
        "namespace System {{
            partial struct {name} {{
                {limits}
                static {keyword} Parse(string text, object culture = null) {{ if (!Native.TryParse(text, out {keyword} value)) throw new FormatException(); return value; }}
                static bool TryParse(string text, out {keyword} value) {{ return Native.TryParse(text, out value); }}
            }}
            static partial class Convert {{ static {keyword} To{name}<T>(T value) {{ return Native.ChangeType<T, {keyword}>(value); }} }}
        }}\n"
    )
}

fn vector(lane: &str, count: usize) -> String {
    let (name, lanes, mask) = (
        format!("{lane}{count}"),
        &LANES[..count],
        format!("bool{count}"),
    );
    let map = |result: &str, pattern: &str| {
        format!(
            "{{ return new {result}({}); }}\n",
            each(lanes, pattern, ", ")
        )
    };
    let operators = |symbols: &str, result: &str| {
        let operator = |symbol| {
            let body = map(result, &format!("a.# {symbol} b.#"));
            format!("static {result} operator {symbol}({name} a, {name} b) {body}")
        };
        symbols.split(' ').map(operator).collect::<String>()
    };
    let mut members = vec![
        format!("{lane} {};\n", each(lanes, "#", ", ")),
        format!(
            "{name}({}) {{ {} }}\n",
            each(lanes, &format!("{lane} #"), ", "),
            each(lanes, "this.# = #;", " ")
        ),
        format!(
            "{name}({lane} all) {{ {} }}\n",
            each(lanes, "# = all;", " ")
        ),
        format!("static implicit operator {name}({lane} all) {{ return new {name}(all); }}\n"),
        format!("static readonly {name} zero = default;\n"),
        format!(
            "ref {lane} this[int index] {{ get {{ return ref Native.Lane<{name}, {lane}>(ref this, index); }} }}\n"
        ),
        operators("== !=", &mask),
    ];
    for swizzle in ["xy", "xz", "zw", "xyz"] {
        if swizzle
            .chars()
            .all(|letter| lanes.concat().contains(letter))
        {
            let (get, set) = (each(swizzle.chars(), "#", ", "), swizzle.chars().zip(LANES));
            let set = each(
                set.map(|(to, from)| format!("{to} = value.{from};")),
                "#",
                " ",
            );
            let part = format!("{lane}{}", swizzle.len());
            members.push(format!(
                "{part} {swizzle} {{ get {{ return new {part}({get}); }} set {{ {set} }} }}\n"
            ));
        }
    }
    let functions = if lane == "bool" {
        members.push(operators("& |", &name));
        members.push(format!(
            "static {name} operator !({name} a) {}",
            map(&name, "!a.#")
        ));
        let fold = |function, symbol| {
            format!(
                "static bool {function}({name} a) {{ return {}; }}\n",
                each(lanes, "a.#", symbol)
            )
        };
        fold("all", " & ") + &fold("any", " | ")
    } else {
        members.push(operators("+ - * /", &name) + &operators("< <= > >=", &mask));
        for from in LANE_TYPES[1..].iter().filter(|from| **from != lane) {
            let kind = if lane == "float" {
                "implicit"
            } else {
                "explicit"
            };
            let body = map(&name, &format!("({lane})a.#"));
            members.push(format!(
                "static {kind} operator {name}({from}{count} a) {body}"
            ));
        }
        let mut functions = vec![
            format!(
                "{name} min({name} a, {name} b) {}",
                map(&name, "min(a.#, b.#)")
            ),
            format!(
                "{name} max({name} a, {name} b) {}",
                map(&name, "max(a.#, b.#)")
            ),
            format!(
                "{name} clamp({name} a, {name} low, {name} high) {{ return max(low, min(high, a)); }}"
            ),
        ];
        if lane == "float" {
            functions.push(format!("{name} abs({name} a) {}", map(&name, "abs(a.#)")));
            functions.push(format!(
                "{mask} isfinite({name} a) {}",
                map(&mask, "isfinite(a.#)")
            ));
            functions.push(format!(
                "{mask} isnan({name} a) {}",
                map(&mask, "isnan(a.#)")
            ));
        }
        each(functions, "static #", "")
    };
    let members = members.concat();
    format!(
        "namespace Unity.Mathematics {{ [Lanes] struct {name} {{ {members} }} static partial class math {{ {functions} }} }}\n"
    )
}

fn fixed_string(size: usize) -> String {
    let name = format!("FixedString{size}Bytes");
    let smaller = FIXED_STRINGS.into_iter().filter(|other| *other < size);
    let sources = smaller
        .map(|other| format!("FixedString{other}Bytes"))
        .chain(["string".to_owned()]);
    let conversion = format!(
        "static implicit operator {name}(# text) {{ return Native.Retype<string, {name}>(Native.Concat(text)); }}
        {name}(# text) {{ this = text; }}\n"
    );
    format!(
        "namespace Unity.Collections {{ [Text] struct {name} {{
            {}
            int Length {{ get {{ return Native.ByteCount(Value); }} }}
            bool IsEmpty {{ get {{ return Length == 0; }} }}
            string Value {{ get {{ return Native.Retype<{name}, string>(this); }} }}
            string ConvertToString() {{ return Value; }}
            void Clear() {{ this = default; }}
        }} }}\n",
        each(sources, &conversion, "")
    )
}

fn delegates(count: usize) -> String {
    let (types, parameters) = (each(0..count, "T#, ", ""), each(0..count, "T# a#", ", "));
    let action = if count == 0 {
        String::new()
    } else {
        format!("<{}>", each(0..count, "T#", ", "))
    };
    format!(
        "namespace System {{
            [Delegate] class Func<{types}R> {{ extern R Invoke({parameters}); }}
            [Delegate] class Action{action} {{ extern void Invoke({parameters}); }}
        }}\n"
    )
}

fn tuple(count: usize) -> String {
    let (types, fields) = (
        each(1..=count, "T#", ", "),
        each(1..=count, "T# Item#;", " "),
    );
    format!("namespace System {{ struct ValueTuple<{types}> {{ {fields} }} }}\n")
}

fn streams() -> String {
    let methods = |single, array| {
        each(STORED.split_whitespace(), single, "\n")
            + &each(STORED_IN_ARRAYS.split(' '), array, "\n")
    };
    let writes = methods(
        "extern void Write(# value);",
        "void Write(NativeArray<#> items) { foreach (var item in items) Write(item); }",
    );
    let reads = methods(
        "extern void Read(out # value);",
        "void Read(NativeArray<#> items) { for (int i = 0; i < items.Length; i++) Read(out items[i]); }",
    );
    format!(
        "namespace Colossal.Serialization.Entities {{
            partial interface IWriter {{ {writes} }}
            partial interface IReader {{ {reads} }}
        }}\n"
    )
}
