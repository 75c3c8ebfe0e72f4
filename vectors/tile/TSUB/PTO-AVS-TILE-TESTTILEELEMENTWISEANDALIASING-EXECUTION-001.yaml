id: PTO-AVS-TILE-TESTTILEELEMENTWISEANDALIASING-EXECUTION-001
summary: "TSUB: aliases, layouts"
instruction: TSUB
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 44 23 19 | -16 -49 -3, T#2: S16 | -35 -52 -25 | 22 -32 -38}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | 79 75 44 | -38 -17 35}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -35 -52 -25 | 22 -32 -38}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 0)
    given: {tiles: {T#1: S16 | 44 23 19 | -16 -49 -3, U#1: S16 | -35 -52 -25 | 22 -32 -38}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 0 0 0 | 0 0 0}}
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in U8
    given: {tiles: {T#1: U8 layout=ColumnMajor | 13 3 22 | 33 59 58, U#1: U8 | 8 28 23 | 14 40 6}}
    run: BSTART.VEC TSUB, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source by columns, in E4M3
    given: {tiles: {T#1: E4M3 | -2 0.75 3.5 | 1.5 -2.5 -3, U#1: E4M3 layout=ColumnMajor | -2 -2.5 -0.75 | 1.5 -1.75 -3.5}}
    run: BSTART.VEC TSUB, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in S8
    breaks: source-indexable
    given: {tiles: {T#1: S8 layout=NZ | 12 36 29 | -41 -56 6, U#1: S8 | 42 37 54 | -22 -53 -57}}
    run: BSTART.VEC TSUB, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in S16
    breaks: source-indexable
    given: {tiles: {T#1: S16 | -43 36 -19 | -59 50 45, U#1: S16 layout=NZ | -3 -53 54 | -59 -52 42}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
