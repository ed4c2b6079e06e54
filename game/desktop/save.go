package desktop

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"lampless/bitmap/format"
	"lampless/game/control"
	"lampless/game/internal/ui"
	"lampless/solver/replay"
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
	dialog  dialog
}

func (f *files) askSave() {
	if f.status.Maze == nil {
		return
	}
	endings := f.mazeEndings()
	var b *browser
	b = f.browse("Save", "Save", f.dir, func(path string) error {
		if filepath.Ext(path) == "" {
			path += endings[0]
		}
		return f.save(path, &b.dialog)
	})
	b.saves = true
	for _, e := range f.recent { // whose folders are offered
		if !e.folder {
			e = entry{filepath.Dir(e.path), true}
		}
		if !slices.Contains(b.recent, e) {
			b.recent = append(b.recent, e)
		}
	}
	b.name().Set(f.session.FileName(endings[0]))
	b.name().Select(0, utf8.RuneCountInString(f.session.FileName("")))
	b.below = func(u *ui.UI) {
		drawEndings(u, b, "The maze", endings...)
		u.Space(0)
		drawEndings(u, b, "The run", replay.Extension, ".gif", ".html")
		u.At.X += 12
		drawEndings(u, b, "This picture", ".png", ".svg")
		if ending := filepath.Ext(b.name().String()); f.status.Logs != nil {
			keeps := ending == replay.Extension || ending == ".html"
			u.Check("With the program's log, in a .trace or an .html", "", f.options.WithLog && keeps, ui.When(keeps, func() { f.options.WithLog = !f.options.WithLog }))
		}
	}
}

// pictureEndings are those of what Save writes that is neither a maze nor a trace.
var pictureEndings = []string{".gif", ".html", ".png", ".svg"}

// mazeEndings begins with one that loses nothing: the file's own, if it can.
func (f *files) mazeEndings() (endings []string) {
	formats := f.status.Maze.Formats
	for _, name := range formats {
		endings = append(endings, format.Extension(name))
	}
	own := f.session.OwnEnding()
	if own == "" || own == replay.Extension || slices.Contains(pictureEndings, own) {
		return endings
	}
	if !slices.Contains(endings, own) && f.session.FormatFor(own) != "" {
		endings = slices.Insert(endings, 0, own)
	}
	loses := func(ending string) bool {
		_, _, warnings, _ := f.session.Save(f.session.FormatFor(ending))
		return len(warnings) > 0
	}
	first := max(slices.IndexFunc(endings, func(ending string) bool { return !loses(ending) }), 0)
	return slices.Concat(endings[first:first+1], endings[:first], endings[first+1:])
}

// drawEndings offers some endings for the name, which is what chooses the format.
func drawEndings(u *ui.UI, b *browser, what string, endings ...string) {
	name := strings.TrimSpace(b.name().String())
	var choices []ui.Choice
	for _, ending := range endings {
		choices = append(choices, ui.Choice{Label: ending, On: strings.EqualFold(filepath.Ext(name), ending), Click: func() {
			b.name().Set(strings.TrimSuffix(name, filepath.Ext(name)) + ending)
			b.current, b.problem = -1, ""
		}})
	}
	u.Left(u.Take(70), what, ui.Small, u.Colors.Soft)
	u.Segments(choices...)
}

// save asks first if that would lose or replace anything. A no goes back to a dialog.
func (f *files) save(path string, back *dialog) error {
	saving, err := f.options.Prepare(path, f.options.WithLog)
	if err != nil {
		return err
	}
	start := func() error {
		f.startWriting(saving)
		return nil
	}
	ask := &dialog{title: "Save all the same?", action: "Save", accept: start, back: back}
	var doubts []string
	for _, warning := range saving.Warnings {
		doubts = append(doubts, words.Sentence(warning))
	}
	for _, path := range saving.Paths {
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			doubts = append(doubts, "There is already a file "+filepath.Base(path)+" in "+filepath.Dir(path)+".")
			ask.title, ask.action = "Replace it?", "Replace"
		}
	}
	if doubts == nil {
		return start()
	}
	f.dialog, ask.text = ask, strings.Join(doubts, " ")
	return nil
}

// startWriting keeps a dialog open meanwhile, so that the maze that is saved is still the one that shows.
func (f *files) startWriting(saving Saving) {
	ctx, cancel := context.WithCancel(context.Background())
	job := &writing{Saving: saving, ended: make(chan error, 1)}
	go func() {
		defer cancel()
		job.ended <- saving.Write(func(done, total int) error {
			job.percent.Store(int64(100 * done / total))
			return ctx.Err()
		})
	}()
	job.dialog = dialog{title: "Saving", refuse: cancel, back: &job.dialog} // it stays until the work has ended
	f.writing, f.dialog = job, &job.dialog
}

// followWriting shows how far it has come.
func (f *files) followWriting() {
	job := f.writing
	if job == nil {
		return
	}
	select {
	case err := <-job.ended:
		f.finishWriting(err)
	default:
		if text := fmt.Sprintf("%s: %d%%", words.List(job.Paths), job.percent.Load()); text != job.dialog.text {
			job.dialog.text = text
			f.repaint()
		}
	}
}

func (f *files) finishWriting(err error) {
	job := f.writing
	f.writing, f.dialog = nil, nil
	switch {
	case errors.Is(err, context.Canceled):
		f.session.Say("Nothing was saved.", false)
	case err != nil:
		f.session.Say("It could not be saved: "+err.Error(), true)
	default:
		if job.KeepsEdits {
			f.do(control.Saved{})
		}
		f.session.Say("Saved "+words.List(job.Paths)+".", false)
		for _, path := range job.Paths {
			if f.dir = filepath.Dir(path); !slices.Contains(pictureEndings, strings.ToLower(filepath.Ext(path))) {
				f.remember(path) // since it can be opened again
			}
		}
	}
}
