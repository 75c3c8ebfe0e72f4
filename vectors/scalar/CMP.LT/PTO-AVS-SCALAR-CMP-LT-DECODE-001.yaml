id: PTO-AVS-SCALAR-CMP-LT-DECODE-001
summary: "CMP.LT: encoding"
instruction: CMP.LT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of cmp.lt s4, a3.uw, ->a7
    given: {a3: 0xda7996cc87685a03, a7: -91, s4: 0x87685a02}
    run: cmp.lt s4, a3.uw, ->a7
    expect: {a7: 1}
  - name: the fields of cmp.lt s1, t#2, ->discard28
    given: {s1: 0x6a91d0349cbd2b96, t: [24, 0x6a91d0349cbd2b96]}
    run: cmp.lt s1, t#2, ->discard28
    expect: {}
  - name: the fields of cmp.lt s6, a5.sw, ->a2
    given: {a2: -91, a5: 0x48530e54e7ebe8a2, s6: 0xffffffffe7ebe8a2}
    run: cmp.lt s6, a5.sw, ->a2
    expect: {a2: 0}
  - name: the fields of cmp.lt a0, t#3.alias3, ->ra
    given: {a0: 0xd75587a7b3354dfc, ra: -91, t: [24, 25, 0xd75587a7b3354dfd]}
    run: cmp.lt a0, t#3.alias3, ->ra
    expect: {ra: 1}
  - name: the fields of cmp.lt x2, s1.sw, ->x3
    given: {s1: 0x180b7fe24de07331, x2: 0x4de07330, x3: -91}
    run: cmp.lt x2, s1.sw, ->x3
    expect: {x3: 1}
  - name: the fields of cmp.lt t#2, s7.uw, ->s8
    given: {s7: 0x3e022decc921776b, s8: -91, t: [24, 0xc921776b]}
    run: cmp.lt t#2, s7.uw, ->s8
    expect: {s8: 0}
  - name: the fields of cmp.lt s6, u#4.alias3, ->a4
    given: {a4: -91, s6: 0x50dfd28432126db4, u: [28, 29, 30, 0x50dfd28432126db5]}
    run: cmp.lt s6, u#4.alias3, ->a4
    expect: {a4: 1}
  - name: the fields of cmp.lt s4, x0.uw, ->u
    given: {s4: 0x492025f0, x0: 0xa0f5b2d1492025f0}
    run: cmp.lt s4, x0.uw, ->u
    expect: {u: [0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfffffffffb54bfe5, a1: 0x11a3549afb54bfe5, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x02314247
  - name: bit 2 inverted
    run: 0x02314241
  - name: bit 3 inverted
    run: 0x0231424d
  - name: bit 5 inverted
    run: 0x02314265
  - name: bit 27 inverted
    run: 0x0a314245
  - name: bit 28 inverted
    run: 0x12314245
  - name: bit 29 inverted
    run: 0x22314245
  - name: bit 30 inverted
    run: 0x42314245
  - name: bit 31 inverted
    run: 0x82314245
