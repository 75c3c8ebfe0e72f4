id: AVS-TILE-TROWEXPANDEXPDIF-RULES-001
summary: "TROWEXPANDEXPDIF: crowded core, flags, small sources, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWEXPANDEXPDIF
origin: avs fill, with the model's results
run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0.75 1.5 -2 | -0.5 2.5 -1.75, U#1: FP16 | -0.5 | 3}}
  expect: {flags: inexact, tiles: {M#1: &tile1 FP16 ulps=1 | 3.49 0x4764 0.2231 | 0.0302 0.6064 0.00865}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {tiles: {M#1: *tile1}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc4690375d5b665b6, GLOBAL_PTR: 0x5b4daa8e262d8a97}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe3857b12d5f2e8f2, ETEMP_ACR0: 0xa1011b538415aa7d, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 pe_mask=1110 ulps=1 | 3.49 0x4764 0.2231 | 0.0302 0.6064 0.00865}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 pad=snan | 0, U#1: FP16 | 1.5}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | nan}}
  cases:
  - name: nan 1.5, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | 0x7fc1, U#1: BF16 pad=snan | 1.5}}
    run: &run2 BSTART.SFU TROWEXPANDEXPDIF, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | nan}}
  - name: snan 1.5, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | snan, U#1: FP32 pad=snan | 1.5}}
    expect: {flags: invalid divide-by-zero, tiles: {M#1: FP32 | nan}}
  - name: 1.5 nan, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | 1.5, U#1: FP16 pad=snan | 0x7e01}}
    run: &run3 BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: 1.5 snan, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 1.5, U#1: BF16 pad=snan | snan}}
    run: *run2
    expect: {flags: invalid divide-by-zero, tiles: {M#1: BF16 | nan}}
  - name: 0 0, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 0, U#1: FP32 pad=snan | 0}}
    expect: {tiles: {M#1: FP32 | 1}}
  - name: 0 1.5, in FP16
    given: {flags: underflow, tiles: {U#1: FP16 pad=snan | 1.5}}
    run: *run3
    expect: {flags: underflow inexact, tiles: {M#1: FP16 ulps=1 | 0.2231}}
  - name: 0 max, in FP16
    given: {flags: overflow, tiles: {U#1: FP16 pad=snan | 65504}}
    run: *run3
    expect: {flags: overflow underflow inexact, tiles: {M#1: FP16 ulps=1 | 0}}
  - name: inf inf, in BF16
    given: {flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | inf, U#1: BF16 pad=snan | inf}}
    run: *run2
    expect: {flags: invalid divide-by-zero, tiles: {M#1: BF16 | nan}}
  - name: max 0, in FP32
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | 0x7f7fffff, U#1: FP32 pad=snan | 0}}
    expect: {flags: overflow underflow inexact, tiles: {M#1: FP32 ulps=1 | inf}}
  - name: nan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    run: *run3
  - name: snan 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    run: *run3
    expect: {flags: invalid, tiles: {M#1: FP16 | nan}}
  - name: 0 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0}}
    run: *run3
    expect: {flags: inexact, tiles: {M#1: FP16 ulps=1 | 0.2231}}
  - name: 0 max, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0, U#1: FP16 | 65504}}
    run: *run3
    expect: {flags: underflow inexact, tiles: {M#1: FP16 ulps=1 | 0}}
  - name: max 0, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 65504, U#1: FP16 | 0}}
    run: *run3
    expect: {flags: overflow inexact, tiles: {M#1: FP16 ulps=1 | inf}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1)*71 | snan, U#1: FP16 valid=72x1 repeat | 1}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 1, 72, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 (| 1)*71 | nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
    expect: {tiles: {M#1: FP32 | nan}}
  - name: snan 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan, U#1: FP32 | 1.5}}
    expect: {flags: invalid, tiles: {M#1: FP32 | nan}}
  - name: 0 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0, U#1: FP32 | 1.5}}
    expect: {flags: inexact, tiles: {M#1: FP32 ulps=1 | 0x3e647c3c}}
  - name: 0 max, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0, U#1: FP32 | 0x7f7fffff}}
    expect: {flags: underflow inexact, tiles: {M#1: FP32 ulps=1 | 0}}
  - name: max 0, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7f7fffff, U#1: FP32 | 0}}
    expect: {flags: overflow inexact, tiles: {M#1: FP32 ulps=1 | inf}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1)*71 | snan, U#1: FP32 valid=72x1 repeat | 1}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 1, 72, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 (| 1)*71 | nan}}
- rule: A source that is too small is not broadcast
  breaks: source-region
  cases:
  - name: the first source with one valid element
    given: {tiles: {T#1: FP16 shape=16x4 | -2.5, U#1: FP16 | -1.75 | 0.5}}
  - name: the second source with one valid element
    given: {tiles: {T#1: FP16 | -2.5 3 0.75 | -1.75 -3.5 -1.25, U#1: FP16 | -1.75}}
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {tile_capacity: 1024, tiles: {T#1: FP16 | 2.5 -0.75 -1.25 | -0.5 -3 1.75, U#1: FP16 | -3 | 1.25}}
    run: &run4 BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in FP32
    given: {tiles: {U#1: FP32 | 2.5 | -1.5}}
    run: &run5 BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in BF16
    given: {tiles: {T#1: BF16 | -1.5 -0.5 -1.75 | 3.5 -3 -1.25}}
    run: &run6 BSTART.SFU TROWEXPANDEXPDIF, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in FP16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP16 | -0.5 -2 -1.75 | -1.5 3.5 _, U#1: FP16 | -0.75 | 3.5}}
  - name: the second source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP32 | -1.75 -0.5 -2 | 3 2.5 -1.25, U#1: FP32 | 2.5 | _}}
    run: *run5
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in FP16
    given: {tiles: {T#1: FP16 layout=ColumnMajor | 0.75 1.5 -3 | 0.5 -2.5 1.25, U#1: FP16 | 0.75 | 1.5}}
  - name: the second source by columns, in FP32
    given: {tiles: {T#1: FP32 | -2 0.5 -1.75 | -2.5 -0.75 -3.5, U#1: FP32 layout=ColumnMajor | -1.25 | -3.5}}
    run: *run5
  - name: the first source in part of a fractal, in BF16
    breaks: source-indexable
    given: {tiles: {T#1: BF16 layout=NZ | -1.75 -1.5 3.5 | -0.75 2.5 2, U#1: BF16 | -3.5 | 0.75}}
    run: *run6
  - name: the second source in part of a fractal, in FP16
    breaks: source-indexable
    given: {tiles: {T#1: FP16 | 0.75 1.5 -3 | 0.5 -2.5 1.25, U#1: FP16 layout=NZ | 0.75 | 1.5}}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: FP16 | -1.25 -1.75 -0.75 | 3 1.5 2.5, U#1: FP16 | 1.5 | -1.25}}
  cases:
  - name: the first source of another type, in FP32
    breaks: source-type
    given: {tiles: {T#1: TF32 | 0.75 -2.5 -1.25 | -2 0.5 -1.75, U#1: FP32 | 1.75 | -0.75}}
    run: *run5
  - name: the second source of another type, in FP16
    breaks: source-type
    given: {tiles: {U#1: BF16 | 0.125 | 0xbd00}}
  - name: the first source with another valid row, in BF16
    given: {tiles: {T#1: BF16 | 1.75 -0.5 1.5 | -3 0.75 -2.5 | -3 0.75 -2.5, U#1: BF16 | 2.5 | -3.5}}
    run: *run6
  - name: the second source with another valid row, in FP32
    given: {tiles: {T#1: FP32 | 0.75 -2.5 -1.25 | -2 0.5 -1.75, U#1: FP32 | 1.75 | -0.75 | -0.75}}
    run: *run5
  - name: the first source with another valid column, in FP16
    given: {tiles: {T#1: FP16 | -1.25 -1.75 -0.75 -0.75 | 3 1.5 2.5 2.5}}
  - name: the second source with another valid column, in BF16
    given: {tiles: {T#1: BF16 | 1.75 -0.5 1.5 | -3 0.75 -2.5, U#1: BF16 | 2.5 2.5 | -3.5 -3.5}}
    run: *run6
  - name: the first source with a valid column fewer, in FP32
    given: {tiles: {T#1: FP32 shape=8x4 pad=1e-45 | 0.75 -2.5 | -2 0.5, U#1: FP32 | 1.75 | -0.75}}
    run: *run5
  - name: the second source with a valid column fewer, in FP16
    given: {tiles: {U#1: FP16 valid=2x0 pad=6e-8}}
  - name: the first source with more physical columns, in BF16
    breaks: source-columns
    given: {tiles: {T#1: BF16 shape=16x8 | 1.75 -0.5 1.5 | -3 0.75 -2.5, U#1: BF16 | 2.5 | -3.5}}
    run: *run6
  - name: the second source with more physical columns, in FP32
    breaks: source-columns
    given: {tiles: {T#1: FP32 | 0.75 -2.5 -1.25 | -2 0.5 -1.75, U#1: FP32 shape=32x2 | 1.75 | -0.75}}
    run: *run5
  - name: the first source with more physical rows, in FP16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 shape=32x4 | -1.25 -1.75 -0.75 | 3 1.5 2.5}}
  - name: LB0 of zero, in FP32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP32 | 0.75 -2.5 -1.25 | -2 0.5 -1.75, U#1: FP32 | 1.75 | -0.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in FP16
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in FP32
    given: {tiles: {T#1: FP32 | 0.75 -2.5 -1.25 | -2 0.5 -1.75, U#1: FP32 | 1.75 | -0.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero, in FP16
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in BF16
    given: {tiles: {T#1: BF16 | 1.75 -0.5 1.5 | -3 0.75 -2.5, U#1: BF16 | 2.5 | -3.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, BF16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in FP32
    given: {tiles: {T#1: FP32 | 0.75 -2.5 -1.25 | -2 0.5 -1.75, U#1: FP32 | 1.75 | -0.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in FP16
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in FP16
    breaks: source-columns
    run: *run4
  - name: the first destination of twice the size, in FP16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 shape=2x128 | -0.5 3 1.25 | 1.5 0.75 1.75, U#1: FP16 | 3 | 1.25}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: no LB0, in BF16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: BF16 | 0.75 -2 -0.5 | -3.5 3 -1.25, U#1: BF16 | 1.75 | 0.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, BF16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB1, in FP16
    tags: [default-dimensions]
    given: {tiles: {T#1: FP16 | -1.75 2.5 3.5 | -2 -1.5 -0.75, U#1: FP16 | -1.25 | 1.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 pad=65504 | 2.5 0.5 0.75, U#1: FP16 pad=0 | -0.75}}
  cases:
  - name: FP16 padded with Zero
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 pad=0 ulps=1 | 25.8 3.49 4.48}}
  - name: FP16 padded with Max
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 pad=65504 ulps=1 | 25.8 3.49 4.48}}
  - name: FP16 padded with Min
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 pad=-65504 ulps=1 | 25.8 3.49 4.48}}
  - name: FP16 padded with Null
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 ulps=1 | 25.8 3.49 4.48}}
  - name: FP32 padded with Min
    given: {tiles: {T#1: FP32 pad=0 | 1.75 0.75 1.5, U#1: FP32 pad=0x7f7fffff | 1.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP32 pad=0xff7fffff ulps=1 | 1 0x3ebc5ab2 0x3f475f7d}}
  - name: BF16 padded with Max
    given: {tiles: {T#1: BF16 pad=0 | -0.5 2.5 -2, U#1: BF16 pad=3.39e38 | 0.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: BF16 pad=3.39e38 ulps=1 | 0x3ebc 7.375 0x3da8}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: FP16 | -3 -3.5 -0.75 | -0.5 -1.75 2.5, U#1: FP16 | -2 | 0.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: FP16 | -3.5 3 -2 | 2.5 0.75 -0.5, U#1: FP16 | 1.5 | 1.25}}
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
    tags: [numeric-profile, tile-capacity]
    given: {tile_capacity: 1536}
    expect: {flags: inexact, tiles: {M#1: FP16 ulps=1 | 0x1ee6 4.48 0.0302 | 3.49 0.6064 0.1738}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  tags: [numeric-profile]
  cases:
  - name: ended by a start
    given: {tiles: {T#1: FP16 pe_mask=1000 | 1.25 -1.75, U#1: FP16 pe_mask=1000 | 1.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {flags: inexact, tiles: {M#1: FP16 pe_mask=1000 ulps=1 | 0.6064 0.0302}}
  - name: 512 bytes
    given: {tiles: {T#1: FP16 shape=128x2 pe_mask=1000 | 1.25 -1.75, U#1: FP16 shape=256x1 pe_mask=1000 | 1.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 shape=128x2 pe_mask=1000 ulps=1 | 0.6064 0.0302}}
  - name: 1024 bytes
    given: {tiles: {U#1: FP16 shape=256x2 pe_mask=1000 | 1.25 -1.75, M#1: FP16 shape=512x1 pe_mask=1000 | 1.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {flags: inexact, tiles: {N#1: FP16 shape=256x2 pe_mask=1000 ulps=1 | 0.6064 0.0302}}
  - name: 4096 bytes
    given: {tiles: {M#1: FP16 shape=1024x2 pe_mask=1000 | 1.25 -1.75, N#1: FP16 shape=2048x1 pe_mask=1000 | 1.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {flags: inexact, tiles: {T#1: FP16 shape=1024x2 pe_mask=1000 ulps=1 | 0.6064 0.0302}}
  - name: 8192 bytes
    given: {tiles: {T#1: FP16 shape=4096x1 pe_mask=1000 | 1.75, N#1: FP16 shape=2048x2 pe_mask=1000 | 1.25 -1.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 shape=2048x2 pe_mask=1000 ulps=1 | 0.6064 0.0302}}
  - name: 16384 bytes
    given: {tiles: {T#1: FP16 shape=4096x2 pe_mask=1000 | 1.25 -1.75, U#1: FP16 shape=8192x1 pe_mask=1000 | 1.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 shape=4096x2 pe_mask=1000 ulps=1 | 0.6064 0.0302}}
  - name: 32768 bytes
    given: {tiles: {U#1: FP16 shape=8192x2 pe_mask=1000 | 1.25 -1.75, M#1: FP16 shape=16384x1 pe_mask=1000 | 1.75}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {flags: inexact, tiles: {N#1: FP16 shape=8192x2 pe_mask=1000 ulps=1 | 0.6064 0.0302}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1000 | 2, U#1: BF16 pe_mask=1000 | -2}}
    run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: BF16 pe_mask=1000 ulps=1 | 54.5}}
  - name: one row, in FP16
    given: {tiles: {T#1: FP16 pe_mask=0010 | -3.5 3 1.75 -1.25 -2 1.5, U#1: FP16 pe_mask=0010 | -2}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 pe_mask=0010 pad=0 ulps=1 | 0.2231 148.375 0x5151 2.117 1 33.125}}
  - name: one column, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1110 | 3 | 1.75 | 2.5 | 3.5 | -1.5 | 3, U#1: FP16 pe_mask=1110 | 1.5 | 3.5 | 3 | 1.25 | 2 | 1.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 pe_mask=1110 pad=65504 ulps=1 | 4.48 | 0.1738 | 0.6064 | 0x48be | 0.0302 | 4.48}}
  - name: past 8 columns, in BF16
    given:
      tiles:
        T#1: BF16 valid=3x9 repeat
         | -3.5 -3 -0.75 1.25 2 -1.75 3.5
         | 0.75 2 -0.5 -2.5 -2.5 0.5 -2.5
         | -1.75 -1.25 -2 -3.5 0.75 0.5 -3
        U#1: BF16 | -0.5 | 2.5 | -3.5
    run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: BF16 valid=3x9 repeat pad=0xff7f ulps=1
         | 0.0498 0x3da8 0.777 5.75 12.1875 0.287 54.5
         | 0.174 0.605 0.0498 0.00674 0.00674 0.136 0.00674
         | 5.75 9.5 4.46875 1 70 54.5 1.65
  - name: past 16 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1100 valid=2x19 repeat
         | -1.75 1.25 -1.25 -2 0.75 -1.5 -2.5
         | -0.5 -2 -1.5 -2.5 1.75 -0.5 3.5
        U#1: BF16 pe_mask=1100 | -1.5 | 1.75
    run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: BF16 pe_mask=1100 valid=2x19 repeat pad=3.39e38 ulps=1
         | 0.777 15.625 1.28125 0.605 9.5 1 0x3ebc
         | 0.1055 0.0236 0.0388 0.0143 1 0.1055 5.75
  - name: past 32 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=0100 valid=2x33 repeat
         | -0.5 -3.5 0.5 1.75 1.25 0.75 1.5
         | -1.75 2 -1.5 3.5 -2 2.5 -2.5
        U#1: FP16 pe_mask=0100 | -1.75 | 0.5
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP16 pe_mask=0100 valid=2x33 repeat ulps=1
         | 3.49 0.1738 0x48be 33.125 20.08 12.18 25.8
         | 0.1054 4.48 0.1354 20.08 0.0821 0x4764 0.04977
  - name: past 64 columns, in BF16
    given: {tiles: {T#1: BF16 pe_mask=0001 valid=1x67 repeat | -2 -0.5 1.25 -3 -1.5 -0.75 2.5, U#1: BF16 pe_mask=0001 | 3.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: BF16 pe_mask=0001 valid=1x67 repeat pad=0 ulps=1 | 0.0041 0.0183 0.1055 0.0015 0.00674 0.0143 0x3ebc}}
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1100 valid=2x131 repeat
         | 2.5 3 -3.5 -1.25 1.25 3.5 -1.5
         | 2 -0.75 1.75 -0.5 -1.5 -0.5 -0.75
        U#1: FP16 pe_mask=1100 | -1.25 | -0.5
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP16 pe_mask=1100 valid=2x131 repeat pad=-65504 ulps=1
         | 0x5151 70.125 0.1054 1 12.18 0x5739 0.779
         | 12.18 0.779 0x48be 1 0.368 1 0.779
  - name: past 16 rows, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=0100 valid=19x2 repeat | -2.5 -2.5 | 3.5 -1.75 | 1.5 -2 | 1.5 -0.5 | -0.75 -1.25
        U#1: BF16 pe_mask=0100 valid=19x1 repeat | -0.75 | -2.5 | -3.5 | 1.25 | -1.75
    run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: BF16 pe_mask=0100 valid=19x2 repeat pad=0 ulps=1
         | 0.174 0.174
         | 404 0x4007
         | 148 4.46875
         | 1.28125 0.174
         | 2.71875 1.65
  - name: past 128 rows, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=0001 valid=131x2 repeat | 2 3.5 | -2.5 1.75 | -1.25 0.5 | -2 0.75 | 3 0.5
        U#1: FP16 pe_mask=0001 valid=131x1 repeat | -0.5 | 1.5 | -1.25 | 3 | 2.5
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP16 pe_mask=0001 valid=131x2 repeat pad=-65504 ulps=1
         | 12.18 0x52d3
         | 0.01831 1.284
         | 1 5.754
         | 0x1ee6 0.1054
         | 1.648 0.1354
  - name: an odd shape in wide rows, in BF16
    given:
      tiles:
        T#1: BF16 shape=4x32 pe_mask=0010
         | -1.5 1.75 -3 3.5 -2.5
         | -1.75 -2 0.75 1.25 2.5
         | -3.5 1.5 2 -0.5 -0.75
        U#1: BF16 pe_mask=0010 | 3.5 | -2.5 | 0.5
    run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: BF16 shape=4x32 pe_mask=0010 pad=3.39e38 ulps=1
         | 0.00674 0.174 0.0015 1 0.00247
         | 0x4007 1.65 25.75 42.5 148
         | 0.0183 2.71875 4.46875 0x3ebc 0.287
  - name: no padding, in FP16
    given:
      tiles:
        T#1: FP16 valid=16x4 repeat
         | -2.5 3 -3 0.5
         | 3.5 0.75 2 1.5
         | -0.5 -2 1.5 -1.25
         | 1.75 -1.75 1.25 2
         | -2.5 -2.5 -1.75 -3.5
        U#1: FP16 valid=16x1 repeat | 1.75 | 0.75 | 3.5 | 1.25 | 1.5
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP16 valid=16x4 repeat ulps=1
         | 0.01427 3.49 0.00865 0.2866
         | 15.64 1 3.49 2.117
         | 0.01831 0x1c2f 0.1354 0.00865
         | 1.648 0.04977 1 2.117
         | 0.01831 0.01831 0.0388 0x1ee6
  - name: one element, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1110 | -3, U#1: FP32 pe_mask=1110 | 0.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP32 pe_mask=1110 pad=0xff7fffff ulps=1 | 0x3cf76081}}
  - name: one row, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 | -1.5 0.75 -1.75 2 -3 -2.5, U#1: FP32 pe_mask=1000 | 1.25}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP32 pe_mask=1000 ulps=1 | 0x3d82ec9c 0x3f1b4598 0x3d4bed86 2.117 0x3c69b489 0x3cc0a84a}}
  - name: one column, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0010 | 0.75 | 3.5 | -3 | 0.5 | -1.5 | 0.75, U#1: FP32 pe_mask=0010 | -3.5 | 0.5 | 1.5 | 1.75 | -3 | -3.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP32 pe_mask=0010 pad=0 ulps=1 | 0x428c35f9 | 0x41a0af2e | 0x3c360282 | 0x3e92b0c2 | 0x408f69ff | 0x428c35f9}}
  - name: past 8 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0100 valid=3x9 repeat
         | -1.5 -1.75 -2.5 -2.5 -3 -1.75 -2.5
         | 1.75 -3.5 1.25 -2 0.5 3.5 3
         | -1.5 -3 -2 3.5 -1.25 0.5 -0.75
        U#1: FP32 pe_mask=0100 | -3.5 | 0.75 | -0.5
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP32 pe_mask=0100 valid=3x9 repeat pad=0x7f7fffff ulps=1
         | 0x40ec7326 0x40b825b5 0x402df854*2 0x3fd3094c 0x40b825b5 0x402df854
         | 0x402df854 0x3c69b489 0x3fd3094c 0x3d82ec9c 0x3f475f7d 0x417a4838 0x4117cdc4
         | 0x3ebc5ab2 0x3da81c2e 0x3e647c3c 0x425a6481 0x3ef1da07 0x402df854 0x3f475f7d
  - name: past 16 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0001 valid=2x19 repeat
         | 3.5 -3 -1.75 -1.5 2.5 1.5 0.75
         | 0.5 3 -2 3.5 -1.25 -0.75 0.5
        U#1: FP32 pe_mask=0001 | -1.5 | -2.5
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP32 pe_mask=0001 valid=2x19 repeat pad=0 ulps=1
         | 0x431469c5 0x3e647c3c 0x3f475f7d 1 0x425a6481 0x41a0af2e 0x4117cdc4
         | 0x41a0af2e 0x4374b122 0x3fd3094c 0x43c9b6e3 0x405f61c7 0x40b825b5 0x41a0af2e
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1: FP32 valid=2x33 repeat
         | 3 1.75 -3 -0.5 2.5 -0.75 -1.5
         | 1.25 -0.75 -1.25 1.75 -3.5 1.5 -0.5
        U#1: FP32 | 1.75 | 2
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP32 valid=2x33 repeat pad=0x7f7fffff ulps=1
         | 0x405f61c7 1 0x3c0dbfd7 0x3dd7db8c 2.117 0x3da81c2e 0x3d1ed1b4
         | 0x3ef1da07 0x3d82ec9c 0x3d1ed1b4 0x3f475f7d 0x3b85ea53 0x3f1b4598 0x3da81c2e
  - name: past 64 columns, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1100 valid=1x67 repeat | -0.75 1.25 -1.75 3.5 -2 1.5 -3, U#1: FP32 pe_mask=1100 | 2.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP32 pe_mask=1100 valid=1x67 repeat ulps=1 | 0x3d1ed1b4 0x3e92b0c2 0x3c69b489 0x402df854 0x3c360282 0x3ebc5ab2 0x3b85ea53}}
  - name: past 128 columns, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 valid=1x131 repeat | -2 3 1.75 -0.5 -1.5 1.25 0.75, U#1: FP32 pe_mask=1000 | -3.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP32 pe_mask=1000 valid=1x131 repeat pad=0xff7fffff ulps=1 | 0x408f69ff 0x44264911 0x433e90f7 0x41a0af2e 0x40ec7326 0x42e72b27 0x428c35f9
  - name: past 16 rows, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1110 valid=19x2 repeat | -2 3.5 | 1.75 -3 | 3 1.75 | 2.5 -2.5 | 0.75 -0.5
        U#1: FP32 pe_mask=1110 valid=19x1 repeat | -2 | 0.75 | -2.5 | -3.5 | 3
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP32 pe_mask=1110 valid=19x2 repeat ulps=1
         | 1 0x4374b122
         | 0x402df854 0x3cc0a84a
         | 0x4374b122 0x428c35f9
         | 0x43c9b6e3 0x402df854
         | 0x3dd7db8c 0x3cf76081
  - name: past 128 rows, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1100 valid=131x1 repeat | 0.75 | -2.5 | -1.25 | -3.5 | 1.5
        U#1: FP32 pe_mask=1100 valid=131x1 repeat | 1.75 | 1.25 | -2 | 0.75 | -2.5
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP32 pe_mask=1100 valid=131x1 repeat pad=0x7f7fffff ulps=1 | 0x3ebc5ab2 | 0x3cc0a84a | 2.117 | 0x3c69b489 | 0x425a6481}}
  - name: an odd shape in wide rows, in FP32
    given:
      tiles:
        T#1: FP32 shape=4x32 pe_mask=0001
         | 0.75 2.5 2 -3.5 -1.75
         | -0.5 -3.5 -3 1.75 -2.5
         | 3 1.5 0.5 1.5 -2
        U#1: FP32 pe_mask=0001 | 3 | -1.5 | 2.5
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP32 shape=4x32 pe_mask=0001 pad=0 ulps=1
         | 0x3dd7db8c 0x3f1b4598 0x3ebc5ab2 0x3ac50f0c 0x3c0dbfd7
         | 0x402df854 0x3e0a9555 0x3e647c3c 0x41ce529e 0x3ebc5ab2
         | 0x3fd3094c 0x3ebc5ab2 0x3e0a9555 0x3ebc5ab2 0x3c360282
  - name: no padding, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=8x4 repeat
         | 1.5 0.5 0.75 0.75
         | -1.75 0.75 -1.5 2
         | 1.25 3 -3.5 -1.75
         | -1.5 -0.5 3 -2.5
         | 3 2 2.5 -3.5
        U#1: FP32 pe_mask=0010 | 1.5 | -2 | -3 | 0.75 | 1.25 | 1.5 | -2 | -3
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR Min; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP32 pe_mask=0010 valid=8x4 repeat ulps=1
         | 1 0x3ebc5ab2 0x3ef1da07*2
         | 0x3fa45af2 0x417a4838 0x3fd3094c 0x425a6481
         | 0x428c35f9 0x43c9b6e3 0x3f1b4598 0x405f61c7
         | 0x3dd7db8c 0x3e92b0c2 0x4117cdc4 0x3d1ed1b4
         | 0x40b825b5 2.117 0x405f61c7 0x3c0dbfd7
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: a long row, in FP16
    given:
      tiles:
        T#1: FP16 valid=2x1031 repeat
         | 1.25 -3 -3.5 -1.75 -0.75 3 2.5
         | 3.5 1.75 2.5 -0.5 2 2 -1.25
        U#1: FP16 | 3.5 | -1.25
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP16 valid=2x1031 repeat ulps=1
         | 0.1054 0x1628 0x1378 0.00525 0.01427 0.6064 0.368
         | 0x5739 20.08 0x5151 2.117 25.8 25.8 1
  - name: a long column, in FP16
    given: {tiles: {T#1: FP16 valid=1031x1 repeat | -2 | 0.75 | -3.5 | 3 | 1.25, U#1: FP16 valid=1031x1 repeat | -2.5 | -1.5 | 3.5 | -1.75 | -2}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 valid=1031x1 repeat ulps=1 | 1.648 | 0x48be | 0x1378 | 0x5739 | 25.8}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -2.5 3.5 -3.5 -1.75 -3 -3 -1.25
         | -0.75 -1.75 -2.5 1.75 -2 0.75 1.75
         | 3 0.5 -0.75 0.5 1.25 3.5 -2.5
         | -1.25 3 1.25 2 -3.5 0.5 -2
         | -1.5 -2.5 0.75 1.5 0.5 -1.5 2
        U#1: FP16 valid=37x1 repeat | 1.5 | -2 | 1.75 | 1.25 | -0.75
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP16 valid=37x43 repeat ulps=1
         | 0.01831 0x4764 0x1ee6 0.0388 0.01111 0.01111 0.0639
         | 3.49 1.284 0.6064 0x5151 1 15.64 0x5151
         | 3.49 0.2866 0.0821 0.2866 0.6064 5.754 0.01427
         | 0.0821 5.754 1 2.117 0.00865 0.4724 0.0388
         | 0.4724 0.1738 4.48 0x48be 3.49 0.4724 15.64
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -0.5 -1.25 -0.5 -1.75 2 0.75 2.5
         | 3.5 0.75 1.25 -1.25 1.5 2 1.25
         | -3.5 1.75 -3 3 3.5 -3 2.5
         | 1.5 3.5 1.75 1.5 0.75 1.5 1.75
         | -2 -0.5 -0.5 -2.5 -2.5 -0.75 -3
        U#1: FP32 valid=16x1 repeat | 0.75 | -1.75 | -0.5 | -1.5 | -2
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP32 valid=16x128 repeat ulps=1
         | 0x3e92b0c2 0x3e0a9555 0x3e92b0c2 0x3da81c2e 0x405f61c7 1 0x40b825b5
         | 0x433e90f7 0x4142eb7f 0x41a0af2e 0x3fd3094c 0x41ce529e 0x422a1597 0x41a0af2e
         | 0x3d4bed86 0x4117cdc4 0x3da81c2e 0x42047639 0x425a6481 0x3da81c2e 0x41a0af2e
         | 0x41a0af2e 0x431469c5 0x41ce529e 0x41a0af2e 0x4117cdc4 0x41a0af2e 0x41ce529e
         | 1 0x408f69ff*2 0x3f1b4598*2 0x405f61c7 0x3ebc5ab2
  - name: the largest tile, in FP32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=127x125 repeat
         | 3 2.5 2 -1.75 1.5 1.5 -1.25
         | -1.75 -1.25 -0.75 1.5 -0.5 -2.5 2
         | 2.5 2 -1.75 3.5 0.75 -2 3.5
         | -1.5 0.75 -3.5 -3.5 0.75 0.5 -1.25
         | 3 3 3 0.5 1.25 -0.5 -2.5
        U#1: FP32 pe_mask=0010 valid=127x1 repeat | -1.25 | 1.75 | 3 | 1.5 | 0.75
    run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: FP32 pe_mask=0010 valid=127x125 repeat ulps=1
         | 0x428c35f9 0x422a1597 0x41ce529e 0x3f1b4598 0x417a4838*2 1
         | 0x3cf76081 0x3d4bed86 0x3da81c2e 0x3f475f7d 0x3dd7db8c 0x3c69b489 0x3fa45af2
         | 0x3f1b4598 0x3ebc5ab2 0x3c0dbfd7 0x3fd3094c 0x3dd7db8c 0x3bdcc9ff 0x3fd3094c
         | 0x3d4bed86 0x3ef1da07 0x3bdcc9ff*2 0x3ef1da07 0x3ebc5ab2 0x3d82ec9c
         | 0x4117cdc4*3 0x3f475f7d 0x3fd3094c 0x3e92b0c2 0x3d1ed1b4
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: FP16 | 2.5 -0.75 1.75 | 1.25 2 -3.5
        U#1: FP16 | -3 | -2
      pes:
        1: {tiles: {T#1: FP16 | 3.5 -2.5 1.5 | -2 -1.25 1.75, U#1: FP16 | 3.5 | 1.5}}
        2: {tiles: {T#1: FP16 | 1.5 -3 -1.75 | 2.5 3.5 -0.75, U#1: FP16 | -1.75 | -3.5}}
        3: {tiles: {T#1: FP16 | 1.75 2 2.5 | 3.5 1.5 -0.75, U#1: FP16 | -1.25 | -0.75}}
    expect:
      flags: inexact
      tiles:
        M#1: FP16 ulps=1 | 244.75 0x48be 0x5739 | 25.8 0x52d3 0.2231
      pes:
        1: {tiles: {M#1: FP16 | 1 0.00248 0.1354 | 0.0302 0.0639 1.284}}
        2: {tiles: {M#1: FP16 | 25.8 0.2866 1 | 403.5 1097 15.64}}
        3: {tiles: {M#1: FP16 | 20.08 25.8 0x5151 | 70.125 0x48be 1}}
  - name: one PE among four
    given:
      tiles:
        T#1: FP16 | 1.5 -0.5 -1.75 | -3.5 2.5 0.75
        U#1: FP16 | 2.5 | 1.25
      pes:
        1: {tiles: {T#1: FP16 | 0.5 2.5 -3.5 | 2 -1.5 -3, U#1: FP16 | 1.25 | -2}}
        2: {tiles: {T#1: FP16 | 3.5 2.5 -0.75 | -0.5 -2 -1.75, U#1: FP16 | 3 | -0.75}}
        3: {tiles: {T#1: FP16 | -0.75 -0.5 -1.5 | -2.5 -2 -1.75, U#1: FP16 | -0.5 | 1.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 pe_mask=0001 ulps=1 | 0.779 1 0.368 | 0.01831 0.0302 0.0388}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 | 0.75 1.5 1.25 | -1.75 -0.5 3.5, T#2: FP16 | 2 | -3.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#3: FP16 ulps=1 | 0.2866 0.6064 0.4724 | 5.754 20.08 1097}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: FP16 | 2 | -3.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: FP16 | -1.75, U#1: FP16 | -2.5}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions, numeric-profile]
    given: {tiles: {T#1: FP16 | 1.5 0.75 3.5 0.5, U#1: FP16 | 2}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 ulps=1 | 0.6064 0.2866 4.48 0.2231}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: FP16 | 1.5 3 -3.5 | -1.75 -2.5 2, U#1: FP16 | 3 | -1.5}}
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: FP16 layout=ColumnMajor | -3.5 1.5 -1.75 | -2 0.75 3, U#1: FP16 layout=ColumnMajor | -3.5 | 2}}
  - name: another BSTART
    breaks: source-type
    given: {tiles: {T#1: FP16 | -3.5 1.5 -1.75 | -2 0.75 3, U#1: FP16 | -3.5 | 2}}
    run: *run6
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  tags: [numeric-profile]
  expect: {flags: inexact, tiles: {M#1: FP16 ulps=1 | 0.0302 0.779 1.284 | 0.2866 0.0821 3.49}}
  cases:
  - name: the second source with more physical rows
    given: {tiles: {T#1: FP16 | -2 1.25 1.75 | 0.5 -0.75 3, U#1: FP16 shape=128x1 | 1.5 | 1.75}}
  - name: sources with padding
    given: {tiles: {T#1: FP16 pad=6e-8 | -2 1.25 1.75 | 0.5 -0.75 3, U#1: FP16 pad=6e-8 | 1.5 | 1.75}}
