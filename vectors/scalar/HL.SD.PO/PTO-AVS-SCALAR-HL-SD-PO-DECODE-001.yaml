id: PTO-AVS-SCALAR-HL-SD-PO-DECODE-001
summary: "HL.SD.PO: encoding"
instruction: HL.SD.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sd.po s1, [sp, s5.uw<<3], ->s7
    given: {sp: 0x658, s1: 0xe907aaac65e24e69, s5: -11, s7: -91, memory: {0x658: 1dc751bd2b4e8788}}
    run: hl.sd.po s1, [sp, s5.uw<<3], ->s7
    expect: {s7: 0x800000600, memory: {0x658: 694ee265acaa07e9}}
  - name: the fields of hl.sd.po a2, [u#2, a6.sw<<3], ->s3
    given: {a2: 0x20346e07d150f266, a6: 10, s3: -91, u: [28, 0x870], memory: {0x870: bb04f713f529f61c}}
    run: hl.sd.po a2, [u#2, a6.sw<<3], ->s3
    expect: {s3: 0x8c0, memory: {0x870: 66f250d1076e3420}}
  - name: the fields of hl.sd.po ra, [a4, a3<<3], ->x0
    given: {a3: -5, a4: 0x578, ra: 0x47e1df71a8e523, x0: -91, memory: {0x578: 973b5e333f7f294e}}
    run: hl.sd.po ra, [a4, a3<<3], ->x0
    expect: {x0: 0x550, memory: {0x578: 23e5a871dfe14700}}
  - name: the fields of hl.sd.po s8, [s3, u#3<<3], ->ra
    given: {ra: -91, s3: 0x6e8, s8: 0x4f3bf49ea96e2bfa, u: [28, 29, -3], memory: {0x6e8: 4dc7d9a686048a8f}}
    run: hl.sd.po s8, [s3, u#3<<3], ->ra
    expect: {ra: 0x6d0, memory: {0x6e8: fa2b6ea99ef43b4f}}
  - name: the fields of hl.sd.po s8, [s5, a7<<3], ->s6
    given: {a7: -1, s5: 0x5b0, s6: -91, s8: 0x4f6aba2ae32ea83a, memory: {0x5b0: ebb6dae737063533}}
    run: hl.sd.po s8, [s5, a7<<3], ->s6
    expect: {s6: 0x5a8, memory: {0x5b0: 3aa82ee32aba6a4f}}
  - name: the fields of hl.sd.po sp, [sp, x2.neg<<3], ->a7
    given: {sp: 0xa48, a7: -91, x2: -9, memory: {0xa48: 4f9d66204a43bbbf}}
    run: hl.sd.po sp, [sp, x2.neg<<3], ->a7
    expect: {a7: 0xa90, memory: {0xa48: 480a000000000000}}
  - name: the fields of hl.sd.po u#1, [t#3, a1.neg<<3], ->a3
    given: {a1: -7, a3: -91, t: [24, 25, 0x968], u: [0x7941e2673431e290], memory: {0x968: e1ea170b852dc7aa}}
    run: hl.sd.po u#1, [t#3, a1.neg<<3], ->a3
    expect: {a3: 0x9a0, memory: {0x968: 90e2313467e24179}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xaff69f22056bcffa, a1: 0x5b0, a2: 3, a3: -91, memory: {0x5b0: 6143287defe3e6ec}}
  cases:
  - name: bit 5 inverted
    run: 0x1041b049281e
  - name: bit 6 inverted
    run: 0x1041b049287e
  - name: bit 7 inverted
    run: 0x1041b04928be
  - name: bit 8 inverted
    run: 0x1041b049293e
  - name: bit 9 inverted
    run: 0x1041b0492a3e
  - name: bit 10 inverted
    run: 0x1041b0492c3e
  - name: bit 16 inverted
    run: 0x1041b048283e
  - name: bit 17 inverted
    run: 0x1041b04b283e
  - name: bit 18 inverted
    run: 0x1041b04d283e
  - name: bit 19 inverted
    run: 0x1041b041283e
  - name: bit 23 inverted
    run: 0x1041b0c9283e
  - name: bit 24 inverted
    run: 0x1041b149283e
  - name: bit 25 inverted
    run: 0x1041b249283e
  - name: bit 26 inverted
    run: 0x1041b449283e
  - name: bit 27 inverted
    run: 0x1041b849283e
