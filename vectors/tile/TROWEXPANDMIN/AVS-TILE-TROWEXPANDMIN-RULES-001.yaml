id: AVS-TILE-TROWEXPANDMIN-RULES-001
summary: "TROWEXPANDMIN: crowded core, flags, small sources, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWEXPANDMIN
origin: avs fill, with the model's results
run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | -49 -32 12 | 10 46 9, U#1: S16 | -54 | -29}}
  expect: {tiles: {M#1: S16 | -54 -54 -54 | -29 -29 -29}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xeab89b4a38db0e6f, GLOBAL_PTR: 0xc4d80a8bbaab28c9}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa9bcd79906e483ae, ETEMP_ACR0: 0x3c2ad1e77249f307, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -54 -54 -54 | -29 -29 -29}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  given: {tiles: {U#1: FP16 | 1.5}}
  run: BSTART.SFU TROWEXPANDMIN, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: nan 1.5, in TF32
    given: {flags: underflow, tiles: {T#1: TF32 pad=snan | 0x7fc02000, U#1: TF32 pad=snan | 1.5}}
    run: BSTART.SFU TROWEXPANDMIN, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 | 1.5}}
  - name: snan 1.5, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | snan, U#1: FP16 pad=snan | 1.5}}
    expect: {flags: invalid underflow, tiles: {M#1: FP16 | 1.5}}
  - name: 1.5 nan, in FP64
    given: {flags: overflow, tiles: {T#1: FP64 pad=snan | 1.5, U#1: FP64 pad=snan | 0x7ff8000000000001}}
    run: BSTART.SFU TROWEXPANDMIN, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 | 1.5}}
  - name: 1.5 snan, in HF32
    given: {flags: divide-by-zero, tiles: {T#1: HF32 pad=snan | 1.5, U#1: HF32 pad=snan | snan}}
    run: BSTART.SFU TROWEXPANDMIN, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {M#1: HF32 | 1.5}}
  - name: 0 0, in BF16
    given: {flags: inexact, tiles: {T#1: BF16 pad=snan | 0, U#1: BF16 pad=snan | 0}}
    run: BSTART.SFU TROWEXPANDMIN, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | 0}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    expect: {tiles: {M#1: FP16 | 1.5}}
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    expect: {flags: invalid, tiles: {M#1: FP16 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1)*71 | snan, U#1: FP16 valid=72x1 repeat | 1}}
    run: BSTART.SFU TROWEXPANDMIN, FP16; C.B.DIMI 1, 72, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 valid=72x1 repeat | 1}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    run: &run1 BSTART.SFU TROWEXPANDMIN, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | 1.5}}
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    run: *run1
    expect: {flags: invalid, tiles: {M#1: FP32 | 1.5}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1)*71 | snan, U#1: FP32 valid=72x1 repeat | 1}}
    run: BSTART.SFU TROWEXPANDMIN, FP32; C.B.DIMI 1, 72, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 valid=72x1 repeat | 1}}
- rule: A source that is too small is not broadcast
  breaks: source-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: S16 shape=16x4 | -54, U#1: S16 | -43 | 59}}
  - name: the second source with one valid element
    given: {tiles: {T#1: S16 | -54 31 -9 | -47 -32 21, U#1: S16 | -43}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: FP64 | 0.75, U#1: FP64 | 2.5}}
    run: BSTART.SFU TROWEXPANDMIN, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {tile_capacity: 1024, tiles: {T#1: S16 | -19 -7 28 | -48 -12 -22, U#1: S16 | 2 | 22}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in E5M2
    given: {tiles: {U#1: E5M2 | 2.5 | -1.25}}
    run: &run2 BSTART.SFU TROWEXPANDMIN, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in TF32
    given: {tiles: {T#1: TF32 | 3.5 -0.5 1.25 | -1.75 -3 1.5}}
    run: &run3 BSTART.SFU TROWEXPANDMIN, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in FP16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP16 | 3 2.5 -0.75 | -3.5 1.75 _, U#1: FP16 | -0.75 | 3.5}}
    run: &run4 BSTART.SFU TROWEXPANDMIN, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in U16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U16 | 47 11 23 | 22 32 54, U#1: U16 | 20 | _}}
    run: &run5 BSTART.SFU TROWEXPANDMIN, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in E5M2
    given: {tiles: {T#1: E5M2 layout=ColumnMajor | -1.5 1.25 -2 | 1.75 -2.5 -0.5, U#1: E5M2 | 3 | 0.75}}
    run: *run2
  - name: the second source by columns, in FP16
    given: {tiles: {T#1: FP16 | 0.5 -0.75 -1.75 | 1.25 2 -1.5, U#1: FP16 layout=ColumnMajor | 0.5 | 1.25}}
    run: *run4
  - name: the first source in part of a fractal, in HF32
    breaks: source-indexable
    given: {tiles: {T#1: HF32 layout=NZ | 1.5 3 3.5 | 1.25 -2 -1.75, U#1: HF32 | 3.5 | -1.5}}
    run: &run6 BSTART.SFU TROWEXPANDMIN, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in E4M3
    breaks: source-indexable
    given: {tiles: {T#1: E4M3 | 1.75 -3 1.5 | 1.25 -3.5 2, U#1: E4M3 layout=NZ | 1.5 | -0.75}}
    run: &run7 BSTART.SFU TROWEXPANDMIN, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: U32 | 25 54 43 | 55 14 46, U#1: FP32 | -2 | -1.25}}
  cases:
  - name: the first source of another type, in FP32
    breaks: source-type
    given: {tiles: {T#1: TF32 | 0.5 1.25 2.5 | 2 -0.75 1.5}}
    run: BSTART.SFU TROWEXPANDMIN, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in U32
    breaks: source-type
    given: {tiles: {U#1: FP32 | 1.4e-44 | 6.4e-44}}
    run: BSTART.SFU TROWEXPANDMIN, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in E4M3
    given: {tiles: {T#1: E4M3 | 1.75 3 -1.25 (| 0.75 -2.5 -1.5)*2, U#1: E4M3 | 0.5 | -1.25}}
    run: *run7
  - name: the second source with another valid row, in FP16
    given: {tiles: {T#1: FP16 | 1.5 3 3.5 | -2.5 -0.75 1.75, U#1: FP16 | 2.5 | 0.5 | 0.5}}
    run: *run4
  - name: the first source with another valid column, in TF32
    given: {tiles: {T#1: TF32 | -3 -3.5 -1.75 -1.75 | -1.5 2 -0.5 -0.5, U#1: TF32 | 1.25 | 0.75}}
    run: *run3
  - name: the second source with another valid column, in U8
    given: {tiles: {T#1: U8 | 44 26 25 | 24 28 15, U#1: U8 | 9 9 | 43 43}}
    run: &run8 BSTART.SFU TROWEXPANDMIN, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in BF16
    given: {tiles: {T#1: BF16 shape=16x4 pad=9e-41 | -0.75 -2 | -3.5 -0.5, U#1: BF16 | -3.5 | -1.5}}
    run: BSTART.SFU TROWEXPANDMIN, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with a valid column fewer, in HF32
    given: {tiles: {T#1: HF32 | -3 1.5 -0.5 | -3.5 1.25 -2, U#1: HF32 valid=2x0 pad=0x00000001}}
    run: *run6
  - name: the first source with more physical columns, in U16
    breaks: source-columns
    given: {tiles: {T#1: U16 shape=16x8 | 35 49 42 | 55 14 15, U#1: U16 | 15 | 45}}
    run: *run5
  - name: the second source with more physical columns, in U64
    breaks: source-columns
    given: {tiles: {T#1: U64 | 28 12 40 | 21 48 15, U#1: U64 shape=16x2 | 48 | 32}}
    run: BSTART.SFU TROWEXPANDMIN, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical rows, in S16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S16 shape=32x4 | -13 -15 17 | -57 21 -48, U#1: S16 | -40 | 56}}
  - name: LB0 of zero, in S64
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S64 | 55 -3 48 | -50 10 31, U#1: S64 | 55 | -4}}
    run: BSTART.SFU TROWEXPANDMIN, S64; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in E5M2
    given: {tiles: {T#1: E5M2 | 1.25 -0.5 -2.5 | -1.5 1.75 -0.75, U#1: E5M2 | -1.75 | 2.5}}
    run: BSTART.SFU TROWEXPANDMIN, E5M2; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in S32
    given: {tiles: {T#1: S32 | -12 -7 -45 | -51 40 19, U#1: S32 | -46 | -40}}
    run: BSTART.SFU TROWEXPANDMIN, S32; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in FP32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP32 | 0.5 1.25 2.5 | 2 -0.75 1.5}}
    run: BSTART.SFU TROWEXPANDMIN, FP32; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in U32
    given: {tiles: {U#1: U32 | 10 | 46}}
    run: BSTART.SFU TROWEXPANDMIN, U32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in E4M3
    given: {tiles: {T#1: E4M3 | 1.75 3 -1.25 | 0.75 -2.5 -1.5, U#1: E4M3 | 0.5 | -1.25}}
    run: BSTART.SFU TROWEXPANDMIN, E4M3; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in FP16
    given: {tiles: {T#1: FP16 | 1.5 3 3.5 | -2.5 -0.75 1.75, U#1: FP16 | 2.5 | 0.5}}
    run: BSTART.SFU TROWEXPANDMIN, FP16; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in BF16
    breaks: source-columns
    given: {tiles: {T#1: BF16 | -0.75 -2 -1.5 | -3.5 -0.5 -1.75, U#1: BF16 | -3.5 | -1.5}}
    run: BSTART.SFU TROWEXPANDMIN, BF16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -3 -3.5 -1.75 | -1.5 2 0xc0401000, U#1: TF32 | 1.25 | 0.75}}
    run: *run3
  - name: the second source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | -3 1.5 -0.5 | -3.5 1.25 -2, U#1: HF32 | 0.5 | 0x3f000800}}
    run: *run6
  - name: the first destination of twice the size, in FP64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP64 shape=2x128 | -2.5 1.25 -3 | -3.5 -0.75 1.5, U#1: FP64 | -3.5 | 1.75}}
    run: BSTART.SFU TROWEXPANDMIN, FP64; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
  - name: no LB0, in S32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S32 | -36 50 9 | -8 -54 14, U#1: S32 | -29 | -56}}
    run: BSTART.SFU TROWEXPANDMIN, S32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in S16
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 38 41 -35 | -30 7 54, U#1: S16 | 13 | 8}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: S16 pad=32767 | 26 -38 -12, U#1: S16 pad=0 | 45}}
  cases:
  - name: S16 padded with Zero
    run: BSTART.SFU TROWEXPANDMIN, S16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=0 | 26 -38 -12}}
  - name: S16 padded with Max
    run: BSTART.SFU TROWEXPANDMIN, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=32767 | 26 -38 -12}}
  - name: S16 padded with Min
    run: BSTART.SFU TROWEXPANDMIN, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=-32768 | 26 -38 -12}}
  - name: S16 padded with Null
    run: BSTART.SFU TROWEXPANDMIN, S16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 26 -38 -12}}
  - name: HF32 padded with Max
    given: {tiles: {T#1: HF32 pad=0 | -3 -2 0.75, U#1: HF32 pad=0 | 3.5}}
    run: BSTART.SFU TROWEXPANDMIN, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0x7f7ff000 | -3 -2 0.75}}
  - name: U32 padded with Min
    given: {tiles: {T#1: U32 pad=0 | 8 9 43, U#1: U32 pad=0xffffffff | 21}}
    run: BSTART.SFU TROWEXPANDMIN, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0 | 8 9 21}}
  - name: FP32 padded with Max
    given: {tiles: {T#1: FP32 pad=0x7f7fffff | -0.75 -3 -1.25, U#1: FP32 pad=0 | -0.75}}
    run: BSTART.SFU TROWEXPANDMIN, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0x7f7fffff | -0.75 -3 -1.25}}
  - name: TF32 padded with Min
    given: {tiles: {T#1: TF32 pad=0 | 3 -0.5 -1.75, U#1: TF32 pad=0x7f7fe000 | 2}}
    run: BSTART.SFU TROWEXPANDMIN, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0xff7fe000 | 2 -0.5 -1.75}}
  - name: E5M2 padded with Max
    given: {tiles: {T#1: E5M2 pad=57344 | -2.5 0.5 1.25, U#1: E5M2 pad=57344 | 2.5}}
    run: BSTART.SFU TROWEXPANDMIN, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pad=57344 | -2.5 0.5 1.25}}
  - name: S64 padded with Min
    given: {tiles: {T#1: S64 pad=0 | -48 -44 -30, U#1: S64 pad=0x7fffffffffffffff | -13}}
    run: BSTART.SFU TROWEXPANDMIN, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0x8000000000000000 | -48 -44 -30}}
  - name: FP16 padded with Max
    given: {tiles: {T#1: FP16 pad=0 | 2.5 1.75 -3.5, U#1: FP16 pad=0 | -2.5}}
    run: BSTART.SFU TROWEXPANDMIN, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=65504 | -2.5 -2.5 -3.5}}
  - name: E4M3 padded with Min
    given: {tiles: {T#1: E4M3 pad=448 | -0.75 -2.5 -2, U#1: E4M3 pad=448 | 3}}
    run: BSTART.SFU TROWEXPANDMIN, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pad=-448 | -0.75 -2.5 -2}}
  - name: S32 padded with Max
    given: {tiles: {T#1: S32 pad=0 | -3 19 21, U#1: S32 pad=0x7fffffff | -26}}
    run: BSTART.SFU TROWEXPANDMIN, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0x7fffffff | -26 -26 -26}}
  - name: U64 padded with Min
    given: {tiles: {T#1: U64 pad=0xffffffffffffffff | 18 47 25, U#1: U64 pad=0xffffffffffffffff | 2}}
    run: BSTART.SFU TROWEXPANDMIN, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0 | 2 2 2}}
  - name: FP64 padded with Max
    given: {tiles: {T#1: FP64 pad=0 | 1.25 -1.75 1.5, U#1: FP64 pad=0 | 3.5}}
    run: BSTART.SFU TROWEXPANDMIN, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0x7fefffffffffffff | 1.25 -1.75 1.5}}
  - name: S8 padded with Min
    given: {tiles: {T#1: S8 pad=0 | -36 12 17, U#1: S8 pad=127 | -6}}
    run: BSTART.SFU TROWEXPANDMIN, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=-128 | -36 -6 -6}}
  - name: U16 padded with Max
    given: {tiles: {T#1: U16 pad=0 | 54 49 12, U#1: U16 pad=65535 | 27}}
    run: BSTART.SFU TROWEXPANDMIN, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=65535 | 27 27 12}}
  - name: U8 padded with Min
    given: {tiles: {T#1: U8 pad=255 | 39 6 20, U#1: U8 pad=255 | 42}}
    run: BSTART.SFU TROWEXPANDMIN, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=0 | 39 6 20}}
  - name: BF16 padded with Max
    given: {tiles: {T#1: BF16 pad=3.39e38 | -0.5 -1.5 -2, U#1: BF16 pad=0 | -2.5}}
    run: BSTART.SFU TROWEXPANDMIN, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=3.39e38 | -2.5 -2.5 -2.5}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 39 -18 8 | -33 9 54, U#1: S16 | -41 | -35}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TROWEXPANDMIN, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -53 33 -34 | 37 -41 10, U#1: S16 | 13 | 53}}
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
    expect: {tiles: {M#1: S16 | -53 13 -34 | 37 -41 10}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -18 -28, U#1: S16 pe_mask=1000 | -9}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | -18 -28}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | -18 -28, U#1: S16 shape=256x1 pe_mask=1000 | -9}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | -18 -28}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | -18 -28, M#1: S16 shape=512x1 pe_mask=1000 | -9}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | -18 -28}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | -18 -28, N#1: S16 shape=2048x1 pe_mask=1000 | -9}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | -18 -28}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=4096x1 pe_mask=1000 | -9, N#1: S16 shape=2048x2 pe_mask=1000 | -18 -28}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | -18 -28}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | -18 -28, U#1: S16 shape=8192x1 pe_mask=1000 | -9}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | -18 -28}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | -18 -28, M#1: S16 shape=16384x1 pe_mask=1000 | -9}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | -18 -28}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U64
    given: {tiles: {T#1: U64 pe_mask=1110 | 6, U#1: U64 pe_mask=1110 | 57}}
    run: BSTART.SFU TROWEXPANDMIN, U64; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1110 | 6}}
  - name: one row, in S64
    given: {tiles: {T#1: S64 pe_mask=0010 | 46 -28 24 -48 -36 -53, U#1: S64 pe_mask=0010 | -40}}
    run: BSTART.SFU TROWEXPANDMIN, S64; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0010 pad=0 | -40 -40 -40 -48 -40 -53}}
  - name: past 16 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000 valid=2x19 repeat
         | 3.5 2.5 2 3 1.25 -1.75 0.75
         | -1.75 1.5 2 -3 -0.75 3.5 -1.25
        U#1: FP64 pe_mask=1000 | 0.75 | -1.5
    run: BSTART.SFU TROWEXPANDMIN, FP64; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1000 valid=2x19 repeat pad=0x7fefffffffffffff | 0.75*5 -1.75 0.75 | -1.75 -1.5 -1.5 -3 -1.5 -1.5 -1.5}}
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=0100 valid=2x33 repeat
         | 3.5 3 1.75 -2.5 -0.5 -1.75 3.5
         | 0.5 0.75 2 1.25 0.75 2.5 -1.5
        U#1: FP64 pe_mask=0100 | 1.75 | -1.25
    run: BSTART.SFU TROWEXPANDMIN, FP64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0100 valid=2x33 repeat pad=0xffefffffffffffff | 1.75 1.75 1.75 -2.5 -0.5 -1.75 1.75 | -1.25*6 -1.5}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=0001 valid=1x131 repeat | -5 2 -39 33 -18 4 26, U#1: S64 pe_mask=0001 | 2}}
    run: BSTART.SFU TROWEXPANDMIN, S64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=0001 valid=1x131 repeat pad=0x8000000000000000 | -5 2 -39 2 -18 2 2}}
  - name: past 16 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=1100 valid=19x2 repeat | 15 42 | 55 6 | 8 49 | 10 32 | 22 35, U#1: U64 pe_mask=1100 valid=19x1 repeat | 40 | 15 | 6 | 37 | 45}}
    run: BSTART.SFU TROWEXPANDMIN, U64; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1100 valid=19x2 repeat pad=0 | 15 40 | 15 6 | 6 6 | 10 32 | 22 35}}
  - name: past 128 rows, in FP64
    given: {tiles: {T#1: FP64 valid=131x1 repeat | 1.25 | -2.5 | -1.5 | 0.75 | 0.5, U#1: FP64 valid=131x1 repeat | 1.5 | 1.75 | -1.25 | -0.5 | -2.5}}
    run: BSTART.SFU TROWEXPANDMIN, FP64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP64 valid=131x1 repeat | 1.25 | -2.5 | -1.5 | -0.5 | -2.5}}
  - name: no padding, in S64
    given: {tiles: {T#1: S64 pe_mask=1100 | -32 16 -2 -41 | 43 9 -25 39 | 35 -19 -28 -46 | 40 58 55 31, U#1: S64 pe_mask=1100 | 37 | -47 | -30 | -25}}
    run: BSTART.SFU TROWEXPANDMIN, S64; B.DATR Max; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1100 | -32 16 -2 -41 | -47*4 | -30 -30 -30 -46 | -25*4}}
  - name: one element, in HF32
    given: {tiles: {T#1: HF32 pe_mask=1000 | -0.75, U#1: HF32 pe_mask=1000 | 0.5}}
    run: BSTART.SFU TROWEXPANDMIN, HF32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=1000 pad=0 | -0.75}}
  - name: past 8 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=0100 valid=3x9 repeat
         | 6 59 38 58 35 36 27
         | 7 33 4 20 29 11 39
         | 40 30 44 23 50 16 37
        U#1: U32 pe_mask=0100 | 29 | 7 | 2
    run: BSTART.SFU TROWEXPANDMIN, U32; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0100 valid=3x9 repeat pad=0xffffffff | 6 29*5 27 | 7 7 4 7*4 | 2*7}}
  - name: past 16 columns, in TF32
    given:
      tiles:
        T#1: TF32 pe_mask=1110 valid=2x19 repeat
         | 0.5 -1.25 -2.5 3 1.75 -1.75 -1.5
         | 0.5 -2.5 -3.5 -3 -2 1.25 0.75
        U#1: TF32 pe_mask=1110 | 2 | 1.25
    run: BSTART.SFU TROWEXPANDMIN, TF32; B.DATR Null; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: TF32 pe_mask=1110 valid=2x19 repeat
         | 0.5 -1.25 -2.5 2 1.75 -1.75 -1.5
         | 0.5 -2.5 -3.5 -3 -2 1.25 0.75
  - name: past 32 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=0001 valid=2x33 repeat | -4 -34 15 29 49 -21 -22 | -14 -57 40 10 26 -47 45, U#1: S32 pe_mask=0001 | -6 | 16}}
    run: BSTART.SFU TROWEXPANDMIN, S32; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0001 valid=2x33 repeat pad=0 | -6 -34 -6 -6 -6 -21 -22 | -14 -57 16 10 16 -47 16}}
  - name: past 128 columns, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0010 valid=1x131 repeat | -1.5 -2.5 1.25 2 -0.75 -1.75 -3.5, U#1: FP32 pe_mask=0010 | -1.5}}
    run: BSTART.SFU TROWEXPANDMIN, FP32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0010 valid=1x131 repeat pad=0x7f7fffff | -1.5 -2.5 -1.5 -1.5 -1.5 -1.75 -3.5}}
  - name: past 16 rows, in HF32
    given: {tiles: {T#1: HF32 valid=19x2 repeat | -2 -2.5 | 2 1.25 | -1.75 -3.5 | -0.5 0.5 | -1.75 0.75, U#1: HF32 valid=19x1 repeat | 3 | 0.75 | -3.5 | -1.75 | -0.5}}
    run: BSTART.SFU TROWEXPANDMIN, HF32; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: HF32 valid=19x2 repeat pad=0xff7ff000 | -2 -2.5 | 0.75 0.75 | -3.5 -3.5 | -1.75 -1.75 | -1.75 -0.5}}
  - name: past 128 rows, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1110 valid=131x1 repeat | 2.5 | 1.75 | -0.75 | -2 | 0.5
        U#1: FP32 pe_mask=1110 valid=131x1 repeat | -1.25 | -2.5 | -0.75 | -1.5 | 3.5
    run: BSTART.SFU TROWEXPANDMIN, FP32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1110 valid=131x1 repeat pad=0xff7fffff | -1.25 | -2.5 | -0.75 | -2 | 0.5}}
  - name: no padding, in TF32
    given:
      tiles:
        T#1: TF32 pe_mask=0001 valid=8x4 repeat
         | 1.5 -0.5 -0.75 -3.5
         | 1.75 0.75 -1.5 -1.5
         | 1.25 0.75 2.5 3
         | 3.5 2 1.75 -2
         | 3 2.5 -1.25 -3
        U#1: TF32 pe_mask=0001 | 2.5 | 0.5 | 1.25 | -1.75 | -3 | 2.5 | 0.5 | 1.25
    run: BSTART.SFU TROWEXPANDMIN, TF32; B.DATR Zero; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: TF32 pe_mask=0001 valid=8x4 repeat
         | 1.5 -0.5 -0.75 -3.5
         | 0.5 0.5 -1.5 -1.5
         | 1.25 0.75 1.25 1.25
         | -1.75 -1.75 -1.75 -2
         | -3*4
  - name: one column, in S8
    given: {tiles: {T#1: S8 pe_mask=1000 | -26 | -5 | 35 | -53 | -12 | -26, U#1: S8 pe_mask=1000 | -36 | -3 | 45 | -55 | 11 | -36}}
    run: BSTART.SFU TROWEXPANDMIN, S8; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pe_mask=1000 | -36 | -5 | 35 | -55 | -12 | -36}}
  - name: past 8 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 valid=3x9 repeat
         | 1.75 0.5 2 -3.5 3.5 1.25 0.5
         | 3 -2 1.25 -0.75 2.5 3.5 -2.5
         | -2 0.75 1.5 0.75 -1.5 3 2.5
        U#1: E4M3 | 1.25 | -2.5 | -0.5
    run: BSTART.SFU TROWEXPANDMIN, E4M3; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E4M3 valid=3x9 repeat
         | 1.25 0.5 1.25 -3.5 1.25 1.25 0.5
         | -2.5*7
         | -2 -0.5 -0.5 -0.5 -1.5 -0.5 -0.5
  - name: past 32 columns, in E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=0010 valid=2x33 repeat
         | -0.75 2 -3.5 1.75 -1.25 -3 -1.25
         | -0.5 1.75 -3 3.5 0.5 -0.75 -2
        U#1: E5M2 pe_mask=0010 | 0.75 | 0.5
    run: BSTART.SFU TROWEXPANDMIN, E5M2; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E5M2 pe_mask=0010 valid=2x33 repeat pad=57344
         | -0.75 0.75 -3.5 0.75 -1.25 -3 -1.25
         | -0.5 0.5 -3 0.5 0.5 -0.75 -2
  - name: past 64 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=0100 valid=1x67 repeat | 13 11 7 3 6 40 49, U#1: U8 pe_mask=0100 | 53}}
    run: BSTART.SFU TROWEXPANDMIN, U8; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0100 valid=1x67 repeat pad=0 | 13 11 7 3 6 40 49}}
  - name: past 128 columns, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=1100 valid=2x131 repeat | 1.75 1.25 1.25 3 1.5 -3.5 2 | 2 1.5 0.75 -0.75 3 2.5 2.5, U#1: E5M2 pe_mask=1100 | -1.75 | 0.5}}
    run: BSTART.SFU TROWEXPANDMIN, E5M2; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E5M2 pe_mask=1100 valid=2x131 repeat | -1.75*5 -3.5 -1.75 | 0.5 0.5 0.5 -0.75 0.5 0.5 0.5}}
  - name: past 128 rows, in U8
    given: {tiles: {T#1: U8 pe_mask=1100 valid=131x2 repeat | 7 59 | 35 57 | 32 6 | 44 17 | 15 52, U#1: U8 pe_mask=1100 valid=131x1 repeat | 36 | 30 | 31 | 54 | 16}}
    run: BSTART.SFU TROWEXPANDMIN, U8; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=1100 valid=131x2 repeat pad=0 | 7 36 | 30 30 | 31 6 | 44 17 | 15 16}}
  - name: an odd shape in wide rows, in E4M3
    given:
      tiles:
        T#1: E4M3 shape=4x32 pe_mask=0010
         | 0.75 0.75 -1.25 3 2
         | 1.75 1.5 -2.5 1.5 0.5
         | 3.5 2 -1.25 -2.5 -3
        U#1: E4M3 pe_mask=0010 | -0.75 | 2 | 2.5
    run: BSTART.SFU TROWEXPANDMIN, E4M3; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E4M3 shape=4x32 pe_mask=0010 pad=448
         | -0.75 -0.75 -1.25 -0.75 -0.75
         | 1.75 1.5 -2.5 1.5 0.5
         | 2.5 2 -1.25 -2.5 -3
  - name: no padding, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0100 valid=32x4 repeat
         | -27 -22 36 -43
         | 2 59 17 -13
         | -33 28 40 -19
         | -18 -46 7 -10
         | -48 14 -44 -54
        U#1: S8 pe_mask=0100 valid=32x1 repeat | -18 | 46 | 49 | -31 | 51
    run: BSTART.SFU TROWEXPANDMIN, S8; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=0100 valid=32x4 repeat
         | -27 -22 -18 -43
         | 2 46 17 -13
         | -33 28 40 -19
         | -31 -46 -31 -31
         | -48 14 -44 -54
  - name: one row, in FP16
    given: {tiles: {T#1: FP16 pe_mask=0001 | 0.5 -3 -1.25 -1.75 0.75 2, U#1: FP16 pe_mask=0001 | 1.5}}
    run: BSTART.SFU TROWEXPANDMIN, FP16; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0001 pad=65504 | 0.5 -3 -1.25 -1.75 0.75 1.5}}
  - name: one column, in S16
    given: {tiles: {T#1: S16 pe_mask=1110 | 27 | 42 | -55 | 48 | 18 | 27, U#1: S16 pe_mask=1110 | -46 | -52 | 14 | 19 | -47 | -46}}
    run: BSTART.SFU TROWEXPANDMIN, S16; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 pad=0 | -46 | -52 | -55 | 19 | -47 | -46}}
  - name: past 32 columns, in U16
    given: {tiles: {T#1: U16 valid=2x33 repeat | 30 45 16 47 49 4 12 | 55 26 53 9 23 10 57, U#1: U16 | 11 | 25}}
    run: BSTART.SFU TROWEXPANDMIN, U16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 valid=2x33 repeat | 11*5 4 11 | 25 25 25 9 23 10 25}}
  - name: past 64 columns, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1000 valid=1x67 repeat | -3.5 -3 2.5 -0.5 2 -0.75 1.25, U#1: BF16 pe_mask=1000 | 1.75}}
    run: BSTART.SFU TROWEXPANDMIN, BF16; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1000 valid=1x67 repeat pad=0 | -3.5 -3 1.75 -0.5 1.75 -0.75 1.25}}
  - name: past 128 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=1000 valid=2x131 repeat | 31 56 15 2 27 55 48 | 23 37 28 16 18 22 4, U#1: U16 pe_mask=1000 | 21 | 13}}
    run: BSTART.SFU TROWEXPANDMIN, U16; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1000 valid=2x131 repeat pad=0 | 21 21 15 2 21 21 21 | 13*6 4}}
  - name: past 128 rows, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=131x2 repeat | 1.5 3.5 | 1.25 -1.75 | 2.5 1.75 | 1.5 -3 | -0.5 2
        U#1: BF16 pe_mask=0001 valid=131x1 repeat | 3.5 | 1.5 | 1.25 | -3 | 1.75
    run: BSTART.SFU TROWEXPANDMIN, BF16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=0001 valid=131x2 repeat pad=3.39e38 | 1.5 3.5 | 1.25 -1.75 | 1.25 1.25 | -3 -3 | -0.5 1.75}}
  - name: an odd shape in wide rows, in FP16
    given:
      tiles:
        T#1: FP16 shape=4x32 pe_mask=1100
         | 2.5 -3 -1.75 0.75 0.75
         | -3.5 -2.5 -2 -1.5 3
         | -3.5 1.25 0.5 -0.5 1.25
        U#1: FP16 pe_mask=1100 | -1.75 | 1.25 | 3.5
    run: BSTART.SFU TROWEXPANDMIN, FP16; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16 shape=4x32 pe_mask=1100 pad=-65504
         | -1.75 -3 -1.75 -1.75 -1.75
         | -3.5 -2.5 -2 -1.5 1.25
         | -3.5 1.25 0.5 -0.5 1.25
  - name: no padding, in S16
    given:
      tiles:
        T#1: S16 valid=16x4 repeat
         | 33 2 -6 -52
         | 37 -49 -54 16
         | -28 -34 -51 53
         | -48 45 32 4
         | 56 -22 -8 5
        U#1: S16 valid=16x1 repeat | -13 | 19 | -48 | -44 | 47
    run: BSTART.SFU TROWEXPANDMIN, S16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 valid=16x4 repeat
         | -13 -13 -13 -52
         | 19 -49 -54 16
         | -48 -48 -51 -48
         | -48 -44 -44 -44
         | 47 -22 -8 5
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 58 56 53 10 39 34 2 | 28 21 16 4 22 41 36, U#1: U8 | 20 | 2}}
    run: BSTART.SFU TROWEXPANDMIN, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 20 20 20 10 20 20 2 | 2*7}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 47 | 43 | 14 | 31 | 5, U#1: U16 valid=1031x1 repeat | 7 | 6 | 14 | 37 | 47}}
    run: BSTART.SFU TROWEXPANDMIN, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 7 | 6 | 14 | 31 | 5}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.75 -0.5 1.5 -0.5 -3 -1.25 -1.25
         | -2 0.5 -3 -1.5 1.25 3 3.5
         | 3.5 2.5 -2 1.75 -2.5 -2.5 -1.75
         | 0.75 -1.5 -3.5 3.5 -2 -1.75 -0.5
         | 2 3 1.5 0.75 -2.5 0.75 1.25
        U#1: FP16 valid=37x1 repeat | 2.5 | -1.5 | -0.75 | 1.25 | 2
    run: BSTART.SFU TROWEXPANDMIN, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | -1.75 -0.5 1.5 -0.5 -3 -1.25 -1.25
         | -2 -1.5 -3 -1.5*4
         | -0.75 -0.75 -2 -0.75 -2.5 -2.5 -1.75
         | 0.75 -1.5 -3.5 1.25 -2 -1.75 -0.5
         | 2 2 1.5 0.75 -2.5 0.75 1.25
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -1.5 -1.75 -3.5 -1.25 2.5 -0.5 1.5
         | -3.5 1.75 -3 1.5 -3 -0.75 3
         | 1.5 1.75 -2.5 3 2.5 -1.75 -2.5
         | -0.75 -1.25 0.5 0.75 -3.5 0.5 -2
         | 2 -2 0.5 2 3.5 -0.75 -1.25
        U#1: FP32 valid=16x1 repeat | 2.5 | 3.5 | 1.75 | 1.5 | 2
    run: BSTART.SFU TROWEXPANDMIN, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | -1.5 -1.75 -3.5 -1.25 2.5 -0.5 1.5
         | -3.5 1.75 -3 1.5 -3 -0.75 3
         | 1.5 1.75 -2.5 1.75 1.75 -1.75 -2.5
         | -0.75 -1.25 0.5 0.75 -3.5 0.5 -2
         | 2 -2 0.5 2 2 -0.75 -1.25
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0001 valid=127x125 repeat
         | -50 -12 53 -13 -5 -29 -26
         | 54 -46 -40 -20 14 24 48
         | 34 -23 36 3 27 16 -25
         | 6 56 -37 -28 -22 43 11
         | -31 58 2 15 -45 4 18
        U#1: S32 pe_mask=0001 valid=127x1 repeat | -35 | -3 | 10 | -44 | -12
    run: BSTART.SFU TROWEXPANDMIN, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0001 valid=127x125 repeat
         | -50 -35*6
         | -3 -46 -40 -20 -3 -3 -3
         | 10 -23 10 3 10 10 -25
         | -44*7
         | -31 -12 -12 -12 -45 -12 -12
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 49 -16 4 | -30 -33 54
        U#1: S16 | 10 | 51
      pes:
        1: {tiles: {T#1: S16 | 57 59 -58 | 36 -41 -7, U#1: S16 | -20 | -44}}
        2: {tiles: {T#1: S16 | -58 -36 15 | -18 24 19, U#1: S16 | 54 | 23}}
        3: {tiles: {T#1: S16 | -10 6 -55 | -14 -25 -49, U#1: S16 | 41 | 29}}
    expect:
      tiles:
        M#1: S16 | 10 -16 4 | -30 -33 51
      pes:
        1: {tiles: {M#1: S16 | -20 -20 -58 | -44 -44 -44}}
        2: {tiles: {M#1: S16 | -58 -36 15 | -18 23 19}}
        3: {tiles: {M#1: S16 | -10 6 -55 | -14 -25 -49}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 38 18 21 | 15 31 19
        U#1: S16 | -38 | -53
      pes:
        1: {tiles: {T#1: S16 | -58 6 -26 | 57 -20 49, U#1: S16 | -18 | -23}}
        2: {tiles: {T#1: S16 | 59 21 -30 | -11 27 -57, U#1: S16 | 10 | -20}}
        3: {tiles: {T#1: S16 | 24 46 18 | 41 -44 -49, U#1: S16 | -38 | -19}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 | -38 -38 -38 | -19 -44 -49}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -26 -59 -45 | 43 -41 -53, T#2: S16 | 13 | -8}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -26 -59 -45 | -8 -41 -53}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | 13 | -8}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 11, U#1: S16 | 28}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 45 50 8 31, U#1: S16 | -25}}
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -25*4}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 20 30 -55 | 56 6 -40, U#1: S16 | -33 | -40}}
    run: BSTART.SFU TROWEXPANDMIN, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: S16 layout=ColumnMajor | 33 52 -7 | 9 -12 50, U#1: S16 layout=ColumnMajor | 17 | 35}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | 33 52 -7 | 9 -12 50, U#1: S16 | 17 | 35}}
    run: *run5
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 1 | 1 0 0, U#1: U8 | 3 | 59}}
    run: *run8
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 43 19 45 | 51 10 52, U#1: PRED shape=128x1 | 1 | 1}}
    run: *run8
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | 33 52 -7 | 9 -12 50, U#1: S16 | 17 | 35}}
    run: BSTART.SFU TROWEXPANDMIN, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {M#1: S16 | -47 35 -36 | 4 14 -19}}
  cases:
  - name: the second source with more physical rows
    given: {tiles: {T#1: S16 | -47 48 -36 | 4 14 -19, U#1: S16 shape=128x1 | 35 | 16}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -47 48 -36 | 4 14 -19, U#1: S16 pad=1 | 35 | 16}}
