# `make help` lists the targets.

IMAGE ?= whystuck:dev
ARCH ?= $(shell go env GOARCH)
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
REGISTRY ?= registry.example.com

export CGO_ENABLED := 0
LDFLAGS := -s -w -X github.com/whystuck/whystuck/internal/cli.version=$(VERSION)
CHART := config/helm/whystuck
BENCHMARKED := ./internal/diagnose ./internal/logparse
GENERATED := api/v1alpha1/zz_generated.deepcopy.go config/crd config/rbac/role.yaml config/install.yaml $(CHART)/files

.PHONY: build help demo test test-alerts test-benchmarks test-chart test-differential test-e2e fuzz bench lint generate verify image dist control-plane

build: ## Build bin/whystuck
	go build -ldflags '$(LDFLAGS)' -o bin/whystuck ./cmd/whystuck

help:
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / {printf "%-18s %s\n", $$1, $$2}' Makefile

demo: build control-plane ## Break and fix workloads in a sandbox; KEEP=1 leaves it up
	@go build -o bin/demo ./hack/demo
	@bin/demo $(if $(KEEP),--keep)

test: control-plane ## Run every test that needs no cluster; RACE=1 adds the race detector, which needs a C compiler
	$(if $(RACE),CGO_ENABLED=1) go test $(if $(RACE),-race) -timeout 40m ./...

test-alerts: ## Test the alert rules with promtool
	"$$(hack/debian-tool.sh promtool promtool prometheus)" test rules config/prometheus/rules_test.yaml

test-benchmarks: ## Run each Go benchmark once, to see that it works
	go test $(BENCHMARKED) -run '^$$' -bench . -benchtime 1x

test-chart: bin/helm control-plane ## Install the chart and the kustomization on a sandbox API server
	go test -tags chart -count 1 ./test/chart

CASES ?= 2000
SEED ?= 1
test-differential: control-plane ## Compare node fit with kube-scheduler on CASES random pods
	go test -count 1 -timeout 2h -v ./test/differential -cases $(CASES) -seed $(SEED)

INSTALL ?= kustomize
test-e2e: bin/helm control-plane ## Install IMAGE in the cluster of E2E_KUBECONFIG with INSTALL (kustomize or helm), and try it
	@test -n '$(E2E_KUBECONFIG)' || { echo 'Name the cluster: make test-e2e E2E_KUBECONFIG=path. The current context is never used.' >&2; exit 2; }
	go test -tags e2e -count 1 -timeout 30m -v ./test/e2e -cluster '$(abspath $(E2E_KUBECONFIG))' -image '$(IMAGE)' -install '$(INSTALL)'

FUZZTIME ?= 1m
fuzz: ## Fuzz the log recogniser, the message patterns and the file reader
	hack/fuzz.sh internal/logparse FuzzEnded $(FUZZTIME)
	hack/fuzz.sh internal/diagnose FuzzMessages $(FUZZTIME)
	hack/fuzz.sh internal/source/saved FuzzRead $(FUZZTIME)

bench: build control-plane ## Measure memory, speed and load; BENCH passes flags
	go build -o bin/bench ./hack/bench
	bin/bench $(BENCH)
	go test $(BENCHMARKED) -p 1 -run '^$$' -bench . -benchtime 100x

lint: bin/golangci-lint bin/actionlint ## Run go vet, golangci-lint and actionlint
	bin/actionlint .github/workflows/*.yaml
	go vet -tags e2e,chart ./...
	bin/golangci-lint run ./...
	cd hack/tools/image && go vet ./... && ../../../bin/golangci-lint run ./...

generate: bin/controller-gen control-plane ## Rewrite the deep copies, the CRDs, the RBAC rules and every copy of them
	bin/controller-gen object crd rbac:roleName=whystuck paths=./api/... paths=./controllers/... output:crd:dir=config/crd output:rbac:dir=config/rbac
	cp config/crd/whystuck.dev_*.yaml config/rbac/role.yaml config/rbac/viewer_role.yaml config/prometheus/rules.yaml $(CHART)/files/
	"$$(hack/control-plane.sh)/kubectl" kustomize config/default >config/install.yaml

verify: ## Fail if a generated file or go.mod is out of date
	@before=$$(find $(GENERATED) -type f | sort | xargs cksum) && $(MAKE) --no-print-directory generate && \
		test "$$before" = "$$(find $(GENERATED) -type f | sort | xargs cksum)" || { echo 'Generated files were out of date; commit them.' >&2; exit 1; }
	go mod tidy -diff

image: ## Build IMAGE as bin/image.tar, without Docker
	GOOS=linux GOARCH=$(ARCH) go build -trimpath -ldflags '$(LDFLAGS)' -o bin/linux/whystuck ./cmd/whystuck
	go -C hack/tools/image run . -tag '$(IMAGE)' -output '$(CURDIR)/bin/image.tar' '$(ARCH)=$(CURDIR)/bin/linux/whystuck'

dist: ## Build a snapshot of a release in dist/, and publish nothing; it needs goreleaser on the PATH
	REGISTRY='$(REGISTRY)' goreleaser release --snapshot --clean --timeout 1h
	hack/release.sh image '$(REGISTRY)' snapshot
	cp bin/release/* dist/

control-plane:
	@hack/control-plane.sh >/dev/null

# Each tool is pinned in a module of its own, so that none touches the product's dependencies.
bin/%: hack/tools/%/go.mod
	GOBIN='$(CURDIR)/bin' go -C hack/tools/$* install tool
