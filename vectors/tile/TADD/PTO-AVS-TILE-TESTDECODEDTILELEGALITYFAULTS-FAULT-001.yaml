id: PTO-AVS-TILE-TESTDECODEDTILELEGALITYFAULTS-FAULT-001
summary: "TADD: operand shapes, kinds"
instruction: TADD
origin: avs fill, with the model's results
given: {tiles: {U#1: S16 | -19 46 51 | -37 -6 -44}}
run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The operands have the types and the shapes that the header gives them
  cases:
  - name: the first source of another type, in S16
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP16 | 9e-7 2e-7 3.5e-6 | 1.8e-6 0xffcc 0xffe6}}
  - name: the second source with a valid column fewer, in S32
    breaks: source-has-destination-region
    given: {tiles: {T#1: S32 | -41 -57 55 | 21 -40 -36, U#1: S32 shape=8x4 pad=1 | 53 51 | -45 18}}
    run: BSTART.VEC TADD, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in S16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S16 | 15 3 59 | 30 -52 -26}}
    run: BSTART.VEC TADD, S16; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -33 -38 24 | -39 -11 20, U#1: S16 layout=ColumnMajor | -32 -9 -3 | 47 29 4}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -33 -38 24 | -39 -11 20, U#1: S16 | -32 -9 -3 | 47 29 4}}
    run: BSTART.VEC TADD, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 15 56 37 | 12 51 59, U#1: PRED shape=32x4 | 0 0 1 | 0 1 0}}
    run: BSTART.VEC TADD, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
