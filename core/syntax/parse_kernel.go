package syntax

import "github.com/orcx/orcx/core/kernel"

// atKernel looks for `SegMap(i <`. No Orc call starts so, which leaves the word free for other uses.
func (p *parser) atKernel() bool {
	if p.tok.value != "SegMap" && p.tok.value != "SegMapGroup" {
		return false
	}
	next := p.tok
	for _, wanted := range []kind{"(", identifier, "<"} {
		if next = p.scan(next.end); next.kind != wanted {
			return false
		}
	}
	return true
}

func (p *parser) kernel() Expr {
	start := p.tok.start
	unit, end, err := kernel.Parse(p.file, int(start))
	if err != nil {
		panic(err)
	}
	p.resumeAt(int32(end))
	k := &Kernel{expr: expr{p.from(start)}, Unit: unit}
	for _, param := range unit.Params {
		k.Free = append(k.Free, p.newName(param.Name, param.Span))
	}
	return k
}
