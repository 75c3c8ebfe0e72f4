id: PTO-AVS-SCALAR-HL-LHUI-UPR-DECODE-001
summary: The fixed bits and the fields of HL.LHUI.UPR
instruction: HL.LHUI.UPR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0xffffffffffff77ba, s7: -91, memory: {0xa84: 210a}}
    run: hl.lhui.upr [a2, 0x92ca], ->s7, u
    expect: {s7: 0xa21, u: [0xa84]}
  - name: pattern 2
    given: {a0: -91, a7: 0xfc6e, x3: -91, memory: {0x5fa: 2928}}
    run: hl.lhui.upr [a7, -0xf674], ->x3, a0
    expect: {a0: 0x5fa, x3: 0x2829}
  - name: pattern 3
    given: {a3: -91, a4: -91, u: [28, 29, 0xffffffffffffa15b], memory: {0x4ac: 0970}}
    run: hl.lhui.upr [u#3, 0x6351], ->a3, a4
    expect: {a3: 0x7009, a4: 0x4ac}
  - name: pattern 4
    given: {a6: 0xe8c, a7: -91, ra: -91, memory: {0xadc: 0f46}}
    run: hl.lhui.upr [a6, -0x3b0], ->ra, a7
    expect: {a7: 0xadc, ra: 0x460f}
  - name: pattern 5
    given: {sp: -91, a0: 0xffffffffffffcf5f, memory: {0x986: a386}}
    run: hl.lhui.upr [a0, 0x3a27], ->discard28, sp
    expect: {sp: 0x986}
  - name: pattern 6
    given: {sp: -91, s8: 0x46a, memory: {0x91e: f1e7}}
    run: hl.lhui.upr [s8, 0x4b4], ->sp, discard29
    expect: {sp: 0xe7f1}
  - name: pattern 7
    given: {a6: -91, s5: -91, x1: 0x45ab, memory: {0xad6: bda6}}
    run: hl.lhui.upr [x1, -0x3ad5], ->a6, s5
    expect: {a6: 0xa6bd, s5: 0xad6}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x467, a1: -91, a2: -91, memory: {0x466: b173}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xfff151a827ee
  - name: bit 17
    run: 0xfff151ab27ee
  - name: bit 18
    run: 0xfff151ad27ee
  - name: bit 19
    run: 0xfff151a127ee
  - name: bit 21
    run: 0xfff1518927ee
  - name: bit 22
    run: 0xfff151e927ee
  - name: bit 28
    run: 0xfff141a927ee
  - name: bit 29
    run: 0xfff171a927ee
