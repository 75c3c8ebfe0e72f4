id: AVS-TILE-TGEMV-MX-BIAS-RULES-001
summary: "TGEMV_MX_BIAS: crowded core, small sources, no padding, unreadable sources, layouts, operand shapes, zero mask, room, separate pes, source padding, used bits, parameter places, raised flags, matrix header, cube layouts, result capacity, scale operands, stray bits, added tiles"
instruction: TGEMV_MX_BIAS
origin: avs fill, with the model's results
run: BSTART.TGEMVMX.BIAS FP16; B.FPATR QF322F32_PRE, LReLU; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5 -1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | -3 -1.75 -0.5 | -0.75 3.5 -1.25, N#1: FP32 | -2 1.5 1.25}}
  run: &run1 BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -5.5625 -5.5 2.0625}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb66ae83b4587b593, GLOBAL_PTR: 0xc6f0ce8e8b9ce416}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x390b53d1ce2ad389, ETEMP_ACR0: 0x98d3e7a15a390b1, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1110; B.IOT N#1, mask=1110, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | -5.5625 -5.5 2.0625}}
- rule: A source that is too small is not broadcast
  breaks: role-region
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 -2.5}}
  run: *run1
  cases:
  - name: the second source with one valid column
    given: {tiles: {M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.5 | -0.5, N#1: FP32 | 1.75 -0.5 1.25}}
  - name: the third source with one valid element
    given: {tiles: {M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.5 0.75 -3 | -0.5 1.25 2.5, N#1: FP32 shape=8x4 | 1.75}}
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5 -0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3 | 1.5, N#1: FP32 | -2}}
  cases:
  - name: Max
    run: BSTART.TGEMVMX.BIAS FP16; B.DATR FP16, Max; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: Min
    run: BSTART.TGEMVMX.BIAS FP16; B.DATR FP16, Min; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: Null
    run: BSTART.TGEMVMX.BIAS FP16; B.DATR FP16, Null; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  given: {tiles: {M#1: E8M0 | 0.25, N#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.25 -1.75 1.5 | -0.5 -3 -3.5, U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -3 -1.5}}
  run: &run2 BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  cases:
  - name: the first source unallocated, in E4M3
    given: {tiles: {T#1: E8M0 | 2 0.25 16, U#2: FP32 | -1.5 0.75 -3.5, U#1: none}}
  - name: the second source unallocated, in E2M1X2
    given: {tiles: {T#1: E8M0 | 0.125 8 0.25, U#2: FP32 | 3 -1.75 -1.25, N#1: &tile3 E2M1X2 shape=32x8 layout=CUBE_N8 | -1.5 4 1 | -1 3 2, M#1: none}}
    run: &run4 BSTART.TGEMVMX.BIAS E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: the third source unallocated, in FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -2 -2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2 3.5 -1.5 | 1.25 -0.75 2.5, N#1: none}}
    run: *run1
  - name: the fourth source unallocated, in E1M2X2
    given:
      tiles:
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.25 -1.75
        U#2: FP32 | -3.5 1.25 -1.5
        M#1: E8M0 | 8
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | -1.25 0.5 1.75 | -0.75 -1.5 1.75
    run: &run5 BSTART.TGEMVMX.BIAS E1M2X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: the fifth source unallocated, in E4M3
    given: {tiles: {T#1: E8M0 | 2 0.25 16, U#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.5 -1.75}}
  - name: the first source partly undefined, in BF16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 3.5 _, M#1: BF16 shape=8x8 layout=CUBE_N8 | 1.75 0.5 1.5 | -2 -1.25 0.75, N#1: FP32 | -0.75 -1.5 1.25}}
    run: &run6 BSTART.TGEMVMX.BIAS BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the second source partly undefined, in E4M3
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E8M0 | 2 0.25 16, U#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.5 -1.75, U#2: FP32 | -1.5 0.75 -3.5, M#1: E8M0 | _}}
  - name: the third source partly undefined, in E2M1X2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E8M0 | 0.125 8 0.25, U#2: FP32 | 3 -1.75 -1.25, N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -1.5 4 1 | -1 3 _}}
    run: *run4
  - name: the fourth source partly undefined, in E4M3
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E8M0 | 2 0.25 _, U#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.5 -1.75, U#2: FP32 | -1.5 0.75 -3.5}}
  - name: the fifth source partly undefined, in E2M1X2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E8M0 | 0.125 8 0.25, U#2: FP32 | 3 -1.75 _, N#1: *tile3}}
    run: *run4
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -1.5 2, M#1: E8M0 | 4, N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -0.5 2 -2 | 1.5 1 2}}
  run: *run4
  cases:
  - name: the first source by columns, in BF16
    breaks: cube-source-layout
    given: {tiles: {U#1: BF16 layout=ColumnMajor | 1.25 1.75, M#1: BF16 shape=8x8 layout=CUBE_N8 | 0.75 -1.5 0.5 | 2.5 1.75 3, N#1: FP32 | 2 1.5 -0.5}}
    run: *run6
  - name: the second source by columns, in E2M1X2
    given: {tiles: {T#1: E8M0 | 16 4 0.5, U#2: FP32 | -1.25 2 -1.5, M#1: E8M0 layout=ColumnMajor | 2}}
  - name: the third source by columns, in FP16
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75 -3
        M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.75 0.75 1.5 | 3.5 0.5 -3
        N#1: FP32 layout=ColumnMajor | -0.75 3 2.5
    run: *run1
  - name: the first source in part of a fractal, in E4M3
    breaks: cube-source-layout
    given:
      tiles:
        T#1: E8M0 | 16 0.5 0.125
        U#1: E4M3 shape=16x8 layout=NZ | -1.25 -2
        U#2: FP32 | -3 0.75 -2.5
        N#1: &tile7 E4M3 shape=16x8 layout=CUBE_N8 | 2.5 -1.75 -3 | 2 -1.25 0.5
    run: *run2
  - name: the second source in part of a fractal, in E5M2
    breaks: source-indexable
    given:
      tiles:
        T#1: E8M0 | 0.5 4 0.25
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | -2 1.25
        U#2: FP32 | 2 -3 -3.5
        M#1: E8M0 layout=NZ | 1
        N#1: &tile8 E5M2 shape=16x8 layout=CUBE_N8 | 2 -0.75 0.5 | -3 3.5 -1.25
    run: &run9 BSTART.TGEMVMX.BIAS E5M2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: the third source in part of a fractal, in E1M2X2
    breaks: cube-source-layout
    given:
      tiles:
        T#1: E8M0 | 4 1 2
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.75 0.5
        U#2: FP32 | 0.5 -3.5 0.75
        M#1: E8M0 | 0.5
        N#1: E1M2X2 shape=32x8 layout=NZ | 1.75 -0.5 -1.75 | -1.75 1.5 1.25
    run: *run5
  - name: the fourth source by columns, in E5M2
    given:
      tiles:
        T#1: E8M0 layout=ColumnMajor | 0.5 4 0.25
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | -2 1.25
        U#2: FP32 | 2 -3 -3.5
        M#1: E8M0 | 1
        N#1: *tile8
    run: *run9
  - name: the fifth source by columns, in E1M2X2
    given:
      tiles:
        T#1: E8M0 | 4 1 2
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.75 0.5
        U#2: FP32 layout=ColumnMajor | 0.5 -3.5 0.75
        M#1: E8M0 | 0.5
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 -0.5 -1.75 | -1.75 1.5 1.25
    run: *run5
  - name: the fourth source in part of a fractal, in E2M1X2
    breaks: source-indexable
    given: {tiles: {T#1: E8M0 layout=NZ | 16 4 0.5, U#2: FP32 | -1.25 2 -1.5, M#1: E8M0 | 2}}
  - name: the fifth source in part of a fractal, in E4M3
    breaks: source-indexable
    given:
      tiles:
        T#1: E8M0 | 16 0.5 0.125
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.25 -2
        U#2: FP32 layout=NZ | -3 0.75 -2.5
        N#1: *tile7
    run: *run2
- rule: The operands have the types and the shapes that the header gives them
  breaks: role-region
  given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | -0.5 -1.25, M#1: E8M0 | 2, N#1: E5M2 shape=16x8 layout=CUBE_N8 | 1.5 -0.75 3 | -2.5 -1.25 0.5}}
  run: *run2
  cases:
  - name: the first source of another type, in BF16
    breaks: role-type
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.90625 1.96875, M#1: &tile10 BF16 shape=8x8 layout=CUBE_N8 | -3 -1.5 3.5 | 1.25 1.75 -0.75, N#1: FP32 | -3 -1.5 0.5}}
    run: *run6
  - name: the second source of another type, in E4M3
    breaks: role-type
    given:
      tiles:
        T#1: E8M0 | 2 0.25 4
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5 0.75
        U#2: FP32 | 3.5 -1.5 3
        M#1: HiF8 | -5e-7
        N#1: &tile11 E4M3 shape=16x8 layout=CUBE_N8 | -0.75 -1.5 -1.75 | -2.5 -0.5 -3.5
  - name: the third source of another type, in FP16
    breaks: role-type
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5 1.75, M#1: &tile12 FP16 shape=8x8 layout=CUBE_N8 | -3 0.75 -1.5 | -2.5 -3.5 1.75, N#1: TF32 | -1.5 0.75 1.25}}
    run: *run1
  - name: the first source with another valid row, in E2M1X2
    given:
      tiles:
        T#1: E8M0 | 0.25 0.5 4
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 2 -3 | 2 -3
        U#2: FP32 | -1.75 3.5 -2.5
        N#1: &tile13 E2M1X2 shape=32x8 layout=CUBE_N8 | -2 0.5 -1 | -2 1 2
    run: *run4
  - name: the second source with another valid row, in E5M2
    given: {tiles: {T#1: E8M0 | 2 1 4, U#2: FP32 | -0.75 3 1.25, M#1: E8M0 | 2 | 2}}
    run: *run9
  - name: the third source with another valid row, in E1M2X2
    given:
      tiles:
        T#1: E8M0 | 0.25 0.125 0.5
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 -1.75
        U#2: FP32 | -1.25 -2.5 -1.75
        M#1: E8M0 | 0.125
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 0.75 -1.75 (| 1.5 -1.25 0.5)*2
    run: *run5
  - name: the first source with another valid column, in BF16
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1.25 1.75 1.75, M#1: *tile10, N#1: FP32 | -3 -1.5 0.5}}
    run: *run6
  - name: the second source with another valid column, in E4M3
    given:
      tiles:
        T#1: E8M0 | 2 0.25 4
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5 0.75
        U#2: FP32 | 3.5 -1.5 3
        M#1: E8M0 | 8 8
        N#1: *tile11
  - name: the third source with another valid column, in FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5 1.75, M#1: *tile12, N#1: FP32 | -1.5 0.75 1.25 1.25}}
    run: *run1
  - name: the first source with a valid column fewer, in E2M1X2
    given:
      tiles:
        T#1: E8M0 | 0.25 0.5 4
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 pad=0.5 | 2
        U#2: FP32 | -1.75 3.5 -2.5
        N#1: *tile13
    run: *run4
  - name: the second source with a valid column fewer, in E5M2
    given: {tiles: {T#1: E8M0 | 2 1 4, U#2: FP32 | -0.75 3 1.25, M#1: E8M0 valid=1x0 pad=1e-38}}
    run: *run9
  - name: the third source with a valid column fewer, in E1M2X2
    given:
      tiles:
        T#1: E8M0 | 0.25 0.125 0.5
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 -1.75
        U#2: FP32 | -1.25 -2.5 -1.75
        M#1: E8M0 | 0.125
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 pad=0.25 | 1.75 0.75 | 1.5 -1.25
    run: *run5
  - name: LB0 of zero, in E5M2
    breaks: dimensions-nonzero
    given: {tiles: {T#1: E8M0 | 2 1 4, U#2: FP32 | -0.75 3 1.25}}
    run: BSTART.TGEMVMX.BIAS E5M2; B.FPATR; C.B.DIMI 0, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB0 of one more, in E1M2X2
    breaks: vector-product-one-row
    given:
      tiles:
        T#1: E8M0 | 0.25 0.125 0.5
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 -1.75
        U#2: FP32 | -1.25 -2.5 -1.75
        M#1: E8M0 | 0.125
        N#1: &tile14 E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 0.75 -1.75 | 1.5 -1.25 0.5
    run: BSTART.TGEMVMX.BIAS E1M2X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB0 of twice as much, in BF16
    breaks: vector-product-one-row
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1.25 1.75, M#1: *tile10, N#1: FP32 | -3 -1.5 0.5}}
    run: BSTART.TGEMVMX.BIAS BF16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB1 of one more, in FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5 1.75, M#1: *tile12, N#1: FP32 | -1.5 0.75 1.25}}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB1 of half as much, in E5M2
    given: {tiles: {T#1: E8M0 | 2 1 4, U#2: FP32 | -0.75 3 1.25}}
    run: BSTART.TGEMVMX.BIAS E5M2; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB2 of zero, in E1M2X2
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1: E8M0 | 0.25 0.125 0.5
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 -1.75
        U#2: FP32 | -1.25 -2.5 -1.75
        M#1: E8M0 | 0.125
        N#1: *tile14
    run: BSTART.TGEMVMX.BIAS E1M2X2; B.FPATR; C.B.DIMI 1, 3, 0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB2 of one more, in BF16
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1.25 1.75, M#1: *tile10, N#1: FP32 | -3 -1.5 0.5}}
    run: &run15 BSTART.TGEMVMX.BIAS BF16; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: LB2 of twice as much, in E4M3
    given:
      tiles:
        T#1: E8M0 | 2 0.25 4
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5 0.75
        U#2: FP32 | 3.5 -1.5 3
        M#1: E8M0 | 8
        N#1: *tile11
    run: BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
  - name: LB2 of half as much, in FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5 1.75, M#1: *tile12, N#1: FP32 | -1.5 0.75 1.25}}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: the fourth source of another type, in E1M2X2
    breaks: role-type
    given:
      tiles:
        T#1: HiF8 | 9e-5 6e-5 3e-5
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 -1.75
        U#2: FP32 | -1.25 -2.5 -1.75
        M#1: E8M0 | 0.125
        N#1: *tile14
    run: *run5
  - name: the fifth source of another type, in E4M3
    breaks: role-type
    given:
      tiles:
        T#1: E8M0 | 2 0.25 4
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5 0.75
        U#2: TF32 | 3.5 -1.5 3
        M#1: E8M0 | 8
        N#1: *tile11
  - name: the fourth source with another valid row, in E2M1X2
    given:
      tiles:
        T#1: E8M0 | 0.25 0.5 4 | 0.25 0.5 4
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 2 -3
        U#2: FP32 | -1.75 3.5 -2.5
        N#1: *tile13
    run: *run4
  - name: the fifth source with another valid row, in E5M2
    given: {tiles: {T#1: E8M0 | 2 1 4, U#2: FP32 | -0.75 3 1.25 | -0.75 3 1.25}}
    run: *run9
  - name: the fourth source with another valid column, in E1M2X2
    given:
      tiles:
        T#1: E8M0 | 0.25 0.125 0.5 0.5
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 -1.75
        U#2: FP32 | -1.25 -2.5 -1.75
        M#1: E8M0 | 0.125
        N#1: *tile14
    run: *run5
  - name: the fifth source with another valid column, in E4M3
    given:
      tiles:
        T#1: E8M0 | 2 0.25 4
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.5 0.75
        U#2: FP32 | 3.5 -1.5 3 3
        M#1: E8M0 | 8
        N#1: *tile11
  - name: the fourth source with a valid column fewer, in E2M1X2
    given:
      tiles:
        T#1: E8M0 shape=32x4 pad=1e-38 | 0.25 0.5
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 2 -3
        U#2: FP32 | -1.75 3.5 -2.5
        N#1: *tile13
    run: *run4
  - name: the fifth source with a valid column fewer, in E5M2
    given: {tiles: {T#1: E8M0 | 2 1 4, U#2: FP32 shape=8x4 pad=1e-45 | -0.75 3}}
    run: *run9
  - name: the first destination of half the size, in E2M1X2
    breaks: destination-whole-rows
    given:
      tiles:
        T#1: E8M0 | 8 2 1
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1 -0.5
        U#2: FP32 | 1.75 -2 -1.5
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -1.5 -2 -2 | -1 1 3
    run: BSTART.TGEMVMX.BIAS E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
  - name: no LB1, in BF16
    tags: [default-dimensions]
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 2.5 -1.75, M#1: BF16 shape=8x8 layout=CUBE_N8 | 0.75 0.5 -2 | 2.5 -3.5 3, N#1: FP32 | -0.75 -1.75 1.5}}
    run: BSTART.TGEMVMX.BIAS BF16; B.FPATR; C.B.DIMI 1, ->LB0; C.B.DIMI 2, ->LB2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: no LB2, in E1M2X2
    tags: [default-dimensions]
    given:
      tiles:
        T#1: E8M0 | 4 0.25 1
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 1.75
        U#2: FP32 | -3.5 2.5 -0.5
        M#1: E8M0 | 0.5
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | -1.75 -0.5 1.25 | 0.75 1.5 -1.75
    run: BSTART.TGEMVMX.BIAS E1M2X2; B.FPATR; C.B.DIMI 1, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75 2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5 -1.75 -1.5 | -1.25 -3.5 -0.75, N#1: FP32 | -1.5 -3.5 1.75}}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<256B>; BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.DATR FP16, Zero, sat, canonicalize; B.FPATR; C.B.DIMI 0, ->LB0; B.IOT U#1, M#1, mask=0000; B.IOT N#1, mask=0000, <last>, ->T<256B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2 -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3.5 -1.25 -3 | -2 0.75 -1.75, N#1: FP32 | -1.25 -0.5 -2.5}}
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
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 9.25 -4.3125 -5.4375}}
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
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5 1.5
        M#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5 -0.5 -1.5 | 0.75 3.5 1.25
        N#1: FP32 | 3.5 1.5 1.75
      pes:
        1: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5 3, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25 -1.5 -1.75 | -3 -2.5 0.75, N#1: FP32 | -0.75 -2 3.5}}
        2: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.25 3.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75 -1.5 2.5 | 0.5 -3 -1.25, N#1: FP32 | -0.75 -2 0.5}}
        3: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -2.5 0.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0.75 -1.5 2 | -3.5 -3 1.25, N#1: FP32 | 2.5 -1.75 3}}
    run: *run1
    expect:
      tiles:
        T#1: FP32 shape=16x4 layout=CUBE_M16 | 13.375 8.5 8.875
      pes:
        1: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -7.875 -7.25 8.375}}
        2: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 1.9375 -10.625 -7}}
        3: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -2 -0.25 -1.0625}}
  - name: one PE among four
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75 0.5
        M#1: FP16 shape=8x8 layout=CUBE_N8 | 2 0.75 3.5 | -1.5 0.5 1.75
        N#1: FP32 | 0.75 -1.75 -3.5
      pes:
        1: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5 -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2 -1.25 -1.5 | 2.5 -1.75 -0.75, N#1: FP32 | -2 2.5 0.75}}
        2: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -2 2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.75 -3.5 0.5 | -0.75 1.5 3, N#1: FP32 | 2.5 1.5 -1.75}}
        3: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5 0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -3.5 2.5 1.75 | 0.75 1.5 3, N#1: FP32 | 0.5 -1.75 -3}}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 pe_mask=0100 | -7.375 6.1875 2.8125}}
- rule: The sources' padding is not read, and the result's is undefined
  tags: [numeric-profile]
  cases:
  - name: padded BF16
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 pad=5e-40 | -2.5 -3.5 -3
        M#1: BF16 shape=8x8 layout=CUBE_N8 pad=5e-40 | -1.25 0.75 2.5 | 3.5 -2 0.5 | -3 -1.75 -1.5
        N#1: FP32 pad=7e-45 | 3.5 2.5 3
    run: *run15
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 3.375 12.875 -0.5}}
  - name: padded E1M2X2
    given:
      tiles:
        T#1: E8M0 pad=2e-37 | 0.125 0.25 2
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 pad=1.25 | 1.5 1.75 -1.75
        U#2: FP32 pad=7e-45 | 2 -0.5 -1.25
        M#1: E8M0 pad=2e-37 | 2
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 pad=1.25 | -0.75 -1.75 1.25 | -0.5 1.75 -1.75 | -1.75 -1.75 -1.5
    run: BSTART.TGEMVMX.BIAS E1M2X2; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | 0x40110000 1.25 4.5}}
- rule: Every bit of an offset, a shift count, a second GPR's slope and RowMaxIn counts
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0, N#1: FP32 | -5}}
  cases:
  - name: an offset of -1
    given: {a0: 0x3fe03f800000, tiles: {N#1: FP32 | 3}}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR QF322B8_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 2}}
  - name: 1.3330078125 after a scale
    given: {a0: 0x3f800000, a1: 0x1fd55}
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc0d54800}}
  - name: 3.33203125 after a scale
    given: {a0: 0x3f800000, a1: 0x202aa}
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc1854800}}
  - name: a RowMaxIn of 0x55555555
    given: {tiles: {T#1: FP32 | 0x55555555}}
    run: &run16 |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | -5, M#2: FP32 | 0x55555555}}
  - name: a RowMaxIn of 0x2aaaaaaa
    given: {tiles: {T#1: FP32 | 0x2aaaaaaa}}
    run: *run16
    expect: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | -5, M#2: FP32 | 0x2aaaaaaa}}
- rule: Every bit of a tile of parameters counts, however many sources come before it
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 1*4, U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1, M#1: E8M0 | 1, N#1: E4M3 shape=16x8 layout=CUBE_N8 | 3 3 -5 -5, U#2: FP32 | 0*4}}
  cases:
  - name: slopes alone
    given:
      tiles:
        T#1: U64 | 130389 131754 130389 131754
        U#1: FP16 shape=16x4 layout=CUBE_M16 | 1
        M#1: FP16 shape=8x8 layout=CUBE_N8 | 3 3 -5 -5
        N#1: FP32 | 0*4
        U#2: none
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR PReLU; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 3 3 0xc0d54800 0xc1854800}}
  - name: after 3 sources, scales and slopes
    given:
      tiles:
        T#1: &tile17 U64 | 0x000000003faaa000 0x0000000040554000 0x000000003f800000*2
        U#1: FP16 shape=16x4 layout=CUBE_M16 | 1
        U#2: U64 | 130389 131754 130389 131754
        M#1: FP16 shape=8x8 layout=CUBE_N8 | 3 3 -5 -5
        N#1: FP32 | 0*4
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR VQF322F32_PRE, PReLU; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: &tile18 FP32 shape=16x4 layout=CUBE_M16 | 0x407ff000 0x411ff000 0xc0d54800 0xc1854800}}
  - name: after 3 sources, offsets
    given:
      tiles:
        T#1: U64 | (0x00003fe03f800000 0x000000003f800000)*2
        U#1: FP16 shape=16x4 layout=CUBE_M16 | 1
        M#1: FP16 shape=8x8 layout=CUBE_N8 | 3 3 -5 -5
        N#1: FP32 | 0*4
        U#2: none
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR VQF322B8_PRE; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 2 3 -6 -5}}
  - name: after 4 sources, scales and slopes
    given:
      tiles:
        T#1: FP32 | 0*4
        U#2: *tile17
        M#2: U64 | 130389 131754 130389 131754
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 3 3 -5 -5
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.DATR FP16, Zero; B.FPATR VQF322F32_PRE, PReLU; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#2: *tile18}}
  - name: after 4 sources, offsets
    given: {tiles: {T#1: FP32 | 0*4, U#2: U64 | (0x00003fe03f800000 0x000000003f800000)*2, N#1: FP16 shape=8x8 layout=CUBE_N8 | 3 3 -5 -5}}
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.DATR FP16, Zero; B.FPATR VQF322B8_PRE; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: S8 shape=16x8 layout=CUBE_M16 | 2 3 -6 -5}}
  - name: after 5 sources, scales and slopes
    given: {tiles: {M#2: *tile17, N#2: U64 | 130389 131754 130389 131754}}
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.FPATR VQF322F32_PRE, PReLU; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111; B.IOT N#2, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#2: *tile18}}
  - name: after 5 sources, offsets
    given: {tiles: {M#2: U64 | (0x00003fe03f800000 0x000000003f800000)*2}}
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.FPATR VQF322B8_PRE; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#2: S8 shape=16x8 layout=CUBE_M16 | 2 3 -6 -5}}
  - name: after 6 sources, scales and slopes
    given: {tiles: {T#2: U64 | 130389 131754 130389 131754, M#2: FP32 | 1, N#2: *tile17}}
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111; B.IOT N#2, T#2, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#3: *tile18, M#3: FP32 | 3}}
  - name: after 6 sources, offsets
    given: {tiles: {M#2: FP32 | 1, N#2: U64 | (0x00003fe03f800000 0x000000003f800000)*2}}
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.FPATR VQF322B8_PRE, RowMax, RowMaxInit; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111; B.IOT N#2, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#2: S8 shape=16x8 layout=CUBE_M16 | 2 3 -6 -5, U#3: FP32 | 3}}
- rule: B.FPATR's steps raise their flags after any operation
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0, N#1: FP32 | 9}}
  cases:
  - name: an inexact subnormal
    given: {a0: 0x32800000}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR QF322F16_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 1e-7}}
  - name: a signalling RowMaxIn
    given: {tiles: {T#1: FP32 | snan}}
    run: *run16
    expect: {flags: invalid, tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | 9, M#2: FP32 | 9}}
- rule: A matrix bundle has a B.FPATR, which asks only for what the operands allow
  given: {tiles: {T#1: E8M0 | 1, U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.5, U#2: FP32 | 1.5, M#1: E8M0 | 0.5, N#1: E4M3 shape=16x8 layout=CUBE_N8 | -3}}
  cases:
  - name: no B.FPATR
    breaks: fpatr-given
    run: BSTART.TGEMVMX.BIAS E4M3; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    run: BSTART.TGEMVMX.BIAS E4M3; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000; B.IOT N#1, T#1, mask=0000; B.IOT U#2, mask=0000, <last>, ->M<128B>; BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    run: BSTART.TGEMVMX.BIAS E4M3; B.FPATR TransA; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TransB of a local B
    breaks: transposed-right-shared
    run: BSTART.TGEMVMX.BIAS E4M3; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    given: {a0: 0x3f800000}
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.FPATR DEQF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  cases:
  - name: ND2M16
    breaks: cube-selector-assigned
    given: {tiles: {T#1: E8M0 | 1, U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.5, U#2: FP32 | 1.5, M#1: E8M0 | 0.5, N#1: E4M3 shape=16x8 layout=CUBE_N8 | -3}}
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.DATR ND2M16, E4M3, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: IllegalInstruction}
    - {fault: TileLegality}
- rule: A and C are in one M layout that holds M rows, and B is in N8
  breaks: cube-source-layout
  given: {tiles: {T#1: E8M0 | 2, U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1.75, U#2: FP32 | -0.75, M#1: E8M0 | 1, N#1: E4M3 shape=16x8 layout=CUBE_N8 | -0.75}}
  run: BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: A in RowMajor
    given: {tiles: {U#1: E4M3 | 1.75}}
  - name: A in CUBE_N8
    breaks: result-layout
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.75}}
  - name: B in RowMajor
    given: {tiles: {N#1: E4M3 | -0.75}}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given: {tiles: {N#1: E4M3 shape=16x8 layout=CUBE_M16 | -0.75}}
  - name: the bias in CUBE_M16
    breaks: source-indexable
    given: {tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | -0.75}}
- rule: The result's capacity limits it, and does not shape it. Unconverted, it has C's
  tags: [numeric-profile]
  cases:
  - name: larger than needed
    given:
      tiles:
        T#1: E8M0 | 4 1 0.125
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.75
        U#2: FP32 | -2 -2.5 -1.25
        M#1: E8M0 | 8
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.75 0.5 -2
    run: BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 capacity=1024 layout=CUBE_M16 | 40 0.5 -2.75}}
- rule: A side has scales just when its type is narrower than 16 bits
  given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | -3 1.25, M#1: E8M0 | 8, N#1: &tile19 E4M3 shape=16x8 layout=CUBE_N8 | 2.5 3.5 2 | 1.5 3 -0.75}}
  run: BSTART.TGEMVMX.BIAS E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  cases:
  - name: scales on both
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 | 4 0.25 16, U#2: FP32 | -2.5 3 1.5}}
    run: |
      BSTART.TGEMVMX.BIAS E5M2; B.DATR E4M3, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | -182.5 -10.5 -886.5}}
  - name: scales on the left
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 | 3 1.75 -3.5
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.5 1.25
        M#1: E8M0 | 0.5
        N#1: &tile20 BF16 shape=8x8 layout=CUBE_N8 | 2 3 -0.75 | -0.5 1.5 2.5
    run: BSTART.TGEMVMX.BIAS E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 3.1875 3.4375 -2.125}}
  - name: scales on the right
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 | -0.75 -0.5 -2.5
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -2 1.5
        M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -1 4 -1 | 3 -0.5 -2
        N#1: E8M0 | 16 0.5 2
    run: BSTART.TGEMVMX.BIAS FP16; B.DATR E2M1X2, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 103.25 -4.875 -4.5}}
  - name: scales on neither
    tags: [numeric-profile]
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 3 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0.5 0.75 -3 | 3.5 2 1.25, N#1: FP32 | -1.25 3.5 1.75}}
    run: *run1
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 6.375 9.25 -5.0625}}
  - name: without A's scales
    breaks: source-count
    given: {tiles: {T#1: FP32 | -2.5 3 1.5, M#1: *tile19, N#1: E8M0 | 4 0.25 16}}
  - name: without B's scales
    breaks: source-count
    given: {tiles: {T#1: FP32 | -2.5 3 1.5}}
  - name: scales for BF16
    breaks: source-count
    given:
      tiles:
        T#1: FP32 | 3 1.75 -3.5
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | 0.5 1.25
        U#2: E8M0 | 4 0.25 16
        M#1: E8M0 | 0.5
        N#1: *tile20
    run: |
      BSTART.TGEMVMX.BIAS E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
- rule: A parameter in a GPR is refused for any bit that no mode uses
  breaks: slope-fits
  given: {a0: 0x3f800000, a1: 0x1f800, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3, N#1: FP32 | -1.75}}
  cases:
  - name: the scale with bit 31
    breaks: scale-positive
    given: {a0: 0xbf800000}
  - name: the scale with bit 32
    breaks: parameter-reserved-zero
    given: {a0: 0x13f800000}
  - name: the scale with bit 33
    breaks: parameter-reserved-zero
    given: {a0: 0x23f800000}
  - name: the scale with bit 34
    breaks: parameter-reserved-zero
    given: {a0: 0x43f800000}
  - name: the scale with bit 35
    breaks: parameter-reserved-zero
    given: {a0: 0x83f800000}
  - name: the scale with bit 36
    breaks: parameter-reserved-zero
    given: {a0: 0x103f800000}
  - name: the scale with bit 46
    breaks: parameter-reserved-zero
    given: {a0: 0x40003f800000}
  - name: the scale with bit 47
    breaks: parameter-reserved-zero
    given: {a0: 0x80003f800000}
  - name: the scale with bit 48
    breaks: parameter-reserved-zero
    given: {a0: 0x100003f800000}
  - name: the scale with bit 49
    breaks: parameter-reserved-zero
    given: {a0: 0x200003f800000}
  - name: the scale with bit 50
    breaks: parameter-reserved-zero
    given: {a0: 0x400003f800000}
  - name: the scale with bit 51
    breaks: parameter-reserved-zero
    given: {a0: 0x800003f800000}
  - name: the scale with bit 52
    breaks: parameter-reserved-zero
    given: {a0: 0x1000003f800000}
  - name: the scale with bit 53
    breaks: parameter-reserved-zero
    given: {a0: 0x2000003f800000}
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
      T#1: E8M0 | 0.125
      T#2: U64 | 129024
      U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.25
      U#2: FP32 | -1.5
      M#1: E8M0 | 0.125
      M#2: FP32 | 7
      N#1: E4M3 shape=16x8 layout=CUBE_N8 | 2.5
      N#2: U64 | 0x000000003f800000
  run: |
    BSTART.TGEMVMX.BIAS E4M3; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111; B.IOT N#2, T#2, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: RowMaxIn in S32
    given: {tiles: {M#2: S32 | 0x40e00000}}
  - name: RowMaxIn by columns
    breaks: source-row-major
    given: {tiles: {M#2: FP32 layout=ColumnMajor | 7}}
  - name: the conversion's words in S64
    given: {tiles: {N#2: S64 | 0x000000003f800000}}
  - name: the conversion's words by columns
    breaks: source-row-major
    given: {tiles: {N#2: U64 layout=ColumnMajor | 0x000000003f800000}}
  - name: the slopes in S64
    given: {tiles: {T#2: S64 | 129024}}
  - name: the slopes by columns
    breaks: source-row-major
    given: {tiles: {T#2: U64 layout=ColumnMajor | 129024}}
