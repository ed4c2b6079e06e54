package desktop

import (
	"context"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode"

	"lampless/game/app"
	"lampless/solver/bridge"
)

// Program is what the viewer has typed to build and run a solver of their own.
// It comes only from there or from the command line, and never from a link, a trace or a maze.
type Program struct {
	Folder string `json:"folder"`
	// Build is a line of the system's shell, or "". Run is as --exec takes it.
	Build string `json:"build"`
	Run   string `json:"run"`
	// Centre sets aside a maze's own start and goal for those of mms.
	Centre bool `json:"centre,omitempty"`
}

// Key is the same for two versions of one program's settings.
func (p Program) Key() string { return filepath.Join(p.Folder) + "\n" + p.Run }

func programOf(p *bridge.Program) Program {
	return Program{Folder: resolve(workingFolder(), p.Dir), Run: p.Command, Centre: p.CentreGoals}
}

// workshop is the viewer's programs, and the build of the chosen one.
type workshop struct {
	*dialogs
	options *Options
	console *console
	chosen  Program // with no Run if there is none
	entered []*bridge.Program
	build   *build // nil unless one is under way
	unbuilt string // why the last build made nothing, or ""
}

func (s *workshop) building() bool { return s.build != nil }

// showing returns the programs that are among the runs that show.
func (s *workshop) showing(status *app.Status) []*bridge.Program {
	return slices.DeleteFunc(slices.Clone(s.entered), func(p *bridge.Program) bool { return !slices.Contains(runNames(status), p.Name) })
}

// runs reports whether there is any.
func (s *workshop) runs(status *app.Status) bool { return len(s.showing(status)) > 0 }

func (s *workshop) isChosen(p *bridge.Program) bool {
	return p.Script == nil && programOf(p).Key() == s.chosen.Key()
}

// reset presses the Reset button of the mms protocol.
func (s *workshop) reset() {
	for _, p := range s.entered {
		p.PressReset()
	}
}

// renew returns the chosen program afresh, under the name that it had if it has run before.
func (s *workshop) renew() *bridge.Program {
	p := &bridge.Program{Name: s.chosen.Run, Command: s.chosen.Run, Dir: s.chosen.Folder, CentreGoals: s.chosen.Centre}
	if i := slices.IndexFunc(s.entered, s.isChosen); i >= 0 {
		p.Name, s.entered[i] = s.entered[i].Name, p
		return p
	}
	if slices.ContainsFunc(s.entered, func(other *bridge.Program) bool { return other.Name == p.Name }) {
		p.Name = filepath.Base(p.Dir) + ": " + p.Name
	}
	s.entered = append(s.entered, p)
	return p
}

// start begins to build the chosen program.
func (s *workshop) start() {
	ctx, cancel := context.WithCancel(context.Background())
	b := &build{cancel: cancel, ended: make(chan error, 1), began: time.Now()}
	b.fresh.Store(true) // to clear away the last build's output
	go func(p Program) {
		defer cancel()
		b.ended <- bridge.Build(ctx, p.Build, p.Folder, b)
	}(s.chosen)
	s.build = b
}

// stop ends any build, and returns once it is gone.
func (s *workshop) stop() {
	if s.building() {
		s.build.cancel()
		<-s.build.ended
		s.build = nil
	}
}

// build is one that goes on beside the window, and the [io.Writer] of what it prints.
type build struct {
	cancel func()
	ended  chan error
	began  time.Time
	fresh  atomic.Bool // there is output that has not been shown

	mu     sync.Mutex
	output []byte
}

// mostOutput is how many bytes of a build's output are kept. A compiler's first errors are the ones that matter.
const mostOutput = 256 << 10

func (b *build) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if room := mostOutput - len(b.output); room > 0 {
		b.fresh.Store(true)
		if b.output = append(b.output, p[:min(len(p), room)]...); len(p) >= room {
			b.output = append(b.output, "\n… the rest is not shown"...)
		}
	}
	return len(p), nil
}

func (b *build) lines() (lines []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for line := range strings.Lines(string(b.output)) {
		lines = append(lines, plain(line))
	}
	return lines
}

var terminalCodes = regexp.MustCompile(`\x1b\[[0-9;?]*[a-zA-Z]`)

// plain returns a line as a terminal would leave it, but for its colours.
func plain(line string) string {
	line = strings.TrimRight(terminalCodes.ReplaceAllString(line, ""), "\r\n")
	line = strings.ReplaceAll(line[strings.LastIndexByte(line, '\r')+1:], "\t", "    ")
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(line, "?"), unicode.IsControl), "")
}
