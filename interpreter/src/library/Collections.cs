// Every collection is a sequence of items in the order of their insertion. A map's items are pairs.
namespace System.Collections.Generic
{
    interface IEnumerable<T>
    {
        extern int Count { get; }
        extern ref T this[int index] { get; }
        extern void AppendItem(T item);
        extern void RemoveAt(int index);
        extern void SetCount(int count);
        extern int FindItem<K>(K key, bool inPairs);
        // How often it has changed, by which `foreach` notices a change and throws.
        extern int CountChanges();
        extern void RequireChanges(int count);
        extern void NoteChange();

        int Length { get { return Count; } }
        int Count() { return this.Count; }
        int Count(Func<T, bool> test) { return Where(test).Count; }
        int IndexOf(T item) { return FindItem(item, false); }
        bool Contains(T item) { return IndexOf(item) >= 0; }
        bool Any() { return Count > 0; }
        bool Any(Func<T, bool> test) { return Where(test).Count > 0; }
        bool All(Func<T, bool> test) { return Where(test).Count == Count; }
        T First() { return this[0]; }
        T Last() { return this[Count - 1]; }
        T ElementAt(int index) { return this[index]; }
        T FirstOrDefault() { return Count > 0 ? this[0] : default; }
        T FirstOrDefault(Func<T, bool> test) { return Where(test).FirstOrDefault(); }
        T[] ToArray() { var all = new T[0]; foreach (var item in this) all.AppendItem(item); return all; }
        List<T> ToList() { return new List<T>(this); }
        HashSet<T> ToHashSet() { return new HashSet<T>(this); }
        IEnumerator<T> GetEnumerator() { return new IEnumerator<T> { items = this }; }
        IEnumerable<T> Skip(int count) { var rest = new List<T>(); for (int i = count; i < Count; i++) rest.Add(this[i]); return rest; }
        IEnumerable<T> Take(int count) { var head = ToList(); if (count < Count) head.SetCount(count); return head; }
        IEnumerable<T> Where(Func<T, bool> test) { var kept = new List<T>(); foreach (var item in this) if (test(item)) kept.Add(item); return Native.View(kept, this); }
        IEnumerable<R> Select<R>(Func<T, R> map) { var mapped = new List<R>(); foreach (var item in this) mapped.Add(map(item)); return Native.View(mapped, this); }
        IEnumerable<T> OrderBy<K>(Func<T, K> key)
        {
            var sorted = new List<T>();
            foreach (var item in this)
            {
                int at = sorted.Count;
                while (at > 0 && Native.Compare(key(sorted[at - 1]), key(item)) > 0) at--;
                sorted.Insert(at, item);
            }
            return sorted;
        }
        IEnumerable<T> OrderByDescending<K>(Func<T, K> key) { return Reversed().OrderBy(key).Reversed(); }
        IEnumerable<T> Reversed() { var all = new List<T>(); for (int i = Count - 1; i >= 0; i--) all.Add(this[i]); return all; }
        IEnumerable<T> Reverse() { return Reversed(); }
        IEnumerable<T> Distinct() { return ToHashSet(); }
        IEnumerable<T> Concat(IEnumerable<T> rest) { var all = ToList(); all.AddRange(rest); return all; }
        IEnumerable<T> AsEnumerable() { return this; }
        IEnumerable<R> Cast<R>() { return Select(item => (R)item); }
        Dictionary<K, V> ToDictionary<K, V>(Func<T, K> key, Func<T, V> value)
        {
            var map = new Dictionary<K, V>();
            foreach (var item in this) map.Add(key(item), value(item));
            return map;
        }
        Dictionary<K, T> ToDictionary<K>(Func<T, K> key) { return ToDictionary(key, item => item); }
        T Sum() { T sum = default; foreach (var item in this) sum += item; return sum; }
        R Sum<R>(Func<T, R> map) { return Select(map).Sum(); }
        T Max() { return OrderBy(item => item).Last(); }
        T Min() { return OrderBy(item => item).First(); }
        void CopyTo(IEnumerable<T> target, int start = 0) { for (int i = 0; i < Count; i++) target[start + i] = this[i]; }
    }

    class IEnumerator<T>
    {
        IEnumerable<T> items;
        int taken;
        bool MoveNext() { return taken++ < items.Count; }
        T Current { get { return items[taken - 1]; } }
        void Dispose() { }
    }

    interface IReadOnlyCollection<T> : IEnumerable<T> { }
    interface IReadOnlyList<T> : IReadOnlyCollection<T> { }

    interface ICollection<T> : IEnumerable<T>
    {
        void Add(T item) { AppendItem(item); }
        void AddRange(IEnumerable<T> items) { foreach (var item in items) Add(item); }
        void Clear() { SetCount(0); }
        bool Remove(T item) { int at = IndexOf(item); if (at >= 0) RemoveAt(at); return at >= 0; }
        int Capacity { get { return Count; } set { } }
        void EnsureCapacity(int capacity) { }
        void TrimExcess() { }
    }

    interface IList<T> : ICollection<T>, IReadOnlyList<T>
    {
        void Insert(int at, T item) { AppendItem(item); for (int i = Count - 1; i > at; i--) this[i] = this[i - 1]; this[at] = item; }
        void ForEach(Action<T> action) { foreach (var item in this) action(item); }
        bool Exists(Func<T, bool> test) { return Any(test); }
        T Find(Func<T, bool> test) { return FirstOrDefault(test); }
        IList<T> AsReadOnly() { return this; }
        void Sort() { OrderBy(item => item).CopyTo(this); }
        int RemoveAll(Func<T, bool> test) { int before = Count; for (int i = Count - 1; i >= 0; i--) if (test(this[i])) RemoveAt(i); return before - Count; }
    }

    interface ISet<T> : ICollection<T>, IReadOnlyCollection<T>
    {
        bool Add(T item) { if (Contains(item)) return false; AppendItem(item); return true; }
        int RemoveWhere(Func<T, bool> test) { var gone = Where(test); foreach (var item in gone) Remove(item); return gone.Count; }
    }

    struct KeyValuePair<K, V>
    {
        K Key;
        V Value;
        KeyValuePair(K key, V value) { Key = key; Value = value; }
    }

    interface IReadOnlyDictionary<K, V> : IReadOnlyCollection<KeyValuePair<K, V>>
    {
        List<K> Keys { get { return Native.View(Select(pair => pair.Key).ToList(), this); } }
        List<V> Values { get { return Native.View(Select(pair => pair.Value).ToList(), this); } }
        bool ContainsKey(K key) { return FindItem(key, true) >= 0; }
        bool TryGetValue(K key, out V value) { int at = FindItem(key, true); value = at >= 0 ? ElementAt(at).Value : default; return at >= 0; }
        V GetValueOrDefault(K key, V fallback = default) { return TryGetValue(key, out V value) ? value : fallback; }
        V this[K key]
        {
            get { if (!TryGetValue(key, out V value)) throw new KeyNotFoundException(); return value; }
            set { IEnumerable<KeyValuePair<K, V>> pairs = this; if (!TryAdd(key, value)) pairs[FindItem(key, true)].Value = value; NoteChange(); }
        }
        bool TryAdd(K key, V value) { if (ContainsKey(key)) return false; AppendItem(new KeyValuePair<K, V>(key, value)); return true; }
    }

    interface IDictionary<K, V> : IReadOnlyDictionary<K, V>, ICollection<KeyValuePair<K, V>>
    {
        void Add(K key, V value) { if (!TryAdd(key, value)) throw new ArgumentException(); }
        bool Remove(K key) { int at = FindItem(key, true); if (at >= 0) RemoveAt(at); return at >= 0; }
    }

    [List] class List<T> : IList<T>
    {
        List(int capacity = 0) { }
        List(IEnumerable<T> items) { AddRange(items); }
        void Reverse() { Reversed().CopyTo(this); }
    }

    [List] class Queue<T> : ICollection<T>, IReadOnlyCollection<T>
    {
        Queue(int capacity = 0) { }
        Queue(IEnumerable<T> items) { AddRange(items); }
        void Enqueue(T item) { AppendItem(item); }
        T Dequeue() { T first = this[0]; RemoveAt(0); return first; }
    }

    [Set] class HashSet<T> : ISet<T>
    {
        HashSet(int capacity = 0) { }
        HashSet(IEnumerable<T> items) { foreach (var item in items) Add(item); }
    }

    [Map] class Dictionary<K, V> : IDictionary<K, V>
    {
        Dictionary(int capacity = 0) { }
        Dictionary(IDictionary<K, V> pairs) { AddRange(pairs); }
    }


    // These keep the order of insertion too, which a round trip cannot tell from their own.
    [Map] class SortedDictionary<K, V> : IDictionary<K, V> { }
    [Map] class SortedList<K, V> : IDictionary<K, V> { }
    [Set] class SortedSet<T> : ISet<T> { }
    [List] class LinkedList<T> : ICollection<T> { void AddLast(T item) { AppendItem(item); } }

    [List]
    class Stack<T> : IList<T>
    {
        Stack(int capacity = 0) { }
        void Push(T item) { Insert(0, item); }
        T Pop() { T top = this[0]; RemoveAt(0); return top; }
    }


    static class Enumerable
    {
        static IEnumerable<T> Empty<T>() { return new List<T>(); }
        static IEnumerable<int> Range(int start, int count) { var all = new List<int>(); while (all.Count < count) all.Add(start + all.Count); return all; }
        static IEnumerable<T> Repeat<T>(T item, int count) { return Range(0, count).Select(_ => item); }
    }
}

namespace System
{
    // `T[]`.
    [Array] class Array<T> : IList<T> { }

    // `T[,]`, row by row.
    [Array] class Grid<T> : IEnumerable<T>
    {
        int columns;
        Grid(int rows, int columns) { this.columns = columns; SetCount(rows * columns); }
        int GetLength(int dimension) { return dimension == 1 || columns == 0 ? columns : Count / columns; }
        ref T this[int row, int column] { get { return ref this[column < columns ? row * columns + column : -1]; } }
    }

    static class Array
    {
        static T[] Empty<T>() { return new T[0]; }
        static void Fill<T>(T[] array, T item) { for (int i = 0; i < array.Length; i++) array[i] = item; }
        static int IndexOf<T>(T[] array, T item) { return array.IndexOf(item); }
        static void Resize<T>(ref T[] array, int length) { array = array?.ToArray() ?? new T[0]; array.SetCount(length); }
        static void Copy<T>(T[] source, T[] target, int length) { source.Take(length).CopyTo(target); }
        static void Reverse<T>(T[] array) { array.Reversed().CopyTo(array); }
        static void Clear<T>(IEnumerable<T> array, int start, int length) { for (int i = 0; i < length; i++) array[start + i] = default; }
    }
}

// Unity's containers are structs that hold a pointer. Null stands for one that is not created.
namespace Unity.Collections
{
    enum Allocator { Invalid, None, Temp, TempJob, Persistent }
    enum NativeArrayOptions { UninitializedMemory, ClearMemory }

    interface INativeContainer<T> : IEnumerable<T>
    {
        bool IsCreated { get { return this != null; } }
        int Length { get { return IsCreated ? Count : 0; } }
        bool IsEmpty { get { return Length == 0; } }
        void Dispose(object dependency = null) { }
        NativeArray<T> AsReadOnly() { return AsArray(); }
        NativeArray<T> AsArray() { return new NativeArray<T>(this, Allocator.Temp); }
        NativeArray<T> ToArray(Allocator allocator) { return AsArray(); }
        NativeArray<T> ToNativeArray(Allocator allocator) { return AsArray(); }
    }

    [Array, Native] class NativeArray<T> : INativeContainer<T>
    {
        NativeArray(int length, Allocator allocator, NativeArrayOptions options = default) { SetCount(length); }
        NativeArray(IEnumerable<T> items, Allocator allocator) { foreach (var item in items) AppendItem(item); }
        void CopyFrom(IEnumerable<T> source) { source.CopyTo(this); }
    }

    [List, Native] class NativeList<T> : IList<T>, INativeContainer<T>
    {
        NativeList(Allocator allocator) { }
        NativeList(int capacity, Allocator allocator) { }
        int Length { get { return Count; } set { SetCount(value); } }
        ref T ElementAt(int index) { return ref this[index]; }
        void AddNoResize(T item) { AppendItem(item); }
        void Resize(int length, NativeArrayOptions options) { SetCount(length); }
        void ResizeUninitialized(int length) { SetCount(length); }
        void CopyFrom(IEnumerable<T> source) { Clear(); AddRange(source); }
        // The array shares the list's items.
        NativeArray<T> AsArray() { return Native.Retype<NativeList<T>, NativeArray<T>>(this); }
        static implicit operator NativeArray<T>(NativeList<T> list) { return list.AsArray(); }
    }

    [List, Native] class NativeQueue<T> : Queue<T>, INativeContainer<T>
    {
        NativeQueue(Allocator allocator) { }
    }

    [Set, Native] class NativeHashSet<T> : ISet<T>, INativeContainer<T>
    {
        NativeHashSet(int capacity, Allocator allocator) { }
    }

    [Set, Native] class NativeParallelHashSet<T> : ISet<T>, INativeContainer<T>
    {
        NativeParallelHashSet(int capacity, Allocator allocator) { }
    }

    interface INativeMap<K, V> : IDictionary<K, V>, INativeContainer<KeyValuePair<K, V>>
    {
        // Only a build with safety checks refuses a key that is there.
        void Add(K key, V value) { TryAdd(key, value); }
        NativeKeyValueArrays<K, V> GetKeyValueArrays(Allocator allocator)
        {
            return new NativeKeyValueArrays<K, V> { Keys = GetKeyArray(allocator), Values = GetValueArray(allocator) };
        }
        NativeArray<K> GetKeyArray(Allocator allocator) { return new NativeArray<K>(Keys, allocator); }
        NativeArray<V> GetValueArray(Allocator allocator) { return new NativeArray<V>(Values, allocator); }
    }

    struct NativeKeyValueArrays<K, V>
    {
        NativeArray<K> Keys;
        NativeArray<V> Values;
        int Length { get { return Keys.Length; } }
        void Dispose() { }
    }

    [List, Native]
    class NativeParallelMultiHashMap<K, V> : INativeMap<K, V>
    {
        NativeParallelMultiHashMap(int capacity, Allocator allocator) { }
        void Add(K key, V value) { AppendItem(new KeyValuePair<K, V>(key, value)); }
    }

    [Map, Native] class NativeHashMap<K, V> : INativeMap<K, V>
    {
        NativeHashMap(int capacity, Allocator allocator) { }
    }

    [Map, Native] class NativeParallelHashMap<K, V> : INativeMap<K, V>
    {
        NativeParallelHashMap(int capacity, Allocator allocator) { }
    }

    [Native] class NativeReference<T>
    {
        T Value;
        NativeReference(Allocator allocator) { }
        NativeReference(T value, Allocator allocator) { Value = value; }
        bool IsCreated { get { return this != null; } }
        void Dispose() { }
    }
}

namespace Colossal.Collections
{
    [Native] class NativeValue<T>
    {
        T value;
        NativeValue(Allocator allocator) { }
        bool IsCreated { get { return this != null; } }
        void Dispose() { }
    }
}

namespace System.Collections.Concurrent
{
    [Map] class ConcurrentDictionary<K, V> : IDictionary<K, V> { }
    [List] class ConcurrentQueue<T> : Queue<T> { }
    [List] class ConcurrentBag<T> : ICollection<T> { }
}

namespace System.Collections.ObjectModel
{
    [List] class ReadOnlyCollection<T> : IList<T> { ReadOnlyCollection(IEnumerable<T> items) { AddRange(items); } }
}

namespace Colossal.OdinSerializer.Utilities
{
    [List] class ImmutableList<T> : IReadOnlyList<T> { ImmutableList(IEnumerable<T> items) { foreach (var item in items) AppendItem(item); } }
}
