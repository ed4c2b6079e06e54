//go:build js

// Package jscall lets JavaScript call a table of Go functions. Their types are written into web/stage/protocol.ts
// by that folder's test, and web/stage/go.ts is the other side.
//
// A []byte crosses as a Uint8Array, a func(float64) as a function, and all else as JSON. An argument that is left out
// is zero. Several results are an array, and an error is an Error. No function may block.
package jscall

import (
	"encoding/json"
	"reflect"
	"syscall/js"
)

// These are taken before a student's script can replace them.
var (
	uint8Array = js.Global().Get("Uint8Array")
	newError   = js.Global().Get("Error")
	parse      = js.Global().Get("JSON").Get("parse")
	stringify  = js.Global().Get("JSON").Get("stringify")
)

// Object returns an object that has the table's functions.
func Object(table map[string]any) js.Value {
	object := js.ValueOf(map[string]any{})
	for name, f := range table {
		object.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			result, err := call(reflect.ValueOf(f), args)
			if err != nil {
				return newError.New(err.Error())
			}
			return result
		}))
	}
	return object
}

// Serve is all that a worker's program does: it puts the table where startProgram looks for it, and waits for calls.
func Serve(table map[string]any) {
	js.Global().Set("lamplessCalls", Object(table))
	select {}
}

func call(f reflect.Value, args []js.Value) (any, error) {
	in := make([]reflect.Value, f.Type().NumIn())
	for i := range in {
		if in[i] = reflect.New(f.Type().In(i)).Elem(); i < len(args) && !args[i].IsUndefined() {
			if err := fromJS(args[i], in[i]); err != nil {
				return nil, err
			}
		}
	}
	out := f.Call(in)
	if last := len(out) - 1; last >= 0 && out[last].Type() == reflect.TypeFor[error]() {
		if !out[last].IsNil() {
			return nil, out[last].Interface().(error)
		}
		out = out[:last]
	}
	var results []any
	for _, value := range out {
		result, err := toJS(value)
		if err != nil || len(out) == 1 {
			return result, err
		}
		results = append(results, result)
	}
	return results, nil
}

// fromJS and toJS pass plain values as they are. By way of JSON, each step of a student's solver would take twice as long.
func fromJS(from js.Value, to reflect.Value) error {
	switch kind := from.Type(); {
	case kind == js.TypeString && to.Kind() == reflect.String:
		to.SetString(from.String())
	case kind == js.TypeNumber && to.CanInt():
		to.SetInt(int64(from.Int()))
	case kind == js.TypeFunction:
		to.Set(reflect.ValueOf(func(x float64) { from.Invoke(x) }))
	case to.Type() == reflect.TypeFor[[]byte]():
		to.SetBytes(make([]byte, from.Length()))
		js.CopyBytesToGo(to.Bytes(), from)
	default:
		return json.Unmarshal([]byte(stringify.Invoke(from).String()), to.Addr().Interface())
	}
	return nil
}

func toJS(value reflect.Value) (any, error) {
	switch plain := reflect.Indirect(value); {
	case plain.Kind() == reflect.String:
		return plain.String(), nil
	case plain.CanInt():
		return plain.Int(), nil
	case plain.Kind() == reflect.Bool:
		return plain.Bool(), nil
	case value.Type() == reflect.TypeFor[[]byte]():
		array := uint8Array.New(value.Len())
		js.CopyBytesToJS(array, value.Bytes())
		return array, nil
	}
	text, err := json.Marshal(value.Interface())
	if err != nil {
		return nil, err
	}
	return parse.Invoke(string(text)), nil
}
