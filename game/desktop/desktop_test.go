//go:build linux

package desktop

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"lampless/assets"
	"lampless/bitmap"
	"lampless/bitmap/corpus"
	"lampless/bitmap/world"
	"lampless/game/app"
	"lampless/game/control"
)

// These tests run the real program on a display of their own, and read its window's title and pixels.

var program string

func TestMain(m *testing.M) {
	if flag.Parse(); testing.Short() {
		m.Run()
		return
	}
	dir, err := os.MkdirTemp("", "lampless")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	program = filepath.Join(dir, "lampless")
	if output, err := exec.Command("go", "build", "-o", program, "lampless").CombinedOutput(); err != nil {
		panic(string(output))
	}
	m.Run()
}

func needProgram(t *testing.T) {
	if program == "" {
		t.Skip("a short test does not build the program")
	}
}

// A small window keeps software rendering quick.
var (
	windowSize = image.Pt(800, 520)
	picture    = image.Rect(sideWidth, headerHeight, windowSize.X, windowSize.Y-barHeight)
)

type desk struct {
	t       *testing.T
	dir     string
	display string
	window  string
}

func open(t *testing.T, args ...string) *desk {
	t.Helper()
	needProgram(t)
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed", tool)
		}
	}
	d := &desk{t: t, dir: t.TempDir()}
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x820x24", "-fbdir", d.dir)
	announced, _ := server.StdoutPipe()
	d.start(server)
	number, err := bufio.NewReader(announced).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb: %v", err)
	}
	d.display = "DISPLAY=:" + strings.TrimSpace(number)

	lampless := exec.Command(program, args...)
	lampless.Dir, lampless.Env, lampless.Stderr = d.dir, append(os.Environ(), d.display, "XDG_CONFIG_HOME="+d.dir), t.Output()
	d.start(lampless)
	d.until("the window opens", func() bool {
		d.window = d.xdotool("search", "--onlyvisible", "--name", "– Lampless")
		return d.window != ""
	})
	d.until("the window is drawn at a new size", func() bool {
		d.xdotool("windowmove", d.window, "0", "0", "windowsize", d.window, fmt.Sprint(windowSize.X), fmt.Sprint(windowSize.Y), "windowfocus", d.window)
		plate, edge := bgr(assets.Colors(false).Plate), bgr(assets.Colors(false).Outline)
		return d.pixel(image.Pt(3, windowSize.Y-3)) == plate && d.pixel(image.Pt(3, picture.Max.Y)) == edge
	})
	return d
}

func (d *desk) start(cmd *exec.Cmd) {
	if err := cmd.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
}

func (d *desk) xdotool(args ...string) string {
	cmd := exec.Command("xdotool", args...)
	cmd.Env = append(os.Environ(), d.display, "LC_ALL=C.UTF-8")
	output, _ := cmd.Output() // a search fails until there is a window
	return strings.TrimSpace(string(output))
}

func (d *desk) until(what string, holds func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(40 * time.Second); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting until %s; the title is %q", what, d.xdotool("getwindowname", d.window))
		}
	}
}

func (d *desk) titled(want string) {
	d.t.Helper()
	d.until("the title is "+want, func() bool { return d.xdotool("getwindowname", d.window) == want+" – Lampless" })
}

// press types keys, and lets the picture come to rest after each, since a frame does not keep the order of its keys.
func (d *desk) press(keys ...string) {
	for _, key := range keys {
		before := d.screen()
		d.xdotool("key", key)
		d.until(key+" shows", func() bool { return !bytes.Equal(before, d.screen()) })
	}
}

// screen returns the display's pixels, four bytes each, which end the file that Xvfb keeps.
func (d *desk) screen() []byte {
	data, err := os.ReadFile(filepath.Join(d.dir, "Xvfb_screen0"))
	if err != nil {
		d.t.Fatal(err)
	}
	return data[len(data)-1280*820*4:]
}

func (d *desk) pixel(p image.Point) [3]byte { return [3]byte(d.screen()[4*(p.Y*1280+p.X):]) }

func bgr(c color.NRGBA) [3]byte { return [3]byte{c.B, c.G, c.R} }

// shows waits for a colour of the palette to appear in the picture.
func (d *desk) shows(what string, c [3]byte) {
	d.t.Helper()
	d.until(what+" shows", func() bool {
		screen, found := d.screen(), 0
		for y := picture.Min.Y; y < picture.Max.Y; y++ {
			const pastTheCards = 30 // whose edges are coloured too
			found += bytes.Count(screen[4*y*1280:][4*(picture.Min.X+pastTheCards):4*picture.Max.X], c[:])
		}
		return found > 20
	})
}

func TestARunShowsToItsEnd(t *testing.T) {
	for _, test := range []struct{ maze, name, solver string }{
		{"", app.FirstScene().Maze, "prospector"},
		{"mines/worms-00.mine", "worms-00.mine", "prospector"},
		{"mazes/marked/16MM2018CX.maze", "16MM2018CX.maze", "prover"},
	} {
		t.Run(test.name, func(t *testing.T) {
			var args []string
			if test.maze != "" {
				path, _ := filepath.Abs(corpus.Path(t, test.maze))
				args = append(args, path)
			}
			d := open(t, args...)
			if test.maze == "" {
				d.shows("an opening of the close view", bgr(assets.Colors(false).Mine.Opening))
			}
			d.xdotool(append([]string{"key", "--delay", "200"}, slices.Repeat([]string{"Up"}, 7)...)...)
			d.titled(test.solver + ": solved – " + test.name)
			d.shows("the ending", bgr(assets.Colors(false).Exit))
		})
	}
}

func TestARace(t *testing.T) {
	d := open(t, "mouse:8x8:1", "--solver", "lrta")
	d.press("End", "shift+m")
	d.xdotool("key", "End")
	d.titled("lrta: solved – left-wall: gave-up – mouse:8x8:1")
}

// twin is a session laid out as the window's is, to tell where things show.
func twin(t *testing.T, id string, keys ...string) *app.Session {
	s := app.New()
	t.Cleanup(s.Close)
	s.Resize(float64(picture.Dx()), float64(picture.Dy()))
	_ = s.Do(control.Open{ID: id})
	for _, key := range keys {
		_ = s.Do(control.Key{Name: key})
	}
	s.Settle()
	return s
}

func TestAPlayedEscape(t *testing.T) {
	const id = "mouse:5x5:2"
	d, route := open(t, id), twin(t, id).World().Shortest(nil)
	d.press("End")
	d.titled("prover: solved – " + id)
	d.press("2")
	d.titled(id) // a run that plays changes the picture by itself, so only the title tells that Play has begun
	for i, to := range route[1:] {
		// A character, unlike an arrow, keeps its order and its count within a frame.
		d.xdotool("key", map[world.Pos]string{{Y: 2}: "w", {X: 2}: "d", {Y: -2}: "x", {X: -2}: "a"}[to.Sub(route[i])])
	}
	d.titled("you: solved – " + id)
}

func TestAnEditChangesTheOutcomeAndIsSaved(t *testing.T) {
	const id = "mouse:5x5:2"
	d, view := open(t, id), twin(t, id, "3").Viewports()[0]
	d.press("3")
	d.titled("prover: solved – " + id)
	at := view.Frame.Pixel(view.Scene.View.Place(world.Cell{}.Edge(bitmap.North)))
	d.xdotool("mousemove", fmt.Sprint(picture.Min.X+int(at.X)), fmt.Sprint(picture.Min.Y+int(at.Y)), "sleep", "0.3")
	d.xdotool("click", "1")
	d.titled("prover: no-way-out – " + id + " (edited)")

	d.xdotool("key", "ctrl+s", "sleep", "1", "key", "Return")
	d.until("the file is saved", func() bool {
		output, _ := exec.Command(program, "solve", filepath.Join(d.dir, "mouse-5x5-2-edited.txt")).Output()
		return bytes.Contains(output, []byte("no way out"))
	})
	d.xdotool("key", "ctrl+z")
	d.titled("prover: solved – " + id)
}

func TestAProgramIsResetAndRunAgain(t *testing.T) {
	script := filepath.Join(t.TempDir(), "mouse.sh")
	write := func(text string) {
		if err := os.WriteFile(script, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write(`until [ "$answer" = true ]; do echo wasReset; read answer; sleep 0.1; done`)
	d := open(t, "mouse:5x5:2", "--exec", "sh "+script)
	d.xdotool("key", "BackSpace")
	d.until("the program ends", func() bool { return strings.Contains(d.xdotool("getwindowname", d.window), ": gave-up") })
	write("exit 3")
	d.xdotool("key", "r")
	d.until("the new program fails", func() bool { return strings.Contains(d.xdotool("getwindowname", d.window), ": failed") })
}

func TestAProgramIsTypedInAndRunInEachMazeOfAFolder(t *testing.T) {
	dir := inFolder(t, map[string]string{"mazes/0.md": "Our mazes", "mazes/1.txt": tinyMaze, "mazes/2.txt": tinyMaze})
	d := open(t, filepath.Join(dir, "mazes"))
	d.titled("prover: solved – 1.txt")
	write(t, filepath.Join(d.dir, "mouse.sh"), eastward)
	d.press("F5", "Tab")
	d.xdotool("type", "sh mouse.sh\r")
	d.titled("sh mouse.sh: solved – 1.txt")
	d.xdotool("key", "ctrl+Right")
	d.titled("sh mouse.sh: solved – 2.txt")
	if data, err := os.ReadFile(filepath.Join(d.dir, "lampless", "programs.json")); !bytes.Contains(data, []byte(`"run": "sh mouse.sh"`)) {
		t.Errorf("%s, %v", data, err)
	}
}

func TestWithNoDisplayItPointsToSolve(t *testing.T) {
	needProgram(t)
	if _, err := os.Stat("/dev/fb0"); err == nil {
		t.Skip("Ebiten would draw on this machine's console")
	}
	cmd := exec.Command(program)
	cmd.Env = []string{}
	output, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 2 || !bytes.Contains(output, []byte("lampless solve "+app.FirstScene().Maze)) {
		t.Errorf("status %d: %s", cmd.ProcessState.ExitCode(), output)
	}
}
