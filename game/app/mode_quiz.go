package app

import (
	"errors"
	"fmt"

	"lampless/game/internal/playback"
	"lampless/game/internal/quiz"
	"lampless/game/internal/runs"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// quizMode has the viewer predict each step of a run. The answers wait through other modes.
type quizMode struct {
	baseMode
	// The question that shows, and the one last answered, are asked for at every frame.
	shown, answered cachedQuestion
	// entered is the question at the step that showed when the viewer came to the mode.
	entered cachedQuestion
	// A tap at lastTap within doubleTime seconds is the second of a double click.
	lastTap    geom.Point
	doubleTime float64
}

// cachedQuestion keeps a question for as long as its trace and its step stay the same.
type cachedQuestion struct {
	trace    *trace.Trace
	question *quiz.Question
}

func (c *cachedQuestion) at(r *runs.Run, step int) *quiz.Question {
	if c.trace != r.Trace || c.question == nil || c.question.Step != step {
		*c = cachedQuestion{r.Trace, quiz.Ask(r.Name, r.Trace, step)}
	}
	return c.question
}

func (q *quizMode) enter() {
	a := q.app
	if a.playback.SetLoop(playback.Loop{}); q.unavailable() == nil {
		q.entered.at(a.runs.All[0], a.playback.Step())
	}
}

// firstStep is where the viewer left off answering, or else watching.
func (q *quizMode) firstStep() int {
	last := q.app.answers.Last
	if last == nil {
		if q.entered.question != nil && q.unavailable() == nil && q.entered.trace == q.app.runs.All[0].Trace {
			return q.entered.question.Step
		}
		return 0
	}
	if verdict, _ := q.judge(); verdict == quiz.Right {
		return last.Step + 1
	}
	return last.Step
}

// unavailable returns why there can be no questions about the runs, or nil.
func (q *quizMode) unavailable() error {
	switch all := q.app.runs.All; {
	case len(all) != 1:
		return errors.New("a quiz follows one solver, and this is a race")
	case !all[0].Builtin:
		return fmt.Errorf("%s cannot be predicted, since Lampless does not know its rule", all[0].Name)
	default:
		return quiz.Check(all[0].Name, q.app.maze().World.Kind())
	}
}

// question returns the one that is open, or nil. None is while the run plays.
func (q *quizMode) question() *quiz.Question {
	if q.unavailable() != nil || q.app.playback.Playing() {
		return nil
	}
	return q.shown.at(q.app.runs.All[0], q.app.playback.Step())
}

// prompt returns the question, or why there is none.
func (q *quizMode) prompt() string {
	a := q.app
	switch question, err := q.question(), q.unavailable(); {
	case err != nil:
		return "No quiz here: " + err.Error() + ". Choose a solver."
	case question != nil:
		return question.Prompt
	case a.playback.Playing():
		return "Pause for the next question."
	case a.playback.Step() >= quiz.MaxSteps:
		return "A quiz ends after " + words.Count(quiz.MaxSteps, "step") + "."
	case a.runs.Growing():
		return "Solving…"
	}
	return "That is all: there is nothing more to predict."
}

// reply returns the verdict on the latest answer, and the reason. That is "" once the viewer has left the step that the answer led to.
func (q *quizMode) reply() (quiz.Verdict, string) {
	verdict, reason := q.judge()
	step := q.app.playback.Step()
	if verdict == quiz.Right {
		step--
	}
	if reason == "" || step != q.app.answers.Last.Step {
		return quiz.NotAnOption, ""
	}
	return verdict, reason
}

func (q *quizMode) judge() (quiz.Verdict, string) {
	if last := q.app.answers.Last; last != nil && q.unavailable() == nil {
		if question := q.answered.at(q.app.runs.All[0], last.Step); question != nil {
			return question.Judge(last.At)
		}
	}
	return quiz.NotAnOption, ""
}

func (q *quizMode) style(look *view.Look) {
	look.Notes, look.Route, look.Quiz = true, false, true
	if q.unavailable() == nil && quiz.ShowsWalls(q.app.runs.All[0].Name, q.app.maze().World.Kind()) {
		look.Unknown = view.Plain
	}
}

// pose shows the ways that a blind walker's answers stand for.
func (q *quizMode) pose(r *runs.Run, m *view.Moment) {
	m.Steering = q.app.maze().Shape.Gravity && !r.Trace.Mapped() && m.Step < r.Trace.Steps() && q.unavailable() == nil
}

// restart wipes the score too.
func (q *quizMode) restart() error {
	return q.app.ifAgreed(quizScore, func() error {
		q.app.answers = quiz.Sheet{Solver: q.app.answers.Solver}
		q.app.playback.Pause()
		return q.baseMode.restart()
	})
}
