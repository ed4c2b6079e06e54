package cli

import (
	"fmt"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"lampless/bitmap/format"
	"lampless/solver/source"
	"lampless/solver/words"
)

// scenarioRow is an entry that stands for one row of a Moving AI scenario.
type scenarioRow struct {
	format.ScenarioRow
	openMap  func() (maze, error) // shared by the rows of one map, so that it is read once
	first    bool                 // of those, which tells what was assumed in reading it
	warnings []format.Warning     // of the scenario's own file
}

// isScenario allows for the .txt that a browser adds.
func isScenario(arg string) bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(arg), ".txt"), ".scen")
}

// withRows puts in the place of each scenario its rows, as a group of their own.
func (l *loader) withRows(entries []entry) (all []entry) {
	for _, e := range entries {
		if !isScenario(e.arg) {
			all = append(all, e)
		} else if rows, err := l.listRows(e.arg); err != nil {
			all = append(all, entry{arg: e.arg, fault: err})
		} else {
			all = append(all, rows...)
		}
	}
	return all
}

func (l *loader) listRows(scenario string) (entries []entry, err error) {
	if flags := l.cmd.Flags(); flags.Changed("start") || flags.Changed("goal") {
		return nil, fmt.Errorf("%s: each row of a scenario has its own start and goal, so --start and --goal cannot apply", scenario)
	}
	data, err := l.read(scenario)
	if err != nil {
		return nil, err
	}
	rows, warnings, err := format.ReadScenario(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", scenario, err)
	}
	maps := map[string]func() (maze, error){}
	for _, row := range rows {
		first := maps[row.Map] == nil
		if first {
			file, err := findMap(scenario, row.Map)
			if err != nil {
				return nil, fmt.Errorf("%s: line %d: %w", scenario, row.Line, err)
			}
			maps[row.Map] = sync.OnceValues(func() (maze, error) { return l.open(entry{arg: file}, nil) })
		}
		entries = append(entries, entry{arg: scenario, group: scenario, row: &scenarioRow{row, maps[row.Map], first, warnings}})
		warnings = nil
	}
	return entries, nil
}

// findMap looks beside a scenario for the map that a row names, and then along the row's whole path from there.
func findMap(scenario, written string) (string, error) {
	dir, whole := filepath.Dir(scenario), strings.ReplaceAll(written, `\`, "/")
	for _, name := range []string{path.Base(whole), whole} {
		if file := filepath.Join(dir, name); exists(file) && isFile(file) {
			return file, nil
		}
	}
	return "", fmt.Errorf("there is no map %.100q beside the scenario; put the two in one folder", path.Base(whole))
}

// open returns the row's maze, which goes by the name FILE:LINE.
func (r *scenarioRow) open(scenario string) (source.Maze, error) {
	whole, err := r.openMap()
	if err != nil {
		return source.Maze{}, err
	}
	m := source.Maze{Name: fmt.Sprint(scenario, ":", r.Line), Warnings: r.warnings}
	if m.World, err = r.In(whole.World); err != nil {
		return source.Maze{}, fmt.Errorf("%s: line %d: %w", scenario, r.Line, err)
	}
	for _, w := range whole.Warnings {
		if r.first && !slices.Contains([]format.Setting{format.SetStart, format.SetGoal}, w.Remedy.Setting) {
			w.Text = whole.Name + ": " + w.Text
			m.Warnings = append(m.Warnings, w)
		}
	}
	return m, nil
}

// refusedRows lets each scenario give one error, since all its rows are likely to share it.
type refusedRows struct {
	scenario string
	untold   int
}

// isNews counts an entry that could not be run, and reports whether to say why.
func (r *refusedRows) isNews(e entry) bool {
	if e.row != nil && e.arg == r.scenario {
		r.untold++
		return false
	}
	r.scenario = e.arg
	return true
}

func (r *refusedRows) print(stderr io.Writer) {
	if r.untold > 0 {
		complain(stderr, fmt.Errorf("%s could not be run either", words.Count(r.untold, "more row")))
	}
}
