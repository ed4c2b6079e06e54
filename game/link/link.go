// Package link writes a [control.State] as the end of an address, and reads it back:
//
//	#v=1&maze=tower:7x5x3:1&solver=nearest&step=212&camera=turn:1,spread&layers=thinking&end
//
// It all lies after the #, so no server sees it and any static host will do.
// The closing "end" tells a whole link from one that was cut short. A link
// typed by hand may leave out both v and end. docs/formats.md lists the fields.
package link

import (
	"lampless/game/control"
)

// maxLength is the most characters in a link. Browsers drop addresses not much longer.
const maxLength = 1 << 20

const version = "1"

// Link is what an address holds.
type Link struct {
	State control.State `json:"state"`
	// Code is a solver. It is to be shown, and run only when the reader asks.
	Code string `json:"code,omitempty"`
	// Language is "python" or "javascript". Code with none is JavaScript.
	Language string `json:"language,omitempty"`
	// As names the search with a map that Code is to be checked as. A blind solver has none.
	As string `json:"as,omitempty"`
	// WithSource asks [Link.Write] to leave in the recorded runs any source code that they hold.
	WithSource bool `json:"withSource,omitempty"`
	// Note, in a link that was read, tells the reader why the run may not be the one that was shared.
	Note string `json:"note,omitempty"`
}

// opensAtEnd reports whether a link with no step means the last, where editing and a walk begin.
func opensAtEnd(state control.State) bool {
	return state.Mode == control.Editing || state.Mode == control.Playing
}
