"""Translating a node pool's labels, one of which may ask the operator for a MIG layout."""

import re

from gpufleet.plan.labels import MIG_LABEL, POOL_LABEL
from gpufleet.reports.policy.raw import Input, Translation

_STOCK_LAYOUT = r"all-(balanced|[0-9]g\.[0-9]+gb(\.me)?)"
# A stack file may not set these, only because gpufleet does.
_NOT_JUDGED = (POOL_LABEL, "nvidia.com/")


def take_labels(found: Translation, labels: Input, *of_the_platform: str) -> None:
    """`of_the_platform` are more labels that gpufleet sets itself."""
    known, ours = labels.value or {}, (*_NOT_JUDGED, *of_the_platform)
    found.take("pool.labels", labels, {key: known[key] for key in known if not key.startswith(ours)})
    if re.fullmatch(_STOCK_LAYOUT, str(known.get(MIG_LABEL))):
        found.take("pool.mig", labels[MIG_LABEL])
    if known.get("nvidia.com/gpu.deploy.driver") == "false" or known.get("nvidia.com/gpu.deploy.operands") == "false":
        found.lacks_driver = False
