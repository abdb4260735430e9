"""Rules: Your cloud account."""

from gpufleet.rules.rule import Rule

QUOTA_TOO_LOW = Rule(
    "quota-too-low",
    "error",
    why="check --live found that the pools at their maximum size need more quota than you have.",
    source="Azure's Usage API; Compute Engine's regions.get and projects.get.",
)


QUOTA_IN_USE = Rule(
    "quota-too-low/in-use",
    "warning",
    why=(
        "check --live found that your quota is high enough, but too much of it is already in use. The stack's own "
        "nodes may be what is using it."
    ),
    source="Azure's Usage API; Compute Engine's regions.get and projects.get.",
)


SERVICE_OFF = Rule(
    "service-off",
    "error",
    why="check --live found that an API, a resource provider, "
    "a feature or billing that the stack needs is switched off.",
    source="Azure's Providers and Features APIs; Google's Service Usage and Cloud Billing APIs.",
)

MISSING_PERMISSION = Rule(
    "missing-permission",
    "warning",
    why="check --live found that your account lacks a permission that the first `pulumi up` needs. "
    "If another account deploys, check as that one.",
    source="Azure's Permissions API; Google's projects.testIamPermissions.",
)

VERSION_NOT_OFFERED = Rule(
    "not-available/version",
    "error",
    why="check --live found that the cloud creates no cluster of this Kubernetes version in this location.",
    source="AKS's list of Kubernetes versions; GKE's getServerConfig.",
)

POLICY_DENIES = Rule(
    "policy-denies",
    "error",
    why="check --live found a policy of your organization that forbids something that the stack creates.",
    source="Google's getEffectivePolicy.",
)

POLICY_MAY_DENY = Rule(
    "policy-denies/possible",
    "warning",
    why="check --live found a policy that the cluster may break. Azure was shown only some of the cluster's settings.",
    source="Azure's checkPolicyRestrictions.",
)

SPOT_SCARCE = Rule(
    "spot-scarce",
    "warning",
    why="check --live found that the cloud itself rates the chance of getting these spot machines as low.",
    source="Azure's spot placement scores; Compute Engine's capacity advice.",
)

NOT_PUBLISHED = Rule(
    "not-published",
    "error",
    why="check --live found that a registry lacks a chart or an image of the stack, "
    "or has the image only for other CPUs.",
    source="The OCI Distribution Specification; Helm's repository index.",
)
