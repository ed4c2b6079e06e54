package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/solver/replay"
)

// Player is the files of the site that a page needs.
type Player struct {
	Page        []byte // offline.html
	GzippedWASM []byte // lampless.wasm
}

// slot is the place in the player's page for the [contents].
const slot = `"LAMPLESS_CONTENTS"`

// contents is what web/embed/offline.ts reads.
type contents struct {
	Title string        `json:"title"`
	State control.State `json:"state"`
	WASM  []byte        `json:"wasm"`
}

// HTML returns one file that plays a session's runs from the present step, with no network.
func HTML(s *app.Session, player Player, keep replay.Keep) ([]byte, error) {
	own := s.State()
	state := own.OnScreen()
	if err := state.Whole(); err != nil {
		return nil, err
	}
	if state.Playback != nil {
		state.Playback.Playing = false
	}
	for i := 0; i < len(state.Recordings) && keep.Log; i++ {
		state.Recordings[i].Log = own.Recordings[i].Log
	}
	for i := 0; i < len(state.Recordings) && !keep.Source; i++ {
		bare, err := replay.WithoutSource(state.Recordings[i].Trace)
		if err != nil {
			return nil, err
		}
		state.Recordings[i].Trace = bare
	}
	before, after, found := bytes.Cut(player.Page, []byte(slot))
	if !found {
		return nil, errors.New("the site's offline.html is not of this version of Lampless")
	}
	// Marshal escapes < and >, so no name can end the script.
	data, err := json.Marshal(contents{title(s.Status()), state, player.GzippedWASM})
	return slices.Concat(before, data, after), err
}
