package app

import (
	"lampless/game/control"
	"lampless/game/internal/camera"
	"lampless/game/internal/preview"
	"lampless/solver/source"
)

// previewing holds back a dropped file that needed a guess, until the viewer has seen its reading.
// Like a question it is returned as an error, since the maze has not been replaced.
type previewing struct {
	*preview.Preview
	show func(source.Maze) install
	job  *loading // that read the file
}

func (p *previewing) Error() string { return "the file's reading has yet to be accepted" }

func (s *Session) showPreview(p *previewing, l *loading) {
	p.job = l
	s.previewing, s.pointers = p, camera.Pointers{} // as for a question
}

// doInPreview carries out a command if it is meant for a preview that shows, and reports whether it is.
func (s *Session) doInPreview(c control.Command) (taken bool, err error) {
	p := s.previewing
	if p == nil || s.question != nil {
		return false, nil
	}
	switch key, _ := c.(control.Key); {
	case c == control.Confirm{} || key.Name == "Enter":
		if m, problem := p.Maze(); problem == nil { // the preview itself tells of any
			err = s.conclude(p.job, p.show(m))
		}
	case c == control.Dismiss{} || key.Name == "Escape":
		s.previewing = nil
	default:
		return p.Do(c), nil
	}
	return true, err
}
