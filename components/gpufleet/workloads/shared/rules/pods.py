"""Rules: What runs in a pod."""

from gpufleet.rules.rule import Rule

NO_PULL_RIGHT = Rule(
    "no-pull-right",
    "warning",
    why=(
        "The image is in one of the cloud's registries, but the stack does not give the nodes permission to pull from "
        "that registry."
    ),
    source=(
        "GKE documentation: Troubleshoot image pulls; MicrosoftDocs/azure-aks-docs: "
        "cluster-container-registry-integration."
    ),
    example="""
        cluster: {platform: aks, location: westus2}
        pools: {p: {gpu: t4}}
        workloads: {w: {image: team.azurecr.io/app}}
    """,
    fix="""
        cluster: {registries: [/subscriptions/s/resourceGroups/g/providers/Microsoft.ContainerRegistry/registries/team]}
    """,
)

BALANCER_MAY_BE_PUBLIC = Rule(
    "balancer-may-be-public",
    "warning",
    why=(
        "The Service may get a public address, because Kubernetes has no standard way to request a private load "
        "balancer. gpufleet sets the annotations that GKE, AKS and EKS understand, and any other provider may ignore "
        "them."
    ),
    source="Kubernetes documentation: Service, internal load balancer.",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4}}
        workloads: {w: {kind: service, image: example.com/app, port: 8000, expose: internal}}
    """,
    fix="cluster: {distribution: eks}",
)


BALANCER_UNAVAILABLE = Rule(
    "balancer-unavailable",
    "error",
    why="A new kubeadm cluster has no load balancer that could give a Service its own address.",
    source="Kubernetes documentation: Service, type LoadBalancer.",
    example="""
        cluster: {platform: vsphere, vsphere: {datacenter: dc, computeCluster: gpu, datastore: ds, network: vm,
          template: os}}
        pools: {p: {gpu: l40s, hosts: [{name: esx1, pciDevices: ["0000:3b:00.0"]}]}}
        workloads: {w: {kind: service, image: example.com/app, port: 8000, expose: internal}}
    """,
    fix="workloads: {w: {expose: cluster}}",
)


BALANCER_ANNOTATION = Rule(
    "balancer-annotation",
    "error",
    ignorable=False,
    why="An annotation asks for a public load balancer, but `expose` asks for a private one.",
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {p: {gpu: l4}}
        workloads: {w: {kind: service, image: example.com/app, port: 8000, expose: internal,
          annotations: {networking.gke.io/load-balancer-type: External}}}
    """,
    fix="workloads: {w: {annotations: null}}",
)


MODEL_MAY_BE_PUBLIC = Rule(
    "model-may-be-public",
    "error",
    why=(
        "On this cluster, gpufleet cannot tell whether the model's load balancer would be private. A model must never "
        "have a public address, because vLLM speaks plain HTTP and its metrics are open."
    ),
    source="vllm-project/vllm 0.34.0: docs/usage/security.md.",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4}}
        workloads: {m: {kind: model, model: Qwen/Qwen3-8B, expose: internal, apiKey: {secretName: chat, key: key}}}
    """,
    fix="workloads: {m: {expose: cluster}}",
)

VARIABLE_CYCLE = Rule(
    "variable-cycle",
    "error",
    why=(
        "An environment variable refers to itself, directly or through others, so the reference would stay as literal "
        "text. Kubernetes expands $(NAME) only from variables that are defined earlier in the pod, and never from the "
        "image's variables."
    ),
    source="Kubernetes documentation: Define Dependent Environment Variables.",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4}}
        workloads: {w: {image: example.com/app, env: {PATH: '$(PATH):/tools'}}}
    """,
    fix="workloads: {w: {env: {PATH: '/usr/bin:/bin:/tools'}}}",
)


COMMAND_GPUS = Rule(
    "command-gpus",
    "error",
    why="The command tells the server to use more GPUs than its pod has, so the server would exit at once.",
    source="https://github.com/vllm-project/vllm/issues/29447",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4}}
        workloads: {w: {image: example.com/app, command: vllm serve a-model --tensor-parallel-size 2}}
    """,
    fix="workloads: {w: {command: vllm serve a-model}}",
)


COMMAND_GPUS_LIKELY = Rule(
    "command-gpus/likely",
    "warning",
    why=(
        "The launcher starts more processes than the pod has GPUs. Most programs then ask for a GPU that does not "
        "exist, and NCCL refuses two ranks on one GPU."
    ),
    source="The launchers' own source: torchrun, accelerate, deepspeed, SGLang and Horovod.",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4}}
        workloads: {w: {image: example.com/app, command: torchrun --nproc-per-node=8 fit.py}}
    """,
    fix="workloads: {w: {command: torchrun --nproc-per-node=gpu fit.py}}",
)


PORT_UNREACHABLE = Rule(
    "port-unreachable",
    "warning",
    why=(
        "Nothing would answer at the service's port. The server listens on another port or only on loopback, or it is "
        "not allowed to open a port below 1024, as on OpenShift."
    ),
    source="The source of each server in the catalog's servers.csv.",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4}}
        workloads: {w: {kind: service, image: example.com/app, port: 8000, command: 'uvicorn app:app'}}
    """,
    fix="workloads: {w: {command: 'uvicorn app:app --host 0.0.0.0'}}",
)


SERVER_SETTING = Rule(
    "server-setting",
    "warning",
    why=(
        "vLLM does not start with this setting. VLLM_PORT is for vLLM's internal traffic and must differ from the "
        "API's port. bfloat16 needs an Ampere GPU or newer."
    ),
    source="vllm-project/vllm: docs/configuration/env_vars.md and vllm/platforms/cuda.py.",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: t4}}
        workloads: {w: {image: example.com/vllm, command: 'vllm serve m --dtype bfloat16'}}
    """,
    fix="workloads: {w: {command: 'vllm serve m --dtype float16'}}",
)

CREDENTIAL_IN_ENV = Rule(
    "secret-in-clear/variable",
    "warning",
    why=(
        "A variable that is known to hold a credential is written as plain text. It would show in the stack file, in "
        "Pulumi's state, in the pod's spec and in the files for GitOps."
    ),
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4}}
        workloads: {w: {image: example.com/app, env: {HF_TOKEN: not-a-real-token}}}
    """,
    fix="workloads: {w: {env: {HF_TOKEN: {secretName: hugging-face, key: token}}}}",
)

RESERVED_VARIABLE = Rule(
    "reserved-variable",
    "error",
    why="Kubeflow Trainer or JupyterHub sets this environment variable itself, for each pod.",
    source="kubeflow/trainer v2.3.0, pkg/constants/constants.go.",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4}}
        workloads: {w: {image: example.com/app, kind: training, command: [torchrun, fit.py], env: {PET_NNODES: '2'}}}
    """,
    fix="workloads: {w: {env: null}}",
)


VISIBLE_DEVICES = Rule(
    "reserved-variable/visible-devices",
    "warning",
    why=(
        "NVIDIA_VISIBLE_DEVICES overrides the GPUs that Kubernetes assigned to the pod, so the pod can take other "
        "pods' GPUs."
    ),
    source="NVIDIA Container Toolkit documentation: Environment variables.",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4}}
        workloads: {w: {image: example.com/app, env: {NVIDIA_VISIBLE_DEVICES: all}}}
    """,
    fix="workloads: {w: {env: null}}",
)


SMOKE_TEST_WITHOUT_GPU = Rule(
    "invalid-value/smoke-test",
    "error",
    why="A smoke test that requests no GPU passes on any node, and so proves nothing.",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4}}
        workloads: {w: {kind: smoke-test, gpus: 0}}
    """,
    fix="workloads: {w: {gpus: null}}",
)


OVERRIDE_SIDE_EFFECT = Rule(
    "override-side-effect",
    "warning",
    why="Kubernetes accepts the overridden pod, but it will not find its peers, its runtime or only its own GPUs.",
    source="Kubernetes documentation: DNS for Services and Pods, and Linux kernel security constraints.",
    example="""
        cluster: {platform: existing, context: prod}
        pools: {p: {gpu: l4, gpusPerNode: 2}}
        workloads:
          w: {image: example.com/app, overrides: {spec: {containers: [{securityContext: {privileged: true}}]}}}
    """,
    fix="workloads: {w: {overrides: null}}",
)


INVALID_SCHEDULE = Rule(
    "invalid-schedule",
    "error",
    ignorable=False,
    why="A schedule needs a time at which the pods start and one at which they stop.",
    source="kedacore/keda: pkg/scalers/cron_scaler.go.",
    example="""
        cluster: {platform: gke, location: us-central1}
        pools: {p: {gpu: l4}}
        workloads: {w: {kind: service, image: example.com/app, schedule: {start: "08:00", hours: 24}}}
    """,
    fix="workloads: {w: {schedule: {hours: 12}}}",
)
