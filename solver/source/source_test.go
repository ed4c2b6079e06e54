package source

import (
	"strings"
	"testing"

	"lampless/bitmap/format"
	"lampless/bitmap/testworld"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

const pair = "+---+---+\n| S   G |\n+---+---+\n"

func TestANameIsAnIDOnlyIfItMakesTheWorld(t *testing.T) {
	w := testworld.Of(t, "mouse:4x4:1")
	for name, want := range map[string]bool{"mouse:4x4:1": true, "mouse:4x4:2": false, "mouse:5x4:1": false, "club.maz": false} {
		if m := Named(name, w, nil); (m.ID != nil) != want || (m.Text() == "") != want {
			t.Errorf("%s: ID %v, text %q", name, m.ID, m.Text())
		}
	}
	if m, err := Restore("mouse:4x4:1", pair, nil); err != nil || m.ID != nil || m.Text() != pair {
		t.Errorf("a file named like an ID: %+v, %v", m, err)
	}
}

func TestSameTellsEndsAndStoreysApart(t *testing.T) {
	tower := testworld.Of(t, "tower:3x3x2:1")
	flattened, _, _ := format.Write(tower, "mine")
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{pair, pair, true},
		{pair, strings.Replace(pair, "S   G", "G   S", 1), false},
		{pair, strings.Replace(pair, "S   G", "S | G", 1), false},
		{"+---+---+---+\n| S   G     |\n+---+---+---+\n", "+---+---+---+\n| S       G |\n+---+---+---+\n", false},
		{Maze{World: tower}.Text(), string(flattened), false},
	} {
		a, _ := Restore("", c.a, nil)
		b, _ := Restore("", c.b, nil)
		if Same(a.World, b.World) != c.same {
			t.Errorf("want %t for\n%s\n%s", c.same, c.a, c.b)
		}
	}
}

func TestATraceFileBringsItsRun(t *testing.T) {
	w := testworld.Of(t, "mouse:6x6:1")
	prover, _ := referee.Find("prover", w.Kind())
	recorded := trace.New(w)
	result := referee.Run(w, prover, referee.Options{Trace: recorded})
	arrival := result.Arrival
	result.Arrival = 0 // as in a file that does not say
	data, _ := replay.Encode(recorded, result)
	m, err := Read("a.trace", data, format.Options{}, nil)
	if err != nil || !Same(m.World, w) || m.Run.Result.Arrival != arrival || arrival >= result.Moves {
		t.Errorf("%+v, %v; want arrival %d", m.Run, err, arrival)
	}
	if _, err := Read("a.trace", data[:40], format.Options{}, nil); err == nil || !strings.HasPrefix(err.Error(), "a.trace: ") {
		t.Errorf("cut short: %v", err)
	}
}
