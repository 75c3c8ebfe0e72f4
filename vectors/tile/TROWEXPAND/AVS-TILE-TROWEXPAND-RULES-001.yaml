id: AVS-TILE-TROWEXPAND-RULES-001
summary: "TROWEXPAND: crowded core, small sources, lookalikes, start types, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWEXPAND
origin: avs fill, with the model's results
run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -7 | -38}}
  expect: {tiles: {U#1: S16 | -7 -7 -7 | -38 -38 -38}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcfffaa82f603fd0, GLOBAL_PTR: 0x6fcabc4437660172}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x635f96087154b93, ETEMP_ACR0: 0x2e9b11963d136de3, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | -7 -7 -7 | -38 -38 -38}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {tiles: {T#1: S16 | 7}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  given: {tiles: {T#1: FP32 | -0.5}}
  run: BSTART.SFU TROWEXPAND, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: FP64 for S64
    given: {tiles: {T#1: FP64 | 0.5}}
    run: &run1 BSTART.SFU TROWEXPAND, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP64 for U64
    given: {tiles: {T#1: FP64 | 0.5}}
    run: &run2 BSTART.SFU TROWEXPAND, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for TF32
  - name: FP32 for HF32
    run: &run3 BSTART.SFU TROWEXPAND, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for S32
    run: &run4 BSTART.SFU TROWEXPAND, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for U32
    run: &run5 BSTART.SFU TROWEXPAND, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for FP32
    given: {tiles: {T#1: TF32 | -1.5}}
    run: &run6 BSTART.SFU TROWEXPAND, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for HF32
    given: {tiles: {T#1: TF32 | -1.5}}
    run: *run3
  - name: TF32 for S32
    given: {tiles: {T#1: TF32 | -1.5}}
    run: *run4
  - name: TF32 for U32
    given: {tiles: {T#1: TF32 | -1.5}}
    run: *run5
  - name: HF32 for FP32
    given: {tiles: {T#1: HF32 | 1.75}}
    run: *run6
  - name: HF32 for TF32
    given: {tiles: {T#1: HF32 | 1.75}}
  - name: HF32 for S32
    given: {tiles: {T#1: HF32 | 1.75}}
    run: *run4
  - name: HF32 for U32
    given: {tiles: {T#1: HF32 | 1.75}}
    run: *run5
  - name: FP16 for BF16
    given: {tiles: {T#1: FP16 | 0.5}}
    run: &run7 BSTART.SFU TROWEXPAND, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 for S16
    given: {tiles: {T#1: FP16 | 0.5}}
    run: &run8 BSTART.SFU TROWEXPAND, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 for U16
    given: {tiles: {T#1: FP16 | 0.5}}
    run: &run9 BSTART.SFU TROWEXPAND, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for FP16
    given: {tiles: {T#1: BF16 | -2.5}}
    run: &run10 BSTART.SFU TROWEXPAND, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for S16
    given: {tiles: {T#1: BF16 | -2.5}}
    run: *run8
  - name: BF16 for U16
    given: {tiles: {T#1: BF16 | -2.5}}
    run: *run9
  - name: E4M3 for E5M2
    given: {tiles: {T#1: E4M3 | -1.5}}
    run: &run11 BSTART.SFU TROWEXPAND, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for S8
    given: {tiles: {T#1: E4M3 | -1.5}}
    run: &run12 BSTART.SFU TROWEXPAND, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for U8
    given: {tiles: {T#1: E4M3 | -1.5}}
    run: &run13 BSTART.SFU TROWEXPAND, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 for E4M3
    given: {tiles: {T#1: E5M2 | -3.5}}
    run: &run14 BSTART.SFU TROWEXPAND, E4M3; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 for S8
    given: {tiles: {T#1: E5M2 | -3.5}}
    run: *run12
  - name: E5M2 for U8
    given: {tiles: {T#1: E5M2 | -3.5}}
    run: *run13
  - name: S64 for FP64
    given: {tiles: {T#1: S64 | -24}}
    run: &run15 BSTART.SFU TROWEXPAND, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S64 for U64
    given: {tiles: {T#1: S64 | -24}}
    run: *run2
  - name: S32 for FP32
    given: {tiles: {T#1: S32 | -14}}
    run: *run6
  - name: S32 for TF32
    given: {tiles: {T#1: S32 | -14}}
  - name: S32 for HF32
    given: {tiles: {T#1: S32 | -14}}
    run: *run3
  - name: S32 for U32
    given: {tiles: {T#1: S32 | -14}}
    run: *run5
  - name: S16 for FP16
    given: {tiles: {T#1: S16 | -52}}
    run: *run10
  - name: S16 for BF16
    given: {tiles: {T#1: S16 | -52}}
    run: *run7
  - name: S16 for U16
    given: {tiles: {T#1: S16 | -52}}
    run: *run9
  - name: S8 for E4M3
    given: {tiles: {T#1: S8 | 26}}
    run: *run14
  - name: S8 for E5M2
    given: {tiles: {T#1: S8 | 26}}
    run: *run11
  - name: S8 for U8
    given: {tiles: {T#1: S8 | 26}}
    run: *run13
  - name: U64 for FP64
    given: {tiles: {T#1: U64 | 40}}
    run: *run15
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 40}}
    run: *run1
  - name: U32 for FP32
    given: {tiles: {T#1: U32 | 44}}
    run: *run6
  - name: U32 for TF32
    given: {tiles: {T#1: U32 | 44}}
  - name: U32 for HF32
    given: {tiles: {T#1: U32 | 44}}
    run: *run3
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 44}}
    run: *run4
  - name: U16 for FP16
    given: {tiles: {T#1: U16 | 40}}
    run: *run10
  - name: U16 for BF16
    given: {tiles: {T#1: U16 | 40}}
    run: *run7
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 40}}
    run: *run8
  - name: U8 for E4M3
    given: {tiles: {T#1: U8 | 38}}
    run: *run14
  - name: U8 for E5M2
    given: {tiles: {T#1: U8 | 38}}
    run: *run11
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 38}}
    run: *run12
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: FP64 | 2}}
    run: BSTART.SFU TROWEXPAND, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in S32
    breaks: source-allocated
    run: &run16 BSTART.SFU TROWEXPAND, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP32 | 0.5 | _}}
    run: &run17 BSTART.SFU TROWEXPAND, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in S16
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | 38 | -40}}
  - name: the first source in part of a fractal, in E5M2
    breaks: source-indexable
    given: {tiles: {T#1: E5M2 layout=NZ | -0.75 | -2}}
    run: &run18 BSTART.SFU TROWEXPAND, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  cases:
  - name: the first source of another type, in FP16
    breaks: source-type
    given: {tiles: {T#1: BF16 | 32 | -8}}
    run: BSTART.SFU TROWEXPAND, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in S32
    given: {tiles: {T#1: S32 | -26 | -16 | -16}}
    run: *run16
  - name: the first source with another valid column, in FP32
    given: {tiles: {T#1: FP32 | 2 2 | 2.5 2.5}}
    run: *run17
  - name: the first source with a valid column fewer, in U16
    given: {tiles: {T#1: U16 valid=2x0 pad=1}}
    run: BSTART.SFU TROWEXPAND, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in E5M2
    breaks: source-columns
    given: {tiles: {T#1: E5M2 shape=128x2 | 0.5 | -1.5}}
    run: *run18
  - name: LB0 of zero, in FP64
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP64 | 0.5 | 3}}
    run: BSTART.SFU TROWEXPAND, FP64; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of twice as much, in S64
    breaks: destination-holds-region
    given: {tiles: {T#1: S64 | 58 | -59}}
    run: BSTART.SFU TROWEXPAND, S64; C.B.DIMI 6, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: LB1 of zero, in S8
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S8 | -3 | 20}}
    run: BSTART.SFU TROWEXPAND, S8; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in E4M3
    given: {tiles: {T#1: E4M3 | -0.5 | -3.5}}
    run: BSTART.SFU TROWEXPAND, E4M3; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in HF32
    given: {tiles: {T#1: HF32 | -0.5 | 2.5}}
    run: BSTART.SFU TROWEXPAND, HF32; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in BF16
    given: {tiles: {T#1: BF16 | 3 | -0.75}}
    run: BSTART.SFU TROWEXPAND, BF16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of one more, in S16
    breaks: destination-whole-rows
    given: {tiles: {T#1: S16 | -16 | -59}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 3, 2, 5; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: LB2 of half as much, in S32
    breaks: destination-holds-region
    given: {tiles: {T#1: S32 | -26 | -16}}
    run: BSTART.SFU TROWEXPAND, S32; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | -0.5 | 0xbf000800}}
    run: BSTART.SFU TROWEXPAND, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of half the size, in S32
    breaks: destination-holds-region
    given: {tiles: {T#1: S32 | 53 | -37}}
    run: BSTART.SFU TROWEXPAND, S32; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in TF32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: TF32 | -0.5 | -2.5}}
    run: BSTART.SFU TROWEXPAND, TF32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in U64
    tags: [default-dimensions]
    given: {tiles: {T#1: U64 | 56 | 18}}
    run: BSTART.SFU TROWEXPAND, U64; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB2, in E5M2
    tags: [default-dimensions]
    breaks: destination-whole-rows
    given: {tiles: {T#1: E5M2 | -0.75 | -1.75}}
    run: BSTART.SFU TROWEXPAND, E5M2; C.B.DIMI 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: FP32 pad=0 | 0.75}}
  cases:
  - name: FP32 padded with Zero
    run: BSTART.SFU TROWEXPAND, FP32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0 | 0.75 0.75 0.75}}
  - name: FP32 padded with Max
    run: BSTART.SFU TROWEXPAND, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0x7f7fffff | 0.75 0.75 0.75}}
  - name: FP32 padded with Min
    run: BSTART.SFU TROWEXPAND, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0xff7fffff | 0.75 0.75 0.75}}
  - name: FP32 padded with Null
    run: BSTART.SFU TROWEXPAND, FP32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 0.75 0.75 0.75}}
  - name: TF32 padded with Max
    given: {tiles: {T#1: TF32 pad=0 | -3.5}}
    run: BSTART.SFU TROWEXPAND, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0x7f7fe000 | -3.5 -3.5 -3.5}}
  - name: U16 padded with Min
    given: {tiles: {T#1: U16 pad=0 | 34}}
    run: BSTART.SFU TROWEXPAND, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 34 34 34}}
  - name: FP64 padded with Max
    given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | -0.5}}
    run: BSTART.SFU TROWEXPAND, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0x7fefffffffffffff | -0.5 -0.5 -0.5}}
  - name: S64 padded with Min
    given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | -9}}
    run: BSTART.SFU TROWEXPAND, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x8000000000000000 | -9 -9 -9}}
  - name: U8 padded with Max
    given: {tiles: {T#1: U8 pad=0 | 55}}
    run: BSTART.SFU TROWEXPAND, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=255 | 55 55 55}}
  - name: E5M2 padded with Min
    given: {tiles: {T#1: E5M2 pad=57344 | -3}}
    run: BSTART.SFU TROWEXPAND, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=-57344 | -3 -3 -3}}
  - name: BF16 padded with Max
    given: {tiles: {T#1: BF16 pad=3.39e38 | -2}}
    run: BSTART.SFU TROWEXPAND, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=3.39e38 | -2 -2 -2}}
  - name: S32 padded with Min
    given: {tiles: {T#1: S32 pad=0 | -16}}
    run: BSTART.SFU TROWEXPAND, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x80000000 | -16 -16 -16}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0xffffffff | 48}}
    run: BSTART.SFU TROWEXPAND, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 48 48 48}}
  - name: HF32 padded with Min
    given: {tiles: {T#1: HF32 pad=0 | 3.5}}
    run: BSTART.SFU TROWEXPAND, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0xff7ff000 | 3.5 3.5 3.5}}
  - name: U64 padded with Max
    given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 54}}
    run: BSTART.SFU TROWEXPAND, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0xffffffffffffffff | 54 54 54}}
  - name: S8 padded with Min
    given: {tiles: {T#1: S8 pad=127 | 13}}
    run: BSTART.SFU TROWEXPAND, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=-128 | 13 13 13}}
  - name: FP16 padded with Max
    given: {tiles: {T#1: FP16 pad=65504 | 1.5}}
    run: BSTART.SFU TROWEXPAND, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=65504 | 1.5 1.5 1.5}}
  - name: E4M3 padded with Min
    given: {tiles: {T#1: E4M3 pad=0 | 2}}
    run: BSTART.SFU TROWEXPAND, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=-448 | 2 2 2}}
  - name: S16 padded with Max
    given: {tiles: {T#1: S16 pad=0 | -21}}
    run: BSTART.SFU TROWEXPAND, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | -21 -21 -21}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 22 | -37}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TROWEXPAND, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 21 | -2}}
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
    expect: {tiles: {U#1: S16 | 21 21 21 | -2 -2 -2}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 24}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 24 24}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 24}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | 24 24}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 24}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | 24 24}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 24}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | 24 24}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | 24}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 24 24}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 24}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | 24 24}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 24}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | 24 24}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1110 | 3.5}}
    run: BSTART.SFU TROWEXPAND, FP16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1110 pad=65504 | 3.5}}
  - name: one row, in BF16
    given: {tiles: {T#1: BF16 pe_mask=0010 | -1.5}}
    run: BSTART.SFU TROWEXPAND, BF16; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0010 pad=0 | -1.5*6}}
  - name: past 16 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=0100 | -44 | 15}}
    run: BSTART.SFU TROWEXPAND, S16; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 valid=2x19 repeat | -44 | 15}}
  - name: past 32 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=1100 | 28 | 39}}
    run: BSTART.SFU TROWEXPAND, U16; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1100 valid=2x33 repeat pad=0 | 28 | 39}}
  - name: past 128 columns, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1000 | -0.75 | 3.5}}
    run: BSTART.SFU TROWEXPAND, FP16; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 valid=2x131 repeat pad=-65504 | -0.75 | 3.5}}
  - name: past 16 rows, in S16
    given: {tiles: {T#1: S16 valid=19x1 repeat | -54 | -13 | 56 | -27 | 5}}
    run: BSTART.SFU TROWEXPAND, S16; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 valid=19x2 repeat pad=0 | -54 | -13 | 56 | -27 | 5}}
  - name: past 128 rows, in BF16
    given: {tiles: {T#1: BF16 pe_mask=0001 valid=131x1 repeat | -0.75 | 1.75 | 1.5 | 3.5 | 0.5}}
    run: BSTART.SFU TROWEXPAND, BF16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0001 valid=131x2 repeat pad=3.39e38 | -0.75 | 1.75 | 1.5 | 3.5 | 0.5}}
  - name: no padding, in U16
    given: {tiles: {T#1: U16 pe_mask=1110 valid=16x1 repeat | 8 | 3 | 30 | 15 | 4}}
    run: BSTART.SFU TROWEXPAND, U16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1110 valid=16x4 repeat | 8 | 3 | 30 | 15 | 4}}
  - name: one element, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0001 | 1.25}}
    run: BSTART.SFU TROWEXPAND, FP64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0001 pad=0 | 1.25}}
  - name: past 8 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=0010 | -58 | -31 | -44}}
    run: BSTART.SFU TROWEXPAND, S64; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0010 valid=3x9 repeat pad=0x8000000000000000 | -58 | -31 | -44}}
  - name: past 16 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=1000 | 29 | 55}}
    run: BSTART.SFU TROWEXPAND, U64; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 valid=2x19 repeat pad=0xffffffffffffffff | 29 | 55}}
  - name: past 32 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=0100 | 30 | -51}}
    run: BSTART.SFU TROWEXPAND, S64; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0100 valid=2x33 repeat | 30 | -51}}
  - name: past 128 columns, in FP64
    given: {tiles: {T#1: FP64 | 2}}
    run: BSTART.SFU TROWEXPAND, FP64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: FP64 valid=1x131 repeat pad=0x7fefffffffffffff | 2}}
  - name: past 16 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=1100 valid=19x1 repeat | 8 | 10 | 4 | 25 | 48}}
    run: BSTART.SFU TROWEXPAND, U64; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1100 valid=19x2 repeat | 8 | 10 | 4 | 25 | 48}}
  - name: past 128 rows, in U64
    given: {tiles: {T#1: U64 valid=131x1 repeat | 38 | 44 | 51 | 16 | 11}}
    run: BSTART.SFU TROWEXPAND, U64; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 valid=131x1 repeat pad=0 | 38 | 44 | 51 | 16 | 11}}
  - name: no padding, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0100 | 3 | 2 | -2.5 | 0.5}}
    run: BSTART.SFU TROWEXPAND, FP64; B.DATR Min; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0100 valid=4x4 repeat | 3 | 2 | -2.5 | 0.5}}
  - name: one column, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=0010 | -2.5 | 2 | -1.5 | 0.75 | 3.5 | -2.5}}
    run: BSTART.SFU TROWEXPAND, E5M2; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0010 pad=0 | -2.5 | 2 | -1.5 | 0.75 | 3.5 | -2.5}}
  - name: past 8 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=1000 | 10 | -28 | 15}}
    run: BSTART.SFU TROWEXPAND, S8; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 valid=3x9 repeat | 10 | -28 | 15}}
  - name: past 32 columns, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=0001 | -2 | 2.5}}
    run: BSTART.SFU TROWEXPAND, E4M3; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=0001 valid=2x33 repeat pad=0 | -2 | 2.5}}
  - name: past 64 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=1110 | 4}}
    run: BSTART.SFU TROWEXPAND, U8; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1110 valid=1x67 repeat pad=255 | 4}}
  - name: past 128 columns, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=1100 | -0.5 | 1.5}}
    run: BSTART.SFU TROWEXPAND, E4M3; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1100 valid=2x131 repeat | -0.5 | 1.5}}
  - name: past 128 rows, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=1110 valid=131x1 repeat | -3.5 | -2 | 1.75 | 2.5 | -0.75}}
    run: BSTART.SFU TROWEXPAND, E5M2; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=1110 valid=131x2 repeat | -3.5 | -2 | 1.75 | 2.5 | -0.75}}
  - name: an odd shape in wide rows, in U8
    given: {tiles: {T#1: U8 pe_mask=0010 | 54 | 12 | 11}}
    run: BSTART.SFU TROWEXPAND, U8; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 shape=4x32 pe_mask=0010 valid=3x5 repeat pad=0 | 54 | 12 | 11}}
  - name: no padding, in S8
    given: {tiles: {T#1: S8 pe_mask=1100 valid=32x1 repeat | -17 | -3 | -40 | 25 | -33}}
    run: BSTART.SFU TROWEXPAND, S8; B.DATR Max; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1100 valid=32x4 repeat | -17 | -3 | -40 | 25 | -33}}
  - name: one row, in TF32
    given: {tiles: {T#1: TF32 pe_mask=1000 | 3}}
    run: BSTART.SFU TROWEXPAND, TF32; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1000 pad=0xff7fe000 | 3*6}}
  - name: one column, in U32
    given: {tiles: {T#1: U32 pe_mask=0001 | 48 | 23 | 15 | 7 | 33 | 48}}
    run: BSTART.SFU TROWEXPAND, U32; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 pad=0xffffffff | 48 | 23 | 15 | 7 | 33 | 48}}
  - name: past 32 columns, in FP32
    given: {tiles: {T#1: FP32 | -3 | -2.5}}
    run: BSTART.SFU TROWEXPAND, FP32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 valid=2x33 repeat pad=0x7f7fffff | -3 | -2.5}}
  - name: past 64 columns, in HF32
    given: {tiles: {T#1: HF32 pe_mask=0100 | 0.5}}
    run: BSTART.SFU TROWEXPAND, HF32; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0100 valid=1x67 repeat pad=0xff7ff000 | 0.5}}
  - name: past 128 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=0100 | 29}}
    run: BSTART.SFU TROWEXPAND, S32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0100 valid=1x131 repeat pad=0 | 29}}
  - name: past 128 rows, in S32
    given: {tiles: {T#1: S32 pe_mask=1100 valid=131x1 repeat | -46 | -59 | 42 | 5 | -48}}
    run: BSTART.SFU TROWEXPAND, S32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1100 valid=131x1 repeat pad=0x80000000 | -46 | -59 | 42 | 5 | -48}}
  - name: an odd shape in wide rows, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0001 | 3.5 | 2.5 | -1.75}}
    run: BSTART.SFU TROWEXPAND, FP32; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=4x32 pe_mask=0001 valid=3x5 repeat | 3.5 | 2.5 | -1.75}}
  - name: no padding, in TF32
    given: {tiles: {T#1: TF32 | 0.75 | 2.5 | -0.5 | -3 | 3.5 | 0.75 | 2.5 | -0.5}}
    run: BSTART.SFU TROWEXPAND, TF32; B.DATR Zero; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 valid=8x4 repeat | 0.75 | 2.5 | -0.5 | -3 | 3.5}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 | 57 | 27}}
    run: BSTART.SFU TROWEXPAND, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 57 | 27}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 21 | 3 | 9 | 11 | 36}}
    run: BSTART.SFU TROWEXPAND, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 21 | 3 | 9 | 11 | 36}}
  - name: a ragged block, in FP16
    given: {tiles: {T#1: FP16 valid=37x1 repeat | -1.75 | 1.5 | 2 | 3.5 | -3}}
    run: BSTART.SFU TROWEXPAND, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: FP16 valid=37x43 repeat | -1.75 | 1.5 | 2 | 3.5 | -3}}
  - name: a whole block, in FP32
    given: {tiles: {T#1: FP32 valid=16x1 repeat | -1.25 | 0.75 | -0.5 | -3.5 | -2}}
    run: BSTART.SFU TROWEXPAND, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: FP32 valid=16x128 repeat | -1.25 | 0.75 | -0.5 | -3.5 | -2}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given: {tiles: {T#1: S32 pe_mask=0001 valid=127x1 repeat | -15 | 57 | 2 | -39 | -12}}
    run: BSTART.SFU TROWEXPAND, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0001 valid=127x125 repeat | -15 | 57 | 2 | -39 | -12}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given: {tiles: {T#1: S16 | 9 | -35}, pes: {1: {tiles: {T#1: S16 | 51 | -39}}, 2: {tiles: {T#1: S16 | -30 | -19}}, 3: {tiles: {T#1: S16 | -5 | -58}}}}
    expect:
      tiles:
        U#1: S16 | 9 9 9 | -35 -35 -35
      pes:
        1: {tiles: {U#1: S16 | 51 51 51 | -39 -39 -39}}
        2: {tiles: {U#1: S16 | -30 -30 -30 | -19 -19 -19}}
        3: {tiles: {U#1: S16 | -5 -5 -5 | -58 -58 -58}}
  - name: one PE among four
    given: {tiles: {T#1: S16 | 51 | 48}, pes: {1: {tiles: {T#1: S16 | -42 | 49}}, 2: {tiles: {T#1: S16 | 12 | -20}}, 3: {tiles: {T#1: S16 | 42 | 56}}}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 | 12 12 12 | -20 -20 -20}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 52 | -55}}
    expect: {tiles: {T#2: S16 | 52 52 52 | -55 -55 -55}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -17}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -4}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -4*4}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 43 | -6}}
    run: BSTART.SFU TROWEXPAND, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {tiles: {T#1: PRED shape=128x1 | 0 | 0}}
    run: BSTART.SFU TROWEXPAND, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -48 | 15}}
    run: BSTART.SFU TROWEXPAND, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {U#1: S16 | -30 -30 -30 | -41 -41 -41}}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | -30 | -41}}
    run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=32x4 | -30 -30 -30 | -41 -41 -41}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=128x1 | -30 | -41}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -30 | -41}}
