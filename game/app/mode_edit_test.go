package app

import (
	"testing"

	. "lampless/game/control"
)

func TestEditInHugeCavesOpensOnTheLevelThatItEdits(t *testing.T) {
	v := watching(t, "caves:128x128x64:1", "prospector")
	v.send(SetMode{Mode: Editing})
	for _, levels := range []int{0, -20} {
		at := v.World().Start().Up(levels)
		v.send(Cut{Levels: at.Z + 1})
		v.wait(3)
		if room := v.Viewports()[0].MapRoom(); v.pixel(at).Sub(room.Centre()).Len() > 100 {
			t.Errorf("level %d, over the start, is at %v in %v", at.Z, v.pixel(at), room)
		}
	}
}
