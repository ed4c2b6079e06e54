// Package calls is what the page can ask of lampless.wasm.
package calls

import (
	"encoding/json"

	"lampless/game"
	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/embedtag"
	"lampless/game/link"
)

// Command is a [control.Command] as the page writes it.
type Command struct{ json.RawMessage }

// Table returns the calls by name. After a change here, run go test ./web/stage -update.
func Table(s *app.Session, g *game.Game, end func()) map[string]any {
	return map[string]any{
		"do": func(text Command, data []byte) (problem string) {
			c, err := control.Decode(text.RawMessage, data)
			if err != nil {
				s.Say(err.Error(), true)
			} else if err = s.Do(c); err == nil {
				return ""
			}
			return err.Error()
		},
		"isBound": func(key string) bool {
			_, bound := s.Lookup(key)
			return bound
		},
		"say": s.Say, "status": s.Status, "state": s.State,
		"bindings": app.Bindings, "overviews": s.Overviews, "switches": s.Switches, "legend": s.Legend,
		"save": s.Save, "saveRun": s.SaveRun, "fileName": s.FileName,
		"holdsSource": func(run int) bool {
			t, _, finished := s.Recording(run)
			return finished && t.Notes().Source() != ""
		},
		"work": g.Work, "stats": g.Stats, "end": end,

		"readLink": link.Parse, "readCamera": link.ParseCamera, "readLayers": link.ParseLayers,
		"writeLink": func(l link.Link) (fragment string, omitted []string, err error) {
			l.State = s.State()
			return l.Write()
		},
		"writeTag": func(options embedtag.Options) (embedtag.Tag, error) {
			state := s.State()
			_, _, err := link.Link{State: state}.Write() // a maze too large for a link is too large to copy
			return embedtag.Write(state, options), err
		},
	}
}
