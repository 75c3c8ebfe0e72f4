id: AVS-TILE-TMATMUL-BIAS-RULES-001
summary: "TMATMUL_BIAS: crowded core, small sources, no padding, unreadable sources, layouts, operand shapes, zero mask, room, separate pes, source padding, used bits, parameter places, raised flags, matrix header, cube layouts, result capacity, stray bits, added tiles, earlier maxima"
instruction: TMATMUL_BIAS
origin: avs fill, with the model's results
run: BSTART.TMATMUL.BIAS FP16; B.FPATR QF322F32_PRE, LReLU; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 5 54 | 56 21, M#1: S16 shape=8x8 layout=CUBE_N8 | 24 37 8 | 10 26 2, N#1: S32 | 40 41 17}}
  run: &run1 BSTART.TMATMUL.BIAS S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 700 1630 165 | 1594 2659 507}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x52e0f027cc078e06, GLOBAL_PTR: 0x48028c42b417aa49}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5274b67f72dd4ef1, ETEMP_ACR0: 0x5b73e2e3d145c217, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.TMATMUL.BIAS S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 700 1630 165 | 1594 2659 507}}
- rule: A source that is too small is not broadcast
  breaks: role-region
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 25 3 | 52 49, M#1: S16 shape=8x8 layout=CUBE_N8 | 7 46 12 | 33 49 39, N#1: S32 | 53 29 16}}
  run: *run1
  cases:
  - name: the first source with one valid row
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 25 3}}
  - name: the second source with one valid column
    given: {tiles: {M#1: S16 shape=8x8 layout=CUBE_N8 | 7 | 33}}
  - name: the third source with one valid element
    given: {tiles: {N#1: S32 shape=8x4 | 53}}
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 53 46, M#1: S16 shape=8x8 layout=CUBE_N8 | 51 | 38, N#1: S32 | 40}}
  cases:
  - name: Max
    run: BSTART.TMATMUL.BIAS S16; B.DATR S16, Max; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: Min
    run: BSTART.TMATMUL.BIAS S16; B.DATR S16, Min; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: Null
    run: BSTART.TMATMUL.BIAS S16; B.DATR S16, Null; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in FP16
    given: {tiles: {M#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5 3 0.75 | -1.25 -1.5 -1.75, N#1: FP32 | -0.75 -2.5 2}}
    run: &run2 BSTART.TMATMUL.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the second source unallocated, in U16
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 30 34 | 31 51, N#1: U32 | 26 20 41}}
    run: &run3 BSTART.TMATMUL.BIAS U16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source unallocated, in U8
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 47 15 | 59 32, M#1: U8 shape=16x8 layout=CUBE_N8 | 33 20 53 | 49 18 34}}
    run: &run4 BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the first source partly undefined, in S16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 22 17 | 20 _, M#1: S16 shape=8x8 layout=CUBE_N8 | 37 23 20 | 58 2 57, N#1: S32 | 14 48 28}}
    run: *run1
  - name: the second source partly undefined, in E5M2
    tags: [undefined-elements]
    breaks: source-defined
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | -3.5 -2 | 0.75 0.5
        M#1: E5M2 shape=16x8 layout=CUBE_N8 | -2.5 0.5 2 | -0.75 1.25 _
        N#1: FP32 | -2.5 0.75 -1.25
    run: BSTART.TMATMUL.BIAS E5M2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given:
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -3.5 3 | -2.5 -0.75
        M#1: FP32 shape=4x8 layout=CUBE_N8 | 1.75 -1.25 -0.5 | -1.5 2.5 -0.75
        N#1: FP32 | 1.25 -1.75 _
    run: &run5 BSTART.TMATMUL.BIAS FP32; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: cube-source-layout
  cases:
  - name: the first source by columns, in U8
    given: {tiles: {U#1: U8 layout=ColumnMajor | 8 49 | 50 33, M#1: U8 shape=16x8 layout=CUBE_N8 | 5 56 18 | 45 9 4, N#1: U32 | 11 35 56}}
    run: *run4
  - name: the second source by columns, in TF32
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | -0.5 1.25 | 2 1.5, M#1: TF32 layout=ColumnMajor | -2 0.75 -1.75 | 1.5 3.5 0.5, N#1: FP32 | 1.25 0.75 -0.5}}
    run: BSTART.TMATMUL.BIAS TF32; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source by columns, in E3M2
    breaks: source-row-major
    given:
      tiles:
        U#1: E3M2 shape=16x8 layout=CUBE_M16 | -2.5 1.5 | 0.5 -1.75
        M#1: E3M2 shape=16x8 layout=CUBE_N8 | 2.5 0.5 -1.25 | 3.5 -1.5 -3
        N#1: FP32 layout=ColumnMajor | 1.5 1.75 3.5
    run: BSTART.TMATMUL.BIAS E3M2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the first source in part of a fractal, in FP32
    given: {tiles: {U#1: FP32 layout=NZ | -1.25 0.5 | 0.75 2.5, M#1: FP32 shape=4x8 layout=CUBE_N8 | 1.5 -3 -3.5 | -2.5 0.75 -1.75, N#1: FP32 | -1.25 -2.5 -3}}
    run: *run5
  - name: the second source in part of a fractal, in HiF8
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | -1.75 0.5 | -3.5 1.25, M#1: HiF8 shape=16x8 layout=NZ | 2 1.25 2.5 | 0.75 -1.75 -1.5, N#1: FP32 | -0.5 3 -1.5}}
    run: BSTART.TMATMUL.BIAS HiF8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source in part of a fractal, in S4X2
    breaks: source-indexable
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | 4 3 | 5 2, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 4 3 5 | 5 3 2, N#1: S32 layout=NZ | 20 15 3}}
    run: &run6 BSTART.TMATMUL.BIAS S4X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: role-region
  given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 3 -0.5 | 0.75 -1.75, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -2 1 0.5 | 3 -2 1, N#1: FP32 | -3 -0.75 1.75}}
  run: BSTART.TMATMUL.BIAS E2M1X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  cases:
  - name: the first source of another type, in E1M2X2
    breaks: role-type
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 6 -1 | 1.5 3, M#1: &tile7 E1M2X2 shape=32x8 layout=CUBE_N8 | -1.75 1.5 -0.5 | -1.75 -1.75 1.75}}
    run: BSTART.TMATMUL.BIAS E1M2X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the second source of another type, in FP32
    breaks: role-type
    given: {tiles: {M#1: TF32 shape=4x8 layout=CUBE_N8 | 2.5 2 0.5 | -3.5 1.25 -0.75, N#1: FP32 | -3.5 0.75 -1.5}}
    run: *run5
  - name: the third source of another type, in FP16
    breaks: role-type
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5 1.25 | 2 -3, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3 2 -1.5 | -1.25 3.5 2.5, N#1: TF32 | -0.5 0.75 -3.5}}
    run: *run2
  - name: the first source with another valid row, in E4M3
    given:
      tiles:
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 2.5 -3 | -3.5 0.5 | -3.5 0.5
        M#1: &tile8 E4M3 shape=16x8 layout=CUBE_N8 | -1.5 2.5 3.5 | 1.25 -0.5 -1.75
        N#1: FP32 | 2 -0.5 0.75
    run: BSTART.TMATMUL.BIAS E4M3; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the second source with another valid row, in S4X2
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | 4 5 | 2 3, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 3 6 5 | 3 4 6 | 3 4 6, N#1: S32 | 53 26 55}}
    run: *run6
  - name: the third source with another valid row, in U4X2
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 5 11 | 14 6, M#1: U4X2 shape=32x8 layout=CUBE_N8 | 6 5 12 | 8 4 9, N#1: U32 | 10 43 50 | 10 43 50}}
    run: BSTART.TMATMUL.BIAS U4X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the first source with another valid column, in E2M1X2
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -3 -4 -4 | -1 2 2, N#1: FP32 | -3.5 0.5 2.5}}
  - name: the second source with another valid column, in BF16
    given:
      tiles:
        U#1: &tile9 BF16 shape=16x4 layout=CUBE_M16 | -1.25 -0.75 | -1.5 -3.5
        M#1: BF16 shape=8x8 layout=CUBE_N8 | -2 3 -0.5 -0.5 | 0.75 -1.5 -2.5 -2.5
        N#1: FP32 | -0.5 -2.5 3.5
    run: BSTART.TMATMUL.BIAS BF16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source with another valid column, in E2M1X2
    given: {tiles: {U#1: &tile10 E2M1X2 shape=16x16 layout=CUBE_M16 | -3 -4 | -1 2, N#1: FP32 | -3.5 0.5 2.5 2.5}}
  - name: the first source with a valid column fewer, in E2M3
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 pad=0.125 | 1.25 | 0.75
        M#1: &tile11 E2M3 shape=16x8 layout=CUBE_N8 | -3.5 0.5 -3 | 1.25 -1.75 0.75
        N#1: FP32 | 3 -2 -0.5
    run: BSTART.TMATMUL.BIAS E2M3; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the second source with a valid column fewer, in S8
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 52 35 | 13 31, M#1: S8 shape=16x8 layout=CUBE_N8 pad=1 | 40 3 | 30 54, N#1: S32 | 15 13 30}}
    run: BSTART.TMATMUL.BIAS S8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source with a valid column fewer, in U16
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 7 26 | 43 3, M#1: U16 shape=8x8 layout=CUBE_N8 | 39 59 9 | 56 35 10, N#1: U32 shape=8x4 pad=1 | 27 56}}
    run: *run3
  - name: LB0 of zero, in TF32
    breaks: dimensions-nonzero
    given:
      tiles:
        U#1: TF32 shape=16x2 layout=CUBE_M16 | 2 -2.5 | -3 0.5
        M#1: TF32 shape=4x8 layout=CUBE_N8 | -1.75 -1.25 -0.75 | 3.5 1.5 0.5
        N#1: FP32 | -2 1.75 -3.5
    run: BSTART.TMATMUL.BIAS TF32; B.FPATR; C.B.DIMI 0, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB0 of one more, in U8
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 2 56 | 6 19, M#1: U8 shape=16x8 layout=CUBE_N8 | 22 15 39 | 3 31 37, N#1: U32 | 52 46 5}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 3, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB0 of twice as much, in E1M2X2
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 -0.5 | 0.75 1.25, M#1: *tile7}}
    run: BSTART.TMATMUL.BIAS E1M2X2; B.FPATR; C.B.DIMI 4, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB0 of half as much, in FP32
    given: {tiles: {M#1: FP32 shape=4x8 layout=CUBE_N8 | 2.5 2 0.5 | -3.5 1.25 -0.75, N#1: FP32 | -3.5 0.75 -1.5}}
    run: BSTART.TMATMUL.BIAS FP32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB1 of one more, in E4M3
    given:
      tiles:
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 2.5 -3 | -3.5 0.5
        M#1: *tile8
        N#1: FP32 | 2 -0.5 0.75
    run: BSTART.TMATMUL.BIAS E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB1 of half as much, in U4X2
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 5 11 | 14 6, M#1: U4X2 shape=32x8 layout=CUBE_N8 | 6 5 12 | 8 4 9, N#1: U32 | 10 43 50}}
    run: BSTART.TMATMUL.BIAS U4X2; B.FPATR; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of zero, in HF32
    breaks: dimensions-nonzero
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | -3.5 -2 | -2.5 -0.5, M#1: HF32 shape=4x8 layout=CUBE_N8 | 3 -2 3.5 | 1.25 -1.75 -0.75, N#1: FP32 | 2.5 2 -3.5}}
    run: BSTART.TMATMUL.BIAS HF32; B.FPATR; C.B.DIMI 2, 3, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of one more, in BF16
    given:
      tiles:
        U#1: *tile9
        M#1: BF16 shape=8x8 layout=CUBE_N8 | -2 3 -0.5 | 0.75 -1.5 -2.5
        N#1: FP32 | -0.5 -2.5 3.5
    run: BSTART.TMATMUL.BIAS BF16; B.FPATR; C.B.DIMI 2, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of twice as much, in E2M1X2
    given: {tiles: {U#1: *tile10, N#1: FP32 | -3.5 0.5 2.5}}
    run: BSTART.TMATMUL.BIAS E2M1X2; B.FPATR; C.B.DIMI 2, 3, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of half as much, in E2M3
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | 1.25 -2.5 | 0.75 -1.75
        M#1: *tile11
        N#1: FP32 | 3 -2 -0.5
    run: BSTART.TMATMUL.BIAS E2M3; B.FPATR; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the first destination of half the size, in U4X2
    breaks: destination-whole-rows
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 7 9 | 10 13, M#1: U4X2 shape=32x8 layout=CUBE_N8 | 8 12 2 | 14 9 13, N#1: U32 | 2 35 21}}
    run: BSTART.TMATMUL.BIAS U4X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
  - name: no LB0, in TF32
    tags: [default-dimensions]
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | 2.5 -1.75 | 0.5 2, M#1: TF32 shape=4x8 layout=CUBE_N8 | 2.5 0.5 -1.25 | 0.75 2 3, N#1: FP32 | 1.5 -2.5 1.75}}
    run: BSTART.TMATMUL.BIAS TF32; B.FPATR; C.B.DIMI 3, ->LB1; C.B.DIMI 2, ->LB2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: no LB1, in E3M2
    tags: [default-dimensions]
    given:
      tiles:
        U#1: E3M2 shape=16x8 layout=CUBE_M16 | -1.25 -0.5 | 2.5 -3
        M#1: E3M2 shape=16x8 layout=CUBE_N8 | -3 1.5 -2 | -3.5 -0.5 -1.25
        N#1: FP32 | -2 -3 -0.75
    run: BSTART.TMATMUL.BIAS E3M2; B.FPATR; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: no LB2, in HF32
    tags: [default-dimensions]
    given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | -1.5 0.5 | -1.75 -0.75, M#1: HF32 shape=4x8 layout=CUBE_N8 | -3.5 -2 2.5 | 0.5 0.75 3, N#1: FP32 | 1.25 0.75 2}}
    run: BSTART.TMATMUL.BIAS HF32; B.FPATR; C.B.DIMI 2, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 5 9 | 30 42, M#1: S16 shape=8x8 layout=CUBE_N8 | 21 34 53 | 33 39 14, N#1: S32 | 37 41 48}}
    run: BSTART.TMATMUL.BIAS S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<256B>; BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.TMATMUL.BIAS S16; B.DATR S16, Zero, sat, canonicalize; B.FPATR; C.B.DIMI 0, ->LB0; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<256B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 42 17 | 27 3, M#1: S16 shape=8x8 layout=CUBE_N8 | 32 41 36 | 13 46 5, N#1: S32 | 28 22 2}}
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
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 1593 2526 1599 | 931 1267 989}}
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
        U#1: S16 shape=16x4 layout=CUBE_M16 | 12 -3 | -17 13
        M#1: S16 shape=8x8 layout=CUBE_N8 | 2 43 -53 | 12 -36 -11
        N#1: S32 | 3 -51 47
      pes:
        1: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | -26 -20 | -4 54, M#1: S16 shape=8x8 layout=CUBE_N8 | -30 39 -24 | -16 12 49, N#1: S32 | 56 -28 54}}
        2: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | -48 -58 | 5 -2, M#1: S16 shape=8x8 layout=CUBE_N8 | -20 9 -57 | -26 -52 -58, N#1: S32 | 20 -6 58}}
        3: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | -30 -35 | -45 13, M#1: S16 shape=8x8 layout=CUBE_N8 | -39 55 -42 | -33 21 -6, N#1: S32 | 16 -27 -51}}
    run: *run1
    expect:
      tiles:
        T#1: S32 shape=16x4 layout=CUBE_M16 | -9 573 -556 | 125 -1250 805
      pes:
        1: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 1156 -1282 -302 | -688 464 2796}}
        2: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 2488 2578 6158 | -28 143 -111}}
        3: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 2341 -2412 1419 | 1342 -2229 1761}}
  - name: one PE among four
    given:
      tiles:
        U#1: S16 shape=16x4 layout=CUBE_M16 | 46 54 | -18 8
        M#1: S16 shape=8x8 layout=CUBE_N8 | -36 -27 -3 | -52 -10 21
        N#1: S32 | 51 -35 -55
      pes:
        1: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 36 -50 | 19 -17, M#1: S16 shape=8x8 layout=CUBE_N8 | -36 -10 -4 | 11 -54 -57, N#1: S32 | 38 48 -37}}
        2: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | -6 -24 | -28 59, M#1: S16 shape=8x8 layout=CUBE_N8 | -13 36 59 | -45 39 4, N#1: S32 | -7 -13 12}}
        3: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 26 -22 | -55 -35, M#1: S16 shape=8x8 layout=CUBE_N8 | -54 -52 45 | -15 46 -19, N#1: S32 | -31 33 -37}}
    run: BSTART.TMATMUL.BIAS S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 1151 -1165 -438 | -2298 1280 -1404}}
- rule: The sources' padding is not read, and the result's is undefined
  cases:
  - name: padded TF32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x4 layout=CUBE_M16 pad=0x00000005 | -0.5 -2 -3
        M#1: TF32 shape=4x8 layout=CUBE_N8 pad=0x00000005 | 1.75 -1.25 -3 | -2 -3.5 0.75 | -2.5 -1.5 0.5
        N#1: FP32 pad=7e-45 | -1.5 -0.5 2
    run: BSTART.TMATMUL.BIAS TF32; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 9.125 11.625 0.5}}
  - name: padded U4X2
    given:
      tiles:
        U#1: U4X2 shape=16x16 layout=CUBE_M16 pad=5 | 7 12 10
        M#1: U4X2 shape=32x8 layout=CUBE_N8 pad=5 | 10 4 8 | 13 14 3 | 12 11 6
        N#1: U32 pad=5 | 57 38 6
    run: BSTART.TMATMUL.BIAS U4X2; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 403 344 158}}
- rule: Every bit of an offset, a shift count, a second GPR's slope and RowMaxIn counts
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0, N#1: FP32 | -5}}
  cases:
  - name: an offset of -1
    given: {a0: 0x3fffe03f800000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0, N#1: S32 | 3}}
    run: BSTART.TMATMUL.BIAS S8; B.FPATR DEQS16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 2}}
  - name: a shift by 16
    given: {a0: 0xf00000000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0, N#1: S32 | 327680}}
    run: BSTART.TMATMUL.BIAS S8; B.FPATR SHIFTS322S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 5}}
  - name: 1.3330078125 after a scale
    given: {a0: 0x3f800000, a1: 0x1fd55}
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc0d54800}}
  - name: 3.33203125 after a scale
    given: {a0: 0x3f800000, a1: 0x202aa}
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc1854800}}
  - name: a RowMaxIn of 0x55555555
    given: {tiles: {T#1: FP32 | 0x55555555}}
    run: &run12 |
      BSTART.TMATMUL.BIAS FP16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | -5, M#2: FP32 | 0x55555555}}
  - name: a RowMaxIn of 0x2aaaaaaa
    given: {tiles: {T#1: FP32 | 0x2aaaaaaa}}
    run: *run12
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | -5, M#2: FP32 | 0x2aaaaaaa}}
- rule: Every bit of a tile of parameters counts, however many sources come before it
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 1, U#1: FP16 shape=16x4 layout=CUBE_M16 | 1, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3 3 -5 -5, N#1: FP32 | 0*4}}
  cases:
  - name: slopes alone
    given: {tiles: {T#1: U64 | 130389 131754 130389 131754}}
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR PReLU; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 3 3 0xc0d54800 0xc1854800}}
  - name: after 3 sources, scales and slopes
    given: {tiles: {T#1: &tile13 U64 | 0x000000003faaa000 0x0000000040554000 0x000000003f800000*2, U#2: U64 | 130389 131754 130389 131754}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.FPATR VQF322F32_PRE, PReLU; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: &tile14 FP32 shape=16x4 layout=CUBE_M16 | 0x407ff000 0x411ff000 0xc0d54800 0xc1854800}}
  - name: after 3 sources, offsets
    given: {tiles: {T#1: U64 | (0x00003fe03f800000 0x000000003f800000)*2}}
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR VQF322B8_PRE; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 2 3 -6 -5}}
  - name: after 4 sources, scales and slopes
    given: {tiles: {U#2: *tile13, M#2: U64 | 130389 131754 130389 131754}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111, ->N<256B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#2: FP32 | 3, N#2: *tile14}}
  - name: after 4 sources, offsets
    given: {tiles: {U#2: U64 | (0x00003fe03f800000 0x000000003f800000)*2}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.FPATR VQF322B8_PRE, RowMax, RowMaxInit; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {M#2: S8 shape=16x8 layout=CUBE_M16 | 2 3 -6 -5, N#2: FP32 | 3}}
- rule: B.FPATR's steps raise their flags after any operation
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0, N#1: FP32 | 9}}
  cases:
  - name: an inexact subnormal
    given: {a0: 0x32800000}
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR QF322F16_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 1e-7}}
  - name: a signalling RowMaxIn
    given: {tiles: {T#1: FP32 | snan}}
    run: *run12
    expect: {flags: invalid, tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 9, M#2: FP32 | 9}}
- rule: A matrix bundle has a B.FPATR, which asks only for what the operands allow
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 7, M#1: U8 shape=16x8 layout=CUBE_N8 | 52, N#1: U32 | 32}}
  cases:
  - name: no B.FPATR
    breaks: fpatr-given
    run: BSTART.TMATMUL.BIAS U8; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    run: BSTART.TMATMUL.BIAS U8; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<128B>; BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    run: BSTART.TMATMUL.BIAS U8; B.FPATR TransA; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: TransB of a local B
    breaks: transposed-right-shared
    run: BSTART.TMATMUL.BIAS U8; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    run: BSTART.TMATMUL.BIAS U8; B.FPATR F322F16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  cases:
  - name: ND2M16
    breaks: cube-conversion-in-transfer
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 7, M#1: U8 shape=16x8 layout=CUBE_N8 | 52, N#1: U32 | 32}}
    run: BSTART.TMATMUL.BIAS U8; B.DATR ND2M16, U8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: A and C are in one M layout that holds M rows, and B is in N8
  breaks: cube-source-layout
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 19, M#1: U8 shape=16x8 layout=CUBE_N8 | 8, N#1: U32 | 2}}
  run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: A in RowMajor
    given: {tiles: {U#1: U8 | 19}}
  - name: A in CUBE_N8
    breaks: result-layout
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_N8 | 19}}
  - name: B in RowMajor
    given: {tiles: {M#1: U8 | 8}}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 | 8}}
  - name: the bias in CUBE_M16
    breaks: source-indexable
    given: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 2}}
- rule: The result's capacity limits it, and does not shape it. Unconverted, it has C's
  cases:
  - name: larger than needed
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 57, M#1: U8 shape=16x8 layout=CUBE_N8 | 3 55 52, N#1: U32 | 43 56 58}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 capacity=1024 layout=CUBE_M16 | 214 3191 3022}}
- rule: A parameter in a GPR is refused for any bit that no mode uses
  breaks: slope-fits
  given: {a0: 0x3f800000, a1: 0x1f800, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0.5, N#1: FP32 | -3}}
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
      U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.75
      U#2: U64 | 0x000000003f800000
      M#1: E4M3 shape=16x8 layout=CUBE_N8 | 2.5
      M#2: U64 | 129024
      N#1: FP32 | -2.5
  run: |
    BSTART.TMATMUL.BIAS E4M3; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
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
- rule: Every bit of RowMaxIn counts, wherever the inputs leave it among the sources
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0 | 0 | 0 | 0}}
  cases:
  - name: as the fourth source
    given: {tiles: {T#1: &tile15 FP32 | 0x55555555 | 0x2aaaaaaa | 0x7f7f7f7f | 0xc0808080, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0, N#1: FP32 | 0}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 4, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 0 | 0 | 0 | 0, M#2: FP32 | 0x55555555 | 0x2aaaaaaa | 0x7f7f7f7f | 0}}
  - name: as the third source
    given: {tiles: {M#1: FP32 | 0, N#1: *tile15, S1: FP16 | 0}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 4, 1, 1; B.IOS S1, mask=1111; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0 | 0 | 0 | 0, U#2: FP32 | 0x55555555 | 0x2aaaaaaa | 0x7f7f7f7f | 0}}
  - name: as the second source
    given: {tiles: {U#1: FP32 | 0, M#1: *tile15, S1: FP16 | 0 | 0 | 0 | 0, S2: FP16 | 0}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 4, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT U#1, M#1, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 0x55555555 | 0x2aaaaaaa | 0x7f7f7f7f | 0, N#1: FP32 shape=16x2 layout=CUBE_M16 | 0 | 0 | 0 | 0}}
