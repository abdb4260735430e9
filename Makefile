PYTHON ?= python3
STACK ?= gke-mig
BIN := .venv/bin
TOOLS := pulumi-core pulumi-sdk-python kubernetes-helm kubernetes-server=1.34 kubernetes-client=1.34 etcd \
	opentofu terraform-provider-google shellcheck actionlint

# Many container images set this. Python would then compile the provider SDKs again on every run.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: plan test lint tools docs benchmark refresh-catalog

plan: .venv/installed
	@$(BIN)/gpufleet plan $(STACK)

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist loadgroup

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

# Pulumi's CLI, a Kubernetes control plane and the other real programs that the tests use.
tools: .tools/bin/actionlint

docs: .venv/installed
	$(BIN)/python tools/reference.py

benchmark: .venv/installed tools
	$(BIN)/python tools/benchmark.py

refresh-catalog: .venv/installed
	$(BIN)/python tools/refresh_catalog.py $(ARGS)

# uv installs the provider SDKs, some 50,000 files, in seconds where pip takes minutes.
$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "gpufleet needs Python 3.11 or later: run make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check uv

.venv/installed: requirements.txt pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python -r requirements.txt
	@touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	$(BIN)/uv pip install --quiet --python $(BIN)/python -r requirements-dev.txt
	@touch $@

.tools/bin/actionlint:
	@command -v micromamba > /dev/null || { echo "make tools needs micromamba"; exit 1; }
	micromamba create --quiet --yes --prefix $(CURDIR)/.tools --channel conda-forge $(TOOLS)
