package site

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"
)

var script = bytes.Repeat([]byte("run;"), 1000)

func get(program []byte, target string, header http.Header) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest("GET", target, nil), httptest.NewRecorder()
	request.Header = header
	Handler(fstest.MapFS{
		"index.html": {Data: []byte("app")}, "lesson/index.html": {Data: []byte("lesson")}, "app.js": {Data: program},
	}).ServeHTTP(response, request)
	return response
}

func TestAScriptIsCompressedForThoseWhoAsk(t *testing.T) {
	packed := get(script, "/app.js", http.Header{"Accept-Encoding": {"gzip, br"}})
	if h := packed.Header(); h.Get("Content-Type") != "text/javascript; charset=utf-8" || h.Get("Content-Encoding") != "gzip" {
		t.Fatalf("headers %v", h)
	}
	r, err := gzip.NewReader(packed.Body)
	if err != nil {
		t.Fatal(err)
	}
	if data, _ := io.ReadAll(r); !bytes.Equal(data, script) {
		t.Error("it does not inflate to the file")
	}
	if plain := get(script, "/app.js", nil); !bytes.Equal(plain.Body.Bytes(), script) || plain.Header().Get("ETag") == packed.Header().Get("ETag") {
		t.Errorf("without gzip: %v", plain.Header())
	}
}

func TestABrowserKeepsAFileUntilItChanges(t *testing.T) {
	first := get(script, "/app.js", nil).Header()
	again := http.Header{"If-None-Match": {first.Get("ETag")}}
	same, changed := get(script, "/app.js", again).Code, get(script[4:], "/app.js", again).Code
	if first.Get("Cache-Control") != "no-cache" || same != http.StatusNotModified || changed != http.StatusOK {
		t.Errorf("%v: the same file gives %d, and a new one %d", first, same, changed)
	}
}

func TestPaths(t *testing.T) {
	for target, want := range map[string]int{"/": 200, "/index.html": 200, "/lesson/": 200, "/lesson": 301, "/nothing.js": 404} {
		if got := get(script, target, nil).Code; got != want {
			t.Errorf("%s: %d, want %d", target, got, want)
		}
	}
}
