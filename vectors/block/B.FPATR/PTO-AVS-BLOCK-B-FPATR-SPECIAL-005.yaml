id: PTO-AVS-BLOCK-B-FPATR-SPECIAL-005
summary: "B.FPATR: special sums"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: NaNs and infinities have fixed results and flags, whatever the scale and offset
given:
  tiles:
    U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [nan 1]}
    M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
    N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
cases:
- name: F322F16 of a NaN
  given:
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR F322F16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [nan 1]}
- name: F322F16 of a NaN, with Sat
  given:
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR F322F16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0 1]}
- name: F322F16 of infinities
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR F322F16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
- name: F322F16 of infinities, with Sat
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR F322F16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [65504 -65504 1]}
- name: F322BF16 of a NaN
  given:
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR F322BF16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [nan 1]}
- name: F322BF16 of a NaN, with Sat
  given:
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR F322BF16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0 1]}
- name: F322BF16 of infinities
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR F322BF16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
- name: F322BF16 of infinities, with Sat
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR F322BF16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [3.39e38 0xff7f 1]}
- name: QF322B8_PRE of a NaN
  given:
    a0: 0x6040000000
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR QF322B8_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-128 5]}
- name: QF322B8_PRE of a NaN, with Sat
  given:
    a0: 0x6040000000
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR QF322B8_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [0 5]}
- name: QF322B8_PRE of infinities
  given:
    a0: 0x6040000000
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR QF322B8_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: invalid
    tiles:
      T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-128 -128 5]}
- name: QF322B8_PRE of infinities, with Sat
  given:
    a0: 0x6040000000
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR QF322B8_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [127 -128 5]}
- name: QF322HIF8_PRE of a NaN
  given:
    a0: 0x40000000
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR QF322HIF8_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [nan 2]}
- name: QF322HIF8_PRE of a NaN, with Sat
  given:
    a0: 0x40000000
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR QF322HIF8_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0 2]}
- name: QF322HIF8_PRE of infinities
  given:
    a0: 0x40000000
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR QF322HIF8_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [inf -inf 2]}
- name: QF322HIF8_PRE of infinities, with Sat
  given:
    a0: 0x40000000
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR QF322HIF8_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      T#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [32768 -32768 2]}
- name: QF322FP8_PRE of a NaN
  given:
    a0: 0x40000000
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR QF322FP8_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [nan 2]}
- name: QF322FP8_PRE of a NaN, with Sat
  given:
    a0: 0x40000000
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR QF322FP8_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0 2]}
- name: QF322FP8_PRE of infinities
  given:
    a0: 0x40000000
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR QF322FP8_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [nan nan 2]}
- name: QF322FP8_PRE of infinities, with Sat
  given:
    a0: 0x40000000
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR QF322FP8_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [448 -448 2]}
- name: QF322F32_PRE of a NaN
  given:
    a0: 0x40000000
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR QF322F32_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [nan 2]}
- name: QF322F32_PRE of a NaN, with Sat
  given:
    a0: 0x40000000
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR QF322F32_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0 2]}
- name: QF322F32_PRE of infinities
  given:
    a0: 0x40000000
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR QF322F32_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<256B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 2]}
- name: QF322F32_PRE of infinities, with Sat
  given:
    a0: 0x40000000
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR QF322F32_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<256B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x7f7fffff 0xff7fffff 2]}
- name: QF322F16_PRE of a NaN
  given:
    a0: 0x40000000
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR QF322F16_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [nan 2]}
- name: QF322F16_PRE of a NaN, with Sat
  given:
    a0: 0x40000000
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR QF322F16_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0 2]}
- name: QF322F16_PRE of infinities
  given:
    a0: 0x40000000
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR QF322F16_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 2]}
- name: QF322F16_PRE of infinities, with Sat
  given:
    a0: 0x40000000
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR QF322F16_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [65504 -65504 2]}
- name: QF322BF16_PRE of a NaN
  given:
    a0: 0x40000000
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR QF322BF16_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [nan 2]}
- name: QF322BF16_PRE of a NaN, with Sat
  given:
    a0: 0x40000000
    tiles:
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR QF322BF16_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0 2]}
- name: QF322BF16_PRE of infinities
  given:
    a0: 0x40000000
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR QF322BF16_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 2]}
- name: QF322BF16_PRE of infinities, with Sat
  given:
    a0: 0x40000000
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.DATR FP16, Zero, sat
    B.FPATR QF322BF16_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [3.39e38 0xff7f 2]}
- name: ReLU
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-inf inf 1]}
  run: |
    BSTART.TMATMUL.ACC FP16
    B.FPATR ReLU
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<256B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0 inf 1]}
