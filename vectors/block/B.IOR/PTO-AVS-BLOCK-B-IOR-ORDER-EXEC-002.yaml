id: PTO-AVS-BLOCK-B-IOR-ORDER-EXEC-002
summary: "B.IOR: order"
instruction: B.IOR
origin: avs fill, with the model's results
rule: Position decides a GPR's role, not its number, and it is read at the commit
expect: {tiles: {T#1: U32 | 9 8 7}}
cases:
- name: zero, a5
  given: {a5: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR zero, a5; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 | 0 0xffffffff 0xfffffffe}}
- name: sp, a6
  given: {sp: 9, a6: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR sp, a6; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: a0, a7
  given: {a0: 9, a7: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: a1, ra
  given: {a1: 9, ra: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a1, ra; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: a2, s0
  given: {a2: 9, s0: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a2, s0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: a3, s1
  given: {a3: 9, s1: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a3, s1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: a4, s2
  given: {a4: 9, s2: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a4, s2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: a5, s3
  given: {a5: 9, s3: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a5, s3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: a6, s4
  given: {a6: 9, s4: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a6, s4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: a7, s5
  given: {a7: 9, s5: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a7, s5; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: ra, s6
  given: {ra: 9, s6: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR ra, s6; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: s0, s7
  given: {s0: 9, s7: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR s0, s7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: s1, s8
  given: {s1: 9, s8: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR s1, s8; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: s2, x0
  given: {s2: 9, x0: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR s2, x0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: s3, x1
  given: {s3: 9, x1: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR s3, x1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: s4, x2
  given: {s4: 9, x2: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR s4, x2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: s5, x3
  given: {s5: 9, x3: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR s5, x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: s6, zero
  given: {s6: 9}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR s6; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 | 9 10 11}}
- name: s7, sp
  given: {sp: 1, s7: 9}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR s7, sp; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: s8, a0
  given: {a0: 1, s8: 9}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR s8, a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: x0, a1
  given: {a1: 1, x0: 9}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR x0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: x1, a2
  given: {a2: 1, x1: 9}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR x1, a2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: x2, a3
  given: {a3: 1, x2: 9}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR x2, a3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: x3, a4
  given: {a4: 1, x3: 9}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR x3, a4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: one GPR in both
  given: {a5: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a5, a5; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 | 1 0 0xffffffff}}
- name: a GPR that the body changes
  given: {a0: 9, a1: 1}
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; addi a0, 30, ->a0; BSTOP
  expect: {a0: 39, tiles: {T#1: U32 | 39 38 37}}
