id: PTO-AVS-SCALAR-CMP-EQI-DECODE-001
summary: "CMP.EQI: encoding"
instruction: CMP.EQI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of cmp.eqi s5, -0x64f, ->s2
    given: {s2: -91, s5: 0xfffffffffffff9b1}
    run: cmp.eqi s5, -0x64f, ->s2
    expect: {s2: 1}
  - name: the fields of cmp.eqi s1, -0x731, ->x1
    given: {s1: 0xfffffffffffff8cf, x1: -91}
    run: cmp.eqi s1, -0x731, ->x1
    expect: {x1: 1}
  - name: the fields of cmp.eqi sp, 0x248, ->a7
    given: {sp: 0x248, a7: -91}
    run: cmp.eqi sp, 0x248, ->a7
    expect: {a7: 1}
  - name: the fields of cmp.eqi u#4, 0x701, ->zero
    given: {u: [28, 29, 30, 0x701]}
    run: cmp.eqi u#4, 0x701, ->zero
    expect: {}
  - name: the fields of cmp.eqi x2, -0x5da, ->a0
    given: {a0: -91, x2: 0xfffffffffffffa26}
    run: cmp.eqi x2, -0x5da, ->a0
    expect: {a0: 1}
  - name: the fields of cmp.eqi ra, 0x49a, ->s7
    given: {ra: 0x49a, s7: -91}
    run: cmp.eqi ra, 0x49a, ->s7
    expect: {s7: 1}
  - name: the fields of cmp.eqi sp, 0x574, ->u
    given: {sp: 0x574}
    run: cmp.eqi sp, 0x574, ->u
    expect: {u: [1]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfffffffffffff940, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x940101d7
  - name: bit 2 inverted
    run: 0x940101d1
  - name: bit 3 inverted
    run: 0x940101dd
  - name: bit 4 inverted
    run: 0x940101c5
