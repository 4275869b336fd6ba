PYTHON ?= python3
VENV ?= .venv
VERL_VENV ?= $(VENV)/verl
WORKERS ?= 2
BIN := $(VENV)/bin
# One thread each, or torch's threads in the workers compete for the same cores.
PYTEST := OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses $(WORKERS) --dist loadfile --no-loadscope-reorder

.PHONY: train test test-fast test-verl lint docs install

train: install
	$(BIN)/python examples/train_agent.py $(ARGS)

test: install
	$(PYTEST) $(ARGS)

test-fast: install
	$(PYTEST) -m "not slow and not docker" $(ARGS)

# verl needs an older transformers, so it has a venv of its own. TRL has the tests' chat templates.
test-verl:
	$(PYTHON) -m venv $(VERL_VENV)
	$(VERL_VENV)/bin/pip install --quiet --no-compile $$(grep '^torch==' constraints.txt) \
	  verl==0.9.1 cachetools fastapi uvicorn pytest --editable .
	$(VERL_VENV)/bin/pip install --quiet --no-compile --no-deps $$(grep '^trl==' constraints.txt)
	OMP_NUM_THREADS=1 $(VERL_VENV)/bin/python -m pytest -p no:cacheprovider tests/adapters/test_verl.py

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

docs: install
	NO_MKDOCS_2_WARNING=1 $(BIN)/mkdocs build

install: $(VENV)/installed

$(VENV)/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "toolgym needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[lm,retrieval,judge,dev]"
	touch $@
