id: PTO-AVS-SCALAR-CTZ-DECODE-001
summary: "CTZ: encoding"
instruction: CTZ
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ctz a6, 12, 34, ->a3
    given: {a3: -91, a6: 0x20800000008000}
    run: ctz a6, 12, 34, ->a3
    expect: {a3: 3}
  - name: the fields of ctz s0, 17, 13, ->a6
    given: {a6: -91, s0: 0x8000040400}
    run: ctz s0, 17, 13, ->a6
    expect: {a6: 1}
  - name: the fields of ctz x1, 8, 7, ->x0
    given: {x0: -91, x1: 0x40000010000008}
    run: ctz x1, 8, 7, ->x0
    expect: {x0: 7}
  - name: the fields of ctz u#3, 22, 17, ->t
    given: {u: [28, 29, 0x48000]}
    run: ctz u#3, 22, 17, ->t
    expect: {t: [17]}
  - name: the fields of ctz a3, 39, 44, ->ra
    given: {a3: 0x80, ra: -91}
    run: ctz a3, 39, 44, ->ra
    expect: {ra: 32}
  - name: the fields of ctz a0, 35, 18, ->s6
    given: {a0: 0x800000000800000, s6: -91}
    run: ctz a0, 35, 18, ->s6
    expect: {s6: 18}
  - name: the fields of ctz s5, 56, 63, ->a0
    given: {a0: -91, s5: 4}
    run: ctz s5, 56, 63, ->a0
    expect: {a0: 10}
  - name: the fields of ctz u#4, 48, 41, ->s5
    given: {s5: -91, u: [28, 29, 30, 0x90000000]}
    run: ctz u#4, 48, 41, ->s5
    expect: {s5: 41}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2040040000000, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0xf42141e5
  - name: bit 2 inverted
    run: 0xf42141e3
  - name: bit 4 inverted
    run: 0xf42141f7
  - name: bit 5 inverted
    run: 0xf42141c7
  - name: bit 6 inverted
    run: 0xf42141a7
