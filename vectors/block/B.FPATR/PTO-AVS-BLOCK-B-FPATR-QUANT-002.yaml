id: PTO-AVS-BLOCK-B-FPATR-QUANT-002
summary: "B.FPATR: quantisation"
instruction: B.FPATR
origin: avs fill, with the model's results
given: {tiles: {U#1: S32 shape=16x6 layout=CUBE_M16 | 10 14 -10 -14 9 -11, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*6}}
expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -18 -16 -22 -24 -18 -23}}
cases:
- rule: The scaled value is rounded and offset. If it does not fit, it wraps or with Sat is clamped
  given: {a0: 0x3d803e800000}
  cases:
  - name: by default
    run: BSTART.TMATMUL.ACC S8; B.FPATR REQ8; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: RNE
    run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RNE; B.FPATR REQ8; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: RTZ
    run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTZ; B.FPATR REQ8; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -18 -17 -22 -23 -18 -22}}
  - name: RDN
    run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTM; B.FPATR REQ8; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -18 -17 -23 -24 -18 -23}}
  - name: RUP
    run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTP; B.FPATR REQ8; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -17 -16 -22 -23 -17 -22}}
  - name: RNA
    run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RNA; B.FPATR REQ8; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -17 -16 -23 -24 -18 -23}}
  - name: RTO
    run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RTO; B.FPATR REQ8; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -17 -17 -23 -23 -17 -23}}
  - name: RHB
    run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, RHB; B.FPATR REQ8; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -17 -16 -22 -23 -18 -23}}
  - name: REQ8 does not fit
    given: {a0: 0x3fe040000000, tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 64 65 -64 -66, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*4}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR REQ8; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile1 S8 shape=16x8 layout=CUBE_M16 | 127 -127 127 123}}
  - name: REQ8 does not fit, with Sat
    given: {a0: 0x3fe040000000, tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 64 65 -64 -66, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*4}}
    run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR REQ8; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: &tile2 S8 shape=16x8 layout=CUBE_M16 | 127 127 -128 -128}}
  - name: REQ8 just fits
    given: {a0: 0x3fe03f800000, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 128 -127, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR REQ8; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 127 -128}}
  - name: REQ4 does not fit
    given: {a0: 0x3e040000000, tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 4 5 -4 -6, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*4}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR REQ4; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 7 -7 7 3}}
  - name: REQ4 does not fit, with Sat
    given: {a0: 0x3e040000000, tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 4 5 -4 -6, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*4}}
    run: BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR REQ4; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 7 7 -8 -8}}
  - name: REQ4 just fits
    given: {a0: 0x3e03f800000, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 8 -7, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR REQ4; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 7 -8}}
  - name: DEQS16 does not fit
    given: {a0: 0x3fffe040000000, tiles: {U#1: &tile3 S32 shape=16x4 layout=CUBE_M16 | 16384 16385 -16384 -16386, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*4}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR DEQS16; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 32767 -32767 32767 32763}}
  - name: DEQS16 does not fit, with Sat
    given: {a0: 0x3fffe040000000, tiles: {U#1: *tile3, N#1: S8 shape=16x8 layout=CUBE_N8 | 0*4}}
    run: |
      BSTART.TMATMUL.ACC S8; B.DATR S8, Zero, sat; B.FPATR DEQS16; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 32767 32767 -32768 -32768}}
  - name: DEQS16 just fits
    given: {a0: 0x3fffe03f800000, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 32768 -32767, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR DEQS16; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 32767 -32768}}
  - name: QF322B8_PRE does not fit
    given:
      a0: 0x3fe040000000
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 64 65 -64 -66
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 0*4
    run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322B8_PRE; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile1}}
  - name: QF322B8_PRE does not fit, with Sat
    given:
      a0: 0x3fe040000000
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 64 65 -64 -66
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 0*4
    run: |
      BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 4, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: *tile2}}
  - name: QF322B8_PRE just fits
    given:
      a0: 0x3fe03f800000
      tiles:
        U#1: FP32 shape=16x2 layout=CUBE_M16 | 128 -127
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -1
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0
    run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322B8_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 127 -128}}
- rule: A shift by 1 to 16 rounds down and raises no flag for what it drops
  cases:
  - name: shifts
    given:
      tiles:
        T#1: U64 | 0 0x0000000100000000 0x0000000400000000 0x0000000800000000 0x0000000f00000000*2
        U#1: S32 shape=16x6 layout=CUBE_M16 | -65535 131071 -33 70000 0x80000000 0x7fffffff
    run: BSTART.TMATMUL.ACC S8; B.FPATR VSHIFTS322S16; C.B.DIMI 1, 6, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: S16 shape=16x8 layout=CUBE_M16 | -32768 32767 -2 136 -32768 32767}}
- rule: A shifted value that does not fit overflows. The ASL clamps it, and the numeric profile wraps it
  cases:
  - name: shifted too little
    given: {tiles: {T#1: U64 | 0 0, U#1: S32 shape=16x2 layout=CUBE_M16 | 65540 -65540, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
    run: BSTART.TMATMUL.ACC S8; B.FPATR VSHIFTS322S16; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {flags: overflow inexact, tiles: {U#2: S16 shape=16x4 layout=CUBE_M16 | 32767 -32768}}
    - {flags: overflow inexact, tiles: {U#2: S16 shape=16x4 layout=CUBE_M16 | -32766 32766}}
