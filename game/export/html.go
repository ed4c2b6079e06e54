package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"lampless/game/app"
	"lampless/solver/replay"
)

// Player is the files of the site that a page needs.
type Player struct {
	Page       []byte // offline.html, or league.html
	PackedWASM []byte // the site's lampless.bin
}

// slot is the place in the player's page for its contents and the program, which web/embed/inline.ts reads.
const slot = `"LAMPLESS_CONTENTS"`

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
	return player.Fill(map[string]any{"title": title(s.Status()), "state": state})
}

// Fill returns the player's page, with some contents in it as JSON. It adds the program to them.
func (p Player) Fill(contents map[string]any) ([]byte, error) {
	before, after, found := bytes.Cut(p.Page, []byte(slot))
	if !found {
		return nil, errors.New("the site's page is not of this version of Lampless")
	}
	contents["wasm"] = p.PackedWASM
	// Marshal escapes < and >, so no name can end the script.
	data, err := json.Marshal(contents)
	return slices.Concat(before, data, after), err
}
