package league

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"math"
	"slices"
	"strings"

	"lampless/bitmap/format"
	"lampless/game/export"
	"lampless/solver/words"
)

// Table is what the page shows. web/league reads it.
type Table struct {
	// Against is the built-in solver, and Sense how far it sees if it is an explorer.
	Against string `json:"against"`
	Sense   int    `json:"sense"`
	// Measure is "moves" or "cost", and Rule says how the rows are ranked.
	Measure string `json:"measure"`
	Rule    string `json:"rule"`
	// Total counts the mazes. Mazes are the first of them, in which there may be replays.
	Total int          `json:"total"`
	Mazes []ReplayMaze `json:"mazes"`
	Rows  []Row        `json:"rows"`
}

// ReplayMaze is one in which runs are replayed.
type ReplayMaze struct {
	Name string `json:"name"`
	// File is its text, gzipped, or nil if that is too large.
	File []byte `json:"file"`
}

// Row is one solver's line in the table.
type Row struct {
	Name    string `json:"name"`
	BuiltIn bool   `json:"builtIn"`
	// Rank is 1 more than the number of rows that did better.
	Rank   int  `json:"rank"`
	Tied   bool `json:"tied"`
	Solved int  `json:"solved"`
	// Cost and Expanded are percentages of the built-in solver's, or 0 if there is nothing to compare. Rows are ranked by
	// these figures, which are rounded as they are shown, so those that look equal are.
	Cost     float64 `json:"cost"`
	Expanded float64 `json:"expanded"`
	// Runs go with [Table.Mazes], and Telling is the one to replay first.
	Runs    []Run `json:"runs"`
	Telling int   `json:"telling"`
}

// Page returns the table as one file that needs no server. player has the site's league.html.
func (t Table) Page(player export.Player) ([]byte, error) {
	return player.Fill(map[string]any{"table": t})
}

// Table ranks some entries that the league admits, by the name to show for each.
func (l *League) Table(entries map[string]Entry) Table {
	t := Table{Against: l.builtIn.Name, Sense: l.par().sense, Measure: "moves", Total: len(l.mazes)}
	if l.hasCosts() {
		t.Measure = "cost"
	}
	t.Rule = l.rule(t.Measure)
	for i, m := range l.mazes[:min(len(l.mazes), replayedMazes)] {
		t.Mazes = append(t.Mazes, ReplayMaze{mazeName(i), packed(format.Lossless(m.World))})
	}
	t.Rows = []Row{l.row(l.builtIn.Name, l.par().runs)}
	t.Rows[0].BuiltIn = true
	for name, e := range entries {
		t.Rows = append(t.Rows, l.row(name, l.trim(e.Runs, mostPerPage/len(entries))))
	}
	slices.SortStableFunc(t.Rows[1:], func(a, b Row) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	slices.SortStableFunc(t.Rows, compare)
	for i := range t.Rows {
		row := &t.Rows[i]
		if row.Rank = i + 1; i > 0 && compare(t.Rows[i-1], *row) == 0 {
			row.Rank, row.Tied, t.Rows[i-1].Tied = t.Rows[i-1].Rank, true, true
		}
	}
	return t
}

func (l *League) rule(measure string) string {
	if l.builtIn.Explores {
		measure += " and then expansions, each"
	}
	return fmt.Sprintf("Ranked by mazes solved out of %s, then by %s as a share of %s’s in the mazes that both solved: lower is better.",
		words.Number(len(l.mazes)), measure, l.builtIn.Name)
}

func (l *League) row(name string, runs []Run) Row {
	row := Row{Name: name, Runs: runs[:min(len(runs), replayedMazes)]}
	var own, builtIn Run
	for i, run := range runs {
		if run.Solved {
			row.Solved++
		}
		if par := l.par().runs[i]; run.Cost > 0 && par.Cost > 0 {
			own.Cost, own.Expanded = own.Cost+run.Cost, own.Expanded+run.Expanded
			builtIn.Cost, builtIn.Expanded = builtIn.Cost+par.Cost, builtIn.Expanded+par.Expanded
		}
	}
	if row.Cost = percent(own.Cost, builtIn.Cost); l.builtIn.Explores {
		row.Expanded = percent(float64(own.Expanded), float64(builtIn.Expanded))
	}
	order := l.byInterest(row.Runs)
	if i := slices.IndexFunc(order, func(i int) bool { return runs[i].Trace != nil }); i >= 0 {
		row.Telling = order[i]
	}
	return row
}

func percent(part, whole float64) float64 {
	if part == 0 || whole == 0 {
		return 0
	}
	return max(math.Round(1000*part/whole), 1) / 10
}

// compare puts a missing figure last, or an explorer would win by planning where its expansions are not counted.
func compare(a, b Row) int {
	lower := func(a, b float64) int { return cmp.Compare(cmp.Or(a, math.Inf(1)), cmp.Or(b, math.Inf(1))) }
	return cmp.Or(b.Solved-a.Solved, lower(a.Cost, b.Cost), lower(a.Expanded, b.Expanded))
}

func packed(text []byte) []byte {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	packer.Write(text) // a buffer takes everything
	packer.Close()
	if file.Len() > mostPerEntry {
		return nil
	}
	return file.Bytes()
}
