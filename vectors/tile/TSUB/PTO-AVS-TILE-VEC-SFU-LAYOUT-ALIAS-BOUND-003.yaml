id: PTO-AVS-TILE-VEC-SFU-LAYOUT-ALIAS-BOUND-003
summary: "TSUB: aliases, layouts"
instruction: TSUB
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 5 28 13 | 52 43 35, T#2: S16 | 15 -7 -21 | -8 32 26}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -10 35 34 | 60 11 9}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | 15 -7 -21 | -8 32 26}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 0)
    given: {tiles: {T#1: S16 | 5 28 13 | 52 43 35, U#1: S16 | 15 -7 -21 | -8 32 26}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 0 0 0 | 0 0 0}}
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in E4M3
    given: {tiles: {T#1: E4M3 layout=ColumnMajor | -1.25 -0.5 -2 | -3 1.5 -2.5, U#1: E4M3 | 2.5 1.5 1.75 | 3.5 -3 -1.25}}
    run: BSTART.VEC TSUB, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source by columns, in FP16
    given: {tiles: {T#1: FP16 | 3 -1.5 1.25 | -3.5 0.75 2.5, U#1: FP16 layout=ColumnMajor | 0.5 -3 0.75 | -2.5 -3.5 2}}
    run: BSTART.VEC TSUB, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in U64
    breaks: source-indexable
    given: {tiles: {T#1: U64 layout=NZ | 10 49 55 | 21 38 28, U#1: U64 | 4 18 52 | 24 22 32}}
    run: BSTART.VEC TSUB, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in S64
    breaks: source-indexable
    given: {tiles: {T#1: S64 | 40 33 11 | -46 39 -58, U#1: S64 layout=NZ | 22 -9 24 | 26 30 20}}
    run: BSTART.VEC TSUB, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
