using Colossal.Serialization.Entities;
using Unity.Entities;

namespace Game.Zones;

public struct Cell : IBufferElementData, IStrideSerializable, ISerializable
{
    public ushort m_State;
    public ushort m_Zone;
    public short m_Height;

    public int GetStride(Context context)
    {
        //IL_0002: Unknown result type (might be due to invalid IL or missing references)
        return (((Context)(ref context)).version >= Version.zoneHeightLimit) ? 6 : 4;
    }

    public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
    {
        ((IWriter)writer).Write(m_State);
        ((IWriter)writer).Write(m_Zone);
        ((IWriter)writer).Write(m_Height);
    }

    public void Deserialize<TReader>(TReader reader) where TReader : IReader
    {
        ((IReader)reader).Read(ref m_State);
        ((IReader)reader).Read(ref m_Zone);
        Context context = ((IReader)reader).context;
        if (((Context)(ref context)).version >= Version.zoneHeightLimit)
        {
            ((IReader)reader).Read(ref m_Height);
        }
        else
        {
            m_Height = short.MaxValue;
        }
    }
}
