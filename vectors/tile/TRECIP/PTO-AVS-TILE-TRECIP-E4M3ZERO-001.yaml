id: PTO-AVS-TILE-TRECIP-E4M3ZERO-001
summary: "TRECIP: special values"
instruction: TRECIP
origin: avs fill, with the model's results
rule: Zeros, infinities, NaNs and negative numbers give what IEEE 754 says; a type without infinity gives its NaN
cases:
- name: zeros of E4M3
  given: {tiles: {T#1: E4M3 | 0 -0}}
  run: BSTART.SFU TRECIP, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero, tiles: {U#1: E4M3 | nan nan}}
