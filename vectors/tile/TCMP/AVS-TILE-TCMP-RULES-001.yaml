id: AVS-TILE-TCMP-RULES-001
summary: "TCMP: crowded core, small sources, start types, unreadable sources, layouts, operand shapes, zero mask, destinations, separate pes, pairwise shapes, aliases, defaults, kinds, spare room"
instruction: TCMP
origin: avs fill, with the model's results
run: BSTART.VEC TCMP, S16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 46 52 -11 | -33 -41 34, U#1: S16 | 19 -14 -17 | -57 21 -45}}
  run: &run1 BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=16x4 pad=0 | 0 0 0 | 0 1 0}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xaffb37129e76b624, GLOBAL_PTR: 0xc2a529ca6a86e4b0}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x329fa7ac706ecd17, ETEMP_ACR0: 0xdea9e2b07877c843, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=16x4 pe_mask=1110 pad=0 | 0 0 0 | 0 1 0}}
- rule: A source that is too small is not broadcast
  breaks: source-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | -16, U#1: S16 | 38 50 -2 | -42 -30 -9}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | -16 -44 40 | -25 -6 56, U#1: S16 shape=16x4 | 38}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: FP64 | -1.75, U#1: FP64 | -2.5}}
    run: BSTART.VEC TCMP, S64; B.DATR FP64, Zero, LE; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in U64
    given: {tiles: {U#1: U64 | 20 22 19 | 25 51 18}}
    run: BSTART.VEC TCMP, U64; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in HF32
    given: {tiles: {T#1: HF32 | 1.75 -1.5 -2.5 | 3.5 -2 0.75}}
    run: BSTART.VEC TCMP, HF32; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in S16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S16 | -37 -40 58 | 13 24 _, U#1: S16 | 14 -18 21 | -39 19 8}}
  - name: the second source partly undefined, in S32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S32 | -23 10 29 | 51 33 -22, U#1: S32 | 26 40 -58 | -3 -17 _}}
    run: BSTART.VEC TCMP, S32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in FP16
    given: {tiles: {T#1: FP16 layout=ColumnMajor | 3 1.25 0.75 | -2 -0.5 3.5, U#1: FP16 | 1.25 -0.5 -0.75 | 2 -3 -1.5}}
    run: &run2 BSTART.VEC TCMP, FP16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source by columns, in S64
    given: {tiles: {T#1: S64 | -53 -41 59 | -26 38 35, U#1: S64 layout=ColumnMajor | 45 -43 10 | -54 52 38}}
    run: BSTART.VEC TCMP, S64; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in TF32
    breaks: source-indexable
    given: {tiles: {T#1: TF32 layout=NZ | -2.5 0.75 1.75 | 3 2 -1.5, U#1: TF32 | -2.5 0.5 -3.5 | 1.75 -2 3}}
    run: BSTART.VEC TCMP, TF32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in U16
    breaks: source-indexable
    given: {tiles: {T#1: U16 | 17 52 35 | 16 20 27, U#1: U16 layout=NZ | 59 3 35 | 36 55 54}}
    run: &run3 BSTART.VEC TCMP, U16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: S8 | -25 -10 28 | 4 -3 -23, U#1: TF32 | 1.5 -0.5 -2 | -1.25 3 2.5}}
  run: BSTART.VEC TCMP, TF32; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: the first source of another type, in FP16
    breaks: source-type
    given: {tiles: {T#1: BF16 | 32 3.05e-5 0.125 | -128 2 0xba00, U#1: FP16 | -1.75 -0.5 -2 | 2.5 -1.5 1.25}}
    run: *run2
  - name: the second source of another type, in S8
    breaks: source-type
    given: {tiles: {U#1: HiF8 | 1.75 1.25 10 | -112 -0.003 3}}
    run: BSTART.VEC TCMP, S8; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in S32
    given: {tiles: {T#1: S32 | -10 -56 -33 | -54 -21 -27 | -54 -21 -27, U#1: S32 | 21 32 29 | -53 -15 13}}
    run: BSTART.VEC TCMP, S32; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid row, in U32
    given: {tiles: {T#1: U32 | 12 26 49 | 21 31 43, U#1: U32 | 33 30 24 | 10 13 45 | 10 13 45}}
    run: BSTART.VEC TCMP, U32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in TF32
    given: {tiles: {T#1: TF32 | 1.25 1.5 3.5 3.5 | -3 -2.5 -2 -2}}
  - name: the second source with another valid column, in U16
    given: {tiles: {T#1: U16 | 14 12 9 | 28 56 8, U#1: U16 | 53 46 36 36 | 47 33 38 38}}
    run: BSTART.VEC TCMP, U16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in E4M3
    given: {tiles: {T#1: E4M3 shape=32x4 pad=0x01 | -1.5 -0.75 | -2 3, U#1: E4M3 | -2.5 -0.75 -1.25 | 1.75 3 0.5}}
    run: BSTART.VEC TCMP, E4M3; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in HF32
    given: {tiles: {T#1: HF32 | 0.75 1.25 -3 | 2 -1.5 -0.5, U#1: HF32 shape=8x4 pad=0x00000001 | 0.5 -1.25 | 2 3}}
    run: &run4 BSTART.VEC TCMP, HF32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical columns, in S16
    breaks: source-columns
    given: {tiles: {T#1: S16 shape=16x8 | -54 -55 -9 | -4 35 -40, U#1: S16 | 28 -19 52 | 6 56 -22}}
    run: *run1
  - name: the second source with more physical columns, in U8
    breaks: source-columns
    given: {tiles: {T#1: U8 | 54 46 56 | 16 43 27, U#1: U8 shape=32x8 | 6 34 35 | 51 22 58}}
    run: BSTART.VEC TCMP, U8; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical rows, in BF16
    breaks: source-rows-agree
    given: {tiles: {T#1: BF16 shape=32x4 | 1.25 -0.5 3.5 | 2 -1.5 -3, U#1: BF16 | -1.75 -0.5 -3 | 0.75 -2 -3.5}}
    run: BSTART.VEC TCMP, BF16; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical rows, in E5M2
    breaks: source-rows-agree
    given: {tiles: {T#1: E5M2 | -3 1.25 2.5 | -2 1.5 -1.75, U#1: E5M2 shape=64x4 | 3 -3.5 0.75 | -1.25 0.5 2.5}}
    run: BSTART.VEC TCMP, E5M2; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero, in U64
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U64 | 23 12 24 | 17 58 42, U#1: U64 | 32 33 48 | 53 46 13}}
    run: BSTART.VEC TCMP, U64; B.DATR Zero, GT; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in FP32
    given: {tiles: {T#1: FP32 | 0.5 1.25 -0.75 | -2.5 3 -2, U#1: FP32 | -3 3.5 -1.5 | -2 0.5 1.75}}
    run: BSTART.VEC TCMP, FP32; B.DATR Zero, GT; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in FP64
    given: {tiles: {T#1: FP64 | 0.75 -0.5 3.5 | -1.25 -2.5 -1.75, U#1: FP64 | 0.5 3.5 1.5 | -1.75 -2 0.75}}
    run: BSTART.VEC TCMP, FP64; B.DATR Zero, GT; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in FP16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP16 | 3 0.5 1.5 | -3.5 2 -0.75, U#1: FP16 | -1.75 -0.5 -2 | 2.5 -1.5 1.25}}
    run: BSTART.VEC TCMP, FP16; B.DATR Zero, GT; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in S8
    given: {tiles: {U#1: S8 | 14 10 42 | -53 -13 20}}
    run: BSTART.VEC TCMP, S8; B.DATR Zero, LT; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in S32
    given: {tiles: {T#1: S32 | -10 -56 -33 | -54 -21 -27, U#1: S32 | 21 32 29 | -53 -15 13}}
    run: BSTART.VEC TCMP, S32; B.DATR Zero, GT; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in U32
    given: {tiles: {T#1: U32 | 12 26 49 | 21 31 43, U#1: U32 | 33 30 24 | 10 13 45}}
    run: BSTART.VEC TCMP, U32; B.DATR Zero, LE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero, in TF32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: TF32 | 1.25 1.5 3.5 | -3 -2.5 -2}}
    run: BSTART.VEC TCMP, TF32; B.DATR Zero, LT; C.B.DIMI 3, 2, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of one more, in U16
    breaks: source-columns
    given: {tiles: {T#1: U16 | 14 12 9 | 28 56 8, U#1: U16 | 53 46 36 | 47 33 38}}
    run: BSTART.VEC TCMP, U16; B.DATR Zero, GT; C.B.DIMI 3, 2, 5; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in E4M3
    breaks: source-columns
    given: {tiles: {T#1: E4M3 | -1.5 -0.75 -3.5 | -2 3 -0.5, U#1: E4M3 | -2.5 -0.75 -1.25 | 1.75 3 0.5}}
    run: BSTART.VEC TCMP, E4M3; B.DATR Zero, LT; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | 1.25 1.5 3.5 | -3 -2.5 0x3fa01000}}
  - name: the second source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | 0.75 1.25 -3 | 2 -1.5 -0.5, U#1: HF32 | 0.5 -1.25 1.5 | 2 3 0x3f000800}}
    run: *run4
  - name: no LB0, in BF16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: BF16 | -1.75 -2.5 0.75 | -1.25 3.5 1.5, U#1: BF16 | 3 2 1.75 | 0.5 3.5 -0.75}}
    run: BSTART.VEC TCMP, BF16; B.DATR Zero, GE; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in S8
    tags: [default-dimensions]
    given: {tiles: {T#1: S8 | -26 -46 17 | -50 -16 20, U#1: S8 | 4 -21 -56 | 27 51 12}}
    run: BSTART.VEC TCMP, S8; B.DATR Zero, LE; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB2, in U8
    tags: [default-dimensions]
    breaks: source-columns
    given: {tiles: {T#1: U8 | 38 46 12 | 20 56 59, U#1: U8 | 25 19 28 | 39 17 12}}
    run: BSTART.VEC TCMP, U8; B.DATR Zero, GE; C.B.DIMI 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 10 -7 49 | 2 -27 45, U#1: S16 | -21 54 -14 | -52 9 27}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TCMP, S16; B.DATR Zero, GT, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -56 -53, U#1: S16 pe_mask=1000 | -40 38}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: PRED shape=32x2 pe_mask=1000 pad=0 | 1 1}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -56 -53, U#1: S16 pe_mask=1000 | -40 38}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x2 capacity=512 pe_mask=1000 pad=0 | 1 1}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -56 -53, M#1: S16 pe_mask=1000 | -40 38}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: PRED shape=32x2 capacity=1024 pe_mask=1000 pad=0 | 1 1}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | -56 -53, N#1: S16 pe_mask=1000 | -40 38}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: PRED shape=32x2 capacity=4096 pe_mask=1000 pad=0 | 1 1}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -40 38, N#1: S16 pe_mask=1000 | -56 -53}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: PRED shape=32x2 capacity=8192 pe_mask=1000 pad=0 | 1 1}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -56 -53, U#1: S16 pe_mask=1000 | -40 38}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x2 capacity=16384 pe_mask=1000 pad=0 | 1 1}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -56 -53, M#1: S16 pe_mask=1000 | -40 38}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: PRED shape=32x2 capacity=32768 pe_mask=1000 pad=0 | 1 1}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -22 -24 41 | -35 52 56
        U#1: S16 | 51 -36 24 | -34 -59 57
      pes:
        1: {tiles: {T#1: S16 | -53 -47 46 | -27 38 -35, U#1: S16 | 17 -47 -15 | 43 -10 44}}
        2: {tiles: {T#1: S16 | -14 44 20 | 22 -46 -50, U#1: S16 | -8 -18 -34 | -35 12 17}}
        3: {tiles: {T#1: S16 | 36 -15 26 | 28 -17 -35, U#1: S16 | -5 58 45 | -51 -50 39}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x4 pad=0 | 0 1 1 | 0 1 0
      pes:
        1: {tiles: {M#1: PRED shape=16x4 pad=0 | 0 0 1 | 0 1 0}}
        2: {tiles: {M#1: PRED shape=16x4 pad=0 | 0 1 1 | 1 0 0}}
        3: {tiles: {M#1: PRED shape=16x4 pad=0 | 1 0 0 | 1 1 0}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -49 38 -21 | 13 45 57
        U#1: S16 | -12 -54 29 | -11 -37 -24
      pes:
        1: {tiles: {T#1: S16 | -35 36 6 | 54 -56 57, U#1: S16 | 35 -59 43 | -58 50 -10}}
        2: {tiles: {T#1: S16 | -37 19 58 | 38 -13 -21, U#1: S16 | 10 -32 -9 | 52 -11 38}}
        3: {tiles: {T#1: S16 | 24 58 17 | -19 26 15, U#1: S16 | 52 14 -13 | -5 -6 -45}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=16x4 pe_mask=0100 pad=0 | 0 1 0 | 1 0 1}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  expect: {tiles: {M#1: PRED shape=512x1 valid=259x1 repeat | 0 | 0 | 1 | 1 | 0}}
  cases:
  - name: 13 by 1021 of FP32 in RowMajor, mask 1100, PEs apart, Zero padding
    tags: [tile-capacity]
    given:
      tile_capacity: 1048576
      tiles:
        T#1: FP32 valid=13x1021 repeat
         | -3.5 -2.5 -1.75 1.25 -0.75 2 -1.75
         | 0.5 3 0.5 2.5 3.5 -0.75 -2
         | 3.5 2 -0.5 1.5 -0.5 2 -0.75
         | -3 -1.5 2.5 -3 1.75 -0.75 1.5
         | -2.5 -3.5 -1.5 1.25 1.25 1.75 -1.25
        U#1: FP32 valid=13x1021 repeat
         | -1.75 1.25 3 -3.5 2 0.75 2.5
         | 2 3 0.75 2 2 1.75 -1.5
         | -0.5 -3.5 -0.75 -2.5 -2.5 -1.75 0.5
         | 3 1.75 1.5 -2.5 -0.75 0.5 -1.5
         | -3.5 -3 -3.5 1.5 -1.25 -1.25 -0.5
      pes:
        1: {tiles: {T#1: FP32 valid=13x1021 repeat | -0.75 3 -3 -0.5 1.75 2.5 0.75 | -3.5 0.75 1.25 -1.25 -0.5 -0.75 -2.5 | 1.5 0.5 -2 -1.5 -3.5 3 2 | 1.5 1.25 1.5 -2 1.25 -3.5 -0.5 | -1.75 -2.5 2.5 1.75 1.75 3 3.5, U#1: FP32 valid=13x1021 repeat | -1.75 3 -1.25 2.5 -1.25 2 1.5 | 1.5 -0.5 0.5 -1.75 1.75 -3.5 2 | -0.75 3.5 1.5 -2.5 1.25 3.5 3 | -1.5 -3.5 -0.75 -2 1.25 -0.5 -3 | -0.75 -0.75 2.5 2.5 3 2 0.5}}
        2: {tiles: {T#1: FP32 valid=13x1021 repeat | 3 1.5 -0.5 1.25 -3 -1.75 3.5 | -3 1.25 1.25 -1.75 -2.5 2 -0.75 | -3 -2.5 -1.5 -1.75 1.25 -3.5 -2.5 | 0.5 1.5 -0.75 2 0.5 2 0.75 | -1.5 -2 -3.5 -2.5 1.75 -0.75 3.5, U#1: FP32 valid=13x1021 repeat | -1.5 -1.5 0.5 0.5 -0.75 1.5 1.75 | 1.25 -2 0.75 2 0.75 1.25 1.75 | 2.5 -2.5 -0.75 2 -1.25 0.5 3.5 | 1.5 -0.5 -1.25 -3.5 -2.5 -3 3 | 1.75 2 3.5 1.75 3.5 -3 3}}
        3: {tiles: {T#1: FP32 valid=13x1021 repeat | -1.25 -1.5 2.5 3 1.25 1.75 -1.75 | 0.5 1.75 -2 -0.5 2.5 -2.5 -0.5 | 1.25 2 -0.75 -2.5 3.5 -0.75 2 | -3.5 -3 1.5 -3.5 -0.75 3.5 -1.5 | -1.25 3 0.5 -3 0.75 -2 -1.5, U#1: FP32 valid=13x1021 repeat | -0.5 -1.5 -2 -0.5 -0.75 0.75 2 | -1.25 -2 3 1.25 1.75 3.5 1.75 | -1.25 2.5 1.25 1.5 -3 1.75 -3.5 | 2 -0.75 3 -1.5 0.75 -0.5 1.5 | 1.75 0.5 3 3.5 -2.5 -2.5 3.5}}
    run: |
      BSTART.VEC TCMP, FP32; B.DATR Zero, LE; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<16KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x1024 pe_mask=1100 valid=13x1021 repeat pad=0
         | 1 1 1 0 1 0 1
         | 1 1 1 0 0 1 1
         | 0*6 1
         | 1 1 0 1 0 1 0
         | 0 1 0 1 0 0 1
      pes:
        1: {tiles: {M#1: PRED shape=16x1024 pe_mask=1100 valid=13x1021 repeat pad=0 | 0 1 1 1 0 0 1 | 1 0 0 0 1 0 1 | 0 1 1 0 1 1 1 | 0 0 0 1 1 1 0 | 1*5 0 0}}
  - name: 1021 by 8 of FP64 in RowMajor, mask 1110, Min padding
    tags: [tile-capacity]
    given:
      tile_capacity: 524288
      tiles:
        T#1: FP64 pe_mask=1110 valid=1021x8 repeat
         | 0.5 2 0.5 -2.5 2.5 0.5 -2
         | 1.5 1.5 -3 0.75 3.5 1.75 3
         | -1.25 1.75 -3 -1.75 -3.5 -2.5 2
         | 1.5 -3.5 0.75 0.75 -2.5 2 1.25
         | 1.75 -1.25 1.5 3.5 -3 0.5 1.25
        U#1: FP64 pe_mask=1110 valid=1021x8 repeat
         | 1.75 0.5 1.5 -3 1.75 1.25 -1.25
         | 2.5 -2.5 1.5 -0.5 -0.75 -3 2.5
         | 1.5 0.75 -0.5 -2.5 -3 3 2
         | -3.5 -3.5 3.5 -0.75 1.75 0.75 1.5
         | 1.25 -2 1.25 3.5 -2 -2 -0.5
    run: BSTART.VEC TCMP, FP64; B.DATR Min, GT; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=1024x8 pe_mask=1110 valid=1021x8 repeat pad=0
         | 0 1 0 1 1 0 0
         | 0 1 0 1*4
         | 0 1 0 1 0 0 0
         | 1 0 0 1 0 1 0
         | 1 1 1 0 0 1 1
  - name: 13 by 512 of FP64 in RowMajor, mask 1111, Min padding
    tags: [tile-capacity]
    given:
      tile_capacity: 1048576
      tiles:
        T#1: FP64 valid=13x512 repeat
         | 1.5 3 -3.5 1.25 3.5 2.5 -1.75
         | -0.75 -2 1.75 2 1.5 -1.5 -1.25
         | -2 -1.25 3.5 -3 -0.75 -3 -0.75
         | -1.75 -0.5 2.5 -1.75 0.5 -1.5 -2.5
         | -0.5 1.25 3.5 -0.5 -0.75 -2 -2.5
        U#1: FP64 valid=13x512 repeat
         | 1.25 2.5 1.5 1.5 0.75 -1.75 -2
         | -0.5 2.5 -0.5 3 0.75 -1.75 -2.5
         | -2 2 -3.5 1.25 3 -0.75 -0.5
         | 1.25 -1.25 2 3 3.5 1.75 -1.5
         | 0.5 1.75 1.5 3.5 0.75 3 3.5
    run: |
      BSTART.VEC TCMP, FP64; B.DATR Min, GT; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x512 valid=13x512 repeat pad=0
         | 1 1 0 0 1 1 1
         | 0 0 1 0 1 1 1
         | 0 0 1 0*4
         | 0 1 1 0*4
         | 0 0 1 0*4
  - name: 67 by 256 of BF16 in RowMajor, mask 0010, Max padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: BF16 pe_mask=0010 valid=67x256 repeat
         | -1.5 2 -3 -2.5 -3.5 3 -0.75
         | -3.5 -2 -2.5 -0.5 1.5 -3.5 2.5
         | 1.5 1.75 -1.25 -2 -2.5 1.25 -3
         | -0.75 1.75 0.5 -1.25 -1.5 -2 0.5
         | 3.5 -0.5 -1.75 -3 -0.75 -1.25 -1.75
        U#1: BF16 pe_mask=0010 valid=67x256 repeat
         | 1.75 -1.25 2 0.5 3 3 -1.75
         | 0.5 -0.5 1.25 -0.75 -2.5 0.75 -1.5
         | 1.75 3.5 -2 1.75 -0.75 2.5 2
         | 1.5 -3.5 -1.25 -2.5 -3.5 -1.5 -1.5
         | 0.75 2 3 -3 -3.5 -0.5 2.5
    run: |
      BSTART.VEC TCMP, BF16; B.DATR Max, LE; B.DIM zero, 0x100, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<32KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=128x256 pe_mask=0010 valid=67x256 repeat pad=1
         | 1 0 1*4 0
         | 1 1 1 0 0 1 0
         | 1 1 0 1*4
         | 1 0*4 1 0
         | 0 1 1 1 0 1 1
  - name: 1021 by 35 of E4M3 in RowMajor, mask 0001, Max padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: E4M3 pe_mask=0001 valid=1021x35 repeat
         | 2 -1.25 0.5 -0.75 -3.5 -1.25 2.5
         | -1.5 3 1.5 1.75 -0.75 -1.25 -3
         | 1.25 -0.75 -2.5 -2 -3.5 3.5 -2
         | 2 1.5 -3 3.5 -0.5 -1.5 -2.5
         | 1.75 0.75 0.5 -3 -0.5 -2.5 1.75
        U#1: E4M3 pe_mask=0001 valid=1021x35 repeat
         | -0.75 2 1.5 -2.5 1.5 -3.5 -0.75
         | -3.5 -3 -2 1.25 3.5 -0.5 -3
         | 0.75 1.25 -1.75 2.5 -1.75 2.5 0.5
         | 3 1.75 -1.5 -1.25 -0.75 -1.75 2
         | -1.5 -0.5 1.25 -0.5 -2.5 2 -3.5
    run: BSTART.VEC TCMP, E4M3; B.DATR Max, GT; C.B.DIMI 35, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=1024x64 pe_mask=0001 valid=1021x35 repeat pad=1
         | 1 0 0 1 0 1 1
         | 1*4 0 0 0
         | 1 0*4 1 0
         | 0 0 0 1 1 1 0
         | 1 1 0 0 1 0 1
  - name: 61 by 1021 of E5M2 in RowMajor, mask 1000, Null padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: E5M2 pe_mask=1000 valid=61x1021 repeat
         | -2.5 -2.5 -0.75 2 -3.5 -1.25 -1.75
         | 3 -0.75 -0.5 1.25 -1.25 -2 -3
         | -1.5 0.5 -2 1.5 -2.5 -1.75 2
         | 3.5 0.75 3.5 3 2.5 0.75 -3
         | 1.5 -0.5 -1.5 -1.75 -1.75 -1.25 3.5
        U#1: E5M2 pe_mask=1000 valid=61x1021 repeat
         | -3 1.75 3 -1.25 1.25 -1.5 2.5
         | -1.5 3 -1.75 -1.25 -3.5 -2.5 0.75
         | 0.75 0.75 3.5 0.5 -2 0.75 2.5
         | 2 1.75 -3.5 1.75 0.5 0.5 -3.5
         | 0.5 1.25 1.5 -1.5 2 2 3
    run: |
      BSTART.VEC TCMP, E5M2; B.DATR Null, LE; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 61, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=64x1024 pe_mask=1000 valid=61x1021 repeat
         | 0 1 1 0 1 0 1
         | 0 1 0*4 1
         | 1 1 1 0 1 1 1
         | 0 1 0*5
         | 0 1*5 0
  - name: 1021 by 19 of FP16 in RowMajor, mask 0001, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP16 pe_mask=0001 valid=1021x19 repeat
         | 0.5 2 -1.5 2.5 -2.5 0.75 -1.75
         | 1.75 -2.5 0.5 1.25 2 -3.5 3
         | 3 1.75 0.75 -3.5 -3 1.25 0.5
         | -1.75 2 0.5 -0.75 -1.25 1.5 -1.5
         | 2 3 -2.5 -3.5 -1.5 1.25 0.75
        U#1: FP16 pe_mask=0001 valid=1021x19 repeat
         | 1.75 0.5 0.75 -2.5 -0.75 -2 -0.75
         | -1.25 -1.75 1.5 -2.5 3.5 -1.75 1.75
         | 0.5 3.5 2 3.5 0.5 -0.5 1.25
         | 3 -1.5 -1.5 -2 -2.5 3 1.25
         | 3.5 2.5 -3 -2 1.25 -3 -0.75
    run: BSTART.VEC TCMP, FP16; B.DATR Min, LT; C.B.DIMI 19, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 32, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<32KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=1024x32 pe_mask=0001 valid=1021x19 repeat pad=0
         | 1 0 1 0 1 0 1
         | 0 1 1 0 1 1 0
         | 0 1*4 0 1
         | 1 0*4 1 1
         | 1 0 0 1 1 0 0
  - name: 1021 by 13 of FP32 in RowMajor, mask 1000, Zero padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=1021x13 repeat
         | 0.75 3.5 0.5 1.5 1.25 1.75 -1.5
         | 3 2.5 -0.75 2 -2.5 3 -3.5
         | -1.25 -0.5 -0.75 2.5 1.75 -3 1.75
         | -3 -1.75 -1.25 -1.25 0.75 0.5 -2
         | -0.5 -2 3.5 -3.5 1.5 1.5 2.5
        U#1: FP32 pe_mask=1000 valid=1021x13 repeat
         | -3 -3 1.75 -1.75 2.5 -2 1.5
         | -1.25 3.5 -1.25 0.5 -3 -2 0.5
         | 1.75 -1.5 3.5 -2 3.5 -1.25 1.75
         | -0.5 2.5 3.5 -1.25 -2 2.5 1.5
         | 0.75 0.75 -0.75 2.5 0.5 -1.5 -0.75
    run: BSTART.VEC TCMP, FP32; B.DATR Zero, LT; C.B.DIMI 13, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 16, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=1024x16 pe_mask=1000 valid=1021x13 repeat pad=0
         | 0 0 1 0 1 0 1
         | 0 1 0*4 1
         | 1 0 1 0 1 1 0
         | 1 1 1 0 0 1 1
         | 1 1 0 1 0 0 0
  - name: 61 by 128 of FP64 in RowMajor, mask 1000, Max padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP64 pe_mask=1000 valid=61x128 repeat
         | 3.5 3.5 -2.5 1.75 0.5 2.5 1.5
         | 0.5 0.75 2 -1.75 -1.25 0.75 -3
         | 3.5 -2 2.5 1.25 3 -3 0.75
         | -1.75 1.25 -0.5 3 -1.75 1.5 -1.25
         | -1.5 2 0.5 1.5 -0.75 -2.5 -3.5
        U#1: FP64 pe_mask=1000 valid=61x128 repeat
         | 2 3.5 -2 -1.5 -2.5 1.25 0.75
         | -1.75 0.5 3.5 2 -2.5 -1.5 3
         | 1.25 -3 3.5 -0.75 -1.5 -1.75 2.5
         | -0.75 1.25 -0.5 1.75 -2 -0.75 0.5
         | 3 -1.75 3 -2.5 3.5 1.5 -0.5
    run: BSTART.VEC TCMP, FP64; B.DATR Max, GE; C.B.DIMI 128, 61, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=64x128 pe_mask=1000 valid=61x128 repeat pad=1
         | 1 1 0 1*4
         | 1 1 0 0 1 1 0
         | 1 1 0 1 1 0 0
         | 0 1*5 0
         | 0 1 0 1 0 0 0
  - name: 3 by 4093 of HF32 in RowMajor, mask 0100, Zero padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: HF32 pe_mask=0100 valid=3x4093 repeat
         | -1.25 3.5 -1.5 -3.5 -0.5 -0.5 -1.75
         | -1.75 -3 2.5 1.25 0.75 3.5 2
         | -1.5 -2.5 1.25 -1.5 -2 -1.75 -0.75
        U#1: HF32 pe_mask=0100 valid=3x4093 repeat
         | -0.75 -3 1.5 2 -0.75 1.75 2
         | -3.5 1.5 3.5 0.5 3.5 -0.75 -1.75
         | 1.75 3 1.25 -0.5 -2.5 0.5 -1.25
    run: |
      BSTART.VEC TCMP, HF32; B.DATR Zero, GE; B.DIM zero, 0xffd, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x1000, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x4096 pe_mask=0100 valid=3x4093 repeat pad=0 | 0 1 0 0 1 0 0 | 1 0 0 1 0 1 1 | 0 0 1 0 1 0 1}}
  - name: 259 by 64 of S16 in RowMajor, mask 0001, Max padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S16 pe_mask=0001 valid=259x64 repeat
         | -3 37 42 -32 17 -46 -40
         | -47 -55 19 -36 50 -52 -13
         | 4 23 -58 25 29 31 56
         | -22 -10 -5 21 -27 -2 26
         | 24 57 -34 -12 -6 59 -18
        U#1: S16 pe_mask=0001 valid=259x64 repeat
         | 23 -2 13 -29 17 -38 -5
         | 10 -48 22 -27 -9 -39 6
         | 4 -36 -43 20 -44 -53 -34
         | -25 18 -45 19 42 33 -3
         | 14 49 -31 55 -30 -40 -12
    run: BSTART.VEC TCMP, S16; B.DATR Max, LE; C.B.DIMI 64, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<32KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=512x64 pe_mask=0001 valid=259x64 repeat pad=1
         | 1 0 0 1*4
         | 1*4 0 1 1
         | 1 0 1 0*4
         | 0 1 0 0 1 1 0
         | 0 0 1 1 0 0 1
  - name: 1 by 16381 of S32 in RowMajor, mask 1000, Max padding
    tags: [tile-capacity]
    given: {tiles: {T#1: S32 pe_mask=1000 valid=1x16381 repeat | 42 9 4 -20 49 -31 -51, U#1: S32 pe_mask=1000 valid=1x16381 repeat | -52 -33 15 16 -51 -46 7}}
    run: |
      BSTART.VEC TCMP, S32; B.DATR Max, GT; B.DIM zero, 0x3ffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x4000, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x16384 pe_mask=1000 valid=1x16381 repeat pad=1 | 1 1 0 0 1 1 0}}
  - name: 13 by 512 of S64 in RowMajor, mask 0001, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S64 pe_mask=0001 valid=13x512 repeat
         | -33 -15 4 -49 -23 14 7
         | 57 -45 29 5 -53 59 42
         | -3 13 28 43 -36 -19 -18
         | 27 32 -25 -30 -17 -40 21
         | -39 48 44 -9 -56 -46 -52
        U#1: S64 pe_mask=0001 valid=13x512 repeat
         | 52 -9 -28 -57 48 -4 11
         | -14 -47 -51 -43 53 58 -42
         | -40 -31 15 -50 27 -49 18
         | -38 55 3 -16 13 33 -54
         | 59 -56 12 -10 -41 -29 36
    run: BSTART.VEC TCMP, S64; B.DATR Min, LT; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x512 pe_mask=0001 valid=13x512 repeat pad=0
         | 1 1 0 0 1 0 1
         | 0*4 1 0 0
         | 0*4 1 0 1
         | 0 1*5 0
         | 1 0 0 0 1 1 1
  - name: 67 by 512 of S8 in RowMajor, mask 0010, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S8 pe_mask=0010 valid=67x512 repeat
         | 40 25 -15 54 -8 -42 -53
         | 17 -51 41 58 55 20 -9
         | 59 27 56 -47 14 11 6
         | 10 43 -24 -36 -32 49 -4
         | -21 31 46 19 -22 23 -18
        U#1: S8 pe_mask=0010 valid=67x512 repeat
         | 16 -5 8 -23 -54 4 -58
         | -55 -10 48 -25 -47 -13 -52
         | -12 -46 -2 9 -11 -19 44
         | 36 -35 57 39 38 24 3
         | -41 18 -33 -21 6 37 27
    run: BSTART.VEC TCMP, S8; B.DATR Min, LT; B.DIM zero, 0x200, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=128x512 pe_mask=0010 valid=67x512 repeat pad=0
         | 0 0 1 0 0 1 0
         | 0 1 1 0*4
         | 0 0 0 1 0 0 1
         | 1 0 1 1 1 0 1
         | 0*4 1 1 1
  - name: 67 by 128 of TF32 in RowMajor, mask 0001, Zero padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: TF32 pe_mask=0001 valid=67x128 repeat
         | 1.75 1.25 -2.5 -1.25 0.75 1.5 -0.5
         | 2.5 1.75 1.25 -2.5 -0.5 3 0.5
         | -0.5 0.75 3.5 -1.5 -0.75 2 -2
         | 0.75 -3.5 -2 -3.5 3.5 1.5 1.75
         | -3 -2.5 -1.25 1.75 3 2 3
        U#1: TF32 pe_mask=0001 valid=67x128 repeat
         | 1.75 2.5 3 -2.5 -2 -3.5 -0.5
         | 1.25 -1.5 3.5 -1.75 3 1.5 2.5
         | 0.75 3.5 3 1.75 1.5 -0.75 -2
         | -0.5 -3 -2.5 -1.25 -2 0.5 -1.75
         | 1.25 1.5 -2 0.5 3.5 -0.75 0.75
    run: BSTART.VEC TCMP, TF32; B.DATR Zero, GE; C.B.DIMI 128, 67, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<16KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=128x128 pe_mask=0001 valid=67x128 repeat pad=0
         | 1 0 0 1*4
         | 1 1 0 0 0 1 0
         | 0 0 1 0 0 1 1
         | 1 0 1 0 1 1 1
         | 0 0 1 1 0 1 1
  - name: 1021 by 19 of U16 in RowMajor, mask 0100, Null padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U16 pe_mask=0100 valid=1021x19 repeat
         | 12 35 52 42 13 48 33
         | 24 11 38 26 47 19 46
         | 4 8 25 54 6 10 53
         | 3 16 58 20 28 32 7
         | 57 21 59 5 18 34 22
        U#1: U16 pe_mask=0100 valid=1021x19 repeat
         | 39 50 9 26 49 45 43
         | 57 56 22 55 42 19 4
         | 53 14 46 52 20 58 8
         | 34 51 10 15 13 21 29
         | 30 41 12 38 31 18 28
    run: BSTART.VEC TCMP, U16; B.DATR Null, GT; C.B.DIMI 19, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 32, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<32KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=1024x32 pe_mask=0100 valid=1021x19 repeat
         | 0 0 1 1 0 1 0
         | 0 0 1 0 1 0 1
         | 0 0 0 1 0 0 1
         | 0 0 1*4 0
         | 1 0 1 0 0 1 0
  - name: 61 by 256 of U32 in RowMajor, mask 1000, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U32 pe_mask=1000 valid=61x256 repeat
         | 40 56 48 55 52 43 41
         | 50 25 24 11 33 54 12
         | 27 2 34 53 30 31 19
         | 13 44 29 57 16 46 37
         | 26 23 51 15 9 5 4
        U#1: U32 pe_mask=1000 valid=61x256 repeat
         | 6 41 38 30 43 23 31
         | 19 18 32 57 9 7 22
         | 16 42 48 59 47 26 44
         | 4 2 51 46 58 8 37
         | 10 20 40 53 13 56 5
    run: |
      BSTART.VEC TCMP, U32; B.DATR Min, GE; B.DIM zero, 0x100, ->LB0; C.B.DIMI 61, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=64x256 pe_mask=1000 valid=61x256 repeat pad=0
         | 1*7
         | 1 1 0 0 1 1 0
         | 1 0*4 1 0
         | 1 1 0 1 0 1 1
         | 1 1 1 0*4
  - name: 131 by 32 of U64 in RowMajor, mask 0010, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U64 pe_mask=0010 valid=131x32 repeat
         | 13 59 40 19 53 7 24
         | 15 43 37 11 57 4 26
         | 54 47 12 6 29 55 21
         | 36 42 48 46 51 3 50
         | 9 58 39 30 2 20 34
        U#1: U64 pe_mask=0010 valid=131x32 repeat
         | 41 38 27 35 31 30 53
         | 14 51 46 59 26 12 43
         | 37 49 55 19 15 6 4
         | 11 58 5 52 44 18 24
         | 10 29 39 40 7 54 50
    run: BSTART.VEC TCMP, U64; B.DATR Min, LT; C.B.DIMI 32, 131, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=256x32 pe_mask=0010 valid=131x32 repeat pad=0
         | 1 0 0 1 0 1 1
         | 0 1 1 1 0 1 1
         | 0 1 1 1 0 0 0
         | 0 1 0 1 0 1 0
         | 1 0 0 1*4
  - name: 259 by 128 of U8 in RowMajor, mask 0010, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U8 pe_mask=0010 valid=259x128 repeat
         | 43 45 10 22 36 11 23
         | 34 51 25 8 31 30 40
         | 7 27 52 5 28 2 37
         | 9 55 21 48 47 50 35
         | 49 54 41 59 39 12 19
        U#1: U8 pe_mask=0010 valid=259x128 repeat
         | 22 25 39 24 47 36 6
         | 5 54 11 51 21 43 8
         | 9 55 56 28 18 10 46
         | 14 13 23 15 44 3 49
         | 58 29 7 45 19 17 57
    run: BSTART.VEC TCMP, U8; B.DATR Min, LT; C.B.DIMI 128, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 128, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=512x128 pe_mask=0010 valid=259x128 repeat pad=0
         | 0 0 1*4 0
         | 0 1 0 1 0 1 0
         | 1*4 0 1 1
         | 1 0 1 0 0 0 1
         | 1 0*4 1 1
  - name: 19 by 64 of FP32 in RowMajor, mask 1100, PEs apart, Zero padding
    given:
      tiles:
        T#1: FP32 valid=19x64 repeat
         | -2.5 -0.75 -2 -3.5 -1.75 0.75 -3
         | 3.5 2.5 1.75 -1.25 1.75 1.5 -3.5
         | -3 -1.5 2 3 3 3.5 2
         | -0.75 1.5 -2 -2.5 -1.5 -1.25 1.25
         | -0.5 0.5 -1.25 0.5 2.5 -1.75 0.75
        U#1: FP32 valid=19x64 repeat
         | -2 -0.75 2 1.25 0.75 1.75 -1.75
         | 2 3 3.5 -1.5 1.75 1.25 2.5
         | -1.25 -0.5 2.5 -1.75 3.5 -2.5 -0.5
         | -1.25 3.5 -0.75 -3 1.5 -1.5 -2.5
         | -0.5 2 3 -0.75 3.5 3 0.5
      pes:
        1: {tiles: {T#1: FP32 valid=19x64 repeat | 1.75 -2.5 1.75 -1.5 2 0.75 -2.5 | 1.5 -2.5 1.5 1.75 3 -0.75 3.5 | -2 1.25 -0.75 0.5 -0.5 0.5 1.5 | -1.25 -3 -3 -0.75 1.25 3.5 -1.75 | -3.5 -0.5 -2 -1.25 3.5 2 2.5, U#1: FP32 valid=19x64 repeat | -3.5 -1.75 2.5 0.75 -1.25 0.75 -1.75 | 0.75 -3 -1.75 -0.5 -0.5 3.5 2.5 | -1.25 1.75 2 0.75 1.5 -1.25 -2.5 | -2 -2 1.5 0.5 -3 -3.5 -2 | -3 -2.5 3 -1.25 3.5 1.5 -1.5}}
        2: {tiles: {T#1: FP32 valid=19x64 repeat | 1.75 3 -3 3.5 1.25 -1.5 -3.5 | 2.5 -1.5 -3 -1.75 1.5 -2.5 -1.25 | -0.5 2 -2.5 -0.5 -0.5 2 3.5 | 0.75 0.75 -1.5 -0.75 -2.5 1.25 -1.75 | 0.5 1.25 3 2 -1.75 -3.5 -2, U#1: FP32 valid=19x64 repeat | 0.5 -3 -0.75 -0.75 -0.75 3.5 -1.25 | -3.5 -1.75 1.5 1.75 0.5 -1.5 1.75 | -2 3.5 -0.5 -1.25 2 2.5 1.25 | -2 1.25 -1.5 -1.75 3 3 -2.5 | 0.5 -3 2 -0.75 -2.5 3.5 2.5}}
        3: {tiles: {T#1: FP32 valid=19x64 repeat | -1.5 -0.75 -2.5 1.5 -3.5 0.75 -3 | 3.5 -2 -2.5 -1.75 -0.5 -0.75 3 | -2 3 3.5 -0.5 -1.5 -1.75 3 | -0.5 2 2.5 -2.5 1.25 -1.75 1.25 | 3.5 -0.5 1.25 1.75 1.25 -2 -1.5, U#1: FP32 valid=19x64 repeat | -1.25 1.5 3 -3.5 0.75 -2 -2 | -0.5 -1.25 -1.75 2.5 -1.75 2 -1.25 | -2.5 -2.5 -3 -3.5 3 1.5 1.5 | 0.5 -0.75 -0.75 -0.5 0.75 2 -1.75 | 3.5 1.75 -1.5 -0.5 1.25 -3 -2.5}}
    run: BSTART.VEC TCMP, FP32; B.DATR Zero, LE; C.B.DIMI 64, 19, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=32x64 pe_mask=1100 valid=19x64 repeat pad=0
         | 1*7
         | 0 1 1 0 1 0 1
         | 1 1 1 0 1 0 0
         | 0 1 1 0 1 0 0
         | 1 1 1 0 1 1 0
      pes:
        1: {tiles: {M#1: PRED shape=32x64 pe_mask=1100 valid=19x64 repeat pad=0 | 0 1 1 1 0 1 1 | 0*5 1 0 | 1*5 0 0 | 0 1 1 1 0 0 0 | 1 0 1 1 1 0 0}}
  - name: 3 by 1021 of BF16 in RowMajor, mask 1100, Null padding
    given:
      tiles:
        T#1: BF16 pe_mask=1100 valid=3x1021 repeat
         | 2.5 2.5 -1.75 -3.5 -3.5 2 1.25
         | 1.5 1.75 -3 0.75 -1.25 -0.75 0.5
         | 2 -1.75 0.75 -3.5 0.5 -1.25 2.5
        U#1: BF16 pe_mask=1100 valid=3x1021 repeat
         | -0.75 -1.25 2 -1.5 3.5 -1.5 0.75
         | -2 0.5 -3.5 -1.75 -1.25 1.75 3.5
         | 0.5 -0.75 -2.5 -2.5 1.25 -2.5 3
    run: |
      BSTART.VEC TCMP, BF16; B.DATR Null, LE; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x1024 pe_mask=1100 valid=3x1021 repeat | 0 0 1 1 1 0 0 | 0*4 1 1 1 | 0 1 0 1 1 0 1}}
  - name: 67 by 64 of E4M3 in RowMajor, mask 1000, Min padding
    given:
      tiles:
        T#1: E4M3 pe_mask=1000 valid=67x64 repeat
         | 1.25 1.5 0.75 -2.5 -1.75 -0.5 -1.25
         | 1.5 2.5 -3 0.75 0.5 1.5 -2.5
         | -2 0.75 -2 -1.5 -0.5 1.75 0.5
         | 2.5 -3.5 3.5 -1.75 -0.75 2 -3
         | 3 -1.75 3.5 1.25 -1.25 -3 -2
        U#1: E4M3 pe_mask=1000 valid=67x64 repeat
         | -1.5 3 -1.5 2 3.5 -0.5 1.75
         | -1.75 -2.5 0.75 1.25 -0.5 3 -0.5
         | 2 1.75 -1.5 3.5 0.75 0.75 -1.25
         | 3.5 -2 2 -1.25 -1.5 0.5 -3
         | -2.5 -2.5 -3.5 -1.25 -0.75 -2.5 1.75
    run: BSTART.VEC TCMP, E4M3; B.DATR Min, LT; C.B.DIMI 64, 67, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=128x64 pe_mask=1000 valid=67x64 repeat pad=0
         | 0 1 0 1 1 0 1
         | 0 0 1 1 0 1 1
         | 1*5 0 0
         | 1 1 0 1 0 0 0
         | 0*4 1 1 1
  - name: 1021 by 8 of E5M2 in RowMajor, mask 0100, Min padding
    given:
      tiles:
        T#1: E5M2 pe_mask=0100 valid=1021x8 repeat
         | 3.5 -0.5 1.25 -1.75 -1.25 1.25 -2.5
         | -0.75 -3.5 -1.5 2.5 -3 2 0.5
         | -2 0.5 -2 -3 1.75 1.5 -1.75
         | 2.5 0.75 0.75 1.5 0.75 -1.75 1.5
         | -2 -3.5 3 0.5 -1.25 3.5 -3
        U#1: E5M2 pe_mask=0100 valid=1021x8 repeat
         | -3 1.25 2 -2 -1.25 -0.75 -1.75
         | -1.75 0.5 3 -1.75 -3.5 2.5 3
         | 1.5 -1.5 -2.5 -2 0.5 -2.5 -1.25
         | -3.5 -1.25 -2 3.5 1.75 0.5 0.75
         | -0.75 -1.5 0.5 -2.5 -1.5 -3 -3.5
    run: BSTART.VEC TCMP, E5M2; B.DATR Min, GE; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=1024x8 pe_mask=0100 valid=1021x8 repeat pad=0
         | 1 0 0 1 1 1 0
         | 1 0 0 1 1 0 0
         | 0 1 1 0 1 1 0
         | 1 1 1 0 0 0 1
         | 0 0 1*5
  - name: 61 by 35 of FP16 in RowMajor, mask 0001, Zero padding
    given:
      tiles:
        T#1: FP16 pe_mask=0001 valid=61x35 repeat
         | 3 1.75 -0.5 -1.25 3.5 1.75 -3
         | 2 -2.5 -3.5 2.5 -2 -1.5 -1.75
         | -2.5 -0.5 -0.75 1.5 -0.75 2.5 0.5
         | 0.5 -0.75 0.75 1.25 3 -1.75 1.25
         | 2 -1.25 -1.5 1.5 2 3.5 -3.5
        U#1: FP16 pe_mask=0001 valid=61x35 repeat
         | -2.5 -1.75 1.5 0.75 2.5 1.5 3
         | 0.5 -1.5 -3 -0.5 0.5 -2 3.5
         | -0.5 2 -3 2 0.75 3 1.25
         | 2.5 -3.5 0.75 1.75 -3.5 -3.5 -1.25
         | -2 1.25 -0.75 1.75 -1.75 -1.5 -1.25
    run: BSTART.VEC TCMP, FP16; B.DATR Zero, LE; C.B.DIMI 35, 61, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=64x64 pe_mask=0001 valid=61x35 repeat pad=0
         | 0 0 1 1 0 0 1
         | 0 1 1 0 1 0 1
         | 1 1 0 1*4
         | 1 0 1 1 0 0 0
         | 0 1 1 1 0 0 1
  - name: 61 by 19 of FP32 in RowMajor, mask 1111, Null padding
    given:
      tiles:
        T#1: FP32 valid=61x19 repeat
         | 3.5 -0.5 1.25 -1.5 -1.5 3 -3.5
         | 2.5 -2.5 0.5 0.75 -3 -1.25 -2
         | 2.5 2 3 -3 -2.5 1.25 1.5
         | 1.75 0.75 -1.75 1.5 2 1.75 0.75
         | -1.75 0.75 -1.25 3.5 -3.5 0.5 -0.5
        U#1: FP32 valid=61x19 repeat
         | -3.5 2 3 -1.5 -2.5 -1.5 3.5
         | 2.5 1.75 -2.5 -1.25 3 -2.5 -2
         | -0.5 -0.75 -3.5 1.75 1.5 -0.5 3
         | 1.75 1.75 -2 -1.25 -1.5 -2 0.5
         | 0.5 -0.75 1.25 -3 1.25 0.75 -0.75
    run: BSTART.VEC TCMP, FP32; B.DATR Null, LE; C.B.DIMI 19, 61, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=64x32 valid=61x19 repeat
         | 0 1 1 1 0 0 1
         | 1 1 0 0 1 0 1
         | 0 0 0 1 1 0 1
         | 1 1 0*5
         | 1 0 1 0 1 1 0
  - name: 1 by 1021 of FP64 in RowMajor, mask 1000, Min padding
    given: {tiles: {T#1: FP64 pe_mask=1000 valid=1x1021 repeat | 1.25 3 -0.75 3.5 2.5 2 -1.5, U#1: FP64 pe_mask=1000 valid=1x1021 repeat | -2 -1.5 -3 0.75 0.5 -2.5 1.25}}
    run: BSTART.VEC TCMP, FP64; B.DATR Min, GE; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x1024 pe_mask=1000 valid=1x1021 repeat pad=0 | 1*6 0}}
  - name: 13 by 128 of HF32 in RowMajor, mask 1111, Null padding
    given:
      tiles:
        T#1: HF32 valid=13x128 repeat
         | 1.75 -3 -2.5 0.5 0.5 -1.25 3.5
         | -0.75 -2.5 2 -0.75 1.75 1.5 -2
         | -0.5 -3.5 -0.75 -1.5 -1.5 -3 0.5
         | -2 -3.5 -1.25 1.25 2.5 -1.5 -2
         | -3 0.75 3 2.5 -1.75 -1.75 3.5
        U#1: HF32 valid=13x128 repeat
         | 0.5 2.5 1.5 1.75 3 3 0.5
         | 3.5 -2.5 -0.75 -3.5 1.5 -2 1.75
         | -0.5 1.25 -0.75 -1.75 1.25 -1.5 3
         | -1.25 -2 -3.5 2 -0.5 2 3.5
         | 2.5 0.75 3 -1.75 -0.75 1.25 1.5
    run: BSTART.VEC TCMP, HF32; B.DATR Null, GE; C.B.DIMI 128, 13, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x128 valid=13x128 repeat
         | 1 0*5 1
         | 0 1*5 0
         | 1 0 1 1 0 0 0
         | 0 0 1 0 1 0 0
         | 0 1 1 1 0 0 1
  - name: 13 by 256 of S16 in RowMajor, mask 1100, Zero padding
    given:
      tiles:
        T#1: S16 pe_mask=1100 valid=13x256 repeat
         | 44 53 -35 54 -47 -8 11
         | 28 -51 16 2 10 56 -18
         | 58 48 32 43 -30 40 -19
         | -49 13 25 15 22 23 7
         | -14 17 33 -27 41 -37 46
        U#1: S16 pe_mask=1100 valid=13x256 repeat
         | 38 -40 -11 -34 -39 -51 -23
         | 58 30 -9 -57 -52 -3 -13
         | 35 20 25 -33 -46 -43 26
         | -2 -41 -29 -12 -59 50 -42
         | -54 -4 -8 -6 -7 14 -10
    run: |
      BSTART.VEC TCMP, S16; B.DATR Zero, LE; B.DIM zero, 0x100, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x256 pe_mask=1100 valid=13x256 repeat pad=0
         | 0 0 1 0 1 0 0
         | 1 1 0*4 1
         | 0*6 1
         | 1 0*4 1 0
         | 0 0 0 1 0 1 0
  - name: 1021 by 3 of S32 in RowMajor, mask 1100, Max padding
    given:
      tiles:
        T#1: S32 pe_mask=1100 valid=1021x3 repeat
         | -56 -25 -10
         | 36 16 53
         | 20 28 -17
         | -33 -51 -47
         | -3 -38 2
        U#1: S32 pe_mask=1100 valid=1021x3 repeat
         | -59 43 26
         | 45 -15 -14
         | 20 46 -39
         | -56 41 51
         | -32 -28 -54
    run: BSTART.VEC TCMP, S32; B.DATR Max, LE; C.B.DIMI 3, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=1024x4 pe_mask=1100 valid=1021x3 repeat pad=1 | 0 1 1 | 1 0 0 | 1 1 0 | 0 1 1 | 0 1 0}}
  - name: 61 by 13 of S64 in RowMajor, mask 0100, Min padding
    given:
      tiles:
        T#1: S64 pe_mask=0100 valid=61x13 repeat
         | -2 26 -12 -28 -19 50 -49
         | 27 20 23 -44 -11 -5 -22
         | -59 -4 25 35 -30 -39 46
         | -36 -32 47 -3 -17 -6 34
         | -15 -45 33 41 -10 -29 21
        U#1: S64 pe_mask=0100 valid=61x13 repeat
         | 42 59 -29 -19 7 56 48
         | 36 58 30 18 -9 6 17
         | 32 45 -22 39 -49 -5 -50
         | -41 52 28 21 44 -53 -54
         | -25 55 -38 -11 -43 -15 -12
    run: BSTART.VEC TCMP, S64; B.DATR Min, LT; C.B.DIMI 13, 61, 16; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=64x16 pe_mask=0100 valid=61x13 repeat pad=0
         | 1 1 0 1*4
         | 1*7
         | 1 1 0 1 0 1 0
         | 0 1 0 1 1 0 0
         | 0 1 0 0 0 1 0
  - name: 1 by 8189 of S8 in RowMajor, mask 1110, Zero padding
    given: {tiles: {T#1: S8 pe_mask=1110 valid=1x8189 repeat | 15 -19 45 -14 7 29 18, U#1: S8 pe_mask=1110 valid=1x8189 repeat | -11 17 -13 23 -40 24 57}}
    run: |
      BSTART.VEC TCMP, S8; B.DATR Zero, GT; B.DIM zero, 0x1ffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x2000, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<8KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x8192 pe_mask=1110 valid=1x8189 repeat pad=0 | 1 0 1 0 1 1 0}}
  - name: 61 by 19 of TF32 in RowMajor, mask 1100, Min padding
    given:
      tiles:
        T#1: TF32 pe_mask=1100 valid=61x19 repeat
         | 1.25 -1.75 -2.5 3 0.5 1.5 -2
         | -3 -2.5 -3.5 -3 3.5 2 2
         | 1.75 -2 -0.75 -1.5 1.5 0.75 -1.25
         | -3.5 -2.5 -1.25 -0.5 1.75 -1.75 -0.75
         | 1.25 1.5 -2.5 0.5 -3 0.75 -0.5
        U#1: TF32 pe_mask=1100 valid=61x19 repeat
         | -2 1.75 1.75 -0.75 -3.5 -1.25 2
         | -0.75 -2.5 -1.75 3.5 -1.5 1.25 -1.5
         | 0.5 -2.5 -3 -1.5 3 0.75 -3
         | 2 2.5 -0.5 2.5 0.75 -1.25 -3.5
         | 3.5 -0.5 -1.75 3 -0.5 -1.5 -2
    run: BSTART.VEC TCMP, TF32; B.DATR Min, LT; C.B.DIMI 19, 61, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=64x32 pe_mask=1100 valid=61x19 repeat pad=0
         | 0 1 1 0 0 0 1
         | 1 0 1 1 0 0 0
         | 0*4 1 0 0
         | 1*4 0 1 0
         | 1 0 1 1 1 0 0
  - name: 61 by 35 of U16 in RowMajor, mask 1110, Max padding
    given:
      tiles:
        T#1: U16 pe_mask=1110 valid=61x35 repeat
         | 48 28 57 44 4 42 56
         | 43 5 45 29 22 58 36
         | 2 47 18 46 40 30 10
         | 35 21 55 3 52 8 39
         | 50 19 15 7 34 27 54
        U#1: U16 pe_mask=1110 valid=61x35 repeat
         | 57 27 20 38 31 50 46
         | 41 42 52 13 43 34 9
         | 22 39 15 59 18 8 16
         | 49 48 37 4 14 17 44
         | 56 40 30 33 11 12 25
    run: BSTART.VEC TCMP, U16; B.DATR Max, LE; C.B.DIMI 35, 61, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=64x64 pe_mask=1110 valid=61x35 repeat pad=1
         | 1 0 0 0 1 1 0
         | 0 1 1 0 1 0 0
         | 1 0 0 1 0 0 1
         | 1 1 0 1 0 1 1
         | 1*4 0 0 0
  - name: 131 by 8 of U32 in RowMajor, mask 1100, Null padding
    given:
      tiles:
        T#1: U32 pe_mask=1100 valid=131x8 repeat
         | 17 29 2 38 16 48 30
         | 51 52 3 4 11 37 53
         | 35 54 28 57 18 47 33
         | 20 23 9 27 56 40 50
         | 34 42 13 58 22 12 55
        U#1: U32 pe_mask=1100 valid=131x8 repeat
         | 2 17 9 19 46 35 58
         | 30 11 53 39 44 23 56
         | 34 26 20 16 13 51 21
         | 33 38 7 10 24 5 52
         | 14 27 57 47 54 6 4
    run: BSTART.VEC TCMP, U32; B.DATR Null, LT; C.B.DIMI 8, 131, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=256x8 pe_mask=1100 valid=131x8 repeat
         | 0 0 1 0 1 0 1
         | 0 0 1 1 1 0 1
         | 0*5 1 0
         | 1 1 0*4 1
         | 0 0 1 0 1 0 0
  - name: 1 by 1021 of U64 in RowMajor, mask 0001, Min padding
    given: {tiles: {T#1: U64 pe_mask=0001 valid=1x1021 repeat | 57 51 23 14 25 15 50, U#1: U64 pe_mask=0001 valid=1x1021 repeat | 9 53 10 14 40 58 41}}
    run: BSTART.VEC TCMP, U64; B.DATR Min, LE; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x1024 pe_mask=0001 valid=1x1021 repeat pad=0 | 0 1 0 1 1 1 0}}
  - name: 67 by 64 of U8 in RowMajor, mask 1111, Max padding
    given:
      tiles:
        T#1: U8 valid=67x64 repeat
         | 52 43 16 38 41 53 24
         | 57 56 8 13 26 10 30
         | 21 6 42 40 11 46 58
         | 36 47 31 34 33 54 20
         | 29 17 3 22 14 9 27
        U#1: U8 valid=67x64 repeat
         | 25 55 57 51 8 31 46
         | 47 52 17 3 33 16 21
         | 7 29 20 36 53 38 34
         | 26 24 19 18 45 11 42
         | 13 14 37 5 4 10 15
    run: BSTART.VEC TCMP, U8; B.DATR Max, GE; C.B.DIMI 64, 67, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=128x64 valid=67x64 repeat pad=1
         | 1 0 0 0 1 1 0
         | 1 1 0 1 0 0 1
         | 1 0 1 1 0 1 1
         | 1*4 0 1 0
         | 1 1 0 1 1 0 1
  - name: 1021 by 1 of FP64 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: FP64 pe_mask=0100 valid=1021x1 repeat | 0.5 | -3 | -1.25 | 2 | 2.5, U#1: FP64 pe_mask=0100 valid=1021x1 repeat | -1.25 | -1.75 | -3 | -2 | 2.5}}
    run: BSTART.VEC TCMP, FP64; B.DATR Min, GE; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=1024x1 pe_mask=0100 valid=1021x1 repeat pad=0 | 1 | 0 | 1 | 1 | 1}}
  - name: 259 by 1 of S64 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: S64 pe_mask=0100 valid=259x1 repeat | -45 | -13 | -23 | 14 | -12, U#1: S64 pe_mask=0100 valid=259x1 repeat | -51 | 21 | 58 | 18 | 34}}
    run: BSTART.VEC TCMP, S64; B.DATR Min, LT; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: PRED shape=512x1 pe_mask=0100 valid=259x1 repeat pad=0 | 0 | 1 | 1 | 1 | 1}}
  - name: 1021 by 1 of U64 in RowMajor, mask 0001, Min padding
    given: {tiles: {T#1: U64 pe_mask=0001 valid=1021x1 repeat | 28 | 39 | 31 | 8 | 23, U#1: U64 pe_mask=0001 valid=1021x1 repeat | 12 | 13 | 5 | 47 | 8}}
    run: BSTART.VEC TCMP, U64; B.DATR Min, GE; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=1024x1 pe_mask=0001 valid=1021x1 repeat pad=0 | 1 | 1 | 1 | 0 | 1}}
  - name: 61 by 3 of S64 in RowMajor, mask 1110, PEs apart, Null padding
    given:
      tiles:
        T#1: S64 valid=61x3 repeat | -42 26 -32 | 8 -28 -53 | 58 4 -25 | 50 38 -56 | -55 31 14
        U#1: S64 valid=61x3 repeat | -32 35 -36 | 45 52 -4 | -50 -26 -37 | 53 -58 24 | 6 49 30
      pes:
        1: {tiles: {T#1: S64 valid=61x3 repeat | 51 -56 36 | 41 57 -30 | -17 -55 9 | -33 26 -6 | 23 54 -7, U#1: S64 valid=61x3 repeat | 41 -11 23 | 48 36 -46 | 58 -45 -21 | 37 -8 20 | 30 -15 -40}}
        2: {tiles: {T#1: S64 valid=61x3 repeat | 53 52 -18 | -5 -22 -54 | -4 -45 -27 | 36 -3 -42 | -9 6 -44, U#1: S64 valid=61x3 repeat | -10 16 -46 | -30 12 8 | -33 13 -6 | -20 41 -54 | -18 -55 -9}}
        3: {tiles: {T#1: S64 valid=61x3 repeat | -25 -23 -59 | -29 -36 35 | 10 43 -46 | -31 -22 41 | 14 -17 52, U#1: S64 valid=61x3 repeat | 5 -59 -11 | 30 27 58 | -18 10 -50 | -26 -7 -44 | 19 -6 -38}}
    run: BSTART.VEC TCMP, S64; B.DATR Null, GE; C.B.DIMI 3, 61, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=64x4 pe_mask=1110 valid=61x3 repeat | 0 0 1 | 0 0 0 | 1 1 1 | 0 1 0 | 0 0 0
      pes:
        1: {tiles: {M#1: PRED shape=64x4 pe_mask=1110 valid=61x3 repeat | 1 0 1 | 0 1 1 | 0 0 1 | 0 1 0 | 0 1 1}}
        2: {tiles: {M#1: PRED shape=64x4 pe_mask=1110 valid=61x3 repeat | 1 1 1 | 1 0 0 | 1 0 0 | 1 0 1 | 1 1 0}}
  - name: 1 by 512 of U64 in RowMajor, mask 1110, PEs apart, Null padding
    given:
      tiles:
        T#1: U64 valid=1x512 repeat | 13 46 18 30 34 55 59
        U#1: U64 valid=1x512 repeat | 33 15 14 17 27 16 44
      pes:
        1: {tiles: {T#1: U64 valid=1x512 repeat | 35 4 6 44 54 11 8, U#1: U64 valid=1x512 repeat | 45 10 31 39 38 13 30}}
        2: {tiles: {T#1: U64 valid=1x512 repeat | 33 49 10 24 5 22 47, U#1: U64 valid=1x512 repeat | 45 7 26 14 19 25 50}}
        3: {tiles: {T#1: U64 valid=1x512 repeat | 46 12 16 45 54 13 11, U#1: U64 valid=1x512 repeat | 4 5 50 54 56 49 24}}
    run: |
      BSTART.VEC TCMP, U64; B.DATR Null, LE; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=1x512 pe_mask=1110 valid=1x512 repeat | 1 0*6
      pes:
        1: {tiles: {M#1: PRED shape=1x512 pe_mask=1110 valid=1x512 repeat | 1 1 1 0 0 1 1}}
        2: {tiles: {M#1: PRED shape=1x512 pe_mask=1110 valid=1x512 repeat | 1 0 1 0 1 1 1}}
  - name: 1 by 1021 of BF16 in RowMajor, mask 1111, Null padding
    given: {tiles: {T#1: BF16 valid=1x1021 repeat | -2.5 1.5 -3 0.75 -1.25 -1.75 -2, U#1: BF16 valid=1x1021 repeat | -2.5 -1.5 0.5 1.25 3.5 -2 1.75}}
    run: |
      BSTART.VEC TCMP, BF16; B.DATR Null, GE; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x1024 valid=1x1021 repeat | 1 1 0 0 0 1 0}}
  - name: 61 by 19 of E4M3 in RowMajor, mask 1100, Max padding
    given:
      tiles:
        T#1: E4M3 pe_mask=1100 valid=61x19 repeat
         | -3.5 3 -1.5 -2.5 -2 3 2
         | 1.25 -0.75 -2 2.5 -0.5 -1.5 -3
         | 2.5 1.75 3 -1.75 2.5 1.25 0.5
         | 0.75 -1.5 -1.75 3.5 1.25 1.25 -3.5
         | 1.5 -1.75 0.5 -3.5 -0.75 -2 0.75
        U#1: E4M3 pe_mask=1100 valid=61x19 repeat
         | -0.5 -0.5 1.25 -0.75 2.5 0.75 -1.5
         | -0.5 -1.5 -2 -1.5 3 3.5 3
         | -2 -3 -1.75 2.5 1.25 -1.75 2.5
         | 1.5 3.5 2 -3 0.5 -3.5 3.5
         | 0.75 -1.25 0.75 1.75 2.5 1.75 -1.25
    run: BSTART.VEC TCMP, E4M3; B.DATR Max, LE; C.B.DIMI 19, 61, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=64x32 pe_mask=1100 valid=61x19 repeat pad=1
         | 1 0 1 1 1 0 0
         | 0 0 1 0 1 1 1
         | 0 0 0 1 0 0 1
         | 1 1 1 0 0 0 1
         | 0 1*5 0
  - name: 67 by 19 of E5M2 in RowMajor, mask 1000, Zero padding
    given:
      tiles:
        T#1: E5M2 pe_mask=1000 valid=67x19 repeat
         | 3 -1.5 -2.5 3.5 3.5 3.5 1.75
         | 0.75 -1.75 -3 1.25 -0.75 3.5 -0.5
         | -3 -1.75 0.75 -1.25 -0.5 -2 2.5
         | -1.75 2 -3 -1.25 1.5 -2 -0.75
         | 2.5 -0.5 2.5 1.5 2 0.5 -1.5
        U#1: E5M2 pe_mask=1000 valid=67x19 repeat
         | -1.5 2.5 -2.5 0.75 -3 -0.5 -1.75
         | 3 2 3.5 3 3.5 -1.25 -3.5
         | -2.5 1.75 1.75 1.25 0.5 0.75 3.5
         | 1.5 -1.5 0.5 2 -1.75 -2 -3
         | 2.5 -0.75 0.75 1.25 2 -0.5 -1.25
    run: BSTART.VEC TCMP, E5M2; B.DATR Zero, GT; C.B.DIMI 19, 67, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=128x32 pe_mask=1000 valid=67x19 repeat pad=0 | 1 0 0 1*4 | 0*5 1 1 | 0*7 | 0 1 0 0 1 0 1 | 0 1 1 1 0 1 0}}
  - name: 13 by 64 of FP16 in RowMajor, mask 1100, Min padding
    given:
      tiles:
        T#1: FP16 pe_mask=1100 valid=13x64 repeat
         | 0.75 3 3.5 2.5 2.5 1.5 -0.75
         | 1.75 3 3.5 -2.5 -1.25 -1.75 3.5
         | 3 -1.25 2 0.75 -0.75 1.25 -1.5
         | -1.75 -2 2.5 -1.5 3 1.25 -0.5
         | -0.5 -0.5 -2 0.5 1.75 3.5 2
        U#1: FP16 pe_mask=1100 valid=13x64 repeat
         | -0.5 1.5 2.5 -1.25 3 1.75 -1.25
         | -2 -3.5 0.75 -2.5 -1.5 -1.25 0.75
         | 0.5 1.5 -0.75 -2 3 -2.5 -1.75
         | -3 0.75 -1.75 2 -1.75 -0.5 -2
         | 1.25 -2.5 3.5 -3 3.5 -0.5 -1.5
    run: BSTART.VEC TCMP, FP16; B.DATR Min, GE; C.B.DIMI 64, 13, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x64 pe_mask=1100 valid=13x64 repeat pad=0
         | 1*4 0 0 1
         | 1*5 0 1
         | 1 0 1 1 0 1 1
         | 1 0 1 0 1 1 1
         | 0 1 0 1 0 1 1
  - name: 1 by 512 of FP32 in RowMajor, mask 0010, Min padding
    given: {tiles: {T#1: FP32 pe_mask=0010 valid=1x512 repeat | -3.5 -0.75 -1.75 3 1.5 -0.5 -2, U#1: FP32 pe_mask=0010 valid=1x512 repeat | -3 1.25 0.5 3.5 -2 1.75 -1.5}}
    run: |
      BSTART.VEC TCMP, FP32; B.DATR Min, LE; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x512 pe_mask=0010 valid=1x512 repeat | 1*4 0 1 1}}
  - name: 1 by 131 of FP64 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: FP64 pe_mask=0100 valid=1x131 repeat | 1.5 3.5 1.75 2.5 -0.5 -1.25 -3, U#1: FP64 pe_mask=0100 valid=1x131 repeat | 0.5 2 3.5 -1.25 -1.75 1.5 2.5}}
    run: BSTART.VEC TCMP, FP64; B.DATR Min, GE; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x256 pe_mask=0100 valid=1x131 repeat pad=0 | 1 1 0 1 1 0 0}}
  - name: 131 by 3 of HF32 in RowMajor, mask 1100, Max padding
    given:
      tiles:
        T#1: HF32 pe_mask=1100 valid=131x3 repeat
         | 3 -1.5 -2.5
         | -0.75 2 -0.75
         | 3.5 -2 -3.5
         | -1.5 0.5 1.75
         | 1.25 0.5 -3
        U#1: HF32 pe_mask=1100 valid=131x3 repeat
         | -0.75 1.75 -2.5
         | 3.5 -3 3
         | 0.5 -1.25 1.75
         | -1.5 1.5 -2.5
         | -2 -0.5 -2
    run: BSTART.VEC TCMP, HF32; B.DATR Max, LT; C.B.DIMI 3, 131, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=256x4 pe_mask=1100 valid=131x3 repeat pad=1 | 0 1 0 | 1 0 1 | 0 1 1 | 0 1 0 | 0 0 1}}
  - name: 259 by 1 of HF32 in RowMajor, mask 1000, Max padding
    given: {tiles: {T#1: HF32 pe_mask=1000 valid=259x1 repeat | 1.25 | -3.5 | 2 | 0.75 | 2.5, U#1: HF32 pe_mask=1000 valid=259x1 repeat | -1.5 | -0.75 | -3.5 | -3 | 1.75}}
    run: BSTART.VEC TCMP, HF32; B.DATR Max, GT; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: PRED shape=512x1 pe_mask=1000 valid=259x1 repeat pad=1 | 1 | 0 | 1 | 1 | 1}}
  - name: 13 by 67 of S16 in RowMajor, mask 1000, Max padding
    given:
      tiles:
        T#1: S16 pe_mask=1000 valid=13x67 repeat
         | -18 -37 47 13 -30 -46 48
         | -20 53 49 -56 40 58 -42
         | 5 -44 -32 -22 -6 25 7
         | -15 8 27 16 50 -41 34
         | 43 21 -19 9 -31 38 -39
        U#1: S16 pe_mask=1000 valid=13x67 repeat
         | -10 -39 18 -28 57 41 8
         | -55 20 -6 24 2 -32 -43
         | -11 44 35 -30 -9 50 -38
         | -26 40 -29 -25 -52 -12 56
         | -13 17 -15 49 -16 45 -33
    run: BSTART.VEC TCMP, S16; B.DATR Max, LE; C.B.DIMI 67, 13, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x128 pe_mask=1000 valid=13x67 repeat pad=1
         | 1 0 0 0 1 1 0
         | 0 0 0 1 0 0 0
         | 0 1 1 0 0 1 0
         | 0 1 0 0 0 1 1
         | 0 0 1*5
  - name: 259 by 1 of S32 in RowMajor, mask 1111, Null padding
    given: {tiles: {T#1: S32 valid=259x1 repeat | -17 | -33 | 46 | -20 | -38, U#1: S32 valid=259x1 repeat | 42 | 7 | -10 | -24 | 3}}
    run: BSTART.VEC TCMP, S32; B.DATR Null, GT; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  - name: 1 by 131 of S64 in RowMajor, mask 1111, Max padding
    given: {tiles: {T#1: S64 valid=1x131 repeat | -30 58 -50 -16 -27 -33 5, U#1: S64 valid=1x131 repeat | 32 -44 -10 -30 -43 -45 24}}
    run: BSTART.VEC TCMP, S64; B.DATR Max, GE; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x256 valid=1x131 repeat pad=1 | 0 1 0 1 1 1 0}}
  - name: 1021 by 3 of S8 in RowMajor, mask 1111, Null padding
    given:
      tiles:
        T#1: S8 valid=1021x3 repeat | -31 2 34 | -29 -59 46 | -16 54 -56 | 10 -55 20 | 37 38 -7
        U#1: S8 valid=1021x3 repeat | -8 -7 46 | 42 28 56 | 12 -18 -49 | 51 50 -53 | -58 32 38
    run: BSTART.VEC TCMP, S8; B.DATR Null, LT; C.B.DIMI 3, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=1024x4 valid=1021x3 repeat | 1 0 1 | 1 1 1 | 1 0 1 | 1 1 0 | 0 0 1}}
  - name: 1 by 512 of TF32 in RowMajor, mask 1111, Zero padding
    given: {tiles: {T#1: TF32 valid=1x512 repeat | -3 2 2.5 -1.5 1.25 -3.5 -0.75, U#1: TF32 valid=1x512 repeat | -2.5 1.75 0.75 1.5 3.5 -1.25 3}}
    run: |
      BSTART.VEC TCMP, TF32; B.DATR Zero, LE; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x512 valid=1x512 repeat | 1 0 0 1*4}}
  - name: 1021 by 1 of TF32 in RowMajor, mask 0010, Null padding
    given:
      tiles:
        T#1: TF32 pe_mask=0010 valid=1021x1 repeat | -3 | -0.75 | -1.5 | -2.5 | -0.5
        U#1: TF32 pe_mask=0010 valid=1021x1 repeat | -3 | -2.5 | 1.75 | -1.25 | -3.5
    run: BSTART.VEC TCMP, TF32; B.DATR Null, LE; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=1024x1 pe_mask=0010 valid=1021x1 repeat | 1 | 0 | 1 | 1 | 0}}
  - name: 3 by 256 of U16 in RowMajor, mask 1111, Null padding
    given:
      tiles:
        T#1: U16 valid=3x256 repeat
         | 52 36 5 9 20 7 51
         | 38 43 15 22 40 2 50
         | 24 30 39 3 48 35 29
        U#1: U16 valid=3x256 repeat
         | 27 35 58 54 55 8 3
         | 13 40 36 22 47 39 52
         | 17 2 25 18 5 43 37
    run: BSTART.VEC TCMP, U16; B.DATR Null, LE; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x256 valid=3x256 repeat | 0 0 1*4 0 | 0 0 1*5 | 0 0 0 1 0 1 1}}
  - name: 1 by 259 of U32 in RowMajor, mask 1000, Min padding
    given: {tiles: {T#1: U32 pe_mask=1000 valid=1x259 repeat | 15 52 5 45 43 53 20, U#1: U32 pe_mask=1000 valid=1x259 repeat | 49 34 18 11 14 2 30}}
    run: BSTART.VEC TCMP, U32; B.DATR Min, LE; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x512 pe_mask=1000 valid=1x259 repeat pad=0 | 1 0 1 0 0 0 1}}
  - name: 259 by 1 of U32 in RowMajor, mask 1111, Null padding
    given: {tiles: {T#1: U32 valid=259x1 repeat | 50 | 56 | 13 | 11 | 29, U#1: U32 valid=259x1 repeat | 7 | 4 | 14 | 22 | 13}}
    run: BSTART.VEC TCMP, U32; B.DATR Null, LT; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  - name: 1 by 256 of U64 in RowMajor, mask 1111, Max padding
    given: {tiles: {T#1: U64 valid=1x256 repeat | 17 45 48 57 55 43 49, U#1: U64 valid=1x256 repeat | 30 2 40 18 36 4 38}}
    run: BSTART.VEC TCMP, U64; B.DATR Max, GT; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x256 valid=1x256 repeat | 0 1*6}}
  - name: 61 by 19 of U8 in RowMajor, mask 0010, Null padding
    given:
      tiles:
        T#1: U8 pe_mask=0010 valid=61x19 repeat
         | 3 28 55 27 29 12 39
         | 57 50 47 54 38 5 21
         | 46 11 20 31 32 24 37
         | 56 41 49 43 48 9 19
         | 18 34 6 51 52 45 30
        U#1: U8 pe_mask=0010 valid=61x19 repeat
         | 11 48 6 46 52 37 43
         | 50 53 5 51 34 31 49
         | 59 39 56 45 20 17 26
         | 58 22 18 29 21 28 40
         | 14 27 32 44 42 7 2
    run: BSTART.VEC TCMP, U8; B.DATR Null, GE; C.B.DIMI 19, 61, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=64x32 pe_mask=0010 valid=61x19 repeat
         | 0 0 1 0*4
         | 1 0 1 1 1 0 0
         | 0*4 1 1 1
         | 0 1*4 0 0
         | 1 1 0 1*4
  - name: 67 by 1 of FP64 in RowMajor, mask 1110, Min padding
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=67x1 repeat | -0.75 | 3 | 2.5 | 1.75 | -3.5, U#1: FP64 pe_mask=1110 valid=67x1 repeat | -2 | 0.75 | -1.75 | -0.5 | -1.5}}
    run: BSTART.VEC TCMP, FP64; B.DATR Min, GT; C.B.DIMI 1, 67, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: &tile5 PRED shape=128x1 pe_mask=1110 valid=67x1 repeat pad=0 | 1 | 1 | 1 | 1 | 0}}
  - name: 67 by 1 of S64 in RowMajor, mask 0001, Zero padding
    given: {tiles: {T#1: S64 pe_mask=0001 valid=67x1 repeat | 38 | 9 | -31 | 32 | -3, U#1: S64 pe_mask=0001 valid=67x1 repeat | 50 | -34 | 48 | -58 | 45}}
    run: BSTART.VEC TCMP, S64; B.DATR Zero, GE; C.B.DIMI 1, 67, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=128x1 pe_mask=0001 valid=67x1 repeat pad=0 | 0 | 1 | 0 | 1 | 0}}
  - name: 1 by 67 of S64 in RowMajor, mask 1111, Zero padding
    given: {tiles: {T#1: S64 valid=1x67 repeat | -53 -2 29 -18 -52 -24 -39, U#1: S64 valid=1x67 repeat | -32 52 49 -25 -2 46 50}}
    run: BSTART.VEC TCMP, S64; B.DATR Zero, GT; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x128 valid=1x67 repeat pad=0 | 0 0 0 1 0 0 0}}
  - name: 1 by 67 of U64 in RowMajor, mask 1000, Min padding
    given: {tiles: {T#1: U64 pe_mask=1000 valid=1x67 repeat | 43 56 10 11 42 36 2, U#1: U64 pe_mask=1000 valid=1x67 repeat | 38 9 22 3 42 7 29}}
    run: BSTART.VEC TCMP, U64; B.DATR Min, GE; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x128 pe_mask=1000 valid=1x67 repeat pad=0 | 1 1 0 1 1 1 0}}
  - name: 259 by 1 of BF16 in RowMajor, mask 0001, Null padding
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=259x1 repeat | -1.25 | 1.5 | 0.75 | -3.5 | 2.5
        U#1: BF16 pe_mask=0001 valid=259x1 repeat | -0.75 | -2.5 | 0.5 | -3 | 3.5
    run: BSTART.VEC TCMP, BF16; B.DATR Null, LT; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: PRED shape=512x1 pe_mask=0001 valid=259x1 repeat | 1 | 0 | 0 | 1 | 1}}
  - name: 1 by 259 of FP16 in RowMajor, mask 1100, Null padding
    given: {tiles: {T#1: FP16 pe_mask=1100 valid=1x259 repeat | 2 -3 3.5 -0.5 -0.75 -1.5 -2.5, U#1: FP16 pe_mask=1100 valid=1x259 repeat | -1.75 2 -3 -1.25 0.75 -2.5 3.5}}
    run: |
      BSTART.VEC TCMP, FP16; B.DATR Null, LT; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x512 pe_mask=1100 valid=1x259 repeat | 0 1 0 0 1 0 1}}
  - name: 1 by 131 of FP32 in RowMajor, mask 0010, Max padding
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=1x131 repeat | -3 1.5 3.5 2.5 -0.5 -0.75 -1.75
        U#1: FP32 pe_mask=0010 valid=1x131 repeat | 0.75 -1.25 -3.5 -2 -0.5 -3 2.5
    run: BSTART.VEC TCMP, FP32; B.DATR Max, LE; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x256 pe_mask=0010 valid=1x131 repeat pad=1 | 1 0 0 0 1 0 1}}
  - name: 1 by 131 of HF32 in RowMajor, mask 1110, Zero padding
    given: {tiles: {T#1: HF32 pe_mask=1110 valid=1x131 repeat | -1.25 3.5 -0.75 3 -2 -1.5 -0.5, U#1: HF32 pe_mask=1110 valid=1x131 repeat | 2.5 -2 -1.75 -1.5 3 -0.5 -3.5}}
    run: BSTART.VEC TCMP, HF32; B.DATR Zero, LE; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x256 pe_mask=1110 valid=1x131 repeat pad=0 | 1 0 0 0 1 1 0}}
  - name: 1 by 259 of S16 in RowMajor, mask 1111, Null padding
    given: {tiles: {T#1: S16 valid=1x259 repeat | 45 44 -27 -11 -21 -30 5, U#1: S16 valid=1x259 repeat | -4 -55 8 12 21 -40 -22}}
    run: |
      BSTART.VEC TCMP, S16; B.DATR Null, GE; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x512 valid=1x259 repeat | 1 1 0 0 0 1 1}}
  - name: 3 by 131 of S32 in RowMajor, mask 0001, Null padding
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=3x131 repeat
         | -10 -44 56 -3 -9 21 -55
         | 59 -57 -50 12 5 51 39
         | -36 -31 -49 -45 6 -34 -47
        U#1: S32 pe_mask=0001 valid=3x131 repeat
         | 55 58 -50 -30 22 -27 21
         | 33 -46 -7 18 -12 -49 24
         | 57 56 6 20 -15 14 54
    run: BSTART.VEC TCMP, S32; B.DATR Null, LT; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x256 pe_mask=0001 valid=3x131 repeat | 1 1 0 0 1 0 1 | 0 1 1 1 0 0 0 | 1*4 0 1 1}}
  - name: 1 by 131 of TF32 in RowMajor, mask 0010, Zero padding
    given:
      tiles:
        T#1: TF32 pe_mask=0010 valid=1x131 repeat | 0.75 -0.5 -3.5 1.25 1.75 -1.5 2
        U#1: TF32 pe_mask=0010 valid=1x131 repeat | -1.5 0.5 -1.75 3.5 2 1.25 2.5
    run: BSTART.VEC TCMP, TF32; B.DATR Zero, LT; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x256 pe_mask=0010 valid=1x131 repeat pad=0 | 0 1*6}}
  - name: 1 by 512 of U16 in RowMajor, mask 0010, Max padding
    given: {tiles: {T#1: U16 pe_mask=0010 valid=1x512 repeat | 35 41 25 12 2 21 42, U#1: U16 pe_mask=0010 valid=1x512 repeat | 52 19 13 37 14 24 23}}
    run: BSTART.VEC TCMP, U16; B.DATR Max, LE; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x512 pe_mask=0010 valid=1x512 repeat | 1 0 0 1 1 1 0}}
  - name: 131 by 3 of S16 in RowMajor, mask 1111, Min padding
    given:
      tiles:
        T#1: S16 valid=131x3 repeat
         | -41 -20 44
         | -45 -23 -16
         | -10 34 -14
         | -21 -57 38
         | -43 -48 13
        U#1: S16 valid=131x3 repeat | 45 -48 32 | -3 -8 47 | 2 57 46 | 59 -11 -19 | -44 27 -36
    run: BSTART.VEC TCMP, S16; B.DATR Min, GE; C.B.DIMI 3, 131, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=256x4 valid=131x3 repeat pad=0 | 0 1 1 | 0 0 0 | 0 0 0 | 0 0 1 | 1 0 1}}
  - name: 131 by 3 of E4M3 in RowMajor, mask 0010, Null padding
    given:
      tiles:
        T#1: E4M3 pe_mask=0010 valid=131x3 repeat
         | -1.5 -2 -1.5
         | 0.5 -3 -1.75
         | -1.75 2 -2.5
         | 3.5 0.5 2.5
         | -3 1.25 -1.25
        U#1: E4M3 pe_mask=0010 valid=131x3 repeat
         | 1.25 -1.75 0.75
         | 3 -2 -2
         | 1.5 3.5 1.25
         | -3 2.5 1.75
         | 3.5 -1.5 -0.5
    run: BSTART.VEC TCMP, E4M3; B.DATR Null, LE; C.B.DIMI 3, 131, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=256x4 pe_mask=0010 valid=131x3 repeat | 1 1 1 | 1 1 0 | 1 1 1 | 0 1 0 | 1 0 1}}
  - name: 67 by 1 of FP32 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: FP32 pe_mask=0100 valid=67x1 repeat | -0.75 | 1.5 | 0.5 | -2.5 | -3, U#1: FP32 pe_mask=0100 valid=67x1 repeat | 2 | -2.5 | -1.5 | 1.25 | 0.5}}
    run: BSTART.VEC TCMP, FP32; B.DATR Min, GT; C.B.DIMI 1, 67, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=128x1 pe_mask=0100 valid=67x1 repeat pad=0 | 0 | 1 | 1 | 0 | 0}}
  - name: 1 by 128 of FP32 in RowMajor, mask 1110, Min padding
    given: {tiles: {T#1: FP32 pe_mask=1110 valid=1x128 repeat | 3.5 1.5 -2.5 1.75 -3 2 1.25, U#1: FP32 pe_mask=1110 valid=1x128 repeat | 0.5 -3 2.5 -1.75 2 0.75 1.25}}
    run: BSTART.VEC TCMP, FP32; B.DATR Min, GT; C.B.DIMI 128, 1, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x128 pe_mask=1110 valid=1x128 repeat | 1 1 0 1 0 1 0}}
  - name: 67 by 1 of S32 in RowMajor, mask 1100, Min padding
    given: {tiles: {T#1: S32 pe_mask=1100 valid=67x1 repeat | -32 | -41 | 46 | 18 | 49, U#1: S32 pe_mask=1100 valid=67x1 repeat | 38 | -57 | -49 | -10 | 13}}
    run: BSTART.VEC TCMP, S32; B.DATR Min, GT; C.B.DIMI 1, 67, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=128x1 pe_mask=1100 valid=67x1 repeat pad=0 | 0 | 1 | 1 | 1 | 1}}
  - name: 1 by 67 of S32 in RowMajor, mask 0100, Zero padding
    given: {tiles: {T#1: S32 pe_mask=0100 valid=1x67 repeat | -18 -13 44 55 -26 59 35, U#1: S32 pe_mask=0100 valid=1x67 repeat | -2 -31 59 -8 43 18 36}}
    run: BSTART.VEC TCMP, S32; B.DATR Zero, GE; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x128 pe_mask=0100 valid=1x67 repeat pad=0 | 0 1 0 1 0 1 0}}
  - name: 1 by 67 of U32 in RowMajor, mask 0010, Null padding
    given: {tiles: {T#1: U32 pe_mask=0010 valid=1x67 repeat | 11 53 29 58 19 30 31, U#1: U32 pe_mask=0010 valid=1x67 repeat | 31 52 51 45 20 46 36}}
    run: BSTART.VEC TCMP, U32; B.DATR Null, GT; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x128 pe_mask=0010 valid=1x67 repeat | 0 1 0 1 0 0 0}}
  - name: 3 by 259 of E4M3 in RowMajor, mask 1100, Min padding
    given:
      tiles:
        T#1: E4M3 pe_mask=1100 valid=3x259 repeat
         | 0.75 2.5 0.75 -1.25 -2.5 -1.25 -1.25
         | 2 0.5 -3 -2 -0.75 3.5 1.75
         | -2.5 1.5 -1.75 1.5 1.5 -0.5 -3
        U#1: E4M3 pe_mask=1100 valid=3x259 repeat
         | -0.75 1.75 -0.5 1.25 2 -0.75 -1.5
         | 2 1.25 3.5 1.25 -3 0.5 -3
         | 2.5 0.5 -2.5 0.75 -1.5 1.75 1.75
    run: BSTART.VEC TCMP, E4M3; B.DATR Min, LT; B.DIM zero, 0x103, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x512 pe_mask=1100 valid=3x259 repeat pad=0 | 0 0 0 1 1 1 0 | 0 1 1 1 0 0 0 | 1 0*4 1 1}}
  - name: 1 by 256 of FP16 in RowMajor, mask 1110, Max padding
    given:
      tiles:
        T#1: FP16 pe_mask=1110 valid=1x256 repeat | -2 -1.25 -0.75 2.5 -3.5 1.5 0.5
        U#1: FP16 pe_mask=1110 valid=1x256 repeat | 1.25 -1.75 -0.75 2 3 -1.5 0.5
    run: |
      BSTART.VEC TCMP, FP16; B.DATR Max, GT; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x256 pe_mask=1110 valid=1x256 repeat | 0 1 0 1 0 1 0}}
  - name: 3 by 259 of U8 in RowMajor, mask 1110, Min padding
    given:
      tiles:
        T#1: U8 pe_mask=1110 valid=3x259 repeat
         | 54 18 39 3 42 17 19
         | 56 11 48 15 46 14 8
         | 41 7 43 12 37 36 47
        U#1: U8 pe_mask=1110 valid=3x259 repeat
         | 28 44 7 31 42 27 9
         | 39 14 43 49 30 20 4
         | 23 37 10 24 8 46 48
    run: BSTART.VEC TCMP, U8; B.DATR Min, LT; B.DIM zero, 0x103, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x512 pe_mask=1110 valid=3x259 repeat pad=0 (| 0 1 0 1 0 1 0)*2 | 0 1 0 1 0 1 1}}
  - name: 1 by 67 of BF16 in RowMajor, mask 1000, Min padding
    given: {tiles: {T#1: BF16 pe_mask=1000 valid=1x67 repeat | 1.75 2 3 0.5 -1.25 1.5 0.75, U#1: BF16 pe_mask=1000 valid=1x67 repeat | 2 1.5 -1.25 3 1.75 0.75 0.5}}
    run: BSTART.VEC TCMP, BF16; B.DATR Min, LT; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x128 pe_mask=1000 valid=1x67 repeat pad=0 | 1 0 0 1 1 0 0}}
  - name: 131 by 3 of FP16 in RowMajor, mask 0100, Max padding
    given:
      tiles:
        T#1: FP16 pe_mask=0100 valid=131x3 repeat
         | 0.5 -1.25 3.5
         | 1.25 0.75 1.5
         | -3.5 -2.5 -0.75
         | -0.5 -2.5 -3
         | -1.75 -1.5 -2
        U#1: FP16 pe_mask=0100 valid=131x3 repeat
         | 1.25 -3 1.5
         | -2.5 -2 -1.5
         | 1.25 -0.5 -0.75
         | -0.5 -1.75 1.75
         | -0.75 3 2
    run: BSTART.VEC TCMP, FP16; B.DATR Max, LE; C.B.DIMI 3, 131, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=256x4 pe_mask=0100 valid=131x3 repeat pad=1 | 1 0 0 | 0 0 0 (| 1 1 1)*3}}
  - name: 3 by 128 of FP16 in RowMajor, mask 1000, Zero padding
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=3x128 repeat
         | 2.5 -3 -1.5 -2.5 1.5 1.25 -0.5
         | 1.5 -0.5 3 -0.75 -2 1.25 -3.5
         | -2 -3.5 -0.75 -1.75 -0.75 1.75 -1.25
        U#1: FP16 pe_mask=1000 valid=3x128 repeat
         | -0.5 -0.75 -2.5 0.75 1.75 -0.5 -1.25
         | -3 -1.75 -1.5 -1.5 3 3.5 -1.25
         | 3 1.25 -1.5 -2.5 2 -3.5 2
    run: BSTART.VEC TCMP, FP16; B.DATR Zero, LT; C.B.DIMI 128, 3, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x128 pe_mask=1000 valid=3x128 repeat pad=0 | 0 1 0 1 1 0 0 | 0*4 1 1 1 | 1 1 0 0 1 0 1}}
  - name: 67 by 1 of U16 in RowMajor, mask 0001, Zero padding
    given: {tiles: {T#1: U16 pe_mask=0001 valid=67x1 repeat | 55 | 15 | 48 | 34 | 6, U#1: U16 pe_mask=0001 valid=67x1 repeat | 19 | 23 | 49 | 51 | 38}}
    run: BSTART.VEC TCMP, U16; B.DATR Zero, LE; C.B.DIMI 1, 67, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=128x1 pe_mask=0001 valid=67x1 repeat pad=0 | 0 | 1 | 1 | 1 | 1}}
  - name: 1 by 67 of U16 in RowMajor, mask 0001, Zero padding
    given: {tiles: {T#1: U16 pe_mask=0001 valid=1x67 repeat | 17 49 39 20 14 13 55, U#1: U16 pe_mask=0001 valid=1x67 repeat | 19 26 24 58 42 18 13}}
    run: BSTART.VEC TCMP, U16; B.DATR Zero, LE; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x128 pe_mask=0001 valid=1x67 repeat pad=0 | 1 0 0 1 1 1 0}}
  - name: 1 by 256 of E4M3 in RowMajor, mask 0010, Min padding
    given: {tiles: {T#1: E4M3 pe_mask=0010 valid=1x256 repeat | -2 1.75 3.5 -1.25 1.5 0.5 0.75, U#1: E4M3 pe_mask=0010 valid=1x256 repeat | 3.5 0.5 -2.5 1.5 0.75 1.25 3}}
    run: |
      BSTART.VEC TCMP, E4M3; B.DATR Min, LE; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x256 pe_mask=0010 valid=1x256 repeat | 1 0 0 1 0 1 1}}
  - name: 3 by 256 of E5M2 in RowMajor, mask 1100, Null padding
    given:
      tiles:
        T#1: E5M2 pe_mask=1100 valid=3x256 repeat
         | -1.75 -1.75 3.5 0.75 -2 -0.75 -1.25
         | 3.5 -0.5 2 1.5 2.5 -0.75 -3
         | -3 0.5 -1.75 2.5 -1.25 3.5 1.25
        U#1: E5M2 pe_mask=1100 valid=3x256 repeat
         | -3.5 2 1.5 -1.75 -0.75 -2.5 0.5
         | 0.75 -0.5 -1.25 3 3.5 1.75 0.5
         | -2.5 -1.75 1.25 -2 -3.5 -2 0.75
    run: |
      BSTART.VEC TCMP, E5M2; B.DATR Null, LE; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x256 pe_mask=1100 valid=3x256 repeat | 0 1 0 0 1 0 1 | 0 1 0 1*4 | 1 0 1 0*4}}
  - name: 3 by 131 of S8 in RowMajor, mask 0100, Min padding
    given:
      tiles:
        T#1: S8 pe_mask=0100 valid=3x131 repeat
         | -22 -53 4 -48 -44 -54 41
         | -33 -15 27 -58 32 -7 43
         | -51 52 47 -37 45 6 -18
        U#1: S8 pe_mask=0100 valid=3x131 repeat
         | -49 -36 -34 -32 -25 -5 24
         | -2 -12 -17 -8 37 -57 -4
         | 10 21 22 -20 39 42 -52
    run: BSTART.VEC TCMP, S8; B.DATR Min, GE; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x256 pe_mask=0100 valid=3x131 repeat pad=0 | 1 0 1 0 0 0 1 | 0 0 1 0 0 1 1 | 0 1 1 0 1 0 1}}
  - name: 1 by 256 of U8 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: U8 pe_mask=0100 valid=1x256 repeat | 19 55 21 5 4 25 20, U#1: U8 pe_mask=0100 valid=1x256 repeat | 50 23 32 39 27 46 44}}
    run: BSTART.VEC TCMP, U8; B.DATR Min, LE; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x256 pe_mask=0100 valid=1x256 repeat | 1 0 1*5}}
  - name: 1 by 67 of E4M3 in RowMajor, mask 1000, Zero padding
    given: {tiles: {T#1: E4M3 pe_mask=1000 valid=1x67 repeat | 1.75 2.5 1.5 3.5 3 -0.5 0.75, U#1: E4M3 pe_mask=1000 valid=1x67 repeat | -2 2.5 -1.5 3 0.5 1.25 -1.75}}
    run: BSTART.VEC TCMP, E4M3; B.DATR Zero, GT; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x128 pe_mask=1000 valid=1x67 repeat pad=0 | 1 0 1 1 1 0 1}}
  - name: 1 by 67 of E5M2 in RowMajor, mask 1110, Max padding
    given: {tiles: {T#1: E5M2 pe_mask=1110 valid=1x67 repeat | -0.5 -1.25 3.5 2 1.5 1.75 -3, U#1: E5M2 pe_mask=1110 valid=1x67 repeat | 2.5 -1.5 2 -3 3.5 0.5 0.75}}
    run: BSTART.VEC TCMP, E5M2; B.DATR Max, GT; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x128 pe_mask=1110 valid=1x67 repeat pad=1 | 0 1 1 1 0 1 0}}
  - name: 19 by 67 of S8 in RowMajor, mask 1000, Max padding
    given:
      tiles:
        T#1: S8 pe_mask=1000 valid=19x67 repeat
         | -36 -43 -2 44 52 17 29
         | -59 -21 42 55 -56 53 -30
         | 54 58 -34 -23 51 -13 -6
         | -33 41 -39 20 -49 24 22
         | 12 -48 31 -10 -25 45 4
        U#1: S8 pe_mask=1000 valid=19x67 repeat
         | -7 -52 27 14 -25 -31 50
         | -54 -8 -5 43 -58 -36 -17
         | -48 37 33 -9 -41 -18 -10
         | 12 -51 2 -56 19 46 11
         | -13 -42 28 -55 -40 -47 3
    run: BSTART.VEC TCMP, S8; B.DATR Max, LT; C.B.DIMI 67, 19, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=32x128 pe_mask=1000 valid=19x67 repeat pad=1
         | 1 0 1 0 0 0 1
         | 1 1 0*4 1
         | 0 0 1 1 0 0 0
         | 1 0 1 0 1 1 0
         | 0 1 0*5
  - name: 3 by 13 of U64 in RowMajor, mask 0100, Max padding
    given:
      tiles:
        T#1: U64 pe_mask=0100 valid=3x13 repeat
         | 6 47 21 19 12 2 55
         | 30 20 46 50 45 43 41
         | 23 51 38 36 22 39 4
        U#1: U64 pe_mask=0100 valid=3x13 repeat
         | 54 13 14 34 41 16 35
         | 51 38 47 2 30 25 37
         | 31 57 29 43 52 44 58
    run: BSTART.VEC TCMP, U64; B.DATR Max, LT; C.B.DIMI 13, 3, 16; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x16 pe_mask=0100 valid=3x13 repeat pad=1 | 1 0 0 1 1 1 0 | 1 1 1 0*4 | 1 1 0 1*4}}
  - name: 3 by 19 of FP16 in RowMajor, mask 1111, Min padding
    given:
      tiles:
        T#1: FP16 valid=3x19 repeat
         | -0.5 0.75 -3.5 2.5 2 -1.5 0.5
         | -1.75 -1.25 -1.75 -3 -0.75 3 1.25
         | -2.5 0.75 1.5 -3 2 -2 0.5
        U#1: FP16 valid=3x19 repeat
         | 3 -1.25 3.5 2 3.5 -0.5 0.75
         | 0.75 2 2.5 -0.75 -2 1.25 2.5
         | 1.5 1.5 3 3 -1.25 0.5 -2.5
    run: BSTART.VEC TCMP, FP16; B.DATR Min, LE; C.B.DIMI 19, 3, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x32 valid=3x19 repeat pad=0 | 1 0 1 0 1 1 1 | 1*4 0 0 1 | 1*4 0 1 0}}
  - name: 1 by 35 of FP64 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: FP64 pe_mask=0100 valid=1x35 repeat | 1.5 -3.5 2.5 -2 -3 -1.25 -1.75, U#1: FP64 pe_mask=0100 valid=1x35 repeat | 3 -0.5 2.5 3.5 0.75 -2 -1.75}}
    run: BSTART.VEC TCMP, FP64; B.DATR Min, GE; C.B.DIMI 35, 1, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x64 pe_mask=0100 valid=1x35 repeat pad=0 | 0 0 1 0 0 1 1}}
  - name: 3 by 35 of S64 in RowMajor, mask 0001, Null padding
    given:
      tiles:
        T#1: S64 pe_mask=0001 valid=3x35 repeat
         | 8 43 -39 5 -35 25 22
         | -6 -34 56 4 37 57 41
         | 46 36 -49 -16 -13 21 -47
        U#1: S64 pe_mask=0001 valid=3x35 repeat
         | 17 53 45 29 11 -3 49
         | -39 -41 5 -47 57 -42 -15
         | -7 51 -26 -21 33 36 27
    run: BSTART.VEC TCMP, S64; B.DATR Null, GT; C.B.DIMI 35, 3, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x64 pe_mask=0001 valid=3x35 repeat | 0*5 1 0 | 1*4 0 1 1 | 1 0 0 1 0 0 0}}
  - name: 1 by 35 of U64 in RowMajor, mask 0100, Zero padding
    given: {tiles: {T#1: U64 pe_mask=0100 valid=1x35 repeat | 43 6 55 49 7 11 19, U#1: U64 pe_mask=0100 valid=1x35 repeat | 28 2 22 59 38 49 26}}
    run: BSTART.VEC TCMP, U64; B.DATR Zero, LE; C.B.DIMI 35, 1, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x64 pe_mask=0100 valid=1x35 repeat pad=0 | 0 0 0 1*4}}
  - name: 13 by 3 of S32 in RowMajor, mask 1100, PEs apart, Zero padding
    given:
      tiles:
        T#1: S32 valid=13x3 repeat
         | -43 -37 -39
         | -9 -57 16
         | 23 -54 -10
         | 53 52 -45
         | 30 -26 -35
        U#1: S32 valid=13x3 repeat | 4 -57 5 | -46 32 22 | -13 -37 -15 | 53 -26 45 | -58 23 41
      pes:
        1: {tiles: {T#1: S32 valid=13x3 repeat | -17 -55 -47 | -4 31 6 | 33 53 -14 | -48 26 -42 | -38 -5 59, U#1: S32 valid=13x3 repeat | -59 -41 27 | -4 53 -46 | 48 -21 25 | -52 24 5 | -43 -54 14}}
        2: {tiles: {T#1: S32 valid=13x3 repeat | -47 50 -19 | 58 33 -56 | -9 42 -51 | -26 -30 14 | -35 -38 -21, U#1: S32 valid=13x3 repeat | -53 -17 25 | -11 44 27 | -7 -30 -36 | -46 47 15 | -52 -49 -43}}
        3: {tiles: {T#1: S32 valid=13x3 repeat | 17 -41 42 | 37 8 26 | 40 39 -54 | -45 48 58 | -20 -10 -16, U#1: S32 valid=13x3 repeat | -18 -3 28 | -46 26 47 | -13 40 -9 | -39 -55 25 | -45 -52 -5}}
    run: BSTART.VEC TCMP, S32; B.DATR Zero, LE; C.B.DIMI 3, 13, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x4 pe_mask=1100 valid=13x3 repeat pad=0 | 1 0 1 | 0 1 1 | 0 1 0 | 1 0 1 | 0 1 1
      pes:
        1: {tiles: {M#1: PRED shape=16x4 pe_mask=1100 valid=13x3 repeat pad=0 | 0 1 1 | 1 1 0 | 1 0 1 | 0 0 1 | 0 0 0}}
  - name: 3 by 35 of FP32 in RowMajor, mask 0001, Min padding
    given:
      tiles:
        T#1: FP32 pe_mask=0001 valid=3x35 repeat
         | -3 1.75 -3.5 2.5 -2.5 1.5 -3.5
         | -0.5 3 -1.75 0.75 -3 -0.5 -0.75
         | -2 -1.25 1.5 -3.5 2 -1.25 1.75
        U#1: FP32 pe_mask=0001 valid=3x35 repeat
         | 0.75 1.5 -1.25 -0.5 1.5 2.5 -0.75
         | -1.75 0.5 2.5 -3.5 3 1.5 -2
         | -3.5 -2 2 -0.75 -0.5 -1.75 3
    run: BSTART.VEC TCMP, FP32; B.DATR Min, GE; C.B.DIMI 35, 3, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x64 pe_mask=0001 valid=3x35 repeat pad=0 | 0 1 0 1 0 0 0 | 1 1 0 1 0 0 1 | 1 1 0 0 1 1 0}}
  - name: 3 by 35 of HF32 in RowMajor, mask 0001, Min padding
    given:
      tiles:
        T#1: HF32 pe_mask=0001 valid=3x35 repeat
         | -0.5 -1.25 -3 -3 -0.75 -1.5 2
         | -2 -0.75 1.25 -3.5 0.75 -1.75 1.75
         | 1.5 3 -1.5 1.25 0.5 3.5 0.5
        U#1: HF32 pe_mask=0001 valid=3x35 repeat
         | 0.5 0.75 -2 -2.5 -1.25 1.5 0.5
         | -3.5 1.25 -0.75 -1.25 -2 2 3
         | 3 -3 1.75 -2.5 1.5 2.5 3.5
    run: BSTART.VEC TCMP, HF32; B.DATR Min, LE; C.B.DIMI 35, 3, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x64 pe_mask=0001 valid=3x35 repeat pad=0 | 1*4 0 1 0 | 0 1 0 1 0 1 1 | 1 0 1 0 1 0 1}}
  - name: 1 by 35 of S32 in RowMajor, mask 0100, Zero padding
    given: {tiles: {T#1: S32 pe_mask=0100 valid=1x35 repeat | -19 -3 41 16 47 55 11, U#1: S32 pe_mask=0100 valid=1x35 repeat | -23 -53 -47 55 14 -59 25}}
    run: BSTART.VEC TCMP, S32; B.DATR Zero, LT; C.B.DIMI 35, 1, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x64 pe_mask=0100 valid=1x35 repeat pad=0 | 0 0 0 1 0 0 1}}
  - name: 3 by 35 of TF32 in RowMajor, mask 0001, Null padding
    given:
      tiles:
        T#1: TF32 pe_mask=0001 valid=3x35 repeat
         | -1.5 2 -3.5 -0.75 -1.25 -1.75 3
         | -0.75 -2 0.5 -2 1.25 -1.75 -3
         | 3.5 1.75 0.75 -3 1.5 0.5 0.5
        U#1: TF32 pe_mask=0001 valid=3x35 repeat
         | -1.5 0.75 1.5 1.75 0.75 1.75 2
         | 3 1.5 2.5 3.5 -0.5 -2.5 1.25
         | -3.5 -2 -1.75 -0.5 2.5 1.25 0.5
    run: BSTART.VEC TCMP, TF32; B.DATR Null, LE; C.B.DIMI 35, 3, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x64 pe_mask=0001 valid=3x35 repeat | 1 0 1*4 0 | 1*4 0 0 1 | 0 0 0 1*4}}
  - name: 1 by 35 of U32 in RowMajor, mask 1000, Zero padding
    given: {tiles: {T#1: U32 pe_mask=1000 valid=1x35 repeat | 26 23 47 29 35 10 13, U#1: U32 pe_mask=1000 valid=1x35 repeat | 21 34 7 52 22 41 59}}
    run: BSTART.VEC TCMP, U32; B.DATR Zero, LT; C.B.DIMI 35, 1, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x64 pe_mask=1000 valid=1x35 repeat pad=0 | 0 1 0 1 0 1 1}}
  - name: 13 by 13 of FP16 in RowMajor, mask 1111, PEs apart, Max padding
    given:
      tiles:
        T#1: FP16 valid=13x13 repeat
         | -1.75 -0.5 1.25 2.5 -2.5 -3.5 -3.5
         | -1.75 1.25 -3 -2 -1.75 -1.5 3.5
         | 0.5 3 -0.75 -3.5 -1.5 -1.25 -0.5
         | -3 -0.75 -0.75 1.25 2 3 2.5
         | 2.5 1.5 1.5 -2 2 -1.75 -0.75
        U#1: FP16 valid=13x13 repeat
         | -0.75 -1.5 3 1.25 3.5 3 -1.25
         | -1.75 -2.5 -0.75 1.5 -1.25 -1.75 0.5
         | 0.5 1.5 3.5 -3 -2.5 -2 -1.5
         | 1.75 3.5 -2 2.5 0.75 0.5 3
         | -1.25 2.5 2 -1.75 -0.5 -2 -3.5
      pes:
        1: {tiles: {T#1: FP16 valid=13x13 repeat | -1.75 1.25 -3 -1.25 -3.5 -2.5 -0.5 | -0.5 1.5 3.5 -1.25 -0.5 1.5 0.75 | 1.75 2 2 -2.5 -3 3 1.5 | 2.5 0.75 2 0.75 1.5 -3 0.5 | 3.5 -3.5 -1.25 1.75 -1.75 2.5 -0.75, U#1: FP16 valid=13x13 repeat | 1.25 0.5 1.25 -1.5 -0.75 -3.5 2 | 3 -1.25 2.5 -0.5 -0.5 0.75 1.5 | -1.5 1.75 1.5 -1.25 3 3 3.5 | 1.75 0.75 2 -1.75 -2 -2.5 -2.5 | -1.75 3.5 -2 2.5 3.5 0.5 -3}}
        2: {tiles: {T#1: FP16 valid=13x13 repeat | 1.5 -2.5 -2 0.75 0.75 -1.25 -3 | 2 0.5 3.5 -3 3.5 2 1.75 | -0.75 1.75 2.5 -0.75 0.5 -2 1.75 | 3.5 1.25 0.5 -1.5 -1.25 1.5 -1.5 | 2.5 -3 -3 2.5 1.75 0.5 -3.5, U#1: FP16 valid=13x13 repeat | 1.25 2 -1.5 -1.25 0.75 3 -1.5 | -0.5 -3.5 3 -1.75 2.5 1.5 -1.75 | -0.75 -0.75 3 2 -3 3.5 -2.5 | 1.25 -0.5 1.5 0.5 -1.75 -2 2 | -0.75 2.5 1.25 -3.5 -1.75 0.5 3.5}}
        3: {tiles: {T#1: FP16 valid=13x13 repeat | 0.5 -1.5 -2.5 2 -3 -2.5 -1.75 | 0.75 -1.25 -3 1.75 3.5 -2.5 -0.5 | -2.5 1.75 -1.5 3.5 -1.25 0.5 -1.25 | -0.5 -1.25 -0.75 -3 -1.5 3 -2 | -2 0.75 2 -1.5 -0.75 -3.5 -1.75, U#1: FP16 valid=13x13 repeat | 0.75 1.5 -3.5 -1.5 1.5 2.5 -2.5 | 1.75 3 3.5 0.5 1.25 0.75 1.75 | 1.25 1.25 -2 2 2 2.5 -2 | 1.5 -0.75 -1.25 3 -3 -3 -0.5 | -1.75 2.5 0.75 -1.75 0.5 -3.5 -0.5}}
    run: BSTART.VEC TCMP, FP16; B.DATR Max, GT; C.B.DIMI 13, 13, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=16x16 valid=13x13 repeat pad=1
         | 0 1 0 1 0 0 0
         | 0 1 0 0 0 1 1
         | 0 1 0 0 1 1 1
         | 0 0 1 0 1 1 0
         | 1 0 0 0 1 1 1
      pes:
        1: {tiles: {M#1: PRED shape=16x16 valid=13x13 repeat pad=1 | 0 1 0 1 0 1 0 | 0 1 1 0 0 1 0 | 1 1 1 0*4 | 1 0 0 1 1 0 1 | 1 0 1 0 0 1 1}}
        2: {tiles: {M#1: PRED shape=16x16 valid=13x13 repeat pad=1 | 1 0 0 1 0 0 0 | 1 1 1 0 1 1 1 | 0 1 0 0 1 0 1 | 1 1 0 0 1 1 0 | 1 0 0 1 1 0 0}}
        3: {tiles: {M#1: PRED shape=16x16 valid=13x13 repeat pad=1 | 0 0 1 1 0 0 1 | 0 0 0 1 1 0 0 | 0 1 1 1 0 0 1 | 0 0 1 0 1 1 0 | 0 0 1 1 0 0 0}}
  - name: 19 by 3 of S16 in RowMajor, mask 1000, Zero padding
    given:
      tiles:
        T#1: S16 pe_mask=1000 valid=19x3 repeat
         | -50 -4 58
         | -47 -22 40
         | -54 7 -15
         | -24 -30 -11
         | -48 -39 -28
        U#1: S16 pe_mask=1000 valid=19x3 repeat | 58 12 16 | -48 54 -49 | -19 39 47 | 44 -7 32 | -24 46 21
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LT; C.B.DIMI 3, 19, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x4 pe_mask=1000 valid=19x3 repeat pad=0 | 1 1 0 | 0 1 0 (| 1 1 1)*3}}
  - name: 3 by 35 of BF16 in RowMajor, mask 1000, Max padding
    given:
      tiles:
        T#1: BF16 pe_mask=1000 valid=3x35 repeat
         | 3.5 2 -0.75 -0.5 -3.5 1.5 -0.75
         | -2.5 2 3 0.75 -0.5 3 1.25
         | -1.5 -1.25 -1.75 1.75 -1.5 -2.5 -1.75
        U#1: BF16 pe_mask=1000 valid=3x35 repeat
         | -2.5 -2.5 -2 1.5 0.75 -2 3.5
         | 1.25 -2.5 1.75 -3.5 3.5 0.75 0.75
         | -1.75 0.5 1.5 -3 3 1.25 1.75
    run: BSTART.VEC TCMP, BF16; B.DATR Max, GE; C.B.DIMI 35, 3, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x64 pe_mask=1000 valid=3x35 repeat pad=1 | 1 1 1 0 0 1 0 | 0 1 1 1 0 1 1 | 1 0 0 1 0 0 0}}
  - name: 3 by 35 of E5M2 in RowMajor, mask 0010, Min padding
    given:
      tiles:
        T#1: E5M2 pe_mask=0010 valid=3x35 repeat
         | 1.75 3 -1.25 2.5 -3.5 -1.75 -0.75
         | -0.75 -2 3.5 1.75 2 -0.5 -2.5
         | 1.5 -1.25 -1.25 -2.5 0.75 2 -3
        U#1: E5M2 pe_mask=0010 valid=3x35 repeat
         | 1.75 2 1.5 0.75 -0.75 1.5 -1.75
         | 2 -3.5 -0.5 2 2.5 -1.25 0.5
         | 1.75 2.5 1.5 -3 1.25 -3.5 3.5
    run: BSTART.VEC TCMP, E5M2; B.DATR Min, LE; C.B.DIMI 35, 3, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x64 pe_mask=0010 valid=3x35 repeat pad=0 | 1 0 1 0 1 1 0 | 1 0 0 1 1 0 1 | 1 1 1 0 1 0 1}}
  - name: 1 by 35 of S8 in RowMajor, mask 0010, Null padding
    given: {tiles: {T#1: S8 pe_mask=0010 valid=1x35 repeat | 8 -27 56 35 -59 -3 10, U#1: S8 pe_mask=0010 valid=1x35 repeat | 8 -19 2 17 -14 -7 -54}}
    run: BSTART.VEC TCMP, S8; B.DATR Null, GE; C.B.DIMI 35, 1, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=2x64 pe_mask=0010 valid=1x35 repeat | 1 0 1 1 0 1 1}}
  - name: 1 by 32 of FP64 in RowMajor, mask 1110, Null padding
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=1x32 repeat | -2 -3.5 -1.25 -2.5 -1.75 -3 -0.75, U#1: FP64 pe_mask=1110 valid=1x32 repeat | -0.75 0.5 3.5 -1.5 1.25 3 -2}}
    run: BSTART.VEC TCMP, FP64; B.DATR Null, LE; C.B.DIMI 32, 1, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x32 pe_mask=1110 valid=1x32 repeat | 1*6 0}}
  - name: 1 by 32 of S64 in RowMajor, mask 1100, Max padding
    given: {tiles: {T#1: S64 pe_mask=1100 valid=1x32 repeat | -44 29 38 -48 19 7 -20, U#1: S64 pe_mask=1100 valid=1x32 repeat | 41 17 54 55 -20 42 39}}
    run: BSTART.VEC TCMP, S64; B.DATR Max, LT; C.B.DIMI 32, 1, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x32 pe_mask=1100 valid=1x32 repeat | 1 0 1 1 0 1 1}}
  - name: 19 by 3 of U64 in RowMajor, mask 0100, Null padding
    given:
      tiles:
        T#1: U64 pe_mask=0100 valid=19x3 repeat | 16 9 32 | 48 7 39 | 36 59 25 | 6 43 41 | 38 14 24
        U#1: U64 pe_mask=0100 valid=19x3 repeat | 41 29 31 | 50 18 40 | 55 7 22 | 23 51 26 | 9 45 59
    run: BSTART.VEC TCMP, U64; B.DATR Null, LE; C.B.DIMI 3, 19, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x4 pe_mask=0100 valid=19x3 repeat | 1 1 0 | 1 1 1 | 1 0 0 | 1 1 0 | 0 1 1}}
  - name: 3 by 8 of U32 in RowMajor, mask 1111, PEs apart, Zero padding
    given:
      tiles:
        T#1: U32
         | 3 27 17 32 18 43 23 3
         | 7 15 35 39 34 10 11 7
         | 44 21 28 53 6 40 22 44
        U#1: U32
         | 3 8 6 20 7 50 26 3
         | 32 41 5 48 10 13 37 32
         | 52 59 53 25 36 35 43 52
      pes:
        1: {tiles: {T#1: U32 | 54 19 58 44 57 24 31 54 | 35 20 25 48 17 21 55 35 | 6 23 13 11 49 2 28 6, U#1: U32 | 8 13 17 41 37 56 20 8 | 33 51 36 12 53 2 38 33 | 55 54 24 39 59 45 22 55}}
        2: {tiles: {T#1: U32 | 33 30 32 23 2 43 28 33 | 41 59 10 6 44 38 29 41 | 13 9 45 47 15 39 22 13, U#1: U32 | 44 32 21 47 53 55 30 44 | 59 28 49 8 19 5 27 59 | 57 17 46 10 43 22 33 57}}
        3: {tiles: {T#1: U32 | 27 4 31 25 56 46 51 27 | 7 37 16 12 59 33 23 7 | 49 8 57 50 28 48 5 49, U#1: U32 | 48 40 47 52 28 11 25 48 | 15 57 4 53 16 17 35 15 | 9 39 45 54 13 10 24 9}}
    run: BSTART.VEC TCMP, U32; B.DATR Zero, LE; C.B.DIMI 8, 3, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=4x8 pad=0 | 1 0*4 1 1 1 | 1 1 0 1 0 1 1 1 | 1 1 1 0 1 0 1 1
      pes:
        1: {tiles: {M#1: PRED shape=4x8 pad=0 | 0*5 1 0 0 | 0 1 1 0 1 0 0 0 | 1*6 0 1}}
        2: {tiles: {M#1: PRED shape=4x8 pad=0 | 1 1 0 1*5 | 1 0 1 1 0 0 0 1 | 1 1 1 0 1 0 1 1}}
        3: {tiles: {M#1: PRED shape=4x8 pad=0 | 1*4 0 0 0 1 | 1 1 0 1 0 0 1 1 | 0 1 0 1 0 0 1 0}}
  - name: 19 by 19 of E4M3 in RowMajor, mask 1111, PEs apart, Min padding
    given:
      tiles:
        T#1: E4M3 valid=19x19 repeat
         | 2.5 -1.25 0.75 1.75 -3 2 -0.5
         | -2 3 2 -0.75 3.5 -1.5 1.75
         | -1.25 3.5 -1.25 1.5 -2.5 0.5 -0.75
         | 2 -2.5 0.5 1.75 1.5 3.5 -3
         | 1.75 0.5 3.5 -2.5 0.75 1.25 1.5
        U#1: E4M3 valid=19x19 repeat
         | 2 -1.75 -3 3.5 -1.25 -1.5 -1.5
         | -2 1.25 -3.5 -0.5 1.75 2.5 2
         | -3 -3 1.5 -3.5 -1.75 -0.75 1.5
         | 0.75 3 0.5 2.5 3.5 -2.5 1.75
         | 1.25 0.75 -1.25 2.5 0.5 2 -0.5
      pes:
        1: {tiles: {T#1: E4M3 valid=19x19 repeat | 2.5 -0.75 -1.25 3 1.5 0.5 1.25 | 3 2 1.25 3.5 2.5 -2.5 1.5 | 1.5 1.75 -3 -0.75 1.25 2.5 1.75 | -0.5 -0.5 -3.5 -0.75 3 3.5 -3.5 | -1.5 2 -2 -1.75 -1.75 -0.5 2, U#1: E4M3 valid=19x19 repeat | -1.75 -1.5 -2 -0.5 2 3 -1.75 | 2.5 1.5 -2 3.5 -0.5 -2.5 3 | 3.5 0.5 -1.5 2.5 -2.5 1.5 0.75 | 3.5 -1.75 1.25 1.75 -3.5 -1.25 -3 | 3 -0.75 0.75 1.25 -1.25 -2 -0.5}}
        2: {tiles: {T#1: E4M3 valid=19x19 repeat | 2 2.5 0.5 1.5 -1.25 -0.5 -3.5 | 3 2 3 -1.25 -1.25 0.75 1.75 | 3.5 2.5 -1.75 0.75 -1.25 -1.75 -3.5 | -3.5 -1.75 -3 1.5 -3 -2.5 2 | -1.5 0.5 2 -2.5 1.5 0.75 -0.75, U#1: E4M3 valid=19x19 repeat | -1.5 -3 2.5 1.25 -2.5 3.5 0.75 | 1.25 -1.5 -2.5 -3 -3.5 1.75 1.5 | 0.75 -2 -0.5 -3 1.25 -2 0.5 | -0.5 -1.75 -1.5 -0.75 3.5 0.5 -1.75 | 0.75 1.25 2 -2.5 -1.75 -3.5 2}}
        3: {tiles: {T#1: E4M3 valid=19x19 repeat | -0.5 -1.75 2 1.75 -1.25 -1.25 -1.5 | 1.25 2.5 3 -1.25 3.5 -2 -3.5 | -2.5 0.75 -2.5 -0.75 1.5 1.75 3 | 1.75 -0.75 0.75 0.5 -3.5 0.5 2 | 3.5 3 1.5 2.5 0.5 -3 2, U#1: E4M3 valid=19x19 repeat | 0.75 0.5 -1.5 -1.5 -2.5 3 0.5 | -1.25 0.75 2 -2 -0.75 1.25 -1.25 | -0.75 -1.5 -2.5 -3.5 -1.5 2.5 3 | 2 -2 -3.5 1.75 1.75 3.5 1.25 | 3.5 1.75 1.75 0.5 3 -0.5 -2.5}}
    run: BSTART.VEC TCMP, E4M3; B.DATR Min, GT; C.B.DIMI 19, 19, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=32x32 valid=19x19 repeat pad=0
         | 1 1 1 0 0 1 1
         | 0 1 1 0 1 0 0
         | 1 1 0 1 0 1 0
         | 1 0*4 1 0
         | 1 0 1 0 1 0 1
      pes:
        1: {tiles: {M#1: PRED shape=32x32 valid=19x19 repeat pad=0 | 1*4 0 0 1 | 1 1 1 0 1 0 0 | 0 1 0 0 1 1 1 | 0 1 0 0 1 1 0 | 0 1 0 0 0 1 1}}
        2: {tiles: {M#1: PRED shape=32x32 valid=19x19 repeat pad=0 | 1 1 0 1 1 0 0 | 1*5 0 1 | 1 1 0 1 0 1 0 | 0 0 0 1 0 0 1 | 0*4 1 1 0}}
        3: {tiles: {M#1: PRED shape=32x32 valid=19x19 repeat pad=0 | 0 0 1 1 1 0 0 | 1*5 0 0 | 0 1 0 1 1 0 0 | 0 1 1 0 0 0 1 | 0 1 0 1 0 0 1}}
  - name: 67 by 1 of HF32 in RowMajor, mask 1110, PEs apart, Zero padding
    given:
      tiles:
        T#1: HF32 valid=67x1 repeat | -1.5 | 1.75 | -3 | 0.75 | -3.5
        U#1: HF32 valid=67x1 repeat | -2 | -3 | -0.5 | -1.25 | 1.75
      pes:
        1: {tiles: {T#1: HF32 valid=67x1 repeat | 0.5 | 2 | 3 | 1.25 | 3.5, U#1: HF32 valid=67x1 repeat | 2.5 | 3 | 2 | -3.5 | 0.5}}
        2: {tiles: {T#1: HF32 valid=67x1 repeat | 3.5 | 1.75 | -3 | 2.5 | -0.75, U#1: HF32 valid=67x1 repeat | 2 | -3 | -3.5 | -2.5 | 0.5}}
        3: {tiles: {T#1: HF32 valid=67x1 repeat | 3 | 1.25 | 0.5 | 3.5 | -2.5, U#1: HF32 valid=67x1 repeat | -3 | -3.5 | 1.5 | 1.25 | -2}}
    run: BSTART.VEC TCMP, HF32; B.DATR Zero, GE; C.B.DIMI 1, 67, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=128x1 pe_mask=1110 valid=67x1 repeat pad=0 | 1 | 1 | 0 | 1 | 0
      pes:
        1: {tiles: {M#1: PRED shape=128x1 pe_mask=1110 valid=67x1 repeat pad=0 | 0 | 0 | 1 | 1 | 1}}
        2: {tiles: {M#1: *tile5}}
  - name: 1 by 32 of TF32 in RowMajor, mask 1111, PEs apart, Null padding
    given:
      tiles:
        T#1: TF32 valid=1x32 repeat | 1.5 -1.25 0.5 -0.75 -2 2.5 3.5
        U#1: TF32 valid=1x32 repeat | -0.5 -1.25 0.75 -1.75 1.5 -3.5 -3
      pes:
        1: {tiles: {T#1: TF32 valid=1x32 repeat | -3.5 2.5 -1.75 3 0.75 2 -0.5, U#1: TF32 valid=1x32 repeat | -3.5 -3 -2.5 -1.5 1.75 2 -1.25}}
        2: {tiles: {T#1: TF32 valid=1x32 repeat | 2 0.5 -3 1.5 2.5 3.5 0.75, U#1: TF32 valid=1x32 repeat | 3.5 -2 1.75 -1.25 -0.5 -2.5 1.5}}
        3: {tiles: {T#1: TF32 valid=1x32 repeat | -3.5 -2.5 -1.25 1.75 0.5 -2 1.5, U#1: TF32 valid=1x32 repeat | 1.25 2 3.5 0.5 1.5 2.5 0.75}}
    run: BSTART.VEC TCMP, TF32; B.DATR Null, GT; C.B.DIMI 32, 1, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=1x32 valid=1x32 repeat | 1 0 0 1 0 1 1
      pes:
        1: {tiles: {M#1: PRED shape=1x32 valid=1x32 repeat | 0 1 1 1 0 0 1}}
        2: {tiles: {M#1: PRED shape=1x32 valid=1x32 repeat | 0 1 0 1 1 1 0}}
        3: {tiles: {M#1: PRED shape=1x32 valid=1x32 repeat | 0 0 0 1 0 0 1}}
  - name: 19 by 3 of BF16 in RowMajor, mask 0001, Zero padding
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=19x3 repeat
         | 3 -3.5 2.5
         | -1.25 1.5 -3
         | 0.5 0.75 1.75
         | -2.5 -1.5 -1.75
         | -2 -0.75 3.5
        U#1: BF16 pe_mask=0001 valid=19x3 repeat
         | -2 1.5 2.5
         | -1.5 -0.5 3.5
         | -0.75 -3 1.75
         | 3 -3.5 -1.25
         | -2.5 0.5 0.75
    run: BSTART.VEC TCMP, BF16; B.DATR Zero, LT; C.B.DIMI 3, 19, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x4 pe_mask=0001 valid=19x3 repeat pad=0 | 0 1 0 | 0 0 1 | 0 0 0 | 1 0 1 | 0 1 0}}
  - name: 1 by 19 of BF16 in RowMajor, mask 0010, Zero padding
    given:
      tiles:
        T#1: BF16 pe_mask=0010 valid=1x19 repeat | -2.5 3 -1.25 -1.75 -0.5 1.5 3.5
        U#1: BF16 pe_mask=0010 valid=1x19 repeat | 1.75 1.25 -0.75 3.5 -1.5 2 -0.5
    run: BSTART.VEC TCMP, BF16; B.DATR Zero, GE; C.B.DIMI 19, 1, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=2x32 pe_mask=0010 valid=1x19 repeat pad=0 | 0 1 0 0 1 0 1}}
  - name: 19 by 1 of HF32 in RowMajor, mask 1000, Max padding
    given: {tiles: {T#1: HF32 pe_mask=1000 valid=19x1 repeat | 0.75 | -1.75 | 3 | 3.5 | 1.5, U#1: HF32 pe_mask=1000 valid=19x1 repeat | 3 | 1.25 | -0.5 | 3.5 | 0.75}}
    run: BSTART.VEC TCMP, HF32; B.DATR Max, LE; C.B.DIMI 1, 19, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x1 pe_mask=1000 valid=19x1 repeat pad=1 | 1 | 1 | 0 | 1 | 0}}
  - name: 1 by 19 of HF32 in RowMajor, mask 1100, Null padding
    given: {tiles: {T#1: HF32 pe_mask=1100 valid=1x19 repeat | 1.25 2 2.5 1.5 1.75 -0.5 3, U#1: HF32 pe_mask=1100 valid=1x19 repeat | -1.25 -2 1.5 0.75 1.75 0.5 -2.5}}
    run: BSTART.VEC TCMP, HF32; B.DATR Null, LE; C.B.DIMI 19, 1, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x32 pe_mask=1100 valid=1x19 repeat | 0*4 1 1 0}}
  - name: 1 by 19 of S16 in RowMajor, mask 0001, Min padding
    given: {tiles: {T#1: S16 pe_mask=0001 valid=1x19 repeat | 26 29 56 -31 -59 49 -51, U#1: S16 pe_mask=0001 valid=1x19 repeat | -38 -40 26 2 12 48 7}}
    run: BSTART.VEC TCMP, S16; B.DATR Min, LE; C.B.DIMI 19, 1, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=2x32 pe_mask=0001 valid=1x19 repeat pad=0 | 0 0 0 1 1 0 1}}
  - name: 19 by 19 of S32 in RowMajor, mask 0100, Min padding
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=19x19 repeat
         | -37 4 59 33 -45 55 -38
         | 51 -54 39 17 57 -43 -24
         | 5 58 49 -25 -12 -22 29
         | -44 -30 -27 19 -47 -41 -21
         | -18 -9 28 31 -16 8 52
        U#1: S32 pe_mask=0100 valid=19x19 repeat
         | 7 -36 23 -41 -55 46 -34
         | -8 39 17 11 -2 -14 -44
         | -42 49 -6 30 28 9 -3
         | -26 59 22 -47 -58 -19 38
         | -16 -10 -53 -29 24 -54 -33
    run: BSTART.VEC TCMP, S32; B.DATR Min, GE; C.B.DIMI 19, 19, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=32x32 pe_mask=0100 valid=19x19 repeat pad=0
         | 0 1*5 0
         | 1 0 1 1 1 0 1
         | 1 1 1 0 0 0 1
         | 0 0 0 1 1 0 0
         | 0 1 1 1 0 1 1
  - name: 1 by 19 of S8 in RowMajor, mask 0001, Max padding
    given: {tiles: {T#1: S8 pe_mask=0001 valid=1x19 repeat | 23 56 49 -16 26 -40 -8, U#1: S8 pe_mask=0001 valid=1x19 repeat | 30 31 8 -33 -20 26 37}}
    run: BSTART.VEC TCMP, S8; B.DATR Max, GE; C.B.DIMI 19, 1, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x32 pe_mask=0001 valid=1x19 repeat pad=1 | 0 1*4 0 0}}
  - name: 3 by 19 of U32 in RowMajor, mask 0001, Min padding
    given:
      tiles:
        T#1: U32 pe_mask=0001 valid=3x19 repeat
         | 24 8 34 58 44 55 33
         | 27 7 57 22 56 17 5
         | 18 54 50 4 2 9 31
        U#1: U32 pe_mask=0001 valid=3x19 repeat
         | 53 50 3 45 11 2 41
         | 5 17 22 37 42 14 30
         | 55 46 48 24 13 43 47
    run: BSTART.VEC TCMP, U32; B.DATR Min, GE; C.B.DIMI 19, 3, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x32 pe_mask=0001 valid=3x19 repeat pad=0 | 0 0 1*4 0 | 1 0 1 0 1 1 0 | 0 1 1 0*4}}
  - name: 3 by 3 of FP64 in RowMajor, mask 1111, PEs apart, Min padding
    given:
      tiles:
        T#1: FP64 | -2 1.25 -3 | 2.5 0.75 1.5 | -3.5 -0.5 1.75
        U#1: FP64 | -0.5 -1.75 -2.5 | -0.75 1.5 -3.5 | -3 2 1.25
      pes:
        1: {tiles: {T#1: FP64 | 2.5 -1.25 0.5 | -3 3.5 -1.5 | -0.75 1.75 -2, U#1: FP64 | 3 0.75 2.5 | -1.5 1.25 3.5 | 2 -1.75 -0.5}}
        2: {tiles: {T#1: FP64 | -1.25 -2.5 -1.75 | -3.5 -1.5 -2 | 0.75 -0.5 3, U#1: FP64 | 1.5 2 1.25 | -0.75 -1.75 -2.5 | -3.5 -0.5 -3}}
        3: {tiles: {T#1: FP64 | -1.25 2.5 1.5 | 0.75 1.75 3.5 | -0.5 -3 -2, U#1: FP64 | -2.5 -1.25 0.5 | 1.5 -3 2 | -1.75 3.5 -0.75}}
    run: BSTART.VEC TCMP, FP64; B.DATR Min, GE; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=4x4 pad=0 | 0 1 0 | 1 0 1 | 0 0 1
      pes:
        1: {tiles: {M#1: PRED shape=4x4 pad=0 | 0 0 0 | 0 1 0 | 0 1 0}}
        2: {tiles: {M#1: PRED shape=4x4 pad=0 | 0 0 0 | 0 1 1 | 1 1 1}}
        3: {tiles: {M#1: PRED shape=4x4 pad=0 | 1 1 1 | 0 1 1 | 1 0 0}}
  - name: 1 by 35 of U8 in RowMajor, mask 1111, PEs apart, Max padding
    given:
      tiles:
        T#1: U8 valid=1x35 repeat | 35 52 13 39 23 8 58
        U#1: U8 valid=1x35 repeat | 45 32 25 51 39 41 53
      pes:
        1: {tiles: {T#1: U8 valid=1x35 repeat | 21 12 32 59 9 31 11, U#1: U8 valid=1x35 repeat | 26 33 45 7 20 30 43}}
        2: {tiles: {T#1: U8 valid=1x35 repeat | 58 17 36 14 38 41 42, U#1: U8 valid=1x35 repeat | 59 53 10 28 48 18 31}}
        3: {tiles: {T#1: U8 valid=1x35 repeat | 17 49 22 43 2 50 48, U#1: U8 valid=1x35 repeat | 28 37 13 38 25 18 55}}
    run: BSTART.VEC TCMP, U8; B.DATR Max, GE; C.B.DIMI 35, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=2x64 valid=1x35 repeat pad=1 | 0 1 0*4 1
      pes:
        1: {tiles: {M#1: PRED shape=2x64 valid=1x35 repeat pad=1 | 0 0 0 1 0 1 0}}
        2: {tiles: {M#1: PRED shape=2x64 valid=1x35 repeat pad=1 | 0 0 1 0 0 1 1}}
        3: {tiles: {M#1: PRED shape=2x64 valid=1x35 repeat pad=1 | 0 1 1 1 0 1 0}}
  - name: 3 by 3 of TF32 in RowMajor, mask 0001, Max padding
    given: {tiles: {T#1: TF32 pe_mask=0001 | 1.75 1.5 1.25 | 2 -0.5 2.5 | 3 3.5 -0.75, U#1: TF32 pe_mask=0001 | 1.75 -3 2 | -1.25 3.5 -0.5 | -2.5 1.5 -0.75}}
    run: BSTART.VEC TCMP, TF32; B.DATR Max, GE; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=8x4 pe_mask=0001 pad=1 | 1 1 0 | 1 0 1 | 1 1 1}}
  - name: 1 by 131 of U16 in RowMajor, mask 1100, PEs apart, Max padding
    given:
      tiles:
        T#1: U16 valid=1x131 repeat | 50 4 53 17 40 31 16
        U#1: U16 valid=1x131 repeat | 46 33 31 16 11 44 27
      pes:
        1: {tiles: {T#1: U16 valid=1x131 repeat | 40 31 27 23 13 45 52, U#1: U16 valid=1x131 repeat | 43 28 14 26 16 8 51}}
        2: {tiles: {T#1: U16 valid=1x131 repeat | 53 6 41 45 57 30 40, U#1: U16 valid=1x131 repeat | 54 49 15 10 16 20 44}}
        3: {tiles: {T#1: U16 valid=1x131 repeat | 9 51 10 15 25 54 45, U#1: U16 valid=1x131 repeat | 16 58 33 22 7 8 48}}
    run: BSTART.VEC TCMP, U16; B.DATR Max, GE; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=1x256 pe_mask=1100 valid=1x131 repeat pad=1 | 1 0 1 1 1 0 0
      pes:
        1: {tiles: {M#1: PRED shape=1x256 pe_mask=1100 valid=1x131 repeat pad=1 | 0 1 1 0 0 1 1}}
  - name: 67 by 1 of BF16 in RowMajor, mask 1100, PEs apart, Null padding
    given:
      tiles:
        T#1: BF16 valid=67x1 repeat | 0.5 | -0.75 | 2 | -3 | -1.25
        U#1: BF16 valid=67x1 repeat | -0.5 | -2 | 0.75 | -1.75 | -1.25
      pes:
        1: {tiles: {T#1: BF16 valid=67x1 repeat | 1.5 | -3 | -1.25 | 0.5 | -3.5, U#1: BF16 valid=67x1 repeat | 1.75 | -0.5 | 3 | -0.75 | 1.25}}
        2: {tiles: {T#1: BF16 valid=67x1 repeat | -0.5 | 1.5 | -2 | 1.25 | 2.5, U#1: BF16 valid=67x1 repeat | -1.25 | -1.5 | 3.5 | -1.75 | 3}}
        3: {tiles: {T#1: BF16 valid=67x1 repeat | -1.25 | 1.5 | -3.5 | 3 | -0.5, U#1: BF16 valid=67x1 repeat | 2 | 2.5 | 1.75 | -3 | 3.5}}
    run: BSTART.VEC TCMP, BF16; B.DATR Null, GT; C.B.DIMI 1, 67, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=128x1 pe_mask=1100 valid=67x1 repeat | 1 | 1 | 1 | 0 | 0
      pes:
        1: {tiles: {M#1: PRED shape=128x1 pe_mask=1100 valid=67x1 repeat | 0 | 0 | 0 | 1 | 0}}
  - name: 3 by 1 of S8 in RowMajor, mask 1111, PEs apart, Null padding
    given:
      tiles:
        T#1: S8 | 56 | 39 | 16
        U#1: S8 | 29 | 8 | 44
      pes:
        1: {tiles: {T#1: S8 | -6 | 10 | 48, U#1: S8 | 2 | -50 | 15}}
        2: {tiles: {T#1: S8 | 57 | -42 | -47, U#1: S8 | 37 | 58 | 16}}
        3: {tiles: {T#1: S8 | -50 | -44 | 21, U#1: S8 | -32 | 8 | 49}}
    run: BSTART.VEC TCMP, S8; B.DATR Null, LE; C.B.DIMI 1, 3, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=128x1 | 0 | 0 | 1
      pes:
        1: {tiles: {M#1: PRED shape=128x1 | 1 | 0 | 0}}
        2: {tiles: {M#1: PRED shape=128x1 | 0 | 1 | 1}}
        3: {tiles: {M#1: PRED shape=128x1 | 1 | 1 | 1}}
  - name: 3 by 1 of E5M2 in RowMajor, mask 1111, Null padding
    given: {tiles: {T#1: E5M2 | -1.75 | 2 | -1.5, U#1: E5M2 | 2 | -0.5 | -2.5}}
    run: BSTART.VEC TCMP, E5M2; B.DATR Null, GT; C.B.DIMI 1, 3, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=128x1 | 0 | 1 | 1}}
  - name: 3 by 3 of FP64 in RowMajor, mask 0010, Max padding
    given: {tiles: {T#1: FP64 pe_mask=0010 | 1.5 0.75 -2 | -3.5 1.75 -1.25 | -2.5 -3 0.5, U#1: FP64 pe_mask=0010 | -2.5 -1.5 -0.75 | 1.75 3.5 -3 | 2 -0.5 1.25}}
    run: BSTART.VEC TCMP, FP64; B.DATR Max, LE; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x4 pe_mask=0010 pad=1 | 0 0 1 | 1 1 0 | 1 1 1}}
  - name: 3 by 13 of FP64 in RowMajor, mask 1110, Null padding
    given:
      tiles:
        T#1: FP64 pe_mask=1110 valid=3x13 repeat
         | -2.5 0.75 1.75 -2 -3.5 -0.5 1.5
         | 0.5 0.5 -1.5 1.25 -2 3 -3
         | 2 -3 -3.5 -2.5 1.75 -1.75 1.25
        U#1: FP64 pe_mask=1110 valid=3x13 repeat
         | 1.75 -2 -2.5 3.5 3 3.5 -1.25
         | -1.5 1.25 -0.5 3 2.5 0.5 3
         | -2 0.75 -0.5 1.25 -1.5 -2 -1.75
    run: BSTART.VEC TCMP, FP64; B.DATR Null, GE; C.B.DIMI 13, 3, 16; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x16 pe_mask=1110 valid=3x13 repeat | 0 1 1 0 0 0 1 | 1 0*4 1 0 | 1 0 0 0 1 1 1}}
  - name: 1 by 13 of FP64 in RowMajor, mask 0010, Zero padding
    given: {tiles: {T#1: FP64 pe_mask=0010 valid=1x13 repeat | -3.5 -2.5 0.5 2 1.25 0.75 -1.5, U#1: FP64 pe_mask=0010 valid=1x13 repeat | 1.5 2 -3 -1.75 0.5 -2.5 -1.25}}
    run: BSTART.VEC TCMP, FP64; B.DATR Zero, GE; C.B.DIMI 13, 1, 16; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=1x16 pe_mask=0010 valid=1x13 repeat pad=0 | 0 0 1*4 0}}
  - name: 1 by 19 of U16 in RowMajor, mask 1110, Min padding
    given: {tiles: {T#1: U16 pe_mask=1110 valid=1x19 repeat | 31 51 50 16 33 9 21, U#1: U16 pe_mask=1110 valid=1x19 repeat | 16 11 15 25 12 31 41}}
    run: BSTART.VEC TCMP, U16; B.DATR Min, GT; C.B.DIMI 19, 1, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=2x32 pe_mask=1110 valid=1x19 repeat pad=0 | 1 1 1 0 1 0 0}}
  - name: 3 by 13 of U32 in RowMajor, mask 0100, Max padding
    given:
      tiles:
        T#1: U32 pe_mask=0100 valid=3x13 repeat
         | 7 40 39 24 9 33 25
         | 42 2 45 13 5 58 11
         | 16 35 38 59 55 20 8
        U#1: U32 pe_mask=0100 valid=3x13 repeat
         | 3 9 24 29 19 50 16
         | 20 58 37 34 32 31 30
         | 45 28 54 39 26 57 10
    run: BSTART.VEC TCMP, U32; B.DATR Max, GE; C.B.DIMI 13, 3, 16; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=4x16 pe_mask=0100 valid=3x13 repeat pad=1 | 1 1 1 0 0 0 1 | 1 0 1 0 0 1 0 | 0 1 0 1 1 0 0}}
  - name: 3 by 3 of U8 in RowMajor, mask 1000, Max padding
    given: {tiles: {T#1: U8 pe_mask=1000 | 8 43 7 | 45 27 40 | 38 11 10, U#1: U8 pe_mask=1000 | 28 55 6 | 7 54 25 | 22 8 56}}
    run: BSTART.VEC TCMP, U8; B.DATR Max, LE; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x4 pe_mask=1000 pad=1 | 1 1 0 | 0 1 0 | 0 0 1}}
  - name: 19 by 3 of U8 in RowMajor, mask 0100, Zero padding
    given:
      tiles:
        T#1: U8 pe_mask=0100 valid=19x3 repeat | 6 17 50 | 55 37 4 | 43 44 24 | 56 45 7 | 35 12 46
        U#1: U8 pe_mask=0100 valid=19x3 repeat | 13 15 46 | 35 52 38 | 55 45 29 | 2 4 34 | 10 6 12
    run: BSTART.VEC TCMP, U8; B.DATR Zero, LE; C.B.DIMI 3, 19, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x4 pe_mask=0100 valid=19x3 repeat pad=0 | 1 0 0 | 0 1 1 | 1 1 1 | 0 0 1 | 0 0 0}}
  - name: 61 by 1 of E5M2 in RowMajor, mask 1111, PEs apart, Max padding
    given:
      tiles:
        T#1: E5M2 valid=61x1 repeat | -0.75 | -1.75 | -2 | 1.5 | -3.5
        U#1: E5M2 valid=61x1 repeat | -0.75 | -2 | -0.5 | 2.5 | -1.75
      pes:
        1: {tiles: {T#1: E5M2 valid=61x1 repeat | 1.5 | -3 | 0.75 | 1.75 | 1.25, U#1: E5M2 valid=61x1 repeat | -0.75 | 1.25 | -0.5 | -2 | 1.5}}
        2: {tiles: {T#1: E5M2 valid=61x1 repeat | -0.75 | -2.5 | -0.5 | -1.75 | 2, U#1: E5M2 valid=61x1 repeat | 3.5 | -0.75 | 2.5 | 3 | -1.25}}
        3: {tiles: {T#1: E5M2 valid=61x1 repeat | -3.5 | 1.75 | 1.25 | 2 | 3, U#1: E5M2 valid=61x1 repeat | 3 | 3.5 | 0.75 | 1.25 | -2}}
    run: BSTART.VEC TCMP, E5M2; B.DATR Max, LE; C.B.DIMI 1, 61, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: PRED shape=128x1 valid=61x1 repeat pad=1 | 1 | 0 | 1 | 1 | 1
      pes:
        1: {tiles: {M#1: PRED shape=128x1 valid=61x1 repeat pad=1 | 0 | 1 | 0 | 0 | 1}}
        2: {tiles: {M#1: PRED shape=128x1 valid=61x1 repeat pad=1 | 1 | 1 | 1 | 1 | 0}}
        3: {tiles: {M#1: PRED shape=128x1 valid=61x1 repeat pad=1 | 1 | 1 | 0 | 0 | 0}}
  - name: 1 by 1 of S16 in RowMajor, mask 1100, PEs apart, Null padding
    given:
      tiles:
        T#1: S16 | -54
        U#1: S16 | 46
      pes:
        1: {tiles: {T#1: S16 | 30, U#1: S16 | -4}}
        2: {tiles: {T#1: S16 | -4, U#1: S16 | -28}}
        3: {tiles: {U#1: S16 | -33}}
    run: BSTART.VEC TCMP, S16; B.DATR Null, LE; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=64x1 pe_mask=1100 | 1}, pes: {1: {tiles: {M#1: PRED shape=64x1 pe_mask=1100 | 0}}}}
  - name: 1 by 3 of E4M3 in RowMajor, mask 1111, Max padding
    given: {tiles: {T#1: E4M3 | 2.5 -3.5 3, U#1: E4M3 | 1.25 -1.75 3.5}}
    run: BSTART.VEC TCMP, E4M3; B.DATR Max, LE; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x4 pad=1 | 0 1 1}}
  - name: 19 by 1 of FP64 in RowMajor, mask 1111, Null padding
    given: {tiles: {T#1: FP64 valid=19x1 repeat | -1.25 | 1.75 | -0.75 | 2.5 | -3.5, U#1: FP64 valid=19x1 repeat | -1.5 | 3 | -1.75 | -0.75 | -2.5}}
    run: BSTART.VEC TCMP, FP64; B.DATR Null, GT; C.B.DIMI 1, 19, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=32x1 valid=19x1 repeat | 1 | 0 | 1 | 1 | 0}}
  - name: 1 by 1 of U64 in RowMajor, mask 1110, Null padding
    given: {tiles: {T#1: U64 pe_mask=1110 | 22, U#1: U64 pe_mask=1110 | 11}}
    run: BSTART.VEC TCMP, U64; B.DATR Null, GT; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=16x1 pe_mask=1110 | 1}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 8 46 25 | 54 33 -2, T#2: S16 | -44 52 4 | 34 -15 -21}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: PRED shape=16x4 pad=0 | 0 1 0 | 0 0 0}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -44 52 4 | 34 -15 -21}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 0)
    given: {tiles: {T#1: S16 | 8 46 25 | 54 33 -2, U#1: S16 | -44 52 4 | 34 -15 -21}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=16x4 pad=0 | 1 1 1 | 1 1 1}}
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -15, U#1: S16 | 42}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LT; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 56 -59 38 -8, U#1: S16 | 4 25 38 -7}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=16x4 pad=0 | 0 1 1 1}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -11 -56 41 | 59 -19 -44, U#1: S16 | 26 -16 -43 | -11 46 10}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LT; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LT; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LT; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LT; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | 40 -23 53 | -47 46 19, U#1: S16 layout=ColumnMajor | -26 -6 -21 | -16 -10 -19}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | 40 -23 53 | -47 46 19, U#1: S16 | -26 -6 -21 | -16 -10 -19}}
    run: *run3
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 0 0 | 1 0 0, U#1: U8 | 34 29 25 | 27 13 46}}
    run: &run6 BSTART.VEC TCMP, U8; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 9 50 54 | 27 18 10, U#1: PRED shape=32x4 | 0 1 1 | 1 1 0}}
    run: *run6
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | 54 -43 -45 | -47 -44 12, U#1: S16 | 43 3 -33 | 18 -21 -9}}
    run: BSTART.VEC TCMP, S16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: PRED shape=16x4 capacity=256 pad=0 | 1 0 0 | 0 0 1}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 54 -43 -45 | -47 -44 12, U#1: S16 pad=1 | 43 3 -33 | 18 -21 -9}}
    expect: {tiles: {M#1: PRED shape=16x4 pad=0 | 1 0 0 | 0 0 1}}
