package timeline

import (
	"slices"
	"strings"
)

// Binding ties keys to commands, one each.
type Binding struct {
	Keys     []string `json:"keys"`
	Help     string   `json:"help"`
	commands []Command
}

func bind(help, keys string, commands ...Command) Binding {
	return Binding{strings.Fields(keys), help, commands}
}

// towards returns a command for each way on the screen, given as x and y.
func towards(verb Verb, n int, ways ...[2]float64) (commands []Command) {
	for _, way := range ways {
		commands = append(commands, Command{Do: verb, N: n, X: way[0], Y: way[1]})
	}
	return commands
}

const (
	arrowKeys      = "ArrowUp ArrowRight ArrowDown ArrowLeft"
	shiftArrowKeys = "Shift+ArrowUp Shift+ArrowRight Shift+ArrowDown Shift+ArrowLeft"
)

// The maze's axes run diagonally on the screen, so each arrow is turned a little clockwise.
var arrowWays = [][2]float64{{2, -1}, {2, 1}, {-2, 1}, {-2, -1}}

var modeBindings = map[Mode][]Binding{
	Watching: {
		bind("Step back, forward", "ArrowLeft ArrowRight", Command{Do: Step, N: -1}, Command{Do: Step, N: 1}),
		bind("Faster, slower", "ArrowUp ArrowDown", Command{Do: Faster, N: 1}, Command{Do: Faster, N: -1}),
		bind("Inspect a cell", shiftArrowKeys, towards(MoveCursor, 0, arrowWays...)...),
		bind("Inspect higher, lower", "Shift+PageUp Shift+PageDown", Command{Do: MoveCursor, N: 1}, Command{Do: MoveCursor, N: -1}),
		bind("Go to when it was found", "Enter", Command{Do: Act}),
	},
	Playing: {
		bind("Walk", arrowKeys, towards(Walk, 0, arrowWays...)...),
		bind("Walk, aiming higher", shiftArrowKeys, towards(Walk, 1, arrowWays...)...),
		bind("Walk in eight directions", "w e d c x z a q",
			towards(Walk, 0, [][2]float64{{0, -1}, {2, -1}, {1, 0}, {2, 1}, {0, 1}, {-2, 1}, {-1, 0}, {-2, -1}}...)...),
		bind("Aim up, down", "PageUp PageDown", Command{Do: Level, N: 1}, Command{Do: Level, N: -1}),
	},
	Editing: {
		bind("Move the cursor", arrowKeys, towards(MoveCursor, 0, arrowWays...)...),
		bind("Use the tool", "Enter", Command{Do: Act}),
		bind("Next tool", "o", Command{Do: SetTool}),
	},
}

var commonBindings = []Binding{
	bind("Play or pause", "Space", Command{Do: Play}),
	bind("Restart, go to the end", "Home End", Command{Do: Restart}, Command{Do: End}),
	bind("Skip to the next discovery", "k", Command{Do: Discovery}),
	bind("New maze", "n", Command{Do: NewMaze}),
	bind("Run again", "r", Command{Do: Rerun}),
	bind("Rotate", ", .", Command{Do: Rotate, N: -1}, Command{Do: Rotate, N: 1}),
	bind("Zoom in, out", "+ -", Command{Do: Zoom, By: 1.4}, Command{Do: Zoom, By: 1 / 1.4}),
	bind("Pan", "w a s d", towards(Pan, 0, [][2]float64{{0, 80}, {80, 0}, {0, -80}, {-80, 0}}...)...),
	bind("Fit, follow", "f l", Command{Do: Fit}, Command{Do: Follow}),
	bind("Spread the levels", "u", Command{Do: Spread}),
	bind("Cut higher, lower", "PageUp PageDown", Command{Do: Level, N: 1}, Command{Do: Level, N: -1}),
	bind("True maze, thinking", "g t", Command{Do: Layer, Text: "truth"}, Command{Do: Layer, Text: "thinking"}),
	bind("Top-down view, bits", "v b", Command{Do: Layer, Text: "topDown"}, Command{Do: Layer, Text: "bits"}),
	bind("Watch, play, edit", "1 2 3",
		Command{Do: SetMode, Text: string(Watching)}, Command{Do: SetMode, Text: string(Playing)}, Command{Do: SetMode, Text: string(Editing)}),
	bind("Undo, redo", "Ctrl+z Ctrl+y", Command{Do: Undo}, Command{Do: Redo}),
	bind("Put away", "Escape", Command{Do: Dismiss}),
}

// aliases spare people a key that their keyboard lacks or needs Shift for.
var aliases = map[string]string{" ": "Space", "=": "+", "]": "PageUp", "[": "PageDown", "Ctrl+Shift+z": "Ctrl+y"}

// Bindings lists the keys of a mode.
func Bindings(mode Mode) []Binding {
	bindings := slices.Clone(modeBindings[mode])
	for _, b := range commonBindings {
		if !slices.ContainsFunc(modeBindings[mode], func(own Binding) bool { return slices.Contains(own.Keys, b.Keys[0]) }) {
			bindings = append(bindings, b)
		}
	}
	return bindings
}

// Lookup returns the command that a key stands for in the present mode.
func (s *Session) Lookup(key string) (Command, bool) {
	if name := key[strings.LastIndex(key[:max(len(key)-1, 0)], "+")+1:]; len(name) == 1 {
		// A character says for itself whether Shift was down.
		key = strings.TrimPrefix(strings.TrimSuffix(key, name), "Shift+") + strings.ToLower(name)
	}
	if alias, found := aliases[key]; found {
		key = alias
	}
	for _, b := range Bindings(s.mode) {
		if i := slices.Index(b.Keys, key); i >= 0 {
			return b.commands[i], true
		}
	}
	return Command{}, false
}
