package desktop

import (
	"fmt"
	"strings"

	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/solver/words"
)

// drawRuns draws the scores, and what a lone solver has done and is thinking.
func (w *window) drawRuns(u *ui) {
	s := &w.status
	u.endRow(gap)
	u.table(s.Scores)
	u.text(s.ScoresNote, small, u.colors.Faint)
	if len(s.Runs) > 1 {
		return
	}
	run := s.Runs[0]
	var tallies []string
	for _, tally := range run.Tallies {
		tallies = append(tallies, words.Cost(world.LengthOf(tally.Value))+" "+tally.Noun)
	}
	u.text(strings.Join(tallies, " · "), body, u.colors.Ink)
	if s.Ended {
		u.verdict(run.Ending, run.Trouble)
		return
	}
	u.text(run.Caption, strong, u.colors.Ink)
	if s.Mode == control.Watching && s.Layers.Thinking {
		u.lines(run.Next, body, u.colors.Thought, 2)
		if run.Counts.Expanded > 0 && run.QueueLength > 0 { // a script keeps its queue to itself
			u.lines(fmt.Sprintf("%d queued: %s", run.QueueLength, strings.Join(run.Queue, " · ")), small, u.colors.Faint, 3)
		}
	}
}

func (w *window) drawProgram(u *ui) {
	if w.Program == nil {
		return
	}
	u.section("YOUR PROGRAM")
	u.button("Run again (R)", false, w.sends(control.Rerun{}))
	u.button("Reset", false, when(w.status.Maze.Kind == world.KindWalls, w.Program.Reset))
	for _, run := range w.status.Runs {
		if run.Result != nil && run.Result.Score > 0 {
			u.label(fmt.Sprintf("score %g", run.Result.Score), 96)
			break
		}
	}
	lines, _ := w.Program.Log.tail()
	for _, line := range lines {
		u.text(line, small, u.colors.Ink)
	}
}
