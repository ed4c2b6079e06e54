package desktop

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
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
	*dialogs
	options *Options
	folder  *Folder // that is being stepped through, or nil
	dir     string  // where Open and Save begin
	recent  []entry
	opening *opening
	writing *writing
}

// opening is a maze that the session has been sent, and may be loading or asking about.
type opening struct {
	starts int // the session's, before
	then   func(shown bool)
}

// begin recalls the recent files, and adds what the window was opened with.
func (f *files) begin() {
	f.dir = workingFolder()
	f.recall()
	if folder := f.options.Folder; folder != nil {
		f.arriveInFolder(folder, folder.At)
	} else if e, usable := entryAt(resolve(f.dir, f.options.File)); usable && !e.folder {
		f.remember(e.path)
	}
}

func (f *files) recall() {
	paths, err := f.options.Files.All()
	f.report("The recent files cannot be read", err)
	f.recent = nil
	for _, path := range paths {
		if e, usable := entryAt(path); usable {
			f.recent = append(f.recent, e)
		}
	}
}

// remember also has Open and Save begin there next time.
func (f *files) remember(path string) {
	f.report("That file cannot be remembered", f.options.Files.Add(path))
	if f.recall(); !isFolder(path) {
		path = filepath.Dir(path)
	}
	f.dir = path
}

// send has the session open something, and calls then once that has come to an end.
func (f *files) send(c control.Command, then func(shown bool)) {
	f.opening = &opening{f.session.Status().Starts, then}
	f.do(c)
}

func (f *files) followOpening() {
	o := f.opening
	if o == nil {
		if folder := f.folder; folder != nil && !strings.HasPrefix(f.status.Maze.Name, folder.showing) {
			f.folder = nil // the viewer has gone elsewhere
			f.repaint()
		}
		return
	}
	s := f.session.Status()
	if (s.Busy == nil || !s.Busy.Loading) && s.Question == "" && s.Import == nil {
		f.opening = nil
		f.refresh()
		o.then(s.Starts != o.starts)
	}
}

func (f *files) askOpen() {
	var b *browser
	b = f.browse("Open", "Open", f.dir, func(path string) error {
		typed := strings.TrimSpace(b.name().String())
		if _, exists := entryAt(path); exists || !generate.IsID(typed) && !link.Is(typed) {
			return f.openPath(path)
		}
		c, err := f.options.Open(typed, typed)
		if id, is := c.(control.Open); is {
			c = control.Open{ID: id.ID, Play: true}
		}
		if err == nil {
			f.do(c)
		}
		return err
	})
	f.recall()
	b.recent, b.name().Example = f.recent, "A file, a link, or an ID such as contest:16x16:1"
	b.others = []ui.Choice{{Label: "Step through the folder", Click: func() {
		f.attempt(&b.dialog, func() error { return f.openFolder(b.folder()) })
	}}}
}

// openPath opens a file as if it were dropped, so that a guess is previewed, or else begins to step through a folder.
func (f *files) openPath(path string) error {
	switch e, usable := entryAt(path); {
	case !usable:
		return fmt.Errorf("there is no file %s", path)
	case e.folder:
		return f.openFolder(path)
	}
	c, err := f.options.Open(path, filepath.Base(path))
	if file, is := c.(control.OpenFile); is {
		c = f.dropping([]control.File{{Name: file.Name, Data: file.Data}})
	}
	if err == nil {
		f.sendFiles(c, path)
	}
	return err
}

func (f *files) dropping(files []control.File) control.Drop {
	return control.Drop{Files: files, Cols: f.options.Size.Cols, Rows: f.options.Size.Rows, Format: f.options.Size.Format, Play: true}
}

func (f *files) sendFiles(c control.Command, paths ...string) {
	f.send(c, func(shown bool) {
		for i := 0; shown && i < len(paths); i++ {
			f.folder = nil
			f.remember(paths[i])
		}
	})
}

// drop opens what was dropped on the window.
func (f *files) drop(dropped fs.FS) {
	if dropped != nil {
		f.report("That cannot be opened", f.openDropped(dropped))
	}
}

func (f *files) dropPath(path string) error {
	if f.repaint(); f.dialog == nil || f.dialog.dropped == nil {
		return f.openPath(path)
	}
	f.dialog.dropped(path)
	return nil
}

func (f *files) openDropped(dropped fs.FS) error {
	entries, err := fs.ReadDir(dropped, ".")
	switch {
	case f.writing != nil:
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
				return f.dropPath(real.AbsPath())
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
	f.sendFiles(f.dropping(files), paths...)
	return nil
}
