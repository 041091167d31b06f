package main

import (
	"fmt"
	"io"
	"os"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress is a bar on a terminal, and elsewhere a line for each tenth.
type progress struct {
	out   io.Writer
	total int
	bar   *progressbar.ProgressBar
}

func newProgress(out io.Writer, total int) progress {
	p := progress{out: out, total: total}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(out), progressbar.OptionShowCount(),
			progressbar.OptionSetDescription("Mining"), progressbar.OptionSetRenderBlankState(true))
	}
	return p
}

func (p progress) show(done int) {
	if p.bar != nil {
		p.bar.Set(done)
	} else if 10*done/p.total > 10*(done-1)/p.total && done < p.total {
		fmt.Fprintf(p.out, "%d of %d\n", done, p.total)
	}
}

func (p progress) clear() {
	if p.bar != nil {
		p.bar.Clear()
	}
}
