// Package mode has one type for each thing that a viewer can be doing: its keys, its taps and its look.
// No mode knows of another. Each embeds [viewer], and overrides what differs.
package mode

import (
	"fmt"
	"strings"

	"lampless/game/internal/app"
	"lampless/game/internal/keys"
)

// Kind is an entry of the table of modes.
type Kind struct {
	Name, Label string
	// Keys are all that work in it, its own first.
	Keys []keys.Binding
	make func(viewer) app.Mode
}

// All is in the order of a menu. The first is where an app begins, and where chosen solvers are shown.
var All = []Kind{
	{"watch", "Watch", keys.With(watchKeys), func(v viewer) app.Mode { return &Watch{v} }},
	{"play", "Play", keys.With(playKeys), func(v viewer) app.Mode { return &Play{v} }},
	{"edit", "Edit", keys.With(editKeys), func(v viewer) app.Mode { return &Edit{viewer: v} }},
	{"quiz", "Quiz", keys.With(quizKeys), func(v viewer) app.Mode { return &Quiz{viewer: v} }},
}

// Find returns the kind of mode with a name.
func Find(name string) (Kind, error) {
	var names []string
	for _, kind := range All {
		if kind.Name == name {
			return kind, nil
		}
		names = append(names, kind.Name)
	}
	return Kind{}, fmt.Errorf("there is no mode %.40q; choose from %s", name, strings.Join(names, ", "))
}

// New returns a mode of this kind that works on an app.
func (k Kind) New(a *app.App) app.Mode { return k.make(viewer{a, k.Name}) }
