id: AVS-TILE-TROWEXPANDEXPDIF-USUAL-TYPES-001
summary: "TROWEXPANDEXPDIF: single precision"
instruction: TROWEXPANDEXPDIF
origin: avs fill, with the model's results
rule: In FP32 too, every valid element counts, for any hand, size and PEs
tags: [numeric-profile]
cases:
- name: 2 by 3 in 256 bytes
  given: {tiles: {T#1: FP32 shape=16x4 | -1.75 0.5 1.5 | -3.5 0.75 -2.5, T#2: FP32 shape=64x1 | 3.5 | 2}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      T#3: FP32 shape=16x4 ulps=1
       | 0x3babf360 0x3d4bed86 0x3e0a9555
       | 0x3b85ea53 0x3e92b0c2 0x3c360282
- name: 1 by 19 in 512 bytes
  given: {tiles: {U#1: FP32 shape=4x32 pe_mask=1110 valid=1x19 repeat | -0.75 -3.5 1.75 -0.5 -2 2.5 -1.5, M#1: FP32 shape=128x1 pe_mask=1110 | 1.25}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 19, 1, 32; B.IOT U#1, M#1, mask=1110, <last>, ->N<512B>; BSTOP
  expect:
    flags: inexact
    tiles:
      N#1: FP32 shape=4x32 pe_mask=1110 valid=1x19 repeat ulps=1 | 0x3e0a9555 0x3c0dbfd7 0x3fd3094c 0x3e31f1cc 0x3d1ed1b4 0x405f61c7 0x3d82ec9c
- name: 1 by 33 in 1024 bytes
  given: {tiles: {M#1: FP32 shape=4x64 pe_mask=1100 valid=1x33 repeat | -0.75 2.5 1.75 0.5 -1.25 -3.5 3, N#1: FP32 shape=256x1 pe_mask=1100 | 3}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 33, 1, 64; B.IOT M#1, N#1, mask=1100, <last>, ->T<1KB>; BSTOP
  expect: {flags: inexact, tiles: {T#1: FP32 shape=4x64 pe_mask=1100 valid=1x33 repeat ulps=1 | 0x3cc0a84a 0x3f1b4598 0x3e92b0c2 0x3da81c2e 0x3c69b489 0x3ac50f0c 1}}
- name: 19 by 2 in 2048 bytes
  given:
    tiles:
      T#1: FP32 shape=512x1 pe_mask=0001 valid=19x1 repeat | -1.75 | -3 | 0.5 | 2 | 2.5
      N#1: FP32 shape=256x2 pe_mask=0001 valid=19x2 repeat | 2 2 | 3 -0.5 | 1.75 0.5 | -1.5 1.75 | 1.25 3.5
  run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 2, 19, 2; B.IOT N#1, T#1, mask=0001, <last>, ->U<2KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP32 shape=256x2 pe_mask=0001 valid=19x2 repeat ulps=1
       | 0x422a1597*2
       | 0x43c9b6e3 0x4142eb7f
       | 0x405f61c7 1
       | 0x3cf76081 0x3f475f7d
       | 0x3e92b0c2 0x402df854
- name: 1 by 67 in 4096 bytes
  given: {tiles: {T#1: FP32 shape=8x128 pe_mask=0010 valid=1x67 repeat | 1.75 -3 1.25 -1.5 2 -2.5 0.75, U#1: FP32 shape=1024x1 pe_mask=0010 | -3}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0010, <last>, ->M<4KB>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP32 shape=8x128 pe_mask=0010 valid=1x67 repeat ulps=1 | 0x42e72b27 1 0x428c35f9 0x408f69ff 0x431469c5 0x3fd3094c 0x422a1597}}
- name: 1 by 131 in 8192 bytes
  given: {tiles: {U#1: FP32 shape=8x256 pe_mask=0100 valid=1x131 repeat | -3 2 -0.75 2.5 -1.5 -1.25 -3.5, M#1: FP32 shape=2048x1 pe_mask=0100 | 1.75}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT U#1, M#1, mask=0100, <last>, ->N<8KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      N#1: FP32 shape=8x256 pe_mask=0100 valid=1x131 repeat ulps=1 | 0x3c0dbfd7 0x3fa45af2 0x3da81c2e 2.117 0x3d1ed1b4 0x3d4bed86 0x3babf360
- name: 259 by 1 in 16384 bytes
  given:
    tiles:
      M#1: FP32 shape=4096x1 pe_mask=1000 valid=259x1 repeat | -0.75 | -3 | -0.5 | 2.5 | 1.25
      N#1: FP32 shape=4096x1 pe_mask=1000 valid=259x1 repeat | -1.75 | 0.5 | -2 | 0.75 | -2.5
  run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT M#1, N#1, mask=1000, <last>, ->T<16KB>; BSTOP
  expect: {flags: inexact, tiles: {T#1: FP32 shape=4096x1 pe_mask=1000 valid=259x1 repeat ulps=1 | 0x402df854 | 0x3cf76081 | 0x408f69ff | 0x40b825b5 | 0x422a1597}}
