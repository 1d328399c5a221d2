# The settings that a problem may also store, and then all that a user may give.
STORABLE := JUDGE TIMEOUT MEMORY TOLERANCE IGNORE_CASE SPACING SEVERAL_ANSWERS SEARCH CMD BUILD GEN REF CHECKER INTERACTOR VALIDATOR
SETTINGS := P PYTHON CXX CASE SAVE VARIANT OUT FROM WITH PORT $(STORABLE)
# Only these may come from the environment, where names such as BUILD often mean something else.
INHERITED := P CMD GEN REF SAVE TIMEOUT VARIANT JUDGE OUT
TYPED := $(foreach name,$(.VARIABLES),$(if $(filter command,$(origin $(name))),$(name)))
GIVEN := $(sort $(filter $(SETTINGS),$(TYPED) $(INHERITED)))

# What a user types reaches the tools through the environment, so make and the shell leave it alone.
$(foreach name,$(GIVEN),$(eval override $(name) := $$(value $(name))))
export $(GIVEN)
MAKEOVERRIDES :=

# `$(call tr,English,Japanese)`, by the same rule as judge-lang. In a text, `$(,)` is a comma.
, := ,
LOCALE := $(firstword $(value LC_ALL) $(value LC_MESSAGES) $(value LANG))
LOCALE_LANGUAGE := $(firstword $(subst _, ,$(subst -, ,$(subst ., ,$(subst @, ,$(LOCALE))))))
tr = $(if $(filter ja JA Ja japanese Japanese,$(LOCALE_LANGUAGE)),$(2),$(1))

# `--name=value` for each of these settings that is given. The tools read PYTHON and CXX from the
# environment. Any other variable is left for the programs that are run, but is more often a slip.
unknown = $(call tr,warning: $(1) is not a setting of make $@,警告: $(1) は make $@ の設定ではありません)
flags = $(foreach name,$(filter-out P PYTHON CXX $(1),$(TYPED)),$(warning $(call unknown,$(name)))) \
	$(foreach name,$(filter $(1),$(GIVEN)),$(if $($(name)),--$(shell echo $(name) | tr A-Z_ a-z-)="$$$(name)"))

# Runs a tool. Unlike `cargo run`, it shows what is being compiled, and nothing when nothing is, and
# it hands none of cargo's variables on. With printf as its runner, cargo only tells the tool's path.
tool = tool=$$({ cargo run --package $(1) --config "target.'cfg(all())'.runner = ['printf', '%s']" \
	2>&1 >&3 | sed -e '/Finished.* profile /d' -e '/Running.* `printf /d' >&2; } 3>&1) && \
	[ -n "$$tool" ] && JUDGE_UNDER_MAKE=1 exec "$$tool"

# Cargo takes every folder in crates/ for a package, and reads no workspace that has one which is not.
stray = $(call tr,error: %s has no Cargo.toml$(,) so cargo cannot read the workspace.,エラー: %s に Cargo.toml がないため、cargo がワークスペースを読めません。)
stray_of_ours = $(call tr,An older version left it behind. Delete it.,以前の版が残したフォルダです。削除してください。)
stray_of_yours = $(call tr,Move it out of crates/$(,) or delete it. To add a problem$(,) use make new P=NAME.,crates/ の外へ移すか、削除してください。問題は make new P=名前 で追加できます。)
name_strays = status=0; for folder in crates/[!_]* crates/_tools/*; do \
	[ -d "$$folder" ] && [ ! -f "$$folder/Cargo.toml" ] || continue; status=1; advice='$(stray_of_yours)'; \
	[ -f "crates/_tools/$${folder\#crates/}/Cargo.toml" ] && advice='$(stray_of_ours)'; \
	printf '$(stray)\n%s\n' "$$folder" "$$advice" >&2; done

# library-bench has no tests, but heavy dependencies.
TOOLS := $(addprefix --package=,$(filter-out library-bench,$(notdir $(patsubst %/Cargo.toml,%,$(wildcard crates/_tools/*/Cargo.toml)))))
CARGO_TARGETS := new listen run check bundle test test-tools test-slow test-judges lint bench bench-builds rates
.PHONY: help no-strays $(CARGO_TARGETS)

help: ## List these targets ## この一覧を表示します
	@awk -F' ## ' 'NF == 3 && sub(/:$$/, "", $$1) { printf "make %-13s %s\n", $$1, $$$(call tr,2,3) }' Makefile
	@echo '$(also_take) $(STORABLE) PYTHON CXX'
	@$(name_strays)

also_take = $(call tr,run$(,) check$(,) bundle and test also take:,run、check、bundle、test には次の設定も使えます:)

$(CARGO_TARGETS): no-strays
no-strays:
	@$(name_strays); exit $$status

new: ## Add a problem: P=abc007-c [FROM=page, URL, folder or - for a paste] [WITH=language] [JUDGE=] ## 問題を追加します: P=abc007-c [FROM=ページ、URL、フォルダ、貼り付けるなら -] [WITH=言語] [JUDGE=]
	@$(call tool,judge) new $(call flags,FROM WITH JUDGE) -- "$$P"

listen: ## Take problems from the Competitive Companion browser extension: [PORT=10043 WITH=] ## ブラウザ拡張 Competitive Companion から問題を受け取ります: [PORT=10043 WITH=]
	@$(call tool,judge) listen $(call flags,PORT WITH)

run: ## Run one input, and show its time and memory: [P= CASE=] ## 入力を 1 つ実行し、実行時間とメモリを表示します: [P= CASE=]
	@$(call tool,judge) run $(call flags,CASE $(STORABLE)) -- "$$P"

check: ## Find the smallest input that breaks a program: [P= CASE= SAVE= SEARCH=seconds] ## プログラムが間違える最小の入力を探します: [P= CASE= SAVE= SEARCH=秒数]
	@$(call tool,judge) check $(call flags,CASE SAVE $(STORABLE)) -- "$$P"

bundle: ## Write one file to submit: [P= VARIANT= OUT=] ## 提出用のファイルを 1 つにまとめます: [P= VARIANT= OUT=]
	@$(call tool,judge) bundle $(call flags,VARIANT OUT $(STORABLE)) -- "$$P"

test: ## Test every problem and library, or one: [P=] ## すべての問題とライブラリ、または 1 つをテストします: [P=]
	@$(call tool,judge-test) $(call flags,$(STORABLE)) -- "$$P"

test-tools: ## Test the tools in crates/_tools ## crates/_tools のツールをテストします
	LC_ALL=C cargo test --no-fail-fast $(TOOLS)

test-slow: ## Run the slow tests, which the other two leave out ## 上の 2 つが省く、時間のかかるテストを実行します
	LC_ALL=C cargo test --no-fail-fast --tests -- --ignored
	LC_ALL=C cargo test --no-fail-fast --tests $(TOOLS) -- --ignored

test-judges: ## Build and run every bundle with rustc 1.70 and 1.89 ## すべての提出用ファイルを rustc 1.70 と 1.89 でビルドして実行します
	LC_ALL=C cargo test --package judge-bundle --test judges -- --nocapture

lint: ## Check formatting, clippy and rustdoc ## 整形、clippy、rustdoc の検査をします
	cargo fmt --all --check
	cargo clippy --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --workspace --no-deps --document-private-items

bench: ## Time the solvers, the searches, the tools and the first builds against baselines (half an hour) ## 解答、探索、ツール、初回ビルドの時間を基準と比べます（約 30 分）
	cargo bench --package territory --bench yardstick
	cargo bench --package library-bench --bench search -- "$$PWD/crates/territory/benches/yardstick/boards.cpp"
	cargo bench --package library-bench --bench games
	cargo bench --package judge --bench tools

bench-builds: ## Time only the first cargo run and make test, in fresh clones (a quarter of an hour) ## 初回の cargo run と make test の時間だけを、新しいクローンで測ります（約 15 分）
	cargo bench --package judge --bench tools -- first-builds

rates: ## Measure how many saved statements are understood: FROM=folder ## 保存した問題文のうち、読み取れる割合を測ります: FROM=フォルダ
	@cargo run --quiet --package judge-statement --example rates -- "$$FROM"
