// Package watch tells when the files under a folder have changed.
package watch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// One save can be several events, so a change counts once they pause.
	quiet       = 20 * time.Millisecond
	longestWait = 500 * time.Millisecond
)

// Watcher watches a folder and those within it.
type Watcher struct {
	root   string
	ignore func(name string) bool
	events *fsnotify.Watcher
}

// New starts to watch a folder. ignore is given slash-separated paths within it.
func New(folder string, ignore func(name string) bool) (*Watcher, error) {
	root, err := filepath.Abs(folder)
	if err == nil {
		root, err = filepath.EvalSymlinks(root)
	}
	if err != nil {
		return nil, err
	}
	w := &Watcher{root: root, ignore: ignore}
	if w.events, err = fsnotify.NewWatcher(); err != nil {
		return nil, fmt.Errorf("could not watch %s for changes: %w", folder, err)
	}
	if err := w.watchAll(); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Close ends the watch.
func (w *Watcher) Close() { _ = w.events.Close() }

// watchAll starts afresh, as a watch follows a folder that is renamed. The
// folder above is watched too, in case the root is removed and made again.
func (w *Watcher) watchAll() error {
	for _, folder := range w.events.WatchList() {
		_ = w.events.Remove(folder)
	}
	_ = w.events.Add(filepath.Dir(w.root))
	return fs.WalkDir(os.DirFS(w.root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return nil // the build reports what cannot be read
		}
		if name != "." && w.ignore(name) {
			return fs.SkipDir
		}
		folder := filepath.Join(w.root, name)
		if err := w.events.Add(folder); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			return fmt.Errorf("could not watch %s for changes: %w", folder, err)
		}
		return nil
	})
}

// Wait returns once something has changed since it last returned, or the context ends.
func (w *Watcher) Wait(ctx context.Context) error {
	var paused, overdue <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-paused:
			return w.watchAll()
		case <-overdue:
			return w.watchAll()
		case <-w.events.Errors: // events were lost, so take it that something changed
		case event := <-w.events.Events:
			if !w.matters(event) {
				continue
			}
		}
		if paused = time.After(quiet); overdue == nil {
			overdue = time.After(longestWait)
		}
	}
}

func (w *Watcher) matters(event fsnotify.Event) bool {
	name, err := filepath.Rel(w.root, event.Name)
	return err == nil && filepath.IsLocal(name) && (name == "." || !w.ignore(filepath.ToSlash(name)))
}
