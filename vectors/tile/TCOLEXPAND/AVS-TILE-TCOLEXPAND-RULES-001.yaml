id: AVS-TILE-TCOLEXPAND-RULES-001
summary: "TCOLEXPAND: crowded core, small sources, lookalikes, start types, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLEXPAND
origin: avs fill, with the model's results
run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 46 -20 -36}}
  expect: {tiles: {U#1: S16 | 46 -20 -36 | 46 -20 -36}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6863ae4257065092, GLOBAL_PTR: 0xacddc5b02425079a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x85bd17bff4f61ad5, ETEMP_ACR0: 0xeec715848a00cd36, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 46 -20 -36 | 46 -20 -36}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {tiles: {T#1: S16 shape=16x4 | 26}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  given: {tiles: {T#1: FP32 | 0.75}}
  run: BSTART.SFU TCOLEXPAND, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: FP64 for S64
    given: {tiles: {T#1: FP64 | -2.5}}
    run: &run1 BSTART.SFU TCOLEXPAND, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP64 for U64
    given: {tiles: {T#1: FP64 | -2.5}}
    run: &run2 BSTART.SFU TCOLEXPAND, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for TF32
  - name: FP32 for HF32
    run: &run3 BSTART.SFU TCOLEXPAND, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for S32
    run: &run4 BSTART.SFU TCOLEXPAND, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for U32
    run: &run5 BSTART.SFU TCOLEXPAND, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for FP32
    given: {tiles: {T#1: TF32 | -2.5}}
    run: &run6 BSTART.SFU TCOLEXPAND, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for HF32
    given: {tiles: {T#1: TF32 | -2.5}}
    run: *run3
  - name: TF32 for S32
    given: {tiles: {T#1: TF32 | -2.5}}
    run: *run4
  - name: TF32 for U32
    given: {tiles: {T#1: TF32 | -2.5}}
    run: *run5
  - name: HF32 for FP32
    given: {tiles: {T#1: HF32 | -1.75}}
    run: *run6
  - name: HF32 for TF32
    given: {tiles: {T#1: HF32 | -1.75}}
  - name: HF32 for S32
    given: {tiles: {T#1: HF32 | -1.75}}
    run: *run4
  - name: HF32 for U32
    given: {tiles: {T#1: HF32 | -1.75}}
    run: *run5
  - name: FP16 for BF16
    given: {tiles: {T#1: FP16 | -2}}
    run: &run7 BSTART.SFU TCOLEXPAND, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 for S16
    given: {tiles: {T#1: FP16 | -2}}
    run: &run8 BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 for U16
    given: {tiles: {T#1: FP16 | -2}}
    run: &run9 BSTART.SFU TCOLEXPAND, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for FP16
    given: {tiles: {T#1: BF16 | 3}}
    run: &run10 BSTART.SFU TCOLEXPAND, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for S16
    given: {tiles: {T#1: BF16 | 3}}
    run: *run8
  - name: BF16 for U16
    given: {tiles: {T#1: BF16 | 3}}
    run: *run9
  - name: E4M3 for E5M2
    given: {tiles: {T#1: E4M3 | -0.5}}
    run: &run11 BSTART.SFU TCOLEXPAND, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for S8
    given: {tiles: {T#1: E4M3 | -0.5}}
    run: &run12 BSTART.SFU TCOLEXPAND, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for U8
    given: {tiles: {T#1: E4M3 | -0.5}}
    run: &run13 BSTART.SFU TCOLEXPAND, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 for E4M3
    given: {tiles: {T#1: E5M2 | -0.75}}
    run: &run14 BSTART.SFU TCOLEXPAND, E4M3; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 for S8
    given: {tiles: {T#1: E5M2 | -0.75}}
    run: *run12
  - name: E5M2 for U8
    given: {tiles: {T#1: E5M2 | -0.75}}
    run: *run13
  - name: S64 for FP64
    given: {tiles: {T#1: S64 | 45}}
    run: &run15 BSTART.SFU TCOLEXPAND, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S64 for U64
    given: {tiles: {T#1: S64 | 45}}
    run: *run2
  - name: S32 for FP32
    given: {tiles: {T#1: S32 | -35}}
    run: *run6
  - name: S32 for TF32
    given: {tiles: {T#1: S32 | -35}}
  - name: S32 for HF32
    given: {tiles: {T#1: S32 | -35}}
    run: *run3
  - name: S32 for U32
    given: {tiles: {T#1: S32 | -35}}
    run: *run5
  - name: S16 for FP16
    given: {tiles: {T#1: S16 | 56}}
    run: *run10
  - name: S16 for BF16
    given: {tiles: {T#1: S16 | 56}}
    run: *run7
  - name: S16 for U16
    given: {tiles: {T#1: S16 | 56}}
    run: *run9
  - name: S8 for E4M3
    given: {tiles: {T#1: S8 | 6}}
    run: *run14
  - name: S8 for E5M2
    given: {tiles: {T#1: S8 | 6}}
    run: *run11
  - name: S8 for U8
    given: {tiles: {T#1: S8 | 6}}
    run: *run13
  - name: U64 for FP64
    given: {tiles: {T#1: U64 | 46}}
    run: *run15
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 46}}
    run: *run1
  - name: U32 for FP32
    given: {tiles: {T#1: U32 | 59}}
    run: *run6
  - name: U32 for TF32
    given: {tiles: {T#1: U32 | 59}}
  - name: U32 for HF32
    given: {tiles: {T#1: U32 | 59}}
    run: *run3
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 59}}
    run: *run4
  - name: U16 for FP16
    given: {tiles: {T#1: U16 | 37}}
    run: *run10
  - name: U16 for BF16
    given: {tiles: {T#1: U16 | 37}}
    run: *run7
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 37}}
    run: *run8
  - name: U8 for E4M3
    given: {tiles: {T#1: U8 | 10}}
    run: *run14
  - name: U8 for E5M2
    given: {tiles: {T#1: U8 | 10}}
    run: *run11
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 10}}
    run: *run12
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: FP64 | 3.5}}
    run: BSTART.SFU TCOLEXPAND, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in S8
    breaks: source-allocated
    run: &run16 BSTART.SFU TCOLEXPAND, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in U16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U16 | 11 21 _}}
    run: BSTART.SFU TCOLEXPAND, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in S64
    breaks: source-row-major
    given: {tiles: {T#1: S64 layout=ColumnMajor | 41 9 26}}
    run: BSTART.SFU TCOLEXPAND, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in FP32
    breaks: source-indexable
    given: {tiles: {T#1: FP32 layout=NZ | -3.5 -1.5 2}}
    run: BSTART.SFU TCOLEXPAND, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  cases:
  - name: the first source of another type, in E4M3
    breaks: source-type
    given: {tiles: {T#1: HiF8 | -0.375 -0.25 32}}
    run: BSTART.SFU TCOLEXPAND, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in E5M2
    given: {tiles: {T#1: E5M2 | -3.5 1.5 2.5 | -3.5 1.5 2.5}}
    run: BSTART.SFU TCOLEXPAND, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in S8
    given: {tiles: {T#1: S8 | -12 -34 2 2}}
    run: *run16
  - name: the first source with a valid column fewer, in S32
    given: {tiles: {T#1: S32 shape=8x4 pad=1 | 3 32}}
    run: BSTART.SFU TCOLEXPAND, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in FP64
    breaks: source-columns
    given: {tiles: {T#1: FP64 shape=4x8 | 2.5 -1.5 -1.75}}
    run: BSTART.SFU TCOLEXPAND, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in U32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U32 | 19 5 54}}
    run: BSTART.SFU TCOLEXPAND, U32; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in U16
    given: {tiles: {T#1: U16 | 18 26 21}}
    run: BSTART.SFU TCOLEXPAND, U16; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in FP32
    given: {tiles: {T#1: FP32 | -1.75 -2 -2.5}}
    run: BSTART.SFU TCOLEXPAND, FP32; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in TF32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: TF32 | -0.5 3.5 1.5}}
    run: BSTART.SFU TCOLEXPAND, TF32; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in E4M3
    breaks: source-columns
    given: {tiles: {T#1: E4M3 | -0.75 -0.5 3}}
    run: BSTART.SFU TCOLEXPAND, E4M3; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -0.5 3.5 0xbf001000}}
    run: BSTART.SFU TCOLEXPAND, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of half the size, in HF32
    breaks: destination-holds-region
    given: {tiles: {T#1: HF32 shape=1x128 | -2.5 -3 -2}}
    run: BSTART.SFU TCOLEXPAND, HF32; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in E4M3
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: E4M3 | -1.75 3 0.5}}
    run: BSTART.SFU TCOLEXPAND, E4M3; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: U32 pad=0xffffffff | 20 46 49}}
  expect: {tiles: {U#1: U32 pad=0 | 20 46 49}}
  cases:
  - name: U32 padded with Zero
    run: BSTART.SFU TCOLEXPAND, U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 padded with Max
    run: BSTART.SFU TCOLEXPAND, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 20 46 49}}
  - name: U32 padded with Min
    run: BSTART.SFU TCOLEXPAND, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 padded with Null
    run: BSTART.SFU TCOLEXPAND, U32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 20 46 49}}
  - name: S32 padded with Min
    given: {tiles: {T#1: S32 pad=0 | 26 41 -32}}
    run: BSTART.SFU TCOLEXPAND, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x80000000 | 26 41 -32}}
  - name: S8 padded with Max
    given: {tiles: {T#1: S8 pad=0 | -22 -21 -24}}
    run: BSTART.SFU TCOLEXPAND, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=127 | -22 -21 -24}}
  - name: FP16 padded with Min
    given: {tiles: {T#1: FP16 pad=65504 | -1.5 -3 -2}}
    run: BSTART.SFU TCOLEXPAND, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=-65504 | -1.5 -3 -2}}
  - name: TF32 padded with Max
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | 1.75 -0.5 2.5}}
    run: BSTART.SFU TCOLEXPAND, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0x7f7fe000 | 1.75 -0.5 2.5}}
  - name: FP64 padded with Min
    given: {tiles: {T#1: FP64 pad=0 | -1.25 -1.5 3.5}}
    run: BSTART.SFU TCOLEXPAND, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0xffefffffffffffff | -1.25 -1.5 3.5}}
  - name: BF16 padded with Max
    given: {tiles: {T#1: BF16 pad=0 | -3.5 2.5 0.75}}
    run: BSTART.SFU TCOLEXPAND, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=3.39e38 | -3.5 2.5 0.75}}
  - name: S64 padded with Min
    given: {tiles: {T#1: S64 pad=0x7fffffffffffffff | 29 -36 -18}}
    run: BSTART.SFU TCOLEXPAND, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x8000000000000000 | 29 -36 -18}}
  - name: U64 padded with Max
    given: {tiles: {T#1: U64 pad=0 | 18 9 40}}
    run: BSTART.SFU TCOLEXPAND, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0xffffffffffffffff | 18 9 40}}
  - name: U8 padded with Min
    given: {tiles: {T#1: U8 pad=0 | 13 3 41}}
    run: BSTART.SFU TCOLEXPAND, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 13 3 41}}
  - name: S16 padded with Max
    given: {tiles: {T#1: S16 pad=32767 | 40 -19 -8}}
    run: BSTART.SFU TCOLEXPAND, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | 40 -19 -8}}
  - name: E5M2 padded with Min
    given: {tiles: {T#1: E5M2 pad=0 | 2 -0.5 -1.5}}
    run: BSTART.SFU TCOLEXPAND, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=-57344 | 2 -0.5 -1.5}}
  - name: HF32 padded with Max
    given: {tiles: {T#1: HF32 pad=0x7f7ff000 | -3.5 2 -0.5}}
    run: BSTART.SFU TCOLEXPAND, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0x7f7ff000 | -3.5 2 -0.5}}
  - name: U16 padded with Min
    given: {tiles: {T#1: U16 pad=0 | 22 13 10}}
    run: BSTART.SFU TCOLEXPAND, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 22 13 10}}
  - name: FP32 padded with Max
    given: {tiles: {T#1: FP32 pad=0x7f7fffff | -1.75 -0.5 -3}}
    run: BSTART.SFU TCOLEXPAND, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0x7f7fffff | -1.75 -0.5 -3}}
  - name: E4M3 padded with Min
    given: {tiles: {T#1: E4M3 pad=448 | -1.5 -3 0.75}}
    run: BSTART.SFU TCOLEXPAND, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=-448 | -1.5 -3 0.75}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 37 27 -15}}
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TCOLEXPAND, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -22 -47 -42}}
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
    expect: {tiles: {U#1: S16 | -22 -47 -42 | -22 -47 -42}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 11 18}}
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 11 18}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 11 18}}
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | 11 18}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 11 18}}
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | 11 18}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 11 18}}
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | 11 18}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | 11 18}}
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 11 18}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 11 18}}
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | 11 18}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 11 18}}
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | 11 18}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=1100 | -2.5}}
    run: BSTART.SFU TCOLEXPAND, E4M3; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1100 pad=-448 | -2.5}}
  - name: one row, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=0001 | -1.75 -3 -1.25 0.75 -2 -3.5}}
    run: BSTART.SFU TCOLEXPAND, E5M2; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0001 | -1.75 -3 -1.25 0.75 -2 -3.5}}
  - name: past 16 columns, in U8
    given: {tiles: {T#1: U8 valid=1x19 repeat | 50 27 44 53 31 30 18}}
    run: BSTART.SFU TCOLEXPAND, U8; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x19 repeat pad=0 | 50 27 44 53 31 30 18}}
  - name: past 32 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=0100 valid=1x33 repeat | 50 13 -14 53 -4 22 -8}}
    run: BSTART.SFU TCOLEXPAND, S8; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0100 valid=2x33 repeat pad=127 | 50 13 -14 53 -4 22 -8}}
  - name: past 128 columns, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=1110 valid=1x131 repeat | -1.75 0.5 0.75 1.5 -1.25 -2.5 3.5}}
    run: BSTART.SFU TCOLEXPAND, E4M3; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1110 valid=2x131 repeat pad=0 | -1.75 0.5 0.75 1.5 -1.25 -2.5 3.5}}
  - name: past 16 rows, in U8
    given: {tiles: {T#1: U8 pe_mask=1000 | 36 54}}
    run: BSTART.SFU TCOLEXPAND, U8; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 valid=19x2 repeat pad=0 | 36 54}}
  - name: past 128 rows, in S8
    given: {tiles: {T#1: S8 pe_mask=0010 | 40 29}}
    run: BSTART.SFU TCOLEXPAND, S8; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0010 valid=131x2 repeat | 40 29}}
  - name: no padding, in E5M2
    given: {tiles: {T#1: E5M2 | -3.5 -1.25 -1.5 -2}}
    run: BSTART.SFU TCOLEXPAND, E5M2; B.DATR Max; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 valid=32x4 repeat | -3.5 -1.25 -1.5 -2}}
  - name: one element, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0001 | -1.25}}
    run: BSTART.SFU TCOLEXPAND, FP64; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0001 | -1.25}}
  - name: past 8 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=1100 | 17 26 49 -28 45 -23 -38 17 26}}
    run: BSTART.SFU TCOLEXPAND, S64; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1100 valid=3x9 repeat pad=0x7fffffffffffffff | 17 26 49 -28 45 -23 -38}}
  - name: past 16 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=1110 valid=1x19 repeat | 58 54 44 21 57 49 9}}
    run: BSTART.SFU TCOLEXPAND, U64; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1110 valid=2x19 repeat pad=0 | 58 54 44 21 57 49 9}}
  - name: past 32 columns, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0010 valid=1x33 repeat | 1.5 0.75 -3.5 1.25 -0.5 2.5 2}}
    run: BSTART.SFU TCOLEXPAND, FP64; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0010 valid=2x33 repeat pad=0 | 1.5 0.75 -3.5 1.25 -0.5 2.5 2}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=0100 valid=1x131 repeat | 48 55 40 31 -28 -23 6}}
    run: BSTART.SFU TCOLEXPAND, S64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0100 valid=1x131 repeat pad=0x8000000000000000 | 48 55 40 31 -28 -23 6}}
  - name: past 16 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=0001 | 13 37}}
    run: BSTART.SFU TCOLEXPAND, U64; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0001 valid=19x2 repeat | 13 37}}
  - name: past 128 rows, in S64
    given: {tiles: {T#1: S64 pe_mask=1000 | 21}}
    run: BSTART.SFU TCOLEXPAND, S64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 valid=131x1 repeat pad=0 | 21}}
  - name: no padding, in U64
    given: {tiles: {T#1: U64 pe_mask=0010 | 52 54 12 28}}
    run: BSTART.SFU TCOLEXPAND, U64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0010 valid=4x4 repeat | 52 54 12 28}}
  - name: one column, in TF32
    given: {tiles: {T#1: TF32 pe_mask=1100 | 0.75}}
    run: BSTART.SFU TCOLEXPAND, TF32; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1100 pad=0x7f7fe000 (| 0.75)*6}}
  - name: past 8 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=1110 | 13 14 6 31 46 50 8 13 14}}
    run: BSTART.SFU TCOLEXPAND, U32; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 valid=3x9 repeat | 13 14 6 31 46 50 8}}
  - name: past 32 columns, in HF32
    given: {tiles: {T#1: HF32 pe_mask=1000 valid=1x33 repeat | 2 1.75 -0.5 3 -1.25 -1.5 0.75}}
    run: BSTART.SFU TCOLEXPAND, HF32; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1000 valid=2x33 repeat pad=0xff7ff000 | 2 1.75 -0.5 3 -1.25 -1.5 0.75}}
  - name: past 64 columns, in FP32
    given: {tiles: {T#1: FP32 valid=1x67 repeat | 0.75 3.5 -1.75 -2 1.5 3 2.5}}
    run: BSTART.SFU TCOLEXPAND, FP32; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 valid=1x67 repeat pad=0x7f7fffff | 0.75 3.5 -1.75 -2 1.5 3 2.5}}
  - name: past 128 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=1000 valid=1x131 repeat | 52 35 -4 -38 27 -51 -10}}
    run: BSTART.SFU TCOLEXPAND, S32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1000 valid=1x131 repeat pad=0x7fffffff | 52 35 -4 -38 27 -51 -10}}
  - name: past 128 rows, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0100 | 3.5}}
    run: BSTART.SFU TCOLEXPAND, FP32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0100 valid=131x1 repeat pad=0xff7fffff | 3.5}}
  - name: an odd shape in wide rows, in U32
    given: {tiles: {T#1: U32 shape=1x32 | 50 25 14 2 49}}
    run: BSTART.SFU TCOLEXPAND, U32; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=4x32 valid=3x5 repeat pad=0 | 50 25 14 2 49}}
  - name: no padding, in TF32
    given: {tiles: {T#1: TF32 pe_mask=0100 | -3 2 -0.5 -1.75}}
    run: BSTART.SFU TCOLEXPAND, TF32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=0100 valid=8x4 repeat | -3 2 -0.5 -1.75}}
  - name: one row, in U16
    given: {tiles: {T#1: U16 pe_mask=0010 | 9 43 7 20 34 37}}
    run: BSTART.SFU TCOLEXPAND, U16; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0010 pad=65535 | 9 43 7 20 34 37}}
  - name: one column, in S16
    given: {tiles: {T#1: S16 pe_mask=1110 | -2}}
    run: BSTART.SFU TCOLEXPAND, S16; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 pad=0 (| -2)*6}}
  - name: past 32 columns, in FP16
    given: {tiles: {T#1: FP16 pe_mask=0001 valid=1x33 repeat | -2 1.5 0.75 -1.75 1.25 -3 3.5}}
    run: BSTART.SFU TCOLEXPAND, FP16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0001 valid=2x33 repeat | -2 1.5 0.75 -1.75 1.25 -3 3.5}}
  - name: past 64 columns, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1100 valid=1x67 repeat | 1.75 0.5 -2.5 -0.75 -1.5 3 -2}}
    run: BSTART.SFU TCOLEXPAND, BF16; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1100 valid=1x67 repeat pad=0xff7f | 1.75 0.5 -2.5 -0.75 -1.5 3 -2}}
  - name: past 128 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=1100 valid=1x131 repeat | 27 34 53 28 13 21 2}}
    run: BSTART.SFU TCOLEXPAND, U16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1100 valid=2x131 repeat | 27 34 53 28 13 21 2}}
  - name: past 128 rows, in S16
    given: {tiles: {T#1: S16 | 19 -57}}
    run: BSTART.SFU TCOLEXPAND, S16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 valid=131x2 repeat pad=32767 | 19 -57}}
  - name: an odd shape in wide rows, in BF16
    given: {tiles: {T#1: BF16 shape=2x32 pe_mask=0001 | -1.25 1.75 -3 -0.75 -2}}
    run: BSTART.SFU TCOLEXPAND, BF16; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: BF16 shape=4x32 pe_mask=0001 valid=3x5 repeat pad=3.39e38 | -1.25 1.75 -3 -0.75 -2}}
  - name: no padding, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1000 | 2.5 -1.25 1.5 2}}
    run: BSTART.SFU TCOLEXPAND, FP16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 valid=16x4 repeat | 2.5 -1.25 1.5 2}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=1x1031 repeat | 49 42 46 13 38 18 8}}
    run: BSTART.SFU TCOLEXPAND, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 49 42 46 13 38 18 8}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 | 44}}
    run: BSTART.SFU TCOLEXPAND, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 44}}
  - name: a ragged block, in FP16
    given: {tiles: {T#1: FP16 valid=1x43 repeat | 3.5 -1.25 -1.5 -0.5 0.75 3 -1.75}}
    run: BSTART.SFU TCOLEXPAND, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: FP16 valid=37x43 repeat | 3.5 -1.25 -1.5 -0.5 0.75 3 -1.75}}
  - name: a whole block, in FP32
    given: {tiles: {T#1: FP32 valid=1x128 repeat | 1.5 2.5 -1.25 -3 -3.5 -0.75 0.5}}
    run: BSTART.SFU TCOLEXPAND, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: FP32 valid=16x128 repeat | 1.5 2.5 -1.25 -3 -3.5 -0.75 0.5}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given: {tiles: {T#1: S32 pe_mask=0010 valid=1x125 repeat | -52 -23 -19 6 10 46 -27}}
    run: BSTART.SFU TCOLEXPAND, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0010 valid=127x125 repeat | -52 -23 -19 6 10 46 -27}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given: {tiles: {T#1: S16 | -12 24 34}, pes: {1: {tiles: {T#1: S16 | 33 -3 42}}, 2: {tiles: {T#1: S16 | -18 9 56}}, 3: {tiles: {T#1: S16 | -34 -16 56}}}}
    expect:
      tiles:
        U#1: S16 | -12 24 34 | -12 24 34
      pes:
        1: {tiles: {U#1: S16 | 33 -3 42 | 33 -3 42}}
        2: {tiles: {U#1: S16 | -18 9 56 | -18 9 56}}
        3: {tiles: {U#1: S16 | -34 -16 56 | -34 -16 56}}
  - name: one PE among four
    given: {tiles: {T#1: S16 | 14 31 22}, pes: {1: {tiles: {T#1: S16 | 42 32 -13}}, 2: {tiles: {T#1: S16 | 3 35 38}}, 3: {tiles: {T#1: S16 | -8 -37 -3}}}}
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 | -8 -37 -3 | -8 -37 -3}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 28 -41 50}}
    expect: {tiles: {T#2: S16 | 28 -41 50 | 28 -41 50}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -19}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -36 15 -32 -8}}
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -36 15 -32 -8}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -26 -39 -9}}
    run: BSTART.SFU TCOLEXPAND, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 1}}
    run: BSTART.SFU TCOLEXPAND, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | 12 -14 54}}
    run: BSTART.SFU TCOLEXPAND, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {U#1: S16 | -25 -15 45 | -25 -15 45}}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | -25 -15 45}}
    run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=32x4 | -25 -15 45 | -25 -15 45}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | -25 -15 45}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -25 -15 45}}
