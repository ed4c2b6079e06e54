//go:build js

package main

import (
	"errors"

	"lampless/game"
	"lampless/game/timeline"
	"lampless/solver/replay"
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
	expose("saveTrace", saveTrace)
	expose("stats", func(h *host, _ none, _ []byte) (game.Stats, error) { return h.game.Stats(), nil })
	expose("end", func(h *host, _ none, _ []byte) (none, error) {
		h.ended = true
		return none{}, nil
	})
}

func saveTrace(h *host, run int, _ []byte) (file, error) {
	t, result, finished := h.session.Recording(run)
	if !finished {
		return file{}, errors.New("the run has not finished, so it cannot be saved yet")
	}
	data, err := replay.Encode(t, result)
	return file{Name: h.session.FileName(".trace"), Data: data}, err
}
