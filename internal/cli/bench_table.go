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

	"lampless/solver/referee"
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
	group, solver         string
	runs, solved, moves   int
	solvedMoves, shortest int // over the solved runs
	elapsed               time.Duration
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
	if r.Outcome == referee.Solved {
		t.solved, t.solvedMoves, t.shortest = t.solved+1, t.solvedMoves+r.Moves, t.shortest+r.Shortest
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
	// Figures are padded here, since a tabwriter aligns all its columns to one side.
	const layout = "%s\t%s\t%9s\t%10s\t%10s\t%9s\t%8s\n"
	fmt.Fprintf(table, layout, "mazes", "solver", "solved", "moves", "× shortest", "time/move", "score")
	for _, row := range rows {
		ratio, pace := "-", "-"
		if row.shortest > 0 {
			ratio = fmt.Sprintf("%.2f", float64(row.solvedMoves)/float64(row.shortest))
		}
		if row.moves > 0 {
			pace = timeText(row.elapsed.Seconds() / float64(row.moves))
		}
		fmt.Fprintf(table, layout, row.group, row.solver, fmt.Sprintf("%d/%d", row.solved, row.runs),
			strconv.Itoa(row.moves), ratio, pace, timeText(contestScore(row.elapsed, row.moves, t.penalty)))
	}
	if len(t.sealed) > 0 {
		fmt.Fprintf(table, "\nMazes that have no way out: %d\n", len(t.sealed))
	}
	if t.mmsRuns > 0 {
		fmt.Fprintf(table, "\nMean mms score over the %s that --exec solved: %.1f\n", count(t.mmsRuns, "maze"), t.mmsScore/float64(t.mmsRuns))
	}
	if err := table.Flush(); err != nil || t.missed == 0 {
		return err
	}
	_, err := io.WriteString(t.out, t.missesText())
	return err
}

func (t *tableReport) missesText() string {
	var b strings.Builder
	b.WriteString("\nUnsolved, though there was a way out:\n")
	for _, r := range t.misses {
		why := cmp.Or(r.Detail, verdicts[r.Outcome])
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
