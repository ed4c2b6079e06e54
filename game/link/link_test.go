package link

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/solver"
	"lampless/solver/grade"
)

const tinyMaze = "+---+---+\n|     G |\n+   +---+\n| S     |\n+---+---+\n"

var full = Link{State: control.State{
	Maze: "tower:7x5x3:1", Solvers: []string{"nearest", "bfs"}, Step: 212,
	Camera: &control.Camera{Turn: 1, Zoom: 2.5, X: 0.125, Y: -0.2, Cut: 2, Follow: true, Spread: true},
	Layers: &control.Layers{Truth: true, Thinking: true, TopDown: true, Bits: true},
}}

const fullText = "v=1&maze=tower:7x5x3:1&solver=nearest,bfs&step=212" +
	"&camera=turn:1,zoom:2.5,x:0.125,y:-0.2,cut:2,follow,spread&layers=truth,thinking,top-down,bits&end"

var custom = Link{
	State: control.State{Maze: "my <maze> & 100% é#.txt", File: tinyMaze, Solvers: []string{"flood"}, Layers: &control.Layers{}},
	Code:  "move(1, 0, 0);",
}

// customText was packed by Python's zlib.
const customText = "v=1&maze=my+%3Cmaze%3E+%26+100%25+%C3%A9%23.txt&solver=flood&layers=none" +
	"&file=eJzT1tXV1QZhrhoFEHBXqOHSBtIwsWCwKFAMrg4A4j4Iww&code=eJzLzS9L1TDUUTAAIk1rAB6oA20&end"

func TestVersion1IsPinned(t *testing.T) {
	if got, _, _ := full.Write(); got != fullText {
		t.Errorf("wrote %s", got)
	}
	for text, want := range map[string]Link{fullText: full, customText: custom} {
		if got, err := Parse(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", text, got, err)
		}
	}
}

func TestLinksAsPeoplePassThemOn(t *testing.T) {
	address := "https://example.org/notes/lampless/?from=mail#" + fullText
	for _, text := range []string{
		address, "#" + fullText, "<" + address + ">", address + ").", "\ufeff " + address + "\r\n",
		address[:72] + "\r\n" + address[72:], strings.ReplaceAll(address, "&", "&amp;"),
		strings.NewReplacer(":7", "%3A7", ",", "%2C").Replace(address), address + "&autoplay&speed=4",
		"file:///notes/index.html#" + strings.TrimSuffix(strings.TrimPrefix(fullText, "v=1&"), "&end"),
	} {
		if got, err := Parse(text); !Is(text) || err != nil || !reflect.DeepEqual(got, full) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
	for _, text := range []string{"tower:7x5x3:1", "maze#2.txt", "-", `C:\mazes\v.maz`} {
		if Is(text) {
			t.Errorf("%q is taken for a link", text)
		}
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	for _, text := range []string{fullText, customText} {
		for end := len("v="); end < len(text); end++ {
			if _, err := Parse(text[:end]); err == nil || !strings.Contains(err.Error(), "cut short") {
				t.Fatalf("%s: %v", text[:end], err)
			}
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	const maze = "maze=mouse:4x4:1&"
	for text, want := range map[string]string{
		"https://example.org/?a=b": "from # onwards is missing",
		"v=2&maze=new":             `version "2"`,
		"v=1&end":                  "names no maze",
		"maze=tower:7x5":           "the link's maze: ",
		"maze=caves:600x20x20:1":   "limit of 512",
		maze + "step=-1":           `"step" needs a whole number, not "-1"`,
		maze + "step=1&step=2":     `"step" is given twice`,
		maze + "solvr=bfs":         `"solvr" is not one of its fields`,
		maze + "solver=%zz":        "stands for no character",
		maze + "camera=zoom:NaN":   `"camera" needs a number`,
		maze + "camera=tilt:60":    "needs a tilt from 0",
		maze + "camera=roll:1":     `"camera" has no "roll:1"`,
		maze + "lang=c":            `"lang" must be python or javascript`,
		maze + "as=flood":          `"as" must name a search with a map`,
		maze + "walk=A":            `"walk" has characters that are changed`,
		maze + "run2=AQI":          `"run2" has characters that are changed`,
		maze + "layers=fog":        `"layers" has no "fog"`,
		strings.Replace(customText, "file=eJ", "file=eK", 1): `"file" has characters that are changed or missing`,
		"file=" + pack(strings.Repeat("#", maxUnpacked+1)):   "limit of 8 MiB",
		"maze=" + strings.Repeat("a", maxLength):             "past the limit",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v, want %s", text, err, want)
		}
	}
}

func TestAnotherRevisionOpensTheSameMazeAndSaysSo(t *testing.T) {
	made, _, _ := Link{State: control.State{Maze: "mouse:4x4:1", Solvers: []string{"prover"}}}.Write()
	now := fmt.Sprint("rev=", solver.Revision)
	for text, want := range map[string]string{
		made:                                             "",
		strings.Replace(made, now, "rev=0", 1):           "an earlier revision",
		strings.Replace(made, now, "rev=999", 1):         "a later revision",
		"maze=mouse:4x4:1&rev=0":                         "an earlier revision",
		"maze=mouse:4x4:1&rev=0&solver=flood":            "",
		"maze=mouse:4x4:1&rev=1&solver=prover,racer":     "",
		"maze=mouse:32x32:1&rev=2&solver=racer":          "",
		"maze=mouse:33x32:1&rev=2&solver=racer":          "an earlier revision",
		"maze=mouse:33x32:1&rev=2":                       "",
		"rev=2&solver=racer&file=" + pack("grid 1\nS.G"): "",
		"maze=mouse:4x4:1&rev=1&solver=dfs,prospector":   "an earlier revision",
		"maze=mouse:4x4:1&rev=1":                         "an earlier revision",
	} {
		l, err := Parse(text)
		if err != nil || !strings.Contains(text, l.State.Maze) || l.State.Maze+l.State.File == "" || !strings.Contains(l.Note, want) || (l.Note == "") != (want == "") {
			t.Errorf("%s: got %+v, %v", text, l, err)
		}
	}
}

func TestAMazeTooLargeForALinkIsRefused(t *testing.T) {
	noise := make([]byte, maxLength)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for _, file := range []string{string(noise), strings.Repeat("#", maxUnpacked+1)} {
		if _, _, err := (Link{State: control.State{File: file}}).Write(); err != errTooLarge {
			t.Errorf("%d bytes: %v", len(file), err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(fullText)
	f.Add(customText)
	f.Add(wholeText)
	f.Add("http://a/#maze=mouse:4x4:1&rev=0&camera=&autoplay")
	f.Fuzz(func(t *testing.T, text string) {
		first, err := Parse(text)
		if err != nil {
			return
		}
		first.Note, first.State = "", first.State.OnScreen()
		written, _, err := first.Write()
		if err != nil {
			return
		}
		if second, err := Parse(written); err != nil || !reflect.DeepEqual(first, second) {
			t.Errorf("%+v came back from %s as %+v, %v", first, written, second, err)
		}
	})
}

const wholeText = "v=1&maze=mouse:4x4:1&mode=play&solver=dfs&stops=7&step=0&storey=2&walk=on0&run1=python3+a:b.py:AQI&run3=c:Aw&end"

func TestALinkHoldsTheModeTheWalkAndTheRecordingsInOrder(t *testing.T) {
	want := Link{State: control.State{
		Maze: "mouse:4x4:1", Mode: control.Playing, Solvers: []string{"dfs"}, Stops: []int{7}, Storey: new(1), Walk: "on0",
		Recordings: []control.Recording{{Place: 0, Name: "python3 a:b.py", Trace: []byte{1, 2}}, {Place: 2, Name: "c", Trace: []byte{3}}},
	}}
	if got, err := Parse(wholeText); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("read %+v, %v", got, err)
	}
	want.State.Mode = control.Watching
	text, omitted, err := want.Write()
	if text != strings.NewReplacer("play", "watch", "&step=0", "", "&walk=on0", "").Replace(wholeText) || omitted != nil || err != nil {
		t.Errorf("wrote %s (%v)", text, err)
	}
}

func TestARecordingTooLargeForALinkIsNamedToBothSides(t *testing.T) {
	state := control.State{Maze: "mouse:4x4:1", Recordings: []control.Recording{{Name: "huge", Trace: make([]byte, maxLength)}}}
	text, omitted, err := Link{State: state}.Write()
	if err != nil || fmt.Sprint(omitted) != "[huge]" {
		t.Fatalf("%q, %v", omitted, err)
	}
	l, _ := Parse(text)
	s := app.New()
	defer s.Close()
	_ = s.Do(control.Restore{State: l.State})
	if err := s.Wait(); err != nil || !strings.Contains(s.Status().Message.Text, "The run of huge could not be kept") {
		t.Errorf("%v, %+v", err, s.Status().Message)
	}
}

func TestAnUnknownModeStillOpens(t *testing.T) {
	if l, err := Parse("maze=mouse:4x4:1&mode=dance"); err != nil || l.State.Mode != "" || !strings.Contains(l.Note, `no mode "dance"`) {
		t.Errorf("%+v, %v", l, err)
	}
}

func TestOrbitAndPlanCameras(t *testing.T) {
	for text, want := range map[string]control.Camera{
		"plan":                     {Tilt: 1},
		"known,turn:2.25,tilt:0.5": {Known: true, Turn: 2, Orbit: 0.25, Tilt: 0.5},
		"":                         {}, // as released links have it, for the whole maze
	} {
		if got, err := ParseCamera(text); err != nil || *got != want || cameraText(want) != text {
			t.Errorf("%q: read %+v, %v, and wrote %q", text, got, err, cameraText(want))
		}
	}
	if got, _ := ParseCamera("turn:-0.25"); *got != (control.Camera{Turn: 3, Orbit: 0.75}) {
		t.Errorf("%+v", got)
	}
}

func TestALinkSetsAHomework(t *testing.T) {
	for _, name := range grade.Names() {
		if l, err := Parse("maze=grid:20x12:1&lang=python&as=" + name); err != nil || l.As != name {
			t.Errorf("as=%s gives %q, %v", name, l.As, err)
		}
	}
	l, err := Parse("maze=grid:20x12:1&lang=Python&as=Dijkstra")
	if got, _, _ := l.Write(); err != nil || !strings.HasSuffix(got, "&lang=python&as=ucs&end") {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestTheLatestRevisionIsSomeSolvers(t *testing.T) {
	if latest := slices.Max(slices.Collect(maps.Values(improvedIn))); latest != solver.Revision {
		t.Errorf("solver.Revision is %d: say in improvedIn which solver has changed since %d", solver.Revision, latest)
	}
}
