package format

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"lampless/bitmap/world"
)

// In a layout of Berkeley's Pacman, each dot is a goal. Ghosts and capsules are open squares.
var pacmanLegend = charLegend{solid: "%", start: "P", goal: "."}

const pacmanAlphabet = "%. PGo1234"

func isPacmanRow(l line) bool {
	text := l.trimmed()
	return strings.Contains(text, "%") && mostly(text, pacmanAlphabet) && (!isWords(l) || only(text, pacmanAlphabet)) ||
		len(text) > 1 && text[0] == '%' && text[len(text)-1] == '%' && !isWords(l)
}

func (r *reader) likePacman() sureness {
	if rows := countLines(r.narrow, isPacmanRow); rows < 2 || r.dwarfs(rows) {
		return 0
	}
	// Above a typed grid, which has a use for the dots and the spaces.
	return weigh(r.narrow, pacmanAlphabet, isPacmanRow) + 2
}

func (r *reader) pacman() (world.World, error) {
	from, to := span(r.narrow, isPacmanRow)
	if from == to {
		return nil, errors.New("found no rows with walls of '%'")
	}
	// A row with no wall in it is known by touching the others.
	isOpenRow := func(l line) bool { return only(l.text, "%. PGo") }
	for from > 0 && r.narrow[from].blanks == 0 && isOpenRow(r.narrow[from-1]) {
		from--
	}
	for to < len(r.narrow) && r.narrow[to].blanks == 0 && isOpenRow(r.narrow[to]) {
		to++
	}
	if err := checkMargins(r.narrow, from, to, "'%'"); err != nil {
		return nil, err
	}
	rows := realigned(r.narrow[from:to])
	for i, l := range rows {
		if i > 0 && l.blanks > rows[1].blanks {
			return nil, l.errorf("a second layout begins after a blank line; a file holds one maze")
		}
		// Any character is an open square, so a tab or one of no width would shift its row unseen.
		indent := len(l.indent())
		if at := slices.IndexFunc([]rune(l.original()[indent:]), func(char rune) bool { return !unicode.IsGraphic(char) }); at >= 0 {
			return nil, l.unexpected(indent+at, "one character a square")
		}
	}
	return r.fromRows(rows, len(commonIndent(rows)), pacmanLegend)
}
