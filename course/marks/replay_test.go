package marks

import (
	"bytes"
	"slices"
	"testing"

	"lampless/bitmap/world"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/source"
	"lampless/solver/trace"
)

// planning is an explorer as a student's is, by a [referee.Planner]. It searches twice before each of a few steps.
type planning struct {
	backwards, scribbles bool
	last                 *trace.Trace // of its run in the first maze
}

func (*planning) Installed(string) bool { return false }

func (s *planning) Play(job Job) (referee.Result, string, error) {
	t := job.options.Trace
	if s.last == nil {
		s.last = t
	}
	return job.Referee(referee.Solver{Walls: func(m *referee.Mouse) error {
		p, _ := m.Planner()
		for _, to := range t.World().Shortest(nil)[min(1, len(t.World().Shortest(nil))):] {
			for range 2 {
				p.Begin()
				queue, expand := []world.Pos{p.Known().Start()}, p.Successors
				if s.backwards {
					queue, expand = slices.Collect(p.Known().GoalPlaces(nil)), p.Predecessors
				}
				for i := 0; i < min(len(queue), 12); i++ {
					for _, next := range expand(queue[i]) {
						if !slices.Contains(queue, next.At) {
							queue = append(queue, next.At)
						}
					}
					if p.Successors(queue[i]); s.scribbles {
						t.Notes().Reason("secret")
						t.Notes().SetCellNote(queue[i], trace.CellNote{Label: "1234567"})
					}
				}
			}
			p.Step(to)
		}
		return nil
	}}), "", nil
}

// sameNotes reports whether every cell has the same note in two runs at a step.
func sameNotes(a, b *trace.Trace, step int) bool {
	for y := range a.World().Extent().Y {
		for x := range a.World().Extent().X {
			if at := (world.Pos{X: x, Y: y}); a.Notes().CellNoteAt(at, step) != b.Notes().CellNoteAt(at, step) {
				return false
			}
		}
	}
	return true
}

func TestALeagueDrawsAnExplorersSearchAndNothingThatItWrote(t *testing.T) {
	s := schemeFor("replan", "grid:8x6:7001")
	for _, backwards := range []bool{false, true} {
		plain := &planning{backwards: backwards}
		m := markAll(s, plain, map[string]string{"amy.py": ""})[0]
		file := m.entry.Runs[0].Trace
		shown, _, err := replay.Decode(file, nil)
		if err != nil || shown.Steps() != plain.last.Steps() || shown.Notes().Changes(shown.Steps()) == 0 || shown.Notes().LooksAhead() != backwards {
			t.Fatalf("backwards %v: nothing is drawn; %v", backwards, err)
		}
		for step := range shown.Steps() + 1 {
			if step != m.Step && !sameNotes(shown, plain.last, step) { // at which the run itself has its fault coloured
				t.Fatalf("backwards %v: step %d is drawn otherwise", backwards, step)
			}
		}
		if other := markAll(s, &planning{backwards: backwards, scribbles: true}, map[string]string{"amy.py": ""}); !bytes.Equal(other[0].entry.Runs[0].Trace, file) {
			t.Errorf("backwards %v: what it wrote changes the replay", backwards)
		}
	}
}

func TestAFullLeagueDropsSearchesBeforeReplays(t *testing.T) {
	s := schemeFor("replan", "grid:8x6:7001", "grid:8x6:7002")
	all := markAll(s, new(planning), map[string]string{"amy.py": ""})
	runs := all[0].entry.Runs
	runs[0].Trace = make([]byte, 128<<10-len(runs[1].Trace)+1)
	runs[0].Solved, runs[1].Solved, runs[1].Cost = false, true, 0 // so the first is the more telling
	kept := s.papers[0].league.Enter("", runs).Runs
	if shown, _, err := replay.Decode(kept[1].Trace, nil); err != nil || kept[0].Trace == nil || shown.Notes().Changes(shown.Steps()) > 0 {
		t.Errorf("%d and %d bytes are kept; %v", len(kept[0].Trace), len(kept[1].Trace), err)
	}
}

func TestTheSavedTraceColoursThePlacesOfTheFault(t *testing.T) {
	muddy := must(source.Restore("mud", "grid 1\n.....\nS.9.G\n", nil))
	for as, runner := range map[string]Runner{"replan": new(planning), "astar": new(standIn)} {
		s := must(NewScheme(Choices{As: []string{as}, Mazes: []source.Maze{muddy}}))
		s.papers[0].mazes = s.papers[0].mazes[:1]
		m := markAll(s, runner, map[string]string{"amy.py": "bfs"})[0]
		saved, _, err := replay.Decode(m.Trace, nil)
		places := m.verdicts[0].Places
		if err != nil || len(places) != 2 {
			t.Fatalf("%s, at %v: %v", m.Fault, places, err)
		}
		for step := range saved.Steps() + 1 {
			for i, at := range places {
				if tinted := saved.Notes().CellNoteAt(at, step).Tint == grade.Tints[i].Color; tinted != (step == m.Step) {
					t.Errorf("%s: at step %d, the tint of %v is %v", m.Fault, step, at, tinted)
				}
			}
		}
	}
}
