# What a user types reaches the tools through the environment, so make and the shell leave it alone.
SETTINGS := P CMD GEN REF SAVE TIMEOUT VARIANT JUDGE OUT
$(foreach name,$(SETTINGS),$(eval override $(name) := $$(value $(name))))
export $(SETTINGS)
MAKEOVERRIDES :=

.PHONY: help test lint bench

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "make %-12s %s\n", $$1, $$2 }'

test: ## Run every test, or one problem's: [P=territory]
	cargo test --no-fail-fast $(if $(P),--package="$$P",--workspace)

lint: ## Check formatting, clippy and rustdoc
	cargo fmt --all --check
	cargo clippy --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --workspace --no-deps --document-private-items

bench: ## Time territory against a C++ baseline (a few minutes)
	cargo bench --package territory --bench yardstick
