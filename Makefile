# A thin front to CMake. Plain `make` leaves an optimised build/gridwright.
BUILD ?= build
DEPS = BUILD=$(BUILD) scripts/deps
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
COMPILE = cmake --build $(BUILD) --parallel $(JOBS)
MINUTES ?= 30
WEB_WORK = $(BUILD)/web-work
MAKEFLAGS += --no-print-directory

.PHONY: all deps demo test soak faults coverage bench fuzz lint package pictures web test-web install clean
.NOTPARALLEL:

all:
	cmake -S . -B $(BUILD) $(CMAKE_FLAGS)
	$(COMPILE)

deps:
	@$(DEPS) build

demo: deps all
	@scripts/demo $(BUILD)/gridwright $(BUILD)/demo

test:
	@$(DEPS) build test
	@$(MAKE) all
	$(COMPILE) --target tests
	python3 tests/run.py $(BUILD) $(ONLY)

soak:
	@$(DEPS) build test
	@$(MAKE) all
	$(COMPILE) --target tests
	python3 tests/soak.py $(BUILD) $(MINUTES) $(ONLY)

faults:
	@$(DEPS) build test
	PYTHONPATH=tests python3 -m planting.plant $(BUILD)-faults $(or $(SEED),1) $(or $(FAULTS),30) $(if $(AGAIN),--again)

# test_threads runs whole jobs side by side, which would garble the counts. The other two only repeat small jobs.
coverage:
	@$(DEPS) build test coverage
	test ! -d $(BUILD)-coverage || find $(BUILD)-coverage -name '*.gcda' -delete
	@CC=gcc CXX=g++ $(MAKE) test BUILD=$(BUILD)-coverage ONLY="-threads -option_pairs -manual" \
		CMAKE_FLAGS="-DGRIDWRIGHT_COVERAGE=ON -DCMAKE_BUILD_TYPE=Debug"
	scripts/coverage $(BUILD)-coverage

bench:
	@$(DEPS) build bench
	@$(MAKE) all
	$(COMPILE) --target benchmarks
	python3 bench/run.py $(BUILD) $(ONLY)

fuzz:
	@$(DEPS) build fuzz
	tests/fuzz/run $(or $(SECONDS_EACH),120) $(ONLY)

lint:
	@$(DEPS) build test lint languages web
	cmake -S . -B $(BUILD) $(CMAKE_FLAGS)
	scripts/lint $(BUILD)

package:
	@$(DEPS) build package
	@$(MAKE) all
	cd $(BUILD) && cpack

web:
	@$(DEPS) build web
	test -e $(WEB_WORK)/sources/fetched || web/engine/fetch-sources $(WEB_WORK)/sources
	@$(MAKE) -f web/engine/Makefile -j $(JOBS) WORK=$(WEB_WORK)
	cd web && npm ci --silent && node assemble.js $(abspath $(WEB_WORK)) $(abspath $(BUILD))/web/index.html

test-web: web all
	@$(DEPS) test browser
	cd web && npm run --silent lint && BUILD=$(abspath $(BUILD)) npm test

pictures: all web
	scripts/pictures $(BUILD)/gridwright
	node web/picture.js $(BUILD)

install: all
	cmake --install $(BUILD)

clean:
	rm -rf build build-*
