id: PTO-AVS-SCALAR-LW-PCR-DECODE-001
summary: The fixed bits and the fields of LW.PCR
instruction: LW.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0x1e0c8, a7: -91, memory: {0x7d4: e3d96dfe}}
    run: lw.pcr [-0x763d], ->a7
    expect: {a7: 0xfffffffffe6dd9e3}
  - name: pattern 2
    given: {tpc: 0x2be80, x0: -91, memory: {0x554: 1764cf6e}}
    run: lw.pcr [-0xae4b], ->x0
    expect: {x0: 0x6ecf6417}
  - name: pattern 3
    given: {tpc: 0xfffffffffffdce3c, a3: -91, memory: {0x78c: 3190b9ab}}
    run: lw.pcr [0x8e54], ->a3
    expect: {a3: 0xffffffffabb99031}
  - name: pattern 4
    given: {tpc: 0xfffffffffffd7ccc, memory: {0x94c: 31f1808b}}
    run: lw.pcr [0xa320], ->u
    expect: {u: [0xffffffff8b80f131]}
  - name: pattern 5
    given: {tpc: 0x3c3c0, ra: -91, memory: {0x570: e9dc65d0}}
    run: lw.pcr [-0xef94], ->ra
    expect: {ra: 0xffffffffd065dce9}
  - name: pattern 6
    given: {tpc: 0xfffffffffffe0c50, a0: -91, memory: {0x6b8: a13e8e16}}
    run: lw.pcr [0x7e9a], ->a0
    expect: {a0: 0x168e3ea1}
  - name: pattern 7
    given: {tpc: 0xfffffffffffe78d0, s6: -91, memory: {0x8fc: 3f257c19}}
    run: lw.pcr [0x640b], ->s6
    expect: {s6: 0x197c253f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x5c8: 190ccc28}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x0099213d
  - name: bit 3
    run: 0x00992131
  - name: bit 6
    run: 0x00992179
