package main

import (
	"bufio"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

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
