id: PTO-AVS-BLOCK-TMATMUL-SQUANT-BITS-001
summary: "B.FPATR: parameters"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A parameter sets only its mode's fields. A scale is a positive normal FP19, and a slope that or +0
breaks: parameter-reserved-zero
given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 5 6, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
run: BSTART.TMATMUL.ACC S8; B.FPATR REQ8; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: REQ8 with bit 12
  given: {a0: 0x3f801000}
- name: REQ8 with bit 32
  given: {a0: 0x13f800000}
- name: REQ8 with bit 36
  given: {a0: 0x103f800000}
- name: REQ8 with bit 46
  given: {a0: 0x40003f800000}
- name: REQ8 with bit 63
  given: {a0: 0x800000003f800000}
