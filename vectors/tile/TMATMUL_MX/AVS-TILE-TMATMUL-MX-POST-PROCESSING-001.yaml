id: AVS-TILE-TMATMUL-MX-POST-PROCESSING-001
summary: "TMATMUL_MX: output rounding, activated outputs, output maxima, long parameters, last parameters, every role"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1 1 1, M#1: BF16 shape=8x8 layout=CUBE_N8 | 6 -8 7 -4 2 | 0*5 | 0*5}}
run: |
  BSTART.TMATMULMX E4M3; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111; B.IOT N#2, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Each conversion rounds once, in its own way or as B.DATR says, and Sat clamps it
  tags: [numeric-profile]
  given:
    tiles:
      U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
      M#1: BF16 shape=8x16 layout=CUBE_N8
       | 0.0022 -0.0022 0.00244 0xbb20 0.00269 0xbb30 0.00317 0xbb50 0.00342 0xbb60 0.00366 0xbb70 16384 -16384
       | 0*14
       | 0*14
  cases:
  - name: F322F16, by default
    given:
      tiles:
        M#1: &tile1 BF16 shape=8x16 layout=CUBE_N8
         | (1 -1)*6 16384 -16384
         | 1 -1 2 -2 3 -3 5 -5 6 -6 7 -7 0 0
         | 0*14
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR F322F16; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: FP16 shape=16x16 layout=CUBE_M16 | 4096 -4096 4096 -4096 4100 -4100 4100 -4100 4104 -4104 4104 -4104 65504 -65504}}
  - name: F322BF16, by default
    given:
      tiles:
        M#1: &tile2 BF16 shape=8x16 layout=CUBE_N8
         | (0.125 -0.125)*3 (0.126 -0.126)*3 16384 -16384
         | 1 -1 2 -2 3 -3 1 -1 2 -2 3 -3 0 0
         | 0*14
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR F322BF16; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: inexact, tiles: {N#1: BF16 shape=16x16 layout=CUBE_M16 | 512 -512 512 -512 516 -516 516 -516 520 -520 520 -520 6.7e7 -6.7e7}}
  - name: VQF322B8_PRE, by default
    given: {tiles: {N#1: U64 valid=1x14 repeat | 0x000000003e800000}}
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile3 S8 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 127 -128}}
  - name: QF322B8_PRE, RNE
    given: {a0: 0x3e800000}
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, RNE, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: *tile3}}
  - name: QF322B8_PRE, RTZ
    given: {a0: 0x3e800000}
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, RTZ, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S8 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 127 -128}}
  - name: QF322B8_PRE, RDN
    given: {a0: 0x3e800000}
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, RTM, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S8 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 127 -128}}
  - name: QF322B8_PRE, RUP
    given: {a0: 0x3e800000}
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, RTP, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S8 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 127 -128}}
  - name: QF322B8_PRE, RNA
    given: {a0: 0x3e800000}
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, RNA, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S8 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 127 -128}}
  - name: QF322B8_PRE, RTO
    given: {a0: 0x3e800000}
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, RTO, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S8 shape=16x16 layout=CUBE_M16 | (3 -3)*6 127 -128}}
  - name: QF322B8_PRE, RHB
    given: {a0: 0x3e800000}
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, RHB, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S8 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 127 -128}}
  - name: QF322HIF8_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        M#1: &tile4 BF16 shape=8x16 layout=CUBE_N8
         | 0.00806 0xbc04 0.0083 -0.0083 0.00854 0xbc0c 0.00903 0xbc14 0.0093 -0.0093 0.0095 -0.0095 16384 -16384
         | 0*14
         | 0*14
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: &tile5 HiF8 shape=16x16 layout=CUBE_M16 | 8 -8 9 -8 9 -9 9 -9 10 -9 10 -10 32768 -32768}}
  - name: QF322FP8_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        M#1: *tile4
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: &tile6 E4M3 shape=16x16 layout=CUBE_M16 | 8 -8 8 -8 9 -9 9 -9 10 -10 10 -10 448 -448}}
  - name: QF322F32_PRE, RNE
    given:
      a0: 0x73a00000
      tiles:
        M#1: &tile7 BF16 shape=8x16 layout=CUBE_N8
         | (2048 -2048)*6 16384 -16384
         | 1 -1 2 -2 3 -3 5 -5 6 -6 7 -7 0 0
         | 0*14
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, RNE, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: &tile8 FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200002 0xff200002 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200008 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RTZ
    given:
      a0: 0x73a00000
      tiles:
        M#1: *tile7
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, RTZ, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200002 0xff200002 0x7f200003 0xff200003 0x7f200006 0xff200006 0x7f200007 0xff200007 0x7f200008 0xff200008 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RDN
    given:
      a0: 0x73a00000
      tiles:
        M#1: *tile7
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, RTM, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200002 0x7f200002 0xff200003 0x7f200003 0xff200004 0x7f200006 0xff200007 0x7f200007 0xff200008 0x7f200008 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RUP
    given:
      a0: 0x73a00000
      tiles:
        M#1: *tile7
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, RTP, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200002 0xff200001 0x7f200003 0xff200002 0x7f200004 0xff200003 0x7f200007 0xff200006 0x7f200008 0xff200007 0x7f200009 0xff200008 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RNA
    given:
      a0: 0x73a00000
      tiles:
        M#1: *tile7
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, RNA, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200003 0xff200003 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200008 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RTO
    given:
      a0: 0x73a00000
      tiles:
        M#1: *tile7
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, RTO, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 (0x7f200003 0xff200003)*2 (0x7f200007 0xff200007)*2 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RHB
    given:
      a0: 0x73a00000
      tiles:
        M#1: *tile7
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, RHB, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200003 0xff200002 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200007 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: VQF322HIF8_PRE, by default
    given:
      tiles:
        M#1: *tile4
        N#1: U64 valid=1x14 repeat | 0x000000003e800000
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322HIF8_PRE; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile5}}
  - name: QF322F16_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        M#1: *tile1
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR QF322F16_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: &tile9 FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 1024 -1024 1025 -1025 1025 -1025 1026 -1026 1026 -1026 65504 -65504}}
  - name: VQF322F16_PRE, by default
    given:
      tiles:
        M#1: *tile1
        N#1: U64 valid=1x14 repeat | 0x000000003e800000
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile9}}
  - name: QF322BF16_PRE, by default
    given:
      a0: 0x75800000
      tiles:
        M#1: *tile2
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: &tile10 BF16 shape=16x16 layout=CUBE_M16 | 1.66e35 0xfa00 1.66e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f
  - name: VQF322BF16_PRE, by default
    given:
      tiles:
        M#1: *tile2
        N#1: U64 valid=1x14 repeat | 0x0000000075800000
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322BF16_PRE; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: *tile10
  - name: VQF322FP8_PRE, by default
    given:
      tiles:
        M#1: *tile4
        N#1: U64 valid=1x14 repeat | 0x000000003e800000
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322FP8_PRE; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile6}}
  - name: VQF322F32_PRE, by default
    given:
      tiles:
        M#1: *tile7
        N#1: U64 valid=1x14 repeat | 0x0000000073a00000
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: *tile8
- rule: Each conversion takes each activation, and finds its parameters after the operation's operands
  tags: [numeric-profile]
  expect: {tiles: {N#1: FP32 shape=16x6 layout=CUBE_M16 | 6 -4 7 -2 2}}
  cases:
  - name: NoQuant, relu
    given: {tiles: {M#1: &tile11 BF16 shape=8x24 layout=CUBE_N8 valid=3x18 repeat | 6 -8 7 -4 2 | 0*5 | 0*5}}
    run: BSTART.TMATMULMX BF16; B.FPATR ReLU; C.B.DIMI 1, 18, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<2KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 0 7 0 2}}
  - name: NoQuant, leaky
    given: {a0: 0x1f800}
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR LReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: NoQuant, parametric
    given: {tiles: {N#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TMATMULMX BF16; B.FPATR PReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: F322F16, relu
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR F322F16, ReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP16 shape=16x8 layout=CUBE_M16 | 6 0 7 0 2}}
  - name: F322F16, leaky
    given: {a0: 0x1f800}
    run: BSTART.TMATMULMX BF16; B.FPATR F322F16, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: F322F16, parametric
    given: {tiles: {M#1: *tile11, N#1: &tile12 U64 valid=1x18 repeat | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR F322F16, PReLU; C.B.DIMI 1, 18, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: F322BF16, relu
    run: BSTART.TMATMULMX BF16; B.FPATR F322BF16, ReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: BF16 shape=16x8 layout=CUBE_M16 | 6 0 7 0 2}}
  - name: F322BF16, leaky
    given: {a0: 0x1f800, tiles: {M#1: *tile11}}
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR F322BF16, LReLU; C.B.DIMI 1, 18, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: &tile13 BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: F322BF16, parametric
    given: {tiles: {N#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TMATMULMX BF16; B.FPATR F322BF16, PReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VQF322B8_PRE, relu
    given:
      tiles:
        M#1: *tile11
        N#1: &tile14 U64 valid=1x18 repeat | (0x000000003f000000 0x000000003f800000)*2 0x000000003f400000
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322B8_PRE, ReLU; C.B.DIMI 1, 18, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 4 0 2}}
  - name: VQF322B8_PRE, leaky
    given: {a0: 0x1f800, tiles: {N#1: &tile15 U64 | 0x000000003f800000*2 0x000000003f000000 0x000000003f800000 0x000000003f400000}}
    run: BSTART.TMATMULMX BF16; B.FPATR VQF322B8_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 6 -4 4 -2 2}}
  - name: VQF322B8_PRE, parametric
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072, N#1: *tile15}}
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322B8_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 6 -2 4 -3 2}}
  - name: QF322B8_PRE, relu
    given: {a0: 0x3f000000}
    run: BSTART.TMATMULMX BF16; B.FPATR QF322B8_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: inexact, tiles: {N#1: S8 shape=16x8 layout=CUBE_M16 | 3 0 4 0 1}}
  - name: QF322B8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR QF322B8_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S8 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322B8_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        M#1: *tile11
        N#1: *tile12
    run: BSTART.TMATMULMX BF16; B.FPATR QF322B8_PRE, PReLU; C.B.DIMI 1, 18, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: QF322HIF8_PRE, relu
    given: {a0: 0x3f000000}
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR QF322HIF8_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: HiF8 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322HIF8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {M#1: *tile11}}
    run: BSTART.TMATMULMX BF16; B.FPATR QF322HIF8_PRE, LReLU; C.B.DIMI 1, 18, 3; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: HiF8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: QF322HIF8_PRE, parametric
    given: {a0: 0x3f800000, tiles: {N#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR QF322HIF8_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QF322FP8_PRE, relu
    given: {a0: 0x3f000000, tiles: {M#1: *tile11}}
    run: BSTART.TMATMULMX BF16; B.FPATR QF322FP8_PRE, ReLU; C.B.DIMI 1, 18, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: E4M3 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1}}
  - name: QF322FP8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR QF322FP8_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: E4M3 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322FP8_PRE, parametric
    given: {a0: 0x3f800000, tiles: {N#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TMATMULMX BF16; B.FPATR QF322FP8_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QF322F32_PRE, relu
    given: {a0: 0x3f000000}
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR QF322F32_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x6 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322F32_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TMATMULMX BF16; B.FPATR QF322F32_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: QF322F32_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        M#1: *tile11
        N#1: *tile12
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR QF322F32_PRE, PReLU; C.B.DIMI 1, 18, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: VQF322HIF8_PRE, relu
    given: {tiles: {N#1: &tile16 U64 | (0x000000003f000000 0x000000003f800000)*2 0x000000003f400000}}
    run: BSTART.TMATMULMX BF16; B.FPATR VQF322HIF8_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322HIF8_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        M#1: *tile11
        N#1: &tile17 U64 valid=1x18 repeat | 0x000000003f800000*2 0x000000003f000000 0x000000003f800000 0x000000003f400000
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322HIF8_PRE, LReLU; C.B.DIMI 1, 18, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: HiF8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -4 3.5 -2 1.5}}
  - name: VQF322HIF8_PRE, parametric
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072, N#1: *tile15}}
    run: BSTART.TMATMULMX BF16; B.FPATR VQF322HIF8_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: HiF8 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: QF322F16_PRE, relu
    given: {a0: 0x3f000000, tiles: {M#1: *tile11}}
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR QF322F16_PRE, ReLU; C.B.DIMI 1, 18, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1}}
  - name: QF322F16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TMATMULMX BF16; B.FPATR QF322F16_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322F16_PRE, parametric
    given: {a0: 0x3f800000, tiles: {N#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR QF322F16_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VQF322F16_PRE, relu
    given: {tiles: {N#1: *tile16}}
    run: BSTART.TMATMULMX BF16; B.FPATR VQF322F16_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322F16_PRE, leaky
    given: {a0: 0x1f800, tiles: {N#1: *tile15}}
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322F16_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322F16_PRE, parametric
    given:
      tiles:
        T#1: *tile12
        M#1: *tile11
        N#1: *tile17
    run: BSTART.TMATMULMX BF16; B.FPATR VQF322F16_PRE, PReLU; C.B.DIMI 1, 18, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 3.5 -3 1.5}}
  - name: QF322BF16_PRE, relu
    given: {a0: 0x3f000000}
    run: BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR QF322BF16_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: BF16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322BF16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {M#1: *tile11}}
    run: BSTART.TMATMULMX BF16; B.FPATR QF322BF16_PRE, LReLU; C.B.DIMI 1, 18, 3; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: *tile13}}
  - name: QF322BF16_PRE, parametric
    given: {a0: 0x3f800000, tiles: {N#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR QF322BF16_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VQF322BF16_PRE, relu
    given:
      tiles:
        M#1: *tile11
        N#1: *tile14
    run: BSTART.TMATMULMX BF16; B.FPATR VQF322BF16_PRE, ReLU; C.B.DIMI 1, 18, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1.5}}
  - name: VQF322BF16_PRE, leaky
    given: {a0: 0x1f800, tiles: {N#1: *tile15}}
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322BF16_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322BF16_PRE, parametric
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072, N#1: *tile15}}
    run: BSTART.TMATMULMX BF16; B.FPATR VQF322BF16_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: VQF322FP8_PRE, relu
    given: {tiles: {N#1: *tile16}}
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322FP8_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322FP8_PRE, leaky
    given: {a0: 0x1f800, tiles: {N#1: *tile15}}
    run: BSTART.TMATMULMX BF16; B.FPATR VQF322FP8_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322FP8_PRE, parametric
    given:
      tiles:
        T#1: *tile12
        M#1: *tile11
        N#1: *tile17
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322FP8_PRE, PReLU; C.B.DIMI 1, 18, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: E4M3 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -2 3.5 -3 1.5}}
  - name: VQF322F32_PRE, relu
    given: {tiles: {N#1: *tile16}}
    run: BSTART.TMATMULMX BF16; B.FPATR VQF322F32_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322F32_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        M#1: *tile11
        N#1: *tile17
    run: |
      BSTART.TMATMULMX BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322F32_PRE, LReLU; C.B.DIMI 1, 18, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 -4 3.5 -2 1.5}}
  - name: VQF322F32_PRE, parametric
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072, N#1: *tile15}}
    run: BSTART.TMATMULMX BF16; B.FPATR VQF322F32_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x6 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
- rule: The maxima are of the raw sums, by value or by magnitude
  tags: [numeric-profile]
  cases:
  - name: rows of FP32
    given: {tiles: {T#1: E8M0 | 16 2 0.125, U#1: E5M2 shape=16x8 layout=CUBE_M16 | 0.4375 | 5, M#1: E8M0 | 2 | 8, N#1: E5M2 shape=16x8 layout=CUBE_N8 | -6 2 -0.875}}
    run: |
      BSTART.TMATMULMX E5M2; B.FPATR RowMax; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | -84 3.5 0xbdc40000 | -3840 160 -4.375, M#2: FP32 | 3.5 | 160}}
  - name: rows of FP32, by magnitude
    given: {tiles: {T#1: E8M0 | 16 4 8, U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.5 | -5, M#1: E8M0 | 0.25 | 0.5, N#1: E5M2 shape=16x8 layout=CUBE_N8 | 2.5 0.75 0.5}}
    run: |
      BSTART.TMATMULMX E5M2; B.FPATR F322BF16, RowMax, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x4 layout=CUBE_M16 | 15 1.125 1.5 | -100 -7.5 -10, M#2: FP32 | 15 | 100}}
  - name: rows from RowMaxIn of FP32
    given:
      a0: 0x3f800000
      tiles:
        T#1: E8M0 | 0.5 0.125 1
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | 0.75 | 3.5
        U#2: FP32 | 0xbea9267d | 0xbffce5f8
        M#1: E8M0 | 8 | 0.5
        N#1: E5M2 shape=16x8 layout=CUBE_N8 | 2.5 0.875 0.3125
    run: |
      BSTART.TMATMULMX E5M2; B.FPATR QF322BF16_PRE, RowMax, RowMaxInit; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {M#2: BF16 shape=16x4 layout=CUBE_M16 | 7.5 0.65625 1.875 | 2.1875 0.191 0x3f0c, N#2: FP32 | 7.5 | 2.1875}}
  - name: rows from RowMaxIn of FP32, by magnitude
    given:
      tiles:
        T#1: E8M0 | 8 0.25 16
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | 2 | -4
        U#2: FP32 | 0xc0ad0d41 | 0x3fdd9b56
        M#1: E8M0 | 4 | 2
        N#1: E5M2 shape=16x8 layout=CUBE_N8 | -6 1.25 -0.25
    run: |
      BSTART.TMATMULMX E5M2; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<256B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | -384 2.5 -32 | 384 -2.5 32, N#2: FP32 | 384 | 384}}
  - name: groups of FP32
    given:
      tiles:
        T#1: E8M0 | 2 0.25 16 1 8 0.5 0.125 2 0.25 16
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | 3 | 5
        M#1: E8M0 | 0.25 | 0.125
        N#1: E5M2 shape=16x16 layout=CUBE_N8 | -0.75 -2 1 -3 2.5 -0.3125 1.5 -0.75 -2 1
    run: |
      BSTART.TMATMULMX E5M2; B.FPATR Group8, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<1KB>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | -1.125 -0.375 12 -2.25 15 0xbdf00000 0x3e100000
         | -0.9375 -0.3125 10 -1.875 12.5 0xbdc80000 0x3df00000
        M#2: FP32 | 15 12 | 12.5 10
  - name: groups of FP32, by magnitude
    given:
      tiles:
        T#1: E8M0 | 0.25 4 2 0.5 8 0.125 1 0.25 4 2
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | 0.5 | 0.3125
        U#2: U64 valid=1x10 repeat | 0x000000003f800000
        M#1: E8M0 | 0.125 | 8
        N#1: E5M2 shape=16x16 layout=CUBE_N8 | -3 -1.5 -2 -3 0.4375 1 3 -3 -1.5 -2
    run: |
      BSTART.TMATMULMX E5M2; B.FPATR VQF322BF16_PRE, Group8, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<512B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        M#2: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | 0xbd40 -0.375 -0.25 0xbdc0 0.21875 0x3c00 0.1875
         | -1.875 -15 -10 -3.75 8.75 0.3125 7.5
        N#2: FP32 | 0.375 0.375 | 15 15
  - name: rows and groups of FP32
    given:
      tiles:
        T#1: E8M0 | 4 0.5 16 1 8 0.25 2 4 0.5 16
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | 1.5 | 0.375
        M#1: E8M0 | 0.125 | 0.25
        N#1: E5M2 shape=16x16 layout=CUBE_N8 | -0.75 1 -7 -0.875 -1.25 0.5 0.3125 -0.75 1 -7
    run: |
      BSTART.TMATMULMX E5M2; B.FPATR F322BF16, Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<512B>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        U#2: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | -0.5625 0.09375 -21 0xbe28 -1.875 0x3cc0 0x3df0
         | 0xbe90 0x3d40 -10.5 0xbda8 -0.9375 0x3c40 0x3d70
        M#2: FP32 | 0x3df00000 | 0x3d700000
        N#2: FP32 | 0x3df00000 0.09375 | 0x3d700000 0x3d400000
  - name: rows and groups of FP32, by magnitude
    given:
      tiles:
        T#1: E8M0 | 4 0.5 8 0.125 0.25 2 1 4 0.5 8
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | -0.875 | 0.75
        M#1: E8M0 | 0.5 | 1
        N#1: E5M2 shape=16x16 layout=CUBE_N8 | 0.4375 -1.5 -5 6 0.5 -1 -0.375 0.4375 -1.5 -5
    run: |
      BSTART.TMATMULMX E5M2; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<1KB>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        U#2: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 0xbf440000 0x3ea80000 17.5 0xbea80000 0xbd600000 0.875 0x3e280000
         | 1.3125 -0.5625 -30 0.5625 0.09375 -1.5 0xbe900000
        M#2: FP32 | 17.5 | 30
        N#2: FP32 | 17.5 17.5 | 30 30
- rule: Every bit of a scale's or a slope's fraction counts
  tags: [numeric-profile]
  given: {tiles: {M#1: BF16 shape=8x8 layout=CUBE_N8 | 3 -5 | 0 0 | 0 0}}
  run: BSTART.TMATMULMX BF16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 2, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  cases:
  - name: QF322F32_PRE by 1.3330078125
    given: {a0: 0x3faaa000}
    expect: {tiles: {N#1: &tile18 FP32 shape=16x2 layout=CUBE_M16 | 0x407ff000 0xc0d54800}}
  - name: VQF322F32_PRE by 1.3330078125
    given: {tiles: {N#1: U64 | 0x000000003faaa000*2}}
    run: &run19 BSTART.TMATMULMX BF16; B.FPATR VQF322F32_PRE; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile18}}
  - name: a slope of 1.3330078125
    given: {a0: 0x1fd55}
    run: &run20 BSTART.TMATMULMX BF16; B.FPATR LReLU; C.B.DIMI 1, 2, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 3 0xc0d54800}}
  - name: QF322F32_PRE by 3.33203125
    given: {a0: 0x40554000}
    expect: {tiles: {N#1: &tile21 FP32 shape=16x2 layout=CUBE_M16 | 0x411ff000 0xc1854800}}
  - name: VQF322F32_PRE by 3.33203125
    given: {tiles: {N#1: U64 | 0x0000000040554000*2}}
    run: *run19
    expect: {tiles: {T#1: *tile21}}
  - name: a slope of 3.33203125
    given: {a0: 0x202aa}
    run: *run20
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 3 0xc1854800}}
- rule: The last column's scale and slope are checked too
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75 -0.5}}
  run: &run22 BSTART.TMATMULMX FP16; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: a scale of zero
    breaks: scale-positive
    given: {tiles: {N#1: U64 | 0x000000003f800000 0}}
  - name: a reserved bit
    breaks: parameter-reserved-zero
    given: {tiles: {N#1: U64 | 0x000000003f800000 0x000000003f800001}}
  - name: a slope of -1
    breaks: slope-not-negative
    given: {tiles: {N#1: U64 | 130048 392192}}
    run: BSTART.TMATMULMX FP16; B.FPATR PReLU; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: Parameters are in a row-major tile
  cases:
  - name: scales by columns
    breaks: source-row-major
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75 -0.5, N#1: U64 layout=ColumnMajor | 0x000000003f800000*2}}
    run: *run22
- rule: The last column's scale and slope are checked too
  cases:
  - name: a slope of 20 bits
    breaks: slope-fits
    given: {a0: 0x9fc00, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75 -0.5}}
    run: BSTART.TMATMULMX FP16; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: Each source, those of B.FPATR too, is defined and has just the valid region of its role
  breaks: role-region
  given:
    tiles:
      U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.5
      M#1: E8M0 | 2
      T#1: E8M0 | 1
      U#2: FP32 | 7
      M#2: U64 | 0x000000003f800000
      N#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.75
      N#2: U64 | 129024
  cases:
  - name: A too high
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.5 | -1.5}}
  - name: A too wide
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.5 -1.5}}
  - name: A's scales too high
    given: {tiles: {M#1: E8M0 | 2 | 2}}
  - name: A's scales too wide
    given: {tiles: {M#1: E8M0 | 2 2}}
  - name: B too high
    given: {tiles: {N#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.75 | -1.75}}
  - name: B too wide
    given: {tiles: {N#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.75 -1.75}}
  - name: B's scales too high
    given: {tiles: {T#1: E8M0 | 1 | 1}}
  - name: B's scales too wide
    given: {tiles: {T#1: E8M0 | 1 1}}
  - name: RowMaxIn too high
    given: {tiles: {U#2: FP32 | 7 | 7}}
  - name: RowMaxIn too wide
    given: {tiles: {U#2: FP32 | 7 7}}
  - name: the conversion's words too high
    given: {tiles: {M#2: U64 (| 0x000000003f800000)*2}}
  - name: the conversion's words too wide
    given: {tiles: {M#2: U64 | 0x000000003f800000*2}}
  - name: the slopes too high
    given: {tiles: {N#2: U64 | 129024 | 129024}}
  - name: the slopes too wide
    given: {tiles: {N#2: U64 | 129024 129024}}
  - name: RowMaxIn undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#2: FP32 | _}}
  - name: the conversion's words undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {M#2: U64 | _}}
  - name: the slopes undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {N#2: U64 | _}}
