package news

import (
	"fmt"
	"slices"
	"strings"

	"codeberg.org/readeck/go-readability/v2/render"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// textOfHTML gives what a reader sees of a fragment that is all story, with a blank line between paragraphs.
func textOfHTML(fragment string) (string, error) {
	tree, err := parseHTML(fragment)
	if err != nil {
		return "", err
	}
	return textOfTree(tree), nil
}

func parseHTML(source string) (*html.Node, error) {
	tree, err := html.Parse(strings.NewReader(source))
	if err != nil {
		return nil, fmt.Errorf("the HTML cannot be read: %w", err)
	}
	return tree, nil
}

// textOfTree changes the tree. The renderer breaks the line only before a block, and would join its last word
// to what follows, so each block is put between two empty paragraphs.
func textOfTree(tree *html.Node) string {
	for _, n := range slices.Collect(tree.Descendants()) {
		switch n.DataAtom {
		case atom.Noscript, atom.Template, atom.Noembed, atom.Noframes:
			n.Parent.RemoveChild(n)
		case atom.P, atom.Div, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Blockquote, atom.Pre,
			atom.Li, atom.Dt, atom.Dd, atom.Tr, atom.Caption, atom.Figure, atom.Figcaption, atom.Address, atom.Center,
			atom.Header, atom.Footer, atom.Main, atom.Section, atom.Article, atom.Aside, atom.Nav, atom.Summary:
			n.Parent.InsertBefore(&html.Node{Type: html.ElementNode, Data: "p"}, n)
			n.Parent.InsertBefore(&html.Node{Type: html.ElementNode, Data: "p"}, n.NextSibling)
		}
	}
	return strings.TrimSpace(render.InnerText(tree))
}

// htmlOfText keeps the paragraphs of plain text.
func htmlOfText(text string) string {
	return strings.ReplaceAll(html.EscapeString(text), "\n\n", "<p>")
}

// titleOfHTML gives one line.
func titleOfHTML(title string) (text string, err error) {
	if text = title; strings.ContainsAny(title, "<&") {
		text, err = textOfHTML(title)
	}
	return strings.Join(strings.Fields(text), " "), err
}
