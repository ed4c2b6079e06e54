package desktop

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"lampless/bitmap/format"
	"lampless/game/timeline"
)

// drop opens the first of the files that were dropped on the window. The others, as saved runs, race it.
func (w *window) drop(files fs.FS) {
	if files == nil {
		return
	}
	commands, err := readDropped(files)
	if w.writing != nil {
		err = errors.New("a file is being saved")
	}
	if err != nil {
		w.session.Say("That cannot be opened: "+err.Error(), true)
		return
	}
	open := &commands[0]
	open.Do, open.N, open.To, open.Names = timeline.OpenFile, w.Size.Cols, w.Size.Rows, []string{w.Size.Format}
	for _, c := range commands {
		w.do(c)
	}
}

func readDropped(files fs.FS) (commands []timeline.Command, err error) {
	entries, err := fs.ReadDir(files, ".")
	switch {
	case err != nil || len(entries) == 0:
		return nil, fs.ErrNotExist
	case len(entries) > timeline.MaxRacers:
		return nil, fmt.Errorf("drop one maze, or up to %d saved runs for a race", timeline.MaxRacers)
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
		commands = append(commands, timeline.Command{Do: timeline.Join, Text: entry.Name(), Data: data})
	}
	return commands, nil
}
