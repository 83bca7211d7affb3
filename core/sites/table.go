package sites

import (
	"iter"
	"maps"
	"slices"
	"sync"

	"github.com/orcx/orcx/core/value"
)

type table struct {
	public, hidden map[string]*Site
	methods        map[string][]*Site
}

var builtIn = sync.OnceValue(func() *table {
	t := &table{public: map[string]*Site{}, hidden: map[string]*Site{}, methods: map[string][]*Site{}}
	for _, site := range slices.Concat(matchingSites(), structureSites(), splittingSites()) {
		t.hidden[site.Name] = site
	}
	for _, site := range slices.Concat(
		arithmeticSites(), logicSites(), dataSites(), textSites(), jsonSites(), worldSites(),
		referenceSites(), arraySites(), channelSites(), semaphoreSites(), counterSites(),
	) {
		if site.receivers == 0 {
			t.public[site.Name] = site
		} else {
			t.methods[site.Name] = append(t.methods[site.Name], site)
		}
	}
	return t
})

// Lookup finds a site, be it Public or only for lowering and the prelude; nil if there is none.
func Lookup(name string) *Site {
	if site := Public(name); site != nil {
		return site
	}
	return builtIn().hidden[name]
}

// Public finds a site that programs can name; nil if there is none.
func Public(name string) *Site { return builtIn().public[name] }

// PublicNames yields the names of the Public sites, in order.
func PublicNames() iter.Seq[string] { return slices.Values(slices.Sorted(maps.Keys(builtIn().public))) }

// Method finds the method that values of one kind have; nil if there is none.
// Its Meta describes the call without the receiver.
func Method(kind value.Kind, name string) *Site {
	for _, method := range builtIn().methods[name] {
		if kind&method.receivers != 0 {
			return method
		}
	}
	return nil
}
