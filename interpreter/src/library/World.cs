// What a serializer may ask of the running game. The host makes the answers up, or they are unknown.
// Unity's handles are structs, and classes here, since a mod has nothing in them to save.
namespace Unity.Entities
{
    // There is one world, with one system of each class.
    class World
    {
        static readonly World DefaultGameObjectInjectionWorld = new World();
        bool IsCreated { get { return true; } }
        EntityManager EntityManager { get { return new EntityManager(); } }
        T GetOrCreateSystemManaged<T>() { return SystemOfWorld<T>.instance; }
        T GetExistingSystemManaged<T>() { return SystemOfWorld<T>.instance; }
    }

    static class SystemOfWorld<T> { static T instance; }

    static class SystemAPI
    {
        static bool Exists(Entity entity) { return entity != Entity.Null && Native.Ask<bool, Entity>("Exists", entity); }
        static bool HasComponent<T>(Entity entity) { return Exists(entity) && Native.Ask<bool, Entity>($"HasComponent<{typeof(T).Name}>", entity); }
        static bool HasBuffer<T>(Entity entity) { return HasComponent<T>(entity); }
        static T GetComponent<T>(Entity entity) { return Native.Ask<T, Entity>(typeof(T).Name, entity); }
        static DynamicBuffer<T> GetBuffer<T>(Entity entity) { return Native.Ask<DynamicBuffer<T>, Entity>(typeof(T).Name, entity); }
        static bool TryGetComponent<T>(Entity entity, out T value) { bool has = HasComponent<T>(entity); value = has ? GetComponent<T>(entity) : default; return has; }
        static bool TryGetBuffer<T>(Entity entity, out DynamicBuffer<T> items) { bool has = HasBuffer<T>(entity); items = has ? GetBuffer<T>(entity) : null; return has; }
        static EntityRows<A> Query<A>() { return EntityRows<A>.Of(entity => Row<A>(entity)); }
        static EntityRows<(A, B)> Query<A, B>() { return EntityRows<(A, B)>.Of(entity => (Row<A>(entity), Row<B>(entity))); }
        static T Row<T>(Entity entity) { return Native.Ask<T, Entity>("Query", entity); }
        static bool HasSingleton<T>() { return Native.Ask<bool, int>($"HasSingleton<{typeof(T).Name}>", 0); }
        static Entity GetSingletonEntity<T>() { return Native.Ask<Entity, int>($"GetSingletonEntity<{typeof(T).Name}>", 0); }
        static T GetSingleton<T>() { return GetComponent<T>(GetSingletonEntity<T>()); }
        static DynamicBuffer<T> GetSingletonBuffer<T>(bool isReadOnly = false) { return GetBuffer<T>(GetSingletonEntity<T>()); }
        static bool TryGetSingleton<T>(out T value) { bool has = HasSingleton<T>(); value = has ? GetSingleton<T>() : default; return has; }
        static bool TryGetSingletonEntity<T>(out Entity entity) { bool has = HasSingleton<T>(); entity = has ? GetSingletonEntity<T>() : default; return has; }
        static bool TryGetSingletonBuffer<T>(out DynamicBuffer<T> items, bool isReadOnly = false) { bool has = HasSingleton<T>(); items = has ? GetSingletonBuffer<T>() : null; return has; }
    }

    class RefRO<T> { T ValueRO; }
    class RefRW<T> { T ValueRW; T ValueRO { get { return ValueRW; } } }

    // What `SystemAPI.Query` gives. Like every query it holds the same entities, whatever it asks for.
    class EntityRows<T> : Query<T>
    {
        Func<Entity, T> row;
        EntityRows(Func<IEnumerator<T>> start) : base(start) { }
        static IEnumerable<Entity> Entities() { return new EntityQuery().ToEntityArray(Allocator.None); }
        static EntityRows<T> Of(Func<Entity, T> row) { return new EntityRows<T>(() => Entities().Select(row).GetEnumerator()) { row = row }; }
        EntityRows<T> WithAll<A>() { return this; }
        EntityRows<T> WithAll<A, B>() { return this; }
        EntityRows<T> WithNone<A>() { return this; }
        EntityRows<T> WithNone<A, B>() { return this; }
        IEnumerable<(T, Entity)> WithEntityAccess() { return Entities().Select(entity => (row(entity), entity)); }
    }

    class EntityManager
    {
        bool Exists(Entity entity) { return SystemAPI.Exists(entity); }
        bool HasComponent<T>(Entity entity) { return SystemAPI.HasComponent<T>(entity); }
        bool HasBuffer<T>(Entity entity) { return SystemAPI.HasBuffer<T>(entity); }
        T GetComponentData<T>(Entity entity) { return SystemAPI.GetComponent<T>(entity); }
        DynamicBuffer<T> GetBuffer<T>(Entity entity, bool isReadOnly = false) { return SystemAPI.GetBuffer<T>(entity); }
        bool TryGetComponent<T>(Entity entity, out T value) { return SystemAPI.TryGetComponent(entity, out value); }
        bool TryGetBuffer<T>(Entity entity, bool isReadOnly, out DynamicBuffer<T> items) { return SystemAPI.TryGetBuffer(entity, out items); }
        EntityQuery CreateEntityQuery(params object[] types) { return new EntityQuery(); }
    }

    class EntityQuery
    {
        NativeArray<Entity> ToEntityArray(Allocator allocator) { return Native.Ask<NativeArray<Entity>, int>("EntityQuery", 0); }
        int CalculateEntityCount() { return ToEntityArray(Allocator.Temp).Length; }
        int CalculateEntityCountWithoutFiltering() { return CalculateEntityCount(); }
        bool IsEmpty { get { return CalculateEntityCount() == 0; } }
        bool IsEmptyIgnoreFilter { get { return IsEmpty; } }
        NativeArray<T> ToComponentDataArray<T>(Allocator allocator)
        {
            return new NativeArray<T>(ToEntityArray(allocator).Select(entity => SystemAPI.GetComponent<T>(entity)), allocator);
        }
        Entity GetSingletonEntity() { return Native.Ask<Entity, int>("GetSingletonEntity", 0); }
        bool HasSingleton<T>() { return SystemAPI.HasSingleton<T>(); }
        T GetSingleton<T>() { return SystemAPI.GetSingleton<T>(); }
        DynamicBuffer<T> GetSingletonBuffer<T>(bool isReadOnly = false) { return SystemAPI.GetSingletonBuffer<T>(); }
        bool TryGetSingleton<T>(out T value) { return SystemAPI.TryGetSingleton(out value); }
        bool TryGetSingletonEntity<T>(out Entity entity) { return SystemAPI.TryGetSingletonEntity<T>(out entity); }
        bool TryGetSingletonBuffer<T>(out DynamicBuffer<T> items, bool isReadOnly = false) { return SystemAPI.TryGetSingletonBuffer(out items); }
    }

    class ComponentLookup<T>
    {
        T this[Entity entity] { get { return SystemAPI.GetComponent<T>(entity); } }
        bool HasComponent(Entity entity) { return SystemAPI.HasComponent<T>(entity); }
        bool TryGetComponent(Entity entity, out T value) { return SystemAPI.TryGetComponent(entity, out value); }
    }

    class BufferLookup<T>
    {
        DynamicBuffer<T> this[Entity entity] { get { return SystemAPI.GetBuffer<T>(entity); } }
        bool HasBuffer(Entity entity) { return SystemAPI.HasBuffer<T>(entity); }
        bool TryGetBuffer(Entity entity, out DynamicBuffer<T> items) { return SystemAPI.TryGetBuffer(entity, out items); }
    }

    [List, Native] class DynamicBuffer<T> : IList<T>, INativeContainer<T>
    {
        ref T ElementAt(int index) { return ref this[index]; }
        void ResizeUninitialized(int length) { SetCount(length); }
        NativeArray<T> AsNativeArray() { return AsArray(); }
    }

    class ComponentSystemBase
    {
        World World { get { return Unity.Entities.World.DefaultGameObjectInjectionWorld; } }
        EntityManager EntityManager { get { return new EntityManager(); } }
        EntityQuery GetEntityQuery(params object[] types) { return new EntityQuery(); }
        ComponentLookup<T> GetComponentLookup<T>(bool isReadOnly = false) { return new ComponentLookup<T>(); }
        BufferLookup<T> GetBufferLookup<T>(bool isReadOnly = false) { return new BufferLookup<T>(); }
        virtual void OnCreate() { }
    }

    class SystemBase : ComponentSystemBase { }
}

namespace Game.Prefabs
{
    class PrefabBase
    {
        string name;
        PrefabID GetPrefabID() { return new PrefabID("PrefabBase", name); }
    }

    // Its class is not known, as the base that is missing says.
    class FoundPrefab : PrefabBase, IOfAnyClass { }

    // A prefab is named after its entity here, so that either can be found from the other.
    class PrefabSystem : GameSystemBase
    {
        const string Prefix = "Prefab ";
        string GetPrefabName(Entity entity) { return Native.Allows(StandIns.Formats) ? $"{Prefix}{entity.Index} {entity.Version}" : Native.Unknown<string>(); }
        Entity GetEntity(PrefabBase prefab)
        {
            string[] parts = prefab.name.Split(' ');
            return parts.Length == 3 && parts[0] + " " == Prefix ? new Entity { Index = int.Parse(parts[1]), Version = int.Parse(parts[2]) } : Native.Unknown<Entity>();
        }
        bool TryGetEntity(PrefabBase prefab, out Entity entity) { entity = GetEntity(prefab); return Native.IsKnown(entity) || Native.Unknown<bool>(); }
        bool TryGetPrefab(PrefabID id, out PrefabBase prefab)
        {
            bool has = Native.Allows(StandIns.Formats) ? !string.IsNullOrEmpty(id.m_Name) : Native.Unknown<bool>();
            prefab = has ? new FoundPrefab { name = id.m_Name } : null;
            return has;
        }
        T GetPrefab<T>(Entity entity)
        {
            T prefab = Native.Ask<T, Entity>("GetPrefab", entity);
            if (Native.IsKnown(prefab) && (object)prefab is PrefabBase named) named.name = GetPrefabName(entity);
            return prefab;
        }
        T GetPrefab<T>(PrefabRef reference) { return GetPrefab<T>(reference.m_Prefab); }
        bool TryGetPrefab<T>(PrefabRef reference, out T prefab) { return TryGetPrefab(reference.m_Prefab, out prefab); }
        bool TryGetPrefab<T>(Entity entity, out T prefab)
        {
            bool has = SystemAPI.Exists(entity) && Native.Ask<bool, Entity>("TryGetPrefab", entity);
            prefab = has ? GetPrefab<T>(entity) : default;
            return has;
        }
    }
}

namespace Game.Simulation
{
    // It declares no interface, so a class that derives from it is saved only if that does.
    abstract class CellMapSystem<T> : GameSystemBase where T : struct, ISerializable
    {
        NativeArray<T> m_Map;

        void CreateTextures(int size)
        {
            // A small map whose count of cells still follows its size takes the same code.
            bool isShrunk = size > 32 && Native.Allows(StandIns.SmallMaps);
            m_Map = new NativeArray<T>(isShrunk ? 17 + size / 16 : size * size, Allocator.Persistent);
        }

        static int Stride(Context context) { return (object)default(T) is IStrideSerializable cell ? cell.GetStride(context) : 0; }

        JobHandle Serialize<W>(EntityWriterData data, JobHandle dependency) where W : struct, IWriter
        {
            W writer = data.GetWriter<W>();
            int stride = Stride(writer.context);
            if (stride == 0 || m_Map.Length == 0) { writer.Write(m_Map.Length); writer.Write(m_Map); return default; }
            var bytes = new NativeList<byte>(Allocator.Temp);
            data.GetWriter<W>(bytes).Write(m_Map);
            writer.Write(-m_Map.Length);
            writer.Write(bytes.Length);
            writer.Write(bytes.AsArray(), stride);
            return default;
        }

        virtual JobHandle Deserialize<R>(EntityReaderData data, JobHandle dependency) where R : struct, IReader
        {
            R reader = data.GetReader<R>();
            reader.Read(out int count);
            if (count == m_Map.Length) reader.Read(m_Map);
            else if (-count == m_Map.Length)
            {
                reader.Read(out int length);
                var bytes = new NativeArray<byte>(length, Allocator.Temp);
                reader.Read(bytes, Stride(reader.context));
                data.GetReader<R>(bytes, new NativeReference<int>(0, Allocator.Temp)).Read(m_Map);
            }
            return default;
        }

        virtual JobHandle SetDefaults(Context context) { Array.Clear(m_Map, 0, m_Map.Length); return default; }
    }
}
