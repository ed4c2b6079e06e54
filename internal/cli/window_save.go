package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"lampless/bitmap/format"
	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/desktop"
	"lampless/game/export"
	"lampless/internal/atomicfile"
	"lampless/solver/replay"
)

// prepareSaving takes from a session the maze, the runs or the picture, as the file's ending asks.
func prepareSaving(session *app.Session, path string) (desktop.Saving, error) {
	ending := strings.ToLower(filepath.Ext(path))
	switch ending {
	case ".gif", ".html":
		return prepareExport(session.State(), path, ending), nil
	case replay.Extension:
		return prepareRuns(session, path)
	case ".svg":
		data, err := export.SVG(session)
		return writing([]string{path}, data), err
	case ".png":
		data, err := export.PNG(session, 2)
		return writing([]string{path}, data), err
	}
	for _, name := range format.For(session.World()) {
		if format.Extension(name) == ending {
			_, data, warnings, err := session.Save(name)
			saving := writing([]string{path}, data)
			saving.Warnings, saving.KeepsEdits = warnings, len(warnings) == 0
			return saving, err
		}
	}
	return desktop.Saving{}, fmt.Errorf("this maze cannot be saved under the ending %q", ending)
}

// prepareRuns saves each racer in a file of its own, whose name is the one typed with the racer's added.
func prepareRuns(session *app.Session, path string) (desktop.Saving, error) {
	var paths []string
	var files [][]byte
	for i := range session.Status().Runs {
		name, data, err := session.SaveRun(i, false)
		if err != nil {
			return desktop.Saving{}, err
		}
		ending := filepath.Ext(path)
		racer := strings.TrimSuffix(strings.TrimPrefix(name, session.FileName("")), replay.Extension)
		paths, files = append(paths, strings.TrimSuffix(path, ending)+racer+ending), append(files, data)
	}
	return writing(paths, files...), nil
}

func writing(paths []string, files ...[]byte) desktop.Saving {
	return desktop.Saving{Paths: paths, Write: func(func(done, total int) error) error {
		for i, path := range paths {
			if err := atomicfile.Write(path, files[i]); err != nil {
				return err
			}
		}
		return nil
	}}
}

// prepareExport leaves the slow work to Write, which does it in a session of its own.
func prepareExport(state control.State, path, ending string) desktop.Saving {
	const width, height = 960, 640
	encode := func(progress func(done, total int) error) ([]byte, error) {
		if ending == ".gif" {
			return export.GIFOf(state, export.Film{Width: width, Height: height, Progress: progress})
		}
		player, err := sitePlayer()
		if err != nil {
			return nil, err
		}
		session, err := app.NewFrom(state, width, height)
		if err != nil {
			return nil, err
		}
		defer session.Close()
		return export.HTML(session, player, false)
	}
	return desktop.Saving{Paths: []string{path}, Write: func(progress func(done, total int) error) error {
		data, err := encode(progress)
		if err != nil {
			return err
		}
		return atomicfile.Write(path, data)
	}}
}
