id: PTO-AVS-BLOCK-B-FPATR-FORMATS-003
summary: The rounding and the range of the floating results
instruction: B.FPATR
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: S32, shape: [16, 6], layout: CUBE_M16, rows: [2049 2051 -2049 -2051 4099 -4097]}
    M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
    N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*6]}
cases:
- rule: These modes round to nearest even, but HiF8's, whose ties go up
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [1.0625 1.1875 -1.0625 -1.1875 0x3f880001]}
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0*5]}
  cases:
  - name: F322F16 at ties
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [0x3f801000 0x3f803000 0xbf801000 0xbf803000 0x3f801001]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR F322F16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [1 1.002 -1 -1.002 1.001]}
  - name: F322BF16 at ties
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [0x3f808000 0x3f818000 0xbf808000 0xbf818000 0x3f808001]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR F322BF16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [1 0x3f82 -1 0xbf82 1.01]}
  - name: QF322HIF8_PRE at ties
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322HIF8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [1.125 1.25 -1 -1.125 1.125]}
  - name: QF322FP8_PRE at ties
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322FP8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1 1.25 -1 -1.25 1.125]}
  - name: VQF322HIF8_PRE at ties
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000*5]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322HIF8_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [1.125 1.25 -1 -1.125 1.125]}
  - name: QF322F16_PRE at ties
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [0x3f801000 0x3f803000 0xbf801000 0xbf803000 0x3f801001]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [1 1.002 -1 -1.002 1.001]}
  - name: VQF322F16_PRE at ties
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000*5]}
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [0x3f801000 0x3f803000 0xbf801000 0xbf803000 0x3f801001]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322F16_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [1 1.002 -1 -1.002 1.001]}
  - name: QF322BF16_PRE at ties
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [0x3f808000 0x3f818000 0xbf808000 0xbf818000 0x3f808001]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [1 0x3f82 -1 0xbf82 1.01]}
  - name: VQF322BF16_PRE at ties
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000*5]}
        U#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [0x3f808000 0x3f818000 0xbf808000 0xbf818000 0x3f808001]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322BF16_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [1 0x3f82 -1 0xbf82 1.01]}
  - name: VQF322FP8_PRE at ties
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000*5]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322FP8_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1 1.25 -1 -1.25 1.125]}
- rule: Overflow gives an infinity, a NaN or with Sat the greatest value. Underflow is gradual
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [131072 -131072 0]}
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
  cases:
  - name: QF322F16_PRE overflows
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 0]}
  - name: QF322F16_PRE saturates
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR FP16, Zero, sat
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [65504 -65504 0]}
  - name: QF322F16_PRE underflows
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x33800000 0x34100000]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [6e-8 1e-7]}
  - name: QF322BF16_PRE overflows
    given:
      a0: 0x44800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x7b800000 0xfb800000 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 0]}
  - name: QF322BF16_PRE saturates
    given:
      a0: 0x44800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x7b800000 0xfb800000 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR FP16, Zero, sat
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [3.39e38 0xff7f 0]}
  - name: QF322BF16_PRE underflows
    given:
      a0: 0x44800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [9e-44 0x00000090]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [9e-41 2e-40]}
  - name: QF322FP8_PRE overflows
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [1024 -1024 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322FP8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [nan nan 0]}
  - name: QF322FP8_PRE saturates
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [1024 -1024 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR FP16, Zero, sat
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322FP8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [448 -448 0]}
  - name: QF322FP8_PRE underflows
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3b000000 0x3b900000]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322FP8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0x01 0x02]}
  - name: QF322HIF8_PRE overflows
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322HIF8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [inf -inf 0]}
  - name: QF322HIF8_PRE saturates
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR FP16, Zero, sat
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322HIF8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [32768 -32768 0]}
  - name: QF322HIF8_PRE underflows
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x34800000 0x35100000]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322HIF8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        T#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [2e-7 5e-7]}
  - name: QF322F32_PRE overflows
    given:
      a0: 0x44800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x7b800000 0xfb800000 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [inf -inf 0]}
  - name: QF322F32_PRE saturates
    given:
      a0: 0x44800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x7b800000 0xfb800000 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR FP16, Zero, sat
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x7f7fffff 0xff7fffff 0]}
  - name: QF322F32_PRE underflows
    given:
      a0: 0xd800000
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x27000000 0x27900000]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1e-45 3e-45]}
- rule: The other floating modes round once, as B.DATR says
  given:
    tiles:
      M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
  cases:
  - name: DEQF16 RNE
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S8, Zero, RNE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [2048 2052 -2048 -2052 4100 -4096]}
  - name: DEQF16 RTZ
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S8, Zero, RTZ
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [2048 2050 -2048 -2050 4096 -4096]}
  - name: DEQF16 RTM
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S8, Zero, RTM
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [2048 2050 -2050 -2052 4096 -4100]}
  - name: DEQF16 RTP
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S8, Zero, RTP
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [2050 2052 -2048 -2050 4100 -4096]}
  - name: DEQF16 RNA
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S8, Zero, RNA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [2050 2052 -2050 -2052 4100 -4096]}
  - name: DEQF16 RTO
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S8, Zero, RTO
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [2050 2050 -2050 -2050 4100 -4100]}
  - name: DEQF16 RHB
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S8, Zero, RHB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [2050 2052 -2048 -2050 4100 -4096]}
  - name: QS322BF16_PRE RNE
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S32, shape: [16, 6], layout: CUBE_M16, rows: [257 259 -257 -259 515 -513]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S8, Zero, RNE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QS322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [256 260 -256 -260 516 -512]}
  - name: QS322BF16_PRE RTZ
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S32, shape: [16, 6], layout: CUBE_M16, rows: [257 259 -257 -259 515 -513]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S8, Zero, RTZ
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QS322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [256 258 -256 -258 512 -512]}
  - name: QS322BF16_PRE RTM
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S32, shape: [16, 6], layout: CUBE_M16, rows: [257 259 -257 -259 515 -513]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S8, Zero, RTM
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QS322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [256 258 -258 -260 512 -516]}
  - name: QS322BF16_PRE RTP
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S32, shape: [16, 6], layout: CUBE_M16, rows: [257 259 -257 -259 515 -513]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S8, Zero, RTP
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QS322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [258 260 -256 -258 516 -512]}
  - name: QS322BF16_PRE RNA
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S32, shape: [16, 6], layout: CUBE_M16, rows: [257 259 -257 -259 515 -513]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S8, Zero, RNA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QS322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [258 260 -258 -260 516 -512]}
  - name: QS322BF16_PRE RTO
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S32, shape: [16, 6], layout: CUBE_M16, rows: [257 259 -257 -259 515 -513]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S8, Zero, RTO
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QS322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [258 258 -258 -258 516 -516]}
  - name: QS322BF16_PRE RHB
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S32, shape: [16, 6], layout: CUBE_M16, rows: [257 259 -257 -259 515 -513]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S8, Zero, RHB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QS322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [258 260 -256 -258 516 -512]}
  - name: QF322F32_PRE RNE
    given:
      a0: 0x3fc00000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3f800001 0x3f800003 0xbf800001 0xbf800003]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0*4]}
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR FP16, Zero, RNE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3fc00002 0x3fc00004 0xbfc00002 0xbfc00004]}
  - name: QF322F32_PRE RTZ
    given:
      a0: 0x3fc00000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3f800001 0x3f800003 0xbf800001 0xbf800003]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0*4]}
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR FP16, Zero, RTZ
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3fc00001 0x3fc00004 0xbfc00001 0xbfc00004]}
  - name: QF322F32_PRE RTM
    given:
      a0: 0x3fc00000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3f800001 0x3f800003 0xbf800001 0xbf800003]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0*4]}
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR FP16, Zero, RTM
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3fc00001 0x3fc00004 0xbfc00002 0xbfc00005]}
  - name: QF322F32_PRE RTP
    given:
      a0: 0x3fc00000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3f800001 0x3f800003 0xbf800001 0xbf800003]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0*4]}
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR FP16, Zero, RTP
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3fc00002 0x3fc00005 0xbfc00001 0xbfc00004]}
  - name: QF322F32_PRE RNA
    given:
      a0: 0x3fc00000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3f800001 0x3f800003 0xbf800001 0xbf800003]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0*4]}
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR FP16, Zero, RNA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3fc00002 0x3fc00005 0xbfc00002 0xbfc00005]}
  - name: QF322F32_PRE RTO
    given:
      a0: 0x3fc00000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3f800001 0x3f800003 0xbf800001 0xbf800003]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0*4]}
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR FP16, Zero, RTO
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3fc00001 0x3fc00005 0xbfc00001 0xbfc00005]}
  - name: QF322F32_PRE RHB
    given:
      a0: 0x3fc00000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3f800001 0x3f800003 0xbf800001 0xbf800003]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0*4]}
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR FP16, Zero, RHB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3fc00002 0x3fc00005 0xbfc00001 0xbfc00004]}
