// Package timeline is the application without its screen: the maze, its runs,
// the step, the camera and the modes.
//
// Keys, pointers, HTML controls and the embed API all become a [Command]. What
// a host shows is the [Status] and the viewports. Nothing here blocks, or runs
// behind the caller's back: long work is done in slices, by [Session.Update].
package timeline

import (
	"math"
	"time"

	"lampless/bitmap/world"
	"lampless/game/internal/scene"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// How long Update may work: briefly while something moves, longer while the viewer waits.
const (
	playingBudget = 1200 * time.Microsecond
	waitingBudget = 9 * time.Millisecond
)

// Session is one viewer's Lampless. Use it from one goroutine at a time.
type Session struct {
	maze    *maze // nil until the first has loaded
	loading *loading
	guests  []entrant // programs and recordings, beside the built-in solvers
	chosen  []string  // the solvers' names; none means the default
	runs    []*run
	starts  int
	mode    Mode
	layers  Layers
	light   bool
	calm    bool // reduced motion

	playback playback
	camera   camera
	pointers pointers
	cursor   cursor
	person   person
	editing  history

	message   Message
	viewports []scene.Viewport
	// Whether the viewports, and the status, have changed since the last Update.
	redrawn, touched bool
}

// New returns a session with no maze. Send it [Open], [OpenFile] or [Restore].
func New() *Session {
	return &Session{
		mode: Watching, layers: Layers{Thinking: true},
		playback: playback{speed: DefaultSpeed, phase: 1}, camera: camera{size: scene.Point{X: 960, Y: 640}},
	}
}

// Update lets so many seconds pass, and does a slice of whatever work is waiting.
// It reports whether the viewports, and whether the status, have changed since the last call.
func (s *Session) Update(seconds float64) (picture, status bool) {
	budget := waitingBudget
	if s.loading == nil && s.playback.playing && s.playback.speed != Instant && s.playback.step < s.steps() {
		budget = playingBudget
	}
	s.work(budget)
	if s.maze != nil {
		s.advance(seconds)
		s.compose(seconds)
	}
	picture, status = s.redrawn, s.touched
	s.redrawn, s.touched = false, false
	return picture, status
}

// Settle finishes all the work that needs no input, and every animation, however long that takes.
func (s *Session) Settle() {
	for s.work(time.Second) {
	}
	if s.maze != nil {
		if s.person.live {
			s.seek(s.steps())
		}
		s.advance(0)
		s.playback.phase = 1
		s.compose(math.Inf(1)) // which may ask for the guides
		for s.work(time.Second) {
		}
		s.compose(math.Inf(1))
	}
}

// work shares a budget among the unfinished tasks, and reports whether any has more to do.
func (s *Session) work(budget time.Duration) (more bool) {
	if s.loading != nil {
		s.touched = true
		if s.loading.task.resume(budget); s.loading.task.done {
			s.finishLoading()
		}
		return true
	}
	var tasks []*task
	for _, r := range s.runs {
		if !s.holds(r) {
			tasks = append(tasks, r.task)
		}
		tasks = append(tasks, r.guiding)
	}
	tasks = unfinished(append(tasks, s.person.rivalry))
	for _, t := range tasks {
		t.resume(budget / time.Duration(len(tasks)))
		more = more || !t.waiting || s.mode != Playing
		s.touched = s.touched || !t.waiting
	}
	return more
}

// Close ends every run and every outside program.
func (s *Session) Close() {
	s.cancelLoading()
	s.dropRuns()
}

// Resize gives the size of the picture, in the viewer's pixels.
func (s *Session) Resize(width, height float64) {
	if size := (scene.Point{X: float32(max(width, 1)), Y: float32(max(height, 1))}); size != s.camera.size {
		s.camera.size, s.camera.jump, s.touched = size, true, true
	}
}

// Viewports returns the pictures as of the last Update, for the painters in this module.
func (s *Session) Viewports() []scene.Viewport { return s.viewports }

// World returns the maze, or nil before the first has loaded.
func (s *Session) World() world.World {
	if s.maze == nil {
		return nil
	}
	return s.maze.world
}

// Recording returns the trace and the result of one of the [Status.Runs], once it has finished.
func (s *Session) Recording(index int) (t *trace.Trace, result referee.Result, finished bool) {
	if index < 0 || index >= len(s.runs) || !s.runs[index].finished() {
		return nil, referee.Result{}, false
	}
	return s.runs[index].trace, s.runs[index].result, true
}

// Say shows the viewer a message.
func (s *Session) Say(text string, problem bool) {
	s.message, s.touched = Message{text, problem, s.message.Serial + 1}, true
}
