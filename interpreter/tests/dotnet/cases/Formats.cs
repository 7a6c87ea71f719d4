using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;

namespace Cases;

public static class Formats
{
    private static readonly CultureInfo s_Invariant = CultureInfo.InvariantCulture, s_German = new("de-DE");
    private static readonly string[] s_Formats = ["", "R", "G3", "G9", "G17", "F0", "F2", "N1", "E2", "0.00", "0.##", "#.#", "000"];
    private static readonly string[] s_Reals = ["1,5", "1.5", "1.234,5", "-.5e-3", "1e40", "1e400", "-0", "NaN", "-Infinity", "inf", "1e", ".", "1.2.3", ",5", " 2 "];

    public static string[] Single(float value) => [.. s_Formats.Select(format => value.ToString(format, s_Invariant))];
    public static string[] Double(double value) => [.. s_Formats.Select(format => value.ToString(format, s_Invariant))];
    public static string[] Small(int value) => [.. s_Formats.Select(format => (value / 77777.0).ToString(format, s_Invariant))];
    public static string[] Whole(long value) => [.. new[] { "", "D5", "x", "X8", "F1", "N0", "0.0", "G3" }.Select(format => value.ToString(format, s_Invariant))];
    public static string Narrow(short value) => $"{value:X2} {value:D3}";
    public static string German(int value) => (value / 8f).ToString(s_German) + " " + value.ToString("N1", s_German);
    public static string MaybePlayers(float value) => $"{value}";
    public static (bool, float)[] Parse(bool isStrict) => [.. s_Reals.Select(text => (float.TryParse(text, isStrict ? NumberStyles.Float : NumberStyles.Float | NumberStyles.AllowThousands, s_Invariant, out float value), value))];
    public static double ParseGerman(byte at) => double.Parse(s_Reals[at % 3], s_German);
    public static int MaybeParseAny(string text) => int.Parse(text, NumberStyles.Any, s_Invariant);
    public static (int, double) Converted(string text) => (Convert.ToInt32(text), Convert.ToDouble(text, s_Invariant));
    public static string Composite(int value) => string.Format(s_Invariant, "{1}: {0:D2}, {2:F1}", value, Ride.Bus, value / 4.0);
    public static string Built(int value) => new StringBuilder("a").Append(value).Append('-', 2).Append(true).Insert(1, "b").Replace("--", "+").Remove(0, 1).ToString();
    public static string Own(byte value) => $"{new Point(value)}|" + new Point(1) + string.Join(";", new[] { new Point(2) });
    private readonly struct Point(int x) { public override string ToString() => "p" + x; }

    public static string[] GuidText(byte[] bytes) => [.. new[] { "", "N", "B", "P" }.Select(format => new Guid(bytes).ToString(format))];
    public static byte[] GuidBack(byte from, byte to) => Guid.ParseExact(Guid.Parse("00112233-4455-6677-8899-AaBbCcDdEeFf").ToString("DNBP"[from % 4].ToString()), "DNBP"[to % 4].ToString()).ToByteArray();
    public static bool IsGuid(string text) => Guid.TryParse(text, out _);
    public static (string, long) Span(long ticks) => (new TimeSpan(ticks).ToString(), TimeSpan.Parse(new TimeSpan(ticks).ToString()).Ticks);
    public static long SpanOfParts(int hours, short seconds) => new TimeSpan(hours, 2, seconds).Ticks;
    public static (string, long) Date(long ticks, bool isUtc)
    {
        string text = new DateTime(ticks, isUtc ? DateTimeKind.Utc : DateTimeKind.Unspecified).ToString("o");
        return (text, DateTime.Parse(text, s_Invariant, DateTimeStyles.RoundtripKind).ToBinary());
    }
    public static long DateOfParts(byte month, byte day) => new DateTime(2024, month, day + 27).AddHours(1.5).Ticks;

    public static string Slice(int start, int length) => new(['a', 'b', 'c'], start, length);
    public static (string, string) MaybeCases(string text) => (text.ToLowerInvariant(), text.ToUpperInvariant());
    public static string Padded(byte width) => "ab".PadLeft(width, '0').PadRight(4);
    public static int Ordinal(string a, string b) => Math.Sign(string.CompareOrdinal(a, b));
    public static string[] Lines() { var lines = new StringReader("a\r\n\nb\rc"); return [lines.ReadLine(), lines.ReadLine(), lines.ReadLine(), lines.ReadLine(), lines.ReadLine()]; }
    public static byte[] Bytes(float value) => BitConverter.GetBytes(float.IsNaN(value) ? 0 : value);
    public static int FromBytes(byte[] bytes, byte start) => BitConverter.ToInt32(bytes, start);
    public static Ride ParseAs(string text) => (Ride)Enum.Parse(typeof(Ride), "" + text.Length % 3 == "0" ? "Tram" : "Car");
    public static Ride Underlying(int value) => (Ride)Enum.ToObject(typeof(Ride), Convert.ChangeType(value, Enum.GetUnderlyingType(typeof(Ride))));
    public static (string[], string) Names(byte value) => (Enum.GetNames(typeof(Ride)), Enum.GetName(typeof(Ride), value));
    public static double Rounded(double value) => Math.Round(value / 7, 2);
    public static int[] Ordered() => [.. new[] { 13, 21, 11, 23 }.OrderBy(it => it % 10).ThenByDescending(it => it)];
    public static string InOrder() { string all = ""; foreach (int item in new[] { 3, 1, 2 }.OrderBy(it => it)) all += item; return all; }
    private record Pair(int First, int Second);
    public static (int, int) With(int value) { var pair = new Pair(1, 2); return ((pair with { Second = value }).Second, pair.Second); }
    public static int[] Ranges(int start, byte count)
    {
        List<int> items = [4, 1, 3, 2];
        items.Sort((a, b) => b - a);
        items.AddRange(items.GetRange(start, count));
        items.RemoveRange(1, 2);
        return [.. items];
    }
}
