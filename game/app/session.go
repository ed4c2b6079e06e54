// Package app is the application without its screen: the maze, its runs,
// the step, the camera and the modes.
//
// Keys, pointers, HTML controls and the embed API all become a [control.Command]. What
// a host shows is the [Status] and the viewports, and the [control.State] is all that it
// takes to show the same again. Nothing here blocks, or runs behind the caller's
// back: long work is done in slices, by [Session.Update] and [Session.Work].
//
// The state is kept by the parts in game/internal. This package joins them.
package app

import (
	"cmp"
	"math"
	"slices"
	"time"

	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/camera"
	"lampless/game/internal/scene"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/task"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// DefaultMaze is what a figure shows if it names no other: small enough to follow move by move.
const DefaultMaze = "tower:7x5x3:12"

// How long Update may work: briefly while something moves, longer while the viewer waits.
const (
	playingBudget = 1200 * time.Microsecond
	waitingBudget = 9 * time.Millisecond
)

// Session is one viewer's Lampless. It decides when a command is carried out: at once, after loading, or after a question or a preview.
// Use it from one goroutine at a time.
type Session struct {
	app        *application
	pointers   camera.Pointers
	loading    *loading
	question   *question
	previewing *previewing
	message    Message
	touched    bool // the status has changed since the last Update
	now        task.Clock
}

// New returns a session with no maze. Send it [control.Open], [control.OpenFile] or [control.Restore].
func New() *Session { return &Session{app: newApplication(), now: time.Now} }

// NewFrom returns a session that shows a state, at rest, in a picture of a size. It fails rather than leave a run out.
func NewFrom(state control.State, width, height float64) (*Session, error) {
	if err := state.Whole(); err != nil {
		return nil, err
	}
	s := New()
	s.Resize(width, height)
	if err := cmp.Or(s.Do(control.Restore{State: state}), s.Wait()); err != nil {
		s.Close()
		return nil, err
	}
	s.Settle()
	return s, nil
}

// Update lets so many seconds pass, and does a slice of whatever work is waiting.
// It reports whether the viewports, and whether the status, have changed since the last call.
func (s *Session) Update(seconds float64) (picture, status bool) {
	a, budget := s.app, waitingBudget
	if s.previewing != nil {
		seconds = 0 // so that cancelling comes back to the same step
	} else if s.loading == nil && a.playback.Moving() {
		budget = playingBudget
	}
	if s.work(budget); a.ready() {
		step, ended, justEnded := a.playback.Step(), a.playback.Ended(), a.walkJustEnded()
		a.playback.Advance(seconds)
		a.compose(seconds)
		s.touched = s.touched || a.playback.Step() != step || a.playback.Ended() != ended || a.walkJustEnded() != justEnded
	}
	picture, status, a.redrawn, s.touched = a.redrawn, s.touched, false, false
	return picture, status
}

// Work spends about so long on whatever is waiting, with no time passing in the picture, and reports whether
// to call it again. A host whose frames are slow calls it between them. The next Update reports what has changed.
func (s *Session) Work(budget time.Duration) (more bool) {
	more, _ = s.work(budget)
	return more
}

// Settle finishes all the work that needs no input, and every animation, however long that takes.
func (s *Session) Settle() {
	for range 2 { // the first picture may ask for the shortest route
		for more := true; more; {
			_, more = s.work(time.Second)
		}
		if s.app.ready() {
			s.app.playback.Settle()
			s.app.compose(math.Inf(1))
		}
	}
}

// Wait finishes opening a maze or a run, if one is on its way, and returns what went wrong with that.
func (s *Session) Wait() (err error) {
	for s.loading != nil {
		err = cmp.Or(err, s.resumeLoading(time.Second))
	}
	return err
}

// work reports whether it has done something, and whether there may be more to do without the viewer.
func (s *Session) work(budget time.Duration) (did, more bool) {
	if s.loading != nil {
		_ = s.resumeLoading(budget) // the viewer is told
		return true, true
	}
	did, more = s.app.work(s.now, budget)
	s.touched = s.touched || did
	return did, more
}

// Close ends every run and every outside program.
func (s *Session) Close() {
	s.cancelLoading()
	s.app.close()
}

// Resize gives the size of the picture, in the viewer's pixels.
func (s *Session) Resize(width, height float64) {
	if size := (geom.Pt(float32(max(width, 1)), float32(max(height, 1)))); size != s.app.panes.Size {
		s.app.panes.Size, s.touched = size, true
		// A host's readings may change its size as a run ends, which must not cut short the drawing back.
		if !slices.ContainsFunc(s.Viewports(), func(v scene.Viewport) bool { return v.Close.Share > 0 }) {
			s.app.camera.Jump()
		}
	}
}

// Viewports returns the pictures as of the last Update, for the painters in this module.
func (s *Session) Viewports() []scene.Viewport { return s.app.panes.Viewports }

// World returns the maze, or nil before the first has loaded.
func (s *Session) World() world.World {
	if s.app.history == nil {
		return nil
	}
	return s.app.maze().World
}

// Recording returns the trace and the result of one of the [Status.Runs], once it has finished.
func (s *Session) Recording(index int) (t *trace.Trace, result referee.Result, finished bool) {
	all := s.app.runs.All
	if index < 0 || index >= len(all) || !all[index].Finished() {
		return nil, referee.Result{}, false
	}
	return all[index].Trace, all[index].Result, true
}

// Enter adds a solver, such as an outside program, to the built-in ones, and chooses it, beside any race. Its runs end after
// maxMoves, or after maxRuns arrivals, unless that is 0. If it has a Course, the maze takes its start and goals, as an edit.
func (s *Session) Enter(solver referee.Solver, maxMoves, maxRuns int) {
	_ = s.reporting(func() error {
		if full := s.app.roster.Enter(solver, maxMoves, maxRuns); full {
			s.app.tell("The race has no room for " + solver.Name + ", so it runs alone.")
		}
		if s.app.watch(); s.app.history != nil {
			s.app.startRuns()
		}
		return nil
	})
}
