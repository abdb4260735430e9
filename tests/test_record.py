"""A record behaves as the standard library's frozen dataclass does."""

import copy
import pickle
from dataclasses import FrozenInstanceError, asdict, field, make_dataclass, replace
from functools import cached_property
from unittest.mock import ANY

import pytest

from gpufleet.record import Record


class Node(Record):
    name: str
    zones: tuple = field(default_factory=tuple)

    @cached_property
    def title(self):
        return self.name.title()


class GpuNode(Node, kw_only=True):
    gpus: int


class Twin(Node):
    pass


def test_it_is_shown_and_converted_like_a_dataclass():
    standard = make_dataclass("Node", ["name", "zones"], frozen=True)("a", ("b",))
    node = Node("a", ("b",))
    assert (repr(node), asdict(node), hash(node)) == (repr(standard), asdict(standard), hash(standard))


def test_records_are_equal_if_their_class_and_fields_are():
    node = Node("a")
    assert node.title == "A"
    assert {node, Node("a"), copy.deepcopy(node), pickle.loads(pickle.dumps(node))} == {node}
    assert node not in (Node("b"), Node("a", ("b",)), Twin("a"), ("a", ()))
    assert node == ANY
    assert replace(GpuNode("a", gpus=1), gpus=2) == GpuNode("a", gpus=2) != GpuNode("a", gpus=1)


def test_no_field_can_be_changed_or_deleted():
    node = Node("a")
    for name in ("name", "zones"):
        with pytest.raises(FrozenInstanceError):
            setattr(node, name, "b")
        with pytest.raises(FrozenInstanceError):
            delattr(node, name)
    assert node == Node("a")


def test_keyword_only_fields_refuse_a_position():
    with pytest.raises(TypeError):
        GpuNode("a", (), 1)


@pytest.mark.parametrize(
    ("by_position", "by_name"),
    [((), {}), ((), {"zones": ()}), (("a",), {"name": "b"}), (("a",), {"zone": "b"}), (("a", (), "c"), {})],
)
def test_a_missing_repeated_or_unknown_field_is_refused(by_position, by_name):
    with pytest.raises(TypeError, match="Node takes each of these once: name, zones"):
        Node(*by_position, **by_name)


def test_each_record_gets_its_own_default_from_a_factory():
    class Log(Record):
        lines: list = field(default_factory=list)

    Log().lines.append("a")
    assert Log().lines == []
