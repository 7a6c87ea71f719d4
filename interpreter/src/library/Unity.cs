namespace Unity.Entities
{
    [Entity] struct Entity : IComparable<Entity>
    {
        int Index, Version;
        static Entity Null { get { return default; } }
        int CompareTo(Entity other) { return Index - other.Index; }
    }

    interface IComponentData { }
    interface ICleanupComponentData : IComponentData { }
    interface IBufferElementData { }
    interface ICleanupBufferElementData : IBufferElementData { }
    interface ISharedComponentData { }
    interface IEnableableComponent { }
    interface IQueryTypeParameter { }
}

// A job runs when it is scheduled.
namespace Unity.Jobs
{
    struct JobHandle
    {
        void Complete() { }
        static JobHandle CombineDependencies(params JobHandle[] handles) { return default; }
    }

    interface IJob
    {
        void Execute();
    }

    static class IJobExtensions
    {
        static JobHandle Schedule<T>(this T job, JobHandle dependency = default) where T : IJob { job.Execute(); return default; }
        static void Run<T>(this T job) where T : IJob { job.Execute(); }
    }
}

namespace Unity.Mathematics
{
    [Lanes] struct quaternion
    {
        float4 value;
        static readonly quaternion identity = new quaternion(0f, 0f, 0f, 1f);
        quaternion(float x, float y, float z, float w) { value = new float4(x, y, z, w); }
        quaternion(float4 lanes) { value = lanes; }
        static implicit operator quaternion(float4 lanes) { return new quaternion(lanes); }
        static quaternion LookRotationSafe(float3 forward, float3 up)
        {
            float3 f = math.normalize(forward), side = math.cross(math.normalize(up), f), r = math.normalize(side), u = math.cross(f, r);
            var squares = new float3(math.lengthsq(forward), math.lengthsq(up), math.lengthsq(side));
            if (!math.all(squares > 1e-35f & squares < 1e35f)) return identity;
            // The signs of the diagonal pick a lane that is far from zero.
            bool isLeft = math.asint(r.x) < 0;
            float rest = isLeft ? u.y - f.z : u.y + f.z, large = 1f + math.abs(r.x) + math.abs(rest);
            return math.normalize(math.asint(rest) < 0
                ? isLeft ? new float4(f.x + r.z, u.z + f.y, large, r.y - u.x) : new float4(large, r.y + u.x, f.x + r.z, u.z - f.y)
                : isLeft ? new float4(r.y + u.x, large, u.z + f.y, f.x - r.z) : new float4(u.z - f.y, f.x - r.z, r.y - u.x, large));
        }
    }

    [Lanes]
    struct half
    {
        ushort value;
        static implicit operator float(half narrow) { return Native.Unknown<float>(); }
        static explicit operator half(float wide) { return Native.Unknown<half>(); }
    }

    struct float2x2 { float2 c0, c1; }
    struct float3x4 { float3 c0, c1, c2, c3; }
    struct float3x2 {
        float3 c0, c1;
        float3x2(float3 first, float3 second) { c0 = first; c1 = second; }
    }

    struct float3x3
    {
        float3 c0, c1, c2;
        float3x3(float3 first, float3 second, float3 third) { c0 = first; c1 = second; c2 = third; }
    }

    struct float4x4
    {
        float4 c0, c1, c2, c3;
        float4x4(float4 first, float4 second, float4 third, float4 fourth) { c0 = first; c1 = second; c2 = third; c3 = fourth; }
    }

    // A seed is stirred once, so it is not the state that it gives.
    partial struct Random
    {
        Random(uint seed) { InitState(seed); }
        void InitState(uint seed = 0x6e624eb7) { state = seed; state ^= state << 13; state ^= state >> 17; state ^= state << 5; }
        static Random CreateFromIndex(uint index)
        {
            uint hash = index + 62;
            hash = (hash ^ 61 ^ hash >> 16) * 9;
            hash = (hash ^ hash >> 4) * 0x27d4eb2d;
            return new Random(hash ^ hash >> 15);
        }
    }

    static partial class math
    {
        const float PI = 3.14159274f;
        static T min<T>(T a, T b) { return b != b || a < b ? a : b; }
        static T max<T>(T a, T b) { return b != b || a > b ? a : b; }
        static T clamp<T>(T value, T low, T high) { return max(low, min(high, value)); }
        static T abs<T>(T value) { return value <= 0 ? (T)(0 - value) : value; }
        static T select<T>(T no, T yes, bool test) { return test ? yes : no; }
        static float degrees(float angle) { return angle * 57.29578f; }
        static float radians(float angle) { return angle * 0.017453292f; }
        static float saturate(float value) { return clamp(value, 0f, 1f); }
        static float lerp(float a, float b, float share) { return a + share * (b - a); }
        static float round(float value) { return (float)Math.Round(value); }
        static float floor(float value) { return (float)Math.Floor(value); }
        static float ceil(float value) { return (float)Math.Ceiling(value); }
        static float sqrt(float value) { return (float)Math.Sqrt(value); }
        static float rsqrt(float value) { return 1f / sqrt(value); }
        static quaternion normalize(quaternion turn) { return normalize(turn.value); }
        static quaternion normalizesafe(quaternion turn) { return lengthsq(turn.value) > 1.175494351e-38f ? normalize(turn) : quaternion.identity; }
        static float lengthsq(quaternion turn) { return lengthsq(turn.value); }
        static float frac(float value) { return value - floor(value); }
        static float sign(float value) { return value > 0 ? 1f : value < 0 ? -1f : 0f; }
        static float3 up() { return new float3(0f, 1f, 0f); }
        static float3 cross(float3 a, float3 b) { return a.yzx * b.zxy - a.zxy * b.yzx; }
        static uint hash<T>(T value) { return (uint)Native.Hash(value); }
        static bool isfinite(float value) { return float.IsFinite(value); }
        static bool isnan(float value) { return value != value; }
        static bool isfinite(double value) { return double.IsFinite(value); }
        static bool isnan(double value) { return value != value; }
        static bool isinf(double value) { return double.IsInfinity(value); }
        static int asint<T>(T value) { return Native.Reinterpret<T, int>(value); }
        static uint asuint<T>(T value) { return Native.Reinterpret<T, uint>(value); }
        static float asfloat<T>(T bits) { return Native.Reinterpret<T, float>(bits); }
    }
}

namespace UnityEngine
{
    [Lanes] struct Color
    {
        float r, g, b, a;
        Color(float r, float g, float b, float a = 1f) { this.r = r; this.g = g; this.b = b; this.a = a; }
        static Color white { get { return new Color(1f, 1f, 1f); } }
        static Color black { get { return new Color(0f, 0f, 0f); } }
        static Color clear { get { return default; } }
    }

    [Lanes] struct Color32
    {
        byte r, g, b, a;
        Color32(byte r, byte g, byte b, byte a) { this.r = r; this.g = g; this.b = b; this.a = a; }
        static implicit operator Color(Color32 c) { return new Color(c.r / 255f, c.g / 255f, c.b / 255f, c.a / 255f); }
        static implicit operator Color32(Color c) { return new Color32(Scale(c.r), Scale(c.g), Scale(c.b), Scale(c.a)); }
        static byte Scale(float lane) { return (byte)Mathf.Round(Mathf.Clamp01(lane) * 255f); }
    }

    [Lanes] struct Vector2
    {
        float x, y;
        Vector2(float x, float y) { this.x = x; this.y = y; }
        static Vector2 zero { get { return default; } }
        static implicit operator float2(Vector2 v) { return new float2(v.x, v.y); }
        static implicit operator Vector2(float2 v) { return new Vector2(v.x, v.y); }
    }

    [Lanes] struct Vector3
    {
        float x, y, z;
        Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        static Vector3 zero { get { return default; } }
        static Vector3 one { get { return new Vector3(1f, 1f, 1f); } }
        static implicit operator float3(Vector3 v) { return new float3(v.x, v.y, v.z); }
        static implicit operator Vector3(float3 v) { return new Vector3(v.x, v.y, v.z); }
    }

    [Lanes] struct Vector4
    {
        float x, y, z, w;
        Vector4(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
        static implicit operator float4(Vector4 v) { return new float4(v.x, v.y, v.z, v.w); }
        static implicit operator Vector4(float4 v) { return new Vector4(v.x, v.y, v.z, v.w); }
    }

    [Lanes] struct Vector2Int
    {
        int x, y;
        Vector2Int(int x, int y) { this.x = x; this.y = y; }
    }

    [Lanes] struct Quaternion
    {
        float x, y, z, w;
        Quaternion(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
        static Quaternion identity { get { return new Quaternion(0f, 0f, 0f, 1f); } }
        static implicit operator quaternion(Quaternion q) { return new quaternion(q.x, q.y, q.z, q.w); }
        static implicit operator Quaternion(quaternion q) { return new Quaternion(q.value.x, q.value.y, q.value.z, q.value.w); }
    }

    struct Rect
    {
        float x, y, width, height;
        Rect(float x, float y, float width, float height) { this.x = x; this.y = y; this.width = width; this.height = height; }
        Rect(Vector2 position, Vector2 size) : this(position.x, position.y, size.x, size.y) { }
        Vector2 position { get { return new Vector2(x, y); } set { x = value.x; y = value.y; } }
        Vector2 size { get { return new Vector2(width, height); } set { width = value.x; height = value.y; } }
    }

    static class Mathf
    {
        static T Min<T>(T a, T b) { return a < b ? a : b; }
        static T Max<T>(T a, T b) { return a > b ? a : b; }
        static T Clamp<T>(T value, T low, T high) { return value < low ? low : value > high ? high : value; }
        static T Abs<T>(T value) { return Math.Abs(value); }
        static bool Approximately(float a, float b) { return a == b || Abs(a - b) < 1e-6f * Max(Abs(a), Abs(b)); }
        static float Clamp01(float value) { return Clamp(value, 0f, 1f); }
        static float Round(float value) { return (float)Math.Round(value); }
        static int RoundToInt(float value) { return (int)Math.Round(value); }
        static int FloorToInt(float value) { return (int)Math.Floor(value); }
        static int CeilToInt(float value) { return (int)Math.Ceiling(value); }
    }
}

namespace Unity.Collections.LowLevel.Unsafe
{
    static class UnsafeUtility
    {
        static int SizeOf<T>() { return sizeof(T); }
        static ref B As<A, B>(ref A value) { return ref Native.Alias<A, B>(ref value); }
        static int EnumToInt<T>(T value) { return (int)value; }
    }
}
