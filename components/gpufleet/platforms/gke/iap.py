"""Publishing a notebook hub behind Google's Identity-Aware Proxy."""

import json
from dataclasses import dataclass

from gpufleet.plan.bundles import Manifest
from gpufleet.plan.cloud_needs import IapAccess, IapIngress
from gpufleet.plan.manifests import body
from gpufleet.plan.trees import Json

_NAME = "jupyterhub"


@dataclass(frozen=True)
class GkeIapIngress(IapIngress):
    def objects(self, access: IapAccess, namespace: str) -> tuple[Manifest, ...]:
        backend = {
            "iap": {"enabled": True},
            # The default of 30 seconds cuts the connection to a notebook's kernel.
            "timeoutSec": 86400,
            "healthCheck": {"type": "HTTP", "requestPath": "/hub/health", "port": 8000},
        }
        redirect = {"redirectToHttps": {"enabled": True}}
        return (
            Manifest("backend", body("cloud.google.com/v1", "BackendConfig", _NAME, namespace, spec=backend)),
            Manifest(
                "certificate",
                body("networking.gke.io/v1", "ManagedCertificate", _NAME, namespace, spec={"domains": [access.domain]}),
            ),
            Manifest("frontend", body("networking.gke.io/v1beta1", "FrontendConfig", _NAME, namespace, spec=redirect)),
        )

    def chart_values(self, access: IapAccess) -> Json:
        to_backend = {
            "cloud.google.com/neg": '{"ingress": true}',
            "cloud.google.com/backend-config": json.dumps({"default": _NAME}),
        }
        # GKE's controller goes by this annotation, and ignores an Ingress that has only ingressClassName.
        annotations = {
            "kubernetes.io/ingress.class": "gce",
            "kubernetes.io/ingress.global-static-ip-name": access.address_name,
            "networking.gke.io/managed-certificates": _NAME,
            "networking.gke.io/v1beta1.FrontendConfig": _NAME,
        }
        return {
            "proxy": {"service": {"type": "ClusterIP", "annotations": to_backend}},
            "ingress": {"enabled": True, "hosts": [access.domain], "annotations": annotations},
        }
