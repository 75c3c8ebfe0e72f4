id: AVS-TILE-TCOLEXPANDMIN-RULES-001
summary: "TCOLEXPANDMIN: crowded core, flags, small sources, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLEXPANDMIN
origin: avs fill, with the model's results
run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -53 -49 -31 | -41 -24 -38, U#1: S16 | -6 -29 20}}
  expect: {tiles: {M#1: S16 | -53 -49 -31 | -41 -29 -38}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x87db24ac124896a8, GLOBAL_PTR: 0xa84c318987857339}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa676b2775dc6e5f5, ETEMP_ACR0: 0x5b908f0d52472f3f, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -53 -49 -31 | -41 -29 -38}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  given: {tiles: {U#1: FP16 | 1.5}}
  run: BSTART.SFU TCOLEXPANDMIN, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: nan 1.5, in BF16
    given: {flags: inexact, tiles: {T#1: BF16 pad=snan | 0x7fc1, U#1: BF16 pad=snan | 1.5}}
    run: BSTART.SFU TCOLEXPANDMIN, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | 1.5}}
  - name: snan 1.5, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | snan, U#1: FP32 pad=snan | 1.5}}
    expect: {flags: invalid divide-by-zero, tiles: {M#1: FP32 | 1.5}}
  - name: 1.5 nan, in TF32
    given: {flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 1.5, U#1: TF32 pad=snan | 0x7fc02000}}
    run: BSTART.SFU TCOLEXPANDMIN, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 | 1.5}}
  - name: 1.5 snan, in HF32
    given: {flags: overflow, tiles: {T#1: HF32 pad=snan | 1.5, U#1: HF32 pad=snan | snan}}
    run: BSTART.SFU TCOLEXPANDMIN, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {M#1: HF32 | 1.5}}
  - name: 0 0, in E5M2
    given: {flags: underflow, tiles: {T#1: E5M2 pad=snan | 0, U#1: E5M2 pad=snan | 0}}
    run: BSTART.SFU TCOLEXPANDMIN, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | 0}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    run: &run1 BSTART.SFU TCOLEXPANDMIN, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 1.5}}
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    run: *run1
    expect: {flags: invalid, tiles: {M#1: FP16 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 | 1*71 snan, U#1: FP16 valid=1x72 repeat | 1}}
    run: BSTART.SFU TCOLEXPANDMIN, FP16; C.B.DIMI 72, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 valid=1x72 repeat | 1}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    expect: {tiles: {M#1: FP32 | 1.5}}
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    expect: {flags: invalid, tiles: {M#1: FP32 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 | 1*71 snan, U#1: FP32 valid=1x72 repeat | 1}}
    run: BSTART.SFU TCOLEXPANDMIN, FP32; C.B.DIMI 72, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 valid=1x72 repeat | 1}}
- rule: A source that is too small is not broadcast
  breaks: source-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | 35, U#1: S16 | -16 22 -10}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | 35 -12 32 | 28 -48 -26, U#1: S16 shape=16x4 | -16}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: FP64 | 3, U#1: FP64 | 1.75}}
    run: BSTART.SFU TCOLEXPANDMIN, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {tile_capacity: 1024, tiles: {T#1: S16 | 9 49 -34 | -18 57 53, U#1: S16 | 39 -9 -51}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S64
    given: {tiles: {U#1: S64 | -44 39 -26}}
    run: BSTART.SFU TCOLEXPANDMIN, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in U64
    given: {tiles: {T#1: U64 | 23 18 22 | 40 33 57}}
    run: &run2 BSTART.SFU TCOLEXPANDMIN, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in E4M3
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E4M3 | -3 -1.25 -0.5 | -1.5 2.5 _, U#1: E4M3 | 1.5 -2 1.75}}
    run: &run3 BSTART.SFU TCOLEXPANDMIN, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in U32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U32 | 8 23 25 | 44 18 50, U#1: U32 | 29 8 _}}
    run: &run4 BSTART.SFU TCOLEXPANDMIN, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in E4M3
    given: {tiles: {T#1: E4M3 layout=ColumnMajor | 1.5 -2 0.5 | 3 -3.5 -2.5, U#1: E4M3 | 3.5 -0.75 -2.5}}
    run: *run3
  - name: the second source by columns, in FP32
    given: {tiles: {T#1: FP32 | 0.5 1.5 -2 | 1.75 -3.5 2.5, U#1: FP32 layout=ColumnMajor | 3 -3.5 -1.5}}
    run: &run5 BSTART.SFU TCOLEXPANDMIN, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in BF16
    breaks: source-indexable
    given: {tiles: {T#1: BF16 layout=NZ | 2 1.75 -0.75 | 1.25 -3 2.5, U#1: BF16 | 2.5 0.5 -3.5}}
    run: &run6 BSTART.SFU TCOLEXPANDMIN, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in U64
    breaks: source-indexable
    given: {tiles: {T#1: U64 | 50 52 3 | 2 12 37, U#1: U64 layout=NZ | 23 17 3}}
    run: *run2
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: U32 | 48 12 15 | 38 10 31, U#1: S32 | 48 35 21}}
  cases:
  - name: the first source of another type, in S32
    breaks: source-type
    given: {tiles: {T#1: FP32 | 0xffffffcc 0xffffffef 6e-45 | 0xffffffdb 0xfffffff3 7e-45}}
    run: BSTART.SFU TCOLEXPANDMIN, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in U32
    breaks: source-type
    given: {tiles: {U#1: FP32 | 4e-45 3.2e-44 6.2e-44}}
    run: *run4
  - name: the first source with another valid row, in BF16
    given: {tiles: {T#1: BF16 | -0.5 1.75 3 (| 0.75 -1.5 -1.25)*2, U#1: BF16 | 1.5 1.75 -2}}
    run: *run6
  - name: the second source with another valid row, in S16
    given: {tiles: {T#1: S16 | 37 -31 -52 | -53 4 14, U#1: S16 | 25 31 -14 | 25 31 -14}}
  - name: the first source with another valid column, in FP64
    given: {tiles: {T#1: FP64 | 3.5 2.5 2 2 | 1.75 -1.5 1.25 1.25, U#1: FP64 | 2.5 1.25 1.5}}
    run: BSTART.SFU TCOLEXPANDMIN, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in FP32
    given: {tiles: {T#1: FP32 | 2 2.5 1.25 | -0.5 0.75 1.5, U#1: FP32 | 1.75 3 1.5 1.5}}
    run: *run5
  - name: the first source with a valid column fewer, in FP16
    given: {tiles: {T#1: FP16 shape=16x4 pad=6e-8 | 3 0.75 | -3.5 -1.5, U#1: FP16 | 1.75 -1.25 0.75}}
    run: BSTART.SFU TCOLEXPANDMIN, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in U8
    given: {tiles: {T#1: U8 | 13 22 28 | 58 25 6, U#1: U8 shape=32x4 pad=1 | 14 5}}
    run: &run7 BSTART.SFU TCOLEXPANDMIN, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical columns, in E4M3
    breaks: source-columns
    given: {tiles: {T#1: E4M3 shape=32x8 | -3 -1.5 -2.5 | 3.5 -1.75 -1.25, U#1: E4M3 | 2.5 -0.75 -1.5}}
    run: *run3
  - name: the second source with more physical columns, in U64
    breaks: source-columns
    given: {tiles: {T#1: U64 | 52 22 36 | 58 11 4, U#1: U64 shape=4x8 | 24 33 26}}
    run: *run2
  - name: the first source with more physical rows, in U16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U16 shape=32x4 | 41 28 49 | 45 56 25, U#1: U16 | 51 3 10}}
    run: &run8 BSTART.SFU TCOLEXPANDMIN, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero, in S64
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S64 | -53 -20 15 | -30 18 -23, U#1: S64 | 22 8 13}}
    run: BSTART.SFU TCOLEXPANDMIN, S64; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in HF32
    given: {tiles: {T#1: HF32 | -0.5 -1.5 2 | -2.5 0.75 3, U#1: HF32 | 1.75 1.25 1.5}}
    run: BSTART.SFU TCOLEXPANDMIN, HF32; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in E5M2
    given: {tiles: {T#1: E5M2 | -1.25 -2 -1.75 | 3.5 0.5 -1.5, U#1: E5M2 | 2 -1.5 0.75}}
    run: BSTART.SFU TCOLEXPANDMIN, E5M2; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in S32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S32 | -52 -17 4 | -37 -13 5}}
    run: BSTART.SFU TCOLEXPANDMIN, S32; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U32
    given: {tiles: {U#1: U32 | 3 23 44}}
    run: BSTART.SFU TCOLEXPANDMIN, U32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in BF16
    given: {tiles: {T#1: BF16 | -0.5 1.75 3 | 0.75 -1.5 -1.25, U#1: BF16 | 1.5 1.75 -2}}
    run: BSTART.SFU TCOLEXPANDMIN, BF16; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in S16
    given: {tiles: {T#1: S16 | 37 -31 -52 | -53 4 14, U#1: S16 | 25 31 -14}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in FP16
    breaks: source-columns
    given: {tiles: {T#1: FP16 | 3 0.75 -1.25 | -3.5 -1.5 -2, U#1: FP16 | 1.75 -1.25 0.75}}
    run: BSTART.SFU TCOLEXPANDMIN, FP16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | -0.5 -1.5 2 | -2.5 0.75 0xbf000800, U#1: HF32 | 1.75 1.25 1.5}}
    run: BSTART.SFU TCOLEXPANDMIN, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | 3.5 -2.5 2 | 1.75 3 0.75, U#1: TF32 | -1.75 3 0xbfe01000}}
    run: BSTART.SFU TCOLEXPANDMIN, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in S8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S8 shape=2x128 | 11 17 -41 | -29 -25 59, U#1: S8 shape=1x128 | -22 34 -26}}
    run: BSTART.SFU TCOLEXPANDMIN, S8; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  - name: no LB0, in S32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S32 | -31 55 -15 | 44 7 5, U#1: S32 | -49 -51 -58}}
    run: BSTART.SFU TCOLEXPANDMIN, S32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in FP16
    tags: [default-dimensions]
    given: {tiles: {T#1: FP16 | -0.5 -0.75 2 | 3 -1.75 -3.5, U#1: FP16 | 2.5 -2 -0.75}}
    run: BSTART.SFU TCOLEXPANDMIN, FP16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: U32 pad=0xffffffff | 4 22 16, U#1: U32 pad=0xffffffff | 6 21 47}}
  expect: {tiles: {M#1: U32 pad=0 | 4 21 16}}
  cases:
  - name: U32 padded with Zero
    run: BSTART.SFU TCOLEXPANDMIN, U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 padded with Max
    run: BSTART.SFU TCOLEXPANDMIN, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0xffffffff | 4 21 16}}
  - name: U32 padded with Min
    run: BSTART.SFU TCOLEXPANDMIN, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 padded with Null
    run: BSTART.SFU TCOLEXPANDMIN, U32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 | 4 21 16}}
  - name: E5M2 padded with Max
    given: {tiles: {T#1: E5M2 pad=0 | -1.75 0.75 -1.5, U#1: E5M2 pad=0 | 0.5 0.75 -1.25}}
    run: BSTART.SFU TCOLEXPANDMIN, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pad=57344 | -1.75 0.75 -1.5}}
  - name: U16 padded with Min
    given: {tiles: {T#1: U16 pad=0 | 48 17 26, U#1: U16 pad=65535 | 16 12 55}}
    run: BSTART.SFU TCOLEXPANDMIN, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 16 12 26}}
  - name: FP32 padded with Max
    given: {tiles: {T#1: FP32 pad=0 | -1.75 -1.25 2.5, U#1: FP32 pad=0x7f7fffff | -2.5 -1.25 2}}
    run: BSTART.SFU TCOLEXPANDMIN, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0x7f7fffff | -2.5 -1.25 2}}
  - name: TF32 padded with Min
    given: {tiles: {T#1: TF32 pad=0 | -1.25 -1.75 0.75, U#1: TF32 pad=0x7f7fe000 | -3 -1.25 -2}}
    run: BSTART.SFU TCOLEXPANDMIN, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0xff7fe000 | -3 -1.75 -2}}
  - name: FP64 padded with Max
    given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | 3.5 1.5 -0.5, U#1: FP64 pad=0x7fefffffffffffff | -2 -2.5 -1.5}}
    run: BSTART.SFU TCOLEXPANDMIN, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0x7fefffffffffffff | -2 -2.5 -1.5}}
  - name: U64 padded with Min
    given: {tiles: {T#1: U64 pad=0 | 53 6 36, U#1: U64 pad=0xffffffffffffffff | 33 39 17}}
    run: BSTART.SFU TCOLEXPANDMIN, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0 | 33 6 17}}
  - name: FP16 padded with Max
    given: {tiles: {T#1: FP16 pad=0 | -1.25 2 1.75, U#1: FP16 pad=65504 | -0.5 -1.75 2}}
    run: BSTART.SFU TCOLEXPANDMIN, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=65504 | -1.25 -1.75 1.75}}
  - name: BF16 padded with Min
    given: {tiles: {T#1: BF16 pad=3.39e38 | -0.5 -1.75 -3, U#1: BF16 pad=3.39e38 | -3 -1.25 -2}}
    run: BSTART.SFU TCOLEXPANDMIN, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=0xff7f | -3 -1.75 -3}}
  - name: S32 padded with Max
    given: {tiles: {T#1: S32 pad=0x7fffffff | 18 41 -44, U#1: S32 pad=0 | -29 46 31}}
    run: BSTART.SFU TCOLEXPANDMIN, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0x7fffffff | -29 41 -44}}
  - name: HF32 padded with Min
    given: {tiles: {T#1: HF32 pad=0x7f7ff000 | 0.5 -2 -2.5, U#1: HF32 pad=0 | -0.5 -3 -1.75}}
    run: BSTART.SFU TCOLEXPANDMIN, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0xff7ff000 | -0.5 -3 -2.5}}
  - name: E4M3 padded with Max
    given: {tiles: {T#1: E4M3 pad=448 | -1.75 -2 -3.5, U#1: E4M3 pad=0 | -2.5 -1.75 -0.5}}
    run: BSTART.SFU TCOLEXPANDMIN, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pad=448 | -2.5 -2 -3.5}}
  - name: S64 padded with Min
    given: {tiles: {T#1: S64 pad=0 | 11 -40 -26, U#1: S64 pad=0x7fffffffffffffff | 47 25 39}}
    run: BSTART.SFU TCOLEXPANDMIN, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0x8000000000000000 | 11 -40 -26}}
  - name: U8 padded with Max
    given: {tiles: {T#1: U8 pad=0 | 44 57 3, U#1: U8 pad=0 | 13 39 29}}
    run: BSTART.SFU TCOLEXPANDMIN, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=255 | 13 39 3}}
  - name: S8 padded with Min
    given: {tiles: {T#1: S8 pad=127 | -22 2 -31, U#1: S8 pad=127 | -50 46 23}}
    run: BSTART.SFU TCOLEXPANDMIN, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=-128 | -50 2 -31}}
  - name: S16 padded with Max
    given: {tiles: {T#1: S16 pad=0 | 25 12 -43, U#1: S16 pad=32767 | 52 47 15}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=32767 | 25 12 -43}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -28 -46 44 | -38 14 -11, U#1: S16 | 47 3 4}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TCOLEXPANDMIN, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 35 40 -11 | -12 -17 34, U#1: S16 | 4 -25 -49}}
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
    expect: {tiles: {M#1: S16 | 4 -25 -49 | -12 -25 -49}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -35 -38, U#1: S16 pe_mask=1000 | -25 2}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | -35 -38}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -35 -38, U#1: S16 shape=128x2 pe_mask=1000 | -25 2}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | -35 -38}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -35 -38, M#1: S16 shape=256x2 pe_mask=1000 | -25 2}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | -35 -38}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -35 -38, N#1: S16 shape=1024x2 pe_mask=1000 | -25 2}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | -35 -38}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -25 2, N#1: S16 shape=2048x2 pe_mask=1000 | -35 -38}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | -35 -38}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -35 -38, U#1: S16 shape=4096x2 pe_mask=1000 | -25 2}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | -35 -38}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -35 -38, M#1: S16 shape=8192x2 pe_mask=1000 | -25 2}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | -35 -38}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U64
    given: {tiles: {T#1: U64 pe_mask=0001 | 21, U#1: U64 pe_mask=0001 | 39}}
    run: BSTART.SFU TCOLEXPANDMIN, U64; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0001 | 21}}
  - name: one row, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0010 | -0.75 1.5 3.5 1.75 -0.5 3, U#1: FP64 pe_mask=0010 | -3 -1.75 2.5 -0.75 -2 -3.5}}
    run: BSTART.SFU TCOLEXPANDMIN, FP64; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0010 pad=0xffefffffffffffff | -3 -1.75 2.5 -0.75 -2 -3.5}}
  - name: past 16 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0100 valid=2x19 repeat | -55 45 21 18 -25 -49 -56 | -44 -16 48 47 54 32 40
        U#1: S64 pe_mask=0100 valid=1x19 repeat | -29 15 20 41 10 -27 -51
    run: BSTART.SFU TCOLEXPANDMIN, S64; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0100 valid=2x19 repeat pad=0 | -55 15 20 18 -25 -49 -56 | -44 -16 20 41 10 -27 -51}}
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1100 valid=2x33 repeat | -16 34 -10 -23 -15 36 -51 | -54 18 27 -59 -39 -31 -9
        U#1: S64 pe_mask=1100 valid=1x33 repeat | -22 -55 56 -34 45 46 -16
    run: BSTART.SFU TCOLEXPANDMIN, S64; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1100 valid=2x33 repeat pad=0x7fffffffffffffff | -22 -55 -10 -34 -15 36 -51 | -54 -55 27 -59 -39 -31 -16}}
  - name: past 128 columns, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=1x131 repeat | 1.75 -1.25 -3 0.75 -0.5 2.5 2, U#1: FP64 pe_mask=1110 valid=1x131 repeat | -2 1.5 -2.5 -0.5 -1.75 1.25 3}}
    run: BSTART.SFU TCOLEXPANDMIN, FP64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1110 valid=1x131 repeat pad=0x7fefffffffffffff | -2 -1.25 -3 -0.5 -1.75 1.25 2}}
  - name: past 16 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=1000 valid=19x2 repeat | 5 35 | 8 55 | 51 47 | 37 49 | 39 13, U#1: U64 pe_mask=1000 | 59 41}}
    run: BSTART.SFU TCOLEXPANDMIN, U64; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1000 valid=19x2 repeat pad=0 | 5 35 | 8 41 | 51 41 | 37 41 | 39 13}}
  - name: past 128 rows, in FP64
    given: {tiles: {T#1: FP64 valid=131x1 repeat | 2.5 | 1.25 | -0.75 | -0.5 | 3.5, U#1: FP64 | 0.75}}
    run: BSTART.SFU TCOLEXPANDMIN, FP64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP64 valid=131x1 repeat pad=0 | 0.75 | 0.75 | -0.75 | -0.5 | 0.75}}
  - name: no padding, in S64
    given:
      tiles:
        T#1: S64
         | -3 43 20 31
         | -16 -30 -24 -5
         | -42 -17 15 -18
         | -32 13 33 54
        U#1: S64 | -28 -11 -7 10
    run: BSTART.SFU TCOLEXPANDMIN, S64; B.DATR Null; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S64
         | -28 -11 -7 10
         | -28 -30 -24 -5
         | -42 -17 -7 -18
         | -32 -11 -7 10
  - name: one element, in U32
    given: {tiles: {T#1: U32 pe_mask=1110 | 4, U#1: U32 pe_mask=1110 | 32}}
    run: BSTART.SFU TCOLEXPANDMIN, U32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1110 pad=0 | 4}}
  - name: past 8 columns, in S32
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=3x9 repeat
         | -9 -23 -22 12 -4 -36 25
         | 46 5 35 -10 33 42 41
         | 28 20 -44 38 -19 52 11
        U#1: S32 pe_mask=0001 | 9 -43 3 15 -18 -49 45 9 -43
    run: BSTART.SFU TCOLEXPANDMIN, S32; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0001 valid=3x9 repeat pad=0x7fffffff
         | -9 -43 -22 12 -18 -49 25
         | 9 -43 3 -10 -18 -49 41
         | 9 -43 -44 15 -19 -49 11
  - name: past 16 columns, in TF32
    given:
      tiles:
        T#1: TF32 pe_mask=0010 valid=2x19 repeat
         | 1.25 -0.75 1.5 2.5 3 1.25 3.5
         | -1.5 0.5 -0.75 3 2 -1.75 -3.5
        U#1: TF32 pe_mask=0010 valid=1x19 repeat | 0.75 -3.5 1.5 1.75 -1.25 -3 -0.5
    run: BSTART.SFU TCOLEXPANDMIN, TF32; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: TF32 pe_mask=0010 valid=2x19 repeat pad=0xff7fe000
         | 0.75 -3.5 1.5 1.75 -1.25 -3 -0.5
         | -1.5 -3.5 -0.75 1.75 -1.25 -3 -3.5
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=2x33 repeat
         | -3 1.25 -3 -3.5 -0.5 0.75 -1.5
         | 1.5 -0.5 -1.75 0.75 1.75 2.5 2
        U#1: FP32 pe_mask=1000 valid=1x33 repeat | 0.75 0.5 -2 -1.5 2.5 -1.75 3.5
    run: BSTART.SFU TCOLEXPANDMIN, FP32; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=1000 valid=2x33 repeat
         | -3 0.5 -3 -3.5 -0.5 -1.75 -1.5
         | 0.75 -0.5 -2 -1.5 1.75 -1.75 2
  - name: past 128 columns, in HF32
    given:
      tiles:
        T#1: HF32 pe_mask=0100 valid=1x131 repeat | 1.25 0.5 -2 -3.5 -1.75 -0.75 -2.5
        U#1: HF32 pe_mask=0100 valid=1x131 repeat | 1.75 -2 0.5 3.5 -1.5 0.75 2.5
    run: BSTART.SFU TCOLEXPANDMIN, HF32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=0100 valid=1x131 repeat pad=0 | 1.25 -2 -2 -3.5 -1.75 -0.75 -2.5}}
  - name: past 16 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=1100 valid=19x2 repeat | 40 21 | 51 11 | 10 6 | 28 45 | 38 53, U#1: U32 pe_mask=1100 | 37 53}}
    run: BSTART.SFU TCOLEXPANDMIN, U32; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1100 valid=19x2 repeat | 37 21 | 37 11 | 10 6 | 28 45 | 37 53}}
  - name: past 128 rows, in S32
    given: {tiles: {T#1: S32 pe_mask=1000 valid=131x1 repeat | -5 | -25 | 31 | 16 | 59, U#1: S32 pe_mask=1000 | -26}}
    run: BSTART.SFU TCOLEXPANDMIN, S32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1000 valid=131x1 repeat pad=0x80000000 | -26}}
  - name: no padding, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0001 valid=8x4 repeat
         | 3.5 3.5 -0.5 3.5
         | -1.5 -3 1.25 -0.5
         | 2.5 -1.75 0.75 1.75
         | 1.25 1.5 -2 -3
         | -2 -3 -1.25 0.75
        U#1: FP32 pe_mask=0001 | 1.25 0.5 -2 1.75
    run: BSTART.SFU TCOLEXPANDMIN, FP32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=0001 valid=8x4 repeat
         | 1.25 0.5 -2 1.75
         | -1.5 -3 -2 -0.5
         | 1.25 -1.75 -2 1.75
         | 1.25 0.5 -2 -3
         | -2 -3 -2 0.75
  - name: one column, in FP16
    given: {tiles: {T#1: FP16 pe_mask=0010 | -0.5 | 1.75 | -2 | 3 | -1.25 | -0.5, U#1: FP16 pe_mask=0010 | 2.5}}
    run: BSTART.SFU TCOLEXPANDMIN, FP16; B.DATR Min; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0010 pad=-65504 | -0.5 | 1.75 | -2 | 2.5 | -1.25 | -0.5}}
  - name: past 8 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=1110 valid=3x9 repeat
         | 21 38 13 -7 -43 -44 39
         | 5 19 45 -51 -57 -29 49
         | 46 58 18 22 33 4 2
        U#1: S16 pe_mask=1110 | -47 2 38 58 -40 30 -14 -47 2
    run: BSTART.SFU TCOLEXPANDMIN, S16; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=1110 valid=3x9 repeat pad=0
         | -47 2 13 -7 -43 -44 -14
         | -47 2 38 -51 -57 -29 -14
         | -47 2 18 22 -40 4 -14
  - name: past 32 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=0100 valid=2x33 repeat | 27 30 56 41 6 9 28 | 57 44 14 7 32 4 21, U#1: U16 pe_mask=0100 valid=1x33 repeat | 29 12 15 16 38 43 56}}
    run: BSTART.SFU TCOLEXPANDMIN, U16; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0100 valid=2x33 repeat pad=0 | 27 12 15 16 6 9 28 | 29 12 14 7 32 4 21}}
  - name: past 64 columns, in BF16
    given: {tiles: {T#1: BF16 valid=1x67 repeat | 1.75 -2 -3 2.5 -3.5 -0.5 -0.75, U#1: BF16 valid=1x67 repeat | -2.5 -0.5 1.5 -1.75 1.25 0.75 -2}}
    run: BSTART.SFU TCOLEXPANDMIN, BF16; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: BF16 valid=1x67 repeat pad=3.39e38 | -2.5 -2 -3 -1.75 -3.5 -0.5 -2}}
  - name: past 128 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1100 valid=2x131 repeat
         | 3.5 -0.75 1.75 1.5 0.75 -1.25 -3
         | 3 0.5 1.25 -2 2 1.5 -0.5
        U#1: BF16 pe_mask=1100 valid=1x131 repeat | 3 1.25 1.5 0.5 1.75 -2.5 -3.5
    run: BSTART.SFU TCOLEXPANDMIN, BF16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=1100 valid=2x131 repeat
         | 3 -0.75 1.5 0.5 0.75 -2.5 -3.5
         | 3 0.5 1.25 -2 1.75 -2.5 -3.5
  - name: past 128 rows, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1110 valid=131x2 repeat | 3 -0.5 | -1.25 3 | -0.75 -2.5 | 1.75 -2 | -2.5 -1.5, U#1: FP16 pe_mask=1110 | 0.75 -1.75}}
    run: BSTART.SFU TCOLEXPANDMIN, FP16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1110 valid=131x2 repeat pad=65504
         | 0.75 -1.75
         | -1.25 -1.75
         | -0.75 -2.5
         | 0.75 -2
         | -2.5 -1.75
  - name: an odd shape in wide rows, in S16
    given: {tiles: {T#1: S16 shape=4x32 pe_mask=0100 | 19 -27 -54 -31 36 | 28 -30 52 22 -56 | 57 29 7 33 3, U#1: S16 shape=2x32 pe_mask=0100 | 17 55 43 52 -8}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 shape=4x32 pe_mask=0100 | 17 -27 -54 -31 -8 | 17 -30 43 22 -56 | 17 29 7 33 -8}}
  - name: no padding, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1100 valid=16x4 repeat
         | 57 4 59 44
         | 14 8 13 15
         | 50 6 51 20
         | 41 52 45 12
         | 39 2 11 25
        U#1: U16 pe_mask=1100 | 12 26 2 47
    run: BSTART.SFU TCOLEXPANDMIN, U16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1100 valid=16x4 repeat | 12 4 2 44 | 12 8 2 15 | 12 6 2 20 | 12 26 2 12 | 12 2 2 25}}
  - name: one row, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=0001 | 1.75 -3.5 -2.5 -1.5 -3 2, U#1: E4M3 pe_mask=0001 | -3.5 -1.75 -0.5 3 1.5 -2.5}}
    run: BSTART.SFU TCOLEXPANDMIN, E4M3; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pe_mask=0001 pad=448 | -3.5 -3.5 -2.5 -1.5 -3 -2.5}}
  - name: one column, in S8
    given: {tiles: {T#1: S8 pe_mask=1000 | 29 | 39 | 3 | -25 | -33 | 29, U#1: S8 pe_mask=1000 | 37}}
    run: BSTART.SFU TCOLEXPANDMIN, S8; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1000 pad=0 | 29 | 37 | 3 | -25 | -33 | 29}}
  - name: past 32 columns, in E5M2
    given:
      tiles:
        T#1: E5M2 valid=2x33 repeat
         | 1.25 0.5 0.5 2 0.75 -3 -2.5
         | 1.75 -1.25 1.5 0.75 3 -1.5 -3.5
        U#1: E5M2 valid=1x33 repeat | -0.75 1.75 -1.5 -3 2 1.25 2.5
    run: BSTART.SFU TCOLEXPANDMIN, E5M2; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E5M2 valid=2x33 repeat pad=0
         | -0.75 0.5 -1.5 -3 0.75 -3 -2.5
         | -0.75 -1.25 -1.5 -3 2 -1.5 -3.5
  - name: past 64 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=0010 valid=1x67 repeat | 32 43 44 20 16 54 40, U#1: U8 pe_mask=0010 valid=1x67 repeat | 20 38 6 29 7 8 10}}
    run: BSTART.SFU TCOLEXPANDMIN, U8; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0010 valid=1x67 repeat pad=0 | 20 38 6 20 7 8 10}}
  - name: past 128 columns, in U8
    given: {tiles: {T#1: U8 valid=2x131 repeat | 29 53 46 40 48 52 41 | 56 6 35 43 17 5 58, U#1: U8 valid=1x131 repeat | 29 46 7 41 13 24 33}}
    run: BSTART.SFU TCOLEXPANDMIN, U8; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x131 repeat | 29 46 7 40 13 24 33 | 29 6 7 41 13 5 33}}
  - name: past 128 rows, in S8
    given: {tiles: {T#1: S8 pe_mask=0100 valid=131x2 repeat | -4 33 | 43 18 | -6 -23 | -47 -50 | -30 29, U#1: S8 pe_mask=0100 | -51 -21}}
    run: BSTART.SFU TCOLEXPANDMIN, S8; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=0100 valid=131x2 repeat | -51 -21 | -51 -21 | -51 -23 | -51 -50 | -51 -21}}
  - name: an odd shape in wide rows, in E4M3
    given:
      tiles:
        T#1: E4M3 shape=4x32 pe_mask=1100
         | 3.5 2.5 1.75 -2.5 -2
         | -0.5 -0.75 1.75 1.25 3
         | 3 2 -0.75 -0.5 -3.5
        U#1: E4M3 shape=4x32 pe_mask=1100 | 2.5 0.75 1.25 -3.5 -1.75
    run: BSTART.SFU TCOLEXPANDMIN, E4M3; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E4M3 shape=4x32 pe_mask=1100 pad=-448
         | 2.5 0.75 1.25 -3.5 -2
         | -0.5 -0.75 1.25 -3.5 -1.75
         | 2.5 0.75 -0.75 -3.5 -3.5
  - name: no padding, in E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=1000 valid=32x4 repeat
         | -3.5 1.5 -1.75 -0.75
         | 3.5 2.5 -1.25 -0.5
         | -3 -3 -1.5 -1.5
         | -1.25 -2 1.75 -2.5
         | -2 -2.5 1.25 3
        U#1: E5M2 pe_mask=1000 | -1.75 -0.75 -1.25 -0.5
    run: BSTART.SFU TCOLEXPANDMIN, E5M2; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E5M2 pe_mask=1000 valid=32x4 repeat
         | -3.5 -0.75 -1.75 -0.75
         | -1.75 -0.75 -1.25 -0.5
         | -3 -3 -1.5 -1.5
         | -1.75 -2 -1.25 -2.5
         | -2 -2.5 -1.25 -0.5
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 44 28 19 4 13 22 51 | 27 20 35 31 25 49 29, U#1: U8 valid=1x1031 repeat | 15 53 30 40 23 46 12}}
    run: BSTART.SFU TCOLEXPANDMIN, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 15 28 19 4 13 22 12 | 15 20 30 31 23 46 12}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 7 | 55 | 19 | 46 | 41, U#1: U16 | 43}}
    run: BSTART.SFU TCOLEXPANDMIN, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 7 | 43 | 19 | 43 | 41}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.5 1.75 0.75 -2 -3.5 -1.75 -3
         | 0.75 -1.5 1.25 0.5 -1.5 1.75 1.25
         | 3 0.5 -2.5 1.25 -3.5 3 3.5
         | 2.5 2 -1.5 -0.75 2.5 -0.5 0.75
         | 2.5 -1.75 0.5 3.5 2 -1.25 -3
        U#1: FP16 valid=1x43 repeat | -1.5 3 0.75 2 -1.25 0.5 3.5
    run: BSTART.SFU TCOLEXPANDMIN, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | -1.5 1.75 0.75 -2 -3.5 -1.75 -3
         | -1.5 -1.5 0.75 0.5 -1.5 0.5 1.25
         | -1.5 0.5 -2.5 1.25 -3.5 0.5 3.5
         | -1.5 2 -1.5 -0.75 -1.25 -0.5 0.75
         | -1.5 -1.75 0.5 2 -1.25 -1.25 -3
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -3.5 -3 -0.5 -2.5 -3 2 -3.5
         | 1.75 2 0.5 -3 1.5 -0.75 -1.75
         | -1.25 2 -3 -1.5 1.25 1.5 2.5
         | 0.75 -1.75 1.25 -0.75 2.5 1.75 -3.5
         | 2.5 -3.5 -0.5 0.5 1.5 2 -0.75
        U#1: FP32 valid=1x128 repeat | -2 0.75 -0.5 3.5 -1.5 1.25 -2.5
    run: BSTART.SFU TCOLEXPANDMIN, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | -3.5 -3 -0.5 -2.5 -3 1.25 -3.5
         | -2 0.75 -0.5 -3 -1.5 -0.75 -2.5
         | -2 0.75 -3 -1.5 -1.5 1.25 -2.5
         | -2 -1.75 -0.5 -0.75 -1.5 1.25 -3.5
         | -2 -3.5 -0.5 0.5 -1.5 1.25 -2.5
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=127x125 repeat
         | -57 -7 -6 51 -43 -26 -34
         | 8 -21 -15 9 16 52 24
         | 50 -59 -40 10 -42 -54 56
         | 11 -36 -31 -3 -49 53 25
         | -22 -5 27 37 -20 -23 55
        U#1: S32 pe_mask=0001 valid=1x125 repeat | 51 18 -39 -35 46 -23 26
    run: BSTART.SFU TCOLEXPANDMIN, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0001 valid=127x125 repeat
         | -57 -7 -39 -35 -43 -26 -34
         | 8 -21 -39 -35 16 -23 24
         | 50 -59 -40 -35 -42 -54 26
         | 11 -36 -39 -35 -49 -23 25
         | -22 -5 -39 -35 -20 -23 26
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 56 -28 29 | 42 37 -23
        U#1: S16 | 54 -43 20
      pes:
        1: {tiles: {T#1: S16 | 30 21 -46 | -19 -7 -11, U#1: S16 | 50 -49 -36}}
        2: {tiles: {T#1: S16 | -30 -43 -40 | -38 23 -37, U#1: S16 | -3 52 -53}}
        3: {tiles: {T#1: S16 | 40 45 -42 | -50 -2 -32, U#1: S16 | 5 20 -48}}
    expect:
      tiles:
        M#1: S16 | 54 -43 20 | 42 -43 -23
      pes:
        1: {tiles: {M#1: S16 | 30 -49 -46 | -19 -49 -36}}
        2: {tiles: {M#1: S16 | -30 -43 -53 | -38 23 -53}}
        3: {tiles: {M#1: S16 | 5 20 -48 | -50 -2 -48}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -31 -21 -34 | -3 59 36
        U#1: S16 | 38 -58 -15
      pes:
        1: {tiles: {T#1: S16 | -4 18 -46 | 25 -44 56, U#1: S16 | 26 -32 49}}
        2: {tiles: {T#1: S16 | 5 47 24 | -43 -26 -30, U#1: S16 | -42 -35 13}}
        3: {tiles: {T#1: S16 | 5 15 10 | 42 -13 24, U#1: S16 | 13 41 -38}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 | -42 -35 13 | -43 -35 -30}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -3 59 -22 | 48 -52 -43, T#2: S16 | 17 18 -15}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -3 18 -22 | 17 -52 -43}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | 17 18 -15}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 58, U#1: S16 | -26}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -2 -49 29 20, U#1: S16 | -6 -5 -59 44}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -6 -49 -59 20}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 12 -43 30 | -26 20 10, U#1: S16 | 51 47 33}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | -54 -43 49 | 52 -28 15, U#1: S16 layout=ColumnMajor | -50 -8 15}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -54 -43 49 | 52 -28 15, U#1: S16 | -50 -8 15}}
    run: *run8
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 1 | 1 1 1, U#1: U8 | 44 5 24}}
    run: *run7
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 39 49 13 | 9 37 43, U#1: PRED shape=32x4 | 0 1 0}}
    run: *run7
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -54 -43 49 | 52 -28 15, U#1: S16 | -50 -8 15}}
    run: BSTART.SFU TCOLEXPANDMIN, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {M#1: S16 | -20 -25 -35 | -28 -25 -35}}
  cases:
  - name: the second source with more physical rows
    given: {tiles: {T#1: S16 | -2 45 -4 | -28 37 19, U#1: S16 shape=32x4 | -20 -25 -35}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -2 45 -4 | -28 37 19, U#1: S16 pad=1 | -20 -25 -35}}
