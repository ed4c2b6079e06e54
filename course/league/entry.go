package league

import (
	"cmp"
	"math"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/source"
	"lampless/solver/trace"
)

// Entry is all that a league needs of one hand-in. The student's page of feedback stores it as JSON, for later markings.
type Entry struct {
	Alias  string `json:"alias"`
	Course string `json:"course"`
	// Runs has one for each maze, or none if there was nothing to run.
	Runs []Run `json:"runs"`
}

// Run is how a solver fared in one maze.
type Run struct {
	// Solved is set if it got out, or showed that there is no way.
	Solved bool `json:"solved"`
	// Cost is that of getting out, in moves unless the cells have costs. It is 0 if it did not.
	Cost     float64 `json:"cost"`
	Expanded int     `json:"expanded,omitempty"`
	// Trace is a file of its steps, or nil if it is past the limits. If there is room, it draws an explorer's searches too.
	Trace []byte `json:"trace,omitempty"`
}

func runOf(r referee.Result, solved bool) Run {
	run := Run{Solved: solved, Expanded: r.Expanded}
	switch {
	case !solved || r.Outcome != referee.Solved:
	case r.Cost == nil:
		run.Cost = float64(r.MovesToGoal())
	case r.Kind == world.KindWalls:
		run.Cost = r.ArrivalCost.Rounded()
	default:
		run.Cost = r.Cost.Rounded()
	}
	return run
}

// Record returns a hand-in's run in a maze, unless that is not one of the league's.
func (l *League) Record(m source.Maze, t *trace.Trace, result referee.Result, solved bool) (run Run, counts bool) {
	i := slices.IndexFunc(l.mazes, func(other source.Maze) bool { return other.World == m.World })
	if i < 0 {
		return run, false
	}
	if run = runOf(result, solved); i < replayedMazes {
		run.Trace = replayOf(t, result, mazeName(i))
	}
	return run, true
}

// replayOf returns the fullest trace file that an entry has room for, or nil.
func replayOf(t *trace.Trace, result referee.Result, maze string) []byte {
	if t.Explores() && result.Expanded <= mostDrawn {
		if file, err := replay.EncodeSearches(t, result, maze, "student"); err == nil && len(file) <= mostPerEntry {
			return file
		}
	}
	if file, err := replay.EncodeSteps(t, result, maze, "student"); err == nil && len(file) <= mostPerEntry {
		return file
	}
	return nil
}

// withoutSearches returns a trace file of the same steps alone.
func withoutSearches(file []byte) []byte {
	if t, result, err := replay.Decode(file, nil); err == nil {
		if steps, err := replay.EncodeSteps(t, result, result.Maze, result.Solver); err == nil {
			return steps
		}
	}
	return file
}

// Enter makes an entry of the runs that were recorded, in the order of the mazes.
func (l *League) Enter(alias string, runs []Run) *Entry {
	return &Entry{alias, l.par().course, l.trim(runs, mostPerEntry)}
}

// trim keeps the most telling traces that fit in so many bytes. The least telling lose their searches before any is lost whole.
func (l *League) trim(runs []Run, room int) []Run {
	runs = slices.Clone(runs)
	order, excess := l.byInterest(runs), -room
	for _, run := range runs {
		excess += len(run.Trace)
	}
	for _, i := range slices.Backward(order) {
		if drawn := runs[i].Trace; excess > 0 && l.builtIn.Explores {
			runs[i].Trace = withoutSearches(drawn)
			excess -= len(drawn) - len(runs[i].Trace)
		}
	}
	for _, i := range order {
		if size := len(runs[i].Trace); size <= room {
			room -= size
		} else {
			runs[i].Trace = nil
		}
	}
	return runs
}

// byInterest orders the mazes by how unlike the two runs are: first those that only one solved, and then by the ratio of their costs.
func (l *League) byInterest(runs []Run) []int {
	order, unlike := make([]int, len(runs)), make([]float64, len(runs))
	for i, run := range runs {
		order[i] = i
		if par := l.par().runs[i]; run.Solved != par.Solved {
			unlike[i] = math.Inf(1)
		} else if run.Cost > 0 && par.Cost > 0 {
			unlike[i] = max(run.Cost/par.Cost, par.Cost/run.Cost)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(unlike[b], unlike[a]) })
	return order
}
