package protocol

import (
	"slices"
	"time"

	"lampless/bitmap/world"
	"lampless/solver/referee"
)

// walker interprets the protocol for mines.
type walker struct {
	body *referee.Walker
	common
}

// NewWalker returns the interpreter of one run.
func NewWalker(body *referee.Walker) Interpreter {
	return &walker{body, common{canvas{trace: body.Trace(), world: body.Map()}, search{body: body}}}
}

// Do implements [Interpreter].
func (w *walker) Do(line string) (string, error) {
	if reply, done, err := w.common.do(line); done {
		return reply, err
	}
	switch parts := words(line); {
	case slices.Equal(parts, []string{"mineSize"}):
		return triple(w.body.Size()), nil
	case slices.Equal(parts, []string{"position"}):
		return triple(w.body.At()), nil
	case len(parts) == 4 && parts[0] == "move":
		if d, ok := integers(parts[1:]); ok {
			return w.move(world.Pos{X: d[0], Y: d[1], Z: d[2]}), nil
		}
	case len(parts) > 0 && forMice(parts[0]):
		return "", ErrWrongWorld
	}
	return "", unrecognised(line, walkerForms)
}

// Over implements [Interpreter].
func (w *walker) Over() bool { return w.search.routed || w.body.Map().Goal(w.body.At()) }

// Watch implements [Interpreter]. A walker may bump for as long as it likes.
func (*walker) Watch(time.Duration) error { return nil }

// AtRest implements [Interpreter].
func (w *walker) AtRest() bool { return w.Over() }

// Stall implements [Interpreter].
func (*walker) Stall(text string) error { return referee.Limit(text) }

func (w *walker) move(delta world.Pos) string {
	word := "moved "
	if w.body.Map().Rock(w.body.At().Add(delta)) {
		word = "bump "
	}
	if _, _, _, exit := w.body.Move(delta.X, delta.Y, delta.Z); exit {
		word = "exit "
	}
	return word + triple(w.body.At())
}

func forMice(name string) bool {
	_, isLook := looks[name]
	_, isTurn := turns[name]
	return isLook || isTurn || strides[name] > 0 || name == "mazeWidth" || name == "mazeHeight"
}

func triple(p world.Pos) string { return numbers(p.X, p.Y, p.Z) }
