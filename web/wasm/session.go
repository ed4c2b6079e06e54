//go:build js

package main

import (
	"lampless/game"
	"lampless/game/timeline"
)

func init() {
	expose("do", func(h *host, c timeline.Command, data []byte) (problem string, _ error) {
		c.Data = data
		if err := h.session.Do(c); err != nil {
			problem = err.Error()
		}
		return problem, nil
	})
	expose("isBound", func(h *host, key string, _ []byte) (bool, error) {
		_, bound := h.session.Lookup(key)
		return bound, nil
	})
	expose("bindings", func(_ *host, mode timeline.Mode, _ []byte) ([]timeline.Binding, error) {
		return timeline.Bindings(mode), nil
	})
	expose("say", func(h *host, m timeline.Message, _ []byte) (none, error) {
		h.session.Say(m.Text, m.Problem)
		return none{}, nil
	})
	expose("status", func(h *host, _ none, _ []byte) (timeline.Status, error) { return h.session.Status(), nil })
	expose("state", func(h *host, _ none, _ []byte) (timeline.State, error) { return h.session.State(), nil })
	expose("overviews", func(h *host, samples int, _ []byte) ([]timeline.Overview, error) {
		return h.session.Overviews(samples), nil
	})
	expose("save", func(h *host, format string, _ []byte) (f file, err error) {
		f.Name, f.Data, f.Warnings, err = h.session.Save(format)
		return f, err
	})
	expose("saveRun", func(h *host, run int, _ []byte) (f file, err error) {
		f.Name, f.Data, err = h.session.SaveRun(run)
		return f, err
	})
	expose("switches", func(h *host, _ none, _ []byte) ([]timeline.Switch, error) { return h.session.Switches(), nil })
	expose("legend", func(h *host, _ none, _ []byte) ([]timeline.Sign, error) { return h.session.Legend(), nil })
	expose("work", func(h *host, _ none, _ []byte) (bool, error) { return h.game.Work(), nil })
	expose("stats", func(h *host, _ none, _ []byte) (game.Stats, error) { return h.game.Stats(), nil })
	expose("end", func(h *host, _ none, _ []byte) (none, error) {
		h.ended = true
		return none{}, nil
	})
}
