// Package calls is what the page can ask of export.wasm.
package calls

import (
	"fmt"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/export"
	"lampless/solver/replay"
)

// Format is a kind of export, and its file's extension.
type Format string

const (
	PNG  Format = "png"
	SVG  Format = "svg"
	GIF  Format = "gif"
	HTML Format = "html"
)

// Order is what to export.
type Order struct {
	Format Format        `json:"format"`
	Width  int           `json:"width"`
	Height int           `json:"height"`
	Scale  float64       `json:"scale"`
	State  control.State `json:"state"`
	// WithSource asks for a web page to keep the source code that recorded runs hold.
	WithSource bool `json:"withSource"`
}

// Table returns the calls by name. After a change here, run go test ./web/stage -update.
func Table() map[string]any { return map[string]any{"export": exportFile} }

// exportFile tells progress the fraction of a GIF that is done. Only a web page needs the player's two files.
func exportFile(o Order, progress func(float64), page, packedWASM []byte) ([]byte, error) {
	if o.Format == GIF {
		return export.GIF(o.State, export.Film{Width: o.Width, Height: o.Height, Progress: func(done, total int) error {
			progress(float64(done) / float64(total))
			return nil
		}})
	}
	s, err := app.NewFrom(o.State, float64(o.Width), float64(o.Height))
	if err != nil {
		return nil, err
	}
	switch o.Format {
	case SVG:
		return export.SVG(s)
	case PNG:
		return export.PNG(s, o.Scale)
	case HTML:
		return export.HTML(s, export.Player{Page: page, PackedWASM: packedWASM}, replay.Keep{Source: o.WithSource})
	}
	return nil, fmt.Errorf("there is no format %q", o.Format)
}
