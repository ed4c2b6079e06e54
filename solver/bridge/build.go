package bridge

import (
	"context"
	"errors"
	"io"
	"os/exec"
	"runtime"
	"sync"
)

// Build runs a line of the system's shell in a folder, with no input, and copies to out all that it prints.
// When the context ends, so does the build, with all that it started.
func Build(ctx context.Context, line, dir string, out io.Writer) error {
	// Linux kills the child when the thread that started it ends, so that thread is kept.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	cmd := shellCommand(line)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = dir, out, out, grace
	kill, err := startGroup(cmd)
	if err != nil {
		return err
	}
	kill = sync.OnceFunc(kill)
	defer kill()
	defer context.AfterFunc(ctx, kill)()
	if err = cmd.Wait(); ctx.Err() != nil {
		return ctx.Err()
	} else if errors.Is(err, exec.ErrWaitDelay) { // it left something running, which held its output open
		return nil
	}
	return err
}
