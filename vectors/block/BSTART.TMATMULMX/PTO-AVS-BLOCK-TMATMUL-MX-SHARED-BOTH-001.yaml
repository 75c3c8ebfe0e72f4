id: PTO-AVS-BLOCK-TMATMUL-MX-SHARED-BOTH-001
summary: "BSTART.TMATMULMX: shared inputs"
instruction: BSTART.TMATMULMX
origin: avs fill, with the model's results
rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
tags: [numeric-profile]
cases:
- name: any Shared registers
  given: {tiles: {S17: E8M0 | 8 | 2, S30: E4M3 | 3.5 0.5 | 3 -2.5, S84: E8M0 | 16 0.125 8 0.25, S92: E4M3 | 2.5 -0.75 -1.5 1.75 | 3.5 1.25 -2 -0.5}}
  run: |
    BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S30, mask=1111; B.IOS S17, mask=1111; B.IOS S92, mask=1111; B.IOS S84, mask=1111; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 1344 -2 -400 11.75 | -40 0xbfac0000 8 3.25}}
