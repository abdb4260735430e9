"""A new project on EKS."""

from collections.abc import Iterator

from gpufleet.planner.starter import Answers, Starter, yaml_text
from gpufleet.platforms.shared.starter import SCALING, admin_cidrs_or_hint


class EksStarter(Starter):
    asks = ("location", "admin_cidr")
    small_gpu = "t4"
    usual_location = "us-east-2"
    # The first update can outlast the hour that a session has by default.
    workflow_sign_in = """\
- uses: aws-actions/configure-aws-credentials@v5
  with:
    role-to-assume: ${{ vars.AWS_ROLE_ARN }}
    aws-region: ${{ vars.AWS_REGION }}
    role-duration-seconds: 7200
"""

    def provider_lines(self, answers: Answers) -> Iterator[str]:
        yield f"aws:region: {yaml_text(answers.location or self.usual_location)}"

    def cluster_lines(self, answers: Answers) -> Iterator[str]:
        yield admin_cidrs_or_hint(answers)
        yield "# The role of every person and pipeline that deploys. Otherwise only the first of them can."
        yield "# eks: {admins: [arn:aws:iam::111122223333:role/admins]}"

    def pool_lines(self) -> Iterator[str]:
        yield from SCALING

    def next_steps(self, answers: Answers) -> Iterator[str]:
        yield "# You need the AWS CLI, and permissions for EKS, EC2 and IAM. A new account has no quota for GPUs."
        yield "aws sts get-caller-identity   # shows whether you are signed in, and to which account"
        if answers.workflow:
            yield "# The workflow needs the variables AWS_REGION and AWS_ROLE_ARN, and the secret PULUMI_ACCESS_TOKEN."
            yield (
                "# That role must be in eks.admins, trust the workflow's environment, and allow sessions of two hours."
            )


STARTER = EksStarter()
