id: AVS-TILE-TMATMUL-MX-ACC-POST-PROCESSING-001
summary: "TMATMUL_MX_ACC: output rounding, activated outputs, output maxima, last parameters"
instruction: TMATMUL_MX_ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-8 6 -4]}
    M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1]}
    N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
run: |
  BSTART.TMATMULMX.ACC FP16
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
      U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000]}
      N#1: {dtype: FP16, shape: [8, 16], layout: CUBE_N8, rows: [0*14]}
  cases:
  - name: F322F16, by default
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
  - name: F322BF16, by default
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
  - name: VQF322B8_PRE, by default
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x000000003e800000*14]}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    run: |
      BSTART.TMATMULMX.ACC FP16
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
  - name: VQF322BF16_PRE, by default
    given:
      tiles:
        T#1: {dtype: U64, rows: [0x0000000075800000*14]}
        U#1: {dtype: FP32, shape: [16, 14], layout: CUBE_M16, rows: [513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x4c800000 0xcc800000]}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    run: |
      BSTART.TMATMULMX.ACC FP16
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
    run: |
      BSTART.TMATMULMX.ACC FP16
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
- rule: Each conversion takes each activation, and finds its parameters after the operation's operands
  cases:
  - name: NoQuant, relu
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
        N#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
  - name: F322BF16, relu
    run: |
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
  - name: VQF322B8_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f400000]}
        U#1: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
        N#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.FPATR VQF322B8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: {dtype: S8, shape: [16, 24], layout: CUBE_M16, rows: [0 4 0 4 3 0 4 0 4 3 0 4 0 4 3 0 4]}
  - name: VQF322B8_PRE, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
    given: {a0: 0x3f000000}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.FPATR QF322HIF8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0 3 0]}
  - name: QF322HIF8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f400}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
    given:
      a0: 0x3f000000
      tiles:
        U#1: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
        N#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.FPATR QF322FP8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 24], layout: CUBE_M16, rows: [0 3 0 3.5 1.5 0 3 0 3.5 1.5 0 3 0 3.5 1.5 0 3]}
  - name: QF322FP8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f400}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.FPATR VQF322HIF8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0 4.5 0]}
  - name: VQF322HIF8_PRE, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
    given:
      a0: 0x3f000000
      tiles:
        U#1: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
        N#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.FPATR QF322F16_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [16, 20], layout: CUBE_M16, rows: [0 3 0 3.5 1.5 0 3 0 3.5 1.5 0 3 0 3.5 1.5 0 3]}
  - name: QF322F16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f400}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
    given: {a0: 0x3f000000}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.FPATR QF322BF16_PRE, ReLU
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
  - name: QF322BF16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f400}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
  - name: VQF322BF16_PRE, relu
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f400000 0x000000003f800000 0x000000003f000000 0x000000003f800000 0x000000003f000000 0x000000003f400000]}
        U#1: {dtype: FP32, shape: [16, 18], layout: CUBE_M16, rows: [-8 6 -4 7 3 -8 6 -4 7 3 -8 6 -4 7 3 -8 6]}
        N#1: {dtype: FP16, shape: [8, 24], layout: CUBE_N8, rows: [0*17]}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.FPATR VQF322BF16_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: BF16, shape: [16, 20], layout: CUBE_M16, rows: [0 4.5 0 3.5 3 0 4.5 0 3.5 3 0 4.5 0 3.5 3 0 4.5]}
  - name: VQF322BF16_PRE, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
        T#1: {dtype: U64, rows: [0x000000003f000000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TMATMULMX.ACC FP16
      B.FPATR VQF322FP8_PRE, ReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0 4.5 0]}
  - name: VQF322FP8_PRE, leaky
    given:
      a0: 0x1f400
      tiles:
        T#1: {dtype: U64, rows: [0x000000003f800000 0x000000003f400000 0x000000003f800000]}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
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
- rule: The maxima are of the raw sums, by value or by magnitude
  tags: [numeric-profile]
  cases:
  - name: rows of FP32
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [1.75 1 0.625]}
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0xbf3e81e9 0x40e78d73 0x3fb59c51
            0x3f163e68 0xbff161f8 0x40c01727
        U#2: {dtype: E8M0, rows: [2 0.125 8]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -7
            -0.3125
        N#1:
          dtype: E8M0
          rows: |
            0.125
            0.5
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.FPATR RowMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, ->M<256B>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0xc073a07a 0x40e40d73 0xc03d31d8
            0x3d23e680 0xbff3e1f8 0x40a71727
        N#2:
          dtype: FP32
          rows: |
            0x40e40d73
            0x40a71727
  - name: rows of FP32, by magnitude
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [2 1 1.5]}
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0xc08e5201 0xbf6dd370 0xc079423c
            0x3fca5b2a 0xc0bc0179 0xbf9ba744
        U#2: {dtype: E8M0, rows: [16 0.5 8]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            0.5
            -7
        N#1:
          dtype: E8M0
          rows: |
            0.5
            8
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.FPATR F322BF16, RowMax, MaxAbs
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
            0x4063 0xbf4e -0.895
            -1792 -34 -672
        N#2:
          dtype: FP32
          rows: |
            0x40635bfe
            0x44dfcd69
  - name: rows from RowMaxIn of FP32
    given:
      a0: 0x3f800000
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [0.75 3.5 3]}
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x405a534d 0xbf6e8b4a 0x40068e28
            0x3fbbddab 0x3fc4d20f 0xbf10ebd6
        U#2: {dtype: E8M0, rows: [16 0.25 4]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.875
            -1.5
        M#2:
          dtype: FP32
          rows: |
            0x3e910fab
            0xbea6a3b5
        N#1:
          dtype: E8M0
          rows: |
            0.25
            8
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.FPATR QF322BF16_PRE, RowMax, RowMaxInit
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, M#2, mask=1111, ->N<128B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#2:
          dtype: FP32
          rows: |
            0x3f494d34
            0xbea6a3b5
        N#2:
          dtype: BF16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0.785 -1.125 0xbf06
            -143 -8.9375 -145
  - name: rows from RowMaxIn of FP32, by magnitude
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-1 -7 1.75]}
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x3fe8f1d3 0xc093b15d 0x3fa8b94b
            0x3f54e4b4 0xbf208738 0xbf727dca
        U#2: {dtype: E8M0, rows: [0.25 0.125 1]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -4
            0.4375
        M#2:
          dtype: FP32
          rows: |
            0x3f3a3785
            0xbe864cfd
        N#1:
          dtype: E8M0
          rows: |
            1
            0.5
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.FPATR RowMax, RowMaxInit, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, M#2, mask=1111, ->N<256B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#2:
          dtype: FP32
          rows: |
            0x40b5d1ad
            0x3f518738
        N#2:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            2.81988 0xbf8ec574 0xc0b5d1ad
            0x3f46e4b4 0xbf518738 0xbf107dca
  - name: groups of FP32
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 16], layout: CUBE_N8, rows: [0.875 -1 0.25 -2.5 1.75 0.875 0.875 0.875 -1 0.25]}
        U#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0xc04116bd 0x3f0e99f0 0xbf568137 0x3fe8d267 0xc0906a57 0xbea2fb98 0xbfb11999 0xc04116bd 0x3f0e99f0 0xbf568137
            0x407718b4 0x3f7db10a 0x3f5b3656 0x40c600dc 0xbf937cb5 0xc0de77ef 0xbf978fc8 0x407718b4 0x3f7db10a 0x3f5b3656
        U#2: {dtype: E8M0, rows: [0.5 1 2 4 0.125 16 8 0.5 1 2]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -6
            2
        N#1:
          dtype: E8M0
          rows: |
            4
            16
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.FPATR Group8, GroupMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, ->M<1KB>
      B.IOT mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0xc15845af 0x41c474d0 0xc14d6813 0x4371d1a5 0xc11c352c 0xc3a828bf 0xc3296233 0xc15845af 0x41c474d0 0xc14d6813
            0x418ee316 0xc1f81278 0x4186d9b3 0xc39ce7fd 0x40bb20d3 0x43dc8620 0x435ed0e0 0x418ee316 0xc1f81278 0x4186d9b3
        N#2:
          dtype: FP32
          rows: |
            0x4371d1a5 0x41c474d0
            0x43dc8620 0x4186d9b3
  - name: groups of FP32, by magnitude
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 16], layout: CUBE_N8, rows: [0.5 -0.875 -1 -0.875 1.75 -2.5 1.75 0.5 -0.875 -1]}
        U#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0x40f4a385 0xbf1cfa88 0x4036fce6 0x403991fa 0xbf1810f5 0xbe94ef5b 0xbf726da1 0x40f4a385 0xbf1cfa88 0x4036fce6
            0x3f6b2d18 0xbf9fcf65 0x403c3fc3 0xc0a04fbc 0xc06f23a2 0xbf1244d8 0x3eee7544 0x3f6b2d18 0xbf9fcf65 0x403c3fc3
        U#2: {dtype: E8M0, rows: [8 4 0.5 0.125 2 1 0.25 8 4 0.5]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            0.375
            -0.5
        M#2: {dtype: U64, rows: [0x000000003f800000*10]}
        N#1:
          dtype: E8M0
          rows: |
            16
            0.25
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.FPATR VQF322BF16_PRE, Group8, GroupMax, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, M#2, mask=1111, ->N<512B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#2:
          dtype: FP32
          rows: |
            0x41fd28e1 0x41ace7d4
            0x409fdfbc 0x40403fc3
        N#2:
          dtype: BF16
          shape: [16, 12]
          layout: CUBE_M16
          rows: |
            31.625 -21.625 0xbe10 2.25 20.375 0xc175 1.68 31.625 -21.625 0xbe10
            0.418 -0.8125 3 -5 -4.1875 -0.26 0.41 0.418 -0.8125 3
  - name: rows and groups of FP32
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 16], layout: CUBE_N8, rows: [5 -0.875 -0.375 -0.875 -1.25 -3 -0.75 5 -0.875 -0.375]}
        U#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0x407586c1 0x3f86b912 0xc02ba7c5 0xc0e94dc9 0xbefac028 0xc094d25a 0xc066ca0e 0x407586c1 0x3f86b912 0xc02ba7c5
            0xbecf86a5 0xbe953f2e 0xbeb2bed8 0xbe9677fe 0xbf0751e5 0xbf32e934 0xc0d7e360 0xbecf86a5 0xbe953f2e 0xbeb2bed8
        U#2: {dtype: E8M0, rows: [1 4 8 2 16 0.125 0.5 1 4 8]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            0.75
            6
        N#1:
          dtype: E8M0
          rows: |
            16
            8
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.FPATR F322BF16, Group8, RowMax, GroupMax
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, ->M<512B>
      B.IOT mask=1111, ->N<128B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#2:
          dtype: FP32
          rows: |
            0x427f586c 0xc21aba7c
            0x436f983d 0xc310595f
        M#2:
          dtype: BF16
          shape: [16, 12]
          layout: CUBE_M16
          rows: |
            63.75 -41 -38.75 -28.25 -240 -9.125 -8.125 63.75 -41 -38.75
            240 -168 -144 -84.5 -960 -18.75 -24.75 240 -168 -144
        N#2:
          dtype: FP32
          rows: |
            0x427f586c
            0x436f983d
  - name: rows and groups of FP32, by magnitude
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 16], layout: CUBE_N8, rows: [-4 -4 -0.875 2.5 3 -0.875 4 -4 -4 -0.875]}
        U#1:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0xbe8dbfeb 0xbeefc254 0x401dee3d 0x40be5a3c 0xc08ea5dc 0x3e993f90 0x3fbd0fcf 0xbe8dbfeb 0xbeefc254 0x401dee3d
            0x409687b3 0x407dd4be 0xbfbe115c 0x4059e515 0x3f555ec6 0xc0d099e7 0x4049a869 0x409687b3 0x407dd4be 0xbfbe115c
        U#2: {dtype: E8M0, rows: [0.5 0.25 2 0.125 1 4 8 0.5 0.25 2]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.75
            5
        N#1:
          dtype: E8M0
          rows: |
            4
            0.5
    run: |
      BSTART.TMATMULMX.ACC E5M2
      B.FPATR Group8, RowMax, GroupMax, MaxAbs
      C.B.DIMI 2, ->LB0
      C.B.DIMI 10, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, ->M<1KB>
      B.IOT mask=1111, ->N<128B>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#2:
          dtype: FP32
          rows: |
            0x42bd0bc1 0x40f6f71e
            83.1509 0x40bb8457
        M#2:
          dtype: FP32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            0x40b72401 0x402207b6 0x40f6f71e 0x40a05a3c 0xc15752ee 0x412cc9fc 0xc2bd0bc1 0x40b72401 0x402207b6 0x40f6f71e
            0xbe9784d0 0x3fbba97c 0xc0bb8457 0x4085f28a 0x410555ec 0xc1744cf4 83.1509 0xbe9784d0 0x3fbba97c 0xc0bb8457
        N#2:
          dtype: FP32
          rows: |
            0x42bd0bc1
            83.1509
- rule: The last column's scale and slope are checked too
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75 -0.75]}
      M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3]}
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.5 -2.5]}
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
      BSTART.TMATMULMX.ACC FP16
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
      BSTART.TMATMULMX.ACC FP16
      B.FPATR LReLU
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
