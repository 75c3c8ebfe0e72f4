id: AVS-TILE-TMATMUL-MX-BIAS-RULES-001
summary: "TMATMUL_MX_BIAS: crowded core, unreadable sources, layouts, operand shapes, zero mask, room, separate pes, source padding, matrix header, cube layouts, result capacity, scale operands"
instruction: TMATMUL_MX_BIAS
origin: avs fill, with the model's results
run: BSTART.TMATMULMX.BIAS E2M1X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 3.5 0.5 | 2.5 -1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0.75 0.5 2.5 | 3 1.75 2, N#1: FP32 | -3 0.5 -2.5}}
  run: &run1 BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 1.125 3.125 7.25 | -4.875 -0.4375 1.25}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6eb996ad7535879c, GLOBAL_PTR: 0x386f588feb13307a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x44b5633b39f58fac, ETEMP_ACR0: 0xb51df888fae13619, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 1.125 3.125 7.25 | -4.875 -0.4375 1.25}}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  given: {tiles: {M#1: E8M0 | 0.125 | 16, N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -1 -0.5 -1 | -3 -1.5 -2, U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 3 -1 | -2 -1.5}}
  cases:
  - name: the first source unallocated, in E2M1X2
    given: {tiles: {T#1: E8M0 | 1 4 0.5, U#2: FP32 | 0.75 1.75 2, U#1: none}}
  - name: the second source unallocated, in BF16
    given: {tiles: {U#1: &tile2 BF16 shape=16x4 layout=CUBE_M16 | 3.5 0.5 | 0.75 2, N#1: FP32 | 3 1.25 0.75, M#1: none}}
    run: &run3 BSTART.TMATMULMX.BIAS BF16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the third source unallocated, in E4M3
    given: {tiles: {T#1: E8M0 | 4 16 0.125, U#1: &tile4 E4M3 shape=16x8 layout=CUBE_M16 | -2 0.75 | 3.5 -1.75, U#2: FP32 | 1.25 -1.5 -0.75, M#1: E8M0 | 1 | 0.5, N#1: none}}
    run: &run5 BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: the fourth source unallocated, in E5M2
    given:
      tiles:
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | 3.5 -2 | -0.75 1.25
        U#2: FP32 | -0.5 0.75 -3.5
        M#1: E8M0 | 0.125 | 1
        N#1: &tile6 E5M2 shape=16x8 layout=CUBE_N8 | 0.75 -1.75 0.5 | 3 2 -1.5
    run: &run7 BSTART.TMATMULMX.BIAS E5M2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: the fifth source unallocated, in E2M1X2
    given: {tiles: {T#1: E8M0 | 1 4 0.5}}
  - name: the first source partly undefined, in E5M2
    tags: [undefined-elements]
    breaks: source-defined
    given:
      tiles:
        T#1: E8M0 | 0.5 4 1
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | 3.5 -2 | -0.75 _
        U#2: FP32 | -0.5 0.75 -3.5
        M#1: E8M0 | 0.125 | 1
        N#1: *tile6
    run: *run7
  - name: the second source partly undefined, in E2M1X2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E8M0 | 1 4 0.5, U#2: FP32 | 0.75 1.75 2, M#1: E8M0 | 0.125 | _}}
  - name: the third source partly undefined, in BF16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: *tile2, M#1: BF16 shape=8x8 layout=CUBE_N8 | 1.5 -1.25 1.75 | -2.5 0.5 2, N#1: FP32 | 3 1.25 _}}
    run: *run3
  - name: the fourth source partly undefined, in E2M1X2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E8M0 | 1 4 _, U#2: FP32 | 0.75 1.75 2}}
  - name: the fifth source partly undefined, in E4M3
    tags: [undefined-elements]
    breaks: source-defined
    given:
      tiles:
        T#1: E8M0 | 4 16 0.125
        U#1: *tile4
        U#2: FP32 | 1.25 -1.5 _
        M#1: E8M0 | 1 | 0.5
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | 2.5 -1.5 -2 | -3 0.5 -0.75
    run: *run5
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | -1.5 -3.5 | 1.75 3, M#1: E8M0 | 0.5 | 2, N#1: E5M2 shape=16x8 layout=CUBE_N8 | -3.5 0.75 -1.25 | 3 2.5 1.75}}
  cases:
  - name: the first source by columns, in FP16
    breaks: cube-source-layout
    given: {tiles: {U#1: FP16 layout=ColumnMajor | 0.75 -2.5 | 0.5 2, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.5 3.5 -1.75 | -2 -2.5 0.75, N#1: FP32 | 0.75 -1.25 -2.5}}
    run: *run1
  - name: the second source by columns, in E5M2
    given: {tiles: {T#1: E8M0 | 0.125 2 16, U#2: FP32 | 0.75 -3 2.5, M#1: E8M0 layout=ColumnMajor | 0.5 | 8}}
    run: *run7
  - name: the third source by columns, in BF16
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 0.75 -3.5 | 1.25 -1.5
        M#1: BF16 shape=8x8 layout=CUBE_N8 | -0.75 -2 -1.75 | -1.25 1.5 -2.5
        N#1: FP32 layout=ColumnMajor | 1.25 -1.5 -3
    run: *run3
  - name: the first source in part of a fractal, in E4M3
    breaks: cube-source-layout
    given:
      tiles:
        T#1: E8M0 | 16 2 1
        U#1: E4M3 shape=16x8 layout=NZ | 2 3.5 | -0.75 -1.75
        U#2: FP32 | 0.5 1.5 -1.75
        N#1: &tile8 E4M3 shape=16x8 layout=CUBE_N8 | 0.5 3.5 1.75 | 0.75 -2 -2.5
    run: *run5
  - name: the second source in part of a fractal, in E1M2X2
    breaks: source-indexable
    given:
      tiles:
        T#1: E8M0 | 0.25 0.125 4
        U#1: &tile9 E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 -0.75 | -1.75 1.75
        U#2: FP32 | -0.5 2 3
        M#1: E8M0 layout=NZ | 0.25 | 1
        N#1: &tile10 E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 -1.5 1.75 | -1.75 -1.75 -1.75
    run: &run11 BSTART.TMATMULMX.BIAS E1M2X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: the third source in part of a fractal, in E2M1X2
    breaks: cube-source-layout
    given:
      tiles:
        T#1: E8M0 | 4 8 0.5
        U#1: &tile12 E2M1X2 shape=16x16 layout=CUBE_M16 | 2 3 | 0.5 2
        U#2: FP32 | 1.25 -2 1.5
        M#1: E8M0 | 0.125 | 16
        N#1: E2M1X2 shape=32x8 layout=NZ | -0.5 1.5 -1 | -3 2 1
  - name: the fourth source by columns, in E1M2X2
    given:
      tiles:
        T#1: E8M0 layout=ColumnMajor | 0.25 0.125 4
        U#1: *tile9
        U#2: FP32 | -0.5 2 3
        M#1: E8M0 | 0.25 | 1
        N#1: *tile10
    run: *run11
  - name: the fifth source by columns, in E2M1X2
    given:
      tiles:
        T#1: E8M0 | 4 8 0.5
        U#1: *tile12
        U#2: FP32 layout=ColumnMajor | 1.25 -2 1.5
        M#1: E8M0 | 0.125 | 16
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -0.5 1.5 -1 | -3 2 1
  - name: the fourth source in part of a fractal, in E5M2
    breaks: source-indexable
    given: {tiles: {T#1: E8M0 layout=NZ | 0.125 2 16, U#2: FP32 | 0.75 -3 2.5, M#1: E8M0 | 0.5 | 8}}
    run: *run7
  - name: the fifth source in part of a fractal, in E4M3
    breaks: source-indexable
    given:
      tiles:
        T#1: E8M0 | 16 2 1
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 2 3.5 | -0.75 -1.75
        U#2: FP32 layout=NZ | 0.5 1.5 -1.75
        N#1: *tile8
    run: *run5
- rule: The operands have the types and the shapes that the header gives them
  breaks: role-region
  given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.5 -3.5 | 2 0.75, M#1: E8M0 | 0.125 | 4, N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -4 2 -1 | -3 -1 -1.5}}
  cases:
  - name: the first source of another type, in E2M1X2
    breaks: role-type
    given: {tiles: {T#1: E8M0 | 4 16 8, U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.5 0.5 | 1.25 -1, U#2: FP32 | 2 -3.5 -1.25}}
  - name: the second source of another type, in E4M3
    breaks: role-type
    given: {tiles: {T#1: E8M0 | 0.25 0.125 2, U#2: FP32 | -3.5 1.5 -2.5, M#1: HiF8 | -1e-6 | nan, N#1: &tile13 E4M3 shape=16x8 layout=CUBE_N8 | 1.75 0.5 -1.5 | -2.5 -3.5 -2}}
    run: *run5
  - name: the third source of another type, in BF16
    breaks: role-type
    given:
      tiles:
        U#1: &tile14 BF16 shape=16x4 layout=CUBE_M16 | 3.5 -0.75 | 2.5 -3
        M#1: &tile15 BF16 shape=8x8 layout=CUBE_N8 | 2.5 1.5 0.5 | -3 -1.25 -0.75
        N#1: TF32 | -3.5 -1.5 0.75
    run: *run3
  - name: the fourth source of another type, in E5M2
    breaks: role-type
    given:
      tiles:
        T#1: HiF8 | nan -2e-7 3e-5
        U#1: &tile16 E5M2 shape=16x8 layout=CUBE_M16 | -1.5 3.5 | -2 -0.75
        U#2: FP32 | -3.5 -1.25 -2.5
        M#1: E8M0 | 1 | 2
        N#1: &tile17 E5M2 shape=16x8 layout=CUBE_N8 | -2 1.75 -2.5 | -1.25 -3.5 0.5
    run: *run7
  - name: the fifth source of another type, in E2M1X2
    breaks: role-type
    given: {tiles: {T#1: E8M0 | 4 16 8, U#1: &tile18 E2M1X2 shape=16x16 layout=CUBE_M16 | -4 1 | 3 -2, U#2: TF32 | 2 -3.5 -1.25}}
  - name: the first source with another valid row, in E5M2
    given:
      tiles:
        T#1: E8M0 | 2 4 0.5
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | -1.5 3.5 | -2 -0.75 | -2 -0.75
        U#2: FP32 | -3.5 -1.25 -2.5
        M#1: E8M0 | 1 | 2
        N#1: *tile17
    run: *run7
  - name: the second source with another valid row, in E2M1X2
    given: {tiles: {T#1: E8M0 | 4 16 8, U#1: *tile18, U#2: FP32 | 2 -3.5 -1.25, M#1: E8M0 | 0.125 | 4 | 4}}
  - name: the third source with another valid row, in E4M3
    given:
      tiles:
        T#1: E8M0 | 0.25 0.125 2
        U#2: FP32 | -3.5 1.5 -2.5
        M#1: E8M0 | 16 | 2
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.75 0.5 -1.5 | -2.5 -3.5 -2 | -2.5 -3.5 -2
    run: *run5
  - name: the fourth source with another valid row, in E2M1X2
    given: {tiles: {T#1: E8M0 | 4 16 8 | 4 16 8, U#1: *tile18, U#2: FP32 | 2 -3.5 -1.25}}
  - name: the fifth source with another valid row, in E4M3
    given: {tiles: {T#1: E8M0 | 0.25 0.125 2, U#2: FP32 (| -3.5 1.5 -2.5)*2, M#1: E8M0 | 16 | 2, N#1: *tile13}}
    run: *run5
  - name: the first source with another valid column, in E1M2X2
    given:
      tiles:
        T#1: E8M0 | 0.25 0.5 0.125
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.75 1.75 1.75 | -1.5 1.75 1.75
        U#2: FP32 | 3 2 -2.5
        M#1: E8M0 | 0.5 | 4
        N#1: &tile19 E1M2X2 shape=32x8 layout=CUBE_N8 | -0.75 1.25 -1.75 | 0.5 1.75 1.75
    run: *run11
  - name: the second source with another valid column, in E5M2
    given:
      tiles:
        T#1: E8M0 | 2 4 0.5
        U#1: *tile16
        U#2: FP32 | -3.5 -1.25 -2.5
        M#1: E8M0 | 1 1 | 2 2
        N#1: *tile17
    run: *run7
  - name: the third source with another valid column, in E2M1X2
    given:
      tiles:
        T#1: E8M0 | 4 16 8
        U#1: *tile18
        U#2: FP32 | 2 -3.5 -1.25
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -4 2 -1 -1 | -3 -1 -1.5 -1.5
  - name: the fourth source with another valid column, in E4M3
    given: {tiles: {T#1: E8M0 | 0.25 0.125 2 2, U#2: FP32 | -3.5 1.5 -2.5, M#1: E8M0 | 16 | 2, N#1: *tile13}}
    run: *run5
  - name: the fifth source with another valid column, in E1M2X2
    given:
      tiles:
        T#1: E8M0 | 0.25 0.5 0.125
        U#1: &tile20 E1M2X2 shape=16x16 layout=CUBE_M16 | -1.75 1.75 | -1.5 1.75
        U#2: FP32 | 3 2 -2.5 -2.5
        M#1: E8M0 | 0.5 | 4
        N#1: *tile19
    run: *run11
  - name: the first source with a valid column fewer, in FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 pad=6e-8 | -3 | -1.75, M#1: &tile21 FP16 shape=8x8 layout=CUBE_N8 | 0.75 2 -1.5 | -3 -1.25 0.5, N#1: FP32 | -1.75 0.5 2}}
    run: *run1
  - name: the second source with a valid column fewer, in E1M2X2
    given:
      tiles:
        T#1: E8M0 | 0.25 0.5 0.125
        U#1: *tile20
        U#2: FP32 | 3 2 -2.5
        M#1: E8M0 valid=2x0 pad=1e-38
        N#1: *tile19
    run: *run11
  - name: the third source with a valid column fewer, in E5M2
    given:
      tiles:
        T#1: E8M0 | 2 4 0.5
        U#1: *tile16
        U#2: FP32 | -3.5 -1.25 -2.5
        M#1: E8M0 | 1 | 2
        N#1: E5M2 shape=16x8 layout=CUBE_N8 pad=2e-5 | -2 1.75 | -1.25 -3.5
    run: *run7
  - name: the fourth source with a valid column fewer, in E1M2X2
    given:
      tiles:
        T#1: E8M0 shape=32x4 pad=1e-38 | 0.25 0.5
        U#1: *tile20
        U#2: FP32 | 3 2 -2.5
        M#1: E8M0 | 0.5 | 4
        N#1: *tile19
    run: *run11
  - name: the fifth source with a valid column fewer, in E5M2
    given:
      tiles:
        T#1: E8M0 | 2 4 0.5
        U#1: *tile16
        U#2: FP32 shape=8x4 pad=1e-45 | -3.5 -1.25
        M#1: E8M0 | 1 | 2
        N#1: *tile17
    run: *run7
  - name: LB0 of zero, in E1M2X2
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1: E8M0 | 0.25 0.5 0.125
        U#1: *tile20
        U#2: FP32 | 3 2 -2.5
        M#1: E8M0 | 0.5 | 4
        N#1: *tile19
    run: BSTART.TMATMULMX.BIAS E1M2X2; B.FPATR; C.B.DIMI 0, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB0 of one more, in E5M2
    given:
      tiles:
        T#1: E8M0 | 2 4 0.5
        U#1: *tile16
        U#2: FP32 | -3.5 -1.25 -2.5
        M#1: E8M0 | 1 | 2
        N#1: *tile17
    run: BSTART.TMATMULMX.BIAS E5M2; B.FPATR; C.B.DIMI 3, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB0 of twice as much, in E2M1X2
    given: {tiles: {T#1: E8M0 | 4 16 8, U#1: *tile18, U#2: FP32 | 2 -3.5 -1.25}}
    run: BSTART.TMATMULMX.BIAS E2M1X2; B.FPATR; C.B.DIMI 4, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB0 of half as much, in E4M3
    given: {tiles: {T#1: E8M0 | 0.25 0.125 2, U#2: FP32 | -3.5 1.5 -2.5, M#1: E8M0 | 16 | 2, N#1: *tile13}}
    run: BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB1 of one more, in FP16
    given: {tiles: {U#1: &tile22 FP16 shape=16x4 layout=CUBE_M16 | -3 0.5 | -1.75 -2.5, M#1: *tile21, N#1: FP32 | -1.75 0.5 2}}
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 4, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB1 of half as much, in E5M2
    given:
      tiles:
        T#1: E8M0 | 2 4 0.5
        U#1: *tile16
        U#2: FP32 | -3.5 -1.25 -2.5
        M#1: E8M0 | 1 | 2
        N#1: *tile17
    run: BSTART.TMATMULMX.BIAS E5M2; B.FPATR; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB2 of zero, in E2M1X2
    breaks: dimensions-nonzero
    given: {tiles: {T#1: E8M0 | 4 16 8, U#1: *tile18, U#2: FP32 | 2 -3.5 -1.25}}
    run: BSTART.TMATMULMX.BIAS E2M1X2; B.FPATR; C.B.DIMI 2, 3, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB2 of one more, in E4M3
    given: {tiles: {T#1: E8M0 | 0.25 0.125 2, U#2: FP32 | -3.5 1.5 -2.5, M#1: E8M0 | 16 | 2, N#1: *tile13}}
    run: BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 2, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB2 of twice as much, in BF16
    given:
      tiles:
        U#1: *tile14
        M#1: *tile15
        N#1: FP32 | -3.5 -1.5 0.75
    run: BSTART.TMATMULMX.BIAS BF16; B.FPATR; C.B.DIMI 2, 3, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of half as much, in FP16
    given: {tiles: {U#1: *tile22, M#1: *tile21, N#1: FP32 | -1.75 0.5 2}}
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the first destination of half the size, in E2M1X2
    breaks: destination-whole-rows
    given:
      tiles:
        T#1: E8M0 | 1 8 0.125
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -3 -2 | 4 2
        U#2: FP32 | 0.75 -2.5 -1.25
        M#1: E8M0 | 16 | 0.5
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1.5 -2 -4 | -2 1 -3
    run: BSTART.TMATMULMX.BIAS E2M1X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in E5M2
    tags: [default-dimensions]
    given:
      tiles:
        T#1: E8M0 | 0.125 1 4
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.25 -0.5 | 1.75 -0.75
        U#2: FP32 | 3 0.5 -1.75
        M#1: E8M0 | 16 | 4
        N#1: E5M2 shape=16x8 layout=CUBE_N8 | -2.5 -1.5 3.5 | 1.25 -3 1.75
    run: |
      BSTART.TMATMULMX.BIAS E5M2; B.FPATR; C.B.DIMI 3, ->LB1; C.B.DIMI 2, ->LB2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: no LB1, in E4M3
    tags: [default-dimensions]
    given:
      tiles:
        T#1: E8M0 | 0.25 16 8
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 2 2.5 | 0.75 -1.75
        U#2: FP32 | 2 -2.5 1.5
        M#1: E8M0 | 1 | 0.25
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | 2 -3 -1.5 | 1.25 -1.75 3.5
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: no LB2, in E1M2X2
    tags: [default-dimensions]
    given:
      tiles:
        T#1: E8M0 | 1 2 0.25
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.75 1.75 | 1.5 -0.75
        U#2: FP32 | 3.5 0.75 2.5
        M#1: E8M0 | 2 | 0.5
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 -0.75 -1.75 | 0.5 1.75 -1.5
    run: BSTART.TMATMULMX.BIAS E1M2X2; B.FPATR; C.B.DIMI 2, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75 -2 | 3.5 0.5
        M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75 1.5 3 | 1.25 -3.5 2.5
        N#1: FP32 | -0.75 -0.5 -1.25
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<256B>; BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.DATR FP16, Zero, sat, canonicalize; B.FPATR; C.B.DIMI 0, ->LB0; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<256B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given:
    tiles:
      U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5 1.75 | -2 -3.5
      M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25 -2 1.5 | -0.5 3.5 1.75
      N#1: FP32 | -1.75 -1.5 -0.75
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
    tags: [numeric-profile, tile-capacity]
    given: {tile_capacity: 2560}
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -0.75 7.625 0.0625 | 2.5 -9.75 -9.875}}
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
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -2.5 -2 | 1.5 -3
        M#1: FP16 shape=8x8 layout=CUBE_N8 | 0.75 2 -3.5 | -3 1.25 -1.75
        N#1: FP32 | 0.75 -1.5 -0.5
      pes:
        1: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.75 -2.5 | -1.75 -1.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -3.5 -2 2.5 | 1.5 1.75 -3, N#1: FP32 | -3.5 2 1.75}}
        2: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2 -3 | -1.25 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25 0.5 -1.75 | -2.5 -3.5 3, N#1: FP32 | -1.75 3.5 2}}
        3: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75 2 | 0.5 -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75 -1.75 2 | 0.5 -1.5 -3.5, N#1: FP32 | 1.75 2 -1.25}}
    run: *run1
    expect:
      tiles:
        T#1: FP32 shape=16x4 layout=CUBE_M16 | 4.875 -9 11.75 | 10.875 -2.25 -0.5
      pes:
        1: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -9.875 -3.875 11.125 | 0.375 2.875 1.875}}
        2: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 3.25 15 -10.5 | -4.5625 -3.25 9.4375}}
        3: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 3.3125 0.3125 -9.75 | 0.5 3.75 5.875}}
  - name: one PE among four
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.75 2.5 | 1.5 2
        M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75 -1.75 -1.25 | 0.5 -1.5 -2
        N#1: FP32 | 3.5 -2 -0.75
      pes:
        1: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -2 -0.75 | -2.5 -1.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -3.5 -1.5 1.75 | -0.75 2 1.25, N#1: FP32 | -1.75 0.75 2}}
        2: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75 2.5 | -3 2, M#1: FP16 shape=8x8 layout=CUBE_N8 | -3.5 2.5 -1.75 | 1.25 -0.75 -0.5, N#1: FP32 | 3 -2 3.5}}
        3: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 -2.5 | 2 1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25 -1.75 -0.75 | -1.5 -0.5 -3.5, N#1: FP32 | -2 -3.5 2.5}}
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=0001; B.IOT N#1, mask=0001, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0001 | 1.125 -3.125 10.875 | -6.375 -7.625 -3.375}}
- rule: The sources' padding is not read, and the result's is undefined
  tags: [numeric-profile]
  cases:
  - name: padded BF16
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 pad=5e-40 | 0.5 1.75 -0.75
        M#1: BF16 shape=8x8 layout=CUBE_N8 pad=5e-40 | -0.5 -2 -1.25 | 3 1.5 2.5 | 3.5 1.75 0.75
        N#1: FP32 pad=7e-45 | -3 2 2.5
    run: BSTART.TMATMULMX.BIAS BF16; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -0.625 2.3125 5.6875}}
  - name: padded E1M2X2
    given:
      tiles:
        T#1: E8M0 pad=2e-37 | 4 0.5 1
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pad=1.25 | -0.75 1.75 -1.75
        U#2: FP32 pad=7e-45 | -3.5 1.75 -1.5
        M#1: E8M0 pad=2e-37 | 0.25
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 pad=1.25 | 0.75 -1.75 1.75 | 1.5 -1.75 -1.75 | -0.5 -1.75 1.25
    run: BSTART.TMATMULMX.BIAS E1M2X2; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | -0.5625 0x3ff50000 0xc0490000}}
- rule: A matrix bundle has a B.FPATR, which asks only for what the operands allow
  given: {tiles: {T#1: E8M0 | 1, U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5, U#2: FP32 | -1.5, M#1: E8M0 | 16, N#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.75}}
  cases:
  - name: no B.FPATR
    breaks: fpatr-given
    run: BSTART.TMATMULMX.BIAS E4M3; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    run: BSTART.TMATMULMX.BIAS E4M3; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000; B.IOT N#1, T#1, mask=0000; B.IOT U#2, mask=0000, <last>, ->M<128B>; BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR TransA; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TransB of a local B
    breaks: transposed-right-shared
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.FPATR DEQF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  cases:
  - name: ND2M16
    breaks: cube-conversion-in-transfer
    given: {tiles: {T#1: E8M0 | 1, U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5, U#2: FP32 | -1.5, M#1: E8M0 | 16, N#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.75}}
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.DATR ND2M16, E4M3, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A and C are in one M layout that holds M rows, and B is in N8
  breaks: cube-source-layout
  given: {tiles: {T#1: E8M0 | 16, U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.75, U#2: FP32 | -1.5, M#1: E8M0 | 16, N#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.5}}
  run: BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: A in RowMajor
    given: {tiles: {U#1: E4M3 | 1.75}}
  - name: A in CUBE_N8
    breaks: result-layout
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.75}}
  - name: B in RowMajor
    given: {tiles: {N#1: E4M3 | -1.5}}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given: {tiles: {N#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.5}}
  - name: the bias in CUBE_M16
    breaks: source-indexable
    given: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | -1.5}}
- rule: The result's capacity limits it, and does not shape it. Unconverted, it has C's
  tags: [numeric-profile]
  cases:
  - name: larger than needed
    given:
      tiles:
        T#1: E8M0 | 8 0.125 0.5
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | -2.5
        U#2: FP32 | 3.5 3 -2.5
        M#1: E8M0 | 4
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.25 -3.5 -3
    run: BSTART.TMATMULMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 capacity=1024 layout=CUBE_M16 | 103.5 7.375 12.5}}
- rule: A side has scales just when its type is narrower than 16 bits
  given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 3.5 -2, M#1: E8M0 | 0.5, N#1: &tile23 E4M3 shape=16x8 layout=CUBE_N8 | 0.75 1.25 3 | -1.75 3.5 -0.5}}
  run: BSTART.TMATMULMX.BIAS E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  cases:
  - name: scales on both
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 | 8 2 16, U#2: FP32 | 1.5 1.75 3.5}}
    run: |
      BSTART.TMATMULMX.BIAS E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | 26 -0.875 95.5}}
  - name: scales on the left
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 | 2.5 3 -2
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | -0.5 1.75
        M#1: E8M0 | 1
        N#1: &tile24 BF16 shape=8x8 layout=CUBE_N8 | -0.75 3 -1.25 | 2 -3.5 2.5
    run: BSTART.TMATMULMX.BIAS E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 6.375 -4.625 3}}
  - name: scales on the right
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 | 1.5 -0.75 -1.25
        U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.75 0.5
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -1 2 -3 | -2 0.5 1
        N#1: E8M0 | 0.25 16 8
    run: BSTART.TMATMULMX.BIAS FP16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 1.0625 27.25 -15.25}}
  - name: scales on neither
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5 -1.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.25 3 2 | -0.5 -0.75 -1.5, N#1: FP32 | -1.75 2.5 0.5}}
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 2.125 11.125 7.75}}
  - name: without A's scales
    breaks: source-count
    given: {tiles: {T#1: FP32 | 1.5 1.75 3.5, M#1: *tile23, N#1: E8M0 | 8 2 16}}
  - name: without B's scales
    breaks: source-count
    given: {tiles: {T#1: FP32 | 1.5 1.75 3.5}}
  - name: scales for BF16
    breaks: source-count
    given:
      tiles:
        T#1: FP32 | 2.5 3 -2
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | -0.5 1.75
        U#2: E8M0 | 8 2 16
        M#1: E8M0 | 1
        N#1: *tile24
    run: |
      BSTART.TMATMULMX.BIAS E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
