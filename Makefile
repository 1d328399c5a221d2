# What a user types reaches the tools through the environment, so make and the shell leave it alone.
SETTINGS := P CMD GEN REF SAVE TIMEOUT VARIANT JUDGE OUT
$(foreach name,$(SETTINGS),$(eval override $(name) := $$(value $(name))))
export $(SETTINGS)
MAKEOVERRIDES :=

# Any other variable is left for the programs that are run, but is more often a slip.
OTHERS := $(foreach name,$(.VARIABLES),$(if $(filter command,$(origin $(name))),$(name)))
WARN_OF_OTHERS = $(foreach name,$(OTHERS),$(warning warning: $(name) is not a setting: see make help))

JUDGE_TOOL := cargo run --quiet --package judge --
# `--flag=value` if the setting is given, or else nothing.
option = $${$(2):+--$(1)="$$$(2)"}

.PHONY: help test check bundle new test-judges lint bench

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "make %-12s %s\n", $$1, $$2 }'

test: ## Run every test, or one problem's: [P=territory]
	cargo test --no-fail-fast $(if $(P),--package="$$P",--workspace)

check: ## Find the input that breaks a program: P=territory [CMD= GEN= REF= TIMEOUT= SAVE=]
	$(WARN_OF_OTHERS)
	@$(JUDGE_TOOL) check $(call option,cmd,CMD) $(call option,gen,GEN) $(call option,ref,REF) \
		$(call option,timeout,TIMEOUT) $(call option,save,SAVE) -- "$$P"

bundle: ## Write one file to submit: P=territory [VARIANT= JUDGE= OUT=]
	$(WARN_OF_OTHERS)
	@$(JUDGE_TOOL) bundle $(call option,variant,VARIANT) $(call option,judge,JUDGE) \
		$(call option,out,OUT) -- "$$P"

new: ## Add a problem: P=abc007-c
	@$(JUDGE_TOOL) new -- "$$P"

test-judges: ## Build and run every bundle with rustc 1.70 and 1.89
	@$(JUDGE_TOOL) test-judges

lint: ## Check formatting, clippy and rustdoc
	cargo fmt --all --check
	cargo clippy --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --workspace --no-deps --document-private-items

bench: ## Time territory and the searches against baselines (a few minutes)
	cargo bench --package territory --bench yardstick
	cargo bench --package grid-bfs --bench search -- "$$PWD/crates/territory/benches/yardstick/boards.cpp"
