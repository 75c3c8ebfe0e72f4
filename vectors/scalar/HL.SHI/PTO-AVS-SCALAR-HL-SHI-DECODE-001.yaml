id: PTO-AVS-SCALAR-HL-SHI-DECODE-001
summary: The fixed bits and the fields of HL.SHI
instruction: HL.SHI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xdae72e1febe58876, a2: 0xffffffffffc1de4e, memory: {0x978: 65f5}}
    run: hl.shi sp, [a2, 0x1f1595]
    expect: {memory: {0x978: 7688}}
  - name: pattern 2
    given: {x0: 0x31552451ef04ca9c, t: [0x3fcab2], memory: {0x6f0: e573}}
    run: hl.shi x0, [t#1, -0x1fe1e1]
    expect: {memory: {0x6f0: 9cca}}
  - name: pattern 3
    given: {a1: 0x48034a69ed20e7ba, x3: 0x3d8108, memory: {0x5d4: 8d09}}
    run: hl.shi a1, [x3, -0x1ebd9a]
    expect: {memory: {0x5d4: bae7}}
  - name: pattern 4
    given: {a0: 0x25287c, s1: 0x1f42ce465ddc2f50, memory: {0xa0c: a3e5}}
    run: hl.shi s1, [a0, -0x128f38]
    expect: {memory: {0xa0c: 502f}}
  - name: pattern 5
    given: {a1: 0xfffffffffffae654, u: [28, 0xd20ade8020542f44], memory: {0x594: efc6}}
    run: hl.shi u#2, [a1, 0x28fa0]
    expect: {memory: {0x594: 442f}}
  - name: pattern 6
    given: {a6: 0xffffffffffce3350, ra: 0x42c9ce2574874cb3, memory: {0x596: 9dae}}
    run: hl.shi ra, [a6, 0x18e923]
    expect: {memory: {0x596: b34c}}
  - name: pattern 7
    given: {s7: 0x30f1804295f6438e, u: [28, 0xffffffffffd2c716], memory: {0x7c6: cd1f}}
    run: hl.shi s7, [u#2, 0x16a058]
    expect: {memory: {0x7c6: 8e43}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x506eede1542490ff, a1: 0x52c, memory: {0x50e: d961}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xe2311fd8ffce
  - name: bit 17
    run: 0xe2311fdbffce
  - name: bit 18
    run: 0xe2311fddffce
  - name: bit 19
    run: 0xe2311fd1ffce
  - name: bit 20
    run: 0xe2311fc9ffce
  - name: bit 21
    run: 0xe2311ff9ffce
