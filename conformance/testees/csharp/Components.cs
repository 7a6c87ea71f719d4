// The components. The game's writers have no gates; these do, so that every layout can be encoded.

namespace Testee;

public static class Gates
{
    public const long extractedResources = 45037113216098157;
    public const long transportMaintenance = 49558292153721137;
    public const long taxiDispatchCenter = 49558292154051845;
    public const long harvestedResources = 49628665206955845;
    public const long resourceConcentration = 54061891807558016;
    public const long totalExtractedResources = 58600675817259492;
    public const long lightningSimulation = 288232579797709209;
    public const long weatherPhenomenonFix = 288232584093260954;
    public const long reverseServiceRequests = 288232584095623640;
    public const long reverseServiceRequests2 = 288232584095687964;
    public const long constructionProgress = 288232584100537393;
    public const long constructionSpeed = 292772463337422165;
}

public enum VehicleWorkType : uint { None, Harvest, Collect, Move }

[Flags]
public enum TransportDepotFlags : byte { HasAvailableVehicles = 1, HasDispatchCenter = 2 }

[Flags]
public enum HearseFlags : uint { Returning = 1, Dispatched = 2, Transporting = 4, AtTarget = 8, Disembarking = 16, Disabled = 32 }

public struct Extractor : ISerializable
{
    public float m_ResourceAmount;
    public float m_MaxConcentration;
    public float m_ExtractedAmount;
    public float m_WorkAmount;
    public float m_HarvestedAmount;
    public VehicleWorkType m_WorkType;
    public float m_TotalExtracted;

    public readonly void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
    {
        writer.Write(m_ResourceAmount);
        if (writer.Version >= Gates.resourceConcentration) writer.Write(m_MaxConcentration);
        if (writer.Version >= Gates.extractedResources) writer.Write(m_ExtractedAmount);
        if (writer.Version >= Gates.harvestedResources)
        {
            writer.Write(m_WorkAmount);
            writer.Write(m_HarvestedAmount);
            writer.Write((uint)m_WorkType);
        }
        if (writer.Version >= Gates.totalExtractedResources) writer.Write(m_TotalExtracted);
    }

    public void Deserialize<TReader>(TReader reader) where TReader : IReader
    {
        reader.Read(out m_ResourceAmount);
        if (reader.Version >= Gates.resourceConcentration) reader.Read(out m_MaxConcentration);
        if (reader.Version >= Gates.extractedResources) reader.Read(out m_ExtractedAmount);
        if (reader.Version >= Gates.harvestedResources)
        {
            reader.Read(out m_WorkAmount);
            reader.Read(out m_HarvestedAmount);
            reader.Read(out uint workType);
            m_WorkType = (VehicleWorkType)workType;
        }
        if (reader.Version >= Gates.totalExtractedResources) reader.Read(out m_TotalExtracted);
    }
}

public struct TransportDepot : ISerializable
{
    public Entity m_TargetRequest;
    public TransportDepotFlags m_Flags;
    public byte m_AvailableVehicles;
    public float m_MaintenanceRequirement;

    public readonly void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
    {
        if (writer.Version >= Gates.reverseServiceRequests) writer.Write(m_TargetRequest);
        writer.Write((byte)m_Flags);
        if (writer.Version >= Gates.taxiDispatchCenter) writer.Write(m_AvailableVehicles);
        if (writer.Version >= Gates.transportMaintenance) writer.Write(m_MaintenanceRequirement);
    }

    public void Deserialize<TReader>(TReader reader) where TReader : IReader
    {
        if (reader.Version >= Gates.reverseServiceRequests) reader.Read(out m_TargetRequest);
        reader.Read(out byte flags);
        m_Flags = (TransportDepotFlags)flags;
        if (reader.Version >= Gates.taxiDispatchCenter) reader.Read(out m_AvailableVehicles);
        if (reader.Version >= Gates.transportMaintenance) reader.Read(out m_MaintenanceRequirement);
    }
}

public struct UnderConstruction : ISerializable
{
    public Entity m_NewPrefab;
    public byte m_Progress;
    public byte m_Speed;

    public readonly void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
    {
        writer.Write(m_NewPrefab);
        if (writer.Version >= Gates.constructionProgress) writer.Write(m_Progress);
        if (writer.Version >= Gates.constructionSpeed) writer.Write(m_Speed);
    }

    public void Deserialize<TReader>(TReader reader) where TReader : IReader
    {
        (m_Progress, m_Speed) = (255, 50);
        reader.Read(out m_NewPrefab);
        if (reader.Version >= Gates.constructionProgress) reader.Read(out m_Progress);
        if (reader.Version >= Gates.constructionSpeed) reader.Read(out m_Speed);
    }
}

public struct WeatherPhenomenon : ISerializable
{
    public Float3 m_PhenomenonPosition;
    public Float3 m_HotspotPosition;
    public Float3 m_HotspotVelocity;
    public float m_PhenomenonRadius;
    public float m_HotspotRadius;
    public float m_Intensity;
    public float m_LightningTimer;

    public readonly void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
    {
        writer.Write(m_PhenomenonPosition);
        writer.Write(m_HotspotPosition);
        writer.Write(m_HotspotVelocity);
        writer.Write(m_PhenomenonRadius);
        writer.Write(m_HotspotRadius);
        writer.Write(m_Intensity);
        if (writer.Version is >= Gates.lightningSimulation and < Gates.weatherPhenomenonFix) writer.Write(0f);
        if (writer.Version >= Gates.lightningSimulation) writer.Write(m_LightningTimer);
    }

    public void Deserialize<TReader>(TReader reader) where TReader : IReader
    {
        reader.Read(out m_PhenomenonPosition);
        reader.Read(out m_HotspotPosition);
        reader.Read(out m_HotspotVelocity);
        reader.Read(out m_PhenomenonRadius);
        reader.Read(out m_HotspotRadius);
        reader.Read(out m_Intensity);
        if (reader.Version is >= Gates.lightningSimulation and < Gates.weatherPhenomenonFix) reader.Read(out float _);
        if (reader.Version >= Gates.lightningSimulation) reader.Read(out m_LightningTimer);
    }
}

public struct Hearse : ISerializable
{
    public HearseFlags m_State;
    public Entity m_TargetCorpse;
    public Entity m_TargetRequest;
    public float m_PathElementTime;

    public readonly void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
    {
        writer.Write((uint)m_State);
        writer.Write(m_TargetCorpse);
        if (writer.Version >= Gates.reverseServiceRequests2) writer.Write(m_TargetRequest);
        writer.Write(m_PathElementTime);
    }

    public void Deserialize<TReader>(TReader reader) where TReader : IReader
    {
        reader.Read(out uint state);
        m_State = (HearseFlags)state;
        reader.Read(out m_TargetCorpse);
        if (reader.Version >= Gates.reverseServiceRequests2) reader.Read(out m_TargetRequest);
        reader.Read(out m_PathElementTime);
    }
}

public struct PrefabRef : ISerializable
{
    public Entity m_Prefab;

    public readonly void Serialize<TWriter>(TWriter writer) where TWriter : IWriter => writer.Write(m_Prefab);

    public void Deserialize<TReader>(TReader reader) where TReader : IReader => reader.Read(out m_Prefab);
}

public struct Curve : ISerializable
{
    public Bezier4x3 m_Bezier;

    public readonly void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
    {
        writer.Write(m_Bezier.A);
        writer.Write(m_Bezier.B);
        writer.Write(m_Bezier.C);
        writer.Write(m_Bezier.D);
    }

    public void Deserialize<TReader>(TReader reader) where TReader : IReader
    {
        reader.Read(out Float3 a);
        reader.Read(out Float3 b);
        reader.Read(out Float3 c);
        reader.Read(out Float3 d);
        m_Bezier = new Bezier4x3(a, b, c, d);
    }
}

public struct Node : ISerializable
{
    public Float3 m_Position;
    public Quaternion m_Rotation;

    public readonly void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
    {
        writer.Write(m_Position);
        writer.Write(new Float3(m_Rotation.X, m_Rotation.Y, m_Rotation.Z));
        writer.Write(m_Rotation.W);
    }

    public void Deserialize<TReader>(TReader reader) where TReader : IReader
    {
        reader.Read(out m_Position);
        reader.Read(out Float3 axis);
        reader.Read(out float w);
        m_Rotation = new Quaternion(axis.X, axis.Y, axis.Z, w);
    }
}
