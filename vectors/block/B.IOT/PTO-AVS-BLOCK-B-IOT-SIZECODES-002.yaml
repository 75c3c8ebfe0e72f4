id: PTO-AVS-BLOCK-B-IOT-SIZECODES-002
summary: "B.IOT: sizes"
instruction: B.IOT
origin: avs fill, with the model's results
rule: Size code n is 64 << n bytes for each PE, from which the rows follow
cases:
- name: 128B
  given: {a0: 0x8880a16f0000001b}
  run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 pe_mask=1000 | 27 27 27}}
- name: TNOT to 128B
  given: {tiles: {T#1: S16 pe_mask=0100 | -51 -21 -50 | 24 42 -25}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pe_mask=0100 | 50 20 49 | -25 -43 24}}
- name: TSUB to 128B
  given: {tiles: {T#1: S16 pe_mask=0100 | -47 49 -51 | -40 25 15, U#1: S16 pe_mask=0100 | -58 32 -24 | 12 -11 44}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pe_mask=0100 | 11 17 -27 | -52 36 -29}}
- name: 256B
  given: {a0: 0xc819fd8b00000004}
  run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1000, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U32 shape=16x4 pe_mask=1000 | 4 4 4}}
- name: TNOT to 256B
  given: {tiles: {T#1: S16 shape=32x4 pe_mask=0100 | 41 59 43 | 23 35 -4}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: S16 shape=32x4 pe_mask=0100 | -42 -60 -44 | -24 -36 3}}
- name: TSUB to 256B
  given: {tiles: {T#1: S16 shape=32x4 pe_mask=0100 | -30 -57 -46 | -40 37 -25, U#1: S16 shape=32x4 pe_mask=0100 | 32 35 34 | 38 -54 -26}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
  expect: {tiles: {M#1: S16 shape=32x4 pe_mask=0100 | -62 -92 -80 | -78 91 1}}
- name: 512B
  given: {a0: 0x92fbb46f00000016}
  run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1000, <last>, ->T<512B>; BSTOP
  expect: {tiles: {T#1: U32 shape=32x4 pe_mask=1000 | 22 22 22}}
- name: TNOT to 512B
  given: {tiles: {T#1: S16 shape=64x4 pe_mask=0100 | -23 22 -33 | -16 -46 -20}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: S16 shape=64x4 pe_mask=0100 | 22 -23 32 | 15 45 19}}
- name: TSUB to 512B
  given: {tiles: {T#1: S16 shape=64x4 pe_mask=0100 | -10 32 6 | 16 58 53, U#1: S16 shape=64x4 pe_mask=0100 | -3 -2 4 | -7 -55 -17}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
  expect: {tiles: {M#1: S16 shape=64x4 pe_mask=0100 | -7 34 2 | 23 113 70}}
- name: 1KB
  given: {a0: 0xe680992700000034}
  run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1000, <last>, ->T<1KB>; BSTOP
  expect: {tiles: {T#1: U32 shape=64x4 pe_mask=1000 | 52 52 52}}
- name: TNOT to 1KB
  given: {tiles: {T#1: S16 shape=128x4 pe_mask=0100 | 31 -29 -3 | -15 44 45}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: S16 shape=128x4 pe_mask=0100 | -32 28 2 | 14 -45 -46}}
- name: TSUB to 1KB
  given: {tiles: {T#1: S16 shape=128x4 pe_mask=0100 | 20 54 37 | -59 -33 -38, U#1: S16 shape=128x4 pe_mask=0100 | 3 -15 36 | -8 13 19}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
  expect: {tiles: {M#1: S16 shape=128x4 pe_mask=0100 | 17 69 1 | -51 -46 -57}}
- name: 2KB
  given: {a0: 0xa2d0aa3900000033}
  run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1000, <last>, ->T<2KB>; BSTOP
  expect: {tiles: {T#1: U32 shape=128x4 pe_mask=1000 | 51 51 51}}
- name: TNOT to 2KB
  given: {tiles: {T#1: S16 shape=256x4 pe_mask=0100 | -31 30 -15 | 38 -16 -45}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: S16 shape=256x4 pe_mask=0100 | 30 -31 14 | -39 15 44}}
- name: TSUB to 2KB
  given: {tiles: {T#1: S16 shape=256x4 pe_mask=0100 | -10 5 8 | -18 23 -47, U#1: S16 shape=256x4 pe_mask=0100 | 11 18 -37 | 47 -35 -23}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>; BSTOP
  expect: {tiles: {M#1: S16 shape=256x4 pe_mask=0100 | -21 -13 45 | -65 58 -24}}
- name: 4KB
  given: {a0: 0xfec2381d0000000f}
  run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1000, <last>, ->T<4KB>; BSTOP
  expect: {tiles: {T#1: U32 shape=256x4 pe_mask=1000 | 15 15 15}}
- name: TNOT to 4KB
  given: {tiles: {T#1: S16 shape=512x4 pe_mask=0100 | -23 7 37 | 2 17 39}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<4KB>; BSTOP
  expect: {tiles: {U#1: S16 shape=512x4 pe_mask=0100 | 22 -8 -38 | -3 -18 -40}}
- name: TSUB to 4KB
  given: {tiles: {T#1: S16 shape=512x4 pe_mask=0100 | 16 59 22 | 24 -5 -23, U#1: S16 shape=512x4 pe_mask=0100 | 34 -30 42 | 58 -53 15}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>; BSTOP
  expect: {tiles: {M#1: S16 shape=512x4 pe_mask=0100 | -18 89 -20 | -34 48 -38}}
- name: 8KB
  given: {a0: 0xb7d3e26300000023}
  run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1000, <last>, ->T<8KB>; BSTOP
  expect: {tiles: {T#1: U32 shape=512x4 pe_mask=1000 | 35 35 35}}
- name: TNOT to 8KB
  given: {tiles: {T#1: S16 shape=1024x4 pe_mask=0100 | 12 59 -24 | 48 11 38}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<8KB>; BSTOP
  expect: {tiles: {U#1: S16 shape=1024x4 pe_mask=0100 | -13 -60 23 | -49 -12 -39}}
- name: TSUB to 8KB
  given: {tiles: {T#1: S16 shape=1024x4 pe_mask=0100 | 26 51 19 | -7 6 -12, U#1: S16 shape=1024x4 pe_mask=0100 | -28 57 4 | -58 -6 37}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<8KB>; BSTOP
  expect: {tiles: {M#1: S16 shape=1024x4 pe_mask=0100 | 54 -6 15 | 51 12 -49}}
- name: 16KB
  given: {a0: 0x9c39a12b00000024}
  run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1000, <last>, ->T<16KB>; BSTOP
  expect: {tiles: {T#1: U32 shape=1024x4 pe_mask=1000 | 36 36 36}}
- name: TNOT to 16KB
  given: {tiles: {T#1: S16 shape=2048x4 pe_mask=0100 | 30 14 -57 | 24 -28 8}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<16KB>; BSTOP
  expect: {tiles: {U#1: S16 shape=2048x4 pe_mask=0100 | -31 -15 56 | -25 27 -9}}
- name: TSUB to 16KB
  given: {tiles: {T#1: S16 shape=2048x4 pe_mask=0100 | 27 17 -29 | 36 -11 3, U#1: S16 shape=2048x4 pe_mask=0100 | 39 -8 14 | 18 -29 -7}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<16KB>; BSTOP
  expect: {tiles: {M#1: S16 shape=2048x4 pe_mask=0100 | -12 25 -43 | 18 18 10}}
- name: 32KB
  given: {a0: 0xaf691d6700000036}
  run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1000, <last>, ->T<32KB>; BSTOP
  expect: {tiles: {T#1: U32 shape=2048x4 pe_mask=1000 | 54 54 54}}
- name: TNOT to 32KB
  given: {tiles: {T#1: S16 shape=4096x4 pe_mask=0100 | -41 -44 -58 | 57 47 -19}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<32KB>; BSTOP
  expect: {tiles: {U#1: S16 shape=4096x4 pe_mask=0100 | 40 43 57 | -58 -48 18}}
- name: TSUB to 32KB
  given: {tiles: {T#1: S16 shape=4096x4 pe_mask=0100 | 33 -20 -54 | 36 25 -48, U#1: S16 shape=4096x4 pe_mask=0100 | 11 -22 -31 | -50 20 51}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<32KB>; BSTOP
  expect: {tiles: {M#1: S16 shape=4096x4 pe_mask=0100 | 22 2 -23 | 86 5 -99}}
- name: 64KB
  given: {a0: 0xb37af22100000025}
  run: BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT mask=1000, <last>, ->T<64KB>; BSTOP
  expect: {tiles: {T#1: U32 shape=4096x4 pe_mask=1000 | 37 37 37}}
- name: TNOT to 64KB
  given: {tiles: {T#1: S16 shape=8192x4 pe_mask=0100 | 52 -12 7 | -17 -14 41}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
  expect: {tiles: {U#1: S16 shape=8192x4 pe_mask=0100 | -53 11 -8 | 16 13 -42}}
- name: TSUB to 64KB
  given: {tiles: {T#1: S16 shape=8192x4 pe_mask=0100 | -43 23 -15 | -11 -55 -21, U#1: S16 shape=8192x4 pe_mask=0100 | 46 16 2 | 37 -26 36}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>; BSTOP
  expect: {tiles: {M#1: S16 shape=8192x4 pe_mask=0100 | -89 7 -17 | -48 -29 -57}}
