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
