package timeline

import "fmt"

// Mode is what the viewer is doing.
type Mode string

// The modes. A race is watching several solvers.
const (
	Watching Mode = "watch"
	Playing  Mode = "play"
	Editing  Mode = "edit"
)

func (s *Session) setMode(mode Mode) error {
	if mode != Watching && mode != Playing && mode != Editing {
		return fmt.Errorf("there is no mode %.40q; choose from watch, play, edit", mode)
	}
	before := s.mode
	if mode == before {
		return nil
	}
	s.switchTo(mode)
	s.playback.playing = false
	if mode == Playing || before == Playing {
		s.startRuns()
	}
	switch mode {
	case Playing:
		s.layers.Truth, s.layers.Bits, s.playback.loop = false, false, loop{}
	case Editing:
		s.camera.Cut = workingLevel(s.maze)
		s.seek(lastStep)
	case Watching:
		s.seek(0)
	}
	return nil
}

// watch leaves playing or editing, for a caller that starts runs of its own.
func (s *Session) watch() {
	if s.mode != Watching {
		s.switchTo(Watching)
	}
}

// switchTo drops the cursor and the cut, which belonged to the mode before.
func (s *Session) switchTo(mode Mode) { s.mode, s.cursor, s.camera.Cut = mode, cursor{}, 0 }

// workingLevel returns the cut at which editing starts. Only a mine needs one.
func workingLevel(m *maze) int {
	if m.hasWalls() {
		return 0
	}
	return m.world.Start().Z + 1
}
