package desktop

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"lampless/bitmap/format"
	"lampless/bitmap/generate"
	"lampless/game/control"
	"lampless/game/internal/ui"
	"lampless/game/link"
)

// files is the window's dealings with the disk.
type files struct {
	dir     string // where Open and Save begin
	recent  []entry
	opening *opening
	writing *writing
}

// opening is a maze that the session has been sent, and may be loading or asking about.
type opening struct {
	starts int // the session's, before
	then   func(shown bool)
}

// beginFiles recalls the recent files, and adds what the window was opened with.
func (w *window) beginFiles() {
	w.files.dir = workingFolder()
	w.recallFiles()
	if f := w.Folder; f != nil {
		w.arriveInFolder(f, f.At)
	} else if e, usable := entryAt(resolve(w.files.dir, w.File)); usable && !e.folder && !strings.HasPrefix(e.path, os.TempDir()) { // where lampless.py puts each run
		w.report("That file cannot be remembered", w.Files.Add(e.path))
		w.recallFiles()
	}
}

func (w *window) recallFiles() {
	paths, err := w.Files.All()
	w.report("The recent files cannot be read", err)
	w.files.recent = nil
	for _, path := range paths {
		if e, usable := entryAt(path); usable {
			w.files.recent = append(w.files.recent, e)
		}
	}
}

// remember also has Open and Save begin there next time.
func (w *window) remember(path string) {
	w.report("That file cannot be remembered", w.Files.Add(path))
	if w.recallFiles(); !isFolder(path) {
		path = filepath.Dir(path)
	}
	w.files.dir = path
}

// send has the session open something, and calls then once that has come to an end.
func (w *window) send(c control.Command, then func(shown bool)) {
	w.files.opening = &opening{w.session.Status().Starts, then}
	w.do(c)
}

func (w *window) followOpening() {
	o := w.files.opening
	if o == nil {
		if f := w.Folder; f != nil && !strings.HasPrefix(w.status.Maze.Name, f.showing) {
			w.Folder = nil // the viewer has gone elsewhere
			w.game.Repaint()
		}
		return
	}
	s := w.session.Status()
	if (s.Busy == nil || !s.Busy.Loading) && s.Question == "" && s.Import == nil {
		w.files.opening = nil
		w.refresh()
		o.then(s.Starts != o.starts)
	}
}

func (w *window) askOpen() {
	var b *browser
	b = w.browse("Open", "Open", w.files.dir, func(path string) error {
		typed := strings.TrimSpace(b.name().String())
		if _, exists := entryAt(path); exists || !generate.IsID(typed) && !link.Is(typed) {
			return w.openPath(path)
		}
		c, err := w.Open(typed, typed)
		if id, is := c.(control.Open); is {
			c = control.Open{ID: id.ID, Play: true}
		}
		if err == nil {
			w.do(c)
		}
		return err
	})
	w.recallFiles()
	b.recent, b.name().Example = w.files.recent, "A file, a link, or an ID such as contest:16x16:1"
	b.others = []ui.Choice{{Label: "Step through the folder", Click: func() {
		w.attempt(&b.dialog, func() error { return w.openFolder(b.folder()) })
	}}}
}

// openPath opens a file as if it were dropped, so that a guess is previewed, or else begins to step through a folder.
func (w *window) openPath(path string) error {
	switch e, usable := entryAt(path); {
	case !usable:
		return fmt.Errorf("there is no file %s", path)
	case e.folder:
		return w.openFolder(path)
	}
	c, err := w.Open(path, filepath.Base(path))
	if file, is := c.(control.OpenFile); is {
		c = w.dropping([]control.File{{Name: file.Name, Data: file.Data}})
	}
	if err == nil {
		w.sendFiles(c, path)
	}
	return err
}

func (w *window) dropping(files []control.File) control.Drop {
	return control.Drop{Files: files, Cols: w.Size.Cols, Rows: w.Size.Rows, Format: w.Size.Format, Play: true}
}

func (w *window) sendFiles(c control.Command, paths ...string) {
	w.send(c, func(shown bool) {
		for i := 0; shown && i < len(paths); i++ {
			w.Folder = nil
			w.remember(paths[i])
		}
	})
}

// drop opens what was dropped on the window.
func (w *window) drop(dropped fs.FS) {
	if dropped != nil {
		w.report("That cannot be opened", w.openDropped(dropped))
	}
}

func (w *window) dropPath(path string) error {
	if w.game.Repaint(); w.dialog == nil || w.dialog.dropped == nil {
		return w.openPath(path)
	}
	w.dialog.dropped(path)
	return nil
}

func (w *window) openDropped(dropped fs.FS) error {
	entries, err := fs.ReadDir(dropped, ".")
	switch {
	case w.files.writing != nil:
		return errors.New("a file is being saved")
	case err != nil || len(entries) == 0:
		return fs.ErrNotExist
	case len(entries) > control.MaxRacers:
		return fmt.Errorf("drop one maze, a folder of them, or up to %d saved runs for a race", control.MaxRacers)
	}
	var files []control.File
	var paths []string
	for _, e := range entries {
		if real, is := e.(ebiten.AbsPather); is {
			if paths = append(paths, real.AbsPath()); len(entries) == 1 {
				return w.dropPath(real.AbsPath())
			}
		}
		file, err := dropped.Open(e.Name())
		if err != nil {
			return err
		}
		data, err := io.ReadAll(io.LimitReader(file, format.MaxFileSize+1))
		if file.Close(); err != nil {
			return err
		}
		files = append(files, control.File{Name: e.Name(), Data: data})
	}
	w.sendFiles(w.dropping(files), paths...)
	return nil
}
