id: AVS-TILE-TGEMV-BIAS-POST-PROCESSING-001
summary: "TGEMV_BIAS: output rounding, activated outputs, output maxima, long parameters, last parameters, every role"
instruction: TGEMV_BIAS
origin: avs fill, with the model's results
given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x16 layout=CUBE_N8 valid=1x14 repeat | 0, N#1: FP32 | 6 -8 7 -4 2}}
run: |
  BSTART.TGEMV.BIAS E4M3; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Each conversion rounds once, in its own way or as B.DATR says, and Sat clamps it
  given: {tiles: {N#1: S32 | 9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x04000000 0xfc000000}}
  expect: {flags: overflow inexact, tiles: {U#2: &tile1 S8 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 127 -128}}
  cases:
  - name: F322F16, by default
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: &tile2 FP16 shape=8x16 layout=CUBE_N8 valid=1x14 repeat | 0
        N#1: &tile3 FP32 | 4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x4c800000 0xcc800000
    run: BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | 4096 -4096 4096 -4096 4100 -4100 4100 -4100 4104 -4104 4104 -4104 65504 -65504}}
  - name: VREQ8, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x000000003e800000, N#1: &tile4 S32 | 9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 4096 -4096}}
    run: BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VREQ8; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: REQ8, RNE
    given: {a0: 0x3e800000, tiles: {N#1: *tile4}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RNE, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile1}}
  - name: REQ8, RTZ
    given: {a0: 0x3e800000, tiles: {N#1: *tile4}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTZ, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile5 S8 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 127 -128}}
  - name: REQ8, RDN
    given: {a0: 0x3e800000, tiles: {N#1: *tile4}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTM, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile6 S8 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 127 -128}}
  - name: REQ8, RUP
    given: {a0: 0x3e800000, tiles: {N#1: *tile4}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTP, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile7 S8 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 127 -128}}
  - name: REQ8, RNA
    given: {a0: 0x3e800000, tiles: {N#1: *tile4}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RNA, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile8 S8 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 127 -128}}
  - name: REQ8, RTO
    given: {a0: 0x3e800000, tiles: {N#1: *tile4}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTO, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile9 S8 shape=16x16 layout=CUBE_M16 | (3 -3)*6 127 -128}}
  - name: REQ8, RHB
    given: {a0: 0x3e800000, tiles: {N#1: *tile4}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RHB, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile10 S8 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 127 -128}}
  - name: VDEQF16, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x000000003e800000, N#1: &tile11 S32 | 4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000}}
    run: BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VDEQF16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: &tile12 FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 1024 -1024 1025 -1025 1025 -1025 1026 -1026 1026 -1026 65504 -65504}}
  - name: DEQF16, RNE
    given: {a0: 0x3e800000, tiles: {N#1: *tile11}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RNE, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile12}}
  - name: DEQF16, RTZ
    given: {a0: 0x3e800000, tiles: {N#1: *tile11}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTZ, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1024 -1024)*3 (1025 -1025)*3 65504 -65504}}
  - name: DEQF16, RDN
    given: {a0: 0x3e800000, tiles: {N#1: *tile11}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTM, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1024 -1025)*3 (1025 -1026)*3 65504 -65504}}
  - name: DEQF16, RUP
    given: {a0: 0x3e800000, tiles: {N#1: *tile11}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTP, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1025 -1024)*3 (1026 -1025)*3 65504 -65504}}
  - name: DEQF16, RNA
    given: {a0: 0x3e800000, tiles: {N#1: *tile11}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RNA, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 (1025 -1025)*3 1026 -1026 1026 -1026 65504 -65504}}
  - name: DEQF16, RTO
    given: {a0: 0x3e800000, tiles: {N#1: *tile11}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTO, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1025 -1025)*6 65504 -65504}}
  - name: DEQF16, RHB
    given: {a0: 0x3e800000, tiles: {N#1: *tile11}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RHB, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 1025 -1024 1025 -1025 1025 -1025 1026 -1025 1026 -1026 65504 -65504}}
  - name: VSHIFTS322S16
    given: {tiles: {T#1: U64 | 0x0000000200000000 0 0x0000000800000000, M#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0, N#1: S32 | -37 4099 -70000}}
    run: BSTART.TGEMV.BIAS S8; B.FPATR VSHIFTS322S16; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x4 layout=CUBE_M16 | -5 2049 -137}}
  - name: SHIFTS322S16
    given: {a0: 0x200000000, tiles: {M#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0, N#1: S32 | -37 4099 -70000}}
    run: BSTART.TGEMV.BIAS S8; B.FPATR SHIFTS322S16; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | -5 512 -8750}}
  - name: F322BF16, by default
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: &tile13 FP32 | 513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x4c800000 0xcc800000
    run: BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR F322BF16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | 512 -512 512 -512 516 -516 516 -516 520 -520 520 -520 6.7e7 -6.7e7}}
  - name: REQ4, RNE
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RNE, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile14 S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 7 -8}}
  - name: REQ4, RTZ
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTZ, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 7 -8}}
  - name: REQ4, RDN
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTM, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 7 -8}}
  - name: REQ4, RUP
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTP, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 7 -8}}
  - name: REQ4, RNA
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RNA, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 7 -8}}
  - name: REQ4, RTO
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTO, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | (3 -3)*6 7 -8}}
  - name: REQ4, RHB
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RHB, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 7 -8}}
  - name: VREQ4, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x000000003e800000}}
    run: BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VREQ4; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile14}}
  - name: DEQS16, RNE
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RNE, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile15 S16 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 32767 -32768}}
  - name: DEQS16, RTZ
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTZ, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 32767 -32768}}
  - name: DEQS16, RDN
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTM, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 32767 -32768}}
  - name: DEQS16, RUP
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTP, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 32767 -32768}}
  - name: DEQS16, RNA
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RNA, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 32767 -32768}}
  - name: DEQS16, RTO
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTO, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | (3 -3)*6 32767 -32768}}
  - name: DEQS16, RHB
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RHB, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 32767 -32768}}
  - name: VDEQS16, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x000000003e800000}}
    run: BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VDEQS16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile15}}
  - name: VQF322B8_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x000000003e800000
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: &tile16 FP32 | 9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: QF322B8_PRE, RNE
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile16
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, RNE, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile1}}
  - name: QF322B8_PRE, RTZ
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile16
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, RTZ, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile5}}
  - name: QF322B8_PRE, RDN
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile16
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, RTM, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile6}}
  - name: QF322B8_PRE, RUP
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile16
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, RTP, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile7}}
  - name: QF322B8_PRE, RNA
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile16
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, RNA, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile8}}
  - name: QF322B8_PRE, RTO
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile16
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, RTO, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile9}}
  - name: QF322B8_PRE, RHB
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile16
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, RHB, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile10}}
  - name: QF322HIF8_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: &tile17 FP32 | 33 -33 34 -34 35 -35 37 -37 38 -38 39 -39 0x4c800000 0xcc800000
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile18 HiF8 shape=16x16 layout=CUBE_M16 | 8 -8 9 -8 9 -9 9 -9 10 -9 10 -10 32768 -32768}}
  - name: QF322FP8_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile17
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile19 E4M3 shape=16x16 layout=CUBE_M16 | 8 -8 8 -8 9 -9 9 -9 10 -10 10 -10 448 -448}}
  - name: QF322F32_PRE, RNE
    given:
      a0: 0x73a00000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: &tile20 FP32 | 8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, RNE, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: &tile21 FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200002 0xff200002 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200008 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RTZ
    given:
      a0: 0x73a00000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile20
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, RTZ, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200002 0xff200002 0x7f200003 0xff200003 0x7f200006 0xff200006 0x7f200007 0xff200007 0x7f200008 0xff200008 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RDN
    given:
      a0: 0x73a00000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile20
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, RTM, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200002 0x7f200002 0xff200003 0x7f200003 0xff200004 0x7f200006 0xff200007 0x7f200007 0xff200008 0x7f200008 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RUP
    given:
      a0: 0x73a00000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile20
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, RTP, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200002 0xff200001 0x7f200003 0xff200002 0x7f200004 0xff200003 0x7f200007 0xff200006 0x7f200008 0xff200007 0x7f200009 0xff200008 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RNA
    given:
      a0: 0x73a00000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile20
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, RNA, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200003 0xff200003 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200008 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RTO
    given:
      a0: 0x73a00000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile20
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, RTO, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 (0x7f200003 0xff200003)*2 (0x7f200007 0xff200007)*2 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RHB
    given:
      a0: 0x73a00000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile20
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, RHB, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200003 0xff200002 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200007 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: VQF322HIF8_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x000000003e800000
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile17
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322HIF8_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile18}}
  - name: QF322F16_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile3
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile12}}
  - name: VQF322F16_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x000000003e800000
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile3
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile12}}
  - name: QF322BF16_PRE, by default
    given:
      a0: 0x75800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile13
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: &tile22 BF16 shape=16x16 layout=CUBE_M16 | 1.66e35 0xfa00 1.66e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f
  - name: QS322BF16_PRE, RNE
    given: {a0: 0x75800000, tiles: {N#1: &tile23 S32 | 513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RNE, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: *tile22
  - name: QS322BF16_PRE, RTZ
    given: {a0: 0x75800000, tiles: {N#1: *tile23}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTZ, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.66e35 0xfa00)*3 (1.67e35 0xfa01)*3 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RDN
    given: {a0: 0x75800000, tiles: {N#1: *tile23}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTM, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.66e35 0xfa01)*3 (1.67e35 0xfa02)*3 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RUP
    given: {a0: 0x75800000, tiles: {N#1: *tile23}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTP, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.67e35 0xfa00)*3 (1.69e35 0xfa01)*3 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RNA
    given: {a0: 0x75800000, tiles: {N#1: *tile23}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RNA, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | 1.66e35 0xfa00 (1.67e35 0xfa01)*3 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RTO
    given: {a0: 0x75800000, tiles: {N#1: *tile23}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RTO, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.67e35 0xfa01)*6 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RHB
    given: {a0: 0x75800000, tiles: {N#1: *tile23}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, RHB, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: BF16 shape=16x16 layout=CUBE_M16 | 1.66e35 0xfa00 1.67e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.69e35 0xfa01 1.69e35 0xfa02 3.39e38 0xff7f
  - name: VQF322BF16_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x0000000075800000
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile13
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: *tile22
  - name: VQF322FP8_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x000000003e800000
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile17
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322FP8_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile19}}
  - name: VQF322F32_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x0000000073a00000
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile20
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: *tile21
  - name: VQS322BF16_PRE, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x0000000075800000, N#1: *tile23}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VQS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: *tile22
- rule: Each conversion takes each activation, and finds its parameters after the operation's operands
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0*5}}
  expect: {tiles: {U#2: FP32 shape=16x6 layout=CUBE_M16 | 6 -2 7 -3 2}}
  cases:
  - name: NoQuant, relu
    given: {tiles: {M#1: &tile24 FP16 shape=8x24 layout=CUBE_N8 valid=1x18 repeat | 0, N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2}}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 0 7 0 2}}
  - name: NoQuant, leaky
    given: {a0: 0x1f800}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: NoQuant, parametric
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: F322F16, relu
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 0 7 0 2}}
  - name: F322F16, leaky
    given: {a0: 0x1f800}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR F322F16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: F322F16, parametric
    given:
      tiles:
        T#1: &tile25 U64 valid=1x18 repeat | 129024 128000 131584 129536 131072
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: &tile26 FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: VREQ8, relu
    given:
      tiles:
        T#1: &tile27 U64 | (0x000000003f000000 0x000000003f800000)*2 0x000000003f400000
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: BSTART.TGEMV.BIAS S8; B.FPATR VREQ8, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 3 0 4 0 2}}
  - name: VREQ8, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: &tile28 U64 valid=1x18 repeat | 0x000000003f800000*2 0x000000003f000000 0x000000003f800000 0x000000003f400000
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: &tile29 S8 shape=16x24 layout=CUBE_N8 valid=1x18 repeat | 0
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VREQ8, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -4 4 -2 2}}
  - name: VREQ8, parametric
    given:
      tiles:
        T#1: &tile30 U64 | 0x000000003f800000*2 0x000000003f000000 0x000000003f800000 0x000000003f400000
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        U#2: U64 | 129024 128000 131584 129536 131072
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.FPATR VREQ8, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S8 shape=16x8 layout=CUBE_M16 | 6 -2 4 -3 2}}
  - name: REQ8, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR REQ8, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 4 0 1}}
  - name: REQ8, leaky
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 6 -8 7 -4 2}}
    run: BSTART.TGEMV.BIAS S8; B.FPATR REQ8, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: REQ8, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: U64 | 129024 128000 131584 129536 131072
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR REQ8, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VDEQF16, relu
    given:
      tiles:
        T#1: *tile27
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: BSTART.TGEMV.BIAS S8; B.FPATR VDEQF16, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VDEQF16, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile30
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VDEQF16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VDEQF16, parametric
    given:
      tiles:
        T#1: *tile28
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        U#2: *tile25
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.FPATR VDEQF16, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#2: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 3.5 -3 1.5}}
  - name: DEQF16, relu
    given: {a0: 0x3f000000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 6 -8 7 -4 2}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR DEQF16, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: DEQF16, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: BSTART.TGEMV.BIAS S8; B.FPATR DEQF16, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: DEQF16, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: U64 | 129024 128000 131584 129536 131072
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR DEQF16, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VSHIFTS322S16, relu
    given:
      tiles:
        T#1: U64 valid=1x18 repeat | (0 0x0000000100000000)*2 0
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 8 12 5 28 3
    run: BSTART.TGEMV.BIAS S8; B.FPATR VSHIFTS322S16, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 4 3 2 7 1}}
  - name: VSHIFTS322S16, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: U64 | (0 0x0000000100000000)*2 0
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 8 12 5 28 3
    run: BSTART.TGEMV.BIAS S8; B.FPATR VSHIFTS322S16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x8 layout=CUBE_M16 | 4 3 2 7 1}}
  - name: VSHIFTS322S16, parametric
    given:
      tiles:
        T#1: U64 | (0 0x0000000100000000)*2 0
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        U#2: U64 | 129024 128000 131584 129536 131072
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 8 12 5 28 3
    run: |
      BSTART.TGEMV.BIAS S8; B.FPATR VSHIFTS322S16, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: S16 shape=16x8 layout=CUBE_M16 | 4 3 2 7 1}}
  - name: SHIFTS322S16, relu
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 8 12 5 28 3}}
    run: BSTART.TGEMV.BIAS S8; B.FPATR SHIFTS322S16, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 | 4 6 2 14 1}}
  - name: SHIFTS322S16, leaky
    given: {a1: 0x1f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 8 12 5 28 3}}
    run: BSTART.TGEMV.BIAS S8; B.FPATR SHIFTS322S16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 | 4 6 2 14 1}}
  - name: SHIFTS322S16, parametric
    given:
      tiles:
        T#1: *tile25
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 8 12 5 28 3
    run: BSTART.TGEMV.BIAS S8; B.FPATR SHIFTS322S16, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 4 6 2 14 1}}
  - name: F322BF16, relu
    run: BSTART.TGEMV.BIAS FP16; B.FPATR F322BF16, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 0 7 0 2}}
  - name: F322BF16, leaky
    given: {a0: 0x1f800, tiles: {M#1: *tile24, N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR F322BF16, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: F322BF16, parametric
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR F322BF16, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: REQ4, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR REQ4, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S4X2 shape=16x32 layout=CUBE_M16 valid=1x18 repeat | 3 0 4 0 1}}
  - name: REQ4, leaky
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 6 -8 7 -4 2}}
    run: BSTART.TGEMV.BIAS S8; B.FPATR REQ4, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: REQ4, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: U64 | 129024 128000 131584 129536 131072
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR REQ4, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S4X2 shape=16x16 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VREQ4, relu
    given:
      tiles:
        T#1: *tile27
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: BSTART.TGEMV.BIAS S8; B.FPATR VREQ4, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S4X2 shape=16x16 layout=CUBE_M16 | 3 0 4 0 2}}
  - name: VREQ4, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile30
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VREQ4, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S4X2 shape=16x16 layout=CUBE_M16 | 6 -4 4 -2 2}}
  - name: VREQ4, parametric
    given:
      tiles:
        T#1: *tile28
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        U#2: *tile25
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.FPATR VREQ4, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S4X2 shape=16x32 layout=CUBE_M16 valid=1x18 repeat | 6 -2 4 -3 2}}
  - name: DEQS16, relu
    given: {a0: 0x3f000000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 6 -8 7 -4 2}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR DEQS16, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 | 3 0 4 0 1}}
  - name: DEQS16, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: BSTART.TGEMV.BIAS S8; B.FPATR DEQS16, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: DEQS16, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: U64 | 129024 128000 131584 129536 131072
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR DEQS16, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VDEQS16, relu
    given:
      tiles:
        T#1: &tile31 U64 valid=1x18 repeat | (0x000000003f000000 0x000000003f800000)*2 0x000000003f400000
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: BSTART.TGEMV.BIAS S8; B.FPATR VDEQS16, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 3 0 4 0 2}}
  - name: VDEQS16, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile30
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VDEQS16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S16 shape=16x8 layout=CUBE_M16 | 6 -4 4 -2 2}}
  - name: VDEQS16, parametric
    given:
      tiles:
        T#1: *tile30
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        U#2: U64 | 129024 128000 131584 129536 131072
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.FPATR VDEQS16, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S16 shape=16x8 layout=CUBE_M16 | 6 -2 4 -3 2}}
  - name: VQF322B8_PRE, relu
    given: {tiles: {T#1: *tile27}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322B8_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 3 0 4 0 2}}
  - name: VQF322B8_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile30}}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR VQF322B8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 6 -4 4 -2 2}}
  - name: VQF322B8_PRE, parametric
    given:
      tiles:
        T#1: *tile28
        U#2: *tile25
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322B8_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -2 4 -3 2}}
  - name: QF322B8_PRE, relu
    given: {a0: 0x3f000000}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR QF322B8_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 3 0 4 0 1}}
  - name: QF322B8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {M#1: *tile24, N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322B8_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: QF322B8_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR QF322B8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QF322HIF8_PRE, relu
    given: {a0: 0x3f000000, tiles: {M#1: *tile24, N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322HIF8_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: HiF8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1}}
  - name: QF322HIF8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR QF322HIF8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322HIF8_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322HIF8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: HiF8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QF322FP8_PRE, relu
    given: {a0: 0x3f000000}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR QF322FP8_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322FP8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322FP8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322FP8_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: *tile25
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: BSTART.TGEMV.BIAS FP16; B.FPATR QF322FP8_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: E4M3 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: QF322F32_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F32_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322F32_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {M#1: *tile24, N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2}}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR QF322F32_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: QF322F32_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F32_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: VQF322HIF8_PRE, relu
    given:
      tiles:
        T#1: *tile31
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: BSTART.TGEMV.BIAS FP16; B.FPATR VQF322HIF8_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: HiF8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1.5}}
  - name: VQF322HIF8_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile30}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322HIF8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: HiF8 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322HIF8_PRE, parametric
    given: {tiles: {T#1: *tile30, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.FPATR VQF322HIF8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: HiF8 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: QF322F16_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322F16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR QF322F16_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322F16_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: *tile25
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: *tile26}}
  - name: VQF322F16_PRE, relu
    given: {tiles: {T#1: *tile27}}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR VQF322F16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322F16_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile28
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F16_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 3.5 -2 1.5}}
  - name: VQF322F16_PRE, parametric
    given: {tiles: {T#1: *tile30, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.FPATR VQF322F16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP16 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: QF322BF16_PRE, relu
    given: {a0: 0x3f000000, tiles: {M#1: *tile24, N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322BF16_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1}}
  - name: QF322BF16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR QF322BF16_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322BF16_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322BF16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QS322BF16_PRE, relu
    given: {a0: 0x3f000000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 6 -8 7 -4 2}}
    run: BSTART.TGEMV.BIAS S8; B.FPATR QS322BF16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QS322BF16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 6 -8 7 -4 2}}
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR QS322BF16_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QS322BF16_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: *tile25
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: BSTART.TGEMV.BIAS S8; B.FPATR QS322BF16_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: VQF322BF16_PRE, relu
    given: {tiles: {T#1: *tile27}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322BF16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322BF16_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile28
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS FP16; B.FPATR VQF322BF16_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: &tile32 BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 3.5 -2 1.5}}
  - name: VQF322BF16_PRE, parametric
    given: {tiles: {T#1: *tile30, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322BF16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: &tile33 BF16 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: VQF322FP8_PRE, relu
    given:
      tiles:
        T#1: *tile31
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: BSTART.TGEMV.BIAS FP16; B.FPATR VQF322FP8_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: E4M3 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1.5}}
  - name: VQF322FP8_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile30}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322FP8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: E4M3 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322FP8_PRE, parametric
    given: {tiles: {T#1: *tile30, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.FPATR VQF322FP8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: E4M3 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: VQF322F32_PRE, relu
    given: {tiles: {T#1: *tile27}}
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F32_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x6 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322F32_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile30}}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR VQF322F32_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x6 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322F32_PRE, parametric
    given:
      tiles:
        T#1: *tile28
        U#2: *tile25
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F32_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 -2 3.5 -3 1.5}}
  - name: VQS322BF16_PRE, relu
    given:
      tiles:
        T#1: *tile27
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: BSTART.TGEMV.BIAS S8; B.FPATR VQS322BF16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQS322BF16_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile28
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VQS322BF16_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: *tile32}}
  - name: VQS322BF16_PRE, parametric
    given:
      tiles:
        T#1: *tile30
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        U#2: U64 | 129024 128000 131584 129536 131072
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: |
      BSTART.TGEMV.BIAS S8; B.FPATR VQS322BF16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: *tile33}}
- rule: The maxima are of the raw sums, by value or by magnitude
  cases:
  - name: rows of FP32
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | -0.5, M#1: E2M3 shape=16x8 layout=CUBE_N8 | 2.25 1.125 4, N#1: FP32 | -1.25 0.75 -3.5}}
    run: BSTART.TGEMV.BIAS E2M3; B.FPATR RowMax; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -2.375 0.1875 -5.5, U#2: FP32 | 0.1875}}
  - name: rows of FP32, by magnitude
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | 1.125, M#1: E2M3 shape=16x8 layout=CUBE_N8 | 1.5 2 -2, N#1: FP32 | 1.75 0.5 -1.5}}
    run: |
      BSTART.TGEMV.BIAS E2M3; B.FPATR F322BF16, RowMax, MaxAbs; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 3.4375 2.75 -3.75, U#2: FP32 | 3.75}}
  - name: rows from RowMaxIn of FP32
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        T#1: FP32 | 0x3f287d7b
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | 2.25
        M#1: E2M3 shape=16x8 layout=CUBE_N8 | 3.25 1.875 0.625
        N#1: FP32 | 1.5 0.75 3
    run: |
      BSTART.TGEMV.BIAS E2M3; B.FPATR QF322BF16_PRE, RowMax, RowMaxInit; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x4 layout=CUBE_M16 | 8.8125 4.96875 4.40625, M#2: FP32 | 8.8125}}
  - name: rows from RowMaxIn of FP32, by magnitude
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 | 0x3ff70181, U#1: E2M3 shape=16x8 layout=CUBE_M16 | 3.5, M#1: E2M3 shape=16x8 layout=CUBE_N8 | -1 6.5 -2, N#1: FP32 | -1.75 2 1.25}}
    run: |
      BSTART.TGEMV.BIAS E2M3; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | -5.25 24.75 -5.75, M#2: FP32 | 24.75}}
  - name: groups of FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | 1.375
        M#1: E2M3 shape=16x16 layout=CUBE_N8 | 5 -7.5 3.75 1.25 -4 -0.625 -7 5 -7.5 3.75
        N#1: FP32 | 1.75 -3 -1.25 3.5 -0.75 -2 -0.5 1.75 -3 -1.25
    run: |
      BSTART.TGEMV.BIAS E2M3; B.FPATR Group8, GroupMax; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x10 layout=CUBE_M16 | 8.625 0xc1550000 3.90625 5.21875 -6.25 0xc0370000 -10.125 8.625 0xc1550000 3.90625, U#2: FP32 | 8.625 3.90625}}
  - name: groups of FP32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        T#1: U64 valid=1x10 repeat | 0x000000003f800000
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | -0.875
        M#1: E2M3 shape=16x16 layout=CUBE_N8 | -0.625 -0.25 -4.5 -7.5 -2.25 -3.75 0.75 -0.625 -0.25 -4.5
        N#1: FP32 | 3.5 -0.5 -2 3 2.5 -1.5 1.75 3.5 -0.5 -2
    run: |
      BSTART.TGEMV.BIAS E2M3; B.FPATR VQF322BF16_PRE, Group8, GroupMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<512B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: BF16 shape=16x12 layout=CUBE_M16 | 4.0625 0xbe90 1.9375 9.5625 4.46875 1.78125 1.09375 4.0625 0xbe90 1.9375
        M#2: FP32 | 9.5625 1.9375
  - name: rows and groups of FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | -5.5
        M#1: E2M3 shape=16x16 layout=CUBE_N8 | 5 -0.25 -0.5 -0.375 -1 1.375 0.625 5 -0.25 -0.5
        N#1: FP32 | 3.5 0.5 -2 1.25 -3 -1.5 2.5 3.5 0.5 -2
    run: |
      BSTART.TGEMV.BIAS E2M3; B.FPATR F322BF16, Group8, RowMax, GroupMax; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x12 layout=CUBE_M16 | -24 1.875 0.75 3.3125 2.5 -9.0625 -0.9375 -24 1.875 0.75, U#2: FP32 | 3.3125, M#2: FP32 | 3.3125 1.875}}
  - name: rows and groups of FP32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | 1.75
        M#1: E2M3 shape=16x16 layout=CUBE_N8 | -0.375 -0.25 -6 -0.875 -7 -6.5 -0.375 -0.375 -0.25 -6
        N#1: FP32 | -1.5 2 -1.25 -1.75 0.75 -3.5 -2.5 -1.5 2 -1.25
    run: |
      BSTART.TGEMV.BIAS E2M3; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x10 layout=CUBE_M16 | 0xc00a0000 1.5625 -11.75 0xc0520000 -11.5 -14.875 0xc04a0000 0xc00a0000 1.5625 -11.75
        U#2: FP32 | 14.875
        M#2: FP32 | 14.875 11.75
  - name: rows of S32
    tags: [numeric-profile]
    given: {a0: 0x3f800000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 72, M#1: S8 shape=16x8 layout=CUBE_N8 | -4 97 102, N#1: S32 | 32 9 21}}
    run: |
      BSTART.TGEMV.BIAS S8; B.FPATR QS322BF16_PRE, RowMax; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | -256 7008 7360, U#2: S32 | 7365}}
  - name: rows of S32, by magnitude
    tags: [numeric-profile]
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | -117, M#1: S8 shape=16x8 layout=CUBE_N8 | -52 -104 -87, N#1: S32 | 55 27 25}}
    run: |
      BSTART.TGEMV.BIAS S8; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 6139 12195 10204, U#2: S32 | 12195}}
  - name: rows from RowMaxIn of S32
    tags: [numeric-profile]
    given: {tiles: {T#1: S32 | 0x7876958d, U#1: S8 shape=16x8 layout=CUBE_M16 | 114, M#1: S8 shape=16x8 layout=CUBE_N8 | -88 -80 -23, N#1: S32 | 29 49 34}}
    run: |
      BSTART.TGEMV.BIAS S8; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: S32 shape=16x4 layout=CUBE_M16 | -10003 -9071 -2588, M#2: S32 | 0x7876958d}}
  - name: rows from RowMaxIn of S32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S32 | 0x6350d1b1
        U#1: S8 shape=16x8 layout=CUBE_M16 | -44
        U#2: U64 | 0x000000003f800000*3
        M#1: S8 shape=16x8 layout=CUBE_N8 | -31 125 -86
        N#1: S32 | 29 31 11
    run: |
      BSTART.TGEMV.BIAS S8; B.FPATR VQS322BF16_PRE, RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: BF16 shape=16x4 layout=CUBE_M16 | 1392 -5472 3792, N#2: S32 | 0x6350d1b1}}
  - name: groups of S32
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 88
        M#1: S8 shape=16x16 layout=CUBE_N8 | 12 51 28 32 31 -79 71 12 51 28
        N#1: S32 | 7 40 11 46 15 39 35 7 40 11
    run: |
      BSTART.TGEMV.BIAS S8; B.FPATR QS322BF16_PRE, Group8, GroupMax; C.B.DIMI 1, 10, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: BF16 shape=16x12 layout=CUBE_M16 | 1064 4544 2480 2864 2736 -6912 6272 1064 4544 2480, U#2: S32 | 6283 4528}}
  - name: groups of S32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | -120
        M#1: S8 shape=16x16 layout=CUBE_N8 | -52 92 55 14 -122 -21 29 -52 92 55
        N#1: S32 | 13 25 31 16 49 15 47 13 25 31
    run: |
      BSTART.TGEMV.BIAS S8; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x10 layout=CUBE_M16 | 6253 -11015 -6569 -1664 14689 2535 -3433 6253 -11015 -6569, U#2: S32 | 14689 11015}}
  - name: rows and groups of S32
    tags: [numeric-profile]
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 102, M#1: S8 shape=16x16 layout=CUBE_N8 | -23 103 66 89 6 8 64 -23 103 66, N#1: S32 | 33 25 8 6 9 43 54 33 25 8}}
    run: |
      BSTART.TGEMV.BIAS S8; B.FPATR Group8, RowMax, GroupMax; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x10 layout=CUBE_M16 | -2313 10531 6740 9084 621 859 6582 -2313 10531 6740, U#2: S32 | 10531, M#2: S32 | 10531 10531}}
  - name: rows and groups of S32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        T#1: U64 valid=1x10 repeat | 0x000000003f800000
        U#1: S8 shape=16x8 layout=CUBE_M16 | 60
        M#1: S8 shape=16x16 layout=CUBE_N8 | -126 6 114 58 94 -56 28 -126 6 114
        N#1: S32 | 24 10 5 36 57 32 40 24 10 5
    run: |
      BSTART.TGEMV.BIAS S8; B.FPATR VQS322BF16_PRE, Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<512B>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: BF16 shape=16x12 layout=CUBE_M16 | -7552 370 6848 3520 5696 -3328 1720 -7552 370 6848, M#2: S32 | 7536, N#2: S32 | 7536 6845}}
  - name: rows of U32
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 171, M#1: U8 shape=16x8 layout=CUBE_N8 | 228 234 43, N#1: U32 | 22 5 28}}
    run: BSTART.TGEMV.BIAS U8; B.FPATR RowMax; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 39010 40019 7381, U#2: U32 | 40019}}
  - name: rows of U32, by magnitude
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 233, M#1: U8 shape=16x8 layout=CUBE_N8 | 108 158 33, N#1: U32 | 20 10 14}}
    run: |
      BSTART.TGEMV.BIAS U8; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 25184 36824 7703, U#2: U32 | 36824}}
  - name: rows from RowMaxIn of U32
    given: {tiles: {T#1: U32 | 0x3d886fd9, U#1: U8 shape=16x8 layout=CUBE_M16 | 169, M#1: U8 shape=16x8 layout=CUBE_N8 | 66 176 165, N#1: U32 | 8 24 6}}
    run: |
      BSTART.TGEMV.BIAS U8; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: U32 shape=16x4 layout=CUBE_M16 | 11162 29768 27891, M#2: U32 | 0x3d886fd9}}
  - name: rows from RowMaxIn of U32, by magnitude
    given: {tiles: {T#1: U32 | 0xcb909c3f, U#1: U8 shape=16x8 layout=CUBE_M16 | 185, M#1: U8 shape=16x8 layout=CUBE_N8 | 242 35 5, N#1: U32 | 9 17 58}}
    run: |
      BSTART.TGEMV.BIAS U8; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: U32 shape=16x4 layout=CUBE_M16 | 44779 6492 983, M#2: U32 | 0xcb909c3f}}
  - name: groups of U32
    given:
      tiles:
        U#1: U8 shape=16x8 layout=CUBE_M16 | 154
        M#1: U8 shape=16x16 layout=CUBE_N8 | 49 211 17 80 60 177 234 49 211 17
        N#1: U32 | 10 44 25 18 17 21 51 10 44 25
    run: |
      BSTART.TGEMV.BIAS U8; B.FPATR Group8, GroupMax; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x10 layout=CUBE_M16 | 7556 32538 2643 12338 9257 27279 36087 7556 32538 2643, U#2: U32 | 36087 32538}}
  - name: groups of U32, by magnitude
    given:
      tiles:
        U#1: U8 shape=16x8 layout=CUBE_M16 | 32
        M#1: U8 shape=16x16 layout=CUBE_N8 | 77 111 9 38 30 88 251 77 111 9
        N#1: U32 | 56 32 15 44 27 48 59 56 32 15
    run: |
      BSTART.TGEMV.BIAS U8; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x10 layout=CUBE_M16 | 2520 3584 303 1260 987 2864 8091 2520 3584 303, U#2: U32 | 8091 3584}}
  - name: rows and groups of U32
    given:
      tiles:
        U#1: U8 shape=16x8 layout=CUBE_M16 | 176
        M#1: U8 shape=16x16 layout=CUBE_N8 | 20 190 194 195 104 211 240 20 190 194
        N#1: U32 | 43 22 54 59 25 5 31 43 22 54
    run: |
      BSTART.TGEMV.BIAS U8; B.FPATR Group8, RowMax, GroupMax; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x10 layout=CUBE_M16 | 3563 33462 34198 34379 18329 37141 42271 3563 33462 34198, U#2: U32 | 42271, M#2: U32 | 42271 34198}}
  - name: rows and groups of U32, by magnitude
    given:
      tiles:
        U#1: U8 shape=16x8 layout=CUBE_M16 | 201
        M#1: U8 shape=16x16 layout=CUBE_N8 | 108 110 167 129 137 192 216 108 110 167
        N#1: U32 | 41 17 9 55 15 28 21 41 17 9
    run: |
      BSTART.TGEMV.BIAS U8; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x10 layout=CUBE_M16 | 21749 22127 33576 25984 27552 38620 43437 21749 22127 33576, U#2: U32 | 43437, M#2: U32 | 43437 33576}}
- rule: Every bit of a scale's or a slope's fraction counts
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0, N#1: FP32 | 3 -5}}
  run: BSTART.TGEMV.BIAS FP16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: QF322F32_PRE by 1.3330078125
    given: {a0: 0x3faaa000}
    expect: {tiles: {T#1: &tile34 FP32 shape=16x2 layout=CUBE_M16 | 0x407ff000 0xc0d54800}}
  - name: VQF322F32_PRE by 1.3330078125
    given: {tiles: {T#1: U64 | 0x000000003faaa000*2}}
    run: &run35 BSTART.TGEMV.BIAS FP16; B.FPATR VQF322F32_PRE; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: *tile34}}
  - name: a slope of 1.3330078125
    given: {a0: 0x1fd55}
    run: &run36 BSTART.TGEMV.BIAS FP16; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 3 0xc0d54800}}
  - name: QF322F32_PRE by 3.33203125
    given: {a0: 0x40554000}
    expect: {tiles: {T#1: &tile37 FP32 shape=16x2 layout=CUBE_M16 | 0x411ff000 0xc1854800}}
  - name: VQF322F32_PRE by 3.33203125
    given: {tiles: {T#1: U64 | 0x0000000040554000*2}}
    run: *run35
    expect: {tiles: {U#2: *tile37}}
  - name: a slope of 3.33203125
    given: {a0: 0x202aa}
    run: *run36
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 3 0xc1854800}}
- rule: The last column's scale and slope are checked too
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -3 -1.75, N#1: FP32 | 3.5 -2}}
  run: &run38 BSTART.TGEMV.BIAS FP16; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: a scale of zero
    breaks: scale-positive
    given: {tiles: {T#1: U64 | 0x000000003f800000 0}}
  - name: a reserved bit
    breaks: parameter-reserved-zero
    given: {tiles: {T#1: U64 | 0x000000003f800000 0x000000003f800001}}
  - name: a slope of -1
    breaks: slope-not-negative
    given: {tiles: {T#1: U64 | 130048 392192}}
    run: BSTART.TGEMV.BIAS FP16; B.FPATR PReLU; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Parameters are in a row-major tile
  cases:
  - name: scales by columns
    breaks: source-row-major
    given:
      tiles:
        T#1: U64 layout=ColumnMajor | 0x000000003f800000*2
        U#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5
        M#1: FP16 shape=8x8 layout=CUBE_N8 | -3 -1.75
        N#1: FP32 | 3.5 -2
    run: *run38
- rule: The last column's scale and slope are checked too
  cases:
  - name: a slope of 20 bits
    breaks: slope-fits
    given: {a0: 0x9fc00, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -3 -1.75, N#1: FP32 | 3.5 -2}}
    run: *run36
- rule: Each source, those of B.FPATR too, is defined and has just the valid region of its role
  breaks: role-region
  given:
    tiles:
      U#1: E4M3 shape=16x8 layout=CUBE_M16 | 3
      M#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.75
      N#1: FP32 | 0.5
      T#1: FP32 | 7
      U#2: U64 | 0x000000003f800000
      M#2: U64 | 129024
  cases:
  - name: A too high
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 3 | 3}}
  - name: A too wide
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 3 3}}
  - name: B too high
    given: {tiles: {M#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.75 | -1.75}}
  - name: B too wide
    given: {tiles: {M#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.75 -1.75}}
  - name: the bias too high
    given: {tiles: {N#1: FP32 | 0.5 | 0.5}}
  - name: the bias too wide
    given: {tiles: {N#1: FP32 | 0.5 0.5}}
  - name: RowMaxIn too high
    given: {tiles: {T#1: FP32 | 7 | 7}}
  - name: RowMaxIn too wide
    given: {tiles: {T#1: FP32 | 7 7}}
  - name: the conversion's words too high
    given: {tiles: {U#2: U64 (| 0x000000003f800000)*2}}
  - name: the conversion's words too wide
    given: {tiles: {U#2: U64 | 0x000000003f800000*2}}
  - name: the slopes too high
    given: {tiles: {M#2: U64 | 129024 | 129024}}
  - name: the slopes too wide
    given: {tiles: {M#2: U64 | 129024 129024}}
  - name: RowMaxIn undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP32 | _}}
  - name: the conversion's words undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#2: U64 | _}}
  - name: the slopes undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {M#2: U64 | _}}
