package sites

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/orcx/orcx/core/value"
)

func jsonSites() []*Site {
	const decoded = integer | value.KindDecimal | text | boolean | value.KindNull | list | value.KindRecord
	fallible := Behaviour{Fallible: true}
	return []*Site{
		define("ReadJSON", readJSON, takes(text).gives(decoded)).may(fallible).as(Inspect),
		define("WriteJSON", writeJSON, takes(anyKind).gives(text)).may(fallible).as(Inspect),
	}
}

func readJSON(c call) Reply {
	decoder := json.NewDecoder(strings.NewReader(c.text(0)))
	decoder.UseNumber()
	var tree any
	if err := decoder.Decode(&tree); err != nil {
		return fail("the text is not JSON: %v", err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return fail("the text goes on after its JSON value")
	}
	return publishOrFail(fromJSON(tree))
}

func fromJSON(tree any) (v value.Value, err error) {
	switch tree := tree.(type) {
	case bool:
		return value.Bool(tree), nil
	case string:
		return value.String(tree), nil
	case json.Number:
		return value.ParseNumber(string(tree))
	case []any:
		items := make([]value.Value, len(tree))
		for i, element := range tree {
			if items[i], err = fromJSON(element); err != nil {
				return nil, err
			}
		}
		return value.NewList(items...), nil
	case map[string]any:
		fields := make([]value.Field, len(tree))
		for i, name := range slices.Sorted(maps.Keys(tree)) {
			fields[i].Name = name
			if fields[i].Value, err = fromJSON(tree[name]); err != nil {
				return nil, err
			}
		}
		return value.NewRecord(fields...), nil
	}
	return value.Null{}, nil
}

func writeJSON(c call) Reply {
	if !value.Fits(c.args[0], value.MaxText) {
		return overLimit("the JSON text", value.MaxText, "characters")
	}
	tree, err := toJSON(c.args[0])
	if err != nil {
		return fail("%v", err)
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(tree); err != nil {
		return fail("%v", err)
	}
	return publishText(strings.TrimSuffix(out.String(), "\n"))
}

func toJSON(v value.Value) (tree any, err error) {
	switch v := v.(type) {
	case value.Null:
		return nil, nil
	case value.Bool, value.String:
		return v, nil
	case value.Int, *value.Big, *value.Decimal, value.Double:
		return json.Number(value.Format(v)), nil
	case *value.List:
		elements := []any{}
		for element := range v.All() {
			if tree, err = toJSON(element); err != nil {
				return nil, err
			}
			elements = append(elements, tree)
		}
		return elements, nil
	case *value.Record:
		fields := map[string]any{}
		for _, field := range v.Fields {
			if fields[field.Name], err = toJSON(field.Value); err != nil {
				return nil, err
			}
		}
		return fields, nil
	}
	return nil, fmt.Errorf("%s has no JSON form", brief(v))
}
