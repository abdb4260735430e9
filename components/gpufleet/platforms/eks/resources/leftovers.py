"""What stays in an AWS account after a cluster is destroyed."""

import pulumi

from gpufleet.platforms.eks.plan import EksClusterPlan
from gpufleet.platforms.eks.resources.file_system import FileSystem


def leftovers(plan: EksClusterPlan, files: FileSystem | None) -> pulumi.Output[dict[str, str]]:
    """Each thing, with the commands that delete it."""
    region, ours = f"--region {plan.region}", f"Name=tag-key,Values=kubernetes.io/cluster/{plan.name}"
    disks = {
        "the disks of kept claims": f"aws ec2 describe-volumes {region} --filters {ours}, "
        f"then: aws ec2 delete-volume {region} --volume-id ID"
    }
    if not files:
        return pulumi.Output.from_input(disks)
    command = f"aws efs delete-file-system {region} --file-system-id"
    return files.id.apply(lambda name: disks | {"the file system of shared volumes": f"{command} {name}"})
