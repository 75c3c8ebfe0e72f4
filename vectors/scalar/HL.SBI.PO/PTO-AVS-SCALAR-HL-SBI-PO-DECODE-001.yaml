id: PTO-AVS-SCALAR-HL-SBI-PO-DECODE-001
summary: The fixed bits and the fields of HL.SBI.PO
instruction: HL.SBI.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0x34ff48f23bd24e7b, a7: 0x59a, s1: -91, memory: {0x59a: b5}}
    run: hl.sbi.po a0, [a7, 0x97a6], ->s1
    expect: {s1: 0x9d40, memory: {0x59a: 7b}}
  - name: pattern 2
    given: {a3: -91, s5: 0x89e, s6: 0x3b7a64f9890a5b89, memory: {0x89e: e9}}
    run: hl.sbi.po s6, [s5, -0xd334], ->a3
    expect: {a3: 0xffffffffffff356a, memory: {0x89e: 89}}
  - name: pattern 3
    given: {sp: 0x52f, t: [0x136c9ccf5b6e1a9b], memory: {0x52f: a7}}
    run: hl.sbi.po t#1, [sp, -0xaeb7], ->u
    expect: {u: [0xffffffffffff5678], memory: {0x52f: 9b}}
  - name: pattern 4
    given: {a4: 0x5d22e53e140c1b47, s1: 0x59b, s6: -91, memory: {0x59b: ab}}
    run: hl.sbi.po a4, [s1, -0xdecf], ->s6
    expect: {s6: 0xffffffffffff26cc, memory: {0x59b: 47}}
  - name: pattern 5
    given: {a0: 0x4d3, s6: -91, u: [28, 0x4c4c7ca5d7ab3be4], memory: {0x4d3: 15}}
    run: hl.sbi.po u#2, [a0, 0x5a36], ->s6
    expect: {s6: 0x5f09, memory: {0x4d3: e4}}
  - name: pattern 6
    given: {a0: -91, s2: 0xa3d887bed32ebd59, u: [28, 29, 30, 0x9d2], memory: {0x9d2: bf}}
    run: hl.sbi.po s2, [u#4, 0x8442], ->a0
    expect: {a0: 0x8e14, memory: {0x9d2: 59}}
  - name: pattern 7
    given: {a0: 0x9b8a759eb417e7c5, ra: -91, x2: 0x724, memory: {0x724: 1f}}
    run: hl.sbi.po a0, [x2, 0xea99], ->ra
    expect: {ra: 0xf1bd, memory: {0x724: c5}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbdbaaef9a88ebc06, a1: 0x57a, a2: -91, memory: {0x57a: 7b}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x0e310058203e
  - name: bit 17
    run: 0x0e31005b203e
  - name: bit 18
    run: 0x0e31005d203e
  - name: bit 19
    run: 0x0e310051203e
  - name: bit 21
    run: 0x0e310079203e
  - name: bit 30
    run: 0x0e314059203e
