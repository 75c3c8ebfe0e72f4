id: PTO-AVS-SCALAR-SB-PCR-DECODE-001
summary: The fixed bits and the fields of SB.PCR
instruction: SB.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0x23bac, u: [28, 0xa0b7c36e7e0d19e5], memory: {0x7b8: 83}}
    run: sb.pcr u#2, [-0x8cfd]
    expect: {memory: {0x7b8: e5}}
  - name: pattern 2
    given: {tpc: 0x1ad38, s5: 0x338869f6762a0216, memory: {0x548: 41}}
    run: sb.pcr s5, [-0x69fc]
    expect: {memory: {0x548: 16}}
  - name: pattern 3
    given: {tpc: 0x3f140, s3: 0x2287d1b582c77d2a, memory: {0x704: 83}}
    run: sb.pcr s3, [-0xfa8f]
    expect: {memory: {0x704: 2a}}
  - name: pattern 4
    given: {tpc: 0xfffffffffffeb57c, a2: 0xfdb68ad80d4c63ed, memory: {0x974: cf}}
    run: sb.pcr a2, [0x54fe]
    expect: {memory: {0x974: ed}}
  - name: pattern 5
    given: {tpc: 0xfffffffffffddf2c, s0: 0x1c478addb93af022, memory: {0x9cc: df}}
    run: sb.pcr s0, [0x8aa8]
    expect: {memory: {0x9cc: 22}}
  - name: pattern 6
    given: {tpc: 0xffffffffffff5f28, s5: 0x65e4016be9a0053, memory: {0x570: 13}}
    run: sb.pcr s5, [0x2992]
    expect: {memory: {0x570: 53}}
  - name: pattern 7
    given: {tpc: 0xfffffffffffc673c, a1: 0x228ad46709716d01, memory: {0x870: 93}}
    run: sb.pcr a1, [0xe84d]
    expect: {memory: {0x870: 01}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfb6da9cf6a68ab15, memory: {0x624: d9}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x1491006b
  - name: bit 2
    run: 0x1491006d
  - name: bit 3
    run: 0x14910061
  - name: bit 4
    run: 0x14910079
  - name: bit 6
    run: 0x14910029
  - name: bit 14
    run: 0x14914069
