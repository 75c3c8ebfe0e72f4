id: AVS-TILE-TMATMUL-BIAS-POST-PROCESSING-001
summary: "TMATMUL_BIAS: output rounding, activated outputs, output maxima, long parameters, last parameters, every role"
instruction: TMATMUL_BIAS
origin: avs fill, with the model's results
given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x16 layout=CUBE_N8 valid=1x14 repeat | 0, N#1: FP32 | 6 -8 7 -4 2}}
run: |
  BSTART.TMATMUL.BIAS E4M3; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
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
    run: BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | 4096 -4096 4096 -4096 4100 -4100 4100 -4100 4104 -4104 4104 -4104 65504 -65504}}
  - name: VREQ8, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x000000003e800000, N#1: &tile4 S32 | 9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 4096 -4096}}
    run: BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VREQ8; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: REQ8, RNE
    given: {a0: 0x3e800000, tiles: {N#1: *tile4}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RNE, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile1}}
  - name: REQ8, RTZ
    given: {a0: 0x3e800000, tiles: {N#1: *tile4}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTZ, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile5 S8 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 127 -128}}
  - name: REQ8, RDN
    given: {a0: 0x3e800000, tiles: {N#1: *tile4}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTM, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile6 S8 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 127 -128}}
  - name: REQ8, RUP
    given: {a0: 0x3e800000, tiles: {N#1: *tile4}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTP, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile7 S8 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 127 -128}}
  - name: REQ8, RNA
    given: {a0: 0x3e800000, tiles: {N#1: *tile4}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RNA, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile8 S8 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 127 -128}}
  - name: REQ8, RTO
    given: {a0: 0x3e800000, tiles: {N#1: *tile4}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTO, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile9 S8 shape=16x16 layout=CUBE_M16 | (3 -3)*6 127 -128}}
  - name: REQ8, RHB
    given: {a0: 0x3e800000, tiles: {N#1: *tile4}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RHB, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile10 S8 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 127 -128}}
  - name: VDEQF16, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x000000003e800000, N#1: &tile11 S32 | 4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000}}
    run: BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VDEQF16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: &tile12 FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 1024 -1024 1025 -1025 1025 -1025 1026 -1026 1026 -1026 65504 -65504}}
  - name: DEQF16, RNE
    given: {a0: 0x3e800000, tiles: {N#1: *tile11}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RNE, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile12}}
  - name: DEQF16, RTZ
    given: {a0: 0x3e800000, tiles: {N#1: *tile11}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTZ, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1024 -1024)*3 (1025 -1025)*3 65504 -65504}}
  - name: DEQF16, RDN
    given: {a0: 0x3e800000, tiles: {N#1: *tile11}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTM, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1024 -1025)*3 (1025 -1026)*3 65504 -65504}}
  - name: DEQF16, RUP
    given: {a0: 0x3e800000, tiles: {N#1: *tile11}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTP, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1025 -1024)*3 (1026 -1025)*3 65504 -65504}}
  - name: DEQF16, RNA
    given: {a0: 0x3e800000, tiles: {N#1: *tile11}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RNA, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 (1025 -1025)*3 1026 -1026 1026 -1026 65504 -65504}}
  - name: DEQF16, RTO
    given: {a0: 0x3e800000, tiles: {N#1: *tile11}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTO, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1025 -1025)*6 65504 -65504}}
  - name: DEQF16, RHB
    given: {a0: 0x3e800000, tiles: {N#1: *tile11}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RHB, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 1025 -1024 1025 -1025 1025 -1025 1026 -1025 1026 -1026 65504 -65504}}
  - name: VSHIFTS322S16
    given: {tiles: {T#1: U64 | 0x0000000200000000 0 0x0000000800000000, M#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0, N#1: S32 | -37 4099 -70000}}
    run: BSTART.TMATMUL.BIAS S8; B.FPATR VSHIFTS322S16; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x4 layout=CUBE_M16 | -5 2049 -137}}
  - name: SHIFTS322S16
    given: {a0: 0x200000000, tiles: {M#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0, N#1: S32 | -37 4099 -70000}}
    run: BSTART.TMATMUL.BIAS S8; B.FPATR SHIFTS322S16; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | -5 512 -8750}}
  - name: F322BF16, by default
    given:
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: &tile13 FP32 | 513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x4c800000 0xcc800000
    run: BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR F322BF16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | 512 -512 512 -512 516 -516 516 -516 520 -520 520 -520 6.7e7 -6.7e7}}
  - name: REQ4, RNE
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RNE, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile14 S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 7 -8}}
  - name: REQ4, RTZ
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTZ, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 7 -8}}
  - name: REQ4, RDN
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTM, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 7 -8}}
  - name: REQ4, RUP
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTP, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 7 -8}}
  - name: REQ4, RNA
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RNA, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 7 -8}}
  - name: REQ4, RTO
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTO, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | (3 -3)*6 7 -8}}
  - name: REQ4, RHB
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RHB, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 7 -8}}
  - name: VREQ4, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x000000003e800000}}
    run: BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VREQ4; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile14}}
  - name: DEQS16, RNE
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RNE, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile15 S16 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 32767 -32768}}
  - name: DEQS16, RTZ
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTZ, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 32767 -32768}}
  - name: DEQS16, RDN
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTM, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 32767 -32768}}
  - name: DEQS16, RUP
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTP, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 32767 -32768}}
  - name: DEQS16, RNA
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RNA, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 32767 -32768}}
  - name: DEQS16, RTO
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTO, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | (3 -3)*6 32767 -32768}}
  - name: DEQS16, RHB
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RHB, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 32767 -32768}}
  - name: VDEQS16, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x000000003e800000}}
    run: BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VDEQS16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile15}}
  - name: VQF322B8_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x000000003e800000
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: &tile16 FP32 | 9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: QF322B8_PRE, RNE
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile16
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, RNE, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile1}}
  - name: QF322B8_PRE, RTZ
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile16
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, RTZ, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile5}}
  - name: QF322B8_PRE, RDN
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile16
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, RTM, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile6}}
  - name: QF322B8_PRE, RUP
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile16
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, RTP, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile7}}
  - name: QF322B8_PRE, RNA
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile16
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, RNA, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile8}}
  - name: QF322B8_PRE, RTO
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile16
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, RTO, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile9}}
  - name: QF322B8_PRE, RHB
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile16
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, RHB, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile10}}
  - name: QF322HIF8_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: &tile17 FP32 | 33 -33 34 -34 35 -35 37 -37 38 -38 39 -39 0x4c800000 0xcc800000
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile18 HiF8 shape=16x16 layout=CUBE_M16 | 8 -8 9 -8 9 -9 9 -9 10 -9 10 -10 32768 -32768}}
  - name: QF322FP8_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile17
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile19 E4M3 shape=16x16 layout=CUBE_M16 | 8 -8 8 -8 9 -9 9 -9 10 -10 10 -10 448 -448}}
  - name: QF322F32_PRE, RNE
    given:
      a0: 0x73a00000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: &tile20 FP32 | 8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, RNE, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, RTZ, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, RTM, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, RTP, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, RNA, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, RTO, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, RHB, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322HIF8_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile18}}
  - name: QF322F16_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile3
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile12}}
  - name: VQF322F16_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x000000003e800000
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile3
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile12}}
  - name: QF322BF16_PRE, by default
    given:
      a0: 0x75800000
      tiles:
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile13
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: &tile22 BF16 shape=16x16 layout=CUBE_M16 | 1.66e35 0xfa00 1.66e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f
  - name: QS322BF16_PRE, RNE
    given: {a0: 0x75800000, tiles: {N#1: &tile23 S32 | 513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RNE, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: *tile22
  - name: QS322BF16_PRE, RTZ
    given: {a0: 0x75800000, tiles: {N#1: *tile23}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTZ, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.66e35 0xfa00)*3 (1.67e35 0xfa01)*3 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RDN
    given: {a0: 0x75800000, tiles: {N#1: *tile23}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTM, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.66e35 0xfa01)*3 (1.67e35 0xfa02)*3 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RUP
    given: {a0: 0x75800000, tiles: {N#1: *tile23}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTP, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.67e35 0xfa00)*3 (1.69e35 0xfa01)*3 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RNA
    given: {a0: 0x75800000, tiles: {N#1: *tile23}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RNA, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | 1.66e35 0xfa00 (1.67e35 0xfa01)*3 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RTO
    given: {a0: 0x75800000, tiles: {N#1: *tile23}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RTO, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.67e35 0xfa01)*6 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RHB
    given: {a0: 0x75800000, tiles: {N#1: *tile23}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, RHB, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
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
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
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
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322FP8_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile19}}
  - name: VQF322F32_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x0000000073a00000
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        M#1: *tile2
        N#1: *tile20
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: *tile21
  - name: VQS322BF16_PRE, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x0000000075800000, N#1: *tile23}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VQS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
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
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 0 7 0 2}}
  - name: NoQuant, leaky
    given: {a0: 0x1f800}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: NoQuant, parametric
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: F322F16, relu
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 0 7 0 2}}
  - name: F322F16, leaky
    given: {a0: 0x1f800}
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR F322F16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: F322F16, parametric
    given:
      tiles:
        T#1: &tile25 U64 valid=1x18 repeat | 129024 128000 131584 129536 131072
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: &tile26 FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: VREQ8, relu
    given:
      tiles:
        T#1: &tile27 U64 | (0x000000003f000000 0x000000003f800000)*2 0x000000003f400000
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: BSTART.TMATMUL.BIAS S8; B.FPATR VREQ8, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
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
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VREQ8, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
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
      BSTART.TMATMUL.BIAS S8; B.FPATR VREQ8, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S8 shape=16x8 layout=CUBE_M16 | 6 -2 4 -3 2}}
  - name: REQ8, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR REQ8, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 4 0 1}}
  - name: REQ8, leaky
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 6 -8 7 -4 2}}
    run: BSTART.TMATMUL.BIAS S8; B.FPATR REQ8, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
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
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR REQ8, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VDEQF16, relu
    given:
      tiles:
        T#1: *tile27
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: BSTART.TMATMUL.BIAS S8; B.FPATR VDEQF16, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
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
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VDEQF16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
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
      BSTART.TMATMUL.BIAS S8; B.FPATR VDEQF16, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#2: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 3.5 -3 1.5}}
  - name: DEQF16, relu
    given: {a0: 0x3f000000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 6 -8 7 -4 2}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR DEQF16, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: DEQF16, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: BSTART.TMATMUL.BIAS S8; B.FPATR DEQF16, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR DEQF16, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VSHIFTS322S16, relu
    given:
      tiles:
        T#1: U64 valid=1x18 repeat | (0 0x0000000100000000)*2 0
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 8 12 5 28 3
    run: BSTART.TMATMUL.BIAS S8; B.FPATR VSHIFTS322S16, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 4 3 2 7 1}}
  - name: VSHIFTS322S16, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: U64 | (0 0x0000000100000000)*2 0
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 8 12 5 28 3
    run: BSTART.TMATMUL.BIAS S8; B.FPATR VSHIFTS322S16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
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
      BSTART.TMATMUL.BIAS S8; B.FPATR VSHIFTS322S16, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: S16 shape=16x8 layout=CUBE_M16 | 4 3 2 7 1}}
  - name: SHIFTS322S16, relu
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 8 12 5 28 3}}
    run: BSTART.TMATMUL.BIAS S8; B.FPATR SHIFTS322S16, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 | 4 6 2 14 1}}
  - name: SHIFTS322S16, leaky
    given: {a1: 0x1f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 8 12 5 28 3}}
    run: BSTART.TMATMUL.BIAS S8; B.FPATR SHIFTS322S16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 | 4 6 2 14 1}}
  - name: SHIFTS322S16, parametric
    given:
      tiles:
        T#1: *tile25
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 8 12 5 28 3
    run: BSTART.TMATMUL.BIAS S8; B.FPATR SHIFTS322S16, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 4 6 2 14 1}}
  - name: F322BF16, relu
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR F322BF16, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 0 7 0 2}}
  - name: F322BF16, leaky
    given: {a0: 0x1f800, tiles: {M#1: *tile24, N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR F322BF16, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: F322BF16, parametric
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR F322BF16, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: REQ4, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR REQ4, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S4X2 shape=16x32 layout=CUBE_M16 valid=1x18 repeat | 3 0 4 0 1}}
  - name: REQ4, leaky
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 6 -8 7 -4 2}}
    run: BSTART.TMATMUL.BIAS S8; B.FPATR REQ4, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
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
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR REQ4, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S4X2 shape=16x16 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VREQ4, relu
    given:
      tiles:
        T#1: *tile27
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: BSTART.TMATMUL.BIAS S8; B.FPATR VREQ4, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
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
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VREQ4, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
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
      BSTART.TMATMUL.BIAS S8; B.FPATR VREQ4, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S4X2 shape=16x32 layout=CUBE_M16 valid=1x18 repeat | 6 -2 4 -3 2}}
  - name: DEQS16, relu
    given: {a0: 0x3f000000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 6 -8 7 -4 2}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR DEQS16, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 | 3 0 4 0 1}}
  - name: DEQS16, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: BSTART.TMATMUL.BIAS S8; B.FPATR DEQS16, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR DEQS16, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VDEQS16, relu
    given:
      tiles:
        T#1: &tile31 U64 valid=1x18 repeat | (0x000000003f000000 0x000000003f800000)*2 0x000000003f400000
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: BSTART.TMATMUL.BIAS S8; B.FPATR VDEQS16, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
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
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VDEQS16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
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
      BSTART.TMATMUL.BIAS S8; B.FPATR VDEQS16, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S16 shape=16x8 layout=CUBE_M16 | 6 -2 4 -3 2}}
  - name: VQF322B8_PRE, relu
    given: {tiles: {T#1: *tile27}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322B8_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 3 0 4 0 2}}
  - name: VQF322B8_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile30}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.FPATR VQF322B8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 6 -4 4 -2 2}}
  - name: VQF322B8_PRE, parametric
    given:
      tiles:
        T#1: *tile28
        U#2: *tile25
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322B8_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -2 4 -3 2}}
  - name: QF322B8_PRE, relu
    given: {a0: 0x3f000000}
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR QF322B8_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 3 0 4 0 1}}
  - name: QF322B8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {M#1: *tile24, N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322B8_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: QF322B8_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR QF322B8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QF322HIF8_PRE, relu
    given: {a0: 0x3f000000, tiles: {M#1: *tile24, N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322HIF8_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: HiF8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1}}
  - name: QF322HIF8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.FPATR QF322HIF8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322HIF8_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322HIF8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: HiF8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QF322FP8_PRE, relu
    given: {a0: 0x3f000000}
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR QF322FP8_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322FP8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322FP8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322FP8_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: *tile25
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TMATMUL.BIAS FP16; B.FPATR QF322FP8_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: E4M3 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: QF322F32_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F32_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322F32_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {M#1: *tile24, N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2}}
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR QF322F32_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: QF322F32_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F32_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: VQF322HIF8_PRE, relu
    given:
      tiles:
        T#1: *tile31
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR VQF322HIF8_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: HiF8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1.5}}
  - name: VQF322HIF8_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile30}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322HIF8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: HiF8 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322HIF8_PRE, parametric
    given: {tiles: {T#1: *tile30, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.FPATR VQF322HIF8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: HiF8 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: QF322F16_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322F16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR QF322F16_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322F16_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: *tile25
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: *tile26}}
  - name: VQF322F16_PRE, relu
    given: {tiles: {T#1: *tile27}}
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR VQF322F16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322F16_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile28
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F16_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 3.5 -2 1.5}}
  - name: VQF322F16_PRE, parametric
    given: {tiles: {T#1: *tile30, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.FPATR VQF322F16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP16 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: QF322BF16_PRE, relu
    given: {a0: 0x3f000000, tiles: {M#1: *tile24, N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322BF16_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1}}
  - name: QF322BF16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.FPATR QF322BF16_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322BF16_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR QF322BF16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QS322BF16_PRE, relu
    given: {a0: 0x3f000000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 6 -8 7 -4 2}}
    run: BSTART.TMATMUL.BIAS S8; B.FPATR QS322BF16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QS322BF16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1, M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5, N#1: S32 | 6 -8 7 -4 2}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR QS322BF16_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QS322BF16_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: *tile25
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: *tile29
        N#1: S32 valid=1x18 repeat | 6 -8 7 -4 2
    run: BSTART.TMATMUL.BIAS S8; B.FPATR QS322BF16_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: VQF322BF16_PRE, relu
    given: {tiles: {T#1: *tile27}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322BF16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322BF16_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile28
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TMATMUL.BIAS FP16; B.FPATR VQF322BF16_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: &tile32 BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 3.5 -2 1.5}}
  - name: VQF322BF16_PRE, parametric
    given: {tiles: {T#1: *tile30, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322BF16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: &tile33 BF16 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: VQF322FP8_PRE, relu
    given:
      tiles:
        T#1: *tile31
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR VQF322FP8_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: E4M3 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1.5}}
  - name: VQF322FP8_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile30}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322FP8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: E4M3 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322FP8_PRE, parametric
    given: {tiles: {T#1: *tile30, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.FPATR VQF322FP8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: E4M3 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: VQF322F32_PRE, relu
    given: {tiles: {T#1: *tile27}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F32_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x6 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322F32_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile30}}
    run: |
      BSTART.TMATMUL.BIAS FP16; B.FPATR VQF322F32_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x6 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322F32_PRE, parametric
    given:
      tiles:
        T#1: *tile28
        U#2: *tile25
        M#1: *tile24
        N#1: FP32 valid=1x18 repeat | 6 -8 7 -4 2
    run: |
      BSTART.TMATMUL.BIAS FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F32_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 -2 3.5 -3 1.5}}
  - name: VQS322BF16_PRE, relu
    given:
      tiles:
        T#1: *tile27
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1
        M#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
        N#1: S32 | 6 -8 7 -4 2
    run: BSTART.TMATMUL.BIAS S8; B.FPATR VQS322BF16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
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
      BSTART.TMATMUL.BIAS S8; B.DATR S8, Zero, sat; B.FPATR VQS322BF16_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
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
      BSTART.TMATMUL.BIAS S8; B.FPATR VQS322BF16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: *tile33}}
- rule: The maxima are of the raw sums, by value or by magnitude
  cases:
  - name: rows of FP32
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | -1.625 | -1.75, M#1: E2M3 shape=16x8 layout=CUBE_N8 | 3 3.25 3.5, N#1: FP32 | -3.5 3 -2.5}}
    run: |
      BSTART.TMATMUL.BIAS E2M3; B.FPATR RowMax; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -8.375 0xc0120000 -8.1875 | -8.75 -2.6875 -8.625, U#2: FP32 | 0xc0120000 | -2.6875}}
  - name: rows of FP32, by magnitude
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | -4.5 | -0.875, M#1: E2M3 shape=16x8 layout=CUBE_N8 | 7 7.5 7, N#1: FP32 | 2.5 0.5 -1.5}}
    run: |
      BSTART.TMATMUL.BIAS E2M3; B.FPATR F322BF16, RowMax, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | -29 -33.25 -33 | -3.625 -6.0625 -7.625, U#2: FP32 | 33.25 | 7.625}}
  - name: rows from RowMaxIn of FP32
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        T#1: FP32 | 0x3ffed965 | 0xbf95883f
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | 3 | 1.25
        M#1: E2M3 shape=16x8 layout=CUBE_N8 | -0.75 4.5 2.25
        N#1: FP32 | 3 -0.75 -2.5
    run: |
      BSTART.TMATMUL.BIAS E2M3; B.FPATR QF322BF16_PRE, RowMax, RowMaxInit; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x4 layout=CUBE_M16 | 0.75 12.75 4.25 | 2.0625 4.875 0.3125, M#2: FP32 | 12.75 | 4.875}}
  - name: rows from RowMaxIn of FP32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 | 0xbff1cb11 | 0xc07ddb44
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | 2.75 | 1.625
        M#1: E2M3 shape=16x8 layout=CUBE_N8 | 0.75 -1.625 -1.75
        N#1: FP32 | -2.5 2 3.5
    run: |
      BSTART.TMATMUL.BIAS E2M3; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | -0.4375 0xc01e0000 -1.3125 | 0xbfa40000 0xbf240000 0.65625, M#2: FP32 | 2.46875 | 0x407ddb44}}
  - name: groups of FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | 3.5 | 6.5
        M#1: E2M3 shape=16x16 layout=CUBE_N8 | 5 3 0.625 -0.75 3.5 0.875 7 5 3 0.625
        N#1: FP32 | -1.75 -1.25 -0.5 1.5 -2 0.75 2.5 -1.75 -1.25 -0.5
    run: |
      BSTART.TMATMUL.BIAS E2M3; B.FPATR Group8, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 15.75 9.25 1.6875 -1.125 10.25 3.8125 27
         | 30.75 18.25 3.5625 -3.375 20.75 6.4375 48
        U#2: FP32 | 27 9.25 | 48 18.25
  - name: groups of FP32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        T#1: U64 valid=1x10 repeat | 0x000000003f800000
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | 1 | 3.75
        M#1: E2M3 shape=16x16 layout=CUBE_N8 | -5 -6.5 0.75 6.5 -4 -4.5 -6 -5 -6.5 0.75
        N#1: FP32 | 1.5 0.75 -2 1.75 -3 -1.25 -0.5 1.5 0.75 -2
    run: |
      BSTART.TMATMUL.BIAS E2M3; B.FPATR VQF322BF16_PRE, Group8, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<512B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        U#2: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | -3.5 -5.75 -1.25 8.25 -7 -5.75 -6.5
         | -17.25 -23.625 0.8125 26.125 -18 -18.125 -23
        M#2: FP32 | 8.25 5.75 | 26.125 23.625
  - name: rows and groups of FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | -1.125 | -1.25
        M#1: E2M3 shape=16x16 layout=CUBE_N8 | 1.25 4 -0.625 2 -1.875 -0.5 -5.5 1.25 4 -0.625
        N#1: FP32 | 1.75 -2.5 3.5 -1.25 -1.5 0.5 0.75 1.75 -2.5 3.5
    run: |
      BSTART.TMATMUL.BIAS E2M3; B.FPATR F322BF16, Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | 0.34375 -7 4.1875 -3.5 0x3f1c 1.0625 6.9375
         | 0.1875 -7.5 4.28125 -3.75 0.84375 1.125 7.625
        U#2: FP32 | 6.9375 | 7.625
        M#2: FP32 | 6.9375 0x40868000 | 7.625 4.28125
  - name: rows and groups of FP32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | -2.25 | -2.75
        M#1: E2M3 shape=16x16 layout=CUBE_N8 | -4.5 -2.5 3.5 1.375 1 -6 1.5 -4.5 -2.5 3.5
        N#1: FP32 | 1.5 3 -1.25 2.5 -0.75 -2 -0.5 1.5 3 -1.25
    run: |
      BSTART.TMATMUL.BIAS E2M3; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 11.625 8.625 -9.125 0xbf180000 -3 11.5 -3.875
         | 13.875 9.875 -10.875 0xbfa40000 -3.5 14.5 -4.625
        U#2: FP32 | 11.625 | 14.5
        M#2: FP32 | 11.625 9.125 | 14.5 10.875
  - name: rows of S32
    tags: [numeric-profile]
    given: {a0: 0x3f800000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | -113 | 52, M#1: S8 shape=16x8 layout=CUBE_N8 | -66 -91 119, N#1: S32 | 9 53 29}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.FPATR QS322BF16_PRE, RowMax; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 7456 10368 -13440 | -3424 -4672 6208, U#2: S32 | 10336 | 6217}}
  - name: rows of S32, by magnitude
    tags: [numeric-profile]
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 50 | -60, M#1: S8 shape=16x8 layout=CUBE_N8 | -45 -118 -48, N#1: S32 | 24 37 41}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.FPATR RowMax, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | -2226 -5863 -2359 | 2724 7117 2921, U#2: S32 | 5863 | 7117}}
  - name: rows from RowMaxIn of S32
    tags: [numeric-profile]
    given: {tiles: {T#1: S32 | 0xda6bdecd | 0x1d93b412, U#1: S8 shape=16x8 layout=CUBE_M16 | -48 | 9, M#1: S8 shape=16x8 layout=CUBE_N8 | -74 98 -85, N#1: S32 | 15 45 50}}
    run: |
      BSTART.TMATMUL.BIAS S8; B.FPATR RowMax, RowMaxInit; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: S32 shape=16x4 layout=CUBE_M16 | 3567 -4659 4130 | -651 927 -715, M#2: S32 | 4130 | 0x1d93b412}}
  - name: rows from RowMaxIn of S32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S32 | 0x9f97db9f | 0x1f4c12a3
        U#1: S8 shape=16x8 layout=CUBE_M16 | 65 | -7
        U#2: U64 | 0x000000003f800000*3
        M#1: S8 shape=16x8 layout=CUBE_N8 | -45 -66 18
        N#1: S32 | 9 24 56
    run: |
      BSTART.TMATMUL.BIAS S8; B.FPATR VQS322BF16_PRE, RowMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: BF16 shape=16x4 layout=CUBE_M16 | -2912 -4256 1224 | 324 486 -70, N#2: S32 | 0x60682461 | 0x1f4c12a3}}
  - name: groups of S32
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 90 | -74
        M#1: S8 shape=16x16 layout=CUBE_N8 | 26 -16 -29 115 -113 -54 54 26 -16 -29
        N#1: S32 | 9 6 56 48 14 43 46 9 6 56
    run: |
      BSTART.TMATMUL.BIAS S8; B.FPATR QS322BF16_PRE, Group8, GroupMax; C.B.DIMI 2, 10, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | 2352 -1432 -2560 10368 -10176 -4832 4896
         | -1912 1192 2208 -8448 8384 4032 -3952
        U#2: S32 | 10398 -1434 | 8376 2202
  - name: groups of S32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | -26 | -119
        M#1: S8 shape=16x16 layout=CUBE_N8 | 77 -95 -121 -106 69 -48 -16 77 -95 -121
        N#1: S32 | 48 51 55 36 47 32 45 48 51 55
    run: |
      BSTART.TMATMUL.BIAS S8; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: S32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | -1954 2521 3201 2792 -1747 1280 461
         | -9115 11356 14454 12650 -8164 5744 1949
        U#2: S32 | 3201 3201 | 14454 14454
  - name: rows and groups of S32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | -99 | 108
        M#1: S8 shape=16x16 layout=CUBE_N8 | -86 -48 -78 -1 -74 7 -75 -86 -48 -78
        N#1: S32 | 55 56 45 15 31 28 48 55 56 45
    run: |
      BSTART.TMATMUL.BIAS S8; B.FPATR Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: S32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 8569 4808 7767 114 7357 -665 7473
         | -9233 -5128 -8379 -93 -7961 784 -8052
        U#2: S32 | 8569 | 784
        M#2: S32 | 8569 7767 | 784 -5128
  - name: rows and groups of S32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        T#1: U64 valid=1x10 repeat | 0x000000003f800000
        U#1: S8 shape=16x8 layout=CUBE_M16 | 124 | -113
        M#1: S8 shape=16x16 layout=CUBE_N8 | 111 -116 -3 -1 -86 11 -9 111 -116 -3
        N#1: S32 | 4 46 39 55 44 50 38 4 46 39
    run: |
      BSTART.TMATMUL.BIAS S8; B.FPATR VQS322BF16_PRE, Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<512B>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | 13760 -14336 -332 -69 -10624 1416 -1080
         | -12544 13184 378 168 9792 -1192 1056
        M#2: S32 | 14338 | 13154
        N#2: S32 | 14338 14338 | 13154 13154
  - name: rows of U32
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 208 | 7, M#1: U8 shape=16x8 layout=CUBE_N8 | 70 191 144, N#1: U32 | 54 42 15}}
    run: BSTART.TMATMUL.BIAS U8; B.FPATR RowMax; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 14614 39770 29967 | 544 1379 1023, U#2: U32 | 39770 | 1379}}
  - name: rows of U32, by magnitude
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 165 | 25, M#1: U8 shape=16x8 layout=CUBE_N8 | 47 23 143, N#1: U32 | 39 49 54}}
    run: |
      BSTART.TMATMUL.BIAS U8; B.FPATR RowMax, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 7794 3844 23649 | 1214 624 3629, U#2: U32 | 23649 | 3629}}
  - name: rows from RowMaxIn of U32
    given: {tiles: {T#1: U32 | 0x067dc5c3 | 0x9e07ed89, U#1: U8 shape=16x8 layout=CUBE_M16 | 56 | 88, M#1: U8 shape=16x8 layout=CUBE_N8 | 163 115 53, N#1: U32 | 2 56 9}}
    run: |
      BSTART.TMATMUL.BIAS U8; B.FPATR RowMax, RowMaxInit; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: U32 shape=16x4 layout=CUBE_M16 | 9130 6496 2977 | 14346 10176 4673, M#2: U32 | 0x067dc5c3 | 0x9e07ed89}}
  - name: rows from RowMaxIn of U32, by magnitude
    given: {tiles: {T#1: U32 | 0x9f0ddeeb | 0xe4189db5, U#1: U8 shape=16x8 layout=CUBE_M16 | 93 | 89, M#1: U8 shape=16x8 layout=CUBE_N8 | 212 244 197, N#1: U32 | 5 37 51}}
    run: |
      BSTART.TMATMUL.BIAS U8; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: U32 shape=16x4 layout=CUBE_M16 | 19721 22729 18372 | 18873 21753 17584, M#2: U32 | 0x9f0ddeeb | 0xe4189db5}}
  - name: groups of U32
    given:
      tiles:
        U#1: U8 shape=16x8 layout=CUBE_M16 | 188 | 71
        M#1: U8 shape=16x16 layout=CUBE_N8 | 255 187 150 173 87 212 11 255 187 150
        N#1: U32 | 45 55 39 12 11 42 44 45 55 39
    run: |
      BSTART.TMATMUL.BIAS U8; B.FPATR Group8, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 47985 35211 28239 32536 16367 39898 2112
         | 18150 13332 10689 12295 6188 15094 825
        U#2: U32 | 47985 35211 | 18150 13332
  - name: groups of U32, by magnitude
    given:
      tiles:
        U#1: U8 shape=16x8 layout=CUBE_M16 | 73 | 73
        M#1: U8 shape=16x16 layout=CUBE_N8 | 233 89 30 209 230 25 159 233 89 30
        N#1: U32 | 23 25 49 43 34 36 38 23 25 49
    run: |
      BSTART.TMATMUL.BIAS U8; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat | 17032 6522 2239 15300 16824 1861 11645, U#2: U32 | 17032 6522 | 17032 6522}}
  - name: rows and groups of U32
    given:
      tiles:
        U#1: U8 shape=16x8 layout=CUBE_M16 | 174 | 253
        M#1: U8 shape=16x16 layout=CUBE_N8 | 3 251 195 216 29 41 183 3 251 195
        N#1: U32 | 37 20 35 4 32 41 28 37 20 35
    run: |
      BSTART.TMATMUL.BIAS U8; B.FPATR Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 559 43694 33965 37588 5078 7175 31870
         | 796 63523 49370 54652 7369 10414 46327
        U#2: U32 | 43694 | 63523
        M#2: U32 | 43694 43694 | 63523 63523
  - name: rows and groups of U32, by magnitude
    given:
      tiles:
        U#1: U8 shape=16x8 layout=CUBE_M16 | 23 | 66
        M#1: U8 shape=16x16 layout=CUBE_N8 | 55 125 95 233 198 137 177 55 125 95
        N#1: U32 | 8 25 38 2 56 36 14 8 25 38
    run: |
      BSTART.TMATMUL.BIAS U8; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 1273 2900 2223 5361 4610 3187 4085
         | 3638 8275 6308 15380 13124 9078 11696
        U#2: U32 | 5361 | 15380
        M#2: U32 | 5361 2900 | 15380 8275
- rule: Every bit of a scale's or a slope's fraction counts
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0, N#1: FP32 | 3 -5}}
  run: BSTART.TMATMUL.BIAS FP16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: QF322F32_PRE by 1.3330078125
    given: {a0: 0x3faaa000}
    expect: {tiles: {T#1: &tile34 FP32 shape=16x2 layout=CUBE_M16 | 0x407ff000 0xc0d54800}}
  - name: VQF322F32_PRE by 1.3330078125
    given: {tiles: {T#1: U64 | 0x000000003faaa000*2}}
    run: &run35 BSTART.TMATMUL.BIAS FP16; B.FPATR VQF322F32_PRE; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: *tile34}}
  - name: a slope of 1.3330078125
    given: {a0: 0x1fd55}
    run: &run36 BSTART.TMATMUL.BIAS FP16; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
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
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3, M#1: FP16 shape=8x8 layout=CUBE_N8 | -2 -2.5, N#1: FP32 | -1.75 3.5}}
  run: &run38 BSTART.TMATMUL.BIAS FP16; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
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
    run: BSTART.TMATMUL.BIAS FP16; B.FPATR PReLU; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Parameters are in a row-major tile
  cases:
  - name: scales by columns
    breaks: source-row-major
    given:
      tiles:
        T#1: U64 layout=ColumnMajor | 0x000000003f800000*2
        U#1: FP16 shape=16x4 layout=CUBE_M16 | -3
        M#1: FP16 shape=8x8 layout=CUBE_N8 | -2 -2.5
        N#1: FP32 | -1.75 3.5
    run: *run38
- rule: The last column's scale and slope are checked too
  cases:
  - name: a slope of 20 bits
    breaks: slope-fits
    given: {a0: 0x9fc00, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -3, M#1: FP16 shape=8x8 layout=CUBE_N8 | -2 -2.5, N#1: FP32 | -1.75 3.5}}
    run: *run36
- rule: Each source, those of B.FPATR too, is defined and has just the valid region of its role
  breaks: role-region
  given:
    tiles:
      U#1: E4M3 shape=16x8 layout=CUBE_M16 | -2
      M#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.25
      N#1: FP32 | 3.5
      T#1: FP32 | 7
      U#2: U64 | 0x000000003f800000
      M#2: U64 | 129024
  cases:
  - name: A too high
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -2 | -2}}
  - name: A too wide
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -2 -2}}
  - name: B too high
    given: {tiles: {M#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.25 | -1.25}}
  - name: B too wide
    given: {tiles: {M#1: E4M3 shape=16x8 layout=CUBE_N8 | -1.25 -1.25}}
  - name: the bias too high
    given: {tiles: {N#1: FP32 | 3.5 | 3.5}}
  - name: the bias too wide
    given: {tiles: {N#1: FP32 | 3.5 3.5}}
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
