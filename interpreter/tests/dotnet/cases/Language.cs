using System;
using System.Collections.Generic;
using System.IO;

namespace Cases;

internal static class Early
{
    public static int Sum = Late + 1;
    public static int Late = 5;
}

internal static class Ids
{
    public static readonly List<int> All = [];
    private static int s_Next;
    public static readonly int First = Next(), Second = Next();

    private static int Next() { All.Add(s_Next); return ++s_Next; }
}

internal static class Prepared
{
    public static int Scale = 2;
    public static readonly List<int> Table = [];

    static Prepared() { Scale *= 3; Table.Add(Scale); }
}

internal sealed class Lease : IDisposable
{
    public int Ends;

    public int Size { get; set; }

    public void Dispose() => Ends++;
    public override string ToString() => "lease";
}

internal class Tally(int total, int step)
{
    public readonly int First = total;

    public int Next() => total += step;
}

internal sealed class Doubler(int start) : Tally(start, start);

internal sealed record Halt(int Line, int Platform)
{
    public int Platform { get; } = Platform + 1;
}

internal sealed class Corrupt : Exception;

internal sealed class BadCount : ArgumentOutOfRangeException;

public static class Language
{
    public static (int, int) TextOrder() => (Early.Sum, Early.Late);
    public static (int, int) Counted() => (Ids.Second, Ids.First);
    public static int Registered() => Ids.All.Count;
    public static (int, int) Constructed() => (Prepared.Scale, Prepared.Table.Count);

    public static (int, int, int) Captured(byte start) { var tally = new Doubler(start); return (tally.Next(), tally.Next(), tally.First); }
    public static (int, int) Redeclared(byte n) { var halt = new Halt(n, n); return (halt.Line, halt.Platform); }

    public static int Caught(byte kind) { try { Throw(kind); return 0; } catch (ArithmeticException) { return 1; } catch (IOException) { return 2; } catch (ArgumentException) { return 3; } catch (SystemException) { return 4; } catch (Exception) { return 5; } }
    private static void Throw(int kind) { if (kind == 0) _ = 1 / kind; if (kind == 1) throw new EndOfStreamException(); if (kind == 2) throw new BadCount(); if (kind == 3) throw new Exception(); if (kind == 7) throw new KeyNotFoundException(); throw new Corrupt(); }
    public static int Rethrown() { try { Throw(1); return 0; } catch (IOException) { try { Throw(7); } catch (KeyNotFoundException) { } throw; } }
    public static int Unboxed(bool isLong) { object box = isLong ? 1L : (object)1; return (int)box; }
    public static int UnboxedNull() => (int)(object)null;
    public static int Missing(bool has) => (int)(has ? 1 : (int?)null);
    public static int NoArm(byte kind) => kind switch { 0 => 1, 1 => 2, _ when kind < 9 => 3, _ => throw new NotSupportedException() };
    public static int Finally(bool throws) { int steps = 0; try { try { if (throws) Throw(1); return 1; } finally { steps++; } } catch (IOException) when (!throws) { return 10 + steps; } catch (IOException) { return 20 + steps; } }
    public static int Disposed() { var lease = new Lease(); using (lease) { } return lease.Ends; }
    public static int DisposedAtTheEnd() { var lease = new Lease(); { using var held = lease; } return lease.Ends; }
    public static int DisposedOnThrow(bool isNull) { var lease = new Lease(); try { using (Lease a = lease, b = isNull ? null : lease) Throw(1); } catch (IOException) { } return lease.Ends; }
    public static string OwnText() => "" + Ride.Bus + (int?)null + 'c' + true;
    public static string MaybeOwnToString() => $"{new Lease()}";
    public static string MaybeFormatted(byte n) => $"{n:D3}{n,4}";
    public static int OnceEach() { int calls = 0; var leases = new[] { new Lease(), new Lease() }; leases[calls++].Ends += 5; return 10 * calls + leases[0].Ends; }
    public static int OnceEachItem() { int calls = 0; var leases = new[] { new Lease(), new Lease() }; leases[calls++].Size += 5; return 10 * calls + leases[0].Size; }
    public static (bool, bool) TupleEquality(float a) => ((a, 1) == (0f, 1), (a, 1) == (a, 1));
    public static int[] MaybeRange(byte from) => new[] { 1, 2, 3 }[from..];
    public static bool NullableLogic(bool a) => ((bool?)null & a) == false;
    public static int Shifted(int count) => 1 << count | (byte)200 >> count;
    public static byte Compound(byte a) { a += 200; a <<= 1; return a; }
    public static byte CheckedCompound(byte a) { checked { a += 200; } return a; }
    public static int LongLength(long length) => new byte[length % 4].Length;
}
