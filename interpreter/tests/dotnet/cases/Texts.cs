using System;
using System.Globalization;
using System.IO;
using System.Text;

namespace Cases;

[Flags]
public enum Ride : byte { None, Bus, Tram, Both, Ship }

public static class Texts
{
    public static string Rest(string text, int start) => text.Substring(start);
    public static string Part(int start, int length) => "abc0".Substring(start, length);
    public static char Unit(string text, int index) => text[index];
    public static (string, string, string) Trimmed(string text) => (text.Trim(), text.TrimStart(), text.TrimEnd());
    public static bool IsBlank(string text) => string.IsNullOrWhiteSpace(text);
    public static (bool, int, int) Characters(string text, char c) => (text.Contains(c), text.IndexOf(c), text.LastIndexOf(c));
    public static int IndexFrom(int start) => "abc".IndexOf('c', start);
    public static (bool, int, bool, bool) Ordinal(string a, string b) => (a.Contains(b), a.IndexOf(b, StringComparison.Ordinal), a.StartsWith(b, StringComparison.Ordinal), a.EndsWith(b, StringComparison.Ordinal));
    public static (int, bool, bool) MaybeByCulture(string a, string b) => (("" + a).IndexOf("" + b), ("" + a).StartsWith("" + b), ("" + a).EndsWith("" + b));
    public static int MaybeCompare(string a, string b) => ("" + a).CompareTo(b);
    public static (int, int, int, bool) PlainCompare() => ("a".CompareTo("B"), "ab".CompareTo("aB"), "a_".CompareTo("a1"), "Elm 7".StartsWith("Elm"));
    public static bool MaybeIgnoringCase(string text) => ("" + text).StartsWith("a", StringComparison.OrdinalIgnoreCase);
    public static string[] Split(string text, int count) => ("" + text).Split([','], count);
    public static string[] SplitWithoutEmpty(string text) => text.Split(',', StringSplitOptions.RemoveEmptyEntries);
    public static string[] SplitAtText(string separator) => "a,ab".Split(separator);
    public static string Replace(string old, bool withNull) => "a,ab".Replace(old, withNull ? null : "-");
    public static string Join(string text) => string.Join(text, new[] { "a", null, text });

    public static int ParseInt(string text) => int.Parse(text, CultureInfo.InvariantCulture);
    public static byte ParseByte(string text) => byte.Parse(text);
    public static (bool, ulong) TryParse(string text) => (ulong.TryParse(text, out ulong value), value);
    public static int ParseHex(string text) => int.Parse(text, NumberStyles.HexNumber);
    public static float ParseReal(string text) => float.Parse(text, CultureInfo.InvariantCulture);
    public static bool ParseBool(string text) => bool.Parse(text);
    public static char ParseChar(byte length) => char.Parse("5a".Substring(0, length % 3));
    public static (bool, Ride) TryParseEnum(string text, bool ignoresCase) => (Enum.TryParse(text, ignoresCase, out Ride ride), ride);
    public static Ride ParseEnum(string text) => Enum.Parse<Ride>(text);
    public static string EnumName(byte bits) => ((Ride)bits).ToString() + (Ride)(bits + 4);
    public static string ParseVersion(string text) => Version.Parse(text).ToString();
    public static bool TryParseVersion(string text) => Version.TryParse(text, out _);

    public static byte[] Encode(string text) => Encoding.UTF8.GetBytes(text);
    public static string Decode(byte[] bytes) => Encoding.UTF8.GetString(bytes);
    public static string DecodePart(int start, int count) => new UTF8Encoding(false).GetString([65, 0xc3, 0xa9], start, count);
    public static string ToBase64(byte[] bytes) => Convert.ToBase64String(bytes);
    public static byte[] FromBase64(string text) => Convert.FromBase64String(text);
    public static string ReadString(byte[] bytes) => new BinaryReader(new MemoryStream(bytes)).ReadString();
    public static string MaybeReadUnicode(byte[] bytes) => new BinaryReader(new MemoryStream(bytes), Encoding.Unicode).ReadString();
    public static byte[] ReadBytes(byte[] bytes, short count) => new BinaryReader(new MemoryStream(bytes)).ReadBytes(count);
    public static int ReadInt(byte[] bytes) => new BinaryReader(new MemoryStream(bytes)).ReadInt32();
    public static string MaybeReadToEnd(byte[] bytes) => new StreamReader(new MemoryStream(bytes)).ReadToEnd();
    public static byte[] WriteString(string text) => Written(stream => new BinaryWriter(stream).Write(text));
    public static byte[] WriteChar(char unit) => Written(stream => new BinaryWriter(stream).Write(unit));
    public static byte[] MaybeWriteUnicode() => Written(stream => new BinaryWriter(stream, Encoding.Unicode).Write("a"));
    public static byte[] WriteText(bool hasMark) => Written(stream => { var writer = new StreamWriter(stream, new UTF8Encoding(hasMark)); writer.Write("é"); writer.Flush(); });
    public static byte[] WritePastTheEnd(short offset) => Written(stream => { stream.Seek(offset, SeekOrigin.Begin); stream.WriteByte(1); });
    public static byte[] WritePart(int start, int count) => Written(stream => stream.Write([1, 2, 3], start, count));
    public static byte[] WriteOver(byte[] bytes) { new MemoryStream(bytes).WriteByte(9); return bytes; }
    public static int MaybeBufferLength() { var stream = new MemoryStream(); stream.WriteByte(1); return stream.GetBuffer().Length; }
    private static byte[] Written(Action<MemoryStream> write) { var stream = new MemoryStream(); write(stream); return stream.ToArray(); }
    public static string FromNoCharacters(byte count) => new string(new char[count % 3]);
    public static string Repeated(byte count) => new string('a', count % 3);
    public static string TrimOf(char c) => "a, a".Trim(c);
    public static string[] SplitAtTwo() => "a,b c".Split(',', ' ');
    public static int MaybeIndexWithin() => "abcabc".IndexOf('c', 0, 2);
    public static bool EqualIgnoringCase() => "a".Equals("A", StringComparison.OrdinalIgnoreCase);
    public static string MaybeBinary(byte n) => Convert.ToString(n, 2);
    public static string JoinedArguments() => string.Join(",", 1, "a");
    public static bool IsDefined(byte bits) => Enum.IsDefined(typeof(Ride), bits);
    public static bool IsNameDefined() => Enum.IsDefined(typeof(Ride), "Bus");
    public static bool HasFlag(byte bits) => ((Ride)bits).HasFlag(Ride.Both);
    public static byte[] MaybeSharedPart() { byte[] bytes = [1, 2, 3]; new MemoryStream(bytes, 1, 1).WriteByte(9); return bytes; }
    public static byte[] ReadOnlyStream() { byte[] bytes = [1]; new MemoryStream(bytes, false).WriteByte(9); return bytes; }
}
