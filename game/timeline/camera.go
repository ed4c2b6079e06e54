package timeline

import (
	"math"

	"lampless/bitmap/world"
	"lampless/game/internal/scene"
)

const (
	// A maze whose cells would be narrower than this, in pixels, is followed rather than fitted.
	legibleCell = 15
	// So wide is a cell when following begins, and at most when zoomed in.
	comfortableCell, widestCell = 34, 260
	// A person who plays must see each move, so their cells are at least so wide.
	playingCell = 44
)

// camera is the Camera that is wanted, and how far the picture has come towards it.
type camera struct {
	Camera
	size          scene.Point
	angle, spread float32
	turns         int        // Turn, not wrapped, which angle follows
	anchor        *world.Pos // keeps its place in the middle while the maze turns
	jump          bool       // skip the easing once
}

func (s *Session) resetCamera(m *maze) {
	if s.maze == nil || s.maze.isTower() != m.isTower() {
		s.camera.Spread = m.isTower()
	}
	s.camera.Camera = Camera{Turn: s.camera.Turn, Spread: s.camera.Spread}
	s.camera.jump, s.cursor = true, cursor{}
	if s.mode == Editing {
		s.camera.Cut = workingLevel(m)
	}
}

// setCamera takes a camera from outside, and brings its values into range.
func (s *Session) setCamera(c Camera) {
	within := func(v, low, high float64) float64 {
		if math.IsNaN(v) {
			return 0
		}
		return min(max(v, low), high)
	}
	c.Turn, c.Cut = c.Turn&3, min(max(c.Cut, 0), s.maze.levels())
	c.X, c.Y, c.Zoom = within(c.X, -0.5, 0.5), within(c.Y, -0.5, 0.5), within(c.Zoom, 0, 1000)
	s.camera.Camera, s.camera.turns, s.camera.jump = c, c.Turn, true
}

// fitScale returns the pixels to a scene unit at which a scene just fits an area.
func fitScale(sc *scene.Scene, area scene.Rect) float32 {
	room, size := area.Size(), sc.Bounds().Size()
	return min(max(room.X, 1)/size.X*0.97, max(room.Y, 1)/size.Y*0.97, widestCell/2/sc.CellWidth())
}

// resolved returns the camera with a Zoom of 0 made definite.
func (s *Session) resolved(sc *scene.Scene, area scene.Rect) Camera {
	c := s.camera.Camera
	cell := float64(fitScale(sc, area) * sc.CellWidth())
	if c.Zoom == 0 {
		least, wanted := float64(legibleCell), float64(comfortableCell)
		if s.mode == Playing {
			least = playingCell
			if s.maze.isTower() {
				least *= 2 // which takes two moves to cross
			}
			wanted = least
		}
		if c.Zoom = 1; cell < least {
			c.Zoom, c.Follow = wanted/cell, true
		}
	}
	c.Zoom = min(max(c.Zoom, 0.5), max(widestCell/cell, 1))
	return c
}

// takeCamera makes the camera what is on the screen, so that a change starts from there.
func (s *Session) takeCamera() (main scene.Viewport) {
	s.compose(0)
	main = s.viewports[0]
	s.camera.Camera = s.resolved(main.Scene, main.Room())
	if s.camera.Follow {
		s.lookAt(main.Scene, main.Frame.Scene(main.Room().Centre()))
	}
	return main
}

func (s *Session) lookAt(sc *scene.Scene, at scene.Point) {
	bounds := sc.Bounds()
	offset, size := at.Sub(bounds.Centre()), bounds.Size()
	s.camera.X, s.camera.Y = min(max(float64(offset.X/size.X), -0.5), 0.5), min(max(float64(offset.Y/size.Y), -0.5), 0.5)
}

func (s *Session) aimCamera(c Command) {
	cam := &s.camera
	switch c.Do {
	case Rotate:
		s.dropAnchor()
		cam.turns += c.N % 4
		cam.Turn = cam.turns & 3
	case Spread:
		s.dropAnchor()
		c.set(&cam.Spread)
	case Zoom:
		s.zoom(c.By, scene.Point{})
	case Pan:
		s.pan(scene.Point{X: float32(c.X), Y: float32(c.Y)})
	case Fit:
		cam.Zoom, cam.X, cam.Y, cam.Follow, cam.anchor = 1, 0, 0, false, nil
	case Follow:
		s.takeCamera()
		if c.set(&cam.Follow); cam.Follow && cam.Zoom <= 1 {
			cam.Zoom = 2
		}
	case Cut:
		s.cut(c.N)
	case Level:
		if s.mode == Playing {
			s.steer(Command{Do: Aim, N: s.person.aim + c.N})
		} else if cam.Cut == 0 && c.N < 0 {
			s.cut(max(s.maze.levels()+c.N, 1))
		} else if cam.Cut > 0 {
			s.cut(max(cam.Cut+c.N, 1))
		}
	}
}

// cut shows the lowest levels. An editor always has one to work on.
func (s *Session) cut(levels int) {
	if all := s.maze.levels(); levels <= 0 || levels >= all {
		levels = 0
		if s.mode == Editing && !s.maze.hasWalls() {
			levels = all
		}
	}
	s.camera.Cut = levels
	if s.mode == Editing {
		s.cursor.at.Z = s.topLevel()
	}
}

// topLevel returns the highest lattice level that can be walked on and is not cut away.
func (s *Session) topLevel() int {
	levels := s.camera.Cut
	if levels == 0 {
		levels = s.maze.levels()
	}
	if s.maze.isTower() {
		return 2*levels - 1
	}
	return levels - 1
}

// dropAnchor notes what lies in the middle of a picture that is zoomed in.
func (s *Session) dropAnchor() {
	if len(s.viewports) == 0 || s.camera.Follow || s.camera.X == 0 && s.camera.Y == 0 || s.camera.anchor != nil {
		return
	}
	main := s.viewports[0]
	if p, found := pickAny(main.Scene, main.Frame.Scene(main.Room().Centre()), true); found {
		s.camera.anchor = &p
	}
}

// zoom keeps still the point that lies so far from the middle of a viewport.
func (s *Session) zoom(factor float64, fromMiddle scene.Point) {
	if factor <= 0 {
		return
	}
	main := s.takeCamera()
	before := s.camera.Zoom
	s.camera.Zoom *= factor
	s.camera.Camera = s.resolved(main.Scene, main.Room())
	if !s.camera.Follow {
		shift := fromMiddle.Mul(float32(1-before/s.camera.Zoom) / main.Frame.Scale)
		s.lookAt(main.Scene, s.centre(main.Scene).Add(shift))
	}
}

func (s *Session) pan(by scene.Point) {
	main := s.takeCamera()
	s.camera.Follow, s.camera.anchor = false, nil
	s.lookAt(main.Scene, s.centre(main.Scene).Sub(by.Mul(1/main.Frame.Scale)))
}

// centre returns the scene point that a camera at rest looks at.
func (s *Session) centre(sc *scene.Scene) scene.Point {
	bounds := sc.Bounds()
	return bounds.Centre().Add(scene.Point{X: float32(s.camera.X) * bounds.Size().X, Y: float32(s.camera.Y) * bounds.Size().Y})
}

// ease brings the turn and the spread nearer to what is wanted.
func (s *Session) ease(seconds float64) {
	cam := &s.camera
	if len(s.viewports) == 0 || s.viewports[0].Scene.Large() {
		seconds = math.Inf(1) // redrawing it for each frame would stutter
	}
	var spread float32
	if cam.Spread {
		spread = 1
	}
	cam.angle, cam.spread = approach(cam.angle, float32(cam.turns), seconds/0.08, 0.004), approach(cam.spread, spread, seconds/0.08, 0.004)
	if cam.angle == float32(cam.turns) {
		cam.turns, cam.angle = cam.Turn, float32(cam.Turn)
	}
}

// frame moves a view's camera on, and returns where it has got to.
func (s *Session) frame(v *view, area scene.Rect, seconds float64) scene.Frame {
	cam := &s.camera
	if cam.anchor != nil {
		s.lookAt(v.scene, v.scene.Place(*cam.anchor))
	}
	c := s.resolved(v.scene, area)
	scale, centre, lag := fitScale(v.scene, area)*float32(c.Zoom), s.centre(v.scene), 0.07
	if c.Follow {
		centre, lag = following(v.scene, area.Size().Mul(0.5/scale)), 0.3
	}
	return v.glide(area, scale, centre, seconds, lag)
}

// following looks at the walker, but not past the maze's edges. reach is half the picture.
func following(sc *scene.Scene, reach scene.Point) scene.Point {
	within := func(at, low, high, reach float32) float32 {
		return min(max(at, min(low+reach, (low+high)/2)), max(high-reach, (low+high)/2))
	}
	at, bounds := sc.Focus(), sc.Bounds()
	return scene.Point{X: within(at.X, bounds.Min.X, bounds.Max.X, reach.X*0.9), Y: within(at.Y, bounds.Min.Y, bounds.Max.Y, reach.Y*0.9)}
}

// glide eases a view towards a scale and a centre, with a time constant of lag seconds.
func (v *view) glide(area scene.Rect, scale float32, centre scene.Point, seconds, lag float64) scene.Frame {
	if v.scale == 0 {
		seconds = math.Inf(1)
	}
	v.scale = approach(v.scale, scale, seconds/0.07, scale/300)
	v.centre.X = approach(v.centre.X, centre.X, seconds/lag, 0.4/scale)
	v.centre.Y = approach(v.centre.Y, centre.Y, seconds/lag, 0.4/scale)
	// However fast the walker goes, it stays in the picture.
	behind, most := v.centre.Sub(centre), min(area.Size().X, area.Size().Y)*0.35/v.scale
	if lag > 0.1 && behind.Len() > most {
		v.centre = centre.Add(behind.Mul(most / behind.Len()))
	}
	return scene.Frame{Scale: v.scale, Origin: area.Centre().Sub(v.centre.Mul(v.scale)), Density: 1}
}

// approach closes the gap to a goal exponentially, over so many time constants, and ends exactly on it.
func approach(at, goal float32, constants float64, near float32) float32 {
	if gap := (at - goal) * float32(math.Exp(-constants)); max(gap, -gap) > near {
		return goal + gap
	}
	return goal
}
