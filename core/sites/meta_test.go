package sites

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/orcx/orcx/core/value"
)

// sampleValues has a value of every kind that a site can make, and the edges of each.
func sampleValues(t *testing.T) []value.Value {
	t.Helper()
	literals, err := value.Parse(`[0, 1, 2, -1, 17, 9223372036854775807, -9223372036854775808, 99999999999999999999,
		0.0, 1.5, -2.25, 1e400, 1e-400, true, false, "", "a", "int", "[1]", "a b\nc", signal, null,
		(1, 2), ("a", [], 3), [], [1], ["x", "y"], {.  .}, {. a = 1 .}]`)
	if err != nil {
		t.Fatal(err)
	}
	pair := &value.Constructor{Name: "Pair", Arity: 2}
	samples := append(slices.Collect(literals.(*value.List).All()),
		value.Double(0), value.Double(-1.5), value.Double(math.Inf(1)), value.Double(math.NaN()),
		&value.Some{Value: value.Null{}}, value.None{}, Lookup("Let"), Import{Name: "J"},
		pair, &value.Data{Constructor: pair, Items: []value.Value{value.Int(1), value.Int(2)}},
	)
	return append(samples, newMutables()...)
}

func newMutables() []value.Value {
	var made []value.Value
	for _, name := range []string{"Ref", "Cell", "Channel", "BoundedChannel", "Semaphore", "Counter", "Array"} {
		for _, args := range [][]value.Value{nil, {value.Int(0)}, {value.Int(2)}} {
			if reply := Call(nil, Lookup(name), args); reply.Outcome == Published {
				made = append(made, reply.Value)
			}
		}
	}
	return made
}

// argumentLists has every list of up to two samples, and some longer ones.
func argumentLists(samples []value.Value) [][]value.Value {
	lists := [][]value.Value{nil}
	for _, a := range samples {
		lists = append(lists, []value.Value{a}, []value.Value{a, a, a}, []value.Value{value.String("a"), a, value.String("b"), a})
		for _, b := range samples {
			lists = append(lists, []value.Value{a, b})
		}
	}
	return lists
}

// observation is one call, and all that it was seen to do.
type observation struct {
	site    *Site
	args    []value.Value
	reply   Reply
	effects Effects
	waited  *pending
}

func observe(site *Site, self value.Value, args []value.Value, chance *rand.Rand) observation {
	host := &recorder{chance: chance}
	before := contents(self)
	o := observation{site: site, args: args, reply: site.call(call{host: host, self: self, args: args})}
	if o.effects = host.used; contents(self) != before && o.reply.Outcome != Blocked {
		o.effects |= Write
	}
	if o.reply.Outcome == Blocked {
		o.waited = host.waiters[0]
	}
	return o
}

func contents(v value.Value) string {
	mutable, ok := v.(Mutable)
	if !ok {
		return ""
	}
	state := mutable.State()
	return fmt.Sprint(state.Numbers, state.Values)
}

// breach names an assertion of the site's Meta that the call went against.
func (o observation) breach() string {
	meta, reply := &o.site.Meta, o.reply
	if o.waited != nil && len(o.waited.replies) > 0 {
		reply = o.waited.replies[0]
	}
	at := slices.IndexFunc(meta.Signatures, func(s Signature) bool { return s.Accepts(o.args) })
	switch {
	case o.waited != nil && len(o.waited.replies) > 1:
		return "one reply"
	case at < 0 && reply.Outcome != Failed:
		return "Signatures"
	case at < 0:
		return ""
	}
	for _, signature := range meta.Signatures {
		if reply.Outcome == Published && signature.Accepts(o.args) && !reply.Value.Kind().Within(signature.Result&meta.Result) {
			return "Result"
		}
	}
	if meta.Passes != 0 {
		passes := o.args[0].Kind()&meta.Passes != 0
		if published := reply.Outcome == Published; published != passes && (published || len(o.args) == 1) {
			return "Passes"
		}
	}
	for _, behaviour := range o.assertedBehaviours() {
		switch {
		case reply.Outcome == Failed && !behaviour.Fallible && meta.Role != TakeItem:
			return "Fallible"
		case reply.Outcome == Silent && !behaviour.Partial:
			return "Partial"
		case o.waited != nil && !behaviour.Blocks:
			return "Blocks"
		case o.effects&^behaviour.Effects != 0:
			return "Effects"
		}
	}
	return ""
}

// assertedBehaviours has what Refine says for each choice of known arguments.
func (o observation) assertedBehaviours() []Behaviour {
	behaviours := []Behaviour{o.site.Meta.Behaviour}
	for choice := 0; o.site.Meta.Refine != nil && choice < 1<<len(o.args); choice++ {
		known := make([]value.Value, len(o.args))
		for i := range known {
			if choice>>i&1 == 1 {
				known[i] = o.args[i]
			}
		}
		behaviours = append(behaviours, o.site.Meta.Refine(known))
	}
	return behaviours
}

func (o observation) check(t *testing.T) {
	t.Helper()
	if breach := o.breach(); breach != "" {
		t.Fatalf("%s%s goes against its %s: %+v", o.site.Name, value.Format(value.NewList(o.args...)), breach, o.reply)
	}
}

func TestSitesKeepToTheirMeta(t *testing.T) {
	lists, chance := argumentLists(sampleValues(t)), rand.New(rand.NewPCG(1, 1))
	for _, site := range slices.Concat(slices.Collect(maps.Values(builtIn().public)), slices.Collect(maps.Values(builtIn().hidden))) {
		t.Run(site.Name, func(t *testing.T) {
			for _, args := range lists {
				first := observe(site, nil, args, chance)
				first.check(t)
				if first.reply.Outcome != Published {
					continue
				}
				same := value.Identical(first.reply.Value, observe(site, nil, args, chance).reply.Value)
				if site.Pure() && !same || site.Meta.Allocates && same {
					t.Fatalf("a second call on %s gives the same value: %t", value.Format(value.NewList(args...)), same)
				}
				if site.Meta.Role == Inspect && holdsIdentity(first.reply.Value) && !site.Meta.Allocates {
					t.Fatalf("it gives away part of %s", value.Format(value.NewList(args...)))
				}
				if site.Meta.Role == Narrow && first.reply.Value != args[0] {
					t.Fatalf("it does not give %s itself", value.Format(args[0]))
				}
			}
		})
	}
}

func holdsIdentity(v value.Value) bool {
	return v.Kind() >= value.KindConstructor || slices.ContainsFunc(slices.Collect(value.Parts(v)), holdsIdentity)
}

func methodsFor(v value.Value) []*Site {
	var methods []*Site
	for _, name := range slices.Sorted(maps.Keys(builtIn().methods)) {
		if method := Method(v.Kind(), name); method != nil {
			methods = append(methods, method)
		}
	}
	return methods
}

func TestMethodsKeepToTheirMetaOnAnyArguments(t *testing.T) {
	samples := sampleValues(t)
	lists := argumentLists(samples[:8])
	for _, self := range samples {
		for _, method := range methodsFor(self) {
			for _, args := range append(lists, []value.Value{samples[len(samples)-1]}) {
				observe(method, self, args, nil).check(t)
			}
		}
	}
}

// Random calls and kills take each mutable value through its states. A method
// that claims not to Read must answer alike in all of them.
func TestMethodsKeepToTheirMetaInAnyState(t *testing.T) {
	chance := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		for _, self := range newMutables() {
			methods, answers := methodsFor(self), map[*Site]Reply{}
			var calls []observation
			for range 12 {
				method := methods[chance.IntN(len(methods))]
				args := slices.Repeat([]value.Value{value.Int(1)}, len(method.Meta.Signatures[0].Params))
				o := observe(method, self, args, nil)
				if earlier, ok := answers[method]; ok && method.Meta.Effects&Read == 0 && earlier != o.reply {
					t.Fatalf("%s of a %s reads its state", method.Name, self.Kind())
				}
				answers[method], calls = o.reply, append(calls, o)
				if victim := calls[chance.IntN(len(calls))].waited; victim != nil && chance.IntN(3) == 0 {
					victim.killed = true
				}
			}
			for _, o := range calls {
				o.check(t)
			}
		}
	}
}

func TestAWrongAssertionIsCaught(t *testing.T) {
	for want, wrong := range map[string]*Site{
		"Fallible": define("f", func(call) Reply { return fail("no") }, takes().gives(never)),
		"Partial":  define("f", func(call) Reply { return silent() }, takes().gives(never)),
		"Blocks":   define("f", func(c call) Reply { return c.host.Sleep(1) }, takes().gives(signalKind)),
		"Effects":  define("f", Lookup("Rtime").run, takes().gives(integer)),
		"Result":   define("f", func(call) Reply { return signal() }, takes().gives(integer)),
	} {
		if got := observe(wrong, nil, nil, nil).breach(); got != want {
			t.Errorf("got a breach of %q, want %s", got, want)
		}
	}
}
