id: AVS-TILE-TSHR-RULES-001
summary: "TSHR: crowded core, no shift, small sources, before allocation, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TSHR
origin: avs fill, with the model's results
run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -9 -49 -15 | -18 -29 51, U#1: S16 | 19 -6 39 | -28 20 36}}
  expect: {tiles: {M#1: S16 | -2 -1 -1 | -2 -2 3}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9ccb527d99077a94, GLOBAL_PTR: 0x4f43bc592bd46863}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4c6d143b315a1505, ETEMP_ACR0: 0xdb5f134268d4dc0f, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -2 -1 -1 | -2 -2 3}}
- rule: A count of zero keeps every bit, whatever lies above the count's own bits
  cases:
  - name: all the high bits
    given: {tiles: {T#1: U64 | 0 0xffffffffffffffc0}}
    run: BSTART.VEC TSHR, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 0 0xffffffffffffffc0}}
- rule: A source that is too small is not broadcast
  breaks: source-has-destination-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | -40, U#1: S16 | 44 -28 46 | 8 3 54}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | -40 -18 -56 | 26 39 -53, U#1: S16 shape=16x4 | 44}}
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 1024, tiles: {T#1: S16 | 17 -12 -46 | 28 -33 -13, U#1: S16 | -32 -45 28 | 16 -15 -34}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: TileAllocation}
    - {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in U16
    given: {tiles: {U#1: U16 | 22 36 27 | 17 45 28}}
    run: &run1 BSTART.VEC TSHR, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in U32
    given: {tiles: {T#1: U32 | 5 36 31 | 50 12 20}}
    run: &run2 BSTART.VEC TSHR, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in U64
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U64 | 34 20 46 | 55 42 _, U#1: U64 | 40 37 44 | 58 39 20}}
    run: &run3 BSTART.VEC TSHR, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in U8
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U8 | 23 43 13 | 3 37 56, U#1: U8 | 38 43 56 | 44 37 _}}
    run: &run4 BSTART.VEC TSHR, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in S64
    given: {tiles: {T#1: S64 layout=ColumnMajor | 19 -58 33 | -18 -2 -37, U#1: S64 | -24 40 31 | -28 -49 -42}}
    run: &run5 BSTART.VEC TSHR, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source by columns, in U64
    given: {tiles: {T#1: U64 | 13 58 56 | 4 52 7, U#1: U64 layout=ColumnMajor | 34 22 17 | 8 59 29}}
    run: *run3
  - name: the first source in part of a fractal, in U32
    breaks: source-indexable
    given: {tiles: {T#1: U32 layout=NZ | 38 34 55 | 30 3 56, U#1: U32 | 37 25 8 | 54 2 16}}
    run: *run2
  - name: the second source in part of a fractal, in S16
    breaks: source-indexable
    given: {tiles: {T#1: S16 | -49 -57 40 | -31 -50 36, U#1: S16 layout=NZ | -13 -45 -57 | 22 -3 -37}}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  given: {tiles: {T#1: U64 | 26 49 23 | 46 44 56, U#1: U8 | 57 35 42 | 5 45 32}}
  cases:
  - name: the first source of another type, in U16
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP16 | 3.6e-7 1.85e-6 1.7e-6 | 2.74e-6 7e-7 2.15e-6, U#1: U16 | 42 58 24 | 8 44 31}}
    run: *run1
  - name: the second source of another type, in U64
    breaks: destination-keeps-type
    given:
      tiles:
        U#1: FP64
         | 0x000000000000001a 9e-323 0x0000000000000007
         | 0x000000000000002d 0x000000000000001d 3e-323
    run: *run3
  - name: the first source with another valid row, in U8
    given: {tiles: {T#1: U8 | 22 33 44 | 34 27 53 | 34 27 53}}
    run: *run4
  - name: the second source with another valid row, in S16
    given: {tiles: {T#1: S16 | -34 -50 6 | 57 -12 8, U#1: S16 | -12 18 -35 | 49 -15 54 | 49 -15 54}}
  - name: the first source with another valid column, in S64
    given: {tiles: {T#1: S64 | 31 -21 -54 -54 | -48 -37 12 12, U#1: S64 | -55 -20 5 | 14 10 -34}}
    run: *run5
  - name: the second source with another valid column, in S8
    given: {tiles: {T#1: S8 | -32 -55 -28 | 51 -18 -40, U#1: S8 | -6 38 53 53 | -40 37 25 25}}
    run: BSTART.VEC TSHR, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in U32
    given: {tiles: {T#1: U32 shape=8x4 pad=1 | 26 43 | 23 36, U#1: U32 | 59 52 24 | 20 21 55}}
    run: *run2
  - name: the second source with a valid column fewer, in S32
    given: {tiles: {T#1: S32 | 20 -44 2 | 41 -47 23, U#1: S32 shape=8x4 pad=1 | 37 8 | -2 16}}
    run: BSTART.VEC TSHR, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical columns, in U16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U16 shape=16x8 | 6 31 29 | 46 12 36, U#1: U16 | 42 58 24 | 8 44 31}}
    run: *run1
  - name: the second source with more physical columns, in U64
    breaks: destination-keeps-shape
    given: {tiles: {U#1: U64 shape=4x8 | 26 18 7 | 45 29 6}}
    run: *run3
  - name: the first source with more physical rows, in U8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U8 shape=64x4 | 22 33 44 | 34 27 53}}
    run: *run4
  - name: the second source with more physical rows, in S16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S16 | -34 -50 6 | 57 -12 8, U#1: S16 shape=32x4 | -12 18 -35 | 49 -15 54}}
  - name: LB0 of one more, in S8
    given: {tiles: {T#1: S8 | -32 -55 -28 | 51 -18 -40, U#1: S8 | -6 38 53 | -40 37 25}}
    run: BSTART.VEC TSHR, S8; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in S32
    given: {tiles: {T#1: S32 | 20 -44 2 | 41 -47 23, U#1: S32 | 37 8 -27 | -2 16 57}}
    run: BSTART.VEC TSHR, S32; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U64
    given: {tiles: {U#1: U64 | 26 18 7 | 45 29 6}}
    run: BSTART.VEC TSHR, U64; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in U8
    given: {tiles: {T#1: U8 | 22 33 44 | 34 27 53}}
    run: BSTART.VEC TSHR, U8; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in S16
    given: {tiles: {T#1: S16 | -34 -50 6 | 57 -12 8, U#1: S16 | -12 18 -35 | 49 -15 54}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in U32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U32 | 26 43 7 | 23 36 47, U#1: U32 | 59 52 24 | 20 21 55}}
    run: BSTART.VEC TSHR, U32; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in U16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U16 shape=2x128 | 17 25 53 | 52 37 31, U#1: U16 shape=2x128 | 2 9 30 | 16 48 6}}
    run: BSTART.VEC TSHR, U16; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 21 -30 -45 | 47 -53 43, U#1: S16 | 22 44 55 | 56 -59 -42}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TSHR, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 22 46 -36 | -59 -41 -24, U#1: S16 | 15 -13 -21 | -59 -40 22}}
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
    expect: {tiles: {M#1: S16 | 0 5 -1 | -2 -1 -1}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -23 -18, U#1: S16 pe_mask=1000 | 37 -58}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | -1 -1}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -23 -18, U#1: S16 shape=128x2 pe_mask=1000 | 37 -58}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | -1 -1}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -23 -18, M#1: S16 shape=256x2 pe_mask=1000 | 37 -58}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | -1 -1}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -23 -18, N#1: S16 shape=1024x2 pe_mask=1000 | 37 -58}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | -1 -1}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 37 -58, N#1: S16 shape=2048x2 pe_mask=1000 | -23 -18}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | -1 -1}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -23 -18, U#1: S16 shape=4096x2 pe_mask=1000 | 37 -58}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | -1 -1}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -23 -18, M#1: S16 shape=8192x2 pe_mask=1000 | 37 -58}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | -1 -1}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U16
    given: {tiles: {T#1: U16 | 56, U#1: U16 | 36}}
    run: BSTART.VEC TSHR, U16; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 3}}
  - name: one row, in S16
    given: {tiles: {T#1: S16 pe_mask=1100 | -53 -19 -34 6 -38 -39, U#1: S16 pe_mask=1100 | 48 6 -34 41 51 12}}
    run: BSTART.VEC TSHR, S16; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1100 | -53 -1 -1 0 -5 -1}}
  - name: past 16 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=0100 valid=2x19 repeat | 16 29 36 22 42 50 20 | 26 25 30 23 4 19 17
        U#1: U16 pe_mask=0100 valid=2x19 repeat | 46 53 23 3 57 48 42 | 20 2 45 10 58 55 49
    run: BSTART.VEC TSHR, U16; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0100 valid=2x19 repeat pad=0 | 0 0 0 2 0 50 0 | 1 6 0*4 8}}
  - name: past 32 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0001 valid=2x33 repeat | 33 32 42 30 -40 -44 7 | 15 -21 23 26 45 -14 16
        U#1: S16 pe_mask=0001 valid=2x33 repeat | 41 19 22 -14 26 -9 -37 | 46 -6 55 24 -36 58 -33
    run: BSTART.VEC TSHR, S16; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 valid=2x33 repeat pad=32767 | 0 4 0 7 -1 -1 0 | 0 -1 0 0 0 -1 0}}
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1110 valid=2x131 repeat | 26 12 15 41 50 23 25 | 30 45 14 22 43 10 52
        U#1: U16 pe_mask=1110 valid=2x131 repeat | 46 27 16 8 41 59 21 | 20 13 12 25 49 50 17
    run: BSTART.VEC TSHR, U16; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1110 valid=2x131 repeat pad=65535 | 0 0 15 0*4 | 1 0 0 0 21 2 26}}
  - name: past 16 rows, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1000 valid=19x2 repeat | -58 44 | -39 -37 | 56 51 | -50 -45 | -5 -29
        U#1: S16 pe_mask=1000 valid=19x2 repeat | 47 -49 | 30 26 | 17 -53 | 14 10 | -46 -9
    run: BSTART.VEC TSHR, S16; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1000 valid=19x2 repeat pad=0 | -1 0 | -1 -1 | 28 0 | -1 -1 | -2 -1}}
  - name: past 128 rows, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0010 valid=131x2 repeat | 41 47 | -5 -20 | -53 44 | 36 -21 | -9 -18
        U#1: S16 pe_mask=0010 valid=131x2 repeat | 44 -42 | -54 -6 | -31 2 | -3 52 | 30 -12
    run: BSTART.VEC TSHR, S16; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 valid=131x2 repeat pad=-32768 | 0 0 | -1 -1 | -27 11 | 0 -2 | -1 -2}}
  - name: no padding, in U16
    given:
      tiles:
        T#1: U16 pe_mask=0010 valid=16x4 repeat
         | 12 41 40 54
         | 34 46 7 33
         | 53 38 28 50
         | 59 51 4 37
         | 57 16 22 35
        U#1: U16 pe_mask=0010 valid=16x4 repeat
         | 24 21 54 57
         | 3 2 50 39
         | 13 44 14 11
         | 49 59 19 17
         | 6 18 7 46
    run: BSTART.VEC TSHR, U16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0010 valid=16x4 repeat | 0 1 0 0 | 4 11 1 0 | 0*4 | 29 0 0 18 | 0 4 0 0}}
  - name: one element, in U32
    given: {tiles: {T#1: U32 pe_mask=1100 | 12, U#1: U32 pe_mask=1100 | 40}}
    run: BSTART.VEC TSHR, U32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1100 pad=0 | 0}}
  - name: past 8 columns, in S32
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=3x9 repeat
         | -7 -44 19 -10 52 32 -15
         | 45 6 -2 -39 -49 46 8
         | 9 57 -18 -42 -58 55 27
        U#1: S32 pe_mask=0100 valid=3x9 repeat
         | -54 13 -10 -27 36 40 -52
         | -30 -6 14 3 -56 7 -58
         | 24 15 39 50 -49 46 33
    run: BSTART.VEC TSHR, S32; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0100 valid=3x9 repeat pad=0x7fffffff | -1 -1 0 -1 3 0 -1 | 11 0 -1 -5 -1 0 0 | 0 0 -1 -1 -1 0 13}}
  - name: past 16 columns, in S32
    given:
      tiles:
        T#1: S32 pe_mask=1110 valid=2x19 repeat | -13 -33 -5 -11 57 -9 -30 | 53 3 -31 -20 -10 -36 -32
        U#1: S32 pe_mask=1110 valid=2x19 repeat | -49 20 2 -38 -24 23 55 | -46 9 26 34 58 -51 11
    run: BSTART.VEC TSHR, S32; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1110 valid=2x19 repeat | -1 -1 -2 -1 0 -1 -1 | 0 0 -1 -5 -1 -1 -1}}
  - name: past 32 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=1000 valid=2x33 repeat | 15 38 45 6 57 37 27 | 30 56 55 20 42 22 28
        U#1: U32 pe_mask=1000 valid=2x33 repeat | 33 43 37 29 51 3 45 | 5 42 39 22 58 15 54
    run: BSTART.VEC TSHR, U32; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1000 valid=2x33 repeat pad=0 | 7 0 1 0 0 4 0 | 0*7}}
  - name: past 128 columns, in U32
    given: {tiles: {T#1: U32 valid=1x131 repeat | 50 54 48 17 2 44 6, U#1: U32 valid=1x131 repeat | 18 25 26 10 3 24 51}}
    run: BSTART.VEC TSHR, U32; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 valid=1x131 repeat | 0}}
  - name: past 16 rows, in S32
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=19x2 repeat | -34 55 | -36 -50 | -11 -2 | 58 59 | -14 -7
        U#1: S32 pe_mask=0001 valid=19x2 repeat | -21 -40 | 28 12 | 17 48 | 38 -19 | -31 -53
    run: BSTART.VEC TSHR, S32; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0001 valid=19x2 repeat pad=0x80000000 | -1 0 | -1 -1 | -1 -1 | 0 0 | -7 -1}}
  - name: past 128 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=1110 valid=131x1 repeat | 37 | 30 | 11 | 14 | 40, U#1: U32 pe_mask=1110 valid=131x1 repeat | 57 | 33 | 42 | 45 | 34}}
    run: BSTART.VEC TSHR, U32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1110 valid=131x1 repeat pad=0xffffffff | 0 | 15 | 0 | 0 | 10}}
  - name: no padding, in S32
    given:
      tiles:
        T#1: S32 pe_mask=1100 valid=8x4 repeat
         | -57 17 38 31
         | 21 22 -14 -18
         | -56 -3 30 -19
         | 47 -4 45 -25
         | 49 -23 -41 28
        U#1: S32 pe_mask=1100 valid=8x4 repeat
         | 39 57 -48 -9
         | 53 19 -2 31
         | 45 -24 -32 15
         | -33 50 27 -28
         | -30 -47 17 54
    run: BSTART.VEC TSHR, S32; B.DATR Zero; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1100 valid=8x4 repeat
         | -1 0 0 0
         | 0 0 -1 -1
         | -1 -1 30 -1
         | 0 -1 0 -2
         | 12 -1 -1 0
  - name: one column, in S8
    given: {tiles: {T#1: S8 pe_mask=0010 | 33 | 58 | 52 | -16 | 34 | 33, U#1: S8 pe_mask=0010 | 52 | -55 | -12 | -54 | -30 | 52}}
    run: BSTART.VEC TSHR, S8; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0010 pad=0 | 2 | 29 | 3 | -4 | 8 | 2}}
  - name: past 8 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0001 valid=3x9 repeat
         | 18 5 8 56 47 29 42
         | 51 59 14 19 41 11 9
         | 37 40 46 48 49 30 50
        U#1: U8 pe_mask=0001 valid=3x9 repeat
         | 36 24 34 10 58 12 49
         | 15 31 6 4 44 7 18
         | 19 28 16 27 33 47 29
    run: BSTART.VEC TSHR, U8; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0001 valid=3x9 repeat pad=0 | 1 5 2 14 11 1 21 | 0 0 0 1 2 0 2 | 4 2 46 6 24 0 1}}
  - name: past 32 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=0100 valid=2x33 repeat | 39 7 15 57 18 23 30 | 19 36 49 14 52 50 37
        U#1: U8 pe_mask=0100 valid=2x33 repeat | 8 45 52 35 19 18 49 | 23 43 56 32 25 22 51
    run: BSTART.VEC TSHR, U8; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0100 valid=2x33 repeat | 39 0 0 7 2 5 15 | 0 4 49 14 26 0 4}}
  - name: past 64 columns, in S8
    given: {tiles: {T#1: S8 valid=1x67 repeat | 39 54 19 38 17 47 44, U#1: S8 valid=1x67 repeat | -25 -3 48 29 -18 -36 37}}
    run: BSTART.VEC TSHR, S8; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 valid=1x67 repeat pad=127 | 0 1 19 1 0 2 1}}
  - name: past 128 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1000 valid=2x131 repeat | 25 9 3 4 5 39 10 | 46 50 11 52 51 59 22
        U#1: U8 pe_mask=1000 valid=2x131 repeat | 17 7 16 12 46 50 34 | 33 26 8 48 6 55 59
    run: BSTART.VEC TSHR, U8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1000 valid=2x131 repeat pad=0 | 12 0 3 0 0 9 2 | 23 12 11 52 0 0 2}}
  - name: past 128 rows, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0100 valid=131x2 repeat | -8 44 | -38 21 | -26 4 | -10 -20 | -24 53
        U#1: S8 pe_mask=0100 valid=131x2 repeat | -55 -25 | 31 36 | 22 28 | -27 -7 | 56 -2
    run: BSTART.VEC TSHR, S8; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0100 valid=131x2 repeat | -4 0 | -1 1 | -1 0 | -1 -10 | -24 0}}
  - name: an odd shape in wide rows, in S8
    given:
      tiles:
        T#1: S8 shape=4x32 pe_mask=1000 | 8 -26 25 -27 57 | -7 47 -46 -9 -22 | 28 -10 -37 4 -23
        U#1: S8 shape=4x32 pe_mask=1000 | -7 -3 -29 -54 8 | 27 -32 17 12 44 | 34 56 -46 -53 -35
    run: BSTART.VEC TSHR, S8; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 shape=4x32 pe_mask=1000 pad=-128 | 4 -1 3 -7 57 | -1 47 -23 -1 -2 | 7 -10 -10 0 -1}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 valid=32x4 repeat
         | 44 13 52 10
         | 16 42 32 27
         | 37 22 36 49
         | 31 18 33 29
         | 51 2 53 48
        U#1: U8 valid=32x4 repeat
         | 27 40 51 22
         | 50 16 4 48
         | 19 41 59 37
         | 7 44 15 18
         | 5 56 43 21
    run: BSTART.VEC TSHR, U8; B.DATR Max; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 valid=32x4 repeat | 5 13 6 0 | 4 42 2 27 | 4 11 4 1 | 0 1 0 7 | 1 2 6 1}}
  - name: one row, in S64
    given: {tiles: {T#1: S64 pe_mask=0001 | -17 14 30 40 -7 15, U#1: S64 pe_mask=0001 | -35 -50 49 -44 33 -37}}
    run: BSTART.VEC TSHR, S64; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0001 pad=0x8000000000000000 | -1 0 0 0 -1 0}}
  - name: one column, in U64
    given: {tiles: {T#1: U64 pe_mask=1110 | 59 | 46 | 55 | 17 | 54 | 59, U#1: U64 pe_mask=1110 | 18 | 52 | 39 | 19 | 40 | 18}}
    run: BSTART.VEC TSHR, U64; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1110 (| 0)*6}}
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0010 valid=2x33 repeat | -54 10 46 17 8 7 38 | 31 35 30 -36 -50 -22 32
        U#1: S64 pe_mask=0010 valid=2x33 repeat | -21 -38 -39 -58 -42 17 -32 | -37 -49 -12 -34 50 18 -43
    run: BSTART.VEC TSHR, S64; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0010 valid=2x33 repeat pad=0 | -1 0*6 | 0 0 0 -1 -1 -1 0}}
  - name: past 64 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=1100 valid=1x67 repeat | 3 44 53 29 22 10 38, U#1: U64 pe_mask=1100 valid=1x67 repeat | 54 29 56 30 5 15 57}}
    run: BSTART.VEC TSHR, U64; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1100 valid=1x67 repeat pad=0 | 0}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=0100 valid=1x131 repeat | 38 50 2 -32 -42 -18 13, U#1: S64 pe_mask=0100 valid=1x131 repeat | -30 25 -29 -51 -42 -50 15}}
    run: BSTART.VEC TSHR, S64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0100 valid=1x131 repeat pad=0x7fffffffffffffff | 0 0 0 -1 -1 -1 0}}
  - name: past 128 rows, in U64
    given: {tiles: {T#1: U64 valid=131x1 repeat | 34 | 38 | 2 | 44 | 49, U#1: U64 valid=131x1 repeat | 19 | 31 | 51 | 26 | 41}}
    run: BSTART.VEC TSHR, U64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 valid=131x1 repeat pad=0 | 0}}
  - name: an odd shape in wide rows, in U64
    given:
      tiles:
        T#1: U64 shape=4x32 pe_mask=0010 | 19 49 59 26 23 | 28 37 10 18 52 | 56 34 43 47 11
        U#1: U64 shape=4x32 pe_mask=0010 | 19 25 21 24 27 | 42 34 35 15 23 | 26 51 5 7 22
    run: BSTART.VEC TSHR, U64; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 shape=4x32 pe_mask=0010 valid=3x5 repeat pad=0xffffffffffffffff | 0 0 0 | 0 0 0 | 0 0 1}}
  - name: no padding, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1000 | 17 42 26 53 | 56 -57 25 -12 | -44 -47 22 51 | 10 41 16 11
        U#1: S64 pe_mask=1000
         | -9 -41 -21 -6
         | 46 -29 -37 -27
         | -20 11 -53 -25
         | 26 -18 47 -50
    run: BSTART.VEC TSHR, S64; B.DATR Null; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1000 | 0*4 | 0 -1 0 -1 | -1 -1 0 0 | 0*4}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 15 17 49 19 57 52 39 | 13 45 18 27 8 46 9, U#1: U8 valid=2x1031 repeat | 9 56 14 10 17 7 27 | 15 11 25 2 49 41 13}}
    run: BSTART.VEC TSHR, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 7 17 0 4 28 0 4 | 0 5 9 6 4 23 0}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 19 | 36 | 57 | 13 | 31, U#1: U16 valid=1031x1 repeat | 38 | 40 | 4 | 30 | 20}}
    run: BSTART.VEC TSHR, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 0 | 0 | 3 | 0 | 1}}
  - name: a ragged block, in S16
    given:
      tiles:
        T#1: S16 valid=37x43 repeat
         | -27 -45 -2 30 -14 -9 12
         | -26 -25 8 21 17 -57 11
         | 13 -44 -43 -39 23 34 42
         | 7 55 52 53 -50 5 -41
         | 37 -58 -33 28 -38 -48 49
        U#1: S16 valid=37x43 repeat
         | 41 43 16 -12 32 49 57
         | 27 56 -15 35 53 26 -10
         | -13 42 -38 36 -59 25 48
         | -40 -17 -46 -31 45 -33 -34
         | 20 -8 4 -39 -37 -24 -3
    run: BSTART.VEC TSHR, S16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S16 valid=37x43 repeat
         | -1 -1 -2 1 -14 -5 0
         | -1 -1 4 2 0 -1 0
         | 1 -1 -1 -3 0 0 42
         | 0 0 13 26 -1 0 -1
         | 2 -1 -3 0 -1 -1 0
  - name: a whole block, in S32
    given:
      tiles:
        T#1: S32 valid=16x128 repeat
         | -38 37 -22 -33 -50 -53 20
         | 21 27 35 18 49 56 -40
         | 17 -13 3 48 31 30 26
         | -19 34 -2 -52 4 -57 -24
         | 23 -43 -39 8 -14 -6 36
        U#1: S32 valid=16x128 repeat
         | -44 -45 35 15 -13 -2 -20
         | -22 37 -31 48 21 39 -12
         | 46 -58 38 -54 -8 56 14
         | -47 29 -11 23 -19 6 34
         | -32 -17 16 28 -33 -40 5
    run: BSTART.VEC TSHR, S32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S32 valid=16x128 repeat
         | -1 0 -3 -1 -1 -1 0
         | 0 0 17 0 0 0 -1
         | 0 -1 0*5
         | -1 0 -1 -1 0 -1 -6
         | 23 -1 -1 0 -1 -1 1
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=127x125 repeat
         | -4 -17 42 -48 -49 -10 25
         | 59 18 54 46 21 20 -31
         | 29 -45 -43 -9 -23 53 -16
         | 28 37 33 52 -56 12 27
         | -11 47 -7 14 22 -36 -58
        U#1: S32 pe_mask=0100 valid=127x125 repeat
         | 59 7 39 -49 58 21 15
         | -4 -26 50 -18 25 3 38
         | 20 -28 -51 -19 17 6 52
         | 31 48 30 53 -24 -45 -14
         | -8 -23 -40 -41 22 -10 -33
    run: BSTART.VEC TSHR, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0100 valid=127x125 repeat
         | -1 -1 0 -1 -1 -1 0
         | 0*5 2 -1
         | 0 -3 -1 -1 -1 0 -1
         | 0*4 -1 0 0
         | -1 0 -1 0 0 -1 -1
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 48 -46 -52 | -59 53 35
        U#1: S16 | -52 24 39 | 15 -40 -33
      pes:
        1: {tiles: {T#1: S16 | -38 15 27 | -3 -36 12, U#1: S16 | 48 55 -49 | -51 4 -3}}
        2: {tiles: {T#1: S16 | 11 -3 -22 | 19 16 -56, U#1: S16 | -47 -13 27 | -20 -45 53}}
        3: {tiles: {T#1: S16 | -31 54 -27 | -47 37 -19, U#1: S16 | 10 -3 -40 | -35 51 -58}}
    expect:
      tiles:
        M#1: S16 | 0 -1 -1 | -1 0 0
      pes:
        1: {tiles: {M#1: S16 | -38 0 0 | -1 -3 0}}
        2: {tiles: {M#1: S16 | 5 -1 -1 | 0 2 -2}}
        3: {tiles: {M#1: S16 | -1 0 -1 | -1 4 -1}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 12 18 -44 | -55 52 15
        U#1: S16 | 45 -43 -50 | -39 11 24
      pes:
        1: {tiles: {T#1: S16 | -57 41 -32 | -36 21 34, U#1: S16 | 22 -4 -30 | -16 24 -5}}
        2: {tiles: {T#1: S16 | 43 4 12 | 29 -35 53, U#1: S16 | -54 -5 -25 | -7 -40 23}}
        3: {tiles: {T#1: S16 | 4 50 -38 | -49 -20 55, U#1: S16 | -44 32 -47 | -29 18 55}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 | 0 0 0 | 0 -1 0}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -46 -41 -14 | -27 -25 -54, T#2: S16 | 36 -37 16 | 39 -11 -34}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -3 -1 -14 | -1 -1 -1}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | 36 -37 16 | 39 -11 -34}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 0)
    given: {tiles: {T#1: S16 | -46 -41 -14 | -27 -25 -54, U#1: S16 | 36 -37 16 | 39 -11 -34}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -12 -1 -4 | -1 -1 -1}}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    given: {tiles: {T#1: S16 | 42, U#1: S16 | -19}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 0}}
  - name: LB0 alone
    given: {tiles: {T#1: S16 | -21 -55 31 37, U#1: S16 | 18 29 -58 -36}}
    run: BSTART.VEC TSHR, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -6 -1 0 0}}
  - name: no dimensions
    given: {tiles: {T#1: S16 | 25 11 53 | -22 -58 -8, U#1: S16 | -42 -25 -28 | 14 -58 59}}
    run: BSTART.VEC TSHR, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 0 0 3 | -1 -1 -1}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | 57 -45 -32 | 42 -56 -8, U#1: S16 layout=ColumnMajor | -56 32 18 | 5 22 -12}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | 57 -45 -32 | 42 -56 -8, U#1: S16 | -56 32 18 | 5 22 -12}}
    run: *run1
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 0 1 | 0 0 1, U#1: U8 | 16 43 39 | 40 6 58}}
    run: *run4
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 37 10 29 | 42 32 17, U#1: PRED shape=32x4 | 0 1 1 | 0 0 0}}
    run: *run4
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: type-accepted
    given: {tiles: {T#1: S16 | 57 -45 -32 | 42 -56 -8, U#1: S16 | -56 32 18 | 5 22 -12}}
    run: BSTART.VEC TSHR, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -2 58 -49 | 45 55 6, U#1: S16 pad=1 | -58 -36 23 | -35 42 22}}
    expect: {tiles: {M#1: S16 | -1 0 -1 | 0 0 0}}
