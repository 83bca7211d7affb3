// Package analysis finds what is true of every run of a program.
//
// There is one abstract interpreter, [transfer]. It computes all the facts on a
// node from the facts on its kids, variables and callees, which it gets from a
// world. Four worlds give it four jobs:
//
//   - solver iterates over the whole program to a least fixpoint. That gives the
//     facts that cross calls: parameters, summaries of defs, fields of objects.
//   - Facts answers for the program as it is being rewritten. It recomputes only
//     what a change touches, and takes what crosses calls from the last solution.
//     A sound rewrite adds no behaviour, so that solution stays true.
//   - probe evaluates a little code under a supposition: a def's body with the
//     arguments of one call, or an expression while a future is pending or stopped.
//   - inquiry re-runs one transfer with its inputs improved, to find the input
//     that is to blame for a fact.
//
// For example, in
//
//	def one() = 1   def twice(f) = f() | f()   twice(one)
//
// the solver passes the target `one` into f, finds count [1,1] for each call of
// it, and adds them up to [2,2].
//
// What is approximated: a closure's captured variables and an object's fields are
// joined over all instances; data is followed three levels deep; what is put in
// a channel or reference is forgotten; and a recursive call is never assumed to
// end, since iterating up from Nonblocking would call `def f() = f()` quick.
package analysis
