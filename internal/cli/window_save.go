package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"lampless/bitmap/format"
	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/desktop"
	"lampless/game/export"
	"lampless/internal/output"
	"lampless/solver/replay"
)

// saver is the window's Save. The window asks before it replaces a file, and a yes counts as --force.
type saver struct {
	session *app.Session
	// opened are the mazes and traces that were read. Saving the maze over one is what an editor is for, but nothing else may replace them.
	opened   []string
	programs []string // their files, which nothing may replace
	keep     replay.Keep
}

// prepare takes from the session the maze, the runs or the picture, as the file's ending asks.
func (s *saver) prepare(path string) (desktop.Saving, error) {
	switch ending(path) {
	case ".gif", ".html":
		return s.saving([]string{path}, s.export(s.session.State(), ending(path)))
	case replay.Extension:
		return s.runs(path)
	case ".svg":
		return s.picture(path, export.SVG)
	case ".png":
		return s.picture(path, func(session *app.Session) ([]byte, error) { return export.PNG(session, 2) })
	}
	name := s.session.FormatFor(ending(path))
	if name == "" {
		return desktop.Saving{}, fmt.Errorf("this maze cannot be saved under the ending %q", ending(path))
	}
	_, data, warnings, err := s.session.Save(name)
	saving, refusal := s.saving([]string{path}, ready(data))
	saving.Warnings, saving.KeepsEdits = warnings, len(warnings) == 0
	if s.session.World().Shape().Blocks && format.Extension(name) != ending(path) { // grids are read in many layouts, and written in one
		saving.Warnings = append(warnings, "it will be laid out as Lampless's own "+format.Extension(name)+" files are, which another program may not read")
	}
	return saving, cmp.Or(err, refusal)
}

func (s *saver) picture(path string, draw func(*app.Session) ([]byte, error)) (desktop.Saving, error) {
	data, err := draw(s.session)
	if err != nil {
		return desktop.Saving{}, err
	}
	return s.saving([]string{path}, ready(data))
}

// runs saves each racer in a file of its own, whose name is the one typed with the racer's added.
func (s *saver) runs(path string) (desktop.Saving, error) {
	var paths []string
	var files [][]byte
	for i := range s.session.Status().Runs {
		name, data, err := s.session.SaveRun(i, s.keep)
		if err != nil {
			return desktop.Saving{}, err
		}
		ending := filepath.Ext(path)
		racer := strings.TrimSuffix(strings.TrimPrefix(name, s.session.FileName("")), replay.Extension)
		paths, files = append(paths, strings.TrimSuffix(path, ending)+racer+ending), append(files, data)
	}
	return s.saving(paths, ready(files...))
}

// contents makes the data of some files. It runs beside the window.
type contents func(progress func(done, total int) error) ([][]byte, error)

func ready(files ...[]byte) contents {
	return func(func(done, total int) error) ([][]byte, error) { return files, nil }
}

// saving checks the paths, which have one ending, and leaves the rest to its Write.
func (s *saver) saving(paths []string, encode contents) (desktop.Saving, error) {
	guard := &output.Guard{Force: slices.ContainsFunc(paths, exists)} // and not over a file that comes while a film is being made
	guard.Reads(s.programs...)
	for _, path := range paths {
		if _, isRun := output.ByEnding[ending(path)]; isRun {
			protect(guard, s.opened...)
		}
		if err := guard.Check(path, output.Kind{}); err != nil {
			return desktop.Saving{}, err
		}
	}
	return desktop.Saving{Paths: paths, Write: func(progress func(done, total int) error) error {
		files, err := encode(progress)
		for i := 0; i < len(files) && err == nil; i++ {
			err = guard.Write(paths[i], output.Kind{}, files[i])
		}
		return err
	}}, nil
}

// export does its slow work in a session of its own.
func (s *saver) export(state control.State, ending string) contents {
	const width, height = 960, 640
	return func(progress func(done, total int) error) ([][]byte, error) {
		if ending == ".gif" {
			data, err := export.GIF(state, export.Film{Width: width, Height: height, Progress: progress})
			return [][]byte{data}, err
		}
		player, err := sitePlayer("offline.html")
		if err != nil {
			return nil, err
		}
		session, err := app.NewFrom(state, width, height)
		if err != nil {
			return nil, err
		}
		defer session.Close()
		data, err := export.HTML(session, player, s.keep)
		return [][]byte{data}, err
	}
}
