package format

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/world"
)

// legend says what the values of a table mean. Any value that is not solid is open, and a digit is then its cost.
type legend struct {
	solid, start, goal []string
	// open is the other values that are known. Any more are named in a warning.
	open []string
	flat bool // no digit is a cost
}

// plain returns those of some values that are neither solid nor an end.
func (key legend) plain(values []string) []string {
	return without(values, slices.Concat(key.solid, key.start, key.goal))
}

// unknown returns the values of a table that have no meaning yet.
func (key legend) unknown(t *Table) []string {
	return without(key.plain(t.Values), slices.Concat(key.open, costDigits))
}

func (key *legend) marks(end Setting) *[]string {
	if end == SetStart {
		return &key.start
	}
	return &key.goal
}

// cost returns what a cell costs to enter, or 0 if it is solid.
func (key legend) cost(value string) uint8 {
	switch {
	case slices.Contains(key.solid, value):
		return 0
	case slices.Contains(costDigits, value) && key.plain([]string{value}) != nil && !(key.flat && slices.Contains(key.open, value)):
		return value[0] - '0'
	}
	return 1
}

// noneSolid is the [Options.Solid] that leaves every cell open.
const noneSolid = "none"

// fromTable makes a world of a table, by a legend that the options overrule. It leaves the [Reading] even if it fails.
func (r *reader) fromTable(t *Table, key legend) (world.World, error) {
	if err := t.checkSize(); err != nil {
		return nil, err
	}
	return r.fromLegend(t, r.overrule(t, key))
}

// fromLegend is [reader.fromTable] for a legend that has been overruled.
func (r *reader) fromLegend(t *Table, key legend) (world.World, error) {
	r.reading = &Reading{Table: *t, Solid: key.solid}
	costs := t.perCell(key.cost)
	valuesErr, endsErr := r.checkValues(t, key), r.findEnds(key, costs)
	r.reading.Guessed = r.guessed
	if err := cmp.Or(r.questions(), valuesErr, endsErr); err != nil {
		return nil, err
	}
	return r.reading.world(costs, r.layered)
}

// overrule returns a legend in the table's own spelling, with whatever values the options name in their place.
func (r *reader) overrule(t *Table, key legend) legend {
	var goals []string
	for _, goal := range r.Goals {
		goals = append(goals, t.named(goal)...)
	}
	start := t.named(r.Start)
	told := slices.Concat(start, goals)
	solid := without(t.among(key.solid...), told)
	if r.Solid != "" {
		if solid = without(r.toldSolid(t), told); solid == nil && r.Solid != noneSolid {
			r.warn("nothing is solid, as the file has no %s", quote(r.Solid))
		}
	}
	taken := slices.Concat(solid, told)
	if start == nil {
		start = without(t.among(key.start...), taken)
	}
	if goals == nil {
		goals = without(t.among(key.goal...), taken)
	}
	return legend{solid: solid, start: start, goal: goals, open: t.among(slices.Concat(key.open, key.solid, key.start, key.goal)...), flat: key.flat}
}

// toldSolid returns the values that [Options.Solid] names. Commas part them, and what is no value is so many characters.
func (r *reader) toldSolid(t *Table) (solid []string) {
	if r.Solid == noneSolid {
		return nil
	}
	for name := range strings.SplitSeq(r.Solid, ",") {
		values := t.named(plainNumber(cmp.Or(name, ",")))
		if _, err := strconv.Atoi(name); values == nil && (err != nil || !slices.ContainsFunc(t.Values, func(v string) bool { return len(v) > 1 })) {
			for _, char := range name {
				values = append(values, t.named(string(char))...)
			}
		}
		solid = append(solid, without(values, solid)...)
	}
	return solid
}

func without(values, others []string) (rest []string) {
	for _, value := range values {
		if !slices.Contains(others, value) {
			rest = append(rest, value)
		}
	}
	return rest
}

// checkValues tells of the values that are open only for want of another meaning, and refuses a number that is no cost.
// One value beside those that a user calls solid can only be open.
func (r *reader) checkValues(t *Table, key legend) error {
	unknown, plain := key.unknown(t), key.plain(t.Values)
	for _, value := range unknown {
		if number, err := strconv.ParseFloat(value, 64); err == nil && number > 0 && len(without(plain, []string{"0"})) > 1 {
			return fmt.Errorf("%s: a cost is a whole number up to %d, and this is %s", t.where(t.find(value)[0]), world.MaxCost, value)
		}
	}
	if len(unknown) > 0 && (r.Solid == "" || len(plain) > 1) {
		r.warn("read %s as open", quoteAll(unknown))
	}
	return nil
}

// world returns a grid or, if there are several levels or they are asked for, a stack of grids.
func (g *Reading) world(costs []uint8, layered bool) (world.World, error) {
	grids := slices.Collect(slices.Chunk(costs, g.Cols*g.Rows))
	for z, topFirst := range grids {
		rows := slices.Collect(slices.Chunk(topFirst, g.Cols))
		slices.Reverse(rows)
		grids[z] = slices.Concat(rows...)
	}
	if layered || g.Levels > 1 {
		goals := make([]world.Pos, len(g.Goals))
		for i, goal := range g.Goals {
			goals[i] = goal.cell(g.Rows).On(goal.Level)
		}
		return world.NewLevels(g.Cols, g.Rows, grids, g.Start.cell(g.Rows).On(g.Start.Level), goals)
	}
	goals := make([]world.Cell, len(g.Goals))
	for i, goal := range g.Goals {
		goals[i] = goal.cell(g.Rows)
	}
	return world.NewGrid(g.Cols, g.Rows, grids[0], g.Start.cell(g.Rows), goals)
}
