package bridge

import (
	"fmt"
	"time"

	"lampless/solver/protocol"
)

const (
	// moment is how long a program may be silent before we look at why.
	moment = 100 * time.Millisecond
	// patience is how long it may be silent while it seems to wait for a reply that will never come.
	patience = time.Second
)

// activity is what a process is doing, as far as its system tells.
type activity int

const (
	unknown activity = iota
	running
	readingStdin
)

// lastLine is what a session knows of the line before a silence.
type lastLine struct {
	text string        // "" if it was a command
	slip protocol.Slip // the command that it nearly is, if any
	// busyAt is when the program was last not seen to wait for a reply.
	busyAt time.Duration
}

// checkWaiting ends a program that waits for a reply which is not due. Linux shows that for certain. Elsewhere, and for
// a program with threads, the only sign is a silence after a line that is nearly a command. Any other line may be chatter.
func (s *session) checkWaiting(silence time.Duration) error {
	last := &s.last
	if silence < moment/2 || s.script != nil || len(s.replies) > 0 {
		last.busyAt = s.clock
		return nil
	}
	doing := s.child.activity()
	if doing != readingStdin || !s.child.isAlone() {
		last.busyAt = s.clock
	}
	waited := s.clock - last.busyAt
	switch {
	case last.slip.Awaited && (waited > moment || silence > patience && doing != running), last.slip.Meant != "" && waited > patience:
		return fmt.Errorf("the program waits for a reply to the unknown command %s; did you mean %s?", quote(last.text), quote(last.slip.Meant))
	case waited > patience && !s.interpreter.AtRest(): // where it may be waiting for a key
		return s.interpreter.Stall("the program waits for a reply, but none is due" + s.whySilent())
	case !s.silenceTold && last.text != "" && silence > patience && doing != running && !s.interpreter.AtRest():
		s.log.remark("the program has fallen silent" + s.whySilent())
		s.silenceTold = true
	}
	if silence > patience {
		s.log.commit() // the step may never end
	}
	return nil
}

// whySilent guesses what a program that has fallen silent is waiting for.
func (s *session) whySilent() string {
	switch {
	case len(s.partial) > 0:
		return "; its last output, " + quote(string(s.partial)) + ", has no newline"
	case s.last.text != "":
		return "; its last line, " + quote(s.last.text) + ", is not a command, and gets no reply"
	}
	return "; does it flush its output after each command?"
}

// settle lets a program that has sent a move finish what it writes before it reads the reply. It would not read it any
// sooner, so no time is lost. One that never pauses, since it sends ahead or polls, is waited for only once.
func (s *session) settle() {
	for began := time.Now(); !s.restless; s.restless = time.Since(began) > patience/4 {
		if doing := s.child.activity(); !s.readLog() && doing != running {
			return
		}
		time.Sleep(20 * time.Microsecond)
	}
}
