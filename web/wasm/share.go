//go:build js

package main

import (
	"lampless/game/link"
	"lampless/game/timeline"
)

// The types of these are in web/share/calls.ts.
func init() {
	expose("readLink", func(_ *host, text string, _ []byte) (link.Link, error) { return link.Parse(text) })
	expose("writeLink", func(h *host, code string, _ []byte) (string, error) {
		return link.Link{State: h.session.State(), Code: code}.Fragment()
	})
	expose("readCamera", func(_ *host, list string, _ []byte) (*timeline.Camera, error) { return link.ParseCamera(list) })
	expose("readLayers", func(_ *host, list string, _ []byte) (*timeline.Layers, error) { return link.ParseLayers(list) })
	expose("snapshot", func(h *host, _ none, _ []byte) (timeline.Snapshot, error) { return h.session.Snapshot() })
	expose("resume", func(h *host, shot timeline.Snapshot, _ []byte) (none, error) { return none{}, h.session.Resume(shot) })
	expose("fileName", func(h *host, extension string, _ []byte) (string, error) { return h.session.FileName(extension), nil })
}
