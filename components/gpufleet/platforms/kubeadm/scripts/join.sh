#!/usr/bin/env bash
# Joins this node. $1 is a JoinConfiguration without its discovery, and standard input the output of token.sh.
set -euo pipefail
root=${GPUFLEET_ROOT:-}
unfinished=$root/var/lib/gpufleet/join-unfinished
[[ -e $root/etc/kubernetes/kubelet.conf && ! -e $unfinished ]] && exit 0

pattern='join ([^ ]+) +--token ([a-z0-9.]+) +--discovery-token-ca-cert-hash (sha256:[0-9a-f]+)'
if [[ ! $(cat) =~ $pattern ]]; then
  echo "The control plane sent no join command." >&2
  exit 1
fi
config=$(mktemp)
trap 'rm -f "$config"' EXIT
cat >"$config" <<YAML
$1
discovery:
  bootstrapToken:
    apiServerEndpoint: "${BASH_REMATCH[1]}"
    token: "${BASH_REMATCH[2]}"
    caCertHashes: ["${BASH_REMATCH[3]}"]
YAML

if [[ -e $unfinished ]]; then
  kubeadm reset --force
fi
touch "$unfinished"
if ! kubeadm join --config "$config"; then
  echo "The join failed. Its token lasts one hour; after that, run pulumi up --replace on this node's token." >&2
  exit 1
fi
rm "$unfinished"
