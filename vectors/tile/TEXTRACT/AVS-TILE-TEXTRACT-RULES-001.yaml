id: AVS-TILE-TEXTRACT-RULES-001
summary: "TEXTRACT: crowded core, lookalikes, no padding, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, conversions, offsets, special values, aliases, defaults, kinds, spare room"
instruction: TEXTRACT
origin: avs fill, with the model's results
run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  tags: [version-specific]
  given:
    tiles:
      T#1: S16
       | -40 39 28 -5 -27
       | 50 12 37 6 -33
       | -46 -41 -34 -10 -57
       | -36 -25 30 -9 49
       | -11 -18 -53 15 -38
  expect: {tiles: {U#1: S16 | 30 -9 49 | -53 15 -38}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x13e0982999c5be6f, GLOBAL_PTR: 0x6195976d87781418}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4760352345805c8e, ETEMP_ACR0: 0x6f0e54f40668a41d, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 30 -9 49 | -53 15 -38}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  tags: [version-specific]
  breaks: destination-keeps-type
  given: {tiles: {T#1: HiF8 | 2.5 1.25 | -1.5 3.5}}
  run: BSTART.SFU TEXTRACT, E4M3; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: FP64 for S64
    given: {tiles: {T#1: FP64 | 1.75 -1.25 | 3 0.5}}
    run: &run1 BSTART.SFU TEXTRACT, S64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP64 for U64
    given: {tiles: {T#1: FP64 | 1.75 -1.25 | 3 0.5}}
    run: &run2 BSTART.SFU TEXTRACT, U64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for TF32
    given: {tiles: {T#1: FP32 | 1.25 3.5 | -0.5 1.5}}
    run: &run3 BSTART.SFU TEXTRACT, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for HF32
    given: {tiles: {T#1: FP32 | 1.25 3.5 | -0.5 1.5}}
    run: &run4 BSTART.SFU TEXTRACT, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for S32
    given: {tiles: {T#1: FP32 | 1.25 3.5 | -0.5 1.5}}
    run: &run5 BSTART.SFU TEXTRACT, S32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for U32
    given: {tiles: {T#1: FP32 | 1.25 3.5 | -0.5 1.5}}
    run: &run6 BSTART.SFU TEXTRACT, U32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for FP32
    given: {tiles: {T#1: TF32 | -0.75 1.75 | 3.5 0.5}}
    run: &run7 BSTART.SFU TEXTRACT, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for HF32
    given: {tiles: {T#1: TF32 | -0.75 1.75 | 3.5 0.5}}
    run: *run4
  - name: TF32 for S32
    given: {tiles: {T#1: TF32 | -0.75 1.75 | 3.5 0.5}}
    run: *run5
  - name: TF32 for U32
    given: {tiles: {T#1: TF32 | -0.75 1.75 | 3.5 0.5}}
    run: *run6
  - name: HF32 for FP32
    given: {tiles: {T#1: HF32 | 1.5 1.25 | 3.5 1.75}}
    run: *run7
  - name: HF32 for TF32
    given: {tiles: {T#1: HF32 | 1.5 1.25 | 3.5 1.75}}
    run: *run3
  - name: HF32 for S32
    given: {tiles: {T#1: HF32 | 1.5 1.25 | 3.5 1.75}}
    run: *run5
  - name: HF32 for U32
    given: {tiles: {T#1: HF32 | 1.5 1.25 | 3.5 1.75}}
    run: *run6
  - name: FP16 for BF16
    given: {tiles: {T#1: FP16 | -2.5 2 | -3 -1.75}}
    run: &run8 BSTART.SFU TEXTRACT, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 for S16
    given: {tiles: {T#1: FP16 | -2.5 2 | -3 -1.75}}
    run: &run9 BSTART.SFU TEXTRACT, S16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 for U16
    given: {tiles: {T#1: FP16 | -2.5 2 | -3 -1.75}}
    run: &run10 BSTART.SFU TEXTRACT, U16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for FP16
    given: {tiles: {T#1: BF16 | 0.5 -3 | 1.5 3.5}}
    run: &run11 BSTART.SFU TEXTRACT, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for S16
    given: {tiles: {T#1: BF16 | 0.5 -3 | 1.5 3.5}}
    run: *run9
  - name: BF16 for U16
    given: {tiles: {T#1: BF16 | 0.5 -3 | 1.5 3.5}}
    run: *run10
  - name: HiF8 for E4M3
  - name: HiF8 for E5M2
    run: &run12 BSTART.SFU TEXTRACT, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for E3M2
    run: &run13 BSTART.SFU TEXTRACT, E3M2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for E2M3
    run: &run14 BSTART.SFU TEXTRACT, E2M3; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for E8M0
    run: &run15 BSTART.SFU TEXTRACT, E8M0; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for S8
    run: &run16 BSTART.SFU TEXTRACT, S8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for U8
    run: &run17 BSTART.SFU TEXTRACT, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for HiF8
    given: {tiles: {T#1: E4M3 | -0.5 1.5 | 1.25 -2.5}}
    run: &run18 BSTART.SFU TEXTRACT, HiF8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for E5M2
    given: {tiles: {T#1: E4M3 | -0.5 1.5 | 1.25 -2.5}}
    run: *run12
  - name: E4M3 for E3M2
    given: {tiles: {T#1: E4M3 | -0.5 1.5 | 1.25 -2.5}}
    run: *run13
  - name: E4M3 for E2M3
    given: {tiles: {T#1: E4M3 | -0.5 1.5 | 1.25 -2.5}}
    run: *run14
  - name: E4M3 for E8M0
    given: {tiles: {T#1: E4M3 | -0.5 1.5 | 1.25 -2.5}}
    run: *run15
  - name: E4M3 for S8
    given: {tiles: {T#1: E4M3 | -0.5 1.5 | 1.25 -2.5}}
    run: *run16
  - name: E4M3 for U8
    given: {tiles: {T#1: E4M3 | -0.5 1.5 | 1.25 -2.5}}
    run: *run17
  - name: E5M2 for HiF8
    given: {tiles: {T#1: E5M2 | -3.5 -0.5 | -1.25 2.5}}
    run: *run18
  - name: E5M2 for E4M3
    given: {tiles: {T#1: E5M2 | -3.5 -0.5 | -1.25 2.5}}
  - name: E5M2 for E3M2
    given: {tiles: {T#1: E5M2 | -3.5 -0.5 | -1.25 2.5}}
    run: *run13
  - name: E5M2 for E2M3
    given: {tiles: {T#1: E5M2 | -3.5 -0.5 | -1.25 2.5}}
    run: *run14
  - name: E5M2 for E8M0
    given: {tiles: {T#1: E5M2 | -3.5 -0.5 | -1.25 2.5}}
    run: *run15
  - name: E5M2 for S8
    given: {tiles: {T#1: E5M2 | -3.5 -0.5 | -1.25 2.5}}
    run: *run16
  - name: E5M2 for U8
    given: {tiles: {T#1: E5M2 | -3.5 -0.5 | -1.25 2.5}}
    run: *run17
  - name: E3M2 for HiF8
    given: {tiles: {T#1: E3M2 | -2 0.5 | -1.75 -1.5}}
    run: *run18
  - name: E3M2 for E4M3
    given: {tiles: {T#1: E3M2 | -2 0.5 | -1.75 -1.5}}
  - name: E3M2 for E5M2
    given: {tiles: {T#1: E3M2 | -2 0.5 | -1.75 -1.5}}
    run: *run12
  - name: E3M2 for E2M3
    given: {tiles: {T#1: E3M2 | -2 0.5 | -1.75 -1.5}}
    run: *run14
  - name: E3M2 for E8M0
    given: {tiles: {T#1: E3M2 | -2 0.5 | -1.75 -1.5}}
    run: *run15
  - name: E3M2 for S8
    given: {tiles: {T#1: E3M2 | -2 0.5 | -1.75 -1.5}}
    run: *run16
  - name: E3M2 for U8
    given: {tiles: {T#1: E3M2 | -2 0.5 | -1.75 -1.5}}
    run: *run17
  - name: E2M3 for HiF8
    given: {tiles: {T#1: E2M3 | -0.5 1.5 | -2.5 3.5}}
    run: *run18
  - name: E2M3 for E4M3
    given: {tiles: {T#1: E2M3 | -0.5 1.5 | -2.5 3.5}}
  - name: E2M3 for E5M2
    given: {tiles: {T#1: E2M3 | -0.5 1.5 | -2.5 3.5}}
    run: *run12
  - name: E2M3 for E3M2
    given: {tiles: {T#1: E2M3 | -0.5 1.5 | -2.5 3.5}}
    run: *run13
  - name: E2M3 for E8M0
    given: {tiles: {T#1: E2M3 | -0.5 1.5 | -2.5 3.5}}
    run: *run15
  - name: E2M3 for S8
    given: {tiles: {T#1: E2M3 | -0.5 1.5 | -2.5 3.5}}
    run: *run16
  - name: E2M3 for U8
    given: {tiles: {T#1: E2M3 | -0.5 1.5 | -2.5 3.5}}
    run: *run17
  - name: E2M1X2 for E1M2X2
    given: {tiles: {T#1: E2M1X2 | 1 -2 | 1.5 4}}
    run: &run19 BSTART.SFU TEXTRACT, E1M2X2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M1X2 for S4X2
    given: {tiles: {T#1: E2M1X2 | 1 -2 | 1.5 4}}
    run: &run20 BSTART.SFU TEXTRACT, S4X2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M1X2 for U4X2
    given: {tiles: {T#1: E2M1X2 | 1 -2 | 1.5 4}}
    run: &run21 BSTART.SFU TEXTRACT, U4X2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 for E2M1X2
    given: {tiles: {T#1: E1M2X2 | -0.75 1.25 | 1.75 -1.75}}
    run: &run22 BSTART.SFU TEXTRACT, E2M1X2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 for S4X2
    given: {tiles: {T#1: E1M2X2 | -0.75 1.25 | 1.75 -1.75}}
    run: *run20
  - name: E1M2X2 for U4X2
    given: {tiles: {T#1: E1M2X2 | -0.75 1.25 | 1.75 -1.75}}
    run: *run21
  - name: E8M0 for HiF8
    given: {tiles: {T#1: E8M0 | 4 1 | 2 2}}
    run: *run18
  - name: E8M0 for E4M3
    given: {tiles: {T#1: E8M0 | 4 1 | 2 2}}
  - name: E8M0 for E5M2
    given: {tiles: {T#1: E8M0 | 4 1 | 2 2}}
    run: *run12
  - name: E8M0 for E3M2
    given: {tiles: {T#1: E8M0 | 4 1 | 2 2}}
    run: *run13
  - name: E8M0 for E2M3
    given: {tiles: {T#1: E8M0 | 4 1 | 2 2}}
    run: *run14
  - name: E8M0 for S8
    given: {tiles: {T#1: E8M0 | 4 1 | 2 2}}
    run: *run16
  - name: E8M0 for U8
    given: {tiles: {T#1: E8M0 | 4 1 | 2 2}}
    run: *run17
  - name: S64 for FP64
    given: {tiles: {T#1: S64 | -16 8 | 4 -55}}
    run: &run23 BSTART.SFU TEXTRACT, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S64 for U64
    given: {tiles: {T#1: S64 | -16 8 | 4 -55}}
    run: *run2
  - name: S32 for FP32
    given: {tiles: {T#1: S32 | -12 13 | -6 7}}
    run: *run7
  - name: S32 for TF32
    given: {tiles: {T#1: S32 | -12 13 | -6 7}}
    run: *run3
  - name: S32 for HF32
    given: {tiles: {T#1: S32 | -12 13 | -6 7}}
    run: *run4
  - name: S32 for U32
    given: {tiles: {T#1: S32 | -12 13 | -6 7}}
    run: *run6
  - name: S16 for FP16
    given: {tiles: {T#1: S16 | 18 52 | 27 -30}}
    run: *run11
  - name: S16 for BF16
    given: {tiles: {T#1: S16 | 18 52 | 27 -30}}
    run: *run8
  - name: S16 for U16
    given: {tiles: {T#1: S16 | 18 52 | 27 -30}}
    run: *run10
  - name: S8 for HiF8
    given: {tiles: {T#1: S8 | 5 12 | 42 26}}
    run: *run18
  - name: S8 for E4M3
    given: {tiles: {T#1: S8 | 5 12 | 42 26}}
  - name: S8 for E5M2
    given: {tiles: {T#1: S8 | 5 12 | 42 26}}
    run: *run12
  - name: S8 for E3M2
    given: {tiles: {T#1: S8 | 5 12 | 42 26}}
    run: *run13
  - name: S8 for E2M3
    given: {tiles: {T#1: S8 | 5 12 | 42 26}}
    run: *run14
  - name: S8 for E8M0
    given: {tiles: {T#1: S8 | 5 12 | 42 26}}
    run: *run15
  - name: S8 for U8
    given: {tiles: {T#1: S8 | 5 12 | 42 26}}
    run: *run17
  - name: S4X2 for E2M1X2
    given: {tiles: {T#1: S4X2 | -5 -3 | 2 -4}}
    run: *run22
  - name: S4X2 for E1M2X2
    given: {tiles: {T#1: S4X2 | -5 -3 | 2 -4}}
    run: *run19
  - name: S4X2 for U4X2
    given: {tiles: {T#1: S4X2 | -5 -3 | 2 -4}}
    run: *run21
  - name: U64 for FP64
    given: {tiles: {T#1: U64 | 54 36 | 45 13}}
    run: *run23
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 54 36 | 45 13}}
    run: *run1
  - name: U32 for FP32
    given: {tiles: {T#1: U32 | 6 18 | 22 32}}
    run: *run7
  - name: U32 for TF32
    given: {tiles: {T#1: U32 | 6 18 | 22 32}}
    run: *run3
  - name: U32 for HF32
    given: {tiles: {T#1: U32 | 6 18 | 22 32}}
    run: *run4
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 6 18 | 22 32}}
    run: *run5
  - name: U16 for FP16
    given: {tiles: {T#1: U16 | 29 27 | 12 13}}
    run: *run11
  - name: U16 for BF16
    given: {tiles: {T#1: U16 | 29 27 | 12 13}}
    run: *run8
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 29 27 | 12 13}}
    run: *run9
  - name: U8 for HiF8
    given: {tiles: {T#1: U8 | 52 50 | 43 58}}
    run: *run18
  - name: U8 for E4M3
    given: {tiles: {T#1: U8 | 52 50 | 43 58}}
  - name: U8 for E5M2
    given: {tiles: {T#1: U8 | 52 50 | 43 58}}
    run: *run12
  - name: U8 for E3M2
    given: {tiles: {T#1: U8 | 52 50 | 43 58}}
    run: *run13
  - name: U8 for E2M3
    given: {tiles: {T#1: U8 | 52 50 | 43 58}}
    run: *run14
  - name: U8 for E8M0
    given: {tiles: {T#1: U8 | 52 50 | 43 58}}
    run: *run15
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 52 50 | 43 58}}
    run: *run16
  - name: U4X2 for E2M1X2
    given: {tiles: {T#1: U4X2 | 4 9 | 7 3}}
    run: *run22
  - name: U4X2 for E1M2X2
    given: {tiles: {T#1: U4X2 | 4 9 | 7 3}}
    run: *run19
  - name: U4X2 for S4X2
    given: {tiles: {T#1: U4X2 | 4 9 | 7 3}}
    run: *run20
- rule: An operation that does not pad takes no padding
  tags: [version-specific]
  breaks: attributes-apply
  given: {tiles: {T#1: S16 | 31 -41 | 23 -42}}
  cases:
  - name: Max
    run: BSTART.SFU TEXTRACT, S16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: Min
    run: BSTART.SFU TEXTRACT, S16; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: Null
    run: BSTART.SFU TEXTRACT, S16; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [version-specific]
  cases:
  - name: the first source unallocated, in HiF8
    breaks: source-allocated
    run: &run24 BSTART.SFU TEXTRACT, HiF8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in HF32
    tags: [undefined-elements]
    breaks: source-defined
    given:
      tiles:
        T#1: HF32
         | 1.25 -3.5 -0.75 -2 1.75
         | 2 -0.5 3 1.75 3
         | 0.75 0.5 1.25 -3.5 -0.75
         | 2.5 -3 2.5 -1.5 -1.25
         | -1.5 -1.5 -0.5 2 _
    run: BSTART.SFU TEXTRACT, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  tags: [version-specific]
  cases:
  - name: the first source in part of a fractal, in E3M2
    breaks: source-indexable
    given:
      tiles:
        T#1: E3M2 layout=NZ
         | 2 3.5 3 0.75 -3.5
         | 3 2 2 1.5 -1.25
         | -1.75 1.5 1.25 -2.5 3
         | 3.5 -1.5 -0.5 -1.75 -2.5
         | 0.75 1.25 -0.75 1.75 2.5
    run: BSTART.SFU TEXTRACT, E3M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [version-specific]
  breaks: window-rows-fit
  cases:
  - name: the first source of another type, in HiF8
    breaks: destination-keeps-type
    given:
      tiles:
        T#1: E4M3
         | 0x16 0x0c 0x94 0x8a 0x8e
         | 0x0e 0x92 0x90 -0.0625 0x0e
         | -0.0625 0.09375 0x90 0x94 0x8a
         | 0x9c -0.0625 0x16 0x8c 0x9c
         | 0x0c 0x96 0x0a 0x12 0x92
    run: *run24
  - name: the first source with a valid column fewer, in U64
    breaks: window-columns-fit
    given:
      tiles:
        T#1: U64 shape=8x8 pad=1
         | 37 18 15 4
         | 23 56 42 52
         | 51 48 36 6
         | 21 8 11 16
         | 22 38 3 27
    run: BSTART.SFU TEXTRACT, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in E2M1X2
    given:
      tiles:
        T#1: E2M1X2
         | 1.5 -2 -4 1 1
         | 1 -3 0.5 2 2
         | -0.5 1 1.5 3 -1
         | -4 3 2 -2 2
         | -2 2 1.5 4 2
    run: BSTART.SFU TEXTRACT, E2M1X2; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in E5M2
    given:
      tiles:
        T#1: E5M2
         | -2 2.5 -2.5 3 1.25
         | 2.5 2 -2 -0.75 0.5
         | -3 0.75 -3.5 -1.5 -1.25
         | -0.75 -0.5 0.5 -3 -1.75
         | 3.5 1.5 -1.75 -3.5 -1.5
    run: BSTART.SFU TEXTRACT, E5M2; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in FP16
    given:
      tiles:
        T#1: FP16
         | -1.75 3 2.5 0.5 1.25
         | 2.5 -1.5 3.5 0.75 -1.25
         | -2 -1.25 3.5 2 -1.75
         | -3 1.5 3 -3.5 1.75
         | 2 -0.75 0.5 2.5 -0.5
    run: BSTART.SFU TEXTRACT, FP16; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in FP32
    given:
      tiles:
        T#1: FP32
         | 2.5 1.25 2 0.5 -0.75
         | 2.5 1.25 3.5 -1.75 -3.5
         | 3 -1.75 -0.5 3.5 0.75
         | -2 1.25 3 -2.5 -1.75
         | -0.75 -1.5 3 1.5 -1.5
    run: BSTART.SFU TEXTRACT, FP32; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of one more, in S16
    breaks: destination-whole-rows
    given:
      tiles:
        T#1: S16
         | -55 53 -3 -18 -11
         | -57 31 -13 44 -37
         | -26 -5 47 10 15
         | 4 12 -36 38 -16
         | 33 58 50 -32 -52
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 3, 2, 5; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: LB2 of half as much, in S4X2
    breaks: destination-holds-region
    given:
      tiles:
        T#1: S4X2
         | -6 -3 -2 -6 -4
         | 2 2 -3 -6 -5
         | 5 3 -4 -5 -5
         | -2 -3 -4 2 -4
         | -6 5 -3 6 4
    run: BSTART.SFU TEXTRACT, S4X2; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in FP64
    breaks: destination-holds-region
    given:
      tiles:
        T#1: FP64 shape=8x128
         | 1.25 0.5 -1.25 -2 0.75
         | 2 -1.25 -3.5 2.5 1.75
         | 2.5 1.5 -3 -3 0.75
         | -3 -1.75 1.5 -3.5 -2
         | 0.75 3.5 -2.5 0.5 -1.5
    run: BSTART.SFU TEXTRACT, FP64; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB1, in E8M0
    tags: [default-dimensions]
    given:
      tiles:
        T#1: E8M0
         | 2 4 2 0.5 1
         | 1 4 0.5 0.5 2
         | 2 1 4 1 1
         | 2 2 1 2 4
         | 2 4 2 2 4
    run: BSTART.SFU TEXTRACT, E8M0; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  tags: [version-specific]
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: S16
         | 21 58 3 40 27
         | -43 54 46 18 6
         | -4 -16 49 -59 13
         | 26 -23 29 7 -50
         | 5 25 11 -32 -57
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TEXTRACT, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [version-specific]
  given:
    tiles:
      T#1: S16
       | -17 9 -51 58 -8
       | 16 26 35 -37 -38
       | -30 -10 -55 -21 -49
       | 28 53 15 -11 -41
       | -42 39 44 48 27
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
    expect: {tiles: {U#1: S16 | 15 -11 -41 | 44 48 27}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  tags: [version-specific]
  cases:
  - name: ended by a start
    given: {tiles: {T#1: &tile25 S16 pe_mask=1000 | 42 14 53 | 46 32 25 | 38 -52 -23}}
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | -52 -23}}
  - name: 512 bytes
    given: {tiles: {T#1: *tile25}}
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | -52 -23}}
  - name: 1024 bytes
    given: {tiles: {U#1: *tile25}}
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | -52 -23}}
  - name: 4096 bytes
    given: {tiles: {M#1: *tile25}}
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | -52 -23}}
  - name: 8192 bytes
    given: {tiles: {N#1: *tile25}}
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -52 -23}}
  - name: 16384 bytes
    given: {tiles: {T#1: *tile25}}
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | -52 -23}}
  - name: 32768 bytes
    given: {tiles: {U#1: *tile25}}
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | -52 -23}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [version-specific]
  cases:
  - name: one element, in S32
    given: {tiles: {T#1: S32 shape=16x8 layout=ZN | 26 -14 | -28 19}}
    run: BSTART.SFU TEXTRACT, S32; B.DATR ZN2NZ, Zero; C.B.DIMI 1, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x8 layout=NZ pad=0 | 19}}
  - name: one row, in FP32
    given: {tiles: {T#1: FP32 shape=16x8 layout=NZ pe_mask=0001 | 2 2.5 1.5 0.75 -3 1.25}}
    run: BSTART.SFU TEXTRACT, FP32; B.DATR NZ2ZN, Zero; C.B.DIMI 0, 0, 8; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x8 layout=ZN pe_mask=0001 pad=0 | 2 2.5 1.5 0.75 -3 1.25}}
  - name: past 32 columns, in TF32
    given:
      tiles:
        T#1: &tile26 TF32 pe_mask=0100 valid=2x33 repeat
         | -1.25 3 -1.5 -2 0.5 -2.5 0.75
         | 1.5 -1.75 1.25 -2.5 -0.5 -3.5 -3
    run: BSTART.SFU TEXTRACT, TF32; C.B.DIMI 0, 0, 64; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: *tile26
  - name: past 64 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0010 valid=1x67 repeat | 36 7 13 20 50 49 34}}
    run: BSTART.SFU TEXTRACT, U32; B.DATR ND2DN, Zero; C.B.DIMI 0, 0, 128; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 layout=ColumnMajor pe_mask=0010 valid=1x67 repeat pad=0 | 36 7 13 20 50 49 34}}
  - name: past 128 columns, in HF32
    given: {tiles: {T#1: &tile27 HF32 pe_mask=1000 valid=1x131 repeat | -3.5 -1.25 -0.75 2.5 3 0.5 -1.5}}
    run: BSTART.SFU TEXTRACT, HF32; C.B.DIMI 0, 0; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile27}}
  - name: past 128 rows, in FP32
    given: {tiles: {T#1: &tile28 FP32 pe_mask=1110 valid=131x1 repeat | -1.5 | -1.75 | 0.5 | 0.75 | 3.5}}
    run: BSTART.SFU TEXTRACT, FP32; C.B.DIMI 0, 0, 1; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile28}}
  - name: an odd shape in wide rows, in U32
    given: {tiles: {T#1: &tile29 U32 shape=4x32 pe_mask=1100 | 35 3 28 34 33 | 25 29 13 9 17 | 10 12 43 42 32}}
    run: BSTART.SFU TEXTRACT, U32; C.B.DIMI 0, 0, 32; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile29}}
  - name: no padding, in S32
    given:
      tiles:
        T#1: S32 shape=16x8 layout=NZ pe_mask=0010 valid=8x4 repeat
         | -12 -42 56 36
         | 53 -34 40 -6
         | -48 30 -59 44
         | 19 -55 -54 33
         | -28 24 -57 -16
    run: BSTART.SFU TEXTRACT, S32; B.DATR NZ2DN, Zero; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32 layout=ColumnMajor pe_mask=0010 valid=8x4 repeat
         | -12 -42 56 36
         | 53 -34 40 -6
         | -48 30 -59 44
         | 19 -55 -54 33
         | -28 24 -57 -16
  - name: one element, in U16
    given: {tiles: {T#1: U16 layout=ColumnMajor pe_mask=0100 | 41 13 | 51 22}}
    run: BSTART.SFU TEXTRACT, U16; B.DATR DN2NZ, Zero; C.B.DIMI 1, 1, 16; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U16 shape=16x16 layout=NZ pe_mask=0100 pad=0 | 22}}
  - name: past 16 columns, in BF16
    given:
      tiles:
        T#1: &tile30 BF16 pe_mask=1110 valid=2x19 repeat
         | -1.5 3.5 -2.5 -1.75 -2 0.75 1.25
         | 3 -3 0.5 -0.5 3.5 1.75 -1.5
    run: BSTART.SFU TEXTRACT, BF16; C.B.DIMI 0, 0, 32; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile30
  - name: past 32 columns, in S16
    given: {tiles: {T#1: &tile31 S16 pe_mask=0001 valid=2x33 repeat | 42 -34 -38 22 -26 -20 -16 | -11 51 10 47 -33 -13 19}}
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 0, 0, 64; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: *tile31}}
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1: FP16 layout=ColumnMajor valid=2x131 repeat
         | 2 -2.5 -1.75 -0.75 3.5 -1.5 0.75
         | 2 3 -1.5 2.5 -0.5 -1.75 -3.5
    run: BSTART.SFU TEXTRACT, FP16; B.DATR DN2ND, Zero; C.B.DIMI 0, 0; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 valid=2x131 repeat pad=0
         | 2 -2.5 -1.75 -0.75 3.5 -1.5 0.75
         | 2 3 -1.5 2.5 -0.5 -1.75 -3.5
  - name: past 128 rows, in BF16
    given: {tiles: {T#1: &tile32 BF16 pe_mask=1000 valid=131x2 repeat | -1.5 0.5 | 1.75 -2.5 | -0.75 2.5 | 1.5 -3 | -2 3.5}}
    run: BSTART.SFU TEXTRACT, BF16; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile32}}
  - name: an odd shape in wide rows, in S16
    given: {tiles: {T#1: &tile33 S16 shape=4x32 pe_mask=1000 | 5 58 -28 -30 -50 | -17 -3 -19 22 23 | 14 -4 -59 -45 -55}}
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 0, 0, 32; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: *tile33}}
  - name: no padding, in U16
    given:
      tiles:
        T#1: U16 shape=16x16 layout=NZ pe_mask=1100 valid=16x4 repeat
         | 38 27 24 21
         | 42 37 51 20
         | 35 45 36 19
         | 58 16 18 11
         | 13 57 29 32
    run: BSTART.SFU TEXTRACT, U16; B.DATR NZ2DN, Zero; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U16 layout=ColumnMajor pe_mask=1100 valid=16x4 repeat
         | 38 27 24 21
         | 42 37 51 20
         | 35 45 36 19
         | 58 16 18 11
         | 13 57 29 32
  - name: past 8 columns, in U4X2
    given: {tiles: {T#1: U4X2 layout=ColumnMajor pe_mask=1100 valid=3x9 repeat | 13 3 5 11 9 3 12 | 14 6 7 2 10 14 13 | 12 4 10 5 8 6 2}}
    run: BSTART.SFU TEXTRACT, U4X2; B.DATR DN2NZ, Zero; C.B.DIMI 0, 0, 64; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U4X2 shape=16x64 layout=NZ pe_mask=1100 valid=3x9 repeat pad=0 | 13 3 5 11 9 3 12 | 14 6 7 2 10 14 13 | 12 4 10 5 8 6 2}}
  - name: past 16 columns, in E1M2X2
    given:
      tiles:
        T#1: E1M2X2 layout=ColumnMajor pe_mask=0010 valid=2x19 repeat
         | -1.75 1.75 0.75 -0.75 1.75 -1.25 0.5
         | 1.75 1.25 1.75 -1.75 -1.75 1.5 1.75
    run: BSTART.SFU TEXTRACT, E1M2X2; B.DATR DN2NZ, Zero; C.B.DIMI 0, 0, 64; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E1M2X2 shape=16x64 layout=NZ pe_mask=0010 valid=2x19 repeat pad=0
         | -1.75 1.75 0.75 -0.75 1.75 -1.25 0.5
         | 1.75 1.25 1.75 -1.75 -1.75 1.5 1.75
  - name: past 32 columns, in E2M1X2
    given: {tiles: {T#1: E2M1X2 valid=2x33 repeat | -2 4 -2 0.5 3 -1.5 -2 | 3 1 -1 -2 -1.5 -0.5 1}}
    run: BSTART.SFU TEXTRACT, E2M1X2; B.DATR ND2DN, Zero; C.B.DIMI 0, 0, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 layout=ColumnMajor valid=2x33 repeat pad=0 | -2 4 -2 0.5 3 -1.5 -2 | 3 1 -1 -2 -1.5 -0.5 1}}
  - name: past 128 columns, in S4X2
    given: {tiles: {T#1: &tile34 S4X2 pe_mask=0100 valid=2x131 repeat | -5 6 5 -6 2 2 3 | 3 -2 -4 4 -5 4 -3}}
    run: BSTART.SFU TEXTRACT, S4X2; C.B.DIMI 0, 0; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: *tile34}}
  - name: past 16 rows, in E1M2X2
    given:
      tiles:
        T#1: E1M2X2 shape=32x64 layout=ZN pe_mask=1110 valid=19x2 repeat
         | -1.75 -1.75
         | 0.75 1.75
         | 1.25 1.75
         | -1.75 0.5
         | 1.75 1.75
    run: BSTART.SFU TEXTRACT, E1M2X2; B.DATR ZN2ND, Zero; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E1M2X2 pe_mask=1110 valid=19x2 repeat pad=0
         | -1.75 -1.75
         | 0.75 1.75
         | 1.25 1.75
         | -1.75 0.5
         | 1.75 1.75
  - name: past 128 rows, in E2M1X2
    given: {tiles: {T#1: &tile35 E2M1X2 pe_mask=0001 valid=131x2 repeat | -1 4 | 4 -1 | 2 -1 | 2 2 | 1.5 -1.5}}
    run: BSTART.SFU TEXTRACT, E2M1X2; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: *tile35}}
  - name: no padding, in U4X2
    given:
      tiles:
        T#1: U4X2 pe_mask=0001 valid=32x8 repeat
         | 9 10 9 14 4 8 2
         | 13 13 12 7 6 7 12
         | 14 11 3 13 9 2 10
         | 3 3 2 14 8 5 4
         | 7 12 11 10 5 5 8
    run: BSTART.SFU TEXTRACT, U4X2; B.DATR ND2ZN, Zero; C.B.DIMI 0, 0, 64; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: U4X2 shape=32x64 layout=ZN pe_mask=0001 valid=32x8 repeat pad=0
         | 9 10 9 14 4 8 2
         | 13 13 12 7 6 7 12
         | 14 11 3 13 9 2 10
         | 3 3 2 14 8 5 4
         | 7 12 11 10 5 5 8
  - name: one column, in S8
    given: {tiles: {T#1: S8 layout=ColumnMajor pe_mask=0010 | -23 | 57 | -34 | -31 | -22 | -23}}
    run: BSTART.SFU TEXTRACT, S8; B.DATR DN2NZ, Zero; C.B.DIMI 0, 0, 32; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 shape=16x32 layout=NZ pe_mask=0010 pad=0 | -23 | 57 | -34 | -31 | -22 | -23}}
  - name: past 8 columns, in E4M3
    given:
      tiles:
        T#1: &tile36 E4M3 pe_mask=1110 valid=3x9 repeat
         | 1.25 1.25 1.5 3 -2.5 -2 1.5
         | -1.75 0.5 -3 1.75 -0.5 3.5 -0.75
         | 0.75 -0.5 3 -1.25 3.5 1.5 -3.5
    run: BSTART.SFU TEXTRACT, E4M3; C.B.DIMI 0, 0, 16; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile36
  - name: past 32 columns, in E3M2
    given:
      tiles:
        T#1: E3M2 layout=ColumnMajor pe_mask=1100 valid=2x33 repeat
         | -2.5 -0.5 -1.5 0.75 -3 1.25 3
         | -2 2 1.75 1.75 -0.5 2.5 -0.75
    run: BSTART.SFU TEXTRACT, E3M2; B.DATR DN2NZ, Zero; C.B.DIMI 0, 0, 64; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: E3M2 shape=16x64 layout=NZ pe_mask=1100 valid=2x33 repeat pad=0
         | -2.5 -0.5 -1.5 0.75 -3 1.25 3
         | -2 2 1.75 1.75 -0.5 2.5 -0.75
  - name: past 128 columns, in E8M0
    given: {tiles: {T#1: &tile37 E8M0 pe_mask=1100 valid=2x131 repeat | 2 4 2 4 2 1 1 | 4 1 2 0.5 2 2 2}}
    run: BSTART.SFU TEXTRACT, E8M0; C.B.DIMI 0, 0; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile37}}
  - name: past 16 rows, in E5M2
    given: {tiles: {T#1: E5M2 layout=ColumnMajor valid=19x2 repeat | 1.5 1.25 | -1.5 -0.75 | -2 -0.75 | -1.75 0.5 | -2.5 -1.25}}
    run: BSTART.SFU TEXTRACT, E5M2; B.DATR DN2ND, Zero; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 valid=19x2 repeat pad=0 | 1.5 1.25 | -1.5 -0.75 | -2 -0.75 | -1.75 0.5 | -2.5 -1.25}}
  - name: past 128 rows, in E2M3
    given: {tiles: {T#1: &tile38 E2M3 pe_mask=0100 valid=131x2 repeat | 1.5 -1.75 | -0.5 -3.5 | -3 1.75 | -2.5 -1.25 | -2 -1.5}}
    run: BSTART.SFU TEXTRACT, E2M3; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile38}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: &tile39 U8 pe_mask=1000 valid=32x4 repeat
         | 7 47 38 56
         | 29 55 30 37
         | 48 32 27 4
         | 14 2 34 16
         | 42 51 26 36
    run: BSTART.SFU TEXTRACT, U8; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile39
  - name: one row, in S64
    given: {tiles: {T#1: S64 shape=16x8 layout=ZN pe_mask=0100 | 27 -30 41 52 -57 8}}
    run: BSTART.SFU TEXTRACT, S64; B.DATR ZN2NZ, Zero; C.B.DIMI 0, 0, 8; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S64 shape=16x8 layout=NZ pe_mask=0100 pad=0 | 27 -30 41 52 -57 8}}
  - name: one column, in FP64
    given: {tiles: {T#1: &tile40 FP64 pe_mask=0001 | 3.5 | -0.5 | -3 | 1.25 | -2.5 | 3.5}}
    run: BSTART.SFU TEXTRACT, FP64; C.B.DIMI 0, 0, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile40}}
  - name: past 32 columns, in U64
    given: {tiles: {T#1: &tile41 U64 pe_mask=1110 valid=2x33 repeat | 40 52 31 4 22 5 59 | 50 33 18 46 56 8 24}}
    run: BSTART.SFU TEXTRACT, U64; C.B.DIMI 0, 0, 64; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile41}}
  - name: past 64 columns, in U64
    given: {tiles: {T#1: U64 valid=1x67 repeat | 14 47 36 53 57 31 43}}
    run: BSTART.SFU TEXTRACT, U64; C.B.DIMI 0, 0, 128; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 valid=1x67 repeat | 14 47 36 53 57 31 43}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 layout=ColumnMajor pe_mask=0010 valid=1x131 repeat | 31 -35 -47 22 -19 57 -9}}
    run: BSTART.SFU TEXTRACT, S64; B.DATR DN2ND, Zero; C.B.DIMI 0, 0; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0010 valid=1x131 repeat pad=0 | 31 -35 -47 22 -19 57 -9}}
  - name: past 128 rows, in FP64
    given: {tiles: {T#1: &tile42 FP64 pe_mask=0010 valid=131x1 repeat | 2 | 2.5 | 3.5 | -1.25 | -1.5}}
    run: BSTART.SFU TEXTRACT, FP64; C.B.DIMI 0, 0, 1; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: *tile42}}
  - name: no padding, in FP64
    given:
      tiles:
        T#1: FP64 shape=16x4 layout=ZN pe_mask=1110
         | -1.75 3 -2.5 1.75
         | -2 1.25 3.5 1.5
         | -2.5 0.5 -2 0.75
         | 0.5 1.5 1.25 -3.5
    run: BSTART.SFU TEXTRACT, FP64; B.DATR ZN2DN, Zero; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP64 layout=ColumnMajor pe_mask=1110
         | -1.75 3 -2.5 1.75
         | -2 1.25 3.5 1.5
         | -2.5 0.5 -2 0.75
         | 0.5 1.5 1.25 -3.5
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [version-specific]
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: &tile43 U8 valid=2x1031 repeat | 22 54 52 41 39 37 33 | 20 6 40 24 38 2 3}}
    run: BSTART.SFU TEXTRACT, U8; C.B.DIMI 0, 0; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: *tile43}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 7 | 14 | 27 | 20 | 50}}
    run: BSTART.SFU TEXTRACT, U16; C.B.DIMI 0, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 7 | 14 | 27 | 20 | 50}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: &tile44 FP16 valid=37x43 repeat
         | 1.75 -1.25 3.5 -0.75 2 1.75 3.5
         | 1.5 -1.5 -0.75 -3 -3 2.5 -1.25
         | 2.5 1.5 0.75 -0.5 -1.25 -0.5 -3.5
         | -2.5 -3 -1.25 2.5 2 2 3.5
         | -0.75 -2 -0.5 1.5 -1.75 -3 -0.5
    run: BSTART.SFU TEXTRACT, FP16; C.B.DIMI 0, 0, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile44
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: &tile45 FP32 valid=16x128 repeat
         | 3.5 -3 1.25 0.5 1.5 0.5 0.5
         | -3.5 2.5 3.5 -0.75 0.75 1.25 -1.25
         | -0.5 2 -1.75 -2.5 2.5 3.5 -1.5
         | 2.5 3 2 1.75 -2 -1.75 -0.75
         | 1.75 -1.5 3 1.5 0.75 -1.25 3
    run: BSTART.SFU TEXTRACT, FP32; C.B.DIMI 0, 0, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile45
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: &tile46 S32 pe_mask=0010 valid=127x125 repeat
         | -12 -6 -5 -58 -4 -14 -24
         | -29 22 -15 -40 -19 -16 56
         | -37 53 -55 -20 -38 10 34
         | -51 -26 31 46 -9 21 -32
         | 45 52 17 -59 18 43 36
    run: BSTART.SFU TEXTRACT, S32; C.B.DIMI 0, 0, 128; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile46
- rule: Each PE works on its own tiles and GPRs
  tags: [version-specific]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16
         | -29 33 -42 -18 39
         | 5 2 -44 58 34
         | -14 -27 3 -40 -26
         | 25 24 46 -16 13
         | -21 22 31 57 -9
      pes:
        1: {tiles: {T#1: S16 | 55 -24 -3 5 -7 | -23 -4 -13 9 59 | -34 8 40 -16 -51 | -52 19 -56 -38 -28 | -35 12 17 37 21}}
        2: {tiles: {T#1: S16 | -41 -52 -22 -38 59 | 30 -37 -29 -20 -4 | -46 -7 -25 55 -24 | 36 -39 -26 34 -35 | 53 -32 -54 -58 27}}
        3: {tiles: {T#1: S16 | -33 -34 32 -42 39 | -30 24 35 -44 -51 | 59 11 -18 7 -12 | 19 50 -47 58 57 | 15 28 -23 -22 -20}}
    expect:
      tiles:
        U#1: S16 | 46 -16 13 | 31 57 -9
      pes:
        1: {tiles: {U#1: S16 | -56 -38 -28 | 17 37 21}}
        2: {tiles: {U#1: S16 | -26 34 -35 | -54 -58 27}}
        3: {tiles: {U#1: S16 | -47 58 57 | -23 -22 -20}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16
         | -9 -31 -47 -33 10
         | -25 42 22 19 -39
         | -20 -46 -34 -41 -40
         | 15 51 -23 53 16
         | 57 37 -54 7 50
      pes:
        1: {tiles: {T#1: S16 | 8 21 -22 34 -40 | 28 47 57 -2 -48 | -56 -31 7 12 58 | 16 -42 55 4 -14 | 11 59 27 -32 -52}}
        2: {tiles: {T#1: S16 | 14 6 -20 51 -18 | 48 4 13 27 -35 | 54 -55 -47 52 -24 | -11 5 46 57 32 | 59 36 16 44 38}}
        3: {tiles: {T#1: S16 | -4 22 18 50 -53 | -41 47 37 19 5 | -49 3 42 26 -24 | 59 8 28 20 -9 | -29 -39 34 -12 2}}
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 | 46 57 32 | 16 44 38}}
- rule: B.DATR gives the result's layout; a ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  tags: [version-specific]
  cases:
  - name: RowMajor to ColumnMajor
    given:
      tiles:
        T#1: S16 shape=16x16
         | -8 -19 58 55 33
         | 26 54 -59 -34 -14
         | -6 -29 44 31 30
         | -4 -35 2 -24 -37
         | 48 -16 5 -52 -18
    run: BSTART.SFU TEXTRACT, S16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x16 layout=ColumnMajor pad=0 | 2 -24 -37 | 5 -52 -18}}
  - name: RowMajor to ZN
    given:
      tiles:
        T#1: U8 shape=16x32
         | 17 5 2 51 47
         | 4 25 44 15 36
         | 38 56 42 59 29
         | 34 20 32 57 6
         | 10 49 24 7 12
    run: BSTART.SFU TEXTRACT, U8; B.DATR ND2ZN, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 shape=16x32 layout=ZN pad=0 | 32 57 6 | 24 7 12}}
  - name: RowMajor to NZ
    given:
      tiles:
        T#1: U8 shape=16x32
         | 35 59 16 19 58
         | 48 23 5 37 28
         | 38 26 20 24 42
         | 15 50 13 3 18
         | 44 25 55 54 17
    run: BSTART.SFU TEXTRACT, U8; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 shape=16x32 layout=NZ pad=0 | 13 3 18 | 55 54 17}}
  - name: ColumnMajor to RowMajor
    given:
      tiles:
        T#1: U32 shape=16x8 layout=ColumnMajor
         | 9 42 29 49 59
         | 47 50 37 28 36
         | 32 56 22 3 58
         | 57 21 14 16 55
         | 43 39 20 46 7
    run: BSTART.SFU TEXTRACT, U32; B.DATR DN2ND, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 pad=0 | 14 16 55 | 20 46 7}}
  - name: ColumnMajor to ZN
    given:
      tiles:
        T#1: S16 shape=16x16 layout=ColumnMajor
         | 10 -46 28 -15 29
         | 41 59 32 -24 4
         | 40 52 19 17 7
         | 42 -48 -57 13 -26
         | -36 54 -35 21 -2
    run: BSTART.SFU TEXTRACT, S16; B.DATR DN2ZN, Zero; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x16 layout=ZN pad=0 | -57 13 -26 | -35 21 -2}}
  - name: ColumnMajor to NZ
    given:
      tiles:
        T#1: U8 shape=16x32 layout=ColumnMajor
         | 59 38 42 21 15
         | 45 47 25 26 34
         | 8 44 54 12 13
         | 19 9 40 30 57
         | 5 43 3 20 50
    run: BSTART.SFU TEXTRACT, U8; B.DATR DN2NZ, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 shape=16x32 layout=NZ pad=0 | 40 30 57 | 3 20 50}}
  - name: ZN to RowMajor
    given:
      tiles:
        T#1: U32 shape=16x8 layout=ZN
         | 23 9 26 54 29
         | 30 15 57 22 2
         | 38 40 13 14 12
         | 44 11 17 36 35
         | 55 18 10 34 20
    run: BSTART.SFU TEXTRACT, U32; B.DATR ZN2ND, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 pad=0 | 17 36 35 | 10 34 20}}
  - name: ZN to ColumnMajor
    given:
      tiles:
        T#1: S16 shape=16x16 layout=ZN
         | -3 -6 -25 9 -19
         | 59 -37 21 -15 -53
         | 4 -35 -49 -57 -24
         | 7 16 10 40 51
         | -34 17 28 27 22
    run: BSTART.SFU TEXTRACT, S16; B.DATR ZN2DN, Zero; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=16x16 layout=ColumnMajor pad=0 | 10 40 51 | 28 27 22}}
  - name: ZN to NZ
    given:
      tiles:
        T#1: U32 shape=16x8 layout=ZN
         | 30 56 24 52 28
         | 22 58 42 15 2
         | 5 55 10 18 39
         | 46 35 37 33 17
         | 51 21 53 26 59
    run: BSTART.SFU TEXTRACT, U32; B.DATR ZN2NZ, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 layout=NZ pad=0 | 37 33 17 | 53 26 59}}
  - name: NZ to RowMajor
    given:
      tiles:
        T#1: U32 shape=16x8 layout=NZ
         | 15 17 14 44 41
         | 51 46 39 54 8
         | 7 57 26 22 10
         | 28 19 38 20 11
         | 4 55 3 32 6
    run: BSTART.SFU TEXTRACT, U32; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 pad=0 | 38 20 11 | 3 32 6}}
  - name: NZ to ColumnMajor
    given:
      tiles:
        T#1: U8 shape=16x32 layout=NZ
         | 52 19 35 4 57
         | 49 21 23 40 44
         | 45 13 11 50 29
         | 6 3 27 28 41
         | 47 7 59 54 31
    run: BSTART.SFU TEXTRACT, U8; B.DATR NZ2DN, Zero; C.B.DIMI 3, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 shape=16x32 layout=ColumnMajor pad=0 | 27 28 41 | 59 54 31}}
  - name: NZ to ZN
    given:
      tiles:
        T#1: U32 shape=16x8 layout=NZ
         | 54 52 42 45 41
         | 36 40 21 10 55
         | 39 29 48 49 8
         | 32 15 51 2 13
         | 33 59 19 4 28
    run: BSTART.SFU TEXTRACT, U32; B.DATR NZ2ZN, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x8 layout=ZN pad=0 | 51 2 13 | 19 4 28}}
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given:
      tiles:
        T#1: S16
         | -16 -4 29 42 -24
         | -8 55 -44 33 10
         | -27 53 -38 56 -46
         | -22 15 -12 -32 -39
         | -47 -26 45 -43 -28
    run: BSTART.SFU TEXTRACT, S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source of part of a fractal
    breaks: source-indexable
    given:
      tiles:
        T#1: S16 layout=NZ
         | -16 -4 29 42 -24
         | -8 55 -44 33 10
         | -27 53 -38 56 -46
         | -22 15 -12 -32 -39
         | -47 -26 45 -43 -28
    run: BSTART.SFU TEXTRACT, S16; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: An offset or a seam may lie anywhere, in elements of any width
  tags: [version-specific]
  run: BSTART.SFU TEXTRACT, E2M1X2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  cases:
  - name: row 1 of E2M1X2
    given: {tiles: {T#1: E2M1X2 pe_mask=1000 | 4 0.5 | 1 -1}}
    expect: {tiles: {U#1: E2M1X2 pe_mask=1000 | -1}}
  - name: column 1 of E2M1X2
    given: {tiles: {T#1: E2M1X2 pe_mask=1000 | -0.5 -3 | -2 1}}
    expect: {tiles: {U#1: E2M1X2 pe_mask=1000 | 1}}
  - name: row 2 of E2M1X2
    given: {tiles: {T#1: E2M1X2 pe_mask=1000 | -1.5 2 -2 | -2 1 -1 | -0.5 -4 3}}
    run: BSTART.SFU TEXTRACT, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 pe_mask=1000 | -4 3}}
  - name: column 2 of E2M1X2
    given: {tiles: {T#1: E2M1X2 pe_mask=1000 | 2 -0.5 1 | -1 -2 3 | -1.5 4 -2}}
    run: BSTART.SFU TEXTRACT, E2M1X2; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 pe_mask=1000 | 3 | -2}}
  - name: row 17 of E2M1X2
    given:
      tiles:
        T#1: E2M1X2 pe_mask=1000 valid=18x18 repeat
         | 2 1.5 2 2 4 -1 -2
         | -3 2 2 2 -0.5 2 -2
         | -1 -3 3 -1.5 -2 -1 0.5
         | -0.5 -1.5 4 4 -1 -1 -1
         | -1 -1.5 2 3 1 -4 2
    run: BSTART.SFU TEXTRACT, E2M1X2; C.B.DIMI 17, 1, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 pe_mask=1000 valid=1x17 repeat | -3 3 -1.5 -2 -1 0.5 -1}}
  - name: column 17 of E2M1X2
    given:
      tiles:
        T#1: E2M1X2 pe_mask=1000 valid=18x18 repeat
         | -1.5 2 0.5 1 2 -0.5 -2
         | -1 -2 -2 2 -1 -0.5 2
         | 1 -1 -1 3 -2 -1 2
         | -4 -1.5 1.5 3 -4 3 -1
         | -4 -0.5 2 3 -2 -4 -1.5
    run: BSTART.SFU TEXTRACT, E2M1X2; C.B.DIMI 1, 17, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 pe_mask=1000 valid=17x1 repeat | 2 | 3 | 3 | 3 | 1}}
  - name: row 33 of E2M1X2
    given:
      tiles:
        T#1: E2M1X2 pe_mask=1000 valid=34x34 repeat
         | 2 -1 -2 -4 2 2 2
         | -3 -3 -1 0.5 -1 1.5 -1
         | 2 -3 1.5 4 -1.5 4 1
         | 4 0.5 0.5 -2 2 -3 -1.5
         | -2 1 2 1 0.5 -1 2
    run: BSTART.SFU TEXTRACT, E2M1X2; C.B.DIMI 33, 1, 64; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 pe_mask=1000 valid=1x33 repeat | 0.5 0.5 -2 2 -3 -1.5 4}}
  - name: column 33 of E2M1X2
    given:
      tiles:
        T#1: E2M1X2 pe_mask=1000 valid=34x34 repeat
         | 3 -2 2 -1.5 -1 -2 -1
         | -2 1 -1 1 -0.5 -4 -0.5
         | -2 2 2 -0.5 -2 -1.5 -1
         | 4 -2 4 -1 -2 -1.5 2
         | -0.5 4 -3 1.5 -2 1 3
    run: BSTART.SFU TEXTRACT, E2M1X2; C.B.DIMI 1, 33, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 pe_mask=1000 valid=33x1 repeat | -4 | -1.5 | -1.5 | 1 | -2}}
  - name: row 1 of HiF8
    given: {tiles: {T#1: HiF8 pe_mask=1000 | 1.75 -1.25 | 2.5 -2}}
    run: &run47 BSTART.SFU TEXTRACT, HiF8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 pe_mask=1000 | -2}}
  - name: column 1 of HiF8
    given: {tiles: {T#1: HiF8 pe_mask=1000 | 2 -3.5 | 2.5 1.25}}
    run: *run47
    expect: {tiles: {U#1: HiF8 pe_mask=1000 | 1.25}}
  - name: row 2 of HiF8
    given: {tiles: {T#1: HiF8 pe_mask=1000 | 1.75 3 -2 | -1.25 1.5 -0.75 | 0.5 3.5 2.5}}
    run: BSTART.SFU TEXTRACT, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 pe_mask=1000 | 3.5 2.5}}
  - name: column 2 of HiF8
    given: {tiles: {T#1: HiF8 pe_mask=1000 | -1.25 1.5 -0.75 | 3.5 -2 -0.5 | 1.75 3 -2.5}}
    run: BSTART.SFU TEXTRACT, HiF8; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 pe_mask=1000 | -0.5 | -2.5}}
  - name: row 17 of HiF8
    given:
      tiles:
        T#1: HiF8 pe_mask=1000 valid=18x18 repeat
         | 3.5 1.5 -1.25 3 0.5 -2 -1.5
         | 3 -2 3 -0.5 0.75 -1.5 -1.75
         | -0.75 -0.75 0.75 -3.5 2 2 -2.5
         | -3.5 1.25 3 -1.75 -2.5 2.5 -0.5
         | 1.5 1.25 1.25 2.5 -1.75 1.75 -0.5
    run: BSTART.SFU TEXTRACT, HiF8; C.B.DIMI 17, 1, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 pe_mask=1000 valid=1x17 repeat | -0.75 0.75 -3.5 2 2 -2.5 -0.75}}
  - name: column 17 of HiF8
    given:
      tiles:
        T#1: HiF8 pe_mask=1000 valid=18x18 repeat
         | -0.75 3 -0.75 -1.5 2 -1.5 -3
         | -3 -1.5 2.5 3.5 1.75 1.5 -2.5
         | 2 -1.25 -3.5 -2 -1.75 1.25 -1.75
         | 2.5 -3 -0.5 1.25 -0.5 -1.25 0.75
         | 1.75 -0.5 -3.5 -3.5 0.5 -2.5 -2
    run: BSTART.SFU TEXTRACT, HiF8; C.B.DIMI 1, 17, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 pe_mask=1000 valid=17x1 repeat | 3.5 | -2 | 1.25 | -3.5 | -1.5}}
  - name: row 33 of HiF8
    given:
      tiles:
        T#1: HiF8 pe_mask=1000 valid=34x34 repeat
         | -2.5 -3.5 1.75 -1.25 -3 -0.5 -1.25
         | -2 1.5 3.5 -2 -2 2.5 1.75
         | 0.5 3.5 0.75 -1.25 -2 -1.75 0.75
         | 2.5 -0.75 1.75 -3 0.75 -2.5 3.5
         | 1.5 1.25 0.5 -3 1.5 1.5 -0.5
    run: BSTART.SFU TEXTRACT, HiF8; C.B.DIMI 33, 1, 64; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 pe_mask=1000 valid=1x33 repeat | -0.75 1.75 -3 0.75 -2.5 3.5 2.5}}
  - name: column 33 of HiF8
    given:
      tiles:
        T#1: HiF8 pe_mask=1000 valid=34x34 repeat
         | -1.75 1.25 0.75 -3 2 1.25 -2
         | 2.5 -2.5 -3 -2.5 -1.25 -1.5 -1.5
         | 0.5 0.5 -0.5 2 -0.75 0.75 2
         | 3 -1.25 -2.5 1.75 -3.5 0.5 -3.5
         | 3.5 -1.75 1.5 -1.5 -3 -1.75 -0.75
    run: BSTART.SFU TEXTRACT, HiF8; C.B.DIMI 1, 33, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 pe_mask=1000 valid=33x1 repeat | -1.5 | 0.75 | 0.5 | -1.75 | 1.25}}
  - name: row 1 of FP16
    given: {tiles: {T#1: FP16 pe_mask=1000 | 2.5 2 | 1.5 -0.5}}
    run: &run48 BSTART.SFU TEXTRACT, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 | -0.5}}
  - name: column 1 of FP16
    given: {tiles: {T#1: FP16 pe_mask=1000 | 0.75 -2.5 | -1.25 1.5}}
    run: *run48
    expect: {tiles: {U#1: FP16 pe_mask=1000 | 1.5}}
  - name: row 2 of FP16
    given: {tiles: {T#1: FP16 pe_mask=1000 | 2 2.5 -1.25 | 3.5 -1.5 -0.75 | -1.75 3 0.5}}
    run: BSTART.SFU TEXTRACT, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 | 3 0.5}}
  - name: column 2 of FP16
    given: {tiles: {T#1: FP16 pe_mask=1000 | 1.25 1.5 0.75 | 3 -3.5 -0.5 | 2 2.5 1.75}}
    run: BSTART.SFU TEXTRACT, FP16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 | -0.5 | 1.75}}
  - name: row 17 of FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=18x18 repeat
         | 3.5 1.25 2.5 -0.75 0.75 1.75 2.5
         | 2 -2 -1.75 -2 1.25 3.5 3
         | -1.75 3 -3 -0.5 1.25 1.75 -0.75
         | 1.5 0.5 -0.5 -0.75 0.5 -3.5 -2.5
         | -3.5 1.5 -2 2.5 -1.5 -3 -1.25
    run: BSTART.SFU TEXTRACT, FP16; C.B.DIMI 17, 1, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 valid=1x17 repeat | 3 -3 -0.5 1.25 1.75 -0.75 -1.75}}
  - name: column 17 of FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=18x18 repeat
         | 0.5 -1.75 -0.75 2 -3 -3 -3.5
         | -2 1.5 -1.5 -2.5 2.5 0.75 -2
         | -3.5 -2 0.75 -3 -3.5 3.5 -0.5
         | -1.5 1.5 1.75 1.75 -1.25 -2.5 -1.25
         | -1.75 -2.5 1.25 3 -0.5 0.5 -0.75
    run: BSTART.SFU TEXTRACT, FP16; C.B.DIMI 1, 17, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 valid=17x1 repeat | -2.5 | -3 | 1.75 | 3 | 2}}
  - name: row 33 of FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=34x34 repeat
         | 0.75 0.5 0.75 1.75 -1.5 3.5 -2
         | 2 -0.5 -2 -3.5 -2.5 2.5 -0.5
         | -1.25 -1.75 -1.25 1.75 -0.75 1.5 1.75
         | -1.25 -1.25 3.5 -0.5 -1.5 -0.75 3
         | 2.5 3 3 -2.5 3 -1.5 2
    run: BSTART.SFU TEXTRACT, FP16; C.B.DIMI 33, 1, 64; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 valid=1x33 repeat | -1.25 3.5 -0.5 -1.5 -0.75 3 -1.25}}
  - name: column 33 of FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=34x34 repeat
         | 0.5 -1.5 3.5 2.5 -2 -0.75 1.25
         | -1.25 1.75 -2 -3 0.75 0.5 -1.25
         | -2.5 -3.5 2.5 -3.5 0.75 -2 2.5
         | 0.5 1.5 -3.5 2 0.5 -3 1.25
         | 3 3 -1.5 1.75 1.75 0.75 -1.75
    run: BSTART.SFU TEXTRACT, FP16; C.B.DIMI 1, 33, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 valid=33x1 repeat | 0.5 | -2 | -3 | 0.75 | -0.75}}
  - name: row 1 of FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 | -3.5 0.5 | 2 -2.5}}
    run: &run49 BSTART.SFU TEXTRACT, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 | -2.5}}
  - name: column 1 of FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 | -0.5 -3.5 | 0.75 -1.75}}
    run: *run49
    expect: {tiles: {U#1: FP32 pe_mask=1000 | -1.75}}
  - name: row 2 of FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 | 2.5 -1.5 1.75 | -2 -3.5 0.75 | 1.25 0.5 -3}}
    run: BSTART.SFU TEXTRACT, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 | 0.5 -3}}
  - name: column 2 of FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 | -1.75 3.5 -2.5 | -0.75 2 3 | -1.5 -1.25 -0.5}}
    run: BSTART.SFU TEXTRACT, FP32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 | 3 | -0.5}}
  - name: row 17 of FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=18x18 repeat
         | 3.5 3 -0.5 -1.75 1.75 -1.5 0.5
         | -1.75 -3 1.25 0.75 1.25 1.5 0.5
         | -3.5 -0.75 -2 -2.5 1.5 2 3.5
         | 1.25 -1.5 0.75 -2 -0.75 2.5 -1.25
         | 3.5 -3 2.5 3 -0.5 -2.5 -2
    run: BSTART.SFU TEXTRACT, FP32; C.B.DIMI 17, 1, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 valid=1x17 repeat | -0.75 -2 -2.5 1.5 2 3.5 -3.5}}
  - name: column 17 of FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=18x18 repeat
         | 1.75 -1.5 1.25 -1.5 3 1.25 1.75
         | 3 3 1.25 -3.5 2 -1.25 0.5
         | -2.5 -1.75 -2 1.5 -2 2.5 -3.5
         | -0.75 2.5 0.75 3 2 -0.75 -0.5
         | 3.5 -2.5 3.5 0.5 -1.5 -0.75 1.75
    run: BSTART.SFU TEXTRACT, FP32; C.B.DIMI 1, 17, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 valid=17x1 repeat | -3.5 | 1.5 | 3 | 0.5 | -1.5}}
  - name: row 33 of FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=34x34 repeat
         | -1.5 2 -0.5 -1.5 -1.25 3 1.75
         | -2.5 -3.5 1.5 2.5 -3.5 0.75 1.25
         | 3 -1.25 -1.25 -0.75 3.5 1.5 -0.5
         | 2 2.5 0.75 -3 1.75 -1.75 -2
         | -2.5 0.5 -3.5 0.75 3 -1.75 -0.5
    run: BSTART.SFU TEXTRACT, FP32; C.B.DIMI 33, 1, 64; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 valid=1x33 repeat | 2.5 0.75 -3 1.75 -1.75 -2 2}}
  - name: column 33 of FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=34x34 repeat
         | -1.25 2 -0.5 3 -3 -2.5 1.5
         | 0.75 2.5 -3 0.75 1.75 1.25 -1.5
         | 2.5 2 1.25 3.5 -2.5 -0.5 0.5
         | -1.25 -1.75 1.5 1.75 -1.75 0.75 0.5
         | 2 -3.5 0.75 -1.5 2 -3 -3.5
    run: BSTART.SFU TEXTRACT, FP32; C.B.DIMI 1, 33, 1; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 valid=33x1 repeat | 1.25 | -0.5 | 0.75 | -3 | -2.5}}
  - name: row 1 of FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 | -2 0.75 | 1.75 -1.5}}
    run: &run50 BSTART.SFU TEXTRACT, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 | -1.5}}
  - name: column 1 of FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 | -1.75 1.25 | -1.5 0.5}}
    run: *run50
    expect: {tiles: {U#1: FP64 pe_mask=1000 | 0.5}}
  - name: row 2 of FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 | -2.5 1.5 -0.5 | 2 -1.75 -1.25 | 0.75 3 3.5}}
    run: BSTART.SFU TEXTRACT, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 | 3 3.5}}
  - name: column 2 of FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 | -0.75 -2.5 -3.5 | -1.75 2 -3 | -1.5 -1.25 -0.5}}
    run: BSTART.SFU TEXTRACT, FP64; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 | -3 | -0.5}}
  - name: row 17 of FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000 valid=18x18 repeat
         | -2.5 -2 -1.5 0.75 -0.5 -2.5 0.5
         | -3.5 2 -1.5 -2 -3.5 -0.75 -1.75
         | -1.25 1.75 3.5 2.5 -1.5 0.75 3
         | -3 -1.75 -3.5 1.25 0.75 1.75 -1.25
         | 0.5 1.25 3 1.5 -0.5 -2.5 -3
    run: BSTART.SFU TEXTRACT, FP64; C.B.DIMI 17, 1, 32; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 valid=1x17 repeat | 1.75 3.5 2.5 -1.5 0.75 3 -1.25}}
  - name: column 17 of FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000 valid=18x18 repeat
         | 3 3.5 0.5 -3.5 1.25 -3 -1.5
         | -3 -0.5 1.25 2.5 0.75 -3 -1.25
         | 1.25 -1.75 -1.75 2 0.75 -1.5 2.5
         | -1.5 -3.5 2 -1.75 -3.5 -0.5 -0.75
         | -1.5 2 -0.75 -2.5 -2.5 -1.75 -2
    run: BSTART.SFU TEXTRACT, FP64; C.B.DIMI 1, 17, 1; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 valid=17x1 repeat | 2.5 | 2 | -1.75 | -2.5 | -3.5}}
  - name: row 33 of FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000 valid=34x34 repeat
         | -1.25 2.5 0.5 -1.75 -3 -0.5 -1.25
         | 0.5 -2 1.5 -2.5 3 -3.5 2.5
         | 0.75 2 1.75 -1.5 -3 0.75 -3.5
         | -3 0.75 -1.75 1.25 -0.5 -1.5 -2.5
         | -2 3.5 -1.75 1.5 0.75 3.5 -1.25
    run: BSTART.SFU TEXTRACT, FP64; C.B.DIMI 33, 1, 64; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 valid=1x33 repeat | 0.75 -1.75 1.25 -0.5 -1.5 -2.5 -3}}
  - name: column 33 of FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000 valid=34x34 repeat
         | 1.25 -3 -3 3.5 -2 -0.5 -3.5
         | -0.75 -2.5 -1.75 1.5 1.25 -3 -1.75
         | -1.5 -2 -2.5 1.25 -2.5 2 -2.5
         | -0.5 0.75 1.75 -0.5 1.25 3.5 0.75
         | -2 -1.5 0.5 -0.75 1.75 3 1.5
    run: BSTART.SFU TEXTRACT, FP64; C.B.DIMI 1, 33, 1; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 valid=33x1 repeat | -3 | 2 | 3.5 | 3 | -0.5}}
- rule: A zero keeps its sign, a subnormal its bits, and a NaN its signal
  tags: [version-specific]
  cases:
  - name: FP64
    given: {tiles: {T#1: FP64 valid=3x4 cycle | -0 5e-324 snan}}
    run: BSTART.SFU TEXTRACT, FP64; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 valid=3x4 cycle | -0 5e-324 snan}}
  - name: FP32
    given: {tiles: {T#1: FP32 valid=3x4 cycle | -0 1e-45 snan}}
    run: BSTART.SFU TEXTRACT, FP32; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 valid=3x4 cycle | -0 1e-45 snan}}
  - name: FP16
    given: {tiles: {T#1: FP16 valid=3x4 cycle | -0 6e-8 snan}}
    run: BSTART.SFU TEXTRACT, FP16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 valid=3x4 cycle | -0 6e-8 snan}}
  - name: BF16
    given: {tiles: {T#1: BF16 valid=3x4 cycle | -0 9e-41 snan}}
    run: BSTART.SFU TEXTRACT, BF16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 valid=3x4 cycle | -0 9e-41 snan}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  tags: [version-specific]
  run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1: S16
         | 6 -35 -50 15 22
         | 34 40 -2 3 5
         | -21 -20 25 55 41
         | 38 -52 18 57 -42
         | -48 29 11 -10 -39
    expect: {tiles: {T#2: S16 | 18 57 -42 | 11 -10 -39}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  tags: [version-specific]
  cases:
  - name: LB0 alone
    tags: [default-dimensions]
    breaks: window-rows-fit
    given:
      tiles:
        T#1: S16
         | -7 11 -31 -38 -23
         | 22 -52 -40 58 57
         | -41 -17 6 30 -29
         | -44 48 26 -59 33
         | 9 -19 -39 25 -47
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no dimensions
    tags: [default-dimensions]
    given:
      tiles:
        T#1: &tile51 S16
         | -3 -46 47 -12 48
         | -35 17 -44 21 14
         | -59 -7 15 20 29
         | 27 33 -53 -40 54
         | -28 -19 -30 -42 -56
    run: BSTART.SFU TEXTRACT, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile51
  - name: LB1 of zero for one element
    breaks: window-rows-fit
    given: {tiles: {T#1: S16 | -41 12 | 55 40}}
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  tags: [version-specific]
  cases:
  - name: the first source of the other kind
    breaks: destination-keeps-type
    given: {tiles: {T#1: PRED shape=16x8 | 0 1 0 0 1 | 1 0 1 1 0 | 0 1 0 1 0 | 1 0 1 0 1 | 0 1 0 0 1}}
    run: BSTART.SFU TEXTRACT, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given:
      tiles:
        T#1: S16
         | 45 49 3 34 -15
         | -24 23 39 -48 6
         | -16 -55 -19 -20 43
         | -58 -33 -28 -56 -26
         | 35 -9 40 -13 31
    run: BSTART.SFU TEXTRACT, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  tags: [version-specific]
  expect: {tiles: {U#1: S16 | 16 -2 -31 | -3 20 44}}
  cases:
  - name: the first destination of twice the size
    given:
      tiles:
        T#1: S16
         | -33 -17 -11 51 -47
         | 29 -4 -10 -12 -42
         | -59 32 50 39 36
         | -46 -6 16 -2 -31
         | 18 -53 -3 20 44
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=32x4 | 16 -2 -31 | -3 20 44}}
  - name: the first source with more physical columns
    given:
      tiles:
        T#1: S16 shape=8x16
         | -33 -17 -11 51 -47
         | 29 -4 -10 -12 -42
         | -59 32 50 39 36
         | -46 -6 16 -2 -31
         | 18 -53 -3 20 44
  - name: the first source with more physical rows
    given:
      tiles:
        T#1: S16 shape=16x8
         | -33 -17 -11 51 -47
         | 29 -4 -10 -12 -42
         | -59 32 50 39 36
         | -46 -6 16 -2 -31
         | 18 -53 -3 20 44
  - name: sources with padding
    given:
      tiles:
        T#1: S16 pad=1
         | -33 -17 -11 51 -47
         | 29 -4 -10 -12 -42
         | -59 32 50 39 36
         | -46 -6 16 -2 -31
         | 18 -53 -3 20 44
