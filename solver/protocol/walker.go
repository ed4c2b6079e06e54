package protocol

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"lampless/bitmap/world"
	"lampless/solver/referee"
)

// walker interprets the protocol for mines and 3D grids.
type walker struct {
	body *referee.Walker
	common
	places
}

// NewWalker returns the interpreter of one run.
func NewWalker(body *referee.Walker) Interpreter {
	return &walker{body, newCommon(body, body.World()), places{body.World().Shape()}}
}

// Do implements [Interpreter].
func (w *walker) Do(line string) (string, error) {
	if reply, done, err := w.common.do(line); done {
		return reply, err
	}
	switch parts := words(line); {
	case slices.Equal(parts, []string{"mineSize"}):
		return numbers(w.body.World().Size()...), nil
	case slices.Equal(parts, []string{"position"}):
		return w.spell(w.body.At()), nil
	case slices.Equal(parts, []string{"mazeGoals"}) && !w.shape.Gravity:
		return w.goals(), nil
	case len(parts) == 4 && parts[0] == "wall" && !w.shape.Gravity:
		if d, ok := integers(parts[1:]); ok {
			return strconv.FormatBool(w.body.Wall(d[0], d[1], d[2])), nil
		}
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
func (w *walker) Over() bool { return w.search.routed || w.body.World().Goal(w.body.At()) }

// Watch implements [Interpreter]. A walker may bump for as long as it likes.
func (*walker) Watch(time.Duration) error { return nil }

// AtRest implements [Interpreter].
func (w *walker) AtRest() bool { return w.Over() }

// Stall implements [Interpreter].
func (*walker) Stall(text string) error { return referee.Limit(text) }

func (w *walker) move(delta world.Pos) string {
	word := "moved "
	if w.body.World().Rock(w.body.At().Add(delta)) {
		word = "bump "
	}
	if _, _, _, exit := w.body.Move(delta.X, delta.Y, delta.Z); exit {
		word = "exit "
	}
	return word + w.spell(w.body.At())
}

func (w *walker) goals() string {
	var goals []string
	for goal := range w.body.World().GoalPlaces(nil) {
		goals = append(goals, w.spell(goal))
	}
	return strings.Join(goals, " ")
}

func forMice(name string) bool {
	_, isLook := looks[name]
	_, isTurn := turns[name]
	return isLook || isTurn || strides[name] > 0 || name == "mazeWidth" || name == "mazeHeight"
}
