package bench

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"lampless/solver/rank"
	"lampless/solver/referee"
	"lampless/solver/words"
)

// tableReport sums the runs of each solver over each group, and over all groups if there are several.
type tableReport struct {
	out                      io.Writer
	ranking                  Ranking
	groups, all              totals
	sealed                   map[string]bool // the mazes that have no way out
	unsolved, broken, flawed listing
}

// NewTable returns a report that ends in one table.
func NewTable(out io.Writer, ranking Ranking) Report {
	return &tableReport{out: out, ranking: ranking, sealed: map[string]bool{}}
}

// listing names the first few of some runs under the table.
type listing struct {
	lines []string
	count int
}

func (l *listing) add(r referee.Result, why string) {
	const shown = 5
	if l.count++; l.count <= shown {
		l.lines = append(l.lines, fmt.Sprintf("  %s, %s: %s\n", r.Maze, r.Solver, why))
	}
}

func (l listing) under(heading string) string {
	if l.count == 0 {
		return ""
	}
	text := "\n" + heading + "\n" + strings.Join(l.lines, "")
	if more := l.count - len(l.lines); more > 0 {
		text += fmt.Sprintf("  and %d more, which --csv lists\n", more)
	}
	return text
}

func (t *tableReport) Add(group string, a *Attempt) error {
	r := a.Result
	t.groups.add(group, a)
	t.all.add("all", a)
	if r.Shortest < 0 {
		t.sealed[r.Maze] = true
	}
	switch {
	case a.missed():
		t.unsolved.add(r, trouble(r))
	case a.failed():
		t.broken.add(r, trouble(r))
	case a.Flawed():
		t.flawed.add(r, trouble(r))
	}
	return nil
}

func (t *tableReport) Close() error {
	rows := t.groups.ranked(t.ranking)
	if len(rows) == 0 {
		return nil
	}
	if len(rows) > len(t.all) {
		rows = append(rows, t.all.ranked(t.ranking)...)
	}
	var text strings.Builder
	t.writeRows(&text, rows)
	if notes := append(t.rules(rows), t.pipeNotes()...); notes != nil {
		text.WriteString("\n" + strings.Join(notes, "\n") + "\n")
	}
	if len(t.sealed) > 0 {
		fmt.Fprintf(&text, "\nMazes that have no way out: %d\n", len(t.sealed))
	}
	text.WriteString(t.unsolved.under("Unsolved, though there was a way out:") + t.broken.under("Failed:") + t.flawed.under("Faults, which --strict fails:"))
	_, err := io.WriteString(t.out, text.String())
	return err
}

// rules tells how the rows are ranked, if any is.
func (t *tableReport) rules(rows totals) []string {
	switch {
	case !slices.ContainsFunc(rows, func(row total) bool { return row.place > 0 }):
		return nil
	case t.ranking.ByTime:
		return []string{fmt.Sprintf("%s The penalty is %v a move.", rank.TimeRule, t.ranking.Penalty)}
	case slices.ContainsFunc(rows, func(row total) bool { return row.Cheapest > 0 }):
		return []string{rank.Rule, rank.CostRule}
	}
	return []string{rank.Rule}
}

// pipedMark goes before a time that includes a pipe.
const pipedMark = "≤"

// pipeNotes explains that mark. Why a program reports no time is of interest only if time is ranked, or it tried to.
func (t *tableReport) pipeNotes() (notes []string) {
	marked := false
	for _, row := range t.all {
		switch {
		case row.Piped == 0:
		case t.ranking.ByTime:
			notes = append(notes, fmt.Sprintf("%s %s is timed with its pipe, and so is not ranked: %s.", pipedMark, row.solver, row.doubt))
		case row.doubt != referee.NoThought:
			notes = append(notes, fmt.Sprintf("%s %s is timed with its pipe: %s.", pipedMark, row.solver, row.doubt))
		case !marked:
			notes, marked = append(notes, pipedMark+" marks a program that is timed with its pipe, since "+referee.NoThought+"."), true
		}
	}
	return notes
}

// writeRows leaves out the columns that no row has a figure for.
func (t *tableReport) writeRows(out io.Writer, rows totals) {
	lines := make([]string, 1+len(rows))
	column := func(heading, alignment string, cell func(total) string) {
		cells, width := []string{heading}, 0
		for _, row := range rows {
			cells, width = append(cells, cmp.Or(cell(row), "-")), max(width, utf8.RuneCountInString(cell(row)))
		}
		for i := 0; i < len(cells) && width > 0; i++ {
			lines[i] += fmt.Sprintf("%"+alignment+"*s  ", max(width, utf8.RuneCountInString(heading)), cells[i])
		}
	}
	const left, right = "-", ""
	provided := func(holds bool, format string, value any) string {
		if !holds {
			return ""
		}
		return fmt.Sprintf(format, value)
	}
	timesShortest := func(r total, moves int) string {
		return provided(r.shortest > 0, "%.2f", float64(moves)/float64(r.shortest))
	}
	timed := func(r total, seconds float64) string {
		return provided(r.Piped > 0, "%s", pipedMark) + timeText(seconds)
	}
	column("mazes", left, func(r total) string { return r.group })
	column("rank", right, func(r total) string { return provided(r.place > 0, "%d", r.place) })
	column("solver", left, func(r total) string { return r.solver })
	column("solved", right, func(r total) string { return fmt.Sprintf("%d/%d", r.Solved, r.Runs) })
	column("matched", right, func(r total) string { return provided(r.rows > 0, "%s", fmt.Sprintf("%d/%d", r.matched, r.rows)) })
	column("moves", right, func(r total) string { return strconv.Itoa(r.Moves) })
	column("to goal", right, func(r total) string { return provided(r.inWalls > 0, "%d", r.toGoal) })
	column("× shortest", right, func(r total) string { return timesShortest(r, r.toGoal) })
	column("route ×", right, func(r total) string { return provided(r.inWalls > 0, "%s", timesShortest(r, r.route)) })
	column("cost", right, func(r total) string { return provided(r.Cheapest > 0, "%v", r.Cost) })
	column("× cheapest", right, func(r total) string { return provided(r.Cheapest > 0, "%.2f", float64(r.Cost)/float64(r.Cheapest)) })
	column("expanded", right, func(r total) string { return provided(r.Expanded > 0, "%d", r.Expanded) })
	column("turns", right, func(r total) string { return provided(r.inWalls > 0, "%d", r.turns) })
	column("wall hits", right, func(r total) string { return provided(r.inWalls > 0, "%d", r.hits) })
	column("bad endings", right, func(r total) string { return provided(r.badEndings > 0, "%d", r.badEndings) })
	column("mms score", right, func(r total) string { return provided(r.Score.Count > 0, "%.1f", r.Score.Value()) })
	column("best run", right, func(r total) string { return provided(r.BestTime.Count > 0, "%s", words.Seconds(r.BestTime.Value())) })
	column("× fastest", right, func(r total) string { return provided(r.fastest > 0, "%.2f", r.BestTime.Sum/r.fastest) })
	column("time/move", right, func(r total) string {
		return provided(r.Moves > 0, "%s", timed(r, r.Time.Seconds()/float64(max(r.Moves, 1))))
	})
	column("time + penalty", right, func(r total) string { return timed(r, r.Seconds(t.ranking.Penalty)) })
	for _, line := range lines {
		fmt.Fprintln(out, strings.TrimRight(line, " "))
	}
}

// timeText gives a time to three figures.
func timeText(seconds float64) string {
	value, units := seconds*1e9, []string{"ns", "µs", "ms", "s"}
	for value >= 999.5 && len(units) > 1 {
		value, units = value/1000, units[1:]
	}
	decimals := 0
	for bound := 99.95; value < bound && decimals < 2; bound /= 10 {
		decimals++
	}
	return fmt.Sprintf("%.*f %s", decimals, value, units[0])
}
