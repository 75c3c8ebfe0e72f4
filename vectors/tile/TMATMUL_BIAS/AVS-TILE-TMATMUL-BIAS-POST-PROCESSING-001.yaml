id: AVS-TILE-TMATMUL-BIAS-POST-PROCESSING-001
summary: "TMATMUL_BIAS: output rounding, activated outputs, output maxima, last parameters"
instruction: TMATMUL_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
    M#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [0*14]}
    N#1: {dtype: FP32, rows: [-8 6 -4]}
run: |
  BSTART.TMATMUL.BIAS FP16
  B.FPATR VQF322F16_PRE
  C.B.DIMI 1, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: Each conversion rounds once, in its own way or as B.DATR says, and Sat clamps it
  given:
    tiles:
      N#1: {dtype: S32, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x04000000 0xfc000000]}
  cases:
  - name: F322F16, by default
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR F322F16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, rows: [4096 -4096 4096 -4096 4100 -4100 4100 -4100 4104 -4104 4104 -4104 65504 -65504]}
  - name: VREQ8, by default
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003e800000*14]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR VREQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 127 -128]}
  - name: REQ8, RNE
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RNE, sat
      B.FPATR REQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 127 -128]}
  - name: REQ8, RTZ
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTZ, sat
      B.FPATR REQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 127 -128]}
  - name: REQ8, RDN
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTM, sat
      B.FPATR REQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 127 -128]}
  - name: REQ8, RUP
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTP, sat
      B.FPATR REQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 127 -128]}
  - name: REQ8, RNA
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RNA, sat
      B.FPATR REQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 127 -128]}
  - name: REQ8, RTO
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTO, sat
      B.FPATR REQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [3 -3 3 -3 3 -3 3 -3 3 -3 3 -3 127 -128]}
  - name: REQ8, RHB
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RHB, sat
      B.FPATR REQ8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 127 -128]}
  - name: VDEQF16, by default
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003e800000*14]}
        N#1: {dtype: S32, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR VDEQF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, rows: [1024 -1024 1024 -1024 1025 -1025 1025 -1025 1026 -1026 1026 -1026 65504 -65504]}
  - name: DEQF16, RNE
    given:
      a0: 0x3e800000
      tiles:
        N#1: {dtype: S32, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RNE, sat
      B.FPATR DEQF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, rows: [1024 -1024 1024 -1024 1025 -1025 1025 -1025 1026 -1026 1026 -1026 65504 -65504]}
  - name: DEQF16, RTZ
    given:
      a0: 0x3e800000
      tiles:
        N#1: {dtype: S32, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTZ, sat
      B.FPATR DEQF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, rows: [1024 -1024 1024 -1024 1024 -1024 1025 -1025 1025 -1025 1025 -1025 65504 -65504]}
  - name: DEQF16, RDN
    given:
      a0: 0x3e800000
      tiles:
        N#1: {dtype: S32, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTM, sat
      B.FPATR DEQF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, rows: [1024 -1025 1024 -1025 1024 -1025 1025 -1026 1025 -1026 1025 -1026 65504 -65504]}
  - name: DEQF16, RUP
    given:
      a0: 0x3e800000
      tiles:
        N#1: {dtype: S32, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTP, sat
      B.FPATR DEQF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, rows: [1025 -1024 1025 -1024 1025 -1024 1026 -1025 1026 -1025 1026 -1025 65504 -65504]}
  - name: DEQF16, RNA
    given:
      a0: 0x3e800000
      tiles:
        N#1: {dtype: S32, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RNA, sat
      B.FPATR DEQF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, rows: [1024 -1024 1025 -1025 1025 -1025 1025 -1025 1026 -1026 1026 -1026 65504 -65504]}
  - name: DEQF16, RTO
    given:
      a0: 0x3e800000
      tiles:
        N#1: {dtype: S32, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTO, sat
      B.FPATR DEQF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, rows: [1025 -1025 1025 -1025 1025 -1025 1025 -1025 1025 -1025 1025 -1025 65504 -65504]}
  - name: DEQF16, RHB
    given:
      a0: 0x3e800000
      tiles:
        N#1: {dtype: S32, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RHB, sat
      B.FPATR DEQF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, rows: [1024 -1024 1025 -1024 1025 -1025 1025 -1025 1026 -1025 1026 -1026 65504 -65504]}
  - name: F322BF16, by default
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR F322BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 16], layout: CUBE_M16, rows: [512 -512 512 -512 516 -516 516 -516 520 -520 520 -520 6.7e7 -6.7e7]}
  - name: REQ4, RNE
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RNE, sat
      B.FPATR REQ4
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 7 -8]}
  - name: REQ4, RTZ
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTZ, sat
      B.FPATR REQ4
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 7 -8]}
  - name: REQ4, RDN
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTM, sat
      B.FPATR REQ4
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 7 -8]}
  - name: REQ4, RUP
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTP, sat
      B.FPATR REQ4
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 7 -8]}
  - name: REQ4, RNA
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RNA, sat
      B.FPATR REQ4
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 7 -8]}
  - name: REQ4, RTO
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTO, sat
      B.FPATR REQ4
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [3 -3 3 -3 3 -3 3 -3 3 -3 3 -3 7 -8]}
  - name: REQ4, RHB
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RHB, sat
      B.FPATR REQ4
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 7 -8]}
  - name: VREQ4, by default
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003e800000*14]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR VREQ4
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 7 -8]}
  - name: DEQS16, RNE
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RNE, sat
      B.FPATR DEQS16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 32767 -32768]}
  - name: DEQS16, RTZ
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTZ, sat
      B.FPATR DEQS16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 32767 -32768]}
  - name: DEQS16, RDN
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTM, sat
      B.FPATR DEQS16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: CUBE_M16, rows: [2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 32767 -32768]}
  - name: DEQS16, RUP
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTP, sat
      B.FPATR DEQS16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: CUBE_M16, rows: [3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 32767 -32768]}
  - name: DEQS16, RNA
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RNA, sat
      B.FPATR DEQS16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 32767 -32768]}
  - name: DEQS16, RTO
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTO, sat
      B.FPATR DEQS16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: CUBE_M16, rows: [3 -3 3 -3 3 -3 3 -3 3 -3 3 -3 32767 -32768]}
  - name: DEQS16, RHB
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RHB, sat
      B.FPATR DEQS16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 32767 -32768]}
  - name: VDEQS16, by default
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003e800000*14]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR VDEQS16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: {dtype: S16, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 32767 -32768]}
  - name: VQF322B8_PRE, by default
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003e800000*14]}
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR VQF322B8_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 127 -128]}
  - name: QF322B8_PRE, RNE
    given:
      a0: 0x3e800000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, RNE, sat
      B.FPATR QF322B8_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 127 -128]}
  - name: QF322B8_PRE, RTZ
    given:
      a0: 0x3e800000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, RTZ, sat
      B.FPATR QF322B8_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 127 -128]}
  - name: QF322B8_PRE, RDN
    given:
      a0: 0x3e800000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, RTM, sat
      B.FPATR QF322B8_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 127 -128]}
  - name: QF322B8_PRE, RUP
    given:
      a0: 0x3e800000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, RTP, sat
      B.FPATR QF322B8_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 127 -128]}
  - name: QF322B8_PRE, RNA
    given:
      a0: 0x3e800000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, RNA, sat
      B.FPATR QF322B8_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 127 -128]}
  - name: QF322B8_PRE, RTO
    given:
      a0: 0x3e800000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, RTO, sat
      B.FPATR QF322B8_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [3 -3 3 -3 3 -3 3 -3 3 -3 3 -3 127 -128]}
  - name: QF322B8_PRE, RHB
    given:
      a0: 0x3e800000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, RHB, sat
      B.FPATR QF322B8_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 16], layout: CUBE_M16, rows: [2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 127 -128]}
  - name: QF322HIF8_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [33 -33 34 -34 35 -35 37 -37 38 -38 39 -39 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR QF322HIF8_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: HiF8, shape: [16, 16], layout: CUBE_M16, rows: [8 -8 9 -8 9 -9 9 -9 10 -9 10 -10 32768 -32768]}
  - name: QF322FP8_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [33 -33 34 -34 35 -35 37 -37 38 -38 39 -39 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR QF322FP8_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: E4M3, shape: [16, 16], layout: CUBE_M16, rows: [8 -8 8 -8 9 -9 9 -9 10 -10 10 -10 448 -448]}
  - name: QF322F32_PRE, RNE
    given:
      a0: 0x73a00000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, RNE, sat
      B.FPATR QF322F32_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [0x7f200001 0xff200001 0x7f200002 0xff200002 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200008 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff]}
  - name: QF322F32_PRE, RTZ
    given:
      a0: 0x73a00000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, RTZ, sat
      B.FPATR QF322F32_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [0x7f200001 0xff200001 0x7f200002 0xff200002 0x7f200003 0xff200003 0x7f200006 0xff200006 0x7f200007 0xff200007 0x7f200008 0xff200008 0x7f7fffff 0xff7fffff]}
  - name: QF322F32_PRE, RDN
    given:
      a0: 0x73a00000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, RTM, sat
      B.FPATR QF322F32_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [0x7f200001 0xff200002 0x7f200002 0xff200003 0x7f200003 0xff200004 0x7f200006 0xff200007 0x7f200007 0xff200008 0x7f200008 0xff200009 0x7f7fffff 0xff7fffff]}
  - name: QF322F32_PRE, RUP
    given:
      a0: 0x73a00000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, RTP, sat
      B.FPATR QF322F32_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [0x7f200002 0xff200001 0x7f200003 0xff200002 0x7f200004 0xff200003 0x7f200007 0xff200006 0x7f200008 0xff200007 0x7f200009 0xff200008 0x7f7fffff 0xff7fffff]}
  - name: QF322F32_PRE, RNA
    given:
      a0: 0x73a00000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, RNA, sat
      B.FPATR QF322F32_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [0x7f200001 0xff200001 0x7f200003 0xff200003 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200008 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff]}
  - name: QF322F32_PRE, RTO
    given:
      a0: 0x73a00000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, RTO, sat
      B.FPATR QF322F32_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [0x7f200001 0xff200001 0x7f200003 0xff200003 0x7f200003 0xff200003 0x7f200007 0xff200007 0x7f200007 0xff200007 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff]}
  - name: QF322F32_PRE, RHB
    given:
      a0: 0x73a00000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, RHB, sat
      B.FPATR QF322F32_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [0x7f200001 0xff200001 0x7f200003 0xff200002 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200007 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff]}
  - name: VQF322HIF8_PRE, by default
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003e800000*14]}
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [33 -33 34 -34 35 -35 37 -37 38 -38 39 -39 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR VQF322HIF8_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: {dtype: HiF8, shape: [16, 16], layout: CUBE_M16, rows: [8 -8 9 -8 9 -9 9 -9 10 -9 10 -10 32768 -32768]}
  - name: QF322F16_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR QF322F16_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, rows: [1024 -1024 1024 -1024 1025 -1025 1025 -1025 1026 -1026 1026 -1026 65504 -65504]}
  - name: VQF322F16_PRE, by default
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003e800000*14]}
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR VQF322F16_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: {dtype: FP16, shape: [16, 16], layout: CUBE_M16, rows: [1024 -1024 1024 -1024 1025 -1025 1025 -1025 1026 -1026 1026 -1026 65504 -65504]}
  - name: QF322BF16_PRE, by default
    given:
      a0: 0x75800000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR QF322BF16_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 16], layout: CUBE_M16, rows: [1.66e35 0xfa00 1.66e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f]}
  - name: QS322BF16_PRE, RNE
    given:
      a0: 0x75800000
      tiles:
        N#1: {dtype: S32, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RNE, sat
      B.FPATR QS322BF16_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 16], layout: CUBE_M16, rows: [1.66e35 0xfa00 1.66e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f]}
  - name: QS322BF16_PRE, RTZ
    given:
      a0: 0x75800000
      tiles:
        N#1: {dtype: S32, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTZ, sat
      B.FPATR QS322BF16_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 16], layout: CUBE_M16, rows: [1.66e35 0xfa00 1.66e35 0xfa00 1.66e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.67e35 0xfa01 3.39e38 0xff7f]}
  - name: QS322BF16_PRE, RDN
    given:
      a0: 0x75800000
      tiles:
        N#1: {dtype: S32, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTM, sat
      B.FPATR QS322BF16_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 16], layout: CUBE_M16, rows: [1.66e35 0xfa01 1.66e35 0xfa01 1.66e35 0xfa01 1.67e35 0xfa02 1.67e35 0xfa02 1.67e35 0xfa02 3.39e38 0xff7f]}
  - name: QS322BF16_PRE, RUP
    given:
      a0: 0x75800000
      tiles:
        N#1: {dtype: S32, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTP, sat
      B.FPATR QS322BF16_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 16], layout: CUBE_M16, rows: [1.67e35 0xfa00 1.67e35 0xfa00 1.67e35 0xfa00 1.69e35 0xfa01 1.69e35 0xfa01 1.69e35 0xfa01 3.39e38 0xff7f]}
  - name: QS322BF16_PRE, RNA
    given:
      a0: 0x75800000
      tiles:
        N#1: {dtype: S32, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RNA, sat
      B.FPATR QS322BF16_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 16], layout: CUBE_M16, rows: [1.66e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.67e35 0xfa01 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f]}
  - name: QS322BF16_PRE, RTO
    given:
      a0: 0x75800000
      tiles:
        N#1: {dtype: S32, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RTO, sat
      B.FPATR QS322BF16_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 16], layout: CUBE_M16, rows: [1.67e35 0xfa01 1.67e35 0xfa01 1.67e35 0xfa01 1.67e35 0xfa01 1.67e35 0xfa01 1.67e35 0xfa01 3.39e38 0xff7f]}
  - name: QS322BF16_PRE, RHB
    given:
      a0: 0x75800000
      tiles:
        N#1: {dtype: S32, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, RHB, sat
      B.FPATR QS322BF16_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 16], layout: CUBE_M16, rows: [1.66e35 0xfa00 1.67e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.69e35 0xfa01 1.69e35 0xfa02 3.39e38 0xff7f]}
  - name: VQF322BF16_PRE, by default
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x0000000075800000*14]}
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR VQF322BF16_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: {dtype: BF16, shape: [16, 16], layout: CUBE_M16, rows: [1.66e35 0xfa00 1.66e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f]}
  - name: VQF322FP8_PRE, by default
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003e800000*14]}
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [33 -33 34 -34 35 -35 37 -37 38 -38 39 -39 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR VQF322FP8_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: {dtype: E4M3, shape: [16, 16], layout: CUBE_M16, rows: [8 -8 8 -8 9 -9 9 -9 10 -10 10 -10 448 -448]}
  - name: VQF322F32_PRE, by default
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x0000000073a00000*14]}
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        M#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
        N#1: {dtype: FP32, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR VQF322F32_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [0x7f200001 0xff200001 0x7f200002 0xff200002 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200008 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff]}
  - name: VQS322BF16_PRE, by default
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x0000000075800000*14]}
        N#1: {dtype: S32, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR VQS322BF16_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 14, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: {dtype: BF16, shape: [16, 16], layout: CUBE_M16, rows: [1.66e35 0xfa00 1.66e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f]}
- rule: Each conversion takes each activation, and finds its parameters after the operation's operands
  given:
    tiles:
      U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
      M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
  cases:
  - name: NoQuant, relu
    given:
      tiles:
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: FP32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [0 6 0 7 3 0 6 0 7 3 0 6 0 7 3 0 6]}
  - name: NoQuant, leaky
    given: {a0: 0x1f400}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-2 6 -1]}
  - name: NoQuant, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-2 6 -2]}
  - name: F322F16, relu
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR F322F16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0 6 0]}
  - name: F322F16, leaky
    given: {a0: 0x1f400}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR F322F16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2 6 -1]}
  - name: F322F16, parametric
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: FP32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR F322F16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, rows: [-2 6 -2 7 3 -2 6 -2 7 3 -2 6 -2 7 3 -2 6]}
  - name: VREQ8, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VREQ8, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [0 4 0]}
  - name: VREQ8, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: S32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VREQ8, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S8, shape: [16, 24], layout: CUBE_M16, rows: [-2 4 -1 4 3 -2 4 -1 4 3 -2 4 -1 4 3 -2 4]}
  - name: VREQ8, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VREQ8, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-2 4 -2]}
  - name: REQ8, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: S32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR REQ8, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 24], layout: CUBE_M16, rows: [0 3 0 4 2 0 3 0 4 2 0 3 0 4 2 0 3]}
  - name: REQ8, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f400
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR REQ8, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-2 6 -1]}
  - name: REQ8, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129024]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR REQ8, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-2 6 -2]}
  - name: VDEQF16, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VDEQF16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0 4.5 0]}
  - name: VDEQF16, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VDEQF16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2 4.5 -1]}
  - name: VDEQF16, parametric
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        U#2: {dtype: U64, shape: [1, 32], rows: [128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: S32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VDEQF16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, rows: [-2 4.5 -2 3.5 3 -2 4.5 -2 3.5 3 -2 4.5 -2 3.5 3 -2 4.5]}
  - name: DEQF16, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR DEQF16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0 3 0]}
  - name: DEQF16, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f400
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: S32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR DEQF16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, rows: [-2 6 -1 7 3 -2 6 -1 7 3 -2 6 -1 7 3 -2 6]}
  - name: DEQF16, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129024]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR DEQF16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2 6 -2]}
  - name: VSHIFTS322S16, relu
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0 0x0000000100000000 0 0x0000000100000000 0 0 0x0000000100000000 0 0x0000000100000000 0 0 0x0000000100000000 0 0x0000000100000000 0 0 0x0000000100000000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: S32, rows: [8 12 5 7 3 8 12 5 7 3 8 12 5 7 3 8 12]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VSHIFTS322S16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S16, shape: [16, 20], layout: CUBE_M16, rows: [4 3 2 1 1 4 3 2 1 1 4 3 2 1 1 4 3]}
  - name: VSHIFTS322S16, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, rows: [0 0x0000000100000000 0]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [8 12 5]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VSHIFTS322S16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [4 3 2]}
  - name: VSHIFTS322S16, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0 0x0000000100000000 0]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [8 12 5]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VSHIFTS322S16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [4 3 2]}
  - name: SHIFTS322S16, relu
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [8 12 5]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR SHIFTS322S16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [4 6 2]}
  - name: SHIFTS322S16, leaky
    given:
      a1: 0x1f400
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [8 12 5]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR SHIFTS322S16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [4 6 2]}
  - name: SHIFTS322S16, parametric
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: S32, rows: [8 12 5 7 3 8 12 5 7 3 8 12 5 7 3 8 12]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR SHIFTS322S16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S16, shape: [16, 20], layout: CUBE_M16, rows: [4 6 2 3 1 4 6 2 3 1 4 6 2 3 1 4 6]}
  - name: F322BF16, relu
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR F322BF16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0 6 0]}
  - name: F322BF16, leaky
    given:
      a0: 0x1f400
      tiles:
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: FP32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR F322BF16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [-2 6 -1 7 3 -2 6 -1 7 3 -2 6 -1 7 3 -2 6]}
  - name: F322BF16, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR F322BF16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-2 6 -2]}
  - name: REQ4, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: S32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR REQ4, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: S4X2, shape: [16, 32], layout: CUBE_M16, rows: [0 3 0 4 2 0 3 0 4 2 0 3 0 4 2 0 3]}
  - name: REQ4, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f400
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR REQ4, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [-2 6 -1]}
  - name: REQ4, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129024]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR REQ4, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [-2 6 -2]}
  - name: VREQ4, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VREQ4, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [0 4 0]}
  - name: VREQ4, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VREQ4, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [-2 4 -1]}
  - name: VREQ4, parametric
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        U#2: {dtype: U64, shape: [1, 32], rows: [128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: S32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VREQ4, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#2: {dtype: S4X2, shape: [16, 32], layout: CUBE_M16, rows: [-2 4 -2 4 3 -2 4 -2 4 3 -2 4 -2 4 3 -2 4]}
  - name: DEQS16, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR DEQS16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [0 3 0]}
  - name: DEQS16, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f400
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: S32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR DEQS16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [16, 20], layout: CUBE_M16, rows: [-2 6 -1 7 3 -2 6 -1 7 3 -2 6 -1 7 3 -2 6]}
  - name: DEQS16, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129024]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR DEQS16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-2 6 -2]}
  - name: VDEQS16, relu
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f400000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: S32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VDEQS16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S16, shape: [16, 20], layout: CUBE_M16, rows: [0 4 0 4 3 0 4 0 4 3 0 4 0 4 3 0 4]}
  - name: VDEQS16, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VDEQS16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-2 4 -1]}
  - name: VDEQS16, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VDEQS16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#2: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-2 4 -2]}
  - name: VQF322B8_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322B8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [0 4 0]}
  - name: VQF322B8_PRE, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322B8_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-2 4 -1]}
  - name: VQF322B8_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000]}
        U#2: {dtype: U64, shape: [1, 32], rows: [128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: FP32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322B8_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#2: {dtype: S8, shape: [16, 24], layout: CUBE_M16, rows: [-2 4 -2 4 3 -2 4 -2 4 3 -2 4 -2 4 3 -2 4]}
  - name: QF322B8_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322B8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [0 3 0]}
  - name: QF322B8_PRE, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f400
      tiles:
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: FP32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322B8_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, shape: [16, 24], layout: CUBE_M16, rows: [-2 6 -1 7 3 -2 6 -1 7 3 -2 6 -1 7 3 -2 6]}
  - name: QF322B8_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322B8_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-2 6 -2]}
  - name: QF322HIF8_PRE, relu
    given:
      a0: 0x3f000000
      tiles:
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: FP32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322HIF8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HiF8, shape: [16, 24], layout: CUBE_M16, rows: [0 3 0 3.5 1.5 0 3 0 3.5 1.5 0 3 0 3.5 1.5 0 3]}
  - name: QF322HIF8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f400}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322HIF8_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-2 6 -1]}
  - name: QF322HIF8_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322HIF8_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-2 6 -2]}
  - name: QF322FP8_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322FP8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0 3 0]}
  - name: QF322FP8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f400}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322FP8_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2 6 -1]}
  - name: QF322FP8_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: FP32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322FP8_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: E4M3, shape: [16, 24], layout: CUBE_M16, rows: [-2 6 -2 7 3 -2 6 -2 7 3 -2 6 -2 7 3 -2 6]}
  - name: QF322F32_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322F32_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0 3 0]}
  - name: QF322F32_PRE, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f400
      tiles:
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: FP32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322F32_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [-2 6 -1 7 3 -2 6 -1 7 3 -2 6 -1 7 3 -2 6]}
  - name: QF322F32_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322F32_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-2 6 -2]}
  - name: VQF322HIF8_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f400000]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: FP32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322HIF8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: HiF8, shape: [16, 24], layout: CUBE_M16, rows: [0 4.5 0 3.5 3 0 4.5 0 3.5 3 0 4.5 0 3.5 3 0 4.5]}
  - name: VQF322HIF8_PRE, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322HIF8_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-2 4.5 -1]}
  - name: VQF322HIF8_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322HIF8_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-2 4.5 -2]}
  - name: QF322F16_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322F16_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0 3 0]}
  - name: QF322F16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f400}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322F16_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2 6 -1]}
  - name: QF322F16_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: FP32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322F16_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, rows: [-2 6 -2 7 3 -2 6 -2 7 3 -2 6 -2 7 3 -2 6]}
  - name: VQF322F16_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322F16_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0 4.5 0]}
  - name: VQF322F16_PRE, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: FP32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322F16_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, rows: [-2 4.5 -1 3.5 3 -2 4.5 -1 3.5 3 -2 4.5 -1 3.5 3 -2 4.5]}
  - name: VQF322F16_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322F16_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2 4.5 -2]}
  - name: QF322BF16_PRE, relu
    given:
      a0: 0x3f000000
      tiles:
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: FP32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322BF16_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [0 3 0 3.5 1.5 0 3 0 3.5 1.5 0 3 0 3.5 1.5 0 3]}
  - name: QF322BF16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f400}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322BF16_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-2 6 -1]}
  - name: QF322BF16_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR QF322BF16_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-2 6 -2]}
  - name: QS322BF16_PRE, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR QS322BF16_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0 3 0]}
  - name: QS322BF16_PRE, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f400
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR QS322BF16_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-2 6 -1]}
  - name: QS322BF16_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: S32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR QS322BF16_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [-2 6 -2 7 3 -2 6 -2 7 3 -2 6 -2 7 3 -2 6]}
  - name: VQF322BF16_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322BF16_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0 4.5 0]}
  - name: VQF322BF16_PRE, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: FP32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322BF16_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [-2 4.5 -1 3.5 3 -2 4.5 -1 3.5 3 -2 4.5 -1 3.5 3 -2 4.5]}
  - name: VQF322BF16_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322BF16_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-2 4.5 -2]}
  - name: VQF322FP8_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f400000]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: FP32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322FP8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: E4M3, shape: [16, 24], layout: CUBE_M16, rows: [0 4.5 0 3.5 3 0 4.5 0 3.5 3 0 4.5 0 3.5 3 0 4.5]}
  - name: VQF322FP8_PRE, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322FP8_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2 4.5 -1]}
  - name: VQF322FP8_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322FP8_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2 4.5 -2]}
  - name: VQF322F32_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322F32_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0 4.5 0]}
  - name: VQF322F32_PRE, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322F32_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-2 4.5 -1]}
  - name: VQF322F32_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000]}
        U#2: {dtype: U64, shape: [1, 32], rows: [128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584 129024 131072 130560 128000 131584]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: FP32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR VQF322F32_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [-2 4.5 -2 3.5 3 -2 4.5 -2 3.5 3 -2 4.5 -2 3.5 3 -2 4.5]}
  - name: VQS322BF16_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VQS322BF16_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0 4.5 0]}
  - name: VQS322BF16_PRE, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f800000 0x000000003f400000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
        N#1: {dtype: S32, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VQS322BF16_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [-2 4.5 -1 3.5 3 -2 4.5 -1 3.5 3 -2 4.5 -1 3.5 3 -2 4.5]}
  - name: VQS322BF16_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-8 6 -4]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VQS322BF16_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-2 4.5 -2]}
- rule: The maxima are of the raw sums, by value or by magnitude
  tags: [numeric-profile]
  cases:
  - name: rows of FP32
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -1.625
            -1.75
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [3 3.25 3.5]}
        N#1: {dtype: FP32, rows: [0x3f6e4647 0xc0377ced 0x3ffed965]}
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.FPATR RowMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<256B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0xc07c6e6e 0xc1025f3b 0xc06c934e
            0xc08a3737 -8.5545 0xc08449a7
        U#2:
          dtype: FP32
          rows: |
            0xc06c934e
            0xc08449a7
  - name: rows of FP32, by magnitude
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1.125
            -2
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [3 -0.75 1]}
        N#1: {dtype: FP32, rows: [0x3f71ad81 0xc06249f7 0xbff1cb11]}
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.FPATR F322BF16, RowMax, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            4.3125 -4.375 0xbf44
            -5.0625 0xc002 0xc079
        U#2:
          dtype: FP32
          rows: |
            0x408c24fc
            0x40a1ca50
  - name: rows from RowMaxIn of FP32
    given:
      a0: 0x3f800000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0xc07ddb45
            0x3fab865e
        U#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1
            7
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-2.75 0.875 -3.25]}
        N#1: {dtype: FP32, rows: [0xbf70d065 0xc0978a54 0x3ec1c5dd]}
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.FPATR QF322BF16_PRE, RowMax, RowMaxInit
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -3.6875 0xc077 -2.875
            -20.25 0x3fb2 -22.375
        M#2:
          dtype: FP32
          rows: |
            0xc037c744
            0x3fb1d6b0
  - name: rows from RowMaxIn of FP32, by magnitude
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x3fc292bd
            0x3ff45ab6
        U#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -2.75
            -1.75
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.5 -5.5 -3]}
        N#1: {dtype: FP32, rows: [0xc05d9acf 0xbfedf608 0x40ff6205]}
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<256B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0xc0059acf 0x4154413f 0x4181d881
            0xc0259acf 0x40f8827e 0x4153b102
        M#2:
          dtype: FP32
          rows: |
            0x4181d881
            0x4153b102
  - name: groups of FP32
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            6
            7.5
        M#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [-3 -5 -1.875 2.25 0.875 -7.5 -7 -3 -5 -1.875]}
        N#1: {dtype: FP32, rows: [0x405ea12b 0x3f5397f6 0xbed3b97b 0xbf70ba09 0x40a21f14 0xbf803234 0xbf185083 0x405ea12b 0x3f5397f6 0xbed3b97b]}
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.FPATR Group8, GroupMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0xc16857b5 0xc1e96340 0xc13a9dcc 0x4148f45f 0x41250f8a 0xc2380192 0xc22a6142 0xc16857b5 0xc1e96340 0xc13a9dcc
            0xc1982bdb 0xc212b1a0 0xc1679dcc 0x417ef45f 0x413a0f8a 0xc2650192 0xc2546142 0xc1982bdb 0xc212b1a0 0xc1679dcc
        U#2:
          dtype: FP32
          rows: |
            0x4148f45f 0xc13a9dcc
            0x417ef45f 0xc1679dcc
  - name: groups of FP32, by magnitude
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000*10]}
        U#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            3.25
            -1.625
        M#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [-7 -0.5 5.5 -0.625 -3.25 1.625 3.75 -7 -0.5 5.5]}
        N#1: {dtype: FP32, rows: [0x40254483 0x3f60b2ce 0x3e9756e2 0xbf76987e 0xc0508824 0xbecaa7e4 0x3f7bbbc3 0x40254483 0x3f60b2ce 0x3e9756e2]}
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.FPATR VQF322BF16_PRE, Group8, GroupMax, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<512B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2:
          dtype: BF16
          shape: [16, 12]
          layout: CUBE_M16
          rows: |
            -20.125 -0.746 18.125 -3 0xc15d 4.875 13.1875 -20.125 -0.746 18.125
            13.9375 1.6875 -8.625 0.0522 0x4001 0xc042 -5.125 13.9375 1.6875 -8.625
        M#2:
          dtype: FP32
          rows: |
            0x41a15770 0x41915d5c
            0x415f5121 0x410a4549
  - name: rows and groups of FP32
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            3.25
            -0.375
        M#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [0.625 3.5 -7 2.5 2.5 5 -1.875 0.625 3.5 -7]}
        N#1: {dtype: FP32, rows: [0x3e9fc22d 0x4083010b 0x4012e8cf 0x3f5c383b 0xbec6bdf7 0x3ffd19cf 0xc01c91d6 0x3e9fc22d 0x4083010b 0x4012e8cf]}
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.FPATR F322BF16, Group8, RowMax, GroupMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<512B>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 12]
          layout: CUBE_M16
          rows: |
            2.34375 15.5 -20.5 9 7.75 18.25 -8.5625 2.34375 15.5 -20.5
            0.0776 2.78125 4.90625 -0.077 0xbfaa 0.1025 -1.74 0.0776 2.78125 4.90625
        U#2:
          dtype: FP32
          rows: |
            0x4191d19d
            0x409d7468
        M#2:
          dtype: FP32
          rows: |
            0x4191d19d 0x41778086
            0x409d7468 0x409d7468
  - name: rows and groups of FP32, by magnitude
    given:
      tiles:
        U#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1.75
            1.5
        M#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [0.625 0.625 3 -0.875 1.875 -4 6 0.625 0.625 3]}
        N#1: {dtype: FP32, rows: [0xbfce8e8d 0x40d06864 0x3f8d9ff8 0x40687d15 0x3e92b49d 0xc009d244 0x3f2acede 0xbfce8e8d 0x40d06864 0x3f8d9ff8]}
    run: |
      BSTART.TMATMUL.BIAS E2M3
      B.FPATR Group8, RowMax, GroupMax, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0xbf051d1a 0x40f36864 0x40cb67fe 0x40067d15 0x40645694 0xc1127491 0x4132acee 0xbf051d1a 0x40f36864 0x40cb67fe
            0xbf2d1d1a 0x40ee6864 0x40b367fe 0x40147d15 0x40465694 0xc1027491 0x411aacee 0xbf2d1d1a 0x40ee6864 0x40b367fe
        U#2:
          dtype: FP32
          rows: |
            0x4132acee
            0x411aacee
        M#2:
          dtype: FP32
          rows: |
            0x4132acee 0x40f36864
            0x411aacee 0x40ee6864
  - name: rows of S32
    given:
      a0: 0x3f800000
      tiles:
        U#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -99
            -65
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [116 -46 -107]}
        N#1: {dtype: S32, rows: [0x23674fe3 0x089d8c09 0xf0270f15]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR QS322BF16_PRE, RowMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            5.96e8 1.45e8 -2.66e8
            5.96e8 1.45e8 -2.66e8
        U#2:
          dtype: S32
          rows: |
            0x23672307
            0x2367326f
  - name: rows of S32, by magnitude
    given:
      tiles:
        U#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -4
            -51
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-39 -126 3]}
        N#1: {dtype: S32, rows: [0x8513a89d 0x1648e151 0xf7d440a2]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR RowMax, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<256B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x8513a939 0x1648e349 0xf7d44096
            0x8513b062 0x1648fa6b 0xf7d44009
        U#2:
          dtype: S32
          rows: |
            0x7aec56c7
            0x7aec4f9e
  - name: rows from RowMaxIn of S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x19510963
            0x82c53123
        U#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            85
            116
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-8 -125 2]}
        N#1: {dtype: S32, rows: [0x89039d15 0x1ef333ad 0xf8b05021]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<256B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x89039a6d 0x1ef30a2c 0xf8b050cb
            0x89039975 0x1ef2fb09 0xf8b05109
        M#2:
          dtype: S32
          rows: |
            0x1ef30a2c
            0x1ef2fb09
  - name: rows from RowMaxIn of S32, by magnitude
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x693d9a87
            0x5b7c189b
        U#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            52
            27
        U#2: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f800000]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [8 -118 -26]}
        N#1: {dtype: S32, rows: [0x350f1967 0x4f4858c0 0x49c50fc5]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VQS322BF16_PRE, RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#2:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            8.9e8 1.33e9 1.24e9
            8.9e8 1.33e9 1.24e9
        N#2:
          dtype: S32
          rows: |
            0x693d9a87
            0x5b7c189b
  - name: groups of S32
    given:
      a0: 0x3f800000
      tiles:
        U#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            76
            58
        M#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [16 -18 117 81 36 -116 -18 16 -18 117]}
        N#1: {dtype: S32, rows: [0x3542d62b 0x67ee6f9a 0x6aa7cc46 0x0a620b8e 0x5835f3f8 0x5a74455c 0x4edd57c3 0x3542d62b 0x67ee6f9a 0x6aa7cc46]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR QS322BF16_PRE, Group8, GroupMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<512B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 12]
          layout: CUBE_M16
          rows: |
            8.93e8 1.745e9 1.79e9 1.74e8 1.48e9 1.52e9 1.325e9 8.93e8 1.745e9 1.79e9
            8.93e8 1.745e9 1.79e9 1.74e8 1.48e9 1.52e9 1.325e9 8.93e8 1.745e9 1.79e9
        U#2:
          dtype: S32
          rows: |
            0x6aa7ef02 0x6aa7ef02
            0x6aa7e6c8 0x6aa7e6c8
  - name: groups of S32, by magnitude
    given:
      tiles:
        U#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -94
            30
        M#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [-3 59 88 -86 108 4 122 -3 59 88]}
        N#1: {dtype: S32, rows: [0x6b599f4b 0xa22dcf41 0x1dd84301 0xf0ce24e5 0xb6eff1d8 0x7f98dfd4 0xd27b17f5 0x6b599f4b 0xa22dcf41 0x1dd84301]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR Group8, GroupMax, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0x6b59a065 0xa22db997 0x1dd822b1 0xf0ce4479 0xb6efca30 0x7f98de5c 0xd27aeb29 0x6b59a065 0xa22db997 0x1dd822b1
            0x6b599ef1 0xa22dd62b 0x1dd84d51 0xf0ce1ad1 0xb6effe80 0x7f98e04c 0xd27b2641 0x6b599ef1 0xa22dd62b 0x1dd84d51
        U#2:
          dtype: S32
          rows: |
            0x7f98de5c 0x5dd24669
            0x7f98e04c 0x5dd229d5
  - name: rows and groups of S32
    given:
      tiles:
        U#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -35
            77
        M#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [82 112 115 -34 -82 -39 -55 82 112 115]}
        N#1: {dtype: S32, rows: [0xac18c521 0x742bf187 0xe0848428 0xcb154d8a 0x95ef20c9 0x3437a0f7 0x54b47629 0xac18c521 0x742bf187 0xe0848428]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR Group8, RowMax, GroupMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0xac18b9eb 0x742be237 0xe084746f 0xcb155230 0x95ef2bff 0x3437a64c 0x54b47dae 0xac18b9eb 0x742be237 0xe084746f
            0xac18ddcb 0x742c1337 0xe084a6bf 0xcb154350 0x95ef081f 0x3437953c 0x54b4659e 0xac18ddcb 0x742c1337 0xe084a6bf
        U#2:
          dtype: S32
          rows: |
            0x742be237
            0x742c1337
        M#2:
          dtype: S32
          rows: |
            0x742be237 0x742be237
            0x742c1337 0x742c1337
  - name: rows and groups of S32, by magnitude
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000*10]}
        U#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -73
            -105
        M#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [101 -119 -128 -69 49 -113 7 101 -119 -128]}
        N#1: {dtype: S32, rows: [0xd5f4dfc7 0x0b8eaf9f 0x9133650e 0x47fe3ace 0xd4e61fc6 0xe0af9642 0xd7daa945 0xd5f4dfc7 0x0b8eaf9f 0x9133650e]}
    run: |
      BSTART.TMATMUL.BIAS S8
      B.FPATR VQS322BF16_PRE, Group8, RowMax, GroupMax, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<512B>
      B.IOT mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2:
          dtype: BF16
          shape: [16, 12]
          layout: CUBE_M16
          rows: |
            -7.05e8 1.94e8 -1.86e9 1.21e9 -7.2e8 -5.26e8 -6.75e8 -7.05e8 1.94e8 -1.86e9
            -7.05e8 1.94e8 -1.86e9 1.21e9 -7.2e8 -5.26e8 -6.75e8 -7.05e8 1.94e8 -1.86e9
        M#2:
          dtype: S32
          rows: |
            0x6ecc7672
            0x6ecc6672
        N#2:
          dtype: S32
          rows: |
            0x6ecc7672 0x6ecc7672
            0x6ecc6672 0x6ecc6672
- rule: The maxima are of the raw sums, by value or by magnitude
  cases:
  - name: rows of U32
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            77
            10
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [54 130 203]}
        N#1: {dtype: U32, rows: [0x3538f487 0x4594e5ab 0xc2e2dfb7]}
    run: |
      BSTART.TMATMUL.BIAS U8
      B.FPATR RowMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<256B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x353904c5 0x45950cc5 0xc2e31cc6
            0x3538f6a3 0x4594eabf 0xc2e2e7a5
        U#2:
          dtype: U32
          rows: |
            0xc2e31cc6
            0xc2e2e7a5
  - name: rows of U32, by magnitude
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            218
            81
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [61 146 58]}
        N#1: {dtype: U32, rows: [0x07b549e3 0x03dca534 0x77f2bf08]}
    run: |
      BSTART.TMATMUL.BIAS U8
      B.FPATR RowMax, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<256B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x07b57dd5 0x03dd2188 0x77f2f06c
            0x07b55d30 0x03dcd366 0x77f2d162
        U#2:
          dtype: U32
          rows: |
            0x77f2f06c
            0x77f2d162
  - name: rows from RowMaxIn of U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x348025c5
            0x69b67186
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            227
            60
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [11 237 106]}
        N#1: {dtype: U32, rows: [0xf8417d8d 0x67e73394 0x84fef7cb]}
    run: |
      BSTART.TMATMUL.BIAS U8
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<256B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0xf841874e 0x67e805bb 0x84ff55c9
            0xf8418021 0x67e76b20 0x84ff10a3
        M#2:
          dtype: U32
          rows: |
            0xf841874e
            0xf8418021
  - name: rows from RowMaxIn of U32, by magnitude
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x078f7d27
            0xee2cc083
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            65
            52
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [241 41 173]}
        N#1: {dtype: U32, rows: [0x65947e75 0x3f2601cd 0xbf04d387]}
    run: |
      BSTART.TMATMUL.BIAS U8
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<256B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x6594bba6 0x3f260c36 0xbf04ff74
            0x6594af69 0x3f260a21 0xbf04f6ab
        M#2:
          dtype: U32
          rows: |
            0xbf04ff74
            0xee2cc083
  - name: groups of U32
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            148
            160
        M#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [70 224 74 196 141 197 157 70 224 74]}
        N#1: {dtype: U32, rows: [0xea5764d7 0x5ebee0b6 0xfcce6f7a 0xe02de82b 0x9094ead0 0x6e043db8 0xa0b8d19c 0xea5764d7 0x5ebee0b6 0xfcce6f7a]}
    run: |
      BSTART.TMATMUL.BIAS U8
      B.FPATR Group8, GroupMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0xea578d4f 0x5ebf6236 0xfcce9a42 0xe02e597b 0x90953c54 0x6e04af9c 0xa0b92c60 0xea578d4f 0x5ebf6236 0xfcce9a42
            0xea579097 0x5ebf6cb6 0xfcce9dba 0xe02e62ab 0x909542f0 0x6e04b8d8 0xa0b933bc 0xea579097 0x5ebf6cb6 0xfcce9dba
        U#2:
          dtype: U32
          rows: |
            0xfcce9a42 0xfcce9a42
            0xfcce9dba 0xfcce9dba
  - name: groups of U32, by magnitude
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            55
            18
        M#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [150 73 175 245 230 45 91 150 73 175]}
        N#1: {dtype: U32, rows: [0xe4c26a1f 0x5df88512 0x1ec1b1b5 0x5fb0fe0f 0x331bed61 0xdd89db17 0x410ae814 0xe4c26a1f 0x5df88512 0x1ec1b1b5]}
    run: |
      BSTART.TMATMUL.BIAS U8
      B.FPATR Group8, GroupMax, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0xe4c28a59 0x5df894c1 0x1ec1d74e 0x5fb132b2 0x331c1ecb 0xdd89e4c2 0x410afba1 0xe4c28a59 0x5df894c1 0x1ec1d74e
            0xe4c274ab 0x5df88a34 0x1ec1be03 0x5fb10f49 0x331bfd8d 0xdd89de41 0x410aee7a 0xe4c274ab 0x5df88a34 0x1ec1be03
        U#2:
          dtype: U32
          rows: |
            0xe4c28a59 0x5df894c1
            0xe4c274ab 0x5df88a34
  - name: rows and groups of U32
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            98
            160
        M#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [227 137 150 207 9 211 243 227 137 150]}
        N#1: {dtype: U32, rows: [0x98a82785 0x23eae2ff 0xae41ee29 0xc53f3542 0x3dcd53ba 0xbb91b1bc 0x76169215 0x98a82785 0x23eae2ff 0xae41ee29]}
    run: |
      BSTART.TMATMUL.BIAS U8
      B.FPATR Group8, RowMax, GroupMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0x98a87e6b 0x23eb1771 0xae422795 0xc53f8480 0x3dcd572c 0xbb920282 0x7616ef1b 0x98a87e6b 0x23eb1771 0xae422795
            0x98a8b565 0x23eb389f 0xae424be9 0xc53fb6a2 0x3dcd595a 0xbb92359c 0x761729f5 0x98a8b565 0x23eb389f 0xae424be9
        U#2:
          dtype: U32
          rows: |
            0xc53f8480
            0xc53fb6a2
        M#2:
          dtype: U32
          rows: |
            0xc53f8480 0xae422795
            0xc53fb6a2 0xae424be9
  - name: rows and groups of U32, by magnitude
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            210
            188
        M#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [123 175 95 216 128 219 194 123 175 95]}
        N#1: {dtype: U32, rows: [0x4a75c70f 0xa0b134cc 0x97764cb9 0x500bebb6 0x21f5d9cd 0x3728a241 0x958a6d13 0x4a75c70f 0xa0b134cc 0x97764cb9]}
    run: |
      BSTART.TMATMUL.BIAS U8
      B.FPATR Group8, RowMax, GroupMax, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0x4a762bf5 0xa0b1c45a 0x97769aa7 0x500c9ce6 0x21f642cd 0x372955e7 0x958b0c37 0x4a762bf5 0xa0b1c45a 0x97769aa7
            0x4a762163 0xa0b1b550 0x9776927d 0x500c8a56 0x21f637cd 0x37294315 0x958afb8b 0x4a762163 0xa0b1b550 0x9776927d
        U#2:
          dtype: U32
          rows: |
            0xa0b1c45a
            0xa0b1b550
        M#2:
          dtype: U32
          rows: |
            0xa0b1c45a 0xa0b1c45a
            0xa0b1b550 0xa0b1b550
- rule: The last column's scale and slope are checked too
  given:
    tiles:
      U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3]}
      M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2 -2.5]}
      N#1: {dtype: FP32, rows: [-1.75 3.5]}
  expect: {fault: TileLegality}
  cases:
  - name: a scale of zero
    breaks: scale-positive
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0]}
  - name: a reserved bit
    breaks: parameter-reserved-zero
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800001]}
  - name: a slope of -1
    breaks: slope-not-negative
    given:
      tiles:
        T#1: {dtype: U64, rows: [130048 392192]}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a slope of 20 bits
    breaks: slope-fits
    given: {a0: 0x9fc00}
    run: |
      BSTART.TMATMUL.BIAS FP16
      B.FPATR LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
