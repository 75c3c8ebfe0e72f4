id: PTO-AVS-SCALAR-HL-XORIW-DECODE-001
summary: The fixed bits and the fields of HL.XORIW
instruction: HL.XORIW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {x0: 0xd835fe5987c4e167, x1: -91}
    run: hl.xoriw x0, 0x6c30e1, ->x1
    expect: {x1: 0xffffffff87a8d186}
  - name: pattern 2
    given: {a1: -91, t: [24, 25, 0xac601e73c2e409c6]}
    run: hl.xoriw t#3, -0x79e0b0, ->a1
    expect: {a1: 0x3d621696}
  - name: pattern 3
    given: {a7: 0x1bd42bbd3541942c, s2: -91}
    run: hl.xoriw a7, 0x49e518, ->s2
    expect: {s2: 0x35087134}
  - name: pattern 4
    given: {a0: -91, a2: 0xfa232784e2dceecd}
    run: hl.xoriw a2, 0x3d8e8a, ->a0
    expect: {a0: 0xffffffffe2e16047}
  - name: pattern 5
    given: {a1: 0xa3a0b5c0a01b579f, a6: -91}
    run: hl.xoriw a1, -0x6f4c5b, ->a6
    expect: {a6: 0x5f8be43a}
  - name: pattern 6
    given: {s2: 0x47229455bdcceed3, s5: -91}
    run: hl.xoriw s2, -0x3cb79a, ->s5
    expect: {s5: 0x420fa6b5}
  - name: pattern 7
    given: {s7: 0x29756c22f50cee3e}
    run: hl.xoriw s7, 0x32401f, ->u
    expect: {u: [0xfffffffff53eae21]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xe49d9f670f1b827e, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xb1e141b452ce
  - name: bit 17
    run: 0xb1e141b752ce
  - name: bit 18
    run: 0xb1e141b152ce
  - name: bit 19
    run: 0xb1e141bd52ce
  - name: bit 20
    run: 0xb1e141a552ce
  - name: bit 28
    run: 0xb1e151b552ce
  - name: bit 29
    run: 0xb1e161b552ce
