#!/usr/bin/env bash
# Prints a folder that holds etcd, kube-apiserver, kube-scheduler, kube-controller-manager and kubectl.
#
# They come from the first of: KUBEBUILDER_ASSETS, if it has all five; conda-forge, if micromamba is installed;
# Go modules. CONTROL_PLANE=conda or CONTROL_PLANE=go chooses one of the last two.
set -euo pipefail

conda_kubernetes=1.34.3
conda_etcd=3.4.16
programs=(etcd kube-apiserver kube-scheduler kube-controller-manager kubectl)
module=$(cd "$(dirname "$0")/tools/control-plane" && pwd)
cache=${WHYSTUCK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/whystuck}

complete() {
	for program in "${programs[@]}"; do [ -x "$1/$program" ] || return 1; done
}

from_conda() {
	echo "Fetching Kubernetes $conda_kubernetes and etcd $conda_etcd from conda-forge" >&2
	micromamba create --yes --quiet --prefix "$1/env" --override-channels --channel conda-forge \
		"kubernetes-server=$conda_kubernetes" "kubernetes-client=$conda_kubernetes" "etcd=$conda_etcd" >&2 || return 1
	for program in "${programs[@]}"; do cp "$1/env/bin/$program" "$1/" || return 1; done
	rm -rf "$1/env"
}

from_go() {
	local minor=${go_kubernetes#v1.} version=k8s.io/component-base/version
	local flags="-s -w -X $version.gitVersion=$go_kubernetes -X $version.gitMajor=1 -X $version.gitMinor=${minor%%.*}"
	echo "Building Kubernetes $go_kubernetes from Go modules. This takes about 16 CPU-minutes, once." >&2
	for program in "${programs[@]}"; do
		local package=k8s.io/kubernetes/cmd/$program
		[ "$program" != etcd ] || package=go.etcd.io/etcd/server/v3
		echo "  $program" >&2
		CGO_ENABLED=0 go -C "$module" build -ldflags "$flags" -o "$1/$program" "$package" || return 1
	done
}

# provide FOLDER METHOD fills the folder in one step, so that an interrupted run leaves nothing half done.
provide() {
	if ! complete "$1"; then
		mkdir -p "$cache"
		scratch=$(mktemp -d "$cache/partial.XXXXXX")
		"$2" "$scratch" || { rm -rf "$scratch"; return 1; }
		complete "$1" || { rm -rf "$1" && mv "$scratch" "$1"; }
		rm -rf "$scratch"
	fi
	echo "$1"
}

scratch=
trap 'rm -rf "$scratch"' EXIT
go_kubernetes=$(awk '$1 == "k8s.io/kubernetes" {print $2}' "$module/go.mod")

if [ -z "${CONTROL_PLANE:-}" ] && [ -n "${KUBEBUILDER_ASSETS:-}" ]; then
	if complete "$KUBEBUILDER_ASSETS"; then echo "$KUBEBUILDER_ASSETS" && exit; fi
	echo "KUBEBUILDER_ASSETS does not have all of ${programs[*]}, so it is not used" >&2
fi
if [ "${CONTROL_PLANE:-conda}" = conda ] && { complete "$cache/conda-$conda_kubernetes" || command -v micromamba >/dev/null; }; then
	provide "$cache/conda-$conda_kubernetes" from_conda && exit
	echo "conda-forge did not provide the programs" >&2
fi
provide "$cache/go-$go_kubernetes" from_go
