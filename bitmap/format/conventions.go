package format

import (
	"slices"
	"strings"
)

// convention is a way to read the numbers of a position.
type convention struct {
	name, withLevel string
	spot            func(numbers []int, t *Table) Spot
}

// A third number is the level. It comes before a row, and after an x and a y.
var (
	ours = convention{"X,Y from the bottom left", "X,Y,Z from the bottom left", func(n []int, t *Table) Spot {
		return Spot{third(n), t.Rows - 1 - n[1], n[0]}
	}}
	columnFirst = convention{"a column and a row from the top left", "a column, a row from the top and a level", func(n []int, _ *Table) Spot {
		return Spot{third(n), n[1], n[0]}
	}}
	rowFirst = convention{"a row and a column from the top left", "a level, a row from the top and a column", func(n []int, _ *Table) Spot {
		if len(n) > 2 {
			return Spot{n[0], n[1], n[2]}
		}
		return Spot{0, n[0], n[1]}
	}}
)

func (c convention) nameFor(s statement) string {
	if len(s.numbers) > 2 {
		return c.withLevel
	}
	return c.name
}

// positionForm is the [Remedy.Value] for an end. Only a position with a level differs from what a host would show anyway.
func (t *Table) positionForm() string {
	if t.Levels > 1 {
		return "X,Y,Z"
	}
	return ""
}

func third(numbers []int) int {
	if len(numbers) < 3 {
		return 0
	}
	return numbers[2]
}

// conventions returns those that a statement may follow, the likeliest first.
func (s statement) conventions(headed bool) []convention {
	_, numbers, _ := strings.Cut(s.line.text, " ")
	switch {
	case headed:
		return []convention{ours}
	case strings.HasPrefix(s.axes, "x") || strings.HasPrefix(s.axes, "c"):
		return []convention{columnFirst}
	case s.axes != "":
		return []convention{rowFirst}
	case strings.EqualFold(s.line.text, string(s.end())+" "+numbers) && only(numbers, decimalDigits+",;. \t"):
		return []convention{ours, rowFirst, columnFirst}
	}
	return []convention{rowFirst, columnFirst}
}

// withStatedEnds adds to the marked ends those that the file gives in numbers, by the first convention that makes them all open cells.
// Under our own header they must be. Elsewhere a mark comes first, and the convention is a guess.
func (r *reader) withStatedEnds(marked map[Setting][]Spot, costs []uint8) error {
	g, stated := r.reading, r.statedEnds
	if stated == nil {
		return nil
	}
	misses := func(c convention) int {
		return slices.IndexFunc(stated, func(s statement) bool {
			return len(s.numbers) > 3 || !g.contains(c.spot(s.numbers, &g.Table)) || costs[g.index(c.spot(s.numbers, &g.Table))] == 0
		})
	}
	conventions := stated[0].conventions(r.headed)
	at := slices.IndexFunc(conventions, func(c convention) bool { return misses(c) < 0 })
	if r.endsMiss = at < 0; r.endsMiss && r.headed {
		s := stated[misses(ours)]
		return s.line.errorf("%s is outside the grid, or a solid cell", quote(s.line.text))
	}
	for _, s := range stated {
		end, spot := s.end(), Spot{Level: -1}
		if at >= 0 {
			spot = conventions[at].spot(s.numbers, &g.Table)
		}
		switch told := end == SetStart && r.Start != "" || end == SetGoal && len(r.Goals) > 0; {
		case r.headed:
			marked[end] = append(marked[end], spot)
		case slices.Contains(marked[end], spot):
		case at < 0 || marked[end] != nil:
			r.unused = append(r.unused, s.line)
		default:
			if marked[end] = []Spot{spot}; !told {
				r.guess(end, g.positionForm(), "%s moves it", "line %d: read %s as %s", s.line.number, quote(s.line.text), conventions[at].nameFor(s))
			}
		}
	}
	return nil
}
