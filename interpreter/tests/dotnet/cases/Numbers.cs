using System;

namespace Cases;

public static class Numbers
{
    public static (sbyte, byte, short, ushort, char) NarrowCasts(double x) => ((sbyte)x, (byte)x, (short)x, (ushort)x, (char)x);
    public static (int, uint, long, ulong) WideCasts(double x) => ((int)x, (uint)x, (long)x, (ulong)x);
    public static (byte, short, int, uint, long, ulong) SingleCasts(float x) => ((byte)x, (short)x, (int)x, (uint)x, (long)x, (ulong)x);
    public static int CheckedCast(double x) => checked((int)x);
    public static byte CheckedByte(float x) => checked((byte)x);
    public static int Quotient(int a, int b) => a / b;
    public static int Remainder(int a, int b) => a % b;
    public static (long, long) LongDivision(long a, long b) => (a / b, a % b);
    public static int ShortQuotient(short a, short b) => a / b;
    public static double RealRemainder(double a, double b) => a % b;
    public static int Negated(int x) => checked(-x);
    public static long Product(long a, long b) => checked(a * b);
    public static (float, float, double) ToReal(long x) => (x, (ulong)x, (ulong)x);
    public static int Abs(int x) => Math.Abs(x);
    public static short AbsShort(short x) => Math.Abs(x);
    public static long AbsLong(long x) => Math.Abs(x);
    public static (double, double, double, double, double, double) Rounded(double x) => (Math.Abs(x), Math.Round(x), Math.Floor(x), Math.Ceiling(x), Math.Truncate(x), Math.Sqrt(x));
    public static (float, float) Extremes(float a, float b) => (Math.Min(a, b), Math.Max(a, b));
    public static int Clamp(int x, int low, int high) => Math.Clamp(x, low, high);
    public static int ConvertToInt(double x) => Convert.ToInt32(x);
    public static ulong ConvertToUnsigned(float x) => Convert.ToUInt64(x);
    public static bool ConvertToBool(double x) => Convert.ToBoolean(x);
    public static byte ConvertToByte(int x) => Convert.ToByte(x);
    public static int MaybeConvertText(string text) => Convert.ToInt32(text);
    public static (int, bool) CompareReals(float a, float b) => (a.CompareTo(b), a.Equals(b));
    public static (int, int) CompareNarrow(byte a, byte b) => (a.CompareTo(b), ((char)a).CompareTo((char)b));
    public static int CompareTruths(bool a, bool b) => a.CompareTo(b);
    public static (bool, bool, bool) Boxes(int x) => (((object)x).Equals(3), object.Equals(x, 3L), (object)x == (object)x);
    public static int MaybeHash(int x) => x.GetHashCode();

    public static long Ticks(long ticks) => new DateTime(ticks).Ticks;
    public static (long, long, DateTimeKind) Utc(long ticks) => Describe(new DateTime(ticks, DateTimeKind.Utc));
    public static (long, long, DateTimeKind) MaybeLocal(long ticks) => Describe(new DateTime(ticks, DateTimeKind.Local));
    public static (long, long, DateTimeKind) FromBinary(long data) => Describe(DateTime.FromBinary(data & long.MaxValue));
    public static long MaybeLocalFromBinary(long data) => DateTime.FromBinary(data).Ticks;
    public static bool SameMoment(byte ticks) => new DateTime(ticks) == new DateTime(3, DateTimeKind.Utc);
    private static (long, long, DateTimeKind) Describe(DateTime time) => (time.ToBinary(), time.Ticks, time.Kind);
    public static long FromSeconds(double count) => TimeSpan.FromSeconds(count).Ticks;
    public static long FromDays(double count) => TimeSpan.FromDays(count).Ticks;
    public static long SpanSum(long a, long b) => (new TimeSpan(a) + new TimeSpan(b)).Ticks;
    public static (double, double, double, double, double) Totals(long ticks) => new TimeSpan(ticks) is var it ? (it.TotalMilliseconds, it.TotalSeconds, it.TotalMinutes, it.TotalHours, it.TotalDays) : default;
    public static byte[] GuidBytes(byte[] bytes) => new Guid(bytes).ToByteArray();
    public static string NewVersion(int a, int b) => new Version(1, a, b).ToString();
    public static double MaybeRoundedAway(double x) => Math.Round(x, MidpointRounding.AwayFromZero);
    public static double MaybeRoundedToTenths(double x) => Math.Round(x, 1);
    public static (long, double) MaybeMixedExtremes(int x) => (Math.Max(x, 3u), Math.Min(x, 2.5));
    public static (float, float, float) Singles(float x) => (MathF.Round(x), MathF.Floor(x), MathF.Abs(x));
    public static char ConvertToChar(int x) => Convert.ToChar(x);
    public static (int, float) ConvertTruth(bool x) => (Convert.ToInt32(x), Convert.ToSingle(x));
    public static long MaybeDate() => new DateTime(2020, 1, 2).Ticks;
    public static long MaybeSpan() => new TimeSpan(1, 2, 3).Ticks;
    public static (bool, bool) MaybeSpanOrder(long a) => (new TimeSpan(a) == TimeSpan.Zero, new TimeSpan(a) < TimeSpan.Zero);
}
