id: AVS-TILE-TGEMV-BIAS-POST-PROCESSING-001
summary: "TGEMV_BIAS: output rounding, activated outputs, output maxima, long parameters, last parameters, every role"
instruction: TGEMV_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
    M#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [0*14]}
    N#1: {dtype: FP32, rows: [6 -8 7 -4 2]}
run: |
  BSTART.TGEMV.BIAS E4M3
  B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, T#1, mask=1111
  B.IOT U#2, M#2, mask=1111, ->N<128B>
  B.IOT mask=1111, <last>, ->T<128B>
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
  - name: VSHIFTS322S16
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x0000000200000000 0 0x0000000800000000]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-37 4099 -70000]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VSHIFTS322S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-5 2049 -137]}
  - name: SHIFTS322S16
    given:
      a0: 0x200000000
      tiles:
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
        N#1: {dtype: S32, rows: [-37 4099 -70000]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR SHIFTS322S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-5 512 -8750]}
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
      M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0*5]}
  cases:
  - name: NoQuant, relu
    given:
      tiles:
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: FP32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [6 0 7 0 2 6 0 7 0 2 6 0 7 0 2 6 0 7]}
  - name: NoQuant, leaky
    given: {a0: 0x1f800}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [6 -4 7 -2 2]}
  - name: NoQuant, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [6 -2 7 -3 2]}
  - name: F322F16, relu
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR F322F16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [6 0 7 0 2]}
  - name: F322F16, leaky
    given: {a0: 0x1f800}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR F322F16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [6 -4 7 -2 2]}
  - name: F322F16, parametric
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: FP32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR F322F16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, rows: [6 -2 7 -3 2 6 -2 7 -3 2 6 -2 7 -3 2 6 -2 7]}
  - name: VREQ8, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VREQ8, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [3 0 4 0 2]}
  - name: VREQ8, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR VREQ8, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S8, shape: [16, 24], layout: CUBE_M16, rows: [6 -4 4 -2 2 6 -4 4 -2 2 6 -4 4 -2 2 6 -4 4]}
  - name: VREQ8, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        U#2: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VREQ8, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [6 -2 4 -3 2]}
  - name: REQ8, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR REQ8, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 24], layout: CUBE_M16, rows: [3 0 4 0 1 3 0 4 0 1 3 0 4 0 1 3 0 4]}
  - name: REQ8, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR REQ8, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [6 -4 7 -2 2]}
  - name: REQ8, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR REQ8, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [6 -2 7 -3 2]}
  - name: VDEQF16, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VDEQF16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [3 0 3.5 0 1.5]}
  - name: VDEQF16, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR VDEQF16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [6 -4 3.5 -2 1.5]}
  - name: VDEQF16, parametric
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        U#2: {dtype: U64, shape: [1, 32], rows: [129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VDEQF16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, rows: [6 -2 3.5 -3 1.5 6 -2 3.5 -3 1.5 6 -2 3.5 -3 1.5 6 -2 3.5]}
  - name: DEQF16, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR DEQF16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [3 0 3.5 0 1]}
  - name: DEQF16, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR DEQF16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, rows: [6 -4 7 -2 2 6 -4 7 -2 2 6 -4 7 -2 2 6 -4 7]}
  - name: DEQF16, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR DEQF16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [6 -2 7 -3 2]}
  - name: VSHIFTS322S16, relu
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0 0x0000000100000000 0 0x0000000100000000 0 0 0x0000000100000000 0 0x0000000100000000 0 0 0x0000000100000000 0 0x0000000100000000 0 0 0x0000000100000000 0]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: S32, rows: [8 12 5 28 3 8 12 5 28 3 8 12 5 28 3 8 12 5]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VSHIFTS322S16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S16, shape: [16, 20], layout: CUBE_M16, rows: [4 3 2 7 1 4 3 2 7 1 4 3 2 7 1 4 3 2]}
  - name: VSHIFTS322S16, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: {dtype: U64, rows: [0 0x0000000100000000 0 0x0000000100000000 0]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [8 12 5 28 3]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VSHIFTS322S16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S16, shape: [16, 8], layout: CUBE_M16, rows: [4 3 2 7 1]}
  - name: VSHIFTS322S16, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0 0x0000000100000000 0 0x0000000100000000 0]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        U#2: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [8 12 5 28 3]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VSHIFTS322S16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: S16, shape: [16, 8], layout: CUBE_M16, rows: [4 3 2 7 1]}
  - name: SHIFTS322S16, relu
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [8 12 5 28 3]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR SHIFTS322S16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], layout: CUBE_M16, rows: [4 6 2 14 1]}
  - name: SHIFTS322S16, leaky
    given:
      a1: 0x1f800
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [8 12 5 28 3]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR SHIFTS322S16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], layout: CUBE_M16, rows: [4 6 2 14 1]}
  - name: SHIFTS322S16, parametric
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: S32, rows: [8 12 5 28 3 8 12 5 28 3 8 12 5 28 3 8 12 5]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR SHIFTS322S16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S16, shape: [16, 20], layout: CUBE_M16, rows: [4 6 2 14 1 4 6 2 14 1 4 6 2 14 1 4 6 2]}
  - name: F322BF16, relu
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR F322BF16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [6 0 7 0 2]}
  - name: F322BF16, leaky
    given:
      a0: 0x1f800
      tiles:
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: FP32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR F322BF16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [6 -4 7 -2 2 6 -4 7 -2 2 6 -4 7 -2 2 6 -4 7]}
  - name: F322BF16, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR F322BF16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [6 -2 7 -3 2]}
  - name: REQ4, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR REQ4, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: S4X2, shape: [16, 32], layout: CUBE_M16, rows: [3 0 4 0 1 3 0 4 0 1 3 0 4 0 1 3 0 4]}
  - name: REQ4, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR REQ4, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [6 -4 7 -2 2]}
  - name: REQ4, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR REQ4, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [6 -2 7 -3 2]}
  - name: VREQ4, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VREQ4, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [3 0 4 0 2]}
  - name: VREQ4, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR VREQ4, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [6 -4 4 -2 2]}
  - name: VREQ4, parametric
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        U#2: {dtype: U64, shape: [1, 32], rows: [129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VREQ4, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#2: {dtype: S4X2, shape: [16, 32], layout: CUBE_M16, rows: [6 -2 4 -3 2 6 -2 4 -3 2 6 -2 4 -3 2 6 -2 4]}
  - name: DEQS16, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR DEQS16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: S16, shape: [16, 8], layout: CUBE_M16, rows: [3 0 4 0 1]}
  - name: DEQS16, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR DEQS16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [16, 20], layout: CUBE_M16, rows: [6 -4 7 -2 2 6 -4 7 -2 2 6 -4 7 -2 2 6 -4 7]}
  - name: DEQS16, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR DEQS16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S16, shape: [16, 8], layout: CUBE_M16, rows: [6 -2 7 -3 2]}
  - name: VDEQS16, relu
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f000000 0x000000003f800000 0x000000003f000000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VDEQS16, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S16, shape: [16, 20], layout: CUBE_M16, rows: [3 0 4 0 2 3 0 4 0 2 3 0 4 0 2 3 0 4]}
  - name: VDEQS16, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR VDEQS16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S16, shape: [16, 8], layout: CUBE_M16, rows: [6 -4 4 -2 2]}
  - name: VDEQS16, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        U#2: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VDEQS16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#2: {dtype: S16, shape: [16, 8], layout: CUBE_M16, rows: [6 -2 4 -3 2]}
  - name: VQF322B8_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR VQF322B8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [3 0 4 0 2]}
  - name: VQF322B8_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR VQF322B8_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [6 -4 4 -2 2]}
  - name: VQF322B8_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000]}
        U#2: {dtype: U64, shape: [1, 32], rows: [129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: FP32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR VQF322B8_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#2: {dtype: S8, shape: [16, 24], layout: CUBE_M16, rows: [6 -2 4 -3 2 6 -2 4 -3 2 6 -2 4 -3 2 6 -2 4]}
  - name: QF322B8_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR QF322B8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [3 0 4 0 1]}
  - name: QF322B8_PRE, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: FP32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR QF322B8_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, shape: [16, 24], layout: CUBE_M16, rows: [6 -4 7 -2 2 6 -4 7 -2 2 6 -4 7 -2 2 6 -4 7]}
  - name: QF322B8_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR QF322B8_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [6 -2 7 -3 2]}
  - name: QF322HIF8_PRE, relu
    given:
      a0: 0x3f000000
      tiles:
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: FP32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR QF322HIF8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HiF8, shape: [16, 24], layout: CUBE_M16, rows: [3 0 3.5 0 1 3 0 3.5 0 1 3 0 3.5 0 1 3 0 3.5]}
  - name: QF322HIF8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR QF322HIF8_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [6 -4 7 -2 2]}
  - name: QF322HIF8_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR QF322HIF8_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [6 -2 7 -3 2]}
  - name: QF322FP8_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR QF322FP8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3 0 3.5 0 1]}
  - name: QF322FP8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR QF322FP8_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [6 -4 7 -2 2]}
  - name: QF322FP8_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: FP32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR QF322FP8_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: E4M3, shape: [16, 24], layout: CUBE_M16, rows: [6 -2 7 -3 2 6 -2 7 -3 2 6 -2 7 -3 2 6 -2 7]}
  - name: QF322F32_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR QF322F32_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [3 0 3.5 0 1]}
  - name: QF322F32_PRE, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: FP32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR QF322F32_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [6 -4 7 -2 2 6 -4 7 -2 2 6 -4 7 -2 2 6 -4 7]}
  - name: QF322F32_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR QF322F32_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [6 -2 7 -3 2]}
  - name: VQF322HIF8_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f000000 0x000000003f800000 0x000000003f000000]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: FP32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR VQF322HIF8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: HiF8, shape: [16, 24], layout: CUBE_M16, rows: [3 0 3.5 0 1.5 3 0 3.5 0 1.5 3 0 3.5 0 1.5 3 0 3.5]}
  - name: VQF322HIF8_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR VQF322HIF8_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [6 -4 3.5 -2 1.5]}
  - name: VQF322HIF8_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
        U#2: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR VQF322HIF8_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [6 -2 3.5 -3 1.5]}
  - name: QF322F16_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR QF322F16_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [3 0 3.5 0 1]}
  - name: QF322F16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR QF322F16_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [6 -4 7 -2 2]}
  - name: QF322F16_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: FP32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR QF322F16_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, rows: [6 -2 7 -3 2 6 -2 7 -3 2 6 -2 7 -3 2 6 -2 7]}
  - name: VQF322F16_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR VQF322F16_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [3 0 3.5 0 1.5]}
  - name: VQF322F16_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: FP32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR VQF322F16_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, rows: [6 -4 3.5 -2 1.5 6 -4 3.5 -2 1.5 6 -4 3.5 -2 1.5 6 -4 3.5]}
  - name: VQF322F16_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
        U#2: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR VQF322F16_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP16, shape: [16, 8], layout: CUBE_M16, rows: [6 -2 3.5 -3 1.5]}
  - name: QF322BF16_PRE, relu
    given:
      a0: 0x3f000000
      tiles:
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: FP32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR QF322BF16_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [3 0 3.5 0 1 3 0 3.5 0 1 3 0 3.5 0 1 3 0 3.5]}
  - name: QF322BF16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR QF322BF16_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [6 -4 7 -2 2]}
  - name: QF322BF16_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR QF322BF16_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [6 -2 7 -3 2]}
  - name: QS322BF16_PRE, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR QS322BF16_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [3 0 3.5 0 1]}
  - name: QS322BF16_PRE, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR QS322BF16_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [6 -4 7 -2 2]}
  - name: QS322BF16_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR QS322BF16_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [6 -2 7 -3 2 6 -2 7 -3 2 6 -2 7 -3 2 6 -2 7]}
  - name: VQF322BF16_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR VQF322BF16_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [3 0 3.5 0 1.5]}
  - name: VQF322BF16_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: FP32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR VQF322BF16_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [6 -4 3.5 -2 1.5 6 -4 3.5 -2 1.5 6 -4 3.5 -2 1.5 6 -4 3.5]}
  - name: VQF322BF16_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
        U#2: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR VQF322BF16_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [6 -2 3.5 -3 1.5]}
  - name: VQF322FP8_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f000000 0x000000003f800000 0x000000003f000000]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: FP32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR VQF322FP8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: E4M3, shape: [16, 24], layout: CUBE_M16, rows: [3 0 3.5 0 1.5 3 0 3.5 0 1.5 3 0 3.5 0 1.5 3 0 3.5]}
  - name: VQF322FP8_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR VQF322FP8_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [6 -4 3.5 -2 1.5]}
  - name: VQF322FP8_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
        U#2: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR VQF322FP8_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [6 -2 3.5 -3 1.5]}
  - name: VQF322F32_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR VQF322F32_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [3 0 3.5 0 1.5]}
  - name: VQF322F32_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR VQF322F32_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [6 -4 3.5 -2 1.5]}
  - name: VQF322F32_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000]}
        U#2: {dtype: U64, shape: [1, 32], rows: [129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584 129536 131072 129024 128000 131584]}
        M#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: FP32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.DATR FP16, Zero, sat
      B.FPATR VQF322F32_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [6 -2 3.5 -3 1.5 6 -2 3.5 -3 1.5 6 -2 3.5 -3 1.5 6 -2 3.5]}
  - name: VQS322BF16_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VQS322BF16_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [3 0 3.5 0 1.5]}
  - name: VQS322BF16_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000 0x000000003f800000 0x000000003f800000 0x000000003f000000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        M#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*18]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7 -4 2 6 -8 7]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.DATR S8, Zero, sat
      B.FPATR VQS322BF16_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 18, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [6 -4 3.5 -2 1.5 6 -4 3.5 -2 1.5 6 -4 3.5 -2 1.5 6 -4 3.5]}
  - name: VQS322BF16_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f400000]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        U#2: {dtype: U64, rows: [129024 128000 131584 129536 131072]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0*5]}
        N#1: {dtype: S32, rows: [6 -8 7 -4 2]}
    run: |
      BSTART.TGEMV.BIAS S8
      B.FPATR VQS322BF16_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, rows: [6 -2 3.5 -3 1.5]}
- rule: The maxima are of the raw sums, by value or by magnitude
  tags: [numeric-profile]
  cases:
  - name: rows of FP32
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.5]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [2.25 1.125 4]}
        N#1: {dtype: FP32, rows: [-1.25 0.75 -3.5]}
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
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-2.375 0.1875 -5.5]}
        U#2: {dtype: FP32, rows: [0.1875]}
  - name: rows of FP32, by magnitude
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [1.125]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5 2 -2]}
        N#1: {dtype: FP32, rows: [1.75 0.5 -1.5]}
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
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [3.4375 2.75 -3.75]}
        U#2: {dtype: FP32, rows: [3.75]}
  - name: rows from RowMaxIn of FP32
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: FP32, rows: [0x3f287d7b]}
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [2.25]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [3.25 1.875 0.625]}
        N#1: {dtype: FP32, rows: [1.5 0.75 3]}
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
      tiles:
        U#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [8.8125 4.96875 4.40625]}
        M#2: {dtype: FP32, rows: [8.8125]}
  - name: rows from RowMaxIn of FP32, by magnitude
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x3ff70181]}
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [3.5]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-1 6.5 -2]}
        N#1: {dtype: FP32, rows: [-1.75 2 1.25]}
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
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-5.25 24.75 -5.75]}
        M#2: {dtype: FP32, rows: [24.75]}
  - name: groups of FP32
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [1.375]}
        M#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [5 -7.5 3.75 1.25 -4 -0.625 -7 5 -7.5 3.75]}
        N#1: {dtype: FP32, rows: [1.75 -3 -1.25 3.5 -0.75 -2 -0.5 1.75 -3 -1.25]}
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
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [8.625 0xc1550000 3.90625 5.21875 -6.25 0xc0370000 -10.125 8.625 0xc1550000 3.90625]}
        U#2: {dtype: FP32, rows: [8.625 3.90625]}
  - name: groups of FP32, by magnitude
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000*10]}
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.875]}
        M#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [-0.625 -0.25 -4.5 -7.5 -2.25 -3.75 0.75 -0.625 -0.25 -4.5]}
        N#1: {dtype: FP32, rows: [3.5 -0.5 -2 3 2.5 -1.5 1.75 3.5 -0.5 -2]}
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
        U#2: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, rows: [4.0625 0xbe90 1.9375 9.5625 4.46875 1.78125 1.09375 4.0625 0xbe90 1.9375]}
        M#2: {dtype: FP32, rows: [9.5625 1.9375]}
  - name: rows and groups of FP32
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-5.5]}
        M#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [5 -0.25 -0.5 -0.375 -1 1.375 0.625 5 -0.25 -0.5]}
        N#1: {dtype: FP32, rows: [3.5 0.5 -2 1.25 -3 -1.5 2.5 3.5 0.5 -2]}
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
      tiles:
        T#1: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, rows: [-24 1.875 0.75 3.3125 2.5 -9.0625 -0.9375 -24 1.875 0.75]}
        U#2: {dtype: FP32, rows: [3.3125]}
        M#2: {dtype: FP32, rows: [3.3125 1.875]}
  - name: rows and groups of FP32, by magnitude
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [1.75]}
        M#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [-0.375 -0.25 -6 -0.875 -7 -6.5 -0.375 -0.375 -0.25 -6]}
        N#1: {dtype: FP32, rows: [-1.5 2 -1.25 -1.75 0.75 -3.5 -2.5 -1.5 2 -1.25]}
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
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [0xc00a0000 1.5625 -11.75 0xc0520000 -11.5 -14.875 0xc04a0000 0xc00a0000 1.5625 -11.75]}
        U#2: {dtype: FP32, rows: [14.875]}
        M#2: {dtype: FP32, rows: [14.875 11.75]}
  - name: rows of S32
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [72]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-4 97 102]}
        N#1: {dtype: S32, rows: [32 9 21]}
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
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-256 7008 7360]}
        U#2: {dtype: S32, rows: [7365]}
  - name: rows of S32, by magnitude
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-117]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-52 -104 -87]}
        N#1: {dtype: S32, rows: [55 27 25]}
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
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [6139 12195 10204]}
        U#2: {dtype: S32, rows: [12195]}
  - name: rows from RowMaxIn of S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0x7876958d]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [114]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-88 -80 -23]}
        N#1: {dtype: S32, rows: [29 49 34]}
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
        U#2: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-10003 -9071 -2588]}
        M#2: {dtype: S32, rows: [0x7876958d]}
  - name: rows from RowMaxIn of S32, by magnitude
    given:
      tiles:
        T#1: {dtype: S32, rows: [0x6350d1b1]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-44]}
        U#2: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f800000]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-31 125 -86]}
        N#1: {dtype: S32, rows: [29 31 11]}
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
        M#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [1392 -5472 3792]}
        N#2: {dtype: S32, rows: [0x6350d1b1]}
  - name: groups of S32
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [88]}
        M#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [12 51 28 32 31 -79 71 12 51 28]}
        N#1: {dtype: S32, rows: [7 40 11 46 15 39 35 7 40 11]}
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
        T#1: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, rows: [1064 4544 2480 2864 2736 -6912 6272 1064 4544 2480]}
        U#2: {dtype: S32, rows: [6283 4528]}
  - name: groups of S32, by magnitude
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-120]}
        M#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [-52 92 55 14 -122 -21 29 -52 92 55]}
        N#1: {dtype: S32, rows: [13 25 31 16 49 15 47 13 25 31]}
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
        T#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, rows: [6253 -11015 -6569 -1664 14689 2535 -3433 6253 -11015 -6569]}
        U#2: {dtype: S32, rows: [14689 11015]}
  - name: rows and groups of S32
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [102]}
        M#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [-23 103 66 89 6 8 64 -23 103 66]}
        N#1: {dtype: S32, rows: [33 25 8 6 9 43 54 33 25 8]}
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
        T#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, rows: [-2313 10531 6740 9084 621 859 6582 -2313 10531 6740]}
        U#2: {dtype: S32, rows: [10531]}
        M#2: {dtype: S32, rows: [10531 10531]}
  - name: rows and groups of S32, by magnitude
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000*10]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [60]}
        M#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [-126 6 114 58 94 -56 28 -126 6 114]}
        N#1: {dtype: S32, rows: [24 10 5 36 57 32 40 24 10 5]}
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
        U#2: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, rows: [-7552 370 6848 3520 5696 -3328 1720 -7552 370 6848]}
        M#2: {dtype: S32, rows: [7536]}
        N#2: {dtype: S32, rows: [7536 6845]}
- rule: The maxima are of the raw sums, by value or by magnitude
  cases:
  - name: rows of U32
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [171]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [228 234 43]}
        N#1: {dtype: U32, rows: [22 5 28]}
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
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [39010 40019 7381]}
        U#2: {dtype: U32, rows: [40019]}
  - name: rows of U32, by magnitude
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [233]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [108 158 33]}
        N#1: {dtype: U32, rows: [20 10 14]}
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
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [25184 36824 7703]}
        U#2: {dtype: U32, rows: [36824]}
  - name: rows from RowMaxIn of U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0x3d886fd9]}
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [169]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [66 176 165]}
        N#1: {dtype: U32, rows: [8 24 6]}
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
        U#2: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [11162 29768 27891]}
        M#2: {dtype: U32, rows: [0x3d886fd9]}
  - name: rows from RowMaxIn of U32, by magnitude
    given:
      tiles:
        T#1: {dtype: U32, rows: [0xcb909c3f]}
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [185]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [242 35 5]}
        N#1: {dtype: U32, rows: [9 17 58]}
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
        U#2: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [44779 6492 983]}
        M#2: {dtype: U32, rows: [0xcb909c3f]}
  - name: groups of U32
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [154]}
        M#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [49 211 17 80 60 177 234 49 211 17]}
        N#1: {dtype: U32, rows: [10 44 25 18 17 21 51 10 44 25]}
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
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [7556 32538 2643 12338 9257 27279 36087 7556 32538 2643]}
        U#2: {dtype: U32, rows: [36087 32538]}
  - name: groups of U32, by magnitude
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [32]}
        M#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [77 111 9 38 30 88 251 77 111 9]}
        N#1: {dtype: U32, rows: [56 32 15 44 27 48 59 56 32 15]}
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
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [2520 3584 303 1260 987 2864 8091 2520 3584 303]}
        U#2: {dtype: U32, rows: [8091 3584]}
  - name: rows and groups of U32
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [176]}
        M#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [20 190 194 195 104 211 240 20 190 194]}
        N#1: {dtype: U32, rows: [43 22 54 59 25 5 31 43 22 54]}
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
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [3563 33462 34198 34379 18329 37141 42271 3563 33462 34198]}
        U#2: {dtype: U32, rows: [42271]}
        M#2: {dtype: U32, rows: [42271 34198]}
  - name: rows and groups of U32, by magnitude
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [201]}
        M#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [108 110 167 129 137 192 216 108 110 167]}
        N#1: {dtype: U32, rows: [41 17 9 55 15 28 21 41 17 9]}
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
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [21749 22127 33576 25984 27552 38620 43437 21749 22127 33576]}
        U#2: {dtype: U32, rows: [43437]}
        M#2: {dtype: U32, rows: [43437 33576]}
- rule: Every bit of a scale's or a slope's fraction counts
  given:
    tiles:
      U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
      M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0]}
      N#1: {dtype: FP32, rows: [3 -5]}
  run: |
    BSTART.TGEMV.BIAS FP16
    B.FPATR QF322F32_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: QF322F32_PRE by 1.3330078125
    given: {a0: 0x3faaa000}
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x407ff000 0xc0d54800]}
  - name: VQF322F32_PRE by 1.3330078125
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003faaa000 0x000000003faaa000]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR VQF322F32_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x407ff000 0xc0d54800]}
  - name: a slope of 1.3330078125
    given: {a0: 0x1fd55}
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
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3 0xc0d54800]}
  - name: QF322F32_PRE by 3.33203125
    given: {a0: 0x40554000}
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x411ff000 0xc1854800]}
  - name: VQF322F32_PRE by 3.33203125
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x0000000040554000 0x0000000040554000]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR VQF322F32_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x411ff000 0xc1854800]}
  - name: a slope of 3.33203125
    given: {a0: 0x202aa}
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
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3 0xc1854800]}
- rule: The last column's scale and slope are checked too
  given:
    tiles:
      U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2.5]}
      M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3 -1.75]}
      N#1: {dtype: FP32, rows: [3.5 -2]}
  run: |
    BSTART.TGEMV.BIAS FP16
    B.FPATR VQF322F16_PRE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
    BSTOP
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
- rule: Parameters are in a row-major tile
  breaks: source-row-major
  cases:
  - name: scales by columns
    given:
      tiles:
        T#1: {dtype: U64, layout: ColumnMajor, rows: [0x000000003f800000 0x000000003f800000]}
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3 -1.75]}
        N#1: {dtype: FP32, rows: [3.5 -2]}
    run: |
      BSTART.TGEMV.BIAS FP16
      B.FPATR VQF322F16_PRE
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The last column's scale and slope are checked too
  breaks: slope-fits
  cases:
  - name: a slope of 20 bits
    given:
      a0: 0x9fc00
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3 -1.75]}
        N#1: {dtype: FP32, rows: [3.5 -2]}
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
    expect: {fault: TileLegality}
- rule: Each source, those of B.FPATR too, is defined and has just the valid region of its role
  breaks: role-region
  given:
    tiles:
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3]}
      M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.75]}
      N#1: {dtype: FP32, rows: [0.5]}
      T#1: {dtype: FP32, rows: [7]}
      U#2: {dtype: U64, rows: [0x000000003f800000]}
      M#2: {dtype: U64, rows: [129024]}
  expect: {fault: TileLegality}
  cases:
  - name: A too high
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            3
            3
  - name: A too wide
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3 3]}
  - name: B too high
    given:
      tiles:
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.75
            -1.75
  - name: B too wide
    given:
      tiles:
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.75 -1.75]}
  - name: the bias too high
    given:
      tiles:
        N#1:
          dtype: FP32
          rows: |
            0.5
            0.5
  - name: the bias too wide
    given:
      tiles:
        N#1: {dtype: FP32, rows: [0.5 0.5]}
  - name: RowMaxIn too high
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            7
            7
  - name: RowMaxIn too wide
    given:
      tiles:
        T#1: {dtype: FP32, rows: [7 7]}
  - name: the conversion's words too high
    given:
      tiles:
        U#2:
          dtype: U64
          rows: |
            0x000000003f800000
            0x000000003f800000
  - name: the conversion's words too wide
    given:
      tiles:
        U#2: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000]}
  - name: the slopes too high
    given:
      tiles:
        M#2:
          dtype: U64
          rows: |
            129024
            129024
  - name: the slopes too wide
    given:
      tiles:
        M#2: {dtype: U64, rows: [129024 129024]}
- rule: Each source, those of B.FPATR too, is defined and has just the valid region of its role
  tags: [undefined-elements]
  breaks: source-defined
  given:
    tiles:
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3]}
      M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.75]}
      N#1: {dtype: FP32, rows: [0.5]}
      T#1: {dtype: FP32, rows: [7]}
      U#2: {dtype: U64, rows: [0x000000003f800000]}
      M#2: {dtype: U64, rows: [129024]}
  expect: {fault: TileLegality}
  cases:
  - name: RowMaxIn undefined
    given:
      tiles:
        T#1: {dtype: FP32, rows: [_]}
  - name: the conversion's words undefined
    given:
      tiles:
        U#2: {dtype: U64, rows: [_]}
  - name: the slopes undefined
    given:
      tiles:
        M#2: {dtype: U64, rows: [_]}
