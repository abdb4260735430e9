--- # gpufleet (gpufleet:index:GpuCluster)
inputs: {}
options: {}
--- # gpufleet.cluster (gpufleet:index:EksCluster)
inputs: {}
options:
  parent: gpufleet
--- # gpufleet.cluster.addon.aws-ebs-csi-driver (aws:eks/addon:Addon)
inputs:
  addonName: aws-ebs-csi-driver
  addonVersion: (known after up)
  clusterName: gpufleet-eks-basic
  configurationValues: '{"controller": {"extraVolumeTags": {}}}'
  podIdentityAssociations:
  - roleArn: (known after up)
    serviceAccount: ebs-csi-controller-sa
  region: us-east-2
  resolveConflictsOnCreate: OVERWRITE
  resolveConflictsOnUpdate: OVERWRITE
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.system-pool
  parent: gpufleet.cluster
--- # gpufleet.cluster.addon.aws-ebs-csi-driver.version (random:index/randomId:RandomId)
inputs:
  byteLength: 1
  keepers:
    renewOn: "1.35"
  prefix: (known after up)
options:
  dependsOn:
  - gpufleet.cluster.eks
  ignoreChanges:
  - prefix
  parent: gpufleet.cluster
  replaceOnChanges:
  - keepers
--- # gpufleet.cluster.addon.coredns (aws:eks/addon:Addon)
inputs:
  addonName: coredns
  addonVersion: (known after up)
  clusterName: gpufleet-eks-basic
  region: us-east-2
  resolveConflictsOnCreate: OVERWRITE
  resolveConflictsOnUpdate: OVERWRITE
options:
  dependsOn:
  - gpufleet.cluster.addon.coredns.version
  - gpufleet.cluster.eks
  - gpufleet.cluster.system-pool
  parent: gpufleet.cluster
--- # gpufleet.cluster.addon.coredns.version (random:index/randomId:RandomId)
inputs:
  byteLength: 1
  keepers:
    renewOn: "1.35"
  prefix: (known after up)
options:
  dependsOn:
  - gpufleet.cluster.eks
  ignoreChanges:
  - prefix
  parent: gpufleet.cluster
  replaceOnChanges:
  - keepers
--- # gpufleet.cluster.addon.eks-pod-identity-agent (aws:eks/addon:Addon)
inputs:
  addonName: eks-pod-identity-agent
  addonVersion: (known after up)
  clusterName: gpufleet-eks-basic
  region: us-east-2
  resolveConflictsOnCreate: OVERWRITE
  resolveConflictsOnUpdate: OVERWRITE
options:
  dependsOn:
  - gpufleet.cluster.addon.eks-pod-identity-agent.version
  - gpufleet.cluster.eks
  parent: gpufleet.cluster
--- # gpufleet.cluster.addon.eks-pod-identity-agent.version (random:index/randomId:RandomId)
inputs:
  byteLength: 1
  keepers:
    renewOn: "1.35"
  prefix: (known after up)
options:
  dependsOn:
  - gpufleet.cluster.eks
  ignoreChanges:
  - prefix
  parent: gpufleet.cluster
  replaceOnChanges:
  - keepers
--- # gpufleet.cluster.addon.kube-proxy (aws:eks/addon:Addon)
inputs:
  addonName: kube-proxy
  addonVersion: (known after up)
  clusterName: gpufleet-eks-basic
  region: us-east-2
  resolveConflictsOnCreate: OVERWRITE
  resolveConflictsOnUpdate: OVERWRITE
options:
  dependsOn:
  - gpufleet.cluster.addon.kube-proxy.version
  - gpufleet.cluster.eks
  parent: gpufleet.cluster
--- # gpufleet.cluster.addon.kube-proxy.version (random:index/randomId:RandomId)
inputs:
  byteLength: 1
  keepers:
    renewOn: "1.35"
  prefix: (known after up)
options:
  dependsOn:
  - gpufleet.cluster.eks
  ignoreChanges:
  - prefix
  parent: gpufleet.cluster
  replaceOnChanges:
  - keepers
--- # gpufleet.cluster.addon.vpc-cni (aws:eks/addon:Addon)
inputs:
  addonName: vpc-cni
  addonVersion: (known after up)
  clusterName: gpufleet-eks-basic
  configurationValues: '{"env": {"WARM_IP_TARGET": "4", "MINIMUM_IP_TARGET": "16"}, "enableNetworkPolicy": "false"}'
  region: us-east-2
  resolveConflictsOnCreate: OVERWRITE
  resolveConflictsOnUpdate: OVERWRITE
options:
  dependsOn:
  - gpufleet.cluster.addon.vpc-cni.version
  - gpufleet.cluster.eks
  parent: gpufleet.cluster
--- # gpufleet.cluster.addon.vpc-cni.version (random:index/randomId:RandomId)
inputs:
  byteLength: 1
  keepers:
    renewOn: "1.35"
  prefix: (known after up)
options:
  dependsOn:
  - gpufleet.cluster.eks
  ignoreChanges:
  - prefix
  parent: gpufleet.cluster
  replaceOnChanges:
  - keepers
--- # gpufleet.cluster.admin.6173dcf3 (aws:eks/accessEntry:AccessEntry)
inputs:
  clusterName: gpufleet-eks-basic
  principalArn: (known after up)
  region: us-east-2
options:
  dependsOn:
  - gpufleet.cluster.eks
  parent: gpufleet.cluster
--- # gpufleet.cluster.admin.6173dcf3.policy (aws:eks/accessPolicyAssociation:AccessPolicyAssociation)
inputs:
  accessScope:
    type: cluster
  clusterName: gpufleet-eks-basic
  policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
  principalArn: (known after up)
  region: us-east-2
options:
  dependsOn:
  - gpufleet.cluster.admin.6173dcf3
  - gpufleet.cluster.eks
  parent: gpufleet.cluster
--- # gpufleet.cluster.autoscaler-identity (aws:eks/podIdentityAssociation:PodIdentityAssociation)
inputs:
  clusterName: gpufleet-eks-basic
  namespace: kube-system
  region: us-east-2
  roleArn: (known after up)
  serviceAccount: cluster-autoscaler
options:
  dependsOn:
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.eks
  parent: gpufleet.cluster
--- # gpufleet.cluster.autoscaler-policy (aws:iam/rolePolicy:RolePolicy)
inputs:
  namePrefix: autoscaler-policy-
  policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": ["autoscaling:DescribeAutoScalingGroups",
    "autoscaling:DescribeAutoScalingInstances", "autoscaling:DescribeLaunchConfigurations", "autoscaling:DescribeScalingActivities",
    "autoscaling:DescribeTags", "ec2:DescribeImages", "ec2:DescribeInstanceTypes", "ec2:DescribeLaunchTemplateVersions", "ec2:GetInstanceTypesFromInstanceRequirements",
    "eks:DescribeNodegroup"], "Resource": "*"}, {"Effect": "Allow", "Action": ["autoscaling:SetDesiredCapacity", "autoscaling:TerminateInstanceInAutoScalingGroup"],
    "Resource": "*", "Condition": {"StringEquals": {"aws:ResourceTag/k8s.io/cluster-autoscaler/gpufleet-eks-basic": "owned"}}}]}'
  role: (id of gpufleet.cluster.autoscaler-role)
options:
  dependsOn:
  - gpufleet.cluster.autoscaler-role
  parent: gpufleet.cluster
--- # gpufleet.cluster.autoscaler-role (aws:iam/role:Role)
inputs:
  assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "pods.eks.amazonaws.com"},
    "Action": ["sts:AssumeRole", "sts:TagSession"]}]}'
  namePrefix: gpufleet-cluster-autoscaler-role-
options:
  parent: gpufleet.cluster
--- # gpufleet.cluster.autoscaler.release (kubernetes:helm.sh/v3:Release)
inputs:
  chart: cluster-autoscaler
  compat: 'true'
  name: cluster-autoscaler
  namespace: kube-system
  repositoryOpts:
    repo: https://kubernetes.github.io/autoscaler
  timeout: 900
  values:
    autoDiscovery:
      clusterName: gpufleet-eks-basic
    awsRegion: us-east-2
    extraArgs:
      expander: least-waste
      skip-nodes-with-local-storage: false
    fullnameOverride: cluster-autoscaler
    image:
      tag: v1.35.2
    rbac:
      serviceAccount:
        name: cluster-autoscaler
    tolerations:
    - effect: NoSchedule
      key: CriticalAddonsOnly
      operator: Exists
  version: "9.59.0"
options:
  deleteBeforeReplace: true
  deletedWith: gpufleet.cluster.eks
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.autoscaler-identity
  parent: gpufleet.cluster
  provider: gpufleet.cluster.provider
--- # gpufleet.cluster.ebs-role (aws:iam/role:Role)
inputs:
  assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "pods.eks.amazonaws.com"},
    "Action": ["sts:AssumeRole", "sts:TagSession"]}]}'
  namePrefix: gpufleet-cluster-ebs-role-
options:
  parent: gpufleet.cluster
--- # gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy (aws:iam/rolePolicyAttachment:RolePolicyAttachment)
inputs:
  policyArn: arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy
  role: (id of gpufleet.cluster.ebs-role)
options:
  dependsOn:
  - gpufleet.cluster.ebs-role
  parent: gpufleet.cluster
--- # gpufleet.cluster.eks (aws:eks/cluster:Cluster)
inputs:
  accessConfig:
    authenticationMode: API
    bootstrapClusterCreatorAdminPermissions: false
  bootstrapSelfManagedAddons: false
  deletionProtection: false
  name: gpufleet-eks-basic
  region: us-east-2
  roleArn: (known after up)
  version: "1.35"
  vpcConfig:
    endpointPrivateAccess: true
    endpointPublicAccess: true
    publicAccessCidrs:
    - "0.0.0.0/0"
    subnetIds:
    - (id of gpufleet.cluster.vpc.use2-az1.private)
    - (id of gpufleet.cluster.vpc.use2-az2.private)
    - (id of gpufleet.cluster.vpc.use2-az3.private)
options:
  dependsOn:
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az3.private
  ignoreChanges:
  - vpcConfig.subnetIds
  parent: gpufleet.cluster
--- # gpufleet.cluster.first-deployer (random:index/randomId:RandomId)
inputs:
  byteLength: 1
  keepers:
    value: (known after up)
options:
  parent: gpufleet.cluster
  replaceOnChanges:
  - keepers
--- # gpufleet.cluster.fixed (random:index/randomId:RandomId)
inputs:
  byteLength: 1
  keepers:
    value: '[secret]'
options:
  parent: gpufleet.cluster
  replaceOnChanges:
  - keepers
--- # gpufleet.cluster.node-role (aws:iam/role:Role)
inputs:
  assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "ec2.amazonaws.com"},
    "Action": ["sts:AssumeRole"]}]}'
  namePrefix: gpufleet-cluster-node-role-
options:
  parent: gpufleet.cluster
--- # gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly (aws:iam/rolePolicyAttachment:RolePolicyAttachment)
inputs:
  policyArn: arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryPullOnly
  role: (id of gpufleet.cluster.node-role)
options:
  dependsOn:
  - gpufleet.cluster.node-role
  parent: gpufleet.cluster
--- # gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy (aws:iam/rolePolicyAttachment:RolePolicyAttachment)
inputs:
  policyArn: arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
  role: (id of gpufleet.cluster.node-role)
options:
  dependsOn:
  - gpufleet.cluster.node-role
  parent: gpufleet.cluster
--- # gpufleet.cluster.node-role.AmazonEKS_CNI_Policy (aws:iam/rolePolicyAttachment:RolePolicyAttachment)
inputs:
  policyArn: arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
  role: (id of gpufleet.cluster.node-role)
options:
  dependsOn:
  - gpufleet.cluster.node-role
  parent: gpufleet.cluster
--- # gpufleet.cluster.provider (pulumi:providers:kubernetes)
inputs:
  clusterIdentifier: (id of gpufleet.cluster.eks)
  kubeconfig: '[secret]'
  upsertExistingObjects: 'true'
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.eks
  parent: gpufleet.cluster
--- # gpufleet.cluster.role (aws:iam/role:Role)
inputs:
  assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "eks.amazonaws.com"},
    "Action": ["sts:AssumeRole"]}]}'
  namePrefix: gpufleet-cluster-role-
options:
  parent: gpufleet.cluster
--- # gpufleet.cluster.role.AmazonEKSClusterPolicy (aws:iam/rolePolicyAttachment:RolePolicyAttachment)
inputs:
  policyArn: arn:aws:iam::aws:policy/AmazonEKSClusterPolicy
  role: (id of gpufleet.cluster.role)
options:
  dependsOn:
  - gpufleet.cluster.role
  parent: gpufleet.cluster
--- # gpufleet.cluster.storage.gp3 (kubernetes:storage.k8s.io/v1:StorageClass)
inputs:
  allowVolumeExpansion: true
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    annotations:
      storageclass.kubernetes.io/is-default-class: 'true'
    name: gp3
  parameters:
    encrypted: 'true'
    type: gp3
  provisioner: ebs.csi.aws.com
  volumeBindingMode: WaitForFirstConsumer
options:
  deletedWith: gpufleet.cluster.eks
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.autoscaler-identity
  parent: gpufleet.cluster
  provider: gpufleet.cluster.provider
--- # gpufleet.cluster.system-pool (aws:eks/nodeGroup:NodeGroup)
inputs:
  amiType: AL2023_x86_64_STANDARD
  capacityType: ON_DEMAND
  clusterName: gpufleet-eks-basic
  instanceTypes:
  - m6i.xlarge
  launchTemplate:
    id: (id of gpufleet.cluster.system-template)
    version: "1"
  nodeGroupNamePrefix: system-
  nodeRoleArn: (known after up)
  region: us-east-2
  scalingConfig:
    desiredSize: 2
    maxSize: 3
    minSize: 2
  subnetIds:
  - (id of gpufleet.cluster.vpc.use2-az1.private)
  - (id of gpufleet.cluster.vpc.use2-az2.private)
  - (id of gpufleet.cluster.vpc.use2-az3.private)
  version: "1.35"
options:
  customTimeouts:
    delete: "210m"
    update: "210m"
  dependsOn:
  - gpufleet.cluster.addon.eks-pod-identity-agent
  - gpufleet.cluster.addon.kube-proxy
  - gpufleet.cluster.addon.vpc-cni
  - gpufleet.cluster.eks
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.system-template
  - gpufleet.cluster.vpc.use2-az1.default-route
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az1.private.routes
  - gpufleet.cluster.vpc.use2-az1.s3
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  ignoreChanges:
  - scalingConfig.desiredSize
  parent: gpufleet.cluster
--- # gpufleet.cluster.system-template (aws:ec2/launchTemplate:LaunchTemplate)
inputs:
  blockDeviceMappings:
  - deviceName: /dev/xvda
    ebs:
      deleteOnTermination: 'true'
      encrypted: 'true'
      volumeSize: 50
      volumeType: gp3
  metadataOptions:
    httpEndpoint: enabled
    httpPutResponseHopLimit: 1
    httpTokens: required
  namePrefix: gpufleet-
  region: us-east-2
  tagSpecifications:
  - resourceType: instance
    tags:
      Name: gpufleet-eks-basic-system
  - resourceType: volume
    tags:
      Name: gpufleet-eks-basic-system
  vpcSecurityGroupIds:
  - (known after up)
options:
  dependsOn:
  - gpufleet.cluster.eks
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc (aws:ec2/vpc:Vpc)
inputs:
  cidrBlock: "10.16.0.0/16"
  enableDnsHostnames: true
  enableDnsSupport: true
  region: us-east-2
  tags:
    Name: gpufleet-eks-basic
options:
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.default-group (aws:ec2/defaultSecurityGroup:DefaultSecurityGroup)
inputs:
  region: us-east-2
  tags:
    Name: gpufleet-eks-basic
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.internet (aws:ec2/internetGateway:InternetGateway)
inputs:
  region: us-east-2
  tags:
    Name: gpufleet-eks-basic
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.public (aws:ec2/routeTable:RouteTable)
inputs:
  region: us-east-2
  tags:
    Name: gpufleet-eks-basic
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.public.default-route (aws:ec2/route:Route)
inputs:
  destinationCidrBlock: "0.0.0.0/0"
  gatewayId: (id of gpufleet.cluster.vpc.internet)
  region: us-east-2
  routeTableId: (id of gpufleet.cluster.vpc.public)
options:
  dependsOn:
  - gpufleet.cluster.vpc.internet
  - gpufleet.cluster.vpc.public
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.s3 (aws:ec2/vpcEndpoint:VpcEndpoint)
inputs:
  region: us-east-2
  serviceName: com.amazonaws.us-east-2.s3
  tags:
    Name: gpufleet-eks-basic
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az1 (aws:ec2/routeTable:RouteTable)
inputs:
  region: us-east-2
  tags:
    Name: gpufleet-eks-basic-use2-az1
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az1.address (aws:ec2/eip:Eip)
inputs:
  domain: vpc
  region: us-east-2
  tags:
    Name: gpufleet-eks-basic-use2-az1
options:
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az1.default-route (aws:ec2/route:Route)
inputs:
  destinationCidrBlock: "0.0.0.0/0"
  natGatewayId: (id of gpufleet.cluster.vpc.use2-az1.nat)
  region: us-east-2
  routeTableId: (id of gpufleet.cluster.vpc.use2-az1)
options:
  dependsOn:
  - gpufleet.cluster.vpc.use2-az1
  - gpufleet.cluster.vpc.use2-az1.nat
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az1.nat (aws:ec2/natGateway:NatGateway)
inputs:
  allocationId: (id of gpufleet.cluster.vpc.use2-az1.address)
  region: us-east-2
  subnetId: (id of gpufleet.cluster.vpc.use2-az1.public)
  tags:
    Name: gpufleet-eks-basic-use2-az1
options:
  dependsOn:
  - gpufleet.cluster.vpc.public.default-route
  - gpufleet.cluster.vpc.use2-az1.address
  - gpufleet.cluster.vpc.use2-az1.public
  - gpufleet.cluster.vpc.use2-az1.public.routes
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az1.private (aws:ec2/subnet:Subnet)
inputs:
  availabilityZoneId: use2-az1
  cidrBlock: "10.16.0.0/19"
  region: us-east-2
  tags:
    Name: gpufleet-eks-basic-use2-az1-private
    kubernetes.io/role/internal-elb: "1"
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az1.private.routes (aws:ec2/routeTableAssociation:RouteTableAssociation)
inputs:
  region: us-east-2
  routeTableId: (id of gpufleet.cluster.vpc.use2-az1)
  subnetId: (id of gpufleet.cluster.vpc.use2-az1.private)
options:
  dependsOn:
  - gpufleet.cluster.vpc.use2-az1
  - gpufleet.cluster.vpc.use2-az1.private
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az1.public (aws:ec2/subnet:Subnet)
inputs:
  availabilityZoneId: use2-az1
  cidrBlock: "10.16.224.0/22"
  region: us-east-2
  tags:
    Name: gpufleet-eks-basic-use2-az1-public
    kubernetes.io/role/elb: "1"
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az1.public.routes (aws:ec2/routeTableAssociation:RouteTableAssociation)
inputs:
  region: us-east-2
  routeTableId: (id of gpufleet.cluster.vpc.public)
  subnetId: (id of gpufleet.cluster.vpc.use2-az1.public)
options:
  dependsOn:
  - gpufleet.cluster.vpc.public
  - gpufleet.cluster.vpc.use2-az1.public
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az1.s3 (aws:ec2/vpcEndpointRouteTableAssociation:VpcEndpointRouteTableAssociation)
inputs:
  region: us-east-2
  routeTableId: (id of gpufleet.cluster.vpc.use2-az1)
  vpcEndpointId: (id of gpufleet.cluster.vpc.s3)
options:
  dependsOn:
  - gpufleet.cluster.vpc.s3
  - gpufleet.cluster.vpc.use2-az1
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az2 (aws:ec2/routeTable:RouteTable)
inputs:
  region: us-east-2
  tags:
    Name: gpufleet-eks-basic-use2-az2
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az2.default-route (aws:ec2/route:Route)
inputs:
  destinationCidrBlock: "0.0.0.0/0"
  natGatewayId: (id of gpufleet.cluster.vpc.use2-az1.nat)
  region: us-east-2
  routeTableId: (id of gpufleet.cluster.vpc.use2-az2)
options:
  dependsOn:
  - gpufleet.cluster.vpc.use2-az1.nat
  - gpufleet.cluster.vpc.use2-az2
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az2.private (aws:ec2/subnet:Subnet)
inputs:
  availabilityZoneId: use2-az2
  cidrBlock: "10.16.32.0/19"
  region: us-east-2
  tags:
    Name: gpufleet-eks-basic-use2-az2-private
    kubernetes.io/role/internal-elb: "1"
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az2.private.routes (aws:ec2/routeTableAssociation:RouteTableAssociation)
inputs:
  region: us-east-2
  routeTableId: (id of gpufleet.cluster.vpc.use2-az2)
  subnetId: (id of gpufleet.cluster.vpc.use2-az2.private)
options:
  dependsOn:
  - gpufleet.cluster.vpc.use2-az2
  - gpufleet.cluster.vpc.use2-az2.private
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az2.public (aws:ec2/subnet:Subnet)
inputs:
  availabilityZoneId: use2-az2
  cidrBlock: "10.16.228.0/22"
  region: us-east-2
  tags:
    Name: gpufleet-eks-basic-use2-az2-public
    kubernetes.io/role/elb: "1"
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az2.public.routes (aws:ec2/routeTableAssociation:RouteTableAssociation)
inputs:
  region: us-east-2
  routeTableId: (id of gpufleet.cluster.vpc.public)
  subnetId: (id of gpufleet.cluster.vpc.use2-az2.public)
options:
  dependsOn:
  - gpufleet.cluster.vpc.public
  - gpufleet.cluster.vpc.use2-az2.public
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az2.s3 (aws:ec2/vpcEndpointRouteTableAssociation:VpcEndpointRouteTableAssociation)
inputs:
  region: us-east-2
  routeTableId: (id of gpufleet.cluster.vpc.use2-az2)
  vpcEndpointId: (id of gpufleet.cluster.vpc.s3)
options:
  dependsOn:
  - gpufleet.cluster.vpc.s3
  - gpufleet.cluster.vpc.use2-az2
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az3 (aws:ec2/routeTable:RouteTable)
inputs:
  region: us-east-2
  tags:
    Name: gpufleet-eks-basic-use2-az3
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az3.default-route (aws:ec2/route:Route)
inputs:
  destinationCidrBlock: "0.0.0.0/0"
  natGatewayId: (id of gpufleet.cluster.vpc.use2-az1.nat)
  region: us-east-2
  routeTableId: (id of gpufleet.cluster.vpc.use2-az3)
options:
  dependsOn:
  - gpufleet.cluster.vpc.use2-az1.nat
  - gpufleet.cluster.vpc.use2-az3
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az3.private (aws:ec2/subnet:Subnet)
inputs:
  availabilityZoneId: use2-az3
  cidrBlock: "10.16.64.0/19"
  region: us-east-2
  tags:
    Name: gpufleet-eks-basic-use2-az3-private
    kubernetes.io/role/internal-elb: "1"
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az3.private.routes (aws:ec2/routeTableAssociation:RouteTableAssociation)
inputs:
  region: us-east-2
  routeTableId: (id of gpufleet.cluster.vpc.use2-az3)
  subnetId: (id of gpufleet.cluster.vpc.use2-az3.private)
options:
  dependsOn:
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.private
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az3.public (aws:ec2/subnet:Subnet)
inputs:
  availabilityZoneId: use2-az3
  cidrBlock: "10.16.232.0/22"
  region: us-east-2
  tags:
    Name: gpufleet-eks-basic-use2-az3-public
    kubernetes.io/role/elb: "1"
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az3.public.routes (aws:ec2/routeTableAssociation:RouteTableAssociation)
inputs:
  region: us-east-2
  routeTableId: (id of gpufleet.cluster.vpc.public)
  subnetId: (id of gpufleet.cluster.vpc.use2-az3.public)
options:
  dependsOn:
  - gpufleet.cluster.vpc.public
  - gpufleet.cluster.vpc.use2-az3.public
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az3.s3 (aws:ec2/vpcEndpointRouteTableAssociation:VpcEndpointRouteTableAssociation)
inputs:
  region: us-east-2
  routeTableId: (id of gpufleet.cluster.vpc.use2-az3)
  vpcEndpointId: (id of gpufleet.cluster.vpc.s3)
options:
  dependsOn:
  - gpufleet.cluster.vpc.s3
  - gpufleet.cluster.vpc.use2-az3
  parent: gpufleet.cluster
--- # gpufleet.nfd (gpufleet:index:NodeFeatureDiscovery)
inputs: {}
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.addon.coredns.version
  - gpufleet.cluster.addon.eks-pod-identity-agent
  - gpufleet.cluster.addon.eks-pod-identity-agent.version
  - gpufleet.cluster.addon.kube-proxy
  - gpufleet.cluster.addon.kube-proxy.version
  - gpufleet.cluster.addon.vpc-cni
  - gpufleet.cluster.addon.vpc-cni.version
  - gpufleet.cluster.admin.6173dcf3
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.gp3
  - gpufleet.cluster.system-pool
  - gpufleet.cluster.system-template
  - gpufleet.cluster.vpc
  - gpufleet.cluster.vpc.default-group
  - gpufleet.cluster.vpc.internet
  - gpufleet.cluster.vpc.public
  - gpufleet.cluster.vpc.public.default-route
  - gpufleet.cluster.vpc.s3
  - gpufleet.cluster.vpc.use2-az1
  - gpufleet.cluster.vpc.use2-az1.address
  - gpufleet.cluster.vpc.use2-az1.default-route
  - gpufleet.cluster.vpc.use2-az1.nat
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az1.private.routes
  - gpufleet.cluster.vpc.use2-az1.public
  - gpufleet.cluster.vpc.use2-az1.public.routes
  - gpufleet.cluster.vpc.use2-az1.s3
  - gpufleet.cluster.vpc.use2-az2
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.pool.shared.nodes
  - gpufleet.pool.shared.template
  parent: gpufleet
--- # gpufleet.nfd.namespace (kubernetes:core/v1:Namespace)
inputs:
  apiVersion: v1
  kind: Namespace
  metadata:
    labels:
      pod-security.kubernetes.io/enforce: privileged
    name: node-feature-discovery
options:
  deletedWith: gpufleet.cluster.eks
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.addon.coredns.version
  - gpufleet.cluster.addon.eks-pod-identity-agent
  - gpufleet.cluster.addon.eks-pod-identity-agent.version
  - gpufleet.cluster.addon.kube-proxy
  - gpufleet.cluster.addon.kube-proxy.version
  - gpufleet.cluster.addon.vpc-cni
  - gpufleet.cluster.addon.vpc-cni.version
  - gpufleet.cluster.admin.6173dcf3
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.gp3
  - gpufleet.cluster.system-pool
  - gpufleet.cluster.system-template
  - gpufleet.cluster.vpc
  - gpufleet.cluster.vpc.default-group
  - gpufleet.cluster.vpc.internet
  - gpufleet.cluster.vpc.public
  - gpufleet.cluster.vpc.public.default-route
  - gpufleet.cluster.vpc.s3
  - gpufleet.cluster.vpc.use2-az1
  - gpufleet.cluster.vpc.use2-az1.address
  - gpufleet.cluster.vpc.use2-az1.default-route
  - gpufleet.cluster.vpc.use2-az1.nat
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az1.private.routes
  - gpufleet.cluster.vpc.use2-az1.public
  - gpufleet.cluster.vpc.use2-az1.public.routes
  - gpufleet.cluster.vpc.use2-az1.s3
  - gpufleet.cluster.vpc.use2-az2
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.pool.shared.nodes
  - gpufleet.pool.shared.template
  parent: gpufleet.nfd
  provider: gpufleet.cluster.provider
  retainOnDelete: true
--- # gpufleet.nfd.release (kubernetes:helm.sh/v3:Release)
inputs:
  chart: oci://registry.k8s.io/nfd/charts/node-feature-discovery
  compat: 'true'
  name: node-feature-discovery
  namespace: node-feature-discovery
  timeout: 900
  values:
    master:
      config:
        extraLabelNs:
        - nvidia.com
    priorityClassName: system-node-critical
    worker:
      config:
        sources:
          pci:
            deviceClassWhitelist:
            - "02"
            - "0200"
            - "0207"
            - "0300"
            - "0302"
            deviceLabelFields:
            - vendor
      tolerations:
      - effect: NoSchedule
        key: nvidia.com/gpu
        operator: Exists
  version: "0.19.0"
options:
  deleteBeforeReplace: true
  deletedWith: gpufleet.cluster.eks
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.addon.coredns.version
  - gpufleet.cluster.addon.eks-pod-identity-agent
  - gpufleet.cluster.addon.eks-pod-identity-agent.version
  - gpufleet.cluster.addon.kube-proxy
  - gpufleet.cluster.addon.kube-proxy.version
  - gpufleet.cluster.addon.vpc-cni
  - gpufleet.cluster.addon.vpc-cni.version
  - gpufleet.cluster.admin.6173dcf3
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.gp3
  - gpufleet.cluster.system-pool
  - gpufleet.cluster.system-template
  - gpufleet.cluster.vpc
  - gpufleet.cluster.vpc.default-group
  - gpufleet.cluster.vpc.internet
  - gpufleet.cluster.vpc.public
  - gpufleet.cluster.vpc.public.default-route
  - gpufleet.cluster.vpc.s3
  - gpufleet.cluster.vpc.use2-az1
  - gpufleet.cluster.vpc.use2-az1.address
  - gpufleet.cluster.vpc.use2-az1.default-route
  - gpufleet.cluster.vpc.use2-az1.nat
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az1.private.routes
  - gpufleet.cluster.vpc.use2-az1.public
  - gpufleet.cluster.vpc.use2-az1.public.routes
  - gpufleet.cluster.vpc.use2-az1.s3
  - gpufleet.cluster.vpc.use2-az2
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.nfd.namespace
  - gpufleet.pool.shared.nodes
  - gpufleet.pool.shared.template
  parent: gpufleet.nfd
  provider: gpufleet.cluster.provider
--- # gpufleet.operator (gpufleet:index:GpuOperator)
inputs: {}
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.addon.coredns.version
  - gpufleet.cluster.addon.eks-pod-identity-agent
  - gpufleet.cluster.addon.eks-pod-identity-agent.version
  - gpufleet.cluster.addon.kube-proxy
  - gpufleet.cluster.addon.kube-proxy.version
  - gpufleet.cluster.addon.vpc-cni
  - gpufleet.cluster.addon.vpc-cni.version
  - gpufleet.cluster.admin.6173dcf3
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.gp3
  - gpufleet.cluster.system-pool
  - gpufleet.cluster.system-template
  - gpufleet.cluster.vpc
  - gpufleet.cluster.vpc.default-group
  - gpufleet.cluster.vpc.internet
  - gpufleet.cluster.vpc.public
  - gpufleet.cluster.vpc.public.default-route
  - gpufleet.cluster.vpc.s3
  - gpufleet.cluster.vpc.use2-az1
  - gpufleet.cluster.vpc.use2-az1.address
  - gpufleet.cluster.vpc.use2-az1.default-route
  - gpufleet.cluster.vpc.use2-az1.nat
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az1.private.routes
  - gpufleet.cluster.vpc.use2-az1.public
  - gpufleet.cluster.vpc.use2-az1.public.routes
  - gpufleet.cluster.vpc.use2-az1.s3
  - gpufleet.cluster.vpc.use2-az2
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.pool.shared.nodes
  - gpufleet.pool.shared.template
  parent: gpufleet
--- # gpufleet.operator.namespace (kubernetes:core/v1:Namespace)
inputs:
  apiVersion: v1
  kind: Namespace
  metadata:
    labels:
      pod-security.kubernetes.io/enforce: privileged
    name: gpu-operator
options:
  deletedWith: gpufleet.cluster.eks
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.addon.coredns.version
  - gpufleet.cluster.addon.eks-pod-identity-agent
  - gpufleet.cluster.addon.eks-pod-identity-agent.version
  - gpufleet.cluster.addon.kube-proxy
  - gpufleet.cluster.addon.kube-proxy.version
  - gpufleet.cluster.addon.vpc-cni
  - gpufleet.cluster.addon.vpc-cni.version
  - gpufleet.cluster.admin.6173dcf3
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.gp3
  - gpufleet.cluster.system-pool
  - gpufleet.cluster.system-template
  - gpufleet.cluster.vpc
  - gpufleet.cluster.vpc.default-group
  - gpufleet.cluster.vpc.internet
  - gpufleet.cluster.vpc.public
  - gpufleet.cluster.vpc.public.default-route
  - gpufleet.cluster.vpc.s3
  - gpufleet.cluster.vpc.use2-az1
  - gpufleet.cluster.vpc.use2-az1.address
  - gpufleet.cluster.vpc.use2-az1.default-route
  - gpufleet.cluster.vpc.use2-az1.nat
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az1.private.routes
  - gpufleet.cluster.vpc.use2-az1.public
  - gpufleet.cluster.vpc.use2-az1.public.routes
  - gpufleet.cluster.vpc.use2-az1.s3
  - gpufleet.cluster.vpc.use2-az2
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.pool.shared.nodes
  - gpufleet.pool.shared.template
  parent: gpufleet.operator
  provider: gpufleet.cluster.provider
  retainOnDelete: true
--- # gpufleet.operator.release (kubernetes:helm.sh/v3:Release)
inputs:
  chart: gpu-operator
  compat: 'true'
  name: gpu-operator
  namespace: gpu-operator
  repositoryOpts:
    repo: https://helm.ngc.nvidia.com/nvidia
  timeout: 900
  values:
    daemonsets:
      tolerations:
      - effect: NoSchedule
        key: nvidia.com/gpu
        operator: Exists
    dcgmExporter:
      enabled: true
      serviceMonitor:
        enabled: false
    devicePlugin:
      config:
        create: true
        data:
          default: |
            flags:
              migStrategy: single
            version: v1
          timeslicing-4-ffff2df8: |
            flags:
              migStrategy: single
            sharing:
              timeSlicing:
                resources:
                - name: nvidia.com/gpu
                  replicas: 4
            version: v1
        default: default
        name: gpufleet-plugin-config-01a2030f
    driver:
      enabled: false
    mig:
      strategy: single
    migManager:
      env:
      - name: WITH_REBOOT
        value: 'true'
    nfd:
      enabled: false
    toolkit:
      enabled: false
  version: v26.7.0
options:
  deleteBeforeReplace: true
  deletedWith: gpufleet.cluster.eks
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.addon.coredns.version
  - gpufleet.cluster.addon.eks-pod-identity-agent
  - gpufleet.cluster.addon.eks-pod-identity-agent.version
  - gpufleet.cluster.addon.kube-proxy
  - gpufleet.cluster.addon.kube-proxy.version
  - gpufleet.cluster.addon.vpc-cni
  - gpufleet.cluster.addon.vpc-cni.version
  - gpufleet.cluster.admin.6173dcf3
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.gp3
  - gpufleet.cluster.system-pool
  - gpufleet.cluster.system-template
  - gpufleet.cluster.vpc
  - gpufleet.cluster.vpc.default-group
  - gpufleet.cluster.vpc.internet
  - gpufleet.cluster.vpc.public
  - gpufleet.cluster.vpc.public.default-route
  - gpufleet.cluster.vpc.s3
  - gpufleet.cluster.vpc.use2-az1
  - gpufleet.cluster.vpc.use2-az1.address
  - gpufleet.cluster.vpc.use2-az1.default-route
  - gpufleet.cluster.vpc.use2-az1.nat
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az1.private.routes
  - gpufleet.cluster.vpc.use2-az1.public
  - gpufleet.cluster.vpc.use2-az1.public.routes
  - gpufleet.cluster.vpc.use2-az1.s3
  - gpufleet.cluster.vpc.use2-az2
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.pool.shared.nodes
  - gpufleet.pool.shared.template
  parent: gpufleet.operator
  provider: gpufleet.cluster.provider
--- # gpufleet.pool.shared (gpufleet:index:EksGpuPool)
inputs: {}
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.addon.coredns.version
  - gpufleet.cluster.addon.eks-pod-identity-agent
  - gpufleet.cluster.addon.eks-pod-identity-agent.version
  - gpufleet.cluster.addon.kube-proxy
  - gpufleet.cluster.addon.kube-proxy.version
  - gpufleet.cluster.addon.vpc-cni
  - gpufleet.cluster.addon.vpc-cni.version
  - gpufleet.cluster.admin.6173dcf3
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.gp3
  - gpufleet.cluster.system-pool
  - gpufleet.cluster.system-template
  - gpufleet.cluster.vpc
  - gpufleet.cluster.vpc.default-group
  - gpufleet.cluster.vpc.internet
  - gpufleet.cluster.vpc.public
  - gpufleet.cluster.vpc.public.default-route
  - gpufleet.cluster.vpc.s3
  - gpufleet.cluster.vpc.use2-az1
  - gpufleet.cluster.vpc.use2-az1.address
  - gpufleet.cluster.vpc.use2-az1.default-route
  - gpufleet.cluster.vpc.use2-az1.nat
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az1.private.routes
  - gpufleet.cluster.vpc.use2-az1.public
  - gpufleet.cluster.vpc.use2-az1.public.routes
  - gpufleet.cluster.vpc.use2-az1.s3
  - gpufleet.cluster.vpc.use2-az2
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  parent: gpufleet
--- # gpufleet.pool.shared.nodes (aws:eks/nodeGroup:NodeGroup)
inputs:
  amiType: AL2023_x86_64_NVIDIA
  capacityType: ON_DEMAND
  clusterName: gpufleet-eks-basic
  instanceTypes:
  - g6.xlarge
  labels:
    gpufleet/pool: shared
    k8s.amazonaws.com/accelerator: nvidia-l4
    nvidia.com/device-plugin.config: timeslicing-4-ffff2df8
  launchTemplate:
    id: (id of gpufleet.pool.shared.template)
    version: "1"
  nodeGroupName: shared
  nodeRoleArn: (known after up)
  region: us-east-2
  scalingConfig:
    desiredSize: 0
    maxSize: 2
    minSize: 0
  subnetIds:
  - (id of gpufleet.cluster.vpc.use2-az1.private)
  tags:
    k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage: "170Gi"
    k8s.io/cluster-autoscaler/node-template/resources/nvidia.com/gpu: "4"
    k8s.io/cluster-autoscaler/node-template/resources/pods: "58"
  taints:
  - effect: NO_SCHEDULE
    key: nvidia.com/gpu
    value: present
  updateConfig:
    maxUnavailable: 1
    updateStrategy: MINIMAL
  version: "1.35"
options:
  customTimeouts:
    delete: "180m"
    update: "180m"
  deleteBeforeReplace: true
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.addon.coredns.version
  - gpufleet.cluster.addon.eks-pod-identity-agent
  - gpufleet.cluster.addon.eks-pod-identity-agent.version
  - gpufleet.cluster.addon.kube-proxy
  - gpufleet.cluster.addon.kube-proxy.version
  - gpufleet.cluster.addon.vpc-cni
  - gpufleet.cluster.addon.vpc-cni.version
  - gpufleet.cluster.admin.6173dcf3
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.gp3
  - gpufleet.cluster.system-pool
  - gpufleet.cluster.system-template
  - gpufleet.cluster.vpc
  - gpufleet.cluster.vpc.default-group
  - gpufleet.cluster.vpc.internet
  - gpufleet.cluster.vpc.public
  - gpufleet.cluster.vpc.public.default-route
  - gpufleet.cluster.vpc.s3
  - gpufleet.cluster.vpc.use2-az1
  - gpufleet.cluster.vpc.use2-az1.address
  - gpufleet.cluster.vpc.use2-az1.default-route
  - gpufleet.cluster.vpc.use2-az1.nat
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az1.private.routes
  - gpufleet.cluster.vpc.use2-az1.public
  - gpufleet.cluster.vpc.use2-az1.public.routes
  - gpufleet.cluster.vpc.use2-az1.s3
  - gpufleet.cluster.vpc.use2-az2
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.pool.shared.template
  ignoreChanges:
  - scalingConfig.desiredSize
  parent: gpufleet.pool.shared
--- # gpufleet.pool.shared.template (aws:ec2/launchTemplate:LaunchTemplate)
inputs:
  blockDeviceMappings:
  - deviceName: /dev/xvda
    ebs:
      deleteOnTermination: 'true'
      encrypted: 'true'
      volumeSize: 200
      volumeType: gp3
  metadataOptions:
    httpEndpoint: enabled
    httpPutResponseHopLimit: 1
    httpTokens: required
  namePrefix: gpufleet-
  region: us-east-2
  tagSpecifications:
  - resourceType: instance
    tags:
      Name: gpufleet-eks-basic-shared
  - resourceType: volume
    tags:
      Name: gpufleet-eks-basic-shared
  vpcSecurityGroupIds:
  - (known after up)
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.addon.coredns.version
  - gpufleet.cluster.addon.eks-pod-identity-agent
  - gpufleet.cluster.addon.eks-pod-identity-agent.version
  - gpufleet.cluster.addon.kube-proxy
  - gpufleet.cluster.addon.kube-proxy.version
  - gpufleet.cluster.addon.vpc-cni
  - gpufleet.cluster.addon.vpc-cni.version
  - gpufleet.cluster.admin.6173dcf3
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.gp3
  - gpufleet.cluster.system-pool
  - gpufleet.cluster.system-template
  - gpufleet.cluster.vpc
  - gpufleet.cluster.vpc.default-group
  - gpufleet.cluster.vpc.internet
  - gpufleet.cluster.vpc.public
  - gpufleet.cluster.vpc.public.default-route
  - gpufleet.cluster.vpc.s3
  - gpufleet.cluster.vpc.use2-az1
  - gpufleet.cluster.vpc.use2-az1.address
  - gpufleet.cluster.vpc.use2-az1.default-route
  - gpufleet.cluster.vpc.use2-az1.nat
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az1.private.routes
  - gpufleet.cluster.vpc.use2-az1.public
  - gpufleet.cluster.vpc.use2-az1.public.routes
  - gpufleet.cluster.vpc.use2-az1.s3
  - gpufleet.cluster.vpc.use2-az2
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  parent: gpufleet.pool.shared
--- # gpufleet.workload.proof (gpufleet:index:GpuWorkload)
inputs: {}
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.addon.coredns.version
  - gpufleet.cluster.addon.eks-pod-identity-agent
  - gpufleet.cluster.addon.eks-pod-identity-agent.version
  - gpufleet.cluster.addon.kube-proxy
  - gpufleet.cluster.addon.kube-proxy.version
  - gpufleet.cluster.addon.vpc-cni
  - gpufleet.cluster.addon.vpc-cni.version
  - gpufleet.cluster.admin.6173dcf3
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.gp3
  - gpufleet.cluster.system-pool
  - gpufleet.cluster.system-template
  - gpufleet.cluster.vpc
  - gpufleet.cluster.vpc.default-group
  - gpufleet.cluster.vpc.internet
  - gpufleet.cluster.vpc.public
  - gpufleet.cluster.vpc.public.default-route
  - gpufleet.cluster.vpc.s3
  - gpufleet.cluster.vpc.use2-az1
  - gpufleet.cluster.vpc.use2-az1.address
  - gpufleet.cluster.vpc.use2-az1.default-route
  - gpufleet.cluster.vpc.use2-az1.nat
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az1.private.routes
  - gpufleet.cluster.vpc.use2-az1.public
  - gpufleet.cluster.vpc.use2-az1.public.routes
  - gpufleet.cluster.vpc.use2-az1.s3
  - gpufleet.cluster.vpc.use2-az2
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.shared.nodes
  - gpufleet.pool.shared.template
  parent: gpufleet
--- # gpufleet.workload.proof.first-run (random:index/randomId:RandomId)
inputs:
  byteLength: 1
  keepers:
    renewOn: ""
  prefix: dcbfdfce
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.addon.coredns.version
  - gpufleet.cluster.addon.eks-pod-identity-agent
  - gpufleet.cluster.addon.eks-pod-identity-agent.version
  - gpufleet.cluster.addon.kube-proxy
  - gpufleet.cluster.addon.kube-proxy.version
  - gpufleet.cluster.addon.vpc-cni
  - gpufleet.cluster.addon.vpc-cni.version
  - gpufleet.cluster.admin.6173dcf3
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.gp3
  - gpufleet.cluster.system-pool
  - gpufleet.cluster.system-template
  - gpufleet.cluster.vpc
  - gpufleet.cluster.vpc.default-group
  - gpufleet.cluster.vpc.internet
  - gpufleet.cluster.vpc.public
  - gpufleet.cluster.vpc.public.default-route
  - gpufleet.cluster.vpc.s3
  - gpufleet.cluster.vpc.use2-az1
  - gpufleet.cluster.vpc.use2-az1.address
  - gpufleet.cluster.vpc.use2-az1.default-route
  - gpufleet.cluster.vpc.use2-az1.nat
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az1.private.routes
  - gpufleet.cluster.vpc.use2-az1.public
  - gpufleet.cluster.vpc.use2-az1.public.routes
  - gpufleet.cluster.vpc.use2-az1.s3
  - gpufleet.cluster.vpc.use2-az2
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.shared.nodes
  - gpufleet.pool.shared.template
  ignoreChanges:
  - prefix
  parent: gpufleet.workload.proof
  replaceOnChanges:
  - keepers
--- # gpufleet.workload.proof.job (kubernetes:batch/v1:Job)
inputs:
  apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      gpufleet/stack: gpufleet/eks-basic
      pulumi.com/deletionPropagationPolicy: background
      pulumi.com/replaceUnready: 'true'
      pulumi.com/timeoutSeconds: "1800"
    labels:
      app.kubernetes.io/name: proof
      app.kubernetes.io/part-of: gpufleet
    name: proof
    namespace: default
  spec:
    backoffLimit: 3
    completions: 1
    parallelism: 1
    podFailurePolicy:
      rules:
      - action: Ignore
        onPodConditions:
        - status: 'True'
          type: DisruptionTarget
    template:
      metadata:
        annotations:
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          gpufleet/run: dcbfdfce
        labels:
          app.kubernetes.io/name: proof
          app.kubernetes.io/part-of: gpufleet
      spec:
        containers:
        - image: nvcr.io/nvidia/k8s/cuda-sample:vectoradd-cuda12.5.0-ubuntu22.04
          name: main
          resources:
            limits:
              nvidia.com/gpu: "1"
          volumeMounts:
          - mountPath: /dev/shm
            name: dev-shm
        enableServiceLinks: false
        nodeSelector:
          gpufleet/pool: shared
        restartPolicy: Never
        tolerations:
        - effect: NoSchedule
          key: nvidia.com/gpu
          operator: Exists
        volumes:
        - emptyDir:
            medium: Memory
          name: dev-shm
options:
  deleteBeforeReplace: true
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.addon.coredns.version
  - gpufleet.cluster.addon.eks-pod-identity-agent
  - gpufleet.cluster.addon.eks-pod-identity-agent.version
  - gpufleet.cluster.addon.kube-proxy
  - gpufleet.cluster.addon.kube-proxy.version
  - gpufleet.cluster.addon.vpc-cni
  - gpufleet.cluster.addon.vpc-cni.version
  - gpufleet.cluster.admin.6173dcf3
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.gp3
  - gpufleet.cluster.system-pool
  - gpufleet.cluster.system-template
  - gpufleet.cluster.vpc
  - gpufleet.cluster.vpc.default-group
  - gpufleet.cluster.vpc.internet
  - gpufleet.cluster.vpc.public
  - gpufleet.cluster.vpc.public.default-route
  - gpufleet.cluster.vpc.s3
  - gpufleet.cluster.vpc.use2-az1
  - gpufleet.cluster.vpc.use2-az1.address
  - gpufleet.cluster.vpc.use2-az1.default-route
  - gpufleet.cluster.vpc.use2-az1.nat
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az1.private.routes
  - gpufleet.cluster.vpc.use2-az1.public
  - gpufleet.cluster.vpc.use2-az1.public.routes
  - gpufleet.cluster.vpc.use2-az1.s3
  - gpufleet.cluster.vpc.use2-az2
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.shared.nodes
  - gpufleet.pool.shared.template
  - gpufleet.workload.proof.first-run
  ignoreChanges:
  - spec
  parent: gpufleet.workload.proof
  provider: gpufleet.cluster.provider
  replaceOnChanges:
  - metadata.annotations["gpufleet/run"]
