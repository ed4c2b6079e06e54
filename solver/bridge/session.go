package bridge

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"time"

	"lampless/solver/protocol"
	"lampless/solver/referee"
)

const (
	// heartbeat is how often the session lets its driver draw, and looks at the clock.
	heartbeat = 2 * time.Millisecond
	// longestBeat is the most that one beat counts for. The rest was a pause, and not the program's doing.
	longestBeat = 100 * time.Millisecond
	// grace is how long a program has to finish once the run is over.
	grace = time.Second

	// Past any of these, the output is a flood.
	longestLine   = 1 << 20
	mostIgnored   = 100_000 // lines in a row that are not commands
	mostUnread    = 4 << 20 // bytes of replies
	mostRemarks   = 20      // past this, ignored lines are not reported
	quotedAtMost  = 160
	floodedPrefix = "the program floods its output: "
)

// session is the conversation with one process.
type session struct {
	child       *process
	interpreter protocol.Interpreter
	log         *runLog
	body        body
	timeout     time.Duration
	unattended  bool
	script      *scriptState // nil for any other program
	thoughts    thoughts

	partial     []byte // the start of a line whose end is yet to come
	replies     []byte // not yet handed to the process
	ignored     int    // lines since the last command
	commanded   bool   // since the last beat
	last        lastLine
	remarks     int
	silenceTold bool // a silence after chatter has been remarked on, which is done once
	restless    bool // it does not pause for its replies
	logBuffer   [64 << 10]byte

	beatAt time.Time
	// clock is the program's time. The others are when it last wrote, gave a command, was alive, and had a run to play.
	clock, heardAt, commandAt, aliveAt, playingAt time.Duration
}

func (s *session) run() error {
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()
	defer s.closeLog()
	s.beatAt = time.Now()
	output := s.child.output
	var exited <-chan struct{} // matters only once the output has ended
	for {
		var input chan<- []byte
		if len(s.replies) > 0 {
			input = s.child.input
		}
		select {
		case input <- s.replies:
			s.replies = nil
		case chunk, open := <-output:
			if !open {
				output, exited = nil, s.child.exited
			} else if err := s.hear(chunk); err != nil {
				return s.unlessOver(err)
			} else if s.script != nil && s.script.over {
				return nil
			}
		case reply := <-s.script.typing():
			s.script.typed, s.replies = nil, append(s.replies, reply...)
		case <-exited:
			return s.ending()
		case <-ticker.C:
			if !s.child.hasExited() {
				s.aliveAt = s.clock
			} else if s.clock-max(s.heardAt, s.aliveAt) > grace {
				return s.ending() // something that left its group holds the pipe open
			}
			if err := s.beat(); err != nil {
				return s.unlessOver(err)
			}
			ticker.Reset(heartbeat) // or a tick that fell due while a frame was drawn would end this turn at once
		}
	}
}

// hear runs the whole lines in a chunk of output.
func (s *session) hear(chunk []byte) error {
	s.partial = append(s.partial, chunk...)
	rest := s.partial
	for {
		line, after, whole := bytes.Cut(rest, []byte{'\n'})
		if !whole {
			break
		}
		if err := s.do(strings.ReplaceAll(string(line), "\r", "")); err != nil {
			return err
		}
		rest = after
	}
	s.partial, s.heardAt = append(s.partial[:0], rest...), s.clock
	switch {
	case len(s.partial) > longestLine:
		return fmt.Errorf(floodedPrefix+"a line of over %d MiB, beginning %s", longestLine>>20, quote(string(s.partial)))
	case len(s.replies) > mostUnread:
		return errors.New(floodedPrefix + "it sends commands and does not read the replies")
	}
	return nil
}

func (s *session) do(line string) error {
	if s.script.do(line) || s.thoughts.do(line) {
		return nil
	}
	reply, err := s.interpreter.Do(line)
	s.last = lastLine{busyAt: s.clock}
	s.last.slip, _ = errors.AsType[protocol.Slip](err)
	switch err {
	case nil:
		return s.answer(reply)
	case protocol.ErrWrongWorld:
		return fmt.Errorf("the program sent %s, %w", quote(line), err)
	}
	s.last.text = line
	if s.ignored++; s.ignored > mostIgnored {
		return fmt.Errorf(floodedPrefix+"%d lines in a row that are not commands, the last %s", mostIgnored, quote(line))
	}
	if s.remarks++; s.remarks <= mostRemarks {
		s.readLog()
		s.log.remark(fmt.Sprintf("%s: %v", quote(line), err))
	} else if s.remarks == mostRemarks+1 {
		s.log.remark("further ignored lines are not shown; print to standard error instead")
	}
	return nil
}

// answer follows a command that has been run.
func (s *session) answer(reply string) error {
	if s.ignored, s.commanded = 0, true; reply != "" {
		s.replies = append(append(s.replies, reply...), '\n')
	}
	if s.thoughts.reach(s.body.Steps()); s.log.behind() {
		s.endLogStep()
	}
	silence := s.clock - s.commandAt
	if s.commandAt = s.clock; s.unattended {
		return s.interpreter.Watch(silence)
	}
	return nil
}

// readLog takes what is in the pipe of standard error, and reports whether there was any.
func (s *session) readLog() (some bool) {
	for range 16 { // a flood never leaves it empty
		text := s.child.stderr.read(s.logBuffer[:])
		if len(text) == 0 {
			break
		}
		s.log.write(text)
		some = true
	}
	return some
}

// endLogStep costs a program that logs nothing one read of an empty pipe.
func (s *session) endLogStep() {
	if s.readLog(); s.script == nil && (s.log.used || s.log.step == 0) {
		s.settle()
	}
	s.log.commit()
}

func (s *session) closeLog() {
	if s.log.behind() { // the referee has ended the run within a move
		s.endLogStep()
	}
	s.readLog()
	s.log.close()
}

// beat gives the driver a turn, advances the program's clock and applies the limits on it.
func (s *session) beat() error {
	s.readLog()
	if s.commanded && !s.interpreter.AtRest() {
		s.body.Busy()
	}
	s.commanded = false
	s.body.Wait()
	now := time.Now()
	switch beat := min(now.Sub(s.beatAt), longestBeat); {
	case s.script.typing() != nil:
		s.log.prompt()
	case !s.script.starting(beat):
		s.clock += beat
	}
	s.beatAt = now
	if !s.interpreter.Over() {
		s.playingAt = s.clock
	}
	silence := s.clock - s.heardAt
	switch {
	case s.clock-s.playingAt > grace+2*min(s.thoughts.total, s.playingAt): // the C shim goes through its thinking again
		return referee.Limit("the program did not end")
	case s.timeout > 0 && s.clock > s.timeout:
		return s.timedOut(silence)
	}
	return s.checkWaiting(silence)
}

// timedOut says what a program that ran out of time may have been waiting for.
func (s *session) timedOut(silence time.Duration) error {
	text := fmt.Sprintf("stopped at the time limit of %v", s.timeout)
	switch {
	case s.script != nil && s.script.line > 0:
		return referee.Limit(fmt.Sprintf("line %d: %s", s.script.line, text))
	case s.script != nil || silence < s.clock/2 || s.interpreter.AtRest():
		return referee.Limit(text)
	}
	return s.interpreter.Stall(text + "; the program had fallen silent" + s.whySilent())
}

// unlessOver forgives whatever a program does once the walker is out.
func (s *session) unlessOver(err error) error {
	if s.interpreter.Over() {
		return nil
	}
	return err
}

// ending returns the failure, if any, of a program that has exited.
func (s *session) ending() error {
	s.closeLog()
	if len(s.partial) > 0 {
		s.log.remark("the last line has no newline, and was not run: " + quote(string(s.partial)))
	}
	if s.child.failure == nil {
		return nil
	}
	if last := s.log.lastWords(); last != "" {
		return fmt.Errorf("the program ended with %w, after writing %s", s.child.failure, quote(last))
	}
	return fmt.Errorf("the program ended with %w", s.child.failure)
}

// quote makes a program's text short, and safe to show on a terminal.
func quote(text string) string {
	if len(text) > quotedAtMost {
		return fmt.Sprintf("%q…", strings.ToValidUTF8(text[:quotedAtMost], ""))
	}
	return fmt.Sprintf("%q", text)
}
