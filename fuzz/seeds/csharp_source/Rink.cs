using Colossal.Serialization.Entities;
using Unity.Entities;

namespace Rinks
{
    internal enum Layout : byte { First = 1, WithSkaters, Latest = First }

    public struct Rink : IComponentData, ISerializable
    {
        public float m_Ice;
        public int m_Skaters;

        public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
        {
            writer.Write((byte)Layout.Latest);
            writer.Write(m_Ice);
            writer.Write(m_Skaters);
        }

        public void Deserialize<TReader>(TReader reader) where TReader : IReader
        {
            reader.Read(out byte stored);
            reader.Read(out m_Ice);
            if ((Layout)stored is >= Layout.WithSkaters)
            {
                reader.Read(out m_Skaters);
            }
        }
    }
}
