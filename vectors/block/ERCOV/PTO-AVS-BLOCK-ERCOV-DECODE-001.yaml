id: PTO-AVS-BLOCK-ERCOV-DECODE-001
summary: "ERCOV: encoding"
instruction: ERCOV
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  breaks: command-executable
  cases:
  - name: the fields of ERCOV [a0, x0, x3]
    given: {a0: 0x600, x0: 0x608, x3: 0x610}
    run: ERCOV [a0, x0, x3]
  - name: the fields of ERCOV [s2, t#3, a0]
    given: {a0: 0x610, s2: 0x600, t: [24, 25, 0x608]}
    run: ERCOV [s2, t#3, a0]
  - name: the fields of ERCOV [a7, sp, s2]
    given: {sp: 0x608, a7: 0x600, s2: 0x610}
    run: ERCOV [a7, sp, s2]
  - name: the fields of ERCOV [x0, a5, s7]
    given: {a5: 0x608, s7: 0x610, x0: 0x600}
    run: ERCOV [x0, a5, s7]
  - name: the fields of ERCOV [u#3, u#1, s1]
    given: {s1: 0x610, u: [0x608, 29, 0x600]}
    run: ERCOV [u#3, u#1, s1]
  - name: the fields of ERCOV [s8, s0, t#2]
    given: {s0: 0x608, s8: 0x600, t: [24, 0x610]}
    run: ERCOV [s8, s0, t#2]
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x600, a1: 0x608, a2: 0x610}
  cases:
  - name: bit 1 inverted
    run: 0x20313033
  - name: bit 6 inverted
    run: 0x20313071
  - name: bit 7 inverted
    run: 0x203130b1
  - name: bit 8 inverted
    run: 0x20313131
  - name: bit 9 inverted
    run: 0x20313231
  - name: bit 10 inverted
    run: 0x20313431
  - name: bit 11 inverted
    run: 0x20313831
  - name: bit 14 inverted
    run: 0x20317031
  - name: bit 25 inverted
    run: 0x22313031
  - name: bit 26 inverted
    run: 0x24313031
