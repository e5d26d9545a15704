PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: demo test lint docs wheel-check clean

# Exit status 1 means that a failure was found, which is what the demo is for.
demo: $(VENV)/.installed
	$(BIN)/vllm-triage corpus/constructed/fp8-block-not-divisible.log || test $$? -eq 1

test: $(VENV)/.installed-test
	$(BIN)/pytest

lint: $(VENV)/.installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/zizmor --offline action.yml docs/example-workflow.yml
	$(BIN)/check-jsonschema --builtin-schema vendor.github-actions action.yml
	$(BIN)/check-jsonschema --builtin-schema vendor.github-workflows docs/example-workflow.yml

docs: $(VENV)/.installed
	$(BIN)/python tools/write_docs.py

wheel-check:
	PYTHON=$(PYTHON) bash tools/check_wheel.sh

clean:
	rm -rf $(VENV) .cache signatures/.cache.json vllm_triage/knowledge/data/.cache.*

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.installed-%: $(VENV)/.installed
	$(BIN)/python -m pip install --quiet --editable '.[github,$*]'
	touch $@
