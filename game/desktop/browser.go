package desktop

import (
	"cmp"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lampless/game/internal/ui"
)

// browser is a dialog that finds a file: a folder's entries, over a field for a name or a path.
type browser struct {
	dialog
	owner   *dialogs
	dir     string
	entries []entry // of that folder, or else the recent ones
	shown   []entry
	current int // among those shown, or -1
	list    ui.Scroll

	recent      []entry
	showsRecent bool
	// saves is set if the name is a new file's, so that it filters nothing and outlasts a change of folder.
	saves bool
	// below draws what goes under the field, if it is not nil.
	below func(*ui.UI)
}

// browse opens a browser. choose is given the path that is accepted, which is no folder, and need not exist.
func (ds *dialogs) browse(title, action, dir string, choose func(path string) error) *browser {
	b := &browser{dialog: dialog{title: title, action: action, width: 620, back: ds.dialog}, owner: ds}
	b.addField("")
	b.body, b.key, b.edited = b.draw, b.move, b.filter
	b.dropped = func(path string) {
		b.show(filepath.Dir(path))
		b.name().Set(filepath.Base(path))
		b.filter()
	}
	b.accept = func() error {
		if path := b.path(); !isFolder(path) {
			return choose(path)
		}
		ds.dialog = &b.dialog
		return b.goInto(b.path())
	}
	b.show(dir)
	ds.dialog = &b.dialog
	return b
}

func (b *browser) name() *ui.Field { return b.fields[0] }

// path returns what the viewer has chosen or typed.
func (b *browser) path() string {
	if b.current >= 0 {
		return b.shown[b.current].path
	}
	path := resolve(b.dir, b.name().String())
	if _, exists := entryAt(path); !exists && !b.saves && len(b.shown) == 1 { // the one name that holds what is typed
		return b.shown[0].path
	}
	return path
}

// folder returns the one that is chosen, or else the one that shows.
func (b *browser) folder() string {
	if path := b.path(); isFolder(path) {
		return path
	}
	return b.dir
}

func (b *browser) goInto(dir string) error {
	entries, err := list(dir)
	if err != nil {
		return err
	}
	if !b.saves || isFolder(resolve(b.dir, b.name().String())) {
		b.name().Set("")
	}
	b.dir, b.entries, b.showsRecent, b.problem = dir, entries, false, ""
	b.filter()
	return nil
}

// show is goInto for a button.
func (b *browser) show(dir string) {
	if err := b.goInto(dir); err != nil {
		b.dir, b.problem, b.current = cmp.Or(b.dir, dir), err.Error(), -1
	}
}

func (b *browser) showRecent() {
	if b.showsRecent {
		b.show(b.dir)
		return
	}
	if b.entries, b.showsRecent = b.recent, true; !b.saves {
		b.name().Set("")
	}
	b.filter()
}

// filter shows the entries whose names hold what is typed. A hidden one takes a leading dot.
func (b *browser) filter() {
	typed := strings.ToLower(strings.TrimSpace(b.name().String()))
	b.shown = slices.DeleteFunc(slices.Clone(b.entries), func(e entry) bool {
		name := strings.ToLower(filepath.Base(e.path))
		return !b.saves && !strings.Contains(name, typed) || name[0] == '.' && !strings.HasPrefix(typed, ".")
	})
	if b.current = -1; !b.saves || len(b.shown) < len(b.entries) {
		b.list.Offset = 0
	}
}

const entryHeight = 24

func (b *browser) pick(i int) {
	b.current, b.problem = i, ""
	b.list.Reveal(i*entryHeight, (i+1)*entryHeight)
	if e := b.shown[i]; !e.folder || !b.saves {
		b.name().Set(filepath.Base(e.path))
		b.name().SelectAll()
	}
}

func (b *browser) move(key string) (taken bool) {
	by, moves := map[string]int{"ArrowDown": 1, "ArrowUp": -1, "PageDown": 8, "PageUp": -8}[key]
	switch {
	case moves && len(b.shown) > 0:
		b.pick(min(max(b.current+by, 0), len(b.shown)-1))
	case key == "Ctrl+ArrowUp":
		b.show(filepath.Dir(b.dir))
	}
	return moves || key == "Ctrl+ArrowUp"
}

func (b *browser) draw(u *ui.UI) {
	parent := filepath.Dir(b.dir)
	u.Button("Up", ui.When(parent != b.dir, func() { b.show(parent) }))
	if home, err := os.UserHomeDir(); err == nil {
		u.Button("Home", func() { b.show(home) })
	}
	if len(b.recent) > 0 {
		u.Toggle("Recent", b.showsRecent, b.showRecent)
	}
	if u.At.X += ui.Gap; !b.showsRecent || b.saves {
		u.Left(u.Take(u.Column.Max.X-u.At.X), b.dir, ui.Code, u.Colors.Lit)
	}

	below := func() {
		if b.drawField(u, 0, u.Take(u.Column.Dx())); b.below != nil {
			b.below(u)
		}
	}
	const around = 200 // the rest of the dialog, and the window's margin
	area := u.Block(min(max(u.Window.Dy()-around-u.Measure(u.Column.Dx(), below), 3*entryHeight), 13*entryHeight))
	u.Plate(area, u.Colors.Ground)
	if len(b.shown) == 0 && b.name().String() == "" {
		u.Centre(area, "This folder is empty.", ui.Body, u.Colors.Soft)
	}
	u.Scrolled(&b.list, area, image.Pt(10, 4), func() {
		u.Rows(len(b.shown), entryHeight, func(i int, row image.Rectangle) { b.drawEntry(u, i, row) })
	})
	u.Space(ui.Gap + 2)
	below()
}

func (b *browser) drawEntry(u *ui.UI, i int, row image.Rectangle) {
	e, ink, sign := b.shown[i], u.Colors.Ink, u.Colors.Faint
	pointed := u.Add(ui.Widget{Area: row, Click: func() { b.pick(i) }, DoubleClick: func() {
		b.pick(i)
		b.owner.attempt(&b.dialog, b.accept)
	}})
	if i == b.current {
		u.Plate(row, u.Colors.Lamp)
		ink, sign = u.Colors.Shade, u.Colors.Shade
	} else if pointed {
		u.Plate(row, u.Colors.Face)
	}
	u.Icon(image.Rect(5, 5, 19, 19).Add(row.Min), e.icon(), sign)
	name := filepath.Base(e.path)
	if row.Min.X += 26; b.showsRecent {
		name = e.path
	}
	u.Left(row, name, ui.Body, ink)
}
