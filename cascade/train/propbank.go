package train

import (
	"archive/tar"
	"compress/gzip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

// readActionNouns maps each noun that shares a PropBank roleset with a verb to that verb.
func readActionNouns(path string) (map[string]string, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	verbOf := map[string]string{}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return verbOf, nil
		}
		if err != nil {
			return nil, err
		}
		if !strings.HasSuffix(header.Name, ".xml") {
			continue
		}
		var frames struct {
			Rolesets []roleset `xml:"predicate>roleset"`
		}
		// The release has a file that is not well formed; its rolesets up to the fault still count.
		if err := xml.NewDecoder(archive).Decode(&frames); err != nil && !errors.As(err, new(*xml.SyntaxError)) {
			return nil, fmt.Errorf("%s: %w", header.Name, err)
		}
		for _, r := range frames.Rolesets {
			for _, noun := range r.words("n") {
				for _, verb := range r.words("v") {
					if old := verbOf[noun]; old == "" || sharedPrefix(noun, verb) > sharedPrefix(noun, old) {
						verbOf[noun] = verb
					}
				}
			}
		}
	}
}

type roleset struct {
	Aliases []struct {
		Part string `xml:"pos,attr"`
		Word string `xml:",chardata"`
	} `xml:"aliases>alias"`
}

// words lists the roleset's single words of one part of speech.
func (r roleset) words(part string) []string {
	var found []string
	for _, a := range r.Aliases {
		if a.Part == part && !strings.ContainsAny(a.Word, "_ ") {
			found = append(found, a.Word)
		}
	}
	return found
}

func sharedPrefix(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}
