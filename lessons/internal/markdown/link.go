package markdown

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// Link is a link or an image that leads to something in the course or its site.
type Link struct {
	Target string // as the author wrote it
	Image  bool
	At     int

	node ast.Node
}

// Point gives the link its final address.
func (l *Link) Point(address string) {
	// The renderer resolves entities and backslashes once more.
	escaped := []byte(strings.NewReplacer("&", "&amp;", `\`, "%5C").Replace(address))
	switch node := l.node.(type) {
	case *ast.Link:
		node.Destination = escaped
	case *ast.Image:
		node.Destination = escaped
	}
}

// Reserve gives an image its size, so that the page does not shift as it loads.
func (l *Link) Reserve(width, height int) {
	l.node.SetAttributeString("width", strconv.Itoa(width))
	l.node.SetAttributeString("height", strconv.Itoa(height))
}

var (
	schemeOf    = regexp.MustCompile(`^([a-zA-Z][a-zA-Z0-9+.-]*):`)
	safeSchemes = []string{"http", "https", "mailto", "tel", "ftp"}
	inlineImage = regexp.MustCompile(`^data:image/(png|gif|jpeg|webp);`)
)

// visitLink collects the links within the site, and judges those that leave it.
func (d *Document) visitLink(node ast.Node) {
	link := &Link{At: node.Pos(), node: node}
	switch node := node.(type) {
	case *ast.Link:
		link.Target = string(unescape(node.Destination))
	case *ast.Image:
		link.Target, link.Image = string(unescape(node.Destination)), true
	case *ast.AutoLink:
		if node.AutoLinkType == ast.AutoLinkEmail {
			return
		}
		link.Target = string(node.URL(d.file.Text))
	default:
		return
	}
	scheme := strings.ToLower(strings.TrimSuffix(schemeOf.FindString(link.Target), ":"))
	if strings.HasPrefix(link.Target, "//") {
		scheme = "https"
	}
	switch {
	case scheme == "":
		d.Links = append(d.Links, link)
	case scheme == "file" || len(scheme) == 1: // or a drive's letter
		d.file.Errorf(link.At, "%s is on your computer only; copy the file into the course, and give its path from this lesson", link.Target)
	case d.rawHTML, link.Image && inlineImage.MatchString(link.Target):
	case !slices.Contains(safeSchemes, scheme):
		d.file.Warnf(link.At, "%s: links are off, so this shows as text; set raw-html: true in course.yaml to allow them", scheme)
		d.unwrap(node)
	case link.Image:
		d.file.Errorf(link.At, "the site loads nothing from other hosts; save this image in the course, and give its path from this lesson")
	}
}

// unwrap leaves a link's text in its place.
func (d *Document) unwrap(node ast.Node) {
	parent := node.Parent()
	if auto, ok := node.(*ast.AutoLink); ok {
		parent.InsertBefore(parent, node, newString(string(auto.Label(d.file.Text))))
	}
	for node.HasChildren() {
		parent.InsertBefore(parent, node, node.FirstChild())
	}
	parent.RemoveChild(parent, node)
}
