id: AVS-TILE-TMATMUL-ACC-POST-PROCESSING-001
summary: "TMATMUL_ACC: output rounding, activated outputs, output maxima, long parameters, last parameters, every role"
instruction: TMATMUL_ACC
origin: avs fill, with the model's results
given: {tiles: {U#1: FP32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x16 layout=CUBE_N8 valid=1x14 repeat | 0}}
run: |
  BSTART.TMATMUL.ACC E4M3; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Each conversion rounds once, in its own way or as B.DATR says, and Sat clamps it
  given: {tiles: {U#1: S32 shape=16x14 layout=CUBE_M16 | 9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x04000000 0xfc000000}}
  expect: {flags: overflow inexact, tiles: {U#2: &tile1 S8 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 127 -128}}
  cases:
  - name: F322F16, by default
    given:
      tiles:
        U#1: &tile2 FP32 shape=16x14 layout=CUBE_M16 | 4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x4c800000 0xcc800000
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: &tile3 FP16 shape=8x16 layout=CUBE_N8 valid=1x14 repeat | 0
    run: BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | 4096 -4096 4096 -4096 4100 -4100 4100 -4100 4104 -4104 4104 -4104 65504 -65504}}
  - name: VREQ8, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x000000003e800000, U#1: &tile4 S32 shape=16x14 layout=CUBE_M16 | 9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 4096 -4096}}
    run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VREQ8; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: REQ8, RNE
    given: {a0: 0x3e800000, tiles: {U#1: *tile4}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RNE, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile1}}
  - name: REQ8, RTZ
    given: {a0: 0x3e800000, tiles: {U#1: *tile4}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTZ, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile5 S8 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 127 -128}}
  - name: REQ8, RDN
    given: {a0: 0x3e800000, tiles: {U#1: *tile4}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTM, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile6 S8 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 127 -128}}
  - name: REQ8, RUP
    given: {a0: 0x3e800000, tiles: {U#1: *tile4}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTP, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile7 S8 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 127 -128}}
  - name: REQ8, RNA
    given: {a0: 0x3e800000, tiles: {U#1: *tile4}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RNA, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile8 S8 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 127 -128}}
  - name: REQ8, RTO
    given: {a0: 0x3e800000, tiles: {U#1: *tile4}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTO, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile9 S8 shape=16x16 layout=CUBE_M16 | (3 -3)*6 127 -128}}
  - name: REQ8, RHB
    given: {a0: 0x3e800000, tiles: {U#1: *tile4}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RHB, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile10 S8 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 127 -128}}
  - name: VDEQF16, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x000000003e800000
        U#1: &tile11 S32 shape=16x14 layout=CUBE_M16 | 4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000
    run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VDEQF16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: &tile12 FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 1024 -1024 1025 -1025 1025 -1025 1026 -1026 1026 -1026 65504 -65504}}
  - name: DEQF16, RNE
    given: {a0: 0x3e800000, tiles: {U#1: *tile11}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RNE, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile12}}
  - name: DEQF16, RTZ
    given: {a0: 0x3e800000, tiles: {U#1: *tile11}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTZ, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1024 -1024)*3 (1025 -1025)*3 65504 -65504}}
  - name: DEQF16, RDN
    given: {a0: 0x3e800000, tiles: {U#1: *tile11}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTM, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1024 -1025)*3 (1025 -1026)*3 65504 -65504}}
  - name: DEQF16, RUP
    given: {a0: 0x3e800000, tiles: {U#1: *tile11}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTP, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1025 -1024)*3 (1026 -1025)*3 65504 -65504}}
  - name: DEQF16, RNA
    given: {a0: 0x3e800000, tiles: {U#1: *tile11}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RNA, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 (1025 -1025)*3 1026 -1026 1026 -1026 65504 -65504}}
  - name: DEQF16, RTO
    given: {a0: 0x3e800000, tiles: {U#1: *tile11}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTO, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1025 -1025)*6 65504 -65504}}
  - name: DEQF16, RHB
    given: {a0: 0x3e800000, tiles: {U#1: *tile11}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RHB, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 1025 -1024 1025 -1025 1025 -1025 1026 -1025 1026 -1026 65504 -65504}}
  - name: VSHIFTS322S16
    given: {tiles: {T#1: U64 | 0x0000000200000000 0 0x0000000800000000, U#1: &tile13 S32 shape=16x4 layout=CUBE_M16 | -37 4099 -70000, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR VSHIFTS322S16; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x4 layout=CUBE_M16 | -5 2049 -137}}
  - name: SHIFTS322S16
    given: {a0: 0x200000000, tiles: {U#1: *tile13, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR SHIFTS322S16; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | -5 512 -8750}}
  - name: F322BF16, by default
    given:
      tiles:
        U#1: &tile14 FP32 shape=16x14 layout=CUBE_M16 | 513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x4c800000 0xcc800000
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322BF16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | 512 -512 512 -512 516 -516 516 -516 520 -520 520 -520 6.7e7 -6.7e7}}
  - name: REQ4, RNE
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RNE, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile15 S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 7 -8}}
  - name: REQ4, RTZ
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTZ, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 7 -8}}
  - name: REQ4, RDN
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTM, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 7 -8}}
  - name: REQ4, RUP
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTP, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 7 -8}}
  - name: REQ4, RNA
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RNA, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 7 -8}}
  - name: REQ4, RTO
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTO, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | (3 -3)*6 7 -8}}
  - name: REQ4, RHB
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RHB, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 7 -8}}
  - name: VREQ4, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x000000003e800000}}
    run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VREQ4; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile15}}
  - name: DEQS16, RNE
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RNE, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile16 S16 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 32767 -32768}}
  - name: DEQS16, RTZ
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTZ, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 32767 -32768}}
  - name: DEQS16, RDN
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTM, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 32767 -32768}}
  - name: DEQS16, RUP
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTP, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 32767 -32768}}
  - name: DEQS16, RNA
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RNA, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 32767 -32768}}
  - name: DEQS16, RTO
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTO, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | (3 -3)*6 32767 -32768}}
  - name: DEQS16, RHB
    given: {a0: 0x3e800000}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RHB, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 32767 -32768}}
  - name: VDEQS16, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x000000003e800000}}
    run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VDEQS16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile16}}
  - name: VQF322B8_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x000000003e800000
        U#1: &tile17 FP32 shape=16x14 layout=CUBE_M16 | 9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: QF322B8_PRE, RNE
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile17
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RNE, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile1}}
  - name: QF322B8_PRE, RTZ
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile17
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTZ, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile5}}
  - name: QF322B8_PRE, RDN
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile17
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTM, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile6}}
  - name: QF322B8_PRE, RUP
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile17
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTP, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile7}}
  - name: QF322B8_PRE, RNA
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile17
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RNA, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile8}}
  - name: QF322B8_PRE, RTO
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile17
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTO, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile9}}
  - name: QF322B8_PRE, RHB
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile17
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RHB, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile10}}
  - name: QF322HIF8_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: &tile18 FP32 shape=16x14 layout=CUBE_M16 | 33 -33 34 -34 35 -35 37 -37 38 -38 39 -39 0x4c800000 0xcc800000
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile19 HiF8 shape=16x16 layout=CUBE_M16 | 8 -8 9 -8 9 -9 9 -9 10 -9 10 -10 32768 -32768}}
  - name: QF322FP8_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile18
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile20 E4M3 shape=16x16 layout=CUBE_M16 | 8 -8 8 -8 9 -9 9 -9 10 -10 10 -10 448 -448}}
  - name: QF322F32_PRE, RNE
    given:
      a0: 0x73a00000
      tiles:
        U#1: &tile21 FP32 shape=16x14 layout=CUBE_M16 | 8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RNE, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: &tile22 FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200002 0xff200002 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200008 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RTZ
    given:
      a0: 0x73a00000
      tiles:
        U#1: *tile21
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTZ, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200002 0xff200002 0x7f200003 0xff200003 0x7f200006 0xff200006 0x7f200007 0xff200007 0x7f200008 0xff200008 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RDN
    given:
      a0: 0x73a00000
      tiles:
        U#1: *tile21
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTM, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200002 0x7f200002 0xff200003 0x7f200003 0xff200004 0x7f200006 0xff200007 0x7f200007 0xff200008 0x7f200008 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RUP
    given:
      a0: 0x73a00000
      tiles:
        U#1: *tile21
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTP, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200002 0xff200001 0x7f200003 0xff200002 0x7f200004 0xff200003 0x7f200007 0xff200006 0x7f200008 0xff200007 0x7f200009 0xff200008 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RNA
    given:
      a0: 0x73a00000
      tiles:
        U#1: *tile21
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RNA, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200003 0xff200003 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200008 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RTO
    given:
      a0: 0x73a00000
      tiles:
        U#1: *tile21
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RTO, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 (0x7f200003 0xff200003)*2 (0x7f200007 0xff200007)*2 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RHB
    given:
      a0: 0x73a00000
      tiles:
        U#1: *tile21
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, RHB, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200003 0xff200002 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200007 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: VQF322HIF8_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x000000003e800000
        U#1: *tile18
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322HIF8_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile19}}
  - name: QF322F16_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile2
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile12}}
  - name: VQF322F16_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x000000003e800000
        U#1: *tile2
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile12}}
  - name: QF322BF16_PRE, by default
    given:
      a0: 0x75800000
      tiles:
        U#1: *tile14
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: &tile23 BF16 shape=16x16 layout=CUBE_M16 | 1.66e35 0xfa00 1.66e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f
  - name: QS322BF16_PRE, RNE
    given: {a0: 0x75800000, tiles: {U#1: &tile24 S32 shape=16x14 layout=CUBE_M16 | 513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RNE, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: *tile23
  - name: QS322BF16_PRE, RTZ
    given: {a0: 0x75800000, tiles: {U#1: *tile24}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTZ, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.66e35 0xfa00)*3 (1.67e35 0xfa01)*3 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RDN
    given: {a0: 0x75800000, tiles: {U#1: *tile24}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTM, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.66e35 0xfa01)*3 (1.67e35 0xfa02)*3 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RUP
    given: {a0: 0x75800000, tiles: {U#1: *tile24}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTP, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.67e35 0xfa00)*3 (1.69e35 0xfa01)*3 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RNA
    given: {a0: 0x75800000, tiles: {U#1: *tile24}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RNA, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | 1.66e35 0xfa00 (1.67e35 0xfa01)*3 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RTO
    given: {a0: 0x75800000, tiles: {U#1: *tile24}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTO, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.67e35 0xfa01)*6 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RHB
    given: {a0: 0x75800000, tiles: {U#1: *tile24}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RHB, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: BF16 shape=16x16 layout=CUBE_M16 | 1.66e35 0xfa00 1.67e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.69e35 0xfa01 1.69e35 0xfa02 3.39e38 0xff7f
  - name: VQF322BF16_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x0000000075800000
        U#1: *tile14
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: *tile23
  - name: VQF322FP8_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x000000003e800000
        U#1: *tile18
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322FP8_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile20}}
  - name: VQF322F32_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x0000000073a00000
        U#1: *tile21
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: *tile22
  - name: VQS322BF16_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x0000000075800000
        U#1: *tile24
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VQS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#2: *tile23
- rule: Each conversion takes each activation, and finds its parameters after the operation's operands
  given: {tiles: {M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0*5}}
  expect: {tiles: {U#2: FP32 shape=16x6 layout=CUBE_M16 | 6 -2 7 -3 2}}
  cases:
  - name: NoQuant, relu
    given: {tiles: {U#1: &tile25 FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 -8 7 -4 2, N#1: &tile26 FP16 shape=8x24 layout=CUBE_N8 valid=1x18 repeat | 0}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 0 7 0 2}}
  - name: NoQuant, leaky
    given: {a0: 0x1f800}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: NoQuant, parametric
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: F322F16, relu
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 0 7 0 2}}
  - name: F322F16, leaky
    given: {a0: 0x1f800}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR F322F16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: F322F16, parametric
    given:
      tiles:
        T#1: &tile27 U64 valid=1x18 repeat | 129024 128000 131584 129536 131072
        U#1: *tile25
        N#1: *tile26
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: &tile28 FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: VREQ8, relu
    given:
      tiles:
        T#1: &tile29 U64 | (0x000000003f000000 0x000000003f800000)*2 0x000000003f400000
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: BSTART.TMATMUL.ACC S8; B.FPATR VREQ8, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 3 0 4 0 2}}
  - name: VREQ8, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: &tile30 U64 valid=1x18 repeat | 0x000000003f800000*2 0x000000003f000000 0x000000003f800000 0x000000003f400000
        U#1: &tile31 S32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: &tile32 S8 shape=16x24 layout=CUBE_N8 valid=1x18 repeat | 0
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VREQ8, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -4 4 -2 2}}
  - name: VREQ8, parametric
    given:
      tiles:
        T#1: &tile33 U64 | 0x000000003f800000*2 0x000000003f000000 0x000000003f800000 0x000000003f400000
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        U#2: U64 | 129024 128000 131584 129536 131072
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR VREQ8, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S8 shape=16x8 layout=CUBE_M16 | 6 -2 4 -3 2}}
  - name: REQ8, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: *tile31
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR REQ8, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 4 0 1}}
  - name: REQ8, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: BSTART.TMATMUL.ACC S8; B.FPATR REQ8, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: REQ8, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: U64 | 129024 128000 131584 129536 131072
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR REQ8, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VDEQF16, relu
    given:
      tiles:
        T#1: *tile29
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: BSTART.TMATMUL.ACC S8; B.FPATR VDEQF16, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VDEQF16, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile33
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VDEQF16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VDEQF16, parametric
    given:
      tiles:
        T#1: *tile30
        U#1: *tile31
        U#2: *tile27
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR VDEQF16, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#2: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 3.5 -3 1.5}}
  - name: DEQF16, relu
    given: {a0: 0x3f000000, tiles: {U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR DEQF16, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: DEQF16, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: *tile31
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: BSTART.TMATMUL.ACC S8; B.FPATR DEQF16, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: DEQF16, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: U64 | 129024 128000 131584 129536 131072
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR DEQF16, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VSHIFTS322S16, relu
    given:
      tiles:
        T#1: U64 valid=1x18 repeat | (0 0x0000000100000000)*2 0
        U#1: &tile34 S32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 8 12 5 28 3
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: BSTART.TMATMUL.ACC S8; B.FPATR VSHIFTS322S16, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 4 3 2 7 1}}
  - name: VSHIFTS322S16, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: U64 | (0 0x0000000100000000)*2 0
        U#1: S32 shape=16x6 layout=CUBE_M16 | 8 12 5 28 3
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: BSTART.TMATMUL.ACC S8; B.FPATR VSHIFTS322S16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x8 layout=CUBE_M16 | 4 3 2 7 1}}
  - name: VSHIFTS322S16, parametric
    given:
      tiles:
        T#1: U64 | (0 0x0000000100000000)*2 0
        U#1: S32 shape=16x6 layout=CUBE_M16 | 8 12 5 28 3
        U#2: U64 | 129024 128000 131584 129536 131072
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR VSHIFTS322S16, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: S16 shape=16x8 layout=CUBE_M16 | 4 3 2 7 1}}
  - name: SHIFTS322S16, relu
    given: {tiles: {U#1: S32 shape=16x6 layout=CUBE_M16 | 8 12 5 28 3, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR SHIFTS322S16, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 | 4 6 2 14 1}}
  - name: SHIFTS322S16, leaky
    given: {a1: 0x1f800, tiles: {U#1: S32 shape=16x6 layout=CUBE_M16 | 8 12 5 28 3, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR SHIFTS322S16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 | 4 6 2 14 1}}
  - name: SHIFTS322S16, parametric
    given:
      tiles:
        T#1: *tile27
        U#1: *tile34
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: BSTART.TMATMUL.ACC S8; B.FPATR SHIFTS322S16, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 4 6 2 14 1}}
  - name: F322BF16, relu
    run: BSTART.TMATMUL.ACC FP16; B.FPATR F322BF16, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 0 7 0 2}}
  - name: F322BF16, leaky
    given: {a0: 0x1f800, tiles: {U#1: *tile25, N#1: *tile26}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322BF16, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: F322BF16, parametric
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR F322BF16, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: REQ4, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: *tile31
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR REQ4, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S4X2 shape=16x32 layout=CUBE_M16 valid=1x18 repeat | 3 0 4 0 1}}
  - name: REQ4, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: BSTART.TMATMUL.ACC S8; B.FPATR REQ4, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: REQ4, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: U64 | 129024 128000 131584 129536 131072
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR REQ4, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S4X2 shape=16x16 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VREQ4, relu
    given:
      tiles:
        T#1: *tile29
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: BSTART.TMATMUL.ACC S8; B.FPATR VREQ4, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S4X2 shape=16x16 layout=CUBE_M16 | 3 0 4 0 2}}
  - name: VREQ4, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile33
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VREQ4, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S4X2 shape=16x16 layout=CUBE_M16 | 6 -4 4 -2 2}}
  - name: VREQ4, parametric
    given:
      tiles:
        T#1: *tile30
        U#1: *tile31
        U#2: *tile27
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR VREQ4, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S4X2 shape=16x32 layout=CUBE_M16 valid=1x18 repeat | 6 -2 4 -3 2}}
  - name: DEQS16, relu
    given: {a0: 0x3f000000, tiles: {U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR DEQS16, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 | 3 0 4 0 1}}
  - name: DEQS16, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: *tile31
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: BSTART.TMATMUL.ACC S8; B.FPATR DEQS16, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: DEQS16, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: U64 | 129024 128000 131584 129536 131072
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR DEQS16, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VDEQS16, relu
    given:
      tiles:
        T#1: &tile35 U64 valid=1x18 repeat | (0x000000003f000000 0x000000003f800000)*2 0x000000003f400000
        U#1: *tile31
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: BSTART.TMATMUL.ACC S8; B.FPATR VDEQS16, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 3 0 4 0 2}}
  - name: VDEQS16, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile33
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VDEQS16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S16 shape=16x8 layout=CUBE_M16 | 6 -4 4 -2 2}}
  - name: VDEQS16, parametric
    given:
      tiles:
        T#1: *tile33
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        U#2: U64 | 129024 128000 131584 129536 131072
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR VDEQS16, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S16 shape=16x8 layout=CUBE_M16 | 6 -2 4 -3 2}}
  - name: VQF322B8_PRE, relu
    given: {tiles: {T#1: *tile29}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322B8_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 3 0 4 0 2}}
  - name: VQF322B8_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile33}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR VQF322B8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 6 -4 4 -2 2}}
  - name: VQF322B8_PRE, parametric
    given:
      tiles:
        T#1: *tile30
        U#1: *tile25
        U#2: *tile27
        N#1: *tile26
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322B8_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -2 4 -3 2}}
  - name: QF322B8_PRE, relu
    given: {a0: 0x3f000000}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322B8_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 3 0 4 0 1}}
  - name: QF322B8_PRE, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: *tile25
        N#1: *tile26
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322B8_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: QF322B8_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322B8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QF322HIF8_PRE, relu
    given: {a0: 0x3f000000, tiles: {U#1: *tile25, N#1: *tile26}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322HIF8_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: HiF8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1}}
  - name: QF322HIF8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322HIF8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322HIF8_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322HIF8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: HiF8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QF322FP8_PRE, relu
    given: {a0: 0x3f000000}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322FP8_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322FP8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322FP8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322FP8_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: *tile27
        U#1: *tile25
        N#1: *tile26
    run: |
      BSTART.TMATMUL.ACC FP16; B.FPATR QF322FP8_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: E4M3 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: QF322F32_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F32_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322F32_PRE, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: *tile25
        N#1: *tile26
    run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322F32_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: QF322F32_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F32_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: VQF322HIF8_PRE, relu
    given:
      tiles:
        T#1: *tile35
        U#1: *tile25
        N#1: *tile26
    run: BSTART.TMATMUL.ACC FP16; B.FPATR VQF322HIF8_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: HiF8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1.5}}
  - name: VQF322HIF8_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile33}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322HIF8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: HiF8 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322HIF8_PRE, parametric
    given: {tiles: {T#1: *tile33, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.FPATR VQF322HIF8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: HiF8 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: QF322F16_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322F16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322F16_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322F16_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: *tile27
        U#1: *tile25
        N#1: *tile26
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: *tile28}}
  - name: VQF322F16_PRE, relu
    given: {tiles: {T#1: *tile29}}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR VQF322F16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322F16_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile30
        U#1: *tile25
        N#1: *tile26
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F16_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 3.5 -2 1.5}}
  - name: VQF322F16_PRE, parametric
    given: {tiles: {T#1: *tile33, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.FPATR VQF322F16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP16 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: QF322BF16_PRE, relu
    given: {a0: 0x3f000000, tiles: {U#1: *tile25, N#1: *tile26}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322BF16_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1}}
  - name: QF322BF16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322BF16_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322BF16_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322BF16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QS322BF16_PRE, relu
    given: {a0: 0x3f000000, tiles: {U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR QS322BF16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QS322BF16_PRE, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR QS322BF16_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QS322BF16_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: *tile27
        U#1: *tile31
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: BSTART.TMATMUL.ACC S8; B.FPATR QS322BF16_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: VQF322BF16_PRE, relu
    given: {tiles: {T#1: *tile29}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322BF16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322BF16_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile30
        U#1: *tile25
        N#1: *tile26
    run: |
      BSTART.TMATMUL.ACC FP16; B.FPATR VQF322BF16_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: &tile36 BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 3.5 -2 1.5}}
  - name: VQF322BF16_PRE, parametric
    given: {tiles: {T#1: *tile33, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322BF16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: &tile37 BF16 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: VQF322FP8_PRE, relu
    given:
      tiles:
        T#1: *tile35
        U#1: *tile25
        N#1: *tile26
    run: BSTART.TMATMUL.ACC FP16; B.FPATR VQF322FP8_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: E4M3 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1.5}}
  - name: VQF322FP8_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile33}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322FP8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: E4M3 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322FP8_PRE, parametric
    given: {tiles: {T#1: *tile33, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.FPATR VQF322FP8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: E4M3 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: VQF322F32_PRE, relu
    given: {tiles: {T#1: *tile29}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F32_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x6 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322F32_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile33}}
    run: |
      BSTART.TMATMUL.ACC FP16; B.FPATR VQF322F32_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x6 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322F32_PRE, parametric
    given:
      tiles:
        T#1: *tile30
        U#1: *tile25
        U#2: *tile27
        N#1: *tile26
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F32_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 -2 3.5 -3 1.5}}
  - name: VQS322BF16_PRE, relu
    given:
      tiles:
        T#1: *tile29
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: BSTART.TMATMUL.ACC S8; B.FPATR VQS322BF16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQS322BF16_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile30
        U#1: *tile31
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR VQS322BF16_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: *tile36}}
  - name: VQS322BF16_PRE, parametric
    given:
      tiles:
        T#1: *tile33
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        U#2: U64 | 129024 128000 131584 129536 131072
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR VQS322BF16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: *tile37}}
- rule: The maxima are of the raw sums, by value or by magnitude
  cases:
  - name: rows of FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -0.5 1.5 2 | 1.25 -1.75 3.5
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | 3.5 | -0.25
        N#1: E2M3 shape=16x8 layout=CUBE_N8 | 1.5 -7.5 6
    run: BSTART.TMATMUL.ACC E2M3; B.FPATR RowMax; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 4.75 -24.75 23 | 0.875 0.125 2, U#2: FP32 | 23 | 2}}
  - name: rows of FP32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3 -1.5 1.75 | -1.25 -2 -0.5
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | 0.375 | -1
        N#1: E2M3 shape=16x8 layout=CUBE_N8 | 1.5 -1.125 3.25
    run: |
      BSTART.TMATMUL.ACC E2M3; B.FPATR F322BF16, RowMax, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | -2.4375 0xbff6 2.96875 | -2.75 -0.875 -3.75, U#2: FP32 | 2.96875 | 3.75}}
  - name: rows from RowMaxIn of FP32
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        T#1: FP32 | 0x3f942177 | 0xbee5e31a
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 3.5 -0.75 2 | 1.25 -2.5 -0.5
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | 1.5 | 3.25
        N#1: E2M3 shape=16x8 layout=CUBE_N8 | -5.5 -0.75 5.5
    run: |
      BSTART.TMATMUL.ACC E2M3; B.FPATR QF322BF16_PRE, RowMax, RowMaxInit; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x4 layout=CUBE_M16 | -4.75 -1.875 10.25 | -16.625 -4.9375 17.375, M#2: FP32 | 10.25 | 17.375}}
  - name: rows from RowMaxIn of FP32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 | 0x3f1879df | 0x40eeb0f0
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 -0.5 3 | -1.25 -0.75 2
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | 1.875 | 1.125
        N#1: E2M3 shape=16x8 layout=CUBE_N8 | 2 3.75 0.875
    run: |
      BSTART.TMATMUL.ACC E2M3; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 0.25 6.53125 0x40948000 | 1 3.46875 0x403f0000, M#2: FP32 | 6.53125 | 0x40eeb0f0}}
  - name: groups of FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | -2.5 3.5 -1.75 -2 1.5 0.5 2
         | -3.5 -2.5 -0.5 -0.75 -1.25 3 -3
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | 2.25 | 7
        N#1: E2M3 shape=16x16 layout=CUBE_N8 | 1.625 -4 6.5 -2.25 -1.25 -4.5 -0.375 1.625 -4 6.5
    run: |
      BSTART.TMATMUL.ACC E2M3; B.FPATR Group8, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 1.15625 -5.5 12.875 -7.0625 -1.3125 -9.625 1.15625
         | 7.875 -30.5 45 -16.5 -10 -28.5 -5.625
        U#2: FP32 | 12.875 12.875 | 45 45
  - name: groups of FP32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        T#1: U64 valid=1x10 repeat | 0x000000003f800000
        U#1: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | -0.75 1.75 -1.75 1.5 0.5 2.5 2
         | -3 3.5 2 -1.25 2.5 0.5 -1.5
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | -7.5 | 5
        N#1: E2M3 shape=16x16 layout=CUBE_N8 | 2.75 -1.75 -1.5 1.25 0.75 7 -2 2.75 -1.75 -1.5
    run: |
      BSTART.TMATMUL.ACC E2M3; B.FPATR VQF322BF16_PRE, Group8, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<512B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        U#2: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | -21.375 14.875 9.5 -7.875 -5.125 -50 17
         | 10.75 -5.25 -5.5 5 6.25 35.5 -11.5
        M#2: FP32 | 50 14.875 | 35.5 5.5
  - name: rows and groups of FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 1.75 -0.5 -1.5 -0.75 -2 2.5 1.25
         | -3 -1.25 -3.5 -2 0.5 -2.5 0.75
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | 2.5 | -5
        N#1: E2M3 shape=16x16 layout=CUBE_N8 | -0.5 6.5 4.5 1.5 4 1.625 7.5 -0.5 6.5 4.5
    run: |
      BSTART.TMATMUL.ACC E2M3; B.FPATR F322BF16, Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | 0.5 15.75 9.75 3 8 6.5625 20
         | -0.5 -33.75 -26 -9.5 -19.5 -10.625 -36.75
        U#2: FP32 | 20 | -0.5
        M#2: FP32 | 20 15.75 | -0.5 -26
  - name: rows and groups of FP32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | -0.75 -3 1.5 1.75 -2.5 1.5 -2.5
         | -0.5 -1.25 3.5 -3 -1.75 0.5 -1.25
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | -2 | -5.5
        N#1: E2M3 shape=16x16 layout=CUBE_N8 | 6.5 -5.5 3 2.5 -7.5 -4.5 -7.5 6.5 -5.5 3
    run: |
      BSTART.TMATMUL.ACC E2M3; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | -13.75 8 -4.5 -3.25 12.5 10.5 12.5
         | -36.25 29 -13 -16.75 39.5 25.25 40
        U#2: FP32 | 13.75 | 40
        M#2: FP32 | 13.75 8 | 40 29
  - name: rows of S32
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 | 54 37 6 | 26 2 17
        M#1: S8 shape=16x8 layout=CUBE_M16 | 95 | 45
        N#1: S8 shape=16x8 layout=CUBE_N8 | 64 -76 76
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR QS322BF16_PRE, RowMax; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 6144 -7168 7232 | 2912 -3424 3440, U#2: S32 | 7226 | 3437}}
  - name: rows of S32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 | 59 25 5 | 38 10 55
        M#1: S8 shape=16x8 layout=CUBE_M16 | -125 | -99
        N#1: S8 shape=16x8 layout=CUBE_N8 | 92 -63 -83
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR RowMax, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | -11441 7900 10380 | -9070 6247 8272, U#2: S32 | 11441 | 9070}}
  - name: rows from RowMaxIn of S32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S32 | 0x94b31931 | 0x3e43d610
        U#1: S32 shape=16x4 layout=CUBE_M16 | 3 36 54 | 46 6 4
        M#1: S8 shape=16x8 layout=CUBE_M16 | -18 | 57
        N#1: S8 shape=16x8 layout=CUBE_N8 | 70 -105 107
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR RowMax, RowMaxInit; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: S32 shape=16x4 layout=CUBE_M16 | -1257 1926 -1872 | 4036 -5979 6103, M#2: S32 | 1926 | 0x3e43d610}}
  - name: rows from RowMaxIn of S32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S32 | 0xea1ef92d | 0xf8094369
        U#1: S32 shape=16x4 layout=CUBE_M16 | 34 40 47 | 57 52 2
        U#2: U64 | 0x000000003f800000*3
        M#1: S8 shape=16x8 layout=CUBE_M16 | 27 | 118
        N#1: S8 shape=16x8 layout=CUBE_N8 | -110 -98 -97
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR VQS322BF16_PRE, RowMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: BF16 shape=16x4 layout=CUBE_M16 | -2944 -2608 -2576 | -12928 -11520 -11456, N#2: S32 | 0x15e106d3 | 0x07f6bc97}}
  - name: groups of S32
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        U#1: S32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat | 24 54 10 13 51 36 21 | 16 42 27 53 3 29 37
        M#1: S8 shape=16x8 layout=CUBE_M16 | -92 | -89
        N#1: S8 shape=16x16 layout=CUBE_N8 | 9 2 -48 74 -23 2 65 9 2 -48
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR QS322BF16_PRE, Group8, GroupMax; C.B.DIMI 2, 10, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | -804 -130 4416 -6784 2160 -148 -5952
         | -784 -136 4288 -6528 2048 -149 -5760
        U#2: S32 | 4426 4426 | 4299 4299
  - name: groups of S32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat | 28 29 33 7 3 54 17 | 31 42 20 12 43 59 56
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 37
        N#1: S8 shape=16x16 layout=CUBE_N8 | -60 -54 43 12 -9 -128 67 -60 -54 43
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: S32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | -32 -25 76 19 -6 -74 84
         | -2189 -1956 1611 456 -290 -4677 2535
        U#2: S32 | 84 76 | 4677 1956
  - name: rows and groups of S32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat | 39 34 3 58 29 12 44 | 6 48 52 36 47 13 30
        M#1: S8 shape=16x8 layout=CUBE_M16 | 95 | -58
        N#1: S8 shape=16x16 layout=CUBE_N8 | 53 -114 -19 106 -21 97 57 53 -114 -19
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: S32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 5074 -10796 -1802 10128 -1966 9227 5459
         | -3068 6660 1154 -6112 1265 -5613 -3276
        U#2: S32 | 10128 | 6660
        M#2: S32 | 10128 -1802 | 6660 6660
  - name: rows and groups of S32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        T#1: U64 valid=1x10 repeat | 0x000000003f800000
        U#1: S32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat | 59 21 26 27 44 33 25 | 57 35 51 5 40 50 10
        M#1: S8 shape=16x8 layout=CUBE_M16 | -83 | -128
        N#1: S8 shape=16x16 layout=CUBE_N8 | 49 27 -84 -19 43 -66 82 49 27 -84
    run: |
      BSTART.TMATMUL.ACC S8; B.FPATR VQS322BF16_PRE, Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<512B>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | -4000 -2224 7008 1600 -3520 5504 -6784
         | -6208 -3424 10816 2432 -5472 8512 -10496
        M#2: S32 | 6998 | 10803
        N#2: S32 | 6998 6998 | 10803 10803
  - name: rows of U32
    given:
      tiles:
        U#1: U32 shape=16x4 layout=CUBE_M16 | 23 42 18 | 57 48 46
        M#1: U8 shape=16x8 layout=CUBE_M16 | 131 | 51
        N#1: U8 shape=16x8 layout=CUBE_N8 | 18 189 93
    run: BSTART.TMATMUL.ACC U8; B.FPATR RowMax; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 2381 24801 12201 | 975 9687 4789, U#2: U32 | 24801 | 9687}}
  - name: rows of U32, by magnitude
    given:
      tiles:
        U#1: U32 shape=16x4 layout=CUBE_M16 | 56 38 16 | 14 35 23
        M#1: U8 shape=16x8 layout=CUBE_M16 | 48 | 35
        N#1: U8 shape=16x8 layout=CUBE_N8 | 175 95 146
    run: |
      BSTART.TMATMUL.ACC U8; B.FPATR RowMax, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 8456 4598 7024 | 6139 3360 5133, U#2: U32 | 8456 | 6139}}
  - name: rows from RowMaxIn of U32
    given:
      tiles:
        T#1: U32 | 0xdea49bed | 0x88a90546
        U#1: U32 shape=16x4 layout=CUBE_M16 | 7 17 31 | 45 3 2
        M#1: U8 shape=16x8 layout=CUBE_M16 | 192 | 104
        N#1: U8 shape=16x8 layout=CUBE_N8 | 64 60 249
    run: |
      BSTART.TMATMUL.ACC U8; B.FPATR RowMax, RowMaxInit; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: U32 shape=16x4 layout=CUBE_M16 | 12295 11537 47839 | 6701 6243 25898, M#2: U32 | 0xdea49bed | 0x88a90546}}
  - name: rows from RowMaxIn of U32, by magnitude
    given:
      tiles:
        T#1: U32 | 0x9b611129 | 0x0c99828d
        U#1: U32 shape=16x4 layout=CUBE_M16 | 31 37 8 | 23 3 55
        M#1: U8 shape=16x8 layout=CUBE_M16 | 13 | 72
        N#1: U8 shape=16x8 layout=CUBE_N8 | 51 184 118
    run: |
      BSTART.TMATMUL.ACC U8; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: U32 shape=16x4 layout=CUBE_M16 | 694 2429 1542 | 3695 13251 8551, M#2: U32 | 0x9b611129 | 0x0c99828d}}
  - name: groups of U32
    given:
      tiles:
        U#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat | 3 32 18 44 40 19 30 | 36 8 4 42 5 21 43
        M#1: U8 shape=16x8 layout=CUBE_M16 | 116 | 116
        N#1: U8 shape=16x16 layout=CUBE_N8 | 220 200 108 183 64 202 154 220 200 108
    run: |
      BSTART.TMATMUL.ACC U8; B.FPATR Group8, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 25523 23232 12546 21272 7464 23451 17894
         | 25556 23208 12532 21270 7429 23453 17907
        U#2: U32 | 25523 23232 | 25556 23208
  - name: groups of U32, by magnitude
    given:
      tiles:
        U#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat | 49 39 46 2 41 5 55 | 31 16 43 20 42 33 48
        M#1: U8 shape=16x8 layout=CUBE_M16 | 239 | 79
        N#1: U8 shape=16x16 layout=CUBE_N8 | 26 190 110 20 181 190 154 26 190 110
    run: |
      BSTART.TMATMUL.ACC U8; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 6263 45449 26336 4782 43300 45415 36861
         | 2085 15026 8733 1600 14341 15043 12214
        U#2: U32 | 45449 45449 | 15043 15026
  - name: rows and groups of U32
    given:
      tiles:
        U#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat | 9 48 20 3 55 54 24 | 52 36 5 27 41 38 56
        M#1: U8 shape=16x8 layout=CUBE_M16 | 37 | 119
        N#1: U8 shape=16x16 layout=CUBE_N8 | 17 99 79 104 86 153 5 17 99 79
    run: |
      BSTART.TMATMUL.ACC U8; B.FPATR Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 638 3711 2943 3851 3237 5715 209
         | 2075 11817 9406 12403 10275 18245 651
        U#2: U32 | 5715 | 18245
        M#2: U32 | 5715 3711 | 18245 11817
  - name: rows and groups of U32, by magnitude
    given:
      tiles:
        U#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat | 5 15 31 28 55 46 41 | 50 14 30 37 6 49 17
        M#1: U8 shape=16x8 layout=CUBE_M16 | 231 | 233
        N#1: U8 shape=16x16 layout=CUBE_N8 | 119 139 9 253 72 192 191 119 139 9
    run: |
      BSTART.TMATMUL.ACC U8; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 27494 32124 2110 58471 16687 44398 44162
         | 27777 32401 2127 58986 16782 44785 44520
        U#2: U32 | 58471 | 58986
        M#2: U32 | 58471 32124 | 58986 32401
- rule: Every bit of a scale's or a slope's fraction counts
  given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 3 -5, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: QF322F32_PRE by 1.3330078125
    given: {a0: 0x3faaa000}
    expect: {tiles: {T#1: &tile38 FP32 shape=16x2 layout=CUBE_M16 | 0x407ff000 0xc0d54800}}
  - name: VQF322F32_PRE by 1.3330078125
    given: {tiles: {T#1: U64 | 0x000000003faaa000*2}}
    run: &run39 BSTART.TMATMUL.ACC FP16; B.FPATR VQF322F32_PRE; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: *tile38}}
  - name: a slope of 1.3330078125
    given: {a0: 0x1fd55}
    run: &run40 BSTART.TMATMUL.ACC FP16; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 3 0xc0d54800}}
  - name: QF322F32_PRE by 3.33203125
    given: {a0: 0x40554000}
    expect: {tiles: {T#1: &tile41 FP32 shape=16x2 layout=CUBE_M16 | 0x411ff000 0xc1854800}}
  - name: VQF322F32_PRE by 3.33203125
    given: {tiles: {T#1: U64 | 0x0000000040554000*2}}
    run: *run39
    expect: {tiles: {U#2: *tile41}}
  - name: a slope of 3.33203125
    given: {a0: 0x202aa}
    run: *run40
    expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 3 0xc1854800}}
- rule: The last column's scale and slope are checked too
  given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -3 3.5, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.25, N#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5 -1.25}}
  run: &run42 BSTART.TMATMUL.ACC FP16; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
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
    run: BSTART.TMATMUL.ACC FP16; B.FPATR PReLU; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Parameters are in a row-major tile
  cases:
  - name: scales by columns
    breaks: source-row-major
    given:
      tiles:
        T#1: U64 layout=ColumnMajor | 0x000000003f800000*2
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -3 3.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.25
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5 -1.25
    run: *run42
- rule: The last column's scale and slope are checked too
  cases:
  - name: a slope of 20 bits
    breaks: slope-fits
    given:
      a0: 0x9fc00
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | -3 3.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1.25
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5 -1.25
    run: *run40
- rule: Each source, those of B.FPATR too, is defined and has just the valid region of its role
  breaks: role-region
  given:
    tiles:
      U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.5
      M#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.25
      N#1: E4M3 shape=16x8 layout=CUBE_N8 | -3.5
      T#1: FP32 | 7
      U#2: U64 | 0x000000003f800000
      M#2: U64 | 129024
  cases:
  - name: C too high
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.5 | 1.5}}
  - name: C too wide
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.5 1.5}}
  - name: A too high
    given: {tiles: {M#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.25 | -1.25}}
  - name: A too wide
    given: {tiles: {M#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.25 -1.25}}
  - name: B too high
    given: {tiles: {N#1: E4M3 shape=16x8 layout=CUBE_N8 | -3.5 | -3.5}}
  - name: B too wide
    given: {tiles: {N#1: E4M3 shape=16x8 layout=CUBE_N8 | -3.5 -3.5}}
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
