// Package task does long work in slices, as a coroutine. A busy goroutine would
// freeze a page, since WebAssembly has one thread and no pre-emption.
//
// iter.Pull would not do: it may not be resumed from a thread locked otherwise
// than the one that made it, and Ebiten locks the main thread.
package task

import "time"

// Clock tells the time. Tests bring one that does not depend on the machine.
type Clock func() time.Time

// Task is work that runs only while it is resumed. A nil Task is done.
type Task struct {
	baton    chan struct{} // only its holder runs
	now      Clock
	deadline time.Time
	calls    int
	fraction float64

	waiting, busy, stopped, cancelled, done bool
}

// cancellation is the panic that unwinds cancelled work.
type cancellation struct{}

// New prepares work, which starts at the first Resume.
func New(work func(*Task)) *Task {
	t := &Task{baton: make(chan struct{})}
	go func() {
		defer func() {
			if cause := recover(); cause != nil && cause != (cancellation{}) {
				panic(cause)
			}
			t.done = true
			t.baton <- struct{}{}
		}()
		if <-t.baton; !t.cancelled {
			work(t)
		}
	}()
	return t
}

// Done reports whether the work has ended.
func (t *Task) Done() bool { return t == nil || t.done }

// Waiting reports whether the last slice ended for want of input.
func (t *Task) Waiting() bool { return t.waiting }

// Busy reports whether the last slice did more than wait, so that input may well come soon.
func (t *Task) Busy() bool { return t.busy }

// Fraction returns how far the work's present stage has come, from 0 to 1.
func (t *Task) Fraction() float64 { return t.fraction }

// Resume lets the work go on for about so long, unless it is done. One task may cancel another that is next in line.
func (t *Task) Resume(now Clock, budget time.Duration) {
	if t.done {
		return
	}
	t.now, t.deadline, t.waiting, t.busy = now, now().Add(budget), false, false
	t.pass()
}

// Stop has Proceed return false from now on. The work winds up in its own slices.
func (t *Task) Stop() { t.stopped = true }

// Stopped reports whether Stop was called.
func (t *Task) Stopped() bool { return t.stopped }

// Cancel abandons the work. Its deferred calls have run by the time that Cancel returns.
func (t *Task) Cancel() {
	for !t.Done() {
		t.cancelled = true
		t.pass()
	}
}

// Proceed is for the work to call often, as the referee's Continue. It reads the
// clock only now and then, because in a browser that costs as much as several moves.
func (t *Task) Proceed(waiting bool) bool {
	t.calls++
	waiting = waiting && !t.stopped
	t.busy = t.busy || !waiting
	t.yieldIf(waiting || t.calls%32 == 0 && t.late(), waiting)
	return !t.stopped
}

// Progress is for the work to call often, as a world.Progress.
func (t *Task) Progress(done, total int) {
	t.fraction = min(float64(done)/float64(max(total, 1)), 1)
	t.yieldIf(t.late(), false)
}

func (t *Task) late() bool { return !t.now().Before(t.deadline) }

func (t *Task) yieldIf(due, waiting bool) {
	if due && !t.cancelled {
		t.waiting = waiting
		t.pass()
	}
	if t.cancelled {
		panic(cancellation{})
	}
}

// pass hands control to the other side, and waits to get it back.
func (t *Task) pass() {
	t.baton <- struct{}{}
	<-t.baton
}
