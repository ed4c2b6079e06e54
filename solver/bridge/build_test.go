//go:build unix

package bridge

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestABuildHasAShellAndGivesAllThatItPrints(t *testing.T) {
	dir := t.TempDir()
	_ = os.WriteFile(filepath.Join(dir, "a.c"), nil, 0o600)
	var out strings.Builder
	err := Build(t.Context(), "echo *.c && cat && echo wrong >&2; exit 3", dir, &out)
	if err == nil || err.Error() != "exit status 3" || out.String() != "a.c\nwrong\n" {
		t.Errorf("%v, %q", err, out.String())
	}
}

type writerFunc func()

func (f writerFunc) Write(p []byte) (int, error) {
	f()
	return len(p), nil
}

func TestABuildIsStoppedWithWhatItStarted(t *testing.T) {
	dir := t.TempDir()
	ctx, stop := context.WithCancel(t.Context())
	// Had the child lived, it would have held the output open for long enough to make its file.
	err := Build(ctx, "(echo begun; sleep 0.5; touch late) & sleep 60", dir, writerFunc(stop))
	if _, absent := os.Stat(filepath.Join(dir, "late")); !errors.Is(err, context.Canceled) || absent == nil {
		t.Errorf("%v, %v", err, absent)
	}
}
