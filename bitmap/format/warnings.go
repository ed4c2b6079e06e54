package format

import (
	"fmt"
	"slices"

	"lampless/bitmap"
)

// CutOff begins the warning that a file seems to have lost a part. The maze that
// opens is then not the one that was meant, so this warning should stay in sight.
const CutOff = "the file looks cut off"

// tally counts the places where one thing was assumed, so that they share a warning.
type tally struct {
	count int
	first string
}

func (t *tally) add(format string, args ...any) {
	if t.count++; t.count == 1 {
		t.first = fmt.Sprintf(format, args...)
	}
}

// addAt counts the character at an offset of a line.
func (t *tally) addAt(l line, offset int) {
	if t.count++; t.count == 1 {
		t.first = fmt.Sprintf("line %d, %s", l.number, l.quoteAt(offset))
	}
}

func (t tally) report(r *reader, what string) {
	switch {
	case t.count == 1:
		r.warn("%s: %s", t.first, what)
	case t.count > 1:
		r.warn("%s: %s (and %d more)", t.first, what, t.count-1)
	}
}

// gaps counts the openings in each side of a maze's outer wall.
type gaps [4]int

// widest returns the side with the most openings, and how many the other sides have.
func (g gaps) widest() (side bitmap.Dir, others int) {
	side = bitmap.Dir(slices.Index(g[:], slices.Max(g[:])))
	return side, g[0] + g[1] + g[2] + g[3] - g[side]
}

// torn reports whether one side has more openings than a way in and a way out explain, while the rest is all but whole.
func (g gaps) torn() bool {
	side, others := g.widest()
	return others <= 1 && g[side]+others > 2
}

// closeGaps tells of the gaps in a wall maze's outer wall. Most mazes are square, so
// even one gap is a sign of a cut, if it is in the side that would make this one so.
func (r *reader) closeGaps(g gaps, places tally, cols, rows int) {
	side, others := g.widest()
	along, across := cols, rows
	if side == bitmap.East || side == bitmap.West {
		along, across = rows, cols
	}
	if g.torn() || g[side] > 0 && others == 0 && across < along {
		r.warnCutOff(side, g[side], cols, rows)
	} else {
		places.report(r, "closed a gap in the outer wall")
	}
}

func (r *reader) warnCutOff(side bitmap.Dir, open, cols, rows int) {
	r.warn("%s: its %v wall is missing at %d of the cells, and what is there opens as a %dx%d maze", CutOff, side, open, cols, rows)
}
