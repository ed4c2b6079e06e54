package desktop

import (
	"image"
	"image/color"
	"strings"
	"unicode/utf8"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/keys"
)

// dialog is a question, with or without a line to type in, or the list of keys.
type dialog struct {
	title, hint string
	typed       *string // nil if there is nothing to type
	keys        []keys.Binding
	action      string
	accept      func() error // an error keeps the dialog open
	refuse      func()
	waits       bool // it stays, even once refused, until its work has ended
	problem     string
}

// openDialog returns the dialog that has the keyboard, if any.
func (w *window) openDialog() *dialog {
	if w.dialog == nil && w.status.Question != "" {
		return &dialog{
			title: "Are you sure?", hint: w.status.Question, action: w.status.Answers.Yes,
			accept: func() error { return w.session.Do(control.Confirm{}) },
			refuse: w.sends(control.Dismiss{}),
		}
	}
	return w.dialog
}

// answer gives a key to the open dialog, and reports whether there is one.
func (w *window) answer(key string) bool {
	d := w.openDialog()
	key = strings.TrimPrefix(key, "Shift+") // which a quick typist still holds from the last character
	switch {
	case d == nil && w.status.Import != nil:
		w.do(control.Key{Name: key})
	case d == nil:
		return false
	case key == "Escape" || d.keys != nil:
		w.refuse(d)
	case key == "Enter" && d.accept != nil:
		w.accept(d)
	case d.typed == nil:
	case key == "Backspace":
		_, size := utf8.DecodeLastRuneInString(*d.typed)
		*d.typed = (*d.typed)[:len(*d.typed)-size]
	case key == "Ctrl+Backspace" || key == "Ctrl+u":
		*d.typed = ""
	case utf8.RuneCountInString(key) == 1:
		*d.typed += key
	}
	return true
}

func (w *window) accept(d *dialog) {
	w.dialog = nil
	if err := d.accept(); err != nil {
		d.problem, w.dialog = err.Error(), d
	}
}

func (w *window) refuse(d *dialog) {
	if !d.waits {
		w.dialog = nil
	}
	if d.refuse != nil {
		d.refuse()
	}
}

func (w *window) askOpen() {
	typed := new(string)
	w.dialog = &dialog{
		title: "Open", action: "Open", typed: typed,
		hint: "Type a file's path, or an ID such as caves:64x64x32:1. You can also drop a file on the window.",
		accept: func() error {
			c, err := w.Open(strings.TrimSpace(*typed))
			if file, is := c.(control.OpenFile); is { // as if dropped, so that a guess is previewed
				c = control.Drop{Files: []control.File{{Name: file.Name, Data: file.Data}}, Cols: file.Cols, Rows: file.Rows, Format: file.Format}
			}
			if err == nil {
				w.do(c)
			}
			return err
		},
	}
}

func (w *window) close() {
	if w.writing != nil { // whose dialog is open, and has Cancel
		return
	}
	w.quit = !w.session.HasWork()
	lost := "Your walk or your quiz is not kept."
	if w.status.Edits.Unsaved {
		lost = "Your edits to this maze are not saved."
	}
	w.dialog = &dialog{title: "Quit?", hint: lost + " Quit all the same?", action: "Quit", accept: func() error {
		w.quit = true
		return nil
	}}
	w.game.Repaint()
}

func (w *window) showKeys() {
	w.dialog = &dialog{title: "Keys", keys: append(app.Bindings(w.status.Mode), windowKeys...)}
}

var keyLabels = strings.NewReplacer(
	"Shift+ArrowUp Shift+ArrowRight Shift+ArrowDown Shift+ArrowLeft", "Shift+arrows", "Shift+PageUp Shift+PageDown", "Shift+PgUp, PgDn",
	"ArrowUp", "↑", "ArrowDown", "↓", "ArrowLeft", "←", "ArrowRight", "→", "PageUp", "PgUp", "PageDown", "PgDn")

func (w *window) drawDialog(u *ui) {
	d := w.openDialog()
	if d == nil {
		return
	}
	const padding = 20
	width, rows := 440, (len(d.keys)+1)/2
	if d.keys != nil {
		width = 590
	}
	height := 2*padding + heading.lineHeight() + buttonHeight + 16 + rows*(small.lineHeight()+1)
	height += (len(u.wrap(d.hint, body, width)) + len(u.wrap(d.problem, body, width))) * body.lineHeight()
	if d.typed != nil {
		height += buttonHeight + 12
	}
	u.cover(image.Rectangle{Max: w.size}, color.NRGBA{A: 150})
	box := image.Rect(0, 0, width+2*padding, height).Add(w.size.Sub(image.Pt(width+2*padding, height)).Div(2))
	u.plate(box.Inset(-1), u.colors.Outline)
	u.plate(box, u.colors.Plate)
	u.begin(box.Inset(padding))
	u.text(d.title, heading, u.colors.Ink)
	u.text(d.hint, body, u.colors.Ink)
	for i, binding := range d.keys {
		at := u.at.Add(image.Pt(i/rows*width/2, i%rows*(small.lineHeight()+1)))
		u.write(at, keyLabels.Replace(strings.Join(binding.Keys, " ")), small, u.colors.Trail)
		u.write(at.Add(image.Pt(112, 0)), binding.Help, small, u.colors.Ink)
	}
	u.at.Y += rows * (small.lineHeight() + 1)
	if d.typed != nil {
		field := u.take(width).Add(image.Pt(0, gap))
		u.plate(field, u.colors.Lamp)
		u.plate(field.Inset(1), u.colors.Ground)
		u.write(field.Min.Add(image.Pt(6, 3)), u.shorten(*d.typed+"|", body, width-12), body, u.colors.Ink)
		u.endRow(2 * gap)
	}
	u.text(d.problem, body, u.colors.Bump)
	u.endRow(gap)
	if d.accept != nil {
		u.button(d.action, true, func() { w.accept(d) })
	}
	u.button(map[bool]string{true: "Close", false: "Cancel"}[d.keys != nil], false, func() { w.refuse(d) })
}
