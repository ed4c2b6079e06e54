// Package source makes a world of an ID, a maze file or a trace file. It is the
// one loader of the command line, the apps and the browser's sandbox.
//
// Where a function takes a [world.Progress], that may be nil.
package source

import (
	"fmt"
	"strings"

	"lampless/bitmap/format"
	"lampless/bitmap/generate"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

// Maze is a world, with what is known of where it came from.
type Maze struct {
	Name  string
	World world.World
	// ID is nil unless Name is an ID that makes World, but for a grid's diagonals. A file may have any name.
	ID *generate.ID
	// Format is that of the file that it was read from, or "".
	Format string
	// Warnings say what had to be assumed to read a file.
	Warnings []format.Warning
	// Reading is nil unless the file is a table of values. It may come with an error, as [format.Examine] says.
	Reading *format.Reading
	// Run is nil unless the maze came in a trace file.
	Run *Run
}

// Run is a finished run.
type Run struct {
	Trace  *trace.Trace
	Result referee.Result
}

// Generate returns the maze of an ID.
func Generate(id string, progress world.Progress) (Maze, error) {
	parsed, err := generate.Parse(id)
	if err != nil {
		return Maze{}, err
	}
	w, err := parsed.World(progress)
	return Maze{Name: parsed.String(), World: w, ID: &parsed}, err
}

// Read returns the maze in a maze file or a trace file. An error begins with the name, if there is one.
func Read(name string, data []byte, options format.Options, progress world.Progress) (m Maze, err error) {
	m.Name = name
	if !replay.Is(data) {
		var f format.File
		f, err = format.Examine(data, options)
		m.World, m.Format, m.Reading, m.Warnings = f.World, f.Format, f.Reading, f.Warnings
	} else if t, result, failure := replay.Decode(data, progress); failure == nil {
		m.World, m.Run = t.World(), &Run{t, result}
	} else {
		err = failure
	}
	if err != nil && name != "" {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return m, err
}

// Restore returns a maze as a link or a state holds it: a name with the maze's text or, with no text, an ID.
func Restore(name, text string, progress world.Progress) (Maze, error) {
	if text == "" {
		return Generate(name, progress)
	}
	m, err := Read(name, []byte(text), format.Options{}, progress)
	if err == nil && m.World.Shape().Diagonals && strings.Contains(strings.ToLower(text), "octile") {
		return m.WithMoves(4) // as when such a link was made: one with diagonals holds our own format, which says so
	}
	return m, err
}

// WithMoves returns a grid as [world.WithMoves] has it walked. If that is a change, it is no longer the maze of its run.
func (m Maze) WithMoves(moves int) (Maze, error) {
	w, err := world.WithMoves(m.World, moves)
	if err == nil && w != m.World {
		m.World, m.Run = w, nil
	}
	return m, err
}

// With returns a maze that came from no maze file, with the moves and the ends that some options give.
// With other ends it is no longer the maze of its ID, or of a run that came with it.
func (m Maze) With(options format.Options) (Maze, error) {
	if options.Solid != "" {
		m.Warnings = append(m.Warnings, format.Warning{Text: "did not use what is said to be solid, as only a grid's file has values"})
	}
	m, err := m.WithMoves(options.Moves)
	if err == nil && options.MovesEnds() {
		m.ID, m.Run = nil, nil
		m.World, err = format.MoveEnds(m.World, options)
	}
	return m, err
}

// Named gives a name to a world that is already in memory. A name that reads as an ID counts as one only if it makes that world.
func Named(name string, w world.World, progress world.Progress) Maze {
	m := Maze{Name: name, World: w}
	claimed, err := Generate(name, progress)
	if err == nil {
		claimed, err = claimed.WithMoves(world.GridMoves(w))
	}
	if err == nil && Same(claimed.World, w) {
		m.ID = claimed.ID
	}
	return m
}

// Text returns the text that [Restore] needs beside the name, which for an ID is none.
func (m Maze) Text() string {
	if m.ID != nil {
		return ""
	}
	return string(format.Lossless(m.World))
}

// Moves returns what [Maze.WithMoves] needs after [Restore]. It is 0 but for an ID with diagonals, which has no text to say so.
func (m Maze) Moves() int {
	if m.ID != nil && m.World.Shape().Diagonals {
		return world.GridMoves(m.World)
	}
	return 0
}

// Same reports whether two worlds have the same shape, rock, costs, start and goals.
func Same(a, b world.World) bool {
	if a == b {
		return true
	}
	if a.Shape() != b.Shape() || a.Extent() != b.Extent() || a.Start() != b.Start() {
		return false
	}
	for z := range a.Extent().Z {
		for y := range a.Extent().Y {
			for x := range a.Extent().X {
				if p := (world.Pos{X: x, Y: y, Z: z}); a.Rock(p) != b.Rock(p) || a.Goal(p) != b.Goal(p) || world.Cost(a, p) != world.Cost(b, p) {
					return false
				}
			}
		}
	}
	return true
}
