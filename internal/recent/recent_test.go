package recent

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func list(t *testing.T, content string) (l List[string], path string) {
	dir := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, dir)
	}
	l = List[string]{File: "a.json", Key: strings.ToLower}
	path, _ = l.path()
	if content != "" {
		_ = os.MkdirAll(filepath.Dir(path), 0o700)
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return l, path
}

func TestTheNewestComeFirstAndOnce(t *testing.T) {
	l, _ := list(t, "")
	for i := range most {
		_ = l.Add(strconv.Itoa(i))
	}
	for _, entry := range []string{"a", "b", "A"} {
		if err := l.Add(entry); err != nil {
			t.Fatal(err)
		}
	}
	if all, err := l.All(); err != nil || len(all) != most || !slices.Equal(all[:3], []string{"A", "b", "29"}) {
		t.Errorf("%q, %v", all, err)
	}
}

func TestAnEntryIsRemovedByItsKey(t *testing.T) {
	l, _ := list(t, `["a", "b"]`)
	for _, step := range [][2]string{{"c", "ab"}, {"A", "b"}, {"b", ""}} {
		err := l.Remove(step[0])
		if all, unread := l.All(); err != nil || unread != nil || strings.Join(all, "") != step[1] {
			t.Errorf("without %s: %q, %v, %v", step[0], all, err, unread)
		}
	}
}

func TestAFileFromNotepadIsRead(t *testing.T) {
	for _, content := range []string{"\ufeff[\r\n\"a\"]\r\n", "\xff\xfe[\x00\"\x00a\x00\"\x00]\x00"} {
		l, _ := list(t, content)
		if all, err := l.All(); err != nil || !slices.Equal(all, []string{"a"}) {
			t.Errorf("%q: %q, %v", content, all, err)
		}
	}
}

func TestADamagedFileIsNamedAndKept(t *testing.T) {
	l, path := list(t, `["first", `)
	other := List[string]{File: "b.json", Key: l.Key}
	_ = other.Add("other")
	if all, err := l.All(); all != nil || err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("%q, %v", all, err)
	}
	_ = os.WriteFile(path, []byte(`{"second": 1}`), 0o600)
	if err := l.Add("new"); err == nil || !strings.Contains(err.Error(), "a.json.damaged-2") {
		t.Error(err)
	}
	for name, want := range map[string]string{"a.json.damaged": "first", "a.json.damaged-2": "second", "a.json": "new", "b.json": "other"} {
		if data, _ := os.ReadFile(filepath.Join(filepath.Dir(path), name)); !strings.Contains(string(data), want) {
			t.Errorf("%s holds %q", name, data)
		}
	}
}
