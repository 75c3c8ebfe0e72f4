id: AVS-TILE-TCOLSUM-RULES-001
summary: "TCOLSUM: crowded core, flags, single elements, lookalikes, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLSUM
origin: avs fill, with the model's results
run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -8 48 11 | 3 23 -25}}
  expect: {tiles: {U#1: S16 | -5 71 -14}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x639608f8bfa0eff, GLOBAL_PTR: 0x2fd7522c2b0d4888}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x66af6970e46b968e, ETEMP_ACR0: 0x34d6d56c5aac9204, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | -5 71 -14}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.SFU TCOLSUM, HF32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: nan 1.5, in HF32
    given: {flags: inexact, tiles: {T#1: HF32 pad=snan | 0x7fc01000 | 1.5}}
    expect: {tiles: {U#1: HF32 | nan}}
  - name: snan 1.5, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | snan | 1.5}}
    run: BSTART.SFU TCOLSUM, FP32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {U#1: FP32 | nan}}
  - name: 1.5 nan, in TF32
    given: {flags: overflow, tiles: {T#1: TF32 pad=snan | 1.5 | 0x7fc02000}}
    run: &run1 BSTART.SFU TCOLSUM, TF32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | nan}}
  - name: 1.5 snan, in BF16
    given: {flags: inexact, tiles: {T#1: BF16 pad=snan | 1.5 | snan}}
    run: &run2 BSTART.SFU TCOLSUM, BF16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: BF16 | nan}}
  - name: 0 0, in FP64
    given: {flags: divide-by-zero, tiles: {T#1: FP64 pad=snan | 0 | 0}}
    run: &run3 BSTART.SFU TCOLSUM, FP64; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0}}
  - name: 1.5 max, in HF32
    given: {flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 1.5 | 0x7f7ff000}}
    expect: {flags: divide-by-zero inexact, tiles: {U#1: HF32 | 0x7f7ff000}}
  - name: inf -inf, in FP16
    given: {flags: overflow, tiles: {T#1: FP16 pad=snan | inf | -inf}}
    run: BSTART.SFU TCOLSUM, FP16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {U#1: FP16 | nan}}
  - name: max max, in FP64
    given: {flags: underflow, tiles: {T#1: FP64 pad=snan (| 0x7fefffffffffffff)*2}}
    run: *run3
    expect: {flags: overflow underflow inexact, tiles: {U#1: FP64 | inf}}
  - name: an even subnormal exactly, in HF32
    given: {flags: inexact, tiles: {T#1: HF32 pad=snan | 0x002cb000 | 0x00215000}}
    expect: {tiles: {U#1: HF32 | 0x004e0000}}
  - name: even GRS 001, in TF32
    given: {flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 0.692 | 0x3acf0000}}
    run: *run1
    expect: {flags: divide-by-zero inexact, tiles: {U#1: TF32 | 0.6934}}
  - name: the greatest and under half, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 5.9e36 | 3.34e38}}
    run: *run2
    expect: {flags: underflow inexact, tiles: {U#1: BF16 | 3.39e38}}
  - name: the greatest and half, in FP64
    given: {flags: divide-by-zero, tiles: {T#1: FP64 pad=snan | 0x7fdae421597ec5f1 | 0x7fe28def53409d07}}
    run: *run3
    expect: {flags: divide-by-zero overflow inexact, tiles: {U#1: FP64 | inf}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 valid=2x72 cycle | 1*71 snan 1}}
    run: BSTART.SFU TCOLSUM, FP16; C.B.DIMI 72, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 | 2*71 nan}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 valid=2x72 cycle | 1*71 snan 1}}
    run: BSTART.SFU TCOLSUM, FP32; C.B.DIMI 72, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 | 2*71 nan}}
- rule: "A line of one element is still reduced: a sum starts from +0, a product from 1, and a NaN comes out canonical"
  tags: [numeric-profile]
  cases:
  - name: lines of one FP64
    given: {tiles: {T#1: FP64 | -0 1.5 0xfff8000000000001}}
    run: BSTART.SFU TCOLSUM, FP64; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0 1.5 nan}}
  - name: lines of one FP32
    given: {tiles: {T#1: FP32 | -0 1.5 0xffc00001}}
    run: BSTART.SFU TCOLSUM, FP32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 0 1.5 nan}}
  - name: lines of one TF32
    given: {tiles: {T#1: TF32 | -0 1.5 0xffc02000}}
    run: &run4 BSTART.SFU TCOLSUM, TF32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 0 1.5 nan}}
  - name: lines of one HF32
    given: {tiles: {T#1: HF32 | -0 1.5 0xffc01000}}
    run: BSTART.SFU TCOLSUM, HF32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 0 1.5 nan}}
  - name: lines of one FP16
    given: {tiles: {T#1: FP16 | -0 1.5 0xfe01}}
    run: BSTART.SFU TCOLSUM, FP16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 0 1.5 nan}}
  - name: lines of one BF16
    given: {tiles: {T#1: BF16 | -0 1.5 0xffc1}}
    run: BSTART.SFU TCOLSUM, BF16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 0 1.5 nan}}
  - name: lines of one E4M3
    given: {tiles: {T#1: E4M3 | -0 1.5 0xff}}
    run: BSTART.SFU TCOLSUM, E4M3; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 0 1.5 nan}}
  - name: lines of one E5M2
    given: {tiles: {T#1: E5M2 | -0 1.5 0xff}}
    run: BSTART.SFU TCOLSUM, E5M2; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 0 1.5 nan}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | 29}}
    run: BSTART.SFU TCOLSUM, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | 16}}
    run: BSTART.SFU TCOLSUM, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | -19}}
    run: BSTART.SFU TCOLSUM, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | 48}}
    run: BSTART.SFU TCOLSUM, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 24}}
    run: BSTART.SFU TCOLSUM, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 45}}
    run: BSTART.SFU TCOLSUM, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 4}}
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 54}}
    run: BSTART.SFU TCOLSUM, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in BF16
    breaks: source-allocated
    run: BSTART.SFU TCOLSUM, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP32 | 1.25 1.5 -0.75 | -2 1.75 _}}
    run: &run5 BSTART.SFU TCOLSUM, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in S64
    breaks: source-row-major
    given: {tiles: {T#1: S64 layout=ColumnMajor | 43 48 -20 | -17 -16 -32}}
    run: BSTART.SFU TCOLSUM, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in FP32
    breaks: source-indexable
    given: {tiles: {T#1: FP32 layout=NZ | -2 1.5 3 | -0.5 0.75 3.5}}
    run: *run5
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  run: BSTART.SFU TCOLSUM, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: the first source of another type, in S32
    breaks: source-type
    given:
      tiles:
        T#1: FP32
         | 0xfffffffb 0xffffffcc 0xffffffd1
         | 7.7e-44 0xffffffd5 0xffffffc7
    run: BSTART.SFU TCOLSUM, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in HF32
    given: {tiles: {T#1: HF32 | 2 1.75 -1.25 | 3 -1.5 0.5 | 3 -1.5 0.5}}
  - name: the first source with another valid column, in U32
    given: {tiles: {T#1: U32 | 4 15 49 49 | 35 21 45 45}}
    run: BSTART.SFU TCOLSUM, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in FP32
    given: {tiles: {T#1: FP32 shape=8x4 pad=1e-45 | 2.5 -3.5 | -2 3}}
    run: *run5
  - name: the first source with more physical columns, in FP16
    breaks: source-columns
    given: {tiles: {T#1: FP16 shape=16x8 | -2.5 -1.25 3.5 | 0.5 -1.75 -0.75}}
    run: BSTART.SFU TCOLSUM, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in S64
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S64 | -29 -55 26 | 27 38 -48}}
    run: BSTART.SFU TCOLSUM, S64; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in U64
    given: {tiles: {T#1: U64 | 38 43 46 | 32 48 22}}
    run: BSTART.SFU TCOLSUM, U64; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in E5M2
    given: {tiles: {T#1: E5M2 | 2 -2.5 -0.75 | 1.25 3.5 -3}}
    run: BSTART.SFU TCOLSUM, E5M2; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in U16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U16 | 16 32 9 | 53 3 27}}
    run: BSTART.SFU TCOLSUM, U16; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in BF16
    given: {tiles: {T#1: BF16 | 1.25 0.75 3.5 | 1.5 -2 -3}}
    run: BSTART.SFU TCOLSUM, BF16; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in S8
    given: {tiles: {T#1: S8 | -36 -34 -25 | 50 -9 -20}}
    run: BSTART.SFU TCOLSUM, S8; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in TF32
    given: {tiles: {T#1: TF32 | -1.75 3.5 1.5 | -1.25 3 -0.75}}
    run: *run4
  - name: LB2 of twice as much, in S32
    breaks: source-columns
    given: {tiles: {T#1: S32 | -5 -52 -47 | 55 -43 -57}}
    run: BSTART.SFU TCOLSUM, S32; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | 2 1.75 -1.25 | 3 -1.5 0x40000800}}
  - name: the first destination of half the size, in U64
    breaks: destination-whole-rows
    given: {tiles: {T#1: U64 shape=2x128 | 52 53 39 | 55 57 22}}
    run: BSTART.SFU TCOLSUM, U64; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in BF16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: BF16 | 0.5 -1.75 -1.5 | 2 1.25 0.75}}
    run: BSTART.SFU TCOLSUM, BF16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in U8
    tags: [default-dimensions]
    given: {tiles: {T#1: U8 | 9 25 35 | 10 58 4}}
    run: BSTART.SFU TCOLSUM, U8; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: E4M3 pad=0 | 1.25 -1.5 -3.5}}
  cases:
  - name: E4M3 padded with Zero
    tags: [numeric-profile]
    run: BSTART.SFU TCOLSUM, E4M3; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=0 | 1.25 -1.5 -3.5}}
  - name: E4M3 padded with Max
    tags: [numeric-profile]
    run: BSTART.SFU TCOLSUM, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=448 | 1.25 -1.5 -3.5}}
  - name: E4M3 padded with Min
    tags: [numeric-profile]
    run: BSTART.SFU TCOLSUM, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=-448 | 1.25 -1.5 -3.5}}
  - name: E4M3 padded with Null
    tags: [numeric-profile]
    run: BSTART.SFU TCOLSUM, E4M3; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 1.25 -1.5 -3.5}}
  - name: FP32 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pad=0x7f7fffff | -1.5 -2.5 -3.5}}
    run: BSTART.SFU TCOLSUM, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0xff7fffff | -1.5 -2.5 -3.5}}
  - name: S32 padded with Max
    given: {tiles: {T#1: S32 pad=0 | -2 37 -34}}
    run: BSTART.SFU TCOLSUM, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x7fffffff | -2 37 -34}}
  - name: BF16 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pad=3.39e38 | 2.5 -1.75 2}}
    run: BSTART.SFU TCOLSUM, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0xff7f | 2.5 -1.75 2}}
  - name: TF32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pad=0 | 2 0.5 -1.25}}
    run: BSTART.SFU TCOLSUM, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0x7f7fe000 | 2 0.5 -1.25}}
  - name: FP64 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pad=0 | -1.5 3 2.5}}
    run: BSTART.SFU TCOLSUM, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0xffefffffffffffff | -1.5 3 2.5}}
  - name: S8 padded with Max
    given: {tiles: {T#1: S8 pad=127 | -18 -15 -41}}
    run: BSTART.SFU TCOLSUM, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=127 | -18 -15 -41}}
  - name: S64 padded with Min
    given: {tiles: {T#1: S64 pad=0 | -47 6 41}}
    run: BSTART.SFU TCOLSUM, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x8000000000000000 | -47 6 41}}
  - name: E5M2 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pad=0 | -2.5 2 3.5}}
    run: BSTART.SFU TCOLSUM, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=57344 | -2.5 2 3.5}}
  - name: U16 padded with Min
    given: {tiles: {T#1: U16 pad=0 | 17 44 38}}
    run: BSTART.SFU TCOLSUM, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 17 44 38}}
  - name: U8 padded with Max
    given: {tiles: {T#1: U8 pad=0 | 14 20 13}}
    run: BSTART.SFU TCOLSUM, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=255 | 14 20 13}}
  - name: U32 padded with Min
    given: {tiles: {T#1: U32 pad=0 | 55 46 8}}
    run: BSTART.SFU TCOLSUM, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 55 46 8}}
  - name: HF32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pad=0x7f7ff000 | -1.75 2.5 2}}
    run: BSTART.SFU TCOLSUM, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0x7f7ff000 | -1.75 2.5 2}}
  - name: S16 padded with Min
    given: {tiles: {T#1: S16 pad=0 | 44 8 -49}}
    run: BSTART.SFU TCOLSUM, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=-32768 | 44 8 -49}}
  - name: FP16 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pad=0 | 3.5 -1.25 2.5}}
    run: BSTART.SFU TCOLSUM, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=65504 | 3.5 -1.25 2.5}}
  - name: U64 padded with Min
    given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 39 31 37}}
    run: BSTART.SFU TCOLSUM, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0 | 39 31 37}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -26 16 -3 | -54 29 -44}}
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TCOLSUM, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 39 53 42 | 44 -35 45}}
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
    expect: {tiles: {U#1: S16 | 83 18 87}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 55 -29}}
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 55 -29}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 55 -29}}
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | 55 -29}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 55 -29}}
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | 55 -29}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 55 -29}}
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | 55 -29}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | 55 -29}}
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 55 -29}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 55 -29}}
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | 55 -29}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 55 -29}}
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | 55 -29}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=1100 | -2.5}}
    run: BSTART.SFU TCOLSUM, BF16; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1100 pad=0xff7f | -2.5}}
  - name: one row, in U16
    given: {tiles: {T#1: U16 pe_mask=0001 | 38 55 7 54 28 53}}
    run: BSTART.SFU TCOLSUM, U16; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0001 pad=0 | 38 55 7 54 28 53}}
  - name: past 16 columns, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=0100 valid=2x19 repeat
         | -2 -1.25 1.25 3.5 -2 -1.5 -3
         | 2.5 -0.5 -0.75 -1.75 -0.75 -2.5 -1.5
    run: BSTART.SFU TCOLSUM, FP16; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0100 valid=1x19 repeat pad=65504 | 0.5 -1.75 0.5 1.75 -2.75 -4 -4.5}}
  - name: past 32 columns, in S16
    given: {tiles: {T#1: S16 valid=2x33 repeat | -21 2 -7 -9 -35 -43 30 | 32 12 6 17 19 3 -16}}
    run: BSTART.SFU TCOLSUM, S16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 valid=1x33 repeat | 11 14 -1 8 -16 -40 14}}
  - name: past 128 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=1110 valid=2x131 repeat | 25 18 43 2 49 8 48 | 19 41 14 16 54 56 10}}
    run: BSTART.SFU TCOLSUM, U16; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1110 valid=1x131 repeat pad=65535 | 44 59 57 18 103 64 58}}
  - name: past 16 rows, in S16
    given: {tiles: {T#1: S16 pe_mask=1000 valid=19x2 repeat | -5 24 | -56 -23 | -37 8 | 4 17 | 41 30}}
    run: BSTART.SFU TCOLSUM, S16; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1000 pad=-32768 | -253 194}}
  - name: past 128 rows, in BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=0010 valid=131x2 repeat | -3 -2 | 3.5 0.75 | -0.75 1.75 | 2.5 -2 | 0.5 3.5}}
    run: BSTART.SFU TCOLSUM, BF16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 pe_mask=0010 pad=0 | 69 50}}
  - name: no padding, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 pe_mask=0010 valid=16x4 repeat
         | 1.5 -2 -2.5 1.75
         | 2.5 -0.75 3 -2
         | -0.5 3 -3.5 -0.75
         | -1.25 1.5 -1.25 0.5
         | 3 -2.5 -1.75 3.5
    run: BSTART.SFU TCOLSUM, FP16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0010 | 17.25 -4.25 -20.5 10.75}}
  - name: one element, in S64
    given: {tiles: {T#1: S64 pe_mask=1000 | 29}}
    run: BSTART.SFU TCOLSUM, S64; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 | 29}}
  - name: past 8 columns, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=1100 valid=3x9 repeat
         | 1.75 3.5 -2 -0.75 -1.25 -1.5 2.5
         | 3.5 1.75 -3 1.25 3 0.75 -1.75
         | 1.5 -0.5 2.5 2 1.25 1.5 2
    run: BSTART.SFU TCOLSUM, FP64; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1100 pad=0 | 6.75 4.75 -2.5 2.5 3 0.75 2.75 6.75 4.75}}
  - name: past 16 columns, in U64
    given: {tiles: {T#1: U64 valid=2x19 repeat | 42 18 28 52 21 34 22 | 58 56 48 32 47 6 37}}
    run: BSTART.SFU TCOLSUM, U64; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U64 valid=1x19 repeat pad=0 | 100 74 76 84 68 40 59}}
  - name: past 32 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 valid=2x33 repeat | 24 32 30 16 22 54 35 | 31 19 13 20 59 44 42}}
    run: BSTART.SFU TCOLSUM, U64; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0100 valid=1x33 repeat pad=0xffffffffffffffff | 55 51 43 36 81 98 77}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=0001 valid=1x131 repeat | -59 37 28 4 -40 51 57}}
    run: BSTART.SFU TCOLSUM, S64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0001 valid=1x131 repeat pad=0x8000000000000000 | -59 37 28 4 -40 51 57}}
  - name: past 16 rows, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=19x2 repeat | 3.5 -3.5 | -0.5 -1.75 | 2.5 0.5 | 1.25 -2 | 3 1.5}}
    run: BSTART.SFU TCOLSUM, FP64; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1110 | 36 -22.5}}
  - name: past 128 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=1100 valid=131x1 repeat | 6 | 56 | 18 | 12 | 4}}
    run: BSTART.SFU TCOLSUM, U64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1100 | 2502}}
  - name: no padding, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1110
         | -30 54 -16 20
         | 15 -41 -56 -47
         | 37 -27 -52 -12
         | 57 -14 4 42
    run: BSTART.SFU TCOLSUM, S64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1110 pad=0 | 79 -28 -120 3}}
  - name: one column, in E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pe_mask=0100 | 3 | -2.5 | 1.25 | -0.5 | 3.5 | 3}}
    run: BSTART.SFU TCOLSUM, E4M3; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=0100 pad=448 | 8}}
  - name: past 8 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0010 valid=3x9 repeat
         | -54 18 50 -12 -5 2 30
         | -32 -26 7 24 4 -10 44
         | -21 53 27 -35 38 6 17
    run: BSTART.SFU TCOLSUM, S8; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0010 pad=-128 | -107 45 84 -23 37 -2 91 -107 45}}
  - name: past 32 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=1000 valid=2x33 repeat | 55 33 46 8 52 57 16 | 27 21 56 12 2 3 4}}
    run: BSTART.SFU TCOLSUM, U8; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 valid=1x33 repeat pad=0 | 82 54 102 20 54 60 20}}
  - name: past 64 columns, in E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pe_mask=0001 valid=1x67 repeat | -2.5 0.75 0.5 1.5 3 -3.5 2}}
    run: BSTART.SFU TCOLSUM, E5M2; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0001 valid=1x67 repeat pad=57344 | -2.5 0.75 0.5 1.5 3 -3.5 2}}
  - name: past 128 columns, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 valid=2x131 repeat
         | -2 0.75 1.75 -2 -3 -3 -1.5
         | -0.5 2.5 -2.5 -3.5 1.25 0.75 0.5
    run: BSTART.SFU TCOLSUM, E5M2; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 valid=1x131 repeat | -2.5 3 -0.75 -6 -1.75 -2 -1}}
  - name: past 128 rows, in E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pe_mask=0001 valid=131x2 repeat | 0.5 -2 | -1.5 2 | -1.75 -1.25 | 3.5 -1.5 | 2.5 -1.75}}
    run: BSTART.SFU TCOLSUM, E4M3; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=0001 pad=-448 | 64 -32}}
  - name: an odd shape in wide rows, in U8
    given: {tiles: {T#1: U8 shape=4x32 pe_mask=1110 | 8 48 15 52 49 | 24 10 55 56 12 | 58 18 57 7 9}}
    run: BSTART.SFU TCOLSUM, U8; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 shape=4x32 pe_mask=1110 pad=255 | 90 76 127 115 70}}
  - name: no padding, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1100 valid=32x4 repeat
         | 47 30 -19 35
         | 22 9 37 45
         | 44 56 54 -4
         | 24 -33 -2 -52
         | 8 -29 -27 41
    run: BSTART.SFU TCOLSUM, S8; B.DATR Max; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1100 pad=127 | -85 -19 20 -42}}
  - name: one row, in TF32
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=0100 | 3 2 1.5 1.75 2.5 -0.5}}
    run: BSTART.SFU TCOLSUM, TF32; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=0100 pad=0xff7fe000 | 3 2 1.5 1.75 2.5 -0.5}}
  - name: one column, in HF32
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=1000 | -1.75 | 0.5 | -0.75 | -2 | 1.25 | -1.75}}
    run: BSTART.SFU TCOLSUM, HF32; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1000 pad=0 | -4.5}}
  - name: past 32 columns, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=2x33 repeat
         | -3.5 -1.5 2 -0.5 -2.5 -3 -1.5
         | 1.75 -0.5 3.5 3 0.75 1.25 -1.25
    run: BSTART.SFU TCOLSUM, FP32; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0010 valid=1x33 repeat pad=0xff7fffff | -1.75 -2 5.5 2.5 -1.75 -1.75 -2.75}}
  - name: past 64 columns, in U32
    given: {tiles: {T#1: U32 valid=1x67 repeat | 23 46 14 45 57 53 32}}
    run: BSTART.SFU TCOLSUM, U32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 valid=1x67 repeat pad=0 | 23 46 14 45 57 53 32}}
  - name: past 128 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=1100 valid=1x131 repeat | 12 -50 -53 18 -17 -9 6}}
    run: BSTART.SFU TCOLSUM, S32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1100 valid=1x131 repeat pad=0 | 12 -50 -53 18 -17 -9 6}}
  - name: past 128 rows, in TF32
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=1000 valid=131x1 repeat | -0.75 | -2 | -0.5 | -1.25 | 3}}
    run: BSTART.SFU TCOLSUM, TF32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1000 pad=0x7f7fe000 | -39.75}}
  - name: an odd shape in wide rows, in HF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 shape=4x32
         | 2.5 -2 3.5 -1.25 -1.75
         | 1.25 0.75 -0.75 -3.5 -2.5
         | 1.75 -0.5 -2 -1.5 -3
    run: BSTART.SFU TCOLSUM, HF32; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 shape=1x32 | 5.5 -1.75 0.75 -6.25 -7.25}}
  - name: no padding, in U32
    given:
      tiles:
        T#1: U32 pe_mask=0100 valid=8x4 repeat
         | 55 54 42 30
         | 12 16 58 6
         | 32 3 20 36
         | 26 14 51 24
         | 48 19 22 15
    run: BSTART.SFU TCOLSUM, U32; B.DATR Min; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 pad=0 | 272 179 313 183}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 43 12 15 27 20 42 40 | 7 57 22 25 54 59 5}}
    run: BSTART.SFU TCOLSUM, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=1x1031 repeat | 50 69 37 52 74 101 45}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 58 | 16 | 14 | 48 | 26}}
    run: BSTART.SFU TCOLSUM, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 33430}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.75 -0.5 -0.75 2.5 3.5 3.5 -3.5
         | -3 -2.5 1.5 2 1.25 -0.5 -2
         | -3 1.75 -2.5 -1.5 -1.25 -1.25 2.5
         | -3 -2 -3 0.5 0.75 1.5 -1.25
         | -1.5 0.5 -2 -1.75 1.75 0.75 -3.5
    run: BSTART.SFU TCOLSUM, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 valid=1x43 repeat | -90.5 -22.25 -46.5 16.75 46.75 31 -59.75}}
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -3 1.25 -3.5 0.5 -0.5 2 0.5
         | -2.5 1.5 -0.5 -0.75 1.25 1.75 1.75
         | 0.75 -1.5 2 -0.75 -2.5 1.75 -3
         | -3 -2 -1.25 2.5 -1.5 3.5 -3.5
         | 1.75 -0.75 3.5 -1.5 -1.25 -2 -2.5
    run: BSTART.SFU TCOLSUM, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 valid=1x128 repeat | -21 -3.25 -2.75 0.5 -14 23 -19.75}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | 41 54 7 -19 27 -4 -29
         | 35 -37 -12 -15 13 33 -9
         | 58 -40 6 -5 3 -38 57
         | 11 46 36 -25 -53 50 39
         | 48 -18 22 26 14 28 -32
    run: BSTART.SFU TCOLSUM, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0010 valid=1x125 repeat | 4901 142 1470 -984 140 1754 612}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -13 7 49 | -43 -38 20
      pes:
        1: {tiles: {T#1: S16 | 56 -29 -18 | 52 -53 13}}
        2: {tiles: {T#1: S16 | 30 25 -53 | -17 5 37}}
        3: {tiles: {T#1: S16 | 9 47 28 | -36 -48 35}}
    expect: {tiles: {U#1: S16 | -56 -31 69}, pes: {1: {tiles: {U#1: S16 | 108 -82 -5}}, 2: {tiles: {U#1: S16 | 13 30 -16}}, 3: {tiles: {U#1: S16 | -27 -1 63}}}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 49 -13 37 | -50 -43 -36
      pes:
        1: {tiles: {T#1: S16 | -35 45 23 | 29 -46 -12}}
        2: {tiles: {T#1: S16 | 34 -47 14 | 44 -25 -20}}
        3: {tiles: {T#1: S16 | 14 -36 57 | -12 -32 -51}}
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 | 2 -68 6}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -59 56 -57 | 18 -26 -12}}
    expect: {tiles: {T#2: S16 | -41 30 -69}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 14}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | -8 57 -20 -35}}
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -8 57 -20 -35}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -21 12 -38 | 45 -56 -7}}
    run: BSTART.SFU TCOLSUM, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 1 | 0 1 1}}
    run: BSTART.SFU TCOLSUM, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {U#1: S16 | 12 -51 -46}}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | 8 -57 -30 | 4 6 -16}}
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=32x4 | 12 -51 -46}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | 8 -57 -30 | 4 6 -16}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 8 -57 -30 | 4 6 -16}}
