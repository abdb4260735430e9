"""Each component alone, under Pulumi's mocks."""

import inspect

import pulumi
import pulumi_kubernetes as k8s
import pytest

import gpufleet as g
from gpufleet.resources.shared.simulation import simulate
from tests.support.stacks import GKE, of_type, only

SITE = {
    "datacenter": "dc",
    "compute_cluster": "c",
    "datastore": "ds",
    "network": "net",
    "template": "ubuntu",
    "host": "esx1",
}


def a100s(**keys):
    return g.existing_pool(
        "big", g.ExistingPoolArgs(**{"gpu": "a100-80gb", "mig": "all-balanced", "node_names": ["n"]} | keys)
    )


def aks(name):
    cluster = g.AksCluster(name, g.AksClusterArgs(location="westus2"))
    args = g.AksGpuPoolArgs(cluster=cluster.name, resource_group=cluster.resource_group, location="westus2", gpu="t4")
    g.AksGpuPool(f"{name}gpus", args)


def gke(name):
    cluster = g.GkeCluster(name, g.GkeClusterArgs(location="us-central1", network=pulumi.Output.from_input("net")))
    pool = g.GkeGpuPool(f"{name}gpus", g.GkeGpuPoolArgs(cluster=cluster.name, location="us-central1", gpu="l4"))
    g.GpuOperator(
        f"{name}nvidia", g.GpuOperatorArgs(pools=[pool.plan]), pulumi.ResourceOptions(providers=[cluster.provider])
    )


def in_a_cluster_of_its_own(kind, args):
    def make(name):
        parent = pulumi.ComponentResource("gpufleet:index:Test", name)
        provider = k8s.Provider(f"{name}.provider", opts=pulumi.ResourceOptions(parent=parent))
        kind(f"{name}.it", args(), pulumi.ResourceOptions(parent=parent, providers=[provider]))

    return make


GCE_VM = {"location": "us-central1-a", "gpu": "l4", "admin_cidrs": ["203.0.113.7"]}
VSPHERE_VM = SITE | {"gpu": "l4", "pci_devices": ["0000:3B:00.0"]}
IN_CLUSTER = {
    "NodeFeatureDiscovery": (dict, "Release"),
    "GpuOperator": (g.GpuOperatorArgs, "Release"),
    "DevicePlugin": (lambda: g.DevicePluginArgs(pools=[a100s(installer="device-plugin")]), "NodePatch"),
    "MigConfig": (lambda: g.MigConfigArgs(namespace="theirs", pools=[a100s()]), "ConfigMap"),
    "GpuWorkload": (
        lambda: {"pool": a100s(), "kind": "notebook", "mig_profile": "1g.10gb", "workload_name": "lab"},
        "RandomPassword",
    ),
}
ALONE = {
    "AksGpuPool": (aks, "AgentPool"),
    "GkeGpuPool": (gke, "ResourceQuota"),
    "GceGpuVm": (lambda name: g.GceGpuVm(name, g.GceGpuVmArgs(**GCE_VM)), "Release"),
    "VsphereGpuVm": (lambda name: g.VsphereGpuVm(name, VSPHERE_VM), "VirtualMachine"),
    **{kind: (in_a_cluster_of_its_own(getattr(g, kind), args), child) for kind, (args, child) in IN_CLUSTER.items()},
}
PUBLIC = {name: getattr(g, name) for name in g.__all__}
COMPONENTS = [name for name, kind in PUBLIC.items() if inspect.isclass(kind) and issubclass(kind, pulumi.Resource)]


@pytest.mark.parametrize("kind", ALONE)
def test_a_component_works_alone_and_twice(kind):
    make, child = ALONE[kind]
    registered = simulate(lambda: [make("one"), make("two")])
    assert len(of_type(registered, f"index:{kind}")) == 2
    assert len(of_type(registered, child)) >= 2
    assert len({resource.name for resource in registered}) == len(registered)
    assert all(resource.name.startswith(f"{resource.parent}.") for resource in registered if resource.parent)
    assert all(resource.type.startswith("gpufleet:index:") for resource in registered if not resource.parent)


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (
            lambda: g.GkeGpuPool("p", g.GkeGpuPoolArgs(cluster="c", location="us-central1-b", gpu="a100-80gb")),
            "p.gpu: The a100-80gb",
        ),
        (lambda: g.AksCluster("c", g.AksClusterArgs(location="westus2", attach_to="prod")), "c.resource_group"),
        (
            lambda: g.VsphereGpuVm(
                "v", g.VsphereGpuVmArgs(**SITE, gpu="h200", pci_devices=["0000:3b:00.0"], mmio_size_gb=64)
            ),
            "512",
        ),
        (lambda: g.GpuOperator("o", g.GpuOperatorArgs(pools=[a100s()], mig_strategy="single")), "pools-disagree"),
        (
            lambda: g.GpuOperator("o", g.GpuOperatorArgs(pools=[a100s(gpu="v100", mig=None)], driver_version="595")),
            "driver-too-new",
        ),
        (lambda: g.DevicePlugin("d", g.DevicePluginArgs(pools=[a100s()])), 'installer="device-plugin"'),
        (
            lambda: g.GpuWorkload("w", g.GpuWorkloadArgs(pool=a100s(), kind="smoke-test", env={"A": {"secret": "a"}})),
            "secret-missing",
        ),
        (lambda: g.GpuWorkloadArgs(pool="big"), "GpuWorkloadArgs.pool"),
        (lambda: g.PoolArgs(gpu="l4", max_node=2), "Did you mean max_nodes?"),
        (lambda: g.PoolArgs(gpu="l4", max_nodes=2, maxNodes=3), "max_nodes is also given as maxNodes"),
        (lambda: g.GpuOperator("o", {"values": {"driver": {"enabled": False}}}), "o.values.driver: .*\n.*gpu-operator"),
        (lambda: g.GkeCluster("c", {"location": "us-central1", "attach_to": "prod", "network": "n"}), "c.network: "),
        (lambda: g.GpuOperator("o", {"pools": [a100s(), a100s(pool_name="other")]}), "node-claimed-twice"),
        (lambda: g.GpuOperator("o", {"pools": [a100s(node_names=[]), a100s(pool_name="b")]}), "node-claimed-twice"),
        (lambda: g.GpuOperator("o", {"pools": [a100s(), a100s(node_names=["m"], mig=None)]}), "duplicate-name"),
        (lambda: g.Volume(mount_path="data"), "Volume.mount_path"),
        (lambda: g.GpuWorkloadArgs(pool=a100s(), secrets={"t": None}), "secrets.t"),
        (
            lambda: g.GpuCluster("c", {"cluster": GKE, "pools": {"p": {"gpu": "l4"}}, "secrets": {"t": None}}),
            "secrets.t",
        ),
        (lambda: g.GpuCluster("c", {"cluster": GKE, "pool": {}}), "Did you mean pools?"),
        (lambda: g.GpuCluster("c", {"cluster": GKE, "pools": g.PoolArgs(gpu="l4")}), "pools: "),
    ],
)
def test_a_component_checks_its_own_part(make, says):
    with pytest.raises(pulumi.RunError, match=says):
        simulate(make)


def test_a_finding_can_be_ignored_in_python_too():
    args = g.GkeGpuPoolArgs(cluster="c", location="us-central1-b", gpu="a100-80gb", ignore=["gpu-not-in-zone"])
    assert only(simulate(lambda: g.GkeGpuPool("p", args)), "NodePool").inputs["nodeLocations"] == ["us-central1-b"]


def test_on_an_existing_cluster_the_callers_provider_is_used():
    def program():
        stack = g.GpuClusterArgs(cluster={"platform": "existing"}, pools={"p": g.PoolArgs(gpu="l4")})
        g.GpuCluster("c", stack, pulumi.ResourceOptions(providers=[k8s.Provider("mine")]))

    assert {resource.provider for resource in simulate(program) if resource.type.startswith("kubernetes:")} == {"mine"}


@pytest.mark.parametrize("name", [name for name, kind in PUBLIC.items() if hasattr(kind, "model_fields")])
def test_every_argument_is_described_at_run_time(name):
    model = PUBLIC[name]
    assert model.__doc__.partition("Args:")[0].strip()
    for key, field in model.model_fields.items():
        assert field.description
        assert f"{key}: {field.description}" in model.__doc__
    assert set(model.model_fields) <= set(inspect.signature(model).parameters)


@pytest.mark.parametrize("name", COMPONENTS)
def test_a_component_has_one_constructor_and_refuses_what_is_not_its_arguments(name):
    assert list(inspect.signature(PUBLIC[name]).parameters) == ["name", "args", "opts"]
    others = g.DevicePluginArgs() if name == "GpuOperator" else g.GpuOperatorArgs()
    for wrong in (None, others, "l4", [1]):
        with pytest.raises(pulumi.RunError, match=f"Pass {name}Args"):
            simulate(lambda wrong=wrong: PUBLIC[name]("it", wrong))


def test_typed_arguments_and_dicts_in_either_spelling_make_the_same():
    def made(args):
        return simulate(lambda: g.GpuCluster("c", args))

    cluster = {"platform": "gke", "location": "us-central1"}
    typed = g.GpuClusterArgs(
        cluster=g.ClusterArgs(**cluster, system_pool=g.SystemPool(max_nodes=5)),
        pools={"p": g.PoolArgs(gpu="l4", max_nodes=2)},
    )
    snake = {"cluster": cluster | {"system_pool": {"max_nodes": 5}}, "pools": {"p": {"gpu": "l4", "max_nodes": 2}}}
    camel = {"cluster": cluster | {"systemPool": {"maxNodes": 5}}, "pools": {"p": {"gpu": "l4", "maxNodes": 2}}}
    assert made(typed) == made(snake) == made(camel)


def test_the_defaults_and_attributes_of_a_users_subclasses_count():
    class TeamArgs(g.GpuWorkloadArgs):
        namespace: str = "team"

    class Team(g.GpuWorkload):
        def __init__(self, name):
            super().__init__(name, TeamArgs(pool=a100s(), kind="smoke-test"))
            self.job = self.options = "ours"

    assert only(simulate(lambda: Team("w")), "Job").inputs["metadata"]["namespace"] == "team"


def test_a_subclass_keeps_the_type_token():
    class Ours(g.GpuOperator):
        pass

    assert of_type(simulate(lambda: Ours("o", {})), "index:GpuOperator")


def test_a_pool_component_brings_its_dependency_and_has_outputs():
    def program():
        pool = g.GkeGpuPool("p", {"cluster": "c", "location": "us-central1", "gpu": "l4"})
        operator = g.GpuOperator("o", {"pools": [pool]})
        proof = g.GpuWorkload("w", {"pool": pool, "kind": "smoke-test"})
        assert (operator.release, proof.job, proof.service) == (
            operator.resources["release"],
            proof.resources["job"],
            None,
        )
        k8s.core.v1.Pod("mine", spec={"containers": [], "node_selector": pool.node_selector})

    registered = {resource.name: resource for resource in simulate(program)}
    assert all("p.nodes" in registered[name].depends_on for name in ("o.release", "w.job", "mine"))
    assert registered["mine"].inputs["spec"]["nodeSelector"] == {"gpufleet/pool": "p"}


@pytest.mark.parametrize(
    ("kind", "args"),
    [
        (g.GpuOperator, dict),
        (g.GpuWorkload, lambda: {"pool": a100s(), "kind": "smoke-test"}),
        (g.GpuCluster, lambda: {"cluster": {"platform": "existing"}, "pools": {"p": {"gpu": "l4"}}}),
    ],
)
@pytest.mark.parametrize("named_by", [None, "providers", "parent", "config"])
def test_only_a_component_whose_cluster_nothing_names_is_warned(kind, args, named_by, monkeypatch):
    def program():
        opts = pulumi.ResourceOptions(providers=[k8s.Provider("mine")]) if named_by in ("providers", "parent") else None
        if named_by == "parent":
            opts = pulumi.ResourceOptions(parent=pulumi.ComponentResource("mine:index:Parent", "parent", opts=opts))
        kind("it", args(), opts)

    warnings = []
    monkeypatch.setattr(pulumi.log, "warn", warnings.append)
    simulate(program, config={"kubernetes:context": "lab"} if named_by == "config" else {})
    assert any("cluster-not-named" in warning for warning in warnings) == (named_by is None)
