-- Every val and every operand is a future; watch most of them go.
val width = Random(10) + 1
val height = Rwait(5) >> width * 2
val area = width * height

Println("area: " + area)
