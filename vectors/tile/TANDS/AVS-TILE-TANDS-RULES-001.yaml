id: AVS-TILE-TANDS-RULES-001
summary: "TANDS: crowded core, small sources, lookalikes, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TANDS
origin: avs fill, with the model's results
run: BSTART.VEC TANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xf168a185c4290024, tiles: {T#1: S16 | 34 -59 52 | 41 -48 -2}}
  expect: {tiles: {U#1: S16 | 32 4 36 | 32 0 36}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x59e11c9d80b3300d, GLOBAL_PTR: 0x45fdeea61fd1ef5c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xcc4014657e1b0620, ETEMP_ACR0: 0xeb71b6f350288013, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 32 4 36 | 32 0 36}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {a0: 0x73d42428aeb7ffc6, tiles: {T#1: S16 shape=16x4 | 37}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {a0: -47, tiles: {T#1: S64 | -21}}
    run: BSTART.VEC TANDS, U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for U32
    given: {a0: 0x8775a9ad00000033, tiles: {T#1: S32 | -3}}
    run: BSTART.VEC TANDS, U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for U16
    given: {a0: 0xd9176b4345c90022, tiles: {T#1: S16 | 25}}
    run: BSTART.VEC TANDS, U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for U8
    given: {a0: 0x5b4a8316757cd5cb, tiles: {T#1: S8 | -18}}
    run: BSTART.VEC TANDS, U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 for S64
    given: {a0: 45, tiles: {T#1: U64 | 6}}
    run: BSTART.VEC TANDS, S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for S32
    given: {a0: 0xd47a94110000002a, tiles: {T#1: U32 | 15}}
    run: BSTART.VEC TANDS, S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for S16
    given: {a0: 0xab52f26b5c690033, tiles: {T#1: U16 | 10}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for S8
    given: {a0: 0xc2f7411300955b0b, tiles: {T#1: U8 | 14}}
    run: BSTART.VEC TANDS, S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {a0: 0xa3fd89d9f65ffef, tile_capacity: 512, tiles: {T#1: S16 | -35 -48 -44 | -6 -3 -24}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in U8
    breaks: source-allocated
    given: {a0: 0x9abdd6f203699d2c}
    run: &run1 BSTART.VEC TANDS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in U32
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0xe7b5ecd50000002c, tiles: {T#1: U32 | 6 20 37 | 27 28 _}}
    run: &run2 BSTART.VEC TANDS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in U16
    breaks: source-row-major
    given: {a0: 0xad9e5c11dda7000e, tiles: {T#1: U16 layout=ColumnMajor | 44 26 54 | 55 39 25}}
    run: &run3 BSTART.VEC TANDS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in S32
    breaks: source-indexable
    given: {a0: 0xdc8d73530000003b, tiles: {T#1: S32 layout=NZ | 50 54 18 | 14 5 -6}}
    run: &run4 BSTART.VEC TANDS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0xdd21f02f0000002a}
  cases:
  - name: the first source of another type, in S32
    breaks: source-type
    given: {tiles: {T#1: FP32 | 0xfffffffa 3.1e-44 2.8e-44 | 5.2e-44 0xffffffe9 3.6e-44}}
    run: *run4
  - name: the first source with another valid row, in S64
    given: {a0: 25, tiles: {T#1: S64 | -24 -49 -46 | -4 54 -21 | -4 54 -21}}
    run: BSTART.VEC TANDS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in U32
    given: {a0: 0xa31b36e900000004, tiles: {T#1: U32 | 16 30 15 15 | 50 44 49 49}}
    run: *run2
  - name: the first source with a valid column fewer, in S8
    given: {a0: 0x3206b3c459b01dd4, tiles: {T#1: S8 shape=32x4 pad=1 | 3 25 | 4 -23}}
    run: BSTART.VEC TANDS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in U64
    breaks: source-columns
    given: {a0: 23, tiles: {T#1: U64 shape=4x8 | 33 56 55 | 58 51 41}}
    run: BSTART.VEC TANDS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical rows, in U16
    breaks: destination-keeps-shape
    given: {a0: 0xddfadf1681b10018, tiles: {T#1: U16 shape=32x4 | 20 41 5 | 52 35 59}}
    run: *run3
  - name: LB0 of zero, in S16
    breaks: dimensions-nonzero
    given: {a0: 0xa3914c0571e1002f, tiles: {T#1: S16 | -32 -18 22 | 3 -49 -33}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in U8
    given: {a0: 0xc77ed1754c74d92d, tiles: {T#1: U8 | 2 21 11 | 36 40 20}}
    run: BSTART.VEC TANDS, U8; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in S64
    given: {a0: 25, tiles: {T#1: S64 | -24 -49 -46 | -4 54 -21}}
    run: BSTART.VEC TANDS, S64; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in U32
    breaks: dimensions-nonzero
    given: {a0: 0xa31b36e900000004, tiles: {T#1: U32 | 16 30 15 | 50 44 49}}
    run: BSTART.VEC TANDS, U32; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in S8
    given: {a0: 0x3206b3c459b01dd4, tiles: {T#1: S8 | 3 25 21 | 4 -23 39}}
    run: BSTART.VEC TANDS, S8; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in U64
    given: {a0: 23, tiles: {T#1: U64 | 33 56 55 | 58 51 41}}
    run: BSTART.VEC TANDS, U64; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in U16
    given: {a0: 0xddfadf1681b10018, tiles: {T#1: U16 | 20 41 5 | 52 35 59}}
    run: BSTART.VEC TANDS, U16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in S32
    breaks: source-columns
    given: {tiles: {T#1: S32 | -6 22 20 | 37 -23 26}}
    run: BSTART.VEC TANDS, S32; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of twice the size, in S16
    breaks: destination-keeps-shape
    given: {a0: 0x8b5dc17ae685000b, tiles: {T#1: S16 shape=2x128 | -4 35 -51 | 34 -59 -58}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  - name: no LB0, in S8
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0xecd2b0418ae24533, tiles: {T#1: S8 | 57 50 29 | 10 40 22}}
    run: BSTART.VEC TANDS, S8; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in U32
    tags: [default-dimensions]
    given: {a0: 0x926b0dcf00000030, tiles: {T#1: U32 | 34 35 28 | 59 16 50}}
    run: BSTART.VEC TANDS, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {a0: 0xb89659d900000021, tiles: {T#1: U32 pad=0 | 33 14 23}}
  expect: {tiles: {U#1: U32 pad=0 | 33 0 1}}
  cases:
  - name: U32 padded with Zero
    run: BSTART.VEC TANDS, U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 padded with Max
    run: BSTART.VEC TANDS, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 33 0 1}}
  - name: U32 padded with Min
    run: BSTART.VEC TANDS, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 padded with Null
    run: BSTART.VEC TANDS, U32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 33 0 1}}
  - name: S16 padded with Min
    given: {a0: 0x8ffc621758ef0015, tiles: {T#1: S16 pad=32767 | 13 21 -26}}
    run: BSTART.VEC TANDS, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=-32768 | 5 21 4}}
  - name: U8 padded with Max
    given: {a0: 0xac0a6267fcd34f1f, tiles: {T#1: U8 pad=255 | 12 29 58}}
    run: BSTART.VEC TANDS, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=255 | 12 29 26}}
  - name: U16 padded with Min
    given: {a0: 0xe945e9a8d0a9002f, tiles: {T#1: U16 pad=0 | 26 52 41}}
    run: BSTART.VEC TANDS, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 10 36 41}}
  - name: S8 padded with Max
    given: {a0: 0x637b561ba17105e3, tiles: {T#1: S8 pad=0 | -10 33 21}}
    run: BSTART.VEC TANDS, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=127 | -30 33 1}}
  - name: U64 padded with Min
    given: {a0: 13, tiles: {T#1: U64 pad=0 | 9 58 28}}
    run: BSTART.VEC TANDS, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0 | 9 8 12}}
  - name: S64 padded with Max
    given: {a0: -2, tiles: {T#1: S64 pad=0x7fffffffffffffff | -55 -49 -21}}
    run: BSTART.VEC TANDS, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | -56 -50 -22}}
  - name: S32 padded with Min
    given: {a0: 0xeebefdeb00000027, tiles: {T#1: S32 pad=0x7fffffff | 31 2 -38}}
    run: BSTART.VEC TANDS, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x80000000 | 7 2 2}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x782676d7b8edffdf}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 33 17 47 | 15 -37 -46}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TANDS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0x37bc068fa415ffee, tiles: {T#1: S16 | 32 -49 -51 | 52 56 -35}}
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
    expect: {tiles: {U#1: S16 | 32 -50 -52 | 36 40 -52}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x2e394d4973d1ffcc}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 22 -42}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 4 -60}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 22 -42}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | 4 -60}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 22 -42}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | 4 -60}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 22 -42}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | 4 -60}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | 22 -42}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 4 -60}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 22 -42}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | 4 -60}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 22 -42}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | 4 -60}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  given: {a0: 15}
  cases:
  - name: one element, in U32
    given: {a0: 0xe9f3f1070000001d, tiles: {T#1: U32 pe_mask=1100 | 34}}
    run: BSTART.VEC TANDS, U32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 pad=0 | 0}}
  - name: one row, in S32
    given: {a0: 0x73ab0577ffffffc9, tiles: {T#1: S32 pe_mask=0100 | 12 8 17 -55 53 -37}}
    run: BSTART.VEC TANDS, S32; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0100 pad=0x80000000 | 8 8 1 -55 1 -55}}
  - name: past 16 columns, in S32
    given: {a0: 0xd76153810000002b, tiles: {T#1: S32 pe_mask=0001 valid=2x19 repeat | -20 -14 26 -22 2 -43 -3 | -24 37 -27 45 -11 -41 -48}}
    run: BSTART.VEC TANDS, S32; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0001 valid=2x19 repeat pad=0x7fffffff | 40 34 10 42 2 1 41 | 40 33 33 41 33 3 0}}
  - name: past 32 columns, in U32
    given: {a0: 0xa030b7590000001d, tiles: {T#1: U32 pe_mask=1000 valid=2x33 repeat | 18 15 20 51 59 56 38 | 19 17 6 35 44 37 42}}
    run: BSTART.VEC TANDS, U32; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 valid=2x33 repeat | 16 13 20 17 25 24 4 | 17 17 4 1 12 5 8}}
  - name: past 128 columns, in U32
    given: {a0: 0xd690418300000004, tiles: {T#1: U32 valid=1x131 repeat | 24 22 33 43 6 17 40}}
    run: BSTART.VEC TANDS, U32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 valid=1x131 repeat pad=0xffffffff | 0 4 0 0 4 0 0}}
  - name: past 16 rows, in S32
    given: {a0: 0x51367221ffffffcd, tiles: {T#1: S32 pe_mask=1110 valid=19x2 repeat | -45 -23 | 48 27 | -43 58 | 38 -7 | 16 -54}}
    run: BSTART.VEC TANDS, S32; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1110 valid=19x2 repeat | -63 -55 | 0 9 | -59 8 | 4 -55 | 0 -56}}
  - name: past 128 rows, in S32
    given: {a0: 0x184cc38bffffffcf, tiles: {T#1: S32 pe_mask=0010 valid=131x1 repeat | -29 | -12 | -39 | 32 | 31}}
    run: BSTART.VEC TANDS, S32; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0010 valid=131x1 repeat pad=0 | -61 | -60 | -55 | 0 | 15}}
  - name: no padding, in U32
    given:
      a0: 0xda3c20b700000021
      tiles:
        T#1: U32 pe_mask=1110 valid=8x4 repeat
         | 16 37 3 29
         | 12 59 2 48
         | 11 26 43 8
         | 36 33 9 50
         | 49 4 13 47
    run: BSTART.VEC TANDS, U32; B.DATR Min; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 valid=8x4 repeat | 0 33 1 1 | 0 33 0 32 | 1 0 33 0 | 32 33 1 32 | 33 0 1 33}}
  - name: one element, in U8
    given: {a0: 0x9562f51ccd78cf11, tiles: {T#1: U8 pe_mask=1000 | 33}}
    run: BSTART.VEC TANDS, U8; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 pad=255 | 1}}
  - name: past 8 columns, in S8
    given:
      a0: 0xeaf5cce30217d12d
      tiles:
        T#1: S8 pe_mask=0100 valid=3x9 repeat
         | -37 36 -22 -39 11 -5 29
         | 58 17 45 44 -28 -41 18
         | 53 43 47 -2 -7 50 -52
    run: BSTART.VEC TANDS, S8; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S8 pe_mask=0100 valid=3x9 repeat
         | 9 36 40 9 9 41 13
         | 40 1 45 44 36 5 0
         | 37 41 45 44 41 32 12
  - name: past 16 columns, in U8
    given: {a0: 0xb85cb17c38af4502, tiles: {T#1: U8 valid=2x19 repeat | 51 17 39 36 42 23 21 | 25 43 45 40 12 10 6}}
    run: BSTART.VEC TANDS, U8; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x19 repeat pad=0 | 2 0 2 0 2 2 0 | 0 2 0 0 0 2 2}}
  - name: past 32 columns, in S8
    given: {a0: 0x66d22a54db896bdd, tiles: {T#1: S8 pe_mask=0010 valid=2x33 repeat | 36 56 46 -33 -28 8 45 | 44 2 34 18 -49 30 42}}
    run: BSTART.VEC TANDS, S8; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0010 valid=2x33 repeat pad=0 | 4 24 12 -35 -60 8 13 | 12 0 0 16 -51 28 8}}
  - name: past 128 columns, in U8
    given: {a0: 0xe6533a69f2818f38, tiles: {T#1: U8 pe_mask=0001 valid=2x131 repeat | 59 37 54 58 30 56 25 | 52 24 41 23 4 32 27}}
    run: BSTART.VEC TANDS, U8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0001 valid=2x131 repeat pad=0 | 56 32 48 56 24 56 24 | 48 24 40 16 0 32 24}}
  - name: past 16 rows, in S8
    given: {a0: 0x7242855c4813a5e7, tiles: {T#1: S8 pe_mask=1100 valid=19x2 repeat | 54 -59 | 24 21 | -36 15 | 20 48 | -43 33}}
    run: BSTART.VEC TANDS, S8; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1100 valid=19x2 repeat pad=127 | 38 -59 | 0 5 | -60 7 | 4 32 | -59 33}}
  - name: past 128 rows, in S8
    given: {a0: 0x87f4daf47a1d7522, tiles: {T#1: S8 valid=131x2 repeat | 53 -26 | -57 -13 | 52 10 | 59 38 | -12 -42}}
    run: BSTART.VEC TANDS, S8; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 valid=131x2 repeat pad=-128 | 32 34 | 2 34 | 32 2 | 34 34 | 32 2}}
  - name: no padding, in U8
    given:
      a0: 0x9c9db9305b8a0d1b
      tiles:
        T#1: U8 pe_mask=1100 valid=32x4 repeat
         | 54 30 5 50
         | 7 8 9 2
         | 15 18 19 3
         | 6 57 41 14
         | 20 51 35 23
    run: BSTART.VEC TANDS, U8; B.DATR Null; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1100 valid=32x4 repeat | 18 26 1 18 | 3 8 9 2 | 11 18 19 3 | 2 25 9 10 | 16 19 3 19}}
  - name: one column, in S16
    given: {a0: 0x2eeaf3af0055ffd9, tiles: {T#1: S16 pe_mask=1110 | -32 | 2 | 39 | 47 | -27 | -32}}
    run: BSTART.VEC TANDS, S16; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 pad=0 | -64 | 0 | 1 | 9 | -63 | -64}}
  - name: past 8 columns, in U16
    given:
      a0: 0xd95c16344ddf000a
      tiles:
        T#1: U16 pe_mask=0001 valid=3x9 repeat
         | 24 20 51 57 34 59 48
         | 5 13 4 32 49 9 37
         | 22 16 58 50 39 46 8
    run: BSTART.VEC TANDS, U16; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0001 valid=3x9 repeat pad=65535 | 8 0 2 8 2 10 0 | 0 8 0 0 0 8 0 | 2 0 10 2 2 10 8}}
  - name: past 32 columns, in S16
    given: {a0: 0xf48b173bfc43002a, tiles: {T#1: S16 pe_mask=0100 valid=2x33 repeat | 29 -28 48 -12 33 26 21 | -44 49 58 22 -3 -53 -23}}
    run: BSTART.VEC TANDS, S16; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 valid=2x33 repeat pad=-32768 | 8 32*4 10 0 | 0 32 42 2 40 10 40}}
  - name: past 64 columns, in U16
    given: {a0: 0x93d070f30667000e, tiles: {T#1: U16 pe_mask=1000 valid=1x67 repeat | 21 40 27 22 57 35 10}}
    run: BSTART.VEC TANDS, U16; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1000 valid=1x67 repeat | 4 8 10 6 8 2 10}}
  - name: past 128 columns, in S16
    given: {a0: 0xa9f98fecd9230036, tiles: {T#1: S16 pe_mask=0010 valid=2x131 repeat | -51 -49 -25 34 48 -28 56 | 7 17 26 -2 16 -57 52}}
    run: BSTART.VEC TANDS, S16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 valid=2x131 repeat | 4 6 38 34 48 36 48 | 6 16 18 54 16 6 52}}
  - name: past 128 rows, in U16
    given: {a0: 0xcea992897d49002d, tiles: {T#1: U16 pe_mask=1110 valid=131x2 repeat | 42 48 | 53 19 | 54 41 | 31 37 | 17 2}}
    run: BSTART.VEC TANDS, U16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1110 valid=131x2 repeat pad=0 | 40 32 | 37 1 | 36 41 | 13 37 | 1 0}}
  - name: an odd shape in wide rows, in S16
    given: {a0: 0xd26f0e4bf9d10018, tiles: {T#1: S16 shape=4x32 pe_mask=0001 | -54 -46 45 53 -12 | -38 -8 -43 -16 9 | -49 28 5 37 -19}}
    run: BSTART.VEC TANDS, S16; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=4x32 pe_mask=0001 pad=32767 | 8 16 8 16 16 | 24 24 16 16 8 | 8 24 0 0 8}}
  - name: no padding, in U16
    given:
      a0: 0x8c56e072795d0036
      tiles:
        T#1: U16 valid=16x4 repeat
         | 30 45 4 31
         | 40 42 53 41
         | 24 33 55 22
         | 3 15 23 47
         | 17 27 26 36
    run: BSTART.VEC TANDS, U16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U16 valid=16x4 repeat
         | 22 36 4 22
         | 32 34 52 32
         | 16 32 54 22
         | 2 6 22 38
         | 16 18 18 36
  - name: one row, in U64
    given: {tiles: {T#1: U64 pe_mask=0010 | 12 34 17 32 58 19}}
    run: BSTART.VEC TANDS, U64; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0010 pad=0 | 12 2 1 0 10 3}}
  - name: one column, in S64
    given: {a0: 30, tiles: {T#1: S64 pe_mask=1000 | 32 | 35 | 19 | -56 | 3 | 32}}
    run: BSTART.VEC TANDS, S64; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 pad=0x8000000000000000 | 0 | 2 | 18 | 8 | 2 | 0}}
  - name: past 32 columns, in S64
    given: {a0: 5, tiles: {T#1: S64 pe_mask=1100 valid=2x33 repeat | -10 -25 38 58 16 21 49 | 50 43 20 35 -57 -47 -42}}
    run: BSTART.VEC TANDS, S64; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1100 valid=2x33 repeat pad=0x7fffffffffffffff | 4 5 4 0 0 5 1 | 0 1 4 1 5 1 4}}
  - name: past 64 columns, in U64
    given: {a0: 18, tiles: {T#1: U64 pe_mask=0100 valid=1x67 repeat | 38 46 29 42 6 53 34}}
    run: BSTART.VEC TANDS, U64; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0100 valid=1x67 repeat pad=0xffffffffffffffff | 2 2 16 2 2 16 2}}
  - name: past 128 columns, in S64
    given: {a0: -2, tiles: {T#1: S64 pe_mask=0100 valid=1x131 repeat | -21 -38 18 51 -40 11 -56}}
    run: BSTART.VEC TANDS, S64; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0100 valid=1x131 repeat | -22 -38 18 50 -40 10 -56}}
  - name: past 128 rows, in U64
    given: {a0: 32, tiles: {T#1: U64 pe_mask=1000 valid=131x1 repeat | 48 | 9 | 7 | 46 | 37}}
    run: BSTART.VEC TANDS, U64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 valid=131x1 repeat | 32 | 0 | 0 | 32 | 32}}
  - name: an odd shape in wide rows, in S64
    given: {tiles: {T#1: S64 shape=4x32 pe_mask=0010 | -47 17 -37 2 -13 | 27 -35 6 -48 4 | 50 -10 -57 38 21}}
    run: BSTART.VEC TANDS, S64; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 shape=4x32 pe_mask=0010 pad=0 | 1 1 11 2 3 | 11 13 6 0 4 | 2 6 7 6 5}}
  - name: no padding, in U64
    given: {a0: 7, tiles: {T#1: U64 pe_mask=0001 | 47 27 42 37 | 48 35 24 28 | 19 34 18 10 | 53 58 49 13}}
    run: BSTART.VEC TANDS, U64; B.DATR Min; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0001 | 7 3 2 5 | 0 3 0 4 | 3 2 2 2 | 5 2 1 5}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0x906b2f4e5d27af1d, tiles: {T#1: U8 valid=2x1031 repeat | 32 49 55 59 56 52 36 | 2 39 21 24 58 37 16}}
    run: BSTART.VEC TANDS, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 0 17 21 25 24 20 4 | 0 5 21 24 24 5 16}}
  - name: a long column, in U16
    given: {a0: 0x8655f930d0590017, tiles: {T#1: U16 valid=1031x1 repeat | 16 | 48 | 30 | 47 | 9}}
    run: BSTART.VEC TANDS, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 16 | 16 | 22 | 7 | 1}}
  - name: a ragged block, in S16
    given:
      a0: 0x27ef7921c1b3ffcf
      tiles:
        T#1: S16 valid=37x43 repeat
         | -12 5 -22 -38 -3 -39 2
         | 4 21 -55 43 -19 -54 42
         | 15 -40 23 48 -59 -29 -37
         | -45 16 6 8 10 46 -17
         | -28 -27 -20 14 41 -26 34
    run: BSTART.VEC TANDS, S16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S16 valid=37x43 repeat
         | -60 5 -54 -54 -51 -55 2
         | 4 5 -55 11 -51 -54 10
         | 15 -56 7 0 -59 -61 -53
         | -61 0 6 8 10 14 -49
         | -60 -59 -52 14 9 -58 2
  - name: a whole block, in S32
    given:
      a0: 0x9a30afbb00000025
      tiles:
        T#1: S32 valid=16x128 repeat
         | 58 48 -5 -9 55 -27 32
         | -20 -25 -11 -4 -42 47 36
         | -18 -39 -51 41 56 -33 7
         | 57 59 53 -49 50 -17 22
         | 45 -2 34 35 24 -31 37
    run: BSTART.VEC TANDS, S32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S32 valid=16x128 repeat
         | 32 32 33 37 37 37 32
         | 36 37 37 36 4 37 36
         | 36 1 5 33 32 5 5
         | 33 33 37 5 32 37 4
         | 37 36 32 33 0 33 37
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0xcb2b12f10000001b
      tiles:
        T#1: S32 pe_mask=0100 valid=127x125 repeat
         | 25 -6 49 -14 59 -36 -57
         | 28 37 5 -32 16 -39 -54
         | 26 8 -42 -13 34 -44 -19
         | 43 2 29 -55 33 -45 -56
         | -9 -53 17 -52 -11 -20 -15
    run: BSTART.VEC TANDS, S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0100 valid=127x125 repeat
         | 25 26 17 18 27 24 3
         | 24 1 1 0 16 25 10
         | 26 8 18 19 2 16 9
         | 11 2 25 9 1 19 8
         | 19 11 17 8 17 8 17
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0xe45de52385070016
      tiles:
        T#1: S16 | -54 20 28 | 23 8 39
      pes:
        1: {a0: 0xe45de52385070029, tiles: {T#1: S16 | -46 29 -48 | 37 -56 -6}}
        2: {a0: 0xe45de52385070002, tiles: {T#1: S16 | -8 25 13 | -18 42 39}}
        3: {a0: 0x645de5238507fffa, tiles: {T#1: S16 | 4 56 9 | -54 48 -19}}
    expect:
      tiles:
        U#1: S16 | 2 20 20 | 22 0 6
      pes:
        1: {tiles: {U#1: S16 | 0 9 0 | 33 8 40}}
        2: {tiles: {U#1: S16 | 0 0 0 | 2 2 2}}
        3: {tiles: {U#1: S16 | 0 56 8 | -54 48 -24}}
  - name: one PE among four
    given:
      a0: 0x6e11996ff2fffee
      tiles:
        T#1: S16 | 37 -35 -57 | -49 56 26
      pes:
        1: {a0: 0x86e11996ff2f0025, tiles: {T#1: S16 | -29 -53 32 | -41 -25 56}}
        2: {a0: 0x6e11996ff2fffe2, tiles: {T#1: S16 | 55 -17 25 | 7 -46 18}}
        3: {a0: 0x86e11996ff2f0005, tiles: {T#1: S16 | -52 -15 -36 | -4 -3 11}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 | 34 -30 0 | 2 -62 2}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x860bac36e57f0019}
  run: BSTART.VEC TANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -33 49 2 | -45 -54 -34}}
    expect: {tiles: {T#2: S16 | 25 17 0 | 17 8 24}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 9}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x7db04a1f4ebdfffa}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0xed40fed55795002d, tiles: {T#1: S16 | 58 -44 54 -27}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 40 4 36 37}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x37364518d503ffec, tiles: {T#1: S16 | -30 -59 -48 | 25 24 -58}}
    run: BSTART.VEC TANDS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x7db04a1f4ebdfffa}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 0, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x7db04a1f4ebdfffa}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 1, 0, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x7db04a1f4ebdfffa}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 1, 1, 0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR
    given: {tiles: {T#1: S16 | -30 -59 -48 | 25 24 -58}}
    run: BSTART.VEC TANDS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 0 0 0 | 0 0 0}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {a0: 0xe26a46917af9d70f, tiles: {T#1: PRED shape=32x4 | 0 0 1 | 0 0 0}}
    run: *run1
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {a0: 0xee098637d2dd0033, tiles: {T#1: S16 | 57 -16 -20 | 41 -39 23}}
    run: BSTART.VEC TANDS, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {a0: 0x8b745f7b54e9003b, tiles: {T#1: S16 pad=1 | 12 30 -41 | -48 34 38}}
    expect: {tiles: {U#1: S16 | 8 26 19 | 16 34 34}}
