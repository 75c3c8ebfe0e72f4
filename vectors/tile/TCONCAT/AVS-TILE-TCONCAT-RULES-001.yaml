id: AVS-TILE-TCONCAT-RULES-001
summary: "TCONCAT: crowded core, lookalikes, no padding, before allocation, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, conversions, offsets, special values, aliases, defaults, kinds, spare room"
instruction: TCONCAT
origin: avs fill, with the model's results
run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 28 | -45, U#1: S16 | -44 13 | -57 -3}}
  expect: {tiles: {M#1: S16 | 28 -44 13 | -45 -57 -3}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe316fd01f129f775, GLOBAL_PTR: 0xd87d340c1e35cda4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb9e3ddb4ddaacc01, ETEMP_ACR0: 0xee459f211ef38343, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | 28 -44 13 | -45 -57 -3}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  breaks: destination-keeps-type
  given: {tiles: {T#1: HiF8 | -0.75, U#1: HiF8 | 3.5}}
  run: BSTART.SFU TCONCAT, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: FP64 for S64
    given: {tiles: {T#1: FP64 | 2.5, U#1: FP64 | -2}}
    run: &run1 BSTART.SFU TCONCAT, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP64 for U64
    given: {tiles: {T#1: FP64 | 2.5, U#1: FP64 | -2}}
    run: &run2 BSTART.SFU TCONCAT, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for TF32
    given: {tiles: {T#1: FP32 | -0.75, U#1: FP32 | 3.5}}
    run: &run3 BSTART.SFU TCONCAT, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for HF32
    given: {tiles: {T#1: FP32 | -0.75, U#1: FP32 | 3.5}}
    run: &run4 BSTART.SFU TCONCAT, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for S32
    given: {tiles: {T#1: FP32 | -0.75, U#1: FP32 | 3.5}}
    run: &run5 BSTART.SFU TCONCAT, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for U32
    given: {tiles: {T#1: FP32 | -0.75, U#1: FP32 | 3.5}}
    run: &run6 BSTART.SFU TCONCAT, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TF32 for FP32
    given: {tiles: {T#1: TF32 | -0.5, U#1: TF32 | 0.75}}
    run: &run7 BSTART.SFU TCONCAT, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TF32 for HF32
    given: {tiles: {T#1: TF32 | -0.5, U#1: TF32 | 0.75}}
    run: *run4
  - name: TF32 for S32
    given: {tiles: {T#1: TF32 | -0.5, U#1: TF32 | 0.75}}
    run: *run5
  - name: TF32 for U32
    given: {tiles: {T#1: TF32 | -0.5, U#1: TF32 | 0.75}}
    run: *run6
  - name: HF32 for FP32
    given: {tiles: {T#1: HF32 | 1.25, U#1: HF32 | 1.5}}
    run: *run7
  - name: HF32 for TF32
    given: {tiles: {T#1: HF32 | 1.25, U#1: HF32 | 1.5}}
    run: *run3
  - name: HF32 for S32
    given: {tiles: {T#1: HF32 | 1.25, U#1: HF32 | 1.5}}
    run: *run5
  - name: HF32 for U32
    given: {tiles: {T#1: HF32 | 1.25, U#1: HF32 | 1.5}}
    run: *run6
  - name: FP16 for BF16
    given: {tiles: {T#1: FP16 | 3, U#1: FP16 | -1.75}}
    run: &run8 BSTART.SFU TCONCAT, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP16 for S16
    given: {tiles: {T#1: FP16 | 3, U#1: FP16 | -1.75}}
    run: &run9 BSTART.SFU TCONCAT, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP16 for U16
    given: {tiles: {T#1: FP16 | 3, U#1: FP16 | -1.75}}
    run: &run10 BSTART.SFU TCONCAT, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: BF16 for FP16
    given: {tiles: {T#1: BF16 | -1.5, U#1: BF16 | -2.5}}
    run: &run11 BSTART.SFU TCONCAT, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: BF16 for S16
    given: {tiles: {T#1: BF16 | -1.5, U#1: BF16 | -2.5}}
    run: *run9
  - name: BF16 for U16
    given: {tiles: {T#1: BF16 | -1.5, U#1: BF16 | -2.5}}
    run: *run10
  - name: HiF8 for E4M3
  - name: HiF8 for E5M2
    run: &run12 BSTART.SFU TCONCAT, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for E3M2
    run: &run13 BSTART.SFU TCONCAT, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for E2M3
    run: &run14 BSTART.SFU TCONCAT, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for E8M0
    run: &run15 BSTART.SFU TCONCAT, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for S8
    run: &run16 BSTART.SFU TCONCAT, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for U8
    run: &run17 BSTART.SFU TCONCAT, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E4M3 for HiF8
    given: {tiles: {T#1: E4M3 | 0.5, U#1: E4M3 | -3}}
    run: &run18 BSTART.SFU TCONCAT, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E4M3 for E5M2
    given: {tiles: {T#1: E4M3 | 0.5, U#1: E4M3 | -3}}
    run: *run12
  - name: E4M3 for E3M2
    given: {tiles: {T#1: E4M3 | 0.5, U#1: E4M3 | -3}}
    run: *run13
  - name: E4M3 for E2M3
    given: {tiles: {T#1: E4M3 | 0.5, U#1: E4M3 | -3}}
    run: *run14
  - name: E4M3 for E8M0
    given: {tiles: {T#1: E4M3 | 0.5, U#1: E4M3 | -3}}
    run: *run15
  - name: E4M3 for S8
    given: {tiles: {T#1: E4M3 | 0.5, U#1: E4M3 | -3}}
    run: *run16
  - name: E4M3 for U8
    given: {tiles: {T#1: E4M3 | 0.5, U#1: E4M3 | -3}}
    run: *run17
  - name: E5M2 for HiF8
    given: {tiles: {T#1: E5M2 | -2.5, U#1: E5M2 | 2}}
    run: *run18
  - name: E5M2 for E4M3
    given: {tiles: {T#1: E5M2 | -2.5, U#1: E5M2 | 2}}
  - name: E5M2 for E3M2
    given: {tiles: {T#1: E5M2 | -2.5, U#1: E5M2 | 2}}
    run: *run13
  - name: E5M2 for E2M3
    given: {tiles: {T#1: E5M2 | -2.5, U#1: E5M2 | 2}}
    run: *run14
  - name: E5M2 for E8M0
    given: {tiles: {T#1: E5M2 | -2.5, U#1: E5M2 | 2}}
    run: *run15
  - name: E5M2 for S8
    given: {tiles: {T#1: E5M2 | -2.5, U#1: E5M2 | 2}}
    run: *run16
  - name: E5M2 for U8
    given: {tiles: {T#1: E5M2 | -2.5, U#1: E5M2 | 2}}
    run: *run17
  - name: E3M2 for HiF8
    given: {tiles: {T#1: E3M2 | 1.25, U#1: E3M2 | -0.75}}
    run: *run18
  - name: E3M2 for E4M3
    given: {tiles: {T#1: E3M2 | 1.25, U#1: E3M2 | -0.75}}
  - name: E3M2 for E5M2
    given: {tiles: {T#1: E3M2 | 1.25, U#1: E3M2 | -0.75}}
    run: *run12
  - name: E3M2 for E2M3
    given: {tiles: {T#1: E3M2 | 1.25, U#1: E3M2 | -0.75}}
    run: *run14
  - name: E3M2 for E8M0
    given: {tiles: {T#1: E3M2 | 1.25, U#1: E3M2 | -0.75}}
    run: *run15
  - name: E3M2 for S8
    given: {tiles: {T#1: E3M2 | 1.25, U#1: E3M2 | -0.75}}
    run: *run16
  - name: E3M2 for U8
    given: {tiles: {T#1: E3M2 | 1.25, U#1: E3M2 | -0.75}}
    run: *run17
  - name: E2M3 for HiF8
    given: {tiles: {T#1: E2M3 | -2.5, U#1: E2M3 | -0.5}}
    run: *run18
  - name: E2M3 for E4M3
    given: {tiles: {T#1: E2M3 | -2.5, U#1: E2M3 | -0.5}}
  - name: E2M3 for E5M2
    given: {tiles: {T#1: E2M3 | -2.5, U#1: E2M3 | -0.5}}
    run: *run12
  - name: E2M3 for E3M2
    given: {tiles: {T#1: E2M3 | -2.5, U#1: E2M3 | -0.5}}
    run: *run13
  - name: E2M3 for E8M0
    given: {tiles: {T#1: E2M3 | -2.5, U#1: E2M3 | -0.5}}
    run: *run15
  - name: E2M3 for S8
    given: {tiles: {T#1: E2M3 | -2.5, U#1: E2M3 | -0.5}}
    run: *run16
  - name: E2M3 for U8
    given: {tiles: {T#1: E2M3 | -2.5, U#1: E2M3 | -0.5}}
    run: *run17
  - name: E2M1X2 for E1M2X2
    given: {tiles: {T#1: E2M1X2 | 1, U#1: E2M1X2 | -2}}
    run: &run19 BSTART.SFU TCONCAT, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E2M1X2 for S4X2
    given: {tiles: {T#1: E2M1X2 | 1, U#1: E2M1X2 | -2}}
    run: &run20 BSTART.SFU TCONCAT, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E2M1X2 for U4X2
    given: {tiles: {T#1: E2M1X2 | 1, U#1: E2M1X2 | -2}}
    run: &run21 BSTART.SFU TCONCAT, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E1M2X2 for E2M1X2
    given: {tiles: {T#1: E1M2X2 | -1.75, U#1: E1M2X2 | -1.75}}
    run: &run22 BSTART.SFU TCONCAT, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E1M2X2 for S4X2
    given: {tiles: {T#1: E1M2X2 | -1.75, U#1: E1M2X2 | -1.75}}
    run: *run20
  - name: E1M2X2 for U4X2
    given: {tiles: {T#1: E1M2X2 | -1.75, U#1: E1M2X2 | -1.75}}
    run: *run21
  - name: E8M0 for HiF8
    given: {tiles: {T#1: E8M0 | 2, U#1: E8M0 | 2}}
    run: *run18
  - name: E8M0 for E4M3
    given: {tiles: {T#1: E8M0 | 2, U#1: E8M0 | 2}}
  - name: E8M0 for E5M2
    given: {tiles: {T#1: E8M0 | 2, U#1: E8M0 | 2}}
    run: *run12
  - name: E8M0 for E3M2
    given: {tiles: {T#1: E8M0 | 2, U#1: E8M0 | 2}}
    run: *run13
  - name: E8M0 for E2M3
    given: {tiles: {T#1: E8M0 | 2, U#1: E8M0 | 2}}
    run: *run14
  - name: E8M0 for S8
    given: {tiles: {T#1: E8M0 | 2, U#1: E8M0 | 2}}
    run: *run16
  - name: E8M0 for U8
    given: {tiles: {T#1: E8M0 | 2, U#1: E8M0 | 2}}
    run: *run17
  - name: S64 for FP64
    given: {tiles: {T#1: S64 | 36, U#1: S64 | -51}}
    run: &run23 BSTART.SFU TCONCAT, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S64 for U64
    given: {tiles: {T#1: S64 | 36, U#1: S64 | -51}}
    run: *run2
  - name: S32 for FP32
    given: {tiles: {T#1: S32 | 21, U#1: S32 | -44}}
    run: *run7
  - name: S32 for TF32
    given: {tiles: {T#1: S32 | 21, U#1: S32 | -44}}
    run: *run3
  - name: S32 for HF32
    given: {tiles: {T#1: S32 | 21, U#1: S32 | -44}}
    run: *run4
  - name: S32 for U32
    given: {tiles: {T#1: S32 | 21, U#1: S32 | -44}}
    run: *run6
  - name: S16 for FP16
    given: {tiles: {T#1: S16 | 59, U#1: S16 | 11}}
    run: *run11
  - name: S16 for BF16
    given: {tiles: {T#1: S16 | 59, U#1: S16 | 11}}
    run: *run8
  - name: S16 for U16
    given: {tiles: {T#1: S16 | 59, U#1: S16 | 11}}
    run: *run10
  - name: S8 for HiF8
    given: {tiles: {T#1: S8 | -26, U#1: S8 | 29}}
    run: *run18
  - name: S8 for E4M3
    given: {tiles: {T#1: S8 | -26, U#1: S8 | 29}}
  - name: S8 for E5M2
    given: {tiles: {T#1: S8 | -26, U#1: S8 | 29}}
    run: *run12
  - name: S8 for E3M2
    given: {tiles: {T#1: S8 | -26, U#1: S8 | 29}}
    run: *run13
  - name: S8 for E2M3
    given: {tiles: {T#1: S8 | -26, U#1: S8 | 29}}
    run: *run14
  - name: S8 for E8M0
    given: {tiles: {T#1: S8 | -26, U#1: S8 | 29}}
    run: *run15
  - name: S8 for U8
    given: {tiles: {T#1: S8 | -26, U#1: S8 | 29}}
    run: *run17
  - name: S4X2 for E2M1X2
    given: {tiles: {T#1: S4X2 | -6, U#1: S4X2 | 3}}
    run: *run22
  - name: S4X2 for E1M2X2
    given: {tiles: {T#1: S4X2 | -6, U#1: S4X2 | 3}}
    run: *run19
  - name: S4X2 for U4X2
    given: {tiles: {T#1: S4X2 | -6, U#1: S4X2 | 3}}
    run: *run21
  - name: U64 for FP64
    given: {tiles: {T#1: U64 | 11, U#1: U64 | 55}}
    run: *run23
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 11, U#1: U64 | 55}}
    run: *run1
  - name: U32 for FP32
    given: {tiles: {T#1: U32 | 6, U#1: U32 | 36}}
    run: *run7
  - name: U32 for TF32
    given: {tiles: {T#1: U32 | 6, U#1: U32 | 36}}
    run: *run3
  - name: U32 for HF32
    given: {tiles: {T#1: U32 | 6, U#1: U32 | 36}}
    run: *run4
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 6, U#1: U32 | 36}}
    run: *run5
  - name: U16 for FP16
    given: {tiles: {T#1: U16 | 5, U#1: U16 | 31}}
    run: *run11
  - name: U16 for BF16
    given: {tiles: {T#1: U16 | 5, U#1: U16 | 31}}
    run: *run8
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 5, U#1: U16 | 31}}
    run: *run9
  - name: U8 for HiF8
    given: {tiles: {T#1: U8 | 5, U#1: U8 | 35}}
    run: *run18
  - name: U8 for E4M3
    given: {tiles: {T#1: U8 | 5, U#1: U8 | 35}}
  - name: U8 for E5M2
    given: {tiles: {T#1: U8 | 5, U#1: U8 | 35}}
    run: *run12
  - name: U8 for E3M2
    given: {tiles: {T#1: U8 | 5, U#1: U8 | 35}}
    run: *run13
  - name: U8 for E2M3
    given: {tiles: {T#1: U8 | 5, U#1: U8 | 35}}
    run: *run14
  - name: U8 for E8M0
    given: {tiles: {T#1: U8 | 5, U#1: U8 | 35}}
    run: *run15
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 5, U#1: U8 | 35}}
    run: *run16
  - name: U4X2 for E2M1X2
    given: {tiles: {T#1: U4X2 | 13, U#1: U4X2 | 5}}
    run: *run22
  - name: U4X2 for E1M2X2
    given: {tiles: {T#1: U4X2 | 13, U#1: U4X2 | 5}}
    run: *run19
  - name: U4X2 for S4X2
    given: {tiles: {T#1: U4X2 | 13, U#1: U4X2 | 5}}
    run: *run20
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {tiles: {T#1: S16 | -32, U#1: S16 | 10}}
  cases:
  - name: Max
    run: BSTART.SFU TCONCAT, S16; B.DATR Max; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: Min
    run: BSTART.SFU TCONCAT, S16; B.DATR Min; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: Null
    run: BSTART.SFU TCONCAT, S16; B.DATR Null; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 1024, tiles: {T#1: S16 | -23 -29 | -9 39, U#1: S16 | 30 | 57}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in E2M3
    given: {tiles: {U#1: E2M3 | 2.5 1.5 | 3 -1.75}}
    run: BSTART.SFU TCONCAT, E2M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in S32
    given: {tiles: {T#1: S32 | -55 | 56}}
    run: &run24 BSTART.SFU TCONCAT, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in S64
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S64 | -4 | _, U#1: S64 | -36 -47 | 38 -35}}
    run: &run25 BSTART.SFU TCONCAT, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in E8M0
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E8M0 | 0.5 | 4, U#1: E8M0 | 2 4 | 1 _}}
    run: BSTART.SFU TCONCAT, E8M0; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-indexable
  cases:
  - name: the first source in part of a fractal, in FP32
    given: {tiles: {T#1: FP32 layout=NZ | -1.75 | -2.5, U#1: FP32 | 3 -3.5 | 2 -0.5}}
    run: &run26 BSTART.SFU TCONCAT, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source in part of a fractal, in S4X2
    given: {tiles: {T#1: S4X2 | 2 | -2, U#1: S4X2 layout=NZ | -5 4 | 6 -6}}
    run: &run27 BSTART.SFU TCONCAT, S4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: concat-columns
  cases:
  - name: the first source of another type, in U64
    breaks: destination-keeps-type
    given:
      tiles:
        T#1: FP64
         | 0x0000000000000024 0x0000000000000027
         | 0x0000000000000007 0x0000000000000039
        U#1: U64 | 3 | 30
    run: BSTART.SFU TCONCAT, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in FP32
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP32 | 1.5 -2.5 | 1.25 0.75, U#1: TF32 | 3.5 | 3}}
    run: *run26
  - name: the first source with another valid row, in E3M2
    breaks: concat-left-rows
    given: {tiles: {T#1: E3M2 | 2 | 3 | 3, U#1: E3M2 | 1.5 -2.5 | 0.75 -0.5}}
    run: BSTART.SFU TCONCAT, E3M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid row, in S4X2
    breaks: concat-right-rows
    given: {tiles: {T#1: S4X2 | 2 -2 | 5 -3, U#1: S4X2 | 4 | -6 | -6}}
    run: *run27
  - name: the first source with another valid column, in BF16
    given: {tiles: {T#1: BF16 | -2.5 -3.5 -3.5 | 1.25 -3 -3, U#1: BF16 | 0.75 | -2}}
    run: BSTART.SFU TCONCAT, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in HF32
    given: {tiles: {T#1: HF32 | 2 | -1.25, U#1: HF32 | 3.5 -0.5 -0.5 | 3 1.5 1.5}}
    run: BSTART.SFU TCONCAT, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in S64
    given: {tiles: {T#1: S64 valid=2x0 pad=1, U#1: S64 | 14 9 | -39 -45}}
    run: *run25
  - name: the second source with a valid column fewer, in S32
    given: {tiles: {T#1: S32 | -43 | 17, U#1: S32 shape=16x2 pad=1 | -50 | -48}}
    run: *run24
  - name: LB0 of zero, in E2M1X2
    given: {tiles: {T#1: E2M1X2 | 2 2 | -1.5 -0.5, U#1: E2M1X2 | 1 | 3}}
    run: BSTART.SFU TCONCAT, E2M1X2; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of one more, in FP64
    given: {tiles: {T#1: FP64 | 2.5 | -0.5, U#1: FP64 | -1.25 -1.75 | -3 3.5}}
    run: &run28 BSTART.SFU TCONCAT, FP64; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of half as much, in E5M2
    given: {tiles: {T#1: E5M2 | 0.5 3 | 3.5 1.25, U#1: E5M2 | 2 | 2.5}}
    run: BSTART.SFU TCONCAT, E5M2; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in E2M3
    breaks: concat-left-rows
    given: {tiles: {T#1: E2M3 | 3 | 1.5, U#1: E2M3 | 0.5 2 | 2.5 -3.5}}
    run: BSTART.SFU TCONCAT, E2M3; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in U8
    breaks: concat-left-rows
    given: {tiles: {T#1: U8 | 54 | 58, U#1: U8 | 14 7 | 22 37}}
    run: BSTART.SFU TCONCAT, U8; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in FP16
    breaks: concat-left-rows
    given: {tiles: {T#1: FP16 | 0.5 3.5 | -1.5 -2, U#1: FP16 | 0.75 | -1.75}}
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero, in S16
    breaks: destination-holds-region
    given: {tiles: {T#1: S16 | 25 56 | -39 38, U#1: S16 | 43 | -52}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: LB2 of one more, in TF32
    breaks: destination-whole-rows
    given: {tiles: {T#1: TF32 | 2.5 | 3, U#1: TF32 | -1.5 -1.75 | -0.5 -3.5}}
    run: BSTART.SFU TCONCAT, TF32; C.B.DIMI 3, 2, 5; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: LB2 of half as much, in S8
    breaks: destination-holds-region
    given: {tiles: {T#1: S8 | -19 | -53, U#1: S8 | -10 -15 | -18 -23}}
    run: BSTART.SFU TCONCAT, S8; C.B.DIMI 3, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in FP16
    breaks: destination-holds-region
    given: {tiles: {T#1: FP16 shape=2x128 | 1.75 | 1.25, U#1: FP16 shape=2x128 | -3.5 3 | -2 1.5}}
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in E5M2
    tags: [default-dimensions]
    given: {tiles: {T#1: E5M2 | 0.5 | 3.5, U#1: E5M2 | 3 2 | 2.5 -1.75}}
    run: BSTART.SFU TCONCAT, E5M2; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: no LB2, in E2M1X2
    tags: [default-dimensions]
    breaks: destination-holds-region
    given: {tiles: {T#1: E2M1X2 | -3 0.5 | 1.5 1, U#1: E2M1X2 | -2 | 2}}
    run: BSTART.SFU TCONCAT, E2M1X2; C.B.DIMI 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 16 | 5, U#1: S16 | 18 52 | 54 37}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TCONCAT, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 9 | -39, U#1: S16 | 27 -15 | 18 -19}}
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
    expect: {tiles: {M#1: S16 | 9 27 -15 | -39 18 -19}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 14, U#1: S16 pe_mask=1000 | -7}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 14 -7}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 14, U#1: S16 pe_mask=1000 | -7}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 14 -7}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 14, M#1: S16 pe_mask=1000 | -7}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 14 -7}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 14, N#1: S16 pe_mask=1000 | -7}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 14 -7}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -7, N#1: S16 pe_mask=1000 | 14}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 14 -7}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 14, U#1: S16 pe_mask=1000 | -7}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 14 -7}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 14, M#1: S16 pe_mask=1000 | -7}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 14 -7}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in BF16
    given: {tiles: {T#1: BF16 shape=16x16 layout=NZ pe_mask=1100 | 2, U#1: BF16 shape=16x16 layout=NZ pe_mask=1100 | 1.5}}
    run: BSTART.SFU TCONCAT, BF16; B.DATR NZ2ZN, Zero; C.B.DIMI 2, 1, 16; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: BF16 shape=16x16 layout=ZN pe_mask=1100 | 2 1.5}}
  - name: one row, in U16
    given: {tiles: {T#1: U16 shape=16x16 layout=ZN | 29, U#1: U16 shape=16x16 layout=ZN | 38 45 19 7 3}}
    run: BSTART.SFU TCONCAT, U16; B.DATR ZN2DN, Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 layout=ColumnMajor | 29 38 45 19 7 3}}
  - name: past 32 columns, in S16
    given:
      tiles:
        T#1: S16 layout=ColumnMajor pe_mask=0100 | 46 -27 3 41 11 | -44 4 -54 43 -34
        U#1: S16 layout=ColumnMajor pe_mask=0100 valid=2x28 repeat | -23 18 46 -27 3 41 11 | -47 58 -44 4 -54 43 -34
    run: BSTART.SFU TCONCAT, S16; B.DATR DN2ND, Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 valid=2x33 repeat | 46 -27 3 41 11 -23 18 | -44 4 -54 43 -34 -47 58}}
  - name: past 64 columns, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1000 valid=1x13 repeat | 1.5 -0.75 -2.5 -1.25 2 3.5 3, U#1: FP16 pe_mask=1000 valid=1x54 repeat | 3 1.5 -0.75 -2.5 -1.25 2 3.5}}
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1000 valid=1x67 repeat | 1.5 -0.75 -2.5 -1.25 2 3.5 3}}
  - name: past 128 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0001 valid=2x73 repeat | -5 -33 58 6 -32 -26 -37 | 29 18 -43 50 -21 -27 -28
        U#1: S16 pe_mask=0001 valid=2x58 repeat | 6 -32 -26 -37 -5 -33 58 | 50 -21 -27 -28 29 18 -43
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 valid=2x131 repeat | -5 -33 58 6 -32 -26 -37 | 29 18 -43 50 -21 -27 -28}}
  - name: past 128 rows, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1110 valid=131x1 repeat | -1.25 | -1.25 | 3 | 0.5 | 3.5
        U#1: BF16 pe_mask=1110 valid=131x1 repeat | 0.75 | 0.5 | 0.75 | 1.5 | -1.75
    run: BSTART.SFU TCONCAT, BF16; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1110 valid=131x2 repeat | -1.25 0.75 | -1.25 0.5 | 3 0.75 | 0.5 1.5 | 3.5 -1.75}}
  - name: an odd shape in wide rows, in U16
    given: {tiles: {T#1: U16 shape=16x32 layout=ZN pe_mask=0010 | 15 9 8 | 56 11 35 | 4 32 22, U#1: U16 shape=16x32 layout=ZN pe_mask=0010 | 42 10 | 6 25 | 21 44}}
    run: BSTART.SFU TCONCAT, U16; B.DATR ZN2NZ, Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 shape=16x32 layout=NZ pe_mask=0010 | 15 9 8 42 10 | 56 11 35 6 25 | 4 32 22 21 44}}
  - name: no padding, in FP16
    given:
      tiles:
        T#1: FP16 valid=16x3 repeat
         | -1.5 -0.75 -3
         | 3 -2.5 2
         | 3.5 -1.25 1.25
         | 3.5 1.75 3.5
         | 1.25 1.75 0.5
        U#1: FP16 valid=16x1 repeat | -2 | -2.5 | -3 | -0.75 | 1.75
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=16x4 repeat
         | -1.5 -0.75 -3 -2
         | 3 -2.5 2 -2.5
         | 3.5 -1.25 1.25 -3
         | 3.5 1.75 3.5 -0.75
         | 1.25 1.75 0.5 1.75
  - name: one element, in S4X2
    given: {tiles: {T#1: S4X2 shape=16x64 layout=ZN pe_mask=0010 | -5, U#1: S4X2 shape=16x64 layout=ZN pe_mask=0010 | 2}}
    run: BSTART.SFU TCONCAT, S4X2; B.DATR ZN2DN, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S4X2 layout=ColumnMajor pe_mask=0010 | -5 2}}
  - name: past 16 columns, in E2M1X2
    given:
      tiles:
        T#1: E2M1X2 pe_mask=1110 valid=2x12 repeat | -2 -1 -1.5 -2 -3 -2 -1 | -2 -1 -3 -2 0.5 0.5 4
        U#1: E2M1X2 pe_mask=1110 | -2 -1 -2 -1 -1.5 -2 -3 | 0.5 4 -2 -1 -3 -2 0.5
    run: BSTART.SFU TCONCAT, E2M1X2; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M1X2 pe_mask=1110 valid=2x19 repeat | -2 -1 -1.5 -2 -3 -2 -1 | -2 -1 -3 -2 0.5 0.5 4}}
  - name: past 32 columns, in E1M2X2
    given:
      tiles:
        T#1: E1M2X2 shape=16x64 layout=NZ pe_mask=1100 valid=2x15 repeat
         | -1.25 -1.75 -1.5 -0.5 -1.75 1.75 1.5
         | 0.75 -1.75 1.25 -1.75 -1.75 -1.75 0.75
        U#1: E1M2X2 shape=16x64 layout=NZ pe_mask=1100 valid=2x18 repeat
         | -1.75 -1.5 -0.5 -1.75 1.75 1.5 -1.25
         | -1.75 1.25 -1.75 -1.75 -1.75 0.75 0.75
    run: BSTART.SFU TCONCAT, E1M2X2; B.DATR NZ2ZN, Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: E1M2X2 shape=16x64 layout=ZN pe_mask=1100 valid=2x33 repeat
         | -1.25 -1.75 -1.5 -0.5 -1.75 1.75 1.5
         | 0.75 -1.75 1.25 -1.75 -1.75 -1.75 0.75
  - name: past 128 columns, in U4X2
    given:
      tiles:
        T#1: U4X2 pe_mask=1000 valid=2x36 repeat | 5 7 4 12 14 8 2 | 13 3 6 6 14 10 11
        U#1: U4X2 pe_mask=1000 valid=2x95 repeat | 7 4 12 14 8 2 5 | 3 6 6 14 10 11 13
    run: BSTART.SFU TCONCAT, U4X2; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U4X2 pe_mask=1000 valid=2x131 repeat | 5 7 4 12 14 8 2 | 13 3 6 6 14 10 11}}
  - name: past 128 rows, in E2M1X2
    given: {tiles: {T#1: E2M1X2 pe_mask=0001 valid=131x1 repeat | 1 | 1.5 | 4 | 4 | -1, U#1: E2M1X2 pe_mask=0001 valid=131x1 repeat | -3 | 2 | 2 | -1.5 | 0.5}}
    run: BSTART.SFU TCONCAT, E2M1X2; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: E2M1X2 pe_mask=0001 valid=131x2 repeat | 1 -3 | 1.5 2 | 4 2 | 4 -1.5 | -1 0.5}}
  - name: an odd shape in wide rows, in E1M2X2
    given:
      tiles:
        T#1: E1M2X2 shape=16x64 layout=NZ pe_mask=0100 | 1.75 -1.75 -0.75 | 0.5 1.75 -1.75 | 1.25 1.75 1.75
        U#1: E1M2X2 shape=16x64 layout=NZ pe_mask=0100 | -1.25 0.75 | 1.75 -1.5 | -1.75 -1.5
    run: BSTART.SFU TCONCAT, E1M2X2; B.DATR NZ2ZN, Zero; C.B.DIMI 5, 3, 64; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: E1M2X2 shape=16x64 layout=ZN pe_mask=0100
         | 1.75 -1.75 -0.75 -1.25 0.75
         | 0.5 1.75 -1.75 1.75 -1.5
         | 1.25 1.75 1.75 -1.75 -1.5
  - name: no padding, in S4X2
    given:
      tiles:
        T#1: S4X2 shape=32x64 layout=ZN pe_mask=1110 valid=32x6 repeat
         | -4 6 -3 5 3 4
         | -6 -3 3 4 -3 -6
         | -5 5 6 -5 4 4
         | -3 -5 -6 6 4 -4
         | 2 2 -5 -3 6 -5
        U#1: S4X2 shape=32x64 layout=ZN pe_mask=1110 valid=32x2 repeat | -2 -4 | -2 -6 | -2 -5 | 2 -3 | -2 2
    run: BSTART.SFU TCONCAT, S4X2; B.DATR ZN2DN, Zero; C.B.DIMI 8, 32, 8; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S4X2 layout=ColumnMajor pe_mask=1110 valid=32x8 repeat
         | -4 6 -3 5 3 4 -2
         | -6 -3 3 4 -3 -6 -2
         | -5 5 6 -5 4 4 -2
         | -3 -5 -6 6 4 -4 2
         | 2 2 -5 -3 6 -5 -2
  - name: past 8 columns, in E3M2
    given:
      tiles:
        T#1: E3M2
         | 0.75 3 -1.5 -1.5 -0.75 2
         | -0.5 -3.5 1.75 -1.75 -0.5 -3.5
         | 1.25 2.5 3 -2 -1.25 3
        U#1: E3M2 | -1.5 0.75 3 | -1.75 -0.5 -3.5 | 2 1.25 2.5
    run: BSTART.SFU TCONCAT, E3M2; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E3M2 valid=3x9 repeat
         | 0.75 3 -1.5 -1.5 -0.75 2 -1.5
         | -0.5 -3.5 1.75 -1.75 -0.5 -3.5 -1.75
         | 1.25 2.5 3 -2 -1.25 3 2
  - name: past 16 columns, in E5M2
    given:
      tiles:
        T#1: E5M2 shape=16x32 layout=ZN pe_mask=0001
         | -1.5 -3 0.5 0.5 -3.5 1.5 -2 -1.5
         | 1.25 -3.5 2.5 -1.75 -3 1.25 2 1.25
        U#1: E5M2 shape=16x32 layout=ZN pe_mask=0001 valid=2x11 repeat
         | -3 0.5 0.5 -3.5 1.5 -2 -1.5
         | -3.5 2.5 -1.75 -3 1.25 2 1.25
    run: BSTART.SFU TCONCAT, E5M2; B.DATR ZN2DN, Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E5M2 layout=ColumnMajor pe_mask=0001 valid=2x19 repeat
         | -1.5 -3 0.5 0.5 -3.5 1.5 -2
         | 1.25 -3.5 2.5 -1.75 -3 1.25 2
  - name: past 32 columns, in S8
    given:
      tiles:
        T#1: S8 shape=16x32 layout=ZN pe_mask=1000 | 49 -39 -21 25 | -51 -16 59 35
        U#1: S8 shape=16x32 layout=ZN pe_mask=1000 valid=2x29 repeat | -14 -11 7 49 -39 -21 25 | 2 27 -46 -51 -16 59 35
    run: BSTART.SFU TCONCAT, S8; B.DATR ZN2DN, Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 layout=ColumnMajor pe_mask=1000 valid=2x33 repeat | 49 -39 -21 25 -14 -11 7 | -51 -16 59 35 2 27 -46}}
  - name: past 128 columns, in E8M0
    given: {tiles: {T#1: E8M0 pe_mask=1100 valid=2x88 repeat | 2 0.5 4 2 1 1 4 | 1 4 2*4 1, U#1: E8M0 pe_mask=1100 valid=2x43 repeat | 1 1 4 2 0.5 4 2 | 2 2 1 1 4 2 2}}
    run: BSTART.SFU TCONCAT, E8M0; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E8M0 pe_mask=1100 valid=2x131 repeat | 2 0.5 4 2 1 1 4 | 1 4 2*4 1}}
  - name: past 16 rows, in HiF8
    given:
      tiles:
        T#1: HiF8 layout=ColumnMajor pe_mask=0100 valid=19x1 repeat | -2 | 0.5 | -1.25 | 2.5 | -3
        U#1: HiF8 layout=ColumnMajor pe_mask=0100 valid=19x1 repeat | -1.75 | 3 | 2 | 1.25 | -0.75
    run: BSTART.SFU TCONCAT, HiF8; B.DATR DN2NZ, Zero; C.B.DIMI 2, 19, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: HiF8 shape=32x32 layout=NZ pe_mask=0100 valid=19x2 repeat | -2 -1.75 | 0.5 3 | -1.25 2 | 2.5 1.25 | -3 -0.75}}
  - name: past 128 rows, in U8
    given: {tiles: {T#1: U8 pe_mask=0010 valid=131x1 repeat | 41 | 8 | 7 | 9 | 55, U#1: U8 pe_mask=0010 valid=131x1 repeat | 10 | 57 | 6 | 59 | 50}}
    run: BSTART.SFU TCONCAT, U8; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0010 valid=131x2 repeat | 41 10 | 8 57 | 7 6 | 9 59 | 55 50}}
  - name: no padding, in E2M3
    given:
      tiles:
        T#1: E2M3 pe_mask=0010 valid=32x2 repeat | -2.5 1.25 | -1.75 -2 | -0.5 -0.75 | 2 1.5 | -2 1.25
        U#1: E2M3 pe_mask=0010 valid=32x2 repeat | 0.75 2.5 | 3.5 3.5 | -0.5 3.5 | 0.75 -3 | -1.5 0.5
    run: BSTART.SFU TCONCAT, E2M3; B.DATR ND2ZN, Zero; C.B.DIMI 4, 32, 32; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: E2M3 shape=32x32 layout=ZN pe_mask=0010 valid=32x4 repeat
         | -2.5 1.25 0.75 2.5
         | -1.75 -2 3.5 3.5
         | -0.5 -0.75 -0.5 3.5
         | 2 1.5 0.75 -3
         | -2 1.25 -1.5 0.5
  - name: one column, in S32
    given: {tiles: {T#1: S32 pe_mask=0001 | 11 | -35 | -22 | 23 | 56 | 11, U#1: S32 pe_mask=0001 | -54 | 49 | 37 | 4 | -7 | -54}}
    run: BSTART.SFU TCONCAT, S32; C.B.DIMI 2, 6, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=0001 | 11 -54 | -35 49 | -22 37 | 23 4 | 56 -7 | 11 -54}}
  - name: past 8 columns, in FP32
    given:
      tiles:
        T#1: FP32 shape=16x8 layout=ZN pe_mask=1100
         | -0.5 0.5 -1.5 -1.25 -0.75
         | -2.5 -1.75 -0.75 3 -1.5
         | -1.75 -3.5 -2 -0.5 -1.25
        U#1: FP32 shape=16x8 layout=ZN pe_mask=1100 | 2.5 1.75 -0.5 0.5 | 2 1.25 -2.5 -1.75 | -1.5 -3 -1.75 -3.5
    run: BSTART.SFU TCONCAT, FP32; B.DATR ZN2DN, Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 layout=ColumnMajor pe_mask=1100 valid=3x9 repeat
         | -0.5 0.5 -1.5 -1.25 -0.75 2.5 1.75
         | -2.5 -1.75 -0.75 3 -1.5 2 1.25
         | -1.75 -3.5 -2 -0.5 -1.25 -1.5 -3
  - name: past 32 columns, in HF32
    given:
      tiles:
        T#1: HF32 valid=2x31 repeat
         | 1.75 -2 0.75 1.75 1.5 -2.5 1.5
         | 2 -1.25 -3 -0.5 3.5 2.5 -1.25
        U#1: HF32 | 1.75 1.5 | -0.5 3.5
    run: BSTART.SFU TCONCAT, HF32; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: HF32 valid=2x33 repeat
         | 1.75 -2 0.75 1.75 1.5 -2.5 1.5
         | 2 -1.25 -3 -0.5 3.5 2.5 -1.25
  - name: past 128 columns, in TF32
    given:
      tiles:
        T#1: TF32 layout=ColumnMajor pe_mask=1110 valid=1x91 repeat | 1.25 0.75 -3 3.5 1.75 2 -1.5
        U#1: TF32 layout=ColumnMajor pe_mask=1110 valid=1x40 repeat | 1.25 0.75 -3 3.5 1.75 2 -1.5
    run: BSTART.SFU TCONCAT, TF32; B.DATR DN2ND, Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=1110 valid=1x131 repeat | 1.25 0.75 -3 3.5 1.75 2 -1.5}}
  - name: past 16 rows, in U32
    given:
      tiles:
        T#1: U32 shape=32x8 layout=NZ pe_mask=1000 valid=19x1 repeat | 44 | 34 | 23 | 36 | 14
        U#1: U32 shape=32x8 layout=NZ pe_mask=1000 valid=19x1 repeat | 59 | 54 | 9 | 8 | 51
    run: BSTART.SFU TCONCAT, U32; B.DATR NZ2ZN, Zero; C.B.DIMI 2, 19, 8; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 shape=32x8 layout=ZN pe_mask=1000 valid=19x2 repeat | 44 59 | 34 54 | 23 9 | 36 8 | 14 51}}
  - name: past 128 rows, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0100 valid=131x1 repeat | 2.5 | 0.75 | -2 | 3.5 | -1.25, U#1: FP32 pe_mask=0100 valid=131x1 repeat | -0.5 | -1.5 | 3 | -1.75 | 0.75}}
    run: BSTART.SFU TCONCAT, FP32; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0100 valid=131x2 repeat | 2.5 -0.5 | 0.75 -1.5 | -2 3 | 3.5 -1.75 | -1.25 0.75}}
  - name: no padding, in TF32
    given:
      tiles:
        T#1: TF32 shape=16x8 layout=NZ pe_mask=0001 valid=8x2 repeat | 0.5 3 | 0.5 1.75 | -2 2.5 | 0.75 0.75 | -1.75 1.75
        U#1: TF32 shape=16x8 layout=NZ pe_mask=0001 valid=8x2 repeat | -3.5 -2 | -0.75 1.5 | 3 1.25 | -2.5 -1.5 | 2 1.5
    run: BSTART.SFU TCONCAT, TF32; B.DATR NZ2ZN, Zero; C.B.DIMI 4, 8, 8; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: TF32 shape=16x8 layout=ZN pe_mask=0001 valid=8x4 repeat
         | 0.5 3 -3.5 -2
         | 0.5 1.75 -0.75 1.5
         | -2 2.5 3 1.25
         | 0.75 0.75 -2.5 -1.5
         | -1.75 1.75 2 1.5
  - name: one row, in U64
    given: {tiles: {T#1: U64 layout=ColumnMajor pe_mask=0010 | 26, U#1: U64 layout=ColumnMajor pe_mask=0010 | 7 13 41 56 57}}
    run: BSTART.SFU TCONCAT, U64; B.DATR DN2ND, Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0010 | 26 7 13 41 56 57}}
  - name: one column, in FP64
    given: {tiles: {T#1: FP64 shape=16x4 layout=NZ | -1.5 | -2.5 | 1.75 | 0.5 | -3.5 | -1.5, U#1: FP64 shape=16x4 layout=NZ | 1.5 | -1.25 | 2.5 | -0.75 | 3 | 1.5}}
    run: BSTART.SFU TCONCAT, FP64; B.DATR NZ2DN, Zero; C.B.DIMI 2, 6, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP64 layout=ColumnMajor
         | -1.5 1.5
         | -2.5 -1.25
         | 1.75 2.5
         | 0.5 -0.75
         | -3.5 3
         | -1.5 1.5
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1110 valid=2x18 repeat | 27 -39 -5 2 -13 -37 -31 | -19 30 56 23 -16 57 14
        U#1: S64 pe_mask=1110 valid=2x15 repeat | -13 -37 -31 27 -39 -5 2 | -16 57 14 -19 30 56 23
    run: BSTART.SFU TCONCAT, S64; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1110 valid=2x33 repeat | 27 -39 -5 2 -13 -37 -31 | -19 30 56 23 -16 57 14}}
  - name: past 64 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1100 valid=1x29 repeat | -3 0.75 2.5 -0.5 1.75 1.25 -3.5
        U#1: FP64 pe_mask=1100 valid=1x38 repeat | 0.75 2.5 -0.5 1.75 1.25 -3.5 -3
    run: BSTART.SFU TCONCAT, FP64; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1100 valid=1x67 repeat | -3 0.75 2.5 -0.5 1.75 1.25 -3.5}}
  - name: past 128 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 valid=1x54 repeat | 16 11 10 28 22 36 4, U#1: U64 pe_mask=0100 valid=1x77 repeat | 36 4 16 11 10 28 22}}
    run: BSTART.SFU TCONCAT, U64; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0100 valid=1x131 repeat | 16 11 10 28 22 36 4}}
  - name: past 128 rows, in S64
    given: {tiles: {T#1: S64 pe_mask=1000 valid=131x1 repeat | 32 | 49 | 53 | -41 | 42, U#1: S64 pe_mask=1000 valid=131x1 repeat | 26 | -43 | 19 | -7 | -45}}
    run: BSTART.SFU TCONCAT, S64; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1000 valid=131x2 repeat | 32 26 | 49 -43 | 53 19 | -41 -7 | 42 -45}}
  - name: no padding, in S64
    given:
      tiles:
        T#1: S64 layout=ColumnMajor pe_mask=0100 | -7 52 -18 | -26 -41 -6 | -46 58 54 | -22 -13 -29
        U#1: S64 layout=ColumnMajor pe_mask=0100 | -19 | -34 | -2 | -33
    run: BSTART.SFU TCONCAT, S64; B.DATR DN2NZ, Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: S64 shape=16x4 layout=NZ pe_mask=0100
         | -7 52 -18 -19
         | -26 -41 -6 -34
         | -46 58 54 -2
         | -22 -13 -29 -33
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1017 repeat | 43 8 18 16 55 52 29 | 9 20 4 10 41 44 32, U#1: U8 valid=2x14 repeat | 18 16 55 52 29 43 8 | 4 10 41 44 32 9 20}}
    run: BSTART.SFU TCONCAT, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U8 valid=2x1031 repeat | 43 8 18 16 55 52 29 | 9 20 4 10 41 44 32}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 17 | 3 | 37 | 57 | 22, U#1: U16 valid=1031x1 repeat | 28 | 7 | 56 | 26 | 53}}
    run: BSTART.SFU TCONCAT, U16; C.B.DIMI 2, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 2, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x2 repeat | 17 28 | 3 7 | 37 56 | 57 26 | 22 53}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x8 repeat
         | 0.75 1.5 1.25 -3 -3.5 -1.25 1.75
         | 3 1.25 -2.5 -1.75 2.5 -1.5 -0.5
         | 3.5 3.5 -2 2.5 0.75 1.75 1.5
         | 3 -2 -0.5 2.5 0.5 0.75 0.75
         | -3.5 1.75 2 -1.25 -1.5 -3 -2
        U#1: FP16 valid=37x35 repeat
         | 1.5 1.25 -3 -3.5 -1.25 1.75 0.75
         | 1.25 -2.5 -1.75 2.5 -1.5 -0.5 3
         | 3.5 -2 2.5 0.75 1.75 1.5 3.5
         | -2 -0.5 2.5 0.5 0.75 0.75 3
         | 1.75 2 -1.25 -1.5 -3 -2 -3.5
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=37x43 repeat
         | 0.75 1.5 1.25 -3 -3.5 -1.25 1.75
         | 3 1.25 -2.5 -1.75 2.5 -1.5 -0.5
         | 3.5 3.5 -2 2.5 0.75 1.75 1.5
         | 3 -2 -0.5 2.5 0.5 0.75 0.75
         | -3.5 1.75 2 -1.25 -1.5 -3 -2
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x82 repeat
         | -1.75 0.75 -1.25 1.5 3 -1.75 1.25
         | -2.5 -1.25 3 -2 -2.5 1.25 1.5
         | 0.5 1.75 0.5 -2.5 -2 -3.5 -1.75
         | 3 -2 0.75 -3.5 -2.5 -2 0.5
         | 0.75 1.5 -1.5 3.5 3.5 -0.5 3
        U#1: FP32 valid=16x46 repeat
         | -1.75 1.25 -1.75 0.75 -1.25 1.5 3
         | 1.25 1.5 -2.5 -1.25 3 -2 -2.5
         | -3.5 -1.75 0.5 1.75 0.5 -2.5 -2
         | -2 0.5 3 -2 0.75 -3.5 -2.5
         | -0.5 3 0.75 1.5 -1.5 3.5 3.5
    run: BSTART.SFU TCONCAT, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 valid=16x128 repeat
         | -1.75 0.75 -1.25 1.5 3 -1.75 1.25
         | -2.5 -1.25 3 -2 -2.5 1.25 1.5
         | 0.5 1.75 0.5 -2.5 -2 -3.5 -1.75
         | 3 -2 0.75 -3.5 -2.5 -2 0.5
         | 0.75 1.5 -1.5 3.5 3.5 -0.5 3
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=127x100 repeat
         | -11 55 -2 48 25 -34 51
         | -49 -56 50 26 -47 13 44
         | -21 53 -31 15 45 43 -28
         | -32 -29 42 57 19 -14 5
         | -58 20 -52 18 -24 35 -41
        U#1: S32 pe_mask=0100 valid=127x25 repeat
         | -2 48 25 -34 51 -11 55
         | 50 26 -47 13 44 -49 -56
         | -31 15 45 43 -28 -21 53
         | 42 57 19 -14 5 -32 -29
         | -52 18 -24 35 -41 -58 20
    run: BSTART.SFU TCONCAT, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0100 valid=127x125 repeat
         | -11 55 -2 48 25 -34 51
         | -49 -56 50 26 -47 13 44
         | -21 53 -31 15 45 43 -28
         | -32 -29 42 57 19 -14 5
         | -58 20 -52 18 -24 35 -41
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 29 | -37
        U#1: S16 | -14 -49 | 55 -53
      pes:
        1: {tiles: {T#1: S16 | -14 | 48, U#1: S16 | -2 -23 | -32 22}}
        2: {tiles: {T#1: S16 | 58 | -43, U#1: S16 | -27 9 | 36 -13}}
        3: {tiles: {T#1: S16 | 56 | -36, U#1: S16 | -12 22 | -23 -3}}
    expect:
      tiles:
        M#1: S16 | 29 -14 -49 | -37 55 -53
      pes:
        1: {tiles: {M#1: S16 | -14 -2 -23 | 48 -32 22}}
        2: {tiles: {M#1: S16 | 58 -27 9 | -43 36 -13}}
        3: {tiles: {M#1: S16 | 56 -12 22 | -36 -23 -3}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -45 16 | -6 25
        U#1: S16 | -35 | 20
      pes:
        1: {tiles: {T#1: S16 | 2 59 | 38 50, U#1: S16 | -46 | 8}}
        2: {tiles: {T#1: S16 | 21 34 | -28 33, U#1: S16 | -19 | -5}}
        3: {tiles: {T#1: S16 | -33 -49 | 12 -6, U#1: S16 | -9 | 24}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0001 | -33 -49 -9 | 12 -6 24}}
- rule: B.DATR gives the result's layout; a ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  cases:
  - name: RowMajor to ColumnMajor
    given: {tiles: {T#1: U8 shape=16x32 | 27 | 26, U#1: U8 shape=16x32 | 7 21 | 43 53}}
    run: BSTART.SFU TCONCAT, U8; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 layout=ColumnMajor | 27 7 21 | 26 43 53}}
  - name: RowMajor to ZN
    given: {tiles: {T#1: S16 shape=16x16 | 48 | -56, U#1: S16 shape=16x16 | -43 7 | -42 53}}
    run: BSTART.SFU TCONCAT, S16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=ZN | 48 -43 7 | -56 -42 53}}
  - name: RowMajor to NZ
    given: {tiles: {T#1: U32 shape=16x8 | 8 | 40, U#1: U32 shape=16x8 | 24 33 | 19 16}}
    run: BSTART.SFU TCONCAT, U32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x8 layout=NZ | 8 24 33 | 40 19 16}}
  - name: ColumnMajor to RowMajor
    given: {tiles: {T#1: U8 shape=16x32 layout=ColumnMajor | 36 23 | 6 21, U#1: U8 shape=16x32 layout=ColumnMajor | 14 | 51}}
    run: BSTART.SFU TCONCAT, U8; B.DATR DN2ND, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 | 36 23 14 | 6 21 51}}
  - name: ColumnMajor to ZN
    given: {tiles: {T#1: U32 shape=16x8 layout=ColumnMajor | 33 | 50, U#1: U32 shape=16x8 layout=ColumnMajor | 24 57 | 46 3}}
    run: BSTART.SFU TCONCAT, U32; B.DATR DN2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x8 layout=ZN | 33 24 57 | 50 46 3}}
  - name: ColumnMajor to NZ
    given: {tiles: {T#1: U8 shape=16x32 layout=ColumnMajor | 23 40 | 33 57, U#1: U8 shape=16x32 layout=ColumnMajor | 37 | 30}}
    run: BSTART.SFU TCONCAT, U8; B.DATR DN2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 layout=NZ | 23 40 37 | 33 57 30}}
  - name: ZN to RowMajor
    given: {tiles: {T#1: U32 shape=16x8 layout=ZN | 26 | 51, U#1: U32 shape=16x8 layout=ZN | 49 4 | 3 24}}
    run: BSTART.SFU TCONCAT, U32; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x8 | 26 49 4 | 51 3 24}}
  - name: ZN to ColumnMajor
    given: {tiles: {T#1: U8 shape=16x32 layout=ZN | 6 19 | 8 41, U#1: U8 shape=16x32 layout=ZN | 9 | 31}}
    run: BSTART.SFU TCONCAT, U8; B.DATR ZN2DN, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 layout=ColumnMajor | 6 19 9 | 8 41 31}}
  - name: ZN to NZ
    given: {tiles: {T#1: U32 shape=16x8 layout=ZN | 4 52 | 21 17, U#1: U32 shape=16x8 layout=ZN | 9 | 5}}
    run: BSTART.SFU TCONCAT, U32; B.DATR ZN2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x8 layout=NZ | 4 52 9 | 21 17 5}}
  - name: NZ to RowMajor
    given: {tiles: {T#1: U32 shape=16x8 layout=NZ | 31 | 21, U#1: U32 shape=16x8 layout=NZ | 50 38 | 59 55}}
    run: BSTART.SFU TCONCAT, U32; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x8 | 31 50 38 | 21 59 55}}
  - name: NZ to ColumnMajor
    given: {tiles: {T#1: S16 shape=16x16 layout=NZ | -40 | 48, U#1: S16 shape=16x16 layout=NZ | 10 -56 | -9 6}}
    run: BSTART.SFU TCONCAT, S16; B.DATR NZ2DN, Zero; C.B.DIMI 3, 2, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=ColumnMajor | -40 10 -56 | 48 -9 6}}
  - name: NZ to ZN
    given: {tiles: {T#1: S16 shape=16x16 layout=NZ | 23 15 | 45 -51, U#1: S16 shape=16x16 layout=NZ | 35 | 40}}
    run: BSTART.SFU TCONCAT, S16; B.DATR NZ2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=ZN | 23 15 35 | 45 -51 40}}
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given: {tiles: {T#1: S16 | -10 | -26, U#1: S16 | 51 -39 | 8 -13}}
    run: BSTART.SFU TCONCAT, S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source of part of a fractal
    breaks: source-indexable
    given: {tiles: {T#1: S16 layout=NZ | -10 | -26, U#1: S16 layout=NZ | 51 -39 | 8 -13}}
    run: BSTART.SFU TCONCAT, S16; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: An offset or a seam may lie anywhere, in elements of any width
  given: {tiles: {U#1: E2M1X2 | -2 | -1.5}}
  cases:
  - name: 1 columns of E2M1X2
    given: {tiles: {T#1: E2M1X2 | -2 | 1, U#1: E2M1X2 | 2 | -0.5}}
    run: BSTART.SFU TCONCAT, E2M1X2; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M1X2 | -2 2 | 1 -0.5}}
  - name: 2 columns of E2M1X2
    given: {tiles: {T#1: E2M1X2 | 1 -3 | 2 -1.5, U#1: E2M1X2 | -2 | 1}}
    run: BSTART.SFU TCONCAT, E2M1X2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M1X2 | 1 -3 -2 | 2 -1.5 1}}
  - name: 3 columns of E2M1X2
    given: {tiles: {T#1: E2M1X2 | 2 -1.5 -2 | -1 -4 1}}
    run: BSTART.SFU TCONCAT, E2M1X2; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M1X2 | 2 -1.5 -2 -2 | -1 -4 1 -1.5}}
  - name: 17 columns of E2M1X2
    given: {tiles: {T#1: E2M1X2 valid=2x17 repeat | -1 -2 -3 -0.5 -1 1 -2 | -2 3 4 1.5 1.5 4 -0.5, U#1: E2M1X2 | 0.5 | 1}}
    run: BSTART.SFU TCONCAT, E2M1X2; C.B.DIMI 18, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E2M1X2
         | (-1 -2 -3 -0.5 -1 1 -2)*2 -1 -2 -3 0.5
         | (-2 3 4 1.5 1.5 4 -0.5)*2 -2 3 4 1
  - name: 18 columns of E2M1X2
    given: {tiles: {T#1: E2M1X2 valid=2x18 repeat | 2 -0.5 1.5 4 -2 4 2 | -1 2 -1.5 -1 3 -1 -3, U#1: E2M1X2 | 1 | 0.5}}
    run: BSTART.SFU TCONCAT, E2M1X2; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E2M1X2
         | (2 -0.5 1.5 4 -2 4 2)*2 2 -0.5 1.5 4 1
         | (-1 2 -1.5 -1 3 -1 -3)*2 -1 2 -1.5 -1 0.5
  - name: 33 columns of E2M1X2
    given: {tiles: {T#1: E2M1X2 valid=2x33 repeat | -3 1 -2 1 2 -1 2 | -3 -1.5 0.5 -2 1.5 -1 4}}
    run: BSTART.SFU TCONCAT, E2M1X2; C.B.DIMI 34, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E2M1X2
         | (-3 1 -2 1 2 -1 2)*4 -3 1 -2 1 2 -2
         | (-3 -1.5 0.5 -2 1.5 -1 4)*4 -3 -1.5 0.5 -2 1.5 -1.5
  - name: 34 columns of E2M1X2
    given: {tiles: {T#1: E2M1X2 valid=2x34 repeat | -1 -1.5 2 3 -0.5 0.5 -4 | -2 2 2 1 3 2 -4, U#1: E2M1X2 | -1 | -2}}
    run: BSTART.SFU TCONCAT, E2M1X2; C.B.DIMI 35, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E2M1X2
         | (-1 -1.5 2 3 -0.5 0.5 -4)*4 -1 -1.5 2 3 -0.5 0.5 -1
         | (-2 2 2 1 3 2 -4)*4 -2 2 2 1 3 2 -2
  - name: 1 columns of HiF8
    given: {tiles: {T#1: HiF8 | 1.5 | 0.75, U#1: HiF8 | -3 | -2.5}}
    run: BSTART.SFU TCONCAT, HiF8; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 | 1.5 -3 | 0.75 -2.5}}
  - name: 2 columns of HiF8
    given: {tiles: {T#1: HiF8 | 2.5 1.75 | 1.25 3, U#1: HiF8 | 0.75 | -1.25}}
    run: BSTART.SFU TCONCAT, HiF8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 | 2.5 1.75 0.75 | 1.25 3 -1.25}}
  - name: 3 columns of HiF8
    given: {tiles: {T#1: HiF8 | -1.25 -0.75 3.5 | -2 -1.5 -1.75, U#1: HiF8 | 3 | 1.5}}
    run: BSTART.SFU TCONCAT, HiF8; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 | -1.25 -0.75 3.5 3 | -2 -1.5 -1.75 1.5}}
  - name: 17 columns of HiF8
    given:
      tiles:
        T#1: HiF8 valid=2x17 repeat
         | -3 -1.5 1.75 -0.5 -2 2 3
         | 0.75 1.25 1.25 0.5 0.75 -1.5 -2.5
        U#1: HiF8 | -3 | 3.5
    run: BSTART.SFU TCONCAT, HiF8; C.B.DIMI 18, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HiF8
         | (-3 -1.5 1.75 -0.5 -2 2 3)*2 -3 -1.5 1.75 -3
         | (0.75 1.25 1.25 0.5 0.75 -1.5 -2.5)*2 0.75 1.25 1.25 3.5
  - name: 18 columns of HiF8
    given:
      tiles:
        T#1: HiF8 valid=2x18 repeat
         | 2 -2 -1.25 -1.75 -1.5 0.75 -3
         | 1.25 0.5 -3.5 0.5 -3.5 -1.5 2.5
        U#1: HiF8 | -0.75 | 0.5
    run: BSTART.SFU TCONCAT, HiF8; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HiF8
         | (2 -2 -1.25 -1.75 -1.5 0.75 -3)*2 2 -2 -1.25 -1.75 -0.75
         | (1.25 0.5 -3.5 0.5 -3.5 -1.5 2.5)*2 1.25 0.5 -3.5 0.5 0.5
  - name: 33 columns of HiF8
    given:
      tiles:
        T#1: HiF8 valid=2x33 repeat
         | -0.75 2.5 -3 0.5 1.25 2.5 -3
         | 1.5 -3.5 3.5 1.75 -2 -0.5 -2
        U#1: HiF8 | 1.25 | -1.5
    run: BSTART.SFU TCONCAT, HiF8; C.B.DIMI 34, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HiF8
         | (-0.75 2.5 -3 0.5 1.25 2.5 -3)*4 -0.75 2.5 -3 0.5 1.25 1.25
         | (1.5 -3.5 3.5 1.75 -2 -0.5 -2)*4 1.5 -3.5 3.5 1.75 -2 -1.5
  - name: 34 columns of HiF8
    given:
      tiles:
        T#1: HiF8 valid=2x34 repeat
         | -0.75 2 -3.5 -2 -1.5 1.75 3
         | 1.75 -1.5 -3 -0.75 1.25 -3.5 -0.5
        U#1: HiF8 | 0.75 | -3
    run: BSTART.SFU TCONCAT, HiF8; C.B.DIMI 35, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HiF8
         | (-0.75 2 -3.5 -2 -1.5 1.75 3)*4 -0.75 2 -3.5 -2 -1.5 1.75 0.75
         | (1.75 -1.5 -3 -0.75 1.25 -3.5 -0.5)*4 1.75 -1.5 -3 -0.75 1.25 -3.5 -3
  - name: 1 columns of FP16
    given: {tiles: {T#1: FP16 | 2.5 | 2, U#1: FP16 | 1.25 | -2.5}}
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 2.5 1.25 | 2 -2.5}}
  - name: 2 columns of FP16
    given: {tiles: {T#1: FP16 | 0.5 -1.5 | 1.75 -0.75, U#1: FP16 | -0.75 | -1.5}}
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 0.5 -1.5 -0.75 | 1.75 -0.75 -1.5}}
  - name: 3 columns of FP16
    given: {tiles: {T#1: FP16 | 3.5 0.75 1.25 | 2 -2.5 -1.5, U#1: FP16 | 1.75 | -3}}
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 3.5 0.75 1.25 1.75 | 2 -2.5 -1.5 -3}}
  - name: 17 columns of FP16
    given:
      tiles:
        T#1: FP16 valid=2x17 repeat
         | 1.5 2 -2 2.5 -0.75 3.5 -1.25
         | -3 -2.5 -0.5 -1.75 -3.5 0.75 1.5
        U#1: FP16 | -3.5 | 2
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 18, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16
         | (1.5 2 -2 2.5 -0.75 3.5 -1.25)*2 1.5 2 -2 -3.5
         | (-3 -2.5 -0.5 -1.75 -3.5 0.75 1.5)*2 -3 -2.5 -0.5 2
  - name: 18 columns of FP16
    given:
      tiles:
        T#1: FP16 valid=2x18 repeat
         | 2 2.5 1.75 3 -3.5 -3 2
         | 0.5 -1.25 0.75 -1.5 3.5 -1.5 -0.75
        U#1: FP16 | 1.5 | 3
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16
         | (2 2.5 1.75 3 -3.5 -3 2)*2 2 2.5 1.75 3 1.5
         | (0.5 -1.25 0.75 -1.5 3.5 -1.5 -0.75)*2 0.5 -1.25 0.75 -1.5 3
  - name: 33 columns of FP16
    given:
      tiles:
        T#1: FP16 valid=2x33 repeat
         | 2.5 3.5 -2 1.25 1.75 -1.25 1.75
         | -3.5 1.5 3 -3 -0.75 -0.75 -1.5
        U#1: FP16 | -1.5 | -3
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 34, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16
         | (2.5 3.5 -2 1.25 1.75 -1.25 1.75)*4 2.5 3.5 -2 1.25 1.75 -1.5
         | (-3.5 1.5 3 -3 -0.75 -0.75 -1.5)*4 -3.5 1.5 3 -3 -0.75 -3
  - name: 34 columns of FP16
    given:
      tiles:
        T#1: FP16 valid=2x34 repeat
         | 3 3.5 2.5 0.75 2.5 1.5 3
         | 2 -3.5 1.25 -1.75 -1.75 -0.5 -0.5
        U#1: FP16 | 0.5 | 1.75
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 35, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16
         | (3 3.5 2.5 0.75 2.5 1.5 3)*4 3 3.5 2.5 0.75 2.5 1.5 0.5
         | (2 -3.5 1.25 -1.75 -1.75 -0.5 -0.5)*4 2 -3.5 1.25 -1.75 -1.75 -0.5 1.75
  - name: 1 columns of FP32
    given: {tiles: {T#1: FP32 | -2.5 | -2, U#1: FP32 | 1.5 | 2.5}}
    run: BSTART.SFU TCONCAT, FP32; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | -2.5 1.5 | -2 2.5}}
  - name: 2 columns of FP32
    given: {tiles: {T#1: FP32 | 3 2 | 1.5 2.5, U#1: FP32 | 0.75 | -3.5}}
    run: *run26
    expect: {tiles: {M#1: FP32 | 3 2 0.75 | 1.5 2.5 -3.5}}
  - name: 3 columns of FP32
    given: {tiles: {T#1: FP32 | -1.5 3.5 1.75 | -2 2.5 0.5, U#1: FP32 | 1.5 | 0.75}}
    run: BSTART.SFU TCONCAT, FP32; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | -1.5 3.5 1.75 1.5 | -2 2.5 0.5 0.75}}
  - name: 17 columns of FP32
    given:
      tiles:
        T#1: FP32 valid=2x17 repeat
         | 0.75 2 3 1.5 -2 -1.25 3.5
         | 2.5 2.5 -3 -0.5 1.25 -0.5 -1.75
        U#1: FP32 | 3 | 1.5
    run: BSTART.SFU TCONCAT, FP32; C.B.DIMI 18, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32
         | (0.75 2 3 1.5 -2 -1.25 3.5)*2 0.75 2 3 3
         | (2.5 2.5 -3 -0.5 1.25 -0.5 -1.75)*2 2.5 2.5 -3 1.5
  - name: 18 columns of FP32
    given:
      tiles:
        T#1: FP32 valid=2x18 repeat
         | 3 1.25 -1.75 -1.5 3 3.5 -2.5
         | -1.25 2 -0.5 0.75 -0.75 -3.5 2
        U#1: FP32 | -1.75 | -3
    run: BSTART.SFU TCONCAT, FP32; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32
         | (3 1.25 -1.75 -1.5 3 3.5 -2.5)*2 3 1.25 -1.75 -1.5 -1.75
         | (-1.25 2 -0.5 0.75 -0.75 -3.5 2)*2 -1.25 2 -0.5 0.75 -3
  - name: 33 columns of FP32
    given:
      tiles:
        T#1: FP32 valid=2x33 repeat
         | -2 2.5 2.5 1.75 -2 -0.5 3.5
         | -1.25 1.5 -1.5 -3.5 3 0.75 -0.75
        U#1: FP32 | 0.5 | -2.5
    run: BSTART.SFU TCONCAT, FP32; C.B.DIMI 34, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP32
         | (-2 2.5 2.5 1.75 -2 -0.5 3.5)*4 -2 2.5 2.5 1.75 -2 0.5
         | (-1.25 1.5 -1.5 -3.5 3 0.75 -0.75)*4 -1.25 1.5 -1.5 -3.5 3 -2.5
  - name: 34 columns of FP32
    given:
      tiles:
        T#1: FP32 valid=2x34 repeat
         | -3.5 -2.5 1.75 1.75 -1.5 0.5 1.5
         | -0.5 -0.75 3.5 1.25 -3 -1.25 -2
        U#1: FP32 | -2.5 | 1.25
    run: BSTART.SFU TCONCAT, FP32; C.B.DIMI 35, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP32
         | (-3.5 -2.5 1.75 1.75 -1.5 0.5 1.5)*4 -3.5 -2.5 1.75 1.75 -1.5 0.5 -2.5
         | (-0.5 -0.75 3.5 1.25 -3 -1.25 -2)*4 -0.5 -0.75 3.5 1.25 -3 -1.25 1.25
  - name: 1 columns of FP64
    given: {tiles: {T#1: FP64 | 3.5 | 1.25, U#1: FP64 | 1.5 | -2}}
    run: BSTART.SFU TCONCAT, FP64; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 | 3.5 1.5 | 1.25 -2}}
  - name: 2 columns of FP64
    given: {tiles: {T#1: FP64 | -1.75 -2.5 | 0.75 -0.5, U#1: FP64 | -2 | -1.25}}
    run: BSTART.SFU TCONCAT, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 | -1.75 -2.5 -2 | 0.75 -0.5 -1.25}}
  - name: 3 columns of FP64
    given: {tiles: {T#1: FP64 | 0.5 -1.75 2.5 | 3.5 1.25 1.5, U#1: FP64 | -1.25 | 3.5}}
    run: *run28
    expect: {tiles: {M#1: FP64 | 0.5 -1.75 2.5 -1.25 | 3.5 1.25 1.5 3.5}}
  - name: 17 columns of FP64
    given:
      tiles:
        T#1: FP64 valid=2x17 repeat
         | 2 -1.5 3 -3.5 -1.75 -0.5 3
         | 0.5 -0.75 -2 1.25 1.5 -2.5 -1.25
        U#1: FP64 | 0.5 | -1.75
    run: BSTART.SFU TCONCAT, FP64; C.B.DIMI 18, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP64
         | (2 -1.5 3 -3.5 -1.75 -0.5 3)*2 2 -1.5 3 0.5
         | (0.5 -0.75 -2 1.25 1.5 -2.5 -1.25)*2 0.5 -0.75 -2 -1.75
  - name: 18 columns of FP64
    given:
      tiles:
        T#1: FP64 valid=2x18 repeat
         | 1.75 -3.5 0.5 3 -2.5 -0.75 0.75
         | 3.5 2 -0.5 1.25 1.5 2 -1.25
        U#1: FP64 | 1.25 | -1.75
    run: BSTART.SFU TCONCAT, FP64; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: FP64
         | (1.75 -3.5 0.5 3 -2.5 -0.75 0.75)*2 1.75 -3.5 0.5 3 1.25
         | (3.5 2 -0.5 1.25 1.5 2 -1.25)*2 3.5 2 -0.5 1.25 -1.75
  - name: 33 columns of FP64
    given:
      tiles:
        T#1: FP64 valid=2x33 repeat
         | 1.25 1.5 -0.75 1.5 -0.5 1.75 3
         | 1.75 2 3 0.5 -2.5 1.25 3.5
        U#1: FP64 | -1.75 | 1.25
    run: BSTART.SFU TCONCAT, FP64; C.B.DIMI 34, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP64
         | (1.25 1.5 -0.75 1.5 -0.5 1.75 3)*4 1.25 1.5 -0.75 1.5 -0.5 -1.75
         | (1.75 2 3 0.5 -2.5 1.25 3.5)*4 1.75 2 3 0.5 -2.5 1.25
  - name: 34 columns of FP64
    given:
      tiles:
        T#1: FP64 valid=2x34 repeat
         | 2 1.5 -1.75 0.5 2.5 1.25 -3.5
         | 2 -1.5 3 -3 -0.75 -3.5 -2.5
        U#1: FP64 | 3 | -2.5
    run: BSTART.SFU TCONCAT, FP64; C.B.DIMI 35, 2, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP64
         | (2 1.5 -1.75 0.5 2.5 1.25 -3.5)*4 2 1.5 -1.75 0.5 2.5 1.25 3
         | (2 -1.5 3 -3 -0.75 -3.5 -2.5)*5
- rule: A zero keeps its sign, a subnormal its bits, and a NaN its signal
  cases:
  - name: FP64
    given: {tiles: {T#1: FP64 | -0 | 5e-324 | snan, U#1: FP64 | 5e-324 snan -0 | snan -0 5e-324 | -0 5e-324 snan}}
    run: BSTART.SFU TCONCAT, FP64; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 valid=3x4 cycle | -0 5e-324 snan}}
  - name: FP32
    given: {tiles: {T#1: FP32 | -0 1e-45 snan | 1e-45 snan -0 | snan -0 1e-45, U#1: FP32 | -0 | 1e-45 | snan}}
    run: BSTART.SFU TCONCAT, FP32; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 valid=3x4 cycle | -0 1e-45 snan}}
  - name: FP16
    given: {tiles: {T#1: FP16 | -0 6e-8 | 6e-8 snan | snan -0, U#1: FP16 | snan -0 | -0 6e-8 | 6e-8 snan}}
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 valid=3x4 cycle | -0 6e-8 snan}}
  - name: BF16
    given: {tiles: {T#1: BF16 | -0 9e-41 | 9e-41 snan | snan -0, U#1: BF16 | snan -0 | -0 9e-41 | 9e-41 snan}}
    run: BSTART.SFU TCONCAT, BF16; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 valid=3x4 cycle | -0 9e-41 snan}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 26 13 | 58 45, T#2: S16 | -55 | 10}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | 26 13 -55 | 58 45 10}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -55 | 10}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -40, U#1: S16 | -39}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: concat-columns
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 10 47 36, U#1: S16 | -6}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 10 47 36 -6}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: concat-columns
    given: {tiles: {T#1: S16 | -59 | 51, U#1: S16 | -8 -23 | -14 -58}}
    run: BSTART.SFU TCONCAT, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: concat-columns
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: destination-holds-region
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 2, 1, 0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  run: BSTART.SFU TCONCAT, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: another BSTART
    given: {tiles: {T#1: S16 | 15 -18 | -10 -41, U#1: S16 | -6 | 55}}
    run: BSTART.SFU TCONCAT, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=64x2 | 1 0 | 1 1, U#1: U8 | 33 | 59}}
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 23 2 | 11 3, U#1: PRED shape=128x1 | 1 | 1}}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | 15 -18 | -10 -41, U#1: S16 | -6 | 55}}
    run: BSTART.SFU TCONCAT, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  given: {tiles: {T#1: S16 | 38 | 47, U#1: S16 | 32 -59 | -53 -30}}
  expect: {tiles: {M#1: S16 | 38 32 -59 | 47 -53 -30}}
  cases:
  - name: the first destination of twice the size
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 shape=32x4 | 38 32 -59 | 47 -53 -30}}
  - name: the first source with more physical columns
    given: {tiles: {T#1: S16 shape=64x2 | 38 | 47}}
  - name: the second source with more physical columns
    given: {tiles: {U#1: S16 shape=32x4 | 32 -59 | -53 -30}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=128x1 | 38 | 47}}
  - name: the second source with more physical rows
    given: {tiles: {U#1: S16 shape=64x2 | 32 -59 | -53 -30}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 38 | 47, U#1: S16 pad=1 | 32 -59 | -53 -30}}
