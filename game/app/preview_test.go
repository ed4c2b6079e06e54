package app

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"lampless/bitmap/world"
	. "lampless/game/control"
)

const oneIsOpen = "1 1 1 0 1 1\n0 0 1 0 1 0\n1 0 1 1 1 0\n1 0 0 0 1 1\n"

func dropText(text string) Drop { return drop(File{Name: "maze.txt", Data: []byte(text)}) }

func sheetOf(s Status) string { return strings.Join(s.Import.Sheet.Rows, "/") }

func TestAGuessIsShownAndCorrectedByTaps(t *testing.T) {
	v := watching(t, club)
	s := v.send(dropText(oneIsOpen))
	if s.Maze.Name != club || s.Import == nil || s.Import.Note == "" || len(s.Import.Values) != 2 {
		t.Fatalf("%s, with the preview %+v", s.Maze.Name, s.Import)
	}
	if s = v.send(FlipSolid{Value: "1"}); !s.Import.Trouble || sheetOf(s) != "###.##/..#.#./#.###./#...##" {
		t.Errorf("with 1 solid: %+v", s.Import)
	}
	if s = v.send(FlipSolid{Value: "0"}); s.Import.Trouble || sheetOf(s) != "***#../##*#.#/.#***#/.###**" || !strings.Contains(s.Import.Verdict, "8 moves") {
		t.Errorf("with 0 solid: %+v", s.Import)
	}
	// The tap is on a solid cell, and the nearest open one is in the top row.
	s = v.send(PickEndpoint{Endpoint: GoalPoint}, PlaceEndpoint{X: 5.5, Y: 1.2}, Key{Name: "s"}, Key{Name: "ArrowRight"}, SetMoves{Moves: 8})
	if s.Import.Moves != 8 || s.Maze.Name != club {
		t.Errorf("%+v", s.Import)
	}
	s = v.send(Confirm{})
	for _, w := range []world.World{v.World(), v.reloaded().World()} {
		if !w.Shape().Diagonals || w.Start() != (world.Cell{Col: 1, Row: 3}).Centre() || !w.Goal(world.Cell{Col: 5, Row: 3}.Centre()) || len(w.Shortest(nil)) != 9 {
			t.Errorf("it opens as\n%s", v.State().File)
		}
	}
	if s.Import != nil || s.Message.Text != "" || !s.Playing {
		t.Errorf("afterwards: %+v, %+v, playing %v", s.Import, s.Message, s.Playing)
	}
}

func TestCancellingAPreviewLeavesAllAsItWas(t *testing.T) {
	v := watching(t, club)
	v.send(FlipBit{Bit: 3}, Play{On: new(true)})
	before := v.State()
	v.send(dropText(oneIsOpen), FlipSolid{Value: "0"}, SetMoves{Moves: 8}, Key{Name: "n"})
	v.wait(1)
	if s := v.send(Confirm{}); s.Import != nil || !s.Answers.Save {
		t.Errorf("accepting does not ask about the edit: %q", s.Question)
	}
	if s := v.send(Dismiss{}); s.Import == nil || s.Import.Moves != 8 {
		t.Errorf("after a no, the preview is %+v", s.Import)
	}
	if s := v.keys("Escape"); s.Import != nil || !reflect.DeepEqual(v.State(), before) {
		t.Errorf("the state was %+v, and is %+v", before, v.State())
	}
	if s := v.send(dropText(oneIsOpen), Confirm{}, Confirm{}); s.Maze.Name != "maze.txt" || s.Import != nil {
		t.Errorf("after a yes: %s, %+v", s.Maze.Name, s.Import)
	}
}

func TestOnlyAGuessInADroppedFileIsPreviewed(t *testing.T) {
	v := watching(t, club)
	if s := v.send(dropText("#####\n#S.G#\n#####")); s.Import != nil || s.Maze.Name != "maze.txt" {
		t.Errorf("a plain file: %+v", s.Import)
	}
	told := OpenFile{Name: "tag", Data: []byte(oneIsOpen), Solid: "0", Start: "row=0,col=1", Goals: []string{"5,0"}}
	if s := v.send(told); s.Import != nil || s.Message.Text != "" || len(v.World().Shortest(nil)) != 8 {
		t.Errorf("a tag's file: %+v, %+v", s.Import, s.Message)
	}
	if s := v.send(dropText(oneIsOpen), Open{ID: club}, FlipSolid{Value: "0"}); s.Import != nil || s.Maze.Name != club {
		t.Errorf("another maze leaves the preview %+v", s.Import)
	}
}

func TestAReadingWithNoMazeCannotBeAccepted(t *testing.T) {
	v := watching(t, club)
	v.send(dropText("#.2\n#..\n#.."), PlaceEndpoint{X: 2.5, Y: 0.5})
	if s := v.send(FlipSolid{Value: "2"}); s.Import.Unusable || sheetOf(s)[:3] != "#*#" {
		t.Errorf("a start on what became solid: %+v", s.Import)
	}
	if s := v.send(FlipSolid{Value: "."}, Confirm{}); s.Import == nil || !s.Import.Unusable || s.Maze.Name != club {
		t.Errorf("all solid: %+v", s.Import)
	}
	if s := v.send(FlipSolid{Value: "."}, Confirm{}); s.Maze.Name != "maze.txt" {
		t.Errorf("open again: %+v", s.Import)
	}
}

func TestPreviewsOfLargeGridsLevelsAndWalls(t *testing.T) {
	v := watching(t, club)
	s := v.send(dropText(strings.Repeat(strings.Repeat(".", 499)+"#\n", 300)), PlaceEndpoint{X: 100.2, Y: 50.2})
	if v.send(Confirm{}); len(s.Import.Sheet.Rows) != 150 || v.World().Start() != (world.Cell{Col: 200, Row: 199}).Centre() {
		t.Errorf("a large grid has %d rows, and starts at %v", len(s.Import.Sheet.Rows), v.World().Start())
	}
	if s = v.send(dropText(strings.Repeat(strings.Repeat(".", 599)+"#\n", 600))); s.Import != nil || !s.Message.Problem {
		t.Errorf("a grid too large to draw: %+v", s.Message)
	}
	s = v.send(dropText("levels 1\n..#\n#..\n\n###\n#.."), PlaceEndpoint{X: 5.5, Y: 1.5})
	if v.send(Confirm{}); sheetOf(s) != "..# ###/#.. #**" || v.World().Start() != (world.Cell{Col: 1}).On(1) {
		t.Errorf("levels show as %s, and start at %v", sheetOf(s), v.World().Start())
	}
	picture, _ := os.ReadFile("../../bitmap/format/testdata/pictures/viridis.png")
	if s = v.send(dropText(string(picture))); !strings.Contains(s.Import.Verdict, "58 moves") || s.Import.Values[0].Solid {
		t.Errorf("a picture: %s, %v", s.Import.Verdict, s.Import.Values)
	}
	wall, cell := strings.Repeat("0 ", 13), "0 9 9 9 9 9 9 9 9 9 9 9 0 "
	closed := "P2 13 13 9 " + wall + strings.Repeat(cell, 5) + "0 0 0 0 0 0 0 9 9 9 9 9 0 " + strings.Repeat(cell, 5) + wall
	if s = v.send(dropText(closed), Key{Name: "g"}, Key{Name: "ArrowLeft"}); s.Import.Moves != 0 || !strings.Contains(s.Import.Verdict, "3 moves") || s.Import.Sheet.Rows[6] != "#######..*..#" {
		t.Errorf("thin walls: %+v", s.Import)
	}
}

func TestMovingAnEndLeavesWhatIsSolid(t *testing.T) {
	v := watching(t, club)
	before := v.send(dropText(oneIsOpen)).Import.Values
	if s := v.send(Key{Name: "g"}, PlaceEndpoint{X: 0.5, Y: 2.5}); !reflect.DeepEqual(s.Import.Values, before) || !s.Import.Trouble {
		t.Errorf("%v became %+v", before, s.Import)
	}
}

// A tap that changes nothing reads the file again with its guesses confirmed, which must give the same maze.
func TestEverySampleKeepsItsReadingThroughATap(t *testing.T) {
	paths, _ := filepath.Glob("../../bitmap/format/testdata/*/*")
	v, previews := watching(t, club), 0
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		if v.Do(dropText(string(data))) != nil || v.Wait() != nil || v.Status().Import == nil {
			continue
		}
		before := *v.Status().Import
		after := *v.send(SetMoves{Moves: before.Moves}).Import
		if previews++; before.Unusable || after.Unusable || !reflect.DeepEqual(before.Values, after.Values) || !reflect.DeepEqual(before.Sheet, after.Sheet) {
			t.Errorf("%s was %+v, and is %+v", path, before, after)
		}
	}
	if previews < 10 {
		t.Errorf("only %d files were previewed", previews)
	}
}

func TestMarksThatAreOfferedAsEndsOutlastATap(t *testing.T) {
	v := watching(t, "mouse:4x4:1")
	v.send(dropText("######\n#.@..#\n###$.#\n######\n"))
	if s := v.send(SetMoves{Moves: 8}); !strings.Contains(s.Import.Verdict, "2 moves") {
		t.Errorf("%+v", s.Import)
	}
}
