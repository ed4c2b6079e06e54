package timeline

import (
	"lampless/game/internal/app"
	"lampless/solver/replay"
	"lampless/solver/words"
)

// question holds back commands that would lose the viewer's work, until the viewer has answered.
type question struct {
	text    string
	answers Answers
	held    []Command
}

// asks holds a command back, and reports so, if it would lose work.
func (s *Session) asks(c Command, byKey bool) bool {
	a := s.app
	if c.Force || !a.Ready() {
		return false
	}
	// A trace may be of this very maze, which is not known until it is read.
	replaces := openers[c.Do] != nil && !(c.Do == OpenFile && replay.Is(c.Data))
	switch {
	case replaces && a.History.Unsaved():
		s.question = aboutEdits(c)
	case a.HasWalker() && a.Person.UnderWay() && (edits(a, c) || byKey && (replaces || c.Do == Restart)):
		text := "This would end your walk, after " + words.Count(len(a.Person.Moves), "move") + "."
		s.question = &question{text, Answers{Yes: "End the walk", No: "Keep walking"}, []Command{c}}
	default:
		return false
	}
	return true
}

func aboutEdits(held ...Command) *question {
	return &question{"Your edits to this maze are not saved. Discard them?", Answers{"Discard", "Keep editing", true}, held}
}

// edits reports whether a command that works in every mode would change the maze.
func edits(a *app.App, c Command) bool {
	return c.Do == FlipBit || c.Do == Undo && a.History.CanGo(-1) || c.Do == Redo && a.History.CanGo(1)
}

func (s *Session) confirm() error {
	if s.question == nil {
		return nil
	}
	held := s.question.held
	s.question, held[0].Force = nil, true
	return s.dispatchAll(held)
}

// dispatchAll carries out every command, and returns the last error.
func (s *Session) dispatchAll(commands []Command) (err error) {
	for _, c := range commands {
		if failure := s.dispatch(c, false); failure != nil {
			err = failure
		}
	}
	return err
}

func (s *Session) dismiss() {
	if s.question == nil {
		s.message.Text = ""
		s.app.Cursor.Hide()
	}
	s.question = nil
}
