package app

import (
	"lampless/game/control"
	"lampless/solver/replay"
	"lampless/solver/words"
)

// question holds back commands that would lose the viewer's work, until the viewer has answered.
type question struct {
	text    string
	answers Answers
	held    []control.Command
}

// asks holds a command back, and reports so, if it would lose work.
func (s *Session) asks(c control.Command, byKey bool) bool {
	a := s.app
	if !a.ready() {
		return false
	}
	// A trace may be of this very maze, which is not known until it is read.
	file, _ := c.(control.OpenFile)
	replaces := replacesMaze(c) && !replay.Is(file.Data)
	switch {
	case replaces && a.history.Unsaved():
		s.question = aboutEdits(c)
	case a.hasWalker() && a.person.UnderWay() && (edits(a, c) || byKey && (replaces || c == control.Restart{})):
		text := "This would end your walk, after " + words.Count(len(a.person.Moves), "move") + "."
		s.question = &question{text, Answers{Yes: "End the walk", No: "Keep walking"}, []control.Command{c}}
	default:
		return false
	}
	return true
}

func aboutEdits(held ...control.Command) *question {
	return &question{"Your edits to this maze are not saved. Discard them?", Answers{"Discard", "Keep editing", true}, held}
}

// edits reports whether a command that works in every mode would change the maze.
func edits(a *application, c control.Command) bool {
	_, flips := c.(control.FlipBit)
	return flips || c == control.Undo{} && a.history.CanGo(-1) || c == control.Redo{} && a.history.CanGo(1)
}

func (s *Session) confirm() error {
	if s.question == nil {
		return nil
	}
	held := s.question.held
	s.question, held[0] = nil, control.Forced{Command: held[0]}
	return s.dispatchAll(held)
}

// dispatchAll carries out every command, and returns the last error.
func (s *Session) dispatchAll(commands []control.Command) (err error) {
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
		s.app.cursor.Hide()
	}
	s.question = nil
}
