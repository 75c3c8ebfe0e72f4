id: AVS-TILE-TIMG2COL-RULES-001
summary: "TIMG2COL: crowded core, lookalikes, no padding, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, feature maps, special values, aliases, defaults, kinds, spare room"
instruction: TIMG2COL
origin: avs fill, with the model's results
run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  tags: [version-specific]
  given:
    tiles:
      T#1: {dtype: S16, rows: [-5 -11 28 -52, 39 -6 31 -32], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 9936452053384519099}}
  expect: {tiles: {U#1: S16 | 23995 23995 -5 -11 | 23995 23995 39 -6}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa1de42cc881e7df1, GLOBAL_PTR: 0x853f0bfcc5b11532}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xec63a68759f9bc57, ETEMP_ACR0: 0xfd506195ab180948, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | 23995 23995 -5 -11 | 23995 23995 39 -6}}
- rule: The sources have just the bundle's type, even where another would give the same bits
  tags: [version-specific]
  breaks: destination-keeps-type
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [-1.25 -1.25], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 11929388087735848423}}
  run: BSTART.SFU TIMG2COL, E4M3; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: FP32 for TF32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.75 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 15154692821315970647}}
    run: &run1 BSTART.SFU TIMG2COL, TF32; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for HF32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.75 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 15154692821315970647}}
    run: &run2 BSTART.SFU TIMG2COL, HF32; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for S32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.75 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 15154692821315970647}}
    run: &run3 BSTART.SFU TIMG2COL, S32; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for U32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.75 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 15154692821315970647}}
    run: &run4 BSTART.SFU TIMG2COL, U32; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for FP32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [3 3], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 1237357115737583539}}
    run: &run5 BSTART.SFU TIMG2COL, FP32; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for HF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [3 3], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 1237357115737583539}}
    run: *run2
  - name: TF32 for S32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [3 3], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 1237357115737583539}}
    run: *run3
  - name: TF32 for U32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [3 3], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 1237357115737583539}}
    run: *run4
  - name: HF32 for FP32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [3.5 3.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 3793322677029740451}}
    run: *run5
  - name: HF32 for TF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [3.5 3.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 3793322677029740451}}
    run: *run1
  - name: HF32 for S32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [3.5 3.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 3793322677029740451}}
    run: *run3
  - name: HF32 for U32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [3.5 3.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 3793322677029740451}}
    run: *run4
  - name: FP16 for BF16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [1.75 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 14819519210621447207}}
    run: &run6 BSTART.SFU TIMG2COL, BF16; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 for S16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [1.75 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 14819519210621447207}}
    run: &run7 BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 for U16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [1.75 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 14819519210621447207}}
    run: &run8 BSTART.SFU TIMG2COL, U16; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for FP16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0.75 0.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 17174476778776913300}}
    run: &run9 BSTART.SFU TIMG2COL, FP16; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for S16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0.75 0.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 17174476778776913300}}
    run: *run7
  - name: BF16 for U16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0.75 0.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 17174476778776913300}}
    run: *run8
  - name: HiF8 for E4M3
  - name: HiF8 for E5M2
    run: &run10 BSTART.SFU TIMG2COL, E5M2; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for E3M2
    run: &run11 BSTART.SFU TIMG2COL, E3M2; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for E2M3
    run: &run12 BSTART.SFU TIMG2COL, E2M3; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for E8M0
    run: &run13 BSTART.SFU TIMG2COL, E8M0; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for S8
    run: &run14 BSTART.SFU TIMG2COL, S8; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for U8
    run: &run15 BSTART.SFU TIMG2COL, U8; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for HiF8
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-0.75 -0.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 8854692152257019726}}
    run: &run16 BSTART.SFU TIMG2COL, HiF8; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for E5M2
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-0.75 -0.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 8854692152257019726}}
    run: *run10
  - name: E4M3 for E3M2
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-0.75 -0.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 8854692152257019726}}
    run: *run11
  - name: E4M3 for E2M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-0.75 -0.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 8854692152257019726}}
    run: *run12
  - name: E4M3 for E8M0
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-0.75 -0.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 8854692152257019726}}
    run: *run13
  - name: E4M3 for S8
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-0.75 -0.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 8854692152257019726}}
    run: *run14
  - name: E4M3 for U8
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-0.75 -0.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 8854692152257019726}}
    run: *run15
  - name: E5M2 for HiF8
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.75 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 11383563516084010216}}
    run: *run16
  - name: E5M2 for E4M3
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.75 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 11383563516084010216}}
  - name: E5M2 for E3M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.75 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 11383563516084010216}}
    run: *run11
  - name: E5M2 for E2M3
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.75 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 11383563516084010216}}
    run: *run12
  - name: E5M2 for E8M0
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.75 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 11383563516084010216}}
    run: *run13
  - name: E5M2 for S8
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.75 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 11383563516084010216}}
    run: *run14
  - name: E5M2 for U8
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.75 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 11383563516084010216}}
    run: *run15
  - name: E3M2 for HiF8
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-2.5 -2.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 2902775507353782823}}
    run: *run16
  - name: E3M2 for E4M3
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-2.5 -2.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 2902775507353782823}}
  - name: E3M2 for E5M2
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-2.5 -2.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 2902775507353782823}}
    run: *run10
  - name: E3M2 for E2M3
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-2.5 -2.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 2902775507353782823}}
    run: *run12
  - name: E3M2 for E8M0
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-2.5 -2.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 2902775507353782823}}
    run: *run13
  - name: E3M2 for S8
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-2.5 -2.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 2902775507353782823}}
    run: *run14
  - name: E3M2 for U8
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-2.5 -2.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 2902775507353782823}}
    run: *run15
  - name: E2M3 for HiF8
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [-3 -3], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 15764108841599342565}}
    run: *run16
  - name: E2M3 for E4M3
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [-3 -3], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 15764108841599342565}}
  - name: E2M3 for E5M2
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [-3 -3], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 15764108841599342565}}
    run: *run10
  - name: E2M3 for E3M2
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [-3 -3], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 15764108841599342565}}
    run: *run11
  - name: E2M3 for E8M0
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [-3 -3], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 15764108841599342565}}
    run: *run13
  - name: E2M3 for S8
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [-3 -3], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 15764108841599342565}}
    run: *run14
  - name: E2M3 for U8
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [-3 -3], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 15764108841599342565}}
    run: *run15
  - name: E8M0 for HiF8
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 0.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 11598895270908546036}}
    run: *run16
  - name: E8M0 for E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 0.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 11598895270908546036}}
  - name: E8M0 for E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 0.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 11598895270908546036}}
    run: *run10
  - name: E8M0 for E3M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 0.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 11598895270908546036}}
    run: *run11
  - name: E8M0 for E2M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 0.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 11598895270908546036}}
    run: *run12
  - name: E8M0 for S8
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 0.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 11598895270908546036}}
    run: *run14
  - name: E8M0 for U8
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 0.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 11598895270908546036}}
    run: *run15
  - name: S32 for FP32
    given:
      tiles:
        T#1: {dtype: S32, rows: [25 25], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 6128342067070686601}}
    run: *run5
  - name: S32 for TF32
    given:
      tiles:
        T#1: {dtype: S32, rows: [25 25], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 6128342067070686601}}
    run: *run1
  - name: S32 for HF32
    given:
      tiles:
        T#1: {dtype: S32, rows: [25 25], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 6128342067070686601}}
    run: *run2
  - name: S32 for U32
    given:
      tiles:
        T#1: {dtype: S32, rows: [25 25], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 6128342067070686601}}
    run: *run4
  - name: S16 for FP16
    given:
      tiles:
        T#1: {dtype: S16, rows: [-41 -41], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 7245966736065802258}}
    run: *run9
  - name: S16 for BF16
    given:
      tiles:
        T#1: {dtype: S16, rows: [-41 -41], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 7245966736065802258}}
    run: *run6
  - name: S16 for U16
    given:
      tiles:
        T#1: {dtype: S16, rows: [-41 -41], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 7245966736065802258}}
    run: *run8
  - name: S8 for HiF8
    given: {tiles: {T#1: {dtype: S8, rows: [-7 -7], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 511353727864191244}}}}
    run: *run16
  - name: S8 for E4M3
    given: {tiles: {T#1: {dtype: S8, rows: [-7 -7], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 511353727864191244}}}}
  - name: S8 for E5M2
    given: {tiles: {T#1: {dtype: S8, rows: [-7 -7], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 511353727864191244}}}}
    run: *run10
  - name: S8 for E3M2
    given: {tiles: {T#1: {dtype: S8, rows: [-7 -7], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 511353727864191244}}}}
    run: *run11
  - name: S8 for E2M3
    given: {tiles: {T#1: {dtype: S8, rows: [-7 -7], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 511353727864191244}}}}
    run: *run12
  - name: S8 for E8M0
    given: {tiles: {T#1: {dtype: S8, rows: [-7 -7], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 511353727864191244}}}}
    run: *run13
  - name: S8 for U8
    given: {tiles: {T#1: {dtype: S8, rows: [-7 -7], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 511353727864191244}}}}
    run: *run15
  - name: U32 for FP32
    given: {tiles: {T#1: {dtype: U32, rows: [9 9], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 7820067108630120845}}}}
    run: *run5
  - name: U32 for TF32
    given: {tiles: {T#1: {dtype: U32, rows: [9 9], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 7820067108630120845}}}}
    run: *run1
  - name: U32 for HF32
    given: {tiles: {T#1: {dtype: U32, rows: [9 9], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 7820067108630120845}}}}
    run: *run2
  - name: U32 for S32
    given: {tiles: {T#1: {dtype: U32, rows: [9 9], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 7820067108630120845}}}}
    run: *run3
  - name: U16 for FP16
    given:
      tiles:
        T#1: {dtype: U16, rows: [46 46], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 7025746545055668127}}
    run: *run9
  - name: U16 for BF16
    given:
      tiles:
        T#1: {dtype: U16, rows: [46 46], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 7025746545055668127}}
    run: *run6
  - name: U16 for S16
    given:
      tiles:
        T#1: {dtype: U16, rows: [46 46], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 7025746545055668127}}
    run: *run7
  - name: U8 for HiF8
    given:
      tiles:
        T#1: {dtype: U8, rows: [32 32], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 12633864551737547057}}
    run: *run16
  - name: U8 for E4M3
    given:
      tiles:
        T#1: {dtype: U8, rows: [32 32], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 12633864551737547057}}
  - name: U8 for E5M2
    given:
      tiles:
        T#1: {dtype: U8, rows: [32 32], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 12633864551737547057}}
    run: *run10
  - name: U8 for E3M2
    given:
      tiles:
        T#1: {dtype: U8, rows: [32 32], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 12633864551737547057}}
    run: *run11
  - name: U8 for E2M3
    given:
      tiles:
        T#1: {dtype: U8, rows: [32 32], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 12633864551737547057}}
    run: *run12
  - name: U8 for E8M0
    given:
      tiles:
        T#1: {dtype: U8, rows: [32 32], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 12633864551737547057}}
    run: *run13
  - name: U8 for S8
    given:
      tiles:
        T#1: {dtype: U8, rows: [32 32], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 12633864551737547057}}
    run: *run14
- rule: An operation that does not pad takes no padding
  tags: [version-specific]
  breaks: attributes-apply
  given:
    tiles:
      T#1: {dtype: S16, rows: [36 36], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 5629832277861951366}}
  cases:
  - name: Max
    run: BSTART.SFU TIMG2COL, S16; B.DATR Max; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: Min
    run: BSTART.SFU TIMG2COL, S16; B.DATR Min; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: Null
    run: BSTART.SFU TIMG2COL, S16; B.DATR Null; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [version-specific]
  cases:
  - name: the first source unallocated, in S16
    breaks: source-allocated
- rule: A source has a layout that the operation can read
  tags: [version-specific]
  cases:
  - name: the first source by columns, in S32
    breaks: feature-map-row-major
    given:
      tiles:
        T#1: {dtype: S32, layout: ColumnMajor, rows: [9 -23 -22 -51, -53 13 3 -28], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 6877652951069735714}}
    run: &run17 BSTART.SFU TIMG2COL, S32; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in E8M0
    breaks: source-indexable
    given:
      tiles:
        T#1: {dtype: E8M0, layout: NZ, rows: [4 2 2 2, 0.5 2 1 4], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 13308797398662291350}}
    run: BSTART.SFU TIMG2COL, E8M0; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [version-specific]
  breaks: image-window-fits
  cases:
  - name: the first source of another type, in BF16
    breaks: destination-keeps-type
    given:
      tiles:
        T#1: {dtype: FP16, rows: [2.125 -2 1.9375 0xbfe0, 1.75 2.1875 -2.0625 1.8125], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 1243116872444012533}}
    run: &run18 BSTART.SFU TIMG2COL, BF16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-0.75 2 -3 1.75, -1.25 3.5 -2.5 0.5, -1.25 3.5 -2.5 0.5], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 8024904006962325984}}
    run: BSTART.SFU TIMG2COL, E5M2; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in S32
    tags: [undefined-elements]
    breaks: image-window-defined
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 8], rows: [13 57 20 58, 51 -21 -5 -44], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 15681776602022663488}}
    run: *run17
  - name: LB0 of one, in U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [14 33 58 21, 32 36 37 12], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 9878021647135120899}}
    run: BSTART.SFU TIMG2COL, U16; C.B.DIMI 1, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one, in TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [3.5 0.5 3 -2.5, -1.5 0.75 -1.75 1.25], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 7297453006093184173}}
    run: BSTART.SFU TIMG2COL, TF32; C.B.DIMI 0, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of one more, in FP32
    breaks: destination-whole-rows
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.5 1.25 3 1.75, -2 -0.5 2.5 0.75], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 6289150381341825352}}
    run: BSTART.SFU TIMG2COL, FP32; C.B.DIMI 0, 0, 5; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: LB2 of half as much, in E3M2
    breaks: destination-holds-region
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-2 -2.5 3.5 -1.75, -3 0.5 0.75 1.25], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 11608316810182695084}}
    run: *run11
    expect: {fault: TileAllocation}
- rule: With a mask of 0000 nothing is checked, allocated or written
  tags: [version-specific]
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, rows: [-15 38 24 7, -18 9 21 52], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 14498452170513809607}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TIMG2COL, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [version-specific]
  given:
    tiles:
      T#1: {dtype: S16, rows: [9 11 29 24, -58 -12 36 -10], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 14519727605749826032}}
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
    expect: {tiles: {U#1: S16 | -15888 -15888 9 11 | -15888 -15888 -58 -12}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  tags: [version-specific]
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-54 -36], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 16458536720490761840}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 3696 -54}}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-54 -36], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 16458536720490761840}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | 3696 -54}}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [-54 -36], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 16458536720490761840}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | 3696 -54}}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [-54 -36], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 16458536720490761840}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | 3696 -54}}
  - name: 8192 bytes
    given:
      tiles:
        N#1: {dtype: S16, pe_mask: 1000, rows: [-54 -36], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 16458536720490761840}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 3696 -54}}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-54 -36], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 16458536720490761840}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | 3696 -54}}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [-54 -36], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 16458536720490761840}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | 3696 -54}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [version-specific]
  cases:
  - name: one element, in BF16
    given:
      tiles:
        T#1: {dtype: BF16, pe_mask: 0010, rows: [1.75 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 13698962848441423259}}
    run: BSTART.SFU TIMG2COL, BF16; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0010 | 0xd59b 1.75}}
  - name: one row, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, pe_mask: 1000, valid: [1, 6], rows: [-0.5 -3 1.75 -3.5 -2 1.5 0.75 -0.5], feature_map: {layout: NC1HWC0, width: 2, channels_per_group: 3, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 3, padding: 719780182230236555}}
    run: BSTART.SFU TIMG2COL, FP16; C.B.DIMI 0, 0, 8; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 | 0xfd8b 0xfd8b 0xfd8b -0.5 -3 1.75}}
  - name: past 8 columns, in U16
    given:
      tiles:
        T#1: {dtype: U16, pe_mask: 0001, valid: [3, 10], rows: [(20 30 47 49 15 22 48)*2 20 30, (39 43 27 13 50 16 38)*2 39 43, _*16], feature_map: {layout: NC1HWC0, height: 3, width: 2, channels_per_group: 5, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 5, padding: 253545556095428794}}
    run: BSTART.SFU TIMG2COL, U16; C.B.DIMI 0, 0, 16; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U16 pe_mask=0001
         | 26810*5 20 30 47 49 15
         | 26810*5 49 15 22 48 20
         | 26810*5 50 16 38 39 43
  - name: past 16 columns, in S16
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1100, valid: [2, 32], repeat: True, rows: [31 -10 -18 -13 12 -49 11, 56 26 22 55 -42 48 -34], feature_map: {layout: NC1HWC0, height: 2, channels_per_group: 32, logical_channels: 32}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 32; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1100 valid=2x32 repeat | 31 -10 -18 -13 12 -49 11 | 56 26 22 55 -42 48 -34}}
  - name: past 32 columns, in U16
    given:
      tiles:
        T#1: {dtype: U16, pe_mask: 0100, valid: [2, 64], repeat: True, rows: [37 6 22 58 2 4 15, 59 21 8 5 17 40 24], feature_map: {layout: NC1HWC0, height: 2, channels_per_group: 64, logical_channels: 64}}
    run: BSTART.SFU TIMG2COL, U16; C.B.DIMI 0, 0, 64; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0100 valid=2x64 repeat | 37 6 22 58 2 4 15 | 59 21 8 5 17 40 24}}
  - name: past 64 columns, in S16
    given:
      tiles:
        T#1: {dtype: S16, valid: [1, 128], repeat: True, rows: [19 38 9 59 -30 32 4], feature_map: {layout: NC1HWC0, channels_per_group: 128, logical_channels: 128}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 128; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 valid=1x128 repeat | 19 38 9 59 -30 32 4}}
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, pe_mask: 1110, valid: [2, 256], repeat: True, rows: [0.75 1.5 2 -3 1.25 -3.5 1.75, -3 -2.5 0.75 1.25 -2.5 3.5 0.5], feature_map: {layout: NC1HWC0, height: 2, channels_per_group: 256, logical_channels: 256}}
    run: BSTART.SFU TIMG2COL, FP16; C.B.DIMI 0, 0; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=1110 valid=2x256 repeat
         | 0.75 1.5 2 -3 1.25 -3.5 1.75
         | -3 -2.5 0.75 1.25 -2.5 3.5 0.5
  - name: past 128 rows, in BF16
    given:
      tiles:
        T#1: {dtype: BF16, pe_mask: 0001, valid: [131, 2], repeat: True, rows: [0.75 0.5, 3.5 -1.25, -2.5 1.5, 2.5 3.5, -0.5 1.5], feature_map: {layout: NC1HWC0, height: 131, channels_per_group: 2, logical_channels: 2}}
    run: BSTART.SFU TIMG2COL, BF16; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0001 valid=131x2 repeat | 0.75 0.5 | 3.5 -1.25 | -2.5 1.5 | 2.5 3.5 | -0.5 1.5}}
  - name: an odd shape in wide rows, in U16
    given:
      tiles:
        T#1: {dtype: U16, pe_mask: 1110, valid: [3, 6], rows: [48 43 29 32 33 45 15 48, 9 51 8 39 22 3 4 9, 31 16 7 57 19 17 11 31], feature_map: {layout: NC1HWC0, height: 3, width: 2, channels_per_group: 3, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 3, padding: 6631139120170177358}}
    run: BSTART.SFU TIMG2COL, U16; C.B.DIMI 0, 0, 8; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U16 pe_mask=1110
         | 37710 37710 37710 48 43 29
         | 37710 37710 37710 15 48 9
         | 37710 37710 37710 22 3 4
  - name: no padding, in BF16
    given:
      tiles:
        T#1: {dtype: BF16, valid: [16, 4], repeat: True, rows: [-3 -0.5 2 -0.75, -2.5 -1.75 3.5 1.25, 1.75 3 -3 0.75, 3.5 -1.75 -2 -2.5, 1.25 -1.5 0.5 1.5], feature_map: {layout: NC1HWC0, height: 16, channels_per_group: 4, logical_channels: 4}}
    run: *run18
    expect:
      tiles:
        U#1: BF16 valid=16x4 repeat
         | -3 -0.5 2 -0.75
         | -2.5 -1.75 3.5 1.25
         | 1.75 3 -3 0.75
         | 3.5 -1.75 -2 -2.5
         | 1.25 -1.5 0.5 1.5
  - name: one element, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, pe_mask: 0100, rows: [-2.5 -2.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 10911321673921010485}}
    run: BSTART.SFU TIMG2COL, HF32; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=0100 | 0x74151b35 -2.5}}
  - name: one column, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1000, valid: [6, 2], repeat: True, rows: [1.25 -1.5, -2.5 1.75, -2 1.25], feature_map: {layout: NC1HWC0, height: 6, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 7926765456108943392}}
    run: BSTART.SFU TIMG2COL, FP32; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 valid=6x2 repeat | 0x3d35f820 1.25 | 0x3d35f820 -2.5 | 0x3d35f820 -2}}
  - name: past 8 columns, in TF32
    given:
      tiles:
        T#1: {dtype: TF32, pe_mask: 0010, valid: [3, 10], rows: [(-1.5 0.5 -2.5 3.5 1.5 -2.5 3.5)*2 -1.5 0.5, (-0.75 -1.25 -2 1.5 0.75 0.5 -2)*2 -0.75 -1.25, _*16], feature_map: {layout: NC1HWC0, height: 3, width: 2, channels_per_group: 5, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 5, padding: 6837237040974078835}}
    run: BSTART.SFU TIMG2COL, TF32; C.B.DIMI 0, 0, 16; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: TF32 pe_mask=0010
         | 0x10672373*5 -1.5 0.5 -2.5 3.5 1.5
         | 0x10672373*5 3.5 1.5 -2.5 3.5 -1.5
         | 0x10672373*5 0.75 0.5 -2 -0.75 -1.25
  - name: past 32 columns, in U32
    given:
      tiles:
        T#1: {dtype: U32, pe_mask: 1100, valid: [2, 64], repeat: True, rows: [54 50 4 30 9 52 49, 31 47 10 59 34 37 58], feature_map: {layout: NC1HWC0, height: 2, channels_per_group: 64, logical_channels: 64}}
    run: BSTART.SFU TIMG2COL, U32; C.B.DIMI 0, 0, 64; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 valid=2x64 repeat | 54 50 4 30 9 52 49 | 31 47 10 59 34 37 58}}
  - name: past 64 columns, in S32
    given:
      tiles:
        T#1: {dtype: S32, pe_mask: 1110, valid: [1, 128], repeat: True, rows: [36 -28 34 -57 -59 -51 -10], feature_map: {layout: NC1HWC0, channels_per_group: 128, logical_channels: 128}}
    run: BSTART.SFU TIMG2COL, S32; C.B.DIMI 0, 0, 128; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1110 valid=1x128 repeat | 36 -28 34 -57 -59 -51 -10}}
  - name: past 128 columns, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, valid: [1, 256], repeat: True, rows: [1.25 -0.5 1.5 0.75 -2.5 -3 -2], feature_map: {layout: NC1HWC0, channels_per_group: 256, logical_channels: 256}}
    run: BSTART.SFU TIMG2COL, HF32; C.B.DIMI 0, 0; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: HF32 valid=1x256 repeat | 1.25 -0.5 1.5 0.75 -2.5 -3 -2}}
  - name: past 16 rows, in TF32
    given:
      tiles:
        T#1: {dtype: TF32, pe_mask: 1100, valid: [19, 2], repeat: True, rows: [-1.5 -0.75, 1.25 3.5, 1.75 -0.5, 1.75 2.5, -0.75 2], feature_map: {layout: NC1HWC0, height: 19, channels_per_group: 2, logical_channels: 2}}
    run: BSTART.SFU TIMG2COL, TF32; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1100 valid=19x2 repeat | -1.5 -0.75 | 1.25 3.5 | 1.75 -0.5 | 1.75 2.5 | -0.75 2}}
  - name: past 128 rows, in FP32
    given: {tiles: {T#1: {dtype: FP32, pe_mask: 0010, valid: [131, 1], repeat: True, rows: [-3, 2, -0.75, 1.5, -3.5], feature_map: {layout: NC1HWC0, height: 131}}}}
    run: BSTART.SFU TIMG2COL, FP32; C.B.DIMI 0, 0, 1; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=0010 valid=131x1 repeat | -3 | 2 | -0.75 | 1.5 | -3.5}}
  - name: no padding, in U32
    given:
      tiles:
        T#1: {dtype: U32, pe_mask: 0100, valid: [8, 4], repeat: True, rows: [10 58 21 28, 51 43 55 31, 25 52 4 29, 11 41 7 57, 12 49 37 18], feature_map: {layout: NC1HWC0, height: 8, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 7678546172335660505}}
    run: BSTART.SFU TIMG2COL, U32; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 pe_mask=0100 valid=8x4 repeat
         | 0xa1809dd9*2 10 58
         | 0xa1809dd9*2 51 43
         | 0xa1809dd9*2 25 52
         | 0xa1809dd9*2 11 41
         | 0xa1809dd9*2 12 49
  - name: one row, in E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, pe_mask: 0001, valid: [1, 6], rows: [2.5 0.5 2 -0.75 -1.75 3.5 -1.25 2.5], feature_map: {layout: NC1HWC0, width: 2, channels_per_group: 3, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 3, padding: 10387936028101362743}}
    run: BSTART.SFU TIMG2COL, E4M3; C.B.DIMI 0, 0, 8; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=0001 | 0.9375 0.9375 0.9375 2.5 0.5 2}}
  - name: one column, in E3M2
    given:
      tiles:
        T#1: {dtype: E3M2, valid: [6, 2], repeat: True, rows: [3.5 2.5, -1.5 -2, 3 3.5], feature_map: {layout: NC1HWC0, height: 6, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 1504810089375084659}}
    run: *run11
    expect: {tiles: {U#1: E3M2 valid=6x2 repeat | 0x73 3.5 | 0x73 -1.5 | 0x73 3}}
  - name: past 16 columns, in E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1000, valid: [2, 32], repeat: True, rows: [2 2 4 2 4 4 2, 0.5 2 1 2 1 1 4], feature_map: {layout: NC1HWC0, height: 2, channels_per_group: 32, logical_channels: 32}}
    run: BSTART.SFU TIMG2COL, E8M0; C.B.DIMI 0, 0, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 pe_mask=1000 valid=2x32 repeat | 2 2 4 2 4 4 2 | 0.5 2 1 2 1 1 4}}
  - name: past 32 columns, in HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, pe_mask: 0001, valid: [2, 64], repeat: True, rows: [2 -2 -1.75 -1.75 -1.25 1.5 1.25, -3.5 -0.75 -2.5 3.5 3 -0.5 2.5], feature_map: {layout: NC1HWC0, height: 2, channels_per_group: 64, logical_channels: 64}}
    run: BSTART.SFU TIMG2COL, HiF8; C.B.DIMI 0, 0, 64; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HiF8 pe_mask=0001 valid=2x64 repeat
         | 2 -2 -1.75 -1.75 -1.25 1.5 1.25
         | -3.5 -0.75 -2.5 3.5 3 -0.5 2.5
  - name: past 128 columns, in E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, pe_mask: 1000, valid: [2, 256], repeat: True, rows: [-0.75 -2 -1.5 0.5 1.25 -2.5 2, 3.5 3 -1.25 1.75 -0.5 3 0.75], feature_map: {layout: NC1HWC0, height: 2, channels_per_group: 256, logical_channels: 256}}
    run: BSTART.SFU TIMG2COL, E5M2; C.B.DIMI 0, 0; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: E5M2 pe_mask=1000 valid=2x256 repeat
         | -0.75 -2 -1.5 0.5 1.25 -2.5 2
         | 3.5 3 -1.25 1.75 -0.5 3 0.75
  - name: past 16 rows, in E2M3
    given:
      tiles:
        T#1: {dtype: E2M3, pe_mask: 1110, valid: [19, 2], repeat: True, rows: [-1.75 0.5, -2.5 -0.75, 3.5 -1.25, 2 -2.5, -2 3], feature_map: {layout: NC1HWC0, height: 19, channels_per_group: 2, logical_channels: 2}}
    run: BSTART.SFU TIMG2COL, E2M3; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M3 pe_mask=1110 valid=19x2 repeat | -1.75 0.5 | -2.5 -0.75 | 3.5 -1.25 | 2 -2.5 | -2 3}}
  - name: past 128 rows, in S8
    given:
      tiles:
        T#1: {dtype: S8, pe_mask: 1100, valid: [131, 2], repeat: True, rows: [-31 -7, 29 -46, 34 35, 9 21, -18 38], feature_map: {layout: NC1HWC0, height: 131, channels_per_group: 2, logical_channels: 2}}
    run: BSTART.SFU TIMG2COL, S8; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1100 valid=131x2 repeat | -31 -7 | 29 -46 | 34 35 | 9 21 | -18 38}}
  - name: an odd shape in wide rows, in U8
    given:
      tiles:
        T#1: {dtype: U8, pe_mask: 0100, valid: [3, 6], rows: [49 24 56 23 39 29 55 49, 31 30 25 57 42 37 27 31, 19 36 16 54 41 32 21 19], feature_map: {layout: NC1HWC0, height: 3, width: 2, channels_per_group: 3, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 3, padding: 11362446142994537677}}
    run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 0, 0, 8; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U8 pe_mask=0100
         | 205 205 205 49 24 56
         | 205 205 205 55 49 31
         | 205 205 205 42 37 27
  - name: no padding, in E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, pe_mask: 0010, valid: [32, 4], repeat: True, rows: [3.5 -2 0.5 1.25, 1.5 0.75 -1.75 1.25, 1.25 1.75 2.5 -2, -1.75 1.5 -3 -0.5, -2.5 3.5 -3.5 0.5], feature_map: {layout: NC1HWC0, height: 32, channels_per_group: 4, logical_channels: 4}}
    run: BSTART.SFU TIMG2COL, E5M2; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E5M2 pe_mask=0010 valid=32x4 repeat
         | 3.5 -2 0.5 1.25
         | 1.5 0.75 -1.75 1.25
         | 1.25 1.75 2.5 -2
         | -1.75 1.5 -3 -0.5
         | -2.5 3.5 -3.5 0.5
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [version-specific]
  cases:
  - name: a long row, in U8
    given:
      tiles:
        T#1: {dtype: U8, valid: [2, 2048], repeat: True, rows: [49 48 36 31 46 23 55, 18 38 41 17 7 59 27], feature_map: {layout: NC1HWC0, height: 2, channels_per_group: 2048, logical_channels: 2048}}
    run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 0, 0; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x2048 repeat | 49 48 36 31 46 23 55 | 18 38 41 17 7 59 27}}
  - name: a long column, in U16
    given: {tiles: {T#1: {dtype: U16, valid: [1031, 1], repeat: True, rows: [27, 5, 58, 33, 23], feature_map: {layout: NC1HWC0, height: 1031}}}}
    run: BSTART.SFU TIMG2COL, U16; C.B.DIMI 0, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 27 | 5 | 58 | 33 | 23}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, valid: [37, 64], repeat: True, rows: [1.75 -1.25 0.5 3.5 2 -1.75 -1.75, 2 1.5 1.25 -3.5 0.75 1.5 -3, -2.5 2.5 -0.75 2.5 -1.25 3.5 -3, 0.5 -0.5 -1.5 1.5 -1.75 1.25 -3, 3.5 2 -0.75 3 0.5 2 2.5], feature_map: {layout: NC1HWC0, height: 37, channels_per_group: 64, logical_channels: 64}}
    run: BSTART.SFU TIMG2COL, FP16; C.B.DIMI 0, 0, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 valid=37x64 repeat
         | 1.75 -1.25 0.5 3.5 2 -1.75 -1.75
         | 2 1.5 1.25 -3.5 0.75 1.5 -3
         | -2.5 2.5 -0.75 2.5 -1.25 3.5 -3
         | 0.5 -0.5 -1.5 1.5 -1.75 1.25 -3
         | 3.5 2 -0.75 3 0.5 2 2.5
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, valid: [16, 128], repeat: True, rows: [-2.5 -0.75 2 0.5 3 -0.75 -0.5, -3 -1.75 -1.75 -2.5 -3 1.75 -1.25, 1.5 -1.25 -3.5 2 3.5 -3.5 1.25, 0.75 2 -1.5 -2.5 -1.75 -1.5 2.5, 0.75 1.5 3.5 -3 0.5 -1.25 -2], feature_map: {layout: NC1HWC0, height: 16, channels_per_group: 128, logical_channels: 128}}
    run: BSTART.SFU TIMG2COL, FP32; C.B.DIMI 0, 0, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 valid=16x128 repeat
         | -2.5 -0.75 2 0.5 3 -0.75 -0.5
         | -3 -1.75 -1.75 -2.5 -3 1.75 -1.25
         | 1.5 -1.25 -3.5 2 3.5 -3.5 1.25
         | 0.75 2 -1.5 -2.5 -1.75 -1.5 2.5
         | 0.75 1.5 3.5 -3 0.5 -1.25 -2
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: {dtype: S32, pe_mask: 0010, valid: [127, 128], repeat: True, rows: [-26 -50 -56 -11 -52 -32 15, 37 39 -46 35 -9 -43 -10, -45 3 -54 17 25 48 -21, 16 -42 -24 -29 -28 18 -36, -14 44 6 47 20 -8 23], feature_map: {layout: NC1HWC0, height: 127, channels_per_group: 128, logical_channels: 128}}
    run: BSTART.SFU TIMG2COL, S32; C.B.DIMI 0, 0, 128; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0010 valid=127x128 repeat
         | -26 -50 -56 -11 -52 -32 15
         | 37 39 -46 35 -9 -43 -10
         | -45 3 -54 17 25 48 -21
         | 16 -42 -24 -29 -28 18 -36
         | -14 44 6 47 20 -8 23
- rule: Each PE works on its own tiles and GPRs
  tags: [version-specific]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: {dtype: S16, rows: [51 49 36 52, -26 -35 21 31], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 6140878164168689305}}
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [25 -11 30 -32, -47 -57 48 38], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 6140878164168689305}}}}
        2: {tiles: {T#1: {dtype: S16, rows: [55 -27 -51 -18, -2 -26 -46 -14], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 6140878164168689305}}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-18 -24 -39 -53, 13 33 34 36], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 6140878164168689305}}}}
    expect:
      tiles:
        U#1: S16 | 18073 18073 51 49 | 18073 18073 -26 -35
      pes:
        1: {tiles: {U#1: S16 | 18073 18073 25 -11 | 18073 18073 -47 -57}}
        2: {tiles: {U#1: S16 | 18073 18073 55 -27 | 18073 18073 -2 -26}}
        3: {tiles: {U#1: S16 | 18073 18073 -18 -24 | 18073 18073 13 33}}
  - name: one PE among four
    given:
      tiles:
        T#1: {dtype: S16, rows: [50 -33 18 -10, -7 -14 -39 43], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 8416850582068628589}}
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [59 49 39 -45, -6 34 26 55], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 8416850582068628589}}}}
        2: {tiles: {T#1: {dtype: S16, rows: [43 -47 13 -36, 59 38 12 41], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 8416850582068628589}}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-18 -3 57 45, -28 -34 -5 -13], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 8416850582068628589}}}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | -29587 -29587 59 49 | -29587 -29587 -6 34}}
- rule: The source has a sound feature map, whose matrix holds the window
  tags: [version-specific]
  breaks: image-window-fits
  run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: no feature map
    breaks: feature-map-given
    given: {tiles: {T#1: U8 | 1 2 3 4 | 5 6 7 8 | 9 10 11 12 | _*4}}
  - name: transposed
    breaks: feature-map-not-transposed
    given:
      tiles:
        T#1: {dtype: U8, rows: [1 2 3 4, 5 6 7 8, 9 10 11 12, _*4], feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2, transposed: True}}
  - name: a depth in NC1HWC0
    breaks: feature-map-depth
    given:
      tiles:
        T#1: {dtype: U8, rows: [1 2 3 4, 5 6 7 8, 9 10 11 12, _*4], feature_map: {layout: NC1HWC0, depth: 2, height: 3, width: 3, filter_height: 2, filter_width: 2}}
  - name: a logical channel too many
    breaks: feature-map-holds-channels
    given:
      tiles:
        T#1: {dtype: U8, rows: [1 2 3 4, 5 6 7 8, 9 10 11 12, _*4], feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2, logical_channels: 2}}
  - name: an image larger than its tile
    breaks: feature-map-fits
    given:
      tiles:
        T#1: {dtype: U8, rows: [1 2 3 4, 5 6 7 8, 9 10 11 12, _*4], feature_map: {layout: NC1HWC0, batches: 15, height: 3, width: 3, filter_height: 2, filter_width: 2}}
  - name: a filter larger than the image
    given: {tiles: {T#1: {dtype: U8, rows: [1 2 3 4, 5 6 7 8, 9 10 11 12, _*4], feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 4, filter_width: 2}}}}
  - name: an undefined element
    tags: [undefined-elements]
    breaks: image-window-defined
    given: {tiles: {T#1: {dtype: U8, rows: [1 2 3 4, 5 6 7 8, _ 10 11 12, _*4], feature_map: {layout: NC1HWC0, height: 3, width: 3, filter_height: 2, filter_width: 2}}}}
  - name: past the last row
    given:
      tiles:
        T#1: {dtype: U8, valid: [2, 8], cycle: [1], step: 1, feature_map: {layout: NC1HWC0, width: 3, channels_per_group: 4, filter_width: 2, logical_channels: 4}}
    run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 2, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: past the last row of a stride
    given:
      tiles:
        T#1: {dtype: U8, valid: [3, 4], rows: [1 2 3 4, 5 6 7 8, 9 10 11 12, 13 14 15 16, 17 18 19 20, 21 22 23 24], feature_map: {layout: NC1HWC0, height: 6, channels_per_group: 4, stride_height: 2, logical_channels: 4}}
    run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 2, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: past the last column
    given:
      tiles:
        T#1: {dtype: U8, rows: [1 2, 3 4, 5 6, 7 8, 9 10, 11 12, 13 14, 15 16, _ _, _ _, _ _, _ _], feature_map: {layout: NC1HWC0, height: 4, width: 4, filter_width: 2}}
    run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A zero keeps its sign, a subnormal its bits, and a NaN its signal
  tags: [version-specific]
  cases:
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, valid: [3, 4], cycle: [-0 1e-45 snan], feature_map: {layout: NC1HWC0, height: 3, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 4564890187037230488}}
    run: BSTART.SFU TIMG2COL, FP32; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32
         | 0x75054598*2 -0 1e-45
         | 0x75054598*2 1e-45 snan
         | 0x75054598*2 snan -0
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, valid: [3, 4], cycle: [-0 6e-8 snan], feature_map: {layout: NC1HWC0, height: 3, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 13702211604851461670}}
    run: BSTART.SFU TIMG2COL, FP16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP16
         | 0x0e26 0x0e26 -0 6e-8
         | 0x0e26 0x0e26 6e-8 snan
         | 0x0e26 0x0e26 snan -0
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, valid: [3, 4], cycle: [-0 9e-41 snan], feature_map: {layout: NC1HWC0, height: 3, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 13567654306558596239}}
    run: *run18
    expect:
      tiles:
        U#1: BF16
         | 4.9e12 4.9e12 -0 9e-41
         | 4.9e12 4.9e12 9e-41 snan
         | 4.9e12 4.9e12 snan -0
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  tags: [version-specific]
  run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1: {dtype: S16, rows: [-40 -8 9 -41, -36 11 2 13], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 17729562565424694067}}
    expect: {tiles: {T#2: S16 | -15565 -15565 -40 -8 | -15565 -15565 -36 11}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions, version-specific]
  cases:
  - name: no LB0 for one element
    given:
      tiles:
        T#1: {dtype: S16, rows: [-2 -2], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 13816793008274367737}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, ->LB1; C.B.DIMI 2, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 25849 -2}}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-29 -25 13 -20], feature_map: {layout: NC1HWC0, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 10429559676824684455}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -30809 -30809 -29 -25}}
  - name: no dimensions
    given:
      tiles:
        T#1: {dtype: S16, rows: [-24 12 -4 59, -26 36 51 -29], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 7992310572218687651}}
    run: BSTART.SFU TIMG2COL, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -24413 -24413 -24 12 | -24413 -24413 -26 36}}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S16, rows: [-55 -34 -39 -44, -33 -14 -52 -47], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 12220673032283593853}}
    run: BSTART.SFU TIMG2COL, S16; B.DATR FP64, Zero; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  tags: [version-specific]
  expect: {tiles: {U#1: S16 | 981 981 -24 50 | 981 981 56 41}}
  cases:
  - name: the first destination of twice the size
    given:
      tiles:
        T#1: {dtype: S16, rows: [-24 50 -32 -25, 56 41 -21 43], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 6443719946989863893}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=32x4 | 981 981 -24 50 | 981 981 56 41}}
  - name: the first source with more physical rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 4], rows: [-24 50 -32 -25, 56 41 -21 43], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 6443719946989863893}}
  - name: sources with padding
    given:
      tiles:
        T#1: {dtype: S16, pad: 1, rows: [-24 50 -32 -25, 56 41 -21 43], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 6443719946989863893}}
