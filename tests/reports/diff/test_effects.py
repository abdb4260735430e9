"""What `diff` says of an edit of each key. Integration tests hold the same edits against the real engine."""

import re
from fnmatch import fnmatchcase
from itertools import permutations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pydantic.alias_generators import to_snake

from gpufleet.platforms import registry
from gpufleet.reports.diff import in_cluster
from gpufleet.reports.diff.hits import OF_THE_WHOLE
from gpufleet.reports.diff.keys import matching, steps_of
from gpufleet.reports.diff.workloads import WORKLOAD
from gpufleet.reports.stack_schema import SECTION_TYPES
from gpufleet.rules.findings import is_within
from gpufleet.spec.stack import NAMED_SECTIONS
from gpufleet.spec.validation import keys_of, models_in
from tests.support.edits import EDITS, EVERY_EDIT, TABLE, diff_of, edited
from tests.support.stacks import AKS, GKE, ROOT, verdict

TAKEN_WHOLE = (
    "maintenance",
    "homeStorage",
    "hosts",
    "env",
    "proxy",
    "existingOperator",
    "auth",
    "tls",
    "ignore",
    "apiKey",
    "hfToken",
    "fastNetwork",
    "quota",
)


def keys_below(model, parent):
    for key, field in keys_of(model).items():
        inner = [] if key in TAKEN_WHOLE else list(models_in(field.annotation))
        path = (*parent, key, *["*"] * (key == "volumes"))
        yield from keys_below(inner[0], path) if inner else [path]


KEYS = [
    key
    for section, kind in SECTION_TYPES.items()
    for key in keys_below(next(models_in(kind)), (section, *["*"] * (section in NAMED_SECTIONS)))
]


def is_covered(key, paths):
    return any(
        len(path) > 1 and all(fnmatchcase(a, b) or a == "*" for a, b in zip(path, key, strict=False)) for path in paths
    )


@pytest.mark.parametrize("edit", EDITS, ids=str)
def test_an_edit_has_the_effect_in_the_table_and_its_key_gets_the_blame(edit):
    diff = diff_of(edit.before, edit.after)
    assert diff.effect == edit.effect
    for change in diff.changes:
        assert any(is_within(change.path, key) or is_within(key, change.path) for key in edit.keys)
        assert change.message
        assert change.old != change.new


def test_every_key_has_a_declared_effect():
    platforms = [registry.get(name) for name in registry.NAMES]
    tables = [OF_THE_WHOLE, in_cluster.POOL, in_cluster.SOFTWARE, WORKLOAD]
    tables += [table for each in platforms for table in (each.cluster_disruptions, each.machine_disruptions)]
    declared = [steps_of(key) for table in tables for each in table for key in each.keys.split()]
    # A whole section stands for none of its keys here, so that a new key must be thought about.
    named = [steps for steps in declared if len(steps) > 1 and steps[-1] != "*"]
    undeclared = [key for key in KEYS if key[0] != "checks" and not is_covered(key, named)]
    assert not undeclared, " ".join(map(".".join, undeclared))


@pytest.mark.parametrize("name", registry.NAMES)
def test_every_key_of_every_platform_is_edited(name):
    platform = registry.get(name)
    own_keys = {"cluster": platform.cluster_keys, "pools": platform.pool_keys}
    for key in KEYS:
        step = key[2] if key[0] == "pools" else key[1]
        is_its_own = to_snake(step) in own_keys.get(key[0], ())
        if is_its_own or key[0] not in ("cluster", "pools"):
            tables = (keys for stack, keys in EVERY_EDIT if not is_its_own or stack["cluster"]["platform"] == name)
            paths = [path.split(".") for keys in tables for path in keys]
            assert is_covered(key, [path for path in paths if len(path) >= len(key)]), ".".join(key)


def test_each_of_several_edits_gets_its_own_effect_and_reach():
    old = {
        "cluster": GKE,
        "pools": {"a": {"gpu": "l4"}, "b": {"gpu": "l4"}},
        "workloads": {name: {"image": "a", "pool": pool} for name, pool in (("x", "a"), ("y", "b"), ("z", "b"))},
    }
    new = edited(
        old, {"pools.a.spot": True, "pools.a.maxNodes": 2, "pools.b.gpu": "NVIDIA L4", "workloads.y.image": "b"}
    )
    assert [(each.path, each.effect, each.pools, each.workloads) for each in diff_of(old, new).changes] == [
        ("pools.a.spot", "replaces-pool", ("a",), ("x",)),
        ("workloads.y.image", "stops-pods", (), ("y",)),
        ("pools.a.maxNodes", "in-place", ("a",), ()),
    ]


@pytest.mark.parametrize(
    ("stack", "culprit", "bystander"),
    [
        ("aks", {"pools.p.os": "azurelinux"}, {"pools.p.maxSurge": 1}),
        ("aks", {"pools.p.taints": ["team=a:NoSchedule"]}, {"pools.q": {"gpu": "t4"}}),
        ("aks", {"pools.p.spot": True}, {"pools.p.gpusPerNode": 1}),
        ("existing", {"software.driverVersion": 595}, {"pools.p.timeSlicing": 2}),
        ("existing", {"software.driverRepository": "example.com/nvidia"}, {"pools.p.taints": ["team=a:NoSchedule"]}),
        ("job", {"workloads.w.volumes.kept.shared": True}, {"workloads.w.volumes.temp": None}),
    ],
)
def test_an_edit_is_not_blamed_for_what_another_does(stack, culprit, bystander):
    old = TABLE[stack]["stack"]

    def effects(keys):
        return {change.path: change.effect for change in diff_of(old, edited(old, keys)).changes}

    assert effects(culprit | bystander) == effects(culprit) | effects(bystander)


@pytest.mark.parametrize(
    ("cluster", "pool", "keys", "effect"),
    [
        ({}, {"flexStart": True}, {"pools.p.flexStart": None, "pools.p.spot": True}, "replaces-pool"),
        (
            {"gke": {"network": "ours", "subnetwork": "nodes"}},
            {},
            {"cluster.gke.network": None, "cluster.gke.subnetwork": None},
            "replaces-cluster",
        ),
    ],
)
def test_a_key_that_goes_with_another_shares_its_effect(cluster, pool, keys, effect):
    old = {"cluster": GKE | cluster, "pools": {"p": {"gpu": "l4"} | pool}}
    changes = diff_of(old, edited(old, keys)).changes
    assert {change.path: change.effect for change in changes} == dict.fromkeys(keys, effect)


def test_a_secret_can_move_from_the_stack_into_the_cluster():
    workload = {"kind": "service", "image": "a", "env": {"X": {"secret": "token"}}}
    old = {"cluster": GKE, "pools": {"p": {"gpu": "l4"}}, "workloads": {"w": workload}, "token": "set"}
    new = edited(old, {"workloads.w.env.X": {"secretName": "theirs", "key": "token"}})
    assert (diff_of(old, new).effect, diff_of(new, old).effect) == ("stops-pods", "stops-pods")


def test_edits_that_disrupt_only_together_are_blamed():
    old = TABLE["gke"]["stack"]
    changes = diff_of(old, edited(old, {"pools.p.os": "cos", "cluster.gke.secureBoot": True})).changes
    assert {change.path: change.effect for change in changes}["cluster.gke.secureBoot"] == "replaces-pool"


@given(st.data())
@settings(max_examples=60)
def test_any_two_edits_can_be_compared_and_only_they_are_blamed(data):
    first = data.draw(st.sampled_from(EDITS))
    second = data.draw(st.sampled_from([edit for edit in EDITS if edit.name == first.name]))
    keys = first.keys | second.keys
    assume(not any(is_within(inner, outer) for inner, outer in permutations(keys, 2)))
    new = edited(first.before, keys)
    assume(verdict(**new).plan)
    for change in diff_of(first.before, new).changes:
        assert any(is_within(change.path, key) or is_within(key, change.path) for key in keys)


def test_a_notebook_that_goes_is_a_change_of_its_hub_and_not_of_the_cluster():
    with_data = {"kind": "notebook", "volumes": {"data": {"mountPath": "/data", "bucket": "gs://my-data"}}}
    old = {"cluster": GKE, "pools": {"p": {"gpu": "l4"}}, "workloads": {"a": {"kind": "notebook"}, "b": with_data}}
    (change,) = diff_of(old, edited(old, {"workloads.b": None})).changes
    assert "The hub restarts" in change.message


@pytest.mark.parametrize(
    ("cluster", "key", "advised"),
    [(GKE, "cluster.gke.dataplaneV2", "ownNetwork and dataplaneV2"), (AKS, "cluster.aks.cilium", "cilium and podCidr")],
)
def test_the_advice_speaks_of_the_profile_only_if_that_was_edited(cluster, key, advised):
    stack = {"cluster": cluster, "pools": {"p": {"gpu": "t4"}}}
    (direct,) = diff_of(stack, edited(stack, {key: True})).changes
    (by_profile,) = diff_of(stack, edited(stack, {"cluster.profile": "production"})).changes
    assert (direct.effect, by_profile.effect) == ("replaces-cluster", "replaces-cluster")
    assert direct.advice.startswith("Create a second stack")
    assert advised in by_profile.advice


@pytest.mark.parametrize(("old", "new"), [("basic", "production"), ("production", "basic")])
def test_following_the_advice_on_a_profile_keeps_a_gke_cluster(old, new):
    stack = {"cluster": GKE | {"profile": old}, "pools": {"p": {"gpu": "t4"}}}
    kept = dict.fromkeys(("ownNetwork", "dataplaneV2"), old == "production")
    changes = diff_of(stack, edited(stack, {"cluster.profile": new, "cluster.gke": kept})).changes
    (of_the_profile,) = (change for change in changes if change.path == "cluster.profile")
    assert of_the_profile.effect in ("recreates-nodes", "replaces-pool")
    assert "replaces-cluster" not in {change.effect for change in changes}


def documented(platform):
    """Each effect and key that docs/edits.md has for a platform."""
    sections = (ROOT / "docs/edits.md").read_text().split("\n## ")
    own = (section for section in sections if section.startswith(("On every platform\n", f"On {platform}\n")))
    rows = (line.split("|")[1:4] for section in own for line in section.splitlines() if "`" in line)
    return [(effect.strip(), key) for effect, *cells in rows for key in re.findall("`(.*?)`", "".join(cells))]


@pytest.mark.parametrize("edit", [edit for edit in EDITS if "software.values" not in edit.keys], ids=str)
def test_the_docs_list_each_edit_under_the_effect_that_diff_gives_it(edit):
    listed = documented(edit.before["cluster"]["platform"])
    for change in diff_of(edit.before, edit.after).changes:
        keys = " ".join(key for effect, key in listed if effect == change.effect)
        assert matching([change], keys), (change.path, change.effect)


@pytest.mark.parametrize(
    ("pool", "effect"),
    [
        ({"gpu": "l4"}, "none"),
        ({"gpu": "t4"}, "replaces-pool"),
        ({"gpu": "none", "machineType": "n2-standard-8"}, "replaces-pool"),
    ],
)
def test_removing_a_cpu_platform_replaces_only_a_pool_that_has_a_choice(pool, effect):
    platform = "Intel Skylake" if pool["gpu"] == "t4" else "Intel Cascade Lake"
    old = {"cluster": GKE, "pools": {"p": pool | {"minCpuPlatform": platform}}}
    assert diff_of(old, edited(old, {"pools.p.minCpuPlatform": None})).effect == effect


def test_dataplane_v2_is_said_to_stay_on():
    old = {"cluster": GKE | {"gke": {"dataplaneV2": True}}, "pools": {"p": {"gpu": "l4"}}}
    (change,) = diff_of(old, edited(old, {"cluster.gke.dataplaneV2": False})).changes
    assert "stays on" in change.message
