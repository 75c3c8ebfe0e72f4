id: AVS-TILE-TMATMUL-ACC-POST-PROCESSING-001
summary: "TMATMUL_ACC: output rounding, activated outputs, output maxima, last parameters"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
    M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
    N#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [0*14]}
run: |
  BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
      BSTART.TMATMUL.ACC S8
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
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x3eb6cbdb 0xbf4be5cd 0x4007dcb5
            0x40b3b5e2 0x3eb7b2f9 0x3f942176
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -7.5
            1.5
        N#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-3.5 1 -6]}
    run: |
      BSTART.TMATMUL.ACC E2M3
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
            0x41d4db2f 0xc104be5d 0x423c7dcb
            0x3ebb5e20 0x3fedecbe 0xc0faf7a2
        U#2:
          dtype: FP32
          rows: |
            0x423c7dcb
            0x3fedecbe
  - name: rows of FP32, by magnitude
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x409c3933 0x405a8829 0x3f1879df
            0x40eeb0f0 0x3ebf98cc 0xc04852a6
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            6.5
            -3.25
        N#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [2.5 -0.75 2]}
    run: |
      BSTART.TMATMUL.ACC E2M3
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
            21.125 -1.46 13.625
            0xbf2a 2.8125 -9.625
        U#2:
          dtype: FP32
          rows: |
            0x41a90e4d
            0x411a14aa
  - name: rows from RowMaxIn of FP32
    given:
      a0: 0x3f800000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x4056089f
            0xbee3b213
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0xbeb62427 0x3fbd279f 0xbf8c1130
            0xc0153cdb 0x3f983a45 0xc01c2cad
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.375
            -0.75
        N#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-5 1.875 -1]}
    run: |
      BSTART.TMATMUL.ACC E2M3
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
            0x3fc2 0x3f46 0xbf38
            0x3fb6 -0.217 -1.6875
        M#2:
          dtype: FP32
          rows: |
            0x4056089f
            0x3fb5864a
  - name: rows from RowMaxIn of FP32, by magnitude
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0x3fc0dc67
            0xbf25241b
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x3eb0e2a7 0xbfa33ed3 0x3f224917
            0x3ed58bdc 0xbf3e2b96 0x40c1bce2
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            0.875
            -3.25
        N#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [4 0.625 2.5]}
    run: |
      BSTART.TMATMUL.ACC E2M3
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
            0x40761c55 0xbf3a7da6 0x40349246
            0xc14953a1 0xc0318ae6 0xc004863c
        M#2:
          dtype: FP32
          rows: |
            0x40761c55
            0x414953a1
  - name: groups of FP32
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0x3fb99e7d 0x3f5ef9e5 0x3eb34a80 0x40b78bb8 0x3ec41636 0x3f289daa 0x3f19e956 0x3fb99e7d 0x3f5ef9e5 0x3eb34a80
            0xbf45ebaf 0x3fb54d1c 0x3fde345e 0x4044983d 0xc063044a 0x40d867d4 0x40b37d99 0xbf45ebaf 0x3fb54d1c 0x3fde345e
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.5
            -0.25
        N#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [7.5 6.5 1.375 4.5 0.75 2.75 -3 7.5 6.5 1.375]}
    run: |
      BSTART.TMATMUL.ACC E2M3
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
            0xc01330c2 0xc0184187 0xbeacb580 0x405f1770 0x3c02c6c0 0xbf376256 0x40067a56 0xc01330c2 0xc0184187 0xbeacb580
            0xc0297aec 0xbe559720 0x3fb2345e 0x3ff9307a 0xc06f044a 0x40c267d4 0x40cb7d99 0xc0297aec 0xbe559720 0x3fb2345e
        U#2:
          dtype: FP32
          rows: |
            0x405f1770 0xbeacb580
            0x40cb7d99 0x3fb2345e
  - name: groups of FP32, by magnitude
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000*10]}
        U#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0x402ee60d 0x3f845748 7.21349 0xbe9b68c7 0xbfb7a9f5 0x3f1f60f0 0x3ebf8122 0x402ee60d 0x3f845748 7.21349
            0x3f9efd2b 0x408ae1b5 0x40ffdf30 0x3e81a75a 0x4065847c 0x40e21370 0xc074936d 0x3f9efd2b 0x408ae1b5 0x40ffdf30
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -2
            -4.5
        N#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [-1.625 5 -1 -2.5 -0.25 -2.5 3.5 -1.625 5 -1]}
    run: |
      BSTART.TMATMUL.ACC E2M3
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
            5.96875 -8.9375 9.1875 4.6875 -0.934 5.625 -6.625 5.96875 -8.9375 9.1875
            8.5625 -18.125 12.5 11.5 4.71875 18.375 -19.625 8.5625 -18.125 12.5
        M#2:
          dtype: FP32
          rows: |
            9.21349 9.21349
            0x419c926e 0x41914793
  - name: rows and groups of FP32
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0xc0403d67 0xbfb74e90 0x3ffa8d03 0xbe96ea1f 0x40caea3d 0xc00570b4 0x3f2031b1 0xc0403d67 0xbfb74e90 0x3ffa8d03
            0xbf2f09a7 0xbefe0bd7 0xc01b639e 0x40ccfa90 0xbfb42047 0xbf1cdedd 0.90065 0xbf2f09a7 0xbefe0bd7 0xc01b639e
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -2.75
            -6.5
        N#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [1.375 2 7 3.5 -2.5 -2 -4.5 1.375 2 7]}
    run: |
      BSTART.TMATMUL.ACC E2M3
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
            0xc0d9 -6.9375 -17.25 -9.9375 13.1875 0x405b 13 0xc0d9 -6.9375 -17.25
            -9.625 -13.5 -48 -16.375 14.8125 12.375 30.125 -9.625 -13.5 -48
        U#2:
          dtype: FP32
          rows: |
            0x4153751e
            0x41f13488
        M#2:
          dtype: FP32
          rows: |
            0x4153751e 0xc0ddd3a4
            0x41f13488 0xc157f05f
  - name: rows and groups of FP32, by magnitude
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0x40df52c5 0xbeeaab5f 0x40488fd5 0x4090ca73 0xc07eff4b 0xbf56f35a 0x40e0df09 0x40df52c5 0xbeeaab5f 0x40488fd5
            0xbfce5e4f -6.707 0xbeed36b5 0xc078179b 0xbfde4627 0xc0ad71f9 0x403f14ed 0xbfce5e4f -6.707 0xbeed36b5
        M#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -3.75
            -2.25
        N#1: {dtype: E2M3, shape: [16, 16], layout: CUBE_N8, rows: [1.25 -2.25 -1.75 -6 1 0.75 -1.625 1.25 -2.25 -1.75]}
    run: |
      BSTART.TMATMUL.ACC E2M3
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
            0x4012a58a 0x40ff554a 0x411b23f5 0x41d8329d 0xc0f77fa6 0xc069bcd6 0x4151ef84 0x4012a58a 0x40ff554a 0x411b23f5
            0xc08d9794 0xbfd27ef8 0x405e5929 0x4119fa19 0xc07f2314 0xc0e371f9 0x40d48a76 0xc08d9794 0xbfd27ef8 0x405e5929
        U#2:
          dtype: FP32
          rows: |
            0x41d8329d
            0x4119fa19
        M#2:
          dtype: FP32
          rows: |
            0x41d8329d 0x411b23f5
            0x4119fa19 0x405e5929
  - name: rows of S32
    given:
      a0: 0x3f800000
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x39d93f9b 0x73de7175 0xf1a678c0
            0x9c049f65 0x7d653245 0xb1bd2cb6
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -111
            2
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-22 62 19]}
    run: |
      BSTART.TMATMUL.ACC S8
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
            9.7e8 1.95e9 -2.41e8
            -1.68e9 2.106e9 -1.32e9
        U#2:
          dtype: S32
          rows: |
            0x73de5693
            0x7d6532c1
  - name: rows of S32, by magnitude
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x57b48461 0x90d62eb9 0x05441d97
            0xf768ce72 0xb3831d48 0x7de51ac1
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -70
            60
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-107 -102 92]}
    run: |
      BSTART.TMATMUL.ACC S8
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
            0x57b4a1a3 0x90d64a9d 0x0544046f
            0xf768b55e 0xb3830560 0x7de53051
        U#2:
          dtype: S32
          rows: |
            0x6f29b563
            0x7de53051
- rule: The maxima are of the raw sums, by value or by magnitude
  cases:
  - name: rows from RowMaxIn of S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x1248c889
            0x1752f3a0
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0xa073f7cb 0x405a16a3 0x7683a3dd
            0x14d34426 0x22af208c 0xb3563707
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            106
            12
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [116 64 82]}
    run: |
      BSTART.TMATMUL.ACC S8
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
            0xa07427d3 0x405a3123 0x7683c5d1
            0x14d34996 0x22af238c 0xb3563adf
        M#2:
          dtype: S32
          rows: |
            0x7683c5d1
            0x22af238c
- rule: The maxima are of the raw sums, by value or by magnitude
  tags: [numeric-profile]
  cases:
  - name: rows from RowMaxIn of S32, by magnitude
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0xa2cbdefb
            0x4261b142
        U#1:
          dtype: S32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x9692b5b1 0x30f89178 0xa5d826f3
            0xfad546f7 0x5a753a5d 0x22326569
        U#2: {dtype: U64, rows: [0x000000003f800000 0x000000003f800000 0x000000003f800000]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -81
            -63
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-13 -12 -98]}
    run: |
      BSTART.TMATMUL.ACC S8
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
            -1.77e9 8.2e8 -1.51e9
            -8.65e7 1.52e9 5.75e8
        N#2:
          dtype: S32
          rows: |
            0x696d4632
            0x5a753d51
  - name: groups of S32
    given:
      a0: 0x3f800000
      tiles:
        U#1:
          dtype: S32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0x616e0909 0x9043c452 0x5388854d 0xbc4c2610 0x1efc4814 0xa67a7dc5 0x2112a26a 0x616e0909 0x9043c452 0x5388854d
            0xb62dd1f9 0x45e393e0 0xdd143338 0x76247bea 0xd5ba4973 0x0440c5e4 0x1bc7dc88 0xb62dd1f9 0x45e393e0 0xdd143338
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -121
            -64
        N#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [-100 78 16 -86 -60 5 -27 -100 78 16]}
    run: |
      BSTART.TMATMUL.ACC S8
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
            1.636e9 -1.87e9 1.4e9 -1.13e9 5.2e8 -1.5e9 5.54e8 1.636e9 -1.87e9 1.4e9
            -1.24e9 1.174e9 -5.87e8 1.98e9 -7.1e8 7.13e7 4.66e8 -1.24e9 1.174e9 -5.87e8
        U#2:
          dtype: S32
          rows: |
            0x616e384d 0x53887dbd
            0x7624916a 0x45e38060
  - name: groups of S32, by magnitude
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0x1bdd0cd5 0x8d32b658 0x101e6292 0x7307be32 0xbf0cc38f 0x2cb8aed2 0x56731a44 0x1bdd0cd5 0x8d32b658 0x101e6292
            0x8e2669b1 0xfe567b01 0xb8470d65 0xed333ebc 0x1290c7d2 0xeb4664f6 0x9096eacd 0x8e2669b1 0xfe567b01 0xb8470d65
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -65
            118
        N#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [127 107 -30 82 98 76 67 127 107 -30]}
    run: |
      BSTART.TMATMUL.ACC S8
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
            0x1bdcec96 0x8d329b2d 0x101e6a30 0x7307a960 0xbf0caaad 0x2cb89b86 0x56730941 0x1bdcec96 0x8d329b2d 0x101e6a30
            0x8e26a43b 0xfe56ac53 0xb846ff91 0xed336488 0x1290f4fe 0xeb4687fe 0x909709af 0x8e26a43b 0xfe56ac53 0xb846ff91
        U#2:
          dtype: S32
          rows: |
            0x7307a960 0x72cd64d3
            0x71d95bc5 0x47b9006f
  - name: rows and groups of S32
    given:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0x89e75d85 0x24feeaa3 0x296d017f 0x057579c6 0x85da1ee5 0x456dfc4c 0xa2d12712 0x89e75d85 0x24feeaa3 0x296d017f
            0xef16adb1 0x75557915 0x9906d5e1 0xabeabcdb 0xfeafd387 0x5767531d 0x05f6b82c 0xef16adb1 0x75557915 0x9906d5e1
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            118
            -40
        N#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [31 61 -98 67 116 -84 20 31 61 -98]}
    run: |
      BSTART.TMATMUL.ACC S8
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
            0x89e76bcf 0x24ff06c1 0x296cd453 0x057598a8 0x85da545d 0x456dd594 0xa2d1304a 0x89e76bcf 0x24ff06c1 0x296cd453
            0xef16a8d9 0x75556f8d 0x9906e531 0xabeab263 0xfeafc167 0x5767603d 0x05f6b50c 0xef16a8d9 0x75556f8d 0x9906e531
        U#2:
          dtype: S32
          rows: |
            0x456dd594
            0x75556f8d
        M#2:
          dtype: S32
          rows: |
            0x456dd594 0x296cd453
            0x75556f8d 0x75556f8d
  - name: rows and groups of S32, by magnitude
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000*10]}
        U#1:
          dtype: S32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0xc94dc26d 0x0c2a0d0f 0x4a4db6b3 0x8ba77b85 0x91234ed1 0xd96c6909 0x12ba9742 0xc94dc26d 0x0c2a0d0f 0x4a4db6b3
            0xe4026cf3 0x36f695f5 0x2ae00bda 0x6338ab86 0x96aa2ab2 0x23e852d6 0x2ccaed6f 0xe4026cf3 0x36f695f5 0x2ae00bda
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            93
            12
        N#1: {dtype: S8, shape: [16, 16], layout: CUBE_N8, rows: [73 16 -123 27 -61 -32 122 73 16 -123]}
    run: |
      BSTART.TMATMUL.ACC S8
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
            -9.2e8 2.04e8 1.25e9 0xcee9 -1.86e9 -6.46e8 3.15e8 -9.2e8 2.04e8 1.25e9
            -4.7e8 9.23e8 7.2e8 1.66e9 -1.77e9 6.04e8 7.5e8 -4.7e8 9.23e8 7.2e8
        M#2:
          dtype: S32
          rows: |
            0x74587aac
            0x6955d82a
        N#2:
          dtype: S32
          rows: |
            0x74587aac 0x4a4d8a04
            0x6955d82a 0x36f696b5
- rule: The maxima are of the raw sums, by value or by magnitude
  cases:
  - name: rows of U32
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x08271a67 0x9322dc7d 0x55d5b42d
            0x0c5cc713 0xa06c47cc 0x0314c249
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            80
            54
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [182 212 136]}
    run: |
      BSTART.TMATMUL.ACC U8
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
            0x08275347 0x93231ebd 0x55d5dead
            0x0c5ced77 0xa06c7484 0x0314def9
        U#2:
          dtype: U32
          rows: |
            0x93231ebd
            0xa06c7484
  - name: rows of U32, by magnitude
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x47e5b16b 0xca65a497 0x9a79f497
            0x9327a35d 0x979b0555 0x2cc9b31f
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            77
            200
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [195 133 113]}
    run: |
      BSTART.TMATMUL.ACC U8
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
            0x47e5ec12 0xca65cc98 0x9a7a1694
            0x93283bb5 0x979b6d3d 0x2cca0b67
        U#2:
          dtype: U32
          rows: |
            0xca65cc98
            0x979b6d3d
  - name: rows from RowMaxIn of U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x532b32b9
            0x8027cf90
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x1f0bd8e9 0x024c6042 0xb074715a
            0x7eec2d45 0xb4affcae 0x3a6f6228
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            130
            194
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [116 89 21]}
    run: |
      BSTART.TMATMUL.ACC U8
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
            0x1f0c13d1 0x024c8d74 0xb0747c04
            0x7eec852d 0xb4b04020 0x3a6f7212
        M#2:
          dtype: U32
          rows: |
            0xb0747c04
            0xb4b04020
  - name: rows from RowMaxIn of U32, by magnitude
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xbb9225cd
            0x913a9c2d
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x04c601b9 0xfa9c777f 0xc8d7384a
            0x98df2938 0x7d7a2dab 0xc49653c9
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            58
            129
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [250 82 118]}
    run: |
      BSTART.TMATMUL.ACC U8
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
            0x04c63a5d 0xfa9c8a13 0xc8d75306
            0x98dfa732 0x7d7a56fd 0xc4968f3f
        M#2:
          dtype: U32
          rows: |
            0xfa9c8a13
            0xc4968f3f
  - name: groups of U32
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0x5c884d97 0x293ace7a 0xaccc566d 0xb264fecd 0x058c574c 0x6536bf2d 0x0e3e7e5e 0x5c884d97 0x293ace7a 0xaccc566d
            0x034070ed 0xf4fe71f5 0x574223fb 0xc8fc6e40 0xc9c7b1e9 0x95c3cdc7 0x42171ecc 0x034070ed 0xf4fe71f5 0x574223fb
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            157
            110
        N#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [131 11 206 134 141 243 212 131 11 206]}
    run: |
      BSTART.TMATMUL.ACC U8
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
            0x5c889dee 0x293ad539 0xacccd4c3 0xb26550fb 0x058cadc5 0x65375434 0x0e3f0062 0x5c889dee 0x293ad539 0xacccd4c3
            0x0340a937 0xf4fe76af 0x57427c7f 0xc8fca7d4 0xc9c7ee7f 0x95c43631 0x421779e4 0x0340a937 0xf4fe76af 0x57427c7f
        U#2:
          dtype: U32
          rows: |
            0xb26550fb 0xacccd4c3
            0xf4fe76af 0xf4fe76af
  - name: groups of U32, by magnitude
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0x1f7bf9f7 0xe95bf4f3 0xb0f8b59d 0x58eaf556 0x917fff54 0x0b03d9e1 0xdaaf1e3d 0x1f7bf9f7 0xe95bf4f3 0xb0f8b59d
            0x0b2cc8e7 0x716dddd5 0xe40f65ab 0xa11fa178 0x436d4cab 0xbe53058e 0xd3fbe0fd 0x0b2cc8e7 0x716dddd5 0xe40f65ab
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            94
            19
        N#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [111 220 183 31 122 240 91 111 220 183]}
    run: |
      BSTART.TMATMUL.ACC U8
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
            0x1f7c22b9 0xe95c45bb 0xb0f8f8cf 0x58eb00b8 0x91802c20 0x0b043201 0xdaaf3fa7 0x1f7c22b9 0xe95c45bb 0xb0f8f8cf
            0x0b2cd124 0x716dee29 0xe40f7340 0xa11fa3c5 0x436d55b9 0xbe53175e 0xd3fbe7be 0x0b2cd124 0x716dee29 0xe40f7340
        U#2:
          dtype: U32
          rows: |
            0xe95c45bb 0xe95c45bb
            0xe40f7340 0xe40f7340
  - name: rows and groups of U32
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0xf2680fb9 0x0ca2d720 0x88e077f7 0xd7310275 0x5c3b2fad 0x0e2271ed 0x4c5ca8d8 0xf2680fb9 0x0ca2d720 0x88e077f7
            0x65b8d4d5 0x41961015 0xb2899bf4 0xb99dab0c 0x292363f0 0x7fcb1554 0x852a17dc 0x65b8d4d5 0x41961015 0xb2899bf4
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            24
            133
        N#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [254 155 191 251 35 205 120 254 155 191]}
    run: |
      BSTART.TMATMUL.ACC U8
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
            0xf2682789 0x0ca2e5a8 0x88e089df 0xd73119fd 0x5c3b32f5 0x0e228525 0x4c5cb418 0xf2682789 0x0ca2e5a8 0x88e089df
            0x65b958cb 0x4196609c 0xb289ff2f 0xb99e2d73 0x2923761f 0x7fcb7fd5 0x852a5634 0x65b958cb 0x4196609c 0xb289ff2f
        U#2:
          dtype: U32
          rows: |
            0xf2682789
            0xb99e2d73
        M#2:
          dtype: U32
          rows: |
            0xf2682789 0x88e089df
            0xb99e2d73 0xb289ff2f
  - name: rows and groups of U32, by magnitude
    given:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0x80df01ad 0x942f16d3 0x37542343 0x5ae72402 0x3e968f4b 0xcae2bd3e 0xb442cc62 0x80df01ad 0x942f16d3 0x37542343
            0xb992ffc2 0x4dc82116 0x8eba5108 0x9ec99014 0xa6755d2a 0xdece601b 0x537977dd 0xb992ffc2 0x4dc82116 0x8eba5108
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            34
            173
        N#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [48 100 1 58 65 118 228 48 100 1]}
    run: |
      BSTART.TMATMUL.ACC U8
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
            0x80df080d 0x942f241b 0x37542365 0x5ae72bb6 0x3e9697ed 0xcae2ccea 0xb442eaaa 0x80df080d 0x942f241b 0x37542365
            0xb9932032 0x4dc864aa 0x8eba51b5 0x9ec9b746 0xa6758917 0xdeceafd9 0x537a11f1 0xb9932032 0x4dc864aa 0x8eba51b5
        U#2:
          dtype: U32
          rows: |
            0xcae2ccea
            0xdeceafd9
        M#2:
          dtype: U32
          rows: |
            0xcae2ccea 0x942f241b
            0xdeceafd9 0x8eba51b5
- rule: The last column's scale and slope are checked too
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3 3.5]}
      M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25]}
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [2.5 -1.25]}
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
      BSTART.TMATMUL.ACC FP16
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
      BSTART.TMATMUL.ACC FP16
      B.FPATR LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
