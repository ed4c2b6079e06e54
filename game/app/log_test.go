package app

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"lampless/bitmap"
	. "lampless/game/control"
	"lampless/game/link"
	"lampless/solver/referee"
	"lampless/solver/replay"
)

// talker is flood, but it logs each step, hits the outer wall at the first, and then never ends if it is to linger.
func talker(name string, lingers bool) referee.Solver {
	return referee.Solver{Name: name, Walls: func(m *referee.Mouse) error {
		m.Blind().Move(bitmap.West)
		flood, _ := referee.Find("flood", m.Map().Kind())
		flood.Walls(m)
		for step := range m.Moves() + 1 {
			m.Trace().Log().Print(step, fmt.Appendln(nil, name, "at", step))
		}
		for lingers {
			m.Wait()
		}
		return nil
	}}
}

func talking(t *testing.T) viewer {
	v := watching(t, "mouse:16x16:3")
	v.Enter(talker("old", false), 0, 0)
	v.Enter(talker("new", false), 0, 0)
	v.send(Solve{Solvers: []string{"flood", "old", "new"}})
	return v
}

func TestALogRewindsAndIsNamedByRacer(t *testing.T) {
	v := talking(t)
	for _, step := range []int{50, 3} {
		logs := v.send(Seek{Step: step}).Logs
		if len(logs) != 2 || logs[1].Run != 2 || logs[1].Solver != "new" {
			t.Fatalf("got %+v", logs)
		}
		log := logs[1]
		if want := (LogLine{Step: step, Text: fmt.Sprint("new at ", step), Now: true}); log.Lines[len(log.Lines)-1] != want || log.Lines[0].Now ||
			log.Earlier+len(log.Lines) != step+1 || len(log.Lines) > logLines || log.Next != step+1 {
			t.Errorf("step %d has %+v", step, log)
		}
	}
	before := v.Status().Logs
	if again := v.send(Rerun{}, Seek{Step: 3}).Logs; !reflect.DeepEqual(again, before) {
		t.Errorf("a new run has %+v", again)
	}
	if logs := v.send(Solve{Solvers: []string{"flood"}}).Logs; logs != nil {
		t.Errorf("another solver has %+v", logs)
	}
}

func TestALogSurvivesAReloadAndIsNotSharedUnasked(t *testing.T) {
	v := talking(t)
	want := v.send(Seek{Step: 5}).Logs
	if got := v.reloaded().Status().Logs; !reflect.DeepEqual(got, want) {
		t.Errorf("after a reload: %+v", got)
	}
	fragment, _, err := link.Link{State: v.State(), WithSource: true}.Write()
	linked, _ := link.Parse(fragment)
	if status := watching(t, "mouse:4x4:1").send(Restore{State: linked.State}); err != nil || len(status.Runs) != 3 || status.Logs != nil {
		t.Errorf("a link has %d runs and the logs %+v; %v", len(status.Runs), status.Logs, err)
	}
	for _, keep := range []replay.Keep{{}, {Source: true}, {Log: true}} {
		_, data, _ := v.SaveRun(1, keep)
		if tr, _, err := replay.Decode(data, nil); err != nil || (tr.Log().Count(5) == 6) != keep.Log {
			t.Errorf("saved with %+v: %v", keep, err)
		}
	}
}

func TestAFindingIsGoneToEvenFromTheClock(t *testing.T) {
	v := talking(t)
	found := v.send(End{}).Findings
	if len(found) != 2 || found[1].Solver != "new" || found[1].At != 1 || found[1].Now || !strings.HasPrefix(found[1].Text, "It hit the west wall") {
		t.Fatalf("got %+v", found)
	}
	if s := v.send(Play{}, SeekRun{Run: 2, Step: 1}); s.Step != 1 || s.Playing || !s.Findings[1].Now {
		t.Errorf("at step %d, with %+v", s.Step, s.Findings)
	}
	if at := v.send(ByClock{}).Findings[1].At; at != -1 && !v.send(Seek{Step: at}).Findings[1].Now {
		t.Errorf("by the clock it is not at %d", at)
	}
	for step := range 20 {
		if s := v.send(ByClock{On: new(true)}, SeekRun{Run: 2, Step: step}); s.Runs[2].Counts.Moves != step {
			t.Errorf("sent to step %d, it is at %d", step, s.Runs[2].Counts.Moves)
		}
	}
}

func TestRunsAndFindingsShowWhileAMouseIsStillGoing(t *testing.T) {
	v := watching(t, "mouse:16x16:3")
	v.Enter(talker("idler", true), 0, 0)
	_ = v.Do(Solve{Solvers: []string{"idler"}})
	for range 1000 {
		if v.Update(frame); v.Status().Logs != nil {
			break
		}
	}
	status, spans := v.Status(), v.Overviews(10)[0].Runs
	if status.Busy == nil || len(status.Findings) != 1 || len(spans) != 1 || !spans[0].Marked || !spans[0].Best || spans[0].From != 1 {
		t.Errorf("got %+v and %+v", status.Findings, spans)
	}
}
