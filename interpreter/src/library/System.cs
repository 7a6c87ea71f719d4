// Everything in the library is public, whatever it says. Attributes name a type's `Form`.
namespace System
{
    // What C# cannot say.
    static class Native
    {
        static extern B Retype<A, B>(A value);
        static extern B Reinterpret<A, B>(A value);
        static extern ref B Alias<A, B>(ref A value);
        static extern B ChangeType<A, B>(A value);
        static extern ref L Lane<V, L>(ref V vector, int index);
        static extern bool TryParse<T>(string text, out T value);
        static extern string Concat<T>(T value);
        static extern int ByteCount(string text);
        static extern int UnitCount(string text);
        static extern string Slice(string text, int start, int length);
        static extern char[] Characters(string text);
        static extern string FromCharacters(char[] characters);
        static extern int Compare<T>(T a, T b);
        static extern bool AreEqual<T>(T a, T b);
        static extern T[] EnumValues<T>();
        static extern object BoxEnum(Type type, long value);
        static extern Type TypeOf<T>(T value);
        static extern string TypeName(Type type, bool full);
        static extern T Unknown<T>();
        static extern T Ask<T, K>(string topic, K about);
        static extern bool Allows(StandIns standIns);
        static extern string Document();
        static extern V View<V, C>(V view, C viewed);
    }

    // As `StandIns` in `machine/memory.rs`.
    enum StandIns { None, Formats, SmallMaps }

    static class EveryValue
    {
        static string ToString<T>(this T value) { return Native.Concat(value); }
        static string ToString<T, F>(this T value, F format) { return Native.Unknown<string>(); }
        static bool Equals<T>(this T a, T b) { return Native.AreEqual(a, b); }
        static int CompareTo<T>(this T a, T b) { return Native.Compare(a, b); }
        static int GetHashCode<T>(this T value) { return Native.Unknown<int>(); }
        static Type GetType<T>(this T value) { return Native.TypeOf(value); }
        static bool HasFlag<T>(this T value, T flag) where T : Enum { return (value & flag) == flag; }
    }

    class Object
    {
        static bool ReferenceEquals(object a, object b) { return a == b; }
    }

    [Text] class String
    {
        const string Empty = "";
        static string Create(char[] characters) { return Native.FromCharacters(characters); }
        static string Create(string text) { return text; }
        int Length { get { return Native.UnitCount(this); } }
        char this[int index] { get { return Native.Characters(Substring(index, index < 0 ? 0 : 1))[0]; } }
        char[] ToCharArray() { return Native.Characters(this); }
        static bool IsNullOrEmpty(string text) { return text == null || text == ""; }
        static bool IsNullOrWhiteSpace(string text) { return IsNullOrEmpty(text) || text.ToCharArray().All(c => c <= ' '); }
        static bool Equals(string a, string b) { return a == b; }
        string Substring(int start) { return Substring(start, Length - start); }
        string Substring(int start, int length) { return Native.Slice(this, start, length); }
        static string Format(string format, params object[] values) { return Native.Unknown<string>(); }
        static string Join<S>(S separator, params object[] values) { return Native.Unknown<string>(); }
        static string Join<S, T>(S separator, IEnumerable<T> values)
        {
            string all = "";
            for (int i = 0; i < values.Count; i++) all += i == 0 ? $"{values[i]}" : $"{separator}{values[i]}";
            return all;
        }
        string Trim()
        {
            int start = 0, end = Length;
            while (start < end && this[start] <= ' ') start++;
            while (start < end && this[end - 1] <= ' ') end--;
            return Substring(start, end - start);
        }
        int IndexOf(string part, int start = 0)
        {
            for (int at = start; at + part.Length <= Length; at++) if (Substring(at, part.Length) == part) return at;
            return -1;
        }
        int IndexOf(char part, int start = 0) { return IndexOf(part.ToString(), start); }
        int IndexOf(string part, StringComparison comparison) { return comparison.IgnoresCase() ? Native.Unknown<int>() : IndexOf(part); }
        int LastIndexOf(char part) { int at = Length - 1; while (at >= 0 && this[at] != part) at--; return at; }
        bool Contains(char part) { return IndexOf(part) >= 0; }
        bool StartsWith(char part) { return Length > 0 && this[0] == part; }
        bool EndsWith(char part) { return Length > 0 && this[Length - 1] == part; }
        bool StartsWith(string part, StringComparison comparison) { return comparison.IgnoresCase() ? Native.Unknown<bool>() : StartsWith(part); }
        string[] Split(char[] separators, int count) { return separators.Length == 1 ? Split(separators[0], count) : Native.Unknown<string[]>(); }
        string[] Split(char[] separators, StringSplitOptions options) { return separators.Length == 1 ? Split(separators[0], options) : Native.Unknown<string[]>(); }
        string[] Split(char separator, StringSplitOptions options) { return Split(separator).Where(part => options == StringSplitOptions.None || part != "").ToArray(); }
        string[] Split(char separator, int count)
        {
            string[] parts = Split(separator);
            if (parts.Length > count) parts[count - 1] = Join(separator, parts.Skip(count - 1));
            return parts.Take(count).ToArray();
        }
        bool Contains(string part) { return IndexOf(part) >= 0; }
        bool StartsWith(string part) { return Substring(0, part.Length) == part; }
        bool EndsWith(string part) { return part.Length <= Length && Substring(Length - part.Length) == part; }
        string[] Split(char separator) { return Split(separator.ToString()); }
        string[] Split(string separator)
        {
            var parts = new List<string>();
            int start = 0;
            for (int at; separator != "" && (at = IndexOf(separator, start)) >= 0; start = at + separator.Length)
                parts.Add(Substring(start, at - start));
            parts.Add(Substring(start));
            return parts.ToArray();
        }
        string ToLower() { return Native.Unknown<string>(); }
        string ToUpper() { return Native.Unknown<string>(); }
        string ToLowerInvariant() { return Native.Unknown<string>(); }
        string ToUpperInvariant() { return Native.Unknown<string>(); }
        string Replace<T>(T old, T replacement) { return Join(replacement, Split(old)); }
    }

    enum StringSplitOptions { None, RemoveEmptyEntries }
    enum StringComparison { CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase }
    static class StringComparisons { static bool IgnoresCase(this StringComparison comparison) { return (int)comparison % 2 == 1; } }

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
        static bool TryParse<T>(string text, out T value) { return Native.TryParse(text, out value); }
        static bool TryParse<T>(string text, bool ignoreCase, out T value) { return Native.TryParse(text, out value); }
        static T Parse<T>(string text) { if (!Native.TryParse(text, out T value)) throw new ArgumentException(); return value; }
        static T[] GetValues<T>() { return Native.EnumValues<T>(); }
        static extern long[] GetValues(Type type);
        static string[] GetNames(Type type) { return GetValues(type).Select(value => Native.Unknown<string>()).ToArray(); }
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
        static T Clamp<T>(T value, T low, T high) { return value < low ? low : value > high ? high : value; }
        static T Abs<T>(T value) { return value <= 0 ? (T)(0 - value) : value; }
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

    static class Activator
    {
        static T CreateInstance<T>() { return new T(); }
    }

    [Lanes] struct Guid
    {
        Unity.Mathematics.uint4 value;
        static readonly Guid Empty = default;
        Guid(byte[] bytes) { for (int i = 0; i < 16; i++) value[i / 4] |= (uint)bytes[i] << 8 * i; }
        byte[] ToByteArray()
        {
            var bytes = new byte[16];
            for (int i = 0; i < 16; i++) bytes[i] = (byte)(value[i / 4] >> 8 * i);
            return bytes;
        }
        static Guid NewGuid() { return Native.Unknown<Guid>(); }
    }

    [Lanes] struct TimeSpan
    {
        long Ticks;
        TimeSpan(long ticks) { Ticks = ticks; }
        const long TicksPerMillisecond = 10000, TicksPerSecond = 10000000, TicksPerMinute = 600000000, TicksPerHour = 36000000000, TicksPerDay = 864000000000;
        static readonly TimeSpan Zero = default;
        static TimeSpan FromTicks(long ticks) { return new TimeSpan(ticks); }
        // The game's runtime rounds to whole milliseconds.
        static TimeSpan FromMilliseconds(double count) { return new TimeSpan((long)(count + (count < 0 ? -0.5 : 0.5)) * TicksPerMillisecond); }
        static TimeSpan FromSeconds(double count) { return FromMilliseconds(count * 1000); }
        static TimeSpan FromMinutes(double count) { return FromMilliseconds(count * 60000); }
        static TimeSpan FromHours(double count) { return FromMilliseconds(count * 3600000); }
        static TimeSpan FromDays(double count) { return FromMilliseconds(count * 86400000); }
        double TotalMilliseconds { get { return (double)Ticks / TicksPerMillisecond; } }
        double TotalSeconds { get { return (double)Ticks / TicksPerSecond; } }
        double TotalMinutes { get { return (double)Ticks / TicksPerMinute; } }
        double TotalHours { get { return (double)Ticks / TicksPerHour; } }
        double TotalDays { get { return (double)Ticks / TicksPerDay; } }
        static TimeSpan operator +(TimeSpan a, TimeSpan b) { return new TimeSpan(a.Ticks + b.Ticks); }
        static TimeSpan operator -(TimeSpan a, TimeSpan b) { return new TimeSpan(a.Ticks - b.Ticks); }
    }

    [Lanes] struct DateTime
    {
        long Ticks;
        DateTime(long ticks, object kind = null) { Ticks = ticks; }
        static DateTime Now { get { return Native.Unknown<DateTime>(); } }
        static DateTime UtcNow { get { return Now; } }
        long ToBinary() { return Ticks; }
        static DateTime FromBinary(long data) { return new DateTime(data); }
    }

    class Version
    {
        int Major, Minor, Build, Revision;
        Version(int major, int minor, int build = -1, int revision = -1) { Major = major; Minor = minor; Build = build; Revision = revision; }
        Version(string text) { var parsed = Parse(text); Major = parsed.Major; Minor = parsed.Minor; Build = parsed.Build; Revision = parsed.Revision; }
        static Version Parse(string text) { if (!TryParse(text, out Version version)) throw new FormatException(); return version; }
        static bool TryParse(string text, out Version version)
        {
            version = null;
            string[] parts = (text ?? "").Split('.');
            var numbers = new[] { -1, -1, -1, -1 };
            if (parts.Length < 2 || parts.Length > 4) return false;
            for (int i = 0; i < parts.Length; i++) if (!int.TryParse(parts[i], out numbers[i])) return false;
            version = new Version(numbers[0], numbers[1], numbers[2], numbers[3]);
            return true;
        }
        string ToString() { return $"{Major}.{Minor}" + (Build < 0 ? "" : $".{Build}") + (Revision < 0 ? "" : $".{Revision}"); }
        int CompareTo(Version other)
        {
            return Major != other.Major ? Major.CompareTo(other.Major) : Minor != other.Minor ? Minor.CompareTo(other.Minor)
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

namespace System.Text
{
    // UTF-8, with each half of a surrogate pair on its own.
    class Encoding
    {
        static readonly Encoding UTF8 = new Encoding();
        int GetByteCount(string text) { return GetBytes(text).Length; }
        byte[] GetBytes(string text)
        {
            var bytes = new List<byte>();
            foreach (int unit in text)
            {
                int more = unit < 0x80 ? 0 : unit < 0x800 ? 1 : 2;
                bytes.Add((byte)(more == 0 ? unit : 0xff80 >> more | unit >> 6 * more));
                while (more-- > 0) bytes.Add((byte)(0x80 | unit >> 6 * more & 0x3f));
            }
            return bytes.ToArray();
        }
        string GetString(byte[] bytes)
        {
            var units = new List<char>();
            foreach (int next in bytes)
            {
                if (next >> 6 != 2 || units.Count == 0) units.Add((char)(next < 0x80 ? next : next & (next < 0xe0 ? 0x1f : 0xf)));
                else units[units.Count - 1] = (char)(units.Last() << 6 | next & 0x3f);
            }
            return new string(units.ToArray());
        }
    }
}
