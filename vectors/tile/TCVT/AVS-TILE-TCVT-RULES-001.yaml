id: AVS-TILE-TCVT-RULES-001
summary: "TCVT: crowded core, small sources, zero dimensions, unreadable sources, zero mask, room, destinations, shapes, separate pes, pairwise shapes"
instruction: TCVT
origin: avs fill, with the model's results
run: BSTART.VEC TCVT, S16; B.DATR U32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 38 32 -3 | -48 -10 23}}
  expect: {tiles: {U#1: U32 shape=16x4 pad=0 | 38 32 0xfffffffd | 0xffffffd0 0xfffffff6 23}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6866d633bfdbb919, GLOBAL_PTR: 0x6fae253fd66a6ad5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc2367f0b645b6e71, ETEMP_ACR0: 0x683ba13385d91711, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TCVT, S16; B.DATR U32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x4 pe_mask=1110 pad=0 | 38 32 0xfffffffd | 0xffffffd0 0xfffffff6 23}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {tiles: {T#1: S16 shape=16x4 | -53}}
- rule: A dimension of zero is not one that is left out
  breaks: dimensions-nonzero
  given: {tiles: {T#1: S16 | -10}}
  cases:
  - name: LB1 of zero for one element
    run: BSTART.VEC TCVT, S16; B.DATR U32, Zero; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: LB2 of zero for one element
    run: BSTART.VEC TCVT, S16; B.DATR U32, Zero; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in U16
    breaks: source-allocated
    run: BSTART.VEC TCVT, U16; B.DATR S16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in E2M3
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E2M3 | -1.75 2 1.25 | -3.5 2.5 _}}
    run: BSTART.VEC TCVT, E2M3; B.DATR FP16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 20 52 -4 | -37 56 42}}
    run: BSTART.VEC TCVT, S16; B.DATR U32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<256B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TCVT, S16; B.DATR U32, Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<256B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -47 -57 33 | -18 -10 30}}
  run: BSTART.VEC TCVT, S16; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        U#1: U8 shape=16x8 | 1
        U#2: U8 shape=16x8 | 1
        U#3: U8 shape=16x8 | 1
        U#4: U8 shape=16x8 | 1
        U#5: U8 shape=16x8 | 1
        U#6: U8 shape=16x8 | 1
        U#7: U8 shape=16x8 | 1
        U#8: U8 shape=16x8 | 1
        U#9: U8 shape=16x8 | 1
        U#10: U8 shape=16x8 | 1
        U#11: U8 shape=16x8 | 1
        U#12: U8 shape=16x8 | 1
        U#13: U8 shape=16x8 | 1
        U#14: U8 shape=16x8 | 1
        U#15: U8 shape=16x8 | 1
        U#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 1536}
    expect: {tiles: {U#1: S32 shape=16x4 pad=0 | -47 -57 33 | -18 -10 30}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 shape=64x2 pe_mask=1000 | 36 38}}
    run: BSTART.VEC TCVT, S16; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: U8 pe_mask=1000 pad=0 | 36 38}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S32
    given: {tiles: {T#1: S32 pe_mask=0001 | 18}}
    run: BSTART.VEC TCVT, S32; B.DATR ND2DN, U32, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 layout=ColumnMajor pe_mask=0001 pad=0 | 18}}
  - name: one row, in FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=1000 | -1.75 -3 -2.5 2 -0.5 0.75}}
    run: BSTART.VEC TCVT, FP32; B.DATR S32, Min; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S32 pe_mask=1000 pad=0x80000000 | -1 -3 -2 2 0 0}}
  - name: an odd shape in wide rows, in U32
    given: {tiles: {T#1: U32 shape=4x32 pe_mask=0010 | 52 28 32 4 22 | 2 18 53 43 3 | 7 54 35 33 6}}
    run: BSTART.VEC TCVT, U32; B.DATR U8, Null; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 shape=4x32 pe_mask=0010 | 52 28 32 4 22 | 2 18 53 43 3 | 7 54 35 33 6}}
  - name: no padding, in TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 shape=16x16 layout=NZ pe_mask=1100 valid=8x4 repeat
         | -2.5 -3.5 2 2.5
         | 1.25 2 1.75 1.5
         | 3 -1.75 -3 1.5
         | -3 0.75 1.75 0.75
         | 1.25 3.5 -0.5 0.5
    run: BSTART.VEC TCVT, TF32; B.DATR NZ2ND, BF16, Max; C.B.DIMI 4, 8, 16; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: BF16 shape=16x16 pe_mask=1100 valid=8x4 repeat pad=3.39e38
         | -2.5 -3.5 2 2.5
         | 1.25 2 1.75 1.5
         | 3 -1.75 -3 1.5
         | -3 0.75 1.75 0.75
         | 1.25 3.5 -0.5 0.5
  - name: one element, in E1M2X2
    tags: [numeric-profile]
    given: {tiles: {T#1: E1M2X2 pe_mask=0100 | -1.75}}
    run: BSTART.VEC TCVT, E1M2X2; B.DATR FP32, Max; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=256x1 pe_mask=0100 pad=0x7f7fffff | -1.75}}
  - name: an odd shape in wide rows, in S4X2
    given: {tiles: {T#1: S4X2 shape=8x32 pe_mask=1110 | 5 6 -2 -6 4 | 2 -5 5 -4 -3 | 4 6 -3 -3 -2}}
    run: BSTART.VEC TCVT, S4X2; B.DATR S4X2, Min; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 shape=8x32 pe_mask=1110 pad=0 | 5 6 -2 -6 4 | 2 -5 5 -4 -3 | 4 6 -3 -3 -2}}
  - name: no padding, in HiF4X2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HiF4X2 shape=32x64 layout=ZN valid=32x8 repeat
         | (-1.75 1.25 -1.75)*2 -0.75
         | 1.75 1.75 1.75 1.5 -1.75 0.5 -0.75
         | -0.5 -1.75 -1.25 1.5 1.75 1.75 -1.25
         | 1.75 -1.75 1.75 1.75 -0.5 1.75 1.75
         | 1.75 -1.5 -1.75 -1.5 -0.5 -0.75 -0.75
    run: BSTART.VEC TCVT, HiF4X2; B.DATR ZN2ND, HiF4X2, Zero; C.B.DIMI 8, 32, 64; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: HiF4X2 shape=32x64 valid=32x8 repeat pad=0
         | (-1.75 1.25 -1.75)*2 -0.75
         | 1.75 1.75 1.75 1.5 -1.75 0.5 -0.75
         | -0.5 -1.75 -1.25 1.5 1.75 1.75 -1.25
         | 1.75 -1.75 1.75 1.75 -0.5 1.75 1.75
         | 1.75 -1.5 -1.75 -1.5 -0.5 -0.75 -0.75
  - name: no padding, in U64
    given: {tiles: {T#1: U64 shape=8x4 pe_mask=0010 | 55 4 43 39 | 31 23 38 50 | 46 2 59 41 | 30 11 8 27}}
    run: BSTART.VEC TCVT, U64; B.DATR ND2DN, S32, Null; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 layout=ColumnMajor pe_mask=0010 | 55 4 43 39 | 31 23 38 50 | 46 2 59 41 | 30 11 8 27}}
  - name: one column, in E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pe_mask=0001 | -1.25 | 0.5 | -2.5 | -3 | 3.5 | -1.25}}
    run: BSTART.VEC TCVT, E4M3; B.DATR FP16, Min; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP16 shape=128x1 pe_mask=0001 pad=-65504 | -1.25 | 0.5 | -2.5 | -3 | 3.5 | -1.25}}
  - name: no padding, in HiF8
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HiF8 pe_mask=0100 valid=32x4 repeat
         | -0.75 0.5 -1.25 -3.5
         | -1.75 -3 2 -3
         | -1.5 -1.5 2 -3.5
         | 0.5 -0.75 -2.5 1.25
         | 1.5 -3.5 -1.75 -1.25
    run: BSTART.VEC TCVT, HiF8; B.DATR S8, Min; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 pe_mask=0100 valid=32x4 repeat
         | 0 0 -1 -3
         | -1 -3 2 -3
         | -1 -1 2 -3
         | 0 0 -2 1
         | 1 -3 -1 -1
  - name: one row, in BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 shape=16x16 pe_mask=1110 | -1.75 -2 2.5 0.5 -1.25 -0.75}}
    run: BSTART.VEC TCVT, BF16; B.DATR ND2NZ, FP32, Max; C.B.DIMI 6, 1, 16; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x16 layout=NZ pe_mask=1110 pad=0x7f7fffff | -1.75 -2 2.5 0.5 -1.25 -0.75}}
  - name: one column, in U16
    given: {tiles: {T#1: U16 shape=128x1 layout=ColumnMajor pe_mask=1100 | 21 | 51 | 49 | 8 | 13 | 21}}
    run: BSTART.VEC TCVT, U16; B.DATR DN2ND, S8, Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1100 pad=0 | 21 | 51 | 49 | 8 | 13 | 21}}
  - name: no padding, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 shape=16x32 layout=ZN pe_mask=1000 valid=16x4 repeat
         | 1.75 -0.75 3 -3.5
         | -3 -2.5 1.25 0.75
         | -1.5 -0.75 0.5 2.5
         | -2.5 -1.75 -3.5 0.5
         | -1.25 2 -1.75 2
    run: BSTART.VEC TCVT, FP16; B.DATR ZN2ND, S8, Null; C.B.DIMI 4, 16, 32; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 shape=16x32 pe_mask=1000 valid=16x4 repeat | 1 0 3 -3 | -3 -2 1 0 | -1 0 0 2 | -2 -1 -3 0 | -1 2 -1 2}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 37 -6 27 | 23 32 40
      pes:
        1: {tiles: {T#1: S16 | 28 47 -42 | 22 -58 -54}}
        2: {tiles: {T#1: S16 | -50 -54 48 | -41 -9 -28}}
        3: {tiles: {T#1: S16 | -25 29 -58 | 50 -40 10}}
    expect:
      tiles:
        U#1: U32 shape=16x4 pad=0 | 37 0xfffffffa 27 | 23 32 40
      pes:
        1: {tiles: {U#1: U32 shape=16x4 pad=0 | 28 47 0xffffffd6 | 22 0xffffffc6 0xffffffca}}
        2: {tiles: {U#1: U32 shape=16x4 pad=0 | 0xffffffce 0xffffffca 48 | 0xffffffd7 0xfffffff7 0xffffffe4}}
        3: {tiles: {U#1: U32 shape=16x4 pad=0 | 0xffffffe7 29 0xffffffc6 | 50 0xffffffd8 10}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 8 47 37 | 56 -34 -25
      pes:
        1: {tiles: {T#1: S16 | -38 42 37 | -33 41 59}}
        2: {tiles: {T#1: S16 | 17 -58 20 | -7 29 -26}}
        3: {tiles: {T#1: S16 | 59 -47 -13 | -21 -5 35}}
    run: BSTART.VEC TCVT, S16; B.DATR U32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x4 pe_mask=0001 pad=0 | 59 0xffffffd1 0xfffffff3 | 0xffffffeb 0xfffffffb 35}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 1 by 8189 of U64 in RowMajor, mask 1100, PEs apart, Zero padding
    tags: [tile-capacity]
    given:
      tile_capacity: 524288
      tiles:
        T#1: U64 valid=1x8189 repeat | 18 21 48 4 22 3 57
      pes:
        1: {tiles: {T#1: U64 valid=1x8189 repeat | 3 55 37 29 56 42 36}}
        2: {tiles: {T#1: U64 valid=1x8189 repeat | 37 4 5 47 57 45 39}}
        3: {tiles: {T#1: U64 valid=1x8189 repeat | 25 9 58 20 21 4 54}}
    run: BSTART.VEC TCVT, U64; B.DATR U8, Zero; B.DIM zero, 0x1ffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x2000, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: U8 pe_mask=1100 valid=1x8189 repeat pad=0 | 18 21 48 4 22 3 57
      pes:
        1: {tiles: {U#1: U8 pe_mask=1100 valid=1x8189 repeat pad=0 | 3 55 37 29 56 42 36}}
  - name: 131 by 32 of FP64 in ZN, mask 1110, Zero padding
    tags: [numeric-profile, tile-capacity]
    given:
      tile_capacity: 524288
      tiles:
        T#1: FP64 pe_mask=1110 valid=131x32 repeat
         | 1.25 -0.75 1.5 -3 -0.75 1.25 1.5
         | 1.75 2 -3 0.5 -3 0.75 -3.5
         | 1.5 -1.25 -2.5 -1.5 0.5 -2.5 -1.75
         | -3.5 -0.75 -2.5 -3.5 -2 3 0.5
         | -1.75 -2 -1.25 2 3.5 -0.5 -1.75
    run: BSTART.VEC TCVT, FP64; B.DATR ND2ZN, FP32, Zero; C.B.DIMI 32, 131, 32; B.IOT T#1, mask=1110, <last>, ->U<32KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 layout=ZN pe_mask=1110 valid=131x32 repeat pad=0
         | 1.25 -0.75 1.5 -3 -0.75 1.25 1.5
         | 1.75 2 -3 0.5 -3 0.75 -3.5
         | 1.5 -1.25 -2.5 -1.5 0.5 -2.5 -1.75
         | -3.5 -0.75 -2.5 -3.5 -2 3 0.5
         | -1.75 -2 -1.25 2 3.5 -0.5 -1.75
  - name: 67 by 64 of FP64 in RowMajor, mask 1111, Zero padding
    tags: [numeric-profile, tile-capacity]
    given:
      tile_capacity: 524288
      tiles:
        T#1: FP64 valid=67x64 repeat
         | 1.25 -1.25 -1.5 -0.5 -1.75 -0.75 0.75
         | 1.25 3.5 -3.5 -2 -2 -1.75 -2
         | -1.5 1.75 0.5 -2 -0.75 -2.5 -2.5
         | 0.5 -2.5 -3.5 1.25 3 -1.75 3.5
         | -0.5 -0.75 -1.5 3 -1.5 3 3
    run: BSTART.VEC TCVT, FP64; B.DATR S32, Zero; C.B.DIMI 64, 67, 64; B.IOT T#1, mask=1111, <last>, ->U<32KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S32 valid=67x64 repeat pad=0
         | 1 -1 -1 0 -1 0 0
         | 1 3 -3 -2 -2 -1 -2
         | -1 1 0 -2 0 -2 -2
         | 0 -2 -3 1 3 -1 3
         | 0 0 -1 3 -1 3 3
  - name: 259 by 64 of BF16 in ZN, mask 0100, Zero padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: BF16 pe_mask=0100 valid=259x64 repeat
         | -1.5 -0.75 3.5 2 0.75 -2.5 -1.25
         | 0.5 -2.5 -1.5 -0.5 3.5 1.75 1.25
         | 2.5 2 0.75 -1.75 -3 -2 -1.25
         | 0.5 -3 2.5 0.75 -0.5 -1.25 -3.5
         | 2 3 -1.75 -3.5 -1.75 -3 1.5
    run: BSTART.VEC TCVT, BF16; B.DATR ND2ZN, S8, Zero; C.B.DIMI 64, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<32KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=ZN pe_mask=0100 valid=259x64 repeat pad=0
         | -1 0 3 2 0 -2 -1
         | 0 -2 -1 0 3 1 1
         | 2 2 0 -1 -3 -2 -1
         | 0 -3 2 0 0 -1 -3
         | 2 3 -1 -3 -1 -3 1
  - name: 19 by 4093 of E1M2X2 in RowMajor, mask 1100, Zero padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: E1M2X2 pe_mask=1100 valid=19x4093 repeat
         | -0.75 1.75 1.75 0.5 -1.75 1.75 1.25
         | -0.75 1.75 -1.5 -1.25 1.75 1.75 1.75
         | -1.25 -1.75 -0.5 -1.75 -1.75 0.75 -1.75
         | -1.75 -1.5 -1.5 -1.75 1.25 -0.75 1.75
         | 0.5 -1.75 -1.75 1.75 1.75 0.5 1.75
    run: |
      BSTART.VEC TCVT, E1M2X2; B.DATR E1M2X2, Zero; B.DIM zero, 0xffd, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x1000, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: E1M2X2 pe_mask=1100 valid=19x4093 repeat pad=0
         | -0.75 1.75 1.75 0.5 -1.75 1.75 1.25
         | -0.75 1.75 -1.5 -1.25 1.75 1.75 1.75
         | -1.25 -1.75 -0.5 -1.75 -1.75 0.75 -1.75
         | -1.75 -1.5 -1.5 -1.75 1.25 -0.75 1.75
         | 0.5 -1.75 -1.75 1.75 1.75 0.5 1.75
  - name: 67 by 1021 of E2M1X2 in ColumnMajor, mask 0010, Null padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: E2M1X2 pe_mask=0010 valid=67x1021 repeat
         | 3 2 -2 2 3 1 -4
         | -3 -2 2 -2 2 1 -2
         | -4 1 0.5 -1.5 -2 1 -1.5
         | -1 -1 1.5 -4 -4 0.5 2
         | 1.5 -2 0.5 -1 -2 -3 -1
    run: |
      BSTART.VEC TCVT, E2M1X2; B.DATR ND2DN, E2M1X2, Null; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: E2M1X2 layout=ColumnMajor pe_mask=0010 valid=67x1021 repeat
         | 3 2 -2 2 3 1 -4
         | -3 -2 2 -2 2 1 -2
         | -4 1 0.5 -1.5 -2 1 -1.5
         | -1 -1 1.5 -4 -4 0.5 2
         | 1.5 -2 0.5 -1 -2 -3 -1
  - name: 13 by 4093 of E2M3 in NZ, mask 1000, Max padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: E2M3 pe_mask=1000 valid=13x4093 repeat
         | -2.5 3 1.5 3.5 1.75 -0.75 0.5
         | -0.5 1.25 1.75 -0.5 0.5 1.75 -2
         | -1.25 3.5 0.75 2.5 -0.75 1.25 -3.5
         | -1.5 -3.5 2.5 -1.5 -1.5 3 2
         | -1.25 -2.5 3 1.75 2 2 -3
    run: |
      BSTART.VEC TCVT, E2M3; B.DATR ND2NZ, S8, Max; B.DIM zero, 0xffd, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x1000, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=NZ pe_mask=1000 valid=13x4093 repeat pad=127
         | -2 3 1 3 1 0 0
         | 0 1 1 0 0 1 -2
         | -1 3 0 2 0 1 -3
         | -1 -3 2 -1 -1 3 2
         | -1 -2 3 1 2 2 -3
  - name: 259 by 128 of E3M2 in NZ, mask 0010, Zero padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: E3M2 pe_mask=0010 valid=259x128 repeat
         | 1.5 -3 1.25 2.5 -0.5 1.25 -1.75
         | 0.5 -0.75 1.75 -0.75 2.5 1.5 -3.5
         | 0.75 1.75 -3 0.75 -0.5 1.25 -3.5
         | -2.5 -3 2 -2 -1.25 1.75 1.5
         | -2 2 -3.5 2.5 3.5 -0.5 1.5
    run: |
      BSTART.VEC TCVT, E3M2; B.DATR ND2NZ, S8, Zero; C.B.DIMI 128, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 128, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=NZ pe_mask=0010 valid=259x128 repeat pad=0
         | 1 -3 1 2 0 1 -1
         | 0 0 1 0 2 1 -3
         | 0 1 -3 0 0 1 -3
         | -2 -3 2 -2 -1 1 1
         | -2 2 -3 2 3 0 1
  - name: 131 by 256 of E4M3 in NZ, mask 1100, Null padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: E4M3 pe_mask=1100 valid=131x256 repeat
         | -0.5 3.5 0.5 0.75 1.75 -0.5 -3
         | 1.75 3 3.5 2.5 3 1.25 2.5
         | 1.75 2 1.75 2.5 1.25 1.5 -2.5
         | -0.75 -3 -1.5 1.5 -3.5 -1.25 0.75
         | -3.5 1.5 -0.5 2 1.25 -2 -2
    run: |
      BSTART.VEC TCVT, E4M3; B.DATR ND2NZ, S8, Null; B.DIM zero, 0x100, ->LB0; C.B.DIMI 131, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<64KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=NZ pe_mask=1100 valid=131x256 repeat
         | 0 3 0 0 1 0 -3
         | 1 3 3 2 3 1 2
         | 1 2 1 2 1 1 -2
         | 0 -3 -1 1 -3 -1 0
         | -3 1 0 2 1 -2 -2
  - name: 1021 by 35 of E5M2 in ColumnMajor, mask 0010, Min padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: E5M2 pe_mask=0010 valid=1021x35 repeat
         | 0.5 -0.5 -3 -0.75 -1.5 3 -2.5
         | 3.5 -3.5 0.75 -3 -0.5 -0.5 -1.75
         | -2 -2 1.25 2.5 3.5 1.25 -1.75
         | 3.5 -1.5 2 1.75 -2 -1.5 1.75
         | -0.75 -2.5 -2.5 -1.25 0.75 -1.5 -3
    run: BSTART.VEC TCVT, E5M2; B.DATR ND2DN, S8, Min; C.B.DIMI 35, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=ColumnMajor pe_mask=0010 valid=1021x35 repeat pad=-128
         | 0 0 -3 0 -1 3 -2
         | 3 -3 0 -3 0 0 -1
         | -2 -2 1 2 3 1 -1
         | 3 -1 2 1 -2 -1 1
         | 0 -2 -2 -1 0 -1 -3
  - name: 67 by 512 of E8M0 in ZN, mask 1000, Min padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: E8M0 pe_mask=1000 valid=67x512 repeat
         | 2 0.5 1 4 2 1 4
         | 4 0.5 2 2 4 4 2
         | 2 2 2 4 2 2 4
         | 0.5 1 1 0.5 4 1 1
         | 2 2 1 2*4
    run: |
      BSTART.VEC TCVT, E8M0; B.DATR ND2ZN, S8, Min; B.DIM zero, 0x200, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=ZN pe_mask=1000 valid=67x512 repeat pad=-128
         | 2 0 1 4 2 1 4
         | 4 0 2 2 4 4 2
         | 2 2 2 4 2 2 4
         | 0 1 1 0 4 1 1
         | 2 2 1 2*4
  - name: 1021 by 19 of FP16 in ZN, mask 0001, Max padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: FP16 pe_mask=0001 valid=1021x19 repeat
         | -1.75 -0.5 2 3 -1.25 -1.5 2
         | 0.75 1.75 1.5 -0.5 2.5 0.5 -0.75
         | 1.5 -3.5 3.5 -1.25 -2 -0.5 3.5
         | 0.75 -3 1.75 -2.5 3.5 -1.75 1.5
         | 2 1.25 2.5 -1.25 -3 0.75 2.5
    run: BSTART.VEC TCVT, FP16; B.DATR ND2ZN, BF16, Max; C.B.DIMI 19, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 32, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: BF16 layout=ZN pe_mask=0001 valid=1021x19 repeat pad=3.39e38
         | -1.75 -0.5 2 3 -1.25 -1.5 2
         | 0.75 1.75 1.5 -0.5 2.5 0.5 -0.75
         | 1.5 -3.5 3.5 -1.25 -2 -0.5 3.5
         | 0.75 -3 1.75 -2.5 3.5 -1.75 1.5
         | 2 1.25 2.5 -1.25 -3 0.75 2.5
  - name: 1021 by 13 of FP32 in NZ, mask 0010, Null padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=1021x13 repeat
         | 2.5 -0.75 -2 -1.75 0.5 1.5 -3
         | -0.75 -2.5 -2 -1.75 -2 -2.5 1.5
         | 3.5 1.75 1.5 1.75 2 -3.5 -3.5
         | -3 -3 2.5 -0.5 -0.75 -0.75 -1.25
         | 1.25 -1.25 3 1.25 0.5 0.5 -3.5
    run: |
      BSTART.VEC TCVT, FP32; B.DATR ND2NZ, FP16, Null; C.B.DIMI 13, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 16, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<32KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 layout=NZ pe_mask=0010 valid=1021x13 repeat
         | 2.5 -0.75 -2 -1.75 0.5 1.5 -3
         | -0.75 -2.5 -2 -1.75 -2 -2.5 1.5
         | 3.5 1.75 1.5 1.75 2 -3.5 -3.5
         | -3 -3 2.5 -0.5 -0.75 -0.75 -1.25
         | 1.25 -1.25 3 1.25 0.5 0.5 -3.5
  - name: 1 by 8189 of FP64 in RowMajor, mask 0001, Null padding
    tags: [numeric-profile, tile-capacity]
    given: {tiles: {T#1: FP64 pe_mask=0001 valid=1x8189 repeat | 3 0.5 -1.5 -1.75 2.5 -0.75 -3.5}}
    run: |
      BSTART.VEC TCVT, FP64; B.DATR FP16, Null; B.DIM zero, 0x1ffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x2000, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0001 valid=1x8189 repeat | 3 0.5 -1.5 -1.75 2.5 -0.75 -3.5}}
  - name: 61 by 256 of HF32 in ZN, mask 1000, Zero padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: HF32 pe_mask=1000 valid=61x256 repeat
         | 2 -1.5 2.5 2 3 0.5 1.5
         | 0.5 -2.5 1.25 -0.75 -3 -3.5 3
         | -1.25 1.75 1.25 1.75 -2.5 -0.5 -0.75
         | 1.75 1.5 -1.25 0.75 -2 -0.75 3.5
         | -0.5 3.5 -1.75 -3.5 -3 -2 -1.5
    run: |
      BSTART.VEC TCVT, HF32; B.DATR ND2ZN, S32, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 61, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S32 layout=ZN pe_mask=1000 valid=61x256 repeat pad=0
         | 2 -1 2 2 3 0 1
         | 0 -2 1 0 -3 -3 3
         | -1 1 1 1 -2 0 0
         | 1 1 -1 0 -2 0 3
         | 0 3 -1 -3 -3 -2 -1
  - name: 259 by 256 of HiF4X2 in RowMajor, mask 0001, Min padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: HiF4X2 pe_mask=0001 valid=259x256 repeat
         | 1.75 1.75 0.5 1.75 1.75 -0.75 -0.75
         | 1.75 -1.75 -1.75 1.5 1.75 -0.75 1.75
         | -1.75 -1.5 -1.75 1.25 1.75 1.75 -1.75
         | -0.75 -1.25 -1.25 -1.75 -1.5 0.5 1.75
         | 1.75 0.5 1.25 -1.5 -1.75 0.5 -1.75
    run: |
      BSTART.VEC TCVT, HiF4X2; B.DATR HiF4X2, Min; B.DIM zero, 0x100, ->LB0; B.DIM zero, 0x103, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: HiF4X2 pe_mask=0001 valid=259x256 repeat pad=0
         | 1.75 1.75 0.5 1.75 1.75 -0.75 -0.75
         | 1.75 -1.75 -1.75 1.5 1.75 -0.75 1.75
         | -1.75 -1.5 -1.75 1.25 1.75 1.75 -1.75
         | -0.75 -1.25 -1.25 -1.75 -1.5 0.5 1.75
         | 1.75 0.5 1.25 -1.5 -1.75 0.5 -1.75
  - name: 1021 by 35 of HiF8 in ColumnMajor, mask 1000, Zero padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: HiF8 pe_mask=1000 valid=1021x35 repeat
         | -2.5 -2.5 3.5 2.5 -1.25 -1.25 -0.75
         | -2.5 0.5 -2 3.5 -1.5 1.5 -0.75
         | 3 3 -1.5 -1.75 2 3.5 -1.25
         | 3.5 1.5 2 3 1.25 2 -1.75
         | 1.75 -0.5 -0.5 1.75 -0.75 3 -0.75
    run: BSTART.VEC TCVT, HiF8; B.DATR ND2DN, S8, Zero; C.B.DIMI 35, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=ColumnMajor pe_mask=1000 valid=1021x35 repeat pad=0
         | -2 -2 3 2 -1 -1 0
         | -2 0 -2 3 -1 1 0
         | 3 3 -1 -1 2 3 -1
         | 3 1 2 3 1 2 -1
         | 1 0 0 1 0 3 0
  - name: 131 by 128 of S16 in ColumnMajor, mask 0001, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S16 pe_mask=0001 valid=131x128 repeat
         | -22 -4 38 46 -6 59 -3
         | -19 -30 14 15 -45 -23 54
         | 44 -12 -28 8 50 -13 37
         | -20 -11 -9 21 39 -5 56
         | -48 -40 -53 -7 -34 -47 25
    run: BSTART.VEC TCVT, S16; B.DATR ND2DN, U16, Min; C.B.DIMI 128, 131, 128; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: U16 layout=ColumnMajor pe_mask=0001 valid=131x128 repeat pad=0
         | 65514 65532 38 46 65530 59 65533
         | 65517 65506 14 15 65491 65513 54
         | 44 65524 65508 8 50 65523 37
         | 65516 65525 65527 21 39 65531 56
         | 65488 65496 65483 65529 65502 65489 25
  - name: 131 by 64 of S32 in RowMajor, mask 0010, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=131x64 repeat
         | 18 -17 -28 44 14 30 -5
         | 7 -50 33 25 42 -9 48
         | -55 16 26 -13 12 -21 32
         | -40 57 19 -56 59 -4 3
         | 23 39 -31 -36 6 24 27
    run: BSTART.VEC TCVT, S32; B.DATR S8, Min; C.B.DIMI 64, 131, 64; B.IOT T#1, mask=0010, <last>, ->U<16KB>; BSTOP
    expect:
      tiles:
        U#1: S8 pe_mask=0010 valid=131x64 repeat pad=-128
         | 18 -17 -28 44 14 30 -5
         | 7 -50 33 25 42 -9 48
         | -55 16 26 -13 12 -21 32
         | -40 57 19 -56 59 -4 3
         | 23 39 -31 -36 6 24 27
  - name: 1021 by 67 of S4X2 in ZN, mask 0001, Null padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S4X2 pe_mask=0001 valid=1021x67 repeat
         | 2 -6 6 -5 6 5 -4
         | -2 6 -5 3 2 -3 3
         | -6 2 -5 6 2 3 -3
         | 5 4 4 4 5 -2 4
         | -2 -5 -3 6 4 3 4
    run: |
      BSTART.VEC TCVT, S4X2; B.DATR ND2ZN, S4X2, Null; C.B.DIMI 67, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 128, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S4X2 layout=ZN pe_mask=0001 valid=1021x67 repeat
         | 2 -6 6 -5 6 5 -4
         | -2 6 -5 3 2 -3 3
         | -6 2 -5 6 2 3 -3
         | 5 4 4 4 5 -2 4
         | -2 -5 -3 6 4 3 4
  - name: 131 by 32 of S64 in NZ, mask 1100, Max padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S64 pe_mask=1100 valid=131x32 repeat
         | 17 50 49 -24 47 -11 5
         | -39 -48 -22 -52 -16 -15 32
         | 38 9 51 -31 -46 -42 58
         | -43 -20 6 -34 14 35 18
         | -57 -4 -13 -12 36 -25 -54
    run: BSTART.VEC TCVT, S64; B.DATR ND2NZ, S32, Max; C.B.DIMI 32, 131, 32; B.IOT T#1, mask=1100, <last>, ->U<32KB>; BSTOP
    expect:
      tiles:
        U#1: S32 layout=NZ pe_mask=1100 valid=131x32 repeat pad=0x7fffffff
         | 17 50 49 -24 47 -11 5
         | -39 -48 -22 -52 -16 -15 32
         | 38 9 51 -31 -46 -42 58
         | -43 -20 6 -34 14 35 18
         | -57 -4 -13 -12 36 -25 -54
  - name: 61 by 1021 of S8 in ZN, mask 0001, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S8 pe_mask=0001 valid=61x1021 repeat
         | 55 17 -23 -18 -33 47 -27
         | 40 54 44 -28 36 16 35
         | -52 43 51 -45 -21 22 10
         | -9 59 -58 31 11 -19 30
         | -6 14 -37 -20 -57 7 -25
    run: |
      BSTART.VEC TCVT, S8; B.DATR ND2ZN, U8, Min; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 61, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: U8 layout=ZN pe_mask=0001 valid=61x1021 repeat pad=0
         | 55 17 233 238 223 47 229
         | 40 54 44 228 36 16 35
         | 204 43 51 211 235 22 10
         | 247 59 198 31 11 237 30
         | 250 14 219 236 199 7 231
  - name: 13 by 1021 of TF32 in ZN, mask 1000, Min padding
    tags: [numeric-profile, tile-capacity]
    given:
      tiles:
        T#1: TF32 pe_mask=1000 valid=13x1021 repeat
         | 1.75 3 -3.5 3.5 0.5 -2 -2.5
         | -0.5 -1.75 -2.5 -0.75 1.25 -3.5 2
         | 0.75 1.5 -0.5 2.5 -3 3.5 -1.75
         | 1.5 -0.75 -0.75 -3 2.5 1.75 -1.5
         | -1.5 -1.25 2 3 -2 1.25 1.25
    run: |
      BSTART.VEC TCVT, TF32; B.DATR ND2ZN, FP32, Min; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 layout=ZN pe_mask=1000 valid=13x1021 repeat pad=0xff7fffff
         | 1.75 3 -3.5 3.5 0.5 -2 -2.5
         | -0.5 -1.75 -2.5 -0.75 1.25 -3.5 2
         | 0.75 1.5 -0.5 2.5 -3 3.5 -1.75
         | 1.5 -0.75 -0.75 -3 2.5 1.75 -1.5
         | -1.5 -1.25 2 3 -2 1.25 1.25
  - name: 3 by 8189 of U16 in ColumnMajor, mask 1100, Max padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U16 pe_mask=1100 valid=3x8189 repeat
         | 25 38 16 46 42 14 51
         | 57 26 31 20 9 8 56
         | 4 17 30 45 50 53 21
    run: |
      BSTART.VEC TCVT, U16; B.DATR ND2DN, U8, Max; B.DIM zero, 0x1ffd, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x2000, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<32KB>; BSTOP
    expect:
      tiles:
        U#1: U8 layout=ColumnMajor pe_mask=1100 valid=3x8189 repeat pad=255
         | 25 38 16 46 42 14 51
         | 57 26 31 20 9 8 56
         | 4 17 30 45 50 53 21
  - name: 1021 by 13 of U32 in ZN, mask 0010, Zero padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U32 pe_mask=0010 valid=1021x13 repeat
         | 2 20 31 49 32 16 34
         | 50 4 56 12 59 36 38
         | 9 42 5 26 18 39 43
         | 17 52 46 24 15 45 44
         | 29 6 22 58 23 40 25
    run: BSTART.VEC TCVT, U32; B.DATR ND2ZN, S32, Zero; C.B.DIMI 13, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 16, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 layout=ZN pe_mask=0010 valid=1021x13 repeat pad=0
         | 2 20 31 49 32 16 34
         | 50 4 56 12 59 36 38
         | 9 42 5 26 18 39 43
         | 17 52 46 24 15 45 44
         | 29 6 22 58 23 40 25
  - name: 1021 by 67 of U4X2 in ZN, mask 1100, Max padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U4X2 pe_mask=1100 valid=1021x67 repeat
         | 14 10 3 12 4 14 12
         | 11 10 4 5 8 7 9
         | 12 5 8 8 13 3 13
         | 6 6 6 5 7 11 2
         | 4 14 2 9 13 9 10
    run: |
      BSTART.VEC TCVT, U4X2; B.DATR ND2ZN, U4X2, Max; C.B.DIMI 67, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 128, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: U4X2 layout=ZN pe_mask=1100 valid=1021x67 repeat pad=15
         | 14 10 3 12 4 14 12
         | 11 10 4 5 8 7 9
         | 12 5 8 8 13 3 13
         | 6 6 6 5 7 11 2
         | 4 14 2 9 13 9 10
  - name: 1021 by 8 of U64 in RowMajor, mask 1100, Max padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U64 pe_mask=1100 valid=1021x8 repeat
         | 23 33 53 51 46 39 36
         | 48 40 30 54 18 55 25
         | 37 17 27 21 28 9 44
         | 57 26 16 41 6 5 34
         | 49 3 13 2 14 50 29
    run: BSTART.VEC TCVT, U64; B.DATR S16, Max; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<16KB>; BSTOP
    expect:
      tiles:
        U#1: S16 pe_mask=1100 valid=1021x8 repeat pad=32767
         | 23 33 53 51 46 39 36
         | 48 40 30 54 18 55 25
         | 37 17 27 21 28 9 44
         | 57 26 16 41 6 5 34
         | 49 3 13 2 14 50 29
  - name: 13 by 4093 of U8 in RowMajor, mask 1100, Min padding
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U8 pe_mask=1100 valid=13x4093 repeat
         | 29 14 55 12 7 9 18
         | 23 34 47 56 58 51 22
         | 24 36 27 42 57 15 8
         | 41 21 11 25 3 31 50
         | 26 52 32 43 19 28 53
    run: BSTART.VEC TCVT, U8; B.DATR S8, Min; B.DIM zero, 0xffd, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x1000, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S8 pe_mask=1100 valid=13x4093 repeat pad=-128
         | 29 14 55 12 7 9 18
         | 23 34 47 56 58 51 22
         | 24 36 27 42 57 15 8
         | 41 21 11 25 3 31 50
         | 26 52 32 43 19 28 53
  - name: 67 by 128 of HiF4X2 in ZN, mask 1111, PEs apart, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HiF4X2 valid=67x128 repeat
         | -1.75 1.75 1.75 -0.5 1.75 1.75 1.75
         | 0.5 1.5 -1.25 -1.75 -1.75 1.75 1.25
         | 1.5 1.75 1.75 -1.75 0.75 -1.5 -1.75
         | -0.5 1.25 -1.25 -0.75 -1.75 -0.75 -1.75
         | 1.75 1.75 -0.75 -1.75 -1.5 1.75 0.5
      pes:
        1: {tiles: {T#1: HiF4X2 valid=67x128 repeat | -1.75 -0.75 1.5 1.75 -1.75 1.75 -1.75 | -1.75 1.75 -1.75 1.75 1.75 -1.75 -0.5 | 1.25 -1.75 -1.25 1.5 1.25 1.75 -1.5 | 1.75 1.75 0.75 -0.75 -1.75 -0.5 -1.75 | 1.5 1.75 -0.5 -1.75 0.5 -1.25 1.75}}
        2: {tiles: {T#1: HiF4X2 valid=67x128 repeat | 1.25 -1.5 -1.25 0.75 1.75 -0.5 -1.75 | 1.75 1.75 -1.75 -1.25 -0.5 0.75 1.75 | -1.75 1.75 -1.75 -1.75 1.5 -1.5 1.75 | 1.25 -1.5 -1.75 0.75 1.75 -1.75 -1.75 | 1.75 -1.75 1.75 -0.5 0.5 -1.75 -0.75}}
        3: {tiles: {T#1: HiF4X2 valid=67x128 repeat | 1.75 -1.5 1.75 -1.5 -0.5 -1.75 1.25 | -1.75 1.75 1.25 1.75 1.75 1.75 -0.75 | 1.75 -1.25 -1.75 -1.75 1.5 -0.75 -1.25 | -0.75 -1.75 1.75 -1.5 -1.75 1.75 -0.5 | -1.75 0.75 -1.75 1.75 1.75 0.5 0.5}}
    run: BSTART.VEC TCVT, HiF4X2; B.DATR ND2ZN, HiF4X2, Zero; C.B.DIMI 128, 67, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: HiF4X2 layout=ZN valid=67x128 repeat pad=0
         | -1.75 1.75 1.75 -0.5 1.75 1.75 1.75
         | 0.5 1.5 -1.25 -1.75 -1.75 1.75 1.25
         | 1.5 1.75 1.75 -1.75 0.75 -1.5 -1.75
         | -0.5 1.25 -1.25 -0.75 -1.75 -0.75 -1.75
         | 1.75 1.75 -0.75 -1.75 -1.5 1.75 0.5
      pes:
        1: {tiles: {U#1: HiF4X2 layout=ZN valid=67x128 repeat pad=0 | -1.75 -0.75 1.5 1.75 -1.75 1.75 -1.75 | -1.75 1.75 -1.75 1.75 1.75 -1.75 -0.5 | 1.25 -1.75 -1.25 1.5 1.25 1.75 -1.5 | 1.75 1.75 0.75 -0.75 -1.75 -0.5 -1.75 | 1.5 1.75 -0.5 -1.75 0.5 -1.25 1.75}}
        2: {tiles: {U#1: HiF4X2 layout=ZN valid=67x128 repeat pad=0 | 1.25 -1.5 -1.25 0.75 1.75 -0.5 -1.75 | 1.75 1.75 -1.75 -1.25 -0.5 0.75 1.75 | -1.75 1.75 -1.75 -1.75 1.5 -1.5 1.75 | 1.25 -1.5 -1.75 0.75 1.75 -1.75 -1.75 | 1.75 -1.75 1.75 -0.5 0.5 -1.75 -0.75}}
        3: {tiles: {U#1: HiF4X2 layout=ZN valid=67x128 repeat pad=0 | 1.75 -1.5 1.75 -1.5 -0.5 -1.75 1.25 | -1.75 1.75 1.25 1.75 1.75 1.75 -0.75 | 1.75 -1.25 -1.75 -1.75 1.5 -0.75 -1.25 | -0.75 -1.75 1.75 -1.5 -1.75 1.75 -0.5 | -1.75 0.75 -1.75 1.75 1.75 0.5 0.5}}
  - name: 3 by 1021 of BF16 in ColumnMajor, mask 1111, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 valid=3x1021 repeat
         | 1.25 3 -1.75 0.75 1.25 -3.5 -1.5
         | -2.5 1.5 -1.5 -0.5 0.5 -3.5 -2.5
         | 1.75 3.5 3 -1.25 3 0.75 -2
    run: |
      BSTART.VEC TCVT, BF16; B.DATR ND2DN, FP16, Zero; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 layout=ColumnMajor valid=3x1021 repeat pad=0
         | 1.25 3 -1.75 0.75 1.25 -3.5 -1.5
         | -2.5 1.5 -1.5 -0.5 0.5 -3.5 -2.5
         | 1.75 3.5 3 -1.25 3 0.75 -2
  - name: 131 by 64 of E1M2X2 in NZ, mask 0100, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E1M2X2 pe_mask=0100 valid=131x64 repeat
         | -1.25 1.75 -1.75 0.75 -1.5 -1.25 1.25
         | -0.75 1.25 0.75 -1.75 0.5 1.75 1.75
         | 1.5 1.75 1.75 -0.5 0.5 -1.75 -1.5
         | 0.75 0.5 1.75 -1.75 -1.75 1.75 1.75
         | 1.75 1.75 1.75 -1.75 -1.75 1.75 1.5
    run: BSTART.VEC TCVT, E1M2X2; B.DATR ND2NZ, E1M2X2, Zero; C.B.DIMI 64, 131, 64; B.IOT T#1, mask=0100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: E1M2X2 layout=NZ pe_mask=0100 valid=131x64 repeat pad=0
         | -1.25 1.75 -1.75 0.75 -1.5 -1.25 1.25
         | -0.75 1.25 0.75 -1.75 0.5 1.75 1.75
         | 1.5 1.75 1.75 -0.5 0.5 -1.75 -1.5
         | 0.75 0.5 1.75 -1.75 -1.75 1.75 1.75
         | 1.75 1.75 1.75 -1.75 -1.75 1.75 1.5
  - name: 259 by 32 of E2M1X2 in RowMajor, mask 1111, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: &tile1 E2M1X2 valid=259x32 repeat
         | -2 -3 -2 4 -0.5 -1.5 -2
         | -4 -1 -1.5 -2 0.5 1 -3
         | -2 -1 -3 4 -2 1.5 2
         | -2 1 1.5 -1 2 -0.5 2
         | -2 -1 1 4 1 2 3
    run: BSTART.VEC TCVT, E2M1X2; B.DATR E2M1X2, Null; C.B.DIMI 32, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 32, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile1
  - name: 61 by 128 of E2M3 in ZN, mask 0100, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E2M3 pe_mask=0100 valid=61x128 repeat
         | 2.5 3.5 0.75 1.5 -2 -1.75 0.5
         | -1.5 -1.25 0.5 -0.5 -3.5 2 1.5
         | -2.5 2 -1.75 -1.25 -1.75 -1.25 -2.5
         | -0.75 -3 3 3 -1.25 -3.5 1.5
         | 3.5 0.5 3 2 -1.75 -2.5 0.75
    run: BSTART.VEC TCVT, E2M3; B.DATR ND2ZN, S8, Zero; C.B.DIMI 128, 61, 128; B.IOT T#1, mask=0100, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=ZN pe_mask=0100 valid=61x128 repeat pad=0
         | 2 3 0 1 -2 -1 0
         | -1 -1 0 0 -3 2 1
         | -2 2 -1*4 -2
         | 0 -3 3 3 -1 -3 1
         | 3 0 3 2 -1 -2 0
  - name: 1 by 8189 of E3M2 in RowMajor, mask 0001, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E3M2 pe_mask=0001 valid=1x8189 repeat | -1.75 -2.5 -3 -0.5 0.75 -1.25 -2}}
    run: BSTART.VEC TCVT, E3M2; B.DATR S8, Max; B.DIM zero, 0x1ffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x2000, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<8KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=0001 valid=1x8189 repeat pad=127 | -1 -2 -3 0 0 -1 -2}}
  - name: 19 by 256 of E4M3 in NZ, mask 1110, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=1110 valid=19x256 repeat
         | 2 3 -2.5 -0.5 2.5 -2.5 -1.75
         | 3.5 -2 2.5 1.25 -3.5 -1.75 3
         | 0.75 3 -1.5 -2 -2 -0.5 -3.5
         | 0.5 -0.75 -1.5 1.75 -0.75 -1.5 -0.75
         | 3.5 1.5 3 -1.25 1.25 -1.75 1.25
    run: |
      BSTART.VEC TCVT, E4M3; B.DATR ND2NZ, S8, Null; B.DIM zero, 0x100, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=NZ pe_mask=1110 valid=19x256 repeat
         | 2 3 -2 0 2 -2 -1
         | 3 -2 2 1 -3 -1 3
         | 0 3 -1 -2 -2 0 -3
         | 0 0 -1 1 0 -1 0
         | 3 1 3 -1 1 -1 1
  - name: 19 by 256 of E5M2 in ColumnMajor, mask 1111, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 valid=19x256 repeat
         | 0.75 1.75 -3 3 -0.75 -0.5 0.5
         | 0.75 2.5 -1.25 -1.75 1.25 1.5 -2
         | -1.75 2 -3 -2.5 -1.25 1.5 2
         | -3.5 -3.5 0.5 -0.75 1.5 2.5 1.5
         | -2 3.5 -1.25 -3 0.5 3.5 1.75
    run: |
      BSTART.VEC TCVT, E5M2; B.DATR ND2DN, S8, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=ColumnMajor valid=19x256 repeat pad=0
         | 0 1 -3 3 0 0 0
         | 0 2 -1 -1 1 1 -2
         | -1 2 -3 -2 -1 1 2
         | -3 -3 0 0 1 2 1
         | -2 3 -1 -3 0 3 1
  - name: 1021 by 8 of E8M0 in RowMajor, mask 0001, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0 pe_mask=0001 valid=1021x8 repeat
         | 2 2 2 1 1 0.5 4
         | 4 2 2 2 4 4 4
         | 0.5 2 1 2 1 1 0.5
         | 1 2 2 4 1 2 2
         | 0.5 2 4 1 2 2 2
    run: BSTART.VEC TCVT, E8M0; B.DATR S8, Min; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 pe_mask=0001 valid=1021x8 repeat pad=-128
         | 2 2 2 1 1 0 4
         | 4 2 2 2 4 4 4
         | 0 2 1 2 1 1 0
         | 1 2 2 4 1 2 2
         | 0 2 4 1 2 2 2
  - name: 61 by 35 of FP16 in RowMajor, mask 0001, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=0001 valid=61x35 repeat
         | -1.75 -2 1.75 -3.5 1.75 -3.5 -0.75
         | 1.25 -1.5 -3 -0.5 -0.75 3 1.5
         | -3 1.25 2.5 2.5 0.5 3.5 -0.5
         | 1.25 -2 -3 0.75 1.5 2.5 -1.75
         | 2.5 0.5 -0.75 2 -1.25 2 1.5
    run: BSTART.VEC TCVT, FP16; B.DATR S8, Min; C.B.DIMI 35, 61, 64; B.IOT T#1, mask=0001, <last>, ->U<4KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 pe_mask=0001 valid=61x35 repeat pad=-128
         | -1 -2 1 -3 1 -3 0
         | 1 -1 -3 0 0 3 1
         | -3 1 2 2 0 3 0
         | 1 -2 -3 0 1 2 -1
         | 2 0 0 2 -1 2 1
  - name: 13 by 128 of FP32 in ZN, mask 1111, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=13x128 repeat
         | 3 -2.5 2.5 -1.75 2.5 2.5 -3.5
         | 0.75 -1.75 1.5 -3 1.75 -1.25 3.5
         | -0.75 0.5 1.5 1.25 -1.25 0.5 -3.5
         | 2 -0.75 -3 0.5 2 -1.5 3.5
         | 2 1.25 -3 -0.75 1.75 2 0.5
    run: BSTART.VEC TCVT, FP32; B.DATR ND2ZN, FP16, Zero; C.B.DIMI 128, 13, 128; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 layout=ZN valid=13x128 repeat pad=0
         | 3 -2.5 2.5 -1.75 2.5 2.5 -3.5
         | 0.75 -1.75 1.5 -3 1.75 -1.25 3.5
         | -0.75 0.5 1.5 1.25 -1.25 0.5 -3.5
         | 2 -0.75 -3 0.5 2 -1.5 3.5
         | 2 1.25 -3 -0.75 1.75 2 0.5
  - name: 61 by 13 of FP64 in ColumnMajor, mask 0100, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=0100 valid=61x13 repeat
         | -1.5 1.75 2 -3 -0.75 -0.5 -0.5
         | 3 0.75 -2 -1.25 3.5 -2 -3.5
         | -3.5 1.25 -1.75 -1.75 -0.5 1.75 -0.5
         | 3 -1.25 0.75 -3.5 2.5 2.5 1.5
         | -3 -2.5 -1.5 2.5 -2 -1.25 -0.75
    run: BSTART.VEC TCVT, FP64; B.DATR ND2DN, FP32, Null; C.B.DIMI 13, 61, 16; B.IOT T#1, mask=0100, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 layout=ColumnMajor pe_mask=0100 valid=61x13 repeat
         | -1.5 1.75 2 -3 -0.75 -0.5 -0.5
         | 3 0.75 -2 -1.25 3.5 -2 -3.5
         | -3.5 1.25 -1.75 -1.75 -0.5 1.75 -0.5
         | 3 -1.25 0.75 -3.5 2.5 2.5 1.5
         | -3 -2.5 -1.5 2.5 -2 -1.25 -0.75
  - name: 61 by 19 of HF32 in NZ, mask 1110, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=1110 valid=61x19 repeat
         | -2.5 -0.5 -3 -0.75 3.5 0.75 3.5
         | -0.75 -0.5 -2.5 2 -3 1.75 0.5
         | -0.5 3 -0.75 1.25 3.5 -1.5 -3
         | -2 1.25 1.75 1.25 -2 -1.5 -2
         | -1.5 -2.5 -1.5 1.25 -3.5 -1.75 2.5
    run: BSTART.VEC TCVT, HF32; B.DATR ND2NZ, FP32, Zero; C.B.DIMI 19, 61, 32; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 layout=NZ pe_mask=1110 valid=61x19 repeat pad=0
         | -2.5 -0.5 -3 -0.75 3.5 0.75 3.5
         | -0.75 -0.5 -2.5 2 -3 1.75 0.5
         | -0.5 3 -0.75 1.25 3.5 -1.5 -3
         | -2 1.25 1.75 1.25 -2 -1.5 -2
         | -1.5 -2.5 -1.5 1.25 -3.5 -1.75 2.5
  - name: 1 by 16381 of HiF4X2 in ColumnMajor, mask 1110, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HiF4X2 pe_mask=1110 valid=1x16381 repeat | -0.75 1.75 -0.5 1.75 1.75 1.25 1.75}}
    run: |
      BSTART.VEC TCVT, HiF4X2; B.DATR ND2DN, HiF4X2, Null; B.DIM zero, 0x3ffd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x4000, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: HiF4X2 layout=ColumnMajor pe_mask=1110 valid=1x16381 repeat | -0.75 1.75 -0.5 1.75 1.75 1.25 1.75}}
  - name: 61 by 128 of HiF8 in RowMajor, mask 1110, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HiF8 pe_mask=1110 valid=61x128 repeat
         | -1.5 2 1.25 1.75 2.5 -1.5 -3
         | -2.5 0.5 -2.5 -1.75 -3.5 0.75 -1.25
         | -3.5 3.5 -0.5 1.25 0.5 -1.75 -0.75
         | 1.25 -0.75 -2 3 3 -2.5 -0.75
         | -3 -1.75 2 -1.5 -3.5 -2 -1.5
    run: BSTART.VEC TCVT, HiF8; B.DATR S8, Max; C.B.DIMI 128, 61, 128; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 pe_mask=1110 valid=61x128 repeat pad=127
         | -1 2 1 1 2 -1 -3
         | -2 0 -2 -1 -3 0 -1
         | -3 3 0 1 0 -1 0
         | 1 0 -2 3 3 -2 0
         | -3 -1 2 -1 -3 -2 -1
  - name: 61 by 35 of S16 in NZ, mask 0100, Max padding
    given:
      tiles:
        T#1: S16 pe_mask=0100 valid=61x35 repeat
         | -37 -30 -14 23 -21 -44 56
         | 16 -57 7 -59 27 -50 48
         | -47 -52 40 -36 39 54 -55
         | 5 24 -20 -10 -12 -34 33
         | -28 -42 -6 -41 -31 29 17
    run: BSTART.VEC TCVT, S16; B.DATR ND2NZ, U16, Max; C.B.DIMI 35, 61, 64; B.IOT T#1, mask=0100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: U16 layout=NZ pe_mask=0100 valid=61x35 repeat pad=65535
         | 65499 65506 65522 23 65515 65492 56
         | 16 65479 7 65477 27 65486 48
         | 65489 65484 40 65500 39 54 65481
         | 5 24 65516 65526 65524 65502 33
         | 65508 65494 65530 65495 65505 29 17
  - name: 61 by 19 of S32 in ColumnMajor, mask 0010, Min padding
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=61x19 repeat
         | -7 -47 -10 43 -6 52 28
         | -21 53 33 57 -26 -34 -48
         | -2 -3 29 27 58 -49 -37
         | -44 -12 -5 -15 -13 -40 -24
         | -4 50 -54 -14 -35 56 8
    run: BSTART.VEC TCVT, S32; B.DATR ND2DN, U8, Min; C.B.DIMI 19, 61, 32; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: U8 layout=ColumnMajor pe_mask=0010 valid=61x19 repeat pad=0
         | 249 209 246 43 250 52 28
         | 235 53 33 57 230 222 208
         | 254 253 29 27 58 207 219
         | 212 244 251 241 243 216 232
         | 252 50 202 242 221 56 8
  - name: 131 by 64 of S4X2 in NZ, mask 1100, Null padding
    given:
      tiles:
        T#1: S4X2 pe_mask=1100 valid=131x64 repeat
         | 4 -5 -5 6 3 2 -4
         | -5 -3 2 4 -3 -2 3
         | 5 2 -4 -3 -2 -2 5
         | 2 -4 -6 6 3 5 6
         | -5 6 6 6 4 -4 3
    run: BSTART.VEC TCVT, S4X2; B.DATR ND2NZ, S4X2, Null; C.B.DIMI 64, 131, 64; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S4X2 layout=NZ pe_mask=1100 valid=131x64 repeat
         | 4 -5 -5 6 3 2 -4
         | -5 -3 2 4 -3 -2 3
         | 5 2 -4 -3 -2 -2 5
         | 2 -4 -6 6 3 5 6
         | -5 6 6 6 4 -4 3
  - name: 1 by 1021 of S64 in RowMajor, mask 0010, Zero padding
    given: {tiles: {T#1: S64 pe_mask=0010 valid=1x1021 repeat | -57 51 -2 58 16 37 -28}}
    run: BSTART.VEC TCVT, S64; B.DATR S8, Zero; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0010 valid=1x1021 repeat pad=0 | -57 51 -2 58 16 37 -28}}
  - name: 67 by 64 of S8 in RowMajor, mask 1100, Min padding
    given:
      tiles:
        T#1: S8 pe_mask=1100 valid=67x64 repeat
         | -41 18 -42 -21 6 50 29
         | 44 53 -38 47 -39 10 -48
         | -7 -20 31 -37 -28 32 35
         | 30 -24 -4 16 22 -46 51
         | 13 -9 -2 56 40 34 -33
    run: BSTART.VEC TCVT, S8; B.DATR U8, Min; C.B.DIMI 64, 67, 64; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: U8 pe_mask=1100 valid=67x64 repeat pad=0
         | 215 18 214 235 6 50 29
         | 44 53 218 47 217 10 208
         | 249 236 31 219 228 32 35
         | 30 232 252 16 22 210 51
         | 13 247 254 56 40 34 223
  - name: 131 by 8 of TF32 in NZ, mask 0100, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=0100 valid=131x8 repeat
         | -0.5 -0.75 -2.5 3 -3.5 -3 1.75
         | -0.5 -1.5 -1.5 -1.25 1.75 -1.75 2
         | 2.5 0.5 2 2 1.25 -3 3.5
         | 1.5 -1.25 -0.75 0.5 3 3.5 0.75
         | 1.75 -2 -3.5 2.5 -1.25 2.5 -0.75
    run: BSTART.VEC TCVT, TF32; B.DATR ND2NZ, S32, Min; C.B.DIMI 8, 131, 8; B.IOT T#1, mask=0100, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S32 layout=NZ pe_mask=0100 valid=131x8 repeat pad=0x80000000
         | 0 0 -2 3 -3 -3 1
         | 0 -1 -1 -1 1 -1 2
         | 2 0 2 2 1 -3 3
         | 1 -1 0 0 3 3 0
         | 1 -2 -3 2 -1 2 0
  - name: 13 by 256 of U16 in ZN, mask 1000, Min padding
    given:
      tiles:
        T#1: U16 pe_mask=1000 valid=13x256 repeat
         | 50 10 59 36 26 37 22
         | 39 53 6 30 27 28 35
         | 8 31 54 34 41 46 24
         | 43 14 12 47 45 40 20
         | 7 21 16 38 13 19 55
    run: |
      BSTART.VEC TCVT, U16; B.DATR ND2ZN, S16, Min; B.DIM zero, 0x100, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S16 layout=ZN pe_mask=1000 valid=13x256 repeat pad=-32768
         | 50 10 59 36 26 37 22
         | 39 53 6 30 27 28 35
         | 8 31 54 34 41 46 24
         | 43 14 12 47 45 40 20
         | 7 21 16 38 13 19 55
  - name: 13 by 128 of U32 in ColumnMajor, mask 1111, Min padding
    given:
      tiles:
        T#1: U32 valid=13x128 repeat
         | 37 56 27 16 36 38 3
         | 2 53 8 39 51 35 14
         | 20 4 13 59 29 49 50
         | 15 32 7 22 10 24 26
         | 11 45 31 28 41 46 42
    run: BSTART.VEC TCVT, U32; B.DATR ND2DN, S16, Min; C.B.DIMI 128, 13, 128; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: S16 layout=ColumnMajor valid=13x128 repeat pad=-32768
         | 37 56 27 16 36 38 3
         | 2 53 8 39 51 35 14
         | 20 4 13 59 29 49 50
         | 15 32 7 22 10 24 26
         | 11 45 31 28 41 46 42
  - name: 13 by 1021 of U4X2 in NZ, mask 0001, Min padding
    given:
      tiles:
        T#1: U4X2 pe_mask=0001 valid=13x1021 repeat
         | 8 10 9 9 7 4 14
         | 14 4 10 7 5 10 11
         | 6 3 7 13 14 5 6
         | 9 2 4 8 5 11 12
         | 13 2 13 3 12 2 8
    run: |
      BSTART.VEC TCVT, U4X2; B.DATR ND2NZ, U4X2, Min; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: U4X2 layout=NZ pe_mask=0001 valid=13x1021 repeat pad=0
         | 8 10 9 9 7 4 14
         | 14 4 10 7 5 10 11
         | 6 3 7 13 14 5 6
         | 9 2 4 8 5 11 12
         | 13 2 13 3 12 2 8
  - name: 1 by 1021 of U64 in RowMajor, mask 0001, Min padding
    given: {tiles: {T#1: U64 pe_mask=0001 valid=1x1021 repeat | 5 49 48 30 20 12 17}}
    run: BSTART.VEC TCVT, U64; B.DATR S8, Min; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0001 valid=1x1021 repeat pad=-128 | 5 49 48 30 20 12 17}}
  - name: 67 by 64 of U8 in NZ, mask 1111, Max padding
    given:
      tiles:
        T#1: U8 valid=67x64 repeat
         | 40 38 35 7 46 55 57
         | 43 36 21 10 13 8 39
         | 32 22 50 24 4 33 2
         | 47 17 34 15 28 12 52
         | 29 25 49 9 37 54 19
    run: BSTART.VEC TCVT, U8; B.DATR ND2NZ, S8, Max; C.B.DIMI 64, 67, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S8 layout=NZ valid=67x64 repeat pad=127
         | 40 38 35 7 46 55 57
         | 43 36 21 10 13 8 39
         | 32 22 50 24 4 33 2
         | 47 17 34 15 28 12 52
         | 29 25 49 9 37 54 19
  - name: 259 by 1 of FP64 in ColumnMajor, mask 1110, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=259x1 repeat | 1.75 | -2 | 0.75 | 2.5 | -1.25}}
    run: BSTART.VEC TCVT, FP64; B.DATR ND2DN, FP32, Null; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: FP32 layout=ColumnMajor pe_mask=1110 valid=259x1 repeat | 1.75 | -2 | 0.75 | 2.5 | -1.25}}
  - name: 259 by 1 of S64 in ColumnMajor, mask 1000, Max padding
    given: {tiles: {T#1: S64 pe_mask=1000 valid=259x1 repeat | 4 | -37 | 31 | 47 | 50}}
    run: BSTART.VEC TCVT, S64; B.DATR ND2DN, S8, Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 layout=ColumnMajor pe_mask=1000 valid=259x1 repeat pad=127 | 4 | -37 | 31 | 47 | 50}}
  - name: 61 by 19 of E8M0 in NZ, mask 1111, PEs apart, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0 valid=61x19 repeat
         | 0.5 2*4 4 0.5
         | 4 1 1 1 4 4 4
         | 4 1 2 2 1 1 0.5
         | 0.5 2 2 1 2 2 2
         | 4 1 2 2 2 4 2
      pes:
        1: {tiles: {T#1: E8M0 valid=61x19 repeat | 2 2 1 0.5 4 2 4 | 2 2 4 4 2 4 2 | 1 2 2 1 2 1 2 | 0.5 0.5 1 2 1 4 2 | 2 2 2 1 4 0.5 1}}
        2: {tiles: {T#1: E8M0 valid=61x19 repeat | 2 1 1 4 2 0.5 2 | 1 2 0.5 0.5 4 2 2 | 1 2 4 2 1 4 2 | 2 2 4 4 2 4 2 | 4 2 2 1 2 1 1}}
        3: {tiles: {T#1: E8M0 valid=61x19 repeat | 4 1 1 4 0.5 2 1 | 2 1 2 1 0.5 2 2 | 2 2 2 0.5 2 4 2 | 2 4 4 2 2 2 4 | 1 2 1 4 1 0.5 4}}
    run: BSTART.VEC TCVT, E8M0; B.DATR ND2NZ, S8, Min; C.B.DIMI 19, 61, 32; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=NZ valid=61x19 repeat pad=-128
         | 0 2*4 4 0
         | 4 1 1 1 4 4 4
         | 4 1 2 2 1 1 0
         | 0 2 2 1 2 2 2
         | 4 1 2 2 2 4 2
      pes:
        1: {tiles: {U#1: S8 layout=NZ valid=61x19 repeat pad=-128 | 2 2 1 0 4 2 4 | 2 2 4 4 2 4 2 | 1 2 2 1 2 1 2 | 0 0 1 2 1 4 2 | 2 2 2 1 4 0 1}}
        2: {tiles: {U#1: S8 layout=NZ valid=61x19 repeat pad=-128 | 2 1 1 4 2 0 2 | 1 2 0 0 4 2 2 | 1 2 4 2 1 4 2 | 2 2 4 4 2 4 2 | 4 2 2 1 2 1 1}}
        3: {tiles: {U#1: S8 layout=NZ valid=61x19 repeat pad=-128 | 4 1 1 4 0 2 1 | 2 1 2 1 0 2 2 | 2 2 2 0 2 4 2 | 2 4 4 2 2 2 4 | 1 2 1 4 1 0 4}}
  - name: 61 by 13 of BF16 in ZN, mask 1111, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 shape=64x32 valid=61x13 repeat
         | 2.5 -2 -3 2.5 -1.25 -2.5 -2
         | -2 0.75 0.5 -2 -1.5 1.75 -1.25
         | -1.5 -0.5 -0.5 1.75 1.25 0.75 2.5
         | 1.75 -1.75 -1.25 -0.75 3 -3.5 -3.5
         | -1.5 3 0.75 -3 -1.5 -3.5 0.5
    run: BSTART.VEC TCVT, BF16; B.DATR ND2ZN, S8, Zero; C.B.DIMI 13, 61, 32; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 shape=64x32 layout=ZN valid=61x13 repeat pad=0
         | 2 -2 -3 2 -1 -2 -2
         | -2 0 0 -2 -1 1 -1
         | -1 0 0 1 1 0 2
         | 1 -1 -1 0 3 -3 -3
         | -1 3 0 -3 -1 -3 0
  - name: 3 by 1021 of E1M2X2 in RowMajor, mask 0010, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E1M2X2 pe_mask=0010 valid=3x1021 repeat
         | 1.25 1.75 1.75 -1.75 0.5 0.75 -1.5
         | 1.75 1.5 1.75 -1.25 -1.75 0.5 -1.75
         | -1.25 -1.75 1.75*5
    run: |
      BSTART.VEC TCVT, E1M2X2; B.DATR E1M2X2, Min; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: E1M2X2 pe_mask=0010 valid=3x1021 repeat pad=0
         | 1.25 1.75 1.75 -1.75 0.5 0.75 -1.5
         | 1.75 1.5 1.75 -1.25 -1.75 0.5 -1.75
         | -1.25 -1.75 1.75*5
  - name: 67 by 35 of E2M1X2 in NZ, mask 0100, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E2M1X2 pe_mask=0100 valid=67x35 repeat
         | -4 -4 2 1.5 1.5 2 0.5
         | -2 1 -3 2 -1 -1 -2
         | -2 1 -0.5 1 -1.5 -2 -4
         | -2 -1 2 1 -3 -4 -2
         | -3 2 1.5 0.5 1 -0.5 -2
    run: BSTART.VEC TCVT, E2M1X2; B.DATR ND2NZ, E2M1X2, Max; C.B.DIMI 35, 67, 64; B.IOT T#1, mask=0100, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: E2M1X2 layout=NZ pe_mask=0100 valid=67x35 repeat pad=-6
         | -4 -4 2 1.5 1.5 2 0.5
         | -2 1 -3 2 -1 -1 -2
         | -2 1 -0.5 1 -1.5 -2 -4
         | -2 -1 2 1 -3 -4 -2
         | -3 2 1.5 0.5 1 -0.5 -2
  - name: 61 by 19 of E2M3 in ZN, mask 0010, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E2M3 pe_mask=0010 valid=61x19 repeat
         | 3.5 3 -1.25 3.5 1.25 2.5 0.75
         | -0.5 0.75 3.5 0.75 -3 1.5 -2.5
         | 2 2 -1.25 -0.5 -1.5 3.5 3
         | 1.75 -2 -1.5 0.5 0.5 -3 2.5
         | 0.75 -1.75 1.5 1.25 -2 -1.75 -1.75
    run: BSTART.VEC TCVT, E2M3; B.DATR ND2ZN, S8, Null; C.B.DIMI 19, 61, 32; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=ZN pe_mask=0010 valid=61x19 repeat
         | 3 3 -1 3 1 2 0
         | 0 0 3 0 -3 1 -2
         | 2 2 -1 0 -1 3 3
         | 1 -2 -1 0 0 -3 2
         | 0 -1 1 1 -2 -1 -1
  - name: 13 by 131 of E3M2 in ZN, mask 0010, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E3M2 pe_mask=0010 valid=13x131 repeat
         | -3 -0.5 1.25 -2.5 -2.5 1.5 -2
         | 1.75 3.5 1.5 -3.5 -0.75 2 3
         | -2 1.5 2.5 3 -1.5 -0.75 -1.25
         | -0.75 2 -1.25 -2.5 3.5 -3.5 0.5
         | 1.25 0.75 -0.5 -3 0.5 -1.75 -1.75
    run: BSTART.VEC TCVT, E3M2; B.DATR ND2ZN, S8, Null; C.B.DIMI 131, 13; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<4KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=ZN pe_mask=0010 valid=13x131 repeat
         | -3 0 1 -2 -2 1 -2
         | 1 3 1 -3 0 2 3
         | -2 1 2 3 -1 0 -1
         | 0 2 -1 -2 3 -3 0
         | 1 0 0 -3 0 -1 -1
  - name: 19 by 67 of E4M3 in ZN, mask 1111, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 valid=19x67 repeat
         | 0.5 3 -3 1.75 -1.25 3 -1.5
         | -0.75 -0.75 -2 0.75 -2.5 -1.75 -2.5
         | 1.5 3 -1.25 -1.75 -1.25 1.5 0.75
         | -1.25 1.75 3.5 -1.5 0.5 -2 -2
         | 3.5 -0.5 3.5 -2 -2.5 3.5 -0.5
    run: BSTART.VEC TCVT, E4M3; B.DATR ND2ZN, S8, Min; C.B.DIMI 67, 19, 128; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=ZN valid=19x67 repeat pad=-128
         | 0 3 -3 1 -1 3 -1
         | 0 0 -2 0 -2 -1 -2
         | 1 3 -1 -1 -1 1 0
         | -1 1 3 -1 0 -2 -2
         | 3 0 3 -2 -2 3 0
  - name: 13 by 128 of E5M2 in ZN, mask 1100, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=1100 valid=13x128 repeat
         | 0.5 -1.5 -1.75 -1.5 -3.5 -0.5 2.5
         | 2.5 1.75 -2 -3.5 2 -2.5 -1.25
         | -2 -0.75 -3.5 -0.75 -1.75 -1.25 1.25
         | -3 1.5 -0.5 -1.25 -3.5 -3 0.75
         | -3 1.5 -0.5 -2.5 0.75 3 2
    run: BSTART.VEC TCVT, E5M2; B.DATR ND2ZN, S8, Zero; C.B.DIMI 128, 13, 128; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=ZN pe_mask=1100 valid=13x128 repeat pad=0
         | 0 -1 -1 -1 -3 0 2
         | 2 1 -2 -3 2 -2 -1
         | -2 0 -3 0 -1 -1 1
         | -3 1 0 -1 -3 -3 0
         | -3 1 0 -2 0 3 2
  - name: 61 by 19 of E8M0 in ColumnMajor, mask 1111, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0 valid=61x19 repeat
         | 2 4 1 1 1 2 4
         | 1 2 4 2 1 2 2
         | 2 4 1 0.5 2 1 0.5
         | 0.5 0.5 4 4 2 2 4
         | 4 2*6
    run: BSTART.VEC TCVT, E8M0; B.DATR ND2DN, S8, Null; C.B.DIMI 19, 61, 32; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=ColumnMajor valid=61x19 repeat
         | 2 4 1 1 1 2 4
         | 1 2 4 2 1 2 2
         | 2 4 1 0 2 1 0
         | 0 0 4 4 2 2 4
         | 4 2*6
  - name: 1 by 1021 of FP16 in RowMajor, mask 0010, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=0010 valid=1x1021 repeat | 1.75 0.75 1.25 -3 0.5 2 2.5}}
    run: BSTART.VEC TCVT, FP16; B.DATR S8, Zero; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=0010 valid=1x1021 repeat pad=0 | 1 0 1 -3 0 2 2}}
  - name: 1 by 512 of FP32 in ColumnMajor, mask 1111, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 valid=1x512 repeat | 3.5 2.5 0.5 -3 -0.75 1.25 -1.75}}
    run: |
      BSTART.VEC TCVT, FP32; B.DATR ND2DN, S8, Min; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 layout=ColumnMajor valid=1x512 repeat | 3 2 0 -3 0 1 -1}}
  - name: 1 by 256 of FP64 in RowMajor, mask 1110, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=1x256 repeat | 3.5 0.75 -2 1.25 -1.5 -3 0.5}}
    run: BSTART.VEC TCVT, FP64; B.DATR S32, Max; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S32 pe_mask=1110 valid=1x256 repeat | 3 0 -2 1 -1 -3 0}}
  - name: 1 by 259 of HF32 in ColumnMajor, mask 0100, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=0100 valid=1x259 repeat | 1.75 0.5 0.75 2.5 1.5 1.25 2}}
    run: |
      BSTART.VEC TCVT, HF32; B.DATR ND2DN, BF16, Null; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: BF16 layout=ColumnMajor pe_mask=0100 valid=1x259 repeat | 1.75 0.5 0.75 2.5 1.5 1.25 2}}
  - name: 259 by 1 of HF32 in RowMajor, mask 0100, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=0100 valid=259x1 repeat | 1.75 | -2.5 | 3 | 0.5 | -1.25}}
    run: BSTART.VEC TCVT, HF32; B.DATR FP16, Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0100 valid=259x1 repeat pad=65504 | 1.75 | -2.5 | 3 | 0.5 | -1.25}}
  - name: 61 by 35 of HiF4X2 in NZ, mask 0100, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HiF4X2 pe_mask=0100 valid=61x35 repeat
         | 1.25 -1.5 1.75 -0.5 -1.75 0.75 -0.5
         | -1.75 1.75 -1.75 1.5 1.75 -1.25 1.75
         | 1.75 1.25 -1.5 -1.75 1.75 1.75 1.75
         | -1.75 -1.75 -0.75 -1.5 -0.75 0.5 1.25
         | -1.75 -1.75 1.75 -0.5 1.75 0.75 1.75
    run: BSTART.VEC TCVT, HiF4X2; B.DATR ND2NZ, HiF4X2, Null; C.B.DIMI 35, 61, 64; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: HiF4X2 layout=NZ pe_mask=0100 valid=61x35 repeat
         | 1.25 -1.5 1.75 -0.5 -1.75 0.75 -0.5
         | -1.75 1.75 -1.75 1.5 1.75 -1.25 1.75
         | 1.75 1.25 -1.5 -1.75 1.75 1.75 1.75
         | -1.75 -1.75 -0.75 -1.5 -0.75 0.5 1.25
         | -1.75 -1.75 1.75 -0.5 1.75 0.75 1.75
  - name: 67 by 19 of HiF8 in ZN, mask 0001, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HiF8 pe_mask=0001 valid=67x19 repeat
         | -1.75 -2 1.5 0.5 -3.5 3 -1.25
         | 1.25 2 2.5 0.5 2 0.75 -0.5
         | -1.75 3 -1.5 3 1.25 -0.75 1.25
         | -2.5 1.5 0.75 2.5 1.75 2 -3
         | -0.75 0.5 -3.5 -2.5 -1.5 1.75 3.5
    run: BSTART.VEC TCVT, HiF8; B.DATR ND2ZN, S8, Min; C.B.DIMI 19, 67, 32; B.IOT T#1, mask=0001, <last>, ->U<4KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=ZN pe_mask=0001 valid=67x19 repeat pad=-128
         | -1 -2 1 0 -3 3 -1
         | 1 2 2 0 2 0 0
         | -1 3 -1 3 1 0 1
         | -2 1 0 2 1 2 -3
         | 0 0 -3 -2 -1 1 3
  - name: 1 by 1021 of S16 in ColumnMajor, mask 1111, Null padding
    given: {tiles: {T#1: S16 valid=1x1021 repeat | 18 -25 31 -53 45 -35 46}}
    run: |
      BSTART.VEC TCVT, S16; B.DATR ND2DN, U8, Null; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U8 layout=ColumnMajor valid=1x1021 repeat | 18 231 31 203 45 221 46}}
  - name: 1 by 259 of S32 in ColumnMajor, mask 0001, Max padding
    given: {tiles: {T#1: S32 pe_mask=0001 valid=1x259 repeat | 36 41 -39 -10 -53 3 -2}}
    run: |
      BSTART.VEC TCVT, S32; B.DATR ND2DN, U32, Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U32 layout=ColumnMajor pe_mask=0001 valid=1x259 repeat pad=0xffffffff | 36 41 0xffffffd9 0xfffffff6 0xffffffcb 3 0xfffffffe}}
  - name: 259 by 1 of S32 in RowMajor, mask 0010, Null padding
    given: {tiles: {T#1: S32 pe_mask=0010 valid=259x1 repeat | 56 | 40 | 19 | -54 | -43}}
    run: BSTART.VEC TCVT, S32; B.DATR U8, Null; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0010 valid=259x1 repeat | 56 | 40 | 19 | 202 | 213}}
  - name: 3 by 1021 of S4X2 in ColumnMajor, mask 0001, Zero padding
    given: {tiles: {T#1: S4X2 pe_mask=0001 valid=3x1021 repeat | 2 -4 -3 2 4 4 -6 | 6 5 -2 6 -6 5 -5 | -6 3 -2 2 -5 -3 4}}
    run: |
      BSTART.VEC TCVT, S4X2; B.DATR ND2DN, S4X2, Zero; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S4X2 layout=ColumnMajor pe_mask=0001 valid=3x1021 repeat pad=0 | 2 -4 -3 2 4 4 -6 | 6 5 -2 6 -6 5 -5 | -6 3 -2 2 -5 -3 4}}
  - name: 1 by 131 of S64 in ColumnMajor, mask 1100, Min padding
    given: {tiles: {T#1: S64 pe_mask=1100 valid=1x131 repeat | -35 -53 -42 2 -14 33 -54}}
    run: BSTART.VEC TCVT, S64; B.DATR ND2DN, S8, Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S8 layout=ColumnMajor pe_mask=1100 valid=1x131 repeat pad=-128 | -35 -53 -42 2 -14 33 -54}}
  - name: 13 by 131 of S8 in NZ, mask 0010, Max padding
    given:
      tiles:
        T#1: S8 pe_mask=0010 valid=13x131 repeat
         | 8 40 -28 3 37 46 42
         | 52 57 12 50 14 48 2
         | -30 -6 9 53 -49 44 5
         | 56 22 13 33 -16 -58 -23
         | -54 31 20 -47 38 29 18
    run: BSTART.VEC TCVT, S8; B.DATR ND2NZ, U8, Max; C.B.DIMI 131, 13; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: U8 layout=NZ pe_mask=0010 valid=13x131 repeat pad=255
         | 8 40 228 3 37 46 42
         | 52 57 12 50 14 48 2
         | 226 250 9 53 207 44 5
         | 56 22 13 33 240 198 233
         | 202 31 20 209 38 29 18
  - name: 13 by 35 of TF32 in ColumnMajor, mask 1110, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 pe_mask=1110 valid=13x35 repeat
         | 3 -1.25 -1.5 0.75 -3 -3.5 3.5
         | 0.5 -2.5 1.5 3 1.5 2 3.5
         | 0.75 -1.75 1.5 3 2 1.75 -1.25
         | -0.5 -1.25 -1.75 -0.75 0.5 -3.5 -1.75
         | -2.5 -2.5 2 -1.25 0.5 -0.75 -2.5
    run: BSTART.VEC TCVT, TF32; B.DATR ND2DN, S32, Null; C.B.DIMI 35, 13, 64; B.IOT T#1, mask=1110, <last>, ->U<4KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S32 layout=ColumnMajor pe_mask=1110 valid=13x35 repeat
         | 3 -1 -1 0 -3 -3 3
         | 0 -2 1 3 1 2 3
         | 0 -1 1 3 2 1 -1
         | 0 -1 -1 0 0 -3 -1
         | -2 -2 2 -1 0 0 -2
  - name: 259 by 1 of TF32 in RowMajor, mask 0001, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=0001 valid=259x1 repeat | 2.5 | 1.25 | 1.75 | -3.5 | -3}}
    run: BSTART.VEC TCVT, TF32; B.DATR S8, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=0001 valid=259x1 repeat pad=0 | 2 | 1 | 1 | -3 | -3}}
  - name: 61 by 13 of U16 in NZ, mask 0100, Zero padding
    given:
      tiles:
        T#1: U16 pe_mask=0100 valid=61x13 repeat
         | 42 37 11 16 25 29 7
         | 9 57 43 40 32 12 19
         | 17 2 15 50 23 28 46
         | 38 54 30 56 10 36 41
         | 6 14 4 27 45 33 20
    run: BSTART.VEC TCVT, U16; B.DATR ND2NZ, S16, Zero; C.B.DIMI 13, 61, 16; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: S16 layout=NZ pe_mask=0100 valid=61x13 repeat pad=0
         | 42 37 11 16 25 29 7
         | 9 57 43 40 32 12 19
         | 17 2 15 50 23 28 46
         | 38 54 30 56 10 36 41
         | 6 14 4 27 45 33 20
  - name: 1 by 259 of U32 in RowMajor, mask 0001, Max padding
    given: {tiles: {T#1: U32 pe_mask=0001 valid=1x259 repeat | 58 7 17 10 22 9 56}}
    run: BSTART.VEC TCVT, U32; B.DATR U8, Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0001 valid=1x259 repeat pad=255 | 58 7 17 10 22 9 56}}
  - name: 61 by 64 of U4X2 in RowMajor, mask 1111, Max padding
    given:
      tiles:
        T#1: U4X2 valid=61x64 repeat
         | 13 2 6 4 10 6 12
         | 13 3 8 4 14 10 11
         | 11 12 14 7 3 5 13
         | 2 8 14 10 7 11 7
         | 9 3 5 6 2 4 12
    run: BSTART.VEC TCVT, U4X2; B.DATR U4X2, Max; C.B.DIMI 64, 61, 64; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: U4X2 valid=61x64 repeat pad=15
         | 13 2 6 4 10 6 12
         | 13 3 8 4 14 10 11
         | 11 12 14 7 3 5 13
         | 2 8 14 10 7 11 7
         | 9 3 5 6 2 4 12
  - name: 13 by 13 of U64 in ZN, mask 1000, Max padding
    given:
      tiles:
        T#1: U64 pe_mask=1000 valid=13x13 repeat
         | 34 52 19 43 57 35 9
         | 26 31 27 10 53 20 18
         | 42 33 2 44 59 14 45
         | 40 41 48 15 29 17 36
         | 56 22 13 6 23 16 50
    run: BSTART.VEC TCVT, U64; B.DATR ND2ZN, U16, Max; C.B.DIMI 13, 13, 16; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U16 layout=ZN pe_mask=1000 valid=13x13 repeat pad=65535
         | 34 52 19 43 57 35 9
         | 26 31 27 10 53 20 18
         | 42 33 2 44 59 14 45
         | 40 41 48 15 29 17 36
         | 56 22 13 6 23 16 50
  - name: 1 by 256 of U64 in ColumnMajor, mask 0010, Null padding
    given: {tiles: {T#1: U64 pe_mask=0010 valid=1x256 repeat | 20 40 50 30 23 41 48}}
    run: |
      BSTART.VEC TCVT, U64; B.DATR ND2DN, S16, Null; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 layout=ColumnMajor pe_mask=0010 valid=1x256 repeat | 20 40 50 30 23 41 48}}
  - name: 61 by 19 of U8 in ColumnMajor, mask 0001, Zero padding
    given:
      tiles:
        T#1: U8 pe_mask=0001 valid=61x19 repeat
         | 22 47 26 33 54 5 4
         | 40 19 9 56 45 39 59
         | 15 34 37 16 38 41 42
         | 57 32 3 2 50 13 12
         | 58 52 14 21 30 46 8
    run: BSTART.VEC TCVT, U8; B.DATR ND2DN, S8, Zero; C.B.DIMI 19, 61, 32; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: S8 layout=ColumnMajor pe_mask=0001 valid=61x19 repeat pad=0
         | 22 47 26 33 54 5 4
         | 40 19 9 56 45 39 59
         | 15 34 37 16 38 41 42
         | 57 32 3 2 50 13 12
         | 58 52 14 21 30 46 8
  - name: 67 by 1 of FP64 in RowMajor, mask 0010, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=0010 valid=67x1 repeat | 1.75 | 3 | 0.75 | -1.25 | -2}}
    run: BSTART.VEC TCVT, FP64; B.DATR FP16, Min; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0010 valid=67x1 repeat pad=-65504 | 1.75 | 3 | 0.75 | -1.25 | -2}}
  - name: 1 by 128 of FP64 in ColumnMajor, mask 1000, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=1000 valid=1x128 repeat | -0.5 -3 -2 -2.5 -1.75 0.75 1.25}}
    run: BSTART.VEC TCVT, FP64; B.DATR ND2DN, S32, Max; C.B.DIMI 128, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S32 layout=ColumnMajor pe_mask=1000 valid=1x128 repeat | 0 -3 -2 -2 -1 0 1}}
  - name: 1 by 67 of S64 in ColumnMajor, mask 1000, Zero padding
    given: {tiles: {T#1: S64 pe_mask=1000 valid=1x67 repeat | -19 35 22 -10 -34 11 26}}
    run: BSTART.VEC TCVT, S64; B.DATR ND2DN, U16, Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 layout=ColumnMajor pe_mask=1000 valid=1x67 repeat pad=0 | 65517 35 22 65526 65502 11 26}}
  - name: 67 by 1 of U64 in NZ, mask 1110, Min padding
    given: {tiles: {T#1: U64 shape=128x8 pe_mask=1110 valid=67x1 repeat | 23 | 24 | 59 | 46 | 45}}
    run: BSTART.VEC TCVT, U64; B.DATR ND2NZ, S32, Min; C.B.DIMI 1, 67, 8; B.IOT T#1, mask=1110, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=128x8 layout=NZ pe_mask=1110 valid=67x1 repeat pad=0x80000000 | 23 | 24 | 59 | 46 | 45}}
  - name: 1 by 67 of U64 in RowMajor, mask 1100, Null padding
    given: {tiles: {T#1: U64 pe_mask=1100 valid=1x67 repeat | 35 4 43 25 45 50 11}}
    run: BSTART.VEC TCVT, U64; B.DATR U16, Null; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1100 valid=1x67 repeat | 35 4 43 25 45 50 11}}
  - name: 1 by 256 of FP32 in RowMajor, mask 1110, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pe_mask=1110 valid=1x256 repeat | -3.5 -1.25 2.5 2 -1.75 -0.75 -3}}
    run: BSTART.VEC TCVT, FP32; B.DATR FP16, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1110 valid=1x256 repeat | -3.5 -1.25 2.5 2 -1.75 -0.75 -3}}
  - name: 259 by 1 of S16 in RowMajor, mask 1000, Min padding
    given: {tiles: {T#1: S16 pe_mask=1000 valid=259x1 repeat | 26 | 38 | 55 | 23 | 19}}
    run: BSTART.VEC TCVT, S16; B.DATR U8, Min; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 valid=259x1 repeat pad=0 | 26 | 38 | 55 | 23 | 19}}
  - name: 3 by 131 of S32 in RowMajor, mask 1100, Zero padding
    given:
      tiles:
        T#1: S32 pe_mask=1100 valid=3x131 repeat
         | -33 59 39 -52 -20 -57 -21
         | 55 -31 -47 -12 22 53 -24
         | -49 5 37 -41 -28 -3 36
    run: BSTART.VEC TCVT, S32; B.DATR S8, Zero; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: S8 pe_mask=1100 valid=3x131 repeat pad=0
         | -33 59 39 -52 -20 -57 -21
         | 55 -31 -47 -12 22 53 -24
         | -49 5 37 -41 -28 -3 36
  - name: 1 by 131 of TF32 in RowMajor, mask 0001, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=0001 valid=1x131 repeat | -1.25 1.75 3.5 2 3 -0.75 -0.5}}
    run: BSTART.VEC TCVT, TF32; B.DATR BF16, Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0001 valid=1x131 repeat pad=0xff7f | -1.25 1.75 3.5 2 3 -0.75 -0.5}}
  - name: 259 by 1 of U16 in RowMajor, mask 0100, Max padding
    given: {tiles: {T#1: U16 pe_mask=0100 valid=259x1 repeat | 16 | 51 | 57 | 42 | 5}}
    run: BSTART.VEC TCVT, U16; B.DATR S8, Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0100 valid=259x1 repeat pad=127 | 16 | 51 | 57 | 42 | 5}}
  - name: 1 by 131 of U32 in RowMajor, mask 1111, Max padding
    given: {tiles: {T#1: U32 valid=1x131 repeat | 11 56 44 39 9 53 36}}
    run: BSTART.VEC TCVT, U32; B.DATR S32, Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 valid=1x131 repeat pad=0x7fffffff | 11 56 44 39 9 53 36}}
  - name: 1 by 67 of TF32 in ColumnMajor, mask 1111, PEs apart, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32 valid=1x67 repeat | -1.25 -0.75 2.5 3.5 2 0.5 -1.75
      pes:
        1: {tiles: {T#1: TF32 valid=1x67 repeat | 1.75 -3 -1.25 -1.5 0.5 -2 -0.75}}
        2: {tiles: {T#1: TF32 valid=1x67 repeat | 2 1.25 0.5 -1.5 -0.75 3.5 -3}}
        3: {tiles: {T#1: TF32 valid=1x67 repeat | 3.5 -0.5 1.25 -3 -2.5 0.75 1.5}}
    run: BSTART.VEC TCVT, TF32; B.DATR ND2DN, FP32, Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 layout=ColumnMajor valid=1x67 repeat pad=0 | -1.25 -0.75 2.5 3.5 2 0.5 -1.75
      pes:
        1: {tiles: {U#1: FP32 layout=ColumnMajor valid=1x67 repeat pad=0 | 1.75 -3 -1.25 -1.5 0.5 -2 -0.75}}
        2: {tiles: {U#1: FP32 layout=ColumnMajor valid=1x67 repeat pad=0 | 2 1.25 0.5 -1.5 -0.75 3.5 -3}}
        3: {tiles: {U#1: FP32 layout=ColumnMajor valid=1x67 repeat pad=0 | 3.5 -0.5 1.25 -3 -2.5 0.75 1.5}}
  - name: 67 by 3 of FP32 in ZN, mask 0010, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 shape=128x16 pe_mask=0010 valid=67x3 repeat
         | -0.5 -1.25 -0.5
         | -3.5 3 1.5
         | 2 -1.75 1.25
         | 2 -3 2.5
         | 1.75 1.5 2.5
    run: BSTART.VEC TCVT, FP32; B.DATR ND2ZN, FP16, Min; C.B.DIMI 3, 67, 16; B.IOT T#1, mask=0010, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 shape=128x16 layout=ZN pe_mask=0010 valid=67x3 repeat pad=-65504
         | -0.5 -1.25 -0.5
         | -3.5 3 1.5
         | 2 -1.75 1.25
         | 2 -3 2.5
         | 1.75 1.5 2.5
  - name: 67 by 1 of HF32 in RowMajor, mask 0010, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=0010 valid=67x1 repeat | 1.5 | -3.5 | -2.5 | 1.75 | 2}}
    run: BSTART.VEC TCVT, HF32; B.DATR FP32, Zero; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0010 valid=67x1 repeat pad=0 | 1.5 | -3.5 | -2.5 | 1.75 | 2}}
  - name: 3 by 67 of HF32 in ColumnMajor, mask 0001, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 pe_mask=0001 valid=3x67 repeat
         | -1.75 2.5 1.75 -1.25 -1.25 -3 1.5
         | 3 0.75 1.5 0.5 -2.5 1.25 0.5
         | 0.5 -3.5 -1.75 2 3 -0.75 -3.5
    run: BSTART.VEC TCVT, HF32; B.DATR ND2DN, S8, Max; C.B.DIMI 67, 3, 128; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 layout=ColumnMajor pe_mask=0001 valid=3x67 repeat pad=127 | -1 2 1 -1 -1 -3 1 | 3 0 1 0 -2 1 0 | 0 -3 -1 2 3 0 -3}}
  - name: 1 by 67 of S32 in RowMajor, mask 0010, Zero padding
    given: {tiles: {T#1: S32 pe_mask=0010 valid=1x67 repeat | -6 20 -33 54 -45 -52 51}}
    run: BSTART.VEC TCVT, S32; B.DATR S8, Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0010 valid=1x67 repeat pad=0 | -6 20 -33 54 -45 -52 51}}
  - name: 1 by 67 of TF32 in RowMajor, mask 0001, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=0001 valid=1x67 repeat | 3.5 -3 1.5 -1.25 2.5 2 1.75}}
    run: BSTART.VEC TCVT, TF32; B.DATR S8, Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=0001 valid=1x67 repeat pad=0 | 3 -3 1 -1 2 2 1}}
  - name: 67 by 3 of U32 in NZ, mask 1111, Zero padding
    given: {tiles: {T#1: U32 shape=128x8 valid=67x3 repeat | 36 7 48 | 14 43 33 | 49 26 53 | 35 10 6 | 27 3 31}}
    run: BSTART.VEC TCVT, U32; B.DATR ND2NZ, S32, Zero; C.B.DIMI 3, 67, 8; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=128x8 layout=NZ valid=67x3 repeat pad=0 | 36 7 48 | 14 43 33 | 49 26 53 | 35 10 6 | 27 3 31}}
  - name: 1 by 256 of BF16 in RowMajor, mask 1100, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=1100 valid=1x256 repeat | 3.5 -0.75 3 -1.75 -2.5 -1.5 -2}}
    run: BSTART.VEC TCVT, BF16; B.DATR S8, Null; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=1100 valid=1x256 repeat | 3 0 3 -1 -2 -1 -2}}
  - name: 1021 by 1 of E2M3 in RowMajor, mask 1000, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E2M3 pe_mask=1000 valid=1021x1 repeat | -2.5 | 3 | 1.25 | 2 | 1.75}}
    run: BSTART.VEC TCVT, E2M3; B.DATR S8, Min; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=1000 valid=1021x1 repeat pad=-128 | -2 | 3 | 1 | 2 | 1}}
  - name: 259 by 1 of E4M3 in RowMajor, mask 0010, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pe_mask=0010 valid=259x1 repeat | -1.25 | -2.5 | -0.75 | -3.5 | 3}}
    run: BSTART.VEC TCVT, E4M3; B.DATR S8, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=0010 valid=259x1 repeat pad=0 | -1 | -2 | 0 | -3 | 3}}
  - name: 1 by 259 of E4M3 in ColumnMajor, mask 0001, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pe_mask=0001 valid=1x259 repeat | 3 -2 0.5 -0.75 1.5 -1.75 -2.5}}
    run: |
      BSTART.VEC TCVT, E4M3; B.DATR ND2DN, S8, Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 layout=ColumnMajor pe_mask=0001 valid=1x259 repeat pad=127 | 3 -2 0 0 1 -1 -2}}
  - name: 1 by 259 of E5M2 in RowMajor, mask 0010, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pe_mask=0010 valid=1x259 repeat | 0.5 -2.5 2 -1.5 3.5 3 -1.75}}
    run: BSTART.VEC TCVT, E5M2; B.DATR S8, Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=0010 valid=1x259 repeat pad=127 | 0 -2 2 -1 3 3 -1}}
  - name: 1 by 256 of FP16 in ColumnMajor, mask 0001, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=0001 valid=1x256 repeat | 1.75 -3 1.25 -1.5 0.5 -2 2.5}}
    run: |
      BSTART.VEC TCVT, FP16; B.DATR ND2DN, BF16, Min; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: BF16 layout=ColumnMajor pe_mask=0001 valid=1x256 repeat | 1.75 -3 1.25 -1.5 0.5 -2 2.5}}
  - name: 1 by 259 of HiF8 in RowMajor, mask 1000, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HiF8 pe_mask=1000 valid=1x259 repeat | -0.5 2 -1.5 0.75 3 -1.75 -1.25}}
    run: BSTART.VEC TCVT, HiF8; B.DATR S8, Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=1000 valid=1x259 repeat pad=127 | 0 2 -1 0 3 -1 -1}}
  - name: 3 by 131 of S16 in RowMajor, mask 1000, Null padding
    given:
      tiles:
        T#1: S16 pe_mask=1000 valid=3x131 repeat
         | -8 46 3 -16 27 -14 -32
         | -49 -29 -2 44 55 -33 43
         | -45 -59 38 34 -56 -19 51
    run: BSTART.VEC TCVT, S16; B.DATR S8, Null; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: S8 pe_mask=1000 valid=3x131 repeat
         | -8 46 3 -16 27 -14 -32
         | -49 -29 -2 44 55 -33 43
         | -45 -59 38 34 -56 -19 51
  - name: 259 by 1 of S8 in ColumnMajor, mask 0100, Null padding
    given: {tiles: {T#1: S8 pe_mask=0100 valid=259x1 repeat | -10 | 44 | 55 | 11 | 2}}
    run: BSTART.VEC TCVT, S8; B.DATR ND2DN, U8, Null; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 layout=ColumnMajor pe_mask=0100 valid=259x1 repeat | 246 | 44 | 55 | 11 | 2}}
  - name: 259 by 1 of U8 in RowMajor, mask 1110, Zero padding
    given: {tiles: {T#1: U8 pe_mask=1110 valid=259x1 repeat | 11 | 22 | 26 | 35 | 38}}
    run: BSTART.VEC TCVT, U8; B.DATR S8, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1110 valid=259x1 repeat pad=0 | 11 | 22 | 26 | 35 | 38}}
  - name: 19 by 3 of S64 in ColumnMajor, mask 1100, PEs apart, Null padding
    given:
      tiles:
        T#1: S64 valid=19x3 repeat | -46 51 34 | 9 3 17 | -50 5 57 | -7 -30 55 | 28 -14 -10
      pes:
        1: {tiles: {T#1: S64 valid=19x3 repeat | 8 -5 20 | -42 46 -21 | 33 47 -55 | 59 -13 26 | 58 44 -38}}
        2: {tiles: {T#1: S64 valid=19x3 repeat | -24 6 -57 | 29 15 28 | 46 42 -23 | -9 38 -21 | 7 -35 54}}
        3: {tiles: {T#1: S64 valid=19x3 repeat | -11 8 45 | 27 -53 -48 | -22 20 9 | 41 -47 -33 | 29 46 -39}}
    run: BSTART.VEC TCVT, S64; B.DATR ND2DN, S8, Null; C.B.DIMI 3, 19, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S8 layout=ColumnMajor pe_mask=1100 valid=19x3 repeat | -46 51 34 | 9 3 17 | -50 5 57 | -7 -30 55 | 28 -14 -10
      pes:
        1: {tiles: {U#1: S8 layout=ColumnMajor pe_mask=1100 valid=19x3 repeat | 8 -5 20 | -42 46 -21 | 33 47 -55 | 59 -13 26 | 58 44 -38}}
  - name: 131 by 3 of BF16 in RowMajor, mask 1000, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=1000 valid=131x3 repeat
         | 0.75 -1.75 -0.75
         | 3.5 -2 2.5
         | -3 -0.5 -2.5
         | -2 1.5 1.25
         | 3 -3.5 1.75
    run: BSTART.VEC TCVT, BF16; B.DATR FP16, Max; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=1000 valid=131x3 repeat pad=65504
         | 0.75 -1.75 -0.75
         | 3.5 -2 2.5
         | -3 -0.5 -2.5
         | -2 1.5 1.25
         | 3 -3.5 1.75
  - name: 1 by 67 of BF16 in ColumnMajor, mask 1110, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=1110 valid=1x67 repeat | 0.5 -2 2.5 -0.75 -1.25 3.5 1.5}}
    run: BSTART.VEC TCVT, BF16; B.DATR ND2DN, FP16, Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP16 layout=ColumnMajor pe_mask=1110 valid=1x67 repeat pad=65504 | 0.5 -2 2.5 -0.75 -1.25 3.5 1.5}}
  - name: 67 by 1 of FP16 in RowMajor, mask 0100, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=0100 valid=67x1 repeat | 3.5 | 2 | -3 | -0.5 | -1.75}}
    run: BSTART.VEC TCVT, FP16; B.DATR BF16, Max; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0100 valid=67x1 repeat pad=3.39e38 | 3.5 | 2 | -3 | -0.5 | -1.75}}
  - name: 3 by 128 of FP16 in RowMajor, mask 1100, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=1100 valid=3x128 repeat
         | 2.5 -1.75 -1.75 2.5 3.5 -1.5 0.5
         | 3 1.75 1.25 -1.5 0.75 3 -0.75
         | 1.25 2 3.5 -0.5 -1.5 3.5 -0.5
    run: BSTART.VEC TCVT, FP16; B.DATR S8, Zero; C.B.DIMI 128, 3, 128; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=1100 valid=3x128 repeat pad=0 | 2 -1 -1 2 3 -1 0 | 3 1 1 -1 0 3 0 | 1 2 3 0 -1 3 0}}
  - name: 131 by 3 of U16 in RowMajor, mask 1111, Min padding
    given: {tiles: {T#1: U16 valid=131x3 repeat | 40 17 34 | 48 13 3 | 11 30 8 | 43 15 57 | 38 20 24}}
    run: BSTART.VEC TCVT, U16; B.DATR U8, Min; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=131x3 repeat pad=0 | 40 17 34 | 48 13 3 | 11 30 8 | 43 15 57 | 38 20 24}}
  - name: 1 by 67 of U16 in RowMajor, mask 0100, Max padding
    given: {tiles: {T#1: U16 pe_mask=0100 valid=1x67 repeat | 26 41 44 57 49 16 53}}
    run: BSTART.VEC TCVT, U16; B.DATR S8, Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0100 valid=1x67 repeat pad=127 | 26 41 44 57 49 16 53}}
  - name: 259 by 1 of S4X2 in ColumnMajor, mask 1110, PEs apart, Max padding
    given:
      tiles:
        T#1: S4X2 valid=259x1 repeat | -6 | -5 | 4 | -3 | 2
      pes:
        1: {tiles: {T#1: S4X2 valid=259x1 repeat | 4 | 3 | 2 | -6 | 5}}
        2: {tiles: {T#1: S4X2 valid=259x1 repeat | -5 | 6 | 4 | -2 | -3}}
        3: {tiles: {T#1: S4X2 valid=259x1 repeat | -3 | 2 | -4 | -5 | 6}}
    run: BSTART.VEC TCVT, S4X2; B.DATR ND2DN, S4X2, Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: S4X2 layout=ColumnMajor pe_mask=1110 valid=259x1 repeat pad=-1 | -6 | -5 | 4 | -3 | 2
      pes:
        1: {tiles: {U#1: S4X2 layout=ColumnMajor pe_mask=1110 valid=259x1 repeat pad=-1 | 4 | 3 | 2 | -6 | 5}}
        2: {tiles: {U#1: S4X2 layout=ColumnMajor pe_mask=1110 valid=259x1 repeat pad=-1 | -5 | 6 | 4 | -2 | -3}}
  - name: 259 by 1 of E1M2X2 in ColumnMajor, mask 1111, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E1M2X2 valid=259x1 repeat | -1.75 | 1.25 | -1.75 | -1.75 | 1.5}}
    run: |
      BSTART.VEC TCVT, E1M2X2; B.DATR ND2DN, E1M2X2, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 layout=ColumnMajor valid=259x1 repeat pad=0 | -1.75 | 1.25 | -1.75 | -1.75 | 1.5}}
  - name: 1 by 256 of E2M3 in ColumnMajor, mask 0100, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E2M3 pe_mask=0100 valid=1x256 repeat | 0.5 0.75 -2 1.25 -2.5 3 -3.5}}
    run: |
      BSTART.VEC TCVT, E2M3; B.DATR ND2DN, S8, Min; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 layout=ColumnMajor pe_mask=0100 valid=1x256 repeat | 0 0 -2 1 -2 3 -3}}
  - name: 3 by 131 of E8M0 in RowMajor, mask 1100, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 pe_mask=1100 valid=3x131 repeat | 2 4 2 1 4 2 1 | 2 1 1 2 2 0.5 2 | 0.5 4 0.5 1 4 2 2}}
    run: BSTART.VEC TCVT, E8M0; B.DATR S8, Min; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=1100 valid=3x131 repeat pad=-128 | 2 4 2 1 4 2 1 | 2 1 1 2 2 0 2 | 0 4 0 1 4 2 2}}
  - name: 3 by 131 of HiF8 in RowMajor, mask 0010, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HiF8 pe_mask=0010 valid=3x131 repeat
         | 2 -0.5 2 -0.5 -3.5 1.25 -1.75
         | -2.5 2.5 -3.5 -1.75 1.25 -0.75 0.75
         | -3 2 -1.5 -3 -1.5 1.75 3
    run: BSTART.VEC TCVT, HiF8; B.DATR S8, Max; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=0010 valid=3x131 repeat pad=127 | 2 0 2 0 -3 1 -1 | -2 2 -3 -1 1 0 0 | -3 2 -1 -3 -1 1 3}}
  - name: 1 by 131 of U8 in ColumnMajor, mask 1000, Null padding
    given: {tiles: {T#1: U8 pe_mask=1000 valid=1x131 repeat | 5 56 7 40 12 6 44}}
    run: BSTART.VEC TCVT, U8; B.DATR ND2DN, S8, Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S8 layout=ColumnMajor pe_mask=1000 valid=1x131 repeat | 5 56 7 40 12 6 44}}
  - name: 3 by 35 of U32 in RowMajor, mask 1110, PEs apart, Max padding
    given:
      tiles:
        T#1: U32 valid=3x35 repeat
         | 36 55 17 41 31 10 37
         | 34 44 18 19 14 40 58
         | 46 33 6 15 38 54 45
      pes:
        1: {tiles: {T#1: U32 valid=3x35 repeat | 15 26 3 57 41 39 49 | 29 45 32 12 18 14 8 | 27 4 34 30 16 17 47}}
        2: {tiles: {T#1: U32 valid=3x35 repeat | 55 34 51 41 5 30 49 | 22 20 23 31 50 39 18 | 40 52 36 17 58 27 9}}
        3: {tiles: {T#1: U32 valid=3x35 repeat | 37 14 56 32 46 33 55 | 39 36 58 26 15 24 12 | 2 19 4 54 41 3 51}}
    run: BSTART.VEC TCVT, U32; B.DATR S32, Max; C.B.DIMI 35, 3, 64; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=1110 valid=3x35 repeat pad=0x7fffffff
         | 36 55 17 41 31 10 37
         | 34 44 18 19 14 40 58
         | 46 33 6 15 38 54 45
      pes:
        1: {tiles: {U#1: S32 pe_mask=1110 valid=3x35 repeat pad=0x7fffffff | 15 26 3 57 41 39 49 | 29 45 32 12 18 14 8 | 27 4 34 30 16 17 47}}
        2: {tiles: {U#1: S32 pe_mask=1110 valid=3x35 repeat pad=0x7fffffff | 55 34 51 41 5 30 49 | 22 20 23 31 50 39 18 | 40 52 36 17 58 27 9}}
  - name: 1 by 67 of E1M2X2 in ZN, mask 0100, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E1M2X2 shape=16x128 pe_mask=0100 valid=1x67 repeat | -1.75 -1.75 -1.25 1.5 0.75 -1.75 1.75}}
    run: BSTART.VEC TCVT, E1M2X2; B.DATR ND2ZN, E1M2X2, Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: E1M2X2 shape=16x128 layout=ZN pe_mask=0100 valid=1x67 repeat pad=0 | -1.75 -1.75 -1.25 1.5 0.75 -1.75 1.75}}
  - name: 1 by 67 of E2M1X2 in RowMajor, mask 0010, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E2M1X2 pe_mask=0010 valid=1x67 repeat | -1 -2 2 -4 1.5 2 -3}}
    run: BSTART.VEC TCVT, E2M1X2; B.DATR E2M1X2, Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 pe_mask=0010 valid=1x67 repeat pad=0 | -1 -2 2 -4 1.5 2 -3}}
  - name: 67 by 8 of E2M3 in RowMajor, mask 1111, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E2M3 valid=67x8 repeat
         | 2.5 -2.5 -3.5 -2.5 3.5 -0.5 -0.5
         | -1.75 3 -2 -3 1.75 -0.5 2
         | 2 1.75 1.25 -1.25 -2.5 -2 0.75
         | 3 1.75 -0.75 -0.5 -1.25 3.5 -1.5
         | -1.5 1.5 0.75 -3 -1.5 -0.75 -1.25
    run: BSTART.VEC TCVT, E2M3; B.DATR S8, Zero; C.B.DIMI 8, 67, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 valid=67x8 repeat pad=0
         | 2 -2 -3 -2 3 0 0
         | -1 3 -2 -3 1 0 2
         | 2 1 1 -1 -2 -2 0
         | 3 1 0 0 -1 3 -1
         | -1 1 0 -3 -1 0 -1
  - name: 67 by 1 of E3M2 in ColumnMajor, mask 1100, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E3M2 pe_mask=1100 valid=67x1 repeat | 0.5 | 2.5 | -1.75 | -1.25 | 2}}
    run: BSTART.VEC TCVT, E3M2; B.DATR ND2DN, S8, Null; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 layout=ColumnMajor pe_mask=1100 valid=67x1 repeat | 0 | 2 | -1 | -1 | 2}}
  - name: 131 by 3 of E5M2 in RowMajor, mask 0100, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=0100 valid=131x3 repeat
         | -1.25 -2 1.25
         | -1.75 3 0.5
         | -2.5 -1.5 -0.75
         | -2.5 2 1.5
         | -3.5 -3 -0.5
    run: BSTART.VEC TCVT, E5M2; B.DATR S8, Null; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=0100 valid=131x3 repeat | -1 -2 1 | -1 3 0 | -2 -1 0 | -2 2 1 | -3 -3 0}}
  - name: 1 by 67 of E8M0 in ColumnMajor, mask 1100, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 pe_mask=1100 valid=1x67 repeat | 2 4 1 2 4 2 0.5}}
    run: BSTART.VEC TCVT, E8M0; B.DATR ND2DN, S8, Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 layout=ColumnMajor pe_mask=1100 valid=1x67 repeat pad=127 | 2 4 1 2 4 2 0}}
  - name: 131 by 3 of HiF4X2 in ColumnMajor, mask 0100, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HiF4X2 pe_mask=0100 valid=131x3 repeat
         | -1.25 1.75 -0.5
         | 1.75 -1.75 1.5
         | 1.75 -1.75 0.75
         | -1.75 -1.25 -0.75
         | 1.5 -1.75 -1.75
    run: BSTART.VEC TCVT, HiF4X2; B.DATR ND2DN, HiF4X2, Min; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: HiF4X2 layout=ColumnMajor pe_mask=0100 valid=131x3 repeat pad=0
         | -1.25 1.75 -0.5
         | 1.75 -1.75 1.5
         | 1.75 -1.75 0.75
         | -1.75 -1.25 -0.75
         | 1.5 -1.75 -1.75
  - name: 1 by 67 of HiF4X2 in ZN, mask 1111, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HiF4X2 shape=16x128 valid=1x67 repeat | -1.75 -0.75 1.75 1.75 -1.25 -1.75 -0.5}}
    run: BSTART.VEC TCVT, HiF4X2; B.DATR ND2ZN, HiF4X2, Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: HiF4X2 shape=16x128 layout=ZN valid=1x67 repeat pad=-1.75 | -1.75 -0.75 1.75 1.75 -1.25 -1.75 -0.5}}
  - name: 1 by 67 of S8 in RowMajor, mask 1000, Zero padding
    given: {tiles: {T#1: S8 pe_mask=1000 valid=1x67 repeat | -57 45 -59 9 -29 -41 44}}
    run: BSTART.VEC TCVT, S8; B.DATR U8, Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 valid=1x67 repeat pad=0 | 199 45 197 9 227 215 44}}
  - name: 131 by 3 of U4X2 in RowMajor, mask 0100, Zero padding
    given: {tiles: {T#1: U4X2 pe_mask=0100 valid=131x3 repeat | 9 13 2 | 8 2 11 | 5 3 6 | 10 6 5 | 4 14 10}}
    run: BSTART.VEC TCVT, U4X2; B.DATR U4X2, Zero; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U4X2 pe_mask=0100 valid=131x3 repeat pad=0 | 9 13 2 | 8 2 11 | 5 3 6 | 10 6 5 | 4 14 10}}
  - name: 13 by 67 of U8 in ZN, mask 0010, Max padding
    given:
      tiles:
        T#1: U8 pe_mask=0010 valid=13x67 repeat
         | 40 4 15 18 34 58 38
         | 13 23 7 47 8 20 14
         | 45 32 5 11 25 57 53
         | 26 59 12 10 49 37 21
         | 3 35 50 2 22 17 6
    run: BSTART.VEC TCVT, U8; B.DATR ND2ZN, S8, Max; C.B.DIMI 67, 13, 128; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: S8 layout=ZN pe_mask=0010 valid=13x67 repeat pad=127
         | 40 4 15 18 34 58 38
         | 13 23 7 47 8 20 14
         | 45 32 5 11 25 57 53
         | 26 59 12 10 49 37 21
         | 3 35 50 2 22 17 6
  - name: 3 by 131 of E1M2X2 in RowMajor, mask 1000, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E1M2X2 pe_mask=1000 valid=3x131 repeat
         | 1.75 -1.75 1.75 1.75 -1.75 0.5 1.75
         | 0.5 1.25 1.5 -1.75 1.75 -1.25 1.5
         | -1.75 -0.75 1.75 -1.75 -1.75 1.25 -1.75
    run: BSTART.VEC TCVT, E1M2X2; B.DATR E1M2X2, Max; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E1M2X2 pe_mask=1000 valid=3x131 repeat pad=-1.75
         | 1.75 -1.75 1.75 1.75 -1.75 0.5 1.75
         | 0.5 1.25 1.5 -1.75 1.75 -1.25 1.5
         | -1.75 -0.75 1.75 -1.75 -1.75 1.25 -1.75
  - name: 3 by 131 of E2M1X2 in RowMajor, mask 0001, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E2M1X2 pe_mask=0001 valid=3x131 repeat
         | -2 -3 -2 -0.5 -2 -2 2
         | -4 -1 -1.5 -3 1 -1 -1.5
         | -4 -4 -2 2 0.5 -1 -1.5
    run: BSTART.VEC TCVT, E2M1X2; B.DATR E2M1X2, Zero; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E2M1X2 pe_mask=0001 valid=3x131 repeat pad=0
         | -2 -3 -2 -0.5 -2 -2 2
         | -4 -1 -1.5 -3 1 -1 -1.5
         | -4 -4 -2 2 0.5 -1 -1.5
  - name: 1 by 256 of S4X2 in RowMajor, mask 1111, Max padding
    given: {tiles: {T#1: S4X2 valid=1x256 repeat | 3 5 4 2 4 -3 2}}
    run: BSTART.VEC TCVT, S4X2; B.DATR S4X2, Max; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 valid=1x256 repeat | 3 5 4 2 4 -3 2}}
  - name: 1 by 256 of U4X2 in ColumnMajor, mask 1000, Min padding
    given: {tiles: {T#1: U4X2 pe_mask=1000 valid=1x256 repeat | 7 12 9 3 10 4 8}}
    run: |
      BSTART.VEC TCVT, U4X2; B.DATR ND2DN, U4X2, Min; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 layout=ColumnMajor pe_mask=1000 valid=1x256 repeat | 7 12 9 3 10 4 8}}
  - name: 1 by 35 of FP64 in ColumnMajor, mask 0010, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=0010 valid=1x35 repeat | -1.25 -0.75 2.5 -3 2 -1.75 -3.5}}
    run: BSTART.VEC TCVT, FP64; B.DATR ND2DN, S32, Min; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S32 layout=ColumnMajor pe_mask=0010 valid=1x35 repeat pad=0x80000000 | -1 0 2 -3 2 -1 -3}}
  - name: 1 by 35 of S64 in RowMajor, mask 0001, Null padding
    given: {tiles: {T#1: S64 shape=2x64 pe_mask=0001 valid=1x35 repeat | -50 27 -44 -29 45 20 4}}
    run: BSTART.VEC TCVT, S64; B.DATR S8, Null; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0001 valid=1x35 repeat | -50 27 -44 -29 45 20 4}}
  - name: 1 by 35 of U64 in RowMajor, mask 1000, Zero padding
    given: {tiles: {T#1: U64 pe_mask=1000 valid=1x35 repeat | 19 18 41 54 20 16 45}}
    run: BSTART.VEC TCVT, U64; B.DATR U32, Zero; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 valid=1x35 repeat pad=0 | 19 18 41 54 20 16 45}}
  - name: 3 by 19 of E4M3 in RowMajor, mask 0100, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=0100 valid=3x19 repeat
         | -1.5 -3.5 2 0.5 -1.25 2 3
         | -0.5 -1.75 1.5 -3.5 1.5 -1.75 -1.75
         | -3 -3 2 0.75 -1.25 3.5 -0.75
    run: BSTART.VEC TCVT, E4M3; B.DATR S8, Zero; C.B.DIMI 19, 3, 32; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=0100 valid=3x19 repeat pad=0 | -1 -3 2 0 -1 2 3 | 0 -1 1 -3 1 -1 -1 | -3 -3 2 0 -1 3 0}}
  - name: 1 by 32 of HiF8 in NZ, mask 1111, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HiF8 shape=16x32 valid=1x32 repeat | 3 1.75 -1.5 -2 -2.5 1.25 -0.75}}
    run: BSTART.VEC TCVT, HiF8; B.DATR ND2NZ, BF16, Max; C.B.DIMI 32, 1, 32; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: BF16 shape=16x32 layout=NZ valid=1x32 repeat pad=3.39e38 | 3 1.75 -1.5 -2 -2.5 1.25 -0.75}}
  - name: 3 by 8 of S32 in NZ, mask 1111, PEs apart, Max padding
    given:
      tiles:
        T#1: S32 shape=16x32
         | -30 -28 -42 -34 -37 -47 -17 -30
         | -26 43 16 -12 21 -10 5 -26
         | -49 27 36 -20 4 11 19 -49
      pes:
        1: {tiles: {T#1: S32 shape=16x32 | -46 -35 54 -56 -39 32 -9 -46 | 58 4 55 -27 -37 -36 49 58 | -33 -5 29 7 40 -8 -50 -33}}
        2: {tiles: {T#1: S32 shape=16x32 | 55 -5 54 9 11 35 -15 55 | 17 -38 -29 -51 -58 -16 -30 17 | 43 8 33 -44 -19 -2 12 43}}
        3: {tiles: {T#1: S32 shape=16x32 | 25 50 -15 -18 38 17 56 25 | 40 -51 55 44 34 35 -20 40 | 52 -41 37 58 -26 -59 46 52}}
    run: BSTART.VEC TCVT, S32; B.DATR ND2NZ, U8, Max; C.B.DIMI 8, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U8 shape=16x32 layout=NZ pad=255
         | 226 228 214 222 219 209 239 226
         | 230 43 16 244 21 246 5 230
         | 207 27 36 236 4 11 19 207
      pes:
        1: {tiles: {U#1: U8 shape=16x32 layout=NZ pad=255 | 210 221 54 200 217 32 247 210 | 58 4 55 229 219 220 49 58 | 223 251 29 7 40 248 206 223}}
        2: {tiles: {U#1: U8 shape=16x32 layout=NZ pad=255 | 55 251 54 9 11 35 241 55 | 17 218 227 205 198 240 226 17 | 43 8 33 212 237 254 12 43}}
        3: {tiles: {U#1: U8 shape=16x32 layout=NZ pad=255 | 25 50 241 238 38 17 56 25 | 40 205 55 44 34 35 236 40 | 52 215 37 58 230 197 46 52}}
  - name: 1 by 35 of FP32 in ColumnMajor, mask 0001, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 shape=2x64 pe_mask=0001 valid=1x35 repeat | 1.5 0.5 0.75 3.5 1.25 -1.75 -2}}
    run: BSTART.VEC TCVT, FP32; B.DATR ND2DN, S8, Max; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 layout=ColumnMajor pe_mask=0001 valid=1x35 repeat pad=127 | 1 0 0 3 1 -1 -2}}
  - name: 1 by 64 of HF32 in ColumnMajor, mask 1111, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 valid=1x64 repeat | -0.5 3 -1.25 1.5 1.75 -3.5 2.5}}
    run: BSTART.VEC TCVT, HF32; B.DATR ND2DN, FP32, Min; C.B.DIMI 64, 1, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 layout=ColumnMajor valid=1x64 repeat | -0.5 3 -1.25 1.5 1.75 -3.5 2.5}}
  - name: 1 by 35 of U32 in ColumnMajor, mask 1100, Null padding
    given: {tiles: {T#1: U32 shape=2x64 pe_mask=1100 valid=1x35 repeat | 24 45 22 56 32 18 33}}
    run: BSTART.VEC TCVT, U32; B.DATR ND2DN, U8, Null; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 layout=ColumnMajor pe_mask=1100 valid=1x35 repeat | 24 45 22 56 32 18 33}}
  - name: 1 by 35 of U16 in RowMajor, mask 1110, PEs apart, Null padding
    given:
      tiles:
        T#1: U16 shape=2x64 valid=1x35 repeat | 51 2 8 19 44 38 41
      pes:
        1: {tiles: {T#1: U16 shape=2x64 valid=1x35 repeat | 39 7 56 31 27 59 48}}
        2: {tiles: {T#1: U16 shape=2x64 valid=1x35 repeat | 49 51 56 27 39 21 38}}
        3: {tiles: {T#1: U16 shape=2x64 valid=1x35 repeat | 54 12 47 7 49 35 46}}
    run: BSTART.VEC TCVT, U16; B.DATR U8, Null; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U8 pe_mask=1110 valid=1x35 repeat | 51 2 8 19 44 38 41
      pes:
        1: {tiles: {U#1: U8 pe_mask=1110 valid=1x35 repeat | 39 7 56 31 27 59 48}}
        2: {tiles: {U#1: U8 pe_mask=1110 valid=1x35 repeat | 49 51 56 27 39 21 38}}
  - name: 1 by 35 of E2M3 in RowMajor, mask 1100, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E2M3 pe_mask=1100 valid=1x35 repeat | 1.75 -2.5 -1.5 -2 0.75 0.5 -3}}
    run: BSTART.VEC TCVT, E2M3; B.DATR S8, Null; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=1100 valid=1x35 repeat | 1 -2 -1 -2 0 0 -3}}
  - name: 19 by 35 of E3M2 in ZN, mask 1100, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E3M2 pe_mask=1100 valid=19x35 repeat
         | -1.5 3 1.25 -0.5 2 -2 0.75
         | 1.25 -2 -1.75 0.75 2.5 -3.5 -3
         | -3 0.75 0.5 2.5 3 0.75 -0.5
         | 2.5 -0.5 -1.75 -1.5 -1.5 -1.25 1.75
         | -2.5 -1.25 2 3.5 -1.75 -1.5 -3.5
    run: BSTART.VEC TCVT, E3M2; B.DATR ND2ZN, S8, Zero; C.B.DIMI 35, 19, 64; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=ZN pe_mask=1100 valid=19x35 repeat pad=0
         | -1 3 1 0 2 -2 0
         | 1 -2 -1 0 2 -3 -3
         | -3 0 0 2 3 0 0
         | 2 0 -1*4 1
         | -2 -1 2 3 -1 -1 -3
  - name: 13 by 35 of E4M3 in NZ, mask 0100, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=0100 valid=13x35 repeat
         | -1.25 0.75 -3.5 -1.25 -1.75 -2 -1.25
         | -1.75 -0.75 1.25 -2.5 -3.5 -3.5 2.5
         | -1.75 1.5 2 -0.5 1.5 -2.5 -0.75
         | 2.5 -3 0.75 -0.5 3.5 -0.5 1.5
         | 2 -1.5 3 -3 -0.5 1.75 2
    run: BSTART.VEC TCVT, E4M3; B.DATR ND2NZ, S8, Null; C.B.DIMI 35, 13, 64; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=NZ pe_mask=0100 valid=13x35 repeat
         | -1 0 -3 -1 -1 -2 -1
         | -1 0 1 -2 -3 -3 2
         | -1 1 2 0 1 -2 0
         | 2 -3 0 0 3 0 1
         | 2 -1 3 -3 0 1 2
  - name: 1 by 64 of E8M0 in NZ, mask 0100, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 shape=16x64 pe_mask=0100 valid=1x64 repeat | 1 2 4 2 2 0.5 2}}
    run: BSTART.VEC TCVT, E8M0; B.DATR ND2NZ, S8, Max; C.B.DIMI 64, 1, 64; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 shape=16x64 layout=NZ pe_mask=0100 valid=1x64 repeat pad=127 | 1 2 4 2 2 0 2}}
  - name: 1 by 35 of U16 in ColumnMajor, mask 0001, Null padding
    given: {tiles: {T#1: U16 shape=2x64 pe_mask=0001 valid=1x35 repeat | 57 45 49 27 10 56 29}}
    run: BSTART.VEC TCVT, U16; B.DATR ND2DN, S8, Null; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 layout=ColumnMajor pe_mask=0001 valid=1x35 repeat | 57 45 49 27 10 56 29}}
  - name: 1 by 3 of E5M2 in NZ, mask 0001, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 shape=16x32 pe_mask=0001 | 2 -1.75 1.25}}
    run: BSTART.VEC TCVT, E5M2; B.DATR ND2NZ, FP16, Min; C.B.DIMI 3, 1, 32; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP16 shape=16x32 layout=NZ pe_mask=0001 pad=-65504 | 2 -1.75 1.25}}
  - name: 1 by 19 of FP64 in RowMajor, mask 1000, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 shape=4x32 pe_mask=1000 valid=1x19 repeat | 1.5 -0.5 -2 -3.5 1.75 -3 -0.75}}
    run: BSTART.VEC TCVT, FP64; B.DATR S8, Zero; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pe_mask=1000 valid=1x19 repeat pad=0 | 1 0 -2 -3 1 -3 0}}
  - name: 1 by 19 of S16 in ZN, mask 0100, Zero padding
    given: {tiles: {T#1: S16 shape=16x32 pe_mask=0100 valid=1x19 repeat | -52 -26 -17 11 28 -2 -43}}
    run: BSTART.VEC TCVT, S16; B.DATR ND2ZN, U32, Zero; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x32 layout=ZN pe_mask=0100 valid=1x19 repeat pad=0 | 0xffffffcc 0xffffffe6 0xffffffef 11 28 0xfffffffe 0xffffffd5}}
  - name: 19 by 1 of S64 in ZN, mask 0001, Max padding
    given: {tiles: {T#1: S64 shape=32x16 pe_mask=0001 valid=19x1 repeat | -59 | 8 | 34 | -25 | -51}}
    run: BSTART.VEC TCVT, S64; B.DATR ND2ZN, S16, Max; C.B.DIMI 1, 19, 16; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=32x16 layout=ZN pe_mask=0001 valid=19x1 repeat pad=32767 | -59 | 8 | 34 | -25 | -51}}
  - name: 19 by 1 of U64 in RowMajor, mask 1110, Max padding
    given: {tiles: {T#1: U64 pe_mask=1110 valid=19x1 repeat | 44 | 24 | 30 | 47 | 37}}
    run: BSTART.VEC TCVT, U64; B.DATR S32, Max; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1110 valid=19x1 repeat pad=0x7fffffff | 44 | 24 | 30 | 47 | 37}}
  - name: 1 by 19 of U64 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: U64 shape=2x32 pe_mask=0100 valid=1x19 repeat | 39 46 22 59 26 5 49}}
    run: BSTART.VEC TCVT, U64; B.DATR U16, Min; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0100 valid=1x19 repeat pad=0 | 39 46 22 59 26 5 49}}
  - name: 1 by 1 of S16 in ZN, mask 1100, PEs apart, Null padding
    given:
      tiles:
        T#1: S16 shape=16x32 | -10
      pes:
        1: {tiles: {T#1: S16 shape=16x32 | -38}}
        2: {tiles: {T#1: S16 shape=16x32 | -32}}
        3: {tiles: {T#1: S16 shape=16x32 | 28}}
    run: BSTART.VEC TCVT, S16; B.DATR ND2ZN, U8, Null; C.B.DIMI 1, 1, 32; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 shape=16x32 layout=ZN pe_mask=1100 | 246}, pes: {1: {tiles: {U#1: U8 shape=16x32 layout=ZN pe_mask=1100 | 218}}}}
  - name: 3 by 19 of BF16 in NZ, mask 0100, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 shape=16x32 pe_mask=0100 valid=3x19 repeat
         | 3 0.5 -2.5 -2 3 1.25 -2
         | -2.5 3.5 -1.75 -3 0.75 3.5 -0.5
         | -2 -1.5 -2.5 -1.75 0.75 0.75 -1.25
    run: BSTART.VEC TCVT, BF16; B.DATR ND2NZ, S8, Null; C.B.DIMI 19, 3, 32; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 shape=16x32 layout=NZ pe_mask=0100 valid=3x19 repeat | 3 0 -2 -2 3 1 -2 | -2 3 -1 -3 0 3 0 | -2 -1 -2 -1 0 0 -1}}
  - name: 13 by 1 of E2M1X2 in ZN, mask 1100, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E2M1X2 shape=16x64 pe_mask=1100 valid=13x1 repeat | -3 | -1 | 2 | 2 | 0.5}}
    run: BSTART.VEC TCVT, E2M1X2; B.DATR ND2ZN, BF16, Null; C.B.DIMI 1, 13, 64; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: BF16 shape=16x64 layout=ZN pe_mask=1100 valid=13x1 repeat | -3 | -1 | 2 | 2 | 0.5}}
  - name: 3 by 8 of FP16 in NZ, mask 1111, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 shape=16x16
         | 0.5 0.75 0.75 -1.25 0.5 1.5 3.5 0.5
         | -1.75 1.25 -2 0.75 -1.25 3 1.75 -1.75
         | 3 -1.5 2.5 2.5 3 1.75 2 3
    run: BSTART.VEC TCVT, FP16; B.DATR ND2NZ, FP32, Zero; C.B.DIMI 8, 3, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=16x16 layout=NZ pad=0
         | 0.5 0.75 0.75 -1.25 0.5 1.5 3.5 0.5
         | -1.75 1.25 -2 0.75 -1.25 3 1.75 -1.75
         | 3 -1.5 2.5 2.5 3 1.75 2 3
  - name: 3 by 1 of FP64 in NZ, mask 0001, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 shape=16x8 pe_mask=0001 | -1.5 | 2 | 2.5}}
    run: BSTART.VEC TCVT, FP64; B.DATR ND2NZ, S32, Min; C.B.DIMI 1, 3, 8; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S32 shape=16x8 layout=NZ pe_mask=0001 pad=0x80000000 | -1 | 2 | 2}}
  - name: 1 by 13 of FP64 in ZN, mask 0010, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 shape=16x16 pe_mask=0010 valid=1x13 repeat | 1.5 0.75 -3.5 2.5 0.5 -1.75 -3}}
    run: BSTART.VEC TCVT, FP64; B.DATR ND2ZN, S32, Max; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S32 shape=16x16 layout=ZN pe_mask=0010 valid=1x13 repeat pad=0x7fffffff | 1 0 -3 2 0 -1 -3}}
  - name: 13 by 3 of S32 in NZ, mask 1111, Min padding
    given: {tiles: {T#1: S32 shape=16x32 valid=13x3 repeat | 3 -30 -35 | 50 7 59 | -44 6 12 | 5 39 -21 | -23 -52 -58}}
    run: BSTART.VEC TCVT, S32; B.DATR ND2NZ, U8, Min; C.B.DIMI 3, 13, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 shape=16x32 layout=NZ valid=13x3 repeat pad=0 | 3 226 221 | 50 7 59 | 212 6 12 | 5 39 235 | 233 204 198}}
  - name: 1 by 1 of S32 in ZN, mask 1000, Zero padding
    given: {tiles: {T#1: S32 shape=16x16 pe_mask=1000 | 55}}
    run: BSTART.VEC TCVT, S32; B.DATR ND2ZN, S16, Zero; C.B.DIMI 1, 1, 16; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x16 layout=ZN pe_mask=1000 pad=0 | 55}}
  - name: 19 by 1 of BF16 in RowMajor, mask 1111, PEs apart, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 shape=128x1 valid=19x1 repeat | 1.5 | -3 | -1.75 | 2 | 2.5
      pes:
        1: {tiles: {T#1: BF16 shape=128x1 valid=19x1 repeat | -3 | 2 | -0.75 | -1.75 | -0.5}}
        2: {tiles: {T#1: BF16 shape=128x1 valid=19x1 repeat | -3.5 | 2.5 | 1.5 | 1.75 | -0.75}}
        3: {tiles: {T#1: BF16 shape=128x1 valid=19x1 repeat | -2 | 1.5 | 2.5 | -1.75 | -0.5}}
    run: BSTART.VEC TCVT, BF16; B.DATR S8, Zero; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 valid=19x1 repeat pad=0 | 1 | -3 | -1 | 2 | 2
      pes:
        1: {tiles: {U#1: S8 valid=19x1 repeat pad=0 | -3 | 2 | 0 | -1 | 0}}
        2: {tiles: {U#1: S8 valid=19x1 repeat pad=0 | -3 | 2 | 1 | 1 | 0}}
        3: {tiles: {U#1: S8 valid=19x1 repeat pad=0 | -2 | 1 | 2 | -1 | 0}}
  - name: 19 by 1 of FP32 in RowMajor, mask 1100, PEs apart, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=19x1 repeat | 1.75 | 3 | 3.5 | -1.25 | 0.5
      pes:
        1: {tiles: {T#1: FP32 valid=19x1 repeat | 1.75 | -0.75 | 3 | -0.5 | -1.5}}
        2: {tiles: {T#1: FP32 valid=19x1 repeat | 2.5 | -2 | 3.5 | -1.25 | 1.75}}
        3: {tiles: {T#1: FP32 valid=19x1 repeat | 1.75 | 0.5 | -1.25 | -2 | -2.5}}
    run: BSTART.VEC TCVT, FP32; B.DATR S32, Null; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S32 pe_mask=1100 valid=19x1 repeat | 1 | 3 | 3 | -1 | 0
      pes:
        1: {tiles: {U#1: S32 pe_mask=1100 valid=19x1 repeat | 1 | 0 | 3 | 0 | -1}}
  - name: 1 by 19 of E1M2X2 in RowMajor, mask 0010, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E1M2X2 pe_mask=0010 valid=1x19 repeat | -1.75 0.75 0.5 -1.75 1.75 1.25 -1.75}}
    run: BSTART.VEC TCVT, E1M2X2; B.DATR FP16, Null; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP16 shape=8x32 pe_mask=0010 valid=1x19 repeat | -1.75 0.75 0.5 -1.75 1.75 1.25 -1.75}}
  - name: 19 by 1 of E2M1X2 in ColumnMajor, mask 1000, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E2M1X2 pe_mask=1000 valid=19x1 repeat | -2 | -1 | -0.5 | -1.5 | -3}}
    run: BSTART.VEC TCVT, E2M1X2; B.DATR ND2DN, FP16, Min; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP16 shape=256x1 layout=ColumnMajor pe_mask=1000 valid=19x1 repeat pad=-65504 | -2 | -1 | -0.5 | -1.5 | -3}}
  - name: 1 by 19 of E3M2 in NZ, mask 1110, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E3M2 shape=16x32 pe_mask=1110 valid=1x19 repeat | -0.5 3 -2.5 -0.75 3.5 1.25 1.5}}
    run: BSTART.VEC TCVT, E3M2; B.DATR ND2NZ, FP32, Min; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x32 layout=NZ pe_mask=1110 valid=1x19 repeat pad=0xff7fffff | -0.5 3 -2.5 -0.75 3.5 1.25 1.5}}
  - name: 3 by 19 of E5M2 in ColumnMajor, mask 1000, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=1000 valid=3x19 repeat
         | -3 -3.5 3 2.5 -2.5 -1.75 0.5
         | -3 1.25 -1.25 1.5 -2 -2 -0.5
         | 2.5 0.75 0.5 -1.25 -1.5 1.75 -0.75
    run: BSTART.VEC TCVT, E5M2; B.DATR ND2DN, S8, Zero; C.B.DIMI 19, 3, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 layout=ColumnMajor pe_mask=1000 valid=3x19 repeat pad=0 | -3 -3 3 2 -2 -1 0 | -3 1 -1 1 -2 -2 0 | 2 0 0 -1 -1 1 0}}
  - name: 19 by 19 of FP32 in RowMajor, mask 1000, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=19x19 repeat
         | 1.75 -0.75 0.75 2.5 2 -2.5 -3.5
         | -3.5 -2.5 -3.5 3 2.5 1.5 -1.25
         | -1.25 0.5 2 1.25 0.5 -3 -1.75
         | 1.5 1.75 -3 0.75 0.5 2 -1.25
         | 1.5 1.5 2 0.75 3 1.75 0.5
    run: BSTART.VEC TCVT, FP32; B.DATR S32, Zero; C.B.DIMI 19, 19, 32; B.IOT T#1, mask=1000, <last>, ->U<4KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S32 pe_mask=1000 valid=19x19 repeat pad=0
         | 1 0 0 2 2 -2 -3
         | -3 -2 -3 3 2 1 -1
         | -1 0 2 1 0 -3 -1
         | 1 1 -3 0 0 2 -1
         | 1 1 2 0 3 1 0
  - name: 3 by 19 of HiF4X2 in NZ, mask 0010, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HiF4X2 shape=16x64 pe_mask=0010 valid=3x19 repeat
         | 0.75 -1.75 1.75 -0.5 -1.25 -1.75 0.5
         | 1.75 -1.75 -1.75 1.25 -1.25 -1.75 -1.5
         | 1.75 -1.75 1.75 -1.5 -1.75 1.75 1.75
    run: BSTART.VEC TCVT, HiF4X2; B.DATR ND2NZ, HiF4X2, Zero; C.B.DIMI 19, 3, 64; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: HiF4X2 shape=16x64 layout=NZ pe_mask=0010 valid=3x19 repeat pad=0
         | 0.75 -1.75 1.75 -0.5 -1.25 -1.75 0.5
         | 1.75 -1.75 -1.75 1.25 -1.25 -1.75 -1.5
         | 1.75 -1.75 1.75 -1.5 -1.75 1.75 1.75
  - name: 19 by 19 of S4X2 in RowMajor, mask 1000, Max padding
    given:
      tiles:
        T#1: S4X2 pe_mask=1000 valid=19x19 repeat
         | -4 5 6 -3 2 -6 -3
         | 3 -6 -4 -6 5 -2 3
         | 4 4 -6 -3 -2 2 5
         | 6 -3 5 -5 -4 2 5
         | -6 2 3 -4 -5 -2 -4
    run: BSTART.VEC TCVT, S4X2; B.DATR S4X2, Max; C.B.DIMI 19, 19, 32; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S4X2 pe_mask=1000 valid=19x19 repeat pad=-1
         | -4 5 6 -3 2 -6 -3
         | 3 -6 -4 -6 5 -2 3
         | 4 4 -6 -3 -2 2 5
         | 6 -3 5 -5 -4 2 5
         | -6 2 3 -4 -5 -2 -4
  - name: 1 by 19 of S8 in RowMajor, mask 1100, Null padding
    given: {tiles: {T#1: S8 pe_mask=1100 valid=1x19 repeat | -55 22 -20 -9 53 -2 -36}}
    run: BSTART.VEC TCVT, S8; B.DATR U8, Null; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1100 valid=1x19 repeat | 201 22 236 247 53 254 220}}
  - name: 1 by 19 of TF32 in RowMajor, mask 1111, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 shape=2x32 valid=1x19 repeat | -0.5 1.75 2.5 -1.5 2 -3.5 -1.25}}
    run: BSTART.VEC TCVT, TF32; B.DATR FP16, Null; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 valid=1x19 repeat | -0.5 1.75 2.5 -1.5 2 -3.5 -1.25}}
  - name: 19 by 1 of TF32 in RowMajor, mask 0100, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 shape=64x1 pe_mask=0100 valid=19x1 repeat | 1.25 | 0.5 | -3.5 | -2 | 1.75}}
    run: BSTART.VEC TCVT, TF32; B.DATR FP16, Null; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0100 valid=19x1 repeat | 1.25 | 0.5 | -3.5 | -2 | 1.75}}
  - name: 1 by 19 of U16 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: U16 pe_mask=0100 valid=1x19 repeat | 55 19 50 4 30 28 14}}
    run: BSTART.VEC TCVT, U16; B.DATR U32, Min; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=2x32 pe_mask=0100 valid=1x19 repeat pad=0 | 55 19 50 4 30 28 14}}
  - name: 1 by 19 of U32 in ColumnMajor, mask 1000, Min padding
    given: {tiles: {T#1: U32 pe_mask=1000 valid=1x19 repeat | 50 19 20 47 21 5 23}}
    run: BSTART.VEC TCVT, U32; B.DATR ND2DN, S32, Min; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 layout=ColumnMajor pe_mask=1000 valid=1x19 repeat pad=0x80000000 | 50 19 20 47 21 5 23}}
  - name: 19 by 1 of U32 in RowMajor, mask 1110, Max padding
    given: {tiles: {T#1: U32 shape=64x1 pe_mask=1110 valid=19x1 repeat | 39 | 8 | 50 | 53 | 40}}
    run: BSTART.VEC TCVT, U32; B.DATR U16, Max; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1110 valid=19x1 repeat pad=65535 | 39 | 8 | 50 | 53 | 40}}
  - name: 1 by 19 of U4X2 in ColumnMajor, mask 0010, Null padding
    given: {tiles: {T#1: U4X2 pe_mask=0010 valid=1x19 repeat | 11 14 3 8 9 2 5}}
    run: BSTART.VEC TCVT, U4X2; B.DATR ND2DN, S16, Null; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=8x32 layout=ColumnMajor pe_mask=0010 valid=1x19 repeat | 11 14 3 8 9 2 5}}
  - name: 1 by 13 of E4M3 in ColumnMajor, mask 1111, PEs apart, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 valid=1x13 repeat | 2 -0.5 -1.25 -2.5 -1.5 -3.5 -0.75
      pes:
        1: {tiles: {T#1: E4M3 valid=1x13 repeat | 2 3 -0.75 -1.25 0.5 -1.5 3.5}}
        2: {tiles: {T#1: E4M3 valid=1x13 repeat | -0.75 2 -0.5 -3 -3.5 1.75 -2.5}}
        3: {tiles: {T#1: E4M3 valid=1x13 repeat | 1.5 3 -0.75 1.25 3.5 1.75 -2}}
    run: BSTART.VEC TCVT, E4M3; B.DATR ND2DN, S32, Min; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S32 shape=8x16 layout=ColumnMajor valid=1x13 repeat pad=0x80000000 | 2 0 -1 -2 -1 -3 0
      pes:
        1: {tiles: {U#1: S32 shape=8x16 layout=ColumnMajor valid=1x13 repeat pad=0x80000000 | 2 3 0 -1 0 -1 3}}
        2: {tiles: {U#1: S32 shape=8x16 layout=ColumnMajor valid=1x13 repeat pad=0x80000000 | 0 2 0 -3 -3 1 -2}}
        3: {tiles: {U#1: S32 shape=8x16 layout=ColumnMajor valid=1x13 repeat pad=0x80000000 | 1 3 0 1 3 1 -2}}
  - name: 1 by 13 of S8 in RowMajor, mask 1100, PEs apart, Min padding
    given:
      tiles:
        T#1: S8 valid=1x13 repeat | -15 56 43 -11 -55 39 -10
      pes:
        1: {tiles: {T#1: S8 valid=1x13 repeat | -44 23 38 6 -13 -56 47}}
        2: {tiles: {T#1: S8 valid=1x13 repeat | 38 -22 -30 -2 -18 -50 10}}
        3: {tiles: {T#1: S8 valid=1x13 repeat | -34 -9 29 25 16 -18 2}}
    run: BSTART.VEC TCVT, S8; B.DATR S32, Min; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S32 shape=8x16 pe_mask=1100 valid=1x13 repeat pad=0x80000000 | -15 56 43 -11 -55 39 -10
      pes:
        1: {tiles: {U#1: S32 shape=8x16 pe_mask=1100 valid=1x13 repeat pad=0x80000000 | -44 23 38 6 -13 -56 47}}
  - name: 1 by 13 of U4X2 in RowMajor, mask 1100, PEs apart, Min padding
    given:
      tiles:
        T#1: U4X2 valid=1x13 repeat | 7 13 8 5 3 10 4
      pes:
        1: {tiles: {T#1: U4X2 valid=1x13 repeat | 9 8 4 2 12 3 5}}
        2: {tiles: {T#1: U4X2 valid=1x13 repeat | 8 5 7 9 10 6 2}}
        3: {tiles: {T#1: U4X2 valid=1x13 repeat | 11 14 5 6 4 8 3}}
    run: BSTART.VEC TCVT, U4X2; B.DATR S32, Min; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: S32 shape=16x16 pe_mask=1100 valid=1x13 repeat pad=0x80000000 | 7 13 8 5 3 10 4
      pes:
        1: {tiles: {U#1: S32 shape=16x16 pe_mask=1100 valid=1x13 repeat pad=0x80000000 | 9 8 4 2 12 3 5}}
  - name: 1 by 13 of HF32 in RowMajor, mask 0010, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=0010 valid=1x13 repeat | -2.5 3 -2 1.75 0.5 3.5 -0.75}}
    run: BSTART.VEC TCVT, HF32; B.DATR S32, Min; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S32 pe_mask=0010 valid=1x13 repeat pad=0x80000000 | -2 3 -2 1 0 3 0}}
  - name: 1 by 13 of S32 in RowMajor, mask 0100, Null padding
    given: {tiles: {T#1: S32 pe_mask=0100 valid=1x13 repeat | 37 49 -53 29 -39 -9 12}}
    run: BSTART.VEC TCVT, S32; B.DATR U32, Null; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 valid=1x13 repeat | 37 49 0xffffffcb 29 0xffffffd9 0xfffffff7 12}}
  - name: 1 by 13 of S4X2 in RowMajor, mask 0100, Min padding
    given: {tiles: {T#1: S4X2 pe_mask=0100 valid=1x13 repeat | -2 -6 5 -5 4 2 -4}}
    run: BSTART.VEC TCVT, S4X2; B.DATR U32, Min; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x16 pe_mask=0100 valid=1x13 repeat pad=0 | 0xfffffffe 0xfffffffa 5 0xfffffffb 4 2 0xfffffffc}}
  - name: 1 by 13 of U64 in ColumnMajor, mask 1111, Min padding
    given: {tiles: {T#1: U64 shape=8x16 valid=1x13 repeat | 47 23 6 51 14 16 2}}
    run: BSTART.VEC TCVT, U64; B.DATR ND2DN, S8, Min; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 layout=ColumnMajor valid=1x13 repeat pad=-128 | 47 23 6 51 14 16 2}}
  - name: 3 by 3 of E2M3 in ColumnMajor, mask 1110, PEs apart, Null padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E2M3 | 0.75 -3.5 -3 | 1.5 -1.75 2.5 | -1.25 -2 0.5
      pes:
        1: {tiles: {T#1: E2M3 | 0.5 0.75 1.25 | 3 -2 -1.75 | 1.5 -2.5 -3.5}}
        2: {tiles: {T#1: E2M3 | 1.75 -0.5 -1.5 | 3 -0.75 -3.5 | -1.25 -2.5 2}}
        3: {tiles: {T#1: E2M3 | -1.75 -0.75 -0.5 | 2 2.5 1.5 | -3 -3.5 -1.25}}
    run: BSTART.VEC TCVT, E2M3; B.DATR ND2DN, S8, Null; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 layout=ColumnMajor pe_mask=1110 | 0 -3 -3 | 1 -1 2 | -1 -2 0
      pes:
        1: {tiles: {U#1: S8 layout=ColumnMajor pe_mask=1110 | 0 0 1 | 3 -2 -1 | 1 -2 -3}}
        2: {tiles: {U#1: S8 layout=ColumnMajor pe_mask=1110 | 1 0 -1 | 3 0 -3 | -1 -2 2}}
  - name: 3 by 3 of HF32 in RowMajor, mask 1100, PEs apart, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 shape=16x4 | 1.5 1.75 3 | -0.75 -0.5 2.5 | -1.25 2 3.5
      pes:
        1: {tiles: {T#1: HF32 shape=16x4 | 3 -1.5 2.5 | -3.5 -1.75 -0.75 | 2 -0.5 -1.25}}
        2: {tiles: {T#1: HF32 shape=16x4 | 3 1.5 -1.25 | -2 0.75 2.5 | 1.75 3.5 0.5}}
        3: {tiles: {T#1: HF32 shape=16x4 | -2 -1.75 2.5 | -1.5 3 -0.5 | 0.75 -3.5 1.25}}
    run: BSTART.VEC TCVT, HF32; B.DATR FP16, Max; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=1100 pad=65504 | 1.5 1.75 3 | -0.75 -0.5 2.5 | -1.25 2 3.5
      pes:
        1: {tiles: {U#1: FP16 pe_mask=1100 pad=65504 | 3 -1.5 2.5 | -3.5 -1.75 -0.75 | 2 -0.5 -1.25}}
  - name: 3 by 3 of U8 in RowMajor, mask 1110, PEs apart, Min padding
    given:
      tiles:
        T#1: U8 | 16 10 40 | 48 5 39 | 7 26 3
      pes:
        1: {tiles: {T#1: U8 | 23 35 45 | 20 10 54 | 28 21 59}}
        2: {tiles: {T#1: U8 | 11 44 37 | 29 51 5 | 45 47 48}}
        3: {tiles: {T#1: U8 | 2 32 56 | 48 14 41 | 4 31 26}}
    run: BSTART.VEC TCVT, U8; B.DATR U16, Min; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: U16 shape=32x4 pe_mask=1110 pad=0 | 16 10 40 | 48 5 39 | 7 26 3
      pes:
        1: {tiles: {U#1: U16 shape=32x4 pe_mask=1110 pad=0 | 23 35 45 | 20 10 54 | 28 21 59}}
        2: {tiles: {U#1: U16 shape=32x4 pe_mask=1110 pad=0 | 11 44 37 | 29 51 5 | 45 47 48}}
  - name: 3 by 3 of E2M3 in RowMajor, mask 1000, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E2M3 pe_mask=1000 | 1.25 -2.5 0.75 | 2 3.5 -1.75 | 1.5 3 -0.5}}
    run: BSTART.VEC TCVT, E2M3; B.DATR FP16, Min; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP16 shape=32x4 pe_mask=1000 pad=-65504 | 1.25 -2.5 0.75 | 2 3.5 -1.75 | 1.5 3 -0.5}}
  - name: 3 by 3 of E3M2 in RowMajor, mask 1111, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E3M2 | -2 -1.25 -0.5 | -2.5 -3 -0.75 | -3.5 1.5 1.75}}
    run: BSTART.VEC TCVT, E3M2; B.DATR FP32, Min; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=32x4 pad=0xff7fffff | -2 -1.25 -0.5 | -2.5 -3 -0.75 | -3.5 1.5 1.75}}
  - name: 3 by 3 of E8M0 in ColumnMajor, mask 1100, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 pe_mask=1100 | 4 2 0.5 | 2 4 1 | 1 2 2}}
    run: BSTART.VEC TCVT, E8M0; B.DATR ND2DN, S8, Zero; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 layout=ColumnMajor pe_mask=1100 pad=0 | 4 2 0 | 2 4 1 | 1 2 2}}
  - name: 1 by 13 of S16 in ColumnMajor, mask 1100, Min padding
    given: {tiles: {T#1: S16 pe_mask=1100 valid=1x13 repeat | 6 -56 -2 14 -46 -18 -28}}
    run: BSTART.VEC TCVT, S16; B.DATR ND2DN, U32, Min; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=4x16 layout=ColumnMajor pe_mask=1100 valid=1x13 repeat pad=0 | 6 0xffffffc8 0xfffffffe 14 0xffffffd2 0xffffffee 0xffffffe4}}
  - name: 3 by 3 of S64 in RowMajor, mask 1000, Max padding
    given: {tiles: {T#1: S64 shape=32x4 pe_mask=1000 | 34 -51 8 | -36 -57 -27 | -13 -7 59}}
    run: BSTART.VEC TCVT, S64; B.DATR U8, Max; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 pad=255 | 34 205 8 | 220 199 229 | 243 249 59}}
  - name: 3 by 3 of TF32 in RowMajor, mask 1000, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 shape=16x4 pe_mask=1000 | 2.5 1.25 -2 | 0.5 3 -1.5 | 0.75 -3.5 -1.75}}
    run: BSTART.VEC TCVT, TF32; B.DATR BF16, Max; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1000 pad=3.39e38 | 2.5 1.25 -2 | 0.5 3 -1.5 | 0.75 -3.5 -1.75}}
  - name: 1 by 8 of FP64 in RowMajor, mask 1111, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 shape=8x8 | -2.5 1.25 -0.5 1.5 -3 1.75 2 -2.5}}
    run: BSTART.VEC TCVT, FP64; B.DATR FP16, Max; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=65504 | -2.5 1.25 -0.5 1.5 -3 1.75 2 -2.5}}
  - name: 61 by 8 of S64 in ColumnMajor, mask 1111, Max padding
    given:
      tiles:
        T#1: S64 valid=61x8 repeat
         | -2 57 -48 22 29 49 24
         | 15 53 44 -26 20 -11 14
         | -21 37 -10 33 -47 46 35
         | 50 -23 39 -5 -41 36 -27
         | -56 -12 -9 -4 -54 -31 -13
    run: BSTART.VEC TCVT, S64; B.DATR ND2DN, U32, Max; C.B.DIMI 8, 61, 8; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: U32 layout=ColumnMajor valid=61x8 repeat pad=0xffffffff
         | 0xfffffffe 57 0xffffffd0 22 29 49 24
         | 15 53 44 0xffffffe6 20 0xfffffff5 14
         | 0xffffffeb 37 0xfffffff6 33 0xffffffd1 46 35
         | 50 0xffffffe9 39 0xfffffffb 0xffffffd7 36 0xffffffe5
         | 0xffffffc8 0xfffffff4 0xfffffff7 0xfffffffc 0xffffffca 0xffffffe1 0xfffffff3
  - name: 1 by 8 of S8 in ColumnMajor, mask 1111, Zero padding
    given: {tiles: {T#1: S8 | -12 -31 -51 -16 -42 9 3 -12}}
    run: BSTART.VEC TCVT, S8; B.DATR ND2DN, S16, Zero; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x8 layout=ColumnMajor pad=0 | -12 -31 -51 -16 -42 9 3 -12}}
  - name: 1 by 3 of E2M1X2 in RowMajor, mask 1110, PEs apart, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E2M1X2 | 4 2 -2}, pes: {1: {tiles: {T#1: E2M1X2 | 4 1 2}}, 2: {tiles: {T#1: E2M1X2 | 2 -1 -2}}, 3: {tiles: {T#1: E2M1X2 | 2 -2 2}}}}
    run: BSTART.VEC TCVT, E2M1X2; B.DATR BF16, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: BF16 shape=64x4 pe_mask=1110 pad=3.39e38 | 4 2 -2
      pes:
        1: {tiles: {U#1: BF16 shape=64x4 pe_mask=1110 pad=3.39e38 | 4 1 2}}
        2: {tiles: {U#1: BF16 shape=64x4 pe_mask=1110 pad=3.39e38 | 2 -1 -2}}
  - name: 1 by 3 of E5M2 in ColumnMajor, mask 1100, PEs apart, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 | -1.75 1.5 -2}, pes: {1: {tiles: {T#1: E5M2 | 1.5 -2 -3.5}}, 2: {tiles: {T#1: E5M2 | -2 -0.75 2.5}}, 3: {tiles: {T#1: E5M2 | 3 -3.5 -0.5}}}}
    run: BSTART.VEC TCVT, E5M2; B.DATR ND2DN, BF16, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: BF16 shape=32x4 layout=ColumnMajor pe_mask=1100 pad=3.39e38 | -1.75 1.5 -2
      pes:
        1: {tiles: {U#1: BF16 shape=32x4 layout=ColumnMajor pe_mask=1100 pad=3.39e38 | 1.5 -2 -3.5}}
  - name: 3 by 1 of FP16 in RowMajor, mask 1111, PEs apart, Max padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 | 0.75 | 2 | 3
      pes:
        1: {tiles: {T#1: FP16 | -2 | 1.25 | -2.5}}
        2: {tiles: {T#1: FP16 | -0.5 | -3.5 | 1.25}}
        3: {tiles: {T#1: FP16 | 1.5 | 1.25 | 3.5}}
    run: BSTART.VEC TCVT, FP16; B.DATR S32, Max; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S32 shape=64x1 pad=0x7fffffff | 0 | 2 | 3
      pes:
        1: {tiles: {U#1: S32 shape=64x1 pad=0x7fffffff | -2 | 1 | -2}}
        2: {tiles: {U#1: S32 shape=64x1 pad=0x7fffffff | 0 | -3 | 1}}
        3: {tiles: {U#1: S32 shape=64x1 pad=0x7fffffff | 1 | 1 | 3}}
  - name: 3 by 1 of FP64 in ColumnMajor, mask 1100, PEs apart, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 shape=32x1 | 0.75 | -0.5 | -2
      pes:
        1: {tiles: {T#1: FP64 shape=32x1 | -0.5 | 1.5 | 0.75}}
        2: {tiles: {T#1: FP64 shape=32x1 | 3.5 | -2 | -0.75}}
        3: {tiles: {T#1: FP64 shape=32x1 | -1.25 | 2.5 | 0.75}}
    run: BSTART.VEC TCVT, FP64; B.DATR ND2DN, FP32, Zero; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 layout=ColumnMajor pe_mask=1100 pad=0 | 0.75 | -0.5 | -2
      pes:
        1: {tiles: {U#1: FP32 layout=ColumnMajor pe_mask=1100 pad=0 | -0.5 | 1.5 | 0.75}}
  - name: 3 by 1 of HiF8 in RowMajor, mask 1111, PEs apart, Min padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HiF8 | -2.5 | 2 | -0.5
      pes:
        1: {tiles: {T#1: HiF8 | 1.75 | 2 | -2.5}}
        2: {tiles: {T#1: HiF8 | -2.5 | -0.5 | 0.75}}
        3: {tiles: {T#1: HiF8 | -1.25 | -1.75 | 1.5}}
    run: BSTART.VEC TCVT, HiF8; B.DATR BF16, Min; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: BF16 shape=128x1 pad=0xff7f | -2.5 | 2 | -0.5
      pes:
        1: {tiles: {U#1: BF16 shape=128x1 pad=0xff7f | 1.75 | 2 | -2.5}}
        2: {tiles: {U#1: BF16 shape=128x1 pad=0xff7f | -2.5 | -0.5 | 0.75}}
        3: {tiles: {U#1: BF16 shape=128x1 pad=0xff7f | -1.25 | -1.75 | 1.5}}
  - name: 1 by 3 of BF16 in RowMajor, mask 1100, Min padding
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=1100 | 1.25 2 -1.5}}
    run: BSTART.VEC TCVT, BF16; B.DATR FP16, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1100 pad=-65504 | 1.25 2 -1.5}}
  - name: 1 by 3 of E2M3 in ColumnMajor, mask 0010, Zero padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E2M3 pe_mask=0010 | -2 1.75 2.5}}
    run: BSTART.VEC TCVT, E2M3; B.DATR ND2DN, S8, Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 layout=ColumnMajor pe_mask=0010 pad=0 | -2 1 2}}
  - name: 1 by 3 of FP16 in ColumnMajor, mask 1000, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=1000 | 3 -1.25 1.5}}
    run: BSTART.VEC TCVT, FP16; B.DATR ND2DN, S32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S32 shape=16x4 layout=ColumnMajor pe_mask=1000 | 3 -1 1}}
  - name: 1 by 3 of HiF8 in RowMajor, mask 0100, Null padding
    tags: [numeric-profile]
    given: {tiles: {T#1: HiF8 pe_mask=0100 | -3.5 -3 -2.5}}
    run: BSTART.VEC TCVT, HiF8; B.DATR S32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S32 shape=32x4 pe_mask=0100 | -3 -3 -2}}
  - name: 1 by 1 of E1M2X2 in RowMajor, mask 1110, PEs apart, Max padding
    tags: [numeric-profile]
    given: {tiles: {T#1: E1M2X2 | 1.75}, pes: {1: {tiles: {T#1: E1M2X2 | -0.75}}, 2: {tiles: {T#1: E1M2X2 | -1.75}}}}
    run: BSTART.VEC TCVT, E1M2X2; B.DATR FP32, Max; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=256x1 pe_mask=1110 pad=0x7f7fffff | 1.75
      pes:
        1: {tiles: {U#1: FP32 shape=256x1 pe_mask=1110 pad=0x7f7fffff | -0.75}}
        2: {tiles: {U#1: FP32 shape=256x1 pe_mask=1110 pad=0x7f7fffff | -1.75}}
  - name: 3 by 19 of E3M2 in RowMajor, mask 1110, PEs apart, Zero padding
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E3M2 valid=3x19 repeat
         | 3 2 0.75 -2.5 1.75 1.75 -0.75
         | -1.5 3.5 -0.5 -0.75 -3 -1.25 -2.5
         | -0.5 1.25 -2.5 3 -1.75 3.5 -0.5
      pes:
        1: {tiles: {T#1: E3M2 valid=3x19 repeat | -1.5 -3 2 2 3.5 -1.75 0.75 | -0.75 -1.75 -1.25 0.75 0.5 -3 -1.25 | -2.5 1.5 0.5 -3.5 -2 -1.75 -3.5}}
        2: {tiles: {T#1: E3M2 valid=3x19 repeat | -3 1.25 -1.75 -0.5 3.5 -2 -1.25 | 3.5 -1.5 1.25 2.5 -2 -2 -1.5 | 0.5 2.5 -3 -1.75 -0.5 1.75 -2.5}}
        3: {tiles: {T#1: E3M2 valid=3x19 repeat | 0.75 -1.75 1.25 2 -1.25 3 -1.5 | -3.5 3 -1.25 3 -0.5 -2 3.5 | 1.75 -2 -0.75 2.5 -2.5 -1.75 3.5}}
    run: BSTART.VEC TCVT, E3M2; B.DATR S8, Zero; C.B.DIMI 19, 3, 32; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: S8 pe_mask=1110 valid=3x19 repeat pad=0 | 3 2 0 -2 1 1 0 | -1 3 0 0 -3 -1 -2 | 0 1 -2 3 -1 3 0
      pes:
        1: {tiles: {U#1: S8 pe_mask=1110 valid=3x19 repeat pad=0 | -1 -3 2 2 3 -1 0 | 0 -1 -1 0 0 -3 -1 | -2 1 0 -3 -2 -1 -3}}
        2: {tiles: {U#1: S8 pe_mask=1110 valid=3x19 repeat pad=0 | -3 1 -1 0 3 -2 -1 | 3 -1 1 2 -2 -2 -1 | 0 2 -3 -1 0 1 -2}}
