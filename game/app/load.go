package app

import (
	"cmp"
	"time"

	"lampless/bitmap/generate"
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/task"
)

// job is something to open. What shows stays until it has come.
type job struct {
	name    string
	id      *generate.ID // if that is what it makes
	play    bool         // once it has come
	force   bool         // it loses work without asking
	newMaze bool         // and not only a run
	// read does the slow part, which must not touch the app, and returns the quick part, which does.
	read func(world.Progress) (install, error)
}

type install func(*application) error

// loading is a job under way.
type loading struct {
	job
	task      *task.Task
	install   install
	err       error
	postponed []control.Command
}

func (s *Session) begin(j job) {
	s.cancelLoading()
	l := &loading{job: j}
	l.task = task.New(func(t *task.Task) { l.install, l.err = j.read(t.Progress) })
	s.loading, s.question, s.previewing, s.message.Text, s.touched = l, nil, nil, "", true
}

func (s *Session) cancelLoading() {
	if s.loading != nil {
		s.loading.task.Cancel()
		s.loading = nil
	}
}

// resumeLoading does a slice of the job. If that ends it, it shows the result and returns any error.
func (s *Session) resumeLoading(budget time.Duration) error {
	l := s.loading
	s.touched = true
	if l.task.Resume(s.now, budget); !l.task.Done() {
		return nil
	}
	s.loading = nil
	return s.reporting(func() error {
		if l.err != nil && l.newMaze {
			return l.err // what was postponed was meant for a maze that has not come
		}
		if l.err != nil {
			return s.goOn(l, l.err, false)
		}
		return s.conclude(l, l.install)
	})
}

// conclude shows what a job has read, unless that must wait for the viewer.
func (s *Session) conclude(l *loading, show install) error {
	starts := s.app.runs.Starts
	switch err := show(s.app).(type) {
	case *previewing:
		s.showPreview(err, l)
		return nil
	case *question:
		install := err.yes
		err.yes = func() error { return s.goOn(l, install(), true) }
		return s.ask(err, l.force)
	default:
		return s.goOn(l, err, s.app.runs.Starts != starts)
	}
}

// goOn does what was waiting for a job. It returns the job's error, or else the first of theirs.
func (s *Session) goOn(l *loading, err error, shown bool) error {
	s.previewing = nil
	if shown && l.play && s.app.isWatching() {
		s.app.playback.Play()
	}
	for _, c := range l.postponed {
		err = cmp.Or(err, s.dispatch(c))
	}
	return err
}
