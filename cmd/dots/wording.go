package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/doublecross-dots/doublecross/engine"
	"github.com/doublecross-dots/doublecross/site"
)

// labelledPicture is the position's picture with the letters and numbers of its dots.
func labelledPicture(p engine.Position) string {
	var out strings.Builder
	size := p.Size()
	for i, row := range strings.Split(strings.TrimSuffix(p.Picture(), "\n"), "\n") {
		label := ""
		if i%2 == 0 {
			label = fmt.Sprint(size.Rows + 1 - i/2)
		}
		fmt.Fprintln(&out, strings.TrimRight(fmt.Sprintf("%2s  %s", label, row), " "))
	}
	out.WriteString(" ")
	for x := range size.Cols + 1 {
		fmt.Fprintf(&out, "   %c", 'a'+x)
	}
	return out.String() + "\n"
}

func playerName(player engine.Player) string { return site.Text("coach." + player.String()) }

func catalogueWords(key string, args map[string]string) string {
	var pairs []any
	for name, value := range args {
		pairs = append(pairs, name, value)
	}
	return site.Text(key, pairs...)
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

// withoutPlace words a fault in notation that is too short to need its column.
func withoutPlace(err error) string {
	if syntax, ok := errors.AsType[*engine.SyntaxError](err); ok {
		return syntax.Message
	}
	return err.Error()
}
