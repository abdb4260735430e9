"""Rules: Installers and Helm values."""

from gpufleet.rules.rule import Rule

MANAGED_PLUGIN = Rule(
    "managed-plugin",
    "note",
    why=(
        "On AKS, installer: managed also installs NVIDIA's device plugin. AKS installs a driver but no device plugin, "
        "and Pulumi's SDK has no way to request its fully managed GPU stack."
    ),
    source="Azure/AKS documentation (MicrosoftDocs/azure-aks-docs): aks-managed-gpu-nodes.",
    example="""
        cluster: {platform: aks, location: westus2}
        pools: {p: {gpu: t4}}
        software: {installer: managed}
    """,
    fix="software: {installer: device-plugin}",
)


OPERATOR_SCOPE = Rule(
    "operator-scope",
    "note",
    why=(
        "A cluster can have only one GPU Operator, which manages every GPU node. If the cluster already has one, a "
        "second release fails to install."
    ),
    source="NVIDIA GPU Operator documentation: Getting Started.",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4}}
    """,
    fix="software: {existingOperator: {namespace: gpu-operator}}",
)

DRIVER_OWNER_PARTIAL = Rule(
    "driver-owner/partial",
    "warning",
    why="The driver or toolkit setting applies to only some pools, or works only after you edit a file on each node.",
    source="https://github.com/NVIDIA/gpu-operator/issues/525 and /issues/2201",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4}}
        software: {preinstalledToolkit: true}
    """,
    fix="software: null",
)

MIG_BY_HOST = Rule(
    "mig-by-host",
    "warning",
    why=(
        "The device plugin advertises MIG instances but does not create them. You must create them on the host, and "
        "again after each reboot."
    ),
    source="NVIDIA/k8s-device-plugin v0.20.0, its Helm chart.",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: a100-80gb, mig: all-1g.10gb}}
        software: {installer: device-plugin}
    """,
    fix="software: {installer: operator}",
)

PROXY_PASSWORD = Rule(
    "secret-in-clear/proxy-password",
    "error",
    ignorable=False,
    why="A password in a proxy's URL would be stored unencrypted in Pulumi's state and in the cluster.",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4}}
        software: {proxy: "http://me:pw@proxy.example.com:3128"}
    """,
    fix='software: {proxy: "http://proxy.example.com:3128"}',
)

UNKNOWN_CHART_KEY = Rule(
    "unknown-chart-key",
    "warning",
    policy="resource",
    why=(
        "The Helm chart has no value with this key. Most of these charts have no schema, so Helm would silently ignore "
        "a misspelt key. gpufleet compares your keys with the chart versions that it pins."
    ),
    source="The charts' values and templates.",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4}}
        software: {values: {gpu-operator: {dcgmExporters: {hostPID: true}}}}
    """,
    fix="software: {values: {gpu-operator: {dcgmExporters: null, dcgmExporter: {hostPID: true}}}}",
)


VALUES_OVERRIDE_DERIVED = Rule(
    "values-override/derived",
    "warning",
    why=(
        "One of your Helm values is empty, or replaces a value that gpufleet derived from the stack. gpufleet's checks "
        "and plan then no longer describe what runs."
    ),
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4}}
        software: {values: {gpu-operator: {driver: {enabled: false}}}}
    """,
    fix="software: {values: null, preinstalledDriver: true}",
)

NO_GPU_METRICS = Rule(
    "no-gpu-metrics",
    "warning",
    why=(
        "GPU metrics come from the DCGM exporter. The GPU Operator and GKE install one, and the device plugin does not."
    ),
    source="NVIDIA/k8s-device-plugin: the templates of its chart.",
    example="""
        cluster: {platform: eks, location: us-east-2}
        pools: {p: {gpu: l4}}
        software: {installer: device-plugin, metrics: {managed: true}}
    """,
    fix="software: {installer: operator}",
)
