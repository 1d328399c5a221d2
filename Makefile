# The settings that a problem may also store, and then all that a user may give.
STORABLE := JUDGE TIMEOUT MEMORY TOLERANCE IGNORE_CASE SEARCH CMD BUILD GEN REF CHECKER INTERACTOR VALIDATOR
SETTINGS := P CASE SAVE VARIANT OUT FROM WITH PORT $(STORABLE)
# Only these may come from the environment, where names such as BUILD often mean something else.
INHERITED := P CMD GEN REF SAVE TIMEOUT VARIANT JUDGE OUT
TYPED := $(foreach name,$(.VARIABLES),$(if $(filter command,$(origin $(name))),$(name)))
GIVEN := $(sort $(filter $(SETTINGS),$(TYPED) $(INHERITED)))

# What a user types reaches the tools through the environment, so make and the shell leave it alone.
$(foreach name,$(GIVEN),$(eval override $(name) := $$(value $(name))))
export $(GIVEN)
MAKEOVERRIDES :=

# `--name=value` for each of these settings that is given. Any other variable is left for the
# programs that are run, but is more often a slip.
flags = $(foreach name,$(filter-out P $(1),$(TYPED)),$(warning warning: $(name) is not a setting of make $@)) \
	$(foreach name,$(filter $(1),$(GIVEN)),$(if $($(name)),--$(shell echo $(name) | tr A-Z_ a-z-)="$$$(name)"))

# Runs a tool. Unlike `cargo run`, it shows what is being compiled, and nothing when nothing is.
tool = tool=$$(cargo build --package $(1) --message-format=json-render-diagnostics 2>&1 | \
	sed -n -e 's/^{.*"executable":"\([^"]*\)".*/\1/p' -e t -e '/^{/d' -e '/^ *Finished/d' \
	-e 'w /dev/stderr') && [ -n "$$tool" ] && exec "$$tool"

.PHONY: help new listen run check bundle test test-judges lint bench rates

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "make %-12s %s\n", $$1, $$2 }'
	@echo 'run, check, bundle and test also take: $(STORABLE)'

new: ## Add a problem: P=abc007-c [FROM=page, URL, folder or - for a paste] [JUDGE=]
	@$(call tool,$(if $(filter FROM WITH,$(GIVEN)),judge-statement,judge)) new $(call flags,FROM WITH JUDGE) -- "$$P"

listen: ## Take problems from the Competitive Companion browser extension: [PORT=10043]
	@$(call tool,judge-statement) listen $(call flags,PORT WITH)

run: ## Run one input, and show its time and memory: [P= CASE=]
	@$(call tool,judge) run $(call flags,CASE $(STORABLE)) -- "$$P"

check: ## Find the smallest input that breaks a program: [P= CASE= SAVE=]
	@$(call tool,judge) check $(call flags,CASE SAVE $(STORABLE)) -- "$$P"

bundle: ## Write one file to submit: [P= VARIANT= OUT=]
	@$(call tool,judge-bundle) $(call flags,VARIANT OUT $(STORABLE)) -- "$$P"

test: ## Run every test, or one problem's: [P=]
	@$(call tool,judge) test $(call flags,$(STORABLE)) -- "$$P"

test-judges: ## Build and run every bundle with rustc 1.70 and 1.89
	@$(call tool,judge-bundle) --test-judges

lint: ## Check formatting, clippy and rustdoc
	cargo fmt --all --check
	cargo clippy --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --workspace --no-deps --document-private-items

bench: ## Time the solvers, the searches and the tools against baselines (about ten minutes)
	cargo bench --package territory --bench yardstick
	cargo bench --package grid-bfs --bench search -- "$$PWD/crates/territory/benches/yardstick/boards.cpp"
	cargo bench --package judge --bench tools -- P=territory TIMEOUT=10 \
		"CMD=python3 '$$PWD/crates/territory/benches/plain.py'"

rates: ## Measure how many saved statements are understood: FROM=folder
	@$(call tool,judge-statement) rates $(call flags,FROM)
