id: PTO-AVS-SCALAR-HL-LHU-PR-DECODE-001
summary: The fixed bits and the fields of HL.LHU.PR
instruction: HL.LHU.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s0: 0x7a2, s1: -91, s5: -91, t: [-5], memory: {0x7ac: f941}}
    run: hl.lhu.pr [s0, t#1.neg<<1], ->s5, s1
    expect: {s1: 0x7ac, s5: 0x41f9}
  - name: pattern 2
    given: {sp: -91, a7: 0xfffffffd400009e6, s0: 11, x1: -91, memory: {0x9e6: b716}}
    run: hl.lhu.pr [a7, s0<<30], ->x1, sp
    expect: {sp: 0x9e6, x1: 0x16b7}
  - name: pattern 3
    given: {sp: -91, a0: -3, a7: -91, x2: 0xfffffffe000004ce, memory: {0x4c8: ddb2}}
    run: hl.lhu.pr [x2, a0.uw<<1], ->a7, sp
    expect: {sp: 0x4c8, a7: 0xb2dd}
  - name: pattern 4
    given: {sp: -12, s3: -91, u: [0x1674], memory: {0xa74: 3502}}
    run: hl.lhu.pr [u#1, sp.sw<<8], ->s3, u
    expect: {s3: 0x235, u: [0xa74, 0x1674]}
  - name: pattern 5
    given: {s0: -91, s5: 0x16009e0, s7: -91, x1: -11, memory: {0x9e0: c17e}}
    run: hl.lhu.pr [s5, x1<<21], ->s7, s0
    expect: {s0: 0x9e0, s7: 0x7ec1}
  - name: pattern 6
    given: {a4: -91, a5: 0x1804c0, x0: -91, x2: -6, memory: {0x4c0: c92e}}
    run: hl.lhu.pr [a5, x2<<18], ->a4, x0
    expect: {a4: 0x2ec9, x0: 0x4c0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7a8, a1: 4, a2: -91, a3: -91, memory: {0x7ac: ad62}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x00315209280e
  - name: bit 6
    run: 0x00315209286e
  - name: bit 7
    run: 0x0031520928ae
  - name: bit 8
    run: 0x00315209292e
  - name: bit 9
    run: 0x003152092a2e
  - name: bit 10
    run: 0x003152092c2e
  - name: bit 16
    run: 0x00315208282e
  - name: bit 17
    run: 0x0031520b282e
  - name: bit 19
    run: 0x00315201282e
  - name: bit 22
    run: 0x00315249282e
  - name: bit 29
    run: 0x00317209282e
