using System.Collections.Generic;
using Colossal.Serialization.Entities;
using Game;
using Unity.Entities;

namespace Harbour
{
    public enum Tide : byte { Low, Rising, High }

    public struct Closed : IComponentData, IEmptySerializable { }

    public struct Berth : IComponentData, ISerializable
    {
        public float m_Depth;
        public Tide m_Tide;
        public Entity m_Ship;

        public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
        {
            writer.Write(m_Depth);
            writer.Write((byte)m_Tide);
            writer.Write(m_Ship);
        }

        public void Deserialize<TReader>(TReader reader) where TReader : IReader
        {
            reader.Read(out m_Depth);
            reader.Read(out byte tide);
            m_Tide = (Tide)tide;
            reader.Read(out m_Ship);
        }
    }

    public struct Cargo : IBufferElementData, ISerializable
    {
        public ushort m_Tons;

        public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter => writer.Write(m_Tons);

        public void Deserialize<TReader>(TReader reader) where TReader : IReader => reader.Read(out m_Tons);
    }

    public partial class DuesSystem : GameSystemBase, IDefaultSerializable, ISerializable
    {
        private List<long> m_Dues = new List<long>();

        protected override void OnUpdate() { }

        public void SetDefaults(Context context) => m_Dues.Clear();

        public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
        {
            writer.Write(m_Dues.Count);
            foreach (long due in m_Dues) writer.Write(due);
        }

        public void Deserialize<TReader>(TReader reader) where TReader : IReader
        {
            m_Dues.Clear();
            reader.Read(out int count);
            for (int i = 0; i < count; i++)
            {
                reader.Read(out long due);
                m_Dues.Add(due);
            }
        }
    }
}
