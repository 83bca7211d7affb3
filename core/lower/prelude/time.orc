-- Clocks and timeouts.

def Rclock() = Rtime() >start> (lambda() = Rtime() - start) >time> {. time = time, wait = Rwait .}

def metronome(t) = signal | Rwait(t) >> metronome(t)

def timeout(x, t) = {| Some(x) | Rwait(t) >> None() |}
