package present

import (
	"strings"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/trace"
)

// CodeLine is a line of pseudocode.
type CodeLine struct {
	Text string `json:"text"`
	// Depth is how far it is indented.
	Depth int `json:"depth"`
	// Lit is set if it had a part in the step that shows.
	Lit bool `json:"lit"`
}

// Pseudocode returns a built-in solver's listing at a step of its run, or nil if it has none.
// over says that the step is the last. What is lit made that step, and so tells nothing of the next.
func Pseudocode(name string, t *trace.Trace, step int, over bool) (code []CodeLine) {
	s := stepMade{trace: t, step: step, over: over}
	if step > 0 {
		s.event, s.reason = t.EventAt(step), t.Notes().ReasonAt(step-1)
	}
	for _, l := range listing(name, t.World().Kind()) {
		text := strings.TrimLeft(l.text, "\t")
		code = append(code, CodeLine{text, len(l.text) - len(text), l.lit != nil && l.lit(s)})
	}
	return code
}

// statement is a line of a listing, indented by tabs. lit is nil if it only leads to other lines.
type statement struct {
	text string
	lit  func(stepMade) bool
}

func listing(name string, kind world.Kind) []statement {
	if s, found := solver.SearchNamed(name); found && s.Deepens {
		return deepeningListing(s)
	} else if found {
		return searchListing(s)
	} else if kind == world.KindMine && name == "dfs" {
		return walkerDFS
	}
	return listings[name]
}

// listings has the blind solvers.
var listings = map[string][]statement{
	"flood": {
		{"number each cell by its distance from the goal", began},
		{"until at the goal:", solved},
		{"\tlook at the walls of this cell", nil},
		{"\tif they change a distance: number the cells again", because("A new wall")},
		{"\tif no neighbour is lower: give up", gaveUp},
		{"\tstep to a lower number", moved},
	},
	"lrta": {
		{"number each cell by its estimate, h", began},
		{"until at the goal:", solved},
		{"\tfind the lowest open neighbour", nil},
		{"\tif it is no lower than this cell:", nil},
		{"\t\traise this cell to its number + 1", because("No neighbour")},
		{"\tstep to that neighbour", moved},
		{"\tif it has stood everywhere: give up", gaveUp},
	},
	"replan": {
		{"look around, and take the dark to be open", began},
		{"until at the goal:", solved},
		{"\tif there is no plan, or it is spoilt:", spoilt},
		{"\t\tforget the last search, and run A* from here", tookOff},
		{"\t\tif it finds no route: give up", gaveUp},
		{"\ttake the plan's next step, and look around", moved},
	},
	"dstar": {
		{"rhs(goal) ← 0, and every other g and rhs ← ∞", began},
		{"until at the goal:", solved},
		{"\twhile a cell with g ≠ rhs may bear on this one:", nil},
		{"\t\ttake the one of least min(g, rhs) + h", tookOff},
		{"\t\tif g > rhs: g ← rhs", because(solver.ReasonLowering)},
		{"\t\telse: g ← ∞", because(solver.ReasonRaising)},
		{"\t\trenew the rhs of its neighbours", tookOff},
		{"\tif g is ∞ here: give up", gaveUp},
		{"\tstep to the least cost + g, and look around", moved},
		{"\trenew the rhs beside each surprise", surprised},
	},
	"left-wall": {
		{"face north", began},
		{"until at the goal:", solved},
		{"\tif the left is open: go left", because("The left is open")},
		{"\telse if ahead is open: go ahead", because("A wall on the left")},
		{"\telse if the right is open: go right", because("Walls on the left")},
		{"\telse: go back", because("A dead end")},
		{"\tif the first move comes round again: give up", gaveUp},
	},
	"dfs": {
		{"trail ← empty", began},
		{"until at the goal:", solved},
		{"\tif an open neighbour is new:", nil},
		{"\t\tadd this cell to the trail, and go there", because("Entering")},
		{"\telse if the trail is not empty:", nil},
		{"\t\tgo back to its last cell, and take that off", because("Nothing new")},
		{"\telse: give up", gaveUp},
	},
	"nearest": {
		{"map ← the start, and the rock under it", began},
		{"until out:", solved},
		{"\tfind the nearest spot with an unknown cell", nil},
		{"\tif there is none: give up", gaveUp},
		{"\twalk to that spot", because("Walking")},
		{"\ttry to move into the cell", because("Trying")},
		{"\tif it bumped: map the cell as rock", bumped},
		{"\telse: map it as open, down to the landing", both(because("Trying"), moved)},
	},
	"random": {
		{"remember nothing", began},
		{"until out:", solved},
		{"\ttry one of the 24 moves by chance", because("Trying")},
		{"\tafter a million moves: give up", gaveUp},
	},
}

var walkerDFS = []statement{
	{"trail ← empty", began},
	{"until out:", solved},
	{"\tif a cell within reach is unknown: try it", because("Trying")},
	{"\t\tif that finds a new spot: add it to the trail", both(because("Trying"), discovered)},
	{"\telse if the trail leads back: step back", because("Dead end")},
	{"\telse walk to the nearest unfinished spot", because("A fall")},
	{"\tif there is none: give up", gaveUp},
}

// searchListing is the one loop of all the searches with a map.
func searchListing(s solver.Search) []statement {
	first, worthAdding := "of least "+s.Rank.String(), "if it is new"
	switch {
	case s.DepthFirst():
		first, worthAdding = "that is newest", "if it is not yet expanded"
	case s.CountsMoves():
		first = "that has waited longest"
	case s.Rank.G > 0:
		worthAdding += ", or waits with a greater g"
	}
	return []statement{
		{"frontier ← the start", began},
		{"while the frontier is not empty:", nil},
		{"\ttake out the cell " + first, tookOff},
		{"\tif that is a goal: stop", both(tookOff, atGoal)},
		{"\tfor each of its neighbours:", nil},
		{"\t\t" + worthAdding + ": add it", added},
		{"if it stopped at a goal: walk the route", moved},
		{"else: there is no route", gaveUp},
	}
}

// deepeningListing is that loop, in passes.
func deepeningListing(s solver.Search) []statement {
	first, measure, raise := "h of the start", "g + h", "the least g + h that was past it"
	if s.CountsMoves() {
		first, measure, raise = "0", "depth", "bound + 1"
	}
	return []statement{
		{"bound ← " + first, began},
		{"begin a pass: stack ← the start", beganPass},
		{"\twhile the stack is not empty:", nil},
		{"\t\ttake out the newest cell", tookOff},
		{"\t\tif that is a goal: stop", both(tookOff, atGoal)},
		{"\t\tfor each neighbour, by its best way yet:", nil},
		{"\t\t\tif its " + measure + " is within the bound: add it", added},
		{"\tif no cell was past the bound: give up", gaveUp},
		{"\tbound ← " + raise + "; repeat", endedPass},
		{"walk the route", moved},
	}
}

// stepMade is what tells which lines made a step.
type stepMade struct {
	trace  *trace.Trace
	step   int
	over   bool
	event  trace.Event
	reason string // that the solver gave for it
}

func began(s stepMade) bool      { return s.step == 0 }
func moved(s stepMade) bool      { return s.step > 0 && s.event.Kind == trace.Move }
func bumped(s stepMade) bool     { return s.event.Kind == trace.Bump }
func tookOff(s stepMade) bool    { return s.event.Kind == trace.Expand }
func discovered(s stepMade) bool { return s.event.Discovers }
func atGoal(s stepMade) bool     { return s.trace.World().Goal(s.event.At) }
func solved(s stepMade) bool     { return s.trace.World().Goal(s.trace.Pose(s.step).At) }
func gaveUp(s stepMade) bool     { return s.over && !solved(s) }

func beganPass(s stepMade) bool { return s.step > 0 && s.trace.Notes().PassAt(s.step).Began == s.step }

// endedPass reports whether the start is back on the frontier.
func endedPass(s stepMade) bool {
	return s.step > 0 && s.trace.Notes().CellNoteAt(s.trace.World().Start(), s.step).Mark == solver.Frontier
}

// added reports whether an expansion put a place on the frontier.
func added(s stepMade) bool {
	notes := s.trace.Notes()
	for i := notes.Changes(s.step - 1); tookOff(s) && i < notes.Changes(s.step); i++ {
		if at := notes.Changed(i); notes.CellNoteAt(at, s.step).Mark == solver.Frontier && at != s.trace.World().Start() {
			return true
		}
	}
	return false
}

// surprised reports whether a move has changed what is written on any cell.
func surprised(s stepMade) bool {
	return moved(s) && s.trace.Notes().Changes(s.step) > s.trace.Notes().Changes(s.step-1)
}

func spoilt(s stepMade) bool {
	plan := s.trace.Notes().PlanAt(s.step)
	sound, _ := s.trace.Spoiler(plan, s.step)
	return moved(s) && sound < len(plan)
}

// because lights a line when the solver's reason begins with some words.
func because(words string) func(stepMade) bool {
	return func(s stepMade) bool { return strings.HasPrefix(s.reason, words) }
}

func both(a, b func(stepMade) bool) func(stepMade) bool {
	return func(s stepMade) bool { return a(s) && b(s) }
}
