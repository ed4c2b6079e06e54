package desktop

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/keys"
)

// namedKeys are those that type no character, under the names that a browser gives them.
var namedKeys = map[ebiten.Key]string{
	ebiten.KeyArrowUp: "ArrowUp", ebiten.KeyArrowDown: "ArrowDown", ebiten.KeyArrowLeft: "ArrowLeft", ebiten.KeyArrowRight: "ArrowRight",
	ebiten.KeyPageUp: "PageUp", ebiten.KeyPageDown: "PageDown", ebiten.KeyHome: "Home", ebiten.KeyEnd: "End",
	ebiten.KeyEnter: "Enter", ebiten.KeyNumpadEnter: "Enter", ebiten.KeyEscape: "Escape", ebiten.KeyBackspace: "Backspace",
	ebiten.KeyTab: "Tab", ebiten.KeyF11: "F11",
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

// windowKeys are the desktop's own, beside those of [app.Bindings].
var windowKeys = []keys.Binding{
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
		w.do(control.Light{})
	case "Tab":
		w.hidePanel = !w.hidePanel
	case "F11":
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	case "?":
		w.showKeys()
	default:
		w.do(control.Key{Name: key})
	}
}

// nextSolver runs the one after the last that is running, alone or beside the others.
func (w *window) nextSolver(beside bool) {
	w.status = w.session.Status()
	if w.status.Maze == nil {
		return
	}
	running, all := w.runNames(), w.status.Maze.Solvers
	next := slices.IndexFunc(all, func(c app.Choice) bool { return c.Name == running[len(running)-1] }) + 1
	for slices.Contains(running, all[next%len(all)].Name) { // there are more solvers than racers
		next++
	}
	if name := all[next%len(all)].Name; beside {
		w.do(control.Racer{Solver: name})
	} else {
		w.do(control.Solve{Solvers: []string{name}})
	}
}
