package format

import (
	"slices"
	"strings"
	"unicode/utf8"

	"lampless/bitmap/world"
)

var (
	usualLegend = legend{
		solid: strings.Split("#X█▓■", ""), open: strings.Split(". ·", ""),
		start: []string{"S", "A"}, goal: []string{"G", "B", "E"},
	}
	// In a layout of Berkeley's Pacman, each dot is a goal. Ghosts and capsules are open squares.
	pacmanLegend = legend{solid: []string{"%"}, open: strings.Split(" oG1234", ""), start: []string{"P"}, goal: []string{"."}, flat: true}
	costDigits   = strings.Split("123456789", "")
)

// legend proposes what a table's values mean, and says where that is a guess.
func (r *reader) legend(t *Table) legend {
	has := func(names ...string) bool { return t.among(names...) != nil }
	key := usualLegend
	if has("%") && !has("#") || r.Format == "pacman" {
		if key.solid = pacmanLegend.solid; has("P") || !has("S", "A") || r.Format == "pacman" {
			if dots := t.counts()["."]; dots > 1 && len(r.Goals) == 0 {
				r.warn("each of the %d dots is a goal, and any one of them ends the run", dots).Remedy = Remedy{SetGoal, "", "%s chooses one"}
			}
			return r.overrule(t, pacmanLegend)
		}
	}
	key = r.overrule(t, key)
	switch {
	case r.Solid != "":
		key.open = append(key.open, "0")
	case key.solid == nil && !r.headed:
		r.judgeNumbers(t, &key)
		fallthrough
	default:
		r.judgeUnknown(t, &key)
	}
	if len(r.Goals) == 0 && !r.headed && len(key.goal) > 1 && !strings.EqualFold(key.goal[0], key.goal[1]) {
		if key.start == nil && r.Start == "" {
			r.ask(SetStart, key.goal[0], "%s makes that one the start", "%s each mark a goal, and nothing marks the start", quoteAll(key.goal))
			key.start, key.goal = key.goal[:1], key.goal[1:]
		} else {
			r.guess(SetGoal, key.goal[0], "%s keeps only that one", "read %s as goals", quoteAll(key.goal))
		}
	}
	return key
}

// judgeNumbers finds what is solid in a table with no character that is known to be. Only 0 and 1 are ever meant so.
func (r *reader) judgeNumbers(t *Table, key *legend) {
	zero, one := t.among("0"), t.among("1")
	others := without(t.among(costDigits[1:]...), slices.Concat(key.start, key.goal))
	edge, walled := t.edge()
	switch {
	case zero != nil && others == nil:
		key.solid, key.open = one, zero
		if r.oneIsGuessed = one != nil && r.Format != "matrix"; r.oneIsGuessed {
			r.guess(SetSolid, "0", "%s reads them the other way", "read 1 as solid and 0 as open")
		}
	case zero != nil && len(t.find(others...)) > t.counts()["0"] && (!walled || edge == "0" || len(others) > 2):
		key.solid = zero
		r.guess(SetSolid, "", "%s names what is solid", "read 0 as solid, and the other numbers as costs")
	case zero != nil:
		key.solid, key.open = []string{edge}, zero
		r.ask(SetSolid, edge, "%s, say, names what is solid, and a start or a goal may be a number too", "cannot tell which of %s is solid", quoteAll(t.Values))
	case one != nil && others == nil && t.among(".", " ") != nil:
		key.solid = one
		r.ask(SetSolid, "1", "%s makes it solid", "cannot tell whether 1 is a wall or a cost")
	case len(t.among(costDigits...)) == len(t.Values) && len(t.Values) > 1:
		r.guess(SetSolid, "", "%s names what is solid", "read the numbers as costs, with nothing solid")
	}
}

// judgeUnknown asks about the values that have no meaning yet. Where the walls are known and the way is not, the commonest of them is the way.
func (r *reader) judgeUnknown(t *Table, key *legend) {
	counts := t.counts()
	lacksStart, lacksGoal := key.start == nil && r.Start == "", key.goal == nil && len(r.Goals) == 0
	// Beside '#', an X may mark the spot, or a route.
	if x := t.among("X"); x != nil && slices.Contains(key.solid, "#") && slices.Contains(key.solid, x[0]) && !r.headed {
		if counts[x[0]] == 1 && (lacksStart || lacksGoal) {
			key.solid, key.open = without(key.solid, x), without(key.open, x)
		} else {
			r.guess(SetSolid, "#", "%s leaves it open", "read %s as solid, like \"#\"", quoteAll(x))
		}
	}
	plain := without(t.Values, slices.Concat(key.solid, key.start, key.goal))
	unknown := without(plain, slices.Concat(key.open, costDigits))
	slices.SortStableFunc(unknown, func(a, b string) int { return counts[b] - counts[a] })
	if key.solid != nil && len(unknown) > 0 && len(unknown) == len(plain) && counts[unknown[0]] > 1 {
		unknown = unknown[1:]
	}
	if len(unknown) == 0 {
		return
	}
	const cannotTell = "%s: cannot tell the meaning of %s"
	where, named := t.where(t.find(unknown...)[0]), quoteAll(unknown)
	rarest := unknown[len(unknown)-1]
	switch isMark := counts[rarest] == 1 && utf8.RuneCountInString(rarest) == 1 && rarest != " "; {
	case key.solid == nil:
		edge, _ := t.edge()
		if key.solid = unknown[:1]; slices.Contains(unknown, edge) {
			key.solid = []string{edge}
		}
		r.ask(SetSolid, key.solid[0], "%s, say, names what is solid, and leaves the rest open", cannotTell, where, named)
	case isMark && lacksGoal:
		key.goal = []string{rarest}
		r.ask(SetGoal, rarest, "%s would make that the goal", cannotTell, where, named)
	case isMark && lacksStart:
		key.start = []string{rarest}
		r.ask(SetStart, rarest, "%s would make that the start", cannotTell, where, named)
	default:
		r.ask(SetSolid, strings.Join(key.solid, ","), "%s names what is solid, and leaves the rest open", cannotTell, where, named)
	}
}

// edge returns the commonest value in the border, and whether it fills all of that but a few gaps.
func (t *Table) edge() (value string, fills bool) {
	var counts [256]int
	most, all := uint8(0), 0
	for i, cell := range t.Cells {
		if t.onBorder(t.spot(i)) {
			if counts[cell]++; counts[cell] > counts[most] {
				most = cell
			}
			all++
		}
	}
	return t.Values[most], all > 8 && all-counts[most] <= max(2, all/8)
}

// checkInverted asks about a grid of 0 and 1 that has a route only if 1 is open, unless it begins with a 0 or has a wall of 1 round it.
func (r *reader) checkInverted(w world.World) error {
	if !r.oneIsGuessed || r.reading.At(Spot{}) == "0" {
		return nil
	}
	if edge, walled := r.reading.edge(); edge == "1" && walled || w.Shortest(nil) != nil {
		return nil
	}
	other := *r
	other.Solid, other.findings = "0", findings{}
	if inverted, err := other.grid(); err != nil || inverted.Shortest(nil) == nil {
		return nil
	}
	other.reading.Guessed = r.guessed
	r.reading = other.reading
	return r.ask(SetSolid, "0", "%s reads it so", "there is no way through if 1 is solid, and there is one if 0 is")
}
