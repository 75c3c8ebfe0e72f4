id: PTO-AVS-SCALAR-HL-CMP-GEUI-DECODE-001
summary: The fixed bits and the fields of HL.CMP.GEUI
instruction: HL.CMP.GEUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x8287a5, s3: -91}
    run: hl.cmp.geui a1, 0x8287a5, ->s3
    expect: {s3: 1}
  - name: pattern 2
    given: {a6: 0x9c855e, s6: -91}
    run: hl.cmp.geui a6, 0x9c855e, ->s6
    expect: {s6: 1}
  - name: pattern 3
    given: {x1: 0x55844}
    run: hl.cmp.geui x1, 0x55844, ->t
    expect: {t: [1]}
  - name: pattern 4
    given: {a2: -91, a4: 0x38e869}
    run: hl.cmp.geui a4, 0x38e869, ->a2
    expect: {a2: 1}
  - name: pattern 5
    given: {a6: -91, s5: 0x672e1b}
    run: hl.cmp.geui s5, 0x672e1b, ->a6
    expect: {a6: 1}
  - name: pattern 6
    given: {a1: -91, s1: 0xcb30a2}
    run: hl.cmp.geui s1, 0xcb30a2, ->a1
    expect: {a1: 1}
  - name: pattern 7
    given: {s5: -91, t: [24, 25, 26, 0x705390]}
    run: hl.cmp.geui t#4, 0x705390, ->s5
    expect: {s5: 1}
  - name: pattern 8
    given: {s6: 0xf27cfb, x2: -91}
    run: hl.cmp.geui s6, 0xf27cfc, ->x2
    expect: {x2: 0}
  - name: pattern 9
    given: {a1: 0xed4baa, s8: -91}
    run: hl.cmp.geui a1, 0xed4bab, ->s8
    expect: {s8: 0}
  - name: pattern 10
    given: {s5: -91, u: [0xe792ef]}
    run: hl.cmp.geui u#1, 0xe792f0, ->s5
    expect: {s5: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x334020, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x020171d4334e
  - name: bit 17
    run: 0x020171d7334e
  - name: bit 18
    run: 0x020171d1334e
  - name: bit 19
    run: 0x020171dd334e
  - name: bit 20
    run: 0x020171c5334e
  - name: bit 22
    run: 0x02017195334e
