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

	dir     string
	showing string // the name of the maze that came from it
	// solvers are those that ran before a saved run took their place.
	solvers []string
	// skipped names the files that were passed over since the viewer was last told, and why is the first one's fault.
	skipped []string
	why     string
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
			f.Skip(filepath.Base(waiting[0]), err.Error())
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

// Skip notes a file that is no maze, with an error that names it.
func (f *Folder) Skip(name, why string) {
	if f.skipped = append(f.skipped, name); len(f.skipped) == 1 {
		f.why = why
	}
}

// Skips tells of those, or returns "", and forgets them.
func (f *Folder) Skips() string {
	const mostNamed = 8
	names := f.skipped
	switch f.skipped = nil; {
	case names == nil:
		return ""
	case len(names) == 1:
		return words.Sentence("Skipped " + f.why)
	case len(names) > mostNamed+1:
		names = append(names[:mostNamed], words.Number(len(names)-mostNamed)+" more")
	}
	return "Skipped " + words.List(names) + ", which cannot be read as mazes."
}

func (f *files) openFolder(dir string) error {
	folder, err := ListFolder(dir)
	if err == nil {
		f.tryFile(folder, 0, 1)
	}
	return err
}

// stepFolder goes to the next maze or, for -1, the one before.
func (f *files) stepFolder(by int) {
	if folder := f.folder; folder != nil && f.opening == nil {
		f.tryFile(folder, folder.At+by, by)
	}
}

func isTrace(name string) bool { return strings.EqualFold(filepath.Ext(name), replay.Extension) }

// tryFile opens one of a folder's files. If that is no maze it goes on by a step, until one is.
func (f *files) tryFile(folder *Folder, i, step int) {
	if i < 0 || i >= len(folder.Names) {
		end := map[int]string{1: "The folder has no more mazes.", -1: "The folder has no earlier maze."}[step]
		if folder.At < 0 {
			end = "None of the folder's files is a maze."
		}
		f.session.Say(strings.TrimSpace(folder.Skips()+" "+end), folder.At < 0)
		return
	}
	file, err := f.options.OpenInFolder(folder.Path(i), folder.Names[i])
	if file.Play = true; err != nil {
		folder.Skip(folder.Names[i], err.Error())
		f.tryFile(folder, i+step, step)
		return
	}
	if isTrace(folder.Names[i]) && folder.solvers == nil && f.status.Mode != control.Playing {
		folder.solvers = runNames(&f.status)
	}
	f.send(file, func(shown bool) {
		if message := f.status.Message; shown {
			f.arriveInFolder(folder, i)
		} else if message.Problem && message.Text != "" {
			folder.Skip(folder.Names[i], message.Text)
			f.tryFile(folder, i+step, step)
		}
	})
}

func (f *files) arriveInFolder(folder *Folder, i int) {
	if !isTrace(folder.Names[i]) && folder.solvers != nil {
		able := slices.DeleteFunc(folder.solvers, func(name string) bool { return !offers(&f.status, name) })
		f.do(control.Solve{Solvers: able})
		f.do(control.Play{On: new(true)})
		folder.solvers = nil
	}
	if folder.showing == "" {
		f.remember(folder.dir)
	}
	f.dir = filepath.Dir(folder.Path(i))
	if f.folder, folder.At, folder.showing = folder, i, f.status.Maze.Name; folder.skipped != nil {
		f.tell(folder.Skips(), false)
	}
}

func (f *files) drawFolder(u *ui.UI) {
	folder := f.folder
	if folder == nil {
		return
	}
	u.IconButton(u.Take(ui.RowHeight), ui.Back, "Previous maze (Ctrl+←)", false, ui.When(folder.At > 0, func() { f.stepFolder(-1) }))
	place := u.Take(u.Column.Dx() - 2*(ui.RowHeight+ui.Gap))
	u.Centre(place, fmt.Sprintf("%d of %d in %s", folder.At+1, len(folder.Names), filepath.Base(folder.dir)), ui.Body, u.Colors.Ink)
	u.IconButton(u.Take(ui.RowHeight), ui.Forward, "Next maze (Ctrl+→)", false, ui.When(folder.At+1 < len(folder.Names), func() { f.stepFolder(1) }))
}
