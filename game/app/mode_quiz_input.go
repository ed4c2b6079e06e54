package app

import (
	"cmp"
	"slices"

	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/keys"
	"lampless/game/internal/quiz"
	"lampless/game/internal/scene/geom"
)

var quizKeys = []keys.Binding{
	keys.Bind("Choose an answer", keys.Arrows, cursorMoves...),
	keys.Bind("Give that answer", "Enter", control.Act{}),
	keys.Bind("Step back, skip a question", "Shift+ArrowLeft Shift+ArrowRight", control.Step{By: -1}, control.Step{By: 1}),
}

// chosen returns the option under the cursor, if there is one.
func (q *quizMode) chosen() (index int, found bool) {
	question := q.question()
	if question == nil || !q.app.cursor.Shown {
		return 0, false
	}
	index = question.Index(q.app.cursor.At)
	return index, index >= 0
}

// choose moves the cursor to the next option or, if by is negative, to the one before.
func (q *quizMode) choose(by int) {
	question := q.question()
	if question == nil {
		return
	}
	n := len(question.Options)
	i, found := q.chosen()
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

// chooseToward is an arrow key. Round the walker it picks the answer that lies that way. Pressed again, it picks one
// that has no arrow: the next diagonal clockwise, or the cell above or below. A frontier is stepped through as a list.
func (q *quizMode) chooseToward(side control.Side) {
	question, turns := q.question(), slices.Index(control.Sides, side)
	if question == nil || turns < 0 {
		return
	}
	if question.Form == quiz.Frontier {
		q.choose([...]int{-1, 1, 1, -1}[turns])
		return
	}
	way, here := q.app.way(side), q.cursorHome()
	second := world.Pos{Z: [...]int{1, 0, -1, 0}[turns]}
	if question.Form == quiz.Ways {
		second = way.Add(q.app.way(control.Sides[(turns+1)%4]))
	}
	var places []world.Pos
	for _, wanted := range []world.Pos{way, second} {
		for _, o := range question.Options {
			if (world.Pos{X: cmp.Compare(o.At.X, here.X), Y: cmp.Compare(o.At.Y, here.Y), Z: cmp.Compare(o.At.Z, here.Z)}) == wanted {
				places = append(places, o.At)
			}
		}
	}
	if c := q.app.cursor; len(places) > 1 && c.Shown && c.At == places[0] {
		q.putCursor(places[1], true)
	} else if places != nil {
		q.putCursor(places[0], true)
	}
}

// arrows says what those keys do.
func (q *quizMode) arrows(question *quiz.Question) string {
	switch {
	case question.Form == quiz.Frontier:
		return "The arrow keys step through the answers."
	case question.Form == quiz.Ways:
		return "An arrow key picks that way or, pressed again, the next one clockwise."
	case q.app.maze().Shape.Climbs():
		return "An arrow key picks the cell that way; ↑ or ↓ again changes level."
	}
	return "An arrow key picks the cell that way."
}

// putCursor does not mind a place outside the maze, since a walker on its rim has ways that lead there.
func (q *quizMode) putCursor(at world.Pos, pinned bool) {
	c := &q.app.cursor
	c.At, c.Shown, c.Pinned = at, true, pinned
}

// act gives the place under the cursor as the answer. A right one makes the step.
func (q *quizMode) act() error {
	a := q.app
	if question := q.question(); question != nil && a.cursor.Shown && a.answers.Give(question, a.cursor.At) == quiz.Right {
		a.cursor.Hide()
		a.playback.Move(1)
	}
	return nil
}

func (q *quizMode) hover(pixel geom.Point) {
	if at, found := q.answerAt(pixel); found {
		q.putCursor(at, false)
	} else if !q.app.cursor.Pinned {
		q.app.cursor.Hide()
	}
}

func (q *quizMode) advance(seconds float64) { q.doubleTime = max(q.doubleTime-seconds, 0) }

// tap takes a double click for one answer. Among equals the card may still be there, and would answer the next question too.
func (q *quizMode) tap(pixel geom.Point) error {
	at, found := q.answerAt(pixel)
	const doublePause, doubleReach = 0.5, 16 // seconds, and pixels
	if !found || q.doubleTime > 0 && pixel.Sub(q.lastTap).Len() < doubleReach {
		return nil
	}
	q.lastTap, q.doubleTime = pixel, doublePause
	q.putCursor(at, true)
	return q.act()
}

// answerAt returns the answer that a pixel stands for.
func (q *quizMode) answerAt(pixel geom.Point) (world.Pos, bool) {
	question := q.question()
	if question == nil {
		return world.Pos{}, false
	}
	v, _ := q.app.under(pixel)
	switch at := v.Frame.Scene(pixel); {
	case question.Form == quiz.Ways:
		towards := at.Sub(v.Scene.View.Focus)
		return q.cursorHome().Add(v.Scene.View.Direction(towards)), towards.Len() > 0.3
	case q.app.maze().Shape.Axes == 3:
		places := make([]world.Pos, len(question.Options))
		for i, o := range question.Options {
			places[i] = o.At
		}
		return v.Scene.Pick.Among(at, places)
	default:
		return v.Scene.Pick.Cell(at)
	}
}
