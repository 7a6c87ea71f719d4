using System;
using System.Collections.Generic;
using System.Linq;

namespace Cases;

internal struct Plain { public float X; }

internal readonly struct Pair(int a, int b) : IEquatable<Pair>
{
    private readonly int m_A = a, m_B = b;

    public bool Equals(Pair other) => (m_A, m_B) == (other.m_A, other.m_B) || (m_A, m_B) == (other.m_B, other.m_A);
    public override int GetHashCode() => HashCode.Combine(Math.Min(m_A, m_B), Math.Max(m_A, m_B));
}

internal sealed class Named(int id) : IComparable<Named>
{
    public readonly int Id = id;

    public override bool Equals(object other) => other is Named named && named.Id == Id;
    public override int GetHashCode() => Id.GetHashCode();
    public int CompareTo(Named other) => other.Id - Id;
}

#pragma warning disable CS0659
internal sealed class Unhashed(int id)
{
    public readonly int Id = id;

    public override bool Equals(object other) => (other as Unhashed)?.Id == Id;
}

internal sealed record Stop(int Line, string Name);

public static class Collections
{
    private static List<int> Three() => [1, 2, 3];
    private static Dictionary<int, int> Map() => new() { [1] = 10, [2] = 20, [3] = 30 };

    public static int Capacities(short capacity) => new List<int>(capacity).Count + new Dictionary<int, int>(capacity).Count;
    public static int Lengths(short length) => new int[length].Length;
    public static int GridCell(short row, short column) => (new int[4, 2])[row, column];
    public static List<int> Insert(int index) { var list = Three(); list.Insert(index, 9); return list; }
    public static List<int> RemoveAt(int index) { var list = Three(); list.RemoveAt(index); return list; }
    public static List<int> AddItself() { var list = Three(); list.AddRange(list); return list; }
    public static List<int> RemoveAll() { var seen = new List<int>(); var list = Three(); list.RemoveAll(x => { seen.Add(x); return x == 2; }); seen.AddRange(list); return seen; }
    public static int[] Copy(int length) { var target = new int[2]; Array.Copy(new[] { 1, 2, 3 }, target, length); return target; }
    public static int[] CopyWithin(byte from, byte to) { int[] all = [1, 2, 3, 4]; Array.Copy(all, from, all, to, 2); return all; }
    public static int[] CopyTo(int start) { var target = new int[4]; Three().CopyTo(target, start); return target; }
    public static int[] Resize(short length) { int[] all = [1, 2]; Array.Resize(ref all, length); return all; }
    public static int[] Clear(short start, short length) { int[] all = [1, 2, 3]; Array.Clear(all, start, length); return all; }
    public static int Dequeue(byte count) => new Queue<int>(Three().Take(count)).Dequeue();
    public static int Pop() => new Stack<int>().Pop();
    public static int[] Stacked() { var stack = new Stack<int>(); stack.Push(1); stack.Push(2); return stack.ToArray(); }

    public static int MissingKey(int key) => Map()[key];
    public static bool NullKey(string key) => new Dictionary<string, int> { ["a"] = 1 }.ContainsKey(key);
    public static int SetNullKey(string key) => new Dictionary<string, int> { [key] = 1 }.Count;
    public static bool NullItem(string item) => new HashSet<string> { null, "a" }.Add(item);
    public static int[] MapSlots(byte a, byte b, byte c) { var map = Map(); map.Remove(a); map.Remove(b); map.Remove(c); map[8] = map[9] = map[a] = map[7] = 0; return map.Keys.ToArray(); }
    public static int[] SetSlots(byte a, byte b, byte c) { var set = new HashSet<int>(Three()); set.Remove(a); set.Remove(b); set.Remove(c); set.Add(8); set.Add(9); set.Add(a); return set.ToArray(); }
    public static int[] ClearedSlots() { var map = Map(); map.Remove(1); map.Remove(2); map.Clear(); map[5] = map[6] = 0; return map.Keys.ToArray(); }
    public static int MaybeLiveKeys() { var map = Map(); var keys = map.Keys; map[9] = 0; return keys.Count; }
    public static int RealKeys(float a, float b) => new HashSet<float> { a, b }.Count;
    public static int RealItems(double a, double b) => new List<double> { a }.IndexOf(b);
    public static int StructKeys(float a) => new HashSet<Plain> { new() { X = a }, new() { X = a }, new() { X = 1 } }.Count;
    public static int TupleKeys(byte a) => new HashSet<(int, Pair)> { (1, new Pair(1, 2)), (a, new Pair(2, 1)) }.Count;
    public static int OwnEquals(byte a, byte b) => new HashSet<Pair> { new(1, 2), new(a, b) }.Count;
    public static int OwnEqualsInList(byte a) => new List<Pair> { new(7, 7), new(1, 2) }.IndexOf(new(a, 1));
    public static int ObjectEquals(byte id) => new Dictionary<Named, int> { [new Named(1)] = 1, [new Named(id)] = 2 }.Count;
    public static (int, bool) EqualsWithoutHash(byte id) => (new HashSet<Unhashed> { new(1), new(id) }.Count, new List<Unhashed> { new(1) }.Contains(new(id)));
    public static (int, bool, bool) Records(byte id) => (new HashSet<Stop> { new(1, "a"), new(id, "a") }.Count, new Stop(1, "a") == new Stop(id, "a"), new Stop(1, "a").Equals(new Stop(id, "a")));
    public static int BoxedKeys(int a) => new HashSet<object> { 1, 1L, "a", a }.Count;
    public static int VersionKeys(byte minor) => new HashSet<Version> { new(1, 2), new(1, minor) }.Count;

    public static int[] SortedKeys(int a, int b) => new SortedDictionary<int, int> { [4] = 0, [a] = 0, [b] = 0 }.Keys.ToArray();
    public static int[] SortedValues(int a) => new SortedList<int, int> { [4] = 1, [a] = 2, [1] = 3 }.Values.ToArray();
    public static float[] SortedReals(float a, float b) => new SortedSet<float> { 1, a, b }.ToArray();
    public static string[] SortedNames() => new SortedSet<string> { "b", "B", "a 1", "A", "_" }.ToArray();
    public static string[] MaybeSortedNames(string name) => new SortedSet<string> { "ab", "B", name }.ToArray();
    public static int[] SortedByOwnOrder(byte id) => new SortedSet<Named> { new(1), new(id), new(5) }.Select(it => it.Id).ToArray();
    public static List<double> Sort(double a, double b) { List<double> list = [1, a, b]; list.Sort(); return list; }

    public static int ChangeList(byte how) { var list = Three(); int turns = 0; foreach (int _ in list) { turns++; Change(list, how); } return turns; }
    public static int ChangeListOfQuery(byte how) { var list = Three(); int turns = 0; foreach (int _ in list.Where(x => x > 0)) { turns++; Change(list, how); } return turns; }
    public static int ChangeInForEach(byte how) { var list = Three(); list.ForEach(_ => Change(list, how)); return list.Count; }
    public static bool ChangeUnderEnumerator(byte how) { var list = Three(); var each = list.GetEnumerator(); Change(list, how); return each.MoveNext(); }
    private static void Change(List<int> list, int how) { if (how == 0) list[0] = 1; if (how == 1) list[2]++; if (how == 2) list.Remove(9); if (how == 3) list.Sort(); if (how == 7) list.Clear(); }
    public static int ChangeArray() { IList<int> items = new[] { 1, 2 }; int sum = 0; foreach (int item in items) { items[1] = 5; sum += item; } return sum; }
    public static int ChangeMap(byte how) { var map = Map(); foreach (int key in map.Keys) { if (how == 0) map[key] = 0; if (how == 1) map.Remove(key); if (how == 2) map.Remove(9); if (how == 3) map.TryAdd(key, 0); if (how == 7) map.Clear(); } return map.Count; }
    public static int ChangeSet(byte how) { var set = new HashSet<int>(Three()); foreach (int item in set) { if (how == 0) set.Add(item); if (how == 1) set.Remove(item); } return set.Count; }
    public static int ChangeAndLeave() { var list = Three(); foreach (int item in list) { list.Remove(item); break; } return list.Count; }
    public static bool ContainsPair(int value) => Map().Contains(new KeyValuePair<int, int>(1, value));
    public static int MaybeIgnoringCase() => new HashSet<string>(StringComparer.OrdinalIgnoreCase) { "a", "A" }.Count;
    public static int MaybeCapacity() => new List<int>(8).Capacity;
    public static int MaybeLiveWrapper() { var list = Three(); var wrapper = new System.Collections.ObjectModel.ReadOnlyCollection<int>(list); list.Add(4); return wrapper.Count; }
    public static int RemoveWhere() { var set = new HashSet<int>(Three()); return set.RemoveWhere(x => x > 1) * 10 + set.Count; }
    public static bool RemovePair(int value) => ((ICollection<KeyValuePair<int, int>>)Map()).Remove(new KeyValuePair<int, int>(1, value));
    public static int[] CopiedMap() { var map = Map(); map.Remove(1); var copy = new Dictionary<int, int>(map); copy[9] = 0; return copy.Keys.ToArray(); }
    public static int[] SortedAfterRemoval(int key) { var map = new SortedDictionary<int, int> { [5] = 0, [1] = 0, [3] = 0 }; map.Remove(key); map[2] = 0; return map.Keys.ToArray(); }
    public static int ChangeSortedMap() { var map = new SortedDictionary<int, int> { [5] = 0, [1] = 0 }; foreach (var pair in map) map[pair.Key] = 1; return map.Count; }
    public static int ChangeQueue() { var queue = new Queue<int>(Three()); foreach (int _ in queue) queue.Dequeue(); return queue.Count; }
    public static int ChangeConcurrent() { var map = new System.Collections.Concurrent.ConcurrentDictionary<int, int> { [1] = 1 }; foreach (int key in map.Keys) map[key] = 2; return map[1]; }
    public static int ReverseDuringForeach() { var list = Three(); foreach (int _ in list) list.Reverse(); return list[0]; }
    public static int ArrayThroughInterface(int index) => ((IReadOnlyList<int>)new[] { 1, 2 })[index & 1];
    public static int ForEachOfArray() { int sum = 0; Array.ForEach(new[] { 1, 2 }, x => sum += x); return sum; }
    public static int MaybeCountedElsewhere() { int sum = 0; System.Threading.Tasks.Parallel.Invoke(() => sum++); return sum; }
    public static int MaybeFilledElsewhere() { var list = Three(); System.Threading.Tasks.Parallel.Invoke(() => list.Add(4)); return list.Count; }
    public static int CursorPastTheEnd() { var each = Three().GetEnumerator(); while (each.MoveNext()) { } return each.Current; }
    public static (int, int) EnumKeys(byte a) => (new HashSet<Ride> { Ride.Bus, (Ride)a }.Count, new HashSet<int?> { null, 1, a }.Count);
}
