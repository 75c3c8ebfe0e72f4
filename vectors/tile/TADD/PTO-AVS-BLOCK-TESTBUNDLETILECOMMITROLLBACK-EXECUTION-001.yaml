id: PTO-AVS-BLOCK-TESTBUNDLETILECOMMITROLLBACK-EXECUTION-001
summary: "TADD: unreadable sources, operand shapes"
instruction: TADD
origin: avs fill, with the model's results
given: {tiles: {U#1: U32 | 11 37 55 | 35 44 10}}
expect: {fault: TileLegality}
cases:
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in S64
    breaks: source-allocated
    given: {tiles: {U#1: S64 | -10 15 -48 | 4 44 -47}}
    run: BSTART.VEC TADD, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in E5M2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E5M2 | -2.5 -3 1.75 | -1.5 -1.25 _, U#1: E5M2 | -1.5 -3.5 -2.5 | 0.5 0.75 -3}}
    run: BSTART.VEC TADD, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  cases:
  - name: the first source of another type, in U32
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP32 | 8.3e-44 3.8e-44 7e-44 | 4e-44 2.4e-44 7.6e-44}}
    run: BSTART.VEC TADD, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in HF32
    breaks: source-has-destination-region
    given: {tiles: {T#1: HF32 | 1.25 1.5 -2.5 | 3 -0.5 2, U#1: HF32 shape=8x4 pad=0x00000001 | 2 1.5 | -1.75 3.5}}
    run: BSTART.VEC TADD, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in U32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U32 | 59 27 50 | 29 17 54}}
    run: BSTART.VEC TADD, U32; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
