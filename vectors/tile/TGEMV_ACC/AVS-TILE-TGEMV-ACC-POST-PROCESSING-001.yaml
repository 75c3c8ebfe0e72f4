id: AVS-TILE-TGEMV-ACC-POST-PROCESSING-001
summary: "TGEMV_ACC: output rounding, activated outputs, output maxima, last parameters"
instruction: TGEMV_ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
    M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
    N#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [0*14]}
run: |
  BSTART.TGEMV.ACC FP16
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
      U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x04000000 0xfc000000]}
  cases:
  - name: F322F16, by default
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [33 -33 34 -34 35 -35 37 -37 38 -38 39 -39 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [33 -33 34 -34 35 -35 37 -37 38 -38 39 -39 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [33 -33 34 -34 35 -35 37 -37 38 -38 39 -39 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [33 -33 34 -34 35 -35 37 -37 38 -38 39 -39 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
        N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: S32, shape: [16, 14], layout: CUBE_M16, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000]}
    run: |
      BSTART.TGEMV.ACC S8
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
      M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
  cases:
  - name: NoQuant, relu
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
        N#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
        T#1: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR F322F16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2 6 -2]}
  - name: VREQ8, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
      B.FPATR VREQ8, LReLU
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
  - name: VREQ8, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 18], layout: CUBE_M16, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
      B.FPATR VDEQF16, PReLU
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
  - name: DEQF16, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
      B.FPATR DEQF16, LReLU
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
  - name: DEQF16, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129024]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 18], layout: CUBE_M16, rows: [8 12 5 7 3 8 12 5 7 3 8 12 5 7 3 8 12]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [8 12 5]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [8 12 5]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [8 12 5]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [8 12 5]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        T#1: {dtype: U64, rows: [128000 131584 129024]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [8 12 5]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
      B.FPATR SHIFTS322S16, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [4 6 2]}
  - name: F322BF16, relu
    run: |
      BSTART.TGEMV.ACC FP16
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
    given: {a0: 0x1f400}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR F322BF16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-2 6 -1]}
  - name: F322BF16, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: S32, shape: [16, 18], layout: CUBE_M16, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
      B.FPATR VREQ4, PReLU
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
        M#2: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [-2 4 -2]}
  - name: DEQS16, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
      B.FPATR DEQS16, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-2 6 -1]}
  - name: DEQS16, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129024]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 18], layout: CUBE_M16, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR VQF322B8_PRE, PReLU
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
  - name: QF322B8_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TGEMV.ACC FP16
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
    given: {a0: 0x3f800000, a1: 0x1f400}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR QF322B8_PRE, LReLU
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
  - name: QF322B8_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
        N#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
        T#1: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR QF322FP8_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2 6 -2]}
  - name: QF322F32_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TGEMV.ACC FP16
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
    given: {a0: 0x3f800000, a1: 0x1f400}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR QF322F32_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-2 6 -1]}
  - name: QF322F32_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
        N#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
        T#1: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR QF322F16_PRE, PReLU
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
  - name: VQF322F16_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR VQF322F16_PRE, LReLU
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
  - name: VQF322F16_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
        N#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        T#1: {dtype: U64, rows: [128000 131584 129024]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
      B.FPATR QS322BF16_PRE, PReLU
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
  - name: VQF322BF16_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR VQF322BF16_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-2 4.5 -1]}
  - name: VQF322BF16_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TGEMV.ACC FP16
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
        U#1: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
        N#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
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
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR VQF322F32_PRE, PReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-2 4.5 -2]}
  - name: VQS322BF16_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
      B.FPATR VQS322BF16_PRE, LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-2 4.5 -1]}
  - name: VQS322BF16_PRE, parametric
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
        U#2: {dtype: U64, rows: [128000 131584 129024]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x403fc65f 0xc0cb079f 0x3f14ba45]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [1.875]}
        N#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [1.25 -2 1.5]}
    run: |
      BSTART.TGEMV.ACC E2M3
      B.FPATR RowMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, ->T<256B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x40aae330 0xc12183d0 0x40592e91]}
        U#2: {dtype: FP32, rows: [0x40aae330]}
  - name: rows of FP32, by magnitude
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x407e31e9 0xbf42c83e 0xbedb9950]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [4.5]}
        N#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [6.5 -5.5 5]}
    run: |
      BSTART.TGEMV.ACC E2M3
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
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [33.25 -25.5 22.125]}
        U#2: {dtype: FP32, rows: [0x4204e31f]}
  - name: rows from RowMaxIn of FP32
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: FP32, rows: [0x4034dc47]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc0daae95 0xc0c9f4e9 0x3fb32a7d]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.75]}
        N#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [3.75 1.125 -1.5]}
    run: |
      BSTART.TGEMV.ACC E2M3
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
        U#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-13.375 -8.25 4.03125]}
        M#2: {dtype: FP32, rows: [0x4080ca9f]}
  - name: rows from RowMaxIn of FP32, by magnitude
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0xc0373507]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3f110b0b 0x3f4e6c4f 0x4035c6b0]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-2]}
        N#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [2.25 -3 -4]}
    run: |
      BSTART.TGEMV.ACC E2M3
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
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc07bbd3d 6.80634 0x412d71ac]}
        M#2: {dtype: FP32, rows: [0x412d71ac]}
  - name: groups of FP32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [0x403affef 0x3f5a8942 0xbef13205 0x3f3ea812 0xbf76acfe 0xbf89db2d 0xbeb4e557 0x403affef 0x3f5a8942 0xbef13205]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.125]}
        N#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [-2.75 -1.75 -1.875 0.5 -0.375 -3.25 1.5 -2.75 -1.75 -1.875]}
    run: |
      BSTART.TGEMV.ACC E2M3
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
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [0x40c07ff8 0x4034a250 0x3fd1b37f 0x3e3aa048 0xbf0aacfe 0x4025126a 0xc0029cab 0x40c07ff8 0x4034a250 0x3fd1b37f]}
        U#2: {dtype: FP32, rows: [0x40c07ff8 0x4034a250]}
  - name: groups of FP32, by magnitude
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000*10]}
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [0xc0b443a7 0xbee43499 0xbfc37fd2 0xc0dbfb1d 0xc0c0d642 0x3f7b7ff0 0x403dfd26 0xc0b443a7 0xbee43499 0xbfc37fd2]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-4]}
        N#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [1 2.25 3.75 -6 0.25 -1 1.625 1 2.25 3.75]}
    run: |
      BSTART.TGEMV.ACC E2M3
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
        U#2: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, rows: [-9.625 -9.4375 -16.5 17.125 0xc0e1 4.96875 0xc062 -9.625 -9.4375 -16.5]}
        M#2: {dtype: FP32, rows: [0x41890139 0x418437fd]}
  - name: rows and groups of FP32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [0xc00cf2d1 0xc019540c 0xbeaa4793 0xc0a058bc 0xc0b2e836 0x3f2e2afc 0xbedc42ea 0xc00cf2d1 0xc019540c 0xbeaa4793]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-7.5]}
        N#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [1 -5 2.5 0.375 -6 5.5 2.75 1 -5 2.5]}
    run: |
      BSTART.TGEMV.ACC E2M3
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
        T#1: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, rows: [-9.6875 35 -19.125 -7.8125 39.5 -40.5 -21 -9.6875 35 -19.125]}
        U#2: {dtype: FP32, rows: [0x421da2f9]}
        M#2: {dtype: FP32, rows: [0x421da2f9 0x420c6abf]}
  - name: rows and groups of FP32, by magnitude
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [0x3eb17a35 0x3ed958ef 0xbeedaed1 0xc01d12fe 0x3f50f89a 0xbedf8752 0x409d3b5d 0x3eb17a35 0x3ed958ef 0xbeedaed1]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [7]}
        N#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [0.5 2 0.25 -2.25 -1.375 -1.625 -0.625 0.5 2 0.25]}
    run: |
      BSTART.TGEMV.ACC E2M3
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
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [0x40762f47 0x4166cac7 0x3fa4944c 0xc191a260 0xc10cf076 0xc13cfc3b 0x3f09dae8 0x40762f47 0x4166cac7 0x3fa4944c]}
        U#2: {dtype: FP32, rows: [0x4191a260]}
        M#2: {dtype: FP32, rows: [0x4191a260 0x4166cac7]}
  - name: rows of S32
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0x737f52d3 0x98bc53f9 0x78c9090e]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [49]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-46 -5 35]}
    run: |
      BSTART.TGEMV.ACC S8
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
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [1.94e9 -1.74e9 2.03e9]}
        U#2: {dtype: S32, rows: [0x78c90fc1]}
  - name: rows of S32, by magnitude
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0x28a43ec1 0x5f4829bb 0x4909205d]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-111]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-23 50 -46]}
    run: |
      BSTART.TGEMV.ACC S8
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
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0x28a448ba 0x5f48140d 0x4909344f]}
        U#2: {dtype: S32, rows: [0x5f48140d]}
  - name: rows from RowMaxIn of S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0xe16d27c7]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0xbffdbbc7 0x2c7898e4 0xe720664a]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [29]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [114 -45 39]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#2: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0xbffdc8b1 0x2c7893cb 0xe7206ab5]}
        M#2: {dtype: S32, rows: [0x2c7893cb]}
  - name: rows from RowMaxIn of S32, by magnitude
    given:
      tiles:
        T#1: {dtype: S32, rows: [0x951f3b03]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0x6ae5f4d9 0x5b2e1ca0 0xda74b28c]}
        U#2: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f800000]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-59]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [43 5 105]}
    run: |
      BSTART.TGEMV.ACC S8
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
        M#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [1.795e9 1.53e9 -6.3e8]}
        N#2: {dtype: S32, rows: [0x6ae5eaf0]}
  - name: groups of S32
    given:
      a0: 0x3f800000
      tiles:
        U#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, rows: [0xf808d295 0x842f5cc4 0x80c22c72 0x7febce89 0xd2ad4d43 0xe01215e7 0xc5e6555b 0xf808d295 0x842f5cc4 0x80c22c72]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [45]}
        N#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [69 55 70 -45 -24 50 -62 69 55 70]}
    run: |
      BSTART.TGEMV.ACC S8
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
        T#1: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, rows: [0xccff -2.08e9 -2.13e9 2.15e9 -7.6e8 -5.35e8 -9.73e8 0xccff -2.08e9 -2.13e9]}
        U#2: {dtype: S32, rows: [0x7febc6a0 0x842f666f]}
  - name: groups of S32, by magnitude
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, rows: [0x1bef8789 0xd754f49c 0x7fcf0e30 0xc3b09aaa 0x99854a73 0x4c9e5a80 0x0fb72c30 0x1bef8789 0xd754f49c 0x7fcf0e30]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [114]}
        N#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [-12 -84 103 -26 98 97 7 -12 -84 103]}
    run: |
      BSTART.TGEMV.ACC S8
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
        T#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, rows: [0x1bef8231 0xd754cf34 0x7fcf3c0e 0xc3b08f16 0x99857617 0x4c9e85b2 0x0fb72f4e 0x1bef8231 0xd754cf34 0x7fcf3c0e]}
        U#2: {dtype: S32, rows: [0x7fcf3c0e 0x7fcf3c0e]}
  - name: rows and groups of S32
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, rows: [0x5e7a77cd 0xe683a0f0 0x306d7a3a 0x2c8348a3 0x43271c48 0x8f3cf80c 0xd09cbd29 0x5e7a77cd 0xe683a0f0 0x306d7a3a]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [101]}
        N#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [-123 103 3 -115 123 -42 -31 -123 103 3]}
    run: |
      BSTART.TGEMV.ACC S8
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
        T#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, rows: [0x5e7a4746 0xe683c993 0x306d7b69 0x2c831b44 0x43274ccf 0x8f3ce77a 0xd09cb0ee 0x5e7a4746 0xe683c993 0x306d7b69]}
        U#2: {dtype: S32, rows: [0x5e7a4746]}
        M#2: {dtype: S32, rows: [0x5e7a4746 0x306d7b69]}
  - name: rows and groups of S32, by magnitude
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000*10]}
        U#1: {dtype: S32, shape: [16, 10], layout: CUBE_M16, rows: [0x6fa8dd5d 0xe7533e20 0x799f8001 0xa0319083 0x71d7712e 0xbb049cf0 0x19a79d0a 0x6fa8dd5d 0xe7533e20 0x799f8001]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-33]}
        N#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [-96 -35 -119 44 119 75 -98 -96 -35 -119]}
    run: |
      BSTART.TGEMV.ACC S8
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
        U#2: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, rows: [1.87e9 -4.13e8 2.04e9 -1.61e9 1.91e9 -1.16e9 4.3e8 1.87e9 -4.13e8 2.04e9]}
        M#2: {dtype: S32, rows: [0x799f8f58]}
        N#2: {dtype: S32, rows: [0x799f8f58 0x799f8f58]}
- rule: The maxima are of the raw sums, by value or by magnitude
  cases:
  - name: rows of U32
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0x2abd6fb3 0x103fdf55 0xddfacf8a]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [31]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [36 96 16]}
    run: |
      BSTART.TGEMV.ACC U8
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
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0x2abd740f 0x103feaf5 0xddfad17a]}
        U#2: {dtype: U32, rows: [0xddfad17a]}
  - name: rows of U32, by magnitude
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0xf5eafe9b 0x634aff50 0xaf9eb713]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [83]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [76 29 173]}
    run: |
      BSTART.TGEMV.ACC U8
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
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0xf5eb173f 0x634b08b7 0xaf9eef2a]}
        U#2: {dtype: U32, rows: [0xf5eb173f]}
  - name: rows from RowMaxIn of U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0x99a216d3]}
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0xc843d485 0x2ace0f32 0x29d04d40]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [50]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [89 192 166]}
    run: |
      BSTART.TGEMV.ACC U8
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
        U#2: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0xc843e5e7 0x2ace34b2 0x29d06dac]}
        M#2: {dtype: U32, rows: [0xc843e5e7]}
  - name: rows from RowMaxIn of U32, by magnitude
    given:
      tiles:
        T#1: {dtype: U32, rows: [0x7de9b34b]}
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0xf5ed00f1 0x217f3d6f 0x2f1cba5a]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [133]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [225 141 116]}
    run: |
      BSTART.TGEMV.ACC U8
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
        U#2: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0xf5ed75d6 0x217f86b0 0x2f1cf69e]}
        M#2: {dtype: U32, rows: [0xf5ed75d6]}
  - name: groups of U32
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [0x6fb0c70b 0x17ed95b2 0x3e8e23c3 0xc828b398 0x65bcdb93 0xc776d69f 0x79e17a41 0x6fb0c70b 0x17ed95b2 0x3e8e23c3]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [219]}
        N#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [200 164 190 231 90 181 189 200 164 190]}
    run: |
      BSTART.TGEMV.ACC U8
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
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [0x6fb17223 0x17ee21fe 0x3e8ec64d 0xc8297935 0x65bd2891 0xc7777176 0x79e21bf0 0x6fb17223 0x17ee21fe 0x3e8ec64d]}
        U#2: {dtype: U32, rows: [0xc8297935 0x3e8ec64d]}
  - name: groups of U32, by magnitude
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [0x854ad9cf 0xa010192b 0xd9274d55 0xf30aaab9 0xdaaa735e 0x18b639e0 0x30fb4d4c 0x854ad9cf 0xa010192b 0xd9274d55]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [178]}
        N#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [242 232 233 79 40 197 236 242 232 233]}
    run: |
      BSTART.TGEMV.ACC U8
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
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [0x854b8213 0xa010ba7b 0xd927ef57 0xf30ae1a7 0xdaaa8f2e 0x18b6c2da 0x30fbf164 0x854b8213 0xa010ba7b 0xd927ef57]}
        U#2: {dtype: U32, rows: [0xf30ae1a7 0xd927ef57]}
  - name: rows and groups of U32
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [0x26ac6399 0x5aa4ff9c 0x645e0838 0xacc3e3dc 0x028b0228 0xe264d212 0xb34936a4 0x26ac6399 0x5aa4ff9c 0x645e0838]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [90]}
        N#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [137 56 173 42 55 5 53 137 56 173]}
    run: |
      BSTART.TGEMV.ACC U8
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
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [0x26ac93c3 0x5aa5134c 0x645e450a 0xacc3f2a0 0x028b157e 0xe264d3d4 0xb3494946 0x26ac93c3 0x5aa5134c 0x645e450a]}
        U#2: {dtype: U32, rows: [0xe264d3d4]}
        M#2: {dtype: U32, rows: [0xe264d3d4 0x645e450a]}
  - name: rows and groups of U32, by magnitude
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [0xb9d86aeb 0x814515b3 0xf5cec8e6 0xfb2b7c7a 0xbfeefb60 0x76a5f669 0xeb18c99d 0xb9d86aeb 0x814515b3 0xf5cec8e6]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [19]}
        N#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [98 103 146 18 225 181 200 98 103 146]}
    run: |
      BSTART.TGEMV.ACC U8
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
        T#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [0xb9d87231 0x81451d58 0xf5ced3bc 0xfb2b7dd0 0xbfef0c13 0x76a603d8 0xeb18d875 0xb9d87231 0x81451d58 0xf5ced3bc]}
        U#2: {dtype: U32, rows: [0xfb2b7dd0]}
        M#2: {dtype: U32, rows: [0xfb2b7dd0 0xf5ced3bc]}
- rule: The last column's scale and slope are checked too
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3 1.75]}
      M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5]}
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3.5 1.25]}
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
      BSTART.TGEMV.ACC FP16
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
      BSTART.TGEMV.ACC FP16
      B.FPATR LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
