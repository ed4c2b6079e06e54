package scene

import (
	"fmt"
	"image/color"
	"os"
	"strings"
	"testing"
)

func TestThePagesLegendHasThePicturesColors(t *testing.T) {
	const path = "../../../web/parts/legend.css"
	css, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	darkRules, lightRules, _ := strings.Cut(string(css), `[data-theme="light"]`)
	for rules, p := range map[string]Palette{darkRules: dark, lightRules: light} {
		for name, c := range map[string]color.NRGBA{
			"plate": p.Plate, "faint": p.Faint, "low": p.Depths[0], "middle": p.Depths[1], "high": p.Depths[2],
			"wall": p.Wall, "walker": p.Walker, "trail": p.Trail, "ink": p.Ink, "bump": p.Bump,
			"climb": p.Climb, "fall": p.Fall, "exit": p.Exit, "thought": p.Thought, "route": p.Route,
		} {
			if want := fmt.Sprintf("--sign-%s: #%02x%02x%02x;", name, c.R, c.G, c.B); !strings.Contains(rules, want) {
				t.Errorf("%s lacks %s", path, want)
			}
		}
	}
}
