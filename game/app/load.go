package app

import (
	"cmp"
	"errors"
	"time"

	"lampless/bitmap/generate"
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/task"
)

// job is something to open. What shows stays until it has come.
type job struct {
	name string
	play bool         // once it has come
	id   *generate.ID // if that is what it makes
	// read does the slow part, which must not touch the app, and returns the quick part, which does.
	read func(world.Progress) (install, error)
}

type install func(*application) error

// errUnsaved is an install's answer if it finds that it would lose edits.
var errUnsaved = errors.New("the edits are not saved")

// loading is a job under way.
type loading struct {
	job
	command   control.Command
	task      *task.Task
	install   install
	err       error
	postponed []control.Command
}

func (s *Session) begin(c control.Command, j job) {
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
			s.question = aboutEdits(append([]control.Command{l.command}, l.postponed...)...)
			return nil
		case l.err != nil && replacesMaze(l.command):
			return err // what was postponed was meant for a maze that has not come
		case err == nil && l.play && s.app.isWatching():
			s.app.playback.Play()
		}
		return cmp.Or(err, s.dispatchAll(l.postponed))
	})
}
