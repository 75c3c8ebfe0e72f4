id: PTO-AVS-SCALAR-CMP-GEI-DECODE-001
summary: "CMP.GEI: encoding"
instruction: CMP.GEI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of cmp.gei u#1, 0x643, ->s6
    given: {s6: -91, u: [0x643]}
    run: cmp.gei u#1, 0x643, ->s6
    expect: {s6: 1}
  - name: the fields of cmp.gei a6, -0x4e3, ->s2
    given: {a6: 0xfffffffffffffb1c, s2: -91}
    run: cmp.gei a6, -0x4e3, ->s2
    expect: {s2: 0}
  - name: the fields of cmp.gei s6, -0x747, ->s7
    given: {s6: 0xfffffffffffff8b8, s7: -91}
    run: cmp.gei s6, -0x747, ->s7
    expect: {s7: 0}
  - name: the fields of cmp.gei u#1, 0x4c8, ->s3
    given: {s3: -91, u: [0x4c8]}
    run: cmp.gei u#1, 0x4c8, ->s3
    expect: {s3: 1}
  - name: the fields of cmp.gei a1, 0x634, ->s7
    given: {a1: 0x634, s7: -91}
    run: cmp.gei a1, 0x634, ->s7
    expect: {s7: 1}
  - name: the fields of cmp.gei a0, 0x1e6, ->a7
    given: {a0: 0x1e6, a7: -91}
    run: cmp.gei a0, 0x1e6, ->a7
    expect: {a7: 1}
  - name: the fields of cmp.gei a5, -0x6fe, ->a2
    given: {a2: -91, a5: 0xfffffffffffff902}
    run: cmp.gei a5, -0x6fe, ->a2
    expect: {a2: 1}
  - name: the fields of cmp.gei s4, 0x6ae, ->a3
    given: {a3: -91, s4: 0x6ad}
    run: cmp.gei s4, 0x6ae, ->a3
    expect: {a3: 0}
  - name: the fields of cmp.gei x2, 0x75d, ->t
    given: {x2: 0x75c}
    run: cmp.gei x2, 0x75d, ->t
    expect: {t: [0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfffffffffffffcbd, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0xcbd151d7
  - name: bit 2 inverted
    run: 0xcbd151d1
  - name: bit 3 inverted
    run: 0xcbd151dd
  - name: bit 4 inverted
    run: 0xcbd151c5
  - name: bit 6 inverted
    run: 0xcbd15195
