id: AVS-TILE-TMRGSORT-RULES-001
summary: "TMRGSORT: crowded core, no padding, undefined values, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, spare room, direction"
instruction: TMRGSORT
origin: avs fill, with the model's results
run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: FP16 | -3.5 0.75 1.25 3, U#1: FP16 | -1.75 -0.75}}
  expect: {tiles: {M#1: FP16 | -3.5 -1.75 -0.75 0.75 1.25 3}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb76f2a2a5a53727c, GLOBAL_PTR: 0xe7ee610ccec07e4b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8f304d879c8881c9, ETEMP_ACR0: 0xdf7e97691ced1745, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: &run1 BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1110 | -3.5 -1.75 -0.75 0.75 1.25 3}}
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {a0: 1, tiles: {T#1: FP16 | -1.5, U#1: FP16 | -2.5}}
  cases:
  - name: Max
    run: BSTART.SFU TMRGSORT, FP16; B.DATR Max; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: Min
    run: BSTART.SFU TMRGSORT, FP16; B.DATR Min; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: Null
    run: BSTART.SFU TMRGSORT, FP16; B.DATR Null; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: An element is defined, even where a zero in its place would do
  tags: [undefined-elements]
  breaks: source-defined
  given: {a0: 1}
  run: &run2 BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: the first source undefined
    given: {tiles: {T#1: FP32 | _, U#1: FP32 | -2 -3.5}}
  - name: the second source undefined
    given: {tiles: {T#1: FP32 | 0.5, U#1: FP32 | -2 _}}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in FP16
    given: {tiles: {U#1: FP16 | -1.75 0.75}}
  - name: the second source unallocated, in FP32
    given: {tiles: {T#1: FP32 | -1.75 -1.25 2 3.5}}
    run: *run2
  - name: the first source partly undefined, in FP16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP16 | 0.5 1.25 2.5 _, U#1: FP16 | -1.75 0.75}}
  - name: the second source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP32 | -1.75 -1.25 2 3.5, U#1: FP32 | -1.75 _}}
    run: *run2
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  given: {tiles: {T#1: FP32 | -3.5 -1.5, U#1: FP16 | -2 1.75}}
  cases:
  - name: the first source by columns, in FP16
    given: {tiles: {T#1: FP16 layout=ColumnMajor | -0.75 -0.5 2 3}}
  - name: the second source by columns, in FP32
    given: {tiles: {U#1: FP32 layout=ColumnMajor | -3 -0.5 1.5 2.5}}
    run: *run2
  - name: the first source in part of a fractal, in FP16
    breaks: source-indexable
    given: {tiles: {T#1: FP16 layout=NZ | -0.75 -0.5 2 3}}
  - name: the second source in part of a fractal, in FP32
    breaks: source-indexable
    given: {tiles: {U#1: FP32 layout=NZ | -3 -0.5 1.5 2.5}}
    run: *run2
- rule: The operands have the types and the shapes that the header gives them
  breaks: no-dimensions
  given: {tiles: {T#1: FP16 | 1.25 3, U#1: FP32 | -1.5 1.25}}
  cases:
  - name: the first source of another type, in FP32
    breaks: source-type
    given: {tiles: {T#1: TF32 | -2 -1.5 -0.5 3}}
    run: *run2
  - name: the second source of another type, in FP16
    breaks: source-type
    given: {tiles: {U#1: BF16 | 0xbd00 0xba00 0xb800 32}}
  - name: the first source with another valid row, in FP32
    breaks: stream-one-row
    given: {tiles: {T#1: FP32 (| -2 -1.5 -0.5 3)*2}}
    run: *run2
  - name: the second source with another valid row, in FP16
    breaks: stream-one-row
    given: {tiles: {U#1: FP16 (| -1.25 -0.75 -0.5 3)*2}}
  - name: LB0 of one, in FP32
    given: {tiles: {T#1: FP32 | -2 -1.5 -0.5 3}}
    run: BSTART.SFU TMRGSORT, FP32; C.B.DIMI 1, ->LB0; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one, in FP16
    given: {tiles: {U#1: FP16 | -1.25 -0.75 -0.5 3}}
    run: BSTART.SFU TMRGSORT, FP16; C.B.DIMI 1, ->LB1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of one, in FP32
    given: {tiles: {T#1: FP32 | -2 -1.5 -0.5 3}}
    run: BSTART.SFU TMRGSORT, FP32; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: FP16 | -1.75 3, U#1: FP16 | -3 -0.5 1.75 3.5}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TMRGSORT, FP16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 1, tiles: {T#1: FP16 | -1.75 -3.5, U#1: FP16 | 3 2.5 0.5 -3.5}}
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
    expect: {tiles: {M#1: FP16 | 3 2.5 0.5 -1.75 -3.5 -3.5}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 1}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: FP16 pe_mask=1000 | -1.5 -3.5, U#1: FP16 pe_mask=1000 | -1.75}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: FP16 pe_mask=1000 | -1.5 -1.75 -3.5}}
  - name: 512 bytes
    given: {tiles: {T#1: FP16 pe_mask=1000 | -1.5 -3.5, U#1: FP16 pe_mask=1000 | -1.75}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP16 shape=64x4 pe_mask=1000 | -1.5 -1.75 -3.5}}
  - name: 1024 bytes
    given: {tiles: {U#1: FP16 pe_mask=1000 | -1.5 -3.5, M#1: FP16 pe_mask=1000 | -1.75}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP16 shape=128x4 pe_mask=1000 | -1.5 -1.75 -3.5}}
  - name: 4096 bytes
    given: {tiles: {M#1: FP16 pe_mask=1000 | -1.5 -3.5, N#1: FP16 pe_mask=1000 | -1.75}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: FP16 shape=512x4 pe_mask=1000 | -1.5 -1.75 -3.5}}
  - name: 8192 bytes
    given: {tiles: {T#1: FP16 pe_mask=1000 | -1.75, N#1: FP16 pe_mask=1000 | -1.5 -3.5}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: FP16 shape=1024x4 pe_mask=1000 | -1.5 -1.75 -3.5}}
  - name: 16384 bytes
    given: {tiles: {T#1: FP16 pe_mask=1000 | -1.5 -3.5, U#1: FP16 pe_mask=1000 | -1.75}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: FP16 shape=2048x4 pe_mask=1000 | -1.5 -1.75 -3.5}}
  - name: 32768 bytes
    given: {tiles: {U#1: FP16 pe_mask=1000 | -1.5 -3.5, M#1: FP16 pe_mask=1000 | -1.75}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: FP16 shape=4096x4 pe_mask=1000 | -1.5 -1.75 -3.5}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP32
    given: {a0: 1, tiles: {T#1: FP32 pe_mask=0010 | -2, U#1: FP32 pe_mask=0010 | 0.5}}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0010 | 0.5 -2}}
  - name: one row, in FP32
    given: {a0: 1, tiles: {T#1: FP32 | 3 1.5 0.5 -2, U#1: FP32 | 2.5 0.75}}
    run: *run2
    expect: {tiles: {M#1: FP32 | 3 2.5 1.5 0.75 0.5 -2}}
  - name: one column, in FP32
    given: {a0: 1, tiles: {T#1: FP32 pe_mask=0001 | 1.75 1.25, U#1: FP32 pe_mask=0001 | 2.5 0.5 -0.75 -3.5}}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0001 | 2.5 1.75 1.25 0.5 -0.75 -3.5}}
  - name: past 8 columns, in FP32
    given:
      a0: 1
      tiles:
        T#1: FP32 pe_mask=1110 | 3.5 3 -0.5 -0.5 -0.75 -0.75 -1.25 -1.5 -2.5
        U#1: FP32 pe_mask=1110 | 3.5 3.5 3.5 2 2 2 1.75 1.75 0.5 0.5 -0.75 -0.75 -0.75 -2.5 -2.5 -3 -3 -3
    run: &run3 BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1110 | 3.5*4 3 2 2 2 1.75 1.75 0.5 0.5 -0.5 -0.5 -0.75*5 -1.25 -1.5 -2.5 -2.5 -2.5 -3 -3 -3}}
  - name: past 16 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0100 | -2.5*4 -2 -2 -2 -0.75*4 -0.5*4 1.5 1.5 1.5 1.75*4 3.5*4
        U#1: FP32 pe_mask=0100 | -2.5 -2.5 -1.75 -1.75 -0.75 -0.75 0.5 0.5 1.25 2 2 3.5
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0100 | -2.5*6 -2 -2 -2 -1.75 -1.75 -0.75*6 -0.5*4 0.5 0.5 1.25 1.5 1.5 1.5 1.75*4 2 2 3.5*5}}
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000 | -3*6 -1.25*6 0.5*7 1.5*6 1.75*6 2*6 3.5*7
        U#1: FP32 pe_mask=1000 | -1.75*4 0.5 0.5 0.5 0.75 0.75 0.75 1.25 1.25 1.25 2.5 2.5 2.5 3 3 3 3.5 3.5 3.5
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1000 | -3*6 -1.75*4 -1.25*6 0.5*10 0.75 0.75 0.75 1.25 1.25 1.25 1.5*6 1.75*6 2*6 2.5 2.5 2.5 3 3 3 3.5*10}}
  - name: past 64 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1100 | -3.5 -3.5 -3.5 -2.5 -2.5 -2.5 -2 -2 -2 -1.5 -1.5 -1.5 -0.75 -0.75 -0.75 -0.5 -0.5 -0.5 1.25*4
        U#1: FP32 pe_mask=1100 | -3.5*6 -3*6 -1.5*7 -1.25*6 -0.75*7 1.75*6 2.5*7
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1100 | -3.5*9 -3*6 -2.5 -2.5 -2.5 -2 -2 -2 -1.5*10 -1.25*6 -0.75*10 -0.5 -0.5 -0.5 1.25*4 1.75*6 2.5*7}}
  - name: past 128 columns, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0100 | -3*12 -2.5*13 -2*12 -1.75*13 -1.25*13 1.5*13 3.5*12, U#1: FP32 pe_mask=0100 | -3.5*6 -3*7 -2*6 -1.25*6 -0.5*6 0.75*6 2.5*6}}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0100 | -3.5*6 -3*19 -2.5*13 -2*18 -1.75*13 -1.25*19 -0.5*6 0.75*6 1.5*13 2.5*6 3.5*12}}
  - name: past 16 rows, in FP32
    given:
      a0: 1
      tiles:
        T#1: FP32 pe_mask=1100 | 2.5 2.5 1.75 1.25 1.25 -0.5 -0.75 -0.75 -1.5 -1.5 -3 -3
        U#1: FP32 pe_mask=1100 | 3 3 3 1.25 1.25 1.25 0.75*4 -0.5*4 -1.5*4 -2.5*4 -3.5*4
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1100 | 3 3 3 2.5 2.5 1.75 1.25*5 0.75*4 -0.5*5 -0.75 -0.75 -1.5*6 -2.5*4 -3 -3 -3.5*4}}
  - name: past 128 rows, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 | -3*6 -2*6 -1.5*6 -0.75*6 -0.5*6 1.25*7 3.5*6, U#1: FP32 pe_mask=1000 | -2*13 -1.5*12 -1.25*13 -0.5*13 1.75*12 2.5*12 3*13}}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1000 | -3*6 -2*19 -1.5*18 -1.25*13 -0.75*6 -0.5*19 1.25*7 1.75*12 2.5*12 3*13 3.5*6}}
  - name: an odd shape in wide rows, in FP32
    given: {tiles: {T#1: FP32 shape=1x32 | -3.5 -1.75 -0.5 1.25 2.5, U#1: FP32 shape=1x32 | -2.5 -2.5 -1.25 -0.5 1.5 1.75 1.75 2 3.5 3.5}}
    run: *run2
    expect: {tiles: {M#1: FP32 | -3.5 -2.5 -2.5 -1.75 -1.25 -0.5 -0.5 1.25 1.5 1.75 1.75 2 2.5 3.5 3.5}}
  - name: no padding, in FP32
    given:
      a0: 1
      tiles:
        T#1: FP32 pe_mask=1110 | 1.25 0.75 0.75 0.5 0.5 -1.5 -2 -3 -3 -3.5
        U#1: FP32 pe_mask=1110 | 3.5 3.5 3.5 1.5 1.5 1.5 -0.5 -0.5 -0.5 -1.25 -1.25 -1.25 -1.75*4 -2 -2 -2 -3 -3 -3
    run: *run3
    expect: {tiles: {M#1: FP32 pe_mask=1110 | 3.5 3.5 3.5 1.5 1.5 1.5 1.25 0.75 0.75 0.5 0.5 -0.5 -0.5 -0.5 -1.25 -1.25 -1.25 -1.5 -1.75*4 -2*4 -3*5 -3.5}}
  - name: one element, in FP16
    given: {tiles: {T#1: FP16 pe_mask=0001 | 3.5, U#1: FP16 pe_mask=0001 | 0.75}}
    run: &run4 BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0001 | 0.75 3.5}}
  - name: one row, in FP16
    given: {tiles: {T#1: FP16 pe_mask=0010 | -3.5 -1.75 1.5 2.5, U#1: FP16 pe_mask=0010 | 0.5 2.5}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0010 | -3.5 -1.75 0.5 1.5 2.5 2.5}}
  - name: one column, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1000 | -2.5 -1.5, U#1: FP16 pe_mask=1000 | -2 -0.5 1.5 3}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1000 | -2.5 -2 -1.5 -0.5 1.5 3}}
  - name: past 8 columns, in FP16
    given: {tiles: {T#1: FP16 | -3.5 -2.5 -2.5 -1.75 -1.5 0.5 0.5 2 3, U#1: FP16 | -3 -3 -3 -1.5 -1.5 0.5 0.5 0.5 0.75 0.75 0.75 1.25 1.25 1.75 1.75 1.75 3.5 3.5}}
    expect: {tiles: {M#1: FP16 | -3.5 -3 -3 -3 -2.5 -2.5 -1.75 -1.5 -1.5 -1.5 0.5*5 0.75 0.75 0.75 1.25 1.25 1.75 1.75 1.75 2 3 3.5 3.5}}
  - name: past 16 columns, in FP16
    given:
      a0: 1
      tiles:
        T#1: FP16 pe_mask=1110 | 3.5 3 3 2.5 2.5 1.25 1.25 0.75 0.75 -0.5 -0.5 -2
        U#1: FP16 pe_mask=1110 | 3.5*4 3*4 2.5*4 1.75 1.75 1.75 1.25*4 -0.75 -0.75 -0.75 -1.5*4
    run: *run1
    expect: {tiles: {M#1: FP16 pe_mask=1110 | 3.5*5 3*6 2.5*6 1.75 1.75 1.75 1.25*6 0.75 0.75 -0.5 -0.5 -0.75 -0.75 -0.75 -1.5*4 -2}}
  - name: past 32 columns, in FP16
    given:
      a0: 1
      tiles:
        T#1: FP16 pe_mask=1100 | 3.5*6 3*6 2*6 -0.5*7 -1.5*6 -1.75*6 -2.5*7
        U#1: FP16 pe_mask=1100 | 3.5 3.5 3.5 2.5 2.5 2.5 0.5 0.5 0.5 -0.75 -0.75 -0.75 -1.25 -1.25 -1.25 -1.75*4 -3 -3 -3
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1100 | 3.5*9 3*6 2.5 2.5 2.5 2*6 0.5 0.5 0.5 -0.5*7 -0.75 -0.75 -0.75 -1.25 -1.25 -1.25 -1.5*6 -1.75*10 -2.5*7 -3 -3 -3}}
  - name: past 64 columns, in FP16
    given:
      a0: 1
      tiles:
        T#1: FP16 pe_mask=0100 | 3 3 3 2 2 2 1.75 1.75 1.75 1.5 1.5 1.5 1.25 1.25 1.25 0.75*4 -3.5 -3.5 -3.5
        U#1: FP16 pe_mask=0100 | 2*6 1.5*7 1.25*6 0.75*7 -0.5*6 -2.5*7 -3.5*6
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0100 | 3 3 3 2*9 1.75 1.75 1.75 1.5*10 1.25*9 0.75*11 -0.5*6 -2.5*7 -3.5*9}}
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=0010 | -2.5*12 -1.75*13 1.25*13 1.5*12 2*12 3*12 3.5*13
        U#1: FP16 pe_mask=0010 | -2*25 -1.75*25 -1.25*25 -0.75*25 -0.5*25 2.5*25 3.5*25
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0010 | -2.5*12 -2*25 -1.75*38 -1.25*25 -0.75*25 -0.5*25 1.25*13 1.5*12 2*12 2.5*25 3*12 3.5*38}}
  - name: past 16 rows, in FP16
    given:
      a0: 1
      tiles:
        T#1: FP16 pe_mask=0001 | 2.5*4 1.75*4 1.5 1.5 1.5 1.25*4 -0.5*4 -0.75 -0.75 -0.75 -2*4
        U#1: FP16 pe_mask=0001 | 3.5 2 2 0.5 -0.75 -0.75 -1.5 -1.5 -1.75 -1.75 -3 -3
    run: *run4
    expect: {tiles: {M#1: FP16 pe_mask=0001 | 3.5 2.5*4 2 2 1.75*4 1.5 1.5 1.5 1.25*4 0.5 -0.5*4 -0.75*5 -1.5 -1.5 -1.75 -1.75 -2*4 -3 -3}}
  - name: past 128 rows, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=0100 | -3.5*12 -1.75*12 -1.5*13 -0.5*13 0.75*12 1.25*12 2.5*13
        U#1: FP16 pe_mask=0100 | -3.5*25 -2*25 -1.75*25 0.5*25 0.75*25 1.5*25 2.5*25
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0100 | -3.5*37 -2*25 -1.75*37 -1.5*13 -0.5*13 0.5*25 0.75*37 1.25*12 1.5*25 2.5*38}}
  - name: an odd shape in wide rows, in FP16
    given: {a0: 1, tiles: {T#1: FP16 shape=2x32 pe_mask=1100 | 3.5 3 2.5 2.5 2 2 0.5 -0.75 -1.25 -1.25, U#1: FP16 shape=2x32 pe_mask=1100 | 3 1.75 -0.5 -2.5 -3.5}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1100 | 3.5 3 3 2.5 2.5 2 2 1.75 0.5 -0.5 -0.75 -1.25 -1.25 -2.5 -3.5}}
  - name: no padding, in FP16
    given:
      a0: 1
      tiles:
        T#1: FP16 | 3.5*6 3*6 2.5*6 1.5*6 0.75*7 -1.75*6 -2*6
        U#1: FP16 | 3 3 3 2 2 2 1.25 1.25 1.25 0.75 0.75 0.75 -0.5 -0.5 -0.5 -2.5 -2.5 -2.5 -3.5 -3.5 -3.5
    expect: {tiles: {M#1: FP16 | 3.5*6 3*9 2.5*6 2 2 2 1.5*6 1.25 1.25 1.25 0.75*10 -0.5 -0.5 -0.5 -1.75*6 -2*6 -2.5 -2.5 -2.5 -3.5 -3.5 -3.5}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
  cases:
  - name: a long row, in FP16
    given: {a0: 1, tiles: {T#1: FP16 | 3*196 2.5*196 2*197 1.75*197 1.25*196 -1.5*197 -3.5*196, U#1: FP16 | 3.5*98 3*98 1.5*98 1.25*98 0.5*99 -0.75*98 -2*98}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect: {tiles: {M#1: FP16 | 3.5*98 3*294 2.5*196 2*197 1.75*197 1.5*98 1.25*294 0.5*99 -0.75*98 -1.5*197 -2*98 -3.5*196}}
  - name: a long column, in FP16
    given: {a0: 1, tiles: {T#1: FP16 | 3.5*98 3*98 2*98 0.5*98 -0.75*98 -1.75*99 -2.5*99, U#1: FP16 | 3.5*49 1.75*49 1.25*49 0.75*49 -2*49 -2.5*49 -3*49}}
    expect: {tiles: {M#1: FP16 | 3.5*147 3*98 2*98 1.75*49 1.25*49 0.75*49 0.5*98 -0.75*98 -1.75*99 -2*49 -2.5*148 -3*49}}
  - name: a ragged block, in FP16
    given: {a0: 1, tiles: {T#1: FP16 | 3.5*151 2.5*152 1.5*152 1.25*152 0.75*151 -0.5*151 -2*152, U#1: FP16 | 1.75*76 -0.5*75 -0.75*76 -1.25*75 -1.5*76 -2.5*76 -3*76}}
    expect: {tiles: {M#1: FP16 | 3.5*151 2.5*152 1.75*76 1.5*152 1.25*152 0.75*151 -0.5*226 -0.75*76 -1.25*75 -1.5*76 -2*152 -2.5*76 -3*76}}
  - name: a whole block, in FP32
    given: {a0: 1, tiles: {T#1: FP32 | 2*97 1.75*97 1.5*98 -0.75*98 -1.25*97 -3*97 -3.5*98, U#1: FP32 | 1.75*195 1.25*195 -0.5*196 -1.5*195 -2*195 -2.5*195 -3.5*195}}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect: {tiles: {M#1: FP32 | 2*97 1.75*292 1.5*98 1.25*195 -0.5*196 -0.75*98 -1.25*97 -1.5*195 -2*195 -2.5*195 -3*97 -3.5*293}}
  - name: the largest tile, in FP32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP32 pe_mask=0010 | -2.5*756 -1.5*756 -0.75*756 -0.5*756 1.25*756 2*756 3*755
        U#1: FP32 pe_mask=0010 | -3.5*1512 -1.75*1512 -1.5*1512 0.5*1512 0.75*1512 1.25*1512 3*1512
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0010 | -3.5*1512 -2.5*756 -1.75*1512 -1.5*2268 -0.75*756 -0.5*756 0.5*1512 0.75*1512 1.25*2268 2*756 3*2267}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: FP16 | 0.5 1.5 2 3
        U#1: FP16 | 0.5 1.75
      pes:
        1: {tiles: {T#1: FP16 | -2 -0.75 2.5 3, U#1: FP16 | -0.75 2.5}}
        2: {tiles: {T#1: FP16 | -3 -1.5 0.5 2, U#1: FP16 | -3 -1.5}}
        3: {tiles: {T#1: FP16 | -2 -0.75 -0.5 1.5, U#1: FP16 | -1.25 2}}
    expect:
      tiles:
        M#1: FP16 | 0.5 0.5 1.5 1.75 2 3
      pes:
        1: {tiles: {M#1: FP16 | -2 -0.75 -0.75 2.5 2.5 3}}
        2: {tiles: {M#1: FP16 | -3 -3 -1.5 -1.5 0.5 2}}
        3: {tiles: {M#1: FP16 | -2 -1.25 -0.75 -0.5 1.5 2}}
  - name: one PE among four
    given:
      a0: 1
      tiles:
        T#1: FP16 | 0.75 -1.75 -2 -2.5
        U#1: FP16 | 1.25 -0.75
      pes:
        1: {tiles: {T#1: FP16 | 2 1.75 1.5 0.75, U#1: FP16 | 1.25 -2}}
        2: {tiles: {T#1: FP16 | 1.25 -0.5 -3 -3.5, U#1: FP16 | 3 -1.5}}
        3: {tiles: {T#1: FP16 | -0.75 -2.5 -3 -3.5, U#1: FP16 | 0.75 -1.75}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0100 | 2 1.75 1.5 1.25 0.75 -2}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 1}
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: FP16 | 2 0.5 -1.75 -3.5, T#2: FP16 | 3.5 -0.75}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: FP16 | 3.5 2 0.5 -0.75 -1.75 -3.5}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: FP16 | 3.5 -0.75}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 0)
    given: {tiles: {T#1: FP16 | 2 0.5 -1.75 -3.5, U#1: FP16 | 3.5 -0.75}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 2 2 0.5 0.5 -1.75 -1.75 -3.5 -3.5}}
- rule: What a bundle leaves out has its default, or else is missed
  cases:
  - name: no B.IOR
    breaks: stream-sorted
    given: {tiles: {T#1: FP16 | -1.75 -2, U#1: FP16 | 2 -1.75 -3 -3.5}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  given: {tiles: {T#1: FP16 | -1.25 -0.75, U#1: FP16 | -2 -1.5 -1.25 -0.5}}
  expect: {tiles: {M#1: FP16 | -2 -1.5 -1.25 -1.25 -0.75 -0.5}}
  cases:
  - name: the first destination of twice the size
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP16 shape=16x8 | -2 -1.5 -1.25 -1.25 -0.75 -0.5}}
  - name: the first source with more physical columns
    given: {tiles: {T#1: FP16 shape=32x4 | -1.25 -0.75}}
  - name: the second source with more physical columns
    given: {tiles: {U#1: FP16 shape=16x8 | -2 -1.5 -1.25 -0.5}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: FP16 shape=64x2 | -1.25 -0.75}}
  - name: the second source with more physical rows
    given: {tiles: {U#1: FP16 shape=32x4 | -2 -1.5 -1.25 -0.5}}
  - name: sources with padding
    given: {tiles: {T#1: FP16 pad=6e-8 | -1.25 -0.75, U#1: FP16 pad=6e-8 | -2 -1.5 -1.25 -0.5}}
- rule: The GPR that chooses a direction is exactly 0 or 1
  given: {tiles: {T#1: FP16 | 0.75 -3, U#1: FP16 | 0.5}}
  cases:
  - name: a direction of 1
    given: {a0: 1}
    expect: {tiles: {M#1: FP16 | 0.75 0.5 -3}}
  - name: bit 1
    breaks: direction-boolean
    given: {a0: 3}
  - name: bit 2
    breaks: direction-boolean
    given: {a0: 5}
  - name: bit 3
    breaks: direction-boolean
    given: {a0: 9}
  - name: bit 4
    breaks: direction-boolean
    given: {a0: 17}
  - name: bit 5
    breaks: direction-boolean
    given: {a0: 33}
  - name: bit 6
    breaks: direction-boolean
    given: {a0: 65}
  - name: bit 7
    breaks: direction-boolean
    given: {a0: 0x81}
  - name: bit 8
    breaks: direction-boolean
    given: {a0: 0x101}
  - name: bit 9
    breaks: direction-boolean
    given: {a0: 0x201}
  - name: bit 10
    breaks: direction-boolean
    given: {a0: 0x401}
  - name: bit 11
    breaks: direction-boolean
    given: {a0: 0x801}
  - name: bit 12
    breaks: direction-boolean
    given: {a0: 0x1001}
  - name: bit 13
    breaks: direction-boolean
    given: {a0: 0x2001}
  - name: bit 14
    breaks: direction-boolean
    given: {a0: 0x4001}
  - name: bit 15
    breaks: direction-boolean
    given: {a0: 0x8001}
  - name: bit 16
    breaks: direction-boolean
    given: {a0: 0x10001}
  - name: bit 17
    breaks: direction-boolean
    given: {a0: 0x20001}
  - name: bit 18
    breaks: direction-boolean
    given: {a0: 0x40001}
  - name: bit 19
    breaks: direction-boolean
    given: {a0: 0x80001}
  - name: bit 20
    breaks: direction-boolean
    given: {a0: 0x100001}
  - name: bit 21
    breaks: direction-boolean
    given: {a0: 0x200001}
  - name: bit 22
    breaks: direction-boolean
    given: {a0: 0x400001}
  - name: bit 23
    breaks: direction-boolean
    given: {a0: 0x800001}
  - name: bit 24
    breaks: direction-boolean
    given: {a0: 0x1000001}
  - name: bit 25
    breaks: direction-boolean
    given: {a0: 0x2000001}
  - name: bit 26
    breaks: direction-boolean
    given: {a0: 0x4000001}
  - name: bit 27
    breaks: direction-boolean
    given: {a0: 0x8000001}
  - name: bit 28
    breaks: direction-boolean
    given: {a0: 0x10000001}
  - name: bit 29
    breaks: direction-boolean
    given: {a0: 0x20000001}
  - name: bit 30
    breaks: direction-boolean
    given: {a0: 0x40000001}
  - name: bit 31
    breaks: direction-boolean
    given: {a0: 0x80000001}
  - name: bit 32
    breaks: direction-boolean
    given: {a0: 0x100000001}
  - name: bit 33
    breaks: direction-boolean
    given: {a0: 0x200000001}
  - name: bit 34
    breaks: direction-boolean
    given: {a0: 0x400000001}
  - name: bit 35
    breaks: direction-boolean
    given: {a0: 0x800000001}
  - name: bit 36
    breaks: direction-boolean
    given: {a0: 0x1000000001}
  - name: bit 37
    breaks: direction-boolean
    given: {a0: 0x2000000001}
  - name: bit 38
    breaks: direction-boolean
    given: {a0: 0x4000000001}
  - name: bit 39
    breaks: direction-boolean
    given: {a0: 0x8000000001}
  - name: bit 40
    breaks: direction-boolean
    given: {a0: 0x10000000001}
  - name: bit 41
    breaks: direction-boolean
    given: {a0: 0x20000000001}
  - name: bit 42
    breaks: direction-boolean
    given: {a0: 0x40000000001}
  - name: bit 43
    breaks: direction-boolean
    given: {a0: 0x80000000001}
  - name: bit 44
    breaks: direction-boolean
    given: {a0: 0x100000000001}
  - name: bit 45
    breaks: direction-boolean
    given: {a0: 0x200000000001}
  - name: bit 46
    breaks: direction-boolean
    given: {a0: 0x400000000001}
  - name: bit 47
    breaks: direction-boolean
    given: {a0: 0x800000000001}
  - name: bit 48
    breaks: direction-boolean
    given: {a0: 0x1000000000001}
  - name: bit 49
    breaks: direction-boolean
    given: {a0: 0x2000000000001}
  - name: bit 50
    breaks: direction-boolean
    given: {a0: 0x4000000000001}
  - name: bit 51
    breaks: direction-boolean
    given: {a0: 0x8000000000001}
  - name: bit 52
    breaks: direction-boolean
    given: {a0: 0x10000000000001}
  - name: bit 53
    breaks: direction-boolean
    given: {a0: 0x20000000000001}
  - name: bit 54
    breaks: direction-boolean
    given: {a0: 0x40000000000001}
  - name: bit 55
    breaks: direction-boolean
    given: {a0: 0x80000000000001}
  - name: bit 56
    breaks: direction-boolean
    given: {a0: 0x100000000000001}
  - name: bit 57
    breaks: direction-boolean
    given: {a0: 0x200000000000001}
  - name: bit 58
    breaks: direction-boolean
    given: {a0: 0x400000000000001}
  - name: bit 59
    breaks: direction-boolean
    given: {a0: 0x800000000000001}
  - name: bit 60
    breaks: direction-boolean
    given: {a0: 0x1000000000000001}
  - name: bit 61
    breaks: direction-boolean
    given: {a0: 0x2000000000000001}
  - name: bit 62
    breaks: direction-boolean
    given: {a0: 0x4000000000000001}
  - name: bit 63
    breaks: direction-boolean
    given: {a0: 0x8000000000000001}
