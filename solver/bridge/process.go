package bridge

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"
)

// process is a running program, with channels for its pipes so that nothing it does can block the session.
type process struct {
	input   chan []byte
	output  chan []byte   // closed at the end of its standard output
	exited  chan struct{} // closed once it is gone, with all that it started
	failure error         // how it ended, once exited is closed
	busy    time.Duration // its processor time, likewise

	pid           int
	stderr        polledPipe
	kill          func()
	stopped       chan struct{}
	stdin, stdout *os.File
}

func start(cmd *exec.Cmd, dir string) (*process, error) {
	if info, err := os.Stat(dir); dir != "" && (err != nil || !info.IsDir()) {
		return nil, fmt.Errorf("cannot start %s: there is no folder %s", cmd.Args[0], dir)
	}
	cmd.Dir = dir
	p := &process{
		input: make(chan []byte), output: make(chan []byte),
		exited: make(chan struct{}), stopped: make(chan struct{}),
	}
	started := make(chan error)
	go p.live(cmd, started)
	if err := <-started; err != nil {
		return nil, cannotStart(cmd.Args[0], dir, err)
	}
	go p.read()
	go p.write()
	return p, nil
}

// live starts the command and sees it to its end.
func (p *process) live(cmd *exec.Cmd, started chan<- error) {
	// Linux kills the child when the thread that started it ends, so that thread is kept.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	err := p.launch(cmd)
	if started <- err; err != nil {
		return
	}
	if p.failure = cmd.Wait(); cmd.ProcessState != nil {
		p.busy = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
	p.kill()
	close(p.exited)
}

// launch makes its own pipes, since those of exec close as soon as the program exits.
func (p *process) launch(cmd *exec.Cmd) error {
	childIn, stdin, inErr := os.Pipe()
	stdout, childOut, outErr := os.Pipe()
	stderr, childErr, errErr := newPolledPipe()
	for _, childEnd := range []*os.File{childIn, childOut, childErr} {
		defer childEnd.Close() // which does nothing to a nil one
	}
	var kill func()
	err := cmp.Or(inErr, outErr, errErr)
	if err == nil {
		cmd.Stdin, cmd.Stdout, cmd.Stderr = childIn, childOut, childErr
		kill, err = startGroup(cmd)
	}
	if err == nil {
		p.pid, p.stdin, p.stdout, p.stderr, p.kill = cmd.Process.Pid, stdin, stdout, stderr, sync.OnceFunc(kill)
		return nil
	}
	stdin.Close()
	stdout.Close()
	if errErr == nil {
		stderr.close()
	}
	return err
}

func (p *process) read() {
	defer close(p.output)
	defer p.stdout.Close()
	buf := make([]byte, 16<<10)
	for {
		n, err := p.stdout.Read(buf)
		if err != nil {
			return
		}
		select {
		case p.output <- slices.Clone(buf[:n]):
		case <-p.stopped:
			return
		}
	}
}

func (p *process) write() {
	defer p.stdin.Close()
	for {
		select {
		case replies := <-p.input:
			p.stdin.Write(replies) // a program may close its input, or be gone
		case <-p.stopped:
			return
		}
	}
}

func (p *process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// stop ends the program and whatever it started, and returns once it is gone.
func (p *process) stop() {
	p.kill()
	<-p.exited
	close(p.stopped)
	p.stderr.close()
	p.stdin.SetDeadline(time.Now())
	p.stdout.SetDeadline(time.Now())
}

func cannotStart(name, dir string, err error) error {
	cause := err.Error()
	_, absent := os.Stat(within(dir, name))
	switch notOnPath := errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot); {
	case notOnPath && absent == nil:
		cause = "it is not on the PATH; for the file of that name, write ." + string(filepath.Separator) + name
	case notOnPath:
		cause = "it is not on the PATH"
	case errors.Is(err, fs.ErrNotExist) && absent == nil:
		cause = "the interpreter that its first line names is missing"
	case errors.Is(err, fs.ErrNotExist):
		cause = "there is no such file"
	case errors.Is(err, fs.ErrPermission):
		cause = "it is not executable; for a script, put its interpreter first"
	}
	return fmt.Errorf("cannot start %s: %s", name, cause)
}
