"""Planning the whole NVIDIA layer."""

from dataclasses import replace

from gpufleet.addons.device_plugin.addon import plan_device_plugin
from gpufleet.addons.gpu_operator.checks import check_gpus, check_release, check_service_monitor
from gpufleet.addons.gpu_operator.driver import plan_driver
from gpufleet.addons.gpu_operator.driver_image import check_system_age
from gpufleet.addons.gpu_operator.existing import plan_configuration
from gpufleet.addons.gpu_operator.install import plan_operator
from gpufleet.addons.gpu_operator.mixed_pools import check_one_operator_serves_all
from gpufleet.addons.gpu_operator.values import check_no_dra, check_values_of_release, driver_as_sent
from gpufleet.addons.nfd.addon import plan_nfd
from gpufleet.addons.shared.cloud_addons import check_addons
from gpufleet.addons.shared.request import AddonRequest
from gpufleet.addons.shared.rules import (
    DRIVER_OWNER_PARTIAL,
    MANAGED_PLUGIN,
    MIG_BY_HOST,
    NO_GPU_METRICS,
    OPERATOR_SCOPE,
    PROXY_PASSWORD,
)
from gpufleet.plan.nvidia import NvidiaPlan
from gpufleet.rules.marks import by_reader, key_name, setting

_ONLY_FOR_OUR_OPERATOR = ("driver_repository", "driver_upgrade", "vgpu_license_secret")


def plan_nvidia(request: AddonRequest) -> NvidiaPlan:
    software, findings = request.software, request.findings
    has_pools = bool(request.pools)
    request = replace(request, pools=[pool for pool in request.pools if pool.has_gpus])
    release = request.traits.operator_release(software.operator_version)
    driver = plan_driver(request.pools, software, release, findings)
    served = replace(request, pools=[pool for pool in request.pools if pool.software.plugin != "platform"])
    _check_keys(request)
    if has_pools and not served.pools:
        return NvidiaPlan()
    _explain_pools(served)
    if software.installer != "operator":
        return NvidiaPlan(plan_nfd(served), plan_device_plugin(served), "device-plugin", driver)
    if software.existing_operator:
        return NvidiaPlan(
            plan_nfd(served), plan_configuration(served, software.existing_operator), "configuration", driver
        )
    check_release(release, request.traits, findings, pinned=bool(software.operator_version))
    check_gpus(release, served)
    check_values_of_release(release, served)
    check_no_dra(served)
    check_service_monitor(release, served)
    check_one_operator_serves_all(request)
    _explain_scope(served)
    if not request.pools and not software.preinstalled_driver:
        driver = driver or release.driver
    operator = plan_operator(served, release, driver)
    return NvidiaPlan(plan_nfd(served), operator, "operator", driver_as_sent(driver, release, served), release.version)


def _check_keys(request: AddonRequest) -> None:
    software, findings = request.software, request.findings.at("software")
    keys: tuple[str, ...]
    _check_managed_metrics(request)
    if software.installer != "operator" or software.existing_operator:
        because = "unless gpufleet installs the GPU Operator, which runs the exporter"
        software.metrics.refuse(("enabled", "service_monitor", "labels"), because, findings.at("metrics"))
    if software.installer != "operator":
        keys = (*_ONLY_FOR_OUR_OPERATOR, "operator_version", "existing_operator", "kernel_module_type")
        software.refuse(
            keys,
            f"with {setting('installer', software.installer)}; it needs {setting('installer', 'operator')}",
            findings,
        )
    elif software.existing_operator:
        software.refuse(
            _ONLY_FOR_OUR_OPERATOR,
            f"with {key_name('existingOperator')}, because gpufleet then installs no operator",
            findings,
        )
    elif request.pools and all(pool.software.driver != "operator" for pool in request.pools):
        keys = ("driver_repository", "driver_upgrade", "kernel_module_type")
        software.refuse(keys, "while the operator installs no driver", findings)
    if software.proxy and any("@" in url for url in (software.proxy.http or "", software.proxy.https or "")):
        message = (
            "The proxy's URL holds a password, "
            "which would be stored in plain text in Pulumi's state and in the cluster."
        )
        findings.add(
            PROXY_PASSWORD,
            "proxy",
            message,
            "Remove the login from the URL, and have the proxy admit the nodes by their addresses.",
        )


def _explain_scope(request: AddonRequest) -> None:
    if not request.traits.is_created_by_program:
        message = (
            "The GPU Operator manages every GPU node of the cluster, not only these pools, "
            "and a cluster can have only one operator."
        )
        otherwise = by_reader("set " + key_name("existingOperator.namespace"), component="use MigConfig")
        request.findings.add(OPERATOR_SCOPE, "software", message, f"If the cluster has one already, {otherwise}.")


def _explain_pools(request: AddonRequest) -> None:
    findings, software = request.findings, request.software
    for pool in request.pools:
        key = f"{pool.path}.mig"
        check_system_age(pool, findings)
        if pool.devices.layout and pool.software.mig == "host":
            message = (
                "The device plugin does not create MIG instances. "
                "They must be created on each node, and again after each reboot."
            )
            findings.add(
                MIG_BY_HOST,
                key,
                message,
                f"Run nvidia-mig-parted on the nodes, or set {setting('installer', 'operator')}.",
            )
        if pool.software.toolkit == "host" and pool.software.driver == "operator":
            message = (
                "The toolkit on the nodes finds the operator's driver only if its config.toml has root = "
                "/run/nvidia/driver."
            )
            fix = f"Make that edit on each node, or remove {key_name('preinstalledToolkit')}."
            findings.add(DRIVER_OWNER_PARTIAL, "software.preinstalledToolkit", message, fix)
    if software.installer == "managed":
        message = "This platform installs the driver but no device plugin, so gpufleet adds NVIDIA's."
        findings.add(
            MANAGED_PLUGIN,
            "software.installer",
            message,
            "Nothing to do. On this platform, managed is the same as device-plugin.",
        )


def _check_managed_metrics(request: AddonRequest) -> None:
    software, traits, findings = request.software, request.traits, request.findings.at("software.metrics")
    if not (traits.prometheus and traits.prometheus.has_workspaces) or software.metrics.prometheus_url:
        software.metrics.refuse(
            ["azure_workspace"], f"outside AKS, or together with {key_name('prometheusUrl')}", findings
        )
    if not traits.prometheus:
        software.metrics.refuse(["managed"], "on a cluster for which gpufleet has no managed Prometheus", findings)
    elif software.metrics.managed:
        message = (
            f"{key_name('metrics.managed')} needs the cluster's managed Prometheus. If that is off, pulumi up fails."
        )
        check_addons(("prometheus",), traits, findings.at("managed"), message, "Check that managed Prometheus is on.")
        if any(pool.software.plugin == "plugin-chart" for pool in request.pools):
            message = "Nothing exports GPU metrics with this installer, so Prometheus gets none."
            fix = f"Set {setting('software.installer', 'operator')}, or install NVIDIA's DCGM exporter yourself."
            findings.add(NO_GPU_METRICS, "managed", message, fix)
