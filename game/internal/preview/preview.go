// Package preview holds back a file that needed a guess, while the viewer corrects its reading.
// Each correction changes one of the [format.Options], as a flag would, and reads the file again.
package preview

import (
	"cmp"
	"slices"
	"strings"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/solver/source"
)

// Preview is a file, and what is made of it so far.
type Preview struct {
	file    control.File
	options format.Options
	values  []string // those that may be solid: all but the marks of the ends
	placing control.Endpoint

	maze    source.Maze     // of no use if there is a problem
	reading *format.Reading // the last that there was
	notes   []string
	problem error
	status  *Import
}

// Needed reports whether a maze was read by a guess. It may have come with an error. A grid that is too large to draw gets no preview.
func Needed(m source.Maze) bool {
	g := m.Reading
	return g != nil && len(g.Guessed) > 0 && g.Cols*g.Rows <= world.MaxSide*world.MaxSide
}

// New returns the preview of a file, given what [source.Read] made of it under some options.
func New(file control.File, options format.Options, m source.Maze, err error) *Preview {
	p := &Preview{file: file, options: options, values: unmarked(m.Reading), placing: control.StartPoint}
	p.take(m, err)
	return p
}

// unmarked returns the values that stand somewhere other than at an end, in order.
func unmarked(g *format.Reading) (values []string) {
	left := make([]int, len(g.Values))
	for _, cell := range g.Cells {
		left[cell]++
	}
	for _, end := range append([]format.Spot{g.Start}, g.Goals...) {
		left[slices.Index(g.Values, g.At(end))]--
	}
	for i, value := range g.Values {
		if left[i] > 0 || len(g.Values) == 2 || slices.Contains(g.Solid, value) {
			values = append(values, value)
		}
	}
	slices.Sort(values)
	return values
}

// Maze returns the maze as it shows, or why there is none. The viewer has seen its warnings, so only lasting ones are left.
func (p *Preview) Maze() (source.Maze, error) {
	m := p.maze
	m.Warnings = nil
	for _, w := range p.maze.Warnings {
		if w.CutOff {
			m.Warnings = append(m.Warnings, w)
		}
	}
	return m, p.problem
}

// reread keeps what is solid as it shows. A guess at that goes by the route, so moving an end might otherwise reverse it.
// An unknown mark is offered as an end only until what is solid has been said, so that is kept too.
func (p *Preview) reread() {
	isMarked := func(s format.Spot) bool { return !slices.Contains(p.values, p.reading.At(s)) }
	if p.options.Start == "" && isMarked(p.reading.Start) {
		p.options.Start = p.reading.Start.String()
	}
	if goals := p.reading.Goals; p.options.Goals == nil && len(goals) == 1 && isMarked(goals[0]) {
		p.options.Goals = []string{goals[0].String()}
	}
	p.options.Solid, p.options.Earlier = cmp.Or(strings.Join(p.reading.Solid, ","), "none"), p.reading
	p.take(source.Read(p.file.Name, p.file.Data, p.options, nil))
}

func (p *Preview) take(m source.Maze, err error) {
	p.notes = nil
	if err != nil && Needed(m) { // it asks, and the best guess is the answer until there is another
		p.notes = append(p.notes, p.sentence(err.Error()))
		m, err = source.Read(p.file.Name, p.file.Data, m.Reading.Options(p.options), nil)
	}
	for _, w := range m.Warnings {
		// The sheet shows the ends, and the hint says that they are guessed.
		if setting := w.Remedy.Setting; setting != format.SetStart && setting != format.SetGoal {
			p.notes = append(p.notes, p.sentence(w.Text))
		}
	}
	p.maze, p.problem, p.reading = m, err, cmp.Or(m.Reading, p.reading)
	p.status = p.describe()
}

// Do carries out a command that corrects the reading, and reports whether it is one.
func (p *Preview) Do(c control.Command) bool {
	switch c := c.(type) {
	case control.FlipSolid:
		p.flip(c.Value)
	case control.PickEndpoint:
		p.pick(c.Endpoint)
	case control.PlaceEndpoint:
		p.placeNear(newLayout(p.reading, p.maze.World).spotNear(c.X, c.Y))
	case control.SetMoves:
		if p.status.Moves != 0 && (c.Moves == 4 || c.Moves == 8) {
			p.options.Moves = c.Moves
			p.reread()
		}
	case control.Key:
		p.press(c.Name)
	default:
		return false
	}
	return true
}

func (p *Preview) pick(end control.Endpoint) {
	p.placing = end
	p.status = p.describe()
}

// flip makes a value solid, or open. Of two values just one is solid, so they change places.
func (p *Preview) flip(value string) {
	if !slices.Contains(p.values, value) {
		return
	}
	var solid []string
	for _, v := range p.values {
		if was := len(p.values) != 2 && slices.Contains(p.reading.Solid, v); was != (v == value) {
			solid = append(solid, v)
		}
	}
	// An end that the viewer put on what is now solid is guessed again.
	buried := func(s format.Spot) bool { return slices.Contains(solid, p.reading.At(s)) }
	if buried(p.reading.Start) {
		p.options.Start = ""
	}
	if slices.ContainsFunc(p.reading.Goals, buried) {
		p.options.Goals = nil
	}
	p.reading.Solid = solid
	p.reread()
}

// placeNear puts the chosen end on the open cell of a level that is nearest to a spot, since a finger is wider than a large grid's cells.
func (p *Preview) placeNear(at format.Spot) {
	best, least := at, -1
	for i := range p.reading.Rows * p.reading.Cols {
		s := format.Spot{Level: at.Level, Row: i / p.reading.Cols, Col: i % p.reading.Cols}
		if far := (s.Row-at.Row)*(s.Row-at.Row) + (s.Col-at.Col)*(s.Col-at.Col); (least < 0 || far < least) && p.isOpen(s) {
			best, least = s, far
		}
	}
	if least >= 0 {
		p.place(best)
	}
}

func (p *Preview) isOpen(s format.Spot) bool {
	return !slices.Contains(p.reading.Solid, p.reading.At(s))
}

func (p *Preview) place(s format.Spot) {
	if p.placing == control.GoalPoint {
		p.options.Goals = []string{s.String()}
	} else {
		p.options.Start = s.String()
	}
	p.reread()
}

var steps = map[string]format.Spot{
	"ArrowUp": {Row: -1}, "ArrowDown": {Row: 1}, "ArrowLeft": {Col: -1}, "ArrowRight": {Col: 1}, "PageUp": {Level: 1}, "PageDown": {Level: -1},
}

// press takes a key: s and g choose an end, and an arrow moves that to the next open cell.
func (p *Preview) press(key string) {
	switch key {
	case "s":
		p.pick(control.StartPoint)
	case "g":
		p.pick(control.GoalPoint)
	}
	g, s := p.reading, p.reading.Start
	if p.placing == control.GoalPoint && len(g.Goals) > 0 {
		s = g.Goals[0]
	}
	for step, moves := steps[key]; moves; {
		s = format.Spot{Level: s.Level + step.Level, Row: s.Row + step.Row, Col: s.Col + step.Col}
		if min(s.Level, s.Row, s.Col) < 0 || s.Level >= g.Levels || s.Row >= g.Rows || s.Col >= g.Cols {
			return
		}
		if p.isOpen(s) {
			p.place(s)
			return
		}
	}
}
