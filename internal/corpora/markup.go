package corpora

import (
	"fmt"
	"strings"

	"codeberg.org/readeck/go-readability/v2/render"
	"golang.org/x/net/html"
)

// textOfHTML gives what a reader sees of a fragment that is all story, with a blank line between paragraphs.
func textOfHTML(fragment string) (string, error) {
	tree, err := parseHTML(fragment)
	if err != nil {
		return "", err
	}
	return strings.TrimSpace(render.InnerText(tree)), nil
}

func parseHTML(source string) (*html.Node, error) {
	tree, err := html.Parse(strings.NewReader(source))
	if err != nil {
		return nil, fmt.Errorf("the HTML cannot be read: %w", err)
	}
	return tree, nil
}
