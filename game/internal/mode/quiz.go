package mode

import (
	"errors"
	"fmt"

	"lampless/bitmap/world"
	"lampless/game/internal/keys"
	"lampless/game/internal/playback"
	"lampless/game/internal/quiz"
	"lampless/game/internal/runs"
	"lampless/game/internal/scene"
	"lampless/internal/solver/words"
	"lampless/solver/trace"
)

// Quiz has the viewer predict each step of a run. The answers wait through other modes.
type Quiz struct {
	viewer
	// The question that shows, and the one last answered, are asked for at every frame.
	shown, answered asking
	// entered is the question at the step that showed when the viewer came to the mode.
	entered asking
}

// asking keeps a question for as long as its trace and its step stay the same.
type asking struct {
	trace    *trace.Trace
	question *quiz.Question
}

func (k *asking) at(r *runs.Run, step int) *quiz.Question {
	if k.trace != r.Trace || k.question == nil || k.question.Step != step {
		*k = asking{r.Trace, quiz.Ask(r.Name, r.Trace, step)}
	}
	return k.question
}

var quizKeys = []keys.Binding{
	keys.Bind("Choose an answer", keys.Arrows,
		keys.Command{Do: "choose", N: -1}, keys.Command{Do: "choose", N: 1}, keys.Command{Do: "choose", N: 1}, keys.Command{Do: "choose", N: -1}),
	keys.Bind("Give that answer", "Enter", keys.Command{Do: "act"}),
	keys.Bind("Step back, skip a question", "Shift+ArrowLeft Shift+ArrowRight", keys.Command{Do: "step", N: -1}, keys.Command{Do: "step", N: 1}),
}

func (q *Quiz) Enter() {
	a := q.app
	if a.Playback.SetLoop(playback.Loop{}); q.Obstacle() == nil {
		q.entered.at(a.Runs.All[0], a.Playback.Step())
	}
}

// FirstStep is where the viewer left off answering, or else watching.
func (q *Quiz) FirstStep() int {
	last := q.app.Answers.Last
	if last == nil {
		if q.entered.question != nil && q.Obstacle() == nil && q.entered.trace == q.app.Runs.All[0].Trace {
			return q.entered.question.Step
		}
		return 0
	}
	if verdict, _ := q.judge(); verdict == quiz.Right {
		return last.Step + 1
	}
	return last.Step
}

// Obstacle returns why there can be no questions about the runs, or nil.
func (q *Quiz) Obstacle() error {
	switch all := q.app.Runs.All; {
	case len(all) != 1:
		return errors.New("a quiz follows one solver, and this is a race")
	case !all[0].Builtin:
		return fmt.Errorf("%s cannot be predicted: Lampless does not know its rule", all[0].Name)
	default:
		return quiz.Check(all[0].Name, q.app.Maze().World.Kind())
	}
}

// Question returns the one that is open, or nil. None is while the run plays.
func (q *Quiz) Question() *quiz.Question {
	if q.Obstacle() != nil || q.app.Playback.Playing() {
		return nil
	}
	return q.shown.at(q.app.Runs.All[0], q.app.Playback.Step())
}

// Prompt returns the question, or why there is none.
func (q *Quiz) Prompt() string {
	a := q.app
	switch question, err := q.Question(), q.Obstacle(); {
	case err != nil:
		return "No quiz here: " + err.Error() + ". Choose a solver."
	case question != nil:
		return question.Prompt
	case a.Playback.Playing():
		return "Pause for the next question."
	case a.Playback.Step() >= quiz.MaxSteps:
		return "A quiz ends after " + words.Count(quiz.MaxSteps, "step") + "."
	case a.Runs.Growing():
		return "Solving…"
	}
	return "That is all: there is nothing more to predict."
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

// Reply returns the verdict on the latest answer and the reason, which is "" unless the step shows that the answer led to.
func (q *Quiz) Reply() (quiz.Verdict, string) {
	verdict, reason := q.judge()
	step := q.app.Playback.Step()
	if verdict == quiz.Right {
		step--
	}
	if reason == "" || step != q.app.Answers.Last.Step {
		return quiz.Aside, ""
	}
	return verdict, reason
}

func (q *Quiz) judge() (quiz.Verdict, string) {
	if last := q.app.Answers.Last; last != nil && q.Obstacle() == nil {
		if question := q.answered.at(q.app.Runs.All[0], last.Step); question != nil {
			return question.Judge(last.At)
		}
	}
	return quiz.Aside, ""
}

func (q *Quiz) Style(look *scene.Look) {
	look.Notes, look.Route, look.Quiz = true, false, true
	if q.Obstacle() == nil && quiz.ShowsWalls(q.app.Runs.All[0].Name, q.app.Maze().World.Kind()) {
		look.Unknown = scene.Plain
	}
}

// Pose shows the ways that a blind walker's answers stand for.
func (q *Quiz) Pose(r *runs.Run, m *scene.Moment) {
	m.Steering = q.app.Maze().IsMine() && !r.Trace.Mapped() && m.Step < r.Trace.Steps() && q.Obstacle() == nil
}

// Restart wipes the score too.
func (q *Quiz) Restart() {
	q.app.Answers = quiz.Sheet{Solver: q.app.Answers.Solver}
	q.app.Playback.Pause()
	q.viewer.Restart()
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
	q.put(question.Options[i%n].At, true)
}

// put does not mind a place outside the maze, since a walker on its rim has ways that lead there.
func (q *Quiz) put(at world.Pos, pinned bool) {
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
	if at, found := q.under(pixel); found {
		q.put(at, false)
	} else if !q.app.Cursor.Pinned {
		q.app.Cursor.Hide()
	}
}

func (q *Quiz) Tap(pixel scene.Point) error {
	at, found := q.under(pixel)
	if !found {
		return nil
	}
	q.put(at, true)
	return q.Act()
}

// under returns the answer that a pixel stands for.
func (q *Quiz) under(pixel scene.Point) (world.Pos, bool) {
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
