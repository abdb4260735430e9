"""Kubernetes content as plain data, shared by Pulumi and the GitOps export."""
