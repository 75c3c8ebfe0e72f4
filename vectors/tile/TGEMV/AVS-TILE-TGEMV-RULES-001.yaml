id: AVS-TILE-TGEMV-RULES-001
summary: "TGEMV: crowded core, small sources, no padding, unreadable sources, layouts, operand shapes, zero mask, room, separate pes, source padding, used bits, parameter places, raised flags, matrix header, cube layouts, result capacity, stray bits, added tiles"
instruction: TGEMV
origin: avs fill, with the model's results
run: BSTART.TGEMV FP16; B.FPATR QF322F32_PRE, LReLU; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 29 9, M#1: S16 shape=8x8 layout=CUBE_N8 | 7 47 3 | 9 20 34}}
  run: &run1 BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 284 1543 393}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4941ed395a3e1c7, GLOBAL_PTR: 0x83c07eb676f4bbef}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb1c38b629140176e, ETEMP_ACR0: 0xb5c2e87c9eae07fc, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=1110 | 284 1543 393}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the second source with one valid column
    breaks: role-region
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 19 25, M#1: S16 shape=8x8 layout=CUBE_N8 | 24 | 43}}
    run: *run1
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 41 40, M#1: S16 shape=8x8 layout=CUBE_N8 | 27 | 56}}
  cases:
  - name: Max
    run: BSTART.TGEMV S16; B.DATR S16, Max; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: Min
    run: BSTART.TGEMV S16; B.DATR S16, Min; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: Null
    run: BSTART.TGEMV S16; B.DATR S16, Null; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S16
    given: {tiles: {M#1: S16 shape=8x8 layout=CUBE_N8 | 24 20 54 | 23 21 30}}
    run: *run1
  - name: the second source unallocated, in HiF8
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | 1.75 2}}
    run: &run2 BSTART.TGEMV HiF8; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: the first source partly undefined, in E5M2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.25 _, M#1: E5M2 shape=16x8 layout=CUBE_N8 | 0.5 -0.75 -2.5 | 1.25 -3.5 1.75}}
    run: BSTART.TGEMV E5M2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: the second source partly undefined, in E3M2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#1: E3M2 shape=16x8 layout=CUBE_M16 | -3 -0.5, M#1: E3M2 shape=16x8 layout=CUBE_N8 | 1.25 -3 -0.5 | -1.5 3.5 _}}
    run: BSTART.TGEMV E3M2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: cube-source-layout
  cases:
  - name: the first source by columns, in BF16
    given: {tiles: {U#1: BF16 layout=ColumnMajor | 2 -3.5, M#1: BF16 shape=8x8 layout=CUBE_N8 | 0.75 3.5 -2 | -0.5 -1.75 -2.5}}
    run: &run3 BSTART.TGEMV BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: the second source by columns, in S16
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 45 48, M#1: S16 layout=ColumnMajor | 21 18 12 | 13 40 9}}
    run: *run1
  - name: the first source in part of a fractal, in E1M2X2
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=NZ | 1.75 -1.75, M#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 0.75 -1.75 0.5 | 1.75 1.5 -1.75}}
    run: BSTART.TGEMV E1M2X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: the second source in part of a fractal, in FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 2.5, M#1: FP16 shape=8x8 layout=NZ | -3 1.5 -1.25 | 3.5 2 2.5}}
    run: &run4 BSTART.TGEMV FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: role-region
  given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.25 1.75, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -2 -0.5 2 | -2 -3 1}}
  run: *run3
  cases:
  - name: the first source of another type, in E2M1X2
    breaks: role-type
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.5 0.5}}
    run: BSTART.TGEMV E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: the second source of another type, in FP32
    breaks: role-type
    given: {tiles: {M#1: TF32 shape=4x8 layout=CUBE_N8 | 2.5 -2 0.75 | 1.75 1.5 -0.5}}
    run: BSTART.TGEMV FP32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: the first source with another valid row, in S16
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 22 34 | 22 34, M#1: &tile5 S16 shape=8x8 layout=CUBE_N8 | 5 17 4 | 14 50 21}}
    run: *run1
  - name: the second source with another valid row, in HiF8
    given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | -3 1.25, M#1: HiF8 shape=16x8 layout=CUBE_N8 | 0.75 3 0.5 (| -3.5 -1.5 -1.75)*2}}
    run: *run2
  - name: the first source with another valid column, in BF16
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 3.5 -2.5 -2.5, M#1: &tile6 BF16 shape=8x8 layout=CUBE_N8 | 3 3.5 1.75 | -1.25 0.75 1.5}}
  - name: the second source with another valid column, in E4M3
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.25 -3.5, M#1: E4M3 shape=16x8 layout=CUBE_N8 | 0.75 -2.5 1.25 1.25 | 3 1.75 2 2}}
    run: BSTART.TGEMV E4M3; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: the first source with a valid column fewer, in BF16
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 pad=9e-41 | 3.5, M#1: *tile6}}
  - name: the second source with a valid column fewer, in FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5 1.5, M#1: FP16 shape=8x8 layout=CUBE_N8 pad=6e-8 | -2 1.75 | 1.5 -3.5}}
    run: *run4
  - name: LB0 of zero, in E1M2X2
    breaks: dimensions-nonzero
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.75 -1.75, M#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.75 -1.75 1.5 | -0.75 -0.5 -1.25}}
    run: BSTART.TGEMV E1M2X2; B.FPATR; C.B.DIMI 0, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: LB0 of one more, in U8
    breaks: vector-product-one-row
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 45 42, M#1: U8 shape=16x8 layout=CUBE_N8 | 31 34 17 | 43 30 32}}
    run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: LB0 of twice as much, in S8
    breaks: vector-product-one-row
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 47 24, M#1: S8 shape=16x8 layout=CUBE_N8 | 2 50 7 | 21 25 31}}
    run: BSTART.TGEMV S8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: LB1 of one more, in U16
    given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 26 21, M#1: U16 shape=8x8 layout=CUBE_N8 | 31 19 35 | 59 46 11}}
    run: BSTART.TGEMV U16; B.FPATR; C.B.DIMI 1, 4, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: LB1 of half as much, in E5M2
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.25 -1.5, M#1: E5M2 shape=16x8 layout=CUBE_N8 | 3.5 1.75 2.5 | -3 -0.75 1.5}}
    run: BSTART.TGEMV E5M2; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: LB2 of zero, in TF32
    breaks: dimensions-nonzero
    given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | 2.5 0.75, M#1: TF32 shape=4x8 layout=CUBE_N8 | 3 1.25 -2.5 | 1.75 1.5 2}}
    run: BSTART.TGEMV TF32; B.FPATR; C.B.DIMI 1, 3, 0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: LB2 of one more, in E2M1X2
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -4 1}}
    run: BSTART.TGEMV E2M1X2; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: LB2 of twice as much, in FP32
    given: {tiles: {M#1: FP32 shape=4x8 layout=CUBE_N8 | 2.5 -2 0.75 | 1.75 1.5 -0.5}}
    run: BSTART.TGEMV FP32; B.FPATR; C.B.DIMI 1, 3, 4; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: LB2 of half as much, in S16
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 22 34, M#1: *tile5}}
    run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: the first destination of half the size, in S16
    breaks: destination-whole-rows
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 53 43, M#1: S16 shape=8x8 layout=CUBE_N8 | 57 29 48 | 45 51 53}}
    run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
  - name: no LB1, in E5M2
    tags: [default-dimensions]
    given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 2 2.5, M#1: E5M2 shape=16x8 layout=CUBE_N8 | 1.75 1.5 2.5 | 1.25 2 3}}
    run: BSTART.TGEMV E5M2; B.FPATR; C.B.DIMI 1, ->LB0; C.B.DIMI 2, ->LB2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  - name: no LB2, in U4X2
    tags: [default-dimensions]
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 4 5, M#1: U4X2 shape=32x8 layout=CUBE_N8 | 6 13 5 | 9 12 2}}
    run: BSTART.TGEMV U4X2; B.FPATR; C.B.DIMI 1, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 33 19, M#1: S16 shape=8x8 layout=CUBE_N8 | 50 16 35 | 24 34 37}}
    run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0000, <last>, ->N<256B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.TGEMV S16; B.DATR S16, Zero, sat, canonicalize; B.FPATR; C.B.DIMI 0, ->LB0; B.IOT U#1, M#1, mask=0000, <last>, ->N<256B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 47 33, M#1: S16 shape=8x8 layout=CUBE_N8 | 4 33 25 | 13 27 8}}
  run: *run1
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        N#1: U8 shape=16x8 | 1
        N#2: U8 shape=16x8 | 1
        N#3: U8 shape=16x8 | 1
        N#4: U8 shape=16x8 | 1
        N#5: U8 shape=16x8 | 1
        N#6: U8 shape=16x8 | 1
        N#7: U8 shape=16x8 | 1
        N#8: U8 shape=16x8 | 1
        N#9: U8 shape=16x8 | 1
        N#10: U8 shape=16x8 | 1
        N#11: U8 shape=16x8 | 1
        N#12: U8 shape=16x8 | 1
        N#13: U8 shape=16x8 | 1
        N#14: U8 shape=16x8 | 1
        N#15: U8 shape=16x8 | 1
        N#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 2048}
    expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 617 2442 1439}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1920}
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        U#1: S16 shape=16x4 layout=CUBE_M16 | -10 -51
        M#1: S16 shape=8x8 layout=CUBE_N8 | -13 39 -14 | -58 -10 16
      pes:
        1: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 8 -38, M#1: S16 shape=8x8 layout=CUBE_N8 | -22 -52 -30 | -41 -38 -15}}
        2: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 47 41, M#1: S16 shape=8x8 layout=CUBE_N8 | 53 47 55 | 24 -17 -9}}
        3: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | -15 -49, M#1: S16 shape=8x8 layout=CUBE_N8 | 4 39 -35 | -30 5 -18}}
    run: *run1
    expect:
      tiles:
        N#1: S32 shape=16x4 layout=CUBE_M16 | 3088 120 -676
      pes:
        1: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 1382 1028 330}}
        2: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 3475 1512 2216}}
        3: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 1410 -830 1407}}
  - name: one PE among four
    given:
      tiles:
        U#1: S16 shape=16x4 layout=CUBE_M16 | 18 -22
        M#1: S16 shape=8x8 layout=CUBE_N8 | -11 50 -12 | 25 38 -53
      pes:
        1: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | -53 -7, M#1: S16 shape=8x8 layout=CUBE_N8 | -52 -15 36 | 21 25 -58}}
        2: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 37 46, M#1: S16 shape=8x8 layout=CUBE_N8 | 17 -8 -54 | 2 -24 -51}}
        3: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 44 32, M#1: S16 shape=8x8 layout=CUBE_N8 | 11 -24 44 | 8 37 33}}
    run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 pe_mask=0010 | 721 -1400 -4344}}
- rule: The sources' padding is not read, and the result's is undefined
  cases:
  - name: padded TF32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: TF32 shape=16x4 layout=CUBE_M16 pad=0x00000005 | 3.5 0.75 1.5
        M#1: TF32 shape=4x8 layout=CUBE_N8 pad=0x00000005 | 3 1.5 -0.75 | -2 -0.5 -1.75 | -3.5 -1.25 2.5
    run: BSTART.TGEMV TF32; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 3.75 3 -0.1875}}
  - name: padded U4X2
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 pad=5 | 14 8 6, M#1: U4X2 shape=32x8 layout=CUBE_N8 pad=5 | 14 12 9 | 10 4 5 | 11 8 7}}
    run: BSTART.TGEMV U4X2; B.FPATR; C.B.DIMI 1, 3, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x4 layout=CUBE_M16 | 342 248 208}}
- rule: Every bit of an offset, a shift count, a second GPR's slope and RowMaxIn counts
  given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1 1 1, M#1: BF16 shape=8x8 layout=CUBE_N8 | -5 | 0 | 0}}
  run: BSTART.TGEMV BF16; B.FPATR QF322F32_PRE, LReLU; C.B.DIMI 1, 1, 3; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  cases:
  - name: an offset of -1
    given: {a0: 0x3fffe03f800000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64, M#1: S8 shape=16x8 layout=CUBE_N8 | 3 | 0}}
    run: BSTART.TGEMV S8; B.FPATR DEQS16; C.B.DIMI 1, 1, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 shape=16x4 layout=CUBE_M16 | 2}}
  - name: a shift by 16
    given: {a0: 0xf00000000, tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 1 16384, M#1: S16 shape=8x8 layout=CUBE_N8 | 0 | 20}}
    run: BSTART.TGEMV S16; B.FPATR SHIFTS322S16; C.B.DIMI 1, 1, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 shape=16x4 layout=CUBE_M16 | 5}}
  - name: 1.3330078125 after a scale
    tags: [numeric-profile]
    given: {a0: 0x3f800000, a1: 0x1fd55}
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc0d54800}}
  - name: 3.33203125 after a scale
    tags: [numeric-profile]
    given: {a0: 0x3f800000, a1: 0x202aa}
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc1854800}}
  - name: a RowMaxIn of 0x55555555
    tags: [numeric-profile]
    given: {tiles: {N#1: FP32 | 0x55555555}}
    run: &run7 |
      BSTART.TGEMV BF16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 1, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -5, U#2: FP32 | 0x55555555}}
  - name: a RowMaxIn of 0x2aaaaaaa
    tags: [numeric-profile]
    given: {tiles: {N#1: FP32 | 0x2aaaaaaa}}
    run: *run7
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | -5, U#2: FP32 | 0x2aaaaaaa}}
- rule: Every bit of a tile of parameters counts, however many sources come before it
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1, M#1: FP16 shape=8x8 layout=CUBE_N8 | 3 3 -5 -5, N#1: FP32 | 1}}
  cases:
  - name: slopes alone
    given: {tiles: {N#1: U64 | 130389 131754 130389 131754}}
    run: BSTART.TGEMV FP16; B.FPATR PReLU; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 3 3 0xc0d54800 0xc1854800}}
  - name: after 2 sources, scales and slopes
    given: {tiles: {T#1: U64 | 130389 131754 130389 131754, N#1: &tile8 U64 | 0x000000003faaa000 0x0000000040554000 0x000000003f800000*2}}
    run: BSTART.TGEMV FP16; B.FPATR VQF322F32_PRE, PReLU; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: &tile9 FP32 shape=16x4 layout=CUBE_M16 | 0x407ff000 0x411ff000 0xc0d54800 0xc1854800}}
  - name: after 2 sources, offsets
    given: {tiles: {N#1: U64 | (0x00003fe03f800000 0x000000003f800000)*2}}
    run: BSTART.TGEMV FP16; B.FPATR VQF322B8_PRE; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 2 3 -6 -5}}
  - name: after 3 sources, scales and slopes
    given: {tiles: {T#1: *tile8, U#2: U64 | 130389 131754 130389 131754}}
    run: |
      BSTART.TGEMV FP16; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<256B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {M#2: *tile9, N#2: FP32 | 3}}
  - name: after 3 sources, offsets
    given: {tiles: {T#1: U64 | (0x00003fe03f800000 0x000000003f800000)*2}}
    run: |
      BSTART.TGEMV FP16; B.FPATR VQF322B8_PRE, RowMax, RowMaxInit; C.B.DIMI 1, 4, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 2 3 -6 -5, M#2: FP32 | 3}}
- rule: B.FPATR's steps raise their flags after any operation
  tags: [numeric-profile]
  given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1 1 1, M#1: BF16 shape=8x8 layout=CUBE_N8 | 9 | 0 | 0}}
  cases:
  - name: an inexact subnormal
    given: {a0: 0x32800000}
    run: BSTART.TGEMV BF16; B.FPATR QF322F16_PRE; C.B.DIMI 1, 1, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {N#1: FP16 shape=16x4 layout=CUBE_M16 | 1e-7}}
  - name: a signalling RowMaxIn
    given: {tiles: {N#1: FP32 | snan}}
    run: *run7
    expect: {flags: invalid, tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 9, U#2: FP32 | 9}}
- rule: A matrix bundle has a B.FPATR, which asks only for what the operands allow
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 5, M#1: U8 shape=16x8 layout=CUBE_N8 | 30}}
  cases:
  - name: no B.FPATR
    breaks: fpatr-given
    run: BSTART.TGEMV U8; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    run: BSTART.TGEMV U8; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>; BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    run: BSTART.TGEMV U8; B.FPATR TransA; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: TransB of a local B
    breaks: transposed-right-shared
    run: BSTART.TGEMV U8; B.FPATR TransB; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    run: BSTART.TGEMV U8; B.FPATR F322F16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  cases:
  - name: ND2M16
    breaks: cube-selector-assigned
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 5, M#1: U8 shape=16x8 layout=CUBE_N8 | 30}}
    run: BSTART.TGEMV U8; B.DATR ND2M16, U8, Zero; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
    - {fault: IllegalInstruction}
    - {fault: TileLegality}
- rule: A and C are in one M layout that holds M rows, and B is in N8
  breaks: cube-source-layout
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 31, M#1: U8 shape=16x8 layout=CUBE_N8 | 32}}
  run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  cases:
  - name: A in RowMajor
    given: {tiles: {U#1: U8 | 31}}
  - name: A in CUBE_N8
    breaks: result-layout
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_N8 | 31}}
  - name: B in RowMajor
    given: {tiles: {M#1: U8 | 32}}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given: {tiles: {M#1: U8 shape=16x8 layout=CUBE_M16 | 32}}
- rule: The result's capacity limits it, and does not shape it. Unconverted, it has C's
  cases:
  - name: larger than needed
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 7, M#1: U8 shape=16x8 layout=CUBE_N8 | 48 43 33}}
    run: BSTART.TGEMV U8; B.FPATR; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: U32 shape=16x4 capacity=1024 layout=CUBE_M16 | 336 301 231}}
- rule: A parameter in a GPR is refused for any bit that no mode uses
  breaks: slope-fits
  given: {a0: 0x3f800000, a1: 0x1f800, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5}}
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
  given: {tiles: {T#1: U64 | 0x000000003f800000, U#1: E4M3 shape=16x8 layout=CUBE_M16 | 2, U#2: U64 | 129024, M#1: E4M3 shape=16x8 layout=CUBE_N8 | 2.5, N#1: FP32 | 7}}
  run: |
    BSTART.TGEMV E4M3; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  cases:
  - name: RowMaxIn in S32
    given: {tiles: {N#1: S32 | 0x40e00000}}
  - name: RowMaxIn by columns
    breaks: source-row-major
    given: {tiles: {N#1: FP32 layout=ColumnMajor | 7}}
  - name: the conversion's words in S64
    given: {tiles: {T#1: S64 | 0x000000003f800000}}
  - name: the conversion's words by columns
    breaks: source-row-major
    given: {tiles: {T#1: U64 layout=ColumnMajor | 0x000000003f800000}}
  - name: the slopes in S64
    given: {tiles: {U#2: S64 | 129024}}
  - name: the slopes by columns
    breaks: source-row-major
    given: {tiles: {U#2: U64 layout=ColumnMajor | 129024}}
