id: AVS-TILE-TGEMV-BIAS-RULES-001
summary: "TGEMV_BIAS: crowded core, small sources, no padding, unreadable sources, layouts, operand shapes, zero mask, room, separate pes, source padding, used bits, parameter places, raised flags, matrix header, cube layouts, result capacity, stray bits, added tiles"
instruction: TGEMV_BIAS
origin: avs fill, with the model's results
run: BSTART.TGEMV.BIAS FP16; B.FPATR QF322F32_PRE, LReLU; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 58 56, M#1: S16 shape=8x8 layout=CUBE_N8 | 40 9 36 | 32 22 21, N#1: S32 | 55 36 53}}
  run: &run1 BSTART.TGEMV.BIAS S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 4167 1790 3317}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa75a89d5fd771702, GLOBAL_PTR: 0xf3a1a7af586d9da3}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x72eaf4ab4c196a7a, ETEMP_ACR0: 0x852bbc4f88b74c59, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.TGEMV.BIAS S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 4167 1790 3317}}
- rule: A source that is too small is not broadcast
  breaks: role-region
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 11 40}}
  run: *run1
  cases:
  - name: the second source with one valid column
    given: {tiles: {M#1: S16 shape=8x8 layout=CUBE_N8 | 6 | 22, N#1: S32 | 12 57 5}}
  - name: the third source with one valid element
    given: {tiles: {M#1: S16 shape=8x8 layout=CUBE_N8 | 6 2 20 | 22 47 27, N#1: S32 shape=8x4 | 12}}
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 30 7, M#1: S16 shape=8x8 layout=CUBE_N8 | 46 | 14, N#1: S32 | 57}}
  cases:
  - name: Max
    run: BSTART.TGEMV.BIAS S16; B.DATR S16, Max; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: Min
    run: BSTART.TGEMV.BIAS S16; B.DATR S16, Min; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: Null
    run: BSTART.TGEMV.BIAS S16; B.DATR S16, Null; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in BF16
    given: {tiles: {M#1: BF16 shape=8x8 layout=CUBE_N8 | -1.75 1.25 3 | 2 -2.5 0.75, N#1: FP32 | -1.75 0.75 1.5}}
    run: &run2 BSTART.TGEMV.BIAS BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the second source unallocated, in E3M2
    given: {tiles: {U#1: E3M2 shape=16x8 layout=CUBE_M16 | 1.5 -0.5, N#1: FP32 | -1.75 -1.5 -1.25}}
    run: BSTART.TGEMV.BIAS E3M2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source unallocated, in S4X2
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 3, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 6 3 2 | 3 5 4}}
    run: &run3 BSTART.TGEMV.BIAS S4X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the first source partly undefined, in E2M3
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | 2.5 _, M#1: E2M3 shape=16x8 layout=CUBE_N8 | 1.5 -1.25 2.5 | 0.75 -3 0.5, N#1: FP32 | 0.5 -2.5 -0.75}}
    run: &run4 BSTART.TGEMV.BIAS E2M3; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the second source partly undefined, in E5M2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 2.5 1.25, M#1: E5M2 shape=16x8 layout=CUBE_N8 | 1.25 -1.5 3.5 | 2 2.5 _, N#1: FP32 | 1.75 -3 0.75}}
    run: &run5 BSTART.TGEMV.BIAS E5M2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source partly undefined, in U8
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 46 16, M#1: U8 shape=16x8 layout=CUBE_N8 | 8 21 54 | 11 24 13, N#1: U32 | 48 23 _}}
    run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: cube-source-layout
  cases:
  - name: the first source by columns, in E2M1X2
    given: {tiles: {U#1: E2M1X2 layout=ColumnMajor | -3 0.5, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -2 1 -1.5 | -3 -4 -2, N#1: FP32 | -2.5 -1.75 -3}}
    run: &run6 BSTART.TGEMV.BIAS E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the second source by columns, in HF32
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | -0.5 1.25, M#1: HF32 layout=ColumnMajor | -1.75 -1.25 2 | -3.5 -3 -0.5, N#1: FP32 | -1.5 -3 3.5}}
    run: &run7 BSTART.TGEMV.BIAS HF32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source by columns, in BF16
    breaks: source-row-major
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | -1.5 -0.75
        M#1: BF16 shape=8x8 layout=CUBE_N8 | 1.5 -1.25 0.75 | 2.5 3 -2
        N#1: FP32 layout=ColumnMajor | 1.5 -0.5 -1.75
    run: *run2
  - name: the first source in part of a fractal, in E1M2X2
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=NZ | 1.75 -1.5, M#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.25 0.5 1.75 | 1.75 1.75 -1.75, N#1: FP32 | -3 -2.5 -3.5}}
    run: &run8 BSTART.TGEMV.BIAS E1M2X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the second source in part of a fractal, in FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 -1.25, M#1: FP16 shape=8x8 layout=NZ | 3 2 -0.5 | -1.5 -3.5 -0.75, N#1: FP32 | 1.5 2.5 -0.5}}
    run: &run9 BSTART.TGEMV.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source in part of a fractal, in U16
    breaks: source-indexable
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 15 35, M#1: U16 shape=8x8 layout=CUBE_N8 | 37 7 27 | 48 32 53, N#1: U32 layout=NZ | 13 50 39}}
    run: BSTART.TGEMV.BIAS U16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: role-region
  given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | -3.5 -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5 1.25 3.5 | -3 -0.75 -1.5, N#1: FP32 | 3.5 0.75 2}}
  cases:
  - name: the first source of another type, in FP16
    breaks: role-type
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | -8 32}}
    run: *run9
  - name: the second source of another type, in S4X2
    breaks: role-type
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | 4 3, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1 2 4 | 1.5 4 2, N#1: S32 | 12 6 41}}
    run: *run3
  - name: the third source of another type, in BF16
    breaks: role-type
    given: {tiles: {M#1: &tile10 BF16 shape=8x8 layout=CUBE_N8 | 3 -0.5 -0.75 | -1.75 1.25 -2, N#1: TF32 | -0.5 -3 1.75}}
    run: *run2
  - name: the first source with another valid row, in E5M2
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 3 -1.5 | 3 -1.5, M#1: E5M2 shape=16x8 layout=CUBE_N8 | -0.75 2 1.75 | -1.5 2.5 0.5, N#1: FP32 | -1.25 2 2.5}}
    run: *run5
  - name: the second source with another valid row, in HiF8
    given:
      tiles:
        U#1: HiF8 shape=16x8 layout=CUBE_M16 | 0.5 -3.5
        M#1: HiF8 shape=16x8 layout=CUBE_N8 | -0.5 2.5 -1.5 | -3 2 0.75 | -3 2 0.75
        N#1: FP32 | -1.5 3.5 -1.75
    run: BSTART.TGEMV.BIAS HiF8; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source with another valid row, in E1M2X2
    given:
      tiles:
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.75 1.25
        M#1: &tile11 E1M2X2 shape=32x8 layout=CUBE_N8 | -1.5 1.75 -1.75 | -1.75 1.75 1.25
        N#1: FP32 | 2 -1.25 -0.5 | 2 -1.25 -0.5
    run: *run8
  - name: the first source with another valid column, in S16
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 46 45 45, M#1: &tile12 S16 shape=8x8 layout=CUBE_N8 | 53 34 44 | 16 54 52, N#1: S32 | 55 58 15}}
    run: *run1
  - name: the second source with another valid column, in HF32
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | 2.5 1.25, M#1: HF32 shape=4x8 layout=CUBE_N8 | -0.75 3 2 2 | 1.25 -3.5 1.5 1.5, N#1: FP32 | 3 0.75 2.5}}
    run: *run7
  - name: the third source with another valid column, in U4X2
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 11 4, M#1: &tile13 U4X2 shape=32x8 layout=CUBE_N8 | 12 11 8 | 7 13 2, N#1: U32 | 44 57 33 33}}
    run: BSTART.TGEMV.BIAS U4X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the first source with a valid column fewer, in E2M1X2
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pad=0.5 | 2, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 2 -2 0.5 | 1 1 -2, N#1: FP32 | 0.5 2.5 -1.75}}
    run: *run6
  - name: the second source with a valid column fewer, in TF32
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | 1.25 -3, M#1: TF32 shape=4x8 layout=CUBE_N8 pad=0x00000001 | -0.5 -1.75 | -2.5 3, N#1: FP32 | -1.25 2.5 -0.5}}
    run: BSTART.TGEMV.BIAS TF32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source with a valid column fewer, in E2M3
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | 0.5 3.5
        M#1: E2M3 shape=16x8 layout=CUBE_N8 | 0.5 1.75 -1.5 | 2.5 2 -0.75
        N#1: FP32 shape=8x4 pad=1e-45 | 0.5 -3.5
    run: *run4
  - name: LB0 of zero, in E4M3
    breaks: dimensions-nonzero
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.25 -2.5, M#1: E4M3 shape=16x8 layout=CUBE_N8 | 0.75 -3 1.5 | 1.75 0.5 -3.5, N#1: FP32 | 1.75 -3 2}}
    run: BSTART.TGEMV.BIAS E4M3; B.FPATR; C.B.DIMI 0, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB0 of one more, in U8
    breaks: vector-product-one-row
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 29 48, M#1: U8 shape=16x8 layout=CUBE_N8 | 18 29 31 | 19 38 59, N#1: U32 | 19 25 18}}
    run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB0 of twice as much, in FP16
    breaks: vector-product-one-row
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -2.5 3}}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB1 of one more, in BF16
    given: {tiles: {M#1: *tile10, N#1: FP32 | -0.5 -3 1.75}}
    run: BSTART.TGEMV.BIAS BF16; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB1 of half as much, in HiF8
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | 0.5 -3.5, M#1: HiF8 shape=16x8 layout=CUBE_N8 | -0.5 2.5 -1.5 | -3 2 0.75, N#1: FP32 | -1.5 3.5 -1.75}}
    run: BSTART.TGEMV.BIAS HiF8; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of zero, in E1M2X2
    breaks: dimensions-nonzero
    given:
      tiles:
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.75 1.25
        M#1: *tile11
        N#1: FP32 | 2 -1.25 -0.5
    run: BSTART.TGEMV.BIAS E1M2X2; B.FPATR; C.B.DIMI 1, 3, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of one more, in S16
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 46 45, M#1: *tile12, N#1: S32 | 55 58 15}}
    run: BSTART.TGEMV.BIAS S16; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of twice as much, in HF32
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | 2.5 1.25, M#1: HF32 shape=4x8 layout=CUBE_N8 | -0.75 3 2 | 1.25 -3.5 1.5, N#1: FP32 | 3 0.75 2.5}}
    run: BSTART.TGEMV.BIAS HF32; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of half as much, in U4X2
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 11 4, M#1: *tile13, N#1: U32 | 44 57 33}}
    run: BSTART.TGEMV.BIAS U4X2; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the first destination of half the size, in TF32
    breaks: destination-whole-rows
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | 2.5 1.5, M#1: TF32 shape=4x8 layout=CUBE_N8 | 1.75 -2 3 | 0.75 -1.5 1.25, N#1: FP32 | -0.5 -1.75 -2}}
    run: BSTART.TGEMV.BIAS TF32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
  - name: no LB1, in E1M2X2
    tags: [default-dimensions]
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.5 1.75, M#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.5 1.75 1.75 | -1.25 -1.75 1.75, N#1: FP32 | 0.5 -1.75 3}}
    run: BSTART.TGEMV.BIAS E1M2X2; B.FPATR; C.B.DIMI 1, ->LB0; C.B.DIMI 2, ->LB2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: no LB2, in S8
    tags: [default-dimensions]
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 9 50, M#1: S8 shape=16x8 layout=CUBE_N8 | 58 16 7 | 40 9 11, N#1: S32 | 57 48 33}}
    run: BSTART.TGEMV.BIAS S8; B.FPATR; C.B.DIMI 1, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 26 15, M#1: S16 shape=8x8 layout=CUBE_N8 | 47 15 45 | 4 21 53, N#1: S32 | 21 32 48}}
    run: BSTART.TGEMV.BIAS S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<256B>; BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.TGEMV.BIAS S16; B.DATR S16, Zero, sat, canonicalize; B.FPATR; C.B.DIMI 0, ->LB0; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<256B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 18 48, M#1: S16 shape=8x8 layout=CUBE_N8 | 45 56 24 | 48 12 47, N#1: S32 | 12 50 13}}
  run: *run1
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        T#1: U8 shape=16x8 | 1
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 1
        T#4: U8 shape=16x8 | 1
        T#5: U8 shape=16x8 | 1
        T#6: U8 shape=16x8 | 1
        T#7: U8 shape=16x8 | 1
        T#8: U8 shape=16x8 | 1
        T#9: U8 shape=16x8 | 1
        T#10: U8 shape=16x8 | 1
        T#11: U8 shape=16x8 | 1
        T#12: U8 shape=16x8 | 1
        T#13: U8 shape=16x8 | 1
        T#14: U8 shape=16x8 | 1
        T#15: U8 shape=16x8 | 1
        T#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 2560}
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 3126 1634 2701}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 2432}
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        U#1: S16 shape=16x4 layout=CUBE_M16 | -55 -35
        M#1: S16 shape=8x8 layout=CUBE_N8 | 6 -3 38 | -48 57 47
        N#1: S32 | -6 57 42
      pes:
        1: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 18 3, M#1: S16 shape=8x8 layout=CUBE_N8 | 22 55 46 | -31 43 33, N#1: S32 | 7 51 -27}}
        2: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 34 -28, M#1: S16 shape=8x8 layout=CUBE_N8 | -41 7 6 | -11 -24 -19, N#1: S32 | -59 -32 46}}
        3: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | -2 28, M#1: S16 shape=8x8 layout=CUBE_N8 | -23 47 -39 | 22 -46 43, N#1: S32 | 50 27 -22}}
    run: *run1
    expect:
      tiles:
        T#1: S32 shape=16x4 layout=CUBE_M16 | 1344 -1773 -3693
      pes:
        1: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 310 1170 900}}
        2: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | -1145 878 782}}
        3: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 712 -1355 1260}}
  - name: one PE among four
    given:
      tiles:
        U#1: S16 shape=16x4 layout=CUBE_M16 | -11 -19
        M#1: S16 shape=8x8 layout=CUBE_N8 | 20 -21 40 | 58 23 28
        N#1: S32 | -14 -52 20
      pes:
        1: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 6 3, M#1: S16 shape=8x8 layout=CUBE_N8 | 52 -43 -15 | -20 6 -26, N#1: S32 | -24 -29 56}}
        2: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | -9 -50, M#1: S16 shape=8x8 layout=CUBE_N8 | -29 -52 -2 | 8 -26 -7, N#1: S32 | 14 13 -42}}
        3: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 36 -42, M#1: S16 shape=8x8 layout=CUBE_N8 | 36 -26 -2 | 19 52 16, N#1: S32 | 27 -48 49}}
    run: BSTART.TGEMV.BIAS S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 525 -3168 -695}}
- rule: The sources' padding is not read, and the result's is undefined
  cases:
  - name: padded TF32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x4 layout=CUBE_M16 pad=0x00000005 | -3.5 0.75 -3
        M#1: TF32 shape=4x8 layout=CUBE_N8 pad=0x00000005 | -3 -1.75 -1.25 | 2 -0.5 -0.75 | -1.5 2.5 -3.5
        N#1: FP32 pad=7e-45 | -2.5 0.5 3
    run: BSTART.TGEMV.BIAS TF32; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 14 -1.25 17.3125}}
  - name: padded U4X2
    given:
      tiles:
        U#1: U4X2 shape=16x16 layout=CUBE_M16 pad=5 | 5 3 10
        M#1: U4X2 shape=32x8 layout=CUBE_N8 pad=5 | 12 13 5 | 9 10 3 | 11 14 8
        N#1: U32 pad=5 | 9 50 39
    run: BSTART.TGEMV.BIAS U4X2; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 206 285 153}}
- rule: Every bit of an offset, a shift count, a second GPR's slope and RowMaxIn counts
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0, N#1: FP32 | -5}}
  cases:
  - name: an offset of -1
    given: {a0: 0x3fffe03f800000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0, N#1: S32 | 3}}
    run: BSTART.TGEMV.BIAS S8; B.FPATR DEQS16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 2}}
  - name: a shift by 16
    given: {a0: 0xf00000000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0, N#1: S32 | 327680}}
    run: BSTART.TGEMV.BIAS S8; B.FPATR SHIFTS322S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 5}}
  - name: 1.3330078125 after a scale
    given: {a0: 0x3f800000, a1: 0x1fd55}
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc0d54800}}
  - name: 3.33203125 after a scale
    given: {a0: 0x3f800000, a1: 0x202aa}
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc1854800}}
  - name: a RowMaxIn of 0x55555555
    given: {tiles: {T#1: FP32 | 0x55555555}}
    run: &run14 |
      BSTART.TGEMV.BIAS FP16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | -5, M#2: FP32 | 0x55555555}}
  - name: a RowMaxIn of 0x2aaaaaaa
    given: {tiles: {T#1: FP32 | 0x2aaaaaaa}}
    run: *run14
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | -5, M#2: FP32 | 0x2aaaaaaa}}
- rule: Every bit of a tile of parameters counts, however many sources come before it
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 1, U#1: FP16 shape=16x4 layout=CUBE_M16 | 1, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3 3 -5 -5, N#1: FP32 | 0*4}}
  cases:
  - name: slopes alone
    given: {tiles: {T#1: U64 | 130389 131754 130389 131754}}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR PReLU; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 3 3 0xc0d54800 0xc1854800}}
  - name: after 3 sources, scales and slopes
    given: {tiles: {T#1: &tile15 U64 | 0x000000003faaa000 0x0000000040554000 0x000000003f800000*2, U#2: U64 | 130389 131754 130389 131754}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.FPATR VQF322F32_PRE, PReLU; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: &tile16 FP32 shape=16x4 layout=CUBE_M16 | 0x407ff000 0x411ff000 0xc0d54800 0xc1854800}}
  - name: after 3 sources, offsets
    given: {tiles: {T#1: U64 | (0x00003fe03f800000 0x000000003f800000)*2}}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR VQF322B8_PRE; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 2 3 -6 -5}}
  - name: after 4 sources, scales and slopes
    given: {tiles: {U#2: *tile15, M#2: U64 | 130389 131754 130389 131754}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111, ->N<256B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#2: FP32 | 3, N#2: *tile16}}
  - name: after 4 sources, offsets
    given: {tiles: {U#2: U64 | (0x00003fe03f800000 0x000000003f800000)*2}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.FPATR VQF322B8_PRE, RowMax, RowMaxInit; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {M#2: S8 shape=16x8 layout=CUBE_M16 | 2 3 -6 -5, N#2: FP32 | 3}}
- rule: B.FPATR's steps raise their flags after any operation
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0, N#1: FP32 | 9}}
  cases:
  - name: an inexact subnormal
    given: {a0: 0x32800000}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR QF322F16_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 1e-7}}
  - name: a signalling RowMaxIn
    given: {tiles: {T#1: FP32 | snan}}
    run: *run14
    expect: {flags: invalid, tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 9, M#2: FP32 | 9}}
- rule: A matrix bundle has a B.FPATR, which asks only for what the operands allow
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 20, M#1: U8 shape=16x8 layout=CUBE_N8 | 48, N#1: U32 | 16}}
  cases:
  - name: no B.FPATR
    breaks: fpatr-given
    run: BSTART.TGEMV.BIAS U8; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    run: BSTART.TGEMV.BIAS U8; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<128B>; BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    run: BSTART.TGEMV.BIAS U8; B.FPATR TransA; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: TransB of a local B
    breaks: transposed-right-shared
    run: BSTART.TGEMV.BIAS U8; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    run: BSTART.TGEMV.BIAS U8; B.FPATR F322F16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  cases:
  - name: ND2M16
    breaks: cube-selector-assigned
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 20, M#1: U8 shape=16x8 layout=CUBE_N8 | 48, N#1: U32 | 16}}
    run: BSTART.TGEMV.BIAS U8; B.DATR ND2M16, U8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
    - {fault: IllegalInstruction}
    - {fault: TileLegality}
- rule: A and C are in one M layout that holds M rows, and B is in N8
  breaks: cube-source-layout
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 38, M#1: U8 shape=16x8 layout=CUBE_N8 | 36, N#1: U32 | 46}}
  run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: A in RowMajor
    given: {tiles: {U#1: U8 | 38}}
  - name: A in CUBE_N8
    breaks: result-layout
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_N8 | 38}}
  - name: B in RowMajor
    given: {tiles: {M#1: U8 | 36}}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 | 36}}
  - name: the bias in CUBE_M16
    breaks: source-indexable
    given: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 46}}
- rule: The result's capacity limits it, and does not shape it. Unconverted, it has C's
  cases:
  - name: larger than needed
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 40, M#1: U8 shape=16x8 layout=CUBE_N8 | 54 56 15, N#1: U32 | 32 33 8}}
    run: BSTART.TGEMV.BIAS U8; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 capacity=1024 layout=CUBE_M16 | 2192 2273 608}}
- rule: A parameter in a GPR is refused for any bit that no mode uses
  breaks: slope-fits
  given: {a0: 0x3f800000, a1: 0x1f800, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75, N#1: FP32 | 1.5}}
  cases:
  - name: the scale with bit 31
    breaks: scale-positive
    given: {a0: 0xbf800000}
  - name: the scale with bit 36
    breaks: parameter-reserved-zero
    given: {a0: 0x103f800000}
  - name: the scale with bit 54
    breaks: parameter-reserved-zero
    given: {a0: 0x4000003f800000}
  - name: the scale with bit 55
    breaks: parameter-reserved-zero
    given: {a0: 0x8000003f800000}
  - name: the scale with bit 56
    breaks: parameter-reserved-zero
    given: {a0: 0x10000003f800000}
  - name: the scale with bit 57
    breaks: parameter-reserved-zero
    given: {a0: 0x20000003f800000}
  - name: the scale with bit 58
    breaks: parameter-reserved-zero
    given: {a0: 0x40000003f800000}
  - name: the scale with bit 59
    breaks: parameter-reserved-zero
    given: {a0: 0x80000003f800000}
  - name: the scale with bit 60
    breaks: parameter-reserved-zero
    given: {a0: 0x100000003f800000}
  - name: the scale with bit 61
    breaks: parameter-reserved-zero
    given: {a0: 0x200000003f800000}
  - name: the scale with bit 62
    breaks: parameter-reserved-zero
    given: {a0: 0x400000003f800000}
  - name: the scale with bit 63
    breaks: parameter-reserved-zero
    given: {a0: 0x800000003f800000}
  - name: the slope with bit 18
    breaks: slope-not-negative
    given: {a1: 0x5f800}
  - name: the slope with bit 19
    given: {a1: 0x9f800}
  - name: the slope with bit 20
    given: {a1: 0x11f800}
  - name: the slope with bit 21
    given: {a1: 0x21f800}
  - name: the slope with bit 22
    given: {a1: 0x41f800}
  - name: the slope with bit 23
    given: {a1: 0x81f800}
  - name: the slope with bit 24
    given: {a1: 0x101f800}
  - name: the slope with bit 25
    given: {a1: 0x201f800}
  - name: the slope with bit 26
    given: {a1: 0x401f800}
  - name: the slope with bit 27
    given: {a1: 0x801f800}
  - name: the slope with bit 28
    given: {a1: 0x1001f800}
  - name: the slope with bit 29
    given: {a1: 0x2001f800}
  - name: the slope with bit 30
    given: {a1: 0x4001f800}
  - name: the slope with bit 31
    given: {a1: 0x8001f800}
  - name: the slope with bit 32
    given: {a1: 0x10001f800}
  - name: the slope with bit 33
    given: {a1: 0x20001f800}
  - name: the slope with bit 34
    given: {a1: 0x40001f800}
  - name: the slope with bit 35
    given: {a1: 0x80001f800}
  - name: the slope with bit 36
    given: {a1: 0x100001f800}
  - name: the slope with bit 37
    given: {a1: 0x200001f800}
  - name: the slope with bit 38
    given: {a1: 0x400001f800}
  - name: the slope with bit 39
    given: {a1: 0x800001f800}
  - name: the slope with bit 40
    given: {a1: 0x1000001f800}
  - name: the slope with bit 41
    given: {a1: 0x2000001f800}
  - name: the slope with bit 42
    given: {a1: 0x4000001f800}
  - name: the slope with bit 43
    given: {a1: 0x8000001f800}
  - name: the slope with bit 44
    given: {a1: 0x10000001f800}
  - name: the slope with bit 45
    given: {a1: 0x20000001f800}
  - name: the slope with bit 46
    given: {a1: 0x40000001f800}
  - name: the slope with bit 47
    given: {a1: 0x80000001f800}
  - name: the slope with bit 48
    given: {a1: 0x100000001f800}
  - name: the slope with bit 49
    given: {a1: 0x200000001f800}
  - name: the slope with bit 50
    given: {a1: 0x400000001f800}
  - name: the slope with bit 51
    given: {a1: 0x800000001f800}
  - name: the slope with bit 52
    given: {a1: 0x1000000001f800}
  - name: the slope with bit 53
    given: {a1: 0x2000000001f800}
  - name: the slope with bit 54
    given: {a1: 0x4000000001f800}
  - name: the slope with bit 55
    given: {a1: 0x8000000001f800}
  - name: the slope with bit 56
    given: {a1: 0x10000000001f800}
  - name: the slope with bit 57
    given: {a1: 0x20000000001f800}
  - name: the slope with bit 58
    given: {a1: 0x40000000001f800}
  - name: the slope with bit 59
    given: {a1: 0x80000000001f800}
  - name: the slope with bit 60
    given: {a1: 0x100000000001f800}
  - name: the slope with bit 61
    given: {a1: 0x200000000001f800}
  - name: the slope with bit 62
    given: {a1: 0x400000000001f800}
  - name: the slope with bit 63
    given: {a1: 0x800000000001f800}
- rule: Each tile that B.FPATR adds has its role's type and layout
  breaks: role-type
  given:
    tiles:
      T#1: FP32 | 7
      U#1: E4M3 shape=16x8 layout=CUBE_M16 | -0.5
      U#2: U64 | 0x000000003f800000
      M#1: E4M3 shape=16x8 layout=CUBE_N8 | -2
      M#2: U64 | 129024
      N#1: FP32 | 2
  run: |
    BSTART.TGEMV.BIAS E4M3; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: RowMaxIn in S32
    given: {tiles: {T#1: S32 | 0x40e00000}}
  - name: RowMaxIn by columns
    breaks: source-row-major
    given: {tiles: {T#1: FP32 layout=ColumnMajor | 7}}
  - name: the conversion's words in S64
    given: {tiles: {U#2: S64 | 0x000000003f800000}}
  - name: the conversion's words by columns
    breaks: source-row-major
    given: {tiles: {U#2: U64 layout=ColumnMajor | 0x000000003f800000}}
  - name: the slopes in S64
    given: {tiles: {M#2: S64 | 129024}}
  - name: the slopes by columns
    breaks: source-row-major
    given: {tiles: {M#2: U64 layout=ColumnMajor | 129024}}
