package link

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"lampless/game/control"
	"lampless/game/internal/present"
)

// CameraWords lists what [ParseCamera] takes, for a help text.
const CameraWords = "close, plan, known, turn:N, tilt:N, zoom:N, x:N, y:N, cut:N, follow, spread"

// ParseCamera reads a list such as "turn:1,zoom:2.5,x:0.1,y:-0.2,cut:2,follow,spread".
// What it leaves out is 0, or off. An error has no subject, as with [ParseLayers].
func ParseCamera(list string) (*control.Camera, error) {
	var c control.Camera
	for _, word := range words(strings.ToLower(list)) {
		var err error
		switch name, value, _ := strings.Cut(word, ":"); {
		case name == "turn":
			c.Turn, c.Orbit, err = turns(value)
		case name == "tilt":
			if c.Tilt, err = decimal(value); err == nil && (c.Tilt < 0 || c.Tilt > 1) {
				err = fmt.Errorf("needs a tilt from 0, the usual view, to 1, the plan, not %.20q", value)
			}
		case word == "plan":
			c.Tilt = 1
		case word == "close":
			c.Close = true
		case word == "known":
			c.Known = true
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
			return nil, fmt.Errorf("has no %.20q; choose from %s", word, CameraWords)
		}
		if err != nil {
			return nil, err
		}
	}
	if c.Close && (c.Known || c.Follow || c.Spread || c.X != 0 || c.Y != 0) {
		return nil, errors.New("has close, which keeps to the walker, with known, follow, spread, x or y, which frame the map; leave out one or the other")
	}
	return &c, nil
}

func cameraText(c control.Camera) string {
	var list []string
	number := func(name string, value float64) {
		if value = rounded(value); value != 0 {
			list = append(list, name+":"+strconv.FormatFloat(value, 'f', -1, 64))
		}
	}
	word := func(name string, on bool) {
		if on {
			list = append(list, name)
		}
	}
	if word("close", c.Close); c.Close {
		c.Known, c.Spread = false, false
	}
	word("plan", rounded(c.Tilt) == 1)
	word("known", c.Known)
	number("turn", float64(c.Turn)+c.Orbit)
	number("tilt", math.Mod(rounded(c.Tilt), 1))
	number("zoom", c.Zoom)
	number("x", c.X)
	number("y", c.Y)
	number("cut", float64(c.Cut))
	word("follow", c.Follow)
	word("spread", c.Spread)
	return strings.Join(list, ",")
}

// rounded keeps four places: a twentieth of a cell in the widest maze.
func rounded(value float64) float64 { return math.Round(value*1e4) / 1e4 }

// turns reads quarter turns, whole or not. One below 0 goes the other way round.
func turns(text string) (whole int, part float64, err error) {
	if whole, err = wholeNumber(text); err == nil {
		return whole, 0, nil
	}
	value, err := decimal(text)
	return int(math.Floor(value)) & 3, rounded(value - math.Floor(value)), err
}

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
func ParseLayers(list string) (*control.Layers, error) {
	var layers control.Layers
	for _, word := range words(strings.ToLower(list)) {
		if i := slices.Index(LayerNames(), word); i >= 0 {
			*present.AllLayers[i].Switch(&layers) = true
		} else if word != "none" {
			return nil, fmt.Errorf("has no %.20q; choose from %s, none", word, strings.Join(LayerNames(), ", "))
		}
	}
	return &layers, nil
}

func layersText(layers control.Layers) string {
	var list []string
	for _, layer := range present.AllLayers {
		if *layer.Switch(&layers) {
			list = append(list, layer.Word)
		}
	}
	return cmp.Or(strings.Join(list, ","), "none")
}
