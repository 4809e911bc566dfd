#!/usr/bin/env bash
# usage: dist.sh VERSION LDFLAGS OS/ARCH...
# Writes an archive for each platform to dist/, and their checksums.
set -euo pipefail
cd "$(dirname "$0")/.."
version=$1 ldflags=$2
rm -rf dist && mkdir dist

for platform in "${@:3}"; do
	echo "Building $platform" >&2
	os=${platform%/*} arch=${platform#*/} suffix=
	[ "$os" != windows ] || suffix=.exe
	folder=$(mktemp -d) archive=$PWD/dist/whystuck_${version}_${os}_$arch
	CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -ldflags "$ldflags" -trimpath -o "$folder/whystuck$suffix" ./cmd/whystuck
	ln "$folder/whystuck$suffix" "$folder/kubectl-whystuck$suffix"
	cp LICENSE README.md "$folder"
	# Windows has had tar since 2018, so one format serves all.
	tar -czf "$archive.tar.gz" -C "$folder" LICENSE README.md "whystuck$suffix" "kubectl-whystuck$suffix"
	rm -r "$folder"
done
cd dist
if command -v sha256sum >/dev/null; then sha256sum -- *.tar.gz; else shasum -a 256 -- *.tar.gz; fi >checksums.txt
ls
