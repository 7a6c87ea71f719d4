// Everything in the library is public, whatever it says. Attributes name a type's `Form`.
namespace Savegate.Library
{
    // What C# cannot say.
    static class Native
    {
        static extern B Retype<A, B>(A value);
        static extern B Reinterpret<A, B>(A value);
        static extern ref B Alias<A, B>(ref A value);
        static extern B ChangeType<A, B>(A value, Type type = null);
        static extern ref L Lane<V, L>(ref V vector, int index);
        static extern Parsed TryParse<T>(string text, out T value, bool ignoresCase = false, NumberStyles styles = NumberStyles.Integer, IFormatProvider provider = null);
        static extern object ParseAs(Type type, string text, bool ignoresCase);
        static extern string Format<T>(T value, string format = null, IFormatProvider provider = null);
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
        static T ForeignEnum<T>(T number) { return Allows(StandIns.Formats) ? number : Unknown<T>(); }
        static extern bool IsKnown<T>(T value);
        static extern T Ask<T, K>(string topic, K about);
        static extern bool Allows(StandIns standIns);
        static extern string Dump(Format format, object value, bool isFollowed);
        static extern object Bind(Format format, string text, Type type, object target, bool replaces);
        static extern void Allocate(object container, Allocator allocator);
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
        static T Parse<T>(string text, bool ignoresCase = false, NumberStyles styles = NumberStyles.Integer, IFormatProvider provider = null)
        {
            Parsed parsed = Native.TryParse(NotNull(text), out T value, ignoresCase, styles, provider);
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
        static string ToString<T>(this T value, string format = null, IFormatProvider provider = null) { return Native.Format(value, format, provider); }
        static string ToString<T>(this T value, IFormatProvider provider) { return Native.Format(value, null, provider); }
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
        static object ToObject<T>(Type type, T value) { return Native.BoxEnum(type, Native.Reinterpret<T, long>(value)); }
        static extern Type GetUnderlyingType(Type type);
        static bool TryParse<T>(string text, out T value) { return TryParse(text, false, out value); }
        static bool TryParse<T>(string text, bool ignoreCase, out T value) { return Native.TryParse(text, out value, ignoreCase) == Parsed.Well; }
        static T Parse<T>(string text, bool ignoreCase = false) { return Require.Parse<T>(text, ignoreCase); }
        static T[] GetValues<T>() { return Native.EnumValues<T>(); }
        static extern long[] GetValues(Type type);
        static object Parse(Type type, string text, bool ignoreCase = false) { return Native.ParseAs(type, Require.NotNull(text), ignoreCase) ?? throw new ArgumentException(); }
        static string[] GetNames(Type type) { return GetValues(type).Select(value => ToObject(type, value).ToString()).ToArray(); }
        static string GetName<T>(Type type, T value) { return IsDefined(type, value) ? ToObject(type, value).ToString() : null; }
        static bool IsDefined(Type type, string name) { return Native.ParseAs(type, name, false)?.ToString() == name && GetNames(type).Contains(name); }
        static bool IsDefined<T>(Type type, T value) { return GetValues(type).Contains(Native.Reinterpret<T, long>(value)); }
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
        static int Sign<T>(T value) { return value != value ? throw new ArithmeticException() : value < 0 ? -1 : value > 0 ? 1 : 0; }
        static extern double Round(double value);
        static double Round(double value, int digits)
        {
            Require.InRange(digits is >= 0 and <= 15);
            double scale = 1;
            while (digits-- > 0) scale *= 10;
            return Abs(value) < 1e16 ? Round(value * scale) / scale : value;
        }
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

    // The methods for each type of number are in `templates.rs`.
    static partial class BitConverter
    {
        static int SingleToInt32Bits(float value) { return Native.Reinterpret<float, int>(value); }
        static float Int32BitsToSingle(int bits) { return Native.Reinterpret<int, float>(bits); }
        static long DoubleToInt64Bits(double value) { return Native.Reinterpret<double, long>(value); }
        static double Int64BitsToDouble(long bits) { return Native.Reinterpret<long, double>(bits); }
        static readonly bool IsLittleEndian = true;
        static byte[] Bytes(ulong bits, int size) { var bytes = new byte[size]; for (int i = 0; i < size; i++) bytes[i] = (byte)(bits >> 8 * i); return bytes; }
        static ulong Bits(byte[] bytes, int start, int size)
        {
            Require.InRange(start >= 0 && start < bytes.Length);
            Require.Part(bytes, start, size);
            ulong bits = 0;
            for (int i = 0; i < size; i++) bits |= (ulong)bytes[start + i] << 8 * i;
            return bits;
        }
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

        Guid(string text) { this = Parse(text); }
        // The shape of each format's text, with a 0 for a digit.
        static string Shape(string format)
        {
            const string Dashed = "00000000-0000-0000-0000-000000000000";
            return format switch
            {
                null or "" or "D" or "d" => Dashed,
                "N" or "n" => "00000000000000000000000000000000",
                "B" or "b" => "{" + Dashed + "}",
                "P" or "p" => "(" + Dashed + ")",
                "X" or "x" => Native.Unknown<string>(),
                _ => throw new FormatException(),
            };
        }
        static uint Swapped(uint word) { return word << 24 | (word & 0xff00) << 8 | word >> 8 & 0xff00 | word >> 24; }
        string ToString() { return ToString("D", null); }
        string ToString(string format, IFormatProvider provider = null)
        {
            string shape = Shape(format), dash = shape.Length > 32 ? "-" : "";
            uint clock = Swapped(value.z);
            string text = $"{value.x:x8}{dash}{value.y & 0xffff:x4}{dash}{value.y >> 16:x4}{dash}{clock >> 16:x4}{dash}{clock & 0xffff:x4}{Swapped(value.w):x8}";
            return shape.Length > 36 ? shape[0] + text + shape[37] : text;
        }
        static bool TryParseExact(string text, string format, out Guid guid)
        {
            guid = default;
            string shape = Shape(format), trimmed = text?.Trim() ?? "";
            if (!trimmed.HasShape(0, shape, isHex: true)) return false;
            string digits = (shape.Length > 36 ? trimmed.Substring(1, 36) : trimmed).Replace("-", "");
            for (int i = 0; i < 4; i++) guid.value[i] = uint.Parse(digits.Substring(8 * i, 8), NumberStyles.HexNumber);
            guid.value = new uint4(guid.value.x, guid.value.y << 16 | guid.value.y >> 16, Swapped(guid.value.z), Swapped(guid.value.w));
            return true;
        }
        static bool TryParse(string text, out Guid guid)
        {
            return TryParseExact(text, "D", out guid) || TryParseExact(text, "N", out guid) || TryParseExact(text, "B", out guid) || TryParseExact(text, "P", out guid);
        }
        static Guid Parse(string text) { return TryParse(Require.NotNull(text), out Guid guid) ? guid : throw new FormatException(); }
        static Guid ParseExact(string text, string format) { return TryParseExact(Require.NotNull(text), format, out Guid guid) ? guid : throw new FormatException(); }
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
    interface IFormatProvider { }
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
    // A culture is only the marks that it puts in a number: see `machine/intrinsics/format.rs`.
    [Stateless] class CultureInfo : IFormatProvider
    {
        enum Marks { OfPlayer, Point, Comma }
        Marks marks;
        static readonly CultureInfo InvariantCulture = new CultureInfo(""), CurrentCulture = new CultureInfo(Marks.OfPlayer), CurrentUICulture = CurrentCulture;
        CultureInfo(Marks marks) { this.marks = marks; }
        CultureInfo(string name, bool useUserOverride = true) : this(name is "" or "en" or "en-US" or "en-GB" ? Marks.Point : name is "de" or "de-DE" ? Marks.Comma : Native.Unknown<Marks>()) { }
        static CultureInfo GetCultureInfo(string name) { return new CultureInfo(name); }
        static CultureInfo CreateSpecificCulture(string name) { return new CultureInfo(name); }
        IFormatProvider NumberFormat { get { return this; } }
    }

    static class NumberFormatInfo { static IFormatProvider InvariantInfo { get { return CultureInfo.InvariantCulture; } } }

    [Flags] enum NumberStyles
    {
        None, AllowLeadingWhite, AllowTrailingWhite, AllowLeadingSign = 4, AllowDecimalPoint = 32, AllowThousands = 64, AllowExponent = 128, AllowHexSpecifier = 512,
        Integer = 7, Number = 111, Float = 167, Any = 511, HexNumber = 515,
    }

    enum DateTimeStyles { None, RoundtripKind = 128 }
}
