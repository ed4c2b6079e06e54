package app

import (
	"strconv"
	"strings"

	"lampless/bitmap/format"
)

// SetWording gives a host's own names for the remedies in messages about files. Until then they are the page's.
func (s *Session) SetWording(wording format.Wording) { s.app.wording = wording }

// onPage words a remedy for the page, which has an editor, and a size and a format to choose beside Open.
func onPage(r format.Remedy) string {
	switch {
	case r.Setting == format.SetStart || r.Setting == format.SetGoal:
		return "the editor"
	case r.Setting == format.SetSolid: // which only a tag needs, as the page has its preview
		return strings.TrimSuffix("the attribute solid="+strconv.Quote(r.Value), `=""`)
	case r.Setting == format.SetSize && r.Value == "":
		return "a size such as 32x32"
	case r.Setting == format.SetSize:
		return "the size " + r.Value
	}
	return "choosing the " + string(r.Setting) + " " + r.Value
}
