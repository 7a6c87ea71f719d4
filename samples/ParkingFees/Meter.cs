using Colossal.Serialization.Entities;
using Unity.Entities;

namespace ParkingFees
{
    public struct Meter : IComponentData, ISerializable
    {
        private const int kVersion = 2;

        public float m_Fee;
        public Entity m_Owner;
        public ushort m_Minutes;

        public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
        {
            writer.Write(kVersion);
            writer.Write(m_Fee);
            writer.Write(m_Owner);
            writer.Write(m_Minutes);
        }

        public void Deserialize<TReader>(TReader reader) where TReader : IReader
        {
            reader.Read(out int version);
            if (version > kVersion) throw new System.NotSupportedException();
            reader.Read(out m_Fee);
            reader.Read(out m_Owner);
            m_Minutes = 60;
            if (version >= 2) reader.Read(out m_Minutes);
        }
    }
}
