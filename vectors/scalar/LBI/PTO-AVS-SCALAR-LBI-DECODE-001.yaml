id: PTO-AVS-SCALAR-LBI-DECODE-001
summary: The fixed bits and the fields of LBI
instruction: LBI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: -134, memory: {0x6ac: 4f}}
    run: lbi [a0, 0x732], ->a0
    expect: {a0: 79}
  - name: pattern 2
    given: {a7: -91, s5: 0xc8e, memory: {0x8ac: 33}}
    run: lbi [s5, -0x3e2], ->a7
    expect: {a7: 51}
  - name: pattern 3
    given: {x0: -91, u: [28, 0xf2a], memory: {0x772: 6f}}
    run: lbi [u#2, -0x7b8], ->x0
    expect: {x0: 111}
  - name: pattern 4
    given: {a7: -91, s4: 0xced, memory: {0x60e: df}}
    run: lbi [s4, -0x6df], ->a7
    expect: {a7: -33}
  - name: pattern 5
    given: {a2: -91, s6: 0x6a0, memory: {0xa74: 4b}}
    run: lbi [s6, 0x3d4], ->a2
    expect: {a2: 75}
  - name: pattern 6
    given: {a4: 0x231, memory: {0x6b2: ad}}
    run: lbi [a4, 0x481], ->u
    expect: {u: [-83]}
  - name: pattern 7
    given: {a6: 0x4d5, s8: -91, memory: {0x7c4: cf}}
    run: lbi [a6, 0x2ef], ->s8
    expect: {s8: -49}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 2
    given: {a0: 0x846, a1: -91, memory: {0x84f: 97}}
    run: 0x0091019d
    expect: {fault: IllegalInstruction}
