id: AVS-TILE-TAND-RULES-001
summary: "TAND: crowded core, small sources, lookalikes, before allocation, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TAND
origin: avs fill, with the model's results
run: BSTART.VEC TAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -34 12 27 | -3 2 -33, U#1: S16 | -26 5 -15 | -30 -40 23}}
  expect: {tiles: {M#1: S16 | -58 4 17 | -32 0 23}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x10da79a510c71bb1, GLOBAL_PTR: 0xd53ba8cf4e8bc2e5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x865029a39ca230ce, ETEMP_ACR0: 0xa1959f0e4d4d7433, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -58 4 17 | -32 0 23}}
- rule: A source that is too small is not broadcast
  breaks: source-has-destination-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | 43, U#1: S16 | 44 40 58 | -6 30 -13}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | 43 26 14 | -9 -36 -37, U#1: S16 shape=16x4 | 44}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: destination-keeps-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | -29, U#1: S64 | 14}}
    run: BSTART.VEC TAND, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | 19, U#1: S32 | 33}}
    run: BSTART.VEC TAND, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | 17, U#1: S16 | -30}}
    run: BSTART.VEC TAND, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | 59, U#1: S8 | 50}}
    run: BSTART.VEC TAND, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 38, U#1: U64 | 34}}
    run: BSTART.VEC TAND, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 3, U#1: U32 | 23}}
    run: BSTART.VEC TAND, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 37, U#1: U16 | 27}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 52, U#1: U8 | 17}}
    run: BSTART.VEC TAND, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 1024, tiles: {T#1: S16 | -12 -52 6 | 18 38 47, U#1: S16 | -8 -44 -24 | 34 53 -55}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.VEC TAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.VEC TAND, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S16
    given: {tiles: {U#1: S16 | -57 44 -12 | 32 15 34}}
  - name: the second source unallocated, in U8
    given: {tiles: {T#1: U8 | 43 53 9 | 23 7 42}}
    run: &run1 BSTART.VEC TAND, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in S64
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S64 | -19 5 -44 | 18 -55 _, U#1: S64 | 14 57 -29 | 2 44 46}}
    run: &run2 BSTART.VEC TAND, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in S8
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S8 | 29 -52 31 | -45 -12 19, U#1: S8 | 12 -18 -10 | 20 24 _}}
    run: &run3 BSTART.VEC TAND, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in U8
    given: {tiles: {T#1: U8 layout=ColumnMajor | 11 25 48 | 40 37 36, U#1: U8 | 41 28 45 | 19 10 3}}
    run: *run1
  - name: the second source by columns, in S64
    given: {tiles: {T#1: S64 | 14 16 13 | -44 -20 -32, U#1: S64 layout=ColumnMajor | -16 -56 -8 | 7 39 -12}}
    run: *run2
  - name: the first source in part of a fractal, in U64
    breaks: source-indexable
    given: {tiles: {T#1: U64 layout=NZ | 17 29 13 | 34 58 22, U#1: U64 | 41 13 37 | 46 59 26}}
    run: &run4 BSTART.VEC TAND, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in U32
    breaks: source-indexable
    given: {tiles: {T#1: U32 | 14 46 27 | 16 25 3, U#1: U32 layout=NZ | 23 9 59 | 19 8 52}}
    run: &run5 BSTART.VEC TAND, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  given: {tiles: {T#1: U64 | 16 7 55 | 46 10 18, U#1: S16 | -9 -48 14 | 8 5 -42}}
  cases:
  - name: the first source of another type, in S32
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP32 | 0xffffffef 4.9e-44 0xffffffe2 | 5.7e-44 7.6e-44 0xffffffce, U#1: S32 | 5 -44 -32 | -14 -43 53}}
    run: &run6 BSTART.VEC TAND, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in U64
    breaks: destination-keeps-type
    given:
      tiles:
        U#1: FP64
         | 0x0000000000000016 0x000000000000002f 0x0000000000000009
         | 0x000000000000001b 0x0000000000000003 2e-322
    run: *run4
  - name: the first source with another valid row, in S16
    given: {tiles: {T#1: S16 | 42 -28 40 | -45 44 -37 | -45 44 -37}}
  - name: the second source with another valid row, in U8
    given: {tiles: {T#1: U8 | 58 28 7 | 38 3 46, U#1: U8 | 57 3 45 | 15 20 28 | 15 20 28}}
    run: *run1
  - name: the first source with another valid column, in U32
    given: {tiles: {T#1: U32 | 30 39 58 58 | 51 25 32 32, U#1: U32 | 33 50 7 | 36 19 44}}
    run: *run5
  - name: the second source with another valid column, in S64
    given: {tiles: {T#1: S64 | 22 27 37 | -2 -31 -20, U#1: S64 | -2 -27 57 57 | 49 -42 -32 -32}}
    run: *run2
  - name: the first source with a valid column fewer, in U16
    given: {tiles: {T#1: U16 shape=16x4 pad=1 | 42 23 | 36 8, U#1: U16 | 43 25 31 | 28 47 45}}
    run: &run7 BSTART.VEC TAND, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in S8
    given: {tiles: {T#1: S8 | -38 30 13 | -12 -49 15, U#1: S8 shape=32x4 pad=1 | 21 -48 | -36 45}}
    run: *run3
  - name: the first source with more physical columns, in S32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S32 shape=8x8 | -17 35 -30 | 41 54 -50, U#1: S32 | 5 -44 -32 | -14 -43 53}}
    run: *run6
  - name: the second source with more physical columns, in U64
    breaks: destination-keeps-shape
    given: {tiles: {U#1: U64 shape=4x8 | 22 47 9 | 27 3 40}}
    run: *run4
  - name: the first source with more physical rows, in S16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S16 shape=32x4 | 42 -28 40 | -45 44 -37}}
  - name: the second source with more physical rows, in U8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U8 | 58 28 7 | 38 3 46, U#1: U8 shape=64x4 | 57 3 45 | 15 20 28}}
    run: *run1
  - name: LB0 of one more, in S64
    given: {tiles: {T#1: S64 | 22 27 37 | -2 -31 -20, U#1: S64 | -2 -27 57 | 49 -42 -32}}
    run: BSTART.VEC TAND, S64; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in S8
    given: {tiles: {T#1: S8 | -38 30 13 | -12 -49 15, U#1: S8 | 21 -48 -22 | -36 45 -33}}
    run: BSTART.VEC TAND, S8; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U64
    given: {tiles: {U#1: U64 | 22 47 9 | 27 3 40}}
    run: BSTART.VEC TAND, U64; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in S16
    given: {tiles: {T#1: S16 | 42 -28 40 | -45 44 -37}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in U8
    given: {tiles: {T#1: U8 | 58 28 7 | 38 3 46, U#1: U8 | 57 3 45 | 15 20 28}}
    run: BSTART.VEC TAND, U8; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in U16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U16 | 42 23 15 | 36 8 56, U#1: U16 | 43 25 31 | 28 47 45}}
    run: BSTART.VEC TAND, U16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in S16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S16 shape=2x128 | 13 -32 8 | -37 27 -14, U#1: S16 shape=2x128 | -9 -15 -42 | -3 25 -11}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 24 13 -14 | -35 2 -59, U#1: S16 | 41 -55 -51 | 12 40 -13}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TAND, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -23 -40 19 | -59 -31 -30, U#1: S16 | -58 -33 48 | -28 -54 -24}}
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        M#1: U8 shape=16x8 | 1
        M#2: U8 shape=16x8 | 1
        M#3: U8 shape=16x8 | 1
        M#4: U8 shape=16x8 | 1
        M#5: U8 shape=16x8 | 1
        M#6: U8 shape=16x8 | 1
        M#7: U8 shape=16x8 | 1
        M#8: U8 shape=16x8 | 1
        M#9: U8 shape=16x8 | 1
        M#10: U8 shape=16x8 | 1
        M#11: U8 shape=16x8 | 1
        M#12: U8 shape=16x8 | 1
        M#13: U8 shape=16x8 | 1
        M#14: U8 shape=16x8 | 1
        M#15: U8 shape=16x8 | 1
        M#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 1536}
    expect: {tiles: {M#1: S16 | -64 -40 16 | -60 -64 -32}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -29 -21, U#1: S16 pe_mask=1000 | -26 -11}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | -30 -31}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -29 -21, U#1: S16 shape=128x2 pe_mask=1000 | -26 -11}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | -30 -31}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -29 -21, M#1: S16 shape=256x2 pe_mask=1000 | -26 -11}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | -30 -31}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -29 -21, N#1: S16 shape=1024x2 pe_mask=1000 | -26 -11}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | -30 -31}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -26 -11, N#1: S16 shape=2048x2 pe_mask=1000 | -29 -21}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | -30 -31}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -29 -21, U#1: S16 shape=4096x2 pe_mask=1000 | -26 -11}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | -30 -31}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -29 -21, M#1: S16 shape=8192x2 pe_mask=1000 | -26 -11}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | -30 -31}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U64
    given: {tiles: {T#1: U64 pe_mask=1110 | 8, U#1: U64 pe_mask=1110 | 17}}
    run: BSTART.VEC TAND, U64; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1110 pad=0xffffffffffffffff | 0}}
  - name: one row, in S64
    given: {tiles: {T#1: S64 pe_mask=0100 | -53 41 -49 -44 14 56, U#1: S64 pe_mask=0100 | 52 24 -59 -16 41 -7}}
    run: BSTART.VEC TAND, S64; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0100 pad=0x8000000000000000 | 0 8 -59 -48 8 56}}
  - name: past 16 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0001 valid=2x19 repeat | -22 41 -59 -26 3 9 -55 | -47 -53 38 -36 -24 -32 20
        U#1: S64 pe_mask=0001 valid=2x19 repeat | 16 -26 47 50 30 -6 36 | -8 58 54 -56 45 -23 -37
    run: BSTART.VEC TAND, S64; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0001 valid=2x19 repeat pad=0 | 0 32 5 34 2 8 0 | -48 10 38 -56 40 -32 16}}
  - name: past 32 columns, in U64
    given:
      tiles:
        T#1: U64 pe_mask=0010 valid=2x33 repeat | 45 34 24 32 4 16 11 | 22 55 54 8 27 12 58
        U#1: U64 pe_mask=0010 valid=2x33 repeat | 9 43 50 23 51 39 16 | 41 48 14 21 30 8 32
    run: BSTART.VEC TAND, U64; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0010 valid=2x33 repeat | 9 34 16 0*4 | 0 48 6 0 26 8 32}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=1100 valid=1x131 repeat | 22 35 28 46 31 -47 -45, U#1: S64 pe_mask=1100 valid=1x131 repeat | 13 -8 -3 19 -29 26 -44}}
    run: BSTART.VEC TAND, S64; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1100 valid=1x131 repeat | 4 32 28 2 3 16 -48}}
  - name: past 16 rows, in U64
    given:
      tiles:
        T#1: U64 pe_mask=1000 valid=19x2 repeat | 11 26 | 47 17 | 20 8 | 18 48 | 46 39
        U#1: U64 pe_mask=1000 valid=19x2 repeat | 22 29 | 3 52 | 58 14 | 26 11 | 24 30
    run: BSTART.VEC TAND, U64; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1000 valid=19x2 repeat pad=0 | 2 24 | 3 16 | 16 8 | 18 0 | 8 6}}
  - name: past 128 rows, in S64
    given: {tiles: {T#1: S64 valid=131x1 repeat | 26 | 47 | -9 | -57 | 14, U#1: S64 valid=131x1 repeat | 57 | 40 | 42 | -54 | 46}}
    run: BSTART.VEC TAND, S64; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 valid=131x1 repeat pad=0x7fffffffffffffff | 24 | 40 | 34 | -62 | 14}}
  - name: no padding, in U64
    given:
      tiles:
        T#1: U64 pe_mask=1100 | 3 21 48 50 | 26 12 43 8 | 7 59 28 52 | 30 35 11 14
        U#1: U64 pe_mask=1100 | 41 10 12 51 | 37 45 26 18 | 29 42 25 13 | 50 21 39 4
    run: BSTART.VEC TAND, U64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1100 | 1 0 0 50 | 0 12 10 0 | 5 42 24 4 | 18 1 3 4}}
  - name: one element, in U16
    given: {tiles: {T#1: U16 pe_mask=0100 | 58, U#1: U16 pe_mask=0100 | 12}}
    run: BSTART.VEC TAND, U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0100 pad=0 | 8}}
  - name: past 8 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1110 valid=3x9 repeat
         | 29 -11 49 -39 -51 -40 43
         | -16 -45 13 -44 18 -54 48
         | -20 6 -52 -34 -38 31 -2
        U#1: S16 pe_mask=1110 valid=3x9 repeat
         | 46 30 -31 33 24 -35 -40
         | 29 51 43 -11 8 5 -56
         | 9 -25 23 -52 20 26 36
    run: BSTART.VEC TAND, S16; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=1110 valid=3x9 repeat
         | 12 20 33 1 8 -40 8
         | 16 19 9 -44 0 0 0
         | 8 6 4 -52 16 26 36
  - name: past 16 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1000 valid=2x19 repeat | 46 -21 -33 -51 -19 3 -8 | -12 -57 -23 -15 42 14 -31
        U#1: S16 pe_mask=1000 valid=2x19 repeat | 51 3 53 42 -48 11 -24 | -46 35 55 -52 27 32 14
    run: BSTART.VEC TAND, S16; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1000 valid=2x19 repeat pad=32767 | 34 3 21 8 -64 3 -24 | -48 3 33 -64 10 0 0}}
  - name: past 32 columns, in U16
    given: {tiles: {T#1: U16 valid=2x33 repeat | 28 13 51 58 18 25 5 | 59 33 10 21 34 42 17, U#1: U16 valid=2x33 repeat | 3 32 31 28 22 59 11 | 48 56 30 7 13 51 34}}
    run: BSTART.VEC TAND, U16; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 valid=2x33 repeat pad=0 | 0 0 19 24 18 25 1 | 48 32 10 5 0 34 0}}
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=0010 valid=2x131 repeat | 50 23 49 21 55 7 9 | 36 29 30 53 18 35 20
        U#1: U16 pe_mask=0010 valid=2x131 repeat | 15 6 14 57 34 16 22 | 37 53 2 59 52 13 55
    run: BSTART.VEC TAND, U16; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0010 valid=2x131 repeat pad=65535 | 2 6 0 17 34 0 0 | 36 21 2 49 16 1 20}}
  - name: past 16 rows, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0001 valid=19x2 repeat | 55 49 | 27 -20 | 33 -54 | 47 -8 | 52 -34
        U#1: S16 pe_mask=0001 valid=19x2 repeat | 50 -39 | -46 21 | 20 57 | 13 24 | -44 -55
    run: BSTART.VEC TAND, S16; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 valid=19x2 repeat pad=0 | 50 17 | 18 4 | 0 8 | 13 24 | 20 -56}}
  - name: past 128 rows, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1100 valid=131x2 repeat | 34 29 | 53 25 | 56 15 | 13 52 | 16 5
        U#1: U16 pe_mask=1100 valid=131x2 repeat | 30 7 | 54 36 | 8 50 | 13 48 | 46 12
    run: BSTART.VEC TAND, U16; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1100 valid=131x2 repeat | 2 5 | 52 0 | 8 2 | 13 48 | 0 4}}
  - name: no padding, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0100 valid=16x4 repeat
         | 31 5 10 -50
         | -12 -4 -16 -13
         | 11 -58 -17 -38
         | 29 -39 -32 21
         | 46 -26 25 -34
        U#1: S16 pe_mask=0100 valid=16x4 repeat
         | -49 -58 26 -59
         | 8 48 -12 -2
         | 4 13 33 46
         | 30 -20 19 -44
         | 6 -35 -41 43
    run: BSTART.VEC TAND, S16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=0100 valid=16x4 repeat
         | 15 4 10 -60
         | 0 48 -16 -14
         | 0 4 33 10
         | 28 -56 0 20
         | 6 -60 17 10
  - name: one column, in U32
    given: {tiles: {T#1: U32 pe_mask=1000 | 9 | 57 | 26 | 19 | 7 | 9, U#1: U32 pe_mask=1000 | 13 | 46 | 52 | 11 | 10 | 13}}
    run: BSTART.VEC TAND, U32; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1000 pad=0xffffffff | 9 | 40 | 16 | 3 | 2 | 9}}
  - name: past 8 columns, in S32
    given:
      tiles:
        T#1: S32 valid=3x9 repeat
         | -21 -27 -37 -23 8 -58 -33
         | -5 4 -39 -25 46 44 50
         | -7 -54 -56 -11 -14 29 10
        U#1: S32 valid=3x9 repeat
         | 13 51 -3 -36 -34 56 -8
         | -7 -5 49 35 -4 25 -14
         | -22 -32 42 -59 37 -45 54
    run: BSTART.VEC TAND, S32; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: S32 valid=3x9 repeat pad=0x80000000
         | 9 33 -39 -56 8 0 -40
         | -7 0 17 35 44 8 50
         | -24 -64 8 -59 32 17 2
  - name: past 32 columns, in S32
    given:
      tiles:
        T#1: S32 pe_mask=1110 valid=2x33 repeat | -38 -4 -15 44 -39 32 13 | -22 2 56 -10 -53 25 27
        U#1: S32 pe_mask=1110 valid=2x33 repeat | 33 8 46 53 16 -13 -7 | 10 -20 49 5 47 -31 40
    run: BSTART.VEC TAND, S32; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1110 valid=2x33 repeat pad=0 | 0 8 32 36 16 32 9 | 10 0 48 4 11 1 8}}
  - name: past 64 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0010 valid=1x67 repeat | 59 4 25 57 39 7 9, U#1: U32 pe_mask=0010 valid=1x67 repeat | 56 53 17 50 30 10 58}}
    run: BSTART.VEC TAND, U32; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0010 valid=1x67 repeat | 56 4 17 48 6 2 8}}
  - name: past 128 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0001 valid=1x131 repeat | 27 26 58 30 3 6 9, U#1: U32 pe_mask=0001 valid=1x131 repeat | 2 41 36 15 22 46 32}}
    run: BSTART.VEC TAND, U32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0001 valid=1x131 repeat pad=0 | 2 8 32 14 2 6 0}}
  - name: past 128 rows, in S32
    given: {tiles: {T#1: S32 pe_mask=0001 valid=131x1 repeat | 32 | 43 | -44 | -50 | -48, U#1: S32 pe_mask=0001 valid=131x1 repeat | 36 | -40 | 23 | -38 | 15}}
    run: BSTART.VEC TAND, S32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0001 valid=131x1 repeat | 32 | 8 | 20 | -54 | 0}}
  - name: an odd shape in wide rows, in U32
    given:
      tiles:
        T#1: U32 shape=4x32 pe_mask=1110 | 43 17 2 40 44 | 21 18 33 49 30 | 14 6 48 23 50
        U#1: U32 shape=4x32 pe_mask=1110 | 17 27 41 28 34 | 5 22 10 44 33 | 13 18 37 25 46
    run: BSTART.VEC TAND, U32; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 shape=4x32 pe_mask=1110 pad=0 | 1 17 0 8 32 | 5 18 0 32 0 | 12 2 32 17 34}}
  - name: no padding, in S32
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=8x4 repeat
         | -12 31 -32 42
         | -17 34 27 26
         | 19 -43 10 49
         | 15 -6 -36 -59
         | -9 -50 3 -13
        U#1: S32 pe_mask=0010 valid=8x4 repeat
         | -56 31 26 52
         | -33 -28 14 -6
         | 30 -16 -10 -21
         | 49 -47 -11 7
         | 57 24 -19 46
    run: BSTART.VEC TAND, S32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0010 valid=8x4 repeat
         | -64 31 0 32
         | -49 32 10 26
         | 18 -48 2 33
         | 1 -48 -44 5
         | 49 8 1 34
  - name: one row, in S8
    given: {tiles: {T#1: S8 pe_mask=1100 | -19 36 -21 -44 -34 -7, U#1: S8 pe_mask=1100 | -57 22 10 40 46 58}}
    run: BSTART.VEC TAND, S8; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1100 pad=0 | -59 4 10 0 14 56}}
  - name: one column, in U8
    given: {tiles: {T#1: U8 | 21 | 59 | 47 | 2 | 55 | 21, U#1: U8 | 32 | 45 | 10 | 24 | 9 | 32}}
    run: BSTART.VEC TAND, U8; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 | 0 | 41 | 10 | 0 | 1 | 0}}
  - name: past 32 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1000 valid=2x33 repeat | 49 58 46 56 -15 -44 -16 | 43 38 -37 -5 8 47 -27
        U#1: S8 pe_mask=1000 valid=2x33 repeat | 55 31 44 -59 19 -28 -29 | -24 -8 -22 18 11 35 -34
    run: BSTART.VEC TAND, S8; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1000 valid=2x33 repeat pad=127 | 49 26 44 0 17 -60 -32 | 40 32 -54 18 8 35 -60}}
  - name: past 64 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=0100 valid=1x67 repeat | 52 37 11 23 28 13 12, U#1: U8 pe_mask=0100 valid=1x67 repeat | 42 34 23 6 55 59 22}}
    run: BSTART.VEC TAND, U8; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0100 valid=1x67 repeat pad=0 | 32 32 3 6 20 9 4}}
  - name: past 128 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0100 valid=2x131 repeat | 41 -37 40 -17 5 -42 13 | 57 36 -49 12 18 8 -59
        U#1: S8 pe_mask=0100 valid=2x131 repeat | 33 -2 -30 -21 -14 4 29 | -46 3 41 -24 -55 -28 38
    run: BSTART.VEC TAND, S8; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0100 valid=2x131 repeat pad=-128 | 33 -38 32 -21 0 4 13 | 16 0 9 8 0 0 4}}
  - name: past 128 rows, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1000 valid=131x2 repeat | 47 9 | 45 10 | 14 18 | 48 28 | 49 34
        U#1: U8 pe_mask=1000 valid=131x2 repeat | 24 54 | 27 20 | 16 32 | 7 49 | 22 43
    run: BSTART.VEC TAND, U8; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1000 valid=131x2 repeat pad=0 | 8 0 | 9 0 | 0 0 | 0 16 | 16 34}}
  - name: an odd shape in wide rows, in S8
    given:
      tiles:
        T#1: S8 shape=4x32 pe_mask=0001 | 7 -52 -35 -28 42 | -2 -6 8 14 -57 | 51 -9 -3 -23 -16
        U#1: S8 shape=4x32 pe_mask=0001 | -39 19 22 26 23 | 40 14 54 -30 9 | -48 -27 51 17 -7
    run: BSTART.VEC TAND, S8; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 shape=4x32 pe_mask=0001 | 1 0 20 0 2 | 40 10 0 2 1 | 16 -27 49 1 -16}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1110 valid=32x4 repeat
         | 4 11 7 18
         | 58 2 25 13
         | 44 40 28 42
         | 10 6 22 32
         | 49 36 14 41
        U#1: U8 pe_mask=1110 valid=32x4 repeat
         | 10 6 47 26
         | 37 4 21 51
         | 16 55 18 54
         | 59 49 41 42
         | 56 20 8 44
    run: BSTART.VEC TAND, U8; B.DATR Max; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1110 valid=32x4 repeat | 0 2 7 18 | 32 0 17 1 | 0 32 16 34 | 10 0 0 32 | 48 4 8 40}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 26 40 55 19 23 30 27 | 56 34 33 57 51 13 43, U#1: U8 valid=2x1031 repeat | 56 14 53 2 33 49 4 | 34 47 26 51 29 24 12}}
    run: BSTART.VEC TAND, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 24 8 53 2 1 16 0 | 32 34 0 49 17 8 8}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 36 | 19 | 24 | 11 | 54, U#1: U16 valid=1031x1 repeat | 39 | 32 | 59 | 50 | 40}}
    run: BSTART.VEC TAND, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 36 | 0 | 24 | 2 | 32}}
  - name: a ragged block, in S16
    given:
      tiles:
        T#1: S16 valid=37x43 repeat
         | 12 26 20 -28 -30 -11 -54
         | 19 42 -27 3 -21 31 -58
         | 4 55 59 32 -39 -2 -36
         | 50 -8 -57 -46 -25 -6 -15
         | 24 -7 -48 37 43 -38 -16
        U#1: S16 valid=37x43 repeat
         | -54 35 52 24 37 50 10
         | -46 -3 -32 55 -28 -42 8
         | 34 -17 -36 -23 -18 7 41
         | 9 -29 -51 53 -48 26 -33
         | -25 31 19 -27 -49 -15 -12
    run: BSTART.VEC TAND, S16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S16 valid=37x43 repeat
         | 8 2 20 0 32 48 10
         | 18 40 -32 3 -32 22 0
         | 0 39 24 32 -56 6 8
         | 0 -32 -59 16 -64 26 -47
         | 0 25 16 37 11 -48 -16
  - name: a whole block, in S32
    given:
      tiles:
        T#1: S32 valid=16x128 repeat
         | 57 51 -28 34 19 4 38
         | -13 23 49 43 -47 -8 42
         | -54 -36 31 7 50 48 55
         | 22 35 -12 45 18 39 -56
         | -30 -15 -2 -11 29 20 -32
        U#1: S32 valid=16x128 repeat
         | -7 -54 -10 -53 59 -40 32
         | 47 -30 28 57 -26 34 -14
         | -4 46 51 -19 -48 33 29
         | -2 -39 43 -16 3 -13 27
         | -58 41 52 9 25 38 -12
    run: BSTART.VEC TAND, S32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S32 valid=16x128 repeat
         | 57 2 -28 2 19 0 32
         | 35 2 16 41 -64 32 34
         | -56 12 19 5 16 32 21
         | 22 1 32 32 2 35 8
         | -62 33 52 1 25 4 -32
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | -18 20 32 48 52 -40 17
         | 51 -38 53 -46 -50 10 19
         | -8 16 31 -34 22 -58 56
         | -59 29 -28 -43 41 35 -9
         | -39 -4 -13 27 -30 15 6
        U#1: S32 pe_mask=0010 valid=127x125 repeat
         | -57 -17 -8 -59 -52 19 -14
         | 43 45 -15 27 -20 -38 58
         | 50 -53 29 -33 47 22 54
         | -21 -9 32 56 -5 -16 40
         | 37 -2 11 55 7 -25 -36
    run: BSTART.VEC TAND, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0010 valid=127x125 repeat
         | -58 4 32 0 4 16 16
         | 35 8 49 18 -52 10 18
         | 48 0 29 -34 6 6 48
         | -63 21 32 16 41 32 32
         | 1 -4 3 19 2 7 4
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 47 46 13 | 38 -57 -33
        U#1: S16 | -28 -13 33 | -58 -7 4
      pes:
        1: {tiles: {T#1: S16 | -42 38 24 | 45 46 20, U#1: S16 | 32 -57 -45 | 36 51 -12}}
        2: {tiles: {T#1: S16 | 52 -41 16 | 17 32 57, U#1: S16 | 52 54 59 | 39 11 24}}
        3: {tiles: {T#1: S16 | -7 -27 58 | 34 -28 -50, U#1: S16 | -28 -45 -30 | 50 42 -59}}
    expect:
      tiles:
        M#1: S16 | 36 34 1 | 6 -63 4
      pes:
        1: {tiles: {M#1: S16 | 0 6 16 | 36 34 20}}
        2: {tiles: {M#1: S16 | 52 22 16 | 1 0 24}}
        3: {tiles: {M#1: S16 | -32 -63 34 | 34 32 -60}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 50 -56 24 | 16 57 37
        U#1: S16 | -53 -16 35 | -50 49 -29
      pes:
        1: {tiles: {T#1: S16 | -16 11 38 | 24 25 51, U#1: S16 | 52 -53 20 | -13 27 -12}}
        2: {tiles: {T#1: S16 | -39 -5 -34 | -9 -56 -10, U#1: S16 | -57 -2 -28 | 5 36 43}}
        3: {tiles: {T#1: S16 | 54 9 -22 | -42 -33 -11, U#1: S16 | -34 14 36 | -47 8 -48}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 | 22 8 32 | -48 8 -48}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -9 -16 -4 | 59 -11 -55, T#2: S16 | 51 56 30 | -18 -50 55}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | 51 48 28 | 42 -60 1}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | 51 56 30 | -18 -50 55}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 0)
    given: {tiles: {T#1: S16 | -9 -16 -4 | 59 -11 -55, U#1: S16 | 51 56 30 | -18 -50 55}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -9 -16 -4 | 59 -11 -55}}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    given: {tiles: {T#1: S16 | 10, U#1: S16 | 43}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 10}}
  - name: LB0 alone
    given: {tiles: {T#1: S16 | -54 -22 -5 4, U#1: S16 | 56 55 17 9}}
    run: BSTART.VEC TAND, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 8 34 17 0}}
  - name: no dimensions
    given: {tiles: {T#1: S16 | 34 21 -4 | 57 -24 45, U#1: S16 | 24 27 13 | -41 33 -21}}
    run: BSTART.VEC TAND, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 0 17 12 | 17 32 41}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | 57 -14 -42 | 7 30 -3, U#1: S16 layout=ColumnMajor | -18 36 56 | 12 -34 44}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | 57 -14 -42 | 7 30 -3, U#1: S16 | -18 36 56 | 12 -34 44}}
    run: *run7
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 0 1 0 | 1 0 1, U#1: U8 | 8 5 32 | 12 17 21}}
    run: *run1
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 52 31 28 | 11 46 5, U#1: PRED shape=32x4 | 0 1 0 | 0 1 1}}
    run: *run1
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: type-accepted
    given: {tiles: {T#1: S16 | 57 -14 -42 | 7 30 -3, U#1: S16 | -18 36 56 | 12 -34 44}}
    run: BSTART.VEC TAND, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 39 -53 16 | 2 -28 -35, U#1: S16 pad=1 | 57 37 -28 | -4 41 15}}
    expect: {tiles: {M#1: S16 | 33 1 0 | 0 32 13}}
