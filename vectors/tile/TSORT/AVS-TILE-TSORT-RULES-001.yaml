id: AVS-TILE-TSORT-RULES-001
summary: "TSORT: crowded core, no padding, unreadable sources, layouts, zero mask, room, destinations, shapes, real sizes, separate pes, defaults, kinds, spare room, direction"
instruction: TSORT
origin: avs fill, with the model's results
run: BSTART.SFU TSORT, FP16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 1, tiles: {T#1: FP16 | -1.5 1.75 -2 | 3.5 3 -0.5}}
  run: &run1 BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  expect: {tiles: {U#1: FP16 | 1.75 -1.5 -2 | 3.5 3 -0.5, M#1: U32 shape=16x4 | 1 0 0 | 0 1 0}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4e69f4f58b4cdab4, GLOBAL_PTR: 0xe5aa125cc7554332}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x461e3f42256a4ae3, ETEMP_ACR0: 0xf6620e27e76e632b, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1110, ->U<128B>; B.IOT mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1110 | 1.75 -1.5 -2 | 3.5 3 -0.5, M#1: U32 shape=16x4 pe_mask=1110 | 1 0 0 | 0 1 0}}
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {tiles: {T#1: FP16 | 3.5}}
  cases:
  - name: Max
    run: BSTART.SFU TSORT, FP16; B.DATR Max; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  - name: Min
    run: BSTART.SFU TSORT, FP16; B.DATR Min; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  - name: Null
    run: BSTART.SFU TSORT, FP16; B.DATR Null; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in FP16
    breaks: source-allocated
    given: {a0: 1}
    run: *run1
  - name: the first source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP32 | 1.5 -2 3 | 1.75 0.75 _}}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in FP16
    breaks: source-row-major
    given: {tiles: {T#1: FP16 layout=ColumnMajor | 3 -1.75 -3.5 | 1.5 2.5 1.25}}
    run: *run1
  - name: the first source in part of a fractal, in FP32
    breaks: source-indexable
    given: {tiles: {T#1: FP32 layout=NZ | -0.75 2 1.25 | 3.5 2.5 -1.5}}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: FP16 | 0.75 2 -1.25 | -1.75 0.5 -2.5}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, ->U<128B>; B.IOT mask=0000, <last>, ->M<256B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TSORT, FP16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, ->U<128B>; B.IOT mask=0000, <last>, ->M<256B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: FP16 | -2 2.5 -3.5 | 3 -0.5 1.5}}
  run: *run1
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
    given: {tile_capacity: 2048}
    expect: {tiles: {U#1: FP16 | -2 2.5 -3.5 | -0.5 3 1.5, M#1: U32 shape=16x4 | 0 1 0 | 1 0 0}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1920}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: FP16 pe_mask=1000 | -2.5 -0.75}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1000, ->U<128B>; B.IOT mask=1000, <last>, ->M<256B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: FP16 pe_mask=1000 | -2.5 -0.75, M#1: U32 shape=32x2 pe_mask=1000 | 0 1}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=0100, ->U<128B>; B.IOT mask=0100, <last>, ->M<256B>; BSTOP
  cases:
  - name: one element, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 | 0.75}}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1000, ->U<128B>; B.IOT mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 | 0.75, M#1: U32 pe_mask=1000 | 0}}
  - name: one row, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0100 | -3 0.75 2 -2.5 -0.5 1.5}}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=0100, ->U<128B>; B.IOT mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0100 | -3 -2.5 0.75 2 -0.5 1.5, M#1: U32 pe_mask=0100 | 0 3 1 2 0 1}}
  - name: one column, in FP32
    given: {a0: 1, tiles: {T#1: &tile2 FP32 pe_mask=0010 | -0.75 | 3.5 | 0.5 | -1.5 | 2 | -0.75}}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#1: *tile2, M#1: U32 pe_mask=0010 (| 0)*6}}
  - name: past 8 columns, in FP32
    given:
      a0: 1
      tiles:
        T#1: FP32 pe_mask=1110 valid=3x9 repeat
         | 1.75 3.5 -0.75 -0.5 -0.5 1.5 -0.75
         | -2 -1.75 -0.5 3.5 -3 2.5 1.25
         | 0.75 2.5 -2 -3 -1.5 1.25 -2.5
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 16, ->LB0; B.IOR a0; B.IOT T#1, mask=1110, ->U<256B>; B.IOT mask=1110, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=1110
         | 3.5 3.5 1.75 1.75 1.5 -0.5 -0.5 -0.75 -0.75
         | 3.5 2.5 1.25 -0.5 -1.75 -1.75 -2 -2 -3
         | 2.5 2.5 1.25 0.75 0.75 -1.5 -2 -2.5 -3
        M#1: U32 pe_mask=1110 | 1 8 0 7 5 3 4 2 6 | 3 5 6 2 1 8 0 7 4 | 1 8 5 0 7 4 2 6 3
  - name: past 16 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0001 valid=2x19 repeat
         | 1.75 -1.5 1.75 2.5 0.5 -0.75 3.5
         | -1.25 0.75 2 -1.25 -1.5 -2 -2.5
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 32, ->LB0; B.IOR a0; B.IOT T#1, mask=0001, ->U<256B>; B.IOT mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=0001
         | -1.5 -1.5 -1.5 -0.75 -0.75 0.5 0.5 0.5 1.75*6 2.5 2.5 2.5 3.5 3.5
         | -2.5 -2.5 -2 -2 -1.5 -1.5 -1.5 -1.25*6 0.75 0.75 0.75 2 2 2
        M#1: U32 pe_mask=0001
         | 1 8 15 5 12 4 11 18 0 2 7 9 14 16 3 10 17 6 13
         | 6 13 5 12 4 11 18 0 3 7 10 14 17 1 8 15 2 9 16
  - name: past 32 columns, in FP32
    given:
      a0: 1
      tiles:
        T#1: FP32 pe_mask=1100 valid=2x33 repeat
         | -1.75 -1.5 -2 -0.5 -3 -1.25 1.75
         | -0.75 -2.5 -3 2 1.5 -2.5 -0.5
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 32, ->LB0; B.IOR a0; B.IOT T#1, mask=1100, ->U<512B>; B.IOT mask=1100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=1100
         | 1.75*4 -0.5*5 -1.25*4 -1.5*5 -1.75*5 -2*5 -3*5
         | 2*5 1.5*4 -0.5*4 -0.75*5 -2.5*9 -3*5 1.5
        M#1: U32 pe_mask=1100
         | 6 13 20 27 3 10 17 24 31 5 12 19 26 1 8 15 22 29 0 7 14 21 28 2 9 16 23 30 4 11 18 25 0
         | 3 10 17 24 31 4 11 18 25 6 13 20 27 0 7 14 21 28 1 5 8 12 15 19 22 26 29 2 9 16 23 30 0
  - name: past 64 columns, in FP32
    given: {a0: 1, tiles: {T#1: FP32 valid=1x67 repeat | -2 0.75 3 1.5 -1.25 -0.5 3.5}}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<512B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 | 3.5*9 3*9 1.5*9 0.75*9 -0.5*9 -1.25*9 -2*10 3 1.5 0.75
        M#1: U32 | 6 13 20 27 34 41 48 55 62 2 9 16 23 30 37 44 51 58 3 10 17 24 31 38 45 52 59 1 8 15 22 29 36 43 50 57 5 12 19 26 33 40 47 54 61 4 11 18 25 32 39 46 53 60 0 7 14 21 28 35 42 49 56 63 1 2 0
  - name: past 128 columns, in FP32
    given: {tiles: {T#1: FP32 valid=1x131 repeat | -2 3.5 -2.5 0.5 1.25 -1.5 -3}}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<1KB>; B.IOT mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 | -3*9 -2.5*9 -2*10 -1.5*9 0.5*9 1.25*9 3.5*9 -3*9 -2.5*9 -2*9 -1.5*9 0.5*9 1.25*9 3.5*10 -2.5 0.5 1.25
        M#1: U32 | 6 13 20 27 34 41 48 55 62 2 9 16 23 30 37 44 51 58 0 7 14 21 28 35 42 49 56 63 5 12 19 26 33 40 47 54 61 3 10 17 24 31 38 45 52 59 4 11 18 25 32 39 46 53 60 1 8 15 22 29 36 43 50 57 5 12 19 26 33 40 47 54 61 1 8 15 22 29 36 43 50 57 6 13 20 27 34 41 48 55 62 4 11 18 25 32 39 46 53 60 2 9 16 23 30 37 44 51 58 3 10 17 24 31 38 45 52 59 0 7 14 21 28 35 42 49 56 63 0 1 2
  - name: past 16 rows, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0010 valid=19x2 repeat | 0.5 0.5 | 3 1.5 | 3.5 -2 | 1.75 -2.5 | 1.25 -3}}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=0010, ->U<256B>; B.IOT mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0010 valid=19x2 repeat | 0.5 0.5 | 1.5 3 | -2 3.5 | -2.5 1.75 | -3 1.25, M#1: U32 pe_mask=0010 valid=19x2 repeat | 0 1 (| 1 0)*4}}
  - name: past 128 rows, in FP32
    given: {a0: 1, tiles: {T#1: &tile3 FP32 pe_mask=1110 valid=131x1 repeat | 3.5 | 0.75 | -1.5 | -1.25 | -2.5}}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 1, ->LB0; B.IOR a0; B.IOT T#1, mask=1110, ->U<1KB>; B.IOT mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {U#1: *tile3, M#1: U32 pe_mask=1110 valid=131x1 repeat | 0}}
  - name: an odd shape in wide rows, in FP32
    given:
      tiles:
        T#1: FP32 shape=4x32 pe_mask=1100
         | -3 3 -3.5 -0.75 -2.5
         | -1.75 -3.5 2 1.25 1.25
         | 0.5 2 0.75 -0.5 -1.75
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1100, ->U<512B>; B.IOT mask=1100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=4x32 pe_mask=1100
         | -3.5 -3 -0.75 3 -2.5
         | -3.5 -1.75 1.25 2 1.25
         | -0.5 0.5 0.75 2 -1.75
        M#1: U32 shape=4x32 pe_mask=1100 | 2 0 3 1 0 | 1 0 3 2 0 | 3 0 2 1 0
  - name: no padding, in FP32
    given:
      a0: 1
      tiles:
        T#1: FP32 pe_mask=0001 valid=8x4 repeat
         | 0.75 -1.75 -2.5 1.5
         | 1.75 1.75 -3.5 3
         | 2.5 -2 0.75 0.5
         | -2.5 -1.25 0.5 -3
         | -3 -0.5 1.5 -1.25
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=0001, ->U<128B>; B.IOT mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=0001 valid=8x4 repeat
         | 1.5 0.75 -1.75 -2.5
         | 3 1.75 1.75 -3.5
         | 2.5 0.75 0.5 -2
         | 0.5 -1.25 -2.5 -3
         | 1.5 -0.5 -1.25 -3
        M#1: U32 pe_mask=0001 valid=8x4 repeat | 3 0 1 2 | 3 0 1 2 | 0 2 3 1 | 2 1 0 3 | 2 1 3 0
  - name: one element, in FP16
    given: {a0: 1, tiles: {T#1: FP16 pe_mask=0100 | -0.75}}
    expect: {tiles: {U#1: FP16 pe_mask=0100 | -0.75, M#1: U32 shape=64x1 pe_mask=0100 | 0}}
  - name: one row, in FP16
    given: {a0: 1, tiles: {T#1: FP16 pe_mask=1000 | -0.75 2 1.25 -2.5 -0.5 3.5}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 8, ->LB0; B.IOR a0; B.IOT T#1, mask=1000, ->U<128B>; B.IOT mask=1000, <last>, ->M<256B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 | 3.5 2 1.25 -0.5 -0.75 -2.5, M#1: U32 shape=8x8 pe_mask=1000 | 5 1 2 4 0 3}}
  - name: one column, in FP16
    given: {a0: 1, tiles: {T#1: &tile4 FP16 pe_mask=1100 | -0.5 | -1.25 | 0.75 | 1.5 | 3.5 | -0.5}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 1, ->LB0; B.IOR a0; B.IOT T#1, mask=1100, ->U<128B>; B.IOT mask=1100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {U#1: *tile4, M#1: U32 shape=64x1 pe_mask=1100 (| 0)*6}}
  - name: past 8 columns, in FP16
    given:
      tiles:
        T#1: FP16 valid=3x9 repeat
         | 0.5 1.5 -0.5 2 -0.5 -1.5 -1.25
         | -3 -1.75 -1.75 -0.75 -1.25 2 -3
         | -2.5 -1.25 -3.5 2.5 -0.75 -0.75 1.5
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 16, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        U#1: FP16
         | -1.5 -1.25 -0.5 -0.5 0.5 0.5 1.5 1.5 2
         | -3 -3 -3 -1.75 -1.75 -1.75 -1.25 -0.75 2
         | -3.5 -2.5 -2.5 -1.25 -1.25 -0.75 -0.75 1.5 2.5
        M#1: U32 | 5 6 2 4 0 7 1 8 3 | 0 6 7 1 2 8 4 3 5 | 2 0 7 1 8 4 5 6 3
  - name: past 16 columns, in FP16
    given:
      a0: 1
      tiles:
        T#1: FP16 pe_mask=0010 valid=2x19 repeat
         | -2 -2.5 -0.5 1.5 0.5 1.75 -2.5
         | 1.5 -3 -0.75 3.5 -1.25 0.75 -2
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 16, ->LB0; B.IOR a0; B.IOT T#1, mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=0010
         | 1.75 1.75 1.5 1.5 0.5 0.5 -0.5 -0.5 -2 -2 -2 -2.5*5 1.5 0.5 -0.5
         | 3.5 3.5 1.5 1.5 1.5 0.75 0.75 -0.75 -0.75 -1.25 -1.25 -2 -2 -3 -3 -3 3.5 -0.75 -1.25
        M#1: U32 pe_mask=0010
         | 5 12 3 10 4 11 2 9 0 7 14 1 6 8 13 15 1 2 0
         | 3 10 0 7 14 5 12 2 9 4 11 6 13 1 8 15 1 0 2
  - name: past 32 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=0001 valid=2x33 repeat
         | 3 1.75 3.5 0.75 -2 -2.5 -1.25
         | 1.5 1.5 -0.5 2.5 -1.25 2 -0.5
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=0001, ->U<256B>; B.IOT mask=0001, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=0001
         | -2.5*4 -2*5 -1.25*4 0.75*5 1.75*5 3*5 3.5*5
         | -1.25*5 -0.5*9 1.5*10 2*4 2.5*5
        M#1: U32 pe_mask=0001
         | 5 12 19 26 4 11 18 25 32 6 13 20 27 3 10 17 24 31 1 8 15 22 29 0 7 14 21 28 2 9 16 23 30
         | 4 11 18 25 32 2 6 9 13 16 20 23 27 30 0 1 7 8 14 15 21 22 28 29 5 12 19 26 3 10 17 24 31
  - name: past 64 columns, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1110 valid=1x67 repeat | 0.5 1.75 -3 -2.5 3.5 -0.75 -1.25}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1110, ->U<256B>; B.IOT mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=1110 | -3*9 -2.5*9 -1.25*9 -0.75*9 0.5*10 1.75*9 3.5*9 -3 -2.5 1.75
        M#1: U32 pe_mask=1110 | 2 9 16 23 30 37 44 51 58 3 10 17 24 31 38 45 52 59 6 13 20 27 34 41 48 55 62 5 12 19 26 33 40 47 54 61 0 7 14 21 28 35 42 49 56 63 1 8 15 22 29 36 43 50 57 4 11 18 25 32 39 46 53 60 1 2 0
  - name: past 128 columns, in FP16
    given:
      a0: 1
      tiles:
        T#1: FP16 pe_mask=1000 valid=2x131 repeat
         | 1.75 2 -3.5 0.5 -2.5 3 -0.75
         | -2 -1.25 1.5 0.75 1.25 -3.5 -1.75
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1000, ->U<1KB>; B.IOT mask=1000, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=1000
         | 3*9 2*9 1.75*10 0.5*9 -0.75*9 -2.5*9 -3.5*9 3*9 2*10 1.75*9 0.5*9 -0.75*9 -2.5*9 -3.5*9 0.5 -2.5 -3.5
         | 1.5*9 1.25*9 0.75*9 -1.25*9 -1.75*9 -2*10 -3.5*9 1.5*9 1.25*9 0.75*9 -1.25*10 -1.75*9 -2*9 -3.5*9 1.5 1.25 0.75
        M#1: U32 pe_mask=1000
         | 5 12 19 26 33 40 47 54 61 1 8 15 22 29 36 43 50 57 0 7 14 21 28 35 42 49 56 63 3 10 17 24 31 38 45 52 59 6 13 20 27 34 41 48 55 62 4 11 18 25 32 39 46 53 60 2 9 16 23 30 37 44 51 58 4 11 18 25 32 39 46 53 60 0 7 14 21 28 35 42 49 56 63 6 13 20 27 34 41 48 55 62 2 9 16 23 30 37 44 51 58 5 12 19 26 33 40 47 54 61 3 10 17 24 31 38 45 52 59 1 8 15 22 29 36 43 50 57 1 2 0
         | 2 9 16 23 30 37 44 51 58 4 11 18 25 32 39 46 53 60 3 10 17 24 31 38 45 52 59 1 8 15 22 29 36 43 50 57 6 13 20 27 34 41 48 55 62 0 7 14 21 28 35 42 49 56 63 5 12 19 26 33 40 47 54 61 1 8 15 22 29 36 43 50 57 3 10 17 24 31 38 45 52 59 2 9 16 23 30 37 44 51 58 0 7 14 21 28 35 42 49 56 63 5 12 19 26 33 40 47 54 61 6 13 20 27 34 41 48 55 62 4 11 18 25 32 39 46 53 60 0 2 1
  - name: past 16 rows, in FP16
    given: {tiles: {T#1: FP16 pe_mask=0100 valid=19x2 repeat | 1.25 -2 | -0.75 1.25 | 1.75 0.75 | 2 1.75 | 1.5 -3.5}}
    expect:
      tiles:
        U#1: FP16 pe_mask=0100 valid=19x2 repeat | -2 1.25 | -0.75 1.25 | 0.75 1.75 | 1.75 2 | -3.5 1.5
        M#1: U32 pe_mask=0100 valid=19x2 repeat | 1 0 | 0 1 | 1 0 | 1 0 | 1 0
  - name: past 128 rows, in FP16
    given: {a0: 1, tiles: {T#1: FP16 valid=131x2 repeat | 1.25 -1.75 | -0.75 -3.5 | -0.5 -1.25 | 2 -3 | -2.5 -1.5}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<1KB>; B.IOT mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {U#1: FP16 valid=131x2 repeat | 1.25 -1.75 | -0.75 -3.5 | -0.5 -1.25 | 2 -3 | -1.5 -2.5, M#1: U32 valid=131x2 repeat (| 0 1)*4 | 1 0}}
  - name: an odd shape in wide rows, in FP16
    given:
      tiles:
        T#1: FP16 shape=4x32 pe_mask=1110
         | -1.25 -1.75 0.5 1.5 -3.5
         | -3.5 1.75 -2 3 0.5
         | -2 1.25 2.5 -3 -0.75
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 8, ->LB0; B.IOR a0; B.IOT T#1, mask=1110, ->U<256B>; B.IOT mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        U#1: FP16 shape=4x32 pe_mask=1110
         | -3.5 -1.75 -1.25 0.5 1.5
         | -3.5 -2 0.5 1.75 3
         | -3 -2 -0.75 1.25 2.5
        M#1: U32 shape=4x32 pe_mask=1110 | 4 1 0 2 3 | 0 2 4 1 3 | 3 0 4 1 2
  - name: no padding, in FP16
    given:
      a0: 1
      tiles:
        T#1: FP16 pe_mask=0010 valid=16x4 repeat
         | 0.75 2 -1.75 -1.5
         | 2.5 2.5 3 -3
         | 1.5 0.5 1.75 -0.5
         | -3.5 -1.5 -0.75 -2
         | -3.5 1.75 -1.25 1.25
    run: &run5 BSTART.SFU TSORT, FP16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=0010, ->U<128B>; B.IOT mask=0010, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=0010 valid=16x4 repeat
         | 2 0.75 -1.5 -1.75
         | 3 2.5 2.5 -3
         | 1.75 1.5 0.5 -0.5
         | -0.75 -1.5 -2 -3.5
         | 1.75 1.25 -1.25 -3.5
        M#1: U32 pe_mask=0010 valid=16x4 repeat | 1 0 3 2 | 2 0 1 3 | 2 0 1 3 | 2 1 3 0 | 1 3 2 0
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in FP16
    given:
      a0: 1
      tiles:
        T#1: FP16 valid=2x1031 repeat
         | -3.5 -2 -3 -2.5 0.5 -2.5 -1.5
         | 3 1.75 0.75 -3.5 -2 -0.75 0.5
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<8KB>; B.IOT mask=1111, <last>, ->M<16KB>; BSTOP
    expect:
      tiles:
        U#1: FP16
         | 0.5*9 -1.5*9 -2*9 -2.5*18 -3*9 -3.5*10 0.5*9 -1.5*9 -2*10 -2.5*18 -3*9 -3.5*9 0.5*9 -1.5*9 -2*9 -2.5*18 -3*10 -3.5*9 0.5*9 -1.5*9 -2*9 -2.5*19 -3*9 -3.5*9 0.5*10 -1.5*9 -2*9 -2.5*18 -3*9 -3.5*9 0.5*9 -1.5*9 -2*9 -2.5*19 -3*9 -3.5*9 0.5*9 -1.5*10 -2*9 -2.5*18 -3*9 -3.5*9 0.5*9 -1.5*9 -2*9 -2.5*18 -3*9 -3.5*10 0.5*9 -1.5*9 -2*10 -2.5*18 -3*9 -3.5*9 0.5*9 -1.5*9 -2*9 -2.5*18 -3*10 -3.5*9 0.5*9 -1.5*9 -2*9 -2.5*19 -3*9 -3.5*9 0.5*10 -1.5*9 -2*9 -2.5*18 -3*9 -3.5*9 0.5*9 -1.5*9 -2*9 -2.5*19 -3*9 -3.5*9 0.5*9 -1.5*10 -2*9 -2.5*18 -3*9 -3.5*9 0.5*9 -1.5*9 -2*9 -2.5*18 -3*9 -3.5*10 0.5*9 -1.5*9 -2*10 -2.5*18 -3*9 -3.5*9 0.5 -1.5 -2 -2.5 -2.5 -3 -3.5
         | 3*10 1.75*9 0.75*9 0.5*9 -0.75*9 -2*9 -3.5*9 3*9 1.75*10 0.75*9 0.5*9 -0.75*9 -2*9 -3.5*9 3*9 1.75*9 0.75*10 0.5*9 -0.75*9 -2*9 -3.5*9 3*9 1.75*9 0.75*9 0.5*9 -0.75*9 -2*9 -3.5*10 3*9 1.75*9 0.75*9 0.5*9 -0.75*9 -2*10 -3.5*9 3*9 1.75*9 0.75*9 0.5*9 -0.75*10 -2*9 -3.5*9 3*9 1.75*9 0.75*9 0.5*10 -0.75*9 -2*9 -3.5*9 3*10 1.75*9 0.75*9 0.5*9 -0.75*9 -2*9 -3.5*9 3*9 1.75*10 0.75*9 0.5*9 -0.75*9 -2*9 -3.5*9 3*9 1.75*9 0.75*10 0.5*9 -0.75*9 -2*9 -3.5*9 3*9 1.75*9 0.75*9 0.5*9 -0.75*9 -2*9 -3.5*10 3*9 1.75*9 0.75*9 0.5*9 -0.75*9 -2*10 -3.5*9 3*9 1.75*9 0.75*9 0.5*9 -0.75*10 -2*9 -3.5*9 3*9 1.75*9 0.75*9 0.5*10 -0.75*9 -2*9 -3.5*9 3*10 1.75*9 0.75*9 0.5*9 -0.75*9 -2*9 -3.5*9 3*9 1.75*10 0.75*9 0.5*9 -0.75*9 -2*9 -3.5*9 3 1.75 0.75 0.5 -0.75 -2 -3.5
        M#1: U32
         | 4 11 18 25 32 39 46 53 60 6 13 20 27 34 41 48 55 62 1 8 15 22 29 36 43 50 57 3 5 10 12 17 19 24 26 31 33 38 40 45 47 52 54 59 61 2 9 16 23 30 37 44 51 58 0 7 14 21 28 35 42 49 56 63 3 10 17 24 31 38 45 52 59 5 12 19 26 33 40 47 54 61 0 7 14 21 28 35 42 49 56 63 2 4 9 11 16 18 23 25 30 32 37 39 44 46 51 53 58 60 1 8 15 22 29 36 43 50 57 6 13 20 27 34 41 48 55 62 2 9 16 23 30 37 44 51 58 4 11 18 25 32 39 46 53 60 6 13 20 27 34 41 48 55 62 1 3 8 10 15 17 22 24 29 31 36 38 43 45 50 52 57 59 0 7 14 21 28 35 42 49 56 63 5 12 19 26 33 40 47 54 61 1 8 15 22 29 36 43 50 57 3 10 17 24 31 38 45 52 59 5 12 19 26 33 40 47 54 61 0 2 7 9 14 16 21 23 28 30 35 37 42 44 49 51 56 58 63 6 13 20 27 34 41 48 55 62 4 11 18 25 32 39 46 53 60 0 7 14 21 28 35 42 49 56 63 2 9 16 23 30 37 44 51 58 4 11 18 25 32 39 46 53 60 1 6 8 13 15 20 22 27 29 34 36 41 43 48 50 55 57 62 5 12 19 26 33 40 47 54 61 3 10 17 24 31 38 45 52 59 6 13 20 27 34 41 48 55 62 1 8 15 22 29 36 43 50 57 3 10 17 24 31 38 45 52 59 0 5 7 12 14 19 21 26 28 33 35 40 42 47 49 54 56 61 63 4 11 18 25 32 39 46 53 60 2 9 16 23 30 37 44 51 58 5 12 19 26 33 40 47 54 61 0 7 14 21 28 35 42 49 56 63 2 9 16 23 30 37 44 51 58 4 6 11 13 18 20 25 27 32 34 39 41 46 48 53 55 60 62 3 10 17 24 31 38 45 52 59 1 8 15 22 29 36 43 50 57 4 11 18 25 32 39 46 53 60 6 13 20 27 34 41 48 55 62 1 8 15 22 29 36 43 50 57 3 5 10 12 17 19 24 26 31 33 38 40 45 47 52 54 59 61 2 9 16 23 30 37 44 51 58 0 7 14 21 28 35 42 49 56 63 3 10 17 24 31 38 45 52 59 5 12 19 26 33 40 47 54 61 0 7 14 21 28 35 42 49 56 63 2 4 9 11 16 18 23 25 30 32 37 39 44 46 51 53 58 60 1 8 15 22 29 36 43 50 57 6 13 20 27 34 41 48 55 62 2 9 16 23 30 37 44 51 58 4 11 18 25 32 39 46 53 60 6 13 20 27 34 41 48 55 62 1 3 8 10 15 17 22 24 29 31 36 38 43 45 50 52 57 59 0 7 14 21 28 35 42 49 56 63 5 12 19 26 33 40 47 54 61 1 8 15 22 29 36 43 50 57 3 10 17 24 31 38 45 52 59 5 12 19 26 33 40 47 54 61 0 2 7 9 14 16 21 23 28 30 35 37 42 44 49 51 56 58 63 6 13 20 27 34 41 48 55 62 4 11 18 25 32 39 46 53 60 0 7 14 21 28 35 42 49 56 63 2 9 16 23 30 37 44 51 58 4 11 18 25 32 39 46 53 60 1 6 8 13 15 20 22 27 29 34 36 41 43 48 50 55 57 62 5 12 19 26 33 40 47 54 61 3 10 17 24 31 38 45 52 59 6 13 20 27 34 41 48 55 62 1 8 15 22 29 36 43 50 57 3 10 17 24 31 38 45 52 59 0 5 7 12 14 19 21 26 28 33 35 40 42 47 49 54 56 61 63 4 11 18 25 32 39 46 53 60 2 9 16 23 30 37 44 51 58 5 12 19 26 33 40 47 54 61 0 7 14 21 28 35 42 49 56 63 2 9 16 23 30 37 44 51 58 4 6 11 13 18 20 25 27 32 34 39 41 46 48 53 55 60 62 3 10 17 24 31 38 45 52 59 1 8 15 22 29 36 43 50 57 4 11 18 25 32 39 46 53 60 6 13 20 27 34 41 48 55 62 1 8 15 22 29 36 43 50 57 3 5 10 12 17 19 24 26 31 33 38 40 45 47 52 54 59 61 2 9 16 23 30 37 44 51 58 0 7 14 21 28 35 42 49 56 63 3 10 17 24 31 38 45 52 59 5 12 19 26 33 40 47 54 61 0 7 14 21 28 35 42 49 56 63 2 4 9 11 16 18 23 25 30 32 37 39 44 46 51 53 58 60 1 8 15 22 29 36 43 50 57 6 13 20 27 34 41 48 55 62 2 4 6 1 3 0 5
         | 0 7 14 21 28 35 42 49 56 63 1 8 15 22 29 36 43 50 57 2 9 16 23 30 37 44 51 58 6 13 20 27 34 41 48 55 62 5 12 19 26 33 40 47 54 61 4 11 18 25 32 39 46 53 60 3 10 17 24 31 38 45 52 59 6 13 20 27 34 41 48 55 62 0 7 14 21 28 35 42 49 56 63 1 8 15 22 29 36 43 50 57 5 12 19 26 33 40 47 54 61 4 11 18 25 32 39 46 53 60 3 10 17 24 31 38 45 52 59 2 9 16 23 30 37 44 51 58 5 12 19 26 33 40 47 54 61 6 13 20 27 34 41 48 55 62 0 7 14 21 28 35 42 49 56 63 4 11 18 25 32 39 46 53 60 3 10 17 24 31 38 45 52 59 2 9 16 23 30 37 44 51 58 1 8 15 22 29 36 43 50 57 4 11 18 25 32 39 46 53 60 5 12 19 26 33 40 47 54 61 6 13 20 27 34 41 48 55 62 3 10 17 24 31 38 45 52 59 2 9 16 23 30 37 44 51 58 1 8 15 22 29 36 43 50 57 0 7 14 21 28 35 42 49 56 63 3 10 17 24 31 38 45 52 59 4 11 18 25 32 39 46 53 60 5 12 19 26 33 40 47 54 61 2 9 16 23 30 37 44 51 58 1 8 15 22 29 36 43 50 57 0 7 14 21 28 35 42 49 56 63 6 13 20 27 34 41 48 55 62 2 9 16 23 30 37 44 51 58 3 10 17 24 31 38 45 52 59 4 11 18 25 32 39 46 53 60 1 8 15 22 29 36 43 50 57 0 7 14 21 28 35 42 49 56 63 6 13 20 27 34 41 48 55 62 5 12 19 26 33 40 47 54 61 1 8 15 22 29 36 43 50 57 2 9 16 23 30 37 44 51 58 3 10 17 24 31 38 45 52 59 0 7 14 21 28 35 42 49 56 63 6 13 20 27 34 41 48 55 62 5 12 19 26 33 40 47 54 61 4 11 18 25 32 39 46 53 60 0 7 14 21 28 35 42 49 56 63 1 8 15 22 29 36 43 50 57 2 9 16 23 30 37 44 51 58 6 13 20 27 34 41 48 55 62 5 12 19 26 33 40 47 54 61 4 11 18 25 32 39 46 53 60 3 10 17 24 31 38 45 52 59 6 13 20 27 34 41 48 55 62 0 7 14 21 28 35 42 49 56 63 1 8 15 22 29 36 43 50 57 5 12 19 26 33 40 47 54 61 4 11 18 25 32 39 46 53 60 3 10 17 24 31 38 45 52 59 2 9 16 23 30 37 44 51 58 5 12 19 26 33 40 47 54 61 6 13 20 27 34 41 48 55 62 0 7 14 21 28 35 42 49 56 63 4 11 18 25 32 39 46 53 60 3 10 17 24 31 38 45 52 59 2 9 16 23 30 37 44 51 58 1 8 15 22 29 36 43 50 57 4 11 18 25 32 39 46 53 60 5 12 19 26 33 40 47 54 61 6 13 20 27 34 41 48 55 62 3 10 17 24 31 38 45 52 59 2 9 16 23 30 37 44 51 58 1 8 15 22 29 36 43 50 57 0 7 14 21 28 35 42 49 56 63 3 10 17 24 31 38 45 52 59 4 11 18 25 32 39 46 53 60 5 12 19 26 33 40 47 54 61 2 9 16 23 30 37 44 51 58 1 8 15 22 29 36 43 50 57 0 7 14 21 28 35 42 49 56 63 6 13 20 27 34 41 48 55 62 2 9 16 23 30 37 44 51 58 3 10 17 24 31 38 45 52 59 4 11 18 25 32 39 46 53 60 1 8 15 22 29 36 43 50 57 0 7 14 21 28 35 42 49 56 63 6 13 20 27 34 41 48 55 62 5 12 19 26 33 40 47 54 61 1 8 15 22 29 36 43 50 57 2 9 16 23 30 37 44 51 58 3 10 17 24 31 38 45 52 59 0 7 14 21 28 35 42 49 56 63 6 13 20 27 34 41 48 55 62 5 12 19 26 33 40 47 54 61 4 11 18 25 32 39 46 53 60 0 7 14 21 28 35 42 49 56 63 1 8 15 22 29 36 43 50 57 2 9 16 23 30 37 44 51 58 6 13 20 27 34 41 48 55 62 5 12 19 26 33 40 47 54 61 4 11 18 25 32 39 46 53 60 3 10 17 24 31 38 45 52 59 6 13 20 27 34 41 48 55 62 0 7 14 21 28 35 42 49 56 63 1 8 15 22 29 36 43 50 57 5 12 19 26 33 40 47 54 61 4 11 18 25 32 39 46 53 60 3 10 17 24 31 38 45 52 59 2 9 16 23 30 37 44 51 58 5 6 0 4 3 2 1
  - name: a long column, in FP16
    given: {tiles: {T#1: &tile6 FP16 valid=1031x1 repeat | -3.5 | 1.25 | 3 | -0.5 | 2}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 1, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<4KB>; B.IOT mask=1111, <last>, ->M<8KB>; BSTOP
    expect: {tiles: {U#1: *tile6, M#1: U32 valid=1031x1 repeat | 0}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 0.75 3 1.25 1.25 -3 -0.75 0.5
         | -3.5 -2 1.5 2 1.25 1.75 1.5
         | -0.75 -1.75 -2.5 2.5 1.5 -0.5 -3.5
         | -2 3.5 -1.25 -1.5 2.5 3.5 -3
         | -0.75 0.5 1.75 -2 -2.5 -0.5 3
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 32, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<8KB>; B.IOT mask=1111, <last>, ->M<16KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 valid=37x43 repeat
         | -3*4 -0.75*4 0.5*4 0.75*5 1.25*10 3*5 -3 -3 -0.75 -0.75 0.5 0.5 0.75 0.75 1.25 1.25 3
         | -3.5*5 -2*5 1.25*4 1.5*9 1.75*4 2*5 -3.5 -3.5 -2 1.25 1.25 1.5 1.5 1.5 1.75 1.75 2
         | -3.5*4 -2.5*5 -1.75*5 -0.75*5 -0.5*4 1.5*4 2.5*5 -3.5 -3.5 -2.5 -1.75 -0.75 -0.75 -0.5 -0.5 1.5 1.5 2.5
         | -3*4 -2*5 -1.5*5 -1.25*5 2.5*4 3.5*9 -3 -3 -2 -2 -1.5 -1.25 2.5 2.5 3.5 3.5 3.5
         | -2.5*4 -2*5 -0.75*5 -0.5*4 0.5*5 1.75*5 3*4 -2.5 -2.5 -2 -0.75 -0.75 -0.5 -0.5 0.5 1.75 3 3
        M#1: U32 valid=37x43 repeat
         | 4 11 18 25 5 12 19 26 6 13 20 27 0 7 14 21 28 2 3 9 10 16 17 23 24 30 31 1 8 15 22 29 0 7 1 8 2 9 3 10 5 6 4
         | 0 7 14 21 28 1 8 15 22 29 4 11 18 25 2 6 9 13 16 20 23 27 30 5 12 19 26 3 10 17 24 31 3 10 4 0 7 2 5 9 1 8 6
         | 6 13 20 27 2 9 16 23 30 1 8 15 22 29 0 7 14 21 28 5 12 19 26 4 11 18 25 3 10 17 24 31 2 9 5 4 3 10 1 8 0 7 6
         | 6 13 20 27 0 7 14 21 28 3 10 17 24 31 2 9 16 23 30 4 11 18 25 1 5 8 12 15 19 22 26 29 2 9 3 10 6 5 0 7 1 4 8
         | 4 11 18 25 3 10 17 24 31 0 7 14 21 28 5 12 19 26 1 8 15 22 29 2 9 16 23 30 6 13 20 27 0 7 6 3 10 1 8 4 5 2 9
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 3 0.75 -3 0.75 3 -1.75 -2
         | -1.25 -0.75 -0.5 -2.5 1.5 1.5 -1.25
         | 1.25 -2 -2.5 2 2.5 -3.5 -3.5
         | 3.5 1.75 1.75 3 0.75 -1.25 0.5
         | 0.5 2 -1.75 -0.5 3.5 1.5 -1.5
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<8KB>; B.IOT mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 valid=16x128 repeat
         | -3*9 -2*9 -1.75*9 0.75*18 3*19 -3*9 -2*9 -1.75*9 0.75*19 3*18
         | -2.5*9 -1.25*19 -0.75*9 -0.5*9 1.5*18 -2.5*9 -1.25*18 -0.75*10 -0.5*9 1.5*18
         | -3.5*18 -2.5*9 -2*9 1.25*10 2*9 2.5*9 -3.5*18 -2.5*9 -2*10 1.25*9 2*9 2.5*9
         | -1.25*9 0.5*9 0.75*9 1.75*18 3*9 3.5*10 -1.25*9 0.5*9 0.75*9 1.75*19 3*9 3.5*9
         | -1.75*9 -1.5*9 -0.5*9 0.5*10 1.5*9 2*9 3.5*9 -1.75*9 -1.5*9 -0.5*9 0.5*9 1.5*9 2*10 3.5*9
        M#1: U32 valid=16x128 repeat
         | 2 9 16 23 30 37 44 51 58 6 13 20 27 34 41 48 55 62 5 12 19 26 33 40 47 54 61 1 3 8 10 15 17 22 24 29 31 36 38 43 45 50 52 57 59 0 4 7 11 14 18 21 25 28 32 35 39 42 46 49 53 56 60 63 1 8 15 22 29 36 43 50 57 5 12 19 26 33 40 47 54 61 4 11 18 25 32 39 46 53 60 0 2 7 9 14 16 21 23 28 30 35 37 42 44 49 51 56 58 63 3 6 10 13 17 20 24 27 31 34 38 41 45 48 52 55 59 62
         | 3 10 17 24 31 38 45 52 59 0 6 7 13 14 20 21 27 28 34 35 41 42 48 49 55 56 62 63 1 8 15 22 29 36 43 50 57 2 9 16 23 30 37 44 51 58 4 5 11 12 18 19 25 26 32 33 39 40 46 47 53 54 60 61 2 9 16 23 30 37 44 51 58 5 6 12 13 19 20 26 27 33 34 40 41 47 48 54 55 61 62 0 7 14 21 28 35 42 49 56 63 1 8 15 22 29 36 43 50 57 3 4 10 11 17 18 24 25 31 32 38 39 45 46 52 53 59 60
         | 5 6 12 13 19 20 26 27 33 34 40 41 47 48 54 55 61 62 2 9 16 23 30 37 44 51 58 1 8 15 22 29 36 43 50 57 0 7 14 21 28 35 42 49 56 63 3 10 17 24 31 38 45 52 59 4 11 18 25 32 39 46 53 60 4 5 11 12 18 19 25 26 32 33 39 40 46 47 53 54 60 61 1 8 15 22 29 36 43 50 57 0 7 14 21 28 35 42 49 56 63 6 13 20 27 34 41 48 55 62 2 9 16 23 30 37 44 51 58 3 10 17 24 31 38 45 52 59
         | 5 12 19 26 33 40 47 54 61 6 13 20 27 34 41 48 55 62 4 11 18 25 32 39 46 53 60 1 2 8 9 15 16 22 23 29 30 36 37 43 44 50 51 57 58 3 10 17 24 31 38 45 52 59 0 7 14 21 28 35 42 49 56 63 4 11 18 25 32 39 46 53 60 5 12 19 26 33 40 47 54 61 3 10 17 24 31 38 45 52 59 0 1 7 8 14 15 21 22 28 29 35 36 42 43 49 50 56 57 63 2 9 16 23 30 37 44 51 58 6 13 20 27 34 41 48 55 62
         | 2 9 16 23 30 37 44 51 58 6 13 20 27 34 41 48 55 62 3 10 17 24 31 38 45 52 59 0 7 14 21 28 35 42 49 56 63 5 12 19 26 33 40 47 54 61 1 8 15 22 29 36 43 50 57 4 11 18 25 32 39 46 53 60 1 8 15 22 29 36 43 50 57 5 12 19 26 33 40 47 54 61 2 9 16 23 30 37 44 51 58 6 13 20 27 34 41 48 55 62 4 11 18 25 32 39 46 53 60 0 7 14 21 28 35 42 49 56 63 3 10 17 24 31 38 45 52 59
  - name: the largest tile, in FP32
    tags: [tile-capacity]
    given:
      a0: 1
      tiles:
        T#1: FP32 pe_mask=0010 valid=127x125 repeat
         | -0.75 -1.5 0.5 -2 3 -0.75 -2.5
         | 1.75 3.5 2.5 0.75 2.5 -3 0.5
         | -1.75 -0.5 1.5 -3 -2.5 -3 1.75
         | 1.75 -2 1.5 -1.25 -1.25 -3.5 -2
         | -1.5 -3.5 -1.25 -2 -3.5 -0.75 0.5
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=0010, ->U<64KB>; B.IOT mask=0010, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=0010 valid=127x125 repeat
         | 3*9 0.5*9 -0.75*19 -1.5*9 -2*9 -2.5*9 3*9 0.5*9 -0.75*17 -1.5*9 -2*9 -2.5*8
         | 3.5*9 2.5*18 1.75*10 0.75*9 0.5*9 -3*9 3.5*9 2.5*18 1.75*8 0.75*9 0.5*8 -3*9
         | 1.75*9 1.5*9 -0.5*9 -1.75*10 -2.5*9 -3*18 1.75*8 1.5*9 -0.5*9 -1.75*8 -2.5*9 -3*18
         | 1.75*10 1.5*9 -1.25*18 -2*18 -3.5*9 1.75*8 1.5*9 -1.25*18 -2*17 -3.5*9
         | 0.5*9 -0.75*9 -1.25*9 -1.5*10 -2*9 -3.5*18 0.5*8 -0.75*9 -1.25*9 -1.5*8 -2*9 -3.5*18
        M#1: U32 pe_mask=0010 valid=127x125 repeat
         | 4 11 18 25 32 39 46 53 60 2 9 16 23 30 37 44 51 58 0 5 7 12 14 19 21 26 28 33 35 40 42 47 49 54 56 61 63 1 8 15 22 29 36 43 50 57 3 10 17 24 31 38 45 52 59 6 13 20 27 34 41 48 55 62 3 10 17 24 31 38 45 52 59 1 8 15 22 29 36 43 50 57 4 6 11 13 18 20 25 27 32 34 39 41 46 48 53 55 60 0 7 14 21 28 35 42 49 56 2 9 16 23 30 37 44 51 58 5 12 19 26 33 40 47 54
         | 1 8 15 22 29 36 43 50 57 2 4 9 11 16 18 23 25 30 32 37 39 44 46 51 53 58 60 0 7 14 21 28 35 42 49 56 63 3 10 17 24 31 38 45 52 59 6 13 20 27 34 41 48 55 62 5 12 19 26 33 40 47 54 61 0 7 14 21 28 35 42 49 56 1 3 8 10 15 17 22 24 29 31 36 38 43 45 50 52 57 59 6 13 20 27 34 41 48 55 2 9 16 23 30 37 44 51 58 5 12 19 26 33 40 47 54 4 11 18 25 32 39 46 53 60
         | 6 13 20 27 34 41 48 55 62 2 9 16 23 30 37 44 51 58 1 8 15 22 29 36 43 50 57 0 7 14 21 28 35 42 49 56 63 4 11 18 25 32 39 46 53 60 3 5 10 12 17 19 24 26 31 33 38 40 45 47 52 54 59 61 5 12 19 26 33 40 47 54 1 8 15 22 29 36 43 50 57 0 7 14 21 28 35 42 49 56 6 13 20 27 34 41 48 55 3 10 17 24 31 38 45 52 59 2 4 9 11 16 18 23 25 30 32 37 39 44 46 51 53 58 60
         | 0 7 14 21 28 35 42 49 56 63 2 9 16 23 30 37 44 51 58 3 4 10 11 17 18 24 25 31 32 38 39 45 46 52 53 59 60 1 6 8 13 15 20 22 27 29 34 36 41 43 48 50 55 57 62 5 12 19 26 33 40 47 54 61 6 13 20 27 34 41 48 55 1 8 15 22 29 36 43 50 57 2 3 9 10 16 17 23 24 30 31 37 38 44 45 51 52 58 59 0 5 7 12 14 19 21 26 28 33 35 40 42 47 49 54 56 4 11 18 25 32 39 46 53 60
         | 6 13 20 27 34 41 48 55 62 5 12 19 26 33 40 47 54 61 2 9 16 23 30 37 44 51 58 0 7 14 21 28 35 42 49 56 63 3 10 17 24 31 38 45 52 59 1 4 8 11 15 18 22 25 29 32 36 39 43 46 50 53 57 60 5 12 19 26 33 40 47 54 4 11 18 25 32 39 46 53 60 1 8 15 22 29 36 43 50 57 6 13 20 27 34 41 48 55 2 9 16 23 30 37 44 51 58 0 3 7 10 14 17 21 24 28 31 35 38 42 45 49 52 56 59
- rule: Each PE works on its own tiles and GPRs
  given: {a0: 1}
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: FP16 | 0.5 -1.75 -3 | -2.5 -0.75 -1.5
      pes:
        1: {tiles: {T#1: FP16 | -1.75 1.5 3 | 2 1.25 -0.75}}
        2: {tiles: {T#1: FP16 | 1.5 -3.5 -2 | -0.75 -0.5 -3}}
        3: {tiles: {T#1: FP16 | 2 1.5 -0.5 | 2.5 -0.75 3}}
    run: *run1
    expect:
      tiles:
        U#1: FP16 | 0.5 -1.75 -3 | -0.75 -2.5 -1.5
        M#1: U32 shape=16x4 | 0 1 0 | 1 0 0
      pes:
        1: {tiles: {U#1: FP16 | 1.5 -1.75 3 | 2 1.25 -0.75, M#1: U32 shape=16x4 | 1 0 0 | 0 1 0}}
        2: {tiles: {U#1: FP16 | 1.5 -3.5 -2 | -0.5 -0.75 -3}}
        3: {tiles: {U#1: FP16 | 2 1.5 -0.5 | 2.5 -0.75 3, M#1: U32 shape=16x4 | 0 1 0 | 0 1 0}}
  - name: one PE among four
    given:
      tiles:
        T#1: FP16 | -1.5 -3 -3.5 | 1.25 0.5 2.5
      pes:
        1: {tiles: {T#1: FP16 | -2.5 -0.75 3.5 | 1.5 1.75 -3}}
        2: {tiles: {T#1: FP16 | -1.75 0.5 2 | 1.5 2.5 0.75}}
        3: {tiles: {T#1: FP16 | 1.25 -3 -3.5 | 1.75 -1.5 -2.5}}
    run: *run5
    expect: {tiles: {U#1: FP16 pe_mask=0010 | 2 0.5 -1.75 | 2.5 1.5 0.75, M#1: U32 shape=16x4 pe_mask=0010 | 2 1 0 | 1 0 2}}
- rule: What a bundle leaves out has its default, or else is missed
  cases:
  - name: no B.IOR
    given: {tiles: {T#1: FP16 | 1.25 -2.5 1.75 | 0.75 1.5 -2}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {U#1: FP16 | -2.5 1.25 1.75 | 0.75 1.5 -2, M#1: U32 shape=16x4 | 1 0 0 | 0 1 0}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source empty
    breaks: source-not-empty
    given: {tiles: {T#1: FP16 shape=16x4 valid=1x0}}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 | 1.5 -1.75 -0.5 | -2 -2.5 3.5}}
    run: BSTART.SFU TSORT, FP16; B.DATR FP64, Zero; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<512B>; B.IOT mask=1111, <last>, ->M<1KB>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: FP16 pad=6e-8 | 0.5 -1.75 -1.25 | 1.5 2 -2.5}}
    expect: {tiles: {U#1: FP16 | -1.75 -1.25 0.5 | -2.5 1.5 2, M#1: U32 shape=16x4 | 1 2 0 | 2 0 1}}
- rule: The GPR that chooses a direction is exactly 0 or 1
  given: {tiles: {T#1: FP16 | -1.5 2}}
  cases:
  - name: a direction of 0
    expect: {tiles: {U#1: FP16 | -1.5 2, M#1: U32 shape=32x2 | 0 1}}
  - name: a direction of 1
    given: {a0: 1}
    expect: {tiles: {U#1: FP16 | 2 -1.5, M#1: U32 shape=32x2 | 1 0}}
  - name: bit 1
    breaks: direction-boolean
    given: {a0: 2}
  - name: bit 2
    breaks: direction-boolean
    given: {a0: 4}
  - name: bit 3
    breaks: direction-boolean
    given: {a0: 8}
  - name: bit 4
    breaks: direction-boolean
    given: {a0: 16}
  - name: bit 5
    breaks: direction-boolean
    given: {a0: 32}
  - name: bit 6
    breaks: direction-boolean
    given: {a0: 64}
  - name: bit 7
    breaks: direction-boolean
    given: {a0: 0x80}
  - name: bit 8
    breaks: direction-boolean
    given: {a0: 0x100}
  - name: bit 9
    breaks: direction-boolean
    given: {a0: 0x200}
  - name: bit 10
    breaks: direction-boolean
    given: {a0: 0x400}
  - name: bit 11
    breaks: direction-boolean
    given: {a0: 0x800}
  - name: bit 12
    breaks: direction-boolean
    given: {a0: 0x1000}
  - name: bit 13
    breaks: direction-boolean
    given: {a0: 0x2000}
  - name: bit 14
    breaks: direction-boolean
    given: {a0: 0x4000}
  - name: bit 15
    breaks: direction-boolean
    given: {a0: 0x8000}
  - name: bit 16
    breaks: direction-boolean
    given: {a0: 0x10000}
  - name: bit 17
    breaks: direction-boolean
    given: {a0: 0x20000}
  - name: bit 18
    breaks: direction-boolean
    given: {a0: 0x40000}
  - name: bit 19
    breaks: direction-boolean
    given: {a0: 0x80000}
  - name: bit 20
    breaks: direction-boolean
    given: {a0: 0x100000}
  - name: bit 21
    breaks: direction-boolean
    given: {a0: 0x200000}
  - name: bit 22
    breaks: direction-boolean
    given: {a0: 0x400000}
  - name: bit 23
    breaks: direction-boolean
    given: {a0: 0x800000}
  - name: bit 24
    breaks: direction-boolean
    given: {a0: 0x1000000}
  - name: bit 25
    breaks: direction-boolean
    given: {a0: 0x2000000}
  - name: bit 26
    breaks: direction-boolean
    given: {a0: 0x4000000}
  - name: bit 27
    breaks: direction-boolean
    given: {a0: 0x8000000}
  - name: bit 28
    breaks: direction-boolean
    given: {a0: 0x10000000}
  - name: bit 29
    breaks: direction-boolean
    given: {a0: 0x20000000}
  - name: bit 30
    breaks: direction-boolean
    given: {a0: 0x40000000}
  - name: bit 31
    breaks: direction-boolean
    given: {a0: 0x80000000}
  - name: bit 32
    breaks: direction-boolean
    given: {a0: 0x100000000}
  - name: bit 33
    breaks: direction-boolean
    given: {a0: 0x200000000}
  - name: bit 34
    breaks: direction-boolean
    given: {a0: 0x400000000}
  - name: bit 35
    breaks: direction-boolean
    given: {a0: 0x800000000}
  - name: bit 36
    breaks: direction-boolean
    given: {a0: 0x1000000000}
  - name: bit 37
    breaks: direction-boolean
    given: {a0: 0x2000000000}
  - name: bit 38
    breaks: direction-boolean
    given: {a0: 0x4000000000}
  - name: bit 39
    breaks: direction-boolean
    given: {a0: 0x8000000000}
  - name: bit 40
    breaks: direction-boolean
    given: {a0: 0x10000000000}
  - name: bit 41
    breaks: direction-boolean
    given: {a0: 0x20000000000}
  - name: bit 42
    breaks: direction-boolean
    given: {a0: 0x40000000000}
  - name: bit 43
    breaks: direction-boolean
    given: {a0: 0x80000000000}
  - name: bit 44
    breaks: direction-boolean
    given: {a0: 0x100000000000}
  - name: bit 45
    breaks: direction-boolean
    given: {a0: 0x200000000000}
  - name: bit 46
    breaks: direction-boolean
    given: {a0: 0x400000000000}
  - name: bit 47
    breaks: direction-boolean
    given: {a0: 0x800000000000}
  - name: bit 48
    breaks: direction-boolean
    given: {a0: 0x1000000000000}
  - name: bit 49
    breaks: direction-boolean
    given: {a0: 0x2000000000000}
  - name: bit 50
    breaks: direction-boolean
    given: {a0: 0x4000000000000}
  - name: bit 51
    breaks: direction-boolean
    given: {a0: 0x8000000000000}
  - name: bit 52
    breaks: direction-boolean
    given: {a0: 0x10000000000000}
  - name: bit 53
    breaks: direction-boolean
    given: {a0: 0x20000000000000}
  - name: bit 54
    breaks: direction-boolean
    given: {a0: 0x40000000000000}
  - name: bit 55
    breaks: direction-boolean
    given: {a0: 0x80000000000000}
  - name: bit 56
    breaks: direction-boolean
    given: {a0: 0x100000000000000}
  - name: bit 57
    breaks: direction-boolean
    given: {a0: 0x200000000000000}
  - name: bit 58
    breaks: direction-boolean
    given: {a0: 0x400000000000000}
  - name: bit 59
    breaks: direction-boolean
    given: {a0: 0x800000000000000}
  - name: bit 60
    breaks: direction-boolean
    given: {a0: 0x1000000000000000}
  - name: bit 61
    breaks: direction-boolean
    given: {a0: 0x2000000000000000}
  - name: bit 62
    breaks: direction-boolean
    given: {a0: 0x4000000000000000}
  - name: bit 63
    breaks: direction-boolean
    given: {a0: 0x8000000000000000}
