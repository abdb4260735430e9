"""Which extra brings which optional package."""

_EXTRAS = {
    "pulumi_azure_native": "azure",
    "azure": "azure",
    "pulumi_gcp": "gcp",
    "google": "gcp",
    "pulumi_vsphere": "vsphere",
}


def is_optional(module: str | None) -> bool:
    return (module or "").partition(".")[0] in _EXTRAS


def install_hint(module: str) -> str:
    extra = _EXTRAS[module.partition(".")[0]]
    return (
        f"{module} is not installed: install gpufleet with its {extra} extra (in a checkout: pip install '.[{extra}]')."
    )
