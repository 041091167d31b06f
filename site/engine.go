//go:build !release

package site

import (
	"io"

	"github.com/doublecross-dots/doublecross"
	"github.com/doublecross-dots/doublecross/site/internal/wasmcache"
)

func loadEngine(cache string, log io.Writer) (wasmcache.Engine, error) {
	return wasmcache.Load(doublecross.EngineSources, cache, log)
}
