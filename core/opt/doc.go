// Package opt rewrites a program, one rule at one place at a time.
//
// A [Rule] has forms. A form is a pattern, a list of named conditions and a
// rewrite. [Run] evaluates a form's conditions until one fails; an [Inspector]
// evaluates the same conditions to the end, and so explains what Run decided.
//
// Every rule keeps to this contract:
//
//   - Each behaviour of the new program is one of the old program's. A rule may
//     settle a race, and may drop a dead pure call with the error that it might
//     have reported. It adds nothing, and a call known to fail stays.
//   - It edits only the subtree that it matched, at a cost that does not grow
//     with the rest of the program.
//   - Only the enablers (inline, clone, seq-expand, unroll) copy code. They draw
//     on one growth budget, and all but the inlining of small defs must first
//     show, in a trial that is taken back, what the other rules would then remove.
//
// Rewriting ends because the other rules shrink the program or move a binding
// one way only, and because the rounds are capped.
package opt
