id: PTO-AVS-SCALAR-HL-LDI-PR-DECODE-001
summary: The fixed bits and the fields of HL.LDI.PR
instruction: HL.LDI.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: -91, a5: -91, a6: 0x35c08, memory: {0x988: 2f52e86b3b6e66ce}}
    run: hl.ldi.pr [a6, -0x6a50], ->a3, a5
    expect: {a3: 0xce666e3b6be8522f, a5: 0x988}
  - name: pattern 2
    given: {s6: -91, s7: -91, t: [0xfffffffffffd94b0], memory: {0x658: ad84ebe3e32efc42}}
    run: hl.ldi.pr [t#1, 0x4e35], ->s7, s6
    expect: {s6: 0x658, s7: 0x42fc2ee3e3eb84ad}
  - name: pattern 3
    given: {a2: 0x3ad30, ra: -91, memory: {0x7c0: abf0ace74e12c0aa}}
    run: hl.ldi.pr [a2, -0x74ae], ->ra, ra
    expect: {ra: 0x7c0}
  - name: pattern 4
    given: {a1: 0x48798, s5: -91, x1: -91, memory: {0x9a8: 4167e1ba2f655375}}
    run: hl.ldi.pr [a1, -0x8fbe], ->s5, x1
    expect: {s5: 0x7553652fbae16741, x1: 0x9a8}
  - name: pattern 5
    given: {a7: -91, s5: -91, u: [28, 29, 30, 0xfffffffffffb6e00], memory: {0x460: df38ce627aa4f68e}}
    run: hl.ldi.pr [u#4, 0x92cc], ->a7, s5
    expect: {a7: 0x8ef6a47a62ce38df, s5: 0x460}
  - name: pattern 6
    given: {a0: 0xfffffffffffede70, s1: -91, memory: {0x6d8: 359712496920d4f7}}
    run: hl.ldi.pr [a0, 0x250d], ->t, s1
    expect: {s1: 0x6d8, t: [0xf7d4206949129735]}
  - name: pattern 7
    given: {a2: -91, ra: -91, x1: 0xfffffffffffcbf60, memory: {0x4b8: 715c5f6a5c0c8e31}}
    run: hl.ldi.pr [x1, 0x68ab], ->a2, ra
    expect: {a2: 0x318e0c5c6a5f5c71, ra: 0x4b8}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7f0, a1: -91, a2: -91, memory: {0x7d0: e3fee5dfa9085b5b}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xffc1319827ee
  - name: bit 17
    run: 0xffc1319b27ee
  - name: bit 19
    run: 0xffc1319127ee
  - name: bit 20
    run: 0xffc1318927ee
  - name: bit 30
    run: 0xffc1719927ee
