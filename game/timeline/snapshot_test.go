package timeline

import (
	"reflect"
	"testing"

	"lampless/solver/replay"
)

func TestASnapshotResumesAsItWas(t *testing.T) {
	s := New()
	defer s.Close()
	check := func(runs int) {
		t.Helper()
		view := State{Camera: &Camera{Turn: 3, Zoom: 2}, Layers: &Layers{Truth: true}}
		for _, c := range []Command{{Do: View, State: &view}, {Do: Seek, N: 9}, {Do: Theme}, {Do: Faster, N: 1}} {
			_ = s.Do(c)
		}
		s.Settle()
		shot, err := s.Snapshot()
		if err != nil || len(shot.Runs) != runs || *shot.State.Camera != *view.Camera {
			t.Fatalf("got %+v, %v", shot, err)
		}
		other := New()
		defer other.Close()
		_ = other.Resume(shot)
		other.Settle()
		got, want := other.Status(), s.Status()
		if got.Step != 9 || len(got.Runs) != len(want.Runs) || got.Runs[0].Counts != want.Runs[0].Counts ||
			!reflect.DeepEqual([]any{got.Camera, got.Layers, got.Light, got.Speed}, []any{want.Camera, want.Layers, want.Light, want.Speed}) {
			t.Errorf("got %+v\nwant %+v", got, want)
		}
	}
	_ = s.Do(Command{Do: Restore, State: &State{Maze: "tower:4x4x2:1", Solvers: []string{"nearest"}}})
	check(0)
	recorded, result, _ := s.Recording(0)
	data, _ := replay.Encode(recorded, result)
	_ = s.Do(Command{Do: Join, Data: data})
	check(1)
	s.LoadRun(recorded, result)
	check(1)
}
