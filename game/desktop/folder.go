package desktop

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"lampless/game/control"
	"lampless/game/internal/ui"
	"lampless/solver/replay"
	"lampless/solver/words"
)

// Folder is some files that the window steps through.
type Folder struct {
	// Names are the files' paths from the folder, in order.
	Names []string
	// At is the one that shows.
	At int
	// Skipped says of each file that was passed over on the way there why it is no maze.
	Skipped []string

	dir     string
	showing string // the name of the maze that came from it
	// solvers are those that ran before a saved run took their place.
	solvers []string
}

// mostEntries keeps a folder such as the home folder from holding up the window.
const mostEntries = 10_000

// ListFolder finds the files in and below a folder, except hidden ones.
func ListFolder(dir string) (*Folder, error) {
	f, seen := &Folder{dir: resolve(workingFolder(), dir), At: -1}, 0
	for waiting := []string{f.dir}; len(waiting) > 0; waiting = waiting[1:] {
		entries, err := list(waiting[0])
		if err != nil && waiting[0] == f.dir {
			return nil, err
		} else if err != nil {
			f.Skipped = append(f.Skipped, err.Error())
		}
		if seen += len(entries); seen > mostEntries {
			return nil, fmt.Errorf("the folder %s holds over %s files; choose a smaller one", dir, words.Number(mostEntries))
		}
		for _, e := range entries {
			name, _ := filepath.Rel(f.dir, e.path)
			switch {
			case strings.HasPrefix(filepath.Base(name), "."):
			case !e.folder:
				f.Names = append(f.Names, name)
			case !isLink(e.path): // which might lead round in a circle
				waiting = append(waiting, e.path)
			}
		}
	}
	if f.Names == nil {
		return nil, fmt.Errorf("the folder %s has no files", dir)
	}
	return f, nil
}

// Path returns that of one of the files.
func (f *Folder) Path(i int) string { return filepath.Join(f.dir, f.Names[i]) }

// skips words the Skipped, and forgets them.
func (f *Folder) skips() (text string) {
	const mostNamed = 3
	for _, why := range f.Skipped[:min(len(f.Skipped), mostNamed)] {
		text += "Skipped " + strings.TrimSuffix(why, ".") + ". "
	}
	if more := len(f.Skipped) - mostNamed; more > 0 {
		text += "Skipped " + words.Number(more) + " more. "
	}
	f.Skipped = nil
	return text
}

func (w *window) openFolder(dir string) error {
	f, err := ListFolder(dir)
	if err == nil {
		w.tryFile(f, 0, 1)
	}
	return err
}

// stepFolder goes to the next maze or, for -1, the one before.
func (w *window) stepFolder(by int) {
	if f := w.Folder; f != nil && w.files.opening == nil {
		w.tryFile(f, f.At+by, by)
	}
}

func isTrace(name string) bool { return strings.EqualFold(filepath.Ext(name), replay.Extension) }

// tryFile opens one of a folder's files. If that is no maze it goes on by a step, until one is.
func (w *window) tryFile(f *Folder, i, step int) {
	if i < 0 || i >= len(f.Names) {
		end := map[int]string{1: "The folder has no more mazes.", -1: "The folder has no earlier maze."}[step]
		if f.At < 0 {
			end = "None of the folder's files is a maze."
		}
		w.session.Say(f.skips()+end, f.At < 0)
		return
	}
	file, err := w.OpenInFolder(f.Path(i), f.Names[i])
	if file.Play = true; err != nil {
		f.Skipped = append(f.Skipped, err.Error())
		w.tryFile(f, i+step, step)
		return
	}
	if isTrace(f.Names[i]) && f.solvers == nil && w.status.Mode != control.Playing {
		f.solvers = runNames(&w.status)
	}
	w.send(file, func(shown bool) {
		if message := w.status.Message; shown {
			w.arriveInFolder(f, i)
		} else if message.Problem && message.Text != "" {
			f.Skipped = append(f.Skipped, message.Text)
			w.tryFile(f, i+step, step)
		}
	})
}

func (w *window) arriveInFolder(f *Folder, i int) {
	if !isTrace(f.Names[i]) && f.solvers != nil {
		able := slices.DeleteFunc(f.solvers, func(name string) bool { return !offers(&w.status, name) })
		w.do(control.Solve{Solvers: able})
		w.do(control.Play{On: new(true)})
		f.solvers = nil
	}
	if f.showing == "" {
		w.remember(f.dir)
	}
	if w.Folder, f.At, f.showing = f, i, w.status.Maze.Name; f.Skipped != nil {
		w.tell(strings.TrimSpace(f.skips()), false)
	}
}

func (w *window) drawFolder(u *ui.UI) {
	f := w.Folder
	if f == nil {
		return
	}
	u.IconButton(u.Take(ui.RowHeight), ui.Back, "Previous maze (Ctrl+←)", false, ui.When(f.At > 0, func() { w.stepFolder(-1) }))
	place := u.Take(u.Column.Dx() - 2*(ui.RowHeight+ui.Gap))
	u.Centre(place, fmt.Sprintf("%d of %d in %s", f.At+1, len(f.Names), filepath.Base(f.dir)), ui.Body, u.Colors.Ink)
	u.IconButton(u.Take(ui.RowHeight), ui.Forward, "Next maze (Ctrl+→)", false, ui.When(f.At+1 < len(f.Names), func() { w.stepFolder(1) }))
}
