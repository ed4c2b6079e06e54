package timeline

import (
	"slices"

	"lampless/game/internal/app"
	"lampless/game/internal/keys"
	"lampless/game/internal/mode"
)

// Mode is what the viewer is doing.
type Mode string

// The modes. A race is watching several solvers.
const (
	Watching Mode = "watch"
	Playing  Mode = "play"
	Editing  Mode = "edit"
	Quizzing Mode = "quiz"
)

const racing = "race"

// Activities lists what [Begin] takes: the modes, with a race beside watching.
func Activities() (all []Choice) {
	for _, kind := range mode.All {
		all = append(all, Choice{kind.Name, kind.Label})
	}
	return slices.Insert(all, 1, Choice{racing, "Race"})
}

func activity(a *app.App) string {
	if isWatching(a) && len(a.Runs.All) > 1 {
		return racing
	}
	return a.Mode.Name()
}

// begin is a press of one of the mode buttons. Watching and racing begin to play, and only a race has several solvers.
func begin(a *app.App, name string) error {
	switch {
	case name == activity(a):
		return nil
	case name == racing:
		a.Roster.Race()
		watch(a)
		a.StartRuns()
	default:
		if err := switchMode(a, name); err != nil {
			return err
		}
		if len(a.Roster.Lineup()) > 1 {
			a.Roster.Solo()
			a.StartRuns()
		}
	}
	if isWatching(a) {
		a.Playback.Play()
	}
	return nil
}

func switchMode(a *app.App, name string) error {
	kind, err := mode.Find(name)
	if err == nil && name != a.Mode.Name() {
		a.Switch(kind.New(a))
	}
	return err
}

func isWatching(a *app.App) bool { return a.Mode != nil && Mode(a.Mode.Name()) == Watching }

// watch changes to watching, for a caller that starts the runs itself.
func watch(a *app.App) {
	if !isWatching(a) {
		a.SetMode(mode.All[0].New(a))
	}
}

// runChosen starts the solvers that were just chosen, unless choosing failed.
func runChosen(a *app.App, choosing error) error {
	if choosing != nil {
		return choosing
	}
	if a.HasWalker() {
		watch(a)
	}
	a.StartRuns()
	return nil
}

// Binding says what some keys do.
type Binding struct {
	Keys []string `json:"keys"`
	Help string   `json:"help"`
}

// Bindings lists the keys of a mode.
func Bindings(m Mode) (bindings []Binding) {
	for _, b := range keysOf(string(m)) {
		bindings = append(bindings, Binding{slices.Clone(b.Keys), b.Help})
	}
	return bindings
}

// Lookup returns the command that a key stands for in the present mode.
func (s *Session) Lookup(key string) (Command, bool) {
	c, found := keys.Lookup(keysOf(s.app.Mode.Name()), key)
	return Command{Do: Verb(c.Do), Text: c.Text, N: c.N, X: c.X, Y: c.Y, By: c.By}, found
}

func keysOf(modeName string) []keys.Binding {
	if kind, err := mode.Find(modeName); err == nil {
		return kind.Keys
	}
	return keys.With(nil)
}
