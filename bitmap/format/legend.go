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
	key, isPacman := usualLegend, r.Format == "pacman"
	if has("%") && !has("#") {
		key.solid, isPacman = pacmanLegend.solid, isPacman || has("P") || !has("S", "A")
	}
	if isPacman {
		key = pacmanLegend
	}
	switch key = r.overrule(t, key); {
	case isPacman:
	case r.Solid != "":
		key.open = append(key.open, "0")
		if codes := without(t.among(costDigits[1:]...), slices.Concat(key.solid, key.start, key.goal)); has("0") && !slices.Contains(key.solid, "0") && codes != nil {
			r.warn("read %s as costs", quoteAll(codes))
		}
	case key.solid == nil && !r.headed:
		r.judgeNumbers(t, &key)
		fallthrough
	default:
		r.judgeUnknown(t, &key)
	}
	if len(r.Goals) == 0 && !r.headed {
		r.judgeGoals(t, &key)
	}
	return key
}

// judgeGoals tells of several goals, unless they are all G.
func (r *reader) judgeGoals(t *Table, key *legend) {
	switch n := len(t.find(key.goal...)); {
	case n < 2 || len(key.goal) == len(t.among("G")) && !key.flat:
	case len(key.goal) > 1 && key.start == nil && r.Start == "":
		r.ask(SetStart, key.goal[0], "%s makes that one the start", "%s each mark a goal, and nothing marks the start", quoteAll(key.goal))
		key.start, key.goal = key.goal[:1], key.goal[1:]
	default:
		r.guess(SetGoal, "", "%s chooses one", "%d goals are marked %s, and any one of them ends the run", n, quoteAll(key.goal))
	}
}

// judgeNumbers finds what is solid in a table with no character that is known to be. Only 0 and 1 are ever meant so.
func (r *reader) judgeNumbers(t *Table, key *legend) {
	zero, one := t.among("0"), t.among("1")
	others := without(t.among(costDigits[1:]...), slices.Concat(key.start, key.goal))
	edge, walled := t.edge()
	switch {
	case zero != nil && others == nil:
		key.solid, key.open = one, zero
		if one != nil && r.Format != "matrix" {
			r.otherSolid = "0"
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
			r.otherSolid = "#"
			r.guess(SetSolid, "#", "%s leaves it open", "read %s as solid, like \"#\"", quoteAll(x))
		}
	}
	// A letter that fills the border is no goal.
	if edge, _ := t.edge(); slices.Contains(key.goal, edge) && counts[edge] > 4 && !r.headed && len(r.Goals) == 0 {
		r.ask(SetSolid, edge, "%s makes it solid", "cannot tell whether %s is a wall or a goal", quote(edge))
		key.solid, key.goal = append(key.solid, edge), without(key.goal, []string{edge})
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

// checkGuess asks where the guess of what is solid looks wrong, and the other choice has a route.
func (r *reader) checkGuess(w world.World) error {
	if r.otherSolid == "" || !r.looksWrong(w) {
		return nil
	}
	other := *r
	other.Solid, other.findings = r.otherSolid, findings{}
	if w, err := other.grid(); err != nil || other.endsMiss || w.Shortest(nil) == nil {
		return nil
	}
	guessed := without(r.reading.Solid, other.reading.Solid)
	other.reading.Guessed, r.reading = r.guessed, other.reading
	return r.ask(SetSolid, r.otherSolid, "%s reads it so",
		"%s would usually be solid, but this grid makes more sense if only %s is", quoteAll(guessed), quote(r.otherSolid))
}

// looksWrong reports whether a reading has the file's ends in its walls, no route, or no ends but two corners of 1.
// Failing the first, a matrix is believed if it begins with 0, or has a wall of 1 round it.
func (r *reader) looksWrong(w world.World) bool {
	g := r.reading
	first, last := g.At(Spot{}), g.At(g.spot(len(g.Cells)-1))
	switch edge, walled := g.edge(); {
	case r.endsMiss:
		return true
	case first == "0", edge == "1" && walled && g.Start != g.Goals[0]:
		return false
	}
	return first == "1" && last == "1" && len(g.Values) == 2 && r.statedEnds == nil && slices.Contains(g.Guessed, SetGoal) || w.Shortest(nil) == nil
}
