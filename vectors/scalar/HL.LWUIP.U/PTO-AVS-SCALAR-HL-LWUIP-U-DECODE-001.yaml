id: PTO-AVS-SCALAR-HL-LWUIP-U-DECODE-001
summary: The fixed bits and the fields of HL.LWUIP.U
instruction: HL.LWUIP.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0xf338, a6: -91, s1: -91, memory: {0x920: 47b417c0cffb46f3}}
    run: hl.lwuip.u [a4, -0xea18], ->a6, s1
    expect: {a6: 0xc017b447, s1: 0xf346fbcf}
  - name: pattern 2
    given: {a4: -91, ra: 0xffffffffffffbbf3, s0: -91, memory: {0xa78: e9f0efd751e9e2bf}}
    run: hl.lwuip.u [ra, 0x4e85], ->s0, a4
    expect: {a4: 0xbfe2e951, s0: 0xd7eff0e9}
  - name: pattern 3
    given: {a3: 0xffffffffffff9209, s5: -91, s7: -91, memory: {0x760: 7f897082b90c34d2}}
    run: hl.lwuip.u [a3, 0x7557], ->s7, s5
    expect: {s5: 0xd2340cb9, s7: 0x8270897f}
  - name: pattern 4
    given: {x0: -91, t: [24, 0xffffffffffff3cd4], memory: {0x874: 439db3abe371218e}}
    run: hl.lwuip.u [t#2, 0xcba0], ->x0, discard24
    expect: {x0: 0xabb39d43}
  - name: pattern 5
    given: {s1: -91, s8: -91, x0: 0xe801, memory: {0xa0c: 11cf44bfef032298}}
    run: hl.lwuip.u [x0, -0xddf5], ->s1, s8
    expect: {s1: 0xbf44cf11, s8: 0x982203ef}
  - name: pattern 6
    given: {sp: -91, a3: -91, t: [24, 0xffffffffffff894a], memory: {0x9c8: dd997a5b9bcf84b1}}
    run: hl.lwuip.u [t#2, 0x807e], ->sp, a3
    expect: {sp: 0x5b7a99dd, a3: 0xb184cf9b}
  - name: pattern 7
    given: {a0: 0x4f48, s0: -91, x3: -91, memory: {0x758: d539b4251199088c}}
    run: hl.lwuip.u [a0, -0x47f0], ->x3, s0
    expect: {s0: 0x8c089911, x3: 0x25b439d5}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4c0, a1: -91, a2: -91, memory: {0x4bc: c33c4aabdd2e6c22}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xffc161a827de
  - name: bit 17
    run: 0xffc161ab27de
  - name: bit 18
    run: 0xffc161ad27de
  - name: bit 19
    run: 0xffc161a127de
  - name: bit 21
    run: 0xffc1618927de
  - name: bit 22
    run: 0xffc161e927de
  - name: bit 29
    run: 0xffc141a927de
