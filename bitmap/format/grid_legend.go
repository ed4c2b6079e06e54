package format

import (
	"slices"
	"strings"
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
//
// Rule: walls of % are Pacman's, unless the grid has a start of the usual kind.
func (r *reader) legend(t *Table) legend {
	key, isPacman := usualLegend, r.Format == "pacman"
	if t.has("%") && !t.has("#") {
		key.solid, isPacman = pacmanLegend.solid, isPacman || t.has("P") || !t.has("S", "A")
	}
	if isPacman {
		key = pacmanLegend
	}
	switch key = r.overrule(t, key); {
	case isPacman:
	case r.Solid != "":
		key.open = append(key.open, "0")
		if codes := key.plain(t.among(costDigits[1:]...)); t.has("0") && !slices.Contains(key.solid, "0") && codes != nil {
			r.warn("read %s as costs", quoteAll(codes))
		}
	case r.headed:
		r.askAbout(t, &key, key.unknown(t))
	case key.solid == nil && t.isOfNumbers():
		r.numberLegend(t, &key)
	default:
		r.letterLegend(t, &key)
	}
	if goals := len(t.find(key.goal...)); goals > 1 && len(r.Goals) == 0 && !r.headed && !slices.Equal(key.goal, t.among("G")) {
		if len(key.goal) > 1 && key.start == nil && r.Start == "" {
			r.ask(SetStart, key.goal[0], "%s makes that one the start", "%s each mark a goal, and nothing marks the start", quoteAll(key.goal))
			key.start, key.goal = key.goal[:1], key.goal[1:]
		} else {
			r.guess(SetGoal, "", "%s chooses one", "%d goals are marked %s, and any one of them ends the run", goals, quoteAll(key.goal))
		}
	}
	return key
}

// isOfNumbers reports whether a table has no dot or blank, and several digits or one that is all but its marks.
func (t *Table) isOfNumbers() bool {
	digits := t.among(strings.Split(decimalDigits, "")...)
	return !t.has(usualLegend.open...) && (len(digits) > 1 || digits != nil && t.repeated(without(t.Values, digits)) == nil)
}

// numberLegend finds what is solid in a table of numbers.
//
// Rule: numbers are costs, and 0 is solid, if those above 1 outnumber the 0s and 1 is no outer wall. Otherwise 1 is solid, and 0 open.
func (r *reader) numberLegend(t *Table, key *legend) {
	zero, one, higher := key.plain(t.among("0")), key.plain(t.among("1")), key.plain(t.among(costDigits[1:]...))
	slices.Sort(higher) // so that 2 is offered as the start, and 3 as the goal
	switch unknown := without(key.unknown(t), zero); {
	case zero == nil:
		r.guess(SetSolid, "", "%s names what is solid", "read the numbers as costs, with nothing solid")
		r.askAbout(t, key, unknown)
	case t.count(higher...) > t.count("0") && !t.isWalledBy("1"):
		key.solid = zero
		r.guess(SetSolid, "", "%s names what is solid", "read 0 as solid, and the other numbers as costs")
		r.askAbout(t, key, unknown)
	default:
		key.solid, key.open = one, append(key.open, zero...)
		if settled := r.askAbout(t, key, slices.Concat(unknown, higher)); !settled || one == nil || r.Format == "matrix" {
			return
		}
		if r.looksInverted(t, *key) {
			key.solid = zero
			const cause = "1 would usually be solid, but here only the 1s lead from the start to the goal"
			r.ask(SetSolid, "0", "%s makes them the way", cause)
			r.ask(SetSolid, "1", "%s keeps them solid", cause)
		} else {
			r.guess(SetSolid, "0", "%s reads them the other way", "read 1 as solid and 0 as open")
		}
	}
}

// looksInverted reports whether a matrix's 1s join its ends while its 0s do not. Ends that are not given are its first and last cell.
// An outer wall of 1s joins any two cells beside it, so it does not count unless the start is given on it.
func (r *reader) looksInverted(t *Table, key legend) bool {
	g, walled := Reading{Table: *t, Goals: []Spot{t.spot(len(t.Cells) - 1)}}, t.isWalledBy("1")
	if start := r.givenEnds(t, key, SetStart); start != nil {
		g.Start, walled = start[0], walled && t.At(start[0]) != "1"
	}
	if goals := r.givenEnds(t, key, SetGoal); goals != nil {
		g.Goals = goals
	}
	hasRoute := func(solid string) bool {
		w, err := g.world(t.perCell(legend{solid: []string{solid}}.cost), false)
		return err == nil && w.Shortest(nil) != nil
	}
	return !walled && hasRoute("0") && !hasRoute("1")
}

// letterLegend doubts the usual meaning of a character where it is unlikely, so that it is asked about.
// Where no wall is known, it may be several B or E, dots among blanks, or 1s among either unless other digits are costs.
// Beside '#', a lone X may be a missing end.
func (r *reader) letterLegend(t *Table, key *legend) {
	var doubted []string
	if x := t.among("X"); key.solid == nil {
		doubted = slices.DeleteFunc(t.among("B", "E"), func(value string) bool { return t.count(value) == 1 || len(r.Goals) > 0 })
		if t.has(usualLegend.open...) && t.count("1") > 1 && (t.count(costDigits[1:]...) <= len(r.missingEnds(*key)) || t.isWalledBy("1")) {
			doubted = append(doubted, key.plain(t.among("1"))...)
		} else if t.has(".") && t.has(" ") && t.repeated(key.unknown(t)) == nil {
			doubted = append(doubted, ".")
		}
	} else if x != nil && t.has("#") && slices.Contains(key.solid, x[0]) {
		if t.count(x...) == 1 && r.missingEnds(*key) != nil {
			doubted = x
		} else {
			r.guess(SetSolid, "#", "%s leaves it open", "read %s as solid, like \"#\"", quoteAll(x))
		}
	}
	key.solid, key.goal, key.open = without(key.solid, doubted), without(key.goal, doubted), without(key.open, doubted)
	unknown := slices.Concat(without(key.unknown(t), doubted), doubted)
	// Rule: between known walls, the one character that is repeated is the way, if nothing else is.
	if repeated := t.repeated(unknown); key.solid != nil && len(repeated) == 1 && len(unknown) == len(key.plain(t.Values)) {
		r.guess(SetSolid, "", "%s names what is solid", "read %s as open", quoteAll(repeated))
		unknown, key.open = without(unknown, repeated), append(key.open, repeated...)
	}
	r.askAbout(t, key, unknown)
}

// askAbout asks all that there is to ask of some values, and reports whether what is solid is beyond question.
// It leaves in the legend a reading for an app to show, which is never used unless the viewer accepts it.
func (r *reader) askAbout(t *Table, key *legend, unknown []string) (settled bool) {
	if len(unknown) == 0 {
		return true
	}
	cause := t.where(t.spot(slices.IndexFunc(t.Cells, func(cell uint8) bool { return slices.Contains(unknown, t.Values[cell]) }))) +
		": cannot tell the meaning of " + quoteAll(unknown)
	rest := t.repeated(unknown)
	lone, missing := without(unknown, rest), r.missingEnds(*key)
	if len(lone) > len(missing) || slices.ContainsFunc(lone, func(value string) bool { return len([]rune(value)) > 1 }) {
		rest, lone = unknown, nil
	}
	if rest != nil {
		r.ask(SetSolid, r.proposeSolid(t, key, rest), "%s names what is solid, and leaves the rest open", "%s", cause)
	}
	for i, end := range missing[len(missing)-len(lone):] {
		*key.marks(end) = lone[i : i+1]
		r.ask(end, lone[i], "%s would make that the "+string(end), "%s", cause)
	}
	return rest == nil
}

// proposeSolid returns what a question may suggest as solid. Lest that be the floor, it is nothing
// unless the floor is known too, and the walls are in a known character or stand all round it.
func (r *reader) proposeSolid(t *Table, key *legend, unknown []string) string {
	sure := key.solid != nil
	if !sure {
		key.solid = []string{slices.MinFunc(unknown, func(a, b string) int { return t.count(a) - t.count(b) })}
		if at := slices.IndexFunc(unknown, t.isWalledBy); at >= 0 {
			key.solid, sure = unknown[at:at+1], true
		}
	}
	if !sure || !t.has(usualLegend.open...) {
		return ""
	}
	return strings.Join(key.solid, ",")
}

// isWalledBy reports whether a value fills a table's corners and its border, but for a way in and a way out on each level.
func (t *Table) isWalledBy(value string) bool {
	gaps := 0
	for i, cell := range t.Cells {
		if s := t.spot(i); t.Values[cell] != value && t.onBorder(s) {
			if gaps++; gaps > 2*t.Levels || (s.Row == 0 || s.Row == t.Rows-1) && (s.Col == 0 || s.Col == t.Cols-1) {
				return false
			}
		}
	}
	return true
}
