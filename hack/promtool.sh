#!/usr/bin/env bash
# Runs promtool: the one on the PATH, else Debian's, unpacked into the cache without root.
set -euo pipefail
home=${WHYSTUCK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/whystuck}/prometheus
PATH=$PATH:$home/usr/bin

if ! command -v promtool >/dev/null; then
	command -v apt-get >/dev/null || { echo 'promtool, which comes with Prometheus, must be on the PATH.' >&2; exit 1; }
	mkdir -p "$home/lists/partial"
	apt=(apt-get -qq -o "Dir::State::Lists=$home/lists" -o "Dir::Cache=$home" -o "APT::Sandbox::User=$(id -un)")
	"${apt[@]}" update
	# Older releases have promtool in the prometheus package.
	(cd "$home" && { "${apt[@]}" download promtool 2>/dev/null || "${apt[@]}" download prometheus; } && dpkg -x prom*.deb .)
fi
exec promtool "$@"
