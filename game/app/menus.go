package app

import (
	"slices"

	"lampless/assets"
	"lampless/game/control"
	"lampless/game/internal/keys"
	"lampless/game/internal/present"
)

// FirstScene returns what the apps open on.
func FirstScene() control.State {
	return control.State{Maze: assets.FirstMaze, Step: assets.FirstStep}
}

// Samples lists what [control.Sample] takes: each ID, with a plain name for it.
func Samples() (all []Choice) {
	for _, sample := range assets.Samples {
		all = append(all, Choice{sample.ID, sample.Name})
	}
	return all
}

// Switch is a layer, as a menu shows it.
type Switch struct {
	Name  string `json:"name"` // as [control.Layer] takes it
	Label string `json:"label"`
	Hint  string `json:"hint"`
	On    bool   `json:"on"`
}

// Switches lists the layers that suit the maze.
func (s *Session) Switches() (all []Switch) {
	a := s.app
	for _, layer := range present.AllLayers {
		if a.ready() && layer.Suits(a.maze()) {
			all = append(all, Switch{layer.Name, layer.Label, layer.Hint, *layer.Switch(&a.layers)})
		}
	}
	return all
}

// Legend is the signs that a picture can show.
type Legend []present.Sign

// Legend returns that of the picture as it is now set.
func (s *Session) Legend() Legend {
	a := s.app
	if !a.ready() {
		return nil
	}
	var cast present.Cast
	for _, r := range a.runs.All {
		if cast.Outside = cast.Outside || !r.Builtin && !r.Person; r.Mapped || r.Trace.Mapped() {
			cast.Searches = append(cast.Searches, r.Trace.Notes().Ranked())
		} else {
			cast.Blind = true
		}
	}
	return present.Legend(a.maze(), a.look(), cast)
}

// Binding says what some keys do.
type Binding struct {
	Keys []string `json:"keys"`
	Help string   `json:"help"`
}

// Bindings lists the keys of a mode.
func Bindings(m control.Mode) (bindings []Binding) {
	for _, b := range kindOf(m).keys {
		bindings = append(bindings, Binding{slices.Clone(b.Keys), b.Help})
	}
	return bindings
}

// Lookup returns the command that a key stands for in the present mode.
func (s *Session) Lookup(key string) (control.Command, bool) {
	return keys.Lookup(kindOf(s.app.mode.name()).keys, key)
}
