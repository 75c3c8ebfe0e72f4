id: PTO-AVS-SCALAR-SHI-U-DECODE-001
summary: "SHI.U: encoding"
instruction: SHI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of shi.u s5, [a0, 0x672]
    given: {a0: 0x2b6, s5: 0xcb8c0d49200fd228, memory: {0x928: f118}}
    run: shi.u s5, [a0, 0x672]
    expect: {memory: {0x928: 28d2}}
  - name: the fields of shi.u x3, [s8, 52]
    given: {s8: 0x69c, x3: 0xa9e738e7c7d7819, memory: {0x6d0: b338}}
    run: shi.u x3, [s8, 52]
    expect: {memory: {0x6d0: 1978}}
  - name: the fields of shi.u s2, [t#1, -0x3f7]
    given: {s2: 0xb07981e0ba2afa4c, t: [0x8d3], memory: {0x4dc: 8585}}
    run: shi.u s2, [t#1, -0x3f7]
    expect: {memory: {0x4dc: 4cfa}}
  - name: the fields of shi.u ra, [s5, -0x618]
    given: {ra: 0x65f68dcbb6e5ca63, s5: 0xe3a, memory: {0x822: 8932}}
    run: shi.u ra, [s5, -0x618]
    expect: {memory: {0x822: 63ca}}
  - name: the fields of shi.u sp, [a2, -0x4e9]
    given: {sp: 0x1dd62dc1d3f1c844, a2: 0xf7d, memory: {0xa94: 4bd6}}
    run: shi.u sp, [a2, -0x4e9]
    expect: {memory: {0xa94: 44c8}}
  - name: the fields of shi.u s1, [s4, 0x5c2]
    given: {s1: 0x826eb8b55586b91f, s4: 0x48c, memory: {0xa4e: 39e0}}
    run: shi.u s1, [s4, 0x5c2]
    expect: {memory: {0xa4e: 1fb9}}
  - name: the fields of shi.u s7, [s2, 0x28d]
    given: {s2: 0x763, s7: 0xfdb0924aa9c3ea59, memory: {0x9f0: 8353}}
    run: shi.u s7, [s2, 0x28d]
    expect: {memory: {0x9f0: 59ea}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x635a296a9f1e67be, a1: 0x983, memory: {0x976: 93c5}}
  cases:
  - name: bit 1 inverted
    run: 0xe6315fdb
  - name: bit 2 inverted
    run: 0xe6315fdd
  - name: bit 3 inverted
    run: 0xe6315fd1
  - name: bit 4 inverted
    run: 0xe6315fc9
  - name: bit 5 inverted
    run: 0xe6315ff9
  - name: bit 12 inverted
    run: 0xe6314fd9
