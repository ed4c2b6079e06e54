// Package site holds the web app that build.sh puts inside the program, and serves it.
package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

var (
	files      fs.FS
	errMissing = errors.New("this build of Lampless has no web app inside it: run ./build.sh in a clone, and use dist/lampless")
)

// Install makes a folder the site. A build with the tag "site" calls it at start-up.
func Install(fsys fs.FS, folder string) { files, errMissing = fs.Sub(fsys, folder) }

// Files returns the site, or an error that says how to get it.
func Files() (fs.FS, error) { return files, errMissing }

// types is spelt out because the system's own table can be wrong, as on Windows, and a browser insists on these.
var types = map[string]string{
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".txt":  "text/plain; charset=utf-8",
	".svg":  "image/svg+xml",
}

// asset is a file that is ready to send.
type asset struct {
	data    []byte
	hash    [sha256.Size]byte
	gzipped func() []byte
}

// Handler serves files that never change. Their names stay the same from one
// release to the next, so a browser keeps each but asks whether it still holds.
func Handler(fsys fs.FS) http.Handler {
	var assets sync.Map
	others := http.FileServerFS(fsys)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		cached, found := assets.Load(name)
		if !found {
			data, err := fs.ReadFile(fsys, name)
			if err != nil {
				others.ServeHTTP(w, r) // which redirects a folder, or says what is wrong
				return
			}
			cached, _ = assets.LoadOrStore(name, &asset{data, sha256.Sum256(data), sync.OnceValue(func() []byte { return compress(data) })})
		}
		cached.(*asset).serve(w, r, name)
	})
}

func (a *asset) serve(w http.ResponseWriter, r *http.Request, name string) {
	header, data, encoding := w.Header(), a.data, "identity"
	if contentType, known := types[path.Ext(name)]; known {
		header.Set("Content-Type", contentType)
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			data, encoding = a.gzipped(), "gzip"
			header.Set("Content-Encoding", encoding)
		}
	}
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache")
	header.Set("ETag", fmt.Sprintf(`"%x-%s"`, a.hash[:12], encoding))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	// Writing to memory cannot fail.
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}
