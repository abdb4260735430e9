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
  clusterName: gpufleet-eks-production
  configurationValues: '{"controller": {"extraVolumeTags": {"team": "vision"}}}'
  podIdentityAssociations:
  - roleArn: (known after up)
    serviceAccount: ebs-csi-controller-sa
  region: us-east-2
  resolveConflictsOnCreate: OVERWRITE
  resolveConflictsOnUpdate: OVERWRITE
  tags:
    team: vision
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
--- # gpufleet.cluster.addon.aws-efs-csi-driver (aws:eks/addon:Addon)
inputs:
  addonName: aws-efs-csi-driver
  addonVersion: (known after up)
  clusterName: gpufleet-eks-production
  podIdentityAssociations:
  - roleArn: (known after up)
    serviceAccount: efs-csi-controller-sa
  region: us-east-2
  resolveConflictsOnCreate: OVERWRITE
  resolveConflictsOnUpdate: OVERWRITE
  tags:
    team: vision
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.system-pool
  parent: gpufleet.cluster
--- # gpufleet.cluster.addon.aws-efs-csi-driver.version (random:index/randomId:RandomId)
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
--- # gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver (aws:eks/addon:Addon)
inputs:
  addonName: aws-mountpoint-s3-csi-driver
  addonVersion: (known after up)
  clusterName: gpufleet-eks-production
  configurationValues: '{"node": {"tolerateAllTaints": true}}'
  region: us-east-2
  resolveConflictsOnCreate: OVERWRITE
  resolveConflictsOnUpdate: OVERWRITE
  tags:
    team: vision
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
  - gpufleet.cluster.eks
  - gpufleet.cluster.system-pool
  parent: gpufleet.cluster
--- # gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version (random:index/randomId:RandomId)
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
  clusterName: gpufleet-eks-production
  region: us-east-2
  resolveConflictsOnCreate: OVERWRITE
  resolveConflictsOnUpdate: OVERWRITE
  tags:
    team: vision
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
  clusterName: gpufleet-eks-production
  region: us-east-2
  resolveConflictsOnCreate: OVERWRITE
  resolveConflictsOnUpdate: OVERWRITE
  tags:
    team: vision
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
  clusterName: gpufleet-eks-production
  region: us-east-2
  resolveConflictsOnCreate: OVERWRITE
  resolveConflictsOnUpdate: OVERWRITE
  tags:
    team: vision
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
  clusterName: gpufleet-eks-production
  configurationValues: '{"env": {"WARM_IP_TARGET": "4", "MINIMUM_IP_TARGET": "16"}, "enableNetworkPolicy": "true"}'
  region: us-east-2
  resolveConflictsOnCreate: OVERWRITE
  resolveConflictsOnUpdate: OVERWRITE
  tags:
    team: vision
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
  clusterName: gpufleet-eks-production
  principalArn: (known after up)
  region: us-east-2
  tags:
    team: vision
options:
  dependsOn:
  - gpufleet.cluster.eks
  parent: gpufleet.cluster
--- # gpufleet.cluster.admin.6173dcf3.policy (aws:eks/accessPolicyAssociation:AccessPolicyAssociation)
inputs:
  accessScope:
    type: cluster
  clusterName: gpufleet-eks-production
  policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
  principalArn: (known after up)
  region: us-east-2
options:
  dependsOn:
  - gpufleet.cluster.admin.6173dcf3
  - gpufleet.cluster.eks
  parent: gpufleet.cluster
--- # gpufleet.cluster.admin.72e7ce08 (aws:eks/accessEntry:AccessEntry)
inputs:
  clusterName: gpufleet-eks-production
  principalArn: arn:aws:iam::111122223333:role/admins
  region: us-east-2
  tags:
    team: vision
options:
  dependsOn:
  - gpufleet.cluster.eks
  parent: gpufleet.cluster
--- # gpufleet.cluster.admin.72e7ce08.policy (aws:eks/accessPolicyAssociation:AccessPolicyAssociation)
inputs:
  accessScope:
    type: cluster
  clusterName: gpufleet-eks-production
  policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
  principalArn: arn:aws:iam::111122223333:role/admins
  region: us-east-2
options:
  dependsOn:
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.eks
  parent: gpufleet.cluster
--- # gpufleet.cluster.autoscaler-identity (aws:eks/podIdentityAssociation:PodIdentityAssociation)
inputs:
  clusterName: gpufleet-eks-production
  namespace: kube-system
  region: us-east-2
  roleArn: (known after up)
  serviceAccount: cluster-autoscaler
  tags:
    team: vision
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
    "Resource": "*", "Condition": {"StringEquals": {"aws:ResourceTag/k8s.io/cluster-autoscaler/gpufleet-eks-production": "owned"}}}]}'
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
  tags:
    team: vision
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
      clusterName: gpufleet-eks-production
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
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  parent: gpufleet.cluster
  provider: gpufleet.cluster.provider
--- # gpufleet.cluster.ebs-role (aws:iam/role:Role)
inputs:
  assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "pods.eks.amazonaws.com"},
    "Action": ["sts:AssumeRole", "sts:TagSession"]}]}'
  namePrefix: gpufleet-cluster-ebs-role-
  tags:
    team: vision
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
--- # gpufleet.cluster.efs-role (aws:iam/role:Role)
inputs:
  assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "pods.eks.amazonaws.com"},
    "Action": ["sts:AssumeRole", "sts:TagSession"]}]}'
  namePrefix: gpufleet-cluster-efs-role-
  tags:
    team: vision
options:
  parent: gpufleet.cluster
--- # gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy (aws:iam/rolePolicyAttachment:RolePolicyAttachment)
inputs:
  policyArn: arn:aws:iam::aws:policy/service-role/AmazonEFSCSIDriverPolicy
  role: (id of gpufleet.cluster.efs-role)
options:
  dependsOn:
  - gpufleet.cluster.efs-role
  parent: gpufleet.cluster
--- # gpufleet.cluster.eks (aws:eks/cluster:Cluster)
inputs:
  accessConfig:
    authenticationMode: API
    bootstrapClusterCreatorAdminPermissions: false
  bootstrapSelfManagedAddons: false
  deletionProtection: false
  enabledClusterLogTypes:
  - api
  - audit
  - authenticator
  - controllerManager
  - scheduler
  encryptionConfig:
    provider:
      keyArn: arn:aws:kms:us-east-2:111122223333:key/00000000-0000-0000-0000-000000000001
    resources:
    - secrets
  name: gpufleet-eks-production
  region: us-east-2
  roleArn: (known after up)
  tags:
    team: vision
  version: "1.35"
  vpcConfig:
    endpointPrivateAccess: true
    endpointPublicAccess: false
    publicAccessCidrs: null
    subnetIds:
    - (id of gpufleet.cluster.vpc.use2-az1.private)
    - (id of gpufleet.cluster.vpc.use2-az2.private)
    - (id of gpufleet.cluster.vpc.use2-az3.private)
options:
  dependsOn:
  - gpufleet.cluster.logs
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az3.private
  ignoreChanges:
  - vpcConfig.subnetIds
  parent: gpufleet.cluster
--- # gpufleet.cluster.files (aws:efs/fileSystem:FileSystem)
inputs:
  encrypted: true
  region: us-east-2
  tags:
    Name: gpufleet-eks-production
    team: vision
  throughputMode: elastic
options:
  parent: gpufleet.cluster
  retainOnDelete: true
--- # gpufleet.cluster.files.use2-az1 (aws:efs/mountTarget:MountTarget)
inputs:
  fileSystemId: (id of gpufleet.cluster.files)
  region: us-east-2
  securityGroups:
  - (known after up)
  subnetId: (id of gpufleet.cluster.vpc.use2-az1.private)
options:
  deleteBeforeReplace: true
  dependsOn:
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.vpc.use2-az1.private
  parent: gpufleet.cluster
--- # gpufleet.cluster.files.use2-az2 (aws:efs/mountTarget:MountTarget)
inputs:
  fileSystemId: (id of gpufleet.cluster.files)
  region: us-east-2
  securityGroups:
  - (known after up)
  subnetId: (id of gpufleet.cluster.vpc.use2-az2.private)
options:
  deleteBeforeReplace: true
  dependsOn:
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.vpc.use2-az2.private
  parent: gpufleet.cluster
--- # gpufleet.cluster.files.use2-az3 (aws:efs/mountTarget:MountTarget)
inputs:
  fileSystemId: (id of gpufleet.cluster.files)
  region: us-east-2
  securityGroups:
  - (known after up)
  subnetId: (id of gpufleet.cluster.vpc.use2-az3.private)
options:
  deleteBeforeReplace: true
  dependsOn:
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.vpc.use2-az3.private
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
--- # gpufleet.cluster.flow-logs (aws:ec2/flowLog:FlowLog)
inputs:
  iamRoleArn: (known after up)
  logDestination: (known after up)
  region: us-east-2
  tags:
    team: vision
  trafficType: ALL
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.flow-logs-policy (aws:iam/rolePolicy:RolePolicy)
inputs:
  namePrefix: flow-logs-policy-
  policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": ["logs:CreateLogStream", "logs:PutLogEvents",
    "logs:DescribeLogGroups", "logs:DescribeLogStreams"], "Resource": "(known after up):*"}]}'
  role: (id of gpufleet.cluster.flow-logs-role)
options:
  dependsOn:
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.logs
  parent: gpufleet.cluster
--- # gpufleet.cluster.flow-logs-role (aws:iam/role:Role)
inputs:
  assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "vpc-flow-logs.amazonaws.com"},
    "Action": ["sts:AssumeRole"]}]}'
  namePrefix: gpufleet-cluster-flow-logs-role-
  tags:
    team: vision
options:
  parent: gpufleet.cluster
--- # gpufleet.cluster.keda-identity (aws:eks/podIdentityAssociation:PodIdentityAssociation)
inputs:
  clusterName: gpufleet-eks-production
  namespace: keda
  region: us-east-2
  roleArn: (known after up)
  serviceAccount: keda-operator
  tags:
    team: vision
options:
  dependsOn:
  - gpufleet.cluster.eks
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  parent: gpufleet.cluster
--- # gpufleet.cluster.keda-policy (aws:iam/rolePolicy:RolePolicy)
inputs:
  namePrefix: keda-policy-
  policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": ["aps:QueryMetrics", "aps:GetSeries", "aps:GetLabels",
    "aps:GetMetricMetadata"], "Resource": "(known after up)"}]}'
  role: (id of gpufleet.cluster.keda-role)
options:
  dependsOn:
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.metrics
  parent: gpufleet.cluster
--- # gpufleet.cluster.keda-role (aws:iam/role:Role)
inputs:
  assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "pods.eks.amazonaws.com"},
    "Action": ["sts:AssumeRole", "sts:TagSession"]}]}'
  namePrefix: gpufleet-cluster-keda-role-
  tags:
    team: vision
options:
  parent: gpufleet.cluster
--- # gpufleet.cluster.logs (aws:cloudwatch/logGroup:LogGroup)
inputs:
  name: /aws/eks/gpufleet-eks-production/cluster
  region: us-east-2
  retentionInDays: 365
  tags:
    team: vision
options:
  parent: gpufleet.cluster
--- # gpufleet.cluster.metrics (aws:amp/workspace:Workspace)
inputs:
  alias: gpufleet-eks-production
  region: us-east-2
  tags:
    AMPAgentlessScraper: ""
    team: vision
options:
  parent: gpufleet.cluster
--- # gpufleet.cluster.metrics.scraper (aws:amp/scraper:Scraper)
inputs:
  destination:
    amp:
      workspaceArn: (known after up)
  region: us-east-2
  scrapeConfiguration: |
    global:
      external_labels:
        cluster: gpufleet-eks-production
      scrape_interval: 30s
    scrape_configs:
    - job_name: gpus
      kubernetes_sd_configs:
      - role: pod
      relabel_configs:
      - action: keep
        regex: nvidia-dcgm-exporter;metrics
        source_labels:
        - __meta_kubernetes_pod_label_app
        - __meta_kubernetes_pod_container_port_name
      - source_labels:
        - __meta_kubernetes_namespace
        target_label: namespace
      - source_labels:
        - __meta_kubernetes_pod_name
        target_label: pod
    - job_name: pods
      kubernetes_sd_configs:
      - role: pod
      relabel_configs:
      - action: keep
        regex: 'true'
        source_labels:
        - __meta_kubernetes_pod_annotation_prometheus_io_scrape
      - regex: (.+);([0-9]+)
        replacement: $1:$2
        source_labels:
        - __meta_kubernetes_pod_ip
        - __meta_kubernetes_pod_annotation_prometheus_io_port
        target_label: __address__
      - source_labels:
        - __meta_kubernetes_namespace
        target_label: namespace
      - source_labels:
        - __meta_kubernetes_pod_name
        target_label: pod
  source:
    eks:
      clusterArn: (known after up)
      securityGroupIds:
      - (known after up)
      subnetIds:
      - (id of gpufleet.cluster.vpc.use2-az1.private)
      - (id of gpufleet.cluster.vpc.use2-az2.private)
      - (id of gpufleet.cluster.vpc.use2-az3.private)
  tags:
    team: vision
options:
  dependsOn:
  - gpufleet.cluster.eks
  - gpufleet.cluster.metrics
  - gpufleet.cluster.vpc.use2-az1.private
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az3.private
  parent: gpufleet.cluster
--- # gpufleet.cluster.node-role (aws:iam/role:Role)
inputs:
  assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "ec2.amazonaws.com"},
    "Action": ["sts:AssumeRole"]}]}'
  namePrefix: gpufleet-cluster-node-role-
  tags:
    team: vision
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
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.eks
  parent: gpufleet.cluster
--- # gpufleet.cluster.role (aws:iam/role:Role)
inputs:
  assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "eks.amazonaws.com"},
    "Action": ["sts:AssumeRole"]}]}'
  namePrefix: gpufleet-cluster-role-
  tags:
    team: vision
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
--- # gpufleet.cluster.storage.efs (kubernetes:storage.k8s.io/v1:StorageClass)
inputs:
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: efs
  parameters:
    directoryPerms: "700"
    fileSystemId: (id of gpufleet.cluster.files)
    provisioningMode: efs-ap
  provisioner: efs.csi.aws.com
options:
  deletedWith: gpufleet.cluster.eks
  dependsOn:
  - gpufleet.cluster.files
  parent: gpufleet.cluster
  provider: gpufleet.cluster.provider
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
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.coredns
  - gpufleet.cluster.admin.6173dcf3.policy
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  parent: gpufleet.cluster
  provider: gpufleet.cluster.provider
--- # gpufleet.cluster.system-pool (aws:eks/nodeGroup:NodeGroup)
inputs:
  amiType: AL2023_x86_64_STANDARD
  capacityType: ON_DEMAND
  clusterName: gpufleet-eks-production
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
  tags:
    team: vision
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
      Name: gpufleet-eks-production-system
      team: vision
  - resourceType: volume
    tags:
      Name: gpufleet-eks-production-system
      team: vision
  tags:
    team: vision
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
    Name: gpufleet-eks-production
    team: vision
options:
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.default-group (aws:ec2/defaultSecurityGroup:DefaultSecurityGroup)
inputs:
  region: us-east-2
  tags:
    Name: gpufleet-eks-production
    team: vision
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.internet (aws:ec2/internetGateway:InternetGateway)
inputs:
  region: us-east-2
  tags:
    Name: gpufleet-eks-production
    team: vision
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.public (aws:ec2/routeTable:RouteTable)
inputs:
  region: us-east-2
  tags:
    Name: gpufleet-eks-production
    team: vision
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
    Name: gpufleet-eks-production
    team: vision
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az1 (aws:ec2/routeTable:RouteTable)
inputs:
  region: us-east-2
  tags:
    Name: gpufleet-eks-production-use2-az1
    team: vision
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
    Name: gpufleet-eks-production-use2-az1
    team: vision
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
    Name: gpufleet-eks-production-use2-az1
    team: vision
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
    Name: gpufleet-eks-production-use2-az1-private
    kubernetes.io/role/internal-elb: "1"
    team: vision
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
    Name: gpufleet-eks-production-use2-az1-public
    kubernetes.io/role/elb: "1"
    team: vision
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
    Name: gpufleet-eks-production-use2-az2
    team: vision
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az2.address (aws:ec2/eip:Eip)
inputs:
  domain: vpc
  region: us-east-2
  tags:
    Name: gpufleet-eks-production-use2-az2
    team: vision
options:
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az2.default-route (aws:ec2/route:Route)
inputs:
  destinationCidrBlock: "0.0.0.0/0"
  natGatewayId: (id of gpufleet.cluster.vpc.use2-az2.nat)
  region: us-east-2
  routeTableId: (id of gpufleet.cluster.vpc.use2-az2)
options:
  dependsOn:
  - gpufleet.cluster.vpc.use2-az2
  - gpufleet.cluster.vpc.use2-az2.nat
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az2.nat (aws:ec2/natGateway:NatGateway)
inputs:
  allocationId: (id of gpufleet.cluster.vpc.use2-az2.address)
  region: us-east-2
  subnetId: (id of gpufleet.cluster.vpc.use2-az2.public)
  tags:
    Name: gpufleet-eks-production-use2-az2
    team: vision
options:
  dependsOn:
  - gpufleet.cluster.vpc.public.default-route
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az2.private (aws:ec2/subnet:Subnet)
inputs:
  availabilityZoneId: use2-az2
  cidrBlock: "10.16.32.0/19"
  region: us-east-2
  tags:
    Name: gpufleet-eks-production-use2-az2-private
    kubernetes.io/role/internal-elb: "1"
    team: vision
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
    Name: gpufleet-eks-production-use2-az2-public
    kubernetes.io/role/elb: "1"
    team: vision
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
    Name: gpufleet-eks-production-use2-az3
    team: vision
  vpcId: (id of gpufleet.cluster.vpc)
options:
  dependsOn:
  - gpufleet.cluster.vpc
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az3.address (aws:ec2/eip:Eip)
inputs:
  domain: vpc
  region: us-east-2
  tags:
    Name: gpufleet-eks-production-use2-az3
    team: vision
options:
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az3.default-route (aws:ec2/route:Route)
inputs:
  destinationCidrBlock: "0.0.0.0/0"
  natGatewayId: (id of gpufleet.cluster.vpc.use2-az3.nat)
  region: us-east-2
  routeTableId: (id of gpufleet.cluster.vpc.use2-az3)
options:
  dependsOn:
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.nat
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az3.nat (aws:ec2/natGateway:NatGateway)
inputs:
  allocationId: (id of gpufleet.cluster.vpc.use2-az3.address)
  region: us-east-2
  subnetId: (id of gpufleet.cluster.vpc.use2-az3.public)
  tags:
    Name: gpufleet-eks-production-use2-az3
    team: vision
options:
  dependsOn:
  - gpufleet.cluster.vpc.public.default-route
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  parent: gpufleet.cluster
--- # gpufleet.cluster.vpc.use2-az3.private (aws:ec2/subnet:Subnet)
inputs:
  availabilityZoneId: use2-az3
  cidrBlock: "10.16.64.0/19"
  region: us-east-2
  tags:
    Name: gpufleet-eks-production-use2-az3-private
    kubernetes.io/role/internal-elb: "1"
    team: vision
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
    Name: gpufleet-eks-production-use2-az3-public
    kubernetes.io/role/elb: "1"
    team: vision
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
--- # gpufleet.keda.release (kubernetes:helm.sh/v3:Release)
inputs:
  chart: keda
  compat: 'true'
  name: keda
  namespace: keda
  repositoryOpts:
    repo: https://kedacore.github.io/charts
  timeout: 900
  values: {}
  version: "2.21.1"
options:
  deleteBeforeReplace: true
  deletedWith: gpufleet.cluster.eks
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  parent: gpufleet
  provider: gpufleet.cluster.provider
  retainOnDelete: true
--- # gpufleet.namespace.keda (kubernetes:core/v1:Namespace)
inputs:
  apiVersion: v1
  kind: Namespace
  metadata:
    name: keda
options:
  deletedWith: gpufleet.cluster.eks
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  parent: gpufleet
  provider: gpufleet.cluster.provider
  retainOnDelete: true
--- # gpufleet.nfd (gpufleet:index:NodeFeatureDiscovery)
inputs: {}
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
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
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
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
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.nfd.namespace
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  parent: gpufleet.nfd
  provider: gpufleet.cluster.provider
--- # gpufleet.operator (gpufleet:index:GpuOperator)
inputs: {}
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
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
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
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
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  parent: gpufleet.operator
  provider: gpufleet.cluster.provider
--- # gpufleet.pool.gpus (gpufleet:index:EksGpuPool)
inputs: {}
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  parent: gpufleet
--- # gpufleet.pool.gpus.nodes (aws:eks/nodeGroup:NodeGroup)
inputs:
  amiType: AL2023_x86_64_NVIDIA
  capacityType: ON_DEMAND
  clusterName: gpufleet-eks-production
  instanceTypes:
  - g6e.xlarge
  labels:
    gpufleet/pool: gpus
    k8s.amazonaws.com/accelerator: nvidia-l40s
  launchTemplate:
    id: (id of gpufleet.pool.gpus.template)
    version: "1"
  nodeGroupName: gpus
  nodeRoleArn: (known after up)
  region: us-east-2
  scalingConfig:
    desiredSize: 0
    maxSize: 6
    minSize: 0
  subnetIds:
  - (id of gpufleet.cluster.vpc.use2-az1.private)
  tags:
    k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage: "170Gi"
    k8s.io/cluster-autoscaler/node-template/resources/nvidia.com/gpu: "1"
    k8s.io/cluster-autoscaler/node-template/resources/pods: "58"
    team: vision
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
    delete: "300m"
    update: "300m"
  deleteBeforeReplace: true
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.pool.gpus.template
  ignoreChanges:
  - scalingConfig.desiredSize
  parent: gpufleet.pool.gpus
--- # gpufleet.pool.gpus.template (aws:ec2/launchTemplate:LaunchTemplate)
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
      Name: gpufleet-eks-production-gpus
      team: vision
  - resourceType: volume
    tags:
      Name: gpufleet-eks-production-gpus
      team: vision
  tags:
    team: vision
  vpcSecurityGroupIds:
  - (known after up)
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  parent: gpufleet.pool.gpus
--- # gpufleet.workload.chat (gpufleet:index:GpuWorkload)
inputs: {}
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.keda.release
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  parent: gpufleet
--- # gpufleet.workload.chat.budget (kubernetes:policy/v1:PodDisruptionBudget)
inputs:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations:
      gpufleet/stack: gpufleet/eks-production
    name: chat
    namespace: default
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: chat
        app.kubernetes.io/part-of: gpufleet
    unhealthyPodEvictionPolicy: AlwaysAllow
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.keda.release
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  - gpufleet.workload.chat.metrics-login
  - gpufleet.workload.chat.scaler
  - gpufleet.workload.chat.scaling.marker
  parent: gpufleet.workload.chat
  provider: gpufleet.cluster.provider
--- # gpufleet.workload.chat.deployment (kubernetes:apps/v1:Deployment)
inputs:
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      gpufleet/autoscaled: 'true'
      gpufleet/stack: gpufleet/eks-production
      prometheus.io/port: "8000"
      prometheus.io/scrape: 'true'
      pulumi.com/timeoutSeconds: "5400"
    labels:
      app.kubernetes.io/name: chat
      app.kubernetes.io/part-of: gpufleet
    name: chat
    namespace: default
  spec:
    progressDeadlineSeconds: 1800
    selector:
      matchLabels:
        app.kubernetes.io/name: chat
        app.kubernetes.io/part-of: gpufleet
    strategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
    template:
      metadata:
        annotations:
          prometheus.io/port: "8000"
          prometheus.io/scrape: 'true'
        labels:
          app.kubernetes.io/name: chat
          app.kubernetes.io/part-of: gpufleet
      spec:
        automountServiceAccountToken: false
        containers:
        - args:
          - Qwen/Qwen3-8B
          - "--tensor-parallel-size=1"
          - "--max-model-len=auto"
          - "--shutdown-timeout=45"
          env:
          - name: HF_HOME
            value: /cache/huggingface
          - name: HOME
            value: /cache
          - name: VLLM_CACHE_ROOT
            value: /cache/vllm
          - name: VLLM_ENGINE_READY_TIMEOUT_S
            value: "1800"
          - name: VLLM_NO_USAGE_STATS
            value: "1"
          image: vllm/vllm-openai:v0.34.0
          lifecycle:
            preStop:
              sleep:
                seconds: 10
          livenessProbe:
            failureThreshold: 12
            httpGet:
              path: /health
              port: 8000
            periodSeconds: 10
            timeoutSeconds: 5
          name: main
          ports:
          - containerPort: 8000
            name: http
          readinessProbe:
            failureThreshold: 3
            httpGet:
              path: /health
              port: 8000
            periodSeconds: 10
            timeoutSeconds: 5
          resources:
            limits:
              nvidia.com/gpu: "1"
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              add:
              - CHOWN
              - DAC_OVERRIDE
              - FOWNER
              - SETGID
              - SETUID
              drop:
              - ALL
          startupProbe:
            failureThreshold: 180
            httpGet:
              path: /health
              port: 8000
            periodSeconds: 10
            timeoutSeconds: 5
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
          - mountPath: /dev/shm
            name: dev-shm
          - mountPath: /cache
            name: cache
        enableServiceLinks: false
        nodeSelector:
          gpufleet/pool: gpus
        securityContext:
          fsGroup: 1000
          fsGroupChangePolicy: OnRootMismatch
          seccompProfile:
            type: RuntimeDefault
        terminationGracePeriodSeconds: 75
        tolerations:
        - effect: NoSchedule
          key: nvidia.com/gpu
          operator: Exists
        volumes:
        - emptyDir:
            medium: Memory
          name: dev-shm
        - emptyDir: {}
          name: cache
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.keda.release
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  - gpufleet.workload.chat.metrics-login
  - gpufleet.workload.chat.scaler
  - gpufleet.workload.chat.scaling.marker
  parent: gpufleet.workload.chat
  provider: gpufleet.cluster.provider
--- # gpufleet.workload.chat.metrics-login (kubernetes:keda.sh/v1alpha1:TriggerAuthentication)
inputs:
  apiVersion: keda.sh/v1alpha1
  kind: TriggerAuthentication
  metadata:
    annotations:
      gpufleet/stack: gpufleet/eks-production
    name: chat
    namespace: default
  spec:
    podIdentity:
      provider: aws
options:
  deletedWith: gpufleet.cluster.eks
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.keda.release
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  - gpufleet.workload.chat.scaling.marker
  parent: gpufleet.workload.chat
  provider: gpufleet.cluster.provider
--- # gpufleet.workload.chat.scaler (kubernetes:keda.sh/v1alpha1:ScaledObject)
inputs:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata:
    annotations:
      gpufleet/stack: gpufleet/eks-production
    name: chat
    namespace: default
  spec:
    advanced:
      horizontalPodAutoscalerConfig:
        behavior:
          scaleDown:
            policies:
            - periodSeconds: 600
              type: Pods
              value: 1
            stabilizationWindowSeconds: 900
    maxReplicaCount: 3
    minReplicaCount: 1
    scaleTargetRef:
      name: chat
    triggers:
    - authenticationRef:
        name: chat
      metadata:
        awsRegion: us-east-2
        ignoreNullValues: 'false'
        query: sum(sum by (pod) (vllm:num_requests_waiting{namespace="default",pod=~"chat-[a-z0-9]+-[a-z0-9]+",cluster="gpufleet-eks-production"}))
        serverAddress: (known after up)
        threshold: "5"
      metricType: AverageValue
      type: prometheus
    - authenticationRef:
        name: chat
      metadata:
        awsRegion: us-east-2
        ignoreNullValues: 'false'
        query: sum(avg by (pod) (vllm:kv_cache_usage_perc{namespace="default",pod=~"chat-[a-z0-9]+-[a-z0-9]+",cluster="gpufleet-eks-production"}))
        serverAddress: (known after up)
        threshold: "0.75"
      metricType: AverageValue
      type: prometheus
    - authenticationRef:
        name: chat
      metadata:
        awsRegion: us-east-2
        ignoreNullValues: 'false'
        query: clamp_max(avg(avg by (pod) (vllm:kv_cache_usage_perc{namespace="default",pod=~"chat-[a-z0-9]+-[a-z0-9]+",cluster="gpufleet-eks-production"})),
          0.45)
        serverAddress: (known after up)
        threshold: "0.45"
      metricType: Value
      type: prometheus
    - authenticationRef:
        name: chat
      metadata:
        awsRegion: us-east-2
        ignoreNullValues: 'false'
        query: sum(sum by (pod) (vllm:num_requests_running{namespace="default",pod=~"chat-[a-z0-9]+-[a-z0-9]+",cluster="gpufleet-eks-production"})
          + sum by (pod) (vllm:num_requests_waiting{namespace="default",pod=~"chat-[a-z0-9]+-[a-z0-9]+",cluster="gpufleet-eks-production"}))
        serverAddress: (known after up)
        threshold: "192"
      metricType: AverageValue
      type: prometheus
    - authenticationRef:
        name: chat
      metadata:
        awsRegion: us-east-2
        ignoreNullValues: 'false'
        query: clamp_max(avg(sum by (pod) (vllm:num_requests_running{namespace="default",pod=~"chat-[a-z0-9]+-[a-z0-9]+",cluster="gpufleet-eks-production"})
          + sum by (pod) (vllm:num_requests_waiting{namespace="default",pod=~"chat-[a-z0-9]+-[a-z0-9]+",cluster="gpufleet-eks-production"})),
          115.2)
        serverAddress: (known after up)
        threshold: "115.2"
      metricType: Value
      type: prometheus
options:
  deletedWith: gpufleet.cluster.eks
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.keda.release
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  - gpufleet.workload.chat.scaling.marker
  parent: gpufleet.workload.chat
  provider: gpufleet.cluster.provider
--- # gpufleet.workload.chat.scaling.marker (random:index/randomId:RandomId)
inputs:
  byteLength: 1
  keepers:
    setting: 'on'
options:
  deleteBeforeReplace: true
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.keda.release
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  parent: gpufleet.workload.chat
  replaceOnChanges:
  - keepers
--- # gpufleet.workload.chat.service (kubernetes:core/v1:Service)
inputs:
  apiVersion: v1
  kind: Service
  metadata:
    annotations:
      gpufleet/stack: gpufleet/eks-production
      prometheus.io/port: "8000"
      prometheus.io/scrape: 'true'
      pulumi.com/skipAwait: 'true'
    name: chat
    namespace: default
  spec:
    ports:
    - port: 8000
      targetPort: 8000
    selector:
      app.kubernetes.io/name: chat
      app.kubernetes.io/part-of: gpufleet
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.keda.release
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  - gpufleet.workload.chat.metrics-login
  - gpufleet.workload.chat.scaler
  - gpufleet.workload.chat.scaling.marker
  parent: gpufleet.workload.chat
  provider: gpufleet.cluster.provider
--- # gpufleet.workload.fit (gpufleet:index:GpuWorkload)
inputs: {}
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  parent: gpufleet
--- # gpufleet.workload.fit.access.fit (aws:iam/rolePolicy:RolePolicy)
inputs:
  namePrefix: access-fit-
  policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": ["s3:ListBucket"], "Resource": "arn:aws:s3:::my-data",
    "Condition": {"StringLike": {"s3:prefix": "sets/*"}}}, {"Effect": "Allow", "Action": ["s3:GetObject"], "Resource": "arn:aws:s3:::my-data/sets/*"}]}'
  role: (id of gpufleet.workload.fit.identity.fit)
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  - gpufleet.workload.fit.identity.fit
  parent: gpufleet.workload.fit
--- # gpufleet.workload.fit.bucket-volume.data (kubernetes:core/v1:PersistentVolume)
inputs:
  apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      gpufleet/stack: gpufleet/eks-production
      pulumi.com/skipAwait: 'true'
    name: fit-data-553e96fa
  spec:
    accessModes:
    - ReadWriteMany
    capacity:
      storage: "1Pi"
    claimRef:
      name: fit-data-553e96fa
      namespace: default
    csi:
      driver: s3.csi.aws.com
      volumeAttributes:
        authenticationSource: pod
        bucketName: my-data
      volumeHandle: fit-data-553e96fa
    mountOptions:
    - allow-other
    - dir-mode=777
    - file-mode=666
    - allow-delete
    - allow-overwrite
    - prefix=sets/
    persistentVolumeReclaimPolicy: Retain
    storageClassName: ""
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  - gpufleet.workload.fit.access.fit
  - gpufleet.workload.fit.identity.fit.trust
  parent: gpufleet.workload.fit
  provider: gpufleet.cluster.provider
--- # gpufleet.workload.fit.bucket.data (kubernetes:core/v1:PersistentVolumeClaim)
inputs:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      gpufleet/stack: gpufleet/eks-production
      pulumi.com/skipAwait: 'true'
    name: fit-data-553e96fa
    namespace: default
  spec:
    accessModes:
    - ReadWriteMany
    resources:
      requests:
        storage: "1Pi"
    storageClassName: ""
    volumeName: fit-data-553e96fa
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  - gpufleet.workload.fit.access.fit
  - gpufleet.workload.fit.identity.fit.trust
  parent: gpufleet.workload.fit
  provider: gpufleet.cluster.provider
--- # gpufleet.workload.fit.first-run (random:index/randomId:RandomId)
inputs:
  byteLength: 1
  keepers:
    renewOn: ""
  prefix: d03cc98c
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  ignoreChanges:
  - prefix
  parent: gpufleet.workload.fit
  replaceOnChanges:
  - keepers
--- # gpufleet.workload.fit.identity.fit (aws:iam/role:Role)
inputs:
  assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "pods.eks.amazonaws.com"},
    "Action": ["sts:AssumeRole", "sts:TagSession"]}]}'
  namePrefix: gpufleet-workload-fit-identity-fit-
  tags:
    team: vision
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  parent: gpufleet.workload.fit
--- # gpufleet.workload.fit.identity.fit.trust (aws:eks/podIdentityAssociation:PodIdentityAssociation)
inputs:
  clusterName: gpufleet-eks-production
  namespace: default
  region: us-east-2
  roleArn: (known after up)
  serviceAccount: fit
  tags:
    team: vision
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  - gpufleet.workload.fit.identity.fit
  parent: gpufleet.workload.fit
--- # gpufleet.workload.fit.job (kubernetes:batch/v1:Job)
inputs:
  apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      gpufleet/stack: gpufleet/eks-production
      pulumi.com/deletionPropagationPolicy: background
      pulumi.com/skipAwait: 'true'
    labels:
      app.kubernetes.io/name: fit
      app.kubernetes.io/part-of: gpufleet
    name: fit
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
      - action: FailJob
        onExitCodes:
          containerName: main
          operator: NotIn
          values:
          - 137
          - 143
          - 255
    template:
      metadata:
        annotations:
          cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'
          gpufleet/run: d03cc98c
        labels:
          app.kubernetes.io/name: fit
          app.kubernetes.io/part-of: gpufleet
      spec:
        automountServiceAccountToken: false
        containers:
        - image: example.com/fit:1
          name: main
          resources:
            limits:
              nvidia.com/gpu: "1"
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              add:
              - CHOWN
              - DAC_OVERRIDE
              - FOWNER
              - SETGID
              - SETUID
              drop:
              - ALL
          volumeMounts:
          - mountPath: /dev/shm
            name: dev-shm
          - mountPath: /data
            name: data
            readOnly: true
          - mountPath: /results
            name: results
        enableServiceLinks: false
        nodeSelector:
          gpufleet/pool: gpus
        restartPolicy: Never
        securityContext:
          fsGroup: 1000
          fsGroupChangePolicy: OnRootMismatch
          seccompProfile:
            type: RuntimeDefault
        serviceAccountName: fit
        tolerations:
        - effect: NoSchedule
          key: nvidia.com/gpu
          operator: Exists
        volumes:
        - emptyDir:
            medium: Memory
          name: dev-shm
        - name: data
          persistentVolumeClaim:
            claimName: fit-data-553e96fa
            readOnly: true
        - name: results
          persistentVolumeClaim:
            claimName: fit-results
options:
  deleteBeforeReplace: true
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  - gpufleet.workload.fit.bucket-volume.data
  - gpufleet.workload.fit.bucket.data
  - gpufleet.workload.fit.first-run
  - gpufleet.workload.fit.service-account
  - gpufleet.workload.fit.volume.results
  ignoreChanges:
  - spec
  parent: gpufleet.workload.fit
  provider: gpufleet.cluster.provider
  replaceOnChanges:
  - metadata.annotations["gpufleet/run"]
--- # gpufleet.workload.fit.service-account (kubernetes:core/v1:ServiceAccount)
inputs:
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    annotations:
      gpufleet/stack: gpufleet/eks-production
    name: fit
    namespace: default
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  - gpufleet.workload.fit.access.fit
  - gpufleet.workload.fit.identity.fit.trust
  parent: gpufleet.workload.fit
  provider: gpufleet.cluster.provider
--- # gpufleet.workload.fit.volume.results (kubernetes:core/v1:PersistentVolumeClaim)
inputs:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      gpufleet/stack: gpufleet/eks-production
      pulumi.com/skipAwait: 'true'
    labels:
      app.kubernetes.io/part-of: gpufleet
    name: fit-results
    namespace: default
  spec:
    accessModes:
    - ReadWriteMany
    resources:
      requests:
        storage: "100Gi"
    storageClassName: efs
options:
  dependsOn:
  - gpufleet.cluster.addon.aws-ebs-csi-driver
  - gpufleet.cluster.addon.aws-ebs-csi-driver.version
  - gpufleet.cluster.addon.aws-efs-csi-driver
  - gpufleet.cluster.addon.aws-efs-csi-driver.version
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver
  - gpufleet.cluster.addon.aws-mountpoint-s3-csi-driver.version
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
  - gpufleet.cluster.admin.72e7ce08
  - gpufleet.cluster.admin.72e7ce08.policy
  - gpufleet.cluster.autoscaler-identity
  - gpufleet.cluster.autoscaler-policy
  - gpufleet.cluster.autoscaler-role
  - gpufleet.cluster.autoscaler.release
  - gpufleet.cluster.ebs-role
  - gpufleet.cluster.ebs-role.AmazonEBSCSIDriverPolicy
  - gpufleet.cluster.efs-role
  - gpufleet.cluster.efs-role.AmazonEFSCSIDriverPolicy
  - gpufleet.cluster.eks
  - gpufleet.cluster.files
  - gpufleet.cluster.files.use2-az1
  - gpufleet.cluster.files.use2-az2
  - gpufleet.cluster.files.use2-az3
  - gpufleet.cluster.first-deployer
  - gpufleet.cluster.fixed
  - gpufleet.cluster.flow-logs
  - gpufleet.cluster.flow-logs-policy
  - gpufleet.cluster.flow-logs-role
  - gpufleet.cluster.keda-identity
  - gpufleet.cluster.keda-policy
  - gpufleet.cluster.keda-role
  - gpufleet.cluster.logs
  - gpufleet.cluster.metrics
  - gpufleet.cluster.metrics.scraper
  - gpufleet.cluster.node-role
  - gpufleet.cluster.node-role.AmazonEC2ContainerRegistryPullOnly
  - gpufleet.cluster.node-role.AmazonEKSWorkerNodePolicy
  - gpufleet.cluster.node-role.AmazonEKS_CNI_Policy
  - gpufleet.cluster.provider
  - gpufleet.cluster.role
  - gpufleet.cluster.role.AmazonEKSClusterPolicy
  - gpufleet.cluster.storage.efs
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
  - gpufleet.cluster.vpc.use2-az2.address
  - gpufleet.cluster.vpc.use2-az2.default-route
  - gpufleet.cluster.vpc.use2-az2.nat
  - gpufleet.cluster.vpc.use2-az2.private
  - gpufleet.cluster.vpc.use2-az2.private.routes
  - gpufleet.cluster.vpc.use2-az2.public
  - gpufleet.cluster.vpc.use2-az2.public.routes
  - gpufleet.cluster.vpc.use2-az2.s3
  - gpufleet.cluster.vpc.use2-az3
  - gpufleet.cluster.vpc.use2-az3.address
  - gpufleet.cluster.vpc.use2-az3.default-route
  - gpufleet.cluster.vpc.use2-az3.nat
  - gpufleet.cluster.vpc.use2-az3.private
  - gpufleet.cluster.vpc.use2-az3.private.routes
  - gpufleet.cluster.vpc.use2-az3.public
  - gpufleet.cluster.vpc.use2-az3.public.routes
  - gpufleet.cluster.vpc.use2-az3.s3
  - gpufleet.namespace.keda
  - gpufleet.nfd.namespace
  - gpufleet.nfd.release
  - gpufleet.operator.namespace
  - gpufleet.operator.release
  - gpufleet.pool.gpus.nodes
  - gpufleet.pool.gpus.template
  - gpufleet.workload.fit.access.fit
  - gpufleet.workload.fit.identity.fit.trust
  parent: gpufleet.workload.fit
  provider: gpufleet.cluster.provider
  retainOnDelete: true
