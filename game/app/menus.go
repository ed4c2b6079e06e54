package app

import (
	"encoding/json"
	"slices"

	"lampless/assets"
	"lampless/game/control"
	"lampless/game/internal/keys"
	"lampless/game/internal/present"
)

// FirstScene returns what the apps open on. As a sample's, its speed is not kept for other mazes.
func FirstScene() control.State {
	own, _ := json.Marshal(private{Speed: new(control.DefaultSpeed)})
	return control.State{Maze: assets.FirstMaze, Step: assets.FirstStep, Playback: &control.Playback{Speed: assets.FirstSpeed}, Private: string(own)}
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
	a.compose(0)
	var signs Legend
	var cast present.Cast
	for i, r := range a.runs.All {
		if a.camera.InEffect(a.panes.Viewports[i]).Close {
			signs = signs.with(present.CloseLegend(a.look()))
		} else if a.panes.Viewports[i].Scene.View.Explores() {
			signs = signs.with(present.ExplorerLegend(a.maze(), a.look(), r.Trace.Notes().LooksAhead()))
		} else if cast.Outside = cast.Outside || !r.Builtin && !r.Person; r.Mapped || r.Trace.Mapped() {
			cast.Searches = append(cast.Searches, r.Trace.Notes().Ranked())
			cast.TooHigh = cast.TooHigh || r.Trace.MayOverestimate()
		} else {
			cast.Blind = true
		}
	}
	if !cast.Blind && cast.Searches == nil {
		return signs
	}
	return signs.with(present.Legend(a.maze(), a.look(), cast))
}

// with adds the signs that are new, since a race may show several kinds of picture.
func (l Legend) with(more []present.Sign) Legend {
	for _, sign := range more {
		if !slices.ContainsFunc(l, func(s present.Sign) bool { return s.Text == sign.Text }) {
			l = append(l, sign)
		}
	}
	return l
}

// Bindings lists the keys of a mode.
func Bindings(m control.Mode) []keys.Binding { return slices.Clone(kindOf(m).keys) }

// Lookup returns the command that a key stands for in the present mode.
func (s *Session) Lookup(key string) (control.Command, bool) {
	return keys.Lookup(kindOf(s.app.mode.name()).keys, key)
}
