id: PTO-AVS-SCALAR-PRF-DECODE-001
summary: The fixed bits and the fields of PRF
instruction: PRF
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: pattern 1
    given: {a1: 0x8bec69df9f45830d, a5: 0xea11aac129e455c8}
    run: prf [a5, a1<<4], unused=23
  - name: pattern 2
    given: {ra: 0x49874a462746e9a9, t: [24, 25, 0xaadf48c3d6105933]}
    run: prf [ra, t#3<<18], unused=26
  - name: pattern 3
    given: {sp: 0x949ff7d963c0215b, t: [24, 0x97174a0de03338f5]}
    run: prf [sp, t#2.sw<<25], unused=4
  - name: pattern 4
    given: {a5: 0x15b71eb7bcdab8b5, u: [0xa8ea99184647a61f]}
    run: prf [u#1, a5<<11], unused=1
  - name: pattern 5
    given: {a0: 0x9543f0c799bc7d15, s1: 0x830106dc369f26b4}
    run: prf [a0, s1.neg<<12], unused=1
  - name: pattern 6
    given: {a2: 0x3b7f3ca1611ccbbb, x1: 0xa422681c5b4fd222}
    run: prf [x1, a2.neg<<18], unused=10
  - name: pattern 7
    given: {s5: 0x6bc8ac215c8040a, t: [0x41842efdb76cf6c7]}
    run: prf [t#1, s5.uw<<5], unused=28
  - name: pattern 8
    given: {ra: 0xdba804f2f9b2f837, s7: 0xbd6be4152e0f1025}
    run: prf [ra, s7.uw<<13], unused=14
  - name: pattern 9
    given: {u: [28, 29, 30, 0xb2ca1f5c6bb3cba8]}
    run: prf [u#4, u#4.neg], unused=10
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x32fa9b9ca6a86787, a1: 0xc230ade3f5847d58}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0xd8317c8b
  - name: bit 2
    run: 0xd8317c8d
  - name: bit 3
    run: 0xd8317c81
  - name: bit 4
    run: 0xd8317c99
  - name: bit 6
    run: 0xd8317cc9
