package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/words"
)

// tableReport sums the runs of each solver over each group, and over all groups if there are several.
type tableReport struct {
	out         io.Writer
	penalty     time.Duration
	groups, all totals
	misses      []referee.Result
	missed      int
	sealed      map[string]bool // the mazes that have no way out
	mmsScore    float64         // summed over the solved runs that have one
	mmsRuns     int
}

// missesShown is how many unsolved runs are named under the table.
const missesShown = 5

type total struct {
	group, solver       string
	runs, solved, moves int
	expanded            int
	walls               bool // some run was in a wall maze
	// Over the solved runs.
	toGoal, route, shortest int
	elapsed                 time.Duration
}

// totals are in the order of their first runs.
type totals []total

func (ts *totals) add(group string, r referee.Result) {
	i := slices.IndexFunc(*ts, func(t total) bool { return t.group == group && t.solver == r.Solver })
	if i < 0 {
		i, *ts = len(*ts), append(*ts, total{group: group, solver: r.Solver})
	}
	t := &(*ts)[i]
	t.runs, t.moves, t.elapsed = t.runs+1, t.moves+r.Moves, t.elapsed+r.Elapsed
	t.expanded, t.walls = t.expanded+r.Expanded, t.walls || r.Kind == world.KindWalls
	if r.Outcome == referee.Solved {
		t.solved, t.toGoal, t.shortest = t.solved+1, t.toGoal+r.MovesToGoal(), t.shortest+r.Shortest
		t.route += *cmp.Or(r.Route, &r.Shortest)
	}
}

func (t *tableReport) add(group string, r referee.Result) error {
	t.groups.add(group, r)
	t.all.add("all", r)
	if r.Score > 0 && r.Outcome == referee.Solved {
		t.mmsScore, t.mmsRuns = t.mmsScore+r.Score, t.mmsRuns+1
	}
	if r.Shortest < 0 {
		if t.sealed == nil {
			t.sealed = map[string]bool{}
		}
		t.sealed[r.Maze] = true
	}
	if missed(r) {
		if t.missed++; t.missed <= missesShown {
			t.misses = append(t.misses, r)
		}
	}
	return nil
}

func (t *tableReport) close() error {
	rows := t.groups
	if len(rows) == 0 {
		return nil
	}
	if len(rows) > len(t.all) {
		rows = append(rows, t.all...)
	}
	table := tabwriter.NewWriter(t.out, 0, 0, 2, ' ', 0)
	t.writeRows(table, rows)
	if len(t.sealed) > 0 {
		fmt.Fprintf(table, "\nMazes that have no way out: %d\n", len(t.sealed))
	}
	if t.mmsRuns > 0 {
		fmt.Fprintf(table, "\nMean mms score over the %s that --exec solved: %.1f\n", words.Count(t.mmsRuns, "maze"), t.mmsScore/float64(t.mmsRuns))
	}
	if err := table.Flush(); err != nil || t.missed == 0 {
		return err
	}
	_, err := io.WriteString(t.out, t.missesText())
	return err
}

// writeRows leaves out the columns that no row has a figure for.
func (t *tableReport) writeRows(table io.Writer, rows totals) {
	lines := []string{"mazes\tsolver"}
	for _, row := range rows {
		lines = append(lines, row.group+"\t"+row.solver)
	}
	// Figures are padded here, since a tabwriter aligns all its columns to one side.
	column := func(heading string, width int, optional bool, cell func(total) string) {
		if optional && !slices.ContainsFunc(rows, func(row total) bool { return cell(row) != "" }) {
			return
		}
		lines[0] += fmt.Sprintf("\t%*s", width, heading)
		for i, row := range rows {
			lines[i+1] += fmt.Sprintf("\t%*s", width, cmp.Or(cell(row), "-"))
		}
	}
	provided := func(holds bool, format string, value any) string {
		if !holds {
			return ""
		}
		return fmt.Sprintf(format, value)
	}
	timesShortest := func(r total, moves int) string {
		return provided(r.shortest > 0, "%.2f", float64(moves)/float64(r.shortest))
	}
	column("solved", 9, false, func(r total) string { return fmt.Sprintf("%d/%d", r.solved, r.runs) })
	column("moves", 10, false, func(r total) string { return strconv.Itoa(r.moves) })
	column("to goal", 8, true, func(r total) string { return provided(r.walls, "%d", r.toGoal) })
	column("× shortest", 10, false, func(r total) string { return timesShortest(r, r.toGoal) })
	column("route", 6, true, func(r total) string { return provided(r.walls, "%s", timesShortest(r, r.route)) })
	column("expanded", 8, true, func(r total) string { return provided(r.expanded > 0, "%d", r.expanded) })
	column("time/move", 9, false, func(r total) string {
		return provided(r.moves > 0, "%s", timeText(r.elapsed.Seconds()/float64(max(r.moves, 1))))
	})
	column("score", 8, false, func(r total) string { return timeText(contestScore(r.elapsed, r.moves, t.penalty)) })
	fmt.Fprintln(table, strings.Join(lines, "\n"))
}

func (t *tableReport) missesText() string {
	var b strings.Builder
	b.WriteString("\nUnsolved, though there was a way out:\n")
	for _, r := range t.misses {
		why := cmp.Or(r.Detail, words.Phrase(r.Outcome))
		if r.FatalMove > 0 {
			why = fmt.Sprintf("move %d was a fatal fall", r.FatalMove)
		}
		fmt.Fprintf(&b, "  %s, %s: %s\n", r.Maze, r.Solver, why)
	}
	if more := t.missed - len(t.misses); more > 0 {
		fmt.Fprintf(&b, "  and %d more, which --csv lists\n", more)
	}
	return b.String()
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
