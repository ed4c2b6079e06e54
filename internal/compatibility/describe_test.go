package compatibility_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"iter"
	"testing"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/game/app"
	"lampless/game/link"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// A description is what opening something gave, as JSON. Past releases wrote theirs with these
// functions, so what is hashed under a name may never change. To cover more, add a name.
type description = map[string]any

func digest(values ...any) string {
	return fmt.Sprintf("%.6x", sha256.Sum256(fmt.Appendln(nil, values...)))
}

func points(w world.World) iter.Seq[world.Pos] {
	return func(yield func(world.Pos) bool) {
		size := w.Extent()
		for i := range size.X * size.Y * size.Z {
			if !yield(world.Pos{X: i % size.X, Y: i / size.X % size.Y, Z: i / (size.X * size.Y)}) {
				return
			}
		}
	}
}

func describeMaze(w world.World) description {
	var rock, goals []bool
	var costs []int
	for p := range points(w) {
		rock, goals = append(rock, w.Rock(p)), append(goals, w.Goal(p))
		if world.HasCosts(w) {
			costs = append(costs, world.Cost(w, p))
		}
	}
	start := w.Start()
	return description{
		"format": format.For(w)[0], "size": w.Size(), "start": []int{start.X, start.Y, start.Z},
		"rock": digest(rock), "goals": digest(goals), "costs": digest(costs),
	}
}

func describeRun(t *trace.Trace, result referee.Result) description {
	var events, commands []any
	for i := range t.Len() {
		e := t.Event(i)
		events = append(events, int(e.Kind), xyz(e.At), xyz(e.Delta), e.Drop, int(e.Heading))
		commands = append(commands, e.Continues, e.Cost)
	}
	return description{"result": result, "steps": t.Steps(), "events": digest(events), "commands": digest(commands)}
}

func describeNotes(t *trace.Trace) description {
	notes, all := t.Notes(), map[string][]any{}
	add := func(name string, values ...any) { all[name] = append(all[name], values...) }
	for step := range t.Steps() + 1 {
		add("reasons", notes.ReasonAt(step))
		add("lines", notes.LineAt(step))
		add("plans", step)
		for _, p := range notes.PlanAt(step) {
			add("plans", xyz(p))
		}
		add("queues", notes.QueueAt(step).Length)
		for _, entry := range notes.QueueAt(step).Front {
			add("queues", xyz(entry.At), entry.Priority.Int())
		}
		for p := range points(t.World()) {
			cell := notes.CellNoteAt(p, step)
			add("cells", cell.Label, cell.Tint, int(cell.Mark), cell.Wall)
			if add("parents", cell.Parent[:2]); cell.Parent[2] != 0 { // which no trace had before 3D grids
				add("parents", cell.Parent[2])
			}
		}
	}
	add("source", notes.Source())
	add("rank", notes.Ranked().G, notes.Ranked().H)
	d := description{}
	for name, values := range all {
		d[name] = digest(values)
	}
	return d
}

// describeLink opens a link in the application, and says what then shows.
func describeLink(t *testing.T, l link.Link) description {
	session, err := app.NewFrom(l.State, 800, 600)
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	session.Settle()
	var runs []description
	for i := range session.Status().Runs {
		recorded, result, _ := session.Recording(i)
		if recorded == nil {
			continue // a person's rival, which waits until the walk is over
		}
		run := describeRun(recorded, result)
		if _, notBuiltin := referee.Find(result.Solver, result.Kind); notBuiltin != nil {
			run["notes"] = describeNotes(recorded) // a built-in solver runs afresh, and may have reworded its own
		}
		runs = append(runs, run)
	}
	state := asJSON(t, session.State()).(description)
	for _, name := range []string{"file", "recordings", "offscreen", "playback"} {
		delete(state, name) // the maze and the runs stand for the first two, and the others are no part of a link
	}
	return description{"maze": describeMaze(session.World()), "runs": runs, "state": state, "code": l.Code, "language": l.Language, "as": l.As}
}

func xyz(p world.Pos) [3]int { return [3]int{p.X, p.Y, p.Z} }

// asJSON returns a value as it would be read back from a file.
func asJSON(t *testing.T, value any) (plain any) {
	text, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(text, &plain)
	}
	if err != nil {
		t.Fatal(err)
	}
	return plain
}
