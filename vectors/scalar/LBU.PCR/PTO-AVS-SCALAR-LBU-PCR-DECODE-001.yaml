id: PTO-AVS-SCALAR-LBU-PCR-DECODE-001
summary: The fixed bits and the fields of LBU.PCR
instruction: LBU.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0xffffffffffffd980, x0: -91, memory: {0xaf4: 19}}
    run: lbu.pcr [0xc5d], ->x0
    expect: {x0: 25}
  - name: pattern 2
    given: {tpc: 0xfffffffffffd2e20, s7: -91, memory: {0xabc: d9}}
    run: lbu.pcr [0xb727], ->s7
    expect: {s7: 0xd9}
  - name: pattern 3
    given: {tpc: 0x3a5d4, a2: -91, memory: {0x8dc: 73}}
    run: lbu.pcr [-0xe73e], ->a2
    expect: {a2: 115}
  - name: pattern 4
    given: {tpc: 0x2fa9c, s4: -91, memory: {0x6f4: 79}}
    run: lbu.pcr [-0xbcea], ->s4
    expect: {s4: 121}
  - name: pattern 5
    given: {tpc: 0xfffffffffffd42f4, a7: -91, memory: {0x7f8: d3}}
    run: lbu.pcr [0xb141], ->a7
    expect: {a7: 0xd3}
  - name: pattern 6
    given: {tpc: 0xfffffffffffe54d4, ra: -91, memory: {0x774: 8f}}
    run: lbu.pcr [0x6ca8], ->ra
    expect: {ra: 0x8f}
  - name: pattern 7
    given: {tpc: 0xfaf0, s6: -91, memory: {0x5d0: 99}}
    run: lbu.pcr [-0x3d48], ->s6
    expect: {s6: 0x99}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x51c: 83}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x0083c13b
  - name: bit 2
    run: 0x0083c13d
  - name: bit 3
    run: 0x0083c131
  - name: bit 4
    run: 0x0083c129
  - name: bit 6
    run: 0x0083c179
