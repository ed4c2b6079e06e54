// Package atomicfile writes files so that a failure leaves the old one whole.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Write is [os.WriteFile] by way of a temporary file beside path. An existing
// file keeps its permissions, and a symbolic link stays one.
func Write(path string, data []byte) error {
	err := write(path, data)
	if err == nil {
		return nil
	}
	// The temporary file's name would only confuse.
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}

func write(path string, data []byte) error {
	old, err := os.Stat(path)
	if err == nil {
		if !old.Mode().IsRegular() {
			// A device or a pipe, such as /dev/stdout, must not be replaced.
			return os.WriteFile(path, data, 0o666)
		}
		if old.Mode().Perm()&0o200 == 0 {
			return fs.ErrPermission
		}
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	name := filepath.Join(filepath.Dir(path), ".lampless-"+rand.Text())
	temp, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(name)
	if old != nil {
		// Some file systems have no permissions, which is no reason to lose the data.
		_ = temp.Chmod(old.Mode().Perm())
	}
	_, err = temp.Write(data)
	if err == nil {
		err = temp.Sync()
	}
	if closeErr := temp.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	return os.Rename(name, path)
}
