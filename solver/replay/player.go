package replay

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// reportEvery is how many records, or beats of a search, pass between two reports of progress.
const reportEvery = 32

// player is a solver that does what a file's records say.
type player struct {
	*reader
	trace     *trace.Trace
	report    func()
	unit      world.Length // of a priority
	sense     int          // how far an explorer sees
	ticks     int
	ended     bool
	noted     int // entries of notes, counted as a trace counts them or lower
	plan      []world.Pos
	stepNotes int      // the notes that a trace does not count, as it keeps one of each a step
	reasons   []string // the first that were given in full
}

// run plays every record. It leaves any fault in p.err.
func (p *player) run() referee.Result {
	walk := func(w *referee.Walker) error { return p.play(func(o op) { p.walk(w, o) }) }
	s := referee.Solver{
		Mine: walk, Levels: walk,
		Walls: func(m *referee.Mouse) error { return p.play(func(o op) { p.drive(m, o) }) },
	}
	result := referee.Run(p.trace.World(), s, referee.Options{Trace: p.trace, Sense: p.sense, Continue: func(bool) bool {
		p.tick()
		return true
	}})
	if result.Outcome == referee.Failed {
		p.fail(illegal(p.trace.Len()))
	}
	if p.trace.Len() == trace.MaxEvents && !p.ended {
		p.fail(fmt.Errorf("it is past the limit of %d events", trace.MaxEvents))
	}
	p.play(func(op) {}) // the referee calls no solver whose walker starts outside
	return result
}

func illegal(index int) error { return fmt.Errorf("event %d is against the rules", index+1) }

// play reads records to the end, and has act cause each event.
func (p *player) play(act func(op)) error {
	for !p.ended && p.err == nil {
		before := p.trace.Len()
		switch o := op(p.byte()); {
		case p.err != nil:
		case o == opEnd:
			p.ended = true
		case int(o) < len(kinds):
			if act(o); p.trace.Len() != before+1 || p.trace.Event(before).Kind != kinds[o] {
				p.fail(illegal(before))
			}
		case o == opLook:
			if act(o); p.trace.Len() == before {
				p.fail(fmt.Errorf("a look after event %d shows nothing new", before))
			}
		case o == opStraight:
			if act(o); p.trace.Len() < before+2 {
				p.fail(illegal(before))
			}
		default:
			p.note(o)
		}
	}
	return nil
}

func (p *player) walk(w *referee.Walker, o op) {
	switch maze := w.World(); {
	case o == opLook:
		w.Explorer().Look()
	case maze.Goal(w.At()):
	case o == opMove || o == opBump:
		d := p.step()
		w.Move(d.X, d.Y, d.Z)
	case o == opExpand:
		if at := p.point(); p.mayExpand(at) {
			w.Expand(at)
		}
	case o == opSense:
		way := p.point().Sub(w.At())
		w.Wall(way.X, way.Y, way.Z)
	}
}

func (p *player) drive(m *referee.Mouse, o op) {
	switch o {
	case opMove, opBump, opGlide:
		m.Forward(p.number("a move", 2))
	case opStraight:
		m.Forward(p.number("a straight", 2*world.MaxGridSide))
	case opTurn:
		m.Face(world.Heading(p.number("a heading", 7)))
	case opReset:
		m.Reset()
	case opLook:
		m.Explorer().Look()
	case opExpand:
		if at := p.point(); p.mayExpand(at) {
			m.Expand(at)
		}
	case opSense:
		side := p.point()
		way := side.Sub(m.Pose().At)
		for heading := range world.Heading(8) {
			if d, n := heading.Delta(), reach(way); way == (world.Pos{X: n * d.X, Y: n * d.Y}) {
				m.Sense(heading, n)
			}
		}
	}
}

// mayExpand reports whether a point is a place, or a block that an explorer has yet to see.
func (p *player) mayExpand(at world.Pos) bool {
	w := p.trace.World()
	return w.Resting(at) || p.trace.Explores() && world.IsBlock(w, at) && !p.trace.Sees(at, p.trace.Steps())
}

func (p *player) note(o op) {
	p.count(o)
	switch notes := p.trace.Notes(); o {
	case opReason:
		notes.Reason(p.readReason())
	case opSameReason:
		if n := p.number("a reason's number", maxNumbered); n < len(p.reasons) {
			notes.Reason(p.reasons[n])
		} else {
			p.fail(fmt.Errorf("a reason after event %d repeats one that was not given", p.trace.Len()))
		}
	case opProbes:
		notes.Probes(p.readProbes(make([]solver.Probe, 0, trace.MaxProbes)))
	case opBelief:
		notes.Believe(solver.Terrain(p.number("a belief", int(solver.OpenGround))))
	case opPlan:
		notes.Plan(p.readPlan())
	case opQueue:
		length := p.number("a queue's length", math.MaxInt32)
		notes.Queue(length, p.readFront())
	case opCellNote:
		notes.SetCellNote(p.point(), trace.CellNote{
			Label: string(p.blob("a label's length", maxLabel)),
			Mark:  solver.Mark(p.number("a mark", int(solver.Spent))),
			Wall:  p.number("a wall", 1) == 1,
			Tint:  color.RGBA{p.byte(), p.byte(), p.byte(), p.byte()},
		})
	case opRHS:
		at := p.point()
		note := notes.CellNoteAt(at, p.trace.Steps())
		note.RHS = string(p.blob("a label's length", maxLabel))
		notes.SetCellNote(at, note)
	case opLine:
		notes.Line(p.number("a source line", trace.MaxSource))
	case opSource:
		notes.SetSource(string(p.blob("the source's length", trace.MaxSource)))
	case opRank:
		notes.Rank(solver.Rank{G: p.number("a weight", 100), H: p.number("a weight", int(solver.MaxWeight))})
	case opParent:
		if at, from := p.point(), p.point(); reach(from.Sub(at)) == 2 {
			notes.Parent(at, from)
		} else {
			p.fail(fmt.Errorf("a parent after event %d is not beside its cell", p.trace.Len()))
		}
	case opPass:
		notes.Pass(world.Length(p.signed()) * p.unit)
	case opOwnH:
		p.trace.SetOwnH(p.point(), world.Length(p.signed())*p.unit)
	case opEndNotes:
		notes.End()
	default:
		p.fail(fmt.Errorf("a record after event %d has the unknown type %d", p.trace.Len(), o))
	}
}

// tick reports progress now and then.
func (p *player) tick() {
	if p.ticks++; p.ticks%reportEvery == 0 {
		p.report()
	}
}

// count admits a record of notes. Each step has a reason, a ranking and a belief for nothing.
func (p *player) count(o op) {
	const free = 3
	if (o == opReason || o == opSameReason || o == opProbes || o == opBelief) && p.stepNotes < free*(p.trace.Steps()+1) {
		p.stepNotes++
		p.tick()
	} else if o == opProbes {
		p.admit(trace.MaxProbes)
	} else {
		p.admit(1)
	}
}

// admit refuses more notes than a trace could have kept, before the work of reading them.
func (p *player) admit(entries int) {
	const uncounted = 3 // the source, the rank and the end of the notes
	if p.tick(); entries > trace.MaxEvents+uncounted-p.noted {
		p.fail(fmt.Errorf("its notes are past the limit of %d entries", trace.MaxEvents))
	}
	p.noted += entries
}

func (p *player) readReason() string {
	text := string(p.blob("a reason's length", maxReason))
	if len(p.reasons) < maxNumbered {
		p.reasons = append(p.reasons, text)
	}
	return text
}

func (p *player) readProbes(ranked []solver.Probe) []solver.Probe {
	for range p.number("a ranking's length", trace.MaxProbes) {
		ranked = append(ranked, solver.Probe{Delta: p.step(), Points: p.number("a probe's score", trace.MaxPoints)})
	}
	return ranked
}

func (p *player) readPlan() []world.Pos {
	n := p.number("a list's length", maxList)
	p.admit(n / 4)
	for p.plan = p.plan[:0]; len(p.plan) < n && p.err == nil; p.tick() {
		p.plan = append(slices.Grow(p.plan, n-len(p.plan)), p.point())
	}
	return p.plan
}

// readFront passes over the entries of a queue that the notes would not keep.
func (p *player) readFront() (front []solver.Queued) {
	n := p.number("a list's length", maxList)
	for p.admit(n); n > 0 && p.err == nil; n-- {
		p.tick()
		if entry := (solver.Queued{At: p.point(), Priority: world.Length(p.signed()) * p.unit}); len(front) < trace.MaxFront {
			front = append(front, entry)
		}
	}
	return front
}
