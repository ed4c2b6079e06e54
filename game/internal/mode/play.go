package mode

import (
	"lampless/bitmap/world"
	"lampless/game/internal/keys"
	"lampless/game/internal/person"
	"lampless/game/internal/playback"
	"lampless/game/internal/runs"
	"lampless/game/internal/scene"
)

// Play makes the viewer the walker. A walk that is under way waits through other modes.
type Play struct{ viewer }

var playKeys = []keys.Binding{
	keys.Bind("Walk", keys.Arrows, keys.Along("walk", 0)...),
	keys.Bind("Walk, aiming higher", keys.ShiftArrows, keys.Along("walk", 1)...),
	keys.Bind("Walk in eight directions", "w e d c x z a q",
		keys.Towards("walk", 0, [][2]float64{{0, -1}, {2, -1}, {1, 0}, {2, 1}, {0, 1}, {-2, 1}, {-1, 0}, {-2, -1}}...)...),
	keys.Bind("Aim up, down", "PageUp PageDown", keys.Command{Do: "level", N: 1}, keys.Command{Do: "level", N: -1}),
}

func (p *Play) Enter() {
	a := p.app
	a.Layers.HideSpoilers()
	a.Playback.SetLoop(playback.Loop{})
	if !a.Person.UnderWay() {
		a.Person.Begin(person.Walk{})
	}
}

func (p *Play) Walker() (runs.Entrant, bool) { return p.app.Person.Entrant(p.app.Maze()), true }

func (p *Play) FirstStep() int { return len(p.app.Person.Moves) }

// LeastCell is wide enough for each move to be seen. A tower's cell takes two moves to cross.
// A grid's may be smaller, since it is seen from above and has no thin walls.
func (p *Play) LeastCell() float64 {
	const pixelsAMove = 44
	switch {
	case p.app.Maze().IsTower():
		return 2 * pixelsAMove
	case p.app.Maze().IsGrid():
		return pixelsAMove / 2
	}
	return pixelsAMove
}

func (p *Play) Pose(r *runs.Run, m *scene.Moment) {
	m.Steering, m.Aim = !r.Finished() && m.Step == r.Trace.Steps(), p.app.Person.Aim
}

func (p *Play) Restart() {
	p.app.Person.Begin(person.Walk{})
	p.app.StartRuns()
}

func (p *Play) Level(by int) { p.Aim(p.app.Person.Aim + min(max(by, -2), 2)) }

func (p *Play) Hover(pixel scene.Point) {
	if !p.walking() {
		p.viewer.Hover(pixel)
	}
}

// Tap walks towards the pixel.
func (p *Play) Tap(pixel scene.Point) error {
	if !p.walking() {
		return p.viewer.Tap(pixel)
	}
	v, _ := p.app.Under(pixel)
	if towards := v.Frame.Scene(pixel).Sub(v.Scene.Focus()); towards.Len() > 0.3 {
		p.Walk(v.Scene.Direction(towards), 0)
	}
	return nil
}

// Aim sets the climb of the next moves.
func (p *Play) Aim(climb int) {
	if p.app.Maze().IsMine() {
		p.app.Person.Aim = min(max(climb, -1), 1)
	}
}

// GiveUp ends the walk.
func (p *Play) GiveUp() {
	p.app.Person.GaveUp = true
	p.app.Playback.Seek(playback.End)
}

func (p *Play) walking() bool { return p.app.Runs.Growing() && !p.app.Person.GaveUp }

// Walk makes a level move, aimed so much higher than the aim.
func (p *Play) Walk(way world.Pos, higher int) {
	a := p.app
	if !p.walking() {
		return
	}
	if a.Maze().IsMine() {
		way.Z = min(max(a.Person.Aim+min(max(higher, -2), 2), -1), 1)
	}
	a.Person.Moves = append(a.Person.Moves, way)
	a.Playback.Chase()
}
