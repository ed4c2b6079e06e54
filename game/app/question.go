package app

import (
	"fmt"
	"strings"

	"lampless/game/control"
	"lampless/game/internal/camera"
	"lampless/solver/words"
)

// work is a set of the things that a viewer makes, and that a command may lose.
type work int

const (
	unsavedEdits work = 1 << iota
	walkUnderWay
	quizScore
	allWork = unsavedEdits | walkUnderWay | quizScore
)

// question holds back something that would lose the viewer's work.
// It is returned as an error, since that has not been done, and the session puts it to the viewer.
type question struct {
	text    string
	answers Answers
	yes     func() error
}

func (q *question) Error() string { return q.text }

// ifAgreed does something that loses some kinds of work: at once if there is none of those, and otherwise after a question.
func (a *application) ifAgreed(lost work, do func() error) error {
	var losses []string
	answers := Answers{Yes: "Clear the score", No: "Keep it"}
	// Outside the quiz the score is only told of, or it would hold up a viewer who has long since moved on.
	if right, asked := a.answers.Score(); lost&quizScore != 0 && asked > 0 && a.mode.name() == control.Quizzing {
		losses = append(losses, fmt.Sprintf("This would clear your score, %d of %d right.", right, asked))
	}
	if lost&walkUnderWay != 0 && a.person.UnderWay() {
		losses = append(losses, "This would end your walk, after "+words.Count(len(a.person.Moves), "move")+".")
		answers = Answers{Yes: "End the walk", No: "Keep walking"}
	}
	if lost&unsavedEdits != 0 && a.history != nil && a.history.Unsaved() {
		losses = append(losses, "Your edits to this maze are not saved. Discard them?")
		answers = Answers{Yes: "Discard", No: "Keep editing", Save: true}
	}
	if losses == nil {
		return do()
	}
	return &question{strings.Join(losses, " "), answers, do}
}

// HasWork reports whether the viewer would lose anything if the session ended: edits, a walk under way or a quiz's score.
func (s *Session) HasWork() bool { return s.app.ifAgreed(allWork, func() error { return nil }) != nil }

// ask puts an error that is a question to the viewer or, with force, goes ahead. It returns any other.
func (s *Session) ask(err error, force bool) error {
	q, asked := err.(*question)
	switch {
	case !asked:
		return err
	case force:
		return q.yes()
	}
	s.question, s.pointers = q, camera.Pointers{} // a dialog takes over any drag, and would never report its end
	return nil
}

func (s *Session) confirm() error {
	q := s.question
	if s.question = nil; q == nil {
		return nil
	}
	return q.yes()
}

func (s *Session) dismiss() {
	if s.question == nil {
		s.message.Text = ""
		s.app.cursor.Hide()
	}
	s.question = nil
}
