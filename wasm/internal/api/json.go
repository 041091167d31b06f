package api

import (
	"slices"
	"strconv"
)

// object is a JSON object. encoding/json would add a third to the download.
type object map[string]any

func encode(value any) string { return string(appendJSON(nil, value)) }

// appendJSON writes the few types that ops answer with. A nil slice is an empty array.
func appendJSON(out []byte, value any) []byte {
	switch v := value.(type) {
	case nil:
		return append(out, "null"...)
	case bool:
		return strconv.AppendBool(out, v)
	case int:
		return strconv.AppendInt(out, int64(v), 10)
	case string:
		return appendString(out, v)
	case []any:
		return appendArray(out, v)
	case []int:
		return appendArray(out, v)
	case []string:
		return appendArray(out, v)
	case []object:
		return appendArray(out, v)
	case object:
		return appendObject(out, v)
	case map[string]string:
		return appendObject(out, v)
	case map[string]int:
		return appendObject(out, v)
	}
	panic("its answer holds a type that cannot be written as JSON")
}

func appendArray[T any](out []byte, items []T) []byte {
	out = append(out, '[')
	for i, item := range items {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendJSON(out, item)
	}
	return append(out, ']')
}

func appendObject[T any](out []byte, fields map[string]T) []byte {
	names := make([]string, 0, len(fields))
	for name := range fields {
		names = append(names, name)
	}
	slices.Sort(names)
	out = append(out, '{')
	for i, name := range names {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendJSON(append(appendString(out, name), ':'), fields[name])
	}
	return append(out, '}')
}

func appendString(out []byte, text string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	for _, b := range []byte(text) {
		switch {
		case b == '"' || b == '\\':
			out = append(out, '\\', b)
		case b < ' ':
			out = append(out, '\\', 'u', '0', '0', hex[b>>4], hex[b&15])
		default:
			out = append(out, b)
		}
	}
	return append(out, '"')
}
