"""Taints, and the tolerations that admit them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Taint:
    key: str
    value: str = ""
    effect: str = "NoSchedule"

    def __str__(self) -> str:
        return f"{self.key}={self.value}:{self.effect}" if self.value else f"{self.key}:{self.effect}"

    def is_tolerated_by(self, toleration: Mapping[str, str]) -> bool:
        if toleration.get("effect") not in (None, "", self.effect):
            return False
        if toleration.get("operator") == "Exists":
            return toleration.get("key") in (None, "", self.key)
        return (toleration.get("key"), toleration.get("value", "")) == (self.key, self.value)


GPU_TAINT = Taint("nvidia.com/gpu", "present")
CONTROL_PLANE_TAINT = Taint("node-role.kubernetes.io/control-plane")


def tolerations_for(taints: Iterable[Taint]) -> list[dict[str, str]]:
    """One for each key and effect, whatever the value, in an order that does not depend on the order given."""
    pairs = sorted({(taint.key, taint.effect) for taint in taints})
    return [{"key": key, "operator": "Exists", "effect": effect} for key, effect in pairs]
