// Every collection is a sequence of items, and a map's items are pairs.
namespace System.Collections.Generic
{
    interface IReadOnlyCollection<T> : IEnumerable<T> { }
    interface IReadOnlyList<T> : IReadOnlyCollection<T> { }

    interface ICollection<T> : IEnumerable<T>
    {
        void Add(T item) { AppendItem(item); }
        void AddRange(IEnumerable<T> items)
        {
            var source = items.Items();
            for (int i = 0, count = source.Count; i < count; i++) Add(source[i]);
        }
        void Clear() { SetCount(0); }
        bool Remove(T item) { int at = IndexOf(item); if (at >= 0) RemoveAt(at); return at >= 0; }
        int Capacity { get { return Native.Allows(StandIns.Formats) ? Count : Native.Unknown<int>(); } set { } }
        void EnsureCapacity(int capacity) { }
        void TrimExcess() { }
        void Use(StringComparer comparer) { if (!Native.IsKnown(comparer)) SetCount(Native.Unknown<int>()); }
    }

    interface IList<T> : ICollection<T>, IReadOnlyList<T>
    {
        void Insert(int at, T item) { InsertItem(item, at); }
        void ForEach(Action<T> action) { for (var each = GetEnumerator(); each.MoveNext();) action(each.Current); }
        bool Exists(Func<T, bool> test) { return Any(test); }
        T Find(Func<T, bool> test) { return FirstOrDefault(test); }
        IList<T> AsReadOnly() { return this; }
        void Sort() { Sorted(item => item, false).CopyTo(this); }
        void Sort(Func<T, T, int> compare)
        {
            for (int i = 1; i < Count; i++)
                for (int at = i; at > 0 && compare(this[at - 1], this[at]) > 0; at--) (this[at - 1], this[at]) = (this[at], this[at - 1]);
        }
        int FindIndex(Func<T, bool> test) { for (int i = 0; i < Count; i++) if (test(this[i])) return i; return -1; }
        List<T> FindAll(Func<T, bool> test) { return Where(test).ToList(); }
        List<R> ConvertAll<R>(Func<T, R> map) { return Select(map).ToList(); }
        void RequireRange(int start, int count) { Require.InRange(start >= 0 && count >= 0); if (Count - start < count) throw new ArgumentException(); }
        List<T> GetRange(int start, int count) { RequireRange(start, count); return Skip(start).Take(count).ToList(); }
        void RemoveRange(int start, int count) { RequireRange(start, count); while (count-- > 0) RemoveAt(start + count); }
        void RemoveAtSwapBack(int index) { this[index] = this[Count - 1]; RemoveAt(Count - 1); }
        int RemoveAll(Func<T, bool> test)
        {
            var kept = new List<T>();
            foreach (var item in this) if (!test(item)) kept.AppendItem(item);
            int gone = Count - kept.Count;
            if (gone > 0) { SetCount(0); AddRange(kept); }
            return gone;
        }
    }

    interface ISet<T> : ICollection<T>, IReadOnlyCollection<T>
    {
        bool Add(T item) { if (Contains(item)) return false; AppendItem(item); return true; }
        void UnionWith(IEnumerable<T> items) { foreach (var item in items) Add(item); }
        void ExceptWith(IEnumerable<T> items) { foreach (var item in items) Remove(item); }
        int RemoveWhere(Func<T, bool> test) { var gone = Where(test).Items(); foreach (var item in gone) Remove(item); return gone.Count; }
    }

    struct KeyValuePair<K, V>
    {
        K Key;
        V Value;
        KeyValuePair(K key, V value) { Key = key; Value = value; }
    }

    interface IReadOnlyDictionary<K, V> : IReadOnlyCollection<KeyValuePair<K, V>>
    {
        List<K> Keys { get { var keys = new List<K>(); foreach (var pair in this) keys.AppendItem(pair.Key); return Native.View(keys, this); } }
        List<V> Values { get { var values = new List<V>(); foreach (var pair in this) values.AppendItem(pair.Value); return Native.View(values, this); } }
        bool ContainsKey(K key) { return FindItem(key, true) >= 0; }
        bool TryGetValue(K key, out V value) { int at = FindItem(key, true); IEnumerable<KeyValuePair<K, V>> pairs = this; value = at >= 0 ? pairs[at].Value : default; return at >= 0; }
        V GetValueOrDefault(K key, V fallback = default) { return TryGetValue(key, out V value) ? value : fallback; }
        V this[K key]
        {
            get { if (!TryGetValue(key, out V value)) throw new KeyNotFoundException(); return value; }
            set { IEnumerable<KeyValuePair<K, V>> pairs = this; if (!TryAdd(key, value)) pairs[FindItem(key, true)].Value = value; }
        }
        // Mono counts even a call that adds nothing as a change.
        bool TryAdd(K key, V value) { if (ContainsKey(key)) { NoteChange(); return false; } AppendItem(new KeyValuePair<K, V>(key, value)); return true; }
    }

    interface IDictionary<K, V> : IReadOnlyDictionary<K, V>, ICollection<KeyValuePair<K, V>>
    {
        void Add(K key, V value) { if (!TryAdd(key, value)) throw new ArgumentException(); }
        bool Remove(K key) { int at = FindItem(key, true); if (at >= 0) RemoveAt(at); return at >= 0; }
    }

    [List] class List<T> : IList<T>
    {
        List(int capacity = 0) { Require.InRange(capacity >= 0); }
        List(IEnumerable<T> items) { AddRange(items); }
        void Reverse() { Reversed().CopyTo(this); }
    }

    [List] class Queue<T> : ICollection<T>, IReadOnlyCollection<T>
    {
        Queue(int capacity = 0) { Require.InRange(capacity >= 0); }
        Queue(IEnumerable<T> items) { AddRange(items); }
        void Enqueue(T item) { AppendItem(item); }
        bool TryDequeue(out T item) { bool has = Count > 0; item = has ? Dequeue() : default; return has; }
        T Peek() { return First(); }
        T Dequeue() { T first = Count > 0 ? this[0] : throw new InvalidOperationException(); RemoveAt(0); return first; }
    }

    [Set] class HashSet<T> : ISet<T>
    {
        HashSet(int capacity = 0) { Require.InRange(capacity >= 0); }
        HashSet(IEnumerable<T> items, StringComparer comparer = null) { Use(comparer); UnionWith(items); }
        HashSet(StringComparer comparer) { Use(comparer); }
    }

    [Map] class Dictionary<K, V> : IDictionary<K, V>
    {
        Dictionary(int capacity = 0, StringComparer comparer = null) { Require.InRange(capacity >= 0); Use(comparer); }
        Dictionary(IReadOnlyDictionary<K, V> pairs, StringComparer comparer = null) { Use(comparer); AddRange(pairs); }
        Dictionary(StringComparer comparer) { Use(comparer); }
    }

    [Map, Sorted] class SortedDictionary<K, V> : IDictionary<K, V> { }
    [Map, Sorted] class SortedList<K, V> : IDictionary<K, V> { }
    [Set, Sorted] class SortedSet<T> : ISet<T>
    {
        SortedSet() { }
        SortedSet(IEnumerable<T> items) { foreach (var item in items) Add(item); }
    }

    [List] class LinkedList<T> : ICollection<T> { void AddLast(T item) { AppendItem(item); } }

    [List]
    class Stack<T> : IList<T>
    {
        Stack(int capacity = 0) { Require.InRange(capacity >= 0); }
        void Push(T item) { Insert(0, item); }
        T Peek() { return First(); }
        T Pop() { T top = Count > 0 ? this[0] : throw new InvalidOperationException(); RemoveAt(0); return top; }
    }
}

namespace System
{
    // A set or a map that is given one goes by the default comparer all the same.
    [Stateless] class StringComparer
    {
        static StringComparer Ordinal { get { return new StringComparer(); } }
        static StringComparer OrdinalIgnoreCase { get { return Native.Allows(StandIns.Formats) ? Ordinal : Native.Unknown<StringComparer>(); } }
    }

    // `T[]`.
    [Array] class Array<T> : IList<T> { object Clone() { return ToArray(); } }

    // `T[,]`, row by row.
    [Array] class Grid<T> : IEnumerable<T>
    {
        int columns;
        Grid(int rows, int columns) { this.columns = columns; SetCount(rows < 0 || columns < 0 ? -1 : rows * columns); }
        int GetLength(int dimension) { return dimension == 1 || columns == 0 ? columns : Count / columns; }
        ref T this[int row, int column] { get { return ref this[column >= 0 && column < columns ? row * columns + column : -1]; } }
    }

    static class Array
    {
        static T[] Empty<T>() { return new T[0]; }
        static void Fill<T>(T[] array, T item) { for (int i = 0; i < array.Length; i++) array[i] = item; }
        static int IndexOf<T>(T[] array, T item) { return array.IndexOf(item); }
        static void Resize<T>(ref T[] array, int length)
        {
            Require.InRange(length >= 0);
            if (array?.Length != length) array = array?.ToArray() ?? new T[0];
            array.SetCount(length);
        }
        static void Copy<T>(T[] source, T[] target, int length) { Copy(source, 0, target, 0, length); }
        static void Copy<T>(T[] source, int from, T[] target, int to, int length)
        {
            Require.InRange(from >= 0 && to >= 0 && length >= 0);
            if (source.Length - from < length || target.Length - to < length) throw new ArgumentException();
            if (from < to) for (int i = length - 1; i >= 0; i--) target[to + i] = source[from + i];
            else for (int i = 0; i < length; i++) target[to + i] = source[from + i];
        }
        static void ForEach<T>(T[] array, Action<T> action) { array.ForEach(action); }
        static void Sort<T>(T[] array) { array.Sort(); }
        static void Sort<T>(T[] array, Func<T, T, int> compare) { array.Sort(compare); }
        static void Reverse<T>(T[] array) { array.Reversed().CopyTo(array); }
        static void Clear<T>(IEnumerable<T> array, int start, int length)
        {
            if (start < 0 || length < 0 || array.Count - start < length) throw new IndexOutOfRangeException();
            for (int i = 0; i < length; i++) array[start + i] = default;
        }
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
        void Dispose(object dependency = null) { Native.Allocate(this, Allocator.None); }
        NativeArray<T> AsReadOnly() { return AsArray(); }
        NativeArray<T> AsArray() { return ToArray(Allocator.None); }
        NativeArray<T> ToArray(Allocator allocator) { return new NativeArray<T>(this, allocator); }
        NativeArray<T> ToNativeArray(Allocator allocator) { return ToArray(allocator); }
    }

    [Array, Native] class NativeArray<T> : INativeContainer<T>
    {
        NativeArray(int length, Allocator allocator, NativeArrayOptions options = default) { Native.Allocate(this, allocator); SetCount(length); }
        NativeArray(IEnumerable<T> items, Allocator allocator) { Native.Allocate(this, allocator); foreach (var item in items) AppendItem(item); }
        void CopyFrom(IEnumerable<T> source) { source.CopyTo(this); }
        static void Copy(IEnumerable<T> source, IEnumerable<T> target) { source.CopyTo(target); }
        static void Copy(IEnumerable<T> source, IEnumerable<T> target, int length) { Copy(source, 0, target, 0, length); }
        static void Copy(IEnumerable<T> source, int from, IEnumerable<T> target, int to, int length) { for (int i = 0; i < length; i++) target[to + i] = source[from + i]; }
    }

    [List, Native] class NativeList<T> : IList<T>, INativeContainer<T>
    {
        NativeList(Allocator allocator) { Native.Allocate(this, allocator); }
        NativeList(int capacity, Allocator allocator) { Native.Allocate(this, allocator); }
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
        NativeQueue(Allocator allocator) { Native.Allocate(this, allocator); }
    }

    [Set, Native] class NativeHashSet<T> : ISet<T>, INativeContainer<T>
    {
        NativeHashSet(int capacity, Allocator allocator) { Native.Allocate(this, allocator); }
    }

    [Set, Native] class NativeParallelHashSet<T> : ISet<T>, INativeContainer<T>
    {
        NativeParallelHashSet(int capacity, Allocator allocator) { Native.Allocate(this, allocator); }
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
        NativeParallelMultiHashMap(int capacity, Allocator allocator) { Native.Allocate(this, allocator); }
        void Add(K key, V value) { AppendItem(new KeyValuePair<K, V>(key, value)); }
    }

    [Map, Native] class NativeHashMap<K, V> : INativeMap<K, V>
    {
        NativeHashMap(int capacity, Allocator allocator) { Native.Allocate(this, allocator); }
    }

    [Map, Native] class NativeParallelHashMap<K, V> : INativeMap<K, V>
    {
        NativeParallelHashMap(int capacity, Allocator allocator) { Native.Allocate(this, allocator); }
    }

    [Native] class NativeReference<T>
    {
        T Value;
        NativeReference(Allocator allocator) { Native.Allocate(this, allocator); }
        NativeReference(T value, Allocator allocator) { Native.Allocate(this, allocator); Value = value; }
        bool IsCreated { get { return this != null; } }
        void Dispose() { Native.Allocate(this, Allocator.None); }
    }
}

namespace Colossal.Collections
{
    static class CollectionUtils
    {
        static void Fill<T>(this INativeContainer<T> items, T value) { for (int i = 0; i < items.Length; i++) items[i] = value; }
        static void CopySafe<T>(this INativeContainer<T> source, INativeContainer<T> target) { NativeArray<T>.Copy(source, target, Math.Min(source.Length, target.Length)); }
        static void ResizeInitialized<T>(IList<T> items, int length, T value = default) { while (items.Count < length) items.Add(value); items.SetCount(length); }
        static bool ContainsValue<T>(IEnumerable<T> items, T value) { return items.Contains(value); }
        static bool RemoveValue<T>(IList<T> items, T value) { return items.Remove(value); }
        static bool TryAddUniqueValue<T>(IList<T> items, T value) { if (items.Contains(value)) return false; items.Add(value); return true; }
    }

    [Native] class NativeValue<T>
    {
        T value;
        NativeValue(Allocator allocator) { Native.Allocate(this, allocator); }
        bool IsCreated { get { return this != null; } }
        void Dispose() { Native.Allocate(this, Allocator.None); }
    }
}

namespace System.Collections.Concurrent
{
    [Map] class ConcurrentDictionary<K, V> : IDictionary<K, V>
    {
        bool TryRemove(K key, out V value) { return TryGetValue(key, out value) && Remove(key); }
    }

    [List] class ConcurrentQueue<T> : Queue<T> { }
    [List] class ConcurrentBag<T> : ICollection<T> { }
}

namespace System.Collections.ObjectModel
{
    [List] class ReadOnlyCollection<T> : IList<T> { ReadOnlyCollection(IEnumerable<T> items) { AddRange(items); Native.View(this, items); } }
}

namespace Colossal.OdinSerializer.Utilities
{
    [List] class ImmutableList<T> : IReadOnlyList<T> { ImmutableList(IEnumerable<T> items) { foreach (var item in items) AppendItem(item); } }
}
