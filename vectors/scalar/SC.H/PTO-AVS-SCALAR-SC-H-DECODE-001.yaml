id: PTO-AVS-SCALAR-SC-H-DECODE-001
summary: The fixed bits and the fields of SC.H
instruction: SC.H
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x4e36b1fea972e375, s6: -91, x3: 0xac0, u: [28, 0xade], memory: {0xade: 9a7f}}
    run: lr.h [x3], ->zero; sc.h.f a2, [u#2], ->s6
    expect: {s6: 0, memory: {0xade: 75e3}}
  - name: pattern 2
    given: {a2: -91, x3: 0x640, t: [0x652, 0x9ad89db30b441d1b], memory: {0x652: 02e9}}
    run: lr.h [x3], ->zero; sc.h.aqrlf t#2, [t#1], ->a2
    expect: {a2: 0, memory: {0x652: 1b1d}}
  - name: pattern 3
    given: {ra: 0xabe, s8: -91, x2: 0xa80, x3: 0x7225264d261f44a9, memory: {0xabe: 3de6}}
    run: lr.h [x2], ->zero; sc.h.aq x3, [ra], ->s8
    expect: {s8: 0, memory: {0xabe: a944}}
  - name: pattern 4
    given: {a4: 0x5b0, s1: -91, s4: 0xc6842f85e9e5bfa6, x3: 0x580, memory: {0x5b0: 7e9d}}
    run: lr.h [x3], ->zero; sc.h.f s4, [a4], ->s1
    expect: {s1: 0, memory: {0x5b0: a6bf}}
  - name: pattern 5
    given: {ra: 0xbc605ac849f61ab6, s0: -91, s6: 0x856, x3: 0x840, memory: {0x856: d050}}
    run: lr.h [x3], ->zero; sc.h.aqrl ra, [s6], ->s0
    expect: {s0: 0, memory: {0x856: b61a}}
  - name: pattern 6
    given: {a5: 0x4f6, s5: 0x5a80fd5cc408869d, x3: 0x4c0, memory: {0x4f6: 14b0}}
    run: lr.h [x3], ->zero; sc.h.rl s5, [a5], ->u
    expect: {u: [0], memory: {0x4f6: 9d86}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3026a0a620c28fea, a1: 0xa02, a2: -91, x3: 0xa00, memory: {0xa02: e755}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: lr.h [x3], ->zero; 0x1c311203
  - name: bit 5
    run: lr.h [x3], ->zero; 0x1c31122b
  - name: bit 6
    run: lr.h [x3], ->zero; 0x1c31124b
  - name: bit 13
    run: lr.h [x3], ->zero; 0x1c31320b
  - name: bit 14
    run: lr.h [x3], ->zero; 0x1c31520b
  - name: bit 30
    run: lr.h [x3], ->zero; 0x5c31120b
  - name: bit 31
    run: lr.h [x3], ->zero; 0x9c31120b
