package format

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/world"
)

// place is a start or a goal as a user gives it: a value of the file, or else a position.
type place struct {
	value            string
	level, row, col  int
	countsFromBottom bool
}

var errPlace = errors.New("expected X,Y from the bottom left, such as 7,7; row=R,col=C from the top left; or a character of the file")

// CheckPlace returns an error unless a text may be [Options.Start], or one of [Options.Goals].
func CheckPlace(text string) error {
	_, err := parsePlace(text)
	return err
}

func parsePlace(text string) (p place, err error) {
	if len(text) == 1 || text != "" && !strings.ContainsAny(text, ",= ") {
		return place{value: text}, nil
	}
	p.countsFromBottom = !strings.Contains(text, "=")
	axes := map[string]*int{"col": &p.col, "row": &p.row, "level": &p.level}
	for i, part := range strings.Split(strings.Trim(strings.ToLower(text), "() "), ",") {
		name, number, _ := strings.Cut(part, "=")
		if p.countsFromBottom && i < 3 {
			name, number = []string{"col", "row", "level"}[i], part
		}
		name = strings.TrimSpace(name)
		if axes[name] == nil {
			return p, errPlace
		}
		if *axes[name], err = strconv.Atoi(strings.TrimSpace(number)); err != nil {
			return p, errPlace
		}
		delete(axes, name)
	}
	if axes["row"] != nil || axes["col"] != nil {
		return p, errPlace
	}
	return p, nil
}

// spot returns a position in a maze of so many rows.
func (p place) spot(rows int) Spot {
	if p.countsFromBottom {
		return Spot{p.level, rows - 1 - p.row, p.col}
	}
	return Spot{p.level, p.row, p.col}
}

// MovesEnds reports whether the options give a start or a goal.
func (o Options) MovesEnds() bool { return o.Start != "" || len(o.Goals) > 0 }

// told returns the places that the options give for the start or for the goals.
func (o Options) told(end Setting) []string {
	switch {
	case end == SetStart && o.Start != "":
		return []string{o.Start}
	case end == SetGoal && len(o.Goals) > 0:
		return o.Goals
	}
	return nil
}

// MoveEnds returns a world with the start and the goals that some options give by position. [Read] does this for a file.
func MoveEnds(w world.World, options Options) (world.World, error) {
	if !options.MovesEnds() {
		return w, nil
	}
	start, startErr := positions(w, options.told(SetStart))
	goals, goalErr := positions(w, options.told(SetGoal))
	if err := errors.Join(startErr, goalErr); err != nil {
		return nil, err
	}
	start = append(start, w.Start())
	if goals == nil {
		goals = slices.Collect(w.GoalPlaces(nil))
	}
	switch w := w.(type) {
	case *world.Levels:
		return w.WithEnds(start[0], goals)
	case *world.WallMaze:
		cells := make([]world.Cell, len(goals))
		for i, goal := range goals {
			cells[i] = world.CellAt(goal)
		}
		return w.WithEnds(world.CellAt(start[0]), cells)
	}
	return nil, fmt.Errorf("a %v has its own start and exits, which cannot be moved", w.Shape())
}

func positions(w world.World, texts []string) (all []world.Pos, err error) {
	_, layered := w.(*world.Levels)
	rows := w.Size()[1]
	for _, text := range texts {
		p, err := parsePlace(text)
		switch {
		case err != nil:
			return nil, err
		case p.value != "":
			return nil, fmt.Errorf("no cell of this %v is marked %s; give a position, such as 7,7", w.Shape(), quote(p.value))
		case p.level != 0 && !layered:
			return nil, fmt.Errorf("%s names a level, and this is a %v", text, w.Shape())
		}
		all = append(all, p.spot(rows).cell(rows).On(p.level))
	}
	return all, nil
}
