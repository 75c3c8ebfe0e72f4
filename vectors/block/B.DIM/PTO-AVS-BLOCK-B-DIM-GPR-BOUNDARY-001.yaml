id: PTO-AVS-BLOCK-B-DIM-GPR-BOUNDARY-001
summary: "B.DIM: bases"
instruction: B.DIM
origin: avs fill, with the model's results
rule: Any GPR can be the base; a queue entry cannot, even where it is available
expect: {fault: IllegalInstruction}
cases:
- name: form 1, zero
  run: BSTART.VEC TEXPANDS, U8; B.DIM zero, 4, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0*4}}
- name: form 1, sp
  given: {sp: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM sp, 1, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0*4}}
- name: form 1, a0
  given: {a0: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a0, 0x1ffff, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 0}}
- name: form 1, a1
  given: {a1: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a1, 0xffff, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 0}}
- name: form 1, a2
  given: {a2: 2}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a2, 0x10000, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 0}}
- name: form 1, a3
  given: {a3: 2}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 0}}
- name: form 1, a4
  given: {a4: 1}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a4, 1, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 0}}
- name: form 1, a5
  given: {a5: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a5, 0x1ffff, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 0}}
- name: form 1, a6
  given: {a6: 5}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a6, 0xffff, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0*4}}
- name: form 1, a7
  given: {a7: 4}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a7, 0x10000, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0*4}}
- name: form 1, ra
  given: {ra: 4}
  run: BSTART.VEC TEXPANDS, U8; B.DIM ra, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0*4}}
- name: form 1, s0
  given: {s0: 7}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s0, 1, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 valid=1x8 repeat | 0}}
- name: form 1, s1
  given: {s1: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s1, 0x1ffff, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 0}}
- name: form 1, s2
  given: {s2: 5}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s2, 0xffff, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0*4}}
- name: form 1, s3
  given: {s3: 2}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s3, 0x10000, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 0}}
- name: form 1, s4
  given: {s4: 4}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s4, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0*4}}
- name: form 1, s5
  given: {s5: 1}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s5, 1, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 0}}
- name: form 1, s6
  given: {s6: 5}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s6, 0x1ffff, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0*4}}
- name: form 1, s7
  given: {s7: 5}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s7, 0xffff, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0*4}}
- name: form 1, s8
  given: {s8: 4}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s8, 0x10000, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0*4}}
- name: form 1, x0
  given: {x0: 2}
  run: BSTART.VEC TEXPANDS, U8; B.DIM x0, 0, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 0}}
- name: form 1, x1
  given: {x1: 7}
  run: BSTART.VEC TEXPANDS, U8; B.DIM x1, 1, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 valid=1x8 repeat | 0}}
- name: form 1, x2
  given: {x2: 5}
  run: BSTART.VEC TEXPANDS, U8; B.DIM x2, 0x1ffff, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0*4}}
- name: form 1, x3
  given: {x3: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM x3, 0xffff, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 0}}
- name: form 1, code 24
  breaks: field-not-reserved
  given: {a0: 0xaac3, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0x541c0ac3
- name: form 1, code 25
  breaks: field-not-reserved
  given: {a0: 0xde1f, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0x1e9c8143
- name: form 1, code 26
  breaks: field-not-reserved
  given: {a0: 0x76fd, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0x90bd0c43
- name: form 1, code 27
  breaks: field-not-reserved
  given: {a0: 0x9052, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0xfb0d8343
- name: form 1, code 28
  breaks: field-not-reserved
  given: {a0: 0x6cea, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0x31ae0cc3
- name: form 1, code 29
  breaks: field-not-reserved
  given: {a0: 0xe39b, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0xc67e80c3
- name: form 1, code 30
  breaks: field-not-reserved
  given: {a0: 0x8eca, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0x138f03c3
- name: form 1, code 31
  breaks: field-not-reserved
  given: {a0: 0xeb6d, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0x49bf80c3
- name: form 2, zero
  run: BSTART.VEC TEXPANDS, U8; B.DIM zero, 4, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 | 0 | 0 | 0}}
- name: form 2, sp
  given: {sp: 7}
  run: BSTART.VEC TEXPANDS, U8; B.DIM sp, 1, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 valid=8x1 repeat | 0}}
- name: form 2, a0
  given: {a0: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a0, 0x1ffff, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 | 0}}
- name: form 2, a1
  given: {a1: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a1, 0xffff, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 | 0}}
- name: form 2, a2
  given: {a2: 2}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a2, 0x10000, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 | 0}}
- name: form 2, a3
  given: {a3: 2}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 | 0}}
- name: form 2, a4
  given: {a4: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a4, 1, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 | 0 | 0 | 0}}
- name: form 2, a5
  given: {a5: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a5, 0x1ffff, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 | 0}}
- name: form 2, a6
  given: {a6: 9}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a6, 0xffff, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 valid=8x1 repeat | 0}}
- name: form 2, a7
  given: {a7: 2}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a7, 0x10000, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 | 0}}
- name: form 2, ra
  given: {ra: 8}
  run: BSTART.VEC TEXPANDS, U8; B.DIM ra, 0, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 valid=8x1 repeat | 0}}
- name: form 2, s0
  given: {s0: 7}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s0, 1, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 valid=8x1 repeat | 0}}
- name: form 2, s1
  given: {s1: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s1, 0x1ffff, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 | 0}}
- name: form 2, s2
  given: {s2: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s2, 0xffff, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 | 0}}
- name: form 2, s3
  given: {s3: 8}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s3, 0x10000, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 valid=8x1 repeat | 0}}
- name: form 2, s4
  given: {s4: 4}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s4, 0, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 | 0 | 0 | 0}}
- name: form 2, s5
  given: {s5: 7}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s5, 1, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 valid=8x1 repeat | 0}}
- name: form 2, s6
  given: {s6: 9}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s6, 0x1ffff, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 valid=8x1 repeat | 0}}
- name: form 2, s7
  given: {s7: 9}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s7, 0xffff, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 valid=8x1 repeat | 0}}
- name: form 2, s8
  given: {s8: 8}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s8, 0x10000, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 valid=8x1 repeat | 0}}
- name: form 2, x0
  given: {x0: 8}
  run: BSTART.VEC TEXPANDS, U8; B.DIM x0, 0, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 valid=8x1 repeat | 0}}
- name: form 2, x1
  given: {x1: 7}
  run: BSTART.VEC TEXPANDS, U8; B.DIM x1, 1, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 valid=8x1 repeat | 0}}
- name: form 2, x2
  given: {x2: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM x2, 0x1ffff, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 | 0}}
- name: form 2, x3
  given: {x3: 5}
  run: BSTART.VEC TEXPANDS, U8; B.DIM x3, 0xffff, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 0 | 0 | 0 | 0}}
- name: form 2, code 24
  breaks: field-not-reserved
  given: {a0: 0x2e25, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0x1ddc1ec3
- name: form 2, code 25
  breaks: field-not-reserved
  given: {a0: 0xf0a1, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0xf67c9043
- name: form 2, code 26
  breaks: field-not-reserved
  given: {a0: 0x7c5d, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0x3a7d1443
- name: form 2, code 27
  breaks: field-not-reserved
  given: {a0: 0x114e, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0xebad9743
- name: form 2, code 28
  breaks: field-not-reserved
  given: {a0: 0xece8, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0x31ce10c3
- name: form 2, code 29
  breaks: field-not-reserved
  given: {a0: 0x633d, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0xcc7e9cc3
- name: form 2, code 30
  breaks: field-not-reserved
  given: {a0: 0x83b1, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0xc57f13c3
- name: form 2, code 31
  breaks: field-not-reserved
  given: {a0: 0x8d69, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0x29bf9bc3
- name: form 3, zero
  run: BSTART.VEC TEXPANDS, U8; B.DIM zero, 2, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=64x2 | 0}}
- name: form 3, sp
  given: {sp: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM sp, 1, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x4 | 0}}
- name: form 3, a0
  given: {a0: 9}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a0, 0x1ffff, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=16x8 | 0}}
- name: form 3, a1
  given: {a1: 9}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a1, 0xffff, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=16x8 | 0}}
- name: form 3, a2
  given: {a2: 8}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a2, 0x10000, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=16x8 | 0}}
- name: form 3, a3
  given: {a3: 4}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a3, 0, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x4 | 0}}
- name: form 3, a4
  given: {a4: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a4, 1, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x4 | 0}}
- name: form 3, a5
  given: {a5: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a5, 0x1ffff, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=64x2 | 0}}
- name: form 3, a6
  given: {a6: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a6, 0xffff, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=64x2 | 0}}
- name: form 3, a7
  given: {a7: 4}
  run: BSTART.VEC TEXPANDS, U8; B.DIM a7, 0x10000, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x4 | 0}}
- name: form 3, ra
  given: {ra: 2}
  run: BSTART.VEC TEXPANDS, U8; B.DIM ra, 0, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=64x2 | 0}}
- name: form 3, s0
  given: {s0: 1}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s0, 1, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=64x2 | 0}}
- name: form 3, s1
  given: {s1: 5}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s1, 0x1ffff, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x4 | 0}}
- name: form 3, s2
  given: {s2: 5}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s2, 0xffff, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x4 | 0}}
- name: form 3, s3
  given: {s3: 2}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s3, 0x10000, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=64x2 | 0}}
- name: form 3, s4
  given: {s4: 8}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s4, 0, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=16x8 | 0}}
- name: form 3, s5
  given: {s5: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s5, 1, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x4 | 0}}
- name: form 3, s6
  given: {s6: 9}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s6, 0x1ffff, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=16x8 | 0}}
- name: form 3, s7
  given: {s7: 9}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s7, 0xffff, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=16x8 | 0}}
- name: form 3, s8
  given: {s8: 8}
  run: BSTART.VEC TEXPANDS, U8; B.DIM s8, 0x10000, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=16x8 | 0}}
- name: form 3, x0
  given: {x0: 4}
  run: BSTART.VEC TEXPANDS, U8; B.DIM x0, 0, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x4 | 0}}
- name: form 3, x1
  given: {x1: 7}
  run: BSTART.VEC TEXPANDS, U8; B.DIM x1, 1, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=16x8 | 0}}
- name: form 3, x2
  given: {x2: 5}
  run: BSTART.VEC TEXPANDS, U8; B.DIM x2, 0x1ffff, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x4 | 0}}
- name: form 3, x3
  given: {x3: 3}
  run: BSTART.VEC TEXPANDS, U8; B.DIM x3, 0xffff, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=64x2 | 0}}
- name: form 3, code 24
  breaks: field-not-reserved
  given: {a0: 0x3cce, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0x336c2643
- name: form 3, code 25
  breaks: field-not-reserved
  given: {a0: 0x35b4, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0xa54cae43
- name: form 3, code 26
  breaks: field-not-reserved
  given: {a0: 0xca89, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0x57bd21c3
- name: form 3, code 27
  breaks: field-not-reserved
  given: {a0: 0xc250, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0xdb2da9c3
- name: form 3, code 28
  breaks: field-not-reserved
  given: {a0: 0xa37f, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0xc89e2ac3
- name: form 3, code 29
  breaks: field-not-reserved
  given: {a0: 0x7abc, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0x546eac43
- name: form 3, code 30
  breaks: field-not-reserved
  given: {a0: 0xe0ba, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0xf4ef20c3
- name: form 3, code 31
  breaks: field-not-reserved
  given: {a0: 0x2378, t: [1, 1, 1, 1], u: [1, 1, 1, 1]}
  run: BSTART.VEC TEXPANDS, U8; 0xc8cfa6c3
