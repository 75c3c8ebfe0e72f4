id: PTO-AVS-SCALAR-DIV-DECODE-001
summary: The fixed bits and the fields of DIV
instruction: DIV
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0x9f52863ab184f15a, s5: 0x6c1b}
    run: div a7, s5, ->discard27
    expect: {}
  - name: pattern 2
    given: {a4: 0x9c023bfd4240fe99, ra: 0x6ffe, x1: -91}
    run: div a4, ra, ->x1
    expect: {x1: 0xffff1b6ebd61b00a}
  - name: pattern 3
    given: {a0: -91, a6: 0xb2094411d327b787, u: [28, 29, 30, 0x69be]}
    run: div a6, u#4, ->a0
    expect: {a0: 0xffff43404053198d}
  - name: pattern 4
    given: {a6: -91, s2: 0x651f, u: [28, 29, 30, 0x74c0d98514d7fd8a]}
    run: div u#4, s2, ->a6
    expect: {a6: 0x1279327cb700d}
  - name: pattern 5
    given: {a4: 0x6193, x1: 0x8e9ee89e9ee084ee, x2: -91}
    run: div x1, a4, ->x2
    expect: {x2: 0xfffed6887f508846}
  - name: pattern 6
    given: {s2: -91, s6: 0x7463, s7: 0xff0d768da1b45ec9}
    run: div s7, s6, ->s2
    expect: {s2: 0xfffffdea864ec4f4}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7e12c5b2a7837959, a1: 0x49a8, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x00310253
  - name: bit 25
    run: 0x02310257
  - name: bit 26
    run: 0x04310257
  - name: bit 27
    run: 0x08310257
  - name: bit 28
    run: 0x10310257
  - name: bit 29
    run: 0x20310257
  - name: bit 30
    run: 0x40310257
  - name: bit 31
    run: 0x80310257
