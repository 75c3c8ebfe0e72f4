id: AVS-TILE-TGEMV-ACC-POST-PROCESSING-001
summary: "TGEMV_ACC: output rounding, activated outputs, output maxima, long parameters, last parameters, every role"
instruction: TGEMV_ACC
origin: avs fill, with the model's results
given: {tiles: {U#1: FP32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x16 layout=CUBE_N8 valid=1x14 repeat | 0}}
run: |
  BSTART.TGEMV.ACC E4M3; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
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
    run: BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | 4096 -4096 4096 -4096 4100 -4100 4100 -4100 4104 -4104 4104 -4104 65504 -65504}}
  - name: VREQ8, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x000000003e800000, U#1: &tile4 S32 shape=16x14 layout=CUBE_M16 | 9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 4096 -4096}}
    run: BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR VREQ8; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: REQ8, RNE
    given: {a0: 0x3e800000, tiles: {U#1: *tile4}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RNE, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile1}}
  - name: REQ8, RTZ
    given: {a0: 0x3e800000, tiles: {U#1: *tile4}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTZ, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile5 S8 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 127 -128}}
  - name: REQ8, RDN
    given: {a0: 0x3e800000, tiles: {U#1: *tile4}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTM, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile6 S8 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 127 -128}}
  - name: REQ8, RUP
    given: {a0: 0x3e800000, tiles: {U#1: *tile4}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTP, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile7 S8 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 127 -128}}
  - name: REQ8, RNA
    given: {a0: 0x3e800000, tiles: {U#1: *tile4}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RNA, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile8 S8 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 127 -128}}
  - name: REQ8, RTO
    given: {a0: 0x3e800000, tiles: {U#1: *tile4}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTO, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile9 S8 shape=16x16 layout=CUBE_M16 | (3 -3)*6 127 -128}}
  - name: REQ8, RHB
    given: {a0: 0x3e800000, tiles: {U#1: *tile4}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RHB, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile10 S8 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 127 -128}}
  - name: VDEQF16, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x000000003e800000
        U#1: &tile11 S32 shape=16x14 layout=CUBE_M16 | 4097 -4097 4098 -4098 4099 -4099 4101 -4101 4102 -4102 4103 -4103 0x04000000 0xfc000000
    run: BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR VDEQF16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: &tile12 FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 1024 -1024 1025 -1025 1025 -1025 1026 -1026 1026 -1026 65504 -65504}}
  - name: DEQF16, RNE
    given: {a0: 0x3e800000, tiles: {U#1: *tile11}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RNE, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile12}}
  - name: DEQF16, RTZ
    given: {a0: 0x3e800000, tiles: {U#1: *tile11}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTZ, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1024 -1024)*3 (1025 -1025)*3 65504 -65504}}
  - name: DEQF16, RDN
    given: {a0: 0x3e800000, tiles: {U#1: *tile11}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTM, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1024 -1025)*3 (1025 -1026)*3 65504 -65504}}
  - name: DEQF16, RUP
    given: {a0: 0x3e800000, tiles: {U#1: *tile11}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTP, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1025 -1024)*3 (1026 -1025)*3 65504 -65504}}
  - name: DEQF16, RNA
    given: {a0: 0x3e800000, tiles: {U#1: *tile11}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RNA, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 (1025 -1025)*3 1026 -1026 1026 -1026 65504 -65504}}
  - name: DEQF16, RTO
    given: {a0: 0x3e800000, tiles: {U#1: *tile11}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTO, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | (1025 -1025)*6 65504 -65504}}
  - name: DEQF16, RHB
    given: {a0: 0x3e800000, tiles: {U#1: *tile11}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RHB, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 1025 -1024 1025 -1025 1025 -1025 1026 -1025 1026 -1026 65504 -65504}}
  - name: VSHIFTS322S16
    given: {tiles: {T#1: U64 | 0x0000000200000000 0 0x0000000800000000, U#1: &tile13 S32 shape=16x4 layout=CUBE_M16 | -37 4099 -70000, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0}}
    run: BSTART.TGEMV.ACC S8; B.FPATR VSHIFTS322S16; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x4 layout=CUBE_M16 | -5 2049 -137}}
  - name: SHIFTS322S16
    given: {a0: 0x200000000, tiles: {U#1: *tile13, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0}}
    run: BSTART.TGEMV.ACC S8; B.FPATR SHIFTS322S16; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | -5 512 -8750}}
  - name: F322BF16, by default
    given:
      tiles:
        U#1: &tile14 FP32 shape=16x14 layout=CUBE_M16 | 513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x4c800000 0xcc800000
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322BF16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | 512 -512 512 -512 516 -516 516 -516 520 -520 520 -520 6.7e7 -6.7e7}}
  - name: REQ4, RNE
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RNE, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile15 S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 7 -8}}
  - name: REQ4, RTZ
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTZ, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 7 -8}}
  - name: REQ4, RDN
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTM, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 7 -8}}
  - name: REQ4, RUP
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTP, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 7 -8}}
  - name: REQ4, RNA
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RNA, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 7 -8}}
  - name: REQ4, RTO
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTO, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | (3 -3)*6 7 -8}}
  - name: REQ4, RHB
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RHB, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 7 -8}}
  - name: VREQ4, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x000000003e800000}}
    run: BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR VREQ4; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile15}}
  - name: DEQS16, RNE
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RNE, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile16 S16 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 32767 -32768}}
  - name: DEQS16, RTZ
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTZ, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 32767 -32768}}
  - name: DEQS16, RDN
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTM, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 32767 -32768}}
  - name: DEQS16, RUP
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTP, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 32767 -32768}}
  - name: DEQS16, RNA
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RNA, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 32767 -32768}}
  - name: DEQS16, RTO
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTO, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | (3 -3)*6 32767 -32768}}
  - name: DEQS16, RHB
    given: {a0: 0x3e800000}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RHB, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 32767 -32768}}
  - name: VDEQS16, by default
    given: {tiles: {T#1: U64 valid=1x14 repeat | 0x000000003e800000}}
    run: BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR VDEQS16; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile16}}
  - name: VQF322B8_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x000000003e800000
        U#1: &tile17 FP32 shape=16x14 layout=CUBE_M16 | 9 -9 10 -10 11 -11 13 -13 14 -14 15 -15 0x4c800000 0xcc800000
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: QF322B8_PRE, RNE
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile17
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, RNE, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile1}}
  - name: QF322B8_PRE, RTZ
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile17
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, RTZ, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile5}}
  - name: QF322B8_PRE, RDN
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile17
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, RTM, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile6}}
  - name: QF322B8_PRE, RUP
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile17
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, RTP, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile7}}
  - name: QF322B8_PRE, RNA
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile17
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, RNA, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile8}}
  - name: QF322B8_PRE, RTO
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile17
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, RTO, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile9}}
  - name: QF322B8_PRE, RHB
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile17
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, RHB, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile10}}
  - name: QF322HIF8_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: &tile18 FP32 shape=16x14 layout=CUBE_M16 | 33 -33 34 -34 35 -35 37 -37 38 -38 39 -39 0x4c800000 0xcc800000
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile19 HiF8 shape=16x16 layout=CUBE_M16 | 8 -8 9 -8 9 -9 9 -9 10 -9 10 -10 32768 -32768}}
  - name: QF322FP8_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile18
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile20 E4M3 shape=16x16 layout=CUBE_M16 | 8 -8 8 -8 9 -9 9 -9 10 -10 10 -10 448 -448}}
  - name: QF322F32_PRE, RNE
    given:
      a0: 0x73a00000
      tiles:
        U#1: &tile21 FP32 shape=16x14 layout=CUBE_M16 | 8388609 0xcb000001 8388610 0xcb000002 8388611 0xcb000003 8388613 0xcb000005 8388614 0xcb000006 8388615 0xcb000007 0x4c800000 0xcc800000
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, RNE, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, RTZ, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, RTM, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, RTP, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, RNA, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, RTO, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, RHB, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322HIF8_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile19}}
  - name: QF322F16_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: *tile2
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile12}}
  - name: VQF322F16_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x000000003e800000
        U#1: *tile2
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile12}}
  - name: QF322BF16_PRE, by default
    given:
      a0: 0x75800000
      tiles:
        U#1: *tile14
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: &tile23 BF16 shape=16x16 layout=CUBE_M16 | 1.66e35 0xfa00 1.66e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f
  - name: QS322BF16_PRE, RNE
    given: {a0: 0x75800000, tiles: {U#1: &tile24 S32 shape=16x14 layout=CUBE_M16 | 513 -513 514 -514 515 -515 517 -517 518 -518 519 -519 0x04000000 0xfc000000}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RNE, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: *tile23
  - name: QS322BF16_PRE, RTZ
    given: {a0: 0x75800000, tiles: {U#1: *tile24}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTZ, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.66e35 0xfa00)*3 (1.67e35 0xfa01)*3 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RDN
    given: {a0: 0x75800000, tiles: {U#1: *tile24}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTM, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.66e35 0xfa01)*3 (1.67e35 0xfa02)*3 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RUP
    given: {a0: 0x75800000, tiles: {U#1: *tile24}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTP, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.67e35 0xfa00)*3 (1.69e35 0xfa01)*3 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RNA
    given: {a0: 0x75800000, tiles: {U#1: *tile24}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RNA, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | 1.66e35 0xfa00 (1.67e35 0xfa01)*3 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RTO
    given: {a0: 0x75800000, tiles: {U#1: *tile24}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RTO, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x16 layout=CUBE_M16 | (1.67e35 0xfa01)*6 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RHB
    given: {a0: 0x75800000, tiles: {U#1: *tile24}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, RHB, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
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
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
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
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322FP8_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#2: *tile20}}
  - name: VQF322F32_PRE, by default
    given:
      tiles:
        T#1: U64 valid=1x14 repeat | 0x0000000073a00000
        U#1: *tile21
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: *tile3
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F32_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR VQS322BF16_PRE; C.B.DIMI 1, 14, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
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
    run: BSTART.TGEMV.ACC FP16; B.FPATR ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 0 7 0 2}}
  - name: NoQuant, leaky
    given: {a0: 0x1f800}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: NoQuant, parametric
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TGEMV.ACC FP16; B.FPATR PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: F322F16, relu
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 0 7 0 2}}
  - name: F322F16, leaky
    given: {a0: 0x1f800}
    run: BSTART.TGEMV.ACC FP16; B.FPATR F322F16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: F322F16, parametric
    given:
      tiles:
        T#1: &tile27 U64 valid=1x18 repeat | 129024 128000 131584 129536 131072
        U#1: *tile25
        N#1: *tile26
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: &tile28 FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: VREQ8, relu
    given:
      tiles:
        T#1: &tile29 U64 | (0x000000003f000000 0x000000003f800000)*2 0x000000003f400000
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: BSTART.TGEMV.ACC S8; B.FPATR VREQ8, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR VREQ8, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.FPATR VREQ8, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S8 shape=16x8 layout=CUBE_M16 | 6 -2 4 -3 2}}
  - name: REQ8, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: *tile31
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR REQ8, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 4 0 1}}
  - name: REQ8, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: BSTART.TGEMV.ACC S8; B.FPATR REQ8, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR REQ8, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VDEQF16, relu
    given:
      tiles:
        T#1: *tile29
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: BSTART.TGEMV.ACC S8; B.FPATR VDEQF16, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR VDEQF16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.FPATR VDEQF16, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#2: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 3.5 -3 1.5}}
  - name: DEQF16, relu
    given: {a0: 0x3f000000, tiles: {U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR DEQF16, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: DEQF16, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: *tile31
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: BSTART.TGEMV.ACC S8; B.FPATR DEQF16, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR DEQF16, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VSHIFTS322S16, relu
    given:
      tiles:
        T#1: U64 valid=1x18 repeat | (0 0x0000000100000000)*2 0
        U#1: &tile34 S32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 8 12 5 28 3
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: BSTART.TGEMV.ACC S8; B.FPATR VSHIFTS322S16, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 4 3 2 7 1}}
  - name: VSHIFTS322S16, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: U64 | (0 0x0000000100000000)*2 0
        U#1: S32 shape=16x6 layout=CUBE_M16 | 8 12 5 28 3
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: BSTART.TGEMV.ACC S8; B.FPATR VSHIFTS322S16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.FPATR VSHIFTS322S16, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: S16 shape=16x8 layout=CUBE_M16 | 4 3 2 7 1}}
  - name: SHIFTS322S16, relu
    given: {tiles: {U#1: S32 shape=16x6 layout=CUBE_M16 | 8 12 5 28 3, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5}}
    run: BSTART.TGEMV.ACC S8; B.FPATR SHIFTS322S16, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 | 4 6 2 14 1}}
  - name: SHIFTS322S16, leaky
    given: {a1: 0x1f800, tiles: {U#1: S32 shape=16x6 layout=CUBE_M16 | 8 12 5 28 3, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5}}
    run: BSTART.TGEMV.ACC S8; B.FPATR SHIFTS322S16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 | 4 6 2 14 1}}
  - name: SHIFTS322S16, parametric
    given:
      tiles:
        T#1: *tile27
        U#1: *tile34
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: BSTART.TGEMV.ACC S8; B.FPATR SHIFTS322S16, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 4 6 2 14 1}}
  - name: F322BF16, relu
    run: BSTART.TGEMV.ACC FP16; B.FPATR F322BF16, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 0 7 0 2}}
  - name: F322BF16, leaky
    given: {a0: 0x1f800, tiles: {U#1: *tile25, N#1: *tile26}}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322BF16, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: F322BF16, parametric
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TGEMV.ACC FP16; B.FPATR F322BF16, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: REQ4, relu
    given:
      a0: 0x3f000000
      tiles:
        U#1: *tile31
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR REQ4, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S4X2 shape=16x32 layout=CUBE_M16 valid=1x18 repeat | 3 0 4 0 1}}
  - name: REQ4, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: BSTART.TGEMV.ACC S8; B.FPATR REQ4, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR REQ4, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S4X2 shape=16x16 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VREQ4, relu
    given:
      tiles:
        T#1: *tile29
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: BSTART.TGEMV.ACC S8; B.FPATR VREQ4, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR VREQ4, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.FPATR VREQ4, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S4X2 shape=16x32 layout=CUBE_M16 valid=1x18 repeat | 6 -2 4 -3 2}}
  - name: DEQS16, relu
    given: {a0: 0x3f000000, tiles: {U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5}}
    run: |
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR DEQS16, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 | 3 0 4 0 1}}
  - name: DEQS16, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: *tile31
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: BSTART.TGEMV.ACC S8; B.FPATR DEQS16, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR DEQS16, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VDEQS16, relu
    given:
      tiles:
        T#1: &tile35 U64 valid=1x18 repeat | (0x000000003f000000 0x000000003f800000)*2 0x000000003f400000
        U#1: *tile31
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: BSTART.TGEMV.ACC S8; B.FPATR VDEQS16, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR VDEQS16, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.FPATR VDEQS16, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S16 shape=16x8 layout=CUBE_M16 | 6 -2 4 -3 2}}
  - name: VQF322B8_PRE, relu
    given: {tiles: {T#1: *tile29}}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322B8_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 3 0 4 0 2}}
  - name: VQF322B8_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile33}}
    run: BSTART.TGEMV.ACC FP16; B.FPATR VQF322B8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 6 -4 4 -2 2}}
  - name: VQF322B8_PRE, parametric
    given:
      tiles:
        T#1: *tile30
        U#1: *tile25
        U#2: *tile27
        N#1: *tile26
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322B8_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -2 4 -3 2}}
  - name: QF322B8_PRE, relu
    given: {a0: 0x3f000000}
    run: BSTART.TGEMV.ACC FP16; B.FPATR QF322B8_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 3 0 4 0 1}}
  - name: QF322B8_PRE, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: *tile25
        N#1: *tile26
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322B8_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: QF322B8_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TGEMV.ACC FP16; B.FPATR QF322B8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QF322HIF8_PRE, relu
    given: {a0: 0x3f000000, tiles: {U#1: *tile25, N#1: *tile26}}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322HIF8_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: HiF8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1}}
  - name: QF322HIF8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TGEMV.ACC FP16; B.FPATR QF322HIF8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322HIF8_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322HIF8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: HiF8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QF322FP8_PRE, relu
    given: {a0: 0x3f000000}
    run: BSTART.TGEMV.ACC FP16; B.FPATR QF322FP8_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322FP8_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322FP8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322FP8_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: *tile27
        U#1: *tile25
        N#1: *tile26
    run: BSTART.TGEMV.ACC FP16; B.FPATR QF322FP8_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: E4M3 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: QF322F32_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F32_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322F32_PRE, leaky
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: *tile25
        N#1: *tile26
    run: BSTART.TGEMV.ACC FP16; B.FPATR QF322F32_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: QF322F32_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F32_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: VQF322HIF8_PRE, relu
    given:
      tiles:
        T#1: *tile35
        U#1: *tile25
        N#1: *tile26
    run: BSTART.TGEMV.ACC FP16; B.FPATR VQF322HIF8_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: HiF8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1.5}}
  - name: VQF322HIF8_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile33}}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322HIF8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: HiF8 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322HIF8_PRE, parametric
    given: {tiles: {T#1: *tile33, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TGEMV.ACC FP16; B.FPATR VQF322HIF8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: HiF8 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: QF322F16_PRE, relu
    given: {a0: 0x3f000000}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322F16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TGEMV.ACC FP16; B.FPATR QF322F16_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322F16_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: *tile27
        U#1: *tile25
        N#1: *tile26
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: *tile28}}
  - name: VQF322F16_PRE, relu
    given: {tiles: {T#1: *tile29}}
    run: BSTART.TGEMV.ACC FP16; B.FPATR VQF322F16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322F16_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile30
        U#1: *tile25
        N#1: *tile26
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F16_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 3.5 -2 1.5}}
  - name: VQF322F16_PRE, parametric
    given: {tiles: {T#1: *tile33, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TGEMV.ACC FP16; B.FPATR VQF322F16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP16 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: QF322BF16_PRE, relu
    given: {a0: 0x3f000000, tiles: {U#1: *tile25, N#1: *tile26}}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322BF16_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1}}
  - name: QF322BF16_PRE, leaky
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TGEMV.ACC FP16; B.FPATR QF322BF16_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322BF16_PRE, parametric
    given: {a0: 0x3f800000, tiles: {T#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322BF16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QS322BF16_PRE, relu
    given: {a0: 0x3f000000, tiles: {U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5}}
    run: BSTART.TGEMV.ACC S8; B.FPATR QS322BF16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR QS322BF16_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QS322BF16_PRE, parametric
    given:
      a0: 0x3f800000
      tiles:
        T#1: *tile27
        U#1: *tile31
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: *tile32
    run: BSTART.TGEMV.ACC S8; B.FPATR QS322BF16_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: VQF322BF16_PRE, relu
    given: {tiles: {T#1: *tile29}}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322BF16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322BF16_PRE, leaky
    given:
      a0: 0x1f800
      tiles:
        T#1: *tile30
        U#1: *tile25
        N#1: *tile26
    run: BSTART.TGEMV.ACC FP16; B.FPATR VQF322BF16_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: &tile36 BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 3.5 -2 1.5}}
  - name: VQF322BF16_PRE, parametric
    given: {tiles: {T#1: *tile33, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322BF16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: &tile37 BF16 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: VQF322FP8_PRE, relu
    given:
      tiles:
        T#1: *tile35
        U#1: *tile25
        N#1: *tile26
    run: BSTART.TGEMV.ACC FP16; B.FPATR VQF322FP8_PRE, ReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: E4M3 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1.5}}
  - name: VQF322FP8_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile33}}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322FP8_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: E4M3 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322FP8_PRE, parametric
    given: {tiles: {T#1: *tile33, U#2: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TGEMV.ACC FP16; B.FPATR VQF322FP8_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#2: E4M3 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: VQF322F32_PRE, relu
    given: {tiles: {T#1: *tile29}}
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F32_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x6 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322F32_PRE, leaky
    given: {a0: 0x1f800, tiles: {T#1: *tile33}}
    run: BSTART.TGEMV.ACC FP16; B.FPATR VQF322F32_PRE, LReLU; C.B.DIMI 1, 5, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x6 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322F32_PRE, parametric
    given:
      tiles:
        T#1: *tile30
        U#1: *tile25
        U#2: *tile27
        N#1: *tile26
    run: |
      BSTART.TGEMV.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR VQF322F32_PRE, PReLU; C.B.DIMI 1, 18, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 -2 3.5 -3 1.5}}
  - name: VQS322BF16_PRE, relu
    given:
      tiles:
        T#1: *tile29
        U#1: S32 shape=16x6 layout=CUBE_M16 | 6 -8 7 -4 2
        M#1: S8 shape=16x8 layout=CUBE_M16 | 1
        N#1: S8 shape=16x8 layout=CUBE_N8 | 0*5
    run: BSTART.TGEMV.ACC S8; B.FPATR VQS322BF16_PRE, ReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.DATR S8, Zero, sat; B.FPATR VQS322BF16_PRE, LReLU; C.B.DIMI 1, 18, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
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
      BSTART.TGEMV.ACC S8; B.FPATR VQS322BF16_PRE, PReLU; C.B.DIMI 1, 5, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: *tile37}}
- rule: The maxima are of the raw sums, by value or by magnitude
  given: {tiles: {M#1: E2M3 shape=16x8 layout=CUBE_M16 | -0.625}}
  cases:
  - name: rows of FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 2.5 2 -3.5
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | -2.5
        N#1: E2M3 shape=16x8 layout=CUBE_N8 | 1.125 0.75 0.375
    run: BSTART.TGEMV.ACC E2M3; B.FPATR RowMax; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -0.3125 0.125 -4.4375, U#2: FP32 | 0.125}}
  - name: rows of FP32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -0.75 2.5 -1.75
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | -7.5
        N#1: E2M3 shape=16x8 layout=CUBE_N8 | 2 -1.375 -0.375
    run: |
      BSTART.TGEMV.ACC E2M3; B.FPATR F322BF16, RowMax, MaxAbs; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | -15.75 12.8125 1.0625, U#2: FP32 | 15.75}}
  - name: rows from RowMaxIn of FP32
    tags: [numeric-profile]
    given: {a0: 0x3f800000, tiles: {T#1: FP32 | 0x407e31e9, U#1: FP32 shape=16x4 layout=CUBE_M16 | 2 -3.5 -0.5, N#1: E2M3 shape=16x8 layout=CUBE_N8 | 1.125 5.5 -2.5}}
    run: |
      BSTART.TGEMV.ACC E2M3; B.FPATR QF322BF16_PRE, RowMax, RowMaxInit; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x4 layout=CUBE_M16 | 0x3fa6 -6.9375 1.0625, M#2: FP32 | 0x407e31e9}}
  - name: rows from RowMaxIn of FP32, by magnitude
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 | 0x4034dc47, U#1: FP32 shape=16x4 layout=CUBE_M16 | -0.5 -1.5 1.25, N#1: E2M3 shape=16x8 layout=CUBE_N8 | -2.75 -1.75 -2.25}}
    run: |
      BSTART.TGEMV.ACC E2M3; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 1.21875 0xbed00000 2.65625, M#2: FP32 | 0x4034dc47}}
  - name: groups of FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x10 layout=CUBE_M16 | 1.75 -3.5 2.5 -0.5 1.25 0.75 3 1.75 -3.5 2.5
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | 3.25
        N#1: E2M3 shape=16x16 layout=CUBE_N8 | -0.875 1.25 -0.75 -2.25 2.25 2.25 0.5 -0.875 1.25 -0.75
    run: |
      BSTART.TGEMV.ACC E2M3; B.FPATR Group8, GroupMax; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x10 layout=CUBE_M16 | 0xbf8c0000 0.5625 0.0625 -7.8125 8.5625 8.0625 4.625 0xbf8c0000 0.5625 0.0625, U#2: FP32 | 8.5625 0.5625}}
  - name: groups of FP32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        T#1: U64 valid=1x10 repeat | 0x000000003f800000
        U#1: FP32 shape=16x10 layout=CUBE_M16 | -1.75 -1.25 2.5 -2 3.5 0.75 1.5 -1.75 -1.25 2.5
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | 1.375
        N#1: E2M3 shape=16x16 layout=CUBE_N8 | 2.25 6 4.5 -4.5 0.5 -7.5 -0.625 2.25 6 4.5
    run: |
      BSTART.TGEMV.ACC E2M3; B.FPATR VQF322BF16_PRE, Group8, GroupMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<512B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: BF16 shape=16x12 layout=CUBE_M16 | 1.34375 7 8.6875 -8.1875 4.1875 -9.5625 0x3f24 1.34375 7 8.6875, M#2: FP32 | 9.5625 8.6875}}
  - name: rows and groups of FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x10 layout=CUBE_M16 | -1.25 -2.5 2 -1.75 3.5 -0.5 -1.5 -1.25 -2.5 2
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | 2.25
        N#1: E2M3 shape=16x16 layout=CUBE_N8 | 3 1.75 1.5 -1 -2.25 1.75 -0.25 3 1.75 1.5
    run: |
      BSTART.TGEMV.ACC E2M3; B.FPATR F322BF16, Group8, RowMax, GroupMax; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x12 layout=CUBE_M16 | 5.5 1.4375 5.375 -4 -1.5625 3.4375 -2.0625 5.5 1.4375 5.375, U#2: FP32 | 5.5, M#2: FP32 | 5.5 5.375}}
  - name: rows and groups of FP32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x10 layout=CUBE_M16 | 1.75 -2.5 -0.5 -1.25 -3.5 -2 1.5 1.75 -2.5 -0.5
        M#1: E2M3 shape=16x8 layout=CUBE_M16 | 2.75
        N#1: E2M3 shape=16x16 layout=CUBE_N8 | -5 -1.875 -5.5 1.75 3.75 -1.375 -3 -5 -1.875 -5.5
    run: |
      BSTART.TGEMV.ACC E2M3; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x10 layout=CUBE_M16 | -12 0xc0f50000 -15.625 3.5625 6.8125 0xc0b90000 -6.75 -12 0xc0f50000 -15.625
        U#2: FP32 | 15.625
        M#2: FP32 | 15.625 15.625
  - name: rows of S32
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 | 36 51 34
        M#1: S8 shape=16x8 layout=CUBE_M16 | 78
        N#1: S8 shape=16x8 layout=CUBE_N8 | -90 82 -63
    run: |
      BSTART.TGEMV.ACC S8; B.FPATR QS322BF16_PRE, RowMax; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | -6976 6432 -4864, U#2: S32 | 6447}}
  - name: rows of S32, by magnitude
    tags: [numeric-profile]
    given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 45 8 25, M#1: S8 shape=16x8 layout=CUBE_M16 | -85, N#1: S8 shape=16x8 layout=CUBE_N8 | -57 -82 37}}
    run: |
      BSTART.TGEMV.ACC S8; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 4890 6978 -3120, U#2: S32 | 6978}}
  - name: rows from RowMaxIn of S32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S32 | 0xa9d06099
        U#1: S32 shape=16x4 layout=CUBE_M16 | 24 5 53
        M#1: S8 shape=16x8 layout=CUBE_M16 | 51
        N#1: S8 shape=16x8 layout=CUBE_N8 | -95 -120 -30
    run: |
      BSTART.TGEMV.ACC S8; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: S32 shape=16x4 layout=CUBE_M16 | -4821 -6115 -1477, M#2: S32 | -1477}}
  - name: rows from RowMaxIn of S32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S32 | 0xc8488f07
        U#1: S32 shape=16x4 layout=CUBE_M16 | 53 15 22
        U#2: U64 | 0x000000003f800000*3
        M#1: S8 shape=16x8 layout=CUBE_M16 | -66
        N#1: S8 shape=16x8 layout=CUBE_N8 | 16 -69 41
    run: |
      BSTART.TGEMV.ACC S8; B.FPATR VQS322BF16_PRE, RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#2: BF16 shape=16x4 layout=CUBE_M16 | -1004 4576 -2688, N#2: S32 | 0x37b770f9}}
  - name: groups of S32
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        U#1: S32 shape=16x10 layout=CUBE_M16 | 15 21 34 46 3 53 29 15 21 34
        M#1: S8 shape=16x8 layout=CUBE_M16 | 118
        N#1: S8 shape=16x16 layout=CUBE_N8 | 65 -57 63 -82 -48 61 -4 65 -57 63
    run: |
      BSTART.TGEMV.ACC S8; B.FPATR QS322BF16_PRE, Group8, GroupMax; C.B.DIMI 1, 10, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: BF16 shape=16x12 layout=CUBE_M16 | 7680 -6720 7456 -9600 -5664 7264 -444 7680 -6720 7456, U#2: S32 | 7685 7468}}
  - name: groups of S32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x10 layout=CUBE_M16 | 59 10 44 27 56 54 32 59 10 44
        M#1: S8 shape=16x8 layout=CUBE_M16 | -21
        N#1: S8 shape=16x16 layout=CUBE_N8 | 61 -43 -33 -58 93 -104 -94 61 -43 -33
    run: |
      BSTART.TGEMV.ACC S8; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x10 layout=CUBE_M16 | -1222 913 737 1245 -1897 2238 2006 -1222 913 737, U#2: S32 | 2238 913}}
  - name: rows and groups of S32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S32 shape=16x10 layout=CUBE_M16 | 31 19 52 4 46 27 17 31 19 52
        M#1: S8 shape=16x8 layout=CUBE_M16 | 40
        N#1: S8 shape=16x16 layout=CUBE_N8 | -58 5 83 41 26 -74 -114 -58 5 83
    run: |
      BSTART.TGEMV.ACC S8; B.FPATR Group8, RowMax, GroupMax; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x10 layout=CUBE_M16 | -2289 219 3372 1644 1086 -2933 -4543 -2289 219 3372, U#2: S32 | 3372, M#2: S32 | 3372 3372}}
  - name: rows and groups of S32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        T#1: U64 valid=1x10 repeat | 0x000000003f800000
        U#1: S32 shape=16x10 layout=CUBE_M16 | 24 14 8 5 43 45 2 24 14 8
        M#1: S8 shape=16x8 layout=CUBE_M16 | -100
        N#1: S8 shape=16x16 layout=CUBE_N8 | 47 116 13 -8 -74 97 27 47 116 13
    run: |
      BSTART.TGEMV.ACC S8; B.FPATR VQS322BF16_PRE, Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<512B>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#2: BF16 shape=16x12 layout=CUBE_M16 | -4672 -11584 -1296 804 7456 -9664 -2704 -4672 -11584 -1296
        M#2: S32 | 11586
        N#2: S32 | 11586 11586
  - name: rows of U32
    given: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 | 32 10 31, M#1: U8 shape=16x8 layout=CUBE_M16 | 112, N#1: U8 shape=16x8 layout=CUBE_N8 | 31 222 71}}
    run: BSTART.TGEMV.ACC U8; B.FPATR RowMax; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 3504 24874 7983, U#2: U32 | 24874}}
  - name: rows of U32, by magnitude
    given: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 | 58 33 59, M#1: U8 shape=16x8 layout=CUBE_M16 | 25, N#1: U8 shape=16x8 layout=CUBE_N8 | 83 152 164}}
    run: |
      BSTART.TGEMV.ACC U8; B.FPATR RowMax, MaxAbs; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 2133 3833 4159, U#2: U32 | 4159}}
  - name: rows from RowMaxIn of U32
    given:
      tiles:
        T#1: U32 | 0xadbbed41
        U#1: U32 shape=16x4 layout=CUBE_M16 | 40 39 21
        M#1: U8 shape=16x8 layout=CUBE_M16 | 246
        N#1: U8 shape=16x8 layout=CUBE_N8 | 73 170 119
    run: |
      BSTART.TGEMV.ACC U8; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: U32 shape=16x4 layout=CUBE_M16 | 17998 41859 29295, M#2: U32 | 0xadbbed41}}
  - name: rows from RowMaxIn of U32, by magnitude
    given:
      tiles:
        T#1: U32 | 0x44167fe7
        U#1: U32 shape=16x4 layout=CUBE_M16 | 19 9 15
        M#1: U8 shape=16x8 layout=CUBE_M16 | 35
        N#1: U8 shape=16x8 layout=CUBE_N8 | 118 72 137
    run: |
      BSTART.TGEMV.ACC U8; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#2: U32 shape=16x4 layout=CUBE_M16 | 4149 2529 4810, M#2: U32 | 0x44167fe7}}
  - name: groups of U32
    given:
      tiles:
        U#1: U32 shape=16x10 layout=CUBE_M16 | 58 54 49 55 38 45 18 58 54 49
        M#1: U8 shape=16x8 layout=CUBE_M16 | 253
        N#1: U8 shape=16x16 layout=CUBE_N8 | 8 250 239 245 18 95 172 8 250 239
    run: |
      BSTART.TGEMV.ACC U8; B.FPATR Group8, GroupMax; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x10 layout=CUBE_M16 | 2082 63304 60516 62040 4592 24080 43534 2082 63304 60516, U#2: U32 | 63304 63304}}
  - name: groups of U32, by magnitude
    given:
      tiles:
        U#1: U32 shape=16x10 layout=CUBE_M16 | 11 34 12 25 20 43 58 11 34 12
        M#1: U8 shape=16x8 layout=CUBE_M16 | 30
        N#1: U8 shape=16x16 layout=CUBE_N8 | 240 9 242 210 251 35 57 240 9 242
    run: |
      BSTART.TGEMV.ACC U8; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x10 layout=CUBE_M16 | 7211 304 7272 6325 7550 1093 1768 7211 304 7272, U#2: U32 | 7550 7272}}
  - name: rows and groups of U32
    given:
      tiles:
        U#1: U32 shape=16x10 layout=CUBE_M16 | 13 33 21 16 24 30 3 13 33 21
        M#1: U8 shape=16x8 layout=CUBE_M16 | 161
        N#1: U8 shape=16x16 layout=CUBE_N8 | 61 149 234 80 43 247 28 61 149 234
    run: |
      BSTART.TGEMV.ACC U8; B.FPATR Group8, RowMax, GroupMax; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x10 layout=CUBE_M16 | 9834 24022 37695 12896 6947 39797 4511 9834 24022 37695, U#2: U32 | 39797, M#2: U32 | 39797 37695}}
  - name: rows and groups of U32, by magnitude
    given:
      tiles:
        U#1: U32 shape=16x10 layout=CUBE_M16 | 46 35 14 29 40 32 16 46 35 14
        M#1: U8 shape=16x8 layout=CUBE_M16 | 8
        N#1: U8 shape=16x16 layout=CUBE_N8 | 20 123 40 7 156 77 111 20 123 40
    run: |
      BSTART.TGEMV.ACC U8; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 1, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<1KB>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x10 layout=CUBE_M16 | 206 1019 334 85 1288 648 904 206 1019 334, U#2: U32 | 1288, M#2: U32 | 1288 1019}}
- rule: Every bit of a scale's or a slope's fraction counts
  given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 3 -5, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TGEMV.ACC FP16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: QF322F32_PRE by 1.3330078125
    given: {a0: 0x3faaa000}
    expect: {tiles: {T#1: &tile38 FP32 shape=16x2 layout=CUBE_M16 | 0x407ff000 0xc0d54800}}
  - name: VQF322F32_PRE by 1.3330078125
    given: {tiles: {T#1: U64 | 0x000000003faaa000*2}}
    run: &run39 BSTART.TGEMV.ACC FP16; B.FPATR VQF322F32_PRE; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: *tile38}}
  - name: a slope of 1.3330078125
    given: {a0: 0x1fd55}
    run: &run40 BSTART.TGEMV.ACC FP16; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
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
  given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 3 1.75, M#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5, N#1: FP16 shape=8x8 layout=CUBE_N8 | 3.5 1.25}}
  run: &run42 BSTART.TGEMV.ACC FP16; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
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
    run: BSTART.TGEMV.ACC FP16; B.FPATR PReLU; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Parameters are in a row-major tile
  cases:
  - name: scales by columns
    breaks: source-row-major
    given:
      tiles:
        T#1: U64 layout=ColumnMajor | 0x000000003f800000*2
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 3 1.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 3.5 1.25
    run: *run42
- rule: The last column's scale and slope are checked too
  cases:
  - name: a slope of 20 bits
    breaks: slope-fits
    given:
      a0: 0x9fc00
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 3 1.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -3.5
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 3.5 1.25
    run: *run40
- rule: Each source, those of B.FPATR too, is defined and has just the valid region of its role
  breaks: role-region
  given:
    tiles:
      U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.25
      M#1: E4M3 shape=16x8 layout=CUBE_M16 | -0.75
      N#1: E4M3 shape=16x8 layout=CUBE_N8 | -0.5
      T#1: FP32 | 7
      U#2: U64 | 0x000000003f800000
      M#2: U64 | 129024
  cases:
  - name: C too high
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.25 | 1.25}}
  - name: C too wide
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 1.25 1.25}}
  - name: A too high
    given: {tiles: {M#1: E4M3 shape=16x8 layout=CUBE_M16 | -0.75 | -0.75}}
  - name: A too wide
    given: {tiles: {M#1: E4M3 shape=16x8 layout=CUBE_M16 | -0.75 -0.75}}
  - name: B too high
    given: {tiles: {N#1: E4M3 shape=16x8 layout=CUBE_N8 | -0.5 | -0.5}}
  - name: B too wide
    given: {tiles: {N#1: E4M3 shape=16x8 layout=CUBE_N8 | -0.5 -0.5}}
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
