package mode

import (
	"errors"
	"fmt"

	"lampless/game/internal/playback"
	"lampless/game/internal/quiz"
	"lampless/game/internal/runs"
	"lampless/game/internal/scene"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// Quiz has the viewer predict each step of a run. The answers wait through other modes.
type Quiz struct {
	viewer
	// The question that shows, and the one last answered, are asked for at every frame.
	shown, answered cachedQuestion
	// entered is the question at the step that showed when the viewer came to the mode.
	entered cachedQuestion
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

func (q *Quiz) Enter() {
	a := q.app
	if a.Playback.SetLoop(playback.Loop{}); q.Unavailable() == nil {
		q.entered.at(a.Runs.All[0], a.Playback.Step())
	}
}

// FirstStep is where the viewer left off answering, or else watching.
func (q *Quiz) FirstStep() int {
	last := q.app.Answers.Last
	if last == nil {
		if q.entered.question != nil && q.Unavailable() == nil && q.entered.trace == q.app.Runs.All[0].Trace {
			return q.entered.question.Step
		}
		return 0
	}
	if verdict, _ := q.judge(); verdict == quiz.Right {
		return last.Step + 1
	}
	return last.Step
}

// Unavailable returns why there can be no questions about the runs, or nil.
func (q *Quiz) Unavailable() error {
	switch all := q.app.Runs.All; {
	case len(all) != 1:
		return errors.New("a quiz follows one solver, and this is a race")
	case !all[0].Builtin:
		return fmt.Errorf("%s cannot be predicted, since Lampless does not know its rule", all[0].Name)
	default:
		return quiz.Check(all[0].Name, q.app.Maze().World.Kind())
	}
}

// Question returns the one that is open, or nil. None is while the run plays.
func (q *Quiz) Question() *quiz.Question {
	if q.Unavailable() != nil || q.app.Playback.Playing() {
		return nil
	}
	return q.shown.at(q.app.Runs.All[0], q.app.Playback.Step())
}

// Prompt returns the question, or why there is none.
func (q *Quiz) Prompt() string {
	a := q.app
	switch question, err := q.Question(), q.Unavailable(); {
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

// Reply returns the verdict on the latest answer, and the reason. That is "" once the viewer has left the step that the answer led to.
func (q *Quiz) Reply() (quiz.Verdict, string) {
	verdict, reason := q.judge()
	step := q.app.Playback.Step()
	if verdict == quiz.Right {
		step--
	}
	if reason == "" || step != q.app.Answers.Last.Step {
		return quiz.NotAnOption, ""
	}
	return verdict, reason
}

func (q *Quiz) judge() (quiz.Verdict, string) {
	if last := q.app.Answers.Last; last != nil && q.Unavailable() == nil {
		if question := q.answered.at(q.app.Runs.All[0], last.Step); question != nil {
			return question.Judge(last.At)
		}
	}
	return quiz.NotAnOption, ""
}

func (q *Quiz) Style(look *scene.Look) {
	look.Notes, look.Route, look.Quiz = true, false, true
	if q.Unavailable() == nil && quiz.ShowsWalls(q.app.Runs.All[0].Name, q.app.Maze().World.Kind()) {
		look.Unknown = scene.Plain
	}
}

// Pose shows the ways that a blind walker's answers stand for.
func (q *Quiz) Pose(r *runs.Run, m *scene.Moment) {
	m.Steering = q.app.Maze().IsMine() && !r.Trace.Mapped() && m.Step < r.Trace.Steps() && q.Unavailable() == nil
}

// Restart wipes the score too.
func (q *Quiz) Restart() {
	q.app.Answers = quiz.Sheet{Solver: q.app.Answers.Solver}
	q.app.Playback.Pause()
	q.viewer.Restart()
}
