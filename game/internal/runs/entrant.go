package runs

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"

	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/scene/survey"
	"lampless/solver"
	"lampless/solver/clock"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/source"
)

// Entrant is what a run is made from: a solver, or a recording.
type Entrant struct {
	referee.Solver
	Builtin bool
	// Person is set if it waits for the viewer's moves, which is not work.
	Person bool
	// Either limit ends its runs, unless it is 0.
	MaxMoves, MaxRuns int
	Recording         *Recording
	misplaced         bool // the recording is of another world
}

// Recording is a finished run.
type Recording struct {
	source.Run
	// File returns it as a trace file, and LogFile the log that may follow that. Each is worked out once.
	File    func() ([]byte, error)
	LogFile func() []byte
	index   *survey.Survey

	retimed    *referee.Result
	retimedFor clock.Robot
}

// Record makes a finished run ready to be shown, which for a long one takes a while.
func Record(run source.Run, progress world.Progress) *Recording {
	return record(run, survey.New(run.Trace, progress))
}

func record(run source.Run, index *survey.Survey) *Recording {
	return &Recording{
		Run: run, index: index,
		File:    sync.OnceValues(func() ([]byte, error) { return replay.Encode(run.Trace, run.Result) }),
		LogFile: sync.OnceValue(func() []byte { return replay.EncodeLog(run.Trace) }),
	}
}

func (r *Recording) equal(other *Recording) bool {
	if r == nil || r.Trace.Len() != other.Trace.Len() {
		return false
	}
	a, err := r.File()
	b, _ := other.File()
	return err == nil && bytes.Equal(a, b)
}

// Names returns the entrants' names.
func Names(entrants []Entrant) (names []string) {
	for _, e := range entrants {
		names = append(names, e.Name)
	}
	return names
}

func index(entrants []Entrant, name string) int {
	return slices.IndexFunc(entrants, func(e Entrant) bool { return e.Name == name })
}

// Enter adds a solver, in place of any added under its name before, and chooses it. It needs no world.
// It joins any race, and reports if it runs alone because that is full.
func (r *Roster) Enter(solver referee.Solver, maxMoves, maxRuns int) (full bool) {
	r.put(Entrant{Solver: solver, MaxMoves: maxMoves, MaxRuns: maxRuns})
	if slices.Contains(r.chosen, solver.Name) { // those who sit out keep their places too
		return false
	}
	var rivals []string
	if r.world != nil {
		rivals = Names(r.Lineup())
	}
	if full = len(rivals) == control.MaxRacers; full || len(rivals) == 1 {
		rivals = nil
	}
	r.set(append(rivals, solver.Name))
	return full
}

// Add takes in a recording, and returns the name that it goes by: the one wanted, unless another has that.
// The very same recording is not added twice, and one of this world takes over the name of one that sits out.
func (r *Roster) Add(wanted string, recording *Recording) (name string) {
	for n := 1; ; n++ {
		name = r.recordedName(wanted, n)
		if i := index(r.outside, name); i < 0 || r.outside[i].misplaced && r.suits(recording) || r.outside[i].Recording.equal(recording) {
			r.putRecording(name, recording)
			return name
		}
	}
}

// Replace is Add for a run that outdates the recording of its name.
func (r *Roster) Replace(wanted string, recording *Recording) (name string) {
	name = r.recordedName(wanted, 1)
	r.putRecording(name, recording)
	return name
}

// recordedName returns the n-th name that a recording might take. None is that of a solver.
func (r *Roster) recordedName(name string, n int) string {
	all := r.All()
	_, weighted := solver.WeightOf(name)
	if i := index(all, name); name == "" || weighted || i >= 0 && all[i].Recording == nil {
		name += " (recorded)"
	}
	if n > 1 {
		name = fmt.Sprintf("%s (%d)", name, n)
	}
	return name
}

func (r *Roster) putRecording(name string, recording *Recording) {
	about := "A recorded run."
	if solver := recording.Result.Solver; !strings.HasPrefix(name, solver) {
		about = "A recorded run of " + solver + "."
	}
	r.put(Entrant{Solver: referee.Solver{Name: name, About: about}, Recording: recording, misplaced: !r.suits(recording)})
}

func (r *Roster) suits(recording *Recording) bool {
	return source.Same(recording.Trace.World(), r.world)
}

func (r *Roster) put(e Entrant) {
	if i := index(r.outside, e.Name); i >= 0 {
		r.outside[i] = e
	} else {
		r.outside = append(r.outside, e)
	}
}

// Recordings returns all that were added, whether or not they can run.
func (r *Roster) Recordings() []Entrant {
	return slices.DeleteFunc(slices.Clone(r.outside), func(e Entrant) bool { return e.Recording == nil })
}

// Elsewhere returns the recordings that sit out, since they are of another world, oldest first.
func (r *Roster) Elsewhere() []Entrant {
	return slices.DeleteFunc(slices.Clone(r.outside), func(e Entrant) bool { return !e.misplaced })
}

// ForgetOldest keeps no more recordings of other worlds than make a race, and returns the names of the rest.
func (r *Roster) ForgetOldest() (forgotten []string) {
	elsewhere := r.Elsewhere()
	forgotten = Names(elsewhere[:max(len(elsewhere)-control.MaxRacers, 0)])
	r.outside = slices.DeleteFunc(r.outside, func(e Entrant) bool { return slices.Contains(forgotten, e.Name) })
	return forgotten
}

// Rejoin chooses an entrant, with the others of the last race if it was in that.
func (r *Roster) Rejoin(name string) {
	if r.set([]string{name}); slices.Contains(r.race, name) {
		r.set(r.race)
	}
}
