// Package keys ties keys, by the names that a browser gives them, to commands.
package keys

import (
	"slices"
	"strings"

	"lampless/game/control"
	"lampless/game/internal/present"
)

// Binding ties keys to commands, one each.
type Binding struct {
	Help     string            `json:"help"`
	Keys     []string          `json:"keys"`
	Commands []control.Command `json:"-"`
}

// Bind returns the binding of keys, which are parted by spaces.
func Bind(help, keys string, commands ...control.Command) Binding {
	return Binding{help, strings.Fields(keys), commands}
}

// The arrow keys, in the order of [control.Sides].
const (
	Arrows      = "ArrowUp ArrowRight ArrowDown ArrowLeft"
	ShiftArrows = "Shift+ArrowUp Shift+ArrowRight Shift+ArrowDown Shift+ArrowLeft"
)

// Along returns a command for each side of the screen.
func Along(command func(control.Side) control.Command) (commands []control.Command) {
	for _, side := range control.Sides {
		commands = append(commands, command(side))
	}
	return commands
}

var common = slices.Concat([]Binding{
	Bind("Play or pause", "Space", control.Play{}),
	Bind("Restart, go to the end", "Home End", control.Restart{}, control.End{}),
	Bind("Skip to the next discovery", "k", control.Discovery{}),
	Bind("Last, next one-way fall", "i j", control.Fall{Back: true}, control.Fall{}),
	Bind("New maze", "n", control.NewMaze{}),
	Bind("Run again", "r", control.Rerun{}),
	Bind("Rotate", ", .", control.Rotate{Quarters: -1}, control.Rotate{Quarters: 1}),
	Bind("Zoom in, out", "+ -", control.Zoom{Factor: 1.4}, control.Zoom{Factor: 1 / 1.4}),
	Bind("Pan", "w a s d", control.Pan{Y: 80}, control.Pan{X: 80}, control.Pan{Y: -80}, control.Pan{X: -80}),
	Bind("Fit, follow", "f l", control.Fit{}, control.Follow{}),
	Bind("Close view, or the map", "9", control.Close{}),
	Bind("Plan view, frame what is known", "p 0", control.Plan{}, control.Known{}),
	Bind("Spread the levels", "u", control.Spread{}),
	Bind("Cut higher, lower", "PageUp PageDown", control.Level{By: 1}, control.Level{By: -1}),
}, layerBindings(), []Binding{
	Bind("Watch, play, edit", "1 2 3", control.SetMode{Mode: control.Watching}, control.SetMode{Mode: control.Playing}, control.SetMode{Mode: control.Editing}),
	Bind("Quiz", "4", control.SetMode{Mode: control.Quizzing}),
	Bind("Undo, redo", "Ctrl+z Ctrl+y", control.Undo{}, control.Redo{}),
	Bind("Put away", "Escape", control.Dismiss{}),
})

func layerBindings() (bindings []Binding) {
	for _, layer := range present.AllLayers {
		bindings = append(bindings, Bind(layer.Label, layer.Key, control.Layer{Name: layer.Name}))
	}
	return bindings
}

// With returns a mode's own bindings, and then the common ones whose keys those leave free.
func With(own []Binding) []Binding {
	bindings := slices.Clone(own)
	for _, b := range common {
		if _, taken := find(own, b.Keys[0]); !taken {
			bindings = append(bindings, b)
		}
	}
	return bindings
}

// aliases spare people a key that their keyboard lacks or needs Shift for.
var aliases = map[string]string{" ": "Space", "=": "+", "]": "PageUp", "[": "PageDown", "Ctrl+Shift+z": "Ctrl+y"}

// Lookup returns the command of a key, whose name may follow "Ctrl+" and "Shift+".
func Lookup(bindings []Binding, key string) (control.Command, bool) {
	if name := key[strings.LastIndex(key[:max(len(key)-1, 0)], "+")+1:]; len(name) == 1 {
		// A character says for itself whether Shift was down.
		key = strings.TrimPrefix(strings.TrimSuffix(key, name), "Shift+") + strings.ToLower(name)
	}
	if alias, found := aliases[key]; found {
		key = alias
	}
	return find(bindings, key)
}

func find(bindings []Binding, key string) (control.Command, bool) {
	for _, b := range bindings {
		if i := slices.Index(b.Keys, key); i >= 0 {
			return b.Commands[i], true
		}
	}
	return nil, false
}
