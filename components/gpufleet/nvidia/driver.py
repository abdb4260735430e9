"""Choosing the driver, and whether it goes with each pool's GPU, MIG layout and system."""

import re
from collections.abc import Sequence

from gpufleet.catalog.operators import OperatorRelease, releases
from gpufleet.catalog.tables import date_of, row, rows, table
from gpufleet.findings import Findings
from gpufleet.kube.objects import dig
from gpufleet.plans import PoolPlan
from gpufleet.spec.software import Software
from gpufleet.text import listing, shown
from gpufleet.versions import below, version

_KEY = "software.driverVersion"
_OS_SUFFIX = r"-(ubuntu|rhel|rhcos|rocky|centos|sles)[\w.]*$"
_SYSTEMS_WITH_IMAGES = r"ubuntu(2[246]\.04)?|(rhel|rocky(linux)?)((8|9|10)(\.[0-9]+)?)?|(rhcos|coreos)[0-9.]*"
_HANG_WITH_MIG = ("570.124.06", "570.133.20", "570.148.08", "570.158.01", "575.57.08")
_ON_THE_HOST = "install a driver on the nodes and set software.preinstalledDriver: true"


def plan_driver(
    pools: Sequence[PoolPlan], software: Software, release: OperatorRelease, findings: Findings
) -> str | None:
    """The version that the operator installs, or that the stack says the hosts have. None if it is not known."""
    ours = [pool for pool in pools if pool.software.driver == "operator" and not software.existing_operator]
    _check_pin_has_effect(pools, software, findings)
    driver = _pinned(software, release, findings, installed=bool(ours)) or (release.driver if ours else None)
    for pool in pools:
        if driver and (pool in ours or (software.driver_version and pool.software.driver != "platform")):
            _check_gpu(pool, driver, software, release, findings)
            _check_mig(pool, driver, software, release, findings)
    if ours:
        _check_systems(ours, software, findings)
        _check_vgpu(ours, software, findings)
    return driver


def uses_precompiled(software: Software) -> bool:
    return bool(dig(software.values, "gpu-operator", "driver", "usePrecompiled"))


def _check_pin_has_effect(pools: Sequence[PoolPlan], software: Software, findings: Findings) -> None:
    theirs = [pool for pool in pools if pool.software.driver == "platform"]
    if software.driver_version and theirs:
        pool = theirs[0]
        message = (
            f"driverVersion {software.driver_version} cannot be honoured in the pool {pool.name}: "
            f"{pool.software.driver_note}."
        )
        if len(theirs) < len(pools):
            findings.warning("driver-owner", _KEY, message, "It applies to the other pools only.")
        else:
            fix = (
                "Remove driverVersion. To choose the driver, use installer: operator on Ubuntu nodes with whole cards."
            )
            findings.error("driver-owner", _KEY, message, fix)


def _pinned(software: Software, release: OperatorRelease, findings: Findings, *, installed: bool) -> str | None:
    """A bare branch stands for its newest tested version."""
    if not (driver := software.driver_version):
        return None
    bare = re.sub(_OS_SUFFIX if software.driver_repository else r"-.*", "", driver)
    if installed and bare != driver:
        message = f"The operator adds the node's system to the version itself, so no image is tagged for {driver}."
        findings.error("driver-version", _KEY, message, f"Set driverVersion: {bare}.")
    number = str(version(driver)[0])
    branch = row("driver-branches", branch=number)
    if branch and "" < branch["end_of_life"] < date_of("lifecycles")[:7]:
        message = f"Driver branch {number} has had no fixes since {branch['end_of_life']}."
        findings.warning("driver-version", _KEY, message, f"Use {releases()[0].driver}, of a long-term branch.")
    elif not branch and int(number) < int(table("driver-branches")[-1]["branch"]):
        message = f"The catalog has no data-centre driver branch {number}, so there may be no image of it."
        findings.warning("driver-version", _KEY, message, f"Use {releases()[0].driver}, of a long-term branch.")
    if "." in driver or not installed or uses_precompiled(software):
        return driver
    tested = [known for known in (release.driver, *release.listed_drivers) if known.startswith(f"{number}.")]
    if full := next(iter(tested), branch["newest_seen"] if branch else ""):
        return full
    message = f"The catalog knows no release of branch {number}, and the driver's image is tagged with a full version."
    findings.fatal("driver-version", _KEY, message, f"Give a full version, like {release.driver}.")
    return driver


def _place(pool: PoolPlan, software: Software, key: str) -> str:
    """The pin if there is one, or else the pool that our choice does not serve."""
    return _KEY if software.driver_version else f"{pool.path}.{key}"


def _newer(release: OperatorRelease, floor: str) -> str:
    if not below(release.driver, floor):
        return f"Set driverVersion: {release.driver}."
    return f"Set operatorVersion: {releases()[0].version} and driverVersion: {releases()[0].driver}."


def _check_gpu(pool: PoolPlan, driver: str, software: Software, release: OperatorRelease, findings: Findings) -> None:
    gpu, path = pool.devices.gpu, _place(pool, software, "gpu")
    if not gpu.known:
        return
    family = rows("architectures", architecture=gpu.architecture)[0]
    first, last = gpu.min_driver or family["first_driver_branch"], family["last_driver_branch"]
    subject = f"The {gpu.name} of pool {pool.name}"
    if last and version(driver)[0] > int(last):
        served = version(release.driver)[0] <= int(last)
        fix = (
            f"Set driverVersion: {release.driver}."
            if served
            else f"No operator lists branch {last} now: {_ON_THE_HOST}."
        )
        findings.error(
            "driver-too-new", path, f"{subject} is not supported after branch {last}, and the driver is {driver}.", fix
        )
    elif first and below(driver, first):
        # Only Blackwell's first branch is confirmed.
        message = f"{subject} needs driver {first} or later, not {driver}."
        findings.add(
            "error" if gpu.compute_capability >= (10,) else "warning",
            "driver-too-old",
            path,
            message,
            _newer(release, first),
        )
    modules = software.kernel_module_type
    if modules != "auto" and modules not in family["kernel_modules"].split():
        message = f"{subject} works only with the {family['kernel_modules']} kernel modules, not the {modules} ones."
        findings.error("kernel-modules", "software.kernelModuleType", message, "Remove it: auto chooses for each node.")
    elif modules == "proprietary" and gpu.name.startswith("gh200"):
        message = f"{subject} works only with the open kernel modules."
        findings.error("kernel-modules", "software.kernelModuleType", message, "Remove it: auto chooses for each node.")


def _check_mig(pool: PoolPlan, driver: str, software: Software, release: OperatorRelease, findings: Findings) -> None:
    devices, path = pool.devices, _place(pool, software, "mig")
    gpu = devices.gpu
    if not devices.layout:
        return
    floor = max([gpu.mig_min_driver, *(profile.min_driver_branch for profile in devices.instances)], key=version)
    if any({3, 4} <= {profile.compute_slices for profile, _ in mix} for mix in devices.layout):
        floor = max(floor, "510", key=version)
    if floor and below(driver, floor):
        message = f"The MIG layout of pool {pool.name} needs driver {floor} or later on the {gpu.name}, not {driver}."
        findings.error("driver-too-old", path, message, _newer(release, floor))
    elif gpu.name == "rtx-pro-6000" and driver == "575.57.08":
        findings.error(
            "driver-bug", path, f"Driver {driver} cannot cut the {gpu.name} with MIG.", _newer(release, "580")
        )
    elif driver in _HANG_WITH_MIG:
        message = (
            f"With driver {driver}, pods hang on nodes that have both MIG and whole GPUs, "
            "and on some that have only MIG."
        )
        certain = devices.whole_gpus and driver.startswith("570.")
        findings.add("error" if certain else "warning", "driver-bug", path, message, _newer(release, "580"))
    elif (
        gpu.name.startswith(("gh200", "gb200"))
        and pool.software.driver == "operator"
        and not below(driver, "580.65.06")
    ):
        message = f"On the {gpu.name}, driver {driver} turns on CDMM, which NVIDIA has called incompatible with MIG."
        findings.warning("driver-bug", f"{pool.path}.mig", message, "Prove the layout with a smoke-test workload.")


def _check_systems(pools: Sequence[PoolPlan], software: Software, findings: Findings) -> None:
    systems = {pool.path: re.sub(r"[\s_-]", "", pool.software.os) for pool in pools if pool.software.os}
    for path, system in systems.items():
        if not software.driver_repository and not re.fullmatch(_SYSTEMS_WITH_IMAGES, system):
            message = f"NVIDIA publishes no current driver image for {shown(system)}."
            fix = f"Use Ubuntu 22.04 to 26.04, RHEL or Rocky 8 to 10, or {_ON_THE_HOST}."
            findings.add("warning" if system == "ubuntu20.04" else "error", "node-os", f"{path}.os", message, fix)
            return
    # A name without a release, such as ubuntu, may be any of its releases.
    distinct = sorted(
        {one for one in systems.values() if not any(o != one and o.startswith(one) for o in systems.values())}
    )
    if len(distinct) > 1 and not dig(software.values, "gpu-operator", "driver", "nvidiaDriverCRD", "enabled"):
        message = f"The operator runs one driver image for the cluster, and the pools have {listing(distinct, 'and')}."
        findings.error("node-os", f"{[*systems][-1]}.os", message, f"Use one system for all pools, or {_ON_THE_HOST}.")


def _check_vgpu(pools: Sequence[PoolPlan], software: Software, findings: Findings) -> None:
    if not (guests := [pool for pool in pools if pool.software.vgpu]):
        return
    if cards := [pool for pool in pools if not pool.software.vgpu]:
        findings.error(
            "vgpu-driver",
            f"{guests[0].path}.vgpuProfile",
            "The operator installs one driver for the cluster, "
            f"and vGPU guests need another than the pool {cards[0].name}.",
            "Make two clusters, or put each driver in its pool's template and set software.preinstalledDriver: true.",
        )
    elif not (software.driver_repository and software.driver_version):
        findings.error(
            "vgpu-driver",
            f"{guests[0].path}.vgpuProfile",
            "The operator's own driver does not load on a vGPU, and NVIDIA publishes no image of the guest driver.",
            "Build one from your vGPU software and set software.driverRepository and driverVersion, "
            "with vgpuLicenseSecret or the "
            f"secret vgpuLicenseToken; or {_ON_THE_HOST}.",
        )
