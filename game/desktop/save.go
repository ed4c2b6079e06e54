package desktop

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"sync/atomic"

	"lampless/bitmap/format"
	"lampless/game/control"
	"lampless/solver/words"
)

// Saving is files that are ready to be made.
type Saving struct {
	Paths []string
	// Warnings say what the files will leave out. The viewer is asked first.
	Warnings []string
	// KeepsEdits is set if they hold all of the maze.
	KeepsEdits bool
	// Write makes them. It runs beside the window, so it must not touch the session.
	// It may tell progress how far it has come, and should then stop at an error.
	Write func(progress func(done, total int) error) error
}

// writing is a Saving under way.
type writing struct {
	Saving
	percent atomic.Int64
	ended   chan error
}

func (w *window) askSave() {
	if w.status.Maze == nil {
		return
	}
	var endings []string
	for _, name := range w.status.Maze.Formats {
		endings = append(endings, format.Extension(name))
	}
	typed := new(w.session.FileName(endings[0]))
	w.dialog = &dialog{
		title: "Save", action: "Save", typed: typed,
		hint:   "The name's ending chooses what is saved. The maze: " + strings.Join(endings, " ") + ". The run: .trace .gif .html. This picture: .png .svg.",
		accept: func() error { return w.save(strings.TrimSpace(*typed)) },
	}
}

// save asks first if that would lose or replace anything.
func (w *window) save(path string) error {
	saving, err := w.Prepare(path)
	if err != nil {
		return err
	}
	start := func() error {
		w.startWriting(saving)
		return nil
	}
	doubts := saving.Warnings
	for _, path := range saving.Paths {
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			doubts = append(doubts, path+" already exists, and would be replaced")
		}
	}
	if doubts == nil {
		return start()
	}
	w.dialog = &dialog{title: "Save all the same?", hint: strings.Join(doubts, ". ") + ".", action: "Save", accept: start}
	return nil
}

// startWriting keeps a dialog open meanwhile, so that the maze that is saved is still the one that shows.
func (w *window) startWriting(saving Saving) {
	ctx, cancel := context.WithCancel(context.Background())
	job := &writing{Saving: saving, ended: make(chan error, 1)}
	go func() {
		defer cancel()
		job.ended <- saving.Write(func(done, total int) error {
			job.percent.Store(int64(100 * done / total))
			return ctx.Err()
		})
	}()
	w.writing = job
	w.dialog = &dialog{title: "Saving", refuse: cancel, waits: true}
}

// followWriting shows how far it has come, and reports whether the window needs painting.
func (w *window) followWriting() bool {
	job := w.writing
	if job == nil {
		return false
	}
	select {
	case err := <-job.ended:
		w.finishWriting(err)
		return true
	default:
		before := w.dialog.hint
		w.dialog.hint = fmt.Sprintf("%s: %d%%", words.List(job.Paths), job.percent.Load())
		return w.dialog.hint != before
	}
}

func (w *window) finishWriting(err error) {
	job := w.writing
	w.writing, w.dialog = nil, nil
	switch {
	case errors.Is(err, context.Canceled):
		w.session.Say("Nothing was saved.", false)
	case err != nil:
		w.session.Say("It could not be saved: "+err.Error(), true)
	default:
		if job.KeepsEdits {
			w.do(control.Saved{})
		}
		w.session.Say("Saved "+words.List(job.Paths)+".", false)
	}
}
