package desktop

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lampless/bitmap/generate"
	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/ui"
	"lampless/game/link"
	"lampless/solver/bridge"
)

const (
	tinyMaze = "+---+---+\n| S   G |\n+---+---+\n"
	// eastward solves that.
	eastward = "echo turnRight; read a; echo setting off >&2; echo moveForward; read a\n"
)

func inFolder(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		write(t, filepath.Join(dir, name), text)
	}
	return dir
}

func write(t *testing.T, path, text string) {
	_ = os.MkdirAll(filepath.Dir(path), 0o700)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// page is a canvas that keeps the words that would be drawn, and measures them as the screen's does.
type page struct {
	canvas
	clip  image.Rectangle
	words []written
}

type written struct {
	text       string
	area, clip image.Rectangle
}

func (p *page) Clip(r image.Rectangle)                      { p.clip = r }
func (p *page) Fill(image.Rectangle, int, color.Color)      {}
func (p *page) Shape([]float32, bool, float32, color.Color) {}
func (p *page) Text(at image.Point, s string, f ui.Font, _ color.Color) {
	p.words = append(p.words, written{s, image.Rect(0, 0, p.Width(s, f), f.Height()).Add(at), p.clip})
}

type memory[T comparable] struct{ all []T }

func (m *memory[T]) All() ([]T, error) { return slices.Clone(m.all), nil }
func (m *memory[T]) Add(entry T) error {
	m.all = slices.Insert(m.all, 0, entry)
	return nil
}

func (m *memory[T]) Remove(entry T) error {
	m.all = slices.DeleteFunc(m.all, func(e T) bool { return e == entry })
	return nil
}

// viewer works a window that has no screen, by what it shows.
type viewer struct {
	*window
	t    *testing.T
	size image.Point
	page page
	now  time.Time
}

func viewing(t *testing.T, id string, adjust ...func(*Options)) *viewer {
	session := app.New()
	t.Cleanup(session.Close)
	read := func(path, name string) (control.OpenFile, error) {
		data, err := os.ReadFile(path)
		return control.OpenFile{Name: name, Data: data}, err
	}
	options := Options{
		Open: func(text, name string) (control.Command, error) {
			if parsed, err := link.Parse(text); link.Is(text) {
				return control.Restore{State: parsed.State}, err
			} else if generate.IsID(text) {
				return control.Open{ID: text}, nil
			}
			return read(text, name)
		},
		OpenInFolder: read,
		Prepare: func(path string, _ bool) (Saving, error) {
			return Saving{Paths: []string{path}, Write: func(func(int, int) error) error { return os.WriteFile(path, []byte(tinyMaze), 0o600) }}, nil
		},
		Enter: func(p *bridge.Program) { session.Enter(p.Solver(), 0, 0) },
		Files: new(memory[string]), Programs: new(memory[Program]),
	}
	for _, f := range adjust {
		f(&options)
	}
	v := &viewer{window: newWindow(t.Context(), session, options), t: t, size: image.Pt(1200, 780)}
	v.page.on(nil, 1)
	t.Cleanup(v.workshop.stop)
	v.do(control.Open{ID: id})
	v.settle()
	return v
}

// frame is one, with no waiting.
func (v *viewer) frame() {
	v.refresh()
	v.followWork()
	v.session.Update(0)
	v.refresh()
	v.arrange(v.size)
	v.session.Resize(float64(v.layout.picture.Dx()), float64(v.layout.picture.Dy()))
	v.page.words = nil
	v.draw(&v.page)
}

func (v *viewer) until(done func() bool) {
	v.t.Helper()
	deadline := time.Now().Add(30 * time.Second)
	for v.frame(); !done(); v.frame() {
		if time.Sleep(time.Millisecond); time.Now().After(deadline) {
			v.t.Fatalf("it never came to that; the window says: %s", v.text())
		}
	}
}

// settle waits for all work that needs no answer.
func (v *viewer) settle() {
	v.t.Helper()
	v.session.Settle()
	v.until(func() bool {
		asks := v.status.Question != "" || v.status.Import != nil
		return v.status.Busy == nil && !v.workshop.building() && v.files.writing == nil && (v.files.opening == nil || asks)
	})
	v.frame()
}

func (v *viewer) keys(keys ...string) {
	v.t.Helper()
	for _, key := range keys {
		v.press(key)
		v.settle()
	}
}

func (v *viewer) typeText(text string) {
	for _, r := range text {
		v.press(string(r))
	}
	v.frame()
}

// pointAt finds the topmost words that read so.
func (v *viewer) pointAt(label string) {
	v.t.Helper()
	for _, w := range slices.Backward(v.page.words) {
		if w.text == label && w.area.In(w.clip) {
			v.point(w.area.Min.Add(w.area.Size().Div(2)))
			return
		}
	}
	v.t.Fatalf("there is no %q in: %s", label, v.text())
}

func (v *viewer) click(labels ...string) {
	v.t.Helper()
	for _, label := range labels {
		v.pointAt(label)
		v.now = v.now.Add(time.Second)
		v.clickAgain()
	}
}

func (v *viewer) clickAgain() {
	v.pressButton(false)
	v.releaseButton(v.now)
	v.settle()
}

func (v *viewer) text() string {
	var all []string
	for _, w := range v.page.words {
		all = append(all, w.text)
	}
	return strings.Join(all, " ")
}

// reads checks for some words in the window or, after a "!", for their absence.
func (v *viewer) reads(wanted ...string) {
	v.t.Helper()
	for _, want := range wanted {
		if words, absent := strings.CutPrefix(want, "!"); strings.Contains(v.text(), words) == absent {
			v.t.Errorf("wanted %q in: %s", want, v.text())
		}
	}
}
