package gen

// A sort is what a generated expression is meant to publish. Sorts keep most
// calls well typed, so that programs do more than report errors.
type sort string

// The sorts, as the templates spell them.
const (
	sortInt     sort = "int"
	sortBool    sort = "bool"
	sortPair    sort = "pair"
	sortList    sort = "list"
	sortOption  sort = "option"
	sortRecord  sort = "record"
	sortObject  sort = "object"
	sortThunk   sort = "thunk"
	sortFunc    sort = "func"
	sortRef     sort = "ref"
	sortChannel sort = "channel"
	sortLock    sort = "lock"
	// wanted stands for the sort that is asked for, and chosen for a random one.
	wanted sort = "T"
	chosen sort = "U"
)

// A production is one way to write an expression. In its template, @x is a fresh
// name, and «int x:bool» is an expression of sort int with @x in scope as a bool.
type production struct {
	weight   int
	makes    sort
	template string
}

// choosable has the sorts that U may stand for, the likelier ones several times.
var choosable = [...]sort{
	sortInt, sortInt, sortInt, sortInt, sortInt, sortInt, sortInt, sortInt, sortBool, sortPair, sortList, sortOption,
	sortRecord, sortObject, sortObject, sortThunk, sortFunc, sortFunc, sortRef, sortChannel, sortLock,
}

// leaves have no holes.
var leaves = [...]production{
	{1, wanted, "stop"},
	{3, sortInt, "0"},
	{5, sortInt, "1"},
	{4, sortInt, "2"},
	{2, sortInt, "(3 | 4)"},
	{2, sortInt, "(Rwait(1) >> 5)"},
	{2, sortInt, `(Println("@p") >> 6)`},
	{1, sortInt, "Rtime()"},
	{1, sortInt, "Random(2)"},
	{5, sortBool, "true"},
	{5, sortBool, "false"},
	{9, sortPair, "(1, 2)"},
	{3, sortList, "[]"},
	{6, sortList, "[1, 2]"},
	{4, sortOption, "None()"},
	{5, sortOption, "Some(1)"},
	{9, sortRecord, "{. a = 1, b = 2 .}"},
	{9, sortObject, "(new { val a = 1  val b = 2  def m(@x) = @x })"},
	{5, sortThunk, "{ 1 }"},
	{4, sortThunk, "Rtime"},
	{4, sortFunc, "(0-)"},
	{5, sortFunc, "{ _ + 1 }"},
	{5, sortRef, "Ref(0)"},
	{2, sortRef, "Ref()"},
	{3, sortRef, "Cell()"},
	{7, sortChannel, "Channel()"},
	{2, sortChannel, "BoundedChannel(0)"},
	{9, sortLock, "Semaphore(1)"},
}

var branches = [...]production{
	// Combinators.
	{22, wanted, "(«T» | «T»)"},
	{16, wanted, "(«U» >@x> «T x:U»)"},
	{8, wanted, "(«U» >> «T»)"},
	{14, wanted, "(«T» ; «T»)"},
	{10, wanted, "{| «T» |}"},
	{8, wanted, "{| «T» | «T» |}"},
	{36, wanted, "(val @x = «U» # «T x:U»)"},
	{8, wanted, "(val @x = «int» # val @y = «int x:int» # «T x:int y:int»)"},
	{4, wanted, "(val @x = {| «U» |} # «T x:U»)"},
	{4, sortInt, "(val @x = Rwait(1) >> «int» # «int x:int» >@y> @x + @y)"},
	{3, wanted, "(val @x = Rwait(1) >> «T» # («T x:T», @x) >(@y, _)> @y)"},
	{8, wanted, "(if «bool» then «T» else «T»)"},
	{3, wanted, "(Ift(«bool») >> «T»)"},

	// Effects, errors, time and waiting for ever.
	{12, wanted, `(Println("@p") >> «T»)`},
	{6, wanted, "(Println(«int») >> «T»)"},
	{3, wanted, `(«T» | Println("@p") >> stop)`},
	{3, wanted, `(«T» ; Println("@p") >> stop)`},
	{6, wanted, "(Rwait(1) >> «T»)"},
	{3, wanted, "(Rwait(2) >> «T»)"},
	{2, wanted, "(Rwait(«int») >> «T»)"},
	{2, wanted, `(Error("@e") ; «T»)`},
	{1, wanted, "(Cell().read() >> «T»)"},
	{2, wanted, "«U»"},
	{1, wanted, "(Vclock(IntegerTimeOrder) >> (Vawait(«int») >> «T» | Vawait(1) >> «T»))"},

	// Shared state.
	{3, wanted, "(«ref» >@r> («T r:ref» | @r := «int» >> «T r:ref»))"},
	{3, wanted, "(val @r = «ref» # @r.write(«int») >> «T r:ref» | @r? >@x> «T r:ref x:int»)"},
	{3, wanted, "(«channel» >@c> (@c.put(«int») >> «T c:channel» | @c.get() >@x> «T c:channel x:int»))"},
	{2, wanted, "(«ref» := «int» >> «T»)"},
	{2, wanted, "(«channel».put(«int») >> «T»)"},
	{1, wanted, "(«channel».closeD() >> «T»)"},
	{1, wanted, "withLock(«lock», { «T» })"},
	{3, sortInt, "(«ref»?)"},
	{1, sortInt, "«ref».readD()"},
	{2, sortInt, "«channel».get()"},
	{1, sortInt, "«channel».getD()"},

	// Defs, closures and sites.
	{8, wanted, "(def @f(@x) = «int x:int» # «T f:func»)"},
	{4, wanted, "(def @f() = «int» # «T f:thunk»)"},
	{6, wanted, "(def @f(@x) = «T x:U» # @f(«U»))"},
	{4, wanted, "(def @f(@x, @y) = «T x:int y:U» # @f(«int», «U») | @f(«int», «U»))"},
	{2, wanted, "(def @f(0) = «T» def @f(@x) = «T x:int» # @f(«int»))"},
	{2, wanted, "(def @f(@x) if («bool x:int») = «T x:int» def @f(_) = «T» # @f(«int»))"},
	{2, wanted, "(def @f([]) = «T» def @f(@h:@t) = «T h:int t:list» # @f(«list»))"},
	{2, wanted, "(def @f(@g, @x) = @g(@x) >@y> «T g:func y:int» # @f(«func», «int»))"},
	{3, wanted, "(site @s(@x) = «int x:int» # «T s:func»)"},
	{2, wanted, "(site @s(@x) = «T x:int» # {| @s(«int») |})"},
	{14, sortInt, "«func»(«int»)"},
	{6, sortInt, "«thunk»()"},
	{1, sortInt, "«func»(«int», «int»)"},
	{150, sortFunc, "(lambda(@x) = «int x:int»)"},
	{150, sortThunk, "{ «int» }"},

	// Recursion, most of which ends.
	{3, wanted, "(def @f(@n) = if @n <= 0 then «T n:int» else «int n:int» >> @f(@n - 1) # @f(2))"},
	{2, wanted, "(def @f(@n) = Ift(@n :> 0) >> («T n:int» | @f(@n - 1)) # @f(2))"},
	{1, wanted, "(def @f(0) = «T» def @f(@n) = @g(@n - 1) def @g(@m) = «T m:int» ; @f(@m) # @f(1))"},
	{1, wanted, "(def @f(@x) = «T x:int» | Rwait(1) >> @f(@x) # {| @f(«int») | Rwait(2) >> «T» |})"},
	{1, wanted, "(def @f() = «T» | @f() # {| @f() |})"},
	{1, sortInt, "(def @f(@n, @a) = if @n = 0 then @a else @f(@n - 1, «int a:int n:int») # @f(2, «int»))"},

	// Operators and data.
	{14, sortInt, "(«int» + «int»)"},
	{3, sortInt, "(«int» - «int»)"},
	{4, sortInt, "(«int» / «int»)"},
	{1, sortInt, "min(«int», «int»)"},
	{60, sortBool, "(«int» <: «int»)"},
	{50, sortBool, "(«U» = «U»)"},
	{25, sortBool, "(«bool» && «bool»)"},
	{200, sortPair, "(«int», «int»)"},
	{90, sortList, "[«int», «int»]"},
	{90, sortList, "(«int» : «list»)"},
	{20, sortList, "map(«func», «list»)"},
	{120, sortOption, "Some(«int»)"},
	{50, sortOption, "timeout(«int», 1)"},
	{200, sortRecord, "{. a = «int», b = «int» .}"},
	{60, sortRef, "Ref(«int»)"},
	{2, sortInt, "«pair»(1)"},
	{2, sortInt, "«record».a"},
	{2, sortInt, "each(«list»)"},

	// Patterns.
	{4, wanted, "(«pair» >(@x, @y)> «T x:int y:int»)"},
	{4, wanted, "(val (@x, @y) = «pair» # «T x:int y:int»)"},
	{2, wanted, "(val (@x, _) as @p = «pair» # «T x:int p:pair»)"},
	{2, wanted, "(«list» >@h:@t> «T h:int t:list»)"},
	{1, wanted, "(val [@x, _] = «list» # «T x:int»)"},
	{2, wanted, "(«option» >Some(@x)> «T x:int»)"},
	{1, wanted, "(«record» >{. b = @x .}> «T x:int»)"},
	{2, wanted, "(«int» >1> «T»)"},
	{1, wanted, "(type @t = @A(_) | @B() # (@A(«int») | @B()) >@A(@x)> «T x:int»)"},

	// Objects and classes.
	{150, sortObject, "(new { @o # val a = «int» val b = «int o:object» def m(@x) = «int x:int o:object» })"},
	{50, sortObject, "(new { @o # val a = «int» val b = a + «int» # site m(@x) = «int x:int o:object» })"},
	{40, sortObject, "(class @C { val a = «int» val b = a def m(@x) = «int x:int» } new @C { val a = «int» def m(@y) = super.m(«int y:int») })"},
	{3, wanted, "(val @o = «object» # @o.a >@x> «T o:object x:int»)"},
	{5, sortInt, "«object».a"},
	{4, sortInt, "«object».b"},
	{5, sortInt, "«object».m(«int»)"},
	{20, sortFunc, "«object».m"},
}
