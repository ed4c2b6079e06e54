package marking

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"lampless/course/handin"
	"lampless/internal/confine"
)

// ErrCannotConfine is why a marking is refused, unless it is [Options.Unconfined].
var ErrCannotConfine = errors.New("hand-ins cannot be confined here")

// sandbox is what every hand-in's Python is given of the machine.
type sandbox struct {
	env      []string
	modules  []string          // the folders of the installed ones
	launcher *confine.Launcher // nil if they are unconfined
}

// inherited are the only variables that a hand-in is given, since any other may hold a secret.
var inherited = []string{"PATH", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "LD_LIBRARY_PATH", "PYTHONPATH", "PYTHONHOME", "PYTHONHASHSEED", "PYTHONNOUSERSITE", "SYSTEMROOT"}

// installation is where a Python keeps itself.
type installation struct {
	Prefixes, Modules []string
	UserBase          string
}

const describeInstallation = `import json, site, sys
print(json.dumps({"prefixes": [sys.prefix, sys.base_prefix], "modules": sys.path[1:], "userBase": site.getuserbase()}))`

// newSandbox also tries it, so that a fault of the machine's is not marked as each student's.
func (o Options) newSandbox(handins []handin.Handin) (*sandbox, error) {
	scratch, err := newScratch()
	if err != nil {
		return nil, err
	}
	defer scratch.remove()
	// One thread each, or numpy would spend the processor time of a many-cored machine in starting them.
	s := &sandbox{env: []string{"PYTHONHASHSEED=0", "PYTHONUTF8=1", "MPLBACKEND=agg", "OPENBLAS_NUM_THREADS=1", "OMP_NUM_THREADS=1"}}
	for _, name := range inherited {
		if value, set := os.LookupEnv(name); set {
			s.env = append(s.env, name+"="+value)
		}
	}
	describe := exec.Command(o.Python, "-c", describeInstallation)
	describe.Dir = scratch.Name() // so that a . in PYTHONPATH is not the marker's folder
	answer, err := describe.Output()
	var python installation
	if lines := bytes.Split(bytes.TrimSpace(answer), []byte("\n")); err == nil {
		err = json.Unmarshal(lines[len(lines)-1], &python)
	}
	if err != nil {
		return nil, fmt.Errorf("%s does not say where its modules are: %w", o.Python, err)
	}
	s.modules = python.Modules
	if s.env = append(s.env, "PYTHONUSERBASE="+python.UserBase); o.Unconfined {
		return s, shield()
	}
	if s.launcher, err = confine.New(o.rules(python, handins)); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrCannotConfine, err)
	}
	trial := exec.Command(o.Python, "-c", "import heapq, math, random")
	trial.Dir = scratch.Name()
	s.prepare(trial, scratch)
	if said, err := trial.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w: Python then ends with %w, after writing %.300q", ErrCannotConfine, err, bytes.TrimSpace(said))
	}
	return s, nil
}

// rules let Python be read, but never the class's work, the marks, the other copies or the marker's settings, wherever those lie.
func (o Options) rules(python installation, handins []handin.Handin) confine.Rules {
	r := confine.Rules{Search: python.Modules, Hide: []string{os.TempDir()}}
	if o.Output != "" {
		r.Hide = append(r.Hide, o.Output)
	}
	r.Read, _ = filepath.Glob("/etc/python3*") // Debian's sitecustomize
	r.Read = append(r.Read, o.Python)
	r.Read = append(r.Read, slices.DeleteFunc(filepath.SplitList(os.Getenv("LD_LIBRARY_PATH")), func(dir string) bool { return !filepath.IsAbs(dir) })...)
	for _, prefix := range python.Prefixes {
		r.Read = append(r.Read, prefix+"/lib", prefix+"/lib64", prefix+"/pyvenv.cfg")
	}
	if home, err := os.UserHomeDir(); err == nil {
		settings, _ := filepath.Glob(home + "/.*")
		r.Hide = append(r.Hide, settings...)
	}
	for _, h := range handins {
		r.Hide = append(r.Hide, h.Top)
	}
	return r
}

// Installed reports whether Python has a module of some name.
func (s *sandbox) Installed(module string) bool {
	return slices.ContainsFunc(s.modules, func(dir string) bool {
		_, noPackage := os.Stat(filepath.Join(dir, module))
		files, _ := fs.Glob(os.DirFS(dir), module+".*")
		return noPackage == nil || files != nil
	})
}

// prepare changes a command that is yet to start, so that a scratch folder is its home and all that it can write.
func (s *sandbox) prepare(cmd *exec.Cmd, dir *scratch) {
	cmd.Env = append(slices.Clone(s.env), "PYTHONIOENCODING=utf-8:backslashreplace")
	for _, name := range []string{"HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"} {
		cmd.Env = append(cmd.Env, name+"="+dir.Name())
	}
	if s.launcher != nil {
		s.launcher.Confine(cmd, dir.Name())
	}
}
