package timeline

import (
	"reflect"
	"testing"
)

func TestACopyAndALoadedRunShowTheSameAndLeaveTheOriginalAlone(t *testing.T) {
	s := New()
	defer s.Close()
	_ = s.Do(Command{Do: Restore, State: &State{Maze: "tower:4x4x2:1", Solvers: []string{"nearest"}, Step: 9}})
	if s.Copy() != nil {
		t.Error("there is a copy before there is a run")
	}
	view := Command{Do: View, State: &State{Camera: &Camera{Turn: 3, Zoom: 2}, Layers: &Layers{Truth: true}}}
	_ = s.Do(view)
	s.Settle()
	before := s.State()
	if *before.Camera != *view.State.Camera || *before.Layers != *view.State.Layers {
		t.Errorf("the view is %+v, %+v", before.Camera, before.Layers)
	}

	c := s.Copy()
	if !reflect.DeepEqual(c.State(), before) {
		t.Errorf("the copy shows %+v", c.State())
	}
	_ = c.Do(Command{Do: End})
	if c.Settle(); !c.Status().Ended || !reflect.DeepEqual(s.State(), before) {
		t.Errorf("the copy is at step %d, and the original at %d", c.State().Step, s.State().Step)
	}

	other := New()
	recorded, result, _ := s.Recording(0)
	other.LoadRun(recorded, result)
	if other.Settle(); other.Status().Steps != result.Moves {
		t.Errorf("the loaded run has %d steps, not %d", other.Status().Steps, result.Moves)
	}
}
