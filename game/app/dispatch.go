package app

import (
	"strings"

	"lampless/game/control"
	"lampless/game/internal/runs"
)

// Do carries out a command. An error also becomes the [Status.Message], and leaves the maze as it was.
func (s *Session) Do(c control.Command) error {
	if p, playing := s.app.mode.(*playMode); playing && p.ignores(c) {
		return nil
	}
	return s.reporting(func() error {
		starts := s.app.runs.Starts
		err := s.dispatch(c)
		if s.app.runs.Starts != starts && !s.message.lasting {
			s.message.Text = "" // it was about the runs before
		}
		return err
	})
}

// dispatch carries out a command now, or holds it back until a maze has loaded or the viewer has answered.
func (s *Session) dispatch(given control.Command) (err error) {
	c, force := given, false
	if forced, is := given.(control.Forced); is {
		c, force = forced.Command, true
	}
	if taken, err := s.doInPreview(c); taken {
		return err
	}
	switch c := c.(type) {
	case control.FlipSolid, control.PickEndpoint, control.PlaceEndpoint: // for a preview that has gone
	case control.Key:
		if bound, found := s.Lookup(c.Name); found {
			return s.dispatch(bound)
		}
	case control.Confirm:
		return s.confirm()
	case control.Dismiss:
		s.dismiss()
	case control.Cancel:
		s.cancel()
	case control.Speed, control.Faster, control.Light, control.ReducedMotion, control.Layer:
		return s.app.doSetting(c)
	case control.Press, control.Move, control.Release, control.Leave, control.Wheel:
		if s.app.ready() {
			err = s.gesture(c)
		}
	default:
		switch {
		case s.loading != nil && !replacesMaze(c):
			s.loading.postponed = append(s.loading.postponed, given) // it is meant for the maze to come
		case replacesMaze(c) || bringsRun(c) && s.app.ready():
			return s.open(c, force)
		case s.app.ready():
			err = s.app.do(c)
		}
	}
	return s.ask(err, force)
}

func (s *Session) cancel() {
	if s.loading != nil {
		s.cancelLoading()
		return
	}
	s.app.runs.Stop()
	s.work(waitingBudget)
}

// reporting does some work, and then tells the viewer of its error and of whatever it changed unasked.
func (s *Session) reporting(work func() error) error {
	a, history := s.app, s.app.history
	var before []runs.Entrant
	for _, r := range a.runs.All {
		before = append(before, r.Entrant)
	}
	err := work()
	var news []string
	if err != nil {
		news = append(news, a.wording.Explain(err).Error())
	}
	news, a.news = append(news, a.news...), nil
	for _, e := range before {
		if why := a.roster.WhyOut(e.Name, a.history != history); why != "" {
			news = append(news, why)
		}
	}
	if s.touched = true; news != nil {
		s.Say(sentences(news), err != nil || a.newsLasts)
		s.message.lasting, a.newsLasts = a.newsLasts, false
	}
	return err
}

// Say shows the viewer a message.
func (s *Session) Say(text string, problem bool) {
	s.message, s.touched = Message{Text: text, Problem: problem, Serial: s.message.Serial + 1}, true
}

// sentences joins texts, each but the last ended with a full stop.
func sentences(texts []string) (joined string) {
	for _, text := range texts[:len(texts)-1] {
		joined += strings.TrimSuffix(text, ".") + ". "
	}
	return joined + texts[len(texts)-1]
}
