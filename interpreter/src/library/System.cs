// Everything in the library is public, whatever it says. Attributes name a type's `Form`.
namespace Savegate.Library
{
    // What C# cannot say.
    static class Native
    {
        static extern B Retype<A, B>(A value);
        static extern B Reinterpret<A, B>(A value);
        static extern ref B Alias<A, B>(ref A value);
        static extern B ChangeType<A, B>(A value);
        static extern ref L Lane<V, L>(ref V vector, int index);
        static extern Parsed TryParse<T>(string text, out T value, bool ignoresCase = false);
        static extern string Concat<T>(T value);
        static extern int ByteCount(string text);
        static extern int UnitCount(string text);
        static extern string Slice(string text, int start, int length);
        static extern char UnitAt(string text, int index);
        static extern int Find(string text, string part, int start);
        static extern char[] Characters(string text);
        static extern string FromCharacters(char[] characters);
        static extern int Compare<T>(T a, T b);
        static extern bool AreEqual<T>(T a, T b);
        static extern int Hash<T>(T value);
        static extern int[] Order<K>(List<K> keys, bool isDescending);
        static extern T[] EnumValues<T>();
        static extern object BoxEnum(Type type, long value);
        static extern Type TypeOf<T>(T value);
        static extern string TypeName(Type type, bool full);
        static extern T Unknown<T>();
        static extern bool IsKnown<T>(T value);
        static extern T Ask<T, K>(string topic, K about);
        static extern bool Allows(StandIns standIns);
        static extern string Document();
        static extern V View<V, C>(V view, C viewed);
    }

    // As `StandIns` in `machine/memory.rs`.
    enum StandIns { None, Formats, SmallMaps }

    enum Parsed { Well, Malformed, OutOfRange }

    static class Require
    {
        static void InRange(bool isInRange) { if (!isInRange) throw new ArgumentOutOfRangeException(); }
        static void Part(byte[] bytes, int start, int count)
        {
            InRange(start >= 0 && count >= 0);
            if (bytes.Length - start < count) throw new ArgumentException();
        }
        static T NotNull<T>(T value) { return value ?? throw new ArgumentNullException(); }
        static T Parse<T>(string text, bool ignoresCase = false)
        {
            Parsed parsed = Native.TryParse(NotNull(text), out T value, ignoresCase);
            if (parsed == Parsed.OutOfRange) throw new OverflowException();
            if (parsed == Parsed.Malformed) { if ((object)default(T) is Enum) throw new ArgumentException(); throw new FormatException(); }
            return value;
        }
    }
}

namespace System
{
    static class EveryValue
    {
        static string ToString<T>(this T value) { return Native.Concat(value); }
        static string ToString<T, F>(this T value, F format) { return Native.Unknown<string>(); }
        static bool Equals<T>(this T a, T b) { return Native.AreEqual(a, b); }
        static int CompareTo<T>(this T a, T b) { return Native.Compare(a, b); }
        static int GetHashCode<T>(this T value) { return Native.Hash(value); }
        static Type GetType<T>(this T value) { return Native.TypeOf(value); }
        static bool HasFlag<T>(this T value, T flag) where T : Enum { return (value & flag) == flag; }
    }

    class Object
    {
        static bool ReferenceEquals(object a, object b) { return a == b; }
        static bool Equals(object a, object b) { return Native.AreEqual(a, b); }
    }

    class Type
    {
        string Name { get { return Native.TypeName(this, false); } }
        string FullName { get { return Native.TypeName(this, true); } }
    }

    [Nullable] class Nullable<T>
    {
        bool HasValue { get { return this != null; } }
        T Value { get { if (this == null) throw new InvalidOperationException(); return Native.Retype<Nullable<T>, T>(this); } }
        T GetValueOrDefault(T fallback = default) { return this != null ? Value : fallback; }
    }

    class Enum
    {
        static object ToObject<T>(Type type, T value) { return Native.BoxEnum(type, (long)value); }
        static bool TryParse<T>(string text, out T value) { return TryParse(text, false, out value); }
        static bool TryParse<T>(string text, bool ignoreCase, out T value) { return Native.TryParse(text, out value, ignoreCase) == Parsed.Well; }
        static T Parse<T>(string text, bool ignoreCase = false) { return Require.Parse<T>(text, ignoreCase); }
        static T[] GetValues<T>() { return Native.EnumValues<T>(); }
        static extern long[] GetValues(Type type);
        static string[] GetNames(Type type) { return GetValues(type).Select(value => Native.Unknown<string>()).ToArray(); }
        static bool IsDefined(Type type, string name) { return Native.Unknown<bool>(); }
        static bool IsDefined<T>(Type type, T value) { return GetValues(type).Contains((long)value); }
    }

    partial struct Single
    {
        const float MaxValue = 3.40282347e38f, MinValue = -MaxValue, Epsilon = 1.401298e-45f;
        const float PositiveInfinity = 1f / 0f, NegativeInfinity = -1f / 0f;
        static readonly float NaN = Native.Reinterpret<uint, float>(0xffc00000);
        static bool IsNaN(float value) { return value != value; }
        static bool IsInfinity(float value) { return Math.Abs(value) > MaxValue; }
        static bool IsFinite(float value) { return Math.Abs(value) <= MaxValue; }
    }

    partial struct Double
    {
        const double MaxValue = 1.7976931348623157e308, MinValue = -MaxValue;
        const double PositiveInfinity = 1d / 0d, NegativeInfinity = -1d / 0d;
        static readonly double NaN = Native.Reinterpret<ulong, double>(0xfff8000000000000);
        static bool IsNaN(double value) { return value != value; }
        static bool IsInfinity(double value) { return Math.Abs(value) > MaxValue; }
        static bool IsFinite(double value) { return Math.Abs(value) <= MaxValue; }
    }

    static class Math
    {
        const double PI = 3.141592653589793;
        static T Min<T>(T a, T b) { return a < b || a != a ? a : b; }
        static T Max<T>(T a, T b) { return a > b || a != a ? a : b; }
        static T Clamp<T>(T value, T low, T high) { return low > high ? throw new ArgumentException() : Mathf.Clamp(value, low, high); }
        static T Abs<T>(T value) { return value <= 0 ? checked((T)(0 - value)) : value; }
        static extern double Round(double value);
        static extern double Floor(double value);
        static extern double Sqrt(double value);
        static double Ceiling(double value) { return -Floor(-value); }
        static double Truncate(double value) { return value < 0 ? Ceiling(value) : Floor(value); }
    }

    static class MathF
    {
        static float Min(float a, float b) { return Math.Min(a, b); }
        static float Max(float a, float b) { return Math.Max(a, b); }
        static float Abs(float value) { return Math.Abs(value); }
        static float Round(float value) { return (float)Math.Round(value); }
        static float Floor(float value) { return (float)Math.Floor(value); }
    }

    static class BitConverter
    {
        static int SingleToInt32Bits(float value) { return Native.Reinterpret<float, int>(value); }
        static float Int32BitsToSingle(int bits) { return Native.Reinterpret<int, float>(bits); }
        static long DoubleToInt64Bits(double value) { return Native.Reinterpret<double, long>(value); }
        static double Int64BitsToDouble(long bits) { return Native.Reinterpret<long, double>(bits); }
    }

    // The other overloads of `Combine` are in `templates.rs`.
    partial struct HashCode
    {
        int all;
        static int Combine<T>(T value) { return Native.Hash(value); }
        void Add<T>(T value) { all = Combine(all, value); }
        int ToHashCode() { return all; }
    }

    static class Activator
    {
        static T CreateInstance<T>() { return new T(); }
    }

    [Lanes] struct Guid
    {
        Unity.Mathematics.uint4 value;
        static readonly Guid Empty = default;
        Guid(byte[] bytes)
        {
            if (bytes.Length != 16) throw new ArgumentException();
            for (int i = 0; i < 16; i++) value[i / 4] |= (uint)bytes[i] << 8 * i;
        }
        byte[] ToByteArray()
        {
            var bytes = new byte[16];
            for (int i = 0; i < 16; i++) bytes[i] = (byte)(value[i / 4] >> 8 * i);
            return bytes;
        }
        static Guid NewGuid() { return Native.Unknown<Guid>(); }
    }

    [Lanes] struct TimeSpan : IComparable<TimeSpan>
    {
        long Ticks;
        TimeSpan(long ticks) { Ticks = ticks; }
        const long TicksPerMillisecond = 10000, TicksPerSecond = 10000000, TicksPerMinute = 600000000, TicksPerHour = 36000000000, TicksPerDay = 864000000000;
        static readonly TimeSpan Zero = default;
        static TimeSpan FromTicks(long ticks) { return new TimeSpan(ticks); }
        // The game's runtime rounds to whole milliseconds.
        static TimeSpan FromMilliseconds(double count)
        {
            if (count != count) throw new ArgumentException();
            double rounded = count + (count < 0 ? -0.5 : 0.5);
            if (Math.Abs(rounded) > long.MaxValue / TicksPerMillisecond) throw new OverflowException();
            return new TimeSpan((long)rounded * TicksPerMillisecond);
        }
        static TimeSpan FromSeconds(double count) { return FromMilliseconds(count * 1000); }
        static TimeSpan FromMinutes(double count) { return FromMilliseconds(count * 60000); }
        static TimeSpan FromHours(double count) { return FromMilliseconds(count * 3600000); }
        static TimeSpan FromDays(double count) { return FromMilliseconds(count * 86400000); }
        double TotalMilliseconds { get { return Math.Clamp(Ticks * (1.0 / TicksPerMillisecond), long.MinValue / TicksPerMillisecond, long.MaxValue / TicksPerMillisecond); } }
        double TotalSeconds { get { return Ticks * (1.0 / TicksPerSecond); } }
        double TotalMinutes { get { return Ticks * (1.0 / TicksPerMinute); } }
        double TotalHours { get { return Ticks * (1.0 / TicksPerHour); } }
        double TotalDays { get { return Ticks * (1.0 / TicksPerDay); } }
        int CompareTo(TimeSpan other) { return Ticks.CompareTo(other.Ticks); }
        static TimeSpan operator +(TimeSpan a, TimeSpan b) { return new TimeSpan(checked(a.Ticks + b.Ticks)); }
        static TimeSpan operator -(TimeSpan a, TimeSpan b) { return new TimeSpan(checked(a.Ticks - b.Ticks)); }
    }

    enum DateTimeKind { Unspecified, Utc, Local }

    [Lanes] struct DateTime : IEquatable<DateTime>, IComparable<DateTime>
    {
        // The ticks, below two bits for the kind. `ToBinary` gives a local time in UTC, and the
        // player's time zone is not known: so 2 marks a local time from there, and 3 any other.
        long binary;
        const long TickBits = (1L << 62) - 1, MostTicks = 3155378975999999999;
        static readonly DateTime MinValue = default, MaxValue = new DateTime(MostTicks);
        DateTime(long ticks, DateTimeKind kind = default)
        {
            Require.InRange(ticks >= 0 && ticks <= MostTicks);
            binary = kind == DateTimeKind.Unspecified ? ticks : ticks | (kind == DateTimeKind.Utc ? 1L : 3L) << 62;
        }
        long Ticks { get { return binary >> 62 == -2 ? Native.Unknown<long>() : binary & TickBits; } }
        DateTimeKind Kind { get { return binary < 0 ? DateTimeKind.Local : (DateTimeKind)(binary >> 62); } }
        static DateTime Now { get { return Native.Unknown<DateTime>(); } }
        static DateTime UtcNow { get { return Now; } }
        long ToBinary() { return binary >> 62 == -1 ? Native.Unknown<long>() : binary; }
        static DateTime FromBinary(long data)
        {
            if (data >> 62 == -1) return Native.Unknown<DateTime>();
            if (data >= 0 && (data & TickBits) > MostTicks) throw new ArgumentException();
            return new DateTime { binary = data };
        }
        static bool operator ==(DateTime a, DateTime b) { return a.binary == b.binary || a.Ticks == b.Ticks; }
        static bool operator !=(DateTime a, DateTime b) { return !(a == b); }
        bool Equals(DateTime other) { return this == other; }
        int CompareTo(DateTime other) { return Ticks.CompareTo(other.Ticks); }
        int GetHashCode() { return Ticks.GetHashCode(); }
    }

    class Version : IEquatable<Version>, IComparable<Version>
    {
        int Major, Minor, Build, Revision;
        Version(int major, int minor) { Require.InRange((major | minor) >= 0); Major = major; Minor = minor; Build = Revision = -1; }
        Version(int major, int minor, int build) : this(major, minor) { Require.InRange((Build = build) >= 0); }
        Version(int major, int minor, int build, int revision) : this(major, minor, build) { Require.InRange((Revision = revision) >= 0); }
        Version(string text) { var parsed = Parse(text); Major = parsed.Major; Minor = parsed.Minor; Build = parsed.Build; Revision = parsed.Revision; }
        static Version Parse(string text)
        {
            string[] parts = Require.NotNull(text).Split('.');
            if (parts.Length < 2 || parts.Length > 4) throw new ArgumentException();
            var numbers = new[] { -1, -1, -1, -1 };
            for (int i = 0; i < parts.Length; i++) Require.InRange((numbers[i] = int.Parse(parts[i])) >= 0);
            return new Version(numbers[0], numbers[1]) { Build = numbers[2], Revision = numbers[3] };
        }
        static bool TryParse(string text, out Version version)
        {
            try { version = Parse(text); return true; }
            catch (Exception) { version = null; return false; }
        }
        int GetHashCode() { return (Major, Minor, Build, Revision).GetHashCode(); }
        string ToString() { return $"{Major}.{Minor}" + (Build < 0 ? "" : $".{Build}") + (Revision < 0 ? "" : $".{Revision}"); }
        int CompareTo(Version other)
        {
            return (object)other == null ? 1 : Major != other.Major ? Major.CompareTo(other.Major) : Minor != other.Minor ? Minor.CompareTo(other.Minor)
                : Build != other.Build ? Build.CompareTo(other.Build) : Revision.CompareTo(other.Revision);
        }
        bool Equals(Version other) { return this == other; }
        static bool operator ==(Version a, Version b) { return (object)a == null || (object)b == null ? (object)a == (object)b : a.CompareTo(b) == 0; }
        static bool operator !=(Version a, Version b) { return !(a == b); }
        static bool operator <(Version a, Version b) { return a.CompareTo(b) < 0; }
        static bool operator <=(Version a, Version b) { return a.CompareTo(b) <= 0; }
        static bool operator >(Version a, Version b) { return a.CompareTo(b) > 0; }
        static bool operator >=(Version a, Version b) { return a.CompareTo(b) >= 0; }
    }

    [Delegate] class Predicate<T> { extern bool Invoke(T value); }

    interface IDisposable { }
    interface IComparable { }
    interface IComparable<T> { }
    interface IEquatable<T> { }
    interface IFormattable { }
}

namespace System.Runtime.Serialization
{
    interface ISerializable { }
}

namespace System.Runtime.CompilerServices
{
    static class Unsafe
    {
        static void SkipInit<T>(out T value) { value = default; }
        static int SizeOf<T>() { return sizeof(T); }
        static ref B As<A, B>(ref A value) { return ref Native.Alias<A, B>(ref value); }
    }
}

namespace System.Threading
{
    static class Volatile
    {
        static T Read<T>(ref T place) { return place; }
        static void Write<T>(ref T place, T value) { place = value; }
    }

    static class Interlocked
    {
        static long Read(ref long place) { return place; }
        static T Increment<T>(ref T place) { return ++place; }
        static T Exchange<T>(ref T place, T value) { T old = place; place = value; return old; }
    }
}

namespace System.Globalization
{
    class CultureInfo { static readonly CultureInfo InvariantCulture = new CultureInfo(), CurrentCulture = InvariantCulture; }
    enum NumberStyles { None, Integer = 7, HexNumber = 515 }
}
