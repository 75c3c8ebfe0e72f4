id: AVS-TILE-TTRANS-RULES-001
summary: "TTRANS: crowded core, small sources, no padding, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, separate pes, pairwise shapes, conversions, special values, aliases, defaults, kinds, spare room"
instruction: TTRANS
origin: avs fill, with the model's results
run: BSTART.SFU TTRANS, S16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 4 -46 -44 | 55 -10 47}}
  expect: {tiles: {U#1: S16 | 4 55 | -46 -10 | -44 47}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf6dc37e34e2286ac, GLOBAL_PTR: 0x1e09db5fac3cf761}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc81fdb81225225e7, ETEMP_ACR0: 0x1dbc0db1f626fb96, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 4 55 | -46 -10 | -44 47}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: region-transposed
    given: {tiles: {T#1: S16 shape=16x4 | 55}}
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {tiles: {T#1: S16 | 11}}
  cases:
  - name: Max
    run: BSTART.SFU TTRANS, S16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: Min
    run: BSTART.SFU TTRANS, S16; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: Null
    run: BSTART.SFU TTRANS, S16; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in E1M2X2
    breaks: source-allocated
    run: BSTART.SFU TTRANS, E1M2X2; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in S64
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S64 | -32 53 -31 | 42 -4 _}}
    run: BSTART.SFU TTRANS, S64; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source in part of a fractal, in FP16
    breaks: source-indexable
    given: {tiles: {T#1: FP16 layout=NZ | -2.5 1.5 -1.25 | 1.75 3 3.5}}
    run: BSTART.SFU TTRANS, FP16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: region-transposed
  cases:
  - name: the first source of another type, in U32
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP32 | 6e-44 3.2e-44 4.3e-44 | 4e-45 8.3e-44 5.3e-44}}
    run: BSTART.SFU TTRANS, U32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in BF16
    given: {tiles: {T#1: BF16 | 2 -3 -1.5 (| -2.5 0.5 -3.5)*2}}
    run: BSTART.SFU TTRANS, BF16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in E4M3
    given: {tiles: {T#1: E4M3 | 2 2.5 -3 -3 | 1.25 -1.5 -3.5 -3.5}}
    run: BSTART.SFU TTRANS, E4M3; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in HF32
    given: {tiles: {T#1: HF32 shape=8x4 pad=0x00000001 | 1.5 -1.75 | 0.75 0.5}}
    run: BSTART.SFU TTRANS, HF32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in S8
    given: {tiles: {T#1: S8 | -13 28 -16 | 55 -45 52}}
    run: BSTART.SFU TTRANS, S8; C.B.DIMI 1, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in S32
    given: {tiles: {T#1: S32 | -20 47 -48 | -29 -50 22}}
    run: BSTART.SFU TTRANS, S32; C.B.DIMI 2, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in E2M3
    given: {tiles: {T#1: E2M3 | -3 -0.5 1.5 | -2 3.5 2.5}}
    run: BSTART.SFU TTRANS, E2M3; C.B.DIMI 2, 4, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in E2M1X2
    given: {tiles: {T#1: E2M1X2 | -1 2 -1 | 3 -4 -1.5}}
    run: BSTART.SFU TTRANS, E2M1X2; C.B.DIMI 2, 6, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in U64
    given: {tiles: {T#1: U64 | 7 45 33 | 3 28 9}}
    run: BSTART.SFU TTRANS, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of one more, in E8M0
    breaks: destination-whole-rows
    given: {tiles: {T#1: E8M0 | 2 2 1 | 2 4 4}}
    run: BSTART.SFU TTRANS, E8M0; C.B.DIMI 2, 3, 3; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: LB2 of half as much, in FP32
    breaks: destination-holds-region
    given: {tiles: {T#1: FP32 | -3.5 -2 -0.75 | -3 -2.5 1.25}}
    run: BSTART.SFU TTRANS, FP32; C.B.DIMI 2, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in U64
    breaks: destination-holds-region
    given: {tiles: {T#1: U64 shape=2x128 | 55 37 23 | 53 49 46}}
    run: BSTART.SFU TTRANS, U64; C.B.DIMI 2, 3, 128; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB1, in U4X2
    tags: [default-dimensions]
    given: {tiles: {T#1: U4X2 | 3 10 4 | 6 2 13}}
    run: BSTART.SFU TTRANS, U4X2; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 46 14 -13 | 3 -58 10}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TTRANS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 18 49 55 | -3 8 16}}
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
    given: {tile_capacity: 1024}
    expect: {tiles: {U#1: S16 | 18 -3 | 49 8 | 55 16}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 44 -58}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 44 | -58}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 44 -58}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=256x1 pe_mask=1000 | 44 | -58}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 44 -58}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 1, 2, 1; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=512x1 pe_mask=1000 | 44 | -58}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 44 -58}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 1, 2, 1; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=2048x1 pe_mask=1000 | 44 | -58}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | 44 -58}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 1, 2, 1; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=4096x1 pe_mask=1000 | 44 | -58}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 44 -58}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=8192x1 pe_mask=1000 | 44 | -58}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 44 -58}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 1, 2, 1; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=16384x1 pe_mask=1000 | 44 | -58}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U8
    given: {tiles: {T#1: U8 shape=16x32 layout=NZ pe_mask=0100 | 34}}
    run: BSTART.SFU TTRANS, U8; B.DATR NZ2DN, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 layout=ColumnMajor pe_mask=0100 | 34}}
  - name: one row, in E3M2
    given: {tiles: {T#1: E3M2 pe_mask=1110 | -3 1.25 1.75 1.5 -2 -0.5}}
    run: BSTART.SFU TTRANS, E3M2; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 pe_mask=1110 | -3 | 1.25 | 1.75 | 1.5 | -2 | -0.5}}
  - name: an odd shape in wide rows, in E5M2
    given:
      tiles:
        T#1: E5M2 shape=4x32 pe_mask=0001
         | -3.5 3 2 -0.75 -1.5
         | -0.75 3.5 1.5 2.5 -2
         | 1.75 -1.25 1.25 -1.75 2.5
    run: BSTART.SFU TTRANS, E5M2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 5, 32; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E5M2 shape=16x32 layout=NZ pe_mask=0001
         | -3.5 -0.75 1.75
         | 3 3.5 -1.25
         | 2 1.5 1.25
         | -0.75 2.5 -1.75
         | -1.5 -2 2.5
  - name: no padding, in S8
    given:
      tiles:
        T#1: S8 shape=32x32 layout=NZ pe_mask=0010 valid=32x4 repeat
         | -20 -26 -48 55
         | 25 -59 58 -53
         | -8 -17 51 -36
         | 22 57 45 27
         | -23 35 -12 4
    run: BSTART.SFU TTRANS, S8; B.DATR NZ2ZN, Zero; C.B.DIMI 32, 4, 32; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S8 shape=16x32 layout=ZN pe_mask=0010 valid=4x32 repeat
         | -20 25 -8 22 -23
         | -26 -59 -17 57 35
         | -48 58 51 45 -12
         | 55 -53 -36 27 4
  - name: one element, in U4X2
    given: {tiles: {T#1: U4X2 pe_mask=1100 | 6}}
    run: BSTART.SFU TTRANS, U4X2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 pe_mask=1100 | 6}}
  - name: an odd shape in wide rows, in S4X2
    given: {tiles: {T#1: S4X2 shape=8x32 | -5 4 4 3 6 | 5 -6 3 -5 6 | -3 4 2 2 2}}
    run: BSTART.SFU TTRANS, S4X2; B.DATR ND2DN, Zero; C.B.DIMI 3, 5, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 shape=8x32 layout=ColumnMajor | -5 5 -3 | 4 -6 4 | 4 3 2 | 3 -5 2 | 6 6 2}}
  - name: no padding, in E2M1X2
    given:
      tiles:
        T#1: E2M1X2 layout=ColumnMajor pe_mask=1000 valid=32x8 repeat
         | 0.5 -1 1 2 -2 3 1
         | -4 1 1.5 4 -2 4 1
         | -0.5 0.5 1 1 -0.5 -3 -2
         | 2 -3 -1.5 -3 -2 -4 2
         | -1.5 1 -2 2 2 -2 -2
    run: BSTART.SFU TTRANS, E2M1X2; B.DATR DN2NZ, Zero; C.B.DIMI 32, 8, 64; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E2M1X2 shape=16x64 layout=NZ pe_mask=1000 valid=8x32 repeat
         | 0.5 -4 -0.5 2 -1.5
         | -1 1 0.5 -3 1
         | 1 1.5 1 -1.5 -2
         | 2 4 1 -3 2
         | -2 -2 -0.5 -2 2
         | 3 4 -3 -4 -2
         | 1 1 -2 2 -2
  - name: no padding, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1100 valid=16x4 repeat
         | -16 51 17 -33
         | 43 -37 3 -50
         | 34 4 32 -46
         | 15 20 -14 45
         | -13 25 -44 -38
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 16, 4, 16; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16 pe_mask=1100 valid=4x16 repeat
         | -16 43 34 15 -13
         | 51 -37 4 20 25
         | 17 3 32 -14 -44
         | -33 -50 -46 45 -38
  - name: one column, in FP64
    given: {tiles: {T#1: FP64 shape=16x4 layout=ZN | -1.25 | -3.5 | 3 | -2 | 0.75 | -1.25}}
    run: BSTART.SFU TTRANS, FP64; B.DATR ZN2NZ, Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP64 shape=16x8 layout=NZ | -1.25 -3.5 3 -2 0.75 -1.25}}
  - name: no padding, in S64
    given: {tiles: {T#1: S64 layout=ColumnMajor pe_mask=0001 | 14 13 -24 49 | 26 -9 -31 -10 | -18 11 38 33 | 22 50 -3 -59}}
    run: BSTART.SFU TTRANS, S64; B.DATR DN2ND, Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0001 | 14 26 -18 22 | 13 -9 11 50 | -24 -31 38 -3 | 49 -10 33 -59}}
  - name: one row, in U32
    given: {tiles: {T#1: U32 shape=16x8 layout=NZ pe_mask=0010 | 18 22 59 21 32 48}}
    run: BSTART.SFU TTRANS, U32; B.DATR NZ2ND, Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 | 18 | 22 | 59 | 21 | 32 | 48}}
  - name: one column, in S32
    given: {tiles: {T#1: S32 pe_mask=0100 | 41 | -33 | 58 | 22 | -56 | 41}}
    run: BSTART.SFU TTRANS, S32; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0100 | 41 -33 58 22 -56 41}}
  - name: no padding, in TF32
    given:
      tiles:
        T#1: TF32 shape=16x8 layout=ZN pe_mask=1110 valid=8x4 repeat
         | 3.5 -3 2 1.75
         | -0.75 0.5 -0.75 -0.75
         | -1.5 -1.25 1.75 -2.5
         | 3 -3 -1.5 0.5
         | 1.75 -1.25 3.5 2.5
    run: BSTART.SFU TTRANS, TF32; B.DATR ZN2DN, Zero; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: TF32 layout=ColumnMajor pe_mask=1110 valid=4x8 repeat
         | 3.5 -0.75 -1.5 3 1.75
         | -3 0.5 -1.25 -3 -1.25
         | 2 -0.75 1.75 -1.5 3.5
         | 1.75 -0.75 -2.5 0.5 2.5
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -11 -33 3 | 17 44 -23
      pes:
        1: {tiles: {T#1: S16 | -3 54 -48 | -38 4 -24}}
        2: {tiles: {T#1: S16 | -7 41 32 | -29 -2 -14}}
        3: {tiles: {T#1: S16 | -5 -41 -2 | -17 57 -11}}
    expect:
      tiles:
        U#1: S16 | -11 17 | -33 44 | 3 -23
      pes:
        1: {tiles: {U#1: S16 | -3 -38 | 54 4 | -48 -24}}
        2: {tiles: {U#1: S16 | -7 -29 | 41 -2 | 32 -14}}
        3: {tiles: {U#1: S16 | -5 -17 | -41 57 | -2 -11}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 42 7 -57 | 10 9 53
      pes:
        1: {tiles: {T#1: S16 | -41 34 -8 | -46 57 22}}
        2: {tiles: {T#1: S16 | -2 18 39 | -15 44 56}}
        3: {tiles: {T#1: S16 | -36 22 -53 | -11 -18 -55}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 | -2 -15 | 18 44 | 39 56}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 67 by 512 of E8M0 in NZ, mask 1100, PEs apart
    tags: [tile-capacity]
    given:
      tile_capacity: 524288
      tiles:
        T#1: E8M0 layout=ZN valid=67x512 repeat
         | 4 1 0.5 2 2 1 2
         | 4 1 2 0.5 1 4 2
         | 2 2 2 1 2 2 2
         | 4 4 0.5 1 2 2 2
         | 2 1 4 4 0.5 4 1
      pes:
        1: {tiles: {T#1: E8M0 layout=ZN valid=67x512 repeat | 2 2 2 4 2 1 1 | 2 2 1 0.5 1 2 2 | 1 4 4 2 0.5 0.5 1 | 2 4 4 1 2 4 2 | 2 2 0.5 1 4 4 2}}
        2: {tiles: {T#1: E8M0 layout=ZN valid=67x512 repeat | 2 2 2 4 1 1 0.5 | 1 4 2 1 2 1 1 | 2 4 0.5 2 4 0.5 1 | 2 1 0.5 4 2 2 4 | 4 4 2*5}}
        3: {tiles: {T#1: E8M0 layout=ZN valid=67x512 repeat | 2 1 2 1 0.5 4 2 | 4 2 4 2 2 2 1 | 1 2 1 4 2 0.5 2 | 1 1 4 2 1 2 0.5 | 4 2 2 2 0.5 4 2}}
    run: BSTART.SFU TTRANS, E8M0; B.DATR ZN2NZ, Zero; C.B.DIMI 67, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 128, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: E8M0 layout=NZ pe_mask=1100 valid=512x67 repeat
         | 4 4 2 4 2
         | 1 1 2 4 1
         | 0.5 2 2 0.5 4
         | 2 0.5 1 1 4
         | 2 1 2 2 0.5
         | 1 4 2 2 4
         | 2*4 1
      pes:
        1: {tiles: {U#1: E8M0 layout=NZ pe_mask=1100 valid=512x67 repeat | 2 2 1 2 2 | 2 2 4 4 2 | 2 1 4 4 0.5 | 4 0.5 2 1 1 | 2 1 0.5 2 4 | 1 2 0.5 4 4 | 1 2 1 2 2}}
  - name: 259 by 32 of FP32 in RowMajor, mask 1110
    tags: [tile-capacity]
    given:
      tile_capacity: 524288
      tiles:
        T#1: FP32 pe_mask=1110 valid=259x32 repeat
         | 0.5 -2.5 1.75 1.25 -1.5 -0.5 -1.25
         | 3.5 1.5 -3 3 -1.75 -1.75 0.75
         | -0.75 -2 -3.5 -2.5 -3.5 3 1.5
         | 0.5 1.75 -1.25 3 -2 2 -1.5
         | 0.75 0.75 -0.5 2 1.25 2.5 2.5
    run: BSTART.SFU TTRANS, FP32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 32, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=1110 valid=32x259 repeat
         | 0.5 3.5 -0.75 0.5 0.75
         | -2.5 1.5 -2 1.75 0.75
         | 1.75 -3 -3.5 -1.25 -0.5
         | 1.25 3 -2.5 3 2
         | -1.5 -1.75 -3.5 -2 1.25
         | -0.5 -1.75 3 2 2.5
         | -1.25 0.75 1.5 -1.5 2.5
  - name: 61 by 128 of FP64 in NZ, mask 1111
    tags: [tile-capacity]
    given:
      tile_capacity: 524288
      tiles:
        T#1: FP64 valid=61x128 repeat
         | 2.5 -3.5 1.5 2 2 -3.5 2.5
         | -1.25 -2 -3 -3 -2.5 0.75 -0.75
         | 3 1.25 -1.75 -1.25 0.5 0.5 3.5
         | -1.5 -1.75 -1.75 3.5 -1.25 -2 1.75
         | 1.5 -3 -0.75 2.5 1.5 -0.75 0.5
    run: BSTART.SFU TTRANS, FP64; B.DATR ND2NZ, Zero; C.B.DIMI 61, 128, 64; B.IOT T#1, mask=1111, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: FP64 layout=NZ valid=128x61 repeat
         | 2.5 -1.25 3 -1.5 1.5
         | -3.5 -2 1.25 -1.75 -3
         | 1.5 -3 -1.75 -1.75 -0.75
         | 2 -3 -1.25 3.5 2.5
         | 2 -2.5 0.5 -1.25 1.5
         | -3.5 0.75 0.5 -2 -0.75
         | 2.5 -0.75 3.5 1.75 0.5
  - name: 259 by 64 of BF16 in ZN, mask 1000
    tags: [tile-capacity]
    given:
      tiles:
        T#1: BF16 layout=NZ pe_mask=1000 valid=259x64 repeat
         | -2.5 1.25 1.25 -1.75 2 1.5 3
         | -3.5 1.75 2.5 -0.75 1.5 0.75 -1.75
         | -3 0.75 2.5 -3.5 -0.5 1.5 2.5
         | 0.5 -3 -1.75 2 -1.5 -0.5 3.5
         | 3 -1.25 2 3.5 -1.25 0.75 2
    run: |
      BSTART.SFU TTRANS, BF16; B.DATR NZ2ZN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 64, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: BF16 layout=ZN pe_mask=1000 valid=64x259 repeat
         | -2.5 -3.5 -3 0.5 3
         | 1.25 1.75 0.75 -3 -1.25
         | 1.25 2.5 2.5 -1.75 2
         | -1.75 -0.75 -3.5 2 3.5
         | 2 1.5 -0.5 -1.5 -1.25
         | 1.5 0.75 1.5 -0.5 0.75
         | 3 -1.75 2.5 3.5 2
  - name: 67 by 1021 of E1M2X2 in NZ, mask 0010
    tags: [tile-capacity]
    given:
      tiles:
        T#1: E1M2X2 layout=ColumnMajor pe_mask=0010 valid=67x1021 repeat
         | 1.25 1.25 0.5 -1.5 1.75 -1.75 0.75
         | 1.75 -1.25 -1.75 0.75 -1.75 -1.25 -1.75
         | -1.5 1.75 -0.5 -1.5 -1.5 0.75 -1.75
         | -1.75 1.75 1.75 1.75 -1.75 -1.75 -0.5
         | -1.75 1.75 -0.5 1.75 0.75 1.75 1.75
    run: BSTART.SFU TTRANS, E1M2X2; B.DATR DN2NZ, Zero; C.B.DIMI 67, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 128, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: E1M2X2 layout=NZ pe_mask=0010 valid=1021x67 repeat
         | 1.25 1.75 -1.5 -1.75 -1.75
         | 1.25 -1.25 1.75 1.75 1.75
         | 0.5 -1.75 -0.5 1.75 -0.5
         | -1.5 0.75 -1.5 1.75 1.75
         | 1.75 -1.75 -1.5 -1.75 0.75
         | -1.75 -1.25 0.75 -1.75 1.75
         | 0.75 -1.75 -1.75 -0.5 1.75
  - name: 13 by 8189 of E2M1X2 in RowMajor, mask 1100
    tags: [tile-capacity]
    given:
      tiles:
        T#1: E2M1X2 pe_mask=1100 valid=13x8189 repeat
         | -2 1 1.5 -2 -1.5 4 0.5
         | -0.5 -1 -2 -0.5 -1.5 2 -1.5
         | -4 2 4 3 1 -3 4
         | 1 -2 -2 -2 1 1 -1
         | -3 2 2 -3 1 0.5 -2
    run: BSTART.SFU TTRANS, E2M1X2; C.B.DIMI 13, ->LB0; B.DIM zero, 0x1ffd, ->LB1; C.B.DIMI 16, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: E2M1X2 pe_mask=1100 valid=8189x13 repeat
         | -2 -0.5 -4 1 -3
         | 1 -1 2 -2 2
         | 1.5 -2 4 -2 2
         | -2 -0.5 3 -2 -3
         | -1.5 -1.5 1 1 1
         | 4 2 -3 1 0.5
         | 0.5 -1.5 4 -1 -2
  - name: 259 by 128 of E2M3 in ColumnMajor, mask 0100
    tags: [tile-capacity]
    given:
      tiles:
        T#1: E2M3 layout=NZ pe_mask=0100 valid=259x128 repeat
         | 1.5 -2.5 -1.5 -3 -3 -1.75 -1.25
         | -1.75 -0.5 2 0.5 -2.5 -0.75 1.5
         | 1.25 2 3 -0.5 -0.75 -1.5 -2.5
         | -3.5 1.75 -3 -3.5 -3.5 2 1.25
         | -3.5 -1.75 -0.5 -0.75 2.5 -2 -0.75
    run: |
      BSTART.SFU TTRANS, E2M3; B.DATR NZ2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 128, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: E2M3 layout=ColumnMajor pe_mask=0100 valid=128x259 repeat
         | 1.5 -1.75 1.25 -3.5 -3.5
         | -2.5 -0.5 2 1.75 -1.75
         | -1.5 2 3 -3 -0.5
         | -3 0.5 -0.5 -3.5 -0.75
         | -3 -2.5 -0.75 -3.5 2.5
         | -1.75 -0.75 -1.5 2 -2
         | -1.25 1.5 -2.5 1.25 -0.75
  - name: 131 by 256 of E3M2 in ZN, mask 0100
    tags: [tile-capacity]
    given:
      tiles:
        T#1: E3M2 pe_mask=0100 valid=131x256 repeat
         | -1.5 -0.75 -1.25 -3.5 -3.5 2.5 -3.5
         | 2.5 3 0.5 -0.5 -1.25 -1.75 -0.75
         | 2 -3 1.75 1.5 -3.5 -2.5 -2
         | -1.75 -3 0.5 1.5 -1.75 -1.25 -3
         | 1.5 2.5 2 -0.75 -0.75 -1.25 -2
    run: |
      BSTART.SFU TTRANS, E3M2; B.DATR ND2ZN, Zero; C.B.DIMI 131, ->LB0; B.DIM zero, 0x100, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: E3M2 layout=ZN pe_mask=0100 valid=256x131 repeat
         | -1.5 2.5 2 -1.75 1.5
         | -0.75 3 -3 -3 2.5
         | -1.25 0.5 1.75 0.5 2
         | -3.5 -0.5 1.5 1.5 -0.75
         | -3.5 -1.25 -3.5 -1.75 -0.75
         | 2.5 -1.75 -2.5 -1.25 -1.25
         | -3.5 -0.75 -2 -3 -2
  - name: 61 by 1021 of E4M3 in ZN, mask 0010
    tags: [tile-capacity]
    given:
      tiles:
        T#1: E4M3 layout=ColumnMajor pe_mask=0010 valid=61x1021 repeat
         | 1.75 -3.5 -3 2 -1.25 3.5 3.5
         | 1.25 -1.25 0.75 0.5 0.75 -0.5 2.5
         | 0.75 -1.75 1.5 2.5 1.5 2.5 1.5
         | 1.5 -3 -3 -1.75 2 -3.5 1.25
         | 0.5 -2 -1.75 2 -0.75 -0.5 3
    run: BSTART.SFU TTRANS, E4M3; B.DATR DN2ZN, Zero; C.B.DIMI 61, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: E4M3 layout=ZN pe_mask=0010 valid=1021x61 repeat
         | 1.75 1.25 0.75 1.5 0.5
         | -3.5 -1.25 -1.75 -3 -2
         | -3 0.75 1.5 -3 -1.75
         | 2 0.5 2.5 -1.75 2
         | -1.25 0.75 1.5 2 -0.75
         | 3.5 -0.5 2.5 -3.5 -0.5
         | 3.5 2.5 1.5 1.25 3
  - name: 1021 by 35 of E5M2 in NZ, mask 0001
    tags: [tile-capacity]
    given:
      tiles:
        T#1: E5M2 layout=ColumnMajor pe_mask=0001 valid=1021x35 repeat
         | -3 -1.75 0.5 0.5 3 -1.25 3.5
         | 2.5 -1.5 -1.5 -0.75 1.5 1.75 2.5
         | 0.75 -2.5 -0.5 -3.5 -1.25 -3 -1.75
         | 1.25 3.5 -0.5 1.75 -2.5 3 1.5
         | -2 -2 2 -1.25 2 -0.75 -3.5
    run: |
      BSTART.SFU TTRANS, E5M2; B.DATR DN2NZ, Zero; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 35, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: E5M2 layout=NZ pe_mask=0001 valid=35x1021 repeat
         | -3 2.5 0.75 1.25 -2
         | -1.75 -1.5 -2.5 3.5 -2
         | 0.5 -1.5 -0.5 -0.5 2
         | 0.5 -0.75 -3.5 1.75 -1.25
         | 3 1.5 -1.25 -2.5 2
         | -1.25 1.75 -3 3 -0.75
         | 3.5 2.5 -1.75 1.5 -3.5
  - name: 131 by 256 of E8M0 in NZ, mask 1000
    tags: [tile-capacity]
    given:
      tiles:
        T#1: E8M0 layout=ZN pe_mask=1000 valid=131x256 repeat
         | 4 1 2 2 1 2 2
         | 4 0.5 2 4 2 2 2
         | 2 2 0.5 1 2 1 2
         | 4 1 4 1 2 0.5 2
         | 4 0.5 1 4 2 2 4
    run: |
      BSTART.SFU TTRANS, E8M0; B.DATR ZN2NZ, Zero; C.B.DIMI 131, ->LB0; B.DIM zero, 0x100, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: E8M0 layout=NZ pe_mask=1000 valid=256x131 repeat
         | 4 4 2 4 4
         | 1 0.5 2 1 0.5
         | 2 2 0.5 4 1
         | 2 4 1 1 4
         | 1 2*4
         | 2 2 1 0.5 2
         | 2*4 4
  - name: 1021 by 19 of FP16 in RowMajor, mask 0100
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP16 pe_mask=0100 valid=1021x19 repeat
         | 1.25 -2 1.75 1.5 -2.5 2 -0.75
         | -1.5 -3 0.5 2 -2 -1.5 -0.5
         | -3 1.75 -3.5 -1.25 1.75 3.5 -2.5
         | 0.5 2.5 3.5 -1.5 -1.25 0.75 -3.5
         | 0.75 0.5 -3 0.75 -1.75 3 1.25
    run: BSTART.SFU TTRANS, FP16; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=0100 valid=19x1021 repeat
         | 1.25 -1.5 -3 0.5 0.75
         | -2 -3 1.75 2.5 0.5
         | 1.75 0.5 -3.5 3.5 -3
         | 1.5 2 -1.25 -1.5 0.75
         | -2.5 -2 1.75 -1.25 -1.75
         | 2 -1.5 3.5 0.75 3
         | -0.75 -0.5 -2.5 -3.5 1.25
  - name: 1 by 16381 of FP32 in ColumnMajor, mask 0001
    tags: [tile-capacity]
    given: {tiles: {T#1: FP32 pe_mask=0001 valid=1x16381 repeat | 3.5 2.5 -1.5 -1.75 -0.75 -3 -2}}
    run: BSTART.SFU TTRANS, FP32; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3ffd, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect: {tiles: {U#1: FP32 layout=ColumnMajor pe_mask=0001 valid=16381x1 repeat | 3.5 | 2.5 | -1.5 | -1.75 | -0.75 | -3 | -2}}
  - name: 1021 by 8 of FP64 in RowMajor, mask 0001
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP64 pe_mask=0001 valid=1021x8 repeat
         | 2 2 1.5 1.5 1.25 2 3.5
         | 3 0.5 1.25 2.5 1.25 -3.5 3
         | -2 1.75 -1.5 1.75 1.5 2.5 3
         | -2.5 3.5 -1.25 -2.5 -1.75 3.5 3
         | -0.5 -0.75 0.5 0.75 -0.5 0.75 0.75
    run: BSTART.SFU TTRANS, FP64; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 8, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: FP64 pe_mask=0001 valid=8x1021 repeat
         | 2 3 -2 -2.5 -0.5
         | 2 0.5 1.75 3.5 -0.75
         | 1.5 1.25 -1.5 -1.25 0.5
         | 1.5 2.5 1.75 -2.5 0.75
         | 1.25 1.25 1.5 -1.75 -0.5
         | 2 -3.5 2.5 3.5 0.75
         | 3.5 3 3 3 0.75
  - name: 131 by 64 of HF32 in RowMajor, mask 1100
    tags: [tile-capacity]
    given:
      tiles:
        T#1: HF32 pe_mask=1100 valid=131x64 repeat
         | 2.5 -1.75 0.5 2.5 3.5 3.5 -1.75
         | 0.75 0.5 -0.75 3.5 -1.25 3 -2
         | 1.75 -1.5 1.5 0.75 -1.5 0.75 3
         | -0.5 1.25 2 0.5 -3 -2 -2.5
         | 1.5 -3 1.75 1.25 -1.25 -2.5 -2
    run: BSTART.SFU TTRANS, HF32; C.B.DIMI 131, 64; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: HF32 pe_mask=1100 valid=64x131 repeat
         | 2.5 0.75 1.75 -0.5 1.5
         | -1.75 0.5 -1.5 1.25 -3
         | 0.5 -0.75 1.5 2 1.75
         | 2.5 3.5 0.75 0.5 1.25
         | 3.5 -1.25 -1.5 -3 -1.25
         | 3.5 3 0.75 -2 -2.5
         | -1.75 -2 3 -2.5 -2
  - name: 259 by 128 of HiF8 in ZN, mask 1100
    tags: [tile-capacity]
    given:
      tiles:
        T#1: HiF8 layout=ColumnMajor pe_mask=1100 valid=259x128 repeat
         | 1.75 1.5 -0.5 3 0.5 -3 0.5
         | 1.75 -3.5 0.5 -1.25 3.5 -0.75 2
         | 2 -3 -1.25 -3.5 1.75 1.5 -1.75
         | -1.25 -2.5 -1.25 -2.5 -0.75 -2.5 -2
         | 2 3 -1.5 -0.75 3.5 1.5 0.75
    run: |
      BSTART.SFU TTRANS, HiF8; B.DATR DN2ZN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 128, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: HiF8 layout=ZN pe_mask=1100 valid=128x259 repeat
         | 1.75 1.75 2 -1.25 2
         | 1.5 -3.5 -3 -2.5 3
         | -0.5 0.5 -1.25 -1.25 -1.5
         | 3 -1.25 -3.5 -2.5 -0.75
         | 0.5 3.5 1.75 -0.75 3.5
         | -3 -0.75 1.5 -2.5 1.5
         | 0.5 2 -1.75 -2 0.75
  - name: 131 by 128 of S16 in NZ, mask 0100
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S16 layout=ZN pe_mask=0100 valid=131x128 repeat
         | 3 -2 -43 25 -41 16 21
         | 8 -34 -23 46 28 15 -6
         | 36 42 -37 -57 58 -7 -44
         | 48 5 -38 47 -33 4 39
         | -17 -9 -45 11 -27 -13 -59
    run: BSTART.SFU TTRANS, S16; B.DATR ZN2NZ, Zero; C.B.DIMI 131, 128; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S16 layout=NZ pe_mask=0100 valid=128x131 repeat
         | 3 8 36 48 -17
         | -2 -34 42 5 -9
         | -43 -23 -37 -38 -45
         | 25 46 -57 47 11
         | -41 28 58 -33 -27
         | 16 15 -7 4 -13
         | 21 -6 -44 39 -59
  - name: 61 by 256 of S32 in RowMajor, mask 0100
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=61x256 repeat
         | -6 -39 55 4 23 -11 -28
         | -42 35 46 59 -36 47 -22
         | -30 27 -44 -50 -51 -13 -17
         | -15 -24 18 38 -14 -20 -52
         | 19 8 -10 -12 -33 -34 -16
    run: BSTART.SFU TTRANS, S32; C.B.DIMI 61, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0100 valid=256x61 repeat
         | -6 -42 -30 -15 19
         | -39 35 27 -24 8
         | 55 46 -44 18 -10
         | 4 59 -50 38 -12
         | 23 -36 -51 -14 -33
         | -11 47 -13 -20 -34
         | -28 -22 -17 -52 -16
  - name: 259 by 256 of S4X2 in ColumnMajor, mask 0010
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S4X2 pe_mask=0010 valid=259x256 repeat
         | 5 2 2 4 2 -4 -4
         | -6 -3 2 -6 -2 -3 -5
         | -6 -3 -6 5 4 -4 -3
         | -5 -2 3 -5 -6 4 -4
         | -3 3 -2 6 -6 5 5
    run: |
      BSTART.SFU TTRANS, S4X2; B.DATR ND2DN, Zero; B.DIM zero, 0x103, ->LB0; B.DIM zero, 0x100, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S4X2 layout=ColumnMajor pe_mask=0010 valid=256x259 repeat
         | 5 -6 -6 -5 -3
         | 2 -3 -3 -2 3
         | 2 2 -6 3 -2
         | 4 -6 5 -5 6
         | 2 -2 4 -6 -6
         | -4 -3 -4 4 5
         | -4 -5 -3 -4 5
  - name: 13 by 512 of S64 in ZN, mask 1000
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S64 pe_mask=1000 valid=13x512 repeat
         | 33 -48 30 -47 -41 -51 6
         | 19 -36 -22 59 -39 3 18
         | -38 35 23 -31 16 56 20
         | -34 -58 9 -8 28 -53 -43
         | -10 -52 14 17 -55 -24 15
    run: BSTART.SFU TTRANS, S64; B.DATR ND2ZN, Zero; C.B.DIMI 13, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 16, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S64 layout=ZN pe_mask=1000 valid=512x13 repeat
         | 33 19 -38 -34 -10
         | -48 -36 35 -58 -52
         | 30 -22 23 9 14
         | -47 59 -31 -8 17
         | -41 -39 16 28 -55
         | -51 3 56 -53 -24
         | 6 18 20 -43 15
  - name: 67 by 512 of S8 in ColumnMajor, mask 0001
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S8 layout=NZ pe_mask=0001 valid=67x512 repeat
         | -20 40 47 -52 23 4 34
         | -11 8 -45 59 -16 -24 -3
         | 10 30 9 12 43 -50 37
         | -5 -15 -41 -35 -27 21 -25
         | -54 -2 -18 22 -13 53 -33
    run: BSTART.SFU TTRANS, S8; B.DATR NZ2DN, Zero; C.B.DIMI 67, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 128, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S8 layout=ColumnMajor pe_mask=0001 valid=512x67 repeat
         | -20 -11 10 -5 -54
         | 40 8 30 -15 -2
         | 47 -45 9 -41 -18
         | -52 59 12 -35 22
         | 23 -16 43 -27 -13
         | 4 -24 -50 21 53
         | 34 -3 37 -25 -33
  - name: 61 by 256 of TF32 in NZ, mask 1100
    tags: [tile-capacity]
    given:
      tiles:
        T#1: TF32 layout=ZN pe_mask=1100 valid=61x256 repeat
         | -3 3 2.5 0.5 -1.5 -1.25 1.75
         | 3.5 -1.75 -0.75 0.5 0.5 -1.25 -1.25
         | -1.75 2.5 -2 -3.5 1.75 0.75 2.5
         | -2 -0.75 3 1.25 2 -2.5 -1.5
         | 1.5 -2 0.5 3 -3.5 0.75 -3.5
    run: BSTART.SFU TTRANS, TF32; B.DATR ZN2NZ, Zero; C.B.DIMI 61, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: TF32 layout=NZ pe_mask=1100 valid=256x61 repeat
         | -3 3.5 -1.75 -2 1.5
         | 3 -1.75 2.5 -0.75 -2
         | 2.5 -0.75 -2 3 0.5
         | 0.5 0.5 -3.5 1.25 3
         | -1.5 0.5 1.75 2 -3.5
         | -1.25 -1.25 0.75 -2.5 0.75
         | 1.75 -1.25 2.5 -1.5 -3.5
  - name: 1021 by 32 of U16 in ZN, mask 0100
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U16 pe_mask=0100 valid=1021x32 repeat
         | 16 34 14 41 6 10 47
         | 4 46 31 15 20 55 3
         | 35 51 53 29 36 37 32
         | 52 56 59 43 17 45 27
         | 5 2 8 12 19 23 7
    run: |
      BSTART.SFU TTRANS, U16; B.DATR ND2ZN, Zero; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 32, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: U16 layout=ZN pe_mask=0100 valid=32x1021 repeat
         | 16 4 35 52 5
         | 34 46 51 56 2
         | 14 31 53 59 8
         | 41 15 29 43 12
         | 6 20 36 17 19
         | 10 55 37 45 23
         | 47 3 32 27 7
  - name: 1021 by 13 of U32 in NZ, mask 0001
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0001 valid=1021x13 repeat
         | 6 48 20 51 2 29 46
         | 53 24 34 21 17 25 8
         | 13 59 54 19 9 16 37
         | 10 55 4 58 12 33 5
         | 18 44 30 50 47 36 52
    run: |
      BSTART.SFU TTRANS, U32; B.DATR DN2NZ, Zero; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: U32 layout=NZ pe_mask=0001 valid=13x1021 repeat
         | 6 53 13 10 18
         | 48 24 59 55 44
         | 20 34 54 4 30
         | 51 21 19 58 50
         | 2 17 9 12 47
         | 29 25 16 33 36
         | 46 8 37 5 52
  - name: 1021 by 67 of U4X2 in RowMajor, mask 0001
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U4X2 pe_mask=0001 valid=1021x67 repeat
         | 5 7 8 8 7 13 13
         | 10 14 10 6 2 5 7
         | 3 14 6 2 9 12 5
         | 6 4 9 11 12 11 9
         | 3 8 2 14 13 4 12
    run: BSTART.SFU TTRANS, U4X2; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: U4X2 pe_mask=0001 valid=67x1021 repeat
         | 5 10 3 6 3
         | 7 14 14 4 8
         | 8 10 6 9 2
         | 8 6 2 11 14
         | 7 2 9 12 13
         | 13 5 12 11 4
         | 13 7 5 9 12
  - name: 131 by 32 of U64 in NZ, mask 1000
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U64 layout=ZN pe_mask=1000 valid=131x32 repeat
         | 59 31 7 5 54 53 45
         | 40 48 37 55 36 9 24
         | 49 38 20 29 34 33 16
         | 44 17 22 12 18 3 11
         | 39 21 25 35 56 23 27
    run: BSTART.SFU TTRANS, U64; B.DATR ZN2NZ, Zero; C.B.DIMI 131, 32; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: U64 layout=NZ pe_mask=1000 valid=32x131 repeat
         | 59 40 49 44 39
         | 31 48 38 17 21
         | 7 37 20 22 25
         | 5 55 29 12 35
         | 54 36 34 18 56
         | 53 9 33 3 23
         | 45 24 16 11 27
  - name: 1021 by 64 of U8 in ColumnMajor, mask 1000
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U8 pe_mask=1000 valid=1021x64 repeat
         | 35 19 10 22 4 13 46
         | 54 27 18 51 45 15 53
         | 28 37 6 3 42 11 29
         | 39 57 36 56 14 9 21
         | 55 30 47 17 16 40 38
    run: |
      BSTART.SFU TTRANS, U8; B.DATR ND2DN, Zero; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 64, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: U8 layout=ColumnMajor pe_mask=1000 valid=64x1021 repeat
         | 35 54 28 39 55
         | 19 27 37 57 30
         | 10 18 6 36 47
         | 22 51 3 56 17
         | 4 45 42 14 16
         | 13 15 11 9 40
         | 46 53 29 21 38
  - name: 61 by 64 of U16 in ZN, mask 1111, PEs apart
    given:
      tiles:
        T#1: U16 layout=NZ valid=61x64 repeat
         | 21 29 23 9 59 11 2
         | 54 27 12 36 6 48 40
         | 16 8 31 5 42 24 41
         | 38 19 34 57 46 55 50
         | 39 33 30 58 22 14 35
      pes:
        1: {tiles: {T#1: U16 layout=NZ valid=61x64 repeat | 11 56 19 8 54 48 55 | 14 29 37 35 50 27 46 | 24 9 20 47 10 49 43 | 51 36 17 2 18 42 44 | 41 33 7 52 40 25 39}}
        2: {tiles: {T#1: U16 layout=NZ valid=61x64 repeat | 24 48 52 21 9 40 15 | 10 38 12 32 27 18 41 | 55 39 36 17 59 57 4 | 23 35 5 6 2 11 22 | 42 50 16 34 58 19 14}}
        3: {tiles: {T#1: U16 layout=NZ valid=61x64 repeat | 33 58 39 46 45 36 56 | 7 3 51 41 27 37 10 | 29 44 32 21 12 43 49 | 35 26 59 18 17 2 50 | 42 13 30 23 24 38 22}}
    run: BSTART.SFU TTRANS, U16; B.DATR NZ2ZN, Zero; C.B.DIMI 61, 64, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: U16 layout=ZN valid=64x61 repeat
         | 21 54 16 38 39
         | 29 27 8 19 33
         | 23 12 31 34 30
         | 9 36 5 57 58
         | 59 6 42 46 22
         | 11 48 24 55 14
         | 2 40 41 50 35
      pes:
        1: {tiles: {U#1: U16 layout=ZN valid=64x61 repeat | 11 14 24 51 41 | 56 29 9 36 33 | 19 37 20 17 7 | 8 35 47 2 52 | 54 50 10 18 40 | 48 27 49 42 25 | 55 46 43 44 39}}
        2: {tiles: {U#1: U16 layout=ZN valid=64x61 repeat | 24 10 55 23 42 | 48 38 39 35 50 | 52 12 36 5 16 | 21 32 17 6 34 | 9 27 59 2 58 | 40 18 57 11 19 | 15 41 4 22 14}}
        3: {tiles: {U#1: U16 layout=ZN valid=64x61 repeat | 33 7 29 35 42 | 58 3 44 26 13 | 39 51 32 59 30 | 46 41 21 18 23 | 45 27 12 17 24 | 36 37 43 2 38 | 56 10 49 50 22}}
  - name: 19 by 128 of BF16 in RowMajor, mask 1100
    given:
      tiles:
        T#1: BF16 pe_mask=1100 valid=19x128 repeat
         | 1.5 -2 1.25 3.5 0.5 -2 2.5
         | -2.5 -3.5 -3.5 3 -0.75 -0.5 0.75
         | -0.5 1.5 1.75 -3 1.75 1.5 -3.5
         | -1.75 2.5 -2.5 -1.25 -0.5 -0.75 -1.75
         | -2 -1.25 3 3 -2 -1.5 1.25
    run: BSTART.SFU TTRANS, BF16; C.B.DIMI 19, 128, 32; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: BF16 pe_mask=1100 valid=128x19 repeat
         | 1.5 -2.5 -0.5 -1.75 -2
         | -2 -3.5 1.5 2.5 -1.25
         | 1.25 -3.5 1.75 -2.5 3
         | 3.5 3 -3 -1.25 3
         | 0.5 -0.75 1.75 -0.5 -2
         | -2 -0.5 1.5 -0.75 -1.5
         | 2.5 0.75 -3.5 -1.75 1.25
  - name: 3 by 4093 of E1M2X2 in ColumnMajor, mask 1111
    tags: [tile-capacity]
    given:
      tiles:
        T#1: E1M2X2 shape=16x4096 layout=ZN valid=3x4093 repeat
         | -1.75 1.25 -1.75 0.5 1.75 1.75 -1.75
         | -1.75 -1.25 -1.75 1.75 -1.75 1.75 -1.5
         | -1.25 -1.5 1.5 0.75 -1.75 -1.75 -1.75
    run: BSTART.SFU TTRANS, E1M2X2; B.DATR ZN2DN, Zero; C.B.DIMI 3, ->LB0; B.DIM zero, 0xffd, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: E1M2X2 layout=ColumnMajor valid=4093x3 repeat
         | -1.75 -1.75 -1.25
         | 1.25 -1.25 -1.5
         | -1.75 -1.75 1.5
         | 0.5 1.75 0.75
         | 1.75 -1.75 -1.75
         | 1.75 1.75 -1.75
         | -1.75 -1.5 -1.75
  - name: 131 by 64 of E2M1X2 in ZN, mask 0100
    given:
      tiles:
        T#1: E2M1X2 pe_mask=0100 valid=131x64 repeat
         | -2 1 -1.5 1 -0.5 -1 2
         | -4 2 -0.5 2 -1 -1 -2
         | -1.5 -0.5 2 -2 2 2 -3
         | -4 0.5 -4 3 2 2 4
         | -2 -3 -1.5 -1.5 1 1 1
    run: BSTART.SFU TTRANS, E2M1X2; B.DATR ND2ZN, Zero; C.B.DIMI 131, 64; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: E2M1X2 layout=ZN pe_mask=0100 valid=64x131 repeat
         | -2 -4 -1.5 -4 -2
         | 1 2 -0.5 0.5 -3
         | -1.5 -0.5 2 -4 -1.5
         | 1 2 -2 3 -1.5
         | -0.5 -1 2 2 1
         | -1 -1 2 2 1
         | 2 -2 -3 4 1
  - name: 19 by 256 of E2M3 in NZ, mask 0001
    given:
      tiles:
        T#1: E2M3 pe_mask=0001 valid=19x256 repeat
         | 1.25 -1.25 2.5 1.5 -3 -0.5 1.75
         | 3 -2.5 -1.25 -2 0.5 3.5 -2.5
         | -1.75 -0.75 -2 1.75 1.75 3.5 -0.5
         | -0.75 -0.75 -0.75 1.5 2 -3.5 3.5
         | -1.25 1.5 2 1.5 0.5 3 -3
    run: BSTART.SFU TTRANS, E2M3; B.DATR ND2NZ, Zero; C.B.DIMI 19, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 32, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: E2M3 layout=NZ pe_mask=0001 valid=256x19 repeat
         | 1.25 3 -1.75 -0.75 -1.25
         | -1.25 -2.5 -0.75 -0.75 1.5
         | 2.5 -1.25 -2 -0.75 2
         | 1.5 -2 1.75 1.5 1.5
         | -3 0.5 1.75 2 0.5
         | -0.5 3.5 3.5 -3.5 3
         | 1.75 -2.5 -0.5 3.5 -3
  - name: 1021 by 8 of E3M2 in RowMajor, mask 1111
    given:
      tiles:
        T#1: E3M2 valid=1021x8 repeat
         | 2 -1.5 1.5 -2.5 -1.75 0.75 -2.5
         | 3.5 3 0.75 -1.75 -0.75 1.5 -3
         | 0.5 1.25 1.75 3 0.75 3.5 -1.25
         | 3.5 -0.5 -2 -1.75 2.5 -1.25 0.5
         | 3 -3.5 2 0.5 2.5 -1.5 -2
    run: BSTART.SFU TTRANS, E3M2; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 8, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: E3M2 valid=8x1021 repeat
         | 2 3.5 0.5 3.5 3
         | -1.5 3 1.25 -0.5 -3.5
         | 1.5 0.75 1.75 -2 2
         | -2.5 -1.75 3 -1.75 0.5
         | -1.75 -0.75 0.75 2.5 2.5
         | 0.75 1.5 3.5 -1.25 -1.5
         | -2.5 -3 -1.25 0.5 -2
  - name: 131 by 32 of E4M3 in ColumnMajor, mask 0001
    given:
      tiles:
        T#1: E4M3 pe_mask=0001 valid=131x32 repeat
         | 1.75 -3.5 -3.5 -0.5 -0.75 -1.5 1.5
         | -1.75 -3.5 -1.25 -1.25 -3 1.25 -2.5
         | -1.75 1.5 2.5 1.75 -1.5 0.5 2
         | -3 3 1.25 0.5 -0.5 2.5 -0.75
         | -0.75 0.75 -2 -2 -3 -2 3.5
    run: BSTART.SFU TTRANS, E4M3; B.DATR ND2DN, Zero; C.B.DIMI 131, 32; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: E4M3 layout=ColumnMajor pe_mask=0001 valid=32x131 repeat
         | 1.75 -1.75 -1.75 -3 -0.75
         | -3.5 -3.5 1.5 3 0.75
         | -3.5 -1.25 2.5 1.25 -2
         | -0.5 -1.25 1.75 0.5 -2
         | -0.75 -3 -1.5 -0.5 -3
         | -1.5 1.25 0.5 2.5 -2
         | 1.5 -2.5 2 -0.75 3.5
  - name: 1 by 8189 of E5M2 in RowMajor, mask 1000
    given: {tiles: {T#1: E5M2 pe_mask=1000 valid=1x8189 repeat | 1.5 -1.25 0.5 2.5 2 -3 -1.75}}
    run: BSTART.SFU TTRANS, E5M2; C.B.DIMI 1, ->LB0; B.DIM zero, 0x1ffd, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=1000 valid=8189x1 repeat | 1.5 | -1.25 | 0.5 | 2.5 | 2 | -3 | -1.75}}
  - name: 1021 by 8 of E8M0 in ColumnMajor, mask 1110
    tags: [tile-capacity]
    given:
      tiles:
        T#1: E8M0 shape=1024x32 layout=ZN pe_mask=1110 valid=1021x8 repeat
         | 2 4 2 4 4 1 0.5
         | 1 2 2 1 1 1 2
         | 4 2 1 2 0.5 0.5 4
         | 1 2 2 4 2 2 2
         | 2 2 2 1 4 2 4
    run: |
      BSTART.SFU TTRANS, E8M0; B.DATR ZN2DN, Zero; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 8, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: E8M0 layout=ColumnMajor pe_mask=1110 valid=8x1021 repeat
         | 2 1 4 1 2
         | 4 2*4
         | 2 2 1 2 2
         | 4 1 2 4 1
         | 4 1 0.5 2 4
         | 1 1 0.5 2 2
         | 0.5 2 4 2 4
  - name: 13 by 256 of FP16 in ZN, mask 1111
    given:
      tiles:
        T#1: FP16 layout=NZ valid=13x256 repeat
         | 2 -1.25 3 -2.5 0.75 -3.5 1.75
         | -0.5 -2.5 1.5 -2 2 -0.5 1.5
         | -0.5 1.25 -1.5 1.75 1.75 -3.5 -1.25
         | -2.5 -0.5 0.75 3.5 -2 -1.75 -3
         | -2.5 1.5 -0.75 -3.5 0.75 -3 -1.25
    run: BSTART.SFU TTRANS, FP16; B.DATR NZ2ZN, Zero; C.B.DIMI 13, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 16, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 layout=ZN valid=256x13 repeat
         | 2 -0.5 -0.5 -2.5 -2.5
         | -1.25 -2.5 1.25 -0.5 1.5
         | 3 1.5 -1.5 0.75 -0.75
         | -2.5 -2 1.75 3.5 -3.5
         | 0.75 2 1.75 -2 0.75
         | -3.5 -0.5 -3.5 -1.75 -3
         | 1.75 1.5 -1.25 -3 -1.25
  - name: 131 by 8 of FP32 in RowMajor, mask 1111
    given:
      tiles:
        T#1: FP32 valid=131x8 repeat
         | 2 1.5 -0.5 -1.5 -3 -3.5 -0.5
         | 1.75 1.75 -3.5 2.5 1.75 -2.5 3
         | -1.25 -3 -1.75 3.5 -0.75 2.5 -1.5
         | -0.75 0.5 -1.25 3 -2 0.5 -0.75
         | 1.25 3.5 -2 -0.75 2.5 1.25 2
    run: BSTART.SFU TTRANS, FP32; C.B.DIMI 131, 8; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 valid=8x131 repeat
         | 2 1.75 -1.25 -0.75 1.25
         | 1.5 1.75 -3 0.5 3.5
         | -0.5 -3.5 -1.75 -1.25 -2
         | -1.5 2.5 3.5 3 -0.75
         | -3 1.75 -0.75 -2 2.5
         | -3.5 -2.5 2.5 0.5 1.25
         | -0.5 3 -1.5 -0.75 2
  - name: 19 by 32 of FP64 in RowMajor, mask 1111
    given:
      tiles:
        T#1: FP64 valid=19x32 repeat
         | 2.5 -3.5 0.75 1.5 2 0.5 3
         | -3.5 -1.25 -3 -1.25 1.25 -2 3
         | -1.75 -3 2 1.75 -0.75 1.75 -2.5
         | 2.5 3.5 -1.5 -0.5 1.75 -1.25 -0.75
         | -0.5 1.5 -0.75 -2.5 -1.5 2 3.5
    run: BSTART.SFU TTRANS, FP64; C.B.DIMI 19, 32, 32; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP64 valid=32x19 repeat
         | 2.5 -3.5 -1.75 2.5 -0.5
         | -3.5 -1.25 -3 3.5 1.5
         | 0.75 -3 2 -1.5 -0.75
         | 1.5 -1.25 1.75 -0.5 -2.5
         | 2 1.25 -0.75 1.75 -1.5
         | 0.5 -2 1.75 -1.25 2
         | 3 3 -2.5 -0.75 3.5
  - name: 61 by 19 of HF32 in ColumnMajor, mask 1000
    given:
      tiles:
        T#1: HF32 layout=NZ pe_mask=1000 valid=61x19 repeat
         | -2 3 1.25 0.5 -1.75 3.5 -3.5
         | -0.75 2.5 1.25 0.75 -1.75 -3 -0.75
         | 1.5 1.5 2.5 0.75 -0.5 0.5 0.5
         | 3.5 1.5 1.75 -1.75 -3 -2.5 3.5
         | -2 2 3 -2 -1.5 -1.25 -2.5
    run: BSTART.SFU TTRANS, HF32; B.DATR NZ2DN, Zero; C.B.DIMI 61, 19, 64; B.IOT T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: HF32 layout=ColumnMajor pe_mask=1000 valid=19x61 repeat
         | -2 -0.75 1.5 3.5 -2
         | 3 2.5 1.5 1.5 2
         | 1.25 1.25 2.5 1.75 3
         | 0.5 0.75 0.75 -1.75 -2
         | -1.75 -1.75 -0.5 -3 -1.5
         | 3.5 -3 0.5 -2.5 -1.25
         | -3.5 -0.75 0.5 3.5 -2.5
  - name: 1 by 8189 of HiF8 in ColumnMajor, mask 0010
    given: {tiles: {T#1: HiF8 pe_mask=0010 valid=1x8189 repeat | 1.5 -0.5 0.75 -2.5 2 -3 1.75}}
    run: BSTART.SFU TTRANS, HiF8; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x1ffd, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: HiF8 layout=ColumnMajor pe_mask=0010 valid=8189x1 repeat | 1.5 | -0.5 | 0.75 | -2.5 | 2 | -3 | 1.75}}
  - name: 61 by 35 of S16 in ZN, mask 0001
    given:
      tiles:
        T#1: S16 pe_mask=0001 valid=61x35 repeat
         | -54 -56 -50 55 57 -14 44
         | 18 -42 -24 -40 13 35 -58
         | 7 12 45 -3 -25 -29 -17
         | -47 31 9 -28 48 37 59
         | 36 -6 -5 -8 20 -34 -51
    run: BSTART.SFU TTRANS, S16; B.DATR ND2ZN, Zero; C.B.DIMI 61, 35, 64; B.IOT T#1, mask=0001, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S16 layout=ZN pe_mask=0001 valid=35x61 repeat
         | -54 18 7 -47 36
         | -56 -42 12 31 -6
         | -50 -24 45 9 -5
         | 55 -40 -3 -28 -8
         | 57 13 -25 48 20
         | -14 35 -29 37 -34
         | 44 -58 -17 59 -51
  - name: 13 by 128 of S32 in ZN, mask 1111
    given:
      tiles:
        T#1: S32 layout=NZ valid=13x128 repeat
         | -40 6 28 8 -5 43 -41
         | -42 33 -2 -13 -59 16 -56
         | -55 25 -47 48 19 -44 34
         | -18 4 39 29 35 11 -27
         | -26 -53 -54 52 20 -14 -45
    run: BSTART.SFU TTRANS, S32; B.DATR NZ2ZN, Zero; C.B.DIMI 13, 128, 16; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S32 layout=ZN valid=128x13 repeat
         | -40 -42 -55 -18 -26
         | 6 33 25 4 -53
         | 28 -2 -47 39 -54
         | 8 -13 48 29 52
         | -5 -59 19 35 20
         | 43 16 -44 11 -14
         | -41 -56 34 -27 -45
  - name: 3 by 4093 of S4X2 in RowMajor, mask 1111
    given: {tiles: {T#1: S4X2 valid=3x4093 repeat | 6 -6 -3 -4 6 6 -3 | 2 -2 5 -2 -2 4 -4 | 5 2 -3 -3 5 -5 -3}}
    run: BSTART.SFU TTRANS, S4X2; C.B.DIMI 3, ->LB0; B.DIM zero, 0xffd, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S4X2 valid=4093x3 repeat
         | 6 2 5
         | -6 -2 2
         | -3 5 -3
         | -4 -2 -3
         | 6 -2 5
         | 6 4 -5
         | -3 -4 -3
  - name: 61 by 13 of S64 in RowMajor, mask 1111
    given:
      tiles:
        T#1: S64 valid=61x13 repeat
         | -31 47 55 -18 25 58 -21
         | 7 3 59 26 8 39 -36
         | 23 52 9 30 -43 -24 56
         | -48 -54 22 -35 -44 53 19
         | 28 6 42 -17 10 16 -51
    run: BSTART.SFU TTRANS, S64; C.B.DIMI 61, 13, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S64 valid=13x61 repeat
         | -31 7 23 -48 28
         | 47 3 52 -54 6
         | 55 59 9 22 42
         | -18 26 30 -35 -17
         | 25 8 -43 -44 10
         | 58 39 -24 53 16
         | -21 -36 56 19 -51
  - name: 19 by 256 of S8 in ZN, mask 1111
    given:
      tiles:
        T#1: S8 valid=19x256 repeat
         | -33 -42 18 26 -30 25 -51
         | 8 20 4 57 -37 28 -58
         | -10 -6 -43 19 -32 -49 45
         | 47 -23 -31 -41 -59 2 29
         | 17 -24 27 -34 44 56 52
    run: BSTART.SFU TTRANS, S8; B.DATR ND2ZN, Zero; C.B.DIMI 19, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 32, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S8 layout=ZN valid=256x19 repeat
         | -33 8 -10 47 17
         | -42 20 -6 -23 -24
         | 18 4 -43 -31 27
         | 26 57 19 -41 -34
         | -30 -37 -32 -59 44
         | 25 28 -49 2 56
         | -51 -58 45 29 52
  - name: 3 by 512 of TF32 in ColumnMajor, mask 0001
    tags: [tile-capacity]
    given:
      tiles:
        T#1: TF32 shape=16x512 layout=ZN pe_mask=0001 valid=3x512 repeat
         | 2.5 -3.5 -1.5 1.25 0.5 -0.5 -2
         | 1.25 -3.5 2 -0.75 -1.5 1.25 3
         | 3.5 3 -2.5 0.75 0.75 1.75 -3
    run: BSTART.SFU TTRANS, TF32; B.DATR ZN2DN, Zero; C.B.DIMI 3, ->LB0; B.DIM zero, 0x200, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: TF32 layout=ColumnMajor pe_mask=0001 valid=512x3 repeat
         | 2.5 1.25 3.5
         | -3.5 -3.5 3
         | -1.5 2 -2.5
         | 1.25 -0.75 0.75
         | 0.5 -1.5 0.75
         | -0.5 1.25 1.75
         | -2 3 -3
  - name: 3 by 1021 of U16 in ColumnMajor, mask 1100
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U16 shape=16x1024 layout=NZ pe_mask=1100 valid=3x1021 repeat
         | 42 10 29 50 18 27 41
         | 19 12 43 11 56 44 25
         | 13 4 32 38 16 57 8
    run: BSTART.SFU TTRANS, U16; B.DATR NZ2DN, Zero; C.B.DIMI 3, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: U16 layout=ColumnMajor pe_mask=1100 valid=1021x3 repeat
         | 42 19 13
         | 10 12 4
         | 29 43 32
         | 50 11 38
         | 18 56 16
         | 27 44 57
         | 41 25 8
  - name: 61 by 32 of U32 in RowMajor, mask 1100
    given:
      tiles:
        T#1: U32 pe_mask=1100 valid=61x32 repeat
         | 55 11 7 16 51 19 10
         | 33 21 20 50 34 35 38
         | 46 23 58 14 54 48 5
         | 6 12 30 45 31 15 18
         | 42 17 3 41 24 13 9
    run: BSTART.SFU TTRANS, U32; C.B.DIMI 61, 32, 64; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: U32 pe_mask=1100 valid=32x61 repeat
         | 55 33 46 6 42
         | 11 21 23 12 17
         | 7 20 58 30 3
         | 16 50 14 45 41
         | 51 34 54 31 24
         | 19 35 48 15 13
         | 10 38 5 18 9
  - name: 131 by 64 of U4X2 in ZN, mask 1111
    given:
      tiles:
        T#1: U4X2 layout=ColumnMajor valid=131x64 repeat
         | 8 9 2 8 7 13 4
         | 9 3 10 3 12 7 5
         | 13 6 2 6 13 14 4
         | 5 6 10 11 7 11 10
         | 8 5 14 12 14 11 9
    run: BSTART.SFU TTRANS, U4X2; B.DATR DN2ZN, Zero; C.B.DIMI 131, 64; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: U4X2 layout=ZN valid=64x131 repeat
         | 8 9 13 5 8
         | 9 3 6 6 5
         | 2 10 2 10 14
         | 8 3 6 11 12
         | 7 12 13 7 14
         | 13 7 14 11 11
         | 4 5 4 10 9
  - name: 1 by 1021 of U64 in RowMajor, mask 0010
    given: {tiles: {T#1: U64 pe_mask=0010 valid=1x1021 repeat | 26 40 22 50 6 33 2}}
    run: BSTART.SFU TTRANS, U64; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0010 valid=1021x1 repeat | 26 | 40 | 22 | 50 | 6 | 33 | 2}}
  - name: 1 by 8189 of U8 in RowMajor, mask 0010
    given: {tiles: {T#1: U8 pe_mask=0010 valid=1x8189 repeat | 18 42 27 56 44 4 12}}
    run: BSTART.SFU TTRANS, U8; C.B.DIMI 1, ->LB0; B.DIM zero, 0x1ffd, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0010 valid=8189x1 repeat | 18 | 42 | 27 | 56 | 44 | 4 | 12}}
  - name: 1 by 259 of FP64 in ColumnMajor, mask 0100
    tags: [tile-capacity]
    given: {tiles: {T#1: FP64 shape=16x512 layout=NZ pe_mask=0100 valid=1x259 repeat | 2 -3.5 0.75 1.25 1.5 -1.75 3}}
    run: BSTART.SFU TTRANS, FP64; B.DATR NZ2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: FP64 layout=ColumnMajor pe_mask=0100 valid=259x1 repeat | 2 | -3.5 | 0.75 | 1.25 | 1.5 | -1.75 | 3}}
  - name: 259 by 1 of S64 in RowMajor, mask 0001
    given: {tiles: {T#1: S64 pe_mask=0001 valid=259x1 repeat | -10 | -17 | -2 | 33 | -25}}
    run: BSTART.SFU TTRANS, S64; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0001 valid=1x259 repeat | -10 -17 -2 33 -25}}
  - name: 259 by 1 of U64 in ColumnMajor, mask 0001
    given: {tiles: {T#1: U64 shape=512x4 layout=ZN pe_mask=0001 valid=259x1 repeat | 34 | 15 | 28 | 59 | 48}}
    run: BSTART.SFU TTRANS, U64; B.DATR ZN2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U64 layout=ColumnMajor pe_mask=0001 valid=1x259 repeat | 34 15 28 59 48}}
  - name: 3 by 128 of S32 in ColumnMajor, mask 1110, PEs apart
    given:
      tiles:
        T#1: S32 shape=16x128 layout=NZ valid=3x128 repeat
         | 5 30 -36 -7 58 43 41
         | -33 51 -23 -24 -49 17 56
         | 46 15 -18 -20 38 54 -48
      pes:
        1: {tiles: {T#1: S32 shape=16x128 layout=NZ valid=3x128 repeat | -57 -20 58 -22 10 -6 27 | -11 -47 -9 -42 13 56 -23 | 30 -12 -51 17 48 -14 7}}
        2: {tiles: {T#1: S32 shape=16x128 layout=NZ valid=3x128 repeat | -56 18 -36 -43 27 2 -3 | -12 44 -31 -9 50 -48 -35 | 30 -23 4 -33 39 -52 10}}
        3: {tiles: {T#1: S32 shape=16x128 layout=NZ valid=3x128 repeat | -59 42 38 -36 37 16 -34 | -33 56 -5 45 7 -13 8 | -22 11 -48 27 51 -3 10}}
    run: BSTART.SFU TTRANS, S32; B.DATR NZ2DN, Zero; C.B.DIMI 3, 128, 4; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: S32 layout=ColumnMajor pe_mask=1110 valid=128x3 repeat
         | 5 -33 46
         | 30 51 15
         | -36 -23 -18
         | -7 -24 -20
         | 58 -49 38
         | 43 17 54
         | 41 56 -48
      pes:
        1: {tiles: {U#1: S32 layout=ColumnMajor pe_mask=1110 valid=128x3 repeat | -57 -11 30 | -20 -47 -12 | 58 -9 -51 | -22 -42 17 | 10 13 48 | -6 56 -14 | 27 -23 7}}
        2: {tiles: {U#1: S32 layout=ColumnMajor pe_mask=1110 valid=128x3 repeat | -56 -12 30 | 18 44 -23 | -36 -31 4 | -43 -9 -33 | 27 50 39 | 2 -48 -52 | -3 -35 10}}
  - name: 61 by 13 of BF16 in NZ, mask 1111
    given:
      tiles:
        T#1: BF16 valid=61x13 repeat
         | -0.75 -3.5 2.5 2.5 1.5 2.5 3
         | 0.5 3 -1.25 0.5 -1.25 3.5 0.5
         | -2.5 1.25 -2 3.5 -1.5 -1.75 -1.5
         | 0.75 3 -0.75 1.75 -1.75 0.5 -1.75
         | 3.5 -3 -0.75 2 2 -2 1.25
    run: BSTART.SFU TTRANS, BF16; B.DATR ND2NZ, Zero; C.B.DIMI 61, 13, 64; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: BF16 layout=NZ valid=13x61 repeat
         | -0.75 0.5 -2.5 0.75 3.5
         | -3.5 3 1.25 3 -3
         | 2.5 -1.25 -2 -0.75 -0.75
         | 2.5 0.5 3.5 1.75 2
         | 1.5 -1.25 -1.5 -1.75 2
         | 2.5 3.5 -1.75 0.5 -2
         | 3 0.5 -1.5 -1.75 1.25
  - name: 61 by 64 of E1M2X2 in RowMajor, mask 1110
    given:
      tiles:
        T#1: E1M2X2 pe_mask=1110 valid=61x64 repeat
         | 0.5 -1.75 -1.75 1.75 -1.75 -1.75 0.5
         | 1.5 1.25 1.75 1.75 1.75 -0.75 -1.75
         | -1.75 1.75 -1.75 -0.5 -1.75 1.75 0.75
         | -1.75 -1.25 -1.75 0.5 1.75 -1.75 -1.75
         | 0.75 0.75 1.75 -1.25 -1.25 -1.5 1.5
    run: BSTART.SFU TTRANS, E1M2X2; C.B.DIMI 61, 64, 64; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: E1M2X2 pe_mask=1110 valid=64x61 repeat
         | 0.5 1.5 -1.75 -1.75 0.75
         | -1.75 1.25 1.75 -1.25 0.75
         | -1.75 1.75 -1.75 -1.75 1.75
         | 1.75 1.75 -0.5 0.5 -1.25
         | -1.75 1.75 -1.75 1.75 -1.25
         | -1.75 -0.75 1.75 -1.75 -1.5
         | 0.5 -1.75 0.75 -1.75 1.5
  - name: 13 by 256 of E2M1X2 in ColumnMajor, mask 1000
    given:
      tiles:
        T#1: E2M1X2 layout=NZ pe_mask=1000 valid=13x256 repeat
         | 1 1 1.5 3 -3 -0.5 -2
         | 2 -2 -1 1.5 -2 1 1
         | 4 1 4 -2 -3 -1 -0.5
         | 1.5 2 -2 -1.5 -3 -2 2
         | -2 -4 -1 -0.5 0.5 2 4
    run: BSTART.SFU TTRANS, E2M1X2; B.DATR NZ2DN, Zero; C.B.DIMI 13, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 16, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: E2M1X2 layout=ColumnMajor pe_mask=1000 valid=256x13 repeat
         | 1 2 4 1.5 -2
         | 1 -2 1 2 -4
         | 1.5 -1 4 -2 -1
         | 3 1.5 -2 -1.5 -0.5
         | -3 -2 -3 -3 0.5
         | -0.5 1 -1 -2 2
         | -2 1 -0.5 2 4
  - name: 61 by 19 of E2M3 in ZN, mask 0100
    given:
      tiles:
        T#1: E2M3 layout=NZ pe_mask=0100 valid=61x19 repeat
         | 0.75 -1.25 0.75 -3 -0.5 2.5 -1.75
         | -2.5 -3.5 1.5 -2 -3.5 1.75 -1.25
         | -3.5 1.5 3.5 2 -0.75 -1.75 -3
         | -2 2 -1.25 0.75 -0.5 -3 -2.5
         | 1.5 -2.5 1.75 -1.25 -0.5 3 -0.5
    run: BSTART.SFU TTRANS, E2M3; B.DATR NZ2ZN, Zero; C.B.DIMI 61, 19, 64; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: E2M3 layout=ZN pe_mask=0100 valid=19x61 repeat
         | 0.75 -2.5 -3.5 -2 1.5
         | -1.25 -3.5 1.5 2 -2.5
         | 0.75 1.5 3.5 -1.25 1.75
         | -3 -2 2 0.75 -1.25
         | -0.5 -3.5 -0.75 -0.5 -0.5
         | 2.5 1.75 -1.75 -3 3
         | -1.75 -1.25 -3 -2.5 -0.5
  - name: 13 by 128 of E3M2 in ColumnMajor, mask 1000
    given:
      tiles:
        T#1: E3M2 layout=ZN pe_mask=1000 valid=13x128 repeat
         | -1.25 1.5 3.5 -1.75 1.5 0.75 -2
         | 2 1.75 2.5 -3 -0.5 -0.5 2
         | 1.25 0.75 3 -3 -3.5 3.5 -1.25
         | -2.5 -1.75 2 1.5 0.5 3 -1.75
         | 0.75 -1.5 0.75 -1.25 2.5 0.5 -3.5
    run: BSTART.SFU TTRANS, E3M2; B.DATR ZN2DN, Zero; C.B.DIMI 13, 128, 16; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: E3M2 layout=ColumnMajor pe_mask=1000 valid=128x13 repeat
         | -1.25 2 1.25 -2.5 0.75
         | 1.5 1.75 0.75 -1.75 -1.5
         | 3.5 2.5 3 2 0.75
         | -1.75 -3 -3 1.5 -1.25
         | 1.5 -0.5 -3.5 0.5 2.5
         | 0.75 -0.5 3.5 3 0.5
         | -2 2 -1.25 -1.75 -3.5
  - name: 131 by 8 of E4M3 in RowMajor, mask 0010
    given:
      tiles:
        T#1: E4M3 pe_mask=0010 valid=131x8 repeat
         | 0.75 2.5 -1.75 0.5 1.5 -3 -0.75
         | 3 -2.5 -3.5 3 2 1.5 -1.25
         | -3.5 -1.25 2 1.75 -1.5 1.5 -0.5
         | -1.75 1.75 -0.5 -0.75 -0.75 2 2.5
         | -0.5 2 -3 -1.25 3.5 -3.5 1.25
    run: BSTART.SFU TTRANS, E4M3; C.B.DIMI 131, 8; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: E4M3 pe_mask=0010 valid=8x131 repeat
         | 0.75 3 -3.5 -1.75 -0.5
         | 2.5 -2.5 -1.25 1.75 2
         | -1.75 -3.5 2 -0.5 -3
         | 0.5 3 1.75 -0.75 -1.25
         | 1.5 2 -1.5 -0.75 3.5
         | -3 1.5 1.5 2 -3.5
         | -0.75 -1.25 -0.5 2.5 1.25
  - name: 61 by 32 of E5M2 in ZN, mask 0010
    given:
      tiles:
        T#1: E5M2 layout=ColumnMajor pe_mask=0010 valid=61x32 repeat
         | 3 -3.5 0.5 1.5 1.5 -1.25 -3.5
         | 0.5 -1.75 -3.5 0.5 2.5 3.5 2
         | 3 1.75 -1.25 2.5 1.5 -2.5 -3
         | -2 -2 -3 -1.25 0.75 1.75 -1.5
         | -0.75 0.75 -2 -1.75 -0.5 -1.25 -2.5
    run: BSTART.SFU TTRANS, E5M2; B.DATR DN2ZN, Zero; C.B.DIMI 61, 32, 64; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: E5M2 layout=ZN pe_mask=0010 valid=32x61 repeat
         | 3 0.5 3 -2 -0.75
         | -3.5 -1.75 1.75 -2 0.75
         | 0.5 -3.5 -1.25 -3 -2
         | 1.5 0.5 2.5 -1.25 -1.75
         | 1.5 2.5 1.5 0.75 -0.5
         | -1.25 3.5 -2.5 1.75 -1.25
         | -3.5 2 -3 -1.5 -2.5
  - name: 61 by 19 of E8M0 in ZN, mask 0010
    given:
      tiles:
        T#1: E8M0 layout=NZ pe_mask=0010 valid=61x19 repeat
         | 2 4 2 1*4
         | 2 4 4 0.5 2 2 0.5
         | 1 4 2 2 2 0.5 4
         | 2 4 2 1 2 0.5 4
         | 2 1 1 4 2 2 2
    run: BSTART.SFU TTRANS, E8M0; B.DATR NZ2ZN, Zero; C.B.DIMI 61, 19, 64; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: E8M0 layout=ZN pe_mask=0010 valid=19x61 repeat
         | 2 2 1 2 2
         | 4*4 1
         | 2 4 2 2 1
         | 1 0.5 2 1 4
         | 1 2*4
         | 1 2 0.5 0.5 2
         | 1 0.5 4 4 2
  - name: 13 by 64 of FP16 in NZ, mask 1100
    given:
      tiles:
        T#1: FP16 layout=ColumnMajor pe_mask=1100 valid=13x64 repeat
         | 3 2.5 -1.75 -1.5 -2.5 -1.25 -0.5
         | 0.75 0.75 2 -1.5 3.5 -0.75 3.5
         | 1.5 -1.5 -2 -1.75 2.5 1.75 -3
         | 0.5 1.25 2 0.5 -2.5 -2 -3.5
         | 1.25 -3.5 0.75 -3 -1.25 0.5 -3
    run: BSTART.SFU TTRANS, FP16; B.DATR DN2NZ, Zero; C.B.DIMI 13, 64, 16; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 layout=NZ pe_mask=1100 valid=64x13 repeat
         | 3 0.75 1.5 0.5 1.25
         | 2.5 0.75 -1.5 1.25 -3.5
         | -1.75 2 -2 2 0.75
         | -1.5 -1.5 -1.75 0.5 -3
         | -2.5 3.5 2.5 -2.5 -1.25
         | -1.25 -0.75 1.75 -2 0.5
         | -0.5 3.5 -3 -3.5 -3
  - name: 13 by 32 of FP32 in ZN, mask 0001
    given:
      tiles:
        T#1: FP32 layout=NZ pe_mask=0001 valid=13x32 repeat
         | 1.5 1.5 -2.5 -2.5 -1.25 1.25 1.25
         | -0.75 -1.75 2.5 3 2 0.75 0.5
         | 1.25 -0.5 2 3.5 -0.75 -3.5 -0.5
         | -3 -2.5 1.75 3 -1.75 2 3.5
         | -1.5 -0.75 -3 -1.5 -0.5 3.5 2
    run: BSTART.SFU TTRANS, FP32; B.DATR NZ2ZN, Zero; C.B.DIMI 13, 32, 16; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 layout=ZN pe_mask=0001 valid=32x13 repeat
         | 1.5 -0.75 1.25 -3 -1.5
         | 1.5 -1.75 -0.5 -2.5 -0.75
         | -2.5 2.5 2 1.75 -3
         | -2.5 3 3.5 3 -1.5
         | -1.25 2 -0.75 -1.75 -0.5
         | 1.25 0.75 -3.5 2 3.5
         | 1.25 0.5 -0.5 3.5 2
  - name: 259 by 1 of FP32 in RowMajor, mask 0001
    given: {tiles: {T#1: FP32 pe_mask=0001 valid=259x1 repeat | 0.75 | -1.75 | -3.5 | 3 | 2}}
    run: BSTART.SFU TTRANS, FP32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0001 valid=1x259 repeat | 0.75 -1.75 -3.5 3 2}}
  - name: 1 by 256 of FP64 in RowMajor, mask 0010
    given: {tiles: {T#1: FP64 pe_mask=0010 valid=1x256 repeat | 1.5 2.5 -1.75 -3.5 1.25 -3 -0.75}}
    run: BSTART.SFU TTRANS, FP64; C.B.DIMI 1, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0010 valid=256x1 repeat | 1.5 | 2.5 | -1.75 | -3.5 | 1.25 | -3 | -0.75}}
  - name: 1 by 259 of HF32 in RowMajor, mask 0010
    given: {tiles: {T#1: HF32 pe_mask=0010 valid=1x259 repeat | 0.75 1.75 1.5 -3.5 -2.5 -1.25 -2}}
    run: BSTART.SFU TTRANS, HF32; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0010 valid=259x1 repeat | 0.75 | 1.75 | 1.5 | -3.5 | -2.5 | -1.25 | -2}}
  - name: 259 by 1 of HF32 in RowMajor, mask 1110
    given: {tiles: {T#1: HF32 pe_mask=1110 valid=259x1 repeat | -1.5 | 3 | -2 | -1.75 | -1.25}}
    run: BSTART.SFU TTRANS, HF32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1110 valid=1x259 repeat | -1.5 3 -2 -1.75 -1.25}}
  - name: 61 by 19 of HiF8 in RowMajor, mask 1111
    given:
      tiles:
        T#1: HiF8 valid=61x19 repeat
         | 2 -0.75 3.5 3.5 1.25 -1.25 -3
         | 3 -0.5 -1.5 0.75 3 -2.5 2.5
         | -2.5 -1.75 1.5 2 0.75 1.5 -1.25
         | -0.75 3 -2 0.5 -2 -1.25 0.5
         | 0.5 -1.75 -3.5 1.5 2.5 1.75 1.75
    run: BSTART.SFU TTRANS, HiF8; C.B.DIMI 61, 19, 64; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: HiF8 valid=19x61 repeat
         | 2 3 -2.5 -0.75 0.5
         | -0.75 -0.5 -1.75 3 -1.75
         | 3.5 -1.5 1.5 -2 -3.5
         | 3.5 0.75 2 0.5 1.5
         | 1.25 3 0.75 -2 2.5
         | -1.25 -2.5 1.5 -1.25 1.75
         | -3 2.5 -1.25 0.5 1.75
  - name: 1021 by 1 of S16 in RowMajor, mask 1110
    given: {tiles: {T#1: S16 pe_mask=1110 valid=1021x1 repeat | -11 | 26 | 13 | -5 | -6}}
    run: BSTART.SFU TTRANS, S16; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 valid=1x1021 repeat | -11 26 13 -5 -6}}
  - name: 1 by 259 of S32 in ColumnMajor, mask 0001
    tags: [tile-capacity]
    given: {tiles: {T#1: S32 shape=16x512 layout=NZ pe_mask=0001 valid=1x259 repeat | 20 6 -48 -35 3 -55 -21}}
    run: BSTART.SFU TTRANS, S32; B.DATR NZ2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S32 layout=ColumnMajor pe_mask=0001 valid=259x1 repeat | 20 | 6 | -48 | -35 | 3 | -55 | -21}}
  - name: 259 by 1 of S32 in RowMajor, mask 0001
    given: {tiles: {T#1: S32 pe_mask=0001 valid=259x1 repeat | -46 | -10 | -21 | 30 | 25}}
    run: BSTART.SFU TTRANS, S32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0001 valid=1x259 repeat | -46 -10 -21 30 25}}
  - name: 61 by 35 of S4X2 in ZN, mask 1100
    given:
      tiles:
        T#1: S4X2 layout=ColumnMajor pe_mask=1100 valid=61x35 repeat
         | -6 -6 -2 -5 5 6 -4
         | 5 4 -3 -4 -2 -3 3
         | -3 2 -4 2 -5 4 5
         | 5 -4 -2 -6 -3 -3 5
         | -4 -2 3 6 -6 -2 6
    run: BSTART.SFU TTRANS, S4X2; B.DATR DN2ZN, Zero; C.B.DIMI 61, 35, 64; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: S4X2 layout=ZN pe_mask=1100 valid=35x61 repeat
         | -6 5 -3 5 -4
         | -6 4 2 -4 -2
         | -2 -3 -4 -2 3
         | -5 -4 2 -6 6
         | 5 -2 -5 -3 -6
         | 6 -3 4 -3 -2
         | -4 3 5 5 6
  - name: 1 by 131 of S64 in ColumnMajor, mask 0010
    tags: [tile-capacity]
    given: {tiles: {T#1: S64 shape=16x256 layout=ZN pe_mask=0010 valid=1x131 repeat | -21 -57 -7 51 43 -6 -14}}
    run: BSTART.SFU TTRANS, S64; B.DATR ZN2DN, Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 layout=ColumnMajor pe_mask=0010 valid=131x1 repeat | -21 | -57 | -7 | 51 | 43 | -6 | -14}}
  - name: 1021 by 3 of S8 in RowMajor, mask 1100
    given:
      tiles:
        T#1: S8 pe_mask=1100 valid=1021x3 repeat
         | 53 -31 42
         | 51 -54 -40
         | -38 13 -29
         | 43 27 -12
         | -32 -19 -30
    run: BSTART.SFU TTRANS, S8; B.DIM zero, 0x3fd, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x400, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1100 valid=3x1021 repeat | 53 51 -38 43 -32 | -31 -54 13 27 -19 | 42 -40 -29 -12 -30}}
  - name: 259 by 1 of TF32 in RowMajor, mask 1000
    given: {tiles: {T#1: TF32 pe_mask=1000 valid=259x1 repeat | -3.5 | -0.75 | 0.5 | 2.5 | -3}}
    run: BSTART.SFU TTRANS, TF32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1000 valid=1x259 repeat | -3.5 -0.75 0.5 2.5 -3}}
  - name: 67 by 8 of U16 in ColumnMajor, mask 1111
    given:
      tiles:
        T#1: U16 shape=128x16 layout=NZ valid=67x8 repeat
         | 23 24 29 10 22 59 46
         | 9 17 16 55 33 57 28
         | 42 11 6 40 49 37 5
         | 50 21 3 15 7 27 43
         | 31 20 19 44 36 35 58
    run: BSTART.SFU TTRANS, U16; B.DATR NZ2DN, Zero; C.B.DIMI 67, 8, 128; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: U16 layout=ColumnMajor valid=8x67 repeat
         | 23 9 42 50 31
         | 24 17 11 21 20
         | 29 16 6 3 19
         | 10 55 40 15 44
         | 22 33 49 7 36
         | 59 57 37 27 35
         | 46 28 5 43 58
  - name: 1 by 259 of U32 in ColumnMajor, mask 1110
    tags: [tile-capacity]
    given: {tiles: {T#1: U32 shape=16x512 layout=ZN pe_mask=1110 valid=1x259 repeat | 41 52 23 44 49 17 36}}
    run: BSTART.SFU TTRANS, U32; B.DATR ZN2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U32 layout=ColumnMajor pe_mask=1110 valid=259x1 repeat | 41 | 52 | 23 | 44 | 49 | 17 | 36}}
  - name: 13 by 256 of U4X2 in ColumnMajor, mask 1110
    given:
      tiles:
        T#1: U4X2 layout=NZ pe_mask=1110 valid=13x256 repeat
         | 3 11 13 2 3 14 7
         | 6 3 10 8 7 2 6
         | 13 2 9 4 9 13 10
         | 11 11 5 4 14 9 12
         | 10 8 7 6 12 4 5
    run: BSTART.SFU TTRANS, U4X2; B.DATR NZ2DN, Zero; C.B.DIMI 13, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 16, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: U4X2 layout=ColumnMajor pe_mask=1110 valid=256x13 repeat
         | 3 6 13 11 10
         | 11 3 2 11 8
         | 13 10 9 5 7
         | 2 8 4 4 6
         | 3 7 9 14 12
         | 14 2 13 9 4
         | 7 6 10 12 5
  - name: 1 by 256 of U64 in RowMajor, mask 1000
    given: {tiles: {T#1: U64 pe_mask=1000 valid=1x256 repeat | 32 56 43 31 41 2 16}}
    run: BSTART.SFU TTRANS, U64; C.B.DIMI 1, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 valid=256x1 repeat | 32 | 56 | 43 | 31 | 41 | 2 | 16}}
  - name: 19 by 64 of U8 in ZN, mask 1111
    given:
      tiles:
        T#1: U8 layout=ColumnMajor valid=19x64 repeat
         | 34 58 27 13 26 51 56
         | 42 31 39 49 17 10 20
         | 21 59 25 40 55 11 23
         | 14 54 9 57 3 5 18
         | 45 46 38 50 2 15 33
    run: BSTART.SFU TTRANS, U8; B.DATR DN2ZN, Zero; C.B.DIMI 19, 64, 32; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: U8 layout=ZN valid=64x19 repeat
         | 34 42 21 14 45
         | 58 31 59 54 46
         | 27 39 25 9 38
         | 13 49 40 57 50
         | 26 17 55 3 2
         | 51 10 11 5 15
         | 56 20 23 18 33
  - name: 67 by 1 of FP64 in RowMajor, mask 0010
    given: {tiles: {T#1: FP64 pe_mask=0010 valid=67x1 repeat | -0.5 | 3 | -3.5 | -2 | 1.75}}
    run: BSTART.SFU TTRANS, FP64; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0010 valid=1x67 repeat | -0.5 3 -3.5 -2 1.75}}
  - name: 1 by 128 of FP64 in ColumnMajor, mask 1111
    given: {tiles: {T#1: FP64 shape=16x128 layout=NZ valid=1x128 repeat | 0.75 1.5 -3 -2 0.5 2.5 1.75}}
    run: BSTART.SFU TTRANS, FP64; B.DATR NZ2DN, Zero; C.B.DIMI 1, 128, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP64 layout=ColumnMajor valid=128x1 repeat | 0.75 | 1.5 | -3 | -2 | 0.5 | 2.5 | 1.75}}
  - name: 67 by 1 of S64 in RowMajor, mask 1110
    given: {tiles: {T#1: S64 pe_mask=1110 valid=67x1 repeat | 28 | -34 | -18 | -35 | 20}}
    run: BSTART.SFU TTRANS, S64; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1110 valid=1x67 repeat | 28 -34 -18 -35 20}}
  - name: 1 by 67 of S64 in RowMajor, mask 0001
    given: {tiles: {T#1: S64 pe_mask=0001 valid=1x67 repeat | 13 -29 -41 43 53 19 47}}
    run: BSTART.SFU TTRANS, S64; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0001 valid=67x1 repeat | 13 | -29 | -41 | 43 | 53 | 19 | 47}}
  - name: 1 by 67 of U64 in RowMajor, mask 0010
    given: {tiles: {T#1: U64 pe_mask=0010 valid=1x67 repeat | 38 34 30 40 13 46 22}}
    run: BSTART.SFU TTRANS, U64; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0010 valid=67x1 repeat | 38 | 34 | 30 | 40 | 13 | 46 | 22}}
  - name: 1 by 259 of BF16 in ColumnMajor, mask 1000
    given: {tiles: {T#1: BF16 pe_mask=1000 valid=1x259 repeat | -2.5 0.75 3.5 -2 -1.75 1.5 -3}}
    run: BSTART.SFU TTRANS, BF16; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: BF16 layout=ColumnMajor pe_mask=1000 valid=259x1 repeat | -2.5 | 0.75 | 3.5 | -2 | -1.75 | 1.5 | -3}}
  - name: 1 by 259 of FP16 in ColumnMajor, mask 1000
    given: {tiles: {T#1: FP16 shape=16x512 layout=NZ pe_mask=1000 valid=1x259 repeat | -2 0.5 -3.5 2.5 0.75 -1.75 3}}
    run: BSTART.SFU TTRANS, FP16; B.DATR NZ2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP16 layout=ColumnMajor pe_mask=1000 valid=259x1 repeat | -2 | 0.5 | -3.5 | 2.5 | 0.75 | -1.75 | 3}}
  - name: 1 by 256 of FP32 in RowMajor, mask 0100
    given: {tiles: {T#1: FP32 pe_mask=0100 valid=1x256 repeat | 3.5 -0.75 -2 -1.75 3 -1.5 -0.5}}
    run: BSTART.SFU TTRANS, FP32; C.B.DIMI 1, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0100 valid=256x1 repeat | 3.5 | -0.75 | -2 | -1.75 | 3 | -1.5 | -0.5}}
  - name: 1 by 256 of HF32 in RowMajor, mask 0100
    given: {tiles: {T#1: HF32 pe_mask=0100 valid=1x256 repeat | -3.5 2.5 -3 -1.75 0.75 -2 1.25}}
    run: BSTART.SFU TTRANS, HF32; C.B.DIMI 1, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0100 valid=256x1 repeat | -3.5 | 2.5 | -3 | -1.75 | 0.75 | -2 | 1.25}}
  - name: 1 by 259 of S16 in ColumnMajor, mask 1000
    given: {tiles: {T#1: S16 pe_mask=1000 valid=1x259 repeat | -22 48 -2 9 -39 54 14}}
    run: BSTART.SFU TTRANS, S16; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 layout=ColumnMajor pe_mask=1000 valid=259x1 repeat | -22 | 48 | -2 | 9 | -39 | 54 | 14}}
  - name: 1 by 256 of U32 in ColumnMajor, mask 1111
    given: {tiles: {T#1: U32 shape=16x256 layout=NZ valid=1x256 repeat | 35 27 25 26 41 53 58}}
    run: BSTART.SFU TTRANS, U32; B.DATR NZ2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 layout=ColumnMajor valid=256x1 repeat | 35 | 27 | 25 | 26 | 41 | 53 | 58}}
  - name: 3 by 128 of FP32 in RowMajor, mask 1100
    given:
      tiles:
        T#1: FP32 pe_mask=1100 valid=3x128 repeat
         | -1.25 -0.75 1.5 0.5 3.5 3 -0.75
         | -1.75 -2 3 -2.5 -0.75 -2 -1.25
         | -1.75 2 0.5 0.5 1.5 -2.5 3.5
    run: BSTART.SFU TTRANS, FP32; C.B.DIMI 3, 128, 4; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=1100 valid=128x3 repeat
         | -1.25 -1.75 -1.75
         | -0.75 -2 2
         | 1.5 3 0.5
         | 0.5 -2.5 0.5
         | 3.5 -0.75 1.5
         | 3 -2 -2.5
         | -0.75 -1.25 3.5
  - name: 1 by 67 of HF32 in RowMajor, mask 1111
    given: {tiles: {T#1: HF32 valid=1x67 repeat | -3.5 -2 1.5 2.5 3 -1.75 -1.25}}
    run: BSTART.SFU TTRANS, HF32; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: HF32 valid=67x1 repeat | -3.5 | -2 | 1.5 | 2.5 | 3 | -1.75 | -1.25}}
  - name: 67 by 1 of S32 in RowMajor, mask 1000
    given: {tiles: {T#1: S32 pe_mask=1000 valid=67x1 repeat | 53 | -12 | 6 | -22 | -7}}
    run: BSTART.SFU TTRANS, S32; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1000 valid=1x67 repeat | 53 -12 6 -22 -7}}
  - name: 67 by 1 of TF32 in ColumnMajor, mask 0001
    given: {tiles: {T#1: TF32 shape=128x8 layout=NZ pe_mask=0001 valid=67x1 repeat | 3.5 | -1.25 | 3 | 1.5 | 2.5}}
    run: BSTART.SFU TTRANS, TF32; B.DATR NZ2DN, Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: TF32 layout=ColumnMajor pe_mask=0001 valid=1x67 repeat | 3.5 -1.25 3 1.5 2.5}}
  - name: 1 by 67 of TF32 in RowMajor, mask 1100
    given: {tiles: {T#1: TF32 pe_mask=1100 valid=1x67 repeat | 1.25 -0.75 3.5 -1.5 -1.75 -3 2}}
    run: BSTART.SFU TTRANS, TF32; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1100 valid=67x1 repeat | 1.25 | -0.75 | 3.5 | -1.5 | -1.75 | -3 | 2}}
  - name: 67 by 1 of U32 in ZN, mask 1000
    given: {tiles: {T#1: U32 layout=ColumnMajor pe_mask=1000 valid=67x1 repeat | 30 | 39 | 34 | 10 | 48}}
    run: BSTART.SFU TTRANS, U32; B.DATR DN2ZN, Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x128 layout=ZN pe_mask=1000 valid=1x67 repeat | 30 39 34 10 48}}
  - name: 3 by 128 of U32 in ColumnMajor, mask 1000
    given:
      tiles:
        T#1: U32 shape=16x128 layout=ZN pe_mask=1000 valid=3x128 repeat
         | 15 50 21 22 41 58 44
         | 10 17 6 38 55 26 57
         | 19 35 45 40 37 20 12
    run: BSTART.SFU TTRANS, U32; B.DATR ZN2DN, Zero; C.B.DIMI 3, 128, 4; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: U32 layout=ColumnMajor pe_mask=1000 valid=128x3 repeat
         | 15 10 19
         | 50 17 35
         | 21 6 45
         | 22 38 40
         | 41 55 37
         | 58 26 20
         | 44 57 12
  - name: 3 by 131 of BF16 in RowMajor, mask 1000
    given:
      tiles:
        T#1: BF16 pe_mask=1000 valid=3x131 repeat
         | -1.75 -3.5 1.25 -0.5 3 -3 -1.5
         | -1.25 -3.5 -1.75 3.5 1.5 0.75 -2.5
         | -2 -2 2.5 -2.5 -1.75 -0.75 0.5
    run: BSTART.SFU TTRANS, BF16; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: BF16 pe_mask=1000 valid=131x3 repeat
         | -1.75 -1.25 -2
         | -3.5 -3.5 -2
         | 1.25 -1.75 2.5
         | -0.5 3.5 -2.5
         | 3 1.5 -1.75
         | -3 0.75 -0.75
         | -1.5 -2.5 0.5
  - name: 1 by 259 of E2M3 in RowMajor, mask 0010
    given: {tiles: {T#1: E2M3 pe_mask=0010 valid=1x259 repeat | -1.75 -3 -1.25 -3.5 -2 0.75 2.5}}
    run: BSTART.SFU TTRANS, E2M3; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E2M3 pe_mask=0010 valid=259x1 repeat | -1.75 | -3 | -1.25 | -3.5 | -2 | 0.75 | 2.5}}
  - name: 1 by 1021 of E3M2 in ColumnMajor, mask 1100
    given: {tiles: {T#1: E3M2 shape=16x1024 layout=NZ pe_mask=1100 valid=1x1021 repeat | -1.5 -0.75 2.5 3.5 -0.5 -2 1.75}}
    run: BSTART.SFU TTRANS, E3M2; B.DATR NZ2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: E3M2 layout=ColumnMajor pe_mask=1100 valid=1021x1 repeat | -1.5 | -0.75 | 2.5 | 3.5 | -0.5 | -2 | 1.75}}
  - name: 259 by 1 of E4M3 in RowMajor, mask 0100
    given: {tiles: {T#1: E4M3 pe_mask=0100 valid=259x1 repeat | -3.5 | 2.5 | -1.75 | 0.75 | 2}}
    run: BSTART.SFU TTRANS, E4M3; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=0100 valid=1x259 repeat | -3.5 2.5 -1.75 0.75 2}}
  - name: 1 by 259 of E8M0 in RowMajor, mask 0100
    given: {tiles: {T#1: E8M0 pe_mask=0100 valid=1x259 repeat | 0.5 4 2 2 2 4 1}}
    run: BSTART.SFU TTRANS, E8M0; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E8M0 pe_mask=0100 valid=259x1 repeat | 0.5 | 4 | 2 | 2 | 2 | 4 | 1}}
  - name: 3 by 131 of S16 in ColumnMajor, mask 1111
    given:
      tiles:
        T#1: S16 shape=16x256 layout=ZN valid=3x131 repeat
         | -19 -49 5 -13 40 -17 -30
         | -21 -35 -48 -47 -31 -25 -51
         | 46 -6 -16 -27 -38 42 -18
    run: BSTART.SFU TTRANS, S16; B.DATR ZN2DN, Zero; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: S16 layout=ColumnMajor valid=131x3 repeat
         | -19 -21 46
         | -49 -35 -6
         | 5 -48 -16
         | -13 -47 -27
         | 40 -31 -38
         | -17 -25 42
         | -30 -51 -18
  - name: 1 by 256 of U16 in ColumnMajor, mask 0001
    given: {tiles: {T#1: U16 shape=16x256 layout=ZN pe_mask=0001 valid=1x256 repeat | 2 3 52 55 45 34 58}}
    run: BSTART.SFU TTRANS, U16; B.DATR ZN2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U16 layout=ColumnMajor pe_mask=0001 valid=256x1 repeat | 2 | 3 | 52 | 55 | 45 | 34 | 58}}
  - name: 67 by 1 of BF16 in RowMajor, mask 0010
    given: {tiles: {T#1: BF16 pe_mask=0010 valid=67x1 repeat | -0.75 | -3.5 | 3 | 0.5 | -2}}
    run: BSTART.SFU TTRANS, BF16; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0010 valid=1x67 repeat | -0.75 -3.5 3 0.5 -2}}
  - name: 67 by 1 of FP16 in RowMajor, mask 0100
    given: {tiles: {T#1: FP16 pe_mask=0100 valid=67x1 repeat | -2 | 0.75 | 1.75 | -1.25 | -2.5}}
    run: BSTART.SFU TTRANS, FP16; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0100 valid=1x67 repeat | -2 0.75 1.75 -1.25 -2.5}}
  - name: 1 by 128 of FP16 in NZ, mask 0010
    given: {tiles: {T#1: FP16 layout=ColumnMajor pe_mask=0010 valid=1x128 repeat | -3 -0.75 0.5 1.5 -1.25 2 -2.5}}
    run: BSTART.SFU TTRANS, FP16; B.DATR DN2NZ, Zero; C.B.DIMI 1, 128, 16; B.IOT T#1, mask=0010, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: FP16 shape=128x16 layout=NZ pe_mask=0010 valid=128x1 repeat | -3 | -0.75 | 0.5 | 1.5 | -1.25 | 2 | -2.5}}
  - name: 1 by 67 of U16 in RowMajor, mask 1000
    given: {tiles: {T#1: U16 pe_mask=1000 valid=1x67 repeat | 27 33 54 31 5 43 29}}
    run: BSTART.SFU TTRANS, U16; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1000 valid=67x1 repeat | 27 | 33 | 54 | 31 | 5 | 43 | 29}}
  - name: 259 by 1 of E1M2X2 in RowMajor, mask 0010
    given: {tiles: {T#1: E1M2X2 pe_mask=0010 valid=259x1 repeat | -1.75 | 1.25 | -0.75 | -0.5 | -1.75}}
    run: BSTART.SFU TTRANS, E1M2X2; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 pe_mask=0010 valid=1x259 repeat | -1.75 1.25 -0.75 -0.5 -1.75}}
  - name: 259 by 1 of E2M1X2 in RowMajor, mask 0010
    given: {tiles: {T#1: E2M1X2 pe_mask=0010 valid=259x1 repeat | -1 | -1.5 | 2 | 1 | -0.5}}
    run: BSTART.SFU TTRANS, E2M1X2; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 pe_mask=0010 valid=1x259 repeat | -1 -1.5 2 1 -0.5}}
  - name: 1 by 256 of E4M3 in RowMajor, mask 0100
    given: {tiles: {T#1: E4M3 pe_mask=0100 valid=1x256 repeat | -2.5 -0.5 -3 -2 1.75 1.25 0.75}}
    run: BSTART.SFU TTRANS, E4M3; C.B.DIMI 1, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=0100 valid=256x1 repeat | -2.5 | -0.5 | -3 | -2 | 1.75 | 1.25 | 0.75}}
  - name: 3 by 131 of E5M2 in RowMajor, mask 1110
    given:
      tiles:
        T#1: E5M2 pe_mask=1110 valid=3x131 repeat
         | 0.5 -0.75 -3 -0.5 -1.75 -3.5 -1.25
         | -1.5 -1.5 2.5 1.25 1.75 -2 3
         | 0.75 0.75 -3.5 0.5 -2.5 2.5 -2
    run: BSTART.SFU TTRANS, E5M2; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: E5M2 pe_mask=1110 valid=131x3 repeat
         | 0.5 -1.5 0.75
         | -0.75 -1.5 0.75
         | -3 2.5 -3.5
         | -0.5 1.25 0.5
         | -1.75 1.75 -2.5
         | -3.5 -2 2.5
         | -1.25 3 -2
  - name: 3 by 131 of HiF8 in RowMajor, mask 0001
    given:
      tiles:
        T#1: HiF8 pe_mask=0001 valid=3x131 repeat
         | 1.5 2 1.5 3 1.25 0.75 2
         | 3.5 2.5 3 0.5 1.25 2.5 0.75
         | 1.75 1.5 1.75 1.25 -0.75 3.5 -3.5
    run: BSTART.SFU TTRANS, HiF8; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: HiF8 pe_mask=0001 valid=131x3 repeat
         | 1.5 3.5 1.75
         | 2 2.5 1.5
         | 1.5 3 1.75
         | 3 0.5 1.25
         | 1.25 1.25 -0.75
         | 0.75 2.5 3.5
         | 2 0.75 -3.5
  - name: 1 by 259 of U4X2 in RowMajor, mask 1111
    given: {tiles: {T#1: U4X2 valid=1x259 repeat | 12 11 8 6 10 4 14}}
    run: BSTART.SFU TTRANS, U4X2; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U4X2 valid=259x1 repeat | 12 | 11 | 8 | 6 | 10 | 4 | 14}}
  - name: 3 by 131 of U8 in RowMajor, mask 0100
    given:
      tiles:
        T#1: U8 pe_mask=0100 valid=3x131 repeat
         | 43 31 22 53 28 11 54
         | 38 29 7 40 25 48 51
         | 23 57 36 59 55 37 33
    run: BSTART.SFU TTRANS, U8; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: U8 pe_mask=0100 valid=131x3 repeat
         | 43 38 23
         | 31 29 57
         | 22 7 36
         | 53 40 59
         | 28 25 55
         | 11 48 37
         | 54 51 33
  - name: 1 by 67 of S8 in RowMajor, mask 1100, PEs apart
    given:
      tiles:
        T#1: S8 valid=1x67 repeat | 17 -15 -56 -19 49 -20 11
      pes:
        1: {tiles: {T#1: S8 valid=1x67 repeat | -23 -39 57 -9 33 -24 -4}}
        2: {tiles: {T#1: S8 valid=1x67 repeat | 36 -2 23 16 -51 11 -53}}
        3: {tiles: {T#1: S8 valid=1x67 repeat | 30 55 46 -13 53 -17 24}}
    run: BSTART.SFU TTRANS, S8; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S8 pe_mask=1100 valid=67x1 repeat | 17 | -15 | -56 | -19 | 49 | -20 | 11
      pes:
        1: {tiles: {U#1: S8 pe_mask=1100 valid=67x1 repeat | -23 | -39 | 57 | -9 | 33 | -24 | -4}}
  - name: 1 by 67 of E1M2X2 in RowMajor, mask 1100
    given: {tiles: {T#1: E1M2X2 pe_mask=1100 valid=1x67 repeat | -1.75 -0.75 0.5 -1.25 -1.5 -1.75 -1.75}}
    run: BSTART.SFU TTRANS, E1M2X2; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 pe_mask=1100 valid=67x1 repeat | -1.75 | -0.75 | 0.5 | -1.25 | -1.5 | -1.75 | -1.75}}
  - name: 19 by 67 of E2M1X2 in RowMajor, mask 1111
    given:
      tiles:
        T#1: E2M1X2 valid=19x67 repeat
         | -2 4 -2 -3 2 1 2
         | 2 4 -1 2 1.5 2 -1.5
         | 1 3 1.5 -1.5 -4 -2 1
         | -0.5 -0.5 -2 -1 3 -0.5 3
         | 1 -0.5 4 -1 2 -1 -2
    run: BSTART.SFU TTRANS, E2M1X2; C.B.DIMI 19, 67, 32; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: E2M1X2 valid=67x19 repeat
         | -2 2 1 -0.5 1
         | 4 4 3 -0.5 -0.5
         | -2 -1 1.5 -2 4
         | -3 2 -1.5 -1 -1
         | 2 1.5 -4 3 2
         | 1 2 -2 -0.5 -1
         | 2 -1.5 1 3 -2
  - name: 67 by 8 of E2M3 in ColumnMajor, mask 1100
    given:
      tiles:
        T#1: E2M3 pe_mask=1100 valid=67x8 repeat
         | -3.5 -3 -1.25 -2.5 -1.25 0.75 1.75
         | -2 -1.5 0.5 -2.5 1.75 1.5 3
         | -1.5 2 -1.75 1.5 -3.5 0.5 1.25
         | 2.5 2 -0.5 0.5 -2 1.25 3.5
         | -3 -0.75 3 -2.5 -0.75 -1.75 3.5
    run: BSTART.SFU TTRANS, E2M3; B.DATR ND2DN, Zero; C.B.DIMI 67, 8, 128; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: E2M3 layout=ColumnMajor pe_mask=1100 valid=8x67 repeat
         | -3.5 -2 -1.5 2.5 -3
         | -3 -1.5 2 2 -0.75
         | -1.25 0.5 -1.75 -0.5 3
         | -2.5 -2.5 1.5 0.5 -2.5
         | -1.25 1.75 -3.5 -2 -0.75
         | 0.75 1.5 0.5 1.25 -1.75
         | 1.75 3 1.25 3.5 3.5
  - name: 3 by 128 of E4M3 in RowMajor, mask 1000
    given:
      tiles:
        T#1: E4M3 pe_mask=1000 valid=3x128 repeat
         | 0.5 -1.75 0.5 -2 3.5 1.75 2.5
         | 3.5 -3.5 2 -2.5 0.5 1.5 3
         | 1.25 -2 -1.5 2.5 0.75 0.75 -1.25
    run: BSTART.SFU TTRANS, E4M3; C.B.DIMI 3, 128, 4; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E4M3 pe_mask=1000 valid=128x3 repeat
         | 0.5 3.5 1.25
         | -1.75 -3.5 -2
         | 0.5 2 -1.5
         | -2 -2.5 2.5
         | 3.5 0.5 0.75
         | 1.75 1.5 0.75
         | 2.5 3 -1.25
  - name: 67 by 1 of E5M2 in ColumnMajor, mask 1100
    given: {tiles: {T#1: E5M2 shape=128x32 layout=NZ pe_mask=1100 valid=67x1 repeat | -3 | 2.5 | -1.5 | -1.25 | 0.5}}
    run: BSTART.SFU TTRANS, E5M2; B.DATR NZ2DN, Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 layout=ColumnMajor pe_mask=1100 valid=1x67 repeat | -3 2.5 -1.5 -1.25 0.5}}
  - name: 1 by 67 of E5M2 in RowMajor, mask 0001
    given: {tiles: {T#1: E5M2 pe_mask=0001 valid=1x67 repeat | 1.25 -0.5 -3.5 -1.75 -1.5 2.5 -0.75}}
    run: BSTART.SFU TTRANS, E5M2; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0001 valid=67x1 repeat | 1.25 | -0.5 | -3.5 | -1.75 | -1.5 | 2.5 | -0.75}}
  - name: 13 by 128 of E8M0 in ColumnMajor, mask 1111
    given:
      tiles:
        T#1: E8M0 layout=NZ valid=13x128 repeat
         | 2 1 1 4 1 1 2
         | 0.5 4 0.5 1 2 1 0.5
         | 1 2 2 2 4 2 2
         | 2 4 4 2 2 2 4
         | 2 2 2 0.5 1 2 4
    run: BSTART.SFU TTRANS, E8M0; B.DATR NZ2DN, Zero; C.B.DIMI 13, 128, 16; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: E8M0 layout=ColumnMajor valid=128x13 repeat
         | 2 0.5 1 2 2
         | 1 4 2 4 2
         | 1 0.5 2 4 2
         | 4 1 2 2 0.5
         | 1 2 4 2 1
         | 1 1 2 2 2
         | 2 0.5 2 4 4
  - name: 67 by 1 of HiF8 in RowMajor, mask 0100
    given: {tiles: {T#1: HiF8 pe_mask=0100 valid=67x1 repeat | -0.5 | 1.75 | 3 | 1.25 | 1.5}}
    run: BSTART.SFU TTRANS, HiF8; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 pe_mask=0100 valid=1x67 repeat | -0.5 1.75 3 1.25 1.5}}
  - name: 67 by 1 of S4X2 in RowMajor, mask 0100
    given: {tiles: {T#1: S4X2 pe_mask=0100 valid=67x1 repeat | 2 | -4 | 6 | 3 | -5}}
    run: BSTART.SFU TTRANS, S4X2; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 pe_mask=0100 valid=1x67 repeat | 2 -4 6 3 -5}}
  - name: 1 by 67 of S4X2 in RowMajor, mask 1110
    given: {tiles: {T#1: S4X2 pe_mask=1110 valid=1x67 repeat | -2 -4 -5 -2 5 -3 4}}
    run: BSTART.SFU TTRANS, S4X2; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 pe_mask=1110 valid=67x1 repeat | -2 | -4 | -5 | -2 | 5 | -3 | 4}}
  - name: 1 by 67 of S8 in ColumnMajor, mask 0010
    given: {tiles: {T#1: S8 pe_mask=0010 valid=1x67 repeat | -24 31 -58 9 -46 50 18}}
    run: BSTART.SFU TTRANS, S8; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 layout=ColumnMajor pe_mask=0010 valid=67x1 repeat | -24 | 31 | -58 | 9 | -46 | 50 | 18}}
  - name: 67 by 1 of U8 in RowMajor, mask 1000
    given: {tiles: {T#1: U8 pe_mask=1000 valid=67x1 repeat | 33 | 24 | 51 | 3 | 6}}
    run: BSTART.SFU TTRANS, U8; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 valid=1x67 repeat | 33 24 51 3 6}}
  - name: 1 by 67 of U8 in ColumnMajor, mask 1100
    given: {tiles: {T#1: U8 shape=16x128 layout=NZ pe_mask=1100 valid=1x67 repeat | 13 29 42 44 19 20 34}}
    run: BSTART.SFU TTRANS, U8; B.DATR NZ2DN, Zero; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 layout=ColumnMajor pe_mask=1100 valid=67x1 repeat | 13 | 29 | 42 | 44 | 19 | 20 | 34}}
  - name: 1 by 256 of E1M2X2 in RowMajor, mask 1110
    given: {tiles: {T#1: E1M2X2 pe_mask=1110 valid=1x256 repeat | -1.75 1.75 1.25 1.75 1.75 0.75 1.5}}
    run: BSTART.SFU TTRANS, E1M2X2; C.B.DIMI 1, ->LB0; B.DIM zero, 0x100, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 pe_mask=1110 valid=256x1 repeat | -1.75 | 1.75 | 1.25 | 1.75 | 1.75 | 0.75 | 1.5}}
  - name: 1 by 35 of FP64 in RowMajor, mask 0010
    given: {tiles: {T#1: FP64 pe_mask=0010 valid=1x35 repeat | -2 3.5 1.25 -3 1.75 2.5 1.5}}
    run: BSTART.SFU TTRANS, FP64; C.B.DIMI 1, 35, 1; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0010 valid=35x1 repeat | -2 | 3.5 | 1.25 | -3 | 1.75 | 2.5 | 1.5}}
  - name: 1 by 35 of S64 in RowMajor, mask 0001
    given: {tiles: {T#1: S64 pe_mask=0001 valid=1x35 repeat | -16 33 -12 56 40 -30 -6}}
    run: BSTART.SFU TTRANS, S64; C.B.DIMI 1, 35, 1; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0001 valid=35x1 repeat | -16 | 33 | -12 | 56 | 40 | -30 | -6}}
  - name: 1 by 64 of U64 in ColumnMajor, mask 1110
    given: {tiles: {T#1: U64 pe_mask=1110 valid=1x64 repeat | 24 43 2 18 23 17 9}}
    run: BSTART.SFU TTRANS, U64; B.DATR ND2DN, Zero; C.B.DIMI 1, 64, 1; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 layout=ColumnMajor pe_mask=1110 valid=64x1 repeat | 24 | 43 | 2 | 18 | 23 | 17 | 9}}
  - name: 1 by 35 of FP32 in RowMajor, mask 0100
    given: {tiles: {T#1: FP32 pe_mask=0100 valid=1x35 repeat | 3.5 -1.75 -2.5 -1.5 3 -2 -0.75}}
    run: BSTART.SFU TTRANS, FP32; C.B.DIMI 1, 35, 1; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0100 valid=35x1 repeat | 3.5 | -1.75 | -2.5 | -1.5 | 3 | -2 | -0.75}}
  - name: 1 by 64 of S32 in ZN, mask 1110
    given: {tiles: {T#1: S32 pe_mask=1110 valid=1x64 repeat | -37 -39 53 -18 -59 3 9}}
    run: BSTART.SFU TTRANS, S32; B.DATR ND2ZN, Zero; C.B.DIMI 1, 64, 8; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=64x8 layout=ZN pe_mask=1110 valid=64x1 repeat | -37 | -39 | 53 | -18 | -59 | 3 | 9}}
  - name: 1 by 35 of TF32 in ZN, mask 1111
    given: {tiles: {T#1: TF32 shape=16x64 layout=NZ valid=1x35 repeat | 1.75 3 -1.25 -3.5 1.5 -2.5 0.75}}
    run: BSTART.SFU TTRANS, TF32; B.DATR NZ2ZN, Zero; C.B.DIMI 1, 35, 8; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: TF32 shape=64x8 layout=ZN valid=35x1 repeat | 1.75 | 3 | -1.25 | -3.5 | 1.5 | -2.5 | 0.75}}
  - name: 1 by 35 of U32 in RowMajor, mask 0001
    given: {tiles: {T#1: U32 pe_mask=0001 valid=1x35 repeat | 29 38 25 14 6 15 20}}
    run: BSTART.SFU TTRANS, U32; C.B.DIMI 1, 35, 1; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 valid=35x1 repeat | 29 | 38 | 25 | 14 | 6 | 15 | 20}}
  - name: 1 by 32 of U64 in ColumnMajor, mask 1111
    given: {tiles: {T#1: U64 shape=16x32 layout=NZ valid=1x32 repeat | 7 6 37 4 50 20 57}}
    run: BSTART.SFU TTRANS, U64; B.DATR NZ2DN, Zero; C.B.DIMI 1, 32, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U64 layout=ColumnMajor valid=32x1 repeat | 7 | 6 | 37 | 4 | 50 | 20 | 57}}
  - name: 3 by 64 of E2M3 in ColumnMajor, mask 1111
    given:
      tiles:
        T#1: E2M3 shape=16x64 layout=NZ valid=3x64 repeat
         | 1.25 -2.5 3 -0.5 1.5 0.75 -2.5
         | -1.75 -0.5 2 -1.25 -2 1.75 -3
         | -1.5 -3.5 -1.5 -0.75 2.5 1.25 0.5
    run: BSTART.SFU TTRANS, E2M3; B.DATR NZ2DN, Zero; C.B.DIMI 3, 64, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: E2M3 layout=ColumnMajor valid=64x3 repeat
         | 1.25 -1.75 -1.5
         | -2.5 -0.5 -3.5
         | 3 2 -1.5
         | -0.5 -1.25 -0.75
         | 1.5 -2 2.5
         | 0.75 1.75 1.25
         | -2.5 -3 0.5
  - name: 19 by 35 of E3M2 in NZ, mask 0001
    given:
      tiles:
        T#1: E3M2 pe_mask=0001 valid=19x35 repeat
         | 0.5 -0.5 3 -3.5 1.25 1.75 0.5
         | -1.25 1.5 0.5 0.75 1.25 -3 1.75
         | 0.75 2 2 -2.5 -0.75 -1.75 3.5
         | -2.5 2 1.5 -3.5 -3 -2.5 1.5
         | 0.75 -3.5 2.5 2 -1.75 1.25 -1.5
    run: BSTART.SFU TTRANS, E3M2; B.DATR ND2NZ, Zero; C.B.DIMI 19, 35, 32; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: E3M2 layout=NZ pe_mask=0001 valid=35x19 repeat
         | 0.5 -1.25 0.75 -2.5 0.75
         | -0.5 1.5 2 2 -3.5
         | 3 0.5 2 1.5 2.5
         | -3.5 0.75 -2.5 -3.5 2
         | 1.25 1.25 -0.75 -3 -1.75
         | 1.75 -3 -1.75 -2.5 1.25
         | 0.5 1.75 3.5 1.5 -1.5
  - name: 13 by 64 of E4M3 in NZ, mask 1110
    given:
      tiles:
        T#1: E4M3 pe_mask=1110 valid=13x64 repeat
         | -2 -0.5 3 -2 -3.5 2 3
         | 1.25 -1.75 -3.5 -2.5 0.5 2.5 -0.75
         | 1.5 3 -0.5 -1.75 0.5 -3 1.75
         | -3.5 -0.75 -1.25 -1.5 0.75 -1.25 1.5
         | 0.75 2 -3.5 -2.5 1.5 2.5 -1.75
    run: BSTART.SFU TTRANS, E4M3; B.DATR ND2NZ, Zero; C.B.DIMI 13, 64, 32; B.IOT T#1, mask=1110, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: E4M3 shape=64x32 layout=NZ pe_mask=1110 valid=64x13 repeat
         | -2 1.25 1.5 -3.5 0.75
         | -0.5 -1.75 3 -0.75 2
         | 3 -3.5 -0.5 -1.25 -3.5
         | -2 -2.5 -1.75 -1.5 -2.5
         | -3.5 0.5 0.5 0.75 1.5
         | 2 2.5 -3 -1.25 2.5
         | 3 -0.75 1.75 1.5 -1.75
  - name: 1 by 35 of E8M0 in RowMajor, mask 0001
    given: {tiles: {T#1: E8M0 pe_mask=0001 valid=1x35 repeat | 2*4 1 4 4}}
    run: BSTART.SFU TTRANS, E8M0; C.B.DIMI 1, 35, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 pe_mask=0001 valid=35x1 repeat | 2 | 2 | 2 | 2 | 1 | 4 | 4}}
  - name: 1 by 35 of HiF8 in NZ, mask 1111
    given: {tiles: {T#1: HiF8 shape=16x64 layout=ZN valid=1x35 repeat | 0.5 -1.75 2 3.5 2.5 1.25 0.75}}
    run: BSTART.SFU TTRANS, HiF8; B.DATR ZN2NZ, Zero; C.B.DIMI 1, 35, 32; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: HiF8 shape=64x32 layout=NZ valid=35x1 repeat | 0.5 | -1.75 | 2 | 3.5 | 2.5 | 1.25 | 0.75}}
  - name: 13 by 35 of S8 in NZ, mask 0001
    given:
      tiles:
        T#1: S8 pe_mask=0001 valid=13x35 repeat
         | 14 -45 37 -20 -38 13 25
         | 7 3 41 -11 56 44 53
         | -50 -22 32 23 -43 -24 -18
         | -47 -48 -49 -15 42 28 -30
         | 33 26 12 -54 -9 58 55
    run: BSTART.SFU TTRANS, S8; B.DATR ND2NZ, Zero; C.B.DIMI 13, 35, 32; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: S8 shape=64x32 layout=NZ pe_mask=0001 valid=35x13 repeat
         | 14 7 -50 -47 33
         | -45 3 -22 -48 26
         | 37 41 32 -49 12
         | -20 -11 23 -15 -54
         | -38 56 -43 42 -9
         | 13 44 -24 28 58
         | 25 53 -18 -30 55
  - name: 1 by 35 of U16 in NZ, mask 0001
    given: {tiles: {T#1: U16 shape=16x64 layout=ZN pe_mask=0001 valid=1x35 repeat | 38 27 55 57 42 53 19}}
    run: BSTART.SFU TTRANS, U16; B.DATR ZN2NZ, Zero; C.B.DIMI 1, 35, 16; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U16 shape=64x16 layout=NZ pe_mask=0001 valid=35x1 repeat | 38 | 27 | 55 | 57 | 42 | 53 | 19}}
  - name: 1 by 32 of U8 in RowMajor, mask 1110, PEs apart
    given:
      tiles:
        T#1: U8 valid=1x32 repeat | 36 16 26 37 46 59 52
      pes:
        1: {tiles: {T#1: U8 valid=1x32 repeat | 12 8 44 54 25 48 17}}
        2: {tiles: {T#1: U8 valid=1x32 repeat | 51 41 24 12 21 28 30}}
        3: {tiles: {T#1: U8 valid=1x32 repeat | 50 17 56 24 21 43 57}}
    run: BSTART.SFU TTRANS, U8; C.B.DIMI 1, 32, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U8 pe_mask=1110 valid=32x1 repeat | 36 | 16 | 26 | 37 | 46 | 59 | 52
      pes:
        1: {tiles: {U#1: U8 pe_mask=1110 valid=32x1 repeat | 12 | 8 | 44 | 54 | 25 | 48 | 17}}
        2: {tiles: {U#1: U8 pe_mask=1110 valid=32x1 repeat | 51 | 41 | 24 | 12 | 21 | 28 | 30}}
  - name: 1 by 19 of S64 in RowMajor, mask 1100
    given: {tiles: {T#1: S64 pe_mask=1100 valid=1x19 repeat | 52 54 34 -50 57 -45 -53}}
    run: BSTART.SFU TTRANS, S64; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1100 valid=19x1 repeat | 52 | 54 | 34 | -50 | 57 | -45 | -53}}
  - name: 3 by 3 of U64 in ZN, mask 0001
    given: {tiles: {T#1: U64 layout=ColumnMajor pe_mask=0001 | 2 49 27 | 15 30 38 | 44 34 13}}
    run: BSTART.SFU TTRANS, U64; B.DATR DN2ZN, Zero; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 shape=16x4 layout=ZN pe_mask=0001 | 2 15 44 | 49 30 34 | 27 38 13}}
  - name: 19 by 1 of U64 in RowMajor, mask 0001
    given: {tiles: {T#1: U64 pe_mask=0001 valid=19x1 repeat | 31 | 57 | 24 | 13 | 41}}
    run: BSTART.SFU TTRANS, U64; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0001 valid=1x19 repeat | 31 57 24 13 41}}
  - name: 1 by 1 of E1M2X2 in ZN, mask 0100
    given: {tiles: {T#1: E1M2X2 shape=16x64 layout=NZ pe_mask=0100 | -1.5}}
    run: BSTART.SFU TTRANS, E1M2X2; B.DATR NZ2ZN, Zero; C.B.DIMI 1, 1, 64; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 shape=16x64 layout=ZN pe_mask=0100 | -1.5}}
  - name: 1 by 19 of E2M1X2 in NZ, mask 0010
    given: {tiles: {T#1: E2M1X2 layout=ColumnMajor pe_mask=0010 valid=1x19 repeat | 3 4 1 -2 1 -1.5 -2}}
    run: BSTART.SFU TTRANS, E2M1X2; B.DATR DN2NZ, Zero; C.B.DIMI 1, 19, 64; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: E2M1X2 shape=32x64 layout=NZ pe_mask=0010 valid=19x1 repeat | 3 | 4 | 1 | -2 | 1 | -1.5 | -2}}
  - name: 19 by 1 of FP32 in NZ, mask 0100
    given: {tiles: {T#1: FP32 layout=ColumnMajor pe_mask=0100 valid=19x1 repeat | 1.5 | 3.5 | -2.5 | 1.25 | -1.75}}
    run: BSTART.SFU TTRANS, FP32; B.DATR DN2NZ, Zero; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x32 layout=NZ pe_mask=0100 valid=1x19 repeat | 1.5 3.5 -2.5 1.25 -1.75}}
  - name: 3 by 1 of FP64 in NZ, mask 1110
    given: {tiles: {T#1: FP64 shape=16x4 layout=ZN pe_mask=1110 | 0.5 | 1.75 | 1.25}}
    run: BSTART.SFU TTRANS, FP64; B.DATR ZN2NZ, Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP64 shape=16x4 layout=NZ pe_mask=1110 | 0.5 1.75 1.25}}
  - name: 1 by 1 of FP64 in ZN, mask 0001
    given: {tiles: {T#1: FP64 layout=ColumnMajor pe_mask=0001 | 2.5}}
    run: BSTART.SFU TTRANS, FP64; B.DATR DN2ZN, Zero; C.B.DIMI 1, 1, 4; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP64 shape=16x4 layout=ZN pe_mask=0001 | 2.5}}
  - name: 3 by 1 of HF32 in NZ, mask 0001
    given: {tiles: {T#1: HF32 pe_mask=0001 | -0.75 | 3 | -2}}
    run: BSTART.SFU TTRANS, HF32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 1, 8; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: HF32 shape=16x8 layout=NZ pe_mask=0001 | -0.75 3 -2}}
  - name: 1 by 1 of HF32 in ZN, mask 1110
    given: {tiles: {T#1: HF32 shape=16x8 layout=NZ pe_mask=1110 | -2}}
    run: BSTART.SFU TTRANS, HF32; B.DATR NZ2ZN, Zero; C.B.DIMI 1, 1, 8; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: HF32 shape=16x8 layout=ZN pe_mask=1110 | -2}}
  - name: 1 by 32 of S32 in NZ, mask 0001
    given: {tiles: {T#1: S32 shape=16x32 layout=ZN pe_mask=0001 valid=1x32 repeat | 41 54 17 -28 -15 13 -18}}
    run: BSTART.SFU TTRANS, S32; B.DATR ZN2NZ, Zero; C.B.DIMI 1, 32, 8; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=32x8 layout=NZ pe_mask=0001 valid=32x1 repeat | 41 | 54 | 17 | -28 | -15 | 13 | -18}}
  - name: 1 by 19 of S4X2 in NZ, mask 0100
    given: {tiles: {T#1: S4X2 pe_mask=0100 valid=1x19 repeat | -6 -6 -5 3 5 -3 4}}
    run: BSTART.SFU TTRANS, S4X2; B.DATR ND2NZ, Zero; C.B.DIMI 1, 19, 64; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S4X2 shape=32x64 layout=NZ pe_mask=0100 valid=19x1 repeat | -6 | -6 | -5 | 3 | 5 | -3 | 4}}
  - name: 1 by 1 of S64 in NZ, mask 0001
    given: {tiles: {T#1: S64 shape=16x4 layout=ZN pe_mask=0001 | -24}}
    run: BSTART.SFU TTRANS, S64; B.DATR ZN2NZ, Zero; C.B.DIMI 1, 1, 4; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 shape=16x4 layout=NZ pe_mask=0001 | -24}}
  - name: 19 by 1 of U4X2 in NZ, mask 0001
    given: {tiles: {T#1: U4X2 pe_mask=0001 valid=19x1 repeat | 2 | 14 | 11 | 5 | 12}}
    run: BSTART.SFU TTRANS, U4X2; B.DATR ND2NZ, Zero; C.B.DIMI 19, 1, 64; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U4X2 shape=16x64 layout=NZ pe_mask=0001 valid=1x19 repeat | 2 14 11 5 12}}
  - name: 1 by 19 of U8 in NZ, mask 0001
    given: {tiles: {T#1: U8 layout=ColumnMajor pe_mask=0001 valid=1x19 repeat | 12 26 59 50 2 29 30}}
    run: BSTART.SFU TTRANS, U8; B.DATR DN2NZ, Zero; C.B.DIMI 1, 19, 32; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U8 shape=32x32 layout=NZ pe_mask=0001 valid=19x1 repeat | 12 | 26 | 59 | 50 | 2 | 29 | 30}}
  - name: 3 by 8 of E1M2X2 in ColumnMajor, mask 1110, PEs apart
    given:
      tiles:
        T#1: E1M2X2
         | -1.25 -1.75 -1.75 0.75 -0.75 1.75 -0.5 -1.25
         | 1.5 -1.75 1.75 -1.75 -0.5 1.25 -1.5 1.5
         | -1.75 0.75 -1.75 -1.75 -1.75 1.75 1.75 -1.75
      pes:
        1: {tiles: {T#1: E1M2X2 | -1.75 -1.75 -0.5 -1.75 -1.75 0.5 1.75 -1.75 | 1.75 1.5 -1.25 0.5 1.75 0.75 -0.75 1.75 | 1.25 -1.75 -1.75 -1.5 -1.75 -1.75 1.75 1.25}}
        2: {tiles: {T#1: E1M2X2 | -1.25 1.75 1.75 1.25 0.75 0.5 0.75 -1.25 | 1.75 -0.5 0.5 1.75 0.75 -1.5 1.75 1.75 | 1.75 -1.75 1.75 -1.75 1.75*4}}
        3: {tiles: {T#1: E1M2X2 | -1.75 -1.75 1.75 0.75 -1.75 -1.75 -1.5 -1.75 | 1.75 -1.25 1.5 -1.5 -1.75 1.75 0.5 1.75 | -0.75 -1.75 1.75 -1.75 1.75 -1.25 1.75 -0.75}}
    run: BSTART.SFU TTRANS, E1M2X2; B.DATR ND2DN, Zero; C.B.DIMI 3, 8, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E1M2X2 layout=ColumnMajor pe_mask=1110
         | -1.25 1.5 -1.75
         | -1.75 -1.75 0.75
         | -1.75 1.75 -1.75
         | 0.75 -1.75 -1.75
         | -0.75 -0.5 -1.75
         | 1.75 1.25 1.75
         | -0.5 -1.5 1.75
         | -1.25 1.5 -1.75
      pes:
        1: {tiles: {U#1: E1M2X2 layout=ColumnMajor pe_mask=1110 | -1.75 1.75 1.25 | -1.75 1.5 -1.75 | -0.5 -1.25 -1.75 | -1.75 0.5 -1.5 | -1.75 1.75 -1.75 | 0.5 0.75 -1.75 | 1.75 -0.75 1.75 | -1.75 1.75 1.25}}
        2: {tiles: {U#1: E1M2X2 layout=ColumnMajor pe_mask=1110 | -1.25 1.75 1.75 | 1.75 -0.5 -1.75 | 1.75 0.5 1.75 | 1.25 1.75 -1.75 | 0.75 0.75 1.75 | 0.5 -1.5 1.75 | 0.75 1.75 1.75 | -1.25 1.75 1.75}}
  - name: 3 by 8 of S16 in RowMajor, mask 1110, PEs apart
    given:
      tiles:
        T#1: S16
         | 37 -33 4 14 -6 -13 25 37
         | 47 -34 -17 28 -30 21 38 47
         | 43 -7 -50 10 -11 51 -42 43
      pes:
        1: {tiles: {T#1: S16 | 58 -49 17 40 -9 -54 -27 58 | 13 15 43 47 -28 -6 18 13 | -29 19 -23 -11 26 33 36 -29}}
        2: {tiles: {T#1: S16 | 37 33 9 -57 -12 -49 -51 37 | 6 19 -28 11 46 -7 10 6 | 42 -40 -4 30 54 24 29 42}}
        3: {tiles: {T#1: S16 | 43 -52 -28 -31 22 36 -55 43 | 39 -12 19 -24 -34 -2 -29 39 | 20 16 5 -47 -21 15 -46 20}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 3, 8, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S16 pe_mask=1110
         | 37 47 43
         | -33 -34 -7
         | 4 -17 -50
         | 14 28 10
         | -6 -30 -11
         | -13 21 51
         | 25 38 -42
         | 37 47 43
      pes:
        1: {tiles: {U#1: S16 pe_mask=1110 | 58 13 -29 | -49 15 19 | 17 43 -23 | 40 47 -11 | -9 -28 26 | -54 -6 33 | -27 18 36 | 58 13 -29}}
        2: {tiles: {U#1: S16 pe_mask=1110 | 37 6 42 | 33 19 -40 | 9 -28 -4 | -57 11 30 | -12 46 54 | -49 -7 24 | -51 10 29 | 37 6 42}}
  - name: 1 by 19 of E2M1X2 in RowMajor, mask 1111, PEs apart
    given:
      tiles:
        T#1: E2M1X2 valid=1x19 repeat | -1 -4 1 2 -2 -0.5 2
      pes:
        1: {tiles: {T#1: E2M1X2 valid=1x19 repeat | -2 -1 2 -2 -1.5 4 -3}}
        2: {tiles: {T#1: E2M1X2 valid=1x19 repeat | 1.5 1 -2 2 -3 1 -0.5}}
        3: {tiles: {T#1: E2M1X2 valid=1x19 repeat | -2 2 1 2 -4 0.5 -1.5}}
    run: BSTART.SFU TTRANS, E2M1X2; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E2M1X2 valid=19x1 repeat | -1 | -4 | 1 | 2 | -2 | -0.5 | 2
      pes:
        1: {tiles: {U#1: E2M1X2 valid=19x1 repeat | -2 | -1 | 2 | -2 | -1.5 | 4 | -3}}
        2: {tiles: {U#1: E2M1X2 valid=19x1 repeat | 1.5 | 1 | -2 | 2 | -3 | 1 | -0.5}}
        3: {tiles: {U#1: E2M1X2 valid=19x1 repeat | -2 | 2 | 1 | 2 | -4 | 0.5 | -1.5}}
  - name: 19 by 1 of E5M2 in ColumnMajor, mask 1110, PEs apart
    given:
      tiles:
        T#1: E5M2 valid=19x1 repeat | -3 | -0.5 | 2 | 2.5 | -0.75
      pes:
        1: {tiles: {T#1: E5M2 valid=19x1 repeat | -3.5 | -1.75 | -3 | -2 | -2.5}}
        2: {tiles: {T#1: E5M2 valid=19x1 repeat | -2 | -2.5 | 1.5 | 1.25 | -0.75}}
        3: {tiles: {T#1: E5M2 valid=19x1 repeat | 2 | 3 | -1.5 | -1.75 | -2.5}}
    run: BSTART.SFU TTRANS, E5M2; B.DATR ND2DN, Zero; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E5M2 layout=ColumnMajor pe_mask=1110 valid=1x19 repeat | -3 -0.5 2 2.5 -0.75
      pes:
        1: {tiles: {U#1: E5M2 layout=ColumnMajor pe_mask=1110 valid=1x19 repeat | -3.5 -1.75 -3 -2 -2.5}}
        2: {tiles: {U#1: E5M2 layout=ColumnMajor pe_mask=1110 valid=1x19 repeat | -2 -2.5 1.5 1.25 -0.75}}
  - name: 1 by 19 of BF16 in RowMajor, mask 0001
    given: {tiles: {T#1: BF16 pe_mask=0001 valid=1x19 repeat | -3 1.5 0.5 -2.5 -3.5 1.75 2}}
    run: BSTART.SFU TTRANS, BF16; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0001 valid=19x1 repeat | -3 | 1.5 | 0.5 | -2.5 | -3.5 | 1.75 | 2}}
  - name: 1 by 19 of E1M2X2 in RowMajor, mask 1000
    given: {tiles: {T#1: E1M2X2 pe_mask=1000 valid=1x19 repeat | -1.75 -1.75 -1.25 0.5 1.75 -1.75 0.75}}
    run: BSTART.SFU TTRANS, E1M2X2; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 pe_mask=1000 valid=19x1 repeat | -1.75 | -1.75 | -1.25 | 0.5 | 1.75 | -1.75 | 0.75}}
  - name: 1 by 19 of E3M2 in RowMajor, mask 1000
    given: {tiles: {T#1: E3M2 pe_mask=1000 valid=1x19 repeat | 1.5 -1.75 2.5 0.5 -2 0.75 3.5}}
    run: BSTART.SFU TTRANS, E3M2; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 pe_mask=1000 valid=19x1 repeat | 1.5 | -1.75 | 2.5 | 0.5 | -2 | 0.75 | 3.5}}
  - name: 1 by 19 of E4M3 in ColumnMajor, mask 1111
    given: {tiles: {T#1: E4M3 shape=16x32 layout=NZ valid=1x19 repeat | 1.5 -0.75 2 2.5 -0.5 -1.75 -1.25}}
    run: BSTART.SFU TTRANS, E4M3; B.DATR NZ2DN, Zero; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 layout=ColumnMajor valid=19x1 repeat | 1.5 | -0.75 | 2 | 2.5 | -0.5 | -1.75 | -1.25}}
  - name: 19 by 1 of FP16 in RowMajor, mask 1111
    given: {tiles: {T#1: FP16 valid=19x1 repeat | -1.75 | 2 | 0.5 | -3 | 2.5}}
    run: BSTART.SFU TTRANS, FP16; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 valid=1x19 repeat | -1.75 2 0.5 -3 2.5}}
  - name: 1 by 19 of S16 in RowMajor, mask 1111
    given: {tiles: {T#1: S16 valid=1x19 repeat | -37 18 58 51 47 -28 52}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 valid=19x1 repeat | -37 | 18 | 58 | 51 | 47 | -28 | 52}}
  - name: 1 by 19 of S8 in RowMajor, mask 0100
    given: {tiles: {T#1: S8 pe_mask=0100 valid=1x19 repeat | -41 -19 15 -3 44 58 50}}
    run: BSTART.SFU TTRANS, S8; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0100 valid=19x1 repeat | -41 | -19 | 15 | -3 | 44 | 58 | 50}}
  - name: 1 by 19 of TF32 in RowMajor, mask 0100
    given: {tiles: {T#1: TF32 pe_mask=0100 valid=1x19 repeat | -0.75 -1.25 3 3.5 -1.75 1.5 2}}
    run: BSTART.SFU TTRANS, TF32; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=0100 valid=19x1 repeat | -0.75 | -1.25 | 3 | 3.5 | -1.75 | 1.5 | 2}}
  - name: 19 by 1 of U16 in RowMajor, mask 0001
    given: {tiles: {T#1: U16 pe_mask=0001 valid=19x1 repeat | 53 | 38 | 31 | 24 | 6}}
    run: BSTART.SFU TTRANS, U16; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0001 valid=1x19 repeat | 53 38 31 24 6}}
  - name: 1 by 19 of U4X2 in RowMajor, mask 1000
    given: {tiles: {T#1: U4X2 pe_mask=1000 valid=1x19 repeat | 5 9 13 6 8 3 14}}
    run: BSTART.SFU TTRANS, U4X2; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 pe_mask=1000 valid=19x1 repeat | 5 | 9 | 13 | 6 | 8 | 3 | 14}}
  - name: 13 by 1 of E2M3 in RowMajor, mask 1111, PEs apart
    given:
      tiles:
        T#1: E2M3 valid=13x1 repeat | -3 | -2.5 | 1.25 | -2 | 3.5
      pes:
        1: {tiles: {T#1: E2M3 valid=13x1 repeat | 1.25 | 3.5 | 0.75 | 0.5 | -1.75}}
        2: {tiles: {T#1: E2M3 valid=13x1 repeat | 0.5 | -3 | -1.25 | 0.75 | -2.5}}
        3: {tiles: {T#1: E2M3 valid=13x1 repeat | 1.75 | 2.5 | 1.5 | 0.75 | 3.5}}
    run: BSTART.SFU TTRANS, E2M3; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E2M3 valid=1x13 repeat | -3 -2.5 1.25 -2 3.5
      pes:
        1: {tiles: {U#1: E2M3 valid=1x13 repeat | 1.25 3.5 0.75 0.5 -1.75}}
        2: {tiles: {U#1: E2M3 valid=1x13 repeat | 0.5 -3 -1.25 0.75 -2.5}}
        3: {tiles: {U#1: E2M3 valid=1x13 repeat | 1.75 2.5 1.5 0.75 3.5}}
  - name: 13 by 1 of FP32 in RowMajor, mask 1111, PEs apart
    given:
      tiles:
        T#1: FP32 valid=13x1 repeat | -2 | -1.25 | 3 | 1.5 | -0.5
      pes:
        1: {tiles: {T#1: FP32 valid=13x1 repeat | 1.25 | 2 | 0.75 | 2.5 | 0.5}}
        2: {tiles: {T#1: FP32 valid=13x1 repeat | -1.75 | 3 | -1.25 | -2 | 1.5}}
        3: {tiles: {T#1: FP32 valid=13x1 repeat | 2 | -3 | 0.75 | 1.25 | -1.75}}
    run: BSTART.SFU TTRANS, FP32; C.B.DIMI 13, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 valid=1x13 repeat | -2 -1.25 3 1.5 -0.5
      pes:
        1: {tiles: {U#1: FP32 valid=1x13 repeat | 1.25 2 0.75 2.5 0.5}}
        2: {tiles: {U#1: FP32 valid=1x13 repeat | -1.75 3 -1.25 -2 1.5}}
        3: {tiles: {U#1: FP32 valid=1x13 repeat | 2 -3 0.75 1.25 -1.75}}
  - name: 3 by 3 of E3M2 in RowMajor, mask 1110, PEs apart
    given:
      tiles:
        T#1: E3M2 | -1.75 3 -2.5 | -3.5 0.75 -1.25 | 2 -1.5 0.5
      pes:
        1: {tiles: {T#1: E3M2 | -3 -0.5 -1.25 | -1.5 2.5 -0.75 | -2 3.5 -1.75}}
        2: {tiles: {T#1: E3M2 | 0.75 1.25 3.5 | 1.75 2.5 -1.5 | 0.5 3 2}}
        3: {tiles: {T#1: E3M2 | -1.25 2.5 2 | 0.5 -1.75 -1.5 | 3 -0.75 -3.5}}
    run: BSTART.SFU TTRANS, E3M2; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E3M2 pe_mask=1110 | -1.75 -3.5 2 | 3 0.75 -1.5 | -2.5 -1.25 0.5
      pes:
        1: {tiles: {U#1: E3M2 pe_mask=1110 | -3 -1.5 -2 | -0.5 2.5 3.5 | -1.25 -0.75 -1.75}}
        2: {tiles: {U#1: E3M2 pe_mask=1110 | 0.75 1.75 0.5 | 1.25 2.5 3 | 3.5 -1.5 2}}
  - name: 3 by 3 of HF32 in RowMajor, mask 1110, PEs apart
    given:
      tiles:
        T#1: HF32 | 0.75 -3 3.5 | -1.25 1.75 0.5 | -1.5 -2.5 2
      pes:
        1: {tiles: {T#1: HF32 | -0.75 -2 3 | 2.5 1.75 1.5 | 3.5 -1.25 -0.5}}
        2: {tiles: {T#1: HF32 | 1.25 3 -2 | -2.5 -0.5 -1.75 | -1.5 -0.75 3.5}}
        3: {tiles: {T#1: HF32 | 0.75 -3 1.5 | -1.75 2 3.5 | 0.5 2.5 1.25}}
    run: BSTART.SFU TTRANS, HF32; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HF32 pe_mask=1110 | 0.75 -1.25 -1.5 | -3 1.75 -2.5 | 3.5 0.5 2
      pes:
        1: {tiles: {U#1: HF32 pe_mask=1110 | -0.75 2.5 3.5 | -2 1.75 -1.25 | 3 1.5 -0.5}}
        2: {tiles: {U#1: HF32 pe_mask=1110 | 1.25 -2.5 -1.5 | 3 -0.5 -0.75 | -2 -1.75 3.5}}
  - name: 3 by 3 of U64 in ColumnMajor, mask 1110, PEs apart
    given:
      tiles:
        T#1: U64 | 2 12 38 | 40 23 54 | 39 22 52
      pes:
        1: {tiles: {T#1: U64 | 6 41 5 | 47 51 26 | 50 17 8}}
        2: {tiles: {T#1: U64 | 46 26 4 | 22 49 17 | 24 35 2}}
        3: {tiles: {T#1: U64 | 54 15 44 | 11 50 55 | 36 14 3}}
    run: BSTART.SFU TTRANS, U64; B.DATR ND2DN, Zero; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U64 layout=ColumnMajor pe_mask=1110 | 2 40 39 | 12 23 22 | 38 54 52
      pes:
        1: {tiles: {U#1: U64 layout=ColumnMajor pe_mask=1110 | 6 47 50 | 41 51 17 | 5 26 8}}
        2: {tiles: {U#1: U64 layout=ColumnMajor pe_mask=1110 | 46 22 24 | 26 49 35 | 4 17 2}}
  - name: 1 by 8 of BF16 in RowMajor, mask 1110, PEs apart
    given:
      tiles:
        T#1: BF16 | 0.75 3.5 -1.25 -1.75 2.5 2 1.5 0.75
      pes:
        1: {tiles: {T#1: BF16 | -3 1.25 -3.5 2 -1.5 1.75 0.75 -3}}
        2: {tiles: {T#1: BF16 | -2.5 -1.75 2 -3 1.25 -0.5 0.75 -2.5}}
        3: {tiles: {T#1: BF16 | 2.5 3.5 1.75 0.75 0.5 1.25 1.5 2.5}}
    run: BSTART.SFU TTRANS, BF16; C.B.DIMI 1, 8, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: BF16 pe_mask=1110 | 0.75 | 3.5 | -1.25 | -1.75 | 2.5 | 2 | 1.5 | 0.75
      pes:
        1: {tiles: {U#1: BF16 pe_mask=1110 | -3 | 1.25 | -3.5 | 2 | -1.5 | 1.75 | 0.75 | -3}}
        2: {tiles: {U#1: BF16 pe_mask=1110 | -2.5 | -1.75 | 2 | -3 | 1.25 | -0.5 | 0.75 | -2.5}}
  - name: 1 by 8 of E4M3 in ColumnMajor, mask 1110, PEs apart
    given:
      tiles:
        T#1: E4M3 | 2 -3 -1.75 1.25 3.5 -2.5 0.75 2
      pes:
        1: {tiles: {T#1: E4M3 | -1.5 -3 -1.75 -2.5 -1.25 -0.75 -3.5 -1.5}}
        2: {tiles: {T#1: E4M3 | 0.75 0.5 2 -3 -1.25 1.75 1.5 0.75}}
        3: {tiles: {T#1: E4M3 | -1.5 -0.5 0.75 3.5 -2 1.25 1.75 -1.5}}
    run: BSTART.SFU TTRANS, E4M3; B.DATR ND2DN, Zero; C.B.DIMI 1, 8, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E4M3 layout=ColumnMajor pe_mask=1110 | 2 | -3 | -1.75 | 1.25 | 3.5 | -2.5 | 0.75 | 2
      pes:
        1: {tiles: {U#1: E4M3 layout=ColumnMajor pe_mask=1110 | -1.5 | -3 | -1.75 | -2.5 | -1.25 | -0.75 | -3.5 | -1.5}}
        2: {tiles: {U#1: E4M3 layout=ColumnMajor pe_mask=1110 | 0.75 | 0.5 | 2 | -3 | -1.25 | 1.75 | 1.5 | 0.75}}
  - name: 1 by 8 of FP16 in ColumnMajor, mask 1110, PEs apart
    given:
      tiles:
        T#1: FP16 shape=16x16 layout=NZ | 1.25 -3.5 3 2 -1.75 -0.75 2.5 1.25
      pes:
        1: {tiles: {T#1: FP16 shape=16x16 layout=NZ | -1.5 1.75 -3.5 1.25 2 0.75 2.5 -1.5}}
        2: {tiles: {T#1: FP16 shape=16x16 layout=NZ | 1.5 -3.5 -0.75 -1.75 -0.5 -1.25 2 1.5}}
        3: {tiles: {T#1: FP16 shape=16x16 layout=NZ | -0.75 3.5 1.25 -1.75 -1.5 -3 -2.5 -0.75}}
    run: BSTART.SFU TTRANS, FP16; B.DATR NZ2DN, Zero; C.B.DIMI 1, 8, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP16 layout=ColumnMajor pe_mask=1110 | 1.25 | -3.5 | 3 | 2 | -1.75 | -0.75 | 2.5 | 1.25
      pes:
        1: {tiles: {U#1: FP16 layout=ColumnMajor pe_mask=1110 | -1.5 | 1.75 | -3.5 | 1.25 | 2 | 0.75 | 2.5 | -1.5}}
        2: {tiles: {U#1: FP16 layout=ColumnMajor pe_mask=1110 | 1.5 | -3.5 | -0.75 | -1.75 | -0.5 | -1.25 | 2 | 1.5}}
  - name: 1 by 8 of S64 in RowMajor, mask 1100, PEs apart
    given:
      tiles:
        T#1: S64 | 5 29 54 26 36 20 25 5
      pes:
        1: {tiles: {T#1: S64 | -22 -41 -42 20 -27 -43 52 -22}}
        2: {tiles: {T#1: S64 | 30 48 53 -17 19 57 26 30}}
        3: {tiles: {T#1: S64 | -4 -8 42 -49 -17 -19 16 -4}}
    run: BSTART.SFU TTRANS, S64; C.B.DIMI 1, 8, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1100 | 5 | 29 | 54 | 26 | 36 | 20 | 25 | 5}, pes: {1: {tiles: {U#1: S64 pe_mask=1100 | -22 | -41 | -42 | 20 | -27 | -43 | 52 | -22}}}}
  - name: 1 by 8 of U32 in RowMajor, mask 1111, PEs apart
    given:
      tiles:
        T#1: U32 | 34 43 57 25 9 17 38 34
      pes:
        1: {tiles: {T#1: U32 | 54 2 48 41 3 23 18 54}}
        2: {tiles: {T#1: U32 | 17 25 35 26 55 22 45 17}}
        3: {tiles: {T#1: U32 | 21 37 13 22 35 6 28 21}}
    run: BSTART.SFU TTRANS, U32; C.B.DIMI 1, 8, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 | 34 | 43 | 57 | 25 | 9 | 17 | 38 | 34
      pes:
        1: {tiles: {U#1: U32 | 54 | 2 | 48 | 41 | 3 | 23 | 18 | 54}}
        2: {tiles: {U#1: U32 | 17 | 25 | 35 | 26 | 55 | 22 | 45 | 17}}
        3: {tiles: {U#1: U32 | 21 | 37 | 13 | 22 | 35 | 6 | 28 | 21}}
  - name: 1 by 8 of U4X2 in ColumnMajor, mask 1111, PEs apart
    given:
      tiles:
        T#1: U4X2 shape=16x64 layout=ZN | 10 8 9 14 6 7 4 10
      pes:
        1: {tiles: {T#1: U4X2 shape=16x64 layout=ZN | 2 7 11 10 14 4 3 2}}
        2: {tiles: {T#1: U4X2 shape=16x64 layout=ZN | 10 2 6 11 9 5 13 10}}
        3: {tiles: {T#1: U4X2 shape=16x64 layout=ZN | 6 5 4 2 9 3 8 6}}
    run: BSTART.SFU TTRANS, U4X2; B.DATR ZN2DN, Zero; C.B.DIMI 1, 8, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U4X2 layout=ColumnMajor | 10 | 8 | 9 | 14 | 6 | 7 | 4 | 10
      pes:
        1: {tiles: {U#1: U4X2 layout=ColumnMajor | 2 | 7 | 11 | 10 | 14 | 4 | 3 | 2}}
        2: {tiles: {U#1: U4X2 layout=ColumnMajor | 10 | 2 | 6 | 11 | 9 | 5 | 13 | 10}}
        3: {tiles: {U#1: U4X2 layout=ColumnMajor | 6 | 5 | 4 | 2 | 9 | 3 | 8 | 6}}
  - name: 1 by 3 of HiF8 in ColumnMajor, mask 1110, PEs apart
    given:
      tiles:
        T#1: HiF8 shape=16x32 layout=NZ | -2 0.75 -0.5
      pes:
        1: {tiles: {T#1: HiF8 shape=16x32 layout=NZ | -3 -1.75 0.5}}
        2: {tiles: {T#1: HiF8 shape=16x32 layout=NZ | -1.75 0.5 -2.5}}
        3: {tiles: {T#1: HiF8 shape=16x32 layout=NZ | 3 1.25 -0.75}}
    run: BSTART.SFU TTRANS, HiF8; B.DATR NZ2DN, Zero; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HiF8 layout=ColumnMajor pe_mask=1110 | -2 | 0.75 | -0.5
      pes:
        1: {tiles: {U#1: HiF8 layout=ColumnMajor pe_mask=1110 | -3 | -1.75 | 0.5}}
        2: {tiles: {U#1: HiF8 layout=ColumnMajor pe_mask=1110 | -1.75 | 0.5 | -2.5}}
  - name: 1 by 1 of FP64 in RowMajor, mask 1110, PEs apart
    given: {tiles: {T#1: FP64 | -1.5}, pes: {1: {tiles: {T#1: FP64 | -1.25}}, 2: {tiles: {T#1: FP64 | -3.5}}, 3: {tiles: {T#1: FP64 | 2.5}}}}
    run: BSTART.SFU TTRANS, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1110 | -1.5}, pes: {1: {tiles: {U#1: FP64 pe_mask=1110 | -1.25}}, 2: {tiles: {U#1: FP64 pe_mask=1110 | -3.5}}}}
  - name: 1 by 1 of S4X2 in RowMajor, mask 1110, PEs apart
    given: {tiles: {T#1: S4X2 | -5}, pes: {1: {tiles: {T#1: S4X2 | 4}}, 2: {tiles: {T#1: S4X2 | -2}}, 3: {tiles: {T#1: S4X2 | -4}}}}
    run: BSTART.SFU TTRANS, S4X2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 pe_mask=1110 | -5}, pes: {1: {tiles: {U#1: S4X2 pe_mask=1110 | 4}}, 2: {tiles: {U#1: S4X2 pe_mask=1110 | -2}}}}
  - name: 1 by 1 of TF32 in ColumnMajor, mask 1100, PEs apart
    given:
      tiles:
        T#1: TF32 shape=16x8 layout=NZ | 2.5
      pes:
        1: {tiles: {T#1: TF32 shape=16x8 layout=NZ | 1.5}}
        2: {tiles: {T#1: TF32 shape=16x8 layout=NZ | -0.75}}
        3: {tiles: {T#1: TF32 shape=16x8 layout=NZ | 2}}
    run: BSTART.SFU TTRANS, TF32; B.DATR NZ2DN, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 layout=ColumnMajor pe_mask=1100 | 2.5}, pes: {1: {tiles: {U#1: TF32 layout=ColumnMajor pe_mask=1100 | 1.5}}}}
  - name: 1 by 1 of E5M2 in RowMajor, mask 1111
    given: {tiles: {T#1: E5M2 | 1.5}}
    run: BSTART.SFU TTRANS, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 1.5}}
- rule: B.DATR gives the result's layout; a ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  cases:
  - name: RowMajor to ColumnMajor
    given: {tiles: {T#1: U32 shape=16x8 | 46 47 51 | 53 9 34}}
    run: BSTART.SFU TTRANS, U32; B.DATR ND2DN, Zero; C.B.DIMI 2, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 layout=ColumnMajor | 46 53 | 47 9 | 51 34}}
  - name: RowMajor to ZN
    given: {tiles: {T#1: U8 shape=16x32 | 21 54 9 | 49 50 45}}
    run: BSTART.SFU TTRANS, U8; B.DATR ND2ZN, Zero; C.B.DIMI 2, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 shape=16x32 layout=ZN | 21 49 | 54 50 | 9 45}}
  - name: RowMajor to NZ
    given: {tiles: {T#1: U32 shape=16x8 | 31 23 21 | 58 13 29}}
    run: BSTART.SFU TTRANS, U32; B.DATR ND2NZ, Zero; C.B.DIMI 2, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 layout=NZ | 31 58 | 23 13 | 21 29}}
  - name: ColumnMajor to RowMajor
    given: {tiles: {T#1: U32 shape=16x8 layout=ColumnMajor | 3 13 55 | 45 48 31}}
    run: BSTART.SFU TTRANS, U32; B.DATR DN2ND, Zero; C.B.DIMI 2, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 | 3 45 | 13 48 | 55 31}}
  - name: ColumnMajor to ZN
    given: {tiles: {T#1: S16 shape=16x16 layout=ColumnMajor | 59 -52 -22 | 17 -21 -5}}
    run: BSTART.SFU TTRANS, S16; B.DATR DN2ZN, Zero; C.B.DIMI 2, 3, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x16 layout=ZN | 59 17 | -52 -21 | -22 -5}}
  - name: ColumnMajor to NZ
    given: {tiles: {T#1: U32 shape=16x8 layout=ColumnMajor | 41 28 5 | 59 7 47}}
    run: BSTART.SFU TTRANS, U32; B.DATR DN2NZ, Zero; C.B.DIMI 2, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 layout=NZ | 41 59 | 28 7 | 5 47}}
  - name: ZN to RowMajor
    given: {tiles: {T#1: U8 shape=16x32 layout=ZN | 48 11 7 | 42 3 10}}
    run: BSTART.SFU TTRANS, U8; B.DATR ZN2ND, Zero; C.B.DIMI 2, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 shape=16x32 | 48 42 | 11 3 | 7 10}}
  - name: ZN to ColumnMajor
    given: {tiles: {T#1: S16 shape=16x16 layout=ZN | -32 -10 -51 | -23 21 -44}}
    run: BSTART.SFU TTRANS, S16; B.DATR ZN2DN, Zero; C.B.DIMI 2, 3, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x16 layout=ColumnMajor | -32 -23 | -10 21 | -51 -44}}
  - name: ZN to NZ
    given: {tiles: {T#1: S16 shape=16x16 layout=ZN | 38 30 29 | 40 -14 -24}}
    run: BSTART.SFU TTRANS, S16; B.DATR ZN2NZ, Zero; C.B.DIMI 2, 3, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x16 layout=NZ | 38 40 | 30 -14 | 29 -24}}
  - name: NZ to RowMajor
    given: {tiles: {T#1: U8 shape=16x32 layout=NZ | 56 16 52 | 48 9 21}}
    run: BSTART.SFU TTRANS, U8; B.DATR NZ2ND, Zero; C.B.DIMI 2, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 shape=16x32 | 56 48 | 16 9 | 52 21}}
  - name: NZ to ColumnMajor
    given: {tiles: {T#1: U8 shape=16x32 layout=NZ | 5 48 59 | 49 30 10}}
    run: BSTART.SFU TTRANS, U8; B.DATR NZ2DN, Zero; C.B.DIMI 2, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 shape=16x32 layout=ColumnMajor | 5 49 | 48 30 | 59 10}}
  - name: NZ to ZN
    given: {tiles: {T#1: S16 shape=16x16 layout=NZ | 31 -36 -13 | -21 57 26}}
    run: BSTART.SFU TTRANS, S16; B.DATR NZ2ZN, Zero; C.B.DIMI 2, 3, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x16 layout=ZN | 31 -21 | -36 57 | -13 26}}
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given: {tiles: {T#1: S16 | -22 29 -50 | -40 56 -11}}
    run: BSTART.SFU TTRANS, S16; B.DATR ND2NZ, Zero; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source of part of a fractal
    breaks: source-indexable
    given: {tiles: {T#1: S16 layout=NZ | -22 29 -50 | -40 56 -11}}
    run: BSTART.SFU TTRANS, S16; B.DATR NZ2ND, Zero; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A zero keeps its sign, a subnormal its bits, and a NaN its signal
  cases:
  - name: FP64
    given: {tiles: {T#1: FP64 valid=3x4 cycle | -0 5e-324 snan}}
    run: BSTART.SFU TTRANS, FP64; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP64
         | -0 5e-324 snan
         | 5e-324 snan -0
         | snan -0 5e-324
         | -0 5e-324 snan
  - name: FP32
    given: {tiles: {T#1: FP32 valid=3x4 cycle | -0 1e-45 snan}}
    run: BSTART.SFU TTRANS, FP32; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32
         | -0 1e-45 snan
         | 1e-45 snan -0
         | snan -0 1e-45
         | -0 1e-45 snan
  - name: FP16
    given: {tiles: {T#1: FP16 valid=3x4 cycle | -0 6e-8 snan}}
    run: BSTART.SFU TTRANS, FP16; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | -0 6e-8 snan | 6e-8 snan -0 | snan -0 6e-8 | -0 6e-8 snan}}
  - name: BF16
    given: {tiles: {T#1: BF16 valid=3x4 cycle | -0 9e-41 snan}}
    run: BSTART.SFU TTRANS, BF16; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: BF16
         | -0 9e-41 snan
         | 9e-41 snan -0
         | snan -0 9e-41
         | -0 9e-41 snan
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TTRANS, S16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 58 12 3 | -31 48 14}}
    expect: {tiles: {T#2: S16 | 58 -31 | 12 48 | 3 14}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    given: {tiles: {T#1: S16 | 10}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 10}}
  - name: LB0 alone
    breaks: region-transposed
    given: {tiles: {T#1: S16 | 23 36 48 -50}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 1, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no dimensions
    breaks: region-transposed
    given: {tiles: {T#1: S16 | -58 -55 -41 | -36 53 25}}
    run: BSTART.SFU TTRANS, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: destination-keeps-type
    given: {tiles: {T#1: PRED shape=32x4 | 1 0 0 | 0 1 1}}
    run: BSTART.SFU TTRANS, U8; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -53 49 15 | 29 55 16}}
    run: BSTART.SFU TTRANS, S16; B.DATR FP64, Zero; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {U#1: S16 | 12 31 | -55 3 | -57 54}}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | 12 -55 -57 | 31 3 54}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=64x2 | 12 31 | -55 3 | -57 54}}
  - name: the first source with more physical columns
    given: {tiles: {T#1: S16 shape=16x8 | 12 -55 -57 | 31 3 54}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | 12 -55 -57 | 31 3 54}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 12 -55 -57 | 31 3 54}}
