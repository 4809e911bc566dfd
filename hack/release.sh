#!/usr/bin/env bash
# Usage: release.sh STEP REGISTRY VERSION
# The parts of a release that GoReleaser does not make itself.
#
#   manifests  writes the chart and install.yaml to bin/release, naming the release's image
#   image      writes the multi-platform image to dist/image, from GoReleaser's binaries
#   push       pushes that image, and the chart
set -euo pipefail
cd "$(dirname "$0")/.."
step=$1 registry=$2 version=$3
repository=$registry/whystuck

image() {
	go -C hack/tools/image run . -tag "$repository:$version" "$@" \
		"amd64=$PWD/dist/whystuck_linux_amd64_v1/whystuck" "arm64=$PWD/dist/whystuck_linux_arm64_v8.0/whystuck"
}

case $step in
manifests)
	make --silent bin/helm
	rm -rf bin/release && mkdir bin/release
	chart=$(mktemp -d)
	trap 'rm -rf "$chart"' EXIT
	cp -R config/helm/whystuck/. "$chart"
	sed -e '/^# No image is published/d' -e "s|^  repository: whystuck\$|  repository: $repository|" config/helm/whystuck/values.yaml >"$chart/values.yaml"
	sed "s|image: whystuck:dev\$|image: $repository:$version|" config/install.yaml >bin/release/install.yaml
	bin/helm package "$chart" --version "$version" --app-version "$version" --destination bin/release
	# sed says nothing where it finds nothing.
	grep -qF "image: $repository:$version" bin/release/install.yaml
	bin/helm template "bin/release/whystuck-$version.tgz" | grep -F "image: \"$repository:$version\"" >/dev/null
	;;
image)
	image -layout "$PWD/dist/image"
	;;
push)
	image -push
	bin/helm push "bin/release/whystuck-$version.tgz" "oci://$registry/charts"
	;;
*)
	echo "There is no step $step." >&2
	exit 2
	;;
esac
