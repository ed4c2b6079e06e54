// Package keys ties keys, by the names that a browser gives them, to commands.
package keys

import (
	"slices"
	"strings"

	"lampless/game/internal/present"
)

// Command is the part of a timeline.Command that a key can give.
type Command struct {
	Do, Text string
	N        int
	X, Y, By float64
}

// Binding ties keys to commands, one each.
type Binding struct {
	Help     string
	Keys     []string
	Commands []Command
}

// Bind returns the binding of keys, which are parted by spaces.
func Bind(help, keys string, commands ...Command) Binding {
	return Binding{help, strings.Fields(keys), commands}
}

// Towards returns a command for each way on the screen, given as x and y.
func Towards(verb string, n int, ways ...[2]float64) (commands []Command) {
	for _, way := range ways {
		commands = append(commands, Command{Do: verb, N: n, X: way[0], Y: way[1]})
	}
	return commands
}

// The arrow keys, in the order of Sides.
const (
	Arrows      = "ArrowUp ArrowRight ArrowDown ArrowLeft"
	ShiftArrows = "Shift+ArrowUp Shift+ArrowRight Shift+ArrowDown Shift+ArrowLeft"
)

// Sides are those of the screen, clockwise.
var Sides = []string{"up", "right", "down", "left"}

// Along returns a command for each of the Sides.
func Along(verb string, n int) (commands []Command) {
	for _, side := range Sides {
		commands = append(commands, Command{Do: verb, N: n, Text: side})
	}
	return commands
}

var common = slices.Concat([]Binding{
	Bind("Play or pause", "Space", Command{Do: "play"}),
	Bind("Restart, go to the end", "Home End", Command{Do: "restart"}, Command{Do: "end"}),
	Bind("Skip to the next discovery", "k", Command{Do: "discovery"}),
	Bind("Last, next one-way fall", "i j", Command{Do: "fall", N: -1}, Command{Do: "fall", N: 1}),
	Bind("New maze", "n", Command{Do: "new-maze"}),
	Bind("Run again", "r", Command{Do: "rerun"}),
	Bind("Rotate", ", .", Command{Do: "rotate", N: -1}, Command{Do: "rotate", N: 1}),
	Bind("Zoom in, out", "+ -", Command{Do: "zoom", By: 1.4}, Command{Do: "zoom", By: 1 / 1.4}),
	Bind("Pan", "w a s d", Towards("pan", 0, [][2]float64{{0, 80}, {80, 0}, {0, -80}, {-80, 0}}...)...),
	Bind("Fit, follow", "f l", Command{Do: "fit"}, Command{Do: "follow"}),
	Bind("Plan view, frame what is known", "p 0", Command{Do: "plan"}, Command{Do: "known"}),
	Bind("Spread the levels", "u", Command{Do: "spread"}),
	Bind("Cut higher, lower", "PageUp PageDown", Command{Do: "level", N: 1}, Command{Do: "level", N: -1}),
}, layerBindings(), []Binding{
	Bind("Watch, play, edit", "1 2 3", Command{Do: "mode", Text: "watch"}, Command{Do: "mode", Text: "play"}, Command{Do: "mode", Text: "edit"}),
	Bind("Quiz", "4", Command{Do: "mode", Text: "quiz"}),
	Bind("Undo, redo", "Ctrl+z Ctrl+y", Command{Do: "undo"}, Command{Do: "redo"}),
	Bind("Put away", "Escape", Command{Do: "dismiss"}),
})

func layerBindings() (bindings []Binding) {
	for _, layer := range present.AllLayers {
		bindings = append(bindings, Bind(layer.Label, layer.Key, Command{Do: "layer", Text: layer.Name}))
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
func Lookup(bindings []Binding, key string) (Command, bool) {
	if name := key[strings.LastIndex(key[:max(len(key)-1, 0)], "+")+1:]; len(name) == 1 {
		// A character says for itself whether Shift was down.
		key = strings.TrimPrefix(strings.TrimSuffix(key, name), "Shift+") + strings.ToLower(name)
	}
	if alias, found := aliases[key]; found {
		key = alias
	}
	return find(bindings, key)
}

func find(bindings []Binding, key string) (Command, bool) {
	for _, b := range bindings {
		if i := slices.Index(b.Keys, key); i >= 0 {
			return b.Commands[i], true
		}
	}
	return Command{}, false
}
