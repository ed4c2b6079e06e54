package cli

import (
	"cmp"
	"fmt"
	"strconv"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/game/link"
)

// linked returns the maze of a link, with its state. The address is never fetched.
func linked(text string, progress world.Progress) (maze, error) {
	l, err := link.Parse(text)
	if err != nil {
		return maze{}, err
	}
	var m maze
	if l.State.File == "" {
		m, err = generated(l.State.Maze, progress)
	} else {
		// The name is a stranger's, and must not steer the terminal.
		quoted := strconv.QuoteToGraphic(cmp.Or(l.State.Maze, "link"))
		m.name = quoted[1 : len(quoted)-1]
		m.world, m.warnings, err = format.Read([]byte(l.State.File), format.Options{})
	}
	if err != nil {
		return maze{}, fmt.Errorf("the link's maze: %w", err)
	}
	if l.Note != "" {
		m.warnings = append(m.warnings, l.Note)
	}
	if l.Code != "" {
		m.warnings = append(m.warnings, "the link's own solver is left out, since it runs only in a browser")
	}
	m.state = &l.State
	return m, nil
}

// linkedSolver returns the first solver that the maze's link names, or "".
func (m maze) linkedSolver() string {
	if m.state == nil || len(m.state.Solvers) == 0 {
		return ""
	}
	return m.state.Solvers[0]
}
