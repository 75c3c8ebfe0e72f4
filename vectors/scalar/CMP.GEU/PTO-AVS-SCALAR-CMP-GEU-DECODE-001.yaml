id: PTO-AVS-SCALAR-CMP-GEU-DECODE-001
summary: The fixed bits and the fields of CMP.GEU
instruction: CMP.GEU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: -91, s8: 0xf2903f7903d893a4}
    run: cmp.geu zero, s8.uw, ->a5
    expect: {a5: 0}
  - name: pattern 2
    given: {s2: -91, x0: 0xe4c7f3d1c5a36238, t: [24, 25, 26, 0xe4c7f3d1c5a36238]}
    run: cmp.geu t#4, x0, ->s2
    expect: {s2: 1}
  - name: pattern 3
    given: {s0: 0x618f40bb0ea397fd, s6: -91, x3: 0x618f40bb0ea397fc}
    run: cmp.geu x3, s0, ->s6
    expect: {s6: 0}
  - name: pattern 4
    given: {s3: 0xffffffffcfae1de1, s7: -91, x1: 0x339d7b42cfae1de1}
    run: cmp.geu s3, x1.sw, ->s7
    expect: {s7: 1}
  - name: pattern 5
    given: {a3: 0xdf838456593883a2, a6: -91, s3: 0xdf838456593883a2}
    run: cmp.geu a3, s3.alias3, ->a6
    expect: {a6: 1}
  - name: pattern 6
    given: {a6: 0x5c9b40089672c254, t: [0x5c9b40089672c254]}
    run: cmp.geu t#1, a6.alias3, ->u
    expect: {u: [1]}
  - name: pattern 7
    given: {a1: 0x46182acaf231033b, a2: 0x46182acaf231033c, ra: -91}
    run: cmp.geu a1, a2.alias3, ->ra
    expect: {ra: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xffffffffec4873ac, a1: 0xb68f57d5ec4873ad, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x02317247
  - name: bit 2
    run: 0x02317241
  - name: bit 3
    run: 0x0231724d
  - name: bit 5
    run: 0x02317265
  - name: bit 6
    run: 0x02317205
  - name: bit 27
    run: 0x0a317245
  - name: bit 28
    run: 0x12317245
  - name: bit 29
    run: 0x22317245
  - name: bit 30
    run: 0x42317245
  - name: bit 31
    run: 0x82317245
