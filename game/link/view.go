package link

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"lampless/game/internal/present"
	"lampless/game/timeline"
)

// ParseCamera reads a list such as "turn:1,zoom:2.5,x:0.1,y:-0.2,cut:2,follow,spread".
// What it leaves out is 0, or off. An error has no subject, as with [ParseLayers].
func ParseCamera(list string) (*timeline.Camera, error) {
	var c timeline.Camera
	for _, word := range words(strings.ToLower(list)) {
		var err error
		switch name, value, _ := strings.Cut(word, ":"); {
		case name == "turn":
			c.Turn, err = wholeNumber(value)
		case name == "cut":
			c.Cut, err = wholeNumber(value)
		case name == "zoom":
			c.Zoom, err = decimal(value)
		case name == "x":
			c.X, err = decimal(value)
		case name == "y":
			c.Y, err = decimal(value)
		case word == "follow":
			c.Follow = true
		case word == "spread":
			c.Spread = true
		default:
			return nil, fmt.Errorf("has no %.20q; choose from turn:N, zoom:N, x:N, y:N, cut:N, follow, spread", word)
		}
		if err != nil {
			return nil, err
		}
	}
	return &c, nil
}

func cameraText(c timeline.Camera) string {
	var list []string
	number := func(name string, value float64) {
		if value = rounded(value); value != 0 {
			list = append(list, name+":"+strconv.FormatFloat(value, 'f', -1, 64))
		}
	}
	number("turn", float64(c.Turn))
	number("zoom", c.Zoom)
	number("x", c.X)
	number("y", c.Y)
	number("cut", float64(c.Cut))
	if c.Follow {
		list = append(list, "follow")
	}
	if c.Spread {
		list = append(list, "spread")
	}
	return strings.Join(list, ",")
}

// rounded keeps four places: a twentieth of a cell in the widest maze.
func rounded(value float64) float64 { return math.Round(value*1e4) / 1e4 }

func decimal(text string) (float64, error) {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(value) < 1e6) {
		return 0, fmt.Errorf("needs a number, not %.20q", text)
	}
	return rounded(value), nil
}

// LayerNames lists what [ParseLayers] takes, beside "none".
func LayerNames() (names []string) {
	for _, layer := range present.AllLayers {
		names = append(names, layer.Word)
	}
	return names
}

// ParseLayers reads a list of the layers that show, such as "truth,thinking", or "none".
// An error has no subject, so that the caller can begin it with the name of its flag or field.
func ParseLayers(list string) (*timeline.Layers, error) {
	var layers present.Layers
	for _, word := range words(strings.ToLower(list)) {
		if i := slices.Index(LayerNames(), word); i >= 0 {
			*present.AllLayers[i].Switch(&layers) = true
		} else if word != "none" {
			return nil, fmt.Errorf("has no %.20q; choose from %s, none", word, strings.Join(LayerNames(), ", "))
		}
	}
	return new(timeline.Layers(layers)), nil
}

func layersText(layers timeline.Layers) string {
	var list []string
	for _, layer := range present.AllLayers {
		if *layer.Switch(new(present.Layers(layers))) {
			list = append(list, layer.Word)
		}
	}
	return cmp.Or(strings.Join(list, ","), "none")
}
