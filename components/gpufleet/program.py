"""The Pulumi program. `pulumi up` and `gpufleet plan` both run it."""

import gc

import pulumi
from pulumi.runtime import config as engine_config

from gpufleet.cluster import GpuCluster, StackConfig
from gpufleet.spec.stack import SECTIONS
from gpufleet.spec.stack_file import NAMESPACE
from gpufleet.spec.values import Config


def main() -> None:
    # Loading the provider SDKs makes many objects and next to no garbage.
    gc.set_threshold(500_000)
    cluster = GpuCluster(NAMESPACE, read_config())
    for name, value in cluster.outputs.items():
        pulumi.export(name, value)


def read_config() -> StackConfig:
    """Every key is read, not just the known ones, so that a misspelt section is refused."""
    prefix = f"{NAMESPACE}:"
    everything = {**engine_config.get_config_env(), **engine_config.CONFIG.get()}
    values = {key.removeprefix(prefix): value for key, value in everything.items() if key.startswith(prefix)}
    encrypted = {*engine_config.get_config_secret_keys_env(), *filter(engine_config.is_config_secret, everything)}
    secret_keys = frozenset(key for key in values if prefix + key in encrypted)
    secrets = {key: pulumi.Output.secret(value) for key, value in values.items() if key not in SECTIONS and value}
    return StackConfig(
        Config({key: None if key in secret_keys else values[key] for key in values}, secret_keys), secrets
    )
