package marks

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/world"
	"lampless/solver/source"
	"lampless/solver/words"
)

// Rules are the settings that two marks must share to be compared. Each is "" if it is the usual, or has no bearing on the solver.
type Rules struct{ Sense, Moves, Estimate string }

const (
	mixedMoves    = "mixed" // some grids have diagonals, and some have none
	usualEstimate = "the maze's own"
)

func (c Choices) rules(p paper) (r Rules) {
	if c.Sense != 0 && c.Sense != world.DefaultSense {
		r.Sense = strconv.Itoa(c.Sense)
	}
	has := func(moves int) bool {
		return slices.ContainsFunc(c.Mazes, func(m source.Maze) bool { return world.GridMoves(m.World) == moves })
	}
	if has(8) && has(4) {
		r.Moves = mixedMoves
	} else if has(8) {
		r.Moves = "8"
	}
	if p.As.Mapped { // an explorer always has the maze's own
		for _, m := range c.Mazes {
			r.Estimate = cmp.Or(r.Estimate, unusualEstimate(c.Estimate, m))
		}
	}
	return r
}

// unusualEstimate returns its name, or "" if it is what a maze has anyway.
func unusualEstimate(e world.Estimate, m source.Maze) string {
	if shape := m.World.Shape(); shape.Diagonals && e == world.Octile || !shape.Diagonals && shape.Axes == 2 && e == world.Manhattan {
		return ""
	}
	return string(e)
}

// Sentence tells a student those that are not the usual, or is "".
func (r Rules) Sentence() string {
	var parts []string
	if cells, err := strconv.Atoi(r.Sense); err == nil {
		parts = append(parts, "a sense of "+words.Count(cells, "cell"))
	}
	if r.Moves == mixedMoves {
		parts = append(parts, "8 moves in some grids")
	} else if r.Moves != "" {
		parts = append(parts, r.Moves+" moves")
	}
	if r.Estimate != "" {
		parts = append(parts, "the estimate "+r.Estimate)
	}
	if parts == nil {
		return ""
	}
	return "Marked with " + words.List(parts) + "."
}

// String writes them as in "sense=2 moves=8".
func (r Rules) String() string {
	fields := []string{"sense=" + r.Sense, "moves=" + r.Moves, "estimate=" + r.Estimate}
	return strings.Join(slices.DeleteFunc(fields, func(field string) bool { return strings.HasSuffix(field, "=") }), " ")
}

func parseRules(text string) Rules {
	values := map[string]string{}
	for field := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(field, "=")
		values[name] = value
	}
	return Rules{values["sense"], values["moves"], values["estimate"]}
}

// Flags words those that differ from some others, as grade takes them.
func (r Rules) Flags(other Rules) string {
	var flags []string
	if r.Sense != other.Sense {
		flags = append(flags, "--sense "+cmp.Or(r.Sense, strconv.Itoa(world.DefaultSense)))
	}
	if r.Moves != other.Moves && r.Moves == mixedMoves {
		flags = append(flags, "grids of both 4 and 8 moves")
	} else if r.Moves != other.Moves {
		flags = append(flags, "--moves "+cmp.Or(r.Moves, "4"))
	}
	if r.Estimate != other.Estimate && r.Estimate == "" {
		flags = append(flags, "no --estimate")
	} else if r.Estimate != other.Estimate {
		flags = append(flags, "--estimate "+r.Estimate)
	}
	return words.List(flags)
}
