package link

import (
	"testing"

	"lampless/bitmap/format"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

func TestARecordedRunsSourceGoesInALinkOnlyIfAskedFor(t *testing.T) {
	const answer = "# the model answer"
	maze, _, _ := format.Read([]byte(tinyMaze), format.Options{})
	flood, _ := referee.Find("flood", maze.Kind())
	run := trace.New(maze)
	result := referee.Run(maze, flood, referee.Options{Trace: run})
	run.Notes().SetSource(answer)
	file, _ := replay.Encode(run, result)
	l, _ := Parse("#maze=mouse:4x4:1&run1=model.py:")
	l.State.Recordings[0].Trace = file

	for _, want := range []string{"", answer} {
		l.WithSource = want != ""
		got := runThrough(t, l)
		if got.Notes().Source() != want || got.Steps() != run.Steps() {
			t.Errorf("got %d steps with the source %q, want %d with %q", got.Steps(), got.Notes().Source(), run.Steps(), want)
		}
	}
}
