-- Strings.

def lines(s) = Lines(s)

def unlines([]) = ""
def unlines(h:t) = h + "\n" >line> unlines(t) >rest> line + rest

def words(s) = Words(s)

def unwords([]) = ""
def unwords(h:t) = t >[]> "" + h | t >_:_> h + " " >word> unwords(t) >rest> word + rest

def characters(s) = Characters(s)
