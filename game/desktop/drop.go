package desktop

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"lampless/bitmap/format"
	"lampless/game/control"
)

// drop opens the files that were dropped on the window.
func (w *window) drop(files fs.FS) {
	if files == nil {
		return
	}
	dropped, err := readDropped(files)
	if w.writing != nil {
		err = errors.New("a file is being saved")
	}
	if err != nil {
		w.session.Say("That cannot be opened: "+err.Error(), true)
		return
	}
	w.do(control.Drop{Files: dropped, Cols: w.Size.Cols, Rows: w.Size.Rows, Format: w.Size.Format})
}

func readDropped(files fs.FS) (dropped []control.File, err error) {
	entries, err := fs.ReadDir(files, ".")
	switch {
	case err != nil || len(entries) == 0:
		return nil, fs.ErrNotExist
	case len(entries) > control.MaxRacers:
		return nil, fmt.Errorf("drop one maze, or up to %d saved runs for a race", control.MaxRacers)
	}
	for _, entry := range entries {
		file, err := files.Open(entry.Name())
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(io.LimitReader(file, format.MaxFileSize+1))
		if file.Close(); err != nil {
			return nil, err
		}
		dropped = append(dropped, control.File{Name: entry.Name(), Data: data})
	}
	return dropped, nil
}
