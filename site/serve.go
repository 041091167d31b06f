package site

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"path"
	"strings"
	"time"
)

// Serve builds the course and serves it until the context ends.
func (b *Builder) Serve(ctx context.Context, listener net.Listener, ready func()) error {
	b.Options.BaseURL = "/"
	site, err := b.Build()
	if err != nil {
		return err
	}
	ready()
	context.AfterFunc(ctx, func() { listener.Close() })
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := r.URL.Path[1:]
		if strings.HasSuffix(r.URL.Path, "/") {
			name += "index.html"
		}
		data, ok := site.Files[name]
		if !ok {
			w.WriteHeader(404)
			fmt.Fprint(w, "not found")
			return
		}
		http.ServeContent(w, r, path.Base(name), time.Time{}, bytes.NewReader(data))
	}))
}
