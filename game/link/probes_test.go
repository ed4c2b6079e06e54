package link

import (
	"slices"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

// runThrough writes a link, reads it again and returns its first recorded run.
func runThrough(t *testing.T, l Link) *trace.Trace {
	t.Helper()
	text, _, _ := l.Write()
	read, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	got, _, err := replay.Decode(read.State.Recordings[0].Trace, nil)
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func TestARecordedRunsProbesGoInALink(t *testing.T) {
	mine := testworld.Mine(t, "caves:16x16x8:2")
	prospector, _ := referee.Find("prospector", mine.Kind())
	run := trace.New(mine)
	l, _ := Parse("#maze=caves:16x16x8:2&run1=saved:")
	l.State.Recordings[0].Trace, _ = replay.Encode(run, referee.Run(mine, prospector, referee.Options{Trace: run}))
	got := runThrough(t, l)
	probes := got.Notes().AppendProbes(nil, 0)
	if len(probes) == 0 || !slices.Equal(probes, run.Notes().AppendProbes(nil, 0)) || got.Notes().BeliefAt(0) == solver.NoBelief {
		t.Errorf("it begins with the probes %v and the belief %d", probes, got.Notes().BeliefAt(0))
	}
}
