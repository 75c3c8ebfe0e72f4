id: PTO-AVS-SCALAR-SC-H-DECODE-001
summary: "SC.H: encoding"
instruction: SC.H
origin: avs fill, with the model's results
given: {x3: 0x580}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sc.h.f s2, [x1], ->a7
    given: {a7: -91, s2: 0x5b32bdbf6ea54a8f, x1: 0xa2c, x3: 0xa00, memory: {0xa2c: 1533}}
    run: lr.h [x3], ->zero; sc.h.f s2, [x1], ->a7
    expect: {a7: 0, memory: {0xa2c: 8f4a}}
  - name: the fields of sc.h.rl a7, [s7], ->x3
    given: {a7: 0x925a9dced7f0801e, s7: 0x496, x2: 0x480, x3: -91, memory: {0x496: b209}}
    run: lr.h [x2], ->zero; sc.h.rl a7, [s7], ->x3
    expect: {x3: 0, memory: {0x496: 1e80}}
  - name: the fields of sc.h.aqf a0, [u#3], ->ra
    given: {a0: 0xa6971d1fec4ff307, ra: -91, x3: 0x8c0, u: [28, 29, 0x8f8], memory: {0x8f8: 85a2}}
    run: lr.h [x3], ->zero; sc.h.aqf a0, [u#3], ->ra
    expect: {ra: 0, memory: {0x8f8: 07f3}}
  - name: the fields of sc.h.aqrl s6, [s2], ->s5
    given: {s2: 0x982, s5: -91, s6: 0x8f816fd893c76da1, x3: 0x980, memory: {0x982: adc3}}
    run: lr.h [x3], ->zero; sc.h.aqrl s6, [s2], ->s5
    expect: {s5: 0, memory: {0x982: a16d}}
  - name: the fields of sc.h.f u#3, [ra], ->x0
    given: {ra: 0x6ce, x0: -91, x3: 0x6c0, u: [28, 29, 0x54764de9ef87eb0f], memory: {0x6ce: aa54}}
    run: lr.h [x3], ->zero; sc.h.f u#3, [ra], ->x0
    expect: {x0: 0, memory: {0x6ce: 0feb}}
  - name: the fields of sc.h.aqrl x2, [sp], ->s4
    given: {sp: 0xa9a, s4: -91, x2: 0xf0ac70889375352a, x3: 0xa80, memory: {0xa9a: 3b47}}
    run: lr.h [x3], ->zero; sc.h.aqrl x2, [sp], ->s4
    expect: {s4: 0, memory: {0xa9a: 2a35}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x86e3849087cbd1d9, a1: 0x594, a2: -91, memory: {0x594: 7a82}}
  cases:
  - name: bit 3 inverted
    run: lr.h [x3], ->zero; 0x16311203
  - name: bit 5 inverted
    run: lr.h [x3], ->zero; 0x1631122b
  - name: bit 6 inverted
    run: lr.h [x3], ->zero; 0x1631124b
  - name: bit 13 inverted
    run: lr.h [x3], ->zero; 0x1631320b
  - name: bit 14 inverted
    run: lr.h [x3], ->zero; 0x1631520b
  - name: bit 30 inverted
    run: lr.h [x3], ->zero; 0x5631120b
  - name: bit 31 inverted
    run: lr.h [x3], ->zero; 0x9631120b
