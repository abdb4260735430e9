"""Cloud Storage buckets as volumes."""

from collections.abc import Sequence

from gpufleet.plan.buckets import BucketMount, Buckets, own_service_account
from gpufleet.plan.bundles import Manifest
from gpufleet.plan.cloud_needs import PodIdentity
from gpufleet.plan.placeholders import extract
from gpufleet.plan.trees import Json

_BUCKET = r"(?P<name>[a-z0-9][-_.a-z0-9]{1,220}[a-z0-9])(/(?P<folder>[^,\s]*?))?/?"
# Cloud Storage has neither wildcards in a mount nor . and .. in a path, so these would name an empty folder.
_PLAIN_PATH = r"(?!.*([*?]|//|/\.\.?(/|$)))"
# With these modes, the image's user need not be known.
_MOUNT_OPTIONS = "implicit-dirs,file-mode=666,dir-mode=777"


class GcsBuckets(Buckets):
    driver = "gcsfuse"
    switching_on = "Update the cluster with gcloud's --update-addons GcsFuseCsiDriver=ENABLED and --workload-pool."
    serves_models = True
    pattern = f"gs://{_PLAIN_PATH}{_BUCKET}"
    spelling = "Write gs://<name> in lower case, or gs://<name>/<folder> without wildcards, spaces, commas or .. in it."
    needs_metadata_server = True

    def scope_of(self, bucket: str) -> tuple[str, str]:
        # An output may be a bucket's name as well as its URL.
        pattern = f"(gs://)?{_BUCKET}"
        return extract(bucket, pattern, r"\g<name>"), extract(bucket, pattern, r"\g<folder>")

    def pod_metadata(self, identity: PodIdentity) -> Json:
        return {"annotations": {"gke-gcsfuse/volumes": "true"}}

    def volume_source(self, mount: BucketMount) -> Json:
        name, folder = self.scope_of(mount.bucket)
        attributes = {"bucketName": name, "mountOptions": _MOUNT_OPTIONS + extract(folder, ".+", r",only-dir=\g<0>")}
        return {
            "csi": {"driver": "gcsfuse.csi.storage.gke.io", "readOnly": mount.read_only, "volumeAttributes": attributes}
        }

    def objects(self, identity: PodIdentity, mounts: Sequence[BucketMount]) -> list[Manifest]:
        return own_service_account(identity)
