id: PTO-AVS-SCALAR-MADDW-DECODE-001
summary: The fixed bits and the fields of MADDW
instruction: MADDW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {ra: 0x16710d09a081f7ff, x0: 0xd0d1fac52c74b05f, x2: 0xc91f3aa8dd02ea70}
    run: maddw x0, x2, ra, ->discard25
    expect: {}
  - name: pattern 2
    given: {s5: 0x8ef897c79cd3e7db, s7: -91, t: [0x11849bdc808f3114], u: [28, 29, 30, 0xbf70a8623adf6ce7]}
    run: maddw u#4, t#1, s5, ->s7
    expect: {s7: 0x4f29a0e7}
  - name: pattern 3
    given: {sp: -91, a7: 0x99f8bbf1339d569f, s6: 0x3c0250c3c27aefbd, u: [28, 29, 30, 0xca43ca9dacd9b9aa]}
    run: maddw a7, s6, u#4, ->sp
    expect: {sp: 0x71a71e0d}
  - name: pattern 4
    given: {a2: 0xedd04e2ce2307246, s0: 0x8b644a527dbdb89b, s2: -91, s8: 0xa757f62ff04fffa8}
    run: maddw s8, s0, a2, ->s2
    expect: {s2: 0xffffffffa968fcfe}
  - name: pattern 5
    given: {a1: 0x99df4a79dcfe2fc3, a3: 0xc8914bc45ec6684d, ra: 0x862e1671bb01435f}
    run: maddw ra, a3, a1, ->u
    expect: {u: [0xffffffff9d380b56]}
  - name: pattern 6
    given: {a2: 0xd29537a3871418a3, a4: -91, s3: 0x22c3a99e49d22f6a, u: [28, 0x26e7daf0d44d1fc4]}
    run: maddw a2, s3, u#2, ->a4
    expect: {a4: 0x23db4042}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xacfc294124b002ab, a1: 0x90e568cc68f24e95, a2: 0x3a7405f9595ab587, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x203172c5
  - name: bit 2
    run: 0x203172c3
  - name: bit 4
    run: 0x203172d7
  - name: bit 13
    run: 0x203152c7
  - name: bit 14
    run: 0x203132c7
  - name: bit 25
    run: 0x223172c7
  - name: bit 26
    run: 0x243172c7
