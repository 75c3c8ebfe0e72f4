id: AVS-TILE-TFILLPAD-RULES-001
summary: "TFILLPAD: crowded core, lookalikes, no padding, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, conversions, special values, aliases, defaults, kinds, spare room"
instruction: TFILLPAD
origin: avs fill, with the model's results
run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x9f80108760ad000a, tiles: {T#1: S16 | -31 3 -47 | -36 -44 -41}}
  expect: {tiles: {U#1: S16 pad=10 | -31 3 -47 | -36 -44 -41}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4f5548438ea78aea, GLOBAL_PTR: 0x4f94bcf737beffb0}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5988a3f7c2bcebbf, ETEMP_ACR0: 0x5d9ba9dbf0eaa37e, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 pad=10 | -31 3 -47 | -36 -44 -41}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: destination-keeps-type
  given: {a0: 0x4a3960e22695a990, tiles: {T#1: HiF8 | 0.75}}
  run: BSTART.SFU TFILLPAD, E4M3; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: FP32 for TF32
    given: {a0: 0x187c8573bf400000, tiles: {T#1: FP32 | 1.75}}
    run: &run1 BSTART.SFU TFILLPAD, TF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for HF32
    given: {a0: 0x187c8573bf400000, tiles: {T#1: FP32 | 1.75}}
    run: &run2 BSTART.SFU TFILLPAD, HF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for S32
    given: {a0: 0x187c8573bf400000, tiles: {T#1: FP32 | 1.75}}
    run: &run3 BSTART.SFU TFILLPAD, S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for U32
    given: {a0: 0x187c8573bf400000, tiles: {T#1: FP32 | 1.75}}
    run: &run4 BSTART.SFU TFILLPAD, U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for FP32
    given: {a0: 0x93d737993fa00000, tiles: {T#1: TF32 | 2}}
    run: &run5 BSTART.SFU TFILLPAD, FP32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for HF32
    given: {a0: 0x93d737993fa00000, tiles: {T#1: TF32 | 2}}
    run: *run2
  - name: TF32 for S32
    given: {a0: 0x93d737993fa00000, tiles: {T#1: TF32 | 2}}
    run: *run3
  - name: TF32 for U32
    given: {a0: 0x93d737993fa00000, tiles: {T#1: TF32 | 2}}
    run: *run4
  - name: HF32 for FP32
    given: {a0: 0x37f042f7bfc00000, tiles: {T#1: HF32 | -2.5}}
    run: *run5
  - name: HF32 for TF32
    given: {a0: 0x37f042f7bfc00000, tiles: {T#1: HF32 | -2.5}}
    run: *run1
  - name: HF32 for S32
    given: {a0: 0x37f042f7bfc00000, tiles: {T#1: HF32 | -2.5}}
    run: *run3
  - name: HF32 for U32
    given: {a0: 0x37f042f7bfc00000, tiles: {T#1: HF32 | -2.5}}
    run: *run4
  - name: FP16 for BF16
    given: {a0: 0xf00a519236f14100, tiles: {T#1: FP16 | 2}}
    run: &run6 BSTART.SFU TFILLPAD, BF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 for S16
    given: {a0: 0xf00a519236f14100, tiles: {T#1: FP16 | 2}}
    run: &run7 BSTART.SFU TFILLPAD, S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 for U16
    given: {a0: 0xf00a519236f14100, tiles: {T#1: FP16 | 2}}
    run: &run8 BSTART.SFU TFILLPAD, U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for FP16
    given: {a0: 0x26db1381b19bc060, tiles: {T#1: BF16 | 2}}
    run: &run9 BSTART.SFU TFILLPAD, FP16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for S16
    given: {a0: 0x26db1381b19bc060, tiles: {T#1: BF16 | 2}}
    run: *run7
  - name: BF16 for U16
    given: {a0: 0x26db1381b19bc060, tiles: {T#1: BF16 | 2}}
    run: *run8
  - name: HiF8 for E4M3
  - name: HiF8 for E5M2
    run: &run10 BSTART.SFU TFILLPAD, E5M2; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for E3M2
    run: &run11 BSTART.SFU TFILLPAD, E3M2; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for E2M3
    run: &run12 BSTART.SFU TFILLPAD, E2M3; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for E8M0
    run: &run13 BSTART.SFU TFILLPAD, E8M0; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for S8
    run: &run14 BSTART.SFU TFILLPAD, S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for U8
    run: &run15 BSTART.SFU TFILLPAD, U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for HiF8
    given: {a0: 0x23163e107f6ccbb0, tiles: {T#1: E4M3 | 3}}
    run: &run16 BSTART.SFU TFILLPAD, HiF8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for E5M2
    given: {a0: 0x23163e107f6ccbb0, tiles: {T#1: E4M3 | 3}}
    run: *run10
  - name: E4M3 for E3M2
    given: {a0: 0x23163e107f6ccbb0, tiles: {T#1: E4M3 | 3}}
    run: *run11
  - name: E4M3 for E2M3
    given: {a0: 0x23163e107f6ccbb0, tiles: {T#1: E4M3 | 3}}
    run: *run12
  - name: E4M3 for E8M0
    given: {a0: 0x23163e107f6ccbb0, tiles: {T#1: E4M3 | 3}}
    run: *run13
  - name: E4M3 for S8
    given: {a0: 0x23163e107f6ccbb0, tiles: {T#1: E4M3 | 3}}
    run: *run14
  - name: E4M3 for U8
    given: {a0: 0x23163e107f6ccbb0, tiles: {T#1: E4M3 | 3}}
    run: *run15
  - name: E5M2 for HiF8
    given: {a0: 0xb36dc1c6f5ade13f, tiles: {T#1: E5M2 | -1.75}}
    run: *run16
  - name: E5M2 for E4M3
    given: {a0: 0xb36dc1c6f5ade13f, tiles: {T#1: E5M2 | -1.75}}
  - name: E5M2 for E3M2
    given: {a0: 0xb36dc1c6f5ade13f, tiles: {T#1: E5M2 | -1.75}}
    run: *run11
  - name: E5M2 for E2M3
    given: {a0: 0xb36dc1c6f5ade13f, tiles: {T#1: E5M2 | -1.75}}
    run: *run12
  - name: E5M2 for E8M0
    given: {a0: 0xb36dc1c6f5ade13f, tiles: {T#1: E5M2 | -1.75}}
    run: *run13
  - name: E5M2 for S8
    given: {a0: 0xb36dc1c6f5ade13f, tiles: {T#1: E5M2 | -1.75}}
    run: *run14
  - name: E5M2 for U8
    given: {a0: 0xb36dc1c6f5ade13f, tiles: {T#1: E5M2 | -1.75}}
    run: *run15
  - name: E3M2 for HiF8
    given: {a0: 0xcacb474d54c9fd32, tiles: {T#1: E3M2 | -1.25}}
    run: *run16
  - name: E3M2 for E4M3
    given: {a0: 0xcacb474d54c9fd32, tiles: {T#1: E3M2 | -1.25}}
  - name: E3M2 for E5M2
    given: {a0: 0xcacb474d54c9fd32, tiles: {T#1: E3M2 | -1.25}}
    run: *run10
  - name: E3M2 for E2M3
    given: {a0: 0xcacb474d54c9fd32, tiles: {T#1: E3M2 | -1.25}}
    run: *run12
  - name: E3M2 for E8M0
    given: {a0: 0xcacb474d54c9fd32, tiles: {T#1: E3M2 | -1.25}}
    run: *run13
  - name: E3M2 for S8
    given: {a0: 0xcacb474d54c9fd32, tiles: {T#1: E3M2 | -1.25}}
    run: *run14
  - name: E3M2 for U8
    given: {a0: 0xcacb474d54c9fd32, tiles: {T#1: E3M2 | -1.25}}
    run: *run15
  - name: E2M3 for HiF8
    given: {a0: 0xd91771ca0dd01716, tiles: {T#1: E2M3 | 3}}
    run: *run16
  - name: E2M3 for E4M3
    given: {a0: 0xd91771ca0dd01716, tiles: {T#1: E2M3 | 3}}
  - name: E2M3 for E5M2
    given: {a0: 0xd91771ca0dd01716, tiles: {T#1: E2M3 | 3}}
    run: *run10
  - name: E2M3 for E3M2
    given: {a0: 0xd91771ca0dd01716, tiles: {T#1: E2M3 | 3}}
    run: *run11
  - name: E2M3 for E8M0
    given: {a0: 0xd91771ca0dd01716, tiles: {T#1: E2M3 | 3}}
    run: *run13
  - name: E2M3 for S8
    given: {a0: 0xd91771ca0dd01716, tiles: {T#1: E2M3 | 3}}
    run: *run14
  - name: E2M3 for U8
    given: {a0: 0xd91771ca0dd01716, tiles: {T#1: E2M3 | 3}}
    run: *run15
  - name: E8M0 for HiF8
    given: {a0: 0x4e543b7837008380, tiles: {T#1: E8M0 | 2}}
    run: *run16
  - name: E8M0 for E4M3
    given: {a0: 0x4e543b7837008380, tiles: {T#1: E8M0 | 2}}
  - name: E8M0 for E5M2
    given: {a0: 0x4e543b7837008380, tiles: {T#1: E8M0 | 2}}
    run: *run10
  - name: E8M0 for E3M2
    given: {a0: 0x4e543b7837008380, tiles: {T#1: E8M0 | 2}}
    run: *run11
  - name: E8M0 for E2M3
    given: {a0: 0x4e543b7837008380, tiles: {T#1: E8M0 | 2}}
    run: *run12
  - name: E8M0 for S8
    given: {a0: 0x4e543b7837008380, tiles: {T#1: E8M0 | 2}}
    run: *run14
  - name: E8M0 for U8
    given: {a0: 0x4e543b7837008380, tiles: {T#1: E8M0 | 2}}
    run: *run15
  - name: S32 for FP32
    given: {a0: 0x336b2f45ffffffdf, tiles: {T#1: S32 | 49}}
    run: *run5
  - name: S32 for TF32
    given: {a0: 0x336b2f45ffffffdf, tiles: {T#1: S32 | 49}}
    run: *run1
  - name: S32 for HF32
    given: {a0: 0x336b2f45ffffffdf, tiles: {T#1: S32 | 49}}
    run: *run2
  - name: S32 for U32
    given: {a0: 0x336b2f45ffffffdf, tiles: {T#1: S32 | 49}}
    run: *run4
  - name: S16 for FP16
    given: {a0: 0x4269ceb5c9cdffc7, tiles: {T#1: S16 | -9}}
    run: *run9
  - name: S16 for BF16
    given: {a0: 0x4269ceb5c9cdffc7, tiles: {T#1: S16 | -9}}
    run: *run6
  - name: S16 for U16
    given: {a0: 0x4269ceb5c9cdffc7, tiles: {T#1: S16 | -9}}
    run: *run8
  - name: S8 for HiF8
    given: {a0: 0xef8f73e3f1b53935, tiles: {T#1: S8 | -5}}
    run: *run16
  - name: S8 for E4M3
    given: {a0: 0xef8f73e3f1b53935, tiles: {T#1: S8 | -5}}
  - name: S8 for E5M2
    given: {a0: 0xef8f73e3f1b53935, tiles: {T#1: S8 | -5}}
    run: *run10
  - name: S8 for E3M2
    given: {a0: 0xef8f73e3f1b53935, tiles: {T#1: S8 | -5}}
    run: *run11
  - name: S8 for E2M3
    given: {a0: 0xef8f73e3f1b53935, tiles: {T#1: S8 | -5}}
    run: *run12
  - name: S8 for E8M0
    given: {a0: 0xef8f73e3f1b53935, tiles: {T#1: S8 | -5}}
    run: *run13
  - name: S8 for U8
    given: {a0: 0xef8f73e3f1b53935, tiles: {T#1: S8 | -5}}
    run: *run15
  - name: U32 for FP32
    given: {a0: 0xb345a9fd0000000b, tiles: {T#1: U32 | 36}}
    run: *run5
  - name: U32 for TF32
    given: {a0: 0xb345a9fd0000000b, tiles: {T#1: U32 | 36}}
    run: *run1
  - name: U32 for HF32
    given: {a0: 0xb345a9fd0000000b, tiles: {T#1: U32 | 36}}
    run: *run2
  - name: U32 for S32
    given: {a0: 0xb345a9fd0000000b, tiles: {T#1: U32 | 36}}
    run: *run3
  - name: U16 for FP16
    given: {a0: 0xe7bdb78cf533000f, tiles: {T#1: U16 | 30}}
    run: *run9
  - name: U16 for BF16
    given: {a0: 0xe7bdb78cf533000f, tiles: {T#1: U16 | 30}}
    run: *run6
  - name: U16 for S16
    given: {a0: 0xe7bdb78cf533000f, tiles: {T#1: U16 | 30}}
    run: *run7
  - name: U8 for HiF8
    given: {a0: 0x8f695d8079f38f26, tiles: {T#1: U8 | 58}}
    run: *run16
  - name: U8 for E4M3
    given: {a0: 0x8f695d8079f38f26, tiles: {T#1: U8 | 58}}
  - name: U8 for E5M2
    given: {a0: 0x8f695d8079f38f26, tiles: {T#1: U8 | 58}}
    run: *run10
  - name: U8 for E3M2
    given: {a0: 0x8f695d8079f38f26, tiles: {T#1: U8 | 58}}
    run: *run11
  - name: U8 for E2M3
    given: {a0: 0x8f695d8079f38f26, tiles: {T#1: U8 | 58}}
    run: *run12
  - name: U8 for E8M0
    given: {a0: 0x8f695d8079f38f26, tiles: {T#1: U8 | 58}}
    run: *run13
  - name: U8 for S8
    given: {a0: 0x8f695d8079f38f26, tiles: {T#1: U8 | 58}}
    run: *run14
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {a0: 0xc1e3b8e5cbe50013, tiles: {T#1: S16 | 48}}
  cases:
  - name: Max
    run: BSTART.SFU TFILLPAD, S16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: Min
    run: BSTART.SFU TFILLPAD, S16; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: Null
    run: BSTART.SFU TFILLPAD, S16; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in S32
    breaks: source-allocated
    given: {a0: 0x6668f751fffffff5}
    run: BSTART.SFU TFILLPAD, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in E2M3
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0xe3f69ca1ea14990a, tiles: {T#1: E2M3 | -1.25 0.5 -2.5 | 3.5 -0.75 _}}
    run: BSTART.SFU TFILLPAD, E2M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source in part of a fractal, in E5M2
    breaks: source-indexable
    given: {a0: 0x70644951f54109bf, tiles: {T#1: E5M2 layout=NZ | 1.25 3 0.75 | -1.5 2.5 -2}}
    run: &run17 BSTART.SFU TFILLPAD, E5M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: padded-region-holds-source
  cases:
  - name: the first source of another type, in U32
    breaks: destination-keeps-type
    given: {a0: 0xf881bccf0000003a, tiles: {T#1: FP32 | 1.1e-44 4e-44 3.2e-44 | 3e-44 2.5e-44 4.6e-44}}
    run: BSTART.SFU TFILLPAD, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in S8
    given: {a0: 0x78626afe1877bea, tiles: {T#1: S8 | -16 -9 11 | -21 -32 42 | -21 -32 42}}
    run: BSTART.SFU TFILLPAD, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in E4M3
    given: {a0: 0x26b67fffe127fdbc, tiles: {T#1: E4M3 | 0.75 -1.75 2 2 | -3.5 1.25 -0.5 -0.5}}
    run: BSTART.SFU TFILLPAD, E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in E5M2
    breaks: padded-shape-holds-source
    given: {a0: 0x47cebb370c02a5ba, tiles: {T#1: E5M2 shape=32x8 | 0.75 0.5 3.5 | 1.25 1.5 1.75}}
    run: *run17
  - name: the first source with more physical rows, in BF16
    breaks: padded-shape-holds-source
    given: {a0: 0x43f18d31487bbf40, tiles: {T#1: BF16 shape=32x4 | 3 1.5 2.5 | 1.75 2 -0.5}}
    run: BSTART.SFU TFILLPAD, BF16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of twice as much, in HF32
    breaks: destination-holds-region
    given: {a0: 0xd6bf58e53f400000, tiles: {T#1: HF32 | -1.5 2.5 2 | 1.25 -1.75 -0.5}}
    run: BSTART.SFU TFILLPAD, HF32; C.B.DIMI 6, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: LB0 of half as much, in E8M0
    given: {a0: 0x2b9538090806b80, tiles: {T#1: E8M0 | 4 2 2 | 1 4 1}}
    run: BSTART.SFU TFILLPAD, E8M0; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in S32
    given: {a0: 0x78dc54b9ffffffe0, tiles: {T#1: S32 | -39 -52 11 | 24 -28 56}}
    run: BSTART.SFU TFILLPAD, S32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in U8
    breaks: padded-shape-holds-source
    given: {a0: 0xfb372f9c9de79105, tiles: {T#1: U8 | 41 52 40 | 33 31 36}}
    run: BSTART.SFU TFILLPAD, U8; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x38f4ab9766dffcd}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -34 32 -38 | 45 -27 4}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TFILLPAD, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0xcd26a1ca6545001f, tiles: {T#1: S16 | -11 36 51 | -2 -5 52}}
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
    expect: {tiles: {U#1: S16 pad=31 | -11 36 51 | -2 -5 52}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x86462802243ffde}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 42 17}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 pad=-34 | 42 17}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 42 17}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 pad=-34 | 42 17}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 42 17}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 pad=-34 | 42 17}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 42 17}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 pad=-34 | 42 17}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | 42 17}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 pad=-34 | 42 17}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 42 17}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 pad=-34 | 42 17}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 42 17}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 pad=-34 | 42 17}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP16
    given: {a0: 0x490db30c1d3ba00, tiles: {T#1: FP16 shape=16x16 layout=NZ pe_mask=1100 | 3.5}}
    run: BSTART.SFU TFILLPAD, FP16; B.DATR NZ2ZN, Zero; C.B.DIMI 1, 1, 16; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP16 shape=16x16 layout=ZN pe_mask=1100 pad=-0.75 | 3.5}}
  - name: one row, in S16
    given: {a0: 0x9cb76c5f72130004, tiles: {T#1: S16 shape=16x16 layout=NZ pe_mask=1000 | -25 -55 32 -6 -26 -54}}
    run: BSTART.SFU TFILLPAD, S16; B.DATR NZ2DN, Zero; C.B.DIMI 6, 1, 16; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x16 layout=ColumnMajor pe_mask=1000 pad=4 | -25 -55 32 -6 -26 -54}}
  - name: past 8 columns, in U16
    given:
      a0: 0xf20f38a432b30018
      tiles:
        T#1: U16 shape=16x16 layout=NZ pe_mask=0001 valid=3x9 repeat
         | 48 39 37 34 57 55 59
         | 32 15 35 6 8 40 47
         | 38 13 11 54 36 17 25
    run: BSTART.SFU TFILLPAD, U16; B.DATR NZ2DN, Zero; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U16 shape=16x16 layout=ColumnMajor pe_mask=0001 valid=3x9 repeat pad=24
         | 48 39 37 34 57 55 59
         | 32 15 35 6 8 40 47
         | 38 13 11 54 36 17 25
  - name: past 16 columns, in BF16
    given:
      a0: 0xb4bb0d7c5d7d3f00
      tiles:
        T#1: BF16 pe_mask=0010 valid=2x19 repeat
         | 1.5 3.5 0.5 -1.25 -2.5 0.75 3.5
         | -3 -0.5 -2 1.25 -1.75 -2 0.75
    run: BSTART.SFU TFILLPAD, BF16; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: BF16 pe_mask=0010 valid=2x19 repeat pad=0.5
         | 1.5 3.5 0.5 -1.25 -2.5 0.75 3.5
         | -3 -0.5 -2 1.25 -1.75 -2 0.75
  - name: past 32 columns, in S16
    given: {a0: 0xd5f969d9f4790030, tiles: {T#1: S16 pe_mask=0100 valid=2x33 repeat | -52 -19 22 -56 49 48 -16 | -14 -37 32 57 -24 -8 -43}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 valid=2x33 repeat pad=48 | -52 -19 22 -56 49 48 -16 | -14 -37 32 57 -24 -8 -43}}
  - name: past 64 columns, in BF16
    given: {a0: 0x833fcdf8a29f3f00, tiles: {T#1: BF16 valid=1x67 repeat | -3.5 3 0.5 1.75 -1.5 -2.5 2}}
    run: BSTART.SFU TFILLPAD, BF16; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: BF16 valid=1x67 repeat pad=0.5 | -3.5 3 0.5 1.75 -1.5 -2.5 2}}
  - name: past 128 columns, in U16
    given: {a0: 0xc7082ce351e5002e, tiles: {T#1: U16 pe_mask=1110 valid=2x131 repeat | 10 18 7 35 2 22 58 | 59 16 19 47 55 28 21}}
    run: BSTART.SFU TFILLPAD, U16; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1110 valid=2x131 repeat pad=46 | 10 18 7 35 2 22 58 | 59 16 19 47 55 28 21}}
  - name: past 128 rows, in FP16
    given: {a0: 0x7f6616b5ca01bd00, tiles: {T#1: FP16 pe_mask=0010 valid=131x2 repeat | -0.75 -3 | 0.5 -1.25 | 1.5 1.5 | 2.5 0.5 | -1.75 1.25}}
    run: BSTART.SFU TFILLPAD, FP16; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0010 valid=131x2 repeat pad=-1.25 | -0.75 -3 | 0.5 -1.25 | 1.5 1.5 | 2.5 0.5 | -1.75 1.25}}
  - name: an odd shape in wide rows, in S16
    given: {a0: 0x30d7b40ebd51ffda, tiles: {T#1: S16 shape=4x32 pe_mask=0001 | 3 -12 -15 46 13 | -16 50 47 -5 -32 | 43 9 -41 42 30}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=4x32 pe_mask=0001 pad=-38 | 3 -12 -15 46 13 | -16 50 47 -5 -32 | 43 9 -41 42 30}}
  - name: no padding, in BF16
    given:
      a0: 0x3903d687540fbfc0
      tiles:
        T#1: BF16 shape=16x16 layout=NZ pe_mask=1110 valid=16x4 repeat
         | -0.75 1.5 -0.5 -2
         | -1.25 2 1.75 0.5
         | -0.75 3.5 -1.5 -3
         | -1.25 1.5 2.5 -3
         | 0.75 3.5 -3 -2.5
    run: BSTART.SFU TFILLPAD, BF16; B.DATR NZ2ZN, Zero; C.B.DIMI 4, 16, 16; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: BF16 shape=16x16 layout=ZN pe_mask=1110 valid=16x4 repeat pad=-1.5
         | -0.75 1.5 -0.5 -2
         | -1.25 2 1.75 0.5
         | -0.75 3.5 -1.5 -3
         | -1.25 1.5 2.5 -3
         | 0.75 3.5 -3 -2.5
  - name: one element, in HF32
    given: {a0: 0x835b88613fa00000, tiles: {T#1: HF32 layout=ColumnMajor pe_mask=0100 | 2.5}}
    run: BSTART.SFU TFILLPAD, HF32; B.DATR DN2ND, Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0100 pad=1.25 | 2.5}}
  - name: one column, in FP32
    given: {a0: 0xcda8a17f40000000, tiles: {T#1: FP32 shape=16x8 layout=NZ pe_mask=1100 | 1.5 | 3 | -1.75 | -2.5 | -1.25 | 1.5}}
    run: BSTART.SFU TFILLPAD, FP32; B.DATR NZ2ZN, Zero; C.B.DIMI 1, 6, 8; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x8 layout=ZN pe_mask=1100 pad=2 | 1.5 | 3 | -1.75 | -2.5 | -1.25 | 1.5}}
  - name: past 8 columns, in TF32
    given:
      a0: 0x2e392b8dbf400000
      tiles:
        T#1: TF32 pe_mask=1000 valid=3x9 repeat
         | -0.75 2 2.5 -2.5 3 -3 -2.5
         | 0.75 1.5 3.5 -2 1.5 1.75 1.25
         | 2 -1.25 0.5 -1.75 -0.5 -1.25 -1.5
    run: BSTART.SFU TFILLPAD, TF32; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: TF32 pe_mask=1000 valid=3x9 repeat pad=-0.75
         | -0.75 2 2.5 -2.5 3 -3 -2.5
         | 0.75 1.5 3.5 -2 1.5 1.75 1.25
         | 2 -1.25 0.5 -1.75 -0.5 -1.25 -1.5
  - name: past 32 columns, in U32
    given: {a0: 0xe46f69d30000002a, tiles: {T#1: U32 valid=2x33 repeat | 46 59 21 4 58 11 15 | 8 38 6 37 10 39 5}}
    run: BSTART.SFU TFILLPAD, U32; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 valid=2x33 repeat pad=42 | 46 59 21 4 58 11 15 | 8 38 6 37 10 39 5}}
  - name: past 64 columns, in S32
    given: {a0: 0x76fce663ffffffe9, tiles: {T#1: S32 pe_mask=1000 valid=1x67 repeat | 9 -19 -24 36 -34 13 -44}}
    run: BSTART.SFU TFILLPAD, S32; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1000 valid=1x67 repeat pad=-23 | 9 -19 -24 36 -34 13 -44}}
  - name: past 128 columns, in FP32
    given: {a0: 0xe70fc9433fa00000, tiles: {T#1: FP32 pe_mask=0100 valid=1x131 repeat | -1.5 -3.5 -1.25 -2 -0.5 -0.75 3}}
    run: BSTART.SFU TFILLPAD, FP32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0100 valid=1x131 repeat pad=1.25 | -1.5 -3.5 -1.25 -2 -0.5 -0.75 3}}
  - name: past 16 rows, in HF32
    given: {a0: 0xf54bd4e740400000, tiles: {T#1: HF32 layout=ColumnMajor pe_mask=0010 valid=19x2 repeat | 2.5 3.5 | 0.75 1.25 | -1.25 -1.75 | -2 -1.75 | 2.5 -1.5}}
    run: BSTART.SFU TFILLPAD, HF32; B.DATR DN2NZ, Zero; C.B.DIMI 2, 19, 8; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: HF32 shape=32x8 layout=NZ pe_mask=0010 valid=19x2 repeat pad=3 | 2.5 3.5 | 0.75 1.25 | -1.25 -1.75 | -2 -1.75 | 2.5 -1.5}}
  - name: past 128 rows, in U32
    given: {a0: 0x9b3f898d00000019, tiles: {T#1: U32 pe_mask=0001 valid=131x1 repeat | 54 | 13 | 8 | 45 | 21}}
    run: BSTART.SFU TFILLPAD, U32; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 valid=131x1 repeat pad=25 | 54 | 13 | 8 | 45 | 21}}
  - name: no padding, in TF32
    given:
      a0: 0x9d8a267bfa00000
      tiles:
        T#1: TF32 shape=16x8 layout=NZ valid=8x4 repeat
         | 3.5 2 -1.5 -0.75
         | -0.75 0.5 -3 2.5
         | -1.75 1.75 -2 -3.5
         | 3.5 0.5 -0.75 -3
         | -3 1.25 1.5 0.5
    run: BSTART.SFU TFILLPAD, TF32; B.DATR NZ2DN, Zero; C.B.DIMI 4, 8, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: TF32 shape=16x8 layout=ColumnMajor valid=8x4 repeat pad=-1.25
         | 3.5 2 -1.5 -0.75
         | -0.75 0.5 -3 2.5
         | -1.75 1.75 -2 -3.5
         | 3.5 0.5 -0.75 -3
         | -3 1.25 1.5 0.5
  - name: one row, in HiF8
    given: {a0: 0x81bb95c8d3e23b1c, tiles: {T#1: HiF8 shape=16x32 layout=NZ pe_mask=1100 | 0.5 -1.25 -2 1.5 -3.5 2.5}}
    run: BSTART.SFU TFILLPAD, HiF8; B.DATR NZ2ZN, Zero; C.B.DIMI 6, 1, 32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: HiF8 shape=16x32 layout=ZN pe_mask=1100 pad=0.75 | 0.5 -1.25 -2 1.5 -3.5 2.5}}
  - name: one column, in E5M2
    given: {a0: 0xeca2710744fa1540, tiles: {T#1: E5M2 pe_mask=1110 | 2.5 | 0.5 | 3 | 1.25 | 3.5 | 2.5}}
    run: BSTART.SFU TFILLPAD, E5M2; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=1110 pad=2 | 2.5 | 0.5 | 3 | 1.25 | 3.5 | 2.5}}
  - name: past 16 columns, in S8
    given: {a0: 0x3c210148bc065cf, tiles: {T#1: S8 shape=16x32 layout=ZN pe_mask=1110 valid=2x19 repeat | -13 -22 -42 -14 41 46 -2 | -15 31 -16 26 -6 5 20}}
    run: BSTART.SFU TFILLPAD, S8; B.DATR ZN2ND, Zero; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 shape=16x32 pe_mask=1110 valid=2x19 repeat pad=-49 | -13 -22 -42 -14 41 46 -2 | -15 31 -16 26 -6 5 20}}
  - name: past 32 columns, in E8M0
    given: {a0: 0x9454bd6f23e04f7f, tiles: {T#1: E8M0 pe_mask=1100 valid=2x33 repeat | 2 4 4 1 2 1 2 | 2 2 2 0.5 0.5 1 4}}
    run: BSTART.SFU TFILLPAD, E8M0; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 pe_mask=1100 valid=2x33 repeat pad=1 | 2 4 4 1 2 1 2 | 2 2 2 0.5 0.5 1 4}}
  - name: past 128 columns, in E2M3
    given:
      a0: 0xe6cb46aaff41d10e
      tiles:
        T#1: E2M3 pe_mask=0001 valid=2x131 repeat
         | -2 2.5 -3 1.75 1.25 -2 -3.5
         | -3.5 0.75 1.5 0.75 -0.5 -0.5 -3
    run: BSTART.SFU TFILLPAD, E2M3; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E2M3 pe_mask=0001 valid=2x131 repeat pad=1.75
         | -2 2.5 -3 1.75 1.25 -2 -3.5
         | -3.5 0.75 1.5 0.75 -0.5 -0.5 -3
  - name: past 16 rows, in E4M3
    given: {a0: 0x33e9b9b1a1c005be, tiles: {T#1: E4M3 pe_mask=0100 valid=19x2 repeat | -1.25 1.5 | -2.5 3.5 | -2 -0.5 | -3 2 | -1.75 -3}}
    run: BSTART.SFU TFILLPAD, E4M3; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=0100 valid=19x2 repeat pad=-1.75 | -1.25 1.5 | -2.5 3.5 | -2 -0.5 | -3 2 | -1.75 -3}}
  - name: past 128 rows, in U8
    given: {a0: 0xc141431abf28132b, tiles: {T#1: U8 pe_mask=1000 valid=131x2 repeat | 38 5 | 31 3 | 37 46 | 17 29 | 12 6}}
    run: BSTART.SFU TFILLPAD, U8; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 valid=131x2 repeat pad=43 | 38 5 | 31 3 | 37 46 | 17 29 | 12 6}}
  - name: an odd shape in wide rows, in E3M2
    given:
      a0: 0xe2b5c47ec5a6d52e
      tiles:
        T#1: E3M2 shape=16x32 layout=ZN
         | 1.25 -1.5 1.5 0.5 -1.75
         | 3.5 2.5 -3.5 -0.5 1.25
         | 2.5 -0.75 -0.75 -2 3
    run: BSTART.SFU TFILLPAD, E3M2; B.DATR ZN2DN, Zero; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E3M2 shape=16x32 layout=ColumnMajor pad=-1.5
         | 1.25 -1.5 1.5 0.5 -1.75
         | 3.5 2.5 -3.5 -0.5 1.25
         | 2.5 -0.75 -0.75 -2 3
  - name: no padding, in E3M2
    given:
      a0: 0x9b4bbdb9ddeac10e
      tiles:
        T#1: E3M2 pe_mask=0010 valid=32x4 repeat
         | -1.75 1.5 2 2.5
         | 1.5 0.5 0.75 3
         | -2 -2 -2.5 0.5
         | -0.75 -3 -1.5 0.75
         | 1.75 -0.5 -3 -1.75
    run: BSTART.SFU TFILLPAD, E3M2; B.DATR ND2NZ, Zero; C.B.DIMI 4, 32, 32; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: E3M2 shape=32x32 layout=NZ pe_mask=0010 valid=32x4 repeat pad=1.5
         | -1.75 1.5 2 2.5
         | 1.5 0.5 0.75 3
         | -2 -2 -2.5 0.5
         | -0.75 -3 -1.5 0.75
         | 1.75 -0.5 -3 -1.75
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0xf12f6cc82a5e6b21, tiles: {T#1: U8 valid=2x1031 repeat | 19 20 56 38 28 7 44 | 8 15 57 36 35 32 49}}
    run: BSTART.SFU TFILLPAD, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat pad=33 | 19 20 56 38 28 7 44 | 8 15 57 36 35 32 49}}
  - name: a long column, in U16
    given: {a0: 0x8cbd1eb4c21f0038, tiles: {T#1: U16 valid=1031x1 repeat | 5 | 55 | 28 | 16 | 50}}
    run: BSTART.SFU TFILLPAD, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat pad=56 | 5 | 55 | 28 | 16 | 50}}
  - name: a ragged block, in FP16
    given:
      a0: 0x817dde0934874200
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 2.5 2 2.5 0.75 0.75 -0.75 -3
         | 3 -1.25 1.75 -2.5 0.5 -1.5 -2.5
         | -1.5 -2 1.75 -1.25 -1.25 0.5 -2
         | 3 2 -3 3.5 -1.75 3.5 -3.5
         | 3.5 -1.75 -1.5 -0.5 -1.5 1.25 -0.75
    run: BSTART.SFU TFILLPAD, FP16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 valid=37x43 repeat pad=3
         | 2.5 2 2.5 0.75 0.75 -0.75 -3
         | 3 -1.25 1.75 -2.5 0.5 -1.5 -2.5
         | -1.5 -2 1.75 -1.25 -1.25 0.5 -2
         | 3 2 -3 3.5 -1.75 3.5 -3.5
         | 3.5 -1.75 -1.5 -0.5 -1.5 1.25 -0.75
  - name: a whole block, in FP32
    given:
      a0: 0xd23e7b993f400000
      tiles:
        T#1: &tile18 FP32 valid=16x128 repeat
         | -3 -2.5 1.5 -1.25 -1.5 -1.75 -0.75
         | -2.5 3.5 -0.5 2 -1.75 0.5 -2
         | -1.25 1.75 -0.75 -3.5 2.5 2 -2.5
         | -1.25 -0.5 1.25 0.5 -3.5 3.5 3
         | -1.5 -0.75 -3 0.75 -3 1.75 2
    run: BSTART.SFU TFILLPAD, FP32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile18
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x76736891ffffffe7
      tiles:
        T#1: S32 pe_mask=0001 valid=127x125 repeat
         | -8 4 -39 40 -33 -19 -15
         | 41 -53 13 -38 23 6 21
         | -46 -36 -2 -35 -34 -26 55
         | -24 28 -22 -11 57 25 51
         | -43 59 -52 17 -49 -45 -44
    run: BSTART.SFU TFILLPAD, S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0001 valid=127x125 repeat pad=-25
         | -8 4 -39 40 -33 -19 -15
         | 41 -53 13 -38 23 6 21
         | -46 -36 -2 -35 -34 -26 55
         | -24 28 -22 -11 57 25 51
         | -43 59 -52 17 -49 -45 -44
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x1c492b6bceaffffa
      tiles:
        T#1: S16 | 38 34 17 | 12 37 44
      pes:
        1: {a0: 0x1c492b6bceafffe0, tiles: {T#1: S16 | 44 -43 29 | -40 -14 7}}
        2: {a0: 0x9c492b6bceaf001c, tiles: {T#1: S16 | 34 -22 56 | -43 55 17}}
        3: {a0: 0x1c492b6bceafffc6, tiles: {T#1: S16 | -4 21 -42 | -49 2 -24}}
    expect:
      tiles:
        U#1: S16 pad=-6 | 38 34 17 | 12 37 44
      pes:
        1: {tiles: {U#1: S16 pad=-32 | 44 -43 29 | -40 -14 7}}
        2: {tiles: {U#1: S16 pad=28 | 34 -22 56 | -43 55 17}}
        3: {tiles: {U#1: S16 pad=-58 | -4 21 -42 | -49 2 -24}}
  - name: one PE among four
    given:
      a0: 0x111e69cf1bf3ffe4
      tiles:
        T#1: S16 | 10 40 18 | 31 -13 -47
      pes:
        1: {a0: 0x111e69cf1bf3ffd3, tiles: {T#1: S16 | -11 -37 -33 | 17 10 36}}
        2: {a0: 0x111e69cf1bf3ffe3, tiles: {T#1: S16 | 25 -37 42 | -13 -5 47}}
        3: {a0: 0x911e69cf1bf30020, tiles: {T#1: S16 | -27 48 -47 | 42 54 30}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 pad=32 | -27 48 -47 | 42 54 30}}
- rule: B.DATR gives the result's layout; a ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  given: {a0: 0x5e9553c5e929ffe6}
  cases:
  - name: RowMajor to ColumnMajor
    given: {a0: 0xb38a1bbf00000038, tiles: {T#1: U32 shape=16x8 | 11 38 42 | 16 44 27}}
    run: BSTART.SFU TFILLPAD, U32; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 layout=ColumnMajor pad=56 | 11 38 42 | 16 44 27}}
  - name: RowMajor to ZN
    given: {a0: 0xba1b230a6e931318, tiles: {T#1: U8 shape=16x32 | 24 29 28 | 4 37 51}}
    run: BSTART.SFU TFILLPAD, U8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 shape=16x32 layout=ZN pad=24 | 24 29 28 | 4 37 51}}
  - name: RowMajor to NZ
    given: {a0: 0xb1686c5d6891002a, tiles: {T#1: S16 shape=16x16 | 34 -7 31 | 9 -43 22}}
    run: BSTART.SFU TFILLPAD, S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x16 layout=NZ pad=42 | 34 -7 31 | 9 -43 22}}
  - name: ColumnMajor to RowMajor
    given: {a0: 0xd00c1c7f00000017, tiles: {T#1: U32 shape=16x8 layout=ColumnMajor | 45 25 36 | 34 11 8}}
    run: BSTART.SFU TFILLPAD, U32; B.DATR DN2ND, Zero; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 pad=23 | 45 25 36 | 34 11 8}}
  - name: ColumnMajor to ZN
    given: {a0: 0xc777b000f9b90019, tiles: {T#1: S16 shape=16x16 layout=ColumnMajor | 36 5 17 | -51 -44 6}}
    run: BSTART.SFU TFILLPAD, S16; B.DATR DN2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x16 layout=ZN pad=25 | 36 5 17 | -51 -44 6}}
  - name: ColumnMajor to NZ
    given: {a0: 0x52abee949c29ffe4, tiles: {T#1: S16 shape=16x16 layout=ColumnMajor | 20 -48 -17 | 43 15 -42}}
    run: BSTART.SFU TFILLPAD, S16; B.DATR DN2NZ, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x16 layout=NZ pad=-28 | 20 -48 -17 | 43 15 -42}}
  - name: ZN to RowMajor
    given: {a0: 0xcf5e53813f880525, tiles: {T#1: U8 shape=16x32 layout=ZN | 12 24 38 | 33 41 17}}
    run: BSTART.SFU TFILLPAD, U8; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 shape=16x32 pad=37 | 12 24 38 | 33 41 17}}
  - name: ZN to ColumnMajor
    given: {a0: 0x170198e4a99bfff8, tiles: {T#1: S16 shape=16x16 layout=ZN | 59 29 -57 | -19 -58 -13}}
    run: BSTART.SFU TFILLPAD, S16; B.DATR ZN2DN, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x16 layout=ColumnMajor pad=-8 | 59 29 -57 | -19 -58 -13}}
  - name: ZN to NZ
    given: {a0: 0x8a0a277b26d46304, tiles: {T#1: U8 shape=16x32 layout=ZN | 13 50 25 | 29 15 37}}
    run: BSTART.SFU TFILLPAD, U8; B.DATR ZN2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 shape=16x32 layout=NZ pad=4 | 13 50 25 | 29 15 37}}
  - name: NZ to RowMajor
    given: {a0: 0xae5006c79151000e, tiles: {T#1: S16 shape=16x16 layout=NZ | -56 21 10 | 29 41 46}}
    run: BSTART.SFU TFILLPAD, S16; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x16 pad=14 | -56 21 10 | 29 41 46}}
  - name: NZ to ColumnMajor
    given: {a0: 0xead81f965a96551a, tiles: {T#1: U8 shape=16x32 layout=NZ | 47 50 7 | 27 34 10}}
    run: BSTART.SFU TFILLPAD, U8; B.DATR NZ2DN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 shape=16x32 layout=ColumnMajor pad=26 | 47 50 7 | 27 34 10}}
  - name: NZ to ZN
    given: {a0: 0x86c467215e1d712c, tiles: {T#1: U8 shape=16x32 layout=NZ | 22 37 46 | 23 57 5}}
    run: BSTART.SFU TFILLPAD, U8; B.DATR NZ2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 shape=16x32 layout=ZN pad=44 | 22 37 46 | 23 57 5}}
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given: {tiles: {T#1: S16 | -31 58 -12 | 47 -56 -21}}
    run: BSTART.SFU TFILLPAD, S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source of part of a fractal
    breaks: source-indexable
    given: {tiles: {T#1: S16 layout=NZ | -31 58 -12 | 47 -56 -21}}
    run: BSTART.SFU TFILLPAD, S16; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A zero keeps its sign, a subnormal its bits, and a NaN its signal
  cases:
  - name: FP32
    given: {a0: 0x6cdfd14380000000, tiles: {T#1: FP32 valid=3x4 cycle | -0 1e-45 snan}}
    run: BSTART.SFU TFILLPAD, FP32; C.B.DIMI 4, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 valid=3x4 cycle pad=-0 | -0 1e-45 snan}}
  - name: FP16
    given: {a0: 0x570116ff3a138000, tiles: {T#1: FP16 valid=3x4 cycle | -0 6e-8 snan}}
    run: BSTART.SFU TFILLPAD, FP16; C.B.DIMI 4, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 valid=3x4 cycle pad=-0 | -0 6e-8 snan}}
  - name: BF16
    given: {a0: 0x4a8643b39f9b8000, tiles: {T#1: BF16 valid=3x4 cycle | -0 9e-41 snan}}
    run: BSTART.SFU TFILLPAD, BF16; C.B.DIMI 4, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 valid=3x4 cycle pad=-0 | -0 9e-41 snan}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x1ac08e7614ffffeb}
  run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 18 15 -36 | 48 30 13}}
    expect: {tiles: {T#2: S16 pad=-21 | 18 15 -36 | 48 30 13}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 20 -25 53 | 56 29 41}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    given: {a0: 0xa9edf75cbfed001d, tiles: {T#1: S16 | 50}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=29 | 50}}
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0xb7e579de751d001a, tiles: {T#1: S16 | -57 -10 56 17}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=26 | -57 -10 56 17}}
  - name: no dimensions
    tags: [default-dimensions]
    given: {a0: 0x30641e3d5a4bffd2}
    run: BSTART.SFU TFILLPAD, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=-46 | 20 -25 53 | 56 29 41}}
  - name: no B.IOR
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=0 | 20 -25 53 | 56 29 41}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: destination-keeps-type
    given: {a0: 0xe4e56b92c051510c, tiles: {T#1: PRED shape=32x4 | 1 1 1 | 1 1 1}}
    run: BSTART.SFU TFILLPAD, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: type-accepted
    given: {a0: 0x1ba444431747ffec, tiles: {T#1: S16 | 2 -56 43 | 16 -12 -47}}
    run: BSTART.SFU TFILLPAD, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  given: {a0: 0x89f3f496bdfd0017}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | 28 -35 15 | -40 -41 14}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=32x4 pad=23 | 28 -35 15 | -40 -41 14}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 28 -35 15 | -40 -41 14}}
    expect: {tiles: {U#1: S16 pad=23 | 28 -35 15 | -40 -41 14}}
