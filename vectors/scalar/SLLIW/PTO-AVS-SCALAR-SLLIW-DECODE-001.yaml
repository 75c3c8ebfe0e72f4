id: PTO-AVS-SCALAR-SLLIW-DECODE-001
summary: The fixed bits and the fields of SLLIW
instruction: SLLIW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {t: [0x6673e9202ea52bda]}
    run: slliw t#1, 12, ->u
    expect: {u: [0x52bda000]}
  - name: pattern 2
    given: {a6: -91, s8: 0x2969a53aaa88dd4f}
    run: slliw s8, 26, ->a6
    expect: {a6: 0x3c000000}
  - name: pattern 3
    given: {s0: 0x8cb6015c15d8ab24, s2: -91}
    run: slliw s0, 1, ->s2
    expect: {s2: 0x2bb15648}
  - name: pattern 4
    given: {s6: -91, x2: 0x83e68f704e2b1da2}
    run: slliw x2, 22, ->s6
    expect: {s6: 0x68800000}
  - name: pattern 5
    given: {a0: -91, s2: 0x359ace0e369aa10d}
    run: slliw s2, 21, ->a0
    expect: {a0: 0x21a00000}
  - name: pattern 6
    given: {a2: 0x5fa68d73313f1750, x3: -91}
    run: slliw a2, 11, ->x3
    expect: {x3: 0xfffffffff8ba8000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2fce4e132b675564, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x005171b7
  - name: bit 2
    run: 0x005171b1
  - name: bit 3
    run: 0x005171bd
  - name: bit 25
    run: 0x025171b5
  - name: bit 26
    run: 0x045171b5
  - name: bit 27
    run: 0x085171b5
  - name: bit 28
    run: 0x105171b5
  - name: bit 29
    run: 0x205171b5
  - name: bit 30
    run: 0x405171b5
  - name: bit 31
    run: 0x805171b5
