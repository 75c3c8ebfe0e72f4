id: AVS-TILE-TGEMV-BIAS-POST-PROCESSING-001
summary: "TGEMV_BIAS: output rounding, activated outputs, output maxima, last parameters"
instruction: TGEMV_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
    M#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [0*14]}
    N#1: {dtype: FP32, rows: [-8 6 -4]}
run: |
  BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
      BSTART.TGEMV.BIAS S8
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
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.5]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [2.25 1.125 4]}
        N#1: {dtype: FP32, rows: [0xc085882f 0x3f287d7a 0x3fbc93b9]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<256B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc0a9882f 0x3dc3ebd0 0xbf06d88e]}
        U#2: {dtype: FP32, rows: [0x3dc3ebd0]}
  - name: rows of FP32, by magnitude
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-3]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-5.5 1 1.875]}
        N#1: {dtype: FP32, rows: [0x3ff70181 0xbfeb0a00 0xc0a1a6b2]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.FPATR F322BF16, RowMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [18.375 0xc09b 0xc12b]}
        U#2: {dtype: FP32, rows: [0x41937018]}
  - name: rows from RowMaxIn of FP32
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: FP32, rows: [0x3fed17b7]}
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-4.5]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-3.25 5 -2.75]}
        N#1: {dtype: FP32, rows: [0xbf05f139 0xc09a971f 0xbf546120]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.FPATR QF322BF16_PRE, RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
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
        U#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [14.125 -27.375 11.5625]}
        M#2: {dtype: FP32, rows: [0x4161a0ec]}
  - name: rows from RowMaxIn of FP32, by magnitude
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0xc0b761df]}
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-2]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [2.25 6.5 -1.75]}
        N#1: {dtype: FP32, rows: [0xc0baac49 0x40c3b24c 0x3f067ab2]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<256B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc1255624 0xc0dc4db4 0x4080cf56]}
        M#2: {dtype: FP32, rows: [0x41255624]}
  - name: groups of FP32
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [3.5]}
        M#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [7.5 0.5 -0.875 1.125 -7 1.5 -3 7.5 0.5 -0.875]}
        N#1: {dtype: FP32, rows: [0x4092f37d 0x3f8e055c 0xbf04c806 0x3f951f05 0xbf16437c 0xbef1eba7 0x408f4349 0x4092f37d 0x3f8e055c 0xbf04c806]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.FPATR Group8, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [0x41f6bcdf 0x403702ae 0xc0653202 0x40a347c1 0xc1c8b21c 0x4098e146 0xc0c0bcb7 0x41f6bcdf 0x403702ae 0xc0653202]}
        U#2: {dtype: FP32, rows: [0x41f6bcdf 0x403702ae]}
  - name: groups of FP32, by magnitude
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000*10]}
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-3.75]}
        M#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [-3 -5 -0.25 4.5 -7 -3.75 -3.75 -3 -5 -0.25]}
        N#1: {dtype: FP32, rows: [0x405181b1 0x405e9103 0xbf665012 0xc07f5594 0x3f7866b0 0x3f33d75e 0x3f7a3aa1 0x405181b1 0x405e9103 0xbf665012]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.FPATR VQF322BF16_PRE, Group8, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<512B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, rows: [14.5 22.25 0.0378 -20.875 27.25 14.75 15.0625 14.5 22.25 0.0378]}
        M#2: {dtype: FP32, rows: [0x41d9c336 22.2276]}
  - name: rows and groups of FP32
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [4]}
        M#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [4.5 5.5 -1.25 6 4 -0.875 -1.375 4.5 5.5 -1.25]}
        N#1: {dtype: FP32, rows: [0xc0112b2f 0xc0c9c9ab 0xbee94070 0x40dc04f1 0x3f193829 0x40272094 0x3fafa6af 0xc0112b2f 0xc0c9c9ab 0xbee94070]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.FPATR F322BF16, Group8, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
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
        T#1: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, rows: [15.75 15.6875 0xc0af 30.875 16.625 -0.887 -4.125 15.75 15.6875 0xc0af]}
        U#2: {dtype: FP32, rows: [0x41f7013c]}
        M#2: {dtype: FP32, rows: [0x41f7013c 0x417b1b2a]}
  - name: rows and groups of FP32, by magnitude
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.75]}
        M#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [-3.75 6.5 -0.75 -0.625 0.625 2.25 -0.375 -3.75 6.5 -0.75]}
        N#1: {dtype: FP32, rows: [0x3f90e9e1 0x3f59d0a7 0x3f46268f 0xbef7b06f 0x3e949ad5 0xbf35eb80 0xc0fa0e76 0x3f90e9e1 0x3f59d0a7 0x3f46268f]}
    run: |
      BSTART.TGEMV.BIAS E2M3
      B.FPATR Group8, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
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
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [0x407c74f0 0xc080c5eb 0x3fab1348 0xbc760de0 0xbe36ca56 0xc0197ae0 0xc0f10e76 0x407c74f0 0xc080c5eb 0x3fab1348]}
        U#2: {dtype: FP32, rows: [0x40f10e76]}
        M#2: {dtype: FP32, rows: [0x40f10e76 4.02416]}
  - name: rows of S32
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-35]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-119 -64 -40]}
        N#1: {dtype: S32, rows: [0x365161cf 0x6ac76a5e 0x4f0ee44f]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR QS322BF16_PRE, RowMax
      C.B.DIMI 1, ->LB0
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
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [9.1e8 1.795e9 1.325e9]}
        U#2: {dtype: S32, rows: [0x6ac7731e]}
  - name: rows of S32, by magnitude
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [111]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-15 64 -107]}
        N#1: {dtype: S32, rows: [0x30a2ffdd 0x5c2be28a 0x7e11db05]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR RowMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<256B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0x30a2f95c 0x5c2bfe4a 0x7e11aca0]}
        U#2: {dtype: S32, rows: [0x7e11aca0]}
  - name: rows from RowMaxIn of S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0x5825e97f]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-15]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [22 -87 34]}
        N#1: {dtype: S32, rows: [0x4717afc7 0x8596594e 0xac385207]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<256B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0x4717ae7d 0x85965e67 0xac385009]}
        M#2: {dtype: S32, rows: [0x5825e97f]}
- rule: The maxima are of the raw sums, by value or by magnitude
  cases:
  - name: rows from RowMaxIn of S32, by magnitude
    given:
      tiles:
        T#1: {dtype: S32, rows: [0x5de4fbf5]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [27]}
        U#2: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f800000]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [97 86 110]}
        N#1: {dtype: S32, rows: [0x10efe857 0x92c6393b 0x9d68b181]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VQS322BF16_PRE, RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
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
        M#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [2.83e8 -1.83e9 -1.65e9]}
        N#2: {dtype: S32, rows: [0x6d39bdb3]}
- rule: The maxima are of the raw sums, by value or by magnitude
  tags: [numeric-profile]
  cases:
  - name: groups of S32
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [79]}
        M#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [-6 41 -107 102 -18 -73 -38 -6 41 -107]}
        N#1: {dtype: S32, rows: [8179139 0x4a23a6bf 0x2c742f8c 0x02c4fda4 0x74e5d648 0x073c964f 0xf75095d1 8179139 0x4a23a6bf 0x2c742f8c]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR QS322BF16_PRE, Group8, GroupMax
      C.B.DIMI 1, ->LB0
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
        T#1: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, rows: [8192000 1.24e9 7.47e8 4.64e7 1.96e9 1.216e8 -1.46e8 8192000 1.24e9 7.47e8]}
        U#2: {dtype: S32, rows: [0x74e5d0ba 0x4a23b366]}
  - name: groups of S32, by magnitude
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-16]}
        M#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [88 -12 109 -14 -77 1 84 88 -12 109]}
        N#1: {dtype: S32, rows: [0x42de168f 0x4eab05e3 0xcf516ffe 0x93a3ba36 0xcdb61a83 0x31508497 0x0f33ab9a 0x42de168f 0x4eab05e3 0xcf516ffe]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR Group8, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, rows: [0x42de110f 0x4eab06a3 0xcf51692e 0x93a3bb16 0xcdb61f53 0x31508487 0x0f33a65a 0x42de110f 0x4eab06a3 0xcf51692e]}
        U#2: {dtype: S32, rows: [0x6c5c44ea 0x4eab06a3]}
  - name: rows and groups of S32
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [25]}
        M#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [117 -116 106 -76 -87 98 60 117 -116 106]}
        N#1: {dtype: S32, rows: [0x4ffcbcf1 0xfa29dbf4 0xa8ee575c 0xe0e1ab9c 0xdec76c69 0x861e8df7 0xfa5a79c7 0x4ffcbcf1 0xfa29dbf4 0xa8ee575c]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR Group8, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, rows: [0x4ffcc85e 0xfa29d0a0 0xa8ee61b6 0xe0e1a430 0xdec763ea 0x861e9789 0xfa5a7fa3 0x4ffcc85e 0xfa29d0a0 0xa8ee61b6]}
        U#2: {dtype: S32, rows: [0x4ffcc85e]}
        M#2: {dtype: S32, rows: [0x4ffcc85e 0xfa29d0a0]}
  - name: rows and groups of S32, by magnitude
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000*10]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [29]}
        M#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [29 -111 114 -105 80 125 -125 29 -111 114]}
        N#1: {dtype: S32, rows: [0xe8b8a19f 0xc7e9510c 0xc3f1e5f1 0xbdf1bc39 0xc359ba17 0x7661970d 0xb665ba5a 0xe8b8a19f 0xc7e9510c 0xc3f1e5f1]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VQS322BF16_PRE, Group8, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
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
        U#2: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, rows: [-3.9e8 -9.4e8 0xce70 -1.11e9 -1.02e9 1.99e9 -1.23e9 -3.9e8 -9.4e8 0xce70]}
        M#2: {dtype: S32, rows: [0x7661a536]}
        N#2: {dtype: S32, rows: [0x7661a536 0x3c0e0d25]}
- rule: The maxima are of the raw sums, by value or by magnitude
  cases:
  - name: rows of U32
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [35]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [113 123 124]}
        N#1: {dtype: U32, rows: [0x32c4def7 0x514729d2 0x65981cd8]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<256B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0x32c4ee6a 0x51473aa3 0x65982dcc]}
        U#2: {dtype: U32, rows: [0x65982dcc]}
  - name: rows of U32, by magnitude
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [24]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [187 184 66]}
        N#1: {dtype: U32, rows: [0x7e8ad2ef 0x75e0dc06 0x31727470]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.FPATR RowMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<256B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0x7e8ae477 0x75e0ed46 0x31727aa0]}
        U#2: {dtype: U32, rows: [0x7e8ae477]}
  - name: rows from RowMaxIn of U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0x98b12acb]}
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [99]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [218 126 208]}
        N#1: {dtype: U32, rows: [0x1120f8ff 0x1113e29d 0xbb4159c2]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.FPATR RowMax, RowMaxInit
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<256B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0x11214d4d 0x11141357 0xbb41aa32]}
        M#2: {dtype: U32, rows: [0xbb41aa32]}
  - name: rows from RowMaxIn of U32, by magnitude
    given:
      tiles:
        T#1: {dtype: U32, rows: [0xbad60b99]}
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [150]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [99 155 111]}
        N#1: {dtype: U32, rows: [0x93627057 0x5d7d1369 0x673d0986]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, ->U<256B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0x9362aa59 0x5d7d6e3b 0x673d4a90]}
        M#2: {dtype: U32, rows: [0xbad60b99]}
  - name: groups of U32
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [213]}
        M#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [46 114 71 116 38 252 214 46 114 71]}
        N#1: {dtype: U32, rows: [0xc170a81f 0x28c85c86 0x6e2fd95d 0xf769bee3 0xf95d66e2 0xf9eb9c34 0xfba18caa 0xc170a81f 0x28c85c86 0x6e2fd95d]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.FPATR Group8, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [0xc170ce65 0x28c8bb60 0x6e301470 0xf76a1f67 0xf95d8680 0xf9ec6de0 0xfba23eb8 0xc170ce65 0x28c8bb60 0x6e301470]}
        U#2: {dtype: U32, rows: [0xfba23eb8 0x6e301470]}
  - name: groups of U32, by magnitude
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [84]}
        M#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [76 149 66 20 199 191 126 76 149 66]}
        N#1: {dtype: U32, rows: [0x3d6e01db 0x31599184 0x8c9a8268 0xf514ccd3 0x1ce776bc 0xa17a497d 0xdb424572 0x3d6e01db 0x31599184 0x8c9a8268]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.FPATR Group8, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [0x3d6e1acb 0x3159c268 0x8c9a9810 0xf514d363 0x1ce7b808 0xa17a8829 0xdb426eca 0x3d6e1acb 0x3159c268 0x8c9a9810]}
        U#2: {dtype: U32, rows: [0xf514d363 0x8c9a9810]}
  - name: rows and groups of U32
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [70]}
        M#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [7 6 188 238 35 22 51 7 6 188]}
        N#1: {dtype: U32, rows: [0x0da911c3 0x4ee5594f 0x4543b296 0xa5fd580a 0xbfe56d20 0xe1ed1ed9 0x9d39cb45 0x0da911c3 0x4ee5594f 0x4543b296]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.FPATR Group8, RowMax, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [0x0da913ad 0x4ee55af3 0x4543e5fe 0xa5fd991e 0xbfe576b2 0xe1ed24dd 0x9d39d937 0x0da913ad 0x4ee55af3 0x4543e5fe]}
        U#2: {dtype: U32, rows: [0xe1ed24dd]}
        M#2: {dtype: U32, rows: [0xe1ed24dd 0x4ee55af3]}
  - name: rows and groups of U32, by magnitude
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [22]}
        M#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [129 159 43 158 8 38 65 129 159 43]}
        N#1: {dtype: U32, rows: [0xb0fba25b 0x7b4448b7 0x579ea0d6 0x349961ae 0x5bdcb909 0x75a155cb 0xd805baaa 0xb0fba25b 0x7b4448b7 0x579ea0d6]}
    run: |
      BSTART.TGEMV.BIAS U8
      B.FPATR Group8, RowMax, GroupMax, MaxAbs
      C.B.DIMI 1, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<1KB>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [0xb0fbad71 0x7b445661 0x579ea488 0x34996f42 0x5bdcb9b9 0x75a1590f 0xd805c040 0xb0fbad71 0x7b445661 0x579ea488]}
        U#2: {dtype: U32, rows: [0xd805c040]}
        M#2: {dtype: U32, rows: [0xd805c040 0x7b445661]}
- rule: The last column's scale and slope are checked too
  given:
    tiles:
      U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2.5]}
      M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3 -1.75]}
      N#1: {dtype: FP32, rows: [3.5 -2]}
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
      BSTART.TGEMV.BIAS FP16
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
      BSTART.TGEMV.BIAS FP16
      B.FPATR LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
