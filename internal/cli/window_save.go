package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"lampless/bitmap/format"
	"lampless/game/export"
	"lampless/game/timeline"
	"lampless/internal/atomicfile"
	"lampless/solver/replay"
)

// saveSession writes the maze, the run or the picture, as the file's ending asks.
func saveSession(session *timeline.Session, path string) (warnings []string, err error) {
	ending := strings.ToLower(filepath.Ext(path))
	if encode, found := runEncoders[ending]; found {
		data, err := encode(session)
		if err != nil {
			return nil, err
		}
		return nil, atomicfile.Write(path, data)
	}
	for _, name := range format.For(session.World()) {
		if format.Extension(name) != ending {
			continue
		}
		_, data, warnings, err := session.Save(name)
		if err == nil {
			err = atomicfile.Write(path, data)
		}
		if err == nil && len(warnings) == 0 { // a file that lacks something does not make the edits safe
			err = session.Do(timeline.Command{Do: timeline.Saved})
		}
		return warnings, err
	}
	return nil, fmt.Errorf("this maze cannot be saved under the ending %q", ending)
}

var runEncoders = map[string]func(*timeline.Session) ([]byte, error){
	".svg": export.SVG,
	".png": func(s *timeline.Session) ([]byte, error) { return export.PNG(s, 2) },
	".gif": func(s *timeline.Session) ([]byte, error) { return export.GIF(s, export.Film{Width: 960, Height: 640}) },
	".html": func(s *timeline.Session) ([]byte, error) {
		player, err := sitePlayer()
		if err != nil {
			return nil, err
		}
		return export.HTML(s, player)
	},
	replay.Extension: func(s *timeline.Session) ([]byte, error) {
		recorded, result, finished := s.Recording(0)
		if !finished {
			return nil, errors.New("the run has not finished; stop it or wait")
		}
		return replay.Encode(recorded, result)
	},
}
