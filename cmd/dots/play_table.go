package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"

	"github.com/doublecross-dots/doublecross/ai"
	"github.com/doublecross-dots/doublecross/engine"
)

// table is one sitting of games in the terminal.
type table struct {
	in     *bufio.Reader
	out    io.Writer
	size   engine.Size
	first  string
	level  ai.Level
	solver *ai.Solver // nil when two people play
	random *rand.Rand

	game     engine.Game
	computer engine.Player // Nobody when two people play
	seed     uint64
	shown    bool // the board on the screen is up to date
}

// run plays until the player quits or the input ends.
func (t *table) run() error {
	fmt.Fprintln(t.out, "Type a line as its two dots, such as a1b1, or type help.")
	t.newGame()
	for {
		t.computerTurn()
		if !t.shown {
			t.showBoard()
		}
		if t.game.Position().Over() {
			fmt.Fprint(t.out, "Play again? (yes, no or undo) ")
		} else {
			fmt.Fprintf(t.out, "%s> ", playerName(t.game.Position().Turn()))
		}
		typed, err := t.in.ReadString('\n')
		if typed == "" {
			if fmt.Fprintln(t.out); errors.Is(err, io.EOF) {
				return nil
			}
			return err
		}
		if quit := t.obey(strings.TrimSpace(typed)); quit {
			return nil
		}
	}
}

func (t *table) obey(typed string) (quit bool) {
	over := t.game.Position().Over()
	switch word := strings.ToLower(typed); {
	case word == "":
	case word == "quit" || word == "q" || word == "exit" || over && (word == "no" || word == "n"):
		return true
	case word == "restart" || over && (word == "yes" || word == "y"):
		t.newGame()
	case word == "undo" || word == "u":
		t.undo()
	case word == "record":
		fmt.Fprintln(t.out, t.game)
	case word == "help" || word == "?":
		fmt.Fprintln(t.out, playHelp)
	case over:
		fmt.Fprintln(t.out, "The game is over. Type yes for another, or no to leave.")
	default:
		t.draw(typed)
	}
	return false
}

func (t *table) newGame() {
	t.game, t.seed, t.shown = engine.Game{Start: engine.Empty(t.size)}, t.random.Uint64(), false
	if t.solver == nil {
		fmt.Fprintf(t.out, "\nNew %s game for two. Blue starts.\n", t.size)
		return
	}
	if t.computer = engine.Red; t.first == "computer" || t.first == "random" && t.random.IntN(2) == 0 {
		t.computer = engine.Blue
	}
	fmt.Fprintf(t.out, "\nNew %s game against %s. You are %s, and Blue starts.\n", t.size, t.level, playerName(t.computer.Other()))
}

// typedLine splits what was typed into lines, which may have a dash or a space between their dots, and other words.
var typedLine = regexp.MustCompile(`(?i)[a-z]\d+[^a-z,;]*[a-z]\d+|[^\s,;]+`)

// draw draws all the typed lines or, if one is wrong, none.
func (t *table) draw(typed string) {
	before, game := t.game.Position(), t.game
	for _, name := range typedLine.FindAllString(typed, -1) {
		l, err := t.size.ParseLine(strings.Join(strings.Fields(name), ""))
		if p := game.Position(); err == nil && p.Turn() != before.Turn() {
			err = fmt.Errorf("%s takes no box, so your turn would end before %s", t.size.LineName(game.Lines[len(game.Lines)-1]), t.size.LineName(l))
		} else if err == nil {
			game, err = game.Play(l)
		}
		if err != nil {
			fmt.Fprintf(t.out, "Not drawn: %s.\n", withoutPlace(err))
			return
		}
	}
	if len(game.Lines) > len(t.game.Lines) {
		t.advance(game)
	}
}

// computerTurn plays the computer's whole turn, if it is to move.
func (t *table) computerTurn() {
	game := t.game
	for p := game.Position(); p.Turn() == t.computer && !p.Over(); p = game.Position() {
		game, _ = game.Play(t.solver.Move(t.level, p, t.seed, ai.Limits{}))
	}
	if len(game.Lines) > len(t.game.Lines) {
		t.advance(game)
	}
}

// advance moves on by lines of one player, and says what they did.
func (t *table) advance(game engine.Game) {
	before, after := t.game.Position(), game.Position()
	mover := before.Turn()
	fmt.Fprintf(t.out, "%s draws %s", playerName(mover), strings.Join(t.size.LineNames(game.Lines[len(t.game.Lines):]), " "))
	if taken := after.Score(mover) - before.Score(mover); taken > 0 {
		fmt.Fprint(t.out, " and takes ", counted(taken, "box", "boxes"))
	}
	if after.Turn() == mover && !after.Over() {
		fmt.Fprint(t.out, ". Go again")
	}
	fmt.Fprintln(t.out, ".")
	t.game, t.shown = game, false
}

// undo takes back a person's last line, with the computer's answer to it.
func (t *table) undo() {
	for n := len(t.game.Lines) - 1; n >= 0; n-- {
		if t.game.Until(n).Position().Turn() != t.computer {
			fmt.Fprintf(t.out, "Took back %s.\n", strings.Join(t.size.LineNames(t.game.Lines[n:]), " "))
			t.game, t.shown = t.game.Until(n), false
			return
		}
	}
	fmt.Fprintln(t.out, "You have no line to take back.")
}

func (t *table) showBoard() {
	p := t.game.Position()
	fmt.Fprintf(t.out, "\n%s\nBlue %d, Red %d.\n", labelledPicture(p), p.Score(engine.Blue), p.Score(engine.Red))
	if p.Over() {
		fmt.Fprintf(t.out, "%s\nRecord: %s\n", t.result(p.Leader()), t.game)
	}
	t.shown = true
}

func (t *table) result(winner engine.Player) string {
	switch {
	case winner == engine.Nobody:
		return "It is a draw."
	case t.computer == engine.Nobody:
		return playerName(winner) + " wins."
	case winner == t.computer:
		return "The computer wins."
	}
	return "You win."
}
