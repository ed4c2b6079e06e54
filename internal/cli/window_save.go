package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"lampless/bitmap/format"
	"lampless/game/timeline"
	"lampless/internal/atomicfile"
	"lampless/solver/replay"
)

// saveSession writes the maze, the run or the picture, as the file's ending asks.
func saveSession(session *timeline.Session, path string) (warnings []string, err error) {
	ending := strings.ToLower(filepath.Ext(path))
	if ending == replay.Extension {
		return nil, saveRun(session, path)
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

func saveRun(session *timeline.Session, path string) error {
	recorded, result, finished := session.Recording(0)
	if !finished {
		return errors.New("the run has not finished; stop it or wait")
	}
	data, err := replay.Encode(recorded, result)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, data)
}
