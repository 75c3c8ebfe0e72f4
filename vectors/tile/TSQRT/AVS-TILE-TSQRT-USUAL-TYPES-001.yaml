id: AVS-TILE-TSQRT-USUAL-TYPES-001
summary: "TSQRT: single precision"
instruction: TSQRT
origin: avs fill, with the model's results
rule: In FP32 too, every valid element counts, for any hand, size and PEs
tags: [numeric-profile]
cases:
- name: 2 by 3 in 256 bytes
  given: {tiles: {T#1: FP32 shape=16x4 | 1.5 2.5 0.5 | 1.25 1.75 3}}
  run: BSTART.SFU TSQRT, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      T#2: FP32 shape=16x4
       | 0x3f9cc471 0x3fca62c2 0x3f3504f3
       | 0x3f8f1bbd 0x3fa953fd 0x3fddb3d7
- name: 1 by 19 in 512 bytes
  given: {tiles: {U#1: FP32 shape=4x32 pe_mask=1110 valid=1x19 repeat | 1.5 3.5 0.75 1.75 2 3 0.5}}
  run: BSTART.SFU TSQRT, FP32; C.B.DIMI 19, 1, 32; B.IOT U#1, mask=1110, <last>, ->M<512B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP32 shape=4x32 pe_mask=1110 valid=1x19 repeat | 0x3f9cc471 0x3fef7751 0x3f5db3d7 0x3fa953fd 0x3fb504f3 0x3fddb3d7 0x3f3504f3}}
- name: 1 by 33 in 1024 bytes
  given: {tiles: {M#1: FP32 shape=4x64 pe_mask=1100 valid=1x33 repeat | 3 2 0.75 2.5 0.5 1.5 1.75}}
  run: BSTART.SFU TSQRT, FP32; C.B.DIMI 33, 1, 64; B.IOT M#1, mask=1100, <last>, ->N<1KB>; BSTOP
  expect: {flags: inexact, tiles: {N#1: FP32 shape=4x64 pe_mask=1100 valid=1x33 repeat | 0x3fddb3d7 0x3fb504f3 0x3f5db3d7 0x3fca62c2 0x3f3504f3 0x3f9cc471 0x3fa953fd}}
- name: 19 by 2 in 2048 bytes
  given: {tiles: {N#1: FP32 shape=256x2 pe_mask=0001 valid=19x2 repeat | 3.5 2 | 2.5 1.75 | 0.5 1.25 | 0.75 2 | 3 2.5}}
  run: BSTART.SFU TSQRT, FP32; C.B.DIMI 2, 19, 2; B.IOT N#1, mask=0001, <last>, ->T<2KB>; BSTOP
  expect:
    flags: inexact
    tiles:
      T#1: FP32 shape=256x2 pe_mask=0001 valid=19x2 repeat
       | 0x3fef7751 0x3fb504f3
       | 0x3fca62c2 0x3fa953fd
       | 0x3f3504f3 0x3f8f1bbd
       | 0x3f5db3d7 0x3fb504f3
       | 0x3fddb3d7 0x3fca62c2
- name: 1 by 67 in 4096 bytes
  given: {tiles: {T#1: FP32 shape=8x128 pe_mask=0010 valid=1x67 repeat | 2 1.25 1.75 2.5 0.75 1.5 0.5}}
  run: BSTART.SFU TSQRT, FP32; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0010, <last>, ->U<4KB>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP32 shape=8x128 pe_mask=0010 valid=1x67 repeat | 0x3fb504f3 0x3f8f1bbd 0x3fa953fd 0x3fca62c2 0x3f5db3d7 0x3f9cc471 0x3f3504f3}}
- name: 1 by 131 in 8192 bytes
  given: {tiles: {U#1: FP32 shape=8x256 pe_mask=0100 valid=1x131 repeat | 0.75 1.75 2.5 3.5 3 2 1.25}}
  run: BSTART.SFU TSQRT, FP32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT U#1, mask=0100, <last>, ->M<8KB>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP32 shape=8x256 pe_mask=0100 valid=1x131 repeat | 0x3f5db3d7 0x3fa953fd 0x3fca62c2 0x3fef7751 0x3fddb3d7 0x3fb504f3 0x3f8f1bbd}}
- name: 259 by 1 in 16384 bytes
  given: {tiles: {M#1: FP32 shape=4096x1 pe_mask=1000 valid=259x1 repeat | 0.5 | 1.25 | 1.5 | 2 | 2.5}}
  run: BSTART.SFU TSQRT, FP32; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT M#1, mask=1000, <last>, ->N<16KB>; BSTOP
  expect: {flags: inexact, tiles: {N#1: FP32 shape=4096x1 pe_mask=1000 valid=259x1 repeat | 0x3f3504f3 | 0x3f8f1bbd | 0x3f9cc471 | 0x3fb504f3 | 0x3fca62c2}}
