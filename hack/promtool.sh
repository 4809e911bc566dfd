#!/usr/bin/env bash
# Runs promtool: the one on the PATH, else conda-forge's, else Debian's, unpacked into the cache without root.
set -euo pipefail
home=${WHYSTUCK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/whystuck}/prometheus
PATH=$PATH:$home/bin:$home/usr/bin

if ! command -v promtool >/dev/null; then
	if command -v micromamba >/dev/null; then
		micromamba create --yes --quiet --prefix "$home" --override-channels --channel conda-forge prometheus=2.34 >&2
	else
		mkdir -p "$home/lists/partial"
		apt=(apt-get -qq -o "Dir::State::Lists=$home/lists" -o "Dir::Cache=$home")
		"${apt[@]}" update
		(cd "$home" && { "${apt[@]}" download promtool || "${apt[@]}" download prometheus; } && dpkg -x prom*.deb .)
	fi
fi
exec promtool "$@"
