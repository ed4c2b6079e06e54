package control

import (
	"reflect"
	"testing"
)

func TestDecode(t *testing.T) {
	data := []byte("file")
	for text, want := range map[string]Command{
		`{"do":"seek","step":12}`:                        Seek{Step: 12},
		`{"do":"play","on":false}`:                       Play{On: new(false)},
		`{"do":"open-file","name":"a.maz","force":true}`: Forced{OpenFile{Name: "a.maz", Data: data}},
		`{"do":"drop","files":[{"size":1},{"size":9}]}`:  Drop{Files: []File{{Data: data[:1], Size: 1}, {Data: data[1:], Size: 9}}},
		`{"do":"dance"}`:                                 nil,
		`{"do":"seek","step":"end"}`:                     nil,
		`{"do":"pan","x":1e300}`:                         nil,
	} {
		if got, err := Decode([]byte(text), data); !reflect.DeepEqual(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%s gives %#v, %v", text, got, err)
		}
	}
}
