id: AVS-TILE-TROWEXPANDMAX-RULES-001
summary: "TROWEXPANDMAX: crowded core, flags, small sources, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWEXPANDMAX
origin: avs fill, with the model's results
run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -6 35 -41 | -34 -32 26, U#1: S16 | 41 | -49}}
  expect: {tiles: {M#1: S16 | 41 41 41 | -34 -32 26}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdccf8964981f8926, GLOBAL_PTR: 0x84c7d769f53ba3da}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb1004ee2099b0b9c, ETEMP_ACR0: 0xbc71f114b0e27d4, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | 41 41 41 | -34 -32 26}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  given: {tiles: {U#1: FP16 | 1.5}}
  run: BSTART.SFU TROWEXPANDMAX, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: nan 1.5, in E5M2
    given: {flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | 0x7f, U#1: E5M2 pad=snan | 1.5}}
    run: BSTART.SFU TROWEXPANDMAX, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | 1.5}}
  - name: snan 1.5, in TF32
    given: {flags: inexact, tiles: {T#1: TF32 pad=snan | snan, U#1: TF32 pad=snan | 1.5}}
    run: BSTART.SFU TROWEXPANDMAX, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {M#1: TF32 | 1.5}}
  - name: 1.5 nan, in HF32
    given: {flags: overflow, tiles: {T#1: HF32 pad=snan | 1.5, U#1: HF32 pad=snan | 0x7fc01000}}
    run: BSTART.SFU TROWEXPANDMAX, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 | 1.5}}
  - name: 1.5 snan, in FP64
    given: {flags: inexact, tiles: {T#1: FP64 pad=snan | 1.5, U#1: FP64 pad=snan | snan}}
    run: BSTART.SFU TROWEXPANDMAX, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {M#1: FP64 | 1.5}}
  - name: 0 0, in FP32
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | 0, U#1: FP32 pad=snan | 0}}
    expect: {tiles: {M#1: FP32 | 0}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    run: &run1 BSTART.SFU TROWEXPANDMAX, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 1.5}}
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    run: *run1
    expect: {flags: invalid, tiles: {M#1: FP16 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1)*71 | snan, U#1: FP16 valid=72x1 repeat | 1}}
    run: BSTART.SFU TROWEXPANDMAX, FP16; C.B.DIMI 1, 72, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 valid=72x1 repeat | 1}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    expect: {tiles: {M#1: FP32 | 1.5}}
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    expect: {flags: invalid, tiles: {M#1: FP32 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1)*71 | snan, U#1: FP32 valid=72x1 repeat | 1}}
    run: BSTART.SFU TROWEXPANDMAX, FP32; C.B.DIMI 1, 72, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 valid=72x1 repeat | 1}}
- rule: A source that is too small is not broadcast
  breaks: source-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | 58, U#1: S16 | 30 | -55}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | 58 16 8 | 27 -44 -55, U#1: S16 | 30}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: FP64 | 2.5, U#1: FP64 | -0.5}}
    run: BSTART.SFU TROWEXPANDMAX, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {tile_capacity: 1024, tiles: {T#1: S16 | -15 40 34 | -25 46 -45, U#1: S16 | -43 | 58}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S16
    given: {tiles: {U#1: S16 | 13 | -25}}
  - name: the second source unallocated, in U32
    given: {tiles: {T#1: U32 | 46 39 33 | 40 57 50}}
    run: &run2 BSTART.SFU TROWEXPANDMAX, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in E5M2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E5M2 | -2 1.5 -3 | -3.5 -0.5 _, U#1: E5M2 | -1.75 | -2}}
    run: &run3 BSTART.SFU TROWEXPANDMAX, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in BF16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: BF16 | 1.75 -1.25 -2.5 | -3 -1.5 2, U#1: BF16 | 3 | _}}
    run: BSTART.SFU TROWEXPANDMAX, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in S32
    given: {tiles: {T#1: S32 layout=ColumnMajor | -49 42 -34 | -19 -39 -57, U#1: S32 | 22 | -28}}
    run: &run4 BSTART.SFU TROWEXPANDMAX, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source by columns, in U64
    given: {tiles: {T#1: U64 | 6 53 17 | 55 48 35, U#1: U64 layout=ColumnMajor | 40 | 23}}
    run: &run5 BSTART.SFU TROWEXPANDMAX, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in U32
    breaks: source-indexable
    given: {tiles: {T#1: U32 layout=NZ | 9 6 36 | 19 17 47, U#1: U32 | 32 | 54}}
    run: *run2
  - name: the second source in part of a fractal, in FP32
    breaks: source-indexable
    given: {tiles: {T#1: FP32 | 1.75 2 3 | -2.5 -1.25 -0.75, U#1: FP32 layout=NZ | -3.5 | -3}}
    run: &run6 BSTART.SFU TROWEXPANDMAX, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: FP64 | 1.75 1.25 0.5 | -2.5 1.5 -3.5, U#1: S8 | 28 | 45}}
  cases:
  - name: the first source of another type, in S8
    breaks: source-type
    given: {tiles: {T#1: HiF8 | -0.0625 -16384 -3e-5 | -56 1.625 -0.014}}
    run: BSTART.SFU TROWEXPANDMAX, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in FP64
    breaks: source-type
    given: {tiles: {U#1: S64 | 0xc008000000000000 | 0xbfe0000000000000}}
    run: BSTART.SFU TROWEXPANDMAX, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in S16
    given: {tiles: {T#1: S16 | 29 10 43 | 35 22 -14 | 35 22 -14, U#1: S16 | -50 | 40}}
  - name: the second source with another valid row, in FP32
    given: {tiles: {T#1: FP32 | -1.25 1.75 -3.5 | 0.5 2.5 2, U#1: FP32 | -3.5 | 2.5 | 2.5}}
    run: *run6
  - name: the first source with another valid column, in E4M3
    given: {tiles: {T#1: E4M3 | -2 2.5 -3 -3 | 0.5 1.25 3.5 3.5, U#1: E4M3 | -1.75 | 1.5}}
    run: BSTART.SFU TROWEXPANDMAX, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in U8
    given: {tiles: {T#1: U8 | 29 32 44 | 19 14 2, U#1: U8 | 20 20 | 25 25}}
    run: &run7 BSTART.SFU TROWEXPANDMAX, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in S32
    given: {tiles: {T#1: S32 shape=8x4 pad=1 | -22 11 | -59 43, U#1: S32 | 7 | -38}}
    run: *run4
  - name: the second source with a valid column fewer, in E5M2
    given: {tiles: {T#1: E5M2 | 0.75 2 1.75 | 3 2.5 -1.5, U#1: E5M2 valid=2x0 pad=2e-5}}
    run: *run3
  - name: the first source with more physical columns, in TF32
    breaks: source-columns
    given: {tiles: {T#1: TF32 shape=8x8 | 3 2 0.5 | 1.5 1.75 -1.25, U#1: TF32 | 1.75 | -0.5}}
    run: &run8 BSTART.SFU TROWEXPANDMAX, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with more physical columns, in U64
    breaks: source-columns
    given: {tiles: {T#1: U64 | 7 4 9 | 11 2 19, U#1: U64 shape=16x2 | 31 | 16}}
    run: *run5
  - name: the first source with more physical rows, in FP16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 shape=32x4 | 2.5 1.25 3.5 | 1.75 0.5 2, U#1: FP16 | -2 | 1.25}}
    run: BSTART.SFU TROWEXPANDMAX, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero, in HF32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: HF32 | -3 0.5 -2 | -2.5 3.5 1.5, U#1: HF32 | -2.5 | -0.5}}
    run: BSTART.SFU TROWEXPANDMAX, HF32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in U16
    given: {tiles: {T#1: U16 | 12 34 35 | 25 22 18, U#1: U16 | 30 | 33}}
    run: BSTART.SFU TROWEXPANDMAX, U16; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in U32
    given: {tiles: {T#1: U32 | 49 53 14 | 25 7 57, U#1: U32 | 16 | 58}}
    run: BSTART.SFU TROWEXPANDMAX, U32; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in S8
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S8 | -48 -20 -2 | -57 13 -33}}
    run: BSTART.SFU TROWEXPANDMAX, S8; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in FP64
    given: {tiles: {U#1: FP64 | -3 | -0.5}}
    run: BSTART.SFU TROWEXPANDMAX, FP64; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in S16
    given: {tiles: {T#1: S16 | 29 10 43 | 35 22 -14, U#1: S16 | -50 | 40}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in FP32
    given: {tiles: {T#1: FP32 | -1.25 1.75 -3.5 | 0.5 2.5 2, U#1: FP32 | -3.5 | 2.5}}
    run: BSTART.SFU TROWEXPANDMAX, FP32; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in S32
    breaks: source-columns
    given: {tiles: {T#1: S32 | -22 11 50 | -59 43 4, U#1: S32 | 7 | -38}}
    run: BSTART.SFU TROWEXPANDMAX, S32; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | 3 2 0.5 | 1.5 1.75 0x40401000, U#1: TF32 | 1.75 | -0.5}}
    run: *run8
  - name: the second source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | -3 0.5 -2 | -2.5 3.5 1.5, U#1: HF32 | -2.5 | 0xc0200800}}
    run: BSTART.SFU TROWEXPANDMAX, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in S64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S64 shape=2x128 | 10 -58 51 | 21 -49 -41, U#1: S64 | -3 | -57}}
    run: BSTART.SFU TROWEXPANDMAX, S64; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
  - name: no LB0, in U32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: U32 | 27 12 41 | 28 19 26, U#1: U32 | 48 | 59}}
    run: BSTART.SFU TROWEXPANDMAX, U32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in FP32
    tags: [default-dimensions]
    given: {tiles: {T#1: FP32 | -1.5 -3.5 -0.75 | 1.75 3 -2, U#1: FP32 | 0.75 | -1.25}}
    run: BSTART.SFU TROWEXPANDMAX, FP32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: HF32 pad=0x7f7ff000 | -3.5 -1.5 1.75, U#1: HF32 pad=0 | 1.5}}
  cases:
  - name: HF32 padded with Zero
    run: BSTART.SFU TROWEXPANDMAX, HF32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0 | 1.5 1.5 1.75}}
  - name: HF32 padded with Max
    run: BSTART.SFU TROWEXPANDMAX, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0x7f7ff000 | 1.5 1.5 1.75}}
  - name: HF32 padded with Min
    run: BSTART.SFU TROWEXPANDMAX, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0xff7ff000 | 1.5 1.5 1.75}}
  - name: HF32 padded with Null
    run: BSTART.SFU TROWEXPANDMAX, HF32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 | 1.5 1.5 1.75}}
  - name: FP64 padded with Min
    given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | 2.5 3 -0.75, U#1: FP64 pad=0x7fefffffffffffff | 2.5}}
    run: BSTART.SFU TROWEXPANDMAX, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0xffefffffffffffff | 2.5 3 2.5}}
  - name: S8 padded with Max
    given: {tiles: {T#1: S8 pad=127 | -47 33 42, U#1: S8 pad=127 | 6}}
    run: BSTART.SFU TROWEXPANDMAX, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=127 | 6 33 42}}
  - name: U64 padded with Min
    given: {tiles: {T#1: U64 pad=0 | 28 58 7, U#1: U64 pad=0xffffffffffffffff | 21}}
    run: BSTART.SFU TROWEXPANDMAX, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0 | 28 58 21}}
  - name: S32 padded with Max
    given: {tiles: {T#1: S32 pad=0x7fffffff | -7 9 -21, U#1: S32 pad=0 | 11}}
    run: BSTART.SFU TROWEXPANDMAX, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0x7fffffff | 11 11 11}}
  - name: U16 padded with Min
    given: {tiles: {T#1: U16 pad=0 | 3 22 52, U#1: U16 pad=65535 | 53}}
    run: BSTART.SFU TROWEXPANDMAX, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 53 53 53}}
  - name: S16 padded with Max
    given: {tiles: {T#1: S16 pad=0 | -43 41 -51, U#1: S16 pad=32767 | 10}}
    run: BSTART.SFU TROWEXPANDMAX, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=32767 | 10 41 10}}
  - name: U32 padded with Min
    given: {tiles: {T#1: U32 pad=0 | 20 52 50, U#1: U32 pad=0xffffffff | 43}}
    run: BSTART.SFU TROWEXPANDMAX, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0 | 43 52 50}}
  - name: U8 padded with Max
    given: {tiles: {T#1: U8 pad=255 | 23 31 29, U#1: U8 pad=255 | 38}}
    run: BSTART.SFU TROWEXPANDMAX, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=255 | 38 38 38}}
  - name: TF32 padded with Min
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | -3.5 -0.75 1.75, U#1: TF32 pad=0 | -1.25}}
    run: BSTART.SFU TROWEXPANDMAX, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0xff7fe000 | -1.25 -0.75 1.75}}
  - name: E4M3 padded with Max
    given: {tiles: {T#1: E4M3 pad=0 | -0.75 2 3.5, U#1: E4M3 pad=448 | 1.25}}
    run: BSTART.SFU TROWEXPANDMAX, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pad=448 | 1.25 2 3.5}}
  - name: FP16 padded with Min
    given: {tiles: {T#1: FP16 pad=0 | 1.5 0.75 -3.5, U#1: FP16 pad=65504 | -0.75}}
    run: BSTART.SFU TROWEXPANDMAX, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=-65504 | 1.5 0.75 -0.75}}
  - name: S64 padded with Max
    given: {tiles: {T#1: S64 pad=0 | 10 -51 30, U#1: S64 pad=0 | 36}}
    run: BSTART.SFU TROWEXPANDMAX, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0x7fffffffffffffff | 36 36 36}}
  - name: BF16 padded with Min
    given: {tiles: {T#1: BF16 pad=3.39e38 | -2 0.5 -1.25, U#1: BF16 pad=3.39e38 | 0.5}}
    run: BSTART.SFU TROWEXPANDMAX, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=0xff7f | 0.5 0.5 0.5}}
  - name: E5M2 padded with Max
    given: {tiles: {T#1: E5M2 pad=57344 | -2 -2.5 3, U#1: E5M2 pad=0 | 3}}
    run: BSTART.SFU TROWEXPANDMAX, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pad=57344 | 3 3 3}}
  - name: FP32 padded with Min
    given: {tiles: {T#1: FP32 pad=0x7f7fffff | -3.5 -1.5 1.75, U#1: FP32 pad=0 | -0.5}}
    run: BSTART.SFU TROWEXPANDMAX, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0xff7fffff | -0.5 -0.5 1.75}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -28 31 -24 | -59 33 45, U#1: S16 | -55 | -24}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TROWEXPANDMAX, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -17 50 25 | 35 12 52, U#1: S16 | 58 | -19}}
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
    expect: {tiles: {M#1: S16 | 58 58 58 | 35 12 52}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -7 -12, U#1: S16 pe_mask=1000 | -13}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | -7 -12}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -7 -12, U#1: S16 shape=256x1 pe_mask=1000 | -13}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | -7 -12}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -7 -12, M#1: S16 shape=512x1 pe_mask=1000 | -13}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | -7 -12}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -7 -12, N#1: S16 shape=2048x1 pe_mask=1000 | -13}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | -7 -12}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=4096x1 pe_mask=1000 | -13, N#1: S16 shape=2048x2 pe_mask=1000 | -7 -12}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | -7 -12}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -7 -12, U#1: S16 shape=8192x1 pe_mask=1000 | -13}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | -7 -12}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -7 -12, M#1: S16 shape=16384x1 pe_mask=1000 | -13}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | -7 -12}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S8
    given: {tiles: {T#1: S8 pe_mask=1000 | -46, U#1: S8 pe_mask=1000 | 21}}
    run: BSTART.SFU TROWEXPANDMAX, S8; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1000 pad=127 | 21}}
  - name: one row, in U8
    given: {tiles: {T#1: U8 pe_mask=0001 | 35 57 10 58 25 14, U#1: U8 pe_mask=0001 | 15}}
    run: BSTART.SFU TROWEXPANDMAX, U8; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0001 | 35 57 15 58 25 15}}
  - name: past 16 columns, in E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=0010 valid=2x19 repeat
         | -1.25 0.5 -2.5 0.75 3.5 1.75 3
         | -1.5 2 -0.5 -3.5 -3 1.25 -0.75
        U#1: E5M2 pe_mask=0010 | 2.5 | 0.5
    run: BSTART.SFU TROWEXPANDMAX, E5M2; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pe_mask=0010 valid=2x19 repeat pad=-57344 | 2.5*4 3.5 2.5 3 | 0.5 2 0.5 0.5 0.5 1.25 0.5}}
  - name: past 32 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=0100 valid=2x33 repeat
         | -0.5 -2 1.5 -0.5 -1.75 -2.5 -1.75
         | 2.5 0.75 -3 3.5 3 1.25 1.25
        U#1: E4M3 pe_mask=0100 | 2.5 | -0.5
    run: BSTART.SFU TROWEXPANDMAX, E4M3; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pe_mask=0100 valid=2x33 repeat pad=0 | 2.5*7 | 2.5 0.75 -0.5 3.5 3 1.25 1.25}}
  - name: past 128 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=1100 valid=2x131 repeat | -44 -3 42 -2 -27 -54 6 | -33 28 22 47 46 -16 11, U#1: S8 pe_mask=1100 | 46 | -37}}
    run: BSTART.SFU TROWEXPANDMAX, S8; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1100 valid=2x131 repeat | 46*7 | -33 28 22 47 46 -16 11}}
  - name: past 16 rows, in U8
    given: {tiles: {T#1: U8 valid=19x2 repeat | 21 8 | 20 15 | 28 58 | 54 36 | 53 41, U#1: U8 valid=19x1 repeat | 43 | 47 | 30 | 58 | 35}}
    run: BSTART.SFU TROWEXPANDMAX, U8; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 valid=19x2 repeat pad=0 | 43 43 | 47 47 | 30 58 | 58 58 | 53 41}}
  - name: past 128 rows, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=1110 valid=131x2 repeat | 2.5 -0.75 | -1.5 3 | -1.75 -2 | 0.5 -1.25 | -2.5 -1.5
        U#1: E4M3 pe_mask=1110 valid=131x1 repeat | 1.75 | 3.5 | 0.5 | -3 | 1.5
    run: BSTART.SFU TROWEXPANDMAX, E4M3; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E4M3 pe_mask=1110 valid=131x2 repeat pad=448 | 2.5 1.75 | 3.5 3.5 | 0.5 0.5 | 0.5 -1.25 | 1.5 1.5}}
  - name: no padding, in E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=1100 valid=32x4 repeat
         | 1.25 3.5 0.5 2.5
         | -2.5 -0.5 -0.75 3.5
         | 1.5 -1.75 2.5 -2
         | -2 -1.5 1.5 -0.5
         | 3.5 -3 -1.25 -1.75
        U#1: E5M2 pe_mask=1100 valid=32x1 repeat | 0.5 | 0.75 | -3.5 | 1.75 | 3
    run: BSTART.SFU TROWEXPANDMAX, E5M2; B.DATR Zero; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E5M2 pe_mask=1100 valid=32x4 repeat
         | 1.25 3.5 0.5 2.5
         | 0.75 0.75 0.75 3.5
         | 1.5 -1.75 2.5 -2
         | 1.75*4
         | 3.5 3 3 3
  - name: one element, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0010 | 1.25, U#1: FP64 pe_mask=0010 | 0.75}}
    run: BSTART.SFU TROWEXPANDMAX, FP64; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0010 | 1.25}}
  - name: past 8 columns, in U64
    given:
      tiles:
        T#1: U64 pe_mask=0001 valid=3x9 repeat
         | 55 42 2 59 14 10 39
         | 25 13 21 33 8 54 3
         | 17 57 52 45 40 29 36
        U#1: U64 pe_mask=0001 | 2 | 54 | 25
    run: BSTART.SFU TROWEXPANDMAX, U64; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0001 valid=3x9 repeat pad=0xffffffffffffffff | 55 42 2 59 14 10 39 | 54*7 | 25 57 52 45 40 29 36}}
  - name: past 16 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=1000 valid=2x19 repeat | 53 19 -45 -34 -56 -57 -20 | 39 -35 -42 -55 -5 -13 -17, U#1: S64 pe_mask=1000 | -12 | -4}}
    run: BSTART.SFU TROWEXPANDMAX, S64; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1000 valid=2x19 repeat pad=0 | 53 19 -12*5 | 39 -4*6}}
  - name: past 32 columns, in U64
    given: {tiles: {T#1: U64 valid=2x33 repeat | 25 18 3 38 19 35 17 | 53 33 26 4 16 5 40, U#1: U64 | 8 | 25}}
    run: BSTART.SFU TROWEXPANDMAX, U64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 valid=2x33 repeat pad=0 | 25 18 8 38 19 35 17 | 53 33 26 25 25 25 40}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=1110 valid=1x131 repeat | -28 17 -35 36 -37 -26 -32, U#1: S64 pe_mask=1110 | 29}}
    run: BSTART.SFU TROWEXPANDMAX, S64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1110 valid=1x131 repeat pad=0x7fffffffffffffff | 29 29 29 36 29 29 29}}
  - name: past 16 rows, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=0100 valid=19x2 repeat | -3.5 -2 | -2.5 -0.5 | 1.75 1.5 | 0.75 -3 | 1.75 -2.5
        U#1: FP64 pe_mask=0100 valid=19x1 repeat | -1.25 | -0.5 | 3.5 | -3 | 1.75
    run: BSTART.SFU TROWEXPANDMAX, FP64; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0100 valid=19x2 repeat pad=0 | -1.25 -1.25 | -0.5 -0.5 | 3.5 3.5 | 0.75 -3 | 1.75 1.75}}
  - name: past 128 rows, in S64
    given: {tiles: {T#1: S64 pe_mask=0001 valid=131x1 repeat | 15 | -20 | -14 | -29 | 39, U#1: S64 pe_mask=0001 valid=131x1 repeat | 13 | -18 | -55 | -30 | -32}}
    run: BSTART.SFU TROWEXPANDMAX, S64; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0001 valid=131x1 repeat pad=0x8000000000000000 | 15 | -18 | -14 | -29 | 39}}
  - name: no padding, in U64
    given: {tiles: {T#1: U64 pe_mask=0010 | 53 42 3 22 | 51 24 18 28 | 41 57 43 35 | 48 31 55 50, U#1: U64 pe_mask=0010 | 7 | 37 | 21 | 11}}
    run: BSTART.SFU TROWEXPANDMAX, U64; B.DATR Null; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0010 | 53 42 7 22 | 51 37 37 37 | 41 57 43 35 | 48 31 55 50}}
  - name: one column, in HF32
    given: {tiles: {T#1: HF32 pe_mask=1110 | -3.5 | 0.75 | 1.5 | 1.25 | 2 | -3.5, U#1: HF32 pe_mask=1110 | 1.5 | 0.75 | -2 | -1.75 | 0.5 | 1.5}}
    run: BSTART.SFU TROWEXPANDMAX, HF32; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=1110 pad=0xff7ff000 | 1.5 | 0.75 | 1.5 | 1.25 | 2 | 1.5}}
  - name: past 8 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0100 valid=3x9 repeat
         | 1.5 -0.5 0.75 -2.5 -1.75 -1.5 1.25
         | 0.5 -2 -3 1.75 1.75 -1.25 -0.75
         | -2 3.5 -0.75 -3 -2 -3.5 -0.5
        U#1: FP32 pe_mask=0100 | 1.5 | -3.5 | 1.25
    run: BSTART.SFU TROWEXPANDMAX, FP32; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0100 valid=3x9 repeat | 1.5*7 | 0.5 -2 -3 1.75 1.75 -1.25 -0.75 | 1.25 3.5 1.25*5}}
  - name: past 32 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=1000 valid=2x33 repeat | 15 56 3 29 13 59 53 | 49 33 21 11 43 31 2, U#1: U32 pe_mask=1000 | 45 | 37}}
    run: BSTART.SFU TROWEXPANDMAX, U32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1000 valid=2x33 repeat pad=0xffffffff | 45 56 45 45 45 59 53 | 49 37 37 37 43 37 37}}
  - name: past 64 columns, in S32
    given: {tiles: {T#1: S32 valid=1x67 repeat | -58 49 -33 -6 24 31 43, U#1: S32 | 6}}
    run: BSTART.SFU TROWEXPANDMAX, S32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 valid=1x67 repeat pad=0 | 6 49 6 6 24 31 43}}
  - name: past 128 columns, in TF32
    given: {tiles: {T#1: TF32 pe_mask=0001 valid=1x131 repeat | 0.75 -1.25 1.5 -3.5 -2.5 -0.5 2, U#1: TF32 pe_mask=0001 | 2}}
    run: BSTART.SFU TROWEXPANDMAX, TF32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=0001 valid=1x131 repeat pad=0xff7fe000 | 2}}
  - name: past 128 rows, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1100 valid=131x1 repeat | 0.5 | -3.5 | -0.75 | 3 | -1.75
        U#1: FP32 pe_mask=1100 valid=131x1 repeat | -1.5 | -0.75 | -1.75 | -2 | 3.5
    run: BSTART.SFU TROWEXPANDMAX, FP32; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1100 valid=131x1 repeat pad=0 | 0.5 | -0.75 | -0.75 | 3 | 3.5}}
  - name: an odd shape in wide rows, in HF32
    given:
      tiles:
        T#1: HF32 shape=4x32 pe_mask=1000
         | 3.5 0.5 3 -1.25 -1.25
         | -1.75 -2.5 -2 0.75 -2
         | 0.75 3.5 -1.75 1.5 2.5
        U#1: HF32 pe_mask=1000 | 1.5 | -1.75 | 0.75
    run: BSTART.SFU TROWEXPANDMAX, HF32; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: HF32 shape=4x32 pe_mask=1000
         | 3.5 1.5 3 1.5 1.5
         | -1.75 -1.75 -1.75 0.75 -1.75
         | 0.75 3.5 0.75 1.5 2.5
  - name: no padding, in S32
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=8x4 repeat
         | -33 -7 57 4
         | -46 56 -38 50
         | 29 -40 -27 53
         | 6 30 -44 8
         | -15 -36 35 -51
        U#1: S32 pe_mask=0100 | -57 | 32 | -18 | 27 | 21 | -57 | 32 | -18
    run: BSTART.SFU TROWEXPANDMAX, S32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0100 valid=8x4 repeat
         | -33 -7 57 4
         | 32 56 32 50
         | 29 -18 -18 53
         | 27 30 27 27
         | 21 21 35 21
  - name: one row, in U16
    given: {tiles: {T#1: U16 pe_mask=0010 | 36 51 17 58 37 27, U#1: U16 pe_mask=0010 | 41}}
    run: BSTART.SFU TROWEXPANDMAX, U16; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0010 pad=65535 | 41 51 41 58 41 41}}
  - name: one column, in S16
    given: {tiles: {T#1: S16 | 12 | 44 | 46 | 9 | -59 | 12, U#1: S16 | -29 | 34 | 10 | -56 | 19 | -29}}
    run: BSTART.SFU TROWEXPANDMAX, S16; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=0 | 12 | 44 | 46 | 9 | 19 | 12}}
  - name: past 32 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1100 valid=2x33 repeat
         | 1.25 -3 3.5 -2 -0.75 -1.75 -0.5
         | -3 1.5 0.5 2 -2.5 1.75 -3.5
        U#1: FP16 pe_mask=1100 | -1.75 | -2
    run: BSTART.SFU TROWEXPANDMAX, FP16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1100 valid=2x33 repeat
         | 1.25 -1.75 3.5 -1.75 -0.75 -1.75 -0.5
         | -2 1.5 0.5 2 -2 1.75 -2
  - name: past 64 columns, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1110 valid=1x67 repeat | 1.25 3.5 -1.75 -2.5 -0.5 1.5 2, U#1: BF16 pe_mask=1110 | -2}}
    run: BSTART.SFU TROWEXPANDMAX, BF16; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1110 valid=1x67 repeat pad=0xff7f | 1.25 3.5 -1.75 -2 -0.5 1.5 2}}
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=2x131 repeat
         | 3 -2 -0.5 1.5 2.5 1.25 -3
         | -3.5 -1.75 1.5 -2.5 1.75 1.25 -0.5
        U#1: FP16 pe_mask=1000 | -3.5 | -0.5
    run: BSTART.SFU TROWEXPANDMAX, FP16; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1000 valid=2x131 repeat pad=0
         | 3 -2 -0.5 1.5 2.5 1.25 -3
         | -0.5 -0.5 1.5 -0.5 1.75 1.25 -0.5
  - name: past 128 rows, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0010 valid=131x2 repeat | -59 -21 | 14 -49 | 30 20 | -54 53 | -45 -13
        U#1: S16 pe_mask=0010 valid=131x1 repeat | -46 | -12 | -16 | -57 | 7
    run: BSTART.SFU TROWEXPANDMAX, S16; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 valid=131x2 repeat | -46 -21 | 14 -12 | 30 20 | -54 53 | 7 7}}
  - name: an odd shape in wide rows, in U16
    given: {tiles: {T#1: U16 shape=4x32 pe_mask=1100 | 53 43 59 33 5 | 46 52 26 12 4 | 42 21 27 25 16, U#1: U16 pe_mask=1100 | 45 | 57 | 5}}
    run: BSTART.SFU TROWEXPANDMAX, U16; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 shape=4x32 pe_mask=1100 pad=0 | 53 45 59 45 45 | 57*5 | 42 21 27 25 16}}
  - name: no padding, in BF16
    given:
      tiles:
        T#1: BF16 valid=16x4 repeat
         | 1.75 0.5 -3.5 -1.75
         | -1.25 -3 -0.5 -0.75
         | 2.5 -2 -0.5 3
         | -3.5 -1.25 0.75 2
         | 1.25 1.5 2.5 0.75
        U#1: BF16 valid=16x1 repeat | 3.5 | -0.5 | -2 | 3 | 1.5
    run: BSTART.SFU TROWEXPANDMAX, BF16; B.DATR Max; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 valid=16x4 repeat | 3.5*4 | -0.5*4 | 2.5 -2 -0.5 3 | 3*4 | 1.5 1.5 2.5 1.5}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 31 39 16 12 10 59 27 | 3 47 24 8 40 37 17, U#1: U8 | 52 | 5}}
    run: BSTART.SFU TROWEXPANDMAX, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 52*5 59 52 | 5 47 24 8 40 37 17}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 14 | 13 | 4 | 20 | 19, U#1: U16 valid=1031x1 repeat | 48 | 42 | 31 | 22 | 8}}
    run: BSTART.SFU TROWEXPANDMAX, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 48 | 42 | 31 | 22 | 19}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 3 -2 1.5 -1.5 3 3.5 -1.5
         | -0.75 -3 -0.75 -1.75 0.5 -2 -0.5
         | -0.5 1.75 2.5 -1.75 1.25 1.25 2.5
         | -0.75 -3.5 -2 1.25 0.5 -2.5 2
         | 3.5 0.75 1.25 1.75 -1.5 -2.5 3
        U#1: FP16 valid=37x1 repeat | -3.5 | -1.25 | -0.75 | -0.5 | 1.75
    run: BSTART.SFU TROWEXPANDMAX, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | 3 -2 1.5 -1.5 3 3.5 -1.5
         | -0.75 -1.25 -0.75 -1.25 0.5 -1.25 -0.5
         | -0.5 1.75 2.5 -0.75 1.25 1.25 2.5
         | -0.5 -0.5 -0.5 1.25 0.5 -0.5 2
         | 3.5 1.75*5 3
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 1.25 0.75 2 -1.25 -3 -1.75 -2.5
         | 3.5 -0.75 1.5 3.5 0.75 -0.5 3.5
         | 2.5 -2.5 2 -3 1.5 3 -1.5
         | 1.25 3.5 -2 2.5 -1.75 0.5 0.5
         | -0.75 -0.5 -3 1.75 1.25 -2 1.75
        U#1: FP32 valid=16x1 repeat | 2.5 | -1.5 | 0.75 | -2 | 3
    run: BSTART.SFU TROWEXPANDMAX, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | 2.5*7
         | 3.5 -0.75 1.5 3.5 0.75 -0.5 3.5
         | 2.5 0.75 2 0.75 1.5 3 0.75
         | 1.25 3.5 -2 2.5 -1.75 0.5 0.5
         | 3*7
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=1000 valid=127x125 repeat
         | -50 36 -53 46 4 -29 15
         | -33 -26 -19 -31 30 28 23
         | 51 6 -24 34 38 -7 54
         | -48 -9 -32 13 45 -37 -56
         | 21 -44 -10 12 35 17 3
        U#1: S32 pe_mask=1000 valid=127x1 repeat | -7 | -51 | -28 | 32 | -4
    run: BSTART.SFU TROWEXPANDMAX, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1000 valid=127x125 repeat
         | -7 36 -7 46 4 -7 15
         | -33 -26 -19 -31 30 28 23
         | 51 6 -24 34 38 -7 54
         | 32*4 45 32 32
         | 21 -4 -4 12 35 17 3
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -21 14 -39 | 28 24 -29
        U#1: S16 | -44 | 45
      pes:
        1: {tiles: {T#1: S16 | -15 19 -11 | 28 3 -29, U#1: S16 | 41 | 17}}
        2: {tiles: {T#1: S16 | -59 -38 -25 | -34 4 50, U#1: S16 | 34 | 8}}
        3: {tiles: {T#1: S16 | 50 -53 -16 | -33 -29 -14, U#1: S16 | 47 | 40}}
    expect:
      tiles:
        M#1: S16 | -21 14 -39 | 45 45 45
      pes:
        1: {tiles: {M#1: S16 | 41 41 41 | 28 17 17}}
        2: {tiles: {M#1: S16 | 34 34 34 | 8 8 50}}
        3: {tiles: {M#1: S16 | 50 47 47 | 40 40 40}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 31 -52 -34 | 5 41 -12
        U#1: S16 | 20 | 42
      pes:
        1: {tiles: {T#1: S16 | -29 -4 36 | -22 28 -42, U#1: S16 | 28 | -49}}
        2: {tiles: {T#1: S16 | 56 -35 32 | -9 16 -27, U#1: S16 | 54 | 24}}
        3: {tiles: {T#1: S16 | 41 -25 -44 | 8 -26 7, U#1: S16 | 19 | 33}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 | 41 19 19 | 33 33 33}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -24 40 14 | 23 -5 -25, T#2: S16 | 20 | 11}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | 20 40 20 | 23 11 11}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | 20 | 11}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 18, U#1: S16 | 24}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -21 -17 -26 -54, U#1: S16 | 33}}
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 33*4}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 30 28 -39 | 36 -35 -43, U#1: S16 | -37 | 47}}
    run: BSTART.SFU TROWEXPANDMAX, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | 16 32 29 | 5 47 53, U#1: S16 layout=ColumnMajor | -26 | -16}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | 16 32 29 | 5 47 53, U#1: S16 | -26 | -16}}
    run: BSTART.SFU TROWEXPANDMAX, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 0 | 1 1 0, U#1: U8 | 30 | 49}}
    run: *run7
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 29 33 6 | 59 9 52, U#1: PRED shape=128x1 | 0 | 1}}
    run: *run7
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | 16 32 29 | 5 47 53, U#1: S16 | -26 | -16}}
    run: BSTART.SFU TROWEXPANDMAX, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {M#1: S16 | 39 48 39 | -25 -25 36}}
  cases:
  - name: the second source with more physical rows
    given: {tiles: {T#1: S16 | 38 48 23 | -59 -34 36, U#1: S16 shape=128x1 | 39 | -25}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 38 48 23 | -59 -34 36, U#1: S16 pad=1 | 39 | -25}}
