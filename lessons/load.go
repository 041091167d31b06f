package lessons

import (
	"cmp"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/doublecross-dots/doublecross/lessons/block"
	"github.com/doublecross-dots/doublecross/lessons/internal/folder"
	"github.com/doublecross-dots/doublecross/lessons/internal/markdown"
	"github.com/doublecross-dots/doublecross/lessons/internal/names"
	"github.com/doublecross-dots/doublecross/lessons/internal/proofs"
	"github.com/doublecross-dots/doublecross/lessons/internal/source"
)

const (
	glossaryAddress = "/glossary/"
	maxSlug         = 200 // bytes, which every file system takes
)

// loader is one reading of a course.
type loader struct {
	site      Site
	options   Options
	course    *Course
	folder    *folder.Folder
	proofTime time.Duration

	listedParts []*Part // in the settings
	pages       []*page // in reading order, drafts included
	byFile      map[string]*page
	byAddress   map[string]*page // without the drafts that are left out
	terms       *markdown.Terms  // nil without a glossary
	sources     []*source.File   // every text file that was read

	mutex     sync.Mutex
	published map[string]published // by file
}

// Load reads a course, proves its claims and follows its links. If anything is
// wrong, the error is Problems, and holds every fault.
func Load(from Source, site Site, options Options) (*Course, error) {
	l := &loader{
		site:      site,
		options:   options,
		course:    &Course{Text: map[string]string{}, Files: map[string][]byte{}, bySlug: map[string]*Lesson{}},
		folder:    folder.List(from.Files, from.Path, from.Ignores),
		byFile:    map[string]*page{},
		byAddress: map[string]*page{},
		published: map[string]published{},
	}
	l.readSettings()
	if options.BaseURL != "" {
		var err error
		if l.course.URL, l.course.basePath, err = ParseBaseURL(options.BaseURL); err != nil {
			return nil, err
		}
	}
	l.findPages()
	inParallel(l.pages, func() func(*page) { return l.readFrontMatter })
	l.assignAddresses()
	l.readBodies()
	l.checkAnchors()
	l.arrange()

	all := l.folder.Problems
	for _, file := range l.sources {
		all = append(all, file.Problems...)
	}
	for _, p := range l.pages {
		all = append(all, p.file.Problems...)
	}
	errors, warnings := source.Sorted(all)
	if len(errors) > 0 {
		return nil, append(warnings, errors...)
	}
	l.course.Warnings = warnings
	return l.course, nil
}

// Ignores reports whether a file or folder is no part of the course: it is
// hidden, an editor's backup, or a site that was built there.
func (s Source) Ignores(name string) bool {
	base := path.Base(name)
	if strings.IndexAny(base, ".~") == 0 || strings.HasSuffix(base, "~") || base[0] == '#' && strings.HasSuffix(base, "#") {
		return true
	}
	if base == "node_modules" || base == "__MACOSX" {
		return true
	}
	if isMarkdown(name) {
		return false
	}
	_, err := fs.Stat(s.Files, path.Join(name, BuildRecord))
	return err == nil
}

// BuildRecord is the file in which a built site lists what was written.
const BuildRecord = ".dots-build"

func isMarkdown(name string) bool {
	return strings.EqualFold(path.Ext(name), ".md") || strings.EqualFold(path.Ext(name), ".markdown")
}

// aboutTheFolder are the Markdown files that a repository has for its own visitors.
var aboutTheFolder = []string{"readme.md", "license.md", "licence.md", "contributing.md", "changelog.md"}

func (l *loader) findPages() {
	for _, name := range l.folder.Names {
		lower := strings.ToLower(name)
		if strings.HasSuffix(lower, ".md.txt") || strings.HasSuffix(lower, ".yaml.txt") {
			l.folder.Warnf(name, "this file is left out, as its name ends in .txt; rename it to %s", path.Base(name[:len(name)-len(".txt")]))
		}
		if !isMarkdown(name) || slices.Contains(aboutTheFolder, path.Base(lower)) {
			continue
		}
		slug := names.Slug(names.Stem(name))
		if slug == "" || len(slug) > maxSlug {
			l.folder.Errorf(name, "the page's address comes from this file's name; give it a name of 1 to %d letters", maxSlug)
			continue
		}
		lesson := &Lesson{Slug: slug, Address: "/learn/" + slug + "/", IsGlossary: slug == "glossary"}
		if lesson.IsGlossary {
			lesson.Address = glossaryAddress
		}
		l.byFile[name] = &page{Lesson: lesson, name: name}
		l.pages = append(l.pages, l.byFile[name])
	}
	if len(l.pages) == 0 && len(l.folder.Problems) == 0 {
		l.folder.Errorf(".", "there are no lessons here; add a file whose name ends in .md, or start a course with dots init")
	}
}

// assignAddresses settles which pages are built. A draft may share the address
// of the lesson that it will replace, as long as it is left out.
func (l *loader) assignAddresses() {
	for _, p := range l.pages {
		if p.Draft && !l.options.Drafts {
			p.leftOut, p.file.Problems = true, nil
		} else if other := l.byAddress[p.Address]; other != nil {
			p.file.Errorf(0, "this file and %s both have the address %s; rename one", other.file.Path, p.Address)
		} else {
			l.byAddress[p.Address] = p
		}
	}
}

// readBodies takes the glossary first, as the lessons link to its terms.
func (l *loader) readBodies() {
	cache := proofs.Open(l.options.Cache)
	defer cache.Close()
	limit := cmp.Or(l.options.ProofTime, l.proofTime, defaultProofTime)
	glossary := l.byAddress[glossaryAddress]
	if glossary != nil {
		l.readBody(glossary, block.NewProver(cache, limit))
	}
	inParallel(l.pages, func() func(*page) {
		prover := block.NewProver(cache, limit)
		return func(p *page) {
			if p != glossary && !p.leftOut {
				l.readBody(p, prover)
			}
		}
	})
}

// inParallel shares the pages among workers, one for each processor.
func inParallel(pages []*page, newWorker func() func(*page)) {
	queue := make(chan *page, len(pages))
	for _, p := range pages {
		queue <- p
	}
	close(queue)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			work := newWorker()
			for p := range queue {
				work(p)
			}
		})
	}
	workers.Wait()
}
