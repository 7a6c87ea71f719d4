using Colossal.Serialization.Entities;
using Unity.Entities;

namespace RoofGardens
{
    public struct Garden : IComponentData, ISerializable
    {
        public int m_Beds;
        public int m_Hives;

        public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
        {
            writer.Write(m_Beds);
            writer.Write(m_Hives);
        }

        public void Deserialize<TReader>(TReader reader) where TReader : IReader
        {
            reader.Read(out m_Hives);
            reader.Read(out m_Beds);
        }
    }
}
