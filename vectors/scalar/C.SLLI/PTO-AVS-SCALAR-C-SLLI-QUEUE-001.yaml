id: PTO-AVS-SCALAR-C-SLLI-QUEUE-001
summary: C.SLLI shifts T#1 and pushes the result
instruction: C.SLLI
origin: avs fill, with the model's results
run: c.slli t#1, 31, ->t
cases:
- rule: A count of 0 moves no bit
  run: c.slli t#1, 0, ->t
  cases:
  - name: negative, by 0
    given: {t: [0x865061681547052f]}
    expect: {t: [0x865061681547052f, 0x865061681547052f]}
  - name: positive, by 0
    given: {t: [0x79af9e97eab8fad0]}
    expect: {t: [0x79af9e97eab8fad0, 0x79af9e97eab8fad0]}
- rule: Bits that leave are lost; only an arithmetic shift brings in the sign
  cases:
  - name: negative, by 31
    given: {t: [0xba1d77e9477c5d59]}
    expect: {t: [0xa3be2eac80000000, 0xba1d77e9477c5d59]}
  - name: positive, by 31
    given: {t: [0x45e28816b883a2a6]}
    expect: {t: [0x5c41d15300000000, 0x45e28816b883a2a6]}
  - name: negative, by 30
    given: {t: [0xb27356034e9ba757]}
    run: c.slli t#1, 30, ->t
    expect: {t: [0xd3a6e9d5c0000000, 0xb27356034e9ba757]}
  - name: positive, by 30
    given: {t: [0x4d8ca9fcb16458a8]}
    run: c.slli t#1, 30, ->t
    expect: {t: [0x2c59162a00000000, 0x4d8ca9fcb16458a8]}
  - name: negative, by 16
    given: {t: [0xb5703924752bf391]}
    run: c.slli t#1, 16, ->t
    expect: {t: [0x3924752bf3910000, 0xb5703924752bf391]}
  - name: positive, by 16
    given: {t: [0x4a8fc6db8ad40c6e]}
    run: c.slli t#1, 16, ->t
    expect: {t: [0xc6db8ad40c6e0000, 0x4a8fc6db8ad40c6e]}
  - name: negative, by 15
    given: {t: [0xbdf745ff058e0bd1]}
    run: c.slli t#1, 15, ->t
    expect: {t: [0xa2ff82c705e88000, 0xbdf745ff058e0bd1]}
  - name: positive, by 15
    given: {t: [0x4208ba00fa71f42e]}
    run: c.slli t#1, 15, ->t
    expect: {t: [0x5d007d38fa170000, 0x4208ba00fa71f42e]}
  - name: negative, by 1
    given: {t: [0xbccf1fe43715a443]}
    run: c.slli t#1, 1, ->t
    expect: {t: [0x799e3fc86e2b4886, 0xbccf1fe43715a443]}
  - name: positive, by 1
    given: {t: [0x4330e01bc8ea5bbc]}
    run: c.slli t#1, 1, ->t
    expect: {t: [0x8661c03791d4b778, 0x4330e01bc8ea5bbc]}
  - name: all ones
    given: {t: [-1]}
    expect: {t: [0xffffffff80000000, -1]}
  - name: the smallest
    given: {t: [0x8000000000000000]}
    expect: {t: [0, 0x8000000000000000]}
  - name: bit 31
    given: {t: [0x80000000]}
    run: c.slli t#1, 1, ->t
    expect: {t: [0x100000000, 0x80000000]}
  - name: zero
    given: {t: [0]}
    run: c.slli t#1, 8, ->t
    expect: {t: [0, 0]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [0x35cc8e76f04b5dfb, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.slli t#1, 11, ->t
    expect: {t: [0x6473b7825aefd800, 0x35cc8e76f04b5dfb, 25, 26]}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xb829c33ff35f3541]}
    run: c.slli t#1, 22, ->t; c.slli t#1, 22, ->t
    expect: {t: [0xf354100000000000, 0xcffcd7cd50400000, 0xb829c33ff35f3541]}
