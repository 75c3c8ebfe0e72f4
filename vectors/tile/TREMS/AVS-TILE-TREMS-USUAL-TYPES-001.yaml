id: AVS-TILE-TREMS-USUAL-TYPES-001
summary: "TREMS: single precision"
instruction: TREMS
origin: avs fill, with the model's results
rule: In FP32 too, every valid element counts, for any hand, size and PEs
tags: [numeric-profile]
cases:
- name: 2 by 3 in 256 bytes
  given: {a0: 0x9ba9dc2d40400000, tiles: {T#1: FP32 shape=16x4 | -2.5 -0.5 -0.75 | 1.5 0x403fffff 2}}
  run: BSTART.SFU TREMS, FP32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#2: FP32 shape=16x4 | 0.5 2.5 2.25 | 1.5 0x403fffff 2}}
- name: 1 by 19 in 512 bytes
  given: {a0: 0x236a307fc0400000, tiles: {U#1: FP32 shape=4x32 pe_mask=1110 valid=1x19 repeat | -2 1.5 0.75 0xc03fffff -1.25 2.5 -1.75}}
  run: BSTART.SFU TREMS, FP32; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT U#1, mask=1110, <last>, ->M<512B>; BSTOP
  expect: {tiles: {M#1: FP32 shape=4x32 pe_mask=1110 valid=1x19 repeat | -2 -1.5 -2.25 0xc03fffff -1.25 -0.5 -1.75}}
- name: 1 by 33 in 1024 bytes
  given: {a0: 0x3c306027bf000000, tiles: {M#1: FP32 shape=4x64 pe_mask=1100 valid=1x33 repeat | 0xbeffffff -0.75 0xbeffffff*3 1.25 0xbeffffff}}
  run: BSTART.SFU TREMS, FP32; C.B.DIMI 33, 1, 64; B.IOR a0; B.IOT M#1, mask=1100, <last>, ->N<1KB>; BSTOP
  expect: {tiles: {N#1: FP32 shape=4x64 pe_mask=1100 valid=1x33 repeat | 0xbeffffff -0.25 0xbeffffff*3 -0.25 0xbeffffff}}
- name: 19 by 2 in 2048 bytes
  given:
    a0: 0xcf0849bf40000000
    tiles:
      N#1: FP32 shape=256x2 pe_mask=0001 valid=19x2 repeat
       | 3.5 0.5
       | -0.75 1.25
       | -1.25 1.5
       | 1.5 0x3fffffff
       | -3 1.75
  run: BSTART.SFU TREMS, FP32; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT N#1, mask=0001, <last>, ->T<2KB>; BSTOP
  expect: {tiles: {T#1: FP32 shape=256x2 pe_mask=0001 valid=19x2 repeat | 1.5 0.5 | 1.25 1.25 | 0.75 1.5 | 1.5 0x3fffffff | 1 1.75}}
- name: 1 by 67 in 4096 bytes
  given: {a0: 0x38ec31c1bfa00000, tiles: {T#1: FP32 shape=8x128 pe_mask=0010 valid=1x67 repeat | 0xbf9fffff -0.5 -3.5 1.75 0xbf9fffff -0.75 -3}}
  run: BSTART.SFU TREMS, FP32; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<4KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=8x128 pe_mask=0010 valid=1x67 repeat | 0xbf9fffff -0.5 -1 -0.75 0xbf9fffff -0.75 -0.5}}
- name: 1 by 131 in 8192 bytes
  given: {a0: 0xa683e34340400000, tiles: {U#1: FP32 shape=8x256 pe_mask=0100 valid=1x131 repeat | 1.25 1.75 -3.5 -2.5 0.75 -0.5 0x403fffff}}
  run: BSTART.SFU TREMS, FP32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT U#1, mask=0100, <last>, ->M<8KB>; BSTOP
  expect: {tiles: {M#1: FP32 shape=8x256 pe_mask=0100 valid=1x131 repeat | 1.25 1.75 2.5 0.5 0.75 2.5 0x403fffff}}
- name: 259 by 1 in 16384 bytes
  given: {a0: 0xc7b9e94740200000, tiles: {M#1: FP32 shape=4096x1 pe_mask=1000 valid=259x1 repeat | -3.5 | 1.5 | -1.25 | -0.5 | -3}}
  run: BSTART.SFU TREMS, FP32; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<16KB>; BSTOP
  expect: {tiles: {N#1: FP32 shape=4096x1 pe_mask=1000 valid=259x1 repeat | 1.5 | 1.5 | 1.25 | 2 | 2}}
