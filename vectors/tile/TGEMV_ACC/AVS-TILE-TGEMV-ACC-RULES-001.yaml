id: AVS-TILE-TGEMV-ACC-RULES-001
summary: "TGEMV_ACC: crowded core, small sources, no padding, unreadable sources, layouts, operand shapes, zero mask, room, separate pes, source padding, used bits, parameter places, raised flags, matrix header, cube layouts, result capacity, accumulator register, stray bits, added tiles, converted room"
instruction: TGEMV_ACC
origin: avs fill, with the model's results
run: BSTART.TGEMV.ACC FP16; B.FPATR QF322F32_PRE, LReLU; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 53 57 56, M#1: S16 shape=16x4 layout=CUBE_M16 | 6 22, N#1: S16 shape=8x8 layout=CUBE_N8 | 39 55 44 | 31 51 14}}
  run: &run1 BSTART.TGEMV.ACC S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 969 1509 628}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x981aef600b6ca060, GLOBAL_PTR: 0x56c7e487629427a8}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8111f737bf011f73, ETEMP_ACR0: 0x96666d80c6b38c70, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.TGEMV.ACC S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 969 1509 628}}
- rule: A source that is too small is not broadcast
  breaks: role-region
  given: {tiles: {M#1: S16 shape=16x4 layout=CUBE_M16 | 43 53}}
  run: *run1
  cases:
  - name: the first source with one valid element
    given: {tiles: {U#1: S32 shape=16x2 capacity=256 layout=CUBE_M16 | 6, N#1: S16 shape=8x8 layout=CUBE_N8 | 29 46 24 | 19 41 21}}
  - name: the third source with one valid column
    given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 6 13 22, N#1: S16 shape=8x8 layout=CUBE_N8 | 29 | 19}}
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 33, M#1: S16 shape=16x4 layout=CUBE_M16 | 20 55, N#1: S16 shape=8x8 layout=CUBE_N8 | 25 | 9}}
  cases:
  - name: Max
    run: BSTART.TGEMV.ACC S16; B.DATR S16, Max; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: Min
    run: BSTART.TGEMV.ACC S16; B.DATR S16, Min; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: Null
    run: BSTART.TGEMV.ACC S16; B.DATR S16, Null; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in HF32
    given: {tiles: {M#1: HF32 shape=16x2 layout=CUBE_M16 | 0.75 3.5, N#1: HF32 shape=4x8 layout=CUBE_N8 | -1.25 -2.5 -0.5 | -1.75 -3.5 3}}
    run: &run2 BSTART.TGEMV.ACC HF32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the second source unallocated, in S8
    given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 2 24 30, N#1: S8 shape=16x8 layout=CUBE_N8 | 19 28 42 | 51 46 8}}
    run: &run3 BSTART.TGEMV.ACC S8; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source unallocated, in E5M2
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | -2 2.5 -3.5, M#1: E5M2 shape=16x8 layout=CUBE_M16 | 2.5 1.5}}
    run: &run4 BSTART.TGEMV.ACC E5M2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the first source partly undefined, in S4X2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 6 57 _, M#1: S4X2 shape=16x16 layout=CUBE_M16 | 6 5, N#1: S4X2 shape=32x8 layout=CUBE_N8 | 4 5 6 | 2 3 6}}
    run: &run5 BSTART.TGEMV.ACC S4X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the second source partly undefined, in U8
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 | 34 29 18, M#1: U8 shape=16x8 layout=CUBE_M16 | 22 _, N#1: U8 shape=16x8 layout=CUBE_N8 | 17 44 21 | 27 43 22}}
    run: &run6 BSTART.TGEMV.ACC U8; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source partly undefined, in E3M2
    tags: [undefined-elements]
    breaks: source-defined
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3 -0.75 -3.5
        M#1: E3M2 shape=16x8 layout=CUBE_M16 | -1.75 -0.75
        N#1: E3M2 shape=16x8 layout=CUBE_N8 | 1.5 -2 -0.5 | -2.5 -1.75 _
    run: BSTART.TGEMV.ACC E3M2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: cube-source-layout
  cases:
  - name: the first source by columns, in TF32
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=ColumnMajor | 2.5 -0.75 1.25
        M#1: TF32 shape=16x2 layout=CUBE_M16 | 3 -3.5
        N#1: TF32 shape=4x8 layout=CUBE_N8 | -2.5 0.75 -3.5 | 1.75 -1.5 -0.5
    run: &run7 BSTART.TGEMV.ACC TF32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the second source by columns, in E5M2
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -0.75 3 2
        M#1: E5M2 layout=ColumnMajor | 3.5 3
        N#1: E5M2 shape=16x8 layout=CUBE_N8 | -1.75 -1.5 3 | 0.5 -0.75 -2.5
    run: *run4
  - name: the third source by columns, in FP32
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 2.5 -2 -1.5
        M#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 -3
        N#1: FP32 layout=ColumnMajor | 3.5 -1.25 -0.75 | -3 -1.5 1.75
    run: &run8 BSTART.TGEMV.ACC FP32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the first source in part of a fractal, in E2M1X2
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=NZ | -1.5 -0.5 -3.5
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 2 -2
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 2 1 -2 | 4 -0.5 1
    run: &run9 BSTART.TGEMV.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the second source in part of a fractal, in HF32
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | -2 1.75 -1.25, M#1: HF32 layout=NZ | -0.75 -2, N#1: HF32 shape=4x8 layout=CUBE_N8 | -1.25 1.5 -2 | -3 2.5 -0.5}}
    run: *run2
  - name: the third source in part of a fractal, in S4X2
    given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 21 52 31, M#1: S4X2 shape=16x16 layout=CUBE_M16 | 3 2, N#1: S4X2 shape=32x8 layout=NZ | 3 5 2 | 3 4 6}}
    run: *run5
- rule: The operands have the types and the shapes that the header gives them
  breaks: role-region
  given:
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.75 -3.5 0.75
      M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1 -1
      N#1: FP16 shape=8x8 layout=CUBE_N8 | 3 1.75 2.5 | 0.75 2 3.5
  cases:
  - name: the first source of another type, in U16
    breaks: role-type
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 5.3e-44 6e-45 5.7e-44
        M#1: U16 shape=16x4 layout=CUBE_M16 | 9 55
        N#1: U16 shape=8x8 layout=CUBE_N8 | 54 45 50 | 48 41 21
    run: BSTART.TGEMV.ACC U16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the second source of another type, in FP16
    breaks: role-type
    given: {tiles: {M#1: BF16 shape=16x4 layout=CUBE_M16 | 128 0.03125}}
    run: BSTART.TGEMV.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source of another type, in S8
    breaks: role-type
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 | 28 15 21
        M#1: S8 shape=16x8 layout=CUBE_M16 | 28 33
        N#1: HiF8 shape=16x8 layout=CUBE_N8 | 3.25 1.25 12 | 3.5 15 0.625
    run: *run3
  - name: the first source with another valid row, in E2M1X2
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 2 -0.5 | -3.5 2 -0.5, N#1: &tile10 E2M1X2 shape=32x8 layout=CUBE_N8 | 2 -3 -2 | 1 1.5 -4}}
    run: *run9
  - name: the second source with another valid row, in S16
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 | 7 51 29
        M#1: S16 shape=16x4 layout=CUBE_M16 | 21 16 | 21 16
        N#1: &tile11 S16 shape=8x8 layout=CUBE_N8 | 7 25 57 | 55 38 36
    run: *run1
  - name: the third source with another valid row, in S4X2
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 | 56 20 5
        M#1: S4X2 shape=16x16 layout=CUBE_M16 | 5 3
        N#1: S4X2 shape=32x8 layout=CUBE_N8 | 3 2 5 | 5 6 6 | 5 6 6
    run: *run5
  - name: the first source with another valid column, in E1M2X2
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.5 -3 -0.5 -0.5
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.25 -1.75
        N#1: &tile12 E1M2X2 shape=32x8 layout=CUBE_N8 | -1.75 1.75 1.25 | 1.75 -0.5 1.5
    run: BSTART.TGEMV.ACC E1M2X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the second source with another valid column, in E5M2
    given:
      tiles:
        U#1: &tile13 FP32 shape=16x4 layout=CUBE_M16 | -1.5 1.25 -0.75
        M#1: E5M2 shape=16x8 layout=CUBE_M16 | -1.25 0.75 0.75
        N#1: &tile14 E5M2 shape=16x8 layout=CUBE_N8 | -1.25 -3 0.5 | 2.5 0.75 -1.5
    run: *run4
  - name: the third source with another valid column, in BF16
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.75 -3.5 2.5
        M#1: BF16 shape=16x4 layout=CUBE_M16 | -2 3.5
        N#1: BF16 shape=8x8 layout=CUBE_N8 | 0.75 2.5 -1.75 -1.75 | 2 3 -0.5 -0.5
    run: BSTART.TGEMV.ACC BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the first source with a valid column fewer, in U8
    given:
      tiles:
        U#1: U32 shape=16x2 capacity=256 layout=CUBE_M16 pad=1 | 46 29
        M#1: U8 shape=16x8 layout=CUBE_M16 | 28 40
        N#1: U8 shape=16x8 layout=CUBE_N8 | 3 55 38 | 43 58 2
    run: *run6
  - name: the second source with a valid column fewer, in E4M3
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.25 3 1.75
        M#1: E4M3 shape=16x8 layout=CUBE_M16 pad=0x01 | -1.25
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | -3 1.25 -1.75 | 0.5 -2.5 2
    run: BSTART.TGEMV.ACC E4M3; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source with a valid column fewer, in TF32
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.25 -3 -3.5
        M#1: TF32 shape=16x2 layout=CUBE_M16 | -0.75 0.5
        N#1: TF32 shape=4x8 layout=CUBE_N8 pad=0x00000001 | 2.5 3.5 | -3 -1.5
    run: *run7
  - name: the first source with more physical columns, in FP32
    breaks: result-has-accumulator-capacity
    given:
      tiles:
        U#1: FP32 shape=16x4 capacity=512 layout=CUBE_M16 | -0.5 1.25 -2
        M#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5 -2
        N#1: FP32 shape=4x8 layout=CUBE_N8 | 1.25 3.5 -0.75 | 1.5 -3 -0.5
    run: *run8
  - name: LB0 of zero, in E2M3
    breaks: dimensions-nonzero
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.75 1.75 -3.5
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | 2 -2.5
        N#1: E2M3 shape=16x8 layout=CUBE_N8 | -3.5 2.5 2 | 3 -0.75 1.75
    run: BSTART.TGEMV.ACC E2M3; B.FPATR; C.B.DIMI 0, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB0 of one more, in E3M2
    breaks: vector-product-one-row
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.25 -3.5 3
        M#1: E3M2 shape=16x8 layout=CUBE_M16 | -2.5 -1.25
        N#1: E3M2 shape=16x8 layout=CUBE_N8 | 2.5 1.25 3 | 2 -0.5 3.5
    run: BSTART.TGEMV.ACC E3M2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB0 of twice as much, in HF32
    breaks: vector-product-one-row
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -0.5 -0.75 -2
        M#1: HF32 shape=16x2 layout=CUBE_M16 | 3 -2.5
        N#1: HF32 shape=4x8 layout=CUBE_N8 | -1.25 1.75 2 | -0.5 -1.5 3.5
    run: BSTART.TGEMV.ACC HF32; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB1 of one more, in FP16
    given: {tiles: {M#1: FP16 shape=16x4 layout=CUBE_M16 | 3.5 1.25}}
    run: BSTART.TGEMV.ACC FP16; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB1 of half as much, in E2M1X2
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 2 -0.5, N#1: *tile10}}
    run: BSTART.TGEMV.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of zero, in S16
    breaks: dimensions-nonzero
    given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 7 51 29, M#1: S16 shape=16x4 layout=CUBE_M16 | 21 16, N#1: *tile11}}
    run: BSTART.TGEMV.ACC S16; B.FPATR; C.B.DIMI 1, 3, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of one more, in S4X2
    given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 56 20 5, M#1: S4X2 shape=16x16 layout=CUBE_M16 | 5 3, N#1: S4X2 shape=32x8 layout=CUBE_N8 | 3 2 5 | 5 6 6}}
    run: BSTART.TGEMV.ACC S4X2; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of twice as much, in E1M2X2
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.5 -3 -0.5
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.25 -1.75
        N#1: *tile12
    run: BSTART.TGEMV.ACC E1M2X2; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of half as much, in E5M2
    given:
      tiles:
        U#1: *tile13
        M#1: E5M2 shape=16x8 layout=CUBE_M16 | -1.25 0.75
        N#1: *tile14
    run: BSTART.TGEMV.ACC E5M2; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the first destination of twice the size, in TF32
    breaks: result-has-accumulator-capacity
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -0.5 -3 1.25
        M#1: TF32 shape=16x2 layout=CUBE_M16 | 3.5 -0.75
        N#1: TF32 shape=4x8 layout=CUBE_N8 | 2.5 0.75 1.5 | -0.5 3 1.75
    run: BSTART.TGEMV.ACC TF32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: no LB1, in E3M2
    tags: [default-dimensions]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.5 -0.75 1.75
        M#1: E3M2 shape=16x8 layout=CUBE_M16 | 3.5 -1.75
        N#1: E3M2 shape=16x8 layout=CUBE_N8 | 1.75 3.5 2 | -1.5 0.75 -1.25
    run: BSTART.TGEMV.ACC E3M2; B.FPATR; C.B.DIMI 1, ->LB0; C.B.DIMI 2, ->LB2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: no LB2, in S8
    tags: [default-dimensions]
    given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 39 59 54, M#1: S8 shape=16x8 layout=CUBE_M16 | 14 37, N#1: S8 shape=16x8 layout=CUBE_N8 | 18 57 11 | 26 14 55}}
    run: BSTART.TGEMV.ACC S8; B.FPATR; C.B.DIMI 1, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 41 59 39, M#1: S16 shape=16x4 layout=CUBE_M16 | 16 33, N#1: S16 shape=8x8 layout=CUBE_N8 | 19 16 58 | 56 59 53}}
    run: BSTART.TGEMV.ACC S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<256B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.TGEMV.ACC S16; B.DATR S16, Zero, sat, canonicalize; B.FPATR; C.B.DIMI 0, ->LB0; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<256B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 19 22 40, M#1: S16 shape=16x4 layout=CUBE_M16 | 14 55, N#1: S16 shape=8x8 layout=CUBE_N8 | 27 3 54 | 31 33 17}}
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
    given: {tile_capacity: 3072}
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 2102 1879 1731}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 2944}
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 | 50 23 51
        M#1: S16 shape=16x4 layout=CUBE_M16 | -4 39
        N#1: S16 shape=8x8 layout=CUBE_N8 | -2 10 27 | 12 -7 58
      pes:
        1: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 39 -43 15, M#1: S16 shape=16x4 layout=CUBE_M16 | -54 22, N#1: S16 shape=8x8 layout=CUBE_N8 | 54 -59 -28 | 5 25 -12}}
        2: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | -26 14 41, M#1: S16 shape=16x4 layout=CUBE_M16 | 59 -41, N#1: S16 shape=8x8 layout=CUBE_N8 | 24 7 48 | 17 -38 -43}}
        3: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 42 30 14, M#1: S16 shape=16x4 layout=CUBE_M16 | -43 39, N#1: S16 shape=8x8 layout=CUBE_N8 | -22 38 -15 | 58 46 -17}}
    run: *run1
    expect:
      tiles:
        T#1: S32 shape=16x4 layout=CUBE_M16 | 526 -290 2205
      pes:
        1: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | -2767 3693 1263}}
        2: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 693 1985 4636}}
        3: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 3250 190 -4}}
  - name: one PE among four
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 | -56 -40 -43
        M#1: S16 shape=16x4 layout=CUBE_M16 | 4 7
        N#1: S16 shape=8x8 layout=CUBE_N8 | 21 -11 35 | -44 -8 18
      pes:
        1: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 58 55 11, M#1: S16 shape=16x4 layout=CUBE_M16 | 8 -42, N#1: S16 shape=8x8 layout=CUBE_N8 | 40 45 -41 | 13 58 -29}}
        2: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | -33 -8 32, M#1: S16 shape=16x4 layout=CUBE_M16 | 51 33, N#1: S16 shape=8x8 layout=CUBE_N8 | -59 15 17 | 11 -50 -40}}
        3: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 18 33 -56, M#1: S16 shape=16x4 layout=CUBE_M16 | 44 45, N#1: S16 shape=8x8 layout=CUBE_N8 | 3 58 -26 | -16 -41 -51}}
    run: BSTART.TGEMV.ACC S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | -2679 -893 -421}}
- rule: The sources' padding is not read, and the result's is undefined
  cases:
  - name: padded TF32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pad=7e-45 | -3.5 -1.75 -1.5
        M#1: TF32 shape=16x4 layout=CUBE_M16 pad=0x00000005 | -1.75 -3 0.75
        N#1: TF32 shape=4x8 layout=CUBE_N8 pad=0x00000005 | -2 -1.5 -2.5 | 1.25 3.5 -0.5 | -0.75 -3 1.75
    run: BSTART.TGEMV.ACC TF32; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -4.3125 -11.875 5.6875}}
  - name: padded U4X2
    given:
      tiles:
        U#1: U32 shape=16x4 layout=CUBE_M16 pad=5 | 11 26 34
        M#1: U4X2 shape=16x16 layout=CUBE_M16 pad=5 | 7 4 6
        N#1: U4X2 shape=32x8 layout=CUBE_N8 pad=5 | 6 2 7 | 13 4 3 | 5 10 12
    run: BSTART.TGEMV.ACC U4X2; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 135 116 167}}
- rule: Every bit of an offset, a shift count, a second GPR's slope and RowMaxIn counts
  given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -5, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0}}
  cases:
  - name: an offset of -1
    given: {a0: 0x3fffe03f800000, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 3, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0}}
    run: BSTART.TGEMV.ACC S8; B.FPATR DEQS16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 2}}
  - name: a shift by 16
    given: {a0: 0xf00000000, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 327680, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0}}
    run: BSTART.TGEMV.ACC S8; B.FPATR SHIFTS322S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 5}}
  - name: 1.3330078125 after a scale
    given: {a0: 0x3f800000, a1: 0x1fd55}
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc0d54800}}
  - name: 3.33203125 after a scale
    given: {a0: 0x3f800000, a1: 0x202aa}
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc1854800}}
  - name: a RowMaxIn of 0x55555555
    given: {tiles: {T#1: FP32 | 0x55555555}}
    run: &run15 |
      BSTART.TGEMV.ACC FP16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | -5, M#2: FP32 | 0x55555555}}
  - name: a RowMaxIn of 0x2aaaaaaa
    given: {tiles: {T#1: FP32 | 0x2aaaaaaa}}
    run: *run15
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | -5, M#2: FP32 | 0x2aaaaaaa}}
- rule: Every bit of a tile of parameters counts, however many sources come before it
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 1, U#1: FP32 shape=16x4 layout=CUBE_M16 | 0*4, M#1: FP16 shape=16x4 layout=CUBE_M16 | 1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 3 3 -5 -5}}
  cases:
  - name: slopes alone
    given: {tiles: {T#1: U64 | 130389 131754 130389 131754}}
    run: BSTART.TGEMV.ACC FP16; B.FPATR PReLU; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 3 3 0xc0d54800 0xc1854800}}
  - name: after 3 sources, scales and slopes
    given: {tiles: {T#1: &tile16 U64 | 0x000000003faaa000 0x0000000040554000 0x000000003f800000*2, U#2: U64 | 130389 131754 130389 131754}}
    run: |
      BSTART.TGEMV.ACC FP16; B.FPATR VQF322F32_PRE, PReLU; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: &tile17 FP32 shape=16x4 layout=CUBE_M16 | 0x407ff000 0x411ff000 0xc0d54800 0xc1854800}}
  - name: after 3 sources, offsets
    given: {tiles: {T#1: U64 | (0x00003fe03f800000 0x000000003f800000)*2}}
    run: BSTART.TGEMV.ACC FP16; B.FPATR VQF322B8_PRE; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 2 3 -6 -5}}
  - name: after 4 sources, scales and slopes
    given: {tiles: {U#2: *tile16, M#2: U64 | 130389 131754 130389 131754}}
    run: |
      BSTART.TGEMV.ACC FP16; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111, ->N<256B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#2: FP32 | 3, N#2: *tile17}}
  - name: after 4 sources, offsets
    given: {tiles: {U#2: U64 | (0x00003fe03f800000 0x000000003f800000)*2}}
    run: |
      BSTART.TGEMV.ACC FP16; B.FPATR VQF322B8_PRE, RowMax, RowMaxInit; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {M#2: S8 shape=16x8 layout=CUBE_M16 | 2 3 -6 -5, N#2: FP32 | 3}}
- rule: B.FPATR's steps raise their flags after any operation
  given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 9, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0}}
  cases:
  - name: an inexact subnormal
    given: {a0: 0x32800000}
    run: BSTART.TGEMV.ACC FP16; B.FPATR QF322F16_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 1e-7}}
  - name: a signalling RowMaxIn
    given: {tiles: {T#1: FP32 | snan}}
    run: *run15
    expect: {flags: invalid, tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 9, M#2: FP32 | 9}}
- rule: A matrix bundle has a B.FPATR, which asks only for what the operands allow
  given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 51, M#1: U8 shape=16x8 layout=CUBE_M16 | 55, N#1: U8 shape=16x8 layout=CUBE_N8 | 48}}
  cases:
  - name: no B.FPATR
    breaks: fpatr-given
    run: BSTART.TGEMV.ACC U8; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    run: BSTART.TGEMV.ACC U8; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<128B>; BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    run: BSTART.TGEMV.ACC U8; B.FPATR TransA; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: TransB of a local B
    breaks: transposed-right-shared
    run: BSTART.TGEMV.ACC U8; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    run: BSTART.TGEMV.ACC U8; B.FPATR F322F16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  cases:
  - name: ND2M16
    breaks: cube-selector-assigned
    given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 51, M#1: U8 shape=16x8 layout=CUBE_M16 | 55, N#1: U8 shape=16x8 layout=CUBE_N8 | 48}}
    run: BSTART.TGEMV.ACC U8; B.DATR ND2M16, U8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
    - {fault: IllegalInstruction}
    - {fault: TileLegality}
- rule: A and C are in one M layout that holds M rows, and B is in N8
  breaks: cube-source-layout
  given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 15, M#1: U8 shape=16x8 layout=CUBE_M16 | 42, N#1: U8 shape=16x8 layout=CUBE_N8 | 28}}
  run: BSTART.TGEMV.ACC U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: C in RowMajor
    given: {tiles: {U#1: U32 | 15}}
  - name: C in CUBE_M32
    breaks: accumulator-layout
    given: {tiles: {U#1: U32 shape=32x1 layout=CUBE_M32 | 15}}
  - name: A in RowMajor
    given: {tiles: {M#1: U8 | 42}}
  - name: A in CUBE_N8
    breaks: accumulator-layout
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_N8 | 42}}
  - name: B in RowMajor
    given: {tiles: {N#1: U8 | 28}}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given: {tiles: {N#1: U8 shape=16x8 layout=CUBE_M16 | 28}}
- rule: The result's capacity limits it, and does not shape it. Unconverted, it has C's
  given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 | 9, N#1: U8 shape=16x8 layout=CUBE_N8 | 6 54 15}}
  run: BSTART.TGEMV.ACC U8; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
  cases:
  - name: larger than C
    breaks: result-has-accumulator-capacity
    given: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 | 13 52 53}}
  - name: larger than needed
    given: {tiles: {U#1: U32 shape=16x4 capacity=1024 layout=CUBE_M16 | 13 52 53}}
    expect: {tiles: {T#1: U32 shape=16x4 capacity=1024 layout=CUBE_M16 | 67 538 188}}
- rule: C is read, and its register's number may not equal the code of the result's hand
  given: {tiles: {M#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75, N#1: FP16 shape=8x8 layout=CUBE_N8 | -1.5 3.5 -2.5}}
  run: BSTART.TGEMV.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<256B>; BSTOP
  cases:
  - name: the result in C's hand
    tags: [numeric-profile]
    given: {tiles: {U#1: &tile18 FP32 shape=16x4 layout=CUBE_M16 | 1.25 -0.75 -2.5}}
    expect: {tiles: {U#2: &tile19 FP32 shape=16x4 layout=CUBE_M16 | 2.375 -3.375 -0.625}}
  - name: C is the result to be
    breaks: source-allocated
  - name: T#1 to hand U
    tags: [numeric-profile]
    given: {tiles: {T#1: *tile18}}
    run: BSTART.TGEMV.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT T#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: *tile19}}
  - name: T#1 to hand T
    tags: [absolute-tiles, version-specific]
    breaks: accumulator-not-result-hand
    given: {tiles: {T#1: *tile18}}
    run: BSTART.TGEMV.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT T#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- rule: A parameter in a GPR is refused for any bit that no mode uses
  breaks: slope-fits
  given:
    a0: 0x3f800000
    a1: 0x1f800
    tiles:
      U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.5
      M#1: FP16 shape=16x4 layout=CUBE_M16 | -3
      N#1: FP16 shape=8x8 layout=CUBE_N8 | 3.5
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
      U#1: FP32 shape=16x2 layout=CUBE_M16 | -1.25
      U#2: U64 | 0x000000003f800000
      M#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.5
      M#2: U64 | 129024
      N#1: E4M3 shape=16x8 layout=CUBE_N8 | 0.75
  run: |
    BSTART.TGEMV.ACC E4M3; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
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
- rule: A converted result need not have C's capacity, and must still fit its own
  cases:
  - name: one cell for a result of two
    breaks: destination-whole-rows
    given:
      a0: 0x3f800000
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -2 -2.5 -1.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5 1.75 -0.75
    run: BSTART.TGEMV.ACC FP16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
