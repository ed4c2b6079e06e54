// Package recent remembers short lists, such as the files that were opened, in the user's configuration folder.
// Each list is a JSON file of its own, so that damage to one loses nothing else.
package recent

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lampless/internal/output"
)

// most is the length of a list.
const most = 30

// List is kept newest first. It is read afresh at each use, so that several windows can share it.
type List[T any] struct {
	// File is its name, within the folder lampless.
	File string
	// Key is what two entries have in common if the newer takes the place of the older.
	Key func(T) string
}

func (l List[T]) path() (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "lampless", l.File), err
}

// All returns the entries. A damaged file is set aside under another name, which the error gives.
func (l List[T]) All() (all []T, err error) {
	path, err := l.path()
	if err != nil {
		return nil, nil // there is nowhere that anything could have been kept
	}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // as Notepad may save it
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, nil
	}
	if err := json.Unmarshal(data, &all); err != nil {
		return nil, setAside(path, err)
	}
	return all, nil
}

func setAside(path string, damage error) error {
	aside := path + ".damaged"
	for n := 2; ; n++ {
		if _, err := os.Lstat(aside); err != nil {
			break
		}
		aside = fmt.Sprintf("%s.damaged-%d", path, n)
	}
	if err := os.Rename(path, aside); err != nil {
		return fmt.Errorf("%s is damaged (%w), and cannot be set aside", path, damage)
	}
	return fmt.Errorf("%s is damaged (%w), and is set aside as %s", path, damage, filepath.Base(aside))
}

// Add puts an entry first.
func (l List[T]) Add(entry T) error { return l.rewrite(entry, entry) }

// Remove forgets the entry with the same key, if there is one.
func (l List[T]) Remove(entry T) error { return l.rewrite(entry) }

// rewrite drops one entry and puts others first. It never writes over a file that it could not read.
func (l List[T]) rewrite(dropped T, first ...T) error {
	path, err := l.path()
	if err != nil {
		return err
	}
	all, unread := l.All()
	if _, err := os.Lstat(path); unread != nil && err == nil {
		return unread
	}
	all = slices.Insert(slices.DeleteFunc(all, func(e T) bool { return l.Key(e) == l.Key(dropped) }), 0, first...)
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false) // so that a person can read "make clean && make"
	if err := errors.Join(encoder.Encode(all[:min(len(all), most)]), os.MkdirAll(filepath.Dir(path), 0o700)); err != nil {
		return err
	}
	return errors.Join(unread, output.Replace(path, data.Bytes()))
}
