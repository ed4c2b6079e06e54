//go:build js

package main

import (
	"encoding/json"

	"lampless/game"
	"lampless/game/app"
	"lampless/game/control"
)

func init() {
	expose("do", func(h *host, text json.RawMessage, data []byte) (problem string, _ error) {
		c, err := control.Decode(text, data)
		if err != nil {
			h.session.Say(err.Error(), true)
		} else if err = h.session.Do(c); err == nil {
			return "", nil
		}
		return err.Error(), nil
	})
	expose("isBound", func(h *host, key string, _ []byte) (bool, error) {
		_, bound := h.session.Lookup(key)
		return bound, nil
	})
	expose("bindings", func(_ *host, mode control.Mode, _ []byte) ([]app.Binding, error) {
		return app.Bindings(mode), nil
	})
	expose("say", func(h *host, m app.Message, _ []byte) (none, error) {
		h.session.Say(m.Text, m.Problem)
		return none{}, nil
	})
	expose("status", func(h *host, _ none, _ []byte) (app.Status, error) { return h.session.Status(), nil })
	expose("state", func(h *host, _ none, _ []byte) (control.State, error) { return h.session.State(), nil })
	expose("overviews", func(h *host, samples int, _ []byte) ([]app.Overview, error) {
		return h.session.Overviews(samples), nil
	})
	expose("save", func(h *host, format string, _ []byte) (f file, err error) {
		f.Name, f.Data, f.Warnings, err = h.session.Save(format)
		return f, err
	})
	expose("saveRun", func(h *host, run int, _ []byte) (f file, err error) {
		f.Name, f.Data, err = h.session.SaveRun(run, false)
		return f, err
	})
	expose("switches", func(h *host, _ none, _ []byte) ([]app.Switch, error) { return h.session.Switches(), nil })
	expose("legend", func(h *host, _ none, _ []byte) (app.Legend, error) { return h.session.Legend(), nil })
	expose("work", func(h *host, _ none, _ []byte) (bool, error) { return h.game.Work(), nil })
	expose("stats", func(h *host, _ none, _ []byte) (game.Stats, error) { return h.game.Stats(), nil })
	expose("end", func(h *host, _ none, _ []byte) (none, error) {
		h.ended = true
		return none{}, nil
	})
}
