package timeline

import (
	"cmp"
	"errors"
	"time"

	"lampless/bitmap/generate"
	"lampless/bitmap/world"
	"lampless/game/internal/app"
	"lampless/game/internal/task"
)

// job is something to open. What shows stays until it has come.
type job struct {
	name string
	id   *generate.ID // if that is what it makes
	// read does the slow part, which must not touch the app, and returns the quick part, which does.
	read func(world.Progress) (install, error)
}

type install func(*app.App) error

// errUnsaved is an install's answer if it finds that it would lose edits.
var errUnsaved = errors.New("the edits are not saved")

// loading is a job under way.
type loading struct {
	job
	command   Command
	task      *task.Task
	install   install
	err       error
	postponed []Command
}

// opener makes the job of a command, in a session.
type opener func(*Session, Command) (job, error)

// open begins a job, in place of any that is under way.
func (s *Session) open(c Command, opener opener) error {
	j, err := opener(s, c)
	if err == nil {
		s.begin(c, j)
	}
	return err
}

func (s *Session) begin(c Command, j job) {
	s.cancelLoading()
	l := &loading{job: j, command: c}
	l.task = task.New(func(t *task.Task) { l.install, l.err = j.read(t.Progress) })
	s.loading, s.question, s.message.Text, s.touched = l, nil, "", true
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
		err := l.err
		if err == nil {
			err = l.install(s.app)
		}
		switch {
		case err == errUnsaved:
			s.question = aboutEdits(append([]Command{l.command}, l.postponed...)...)
			return nil
		case l.err != nil && openers[l.command.Do] != nil:
			return err // what was postponed was meant for a maze that has not come
		case err == nil && l.command.On != nil && *l.command.On && isWatching(s.app):
			s.app.Playback.Play()
		}
		return cmp.Or(err, s.dispatchAll(l.postponed))
	})
}
