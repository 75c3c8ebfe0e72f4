id: PTO-AVS-BLOCK-B-FPATR-CONTROLS-010
summary: "B.FPATR: fixed controls"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: The contract rejects a control that the mode does not take, and the ASL ignores it. It never acts
given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 0x3f800001, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0}}
expect:
- {flags: inexact, tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 1}}
- {fault: TileLegality}
cases:
- name: F322F16 with RUP
  run: BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTP; B.FPATR F322F16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: VSHIFTS322S16 with RUP
  given: {tiles: {T#1: U64 | 0, U#1: S32 shape=16x2 layout=CUBE_M16 | 7, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0}}
  run: |
    BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTP; B.FPATR VSHIFTS322S16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {tiles: {U#2: S16 shape=16x4 layout=CUBE_M16 | 3}}
  - {fault: TileLegality}
- name: SHIFTS322S16 with RUP
  given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 7, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0}}
  run: |
    BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTP; B.FPATR SHIFTS322S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect:
  - {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 3}}
  - {fault: TileLegality}
- name: F322BF16 with RUP
  run: BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTP; B.FPATR F322BF16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect:
  - {flags: inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 1}}
  - {fault: TileLegality}
- name: QF322HIF8_PRE with RUP
  given: {a0: 0x3f800000}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTP; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect:
  - {flags: inexact, tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 1}}
  - {fault: TileLegality}
- name: QF322FP8_PRE with RUP
  given: {a0: 0x3f800000}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTP; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect:
  - {flags: inexact, tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 1}}
  - {fault: TileLegality}
- name: VQF322HIF8_PRE with RUP
  given: {tiles: {T#1: U64 | 0x000000003f800000}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTP; B.FPATR VQF322HIF8_PRE; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: inexact, tiles: {U#2: HiF8 shape=16x8 layout=CUBE_M16 | 1}}
  - {fault: TileLegality}
- name: QF322F16_PRE with RUP
  given: {a0: 0x3f800000}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTP; B.FPATR QF322F16_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: VQF322F16_PRE with RUP
  given: {tiles: {T#1: U64 | 0x000000003f800000}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTP; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: inexact, tiles: {U#2: FP16 shape=16x4 layout=CUBE_M16 | 1}}
  - {fault: TileLegality}
- name: QF322BF16_PRE with RUP
  given: {a0: 0x3f800000}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTP; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect:
  - {flags: inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 1}}
  - {fault: TileLegality}
- name: VQF322BF16_PRE with RUP
  given: {tiles: {T#1: U64 | 0x000000003f800000}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTP; B.FPATR VQF322BF16_PRE; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: inexact, tiles: {U#2: BF16 shape=16x4 layout=CUBE_M16 | 1}}
  - {fault: TileLegality}
- name: VQF322FP8_PRE with RUP
  given: {tiles: {T#1: U64 | 0x000000003f800000}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTP; B.FPATR VQF322FP8_PRE; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: inexact, tiles: {U#2: E4M3 shape=16x8 layout=CUBE_M16 | 1}}
  - {fault: TileLegality}
- name: NoQuant with RUP
  given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.5 inf, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTP; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect:
  - {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 1.5 inf}}
  - {fault: TileLegality}
- name: SHIFTS322S16 with Sat
  given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 7, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0}}
  run: |
    BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR SHIFTS322S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect:
  - {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 3}}
  - {fault: TileLegality}
- name: VSHIFTS322S16 with Sat
  given: {tiles: {T#1: U64 | 0, U#1: S32 shape=16x2 layout=CUBE_M16 | 7, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0}}
  run: |
    BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VSHIFTS322S16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {tiles: {U#2: S16 shape=16x4 layout=CUBE_M16 | 3}}
  - {fault: TileLegality}
- name: NoQuant with Sat
  given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.5 inf, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect:
  - {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 1.5 inf}}
  - {fault: TileLegality}
