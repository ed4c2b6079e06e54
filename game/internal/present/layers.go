// Package present holds the tables that every host shows: layers, legend, pseudocode and scores.
// The page, the desktop and the command line loop over them, and list none of their own.
package present

import (
	"fmt"
	"strings"

	"lampless/game/control"
	"lampless/game/internal/maze"
	"lampless/game/internal/runs"
	"lampless/game/internal/scene/view"
)

// DefaultLayers are on at first.
var DefaultLayers = control.Layers{Thinking: true}

// Layer is a part of the picture that can be switched on and off.
type Layer struct {
	// Name is its field's in JSON, and Word its name in a link, an attribute or a flag.
	Name, Word string
	Key        string
	Label      string
	Hint       string
	Switch     func(*control.Layers) *bool
	// Spoils is set if it gives the maze away, so that a person's walk begins without it.
	Spoils bool

	only func(*maze.Maze) bool // nil if it suits every maze
	show func(*view.Look)      // nil if it changes no scene
}

// AllLayers is in the order of a menu, and of a link.
var AllLayers = []Layer{
	{
		Name: "truth", Word: "truth", Key: "g", Label: "True maze", Hint: "Ghosts in what the solver has not seen, with the shortest route.",
		Switch: func(l *control.Layers) *bool { return &l.Truth }, Spoils: true,
		show: func(look *view.Look) { look.Unknown, look.Route = max(look.Unknown, view.Ghost), true },
	},
	{
		Name: "thinking", Word: "thinking", Key: "t", Label: "Thinking", Hint: "The solver's frontier, plan, distances and reasons.",
		Switch: func(l *control.Layers) *bool { return &l.Thinking },
		show:   func(look *view.Look) { look.Notes = true },
	},
	{
		Name: "topDown", Word: "top-down", Key: "v", Label: "Top-down view", Hint: "One level from above, beside the main view.",
		Switch: func(l *control.Layers) *bool { return &l.TopDown },
	},
	{
		Name: "memory", Word: "memory", Key: "8", Label: "Memory", Hint: "The solver's own bytes, as it fills them in.",
		Switch: func(l *control.Layers) *bool { return &l.Memory }, only: (*maze.Maze).HasBytes,
	},
	{
		Name: "bits", Word: "bits", Key: "b", Label: "Bit inspector", Hint: "The bytes of the true walls, to point at and flip.",
		Switch: func(l *control.Layers) *bool { return &l.Bits }, Spoils: true, only: (*maze.Maze).HasBits,
		show: func(look *view.Look) { look.Unknown = view.Plain },
	},
	{
		Name: "fastest", Word: "fastest", Key: "y", Label: "Fastest route", Hint: "The robot's best way, with its diagonals and speeds.",
		Switch: func(l *control.Layers) *bool { return &l.Fastest }, Spoils: true,
		only: func(m *maze.Maze) bool { return runs.CanTime(m.World) },
		show: func(look *view.Look) { look.Unknown, look.Fastest = max(look.Unknown, view.Ghost), true },
	},
}

// Suits reports whether the layer has anything to show of a maze.
func (l Layer) Suits(m *maze.Maze) bool { return l.only == nil || l.only(m) }

// FindLayer returns the switch of the layer with a name.
func FindLayer(l *control.Layers, name string) (*bool, error) {
	var names []string
	for _, layer := range AllLayers {
		if layer.Name == name {
			return layer.Switch(l), nil
		}
		names = append(names, layer.Name)
	}
	return nil, fmt.Errorf("there is no layer %.40q; choose from %s", name, strings.Join(names, ", "))
}

// ShowLayers puts the layers that are on into a look.
func ShowLayers(l control.Layers, look *view.Look, m *maze.Maze) {
	for _, layer := range AllLayers {
		if *layer.Switch(&l) && layer.Suits(m) && layer.show != nil {
			layer.show(look)
		}
	}
}

// HideSpoilers turns off the layers that give the maze away.
func HideSpoilers(l *control.Layers) {
	for _, layer := range AllLayers {
		if layer.Spoils {
			*layer.Switch(l) = false
		}
	}
}
