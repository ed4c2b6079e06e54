package app

import (
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/keys"
	"lampless/game/internal/person"
	"lampless/game/internal/playback"
	"lampless/game/internal/present"
	"lampless/game/internal/runs"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
)

// playMode makes the viewer the walker. The walk, or its result, waits through other modes.
type playMode struct {
	baseMode
	// strayTime is for how many more seconds a press is taken for one that was meant for the walk's own buttons.
	strayTime float64
}

// strayPause is longer than the gap between the taps of someone who is walking, or the clicks of a double click.
const strayPause = 0.8 // seconds

var playKeys = []keys.Binding{
	keys.Bind("Walk", keys.Arrows, keys.Along(func(side control.Side) control.Command { return control.Walk{Side: side} })...),
	keys.Bind("Walk, aiming higher", keys.ShiftArrows, keys.Along(func(side control.Side) control.Command { return control.Walk{Side: side, Higher: 1} })...),
	keys.Bind("Walk, as these keys lie around S", "w e d c x z a q",
		control.Walk{Y: -1}, control.Walk{X: 2, Y: -1}, control.Walk{X: 1}, control.Walk{X: 2, Y: 1},
		control.Walk{Y: 1}, control.Walk{X: -2, Y: 1}, control.Walk{X: -1}, control.Walk{X: -2, Y: -1}),
	keys.Bind("Aim or climb up, down", "PageUp PageDown", control.Level{By: 1}, control.Level{By: -1}),
}

func (p *playMode) enter() {
	a := p.app
	present.HideSpoilers(&a.layers)
	a.playback.SetLoop(playback.Loop{})
}

func (p *playMode) walker() (runs.Entrant, bool) { return p.app.person.Entrant(p.app.maze()), true }

func (p *playMode) firstStep() int { return len(p.app.person.Moves) }

func (p *playMode) leastCell() float64 { return treatments[p.app.maze().Shape].playCell }

func (p *playMode) pose(r *runs.Run, m *view.Moment) {
	m.Steering, m.Aim = !r.Finished() && m.Step == r.Trace.Steps(), p.app.person.Aim
}

// do carries out the commands that only a walk has.
func (p *playMode) do(c control.Command) {
	switch c := c.(type) {
	case control.Walk:
		if c.Side != "" {
			p.walk(p.app.way(c.Side), c.Higher)
		} else {
			p.walk(p.app.main().Scene.View.Direction(pixel(c.X, c.Y)), c.Higher)
		}
	case control.Aim:
		p.aim(c.Climb)
	case control.GiveUp:
		p.app.person.GaveUp = true
		p.app.playback.Seek(playback.End)
	}
}

func (p *playMode) restart() error {
	return p.app.ifAgreed(walkUnderWay, func() error {
		p.app.person.Begin(person.Walk{})
		p.app.startRuns()
		return nil
	})
}

func (p *playMode) advance(seconds float64) {
	if p.strayTime = max(p.strayTime-seconds, 0); p.app.runs.Growing() {
		p.strayTime = strayPause
	}
}

// justEnded reports whether the buttons that would wipe the result have only now taken the place of those that walk.
func (p *playMode) justEnded() bool { return !p.walking() && p.strayTime > 0 }

// ignores reports whether a command is a stray press of one of those. Each begins the pause again, since more may follow.
func (p *playMode) ignores(c control.Command) bool {
	_, newMaze := c.(control.NewMaze)
	stray := p.justEnded() && (newMaze || c == control.Restart{})
	if stray {
		p.strayTime = strayPause
	}
	return stray
}

// level climbs where a walker can, and elsewhere aims.
func (p *playMode) level(by int) {
	if !p.app.maze().Shape.Climbs() {
		p.aim(p.app.person.Aim + min(max(by, -2), 2))
	} else if by != 0 {
		p.walk(world.Pos{}, by)
	}
}

func (p *playMode) hover(pixel geom.Point) {
	if !p.walking() {
		p.baseMode.hover(pixel)
	}
}

// tap makes the move whose opening is at the pixel, or else walks towards it.
func (p *playMode) tap(pixel geom.Point) error {
	if !p.walking() {
		return p.baseMode.tap(pixel)
	}
	v, _ := p.app.under(pixel)
	towards := v.Frame.Scene(pixel).Sub(v.Scene.View.Focus)
	if near := v.Scene.Closeup; v.IsClose() {
		at := v.Close.Frame.Scene(pixel)
		if move, found := near.MoveAt(at); found {
			p.walk(move, move.Z-p.app.person.Aim)
			return nil
		}
		towards = at.Sub(near.Point(near.Walker()))
	}
	if rise := v.Scene.View.Ladder(towards); rise != 0 {
		p.level(rise)
	} else if towards.Len() > 0.3 {
		p.walk(v.Scene.View.Direction(towards), 0)
	}
	return nil
}

// aim sets the climb of the next moves.
func (p *playMode) aim(climb int) {
	if p.app.maze().Shape.Gravity {
		p.app.person.Aim = min(max(climb, -1), 1)
	}
}

func (p *playMode) walking() bool { return p.app.runs.Growing() && !p.app.person.GaveUp }

// walk makes a level move, aimed so much higher than the aim. A walker that climbs goes straight up or down instead.
func (p *playMode) walk(way world.Pos, higher int) {
	a := p.app
	if !p.walking() {
		return
	}
	if a.maze().Shape.Gravity {
		way.Z = min(max(a.person.Aim+min(max(higher, -2), 2), -1), 1)
	} else if a.maze().Shape.Climbs() && higher != 0 {
		way = world.Pos{Z: min(max(higher, -1), 1)}
	}
	a.person.Moves = append(a.person.Moves, way)
	a.playback.Chase()
}
