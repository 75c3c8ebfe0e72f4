id: AVS-TILE-TCOLPROD-RULES-001
summary: "TCOLPROD: crowded core, flags, single elements, lookalikes, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLPROD
origin: avs fill, with the model's results
run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 23 29 49 | -27 55 -9}}
  expect: {tiles: {U#1: S16 | -621 1595 -441}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf42bb4d24fed0c44, GLOBAL_PTR: 0xbcfe0e35d3066a03}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4bbe05b26673a810, ETEMP_ACR0: 0x45fec19bb537a25b, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | -621 1595 -441}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.SFU TCOLPROD, FP16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: nan 1.5, in FP16
    given: {flags: overflow, tiles: {T#1: FP16 pad=snan | 0x7e01 | 1.5}}
    expect: {tiles: {U#1: FP16 | nan}}
  - name: snan 1.5, in HF32
    given: {flags: overflow, tiles: {T#1: HF32 pad=snan | snan | 1.5}}
    run: &run1 BSTART.SFU TCOLPROD, HF32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {U#1: HF32 | nan}}
  - name: 1.5 nan, in FP64
    given: {flags: inexact, tiles: {T#1: FP64 pad=snan | 1.5 | 0x7ff8000000000001}}
    run: &run2 BSTART.SFU TCOLPROD, FP64; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | nan}}
  - name: 1.5 snan, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 1.5 | snan}}
    run: &run3 BSTART.SFU TCOLPROD, BF16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid underflow, tiles: {U#1: BF16 | nan}}
  - name: 0 0, in E5M2
    given: {flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | 0 | 0}}
    run: &run4 BSTART.SFU TCOLPROD, E5M2; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 0}}
  - name: 0 inf, in FP32
    given: {flags: inexact, tiles: {T#1: FP32 pad=snan | 0 | inf}}
    run: &run5 BSTART.SFU TCOLPROD, FP32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: FP32 | nan}}
  - name: 1.5 1.5, in E5M2
    given: {flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | 1.5 | 1.5}}
    run: *run4
    expect: {flags: divide-by-zero inexact, tiles: {U#1: E5M2 | 2}}
  - name: 1.5 max, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | 1.5 | 65504}}
    expect: {flags: overflow underflow inexact, tiles: {U#1: FP16 | inf}}
  - name: 1.5 tiny, in HF32
    given: {flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 1.5 | 6e-42}}
    run: *run1
    expect: {flags: divide-by-zero underflow inexact, tiles: {U#1: HF32 | 1e-41}}
  - name: the greatest subnormal and over half, in TF32
    given: {flags: divide-by-zero, tiles: {T#1: TF32 pad=snan | 0x20688000 | 0x1f8ce000}}
    run: BSTART.SFU TCOLPROD, TF32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: divide-by-zero underflow inexact, tiles: {U#1: TF32 | 0x00800000}}
  - name: the greatest subnormal and half, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 0x9fd00000 | 0xa01d89d8}}
    run: *run5
    expect: {flags: overflow underflow inexact, tiles: {U#1: FP32 | 0x00800000}}
  - name: an even subnormal exactly, in FP16
    given: {flags: overflow, tiles: {T#1: FP16 pad=snan | 0xa150 | 0x9c00}}
    expect: {tiles: {U#1: FP16 | 0x02a8}}
  - name: zero and under half, in HF32
    given: {flags: overflow, tiles: {T#1: HF32 pad=snan | 0x9c840000 | 0x9cba3000}}
    run: *run1
    expect: {flags: overflow underflow inexact, tiles: {U#1: HF32 | 0}}
  - name: even GRS 001, in FP64
    given: {flags: underflow, tiles: {T#1: FP64 pad=snan | 0xbffd7aa0fd6fed15 | 0xbff1a322463eefa3}}
    run: *run2
    expect: {flags: underflow inexact, tiles: {U#1: FP64 | 0x40003f6dbdafafde}}
  - name: the greatest and under half, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 0xdf25 | 0xdfc6}}
    run: *run3
    expect: {flags: divide-by-zero inexact, tiles: {U#1: BF16 | 3.39e38}}
  - name: the greatest and half, in E5M2
    given: {flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | -384 | -160}}
    run: *run4
    expect: {flags: divide-by-zero overflow inexact, tiles: {U#1: E5M2 | inf}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 valid=2x72 cycle | 1*71 snan 1}}
    run: BSTART.SFU TCOLPROD, FP16; C.B.DIMI 72, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 | 1*71 nan}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 valid=2x72 cycle | 1*71 snan 1}}
    run: BSTART.SFU TCOLPROD, FP32; C.B.DIMI 72, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 | 1*71 nan}}
- rule: "A line of one element is still reduced: a sum starts from +0, a product from 1, and a NaN comes out canonical"
  tags: [numeric-profile]
  cases:
  - name: lines of one FP64
    given: {tiles: {T#1: FP64 | -0 1.5 0xfff8000000000001}}
    run: BSTART.SFU TCOLPROD, FP64; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | -0 1.5 nan}}
  - name: lines of one FP32
    given: {tiles: {T#1: FP32 | -0 1.5 0xffc00001}}
    run: BSTART.SFU TCOLPROD, FP32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -0 1.5 nan}}
  - name: lines of one TF32
    given: {tiles: {T#1: TF32 | -0 1.5 0xffc02000}}
    run: BSTART.SFU TCOLPROD, TF32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | -0 1.5 nan}}
  - name: lines of one HF32
    given: {tiles: {T#1: HF32 | -0 1.5 0xffc01000}}
    run: BSTART.SFU TCOLPROD, HF32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | -0 1.5 nan}}
  - name: lines of one FP16
    given: {tiles: {T#1: FP16 | -0 1.5 0xfe01}}
    run: BSTART.SFU TCOLPROD, FP16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | -0 1.5 nan}}
  - name: lines of one BF16
    given: {tiles: {T#1: BF16 | -0 1.5 0xffc1}}
    run: BSTART.SFU TCOLPROD, BF16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | -0 1.5 nan}}
  - name: lines of one E4M3
    given: {tiles: {T#1: E4M3 | -0 1.5 0xff}}
    run: BSTART.SFU TCOLPROD, E4M3; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -0 1.5 nan}}
  - name: lines of one E5M2
    given: {tiles: {T#1: E5M2 | -0 1.5 0xff}}
    run: BSTART.SFU TCOLPROD, E5M2; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -0 1.5 nan}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: source-type
  cases:
  - name: S64 for U64
    given: {tiles: {T#1: S64 | -39}}
    run: BSTART.SFU TCOLPROD, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for U32
    given: {tiles: {T#1: S32 | 39}}
    run: BSTART.SFU TCOLPROD, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for U16
    given: {tiles: {T#1: S16 | -1}}
    run: BSTART.SFU TCOLPROD, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for U8
    given: {tiles: {T#1: S8 | 25}}
    run: BSTART.SFU TCOLPROD, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 19}}
    run: BSTART.SFU TCOLPROD, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 37}}
    run: BSTART.SFU TCOLPROD, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 17}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 41}}
    run: BSTART.SFU TCOLPROD, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in E4M3
    breaks: source-allocated
    run: BSTART.SFU TCOLPROD, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in E5M2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E5M2 | 1.25 0.5 -2 | 2.5 0.75 _}}
    run: BSTART.SFU TCOLPROD, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in HF32
    breaks: source-row-major
    given: {tiles: {T#1: HF32 layout=ColumnMajor | -2 -1.5 1.25 | -3.5 -2.5 -0.5}}
    run: BSTART.SFU TCOLPROD, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in U8
    breaks: source-indexable
    given: {tiles: {T#1: U8 layout=NZ | 51 57 21 | 29 17 15}}
    run: &run6 BSTART.SFU TCOLPROD, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  run: BSTART.SFU TCOLPROD, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: the first source of another type, in U8
    breaks: source-type
    given: {tiles: {T#1: HiF8 | 1.625 0x3b 0.5625 | 1.375 1.375 3.25}}
    run: *run6
  - name: the first source with another valid row, in S8
    given: {tiles: {T#1: S8 | -57 25 51 | -9 47 -59 | -9 47 -59}}
    run: BSTART.SFU TCOLPROD, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in FP64
    given: {tiles: {T#1: FP64 | -1.75 -2.5 -1.25 -1.25 | -1.5 3.5 -3 -3}}
    run: BSTART.SFU TCOLPROD, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in TF32
    given: {tiles: {T#1: TF32 shape=8x4 pad=0x00000001 | -0.5 1.25 | 0.75 -3}}
  - name: the first source with more physical columns, in S64
    breaks: source-columns
    given: {tiles: {T#1: S64 shape=4x8 | -27 41 51 | 27 5 19}}
    run: BSTART.SFU TCOLPROD, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in S32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S32 | -5 35 21 | 37 -13 25}}
    run: BSTART.SFU TCOLPROD, S32; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in U32
    given: {tiles: {T#1: U32 | 57 7 5 | 23 33 3}}
    run: BSTART.SFU TCOLPROD, U32; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in U16
    given: {tiles: {T#1: U16 | 3 41 57 | 35 15 41}}
    run: BSTART.SFU TCOLPROD, U16; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in E4M3
    breaks: dimensions-nonzero
    given: {tiles: {T#1: E4M3 | 1.25 -3.5 -0.75 | 1.5 3 2.5}}
    run: BSTART.SFU TCOLPROD, E4M3; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in BF16
    given: {tiles: {T#1: BF16 | -1.5 1.25 -0.5 | -1.75 2.5 3}}
    run: BSTART.SFU TCOLPROD, BF16; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in S16
    given: {tiles: {T#1: S16 | -11 59 -47 | 31 -21 -11}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in U64
    given: {tiles: {T#1: U64 | 17 45 9 | 33 59 3}}
    run: BSTART.SFU TCOLPROD, U64; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in U8
    breaks: source-columns
    given: {tiles: {T#1: U8 | 13 59 25 | 11 11 21}}
    run: BSTART.SFU TCOLPROD, U8; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -0.5 1.25 -2 | 0.75 -3 0xbf001000}}
  - name: the first destination of half the size, in U64
    breaks: destination-whole-rows
    given: {tiles: {T#1: U64 shape=2x128 | 7 59 29 | 39 53 33}}
    run: BSTART.SFU TCOLPROD, U64; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in S16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 9 -3 55 | 47 -23 -39}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in FP64
    tags: [default-dimensions]
    given: {tiles: {T#1: FP64 | -3 -2 0.75 | 1.75 -1.5 2.5}}
    run: BSTART.SFU TCOLPROD, FP64; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: U16 pad=65535 | 7 37 31}}
  expect: {tiles: {U#1: U16 pad=0 | 7 37 31}}
  cases:
  - name: U16 padded with Zero
    run: BSTART.SFU TCOLPROD, U16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 padded with Max
    run: BSTART.SFU TCOLPROD, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=65535 | 7 37 31}}
  - name: U16 padded with Min
    run: BSTART.SFU TCOLPROD, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 padded with Null
    run: BSTART.SFU TCOLPROD, U16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 7 37 31}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0 | 7 59 47}}
    run: BSTART.SFU TCOLPROD, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 7 59 47}}
  - name: FP64 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pad=0 | -3 -2 -1.5}}
    run: BSTART.SFU TCOLPROD, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0xffefffffffffffff | -3 -2 -1.5}}
  - name: U8 padded with Max
    given: {tiles: {T#1: U8 pad=255 | 47 29 9}}
    run: BSTART.SFU TCOLPROD, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=255 | 47 29 9}}
  - name: FP16 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pad=0 | -1.75 -3.5 -1.25}}
    run: BSTART.SFU TCOLPROD, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=-65504 | -1.75 -3.5 -1.25}}
  - name: TF32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pad=0 | -0.75 -0.5 -3}}
    run: BSTART.SFU TCOLPROD, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0x7f7fe000 | -0.75 -0.5 -3}}
  - name: HF32 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pad=0 | 0.75 -2 -1.5}}
    run: BSTART.SFU TCOLPROD, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0xff7ff000 | 0.75 -2 -1.5}}
  - name: E4M3 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pad=448 | 0.5 -1.75 -3}}
    run: BSTART.SFU TCOLPROD, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=448 | 0.5 -1.75 -3}}
  - name: S16 padded with Min
    given: {tiles: {T#1: S16 pad=0 | 55 53 59}}
    run: BSTART.SFU TCOLPROD, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=-32768 | 55 53 59}}
  - name: S64 padded with Max
    given: {tiles: {T#1: S64 pad=0 | -41 57 -57}}
    run: BSTART.SFU TCOLPROD, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | -41 57 -57}}
  - name: E5M2 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pad=0 | 1.5 3 2.5}}
    run: BSTART.SFU TCOLPROD, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=-57344 | 1.5 3 2.5}}
  - name: U64 padded with Max
    given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 55 39 17}}
    run: BSTART.SFU TCOLPROD, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0xffffffffffffffff | 55 39 17}}
  - name: FP32 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pad=0x7f7fffff | 1.5 2 -0.5}}
    run: BSTART.SFU TCOLPROD, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0xff7fffff | 1.5 2 -0.5}}
  - name: S32 padded with Max
    given: {tiles: {T#1: S32 pad=0x7fffffff | 57 53 -47}}
    run: BSTART.SFU TCOLPROD, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x7fffffff | 57 53 -47}}
  - name: S8 padded with Min
    given: {tiles: {T#1: S8 pad=127 | 33 27 43}}
    run: BSTART.SFU TCOLPROD, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=-128 | 33 27 43}}
  - name: BF16 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pad=0 | -2.5 -0.75 -3.5}}
    run: BSTART.SFU TCOLPROD, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=3.39e38 | -2.5 -0.75 -3.5}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -33 -51 -5 | -3 57 -35}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TCOLPROD, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 51 -13 -35 | -29 -57 49}}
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
    expect: {tiles: {U#1: S16 | -1479 741 -1715}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -11 -17}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | -11 -17}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -11 -17}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | -11 -17}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -11 -17}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | -11 -17}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | -11 -17}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | -11 -17}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | -11 -17}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -11 -17}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -11 -17}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | -11 -17}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -11 -17}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | -11 -17}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 | -1.5}}
    run: BSTART.SFU TCOLPROD, FP16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=65504 | -1.5}}
  - name: one row, in S16
    given: {tiles: {T#1: S16 pe_mask=1100 | -7 19 -21 25 -25 -47}}
    run: BSTART.SFU TCOLPROD, S16; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1100 pad=-32768 | -7 19 -21 25 -25 -47}}
  - name: past 16 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=0010 valid=2x19 repeat | 59 35 7 43 55 3 21 | 31 41 41 37 59 51 19}}
    run: BSTART.SFU TCOLPROD, U16; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0010 valid=1x19 repeat | 1829 1435 287 1591 3245 153 399}}
  - name: past 32 columns, in BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16 pe_mask=1000 valid=2x33 repeat
         | 3 -2 1.25 -1.25 -3 -1.5 1.5
         | -2.5 0.75 2.5 0.5 3.5 -0.5 -0.75
    run: BSTART.SFU TCOLPROD, BF16; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1000 valid=1x33 repeat pad=0 | -7.5 -1.5 3.125 -0.625 -10.5 0.75 -1.125}}
  - name: past 128 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=0001 valid=2x131 repeat | -15 -59 -27 -53 -3 5 -11 | -29 11 -33 51 -41 -45 -7}}
    run: BSTART.SFU TCOLPROD, S16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 valid=1x131 repeat | 435 -649 891 -2703 123 -225 77}}
  - name: past 16 rows, in FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pe_mask=1110 valid=19x2 repeat | 2 1.25 | -2.5 0.75 | -1.5 3 | 3 -3.5 | 1.75 -0.75}}
    run: BSTART.SFU TCOLPROD, FP16; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP16 pe_mask=1110 pad=0 | inf -3962}}
  - name: past 128 rows, in BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 pe_mask=0100 valid=131x2 repeat | -2 0.75 | -1.75 2.5 | -3 3.5 | -2.5 -1.75 | -0.5 -1.5}}
    run: BSTART.SFU TCOLPROD, BF16; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 pe_mask=0100 pad=0xff7f | 0xf03e 1.04e32}}
  - name: no padding, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1110 valid=16x4 repeat
         | 49 13 33 29
         | 45 31 59 15
         | 55 9 11 25
         | 43 35 35 3
         | 53 5 45 47
    run: BSTART.SFU TCOLPROD, U16; B.DATR Max; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1110 pad=65535 | 36885 41209 13855 9251}}
  - name: one element, in E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 pe_mask=1100 | -2}}
    run: BSTART.SFU TCOLPROD, E4M3; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1100 pad=-448 | -2}}
  - name: past 8 columns, in E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2 pe_mask=0001 valid=3x9 repeat
         | 3 -0.5 0.75 -3.5 3 2.5 -2
         | 2.5 1.75 -0.75 1.25 0.5 1.75 1.25
         | 2 -3.5 2.5 1.75 -3.5 -2 1.5
    run: BSTART.SFU TCOLPROD, E5M2; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pe_mask=0001 | 16 3 -1.25 -7 -5 -8 -4 16 3}}
  - name: past 16 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=0100 valid=2x19 repeat | 35 11 57 47 45 11 37 | 49 53 59 17 39 51 31}}
    run: BSTART.SFU TCOLPROD, U8; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0100 valid=1x19 repeat pad=0 | 179 71 35 31 219 49 123}}
  - name: past 32 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=0010 valid=2x33 repeat | -59 11 21 -43 -55 51 3 | -53 17 -23 -17 39 5 -57}}
    run: BSTART.SFU TCOLPROD, S8; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0010 valid=1x33 repeat pad=127 | 55 -69 29 -37 -97 -1 85}}
  - name: past 128 columns, in U8
    given: {tiles: {T#1: U8 valid=2x131 repeat | 57 21 25 33 19 3 43 | 41 39 57 3 47 27 27}}
    run: BSTART.SFU TCOLPROD, U8; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U8 valid=1x131 repeat pad=0 | 33 51 145 99 125 81 137}}
  - name: past 16 rows, in S8
    given: {tiles: {T#1: S8 pe_mask=1000 valid=19x2 repeat | -13 -51 | 29 -51 | 49 51 | -17 -37 | -47 11}}
    run: BSTART.SFU TCOLPROD, S8; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 | -47 19}}
  - name: past 128 rows, in E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pe_mask=1100 valid=131x2 repeat | 0.5 2.5 | 3.5 -1.5 | 0.75 1.5 | 1.75 0.75 | 3 -2.5}}
    run: BSTART.SFU TCOLPROD, E5M2; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: E5M2 pe_mask=1100 pad=0 | inf inf}}
  - name: no padding, in E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3 pe_mask=0010 valid=32x4 repeat
         | 3.5 3 -1.75 1.25
         | -3 2 -1.25 -1.5
         | 2.5 2.5 -3.5 1.25
         | 0.75 -0.75 0.5 -3
         | 0.5 1.5 2 0.75
    run: BSTART.SFU TCOLPROD, E4M3; B.DATR Zero; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: E4M3 pe_mask=0010 pad=0 | nan*4}}
  - name: one column, in S64
    given: {tiles: {T#1: S64 pe_mask=0001 | 47 | 49 | 9 | 5 | 13 | 47}}
    run: BSTART.SFU TCOLPROD, S64; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0001 pad=0x7fffffffffffffff | 0x0000000003c63399}}
  - name: past 8 columns, in U64
    given:
      tiles:
        T#1: U64 valid=3x9 repeat
         | 7 15 43 21 37 29 59
         | 13 55 43 9 21 15 49
         | 33 47 51 53 37 17 45
    run: BSTART.SFU TCOLPROD, U64; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0 | 3003 38775 94299 10017 28749 7395 130095 3003 38775}}
  - name: past 32 columns, in FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64 pe_mask=1110 valid=2x33 repeat
         | -1.5 0.5 0.75 -2.5 -2 0.75 1.75
         | -1.25 2.5 3.5 -0.5 1.75 -3 1.5
    run: BSTART.SFU TCOLPROD, FP64; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1110 valid=1x33 repeat | 1.875 1.25 2.625 1.25 -3.5 -2.25 2.625}}
  - name: past 64 columns, in FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pe_mask=0100 valid=1x67 repeat | -2 1.5 1.25 -3 3.5 0.5 -2.5}}
    run: BSTART.SFU TCOLPROD, FP64; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=0100 valid=1x67 repeat pad=0x7fefffffffffffff | -2 1.5 1.25 -3 3.5 0.5 -2.5}}
  - name: past 128 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=1000 valid=1x131 repeat | 21 11 7 43 13 55 51}}
    run: BSTART.SFU TCOLPROD, U64; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 valid=1x131 repeat pad=0 | 21 11 7 43 13 55 51}}
  - name: past 128 rows, in S64
    given: {tiles: {T#1: S64 pe_mask=1000 valid=131x1 repeat | 47 | 11 | 39 | 41 | -39}}
    run: BSTART.SFU TCOLPROD, S64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 | 0x029cd4fea75653c7}}
  - name: an odd shape in wide rows, in S64
    given: {tiles: {T#1: S64 shape=4x32 pe_mask=0010 | -47 55 -11 59 -55 | -21 -31 -13 31 -51 | -39 -17 -25 5 -35}}
    run: BSTART.SFU TCOLPROD, S64; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S64 shape=1x32 pe_mask=0010 pad=0x8000000000000000 | -38493 28985 -3575 9145 -98175}}
  - name: no padding, in U64
    given: {tiles: {T#1: U64 pe_mask=0001 | 55 31 59 13 | 39 17 29 9 | 25 21 31 19 | 15 55 23 35}}
    run: BSTART.SFU TCOLPROD, U64; B.DATR Null; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0001 | 804375 608685 1219943 77805}}
  - name: one row, in FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 | 2.5 -2 3.5 -1.75 1.25 0.5}}
    run: BSTART.SFU TCOLPROD, FP32; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0x7f7fffff | 2.5 -2 3.5 -1.75 1.25 0.5}}
  - name: one column, in U32
    given: {tiles: {T#1: U32 pe_mask=1110 | 43 | 17 | 45 | 47 | 33 | 43}}
    run: BSTART.SFU TCOLPROD, U32; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 pad=0 | 0x82c3bdfb}}
  - name: past 32 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=0100 valid=2x33 repeat | 19 17 5 37 43 55 25 | -51 39 9 7 45 -47 11}}
    run: BSTART.SFU TCOLPROD, S32; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0100 valid=1x33 repeat pad=0x80000000 | -969 663 45 259 1935 -2585 275}}
  - name: past 64 columns, in TF32
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pe_mask=1100 valid=1x67 repeat | 1.75 1.25 -2.5 3.5 3 -0.5 -2}}
    run: BSTART.SFU TCOLPROD, TF32; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1100 valid=1x67 repeat pad=0xff7fe000 | 1.75 1.25 -2.5 3.5 3 -0.5 -2}}
  - name: past 128 columns, in HF32
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 pe_mask=0010 valid=1x131 repeat | 1.25 1.75 0.75 -2.5 3.5 2 -1.5}}
    run: BSTART.SFU TCOLPROD, HF32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0010 valid=1x131 repeat pad=0x7f7ff000 | 1.25 1.75 0.75 -2.5 3.5 2 -1.5}}
  - name: past 128 rows, in TF32
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 valid=131x1 repeat | -1.75 | -2.5 | 0.5 | 1.25 | -2}}
    run: BSTART.SFU TCOLPROD, TF32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 pad=0x7f7fe000 | 0xdfba0000}}
  - name: an odd shape in wide rows, in HF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32 shape=4x32 pe_mask=1000
         | -0.5 3 -2 1.5 3.5
         | 1.25 3 2 -3.5 1.5
         | 0.75 -2.5 -1.25 0.75 1.75
    run: BSTART.SFU TCOLPROD, HF32; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 shape=1x32 pe_mask=1000 pad=0 | 0xbef00000 -22.5 5 -3.9375 9.1875}}
  - name: no padding, in U32
    given:
      tiles:
        T#1: U32 pe_mask=1100 valid=8x4 repeat
         | 15 17 19 29
         | 23 13 33 25
         | 19 45 3 57
         | 17 41 13 47
         | 25 35 45 37
    run: BSTART.SFU TCOLPROD, U32; B.DATR Min; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 pad=0 | 0x40770341 0x0b7077eb 0x7b5f02b9 0x7519e143}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 35 27 3 29 21 37 35 | 37 47 23 53 5 41 45}}
    run: BSTART.SFU TCOLPROD, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=1x1031 repeat | 15 245 69 1 105 237 39}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 57 | 51 | 35 | 19 | 55}}
    run: BSTART.SFU TCOLPROD, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 64353}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -3 -1.25 1.5 0.5 -0.5 -3.5 -1.75
         | -1.5 3 -2 1.25 -1.75 2 0.5
         | 2.5 0.75 1.75 3 2.5 -0.75 2
         | -3.5 -3 0.75 1.5 2 -1.25 -0.5
         | 2.5 1.5 -1.75 3.5 -3.5 -1.25 0.75
    run: BSTART.SFU TCOLPROD, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: FP16 valid=1x43 repeat | -inf -inf -inf inf -inf -inf -0.0459}}
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -2.5 -3.5 3 2 -0.75 1.25 -1.25
         | -0.5 3 1.75 3 0.5 1.75 -2
         | -3 1.25 0.75 2.5 -1.75 -3.5 -2.5
         | 0.75 2.5 3.5 0.75 -0.5 0.5 3.5
         | 2 -2 1.5 1.25 1.5 1.5 1.75
    run: BSTART.SFU TCOLPROD, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 valid=1x128 repeat | 0x43de7920 0xc9717fd8 0x46cf09d4 0x45adcea1 0x3db723d0 0xc36cab60 0x4788f622}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=127x125 repeat
         | 31 17 51 -53 -27 3 -55
         | 47 -49 15 19 -43 7 -27
         | -29 3 -59 39 -15 39 27
         | 7 23 -41 5 13 21 -11
         | 35 51 25 -31 59 -47 -23
    run: BSTART.SFU TCOLPROD, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0100 valid=1x125 repeat | 0x6b50715f 0xf1dc533f 0xac88d593 0xee12bbe3 0x3cc70a7f 0xdf2e76cb 0xdcda9d27}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 49 11 5 | -5 -31 -27
      pes:
        1: {tiles: {T#1: S16 | 47 13 -7 | 19 -55 -31}}
        2: {tiles: {T#1: S16 | 47 59 -11 | -3 11 -45}}
        3: {tiles: {T#1: S16 | -15 -43 31 | -47 -1 -9}}
    expect: {tiles: {U#1: S16 | -245 -341 -135}, pes: {1: {tiles: {U#1: S16 | 893 -715 217}}, 2: {tiles: {U#1: S16 | -141 649 495}}, 3: {tiles: {U#1: S16 | 705 43 -279}}}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -19 19 -57 | -59 -11 -23
      pes:
        1: {tiles: {T#1: S16 | 9 47 -45 | 29 -19 -43}}
        2: {tiles: {T#1: S16 | -51 -25 47 | -23 -53 49}}
        3: {tiles: {T#1: S16 | -49 31 41 | 59 3 -27}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | 261 -893 1935}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -33 51 31 | -39 35 -39}}
    expect: {tiles: {T#2: S16 | 1287 1785 -1209}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 59}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 47 49 -41 39}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 47 49 -41 39}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 37 -27 -25 | -3 -59 -17}}
    run: BSTART.SFU TCOLPROD, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 1 | 1 1 1}}
    run: *run6
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {U#1: S16 | 2397 -143 -425}}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | -47 13 17 | -51 -11 -25}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=32x4 | 2397 -143 -425}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | -47 13 17 | -51 -11 -25}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -47 13 17 | -51 -11 -25}}
