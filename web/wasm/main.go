//go:build js

// Command wasm is Lampless in a browser: a session, drawn by Ebiten and driven
// by the page. The other side of the bridge is web/stage.
package main

import (
	"encoding/json"
	"runtime/debug"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"lampless/game"
	"lampless/game/app"
	"lampless/web/internal/jscall"
	"lampless/web/wasm/calls"
)

// host is the page, as a [game.Host].
type host struct {
	session *app.Session
	game    *game.Game
	page    js.Value // a Page of web/stage/engine.ts
	ended   bool
}

func main() {
	debug.SetGCPercent(50) // WebAssembly never gives memory back, so the peak is what a page pays
	h := &host{session: app.New(), page: js.Global().Get("lamplessPage")}
	h.game = game.New(h.session, h)
	h.page.Call("connect", jscall.Object(calls.Table(h.session, h.game, func() { h.ended = true })))
	if err := h.game.Run(&ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		h.page.Call("fail", err.Error())
	}
	select {} // Ebiten's listeners outlive it, and would throw if the program had exited
}

func (h *host) Layout(width, height float64) (float64, float64, float64) {
	return width, height, h.page.Call("ratio").Float()
}

// Input has nothing to read, since the page calls in as things happen.
func (h *host) Input() error {
	if h.ended {
		h.session.Close()
		return ebiten.Termination
	}
	return nil
}

func (h *host) Show() {
	status, err := json.Marshal(h.session.Status())
	if err != nil {
		h.page.Call("fail", err.Error())
		return
	}
	h.page.Call("show", string(status))
}

// Draw has nothing to paint, since the controls are HTML.
func (h *host) Draw(*ebiten.Image, float64) {}
