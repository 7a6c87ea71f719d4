//! Large collections, which must fit in the limit of steps that a quadratic search would pass.

use savegate_core::{Codec, Context};

use crate::support::{component, decode};

/// What a reader leaves in `n`, which it is given as 16,000.
fn result(members: &str, code: &str) -> String {
    let codec = component(
        &format!("int n; {members}"),
        "w.Write(n);",
        &format!("r.Read(out n); if (n != 16000) return; {code}"),
    );
    decode(&codec, "803e0000").unwrap()
}

#[test]
fn sets_and_maps_are_filled_and_searched_in_linear_time() {
    let fill = |map: &str, key: &str| {
        let key_type = "struct Key : IEquatable<Key> {
            public int a;
            public bool Equals(Key other) => a == other.a;
            public override int GetHashCode() { var hash = new HashCode(); hash.Add(a); return hash.ToHashCode(); }
        }";
        let code = format!(
            "var map = new {map}; for (int i = 0; i < n; i++) map[{key}] = i;
            int found = 0; for (int i = 0; i < 2 * n; i += 2) if (map.ContainsKey({key})) found++;
            n = found;"
        );
        assert_eq!(result(key_type, &code), r#"{"n":8000}"#, "{map}");
    };
    fill("Dictionary<int, int>()", "i");
    fill("Dictionary<string, int>()", "i.ToString()");
    fill("Dictionary<Key, int>()", "new Key { a = i }");
    fill("SortedDictionary<int, int>()", "i");
    fill(
        "NativeHashMap<int2, int>(0, Allocator.Temp)",
        "new int2(i, 1)",
    );
    let thinned = "var set = new HashSet<int>(); for (int i = 0; i < n; i++) set.Add(i);
        for (int i = 0; i < n; i += 4) set.Remove(i);
        n = set.OrderByDescending(i => i).First() - set.Count;";
    assert_eq!(result("", thinned), r#"{"n":3999}"#);
}

#[test]
fn a_struct_may_have_thousands_of_fields() {
    let each = |pattern: &str| -> String {
        (0..3000)
            .map(|i| pattern.replace('#', &i.to_string()))
            .collect()
    };
    let codec = component(
        &each("byte f#;"),
        &each("w.Write(f#);"),
        &each("r.Read(out f#);"),
    );
    let bytes: Vec<u8> = (0..=250).cycle().take(3000).collect();
    let records = codec.decode(&bytes, &Context::current()).unwrap();
    assert_eq!(records[0].get("f2999").unwrap().to_string(), "238");
}

#[test]
fn a_limit_is_named_when_it_is_passed() {
    let reason = |members: &str, read: &str| {
        let codec = component(
            &format!("byte a; {members}"),
            "w.Write(a);",
            &format!("r.Read(out a); {read}"),
        );
        decode(&codec, "01").unwrap_err().cause().to_owned()
    };
    let fields: Vec<_> = (0..4096).map(|i| format!("f{i}")).collect();
    for (members, read, words) in [
        ("T next;", "", "holds itself"),
        ("T? next;", "", "holds itself"),
        ("U other; struct U { T back; }", "", "holds itself"),
        (
            "G<int> g; struct G<X> { G<G<X>> inner; }",
            "",
            "limit of 4,096 fields",
        ),
        (
            &format!("int {};", fields.join(", ")),
            "",
            "limit of 4,096 fields",
        ),
        ("", "while (a != 0) { }", "limit of steps"),
        ("int F() => F();", "F();", "limit of 96"),
    ] {
        let reason = reason(members, read);
        assert!(reason.contains(words), "{reason}");
    }
}
