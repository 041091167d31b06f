package main

import (
	"bufio"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

// eachRecord answers the records given as arguments, or else each line of
// standard input as it arrives. It stops at the first that is bad.
func eachRecord(command *cobra.Command, args []string, answer func(engine.Game) error) error {
	handle := func(source string, line int, record string) error {
		game, err := engine.Parse(record)
		if syntax, ok := errors.AsType[*engine.SyntaxError](err); ok {
			return fmt.Errorf("%s:%d:%d: %s", source, line+syntax.Line-1, syntax.Column, syntax.Message)
		}
		if err := answer(game); err != nil {
			return fmt.Errorf("%s:%d:1: %w", source, line, err)
		}
		return nil
	}
	for i, record := range args {
		if err := handle(fmt.Sprintf("record %d", i+1), 1, record); err != nil {
			return err
		}
	}
	if len(args) > 0 {
		return nil
	}
	input, line := bufio.NewScanner(command.InOrStdin()), 1
	for ; input.Scan(); line++ {
		if strings.TrimSpace(input.Text()) == "" {
			continue
		}
		if err := handle("stdin", line, input.Text()); err != nil {
			return err
		}
	}
	if err := input.Err(); errors.Is(err, bufio.ErrTooLong) {
		return fmt.Errorf("stdin:%d:1: this line is over 64 KB, far longer than any record; give one record a line", line)
	} else if err != nil {
		return fmt.Errorf("stdin:%d:1: %w", line, err)
	}
	return nil
}

const (
	mostThreads = 256
	// programMegabytes is the part of --memory that is left for all but the solver's table.
	programMegabytes = 28
	leastMegabytes   = programMegabytes + 4
)

// solverFlags are the flags of the commands that search.
type solverFlags struct {
	time      time.Duration
	threads   int
	megabytes int
}

func (f *solverFlags) addTo(command *cobra.Command, threads int, timeHelp string) {
	command.Flags().DurationVar(&f.time, "time", 0, timeHelp)
	command.Flags().IntVar(&f.threads, "threads", threads, "threads to search with")
	command.Flags().IntVar(&f.megabytes, "memory", 512, "the most memory to use, in MB")
}

func (f *solverFlags) solver() (*ai.Solver, error) {
	switch {
	case f.time < 0:
		return nil, usagef("--time cannot be negative; give a limit such as 200ms or 5s")
	case f.threads < 1 || f.threads > mostThreads:
		return nil, usagef("--threads must be from 1 to %d", mostThreads)
	case f.megabytes < leastMegabytes || f.megabytes > 1<<16:
		return nil, usagef("--memory must be from %d to 65536 MB", leastMegabytes)
	}
	return ai.NewSolver(ai.Options{Memory: (f.megabytes - programMegabytes) << 20, Threads: f.threads}), nil
}

func (f *solverFlags) limits() ai.Limits { return ai.Limits{Time: f.time} }
