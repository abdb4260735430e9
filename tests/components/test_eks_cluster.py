"""EksCluster."""

import json

import pulumi
import pytest

from gpufleet import EksCluster


def cluster(**args):
    return EksCluster("ml", {"location": "us-east-2", **args})


@pytest.mark.parametrize(
    ("args", "public"),
    [({}, ["0.0.0.0/0"]), ({"admin_cidrs": ["8.8.8.0/24"]}, ["8.8.8.0/24"]), ({"private": True}, None)],
)
@pulumi.runtime.test
async def test_the_nodes_reach_the_api_server_whoever_else_may(args, public, clouds):
    network = (await clouds.inputs_of(cluster(**args).cluster))["vpcConfig"]
    assert (network["endpointPrivateAccess"], network["endpointPublicAccess"]) == (True, bool(public))
    assert network.get("publicAccessCidrs") == public


@pulumi.runtime.test
async def test_the_kubeconfig_is_secret_and_holds_no_token():
    pulumi.runtime.set_all_config({"aws:profile": "ml", "aws:assumeRoles": '[{"roleArn": "arn:role"}]'})
    made = cluster()
    (user,) = json.loads(await made.kubeconfig.future())["users"]
    pulumi.runtime.set_all_config({})
    assert await made.kubeconfig.is_secret()
    assert " ".join(user["user"]["exec"]["args"]) == (
        "eks get-token --cluster-name ml-test --region us-east-2 --output json --profile ml --role-arn arn:role"
    )


@pulumi.runtime.test
async def test_subnets_may_be_outputs(clouds):
    subnets = {"use2-az1": pulumi.Output.from_input("subnet-01"), "use2-az2": "subnet-02"}
    assert (await clouds.inputs_of(cluster(subnets=subnets).cluster))["vpcConfig"]["subnetIds"] == [
        "subnet-01",
        "subnet-02",
    ]


@pytest.mark.parametrize(
    ("args", "key"),
    [
        ({"admins": ["arn:aws:sts::111122223333:assumed-role/admins/ada"]}, "admins"),
        ({"release_channel": "stable"}, "release_channel"),
        ({"vpc_cidr": "10.0.0.0/24"}, "vpc_cidr"),
        ({"attach_to": "prod"}, "subnets"),
    ],
)
@pulumi.runtime.test
async def test_what_eks_would_refuse_is_refused(args, key):
    with pytest.raises(pulumi.RunError, match=rf"ml\.{key}"):
        cluster(**args)


@pulumi.runtime.test
def test_it_says_how_to_delete_what_outlives_it():
    left_after_destroy = cluster(addons=["efs"]).left_after_destroy

    def check(left):
        assert "aws efs delete-file-system --region us-east-2" in left["the file system of shared volumes"]
        assert "aws ec2 delete-volume" in left["the disks of kept claims"]

    return left_after_destroy.apply(check)
