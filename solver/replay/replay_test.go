package replay

import (
	"bytes"
	"compress/zlib"
	"flag"
	"fmt"
	"image/color"
	"io"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/format"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

var create = flag.Bool("create", false, "write the fixtures of a new version")

func drawn(t testing.TB, text string) world.World {
	t.Helper()
	w, _, err := format.Read([]byte(text), format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func record(w world.World, s referee.Solver, maxMoves int) (*trace.Trace, referee.Result) {
	tr := trace.New(w)
	result := referee.Run(w, s, referee.Options{Maze: "a maze", Trace: tr, MaxMoves: maxMoves})
	result.Elapsed = 0
	return tr, result
}

func encode(t testing.TB, tr *trace.Trace, result referee.Result) []byte {
	t.Helper()
	data, err := Encode(tr, result)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// checkFile fails unless the file shows at every step what the run did.
func checkFile(t testing.TB, data []byte, want *trace.Trace, wantResult referee.Result) {
	t.Helper()
	got, result, err := Decode(data, nil)
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(result, wantResult) || got.Len() != want.Len() {
		t.Fatalf("got %+v with %d events, want %+v with %d", result, got.Len(), wantResult, want.Len())
	}
	for i := range want.Len() {
		if got.Event(i) != want.Event(i) {
			t.Fatalf("event %d is %+v, want %+v", i, got.Event(i), want.Event(i))
		}
	}
	checkThinking(t, got, want)
}

func checkThinking(t testing.TB, got, want *trace.Trace) {
	t.Helper()
	for step := range want.Steps() + 1 {
		if g, w := thinking(got, want, step), thinking(want, want, step); g != w {
			t.Fatalf("step %d notes %s, want %s", step, g, w)
		}
	}
}

// thinking describes tr's notes at a step, on the points that changed then in the original.
func thinking(tr, original *trace.Trace, step int) string {
	n, o := tr.Notes(), original.Notes()
	text := fmt.Sprint(n.ReasonAt(step), n.PlanAt(step), n.QueueAt(step), n.Ended(step), n.AppendProbes(nil, step), n.BeliefAt(step), n.PassAt(step))
	for i := o.Changes(step - 1); i < o.Changes(step); i++ {
		text += fmt.Sprint(n.CellNoteAt(o.Changed(i), step))
	}
	return text
}

func TestBuiltInSolversSurviveARoundTrip(t *testing.T) {
	for _, id := range []string{"tower:4x5x2:1", "caves:16x16x8:2:traps", "mouse:8x6:3", "grid:14x9:2", "levels:6x5x3:1"} {
		w := testworld.Of(t, id)
		for _, s := range referee.Solvers(w.Kind()) {
			t.Run(id+"/"+s.Name, func(t *testing.T) {
				tr, result := record(w, s, 2000)
				checkFile(t, encode(t, tr, result), tr, result)
			})
		}
	}
}

func TestWanderingMiceSurviveARoundTrip(t *testing.T) {
	w := testworld.Of(t, "mouse:5x4:1")
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		tr, result := record(w, referee.Solver{Walls: func(m *referee.Mouse) error {
			for {
				m.Face(world.Heading(random.IntN(8)))
				m.Sense(world.Heading(random.IntN(8)), random.IntN(9))
				m.Forward(random.IntN(6))
				if random.IntN(40) == 0 {
					m.Reset()
				}
			}
		}}, 200)
		checkFile(t, encode(t, tr, result), tr, result)
	}
}

const (
	smallMine = "#####\n#####\n#####\n\n#####\n#S.##\n#####\n\n#####\n##...\n#####\n\n#####\n#####\n#####\n"
	smallMaze = "o---o---o---o\n|         G |\no   o   o---o\n| S |       |\no---o---o---o\n"
)

// everything uses each kind of event and of note.
var everything = referee.Solver{
	Name: "everything",
	Mine: func(w *referee.Walker) error {
		w.Expand(w.At())
		w.Notes().Queue(7, []solver.Queued{{At: w.At(), Priority: world.Whole(-3)}})
		w.Move(0, 1, 1)
		w.Notes().Reason("east, and down")
		w.Notes().Plan([]world.Pos{{X: 2, Y: 1, Z: 1}, {X: 3, Y: 1, Z: 1}})
		w.Notes().Mark(w.At(), solver.Spent)
		w.Move(1, 0, 0)
		w.Move(1, 0, 0)
		w.Trace().Notes().End()
		w.Move(1, 0, 0)
		return nil
	},
	Walls: func(m *referee.Mouse) error {
		m.Sense(0, 4)
		m.Forward(1)
		m.Face(1)
		m.Forward(3)
		m.Trace().Notes().SetCellNote(world.Pos{X: 2, Y: 1}, trace.CellNote{Wall: true})
		m.Trace().Notes().SetCellNote(world.Pos{X: 3, Y: 3}, trace.CellNote{Label: "é 1", Tint: color.RGBA{1, 2, 3, 255}})
		m.Reset()
		m.Forward(2)
		m.Face(2)
		m.Forward(4)
		return referee.Limit("out of time")
	},
}

var fixtures = map[string]string{"testdata/mine-v1.trace": smallMine, "testdata/walls-v1.trace": smallMaze}

// A file of the first version lacks the bounds of commands to move, and so the figures that follow from them.
func TestVersion1StillOpens(t *testing.T) {
	for path, maze := range fixtures {
		want, wantResult := record(drawn(t, maze), everything, 0)
		wantResult.Turns, wantResult.Runs, wantResult.Findings = nil, nil, nil
		if wantResult.Kind == world.KindWalls {
			wantResult.Score = 9.5 // a stored score stands, whatever the moves would give
		}
		got, result, err := Decode(fixture(t, path), nil)
		if err != nil || !reflect.DeepEqual(result, wantResult) || got.Len() != want.Len() {
			t.Fatalf("%s: got %+v and %v, want %+v", path, result, err, wantResult)
		}
		for i := range want.Len() {
			event := want.Event(i)
			if event.Continues = false; got.Event(i) != event {
				t.Errorf("%s: event %d is %+v, want %+v", path, i, got.Event(i), event)
			}
		}
		checkThinking(t, got, want)
		if again := encode(t, got, result); !bytes.HasPrefix(again, []byte("lampless trace 1\n")) {
			t.Errorf("%s is saved as %.16s", path, again)
		}
	}
}

func TestVersion2StillOpens(t *testing.T) {
	const path = "testdata/walls-v2.trace"
	tr, result := record(drawn(t, smallMaze), everything, 0)
	if *create {
		os.WriteFile(path, encode(t, tr, result), 0o644)
	}
	result.Score = 9.5 // as stored
	checkFile(t, fixture(t, path), tr, result)
}

func TestVersion3StillOpens(t *testing.T) {
	const path = "testdata/mine-v3.trace"
	tr, result := record(drawn(t, smallMine), referee.Solver{Name: "ranker", Mine: func(w *referee.Walker) error {
		w.Notes().Probes([]solver.Probe{{Delta: world.Pos{Y: 1, Z: 1}, Points: 200}, {Delta: world.Pos{Y: -1}, Points: 7}, {Delta: world.Pos{X: 1}, Points: 7}})
		for i, d := range w.Trace().Notes().AppendProbes(nil, 0) {
			w.Notes().Believe(solver.OpenGround - solver.Terrain(i))
			w.Notes().Reason([]string{"one", "another"}[i%2])
			w.Move(d.Delta.X, d.Delta.Y, d.Delta.Z)
		}
		return nil
	}}, 0)
	if *create {
		os.WriteFile(path, encode(t, tr, result), 0o644)
	}
	checkFile(t, fixture(t, path), tr, result)
}

func TestOnlyRankedProbesNeedVersion3(t *testing.T) {
	w := testworld.Of(t, "caves:16x16x8:2")
	for name, want := range map[string]string{"nearest": "1", "dfs": "1", "prospector": "3"} {
		s, _ := referee.Find(name, w.Kind())
		tr, result := record(w, s, 0)
		if file := encode(t, tr, result); !bytes.HasPrefix(file, []byte(magic+want)) {
			t.Errorf("%s is saved as %.16s", name, file)
		}
	}
}

func fixture(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil || !Is(data) {
		t.Fatalf("%s is no trace: %v", path, err)
	}
	return data
}

func TestAWalkerThatStartsOutside(t *testing.T) {
	tr, result := record(drawn(t, "mine 1\nS#\n"), everything, 0)
	checkFile(t, encode(t, tr, result), tr, result)
}

func unpack(t testing.TB, data []byte) []byte {
	t.Helper()
	_, packed, _ := bytes.Cut(data, []byte("\n"))
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	body, _ := io.ReadAll(r)
	return body
}

var packer, _ = zlib.NewWriterLevel(nil, zlib.BestSpeed)

func pack(body []byte) []byte {
	file := bytes.NewBufferString("lampless trace 1\n")
	packer.Reset(file)
	packer.Write(body)
	packer.Close()
	return file.Bytes()
}

func forged(result, maze string, records ...op) []byte {
	var e encoder
	e.blob([]byte(result))
	e.blob([]byte(maze))
	for _, o := range records {
		e.body = append(e.body, byte(o))
	}
	return pack(e.body)
}

func TestDamageIsNamed(t *testing.T) {
	const east, north, still = 14, 16, `{"kind":"mine","size":[5,3,4],"outcome":"gave-up"}`
	if _, _, err := Decode(forged(still, smallMine, opEnd), nil); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"a maze":           {[]byte(smallMine), "not a Lampless trace"},
		"a later version":  {[]byte("lampless trace 7\n"), `version "7"`},
		"saved as text":    {[]byte("lampless trace 1\r\n"), "line ends"},
		"only a heading":   {[]byte("lampless trace 1\n"), "cut short"},
		"no end":           {forged(still, smallMine), "cut short"},
		"more after it":    {forged(still, smallMine, opEnd, opEnd), "after the end"},
		"a broken result":  {forged("{", smallMine, opEnd), "its result"},
		"a broken maze":    {forged(still, "mine 1\n##\n#\n", opEnd), "its maze"},
		"through rock":     {forged(still, smallMine, opMove, north, opEnd), "event 1 is against the rules"},
		"a bump on air":    {forged(still, smallMine, opBump, east, opEnd), "event 1 is against the rules"},
		"after the exit":   {forged(still, smallMine, opMove, east, opMove, east, opMove, east, opBump, east, opEnd), "event 4"},
		"a turn in a mine": {forged(still, smallMine, opTurn, 1, opEnd), "event 1"},
		"a leap":           {forged(still, smallMine, opMove, 27, opEnd), "past the limit of 26"},
		"a plan outside":   {forged(still, smallMine, opPlan, 1, 5, 0, 0, opEnd), "an x is 5"},
		"too many probes":  {forged(still, smallMine, opProbes, 25, opEnd), "past the limit of 24"},
		"a leaping probe":  {forged(still, smallMine, opProbes, 1, 27, 9, opEnd), "past the limit of 26"},
		"an odd belief":    {forged(still, smallMine, opBelief, 3, opEnd), "a belief is 3"},
		"an unsaid reason": {forged(still, smallMine, opSameReason, 0, opEnd), "was not given"},
		"an unknown type":  {forged(still, smallMine, 99), "unknown type 99"},
		"uncounted moves":  {forged(still, smallMine, opMove, east, opEnd), "not that of its moves"},
		"a false escape":   {forged(strings.Replace(still, "gave-up", "solved", 1), smallMine, opEnd), "not that of its moves"},
		"seeing round":     {forged(still, smallMaze, opSense, 2, 3, 0, opEnd), "event 1"},
	} {
		if _, _, err := Decode(c.data, nil); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestNoCutOrFlippedBitIsMisread(t *testing.T) {
	tr, result := record(drawn(t, smallMaze), everything, 0)
	data := encode(t, tr, result)
	for i := range data {
		if _, _, err := Decode(data[:i], nil); err == nil {
			t.Errorf("the first %d of %d bytes were accepted", i, len(data))
		}
		flipped := bytes.Clone(data)
		flipped[i] ^= 1 << (i % 8)
		if _, _, err := Decode(flipped, nil); err == nil {
			checkFile(t, flipped, tr, result) // the bit was padding
		}
	}
}

func TestTooManyEventsAreRefused(t *testing.T) {
	resets := append(make([]op, 0, trace.MaxEvents+2), opReset)
	for range trace.MaxEvents {
		resets = append(resets, opReset)
	}
	reports := 0
	_, _, err := Decode(forged("{}", smallMaze, append(resets, opEnd)...), func(_, _ int) { reports++ })
	if err == nil || !strings.Contains(err.Error(), "limit of 5000000 events") || reports < 1000 {
		t.Errorf("got %v after %d reports of progress", err, reports)
	}
}

func TestHugeNotesAreCutOrRefused(t *testing.T) {
	const still = `{"kind":"mine","size":[5,3,4],"outcome":"gave-up"}`
	queue := append([]op{opQueue, 9, 0x80, 0x10}, make([]op, 4*2048)...) // 0x80, 0x10 is 2048
	tr, _, err := Decode(forged(still, smallMine, append(queue, opEnd)...), nil)
	if err != nil || len(tr.Notes().QueueAt(0).Front) != trace.MaxFront {
		t.Errorf("a long queue: %v", err)
	}
	// The second queue claims 5 million entries, which no trace has room for after the first.
	if _, _, err := Decode(forged(still, smallMine, append(queue, opQueue, 9, 0xc0, 0x96, 0xb1, 0x02)...), nil); err == nil || !strings.Contains(err.Error(), "notes are past the limit") {
		t.Errorf("too many entries: %v", err)
	}
	rankings := slices.Repeat([]op{opProbes, 0}, trace.MaxEvents/trace.MaxProbes+9)
	if _, _, err := Decode(forged(still, smallMine, rankings...), nil); err == nil || !strings.Contains(err.Error(), "notes are past the limit") {
		t.Errorf("ranking after ranking at one step: %v", err)
	}
}

// FuzzDecode changes the unpacked body, since the checksum would stop any change to the file.
func FuzzDecode(f *testing.F) {
	for _, maze := range fixtures {
		tr, result := record(drawn(f, maze), everything, 0)
		f.Add(unpack(f, encode(f, tr, result)))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		if tr, result, err := Decode(pack(body), nil); err == nil {
			if _, _, err := Decode(encode(t, tr, result), nil); err != nil {
				t.Fatalf("it opens once, and then: %v", err)
			}
		}
	})
}
