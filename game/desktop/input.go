package desktop

import (
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lampless/bitmap/format"
	"lampless/game/timeline"
)

// input is what must be remembered from one frame's input to the next.
type input struct {
	pointer   image.Point
	held      *widget // pressed, and not yet let go
	inPicture bool    // the button went down in the picture
	repeating ebiten.Key
	repeatAt  time.Time
}

// namedKeys are those that type no character, under the names that a browser gives them.
var namedKeys = map[ebiten.Key]string{
	ebiten.KeyArrowUp: "ArrowUp", ebiten.KeyArrowDown: "ArrowDown", ebiten.KeyArrowLeft: "ArrowLeft", ebiten.KeyArrowRight: "ArrowRight",
	ebiten.KeyPageUp: "PageUp", ebiten.KeyPageDown: "PageDown", ebiten.KeyHome: "Home", ebiten.KeyEnd: "End",
	ebiten.KeyEnter: "Enter", ebiten.KeyNumpadEnter: "Enter", ebiten.KeyEscape: "Escape", ebiten.KeyBackspace: "Backspace",
	ebiten.KeyTab: "Tab", ebiten.KeyF11: "F11",
}

// Input implements [game.Host].
func (w *window) Input() error {
	if ebiten.IsWindowBeingClosed() {
		w.close()
	}
	if w.quit || w.ctx.Err() != nil {
		return ebiten.Termination
	}
	if w.followWriting() {
		w.game.Repaint()
	}
	for _, key := range w.input.keys() {
		w.press(key)
		w.game.Repaint()
	}
	w.mouse()
	w.drop(ebiten.DroppedFiles())
	if w.Program != nil {
		if _, serial := w.Program.Log.tail(); serial != w.logSerial {
			w.logSerial = serial
			w.game.Repaint()
		}
	}
	return nil
}

// keys returns the names of the keys typed since the last frame.
func (in *input) keys() (names []string) {
	const delay, interval = 350 * time.Millisecond, 50 * time.Millisecond
	pressed := inpututil.AppendJustPressedKeys(nil)
	if len(pressed) > 0 {
		in.repeating, in.repeatAt = pressed[len(pressed)-1], time.Now().Add(delay)
	} else if ebiten.IsKeyPressed(in.repeating) && time.Now().After(in.repeatAt) {
		pressed, in.repeatAt = append(pressed, in.repeating), time.Now().Add(interval)
	}
	down := func(keys ...ebiten.Key) bool {
		return slices.ContainsFunc(keys, func(k ebiten.Key) bool { return ebiten.IsKeyPressed(k) || inpututil.IsKeyJustReleased(k) })
	}
	var prefix string
	// AltGr comes as Ctrl and Alt together, and types a character.
	control := down(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight) && !down(ebiten.KeyAltRight)
	if control {
		prefix = "Ctrl+"
	} else {
		for _, character := range ebiten.AppendInputChars(nil) {
			names = append(names, string(character))
		}
	}
	if down(ebiten.KeyShiftLeft, ebiten.KeyShiftRight) {
		prefix += "Shift+"
	}
	for _, key := range pressed {
		if name, named := namedKeys[key]; named {
			names = append(names, prefix+name)
		} else if name := ebiten.KeyName(key); control && name != "" {
			names = append(names, prefix+name)
		}
	}
	return names
}

// windowKeys are the desktop's own, beside those of [timeline.Bindings].
var windowKeys = []timeline.Binding{
	{Keys: []string{"m", "Shift+m"}, Help: "Next solver, add it to a race"},
	{Keys: []string{"Ctrl+o", "Ctrl+s"}, Help: "Open, save or export"},
	{Keys: []string{"Backspace"}, Help: "Reset the program's mouse"},
	{Keys: []string{"h", "Tab", "F11"}, Help: "Theme, panel, full screen"},
	{Keys: []string{"?"}, Help: "This list"},
}

func (w *window) press(key string) {
	if w.answer(key) {
		return
	}
	switch key {
	case "m", "M":
		w.nextSolver(key == "M")
	case "Ctrl+o":
		w.askOpen()
	case "Ctrl+s":
		w.askSave()
	case "Backspace":
		if w.Program != nil {
			w.Program.Reset()
		}
	case "h":
		w.do(timeline.Command{Do: timeline.Theme})
	case "Tab":
		w.hidePanel = !w.hidePanel
	case "F11":
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	case "?":
		w.showKeys()
	default:
		w.do(timeline.Command{Do: timeline.Key, Text: key})
	}
}

func (w *window) widgetAt(p image.Point) *widget {
	for _, found := range slices.Backward(w.widgets) {
		if p.In(found.area) {
			return &found
		}
	}
	return nil
}

func (w *window) mouse() {
	in := &w.input
	x, y := ebiten.CursorPositionF()
	x, y = x/w.game.Density(), y/w.game.Density()
	at, before := image.Pt(int(x), int(y)), in.pointer
	in.pointer = at
	over := w.widgetAt(at)
	onPicture := over == nil && at.In(w.picture())
	send := func(verb timeline.Verb) { w.do(timeline.Command{Do: verb, X: x, Y: y}) }

	switch {
	case at == before:
	case in.held != nil && in.held.drag != nil:
		in.held.drag(at)
	case in.inPicture || onPicture:
		send(timeline.Move)
	case over != nil && over.hover != nil:
		over.hover()
	default:
		send(timeline.Leave)
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		if in.held, in.inPicture = over, onPicture; onPicture {
			w.do(timeline.Command{Do: timeline.Press, X: x, Y: y, On: new(ebiten.IsKeyPressed(ebiten.KeyShift))})
		} else if over != nil && over.drag != nil {
			over.drag(at)
		}
	}
	if inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) {
		if in.inPicture {
			send(timeline.Release)
		} else if in.held != nil && in.held.click != nil && at.In(in.held.area) {
			in.held.click()
		}
		in.held, in.inPicture = nil, false
		w.game.Repaint()
	}
	if _, notches := ebiten.Wheel(); notches != 0 && onPicture {
		w.do(timeline.Command{Do: timeline.Wheel, X: x, Y: y, By: math.Pow(1.15, min(max(notches, -5), 5))})
	} else if notches != 0 {
		w.scroll -= int(40 * notches)
		w.game.Repaint()
	}
}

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
