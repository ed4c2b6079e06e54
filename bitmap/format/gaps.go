package format

import (
	"slices"

	"lampless/bitmap"
)

// cutOff is how every message says that a file seems to have lost a part.
const cutOff = "the file looks cut off"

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
	r.warn("%s: its %v wall is missing at %d of the cells, and what is there opens as a %dx%d maze", cutOff, side, open, cols, rows).CutOff = true
}
