id: PTO-AVS-SCALAR-MAXU-DECODE-001
summary: The fixed bits and the fields of MAXU
instruction: MAXU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x29f6b43a3ac7c3bc, s1: -91, x0: 0x24aba0501e5d1f76}
    run: maxu a1, x0, ->s1
    expect: {s1: 0x29f6b43a3ac7c3bc}
  - name: pattern 2
    given: {x0: 0xe9f3535c421040b1, x1: -91, u: [0xa94fe524f214f78d]}
    run: maxu u#1, x0, ->x1
    expect: {x1: 0xe9f3535c421040b1}
  - name: pattern 3
    given: {ra: 0x1e9b27fcb88d9604, s2: 0xef75e85b8172ec3b, s7: -91}
    run: maxu s2, ra, ->s7
    expect: {s7: 0xef75e85b8172ec3b}
  - name: pattern 4
    given: {a6: -91, s4: 0x63cddbe6a38e81cc, t: [0x38e575dec85640b9]}
    run: maxu t#1, s4, ->a6
    expect: {a6: 0x63cddbe6a38e81cc}
  - name: pattern 5
    given: {s7: 0x4dfb6d209ea05095, s8: -91, t: [24, 0x25e5d2d8f901970e]}
    run: maxu s7, t#2, ->s8
    expect: {s8: 0x4dfb6d209ea05095}
  - name: pattern 6
    given: {a1: 0x441e8b867576750e, a5: 0x24d83a926c663731, s4: -91}
    run: maxu a5, a1, ->s4
    expect: {s4: 0x441e8b867576750e}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x36a31e4ae024a88, a1: 0x4ce4867942e42baa, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x08314259
  - name: bit 3
    run: 0x08314253
  - name: bit 5
    run: 0x0831427b
  - name: bit 6
    run: 0x0831421b
  - name: bit 13
    run: 0x0831625b
  - name: bit 25
    run: 0x0a31425b
  - name: bit 26
    run: 0x0c31425b
  - name: bit 28
    run: 0x1831425b
  - name: bit 29
    run: 0x2831425b
  - name: bit 30
    run: 0x4831425b
  - name: bit 31
    run: 0x8831425b
