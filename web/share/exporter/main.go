//go:build js

// Command exporter makes one export in a worker; web/share/worker.ts is its other side.
// It is a program of its own so that only those who export download the encoders.
package main

import (
	"encoding/json"
	"fmt"
	"syscall/js"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/export"
)

// order is an Order of web/share/worker.ts.
type order struct {
	Format string        `json:"format"`
	Width  int           `json:"width"`
	Height int           `json:"height"`
	Scale  float64       `json:"scale"`
	State  control.State `json:"state"`
}

func main() {
	job := js.Global().Get("lamplessJob")
	data, err := run(job)
	if err != nil {
		job.Call("fail", err.Error())
		return
	}
	file := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(file, data)
	job.Call("finish", file)
}

func run(job js.Value) ([]byte, error) {
	var o order
	if err := json.Unmarshal([]byte(job.Get("order").String()), &o); err != nil {
		return nil, err
	}
	if o.Format == "gif" {
		return export.GIFOf(o.State, export.Film{Width: o.Width, Height: o.Height, Progress: func(done, total int) error {
			job.Call("progress", float64(done)/float64(total))
			return nil
		}})
	}
	s, err := app.NewFrom(o.State, float64(o.Width), float64(o.Height))
	if err != nil {
		return nil, err
	}
	switch o.Format {
	case "svg":
		return export.SVG(s)
	case "png":
		return export.PNG(s, o.Scale)
	case "html":
		return export.HTML(s, export.Player{Page: bytesOf(job.Get("page")), GzippedWASM: bytesOf(job.Get("wasm"))}, false)
	}
	return nil, fmt.Errorf("there is no format %q", o.Format)
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
