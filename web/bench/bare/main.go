//go:build js

// Command bare is the least that an Ebiten program can do in a frame: it fills
// the screen. The benchmarks measure Lampless against it. It is no part of the site.
package main

import (
	"image/color"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

type bare struct{ frames int }

func main() {
	// As in Lampless. Ebiten's defaults would make this an easier program to keep up with.
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(new(bare)); err != nil {
		panic(err)
	}
}

func (b *bare) Update() error {
	js.Global().Set("framesDrawn", b.frames)
	return nil
}

func (b *bare) Draw(screen *ebiten.Image) {
	b.frames++
	screen.Fill(color.Gray{uint8(b.frames)})
}

func (b *bare) Layout(width, height int) (int, int) { return width, height }
