package timeline

import (
	"fmt"
	"math"
	"strings"

	"lampless/bitmap/format"
	"lampless/game/internal/runs"
)

// Do carries out a command. An error also becomes the [Status.Message], and leaves the maze as it was.
func (s *Session) Do(c Command) error {
	return s.reporting(func() error {
		starts := s.app.Runs.Starts
		err := s.dispatch(c, false)
		if s.app.Runs.Starts != starts && !isLasting(s.message.Text) {
			s.message.Text = "" // it was about the runs before
		}
		return err
	})
}

// dispatch finds a command in the tables. byKey says that it came from a key, which may have been a slip.
func (s *Session) dispatch(c Command, byKey bool) error {
	if size := math.Abs(c.X) + math.Abs(c.Y) + math.Abs(c.By); !(size <= 1e9) {
		return fmt.Errorf("the command %q has a number out of range", c.Do)
	}
	a := s.app
	switch {
	case c.Do == Key:
		if bound, found := s.Lookup(c.Text); found {
			return s.dispatch(bound, true)
		}
	case c.Do == Confirm:
		return s.confirm()
	case c.Do == Dismiss:
		s.dismiss()
	case c.Do == Cancel:
		s.cancel()
	case settings[c.Do] != nil:
		return settings[c.Do](a, c)
	case gestures[c.Do] != nil:
		if a.Ready() {
			return gestures[c.Do](s, c)
		}
	case s.loading != nil && openers[c.Do] == nil:
		s.loading.postponed = append(s.loading.postponed, c) // it is meant for the maze to come
	case s.asks(c, byKey):
	case openers[c.Do] != nil:
		return s.open(c, openers[c.Do])
	case !a.Ready():
	case c.Do == Join || c.Do == ShowRun:
		return s.open(c, joinRun)
	case actions[c.Do] != nil:
		return actions[c.Do](a, c)
	default:
		return fmt.Errorf("there is no command %.40q", c.Do)
	}
	return nil
}

func (s *Session) cancel() {
	if s.loading != nil {
		s.cancelLoading()
		return
	}
	s.app.Runs.Stop()
	s.work(waitingBudget)
}

// reporting does some work, and then tells the viewer of its error and of whatever it changed unasked.
func (s *Session) reporting(work func() error) error {
	a := s.app
	var before []runs.Entrant
	for _, r := range a.Runs.All {
		before = append(before, r.Entrant)
	}
	err := work()
	var news []string
	if err != nil {
		news = append(news, err.Error())
	}
	news, a.News = append(news, a.News...), nil
	for _, e := range before {
		if excuse := a.Roster.Excuse(e.Name); excuse != "" {
			news = append(news, excuse)
		}
	}
	if s.touched = true; news != nil {
		text := withoutFlags.Replace(sentences(news))
		s.Say(text, err != nil || isLasting(text))
	}
	return err
}

// isLasting reports whether a message holds for as long as the maze shows, and so stays until it is put away.
func isLasting(message string) bool { return strings.Contains(message, format.CutOff) }

// Say shows the viewer a message.
func (s *Session) Say(text string, problem bool) {
	s.message, s.touched = Message{text, problem, s.message.Serial + 1}, true
}

// sentences joins texts, each but the last ended with a full stop.
func sentences(texts []string) (joined string) {
	for _, text := range texts[:len(texts)-1] {
		joined += strings.TrimSuffix(text, ".") + ". "
	}
	return joined + texts[len(texts)-1]
}

// withoutFlags rewords the advice of package format, which is written for the command line.
var withoutFlags = strings.NewReplacer(
	"--size COLSxROWS", "a size such as 32x32", "with --size", "with the size",
	"--start X,Y", "the editor", "--goal X,Y", "the editor", "--format ", "choosing the format ",
)
