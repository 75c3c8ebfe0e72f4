id: PTO-AVS-SCALAR-SWI-DECODE-001
summary: "SWI: encoding"
instruction: SWI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of swi s1, [s4, 0x11c]
    given: {s1: 0x69969fddf7ba939e, s4: 0x268, memory: {0x6d8: 37e93697}}
    run: swi s1, [s4, 0x11c]
    expect: {memory: {0x6d8: 9e93baf7}}
  - name: the fields of swi s5, [x2, -0x78b]
    given: {s5: 0x22b85394c251fc60, x2: 0x2638, memory: {0x80c: d53ab444}}
    run: swi s5, [x2, -0x78b]
    expect: {memory: {0x80c: 60fc51c2}}
  - name: the fields of swi a2, [a0, 0x48b]
    given: {a0: 0xfffffffffffff738, a2: 0x471b3cc908389bfe, memory: {0x964: 758616f7}}
    run: swi a2, [a0, 0x48b]
    expect: {memory: {0x964: fe9b3808}}
  - name: the fields of swi a5, [a7, -0x2d0]
    given: {a5: 0x36e1765105fe2429, a7: 0x12fc, memory: {0x7bc: 5d8d8308}}
    run: swi a5, [a7, -0x2d0]
    expect: {memory: {0x7bc: 2924fe05}}
  - name: the fields of swi t#3, [t#1, 0x22a]
    given: {t: [0xfffffffffffffd8c, 25, 0x1b9ad6e8e652d84c], memory: {0x634: c14cbfa8}}
    run: swi t#3, [t#1, 0x22a]
    expect: {memory: {0x634: 4cd852e6}}
  - name: the fields of swi s6, [a3, 0x6c1]
    given: {a3: 0xffffffffffffec40, s6: 0x45e79b6d6e244559, memory: {0x744: 7b538c56}}
    run: swi s6, [a3, 0x6c1]
    expect: {memory: {0x744: 5945246e}}
  - name: the fields of swi s0, [s5, -0x43a]
    given: {s0: 0x90ff3b347b6d0d06, s5: 0x1b0c, memory: {0xa24: c35a2f4a}}
    run: swi s0, [s5, -0x43a]
    expect: {memory: {0xa24: 060d6d7b}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x41228b94e0e2238f, a1: 0x67c, memory: {0x650: 476e5ca9}}
  cases:
  - name: bit 1 inverted
    run: 0xea312fdb
  - name: bit 2 inverted
    run: 0xea312fdd
  - name: bit 3 inverted
    run: 0xea312fd1
  - name: bit 4 inverted
    run: 0xea312fc9
  - name: bit 5 inverted
    run: 0xea312ff9
