package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Python's installer adds .PY to the endings of programs, and any of those may stand for a bare name.
const asOnWindows = `import os, shutil, sys, types, lampless
os.environ["PATHEXT"] = os.pathsep.join([".exe", ".py"])
os.chmod("lampless.py", 0o755)
os.chmod("bin/lampless.exe", 0o755)
sys.platform = "win32"
shutil._winapi = types.SimpleNamespace(NeedCurrentDirectoryForExePath=lambda _: True)
print(lampless.find_program())
`

func TestTheModuleDoesNotTakeItselfForTheProgramOnWindows(t *testing.T) {
	python := needPython(t)
	inFolder(t, map[string]string{"use.py": asOnWindows, "bin/lampless.exe": "MZ"})
	invoke("", "python")
	cmd := exec.Command(python, "use.py")
	cmd.Env = append(os.Environ(), "PATH=bin")
	if output, err := cmd.CombinedOutput(); err != nil || filepath.Base(strings.TrimSpace(string(output))) != "lampless.exe" {
		t.Errorf("%v: %s", err, output)
	}
}
