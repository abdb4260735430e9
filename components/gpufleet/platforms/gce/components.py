"""The machine of a whole Compute Engine stack."""

from collections.abc import Sequence

from gpufleet.deploy.bundles import Secrets
from gpufleet.deploy.component import Component, Nodes
from gpufleet.platforms.gce.planner import GceClusterPlan
from gpufleet.platforms.gce.vm import GceGpuVm, GceGpuVmArgs
from gpufleet.platforms.google.placement import GooglePoolPlan


def deploy(owner: Component, plan: GceClusterPlan, pools: Sequence[GooglePoolPlan], secrets: Secrets) -> Nodes:
    args = GceGpuVmArgs(location=plan.location, admin_cidrs=list(plan.admin_cidrs))
    vm = GceGpuVm(owner.name_of("cluster"), args, owner.child(), _plan=(plan, pools[0]), _secrets=secrets)
    return Nodes(vm.provider, vm.kubeconfig, vm, {pools[0].name: [vm]}, api_server=vm.instance)
