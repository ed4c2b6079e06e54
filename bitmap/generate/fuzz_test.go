package generate

import (
	"reflect"
	"testing"
)

// FuzzParse holds that an ID which is accepted reads back from its own text, and names a maze with a way out.
func FuzzParse(f *testing.F) {
	for _, text := range []string{"tower:3x2x2:7:traps", " Tunnels : 7×7×5 : 1 ", "caves:12x12x6:3", "mouse:4x5:18446744073709551615", "contest:8x8:1", "grid:4x4:0", "mouse:512x512:1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		id, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(id.String()); err != nil || !reflect.DeepEqual(again, id) || !IsID(text) {
			t.Fatalf("%q is %v, which reads back as %v, %v; IsID is %v", text, id, again, err, IsID(text))
		}
		cells := 1
		for _, side := range id.Size {
			cells *= side
		}
		if cells > 1000 {
			return // too slow to make
		}
		w, err := id.World(nil)
		if err != nil && id.Traps {
			return // it may have no room for a pit
		}
		if err != nil || len(w.Shortest(nil)) == 0 {
			t.Fatalf("%v makes no maze with a way out: %v", id, err)
		}
	})
}
