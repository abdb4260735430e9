"""Programs that use the components."""

from gpufleet.rules.rule import Rule

POOLS_DISAGREE = Rule(
    "pools-disagree",
    "error",
    ignorable=False,
    why=(
        "A component was given a pool that was planned for other software, so the nodes would not come out as their "
        "plan says. A stack file cannot cause this."
    ),
)

NOT_INHERITED = Rule(
    "not-inherited",
    "warning",
    why=(
        "A pool component lacks the profile, the tags or the region of its cluster. A pool knows its cluster only by "
        "name, so it takes these settings from its own arguments. A stack file cannot cause this."
    ),
)

ADDON_OFF = Rule(
    "addon-off",
    "error",
    why=(
        "A component needs an add-on that the program's cluster does not switch on. A cluster's component is created "
        "before its pools and workloads are known, so it has to list their add-ons itself. A stack file cannot cause "
        "this."
    ),
)

UNKNOWN_QUEUE_LIKELY = Rule(
    "unknown-queue/likely",
    "warning",
    why=(
        "A workload names a queue that the program's Queues component does not make. Unless something else makes "
        "that queue, the job waits for ever. A stack file cannot cause this."
    ),
)

OUTPUT_NOT_ALLOWED = Rule(
    "output-not-allowed",
    "error",
    ignorable=False,
    why=(
        "An output has no value in a preview, so nothing that is checked, or that decides which resources exist, can "
        "be one. Outputs are for values that are only passed on, such as an image, a command or a claim's name."
    ),
    source="Pulumi documentation: Inputs and outputs.",
)

INSTALLED_TWICE = Rule(
    "installed-twice",
    "error",
    ignorable=False,
    why=(
        "Two components of one program need the same release or object in one cluster. They share an add-on if the "
        "first one's settings serve the second too. They never share a workload or a hub."
    ),
)

ORDER_NOT_GIVEN = Rule(
    "order-not-given",
    "error",
    ignorable=False,
    why=(
        "Through the Pulumi package, components that do not depend on each other are created in any order. Two "
        "components that share an add-on could then swap its ownership from one update to the next, and a job could "
        "start before its queue exists."
    ),
)

ORDER_NOT_GIVEN_LIKELY = Rule(
    "order-not-given/likely",
    "warning",
    ignorable=False,
    why=(
        "Through the Pulumi package, a workload that does not depend on the GPU Operator or the device plugin is "
        "created alongside it. Its pods wait for GPUs that no node offers yet, and the update may run out of time."
    ),
)
