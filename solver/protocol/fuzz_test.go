package protocol

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

// FuzzInterpreter holds that whatever a program says, a reply is one line, recording changes
// neither the replies nor the result, and the run's trace file plays again under the rules.
func FuzzInterpreter(f *testing.F) {
	worlds := []world.World{testworld.Of(f, "mouse:4x4:1"), testworld.Of(f, "grid:5x4:1"), testworld.Of(f, "tower:2x2x2:1")}
	for i := range worlds {
		for _, script := range []string{
			"mazeWidth\nmazeGoals\nwallLeft\nwallFront 3\nmoveForward\nturnRight45\nmoveForwardHalf 2\nturnLeft\nmoveForward 9\ngetStat score\nwasReset\nackReset",
			"setWalls 01 ff\nsetWalls 0x1,2,3,4\nsetWall 0 0 n\nclearWall 0 0 e\nsetColor 1 1 G\nsetText 1 1 abc\nsetText 1 1 1 x\nmoveForward\nclearAllText\nclearAllColor\nsetReason why",
			"worldKind\nmineSize\nposition\nsourceText \"a\\nb\"\nsourceLine 2\nmove 1 0 0\nmove 0 1 1\nmove -1 -1 -1\nfailWith no",
			"searchStart\nsuccessors 0 0\nsuccessors 1 1 1\nestimate 0 1\nisGoal 1 1\nroute 0 0 0 1 1 1",
		} {
			f.Add(uint8(i), script)
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, script string) {
		w := worlds[int(which)%len(worlds)]
		recorded := trace.New(w)
		replies, result := converse(t, w, script, recorded)
		if plainReplies, plain := converse(t, w, script, nil); !slices.Equal(replies, plainReplies) || asJSON(plain) != asJSON(result) {
			t.Fatalf("with a trace: %q, %s\nwithout: %q, %s", replies, asJSON(result), plainReplies, asJSON(plain))
		}
		file, err := replay.Encode(recorded, result)
		if err != nil {
			t.Fatal(err)
		}
		opened, again, err := replay.Decode(file, nil)
		if err != nil || opened.Len() != recorded.Len() || asJSON(again) != asJSON(result) {
			t.Fatalf("saved %s\nopened %s, %v", asJSON(result), asJSON(again), err)
		}
	})
}

func converse(t *testing.T, w world.World, script string, recorded *trace.Trace) (replies []string, result referee.Result) {
	say := func(in Interpreter) error {
		for line := range strings.SplitSeq(script, "\n") {
			reply, err := in.Do(line)
			if strings.ContainsAny(reply, "\r\n") || reply != "" && err != nil {
				t.Fatalf("%q gave %q, %v", line, reply, err)
			}
			if replies = append(replies, reply); in.Over() {
				break
			}
		}
		return nil
	}
	result = referee.Run(w, referee.Solver{
		Mine:  func(body *referee.Walker) error { return say(NewWalker(body)) },
		Walls: func(body *referee.Mouse) error { return say(NewMouse(body, new(Button), true)) },
	}, referee.Options{Trace: recorded})
	return replies, result
}

func asJSON(result referee.Result) string {
	text, _ := json.Marshal(result)
	return string(text)
}
