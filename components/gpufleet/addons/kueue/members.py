"""What a queue's members may do: submit, watch and delete jobs and training runs, in that queue and no other way."""

import json
import re
from collections.abc import Sequence

from gpufleet.addons.kueue.rules import MEMBERS_UNKNOWN
from gpufleet.catalog.tables import floor
from gpufleet.catalog.versions import below
from gpufleet.plan.bundles import Manifest
from gpufleet.plan.cluster import ClusterTraits
from gpufleet.plan.labels import QUEUE_LABEL
from gpufleet.plan.manifests import body
from gpufleet.plan.queues import QueuePlan
from gpufleet.plan.trees import Json
from gpufleet.rules.findings import Findings
from gpufleet.rules.keys import MISSING_KEY, PREREQUISITES
from gpufleet.rules.marks import setting
from gpufleet.rules.nodes import KUBERNETES_VERSION
from gpufleet.rules.wording import shown
from gpufleet.spec.queue import Members

_RBAC, _ADMISSION = "rbac.authorization.k8s.io", "admissionregistration.k8s.io/v1"
_READ = ["get", "list", "watch"]
# Without patch and update, nobody resumes a job that Kueue holds, or moves it to another queue.
_RULES = (
    {"apiGroups": ["batch"], "resources": ["jobs"], "verbs": [*_READ, "create", "delete"]},
    {"apiGroups": ["trainer.kubeflow.org"], "resources": ["trainjobs"], "verbs": [*_READ, "create", "delete"]},
    {"apiGroups": ["trainer.kubeflow.org"], "resources": ["trainingruntimes"], "verbs": _READ},
    {"apiGroups": ["jobset.x-k8s.io"], "resources": ["jobsets"], "verbs": _READ},
    {"apiGroups": ["kueue.x-k8s.io"], "resources": ["localqueues", "workloads"], "verbs": _READ},
    {"apiGroups": [""], "resources": ["pods", "events"], "verbs": _READ},
    {"apiGroups": [""], "resources": ["pods/log"], "verbs": ["get"]},
)

# The pods that a member writes: a Job's own, or a TrainJob's patches of its runtime.
_PATCHED_JOBS = "patch.?trainingRuntimeSpec.?template.?spec.?replicatedJobs.orValue([])"
_OF_A_TRAIN_JOB = (
    f"object.spec.?runtimePatches.orValue([]).all(patch, {_PATCHED_JOBS}"
    ".all(job, [job.?template.?spec.?template.?spec.orValue({{}})].all(pod, {test})))"
)
_STAYS_IN_ITS_CONTAINER = (
    "!pod.?hostPID.orValue(false) && !pod.?hostNetwork.orValue(false)"
    " && pod.?volumes.orValue([]).all(volume, !has(volume.hostPath))"
    " && (pod.?containers.orValue([]) + pod.?initContainers.orValue([])).all(container,"
    " !container.?securityContext.?privileged.orValue(false)"
    " && container.?securityContext.?capabilities.?add.orValue([]).all(added, added in {capabilities}))"
).format(
    capabilities=json.dumps(["IPC_LOCK", "CHOWN", "DAC_OVERRIDE", "FOWNER", "SETGID", "SETUID", "NET_BIND_SERVICE"])
)


def check_members(members: Members, traits: ClusterTraits | None, findings: Findings) -> None:
    if not (members.groups or members.users):
        findings.add(MISSING_KEY, "", "The queue's members name nobody.", "Add groups or users, or remove the key.")
    if not traits:
        return
    if (version := traits.kubernetes_version) and below(version, least := floor("admission-policies")):
        message = f"Members are held to their queues by a policy that needs Kubernetes {least}, not {version}."
        findings.add(KUBERNETES_VERSION, "", message, "Upgrade the cluster.")
    if not (people := traits.people):
        return
    own = [group for group in members.groups if not group.startswith("system:")]
    if own and people.needed_for_groups:
        message = "The cluster does not learn which groups a user is in, so these groups get no permissions."
        findings.add(MEMBERS_UNKNOWN, "groups", message, f"Set {setting(*people.needed_for_groups)}.")
    elif wrong := [group for group in own if not re.fullmatch(people.group_pattern, group)]:
        message = f"This cluster knows no group by a name such as {shown(wrong[0])}."
        findings.add(MEMBERS_UNKNOWN, "groups", message, people.group_spelling)
    findings.add(PREREQUISITES, "", "Members also need the cloud's permission to reach the cluster.", people.advice)


def member_objects(namespace: str, queues: Sequence[QueuePlan]) -> tuple[list[Manifest], list[Manifest]]:
    """The policy that limits the members of a namespace's queues, and then their permissions."""
    name, role = f"gpufleet-members.{namespace}", "gpufleet-member"
    selector = {"matchLabels": {"kubernetes.io/metadata.name": namespace}}
    bound = {"policyName": name, "validationActions": ["Deny"], "matchResources": {"namespaceSelector": selector}}
    limits = [
        Manifest(f"policy.{namespace}", body(_ADMISSION, "ValidatingAdmissionPolicy", name, spec=_policy(queues))),
        Manifest(f"policy-binding.{namespace}", body(_ADMISSION, "ValidatingAdmissionPolicyBinding", name, spec=bound)),
    ]
    roles = [Manifest(f"role.{namespace}", body(f"{_RBAC}/v1", "Role", role, namespace, rules=list(_RULES)))]
    for queue in queues:
        subjects = [
            {"apiGroup": _RBAC, "kind": kind, "name": each}
            for kind, names in (("Group", queue.groups), ("User", queue.users))
            for each in names
        ]
        reference = {"apiGroup": _RBAC, "kind": "Role", "name": role}
        binding = body(
            f"{_RBAC}/v1", "RoleBinding", f"{role}.{queue.name}", namespace, roleRef=reference, subjects=subjects
        )
        roles.append(Manifest(f"members.{queue.name}.{namespace}", binding))
    return limits, roles


def _policy(queues: Sequence[QueuePlan]) -> Json:
    """The right to create a Job would otherwise also be one to skip the queue, and to become root on a node."""
    label = f"object.metadata.?labels[?{_text(QUEUE_LABEL)}].orValue('')"
    in_own_queue = " || ".join(f"{label} == {_text(queue.name)} && {_is_member(queue)}" for queue in queues)
    of_a_job = f"[object.spec.template.spec].all(pod, {_STAYS_IN_ITS_CONTAINER})"
    kinds = (("batch", "jobs"), ("trainer.kubeflow.org", "trainjobs"))
    rules = [
        {"apiGroups": [group], "apiVersions": ["*"], "operations": ["CREATE"], "resources": [resource]}
        for group, resource in kinds
    ]
    # Whoever may create pods there gains nothing from being a member.
    may_do_more = "authorizer.group('').resource('pods').namespace(request.namespace).check('create').allowed()"
    return {
        "failurePolicy": "Fail",
        "matchConstraints": {"resourceRules": rules},
        "matchConditions": [
            {"name": "is-a-member", "expression": " || ".join(map(_is_member, queues))},
            {"name": "is-only-a-member", "expression": f"!{may_do_more}"},
        ],
        "validations": [
            {
                "expression": in_own_queue,
                "message": f"Add the label {QUEUE_LABEL}, with a queue that you are a member of.",
            },
            {
                "expression": f"object.kind == 'Job' ? {of_a_job} : "
                + _OF_A_TRAIN_JOB.format(test=_STAYS_IN_ITS_CONTAINER),
                "message": "A member's pods may not be privileged, or use a node's folders, processes or network.",
            },
        ],
    }


def _is_member(queue: QueuePlan) -> str:
    groups = f"request.userInfo.groups.exists(name, name in {_text(queue.groups)})"
    return f"(request.userInfo.username in {_text(queue.users)} || {groups})"


def _text(value: str | Sequence[str]) -> str:
    """As a literal of CEL, which reads JSON's escapes but no surrogate pairs."""
    return json.dumps(value, ensure_ascii=False)
