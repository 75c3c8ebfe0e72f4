id: AVS-TILE-TMATMUL-POST-PROCESSING-001
summary: "TMATMUL: output rounding, activated outputs, output maxima, long parameters, last parameters, every role"
instruction: TMATMUL
origin: avs fill, with the model's results
given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1 1 1, M#1: BF16 shape=8x8 layout=CUBE_N8 | 6 -8 7 -4 2 | 0*5 | 0*5}}
run: |
  BSTART.TMATMUL E4M3; B.FPATR VQF322F32_PRE, PReLU, RowMax, RowMaxInit; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Each conversion rounds once, in its own way or as B.DATR says, and Sat clamps it
  tags: [numeric-profile]
  given:
    tiles:
      U#1: S16 shape=16x4 layout=CUBE_M16 | 1 16384
      M#1: S16 shape=8x16 layout=CUBE_N8
       | 9 16375 10 16374 11 16373 13 16371 14 16370 15 16369 0 0
       | (0 -1)*6 4096 -4096
  expect: {flags: overflow inexact, tiles: {T#1: &tile1 S8 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 127 -128}}
  cases:
  - name: F322F16, by default
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: &tile2 BF16 shape=8x16 layout=CUBE_N8
         | (1 -1)*6 16384 -16384
         | 1 -1 2 -2 3 -3 5 -5 6 -6 7 -7 0 0
         | 0*14
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR F322F16; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: FP16 shape=16x16 layout=CUBE_M16 | 4096 -4096 4096 -4096 4100 -4100 4100 -4100 4104 -4104 4104 -4104 65504 -65504}}
  - name: VREQ8, by default
    given:
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: &tile3 S8 shape=16x16 layout=CUBE_N8 | 9 55 10 54 11 53 13 51 14 50 15 49 0 0 | (0 -1)*6 64 -64
        N#1: U64 valid=1x14 repeat | 0x000000003e800000
    run: BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR VREQ8; C.B.DIMI 1, 14, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: REQ8, RNE
    given:
      a0: 0x3e800000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile3
    run: BSTART.TMATMUL S8; B.DATR S8, Zero, RNE, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: *tile1}}
  - name: REQ8, RTZ
    given:
      a0: 0x3e800000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile3
    run: BSTART.TMATMUL S8; B.DATR S8, Zero, RTZ, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: &tile4 S8 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 127 -128}}
  - name: REQ8, RDN
    given:
      a0: 0x3e800000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile3
    run: BSTART.TMATMUL S8; B.DATR S8, Zero, RTM, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: &tile5 S8 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 127 -128}}
  - name: REQ8, RUP
    given:
      a0: 0x3e800000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile3
    run: BSTART.TMATMUL S8; B.DATR S8, Zero, RTP, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: &tile6 S8 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 127 -128}}
  - name: REQ8, RNA
    given:
      a0: 0x3e800000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile3
    run: BSTART.TMATMUL S8; B.DATR S8, Zero, RNA, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: &tile7 S8 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 127 -128}}
  - name: REQ8, RTO
    given:
      a0: 0x3e800000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile3
    run: BSTART.TMATMUL S8; B.DATR S8, Zero, RTO, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: &tile8 S8 shape=16x16 layout=CUBE_M16 | (3 -3)*6 127 -128}}
  - name: REQ8, RHB
    given:
      a0: 0x3e800000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile3
    run: BSTART.TMATMUL S8; B.DATR S8, Zero, RHB, sat; B.FPATR REQ8; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: &tile9 S8 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 127 -128}}
  - name: VDEQF16, by default
    given:
      tiles:
        M#1: &tile10 S16 shape=8x16 layout=CUBE_N8
         | 4097 12287 4098 12286 4099 12285 4101 12283 4102 12282 4103 12281 0 0
         | (0 -1)*6 4096 -4096
        N#1: U64 valid=1x14 repeat | 0x000000003e800000
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, sat; B.FPATR VDEQF16; C.B.DIMI 1, 14, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile11 FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 1024 -1024 1025 -1025 1025 -1025 1026 -1026 1026 -1026 65504 -65504}}
  - name: DEQF16, RNE
    given:
      a0: 0x3e800000
      tiles:
        M#1: *tile10
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RNE, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: *tile11}}
  - name: DEQF16, RTZ
    given:
      a0: 0x3e800000
      tiles:
        M#1: *tile10
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTZ, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: FP16 shape=16x16 layout=CUBE_M16 | (1024 -1024)*3 (1025 -1025)*3 65504 -65504}}
  - name: DEQF16, RDN
    given:
      a0: 0x3e800000
      tiles:
        M#1: *tile10
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTM, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: FP16 shape=16x16 layout=CUBE_M16 | (1024 -1025)*3 (1025 -1026)*3 65504 -65504}}
  - name: DEQF16, RUP
    given:
      a0: 0x3e800000
      tiles:
        M#1: *tile10
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTP, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: FP16 shape=16x16 layout=CUBE_M16 | (1025 -1024)*3 (1026 -1025)*3 65504 -65504}}
  - name: DEQF16, RNA
    given:
      a0: 0x3e800000
      tiles:
        M#1: *tile10
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RNA, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 (1025 -1025)*3 1026 -1026 1026 -1026 65504 -65504}}
  - name: DEQF16, RTO
    given:
      a0: 0x3e800000
      tiles:
        M#1: *tile10
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTO, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: FP16 shape=16x16 layout=CUBE_M16 | (1025 -1025)*6 65504 -65504}}
  - name: DEQF16, RHB
    given:
      a0: 0x3e800000
      tiles:
        M#1: *tile10
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RHB, sat; B.FPATR DEQF16; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: FP16 shape=16x16 layout=CUBE_M16 | 1024 -1024 1025 -1024 1025 -1025 1025 -1025 1026 -1025 1026 -1026 65504 -65504}}
  - name: VSHIFTS322S16
    given: {tiles: {M#1: &tile12 S16 shape=8x8 layout=CUBE_N8 | 16347 4099 11920 | -1 0 -5, N#1: U64 | 0x0000000200000000 0 0x0000000800000000}}
    run: BSTART.TMATMUL S16; B.FPATR VSHIFTS322S16; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | -5 2049 -137}}
  - name: SHIFTS322S16
    given: {a0: 0x200000000, tiles: {M#1: *tile12}}
    run: BSTART.TMATMUL S16; B.FPATR SHIFTS322S16; C.B.DIMI 1, 3, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 shape=16x4 layout=CUBE_M16 | -5 512 -8750}}
  - name: F322BF16, by default
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: &tile13 BF16 shape=8x16 layout=CUBE_N8
         | (0.125 -0.125)*3 (0.126 -0.126)*3 16384 -16384
         | 1 -1 2 -2 3 -3 1 -1 2 -2 3 -3 0 0
         | 0*14
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR F322BF16; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: inexact, tiles: {N#1: BF16 shape=16x16 layout=CUBE_M16 | 512 -512 512 -512 516 -516 516 -516 520 -520 520 -520 6.7e7 -6.7e7}}
  - name: REQ4, RNE
    given: {a0: 0x3e800000}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RNE, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: &tile14 S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 7 -8}}
  - name: REQ4, RTZ
    given: {a0: 0x3e800000}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTZ, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 7 -8}}
  - name: REQ4, RDN
    given: {a0: 0x3e800000}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTM, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 7 -8}}
  - name: REQ4, RUP
    given: {a0: 0x3e800000}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTP, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S4X2 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 7 -8}}
  - name: REQ4, RNA
    given: {a0: 0x3e800000}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RNA, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 7 -8}}
  - name: REQ4, RTO
    given: {a0: 0x3e800000}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTO, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S4X2 shape=16x16 layout=CUBE_M16 | (3 -3)*6 7 -8}}
  - name: REQ4, RHB
    given: {a0: 0x3e800000}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RHB, sat; B.FPATR REQ4; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 7 -8}}
  - name: VREQ4, by default
    given: {tiles: {N#1: U64 valid=1x14 repeat | 0x000000003e800000}}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, sat; B.FPATR VREQ4; C.B.DIMI 1, 14, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile14}}
  - name: DEQS16, RNE
    given: {a0: 0x3e800000}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RNE, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: &tile15 S16 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 3 -3 3 -3 4 -4 4 -4 32767 -32768}}
  - name: DEQS16, RTZ
    given: {a0: 0x3e800000}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTZ, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 2 -2 2 -2 3 -3 3 -3 3 -3 32767 -32768}}
  - name: DEQS16, RDN
    given: {a0: 0x3e800000}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTM, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S16 shape=16x16 layout=CUBE_M16 | 2 -3 2 -3 2 -3 3 -4 3 -4 3 -4 32767 -32768}}
  - name: DEQS16, RUP
    given: {a0: 0x3e800000}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTP, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S16 shape=16x16 layout=CUBE_M16 | 3 -2 3 -2 3 -2 4 -3 4 -3 4 -3 32767 -32768}}
  - name: DEQS16, RNA
    given: {a0: 0x3e800000}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RNA, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 3 -3 3 -3 3 -3 4 -4 4 -4 32767 -32768}}
  - name: DEQS16, RTO
    given: {a0: 0x3e800000}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTO, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S16 shape=16x16 layout=CUBE_M16 | (3 -3)*6 32767 -32768}}
  - name: DEQS16, RHB
    given: {a0: 0x3e800000}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RHB, sat; B.FPATR DEQS16; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: S16 shape=16x16 layout=CUBE_M16 | 2 -2 3 -2 3 -3 3 -3 4 -3 4 -4 32767 -32768}}
  - name: VDEQS16, by default
    given: {tiles: {N#1: U64 valid=1x14 repeat | 0x000000003e800000}}
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, sat; B.FPATR VDEQS16; C.B.DIMI 1, 14, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile15}}
  - name: VQF322B8_PRE, by default
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: &tile16 BF16 shape=8x16 layout=CUBE_N8
         | 0.0022 -0.0022 0.00244 0xbb20 0.00269 0xbb30 0.00317 0xbb50 0.00342 0xbb60 0.00366 0xbb70 16384 -16384
         | 0*14
         | 0*14
        N#1: U64 valid=1x14 repeat | 0x000000003e800000
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  - name: QF322B8_PRE, RNE
    given:
      a0: 0x3e800000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile16
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, RNE, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: *tile1}}
  - name: QF322B8_PRE, RTZ
    given:
      a0: 0x3e800000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile16
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, RTZ, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: *tile4}}
  - name: QF322B8_PRE, RDN
    given:
      a0: 0x3e800000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile16
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, RTM, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: *tile5}}
  - name: QF322B8_PRE, RUP
    given:
      a0: 0x3e800000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile16
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, RTP, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: *tile6}}
  - name: QF322B8_PRE, RNA
    given:
      a0: 0x3e800000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile16
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, RNA, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: *tile7}}
  - name: QF322B8_PRE, RTO
    given:
      a0: 0x3e800000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile16
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, RTO, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: *tile8}}
  - name: QF322B8_PRE, RHB
    given:
      a0: 0x3e800000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile16
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, RHB, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: *tile9}}
  - name: QF322HIF8_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: &tile17 BF16 shape=8x16 layout=CUBE_N8
         | 0.00806 0xbc04 0.0083 -0.0083 0.00854 0xbc0c 0.00903 0xbc14 0.0093 -0.0093 0.0095 -0.0095 16384 -16384
         | 0*14
         | 0*14
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: &tile18 HiF8 shape=16x16 layout=CUBE_M16 | 8 -8 9 -8 9 -9 9 -9 10 -9 10 -10 32768 -32768}}
  - name: QF322FP8_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile17
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: &tile19 E4M3 shape=16x16 layout=CUBE_M16 | 8 -8 8 -8 9 -9 9 -9 10 -10 10 -10 448 -448}}
  - name: QF322F32_PRE, RNE
    given:
      a0: 0x73a00000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: &tile20 BF16 shape=8x16 layout=CUBE_N8
         | (2048 -2048)*6 16384 -16384
         | 1 -1 2 -2 3 -3 5 -5 6 -6 7 -7 0 0
         | 0*14
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, RNE, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: &tile21 FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200002 0xff200002 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200008 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RTZ
    given:
      a0: 0x73a00000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile20
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, RTZ, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200002 0xff200002 0x7f200003 0xff200003 0x7f200006 0xff200006 0x7f200007 0xff200007 0x7f200008 0xff200008 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RDN
    given:
      a0: 0x73a00000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile20
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, RTM, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200002 0x7f200002 0xff200003 0x7f200003 0xff200004 0x7f200006 0xff200007 0x7f200007 0xff200008 0x7f200008 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RUP
    given:
      a0: 0x73a00000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile20
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, RTP, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200002 0xff200001 0x7f200003 0xff200002 0x7f200004 0xff200003 0x7f200007 0xff200006 0x7f200008 0xff200007 0x7f200009 0xff200008 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RNA
    given:
      a0: 0x73a00000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile20
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, RNA, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200003 0xff200003 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200008 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RTO
    given:
      a0: 0x73a00000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile20
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, RTO, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 (0x7f200003 0xff200003)*2 (0x7f200007 0xff200007)*2 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: QF322F32_PRE, RHB
    given:
      a0: 0x73a00000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile20
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, RHB, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: FP32 shape=16x14 layout=CUBE_M16 | 0x7f200001 0xff200001 0x7f200003 0xff200002 0x7f200004 0xff200004 0x7f200006 0xff200006 0x7f200008 0xff200007 0x7f200009 0xff200009 0x7f7fffff 0xff7fffff
  - name: VQF322HIF8_PRE, by default
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile17
        N#1: U64 valid=1x14 repeat | 0x000000003e800000
    run: |
      BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322HIF8_PRE; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile18}}
  - name: QF322F16_PRE, by default
    given:
      a0: 0x3e800000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile2
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR QF322F16_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: *tile11}}
  - name: VQF322F16_PRE, by default
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile2
        N#1: U64 valid=1x14 repeat | 0x000000003e800000
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile11}}
  - name: QF322BF16_PRE, by default
    given:
      a0: 0x75800000
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile13
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 14, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: &tile22 BF16 shape=16x16 layout=CUBE_M16 | 1.66e35 0xfa00 1.66e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f
  - name: QS322BF16_PRE, RNE
    given:
      a0: 0x75800000
      tiles:
        M#1: &tile23 S16 shape=8x16 layout=CUBE_N8
         | 513 15871 514 15870 515 15869 517 15867 518 15866 519 15865 0 0
         | (0 -1)*6 4096 -4096
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RNE, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: *tile22
  - name: QS322BF16_PRE, RTZ
    given:
      a0: 0x75800000
      tiles:
        M#1: *tile23
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTZ, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: BF16 shape=16x16 layout=CUBE_M16 | (1.66e35 0xfa00)*3 (1.67e35 0xfa01)*3 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RDN
    given:
      a0: 0x75800000
      tiles:
        M#1: *tile23
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTM, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: BF16 shape=16x16 layout=CUBE_M16 | (1.66e35 0xfa01)*3 (1.67e35 0xfa02)*3 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RUP
    given:
      a0: 0x75800000
      tiles:
        M#1: *tile23
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTP, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: BF16 shape=16x16 layout=CUBE_M16 | (1.67e35 0xfa00)*3 (1.69e35 0xfa01)*3 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RNA
    given:
      a0: 0x75800000
      tiles:
        M#1: *tile23
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RNA, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: BF16 shape=16x16 layout=CUBE_M16 | 1.66e35 0xfa00 (1.67e35 0xfa01)*3 1.69e35 0xfa02 1.69e35 0xfa02 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RTO
    given:
      a0: 0x75800000
      tiles:
        M#1: *tile23
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RTO, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: overflow inexact, tiles: {N#1: BF16 shape=16x16 layout=CUBE_M16 | (1.67e35 0xfa01)*6 3.39e38 0xff7f}}
  - name: QS322BF16_PRE, RHB
    given:
      a0: 0x75800000
      tiles:
        M#1: *tile23
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, RHB, sat; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 14, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        N#1: BF16 shape=16x16 layout=CUBE_M16 | 1.66e35 0xfa00 1.67e35 0xfa00 1.67e35 0xfa01 1.67e35 0xfa01 1.69e35 0xfa01 1.69e35 0xfa02 3.39e38 0xff7f
  - name: VQF322BF16_PRE, by default
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile13
        N#1: U64 valid=1x14 repeat | 0x0000000075800000
    run: |
      BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322BF16_PRE; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: *tile22
  - name: VQF322FP8_PRE, by default
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile17
        N#1: U64 valid=1x14 repeat | 0x000000003e800000
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322FP8_PRE; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile19}}
  - name: VQF322F32_PRE, by default
    given:
      tiles:
        U#1: BF16 shape=16x4 layout=CUBE_M16 | 4096 1 1
        M#1: *tile20
        N#1: U64 valid=1x14 repeat | 0x0000000073a00000
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322F32_PRE; C.B.DIMI 1, 14, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: *tile21
  - name: VQS322BF16_PRE, by default
    given:
      tiles:
        M#1: *tile23
        N#1: U64 valid=1x14 repeat | 0x0000000075800000
    run: BSTART.TMATMUL S16; B.DATR S16, Zero, sat; B.FPATR VQS322BF16_PRE; C.B.DIMI 1, 14, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        T#1: *tile22
- rule: Each conversion takes each activation, and finds its parameters after the operation's operands
  expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 6 -2 7 -3 2}}
  cases:
  - name: NoQuant, relu
    tags: [numeric-profile]
    given: {tiles: {M#1: &tile24 BF16 shape=8x24 layout=CUBE_N8 valid=3x18 repeat | 6 -8 7 -4 2 | 0*5 | 0*5}}
    run: BSTART.TMATMUL BF16; B.FPATR ReLU; C.B.DIMI 1, 18, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<2KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 0 7 0 2}}
  - name: NoQuant, leaky
    tags: [numeric-profile]
    given: {a0: 0x1f800}
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR LReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x6 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: NoQuant, parametric
    tags: [numeric-profile]
    given: {tiles: {N#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TMATMUL BF16; B.FPATR PReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: F322F16, relu
    tags: [numeric-profile]
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR F322F16, ReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP16 shape=16x8 layout=CUBE_M16 | 6 0 7 0 2}}
  - name: F322F16, leaky
    tags: [numeric-profile]
    given: {a0: 0x1f800}
    run: BSTART.TMATMUL BF16; B.FPATR F322F16, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: F322F16, parametric
    tags: [numeric-profile]
    given: {tiles: {M#1: *tile24, N#1: &tile25 U64 valid=1x18 repeat | 129024 128000 131584 129536 131072}}
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR F322F16, PReLU; C.B.DIMI 1, 18, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: &tile26 FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: VREQ8, relu
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: &tile27 S8 shape=16x8 layout=CUBE_N8 | 6 56 7 60 2 | 0 -1 0 -1 0
        N#1: &tile28 U64 | (0x000000003f000000 0x000000003f800000)*2 0x000000003f400000
    run: BSTART.TMATMUL S8; B.FPATR VREQ8, ReLU; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 3 0 4 0 2}}
  - name: VREQ8, leaky
    tags: [numeric-profile]
    given:
      a0: 0x1f800
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: &tile29 S8 shape=16x24 layout=CUBE_N8 valid=2x18 repeat | 6 56 7 60 2 | 0 -1 0 -1 0
        N#1: &tile30 U64 valid=1x18 repeat | 0x000000003f800000*2 0x000000003f000000 0x000000003f800000 0x000000003f400000
    run: |
      BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR VREQ8, LReLU; C.B.DIMI 1, 18, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -4 4 -2 2}}
  - name: VREQ8, parametric
    tags: [numeric-profile]
    given:
      tiles:
        T#1: U64 | 129024 128000 131584 129536 131072
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile27
        N#1: &tile31 U64 | 0x000000003f800000*2 0x000000003f000000 0x000000003f800000 0x000000003f400000
    run: BSTART.TMATMUL S8; B.FPATR VREQ8, PReLU; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 6 -2 4 -3 2}}
  - name: REQ8, relu
    tags: [numeric-profile]
    given: {a0: 0x3f000000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64, M#1: *tile29}}
    run: BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR REQ8, ReLU; C.B.DIMI 1, 18, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {flags: inexact, tiles: {N#1: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 4 0 1}}
  - name: REQ8, leaky
    tags: [numeric-profile]
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64, M#1: *tile27}}
    run: BSTART.TMATMUL S8; B.FPATR REQ8, LReLU; C.B.DIMI 1, 5, 2; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S8 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: REQ8, parametric
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile27
        N#1: U64 | 129024 128000 131584 129536 131072
    run: |
      BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR REQ8, PReLU; C.B.DIMI 1, 5, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VDEQF16, relu
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile27
        N#1: *tile28
    run: BSTART.TMATMUL S8; B.FPATR VDEQF16, ReLU; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VDEQF16, leaky
    tags: [numeric-profile]
    given:
      a0: 0x1f800
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile27
        N#1: *tile31
    run: |
      BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR VDEQF16, LReLU; C.B.DIMI 1, 5, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VDEQF16, parametric
    tags: [numeric-profile]
    given:
      tiles:
        T#1: *tile25
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile29
        N#1: *tile30
    run: BSTART.TMATMUL S8; B.FPATR VDEQF16, PReLU; C.B.DIMI 1, 18, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 3.5 -3 1.5}}
  - name: DEQF16, relu
    tags: [numeric-profile]
    given: {a0: 0x3f000000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64, M#1: *tile27}}
    run: BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR DEQF16, ReLU; C.B.DIMI 1, 5, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: DEQF16, leaky
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile29
    run: BSTART.TMATMUL S8; B.FPATR DEQF16, LReLU; C.B.DIMI 1, 18, 2; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: DEQF16, parametric
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile27
        N#1: U64 | 129024 128000 131584 129536 131072
    run: |
      BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR DEQF16, PReLU; C.B.DIMI 1, 5, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VSHIFTS322S16, relu
    given:
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: &tile32 S8 shape=16x24 layout=CUBE_N8 valid=2x18 repeat | 8 12 5 28 3 | 0*5
        N#1: U64 valid=1x18 repeat | (0 0x0000000100000000)*2 0
    run: BSTART.TMATMUL S8; B.FPATR VSHIFTS322S16, ReLU; C.B.DIMI 1, 18, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 4 3 2 7 1}}
  - name: VSHIFTS322S16, leaky
    given: {a0: 0x1f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64, M#1: &tile33 S8 shape=16x8 layout=CUBE_N8 | 8 12 5 28 3 | 0*5, N#1: U64 | (0 0x0000000100000000)*2 0}}
    run: BSTART.TMATMUL S8; B.FPATR VSHIFTS322S16, LReLU; C.B.DIMI 1, 5, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 | 4 3 2 7 1}}
  - name: VSHIFTS322S16, parametric
    given:
      tiles:
        T#1: U64 | 129024 128000 131584 129536 131072
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile33
        N#1: U64 | (0 0x0000000100000000)*2 0
    run: BSTART.TMATMUL S8; B.FPATR VSHIFTS322S16, PReLU; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x8 layout=CUBE_M16 | 4 3 2 7 1}}
  - name: SHIFTS322S16, relu
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64, M#1: *tile33}}
    run: BSTART.TMATMUL S8; B.FPATR SHIFTS322S16, ReLU; C.B.DIMI 1, 5, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S16 shape=16x8 layout=CUBE_M16 | 4 6 2 14 1}}
  - name: SHIFTS322S16, leaky
    given: {a1: 0x1f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64, M#1: *tile33}}
    run: BSTART.TMATMUL S8; B.FPATR SHIFTS322S16, LReLU; C.B.DIMI 1, 5, 2; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S16 shape=16x8 layout=CUBE_M16 | 4 6 2 14 1}}
  - name: SHIFTS322S16, parametric
    given:
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile32
        N#1: *tile25
    run: BSTART.TMATMUL S8; B.FPATR SHIFTS322S16, PReLU; C.B.DIMI 1, 18, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 4 6 2 14 1}}
  - name: F322BF16, relu
    tags: [numeric-profile]
    run: BSTART.TMATMUL BF16; B.FPATR F322BF16, ReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: BF16 shape=16x8 layout=CUBE_M16 | 6 0 7 0 2}}
  - name: F322BF16, leaky
    tags: [numeric-profile]
    given: {a0: 0x1f800, tiles: {M#1: *tile24}}
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR F322BF16, LReLU; C.B.DIMI 1, 18, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: F322BF16, parametric
    tags: [numeric-profile]
    given: {tiles: {N#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TMATMUL BF16; B.FPATR F322BF16, PReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: REQ4, relu
    tags: [numeric-profile]
    given: {a0: 0x3f000000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64, M#1: *tile29}}
    run: BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR REQ4, ReLU; C.B.DIMI 1, 18, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: inexact, tiles: {N#1: S4X2 shape=16x32 layout=CUBE_M16 valid=1x18 repeat | 3 0 4 0 1}}
  - name: REQ4, leaky
    tags: [numeric-profile]
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64, M#1: *tile27}}
    run: BSTART.TMATMUL S8; B.FPATR REQ4, LReLU; C.B.DIMI 1, 5, 2; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S4X2 shape=16x16 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: REQ4, parametric
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile27
        N#1: U64 | 129024 128000 131584 129536 131072
    run: |
      BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR REQ4, PReLU; C.B.DIMI 1, 5, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VREQ4, relu
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile27
        N#1: *tile28
    run: BSTART.TMATMUL S8; B.FPATR VREQ4, ReLU; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 3 0 4 0 2}}
  - name: VREQ4, leaky
    tags: [numeric-profile]
    given:
      a0: 0x1f800
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile27
        N#1: *tile31
    run: |
      BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR VREQ4, LReLU; C.B.DIMI 1, 5, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 6 -4 4 -2 2}}
  - name: VREQ4, parametric
    tags: [numeric-profile]
    given:
      tiles:
        T#1: *tile25
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile29
        N#1: *tile30
    run: BSTART.TMATMUL S8; B.FPATR VREQ4, PReLU; C.B.DIMI 1, 18, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S4X2 shape=16x32 layout=CUBE_M16 valid=1x18 repeat | 6 -2 4 -3 2}}
  - name: DEQS16, relu
    tags: [numeric-profile]
    given: {a0: 0x3f000000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64, M#1: *tile27}}
    run: BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR DEQS16, ReLU; C.B.DIMI 1, 5, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {flags: inexact, tiles: {N#1: S16 shape=16x8 layout=CUBE_M16 | 3 0 4 0 1}}
  - name: DEQS16, leaky
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      a1: 0x1f800
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile29
    run: BSTART.TMATMUL S8; B.FPATR DEQS16, LReLU; C.B.DIMI 1, 18, 2; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: DEQS16, parametric
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile27
        N#1: U64 | 129024 128000 131584 129536 131072
    run: |
      BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR DEQS16, PReLU; C.B.DIMI 1, 5, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: VDEQS16, relu
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile29
        N#1: &tile34 U64 valid=1x18 repeat | (0x000000003f000000 0x000000003f800000)*2 0x000000003f400000
    run: BSTART.TMATMUL S8; B.FPATR VDEQS16, ReLU; C.B.DIMI 1, 18, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 3 0 4 0 2}}
  - name: VDEQS16, leaky
    tags: [numeric-profile]
    given:
      a0: 0x1f800
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile27
        N#1: *tile31
    run: |
      BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR VDEQS16, LReLU; C.B.DIMI 1, 5, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S16 shape=16x8 layout=CUBE_M16 | 6 -4 4 -2 2}}
  - name: VDEQS16, parametric
    tags: [numeric-profile]
    given:
      tiles:
        T#1: U64 | 129024 128000 131584 129536 131072
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile27
        N#1: *tile31
    run: BSTART.TMATMUL S8; B.FPATR VDEQS16, PReLU; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S16 shape=16x8 layout=CUBE_M16 | 6 -2 4 -3 2}}
  - name: VQF322B8_PRE, relu
    tags: [numeric-profile]
    given: {tiles: {N#1: *tile28}}
    run: |
      BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322B8_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 3 0 4 0 2}}
  - name: VQF322B8_PRE, leaky
    tags: [numeric-profile]
    given: {a0: 0x1f800, tiles: {N#1: *tile31}}
    run: BSTART.TMATMUL BF16; B.FPATR VQF322B8_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 6 -4 4 -2 2}}
  - name: VQF322B8_PRE, parametric
    tags: [numeric-profile]
    given:
      tiles:
        T#1: *tile25
        M#1: *tile24
        N#1: *tile30
    run: |
      BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322B8_PRE, PReLU; C.B.DIMI 1, 18, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -2 4 -3 2}}
  - name: QF322B8_PRE, relu
    tags: [numeric-profile]
    given: {a0: 0x3f000000}
    run: BSTART.TMATMUL BF16; B.FPATR QF322B8_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {flags: inexact, tiles: {N#1: S8 shape=16x8 layout=CUBE_M16 | 3 0 4 0 1}}
  - name: QF322B8_PRE, leaky
    tags: [numeric-profile]
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {M#1: *tile24}}
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR QF322B8_PRE, LReLU; C.B.DIMI 1, 18, 3; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: S8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: QF322B8_PRE, parametric
    tags: [numeric-profile]
    given: {a0: 0x3f800000, tiles: {N#1: U64 | 129024 128000 131584 129536 131072}}
    run: BSTART.TMATMUL BF16; B.FPATR QF322B8_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QF322HIF8_PRE, relu
    tags: [numeric-profile]
    given: {a0: 0x3f000000, tiles: {M#1: *tile24}}
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR QF322HIF8_PRE, ReLU; C.B.DIMI 1, 18, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: HiF8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1}}
  - name: QF322HIF8_PRE, leaky
    tags: [numeric-profile]
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TMATMUL BF16; B.FPATR QF322HIF8_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: HiF8 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322HIF8_PRE, parametric
    tags: [numeric-profile]
    given: {a0: 0x3f800000, tiles: {N#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR QF322HIF8_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QF322FP8_PRE, relu
    tags: [numeric-profile]
    given: {a0: 0x3f000000}
    run: BSTART.TMATMUL BF16; B.FPATR QF322FP8_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: E4M3 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322FP8_PRE, leaky
    tags: [numeric-profile]
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR QF322FP8_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: E4M3 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322FP8_PRE, parametric
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        M#1: *tile24
        N#1: *tile25
    run: BSTART.TMATMUL BF16; B.FPATR QF322FP8_PRE, PReLU; C.B.DIMI 1, 18, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: QF322F32_PRE, relu
    tags: [numeric-profile]
    given: {a0: 0x3f000000}
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR QF322F32_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x6 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322F32_PRE, leaky
    tags: [numeric-profile]
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {M#1: *tile24}}
    run: BSTART.TMATMUL BF16; B.FPATR QF322F32_PRE, LReLU; C.B.DIMI 1, 18, 3; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<2KB>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 -4 7 -2 2}}
  - name: QF322F32_PRE, parametric
    tags: [numeric-profile]
    given: {a0: 0x3f800000, tiles: {N#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR QF322F32_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
  - name: VQF322HIF8_PRE, relu
    tags: [numeric-profile]
    given:
      tiles:
        M#1: *tile24
        N#1: *tile34
    run: BSTART.TMATMUL BF16; B.FPATR VQF322HIF8_PRE, ReLU; C.B.DIMI 1, 18, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: HiF8 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1.5}}
  - name: VQF322HIF8_PRE, leaky
    tags: [numeric-profile]
    given: {a0: 0x1f800, tiles: {N#1: *tile31}}
    run: |
      BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322HIF8_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322HIF8_PRE, parametric
    tags: [numeric-profile]
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072, N#1: *tile31}}
    run: BSTART.TMATMUL BF16; B.FPATR VQF322HIF8_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: HiF8 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: QF322F16_PRE, relu
    tags: [numeric-profile]
    given: {a0: 0x3f000000}
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR QF322F16_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QF322F16_PRE, leaky
    tags: [numeric-profile]
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TMATMUL BF16; B.FPATR QF322F16_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322F16_PRE, parametric
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        M#1: *tile24
        N#1: *tile25
    run: |
      BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR QF322F16_PRE, PReLU; C.B.DIMI 1, 18, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile26}}
  - name: VQF322F16_PRE, relu
    tags: [numeric-profile]
    given: {tiles: {N#1: *tile28}}
    run: BSTART.TMATMUL BF16; B.FPATR VQF322F16_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322F16_PRE, leaky
    tags: [numeric-profile]
    given:
      a0: 0x1f800
      tiles:
        M#1: *tile24
        N#1: *tile30
    run: |
      BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322F16_PRE, LReLU; C.B.DIMI 1, 18, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 3.5 -2 1.5}}
  - name: VQF322F16_PRE, parametric
    tags: [numeric-profile]
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072, N#1: *tile31}}
    run: BSTART.TMATMUL BF16; B.FPATR VQF322F16_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP16 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: QF322BF16_PRE, relu
    tags: [numeric-profile]
    given: {a0: 0x3f000000, tiles: {M#1: *tile24}}
    run: BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR QF322BF16_PRE, ReLU; C.B.DIMI 1, 18, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1}}
  - name: QF322BF16_PRE, leaky
    tags: [numeric-profile]
    given: {a0: 0x3f800000, a1: 0x1f800}
    run: BSTART.TMATMUL BF16; B.FPATR QF322BF16_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: BF16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QF322BF16_PRE, parametric
    tags: [numeric-profile]
    given: {a0: 0x3f800000, tiles: {N#1: U64 | 129024 128000 131584 129536 131072}}
    run: |
      BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR QF322BF16_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 6 -2 7 -3 2}}
  - name: QS322BF16_PRE, relu
    tags: [numeric-profile]
    given: {a0: 0x3f000000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64, M#1: *tile27}}
    run: BSTART.TMATMUL S8; B.FPATR QS322BF16_PRE, ReLU; C.B.DIMI 1, 5, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: BF16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1}}
  - name: QS322BF16_PRE, leaky
    tags: [numeric-profile]
    given: {a0: 0x3f800000, a1: 0x1f800, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64, M#1: *tile27}}
    run: BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR QS322BF16_PRE, LReLU; C.B.DIMI 1, 5, 2; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: BF16 shape=16x8 layout=CUBE_M16 | 6 -4 7 -2 2}}
  - name: QS322BF16_PRE, parametric
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile29
        N#1: *tile25
    run: BSTART.TMATMUL S8; B.FPATR QS322BF16_PRE, PReLU; C.B.DIMI 1, 18, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -2 7 -3 2}}
  - name: VQF322BF16_PRE, relu
    tags: [numeric-profile]
    given: {tiles: {N#1: *tile28}}
    run: |
      BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322BF16_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322BF16_PRE, leaky
    tags: [numeric-profile]
    given:
      a0: 0x1f800
      tiles:
        M#1: *tile24
        N#1: *tile30
    run: BSTART.TMATMUL BF16; B.FPATR VQF322BF16_PRE, LReLU; C.B.DIMI 1, 18, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: &tile35 BF16 shape=16x20 layout=CUBE_M16 valid=1x18 repeat | 6 -4 3.5 -2 1.5}}
  - name: VQF322BF16_PRE, parametric
    tags: [numeric-profile]
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072, N#1: *tile31}}
    run: |
      BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322BF16_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: &tile36 BF16 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: VQF322FP8_PRE, relu
    tags: [numeric-profile]
    given:
      tiles:
        M#1: *tile24
        N#1: *tile34
    run: BSTART.TMATMUL BF16; B.FPATR VQF322FP8_PRE, ReLU; C.B.DIMI 1, 18, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x24 layout=CUBE_M16 valid=1x18 repeat | 3 0 3.5 0 1.5}}
  - name: VQF322FP8_PRE, leaky
    tags: [numeric-profile]
    given: {a0: 0x1f800, tiles: {N#1: *tile31}}
    run: |
      BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322FP8_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322FP8_PRE, parametric
    tags: [numeric-profile]
    given: {tiles: {T#1: U64 | 129024 128000 131584 129536 131072, N#1: *tile31}}
    run: BSTART.TMATMUL BF16; B.FPATR VQF322FP8_PRE, PReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#2: E4M3 shape=16x8 layout=CUBE_M16 | 6 -2 3.5 -3 1.5}}
  - name: VQF322F32_PRE, relu
    tags: [numeric-profile]
    given: {tiles: {N#1: *tile28}}
    run: |
      BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322F32_PRE, ReLU; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQF322F32_PRE, leaky
    tags: [numeric-profile]
    given: {a0: 0x1f800, tiles: {N#1: *tile31}}
    run: BSTART.TMATMUL BF16; B.FPATR VQF322F32_PRE, LReLU; C.B.DIMI 1, 5, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x6 layout=CUBE_M16 | 6 -4 3.5 -2 1.5}}
  - name: VQF322F32_PRE, parametric
    tags: [numeric-profile]
    given:
      tiles:
        T#1: *tile25
        M#1: *tile24
        N#1: *tile30
    run: |
      BSTART.TMATMUL BF16; B.DATR BF16, Zero, sat; B.FPATR VQF322F32_PRE, PReLU; C.B.DIMI 1, 18, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x18 layout=CUBE_M16 valid=1x18 repeat | 6 -2 3.5 -3 1.5}}
  - name: VQS322BF16_PRE, relu
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile27
        N#1: *tile28
    run: BSTART.TMATMUL S8; B.FPATR VQS322BF16_PRE, ReLU; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x8 layout=CUBE_M16 | 3 0 3.5 0 1.5}}
  - name: VQS322BF16_PRE, leaky
    tags: [numeric-profile]
    given:
      a0: 0x1f800
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile29
        N#1: *tile30
    run: |
      BSTART.TMATMUL S8; B.DATR S8, Zero, sat; B.FPATR VQS322BF16_PRE, LReLU; C.B.DIMI 1, 18, 2; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile35}}
  - name: VQS322BF16_PRE, parametric
    tags: [numeric-profile]
    given:
      tiles:
        T#1: U64 | 129024 128000 131584 129536 131072
        U#1: S8 shape=16x8 layout=CUBE_M16 | 1 64
        M#1: *tile27
        N#1: *tile31
    run: BSTART.TMATMUL S8; B.FPATR VQS322BF16_PRE, PReLU; C.B.DIMI 1, 5, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: *tile36}}
- rule: The maxima are of the raw sums, by value or by magnitude
  cases:
  - name: rows of FP32
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | -3 | 2.25, M#1: E2M3 shape=16x8 layout=CUBE_N8 | -0.5 -2.75 -1}}
    run: BSTART.TMATMUL E2M3; B.FPATR RowMax; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111, ->N<256B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 8.25 | -1.125, N#1: FP32 shape=16x4 layout=CUBE_M16 | 1.5 8.25 3 | -1.125 -6.1875 -2.25}}
  - name: rows of FP32, by magnitude
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | 1.25 | 3, M#1: E2M3 shape=16x8 layout=CUBE_N8 | 4 -6 3.5}}
    run: BSTART.TMATMUL E2M3; B.FPATR F322BF16, RowMax, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 7.5 | 18, N#1: BF16 shape=16x4 layout=CUBE_M16 | 5 -7.5 4.375 | 12 -18 10.5}}
  - name: rows from RowMaxIn of FP32
    tags: [numeric-profile]
    given:
      a0: 0x3f800000
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | -7 | -2.5
        M#1: E2M3 shape=16x8 layout=CUBE_N8 | 3.25 -1.25 -0.875
        N#1: FP32 | 0x3fdaa0e7 | 0x3f85c8e0
    run: |
      BSTART.TMATMUL E2M3; B.FPATR QF322BF16_PRE, RowMax, RowMaxInit; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | -22.75 8.75 6.125 | -8.125 3.125 2.1875, U#2: FP32 | 8.75 | 3.125}}
  - name: rows from RowMaxIn of FP32, by magnitude
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | -2.5 | -0.625, M#1: E2M3 shape=16x8 layout=CUBE_N8 | -3.25 -1.125 -0.5, N#1: FP32 | 0xbee78a3f | 0xc0414db5}}
    run: |
      BSTART.TMATMUL E2M3; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 8.125 2.8125 1.25 | 2.03125 0x3f340000 0.3125, U#2: FP32 | 8.125 | 0x40414db5}}
  - name: groups of FP32
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | -2.75 | 0.875, M#1: E2M3 shape=16x16 layout=CUBE_N8 | 4 0.25 6 -5 -2.75 0.875 5.5 4 0.25 6}}
    run: BSTART.TMATMUL E2M3; B.FPATR Group8, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 | 13.75 -0.6875 | 5.25 5.25
        N#1: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | -11 -0.6875 -16.5 13.75 7.5625 0xc01a0000 -15.125
         | 3.5 0.21875 5.25 -4.375 0xc01a0000 0x3f440000 4.8125
  - name: groups of FP32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E2M3 shape=16x8 layout=CUBE_M16 | 3.25 | -6.5
        M#1: E2M3 shape=16x16 layout=CUBE_N8 | 2.25 -0.75 7.5 -1.875 1.875 1.125 -5.5 2.25 -0.75 7.5
        N#1: U64 valid=1x10 repeat | 0x000000003f800000
    run: |
      BSTART.TMATMUL E2M3; B.FPATR VQF322BF16_PRE, Group8, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | 7.3125 -2.4375 24.375 0xc0c3 6.09375 3.65625 -17.875
         | -14.625 4.875 -48.75 12.1875 0xc143 -7.3125 35.75
        U#2: FP32 | 24.375 24.375 | 48.75 48.75
  - name: rows and groups of FP32
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | -3.75 | 7.5, M#1: E2M3 shape=16x16 layout=CUBE_N8 | 7.5 -2 1.375 3 4.5 0.375 -1.625 7.5 -2 1.375}}
    run: |
      BSTART.TMATMUL E2M3; B.FPATR F322BF16, Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<512B>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 | 7.5 | 56.25
        U#2: FP32 | 7.5 7.5 | 56.25 10.3125
        N#1: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | -28.125 7.5 0xc0a5 -11.25 -16.875 0xbfb4 6.09375
         | 56.25 -15 10.3125 22.5 33.75 2.8125 0xc143
  - name: rows and groups of FP32, by magnitude
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | 4.5 | -3, M#1: E2M3 shape=16x16 layout=CUBE_N8 | -3.75 -1.375 -2.5 5.5 5.5 -3.75 1 -3.75 -1.375 -2.5}}
    run: |
      BSTART.TMATMUL E2M3; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 | 24.75 | 16.5
        U#2: FP32 | 24.75 11.25 | 16.5 7.5
        N#1: FP32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | -16.875 -6.1875 -11.25 24.75 24.75 -16.875 4.5
         | 11.25 4.125 7.5 -16.5 -16.5 11.25 -3
  - name: rows of S32
    tags: [numeric-profile]
    given: {a0: 0x3f800000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | -115 | 102, M#1: S8 shape=16x8 layout=CUBE_N8 | -122 66 3}}
    run: BSTART.TMATMUL S8; B.FPATR QS322BF16_PRE, RowMax; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S32 | 14030 | 6732, N#1: BF16 shape=16x4 layout=CUBE_M16 | 14016 -7584 -344 | -12416 6720 306}}
  - name: rows of S32, by magnitude
    tags: [numeric-profile]
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 25 | -13, M#1: S8 shape=16x8 layout=CUBE_N8 | 57 -31 -112}}
    run: BSTART.TMATMUL S8; B.FPATR RowMax, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111, ->N<256B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 | 2800 | 1456, N#1: S32 shape=16x4 layout=CUBE_M16 | 1425 -775 -2800 | -741 403 1456}}
  - name: rows from RowMaxIn of S32
    tags: [numeric-profile]
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | -8 | 78, M#1: S8 shape=16x8 layout=CUBE_N8 | -119 -73 56, N#1: S32 | 0xf88b2e31 | 0xa323c12d}}
    run: |
      BSTART.TMATMUL S8; B.FPATR RowMax, RowMaxInit; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 952 584 -448 | -9282 -5694 4368, U#2: S32 | 952 | 4368}}
  - name: rows from RowMaxIn of S32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        T#1: U64 | 0x000000003f800000*3
        U#1: S8 shape=16x8 layout=CUBE_M16 | -81 | -78
        M#1: S8 shape=16x8 layout=CUBE_N8 | 82 -55 123
        N#1: S32 | 0xb6b123a9 | 0x59eb42ed
    run: |
      BSTART.TMATMUL S8; B.FPATR VQS322BF16_PRE, RowMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#2: BF16 shape=16x4 layout=CUBE_M16 | -6656 4448 -9984 | -6400 4288 -9600, M#2: S32 | 0x494edc57 | 0x59eb42ed}}
  - name: groups of S32
    tags: [numeric-profile]
    given: {a0: 0x3f800000, tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 14 | -67, M#1: S8 shape=16x16 layout=CUBE_N8 | 5 -37 87 -41 80 -57 96 5 -37 87}}
    run: |
      BSTART.TMATMUL S8; B.FPATR QS322BF16_PRE, Group8, GroupMax; C.B.DIMI 2, 10, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, ->N<512B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: S32 | 1344 1218 | 3819 2479
        N#1: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | 70 -520 1216 -576 1120 -800 1344
         | -336 2480 -5824 2752 -5376 3824 -6432
  - name: groups of S32, by magnitude
    tags: [numeric-profile]
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 15 | -21, M#1: S8 shape=16x16 layout=CUBE_N8 | -22 102 -33 -77 20 -81 26 -22 102 -33}}
    run: BSTART.TMATMUL S8; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: S32 | 1530 1530 | 2142 2142
        N#1: S32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | -330 1530 -495 -1155 300 -1215 390
         | 462 -2142 693 1617 -420 1701 -546
  - name: rows and groups of S32
    tags: [numeric-profile]
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 17 | -12, M#1: S8 shape=16x16 layout=CUBE_N8 | 2 90 86 -18 98 -102 -124 2 90 86}}
    run: |
      BSTART.TMATMUL S8; B.FPATR Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: S32 | 1666 | 1488
        U#2: S32 | 1666 1530 | 1488 -1032
        N#1: S32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 34 1530 1462 -306 1666 -1734 -2108
         | -24 -1080 -1032 216 -1176 1224 1488
  - name: rows and groups of S32, by magnitude
    tags: [numeric-profile]
    given:
      tiles:
        U#1: S8 shape=16x8 layout=CUBE_M16 | 91 | -72
        M#1: S8 shape=16x16 layout=CUBE_N8 | -59 17 79 -45 21 -35 47 -59 17 79
        N#1: U64 valid=1x10 repeat | 0x000000003f800000
    run: |
      BSTART.TMATMUL S8; B.FPATR VQS322BF16_PRE, Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: BF16 shape=16x12 layout=CUBE_M16 valid=2x10 repeat
         | -5376 1544 7200 -4096 1912 -3184 4288
         | 4256 -1224 -5696 3232 -1512 2528 -3392
        U#2: S32 | 7189 | 5688
        M#2: S32 | 7189 7189 | 5688 5688
  - name: rows of U32
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 29 | 206, M#1: U8 shape=16x8 layout=CUBE_N8 | 162 157 43}}
    run: BSTART.TMATMUL U8; B.FPATR RowMax; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111, ->N<256B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 4698 | 33372, N#1: U32 shape=16x4 layout=CUBE_M16 | 4698 4553 1247 | 33372 32342 8858}}
  - name: rows of U32, by magnitude
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 39 | 19, M#1: U8 shape=16x8 layout=CUBE_N8 | 204 113 183}}
    run: BSTART.TMATMUL U8; B.FPATR RowMax, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111, ->N<256B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 7956 | 3876, N#1: U32 shape=16x4 layout=CUBE_M16 | 7956 4407 7137 | 3876 2147 3477}}
  - name: rows from RowMaxIn of U32
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 8 | 203, M#1: U8 shape=16x8 layout=CUBE_N8 | 222 212 161, N#1: U32 | 0xadc991a1 | 0xab3af983}}
    run: |
      BSTART.TMATMUL U8; B.FPATR RowMax, RowMaxInit; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 1776 1696 1288 | 45066 43036 32683, U#2: U32 | 0xadc991a1 | 0xab3af983}}
  - name: rows from RowMaxIn of U32, by magnitude
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 25 | 224, M#1: U8 shape=16x8 layout=CUBE_N8 | 143 244 175, N#1: U32 | 0xe51dd631 | 0x0fd635a0}}
    run: |
      BSTART.TMATMUL U8; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<256B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 3575 6100 4375 | 32032 54656 39200, U#2: U32 | 0xe51dd631 | 0x0fd635a0}}
  - name: groups of U32
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 231 | 128, M#1: U8 shape=16x16 layout=CUBE_N8 | 27 149 77 18 48 241 159 27 149 77}}
    run: BSTART.TMATMUL U8; B.FPATR Group8, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 | 55671 34419 | 30848 19072
        N#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 6237 34419 17787 4158 11088 55671 36729
         | 3456 19072 9856 2304 6144 30848 20352
  - name: groups of U32, by magnitude
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 39 | 155, M#1: U8 shape=16x16 layout=CUBE_N8 | 217 90 38 83 222 16 214 217 90 38}}
    run: BSTART.TMATMUL U8; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 | 8658 3510 | 34410 13950
        N#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 8463 3510 1482 3237 8658 624 8346
         | 33635 13950 5890 12865 34410 2480 33170
  - name: rows and groups of U32
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 1 | 141, M#1: U8 shape=16x16 layout=CUBE_N8 | 77 156 101 192 129 99 10 77 156 101}}
    run: |
      BSTART.TMATMUL U8; B.FPATR Group8, RowMax, GroupMax; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 | 192 | 27072
        U#2: U32 | 192 156 | 27072 21996
        N#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 77 156 101 192 129 99 10
         | 10857 21996 14241 27072 18189 13959 1410
  - name: rows and groups of U32, by magnitude
    given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 255 | 74, M#1: U8 shape=16x16 layout=CUBE_N8 | 185 51 137 122 118 124 244 185 51 137}}
    run: |
      BSTART.TMATMUL U8; B.FPATR Group8, RowMax, GroupMax, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 | 62220 | 18056
        U#2: U32 | 62220 34935 | 18056 10138
        N#1: U32 shape=16x10 layout=CUBE_M16 valid=2x10 repeat
         | 47175 13005 34935 31110 30090 31620 62220
         | 13690 3774 10138 9028 8732 9176 18056
- rule: Every bit of a scale's or a slope's fraction counts
  tags: [numeric-profile]
  given: {tiles: {M#1: BF16 shape=8x8 layout=CUBE_N8 | 3 -5 | 0 0 | 0 0}}
  run: BSTART.TMATMUL BF16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 2, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  cases:
  - name: QF322F32_PRE by 1.3330078125
    given: {a0: 0x3faaa000}
    expect: {tiles: {N#1: &tile37 FP32 shape=16x2 layout=CUBE_M16 | 0x407ff000 0xc0d54800}}
  - name: VQF322F32_PRE by 1.3330078125
    given: {tiles: {N#1: U64 | 0x000000003faaa000*2}}
    run: &run38 BSTART.TMATMUL BF16; B.FPATR VQF322F32_PRE; C.B.DIMI 1, 2, 3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile37}}
  - name: a slope of 1.3330078125
    given: {a0: 0x1fd55}
    run: &run39 BSTART.TMATMUL BF16; B.FPATR LReLU; C.B.DIMI 1, 2, 3; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 3 0xc0d54800}}
  - name: QF322F32_PRE by 3.33203125
    given: {a0: 0x40554000}
    expect: {tiles: {N#1: &tile40 FP32 shape=16x2 layout=CUBE_M16 | 0x411ff000 0xc1854800}}
  - name: VQF322F32_PRE by 3.33203125
    given: {tiles: {N#1: U64 | 0x0000000040554000*2}}
    run: *run38
    expect: {tiles: {T#1: *tile40}}
  - name: a slope of 3.33203125
    given: {a0: 0x202aa}
    run: *run39
    expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 3 0xc1854800}}
- rule: The last column's scale and slope are checked too
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 3.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5 -0.75}}
  run: &run41 BSTART.TMATMUL FP16; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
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
    run: BSTART.TMATMUL FP16; B.FPATR PReLU; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- rule: Parameters are in a row-major tile
  cases:
  - name: scales by columns
    breaks: source-row-major
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 3.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5 -0.75, N#1: U64 layout=ColumnMajor | 0x000000003f800000*2}}
    run: *run41
- rule: The last column's scale and slope are checked too
  cases:
  - name: a slope of 20 bits
    breaks: slope-fits
    given: {a0: 0x9fc00, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 3.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5 -0.75}}
    run: BSTART.TMATMUL FP16; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: Each source, those of B.FPATR too, is defined and has just the valid region of its role
  breaks: role-region
  given:
    tiles:
      U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.5
      M#1: E4M3 shape=16x8 layout=CUBE_N8 | -0.5
      T#1: U64 | 0x000000003f800000
      U#2: U64 | 129024
      N#1: FP32 | 7
  cases:
  - name: A too high
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.5 | -1.5}}
  - name: A too wide
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.5 -1.5}}
  - name: B too high
    given: {tiles: {M#1: E4M3 shape=16x8 layout=CUBE_N8 | -0.5 | -0.5}}
  - name: B too wide
    given: {tiles: {M#1: E4M3 shape=16x8 layout=CUBE_N8 | -0.5 -0.5}}
  - name: RowMaxIn too high
    given: {tiles: {N#1: FP32 | 7 | 7}}
  - name: RowMaxIn too wide
    given: {tiles: {N#1: FP32 | 7 7}}
  - name: the conversion's words too high
    given: {tiles: {T#1: U64 (| 0x000000003f800000)*2}}
  - name: the conversion's words too wide
    given: {tiles: {T#1: U64 | 0x000000003f800000*2}}
  - name: the slopes too high
    given: {tiles: {U#2: U64 | 129024 | 129024}}
  - name: the slopes too wide
    given: {tiles: {U#2: U64 | 129024 129024}}
  - name: RowMaxIn undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {N#1: FP32 | _}}
  - name: the conversion's words undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U64 | _}}
  - name: the slopes undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {U#2: U64 | _}}
