package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"lampless/game/timeline"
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
	Title string         `json:"title"`
	State timeline.State `json:"state"`
	// Runs are the trace files of the runs that State cannot name.
	Runs  [][]byte `json:"runs"`
	Speed int      `json:"speed"`
	Light bool     `json:"light"`
	WASM  []byte   `json:"wasm"`
}

// HTML returns one file that plays a session's runs from the present step, with no network.
func HTML(s *timeline.Session, player Player) ([]byte, error) {
	status := s.Status()
	if status.Maze == nil {
		return nil, errNoMaze
	}
	c := contents{Title: title(status), State: s.State(), Runs: [][]byte{}, Speed: status.Speed, Light: status.Light, WASM: player.GzippedWASM}
	c.State.Step = status.Step
	for i, r := range status.Runs {
		if slices.Contains(c.State.Solvers, r.Solver) {
			continue
		}
		recorded, result, finished := s.Recording(i)
		if !finished {
			return nil, errUnfinished
		}
		data, err := replay.Encode(recorded, result)
		if err != nil {
			return nil, err
		}
		c.Runs = append(c.Runs, data)
	}
	before, after, found := bytes.Cut(player.Page, []byte(slot))
	if !found {
		return nil, errors.New("the site's offline.html is not of this version of Lampless")
	}
	data, err := json.Marshal(c) // which escapes < and >, so no name can end the script
	return slices.Concat(before, data, after), err
}
