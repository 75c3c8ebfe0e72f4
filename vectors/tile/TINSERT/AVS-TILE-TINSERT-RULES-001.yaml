id: AVS-TILE-TINSERT-RULES-001
summary: "TINSERT: crowded core, lookalikes, no padding, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, conversions, offsets, special values, aliases, defaults, kinds, spare room"
instruction: TINSERT
origin: avs fill, with the model's results
run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  tags: [version-specific]
  given: {tiles: {T#1: S16 | -15 -41 -44 | -14 45 2, U#1: S16 | -5}}
  expect: {tiles: {M#1: S16 | -15 -41 -5 | -14 45 2}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xffd9ffd841d17e98, GLOBAL_PTR: 0x7b77df8842f3b6c4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x69b946d7c704ce6, ETEMP_ACR0: 0xa8f79c0823642898, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1110 | -15 -41 -5 | -14 45 2}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  tags: [version-specific]
  breaks: destination-keeps-type
  given: {tiles: {T#1: HiF8 | 0.75, U#1: HiF8 | 3}}
  run: BSTART.SFU TINSERT, E4M3; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: FP64 for S64
    given: {tiles: {T#1: FP64 | 2, U#1: FP64 | -1.5}}
    run: &run1 BSTART.SFU TINSERT, S64; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP64 for U64
    given: {tiles: {T#1: FP64 | 2, U#1: FP64 | -1.5}}
    run: &run2 BSTART.SFU TINSERT, U64; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for TF32
    given: {tiles: {T#1: FP32 | -1.75, U#1: FP32 | -1.5}}
    run: &run3 BSTART.SFU TINSERT, TF32; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for HF32
    given: {tiles: {T#1: FP32 | -1.75, U#1: FP32 | -1.5}}
    run: &run4 BSTART.SFU TINSERT, HF32; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for S32
    given: {tiles: {T#1: FP32 | -1.75, U#1: FP32 | -1.5}}
    run: &run5 BSTART.SFU TINSERT, S32; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 for U32
    given: {tiles: {T#1: FP32 | -1.75, U#1: FP32 | -1.5}}
    run: &run6 BSTART.SFU TINSERT, U32; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TF32 for FP32
    given: {tiles: {T#1: TF32 | -1.5, U#1: TF32 | 1.5}}
    run: &run7 BSTART.SFU TINSERT, FP32; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TF32 for HF32
    given: {tiles: {T#1: TF32 | -1.5, U#1: TF32 | 1.5}}
    run: *run4
  - name: TF32 for S32
    given: {tiles: {T#1: TF32 | -1.5, U#1: TF32 | 1.5}}
    run: *run5
  - name: TF32 for U32
    given: {tiles: {T#1: TF32 | -1.5, U#1: TF32 | 1.5}}
    run: *run6
  - name: HF32 for FP32
    given: {tiles: {T#1: HF32 | 1.5, U#1: HF32 | 0.75}}
    run: *run7
  - name: HF32 for TF32
    given: {tiles: {T#1: HF32 | 1.5, U#1: HF32 | 0.75}}
    run: *run3
  - name: HF32 for S32
    given: {tiles: {T#1: HF32 | 1.5, U#1: HF32 | 0.75}}
    run: *run5
  - name: HF32 for U32
    given: {tiles: {T#1: HF32 | 1.5, U#1: HF32 | 0.75}}
    run: *run6
  - name: FP16 for BF16
    given: {tiles: {T#1: FP16 | 1.25, U#1: FP16 | 2}}
    run: &run8 BSTART.SFU TINSERT, BF16; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP16 for S16
    given: {tiles: {T#1: FP16 | 1.25, U#1: FP16 | 2}}
    run: &run9 BSTART.SFU TINSERT, S16; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP16 for U16
    given: {tiles: {T#1: FP16 | 1.25, U#1: FP16 | 2}}
    run: &run10 BSTART.SFU TINSERT, U16; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: BF16 for FP16
    given: {tiles: {T#1: BF16 | -0.75, U#1: BF16 | 1.5}}
    run: &run11 BSTART.SFU TINSERT, FP16; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: BF16 for S16
    given: {tiles: {T#1: BF16 | -0.75, U#1: BF16 | 1.5}}
    run: *run9
  - name: BF16 for U16
    given: {tiles: {T#1: BF16 | -0.75, U#1: BF16 | 1.5}}
    run: *run10
  - name: HiF8 for E4M3
  - name: HiF8 for E5M2
    run: &run12 BSTART.SFU TINSERT, E5M2; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for E3M2
    run: &run13 BSTART.SFU TINSERT, E3M2; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for E2M3
    run: &run14 BSTART.SFU TINSERT, E2M3; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for E8M0
    run: &run15 BSTART.SFU TINSERT, E8M0; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for S8
    run: &run16 BSTART.SFU TINSERT, S8; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 for U8
    run: &run17 BSTART.SFU TINSERT, U8; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E4M3 for HiF8
    given: {tiles: {T#1: E4M3 | -2.5, U#1: E4M3 | 1.75}}
    run: &run18 BSTART.SFU TINSERT, HiF8; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E4M3 for E5M2
    given: {tiles: {T#1: E4M3 | -2.5, U#1: E4M3 | 1.75}}
    run: *run12
  - name: E4M3 for E3M2
    given: {tiles: {T#1: E4M3 | -2.5, U#1: E4M3 | 1.75}}
    run: *run13
  - name: E4M3 for E2M3
    given: {tiles: {T#1: E4M3 | -2.5, U#1: E4M3 | 1.75}}
    run: *run14
  - name: E4M3 for E8M0
    given: {tiles: {T#1: E4M3 | -2.5, U#1: E4M3 | 1.75}}
    run: *run15
  - name: E4M3 for S8
    given: {tiles: {T#1: E4M3 | -2.5, U#1: E4M3 | 1.75}}
    run: *run16
  - name: E4M3 for U8
    given: {tiles: {T#1: E4M3 | -2.5, U#1: E4M3 | 1.75}}
    run: *run17
  - name: E5M2 for HiF8
    given: {tiles: {T#1: E5M2 | 3.5, U#1: E5M2 | -1.25}}
    run: *run18
  - name: E5M2 for E4M3
    given: {tiles: {T#1: E5M2 | 3.5, U#1: E5M2 | -1.25}}
  - name: E5M2 for E3M2
    given: {tiles: {T#1: E5M2 | 3.5, U#1: E5M2 | -1.25}}
    run: *run13
  - name: E5M2 for E2M3
    given: {tiles: {T#1: E5M2 | 3.5, U#1: E5M2 | -1.25}}
    run: *run14
  - name: E5M2 for E8M0
    given: {tiles: {T#1: E5M2 | 3.5, U#1: E5M2 | -1.25}}
    run: *run15
  - name: E5M2 for S8
    given: {tiles: {T#1: E5M2 | 3.5, U#1: E5M2 | -1.25}}
    run: *run16
  - name: E5M2 for U8
    given: {tiles: {T#1: E5M2 | 3.5, U#1: E5M2 | -1.25}}
    run: *run17
  - name: E3M2 for HiF8
    given: {tiles: {T#1: E3M2 | -1.75, U#1: E3M2 | -1.5}}
    run: *run18
  - name: E3M2 for E4M3
    given: {tiles: {T#1: E3M2 | -1.75, U#1: E3M2 | -1.5}}
  - name: E3M2 for E5M2
    given: {tiles: {T#1: E3M2 | -1.75, U#1: E3M2 | -1.5}}
    run: *run12
  - name: E3M2 for E2M3
    given: {tiles: {T#1: E3M2 | -1.75, U#1: E3M2 | -1.5}}
    run: *run14
  - name: E3M2 for E8M0
    given: {tiles: {T#1: E3M2 | -1.75, U#1: E3M2 | -1.5}}
    run: *run15
  - name: E3M2 for S8
    given: {tiles: {T#1: E3M2 | -1.75, U#1: E3M2 | -1.5}}
    run: *run16
  - name: E3M2 for U8
    given: {tiles: {T#1: E3M2 | -1.75, U#1: E3M2 | -1.5}}
    run: *run17
  - name: E2M3 for HiF8
    given: {tiles: {T#1: E2M3 | -0.5, U#1: E2M3 | -1.5}}
    run: *run18
  - name: E2M3 for E4M3
    given: {tiles: {T#1: E2M3 | -0.5, U#1: E2M3 | -1.5}}
  - name: E2M3 for E5M2
    given: {tiles: {T#1: E2M3 | -0.5, U#1: E2M3 | -1.5}}
    run: *run12
  - name: E2M3 for E3M2
    given: {tiles: {T#1: E2M3 | -0.5, U#1: E2M3 | -1.5}}
    run: *run13
  - name: E2M3 for E8M0
    given: {tiles: {T#1: E2M3 | -0.5, U#1: E2M3 | -1.5}}
    run: *run15
  - name: E2M3 for S8
    given: {tiles: {T#1: E2M3 | -0.5, U#1: E2M3 | -1.5}}
    run: *run16
  - name: E2M3 for U8
    given: {tiles: {T#1: E2M3 | -0.5, U#1: E2M3 | -1.5}}
    run: *run17
  - name: E2M1X2 for E1M2X2
    given: {tiles: {T#1: E2M1X2 | 1, U#1: E2M1X2 | 0.5}}
    run: &run19 BSTART.SFU TINSERT, E1M2X2; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E2M1X2 for S4X2
    given: {tiles: {T#1: E2M1X2 | 1, U#1: E2M1X2 | 0.5}}
    run: &run20 BSTART.SFU TINSERT, S4X2; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E2M1X2 for U4X2
    given: {tiles: {T#1: E2M1X2 | 1, U#1: E2M1X2 | 0.5}}
    run: &run21 BSTART.SFU TINSERT, U4X2; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E1M2X2 for E2M1X2
    given: {tiles: {T#1: E1M2X2 | -1.75, U#1: E1M2X2 | 1.75}}
    run: &run22 BSTART.SFU TINSERT, E2M1X2; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E1M2X2 for S4X2
    given: {tiles: {T#1: E1M2X2 | -1.75, U#1: E1M2X2 | 1.75}}
    run: *run20
  - name: E1M2X2 for U4X2
    given: {tiles: {T#1: E1M2X2 | -1.75, U#1: E1M2X2 | 1.75}}
    run: *run21
  - name: E8M0 for HiF8
    given: {tiles: {T#1: E8M0 | 1, U#1: E8M0 | 2}}
    run: *run18
  - name: E8M0 for E4M3
    given: {tiles: {T#1: E8M0 | 1, U#1: E8M0 | 2}}
  - name: E8M0 for E5M2
    given: {tiles: {T#1: E8M0 | 1, U#1: E8M0 | 2}}
    run: *run12
  - name: E8M0 for E3M2
    given: {tiles: {T#1: E8M0 | 1, U#1: E8M0 | 2}}
    run: *run13
  - name: E8M0 for E2M3
    given: {tiles: {T#1: E8M0 | 1, U#1: E8M0 | 2}}
    run: *run14
  - name: E8M0 for S8
    given: {tiles: {T#1: E8M0 | 1, U#1: E8M0 | 2}}
    run: *run16
  - name: E8M0 for U8
    given: {tiles: {T#1: E8M0 | 1, U#1: E8M0 | 2}}
    run: *run17
  - name: S64 for FP64
    given: {tiles: {T#1: S64 | 10, U#1: S64 | 15}}
    run: &run23 BSTART.SFU TINSERT, FP64; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S64 for U64
    given: {tiles: {T#1: S64 | 10, U#1: S64 | 15}}
    run: *run2
  - name: S32 for FP32
    given: {tiles: {T#1: S32 | 30, U#1: S32 | -28}}
    run: *run7
  - name: S32 for TF32
    given: {tiles: {T#1: S32 | 30, U#1: S32 | -28}}
    run: *run3
  - name: S32 for HF32
    given: {tiles: {T#1: S32 | 30, U#1: S32 | -28}}
    run: *run4
  - name: S32 for U32
    given: {tiles: {T#1: S32 | 30, U#1: S32 | -28}}
    run: *run6
  - name: S16 for FP16
    given: {tiles: {T#1: S16 | 31, U#1: S16 | -4}}
    run: *run11
  - name: S16 for BF16
    given: {tiles: {T#1: S16 | 31, U#1: S16 | -4}}
    run: *run8
  - name: S16 for U16
    given: {tiles: {T#1: S16 | 31, U#1: S16 | -4}}
    run: *run10
  - name: S8 for HiF8
    given: {tiles: {T#1: S8 | -20, U#1: S8 | -18}}
    run: *run18
  - name: S8 for E4M3
    given: {tiles: {T#1: S8 | -20, U#1: S8 | -18}}
  - name: S8 for E5M2
    given: {tiles: {T#1: S8 | -20, U#1: S8 | -18}}
    run: *run12
  - name: S8 for E3M2
    given: {tiles: {T#1: S8 | -20, U#1: S8 | -18}}
    run: *run13
  - name: S8 for E2M3
    given: {tiles: {T#1: S8 | -20, U#1: S8 | -18}}
    run: *run14
  - name: S8 for E8M0
    given: {tiles: {T#1: S8 | -20, U#1: S8 | -18}}
    run: *run15
  - name: S8 for U8
    given: {tiles: {T#1: S8 | -20, U#1: S8 | -18}}
    run: *run17
  - name: S4X2 for E2M1X2
    given: {tiles: {T#1: S4X2 | -2, U#1: S4X2 | -4}}
    run: *run22
  - name: S4X2 for E1M2X2
    given: {tiles: {T#1: S4X2 | -2, U#1: S4X2 | -4}}
    run: *run19
  - name: S4X2 for U4X2
    given: {tiles: {T#1: S4X2 | -2, U#1: S4X2 | -4}}
    run: *run21
  - name: U64 for FP64
    given: {tiles: {T#1: U64 | 47, U#1: U64 | 19}}
    run: *run23
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 47, U#1: U64 | 19}}
    run: *run1
  - name: U32 for FP32
    given: {tiles: {T#1: U32 | 29, U#1: U32 | 2}}
    run: *run7
  - name: U32 for TF32
    given: {tiles: {T#1: U32 | 29, U#1: U32 | 2}}
    run: *run3
  - name: U32 for HF32
    given: {tiles: {T#1: U32 | 29, U#1: U32 | 2}}
    run: *run4
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 29, U#1: U32 | 2}}
    run: *run5
  - name: U16 for FP16
    given: {tiles: {T#1: U16 | 48, U#1: U16 | 8}}
    run: *run11
  - name: U16 for BF16
    given: {tiles: {T#1: U16 | 48, U#1: U16 | 8}}
    run: *run8
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 48, U#1: U16 | 8}}
    run: *run9
  - name: U8 for HiF8
    given: {tiles: {T#1: U8 | 57, U#1: U8 | 5}}
    run: *run18
  - name: U8 for E4M3
    given: {tiles: {T#1: U8 | 57, U#1: U8 | 5}}
  - name: U8 for E5M2
    given: {tiles: {T#1: U8 | 57, U#1: U8 | 5}}
    run: *run12
  - name: U8 for E3M2
    given: {tiles: {T#1: U8 | 57, U#1: U8 | 5}}
    run: *run13
  - name: U8 for E2M3
    given: {tiles: {T#1: U8 | 57, U#1: U8 | 5}}
    run: *run14
  - name: U8 for E8M0
    given: {tiles: {T#1: U8 | 57, U#1: U8 | 5}}
    run: *run15
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 57, U#1: U8 | 5}}
    run: *run16
  - name: U4X2 for E2M1X2
    given: {tiles: {T#1: U4X2 | 3, U#1: U4X2 | 10}}
    run: *run22
  - name: U4X2 for E1M2X2
    given: {tiles: {T#1: U4X2 | 3, U#1: U4X2 | 10}}
    run: *run19
  - name: U4X2 for S4X2
    given: {tiles: {T#1: U4X2 | 3, U#1: U4X2 | 10}}
    run: *run20
- rule: An operation that does not pad takes no padding
  tags: [version-specific]
  breaks: attributes-apply
  given: {tiles: {T#1: S16 | 57, U#1: S16 | -16}}
  cases:
  - name: Max
    run: BSTART.SFU TINSERT, S16; B.DATR Max; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: Min
    run: BSTART.SFU TINSERT, S16; B.DATR Min; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: Null
    run: BSTART.SFU TINSERT, S16; B.DATR Null; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [version-specific]
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in HiF8
    given: {tiles: {U#1: HiF8 | -0.5 | 0.75}}
    run: &run24 BSTART.SFU TINSERT, HiF8; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in S16
    given: {tiles: {T#1: S16 | -51 15 37 | 31 16 -12}}
  - name: the first source partly undefined, in E2M1X2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E2M1X2 | -2 1 -4 | 2 2 _, U#1: E2M1X2 | -2}}
    run: BSTART.SFU TINSERT, E2M1X2; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in E2M3
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E2M3 | 0.5 -2.5 0.75 | 1.5 1.75 3.5, U#1: E2M3 | -1.5 | _}}
    run: BSTART.SFU TINSERT, E2M3; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  tags: [version-specific]
  breaks: source-indexable
  cases:
  - name: the first source by columns, in TF32
    breaks: insert-keeps-layout
    given: {tiles: {T#1: TF32 layout=ColumnMajor | 1.25 0.5 -0.75 | -3.5 3 2.5, U#1: TF32 | -3}}
    run: BSTART.SFU TINSERT, TF32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in HiF8
    given: {tiles: {T#1: HiF8 layout=NZ | -1.75 3 -2 | -1.25 -0.75 -0.5, U#1: HiF8 | -0.5}}
    run: *run24
  - name: the second source in part of a fractal, in S16
    given: {tiles: {T#1: S16 | -21 2 -27 | -22 45 52, U#1: S16 layout=NZ | 18 | -28}}
- rule: The operands have the types and the shapes that the header gives them
  tags: [version-specific]
  breaks: insert-keeps-region
  cases:
  - name: the first source of another type, in FP32
    breaks: destination-keeps-type
    given: {tiles: {T#1: TF32 | -1.75 1.25 -3.5 | 0.5 -3 -2.5, U#1: FP32 | -1.75 | -1.5}}
    run: BSTART.SFU TINSERT, FP32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source of another type, in U8
    breaks: destination-keeps-type
    given: {tiles: {T#1: U8 | 33 29 25 | 21 34 41, U#1: HiF8 | 4e-6}}
    run: &run25 BSTART.SFU TINSERT, U8; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with another valid row, in U16
    given: {tiles: {T#1: U16 | 2 39 26 | 8 12 10 | 8 12 10, U#1: U16 | 19}}
    run: &run26 BSTART.SFU TINSERT, U16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid row, in FP16
    breaks: window-rows-fit
    given: {tiles: {T#1: FP16 | -3 -2.5 3.5 | -1.25 0.5 -1.75, U#1: FP16 | 1.25 | 0.75 | 0.75}}
    run: BSTART.SFU TINSERT, FP16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source with another valid column, in E4M3
    breaks: window-columns-fit
    given: {tiles: {T#1: E4M3 | -1.5 0.75 1.25 | 3 -0.5 -1.75, U#1: E4M3 | -0.5 -0.5}}
    run: BSTART.SFU TINSERT, E4M3; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with a valid column fewer, in E8M0
    breaks: window-columns-fit
    given: {tiles: {T#1: E8M0 shape=32x4 pad=1e-38 | 4 1 | 2 0.5, U#1: E8M0 | 2}}
    run: BSTART.SFU TINSERT, E8M0; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source with more physical columns, in S16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S16 shape=16x8 | -35 38 6 | -28 45 -19, U#1: S16 | -17 | 57}}
  - name: the first source with more physical rows, in HiF8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: HiF8 shape=64x4 | -0.75 3.5 -3 | -1.5 -2 1.75, U#1: HiF8 | 2.5 | -1.5}}
    run: *run24
  - name: LB0 of one, in S64
    given: {tiles: {T#1: S64 | -9 -3 17 | 2 -29 36, U#1: S64 | -2 | 26}}
    run: BSTART.SFU TINSERT, S64; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of one more, in E2M1X2
    given: {tiles: {T#1: E2M1X2 | 3 1.5 4 | -2 -2 0.5, U#1: E2M1X2 | -4 | 2}}
    run: BSTART.SFU TINSERT, E2M1X2; C.B.DIMI 0, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of twice as much, in TF32
    given: {tiles: {T#1: TF32 | -2.5 -1.5 -2 | -1.25 -0.5 -3.5, U#1: TF32 | -1.25}}
    run: BSTART.SFU TINSERT, TF32; C.B.DIMI 0, 4, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB1 of half as much, in U4X2
    given: {tiles: {T#1: U4X2 | 7 14 11 | 2 12 6, U#1: U4X2 | 5}}
    run: BSTART.SFU TINSERT, U4X2; C.B.DIMI 0, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: LB2 of twice as much, in S4X2
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S4X2 | 3 -5 -2 | -4 -6 5, U#1: S4X2 | 4}}
    run: BSTART.SFU TINSERT, S4X2; C.B.DIMI 0, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first destination of twice the size, in HiF8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: HiF8 shape=2x128 | 2.5 3.5 1.5 | 1.75 -3 -0.5, U#1: HiF8 shape=1x128 | -3.5}}
    run: BSTART.SFU TINSERT, HiF8; C.B.DIMI 0, 2, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  tags: [version-specific]
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 16 56 -28 | -19 18 36, U#1: S16 | 4 | -18}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TINSERT, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [version-specific]
  given: {tiles: {T#1: S16 | -45 -13 -41 | 27 36 -2, U#1: S16 | 21 | -46}}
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
    expect: {tiles: {M#1: S16 | -45 -13 21 | 27 36 -46}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  tags: [version-specific]
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 12 55, U#1: S16 pe_mask=1000 | -53}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; C.BSTART.STD FALL
    expect: {tiles: {M#1: S16 pe_mask=1000 | 12 -53}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 12 55, U#1: S16 shape=256x1 pe_mask=1000 | -53}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=128x2 pe_mask=1000 | 12 -53}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 12 55, M#1: S16 shape=512x1 pe_mask=1000 | -53}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=256x2 pe_mask=1000 | 12 -53}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 12 55, N#1: S16 shape=2048x1 pe_mask=1000 | -53}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 1, 2; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=1024x2 pe_mask=1000 | 12 -53}}
  - name: 8192 bytes
    given: {tiles: {T#1: S16 shape=4096x1 pe_mask=1000 | -53, N#1: S16 shape=2048x2 pe_mask=1000 | 12 55}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 1, 2; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=2048x2 pe_mask=1000 | 12 -53}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 12 55, U#1: S16 shape=8192x1 pe_mask=1000 | -53}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=4096x2 pe_mask=1000 | 12 -53}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 12 55, M#1: S16 shape=16384x1 pe_mask=1000 | -53}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 1, 2; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=8192x2 pe_mask=1000 | 12 -53}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [version-specific]
  cases:
  - name: one element, in FP64
    given: {tiles: {T#1: FP64 shape=16x4 layout=ZN pe_mask=0001 | -1.75, U#1: FP64 layout=ColumnMajor pe_mask=0001 | 2.5}}
    run: BSTART.SFU TINSERT, FP64; B.DATR DN2ZN, Zero; C.B.DIMI 0, 0, 4; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP64 shape=16x4 layout=ZN pe_mask=0001 | 2.5}}
  - name: one row, in U64
    given: {tiles: {T#1: U64 shape=16x8 layout=NZ pe_mask=1100 | 13 16 28 10 29 5, U#1: U64 shape=16x8 layout=ZN pe_mask=1100 | 32 41 21 10 36}}
    run: BSTART.SFU TINSERT, U64; B.DATR ZN2NZ, Zero; C.B.DIMI 0, 1, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U64 shape=16x8 layout=NZ pe_mask=1100 | 13 32 41 21 10 36}}
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1: S64 pe_mask=1110 valid=2x33 repeat | 17 -16 -51 -50 -4 19 36 | -59 18 57 32 -13 31 40
        U#1: &tile27 S64 pe_mask=1110 valid=2x33 repeat | 48 28 18 -53 -10 -15 39 | -37 27 -5 -23 46 -52 54
    run: BSTART.SFU TINSERT, S64; C.B.DIMI 0, 0, 64; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: *tile27}}
  - name: past 64 columns, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 valid=1x67 repeat | -2.5 -1.75 0.5 1.25 -1.5 3.5 2, U#1: &tile28 FP64 pe_mask=1000 valid=1x67 repeat | 3 0.5 -1.5 2.5 -2 -1.25 0.75}}
    run: BSTART.SFU TINSERT, FP64; C.B.DIMI 0, 0, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: *tile28}}
  - name: past 128 columns, in S64
    given: {tiles: {T#1: S64 valid=1x131 repeat | 46 5 44 11 -21 50 -59, U#1: &tile29 S64 valid=1x131 repeat | -50 -13 29 -39 46 6 -21}}
    run: BSTART.SFU TINSERT, S64; C.B.DIMI 0, 0; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: *tile29}}
  - name: past 128 rows, in U64
    given: {tiles: {T#1: U64 pe_mask=0010 valid=131x1 repeat | 25 | 58 | 55 | 43 | 19, U#1: &tile30 U64 pe_mask=0010 valid=131x1 repeat | 12 | 38 | 16 | 56 | 47}}
    run: BSTART.SFU TINSERT, U64; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: *tile30}}
  - name: an odd shape in wide rows, in FP64
    given:
      tiles:
        T#1: FP64 shape=4x32 pe_mask=0100
         | 2 -1.5 2.5 1.25 3.5
         | -2.5 -3 -0.75 1.5 -3
         | -1.75 0.5 1.25 -0.75 -3.5
        U#1: FP64 shape=1x32 pe_mask=0100 | 1.5
    run: BSTART.SFU TINSERT, FP64; C.B.DIMI 0, 3, 32; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 shape=4x32 pe_mask=0100
         | 2 -1.5 2.5 1.5 3.5
         | -2.5 -3 -0.75 1.5 -3
         | -1.75 0.5 1.25 -0.75 -3.5
  - name: no padding, in S64
    given:
      tiles:
        T#1: S64 pe_mask=0100
         | -25 -44 -12 -8
         | -11 -39 -51 50
         | 48 10 -20 16
         | 21 49 55 18
        U#1: S64 shape=16x4 layout=ZN pe_mask=0100 | -48 -18 -8 -50
    run: BSTART.SFU TINSERT, S64; B.DATR ZN2ND, Zero; C.B.DIMI 0, 0, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S64 pe_mask=0100
         | -48 -18 -8 -50
         | -11 -39 -51 50
         | 48 10 -20 16
         | 21 49 55 18
  - name: one element, in E2M1X2
    given: {tiles: {T#1: E2M1X2 shape=16x64 layout=NZ pe_mask=0010 | -2, U#1: E2M1X2 layout=ColumnMajor pe_mask=0010 | 1}}
    run: BSTART.SFU TINSERT, E2M1X2; B.DATR DN2NZ, Zero; C.B.DIMI 0, 0, 64; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E2M1X2 shape=16x64 layout=NZ pe_mask=0010 | 1}}
  - name: past 16 columns, in U4X2
    given:
      tiles:
        T#1: U4X2 layout=ColumnMajor pe_mask=1000 valid=2x19 repeat | 3 13 8 9 11 7 10 | 6 8 11 9 6 2 10
        U#1: U4X2 shape=16x64 layout=NZ pe_mask=1000 valid=2x19 repeat | 11 12 14 10 7 8 12 | 5 4 13 2 9 3 2
    run: BSTART.SFU TINSERT, U4X2; B.DATR NZ2DN, Zero; C.B.DIMI 0, 0, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U4X2 layout=ColumnMajor pe_mask=1000 valid=2x19 repeat | 11 12 14 10 7 8 12 | 5 4 13 2 9 3 2}}
  - name: past 32 columns, in E1M2X2
    given:
      tiles:
        T#1: E1M2X2 pe_mask=1100 valid=2x33 repeat
         | -1.25 -1.75 -0.75 -0.75 -0.5 1.75 1.25
         | -1.75 1.75 1.5 1.5 1.75 -1.75 -0.5
        U#1: &tile31 E1M2X2 pe_mask=1100 valid=2x33 repeat
         | 1.75 1.75 -1.25 -1.75 1.75 0.5 1.75
         | 1.75 -0.75 1.5 1.75 -0.75 1.25 -1.5
    run: BSTART.SFU TINSERT, E1M2X2; C.B.DIMI 0, 0, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: *tile31
  - name: past 128 columns, in S4X2
    given:
      tiles:
        T#1: S4X2 pe_mask=0001 valid=2x131 repeat | 5 5 -4 -5 -6 -3 -2 | -4 4 -2 -2 6 3 -3
        U#1: &tile32 S4X2 pe_mask=0001 valid=2x131 repeat | -6 2 -5 6 -3 4 -3 | -2 -5 4 3 -5 -2 4
    run: BSTART.SFU TINSERT, S4X2; C.B.DIMI 0, 0; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: *tile32}}
  - name: past 128 rows, in S4X2
    given:
      tiles:
        T#1: S4X2 pe_mask=1110 valid=131x2 repeat | 4 -3 | 6 4 | 5 3 | -5 -2 | 6 2
        U#1: &tile33 S4X2 pe_mask=1110 valid=131x2 repeat | -3 4 | -5 3 | -4 -2 | -6 2 | 5 6
    run: BSTART.SFU TINSERT, S4X2; C.B.DIMI 0, 0, 2; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: *tile33}}
  - name: an odd shape in wide rows, in E1M2X2
    given:
      tiles:
        T#1: E1M2X2 shape=8x32
         | -1.5 0.5 -1.75 1.75 -1.75
         | 1.75 1.75 0.75 0.5 0.75
         | -1.75 1.5 -1.75 -1.75 1.75
        U#1: E1M2X2 shape=8x32 | 0.75
    run: BSTART.SFU TINSERT, E1M2X2; C.B.DIMI 0, 3, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E1M2X2 shape=8x32
         | -1.5 0.5 -1.75 0.75 -1.75
         | 1.75 1.75 0.75 0.5 0.75
         | -1.75 1.5 -1.75 -1.75 1.75
  - name: no padding, in E2M1X2
    given:
      tiles:
        T#1: E2M1X2 shape=32x64 layout=ZN pe_mask=1100 valid=32x8 repeat
         | -1 0.5 -1 2 2 -1 2
         | 1 -2 -4 1 2 -1 -1.5
         | -3 -2 -3 2 3 -2 4
         | 1.5 2 3 -1 4 -2 0.5
         | 1.5 2 1 0.5 4 -2 -1.5
        U#1: E2M1X2 shape=32x64 layout=NZ pe_mask=1100 valid=32x8 repeat
         | -1 -3 -1 1 -2 1.5 -2
         | -0.5 -1 1 -3 -1 -2 1.5
         | -4 4 2 2 2 -0.5 1
         | 1 1.5 1.5 -3 -2 -2 0.5
         | -3 4 2 2 -2 -0.5 -4
    run: BSTART.SFU TINSERT, E2M1X2; B.DATR NZ2ZN, Zero; C.B.DIMI 0, 0, 64; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: E2M1X2 shape=32x64 layout=ZN pe_mask=1100 valid=32x8 repeat
         | -1 -3 -1 1 -2 1.5 -2
         | -0.5 -1 1 -3 -1 -2 1.5
         | -4 4 2 2 2 -0.5 1
         | 1 1.5 1.5 -3 -2 -2 0.5
         | -3 4 2 2 -2 -0.5 -4
  - name: past 8 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=0100 valid=3x9 repeat
         | -0.5 1.5 1.5 3.5 2.5 1.75 -1.25
         | 2.5 -0.75 3.5 3.5 1.75 -2 3
         | 3 2 0.5 2 -0.5 -0.75 -2.5
        U#1: E4M3 shape=16x32 layout=ZN pe_mask=0100 | 0.75 -2 -2.5 1.75 | 3 -3 -2.5 -2 | -1.75 -0.5 3.5 -1.25
    run: BSTART.SFU TINSERT, E4M3; B.DATR ZN2ND, Zero; C.B.DIMI 0, 3, 16; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E4M3 pe_mask=0100 valid=3x9 repeat
         | -0.5 1.5 1.5 0.75 -2 -2.5 1.75
         | 2.5 -0.75 3.5 3 -3 -2.5 -2
         | 3 2 0.5 -1.75 -0.5 3.5 -1.25
  - name: past 16 columns, in E2M3
    given:
      tiles:
        T#1: E2M3 shape=16x32 layout=NZ pe_mask=1110 valid=2x19 repeat
         | 3 -1.75 -2 0.5 -2 -3.5 -1.75
         | -1.5 3.5 0.75 1.5 2.5 -3 -0.75
        U#1: E2M3 layout=ColumnMajor pe_mask=1110 valid=2x19 repeat
         | 1.5 -1.25 -0.75 -3.5 -1.25 3 0.5
         | -2.5 -2 -3 -1.5 -0.75 3.5 -2
    run: BSTART.SFU TINSERT, E2M3; B.DATR DN2NZ, Zero; C.B.DIMI 0, 0, 32; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: E2M3 shape=16x32 layout=NZ pe_mask=1110 valid=2x19 repeat
         | 1.5 -1.25 -0.75 -3.5 -1.25 3 0.5
         | -2.5 -2 -3 -1.5 -0.75 3.5 -2
  - name: past 32 columns, in E3M2
    given:
      tiles:
        T#1: E3M2 shape=16x64 layout=ZN pe_mask=1000 valid=2x33 repeat
         | 1.75 -3.5 0.75 1.25 -2 -0.5 -3
         | -1.25 1.75 -1.5 -2.5 -1.5 -0.5 2.5
        U#1: E3M2 pe_mask=1000 valid=2x33 repeat
         | 2.5 0.75 -2 1.25 1.5 -1.75 -3.5
         | 2 -0.75 0.5 -1.75 3 -3.5 2.5
    run: BSTART.SFU TINSERT, E3M2; B.DATR ND2ZN, Zero; C.B.DIMI 0, 0, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: E3M2 shape=16x64 layout=ZN pe_mask=1000 valid=2x33 repeat
         | 2.5 0.75 -2 1.25 1.5 -1.75 -3.5
         | 2 -0.75 0.5 -1.75 3 -3.5 2.5
  - name: past 128 columns, in E8M0
    given:
      tiles:
        T#1: E8M0 pe_mask=0010 valid=2x131 repeat | 1 4 0.5 4 2 1 2 | 1 4 1 2 2 0.5 2
        U#1: &tile34 E8M0 pe_mask=0010 valid=2x131 repeat | 1 0.5 2 0.5 4 4 1 | 1 2*5 1
    run: BSTART.SFU TINSERT, E8M0; C.B.DIMI 0, 0; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile34}}
  - name: past 16 rows, in E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=0001 valid=19x2 repeat | -0.75 -1.5 | -2.5 1.5 | -0.75 2 | -1.75 2.5 | 1.75 -3.5
        U#1: &tile35 E5M2 pe_mask=0001 valid=19x2 repeat | -0.75 -0.5 | -3.5 1.75 | 2.5 -3 | 3 -1.75 | -2.5 -1.5
    run: BSTART.SFU TINSERT, E5M2; C.B.DIMI 0, 0, 2; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: *tile35}}
  - name: past 128 rows, in S8
    given: {tiles: {T#1: S8 valid=131x2 repeat | 32 56 | -2 58 | -39 -7 | -15 -50 | -52 20, U#1: &tile36 S8 valid=131x2 repeat | -26 56 | 51 22 | -23 41 | 16 39 | -31 -58}}
    run: BSTART.SFU TINSERT, S8; C.B.DIMI 0, 0, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile36}}
  - name: no padding, in HiF8
    given:
      tiles:
        T#1: HiF8 pe_mask=0010 valid=32x4 repeat
         | 3.5 -0.75 -1.75 -1.5
         | -1.25 3.5 -0.5 -3
         | 0.5 0.5 3 2
         | 2 2 1.75 -1.5
         | 1.25 0.75 -1.5 0.75
        U#1: &tile37 HiF8 pe_mask=0010 valid=32x4 repeat
         | 2.5 -1.75 2 3.5
         | 0.75 -1.75 -0.75 -1.25
         | -2.5 1.5 -3.5 1.5
         | 1.5 1.25 1.25 3.5
         | 0.5 2.5 0.75 -3
    run: BSTART.SFU TINSERT, HiF8; C.B.DIMI 0, 0, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: *tile37
  - name: one column, in TF32
    given: {tiles: {T#1: TF32 shape=16x8 layout=ZN pe_mask=0100 | 0.5 | 0.75 | -3 | -3.5 | -1.5 | 0.5, U#1: TF32 layout=ColumnMajor pe_mask=0100 | -0.5 | -0.75 | -1.5}}
    run: BSTART.SFU TINSERT, TF32; B.DATR DN2ZN, Zero; C.B.DIMI 1, 0, 8; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: TF32 shape=16x8 layout=ZN pe_mask=0100 | 0.5 | -0.5 | -0.75 | -1.5 | -1.5 | 0.5}}
  - name: past 8 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=0001 valid=3x9 repeat
         | 53 40 38 26 59 5 49
         | 15 2 19 34 46 48 45
         | 6 42 55 35 18 21 16
        U#1: U32 layout=ColumnMajor pe_mask=0001 | 53 37 42 21 50
    run: BSTART.SFU TINSERT, U32; B.DATR DN2ND, Zero; C.B.DIMI 0, 3, 16; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=0001
         | 53 40 38 53 37 42 21 50 40
         | 15 2 19 34 46 48 45 15 2
         | 6 42 55 35 18 21 16 6 42
  - name: past 32 columns, in S32
    given:
      tiles:
        T#1: S32 valid=2x33 repeat | 15 57 36 -53 12 16 58 | 18 -17 23 -37 -29 44 10
        U#1: &tile38 S32 valid=2x33 repeat | -26 -34 15 55 -57 -20 10 | -46 -53 21 -2 40 58 3
    run: BSTART.SFU TINSERT, S32; C.B.DIMI 0, 0, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: *tile38}}
  - name: past 128 columns, in HF32
    given: {tiles: {T#1: HF32 pe_mask=1000 valid=1x131 repeat | -2 -3 0.5 1.25 0.75 3.5 -1.5, U#1: &tile39 HF32 pe_mask=1000 valid=1x131 repeat | 3 1.75 -0.75 -3.5 -1.5 2.5 -0.5}}
    run: BSTART.SFU TINSERT, HF32; C.B.DIMI 0, 0; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: *tile39}}
  - name: past 16 rows, in FP32
    given:
      tiles:
        T#1: FP32 shape=32x8 layout=ZN pe_mask=1100 valid=19x2 repeat | 0.75 -3 | -1.5 -2 | -1.25 -3 | 1.75 -0.5 | -0.75 3.5
        U#1: FP32 layout=ColumnMajor pe_mask=1100 valid=19x2 repeat | 1.5 -0.5 | 1.25 -3.5 | -1.75 -1.5 | 1.75 0.75 | 2 2.5
    run: BSTART.SFU TINSERT, FP32; B.DATR DN2ZN, Zero; C.B.DIMI 0, 0, 8; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 shape=32x8 layout=ZN pe_mask=1100 valid=19x2 repeat | 1.5 -0.5 | 1.25 -3.5 | -1.75 -1.5 | 1.75 0.75 | 2 2.5}}
  - name: past 128 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=1000 valid=131x1 repeat | 11 | 48 | 36 | 53 | 42, U#1: &tile40 U32 pe_mask=1000 valid=131x1 repeat | 13 | 46 | 36 | 3 | 7}}
    run: BSTART.SFU TINSERT, U32; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: *tile40}}
  - name: no padding, in S32
    given:
      tiles:
        T#1: S32 layout=ColumnMajor pe_mask=1110 valid=8x4 repeat
         | 41 25 -33 -44
         | 31 -27 -26 -40
         | -54 -38 42 -13
         | -15 -11 17 -53
         | -19 -18 51 -22
        U#1: S32 pe_mask=1110 | -46 | 12
    run: BSTART.SFU TINSERT, S32; B.DATR ND2DN, Zero; C.B.DIMI 4, 0, 4; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S32 layout=ColumnMajor pe_mask=1110
         | 41 25 -33 -44
         | 31 -27 -26 -40
         | -54 -38 42 -13
         | -15 -11 17 -53
         | -46 -18 51 -22
         | 12 25 -33 -44
         | 31 -27 -26 -40
         | -54 -38 42 -13
  - name: one row, in U16
    given: {tiles: {T#1: U16 pe_mask=0010 | 49 13 23 53 29 30, U#1: U16 shape=16x16 layout=ZN pe_mask=0010 | 19 52 48}}
    run: BSTART.SFU TINSERT, U16; B.DATR ZN2ND, Zero; C.B.DIMI 0, 1, 8; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0010 | 49 19 52 48 29 30}}
  - name: one column, in FP16
    given:
      tiles:
        T#1: FP16 layout=ColumnMajor pe_mask=1100 | 3.5 | 1.25 | -2 | -3 | 1.75 | 3.5
        U#1: FP16 shape=16x16 layout=NZ pe_mask=1100 | -3.5 | -0.5 | -1.75 | 2.5 | 1.25
    run: BSTART.SFU TINSERT, FP16; B.DATR NZ2DN, Zero; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 layout=ColumnMajor pe_mask=1100 | 3.5 | -3.5 | -0.5 | -1.75 | 2.5 | 1.25}}
  - name: past 32 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=2x33 repeat
         | -0.75 -2 -1.5 -0.75 2.5 3 -0.5
         | 2 2.5 -3.5 1.5 -1.25 1.75 1.75
        U#1: &tile41 BF16 pe_mask=0001 valid=2x33 repeat
         | -2.5 2 -1.25 0.5 -0.75 -3 1.75
         | -2.5 -3.5 3 -1.25 -1.5 -1.75 2
    run: BSTART.SFU TINSERT, BF16; C.B.DIMI 0, 0, 64; B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: *tile41
  - name: past 64 columns, in S16
    given:
      tiles:
        T#1: S16 pe_mask=0100 valid=1x67 repeat | 51 13 -53 -36 35 -42 54
        U#1: S16 layout=ColumnMajor pe_mask=0100 valid=1x67 repeat | -39 -55 48 6 -51 22 -31
    run: BSTART.SFU TINSERT, S16; B.DATR DN2ND, Zero; C.B.DIMI 0, 0, 128; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 valid=1x67 repeat | -39 -55 48 6 -51 22 -31}}
  - name: past 128 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1110 valid=2x131 repeat
         | 1.5 0.75 -1.25 -2 3.5 3 2.5
         | 0.5 2 1.5 0.5 1.75 -1.75 -0.75
        U#1: &tile42 BF16 pe_mask=1110 valid=2x131 repeat
         | 2 0.5 -2 -1.75 0.75 -0.75 -2.5
         | 1.25 3 -3 -1.25 -3.5 -0.5 1.5
    run: BSTART.SFU TINSERT, BF16; C.B.DIMI 0, 0; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: *tile42
  - name: past 128 rows, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1100 valid=131x2 repeat | 41 37 | 5 40 | 10 54 | 30 53 | 12 59
        U#1: &tile43 U16 pe_mask=1100 valid=131x2 repeat | 25 33 | 57 28 | 40 37 | 16 50 | 2 13
    run: BSTART.SFU TINSERT, U16; C.B.DIMI 0, 0, 2; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: *tile43}}
  - name: no padding, in S16
    given:
      tiles:
        T#1: S16 shape=16x16 layout=NZ valid=16x4 repeat
         | 38 44 -9 -11
         | -43 -25 5 -15
         | -21 -26 -53 -8
         | 59 7 -57 42
         | -16 33 -29 -13
        U#1: S16 shape=16x16 layout=ZN valid=16x4 repeat
         | 57 45 -32 -41
         | -27 19 -55 -48
         | -3 26 -5 -17
         | -54 43 15 -35
         | -38 -20 -10 6
    run: BSTART.SFU TINSERT, S16; B.DATR ZN2NZ, Zero; C.B.DIMI 0, 0, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: S16 shape=16x16 layout=NZ valid=16x4 repeat
         | 57 45 -32 -41
         | -27 19 -55 -48
         | -3 26 -5 -17
         | -54 43 15 -35
         | -38 -20 -10 6
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [version-specific]
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 3 53 52 42 28 6 9 | 36 46 30 27 4 37 54, U#1: &tile44 U8 valid=2x1031 repeat | 22 10 41 3 52 37 49 | 44 7 55 47 58 56 8}}
    run: BSTART.SFU TINSERT, U8; C.B.DIMI 0, 0; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: *tile44}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 10 | 58 | 13 | 51 | 41, U#1: U16 valid=1031x1 repeat | 41 | 47 | 38 | 39 | 9}}
    run: BSTART.SFU TINSERT, U16; C.B.DIMI 0, 0, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: U16 valid=1031x1 repeat | 41 | 47 | 38 | 39 | 9}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 3 -1.5 -3 -3.5 1.25 0.75 -3.5
         | -0.5 -2 -0.5 0.75 1.25 -3 -1.5
         | -1.25 -2 0.5 3.5 0.5 1.5 -3.5
         | 2 1.75 2 2.5 1.25 -1.75 0.75
         | 0.75 1.75 -2.5 -1.75 -2.5 -1.5 -3
        U#1: &tile45 FP16 valid=37x43 repeat
         | 1.5 1.25 -1.25 2 1.25 1.75 3
         | -3.5 0.75 -1.75 -2.5 2 -1.5 1.25
         | -0.75 -2.5 -3 0.5 3.5 -3.5 -0.75
         | -3 -3 2 0.75 -0.5 -0.5 1.75
         | 3.5 -1.5 -1.75 2.5 -2.5 2 -0.5
    run: BSTART.SFU TINSERT, FP16; C.B.DIMI 0, 0, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: *tile45
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -3 2 -3 -1.25 -2.5 -2.5 -0.5
         | 1.75 -2 0.75 2.5 0.75 1.75 -3.5
         | 3 0.75 -2 -3.5 2.5 -0.75 -1.25
         | -3.5 0.5 -1.5 3 -0.5 -1.25 -1.75
         | 0.5 1.75 1.5 1.25 -1.5 -3.5 2
        U#1: &tile46 FP32 valid=16x128 repeat
         | -0.5 2 3 -2.5 1.5 0.75 1.5
         | -2.5 3 0.75 2 -0.5 -3.5 -3
         | -3.5 0.5 3 -2.5 -2 1.25 1.5
         | 3.5 -0.5 1.75 -1.75 1.25 -2.5 0.75
         | 3.5 1.75 1.75 1.25 -1.25 1.5 -0.75
    run: BSTART.SFU TINSERT, FP32; C.B.DIMI 0, 0, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: *tile46
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=1000 valid=127x125 repeat
         | 28 -59 -3 40 20 46 48
         | 45 6 -42 5 -33 51 -38
         | -43 -52 -26 15 -19 14 -44
         | 9 35 8 21 31 -25 17
         | -47 -37 -56 -22 55 -24 39
        U#1: &tile47 S32 pe_mask=1000 valid=127x125 repeat
         | -30 -38 -20 -33 55 54 42
         | 3 57 -36 -14 23 51 -43
         | 50 -34 -47 29 16 -45 19
         | 17 -5 -21 -26 -24 40 52
         | -2 -13 10 -39 -4 58 27
    run: BSTART.SFU TINSERT, S32; C.B.DIMI 0, 0, 128; B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: *tile47
- rule: Each PE works on its own tiles and GPRs
  tags: [version-specific]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | 40 59 -30 | -7 34 -12
        U#1: S16 | 32
      pes:
        1: {tiles: {T#1: S16 | -57 -40 -47 | 4 -36 -48, U#1: S16 | -51}}
        2: {tiles: {T#1: S16 | 11 58 -29 | 16 46 -50, U#1: S16 | 22}}
        3: {tiles: {T#1: S16 | 46 -6 55 | -13 -8 48, U#1: S16 | 58}}
    expect:
      tiles:
        M#1: S16 | 40 59 32 | -7 34 -12
      pes:
        1: {tiles: {M#1: S16 | -57 -40 -51 | 4 -36 -48}}
        2: {tiles: {M#1: S16 | 11 58 22 | 16 46 -50}}
        3: {tiles: {M#1: S16 | 46 -6 58 | -13 -8 48}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -29 -50 21 | -32 22 -34
        U#1: S16 | 55
      pes:
        1: {tiles: {T#1: S16 | 26 -47 53 | -57 20 -35, U#1: S16 | -3}}
        2: {tiles: {T#1: S16 | 57 16 45 | -49 44 31, U#1: S16 | -27}}
        3: {tiles: {T#1: S16 | -12 -45 11 | 49 -6 33, U#1: S16 | -38}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0010 | 57 16 -27 | -49 44 31}}
- rule: B.DATR gives the result's layout; a ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  tags: [version-specific]
  given: {tiles: {U#1: U8 shape=16x32 layout=NZ | 23}}
  cases:
  - name: RowMajor to ColumnMajor
    given: {tiles: {T#1: U8 shape=16x32 layout=ColumnMajor | 13 16 45 | 8 24 58, U#1: U8 shape=16x32 | 39 | 30}}
    run: BSTART.SFU TINSERT, U8; B.DATR ND2DN, Zero; C.B.DIMI 0, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 layout=ColumnMajor | 13 16 39 | 8 24 30}}
  - name: RowMajor to ZN
    given: {tiles: {T#1: S16 shape=16x16 layout=ZN | -6 24 28 | -13 -15 20, U#1: S16 shape=16x16 | -33 | -57}}
    run: BSTART.SFU TINSERT, S16; B.DATR ND2ZN, Zero; C.B.DIMI 0, 2, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=ZN | -6 24 -33 | -13 -15 -57}}
  - name: RowMajor to NZ
    given: {tiles: {T#1: U8 shape=16x32 layout=NZ | 9 28 33 | 39 24 7, U#1: U8 shape=16x32 | 4}}
    run: BSTART.SFU TINSERT, U8; B.DATR ND2NZ, Zero; C.B.DIMI 0, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 layout=NZ | 9 28 4 | 39 24 7}}
  - name: ColumnMajor to RowMajor
    given: {tiles: {T#1: S16 shape=16x16 | -58 -59 36 | -17 -10 37, U#1: S16 shape=16x16 layout=ColumnMajor | 55}}
    run: BSTART.SFU TINSERT, S16; B.DATR DN2ND, Zero; C.B.DIMI 0, 2, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 | -58 -59 55 | -17 -10 37}}
  - name: ColumnMajor to ZN
    given: {tiles: {T#1: S16 shape=16x16 layout=ZN | 30 48 -38 | 29 -16 54, U#1: S16 shape=16x16 layout=ColumnMajor | 51}}
    run: BSTART.SFU TINSERT, S16; B.DATR DN2ZN, Zero; C.B.DIMI 0, 2, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=ZN | 30 48 51 | 29 -16 54}}
  - name: ColumnMajor to NZ
    given: {tiles: {T#1: U8 shape=16x32 layout=NZ | 5 16 57 | 12 6 58, U#1: U8 shape=16x32 layout=ColumnMajor | 25}}
    run: BSTART.SFU TINSERT, U8; B.DATR DN2NZ, Zero; C.B.DIMI 0, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 layout=NZ | 5 16 25 | 12 6 58}}
  - name: ZN to RowMajor
    given: {tiles: {T#1: U8 shape=16x32 | 8 20 21 | 18 22 16, U#1: U8 shape=16x32 layout=ZN | 18}}
    run: BSTART.SFU TINSERT, U8; B.DATR ZN2ND, Zero; C.B.DIMI 0, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 | 8 20 18 | 18 22 16}}
  - name: ZN to ColumnMajor
    given: {tiles: {T#1: U32 shape=16x8 layout=ColumnMajor | 32 59 45 | 31 24 27, U#1: U32 shape=16x8 layout=ZN | 54 | 27}}
    run: BSTART.SFU TINSERT, U32; B.DATR ZN2DN, Zero; C.B.DIMI 0, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x8 layout=ColumnMajor | 32 59 54 | 31 24 27}}
  - name: ZN to NZ
    given: {tiles: {T#1: U8 shape=16x32 layout=NZ | 28 9 10 | 41 56 27, U#1: U8 shape=16x32 layout=ZN | 27}}
    run: BSTART.SFU TINSERT, U8; B.DATR ZN2NZ, Zero; C.B.DIMI 0, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 layout=NZ | 28 9 27 | 41 56 27}}
  - name: NZ to RowMajor
    given: {tiles: {T#1: U8 shape=16x32 | 28 10 8 | 34 47 25}}
    run: BSTART.SFU TINSERT, U8; B.DATR NZ2ND, Zero; C.B.DIMI 0, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 | 28 10 23 | 34 47 25}}
  - name: NZ to ColumnMajor
    given: {tiles: {T#1: S16 shape=16x16 layout=ColumnMajor | -18 -42 -21 | -52 -47 39, U#1: S16 shape=16x16 layout=NZ | 34}}
    run: BSTART.SFU TINSERT, S16; B.DATR NZ2DN, Zero; C.B.DIMI 0, 2, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S16 shape=16x16 layout=ColumnMajor | -18 -42 34 | -52 -47 39}}
  - name: NZ to ZN
    given: {tiles: {T#1: U8 shape=16x32 layout=ZN | 29 58 39 | 53 21 30}}
    run: BSTART.SFU TINSERT, U8; B.DATR NZ2ZN, Zero; C.B.DIMI 0, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 shape=16x32 layout=ZN | 29 58 23 | 53 21 30}}
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given: {tiles: {T#1: S16 layout=NZ | -6 20 48 | -44 27 -5, U#1: S16 | -38 | -20}}
    run: BSTART.SFU TINSERT, S16; B.DATR ND2NZ, Zero; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source of part of a fractal
    breaks: source-indexable
    given: {tiles: {T#1: S16 | -6 20 48 | -44 27 -5, U#1: S16 layout=NZ | -38 | -20}}
    run: BSTART.SFU TINSERT, S16; B.DATR NZ2ND, Zero; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: An offset or a seam may lie anywhere, in elements of any width
  tags: [version-specific]
  given: {tiles: {U#1: E2M1X2 pe_mask=1000 | -2}}
  cases:
  - name: row 1 of E2M1X2
    given: {tiles: {T#1: E2M1X2 pe_mask=1000 | 0.5 | -1.5, U#1: E2M1X2 pe_mask=1000 | -1}}
    run: BSTART.SFU TINSERT, E2M1X2; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M1X2 pe_mask=1000 | 0.5 | -1}}
  - name: column 1 of E2M1X2
    given: {tiles: {T#1: E2M1X2 pe_mask=1000 | 1 0.5}}
    run: BSTART.SFU TINSERT, E2M1X2; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M1X2 pe_mask=1000 | 1 -2}}
  - name: row 2 of E2M1X2
    given: {tiles: {T#1: E2M1X2 pe_mask=1000 | 2 -1 | -2 1.5 | 4 -3}}
    run: BSTART.SFU TINSERT, E2M1X2; C.B.DIMI 2, 0, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M1X2 pe_mask=1000 | 2 -1 | -2 1.5 | -2 -3}}
  - name: column 2 of E2M1X2
    given: {tiles: {T#1: E2M1X2 pe_mask=1000 | 1 -1 3 | -2 1.5 2}}
    run: BSTART.SFU TINSERT, E2M1X2; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M1X2 pe_mask=1000 | 1 -1 -2 | -2 1.5 2}}
  - name: row 17 of E2M1X2
    given:
      tiles:
        T#1: E2M1X2 pe_mask=1000 valid=18x17 repeat
         | 2 -3 2 -1.5 -3 1.5 4
         | -3 1 -0.5 -0.5 2 -2 -2
         | -1 -1 0.5 -4 -1 -2 -2
         | 2 1 -4 -1.5 2 3 -1
         | 0.5 2 -1 2 1.5 1 2
        U#1: E2M1X2 pe_mask=1000 | 1
    run: BSTART.SFU TINSERT, E2M1X2; C.B.DIMI 17, 0, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: E2M1X2 pe_mask=1000
         (| (2 -3 2 -1.5 -3 1.5 4)*2 2 -3 2 | (-3 1 -0.5 -0.5 2 -2 -2)*2 -3 1 -0.5 | (-1 -1 0.5 -4 -1 -2 -2)*2 -1 -1 0.5 | (2 1 -4 -1.5 2 3 -1)*2 2 1 -4 | (0.5 2 -1 2 1.5 1 2)*2 0.5 2 -1)*3
         | (2 -3 2 -1.5 -3 1.5 4)*2 2 -3 2
         | (-3 1 -0.5 -0.5 2 -2 -2)*2 -3 1 -0.5
         | 1 (-1 0.5 -4 -1 -2 -2 -1)*2 -1 0.5
  - name: column 17 of E2M1X2
    given:
      tiles:
        T#1: E2M1X2 pe_mask=1000 valid=17x18 repeat
         | 2 1 1 -1.5 -1.5 -4 3
         | -2 -0.5 -1 2 0.5 -2 -2
         | -2 -1 -2 2 2 4 1
         | -1.5 -2 -3 -3 4 -2 3
         | 1 -1.5 -0.5 1 -2 4 -0.5
        U#1: E2M1X2 pe_mask=1000 | 1
    run: BSTART.SFU TINSERT, E2M1X2; C.B.DIMI 0, 17, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: E2M1X2 pe_mask=1000
         | (2 1 1 -1.5 -1.5 -4 3)*2 2 1 1 1
         (| (-2 -0.5 -1 2 0.5 -2 -2)*2 -2 -0.5 -1 2 | (-2 -1 -2 2 2 4 1)*2 -2 -1 -2 2 | (-1.5 -2 -3 -3 4 -2 3)*2 -1.5 -2 -3 -3 | (1 -1.5 -0.5 1 -2 4 -0.5)*2 1 -1.5 -0.5 1 | (2 1 1 -1.5 -1.5 -4 3)*2 2 1 1 -1.5)*3
         | (-2 -0.5 -1 2 0.5 -2 -2)*2 -2 -0.5 -1 2
  - name: row 33 of E2M1X2
    given:
      tiles:
        T#1: E2M1X2 pe_mask=1000 valid=34x33 repeat
         | -2 -1 -2 -2 3 1 3
         | -3 -0.5 0.5 2 -1 0.5 -1.5
         | -1.5 -1.5 1 -3 1.5 2 1
         | 4 -2 4 0.5 -2 -2 -2
         | -2 -1 1 -2 -4 4 -2
        U#1: E2M1X2 pe_mask=1000 | 1.5
    run: BSTART.SFU TINSERT, E2M1X2; C.B.DIMI 33, 0, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: E2M1X2 pe_mask=1000
         (| (-2 -1 -2 -2 3 1 3)*4 -2 -1 -2 -2 3 | (-3 -0.5 0.5 2 -1 0.5 -1.5)*4 -3 -0.5 0.5 2 -1 | (-1.5 -1.5 1 -3 1.5 2 1)*4 -1.5 -1.5 1 -3 1.5 | (4 -2 4 0.5 -2 -2 -2)*4 4 -2 4 0.5 -2 | (-2 -1 1 -2 -4 4 -2)*4 -2 -1 1 -2 -4)*6
         | (-2 -1 -2 -2 3 1 3)*4 -2 -1 -2 -2 3
         | (-3 -0.5 0.5 2 -1 0.5 -1.5)*4 -3 -0.5 0.5 2 -1
         | (-1.5 -1.5 1 -3 1.5 2 1)*4 -1.5 -1.5 1 -3 1.5
         | 1.5 (-2 4 0.5 -2 -2 -2 4)*4 -2 4 0.5 -2
  - name: column 33 of E2M1X2
    given:
      tiles:
        T#1: E2M1X2 pe_mask=1000 valid=33x34 repeat
         | 4 -1 2 2 3 -2 2
         | 2 2 -2 -2 -1.5 -1.5 -1
         | -4 2 1.5 0.5 -1 -0.5 2
         | -3 -4 -3 -1 0.5 3 -0.5
         | 1.5 1 -2 2 4 -1 1
        U#1: E2M1X2 pe_mask=1000 | -1
    run: BSTART.SFU TINSERT, E2M1X2; C.B.DIMI 0, 33, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: E2M1X2 pe_mask=1000
         | (4 -1 2 2 3 -2 2)*4 4 -1 2 2 3 -1
         (| (2 2 -2 -2 -1.5 -1.5 -1)*4 2 2 -2 -2 -1.5 -1.5 | (-4 2 1.5 0.5 -1 -0.5 2)*4 -4 2 1.5 0.5 -1 -0.5 | (-3 -4 -3 -1 0.5 3 -0.5)*4 -3 -4 -3 -1 0.5 3 | (1.5 1 -2 2 4 -1 1)*4 1.5 1 -2 2 4 -1 | (4 -1 2 2 3 -2 2)*4 4 -1 2 2 3 -2)*6
         | (2 2 -2 -2 -1.5 -1.5 -1)*4 2 2 -2 -2 -1.5 -1.5
         | (-4 2 1.5 0.5 -1 -0.5 2)*4 -4 2 1.5 0.5 -1 -0.5
  - name: row 1 of HiF8
    given: {tiles: {T#1: HiF8 pe_mask=1000 | -1.75 | -2, U#1: HiF8 pe_mask=1000 | 1.75}}
    run: BSTART.SFU TINSERT, HiF8; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 pe_mask=1000 | -1.75 | 1.75}}
  - name: column 1 of HiF8
    given: {tiles: {T#1: HiF8 pe_mask=1000 | -2.5 -1.5, U#1: HiF8 pe_mask=1000 | -3.5}}
    run: BSTART.SFU TINSERT, HiF8; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 pe_mask=1000 | -2.5 -3.5}}
  - name: row 2 of HiF8
    given: {tiles: {T#1: &tile48 HiF8 pe_mask=1000 | 2.5 0.5 | -1.5 3 | -1.75 0.75, U#1: HiF8 pe_mask=1000 | -1.75}}
    run: BSTART.SFU TINSERT, HiF8; C.B.DIMI 2, 0, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: *tile48}}
  - name: column 2 of HiF8
    given: {tiles: {T#1: HiF8 pe_mask=1000 | -1.5 -0.5 1.25 | 0.75 -3 2, U#1: HiF8 pe_mask=1000 | 1.25}}
    run: BSTART.SFU TINSERT, HiF8; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 pe_mask=1000 | -1.5 -0.5 1.25 | 0.75 -3 2}}
  - name: row 17 of HiF8
    given:
      tiles:
        T#1: HiF8 pe_mask=1000 valid=18x17 repeat
         | 1.25 2 -1.5 -1.75 -2 1.5 -0.5
         | 1.75 -2.5 -1.25 3.5 3 -0.5 2.5
         | 3.5 1.5 2 0.75 -3 0.5 2
         | 1.25 0.5 -0.75 1.5 -0.75 1.25 1.75
         | 0.75 -2.5 2.5 -3.5 -3 3 -3.5
        U#1: HiF8 pe_mask=1000 | 2.5
    run: BSTART.SFU TINSERT, HiF8; C.B.DIMI 17, 0, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: HiF8 pe_mask=1000
         (| (1.25 2 -1.5 -1.75 -2 1.5 -0.5)*2 1.25 2 -1.5 | (1.75 -2.5 -1.25 3.5 3 -0.5 2.5)*2 1.75 -2.5 -1.25 | (3.5 1.5 2 0.75 -3 0.5 2)*2 3.5 1.5 2 | (1.25 0.5 -0.75 1.5 -0.75 1.25 1.75)*2 1.25 0.5 -0.75 | (0.75 -2.5 2.5 -3.5 -3 3 -3.5)*2 0.75 -2.5 2.5)*3
         | (1.25 2 -1.5 -1.75 -2 1.5 -0.5)*2 1.25 2 -1.5
         | (1.75 -2.5 -1.25 3.5 3 -0.5 2.5)*2 1.75 -2.5 -1.25
         | 2.5 (1.5 2 0.75 -3 0.5 2 3.5)*2 1.5 2
  - name: column 17 of HiF8
    given:
      tiles:
        T#1: HiF8 pe_mask=1000 valid=17x18 repeat
         | -1.75 3 1.25 -1.75 2.5 3.5 -1.25
         | 3.5 0.5 -1.5 2.5 0.5 -1.75 -1.25
         | 3 -2.5 -0.75 -2 0.75 0.5 -3.5
         | -3 2 -1.5 2.5 -0.75 -2 -2
         | -1.5 -0.75 1.5 0.5 -1.25 -3.5 3
        U#1: HiF8 pe_mask=1000 | 0.75
    run: BSTART.SFU TINSERT, HiF8; C.B.DIMI 0, 17, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: HiF8 pe_mask=1000
         | (-1.75 3 1.25 -1.75 2.5 3.5 -1.25)*2 -1.75 3 1.25 0.75
         (| (3.5 0.5 -1.5 2.5 0.5 -1.75 -1.25)*2 3.5 0.5 -1.5 2.5 | (3 -2.5 -0.75 -2 0.75 0.5 -3.5)*2 3 -2.5 -0.75 -2 | (-3 2 -1.5 2.5 -0.75 -2 -2)*2 -3 2 -1.5 2.5 | (-1.5 -0.75 1.5 0.5 -1.25 -3.5 3)*2 -1.5 -0.75 1.5 0.5 | (-1.75 3 1.25 -1.75 2.5 3.5 -1.25)*2 -1.75 3 1.25 -1.75)*3
         | (3.5 0.5 -1.5 2.5 0.5 -1.75 -1.25)*2 3.5 0.5 -1.5 2.5
  - name: row 33 of HiF8
    given:
      tiles:
        T#1: HiF8 pe_mask=1000 valid=34x33 repeat
         | -3.5 -1.25 -3.5 2.5 0.75 1.25 3
         | 1.75 3 0.75 -3 -1.25 -0.5 1.5
         | -2 -3.5 0.75 1.5 2 -1.5 -2
         | 1.5 1.25 -0.75 -0.5 2 0.5 1.75
         | -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3
        U#1: HiF8 pe_mask=1000 | 3.5
    run: BSTART.SFU TINSERT, HiF8; C.B.DIMI 33, 0, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: HiF8 pe_mask=1000
         (| (-3.5 -1.25 -3.5 2.5 0.75 1.25 3)*4 -3.5 -1.25 -3.5 2.5 0.75 | (1.75 3 0.75 -3 -1.25 -0.5 1.5)*4 1.75 3 0.75 -3 -1.25 | (-2 -3.5 0.75 1.5 2 -1.5 -2)*4 -2 -3.5 0.75 1.5 2 | (1.5 1.25 -0.75 -0.5 2 0.5 1.75)*4 1.5 1.25 -0.75 -0.5 2 | (-1.75 -1.75 -2.5 2.5 2.5 -0.5 -3)*4 -1.75 -1.75 -2.5 2.5 2.5)*6
         | (-3.5 -1.25 -3.5 2.5 0.75 1.25 3)*4 -3.5 -1.25 -3.5 2.5 0.75
         | (1.75 3 0.75 -3 -1.25 -0.5 1.5)*4 1.75 3 0.75 -3 -1.25
         | (-2 -3.5 0.75 1.5 2 -1.5 -2)*4 -2 -3.5 0.75 1.5 2
         | 3.5 (1.25 -0.75 -0.5 2 0.5 1.75 1.5)*4 1.25 -0.75 -0.5 2
  - name: column 33 of HiF8
    given:
      tiles:
        T#1: HiF8 pe_mask=1000 valid=33x34 repeat
         | -1.5 1.75 3.5 2 -1.75 1.25 -0.75
         | 0.5 -1.5 1.75 -3.5 3 -2.5 -3
         | 1.5 -3.5 3 -1.25 -2 -3.5 0.75
         | -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5
         | -1.5 -3 -0.5 0.75 -1.25 1.75 2
        U#1: HiF8 pe_mask=1000 | -0.5
    run: BSTART.SFU TINSERT, HiF8; C.B.DIMI 0, 33, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: HiF8 pe_mask=1000
         | (-1.5 1.75 3.5 2 -1.75 1.25 -0.75)*4 -1.5 1.75 3.5 2 -1.75 -0.5
         (| (0.5 -1.5 1.75 -3.5 3 -2.5 -3)*4 0.5 -1.5 1.75 -3.5 3 -2.5 | (1.5 -3.5 3 -1.25 -2 -3.5 0.75)*4 1.5 -3.5 3 -1.25 -2 -3.5 | (-2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5)*4 -2.5 -2 -2.5 -2.5 -0.5 1.25 | (-1.5 -3 -0.5 0.75 -1.25 1.75 2)*4 -1.5 -3 -0.5 0.75 -1.25 1.75 | (-1.5 1.75 3.5 2 -1.75 1.25 -0.75)*4 -1.5 1.75 3.5 2 -1.75 1.25)*6
         | (0.5 -1.5 1.75 -3.5 3 -2.5 -3)*4 0.5 -1.5 1.75 -3.5 3 -2.5
         | (1.5 -3.5 3 -1.25 -2 -3.5 0.75)*4 1.5 -3.5 3 -1.25 -2 -3.5
  - name: row 1 of FP16
    given: {tiles: {T#1: FP16 pe_mask=1000 | 0.75 | 0.5, U#1: FP16 pe_mask=1000 | 0.5}}
    run: BSTART.SFU TINSERT, FP16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1000 | 0.75 | 0.5}}
  - name: column 1 of FP16
    given: {tiles: {T#1: FP16 pe_mask=1000 | -3 -1.5, U#1: FP16 pe_mask=1000 | 2}}
    run: BSTART.SFU TINSERT, FP16; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1000 | -3 2}}
  - name: row 2 of FP16
    given: {tiles: {T#1: FP16 pe_mask=1000 | -1.25 1.75 | 0.75 3 | -3.5 2, U#1: FP16 pe_mask=1000 | 3}}
    run: BSTART.SFU TINSERT, FP16; C.B.DIMI 2, 0, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1000 | -1.25 1.75 | 0.75 3 | 3 2}}
  - name: column 2 of FP16
    given: {tiles: {T#1: FP16 pe_mask=1000 | 1.5 -0.5 -1.25 | -2 3 3.5, U#1: FP16 pe_mask=1000 | -2}}
    run: BSTART.SFU TINSERT, FP16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1000 | 1.5 -0.5 -2 | -2 3 3.5}}
  - name: row 17 of FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=18x17 repeat
         | -1.75 -1.5 -2 -0.75 -2.5 -3 -3.5
         | 2.5 -0.75 2.5 3.5 3 -3 -2
         | -0.75 -0.5 -1.75 -1.5 -3.5 1.75 -3.5
         | 1.25 -1.25 -0.5 2.5 1.75 2 -0.5
         | -2 1.5 0.75 -1.25 1.25 -3 1.5
        U#1: FP16 pe_mask=1000 | 1.25
    run: BSTART.SFU TINSERT, FP16; C.B.DIMI 17, 0, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1000
         (| (-1.75 -1.5 -2 -0.75 -2.5 -3 -3.5)*2 -1.75 -1.5 -2 | (2.5 -0.75 2.5 3.5 3 -3 -2)*2 2.5 -0.75 2.5 | (-0.75 -0.5 -1.75 -1.5 -3.5 1.75 -3.5)*2 -0.75 -0.5 -1.75 | (1.25 -1.25 -0.5 2.5 1.75 2 -0.5)*2 1.25 -1.25 -0.5 | (-2 1.5 0.75 -1.25 1.25 -3 1.5)*2 -2 1.5 0.75)*3
         | (-1.75 -1.5 -2 -0.75 -2.5 -3 -3.5)*2 -1.75 -1.5 -2
         | (2.5 -0.75 2.5 3.5 3 -3 -2)*2 2.5 -0.75 2.5
         | 1.25 (-0.5 -1.75 -1.5 -3.5 1.75 -3.5 -0.75)*2 -0.5 -1.75
  - name: column 17 of FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=17x18 repeat
         | 2.5 -2.5 2.5 -1.75 -2 -0.5 -3
         | -1.25 1.5 3 2 -1.25 -1.5 3.5
         | 1.75 -0.5 -0.5 -0.75 0.75 2 -1.75
         | -2 0.75 1.25 3.5 -1.5 -3 1.5
         | -0.75 3.5 3.5 1.75 3 -0.5 -1.25
        U#1: FP16 pe_mask=1000 | 1.75
    run: BSTART.SFU TINSERT, FP16; C.B.DIMI 0, 17, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1000
         | (2.5 -2.5 2.5 -1.75 -2 -0.5 -3)*2 2.5 -2.5 2.5 1.75
         (| (-1.25 1.5 3 2 -1.25 -1.5 3.5)*2 -1.25 1.5 3 2 | (1.75 -0.5 -0.5 -0.75 0.75 2 -1.75)*2 1.75 -0.5 -0.5 -0.75 | (-2 0.75 1.25 3.5 -1.5 -3 1.5)*2 -2 0.75 1.25 3.5 | (-0.75 3.5 3.5 1.75 3 -0.5 -1.25)*2 -0.75 3.5 3.5 1.75 | (2.5 -2.5 2.5 -1.75 -2 -0.5 -3)*2 2.5 -2.5 2.5 -1.75)*3
         | (-1.25 1.5 3 2 -1.25 -1.5 3.5)*2 -1.25 1.5 3 2
  - name: row 33 of FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=34x33 repeat
         | -3.5 0.75 -3 2 1.75 -3 1.75
         | -0.5 0.5 -1.25 1.5 -1.5 1.75 -3
         | 0.75 -0.5 2.5 -3.5 2.5 3 -1.75
         | -1.25 -2.5 -3.5 1.5 2 -2 -1.25
         | -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5
        U#1: FP16 pe_mask=1000 | -0.5
    run: BSTART.SFU TINSERT, FP16; C.B.DIMI 33, 0, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1000
         (| (-3.5 0.75 -3 2 1.75 -3 1.75)*4 -3.5 0.75 -3 2 1.75 | (-0.5 0.5 -1.25 1.5 -1.5 1.75 -3)*4 -0.5 0.5 -1.25 1.5 -1.5 | (0.75 -0.5 2.5 -3.5 2.5 3 -1.75)*4 0.75 -0.5 2.5 -3.5 2.5 | (-1.25 -2.5 -3.5 1.5 2 -2 -1.25)*4 -1.25 -2.5 -3.5 1.5 2 | (-1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5)*4 -1.25 0.75 0.5 -0.75 -2.5)*6
         | (-3.5 0.75 -3 2 1.75 -3 1.75)*4 -3.5 0.75 -3 2 1.75
         | (-0.5 0.5 -1.25 1.5 -1.5 1.75 -3)*4 -0.5 0.5 -1.25 1.5 -1.5
         | (0.75 -0.5 2.5 -3.5 2.5 3 -1.75)*4 0.75 -0.5 2.5 -3.5 2.5
         | -0.5 (-2.5 -3.5 1.5 2 -2 -1.25 -1.25)*4 -2.5 -3.5 1.5 2
  - name: column 33 of FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=33x34 repeat
         | -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5
         | 0.5 2 3 1.25 -2 3.5 0.5
         | 2 -1.75 1.25 -3.5 -1.75 3 -3.5
         | -1.75 -1.5 -1.75 3.5 -2.5 3 1.25
         | 1.25 -2.5 3 -2 -0.75 0.5 1.5
        U#1: FP16 pe_mask=1000 | 2
    run: BSTART.SFU TINSERT, FP16; C.B.DIMI 0, 33, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=1000
         | (-0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5)*4 -0.75 0.5 -0.75 -0.75 -2.5 2
         (| (0.5 2 3 1.25 -2 3.5 0.5)*4 0.5 2 3 1.25 -2 3.5 | (2 -1.75 1.25 -3.5 -1.75 3 -3.5)*4 2 -1.75 1.25 -3.5 -1.75 3 | (-1.75 -1.5 -1.75 3.5 -2.5 3 1.25)*4 -1.75 -1.5 -1.75 3.5 -2.5 3 | (1.25 -2.5 3 -2 -0.75 0.5 1.5)*4 1.25 -2.5 3 -2 -0.75 0.5 | (-0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5)*4 -0.75 0.5 -0.75 -0.75 -2.5 1.5)*6
         | (0.5 2 3 1.25 -2 3.5 0.5)*4 0.5 2 3 1.25 -2 3.5
         | (2 -1.75 1.25 -3.5 -1.75 3 -3.5)*4 2 -1.75 1.25 -3.5 -1.75 3
  - name: row 1 of FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 | -0.5 | -3, U#1: FP32 pe_mask=1000 | -3.5}}
    run: BSTART.SFU TINSERT, FP32; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1000 | -0.5 | -3.5}}
  - name: column 1 of FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 | 1.25 1.75, U#1: FP32 pe_mask=1000 | -1.5}}
    run: BSTART.SFU TINSERT, FP32; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1000 | 1.25 -1.5}}
  - name: row 2 of FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 | 3.5 3 | -0.75 1.75 | -1.25 2, U#1: FP32 pe_mask=1000 | 1.25}}
    run: BSTART.SFU TINSERT, FP32; C.B.DIMI 2, 0, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1000 | 3.5 3 | -0.75 1.75 | 1.25 2}}
  - name: column 2 of FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 | -2.5 3 0.75 | 3.5 2 -1.5, U#1: FP32 pe_mask=1000 | 0.5}}
    run: BSTART.SFU TINSERT, FP32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1000 | -2.5 3 0.5 | 3.5 2 -1.5}}
  - name: row 17 of FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=18x17 repeat
         | -1.5 -0.5 3 3.5 -1.5 -0.75 1.75
         | -0.5 -1.75 -2 0.75 3 2.5 1.25
         | -1.25 -0.75 1.25 -2.5 3 -0.75 3
         | -1.5 -1.5 -1.25 1.75 2 2 -2.5
         | -3.5 1.75 -2 -0.5 3.5 -0.5 -2.5
        U#1: FP32 pe_mask=1000 | -2
    run: BSTART.SFU TINSERT, FP32; C.B.DIMI 17, 0, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=1000
         (| (-1.5 -0.5 3 3.5 -1.5 -0.75 1.75)*2 -1.5 -0.5 3 | (-0.5 -1.75 -2 0.75 3 2.5 1.25)*2 -0.5 -1.75 -2 | (-1.25 -0.75 1.25 -2.5 3 -0.75 3)*2 -1.25 -0.75 1.25 | (-1.5 -1.5 -1.25 1.75 2 2 -2.5)*2 -1.5 -1.5 -1.25 | (-3.5 1.75 -2 -0.5 3.5 -0.5 -2.5)*2 -3.5 1.75 -2)*3
         | (-1.5 -0.5 3 3.5 -1.5 -0.75 1.75)*2 -1.5 -0.5 3
         | (-0.5 -1.75 -2 0.75 3 2.5 1.25)*2 -0.5 -1.75 -2
         | -2 (-0.75 1.25 -2.5 3 -0.75 3 -1.25)*2 -0.75 1.25
  - name: column 17 of FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=17x18 repeat
         | -1.5 -2.5 2 -3.5 0.75 -3 -0.5
         | -0.5 1.75 2.5 0.5 3 3.5 -0.75
         | -1.5 1.25 2 1.25 -2.5 -1.75 -1.25
         | 0.75 1.5 2 1.75 -3.5 -0.75 -1.25
         | 3.5 -1.75 -2.5 1.5 3 3 0.5
        U#1: FP32 pe_mask=1000 | 3
    run: BSTART.SFU TINSERT, FP32; C.B.DIMI 0, 17, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=1000
         | (-1.5 -2.5 2 -3.5 0.75 -3 -0.5)*2 -1.5 -2.5 2 3
         (| (-0.5 1.75 2.5 0.5 3 3.5 -0.75)*2 -0.5 1.75 2.5 0.5 | (-1.5 1.25 2 1.25 -2.5 -1.75 -1.25)*2 -1.5 1.25 2 1.25 | (0.75 1.5 2 1.75 -3.5 -0.75 -1.25)*2 0.75 1.5 2 1.75 | (3.5 -1.75 -2.5 1.5 3 3 0.5)*2 3.5 -1.75 -2.5 1.5 | (-1.5 -2.5 2 -3.5 0.75 -3 -0.5)*2 -1.5 -2.5 2 -3.5)*3
         | (-0.5 1.75 2.5 0.5 3 3.5 -0.75)*2 -0.5 1.75 2.5 0.5
  - name: row 33 of FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=34x33 repeat
         | 0.75 1.5 0.5 3.5 -2.5 3 -2.5
         | 1.5 -3.5 0.75 -0.5 2.5 -1.75 2
         | 3 -1.5 -0.5 3 -1.25 0.75 1.25
         | 2.5 1.75 -2 -0.75 1.25 -3.5 3
         | 1.25 3.5 0.5 -1.75 2 -1.75 -1.5
        U#1: FP32 pe_mask=1000 | 0.5
    run: BSTART.SFU TINSERT, FP32; C.B.DIMI 33, 0, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=1000
         (| (0.75 1.5 0.5 3.5 -2.5 3 -2.5)*4 0.75 1.5 0.5 3.5 -2.5 | (1.5 -3.5 0.75 -0.5 2.5 -1.75 2)*4 1.5 -3.5 0.75 -0.5 2.5 | (3 -1.5 -0.5 3 -1.25 0.75 1.25)*4 3 -1.5 -0.5 3 -1.25 | (2.5 1.75 -2 -0.75 1.25 -3.5 3)*4 2.5 1.75 -2 -0.75 1.25 | (1.25 3.5 0.5 -1.75 2 -1.75 -1.5)*4 1.25 3.5 0.5 -1.75 2)*6
         | (0.75 1.5 0.5 3.5 -2.5 3 -2.5)*4 0.75 1.5 0.5 3.5 -2.5
         | (1.5 -3.5 0.75 -0.5 2.5 -1.75 2)*4 1.5 -3.5 0.75 -0.5 2.5
         | (3 -1.5 -0.5 3 -1.25 0.75 1.25)*4 3 -1.5 -0.5 3 -1.25
         | 0.5 (1.75 -2 -0.75 1.25 -3.5 3 2.5)*4 1.75 -2 -0.75 1.25
  - name: column 33 of FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000 valid=33x34 repeat
         | 2.5 1.5 -1.25 2 2 3.5 -1.25
         | 0.75 1.25 0.75 0.5 3.5 1.5 -2.5
         | 3 2.5 0.5 -3 1.75 1.75 -2.5
         | -3 -3 0.75 2 -1.75 -0.5 -1.25
         | -1.5 -2 0.75 -0.5 3.5 -3.5 1.5
        U#1: FP32 pe_mask=1000 | 0.75
    run: BSTART.SFU TINSERT, FP32; C.B.DIMI 0, 33, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=1000
         | (2.5 1.5 -1.25 2 2 3.5 -1.25)*4 2.5 1.5 -1.25 2 2 0.75
         (| (0.75 1.25 0.75 0.5 3.5 1.5 -2.5)*4 0.75 1.25 0.75 0.5 3.5 1.5 | (3 2.5 0.5 -3 1.75 1.75 -2.5)*4 3 2.5 0.5 -3 1.75 1.75 | (-3 -3 0.75 2 -1.75 -0.5 -1.25)*4 -3 -3 0.75 2 -1.75 -0.5 | (-1.5 -2 0.75 -0.5 3.5 -3.5 1.5)*4 -1.5 -2 0.75 -0.5 3.5 -3.5 | (2.5 1.5 -1.25 2 2 3.5 -1.25)*4 2.5 1.5 -1.25 2 2 3.5)*6
         | (0.75 1.25 0.75 0.5 3.5 1.5 -2.5)*4 0.75 1.25 0.75 0.5 3.5 1.5
         | (3 2.5 0.5 -3 1.75 1.75 -2.5)*4 3 2.5 0.5 -3 1.75 1.75
  - name: row 1 of FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 | -3.5 | 0.5, U#1: FP64 pe_mask=1000 | 1.75}}
    run: BSTART.SFU TINSERT, FP64; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1000 | -3.5 | 1.75}}
  - name: column 1 of FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 | -2 2.5, U#1: FP64 pe_mask=1000 | -3.5}}
    run: BSTART.SFU TINSERT, FP64; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1000 | -2 -3.5}}
  - name: row 2 of FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 | 2 -1.75 | -3 0.75 | 1.25 0.5, U#1: FP64 pe_mask=1000 | -2}}
    run: BSTART.SFU TINSERT, FP64; C.B.DIMI 2, 0, 2; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1000 | 2 -1.75 | -3 0.75 | -2 0.5}}
  - name: column 2 of FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 | -1.75 0.75 -0.5 | -2 3.5 -2.5, U#1: FP64 pe_mask=1000 | -1.5}}
    run: BSTART.SFU TINSERT, FP64; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1000 | -1.75 0.75 -1.5 | -2 3.5 -2.5}}
  - name: row 17 of FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000 valid=18x17 repeat
         | -3.5 -2 3 0.5 -2 2 1.5
         | 0.5 1.5 -1.5 -1.25 1.25 -1.75 -1.25
         | 2 -3 -0.75 -2.5 -1.5 -1.75 0.5
         | 1.25 3.5 -0.75 -1.75 2.5 0.5 0.75
         | 0.75 -1.75 -3 3.5 -3 2.5 3.5
        U#1: FP64 pe_mask=1000 | -1.25
    run: BSTART.SFU TINSERT, FP64; C.B.DIMI 17, 0, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=1000
         (| (-3.5 -2 3 0.5 -2 2 1.5)*2 -3.5 -2 3 | (0.5 1.5 -1.5 -1.25 1.25 -1.75 -1.25)*2 0.5 1.5 -1.5 | (2 -3 -0.75 -2.5 -1.5 -1.75 0.5)*2 2 -3 -0.75 | (1.25 3.5 -0.75 -1.75 2.5 0.5 0.75)*2 1.25 3.5 -0.75 | (0.75 -1.75 -3 3.5 -3 2.5 3.5)*2 0.75 -1.75 -3)*3
         | (-3.5 -2 3 0.5 -2 2 1.5)*2 -3.5 -2 3
         | (0.5 1.5 -1.5 -1.25 1.25 -1.75 -1.25)*2 0.5 1.5 -1.5
         | -1.25 (-3 -0.75 -2.5 -1.5 -1.75 0.5 2)*2 -3 -0.75
  - name: column 17 of FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000 valid=17x18 repeat
         | -1.25 0.5 1.5 3 -1.25 2.5 -3
         | -3.5 2.5 -3 1.25 0.5 2 2.5
         | 0.5 1.25 1.75 0.75 -1.75 0.75 -0.75
         | 1.5 0.5 -0.75 3 3.5 -2 -1.5
         | 1.75 3.5 2 3.5 -1.75 2.5 2
        U#1: FP64 pe_mask=1000 | -1.75
    run: BSTART.SFU TINSERT, FP64; C.B.DIMI 0, 17, 32; B.IOT T#1, U#1, mask=1000, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=1000
         | (-1.25 0.5 1.5 3 -1.25 2.5 -3)*2 -1.25 0.5 1.5 -1.75
         (| (-3.5 2.5 -3 1.25 0.5 2 2.5)*2 -3.5 2.5 -3 1.25 | (0.5 1.25 1.75 0.75 -1.75 0.75 -0.75)*2 0.5 1.25 1.75 0.75 | (1.5 0.5 -0.75 3 3.5 -2 -1.5)*2 1.5 0.5 -0.75 3 | (1.75 3.5 2 3.5 -1.75 2.5 2)*2 1.75 3.5 2 3.5 | (-1.25 0.5 1.5 3 -1.25 2.5 -3)*2 -1.25 0.5 1.5 3)*3
         | (-3.5 2.5 -3 1.25 0.5 2 2.5)*2 -3.5 2.5 -3 1.25
  - name: row 33 of FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000 valid=34x33 repeat
         | 1.5 3.5 -3 -2 -1.5 -2 -0.5
         | -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5
         | -1.25 -2 1.5 -1.75 0.75 3.5 -0.5
         | -1.75 -1.25 2 -1.75 0.75 -3 1.5
         | 0.5 -3.5 3 0.75 2.5 0.75 2.5
        U#1: FP64 pe_mask=1000 | 0.5
    run: BSTART.SFU TINSERT, FP64; C.B.DIMI 33, 0, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=1000
         (| (1.5 3.5 -3 -2 -1.5 -2 -0.5)*4 1.5 3.5 -3 -2 -1.5 | (-2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5)*4 -2.5 1.25 -1.25 -3.5 2.5 | (-1.25 -2 1.5 -1.75 0.75 3.5 -0.5)*4 -1.25 -2 1.5 -1.75 0.75 | (-1.75 -1.25 2 -1.75 0.75 -3 1.5)*4 -1.75 -1.25 2 -1.75 0.75 | (0.5 -3.5 3 0.75 2.5 0.75 2.5)*4 0.5 -3.5 3 0.75 2.5)*6
         | (1.5 3.5 -3 -2 -1.5 -2 -0.5)*4 1.5 3.5 -3 -2 -1.5
         | (-2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5)*4 -2.5 1.25 -1.25 -3.5 2.5
         | (-1.25 -2 1.5 -1.75 0.75 3.5 -0.5)*4 -1.25 -2 1.5 -1.75 0.75
         | 0.5 (-1.25 2 -1.75 0.75 -3 1.5 -1.75)*4 -1.25 2 -1.75 0.75
  - name: column 33 of FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000 valid=33x34 repeat
         | -2.5 -2 -1.25 0.75 -0.5 1.75 -2
         | 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75
         | -2.5 -0.75 3 -1.5 -1.5 -3 3.5
         | 0.5 -3 -1.75 2.5 -1.25 2 3.5
         | 1.5 0.5 3 1.25 2.5 0.5 -0.75
        U#1: FP64 pe_mask=1000 | -3
    run: BSTART.SFU TINSERT, FP64; C.B.DIMI 0, 33, 64; B.IOT T#1, U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=1000
         | (-2.5 -2 -1.25 0.75 -0.5 1.75 -2)*4 -2.5 -2 -1.25 0.75 -0.5 -3
         (| (1.5 -2 3.5 1.75 -3.5 -0.75 -1.75)*4 1.5 -2 3.5 1.75 -3.5 -0.75 | (-2.5 -0.75 3 -1.5 -1.5 -3 3.5)*4 -2.5 -0.75 3 -1.5 -1.5 -3 | (0.5 -3 -1.75 2.5 -1.25 2 3.5)*4 0.5 -3 -1.75 2.5 -1.25 2 | (1.5 0.5 3 1.25 2.5 0.5 -0.75)*4 1.5 0.5 3 1.25 2.5 0.5 | (-2.5 -2 -1.25 0.75 -0.5 1.75 -2)*4 -2.5 -2 -1.25 0.75 -0.5 1.75)*6
         | (1.5 -2 3.5 1.75 -3.5 -0.75 -1.75)*4 1.5 -2 3.5 1.75 -3.5 -0.75
         | (-2.5 -0.75 3 -1.5 -1.5 -3 3.5)*4 -2.5 -0.75 3 -1.5 -1.5 -3
- rule: A zero keeps its sign, a subnormal its bits, and a NaN its signal
  tags: [version-specific]
  cases:
  - name: FP64
    given: {tiles: {T#1: FP64 valid=3x4 cycle | -0 5e-324 snan, U#1: FP64 | -0 | 5e-324}}
    run: BSTART.SFU TINSERT, FP64; C.B.DIMI 0, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 valid=3x4 cycle | -0 5e-324 snan}}
  - name: FP32
    given: {tiles: {T#1: FP32 valid=3x4 cycle | -0 1e-45 snan, U#1: FP32 | -0}}
    run: BSTART.SFU TINSERT, FP32; C.B.DIMI 0, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 valid=3x4 cycle | -0 1e-45 snan}}
  - name: FP16
    given: {tiles: {T#1: FP16 valid=3x4 cycle | -0 6e-8 snan, U#1: FP16 | -0 | 6e-8}}
    run: BSTART.SFU TINSERT, FP16; C.B.DIMI 0, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 valid=3x4 cycle | -0 6e-8 snan}}
  - name: BF16
    given: {tiles: {T#1: BF16 valid=3x4 cycle | -0 9e-41 snan, U#1: BF16 | -0 | 9e-41 | snan}}
    run: BSTART.SFU TINSERT, BF16; C.B.DIMI 0, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 valid=3x4 cycle | -0 9e-41 snan}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  tags: [version-specific]
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | -24 6 -28 | 14 36 -47, T#2: S16 | -39}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#3: S16 | -24 6 -39 | 14 36 -47}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -39}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions, version-specific]
  cases:
  - name: no LB0 for one element
    given: {tiles: {T#1: S16 | 50, U#1: S16 | -8}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -8}}
  - name: LB0 alone
    given: {tiles: {T#1: S16 | -12 -21 -10 -50, U#1: S16 | -18 -10}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -18 -10 -10 -50}}
  - name: no dimensions
    given: {tiles: {T#1: S16 | -15 -45 51 | 34 -55 26, U#1: S16 | -30}}
    run: BSTART.SFU TINSERT, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -30 -45 51 | 34 -55 26}}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: every source by columns
    breaks: insert-keeps-layout
    given: {tiles: {T#1: S16 layout=ColumnMajor | -31 -54 32 | -41 23 -56, U#1: S16 layout=ColumnMajor | 54}}
  - name: another BSTART
    given: {tiles: {T#1: S16 | -31 -54 32 | -41 23 -56, U#1: S16 | 54}}
    run: *run26
  - name: the first source of the other kind
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 1 | 1 0 1, U#1: U8 | 55 | 42}}
    run: *run25
  - name: the second source of the other kind
    given: {tiles: {T#1: U8 | 4 12 37 | 17 8 57, U#1: PRED shape=128x1 | 1 | 0}}
    run: *run25
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -31 -54 32 | -41 23 -56, U#1: S16 | 54}}
    run: BSTART.SFU TINSERT, S16; B.DATR FP64, Zero; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  tags: [version-specific]
  given: {tiles: {T#1: S16 | -18 -58 -35 | -10 -29 -52}}
  expect: {tiles: {M#1: S16 | -18 -58 -3 | -10 -29 -52}}
  cases:
  - name: the second source with more physical columns
    given: {tiles: {U#1: S16 shape=64x2 | -3}}
  - name: the second source with more physical rows
    given: {tiles: {U#1: S16 shape=128x1 | -3}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | -18 -58 -35 | -10 -29 -52, U#1: S16 pad=1 | -3}}
    expect: {tiles: {M#1: S16 pad=1 | -18 -58 -3 | -10 -29 -52}}
