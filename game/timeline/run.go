package timeline

import (
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/game/internal/scene"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// MaxRacers is the most runs that share a timeline.
const MaxRacers = 4

// entrant is what a run is made from: a solver, or a trace that is already recorded.
type entrant struct {
	referee.Solver
	builtin  bool
	maxMoves int
	trace    *trace.Trace
	result   referee.Result
}

// run is one solver's attempt, which may still be growing.
type run struct {
	name    string
	about   string
	builtin bool
	trace   *trace.Trace
	task    *task // nil for a recording
	result  referee.Result
	// listening is the solver's [referee.Solver.Listening].
	listening func() bool

	views   [2]*view // isometric, then top-down; made when first shown
	guiding *task
	guides  guides
	falls   []int // the steps of the one-way falls among the first scanned
	scanned int
}

type guides struct {
	route, pits []world.Pos
	withPits    bool
	serial      int // of the last time that they were worked out
}

// view is a scene with where its camera has got to.
type view struct {
	scene  *scene.Scene
	centre scene.Point
	scale  float32
	guides int // the serial of the guides that it has
}

func (r *run) finished() bool { return r.task == nil || r.task.done }

// Enter adds a solver, such as an outside program, to the built-in ones, and chooses it.
// Its runs end after maxMoves, unless that is 0.
func (s *Session) Enter(solver referee.Solver, maxMoves int) {
	s.admit(entrant{Solver: solver, maxMoves: maxMoves}, false)
}

// admit adds a guest, in place of any of the same name, and runs it alone or beside the others.
func (s *Session) admit(guest entrant, beside bool) {
	if guest.trace != nil {
		guest.Name, guest.About = guest.result.Solver, "A recorded run."
		if other, found := s.entrant(guest.Name); found && other.trace == nil || guest.Name == "" {
			guest.Name += " (recorded)"
		}
	}
	s.guests = append(slices.DeleteFunc(s.guests, func(e entrant) bool { return e.Name == guest.Name }), guest)
	s.chosen = nil
	for _, r := range s.runs {
		if beside && s.mode != Playing && r.name != guest.Name && len(s.chosen) < MaxRacers-1 {
			s.chosen = append(s.chosen, r.name)
		}
	}
	s.watch()
	s.chosen, s.touched = append(s.chosen, guest.Name), true
	if s.maze != nil {
		s.startRuns()
	}
}

// entrants returns all that can run in the maze, the default first.
func (s *Session) entrants() (all []entrant) {
	kind := s.maze.world.Kind()
	for _, solver := range referee.Solvers(kind) {
		all = append(all, entrant{Solver: solver, builtin: true})
	}
	for _, guest := range s.guests {
		if guest.trace != nil || guest.Solves(kind) {
			all = append(all, guest)
		}
	}
	return all
}

func (s *Session) entrant(name string) (entrant, bool) {
	all := s.entrants()
	if i := slices.IndexFunc(all, func(e entrant) bool { return e.Name == name }); i >= 0 {
		return all[i], true
	}
	return entrant{}, false
}

func (s *Session) choose(names []string) error {
	if len(names) > MaxRacers {
		return fmt.Errorf("a race has at most %d solvers, not %d", MaxRacers, len(names))
	}
	names = slices.Clone(names)
	for i, name := range names {
		if _, found := s.entrant(name); !found {
			solver, err := referee.Find(name, s.maze.world.Kind())
			if err != nil {
				return err
			}
			names[i] = solver.Name
		}
	}
	if s.mode == Playing {
		s.watch()
	}
	s.chosen = names
	s.startRuns()
	return nil
}

// startRuns starts afresh those of the chosen solvers that suit the maze, or else its default.
func (s *Session) startRuns() {
	s.starts++
	s.dropRuns()
	if s.mode == Playing {
		s.runs = []*run{s.start(entrant{Solver: s.personSolver()})}
	} else {
		for _, name := range s.chosen {
			if e, found := s.entrant(name); found {
				s.runs = append(s.runs, s.start(e))
			}
		}
	}
	if s.runs == nil {
		s.runs = []*run{s.start(s.entrants()[0])}
	}
	s.seek(0)
	if s.mode == Editing {
		s.seek(lastStep)
	}
}

func (s *Session) start(e entrant) *run {
	r := &run{name: e.Name, about: e.About, builtin: e.builtin, trace: e.trace, result: e.result, listening: e.Listening}
	if r.trace != nil {
		return r
	}
	course, name := e.World(s.maze.world), s.maze.name
	e.Course, r.trace = nil, trace.New(course)
	r.task = newTask(func(t *task) {
		r.result = referee.Result{Maze: name, Kind: course.Kind(), Size: course.Size(), Solver: e.Name, Outcome: referee.Limited}
		if !t.cancelled { // or else a program would be started only to be killed
			proceed := func(waiting bool) bool { return t.proceed(waiting || s.holds(r)) }
			r.result = referee.Run(course, e.Solver, referee.Options{Maze: name, MaxMoves: e.maxMoves, Trace: r.trace, Continue: proceed})
		}
	})
	return r
}

// holds reports whether a run must wait for the picture. A mouse that looks at the
// Reset button has to be where the viewer sees it, or a press would come too late.
func (s *Session) holds(r *run) bool {
	p := &s.playback
	if r.listening == nil || !r.listening() || p.playing && p.speed == Instant {
		return false
	}
	lead := 2 + p.speed/8 // enough that playing need not wait for it
	return r.trace.Steps()-lead >= max(p.step, p.wanted)
}

func (s *Session) dropRuns() {
	for _, r := range s.runs {
		r.task.cancel()
		r.guiding.cancel()
	}
	s.person.rivalry.cancel()
	s.runs, s.person, s.cursor.run = nil, person{}, 0
}

// guide works out the shortest route, and the pits if they are wanted, unless that is in hand.
func (r *run) guide(withPits bool) {
	if r.guiding != nil && r.guides.withPits == withPits {
		return
	}
	r.guiding.cancel()
	r.guides.withPits = withPits
	r.guiding = newTask(func(t *task) {
		w := r.trace.World()
		r.guides.route, r.guides.pits = w.Shortest(t.progress), nil
		if mine, isMine := w.(*world.Mine); isMine && withPits && r.guides.route != nil {
			r.guides.pits = mine.Pits(t.progress)
		}
		r.guides.serial++
	})
}
