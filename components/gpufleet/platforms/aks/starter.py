"""A new project on AKS."""

from collections.abc import Iterator

from gpufleet.planner.starter import Answers, Starter, yaml_text
from gpufleet.platforms.shared.starter import MAINTENANCE, SCALING, admin_cidrs_or_hint

_RESOURCE_PROVIDERS = "ContainerService Compute Network ManagedIdentity Storage"


class AksStarter(Starter):
    asks = ("location", "admin_cidr", "admin_group")
    small_gpu = "t4"
    usual_location = "westus2"
    workflow_sign_in = "- run: sudo az aks install-cli   # for kubelogin\n"
    # The provider and kubelogin each ask GitHub for a new token when they need one. That of azure/login would expire.
    workflow_variables = """\
ARM_USE_OIDC: "true"
ARM_CLIENT_ID: ${{ vars.AZURE_CLIENT_ID }}
ARM_TENANT_ID: ${{ vars.AZURE_TENANT_ID }}
ARM_SUBSCRIPTION_ID: ${{ vars.AZURE_SUBSCRIPTION_ID }}
AAD_LOGIN_METHOD: workloadidentity
"""

    def cluster_lines(self, answers: Answers) -> Iterator[str]:
        yield admin_cidrs_or_hint(answers)
        groups = f"aks: {{adminGroups: [{yaml_text(answers.admin_group or '00000000-0000-0000-0000-000000000000')}]}}"
        yield "# An Entra ID group with every person and pipeline that deploys. Otherwise only the first of them can."
        yield groups if answers.admin_group else f"# {groups}"
        yield MAINTENANCE

    def pool_lines(self) -> Iterator[str]:
        yield from SCALING

    def next_steps(self, answers: Answers) -> Iterator[str]:
        yield "# You need the role Owner, or both Contributor and Role Based Access Control Administrator."
        yield "az login   # and choose the subscription"
        yield 'pulumi config set azure-native:subscriptionId "$(az account show --query id --output tsv)"'
        yield f'for name in {_RESOURCE_PROVIDERS}; do az provider register --wait --namespace "Microsoft.$name"; done'
        yield "az aks install-cli   # for kubelogin"
        if answers.workflow:
            yield "# The workflow needs the variables AZURE_CLIENT_ID, AZURE_TENANT_ID and AZURE_SUBSCRIPTION_ID, of an"
            yield "# identity that is in aks.adminGroups and trusts its environment,"
            yield "# and the secret PULUMI_ACCESS_TOKEN."


STARTER = AksStarter()
