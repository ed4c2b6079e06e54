//go:build js

package main

import (
	"lampless/game/control"
	"lampless/game/embedtag"
	"lampless/game/link"
)

type writtenLink struct {
	Fragment string   `json:"fragment"`
	Omitted  []string `json:"omitted"`
}

// The types of these are in web/share/calls.ts.
func init() {
	expose("readLink", func(_ *host, text string, _ []byte) (link.Link, error) { return link.Parse(text) })
	expose("writeLink", func(h *host, l link.Link, _ []byte) (w writtenLink, err error) {
		l.State = h.session.State()
		w.Fragment, w.Omitted, err = l.Write()
		return w, err
	})
	expose("writeTag", func(h *host, options embedtag.Options, _ []byte) (embedtag.Tag, error) {
		state := h.session.State()
		if _, _, err := (link.Link{State: state}).Write(); err != nil { // a maze too large for a link is too large to copy
			return embedtag.Tag{}, err
		}
		return embedtag.Write(state, options), nil
	})
	expose("readCamera", func(_ *host, list string, _ []byte) (*control.Camera, error) { return link.ParseCamera(list) })
	expose("readLayers", func(_ *host, list string, _ []byte) (*control.Layers, error) { return link.ParseLayers(list) })
	expose("fileName", func(h *host, extension string, _ []byte) (string, error) { return h.session.FileName(extension), nil })
}
