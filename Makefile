.PHONY: test lint test-go test-browser bench-browser release bin/dots

NODE_TOOLS := site/node_modules/.package-lock.json
GO_FILES = $$(find . -name node_modules -prune -o -name '*.go' -print)

test: lint test-go test-browser

lint: $(NODE_TOOLS)
	@unformatted=$$(gofmt -l $(GO_FILES)); [ -z "$$unformatted" ] || { echo "run gofmt -w on: $$unformatted"; exit 1; }
	go vet ./...
	GOOS=js GOARCH=wasm go vet ./wasm/...
	go tool staticcheck ./...
	cd site && npx biome ci --error-on-warnings . && npx tsc

test-go:
	go test ./...

# ARGS goes to Playwright, as in: make test-browser ARGS=play.spec.ts
test-browser: $(NODE_TOOLS) bin/dots
	@.ci/find-chromium >/dev/null
	cd site && npx playwright test --project=e2e $(ARGS)

bench-browser: $(NODE_TOOLS) bin/dots
	@.ci/find-chromium >/dev/null
	cd site && npx playwright test --project=bench --workers=1 $(ARGS)

release:
	go run ./site/internal/release $(ARGS)

bin/dots:
	go build -o $@ ./cmd/dots

$(NODE_TOOLS): site/package-lock.json
	@command -v npm >/dev/null || { echo "The checks need Node.js 20 or later: install nodejs and npm."; exit 1; }
	cd site && npm ci --no-audit --no-fund
