id: PTO-AVS-SCALAR-HL-CMP-GEI-DECODE-001
summary: "HL.CMP.GEI: encoding"
instruction: HL.CMP.GEI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.cmp.gei s8, -0x7fb533, ->ra
    given: {ra: -91, s8: 0xffffffffff804acd}
    run: hl.cmp.gei s8, -0x7fb533, ->ra
    expect: {ra: 1}
  - name: the fields of hl.cmp.gei a4, -0x1dc62e, ->s5
    given: {a4: 0xffffffffffe239d1, s5: -91}
    run: hl.cmp.gei a4, -0x1dc62e, ->s5
    expect: {s5: 0}
  - name: the fields of hl.cmp.gei a6, 0x5bdc01, ->s7
    given: {a6: 0x5bdc01, s7: -91}
    run: hl.cmp.gei a6, 0x5bdc01, ->s7
    expect: {s7: 1}
  - name: the fields of hl.cmp.gei x3, 0x89632, ->a5
    given: {a5: -91, x3: 0x89632}
    run: hl.cmp.gei x3, 0x89632, ->a5
    expect: {a5: 1}
  - name: the fields of hl.cmp.gei a6, 0x54276e, ->a2
    given: {a2: -91, a6: 0x54276e}
    run: hl.cmp.gei a6, 0x54276e, ->a2
    expect: {a2: 1}
  - name: the fields of hl.cmp.gei u#1, 0x2f41a4, ->a7
    given: {a7: -91, u: [0x2f41a4]}
    run: hl.cmp.gei u#1, 0x2f41a4, ->a7
    expect: {a7: 1}
  - name: the fields of hl.cmp.gei sp, -0x4a5fe7, ->discard29
    given: {sp: 0xffffffffffb5a019}
    run: hl.cmp.gei sp, -0x4a5fe7, ->discard29
    expect: {}
  - name: the fields of hl.cmp.gei a4, 0x178676, ->x3
    given: {a4: 0x178675, x3: -91}
    run: hl.cmp.gei a4, 0x178676, ->x3
    expect: {x3: 0}
  - name: the fields of hl.cmp.gei s0, 0x3f707b, ->a0
    given: {a0: -91, s0: 0x3f707a}
    run: hl.cmp.gei s0, 0x3f707b, ->a0
    expect: {a0: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x61d691, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0x692151d461de
  - name: bit 17 inverted
    run: 0x692151d761de
  - name: bit 18 inverted
    run: 0x692151d161de
  - name: bit 19 inverted
    run: 0x692151dd61de
  - name: bit 20 inverted
    run: 0x692151c561de
  - name: bit 22 inverted
    run: 0x6921519561de
