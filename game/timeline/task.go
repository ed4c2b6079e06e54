package timeline

import (
	"slices"
	"time"
)

// task is long work done in slices, as a coroutine. A busy goroutine would
// freeze a page, since WebAssembly has one thread and no pre-emption.
//
// iter.Pull would not do: it may not be resumed from a thread locked otherwise
// than the one that made it, and Ebiten locks the main thread.
type task struct {
	baton     chan struct{} // only its holder runs
	deadline  time.Time
	calls     int
	cancelled bool
	waiting   bool    // it yielded for want of input
	fraction  float64 // how far its current stage has come
	done      bool
}

// cancellation unwinds work that has no other way to stop.
type cancellation struct{}

// newTask prepares work, which starts at the first resume.
func newTask(work func(*task)) *task {
	t := &task{baton: make(chan struct{})}
	go func() {
		defer func() {
			if cause := recover(); cause != nil && cause != (cancellation{}) {
				panic(cause)
			}
			t.done = true
			t.baton <- struct{}{}
		}()
		<-t.baton
		work(t)
	}()
	return t
}

// pass hands control to the other side, and waits to get it back.
func (t *task) pass() {
	t.baton <- struct{}{}
	<-t.baton
}

func (t *task) resume(budget time.Duration) {
	t.deadline, t.waiting = time.Now().Add(budget), false
	t.pass()
}

// cancel lets the work wind up, which it does at its next call of proceed or progress.
func (t *task) cancel() {
	for t != nil && !t.done {
		t.cancelled = true
		t.resume(0)
	}
}

// proceed is the referee's Continue. It reads the clock only now and then,
// because in a browser that costs as much as several moves.
func (t *task) proceed(waiting bool) bool {
	t.calls++
	if !t.cancelled && (waiting || t.calls%32 == 0 && !time.Now().Before(t.deadline)) {
		t.waiting = waiting
		t.pass()
	}
	return !t.cancelled
}

// progress is a [world.Progress].
func (t *task) progress(done, total int) {
	t.fraction = float64(done) / float64(max(total, 1))
	if !t.cancelled && !time.Now().Before(t.deadline) {
		t.pass()
	}
	if t.cancelled {
		panic(cancellation{})
	}
}

func unfinished(tasks []*task) []*task {
	return slices.DeleteFunc(tasks, func(t *task) bool { return t == nil || t.done })
}
