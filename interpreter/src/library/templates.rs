//! The library's families of types, whose members differ only in a width or a count.

use crate::number::Prim;

const LANES: [&str; 4] = ["x", "y", "z", "w"];
const LANE_TYPES: [&str; 5] = ["bool", "int", "uint", "float", "double"];
const FIXED_SIZES: [usize; 5] = [32, 64, 128, 512, 4096];

/// The types that `IWriter` and `IReader` store as they are, lane by lane.
const STORED: &str = "bool char sbyte byte short ushort int uint long ulong float double string \
    int2 int3 int4 uint4 float2 float3 float4 quaternion Color Color32 Hash128 Bezier4x3 Entity";
const STORED_IN_ARRAYS: &str = "byte ushort int int2 float2 float4 Entity";

/// The cells of the game's own maps, whose layouts are not known.
const CELLS: &str = "AirPollution AvailabilityInfoCell GroundPollution GroundWater LandValueCell \
    NaturalResourceCell NoisePollution PopulationCell SoilWater TelecomCoverage \
    TerrainAttractiveness TrafficAmbienceCell Wind ZoneAmbienceCell";

pub(super) fn expand() -> String {
    let vectors = LANE_TYPES
        .into_iter()
        .flat_map(|lane| (2..=4).map(move |count| Vector::source(lane, count)));
    let parts = Prim::all()
        .map(primitive)
        .chain(vectors)
        .chain(FIXED_SIZES.map(fixed_string))
        .chain(FIXED_SIZES.map(fixed_list))
        .chain((0..=4).map(delegates))
        .chain((2..=7).map(tuple))
        .chain((2..=7).map(combined_hash))
        .chain(Prim::all().filter_map(binary_methods))
        .chain([streams(), cells()]);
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
    let styles = if prim.is_float() {
        "NumberStyles.Float | NumberStyles.AllowThousands"
    } else {
        "NumberStyles.Integer"
    };
    format!(
        "namespace System {{
            partial struct {name} {{
                {limits}
                static {keyword} Parse(string text, IFormatProvider provider = null) {{ return Parse(text, {styles}, provider); }}
                static {keyword} Parse(string text, NumberStyles style, IFormatProvider provider = null) {{ return Require.Parse<{keyword}>(text, false, style, provider); }}
                static bool TryParse(string text, out {keyword} value) {{ return TryParse(text, {styles}, null, out value); }}
                static bool TryParse(string text, NumberStyles style, IFormatProvider provider, out {keyword} value) {{ return Native.TryParse(text, out value, false, style, provider) == Parsed.Well; }}
            }}
            static partial class Convert {{
                static {keyword} To{name}<T>(T value, IFormatProvider provider = null) {{
                    return typeof(T) != typeof(string) ? Native.ChangeType<T, {keyword}>(value) : value == null ? default : {keyword}.Parse(Native.Retype<T, string>(value), provider);
                }}
            }}
        }}\n"
    )
}

/// One of `float3` and its relatives.
struct Vector {
    lane: &'static str,
    lanes: &'static [&'static str],
    name: String,
    /// The vector of booleans that a comparison gives.
    mask: String,
}

impl Vector {
    fn source(lane: &'static str, count: usize) -> String {
        let vector = Self {
            lane,
            lanes: &LANES[..count],
            name: format!("{lane}{count}"),
            mask: format!("bool{count}"),
        };
        let members = [
            vector.basics(),
            vector.joins(),
            vector.swizzles(),
            vector.operators(),
        ]
        .concat();
        let (name, functions) = (&vector.name, vector.functions());
        format!(
            "namespace Unity.Mathematics {{
                [Lanes] struct {name} {{ {members} }}
                static partial class math {{ {functions} }}
            }}\n"
        )
    }

    /// A body that makes a `result` from `pattern` for each lane.
    fn map(&self, result: &str, pattern: &str) -> String {
        let lanes = each(self.lanes, pattern, ", ");
        format!("{{ return new {result}({lanes}); }}\n")
    }

    fn basics(&self) -> String {
        let Self {
            lane, lanes, name, ..
        } = self;
        let [fields, parameters] = ["#", &format!("{lane} #")].map(|it| each(*lanes, it, ", "));
        let [from_each, from_all] = ["this.# = #;", "# = all;"].map(|it| each(*lanes, it, " "));
        format!(
            "{lane} {fields};
            {name}({parameters}) {{ {from_each} }}
            {name}({lane} all) {{ {from_all} }}
            static implicit operator {name}({lane} all) {{ return new {name}(all); }}
            static readonly {name} zero = default;
            ref {lane} this[int index] {{
                get {{ return ref Native.Lane<{name}, {lane}>(ref this, index); }}
            }}\n"
        )
    }

    /// The constructors that take a shorter vector.
    fn joins(&self) -> String {
        let patterns: &[&str] = match self.lanes.len() {
            3 => &[
                "(#2 a, # z) : this(a.x, a.y, z)",
                "(# x, #2 a) : this(x, a.x, a.y)",
            ],
            4 => &[
                "(#3 a, # w) : this(a.x, a.y, a.z, w)",
                "(# x, #3 a) : this(x, a.x, a.y, a.z)",
                "(#2 a, #2 b) : this(a.x, a.y, b.x, b.y)",
                "(#2 a, # z, # w) : this(a.x, a.y, z, w)",
                "(# x, #2 a, # w) : this(x, a.x, a.y, w)",
                "(# x, # y, #2 a) : this(x, y, a.x, a.y)",
            ],
            _ => &[],
        };
        each(patterns, &format!("{}# {{ }}\n", self.name), "").replace('#', self.lane)
    }

    /// The accessors that a name such as `xyyz` is lowered to, with the index of each lane.
    fn swizzles(&self) -> String {
        let accessors = |count| {
            let (part, lanes) = (format!("{}{count}", self.lane), &LANES[..count]);
            let [indices, get] = ["int #", "this[#]"].map(|it| each(lanes, it, ", "));
            let set = each(lanes, "this[#] = value.#;", " ");
            format!(
                "{part} get_Swizzle{count}({indices}) {{ return new {part}({get}); }}
                void set_Swizzle{count}({indices}, {part} value) {{ {set} }}\n"
            )
        };
        (2..=4).map(accessors).collect()
    }

    fn operators(&self) -> String {
        let Self {
            lane,
            lanes,
            name,
            mask,
        } = self;
        let binary = |symbols: &str, result: &str| {
            let operator = |symbol| {
                let body = self.map(result, &format!("a.# {symbol} b.#"));
                format!("static {result} operator {symbol}({name} a, {name} b) {body}")
            };
            symbols.split(' ').map(operator).collect::<String>()
        };
        if *lane == "bool" {
            let not = format!(
                "static {name} operator !({name} a) {}",
                self.map(name, "!a.#")
            );
            return binary("== != & | ^", mask) + &not;
        }

        let (count, body) = (lanes.len(), self.map(name, &format!("({lane})a.#")));
        let others = LANE_TYPES[1..].iter().filter(|other| *other != lane);
        let conversion = |other: &&str| {
            let is_widening = *lane == "double" || (*lane == "float" && *other != "double");
            let kind = if is_widening { "implicit" } else { "explicit" };
            format!("static {kind} operator {name}({other}{count} a) {body}")
        };
        let conversions: String = others.map(conversion).collect();
        let shift = |symbol| {
            let body = self.map(name, &format!("a.# {symbol} count"));
            format!("static {name} operator {symbol}({name} a, int count) {body}")
        };
        let of_integers = if lane.ends_with("int") {
            binary("& | ^", name) + &["<<", ">>"].map(shift).concat()
        } else {
            String::new()
        };
        let minus = self.map(name, &format!("({lane})-a.#"));
        [
            binary("+ - * / %", name),
            binary("== != < <= > >=", mask),
            format!("static {name} operator -({name} a) {minus}"),
            of_integers,
            conversions,
        ]
        .concat()
    }

    fn functions(&self) -> String {
        let Self {
            lane,
            lanes,
            name,
            mask,
        } = self;
        if *lane == "bool" {
            let [all, any] = [" & ", " | "].map(|symbol| each(*lanes, "a.#", symbol));
            return format!(
                "static bool all({name} a) {{ return {all}; }}
                static bool any({name} a) {{ return {any}; }}\n"
            );
        }
        let unary = |(result, function): (&String, &str)| {
            let body = self.map(result, &format!("{function}(a.#)"));
            format!("static {result} {function}({name} a) {body}")
        };
        let of_floats = if *lane == "float" {
            let numbers =
                ["saturate", "round", "floor", "ceil", "sqrt"].map(|it| unary((name, it)));
            let tests = ["isfinite", "isnan"].map(|it| unary((mask, it)));
            format!(
                "{} {}
                static float lengthsq({name} a) {{ return dot(a, a); }}
                static float length({name} a) {{ return sqrt(dot(a, a)); }}
                static {name} normalize({name} a) {{ return rsqrt(dot(a, a)) * a; }}
                static {name} lerp({name} a, {name} b, {name} share) {{ return a + share * (b - a); }}\n",
                numbers.concat(),
                tests.concat()
            )
        } else {
            String::new()
        };
        let [min, max, select] = ["min(a.#, b.#)", "max(a.#, b.#)", "test.# ? b.# : a.#"]
            .map(|lane| self.map(name, lane));
        let (abs, dot) = (unary((name, "abs")), each(*lanes, "a.# * b.#", " + "));
        format!(
            "static {name} min({name} a, {name} b) {min}
            static {name} max({name} a, {name} b) {max}
            static {name} clamp({name} a, {name} low, {name} high) {{ return max(low, min(high, a)); }}
            static {name} select({name} a, {name} b, {mask} test) {select}
            static {lane} dot({name} a, {name} b) {{ return {dot}; }}
            {abs} {of_floats}"
        )
    }
}

fn fixed_string(size: usize) -> String {
    let name = format!("FixedString{size}Bytes");
    let smaller = FIXED_SIZES.into_iter().filter(|other| *other < size);
    let sources = smaller
        .map(|other| format!("FixedString{other}Bytes"))
        .chain(["string".to_owned()]);
    let conversion = format!(
        "static implicit operator {name}(# text) {{ return Native.Retype<string, {name}>(Native.Format(text)); }}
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
            void Append<T>(T part) {{ this = Value + part; }}
            void CopyFrom<T>(T text) {{ this = \"\" + text; }}
            void CopyFromTruncated<T>(T text) {{ CopyFrom(text); if (Length > {size} - 3) this = Native.Unknown<{name}>(); }}
        }} }}\n",
        each(sources, &conversion, "")
    )
}

/// A list inside a struct, which is empty and not null when the struct is zero.
fn fixed_list(size: usize) -> String {
    format!(
        "namespace Unity.Collections {{ struct FixedList{size}Bytes<T> {{
            List<T> items;
            int Length {{ get {{ return items?.Count ?? 0; }} set {{ (items ??= new()).SetCount(value); }} }}
            ref T this[int index] {{ get {{ return ref items[index]; }} }}
            void Add(T item) {{ (items ??= new()).Add(item); }}
            int Capacity {{ get {{ return ({size} - Math.Clamp(sizeof(T) & -sizeof(T), 2, 8)) / sizeof(T); }} }}
            bool IsEmpty {{ get {{ return Length == 0; }} }}
            ref T ElementAt(int index) {{ return ref items[index]; }}
            void RemoveAt(int index) {{ items.RemoveAt(index); }}
            void RemoveAtSwapBack(int index) {{ items.RemoveAtSwapBack(index); }}
            bool Contains(T item) {{ return Length > 0 && items.Contains(item); }}
            NativeArray<T> ToNativeArray(Allocator allocator) {{ return new NativeArray<T>(items ?? new(), allocator); }}
            void Clear() {{ items = null; }}
            IEnumerator<T> GetEnumerator() {{ return (items ?? new()).GetEnumerator(); }}
        }} }}\n"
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

fn combined_hash(count: usize) -> String {
    let [types, parameters, values] = ["T#", "T# a#", "a#"].map(|it| each(0..count, it, ", "));
    format!(
        "namespace System {{ partial struct HashCode {{
            static int Combine<{types}>({parameters}) {{ return Native.Hash(({values})); }}
        }} }}\n"
    )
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

/// How `BinaryWriter`, `BinaryReader` and `BitConverter` store a number.
fn binary_methods(prim: Prim) -> Option<String> {
    let (name, keyword, size) = (prim.system_name(), prim.keyword(), prim.size());
    (!matches!(prim, Prim::Bool | Prim::Char)).then(|| {
        format!(
            "namespace System.IO {{
                partial class BinaryWriter {{ void Write({keyword} value) {{ Put(Native.Reinterpret<{keyword}, ulong>(value), {size}); }} }}
                partial class BinaryReader {{ {keyword} Read{name}() {{ return Native.Reinterpret<ulong, {keyword}>(Take({size})); }} }}
            }}
            namespace System {{ static partial class BitConverter {{
                static byte[] GetBytes({keyword} value) {{ return Bytes(Native.Reinterpret<{keyword}, ulong>(value), {size}); }}
                static {keyword} To{name}(byte[] bytes, int start = 0) {{ return Native.Reinterpret<ulong, {keyword}>(Bits(bytes, start, {size})); }}
            }} }}\n"
        )
    })
}

/// A stand-in for each cell, which lets the code around a map be run.
fn cells() -> String {
    let cell = "namespace Game.Simulation { struct # : IStrideSerializable {
        short content;
        int GetStride(Context context) { return Native.Allows(StandIns.Formats) ? 2 : Native.Unknown<int>(); }
        void Serialize<W>(W writer) where W : IWriter { if (GetStride(writer.context) > 0) writer.Write(content); }
        void Deserialize<R>(R reader) where R : IReader { if (GetStride(reader.context) > 0) reader.Read(out content); }
    } }";
    each(CELLS.split_whitespace(), cell, "\n")
}
