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

	node  ast.Node // nil in the author's HTML
	point func(address string)
}

// Point gives the link its final address.
func (l *Link) Point(address string) { l.point(address) }

// asDestination guards an address from the renderer, which resolves entities and backslashes once more.
var asDestination = strings.NewReplacer("&", "&amp;", `\`, "%5C")

// Reserve gives an image its size, so that the page does not shift as it loads.
func (l *Link) Reserve(width, height int) {
	l.node.SetAttributeString("width", strconv.Itoa(width))
	l.node.SetAttributeString("height", strconv.Itoa(height))
}

var (
	leadingScheme = regexp.MustCompile(`^([a-zA-Z][a-zA-Z0-9+.-]*):`)
	safeSchemes   = []string{"http", "https", "mailto", "tel", "ftp"}
	inlineImage   = regexp.MustCompile(`^data:image/(png|gif|jpeg|webp);`)
)

// schemeOf is empty for an address within the site.
func schemeOf(address string) string {
	if strings.HasPrefix(address, "//") {
		return "https"
	}
	return strings.ToLower(strings.TrimSuffix(leadingScheme.FindString(address), ":"))
}

// visitLink collects the links within the site, and judges those that leave it.
func (d *Document) visitLink(node ast.Node) {
	link := &Link{At: node.Pos(), node: node}
	switch node := node.(type) {
	case *ast.Link:
		link.Target = string(unescape(node.Destination))
		link.point = func(address string) { node.Destination = []byte(asDestination.Replace(address)) }
	case *ast.Image:
		link.Target, link.Image = string(unescape(node.Destination)), true
		link.point = func(address string) { node.Destination = []byte(asDestination.Replace(address)) }
	case *ast.AutoLink:
		if node.AutoLinkType == ast.AutoLinkEmail {
			return
		}
		link.Target = string(node.URL(d.file.Text))
	default:
		return
	}
	switch scheme := schemeOf(link.Target); {
	case scheme == "" && link.point == nil: // a bare address that only looked like one
		d.unwrap(node)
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
