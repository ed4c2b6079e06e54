package replay

import (
	"bytes"
	"testing"

	"lampless/solver/referee"
)

func TestWithoutSourceKeepsAllElse(t *testing.T) {
	maze := drawn(t, "+---+---+\n| S   G |\n+---+---+\n")
	flood, _ := referee.Find("flood", maze.Kind())
	run, result := record(maze, flood, 0)
	want := encode(t, run, result)
	run.Notes().SetSource("# the model answer")
	whole := encode(t, run, result)

	for _, file := range [][]byte{whole, want} {
		got, err := WithoutSource(file)
		if err != nil || !bytes.Equal(got, want) {
			t.Errorf("got %q, %v; want the file of the same run with no source", got, err)
		}
	}
	for size := len(magic); size < len(whole); size++ {
		if _, err := WithoutSource(whole[:size]); err == nil {
			t.Errorf("the first %d of %d bytes were taken for a whole file", size, len(whole))
		}
	}
}
