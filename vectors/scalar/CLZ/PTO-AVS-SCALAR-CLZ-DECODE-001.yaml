id: PTO-AVS-SCALAR-CLZ-DECODE-001
summary: "CLZ: encoding"
instruction: CLZ
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of clz t#3, 56, 10, ->discard24
    given: {t: [24, 25, 0x400000004040000]}
    run: clz t#3, 56, 10, ->discard24
    expect: {}
  - name: the fields of clz a3, 9, 49, ->s5
    given: {a3: 0x180000000000000, s5: -91}
    run: clz a3, 9, 49, ->s5
    expect: {s5: 1}
  - name: the fields of clz s1, 39, 37, ->a1
    given: {a1: -91, s1: 0x20000000000010}
    run: clz s1, 39, 37, ->a1
    expect: {a1: 7}
  - name: the fields of clz s7, 2, 18, ->x1
    given: {s7: 0x1001000000000000, x1: -91}
    run: clz s7, 2, 18, ->x1
    expect: {x1: 18}
  - name: the fields of clz s0, 24, 39, ->s3
    given: {s0: 0x8200008000, s3: -91}
    run: clz s0, 24, 39, ->s3
    expect: {s3: 23}
  - name: the fields of clz a2, 22, 28, ->a4
    given: {a2: 0x100004000000008, a4: -91}
    run: clz a2, 22, 28, ->a4
    expect: {a4: 11}
  - name: the fields of clz s6, 37, 15, ->a7
    given: {a7: -91, s6: 0x80000000000000}
    run: clz s6, 37, 15, ->a7
    expect: {a7: 15}
  - name: the fields of clz x1, 24, 50, ->a2
    given: {a2: -91, x1: 32}
    run: clz x1, 24, 50, ->a2
    expect: {a2: 4}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2000000a00000, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x7e7151e5
  - name: bit 2 inverted
    run: 0x7e7151e3
  - name: bit 4 inverted
    run: 0x7e7151f7
  - name: bit 5 inverted
    run: 0x7e7151c7
  - name: bit 6 inverted
    run: 0x7e7151a7
