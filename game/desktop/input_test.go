package desktop

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lampless/game/timeline"
)

func TestADroppedFileOpensAndAFolderIsRefused(t *testing.T) {
	w := window{session: timeline.New()}
	defer w.session.Close()
	w.drop(fstest.MapFS{"tiny.txt": {Data: []byte("+---+---+\n| S   G |\n+---+---+\n")}})
	w.session.Settle()
	w.drop(fstest.MapFS{"folder/tiny.txt": {}})
	if status := w.session.Status(); status.Maze.Name != "tiny.txt" || status.Steps == 0 || !status.Message.Problem {
		t.Errorf("%+v, %+v", status.Maze, status.Message)
	}
}

func TestATypedIDOpensThoughShiftIsStillDown(t *testing.T) {
	w := window{session: timeline.New()}
	defer w.session.Close()
	w.Open = func(text string) (timeline.Command, error) {
		return timeline.Command{Do: timeline.Open, Text: text}, nil
	}
	for _, key := range slices.Concat([]string{"Ctrl+o"}, strings.Split("mouse:4x4:1é", ""), []string{"Backspace", "Shift+Enter"}) {
		w.press(key)
	}
	w.session.Settle()
	if maze := w.session.Status().Maze; w.dialog != nil || maze == nil || maze.Name != "mouse:4x4:1" {
		t.Errorf("dialog %+v, maze %+v", w.dialog, maze)
	}
}

func TestTheLogKeepsItsLastLines(t *testing.T) {
	var log Log
	for i := range 10 {
		fmt.Fprintf(&log, "%d\n", i)
	}
	if lines, _ := log.tail(); !slices.Equal(lines, []string{"4", "5", "6", "7", "8", "9"}) {
		t.Errorf("%q", lines)
	}
}
