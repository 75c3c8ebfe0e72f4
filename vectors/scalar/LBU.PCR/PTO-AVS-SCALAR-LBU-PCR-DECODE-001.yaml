id: PTO-AVS-SCALAR-LBU-PCR-DECODE-001
summary: "LBU.PCR: encoding"
instruction: LBU.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lbu.pcr [0xb4c2], ->x0
    given: {tpc: 0xfffffffffffd3224, x0: -91, memory: {0x52c: 2b}}
    run: lbu.pcr [0xb4c2], ->x0
    expect: {x0: 43}
  - name: the fields of lbu.pcr [0x1e11], ->s0
    given: {tpc: 0xffffffffffff8ff8, s0: -91, memory: {0x83c: 53}}
    run: lbu.pcr [0x1e11], ->s0
    expect: {s0: 83}
  - name: the fields of lbu.pcr [0xf94b], ->a7
    given: {tpc: 0xfffffffffffc2288, a7: -91, memory: {0x7b4: 0d}}
    run: lbu.pcr [0xf94b], ->a7
    expect: {a7: 13}
  - name: the fields of lbu.pcr [-0xf64e], ->s5
    given: {tpc: 0x3e250, s5: -91, memory: {0x918: 57}}
    run: lbu.pcr [-0xf64e], ->s5
    expect: {s5: 87}
  - name: the fields of lbu.pcr [-0x7d44], ->a6
    given: {tpc: 0x1fc74, a6: -91, memory: {0x764: 87}}
    run: lbu.pcr [-0x7d44], ->a6
    expect: {a6: 0x87}
  - name: the fields of lbu.pcr [0x4464], ->x3
    given: {tpc: 0xfffffffffffef6ac, x3: -91, memory: {0x83c: 05}}
    run: lbu.pcr [0x4464], ->x3
    expect: {x3: 5}
  - name: the fields of lbu.pcr [-0x9cf3], ->a4
    given: {tpc: 0x27e90, a4: -91, memory: {0xac4: 55}}
    run: lbu.pcr [-0x9cf3], ->a4
    expect: {a4: 85}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0xab8: 51}}
  cases:
  - name: bit 1 inverted
    run: 0x0137413b
  - name: bit 2 inverted
    run: 0x0137413d
  - name: bit 3 inverted
    run: 0x01374131
  - name: bit 4 inverted
    run: 0x01374129
  - name: bit 6 inverted
    run: 0x01374179
