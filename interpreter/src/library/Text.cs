namespace System
{
    [Text] class String
    {
        const string Empty = "";
        static string Create(char[] characters) { return characters == null ? "" : Native.FromCharacters(characters); }
        static string Create(string text) { return text; }
        static string Create(char unit, int count) { return Create(Enumerable.Repeat(unit, count).ToArray()); }
        static string Create(char[] characters, int start, int length) { return Create(Require.NotNull(characters)).Substring(start, length); }
        int Length { get { return Native.UnitCount(this); } }
        char this[int index] { get { return Native.UnitAt(this, index); } }
        char[] ToCharArray() { return Native.Characters(this); }
        static bool IsNullOrEmpty(string text) { return text == null || text == ""; }
        static bool IsNullOrWhiteSpace(string text) { return IsNullOrEmpty(text) || text.TrimStart() == ""; }
        static bool Equals(string a, string b) { return a == b; }
        static bool Equals(string a, string b, StringComparison comparison)
        {
            if (a == b || a == null || b == null || comparison == StringComparison.Ordinal) return a == b;
            return comparison == StringComparison.OrdinalIgnoreCase ? a.ToUpperInvariant() == b.ToUpperInvariant() : Native.Unknown<bool>();
        }
        bool Equals(string other, StringComparison comparison) { return Equals(this, other, comparison); }
        static int CompareOrdinal(string a, string b)
        {
            if (a == null || b == null) return a != null ? 1 : b != null ? -1 : 0;
            for (int i = 0; i < a.Length && i < b.Length; i++) if (a[i] != b[i]) return a[i] - b[i];
            return a.Length - b.Length;
        }
        string Substring(int start) { return Substring(start, Length - start); }
        string Substring(int start, int length) { return Native.Slice(this, start, length); }
        static string Format(string format, params object[] values) { return Format((IFormatProvider)null, format, values); }
        static string Format(IFormatProvider provider, string format, params object[] values)
        {
            string all = "";
            int start = 0;
            for (int open; (open = format.IndexOf('{', start)) >= 0;)
            {
                int close = format.IndexOf('}', open);
                string[] hole = close < 0 ? new[] { "" } : format.Substring(open + 1, close - open - 1).Split(':', 2);
                // Alignment and escaped braces are not followed.
                if (!int.TryParse(hole[0], out int index) || index >= values.Length) return Native.Unknown<string>();
                all += format.Substring(start, open - start) + Native.Format(values[index], hole.Length > 1 ? hole[1] : null, provider);
                start = close + 1;
            }
            return all + format.Substring(start);
        }
        static string Concat(params object[] values) { return Join("", values); }
        static string Concat<T>(IEnumerable<T> values) { return Join("", values); }
        static string Join<S>(S separator, params object[] values) { return Join<S, object>(separator, values); }
        static string Join<S, T>(S separator, IEnumerable<T> values)
        {
            string all = "";
            bool isFirst = true;
            foreach (var value in values) { all += isFirst ? $"{value}" : $"{separator}{value}"; isFirst = false; }
            return all;
        }
        string Trim() { return TrimStart().TrimEnd(); }
        string TrimStart() { int start = 0; while (start < Length && char.IsWhiteSpace(this[start])) start++; return Substring(start); }
        string TrimEnd() { int end = Length; while (end > 0 && char.IsWhiteSpace(this[end - 1])) end--; return Substring(0, end); }
        string Trim(char first, params char[] others) { return TrimStart(first, others).TrimEnd(first, others); }
        string TrimStart(char first, params char[] others) { int start = 0; while (start < Length && (this[start] == first || others.Contains(this[start]))) start++; return Substring(start); }
        string TrimEnd(char first, params char[] others) { int end = Length; while (end > 0 && (this[end - 1] == first || others.Contains(this[end - 1]))) end--; return Substring(0, end); }
        string PadLeft(int width, char filler = ' ') { Require.InRange(width >= 0); return Create(filler, Math.Max(0, width - Length)) + this; }
        string PadRight(int width, char filler = ' ') { Require.InRange(width >= 0); return this + Create(filler, Math.Max(0, width - Length)); }

        // Whether the rest of it is this shape, in which a 0 stands for any digit.
        bool HasShape(int start, string shape, bool isHex = false)
        {
            if (Length - start != shape.Length) return false;
            for (int i = 0; i < shape.Length; i++)
            {
                char c = this[start + i];
                if (shape[i] != '0' ? c != shape[i] : !(c is >= '0' and <= '9' || (isHex && (c | 32) is >= 'a' and <= 'f'))) return false;
            }
            return true;
        }
        int NumberAt(int start, int length) { return int.Parse(Substring(start, length)); }

        int IndexOf(char part, int start = 0) { return Native.Find(this, part.ToString(), start); }
        int LastIndexOf(char part) { int at = Length - 1; while (at >= 0 && this[at] != part) at--; return at; }
        bool Contains(char part) { return IndexOf(part) >= 0; }
        bool Contains(string part) { return Native.Find(this, part, 0) >= 0; }
        bool StartsWith(char part) { return Length > 0 && this[0] == part; }
        bool EndsWith(char part) { return Length > 0 && this[Length - 1] == part; }

        int IndexOf(string part, int start = 0) { return IsByUnits(part, default) ? Native.Find(this, part, start) : Native.Unknown<int>(); }
        int IndexOf(string part, StringComparison comparison) { return IsByUnits(part, comparison) ? Native.Find(this, part, 0) : Native.Unknown<int>(); }
        bool StartsWith(string part, StringComparison comparison = default)
        {
            string head = Substring(0, Math.Min(Length, Require.NotNull(part).Length + 1));
            return head.IsByUnits(part, comparison) ? part.Length <= Length && Substring(0, part.Length) == part : Native.Unknown<bool>();
        }
        bool EndsWith(string part, StringComparison comparison = default)
        {
            string tail = Substring(Math.Max(0, Length - Require.NotNull(part).Length));
            return tail.IsByUnits(part, comparison) ? part.Length <= Length && Substring(Length - part.Length) == part : Native.Unknown<bool>();
        }
        // A search by culture passes over some characters, and takes others for two.
        bool IsByUnits(string part, StringComparison comparison)
        {
            Require.NotNull(part);
            return (int)comparison % 2 == 0 && (comparison == StringComparison.Ordinal || Native.Allows(StandIns.Formats) || (IsPlain() && part.IsPlain()));
        }
        bool IsPlain() { foreach (char c in this) if (c is not (>= ' ' and <= '~' or >= '\u4e00' and <= '\u9fa5')) return false; return true; }

        string[] Split(params char[] separators) { return Split(separators, int.MaxValue); }
        string[] Split(char[] separators, int count)
        {
            if (separators.Length == 1) return Split(separators[0], count);
            if (separators.Length == 0 || count != int.MaxValue) return Native.Unknown<string[]>();
            string text = this;
            foreach (char separator in separators) text = text.Replace(separator, separators[0]);
            return text.Split(separators[0], count);
        }
        string[] Split(char[] separators, StringSplitOptions options) { return Split(separators).Where(part => options == StringSplitOptions.None || part != "").ToArray(); }
        string[] Split(char separator, StringSplitOptions options) { return Split(new[] { separator }, options); }
        string[] Split(char separator, int count = int.MaxValue) { return Split(separator.ToString(), count); }
        string[] Split(string separator, int count = int.MaxValue)
        {
            Require.InRange(count >= 0);
            var parts = new string[0];
            int start = 0;
            for (int at; parts.Length < count - 1 && !IsNullOrEmpty(separator) && (at = Native.Find(this, separator, start)) >= 0; start = at + separator.Length)
                parts.AppendItem(Substring(start, at - start));
            if (count > 0) parts.AppendItem(Substring(start));
            return parts;
        }
        string Replace(char old, char replacement) { return Join(replacement, Split(old)); }
        string Replace(string old, string replacement) { return Require.NotNull(old) == "" ? throw new ArgumentException() : Join(replacement, Split(old)); }
        string ToLower() { return ToLowerInvariant(); }
        string ToUpper() { return ToUpperInvariant(); }
        string ToLowerInvariant() { return Create(ToCharArray().Select(c => char.ToLowerInvariant(c)).ToArray()); }
        string ToUpperInvariant() { return Create(ToCharArray().Select(c => char.ToUpperInvariant(c)).ToArray()); }
    }

    partial struct Char
    {
        // The cases of other letters than Latin-1's and Chinese ones are not known.
        static bool HasKnownCase(char c) { return c < '\u00b5' || c is > '\u00b5' and < '\u00ff' or >= '\u4e00' and <= '\u9fa5'; }
        static bool IsCapital(int c) { return c is >= 'A' and <= 'Z' or >= 0xc0 and <= 0xde and not 0xd7; }
        static char ToLowerInvariant(char c) { return !HasKnownCase(c) ? Native.Unknown<char>() : IsCapital(c) ? (char)(c + 32) : c; }
        static char ToUpperInvariant(char c) { return !HasKnownCase(c) ? Native.Unknown<char>() : IsCapital(c - 32) ? (char)(c - 32) : c; }
        static bool IsDigit(char c) { return c is >= '0' and <= '9' || (!HasKnownCase(c) && Native.Unknown<bool>()); }
        static bool IsWhiteSpace(char c)
        {
            return (int)c is >= 9 and <= 13 or 32 or 0x85 or 0xa0 or 0x1680 or >= 0x2000 and <= 0x200a or 0x2028 or 0x2029 or 0x202f or 0x205f or 0x3000;
        }
    }

    // The game runs on Windows.
    static class Environment { static string NewLine { get { return "\r\n"; } } }

    enum StringSplitOptions { None, RemoveEmptyEntries }
    enum StringComparison { CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase }
}

namespace System.Text
{
    // UTF-8. The other encodings are not known.
    [Stateless] class Encoding
    {
        bool hasMark, isStrict;
        static readonly Encoding UTF8 = new UTF8Encoding(true);
        // The encoding of a stream. UTF-8 stands in for one that is not known.
        static Encoding Of(Encoding given, bool isStrict)
        {
            if (!Native.IsKnown(given)) return Native.Allows(StandIns.Formats) ? new UTF8Encoding() : given;
            return given ?? new UTF8Encoding(false, isStrict);
        }
        // A stream's reader waits for the rest of a character that is cut short.
        string GetStreamed(byte[] bytes) { string text = GetString(bytes); return text.EndsWith('\ufffd') ? Native.Unknown<string>() : text; }
        int GetByteCount(string text) { return GetBytes(text).Length; }
        byte[] GetBytes(string text)
        {
            if (!Native.IsKnown(this)) return Native.Unknown<byte[]>();
            var bytes = new byte[0];
            for (int at = 0, length = Require.NotNull(text).Length; at < length; at++)
            {
                int point = text[at];
                if (point >> 10 == 0x36 && at + 1 < length && text[at + 1] >> 10 == 0x37) point = 0x10000 + ((point & 0x3ff) << 10 | text[++at] & 0x3ff);
                else if (point >> 11 == 0x1b) point = isStrict ? throw new EncoderFallbackException() : 0xfffd;
                int more = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
                bytes.AppendItem((byte)(more == 0 ? point : 0xff80 >> more | point >> 6 * more));
                while (more-- > 0) bytes.AppendItem((byte)(0x80 | point >> 6 * more & 0x3f));
            }
            return bytes;
        }
        string GetString(byte[] bytes) { return GetString(bytes, 0, Require.NotNull(bytes).Length); }
        string GetString(byte[] bytes, int at, int count)
        {
            if (!Native.IsKnown(this)) return Native.Unknown<string>();
            Require.InRange(at >= 0 && count >= 0 && count <= bytes.Length - at);
            var units = new char[0];
            for (int end = at + count; at < end;)
            {
                int lead = bytes[at++], more = lead < 0xc2 || lead > 0xf4 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
                int point = more == 0 ? lead : lead & 0x3f >> more;
                bool isSound = more > 0 || lead < 0x80;
                for (int i = 0; isSound && i < more; i++)
                {
                    if (isSound = at < end && bytes[at] >> 6 == 2) point = point << 6 | bytes[at++] & 0x3f;
                    // The second byte shows a form that is too long, a surrogate, or a number too large.
                    if (i == 0 && more > 1) isSound &= more == 2 ? point >= 0x20 && point >> 5 != 0x1b : point is >= 0x10 and <= 0x10f;
                }
                if (!isSound && isStrict) throw new DecoderFallbackException();
                if (isSound && point > 0xffff) units.AppendItem((char)(0xd7c0 + (point >> 10)));
                units.AppendItem((char)(!isSound ? 0xfffd : point > 0xffff ? 0xdc00 | point & 0x3ff : point));
            }
            return new string(units);
        }
    }

    class StringBuilder
    {
        string text;
        StringBuilder(int capacity = 0) { text = ""; }
        StringBuilder(string value, int capacity = 0) { text = value ?? ""; }
        int Length { get { return text.Length; } set { text = text.PadRight(value, '\0').Substring(0, value); } }
        char this[int index] { get { return text[index]; } }
        StringBuilder Append<T>(T value) { text += $"{value}"; return this; }
        StringBuilder Append(char[] characters) { return Append(new string(characters)); }
        StringBuilder Append(char unit, int count) { return Append(new string(unit, count)); }
        StringBuilder Append(string value, int start, int count) { return Append(value.Substring(start, count)); }
        StringBuilder AppendLine(string value = "") { return Append(value).Append(Environment.NewLine); }
        StringBuilder AppendFormat(string format, params object[] values) { return Append(string.Format(format, values)); }
        StringBuilder AppendFormat(IFormatProvider provider, string format, params object[] values) { return Append(string.Format(provider, format, values)); }
        StringBuilder Insert<T>(int index, T value) { text = $"{text.Substring(0, index)}{value}{text.Substring(index)}"; return this; }
        StringBuilder Remove(int start, int length) { text = text.Substring(0, start) + text.Substring(start + length); return this; }
        StringBuilder Replace<T>(T old, T replacement) { text = text.Replace($"{old}", $"{replacement}"); return this; }
        StringBuilder Clear() { text = ""; return this; }
        string ToString() { return text; }
    }

    class UTF8Encoding : Encoding
    {
        UTF8Encoding(bool encoderShouldEmitUTF8Identifier = false, bool throwOnInvalidBytes = false) { hasMark = encoderShouldEmitUTF8Identifier; isStrict = throwOnInvalidBytes; }
    }
}
