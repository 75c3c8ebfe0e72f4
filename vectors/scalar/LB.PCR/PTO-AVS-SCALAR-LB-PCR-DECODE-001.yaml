id: PTO-AVS-SCALAR-LB-PCR-DECODE-001
summary: "LB.PCR: encoding"
instruction: LB.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lb.pcr [-0xcfd1], ->s6
    given: {tpc: 0x34648, s6: -91, memory: {0x704: 41}}
    run: lb.pcr [-0xcfd1], ->s6
    expect: {s6: 65}
  - name: the fields of lb.pcr [-0xe490], ->x2
    given: {tpc: 0x39ad4, x2: -91, memory: {0x894: 95}}
    run: lb.pcr [-0xe490], ->x2
    expect: {x2: -107}
  - name: the fields of lb.pcr [0xf192], ->a7
    given: {tpc: 0xfffffffffffc4040, a7: -91, memory: {0x688: 1b}}
    run: lb.pcr [0xf192], ->a7
    expect: {a7: 27}
  - name: the fields of lb.pcr [0x858], ->ra
    given: {tpc: 0xffffffffffffe5a0, ra: -91, memory: {0x700: 4b}}
    run: lb.pcr [0x858], ->ra
    expect: {ra: 75}
  - name: the fields of lb.pcr [-0x39f9], ->ra
    given: {tpc: 0xedec, ra: -91, memory: {0x608: 11}}
    run: lb.pcr [-0x39f9], ->ra
    expect: {ra: 17}
  - name: the fields of lb.pcr [0x65ec], ->a2
    given: {tpc: 0xfffffffffffe731c, a2: -91, memory: {0xacc: 19}}
    run: lb.pcr [0x65ec], ->a2
    expect: {a2: 25}
  - name: the fields of lb.pcr [0x8e81], ->x1
    given: {tpc: 0xfffffffffffdca40, x1: -91, memory: {0x444: eb}}
    run: lb.pcr [0x8e81], ->x1
    expect: {x1: -21}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x4f0: 0b}}
  cases:
  - name: bit 1 inverted
    run: 0x007e013b
  - name: bit 2 inverted
    run: 0x007e013d
  - name: bit 3 inverted
    run: 0x007e0131
  - name: bit 4 inverted
    run: 0x007e0129
  - name: bit 6 inverted
    run: 0x007e0179
