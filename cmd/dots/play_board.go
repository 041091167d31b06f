package main

import (
	"fmt"
	"strings"

	"github.com/doublecross-dots/doublecross/engine"
)

// labelledBoard is the position's picture, with a number by each row of dots
// and a letter under each column.
func labelledBoard(p engine.Position) string {
	var out strings.Builder
	size := p.Size()
	rows := strings.Split(strings.TrimSuffix(p.Picture(), "\n"), "\n")
	for i, row := range rows {
		label := ""
		if i%2 == 0 {
			label = fmt.Sprint(size.Rows + 1 - i/2)
		}
		fmt.Fprintln(&out, strings.TrimRight(fmt.Sprintf("%2s  %s", label, row), " "))
	}
	out.WriteString("    a")
	for column := 1; column <= size.Cols; column++ {
		fmt.Fprintf(&out, "%*c", len(rows[0])/size.Cols, 'a'+column)
	}
	return out.String() + "\n"
}

func colourName(player engine.Player) string {
	name := player.String()
	return strings.ToUpper(name[:1]) + name[1:]
}
