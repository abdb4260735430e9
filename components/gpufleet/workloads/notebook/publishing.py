"""How a hub is reached: by port-forward, behind IAP, or over HTTPS of its own."""

from typing import NamedTuple

from gpufleet.plan.bundles import Manifest
from gpufleet.plan.cloud_needs import CloudNeed, IapAccess, WebPorts
from gpufleet.plan.naming import slug
from gpufleet.plan.placeholders import is_known
from gpufleet.plan.trees import Json
from gpufleet.rules.keys import MISSING_KEY, PREREQUISITES
from gpufleet.rules.marks import key_name, setting
from gpufleet.rules.nodes import INVALID_NAME_FOR_CLOUD
from gpufleet.workloads.notebook import entry
from gpufleet.workloads.notebook.rules import IAP_UNAVAILABLE, PRIVATE_DOMAIN
from gpufleet.workloads.shared.workload import WorkloadRequest

_NOT_PUBLIC = ("local", "localhost", "internal", "lan", "corp", "home", "arpa", "test", "invalid", "example")
_INSIDE_ONLY = {"service": {"type": "ClusterIP"}}


class Publishing(NamedTuple):
    values: Json
    objects: tuple[Manifest, ...] = ()
    cloud_needs: tuple[CloudNeed, ...] = ()


def plan_publishing(hub: WorkloadRequest, cluster_name: str) -> Publishing:
    domain, auth, findings = hub.spec.domain, hub.spec.auth, hub.findings
    if not domain or not auth:
        hub.spec.refuse(["tls"], "without domain", findings)
        return Publishing({"proxy": _INSIDE_ONLY})
    if "." not in domain or (auth.type == "iap" and len(domain) > 63):
        message = f"No certificate can be issued for {domain}."
        findings.add(
            INVALID_NAME_FOR_CLOUD,
            "domain",
            message,
            "Use a fully qualified name of at most 63 characters, such as lab.example.com.",
        )
    elif domain.rpartition(".")[2] in _NOT_PUBLIC and (auth.type == "iap" or (hub.spec.tls and hub.spec.tls.email)):
        fix = (
            "Use a public name. "
            f"With oidc or entra, you can instead bring a certificate in {key_name('tls.secretName')}."
        )
        findings.add(PRIVATE_DOMAIN, "domain", f"{domain} is not in public DNS, and so gets no certificate.", fix)
    if auth.type != "iap":
        return _with_own_https(hub, domain)
    if not (iap := hub.pool.traits.iap):
        raise findings.abandon(
            IAP_UNAVAILABLE,
            "auth.type",
            "Only GKE can put IAP in front of a hub.",
            f"Set {setting('auth.type', 'oidc')} or {setting('auth.type', 'entra')}.",
        )
    hub.spec.refuse(["tls"], "with iap, where Google provides the certificate", findings)
    message = f"The certificate is issued only once {domain} points at the hub's address, which can take an hour."
    findings.add(
        PREREQUISITES,
        "domain",
        message,
        "After pulumi up, create a DNS A record for the address in the stack output called notebooks.",
    )
    access = IapAccess(
        address_name=slug(f"{cluster_name}-{name_of_hub(hub)}", 63),
        domain=domain,
        users=tuple(sorted({*auth.allowed_users, *auth.admin_users})),
        groups=tuple(sorted({group.lower() for group in auth.allowed_groups})),
        tags=hub.pool.traits.tags,
    )
    return Publishing(iap.chart_values(access), iap.objects(access, hub.namespace), (access,))


def _with_own_https(hub: WorkloadRequest, domain: str) -> Publishing:
    tls, findings = hub.spec.tls, hub.findings
    if not tls or bool(tls.email) == bool(tls.secret_name) or (tls.ingress_class and not tls.secret_name):
        fix = (
            f"Add {setting('tls', {'email': '<contact>'})} for Let's Encrypt, or "
            f"{setting('tls', {'secretName': '<TLS Secret>'})} for a certificate of your own. "
            f"{key_name('ingressClass')} works only with {key_name('secretName')}."
        )
        raise findings.abandon(
            MISSING_KEY, "tls", f"A hub at {domain} needs exactly one source for its certificate.", fix
        )
    if tls.ingress_class:
        certificate = [{"hosts": [domain], "secretName": tls.secret_name}]
        ingress = {"enabled": True, "ingressClassName": tls.ingress_class, "hosts": [domain], "tls": certificate}
        return Publishing({"proxy": _INSIDE_ONLY, "ingress": ingress})
    source = {"type": "secret", "secret": {"name": tls.secret_name}}
    if tls.email:
        source = {"type": "letsencrypt", "letsencrypt": {"contactEmail": tls.email}}
    https = {"https": {"enabled": True, "hosts": [domain], **source}}
    if tls.email:
        message = "The hub asks Let's Encrypt for its certificate when it starts, which is before DNS points to it."
        fix = f"Once DNS points to the hub, run: kubectl -n {hub.namespace} rollout restart deployment/autohttps"
        findings.add(PREREQUISITES, "tls.email", message, fix)
    if way_in := hub.pool.traits.entry:
        message = f"The hub is published on ports 80 and 443 of the control plane, to which {domain} must point."
        findings.add(
            PREREQUISITES,
            "domain",
            message,
            "After pulumi up, create a DNS A record for the address in the stack output called notebooks.",
        )
        needs = (WebPorts(),) if way_in.has_firewall else ()
        return Publishing({"proxy": _INSIDE_ONLY | https}, entry.objects(hub, way_in), needs)
    return Publishing({"proxy": {"service": {"type": "LoadBalancer"}} | https})


def name_of_hub(hub: WorkloadRequest) -> str:
    """Its namespace. If that is an output, which cannot name a resource, it is its notebook's name."""
    return hub.namespace if is_known(hub.namespace) else hub.name
