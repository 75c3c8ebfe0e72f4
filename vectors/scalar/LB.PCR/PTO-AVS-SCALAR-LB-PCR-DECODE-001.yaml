id: PTO-AVS-SCALAR-LB-PCR-DECODE-001
summary: The fixed bits and the fields of LB.PCR
instruction: LB.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0xffffffffffff6460, a6: -91, memory: {0x700: 01}}
    run: lb.pcr [0x28a8], ->a6
    expect: {a6: 1}
  - name: pattern 2
    given: {tpc: 0xfffffffffffcdd3c, s1: -91, memory: {0x9b0: d7}}
    run: lb.pcr [0xcb1d], ->s1
    expect: {s1: -41}
  - name: pattern 3
    given: {tpc: 0x15098, sp: -91, memory: {0x5a4: 1b}}
    run: lb.pcr [-0x52bd], ->sp
    expect: {sp: 27}
  - name: pattern 4
    given: {tpc: 0x1b74c, memory: {0x8dc: 15}}
    run: lb.pcr [-0x6b9c], ->discard28
    expect: {}
  - name: pattern 5
    given: {tpc: 0x3b804, s8: -91, memory: {0x4dc: 65}}
    run: lb.pcr [-0xecca], ->s8
    expect: {s8: 101}
  - name: pattern 6
    given: {tpc: 0xfffffffffffe2a8c, a4: -91, memory: {0x4b4: 03}}
    run: lb.pcr [0x768a], ->a4
    expect: {a4: 3}
  - name: pattern 7
    given: {tpc: 0xffffffffffff011c, s8: -91, memory: {0x460: 91}}
    run: lb.pcr [0x40d1], ->s8
    expect: {s8: -111}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x540: 41}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x0088013b
  - name: bit 2
    run: 0x0088013d
  - name: bit 3
    run: 0x00880131
  - name: bit 4
    run: 0x00880129
  - name: bit 6
    run: 0x00880179
