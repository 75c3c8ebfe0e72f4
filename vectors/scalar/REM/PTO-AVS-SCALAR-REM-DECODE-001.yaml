id: PTO-AVS-SCALAR-REM-DECODE-001
summary: The fixed bits and the fields of REM
instruction: REM
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {ra: 0x4d57, x1: 0xb373061e64b14a5a}
    run: rem x1, ra, ->ra
    expect: {ra: 0xffffffffffffec5e}
  - name: pattern 2
    given: {s2: 0x6ae6, s3: 0xe592d9b18b9475c4, x2: -91}
    run: rem s3, s2, ->x2
    expect: {x2: 0xfffffffffffffd9c}
  - name: pattern 3
    given: {s5: -91, s8: 0x7cee, u: [0x56f3ab7a563ebbd]}
    run: rem u#1, s8, ->s5
    expect: {s5: 0x5f1}
  - name: pattern 4
    given: {s6: 0xa76450007e9849e, x0: 0x64b2}
    run: rem s6, x0, ->t
    expect: {t: [0x1e20]}
  - name: pattern 5
    given: {sp: -91, s0: 0xa361001818e0ce34, u: [28, 29, 0x7c19]}
    run: rem s0, u#3, ->sp
    expect: {sp: 0xffffffffffff8f90}
  - name: pattern 6
    given: {sp: 0x586c, a0: 0xc3cdb8db9b61aa70, s2: -91}
    run: rem a0, sp, ->s2
    expect: {s2: 0xffffffffffffdc6c}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2d26689c5fb2f837, a1: 0x6710, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x00314253
  - name: bit 4
    run: 0x00314247
  - name: bit 5
    run: 0x00314277
  - name: bit 25
    run: 0x02314257
  - name: bit 26
    run: 0x04314257
  - name: bit 27
    run: 0x08314257
  - name: bit 28
    run: 0x10314257
  - name: bit 29
    run: 0x20314257
  - name: bit 30
    run: 0x40314257
  - name: bit 31
    run: 0x80314257
