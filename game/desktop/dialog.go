package desktop

import (
	"cmp"
	"image"
	"image/color"
	"strings"

	"lampless/game/control"
	"lampless/game/internal/ui"
	"lampless/solver/words"
)

// dialog is a box that has the keyboard and the mouse until it is answered.
type dialog struct {
	title, text string
	width       int          // or 0 for the usual
	body        func(*ui.UI) // what goes under the text, or nil
	fields      []*ui.Field
	focus       int
	// key, if not nil, is offered each key first, and reports whether it has taken it. edited is told when one has changed a field.
	key    func(string) bool
	edited func()
	// dropped, if not nil, takes a file or a folder that is dropped on the window.
	dropped func(path string)

	action  string
	accept  func() error // an error keeps the dialog open
	others  []ui.Choice  // buttons beside its own
	refusal string       // if not Cancel
	refuse  func()
	back    *dialog // what shows again if it is refused
	problem string
	scroll  ui.Scroll
}

func (d *dialog) addField(text string) *ui.Field {
	f := ui.NewField(text)
	d.fields = append(d.fields, f)
	return f
}

// focusOn selects all of a field, as Tab does.
func (d *dialog) focusOn(i int) {
	d.focus = (i + len(d.fields)) % len(d.fields)
	d.fields[d.focus].SelectAll()
}

func (d *dialog) drawField(u *ui.UI, i int, area image.Rectangle) {
	u.Field(d.fields[i], area, d.focus == i, func() { d.focus = i })
}

// dialogs shows one at a time: the window's own, or else the session's question.
type dialogs struct {
	*remote
	dialog    *dialog
	clipboard ui.Clipboard
}

// openDialog returns the dialog that has the keyboard, if any.
func (ds *dialogs) openDialog() *dialog {
	if s := &ds.status; ds.dialog == nil && s.Question != "" {
		return &dialog{
			title: "Are you sure?", text: s.Question, action: s.Answers.Yes, refusal: s.Answers.No,
			accept: func() error {
				ds.do(control.Confirm{})
				return nil
			},
			refuse: ds.sends(control.Dismiss{}),
		}
	}
	return ds.dialog
}

// answer gives a key to the open dialog, and reports whether there is one.
func (ds *dialogs) answer(key string) bool {
	d := ds.openDialog()
	switch plain := strings.TrimPrefix(key, "Shift+"); { // which a quick typist still holds from the last character
	case d == nil && ds.status.Import != nil:
		ds.do(control.Key{Name: plain})
	case d == nil:
		return false
	case d.key != nil && d.key(key):
	case plain == "Escape":
		ds.refuse(d)
	case plain == "Enter" && d.accept != nil:
		ds.attempt(d, d.accept)
	case d.fields == nil:
	case key == "Tab" || key == "ArrowDown":
		d.focusOn(d.focus + 1)
	case key == "Shift+Tab" || key == "ArrowUp":
		d.focusOn(d.focus - 1)
	default:
		d.edit(key, ds.clipboard)
	}
	return true
}

func (d *dialog) edit(key string, clipboard ui.Clipboard) {
	field := d.fields[d.focus]
	before := field.String()
	if err := field.Key(key, clipboard); err != nil {
		d.problem = words.Sentence(err.Error())
	} else if field.String() != before {
		if d.problem = ""; d.edited != nil {
			d.edited()
		}
	}
}

// attempt shuts a dialog for one of its actions, and opens it again if that fails.
func (ds *dialogs) attempt(d *dialog, action func() error) {
	ds.dialog, d.problem = nil, ""
	if err := action(); err != nil {
		ds.dialog, d.problem = d, words.Sentence(err.Error())
	}
}

func (ds *dialogs) refuse(d *dialog) {
	if ds.dialog = d.back; d.refuse != nil {
		d.refuse()
	}
}

// dialogPadding is the room inside a dialog's edge, and dialogMargin the least outside it.
const dialogPadding, dialogMargin = 18, 10

// drawBox dims the window, and draws a card of a size in its middle.
func drawBox(u *ui.UI, size image.Point) (box image.Rectangle) {
	whole := u.Window
	u.Cover(whole, color.NRGBA{A: 150})
	box = image.Rectangle{Max: size}.Add(whole.Max.Sub(size).Div(2)).Intersect(whole.Inset(dialogMargin))
	u.Card(box)
	return box
}

// drawDialog keeps its buttons in sight, and scrolls the rest if it must.
func (ds *dialogs) drawDialog(u *ui.UI) {
	d := ds.openDialog()
	if d == nil {
		return
	}
	content := func() {
		u.Text(d.title, ui.Heading, u.Colors.Ink)
		if u.Text(d.text, ui.Body, u.Colors.Ink); d.body != nil {
			d.body(u)
		}
	}
	width := min(cmp.Or(d.width, 440), u.Window.Dx()-2*dialogMargin) - 2*dialogPadding
	foot := func() {
		u.Verdict(u.Shorten(d.problem, ui.Body, 5*width/2), true)
		if d.accept != nil {
			u.Primary(d.action, func() { ds.attempt(d, d.accept) })
		}
		for _, other := range d.others {
			u.Button(other.Label, other.Click)
		}
		u.Button(cmp.Or(d.refusal, "Cancel"), func() { ds.refuse(d) })
	}
	footHeight := u.Measure(width, foot) + dialogPadding - ui.Gap
	inner := image.Pt(dialogPadding, dialogPadding-ui.Gap)
	box := drawBox(u, image.Pt(width+2*inner.X, u.Measure(width, content)+2*inner.Y+footHeight))
	box.Max.Y -= footHeight
	u.Scrolled(&d.scroll, box, inner, content)
	u.Begin(image.Rect(box.Min.X+inner.X, box.Max.Y, box.Max.X-inner.X, box.Max.Y+footHeight))
	foot()
}
