id: AVS-TILE-TDIVS-USUAL-TYPES-001
summary: "TDIVS: single precision"
instruction: TDIVS
origin: avs fill, with the model's results
rule: In FP32 too, every valid element counts, for any hand, size and PEs
tags: [numeric-profile]
cases:
- name: 2 by 3 in 256 bytes
  given: {a0: 0x300c9c9bf400000, tiles: {T#1: FP32 shape=16x4 | -3.5 -1.5 2 | 2.5 -1.75 -3}}
  run: BSTART.SFU TDIVS, FP32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {flags: inexact, tiles: {T#2: FP32 shape=16x4 | 0x40955555 2 0xc02aaaab | 0xc0555555 0x40155555 4}}
- name: 1 by 19 in 512 bytes
  given: {a0: 0xd84353e140400000, tiles: {U#1: FP32 shape=4x32 pe_mask=1110 valid=1x19 repeat | 0.5 -1.25 -1.75 3.5 -2.5 0.75 -1.5}}
  run: BSTART.SFU TDIVS, FP32; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT U#1, mask=1110, <last>, ->M<512B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP32 shape=4x32 pe_mask=1110 valid=1x19 repeat | 0x3e2aaaab 0xbed55555 0xbf155555 0x3f955555 0xbf555555 0.25 -0.5}}
- name: 1 by 33 in 1024 bytes
  given: {a0: 0xdd1a488b3f400000, tiles: {M#1: FP32 shape=4x64 pe_mask=1100 valid=1x33 repeat | -2.5 0.75 -2 3 1.5 1.75 -1.25}}
  run: BSTART.SFU TDIVS, FP32; C.B.DIMI 33, 1, 64; B.IOR a0; B.IOT M#1, mask=1100, <last>, ->N<1KB>; BSTOP
  expect: {flags: inexact, tiles: {N#1: FP32 shape=4x64 pe_mask=1100 valid=1x33 repeat | 0xc0555555 1 0xc02aaaab 4 2 0x40155555 0xbfd55555}}
- name: 19 by 2 in 2048 bytes
  given: {a0: 0x5aaacf7c0400000, tiles: {N#1: FP32 shape=256x2 pe_mask=0001 valid=19x2 repeat | 1.25 1.75 | 3 -3.5 | 0.5 -2 | -0.75 3.5 | -1.25 2.5}}
  run: BSTART.SFU TDIVS, FP32; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT N#1, mask=0001, <last>, ->T<2KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      T#1: FP32 shape=256x2 pe_mask=0001 valid=19x2 repeat
       | 0xbed55555 0xbf155555
       | -1 0x3f955555
       | 0xbe2aaaab 0x3f2aaaab
       | 0.25 0xbf955555
       | 0x3ed55555 0xbf555555
- name: 1 by 67 in 4096 bytes
  given: {a0: 0xe1d9367f3fa00000, tiles: {T#1: FP32 shape=8x128 pe_mask=0010 valid=1x67 repeat | 2 -3 2.5 1.75 3.5 -0.5 1.5}}
  run: BSTART.SFU TDIVS, FP32; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<4KB>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP32 shape=8x128 pe_mask=0010 valid=1x67 repeat | 1.6 -2.4 2 1.4 2.8 -0.4 1.2}}
- name: 1 by 131 in 8192 bytes
  given: {a0: 0xeff30e433f400000, tiles: {U#1: FP32 shape=8x256 pe_mask=0100 valid=1x131 repeat | -1.75 0.5 -3.5 -1.25 -2.5 -0.75 -2}}
  run: BSTART.SFU TDIVS, FP32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT U#1, mask=0100, <last>, ->M<8KB>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP32 shape=8x256 pe_mask=0100 valid=1x131 repeat | 0xc0155555 0x3f2aaaab 0xc0955555 0xbfd55555 0xc0555555 -1 0xc02aaaab}}
- name: 259 by 1 in 16384 bytes
  given: {a0: 0xddada49740600000, tiles: {M#1: FP32 shape=4096x1 pe_mask=1000 valid=259x1 repeat | -1.5 | 0.75 | -2 | -3.5 | -2.5}}
  run: BSTART.SFU TDIVS, FP32; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<16KB>; BSTOP
  expect: {flags: inexact, tiles: {N#1: FP32 shape=4096x1 pe_mask=1000 valid=259x1 repeat | 0xbedb6db7 | 0x3e5b6db7 | 0xbf124925 | -1 | 0xbf36db6e}}
