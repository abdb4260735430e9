"""Having the cloud's own Prometheus collect metrics from pods."""

from collections.abc import Mapping

from gpufleet.plan.bundles import Manifest
from gpufleet.plan.cluster import ClusterTraits
from gpufleet.plan.manifests import body
from gpufleet.plan.trees import Json
from gpufleet.planner.addons.request import AddonRequest
from gpufleet.planner.cloud_addons import check_addons

_INTERVAL = "30s"


def pod_monitor(traits: ClusterTraits, name: str, namespace: str, labels: Mapping[str, str], port: str) -> Manifest:
    """The object that has the cloud's Prometheus scrape some pods. `port` is the name of a container's port.

    Each cloud reads a kind of its own, and neither reads a ServiceMonitor.
    """
    selector, endpoints = {"matchLabels": dict(labels)}, [{"port": port, "interval": _INTERVAL}]
    if traits.prometheus == "google":
        spec: Json = {"selector": selector, "endpoints": endpoints}
        content = body("monitoring.googleapis.com/v1", "PodMonitoring", name, namespace, spec=spec)
    else:
        # Azure drops a series whose labels exceed these limits, and asks that a PodMonitor state them.
        limits = {"labelLimit": 63, "labelNameLengthLimit": 511, "labelValueLengthLimit": 1023}
        spec = {"selector": selector, "podMetricsEndpoints": endpoints, **limits}
        content = body("azmonitoring.coreos.com/v1", "PodMonitor", name, namespace, spec=spec)
    return Manifest("monitor", content, needs_crd=True)


def check_managed_metrics(request: AddonRequest) -> None:
    software, traits, findings = request.software, request.traits, request.findings.at("software.metrics")
    if traits.prometheus != "azure" or software.metrics.prometheus_url:
        software.metrics.refuse(["azure_workspace"], "outside AKS, or together with prometheusUrl", findings)
    if not traits.prometheus:
        software.metrics.refuse(["managed"], "outside AKS and GKE", findings)
    elif software.metrics.managed:
        message = "metrics.managed needs the cluster's managed Prometheus. If that is off, pulumi up fails."
        check_addons(("prometheus",), traits, findings.at("managed"), message, "Check that managed Prometheus is on.")
