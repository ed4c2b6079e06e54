package task

import (
	"testing"
	"testing/synctest"
	"time"
)

// ticking returns a clock on which each reading takes a second.
func ticking() Clock {
	var now time.Time
	return func() time.Time {
		now = now.Add(time.Second)
		return now
	}
}

func TestASliceEndsWithItsBudgetAndAStopLetsTheWorkWindUp(t *testing.T) {
	stage := 0
	task := New(func(t *Task) {
		for ; t.Proceed(false); stage++ {
			t.Progress(stage, 10)
		}
		stage = -1
	})
	if task.Resume(ticking(), 3*time.Second); stage != 2 || task.Fraction() != 0.2 || task.Done() {
		t.Errorf("after one slice it is at stage %d, %g of the way", stage, task.Fraction())
	}
	task.Stop()
	if task.Resume(ticking(), time.Hour); stage != -1 || !task.Done() {
		t.Errorf("after a stop it is at stage %d", stage)
	}
}

func TestCancelUnwindsWorkThatHasBegunAndStartsNoOther(t *testing.T) {
	unwound := 0
	work := func(t *Task) {
		defer func() { unwound++ }()
		for {
			t.Proceed(true)
		}
	}
	begun, unbegun := New(work), New(work)
	if begun.Resume(ticking(), time.Hour); !begun.Waiting() {
		t.Error("it is not waiting")
	}
	begun.Cancel()
	if unbegun.Cancel(); unwound != 1 || !begun.Done() || !unbegun.Done() {
		t.Errorf("%d were unwound", unwound)
	}
}

func TestATaskThatAnotherHasCancelledMayStillBeResumed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which fails at a deadlock
		second := New(func(*Task) { t.Error("it ran") })
		for _, next := range []*Task{New(func(*Task) { second.Cancel() }), second} {
			next.Resume(time.Now, time.Second)
		}
	})
}
