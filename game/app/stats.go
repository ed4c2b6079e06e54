package app

import (
	"fmt"
	"strconv"

	"lampless/bitmap/world"
)

// Stats are those of the mms simulator, for a mouse at the step that shows.
type Stats struct {
	// Table has its headings first.
	Table [][]string
	Score string
	// Note, if not empty, goes under them.
	Note string
}

// Stats returns those of one of the [Status.Runs], in a wall maze.
func (s *Session) Stats(index int) (stats Stats) {
	if index >= len(s.app.runs.All) || s.World().Kind() != world.KindWalls {
		return stats
	}
	r := s.app.runs.All[index]
	step := s.app.place(r).Step
	stat := r.Scorer().At(step)
	stats.Table, stats.Score = [][]string{{"", "Total", "This run", "Best run"}}, stat("score")
	for _, measure := range []Choice{{"distance", "Distance"}, {"effective-distance", "Effective"}, {"turns", "Turns"}} {
		best := stat("best-run-" + measure.Name)
		if best == "-1" {
			best = "–"
		}
		stats.Table = append(stats.Table, []string{measure.Text, stat("total-" + measure.Name), stat("current-run-" + measure.Name), best})
	}
	if score, _ := strconv.ParseFloat(stats.Score, 64); r.Finished() && step == r.Trace.Steps() && score != r.Result.Score {
		stats.Note = fmt.Sprintf("Its true score is %g. The file does not say how far each unfinished move was meant to go.", r.Result.Score)
	}
	return stats
}
