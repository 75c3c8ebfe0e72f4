id: PTO-AVS-SCALAR-PRFI-U-DECODE-001
summary: The fixed bits and the fields of PRFI.U
instruction: PRFI.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: pattern 1
    given: {s5: 0x2acc70ae03555cf1}
    run: prfi.u [s5, -0x6c0], unused=7
  - name: pattern 2
    given: {ra: 0x9cf5a93f3630e47}
    run: prfi.u [ra, -0x13a], unused=10
  - name: pattern 3
    given: {x2: 0xb3bb992d8eb6f4b1}
    run: prfi.u [x2, 0x27b], unused=8
  - name: pattern 4
    given: {a3: 0xb92dfb14d03787dd}
    run: prfi.u [a3, 150], unused=20
  - name: pattern 5
    given: {sp: 0x45e0d0ddfe669f2c}
    run: prfi.u [sp, 0x621], unused=1
  - name: pattern 6
    given: {s1: 0xd9fb9befa5c903dd}
    run: prfi.u [s1, 0x589], unused=26
  - name: pattern 7
    given: {t: [24, 25, 26, 0xdc4626a6b6fc2bd7]}
    run: prfi.u [t#4, -0x6c4], unused=21
  - name: pattern 8
    given: {u: [0x55473f4ba900f8d7]}
    run: prfi.u [u#1, 238], unused=9
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2b224887c52459d9}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x94d1782b
  - name: bit 2
    run: 0x94d1782d
  - name: bit 4
    run: 0x94d17839
  - name: bit 6
    run: 0x94d17869
