package assets

import (
	"io/fs"

	"github.com/evanw/esbuild/pkg/api"
)

// Offline is the scripts of web/offline, which are the same for every course.
type Offline struct {
	RegisterPath string // from the site's root
	Register     []byte // for every page
	Worker       []byte // the service worker, which expects a constant DEPLOYMENT in front of it
	Retire       []byte // a service worker that removes itself
}

// BuildOffline bundles them.
func BuildOffline(sources fs.FS) (*Offline, error) {
	page, err := Alone(sources, "web/offline/register.ts")
	if err != nil {
		return nil, err
	}
	options := baseOptions(Input{Sources: sources}, nil)
	options.Format, options.EntryNames = api.FormatIIFE, "[name]"
	options.EntryPoints = []string{"web/offline/sw.ts", "web/offline/retire.ts"}
	workers, _, err := run(options)
	return &Offline{
		RegisterPath: hashedName("offline.js", page["register.js"]),
		Register:     page["register.js"],
		Worker:       workers[folder+"/sw.js"],
		Retire:       workers[folder+"/retire.js"],
	}, err
}
