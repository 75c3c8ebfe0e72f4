id: PTO-AVS-SCALAR-SRL-DECODE-001
summary: The fixed bits and the fields of SRL
instruction: SRL
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xc2d4d5da10df18a5, s5: 0x969a193cb149b0fa}
    run: srl sp, s5, ->t
    expect: {t: [48]}
  - name: pattern 2
    given: {a7: -91, t: [24, 25, 0x17e2caae4b46700a, 0xfddc05cf5bb05c82]}
    run: srl t#4, t#3, ->a7
    expect: {a7: 0x3f770173d6ec17}
  - name: pattern 3
    given: {a2: -91, a5: 0x532608cd4828e301, u: [28, 0xc46950893f86b836]}
    run: srl u#2, a5, ->a2
    expect: {a2: 0x6234a8449fc35c1b}
  - name: pattern 4
    given: {a6: 0x39f6b530cd2bc4fd, s2: 0x6ff630ccfaaaf8e6, x1: -91}
    run: srl a6, s2, ->x1
    expect: {x1: 0xe7dad4}
  - name: pattern 5
    given: {a2: 0x9ec8256632db5dee, ra: -91, x2: 0x701aa0473d503e8f}
    run: srl x2, a2, ->ra
    expect: {ra: 0x1c06a}
  - name: pattern 6
    given: {a4: 0x5b2062ab997268f1, s7: -91, t: [24, 25, 26, 0x168435d58b46752c]}
    run: srl a4, t#4, ->s7
    expect: {s7: 0x5b206}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x79175f96ab3b643, a1: 0x1cb354588d73be40, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x00315201
  - name: bit 3
    run: 0x0031520d
  - name: bit 25
    run: 0x02315205
  - name: bit 26
    run: 0x04315205
  - name: bit 27
    run: 0x08315205
  - name: bit 28
    run: 0x10315205
  - name: bit 29
    run: 0x20315205
  - name: bit 30
    run: 0x40315205
  - name: bit 31
    run: 0x80315205
