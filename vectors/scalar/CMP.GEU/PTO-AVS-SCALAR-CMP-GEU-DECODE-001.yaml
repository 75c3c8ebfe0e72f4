id: PTO-AVS-SCALAR-CMP-GEU-DECODE-001
summary: "CMP.GEU: encoding"
instruction: CMP.GEU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of cmp.geu a3, s4, ->x1
    given: {a3: 0x5f6cf80c992ca99, s4: 0x5f6cf80c992ca99, x1: -91}
    run: cmp.geu a3, s4, ->x1
    expect: {x1: 1}
  - name: the fields of cmp.geu s5, u#2.uw, ->a4
    given: {a4: -91, s5: 0x86e8e462, u: [28, 0xa4d8655a86e8e462]}
    run: cmp.geu s5, u#2.uw, ->a4
    expect: {a4: 1}
  - name: the fields of cmp.geu u#1, ra.sw, ->a6
    given: {a6: -91, ra: 0x207d139e7b2ed281, u: [0x7b2ed281]}
    run: cmp.geu u#1, ra.sw, ->a6
    expect: {a6: 1}
  - name: the fields of cmp.geu s7, x0.sw, ->discard27
    given: {s7: 0xf6b9999, x0: 0x71a587450f6b9999}
    run: cmp.geu s7, x0.sw, ->discard27
    expect: {}
  - name: the fields of cmp.geu s0, a0.uw, ->u
    given: {a0: 0x99b055ea1e6a33c6, s0: 0x1e6a33c6}
    run: cmp.geu s0, a0.uw, ->u
    expect: {u: [1]}
  - name: the fields of cmp.geu s4, s6.alias3, ->sp
    given: {sp: -91, s4: 0xe653731ddd3001ab, s6: 0xe653731ddd3001ab}
    run: cmp.geu s4, s6.alias3, ->sp
    expect: {sp: 1}
  - name: the fields of cmp.geu u#1, s3.sw, ->ra
    given: {ra: -91, s3: 0x3e247664202b6540, u: [0x202b653f]}
    run: cmp.geu u#1, s3.sw, ->ra
    expect: {ra: 0}
  - name: the fields of cmp.geu a6, s8.alias3, ->s2
    given: {a6: 0x3b83707456ef8e30, s2: -91, s8: 0x3b83707456ef8e31}
    run: cmp.geu a6, s8.alias3, ->s2
    expect: {s2: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6d902f1e, a1: 0xed05748a6d902f1f, a2: -91}
  cases:
  - name: bit 1 inverted
    run: 0x02317247
  - name: bit 2 inverted
    run: 0x02317241
  - name: bit 3 inverted
    run: 0x0231724d
  - name: bit 5 inverted
    run: 0x02317265
  - name: bit 6 inverted
    run: 0x02317205
  - name: bit 27 inverted
    run: 0x0a317245
  - name: bit 28 inverted
    run: 0x12317245
  - name: bit 29 inverted
    run: 0x22317245
  - name: bit 30 inverted
    run: 0x42317245
  - name: bit 31 inverted
    run: 0x82317245
