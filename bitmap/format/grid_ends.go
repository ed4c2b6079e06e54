package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"lampless/bitmap"
)

// findEnds gives the reading its start and goals. The options come first, and then the file's marks and what it states.
//
// Rule: missing ends are the gaps in the border, if there is one for each, and otherwise the first and the last open cell.
func (r *reader) findEnds(key legend, costs []uint8) error {
	g := r.reading
	toldStart, startErr := g.locate(SetStart, r.told(SetStart), costs)
	toldGoals, goalErr := g.locate(SetGoal, r.told(SetGoal), costs)
	marked := map[Setting][]Spot{SetStart: g.find(key.start...), SetGoal: g.find(key.goal...)}
	if err := r.addStatedEnds(marked, costs); err != nil {
		return err
	}
	start, goals := marked[SetStart], marked[SetGoal]
	first, last, border := g.unmarked(costs, slices.Concat(start, goals))
	if len(first) == 0 {
		return errors.New("the grid has no open square")
	}
	// A last row that holds an end is the last that was meant, if the other end is there too.
	if start == nil || goals == nil || start[0].Row < g.Rows-1 && goals[len(goals)-1].Row < g.Rows-1 {
		r.checkSouth(border)
	}
	byGaps := g.Levels == 1 && (len(border) == 1 && (start == nil) != (goals == nil) || len(border) == 2 && start == nil && goals == nil)
	if byGaps {
		first, last = border[:1], border[len(border)-1:]
	}
	settle := func(end Setting, told, marked, fallback []Spot, which string) []Spot {
		switch {
		case told != nil:
			return told
		case marked != nil:
			return marked
		case !byGaps:
			r.guess(end, g.positionForm(), "%s moves it", "no %s is marked, so it is the %s open square, %s", end, which, g.name(fallback[0]))
		}
		return fallback
	}
	start, g.Goals = settle(SetStart, toldStart, start, first, "first"), settle(SetGoal, toldGoals, goals, last, "last")
	if g.Start = start[0]; len(start) > 1 {
		r.ask(SetStart, g.positionForm(), "%s chooses one", "%s: a second start; the first is on %s", g.where(start[1]), g.where(start[0]))
	}
	return cmp.Or(startErr, goalErr)
}

// addStatedEnds adds to the marked ends those that the file gives in numbers, if all of those are open cells.
// Under our own header they must be. Elsewhere a mark comes first.
func (r *reader) addStatedEnds(marked map[Setting][]Spot, costs []uint8) error {
	g := r.reading
	missed := slices.IndexFunc(r.statedEnds, func(s statement) bool {
		spot, _ := s.spot(g.Rows, r.headed)
		return !g.contains(spot) || costs[g.index(spot)] == 0
	})
	if missed >= 0 && r.headed {
		return r.statedEnds[missed].line.errorf("%s is outside the grid, or a solid cell", quote(r.statedEnds[missed].line.text))
	}
	for _, s := range r.statedEnds {
		switch spot, how := s.spot(g.Rows, r.headed); {
		case r.headed:
			marked[s.end()] = append(marked[s.end()], spot)
		case slices.Contains(marked[s.end()], spot):
		case missed >= 0 || marked[s.end()] != nil:
			r.unused = append(r.unused, s.line)
		default:
			if marked[s.end()] = []Spot{spot}; r.told(s.end()) == nil {
				r.guess(s.end(), g.positionForm(), "%s moves it", "line %d: read %s as %s", s.line.number, quote(s.line.text), how)
			}
		}
	}
	return nil
}

// givenEnds returns where the options or the file put an end, whatever is solid.
func (r *reader) givenEnds(t *Table, key legend, end Setting) []Spot {
	if told, _ := t.locate(end, r.told(end), t.perCell(legend{}.cost)); told != nil {
		return told
	}
	spots := t.find(*key.marks(end)...)
	for _, s := range r.statedEnds {
		if spot, _ := s.spot(t.Rows, r.headed); spots == nil && s.end() == end && t.contains(spot) {
			spots = []Spot{spot}
		}
	}
	return spots
}

// missingEnds returns those that have no mark, and that the options do not give.
func (r *reader) missingEnds(key legend) (missing []Setting) {
	for _, end := range []Setting{SetStart, SetGoal} {
		if *key.marks(end) == nil && r.told(end) == nil {
			missing = append(missing, end)
		}
	}
	return missing
}

// positionForm is the [Remedy.Value] for an end. Only a position with a level differs from what a host would show anyway.
func (t *Table) positionForm() string {
	if t.Levels > 1 {
		return "X,Y,Z"
	}
	return ""
}

// name returns a spot as the rest of Lampless counts it, from the bottom left.
func (t *Table) name(s Spot) string {
	if t.Levels > 1 {
		return fmt.Sprintf("(%d, %d, %d)", s.Col, t.Rows-1-s.Row, s.Level)
	}
	return s.cell(t.Rows).String()
}

// locate returns the spots of the places that a user gives for an end.
func (t *Table) locate(end Setting, texts []string, costs []uint8) (spots []Spot, err error) {
	for _, text := range texts {
		p, err := parsePlace(text)
		marked, s := t.find(t.named(p.value)...), p.spot(t.Rows)
		switch {
		case err != nil:
			return nil, err
		case marked != nil:
			spots = append(spots, marked...)
		case p.value != "":
			return nil, fmt.Errorf("the file has no %s to be the %s", quote(p.value), end)
		case !t.contains(s):
			return nil, fmt.Errorf("the %s %s is outside the grid, which has %d columns and %d rows", end, text, t.Cols, t.Rows)
		case costs[t.index(s)] == 0:
			return nil, fmt.Errorf("the %s %s is a solid cell", end, text)
		default:
			spots = append(spots, s)
		}
	}
	return spots, nil
}

// unmarked returns, of the open cells that are no ends, the first, the last and those in the border. If all are ends, the first of those is both.
func (t *Table) unmarked(costs []uint8, ends []Spot) (first, last, border []Spot) {
	free := slices.Clone(costs)
	for _, end := range ends {
		free[t.index(end)] = 0
	}
	from, to := span(free, func(cost uint8) bool { return cost > 0 })
	if from == to {
		first = ends[:min(len(ends), 1)]
		return first, first, nil
	}
	for i, cost := range free {
		if cost > 0 && t.onBorder(t.spot(i)) {
			border = append(border, t.spot(i))
		}
	}
	return []Spot{t.spot(from)}, []Spot{t.spot(to - 1)}, border
}

// checkSouth warns of a typed grid that has a solid border on three sides, and breaks off on the last.
func (r *reader) checkSouth(border []Spot) {
	g := r.reading
	var open gaps
	for _, s := range border {
		if s.Row == g.Rows-1 && s.Col > 0 && s.Col < g.Cols-1 {
			open[bitmap.South]++
		} else {
			open[bitmap.North]++
		}
	}
	if side, _ := open.widest(); side == bitmap.South && g.Rows > 1 && g.Levels == 1 && r.isText && !r.whole && open.torn() {
		r.warnCutOff(side, open[side], g.Cols, g.Rows)
	}
}
