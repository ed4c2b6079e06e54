package confine

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// attempts prints each thing that goes otherwise than it should. All that it aims at is the test's own.
const attempts = `
import fcntl, os, resource, shutil, socket, sys
lib, other, port, unix = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4]
secret, module = lib + "/class/secret.py", lib + "/module.py"
def works(code):
    try:
        exec(code, globals())
        return True
    except OSError:
        return False
for code in """
open(module).read(); os.listdir(lib); open(lib + "/class/venv/module.py").read(); open(os.devnull, "w")
os.mkdir("d"); open("d/a", "w").write("x"); open("d/a", "w"); shutil.copy2(module, "d/b"); shutil.move("d/a", "a"); shutil.rmtree("d")
socket.socketpair(); resource.getrlimit(resource.RLIMIT_DATA)
os.chmod(secret, 0); os.utime(secret, (0, 0))
""".splitlines():
    works(code) or print("cannot", code)
for code in """open(secret)
open(lib + "/shortcut/secret.py")
os.symlink(secret, "soft"); open("soft")
os.link(secret, "hard")
os.remove(secret)
os.rename(secret, "moved")
os.truncate(secret, 0)
os.open(secret, os.O_ACCMODE | os.O_TRUNC)
os.open(module, os.O_RDONLY | os.O_TRUNC)
open(module, "a")
open(lib + "/../new", "w")
open(f"/proc/{other}/environ")
os.kill(other, 0)
resource.prlimit(other, resource.RLIMIT_CORE, (0, 0))
os.setpriority(os.PRIO_PROCESS, other, 5)
os.setsid()
os.setpgid(0, 0)
socket.create_connection(("127.0.0.1", port))
socket.socket(type=socket.SOCK_DGRAM)
socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b"x", unix)
socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"x", unix)
open("huge", "w").truncate(1 << 30)""".splitlines():
    works(code) and print("can", code)
print("done")
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAProgramReachesNothingButItsOwn(t *testing.T) {
	newest, err := landlockVersion()
	if err != nil {
		t.Skip(err)
	}
	answer, err := exec.Command("python3", "-c", "import sys; print(sys.executable, sys.base_prefix, sep='\\n', end='')").Output()
	if err != nil {
		t.Skip(err)
	}
	python, prefix, _ := strings.Cut(string(answer), "\n")
	for _, version := range []int{1, min(newest, 3), newest} {
		dir := t.TempDir()
		lib, own := dir+"/lib", t.TempDir()
		for _, name := range []string{"/module.py", "/class/secret.py", "/class/venv/module.py"} {
			must(0, os.MkdirAll(filepath.Dir(lib+name), 0o777))
			must(0, os.WriteFile(lib+name, []byte("text"), 0o644))
		}
		must(0, os.Symlink("class", lib+"/shortcut"))
		tcp, unix := must(net.Listen("tcp", "127.0.0.1:0")), must(net.ListenPacket("unixgram", dir+"/s"))
		defer tcp.Close()
		defer unix.Close()
		other := exec.Command("sleep", "60")
		must(0, other.Start())
		defer other.Wait()
		defer other.Process.Kill()

		l := must(New(Rules{Read: []string{python, prefix, lib + "/class/venv"}, Search: []string{lib}, Hide: []string{lib + "/shortcut"}}))
		l.version = version
		cmd := exec.Command(python, "-S", "-c", attempts, lib, fmt.Sprint(other.Process.Pid), fmt.Sprint(tcp.Addr().(*net.TCPAddr).Port), dir+"/s")
		cmd.Dir = own
		l.Confine(cmd, own)
		if said, err := cmd.CombinedOutput(); err != nil || string(said) != "done\n" {
			t.Errorf("with Landlock %d: %v\n%s", version, err, said)
		}
		if info := must(os.Stat(lib + "/class/secret.py")); info.Mode()&0o600 != 0o600 || info.ModTime().Unix() == 0 || info.Size() == 0 {
			t.Errorf("with Landlock %d the hidden file has become %v, %v, %d bytes", version, info.Mode(), info.ModTime(), info.Size())
		}
	}
}
