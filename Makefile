# make serve   sets everything up and serves the playground
# make test    sets everything up and runs every test
# make lint    checks formatting, lints and types
# make dist    leaves a static site in dist/; CLANG=no leaves out the C++ compiler

SHELL := bash
.SHELLFLAGS := -euo pipefail -c
.DELETE_ON_ERROR:
.NOTPARALLEL:

PORT ?= 8080
CLANG ?= yes
# `make serve PROFILE=dev` builds sooner and runs slower.
PROFILE ?= release

WASM := wasm32-unknown-unknown
BINDGEN_VERSION := 0.2.130
BINDGEN := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/coroscope/wasm-bindgen-$(BINDGEN_VERSION)
NODE_BIN := node_modules/.bin
GENERATED := web/generated
FUZZ := tests/fuzz/.package

# The web build may use another Rust than the native one, so it has its own PATH and its own target folder.
WEB := PATH="$(CURDIR)/.tools/env/bin:$(BINDGEN)/bin:$$PATH" CARGO_TARGET_DIR="$(CURDIR)/target/web"
# For tools that take longer to build than to run.
UNOPTIMISED := CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off
TRUNK_FLAGS := $(if $(filter release,$(PROFILE)),--release --cargo-profile web)
BROWSER_PACKAGES := coroscope-app coroscope-tools coroscope-worker coroscope-browser-tests
NATIVE := --workspace $(addprefix --exclude ,$(BROWSER_PACKAGES))

# Stops the run with one command that installs the Debian package of each COMMAND:PACKAGE that is missing.
define require
@missing=$$(for pair in $(1); do command -v "$${pair%:*}" >/dev/null || echo "$${pair#*:}"; done | sort -u | xargs); \
if [ -n "$$missing" ]; then printf 'Some programs are missing. On Debian:\n    sudo apt-get install %s\n' "$$missing" >&2; exit 1; fi
endef

NATIVE_NEEDS := cargo:rustup g++:build-essential clang-22:clang-22 clang-14:clang-14 ld.lld-22:lld-22 opt-22:llvm-22 \
	FileCheck-22:llvm-22-tools qemu-aarch64:qemu-user aarch64-linux-gnu-g++:g++-aarch64-linux-gnu gdb-multiarch:gdb-multiarch
WASM_NEEDS := chromium:chromium chromedriver:chromium-driver
SITE_NEEDS := node:nodejs npm:npm chromium:chromium firefox-esr:firefox-esr clang++-22:clang-22 qemu-aarch64:qemu-user \
	g++:build-essential aarch64-linux-gnu-g++:g++-aarch64-linux-gnu
WEB_TOOL_NEEDS := $(if $(shell command -v micromamba),,rustup:rustup cc:build-essential node:nodejs npm:npm)

.PHONY: serve dist test test-needs test-native test-wasm test-site lint no-std fuzz screenshots examples bench bench-native bench-binary bench-page web-tools glue

serve: web-tools glue
	$(WEB) trunk serve $(TRUNK_FLAGS) --port $(PORT)

dist: web-tools glue
	$(WEB) trunk build $(TRUNK_FLAGS)
	$(if $(filter no,$(CLANG)),rm -r dist/clang)

test: test-needs test-native test-wasm test-site

test-needs:
	$(call require,$(NATIVE_NEEDS) $(WASM_NEEDS) $(SITE_NEEDS) $(WEB_TOOL_NEEDS))

test-native:
	$(call require,$(NATIVE_NEEDS))
	cargo test $(NATIVE)

test-wasm: web-tools
	$(call require,$(WASM_NEEDS))
	$(WEB) wasm-pack test --headless --chrome --chromedriver "$$(command -v chromedriver)" --mode no-install tests/browser

# The command line comes from the native tests' build, since a plain one would compile it again with other features.
test-site: dist
	$(call require,$(SITE_NEEDS))
	cargo test $(NATIVE) --no-run
	$(NODE_BIN)/playwright test --config tests/site --project site

lint: no-std web-tools node_modules/.package-lock.json
	cargo fmt --all --check
	cargo clippy $(NATIVE) --all-targets -- -D warnings
	cargo test $(NATIVE) --test layers
	cargo fmt --manifest-path $(FUZZ)/Cargo.toml --check
	cargo clippy --manifest-path $(FUZZ)/Cargo.toml --target-dir target -- -D warnings
	$(WEB) cargo clippy $(addprefix -p ,$(BROWSER_PACKAGES)) --target $(WASM) --all-targets --no-deps -- -D warnings
	$(NODE_BIN)/tsc -p .
	$(NODE_BIN)/tsc -p web/glue/workers
	$(NODE_BIN)/oxlint --deny-warnings web/glue tests/site

# A crate may define the panic handler only if nothing that it links brings std's.
no-std:
	library=$$(cargo check -p coroscope --lib --no-default-features --message-format json-render-diagnostics \
		| grep -o '[^"]*/libcoroscope-[^"]*\.rmeta'); \
	echo '#![no_std] extern crate coroscope; #[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! { loop {} }' \
		| rustc - --crate-type lib --emit metadata=target/no-std.rmeta -L "$${library%/*}" --extern coroscope="$$library"

# The core has no unsafe code, so no sanitizer is needed, and stable Rust will do.
fuzz:
	mkdir -p $(FUZZ)/corpus/{ir,sil,permalink,binary}
	for file in tests/passes/*.ll; do cat $$file tests/passes/prelude.txt >$(FUZZ)/corpus/ir/$${file##*/}; done
	cp tests/coroutines/syntax.ll $(FUZZ)/corpus/ir; cp tests/sil/*.sil static/examples/*.sil $(FUZZ)/corpus/sil
	cp tests/site/fixtures/link-*.txt $(FUZZ)/corpus/permalink
	for compiler in g++ clang++-22; do $$compiler -std=c++20 -g -c tests/built/server.cpp -o $(FUZZ)/corpus/binary/$$compiler.o; done
	rustc --edition=2024 -g -O --emit=obj tests/built/service.rs -o $(FUZZ)/corpus/binary/rustc.o
	llc-22 -O0 -filetype=obj -mtriple=arm64-apple-macos tests/built/context.ll -o $(FUZZ)/corpus/binary/swiftc.o
	cargo fuzz run --fuzz-dir $(FUZZ) --sanitizer none --codegen-units 16 $(or $(TARGET),ir) -- \
		-max_total_time=$(or $(DURATION),600) -max_len=$(if $(filter binary,$(TARGET)),262144,8192) -timeout=20 $(FUZZ_FLAGS)

screenshots: dist
	$(NODE_BIN)/playwright test --config tests/site --project screenshots

# The figures of docs/performance.md. Run it on an idle machine.
bench: bench-native bench-page

bench-native:
	$(call require,/usr/bin/time:time)
	cargo build --release
	cargo run -p coroscope-tests --example bench -- target/release/coroscope

# make bench-binary PROGRAM=path/to/a/debug/build
bench-binary:
	$(call require,/usr/bin/time:time pahole:dwarves llvm-dwarfdump-22:llvm-22)
	cargo build --release
	cargo run -p coroscope-tests --example bench -- target/release/coroscope "$(PROGRAM)"

bench-page: dist
	$(call require,chromium:chromium clang-22:clang-22 opt-22:llvm-22)
	cargo build --release
	$(NODE_BIN)/playwright test --config tests/site --project bench

# The page itself compiles them, so that they are what a visitor gets.
examples: dist
	$(NODE_BIN)/playwright test --config tests/site --project examples

# Set-up

ifneq ($(shell command -v micromamba),)
web-tools: .tools/env/bin/trunk $(BINDGEN)/bin/wasm-bindgen

.tools/env/bin/trunk:
	micromamba create -y -p "$(CURDIR)/.tools/env" -c conda-forge \
		rust=1.96.0 rust-std-$(WASM)=1.96.0 trunk wasm-pack binaryen
else
web-tools: $(BINDGEN)/bin/wasm-bindgen .tools/env/bin/wasm-opt
	rustup target add $(WASM)
	export $(WEB) $(UNOPTIMISED); command -v trunk || cargo install --locked --root .tools/env trunk@0.21.14
	export $(WEB) $(UNOPTIMISED); command -v wasm-pack || cargo install --locked --root .tools/env wasm-pack@0.14.0

# Debian 12's binaryen is too old to read what rustc writes.
.tools/env/bin/wasm-opt:
	$(call require,$(WEB_TOOL_NEEDS))
	npm install --global --prefix .tools/env --ignore-scripts binaryen@121.0.0
endif

$(BINDGEN)/bin/wasm-bindgen:
	$(call require,cc:build-essential)
	$(WEB) $(UNOPTIMISED) cargo install --root "$(BINDGEN)" wasm-bindgen-cli@$(BINDGEN_VERSION)

node_modules/.package-lock.json: package-lock.json
	$(call require,node:nodejs npm:npm)
	npm ci --ignore-scripts

# Each names a build of some files, so that no cache mixes two.
checksum = '"'$$(find $(1) -type f | sort | xargs -r cat | cksum | cut -d ' ' -f 1)'"'

glue: node_modules/.package-lock.json $(if $(filter no,$(CLANG)),,$(GENERATED)/clang/toolchain.json)
	mkdir -p $(GENERATED)/clang
	$(NODE_BIN)/esbuild web/glue/{main,cpp-grammar}.ts web/glue/workers/{*-worker,lay-out}.ts static/styles/style.css \
		--bundle --minify --format=esm --target=es2023 --log-level=warning --loader:.svg=dataurl --entry-names=[name] --outdir=$(GENERATED) \
		--define:BUILD=$(call checksum,Cargo.lock core/src static web/app web/engine web/glue web/tools web/worker $(GENERATED)/clang) \
		--define:CLANG_BUILD=$(call checksum,$(GENERATED)/clang)

$(GENERATED)/clang/toolchain.json: web/glue/build/pack-clang.ts node_modules/.package-lock.json
	$(call require,aarch64-linux-gnu-g++:g++-aarch64-linux-gnu)
	$(NODE_BIN)/esbuild $< --platform=node --format=esm --log-level=warning --outdir=$(GENERATED)
	node $(GENERATED)/pack-clang.js $(@D)
