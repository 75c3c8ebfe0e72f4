id: PTO-AVS-SCALAR-HL-MADD-DECODE-001
summary: The fixed bits and the fields of HL.MADD
instruction: HL.MADD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0x2670784a892ff733, x0: 0x78b0e0cf863bee25, t: [24, 0xa0f3b428fea050c0]}
    run: hl.madd a0, x0, t#2, ->t, discard24
    expect: {t: [0x3d2c9e291521751f, 24, 0xa0f3b428fea050c0]}
  - name: pattern 2
    given: {sp: 0x9d74af830c793b52, a7: 0x389e517f04cd2a3c, s2: -91, s5: -91, s8: 0xe543a1a59aea7f91}
    run: hl.madd a7, sp, s8, ->s5, s2
    expect: {s2: 0xea34950a042e99ae, s5: 0xa210861833b9dac9}
  - name: pattern 3
    given: {a0: -91, s3: 0xd921acb4c5e6f4cb, s4: 0xa6f2d36fdc959b47, x0: -91, t: [24, 0xeb7584ab9320e87]}
    run: hl.madd s4, t#2, s3, ->x0, a0
    expect: {a0: 0xfae1806ebd7a80c4, x0: 0x5f60c7b6ea27b93c}
  - name: pattern 4
    given: {a1: -91, a7: 0x2f7667ed2c953073, ra: -91, s2: 0xce305e336cd9d445, s5: 0x9b45118dd2c93b9a}
    run: hl.madd s5, s2, a7, ->ra, a1
    expect: {a1: 0x13997a74b7cc382b, ra: 0xec9b931c1fb7c8f5}
  - name: pattern 5
    given: {a2: -91, a4: 0xc542f3d9daa042af, s5: 0x982dc71c4cfe7a30, x1: 0xab94a913864c4f02, x2: -91}
    run: hl.madd x1, a4, s5, ->a2, x2
    expect: {a2: 0xb1272dbfdcc7008e, x2: 0x135ea8f25c7da264}
  - name: pattern 6
    given: {a2: 0x497705bca889afa8, a4: 0x686fdac5ac6e979e, a7: -91, s7: 0xbfdee771e207f20c}
    run: hl.madd a2, s7, a4, ->a7, discard28
    expect: {a7: 0x6059c0edd887a37e}
  - name: pattern 7
    given: {sp: -91, a1: -91, a2: 0xa6a29296e869cd60, ra: 0xe8958de5e0a435d, t: [24, 25, 0x5205f8a3e3a269d5]}
    run: hl.madd t#3, ra, a2, ->a1, sp
    expect: {sp: 0x4a8554452ef2330, a1: 0x6b13509e746efec1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x834b0a96e1139e21, a1: 0xe20572a78685b78, a2: 0x2c260405391040c5, a3: -91, a4: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x203162c7301e
  - name: bit 5
    run: 0x203162c7302e
  - name: bit 6
    run: 0x203162c7304e
  - name: bit 7
    run: 0x203162c7308e
  - name: bit 8
    run: 0x203162c7310e
  - name: bit 9
    run: 0x203162c7320e
  - name: bit 10
    run: 0x203162c7340e
  - name: bit 16
    run: 0x203162c6300e
  - name: bit 17
    run: 0x203162c5300e
  - name: bit 18
    run: 0x203162c3300e
  - name: bit 19
    run: 0x203162cf300e
  - name: bit 20
    run: 0x203162d7300e
  - name: bit 21
    run: 0x203162e7300e
  - name: bit 29
    run: 0x203142c7300e
  - name: bit 30
    run: 0x203122c7300e
  - name: bit 41
    run: 0x223162c7300e
  - name: bit 42
    run: 0x243162c7300e
