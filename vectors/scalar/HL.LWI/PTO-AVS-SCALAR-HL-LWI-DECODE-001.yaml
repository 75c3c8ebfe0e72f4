id: PTO-AVS-SCALAR-HL-LWI-DECODE-001
summary: The fixed bits and the fields of HL.LWI
instruction: HL.LWI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s7: 0x72e4bc, memory: {0xa50: 6d154f16}}
    run: hl.lwi [s7, -0x1cb69b], ->discard25
    expect: {}
  - name: pattern 2
    given: {u: [0xffffffffffabc014], memory: {0x91c: 7767b85d}}
    run: hl.lwi [u#1, 0x151242], ->u
    expect: {u: [0x5db86777, 0xffffffffffabc014]}
  - name: pattern 3
    given: {a0: -91, a3: 0x7de24c, memory: {0x834: 6d80f1c2}}
    run: hl.lwi [a3, -0x1f7686], ->a0
    expect: {a0: 0xffffffffc2f1806d}
  - name: pattern 4
    given: {a2: -91, s5: 0xffffffffffc47850, memory: {0x668: 5d202ae7}}
    run: hl.lwi [s5, 0xee386], ->a2
    expect: {a2: 0xffffffffe72a205d}
  - name: pattern 5
    given: {s0: 0xffffffffffd714d4, s3: -91, memory: {0x518: 1b55d15a}}
    run: hl.lwi [s0, 0xa3c11], ->s3
    expect: {s3: 0x5ad1551b}
  - name: pattern 6
    given: {a7: 0x2e7448, s6: -91, memory: {0x66c: b33b7e43}}
    run: hl.lwi [a7, -0xb9b77], ->s6
    expect: {s6: 0x437e3bb3}
  - name: pattern 7
    given: {sp: -91, a4: 0xffffffffff99adf0, memory: {0x8e0: 1d2b2ec5}}
    run: hl.lwi [a4, 0x1996bc], ->sp
    expect: {sp: 0xffffffffc52e2b1d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9d0, a1: -91, memory: {0x9a4: 27dd08b9}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xff512198ffce
  - name: bit 17
    run: 0xff51219bffce
  - name: bit 19
    run: 0xff512191ffce
  - name: bit 20
    run: 0xff512189ffce
