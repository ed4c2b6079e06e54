package app

import (
	"strings"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	. "lampless/game/control"
	"lampless/game/internal/keys"
	"lampless/game/internal/scene/geom"
)

func cell(x, y int) world.Pos { return world.Cell{Col: x, Row: y}.Centre() }

func quizzing(t *testing.T) viewer {
	v := watching(t, "mouse:4x4:1")
	v.Load("field", testworld.Read(t, "grid 1\n.....\n.S5.G\n.#...\n"))
	v.send(Solve{Solvers: []string{"astar"}}, Plan{}, Seek{Step: 1}, Begin{Activity: "quiz"})
	v.wait(2)
	return v
}

func TestAQuizGoesOnOnlyAtARightAnswer(t *testing.T) {
	v := quizzing(t)
	if s := v.Status(); s.Step != 1 || !s.Quiz.Open || s.Runs[0].Queue != nil || s.Runs[0].Next != "" {
		t.Fatalf("it begins at step %d with %+v, and tells %+v", s.Step, s.Quiz, s.Runs[0])
	}
	if s := v.click(cell(2, 1)); s.Step != 1 || s.Quiz.Good || !strings.Contains(s.Quiz.Reply, "f = 7") {
		t.Errorf("after a wrong tap: step %d, %+v", s.Step, s.Quiz)
	}
	if s := v.click(cell(1, 2)); s.Step != 2 || !s.Quiz.Good || s.Quiz.Score != "0 of 1 right" {
		t.Errorf("after a tap on an equal: step %d, %+v", s.Step, s.Quiz)
	}
	if s := v.keys("ArrowRight", "ArrowRight"); s.Quiz.Choice != "(1, 2): g = 1, h = 4, f = 5" || s.Quiz.Place != "2 of 4" {
		t.Errorf("after two arrows: %+v", s.Quiz)
	}
}

func TestAnswersWaitThroughOtherModesAndAReload(t *testing.T) {
	v := quizzing(t)
	want := *v.keys("ArrowRight", "Enter").Quiz
	v.keys("1", "End", "4")
	for _, s := range []Status{v.Status(), v.reloaded().Status()} {
		if s.Step != 2 || s.Quiz.Score != "1 of 1 right" || s.Quiz.Reply != want.Reply {
			t.Errorf("step %d, %+v", s.Step, s.Quiz)
		}
	}
	if s := v.send(Solve{Solvers: []string{"ucs"}}); s.Quiz.Score != "" || s.Message.Text != "That ends the quiz on astar, with 1 of 1 right." {
		t.Errorf("with another solver: %+v, %q", s.Quiz, s.Message.Text)
	}
}

func TestEveryQuestionCanBeAnsweredByATap(t *testing.T) {
	for _, c := range [][2]string{{"tower:3x3x2:1", "nearest"}, {"tower:3x3x2:1", "astar"}, {"mouse:4x4:1", "flood"}, {"grid:8x6:1", "greedy"}} {
		v := watching(t, c[0], c[1])
		for s := v.keys("4"); s.Quiz.Open; {
			v.wait(0.5)
			step, next := s.Step, v.app.runs.All[0].Trace.EventAt(s.Step+1)
			at := next.At
			if c[1] == "nearest" {
				at = next.Target().Up(-next.Delta.Z)
			}
			if s = v.click(at); s.Step != step+1 {
				t.Fatalf("%v, step %d, a tap on %v: %+v", c, step, at, s.Quiz)
			}
		}
		right, asked := v.app.answers.Score()
		if q := v.Status().Quiz; asked == 0 || right != asked {
			t.Errorf("%v: %+v", c, q)
		}
	}
}

func TestAQuizOffersOtherSolversWhereItCannotAsk(t *testing.T) {
	for _, names := range [][]string{{"prover"}, {"flood", "astar"}} {
		s := watching(t, "mouse:4x4:1", names...).send(SetMode{Mode: Quizzing})
		if s.Quiz.Open || !strings.HasPrefix(s.Quiz.Prompt, "No quiz here") || s.Quiz.Instead[0] != "flood" {
			t.Errorf("%v: %+v", names, s.Quiz)
		}
	}
}

func TestADoubleClickOnATiedCardIsOneAnswer(t *testing.T) {
	v := quizzing(t)
	tied := v.pixel(cell(1, 2))
	for i, c := range []struct {
		after float64
		asked int
	}{{0, 1}, {0.2, 1}, {0.6, 2}} {
		v.wait(c.after)
		_, _ = v.Do(down(0, tied)), v.Do(up(0, tied))
		_, asked := v.app.answers.Score()
		if q := v.Status().Quiz; asked != c.asked {
			t.Errorf("after click %d: %+v", i+1, q)
		}
	}
}

func TestNothingClearsAScoreOnScreenUnasked(t *testing.T) {
	for _, key := range []string{"Home", "n"} {
		v := quizzing(t)
		if s := v.keys("ArrowRight", "Enter", key); s.Question != "This would clear your score, 1 of 1 right." || s.Quiz.Score != "1 of 1 right" {
			t.Errorf("%s asks %q", key, s.Question)
		}
		if s := v.send(Confirm{}); s.Quiz.Score != "" {
			t.Errorf("after %s and yes: %+v", key, s.Quiz)
		}
	}
}

func TestAnArrowPicksTheNeighbourThatLiesThatWayOnScreen(t *testing.T) {
	v := watching(t, "mouse:4x4:1")
	v.Load("field", testworld.Read(t, "grid 1\n...G\n.S..\n....\n"))
	v.send(Solve{Solvers: []string{"flood"}}, SetMode{Mode: Quizzing})
	for range 4 {
		for key, way := range map[string]geom.Point{"ArrowUp": {Y: -1}, "ArrowRight": {X: 1}, "ArrowDown": {Y: 1}, "ArrowLeft": {X: -1}} {
			s := v.keys(key, key)
			if v.pixel(v.app.cursor.At).Sub(v.pixel(cell(1, 1))).Unit().Dot(way) < 0.9 {
				t.Errorf("turned %d, %s picks %q", s.Camera.Turn, key, s.Quiz.Choice)
			}
		}
		v.send(Rotate{Quarters: 1})
	}
}

func TestTheArrowsReachEveryAnswerRoundAWalker(t *testing.T) {
	for id, solver := range map[string]string{"tower:3x3x2:1": "nearest", "caves:12x12x6:1": "dfs", "levels:4x4x3:1": "dfs", "mouse:4x4:1": "flood"} {
		v := watching(t, id, solver)
		for s := v.keys("4"); s.Quiz.Open && s.Step < 8; s = v.send(Step{By: 1}) {
			picked := map[string]bool{"": true}
			for _, key := range strings.Fields(keys.Arrows) {
				picked[v.keys(key).Quiz.Place], picked[v.keys(key).Quiz.Place] = true, true
			}
			if want := len(v.app.mode.(*quizMode).question().Options); len(picked)-1 != want {
				t.Errorf("%s, step %d: %v of %d", id, s.Step, picked, want)
			}
		}
	}
}
