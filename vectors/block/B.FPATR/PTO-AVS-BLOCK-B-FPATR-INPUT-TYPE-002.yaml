id: PTO-AVS-BLOCK-B-FPATR-INPUT-TYPE-002
summary: Each mode refuses the other accumulator types
instruction: B.FPATR
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [57]}
    M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [33]}
cases:
- rule: These modes do not take FP32 sums
  breaks: conversion-takes-accumulator
  given:
    tiles:
      U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.5]}
      M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.5]}
  expect: {fault: TileLegality}
  cases:
  - name: VREQ8 of FP16
    given:
      tiles:
        N#1: {dtype: U64, rows: [0x000000003f800000]}
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VREQ8
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: REQ8 of FP16
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ8
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: VDEQF16 of FP16
    given:
      tiles:
        N#1: {dtype: U64, rows: [0x000000003f800000]}
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VDEQF16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: DEQF16 of FP16
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: VSHIFTS322S16 of FP16
    given:
      tiles:
        N#1: {dtype: U64, rows: [0]}
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VSHIFTS322S16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: SHIFTS322S16 of FP16
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR SHIFTS322S16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: REQ4 of FP16
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ4
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: VREQ4 of FP16
    given:
      tiles:
        N#1: {dtype: U64, rows: [0x000000003f800000]}
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VREQ4
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: DEQS16 of FP16
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQS16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: VDEQS16 of FP16
    given:
      tiles:
        N#1: {dtype: U64, rows: [0x000000003f800000]}
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VDEQS16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: QS322BF16_PRE of FP16
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QS322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: VQS322BF16_PRE of FP16
    given:
      tiles:
        N#1: {dtype: U64, rows: [0x000000003f800000]}
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQS322BF16_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
- rule: These modes do not take S32 sums
  breaks: conversion-takes-accumulator
  expect: {fault: TileLegality}
  cases:
  - name: F322F16 of S8
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR F322F16
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: F322BF16 of S8
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR F322BF16
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: VQF322B8_PRE of S8
    given:
      tiles:
        N#1: {dtype: U64, rows: [0x000000003f800000]}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322B8_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: QF322B8_PRE of S8
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322B8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: QF322HIF8_PRE of S8
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322HIF8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: QF322FP8_PRE of S8
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322FP8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: QF322F32_PRE of S8
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: VQF322HIF8_PRE of S8
    given:
      tiles:
        N#1: {dtype: U64, rows: [0x000000003f800000]}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322HIF8_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: QF322F16_PRE of S8
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: VQF322F16_PRE of S8
    given:
      tiles:
        N#1: {dtype: U64, rows: [0x000000003f800000]}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322F16_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: QF322BF16_PRE of S8
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: VQF322BF16_PRE of S8
    given:
      tiles:
        N#1: {dtype: U64, rows: [0x000000003f800000]}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322BF16_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: VQF322FP8_PRE of S8
    given:
      tiles:
        N#1: {dtype: U64, rows: [0x000000003f800000]}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322FP8_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: VQF322F32_PRE of S8
    given:
      tiles:
        N#1: {dtype: U64, rows: [0x000000003f800000]}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322F32_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
- rule: These modes do not take U32 sums
  breaks: conversion-takes-accumulator
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [32]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [56]}
  expect: {fault: TileLegality}
  cases:
  - name: F322F16 of U8
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR F322F16
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: VSHIFTS322S16 of U8
    given:
      tiles:
        N#1: {dtype: U64, rows: [0]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VSHIFTS322S16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: DEQS16 of U8
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQS16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: QF322FP8_PRE of U8
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322FP8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: QF322BF16_PRE of U8
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: VQS322BF16_PRE of U8
    given:
      tiles:
        N#1: {dtype: U64, rows: [0x000000003f800000]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQS322BF16_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
