package marking

import (
	"errors"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"lampless/course/marks"
	"lampless/solver/bridge"
	"lampless/solver/referee"
)

// mostMemory keeps a hand-in that fills a list for ever from starving the others.
const mostMemory = 1 << 30

// runner is the [marks.Runner] of one hand-in. Its Python serves maze after maze, each in a fork of its own.
type runner struct {
	Options
	*sandbox
	dir     *scratch
	name    string
	program *bridge.Program // nil until the first job
	printed bridge.Tail
}

func (r *runner) Play(job marks.Job) (result referee.Result, printed string, err error) {
	path := r.dir.path(job.Handin.Script)
	if r.program == nil || r.program.Script.Path != path || r.program.Script.As != job.As || r.program.Script.OwnFirst != job.OwnFirst {
		r.stop()
		r.program = &bridge.Program{Name: r.name, Dir: filepath.Dir(path), Stderr: &r.printed, Script: &bridge.Script{
			Python: r.Python, Path: path, Entry: job.Entry, As: job.As, OwnFirst: job.OwnFirst, Reuse: true, MostMemory: mostMemory,
			Prepare: func(cmd *exec.Cmd) { r.prepare(cmd, r.dir) },
		}}
	}
	if r.dir.reset(job.Handin.Files) != nil {
		r.stop() // which may still be writing there
		if err := r.dir.reset(job.Handin.Files); err != nil {
			return result, "", err
		}
	}
	r.program.Script.ProcessorTime, r.program.Timeout = job.Limit, r.wallTime(job.Limit)
	if result = job.Referee(r.program.Solver()); r.program.Unstarted() {
		return result, "", errors.New(result.Detail)
	}
	printed, _ = r.printed.Take()
	result.Detail = r.dir.withoutFolders(result.Detail)
	return result, r.dir.withoutFolders(printed), nil
}

// stop ends the Python that waits for another job, if one does.
func (r *runner) stop() {
	if r.program != nil {
		r.program.Close()
	}
}

// wallTime ends a hand-in that sleeps or waits for ever. Any other meets the limit on processor time first, so a busy machine costs no marks.
func (o Options) wallTime(processor time.Duration) time.Duration {
	if processor == 0 {
		return 0
	}
	crowding := time.Duration(max(o.Workers/runtime.GOMAXPROCS(0), 1))
	return (10*time.Second + 10*processor) * crowding
}
