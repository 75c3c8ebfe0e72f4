id: PTO-AVS-SCALAR-HL-SHI-PO-DECODE-001
summary: "HL.SHI.PO: encoding"
instruction: HL.SHI.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.shi.po s3, [sp, -0xebcd], ->discard26
    given: {sp: 0x6a0, s3: 0x9cafae9d78b65bae, memory: {0x6a0: 058a}}
    run: hl.shi.po s3, [sp, -0xebcd], ->discard26
    expect: {memory: {0x6a0: ae5b}}
  - name: the fields of hl.shi.po a1, [a0, -0xfa6], ->a3
    given: {a0: 0x498, a1: 0x67137b1bf425579d, a3: -91, memory: {0x498: c947}}
    run: hl.shi.po a1, [a0, -0xfa6], ->a3
    expect: {a3: 0xffffffffffffe54c, memory: {0x498: 9d57}}
  - name: the fields of hl.shi.po sp, [a4, 0x89b4], ->s0
    given: {sp: 0xb5f84d8fb270ac3f, a4: 0x688, s0: -91, memory: {0x688: 4f44}}
    run: hl.shi.po sp, [a4, 0x89b4], ->s0
    expect: {s0: 0x119f0, memory: {0x688: 3fac}}
  - name: the fields of hl.shi.po a7, [u#2, 0x438a], ->x2
    given: {a7: 0xb545dcd165979f58, x2: -91, u: [28, 0x60e], memory: {0x60e: 3d17}}
    run: hl.shi.po a7, [u#2, 0x438a], ->x2
    expect: {x2: 0x8d22, memory: {0x60e: 589f}}
  - name: the fields of hl.shi.po x2, [u#3, 0x4065], ->s5
    given: {s5: -91, x2: 0x459666a1681c3e20, u: [28, 29, 0x9e0], memory: {0x9e0: 0356}}
    run: hl.shi.po x2, [u#3, 0x4065], ->s5
    expect: {s5: 0x8aaa, memory: {0x9e0: 203e}}
  - name: the fields of hl.shi.po t#1, [a6, 0x3e81], ->a3
    given: {a3: -91, a6: 0x8c2, t: [0x95ab3f60c73d435d], memory: {0x8c2: 1b58}}
    run: hl.shi.po t#1, [a6, 0x3e81], ->a3
    expect: {a3: 0x85c4, memory: {0x8c2: 5d43}}
  - name: the fields of hl.shi.po x0, [s6, -0x50b4], ->a6
    given: {a6: -91, s6: 0x49c, x0: 0xecc8b6fbc89c2095, memory: {0x49c: e965}}
    run: hl.shi.po x0, [s6, -0x50b4], ->a6
    expect: {a6: 0xffffffffffff6334, memory: {0x49c: 9520}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa1f137a34f4b84ff, a1: 0x76a, a2: -91, memory: {0x76a: 216f}}
  cases:
  - name: bit 16 inverted
    run: 0x0e311058203e
  - name: bit 17 inverted
    run: 0x0e31105b203e
  - name: bit 18 inverted
    run: 0x0e31105d203e
  - name: bit 19 inverted
    run: 0x0e311051203e
  - name: bit 21 inverted
    run: 0x0e311079203e
