// Command release is the last step of ./build.sh package. It builds the program, with the site in
// dist/web inside it, for each GOOS/GOARCH that it is given, and writes archives to dist/release.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"lampless/internal/licenses"
)

var usualTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}

func main() {
	log.SetFlags(0)
	folder := flag.String("o", "dist/release", "the folder to write to")
	flag.Parse()
	targets := flag.Args()
	if len(targets) == 0 {
		targets = usualTargets
	}
	if err := release(*folder, targets); err != nil {
		log.Fatal(err)
	}
}

func release(folder string, targets []string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, target := range append([]string{"site"}, targets...) {
		name, data, err := archive(target)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), data, 0o666)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		fmt.Printf("%s/%s (%.1f MB)\n", folder, name, float64(len(data))/1e6)
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o666)
}

// archive returns a target's file, which unpacks to one folder named lampless.
func archive(target string) (name string, data []byte, err error) {
	root, err := os.MkdirTemp("", "lampless-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(root)
	if err := fill(filepath.Join(root, "lampless"), target); err != nil {
		return "", nil, err
	}
	name = "lampless-" + strings.NewReplacer("darwin", "macos", "/", "-").Replace(target)
	if target == "site" || strings.HasPrefix(target, "windows/") {
		data, err = zipped(os.DirFS(root))
		return name + ".zip", data, err
	}
	data, err = tarred(os.DirFS(root))
	return name + ".tar.gz", data, err
}

func fill(dir, target string) error {
	if target == "site" {
		return os.CopyFS(dir, os.DirFS("dist/web"))
	}
	system, processor, found := strings.Cut(target, "/")
	if !found {
		return errors.New("expected a target such as linux/amd64")
	}
	if err := addManual(dir, os.DirFS(".")); err != nil {
		return err
	}
	texts, err := licenses.Gather(licenses.Build{OS: system, Arch: processor, Packages: []string{"."}})
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, licenses.File), texts, 0o666)
	}
	if err != nil {
		return err
	}
	build := exec.Command("go", "build", "-tags", "site", "-trimpath", "-ldflags", "-s -w", "-o", dir, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
	build.Stderr = os.Stderr
	return build.Run()
}

func zipped(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	err := errors.Join(w.AddFS(files), w.Close())
	return out.Bytes(), err
}

func tarred(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	packed := gzip.NewWriter(&out)
	w := tar.NewWriter(packed)
	err := errors.Join(w.AddFS(files), w.Close(), packed.Close())
	return out.Bytes(), err
}
