id: AVS-TILE-TCOLEXPANDMAX-RULES-001
summary: "TCOLEXPANDMAX: crowded core, flags, small sources, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLEXPANDMAX
origin: avs fill, with the model's results
run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -55 -53 49 | 59 11 -46, U#1: S16 | 21 46 -20}}
  expect: {tiles: {M#1: S16 | 21 46 49 | 59 46 -20}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2416824bd8904f3, GLOBAL_PTR: 0x996ab60bdc3fb156}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2d7bb4bfc48c8ec3, ETEMP_ACR0: 0x64ab9815315002e2, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | 21 46 49 | 59 46 -20}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  given: {tiles: {U#1: FP16 | 1.5}}
  run: BSTART.SFU TCOLEXPANDMAX, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: nan 1.5, in TF32
    given: {flags: overflow, tiles: {T#1: TF32 pad=snan | 0x7fc02000, U#1: TF32 pad=snan | 1.5}}
    run: BSTART.SFU TCOLEXPANDMAX, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 | 1.5}}
  - name: snan 1.5, in HF32
    given: {flags: underflow, tiles: {T#1: HF32 pad=snan | snan, U#1: HF32 pad=snan | 1.5}}
    run: BSTART.SFU TCOLEXPANDMAX, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid underflow, tiles: {M#1: HF32 | 1.5}}
  - name: 1.5 nan, in E5M2
    given: {flags: overflow, tiles: {T#1: E5M2 pad=snan | 1.5, U#1: E5M2 pad=snan | 0x7f}}
    run: BSTART.SFU TCOLEXPANDMAX, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | 1.5}}
  - name: 1.5 snan, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 1.5, U#1: BF16 pad=snan | snan}}
    run: BSTART.SFU TCOLEXPANDMAX, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid underflow, tiles: {M#1: BF16 | 1.5}}
  - name: 0 0, in FP16
    given: {flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | 0, U#1: FP16 pad=snan | 0}}
    expect: {tiles: {M#1: FP16 | 0}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    expect: {tiles: {M#1: FP16 | 1.5}}
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    expect: {flags: invalid, tiles: {M#1: FP16 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 | 1*71 snan, U#1: FP16 valid=1x72 repeat | 1}}
    run: BSTART.SFU TCOLEXPANDMAX, FP16; C.B.DIMI 72, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 valid=1x72 repeat | 1}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    run: &run1 BSTART.SFU TCOLEXPANDMAX, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | 1.5}}
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    run: *run1
    expect: {flags: invalid, tiles: {M#1: FP32 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 | 1*71 snan, U#1: FP32 valid=1x72 repeat | 1}}
    run: BSTART.SFU TCOLEXPANDMAX, FP32; C.B.DIMI 72, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 valid=1x72 repeat | 1}}
- rule: A source that is too small is not broadcast
  breaks: source-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | 32, U#1: S16 | 10 14 59}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | 32 57 34 | 6 9 -2, U#1: S16 shape=16x4 | 10}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: FP64 | -2, U#1: FP64 | 3.5}}
    run: BSTART.SFU TCOLEXPANDMAX, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {tile_capacity: 1024, tiles: {T#1: S16 | 36 3 -10 | 54 11 -52, U#1: S16 | -18 27 -51}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in E5M2
    given: {tiles: {U#1: E5M2 | -1.75 1.25 -2}}
    run: &run2 BSTART.SFU TCOLEXPANDMAX, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in S32
    given: {tiles: {T#1: S32 | -15 -31 44 | -19 -29 59}}
    run: &run3 BSTART.SFU TCOLEXPANDMAX, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in U16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U16 | 8 28 23 | 42 43 _, U#1: U16 | 13 21 38}}
    run: &run4 BSTART.SFU TCOLEXPANDMAX, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in TF32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: TF32 | -3 -3.5 0.5 | -1.75 -0.75 2, U#1: TF32 | -3 1.25 _}}
    run: &run5 BSTART.SFU TCOLEXPANDMAX, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in S64
    given: {tiles: {T#1: S64 layout=ColumnMajor | 26 -50 -35 | -56 8 -31, U#1: S64 | 21 -4 19}}
    run: &run6 BSTART.SFU TCOLEXPANDMAX, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source by columns, in U16
    given: {tiles: {T#1: U16 | 32 5 3 | 17 25 21, U#1: U16 layout=ColumnMajor | 48 33 21}}
    run: *run4
  - name: the first source in part of a fractal, in BF16
    breaks: source-indexable
    given: {tiles: {T#1: BF16 layout=NZ | -1.75 2.5 0.5 | -1.25 -2 -3.5, U#1: BF16 | 0.75 -3 1.5}}
    run: &run7 BSTART.SFU TCOLEXPANDMAX, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in TF32
    breaks: source-indexable
    given: {tiles: {T#1: TF32 | 2.5 1.25 -1.75 | 0.5 -3 -0.75, U#1: TF32 layout=NZ | 2.5 2 -3}}
    run: *run5
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: S64 | -5 19 -16 | -26 -12 49, U#1: TF32 | 1.5 -1.25 -0.75}}
  cases:
  - name: the first source of another type, in S32
    breaks: source-type
    given: {tiles: {T#1: FP32 | 0xffffffce 0xffffffd7 2.7e-44 | 6.4e-44 2.8e-44 2.5e-44, U#1: S32 | -14 48 46}}
    run: *run3
  - name: the second source of another type, in S64
    breaks: source-type
    given: {tiles: {U#1: FP64 | 0x000000000000002e 0x0000000000000019 0xffffffffffffffcd}}
    run: *run6
  - name: the first source with another valid row, in TF32
    given: {tiles: {T#1: TF32 | -1.75 -3 0.75 | 1.25 1.5 -2 | 1.25 1.5 -2}}
    run: *run5
  - name: the second source with another valid row, in U8
    given: {tiles: {T#1: U8 | 7 30 27 | 17 42 54, U#1: U8 | 29 17 24 | 29 17 24}}
    run: &run8 BSTART.SFU TCOLEXPANDMAX, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid column, in E4M3
    given: {tiles: {T#1: E4M3 | 3.5 1.25 2.5 2.5 | -2 -0.5 -1.75 -1.75, U#1: E4M3 | 2 3.5 2.5}}
    run: BSTART.SFU TCOLEXPANDMAX, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in E5M2
    given: {tiles: {T#1: E5M2 | -3.5 -0.5 -3 | 1.5 -2 0.75, U#1: E5M2 | -3.5 2.5 2 2}}
    run: *run2
  - name: the first source with a valid column fewer, in S8
    given: {tiles: {T#1: S8 shape=32x4 pad=1 | 58 -55 | 7 -50, U#1: S8 | 17 52 57}}
    run: BSTART.SFU TCOLEXPANDMAX, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in S16
    given: {tiles: {T#1: S16 | -31 -59 -57 | 14 22 -30, U#1: S16 shape=16x4 pad=1 | -57 -24}}
  - name: the first source with more physical columns, in U16
    breaks: source-columns
    given: {tiles: {T#1: U16 shape=16x8 | 26 28 55 | 2 51 24, U#1: U16 | 53 20 50}}
    run: *run4
  - name: the second source with more physical columns, in BF16
    breaks: source-columns
    given: {tiles: {T#1: BF16 | 1.25 0.75 -3 | -1.5 2 -3.5, U#1: BF16 shape=16x8 | 0.5 0.75 2.5}}
    run: *run7
  - name: the first source with more physical rows, in FP32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP32 shape=16x4 | 0.75 -3 0.5 | -3.5 2 1.25, U#1: FP32 | 0.5 3 2}}
    run: BSTART.SFU TCOLEXPANDMAX, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero, in HF32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: HF32 | 2 1.5 -3 | 2.5 -3.5 -1.75, U#1: HF32 | 3.5 -3 1.75}}
    run: BSTART.SFU TCOLEXPANDMAX, HF32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in U64
    given: {tiles: {T#1: U64 | 45 10 38 | 13 26 35, U#1: U64 | 23 11 3}}
    run: BSTART.SFU TCOLEXPANDMAX, U64; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in FP16
    given: {tiles: {T#1: FP16 | 1.25 3 3.5 | -0.5 0.75 2.5, U#1: FP16 | -1.5 2 -0.75}}
    run: BSTART.SFU TCOLEXPANDMAX, FP16; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in S32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S32 | -50 -41 19 | 46 20 18, U#1: S32 | -14 48 46}}
    run: BSTART.SFU TCOLEXPANDMAX, S32; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in S64
    given: {tiles: {U#1: S64 | 46 25 -51}}
    run: BSTART.SFU TCOLEXPANDMAX, S64; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in TF32
    given: {tiles: {T#1: TF32 | -1.75 -3 0.75 | 1.25 1.5 -2}}
    run: BSTART.SFU TCOLEXPANDMAX, TF32; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in U8
    given: {tiles: {T#1: U8 | 7 30 27 | 17 42 54, U#1: U8 | 29 17 24}}
    run: BSTART.SFU TCOLEXPANDMAX, U8; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in S8
    breaks: source-columns
    given: {tiles: {T#1: S8 | 58 -55 -21 | 7 -50 -47, U#1: S8 | 17 52 57}}
    run: BSTART.SFU TCOLEXPANDMAX, S8; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -1.75 -3 0.75 | 1.25 1.5 0xbfe01000}}
    run: *run5
  - name: the second source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | 2 1.5 -3 | 2.5 -3.5 -1.75, U#1: HF32 | 3.5 -3 0x40600800}}
    run: BSTART.SFU TCOLEXPANDMAX, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in HF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: HF32 shape=2x128 | -3 0.75 -1.5 | 0.5 2.5 -2, U#1: HF32 shape=1x128 | -1.5 0.5 2}}
    run: BSTART.SFU TCOLEXPANDMAX, HF32; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
  - name: no LB0, in U32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: U32 | 45 3 49 | 41 32 23, U#1: U32 | 36 5 17}}
    run: BSTART.SFU TCOLEXPANDMAX, U32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in S64
    tags: [default-dimensions]
    given: {tiles: {T#1: S64 | -46 -5 -33 | 40 11 58, U#1: S64 | 16 -39 -37}}
    run: BSTART.SFU TCOLEXPANDMAX, S64; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: U32 pad=0 | 54 51 4, U#1: U32 pad=0 | 46 28 22}}
  expect: {tiles: {M#1: U32 pad=0 | 54 51 22}}
  cases:
  - name: U32 padded with Zero
    run: BSTART.SFU TCOLEXPANDMAX, U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 padded with Max
    run: BSTART.SFU TCOLEXPANDMAX, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0xffffffff | 54 51 22}}
  - name: U32 padded with Min
    run: BSTART.SFU TCOLEXPANDMAX, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 padded with Null
    run: BSTART.SFU TCOLEXPANDMAX, U32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 | 54 51 22}}
  - name: U16 padded with Max
    given: {tiles: {T#1: U16 pad=0 | 17 18 38, U#1: U16 pad=65535 | 15 17 49}}
    run: BSTART.SFU TCOLEXPANDMAX, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=65535 | 17 18 49}}
  - name: U64 padded with Min
    given: {tiles: {T#1: U64 pad=0 | 50 36 14, U#1: U64 pad=0xffffffffffffffff | 36 25 50}}
    run: BSTART.SFU TCOLEXPANDMAX, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0 | 50 36 50}}
  - name: U8 padded with Max
    given: {tiles: {T#1: U8 pad=255 | 16 23 43, U#1: U8 pad=0 | 29 12 23}}
    run: BSTART.SFU TCOLEXPANDMAX, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=255 | 29 23 43}}
  - name: S32 padded with Min
    given: {tiles: {T#1: S32 pad=0 | -57 -29 51, U#1: S32 pad=0x7fffffff | -11 -33 56}}
    run: BSTART.SFU TCOLEXPANDMAX, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0x80000000 | -11 -29 56}}
  - name: S64 padded with Max
    given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | -41 26 -12, U#1: S64 pad=0x7fffffffffffffff | -6 -47 38}}
    run: BSTART.SFU TCOLEXPANDMAX, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0x7fffffffffffffff | -6 26 38}}
  - name: S8 padded with Min
    given: {tiles: {T#1: S8 pad=127 | -5 -16 7, U#1: S8 pad=127 | 48 26 38}}
    run: BSTART.SFU TCOLEXPANDMAX, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=-128 | 48 26 38}}
  - name: BF16 padded with Max
    given: {tiles: {T#1: BF16 pad=3.39e38 | -0.75 -1.75 -0.5, U#1: BF16 pad=0 | -0.5 2 1.5}}
    run: BSTART.SFU TCOLEXPANDMAX, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=3.39e38 | -0.5 2 1.5}}
  - name: E4M3 padded with Min
    given: {tiles: {T#1: E4M3 pad=0 | 1.5 -2 3.5, U#1: E4M3 pad=0 | -2.5 3.5 -0.5}}
    run: BSTART.SFU TCOLEXPANDMAX, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pad=-448 | 1.5 3.5 3.5}}
  - name: FP64 padded with Max
    given: {tiles: {T#1: FP64 pad=0 | 2 -3.5 1.75, U#1: FP64 pad=0 | 2.5 -1.25 -3.5}}
    run: BSTART.SFU TCOLEXPANDMAX, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0x7fefffffffffffff | 2.5 -1.25 1.75}}
  - name: S16 padded with Min
    given: {tiles: {T#1: S16 pad=32767 | 51 3 36, U#1: S16 pad=32767 | 21 -8 -22}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=-32768 | 51 3 36}}
  - name: FP16 padded with Max
    given: {tiles: {T#1: FP16 pad=0 | -1.25 -3.5 1.75, U#1: FP16 pad=0 | -0.5 3.5 1.5}}
    run: BSTART.SFU TCOLEXPANDMAX, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=65504 | -0.5 3.5 1.75}}
  - name: HF32 padded with Min
    given: {tiles: {T#1: HF32 pad=0x7f7ff000 | 0.75 -3 1.75, U#1: HF32 pad=0 | 1.5 3 -2}}
    run: BSTART.SFU TCOLEXPANDMAX, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0xff7ff000 | 1.5 3 1.75}}
  - name: E5M2 padded with Max
    given: {tiles: {T#1: E5M2 pad=0 | 0.5 2 -1.75, U#1: E5M2 pad=57344 | -1.75 2 3.5}}
    run: BSTART.SFU TCOLEXPANDMAX, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pad=57344 | 0.5 2 3.5}}
  - name: FP32 padded with Min
    given: {tiles: {T#1: FP32 pad=0x7f7fffff | -1.5 0.5 3.5, U#1: FP32 pad=0 | -1.75 0.5 -0.75}}
    run: BSTART.SFU TCOLEXPANDMAX, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0xff7fffff | -1.5 0.5 3.5}}
  - name: TF32 padded with Max
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | 2.5 -3.5 0.75, U#1: TF32 pad=0 | 1.75 0.5 1.5}}
    run: BSTART.SFU TCOLEXPANDMAX, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0x7f7fe000 | 2.5 0.5 1.5}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 26 -34 -17 | -56 -46 -7, U#1: S16 | 26 -49 -13}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TCOLEXPANDMAX, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 13 -53 33 | 42 31 -9, U#1: S16 | -32 -23 -27}}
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
    expect: {tiles: {M#1: S16 | 13 -23 33 | 42 31 -9}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -10 -58, U#1: S16 pe_mask=1000 | 56 43}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 56 43}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -10 -58, U#1: S16 shape=128x2 pe_mask=1000 | 56 43}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 56 43}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -10 -58, M#1: S16 shape=256x2 pe_mask=1000 | 56 43}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 56 43}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -10 -58, N#1: S16 shape=1024x2 pe_mask=1000 | 56 43}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 56 43}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 56 43, N#1: S16 shape=2048x2 pe_mask=1000 | -10 -58}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 56 43}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -10 -58, U#1: S16 shape=4096x2 pe_mask=1000 | 56 43}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 56 43}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -10 -58, M#1: S16 shape=8192x2 pe_mask=1000 | 56 43}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 56 43}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP16
    given: {tiles: {T#1: FP16 pe_mask=0001 | 0.75, U#1: FP16 pe_mask=0001 | 1.75}}
    run: BSTART.SFU TCOLEXPANDMAX, FP16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0001 pad=65504 | 1.75}}
  - name: one row, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1110 | -0.5 -1.75 0.75 3.5 2.5 1.25, U#1: BF16 pe_mask=1110 | -1.5 0.5 1.75 -1.25 3 -2}}
    run: BSTART.SFU TCOLEXPANDMAX, BF16; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1110 pad=0 | -0.5 0.5 1.75 3.5 3 1.25}}
  - name: past 16 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1000 valid=2x19 repeat | -15 31 -17 -19 -5 42 -4 | -53 26 -10 -35 -23 27 18
        U#1: S16 pe_mask=1000 valid=1x19 repeat | -3 -13 -10 36 43 -48 -27
    run: BSTART.SFU TCOLEXPANDMAX, S16; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1000 valid=2x19 repeat pad=-32768 | -3 31 -10 36 43 42 -4 | -3 26 -10 36 43 27 18}}
  - name: past 32 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=0010 valid=2x33 repeat | 59 16 32 8 58 55 7 | 22 25 27 21 48 47 37, U#1: U16 pe_mask=0010 valid=1x33 repeat | 54 16 35 22 18 12 34}}
    run: BSTART.SFU TCOLEXPANDMAX, U16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0010 valid=2x33 repeat | 59 16 35 22 58 55 34 | 54 25 35 22 48 47 37}}
  - name: past 128 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=0100 valid=2x131 repeat
         | 2.5 -1.25 1.75 -3 -1.25 0.5 -1.75
         | -0.75 2 -3.5 -0.75 -1.5 3 2
        U#1: BF16 pe_mask=0100 valid=1x131 repeat | -1.5 1.75 0.75 -3.5 -1.25 2.5 3
    run: BSTART.SFU TCOLEXPANDMAX, BF16; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=0100 valid=2x131 repeat pad=0xff7f
         | 2.5 1.75 1.75 -3 -1.25 2.5 3
         | -0.75 2 0.75 -0.75 -1.25 3 3
  - name: past 16 rows, in U16
    given: {tiles: {T#1: U16 valid=19x2 repeat | 52 47 | 41 10 | 28 43 | 29 4 | 37 20, U#1: U16 | 15 49}}
    run: BSTART.SFU TCOLEXPANDMAX, U16; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 valid=19x2 repeat pad=65535 | 52 49 | 41 49 | 28 49 | 29 49 | 37 49}}
  - name: past 128 rows, in S16
    given: {tiles: {T#1: S16 pe_mask=1100 valid=131x2 repeat | 30 -10 | -28 -54 | 27 -34 | 23 -25 | 51 -33, U#1: S16 pe_mask=1100 | 28 -19}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1100 valid=131x2 repeat | 30 -10 (| 28 -19)*3 | 51 -19}}
  - name: no padding, in FP16
    given:
      tiles:
        T#1: FP16 valid=16x4 repeat
         | 1.75 -1.25 -3.5 -3
         | -3.5 -0.75 2.5 3
         | 3 1.75 2 0.5
         | -1.5 1.25 -0.5 -1.25
         | 2.5 -0.75 -2 2.5
        U#1: FP16 | -1.25 -3.5 0.75 0.5
    run: BSTART.SFU TCOLEXPANDMAX, FP16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=16x4 repeat
         | 1.75 -1.25 0.75 0.5
         | -1.25 -0.75 2.5 3
         | 3 1.75 2 0.5
         | -1.25 1.25 0.75 0.5
         | 2.5 -0.75 0.75 2.5
  - name: one element, in S64
    given: {tiles: {T#1: S64 pe_mask=1100 | -23, U#1: S64 pe_mask=1100 | 12}}
    run: BSTART.SFU TCOLEXPANDMAX, S64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1100 pad=0 | 12}}
  - name: past 8 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1110 valid=3x9 repeat
         | 2 3.5 1.25 1.25 -1.75 1.75 -1.5
         | 0.5 2 -2.5 -0.75 -3.5 3 1.25
         | -1.5 3 0.75 -1.75 -0.75 0.5 1.5
        U#1: FP64 pe_mask=1110 | -2.5 0.75 -2 0.5 -1.75 -3.5 3 -2.5 0.75
    run: BSTART.SFU TCOLEXPANDMAX, FP64; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=1110 valid=3x9 repeat
         | 2 3.5 1.25 1.25 -1.75 1.75 3
         | 0.5 2 -2 0.5 -1.75 3 3
         | -1.5 3 0.75 0.5 -0.75 0.5 3
  - name: past 16 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 valid=2x19 repeat | 24 32 37 8 55 15 18 | 50 17 13 59 47 42 23, U#1: U64 pe_mask=0100 valid=1x19 repeat | 15 59 11 23 40 45 44}}
    run: BSTART.SFU TCOLEXPANDMAX, U64; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0100 valid=2x19 repeat pad=0xffffffffffffffff | 24 59 37 23 55 45 44 | 50 59 13 59 47 45 44}}
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000 valid=2x33 repeat
         | 3 2 2 3.5 -0.75 -1.25 2.5
         | -1.25 1.75 -1.5 1.5 0.5 0.5 1.75
        U#1: FP64 pe_mask=1000 valid=1x33 repeat | 1.5 -3 0.5 0.75 -2 1.25 -3.5
    run: BSTART.SFU TCOLEXPANDMAX, FP64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1000 valid=2x33 repeat pad=0xffefffffffffffff | 3 2 2 3.5 -0.75 1.25 2.5 | 1.5 1.75 0.5 1.5 0.5 1.25 1.75}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=0001 valid=1x131 repeat | 22 -6 58 -12 44 37 53, U#1: S64 pe_mask=0001 valid=1x131 repeat | -17 -31 38 14 -45 11 41}}
    run: BSTART.SFU TCOLEXPANDMAX, S64; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0001 valid=1x131 repeat | 22 -6 58 14 44 37 53}}
  - name: past 16 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=0010 valid=19x2 repeat | 39 19 | 22 20 | 38 29 | 52 42 | 45 43, U#1: U64 pe_mask=0010 | 8 18}}
    run: BSTART.SFU TCOLEXPANDMAX, U64; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0010 valid=19x2 repeat pad=0 | 39 19 | 22 20 | 38 29 | 52 42 | 45 43}}
  - name: past 128 rows, in U64
    given: {tiles: {T#1: U64 valid=131x1 repeat | 33 | 36 | 22 | 49 | 32, U#1: U64 | 56}}
    run: BSTART.SFU TCOLEXPANDMAX, U64; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 valid=131x1 repeat pad=0 | 56}}
  - name: no padding, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0010
         | -34 5 -22 -46
         | 52 -48 43 -59
         | 29 -49 -23 42
         | 51 54 17 -21
        U#1: S64 pe_mask=0010 | -20 3 -48 -28
    run: BSTART.SFU TCOLEXPANDMAX, S64; B.DATR Max; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0010 | -20 5 -22 -28 | 52 3 43 -28 | 29 3 -23 42 | 51 54 17 -21}}
  - name: one column, in S32
    given: {tiles: {T#1: S32 pe_mask=1100 | 31 | -53 | -34 | 21 | 19 | 31, U#1: S32 pe_mask=1100 | 42}}
    run: BSTART.SFU TCOLEXPANDMAX, S32; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1100 (| 42)*6}}
  - name: past 8 columns, in TF32
    given:
      tiles:
        T#1: TF32 pe_mask=0001 valid=3x9 repeat
         | -1.5 1.5 -0.5 3 -1.25 1.25 -1.75
         | 2 2.5 -0.75 3 -3 -0.5 1.75
         | 2.5 -0.75 -3.5 -2.5 -1.5 -2 0.5
        U#1: TF32 pe_mask=0001 | 2 3.5 2.5 0.75 -0.5 -1.5 -1.25 2 3.5
    run: BSTART.SFU TCOLEXPANDMAX, TF32; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: TF32 pe_mask=0001 valid=3x9 repeat pad=0xff7fe000
         | 2 3.5 2.5 3 -0.5 1.25 -1.25
         | 2 3.5 2.5 3 -0.5 -0.5 1.75
         | 2.5 3.5 2.5 0.75 -0.5 -1.5 0.5
  - name: past 32 columns, in HF32
    given:
      tiles:
        T#1: HF32 pe_mask=1110 valid=2x33 repeat
         | -1.75 -1.75 1.25 -2 -1.5 1.25 -1.5
         | -2.5 -3.5 0.5 -0.75 3 -3.5 -3
        U#1: HF32 pe_mask=1110 valid=1x33 repeat | 2 1.25 -1.75 3 -3.5 1.5 0.5
    run: BSTART.SFU TCOLEXPANDMAX, HF32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=1110 valid=2x33 repeat pad=0x7f7ff000 | 2 1.25 1.25 3 -1.5 1.5 0.5 | 2 1.25 0.5 3 3 1.5 0.5}}
  - name: past 64 columns, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0100 valid=1x67 repeat | 2 -0.5 -2.5 3.5 1.5 -3 -1.25, U#1: FP32 pe_mask=0100 valid=1x67 repeat | -1.75 0.5 0.75 1.5 2 2.5 -3}}
    run: BSTART.SFU TCOLEXPANDMAX, FP32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0100 valid=1x67 repeat pad=0 | 2 0.5 0.75 3.5 2 2.5 -1.25}}
  - name: past 128 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=1000 valid=1x131 repeat | 54 18 40 28 9 52 42, U#1: U32 pe_mask=1000 valid=1x131 repeat | 46 37 29 20 22 14 36}}
    run: BSTART.SFU TCOLEXPANDMAX, U32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1000 valid=1x131 repeat pad=0 | 54 37 40 28 22 52 42}}
  - name: past 128 rows, in TF32
    given: {tiles: {T#1: TF32 pe_mask=0010 valid=131x1 repeat | 0.75 | 1.5 | 1.75 | 2.5 | -1.25, U#1: TF32 pe_mask=0010 | 2}}
    run: BSTART.SFU TCOLEXPANDMAX, TF32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=0010 valid=131x1 repeat pad=0x7f7fe000 | 2 | 2 | 2 | 2.5 | 2}}
  - name: an odd shape in wide rows, in S32
    given:
      tiles:
        T#1: S32 shape=4x32 pe_mask=1000
         | -26 -49 48 44 -14
         | -25 -34 -57 20 -52
         | -50 -36 -32 -47 18
        U#1: S32 shape=1x32 pe_mask=1000 | 29 -31 43 -54 -4
    run: BSTART.SFU TCOLEXPANDMAX, S32; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 shape=4x32 pe_mask=1000 pad=0x80000000 | 29 -31 48 44 -4 | 29 -31 43 20 -4 | 29 -31 43 -47 18}}
  - name: no padding, in HF32
    given:
      tiles:
        T#1: HF32 pe_mask=0001 valid=8x4 repeat
         | -3 -2 -0.5 3.5
         | -0.75 3.5 -1.25 3
         | -1.5 -2.5 0.75 -0.5
         | 1.5 1.25 -2.5 -3.5
         | 1.75 -2.5 1.25 -2
        U#1: HF32 pe_mask=0001 | 0.5 1.25 2.5 0.75
    run: BSTART.SFU TCOLEXPANDMAX, HF32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HF32 pe_mask=0001 valid=8x4 repeat
         | 0.5 1.25 2.5 3.5
         | 0.5 3.5 2.5 3
         | 0.5 1.25 2.5 0.75
         | 1.5 1.25 2.5 0.75
         | 1.75 1.25 2.5 0.75
  - name: one row, in S8
    given: {tiles: {T#1: S8 pe_mask=0100 | 5 19 -46 39 3 9, U#1: S8 pe_mask=0100 | -51 -54 -43 -57 -25 39}}
    run: BSTART.SFU TCOLEXPANDMAX, S8; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0100 pad=-128 | 5 19 -43 39 3 39}}
  - name: one column, in E5M2
    given: {tiles: {T#1: E5M2 | -1.5 | -0.5 | -2.5 | -0.75 | 2 | -1.5, U#1: E5M2 | 2.5}}
    run: BSTART.SFU TCOLEXPANDMAX, E5M2; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pad=57344 (| 2.5)*6}}
  - name: past 32 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=1100 valid=2x33 repeat | 2 5 57 55 27 59 51 | 17 47 36 54 44 46 14, U#1: U8 pe_mask=1100 valid=1x33 repeat | 24 52 33 14 10 19 58}}
    run: BSTART.SFU TCOLEXPANDMAX, U8; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1100 valid=2x33 repeat pad=0 | 24 52 57 55 27 59 58 | 24 52 36 54 44 46 58}}
  - name: past 64 columns, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=1110 valid=1x67 repeat | 1.75 3 0.5 -1.5 2 -1.25 -0.75, U#1: E4M3 pe_mask=1110 valid=1x67 repeat | 2.5 -1.5 2 0.75 3.5 -1.25 -0.5}}
    run: BSTART.SFU TCOLEXPANDMAX, E4M3; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pe_mask=1110 valid=1x67 repeat | 2.5 3 2 0.75 3.5 -1.25 -0.5}}
  - name: past 128 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=0010 valid=2x131 repeat | 56 16 47 35 6 27 15 | 34 31 37 25 4 21 48, U#1: U8 pe_mask=0010 valid=1x131 repeat | 54 52 15 11 10 36 14}}
    run: BSTART.SFU TCOLEXPANDMAX, U8; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0010 valid=2x131 repeat pad=255 | 56 52 47 35 10 36 15 | 54 52 37 25 10 36 48}}
  - name: past 128 rows, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=0100 valid=131x2 repeat | -0.5 1.75 | 2 3.5 | -2.5 -3.5 | 2.5 -1.75 | 1.25 -0.75, U#1: E4M3 pe_mask=0100 | 1.75 1.5}}
    run: BSTART.SFU TCOLEXPANDMAX, E4M3; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E4M3 pe_mask=0100 valid=131x2 repeat pad=0 | 1.75 1.75 | 2 3.5 | 1.75 1.5 | 2.5 1.5 | 1.75 1.5}}
  - name: an odd shape in wide rows, in E5M2
    given:
      tiles:
        T#1: E5M2 shape=4x32 pe_mask=1110
         | -2.5 -0.5 -2 1.25 3
         | -3.5 1.5 -3 1.5 1.75
         | -0.75 -0.5 -3.5 -2 -0.75
        U#1: E5M2 shape=4x32 pe_mask=1110 | 1.25 1.5 1.75 2.5 -0.75
    run: BSTART.SFU TCOLEXPANDMAX, E5M2; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E5M2 shape=4x32 pe_mask=1110
         | 1.25 1.5 1.75 2.5 3
         | 1.25 1.5 1.75 2.5 1.75
         | 1.25 1.5 1.75 2.5 -0.75
  - name: no padding, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1100 valid=32x4 repeat
         | -19 -13 -51 28
         | 49 -23 -20 52
         | -5 58 36 16
         | 57 45 9 -42
         | -55 -34 21 41
        U#1: S8 pe_mask=1100 | -5 -6 -13 41
    run: BSTART.SFU TCOLEXPANDMAX, S8; B.DATR Null; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=1100 valid=32x4 repeat
         | -5 -6 -13 41
         | 49 -6 -13 52
         | -5 58 36 41
         | 57 45 9 41
         | -5 -6 21 41
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 11 30 45 53 29 46 3 | 47 49 50 9 13 21 6, U#1: U8 valid=1x1031 repeat | 21 8 26 29 12 48 4}}
    run: BSTART.SFU TCOLEXPANDMAX, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 21 30 45 53 29 48 4 | 47 49 50 29 13 48 6}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 42 | 25 | 7 | 35 | 12, U#1: U16 | 34}}
    run: BSTART.SFU TCOLEXPANDMAX, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 42 | 34 | 34 | 35 | 34}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -2 0.5 0.5 1.5 3.5 3.5 3
         | 1.5 -2.5 1.5 1.75 -0.5 -1.75 -2.5
         | -0.5 3.5 2 -3 -1.25 -0.75 2.5
         | -1.25 3.5 1.25 -3 -0.75 -2 1.75
         | 1.75 -0.75 -1.5 2 0.75 -3 2.5
        U#1: FP16 valid=1x43 repeat | -3.5 0.75 3 -0.5 -1.75 -1.25 2
    run: BSTART.SFU TCOLEXPANDMAX, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | -2 0.75 3 1.5 3.5 3.5 3
         | 1.5 0.75 3 1.75 -0.5 -1.25 2
         | -0.5 3.5 3 -0.5 -1.25 -0.75 2.5
         | -1.25 3.5 3 -0.5 -0.75 -1.25 2
         | 1.75 0.75 3 2 0.75 -1.25 2.5
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -1.5 1.25 -1.75 -0.75 0.5 -1.5 -1.5
         | 1.75 -3 3.5 -0.5 1.25 2 1.25
         | 3.5 0.75 -0.5 2 -3.5 -2.5 0.5
         | 1.25 3 1.75 3 -1.75 0.75 3
         | -2.5 -2 -3.5 2 0.75 1.5 2.5
        U#1: FP32 valid=1x128 repeat | -1.25 -1.5 -0.5 2.5 -2 1.75 -0.75
    run: BSTART.SFU TCOLEXPANDMAX, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | -1.25 1.25 -0.5 2.5 0.5 1.75 -0.75
         | 1.75 -1.5 3.5 2.5 1.25 2 1.25
         | 3.5 0.75 -0.5 2.5 -2 1.75 0.5
         | 1.25 3 1.75 3 -1.75 1.75 3
         | -1.25 -1.5 -0.5 2.5 0.75 1.75 2.5
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=127x125 repeat
         | -10 50 34 35 -28 -41 -45
         | 13 -8 -47 -38 -14 27 -6
         | 7 -23 29 -53 -39 19 -42
         | -5 -22 -58 -25 57 -15 20
         | 55 -56 -36 4 17 -54 -30
        U#1: S32 pe_mask=0001 valid=1x125 repeat | 51 -39 -25 -19 15 -10 44
    run: BSTART.SFU TCOLEXPANDMAX, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0001 valid=127x125 repeat
         | 51 50 34 35 15 -10 44
         | 51 -8 -25 -19 15 27 44
         | 51 -23 29 -19 15 19 44
         | 51 -22 -25 -19 57 -10 44
         | 55 -39 -25 4 17 -10 44
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -33 -38 -29 | -6 -8 31
        U#1: S16 | -41 -56 -42
      pes:
        1: {tiles: {T#1: S16 | -50 -49 58 | -54 23 -37, U#1: S16 | -12 22 45}}
        2: {tiles: {T#1: S16 | -14 -33 48 | -41 56 -21, U#1: S16 | -9 -21 -4}}
        3: {tiles: {T#1: S16 | -35 -17 15 | 59 -24 41, U#1: S16 | 59 -52 6}}
    expect:
      tiles:
        M#1: S16 | -33 -38 -29 | -6 -8 31
      pes:
        1: {tiles: {M#1: S16 | -12 22 58 | -12 23 45}}
        2: {tiles: {M#1: S16 | -9 -21 48 | -9 56 -4}}
        3: {tiles: {M#1: S16 | 59 -17 15 | 59 -24 41}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 6 -35 -51 | 14 -56 49
        U#1: S16 | -38 25 -45
      pes:
        1: {tiles: {T#1: S16 | -10 -39 -20 | 26 2 56, U#1: S16 | 5 29 -11}}
        2: {tiles: {T#1: S16 | -40 -18 51 | -37 -16 52, U#1: S16 | 51 14 30}}
        3: {tiles: {T#1: S16 | 45 24 40 | 43 -4 12, U#1: S16 | -23 -57 -8}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 | 51 14 51 | 51 14 52}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 53 -51 18 | -52 -17 -48, T#2: S16 | 27 -55 -13}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | 53 -51 18 | 27 -17 -13}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | 27 -55 -13}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 31, U#1: S16 | 48}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -38 47 35 5, U#1: S16 | 49 23 2 -25}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 49 47 35 5}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -41 12 -48 | 50 -39 10, U#1: S16 | 31 46 -16}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | 4 -15 28 | -2 -30 -14, U#1: S16 layout=ColumnMajor | 4 -23 -43}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | 4 -15 28 | -2 -30 -14, U#1: S16 | 4 -23 -43}}
    run: *run4
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 0 | 1 1 1, U#1: U8 | 54 22 33}}
    run: *run8
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 33 7 56 | 43 39 53, U#1: PRED shape=32x4 | 0 0 1}}
    run: *run8
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | 4 -15 28 | -2 -30 -14, U#1: S16 | 4 -23 -43}}
    run: BSTART.SFU TCOLEXPANDMAX, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {M#1: S16 | 15 -33 32 | 31 -24 31}}
  cases:
  - name: the second source with more physical rows
    given: {tiles: {T#1: S16 | -10 -41 32 | 31 -24 -55, U#1: S16 shape=32x4 | 15 -33 31}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -10 -41 32 | 31 -24 -55, U#1: S16 pad=1 | 15 -33 31}}
