package cli

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"lampless/game/app"
	"lampless/game/control"
)

func TestTheWindowSavesByEndingAndOpensWhatItSaved(t *testing.T) {
	loader, dir := newLoader(new(cobra.Command)), t.TempDir()
	session := app.New()
	defer session.Close()
	if err := loader.show(session, "mouse:5x5:1", ""); err != nil {
		t.Fatal(err)
	}
	_ = session.Do(control.FlipBit{Bit: 3})
	session.Settle()
	for _, test := range []struct {
		name, holds string
		unsaved     bool
	}{
		{"a.svg", "<svg", true}, {"a.PNG", "PNG", true}, {"a.trace", "", true},
		{"a.hex", "", true}, // it cannot hold the size
		{"a.txt", "+---+", false},
	} {
		path := filepath.Join(dir, test.name)
		saving, err := (&saver{session: session}).prepare(path)
		if err == nil {
			err = saving.Write(nil)
		}
		data, _ := os.ReadFile(path)
		if err != nil || len(data) == 0 || !bytes.Contains(data, []byte(test.holds)) || saving.KeepsEdits == test.unsaved {
			t.Errorf("%s: %v, %d bytes, keeps the edits: %t", test.name, err, len(data), saving.KeepsEdits)
		}
	}
	if _, err := (&saver{session: session}).prepare(filepath.Join(dir, "a.mine")); err == nil {
		t.Error("a wall maze was saved as a mine")
	}
	for _, name := range []string{"a.txt", "a.trace"} {
		other := app.New()
		if err := loader.show(other, filepath.Join(dir, name), name); err != nil || other.State().File != session.State().File {
			t.Errorf("%s: %v\n%s", name, err, other.State().File)
		}
		other.Close()
	}
}

func TestTheWindowSavesAFileUnderItsOwnEndingInItsOwnFormat(t *testing.T) {
	const num = "0 0 1 0 1 1\n1 0 1 1 1 0\n"
	for _, test := range []struct {
		name, text, format string
		warns              bool
	}{
		{"a.maze", tinyMaze, "text", false}, {"A.MAP", tinyMaze, "text", false}, {"num.txt", num, "num", false},
		{"grid.txt", "S.#\n..G\n", "grid", true}, {"a.grid", "S.#\n..G\n", "grid", false}, {"misnamed.cells", tinyMaze, "cells", false},
	} {
		inFolder(t, map[string]string{test.name: test.text})
		session := app.New()
		defer session.Close()
		if err := newLoader(new(cobra.Command)).show(session, test.name, test.name); err != nil {
			t.Fatal(err)
		}
		_ = session.Do(control.FlipBit{Bit: 0}) // which a grid has none of
		s := saver{session: session, opened: []string{test.name}}
		saving, err := s.prepare(test.name)
		if err == nil {
			err = saving.Write(nil)
		}
		data, _ := os.ReadFile(test.name)
		if _, want, _, _ := session.Save(test.format); err != nil || !bytes.Equal(data, want) || !saving.KeepsEdits || (saving.Warnings != nil) != test.warns {
			t.Errorf("%s: %v, %q\n%s", test.name, err, saving.Warnings, data)
		}
		if _, err := s.prepare("a.doc"); err == nil {
			t.Errorf("%s was saved as a .doc", test.name)
		}
	}
}

func TestTheWindowSavesEachRacerUnderItsOwnName(t *testing.T) {
	session, err := app.NewFrom(control.State{Maze: "mouse:5x5:1", Solvers: []string{"flood", "dfs"}}, 100, 100)
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	if saving, err := (&saver{session: session}).prepare("a.trace"); err != nil || !slices.Equal(saving.Paths, []string{"a-1-flood.trace", "a-2-dfs.trace"}) {
		t.Errorf("%q, %v", saving.Paths, err)
	}
}

func TestTheWindowReplacesWhatItOpenedOnlyWithTheMaze(t *testing.T) {
	inFolder(t, map[string]string{"maze.txt": tinyMaze, "maze.png": "a maze", "mouse.c": "int main() {}"})
	session, err := app.NewFrom(control.State{Maze: "mouse:5x5:1"}, 100, 100)
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	s := saver{session: session, opened: []string{"maze.txt", "maze.png"}, programs: []string{"mouse.c"}}
	for path, allowed := range map[string]bool{"maze.txt": true, "maze.png": false, "mouse.c": false, "absent/a.gif": false} {
		if _, err := s.prepare(path); (err == nil) != allowed {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestTheWindowKeepsAFileThatCameWhileItWasSaving(t *testing.T) {
	inFolder(t, nil)
	saving, err := new(saver).saving([]string{"a.gif"}, ready([]byte("GIF89a")))
	if err := cmp.Or(err, os.WriteFile("a.gif", []byte("precious"), 0o600)); err != nil {
		t.Fatal(err)
	}
	if err := saving.Write(nil); err == nil {
		t.Error("it was replaced unasked")
	}
}

func TestAFolderOpensOnItsFirstMazeUnderTheFlags(t *testing.T) {
	inFolder(t, map[string]string{"mazes/a.md": "Ours", "mazes/b.txt": "+---+---+---+\n| S       G |\n+---+---+---+\n", "notes/a.md": "None"})
	c := &windowCommand{loader: newLoader(new(cobra.Command))}
	c.loader.options.Start = "1,0"
	session := app.New()
	defer session.Close()
	folder, err := c.showFolder(session, "mazes")
	if err != nil || folder.At != 1 || !strings.Contains(folder.Skips(), "a.md") || len(session.World().Shortest(nil)) != 2 {
		t.Errorf("%+v, %v", folder, err)
	}
	if _, stderr, status := invoke("", "notes"); status != exitBadInput || !strings.Contains(stderr, "none of those files is a maze") {
		t.Errorf("status %d: %s", status, stderr)
	}
}
