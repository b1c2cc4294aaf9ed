PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

# A worker more than two cores, since tests also wait. Whole files, so that a fixture is built once.
WORKERS := --numprocesses 3 --dist loadfile --no-loadscope-reorder

.PHONY: run test lint benchmark

# For example: make run ARGS="--port 8080"
run: .venv/.run
	$(BIN)/categorylab serve $(ARGS)

# Tests start many processes, and without bytecode each would compile the app again.
test: .venv/.test
	@scripts/install-test-tools $(BIN)/python
	@$(MAKE) --silent node_modules/.installed
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest $(WORKERS) $(ARGS)

# For example: make benchmark ARGS="--only export --sizes 10 900", or ARGS=launch_day
benchmark: .venv/.test
	PYTHONDONTWRITEBYTECODE= $(BIN)/python benchmarks/run.py $(ARGS)

lint: .venv/.lint node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/hadolint Dockerfile
	npx biome check --error-on-warnings
	npx tsc

.venv/.made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11 ...")'
	@echo "Installing into .venv. The first time, this takes a minute or two."
	$(PYTHON) -m venv .venv
	@touch $@

.venv/.run: pyproject.toml constraints.txt | .venv/.made
	$(INSTALL) .
	@touch $@

# pip would byte-compile on one core, and the libraries' own tests too.
.venv/.test: pyproject.toml constraints.txt | .venv/.made
	$(INSTALL) '.[test]' --no-compile
	-$(BIN)/python -m compileall -qq -j0 -x '/tests/' .venv/lib
	@touch $@ .venv/.run

.venv/.lint: .venv/.test
	$(INSTALL) '.[lint]'
	@touch $@

node_modules/.installed: package.json
	@command -v npm >/dev/null || { echo "Install Node.js and npm first. They fetch axe, with which \
	the tests check accessibility, and the linters. The server itself needs neither." >&2; exit 1; }
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
