id: PTO-AVS-SCALAR-LH-PCR-DECODE-001
summary: The fixed bits and the fields of LH.PCR
instruction: LH.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0xfffffffffffff194, x3: -91, memory: {0x82c: a9ce}}
    run: lh.pcr [0x5a6], ->x3
    expect: {x3: 0xffffffffffffcea9}
  - name: pattern 2
    given: {tpc: 0xfffffffffffde1b0, x0: -91, memory: {0x518: 9df8}}
    run: lh.pcr [0x88da], ->x0
    expect: {x0: 0xfffffffffffff89d}
  - name: pattern 3
    given: {tpc: 0x1f08, a3: -91, memory: {0x728: 6d3d}}
    run: lh.pcr [-0x5f8], ->a3
    expect: {a3: 0x3d6d}
  - name: pattern 4
    given: {tpc: 0x34274, s5: -91, memory: {0x858: 5973}}
    run: lh.pcr [-0xce87], ->s5
    expect: {s5: 0x7359}
  - name: pattern 5
    given: {tpc: 0xe9d8, ra: -91, memory: {0x818: 4350}}
    run: lh.pcr [-0x3870], ->ra
    expect: {ra: 0x5043}
  - name: pattern 6
    given: {tpc: 0xfffffffffffe846c, s0: -91, memory: {0x488: 2bb0}}
    run: lh.pcr [0x6007], ->s0
    expect: {s0: 0xffffffffffffb02b}
  - name: pattern 7
    given: {tpc: 0xffffffffffff9068, a6: -91, memory: {0x9fc: ade7}}
    run: lh.pcr [0x1e65], ->a6
    expect: {a6: 0xffffffffffffe7ad}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x7d4: 31dd}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x00da913b
  - name: bit 2
    run: 0x00da913d
  - name: bit 3
    run: 0x00da9131
  - name: bit 6
    run: 0x00da9179
