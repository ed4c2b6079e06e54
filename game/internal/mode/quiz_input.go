package mode

import (
	"lampless/bitmap/world"
	"lampless/game/internal/keys"
	"lampless/game/internal/quiz"
	"lampless/game/internal/scene"
)

var quizKeys = []keys.Binding{
	keys.Bind("Choose an answer", keys.Arrows,
		keys.Command{Do: "choose", N: -1}, keys.Command{Do: "choose", N: 1}, keys.Command{Do: "choose", N: 1}, keys.Command{Do: "choose", N: -1}),
	keys.Bind("Give that answer", "Enter", keys.Command{Do: "act"}),
	keys.Bind("Step back, skip a question", "Shift+ArrowLeft Shift+ArrowRight", keys.Command{Do: "step", N: -1}, keys.Command{Do: "step", N: 1}),
}

// Chosen returns the option under the cursor, if there is one.
func (q *Quiz) Chosen() (index int, found bool) {
	question := q.Question()
	if question == nil || !q.app.Cursor.Shown {
		return 0, false
	}
	index = question.Index(q.app.Cursor.At)
	return index, index >= 0
}

// Choose moves the cursor to the next option or, if by is negative, to the one before.
func (q *Quiz) Choose(by int) {
	question := q.Question()
	if question == nil {
		return
	}
	n := len(question.Options)
	i, found := q.Chosen()
	switch {
	case by < 0:
		i = max(i, 0) + n - 1
	case found:
		i++
	default:
		i = 0
	}
	q.putCursor(question.Options[i%n].At, true)
}

// putCursor does not mind a place outside the maze, since a walker on its rim has ways that lead there.
func (q *Quiz) putCursor(at world.Pos, pinned bool) {
	c := &q.app.Cursor
	c.At, c.Shown, c.Pinned = at, true, pinned
}

// Act gives the place under the cursor as the answer. A right one makes the step.
func (q *Quiz) Act() error {
	a := q.app
	if question := q.Question(); question != nil && a.Cursor.Shown && a.Answers.Give(question, a.Cursor.At) == quiz.Right {
		a.Cursor.Hide()
		a.Playback.Move(1)
	}
	return nil
}

func (q *Quiz) Hover(pixel scene.Point) {
	if at, found := q.answerAt(pixel); found {
		q.putCursor(at, false)
	} else if !q.app.Cursor.Pinned {
		q.app.Cursor.Hide()
	}
}

func (q *Quiz) Tap(pixel scene.Point) error {
	at, found := q.answerAt(pixel)
	if !found {
		return nil
	}
	q.putCursor(at, true)
	return q.Act()
}

// answerAt returns the answer that a pixel stands for.
func (q *Quiz) answerAt(pixel scene.Point) (world.Pos, bool) {
	question := q.Question()
	if question == nil {
		return world.Pos{}, false
	}
	v, _ := q.app.Under(pixel)
	switch at := v.Frame.Scene(pixel); {
	case question.Form == quiz.Ways:
		towards := at.Sub(v.Scene.Focus())
		return q.CursorHome().Add(v.Scene.Direction(towards)), towards.Len() > 0.3
	case q.app.Maze().IsMine():
		places := make([]world.Pos, len(question.Options))
		for i, o := range question.Options {
			places[i] = o.At
		}
		return v.Scene.PickAmong(at, places)
	default:
		return v.Scene.PickCell(at)
	}
}
