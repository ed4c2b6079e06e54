package app

import (
	"fmt"

	"lampless/game/internal/quiz"
)

// Quiz is the state of [control.Quizzing].
type Quiz struct {
	// Prompt is the question or, unless Open is set, why there is none.
	Prompt string `json:"prompt"`
	Open   bool   `json:"open"`
	// Choice tells of the answer under the cursor, which [control.Act] gives, or is "" if there is none. Place is as in "2 of 7".
	Choice string `json:"choice"`
	Place  string `json:"place"`
	// Arrows says how the arrow keys choose, while a question is open.
	Arrows string `json:"-"`
	// Reply says why the latest answer was right or was not.
	Reply string `json:"reply"`
	Good  bool   `json:"good"`
	// Score tells how many questions were answered rightly at the first try, or is "" before the first.
	Score string `json:"score"`
	// Instead names the solvers that can be predicted, if what runs cannot.
	Instead []string `json:"instead"`
}

func quizStatus(a *application) *Quiz {
	q, quizzing := a.mode.(*quizMode)
	if !quizzing {
		return nil
	}
	question := q.question()
	verdict, reply := q.reply()
	status := &Quiz{Prompt: q.prompt(), Open: question != nil, Reply: reply, Good: verdict == quiz.Right}
	if question != nil {
		status.Arrows = q.arrows(question)
	}
	if right, asked := a.answers.Score(); asked > 0 {
		status.Score = fmt.Sprintf("%d of %d right", right, asked)
	}
	if i, found := q.chosen(); found {
		o := question.Options[i]
		status.Choice, status.Place = o.Name+": "+o.Facts, fmt.Sprintf("%d of %d", i+1, len(question.Options))
	}
	if q.unavailable() != nil {
		for _, e := range a.roster.All() {
			if e.Builtin && quiz.Check(e.Name, a.maze().World.Kind()) == nil {
				status.Instead = append(status.Instead, e.Name)
			}
		}
	}
	return status
}
