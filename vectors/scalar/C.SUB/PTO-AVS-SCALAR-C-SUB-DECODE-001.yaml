id: PTO-AVS-SCALAR-C-SUB-DECODE-001
summary: The fixed bits and the fields of C.SUB
instruction: C.SUB
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0x98382a1654606cbb, s1: 0x8ed0da23ad031ee3}
    run: c.sub s1, a4, ->t
    expect: {t: [0xf698b00d58a2b228]}
  - name: pattern 2
    given: {s5: 0x7f81c9da277b5698, t: [24, 25, 0x478d044071e6b27d]}
    run: c.sub t#3, s5, ->t
    expect: {t: [0xc80b3a664a6b5be5, 24, 25, 0x478d044071e6b27d]}
  - name: pattern 3
    given: {a5: 0xb606aefe0b74b9c0, a6: 0x5e59a906cd8ea4c}
    run: c.sub a5, a6, ->t
    expect: {t: [0xb021146d9e9bcf74]}
  - name: pattern 4
    given: {s0: 0x19433fb628bc0653, s5: 0xf546076789283f4}
    run: c.sub s5, s0, ->t
    expect: {t: [0xf61120c04fd67da1]}
  - name: pattern 5
    given: {sp: 0xbb557a94c9860305, x1: 0x23ad728bc9d6bef3}
    run: c.sub sp, x1, ->t
    expect: {t: [0x97a80808ffaf4412]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9cd52ba2f07f4e30, a1: 0x55ed7b51416e2449}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x189c
  - name: bit 3
    run: 0x1890
