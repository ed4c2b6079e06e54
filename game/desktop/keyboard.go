package desktop

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lampless/game/control"
	"lampless/game/internal/keys"
)

// namedKeys are those that type no character, under the names that a browser gives them.
var namedKeys = map[ebiten.Key]string{
	ebiten.KeyArrowUp: "ArrowUp", ebiten.KeyArrowDown: "ArrowDown", ebiten.KeyArrowLeft: "ArrowLeft", ebiten.KeyArrowRight: "ArrowRight",
	ebiten.KeyPageUp: "PageUp", ebiten.KeyPageDown: "PageDown", ebiten.KeyHome: "Home", ebiten.KeyEnd: "End",
	ebiten.KeyEnter: "Enter", ebiten.KeyNumpadEnter: "Enter", ebiten.KeyEscape: "Escape", ebiten.KeyBackspace: "Backspace",
	ebiten.KeyDelete: "Delete", ebiten.KeyInsert: "Insert", ebiten.KeyTab: "Tab", ebiten.KeyF1: "F1", ebiten.KeyF5: "F5", ebiten.KeyF11: "F11",
}

// unrepeated keys act once, however long they are held. A second Enter would answer a question that the first had raised.
var unrepeated = []string{"Enter", "Escape", "F1", "F5", "F11"}

// keys returns the names of the keys typed since the last frame.
func (in *input) keys() (names []string) {
	const delay, interval = 350 * time.Millisecond, 50 * time.Millisecond
	pressed := inpututil.AppendJustPressedKeys(nil)
	if len(pressed) > 0 {
		in.repeating, in.repeatAt = pressed[len(pressed)-1], time.Now().Add(delay)
	} else if ebiten.IsKeyPressed(in.repeating) && time.Now().After(in.repeatAt) && !slices.Contains(unrepeated, namedKeys[in.repeating]) {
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

// windowKeys are the desktop's own, beside those of the session.
var windowKeys = []keys.Binding{
	keys.Bind("Build your program and run it, stop", "F5 Shift+F5"),
	keys.Bind("Reset the program's mouse", "Backspace"),
	keys.Bind("Open, save, your program", "Ctrl+o Ctrl+s Ctrl+p"),
	keys.Bind("Previous, next maze of a folder", "Ctrl+ArrowLeft Ctrl+ArrowRight"),
	keys.Bind("Next solver, add it to a race", "m Shift+m"),
	keys.Bind("Theme, panel, full screen", "h Tab F11"),
	keys.Bind("Help", "? F1"),
}

func (w *window) press(key string) {
	if w.openDialog() != nil {
		w.input.held = nil // since the key may take it away
	}
	if w.answer(key) {
		return
	}
	switch key {
	case "F5", "Ctrl+r":
		w.workshop.buildAndRun()
	case "Shift+F5", "Ctrl+Shift+r":
		w.workshop.stopProgram()
	case "Backspace":
		w.workshop.reset()
	case "Ctrl+o":
		w.files.askOpen()
	case "Ctrl+s":
		w.files.askSave()
	case "Ctrl+p":
		w.workshop.askProgram()
	case "Ctrl+ArrowLeft":
		w.files.stepFolder(-1)
	case "Ctrl+ArrowRight":
		w.files.stepFolder(1)
	case "m", "M":
		w.nextSolver(key == "M")
	case "h":
		w.do(control.Light{})
	case "Tab":
		w.panel.hidden = !w.panel.hidden
	case "F11":
		toggleFullScreen()
	case "?", "F1":
		w.menu.toggle("Help")
	case "Escape":
		w.escape()
	default:
		w.do(control.Key{Name: key})
	}
}

// escape puts away one thing at a time.
func (w *window) escape() {
	switch {
	case w.status.Message.Text == "" && w.menu.title != "":
		w.menu.shut()
	case w.status.Message.Text == "" && w.workshop.building():
		w.workshop.stopProgram()
	default:
		w.do(control.Dismiss{})
	}
}
