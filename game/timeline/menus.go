package timeline

import (
	"lampless/game/internal/present"
)

// FirstScene returns what the apps open on.
func FirstScene() State { return State{Maze: present.FirstMaze, Step: present.FirstStep} }

// Samples lists what [Sample] takes: each ID, with a plain name for it.
func Samples() (all []Choice) {
	for _, sample := range present.Samples {
		all = append(all, Choice{sample.ID, sample.Name})
	}
	return all
}

// Switch is a layer, as a menu shows it.
type Switch struct {
	Name  string `json:"name"` // as [Layer] takes it
	Label string `json:"label"`
	Hint  string `json:"hint"`
	On    bool   `json:"on"`
}

// Switches lists the layers that suit the maze.
func (s *Session) Switches() (all []Switch) {
	a := s.app
	for _, layer := range present.AllLayers {
		if a.Ready() && layer.Suits(a.Maze()) {
			all = append(all, Switch{layer.Name, layer.Label, layer.Hint, *layer.Switch(&a.Layers)})
		}
	}
	return all
}

// Sign is an entry of the legend: its Text, and an Icon of marks. Each mark has a Color and
// Points, which are x and y in turn on a grid of 24. It is a convex polygon if Filled, or else a line.
type Sign = present.Sign

// Legend lists the signs that the picture can show as it is now set.
func (s *Session) Legend() []Sign {
	a := s.app
	if !a.Ready() {
		return nil
	}
	var cast present.Cast
	for _, r := range a.Runs.All {
		if cast.Outside = cast.Outside || !r.Builtin && !r.Person; r.Mapped || r.Trace.Mapped() {
			cast.Searches = append(cast.Searches, r.Trace.Notes().Ranked())
		} else {
			cast.Blind = true
		}
	}
	return present.Legend(a.Maze(), a.Look(), cast)
}
