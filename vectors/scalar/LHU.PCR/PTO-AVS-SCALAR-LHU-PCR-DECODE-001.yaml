id: PTO-AVS-SCALAR-LHU-PCR-DECODE-001
summary: The fixed bits and the fields of LHU.PCR
instruction: LHU.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0x32664, s7: -91, memory: {0xab8: 7f0e}}
    run: lhu.pcr [-0xc6eb], ->s7
    expect: {s7: 0xe7f}
  - name: pattern 2
    given: {tpc: 0x3f574, a1: -91, memory: {0x59c: 0d69}}
    run: lhu.pcr [-0xfbf6], ->a1
    expect: {a1: 0x690d}
  - name: pattern 3
    given: {tpc: 0x8bec, a7: -91, memory: {0x510: a529}}
    run: lhu.pcr [-0x21b7], ->a7
    expect: {a7: 0x29a5}
  - name: pattern 4
    given: {tpc: 0xfffffffffffffad0, s6: -91, memory: {0x69c: 7d16}}
    run: lhu.pcr [0x2f3], ->s6
    expect: {s6: 0x167d}
  - name: pattern 5
    given: {tpc: 0xfffffffffffdaf94, s3: -91, memory: {0x464: 874e}}
    run: lhu.pcr [0x9534], ->s3
    expect: {s3: 0x4e87}
  - name: pattern 6
    given: {tpc: 0xfffffffffffc5f34, x0: -91, memory: {0x94c: f572}}
    run: lhu.pcr [0xea86], ->x0
    expect: {x0: 0x72f5}
  - name: pattern 7
    given: {tpc: 0xfffffffffffe8180, s1: -91, memory: {0x920: 6fa6}}
    run: lhu.pcr [0x61e8], ->s1
    expect: {s1: 0xa66f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x604: bdd1}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x00a0d13b
  - name: bit 2
    run: 0x00a0d13d
  - name: bit 3
    run: 0x00a0d131
  - name: bit 6
    run: 0x00a0d179
  - name: bit 13
    run: 0x00a0f139
