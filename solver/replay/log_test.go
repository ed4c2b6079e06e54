package replay

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// loggedRun prints a text at each step.
func loggedRun(t testing.TB, text string) (*trace.Trace, referee.Result) {
	w := testworld.Of(t, "mouse:16x16:3")
	tr, result := record(w, referee.Default(w), 0)
	for step := range tr.Steps() {
		tr.Log().Print(step, []byte(text))
	}
	tr.Log().Add(trace.LogLine{Step: tr.Steps(), Text: "a remark", Remark: true})
	return tr, result
}

func TestALogTravelsOnlyWhenAsked(t *testing.T) {
	for _, text := range []string{"secret\n\n", strings.Repeat(strings.Repeat("x", 600)+"\n", 300)} {
		tr, result := loggedRun(t, text)
		bare := encode(t, tr, result)
		whole, _ := Keep{Log: true}.Encode(tr, result)
		if got, _, err := Decode(bare, nil); err != nil || got.Log().Lines() != nil {
			t.Errorf("unasked, the file has a log, or %v", err)
		}
		if got, _, err := Decode(whole, nil); err != nil || !slices.Equal(got.Log().Lines(), tr.Log().Lines()) {
			t.Errorf("the log differs, or %v", err)
		}
		if !bytes.HasPrefix(whole, bare) {
			t.Error("the log changed the run's own part of the file")
		}
	}
}

func TestADamagedLogIsNamed(t *testing.T) {
	tr, result := loggedRun(t, "hello\n")
	bare, log := encode(t, tr, result), EncodeLog(tr)
	for cut := 1; cut < len(log); cut++ {
		if _, _, err := Decode(slices.Concat(bare, log[:cut]), nil); err == nil || !strings.Contains(err.Error(), "log is damaged: it is cut short") {
			t.Fatalf("cut at %d: %v", cut, err)
		}
	}
	longer := trace.New(tr.World())
	longer.Log().Add(trace.LogLine{Step: tr.Steps() + 1})
	if _, _, err := Decode(slices.Concat(bare, EncodeLog(longer)), nil); err == nil || !strings.Contains(err.Error(), "a line's step") {
		t.Errorf("a line after the end: %v", err)
	}
	if _, _, err := Decode(append(bare, '\n'), nil); err != nil {
		t.Errorf("a newline after the file: %v", err)
	}
}

func FuzzDecodeLog(f *testing.F) {
	tr, _ := loggedRun(f, "")
	f.Add([]byte("\x03\x00\x00\x02a\x1b\x01\x02\x09\x00\x01\x01\xff"))
	f.Fuzz(func(t *testing.T, body []byte) {
		*tr.Log() = trace.Log{}
		_, packed, _ := bytes.Cut(pack(body), []byte{'\n'})
		if decodeLog(append([]byte(logMagic), packed...), tr) != nil {
			return
		}
		first := slices.Clone(tr.Log().Lines())
		file := EncodeLog(tr)
		if *tr.Log() = (trace.Log{}); decodeLog(file, tr) != nil || !slices.Equal(first, tr.Log().Lines()) {
			t.Errorf("%+v came back as %+v", first, tr.Log().Lines())
		}
	})
}
