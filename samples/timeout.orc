-- A timeout is a race under a trim. One trim here is needed, and one is not.
def fetch(delay) = Rwait(delay) >> "the page"

{| fetch(Random(200)) | Rwait(100) >> "timed out" |} >page>
{| fetch(10) |} >again>
(page, again)
