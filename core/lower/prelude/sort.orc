-- Stable merging and sorting.

def merge(xs, ys) = mergeBy((<:), xs, ys)

def mergeBy(_, [], ys) = ys
def mergeBy(lt, x:xs as left, right) =
    right >[]> left
  | right >y:ys> (
      if lt(y, x) then mergeBy(lt, left, ys) >rest> y : rest
      else mergeBy(lt, xs, right) >rest> x : rest
    )

def sort(l) = sortBy((<:), l)

-- sortFirst gives the first n items sorted, and the items after them.
def sortBy(_, []) = []
def sortBy(lt, _:_ as l) =
  def sortFirst(lt, n, h:t as l) =
    if n = 1 then ([h], t)
    else
      n / 2 >half> sortFirst(lt, half, l) >(left, middle)>
      n - half >others> sortFirst(lt, others, middle) >(right, rest)>
      mergeBy(lt, left, right) >sorted> (sorted, rest) #
  length(l) >n> sortFirst(lt, n, l) >(sorted, _)> sorted

def mergeUnique(xs, ys) = mergeUniqueBy((=), (<:), xs, ys)

def mergeUniqueBy(eq, lt, xs, ys) =
  def unique(_, x, []) = [x]
  def unique(eq, x, y:ys) =
    if eq(x, y) then unique(eq, x, ys) else unique(eq, y, ys) >rest> x : rest #
  mergeBy(lt, xs, ys) >merged> (merged >[]> [] | merged >h:t> unique(eq, h, t))

def sortUnique(l) = sortUniqueBy((=), (<:), l)

def sortUniqueBy(eq, lt, l) = sortBy(lt, l) >sorted> mergeUniqueBy(eq, lt, sorted, [])
