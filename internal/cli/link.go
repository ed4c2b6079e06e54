package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"lampless/bitmap/world"
	"lampless/game/link"
	"lampless/solver/source"
)

const codeLeftOut = "the link's own solver is left out, since it runs only in a browser"

// linked returns the maze of a link, with its state. The address is never fetched.
func linked(text string, progress world.Progress) (maze, error) {
	l, err := link.Parse(text)
	if err != nil {
		return maze{}, err
	}
	name := l.State.Maze
	if l.State.File != "" {
		name = "" // which keeps it out of an error
	}
	m := maze{state: &l.State}
	if m.Maze, err = source.Restore(name, l.State.File, progress); err == nil {
		m.Maze, err = m.WithMoves(l.State.Moves)
	}
	if err != nil {
		return maze{}, fmt.Errorf("the link's maze: %w", err)
	}
	m.Name = cmp.Or(m.Name, printable(l.State.Maze), "link")
	if l.Note != "" {
		m.warn(l.Note)
	}
	if l.Code != "" {
		m.warn(codeLeftOut)
	}
	if l.State.Recordings != nil || l.State.Walk != "" {
		m.warn("the link's recorded runs are left out; export and the window show them")
	}
	return m, nil
}

// printable keeps a stranger's text from steering the terminal.
func printable(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if strconv.IsGraphic(r) {
			escaped.WriteRune(r)
		} else {
			escaped.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return escaped.String()
}
