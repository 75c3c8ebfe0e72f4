id: AVS-TILE-TCOLEXPANDDIV-USUAL-TYPES-001
summary: "TCOLEXPANDDIV: single precision"
instruction: TCOLEXPANDDIV
origin: avs fill, with the model's results
rule: In FP32 too, every valid element counts, for any hand, size and PEs
tags: [numeric-profile]
cases:
- name: 2 by 3 in 256 bytes
  given: {tiles: {T#1: FP32 shape=16x4 | 2.5 -3 -1.25 | -0.5 0.75 -2, T#2: FP32 shape=16x4 | 1.5 -2.5 -2}}
  run: BSTART.SFU TCOLEXPANDDIV, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {flags: inexact, tiles: {T#3: FP32 shape=16x4 | 0x3fd55555 1.2 0.625 | 0xbeaaaaab -0.3 1}}
- name: 1 by 19 in 512 bytes
  given:
    tiles:
      U#1: FP32 shape=4x32 pe_mask=1110 valid=1x19 repeat | -3 3.5 -1.25 -2.5 0.5 -1.5 2
      M#1: FP32 shape=4x32 pe_mask=1110 valid=1x19 repeat | 1.75 2 2.5 -1.5 0.75 -3.5 -1.25
  run: BSTART.SFU TCOLEXPANDDIV, FP32; C.B.DIMI 19, 1, 32; B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>; BSTOP
  expect: {flags: inexact, tiles: {N#1: FP32 shape=4x32 pe_mask=1110 valid=1x19 repeat | 0xbfdb6db7 1.75 -0.5 0x3fd55555 0x3f2aaaab 0x3edb6db7 -1.6}}
- name: 1 by 33 in 1024 bytes
  given:
    tiles:
      M#1: FP32 shape=4x64 pe_mask=1100 valid=1x33 repeat | -1.5 -0.5 -0.75 -3 -2.5 -1.25 -1.75
      N#1: FP32 shape=4x64 pe_mask=1100 valid=1x33 repeat | 0.75 2.5 1.75 3 3.5 -1.25 -2
  run: BSTART.SFU TCOLEXPANDDIV, FP32; C.B.DIMI 33, 1, 64; B.IOT M#1, N#1, mask=1100, <last>, ->T<1KB>; BSTOP
  expect: {flags: inexact, tiles: {T#1: FP32 shape=4x64 pe_mask=1100 valid=1x33 repeat | -2 -0.2 0xbedb6db7 -1 0xbf36db6e 1 0.875}}
- name: 19 by 2 in 2048 bytes
  given:
    tiles:
      T#1: FP32 shape=256x2 pe_mask=0001 | 1.25 0.75
      N#1: FP32 shape=256x2 pe_mask=0001 valid=19x2 repeat | -0.75 0.5 | 1.5 2.5 | 3.5 3 | 3.5 -2 | 0.75 -1.5
  run: BSTART.SFU TCOLEXPANDDIV, FP32; C.B.DIMI 2, 19, 2; B.IOT N#1, T#1, mask=0001, <last>, ->U<2KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP32 shape=256x2 pe_mask=0001 valid=19x2 repeat
       | -0.6 0x3f2aaaab
       | 1.2 0x40555555
       | 2.8 4
       | 2.8 0xc02aaaab
       | 0.6 -2
- name: 1 by 67 in 4096 bytes
  given:
    tiles:
      T#1: FP32 shape=8x128 pe_mask=0010 valid=1x67 repeat | -1.75 0.75 -2.5 -3 0.5 -3.5 -1.25
      U#1: FP32 shape=8x128 pe_mask=0010 valid=1x67 repeat | -1.25 -0.75 -3.5 -1.75 3 -0.5 2.5
  run: BSTART.SFU TCOLEXPANDDIV, FP32; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<4KB>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP32 shape=8x128 pe_mask=0010 valid=1x67 repeat | 1.4 -1 0x3f36db6e 0x3fdb6db7 0x3e2aaaab 7 -0.5}}
- name: 1 by 131 in 8192 bytes
  given:
    tiles:
      U#1: FP32 shape=8x256 pe_mask=0100 valid=1x131 repeat | -2 1.5 0.5 -0.75 -3.5 1.25 -1.75
      M#1: FP32 shape=8x256 pe_mask=0100 valid=1x131 repeat | 0.5 -2.5 -3 2 -0.75 -1.5 -1.25
  run: BSTART.SFU TCOLEXPANDDIV, FP32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT U#1, M#1, mask=0100, <last>, ->N<8KB>; BSTOP
  expect: {flags: inexact, tiles: {N#1: FP32 shape=8x256 pe_mask=0100 valid=1x131 repeat | -4 -0.6 0xbe2aaaab -0.375 0x40955555 0xbf555555 1.4}}
- name: 259 by 1 in 16384 bytes
  given: {tiles: {M#1: FP32 shape=4096x1 pe_mask=1000 valid=259x1 repeat | 3.5 | -1.25 | -0.5 | -1.5 | 0.75, N#1: FP32 shape=4096x1 pe_mask=1000 | 0.75}}
  run: BSTART.SFU TCOLEXPANDDIV, FP32; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT M#1, N#1, mask=1000, <last>, ->T<16KB>; BSTOP
  expect: {flags: inexact, tiles: {T#1: FP32 shape=4096x1 pe_mask=1000 valid=259x1 repeat | 0x40955555 | 0xbfd55555 | 0xbf2aaaab | -2 | 1}}
