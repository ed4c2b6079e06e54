package replay

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/clock"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// Keep says which private parts of a run go into its file. Either may give away an answer, or a path.
type Keep struct {
	Source bool `json:"source"` // the solver's code
	Log    bool `json:"log"`    // what it printed
}

// Encode returns the trace file of a finished run, with the solver's source if the trace has that, and without its log.
func Encode(t *trace.Trace, r referee.Result) ([]byte, error) { return Keep{Source: true}.Encode(t, r) }

// Encode returns the trace file of a finished run.
func (k Keep) Encode(t *trace.Trace, r referee.Result) ([]byte, error) {
	return k.encode(t, r, t.Notes())
}

// EncodeSteps returns a trace file with nothing that the solver wrote or was called: no source, notes, log or words of an error.
// It names the maze and the solver as it is told to.
func EncodeSteps(t *trace.Trace, r referee.Result, maze, solver string) ([]byte, error) {
	return Keep{}.encode(t, anonymous(r, maze, solver), nil)
}

// EncodeSearches is [EncodeSteps] for an explorer, with its searches as [referee.Redraw] draws them.
func EncodeSearches(t *trace.Trace, r referee.Result, maze, solver string) ([]byte, error) {
	return Keep{}.encode(t, anonymous(r, maze, solver), referee.Redraw(t))
}

func anonymous(r referee.Result, maze, solver string) referee.Result {
	return referee.Result{
		Maze: maze, Solver: solver, Kind: r.Kind, Size: r.Size, Outcome: r.Outcome, Sense: r.Sense, Estimate: r.Estimate,
		Moves: r.Moves, Bumps: r.Bumps, Falls: r.Falls, Expanded: r.Expanded, Arrival: r.Arrival,
		Runs: r.Runs, Score: r.Score, Turns: r.Turns,
	}
}

// encode writes a trace's events with some notes, which may be nil, or of another run that made the same steps.
func (k Keep) encode(t *trace.Trace, r referee.Result, notes *trace.Notes) ([]byte, error) {
	maze := format.Lossless(t.World())
	r.Path = nil // which the moves give
	result, err := json.Marshal(r)
	if err != nil {
		return nil, err
	}
	// The first line is written again at the end, when the version is known.
	file := bytes.NewBufferString(magic + firstVersion + "\n")
	e := encoder{trace: t, version: firstVersion, packer: zlib.NewWriter(file), reasons: map[string]int{}}
	if r.Runs != nil {
		e.need(secondVersion)
	}
	if t.World().Shape().Diagonals || t.Estimate() != "" || t.Notes().PassAt(1).Number > 0 {
		e.need(fourthVersion)
	}
	if t.Explores() {
		e.need(sixthVersion)
	}
	e.blob(result)
	e.number(len(maze))
	e.pack(maze)
	if k.Source {
		e.source(t.Notes().Source())
	}
	if notes != nil {
		if e.rank(notes.Ranked()); notes == t.Notes() {
			e.ownH()
		}
		notes.Retell(e.eventsThrough, &e)
	}
	e.eventsThrough(t.Steps())
	e.op(opEnd)
	e.pack(nil)
	e.packer.Close()
	copy(file.Bytes(), magic+e.version)
	if k.Log {
		file.Write(EncodeLog(t))
	}
	if len(result) > maxResult || len(maze) > maxFile || e.packed > maxBody || file.Len() > maxFile {
		return nil, fmt.Errorf("this run is past the limit of a trace file, %d MiB", maxFile>>20)
	}
	return file.Bytes(), nil
}

// encoder builds the body, and packs it as it goes. It is a [trace.Listener].
type encoder struct {
	trace       *trace.Trace
	version     string
	body        []byte // what is yet to be packed
	packer      *zlib.Writer
	packed      int
	next, steps int            // the events and the steps written so far
	spelt       int            // the reasons written in full
	reasons     map[string]int // the numbers of the first of them
}

func (e *encoder) need(version string) { e.version = max(e.version, version) }

// eventsThrough writes all that has happened by a step.
func (e *encoder) eventsThrough(step int) {
	for ; e.next < e.trace.Len(); e.next++ {
		event := e.trace.Event(e.next)
		if event.IsStep() {
			if e.steps == step {
				return
			}
			e.steps++
		}
		if event.Continues {
			continue // the record of its straight stands for it
		}
		if event.Kind == trace.See {
			if e.next == 0 || e.trace.Event(e.next-1).Kind != trace.See {
				e.op(opLook)
			}
		} else if s, next, _ := e.trace.Straight(e.next); next > e.next+1 {
			e.straight(s)
		} else {
			e.event(event)
		}
	}
}

// straight writes a command to move that made several events.
func (e *encoder) straight(s clock.Straight) {
	if e.need(secondVersion); s.Hit {
		s.HalfSteps = min(e.trace.Asked(e.next), 2*world.MaxGridSide) // which the stats of mms count
	}
	e.op(opStraight)
	e.number(s.HalfSteps)
}

func (e *encoder) event(event trace.Event) {
	e.op(op(slices.Index(kinds[:], event.Kind)))
	switch d := event.Delta; event.Kind {
	case trace.Move, trace.Bump, trace.Glide:
		if n := max(reach(d), 1); e.trace.World().Kind() == world.KindWalls {
			e.number(n)
		} else {
			e.number(trace.StepNumber(world.Pos{X: d.X / n, Y: d.Y / n, Z: d.Z / n}))
		}
	case trace.Turn:
		e.number(int(event.Heading))
	case trace.Expand, trace.Sense:
		e.point(event.At)
	}
}

// reach is the length in half-steps of a straight or diagonal way.
func reach(d world.Pos) int { return max(d.X, -d.X, d.Y, -d.Y, d.Z, -d.Z) }

// Reason gives a text again by its number where the version allows, since the prospector's changes at nearly every step.
func (e *encoder) Reason(text string) {
	if n, said := e.reasons[text]; said && e.version >= thirdVersion {
		e.op(opSameReason)
		e.number(n)
		return
	}
	if e.spelt < maxNumbered {
		e.reasons[text] = e.spelt
	}
	e.spelt++
	e.op(opReason)
	e.text(text, maxReason)
}

func (e *encoder) Probes(ranked []solver.Probe) {
	e.need(thirdVersion)
	e.op(opProbes)
	e.number(len(ranked))
	for _, p := range ranked {
		e.number(trace.StepNumber(p.Delta))
		e.number(p.Points)
	}
}

func (e *encoder) Believe(terrain solver.Terrain) {
	e.need(thirdVersion)
	e.op(opBelief)
	e.number(int(terrain))
}

func (e *encoder) Pass(bound world.Length) {
	e.op(opPass)
	e.body = binary.AppendVarint(e.body, int64(bound))
}

func (e *encoder) Line(line int) {
	e.need(secondVersion)
	e.op(opLine)
	e.number(line)
}

func (e *encoder) source(text string) {
	if text != "" {
		e.need(secondVersion)
		e.op(opSource)
		e.text(text, trace.MaxSource)
	}
}

func (e *encoder) Plan(path []world.Pos) {
	e.op(opPlan)
	e.number(len(path))
	for _, p := range path {
		e.point(p)
	}
}

func (e *encoder) Queue(length int, front []solver.Queued) {
	e.op(opQueue)
	e.number(length)
	e.number(len(front))
	for _, entry := range front {
		e.point(entry.At)
		e.body = binary.AppendVarint(e.body, int64(entry.Priority/priorityUnit(e.version)))
	}
}

func (e *encoder) SetCellNote(at world.Pos, note trace.CellNote) {
	e.op(opCellNote)
	e.point(at)
	e.text(note.Label, maxLabel)
	wall := 0
	if note.Wall {
		wall = 1
	}
	e.number(int(note.Mark))
	e.number(wall)
	e.body = append(e.body, note.Tint.R, note.Tint.G, note.Tint.B, note.Tint.A)
	if note.RHS != "" {
		e.need(sixthVersion)
		e.op(opRHS)
		e.point(at)
		e.text(note.RHS, maxLabel)
	}
	if note.Parent != [3]int8{} {
		e.need(secondVersion)
		e.op(opParent)
		e.point(at)
		e.point(at.Add(note.ToParent()))
	}
}

func (e *encoder) rank(r solver.Rank) {
	if r != (solver.Rank{}) {
		e.need(secondVersion)
		e.op(opRank)
		e.number(r.G)
		e.number(r.H)
	}
}

func (e *encoder) ownH() {
	for _, at := range e.trace.OwnHPlaces() {
		e.need(fifthVersion)
		e.op(opOwnH)
		e.point(at)
		e.body = binary.AppendVarint(e.body, int64(e.trace.H(at)))
	}
}

func (e *encoder) End() { e.op(opEndNotes) }

// pack hands on the body so far, and then some more of it.
func (e *encoder) pack(more []byte) {
	e.packer.Write(e.body) // a buffer takes everything
	e.packer.Write(more)
	e.packed, e.body = e.packed+len(e.body)+len(more), e.body[:0]
}

func (e *encoder) op(o op) {
	if len(e.body) >= 1<<16 {
		e.pack(nil)
	}
	e.body = append(e.body, byte(o))
}

func (e *encoder) number(n int) { e.body = binary.AppendUvarint(e.body, uint64(n)) }

func (e *encoder) point(p world.Pos) {
	e.number(p.X)
	e.number(p.Y)
	e.number(p.Z)
}

func (e *encoder) blob(data []byte) {
	e.number(len(data))
	e.body = append(e.body, data...)
}

func (e *encoder) text(text string, limit int) {
	e.blob([]byte(strings.ToValidUTF8(text[:min(len(text), limit)], "")))
}
