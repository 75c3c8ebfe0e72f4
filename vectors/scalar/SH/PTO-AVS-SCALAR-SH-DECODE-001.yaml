id: PTO-AVS-SCALAR-SH-DECODE-001
summary: The fixed bits and the fields of SH
instruction: SH
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s8: 0xa80, x2: 0x7ffab9fcdc139b7c, t: [8], memory: {0xa90: 4b90}}
    run: sh x2, [s8, t#1<<1]
    expect: {memory: {0xa90: 7c9b}}
  - name: pattern 2
    given: {s1: 0x4c03ead4e62b180f, s7: 1, u: [28, 0x7a6], memory: {0x7a8: f5b7}}
    run: sh s1, [u#2, s7.sw<<1]
    expect: {memory: {0x7a8: 0f18}}
  - name: pattern 3
    given: {sp: 0xabc2b78a07d470d, s4: -4, t: [24, 25, 0x996], memory: {0x98e: 617e}}
    run: sh sp, [t#3, s4<<1]
    expect: {memory: {0x98e: 0d47}}
  - name: pattern 4
    given: {a0: 0xa78, x0: 11, t: [24, 0x6dc5b307c648bd8c], memory: {0xa62: ed7e}}
    run: sh t#2, [a0, x0.neg<<1]
    expect: {memory: {0xa62: 8cbd}}
  - name: pattern 5
    given: {a5: 0xe5f0f4b0d30d69c1, a7: -12, s1: 0x96e, memory: {0x986: 953f}}
    run: sh a5, [s1, a7.neg<<1]
    expect: {memory: {0x986: c169}}
  - name: pattern 6
    given: {a3: 0xfffffffe000005a4, a5: -6, t: [24, 25, 0x33dc51665d661493], memory: {0x598: 6b22}}
    run: sh t#3, [a3, a5.uw<<1]
    expect: {memory: {0x598: 9314}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x32d75a46789d840c, a1: 0x962, a2: -9, memory: {0x950: 9995}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x1041904b
  - name: bit 2
    run: 0x1041904d
  - name: bit 7
    run: 0x104190c9
  - name: bit 8
    run: 0x10419149
  - name: bit 9
    run: 0x10419249
  - name: bit 10
    run: 0x10419449
  - name: bit 11
    run: 0x10419849
