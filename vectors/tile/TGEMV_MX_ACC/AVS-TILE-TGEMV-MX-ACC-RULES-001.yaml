id: AVS-TILE-TGEMV-MX-ACC-RULES-001
summary: "TGEMV_MX_ACC: crowded core, unreadable sources, layouts, operand shapes, zero mask, room, separate pes, source padding, matrix header, cube layouts, result capacity, accumulator register, scale operands"
instruction: TGEMV_MX_ACC
origin: avs fill, with the model's results
run: BSTART.TGEMVMX.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16 | 2 1.25 2.5
      M#1: FP16 shape=16x4 layout=CUBE_M16 | 0.75 0.5
      N#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5 1.75 -3.5 | 2 -3 -1.5
  run: &run1 BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 2.625 1.0625 -0.875}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x449dff2fe563e11a, GLOBAL_PTR: 0x962ef2a55669eee9}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xdb0eb536cc5d848f, ETEMP_ACR0: 0x98b2bf6547eea548, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 2.625 1.0625 -0.875}}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  given: {tiles: {M#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.75 0.5, N#1: E8M0 | 0.25, U#1: FP32 shape=16x4 layout=CUBE_M16 | 3.5 -1.75 -0.75}}
  cases:
  - name: the first source unallocated, in E4M3
    given: {tiles: {T#1: &tile2 E4M3 shape=16x8 layout=CUBE_N8 | -1.25 3 0.5 | -1.75 -3.5 -2, U#2: E8M0 | 0.125 4 1, U#1: none}}
    run: &run3 BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: the second source unallocated, in E2M1X2
    given: {tiles: {T#1: &tile4 E2M1X2 shape=32x8 layout=CUBE_N8 | -1 3 -1.5 | -2 1 2, U#2: E8M0 | 1 0.125 16, N#1: E8M0 | 4, M#1: none}}
  - name: the third source unallocated, in BF16
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 2.5 1.75, M#1: BF16 shape=16x4 layout=CUBE_M16 | 3 2.5, N#1: none}}
    run: &run5 BSTART.TGEMVMX.ACC BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the fourth source unallocated, in E5M2
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 3.5 -2 -2.5, U#2: E8M0 | 4 1 0.25, M#1: E5M2 shape=16x8 layout=CUBE_M16 | 2 -0.75, N#1: E8M0 | 2}}
    run: &run6 BSTART.TGEMVMX.ACC E5M2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: the fifth source unallocated, in E4M3
    given: {tiles: {T#1: *tile2, U#1: FP32 shape=16x4 layout=CUBE_M16 | 2.5 0.75 1.25}}
    run: *run3
  - name: the first source partly undefined, in E5M2
    tags: [undefined-elements]
    breaks: source-defined
    given:
      tiles:
        T#1: E5M2 shape=16x8 layout=CUBE_N8 | -1.5 1.25 -0.5 | 1.75 -2 2.5
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 3.5 -2 _
        U#2: E8M0 | 4 1 0.25
        M#1: E5M2 shape=16x8 layout=CUBE_M16 | 2 -0.75
        N#1: E8M0 | 2
    run: *run6
  - name: the second source partly undefined, in E4M3
    tags: [undefined-elements]
    breaks: source-defined
    given:
      tiles:
        T#1: *tile2
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 2.5 0.75 1.25
        U#2: E8M0 | 0.125 4 1
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.75 _
    run: *run3
  - name: the third source partly undefined, in E2M1X2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: *tile4, U#2: E8M0 | 1 0.125 16, M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -4 -2, N#1: E8M0 | _}}
  - name: the fourth source partly undefined, in E4M3
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.25 3 0.5 | -1.75 -3.5 _, U#1: FP32 shape=16x4 layout=CUBE_M16 | 2.5 0.75 1.25, U#2: E8M0 | 0.125 4 1}}
    run: *run3
  - name: the fifth source partly undefined, in E2M1X2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: *tile4, U#2: E8M0 | 1 0.125 _, M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -4 -2, N#1: E8M0 | 4}}
- rule: A source has a layout that the operation can read
  breaks: cube-source-layout
  given:
    tiles:
      T#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -0.5 4 -3 | -2 1.5 2
      U#1: FP32 shape=16x4 layout=CUBE_M16 | 1.25 -1.75 2
      U#2: E8M0 | 4 0.25 2
      M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -1 1
      N#1: E8M0 | 1
  cases:
  - name: the first source by columns, in E2M1X2
    given: {tiles: {U#1: FP32 shape=16x4 layout=ColumnMajor | -2 1.25 -3}}
  - name: the second source by columns, in E1M2X2
    given: {tiles: {T#1: &tile7 E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 1.75 -0.5 | -0.75 -1.75 1.75, U#2: E8M0 | 0.125 0.25 4, M#1: E1M2X2 layout=ColumnMajor | 1.5 -1.75}}
    run: &run8 BSTART.TGEMVMX.ACC E1M2X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: the third source by columns, in BF16
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 2.5 0.5
        M#1: BF16 shape=16x4 layout=CUBE_M16 | 1.25 3.5
        N#1: BF16 layout=ColumnMajor | 1.25 1.5 0.5 | 2.5 0.75 -3
        T#1: none
        U#2: none
    run: *run5
  - name: the fourth source by columns, in E4M3
    given:
      tiles:
        T#1: E4M3 layout=ColumnMajor | 3.5 2 -3 | -1.5 -0.5 -1.25
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.5 -2.5 1.75
        U#2: E8M0 | 1 8 4
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -2.5 2
        N#1: E8M0 | 8
    run: *run3
  - name: the fifth source by columns, in E2M1X2
    breaks: source-row-major
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | -2 1.25 -3, U#2: E8M0 layout=ColumnMajor | 4 0.25 2}}
  - name: the first source in part of a fractal, in E4M3
    given:
      tiles:
        T#1: E4M3 shape=16x8 layout=CUBE_N8 | 3.5 2 -3 | -1.5 -0.5 -1.25
        U#1: FP32 shape=16x4 layout=NZ | 0.5 -2.5 1.75
        U#2: E8M0 | 1 8 4
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -2.5 2
        N#1: E8M0 | 8
    run: *run3
  - name: the second source in part of a fractal, in E2M1X2
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | -2 1.25 -3, M#1: E2M1X2 shape=16x16 layout=NZ | -1 1}}
  - name: the third source in part of a fractal, in E1M2X2
    breaks: source-indexable
    given:
      tiles:
        T#1: *tile7
        U#2: E8M0 | 0.125 0.25 4
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.5 -1.75
        N#1: E8M0 layout=NZ | 1
    run: *run8
  - name: the fourth source in part of a fractal, in E2M1X2
    given: {tiles: {T#1: E2M1X2 shape=32x8 layout=NZ | -0.5 4 -3 | -2 1.5 2, U#1: FP32 shape=16x4 layout=CUBE_M16 | -2 1.25 -3}}
  - name: the fifth source in part of a fractal, in E1M2X2
    breaks: source-indexable
    given:
      tiles:
        T#1: *tile7
        U#2: E8M0 layout=NZ | 0.125 0.25 4
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.5 -1.75
    run: *run8
- rule: The operands have the types and the shapes that the header gives them
  breaks: role-region
  given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | -3 -2.5 -1.5, M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1 1, N#1: E8M0 | 0.125}}
  cases:
  - name: the first source of another type, in E1M2X2
    breaks: role-type
    given:
      tiles:
        T#1: &tile9 E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 1.75 0.75 | 1.5 1.25 -0.5
        U#1: TF32 shape=16x4 layout=CUBE_M16 | 1.25 -1.5 -2.5
        U#2: E8M0 | 16 2 4
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0.5 -1.75
        N#1: E8M0 | 2
    run: *run8
  - name: the second source of another type, in E5M2
    breaks: role-type
    given: {tiles: {T#1: &tile10 E5M2 shape=16x8 layout=CUBE_N8 | -3 -0.75 -2.5 | 3.5 1.5 1.75, U#2: E8M0 | 0.5 0.25 0.125, M#1: HiF8 shape=16x8 layout=CUBE_M16 | 0xba 20}}
    run: *run6
  - name: the third source of another type, in E4M3
    breaks: role-type
    given:
      tiles:
        T#1: &tile11 E4M3 shape=16x8 layout=CUBE_N8 | -1.5 -0.75 2.5 | 1.25 -1.75 -2
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 2.5 3 -1.25
        U#2: E8M0 | 4 16 1
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -2.5 -1.75
        N#1: HiF8 | -2e-7
    run: *run3
  - name: the fourth source of another type, in E2M1X2
    breaks: role-type
    given: {tiles: {T#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.5 -1 0.75 | 1 -1.25 -0.5, U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 1.5 2.5, U#2: E8M0 | 0.5 8 0.125}}
  - name: the fifth source of another type, in E1M2X2
    breaks: role-type
    given:
      tiles:
        T#1: *tile9
        U#1: &tile12 FP32 shape=16x4 layout=CUBE_M16 | 1.25 -1.5 -2.5
        U#2: HiF8 | -1e-6 nan -2e-7
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0.5 -1.75
        N#1: E8M0 | 2
    run: *run8
  - name: the first source with another valid row, in E2M1X2
    given:
      tiles:
        T#1: &tile13 E2M1X2 shape=32x8 layout=CUBE_N8 | 4 -2 1.5 | 2 -3 -1
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 1.5 2.5 | -3.5 1.5 2.5
        U#2: E8M0 | 0.5 8 0.125
  - name: the second source with another valid row, in E1M2X2
    given:
      tiles:
        T#1: *tile9
        U#1: *tile12
        U#2: E8M0 | 16 2 4
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0.5 -1.75 | 0.5 -1.75
        N#1: E8M0 | 2
    run: *run8
  - name: the third source with another valid row, in E5M2
    given:
      tiles:
        T#1: *tile10
        U#2: E8M0 | 0.5 0.25 0.125
        M#1: E5M2 shape=16x8 layout=CUBE_M16 | -0.75 2.5
        N#1: E8M0 | 0.125 | 0.125
    run: *run6
  - name: the fourth source with another valid row, in E1M2X2
    given:
      tiles:
        T#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 1.75 0.75 (| 1.5 1.25 -0.5)*2
        U#1: *tile12
        U#2: E8M0 | 16 2 4
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0.5 -1.75
        N#1: E8M0 | 2
    run: *run8
  - name: the fifth source with another valid row, in E5M2
    given: {tiles: {T#1: *tile10, U#2: E8M0 (| 0.5 0.25 0.125)*2, M#1: E5M2 shape=16x8 layout=CUBE_M16 | -0.75 2.5}}
    run: *run6
  - name: the first source with another valid column, in FP16
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3 -2 1.75 1.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -3 -3.5
        N#1: &tile14 FP16 shape=8x8 layout=CUBE_N8 | -3 2 -3.5 | 1.25 1.5 -0.5
    run: *run1
  - name: the second source with another valid column, in E2M1X2
    given:
      tiles:
        T#1: *tile13
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 1.5 2.5
        U#2: E8M0 | 0.5 8 0.125
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1 1 1
  - name: the third source with another valid column, in E1M2X2
    given:
      tiles:
        T#1: *tile9
        U#1: *tile12
        U#2: E8M0 | 16 2 4
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0.5 -1.75
        N#1: E8M0 | 2 2
    run: *run8
  - name: the fourth source with another valid column, in E5M2
    given:
      tiles:
        T#1: E5M2 shape=16x8 layout=CUBE_N8 | -3 -0.75 -2.5 -2.5 | 3.5 1.5 1.75 1.75
        U#2: E8M0 | 0.5 0.25 0.125
        M#1: E5M2 shape=16x8 layout=CUBE_M16 | -0.75 2.5
    run: *run6
  - name: the fifth source with another valid column, in E4M3
    given:
      tiles:
        T#1: *tile11
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 2.5 3 -1.25
        U#2: E8M0 | 4 16 1 1
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -2.5 -1.75
        N#1: E8M0 | 4
    run: *run3
  - name: the first source with a valid column fewer, in BF16
    given:
      tiles:
        U#1: FP32 shape=16x2 capacity=256 layout=CUBE_M16 pad=1e-45 | 0.5 2
        M#1: BF16 shape=16x4 layout=CUBE_M16 | 2.5 1.75
        N#1: &tile15 BF16 shape=8x8 layout=CUBE_N8 | -0.75 2.5 1.25 | 0.5 1.75 -3
    run: *run5
  - name: the second source with a valid column fewer, in FP16
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3 -2 1.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 pad=6e-8 | -3
        N#1: *tile14
    run: *run1
  - name: the third source with a valid column fewer, in E2M1X2
    given:
      tiles:
        T#1: *tile13
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 1.5 2.5
        U#2: E8M0 | 0.5 8 0.125
        N#1: E8M0 valid=1x0 pad=1e-38
  - name: the fourth source with a valid column fewer, in E4M3
    given:
      tiles:
        T#1: E4M3 shape=16x8 layout=CUBE_N8 pad=0x01 | -1.5 -0.75 | 1.25 -1.75
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 2.5 3 -1.25
        U#2: E8M0 | 4 16 1
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -2.5 -1.75
        N#1: E8M0 | 4
    run: *run3
  - name: the fifth source with a valid column fewer, in E2M1X2
    given:
      tiles:
        T#1: *tile13
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 1.5 2.5
        U#2: E8M0 shape=32x4 pad=1e-38 | 0.5 8
  - name: the first source with more physical columns, in E4M3
    breaks: result-has-accumulator-capacity
    given:
      tiles:
        T#1: *tile11
        U#1: FP32 shape=16x4 capacity=512 layout=CUBE_M16 | 2.5 3 -1.25
        U#2: E8M0 | 4 16 1
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -2.5 -1.75
        N#1: E8M0 | 4
    run: *run3
  - name: LB0 of zero, in BF16
    breaks: dimensions-nonzero
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.5 2 3
        M#1: BF16 shape=16x4 layout=CUBE_M16 | 2.5 1.75
        N#1: *tile15
    run: BSTART.TGEMVMX.ACC BF16; B.FPATR; C.B.DIMI 0, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB0 of one more, in FP16
    breaks: vector-product-one-row
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3 -2 1.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -3 -3.5
        N#1: *tile14
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB0 of twice as much, in E2M1X2
    breaks: vector-product-one-row
    given: {tiles: {T#1: *tile13, U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 1.5 2.5, U#2: E8M0 | 0.5 8 0.125}}
    run: BSTART.TGEMVMX.ACC E2M1X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB1 of one more, in E5M2
    given: {tiles: {T#1: *tile10, U#2: E8M0 | 0.5 0.25 0.125, M#1: E5M2 shape=16x8 layout=CUBE_M16 | -0.75 2.5}}
    run: BSTART.TGEMVMX.ACC E5M2; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB1 of half as much, in BF16
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.5 2 3
        M#1: BF16 shape=16x4 layout=CUBE_M16 | 2.5 1.75
        N#1: *tile15
    run: BSTART.TGEMVMX.ACC BF16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of zero, in FP16
    breaks: dimensions-nonzero
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3 -2 1.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -3 -3.5
        N#1: *tile14
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of one more, in E2M1X2
    given: {tiles: {T#1: *tile13, U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 1.5 2.5, U#2: E8M0 | 0.5 8 0.125}}
    run: BSTART.TGEMVMX.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB2 of twice as much, in E1M2X2
    given:
      tiles:
        T#1: *tile9
        U#1: *tile12
        U#2: E8M0 | 16 2 4
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0.5 -1.75
        N#1: E8M0 | 2
    run: BSTART.TGEMVMX.ACC E1M2X2; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB2 of half as much, in E5M2
    given: {tiles: {T#1: *tile10, U#2: E8M0 | 0.5 0.25 0.125, M#1: E5M2 shape=16x8 layout=CUBE_M16 | -0.75 2.5}}
    run: BSTART.TGEMVMX.ACC E5M2; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: the first destination of twice the size, in E2M1X2
    breaks: result-has-accumulator-capacity
    given:
      tiles:
        T#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -3 1 2 | -1.5 2 -4
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -0.5 -3.5 -1.25
        U#2: E8M0 | 1 0.125 0.25
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -2 0.5
        N#1: E8M0 | 4
    run: BSTART.TGEMVMX.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<512B>; BSTOP
  - name: no LB1, in E5M2
    tags: [default-dimensions]
    given:
      tiles:
        T#1: E5M2 shape=16x8 layout=CUBE_N8 | -2.5 1.75 3 | -1.25 -2 -1.5
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -2.5 -1.5 -2
        U#2: E8M0 | 16 0.125 4
        M#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.5 -3.5
        N#1: E8M0 | 4
    run: |
      BSTART.TGEMVMX.ACC E5M2; B.FPATR; C.B.DIMI 1, ->LB0; C.B.DIMI 2, ->LB2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: no LB2, in E4M3
    tags: [default-dimensions]
    given:
      tiles:
        T#1: E4M3 shape=16x8 layout=CUBE_N8 | 0.5 1.5 -2 | 3 1.25 1.75
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.75 -0.75 -3.5
        U#2: E8M0 | 1 2 16
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.5 -3.5
        N#1: E8M0 | 1
    run: BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.5 -2 1.25
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5 -1.25
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.5 0.75 1.25 | 3.5 -2.5 1.75
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<256B>; BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.TGEMVMX.ACC FP16; B.DATR FP16, Zero, sat, canonicalize; B.FPATR; C.B.DIMI 0, ->LB0; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<256B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given:
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16 | 1.25 1.5 2
      M#1: FP16 shape=16x4 layout=CUBE_M16 | 2 0.75
      N#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5 1.5 3.5 | -2 -3 -0.75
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
    given: {tile_capacity: 3072}
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -1.25 2.25 8.4375}}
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
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 2 1.25 1.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 3 1.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 0.75 3.5 1.5 | -1.25 2 2.5
      pes:
        1: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 2.5 -1.75 -0.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75 2.5, N#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5 0.5 0.75 | -1.75 3.5 -1.25}}
        2: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 2.5 -3.5 -0.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | -3 0.75, N#1: FP16 shape=8x8 layout=CUBE_N8 | 2 -3.5 0.75 | 3 2.5 -1.25}}
        3: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 2.5 2 3.5, M#1: FP16 shape=16x4 layout=CUBE_M16 | 3.5 -2.5, N#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5 0.75 -2 | -3 1.5 -0.5}}
    run: *run1
    expect:
      tiles:
        T#1: FP32 shape=16x4 layout=CUBE_M16 | 2.375 14.75 9.75
      pes:
        1: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -6.25 6.125 -5.1875}}
        2: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -1.25 8.875 -3.9375}}
        3: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 1.25 0.875 -2.25}}
  - name: one PE among four
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 2.5 -3 3.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25 0.75
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 3 1.75 -2.5 | -1.25 0.5 1.5
      pes:
        1: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 0.75 1.25, M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5 -3.5, N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.5 0.75 2.5 | -0.5 -1.25 1.75}}
        2: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 2.5 -3.5 -1.25, M#1: FP16 shape=16x4 layout=CUBE_M16 | -2 0.5, N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.25 -0.75 1.5 | -3.5 -2.5 -0.5}}
        3: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | -2 1.75 2.5, M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5 0.5, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0.5 -0.75 -1.25 | -2.5 -2 3}}
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0010; B.IOT N#1, mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | -1.75 -3.25 -4.5}}
- rule: The sources' padding is not read, and the result's is undefined
  tags: [numeric-profile]
  cases:
  - name: padded BF16
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 pad=7e-45 | 1.25 2 2.5
        M#1: BF16 shape=16x4 layout=CUBE_M16 pad=5e-40 | -1.5 -2 3.5
        N#1: BF16 shape=8x8 layout=CUBE_N8 pad=5e-40 | -3 2 -2.5 | -3.5 -1.5 1.75 | 0.5 -0.75 -1.25
    run: BSTART.TGEMVMX.ACC BF16; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 14.5 -0.625 -1.625}}
  - name: padded E1M2X2
    given:
      tiles:
        T#1: E1M2X2 shape=32x8 layout=CUBE_N8 pad=1.25 | -1.5 0.5 1.75 | -0.75 1.75 -1.25 | 1.75 1.75 -1.75
        U#1: FP32 shape=16x4 layout=CUBE_M16 pad=7e-45 | -2 3.5 -1.75
        U#2: E8M0 pad=2e-37 | 0.5 0.25 4
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 pad=1.25 | -1.5 0.75 -1.75
        N#1: E8M0 pad=2e-37 | 0.25
    run: BSTART.TGEMVMX.ACC E1M2X2; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | 0xc00b0000 3.34375 -2.25}}
- rule: A matrix bundle has a B.FPATR, which asks only for what the operands allow
  given:
    tiles:
      T#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.25
      U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.25
      U#2: E8M0 | 2
      M#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.25
      N#1: E8M0 | 0.25
  cases:
  - name: no B.FPATR
    breaks: fpatr-given
    run: BSTART.TGEMVMX.ACC E4M3; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    run: BSTART.TGEMVMX.ACC E4M3; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000; B.IOT N#1, T#1, mask=0000; B.IOT U#2, mask=0000, <last>, ->M<128B>; BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    run: BSTART.TGEMVMX.ACC E4M3; B.FPATR TransA; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TransB of a local B
    breaks: transposed-right-shared
    run: BSTART.TGEMVMX.ACC E4M3; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    given: {a0: 0x3f800000}
    run: |
      BSTART.TGEMVMX.ACC E4M3; B.FPATR DEQF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  cases:
  - name: ND2M16
    breaks: cube-selector-assigned
    given:
      tiles:
        T#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.25
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.25
        U#2: E8M0 | 2
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.25
        N#1: E8M0 | 0.25
    run: |
      BSTART.TGEMVMX.ACC E4M3; B.DATR ND2M16, E4M3, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: IllegalInstruction}
- rule: A and C are in one M layout that holds M rows, and B is in N8
  breaks: cube-source-layout
  given:
    tiles:
      T#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.25
      U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.75
      U#2: E8M0 | 8
      M#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.25
      N#1: E8M0 | 0.25
  run: BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: C in RowMajor
    given: {tiles: {U#1: FP32 | 1.75}}
  - name: C in CUBE_M32
    breaks: accumulator-layout
    given: {tiles: {U#1: FP32 shape=32x1 layout=CUBE_M32 | 1.75}}
  - name: A in RowMajor
    given: {tiles: {M#1: E4M3 | -1.25}}
  - name: A in CUBE_N8
    breaks: accumulator-layout
    given: {tiles: {M#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.25}}
  - name: B in RowMajor
    given: {tiles: {T#1: E4M3 | 1.25}}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.25}}
- rule: The result's capacity limits it, and does not shape it. Unconverted, it has C's
  given: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_N8 | 0.75 2.5 3, U#2: E8M0 | 0.125 0.5 4, M#1: E4M3 shape=16x8 layout=CUBE_M16 | -0.75, N#1: E8M0 | 16}}
  run: BSTART.TGEMVMX.ACC E4M3; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<1KB>; BSTOP
  cases:
  - name: larger than C
    breaks: result-has-accumulator-capacity
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 -1.5 -1.25}}
  - name: larger than needed
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x4 capacity=1024 layout=CUBE_M16 | -3.5 -1.5 -1.25}}
    expect: {tiles: {M#2: FP32 shape=16x4 capacity=1024 layout=CUBE_M16 | -4.625 -16.5 -145.25}}
- rule: C is read, and its register's number may not equal the code of the result's hand
  given: {tiles: {M#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5, N#1: FP16 shape=8x8 layout=CUBE_N8 | -2 -3 -2.5}}
  run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<256B>; BSTOP
  cases:
  - name: the result in C's hand
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 2 1.25 -3}}
    expect: {tiles: {U#2: &tile16 FP32 shape=16x4 layout=CUBE_M16 | -3 -6.25 -9.25}}
  - name: C is the result to be
    breaks: source-allocated
  - name: T#1 to hand U
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 2 1.25 -3}}
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT T#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: *tile16}}
  - name: T#1 to hand T
    tags: [absolute-tiles, version-specific]
    breaks: accumulator-not-result-hand
    given: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 2 1.25 -3}}
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT T#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
- rule: A side has scales just when its type is narrower than 16 bits
  given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | -0.75 -1.5 2.5, M#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.25 -3.5, N#1: E8M0 | 0.125}}
  run: BSTART.TGEMVMX.ACC E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  cases:
  - name: scales on both
    tags: [numeric-profile]
    given: {tiles: {T#1: &tile17 E4M3 shape=16x8 layout=CUBE_N8 | -0.5 -0.75 3.5 | -1.5 -1.25 1.75, U#2: E8M0 | 1 16 0.125}}
    run: |
      BSTART.TGEMVMX.ACC E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | 0xbe300000 5.375 0x401e4000}}
  - name: scales on the left
    tags: [numeric-profile]
    given:
      tiles:
        T#1: &tile18 BF16 shape=8x8 layout=CUBE_N8 | -0.75 2.5 2 | 3 -1.25 -1.5
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 3 -2.5 -1.5
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -2 -1.5
        N#1: E8M0 | 0.5
    run: BSTART.TGEMVMX.ACC E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 1.5 -4.0625 -2.375}}
  - name: scales on the right
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0 | 16 1 2
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 1.75 1.25 0.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 2 3
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -3 2 -0.5 | -1.5 -1 2
    run: BSTART.TGEMVMX.ACC FP16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | -166.25 2.25 10.5}}
  - name: scales on neither
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.5 -1.5 -1.25
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 3 2.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -3 -0.5 -0.75 | -1.75 1.5 1.25
    run: *run1
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -12.875 0.75 -0.375}}
  - name: without A's scales
    breaks: source-count
    given: {tiles: {T#1: E8M0 | 1 16 0.125, N#1: *tile17}}
  - name: without B's scales
    breaks: source-count
    given: {tiles: {T#1: *tile17}}
  - name: scales for BF16
    breaks: source-count
    given:
      tiles:
        T#1: *tile18
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 3 -2.5 -1.5
        U#2: E8M0 | 1 16 0.125
        M#1: E4M3 shape=16x8 layout=CUBE_M16 | -2 -1.5
        N#1: E8M0 | 0.5
    run: |
      BSTART.TGEMVMX.ACC E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
